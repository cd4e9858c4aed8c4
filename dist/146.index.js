"use strict";
exports.id = 146;
exports.ids = [146];
exports.modules = {

/***/ 31565:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K6: function() { return /* binding */ REMEMBERED_DELIVERIES; },
/* harmony export */   RC: function() { return /* binding */ PermanentFailure; },
/* harmony export */   Zs: function() { return /* binding */ RETRIES; },
/* harmony export */   a2: function() { return /* binding */ retryDelay; }
/* harmony export */ });
class PermanentFailure extends Error {
}
const RETRIES = { attempts: 20, firstWaitMs: 2000 };
const MAX_WAIT_MS = 300_000;
function retryDelay(failures, { firstWaitMs } = RETRIES) {
    return Math.min(firstWaitMs * 2 ** (failures - 1), MAX_WAIT_MS);
}
const REMEMBERED_DELIVERIES = 10_000;


/***/ }),

/***/ 81403:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: function() { return /* binding */ Slots; }
/* harmony export */ });
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98861);

class Slots {
    size;
    running = new Map();
    constructor(size) {
        this.size = size;
    }
    get taken() {
        return this.running.size;
    }
    takenBy({ repository }) {
        return [...this.running.values()].filter(({ task }) => task.repository.id === repository.id).length;
    }
    canStart(task) {
        return (this.taken < this.size && !this.running.has((0,_task_js__WEBPACK_IMPORTED_MODULE_0__/* .lockKeyOf */ .E5)(task)) && this.takenBy(task) < Math.max(this.size - 1, 1));
    }
    occupy(task, use) {
        const control = new AbortController();
        const result = use(control).finally(() => this.running.delete((0,_task_js__WEBPACK_IMPORTED_MODULE_0__/* .lockKeyOf */ .E5)(task)));
        this.running.set((0,_task_js__WEBPACK_IMPORTED_MODULE_0__/* .lockKeyOf */ .E5)(task), { task, control, ended: result.catch(() => { }) });
        return result;
    }
    interrupt() {
        for (const { control } of this.running.values())
            control.abort('shutdown');
    }
    async ended() {
        await Promise.all([...this.running.values()].map((one) => one.ended));
    }
}


/***/ }),

/***/ 98861:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E5: function() { return /* binding */ lockKeyOf; },
/* harmony export */   _M: function() { return /* binding */ repositoryOf; },
/* harmony export */   zZ: function() { return /* binding */ logFieldsOf; }
/* harmony export */ });
function repositoryOf(found) {
    return { id: found.id, owner: found.owner.login, name: found.name };
}
function lockKeyOf(task) {
    return `${task.repository.id}-${task.cause === 'decision' ? `pull-${task.decision.pullRequest}` : task.head}`;
}
function logFieldsOf(task) {
    const { delivery, cause, repository } = task;
    const about = task.cause === 'decision' ? { pull: task.decision.pullRequest, sender: task.decision.sender } : { head: task.head };
    return { delivery, cause, repository: `${repository.owner}/${repository.name}`, ...about };
}


/***/ }),

/***/ 6701:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: function() { return /* binding */ register; },
  serve: function() { return /* binding */ serve; }
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./.compiled/github/api.js
var github_api = __webpack_require__(15318);
// EXTERNAL MODULE: ./.compiled/github/check.js
var check = __webpack_require__(24050);
// EXTERNAL MODULE: ./.compiled/github/decisions/draft.js
var draft = __webpack_require__(87621);
// EXTERNAL MODULE: ../main/node_modules/octokit/dist-bundle/index.js + 25 modules
var dist_bundle = __webpack_require__(61611);
;// CONCATENATED MODULE: ./.compiled/bot/client.js

const silent = () => { };
function clientClass(apiUrl) {
    return dist_bundle/* Octokit */.Eg.defaults({
        baseUrl: apiUrl,
        userAgent: 'evidence-check',
        throttle: { enabled: false },
        retry: { enabled: false },
        log: { debug: silent, info: silent, warn: silent, error: silent },
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.compiled/bot/job-folder.js




const PREFIX = 'evidence-check-bot-';
const STALE_MS = 3_600_000;
function newJobFolderPath() {
    return (0,external_node_path_.join)((0,external_node_path_.resolve)((0,external_node_os_.tmpdir)()), PREFIX + (0,external_node_crypto_.randomUUID)());
}
async function inJobFolder(folder, use) {
    await (0,promises_.mkdir)(folder, { mode: 0o700 });
    try {
        return await use();
    }
    finally {
        await removeJobFolder(folder);
    }
}
function removeJobFolder(folder) {
    return (0,promises_.rm)(folder, { recursive: true, force: true, maxRetries: 5 });
}
async function removeStaleJobFolders() {
    const names = await (0,promises_.readdir)((0,external_node_os_.tmpdir)()).catch(() => []);
    const folders = names.filter((name) => name.startsWith(PREFIX)).map((name) => (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), name));
    await Promise.allSettled(folders.map(async (folder) => {
        if (Date.now() - (await (0,promises_.lstat)(folder)).mtimeMs > STALE_MS)
            await removeJobFolder(folder);
    }));
}

// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
;// CONCATENATED MODULE: ./.compiled/bot/child-protocol.js
const CHILD_VARIABLE = 'EVIDENCE_CHECK_CHILD';
const OUT_OF_MEMORY = 'out of memory';

;// CONCATENATED MODULE: ./.compiled/bot/watchdog.js



const POLL_MS = 25;
const SOURCE = `
const { bytes, serverPid, scratch } = require('node:worker_threads').workerData;
const remove = "require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 })";
setInterval(() => {
  if (process.ppid !== serverPid) {
    require('node:child_process').spawn(process.execPath, ['-e', remove, scratch], { detached: true, stdio: 'ignore' });
    process.kill(-process.pid, 'SIGKILL');
  } else if (process.memoryUsage.rss() > bytes) {
    require('node:fs').writeSync(2, '${OUT_OF_MEMORY}');
    process.kill(process.pid, 'SIGKILL');
  }
}, ${POLL_MS});`;
async function startWatchdog({ megabytes, serverPid, job }) {
    const workerData = { bytes: megabytes * 2 ** 20, serverPid, scratch: job.scratchParent };
    const thread = new external_node_worker_threads_.Worker(SOURCE, { eval: true, workerData });
    await (0,external_node_events_.once)(thread, 'online');
    thread.unref();
}

;// CONCATENATED MODULE: ./.compiled/bot/child.js







async function runChild() {
    const input = await receiveInput();
    if (input === undefined)
        return;
    const { apiUrl, repository, job } = input;
    await startWatchdog(input);
    const client = new (clientClass(apiUrl))({ auth: job.token });
    const api = new github_api/* RepositoryApi */.tl(client, repository, { tokenIsNewUntil: job.tokenIsNewUntil ?? 0 });
    const result = await inJobFolder(job.scratchParent, () => 'request' in job ? (0,draft/* draftReviews */.X)(api, job) : child_check(api, job));
    await new Promise((sent) => process.send?.(result, sent));
}
async function child_check(api, job) {
    const { result, completed, warnings } = await (0,check/* checkOnGitHub */.p)(api, job);
    return {
        conclusion: 'report' in result ? result.report.conclusion : 'failure',
        completed,
        warnings: ('failure' in result ? [result.failure, ...warnings] : warnings).map((warning) => warning.replaceAll(job.token, '[redacted]')),
    };
}
async function receiveInput() {
    if (!process.connected)
        return undefined;
    const [input] = await Promise.race([(0,external_node_events_.once)(process, 'message'), (0,external_node_events_.once)(process, 'disconnect')]);
    process.channel?.unref();
    return input;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(11651);
// EXTERNAL MODULE: ./.compiled/text/lines.js
var text_lines = __webpack_require__(97273);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/github/decisions/command.js
var command = __webpack_require__(92459);
// EXTERNAL MODULE: ./.compiled/github/decisions/request.js
var request = __webpack_require__(43919);
// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(75946);
;// CONCATENATED MODULE: ./.compiled/bot/external-id.js

const MAX_TARGET_LENGTH = { pull: 200, 'merge-group': 150 };
function formatExternalId({ subject, requestHash }) {
    const about = subject.kind === 'pull' ? subject.number : subject.base;
    return [subject.kind, about, requestHash, subject.target?.slice(0, MAX_TARGET_LENGTH[subject.kind])].join(':');
}
function parseExternalId(externalId) {
    const [kind, about = '', requestHash, target] = (externalId ?? '').split(':');
    if (!requestHash)
        return null;
    if (kind === 'merge-group' && (0,github_api/* isCommitId */.jh)(about))
        return { subject: { kind, base: about, target: target || undefined }, requestHash };
    if (kind === 'pull' && /^[1-9]\d{0,14}$/.test(about) && target) {
        return { subject: { kind, number: Number(about), target }, requestHash };
    }
    return null;
}
function subjectKey(subject) {
    return subject.kind === 'pull' ? `#${subject.number}` : subject.base;
}
function isSameSubject(one, other) {
    return formatExternalId({ subject: one, requestHash: '' }) === formatExternalId({ subject: other, requestHash: '' });
}

// EXTERNAL MODULE: ./.compiled/bot/task.js
var bot_task = __webpack_require__(98861);
// EXTERNAL MODULE: ./.compiled/bot/webhook.generated.cjs
var webhook_generated = __webpack_require__(16371);
;// CONCATENATED MODULE: ./.compiled/bot/delivery.js







function parseDelivery({ id, event, body }, appId) {
    if (id === '' || event === '')
        return { malformed: 'The headers X-GitHub-Delivery and X-GitHub-Event are required.' };
    const payload = objectIn(body);
    if (payload === null)
        return { malformed: 'The body is not a JSON object.' };
    const kind = typeof payload.action === 'string' ? `${event}.${payload.action}` : event;
    const read = (validate, interpret) => {
        const { problems } = (0,shape/* checkShape */.eA)(validate, payload);
        if (problems.length === 0)
            return interpret(payload);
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
        case 'check_run.requested_action':
            return read(webhook_generated/* validateButtonEvent */.ZO, (found) => buttonPress(id, found, appId));
        case 'issue_comment.created': {
            const line = payload.issue?.pull_request ? (0,command/* commandLineIn */.X)(String(payload.comment?.body)) : null;
            if (line === null)
                return { ignored: 'This is not an /evidence comment on a pull request.' };
            return read(webhook_generated/* validateCommentEvent */.Mz, (found) => ({ task: commentTask(id, found, line) }));
        }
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
    const state = {
        updatedAt: updated_at ?? undefined,
        before: event.before ?? undefined,
        targetTip: base.sha ?? undefined,
    };
    return { delivery, cause, ...sourceOf(event), head: head.sha, subjects, ...state };
}
function mergeGroupTask(delivery, event) {
    const { head_sha: head, base_sha: base, base_ref } = event.merge_group;
    return {
        delivery,
        cause: 'head',
        ...sourceOf(event),
        head,
        subjects: [{ kind: 'merge-group', base, target: base_ref ?? undefined }],
    };
}
function reRun(delivery, event, asked, appId) {
    if (asked.app && asked.app.id !== appId)
        return { ignored: 'The check belongs to another App.' };
    const origin = parseExternalId(asked.external_id);
    const listed = (asked.pull_requests ?? []).flatMap(({ number, base }) => base?.ref && (!base.repo || base.repo.id === event.repository.id)
        ? [{ kind: 'pull', number, target: base.ref }]
        : []);
    const subjects = origin === null ? listed : [origin.subject];
    return { task: { delivery, cause: 're-run', ...sourceOf(event), head: asked.head_sha, subjects } };
}
function commentTask(delivery, event, line) {
    const source = { comment: event.comment.id, createdAt: event.comment.created_at };
    const decision = { pullRequest: event.issue.number, sender: event.sender.login, line, source };
    return { delivery, cause: 'decision', ...sourceOf(event), decision };
}
function buttonPress(delivery, event, appId) {
    const { check_run: run, requested_action, sender } = event;
    if (run.app && run.app.id !== appId)
        return { ignored: 'The check belongs to another App.' };
    const subject = parseExternalId(run.external_id)?.subject;
    if (requested_action.identifier !== request/* ACCEPT_ALL */.d.button.identifier || subject?.kind !== 'pull') {
        return { ignored: 'The bot has no such button.' };
    }
    const source = { checkRun: run.id, head: run.head_sha };
    const decision = { pullRequest: subject.number, sender: sender.login, line: request/* ACCEPT_ALL */.d.line, source };
    return { task: { delivery, cause: 'decision', ...sourceOf(event), decision } };
}

;// CONCATENATED MODULE: ./.compiled/bot/server.js




const WEBHOOK_PATH = '/api/github/webhooks';
const MAX_BODY_BYTES = 25 * 2 ** 20;
const MAX_HELD_BYTES = 4 * MAX_BODY_BYTES;
const REQUEST_TIMEOUT_MS = 10_000;
const respond = (status, message) => ({ status, body: { message } });
const BAD_SIGNATURE = respond(401, 'X-Hub-Signature-256 is missing or wrong. WEBHOOK_SECRET must be the secret of the webhook.');
const BODY_TOO_LARGE = respond(413, 'The body is over 25 MiB.');
const TOO_BUSY = respond(503, 'Too many large bodies are arriving at once. Deliver this one again.');
function webhookServer(context) {
    const memoryLeft = { bytes: MAX_HELD_BYTES };
    const options = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 1000 };
    const server = (0,external_node_http_.createServer)(options, async (request, response) => {
        const { status, body, headers } = await route(request, context, memoryLeft).catch((error) => {
            context.log('warning', 'request failed', { reason: (0,errors/* messageOf */.b)(error) });
            return respond(500, 'The request could not be handled.');
        });
        response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(`${JSON.stringify(body)}\n`);
    });
    server.keepAliveTimeout = 75_000;
    return server;
}
async function route(request, context, memoryLeft) {
    const methodNotAllowed = (allow) => ({ ...respond(405, `Use ${allow}.`), headers: { allow } });
    switch (request.url?.split('?')[0]) {
        case '/healthz':
            return request.method === 'GET' || request.method === 'HEAD' ? health(context.queue) : methodNotAllowed('GET');
        case WEBHOOK_PATH:
            return request.method === 'POST' ? receive(request, context, memoryLeft) : methodNotAllowed('POST');
        default:
            return respond(404, `Deliveries go to POST ${WEBHOOK_PATH}.`);
    }
}
async function health(queue) {
    const waiting = await queue.waiting().catch(() => null);
    return { status: 200, body: { queue: waiting === null ? 'unreachable' : 'ready', waiting } };
}
async function receive(request, context, memoryLeft) {
    const { appId, isSigned, queue, log } = context;
    const header = (name) => String(request.headers[name] ?? '');
    const [id, event, signature] = [header('x-github-delivery'), header('x-github-event'), header('x-hub-signature-256')];
    const refuse = (answer) => {
        log('warning', 'delivery refused', { delivery: id.slice(0, 100), status: answer.status });
        return answer;
    };
    if (signature === '')
        return refuse(BAD_SIGNATURE);
    const body = Number(header('content-length')) > MAX_BODY_BYTES ? BODY_TOO_LARGE : await readBody(request, memoryLeft);
    if (!Buffer.isBuffer(body))
        return refuse(body);
    if (!(await isSigned(body, signature)))
        return refuse(BAD_SIGNATURE);
    const parsed = parseDelivery({ id, event, body: body.toString() }, appId);
    if ('malformed' in parsed)
        return refuse(respond(400, parsed.malformed));
    if ('ignored' in parsed)
        return respond(200, parsed.ignored);
    try {
        await queue.add(parsed.task);
    }
    catch (error) {
        log('error', 'delivery not queued', { ...(0,bot_task/* logFieldsOf */.zZ)(parsed.task), reason: (0,errors/* messageOf */.b)(error) });
        return respond(503, 'The delivery could not be queued. Deliver it again.');
    }
    log('info', 'delivery queued', (0,bot_task/* logFieldsOf */.zZ)(parsed.task));
    return respond(202, 'The delivery is queued.');
}
function readBody(request, memoryLeft) {
    return new Promise((resolve) => {
        const chunks = [];
        let size = 0;
        const finish = (result) => {
            request.off('data', keep).off('end', end).off('close', cut);
            memoryLeft.bytes += size;
            chunks.length = 0;
            resolve(result);
        };
        const end = () => finish(Buffer.concat(chunks));
        const cut = () => finish(respond(400, 'The body was cut short.'));
        const keep = (chunk) => {
            chunks.push(chunk);
            size += chunk.length;
            memoryLeft.bytes -= chunk.length;
            if (size > MAX_BODY_BYTES)
                finish(BODY_TOO_LARGE);
            else if (memoryLeft.bytes < 0)
                finish(TOO_BUSY);
        };
        request.on('data', keep).on('end', end).on('close', cut);
    });
}

;// CONCATENATED MODULE: ./.compiled/bot/manifest.js



function manifestOf(webhookUrl, redirectUrl) {
    return {
        name: 'Evidence Check',
        description: 'Checks committed, machine-written evidence about code on every pull request.',
        url: webhookUrl.origin,
        hook_attributes: { url: webhookUrl.href, active: true },
        redirect_url: redirectUrl,
        public: false,
        default_permissions: {
            checks: 'write',
            contents: 'write',
            issues: 'read',
            merge_queues: 'read',
            metadata: 'read',
            pull_requests: 'write',
        },
        default_events: ['check_run', 'check_suite', 'issue_comment', 'merge_group', 'pull_request'],
    };
}
function webhookUrlOf(text) {
    if (!/^https?:\/\/[^@#]+$/i.test(text) || !URL.canParse(text)) {
        throw new errors/* CannotRun */.z('--url takes the address at which GitHub can reach the bot, such as https://bot.example.com, with no user name.');
    }
    const url = new URL(text);
    if (url.pathname === '/')
        url.pathname = WEBHOOK_PATH;
    return url;
}
function newAppUrl(serverUrl, organization, state) {
    if (organization !== undefined && !/^\w[\w-]*$/.test(organization)) {
        throw new errors/* CannotRun */.z(`--org takes the organization's name as it is in its address, not ${(0,phrases/* quote */.hD)(organization)}.`);
    }
    return `${serverUrl}${organization ? `/organizations/${organization}` : ''}/settings/apps/new?state=${state}`;
}
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text) => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
const page = (body) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Register Evidence Check</title>
<body style="font: 1rem/1.5 system-ui; max-width: 40rem; margin: 4rem auto">
<h1>Register Evidence Check</h1>
${body}
`;
function formPage(action, manifest) {
    return page(`<form method="post" action="${escaped(action)}">
<input type="hidden" name="manifest" value="${escaped(JSON.stringify(manifest))}">
<button>Continue to GitHub</button>
</form>
<script>document.forms[0].submit()</script>`);
}
const messagePage = (lines) => page(lines.map((line) => `<p>${escaped(line)}</p>`).join('\n'));

;// CONCATENATED MODULE: ./.compiled/bot/register.js












const RETURN_PATH = '/registered';
const MAX_WAIT_MS = 3_600_000;
async function registerApp(registration) {
    const { serverUrl, organization, output, cwd, print } = registration;
    const state = (0,external_node_crypto_.randomUUID)();
    const webhookUrl = webhookUrlOf(registration.webhookUrl);
    const action = newAppUrl(serverUrl, organization, state);
    const file = (0,external_node_path_.resolve)(cwd, output);
    (0,external_node_fs_.closeSync)(createPrivateFile(file));
    (0,external_node_fs_.rmSync)(file);
    const server = (0,external_node_http_.createServer)().listen(0, '127.0.0.1');
    try {
        await (0,external_node_events_.once)(server, 'listening');
        const origin = `http://127.0.0.1:${server.address().port}`;
        print(`Open this address in a browser on this machine, and confirm on GitHub:\n\n  ${origin}/\n\n`);
        const form = formPage(action, manifestOf(webhookUrl, origin + RETURN_PATH));
        const { code, response } = await waitForRedirect(server, { origin, state, form });
        try {
            const app = await exchangeCode(code, registration.apiUrl);
            const descriptor = createPrivateFile(file);
            (0,external_node_fs_.writeFileSync)(descriptor, envFileOf(app, registration));
            (0,external_node_fs_.closeSync)(descriptor);
            const lines = nextSteps(app, output);
            print((0,text_lines/* printable */.g$)(lines));
            await sendPage(response, 200, messagePage(lines));
            return app.webhook_secret ? 0 : 1;
        }
        catch (error) {
            const reason = `The App's secrets were not saved: ${(0,errors/* messageOf */.b)(error).replace(/\.$/, '')}. If the App is listed under Developer settings on GitHub, delete it. Then register again.`;
            await sendPage(response, 500, messagePage([reason]));
            throw new errors/* CannotRun */.z(reason);
        }
    }
    finally {
        server.close();
        server.closeAllConnections();
    }
}
function createPrivateFile(file) {
    try {
        return (0,external_node_fs_.openSync)(file, 'wx', 0o600);
    }
    catch (error) {
        const { code } = error;
        const fault = code === 'EEXIST' ? "exists already, and may hold another App's secrets" : `cannot be written (${code})`;
        throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(file)} ${fault}. Name another file with --output.`);
    }
}
function waitForRedirect(server, { origin, state, form }) {
    return new Promise((done, fail) => {
        const giveUp = () => fail(new errors/* CannotRun */.z('GitHub did not send the browser back within an hour. Try again.'));
        setTimeout(giveUp, MAX_WAIT_MS).unref();
        server.on('request', ({ url = '', headers }, response) => {
            if (`http://${headers.host}` !== origin)
                return sendPage(response, 403, messagePage([`Open ${origin}/ instead.`]));
            const [path, query] = url.split('?');
            const { code, state: returned } = Object.fromEntries(new URLSearchParams(query));
            if (path === '/')
                return sendPage(response, 200, form);
            if (path === RETURN_PATH && code && returned === state)
                return done({ code, response });
            return sendPage(response, 404, messagePage([`This address is not part of the registration. Open ${origin}/.`]));
        });
    });
}
function sendPage(response, status, html) {
    response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
    return (0,external_node_stream_promises_.finished)(response.end(html)).catch(() => { });
}
function exchangeCode(code, apiUrl) {
    const api = new github_api/* RepositoryApi */.tl(new (clientClass(apiUrl))(), { owner: '', repo: '' });
    return api.request('POST /app-manifests/{code}/conversions', { code });
}
function envFileOf({ id, pem, webhook_secret }, { serverUrl, apiUrl }) {
    const lines = [`APP_ID=${id}`, `PRIVATE_KEY=${JSON.stringify(pem)}`, `WEBHOOK_SECRET=${webhook_secret ?? ''}`];
    if (serverUrl !== 'https://github.com')
        lines.push(`GITHUB_SERVER_URL=${serverUrl}`, `GITHUB_API_URL=${apiUrl}`);
    return `${lines.join('\n')}\n`;
}
function nextSteps({ id, webhook_secret, html_url }, output) {
    const path = (0,phrases/* shellWord */.r7)(output.includes('/') ? output : `./${output}`);
    return [
        `Registered App ${id}. Its secrets are in ${output}, which only you can read. Do not commit that file.`,
        ...(webhook_secret
            ? []
            : ["GitHub made no webhook secret. Set one in the App's settings, and as WEBHOOK_SECRET in the file."]),
        `Start the bot: (set -a; . ${path}; evidence-check serve)`,
        `Then install the App: ${html_url}/installations/new`,
    ];
}

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./.compiled/git/process.js
var git_process = __webpack_require__(72018);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./.compiled/github/check-run.js
var check_run = __webpack_require__(4698);
// EXTERNAL MODULE: ./.compiled/github/failure.js
var failure = __webpack_require__(97524);
;// CONCATENATED MODULE: ./.compiled/bot/app.js







const CHECK_NAME = 'Evidence Check';
const PERMISSIONS = {
    check: { checks: 'write', contents: 'read', metadata: 'read', pull_requests: 'read' },
    commit: { contents: 'write' },
    reply: { pull_requests: 'write' },
};
const LISTING_PERMISSIONS = { checks: 'read', metadata: 'read', pull_requests: 'read' };
const NO_REPOSITORY = { id: 0, owner: '', name: '' };
const TOKEN_REPLICATION_MS = 12_000;
const COMMIT_TOKEN_REPLICATION_MS = 5000;
class GitHubApp {
    settings;
    Client;
    app;
    constructor(settings) {
        this.settings = settings;
        const { appId, privateKey, secret, apiUrl } = settings;
        this.Client = clientClass(apiUrl);
        this.app = new dist_bundle/* App */.qw({ appId, privateKey, webhooks: { secret }, Octokit: this.Client });
    }
    async isSigned(body, signature) {
        return body.length > 0 && (0,external_node_buffer_.isUtf8)(body) && this.app.webhooks.verify(body.toString(), signature);
    }
    asApp(timing) {
        return apiOf(this.app.octokit, NO_REPOSITORY, timing);
    }
    withToken({ token, tokenIsNewUntil }, repository = NO_REPOSITORY, timing) {
        return apiOf(new this.Client({ auth: token }), repository, { ...timing, tokenIsNewUntil });
    }
    async tokenFor(purpose, installation, repository) {
        const token = await this.token(installation, {
            repository_ids: [repository.id],
            permissions: PERMISSIONS[purpose],
        });
        return purpose === 'commit' ? { ...token, tokenIsNewUntil: Date.now() + COMMIT_TOKEN_REPLICATION_MS } : token;
    }
    listingToken(installation, timing) {
        return this.token(installation, { permissions: LISTING_PERMISSIONS }, timing);
    }
    async canCommitDecisions(installation_id) {
        const found = await this.asApp().tryOnce('GET /app/installations/{installation_id}', {
            installation_id,
        });
        if (!found?.permissions)
            return true;
        const { contents, pull_requests } = found.permissions;
        return contents === 'write' && pull_requests === 'write' && (found.events?.includes('issue_comment') ?? true);
    }
    ownRuns(api, head) {
        return (0,check_run/* listCheckRuns */.lo)(api, { name: CHECK_NAME, head, appId: this.settings.appId });
    }
    async token(installation, scope, timing) {
        const route = 'POST /app/installations/{installation_id}/access_tokens';
        const parameters = { installation_id: installation, ...scope };
        const { token } = await this.asApp(timing).request(route, parameters);
        return { token, tokenIsNewUntil: Date.now() + TOKEN_REPLICATION_MS };
    }
}
function explainAppError(error) {
    const message = (0,errors/* messageOf */.b)(error);
    if ((0,failure/* isRefusal */.vu)(error, 401))
        return `${message}. Check APP_ID, the private key and this machine's clock.`;
    if ((0,failure/* isRefusal */.vu)(error, 404))
        return `${message}. Check APP_ID and GITHUB_API_URL, and that the App is installed.`;
    if ((0,failure/* isRefusal */.vu)(error, 403, 422))
        return `${message}. Check that the App is installed there, with all its permissions.`;
    return message;
}
function apiOf(client, { owner, name }, timing) {
    return new github_api/* RepositoryApi */.tl(client, { owner, repo: name }, timing);
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./.compiled/github/short-hash.js
var short_hash = __webpack_require__(60165);
;// CONCATENATED MODULE: ./.compiled/bot/plan.js



function planCheck(task, subject, runs) {
    const unfinished = unfinishedRuns(subject, runs);
    const adopt = unfinished.findLast((run) => mayBeAbout(subject, run)) ?? null;
    const cancel = unfinished.filter((run) => run !== adopt);
    if (unfinished.length === 0 && isChecked(task, subject, runs))
        return { cancel, check: null };
    const requestHash = task.cause === 'catch-up' ? catchUpHash(task) : (0,short_hash/* shortHash */.B)(task.delivery);
    return { cancel, check: { externalId: formatExternalId({ subject, requestHash }), adopt } };
}
function unfinishedRuns(subject, runs) {
    return runsOf(subject, runs).filter((run) => run.status !== 'completed');
}
function needsCatchingUp(subject, runs) {
    const last = runsOf(subject, runs).at(-1);
    return last === undefined || !(0,check_run/* hasVerdict */.aA)(last) || !mayBeAbout(subject, last);
}
function subjectsOfRuns(runs) {
    const subjects = oldestFirst(runs).flatMap((run) => parseExternalId(run.external_id)?.subject ?? []);
    return [...new Map(subjects.map((subject) => [subjectKey(subject), subject])).values()];
}
function isChecked(task, subject, runs) {
    const own = runsOf(subject, runs);
    const requestHash = (0,short_hash/* shortHash */.B)(task.delivery);
    if (own.some((run) => (0,check_run/* hasVerdict */.aA)(run) && parseExternalId(run.external_id)?.requestHash === requestHash))
        return true;
    const last = own.at(-1);
    const origin = last !== undefined && (0,check_run/* hasVerdict */.aA)(last) ? parseExternalId(last.external_id) : null;
    if (task.cause === 're-run' || origin === null || !isSameSubject(origin.subject, subject))
        return false;
    return task.cause === 'head' || task.cause === 'catch-up' || origin.requestHash === catchUpHash(task);
}
function catchUpHash(task) {
    return (0,short_hash/* shortHash */.B)(`catch-up ${task.updatedAt}`);
}
function runsOf(subject, runs) {
    return oldestFirst(runs).filter((run) => subjectKey(parseExternalId(run.external_id)?.subject ?? subject) === subjectKey(subject));
}
function mayBeAbout(subject, run) {
    return isSameSubject(parseExternalId(run.external_id)?.subject ?? subject, subject);
}
function oldestFirst(runs) {
    return runs.toSorted((one, other) => one.id - other.id);
}

// EXTERNAL MODULE: ./.compiled/github/commits.js
var commits = __webpack_require__(4588);
// EXTERNAL MODULE: ./.compiled/github/pull-request.js
var pull_request = __webpack_require__(92863);
;// CONCATENATED MODULE: ./.compiled/bot/pull-request.js


async function currentStatus(api, task, subject) {
    const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
    const pull = await api.tryOnce(route, { pull_number: subject.number });
    if (!pull?.head || !pull.base)
        return { subject };
    const current = { ...subject, target: pull.base.ref, isFromFork: (0,pull_request/* isFromFork */.t)(pull) };
    const isClosed = pull.state === 'closed';
    if (task.cause === 're-run')
        return { subject: isClosed ? { ...current, targetAtClose: pull.base.sha } : current };
    if (await isApiBehind(api, task, pull))
        return { subject: { ...current, target: subject.target } };
    if (pull.head.sha !== task.head)
        return { obsolete: 'superseded' };
    return isClosed ? { obsolete: 'closed' } : { subject: current };
}
async function isApiBehind(api, task, pull) {
    const lead = Date.parse(pull.updated_at ?? '') - Date.parse(task.updatedAt ?? '');
    if (lead !== 0 && !Number.isNaN(lead))
        return lead < 0;
    if (pull.head.sha === task.head)
        return task.cause === 'retargeted' || task.cause === 'reopened';
    if (pull.head.sha === task.before)
        return true;
    return (0,commits/* mergeBase */.wu)(api, pull.head.sha, task.head).then((base) => base === pull.head.sha, () => true);
}
function openPullRequests(api) {
    return api.list('GET /repos/{owner}/{repo}/pulls', { state: 'open' }, (page) => page.map(({ number, state, updated_at, head, base }) => ({
        number,
        state,
        updated_at,
        head: { ref: head.ref, sha: head.sha },
        base: { ref: base.ref, sha: base.sha },
    })));
}

// EXTERNAL MODULE: ./.compiled/bot/queue.js
var queue = __webpack_require__(31565);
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
        this.timing = { sleep: (ms) => (0,external_node_timers_promises_.setTimeout)(ms, undefined, { signal: stopping }) };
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
            await this.timing.sleep((0,queue/* retryDelay */.a2)(round)).catch(() => { });
        }
    }
    async visitOrLog(fields, visit) {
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
            this.log('error', 'catch-up failed', { ...fields, reason: explainAppError(error) });
    }
    async visitInstallations() {
        const all = await this.app.asApp(this.timing).list('GET /app/installations', {}, (page) => page);
        for (const { id } of all.filter((installation) => !installation.suspended_at)) {
            await this.visitOrLog({ installation: id }, () => this.visitInstallation(id));
        }
    }
    async visitInstallation(id) {
        const token = await this.app.listingToken(id, this.timing);
        const repositories = await this.app
            .withToken(token, undefined, this.timing)
            .list('GET /installation/repositories', {}, (page) => page.repositories.filter((one) => !one.archived && !one.disabled));
        for (const repository of repositories.filter((one) => !this.visited.has(one.id))) {
            const api = this.app.withToken(token, (0,bot_task/* repositoryOf */._M)(repository), this.timing);
            await this.visitOrLog({ repository: `${api.name.owner}/${api.name.repo}` }, () => this.visitRepository(api, { installation: { id }, repository }));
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
var slots = __webpack_require__(81403);
;// CONCATENATED MODULE: ./.compiled/bot/memory-queue.js



class MemoryQueue {
    work;
    limits;
    log;
    retries;
    slots;
    byRepository = new Map();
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
        if ((this.byRepository.get(task.repository.id)?.length ?? 0) >= this.limits.backlog / 2) {
            throw new Error('This repository fills half of the backlog.');
        }
        this.remember(task.delivery);
        this.enqueue({ task, failures: 0 });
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
        return [...this.byRepository.values()].flat();
    }
    remember(delivery) {
        this.known.add(delivery);
        for (const oldest of this.known) {
            if (this.known.size <= queue/* REMEMBERED_DELIVERIES */.K6)
                break;
            this.known.delete(oldest);
        }
    }
    enqueue(entry) {
        const tasks = this.byRepository.get(entry.task.repository.id) ?? [];
        this.byRepository.set(entry.task.repository.id, tasks);
        tasks.push(entry);
        this.startTasks();
    }
    resume(entry) {
        if (entry.pause === undefined)
            return;
        clearTimeout(entry.pause);
        entry.pause = undefined;
        this.startTasks();
    }
    startTasks() {
        while (this.state !== 'interrupted' && this.slots.taken < this.slots.size) {
            const entry = this.takeNext();
            if (entry === undefined)
                return;
            this.slots
                .occupy(entry.task, ({ signal }) => this.work(entry.task, signal))
                .then(() => this.startTasks(), (error) => this.failed(entry, error));
        }
    }
    takeNext() {
        let next;
        for (const tasks of this.byRepository.values()) {
            const first = tasks.find(({ task, pause }) => pause === undefined && this.slots.canStart(task));
            if (first && (!next || this.slots.takenBy(first.task) < this.slots.takenBy(next.task)))
                next = first;
        }
        if (next !== undefined)
            this.remove(next);
        return next;
    }
    remove(entry) {
        const { id } = entry.task.repository;
        const rest = (this.byRepository.get(id) ?? []).filter((other) => other !== entry);
        clearTimeout(entry.pause);
        this.byRepository.delete(id);
        if (rest.length > 0)
            this.byRepository.set(id, rest);
    }
    failed(entry, error) {
        if (!(error instanceof queue/* PermanentFailure */.RC) && ++entry.failures < this.retries.attempts && this.state === 'open') {
            entry.pause = setTimeout(() => this.resume(entry), (0,queue/* retryDelay */.a2)(entry.failures, this.retries));
            this.enqueue(entry);
        }
        else {
            this.giveUp(entry.task);
            this.startTasks();
        }
    }
    giveUp(task) {
        this.known.delete(task.delivery);
        this.log('error', 'task given up', (0,bot_task/* logFieldsOf */.zZ)(task));
    }
}

// EXTERNAL MODULE: ./.compiled/github/publish.js + 2 modules
var publish = __webpack_require__(65067);
// EXTERNAL MODULE: ./.compiled/github/revisions.js + 2 modules
var revisions = __webpack_require__(39136);
;// CONCATENATED MODULE: ./.compiled/bot/advice.js
const BOT_ADVICE = {
    wholeReport: 'For the whole report, run `evidence-check check` in a clone.',
    annotationCap: "the bot's limit",
    tooLargeToCompare: 'If the change is too large for GitHub to compare, split it into smaller pull requests.',
    baseIsGone: 'Add the pull request to the merge queue again.',
    grantPermission: "Grant that in the App's settings, and accept it where the App is installed.",
};

;// CONCATENATED MODULE: ./.compiled/bot/attempt.js

function accessOf({ token, settings, api }) {
    const repositoryUrl = `${settings.serverUrl}/${api.name.owner}/${api.name.repo}`;
    return { ...token, repositoryUrl, workspace: null, advice: BOT_ADVICE };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./.compiled/model/settings.js
var settings = __webpack_require__(48965);
;// CONCATENATED MODULE: ./.compiled/bot/supervise.js






const INHERITED_VARIABLES = /^(?:PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|LD_LIBRARY_PATH|(?:HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|CURL_CA_BUNDLE|NODE_(?:OPTIONS|EXTRA_CA_CERTS|USE_\w+)|GIT_\w+)$/i;
const MAX_KEPT_STDERR = 16_384;
const HAS_GROUPS = process.platform !== 'win32';
const LIMIT_REMEDY = `Leave the largest documents out with "exclude" in ${settings/* SETTINGS_PATH */.aJ}, or ask for a higher`;
const checkInChild = (inChild);
const draftInChild = (inChild);
async function inChild(request, launch, stop) {
    const job = { ...request.job, scratchParent: newJobFolderPath() };
    try {
        return await supervise({ ...request, job, megabytes: launch.limits.megabytes, serverPid: process.pid }, launch, stop);
    }
    catch (error) {
        const cause = error.code ?? (0,errors/* messageOf */.b)(error);
        return { died: `The bot could not start the check (${cause}). Run it again, or tell whoever runs the bot.` };
    }
    finally {
        await removeJobFolder(job.scratchParent);
    }
}
function supervise(input, { launcher, env, limits }, stop) {
    const scratch = input.job.scratchParent;
    const child = (0,external_node_child_process_.spawn)(process.execPath, [`--max-old-space-size=${limits.megabytes}`, launcher, 'serve'], {
        env: {
            ...Object.fromEntries(Object.entries(env).filter(([name]) => INHERITED_VARIABLES.test(name))),
            ...{ TMPDIR: scratch, TEMP: scratch, TMP: scratch, [CHILD_VARIABLE]: '1' },
        },
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        detached: HAS_GROUPS,
        windowsHide: true,
    });
    return new Promise((resolve, reject) => {
        let exit;
        let stderr = '';
        const end = (how) => {
            exit ??= how;
            killWithChildren(child);
        };
        const deadline = setTimeout(() => end({ died: overTime(limits) }), limits.seconds * 1000);
        const stopNow = () => end({ died: 'The bot was stopped in the middle of the check. Run it again.' });
        stop.addEventListener('abort', stopNow);
        child.stderr?.on('data', (chunk) => {
            if (stderr.length < MAX_KEPT_STDERR)
                stderr += chunk;
        });
        child.on('message', (result) => end(result));
        child.on('error', reject);
        child.on('exit', () => killWithChildren(child));
        child.on('close', (status, signal) => {
            clearTimeout(deadline);
            stop.removeEventListener('abort', stopNow);
            if (stderr.includes(OUT_OF_MEMORY))
                exit ??= { died: overMemory(limits) };
            resolve(exit ?? { died: crashed(status, signal), stderr: stderr.replaceAll(input.job.token, '[redacted]') });
        });
        child.on('spawn', () => (stop.aborted ? stopNow() : child.send(input, () => { })));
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
    return `The check was stopped at its time limit of ${(0,phrases/* counted */.hS)(seconds, 'second')}. Run it again if GitHub was slow. ${LIMIT_REMEDY} CHECK_TIMEOUT_SECONDS on the bot.`;
}
function overMemory({ megabytes }) {
    return `The check was stopped at its memory limit of ${(0,phrases/* grouped */.zD)(megabytes)} MB. ${LIMIT_REMEDY} CHECK_MEMORY_MB on the bot.`;
}
function crashed(status, signal) {
    const how = signal === null ? `exited with status ${status}` : `was killed by ${signal}`;
    return `The check's process ${how} before it had a result. Run it again, or tell whoever runs the bot.`;
}

;// CONCATENATED MODULE: ./.compiled/bot/check.js









const POLL = { firstMs: 1000, maxMs: 15_000 };
const CANCELLED = {
    conclusion: 'cancelled',
    title: 'Superseded',
    summary: 'The pull request changed before this check had finished, so it has no result. Run it again to get one.',
};
async function workOnCheck(attempt) {
    const subjects = attempt.task.subjects.length > 0 ? attempt.task.subjects : await findSubjects(attempt);
    if (subjects.length === 0)
        attempt.log('info', 'check skipped', { reason: 'no pull request has this head' });
    for (const subject of subjects)
        await checkSubject(attempt, subject);
}
async function findSubjects({ app, api, task }) {
    const recorded = subjectsOfRuns(await app.ownRuns(api, task.head));
    if (recorded.length > 0)
        return recorded;
    const pulls = (await openPullRequests(api)).filter((pull) => pull.head.sha === task.head);
    return pulls.map(({ number, base }) => ({ kind: 'pull', number, target: base.ref }));
}
async function checkSubject(attempt, asked) {
    const { app, api, task, settings, log } = attempt;
    const runs = await app.ownRuns(api, task.head);
    const status = asked.kind === 'pull' ? await currentStatus(api, task, asked) : { subject: asked };
    const { cancel, check } = 'subject' in status ? planCheck(task, status.subject, runs) : { cancel: unfinishedRuns(asked, runs), check: null };
    for (const orphan of cancel)
        await (0,check_run/* completeCheckRun */.Fp)(api, (0,check_run/* checkRunOf */.Ru)(orphan), CANCELLED);
    if (check === null || 'obsolete' in status) {
        return log('info', 'check skipped', { reason: 'obsolete' in status ? status.obsolete : 'checked already' });
    }
    if (attempt.interrupted.aborted)
        throw new Error('The task was interrupted before its check began.');
    const identity = { name: CHECK_NAME, head: task.head, externalId: check.externalId, appId: settings.appId };
    const run = check.adopt === null ? await (0,check_run/* startCheckRun */.aF)(api, identity) : (0,check_run/* checkRunOf */.Ru)(check.adopt);
    log('info', check.adopt === null ? 'check started' : 'check adopted', { run: run.id });
    const job = {
        ...identity,
        run,
        against: againstOf(status.subject, task),
        ...accessOf(attempt),
        maxAnnotations: publish/* DEFAULT_MAX_ANNOTATIONS */.OB,
        acceptBy: (await canCommitDecisions(attempt, status.subject)) ? 'comment-or-button' : undefined,
    };
    await runCheck(attempt, status.subject, run, { apiUrl: settings.apiUrl, repository: api.name, job });
}
async function canCommitDecisions({ app, task }, subject) {
    const isOpenOwnBranch = subject.kind === 'pull' && !subject.isFromFork && !subject.targetAtClose;
    return isOpenOwnBranch && app.canCommitDecisions(task.installation);
}
function againstOf(subject, task) {
    if (subject.kind === 'merge-group')
        return (0,revisions/* againstMergeGroup */.lJ)(subject.base, subject.target);
    return subject.targetAtClose
        ? { kind: 'ref', name: subject.targetAtClose }
        : { kind: 'branch', name: subject.target, tipAtEvent: task.targetTip };
}
async function runCheck(attempt, subject, run, input) {
    const { api, launch, interrupted, log } = attempt;
    const began = Date.now();
    const superseded = new AbortController();
    const stop = AbortSignal.any([interrupted, superseded.signal]);
    const watching = new AbortController();
    if (subject.kind === 'pull') {
        untilSuperseded(attempt, subject, watching.signal).then(() => superseded.abort(), () => { });
    }
    const exit = await checkInChild(input, launch, stop).finally(() => watching.abort());
    const finished = (conclusion, reason) => log(reason ? 'warning' : 'info', 'check finished', { run: run.id, conclusion, reason, ms: Date.now() - began });
    if ('completed' in exit) {
        if (!exit.completed)
            throw new Error(exit.warnings.join(' '));
        return finished(exit.conclusion, exit.warnings.join(' ') || undefined);
    }
    if (interrupted.reason === 'taken-over')
        throw new Error('Another process took over.');
    const verdict = superseded.signal.aborted ? CANCELLED : (0,check_run/* failedCompletion */.md)(exit.died);
    const now = await (0,check_run/* readCheckRun */.Qj)(api, run);
    if (now.status === 'completed')
        return finished(String(now.conclusion), undefined);
    await (0,check_run/* completeCheckRun */.Fp)(api, run, verdict);
    finished(verdict.conclusion, verdict === CANCELLED ? undefined : `${exit.died} ${exit.stderr ?? ''}`.trim());
}
async function untilSuperseded({ app, token, task }, subject, signal) {
    const api = app.withToken(token, task.repository);
    for (let wait = POLL.firstMs;; wait = Math.min(wait * 1.5, POLL.maxMs)) {
        await (0,external_node_timers_promises_.setTimeout)(wait, undefined, { signal });
        const status = await currentStatus(api, task, subject);
        signal.throwIfAborted();
        if ('obsolete' in status && status.obsolete === 'superseded')
            return;
    }
}

// EXTERNAL MODULE: ./.compiled/github/decisions/decide.js + 1 modules
var decide = __webpack_require__(26202);
// EXTERNAL MODULE: ./.compiled/github/decisions/reply.js
var reply = __webpack_require__(63570);
;// CONCATENATED MODULE: ./.compiled/bot/decide.js








async function workOnDecision(attempt) {
    const { app, api, task, settings, log } = attempt;
    const clientFor = async (purpose) => {
        const token = await app.tokenFor(purpose, task.installation, task.repository).catch((error) => {
            throw (0,failure/* isRefusal */.vu)(error, 422) ? new failure/* RequestFailure */.e6((0,errors/* messageOf */.b)(error), 'refused', 403) : error;
        });
        return app.withToken(token, task.repository);
    };
    const answer = await (0,decide/* decide */.L)({
        api,
        check: { name: CHECK_NAME, appId: settings.appId },
        async draft(request) {
            const input = { apiUrl: settings.apiUrl, repository: api.name, job: { ...accessOf(attempt), request } };
            const exit = await draftInChild(input, attempt.launch, attempt.interrupted);
            if (attempt.interrupted.aborted)
                throw new Error('The task was interrupted before its commit.');
            return 'died' in exit ? { failure: exit.died } : exit;
        },
        committer: () => clientFor('commit'),
        grantPermission: BOT_ADVICE.grantPermission,
    }, task.decision);
    if (answer.outcome === 'committed' || answer.outcome === 'unchanged') {
        await attempt.enqueue(checkTaskFor(task, answer.pull)).catch((error) => {
            log('warning', 'check not queued', { head: answer.pull.head, reason: (0,errors/* messageOf */.b)(error) });
        });
    }
    await (0,reply/* reply */.T)(await clientFor('reply'), task.decision, answer);
    log('info', 'decision answered', { outcome: answer.outcome });
}
function checkTaskFor({ delivery, installation, repository, decision }, pull) {
    const { head, before, target } = pull;
    const subjects = [{ kind: 'pull', number: decision.pullRequest, target }];
    return { delivery: `${delivery}-check`, cause: 'head', installation, repository, head, before, subjects };
}

;// CONCATENATED MODULE: ./.compiled/bot/work.js







function taskHandler(services) {
    return async (task, interrupted) => {
        const log = (level, message, fields) => services.log(level, message, { ...(0,bot_task/* logFieldsOf */.zZ)(task), ...fields });
        const failed = (reason, isFinal) => {
            log('error', isFinal ? 'task refused' : 'attempt failed', { reason });
            throw isFinal ? new queue/* PermanentFailure */.RC(reason) : new Error(reason);
        };
        const token = await services.app
            .tokenFor('check', task.installation, task.repository)
            .catch((error) => failed(explainAppError(error), (0,failure/* isRefusal */.vu)(error, 403, 404, 410, 422)));
        const attempt = { ...services, log, token, api: services.app.withToken(token, task.repository), interrupted };
        try {
            await (task.cause === 'decision' ? workOnDecision({ ...attempt, task }) : workOnCheck({ ...attempt, task }));
        }
        catch (error) {
            failed((0,errors/* messageOf */.b)(error).replaceAll(token.token, '[redacted]'), (0,failure/* isRefusal */.vu)(error, 403, 410));
        }
    };
}

;// CONCATENATED MODULE: ./.compiled/bot/serve.js













const SIGNALS = ['SIGTERM', 'SIGINT'];
async function runBot(settings, { launcher, env, write, alwaysCatchUp }) {
    const { appId, redisUrl, backlog, limits } = settings;
    await requireGitAndScratch();
    (0,external_node_v8_.setFlagsFromString)('--semi-space-growth-factor=1');
    const log = jsonLog(write, settings);
    const app = new GitHubApp(settings);
    const enqueue = (task) => queue.add(task);
    const queue = await openQueue(taskHandler({ app, settings, launch: { launcher, env, limits }, log, enqueue }), settings, log);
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
        void removeStaleJobFolders();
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
async function requireGitAndScratch() {
    await inJobFolder(newJobFolderPath(), async () => { }).catch(({ code }) => {
        throw new errors/* CannotRun */.z(`Cannot make a folder in ${(0,phrases/* quote */.hD)((0,external_node_os_.tmpdir)())} (${code}). Set TMPDIR to where the bot may write.`);
    });
    await (0,git_process/* git */.$Y)({ cwd: (0,external_node_os_.tmpdir)() }, ['--version']);
}
async function openQueue(work, settings, log) {
    if (settings.redisUrl === undefined)
        return new MemoryQueue(work, settings, log);
    const { RedisQueue } = await Promise.all(/* import() | redis */[__webpack_require__.e(578), __webpack_require__.e(380)]).then(__webpack_require__.bind(__webpack_require__, 79628));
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

;// CONCATENATED MODULE: ./.compiled/bot/settings.js





function readBotSettings(env, cwd) {
    const read = new EnvReader(env);
    const settings = {
        appId: readAppId(read),
        privateKey: readPrivateKey(read, cwd),
        secret: readSecret(read),
        port: read.number('PORT', 3000, [0, 65_535]),
        host: read.text('HOST'),
        ...githubUrls(read),
        redisUrl: readRedisUrl(read),
        concurrency: read.number('CHECK_CONCURRENCY', 4, [1, 256]),
        backlog: read.number('CHECK_BACKLOG', 2000, [2, 100_000]),
        limits: {
            seconds: read.number('CHECK_TIMEOUT_SECONDS', 600, [1, 3000]),
            megabytes: read.number('CHECK_MEMORY_MB', 2048, [128, 65_536]),
        },
    };
    return read.faults.length > 0 ? { faults: read.faults } : settings;
}
function readGitHubUrls(env) {
    const read = new EnvReader(env);
    const urls = githubUrls(read);
    if (read.faults.length > 0)
        throw new errors/* CannotRun */.z(read.faults.join(' '));
    return urls;
}
class EnvReader {
    env;
    faults = [];
    constructor(env) {
        this.env = env;
    }
    text(name) {
        return this.env[name]?.trim() || undefined;
    }
    number(name, fallback, [least, most]) {
        const text = this.text(name);
        if (text === undefined)
            return fallback;
        if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most)
            return Number(text);
        this.faults.push(`${name} is ${(0,phrases/* quote */.hD)(text)}. Set it to a whole number from ${least} to ${(0,phrases/* grouped */.zD)(most)}, or unset it for ${fallback}.`);
        return fallback;
    }
    webUrl(name) {
        const text = this.text(name);
        if (text === undefined)
            return undefined;
        if (/^https?:\/\/[^@?#]+$/i.test(text) && URL.canParse(text))
            return new URL(text);
        this.faults.push(`${name} is not an https:// or http:// address without a user or a query. Correct it, or unset it.`);
        return undefined;
    }
}
function readAppId(read) {
    const text = read.text('APP_ID');
    if (text === undefined || !/^[1-9]\d{0,14}$/.test(text)) {
        const found = text === undefined ? 'not set' : (0,phrases/* quote */.hD)(text);
        read.faults.push(`APP_ID is ${found}. Set it to the number shown as "App ID" on the App's settings page.`);
    }
    return Number(text);
}
function readSecret(read) {
    if (read.text('WEBHOOK_SECRET') === undefined) {
        read.faults.push("WEBHOOK_SECRET is not set, so anyone could forge a delivery. Set it to the App's webhook secret.");
    }
    return read.env.WEBHOOK_SECRET ?? '';
}
function readPrivateKey(read, cwd) {
    const [inline, path] = [read.text('PRIVATE_KEY'), read.text('PRIVATE_KEY_PATH')];
    const refuse = (fault) => {
        read.faults.push(fault);
        return '';
    };
    if (inline !== undefined) {
        return (rsaKeyIn(inline) ??
            refuse('PRIVATE_KEY is not an RSA private key. Set it to the whole .pem file from GitHub, BEGIN and END included.'));
    }
    if (path === undefined) {
        return refuse("Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set. Set one to the App's private key, a .pem file.");
    }
    if (/PRIVATE KEY|^[\w+/=\s]{500}/.test(path)) {
        return refuse('PRIVATE_KEY_PATH holds a key and not a path. Move it to PRIVATE_KEY.');
    }
    const named = `PRIVATE_KEY_PATH names ${(0,phrases/* quote */.hD)(path)}`;
    try {
        const key = rsaKeyIn((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(cwd, path), 'utf8'));
        return key ?? refuse(`${named}, which is not an RSA private key. Name the .pem file from GitHub.`);
    }
    catch (error) {
        return refuse(`${named}, which cannot be read (${error.code}). Correct the path.`);
    }
}
function rsaKeyIn(text) {
    const pem = text.includes('-----') ? text : Buffer.from(text, 'base64').toString();
    const [, label, body] = /-----BEGIN ((?:RSA )?PRIVATE KEY)-----([^-]+)-----END /.exec(pem) ?? [];
    if (body === undefined)
        return null;
    try {
        const der = Buffer.from(body.replace(/\\+[rn]/g, ''), 'base64');
        const key = (0,external_node_crypto_.createPrivateKey)({ key: der, format: 'der', type: label === 'PRIVATE KEY' ? 'pkcs8' : 'pkcs1' });
        return key.asymmetricKeyType === 'rsa' ? key.export({ type: 'pkcs8', format: 'pem' }).toString() : null;
    }
    catch {
        return null;
    }
}
function readRedisUrl(read) {
    const text = read.text('REDIS_URL');
    const fault = text === undefined ? null : redisUrlFault(text);
    if (fault !== null)
        read.faults.push(`REDIS_URL ${fault}. Correct it, or unset it to queue in memory.`);
    return text;
}
function redisUrlFault(text) {
    if (!/^rediss?:\/\/[^/]/.test(text))
        return 'is not a redis:// or rediss:// address';
    if (!URL.canParse(text) || !isPercentEncoded(text)) {
        return 'is malformed, as when a password holds a %, /, ? or # that is not percent-encoded';
    }
    const { pathname, searchParams } = new URL(text);
    if (!/^\/?\d*$/.test(pathname))
        return "has a path that is not a database's number";
    const isKnown = [...searchParams.keys()].every((name) => ['db', 'family', 'protocol'].includes(name));
    return isKnown ? null : 'has an option other than db, family and protocol';
}
function isPercentEncoded(text) {
    try {
        decodeURIComponent(text);
        return true;
    }
    catch {
        return false;
    }
}
function githubUrls(read) {
    const [api, server] = [read.webUrl('GITHUB_API_URL'), read.webUrl('GITHUB_SERVER_URL')];
    const bare = (url) => url.href.replace(/\/+$/, '');
    const site = server ?? new URL(api?.origin.replace('//api.', '//') ?? 'https://github.com');
    const isCloud = /^github\.com$|\.ghe\.com$/.test(site.hostname);
    const implied = isCloud ? `https://api.${site.host}` : `${bare(site)}/api/v3`;
    return { apiUrl: api === undefined ? implied : bare(api), serverUrl: bare(site) };
}

// EXTERNAL MODULE: ./.compiled/text/plain.js
var plain = __webpack_require__(23502);
;// CONCATENATED MODULE: ./.compiled/cli/commands/bot.js







const serve = async (args, { env, cwd, launcher, print, warn }) => {
    if (env[CHILD_VARIABLE] !== undefined && process.send !== undefined) {
        await runChild();
        return 0;
    }
    const settings = readBotSettings(env, cwd);
    if ('faults' in settings) {
        for (const fault of settings.faults.slice(0, -1))
            warn(`evidence-check: ${(0,plain/* plainText */.wh)(fault)}\n`);
        throw new errors/* CannotRun */.z(settings.faults.at(-1));
    }
    await runBot(settings, { launcher, env, write: print, alwaysCatchUp: args.has('catch-up') });
    return 0;
};
const register = (args, { env, cwd, print }) => registerApp({
    ...readGitHubUrls(env),
    organization: args.value('org'),
    webhookUrl: args.value('url') ?? '',
    output: args.value('output') ?? 'evidence-check.env',
    cwd,
    print,
});


/***/ }),

/***/ 97273:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b6: function() { return /* binding */ aligned; },
/* harmony export */   g$: function() { return /* binding */ printable; },
/* harmony export */   gu: function() { return /* binding */ indented; },
/* harmony export */   uo: function() { return /* binding */ capped; }
/* harmony export */ });
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23502);


const MAX_LINE_LENGTH = 20_000;
function printable(lines) {
    return lines.map((line) => `${(0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)(line, MAX_LINE_LENGTH))}\n`).join('');
}
function capped(lines, most) {
    return lines.length <= most ? [...lines] : [...lines.slice(0, most), `… and ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(lines.length - most)} more`];
}
const indented = (lines) => lines.map((line) => line && `  ${line}`);
function aligned(rows, textColumns = Infinity) {
    const widths = [];
    for (const row of rows)
        for (const [at, cell] of row.entries())
            widths[at] = Math.max(widths[at] ?? 0, cell.length);
    const padded = (cell, at) => at < textColumns ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
    return rows.map((row) => row.map(padded).join('  ').trimEnd());
}


/***/ }),

/***/ 16371:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.V5 = validate10;
const schema11 = {"type":"object","required":["installation","repository","pull_request"],"properties":{"installation":{"type":"object","required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"repository":{"type":"object","required":["id","name","owner"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"name":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"},"owner":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"}}}}},"before":{"maxLength":100,"type":["string","null"]},"pull_request":{"type":"object","required":["number","head","base"],"properties":{"number":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"updated_at":{"maxLength":100,"type":["string","null"]},"head":{"type":"object","required":["sha"],"properties":{"sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"}}},"base":{"type":"object","required":["ref"],"properties":{"ref":{"minLength":1,"maxLength":1000,"type":"string"},"sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":["string","null"]}}}}}}};
const pattern0 = new RegExp("^(?!\\.\\.?$)[\\w.-]{1,200}$", "u");
const pattern2 = new RegExp("^[0-9a-f]{40}(?:[0-9a-f]{24})?$", "u");
const func2 = (__webpack_require__(96070)/* ["default"] */ .A);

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
const schema12 = {"type":"object","required":["installation","repository","merge_group"],"properties":{"installation":{"type":"object","required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"repository":{"type":"object","required":["id","name","owner"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"name":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"},"owner":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"}}}}},"merge_group":{"type":"object","required":["head_sha","base_sha"],"properties":{"head_sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"},"base_sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"},"base_ref":{"minLength":1,"maxLength":1000,"type":["string","null"]}}}}};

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
if(data7.base_ref !== undefined){
let data10 = data7.base_ref;
if((typeof data10 !== "string") && (data10 !== null)){
const err27 = {instancePath:instancePath+"/merge_group/base_ref",keyword:"type",params:{type: schema12.properties.merge_group.properties.base_ref.type},parentSchema:schema12.properties.merge_group.properties.base_ref,data:data10};
vErrors = keep(vErrors, err27);
errors++;
}
if(typeof data10 === "string"){
if(func2(data10) > 1000){
const err28 = {instancePath:instancePath+"/merge_group/base_ref",keyword:"maxLength",params:{limit: 1000},parentSchema:schema12.properties.merge_group.properties.base_ref,data:data10};
vErrors = keep(vErrors, err28);
errors++;
}
if(func2(data10) < 1){
const err29 = {instancePath:instancePath+"/merge_group/base_ref",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.merge_group.properties.base_ref,data:data10};
vErrors = keep(vErrors, err29);
errors++;
}
}
}
}
else {
const err30 = {instancePath:instancePath+"/merge_group",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.merge_group,data:data7};
vErrors = keep(vErrors, err30);
errors++;
}
}
}
else {
const err31 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err31);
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

exports.Mz = validate13;
const schema14 = {"type":"object","required":["installation","repository","sender","issue","comment"],"properties":{"installation":{"type":"object","required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"repository":{"type":"object","required":["id","name","owner"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"name":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"},"owner":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"}}}}},"sender":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^\\w[\\w.-]{0,99}(?:\\[bot\\])?$","type":"string"}}},"issue":{"type":"object","required":["number"],"properties":{"number":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"comment":{"type":"object","required":["id","created_at"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"created_at":{"maxLength":100,"type":"string"}}}}};
const pattern13 = new RegExp("^\\w[\\w.-]{0,99}(?:\\[bot\\])?$", "u");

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
if(data.sender === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "sender"},parentSchema:schema14,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.issue === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "issue"},parentSchema:schema14,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.comment === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "comment"},parentSchema:schema14,data};
vErrors = keep(vErrors, err4);
errors++;
}
if(data.installation !== undefined){
let data0 = data.installation;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.id === undefined){
const err5 = {instancePath:instancePath+"/installation",keyword:"required",params:{missingProperty: "id"},parentSchema:schema14.properties.installation,data:data0};
vErrors = keep(vErrors, err5);
errors++;
}
if(data0.id !== undefined){
let data1 = data0.id;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err6 = {instancePath:instancePath+"/installation/id",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err7 = {instancePath:instancePath+"/installation/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema14.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err7);
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err8 = {instancePath:instancePath+"/installation/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema14.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err8);
errors++;
}
}
}
}
else {
const err9 = {instancePath:instancePath+"/installation",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.installation,data:data0};
vErrors = keep(vErrors, err9);
errors++;
}
}
if(data.repository !== undefined){
let data2 = data.repository;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.id === undefined){
const err10 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "id"},parentSchema:schema14.properties.repository,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
if(data2.name === undefined){
const err11 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "name"},parentSchema:schema14.properties.repository,data:data2};
vErrors = keep(vErrors, err11);
errors++;
}
if(data2.owner === undefined){
const err12 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "owner"},parentSchema:schema14.properties.repository,data:data2};
vErrors = keep(vErrors, err12);
errors++;
}
if(data2.id !== undefined){
let data3 = data2.id;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err13 = {instancePath:instancePath+"/repository/id",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err14 = {instancePath:instancePath+"/repository/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema14.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err14);
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err15 = {instancePath:instancePath+"/repository/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema14.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err15);
errors++;
}
}
}
if(data2.name !== undefined){
let data4 = data2.name;
if(typeof data4 === "string"){
if(!pattern0.test(data4)){
const err16 = {instancePath:instancePath+"/repository/name",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema14.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err16);
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/repository/name",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err17);
errors++;
}
}
if(data2.owner !== undefined){
let data5 = data2.owner;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.login === undefined){
const err18 = {instancePath:instancePath+"/repository/owner",keyword:"required",params:{missingProperty: "login"},parentSchema:schema14.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err18);
errors++;
}
if(data5.login !== undefined){
let data6 = data5.login;
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err19 = {instancePath:instancePath+"/repository/owner/login",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema14.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err19);
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/repository/owner/login",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err20);
errors++;
}
}
}
else {
const err21 = {instancePath:instancePath+"/repository/owner",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err21);
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/repository",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.repository,data:data2};
vErrors = keep(vErrors, err22);
errors++;
}
}
if(data.sender !== undefined){
let data7 = data.sender;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.login === undefined){
const err23 = {instancePath:instancePath+"/sender",keyword:"required",params:{missingProperty: "login"},parentSchema:schema14.properties.sender,data:data7};
vErrors = keep(vErrors, err23);
errors++;
}
if(data7.login !== undefined){
let data8 = data7.login;
if(typeof data8 === "string"){
if(!pattern13.test(data8)){
const err24 = {instancePath:instancePath+"/sender/login",keyword:"pattern",params:{pattern: "^\\w[\\w.-]{0,99}(?:\\[bot\\])?$"},parentSchema:schema14.properties.sender.properties.login,data:data8};
vErrors = keep(vErrors, err24);
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/sender/login",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.sender.properties.login,data:data8};
vErrors = keep(vErrors, err25);
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/sender",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.sender,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
if(data.issue !== undefined){
let data9 = data.issue;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(data9.number === undefined){
const err27 = {instancePath:instancePath+"/issue",keyword:"required",params:{missingProperty: "number"},parentSchema:schema14.properties.issue,data:data9};
vErrors = keep(vErrors, err27);
errors++;
}
if(data9.number !== undefined){
let data10 = data9.number;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err28 = {instancePath:instancePath+"/issue/number",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.issue.properties.number,data:data10};
vErrors = keep(vErrors, err28);
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 9007199254740991 || isNaN(data10)){
const err29 = {instancePath:instancePath+"/issue/number",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema14.properties.issue.properties.number,data:data10};
vErrors = keep(vErrors, err29);
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err30 = {instancePath:instancePath+"/issue/number",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema14.properties.issue.properties.number,data:data10};
vErrors = keep(vErrors, err30);
errors++;
}
}
}
}
else {
const err31 = {instancePath:instancePath+"/issue",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.issue,data:data9};
vErrors = keep(vErrors, err31);
errors++;
}
}
if(data.comment !== undefined){
let data11 = data.comment;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.id === undefined){
const err32 = {instancePath:instancePath+"/comment",keyword:"required",params:{missingProperty: "id"},parentSchema:schema14.properties.comment,data:data11};
vErrors = keep(vErrors, err32);
errors++;
}
if(data11.created_at === undefined){
const err33 = {instancePath:instancePath+"/comment",keyword:"required",params:{missingProperty: "created_at"},parentSchema:schema14.properties.comment,data:data11};
vErrors = keep(vErrors, err33);
errors++;
}
if(data11.id !== undefined){
let data12 = data11.id;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err34 = {instancePath:instancePath+"/comment/id",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.comment.properties.id,data:data12};
vErrors = keep(vErrors, err34);
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
const err35 = {instancePath:instancePath+"/comment/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema14.properties.comment.properties.id,data:data12};
vErrors = keep(vErrors, err35);
errors++;
}
if(data12 < 1 || isNaN(data12)){
const err36 = {instancePath:instancePath+"/comment/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema14.properties.comment.properties.id,data:data12};
vErrors = keep(vErrors, err36);
errors++;
}
}
}
if(data11.created_at !== undefined){
let data13 = data11.created_at;
if(typeof data13 === "string"){
if(func2(data13) > 100){
const err37 = {instancePath:instancePath+"/comment/created_at",keyword:"maxLength",params:{limit: 100},parentSchema:schema14.properties.comment.properties.created_at,data:data13};
vErrors = keep(vErrors, err37);
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/comment/created_at",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.comment.properties.created_at,data:data13};
vErrors = keep(vErrors, err38);
errors++;
}
}
}
else {
const err39 = {instancePath:instancePath+"/comment",keyword:"type",params:{type: "object"},parentSchema:schema14.properties.comment,data:data11};
vErrors = keep(vErrors, err39);
errors++;
}
}
}
else {
const err40 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema14,data};
vErrors = keep(vErrors, err40);
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

exports.ZO = validate14;
const schema15 = {"type":"object","required":["installation","repository","sender","requested_action","check_run"],"properties":{"installation":{"type":"object","required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"repository":{"type":"object","required":["id","name","owner"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"name":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"},"owner":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"}}}}},"sender":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^\\w[\\w.-]{0,99}(?:\\[bot\\])?$","type":"string"}}},"requested_action":{"type":"object","required":["identifier"],"properties":{"identifier":{"type":"string"}}},"check_run":{"type":"object","required":["head_sha","id"],"properties":{"head_sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"},"external_id":{"type":["string","null"]},"app":{"type":["object","null"],"required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"pull_requests":{"type":["array","null"],"items":{"type":"object","required":["number"],"properties":{"number":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"base":{"type":["object","null"],"properties":{"ref":{"minLength":1,"maxLength":1000,"type":["string","null"]},"repo":{"type":["object","null"],"required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}}}}}}},"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}}}};

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.installation === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "installation"},parentSchema:schema15,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.repository === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "repository"},parentSchema:schema15,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.sender === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "sender"},parentSchema:schema15,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.requested_action === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "requested_action"},parentSchema:schema15,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.check_run === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "check_run"},parentSchema:schema15,data};
vErrors = keep(vErrors, err4);
errors++;
}
if(data.installation !== undefined){
let data0 = data.installation;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.id === undefined){
const err5 = {instancePath:instancePath+"/installation",keyword:"required",params:{missingProperty: "id"},parentSchema:schema15.properties.installation,data:data0};
vErrors = keep(vErrors, err5);
errors++;
}
if(data0.id !== undefined){
let data1 = data0.id;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err6 = {instancePath:instancePath+"/installation/id",keyword:"type",params:{type: "integer"},parentSchema:schema15.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err7 = {instancePath:instancePath+"/installation/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema15.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err7);
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err8 = {instancePath:instancePath+"/installation/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema15.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err8);
errors++;
}
}
}
}
else {
const err9 = {instancePath:instancePath+"/installation",keyword:"type",params:{type: "object"},parentSchema:schema15.properties.installation,data:data0};
vErrors = keep(vErrors, err9);
errors++;
}
}
if(data.repository !== undefined){
let data2 = data.repository;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.id === undefined){
const err10 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "id"},parentSchema:schema15.properties.repository,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
if(data2.name === undefined){
const err11 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "name"},parentSchema:schema15.properties.repository,data:data2};
vErrors = keep(vErrors, err11);
errors++;
}
if(data2.owner === undefined){
const err12 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "owner"},parentSchema:schema15.properties.repository,data:data2};
vErrors = keep(vErrors, err12);
errors++;
}
if(data2.id !== undefined){
let data3 = data2.id;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err13 = {instancePath:instancePath+"/repository/id",keyword:"type",params:{type: "integer"},parentSchema:schema15.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err14 = {instancePath:instancePath+"/repository/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema15.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err14);
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err15 = {instancePath:instancePath+"/repository/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema15.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err15);
errors++;
}
}
}
if(data2.name !== undefined){
let data4 = data2.name;
if(typeof data4 === "string"){
if(!pattern0.test(data4)){
const err16 = {instancePath:instancePath+"/repository/name",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema15.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err16);
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/repository/name",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err17);
errors++;
}
}
if(data2.owner !== undefined){
let data5 = data2.owner;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.login === undefined){
const err18 = {instancePath:instancePath+"/repository/owner",keyword:"required",params:{missingProperty: "login"},parentSchema:schema15.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err18);
errors++;
}
if(data5.login !== undefined){
let data6 = data5.login;
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err19 = {instancePath:instancePath+"/repository/owner/login",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema15.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err19);
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/repository/owner/login",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err20);
errors++;
}
}
}
else {
const err21 = {instancePath:instancePath+"/repository/owner",keyword:"type",params:{type: "object"},parentSchema:schema15.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err21);
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/repository",keyword:"type",params:{type: "object"},parentSchema:schema15.properties.repository,data:data2};
vErrors = keep(vErrors, err22);
errors++;
}
}
if(data.sender !== undefined){
let data7 = data.sender;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.login === undefined){
const err23 = {instancePath:instancePath+"/sender",keyword:"required",params:{missingProperty: "login"},parentSchema:schema15.properties.sender,data:data7};
vErrors = keep(vErrors, err23);
errors++;
}
if(data7.login !== undefined){
let data8 = data7.login;
if(typeof data8 === "string"){
if(!pattern13.test(data8)){
const err24 = {instancePath:instancePath+"/sender/login",keyword:"pattern",params:{pattern: "^\\w[\\w.-]{0,99}(?:\\[bot\\])?$"},parentSchema:schema15.properties.sender.properties.login,data:data8};
vErrors = keep(vErrors, err24);
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/sender/login",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.sender.properties.login,data:data8};
vErrors = keep(vErrors, err25);
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/sender",keyword:"type",params:{type: "object"},parentSchema:schema15.properties.sender,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
if(data.requested_action !== undefined){
let data9 = data.requested_action;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(data9.identifier === undefined){
const err27 = {instancePath:instancePath+"/requested_action",keyword:"required",params:{missingProperty: "identifier"},parentSchema:schema15.properties.requested_action,data:data9};
vErrors = keep(vErrors, err27);
errors++;
}
if(data9.identifier !== undefined){
let data10 = data9.identifier;
if(typeof data10 !== "string"){
const err28 = {instancePath:instancePath+"/requested_action/identifier",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.requested_action.properties.identifier,data:data10};
vErrors = keep(vErrors, err28);
errors++;
}
}
}
else {
const err29 = {instancePath:instancePath+"/requested_action",keyword:"type",params:{type: "object"},parentSchema:schema15.properties.requested_action,data:data9};
vErrors = keep(vErrors, err29);
errors++;
}
}
if(data.check_run !== undefined){
let data11 = data.check_run;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.head_sha === undefined){
const err30 = {instancePath:instancePath+"/check_run",keyword:"required",params:{missingProperty: "head_sha"},parentSchema:schema15.properties.check_run,data:data11};
vErrors = keep(vErrors, err30);
errors++;
}
if(data11.id === undefined){
const err31 = {instancePath:instancePath+"/check_run",keyword:"required",params:{missingProperty: "id"},parentSchema:schema15.properties.check_run,data:data11};
vErrors = keep(vErrors, err31);
errors++;
}
if(data11.head_sha !== undefined){
let data12 = data11.head_sha;
if(typeof data12 === "string"){
if(!pattern2.test(data12)){
const err32 = {instancePath:instancePath+"/check_run/head_sha",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema15.properties.check_run.properties.head_sha,data:data12};
vErrors = keep(vErrors, err32);
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/check_run/head_sha",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.check_run.properties.head_sha,data:data12};
vErrors = keep(vErrors, err33);
errors++;
}
}
if(data11.external_id !== undefined){
let data13 = data11.external_id;
if((typeof data13 !== "string") && (data13 !== null)){
const err34 = {instancePath:instancePath+"/check_run/external_id",keyword:"type",params:{type: schema15.properties.check_run.properties.external_id.type},parentSchema:schema15.properties.check_run.properties.external_id,data:data13};
vErrors = keep(vErrors, err34);
errors++;
}
}
if(data11.app !== undefined){
let data14 = data11.app;
if((!(data14 && typeof data14 == "object" && !Array.isArray(data14))) && (data14 !== null)){
const err35 = {instancePath:instancePath+"/check_run/app",keyword:"type",params:{type: schema15.properties.check_run.properties.app.type},parentSchema:schema15.properties.check_run.properties.app,data:data14};
vErrors = keep(vErrors, err35);
errors++;
}
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.id === undefined){
const err36 = {instancePath:instancePath+"/check_run/app",keyword:"required",params:{missingProperty: "id"},parentSchema:schema15.properties.check_run.properties.app,data:data14};
vErrors = keep(vErrors, err36);
errors++;
}
if(data14.id !== undefined){
let data15 = data14.id;
if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){
const err37 = {instancePath:instancePath+"/check_run/app/id",keyword:"type",params:{type: "integer"},parentSchema:schema15.properties.check_run.properties.app.properties.id,data:data15};
vErrors = keep(vErrors, err37);
errors++;
}
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 9007199254740991 || isNaN(data15)){
const err38 = {instancePath:instancePath+"/check_run/app/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema15.properties.check_run.properties.app.properties.id,data:data15};
vErrors = keep(vErrors, err38);
errors++;
}
if(data15 < 1 || isNaN(data15)){
const err39 = {instancePath:instancePath+"/check_run/app/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema15.properties.check_run.properties.app.properties.id,data:data15};
vErrors = keep(vErrors, err39);
errors++;
}
}
}
}
}
if(data11.pull_requests !== undefined){
let data16 = data11.pull_requests;
if((!(Array.isArray(data16))) && (data16 !== null)){
const err40 = {instancePath:instancePath+"/check_run/pull_requests",keyword:"type",params:{type: schema15.properties.check_run.properties.pull_requests.type},parentSchema:schema15.properties.check_run.properties.pull_requests,data:data16};
vErrors = keep(vErrors, err40);
errors++;
}
if(Array.isArray(data16)){
const len0 = data16.length;
for(let i0=0; i0<len0; i0++){
let data17 = data16[i0];
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
if(data17.number === undefined){
const err41 = {instancePath:instancePath+"/check_run/pull_requests/" + i0,keyword:"required",params:{missingProperty: "number"},parentSchema:schema15.properties.check_run.properties.pull_requests.items,data:data17};
vErrors = keep(vErrors, err41);
errors++;
}
if(data17.number !== undefined){
let data18 = data17.number;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
const err42 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/number",keyword:"type",params:{type: "integer"},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.number,data:data18};
vErrors = keep(vErrors, err42);
errors++;
}
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 > 9007199254740991 || isNaN(data18)){
const err43 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/number",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.number,data:data18};
vErrors = keep(vErrors, err43);
errors++;
}
if(data18 < 1 || isNaN(data18)){
const err44 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/number",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.number,data:data18};
vErrors = keep(vErrors, err44);
errors++;
}
}
}
if(data17.base !== undefined){
let data19 = data17.base;
if((!(data19 && typeof data19 == "object" && !Array.isArray(data19))) && (data19 !== null)){
const err45 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base",keyword:"type",params:{type: schema15.properties.check_run.properties.pull_requests.items.properties.base.type},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.base,data:data19};
vErrors = keep(vErrors, err45);
errors++;
}
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19.ref !== undefined){
let data20 = data19.ref;
if((typeof data20 !== "string") && (data20 !== null)){
const err46 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/ref",keyword:"type",params:{type: schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.ref.type},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,data:data20};
vErrors = keep(vErrors, err46);
errors++;
}
if(typeof data20 === "string"){
if(func2(data20) > 1000){
const err47 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/ref",keyword:"maxLength",params:{limit: 1000},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,data:data20};
vErrors = keep(vErrors, err47);
errors++;
}
if(func2(data20) < 1){
const err48 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/ref",keyword:"minLength",params:{limit: 1},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,data:data20};
vErrors = keep(vErrors, err48);
errors++;
}
}
}
if(data19.repo !== undefined){
let data21 = data19.repo;
if((!(data21 && typeof data21 == "object" && !Array.isArray(data21))) && (data21 !== null)){
const err49 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo",keyword:"type",params:{type: schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.type},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.repo,data:data21};
vErrors = keep(vErrors, err49);
errors++;
}
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.id === undefined){
const err50 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo",keyword:"required",params:{missingProperty: "id"},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.repo,data:data21};
vErrors = keep(vErrors, err50);
errors++;
}
if(data21.id !== undefined){
let data22 = data21.id;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err51 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo/id",keyword:"type",params:{type: "integer"},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data22};
vErrors = keep(vErrors, err51);
errors++;
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 9007199254740991 || isNaN(data22)){
const err52 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data22};
vErrors = keep(vErrors, err52);
errors++;
}
if(data22 < 1 || isNaN(data22)){
const err53 = {instancePath:instancePath+"/check_run/pull_requests/" + i0+"/base/repo/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema15.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data22};
vErrors = keep(vErrors, err53);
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
const err54 = {instancePath:instancePath+"/check_run/pull_requests/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema15.properties.check_run.properties.pull_requests.items,data:data17};
vErrors = keep(vErrors, err54);
errors++;
}
}
}
}
if(data11.id !== undefined){
let data23 = data11.id;
if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){
const err55 = {instancePath:instancePath+"/check_run/id",keyword:"type",params:{type: "integer"},parentSchema:schema15.properties.check_run.properties.id,data:data23};
vErrors = keep(vErrors, err55);
errors++;
}
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 > 9007199254740991 || isNaN(data23)){
const err56 = {instancePath:instancePath+"/check_run/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema15.properties.check_run.properties.id,data:data23};
vErrors = keep(vErrors, err56);
errors++;
}
if(data23 < 1 || isNaN(data23)){
const err57 = {instancePath:instancePath+"/check_run/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema15.properties.check_run.properties.id,data:data23};
vErrors = keep(vErrors, err57);
errors++;
}
}
}
}
else {
const err58 = {instancePath:instancePath+"/check_run",keyword:"type",params:{type: "object"},parentSchema:schema15.properties.check_run,data:data11};
vErrors = keep(vErrors, err58);
errors++;
}
}
}
else {
const err59 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema15,data};
vErrors = keep(vErrors, err59);
errors++;
}
validate14.errors = vErrors;
return errors === 0;
}

exports.lo = validate15;
const schema16 = {"type":"object","required":["installation","repository","check_suite"],"properties":{"installation":{"type":"object","required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"repository":{"type":"object","required":["id","name","owner"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"name":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"},"owner":{"type":"object","required":["login"],"properties":{"login":{"pattern":"^(?!\\.\\.?$)[\\w.-]{1,200}$","type":"string"}}}}},"check_suite":{"type":"object","required":["head_sha"],"properties":{"head_sha":{"pattern":"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","type":"string"},"external_id":{"type":["string","null"]},"app":{"type":["object","null"],"required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}},"pull_requests":{"type":["array","null"],"items":{"type":"object","required":["number"],"properties":{"number":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"base":{"type":["object","null"],"properties":{"ref":{"minLength":1,"maxLength":1000,"type":["string","null"]},"repo":{"type":["object","null"],"required":["id"],"properties":{"id":{"minimum":1,"maximum":9007199254740991,"type":"integer"}}}}}}}}}}}};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.installation === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "installation"},parentSchema:schema16,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.repository === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "repository"},parentSchema:schema16,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.check_suite === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "check_suite"},parentSchema:schema16,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.installation !== undefined){
let data0 = data.installation;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.id === undefined){
const err3 = {instancePath:instancePath+"/installation",keyword:"required",params:{missingProperty: "id"},parentSchema:schema16.properties.installation,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
if(data0.id !== undefined){
let data1 = data0.id;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/installation/id",keyword:"type",params:{type: "integer"},parentSchema:schema16.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/installation/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema16.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/installation/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema16.properties.installation.properties.id,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/installation",keyword:"type",params:{type: "object"},parentSchema:schema16.properties.installation,data:data0};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.repository !== undefined){
let data2 = data.repository;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.id === undefined){
const err8 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "id"},parentSchema:schema16.properties.repository,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
if(data2.name === undefined){
const err9 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "name"},parentSchema:schema16.properties.repository,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
if(data2.owner === undefined){
const err10 = {instancePath:instancePath+"/repository",keyword:"required",params:{missingProperty: "owner"},parentSchema:schema16.properties.repository,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
if(data2.id !== undefined){
let data3 = data2.id;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err11 = {instancePath:instancePath+"/repository/id",keyword:"type",params:{type: "integer"},parentSchema:schema16.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err11);
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err12 = {instancePath:instancePath+"/repository/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema16.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err12);
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err13 = {instancePath:instancePath+"/repository/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema16.properties.repository.properties.id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
}
}
if(data2.name !== undefined){
let data4 = data2.name;
if(typeof data4 === "string"){
if(!pattern0.test(data4)){
const err14 = {instancePath:instancePath+"/repository/name",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema16.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err14);
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/repository/name",keyword:"type",params:{type: "string"},parentSchema:schema16.properties.repository.properties.name,data:data4};
vErrors = keep(vErrors, err15);
errors++;
}
}
if(data2.owner !== undefined){
let data5 = data2.owner;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.login === undefined){
const err16 = {instancePath:instancePath+"/repository/owner",keyword:"required",params:{missingProperty: "login"},parentSchema:schema16.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err16);
errors++;
}
if(data5.login !== undefined){
let data6 = data5.login;
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err17 = {instancePath:instancePath+"/repository/owner/login",keyword:"pattern",params:{pattern: "^(?!\\.\\.?$)[\\w.-]{1,200}$"},parentSchema:schema16.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/repository/owner/login",keyword:"type",params:{type: "string"},parentSchema:schema16.properties.repository.properties.owner.properties.login,data:data6};
vErrors = keep(vErrors, err18);
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/repository/owner",keyword:"type",params:{type: "object"},parentSchema:schema16.properties.repository.properties.owner,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/repository",keyword:"type",params:{type: "object"},parentSchema:schema16.properties.repository,data:data2};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.check_suite !== undefined){
let data7 = data.check_suite;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.head_sha === undefined){
const err21 = {instancePath:instancePath+"/check_suite",keyword:"required",params:{missingProperty: "head_sha"},parentSchema:schema16.properties.check_suite,data:data7};
vErrors = keep(vErrors, err21);
errors++;
}
if(data7.head_sha !== undefined){
let data8 = data7.head_sha;
if(typeof data8 === "string"){
if(!pattern2.test(data8)){
const err22 = {instancePath:instancePath+"/check_suite/head_sha",keyword:"pattern",params:{pattern: "^[0-9a-f]{40}(?:[0-9a-f]{24})?$"},parentSchema:schema16.properties.check_suite.properties.head_sha,data:data8};
vErrors = keep(vErrors, err22);
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/check_suite/head_sha",keyword:"type",params:{type: "string"},parentSchema:schema16.properties.check_suite.properties.head_sha,data:data8};
vErrors = keep(vErrors, err23);
errors++;
}
}
if(data7.external_id !== undefined){
let data9 = data7.external_id;
if((typeof data9 !== "string") && (data9 !== null)){
const err24 = {instancePath:instancePath+"/check_suite/external_id",keyword:"type",params:{type: schema16.properties.check_suite.properties.external_id.type},parentSchema:schema16.properties.check_suite.properties.external_id,data:data9};
vErrors = keep(vErrors, err24);
errors++;
}
}
if(data7.app !== undefined){
let data10 = data7.app;
if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)){
const err25 = {instancePath:instancePath+"/check_suite/app",keyword:"type",params:{type: schema16.properties.check_suite.properties.app.type},parentSchema:schema16.properties.check_suite.properties.app,data:data10};
vErrors = keep(vErrors, err25);
errors++;
}
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.id === undefined){
const err26 = {instancePath:instancePath+"/check_suite/app",keyword:"required",params:{missingProperty: "id"},parentSchema:schema16.properties.check_suite.properties.app,data:data10};
vErrors = keep(vErrors, err26);
errors++;
}
if(data10.id !== undefined){
let data11 = data10.id;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err27 = {instancePath:instancePath+"/check_suite/app/id",keyword:"type",params:{type: "integer"},parentSchema:schema16.properties.check_suite.properties.app.properties.id,data:data11};
vErrors = keep(vErrors, err27);
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err28 = {instancePath:instancePath+"/check_suite/app/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema16.properties.check_suite.properties.app.properties.id,data:data11};
vErrors = keep(vErrors, err28);
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err29 = {instancePath:instancePath+"/check_suite/app/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema16.properties.check_suite.properties.app.properties.id,data:data11};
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
const err30 = {instancePath:instancePath+"/check_suite/pull_requests",keyword:"type",params:{type: schema16.properties.check_suite.properties.pull_requests.type},parentSchema:schema16.properties.check_suite.properties.pull_requests,data:data12};
vErrors = keep(vErrors, err30);
errors++;
}
if(Array.isArray(data12)){
const len0 = data12.length;
for(let i0=0; i0<len0; i0++){
let data13 = data12[i0];
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.number === undefined){
const err31 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0,keyword:"required",params:{missingProperty: "number"},parentSchema:schema16.properties.check_suite.properties.pull_requests.items,data:data13};
vErrors = keep(vErrors, err31);
errors++;
}
if(data13.number !== undefined){
let data14 = data13.number;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err32 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/number",keyword:"type",params:{type: "integer"},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.number,data:data14};
vErrors = keep(vErrors, err32);
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 9007199254740991 || isNaN(data14)){
const err33 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/number",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.number,data:data14};
vErrors = keep(vErrors, err33);
errors++;
}
if(data14 < 1 || isNaN(data14)){
const err34 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/number",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.number,data:data14};
vErrors = keep(vErrors, err34);
errors++;
}
}
}
if(data13.base !== undefined){
let data15 = data13.base;
if((!(data15 && typeof data15 == "object" && !Array.isArray(data15))) && (data15 !== null)){
const err35 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base",keyword:"type",params:{type: schema16.properties.check_suite.properties.pull_requests.items.properties.base.type},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.base,data:data15};
vErrors = keep(vErrors, err35);
errors++;
}
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.ref !== undefined){
let data16 = data15.ref;
if((typeof data16 !== "string") && (data16 !== null)){
const err36 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/ref",keyword:"type",params:{type: schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref.type},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,data:data16};
vErrors = keep(vErrors, err36);
errors++;
}
if(typeof data16 === "string"){
if(func2(data16) > 1000){
const err37 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/ref",keyword:"maxLength",params:{limit: 1000},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,data:data16};
vErrors = keep(vErrors, err37);
errors++;
}
if(func2(data16) < 1){
const err38 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/ref",keyword:"minLength",params:{limit: 1},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,data:data16};
vErrors = keep(vErrors, err38);
errors++;
}
}
}
if(data15.repo !== undefined){
let data17 = data15.repo;
if((!(data17 && typeof data17 == "object" && !Array.isArray(data17))) && (data17 !== null)){
const err39 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo",keyword:"type",params:{type: schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.type},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo,data:data17};
vErrors = keep(vErrors, err39);
errors++;
}
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
if(data17.id === undefined){
const err40 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo",keyword:"required",params:{missingProperty: "id"},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo,data:data17};
vErrors = keep(vErrors, err40);
errors++;
}
if(data17.id !== undefined){
let data18 = data17.id;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
const err41 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo/id",keyword:"type",params:{type: "integer"},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data18};
vErrors = keep(vErrors, err41);
errors++;
}
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 > 9007199254740991 || isNaN(data18)){
const err42 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo/id",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data18};
vErrors = keep(vErrors, err42);
errors++;
}
if(data18 < 1 || isNaN(data18)){
const err43 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0+"/base/repo/id",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema16.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.properties.id,data:data18};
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
const err44 = {instancePath:instancePath+"/check_suite/pull_requests/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema16.properties.check_suite.properties.pull_requests.items,data:data13};
vErrors = keep(vErrors, err44);
errors++;
}
}
}
}
}
else {
const err45 = {instancePath:instancePath+"/check_suite",keyword:"type",params:{type: "object"},parentSchema:schema16.properties.check_suite,data:data7};
vErrors = keep(vErrors, err45);
errors++;
}
}
}
else {
const err46 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema16,data};
vErrors = keep(vErrors, err46);
errors++;
}
validate15.errors = vErrors;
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