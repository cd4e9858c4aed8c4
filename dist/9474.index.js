"use strict";
exports.id = 9474;
exports.ids = [9474];
exports.modules = {

/***/ 75680:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: function() { return /* binding */ pages; },
/* harmony export */   jh: function() { return /* binding */ isCommitId; },
/* harmony export */   tl: function() { return /* binding */ RepositoryApi; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_sharing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67889);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65062);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43586);






const API_VERSION = '2022-11-28';
const MAX_ATTEMPTS = 6;
const FIRST_RETRY_MS = 250;
const FIRST_RATE_LIMIT_WAIT_MS = 60_000;
const MAX_WAITING_MS = 300_000;
const isCommitId = (text) => typeof text === 'string' && /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
class RepositoryApi {
    client;
    name;
    timing;
    waitingLeft = MAX_WAITING_MS;
    inTurn = (0,_git_sharing_js__WEBPACK_IMPORTED_MODULE_3__/* .takingTurns */ .L)(1);
    closed = false;
    constructor(client, name, timing = { sleep: node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout, requestTimeoutMs: 12_000 }) {
        this.client = client;
        this.name = name;
        this.timing = timing;
    }
    request(route, parameters) {
        return this.persist(async (send) => (await send(route, parameters)).data);
    }
    persist(attempt) {
        return this.inTurn(() => this.retry(attempt));
    }
    close() {
        this.closed = true;
    }
    async retry(attempt) {
        let mayHaveLanded = false;
        let limits = 0;
        for (let tries = 1;; tries++) {
            try {
                return await attempt(this.send, mayHaveLanded);
            }
            catch (error) {
                if (!(error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .RequestFailure */ .e6) || error.kind === 'refused' || tries === MAX_ATTEMPTS)
                    throw error;
                mayHaveLanded ||= error.kind === 'unsure';
                const asked = error.waitMs ?? (error.kind === 'limited' ? FIRST_RATE_LIMIT_WAIT_MS * 2 ** limits++ : null);
                if (asked !== null)
                    this.spendWaiting(asked, error);
                await this.timing.sleep(asked ?? FIRST_RETRY_MS * 2 ** (tries - 1));
            }
        }
    }
    spendWaiting(ms, { message, kind, status }) {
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
async function* pages(send, route, parameters) {
    for (let page = 1;; page++) {
        const { data, hasNextPage } = await send(route, { ...parameters, per_page: _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_ROWS_PER_PAGE */ .Do, page });
        yield data;
        if (!hasNextPage)
            return;
    }
}


/***/ }),

/***/ 85136:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fp: function() { return /* binding */ completeCheckRun; },
/* harmony export */   HH: function() { return /* binding */ CHECK_RUN; },
/* harmony export */   Qj: function() { return /* binding */ readCheckRun; },
/* harmony export */   Ru: function() { return /* binding */ checkRunOf; },
/* harmony export */   aF: function() { return /* binding */ startCheckRun; },
/* harmony export */   b9: function() { return /* binding */ failedVerdict; },
/* harmony export */   lo: function() { return /* binding */ listCheckRuns; },
/* harmony export */   rs: function() { return /* binding */ abandonCheckRun; }
/* harmony export */ });
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98662);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75680);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65062);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43586);




const CHECK_RUN = '/repos/{owner}/{repo}/check-runs/{check_run_id}';
const checkRunOf = ({ id, html_url, output }) => ({
    id,
    url: html_url,
    annotationCount: output?.annotations_count ?? 0,
});
function startCheckRun(api, check, { adopt = false } = {}) {
    return api.persist(async (send, mayHaveLanded) => {
        const existing = adopt || mayHaveLanded ? await findUnfinished(send, check) : null;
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
async function listCheckRuns(send, check) {
    const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
    const query = { ref: check.head, check_name: check.name, app_id: check.appId, filter: 'all' };
    const runs = [];
    for await (const page of (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .pages */ .Bd)(send, route, query)) {
        runs.push(...page.check_runs.filter((run) => run.name === check.name));
    }
    return runs;
}
async function findUnfinished(send, check) {
    const runs = await listCheckRuns(send, check);
    const found = runs.find((run) => run.external_id === check.externalId && run.status !== 'completed');
    return found === undefined ? null : checkRunOf(found);
}
function completeCheckRun(api, run, verdict) {
    const { conclusion, title, summary } = verdict;
    const output = { title: (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .fitBytes */ .ZN)(title, _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_TITLE_BYTES */ .eg), summary: (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .fitBytes */ .ZN)(summary, _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CHECK_SUMMARY_BYTES */ .BW) };
    return api.persist(async (send) => {
        try {
            await send(`PATCH ${CHECK_RUN}`, { check_run_id: run.id, status: 'completed', conclusion, output });
        }
        catch (error) {
            const mayHaveLanded = error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .RequestFailure */ .e6 && error.kind === 'unsure';
            if (!mayHaveLanded || (await conclusionOf(send, run)) !== conclusion)
                throw error;
        }
    });
}
function conclusionOf(send, run) {
    return send(`GET ${CHECK_RUN}`, { check_run_id: run.id }).then(({ data }) => data.conclusion, () => null);
}
function failedVerdict(reason) {
    return { conclusion: 'failure', title: 'The check could not finish', summary: (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__.renderFailure)(reason) };
}
async function abandonCheckRun(api, check, reason) {
    const run = await api.persist((send) => findUnfinished(send, check));
    if (run !== null)
        await completeCheckRun(api, run, failedVerdict(reason));
    return run;
}


/***/ }),

/***/ 46298:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: function() { return /* binding */ lastChange; },
/* harmony export */   D3: function() { return /* binding */ commitOf; },
/* harmony export */   ux: function() { return /* binding */ branchTip; },
/* harmony export */   wu: function() { return /* binding */ mergeBase; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65062);



async function lookUp(api, question, parameters) {
    const { what, path, none, otherwise = '' } = question;
    try {
        return await api.request(`GET /repos/{owner}/{repo}/${path}`, parameters);
    }
    catch (error) {
        if ((0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefusal */ .vu)(error, ...none))
            return null;
        if (!(error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .RequestFailure */ .e6))
            throw error;
        const remedy = (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefusal */ .vu)(error, 401, 403)
            ? 'The check needs a valid token with the permission contents: read.'
            : `Run the check again. ${otherwise}`.trim();
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`Could not find ${what}: ${error.message}. ${remedy}`);
    }
}
async function commitOf(api, ref) {
    const question = { what: `the commit ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(ref)}`, path: 'commits/{ref}', none: [404, 422] };
    const found = await lookUp(api, question, { ref, mediaType: { format: 'sha' } });
    return typeof found === 'string' ? found : (found?.sha ?? null);
}
async function branchTip(api, branch) {
    const question = { what: `the tip of the branch ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(branch)}`, path: 'git/ref/{ref}', none: [404] };
    const found = await lookUp(api, question, { ref: `heads/${branch}` });
    return found?.object.sha ?? null;
}
async function mergeBase(api, target, head, otherwise) {
    const question = { what: 'the merge base', path: 'compare/{basehead}', none: [404], otherwise };
    const parameters = { basehead: `${target}...${head}`, per_page: 1 };
    const found = await lookUp(api, question, parameters);
    return found?.merge_base_commit.sha ?? null;
}
async function lastChange(api, path, from) {
    const question = { what: `the commit that last changed ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)}`, path: 'commits', none: [] };
    const found = await lookUp(api, question, { sha: from, path, per_page: 1 });
    return found?.[0]?.sha ?? null;
}


/***/ }),

/***/ 65062:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e6: function() { return /* binding */ RequestFailure; },
/* harmony export */   g5: function() { return /* binding */ failureOf; },
/* harmony export */   vu: function() { return /* binding */ isRefusal; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);


class RequestFailure extends _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRun */ .z {
    kind;
    status;
    waitMs;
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
    const said = typeof reply.data?.message === 'string' ? reply.data.message : '';
    const answer = `GitHub answered ${status}${said === '' ? '' : ` ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(said, 200)}`}`;
    const waitMs = askedWait(headers);
    if (status === 429 || (status === 403 && (waitMs !== null || /rate limit|abuse detection/i.test(said)))) {
        return new RequestFailure(answer, 'limited', status, waitMs);
    }
    return new RequestFailure(answer, status >= 500 || status === 408 ? 'unsure' : 'refused', status, waitMs);
}
function askedWait(headers) {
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

/***/ 43586:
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

/***/ 24724:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OB: function() { return /* binding */ DEFAULT_MAX_ANNOTATIONS; },
  mk: function() { return /* binding */ publish; },
  p8: function() { return /* binding */ publishComment; },
  C8: function() { return /* binding */ renderResult; }
});

// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/model/report.js
var report = __webpack_require__(40852);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/render/differences.js
var differences = __webpack_require__(15299);
// EXTERNAL MODULE: ./.compiled/render/nouns.js
var nouns = __webpack_require__(24086);
// EXTERNAL MODULE: ./.compiled/render/outline.js
var outline = __webpack_require__(6357);
// EXTERNAL MODULE: ./.compiled/render/plain.js
var plain = __webpack_require__(62207);
;// CONCATENATED MODULE: ./.compiled/render/annotations.js






const LONGEST_TITLE = 200;
const MOST_REMARKS = 10;
const MOST_FIELDS = 10;
const LONGEST_VALUE = 300;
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
    const title = `${(0,nouns/* capitalised */.Iu)((0,nouns/* nounsOf */.lt)(collection)[0])} ${nouns/* KIND_WORDS */.Pv[kind]}: ${(0,nouns/* nameOf */.Vb)(change)}`;
    const lines = () => {
        const { first, more } = (0,differences/* differencesOf */.g)(change, MOST_FIELDS, LONGEST_VALUE);
        return [
            note === undefined ? title : `${title} (${note})`,
            ...first.map(({ field, values }) => values ? `${field}: ${values[0] ?? '(none)'} → ${values[1] ?? '(none)'}` : `${field} differs`),
            ...(more > 0 ? [`… and ${(0,phrases/* counted */.hS)(more, 'more field')}`] : []),
        ];
    };
    yield { path, start_line: line, end_line: line, column: null, level: 'notice', title, lines };
}
function merged(first, all) {
    const { path, start_line, end_line, column } = first;
    const titles = [...new Set(all.map((remark) => remark.title))];
    const paragraphs = new Set(all.slice(0, MOST_REMARKS).map((remark) => remark.lines().map(plain/* plainText */.wh).join('\n')));
    if (all.length > MOST_REMARKS)
        paragraphs.add(`… and ${(0,phrases/* counted */.hS)(all.length - MOST_REMARKS, 'other')} at this place.`);
    return {
        path,
        start_line,
        end_line,
        ...(column !== null && { start_column: column, end_column: column }),
        level: all.reduce((level, other) => (report/* LEVEL_RANK */.YT[other.level] < report/* LEVEL_RANK */.YT[level] ? other.level : level), first.level),
        title: (0,plain/* clipped */.cz)((0,plain/* plainText */.wh)((0,phrases/* listed */.KE)(titles, 'and', 3)), LONGEST_TITLE),
        message: [...paragraphs].join('\n\n'),
    };
}
function onePerPlace(remarks) {
    const places = new Map();
    for (const remark of remarks) {
        const place = `${remark.start_line}-${remark.end_line}:${remark.column}:${remark.path}`;
        const others = places.get(place);
        if (others)
            others.push(remark);
        else
            places.set(place, [remark]);
    }
    return Array.from(places.values(), (all) => merged(all[0], all));
}
function annotationsOf(report) {
    const { blocking, introduced, leading, changed } = (0,outline/* outlineOf */.W)(report);
    const changes = [...leading, ...changed.flatMap((document) => document.changes)];
    return [
        ...onePerPlace([...blocking, ...introduced].flatMap((diagnostic) => [...remarksOn(diagnostic)])),
        ...onePerPlace(changes.flatMap((change) => [...remarksOnChange(change)])),
    ];
}

// EXTERNAL MODULE: ./.compiled/render/markdown.js + 6 modules
var markdown = __webpack_require__(98662);
// EXTERNAL MODULE: ./.compiled/render/title.js
var render_title = __webpack_require__(92309);
// EXTERNAL MODULE: ./.compiled/github/api.js
var github_api = __webpack_require__(75680);
// EXTERNAL MODULE: ./.compiled/github/check-run.js
var check_run = __webpack_require__(85136);
// EXTERNAL MODULE: ./.compiled/github/failure.js
var failure = __webpack_require__(65062);
// EXTERNAL MODULE: ./.compiled/github/limits.js
var limits = __webpack_require__(43586);
;// CONCATENATED MODULE: ./.compiled/github/annotate.js





async function annotate(api, run, title, annotations) {
    let waiting = annotations;
    let rejected = [];
    let reason = '';
    try {
        if (run.annotationCount > 0)
            waiting = await notYetOn(api, run, annotations);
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
    return api.persist(async (send, mayHaveLanded) => {
        if (mayHaveLanded) {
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
async function notYetOn(api, run, annotations) {
    const keyOf = (one) => JSON.stringify([one.path, one.start_line, one.title, one.message]);
    const copies = await api.persist(async (send) => {
        const found = new Map();
        for await (const page of (0,github_api/* pages */.Bd)(send, `GET ${check_run/* CHECK_RUN */.HH}/annotations`, { check_run_id: run.id })) {
            for (const key of page.map(keyOf))
                found.set(key, (found.get(key) ?? 0) + 1);
        }
        return found;
    });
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

;// CONCATENATED MODULE: ./.compiled/github/comment.js



const COMMENTS = '/repos/{owner}/{repo}/issues/{issue_number}/comments';
async function keepComment(api, pullRequest, checkName, render) {
    const marker = `<!-- evidence-check: ${encodeURIComponent(checkName).replaceAll('-', '%2D')} -->`;
    const body = `${marker}\n\n${render(limits/* MAX_COMMENT_BYTES */.pJ - marker.length - 2)}`;
    await api.persist(async (send) => {
        const existing = await findComment(send, pullRequest, marker);
        if (existing?.body === body || (existing !== null && (await tryUpdate(send, existing, body))))
            return;
        await send(`POST ${COMMENTS}`, { issue_number: pullRequest, body });
    });
}
async function findComment(send, pullRequest, marker) {
    const byPeople = [];
    for await (const page of (0,github_api/* pages */.Bd)(send, `GET ${COMMENTS}`, { issue_number: pullRequest })) {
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
        if ((0,failure/* isRefusal */.vu)(error, 401, 403, 404))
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
        if ((0,failure/* isRefusal */.vu)(error, 404))
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./.compiled/github/publish.js










const DEFAULT_MAX_ANNOTATIONS = 500;
async function publish(api, started, result, presentation) {
    const all = 'report' in result ? annotationsOf(result.report) : [];
    const publication = {
        run: null,
        completed: false,
        undelivered: all.slice(0, presentation.maxAnnotations),
        omissions: all.length > presentation.maxAnnotations ? [overTheCap(all.length, presentation)] : [],
        troubles: [],
    };
    if ('error' in started) {
        publication.troubles.push(notWritten('No check run was made', started.error, 'checks: write', presentation));
        return publication;
    }
    publication.run = started;
    try {
        if ('report' in result)
            await publishReport(api, started, result.report, presentation, publication);
        else
            await (0,check_run/* completeCheckRun */.Fp)(api, started, (0,check_run/* failedVerdict */.b9)(result.failure));
        publication.completed = true;
    }
    catch (error) {
        publication.troubles.push(notWritten('The check run could not be completed', error, 'checks: write', presentation));
    }
    return publication;
}
async function publishReport(api, run, report, presentation, publication) {
    const title = (0,render_title/* renderTitle */.z)(report);
    const undelivered = await annotate(api, run, title, publication.undelivered);
    publication.undelivered = undelivered?.annotations ?? [];
    if (undelivered !== null) {
        const count = (0,phrases/* counted */.hS)(undelivered.annotations.length, 'annotation');
        publication.troubles.push(`${count} could not be added to the check run: ${undelivered.reason}.`);
    }
    const summary = renderResult({ report }, presentation, publication, limits/* MAX_CHECK_SUMMARY_BYTES */.BW, { graph: false });
    const verdict = { conclusion: report.conclusion, title, summary };
    try {
        await (0,check_run/* completeCheckRun */.Fp)(api, run, verdict);
    }
    catch (error) {
        if (error instanceof failure/* RequestFailure */.e6 && error.kind === 'limited')
            return (0,check_run/* completeCheckRun */.Fp)(api, run, verdict);
        const excuse = 'GitHub did not accept the summary of this check. Its conclusion stands.';
        await (0,check_run/* completeCheckRun */.Fp)(api, run, { ...verdict, summary: excuse });
        publication.troubles.push(`The check run has its conclusion but no summary: ${(0,errors/* messageOf */.b)(error)}.`);
    }
}
async function publishComment(api, where, result, presentation, publication) {
    try {
        await keepComment(api, where.pullRequest, where.checkName, (maxBytes) => renderResult(result, presentation, publication, maxBytes));
    }
    catch (error) {
        publication.troubles.push(notWritten('The comment was not written', error, 'pull-requests: write', presentation));
    }
}
function renderResult(result, { repositoryUrl, advice }, { troubles, omissions }, maxBytes, { graph = true } = {}) {
    const notices = [...troubles, ...omissions];
    if ('failure' in result)
        return (0,markdown.renderFailure)(result.failure, notices);
    const whereTheRestIs = advice.wholeReport;
    return (0,markdown.renderMarkdown)(result.report, { links: { repositoryUrl }, maxBytes, graph, whereTheRestIs, notices });
}
function overTheCap(count, { maxAnnotations: cap, advice }) {
    const leftOut = count - cap;
    return `${(0,phrases/* grouped */.zD)(leftOut)} of ${(0,phrases/* counted */.hS)(count, 'annotation')} ${leftOut === 1 ? 'was' : 'were'} left out, the least serious, because ${advice.annotationCap} is ${(0,phrases/* grouped */.zD)(cap)}.`;
}
function notWritten(what, error, permission, { advice }) {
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

/***/ 31980:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: function() { return /* binding */ isObject; },
/* harmony export */   S3: function() { return /* binding */ itemsOf; },
/* harmony export */   u_: function() { return /* binding */ isContainer; }
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
const isContainer = (value) => typeof value === 'object' && value !== null;
const NOTHING = [];
function itemsOf(list) {
    return Array.isArray(list) ? list : NOTHING;
}


/***/ })

};
;