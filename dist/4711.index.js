"use strict";
exports.id = 4711;
exports.ids = [4711];
exports.modules = {

/***/ 94711:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  carryOutOrder: function() { return /* binding */ carryOutOrder; }
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./.compiled/github/api.js
var github_api = __webpack_require__(75680);
// EXTERNAL MODULE: ./.compiled/github/check.js + 2 modules
var check = __webpack_require__(92339);
// EXTERNAL MODULE: ./.compiled/bot/client.js
var bot_client = __webpack_require__(17629);
// EXTERNAL MODULE: ./.compiled/bot/scratch.js
var scratch = __webpack_require__(31738);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
// EXTERNAL MODULE: ./.compiled/bot/child-protocol.js
var child_protocol = __webpack_require__(71471);
;// CONCATENATED MODULE: ./.compiled/bot/watchdog.js



const LOOK_EVERY_MS = 25;
const SOURCE = `
const { bytes, server, scratch } = require('node:worker_threads').workerData;
const remove = "require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 })";
setInterval(() => {
  if (process.ppid !== server) {
    require('node:child_process').spawn(process.execPath, ['-e', remove, scratch], { detached: true, stdio: 'ignore' });
    process.kill(-process.pid, 'SIGKILL');
  } else if (process.memoryUsage.rss() > bytes) {
    require('node:fs').writeSync(2, '${child_protocol/* OUT_OF_MEMORY */.T}');
    process.kill(process.pid, 'SIGKILL');
  }
}, ${LOOK_EVERY_MS});`;
async function startWatchdog({ megabytes, server, job }) {
    const workerData = { bytes: megabytes * 2 ** 20, server, scratch: job.scratchParent };
    const thread = new external_node_worker_threads_.Worker(SOURCE, { eval: true, workerData });
    await (0,external_node_events_.once)(thread, 'online');
    thread.unref();
}

;// CONCATENATED MODULE: ./.compiled/bot/child.js






async function carryOutOrder() {
    const order = await receiveOrder();
    if (order === undefined)
        return;
    const { apiUrl, repository, job } = order;
    await startWatchdog(order);
    const client = new ((0,bot_client/* clientClass */.y)(apiUrl))({ auth: job.token });
    const api = new github_api/* RepositoryApi */.tl(client, repository);
    const { result, completed, troubles } = await (0,scratch/* inScratch */.QZ)(job.scratchParent, () => (0,check/* checkOnGitHub */.p)(api, job));
    const receipt = {
        conclusion: 'report' in result ? result.report.conclusion : 'failure',
        completed,
        troubles: ('failure' in result ? [result.failure, ...troubles] : troubles).map((trouble) => trouble.replaceAll(job.token, '[redacted]')),
    };
    process.send?.(receipt);
}
async function receiveOrder() {
    if (!process.connected)
        return undefined;
    const [order] = await Promise.race([(0,external_node_events_.once)(process, 'message'), (0,external_node_events_.once)(process, 'disconnect')]);
    process.channel?.unref();
    return order;
}


/***/ }),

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

/***/ 54837:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ Fetcher; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93957);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1648);
/* harmony import */ var _sharing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67889);




const PATIENCE = { deadlineMs: 300_000, pausesMs: [200, 1000] };
const SETTINGS = [
    ['protocol.version', '2'],
    ['fetch.negotiationAlgorithm', 'noop'],
    ['fetch.writeCommitGraph', 'false'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
    ['http.lowSpeedLimit', '1000'],
    ['http.lowSpeedTime', '60'],
];
const OPTIONS = ['--quiet', '--no-tags', '--no-write-fetch-head', '--recurse-submodules=no', '--filter=blob:none'];
const NOT_OUR_REF = /not our ref ([0-9a-f]+)/;
class Fetcher {
    source;
    patience;
    betweenFetches = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_2__/* .takingTurns */ .L)(1);
    running = null;
    failure = null;
    constructor(source, patience = PATIENCE) {
        this.source = source;
        this.patience = patience;
    }
    commits(ids, depth) {
        return this.betweenFetches(async () => {
            const wanted = new Set(ids);
            while (wanted.size > 0) {
                const unknown = await this.fetch([...wanted], [`--depth=${depth}`]);
                if (unknown === null)
                    return;
                if (!wanted.delete(unknown))
                    throw this.fail(`it lacks the object ${unknown}`);
            }
        });
    }
    objects(ids) {
        return this.betweenFetches(async () => {
            const unknown = await this.fetch(ids, []);
            if (unknown !== null)
                throw this.fail(`it lacks the object ${unknown}`);
        });
    }
    close() {
        this.fail('the repository was closed');
        this.running?.abort();
        return this.betweenFetches(async () => { });
    }
    async fetch(ids, options) {
        for (let attempt = 0; this.failure === null; attempt++) {
            const { status, stderr } = await this.attempt(ids, options);
            if (status === 0)
                return null;
            const unknown = NOT_OUR_REF.exec(stderr)?.[1];
            if (unknown !== undefined)
                return unknown;
            const waitMs = this.patience.pausesMs[attempt];
            if (status === null)
                this.fail(`the fetch did not finish within ${this.patience.deadlineMs / 1000} s`);
            else if (waitMs === undefined)
                this.fail(this.reasonIn(stderr));
            else
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitMs);
        }
        throw this.failure;
    }
    async attempt(ids, options) {
        const { place, remote, settings } = this.source;
        const env = { ...place.env, ...asEnvironment([...SETTINGS, ...settings]) };
        const running = new AbortController();
        this.running = running;
        const deadline = setTimeout(() => running.abort(), this.patience.deadlineMs);
        try {
            const args = ['fetch', ...OPTIONS, ...options, '--stdin', '--', remote];
            return await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)({ cwd: place.cwd, env }, args, (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .asInput */ .lv)(ids), running.signal);
        }
        finally {
            clearTimeout(deadline);
        }
    }
    reasonIn(stderr) {
        if (stderr.includes('could not read Username'))
            return 'the server refused the credentials';
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .complaintIn */ .JI)(this.source.secrets.reduce((text, secret) => text.replaceAll(secret, '[redacted]'), stderr));
    }
    fail(reason) {
        this.failure ??= new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`Cannot fetch from the repository's server: ${reason.replace(/\.$/, '')}. ` +
            'Check that it can be reached and that the credentials may read its contents, then run the check again.');
        return this.failure;
    }
}
function asEnvironment(settings) {
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const entries = settings.flatMap(([name, value], index) => [
        [`GIT_CONFIG_KEY_${inherited + index}`, name],
        [`GIT_CONFIG_VALUE_${inherited + index}`, value],
    ]);
    return { ...Object.fromEntries(entries), GIT_CONFIG_COUNT: String(inherited + settings.length) };
}


/***/ }),

/***/ 76059:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L$: function() { return /* binding */ scratchRepository; },
/* harmony export */   O: function() { return /* binding */ borrowing; },
/* harmony export */   WK: function() { return /* binding */ offline; },
/* harmony export */   ZF: function() { return /* binding */ closeScratch; },
/* harmony export */   bA: function() { return /* binding */ diffCopies; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32682);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1648);






function makeScratch(parent) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(parent), 'evidence-check-'));
    }
    catch (error) {
        const { code } = error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`Cannot make a temporary folder in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(parent)} (${code}). Check that you may write there.`);
    }
}
function removeScratch(dir) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
}
async function scratchRepository(parent, objectFormat) {
    const cwd = makeScratch(parent);
    const place = { cwd, env: { GIT_DIR: cwd } };
    try {
        await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(place, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
        return place;
    }
    catch (error) {
        removeScratch(cwd);
        throw error;
    }
}
async function closeScratch(scratch, users) {
    await Promise.allSettled(users.map((user) => user.close()));
    removeScratch(scratch.cwd);
}
function borrowing(place, objectsDir) {
    const entry = objectsDir.includes(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) ? `"${objectsDir.replace(/["\\]/g, '\\$&')}"` : objectsDir;
    return { cwd: place.cwd, env: { ...place.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: entry } };
}
function offline({ cwd, env }) {
    return { cwd, env: { ...env, GIT_ALLOW_PROTOCOL: 'none' } };
}
async function diffCopies(options, fill) {
    const cwd = makeScratch((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)());
    try {
        for (const side of ['a', 'b'])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, side));
        await fill((side, name, content) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, side, name), content));
        const nowhere = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, 'none');
        const env = {
            GIT_DIR: nowhere,
            GIT_CONFIG_GLOBAL: nowhere,
            XDG_CONFIG_HOME: nowhere,
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_ATTR_NOSYSTEM: '1',
            GIT_CONFIG_COUNT: '0',
            GIT_CONFIG_PARAMETERS: '',
        };
        const args = ['diff', '--no-index', '--no-color', '--no-ext-diff', '--no-textconv', ...options, '--', 'a', 'b'];
        const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)({ cwd, env }, args);
        if (status !== 0 && (status !== 1 || stdout.length === 0))
            throw (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitFailed */ .gk)(args, stderr);
        return stdout;
    }
    finally {
        removeScratch(cwd);
    }
}


/***/ }),

/***/ 92339:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: function() { return /* binding */ checkOnGitHub; },
  q: function() { return /* binding */ reasonFor; }
});

// EXTERNAL MODULE: ./.compiled/check/check.js
var check = __webpack_require__(4453);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/git/commits.js
var commits = __webpack_require__(23967);
// EXTERNAL MODULE: ./.compiled/git/fetch.js
var fetch = __webpack_require__(54837);
// EXTERNAL MODULE: ./.compiled/git/history.js
var git_history = __webpack_require__(9657);
// EXTERNAL MODULE: ./.compiled/git/layout.js
var layout = __webpack_require__(61015);
// EXTERNAL MODULE: ./.compiled/git/objects.js + 1 modules
var git_objects = __webpack_require__(36743);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/git/last-change.js
var last_change = __webpack_require__(67150);
// EXTERNAL MODULE: ./.compiled/git/scratch.js
var git_scratch = __webpack_require__(76059);
// EXTERNAL MODULE: ./.compiled/git/sharing.js
var sharing = __webpack_require__(67889);
;// CONCATENATED MODULE: ./.compiled/git/remote-lookups.js






const MANY_QUESTIONS = 5;
const RECENT_COMMITS = 100;
class RemoteLookups {
    sources;
    fullCommitId = (0,sharing/* batched */.Q)((abbreviations) => this.fullCommitIds(abbreviations));
    lastChange = (0,sharing/* batched */.Q)((files) => this.lastChanges(files));
    inTurn = (0,sharing/* takingTurns */.L)(git_history/* LOOKUPS_AT_ONCE */.A);
    tips = new Set();
    questions = 0;
    deepened = null;
    constructor(sources) {
        this.sources = sources;
    }
    lookBackFrom(ids) {
        for (const id of ids)
            this.tips.add(id);
    }
    async fullCommitIds(abbreviations) {
        const { host, objects } = this.sources;
        await this.deepenFor(abbreviations.length);
        const answers = new Map();
        await fill(answers, abbreviations, async (digits) => (await objects.commit(digits))?.id);
        await fill(answers, abbreviations, (digits) => this.inTurn(() => host.fullCommitId(digits)));
        return (digits) => answers.get(digits) ?? null;
    }
    async lastChanges(files) {
        const { host, workspace, scratch, fetcher } = this.sources;
        const answers = new Map();
        if (workspace !== null)
            await this.walk(workspace.place, workspace.shallowCommits, files, answers);
        if (await this.deepenFor(files.length - answers.size)) {
            await fetcher.betweenFetches(() => this.walk(scratch, (0,layout/* shallowCommitsIn */.E3)(scratch.cwd), files, answers));
        }
        await fill(answers, files, ({ path, from }) => this.inTurn(() => host.lastChange(path, from)));
        return (file) => answers.get(file) ?? null;
    }
    async deepenFor(questions) {
        this.questions += questions;
        if (this.questions < MANY_QUESTIONS)
            return false;
        this.deepened ??= this.sources.fetcher.commits([...this.tips], RECENT_COMMITS);
        await this.deepened;
        return true;
    }
    async walk(place, shallowCommits, files, answers) {
        const open = files.filter((file) => !answers.has(file));
        for (const [from, group] of (0,groups/* groupBy */.$)(open, (file) => file.from)) {
            const paths = group.map((file) => file.path);
            const ids = await (0,last_change/* lastChanges */.O)((0,git_scratch/* offline */.WK)(place), from, paths, this.inTurn).catch(() => null);
            for (const file of group) {
                const id = ids?.get(file.path);
                if (id !== undefined && !shallowCommits.has(id))
                    answers.set(file, id);
            }
        }
    }
}
async function fill(answers, questions, ask) {
    const open = questions.filter((question) => !answers.has(question));
    await Promise.all(open.map(async (question) => {
        const answer = await ask(question);
        if (answer !== undefined)
            answers.set(question, answer);
    }));
}

;// CONCATENATED MODULE: ./.compiled/git/remote.js










async function openRemote(options) {
    const workspace = options.workspace === null ? null : await (0,layout/* findLayout */.w5)(options.workspace).catch(() => null);
    const objectFormat = workspace?.objectFormat ?? 'sha1';
    const fullId = (0,layout/* idPatternOf */.r4)(objectFormat);
    const scratch = await (0,git_scratch/* scratchRepository */.L$)(options.scratchParent, objectFormat);
    const fetcher = new fetch/* Fetcher */.e(sourceOf(scratch, options));
    const reading = workspace === null ? scratch : (0,git_scratch/* borrowing */.O)(scratch, workspace.objectsDir);
    const objects = new git_objects/* ObjectStore */.L(reading, (ids) => fetcher.objects(ids));
    const atHand = (0,commits/* commitFinder */.o)(objects);
    const lookups = new RemoteLookups({ host: options.host, workspace, scratch, fetcher, objects });
    const fetchCommit = (0,sharing/* batched */.Q)(async (ids) => {
        const found = await Promise.all(ids.map((id) => objects.commit(id)));
        await fetcher.commits(ids.filter((_, index) => found[index] === null), 1);
        return () => { };
    });
    async function commit(digits) {
        const known = await atHand(digits);
        if (known !== null)
            return known;
        const id = fullId.test(digits) ? digits : await lookups.fullCommitId(digits);
        if (id === null || !fullId.test(id) || !id.startsWith(digits))
            return null;
        await fetchCommit(id);
        return atHand(id);
    }
    async function required(id) {
        const snapshot = await history.commit(id);
        if (snapshot?.commit)
            return snapshot;
        throw new errors/* CannotRun */.z(`The server has no commit ${(0,phrases/* quote */.hD)(id)}. If a force-push removed it, check the newer commit.`);
    }
    async function lastChange(path, side) {
        const id = side.commit === null ? null : await lookups.lastChange({ path, from: side.commit });
        return id === null ? null : required(id);
    }
    const history = (0,git_history/* historyOf */.o)({ objects, commit, lastChange });
    return {
        history,
        async commits(fullIds) {
            const snapshots = await Promise.all(fullIds.map(required));
            lookups.lookBackFrom(fullIds);
            return snapshots;
        },
        close: () => (0,git_scratch/* closeScratch */.ZF)(scratch, [fetcher, objects]),
    };
}
function sourceOf(scratch, { url, token }) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    const header = `http.${url}.extraHeader`;
    return {
        place: { cwd: scratch.cwd, env: { ...scratch.env, GIT_ASKPASS: '', SSH_ASKPASS: '' } },
        remote: 'origin',
        settings: [
            ['remote.origin.url', url],
            ['remote.origin.promisor', 'true'],
            ['remote.origin.partialCloneFilter', 'blob:none'],
            ['credential.helper', ''],
            [header, ''],
            [header, token === '' ? '' : `Authorization: Basic ${credentials}`],
        ],
        secrets: token === '' ? [] : [credentials, token],
    };
}

// EXTERNAL MODULE: ./.compiled/github/check-run.js
var check_run = __webpack_require__(85136);
// EXTERNAL MODULE: ./.compiled/github/commits.js
var github_commits = __webpack_require__(46298);
// EXTERNAL MODULE: ./.compiled/github/failure.js
var failure = __webpack_require__(65062);
// EXTERNAL MODULE: ./.compiled/github/publish.js + 3 modules
var publish = __webpack_require__(24724);
// EXTERNAL MODULE: ./.compiled/github/revisions.js
var github_revisions = __webpack_require__(25382);
;// CONCATENATED MODULE: ./.compiled/github/check.js









const MAX_REASON_LENGTH = 2000;
async function checkOnGitHub(api, job, keep = () => { }) {
    let started = job.run ?? (await tryToStart(api, job, false));
    let result;
    try {
        const report = await readAndCheck(api, job);
        keep(report);
        result = { report };
    }
    catch (error) {
        result = { failure: reasonFor(error, job.token) };
    }
    if ('error' in started && started.error instanceof failure/* RequestFailure */.e6 && started.error.kind !== 'refused') {
        started = await tryToStart(api, job, true);
    }
    if (job.run !== undefined)
        started = await (0,check_run/* readCheckRun */.Qj)(api, job.run).then(check_run/* checkRunOf */.Ru, () => started);
    const publication = await (0,publish/* publish */.mk)(api, started, result, job);
    if (job.commentOn !== undefined) {
        await (0,publish/* publishComment */.p8)(api, { pullRequest: job.commentOn, checkName: job.name }, result, job, publication);
    }
    return { result, ...publication };
}
function tryToStart(api, job, adopt) {
    return (0,check_run/* startCheckRun */.aF)(api, job, { adopt }).catch((error) => ({ error }));
}
async function readAndCheck(api, job) {
    const remote = await openRemote({
        url: job.repositoryUrl,
        token: job.token,
        workspace: job.workspace,
        scratchParent: job.scratchParent,
        host: { fullCommitId: (id) => (0,github_commits/* commitOf */.D3)(api, id), lastChange: (path, from) => (0,github_commits/* lastChange */.$r)(api, path, from) },
    });
    try {
        const revisions = await (0,github_revisions/* findRevisions */.Q)(api, remote, job, job.advice);
        return await (0,check/* checkRevisions */.T)(revisions, { files: job.files, failOn: job.failOn, now: new Date() });
    }
    finally {
        await remote.close();
    }
}
function reasonFor(error, token) {
    const reason = error instanceof errors/* CannotRun */.z ? error.message : `The check stopped unexpectedly: ${(0,errors/* messageOf */.b)(error)}`;
    return (0,phrases/* safeText */.Hk)(token === '' ? reason : reason.replaceAll(token, '[redacted]'), MAX_REASON_LENGTH);
}


/***/ }),

/***/ 25382:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: function() { return /* binding */ findRevisions; },
/* harmony export */   t: function() { return /* binding */ namedCommit; }
/* harmony export */ });
/* harmony import */ var _git_layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61015);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1648);
/* harmony import */ var _git_scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76059);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32682);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46298);






async function namedCommit(api, role, name) {
    const branch = name.match(/^(?:refs\/remotes\/)?origin\/(.+)/)?.[1];
    const id = (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .commitOf */ .D3)(api, name)) ?? (branch === undefined ? null : await (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .branchTip */ .ux)(api, branch));
    if (id !== null)
        return id;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The ${role} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} is no branch, tag or commit of ${api.name.owner}/${api.name.repo} that this token can read. Correct it, or push it first.`);
}
async function findRevisions(api, remote, subject, advice) {
    const { head: headId, against } = subject;
    const ids = await baseAndTarget(api, subject, advice);
    const wanted = ids === null || ids.base === headId ? [headId] : [headId, ids.base, ids.target];
    const [head, base = null, target = null] = await remote.commits(wanted).catch(async (error) => {
        throw against.kind === 'commit' && (await isGone(remote, against.id)) ? baseIsGone(against.id, advice) : error;
    });
    if (head === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The head commit ${headId} could not be read. Run the check again.`);
    return { head, base, target, history: remote.history };
}
async function baseAndTarget(api, { head, against, workspace }, advice) {
    if (against.kind === 'nothing')
        return null;
    if (against.kind === 'commit')
        return { base: against.id, target: against.id };
    const { kind, name } = against;
    const target = kind === 'branch' ? await (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .branchTip */ .ux)(api, name) : await namedCommit(api, 'base', name);
    if (target === null) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The target branch ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} was not found. Choose another target for the pull request, or see that the check has the permission contents: read.`);
    }
    const mergeBaseWith = async (tip) => (await mergeBaseInClone(workspace, tip, head)) ?? (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeBase */ .wu)(api, tip, head, advice.tooLargeToCompare);
    const base = await mergeBaseWith(target);
    if (base === null) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`GitHub finds no merge base of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} and ${head}. Rebase the change onto that branch.`);
    }
    const beforeMerge = base === head && against.kind === 'branch' ? against.tipAtEvent : undefined;
    return { base: beforeMerge === undefined ? base : ((await mergeBaseWith(beforeMerge)) ?? base), target };
}
async function mergeBaseInClone(dir, target, head) {
    const clone = dir === null ? null : await (0,_git_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .findLayout */ .w5)(dir).catch(() => null);
    if (clone === null || clone.shallowCommits.size > 0)
        return null;
    const { status, stdout } = await (0,_git_process_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)((0,_git_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .offline */ .WK)(clone.place), ['merge-base', target, head]);
    return status === 0 ? stdout.toString().trim() : null;
}
async function isGone(remote, id) {
    return (await remote.history.commit(id).catch(() => undefined)) === null;
}
function baseIsGone(id, advice) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The base commit ${id} is no longer in the repository, as can happen after a force-push, so what changed is not known. ${advice.baseIsGone}`);
}


/***/ })

};
;