"use strict";
exports.id = 676;
exports.ids = [676];
exports.modules = {

/***/ 15318:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: function() { return /* binding */ pages; },
/* harmony export */   Pl: function() { return /* binding */ allRows; },
/* harmony export */   jh: function() { return /* binding */ isCommitId; },
/* harmony export */   tl: function() { return /* binding */ RepositoryApi; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46354);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11651);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58052);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97524);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87456);






const API_VERSION = '2022-11-28';
const MAX_ATTEMPTS = 6;
const FIRST_RETRY_MS = 250;
const FIRST_RATE_LIMIT_WAIT_MS = 60_000;
const MAX_WAITING_MS = 300_000;
const NEW_TOKEN_RETRY_MS = 1000;
const isCommitId = (text) => typeof text === 'string' && /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
class RepositoryApi {
    client;
    name;
    waitingLeft = MAX_WAITING_MS;
    oneAtATime = (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(1);
    timing;
    closed = false;
    constructor(client, name, timing = {}) {
        this.client = client;
        this.name = name;
        this.timing = { sleep: node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout, requestTimeoutMs: 12_000, tokenIsNewUntil: 0, ...timing };
    }
    request(route, parameters) {
        return this.withRetries(async (send) => (await send(route, parameters)).data);
    }
    tryOnce(route, parameters) {
        return this.oneAtATime(() => this.send(route, parameters).then(({ data }) => data, () => null));
    }
    list(route, parameters, rowsIn) {
        return this.withRetries((send) => allRows(send, route, parameters, rowsIn));
    }
    withRetries(attempt) {
        return this.oneAtATime(() => this.retry(attempt));
    }
    graphql(query, variables) {
        const baseUrl = this.client.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3\/?$/, '');
        return this.withRetries(async (send) => {
            const reply = await send('POST /graphql', { baseUrl, query, variables });
            if (reply.data.errors?.length)
                throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .graphqlFailure */ .gR)(reply.data.errors);
            return reply.data.data;
        });
    }
    close() {
        this.closed = true;
    }
    async retry(attempt) {
        let mayHaveSucceeded = false;
        let rateLimitCount = 0;
        for (let tries = 1;;) {
            try {
                return await attempt(this.send, mayHaveSucceeded);
            }
            catch (error) {
                if ((0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .isRefusal */ .vu)(error, 401, 403) && Date.now() < this.timing.tokenIsNewUntil) {
                    await this.timing.sleep(NEW_TOKEN_RETRY_MS);
                    continue;
                }
                if (!(error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .RequestFailure */ .e6))
                    throw error;
                mayHaveSucceeded ||= error.kind === 'unsure';
                if (error.kind === 'refused' || tries === MAX_ATTEMPTS)
                    throw Object.assign(error, { mayHaveSucceeded });
                const requestedWait = error.waitMs ?? (error.kind === 'limited' ? FIRST_RATE_LIMIT_WAIT_MS * 2 ** rateLimitCount++ : null);
                if (requestedWait !== null)
                    this.chargeWait(requestedWait, error);
                await this.timing.sleep(requestedWait ?? FIRST_RETRY_MS * 2 ** (tries - 1));
                tries++;
            }
        }
    }
    chargeWait(ms, { message, kind, status }) {
        if (ms > this.waitingLeft) {
            const minutes = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(Math.ceil(ms / 60_000), 'minute');
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .RequestFailure */ .e6(`${message}, a rate limit too long to wait out (${minutes} more)`, kind, status);
        }
        this.waitingLeft -= ms;
    }
    send = async (route, parameters = {}) => {
        if (this.closed)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z('The check was stopped.');
        const { data, headers } = await this.client
            .request(route, {
            ...(route.includes('{repo}') && this.name),
            ...parameters,
            headers: { 'x-github-api-version': API_VERSION },
            request: { retries: 0, signal: AbortSignal.timeout(this.timing.requestTimeoutMs) },
        })
            .catch((error) => Promise.reject((0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .failureOf */ .g5)(error)));
        if (typeof data !== 'object' && !isCommitId(data))
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .RequestFailure */ .e6("GitHub's answer was cut short", 'unsure');
        return { data: data, hasNextPage: headers.link?.includes('rel="next"') ?? false };
    };
}
async function allRows(send, route, parameters, rowsIn) {
    const rows = [];
    for await (const page of pages(send, route, parameters))
        rows.push(...rowsIn(page));
    return rows;
}
async function* pages(send, route, parameters) {
    for (let page = 1;; page++) {
        const { data, hasNextPage } = await send(route, { ...parameters, per_page: _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_ROWS_PER_PAGE */ .Do, page });
        yield data;
        if (!hasNextPage)
            return;
    }
}


/***/ }),

/***/ 4698:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fp: function() { return /* binding */ completeCheckRun; },
/* harmony export */   HH: function() { return /* binding */ CHECK_RUN; },
/* harmony export */   Qj: function() { return /* binding */ readCheckRun; },
/* harmony export */   Ru: function() { return /* binding */ checkRunOf; },
/* harmony export */   aA: function() { return /* binding */ hasVerdict; },
/* harmony export */   aF: function() { return /* binding */ startCheckRun; },
/* harmony export */   lo: function() { return /* binding */ listCheckRuns; },
/* harmony export */   md: function() { return /* binding */ failedCompletion; },
/* harmony export */   rs: function() { return /* binding */ abandonCheckRun; }
/* harmony export */ });
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57100);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15318);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97524);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87456);




const CHECK_RUN = '/repos/{owner}/{repo}/check-runs/{check_run_id}';
const hasVerdict = (run) => run.status === 'completed' && run.conclusion !== 'cancelled';
const checkRunOf = ({ id, html_url, output }) => ({
    id,
    url: html_url,
    annotationCount: output?.annotations_count ?? 0,
});
function startCheckRun(api, check, { adopt = false } = {}) {
    return api.withRetries(async (send, mayHaveSucceeded) => {
        const existing = adopt || mayHaveSucceeded ? await findUnfinished(send, check) : null;
        if (existing !== null)
            return existing;
        const { data } = await send('POST /repos/{owner}/{repo}/check-runs', {
            name: check.name,
            head_sha: check.head,
            external_id: check.externalId,
            status: 'in_progress',
        });
        return checkRunOf(data);
    });
}
function readCheckRun(api, run) {
    return api.request(`GET ${CHECK_RUN}`, { check_run_id: run.id });
}
function listCheckRuns(api, check) {
    return api.withRetries((send) => requestCheckRuns(send, check));
}
function requestCheckRuns(send, check) {
    const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
    const query = { ref: check.head, check_name: check.name, app_id: check.appId, filter: 'all' };
    const isOwn = ({ name, app }) => name === check.name && (check.appId === undefined || app?.id === check.appId);
    return (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .allRows */ .Pl)(send, route, query, (page) => page.check_runs.filter(isOwn));
}
async function findUnfinished(send, check) {
    const runs = await requestCheckRuns(send, check);
    const found = runs.find((run) => run.external_id === check.externalId && run.status !== 'completed');
    return found === undefined ? null : checkRunOf(found);
}
function completeCheckRun(api, run, completion) {
    const { conclusion, title, summary, actions } = completion;
    const output = { title: (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .fitBytes */ .ZN)(title, _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_TITLE_BYTES */ .eg), summary: (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .fitBytes */ .ZN)(summary, _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CHECK_SUMMARY_BYTES */ .BW) };
    return api.withRetries(async (send) => {
        try {
            await send(`PATCH ${CHECK_RUN}`, { check_run_id: run.id, status: 'completed', conclusion, output, actions });
        }
        catch (error) {
            const mayHaveSucceeded = error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .RequestFailure */ .e6 && error.kind === 'unsure';
            if (!mayHaveSucceeded || (await conclusionOf(send, run)) !== conclusion)
                throw error;
        }
    });
}
function conclusionOf(send, run) {
    return send(`GET ${CHECK_RUN}`, { check_run_id: run.id }).then(({ data }) => data.conclusion, () => null);
}
function failedCompletion(reason) {
    return { conclusion: 'failure', title: 'The check could not finish', summary: (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__.renderFailure)(reason) };
}
async function abandonCheckRun(api, check, reason) {
    const run = await api.withRetries((send) => findUnfinished(send, check));
    if (run !== null)
        await completeCheckRun(api, run, failedCompletion(reason));
    return run;
}


/***/ }),

/***/ 24050:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ publicReason; },
/* harmony export */   p: function() { return /* binding */ checkOnGitHub; }
/* harmony export */ });
/* harmony import */ var _check_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15783);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11651);
/* harmony import */ var _output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22421);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58052);
/* harmony import */ var _check_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4698);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97524);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65067);
/* harmony import */ var _revisions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39136);








const MAX_REASON_LENGTH = 2000;
async function checkOnGitHub(api, job, save) {
    let started = job.run ?? (await tryToStart(api, job, false));
    let result;
    try {
        result = await (0,_revisions_js__WEBPACK_IMPORTED_MODULE_6__/* .withRevisions */ .X5)(api, job, async (found) => {
            const revisions = (0,_output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .trackRenames */ .Dm)(found);
            const report = await (0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkRevisions */ .T)(revisions, { files: job.files, failOn: job.failOn, now: new Date() });
            await save?.(report, revisions);
            return { report };
        });
    }
    catch (error) {
        result = { failure: publicReason(error, job.token) };
    }
    if ('error' in started && started.error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_4__/* .RequestFailure */ .e6 && started.error.kind !== 'refused') {
        started = await tryToStart(api, job, true);
    }
    if (job.run !== undefined)
        started = await (0,_check_run_js__WEBPACK_IMPORTED_MODULE_3__/* .readCheckRun */ .Qj)(api, job.run).then(_check_run_js__WEBPACK_IMPORTED_MODULE_3__/* .checkRunOf */ .Ru, () => started);
    const publication = await (0,_publish_js__WEBPACK_IMPORTED_MODULE_5__/* .publish */ .mk)(api, started, result, job);
    if (job.commentOn !== undefined) {
        await (0,_publish_js__WEBPACK_IMPORTED_MODULE_5__/* .publishComment */ .p8)(api, { pullRequest: job.commentOn, checkName: job.name }, result, job, publication);
    }
    return { result, ...publication };
}
function tryToStart(api, job, adopt) {
    return (0,_check_run_js__WEBPACK_IMPORTED_MODULE_3__/* .startCheckRun */ .aF)(api, job, { adopt }).catch((error) => ({ error }));
}
function publicReason(error, token) {
    const reason = error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z ? error.message : `The check stopped unexpectedly: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(error)}`;
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .safeText */ .Hk)(token === '' ? reason : reason.replaceAll(token, '[redacted]'), MAX_REASON_LENGTH);
}


/***/ }),

/***/ 92087:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ upsertSummaryComment; },
/* harmony export */   l: function() { return /* binding */ upsertComment; }
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15318);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97524);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87456);



const COMMENTS = '/repos/{owner}/{repo}/issues/{issue_number}/comments';
function upsertSummaryComment(api, pullRequest, checkName, render) {
    const marker = `evidence-check: ${encodeURIComponent(checkName).replaceAll('-', '%2D')}`;
    return upsertComment(api, { pullRequest, marker, render, replace: true });
}
async function upsertComment(api, comment) {
    const { pullRequest, render, replace } = comment;
    const marker = `<!-- ${comment.marker} -->`;
    const body = `${marker}\n\n${render(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_COMMENT_BYTES */ .pJ - marker.length - 2)}`;
    await api.withRetries(async (send) => {
        const existing = await findComment(send, pullRequest, marker);
        if (existing !== null && (!replace || existing.body === body || (await tryUpdate(send, existing, body))))
            return;
        await send(`POST ${COMMENTS}`, { issue_number: pullRequest, body });
    });
}
async function findComment(send, pullRequest, marker) {
    const byPeople = [];
    for await (const page of (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .pages */ .Bd)(send, `GET ${COMMENTS}`, { issue_number: pullRequest })) {
        for (const comment of page.filter(({ body }) => body?.startsWith(marker))) {
            if (comment.user?.type === 'Bot')
                return comment;
            byPeople.push(comment);
        }
    }
    const owner = byPeople.length > 0 ? await tokenOwner(send) : null;
    return byPeople.find(({ user }) => user?.login === owner) ?? null;
}
async function tokenOwner(send) {
    try {
        return (await send('GET /user')).data.login;
    }
    catch (error) {
        if ((0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefusal */ .vu)(error, 401, 403, 404))
            return null;
        throw error;
    }
}
async function tryUpdate(send, { id }, body) {
    try {
        await send('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', { comment_id: id, body });
        return true;
    }
    catch (error) {
        if ((0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefusal */ .vu)(error, 404))
            return false;
        throw error;
    }
}


/***/ }),

/***/ 4588:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: function() { return /* binding */ hostLookups; },
/* harmony export */   D3: function() { return /* binding */ commitOf; },
/* harmony export */   ux: function() { return /* binding */ branchTip; },
/* harmony export */   wu: function() { return /* binding */ mergeBase; },
/* harmony export */   yg: function() { return /* binding */ taggedCommit; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11651);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97524);



async function lookUp(api, lookup, parameters) {
    const { what, path, notFound, advice = '' } = lookup;
    try {
        return await api.request(`GET /repos/{owner}/{repo}/${path}`, parameters);
    }
    catch (error) {
        if ((0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefusal */ .vu)(error, ...notFound))
            return null;
        if (!(error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .RequestFailure */ .e6))
            throw error;
        const remedy = (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefusal */ .vu)(error, 401, 403)
            ? 'The check needs a valid token with the permission contents: read.'
            : `Run the check again. ${advice}`.trim();
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`Could not find ${what}: ${error.message}. ${remedy}`);
    }
}
async function commitOf(api, ref) {
    const lookup = { what: `the commit ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(ref)}`, path: 'commits/{ref}', notFound: [404, 422] };
    const found = await lookUp(api, lookup, { ref, mediaType: { format: 'sha' } });
    return typeof found === 'string' ? found : (found?.sha ?? null);
}
async function branchTip(api, branch) {
    const lookup = { what: `the tip of the branch ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(branch)}`, path: 'git/ref/{ref}', notFound: [404] };
    const found = await lookUp(api, lookup, { ref: `heads/${branch}` });
    return found?.object.sha ?? null;
}
async function taggedCommit(api, id) {
    const lookup = { what: `the tag ${id}`, path: 'git/tags/{tag_sha}', notFound: [404, 422] };
    const found = await lookUp(api, lookup, { tag_sha: id });
    return found?.object.sha ?? null;
}
async function mergeBase(api, target, head, advice) {
    const lookup = { what: 'the merge base', path: 'compare/{basehead}', notFound: [404], advice };
    const parameters = { basehead: `${target}...${head}`, per_page: 1 };
    const found = await lookUp(api, lookup, parameters);
    return found?.merge_base_commit.sha ?? null;
}
async function commitsChanging(api, path, from, count) {
    const lookup = { what: `the commits that changed ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)}`, path: 'commits', notFound: [] };
    const found = await lookUp(api, lookup, { sha: from, path, per_page: count });
    return found?.map(({ sha }) => sha) ?? [];
}
function hostLookups(api) {
    return {
        fullCommitId: (id) => commitOf(api, id),
        changes: (path, from, count) => commitsChanging(api, path, from, count),
        mergeBase: (one, other) => mergeBase(api, one, other),
    };
}


/***/ }),

/***/ 92459:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ parseCommand; },
/* harmony export */   X: function() { return /* binding */ commandLineIn; }
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41829);
/* harmony import */ var _arguments_decisions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52148);
/* harmony import */ var _arguments_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71292);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11651);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58052);





const MAX_COMMAND_LENGTH = 10_000;
function commandLineIn(comment) {
    return (/^\s*\/evidence(?!\S)(.*)/i
        .exec(comment)?.[1]
        ?.trim()
        .slice(0, MAX_COMMAND_LENGTH + 1) ?? null);
}
function parseCommand(line) {
    if (line.length > MAX_COMMAND_LENGTH) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z(`The command is over ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(MAX_COMMAND_LENGTH)} characters.`);
    }
    const words = wordsOf(line);
    const [name, ...rest] = words;
    if (name !== 'accept' && name !== 'dismiss' && name !== 'resolve') {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z(name === undefined ? 'The command is missing.' : `There is no command ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)}.`);
    }
    if (rest.includes('--help'))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z('The command asks for help.');
    return { name, args: (0,_arguments_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseArguments */ .W)(name, _arguments_decisions_js__WEBPACK_IMPORTED_MODULE_1__/* .DECISIONS */ .Y[name], rest), words };
}
function wordsOf(line) {
    const typed = line.replace(/"(?:\\.|[^"\\])*"|'[^']*'|“([^”]*)”|(?<=\s)([—–])(?=[a-z])|(\s)/g, (quoted, curly, dash, space) => {
        if (curly !== undefined)
            return `"${curly.replace(/["\\]/g, '\\$&')}"`;
        return dash ? '--' : space ? ' ' : quoted;
    });
    try {
        return (0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(typed);
    }
    catch {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z('A quotation is not closed. The whole command must be on the first line.');
    }
}


/***/ }),

/***/ 26202:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: function() { return /* binding */ decide; }
});

// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(11651);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/github/check-run.js
var check_run = __webpack_require__(4698);
// EXTERNAL MODULE: ./.compiled/github/commits.js
var commits = __webpack_require__(4588);
// EXTERNAL MODULE: ./.compiled/github/failure.js
var failure = __webpack_require__(97524);
// EXTERNAL MODULE: ./.compiled/github/pull-request.js
var pull_request = __webpack_require__(92863);
// EXTERNAL MODULE: ./.compiled/github/decisions/command.js
var decisions_command = __webpack_require__(92459);
// EXTERNAL MODULE: ./.compiled/model/settings.js
var settings = __webpack_require__(48965);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(57430);
;// CONCATENATED MODULE: ./.compiled/github/decisions/commit.js




const MUTATION = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;
const isReviewPath = (path) => path === (0,paths/* tidyPath */._L)(path) && `${(0,paths/* folderOf */.yS)(path)}/`.startsWith(`${settings/* REVIEWS_FOLDER */.HY}/`) && path.endsWith('.json');
async function commitReviews(api, { branch, parent, message, files }) {
    const outside = files.find(({ path }) => !isReviewPath(path));
    if (outside)
        throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(outside.path)} is not a review under ${settings/* REVIEWS_FOLDER */.HY}/.`);
    const input = {
        branch: { repositoryNameWithOwner: `${api.name.owner}/${api.name.repo}`, branchName: branch },
        expectedHeadOid: parent,
        message,
        fileChanges: {
            additions: files.filter(({ contents }) => contents !== null),
            deletions: files.filter(({ contents }) => contents === null).map(({ path }) => ({ path })),
        },
    };
    const data = await api.graphql(MUTATION, { input });
    return data.createCommitOnBranch.commit.oid;
}

;// CONCATENATED MODULE: ./.compiled/github/decisions/decide.js








const HEADLINES = {
    accept: 'Record that cited statements still hold',
    dismiss: 'Record a decision about findings',
    resolve: 'Record that findings are fixed',
};
async function decide(host, request) {
    if (!(await isWriter(host.api, request.sender)))
        return { outcome: 'not-a-writer' };
    let command;
    try {
        command = (0,decisions_command/* parseCommand */.R)(request.line);
        return await runDecision(host, request, command);
    }
    catch (error) {
        if (error instanceof failure/* RequestFailure */.e6 || !(error instanceof errors/* CannotRun */.z))
            throw error;
        const reason = error.message;
        return command ? { outcome: 'refused', reason, words: command.words } : { outcome: 'not-understood', reason };
    }
}
async function isWriter(api, username) {
    try {
        const route = 'GET /repos/{owner}/{repo}/collaborators/{username}/permission';
        const { permission } = await api.request(route, { username });
        return permission === 'write' || permission === 'admin';
    }
    catch (error) {
        if ((0,failure/* isRefusal */.vu)(error, 404))
            return false;
        throw error;
    }
}
async function runDecision(host, request, command) {
    const { pullRequest: pull_number, sender, line } = request;
    const pull = await host.api.request('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number });
    if (pull.state !== 'open')
        throw new errors/* CannotRun */.z('The pull request is closed.');
    if ((0,pull_request/* isFromFork */.t)(pull))
        throw new errors/* CannotRun */.z('The branch is in a fork, which the check cannot write to.');
    const [{ sha: before, ref: branch }, target] = [pull.head, pull.base.ref];
    const draftAt = (head) => host.draft({ head, target, line, by: sender });
    const draft = await draftAt(before);
    if ('failure' in draft) {
        if (draft.showUsage)
            return { outcome: 'not-understood', reason: draft.failure };
        throw new errors/* CannotRun */.z(draft.failure);
    }
    const { files, ...lines } = draft;
    if (files.length === 0)
        return { outcome: 'unchanged', pull: { head: before, target, before }, ...lines };
    if (command.args.has('dry-run'))
        return { outcome: 'dry-run', pull: { head: before, target, before }, ...lines };
    await requireSeen(host, request, before);
    const committed = (head) => ({
        outcome: 'committed',
        pull: { head, target, before },
        ...lines,
    });
    try {
        const message = { headline: HEADLINES[command.name], body: `Decided by ${sender} on pull request ${pull_number}.` };
        return committed(await commitReviews(await host.committer(), { branch, parent: before, message, files }));
    }
    catch (error) {
        if (!(error instanceof failure/* RequestFailure */.e6) || (error.kind !== 'refused' && !error.mayHaveSucceeded))
            throw error;
        const tip = await (0,commits/* branchTip */.ux)(host.api, branch);
        const hasMoved = tip !== null && tip !== before;
        if (!error.mayHaveSucceeded)
            throw hasMoved ? headMoved() : commitRefused(error, branch, host);
        const left = hasMoved ? await draftAt(tip) : null;
        if (tip === null || left === null || 'failure' in left)
            throw error;
        if (left.files.length > 0)
            throw headMoved();
        return committed(tip);
    }
}
async function requireSeen({ api, check }, { source }, head) {
    if ('head' in source) {
        if (source.head !== head)
            throw headMoved();
        return;
    }
    const runs = await (0,check_run/* listCheckRuns */.lo)(api, { ...check, head });
    if (runs.some((run) => (0,check_run/* hasVerdict */.aA)(run) && Date.parse(run.completed_at ?? '') < Date.parse(source.createdAt)))
        return;
    throw new errors/* CannotRun */.z(`The head is now ${head.slice(0, 7)}, which had no result of ${(0,phrases/* quote */.hD)(check.name)} when you commented. Read that result, then comment again.`);
}
const headMoved = () => new errors/* CannotRun */.z('The branch has moved since the result that you saw. Read the new result, then decide again.');
function commitRefused(error, branch, { grantPermission }) {
    const remedy = (0,failure/* isRefusal */.vu)(error, 401, 403, 404)
        ? `Committing needs the permission contents: write. ${grantPermission}`
        : 'A protected branch or a ruleset can forbid the commit.';
    return new errors/* CannotRun */.z(`The commit to ${(0,phrases/* quote */.hD)(branch)} was refused: ${error.message}. ${remedy}`);
}


/***/ }),

/***/ 87621:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ draftReviews; }
/* harmony export */ });
/* harmony import */ var _arguments_place_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92688);
/* harmony import */ var _authoring_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56121);
/* harmony import */ var _authoring_decide_decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17283);
/* harmony import */ var _authoring_decide_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92082);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11651);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57430);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58052);
/* harmony import */ var _revisions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39136);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92459);









const fromRoot = (typed) => {
    const { name, range } = (0,_arguments_place_js__WEBPACK_IMPORTED_MODULE_0__/* .splitPlace */ .U)(typed);
    const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolvePath */ .o1)('', name);
    if (path === null)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(name)} is outside the repository. Give the path from its root.`);
    return { path, lines: range === undefined ? null : (0,_arguments_place_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRange */ .R)(range, name) };
};
async function draftReviews(api, job) {
    const failureOf = (error) => ({
        failure: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .b)(error).replaceAll(job.token, '[redacted]'),
    });
    const { head, target } = job.request;
    const comparison = { ...job, head, against: { kind: 'branch', name: target } };
    return (0,_revisions_js__WEBPACK_IMPORTED_MODULE_5__/* .withRevisions */ .X5)(api, comparison, async ({ head, base, history }) => {
        const context = await (0,_authoring_context_js__WEBPACK_IMPORTED_MODULE_1__/* .openContext */ .e)({ tree: head, head, base, history, files: job.files, now: new Date() });
        return runCommand(job.request, context).catch((error) => ({ ...failureOf(error), showUsage: true }));
    }).catch(failureOf);
}
async function runCommand({ line, by }, context) {
    const { name, args } = (0,_command_js__WEBPACK_IMPORTED_MODULE_6__/* .parseCommand */ .R)(line);
    const request = { ...(0,_authoring_decide_request_js__WEBPACK_IMPORTED_MODULE_3__/* .requestOf */ .f)(args, fromRoot), by };
    const { decided, notes, files } = await _authoring_decide_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .DECIDERS */ .K[name](request, context);
    return {
        files: files.map(({ path, after }) => ({ path, contents: after?.toString('base64') ?? null })),
        decisions: [...decided.filter(({ outcome }) => outcome !== 'refused').map(lineOf), ...notes],
        refusals: decided.filter(({ outcome }) => outcome === 'refused').map(lineOf),
    };
}
function lineOf({ name, summary }) {
    return `${name}: ${summary.replace(/`evidence-check (?=accept |dismiss |resolve )/g, '`/evidence ')}`;
}


/***/ }),

/***/ 63570:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ reply; },
/* harmony export */   V: function() { return /* binding */ renderReply; }
/* harmony export */ });
/* harmony import */ var _arguments_decisions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52148);
/* harmony import */ var _arguments_usage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9060);
/* harmony import */ var _render_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6306);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58052);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92087);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87456);
/* harmony import */ var _short_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60165);







const MAX_LISTED = 20;
const MAX_SENTENCE_LENGTH = 600;
const MAX_COMMAND_LENGTH = 4000;
function reply(api, request, answer) {
    const { pullRequest, sender, line, source } = request;
    const id = 'comment' in source ? `comment ${source.comment}` : `run ${source.checkRun}`;
    const key = (0,_short_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .B)(`${id} ${sender} ${line}`);
    const render = (maxBytes) => (0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .fitBytes */ .ZN)(renderReply(request, answer), maxBytes);
    const replace = answer.outcome === 'committed';
    return (0,_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .upsertComment */ .l)(api, { pullRequest, marker: `evidence-check-reply: ${key}`, render, replace });
}
function renderReply({ sender }, answer) {
    return `@${sender} ${paragraphsOf(answer).join('\n\n')}\n`;
}
function paragraphsOf(answer) {
    switch (answer.outcome) {
        case 'not-a-writer':
            return [
                'Nothing was committed: only someone with write permission on this repository can decide here.',
                'To propose it, run the command in a clone, with `evidence-check` in place of `/evidence`, and push the review.',
            ];
        case 'not-understood':
            return [`Nothing was committed. ${sentence(answer.reason)}`, usage()];
        case 'failed':
            return [
                `The command could not be finished: ${sentence(answer.reason)}`,
                'If the branch has no new commit, comment again.',
            ];
        case 'refused': {
            const command = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .safeText */ .Hk)(['evidence-check', ...answer.words].map(_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7).join(' '), MAX_COMMAND_LENGTH);
            return [
                `Nothing was committed. ${sentence(answer.reason)}`,
                `In a clone of the branch, you can run ${(0,_render_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownCode */ .D9)(command)}, then commit and push the review.`,
            ];
        }
        default: {
            const opening = {
                committed: `Recorded in ${answer.pull.head}.`,
                unchanged: answer.refusals.length > 0
                    ? 'Nothing was committed.'
                    : `Nothing is left to record: ${answer.pull.head} has this decision already, or needs none.`,
                'dry-run': 'Nothing was committed, since this is a dry run.',
            }[answer.outcome];
            const refusals = answer.refusals.length > 0 ? ['Not recorded:', ...list(answer.refusals)] : [];
            return [opening, ...list(answer.decisions), ...refusals];
        }
    }
}
const sentence = (text) => (0,_render_markdown_text_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownSentence */ .nv)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .safeText */ .Hk)(text, MAX_SENTENCE_LENGTH));
function list(lines) {
    const items = lines.slice(0, MAX_LISTED).map(sentence);
    if (lines.length > MAX_LISTED)
        items.push(`… and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(lines.length - MAX_LISTED)} more`);
    return items.length > 0 ? [items.map((item) => `- ${item}`).join('\n')] : [];
}
function usage() {
    const lines = Object.entries(_arguments_decisions_js__WEBPACK_IMPORTED_MODULE_0__/* .DECISIONS */ .Y).map(([name, { operands, options }]) => {
        const flags = Object.entries(options).map(([flag, option]) => `[${(0,_arguments_usage_js__WEBPACK_IMPORTED_MODULE_6__/* .flagOf */ .i)(flag, option)}]`);
        return ['/evidence', name, operands, ...flags].join(' ');
    });
    return `Usage, on the first line of a new comment:\n\n\`\`\`text\n${lines.join('\n')}\n\`\`\``;
}


/***/ }),

/***/ 43919:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ ACCEPT_ALL; }
/* harmony export */ });
const ACCEPT_ALL = {
    button: { label: 'Accept all', description: 'The stale statements are still true', identifier: 'accept-all' },
    line: 'accept --all',
};


/***/ }),

/***/ 97524:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e6: function() { return /* binding */ RequestFailure; },
/* harmony export */   g5: function() { return /* binding */ failureOf; },
/* harmony export */   gR: function() { return /* binding */ graphqlFailure; },
/* harmony export */   vu: function() { return /* binding */ isRefusal; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11651);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);


class RequestFailure extends _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRun */ .z {
    kind;
    status;
    waitMs;
    mayHaveSucceeded = false;
    constructor(message, kind, status = null, waitMs = null) {
        super(message);
        this.kind = kind;
        this.status = status;
        this.waitMs = waitMs;
    }
}
function failureOf(error) {
    const reply = error?.response;
    if (reply === undefined) {
        return new RequestFailure(`GitHub did not answer (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error), 200)})`, 'unsure');
    }
    const { status, headers } = reply;
    const reasons = [reply.data?.message, reply.data?.errors].flat().flatMap(reasonIn).join('; ');
    const answer = `GitHub answered ${status}${reasons === '' ? '' : ` ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(reasons, 400)}`}`;
    const waitMs = requestedWait(headers);
    if (status === 429 || (status === 403 && (waitMs !== null || /rate limit|abuse detection/i.test(reasons)))) {
        return new RequestFailure(answer, 'limited', status, waitMs);
    }
    const isRefused = status >= 400 && status < 500 && status !== 408;
    return new RequestFailure(answer, isRefused ? 'refused' : 'unsure', status, waitMs);
}
function graphqlFailure(errors) {
    const reasons = errors.flatMap(reasonIn).join('; ');
    const answer = `GitHub answered ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(reasons, 400)}`;
    if (errors.some(({ type }) => type?.startsWith('RATE_LIMIT')))
        return new RequestFailure(answer, 'limited');
    if (/^Something went wrong/.test(reasons))
        return new RequestFailure(answer, 'unsure');
    return new RequestFailure(answer, 'refused', /not accessible by/.test(reasons) ? 403 : 422);
}
function reasonIn(entry) {
    const { message, field, code } = Object(entry);
    const words = typeof entry === 'string' ? entry : (message ?? [field, code].filter(Boolean).join(' '));
    return typeof words === 'string' && words !== '' ? [words] : [];
}
function requestedWait(headers) {
    const now = Date.parse(headers.date ?? '') || Date.now();
    const after = headers['retry-after'];
    let wait = Number.NaN;
    if (after !== undefined)
        wait = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - now;
    else if (headers['x-ratelimit-remaining'] === '0')
        wait = Number(headers['x-ratelimit-reset']) * 1000 - now;
    return Number.isNaN(wait) ? null : Math.max(wait, 1000);
}
function isRefusal(error, ...statuses) {
    return error instanceof RequestFailure && error.kind === 'refused' && statuses.includes(error.status ?? 0);
}


/***/ }),

/***/ 87456:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: function() { return /* binding */ MAX_CHECK_SUMMARY_BYTES; },
/* harmony export */   Do: function() { return /* binding */ MAX_ROWS_PER_PAGE; },
/* harmony export */   ZN: function() { return /* binding */ fitBytes; },
/* harmony export */   aR: function() { return /* binding */ MAX_ANNOTATIONS_PER_REQUEST; },
/* harmony export */   eg: function() { return /* binding */ MAX_TITLE_BYTES; },
/* harmony export */   pJ: function() { return /* binding */ MAX_COMMENT_BYTES; },
/* harmony export */   rY: function() { return /* binding */ MAX_ANNOTATION_MESSAGE_BYTES; }
/* harmony export */ });
const MAX_CHECK_SUMMARY_BYTES = 65_535;
const MAX_COMMENT_BYTES = 65_535;
const MAX_ANNOTATION_MESSAGE_BYTES = 64_000;
const MAX_TITLE_BYTES = 255;
const MAX_ANNOTATIONS_PER_REQUEST = 50;
const MAX_ROWS_PER_PAGE = 100;
const ELLIPSIS = '…';
function fitBytes(text, maxBytes) {
    if (Buffer.byteLength(text) <= maxBytes)
        return text;
    const room = new Uint8Array(maxBytes - Buffer.byteLength(ELLIPSIS));
    return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ELLIPSIS;
}


/***/ }),

/***/ 65067:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OB: function() { return /* binding */ DEFAULT_MAX_ANNOTATIONS; },
  mk: function() { return /* binding */ publish; },
  p8: function() { return /* binding */ publishComment; },
  C8: function() { return /* binding */ renderResult; }
});

// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(11651);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(89336);
// EXTERNAL MODULE: ./.compiled/model/report.js
var report = __webpack_require__(83018);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/text/plain.js
var plain = __webpack_require__(23502);
// EXTERNAL MODULE: ./.compiled/render/differences.js
var differences = __webpack_require__(87965);
// EXTERNAL MODULE: ./.compiled/render/nouns.js
var nouns = __webpack_require__(94896);
// EXTERNAL MODULE: ./.compiled/render/outline.js
var render_outline = __webpack_require__(38295);
// EXTERNAL MODULE: ./.compiled/render/wording.js
var wording = __webpack_require__(38849);
;// CONCATENATED MODULE: ./.compiled/render/annotations.js








const MAX_TITLE = 200;
const MAX_REMARKS = 10;
const MAX_FIELDS = 10;
const MAX_VALUE = 300;
function* remarksOn(diagnostic) {
    const { path, line, column, cited, level, rule: title, message } = diagnostic;
    if (path !== null && line !== null) {
        yield { path, start_line: line, end_line: line, column, level, title, lines: () => [message] };
    }
    if (cited === undefined || (cited.path === path && cited.start_line === line && cited.end_line === line))
        return;
    const source = path === null ? [] : [`Cited by ${path}${line === null ? '' : `:${line}`}.`];
    yield { ...cited, column: null, level, title, lines: () => [message, ...source] };
}
function* remarksOnChange({ document: { path }, change }) {
    const { line, kind, collection, note } = change;
    if (line === null || kind === 'removed' || kind === 'not_examined')
        return;
    const title = `${(0,nouns/* capitalised */.Iu)((0,nouns/* nounsOf */.lt)(collection)[0])} ${(0,nouns/* kindWordOf */.co)(change)}: ${(0,nouns/* itemName */.TJ)(change)}`;
    const lines = () => {
        const { first, more } = (0,differences/* readableDifferences */.h)(change, MAX_FIELDS, MAX_VALUE);
        return [
            note === undefined ? title : `${title} (${note})`,
            ...first.map(({ field, values }) => values ? `${field}: ${values[0] ?? '(none)'} → ${values[1] ?? '(none)'}` : `${field} differs`),
            ...(0,wording/* moreFields */.lk)(more),
        ];
    };
    yield { path, start_line: line, end_line: line, column: null, level: 'notice', title, lines };
}
function merged(all) {
    const first = all[0];
    const { path, start_line, end_line, column } = first;
    const titles = [...new Set(all.map((remark) => remark.title))];
    const paragraphs = new Set(all.slice(0, MAX_REMARKS).map((remark) => remark.lines().map(plain/* plainText */.wh).join('\n')));
    if (all.length > MAX_REMARKS)
        paragraphs.add(`… and ${(0,phrases/* counted */.hS)(all.length - MAX_REMARKS, 'other')} at this place.`);
    return {
        path,
        start_line,
        end_line,
        ...(column !== null && { start_column: column, end_column: column }),
        level: all.reduce((level, other) => (report/* LEVEL_RANK */.YT[other.level] < report/* LEVEL_RANK */.YT[level] ? other.level : level), first.level),
        title: (0,plain/* clipped */.cz)((0,plain/* plainText */.wh)((0,phrases/* listed */.KE)(titles, 'and', 3)), MAX_TITLE),
        message: [...paragraphs].join('\n\n'),
    };
}
function onePerPlace(remarks) {
    const places = (0,groups/* groupBy */.$z)(remarks, (one) => `${one.start_line}-${one.end_line}:${one.column}:${one.path}`);
    return Array.from(places.values(), merged);
}
function annotationsOf(report) {
    const outline = (0,render_outline/* outlineOf */.W4)(report);
    const changes = [outline.decisions, ...outline.changed].flatMap(({ entries }) => entries.filter((entry) => 'document' in entry));
    return [
        ...onePerPlace((0,render_outline/* seriousDiagnostics */.JN)(outline).flatMap((diagnostic) => [...remarksOn(diagnostic)])),
        ...onePerPlace(changes.flatMap((change) => [...remarksOnChange(change)])),
    ];
}

// EXTERNAL MODULE: ./.compiled/render/markdown.js + 5 modules
var render_markdown = __webpack_require__(57100);
// EXTERNAL MODULE: ./.compiled/render/title.js
var render_title = __webpack_require__(99871);
// EXTERNAL MODULE: ./.compiled/github/check-run.js
var check_run = __webpack_require__(4698);
// EXTERNAL MODULE: ./.compiled/github/failure.js
var failure = __webpack_require__(97524);
// EXTERNAL MODULE: ./.compiled/github/limits.js
var limits = __webpack_require__(87456);
;// CONCATENATED MODULE: ./.compiled/github/annotate.js




async function annotate(api, run, title, annotations) {
    let waiting = annotations;
    let rejected = [];
    let reason = '';
    try {
        if (run.annotationCount > 0)
            waiting = await withoutExisting(api, run, annotations);
        let count = run.annotationCount;
        while (waiting.length > 0) {
            const batch = waiting.slice(0, limits/* MAX_ANNOTATIONS_PER_REQUEST */.aR);
            try {
                count = await append(api, run, title, batch, count);
            }
            catch (error) {
                if (!(0,failure/* isRefusal */.vu)(error, 400, 413, 422))
                    throw error;
                rejected = rejected.concat(batch);
                reason = (0,errors/* messageOf */.b)(error);
            }
            waiting = waiting.slice(batch.length);
        }
    }
    catch (error) {
        return { annotations: rejected.concat(waiting), reason: (0,errors/* messageOf */.b)(error) };
    }
    return rejected.length > 0 ? { annotations: rejected, reason } : null;
}
function append(api, run, title, batch, before) {
    return api.withRetries(async (send, mayHaveSucceeded) => {
        if (mayHaveSucceeded) {
            const { data } = await send(`GET ${check_run/* CHECK_RUN */.HH}`, { check_run_id: run.id });
            const count = data.output?.annotations_count ?? 0;
            if (count > before)
                return count;
        }
        const output = {
            title: (0,limits/* fitBytes */.ZN)(title, limits/* MAX_TITLE_BYTES */.eg),
            summary: 'Adding annotations.',
            annotations: batch.map(forCheckRun),
        };
        const { data } = await send(`PATCH ${check_run/* CHECK_RUN */.HH}`, { check_run_id: run.id, output });
        return data.output?.annotations_count ?? before + batch.length;
    });
}
async function withoutExisting(api, run, annotations) {
    const keyOf = (one) => JSON.stringify([one.path, one.start_line, one.title, one.message]);
    const route = `GET ${check_run/* CHECK_RUN */.HH}/annotations`;
    const keys = await api.list(route, { check_run_id: run.id }, (page) => page.map(keyOf));
    const copies = new Map();
    for (const key of keys)
        copies.set(key, (copies.get(key) ?? 0) + 1);
    return annotations.filter((annotation) => {
        const key = keyOf(forCheckRun(annotation));
        const left = copies.get(key) ?? 0;
        copies.set(key, left - 1);
        return left <= 0;
    });
}
function forCheckRun(annotation) {
    const { path, start_line, end_line, start_column, end_column, level } = annotation;
    return {
        path,
        start_line,
        end_line,
        ...(start_line === end_line && { start_column, end_column }),
        annotation_level: level === 'error' ? 'failure' : level,
        title: (0,limits/* fitBytes */.ZN)(annotation.title, limits/* MAX_TITLE_BYTES */.eg),
        message: (0,limits/* fitBytes */.ZN)(annotation.message, limits/* MAX_ANNOTATION_MESSAGE_BYTES */.rY),
    };
}

// EXTERNAL MODULE: ./.compiled/github/comment.js
var comment = __webpack_require__(92087);
// EXTERNAL MODULE: ./.compiled/github/decisions/request.js
var request = __webpack_require__(43919);
;// CONCATENATED MODULE: ./.compiled/github/publish.js











const DEFAULT_MAX_ANNOTATIONS = 500;
const SETUP_HINT = '\nA `/evidence` comment works once the workflow of `evidence-check init --commands` is on the default branch. In a clone, write `evidence-check` in place of `/evidence`.\n';
async function publish(api, started, result, options) {
    const all = 'report' in result ? annotationsOf(result.report) : [];
    const publication = {
        run: null,
        completed: false,
        undelivered: all.slice(0, options.maxAnnotations),
        omissions: all.length > options.maxAnnotations ? [annotationCapNote(all.length, options)] : [],
        warnings: [],
    };
    if ('error' in started) {
        publication.warnings.push(publishWarning('No check run was made', started.error, 'checks: write', options));
        return publication;
    }
    publication.run = started;
    try {
        if ('report' in result)
            await publishReport(api, started, result.report, options, publication);
        else
            await (0,check_run/* completeCheckRun */.Fp)(api, started, (0,check_run/* failedCompletion */.md)(result.failure));
        publication.completed = true;
    }
    catch (error) {
        publication.warnings.push(publishWarning('The check run could not be completed', error, 'checks: write', options));
    }
    return publication;
}
async function publishReport(api, run, report, options, publication) {
    const title = (0,render_title/* renderTitle */.z)(report);
    const undelivered = await annotate(api, run, title, publication.undelivered);
    publication.undelivered = undelivered?.annotations ?? [];
    if (undelivered !== null) {
        const count = (0,phrases/* counted */.hS)(undelivered.annotations.length, 'annotation');
        publication.warnings.push(`${count} could not be added to the check run: ${undelivered.reason}.`);
    }
    const summary = renderResult({ report }, options, publication, limits/* MAX_CHECK_SUMMARY_BYTES */.BW, { graph: false });
    const hasButton = options.acceptBy === 'comment-or-button' && hasNewlyStale(report);
    const verdict = {
        conclusion: report.conclusion,
        title,
        summary,
        actions: hasButton ? [request/* ACCEPT_ALL */.d.button] : undefined,
    };
    try {
        await (0,check_run/* completeCheckRun */.Fp)(api, run, verdict);
    }
    catch (error) {
        if (error instanceof failure/* RequestFailure */.e6 && error.kind === 'limited')
            return (0,check_run/* completeCheckRun */.Fp)(api, run, verdict);
        const fallback = 'GitHub did not accept the summary of this check. Its conclusion stands.';
        await (0,check_run/* completeCheckRun */.Fp)(api, run, { ...verdict, summary: fallback });
        publication.warnings.push(`The check run has its conclusion but no summary: ${(0,errors/* messageOf */.b)(error)}.`);
    }
}
async function publishComment(api, where, result, options, publication) {
    try {
        await (0,comment/* upsertSummaryComment */.T)(api, where.pullRequest, where.checkName, (maxBytes) => renderResult(result, options, publication, maxBytes));
    }
    catch (error) {
        publication.warnings.push(publishWarning('The comment was not written', error, 'pull-requests: write', options));
    }
}
function renderResult(result, { repositoryUrl, advice, acceptBy }, { warnings, omissions }, maxBytes, { graph = true } = {}) {
    const notices = [...warnings, ...omissions];
    if ('failure' in result)
        return (0,render_markdown.renderFailure)(result.failure, notices);
    const footer = acceptBy === 'comment-if-set-up' ? SETUP_HINT : '';
    const markdown = (0,render_markdown.renderMarkdown)(result.report, {
        links: { repositoryUrl },
        commands: acceptBy !== undefined,
        maxBytes: maxBytes - footer.length,
        whereTheRestIs: advice.wholeReport,
        graph,
        notices,
    });
    return markdown.includes('`/evidence ') ? markdown + footer : markdown;
}
const hasNewlyStale = ({ diagnostics }) => diagnostics.some(({ accept, origin }) => accept !== undefined && origin === 'introduced');
function annotationCapNote(count, { maxAnnotations: cap, advice }) {
    const leftOut = count - cap;
    return `${(0,phrases/* grouped */.zD)(leftOut)} of ${(0,phrases/* counted */.hS)(count, 'annotation')} ${leftOut === 1 ? 'was' : 'were'} left out, the least serious, because ${advice.annotationCap} is ${(0,phrases/* grouped */.zD)(cap)}.`;
}
function publishWarning(what, error, permission, { advice }) {
    return `${what}: ${(0,errors/* messageOf */.b)(error)}. ${remedyFor(error, permission, advice)}`;
}
function remedyFor(error, permission, advice) {
    if ((0,failure/* isRefusal */.vu)(error, 401))
        return `It needs a valid token with the permission ${permission}.`;
    if (!(0,failure/* isRefusal */.vu)(error, 403, 404))
        return 'Run the check again to publish it.';
    return `It needs the permission ${permission}. ${advice.grantPermission}`;
}


/***/ }),

/***/ 92863:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: function() { return /* binding */ isFromFork; }
/* harmony export */ });
const isFromFork = (pull) => !pull.head?.repo || pull.head.repo.id !== pull.base?.repo?.id;


/***/ }),

/***/ 39136:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lJ: function() { return /* binding */ againstMergeGroup; },
  t5: function() { return /* binding */ namedCommit; },
  X5: function() { return /* binding */ withRevisions; }
});

// EXTERNAL MODULE: ./.compiled/git/layout.js
var layout = __webpack_require__(70901);
// EXTERNAL MODULE: ./.compiled/git/process.js
var process = __webpack_require__(72018);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(11651);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/git/batched.js
var batched = __webpack_require__(52614);
// EXTERNAL MODULE: ./.compiled/git/commits.js
var commits = __webpack_require__(38801);
// EXTERNAL MODULE: ./.compiled/git/fetch.js
var fetch = __webpack_require__(13995);
// EXTERNAL MODULE: ./.compiled/git/history.js + 1 modules
var git_history = __webpack_require__(24936);
// EXTERNAL MODULE: ./.compiled/git/objects.js + 1 modules
var git_objects = __webpack_require__(4221);
// EXTERNAL MODULE: ../main/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(46354);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(89336);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/model/snapshot.js
var snapshot = __webpack_require__(11684);
// EXTERNAL MODULE: ./.compiled/git/last-change.js
var last_change = __webpack_require__(37404);
;// CONCATENATED MODULE: ./.compiled/git/remote-lookups.js









const MANY_LOOKUPS = 5;
const RECENT_COMMITS = 100;
const VERY_MANY_LOOKUPS = 10;
const OLDER_COMMITS = 5000;
class RemoteLookups {
    sources;
    fullCommitId = (0,batched/* batched */.Q)((abbreviations) => this.fullCommitIds(abbreviations));
    lastChange = (0,batched/* batched */.Q)((files) => this.lastChanges(files));
    limit = (0,p_limit/* default */.A)(git_history/* LOOKUPS_AT_ONCE */.A);
    tips = new Set();
    lookups = 0;
    deepened = null;
    deepenFurther = (0,memo/* once */.Oo)(() => this.sources.fetcher.commits([...this.tips], OLDER_COMMITS));
    constructor(sources) {
        this.sources = sources;
    }
    addTips(ids) {
        for (const id of ids)
            this.tips.add(id);
    }
    async changes(path, from) {
        const { host, workspace } = this.sources;
        const fromHost = () => host.changes(path, from, snapshot/* MAX_VERSIONS */.F);
        const hasHistory = workspace !== null && workspace.shallowCommits.size === 0;
        return this.limit(() => hasHistory ? (0,last_change/* commitsChanging */.g)((0,process/* offline */.WK)(workspace.directory), path, from).catch(fromHost) : fromHost());
    }
    async fullCommitIds(abbreviations) {
        const { host, objects } = this.sources;
        await this.deepenFor(abbreviations.length);
        const answers = new Map();
        await fillMissing(answers, abbreviations, async (digits) => (await objects.commit(digits))?.id);
        await fillMissing(answers, abbreviations, (digits) => this.limit(() => host.fullCommitId(digits)));
        return (digits) => answers.get(digits) ?? null;
    }
    async lastChanges(files) {
        const { host, workspace, scratch, fetcher } = this.sources;
        const answers = new Map();
        if (workspace !== null)
            await this.walk(workspace.directory, workspace.shallowCommits, files, answers);
        const walkFetched = () => fetcher.betweenFetches(() => this.walk(scratch, (0,layout/* shallowCommitsIn */.E3)(scratch.cwd), files, answers));
        if (await this.deepenFor(files.length - answers.size))
            await walkFetched();
        if (files.length - answers.size >= VERY_MANY_LOOKUPS)
            await this.deepenFurther().then(walkFetched);
        await fillMissing(answers, files, async ({ path, from }) => (await this.limit(() => host.changes(path, from, 1)))[0]);
        return (file) => answers.get(file) ?? null;
    }
    async deepenFor(lookups) {
        this.lookups += lookups;
        if (this.lookups < MANY_LOOKUPS)
            return false;
        this.deepened ??= this.sources.fetcher.commits([...this.tips], RECENT_COMMITS);
        await this.deepened;
        return true;
    }
    async walk(directory, shallowCommits, files, answers) {
        const unanswered = files.filter((file) => !answers.has(file));
        for (const [from, group] of (0,groups/* groupBy */.$z)(unanswered, (file) => file.from)) {
            const paths = group.map((file) => file.path);
            const ids = await (0,last_change/* lastChanges */.O)((0,process/* offline */.WK)(directory), from, paths, this.limit).catch(() => null);
            for (const file of group) {
                const id = ids?.get(file.path);
                if (id !== undefined && !shallowCommits.has(id))
                    answers.set(file, id);
            }
        }
    }
}
async function fillMissing(answers, keys, ask) {
    const unanswered = keys.filter((key) => !answers.has(key));
    await Promise.all(unanswered.map(async (key) => {
        const answer = await ask(key);
        if (answer !== undefined)
            answers.set(key, answer);
    }));
}

// EXTERNAL MODULE: ./.compiled/git/scratch.js
var git_scratch = __webpack_require__(27889);
;// CONCATENATED MODULE: ./.compiled/git/remote.js












async function openRemote(options) {
    const workspace = options.workspace === null ? null : await (0,layout/* findLayout */.w5)(options.workspace).catch(() => null);
    const objectFormat = options.objectFormat ?? workspace?.objectFormat ?? 'sha1';
    const fullId = (0,layout/* idPatternOf */.r4)(objectFormat);
    const scratch = await (0,git_scratch/* scratchRepository */.L$)(options.scratchParent, objectFormat);
    const fetcher = new fetch/* Fetcher */.e(sourceOf(scratch, options));
    const reading = workspace === null ? scratch : (0,process/* withAlternates */.e5)(scratch, workspace.objectsDir);
    const objects = new git_objects/* ObjectStore */.L(reading, fetcher);
    const findLocal = (0,commits/* commitFinder */.ov)(objects);
    const lookups = new RemoteLookups({ host: options.host, workspace, scratch, fetcher, objects });
    const fetchCommit = (0,batched/* batched */.Q)(async (ids) => {
        const found = await Promise.all(ids.map((id) => objects.commit(id)));
        await fetcher.commits(ids.filter((_, index) => found[index] === null), 1);
        return () => { };
    });
    async function commit(digits) {
        const known = await findLocal(digits);
        if (known !== null)
            return known;
        const id = fullId.test(digits) ? digits : await lookups.fullCommitId(digits);
        if (id === null || !fullId.test(id) || !id.startsWith(digits))
            return null;
        await fetchCommit(id);
        return findLocal(id);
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
    const history = (0,git_history/* historyOf */.o)({
        objects,
        objectFormat,
        objectsDirs: [(0,external_node_path_.join)(scratch.cwd, 'objects'), ...(workspace === null ? [] : [workspace.objectsDir])],
        scratchParent: options.scratchParent,
        commit,
        lastChange,
        headCommit: async () => null,
        changes: (path, from) => lookups.changes(path, from),
        isShallowEdge: () => false,
        isAncestor: async (ancestor, id) => (await options.host.mergeBase(id, ancestor)) === ancestor,
    });
    return {
        history,
        async commits(fullIds) {
            const snapshots = await Promise.all(fullIds.map(required));
            lookups.addTips(fullIds);
            return snapshots;
        },
        close: () => (0,git_scratch/* closeScratch */.ZF)(scratch, [fetcher, objects]),
    };
}
function sourceOf(scratch, { url, token, retryUntil }) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    const header = `http.${url}.extraHeader`;
    return {
        directory: { cwd: scratch.cwd, env: { ...scratch.env, GIT_ASKPASS: '', SSH_ASKPASS: '' } },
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
        retryUntil,
    };
}

// EXTERNAL MODULE: ./.compiled/github/commits.js
var github_commits = __webpack_require__(4588);
;// CONCATENATED MODULE: ./.compiled/github/revisions.js






function againstMergeGroup(baseSha, baseRef) {
    if (!baseRef)
        return { kind: 'commit', id: baseSha };
    return { kind: 'branch', name: baseRef.replace(/^refs\/heads\//, ''), tipAtEvent: baseSha };
}
async function namedCommit(api, role, name) {
    const branch = name.match(/^(?:refs\/remotes\/)?origin\/(.+)/)?.[1];
    const id = (await (0,github_commits/* commitOf */.D3)(api, name)) ?? (branch === undefined ? null : await (0,github_commits/* branchTip */.ux)(api, branch));
    if (id !== null)
        return id;
    throw new errors/* CannotRun */.z(`The ${role} ${(0,phrases/* quote */.hD)(name)} is not a branch, tag or commit of ${api.name.owner}/${api.name.repo} that this token can read. Correct it, or push it first.`);
}
async function withRevisions(api, spec, use) {
    const { repositoryUrl: url, token, tokenIsNewUntil: retryUntil, workspace, scratchParent, head } = spec;
    const objectFormat = head.length === 64 ? 'sha256' : 'sha1';
    const remote = await openRemote({
        url,
        token,
        retryUntil,
        workspace,
        scratchParent,
        objectFormat,
        host: (0,github_commits/* hostLookups */.A4)(api),
    });
    try {
        return await use(await findRevisions(api, remote, spec));
    }
    finally {
        await remote.close();
    }
}
async function findRevisions(api, remote, spec) {
    const { head: headId, against, advice } = spec;
    const ids = await baseAndTarget(api, spec);
    const wanted = ids === null || ids.base === headId ? [headId] : [headId, ids.base, ids.target];
    const [head, base = null, target = null] = await remote.commits(wanted).catch(async (error) => {
        throw against.kind === 'commit' && (await isGone(remote, against.id)) ? baseIsGone(against.id, advice) : error;
    });
    if (head === undefined)
        throw new errors/* CannotRun */.z(`The head commit ${headId} could not be read. Run the check again.`);
    return { head, base, target, history: remote.history };
}
async function baseAndTarget(api, { head, against, workspace, advice }) {
    if (against.kind === 'nothing')
        return null;
    if (against.kind === 'commit')
        return { base: against.id, target: against.id };
    const mergeBaseWith = async (tip) => (await mergeBaseInClone(workspace, tip, head)) ?? (0,github_commits/* mergeBase */.wu)(api, tip, head, advice.tooLargeToCompare);
    if ('id' in against) {
        const before = (against.kind === 'moved-tag' && (await (0,github_commits/* taggedCommit */.yg)(api, against.id))) || against.id;
        const base = await mergeBaseWith(before);
        if (base === null && (await (0,github_commits/* commitOf */.D3)(api, before)) === null)
            throw baseIsGone(before, advice);
        if (base === head)
            return { base: before, target: before };
        return base === null ? null : { base, target: base };
    }
    const { kind, name } = against;
    const target = kind === 'branch' ? await (0,github_commits/* branchTip */.ux)(api, name) : await namedCommit(api, 'base', name);
    if (target === null) {
        throw new errors/* CannotRun */.z(`The target branch ${(0,phrases/* quote */.hD)(name)} was not found. Choose another target for the pull request, or see that the check has the permission contents: read.`);
    }
    const base = await mergeBaseWith(target);
    if (base === null) {
        throw new errors/* CannotRun */.z(`GitHub finds no merge base of ${(0,phrases/* quote */.hD)(name)} and ${head}. Rebase the change onto that branch.`);
    }
    const beforeMerge = base === head && against.kind === 'branch' ? against.tipAtEvent : undefined;
    return { base: beforeMerge === undefined ? base : ((await mergeBaseWith(beforeMerge)) ?? base), target };
}
async function mergeBaseInClone(dir, target, head) {
    const clone = dir === null ? null : await (0,layout/* findLayout */.w5)(dir).catch(() => null);
    if (clone === null || clone.shallowCommits.size > 0)
        return null;
    const { status, stdout } = await (0,process/* tryGit */.Ii)((0,process/* offline */.WK)(clone.directory), ['merge-base', target, head]);
    return status === 0 ? stdout.toString().trim() : null;
}
async function isGone(remote, id) {
    return (await remote.history.commit(id).catch(() => undefined)) === null;
}
function baseIsGone(id, advice) {
    return new errors/* CannotRun */.z(`The base commit ${id} is no longer in the repository, as can happen after a force-push, so what changed is not known. ${advice.baseIsGone}`);
}


/***/ }),

/***/ 60165:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ shortHash; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71097);

function shortHash(text) {
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(Buffer.from(text)).slice('sha256:'.length).slice(0, 24);
}


/***/ })

};
;