"use strict";
exports.id = 8860;
exports.ids = [8860];
exports.modules = {

/***/ 17629:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: function() { return /* binding */ clientClass; }
/* harmony export */ });
/* harmony import */ var octokit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80987);

const silent = () => { };
function clientClass(apiUrl) {
    return octokit__WEBPACK_IMPORTED_MODULE_0__/* .Octokit */ .Eg.defaults({
        baseUrl: apiUrl,
        userAgent: 'evidence-check',
        throttle: { enabled: false },
        retry: { enabled: false },
        log: { debug: silent, info: silent, warn: silent, error: silent },
    });
}


/***/ }),

/***/ 10075:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K6: function() { return /* binding */ REMEMBERED_DELIVERIES; },
/* harmony export */   Lw: function() { return /* binding */ Refused; },
/* harmony export */   Wv: function() { return /* binding */ waitAfter; },
/* harmony export */   Zs: function() { return /* binding */ RETRIES; }
/* harmony export */ });
class Refused extends Error {
}
const RETRIES = { attempts: 20, firstWaitMs: 2000 };
const LONGEST_WAIT_MS = 300_000;
function waitAfter(failures, { firstWaitMs } = RETRIES) {
    return Math.min(firstWaitMs * 2 ** (failures - 1), LONGEST_WAIT_MS);
}
const REMEMBERED_DELIVERIES = 10_000;


/***/ }),

/***/ 31738:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: function() { return /* binding */ sweepScratch; },
/* harmony export */   QZ: function() { return /* binding */ inScratch; },
/* harmony export */   ZU: function() { return /* binding */ removeScratch; },
/* harmony export */   aT: function() { return /* binding */ newScratchPath; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




const PREFIX = 'evidence-check-bot-';
const STALE_MS = 3_600_000;
function newScratchPath() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()), PREFIX + (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)());
}
async function inScratch(folder, use) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(folder, { mode: 0o700 });
    try {
        return await use();
    }
    finally {
        await removeScratch(folder);
    }
}
function removeScratch(folder) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true, maxRetries: 5 });
}
async function sweepScratch() {
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()).catch(() => []);
    const folders = names.filter((name) => name.startsWith(PREFIX)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), name));
    await Promise.allSettled(folders.map(async (folder) => {
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(folder)).mtimeMs > STALE_MS)
            await removeScratch(folder);
    }));
}


/***/ }),

/***/ 14037:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: function() { return /* binding */ serve; }
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./.compiled/git/process.js
var git_process = __webpack_require__(1648);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/octokit/dist-bundle/index.js + 25 modules
var dist_bundle = __webpack_require__(80987);
// EXTERNAL MODULE: ./.compiled/github/api.js
var github_api = __webpack_require__(75680);
// EXTERNAL MODULE: ./.compiled/github/check-run.js
var check_run = __webpack_require__(85136);
// EXTERNAL MODULE: ./.compiled/github/failure.js
var failure = __webpack_require__(65062);
// EXTERNAL MODULE: ./.compiled/bot/client.js
var client = __webpack_require__(17629);
;// CONCATENATED MODULE: ./.compiled/bot/app.js







const CHECK_NAME = 'Evidence Check';
const TO_CHECK = { checks: 'write', contents: 'read', pull_requests: 'read' };
const TO_LOOK = { checks: 'read', metadata: 'read', pull_requests: 'read' };
const NOWHERE = { id: 0, owner: '', name: '' };
class GitHubApp {
    settings;
    Client;
    app;
    constructor(settings) {
        this.settings = settings;
        const { appId, privateKey, secret, apiUrl } = settings;
        this.Client = (0,client/* clientClass */.y)(apiUrl);
        this.app = new dist_bundle/* App */.qw({ appId, privateKey, webhooks: { secret }, Octokit: this.Client });
    }
    async isSigned(body, signature) {
        return body.length > 0 && (0,external_node_buffer_.isUtf8)(body) && this.app.webhooks.verify(body.toString(), signature);
    }
    asApp(timing) {
        return apiOf(this.app.octokit, NOWHERE, timing);
    }
    withToken(token, repository = NOWHERE, timing) {
        return apiOf(new this.Client({ auth: token }), repository, timing);
    }
    tokenToCheck(installation, repository) {
        return this.token(installation, { repository_ids: [repository.id], permissions: TO_CHECK });
    }
    tokenToLook(installation, timing) {
        return this.token(installation, { permissions: TO_LOOK }, timing);
    }
    async ownRuns(api, head) {
        const { appId } = this.settings;
        const runs = await api.persist((send) => (0,check_run/* listCheckRuns */.lo)(send, { name: CHECK_NAME, head, appId }));
        return runs.filter((run) => run.app?.id === appId);
    }
    async token(installation, scope, timing) {
        const route = 'POST /app/installations/{installation_id}/access_tokens';
        const parameters = { installation_id: installation, ...scope };
        return (await this.asApp(timing).request(route, parameters)).token;
    }
}
function appFault(error) {
    const said = (0,errors/* messageOf */.b)(error);
    if ((0,failure/* isRefusal */.vu)(error, 401))
        return `${said}. Check APP_ID, the private key and this machine's clock.`;
    if ((0,failure/* isRefusal */.vu)(error, 404))
        return `${said}. Check APP_ID and GITHUB_API_URL, and that the App is installed.`;
    if ((0,failure/* isRefusal */.vu)(error, 403, 422))
        return `${said}. Check that the App is installed there, with all its permissions.`;
    return said;
}
function apiOf(client, { owner, name }, timing) {
    return new github_api/* RepositoryApi */.tl(client, { owner, repo: name }, timing);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(12160);
;// CONCATENATED MODULE: ./.compiled/bot/external-id.js

const MAX_TARGET_LENGTH = 200;
function externalIdOf({ subject, mark }) {
    return subject.kind === 'pull'
        ? `pull:${subject.number}:${mark}:${subject.target.slice(0, MAX_TARGET_LENGTH)}`
        : `merge-group:${subject.base}:${mark}`;
}
function originOf(externalId) {
    const [kind, about = '', mark, target] = (externalId ?? '').split(':');
    if (!mark)
        return null;
    if (kind === 'merge-group' && (0,github_api/* isCommitId */.jh)(about))
        return { subject: { kind, base: about }, mark };
    if (kind === 'pull' && /^[1-9]\d{0,14}$/.test(about) && target) {
        return { subject: { kind, number: Number(about), target }, mark };
    }
    return null;
}
function proposalOf(subject) {
    return subject.kind === 'pull' ? `#${subject.number}` : subject.base;
}
function isSameSubject(one, other) {
    return externalIdOf({ subject: one, mark: '' }) === externalIdOf({ subject: other, mark: '' });
}

// EXTERNAL MODULE: ./.compiled/bot/task.js
var bot_task = __webpack_require__(20615);
// EXTERNAL MODULE: ./.compiled/bot/webhook.generated.cjs
var webhook_generated = __webpack_require__(92901);
;// CONCATENATED MODULE: ./.compiled/bot/delivery.js





function readDelivery({ id, event, body }, appId) {
    if (id === '' || event === '')
        return { malformed: 'The headers X-GitHub-Delivery and X-GitHub-Event are required.' };
    const payload = objectIn(body);
    if (payload === null)
        return { malformed: 'The body is not a JSON object.' };
    const kind = typeof payload.action === 'string' ? `${event}.${payload.action}` : event;
    const read = (validate, toReading) => {
        const { problems } = (0,shape/* checkShape */.eA)(validate, payload);
        if (problems.length === 0)
            return toReading(payload);
        const faults = problems.slice(0, 5).map(({ message }) => message);
        return { malformed: `This ${kind} payload cannot be used. ${faults.join(' ')}` };
    };
    const pull = (cause) => read(webhook_generated/* validatePullRequestEvent */.V5, (found) => ({ task: pullTask(id, cause, found) }));
    switch (kind) {
        case 'pull_request.opened':
        case 'pull_request.synchronize':
            return pull('head');
        case 'pull_request.reopened':
            return pull('reopened');
        case 'pull_request.edited':
            return payload.changes?.base ? pull('retargeted') : { ignored: 'The edit left the target branch as it was.' };
        case 'merge_group.checks_requested':
            return read(webhook_generated/* validateMergeGroupEvent */.gR, (found) => ({ task: mergeGroupTask(id, found) }));
        case 'check_run.rerequested':
            return read(webhook_generated/* validateCheckRunEvent */.k, (found) => reRun(id, found, found.check_run, appId));
        case 'check_suite.rerequested':
            return read(webhook_generated/* validateCheckSuiteEvent */.lo, (found) => reRun(id, found, found.check_suite, appId));
        case 'ping':
            return { ignored: 'The signature is right, and the bot is listening.' };
        default:
            return { ignored: `Nothing is checked on ${(0,phrases/* quote */.hD)(kind)}.` };
    }
}
function objectIn(body) {
    try {
        const value = JSON.parse(body);
        return typeof value === 'object' && !Array.isArray(value) ? value : null;
    }
    catch {
        return null;
    }
}
function sourceOf({ installation, repository }) {
    return { installation: installation.id, repository: (0,bot_task/* repositoryOf */._M)(repository) };
}
function pullTask(delivery, cause, event) {
    const { number, head, base, updated_at } = event.pull_request;
    const subjects = [{ kind: 'pull', number, target: base.ref }];
    const moment = {
        updatedAt: updated_at ?? undefined,
        before: event.before ?? undefined,
        targetTip: base.sha ?? undefined,
    };
    return { delivery, cause, ...sourceOf(event), head: head.sha, subjects, ...moment };
}
function mergeGroupTask(delivery, event) {
    const { head_sha: head, base_sha: base } = event.merge_group;
    return { delivery, cause: 'head', ...sourceOf(event), head, subjects: [{ kind: 'merge-group', base }] };
}
function reRun(delivery, event, asked, appId) {
    if (asked.app && asked.app.id !== appId)
        return { ignored: 'The check belongs to another App.' };
    const origin = originOf(asked.external_id);
    const listed = (asked.pull_requests ?? []).flatMap(({ number, base }) => base?.ref && (!base.repo || base.repo.id === event.repository.id)
        ? [{ kind: 'pull', number, target: base.ref }]
        : []);
    const subjects = origin === null ? listed : [origin.subject];
    return { task: { delivery, cause: 're-run', ...sourceOf(event), head: asked.head_sha, subjects } };
}

;// CONCATENATED MODULE: ./.compiled/bot/plan.js


function planCheck(task, subject, runs) {
    const unfinished = unfinishedRuns(subject, runs);
    const adopt = unfinished.findLast((run) => mayBeAbout(subject, run)) ?? null;
    const cancel = unfinished.filter((run) => run !== adopt);
    if (unfinished.length === 0 && isAnswered(task, subject, runs))
        return { cancel, check: null };
    const mark = task.cause === 'catch-up' ? catchUpMark(task) : (0,bot_task/* shortHash */.BC)(task.delivery);
    return { cancel, check: { externalId: externalIdOf({ subject, mark }), adopt } };
}
function unfinishedRuns(subject, runs) {
    return runsOf(subject, runs).filter((run) => run.status !== 'completed');
}
function needsCatchingUp(subject, runs) {
    const last = runsOf(subject, runs).at(-1);
    return last === undefined || !hasVerdict(last) || !mayBeAbout(subject, last);
}
function subjectsOf(runs) {
    const subjects = oldestFirst(runs).flatMap((run) => originOf(run.external_id)?.subject ?? []);
    return [...new Map(subjects.map((subject) => [proposalOf(subject), subject])).values()];
}
function isAnswered(task, subject, runs) {
    const own = runsOf(subject, runs);
    const mark = (0,bot_task/* shortHash */.BC)(task.delivery);
    if (own.some((run) => hasVerdict(run) && originOf(run.external_id)?.mark === mark))
        return true;
    const last = own.at(-1);
    const origin = last !== undefined && hasVerdict(last) ? originOf(last.external_id) : null;
    if (task.cause === 're-run' || origin === null || !isSameSubject(origin.subject, subject))
        return false;
    return task.cause === 'head' || task.cause === 'catch-up' || origin.mark === catchUpMark(task);
}
function catchUpMark(task) {
    return (0,bot_task/* shortHash */.BC)(`catch-up ${task.updatedAt}`);
}
function runsOf(subject, runs) {
    return oldestFirst(runs).filter((run) => proposalOf(originOf(run.external_id)?.subject ?? subject) === proposalOf(subject));
}
function mayBeAbout(subject, run) {
    return isSameSubject(originOf(run.external_id)?.subject ?? subject, subject);
}
function hasVerdict(run) {
    return run.status === 'completed' && run.conclusion !== 'cancelled';
}
function oldestFirst(runs) {
    return runs.toSorted((one, other) => one.id - other.id);
}

// EXTERNAL MODULE: ./.compiled/github/commits.js
var commits = __webpack_require__(46298);
;// CONCATENATED MODULE: ./.compiled/bot/pull-request.js


async function standingOf(api, task, subject) {
    const pull = await tryToRead(api, subject.number);
    if (pull === null)
        return { subject };
    const current = { ...subject, target: pull.base.ref };
    const isClosed = pull.state === 'closed';
    if (task.cause === 're-run')
        return { subject: isClosed ? { ...current, targetAtClose: pull.base.sha } : current };
    if (await mayLag(api, task, pull))
        return { subject };
    if (pull.head.sha !== task.head)
        return { overtaken: 'superseded' };
    return isClosed ? { overtaken: 'closed' } : { subject: current };
}
async function mayLag(api, task, pull) {
    const lead = Date.parse(pull.updated_at ?? '') - Date.parse(task.updatedAt ?? '');
    if (lead !== 0 && !Number.isNaN(lead))
        return lead < 0;
    if (pull.head.sha === task.head)
        return task.cause === 'retargeted' || task.cause === 'reopened';
    if (pull.head.sha === task.before)
        return true;
    return (0,commits/* mergeBase */.wu)(api, pull.head.sha, task.head).then((base) => base === pull.head.sha, () => true);
}
function tryToRead(api, number) {
    return api.persist((send) => send('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number: number }).then(({ data }) => (data?.head && data.base ? data : null), () => null));
}
function openPullRequests(api) {
    return api.persist(async (send) => {
        const open = [];
        for await (const page of (0,github_api/* pages */.Bd)(send, 'GET /repos/{owner}/{repo}/pulls', { state: 'open' })) {
            for (const { number, state, updated_at, head, base } of page) {
                open.push({ number, state, updated_at, head: { sha: head.sha }, base: { ref: base.ref, sha: base.sha } });
            }
        }
        return open;
    });
}

// EXTERNAL MODULE: ./.compiled/bot/queue.js
var queue = __webpack_require__(10075);
;// CONCATENATED MODULE: ./.compiled/bot/catch-up.js










const SHARE_OF_BACKLOG = 1 / 4;
const QUEUE_WAIT_MS = 500;
class CatchUp {
    app;
    queue;
    backlog;
    log;
    stopping;
    timing;
    visited = new Set();
    queued = 0;
    failures = 0;
    constructor(app, queue, backlog, log, stopping) {
        this.app = app;
        this.queue = queue;
        this.backlog = backlog;
        this.log = log;
        this.stopping = stopping;
        this.timing = { sleep: (ms) => (0,promises_.setTimeout)(ms, undefined, { signal: stopping }), requestTimeoutMs: 12_000 };
    }
    async run() {
        for (let round = 1; !this.stopping.aborted; round++) {
            this.failures = 0;
            await this.visitInstallations().catch((error) => {
                this.failures++;
                this.logFailure({}, error);
            });
            if (this.stopping.aborted)
                return;
            if (this.failures === 0)
                return this.log('info', 'catch-up finished', { queued: this.queued });
            if (round === queue/* RETRIES */.Zs.attempts)
                return this.log('error', 'catch-up given up', { queued: this.queued });
            await this.timing.sleep((0,queue/* waitAfter */.Wv)(round)).catch(() => { });
        }
    }
    async tolerating(fields, visit) {
        try {
            if (!this.stopping.aborted)
                await visit();
        }
        catch (error) {
            if (!(0,failure/* isRefusal */.vu)(error, 403, 404, 410, 422, 451))
                this.failures++;
            this.logFailure(fields, error);
        }
    }
    logFailure(fields, error) {
        if (!this.stopping.aborted)
            this.log('error', 'catch-up failed', { ...fields, reason: appFault(error) });
    }
    async visitInstallations() {
        const all = await rowsOf(this.app.asApp(this.timing), 'GET /app/installations', (page) => page);
        for (const { id } of all.filter((installation) => !installation.suspended_at)) {
            await this.tolerating({ installation: id }, () => this.visitInstallation(id));
        }
    }
    async visitInstallation(id) {
        const token = await this.app.tokenToLook(id, this.timing);
        const repositories = await rowsOf(this.app.withToken(token, undefined, this.timing), 'GET /installation/repositories', (page) => page.repositories.filter((one) => !one.archived && !one.disabled));
        for (const repository of repositories.filter((one) => !this.visited.has(one.id))) {
            const api = this.app.withToken(token, (0,bot_task/* repositoryOf */._M)(repository), this.timing);
            await this.tolerating({ repository: `${api.name.owner}/${api.name.repo}` }, () => this.visitRepository(api, { installation: { id }, repository }));
        }
    }
    async visitRepository(api, source) {
        for (const pull_request of await openPullRequests(api)) {
            this.stopping.throwIfAborted();
            const task = pullTask(`catch-up-${(0,external_node_crypto_.randomUUID)()}`, 'catch-up', { ...source, pull_request });
            const runs = await this.app.ownRuns(api, task.head);
            if (!task.subjects.some((subject) => needsCatchingUp(subject, runs)))
                continue;
            while ((await this.queue.waiting()) >= this.backlog * SHARE_OF_BACKLOG)
                await this.timing.sleep(QUEUE_WAIT_MS);
            await this.queue.add(task);
            this.queued++;
        }
        this.visited.add(source.repository.id);
    }
}
function rowsOf(api, route, rowsIn) {
    return api.persist(async (send) => {
        const rows = [];
        for await (const page of (0,github_api/* pages */.Bd)(send, route, {}))
            rows.push(...rowsIn(page));
        return rows;
    });
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./.compiled/bot/log.js


const MAX_VALUE_LENGTH = 2000;
function jsonLog(write, settings) {
    const password = settings.redisUrl === undefined ? '' : new URL(settings.redisUrl).password;
    const secrets = [settings.secret, password, (0,external_node_querystring_.unescape)(password)].filter((secret) => secret !== '');
    const shown = (name, text) => {
        const hidden = name === 'reason' ? secrets : [];
        return (0,phrases/* safeText */.Hk)(hidden.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text), MAX_VALUE_LENGTH);
    };
    return (level, message, fields = {}) => {
        const members = Object.entries(fields).map(([name, value]) => [
            name,
            typeof value === 'string' ? shown(name, value) : value,
        ]);
        const entry = { time: new Date().toISOString(), level, message, ...Object.fromEntries(members) };
        write(`${JSON.stringify(entry)}\n`);
    };
}

// EXTERNAL MODULE: ./.compiled/bot/slots.js
var slots = __webpack_require__(84869);
;// CONCATENATED MODULE: ./.compiled/bot/memory-queue.js



class MemoryQueue {
    work;
    limits;
    log;
    retries;
    slots;
    lines = new Map();
    known = new Set();
    state = 'open';
    constructor(work, limits, log, retries = queue/* RETRIES */.Zs) {
        this.work = work;
        this.limits = limits;
        this.log = log;
        this.retries = retries;
        this.slots = new slots/* Slots */.W(limits.concurrency);
    }
    async add(task) {
        if (this.known.has(task.delivery))
            return;
        if (this.state !== 'open')
            throw new Error('The bot is stopping.');
        if (this.entries().length >= this.limits.backlog)
            throw new Error('The backlog is full.');
        if ((this.lines.get(task.repository.id)?.length ?? 0) >= this.limits.backlog / 2) {
            throw new Error('This repository fills half of the backlog.');
        }
        this.remember(task.delivery);
        this.enter({ task, failures: 0 });
    }
    async waiting() {
        return this.entries().length;
    }
    async drain() {
        if (this.state === 'open')
            this.state = 'draining';
        for (const entry of this.entries())
            if (entry.task.cause === 'catch-up')
                this.remove(entry);
        for (const entry of this.entries())
            this.resume(entry);
        while (this.slots.taken > 0)
            await this.slots.ended();
        for (const { task } of this.entries())
            this.giveUp(task);
    }
    interrupt() {
        this.state = 'interrupted';
        this.slots.interrupt();
    }
    entries() {
        return [...this.lines.values()].flat();
    }
    remember(delivery) {
        this.known.add(delivery);
        for (const oldest of this.known) {
            if (this.known.size <= queue/* REMEMBERED_DELIVERIES */.K6)
                break;
            this.known.delete(oldest);
        }
    }
    enter(entry) {
        const line = this.lines.get(entry.task.repository.id) ?? [];
        this.lines.set(entry.task.repository.id, line);
        line.push(entry);
        this.fill();
    }
    resume(entry) {
        if (entry.pause === undefined)
            return;
        clearTimeout(entry.pause);
        entry.pause = undefined;
        this.fill();
    }
    fill() {
        while (this.state !== 'interrupted' && this.slots.taken < this.slots.size) {
            const entry = this.takeNext();
            if (entry === undefined)
                return;
            this.slots
                .occupy(entry.task, ({ signal }) => this.work(entry.task, signal))
                .then(() => this.fill(), (error) => this.failed(entry, error));
        }
    }
    takeNext() {
        let next;
        for (const line of this.lines.values()) {
            const first = line.find(({ task, pause }) => pause === undefined && this.slots.admits(task));
            if (first && (!next || this.slots.takenBy(first.task) < this.slots.takenBy(next.task)))
                next = first;
        }
        if (next !== undefined)
            this.remove(next);
        return next;
    }
    remove(entry) {
        const { id } = entry.task.repository;
        const rest = (this.lines.get(id) ?? []).filter((other) => other !== entry);
        clearTimeout(entry.pause);
        this.lines.delete(id);
        if (rest.length > 0)
            this.lines.set(id, rest);
    }
    failed(entry, error) {
        if (!(error instanceof queue/* Refused */.Lw) && ++entry.failures < this.retries.attempts && this.state === 'open') {
            entry.pause = setTimeout(() => this.resume(entry), (0,queue/* waitAfter */.Wv)(entry.failures, this.retries));
            this.enter(entry);
        }
        else {
            this.giveUp(entry.task);
            this.fill();
        }
    }
    giveUp(task) {
        this.known.delete(task.delivery);
        this.log('error', 'task given up', (0,bot_task/* fieldsOf */.Pf)(task));
    }
}

// EXTERNAL MODULE: ./.compiled/bot/scratch.js
var scratch = __webpack_require__(31738);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
;// CONCATENATED MODULE: ./.compiled/bot/server.js




const WEBHOOK_PATH = '/api/github/webhooks';
const MAX_BODY_BYTES = 25 * 2 ** 20;
const MAX_HELD_BYTES = 4 * MAX_BODY_BYTES;
const REQUEST_TIMEOUT_MS = 10_000;
const say = (status, message) => ({ status, body: { message } });
const FORGED = say(401, 'X-Hub-Signature-256 is missing or wrong. WEBHOOK_SECRET must be the secret of the webhook.');
const TOO_LARGE = say(413, 'The body is over 25 MiB.');
const TOO_BUSY = say(503, 'Too many large bodies are arriving at once. Deliver this one again.');
function webhookServer(reception) {
    const room = { bytes: MAX_HELD_BYTES };
    const options = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 1000 };
    const server = (0,external_node_http_.createServer)(options, async (request, response) => {
        const { status, body, headers } = await route(request, reception, room).catch((error) => {
            reception.log('warning', 'request failed', { reason: (0,errors/* messageOf */.b)(error) });
            return say(500, 'The request could not be handled.');
        });
        response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(`${JSON.stringify(body)}\n`);
    });
    server.keepAliveTimeout = 75_000;
    return server;
}
async function route(request, reception, room) {
    const only = (allow) => ({ ...say(405, `Use ${allow}.`), headers: { allow } });
    switch (request.url?.split('?')[0]) {
        case '/healthz':
            return request.method === 'GET' || request.method === 'HEAD' ? health(reception.queue) : only('GET');
        case WEBHOOK_PATH:
            return request.method === 'POST' ? receive(request, reception, room) : only('POST');
        default:
            return say(404, `Deliveries go to POST ${WEBHOOK_PATH}.`);
    }
}
async function health(queue) {
    const waiting = await queue.waiting().catch(() => null);
    return { status: 200, body: { queue: waiting === null ? 'unreachable' : 'ready', waiting } };
}
async function receive(request, reception, room) {
    const { appId, isSigned, queue, log } = reception;
    const header = (name) => String(request.headers[name] ?? '');
    const [id, event, signature] = [header('x-github-delivery'), header('x-github-event'), header('x-hub-signature-256')];
    const refuse = (answer) => {
        log('warning', 'delivery refused', { delivery: id.slice(0, 100), status: answer.status });
        return answer;
    };
    if (signature === '')
        return refuse(FORGED);
    const body = Number(header('content-length')) > MAX_BODY_BYTES ? TOO_LARGE : await readBody(request, room);
    if (!Buffer.isBuffer(body))
        return refuse(body);
    if (!(await isSigned(body, signature)))
        return refuse(FORGED);
    const reading = readDelivery({ id, event, body: body.toString() }, appId);
    if ('malformed' in reading)
        return refuse(say(400, reading.malformed));
    if ('ignored' in reading)
        return say(200, reading.ignored);
    try {
        await queue.add(reading.task);
    }
    catch (error) {
        log('error', 'delivery not queued', { ...(0,bot_task/* fieldsOf */.Pf)(reading.task), reason: (0,errors/* messageOf */.b)(error) });
        return say(503, 'The check could not be queued. Deliver it again.');
    }
    log('info', 'delivery queued', (0,bot_task/* fieldsOf */.Pf)(reading.task));
    return say(202, 'The check is queued.');
}
function readBody(request, room) {
    return new Promise((resolve) => {
        const chunks = [];
        let size = 0;
        const finish = (result) => {
            request.off('data', keep).off('end', end).off('close', cut);
            room.bytes += size;
            chunks.length = 0;
            resolve(result);
        };
        const end = () => finish(Buffer.concat(chunks));
        const cut = () => finish(say(400, 'The body was cut short.'));
        const keep = (chunk) => {
            chunks.push(chunk);
            size += chunk.length;
            room.bytes -= chunk.length;
            if (size > MAX_BODY_BYTES)
                finish(TOO_LARGE);
            else if (room.bytes < 0)
                finish(TOO_BUSY);
        };
        request.on('data', keep).on('end', end).on('close', cut);
    });
}

// EXTERNAL MODULE: ./.compiled/github/publish.js + 3 modules
var publish = __webpack_require__(24724);
;// CONCATENATED MODULE: ./.compiled/bot/advice.js
const BOT_ADVICE = {
    wholeReport: 'For the whole report, run `evidence-check check` in a clone.',
    annotationCap: "the bot's limit",
    tooLargeToCompare: 'If the change is too large for GitHub to compare, split it into smaller pull requests.',
    baseIsGone: 'Add the pull request to the merge queue again.',
    grantPermission: "Grant that in the App's settings, and accept it where the App is installed.",
};

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./.compiled/model/settings.js
var settings = __webpack_require__(987);
// EXTERNAL MODULE: ./.compiled/bot/child-protocol.js
var child_protocol = __webpack_require__(71471);
;// CONCATENATED MODULE: ./.compiled/bot/supervise.js






const PASSED_ON = /^(?:PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|LD_LIBRARY_PATH|(?:HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|CURL_CA_BUNDLE|NODE_(?:OPTIONS|EXTRA_CA_CERTS|USE_\w+)|GIT_\w+)$/i;
const MAX_KEPT_STDERR = 16_384;
const HAS_GROUPS = process.platform !== 'win32';
const SMALLER = `Leave the largest documents out with "exclude" in ${settings/* SETTINGS_PATH */.a}, or ask for a higher`;
async function checkInChild(assignment, launch, stop) {
    const job = { ...assignment.job, scratchParent: (0,scratch/* newScratchPath */.aT)() };
    try {
        return await supervise({ ...assignment, job, megabytes: launch.caps.megabytes, server: process.pid }, launch, stop);
    }
    catch (error) {
        const cause = error.code ?? (0,errors/* messageOf */.b)(error);
        return { died: `The bot could not start the check (${cause}). Run it again, or tell whoever runs the bot.` };
    }
    finally {
        await (0,scratch/* removeScratch */.ZU)(job.scratchParent);
    }
}
function supervise(order, { launcher, env, caps }, stop) {
    const scratch = order.job.scratchParent;
    const child = (0,external_node_child_process_.spawn)(process.execPath, [`--max-old-space-size=${caps.megabytes}`, launcher, 'serve'], {
        env: {
            ...Object.fromEntries(Object.entries(env).filter(([name]) => PASSED_ON.test(name))),
            ...{ TMPDIR: scratch, TEMP: scratch, TMP: scratch, [child_protocol/* CHILD_SWITCH */.y]: '1' },
        },
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        detached: HAS_GROUPS,
        windowsHide: true,
    });
    return new Promise((settle, reject) => {
        let ending;
        let stderr = '';
        const end = (how) => {
            ending ??= how;
            killWithChildren(child);
        };
        const deadline = setTimeout(() => end({ died: overTime(caps) }), caps.seconds * 1000);
        const stopNow = () => end({ died: 'The bot was stopped in the middle of the check. Run it again.' });
        stop.addEventListener('abort', stopNow);
        child.stderr?.on('data', (chunk) => {
            if (stderr.length < MAX_KEPT_STDERR)
                stderr += chunk;
        });
        child.on('message', (receipt) => end(receipt));
        child.on('error', reject);
        child.on('exit', () => killWithChildren(child));
        child.on('close', (status, signal) => {
            clearTimeout(deadline);
            stop.removeEventListener('abort', stopNow);
            if (stderr.includes(child_protocol/* OUT_OF_MEMORY */.T))
                ending ??= { died: overMemory(caps) };
            settle(ending ?? { died: crashed(status, signal), stderr: stderr.replaceAll(order.job.token, '[redacted]') });
        });
        child.on('spawn', () => (stop.aborted ? stopNow() : child.send(order, () => { })));
    });
}
function killWithChildren(child) {
    if (child.pid === undefined)
        return;
    try {
        if (HAS_GROUPS)
            process.kill(-child.pid, 'SIGKILL');
        else
            child.kill('SIGKILL');
    }
    catch {
    }
}
function overTime({ seconds }) {
    return `The check was stopped at its time limit of ${(0,phrases/* counted */.hS)(seconds, 'second')}. Run it again if GitHub was slow. ${SMALLER} CHECK_TIMEOUT_SECONDS on the bot.`;
}
function overMemory({ megabytes }) {
    return `The check was stopped at its memory limit of ${(0,phrases/* grouped */.zD)(megabytes)} MB. ${SMALLER} CHECK_MEMORY_MB on the bot.`;
}
function crashed(status, signal) {
    const how = signal === null ? `exited with status ${status}` : `was killed by ${signal}`;
    return `The check's process ${how} before it had a result. Run it again, or tell whoever runs the bot.`;
}

;// CONCATENATED MODULE: ./.compiled/bot/work.js












const WATCH = { firstMs: 1000, mostMs: 15_000 };
const CANCELLED = {
    conclusion: 'cancelled',
    title: 'Superseded',
    summary: 'The pull request changed before this check had finished, so it has no result. Run it again to get one.',
};
function worker(workshop) {
    return async (task, interrupted) => {
        const log = (level, message, fields) => workshop.log(level, message, { ...(0,bot_task/* fieldsOf */.Pf)(task), ...fields });
        const failed = (reason, isFinal) => {
            log('error', isFinal ? 'task refused' : 'attempt failed', { reason });
            throw isFinal ? new queue/* Refused */.Lw(reason) : new Error(reason);
        };
        const token = await workshop.app
            .tokenToCheck(task.installation, task.repository)
            .catch((error) => failed(appFault(error), (0,failure/* isRefusal */.vu)(error, 403, 404, 410, 422)));
        const turn = { ...workshop, log, task, token, api: workshop.app.withToken(token, task.repository), interrupted };
        try {
            const subjects = task.subjects.length > 0 ? task.subjects : await findSubjects(turn);
            if (subjects.length === 0)
                log('info', 'check skipped', { reason: 'no pull request has this head' });
            for (const subject of subjects)
                await attendTo(turn, subject);
        }
        catch (error) {
            failed((0,errors/* messageOf */.b)(error).replaceAll(token, '[redacted]'), (0,failure/* isRefusal */.vu)(error, 403, 410));
        }
    };
}
async function findSubjects({ app, api, task }) {
    const recorded = subjectsOf(await app.ownRuns(api, task.head));
    if (recorded.length > 0)
        return recorded;
    const pulls = (await openPullRequests(api)).filter((pull) => pull.head.sha === task.head);
    return pulls.map(({ number, base }) => ({ kind: 'pull', number, target: base.ref }));
}
async function attendTo(turn, asked) {
    const { app, api, task, settings, log } = turn;
    const runs = await app.ownRuns(api, task.head);
    const standing = asked.kind === 'pull' ? await standingOf(api, task, asked) : { subject: asked };
    const { cancel, check } = 'subject' in standing
        ? planCheck(task, standing.subject, runs)
        : { cancel: unfinishedRuns(asked, runs), check: null };
    for (const orphan of cancel)
        await (0,check_run/* completeCheckRun */.Fp)(api, (0,check_run/* checkRunOf */.Ru)(orphan), CANCELLED);
    if (check === null || 'overtaken' in standing) {
        return log('info', 'check skipped', { reason: 'overtaken' in standing ? standing.overtaken : 'checked already' });
    }
    if (turn.interrupted.aborted)
        throw new Error('The task was interrupted before its check began.');
    const identity = { name: CHECK_NAME, head: task.head, externalId: check.externalId, appId: settings.appId };
    const run = check.adopt === null ? await (0,check_run/* startCheckRun */.aF)(api, identity) : (0,check_run/* checkRunOf */.Ru)(check.adopt);
    log('info', check.adopt === null ? 'check started' : 'check adopted', { run: run.id });
    const job = {
        ...identity,
        run,
        against: againstOf(standing.subject, task),
        token: turn.token,
        repositoryUrl: `${settings.serverUrl}/${api.name.owner}/${api.name.repo}`,
        workspace: null,
        maxAnnotations: publish/* DEFAULT_MAX_ANNOTATIONS */.OB,
        advice: BOT_ADVICE,
    };
    await runToItsEnd(turn, standing.subject, run, { apiUrl: settings.apiUrl, repository: api.name, job });
}
function againstOf(subject, task) {
    if (subject.kind === 'merge-group')
        return { kind: 'commit', id: subject.base };
    return subject.targetAtClose
        ? { kind: 'ref', name: subject.targetAtClose }
        : { kind: 'branch', name: subject.target, tipAtEvent: task.targetTip };
}
async function runToItsEnd(turn, subject, run, assignment) {
    const { api, launch, interrupted, log } = turn;
    const began = Date.now();
    const superseded = new AbortController();
    const stop = AbortSignal.any([interrupted, superseded.signal]);
    const watching = new AbortController();
    if (subject.kind === 'pull') {
        untilSuperseded(turn, subject, watching.signal).then(() => superseded.abort(), () => { });
    }
    const ending = await checkInChild(assignment, launch, stop).finally(() => watching.abort());
    const finished = (conclusion, reason) => log(reason ? 'warning' : 'info', 'check finished', { run: run.id, conclusion, reason, ms: Date.now() - began });
    if ('completed' in ending) {
        if (!ending.completed)
            throw new Error(ending.troubles.join(' '));
        return finished(ending.conclusion, ending.troubles.join(' ') || undefined);
    }
    if (interrupted.reason === 'taken-over')
        throw new Error('Another process took over.');
    const verdict = superseded.signal.aborted ? CANCELLED : (0,check_run/* failedVerdict */.b9)(ending.died);
    const now = await (0,check_run/* readCheckRun */.Qj)(api, run);
    if (now.status === 'completed')
        return finished(String(now.conclusion), undefined);
    await (0,check_run/* completeCheckRun */.Fp)(api, run, verdict);
    finished(verdict.conclusion, verdict === CANCELLED ? undefined : `${ending.died} ${ending.stderr ?? ''}`.trim());
}
async function untilSuperseded({ app, token, task }, subject, signal) {
    const api = app.withToken(token, task.repository);
    for (let wait = WATCH.firstMs;; wait = Math.min(wait * 1.5, WATCH.mostMs)) {
        await (0,promises_.setTimeout)(wait, undefined, { signal });
        const standing = await standingOf(api, task, subject);
        signal.throwIfAborted();
        if ('overtaken' in standing && standing.overtaken === 'superseded')
            return;
    }
}

;// CONCATENATED MODULE: ./.compiled/bot/serve.js













const SIGNALS = ['SIGTERM', 'SIGINT'];
async function serve(settings, { launcher, env, write, alwaysCatchUp }) {
    const { appId, redisUrl, backlog, caps } = settings;
    await requireMeansToCheck();
    (0,external_node_v8_.setFlagsFromString)('--semi-space-growth-factor=1');
    const log = jsonLog(write, settings);
    const app = new GitHubApp(settings);
    const queue = await openQueue(worker({ app, settings, launch: { launcher, env, caps }, log }), settings, log);
    const server = webhookServer({ appId, isSigned: (body, signature) => app.isSigned(body, signature), queue, log });
    const stopping = new AbortController();
    const stopped = (0,external_node_events_.once)(stopping.signal, 'abort');
    const onSignal = (signal) => {
        log('info', stopping.signal.aborted ? 'interrupting' : 'draining', { signal });
        if (stopping.signal.aborted) {
            queue.interrupt();
            process.off(signal, onSignal);
        }
        stopping.abort();
    };
    for (const signal of SIGNALS)
        process.on(signal, onSignal);
    try {
        const { address, port } = await listen(server, settings);
        log('info', 'listening', { address, port, queue: redisUrl === undefined ? 'memory' : 'redis' });
        void (0,scratch/* sweepScratch */.Dq)();
        if (redisUrl === undefined || alwaysCatchUp)
            void new CatchUp(app, queue, backlog, log, stopping.signal).run();
        await stopped;
        await serve_close(server);
    }
    finally {
        await queue.drain();
        for (const signal of SIGNALS)
            process.off(signal, onSignal);
        if (redisUrl !== undefined)
            setTimeout(() => process.exit(), 1000).unref();
    }
    log('info', 'stopped');
}
async function requireMeansToCheck() {
    await (0,scratch/* inScratch */.QZ)((0,scratch/* newScratchPath */.aT)(), async () => { }).catch(({ code }) => {
        throw new errors/* CannotRun */.z(`Cannot make a folder in ${(0,phrases/* quote */.hD)((0,external_node_os_.tmpdir)())} (${code}). Set TMPDIR to where the bot may write.`);
    });
    await (0,git_process/* git */.$Y)({ cwd: (0,external_node_os_.tmpdir)() }, ['--version']);
}
async function openQueue(work, settings, log) {
    if (settings.redisUrl === undefined)
        return new MemoryQueue(work, settings, log);
    const { RedisQueue } = await Promise.all(/* import() */[__webpack_require__.e(1365), __webpack_require__.e(3479)]).then(__webpack_require__.bind(__webpack_require__, 3993));
    return new RedisQueue(work, settings.redisUrl, settings, log);
}
async function listen(server, { port, host }) {
    try {
        await (0,external_node_events_.once)(server.listen(port, host), 'listening');
        return server.address();
    }
    catch (error) {
        const { code } = error;
        const where = host === undefined ? `port ${port}` : `port ${port} of ${(0,phrases/* quote */.hD)(host)}`;
        const remedy = code === 'EADDRINUSE' ? 'Stop what uses it, or set another PORT.' : 'Set another HOST or PORT.';
        throw new errors/* CannotRun */.z(`Cannot listen on ${where} (${code}). ${remedy}`);
    }
}
async function serve_close(server) {
    const idle = setInterval(() => server.closeIdleConnections(), 50);
    const all = setTimeout(() => server.closeAllConnections(), 5000);
    await (0,external_node_events_.once)(server.close(), 'close');
    clearInterval(idle);
    clearTimeout(all);
}


/***/ }),

/***/ 84869:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: function() { return /* binding */ Slots; }
/* harmony export */ });
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20615);

class Slots {
    size;
    turns = new Map();
    constructor(size) {
        this.size = size;
    }
    get taken() {
        return this.turns.size;
    }
    takenBy({ repository }) {
        return [...this.turns.values()].filter(({ task }) => task.repository.id === repository.id).length;
    }
    admits(task) {
        return this.taken < this.size && !this.turns.has((0,_task_js__WEBPACK_IMPORTED_MODULE_0__/* .laneOf */ .kk)(task)) && this.takenBy(task) < Math.max(this.size - 1, 1);
    }
    occupy(task, use) {
        const control = new AbortController();
        const result = use(control).finally(() => this.turns.delete((0,_task_js__WEBPACK_IMPORTED_MODULE_0__/* .laneOf */ .kk)(task)));
        this.turns.set((0,_task_js__WEBPACK_IMPORTED_MODULE_0__/* .laneOf */ .kk)(task), { task, control, ended: result.catch(() => { }) });
        return result;
    }
    interrupt() {
        for (const { control } of this.turns.values())
            control.abort('shutdown');
    }
    async ended() {
        await Promise.all([...this.turns.values()].map((turn) => turn.ended));
    }
}


/***/ }),

/***/ 20615:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: function() { return /* binding */ shortHash; },
/* harmony export */   Pf: function() { return /* binding */ fieldsOf; },
/* harmony export */   _M: function() { return /* binding */ repositoryOf; },
/* harmony export */   kk: function() { return /* binding */ laneOf; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function repositoryOf(found) {
    return { id: found.id, owner: found.owner.login, name: found.name };
}
function laneOf({ repository, head }) {
    return `${repository.id}-${head}`;
}
function shortHash(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 24);
}
function fieldsOf({ delivery, cause, repository, head }) {
    return { delivery, cause, repository: `${repository.owner}/${repository.name}`, head };
}


/***/ }),

/***/ 1648:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: function() { return /* binding */ git; },
/* harmony export */   BE: function() { return /* binding */ gitNow; },
/* harmony export */   Ii: function() { return /* binding */ tryGit; },
/* harmony export */   Ik: function() { return /* binding */ mayFetch; },
/* harmony export */   JI: function() { return /* binding */ complaintIn; },
/* harmony export */   M$: function() { return /* binding */ recordsOf; },
/* harmony export */   U1: function() { return /* binding */ startGit; },
/* harmony export */   gk: function() { return /* binding */ gitFailed; },
/* harmony export */   lv: function() { return /* binding */ asInput; },
/* harmony export */   m3: function() { return /* binding */ cannotStart; },
/* harmony export */   yz: function() { return /* binding */ PLAIN_LOG; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);



const MISLEADING = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;
function environment(place) {
    return {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !MISLEADING.test(name))),
        LC_ALL: 'C',
        GIT_LITERAL_PATHSPECS: '1',
        GIT_NO_LAZY_FETCH: '1',
        GIT_NO_REPLACE_OBJECTS: '1',
        GIT_OPTIONAL_LOCKS: '0',
        GIT_TERMINAL_PROMPT: '0',
        ...place.env,
    };
}
function mayFetch(place) {
    return { cwd: place.cwd, env: { ...place.env, GIT_NO_LAZY_FETCH: process.env.GIT_NO_LAZY_FETCH ?? '0' } };
}
const SETTINGS = ['-c', 'core.fsmonitor='];
const PLAIN_LOG = [
    '--no-color',
    '--no-show-signature',
    '--no-notes',
    '--no-ext-diff',
    '--no-textconv',
    '--encoding=UTF-8',
];
function startGit(place, args) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SETTINGS, ...args], { cwd: place.cwd, env: environment(place), windowsHide: true });
    child.stdin.on('error', () => { });
    return child;
}
function cannotStart(error) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(error.code === 'ENOENT'
        ? 'The program git was not found. Install git, or add its folder to PATH.'
        : `The program git could not be started (${error.code}).`);
}
function tryGit(place, args, input = '', signal) {
    return new Promise((resolve, reject) => {
        const child = startGit(place, args);
        const output = [];
        let stderr = '';
        const giveUp = () => {
            child.kill();
            child.stdout.destroy();
            child.stderr.destroy();
        };
        signal?.addEventListener('abort', giveUp);
        child.stdout.on('data', (chunk) => output.push(chunk));
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        child.on('error', (error) => reject(cannotStart(error)));
        child.on('close', (status) => {
            signal?.removeEventListener('abort', giveUp);
            resolve({ status, stdout: Buffer.concat(output), stderr });
        });
        child.stdin.end(input);
    });
}
async function git(place, args, input = '') {
    const { status, stdout, stderr } = await tryGit(place, args, input);
    if (status !== 0)
        throw gitFailed(args, stderr);
    return stdout.toString();
}
function gitNow(place, args) {
    const options = { cwd: place.cwd, env: environment(place), windowsHide: true, maxBuffer: Number.POSITIVE_INFINITY };
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...SETTINGS, ...args], options);
    if (error)
        throw cannotStart(error);
    if (status !== 0)
        throw gitFailed(args, stderr.toString());
    return stdout.toString();
}
function gitFailed(args, stderr) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`git ${args[0]} failed: ${complaintIn(stderr)}`);
}
function complaintIn(stderr) {
    const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
    const line = lines.find((text) => /^(?:fatal|error): /.test(text)) ?? lines.at(-1) ?? 'it gave no reason';
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .safeText */ .Hk)(line.replace(/^(?:fatal|error): /, ''), 300);
}
function recordsOf(output, end = '\n') {
    return output.split(end).slice(0, -1);
}
function asInput(lines) {
    return lines.map((line) => `${line}\n`).join('');
}


/***/ }),

/***/ 67889:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ takingTurns; },
/* harmony export */   Q: function() { return /* binding */ batched; }
/* harmony export */ });
function waiter() {
    let resolve = () => { };
    let reject = () => { };
    const promise = new Promise((resolved, rejected) => {
        resolve = resolved;
        reject = rejected;
    });
    return { promise, resolve, reject };
}
function batched(load) {
    let waiting = new Map();
    let isRunning = false;
    async function runBatch() {
        const batch = waiting;
        waiting = new Map();
        try {
            const answerFor = await load([...batch.keys()]);
            for (const [key, { resolve }] of batch)
                resolve(answerFor(key));
        }
        catch (error) {
            for (const { reject } of batch.values())
                reject(error);
        }
        isRunning = waiting.size > 0;
        if (isRunning)
            setImmediate(runBatch);
    }
    return (key) => {
        if (!isRunning)
            setImmediate(runBatch);
        isRunning = true;
        const entry = waiting.get(key) ?? waiter();
        waiting.set(key, entry);
        return entry.promise;
    };
}
function takingTurns(lanes) {
    const lastInLane = [];
    let started = 0;
    return (task) => {
        const lane = started++ % lanes;
        const result = (lastInLane[lane] ?? Promise.resolve()).then(task);
        lastInLane[lane] = result.catch(() => { });
        return result;
    };
}


/***/ }),

/***/ 95781:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ sameJson; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31980);

function sameJson(a, b) {
    if (a === b)
        return true;
    if (Array.isArray(a))
        return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(a) || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(b))
        return false;
    const names = Object.keys(a);
    return (names.length === Object.keys(b).length &&
        names.every((name) => Object.hasOwn(b, name) && sameJson(a[name], b[name])));
}


/***/ }),

/***/ 54876:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: function() { return /* binding */ stepsOf; },
/* harmony export */   fK: function() { return /* binding */ valueAt; },
/* harmony export */   xH: function() { return /* binding */ pointerTo; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31980);

function pointerTo(parent, ...steps) {
    const escaped = steps.map((step) => typeof step === 'number' ? step : step.replaceAll('~', '~0').replaceAll('/', '~1'));
    return steps.length === 0 ? parent : `${parent}/${escaped.join('/')}`;
}
function stepsOf(pointer) {
    if (pointer === '')
        return [];
    if (!pointer.startsWith('/'))
        return null;
    const steps = pointer.slice(1).split('/');
    if (!pointer.includes('~'))
        return steps;
    return /~(?![01])/.test(pointer) ? null : steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function valueAt(root, steps) {
    let value = root;
    for (const step of steps) {
        if (Array.isArray(value))
            value = /^(?:0|[1-9]\d*)$/.test(step) ? value[Number(step)] : undefined;
        else if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && Object.hasOwn(value, step))
            value = value[step];
        else
            return undefined;
    }
    return value;
}


/***/ }),

/***/ 14362:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bp: function() { return /* binding */ describeValue; },
/* harmony export */   fW: function() { return /* binding */ placeName; },
/* harmony export */   yS: function() { return /* binding */ describeMistake; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54876);


const TYPE_NAMES = {
    object: 'an object',
    array: 'an array',
    string: 'a string',
    number: 'a number',
    integer: 'a whole number',
    boolean: 'true or false',
    null: 'null',
};
const BOUNDS = { '>=': 'at least', '<=': 'at most', '>': 'more than', '<': 'less than' };
function describeValue(value) {
    if (typeof value === 'string')
        return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(value, 60);
    if (Array.isArray(value))
        return 'an array';
    return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
function placeName(error, within = '') {
    const all = (0,_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(within + error.instancePath) ?? [];
    const steps = all.slice(/^\d+$/.test(all.at(-4) ?? '') ? -5 : -4);
    const name = steps.map((step) => (/^\d+$/.test(step) ? `[${step}]` : `.${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)(step, 60)}`)).join('');
    return name === '' ? 'The document' : name.replace(/^\./, '');
}
function describeMistake(error, suggester, within) {
    const place = placeName(error, within);
    const { params, data } = error;
    const subject = error.propertyName === undefined ? `${place} is` : `${place} has a member named`;
    const expected = (what, remedy = ' Correct it.') => `${subject} ${describeValue(data)}; expected ${what}.${remedy}`;
    const titled = error.instancePath === '' ? undefined : error.parentSchema?.title;
    switch (error.keyword) {
        case 'required':
        case 'dependencies':
            return `${place} lacks the required member "${params.missingProperty}". Add it.`;
        case 'type':
            return expected(typeNames(params.type), quotingRemedy(data, [params.type].flat()));
        case 'const':
            return expected(JSON.stringify(params.allowedValue));
        case 'enum': {
            const allowed = params.allowedValues.filter((value) => value !== null);
            const hint = typeof data === 'string' ? suggester.didYouMean(data, allowed.map(String)) : '';
            return expected((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(allowed.map(describeValue), 'or', 20), hint || undefined);
        }
        case 'pattern':
            return expected(titled ?? `text that matches ${params.pattern}`);
        case 'format':
            return expected(titled ?? `a valid ${params.format}`);
        case 'minimum':
        case 'maximum':
        case 'exclusiveMinimum':
        case 'exclusiveMaximum':
            return expected(`${BOUNDS[params.comparison]} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(params.limit)}`);
        case 'minLength':
            return data === ''
                ? `${place} is empty; expected text. Fill it in.`
                : expected(`${params.limit} characters or more`);
        case 'maxLength':
            return `${place} is longer than ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(params.limit, 'character')}. Shorten it.`;
        case 'minItems':
            return `${place} has ${sizeOf(data)}; expected at least ${params.limit}. Add what is missing.`;
        case 'maxItems':
            return `${place} has ${sizeOf(data)}; expected at most ${params.limit}. Remove the rest.`;
        case 'uniqueItems':
            return `${place} has the same item at [${params.j}] and [${params.i}]. Remove one.`;
        case 'false schema':
            return `${place} is not allowed here. Remove it.`;
        default:
            return expected(titled ?? `a value that meets its schema's "${error.keyword}"`);
    }
}
function sizeOf(list) {
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(Array.isArray(list) ? list.length : 0, 'item');
}
function typeNames(type) {
    const types = [type].flat();
    const named = types.length > 1 ? types.filter((name) => name !== 'null') : types;
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(named.map((name) => TYPE_NAMES[name] ?? name), 'or');
}
function quotingRemedy(data, types) {
    if (typeof data === 'number' && types.includes('string'))
        return ' Put it in double quotes.';
    const isNumeral = typeof data === 'string' && /^-?\d+(?:\.\d+)?$/.test(data);
    return isNumeral && (types.includes('integer') || types.includes('number')) ? ' Remove the quotes.' : undefined;
}


/***/ }),

/***/ 12160:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eA: function() { return /* binding */ checkShape; },
/* harmony export */   s7: function() { return /* binding */ unsupportedVersion; }
/* harmony export */ });
/* unused harmony exports MAX_SHAPE_ERRORS, PLACE_LENGTH_PER_ERROR */
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47446);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54876);
/* harmony import */ var _shape_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14362);




const MAX_SHAPE_ERRORS = 250_000;
const PLACE_LENGTH_PER_ERROR = 64;
const tooMany = (count) => `Validation stopped after ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(count)} errors; the rest of the document was not checked. Correct these first.`;
const TOO_LONG = 'Validation stopped at a value that is too long to be held against its pattern. Shorten it.';
function checkShape(validate, value, options = {}) {
    const { errors, stopped } = run(validate, value);
    const complete = stopped === undefined;
    const suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester();
    const problems = [];
    const mistakes = errors.filter((error) => error.keyword !== 'if' && error.keyword !== 'propertyNames');
    const missing = new Set(mistakes.filter((error) => error.keyword === 'required').map(placeOf));
    const told = new Set();
    for (const error of mistakes.filter((mistake) => mistake.keyword === 'additionalProperties')) {
        const name = error.params.additionalProperty;
        const known = Object.keys(error.parentSchema?.properties ?? {});
        const absent = known.filter((member) => !Object.hasOwn(error.data, member));
        const meant = suggester.nearest(name, absent);
        const replacesRequired = meant !== null && missing.has((0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, meant));
        if (replacesRequired)
            told.add((0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, meant));
        const remedy = meant === null ? `Remove it; the members are ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(known, 'and', 20)}.` : `Did you mean "${meant}"?`;
        tell(error, `${(0,_shape_message_js__WEBPACK_IMPORTED_MODULE_2__/* .placeName */ .fW)(error, options.pointer)} has the unknown member ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)}. ${remedy}`, {
            rule: options.unknownMemberRule ?? 'schema/invalid',
            onName: true,
            ...(replacesRequired && { level: 'error' }),
        });
    }
    for (const error of mistakes) {
        if (!told.has(placeOf(error)))
            tell(error, (0,_shape_message_js__WEBPACK_IMPORTED_MODULE_2__/* .describeMistake */ .yS)(error, suggester, options.pointer), {});
    }
    function tell(error, message, more) {
        const place = placeOf(error);
        if (told.has(place))
            return;
        told.add(place);
        problems.push({
            rule: 'schema/invalid',
            message: options.explain?.(error) ?? message,
            pointer: (options.pointer ?? '') + (error.keyword === 'required' ? error.instancePath : place),
            ...(error.propertyName !== undefined && { onName: true }),
            ...more,
        });
    }
    if (!complete)
        problems.unshift({ rule: 'schema/invalid', message: stopped, pointer: options.pointer ?? '' });
    const breaking = mistakes.filter((error) => error.keyword !== 'additionalProperties');
    let broken;
    function isSound(parts) {
        broken ??= [...new Set(breaking.map((error) => `${placeOf(error).replace(/\/\d+(?=\/|$)/g, '')}/`))];
        const places = parts.map((part) => `/${part}/`);
        return complete && !broken.some((at) => places.some((place) => place.startsWith(at) || at.startsWith(place)));
    }
    return { problems, usable: complete && breaking.length === 0, isSound };
}
function placeOf(error) {
    const member = error.propertyName ?? error.params.additionalProperty ?? error.params.missingProperty;
    return member === undefined ? error.instancePath : (0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, member);
}
function run(validate, value) {
    try {
        const errors = validate(value) ? [] : (validate.errors ?? []);
        validate.errors = null;
        return { errors };
    }
    catch (thrown) {
        if (Array.isArray(thrown))
            return { errors: thrown, stopped: tooMany(thrown.length) };
        if (thrown instanceof RangeError)
            return { errors: [], stopped: TOO_LONG };
        throw thrown;
    }
}
function unsupportedVersion(pointer, found, supported, remedy) {
    const message = `The document declares version ${found}; this release reads ${supported}. ${remedy}`;
    return { rule: 'schema/unsupported-version', message, pointer };
}


/***/ }),

/***/ 40852:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: function() { return /* binding */ MAX_GRAPH_NODES; },
/* harmony export */   TK: function() { return /* binding */ isSubstantive; },
/* harmony export */   YT: function() { return /* binding */ LEVEL_RANK; }
/* harmony export */ });
const MAX_GRAPH_NODES = 30;
const LEVEL_RANK = { error: 0, warning: 1, notice: 2 };
function isSubstantive(change) {
    return !change.wording_only && change.kind !== 'untracked';
}


/***/ }),

/***/ 987:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ SETTINGS_PATH; }
/* harmony export */ });
const SETTINGS_PATH = '.github/evidence-check.json';


/***/ }),

/***/ 36214:
/***/ (function(__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = ({ value: true });
// https://mathiasbynens.be/notes/javascript-encoding
// https://github.com/bestiejs/punycode.js - punycode.ucs2.decode
function ucs2length(str) {
    const len = str.length;
    let length = 0;
    let pos = 0;
    let value;
    while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 0xd800 && value <= 0xdbff && pos < len) {
            // high surrogate, and there is a next character
            value = str.charCodeAt(pos);
            if ((value & 0xfc00) === 0xdc00)
                pos++; // low surrogate
        }
    }
    return length;
}
exports.A = ucs2length;
ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
//# sourceMappingURL=ucs2length.js.map

/***/ }),

/***/ 92901:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.V5 = validate10;
const schema11 = {"type":"object","required":["installation","repository","pull_request"],"properties":{"installation":{"type":"object","required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"repository":{"type":"object","required":["id","name","owner"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"name":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"},"owner":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"}}}}},"before":{"maxLength":100,"type":["string","null"]},"pull_request":{"type":"object","required":["number","head","base"],"properties":{"number":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"updated_at":{"maxLength":100,"type":["string","null"]},"head":{"type":"object","required":["sha"],"properties":{"sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"}}},"base":{"type":"object","required":["ref"],"properties":{"ref":{"minLength":1,"maxLength":1000,"type":"string"},"sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":["string","null"]}}}}}}};
const pattern0 = new RegExp("^(?!\\.\\.?$)[\\w.-]{1,200}$", "u");
const pattern2 = new RegExp("^[0-9a-f]{40}(?:[0-9a-f]{24})?$", "u");
const func2 = (__webpack_require__(36214)/* ["default"] */ .A);

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.installation === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "installation"},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.repository === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "repository"},parentSchema:schema11,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.pull_request === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "pull_request"},parentSchema:schema11,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.installation !== undefined){
let data0 = data.installation;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.id === undefined){
const err3 = {instancePath:instancePath+"/installation",keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.installation,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
if(data0.id !== undefined){
let data1 = data0.id;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/installation/id",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/installation/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/installation/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/installation",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.installation,data:data0};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.repository !== undefined){
let data2 = data.repository;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.id === undefined){
const err8 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.repository,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
if(data2.name === undefined){
const err9 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.repository,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
if(data2.owner === undefined){
const err10 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "owner"},parentSchema:schema11.properties.repository,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
if(data2.id !== undefined){
let data3 = data2.id;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err11 = {instancePath:instancePath+"/repository/id",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err11);
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err12 = {instancePath:instancePath+"/repository/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err12);
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err13 = {instancePath:instancePath+"/repository/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
}
}
if(data2.name !== undefined){
let data4 = data2.name;
if(typeof data4 === "string"){
if(!pattern0.test(data4)){
const err14 = {instancePath:instancePath+"/repository/name",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema11.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err14);
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/repository/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err15);
errors++;
}
}
if(data2.owner !== undefined){
let data5 = data2.owner;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.login === undefined){
const err16 = {instancePath:instancePath+"/repository/owner",keyword:"required",params:{missingProperty: "login"},parentSchema:schema11.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err16);
errors++;
}
if(data5.login !== undefined){
let data6 = data5.login;
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err17 = {instancePath:instancePath+"/repository/owner/login",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema11.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/repository/owner/login",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err18);
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/repository/owner",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/repository",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.repository,data:data2};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.before !== undefined){
let data7 = data.before;
if((typeof data7 !== "string") && (data7 !== null)){
const err21 = {instancePath:instancePath+"/before",keyword:"type",params:{type: schema11.properties.before.type},parentSchema:schema11.properties.before,data:data7};
vErrors = keep(vErrors, err21);
errors++;
}
if(typeof data7 === "string"){
if(func2(data7) > 100){
const err22 = {instancePath:instancePath+"/before",keyword:"maxLength",params:{limit: 100},parentSchema:schema11.properties.before,data:data7};
vErrors = keep(vErrors, err22);
errors++;
}
}
}
if(data.pull_request !== undefined){
let data8 = data.pull_request;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.number === undefined){
const err23 = {instancePath:instancePath+"/pull_request",keyword:"required",params:{missingProperty: "number"},parentSchema:schema11.properties.pull_request,data:data8};
vErrors = keep(vErrors, err23);
errors++;
}
if(data8.head === undefined){
const err24 = {instancePath:instancePath+"/pull_request",keyword:"required",params:{missingProperty: "head"},parentSchema:schema11.properties.pull_request,data:data8};
vErrors = keep(vErrors, err24);
errors++;
}
if(data8.base === undefined){
const err25 = {instancePath:instancePath+"/pull_request",keyword:"required",params:{missingProperty: "base"},parentSchema:schema11.properties.pull_request,data:data8};
vErrors = keep(vErrors, err25);
errors++;
}
if(data8.number !== undefined){
let data9 = data8.number;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err26 = {instancePath:instancePath+"/pull_request/number",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.pull_request.properties.number,data:data9};
vErrors = keep(vErrors, err26);
errors++;
}
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
const err27 = {instancePath:instancePath+"/pull_request/number",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.pull_request.properties.number,data:data9};
vErrors = keep(vErrors, err27);
errors++;
}
if(data9 < 1 || isNaN(data9)){
const err28 = {instancePath:instancePath+"/pull_request/number",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.pull_request.properties.number,data:data9};
vErrors = keep(vErrors, err28);
errors++;
}
}
}
if(data8.updated_at !== undefined){
let data10 = data8.updated_at;
if((typeof data10 !== "string") && (data10 !== null)){
const err29 = {instancePath:instancePath+"/pull_request/updated_at",keyword:"type",params:{type: schema11.properties.pull_request.properties.updated_at.type},parentSchema:schema11.properties.pull_request.properties.updated_at,data:data10};
vErrors = keep(vErrors, err29);
errors++;
}
if(typeof data10 === "string"){
if(func2(data10) > 100){
const err30 = {instancePath:instancePath+"/pull_request/updated_at",keyword:"maxLength",params:{limit: 100},parentSchema:schema11.properties.pull_request.properties.updated_at,data:data10};
vErrors = keep(vErrors, err30);
errors++;
}
}
}
if(data8.head !== undefined){
let data11 = data8.head;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.sha === undefined){
const err31 = {instancePath:instancePath+"/pull_request/head",keyword:"required",params:{missingProperty: "sha"},parentSchema:schema11.properties.pull_request.properties.head,data:data11};
vErrors = keep(vErrors, err31);
errors++;
}
if(data11.sha !== undefined){
let data12 = data11.sha;
if(typeof data12 === "string"){
if(!pattern2.test(data12)){
const err32 = {instancePath:instancePath+"/pull_request/head/sha",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema11.properties.pull_request.properties.head.properties.sha,data:data12};
vErrors = keep(vErrors, err32);
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/pull_request/head/sha",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.pull_request.properties.head.properties.sha,data:data12};
vErrors = keep(vErrors, err33);
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/pull_request/head",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.pull_request.properties.head,data:data11};
vErrors = keep(vErrors, err34);
errors++;
}
}
if(data8.base !== undefined){
let data13 = data8.base;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.ref === undefined){
const err35 = {instancePath:instancePath+"/pull_request/base",keyword:"required",params:{missingProperty: "ref"},parentSchema:schema11.properties.pull_request.properties.base,data:data13};
vErrors = keep(vErrors, err35);
errors++;
}
if(data13.ref !== undefined){
let data14 = data13.ref;
if(typeof data14 === "string"){
if(func2(data14) > 1000){
const err36 = {instancePath:instancePath+"/pull_request/base/ref",keyword:"maxLength",params:{limit: 1000},parentSchema:schema11.properties.pull_request.properties.base.properties.ref,data:data14};
vErrors = keep(vErrors, err36);
errors++;
}
if(func2(data14) < 1){
const err37 = {instancePath:instancePath+"/pull_request/base/ref",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.pull_request.properties.base.properties.ref,data:data14};
vErrors = keep(vErrors, err37);
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/pull_request/base/ref",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.pull_request.properties.base.properties.ref,data:data14};
vErrors = keep(vErrors, err38);
errors++;
}
}
if(data13.sha !== undefined){
let data15 = data13.sha;
if((typeof data15 !== "string") && (data15 !== null)){
const err39 = {instancePath:instancePath+"/pull_request/base/sha",keyword:"type",params:{type: schema11.properties.pull_request.properties.base.properties.sha.type},parentSchema:schema11.properties.pull_request.properties.base.properties.sha,data:data15};
vErrors = keep(vErrors, err39);
errors++;
}
if(typeof data15 === "string"){
if(!pattern2.test(data15)){
const err40 = {instancePath:instancePath+"/pull_request/base/sha",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema11.properties.pull_request.properties.base.properties.sha,data:data15};
vErrors = keep(vErrors, err40);
errors++;
}
}
}
}
else {
const err41 = {instancePath:instancePath+"/pull_request/base",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.pull_request.properties.base,data:data13};
vErrors = keep(vErrors, err41);
errors++;
}
}
}
else {
const err42 = {instancePath:instancePath+"/pull_request",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.pull_request,data:data8};
vErrors = keep(vErrors, err42);
errors++;
}
}
}
else {
const err43 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err43);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

exports.gR = validate11;
const schema12 = {"type":"object","required":["installation","repository","merge_group"],"properties":{"installation":{"type":"object","required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"repository":{"type":"object","required":["id","name","owner"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"name":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"},"owner":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"}}}}},"merge_group":{"type":"object","required":["head_sha","base_sha"],"properties":{"head_sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"},"base_sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"}}}}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.installation === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "installation"},parentSchema:schema12,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.repository === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "repository"},parentSchema:schema12,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.merge_group === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "merge_group"},parentSchema:schema12,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.installation !== undefined){
let data0 = data.installation;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.id === undefined){
const err3 = {instancePath:instancePath+"/installation",keyword:"required",params:{missingProperty: "id"},parentSchema:schema12.properties.installation,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
if(data0.id !== undefined){
let data1 = data0.id;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/installation/id",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/installation/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/installation/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/installation",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.installation,data:data0};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.repository !== undefined){
let data2 = data.repository;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.id === undefined){
const err8 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "id"},parentSchema:schema12.properties.repository,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
if(data2.name === undefined){
const err9 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "name"},parentSchema:schema12.properties.repository,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
if(data2.owner === undefined){
const err10 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "owner"},parentSchema:schema12.properties.repository,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
if(data2.id !== undefined){
let data3 = data2.id;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err11 = {instancePath:instancePath+"/repository/id",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err11);
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err12 = {instancePath:instancePath+"/repository/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema12.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err12);
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err13 = {instancePath:instancePath+"/repository/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema12.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
}
}
if(data2.name !== undefined){
let data4 = data2.name;
if(typeof data4 === "string"){
if(!pattern0.test(data4)){
const err14 = {instancePath:instancePath+"/repository/name",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema12.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err14);
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/repository/name",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err15);
errors++;
}
}
if(data2.owner !== undefined){
let data5 = data2.owner;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.login === undefined){
const err16 = {instancePath:instancePath+"/repository/owner",keyword:"required",params:{missingProperty: "login"},parentSchema:schema12.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err16);
errors++;
}
if(data5.login !== undefined){
let data6 = data5.login;
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err17 = {instancePath:instancePath+"/repository/owner/login",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema12.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/repository/owner/login",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err18);
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/repository/owner",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/repository",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.repository,data:data2};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.merge_group !== undefined){
let data7 = data.merge_group;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.head_sha === undefined){
const err21 = {instancePath:instancePath+"/merge_group",keyword:"required",params:{missingProperty: "head_sha"},parentSchema:schema12.properties.merge_group,data:data7};
vErrors = keep(vErrors, err21);
errors++;
}
if(data7.base_sha === undefined){
const err22 = {instancePath:instancePath+"/merge_group",keyword:"required",params:{missingProperty: "base_sha"},parentSchema:schema12.properties.merge_group,data:data7};
vErrors = keep(vErrors, err22);
errors++;
}
if(data7.head_sha !== undefined){
let data8 = data7.head_sha;
if(typeof data8 === "string"){
if(!pattern2.test(data8)){
const err23 = {instancePath:instancePath+"/merge_group/head_sha",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema12.properties.merge_group.properties.head_sha,data:data8};
vErrors = keep(vErrors, err23);
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/merge_group/head_sha",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.merge_group.properties.head_sha,data:data8};
vErrors = keep(vErrors, err24);
errors++;
}
}
if(data7.base_sha !== undefined){
let data9 = data7.base_sha;
if(typeof data9 === "string"){
if(!pattern2.test(data9)){
const err25 = {instancePath:instancePath+"/merge_group/base_sha",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema12.properties.merge_group.properties.base_sha,data:data9};
vErrors = keep(vErrors, err25);
errors++;
}
}
else {
const err26 = {instancePath:instancePath+"/merge_group/base_sha",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.merge_group.properties.base_sha,data:data9};
vErrors = keep(vErrors, err26);
errors++;
}
}
}
else {
const err27 = {instancePath:instancePath+"/merge_group",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.merge_group,data:data7};
vErrors = keep(vErrors, err27);
errors++;
}
}
}
else {
const err28 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err28);
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}

exports.k = validate12;
const schema13 = {"type":"object","required":["installation","repository","check_run"],"properties":{"installation":{"type":"object","required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"repository":{"type":"object","required":["id","name","owner"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"name":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"},"owner":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"}}}}},"check_run":{"type":"object","required":["head_sha"],"properties":{"head_sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"},"external_id":{"type":["string","null"]},"app":{"type":["object","null"],"required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"pull_requests":{"type":["array","null"],"items":{"type":"object","required":["number"],"properties":{"number":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"base":{"type":["object","null"],"properties":{"ref":{"minLength":1,"maxLength":1000,"type":["string","null"]},"repo":{"type":["object","null"],"required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}}}}}}}}}}};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.installation === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "installation"},parentSchema:schema13,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.repository === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "repository"},parentSchema:schema13,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.check_run === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "check_run"},parentSchema:schema13,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.installation !== undefined){
let data0 = data.installation;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.id === undefined){
const err3 = {instancePath:instancePath+"/installation",keyword:"required",params:{missingProperty: "id"},parentSchema:schema13.properties.installation,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
if(data0.id !== undefined){
let data1 = data0.id;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/installation/id",keyword:"type",params:{type: "integer"},parentSchema:schema13.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/installation/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema13.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/installation/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema13.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/installation",keyword:"type",params:{type: "object"},parentSchema:schema13.properties.installation,data:data0};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.repository !== undefined){
let data2 = data.repository;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.id === undefined){
const err8 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "id"},parentSchema:schema13.properties.repository,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
if(data2.name === undefined){
const err9 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "name"},parentSchema:schema13.properties.repository,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
if(data2.owner === undefined){
const err10 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "owner"},parentSchema:schema13.properties.repository,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
if(data2.id !== undefined){
let data3 = data2.id;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err11 = {instancePath:instancePath+"/repository/id",keyword:"type",params:{type: "integer"},parentSchema:schema13.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err11);
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err12 = {instancePath:instancePath+"/repository/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema13.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err12);
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err13 = {instancePath:instancePath+"/repository/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema13.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
}
}
if(data2.name !== undefined){
let data4 = data2.name;
if(typeof data4 === "string"){
if(!pattern0.test(data4)){
const err14 = {instancePath:instancePath+"/repository/name",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema13.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err14);
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/repository/name",keyword:"type",params:{type: "string"},parentSchema:schema13.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err15);
errors++;
}
}
if(data2.owner !== undefined){
let data5 = data2.owner;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.login === undefined){
const err16 = {instancePath:instancePath+"/repository/owner",keyword:"required",params:{missingProperty: "login"},parentSchema:schema13.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err16);
errors++;
}
if(data5.login !== undefined){
let data6 = data5.login;
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err17 = {instancePath:instancePath+"/repository/owner/login",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema13.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/repository/owner/login",keyword:"type",params:{type: "string"},parentSchema:schema13.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err18);
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/repository/owner",keyword:"type",params:{type: "object"},parentSchema:schema13.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/repository",keyword:"type",params:{type: "object"},parentSchema:schema13.properties.repository,data:data2};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.check_run !== undefined){
let data7 = data.check_run;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.head_sha === undefined){
const err21 = {instancePath:instancePath+"/check_run",keyword:"required",params:{missingProperty: "head_sha"},parentSchema:schema13.properties.check_run,data:data7};
vErrors = keep(vErrors, err21);
errors++;
}
if(data7.head_sha !== undefined){
let data8 = data7.head_sha;
if(typeof data8 === "string"){
if(!pattern2.test(data8)){
const err22 = {instancePath:instancePath+"/check_run/head_sha",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema13.properties.check_run.properties.head_sha,data:data8};
vErrors = keep(vErrors, err22);
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/check_run/head_sha",keyword:"type",params:{type: "string"},parentSchema:schema13.properties.check_run.properties.head_sha,data:data8};
vErrors = keep(vErrors, err23);
errors++;
}
}
if(data7.external_id !== undefined){
let data9 = data7.external_id;
if((typeof data9 !== "string") && (data9 !== null)){
const err24 = {instancePath:instancePath+"/check_run/external_id",keyword:"type",params:{type: schema13.properties.check_run.properties.external_id.type},parentSchema:schema13.properties.check_run.properties.external_id,data:data9};
vErrors = keep(vErrors, err24);
errors++;
}
}
if(data7.app !== undefined){
let data10 = data7.app;
if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)){
const err25 = {instancePath:instancePath+"/check_run/app",keyword:"type",params:{type: schema13.properties.check_run.properties.app.type},parentSchema:schema13.properties.check_run.properties.app,data:data10};
vErrors = keep(vErrors, err25);
errors++;
}
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.id === undefined){
const err26 = {instancePath:instancePath+"/check_run/app",keyword:"required",params:{missingProperty: "id"},parentSchema:schema13.properties.check_run.properties.app,data:data10};
vErrors = keep(vErrors, err26);
errors++;
}
if(data10.id !== undefined){
let data11 = data10.id;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err27 = {instancePath:instancePath+"/check_run/app/id",keyword:"type",params:{type: "integer"},parentSchema:schema13.properties.check_run.properties.app.properties.id,data:data11};
vErrors = keep(vErrors, err27);
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err28 = {instancePath:instancePath+"/check_run/app/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema13.properties.check_run.properties.app.properties.id,data:data11};
vErrors = keep(vErrors, err28);
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err29 = {instancePath:instancePath+"/check_run/app/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema13.properties.check_run.properties.app.properties.id,data:data11};
vErrors = keep(vErrors, err29);
errors++;
}
}
}
}
}
if(data7.pull_requests !== undefined){
let data12 = data7.pull_requests;
if((!(Array.isArray(data12))) && (data12 !== null)){
const err30 = {instancePath:instancePath+"/check_run/pull_requests",keyword:"type",params:{type: schema13.properties.check_run.properties.pull_requests.type},parentSchema:schema13.properties.check_run.properties.pull_requests,data:data12};
vErrors = keep(vErrors, err30);
errors++;
}
if(Array.isArray(data12)){
const len0 = data12.length;
for(let i0=0; i0<len0; i0++){
let data13 = data12[i0];
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.number === undefined){
const err31 = {instancePath:instancePath+"/check_run/pull_requests/" + i0,keyword:"required",params:{missingProperty: "number"},parentSchema:schema13.properties.check_run.properties.pull_requests.items,data:data13};
vErrors = keep(vErrors, err31);
errors++;
}
if(data13.number !== undefined){
let data14 = data13.number;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err32 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/number",keyword:"type",params:{type: "integer"},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.number,data:data14};
vErrors = keep(vErrors, err32);
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 9007199254740991 || isNaN(data14)){
const err33 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/number",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.number,data:data14};
vErrors = keep(vErrors, err33);
errors++;
}
if(data14 < 1 || isNaN(data14)){
const err34 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/number",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.number,data:data14};
vErrors = keep(vErrors, err34);
errors++;
}
}
}
if(data13.base !== undefined){
let data15 = data13.base;
if((!(data15 && typeof data15 == "object" && !Array.isArray(data15))) && (data15 !== null)){
const err35 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base",keyword:"type",params:{type: schema13.properties.check_run.properties.pull_requests.items.properties.base.type},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.base,data:data15};
vErrors = keep(vErrors, err35);
errors++;
}
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.ref !== undefined){
let data16 = data15.ref;
if((typeof data16 !== "string") && (data16 !== null)){
const err36 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/ref",keyword:"type",params:{type: schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.ref.type},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,data:data16};
vErrors = keep(vErrors, err36);
errors++;
}
if(typeof data16 === "string"){
if(func2(data16) > 1000){
const err37 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/ref",keyword:"maxLength",params:{limit: 1000},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,data:data16};
vErrors = keep(vErrors, err37);
errors++;
}
if(func2(data16) < 1){
const err38 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/ref",keyword:"minLength",params:{limit: 1},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,data:data16};
vErrors = keep(vErrors, err38);
errors++;
}
}
}
if(data15.repo !== undefined){
let data17 = data15.repo;
if((!(data17 && typeof data17 == "object" && !Array.isArray(data17))) && (data17 !== null)){
const err39 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo",keyword:"type",params:{type: schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.type},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.repo,data:data17};
vErrors = keep(vErrors, err39);
errors++;
}
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
if(data17.id === undefined){
const err40 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo",keyword:"required",params:{missingProperty: "id"},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.repo,data:data17};
vErrors = keep(vErrors, err40);
errors++;
}
if(data17.id !== undefined){
let data18 = data17.id;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
const err41 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo/id",keyword:"type",params:{type: "integer"},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data18};
vErrors = keep(vErrors, err41);
errors++;
}
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 > 9007199254740991 || isNaN(data18)){
const err42 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data18};
vErrors = keep(vErrors, err42);
errors++;
}
if(data18 < 1 || isNaN(data18)){
const err43 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema13.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data18};
vErrors = keep(vErrors, err43);
errors++;
}
}
}
}
}
}
}
}
else {
const err44 = {instancePath:instancePath+"/check_run/pull_requests/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema13.properties.check_run.properties.pull_requests.items,data:data13};
vErrors = keep(vErrors, err44);
errors++;
}
}
}
}
}
else {
const err45 = {instancePath:instancePath+"/check_run",keyword:"type",params:{type: "object"},parentSchema:schema13.properties.check_run,data:data7};
vErrors = keep(vErrors, err45);
errors++;
}
}
}
else {
const err46 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema13,data};
vErrors = keep(vErrors, err46);
errors++;
}
validate12.errors = vErrors;
return errors === 0;
}

exports.lo = validate13;
const schema14 = {"type":"object","required":["installation","repository","check_suite"],"properties":{"installation":{"type":"object","required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"repository":{"type":"object","required":["id","name","owner"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"name":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"},"owner":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"}}}}},"check_suite":{"type":"object","required":["head_sha"],"properties":{"head_sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"},"external_id":{"type":["string","null"]},"app":{"type":["object","null"],"required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"pull_requests":{"type":["array","null"],"items":{"type":"object","required":["number"],"properties":{"number":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"base":{"type":["object","null"],"properties":{"ref":{"minLength":1,"maxLength":1000,"type":["string","null"]},"repo":{"type":["object","null"],"required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}}}}}}}}}}};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.installation === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "installation"},parentSchema:schema14,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.repository === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "repository"},parentSchema:schema14,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.check_suite === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "check_suite"},parentSchema:schema14,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.installation !== undefined){
let data0 = data.installation;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.id === undefined){
const err3 = {instancePath:instancePath+"/installation",keyword:"required",params:{missingProperty: "id"},parentSchema:schema14.properties.installation,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
if(data0.id !== undefined){
let data1 = data0.id;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/installation/id",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/installation/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema14.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/installation/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema14.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/installation",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.installation,data:data0};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.repository !== undefined){
let data2 = data.repository;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.id === undefined){
const err8 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "id"},parentSchema:schema14.properties.repository,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
if(data2.name === undefined){
const err9 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "name"},parentSchema:schema14.properties.repository,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
if(data2.owner === undefined){
const err10 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "owner"},parentSchema:schema14.properties.repository,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
if(data2.id !== undefined){
let data3 = data2.id;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err11 = {instancePath:instancePath+"/repository/id",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err11);
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err12 = {instancePath:instancePath+"/repository/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema14.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err12);
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err13 = {instancePath:instancePath+"/repository/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema14.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
}
}
if(data2.name !== undefined){
let data4 = data2.name;
if(typeof data4 === "string"){
if(!pattern0.test(data4)){
const err14 = {instancePath:instancePath+"/repository/name",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema14.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err14);
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/repository/name",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err15);
errors++;
}
}
if(data2.owner !== undefined){
let data5 = data2.owner;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.login === undefined){
const err16 = {instancePath:instancePath+"/repository/owner",keyword:"required",params:{missingProperty: "login"},parentSchema:schema14.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err16);
errors++;
}
if(data5.login !== undefined){
let data6 = data5.login;
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err17 = {instancePath:instancePath+"/repository/owner/login",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema14.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/repository/owner/login",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err18);
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/repository/owner",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/repository",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.repository,data:data2};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.check_suite !== undefined){
let data7 = data.check_suite;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.head_sha === undefined){
const err21 = {instancePath:instancePath+"/check_suite",keyword:"required",params:{missingProperty: "head_sha"},parentSchema:schema14.properties.check_suite,data:data7};
vErrors = keep(vErrors, err21);
errors++;
}
if(data7.head_sha !== undefined){
let data8 = data7.head_sha;
if(typeof data8 === "string"){
if(!pattern2.test(data8)){
const err22 = {instancePath:instancePath+"/check_suite/head_sha",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema14.properties.check_suite.properties.head_sha,data:data8};
vErrors = keep(vErrors, err22);
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/check_suite/head_sha",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.check_suite.properties.head_sha,data:data8};
vErrors = keep(vErrors, err23);
errors++;
}
}
if(data7.external_id !== undefined){
let data9 = data7.external_id;
if((typeof data9 !== "string") && (data9 !== null)){
const err24 = {instancePath:instancePath+"/check_suite/external_id",keyword:"type",params:{type: schema14.properties.check_suite.properties.external_id.type},parentSchema:schema14.properties.check_suite.properties.external_id,data:data9};
vErrors = keep(vErrors, err24);
errors++;
}
}
if(data7.app !== undefined){
let data10 = data7.app;
if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)){
const err25 = {instancePath:instancePath+"/check_suite/app",keyword:"type",params:{type: schema14.properties.check_suite.properties.app.type},parentSchema:schema14.properties.check_suite.properties.app,data:data10};
vErrors = keep(vErrors, err25);
errors++;
}
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.id === undefined){
const err26 = {instancePath:instancePath+"/check_suite/app",keyword:"required",params:{missingProperty: "id"},parentSchema:schema14.properties.check_suite.properties.app,data:data10};
vErrors = keep(vErrors, err26);
errors++;
}
if(data10.id !== undefined){
let data11 = data10.id;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err27 = {instancePath:instancePath+"/check_suite/app/id",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.check_suite.properties.app.properties.id,data:data11};
vErrors = keep(vErrors, err27);
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err28 = {instancePath:instancePath+"/check_suite/app/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema14.properties.check_suite.properties.app.properties.id,data:data11};
vErrors = keep(vErrors, err28);
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err29 = {instancePath:instancePath+"/check_suite/app/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema14.properties.check_suite.properties.app.properties.id,data:data11};
vErrors = keep(vErrors, err29);
errors++;
}
}
}
}
}
if(data7.pull_requests !== undefined){
let data12 = data7.pull_requests;
if((!(Array.isArray(data12))) && (data12 !== null)){
const err30 = {instancePath:instancePath+"/check_suite/pull_requests",keyword:"type",params:{type: schema14.properties.check_suite.properties.pull_requests.type},parentSchema:schema14.properties.check_suite.properties.pull_requests,data:data12};
vErrors = keep(vErrors, err30);
errors++;
}
if(Array.isArray(data12)){
const len0 = data12.length;
for(let i0=0; i0<len0; i0++){
let data13 = data12[i0];
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.number === undefined){
const err31 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0,keyword:"required",params:{missingProperty: "number"},parentSchema:schema14.properties.check_suite.properties.pull_requests.items,data:data13};
vErrors = keep(vErrors, err31);
errors++;
}
if(data13.number !== undefined){
let data14 = data13.number;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err32 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/number",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.number,data:data14};
vErrors = keep(vErrors, err32);
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 9007199254740991 || isNaN(data14)){
const err33 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/number",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.number,data:data14};
vErrors = keep(vErrors, err33);
errors++;
}
if(data14 < 1 || isNaN(data14)){
const err34 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/number",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.number,data:data14};
vErrors = keep(vErrors, err34);
errors++;
}
}
}
if(data13.base !== undefined){
let data15 = data13.base;
if((!(data15 && typeof data15 == "object" && !Array.isArray(data15))) && (data15 !== null)){
const err35 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base",keyword:"type",params:{type: schema14.properties.check_suite.properties.pull_requests.items.properties.base.type},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.base,data:data15};
vErrors = keep(vErrors, err35);
errors++;
}
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.ref !== undefined){
let data16 = data15.ref;
if((typeof data16 !== "string") && (data16 !== null)){
const err36 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/ref",keyword:"type",params:{type: schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref.type},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,data:data16};
vErrors = keep(vErrors, err36);
errors++;
}
if(typeof data16 === "string"){
if(func2(data16) > 1000){
const err37 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/ref",keyword:"maxLength",params:{limit: 1000},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,data:data16};
vErrors = keep(vErrors, err37);
errors++;
}
if(func2(data16) < 1){
const err38 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/ref",keyword:"minLength",params:{limit: 1},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,data:data16};
vErrors = keep(vErrors, err38);
errors++;
}
}
}
if(data15.repo !== undefined){
let data17 = data15.repo;
if((!(data17 && typeof data17 == "object" && !Array.isArray(data17))) && (data17 !== null)){
const err39 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo",keyword:"type",params:{type: schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.type},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo,data:data17};
vErrors = keep(vErrors, err39);
errors++;
}
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
if(data17.id === undefined){
const err40 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo",keyword:"required",params:{missingProperty: "id"},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo,data:data17};
vErrors = keep(vErrors, err40);
errors++;
}
if(data17.id !== undefined){
let data18 = data17.id;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
const err41 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo/id",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data18};
vErrors = keep(vErrors, err41);
errors++;
}
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 > 9007199254740991 || isNaN(data18)){
const err42 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data18};
vErrors = keep(vErrors, err42);
errors++;
}
if(data18 < 1 || isNaN(data18)){
const err43 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema14.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data18};
vErrors = keep(vErrors, err43);
errors++;
}
}
}
}
}
}
}
}
else {
const err44 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema14.properties.check_suite.properties.pull_requests.items,data:data13};
vErrors = keep(vErrors, err44);
errors++;
}
}
}
}
}
else {
const err45 = {instancePath:instancePath+"/check_suite",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.check_suite,data:data7};
vErrors = keep(vErrors, err45);
errors++;
}
}
}
else {
const err46 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema14,data};
vErrors = keep(vErrors, err46);
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

function keep(errors, error) {
  if (errors === null) return [error];
  errors.surcharge = (errors.surcharge ?? 0) + Math.floor((error.instancePath?.length ?? 0) / 64);
  if (errors.push(error) + errors.surcharge >= 250000) throw errors;
  return errors;
}
function keepAll(errors, more) {
  return more.reduce(keep, errors);
}


/***/ })

};
;