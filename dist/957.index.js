"use strict";
exports.id = 957;
exports.ids = [957];
exports.modules = {

/***/ 62280:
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
// EXTERNAL MODULE: ../main/node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(12405);
// EXTERNAL MODULE: ./.compiled/github/api.js
var api = __webpack_require__(15318);
// EXTERNAL MODULE: ./.compiled/github/check.js
var check = __webpack_require__(24050);
// EXTERNAL MODULE: ./.compiled/github/check-run.js
var check_run = __webpack_require__(4698);
// EXTERNAL MODULE: ./.compiled/github/revisions.js + 2 modules
var revisions = __webpack_require__(39136);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(11651);
;// CONCATENATED MODULE: ./.compiled/action/advice.js
const ACTION_ADVICE = {
    wholeReport: "The whole report is in the step's `report-file` output, and `evidence-check check --format json` prints it.",
    annotationCap: 'max-annotations',
    tooLargeToCompare: 'If the change is too large for GitHub to compare, check out with fetch-depth: 0.',
    baseIsGone: 'Push again, or name a branch in the input base.',
    grantPermission: 'A workflow can grant that, except to a pull request from a fork.',
};

// EXTERNAL MODULE: ./.compiled/github/publish.js + 2 modules
var publish = __webpack_require__(65067);
// EXTERNAL MODULE: ./.compiled/render/markdown.js + 5 modules
var markdown = __webpack_require__(57100);
// EXTERNAL MODULE: ./.compiled/render/text.js + 2 modules
var render_text = __webpack_require__(10803);
// EXTERNAL MODULE: ./.compiled/render/title.js
var title = __webpack_require__(99871);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/text/plain.js
var plain = __webpack_require__(23502);
;// CONCATENATED MODULE: ./.compiled/action/log.js





const MAX_ANNOTATIONS_PER_LEVEL = 10;
const LOG_BY_LEVEL = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
function logError(sentence) {
    core/* error */.z3((0,plain/* plainText */.wh)(sentence));
}
function logWarning(sentence) {
    core/* warning */.$e((0,plain/* plainText */.wh)(sentence));
}
function logInfo(sentence) {
    core/* info */.pq((0,plain/* plainText */.wh)(sentence));
}
function logCheck({ result, run, undelivered, warnings, omissions }) {
    if ('report' in result)
        core/* info */.pq((0,render_text.renderText)(result.report, { colour: false }));
    if (run?.url)
        logInfo(`Check run: ${run.url}`);
    for (const omission of omissions)
        logInfo(omission);
    if (warnings.length > 0)
        logWarning(warnings.join(' '));
    const room = {
        error: MAX_ANNOTATIONS_PER_LEVEL,
        warning: MAX_ANNOTATIONS_PER_LEVEL - Number(warnings.length > 0),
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
    LOG_BY_LEVEL[annotation.level](annotation.message.split('\n').map(plain/* plainText */.wh).join('\n'), {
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
function concludeChecked(outcome, options, reportFile) {
    logCheck(outcome);
    const report = 'report' in outcome.result ? outcome.result.report : null;
    return conclude({
        verdict: report?.conclusion ?? 'could-not-run',
        summary: (0,publish/* renderResult */.C8)(outcome.result, options, outcome, MAX_JOB_SUMMARY_BYTES),
        counts: report?.counts,
        reportFile,
        checkUrl: outcome.run?.url,
    });
}
function concludeUnfinished(reason, checkUrl) {
    logError(reason);
    return conclude({ verdict: 'could-not-run', summary: (0,markdown.renderFailure)(reason), checkUrl });
}
function concludeWithoutCheck(summary, isRefused = false) {
    if (isRefused)
        logError(summary);
    else
        logInfo(summary);
    return conclude({ verdict: isRefused ? 'failure' : 'success', summary: `${summary}\n` });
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

// EXTERNAL MODULE: ./.compiled/github/decisions/decide.js + 1 modules
var decide = __webpack_require__(26202);
// EXTERNAL MODULE: ./.compiled/github/decisions/draft.js
var draft = __webpack_require__(87621);
// EXTERNAL MODULE: ./.compiled/github/decisions/reply.js
var reply = __webpack_require__(63570);
;// CONCATENATED MODULE: ./.compiled/action/decide.js







async function decideByComment(api, request, job) {
    const host = {
        api,
        check: { name: job.name },
        draft: (draftRequest) => (0,draft/* draftReviews */.X)(api, { ...job, request: draftRequest }),
        committer: async () => api,
        grantPermission: "Grant it in the workflow's permissions.",
    };
    const tryToReply = (answer) => (0,reply/* reply */.T)(api, request, answer).catch((error) => {
        logWarning(`The reply was not posted: ${(0,errors/* messageOf */.b)(error)}. It needs the permission pull-requests: write.`);
    });
    const answer = await (0,decide/* decide */.L)(host, request).catch(async (error) => {
        await tryToReply({ outcome: 'failed', reason: (0,check/* publicReason */.E)(error, job.token) });
        throw error;
    });
    await tryToReply(answer);
    return {
        summary: (0,reply/* renderReply */.V)(request, answer),
        isRefused: !('pull' in answer) || answer.refusals.length > 0,
        headToCheck: await headWithoutResult(api, job.name, answer),
    };
}
async function headWithoutResult(api, name, answer) {
    if (answer.outcome === 'committed')
        return answer.pull;
    if (answer.outcome !== 'unchanged')
        return null;
    const runs = await (0,check_run/* listCheckRuns */.lo)(api, { name, head: answer.pull.head });
    return runs.some(check_run/* hasVerdict */.aA) ? null : answer.pull;
}

// EXTERNAL MODULE: ./.compiled/github/decisions/command.js
var command = __webpack_require__(92459);
// EXTERNAL MODULE: ./.compiled/github/pull-request.js
var pull_request = __webpack_require__(92863);
;// CONCATENATED MODULE: ./.compiled/action/event.js





const isPullRequest = ({ eventName }) => eventName === 'pull_request' || eventName === 'pull_request_target';
const isTag = ({ payload }) => payload.ref?.startsWith('refs/tags/') ?? false;
const isZeros = (id) => /^0{40,}$/.test(id ?? '');
function pullRequestOf(event) {
    return isPullRequest(event) ? event.payload.pull_request?.number : undefined;
}
function isOwnBranch(event) {
    return isPullRequest(event) && !(0,pull_request/* isFromFork */.t)(event.payload.pull_request ?? {});
}
function decisionIn({ payload: { action, sender, comment, issue } }) {
    const line = (0,command/* commandLineIn */.X)(comment?.body ?? '');
    if (line === null || action !== 'created' || !issue?.pull_request)
        return null;
    if (!issue.number || !sender?.login || !comment?.id || !comment.created_at) {
        throw new errors/* CannotRun */.z('This issue_comment event lacks issue.number, sender.login, comment.id or comment.created_at.');
    }
    const source = { comment: comment.id, createdAt: comment.created_at };
    return { pullRequest: issue.number, sender: sender.login, line, source };
}
function headOf(event, input) {
    if (input !== undefined)
        return { name: expandHead(input, event) };
    return event.eventName === 'push' && isZeros(event.payload.after) ? null : { id: eventHead(event) };
}
function againstOf(event, input) {
    if (input !== undefined)
        return isZeros(input) ? { kind: 'nothing' } : { kind: 'ref', name: expandHead(input, event) };
    const { eventName, payload } = event;
    if (isPullRequest(event)) {
        const { ref: name, sha } = payload.pull_request?.base ?? {};
        if (!name)
            throw missingMember(event, 'pull_request.base.ref');
        return { kind: 'branch', name, ...((0,api/* isCommitId */.jh)(sha) && { tipAtEvent: sha }) };
    }
    if (eventName === 'merge_group') {
        const { base_sha, base_ref } = payload.merge_group ?? {};
        return (0,revisions/* againstMergeGroup */.lJ)(requireCommit(event, 'merge_group.base_sha', base_sha), base_ref);
    }
    if (eventName !== 'push' || isZeros(payload.before))
        return { kind: 'nothing' };
    const id = requireCommit(event, 'before', payload.before);
    return { kind: isTag(event) ? 'moved-tag' : payload.forced === false ? 'commit' : 'moved-branch', id };
}
function eventHead(event) {
    const { eventName, payload, sha } = event;
    if (isPullRequest(event))
        return requireCommit(event, 'pull_request.head.sha', payload.pull_request?.head?.sha);
    if (eventName === 'merge_group')
        return requireCommit(event, 'merge_group.head_sha', payload.merge_group?.head_sha);
    if (eventName !== 'push')
        return requireCommit(event, 'GITHUB_SHA', sha);
    return requireCommit(event, 'after', isTag(event) ? (payload.head_commit?.id ?? sha) : payload.after);
}
function expandHead(name, event) {
    return name.replace(/^HEAD(?=$|[~^])/, () => eventHead(event));
}
function requireCommit(event, member, id) {
    if ((0,api/* isCommitId */.jh)(id))
        return id;
    throw missingMember(event, member);
}
function missingMember({ eventName }, member) {
    return new errors/* CannotRun */.z(`This ${eventName} event has no usable ${member}. Set the inputs base and head.`);
}

// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(76300);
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
    function flag(name) {
        const word = oneOf(name, ['true', 'false']);
        return word && word === 'true';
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
        comment: flag('comment') ?? false,
        commands: flag('commands'),
        sarifFile: given('sarif-file'),
        maxAnnotations: count('max-annotations') ?? publish/* DEFAULT_MAX_ANNOTATIONS */.OB,
        base: given('base'),
        head: given('head'),
    };
    if (faults.length > 0)
        throw new errors/* CannotRun */.z(faults.join(' '));
    return inputs;
}

;// CONCATENATED MODULE: ./.compiled/action/post-step.js

const STATE_KEY = 'check';
function saveUnfinishedCheck(check) {
    core/* saveState */.LZ(STATE_KEY, JSON.stringify(check && { name: check.name, head: check.head, externalId: check.externalId }));
}
const isPostStep = () => core/* getState */.Gu(STATE_KEY) !== '';
const unfinishedCheck = () => JSON.parse(core/* getState */.Gu(STATE_KEY));

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.compiled/output/protect-inputs.js
var protect_inputs = __webpack_require__(22421);
// EXTERNAL MODULE: ./.compiled/render/sarif.js
var render_sarif = __webpack_require__(85700);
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
async function writeSarif(report, path, inputs) {
    const sarif = (0,render_sarif.renderSarif)(report);
    const file = (0,external_node_path_.resolve)(inputs.root, path);
    try {
        if ((0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink() && !(0,external_node_path_.isAbsolute)(path))
            (0,external_node_fs_.unlinkSync)(file);
        await (0,protect_inputs/* refuseToOverwriteInput */.Zl)({ option: 'sarif-file', path, file }, { ...inputs, documents: report.documents });
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, sarif);
    }
    catch (error) {
        if (error instanceof errors/* CannotRun */.z)
            throw error;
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
    if (isPostStep())
        return completeKilledRun(token);
    saveUnfinishedCheck(null);
    try {
        await run(readInputs(core/* getInput */.V4));
    }
    catch (error) {
        await concludeUnfinished((0,check/* publicReason */.E)(error, token));
    }
}
async function run(inputs) {
    const { context, getOctokit } = await loadContext();
    const client = getOctokit(inputs.token);
    const access = {
        token: inputs.token,
        repositoryUrl: `${context.serverUrl.replace(/\/$/, '')}/${context.repo.owner}/${context.repo.repo}`,
        workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
        scratchParent: process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(),
        advice: ACTION_ADVICE,
    };
    const step = { inputs, access, connect: () => new api/* RepositoryApi */.tl(client, context.repo) };
    await (inputs.commands && context.eventName === 'issue_comment' ? answerComment : checkEvent)(step, context);
}
async function checkEvent(step, event) {
    const { inputs } = step;
    const head = headOf(event, inputs.head);
    if (head === null) {
        return concludeWithoutCheck('Nothing was checked: this push deleted its branch or tag, so it has no commit.');
    }
    const pullRequest = pullRequestOf(event);
    if (inputs.comment && pullRequest === undefined)
        logInfo('No comment is written: this event has no pull request.');
    const byComment = inputs.commands ? 'comment' : 'comment-if-set-up';
    await main_check(step, {
        head: 'id' in head ? head.id : await (0,revisions/* namedCommit */.t5)(step.connect(), 'head', head.name),
        against: againstOf(event, inputs.base),
        acceptBy: inputs.commands !== false && isOwnBranch(event) ? byComment : undefined,
        pullRequest,
    });
}
async function answerComment(step, event) {
    const request = decisionIn(event);
    if (request === null)
        return concludeWithoutCheck('Nothing was done: this is not a new /evidence comment on a pull request.');
    const { checkName: name, files } = step.inputs;
    const { summary, isRefused, headToCheck } = await decideByComment(step.connect(), request, {
        ...step.access,
        name,
        files,
    });
    if (headToCheck === null)
        return concludeWithoutCheck(summary, isRefused);
    logInfo(summary);
    await main_check(step, {
        head: headToCheck.head,
        against: { kind: 'branch', name: headToCheck.target },
        acceptBy: 'comment',
        pullRequest: request.pullRequest,
    });
}
async function main_check({ inputs, access, connect }, { pullRequest, ...target }) {
    const api = connect();
    const job = {
        ...access,
        ...target,
        name: inputs.checkName,
        externalId: (0,external_node_crypto_.randomUUID)(),
        files: inputs.files,
        failOn: inputs.failOn,
        maxAnnotations: inputs.maxAnnotations,
        commentOn: inputs.comment ? pullRequest : undefined,
    };
    let reportFile;
    saveUnfinishedCheck(job);
    try {
        const outcome = await rejectOnSignal((0,check/* checkOnGitHub */.p)(api, job, async (report, revisions) => {
            const { sarifFile } = inputs;
            if (sarifFile !== undefined)
                await writeSarif(report, sarifFile, { root: access.workspace, revisions });
            reportFile = writeReport(report, access.scratchParent);
        }));
        saveUnfinishedCheck(null);
        await concludeChecked(outcome, job, reportFile);
    }
    catch (error) {
        api.close();
        await failAndExit(connect(), job, (0,check/* publicReason */.E)(error, job.token));
    }
}
async function completeKilledRun(token) {
    const check = unfinishedCheck();
    if (check === null)
        return;
    try {
        const { context, getOctokit } = await loadContext();
        const reason = 'The job was cancelled, or ran out of time or memory. Run it again.';
        await (0,check_run/* abandonCheckRun */.rs)(new api/* RepositoryApi */.tl(getOctokit(token), context.repo), check, reason);
    }
    catch (error) {
        logWarning(`The check run may still be in progress: ${(0,errors/* messageOf */.b)(error)}.`);
    }
}
async function loadContext() {
    const github = await Promise.all(/* import() | action */[__webpack_require__.e(726), __webpack_require__.e(224), __webpack_require__.e(779), __webpack_require__.e(984), __webpack_require__.e(100), __webpack_require__.e(676), __webpack_require__.e(957)]).then(__webpack_require__.bind(__webpack_require__, 19476)).catch((error) => {
        throw new errors/* CannotRun */.z(`The workflow's event could not be read from GITHUB_EVENT_PATH: ${(0,errors/* messageOf */.b)(error)}`);
    });
    if (!process.env.GITHUB_REPOSITORY || !github.context.eventName) {
        throw new errors/* CannotRun */.z('GITHUB_REPOSITORY or GITHUB_EVENT_NAME is not set. Outside a workflow, run evidence-check check.');
    }
    return github;
}
function rejectOnSignal(work) {
    return new Promise((resolve, reject) => {
        const cancel = () => reject(new errors/* CannotRun */.z('The job was cancelled or ran out of time. Run it again.'));
        process.on('SIGINT', cancel).on('SIGTERM', cancel).on('uncaughtException', reject);
        work.then(resolve, reject);
    });
}
async function failAndExit(api, job, reason) {
    const run = await (0,check_run/* abandonCheckRun */.rs)(api, job, reason).catch((error) => {
        logWarning(`The check run may still be in progress: ${(0,errors/* messageOf */.b)(error)}.`);
    });
    await concludeUnfinished(reason, run?.url);
    await new Promise((flushed) => process.stdout.write('', flushed));
    process.exit();
}


/***/ }),

/***/ 85700:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: function() { return /* binding */ renderSarif; }
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48965);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23502);
/* harmony import */ var _text_sarif_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28177);
/* harmony import */ var _text_uri_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2080);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38295);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99871);







const MAX_RESULTS = 5000;
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
function locationOf({ path, line, column, pointer }) {
    return {
        physicalLocation: {
            artifactLocation: { uri: (0,_text_uri_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O)(path ?? _model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .aJ) },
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
        message: (0,_text_sarif_message_js__WEBPACK_IMPORTED_MODULE_2__/* .sarifMessage */ .J)(diagnostic.message, cited ? ' See [the cited lines](1).' : ''),
        locations: [locationOf(diagnostic)],
        relatedLocations: cited && [
            {
                id: 1,
                message: { text: 'The cited lines.' },
                physicalLocation: {
                    artifactLocation: { uri: (0,_text_uri_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O)(cited.path) },
                    region: { startLine: cited.start_line, endLine: cited.end_line },
                },
            },
        ],
        partialFingerprints: { 'evidenceCheck/v1': fingerprint },
        ...(compared && { baselineState: origin === 'introduced' ? 'new' : 'unchanged' }),
        properties: { origin, blocking, identity },
    };
}
function rulesOf(report) {
    return Object.entries(report.rules).map(([id, { summary, reason, remedy }]) => ({
        id,
        shortDescription: (0,_text_sarif_message_js__WEBPACK_IMPORTED_MODULE_2__/* .sarifMessage */ .J)(summary),
        fullDescription: (0,_text_sarif_message_js__WEBPACK_IMPORTED_MODULE_2__/* .sarifMessage */ .J)(reason),
        help: (0,_text_sarif_message_js__WEBPACK_IMPORTED_MODULE_2__/* .sarifMessage */ .J)(`${remedy} For an example, run \`evidence-check explain ${id}\`.`),
    }));
}
function artifactOf({ path, format, status, generated_by, source, findings }) {
    return { location: { uri: (0,_text_uri_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O)(path) }, properties: { format, status, generated_by, source, findings } };
}
function notificationsOf({ unchecked, notes }, resultsLeftOut) {
    const at = (path) => path === null ? undefined : [{ physicalLocation: { artifactLocation: { uri: (0,_text_uri_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O)(path) } } }];
    const leftOut = (count, noun) => count > 0
        ? [
            {
                level: 'warning',
                message: (0,_text_sarif_message_js__WEBPACK_IMPORTED_MODULE_2__/* .sarifMessage */ .J)(`Left out to fit GitHub's limits: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, noun)}. See --format json.`),
            },
        ]
        : [];
    return [
        ...leftOut(resultsLeftOut, 'result'),
        ...leftOut(unchecked.length - MAX_RESULTS, 'unchecked item'),
        ...unchecked.slice(0, MAX_RESULTS).map(({ path, pointer, reason }) => ({
            level: 'warning',
            message: (0,_text_sarif_message_js__WEBPACK_IMPORTED_MODULE_2__/* .sarifMessage */ .J)(`Not checked: ${reason}`),
            locations: at(path),
            properties: { pointer },
        })),
        ...notes.map(({ path, text }) => ({ level: 'note', message: (0,_text_sarif_message_js__WEBPACK_IMPORTED_MODULE_2__/* .sarifMessage */ .J)(text), locations: at(path) })),
    ];
}
function renderSarif(report) {
    const outline = (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOf */ .W4)(report);
    const byWeight = [...(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .seriousDiagnostics */ .JN)(outline), ...outline.harmless.entries.map(({ diagnostic }) => diagnostic)];
    const diagnostics = [...new Set([...byWeight, ...report.diagnostics])];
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
                        toolExecutionNotifications: notificationsOf(outline, diagnostics.length - MAX_RESULTS),
                    },
                ],
                artifacts: report.documents.map(artifactOf),
                results: diagnostics
                    .slice(0, MAX_RESULTS)
                    .map((diagnostic) => resultOf(diagnostic, ruleIndex.get(diagnostic.rule) ?? -1, mode !== 'audit')),
                properties: { title: (0,_title_js__WEBPACK_IMPORTED_MODULE_4__/* .renderTitle */ .z)(report, outline), conclusion, mode, base, head, counts },
            },
        ],
    };
    return (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainJson */ .RU)(log);
}


/***/ }),

/***/ 28177:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ sarifMessage; }
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23502);

function sarifMessage(sentence, link = '') {
    const text = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(sentence).replace(/[{}]/g, '$&$&');
    return { text: (link !== '' || text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text) + link };
}


/***/ })

};
;