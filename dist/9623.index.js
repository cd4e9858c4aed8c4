"use strict";
exports.id = 9623;
exports.ids = [9623];
exports.modules = {

/***/ 61106:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: function() { return /* binding */ main; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./.compiled/github/api.js
var github_api = __webpack_require__(75680);
// EXTERNAL MODULE: ./.compiled/github/check.js + 2 modules
var check = __webpack_require__(92339);
// EXTERNAL MODULE: ./.compiled/github/check-run.js
var check_run = __webpack_require__(85136);
// EXTERNAL MODULE: ./.compiled/github/revisions.js
var revisions = __webpack_require__(25382);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
;// CONCATENATED MODULE: ./.compiled/action/advice.js
const ACTION_ADVICE = {
    wholeReport: "The whole report is in the step's `report-file` output, and `evidence-check check --format json` prints it.",
    annotationCap: 'max-annotations',
    tooLargeToCompare: 'If the change is too large for GitHub to compare, check out with fetch-depth: 0.',
    baseIsGone: 'Push again, or name a branch in the input base.',
    grantPermission: 'A workflow can grant that, except to a pull request from a fork.',
};

// EXTERNAL MODULE: ./.compiled/github/publish.js + 3 modules
var publish = __webpack_require__(24724);
// EXTERNAL MODULE: ./.compiled/render/markdown.js + 6 modules
var markdown = __webpack_require__(98662);
// EXTERNAL MODULE: ./.compiled/render/plain.js
var plain = __webpack_require__(62207);
// EXTERNAL MODULE: ./.compiled/render/text.js + 2 modules
var render_text = __webpack_require__(96397);
// EXTERNAL MODULE: ./.compiled/render/title.js
var title = __webpack_require__(92309);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
;// CONCATENATED MODULE: ./.compiled/action/log.js





const MAX_ANNOTATIONS_PER_LEVEL = 10;
const COMMANDS = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
function logError(sentence) {
    core/* error */.z3((0,plain/* plainText */.wh)(sentence));
}
function logWarning(sentence) {
    core/* warning */.$e((0,plain/* plainText */.wh)(sentence));
}
function logInfo(sentence) {
    core/* info */.pq((0,plain/* plainText */.wh)(sentence));
}
function logOutcome({ result, run, undelivered, troubles, omissions }) {
    if ('report' in result)
        core/* info */.pq((0,render_text.renderText)(result.report, { colour: false, columns: null }));
    if (run?.url)
        logInfo(`Check run: ${run.url}`);
    for (const omission of omissions)
        logInfo(omission);
    if (troubles.length > 0)
        logWarning(troubles.join(' '));
    const room = {
        error: MAX_ANNOTATIONS_PER_LEVEL,
        warning: MAX_ANNOTATIONS_PER_LEVEL - Number(troubles.length > 0),
        notice: MAX_ANNOTATIONS_PER_LEVEL,
    };
    const shown = undelivered.filter(({ level }) => room[level]-- > 0);
    for (const annotation of shown)
        logAnnotation(annotation);
    if (shown.length < undelivered.length) {
        const rest = (0,phrases/* counted */.hS)(undelivered.length - shown.length, 'more annotation');
        logInfo(`The runner shows ${MAX_ANNOTATIONS_PER_LEVEL} annotations of each level; see the job summary for ${rest}.`);
    }
    if ('failure' in result)
        logError(result.failure);
    else if (result.report.conclusion === 'failure' && !shown.some(({ level }) => level === 'error')) {
        logError(`${(0,title/* renderTitle */.z)(result.report)}. The job summary has the details.`);
    }
}
function logAnnotation(annotation) {
    const { start_line, end_line, start_column, end_column } = annotation;
    COMMANDS[annotation.level](annotation.message.split('\n').map(plain/* plainText */.wh).join('\n'), {
        title: (0,plain/* plainText */.wh)(annotation.title),
        file: (0,plain/* plainText */.wh)(annotation.path),
        startLine: start_line,
        endLine: end_line,
        ...(start_line === end_line && { startColumn: start_column, endColumn: end_column }),
    });
}

;// CONCATENATED MODULE: ./.compiled/action/conclude.js





const MAX_JOB_SUMMARY_BYTES = 1_000_000;
const EXIT_CODES = { success: 0, failure: 1, 'could-not-run': 2 };
function concludeChecked(outcome, presentation, reportFile) {
    logOutcome(outcome);
    const report = 'report' in outcome.result ? outcome.result.report : null;
    return conclude({
        verdict: report?.conclusion ?? 'could-not-run',
        summary: (0,publish/* renderResult */.C8)(outcome.result, presentation, outcome, MAX_JOB_SUMMARY_BYTES),
        counts: report?.counts,
        reportFile,
        checkUrl: outcome.run?.url,
    });
}
function concludeUnfinished(reason, checkUrl) {
    logError(reason);
    return conclude({ verdict: 'could-not-run', summary: (0,markdown.renderFailure)(reason), checkUrl });
}
function concludeDeleted() {
    const summary = 'Nothing was checked: this push deleted its branch or tag, so it has no commit.';
    logInfo(summary);
    return conclude({ verdict: 'success', summary: `${summary}\n` });
}
async function conclude({ verdict, summary, counts, reportFile, checkUrl }) {
    process.exitCode = EXIT_CODES[verdict];
    const outputs = {
        conclusion: verdict === 'success' ? 'success' : 'failure',
        errors: counts?.errors ?? 0,
        warnings: counts?.warnings ?? 0,
        changes: counts?.changes ?? 0,
        'report-file': reportFile ?? '',
        'check-url': checkUrl ?? '',
    };
    try {
        for (const [name, value] of Object.entries(outputs))
            core/* setOutput */.uH(name, value);
    }
    catch (error) {
        logWarning(`The outputs could not be set: ${(0,errors/* messageOf */.b)(error)}`);
    }
    try {
        await core/* summary */.z.addRaw(summary).write();
    }
    catch (error) {
        logWarning(`The job summary could not be written: ${(0,errors/* messageOf */.b)(error)}`);
    }
}

;// CONCATENATED MODULE: ./.compiled/action/event.js


const isPullRequest = ({ eventName }) => eventName === 'pull_request' || eventName === 'pull_request_target';
const isZeros = (id) => /^0{40,}$/.test(id ?? '');
function pullRequestOf(event) {
    return isPullRequest(event) ? event.payload.pull_request?.number : undefined;
}
function headOf(event, input) {
    if (input !== undefined)
        return { name: withoutHead(input, event) };
    return event.eventName === 'push' && isZeros(event.payload.after) ? null : { id: eventHead(event) };
}
function againstOf(event, input) {
    if (input !== undefined)
        return isZeros(input) ? { kind: 'nothing' } : { kind: 'ref', name: withoutHead(input, event) };
    const { eventName, payload } = event;
    if (isPullRequest(event)) {
        const { ref: name, sha } = payload.pull_request?.base ?? {};
        if (!name)
            throw lacking(event, 'pull_request.base.ref');
        return { kind: 'branch', name, ...((0,github_api/* isCommitId */.jh)(sha) && { tipAtEvent: sha }) };
    }
    if (eventName === 'merge_group') {
        return { kind: 'commit', id: commitIn(event, 'merge_group.base_sha', payload.merge_group?.base_sha) };
    }
    if (eventName !== 'push' || isZeros(payload.before))
        return { kind: 'nothing' };
    return { kind: 'commit', id: commitIn(event, 'before', payload.before) };
}
function eventHead(event) {
    const { eventName, payload, sha } = event;
    if (isPullRequest(event))
        return commitIn(event, 'pull_request.head.sha', payload.pull_request?.head?.sha);
    if (eventName === 'merge_group')
        return commitIn(event, 'merge_group.head_sha', payload.merge_group?.head_sha);
    if (eventName !== 'push')
        return commitIn(event, 'GITHUB_SHA', sha);
    const isTag = payload.ref?.startsWith('refs/tags/');
    return commitIn(event, 'after', isTag ? (payload.head_commit?.id ?? sha) : payload.after);
}
function withoutHead(name, event) {
    return name.replace(/^HEAD(?=$|[~^])/, () => eventHead(event));
}
function commitIn(event, member, id) {
    if ((0,github_api/* isCommitId */.jh)(id))
        return id;
    throw lacking(event, member);
}
function lacking({ eventName }, member) {
    return new errors/* CannotRun */.z(`This ${eventName} event has no usable ${member}. Set the inputs base and head.`);
}

// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
;// CONCATENATED MODULE: ./.compiled/action/inputs.js




const FAIL_ON = ['error', 'warning', 'never'];
const BETWEEN_GLOBS = /\n|(?<=\.json),(?![^{}\n]*\})/i;
function readInputs(input) {
    const faults = [];
    const given = (name) => input(name) || undefined;
    function oneOf(name, words) {
        const text = input(name);
        const word = words.find((candidate) => candidate === text.toLowerCase());
        if (text !== '' && word === undefined) {
            const hint = new suggest.Suggester().didYouMean(text, words);
            faults.push(`The input ${name} is ${(0,phrases/* quote */.hD)(text)}; expected ${(0,phrases/* listed */.KE)(words, 'or')}.${hint}`);
        }
        return word;
    }
    function count(name) {
        const text = given(name);
        if (text === undefined)
            return undefined;
        if (!/^\d{1,9}$/.test(text))
            faults.push(`The input ${name} is ${(0,phrases/* quote */.hD)(text)}; expected a whole number from 0.`);
        return Number(text);
    }
    const token = input('token');
    if (token === '')
        faults.push("The input token is empty; leave it out to use the workflow's own token.");
    else if (/[^!-~]/.test(token))
        faults.push('The input token holds a space or a line break; store the secret again.');
    const files = input('files')
        .split(BETWEEN_GLOBS)
        .map((line) => line.trim())
        .filter((line) => line !== '');
    const inputs = {
        token,
        files: files.length > 0 ? files : undefined,
        failOn: oneOf('fail-on', FAIL_ON),
        checkName: given('check-name') ?? 'Evidence Check',
        comment: oneOf('comment', ['true', 'false']) === 'true',
        sarifFile: given('sarif-file'),
        maxAnnotations: count('max-annotations') ?? publish/* DEFAULT_MAX_ANNOTATIONS */.OB,
        base: given('base'),
        head: given('head'),
    };
    if (faults.length > 0)
        throw new errors/* CannotRun */.z(faults.join(' '));
    return inputs;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.compiled/render/sarif.js
var render_sarif = __webpack_require__(62534);
;// CONCATENATED MODULE: ./.compiled/action/report-files.js





function writeReport(report, runnerTemp) {
    try {
        const file = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(runnerTemp, 'evidence-check-report-')), 'report.json');
        (0,external_node_fs_.writeFileSync)(file, `${JSON.stringify(report, null, 2)}\n`);
        return file;
    }
    catch (error) {
        throw new errors/* CannotRun */.z(`The report could not be written under RUNNER_TEMP (${(0,errors/* messageOf */.b)(error)}). Free some space there.`);
    }
}
function writeSarif(report, workspace, path) {
    const sarif = (0,render_sarif.renderSarif)(report);
    const file = (0,external_node_path_.resolve)(workspace, path);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        if ((0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink() && !(0,external_node_path_.isAbsolute)(path))
            (0,external_node_fs_.unlinkSync)(file);
        (0,external_node_fs_.writeFileSync)(file, sarif);
    }
    catch (error) {
        throw new errors/* CannotRun */.z(`The sarif-file ${(0,phrases/* quote */.hD)(path)} could not be written (${(0,errors/* messageOf */.b)(error)}). Name a file in a folder that the job can write to.`);
    }
}

;// CONCATENATED MODULE: ./.compiled/action/main.js














async function main() {
    const token = core/* getInput */.V4('token');
    if (token !== '') {
        core/* setSecret */.Pq(token);
        core/* setSecret */.Pq(Buffer.from(`x-access-token:${token}`).toString('base64'));
    }
    try {
        await run(readInputs(core/* getInput */.V4));
    }
    catch (error) {
        await concludeUnfinished((0,check/* reasonFor */.q)(error, token));
    }
}
async function run(inputs) {
    const { context, getOctokit } = await loadContext();
    const client = getOctokit(inputs.token);
    const api = new github_api/* RepositoryApi */.tl(client, context.repo);
    const head = headOf(context, inputs.head);
    if (head === null)
        return concludeDeleted();
    const pullRequest = pullRequestOf(context);
    if (inputs.comment && pullRequest === undefined)
        logInfo('No comment is written: this event has no pull request.');
    const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
    const runnerTemp = process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
    const job = {
        name: inputs.checkName,
        head: 'id' in head ? head.id : await (0,revisions/* namedCommit */.t)(api, 'head', head.name),
        against: againstOf(context, inputs.base),
        externalId: (0,external_node_crypto_.randomUUID)(),
        token: inputs.token,
        repositoryUrl: `${context.serverUrl.replace(/\/$/, '')}/${api.name.owner}/${api.name.repo}`,
        workspace,
        scratchParent: runnerTemp,
        files: inputs.files,
        failOn: inputs.failOn,
        maxAnnotations: inputs.maxAnnotations,
        commentOn: inputs.comment ? pullRequest : undefined,
        advice: ACTION_ADVICE,
    };
    let reportFile;
    try {
        const outcome = await unlessInterrupted((0,check/* checkOnGitHub */.p)(api, job, (report) => {
            if (inputs.sarifFile !== undefined)
                writeSarif(report, workspace, inputs.sarifFile);
            reportFile = writeReport(report, runnerTemp);
        }));
        await concludeChecked(outcome, job, reportFile);
    }
    catch (error) {
        api.close();
        await abandon(new github_api/* RepositoryApi */.tl(client, api.name), job, (0,check/* reasonFor */.q)(error, job.token));
    }
}
async function loadContext() {
    const github = await Promise.all(/* import() */[__webpack_require__.e(3070), __webpack_require__.e(6420)]).then(__webpack_require__.bind(__webpack_require__, 16420)).catch((error) => {
        throw new errors/* CannotRun */.z(`The workflow's event could not be read from GITHUB_EVENT_PATH: ${(0,errors/* messageOf */.b)(error)}`);
    });
    if (!process.env.GITHUB_REPOSITORY || !github.context.eventName) {
        throw new errors/* CannotRun */.z('GITHUB_REPOSITORY or GITHUB_EVENT_NAME is not set. Outside a workflow, run evidence-check check.');
    }
    return github;
}
function unlessInterrupted(work) {
    return new Promise((resolve, reject) => {
        const cancel = () => reject(new errors/* CannotRun */.z('The job was cancelled or ran out of time. Run it again.'));
        process.on('SIGINT', cancel).on('SIGTERM', cancel).on('uncaughtException', reject);
        work.then(resolve, reject);
    });
}
async function abandon(api, job, reason) {
    const run = await (0,check_run/* abandonCheckRun */.rs)(api, job, reason).catch((error) => {
        logWarning(`The check run may still be in progress: ${(0,errors/* messageOf */.b)(error)}.`);
    });
    await concludeUnfinished(reason, run?.url);
    await new Promise((flushed) => process.stdout.write('', flushed));
    process.exit();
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


/***/ }),

/***/ 93957:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ messageOf; },
/* harmony export */   z: function() { return /* binding */ CannotRun; }
/* harmony export */ });
class CannotRun extends Error {
    name = 'CannotRun';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 16738:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ MAX_FILE_BYTES; }
/* harmony export */ });
const MAX_FILE_BYTES = 100 * 1024 * 1024;


/***/ }),

/***/ 62207:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RU: function() { return /* binding */ plainJson; },
/* harmony export */   cz: function() { return /* binding */ clipped; },
/* harmony export */   pq: function() { return /* binding */ defuseCommands; },
/* harmony export */   wh: function() { return /* binding */ plainText; }
/* harmony export */ });
const BREAK = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
const INVISIBLE = /[\p{Cc}\p{Cs}]|(?![\ufe0f\u200c\u200d])[\p{Cf}\p{DI}]|(?<![^\p{ASCII}\s\p{C}\p{DI}]\ufe0f?)[\ufe0f\u200c\u200d]/gu;
const PRINTABLE_ASCII = /^[ -~]*$/;
function unicodeEscape(character) {
    return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function defuseCommands(line) {
    return line.replace(/^(\s*):(?=:)/, '$1: ').replaceAll('##[', '## [');
}
function plainText(text) {
    return defuseCommands(PRINTABLE_ASCII.test(text) ? text : text.replace(BREAK, ' ').replace(INVISIBLE, unicodeEscape));
}
function plainJson(value) {
    const json = JSON.stringify(value, null, 2)
        .replace(/[\u007f-\u009f\u00ad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff]/g, unicodeEscape)
        .replaceAll('##[', '##\\u005b');
    return `${json}\n`;
}
function clipped(text, limit) {
    return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ }),

/***/ 62534:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: function() { return /* binding */ renderSarif; }
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(987);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6357);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62207);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92309);
/* harmony import */ var _uri_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68113);






const MOST_RESULTS = 25_000;
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
function message(sentence) {
    const text = (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(sentence).replace(/[{}]/g, '$&$&');
    return { text: text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text };
}
function locationOf({ path, line, column, pointer }) {
    return {
        physicalLocation: {
            artifactLocation: { uri: (0,_uri_js__WEBPACK_IMPORTED_MODULE_4__/* .encodePath */ .O)(path ?? _model_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_PATH */ .a) },
            region: { startLine: line ?? 1, ...(line !== null && column !== null && { startColumn: column }) },
        },
        ...(pointer !== '' && { logicalLocations: [{ fullyQualifiedName: pointer }] }),
    };
}
function resultOf(diagnostic, ruleIndex, compared) {
    const { rule, level, origin, blocking, identity, cited, fingerprint } = diagnostic;
    return {
        ruleId: rule,
        ruleIndex,
        level: LEVELS[level],
        message: message(diagnostic.message),
        locations: [locationOf(diagnostic)],
        relatedLocations: cited && [
            {
                id: 1,
                message: { text: 'The cited lines.' },
                physicalLocation: {
                    artifactLocation: { uri: (0,_uri_js__WEBPACK_IMPORTED_MODULE_4__/* .encodePath */ .O)(cited.path) },
                    region: { startLine: cited.start_line, endLine: cited.end_line },
                },
            },
        ],
        partialFingerprints: { 'evidenceCheck/v1': fingerprint, primaryLocationLineHash: fingerprint },
        ...(compared && { baselineState: origin === 'introduced' ? 'new' : 'unchanged' }),
        properties: { origin, blocking, identity },
    };
}
function rulesOf(report) {
    return Object.entries(report.rules).map(([id, { summary, reason, remedy }]) => ({
        id,
        shortDescription: message(summary),
        fullDescription: message(reason),
        help: message(`${remedy} For an example, run \`evidence-check explain ${id}\`.`),
    }));
}
function artifactOf({ path, format, status, generated_by, source, findings }) {
    return { location: { uri: (0,_uri_js__WEBPACK_IMPORTED_MODULE_4__/* .encodePath */ .O)(path) }, properties: { format, status, generated_by, source, findings } };
}
function notificationsOf({ unchecked, notes }, resultsLeftOut) {
    const at = (path) => path === null ? undefined : [{ physicalLocation: { artifactLocation: { uri: (0,_uri_js__WEBPACK_IMPORTED_MODULE_4__/* .encodePath */ .O)(path) } } }];
    const leftOut = (count, noun) => count > 0
        ? [
            {
                level: 'warning',
                message: message(`Left out to fit GitHub's limits: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, noun)}. See --format json.`),
            },
        ]
        : [];
    return [
        ...leftOut(resultsLeftOut, 'result'),
        ...leftOut(unchecked.length - MOST_RESULTS, 'unchecked item'),
        ...unchecked.slice(0, MOST_RESULTS).map(({ path, pointer, reason }) => ({
            level: 'warning',
            message: message(`Not checked: ${reason}`),
            locations: at(path),
            properties: { pointer },
        })),
        ...notes.map(({ path, text }) => ({ level: 'note', message: message(text), locations: at(path) })),
    ];
}
function renderSarif(report) {
    const outline = (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineOf */ .W)(report);
    const { blocking, introduced, inherited } = outline;
    const diagnostics = [...blocking, ...introduced, ...inherited];
    const rules = rulesOf(report);
    const ruleIndex = new Map(rules.map(({ id }, index) => [id, index]));
    const { conclusion, mode, base, head, counts } = report;
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'Evidence Check', rules } },
                columnKind: 'utf16CodeUnits',
                invocations: [
                    {
                        executionSuccessful: true,
                        toolExecutionNotifications: notificationsOf(outline, diagnostics.length - MOST_RESULTS),
                    },
                ],
                artifacts: report.documents.map(artifactOf),
                results: diagnostics
                    .slice(0, MOST_RESULTS)
                    .map((diagnostic) => resultOf(diagnostic, ruleIndex.get(diagnostic.rule) ?? -1, mode !== 'audit')),
                properties: { title: (0,_title_js__WEBPACK_IMPORTED_MODULE_2__/* .renderTitle */ .z)(report), conclusion, mode, base, head, counts },
            },
        ],
    };
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainJson */ .RU)(log);
}


/***/ }),

/***/ 96397:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderText: function() { return /* binding */ renderText; }
});

// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/render/differences.js
var differences = __webpack_require__(15299);
// EXTERNAL MODULE: ./.compiled/render/nouns.js
var nouns = __webpack_require__(24086);
// EXTERNAL MODULE: ./.compiled/render/outline.js
var render_outline = __webpack_require__(6357);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./.compiled/render/plain.js
var render_plain = __webpack_require__(62207);
;// CONCATENATED MODULE: ./.compiled/render/wrap.js
const WIDE = '\\u1100-\\u115f\\u2e80-\\ua4cf\\uac00-\\ud7a3\\uf900-\\ufaff\\ufe30-\\ufe6f\\uff00-\\uff60\\u{20000}-\\u{3fffd}\\p{Emoji_Presentation}';
const IS_WIDE = new RegExp(`[${WIDE}]`, 'u');
const IS_ZERO_WIDTH = /[\p{M}\p{Cf}]/u;
const PIECE = new RegExp(` *(?:\`[^\`]{1,60}\`[^ ]*|[${WIDE}][\\p{M}\\p{Cf}]*|(?:\\d[\\d,]{0,12} )?[^ ${WIDE}]+)`, 'gu');
const NARROWEST = 20;
function widthOf(text) {
    let width = 0;
    for (const character of text) {
        if (character <= '~')
            width += 1;
        else if (!IS_ZERO_WIDTH.test(character))
            width += IS_WIDE.test(character) ? 2 : 1;
    }
    return width;
}
function wrap(text, width) {
    if (width === null)
        return [text];
    const room = Math.max(width, NARROWEST);
    const pieces = (text.match(PIECE) ?? []).flatMap((piece) => widthOf(piece.trimStart()) > room ? piece.split(/(?<! )(?= )/) : [piece]);
    const lines = [];
    let line = '';
    let used = 0;
    for (const piece of pieces) {
        if (line !== '' && used + widthOf(piece) > room) {
            lines.push(line);
            [line, used] = ['', 0];
        }
        const added = line === '' ? piece.trimStart() : piece;
        line += added;
        used += widthOf(added);
    }
    return [...lines, line];
}

;// CONCATENATED MODULE: ./.compiled/render/page.js




class Page {
    options;
    lines = [];
    colours;
    constructor(options) {
        this.options = options;
        this.colours = picocolors_default().createColors(options.colour);
    }
    write(indent, runs, hang = 0) {
        const plain = runs.map(([text, tint]) => [(0,render_plain/* plainText */.wh)(text).trim(), tint]).filter(([text]) => text !== '');
        const whole = plain.map(([text]) => text).join(' ');
        const { columns } = this.options;
        let done = 0;
        for (const line of wrap(whole, columns === null ? null : columns - indent - hang)) {
            const start = whole.indexOf(line, done);
            const margin = ' '.repeat(done === 0 ? indent : indent + hang);
            done = start + line.length;
            this.lines.push(margin + this.painted(plain, start, done));
        }
    }
    painted(runs, start, end) {
        const parts = [];
        let offset = 0;
        for (const [text, tint] of runs) {
            const part = (0,render_plain/* defuseCommands */.pq)(text.slice(Math.max(start - offset, 0), Math.max(end - offset, 0)));
            if (part !== '')
                parts.push(tint === null ? part : this.colours[tint](part));
            offset += text.length + 1;
        }
        return parts.join(' ');
    }
    gap() {
        if (this.lines.length > 0 && this.lines.at(-1) !== '')
            this.lines.push('');
    }
    heading(text, count) {
        this.gap();
        this.write(0, [[`${text} (${(0,phrases/* grouped */.zD)(count)})`, 'bold']]);
    }
    cut(count, what = 'more') {
        if (count > 0)
            this.write(2, [[`… and ${(0,phrases/* grouped */.zD)(count)} ${what}; see \`--format json\`.`, 'dim']]);
    }
    list(heading, items, most, write, total = items.length) {
        if (items.length === 0)
            return;
        this.heading(heading, total);
        for (const item of items.slice(0, most))
            write(item);
        this.cut(items.length - most);
    }
    toString() {
        return `${this.lines.join('\n')}\n`;
    }
}

// EXTERNAL MODULE: ./.compiled/render/tally.js
var tally = __webpack_require__(42465);
// EXTERNAL MODULE: ./.compiled/render/title.js
var title = __webpack_require__(92309);
;// CONCATENATED MODULE: ./.compiled/render/text.js







const MOST_DIAGNOSTICS = 100;
const MOST_ROWS = 50;
const MOST_OF_A_KIND = 25;
const MOST_DOCUMENTS = 20;
const MOST_ASIDES = 10;
const MOST_FIELDS = 8;
const LONGEST_VALUE = 300;
const LEVEL_TINTS = { error: 'red', warning: 'yellow', notice: 'cyan' };
const KIND_MARKS = {
    changed: ['~', 'yellow'],
    added: ['+', 'green'],
    removed: ['-', 'red'],
    not_examined: ['?', 'cyan'],
    newly_examined: ['*', 'cyan'],
    untracked: ['?', 'dim'],
};
function position(path, ...numbers) {
    return [path, ...numbers.filter((number) => number !== null)].join(':');
}
function writeDiagnostic(page, diagnostic) {
    const { path, line, column, level, rule, message, cited, blocking, origin } = diagnostic;
    const place = path === null ? '' : position(path, line, line === null ? null : column);
    const aside = blocking && origin === 'inherited' ? '(inherited, in a document that this change edits)' : '';
    page.write(2, [
        [place, 'bold'],
        [level, LEVEL_TINTS[level]],
        [rule, 'dim'],
        [aside, 'dim'],
    ], 2);
    page.write(4, [[message, null]]);
    if (cited === undefined)
        return;
    const range = cited.end_line > cited.start_line ? `(to line ${cited.end_line})` : '';
    page.write(4, [
        ['see', 'dim'],
        [position(cited.path, cited.start_line), 'cyan'],
        [range, 'dim'],
    ]);
}
function writeChange(page, entry) {
    const { change } = entry;
    const { path, line, atBase } = (0,render_outline/* placeOf */.$)(entry);
    const [mark, tint] = KIND_MARKS[change.kind];
    page.write(2, [
        [`${mark} ${nouns/* KIND_WORDS */.Pv[change.kind]}`, tint],
        [(0,nouns/* nounsOf */.lt)(change.collection)[0], null],
        [(0,nouns/* nameOf */.Vb)(change), 'bold'],
        [change.note === undefined ? '' : `(${change.note})`, null],
        [atBase ? `(was at ${position(path, line)})` : `(${position(path, line)})`, 'dim'],
    ], 4);
    const { first, more } = (0,differences/* differencesOf */.g)(change, MOST_FIELDS, LONGEST_VALUE);
    for (const { field, values } of first) {
        const [before, after] = [values?.[0] ?? '(none)', values?.[1] ?? '(none)'];
        if (values === undefined)
            page.write(6, [[`${field} differs`, 'dim']]);
        else if (before.length + after.length <= 50) {
            page.write(6, [
                [`${field}:`, 'dim'],
                [before, 'red'],
                ['→', 'dim'],
                [after, 'green'],
            ], 2);
        }
        else {
            page.write(6, [[`${field}:`, 'dim']]);
            page.write(8, [[`- ${before}`, 'red']], 2);
            page.write(8, [[`+ ${after}`, 'green']], 2);
        }
    }
    if (more > 0)
        page.write(6, [[`… and ${(0,phrases/* counted */.hS)(more, 'more field')}`, 'dim']]);
}
function writeChanges(page, { leading, changed }) {
    page.list('Key changes', leading, MOST_ROWS, (entry) => writeChange(page, entry));
    for (const { document, changes, byKind } of changed.slice(0, MOST_DOCUMENTS)) {
        page.heading(`Changes in ${document.path}`, changes.length);
        for (const { kind, changes: entries } of byKind) {
            for (const entry of entries.slice(0, MOST_OF_A_KIND))
                writeChange(page, entry);
            page.cut(entries.length - MOST_OF_A_KIND, `more ${nouns/* KIND_WORDS */.Pv[kind]}`);
        }
    }
    const others = changed.slice(MOST_DOCUMENTS);
    if (others.length === 0)
        return;
    page.gap();
    page.cut(others.flatMap(({ changes }) => changes).length, `more in ${(0,phrases/* counted */.hS)(others.length, 'other document')}`);
}
function writeAsides(page, { reworded, untracked, unchecked, notes, quiet }) {
    for (const [heading, entries] of [
        ['Wording only', reworded],
        ['Untracked, for want of an identity', untracked],
    ]) {
        page.list(heading, entries, MOST_ASIDES, (entry) => {
            const { path, line } = (0,render_outline/* placeOf */.$)(entry);
            page.write(2, [
                [`${(0,nouns/* nounsOf */.lt)(entry.change.collection)[0]} ${(0,nouns/* nameOf */.Vb)(entry.change)}`, null],
                [`(${position(path, line)})`, 'dim'],
            ], 2);
        });
    }
    page.list('Not checked', unchecked, MOST_ROWS, ({ path, pointer, reason }) => {
        page.write(2, [
            [`${path}${pointer === '' ? '' : ` ${pointer}`}:`, 'dim'],
            [reason, null],
        ], 2);
    });
    page.list('Notes', notes, MOST_ROWS, ({ path, text }) => {
        page.write(2, [
            [path === null ? '' : `${path}:`, 'dim'],
            [text, null],
        ], 2);
    });
    if (quiet.length === 0)
        return;
    page.gap();
    page.write(0, [[`Nothing to report in ${(0,phrases/* listed */.KE)(quiet, 'and', MOST_ASIDES)}.`, 'dim']]);
}
function renderText(report, options) {
    const page = new Page(options);
    const outline = (0,render_outline/* outlineOf */.W)(report);
    const rules = (0,tally/* tallyRules */.Y)(report);
    const diagnostics = (heading, group, most) => page.list(heading, outline[group], most, (diagnostic) => writeDiagnostic(page, diagnostic), (0,tally/* totalOf */.e)(rules, group));
    diagnostics('Blocking', 'blocking', MOST_DIAGNOSTICS);
    diagnostics('Not blocking', 'introduced', MOST_DIAGNOSTICS);
    writeChanges(page, outline);
    diagnostics('Inherited from the base', 'inherited', MOST_ASIDES);
    writeAsides(page, outline);
    page.gap();
    const example = outline.blocking[0] ?? outline.introduced[0] ?? outline.inherited[0];
    if (example)
        page.write(0, [[`For a rule's reason and remedy: \`evidence-check explain ${example.rule}\``, 'dim']]);
    const verdict = report.conclusion === 'failure' ? ['Failed:', 'red'] : ['Passed:', 'green'];
    page.write(0, [verdict, [(0,title/* renderTitle */.z)(report), 'bold']]);
    return page.toString();
}


/***/ }),

/***/ 38242:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ redact; },
/* harmony export */   L: function() { return /* binding */ findCredential; }
/* harmony export */ });
const PLACEHOLDER_MARK = /^[$<{[(%*.…:]|^\W*$|^(.)\1*$|x{4}|\*{3}|\.{3}/i;
const PLACEHOLDER_WORD = /^(?:(?:your|my|the|an?|some|db|user)[-_]?)?(?:pass(?:word|wd)?|pwd?|secret|token|key|api[-_]?key|value|redacted|placeholder|example|hidden|masked|null|none|nil|true|false|undefined|string|required|optional)(?:[-_]?here)?$|^your[-_]/i;
const SETTING_NAME = /^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/;
const CODE_REFERENCE = /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|^[A-Za-z_][\w.]*[([]|^(?:https?|arn|vault):/;
const NAME_OF_SECRET = /^(?:access|refresh|id|auth|api|reset|session|csrf)[-_]?token$|^x-[a-z-]+$/i;
const STORE_PATH = /^[a-z\d._-]*(?:\/[a-z\d._-]+){2,}$/;
const ALGORITHM = /^(?:[a-z]+[-_])*(?:argon2|pbkdf2|oauth2?|sha-?\d|aes-?\d|rsa-?\d|[ehpr]s\d{3}|ed25519|base64|x\.?509|uuid)/i;
const QUANTITY = /^v?\d+(?:-\d+)?-?[a-z]+(?:-[a-z]+)*$/i;
const isPlaceholder = (value) => PLACEHOLDER_MARK.test(value) || PLACEHOLDER_WORD.test(value) || SETTING_NAME.test(value);
const isLiteral = (value) => !isPlaceholder(value) && ![CODE_REFERENCE, NAME_OF_SECRET, STORE_PATH].some((name) => name.test(value));
const isRandomLooking = (value) => isLiteral(value) &&
    /[a-z]/i.test(value) &&
    /\d/.test(value) &&
    !ALGORITHM.test(value) &&
    !QUANTITY.test(value) &&
    !/^[\w.-]*(?:\/[\w.-]+)+\.[a-z]{1,5}(?::[\d-]+)?$/.test(value);
const isFilledIn = (value) => !/x{8}|X{8}/.test(value);
const isMixed = (value) => isFilledIn(value) && /\d/.test(value) && /[A-Z]/.test(value);
const PASSWORD = '(?:pass(?:word|wd|phrase)|pwd|(?:db|smtp|admin|user)_pass)';
const SECRET = `(?:${PASSWORD}|secret|token|(?:api|access|secret|private|account|signing|encryption)[-_ ]?key)`;
const NOT_A_NAME = '(?! (?:header|cookie|field|column|claim|(?:query )?param|(?:environment )?variable))';
const BARE = (least) => `([^\\s"'\`,;&]{${least - 1},2048}[^\\s"'\`,;&.)])`;
const assignment = (source, isSecret) => ({
    name: 'a secret in an assignment',
    pattern: new RegExp(source, 'gi'),
    isSecret,
});
const token = (name, pattern, isSecret = isFilledIn) => ({ name, pattern, isSecret });
const SHAPES = [
    { name: 'a private key', pattern: /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*/g },
    token('a private key', /(AGE-SECRET-KEY-1[A-Z0-9]{58})/g),
    token('a GitHub token', /(gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{22,255})/g),
    token('a GitLab token', /(gl(?:pat|ptt|rt|dt)-[\w-]{20,255})/g),
    token('an AWS access key', /(?<![A-Za-z0-9])((?:AKIA|ASIA)[A-Z0-9]{16})(?![A-Za-z0-9])/g),
    token('a Slack token', /(x(?:ox[abeprs]|app)-\d[A-Za-z0-9-]{9,255})/g),
    token('a Slack webhook', /(hooks\.slack\.com\/services\/T\w{5,20}\/B\w{5,20}\/\w{16,64})/g),
    token('a Stripe key', /(?<![A-Za-z0-9])((?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,255})/g),
    token('a model provider key', /(?<![A-Za-z0-9])((?:sk-|gsk_|xai-|pplx-)[\w-]{20,255})/g, (value) => {
        return isMixed(value) || /-[a-f0-9]{32}/.test(value);
    }),
    token('a Google key', /(AIza[\w-]{35}|GOCSPX-[\w-]{24,64}|ya29\.[\w-]{30,512})/g),
    token('a package registry token', /(npm_[A-Za-z0-9]{36}|pypi-Ag[\w-]{40,512}|dckr_pat_[\w-]{24,64})/g),
    token('a Hugging Face token', /(?<![A-Za-z0-9])(hf_[A-Za-z0-9]{34,64})/g),
    token('a SendGrid key', /(SG\.[\w-]{20,24}\.[\w-]{39,50})/g),
    token('a provider token', /(shp(?:at|ss|ca|pa)_[a-f0-9]{32}|do[opr]_v1_[a-f0-9]{64}|hvs\.[\w-]{24,255})/g),
    token('a provider token', /((?:lin_api_|ntn_|sbp_|glsa_|sntry[su]_|ATATT3|dp\.pt\.)[\w=-]{36,255})/g),
    token('a provider token', /(sq0(?:atp|csp)-[\w-]{22,43}|PMAK-[a-f0-9]{24}-[a-f0-9]{34}|NRAK-[A-Z0-9]{27})/g),
    token('a provider token', /(?<![A-Za-z0-9])((?:dapi|SK)[a-f0-9]{32})(?![A-Za-z0-9])/g),
    { name: 'a JSON Web Token', pattern: /(?<![\w-])eyJ[\w-]{7,4096}\.[\w-]{8,16384}\.[\w-]{0,2048}/g },
    token('an authorization header', /(?:[Bb]earer|Basic) ([\w+/.~-]{16,2048}={0,2})/g, (value) => {
        return (isMixed(value) || /^[a-f0-9]{32,}$/.test(value)) && isRandomLooking(value);
    }),
    {
        name: 'a password in a URL',
        pattern: /:\/\/[^\s:/@]{0,256}:([^\s/]{1,256})@/g,
        isSecret: (value) => !isPlaceholder(value),
    },
    assignment(`${SECRET}["']?[ \\t]{0,8}(?::=|=>|[=:])[ \\t]{0,8}["'\`]([^\\s"'\`]{4,2048})["'\`]${NOT_A_NAME}`, isLiteral),
    assignment(`${PASSWORD}[ \\t]{0,8}=[ \\t]{0,8}["']([^\\n"']{4,256})["']`, isLiteral),
    assignment(`${PASSWORD} = ${BARE(6)}(?=;|\\r?\\n|$)`, isLiteral),
    assignment(`(?<![:\\w])${PASSWORD}:(?!:)${BARE(6)}`, isRandomLooking),
    assignment(`${PASSWORD}=(?!=)${BARE(4)}`, isLiteral),
    assignment(`${SECRET}=(?!=)${BARE(8)}`, isLiteral),
    assignment(`${SECRET}["']?(?:[ \\t]{0,8}=[ \\t]{0,8}|[ \\t]{0,8}:[ \\t]{1,8})${BARE(6)}`, isRandomLooking),
];
const isSuspect = (text) => (SIGN.test(text) || hasLongWord(text)) && HINT.test(text);
const SIGN = /[=:]|-----/;
const HINT = /[_-]|A[KS]IA|AIza|ATATT|SK[a-f\d]|dapi|hooks\.slack|(?:ya29|SG|hvs|dp)\.|eyJ|bearer |basic |:\/\/|pass|pwd|secret|token|key/i;
const LONG_WORD = 15;
const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+~-]/.test(String.fromCharCode(code))));
function hasLongWord(text) {
    for (let start = 0; start + LONG_WORD <= text.length;) {
        let at = start + LONG_WORD - 1;
        while (at >= start && IN_WORD[text.charCodeAt(at)] === 1)
            at--;
        if (at < start)
            return true;
        start = at + 1;
    }
    return false;
}
function* secretsIn(text, shape) {
    for (const match of text.matchAll(shape.pattern)) {
        const value = match[1] ?? match[0];
        if (shape.isSecret?.(value) === false)
            continue;
        const start = match.index + match[0].lastIndexOf(value);
        yield [start, start + value.length];
    }
}
function findCredential(text) {
    if (!isSuspect(text))
        return null;
    return SHAPES.find((shape) => text.search(shape.pattern) !== -1 && !secretsIn(text, shape).next().done)?.name ?? null;
}
function redact(text) {
    if (findCredential(text) === null)
        return text;
    const secrets = SHAPES.flatMap((shape) => [...secretsIn(text, shape)]).sort((a, b) => a[0] - b[0]);
    let redacted = '';
    let done = 0;
    for (const [start, end] of secrets) {
        if (start >= done)
            redacted += `${text.slice(done, start)}[redacted]`;
        done = Math.max(done, end);
    }
    return redacted + text.slice(done);
}


/***/ }),

/***/ 32682:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hk: function() { return /* binding */ safeText; },
/* harmony export */   KE: function() { return /* binding */ listed; },
/* harmony export */   Oy: function() { return /* binding */ sharedStart; },
/* harmony export */   X: function() { return /* binding */ byCodeUnit; },
/* harmony export */   hD: function() { return /* binding */ quote; },
/* harmony export */   hS: function() { return /* binding */ counted; },
/* harmony export */   r7: function() { return /* binding */ shellWord; },
/* harmony export */   zD: function() { return /* binding */ grouped; }
/* harmony export */ });
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38242);

const REDACTION_MARGIN = 24_000;
function safeText(text, limit) {
    const seen = text.slice(0, limit + REDACTION_MARGIN);
    const redacted = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(seen).toWellFormed();
    if (redacted.length <= limit && text.length <= limit + REDACTION_MARGIN)
        return redacted;
    return `${redacted.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function quote(text, limit = 120) {
    return `"${safeText(text, limit).replace(/\s*[\r\n]\s*/g, ' ')}"`;
}
function counted(count, one, many = `${one}s`) {
    return `${grouped(count)} ${count === 1 ? one : many}`;
}
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function listed(items, conjunction = 'and', most = 12) {
    const shown = items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}
function shellWord(word) {
    return /^[\w./:@=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function byCodeUnit(a, b) {
    return a < b ? -1 : Number(a > b);
}
function sharedStart(a, b) {
    let shared = 0;
    while (shared < a.length && a[shared] === b[shared])
        shared++;
    return shared;
}


/***/ }),

/***/ 47446:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Suggester: function() { return /* binding */ Suggester; }
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);


const COMPARISONS_PER_DOCUMENT = 200_000;
const LONGEST_WORD = 200;
class Suggester {
    comparisonsLeft = COMPARISONS_PER_DOCUMENT;
    nearest(word, candidates) {
        if (word.length > LONGEST_WORD)
            return null;
        const wanted = word.toLowerCase();
        let best = null;
        let allowed = Math.min(Math.floor((word.length + 1) / 3), 3);
        for (const candidate of candidates) {
            if (this.comparisonsLeft-- <= 0)
                return null;
            if (candidate === word || Math.abs(candidate.length - word.length) > allowed)
                continue;
            const edits = editsBetween(wanted, candidate.toLowerCase());
            if (edits > allowed)
                continue;
            best = candidate;
            allowed = edits - 1;
            if (allowed < 0)
                break;
        }
        return best;
    }
    didYouMean(word, candidates) {
        const nearest = this.nearest(word, candidates);
        return nearest === null ? '' : ` Did you mean ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(nearest)}?`;
    }
}
function editsBetween(a, b) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b);
    if (edits !== 2 || a.length !== b.length)
        return edits;
    let at = 0;
    while (a[at] === b[at])
        at++;
    return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : 2;
}


/***/ })

};
;