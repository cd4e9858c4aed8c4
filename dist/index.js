/******/ (function() { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ 51030:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: function() { return /* binding */ DECISIONS; },
/* harmony export */   y: function() { return /* binding */ DRY_RUN; }
/* harmony export */ });
const DRY_RUN = { help: 'Say what would change, and write nothing.' };
const AT = {
    value: 'PATH:START-END',
    repeats: true,
    help: 'Where the evidence is now, when no lines clearly replaced it. Once for each such citation of one ID.',
};
const DECISIONS = {
    accept: {
        operands: '[ID\u2026]',
        takes: [0, Infinity],
        summary: 'Record that statements are still true of edited code. An ID is an evidence key, a finding id or FILE#ID.',
        options: {
            all: { help: 'Accept every citation that this change made stale, but no inherited one.' },
            at: AT,
            note: { value: 'TEXT', verbatim: true, help: 'Why it is still true. The reviewer sees it.' },
            'dry-run': DRY_RUN,
        },
    },
    dismiss: {
        operands: 'ID\u2026',
        takes: [1, Infinity],
        summary: 'Record that a finding is a false positive or an accepted risk, until its code changes.',
        options: {
            reason: { value: 'REASON', choices: ['false-positive', 'accepted-risk'], help: 'Required, unless --undo.' },
            note: { value: 'TEXT', verbatim: true, help: 'Why. Required, unless --undo.' },
            until: { value: 'YYYY-MM-DD', help: 'The last day of the dismissal, in UTC.' },
            undo: { help: 'Remove the dismissal.' },
            at: AT,
            'dry-run': DRY_RUN,
        },
    },
};


/***/ }),

/***/ 96098:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ closestName; },
/* harmony export */   W: function() { return /* binding */ parseArguments; }
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(47446);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(75866);





function closestName(word, names) {
    const completions = names.filter((name) => name.startsWith(word));
    return new _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__.Suggester().nearest(word, names) ?? (completions.length === 1 ? completions[0] : undefined);
}
function parseArguments(name, command, args) {
    const types = Object.entries(command.options).map(([flag, { value }]) => [
        flag,
        { type: value ? 'string' : 'boolean' },
    ]);
    const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options: Object.fromEntries(types), strict: false, tokens: true });
    const given = new Map();
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const option = Object.hasOwn(command.options, token.name) ? command.options[token.name] : undefined;
        if (!option)
            throw unknownFlag(name, command, (args[token.index] ?? '').replace(/=.*/s, ''));
        const values = given.get(token.name) ?? [];
        if (values.length > 0 && option.value && !option.repeats)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`--${token.name} is given twice. Keep one.`);
        const isNextFlag = !option.verbatim && !token.inlineValue && token.value?.startsWith('--');
        values.push(checkedValue(token.name, option, isNextFlag ? undefined : token.value));
        given.set(token.name, values);
    }
    const [least, most] = command.takes;
    const extra = positionals[most];
    if (positionals.length < least || extra !== undefined) {
        const fault = extra === undefined ? `needs ${command.operands}` : `does not take ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(extra)}`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`\`${name}\` ${fault}. Usage: ${(0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .usageOf */ .F)(name, command)}`);
    }
    const missing = Object.keys(command.options).find((flag) => command.options[flag]?.required && !given.has(flag));
    if (missing)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`\`${name}\` needs --${missing}. Usage: ${(0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .usageOf */ .F)(name, command)}`);
    return {
        operands: positionals,
        has: (flag) => given.has(flag),
        value: (flag) => given.get(flag)?.[0],
        values: (flag) => given.get(flag) ?? [],
    };
}
function unknownFlag(name, command, written) {
    const guess = closestName(written.replace(/^-+/, ''), [...Object.keys(command.options), 'help']);
    const remedy = guess ? `Did you mean --${guess}?` : `\`evidence-check ${name} --help\` lists its flags.`;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`\`${name}\` has no flag ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(written)}. ${remedy}`);
}
function checkedValue(flag, { value: placeholder, choices, verbatim }, value) {
    if (!placeholder) {
        if (value !== undefined)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`--${flag} takes no value. Remove the "=" and what follows it.`);
        return '';
    }
    if (value === undefined || (value === '' && !verbatim))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`--${flag} needs a value: ${choices ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(choices, 'or') : placeholder}.`);
    if (!choices || choices.includes(value))
        return value;
    const guess = closestName(value, choices);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`--${flag} takes ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(choices, 'or')}, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(value)}.${guess ? ` Did you mean "${guess}"?` : ''}`);
}


/***/ }),

/***/ 75866:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ usageOf; },
/* harmony export */   i: function() { return /* binding */ flagOf; }
/* harmony export */ });
function usageOf(name, { operands, options }) {
    const required = Object.entries(options).flatMap(([flag, option]) => (option.required ? flagOf(flag, option) : []));
    const hasMore = Object.keys(options).length > required.length;
    return ['evidence-check', name, operands, ...required, hasMore && '[flags]'].filter(Boolean).join(' ');
}
function flagOf(name, { value, choices, repeats }) {
    const flag = `--${name}${value ? ` ${choices?.join('|') ?? value}` : ''}`;
    return repeats ? `${flag} [${flag}]\u2026` : flag;
}


/***/ }),

/***/ 51652:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  x: function() { return /* binding */ assembleReport; }
});

// EXTERNAL MODULE: ./.compiled/model/report.js
var report = __nccwpck_require__(40852);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __nccwpck_require__(62634);
// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var check_rules = __nccwpck_require__(19290);
;// CONCATENATED MODULE: ./.compiled/check/listing.js



const MAX_LISTED_DIAGNOSTICS = 1000;
const MAX_LISTED_CHANGES = 10_000;
function diagnosticsToList(judged) {
    const isProminent = ({ problem }) => ['doubt', 'decision'].includes((0,check_rules/* ruleNamed */.QZ)(problem.rule).section ?? '');
    return judged
        .toSorted((a, b) => Number(b.blocking) - Number(a.blocking) ||
        Number(a.origin === 'inherited') - Number(b.origin === 'inherited') ||
        Number(isProminent(b)) - Number(isProminent(a)) ||
        report/* LEVEL_RANK */.YT[a.level] - report/* LEVEL_RANK */.YT[b.level] ||
        (0,report/* severityRank */.qs)(a.problem.finding) - (0,report/* severityRank */.qs)(b.problem.finding))
        .slice(0, MAX_LISTED_DIAGNOSTICS);
}
function changeRank({ leads, wordingOnly, kind }) {
    if (leads)
        return 0;
    return wordingOnly || kind === 'untracked' ? 2 : 1;
}
function categoryOf({ kind, collection, wordingOnly, leads, restated }) {
    return `${kind} ${collection} ${Boolean(wordingOnly)} ${Boolean(leads)} ${Boolean(restated)}`;
}
function changesToList(all) {
    if (all.length <= MAX_LISTED_CHANGES)
        return { changes: all, omitted: [] };
    const categories = [...(0,groups/* groupBy */.$)(all, categoryOf).values()];
    const candidates = categories.flatMap((changes) => changes
        .toSorted((a, b) => (0,report/* severityRank */.qs)(a.finding) - (0,report/* severityRank */.qs)(b.finding))
        .slice(0, MAX_LISTED_CHANGES)
        .map((change, turn) => ({ change, turn })));
    candidates.sort((a, b) => changeRank(a.change) - changeRank(b.change) || a.turn - b.turn);
    const chosen = new Set(candidates.slice(0, MAX_LISTED_CHANGES).map(({ change }) => change));
    const omitted = categories.flatMap((changes) => {
        const rest = changes.filter((change) => !chosen.has(change));
        if (rest[0] === undefined)
            return [];
        const { kind, collection, wordingOnly = false, leads, restated } = rest[0];
        const marks = { ...(leads && { leads }), ...(restated && { restated }) };
        return [{ kind, collection, wording_only: wordingOnly, ...marks, count: rest.length }];
    });
    return { changes: all.filter((change) => chosen.has(change)), omitted };
}

// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __nccwpck_require__(5247);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var json_positions = __nccwpck_require__(6897);
// EXTERNAL MODULE: ./.compiled/check/judge.js
var judge = __nccwpck_require__(76342);
;// CONCATENATED MODULE: ./.compiled/check/locate.js




function locateDiagnostics(listed, { path, json }) {
    const problems = listed.map((one) => one.problem);
    const positions = json === null ? [] : (0,json_positions/* locate */.x5)(json, problems);
    const seen = new Map();
    const diagnostics = listed.map(({ problem, level, origin, blocking }, index) => {
        const { rule, message, pointer, identity, cited, statements, finding, decision, accept, dismiss, detail } = problem;
        const position = problem.position ?? positions[index];
        const fault = `${path}\0${rule}\0${(0,judge/* faultKey */.s4)(problem, path ?? '')}`;
        const occurrence = seen.get(fault) ?? 0;
        seen.set(fault, occurrence + 1);
        return {
            rule,
            level,
            origin,
            blocking,
            message,
            path,
            pointer,
            line: position?.line ?? null,
            column: position?.column ?? null,
            ...(identity !== undefined && { identity }),
            ...(cited && { cited }),
            ...(statements && { statements }),
            ...(finding && { finding }),
            ...(decision && { decision }),
            ...(accept !== undefined && { accept }),
            ...(dismiss !== undefined && { dismiss }),
            ...(detail !== undefined && { detail }),
            fingerprint: (0,canonical/* sha256 */.sc)(`${fault}\0${occurrence}`).slice(-32),
        };
    });
    return diagnostics.sort((a, b) => Number(b.blocking) - Number(a.blocking) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0) ||
        (0,phrases/* byCodeUnit */.X)(a.rule, b.rule));
}
function locateChanges(changes, json, baseJson) {
    const lines = lineNumbersOf(json, changes.map((change) => change.pointer));
    const baseLines = lineNumbersOf(baseJson, changes.map((change) => change.basePointer));
    return changes.map((change, index) => ({
        kind: change.kind,
        collection: change.collection,
        name: change.name,
        identity: change.identity ?? null,
        matched_by: change.matchedBy ?? null,
        line: lines[index] ?? null,
        base_line: baseLines[index] ?? null,
        wording_only: change.wordingOnly ?? false,
        ...(change.leads && { leads: true }),
        ...(change.restated && { restated: true }),
        ...(change.headline !== undefined && { headline: change.headline }),
        ...(change.note !== undefined && { note: change.note }),
        ...(change.finding && { finding: change.finding }),
        fields: change.fields ?? [],
    }));
}
function lineNumbersOf(json, pointers) {
    if (json === null)
        return [];
    const places = pointers.map((pointer) => ({ pointer: pointer ?? '' }));
    return (0,json_positions/* locate */.x5)(json, places).map((position, index) => (pointers[index] === undefined ? null : position.line));
}

// EXTERNAL MODULE: ./.compiled/check/sanitise.js + 1 modules
var sanitise = __nccwpck_require__(24202);
;// CONCATENATED MODULE: ./.compiled/check/assemble.js






function assembleReport(run, outcomes) {
    const documents = [];
    const diagnostics = [];
    for (const outcome of outcomes.toSorted((a, b) => (0,phrases/* byCodeUnit */.X)(a.path ?? '', b.path ?? ''))) {
        const listed = locateDiagnostics(diagnosticsToList(outcome.judged), outcome);
        for (const diagnostic of listed)
            diagnostics.push((0,sanitise/* safeDiagnostic */.dB)(diagnostic));
        if (!outcome.document)
            continue;
        const { baseJson, ...document } = outcome.document;
        const { changes, omitted } = changesToList(document.changes);
        documents.push((0,sanitise/* safeDocument */.T5)({
            ...document,
            changes: locateChanges(changes, outcome.json, baseJson),
            omitted_diagnostics: outcome.judged.length - listed.length,
            ...(omitted.length > 0 && { omitted_changes: omitted }),
        }));
    }
    const judged = outcomes.flatMap((outcome) => outcome.judged);
    const counts = countsOf(judged, documents);
    return {
        schema: 'evidence-check.report/1',
        conclusion: counts.blocking > 0 ? 'failure' : 'success',
        ...run,
        counts,
        documents,
        diagnostics,
        rules: rulesOf(judged),
    };
}
function countsOf(judged, documents) {
    const introduced = judged.filter((one) => one.origin === 'introduced');
    const changes = documents.flatMap((document) => [...document.changes, ...(document.omitted_changes ?? [])]);
    const countChanges = (test) => changes.filter(test).reduce((sum, change) => sum + ('count' in change ? change.count : 1), 0);
    return {
        blocking: judged.filter((one) => one.blocking).length,
        errors: introduced.filter((one) => one.level === 'error').length,
        warnings: introduced.filter((one) => one.level === 'warning').length,
        notices: introduced.filter((one) => one.level === 'notice').length,
        inherited: judged.length - introduced.length,
        changes: countChanges(report/* isSubstantive */.TK),
        wording_only: countChanges((change) => change.wording_only && change.kind !== 'untracked'),
        untracked: countChanges((change) => change.kind === 'untracked'),
        unchecked: documents.reduce((sum, document) => sum + document.unchecked.length, 0),
    };
}
function rulesOf(judged) {
    const rules = new Map();
    for (const { problem, origin, blocking } of judged) {
        let tally = rules.get(problem.rule);
        if (!tally) {
            const { summary, reason, remedy, headline, section } = (0,check_rules/* ruleNamed */.QZ)(problem.rule);
            tally = {
                summary,
                reason,
                remedy,
                headline: [...headline],
                ...(section && { section }),
                blocking: 0,
                introduced: 0,
                inherited: 0,
            };
            rules.set(problem.rule, tally);
        }
        tally[origin]++;
        if (blocking)
            tally.blocking++;
    }
    return Object.fromEntries([...rules].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(a, b)));
}


/***/ }),

/***/ 30910:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ openSide; },
/* harmony export */   s: function() { return /* binding */ audit; }
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(987);
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(51652);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(18678);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(19901);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(84153);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(51547);
/* harmony import */ var _reviews_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(43368);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(61402);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(5492);









async function openSide(request) {
    const { tree, given, loose } = request;
    const sources = new _source_js__WEBPACK_IMPORTED_MODULE_7__/* .Sources */ .j(loose);
    const policy = await (0,_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .auditPolicy */ .q)(sources, tree, request);
    const history = request.history && loose?.size ? withoutLoose(request.history, loose) : request.history;
    return { side: new _side_js__WEBPACK_IMPORTED_MODULE_6__/* .DocumentSide */ .X({ ...policy, tree, history, sources, given }), policy };
}
async function audit(request) {
    const { given, now } = request;
    const { side, policy } = await openSide(request);
    const reviews = new Set(given && (await side.reviewPaths()));
    const locksAndReviews = given?.filter((path) => !request.loose?.has(path) && ((0,_model_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .isLock */ .eJ)(path) || reviews.has(path))) ?? [];
    const paths = given?.filter((path) => path !== _model_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .SETTINGS_PATH */ .aJ && !locksAndReviews.includes(path)) ?? (await side.matchedPaths());
    const documents = await (0,_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .discover */ .k)(side, paths, new Set(given));
    const scope = { mode: 'audit', side, given: given !== undefined, now, settings: policy.settings };
    const outcomes = await Promise.all([...documents.values()].map((head) => (0,_examine_js__WEBPACK_IMPORTED_MODULE_2__/* .examine */ .sb)({ base: null, head }, scope)));
    if (!given || given.includes(_model_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .SETTINGS_PATH */ .aJ))
        policy.notes.push(...(await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .searchNotes */ .Sz)(side.tree, policy.search)));
    if (given?.includes(_model_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .SETTINGS_PATH */ .aJ))
        policy.notes.push(`The settings in ${_model_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .SETTINGS_PATH */ .aJ} are valid.`);
    else if (outcomes.length + locksAndReviews.length === 0)
        outcomes.push((0,_examine_js__WEBPACK_IMPORTED_MODULE_2__/* .noDocumentsFound */ .Oe)(policy.search, scope));
    const broken = await (0,_reviews_js__WEBPACK_IMPORTED_MODULE_5__/* .brokenReviews */ .x)(side, [...documents.values()], {
        base: null,
        locks: locksAndReviews.filter(_model_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .isLock */ .eJ),
    });
    const valid = locksAndReviews.filter((path) => !broken.some((outcome) => outcome.path === path));
    policy.notes.push(...valid.map((path) => `${path} is a valid ${(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .isLock */ .eJ)(path) ? 'lock' : 'review'}.`));
    outcomes.push(...broken);
    return (0,_assemble_js__WEBPACK_IMPORTED_MODULE_0__/* .assembleReport */ .x)({ mode: 'audit', base: null, head: side.tree.commit, notes: policy.notes }, outcomes);
}
function withoutLoose(history, loose) {
    return {
        ...history,
        lastChange: async (path, side) => (loose.has(path) ? null : history.lastChange(path, side)),
    };
}


/***/ }),

/***/ 4453:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ checkRevisions; }
/* harmony export */ });
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(51652);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(30910);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(18678);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(19901);
/* harmony import */ var _pair_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(36165);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(84153);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(51547);
/* harmony import */ var _reviews_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(43368);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(61402);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(5492);










async function checkRevisions(revisions, options) {
    const { head, base, history } = revisions;
    if (base === null || base.commit === head.commit)
        return (0,_audit_js__WEBPACK_IMPORTED_MODULE_1__/* .audit */ .s)({ ...options, tree: head, history });
    const sources = new _source_js__WEBPACK_IMPORTED_MODULE_9__/* .Sources */ .j();
    const policy = await (0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .changePolicy */ .V)(sources, { target: revisions.target ?? base, base, head }, options);
    async function discovered(tree, roots) {
        const side = new _side_js__WEBPACK_IMPORTED_MODULE_8__/* .DocumentSide */ .X({ ...policy, tree, history, sources, roots });
        return { side, documents: await (0,_discover_js__WEBPACK_IMPORTED_MODULE_2__/* .discover */ .k)(side, await side.matchedPaths()) };
    }
    const [before, after] = await Promise.all([discovered(base, policy.baseRoots), discovered(head, policy.roots)]);
    const { pairs, deleted } = await (0,_pair_js__WEBPACK_IMPORTED_MODULE_4__/* .pairDocuments */ .V)(before, after, policy.searchAfterMerge);
    const sides = { base: before.side, head: after.side };
    const scope = { mode: 'change', sides, now: options.now, settings: policy.settings };
    const outcomes = await Promise.all([
        ...pairs.map((pair) => (0,_examine_js__WEBPACK_IMPORTED_MODULE_3__/* .examine */ .sb)(pair, scope)),
        ...deleted.map((reading) => (0,_examine_js__WEBPACK_IMPORTED_MODULE_3__/* .examineDeleted */ .Pr)(reading, sides, options.now)),
    ]);
    if (outcomes.length === 0)
        outcomes.push((0,_examine_js__WEBPACK_IMPORTED_MODULE_3__/* .noDocumentsFound */ .Oe)(policy.search, scope));
    outcomes.push(policy.outcome);
    policy.notes.push(...(await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .searchNotes */ .Sz)(head, policy.searchAfterMerge)));
    outcomes.push(...(await (0,_reviews_js__WEBPACK_IMPORTED_MODULE_7__/* .brokenReviews */ .x)(after.side, [...after.documents.values()], { base })));
    return (0,_assemble_js__WEBPACK_IMPORTED_MODULE_0__/* .assembleReport */ .x)({ mode: 'change', base: base.commit, head: head.commit, notes: policy.notes }, outcomes);
}


/***/ }),

/***/ 18678:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   k: function() { return /* binding */ discover; }
/* harmony export */ });
/* harmony import */ var _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76154);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(41705);


async function discover(side, paths, kept = new Set()) {
    const found = new Map();
    const isInvalidOnPurpose = new Map();
    let next = await Promise.all(paths.map((path) => side.read(path)));
    while (next.length > 0) {
        for (const reading of next)
            found.set(reading.path, reading);
        const wanted = new Map();
        for (const named of (await Promise.all(next.map((reading) => namedBy(reading, side)))).flat()) {
            const { path, meantToBeInvalid = false } = named;
            isInvalidOnPurpose.set(path, meantToBeInvalid && isInvalidOnPurpose.get(path) !== false);
            const known = found.get(path);
            if ((known ? (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnrecognised */ .h)(known) : side.has(path)) && !wanted.has(path))
                wanted.set(path, named);
        }
        next = await Promise.all([...wanted.values()].map(({ path, format }) => side.read(path, (0,_formats_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNamed */ .v)(format))));
    }
    for (const [path, isFixture] of isInvalidOnPurpose)
        if (isFixture && !kept.has(path))
            found.delete(path);
    return found;
}
async function namedBy({ format, doc }, side) {
    return (format && doc && (await format.reader()).names?.(doc, side)) || [];
}


/***/ }),

/***/ 19901:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  sb: function() { return /* binding */ examine; },
  Pr: function() { return /* binding */ examineDeleted; },
  Oe: function() { return /* binding */ noDocumentsFound; }
});

// EXTERNAL MODULE: ./.compiled/formats/registry.js + 10 modules
var registry = __nccwpck_require__(76154);
// EXTERNAL MODULE: ./.compiled/model/settings.js
var model_settings = __nccwpck_require__(987);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
;// CONCATENATED MODULE: ./.compiled/check/document-problems.js



const GRAVITY_IF_EXPECTED = 2;
function isExpectedDocument({ rule, fault }) {
    return rule === 'document/unrecognized' && fault?.gravity === GRAVITY_IF_EXPECTED;
}
function unrecognised(path, before, wasGiven, settings) {
    const expectedFormat = before?.format ?? registry/* FORMATS */.h.find(({ suffix }) => suffix && path.toLowerCase().endsWith(suffix));
    const isExpected = expectedFormat !== undefined || wasGiven;
    const about = {
        rule: 'document/unrecognized',
        pointer: '',
        fault: { item: '', part: 'format', gravity: isExpected ? GRAVITY_IF_EXPECTED : 1 },
    };
    const found = 'The file is valid JSON in no known format';
    if (expectedFormat) {
        const why = before?.format ? 'at the base it was' : 'by its name it should be';
        const message = `${found}, though ${why} ${expectedFormat.name}. Restore the members that identify it: \`evidence-check schema ${expectedFormat.name}\` prints the shape.`;
        return { ...about, message };
    }
    if (wasGiven) {
        const names = registry/* FORMATS */.h.map((format) => format.name);
        const message = `${found}; expected ${(0,phrases/* listed */.KE)(names, 'or')}. \`evidence-check schema FORMAT\` prints the members that identify each.`;
        return { ...about, message };
    }
    const level = settings.rules?.[about.rule] ?? 'notice';
    const consequence = level === 'error' ? 'which the settings make an error' : 'so it was skipped';
    const message = `${found}, ${consequence}. If it is not a document, list it under "exclude" in ${model_settings/* SETTINGS_PATH */.aJ}.`;
    return { ...about, message, ...(level === 'notice' && { level }) };
}
const NOT_READ = {
    pointer: '',
    reason: 'The file should be a document but is in no known format, so nothing in it was checked.',
};
function baseRefused(refusal) {
    const message = `No changes are listed, because the base's version is refused (${refusal.rule}): ${refusal.message}`;
    return { rule: 'document/base-refused', message, pointer: '' };
}
function deleted(path) {
    const message = `The document ${(0,phrases/* quote */.hD)(path, 200)} is gone, or has moved to a path that no pattern matches, so nothing checks it any more. If that is not intended, restore it or add its new path to "files".`;
    return { rule: 'document/deleted', message, pointer: '' };
}
function replaced(base, head) {
    const message = `The ${base.format?.name} document that was here is gone: the file now holds ${head.format?.name}. If that is not intended, restore it and give the new document a path of its own.`;
    return { ...deleted(base.path), message };
}
function noneFound({ lists, exclude }) {
    const quoted = (patterns) => [...new Set(patterns)].map((pattern) => (0,phrases/* quote */.hD)(pattern));
    const outside = exclude.length === 0 ? '' : ` outside ${(0,phrases/* listed */.KE)(quoted(exclude), 'and', 30)}`;
    const message = `No documents were found, so nothing was checked: no file${outside} matches ${(0,phrases/* listed */.KE)(quoted(lists.flat()), 'or', 30)}. Patterns start at the repository's root and skip what git ignores. Set "files" in ${model_settings/* SETTINGS_PATH */.aJ}, or write a first document with \`evidence-check prompt package\`.`;
    return { rule: 'document/none-found', message, pointer: '' };
}

// EXTERNAL MODULE: ./.compiled/check/judge.js
var judge = __nccwpck_require__(76342);
// EXTERNAL MODULE: ./.compiled/check/outcome.js
var outcome = __nccwpck_require__(40649);
// EXTERNAL MODULE: ./.compiled/check/reading.js
var check_reading = __nccwpck_require__(41705);
// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var rules = __nccwpck_require__(19290);
;// CONCATENATED MODULE: ./.compiled/check/examine.js





const NOTHING_VERIFIED = { problems: [], unchecked: [] };
const NO_CHANGES = { changes: [] };
async function examine({ base, head }, scope) {
    const { settings } = scope;
    const edited = !base?.source.sameAs(head.source);
    const before = base?.format === head.format ? base : null;
    const fromParsing = parseProblems(head, base, scope);
    const verification = await verifyHead(head, before, edited, scope);
    const refusing = fromParsing.concat(verification.problems.filter((problem) => problem.refuses));
    const isUsable = head.doc !== null && !(0,rules/* firstError */.bv)(refusing, settings);
    const comparison = isUsable && edited ? await compare(base, head, scope) : NO_CHANGES;
    const headProblems = fromParsing.concat(verification.problems);
    const needsBaseVerified = verification.problems.some(hasUnknownOrigin);
    const toMatch = needsBaseVerified ? headProblems : fromParsing;
    const inherited = base && toMatch.length > 0
        ? (0,judge/* inheritedAmong */.n)({ path: head.path, problems: toMatch }, { path: base.path, problems: await baseProblems(base, needsBaseVerified, scope) }, comparison.formerItems)
        : new Set();
    const judged = (0,judge/* judge */.S4)(headProblems.concat(comparison.problems ?? []), { settings, fromParsing, inherited, edited });
    const status = statusOf(head, judged);
    const notRead = status === 'skipped' && fromParsing.some(isExpectedDocument) ? [NOT_READ] : [];
    return {
        path: head.path,
        json: head.source.json ?? outcome/* NO_JSON */.j,
        judged,
        document: {
            path: head.path,
            base_path: base?.path ?? null,
            format: head.format?.name ?? null,
            status,
            unchecked: verification.unchecked.concat(comparison.unchecked ?? [], notRead),
            notes: verification.notes ?? [],
            ...verification.provenance,
            ...(comparison.graph && { graph: comparison.graph }),
            changes: judged.some((one) => one.refuses) ? [] : comparison.changes,
            baseJson: before?.source.json ?? null,
        },
    };
}
async function examineDeleted({ path, format, doc, refusal }, sides, now) {
    const context = { side: sides.head, change: { base: sides.base, before: doc, edited: true }, now };
    const consequences = (format && doc && !refusal && (await (await format.reader()).deleted?.(doc, context))) || [];
    return {
        path,
        json: null,
        judged: (0,judge/* judge */.S4)([deleted(path), ...consequences], { settings: sides.head.settings }),
        document: {
            path,
            base_path: path,
            format: format?.name ?? null,
            status: 'deleted',
            unchecked: [],
            notes: [],
            changes: [],
            baseJson: null,
        },
    };
}
function noDocumentsFound(search, { settings }) {
    const judged = (0,judge/* judge */.S4)([noneFound(search)], { settings });
    return {
        path: null,
        json: null,
        judged: judged.map((one) => ({ ...one, blocking: one.blocking && one.level === 'error' })),
    };
}
function hasUnknownOrigin(problem) {
    return problem.inherited === undefined;
}
function parseProblems(reading, base, scope) {
    const wasGiven = scope.mode === 'diff' || (scope.mode === 'audit' && scope.given);
    return (0,check_reading/* isUnrecognised */.h)(reading) ? [unrecognised(reading.path, base, wasGiven, scope.settings)] : reading.problems;
}
async function verifyHead(head, before, edited, scope) {
    if (!head.format || !head.doc)
        return NOTHING_VERIFIED;
    const reader = await head.format.reader();
    if (scope.mode === 'diff')
        return reader.verifyAlone(head.doc);
    if (scope.mode === 'audit')
        return reader.verify(head.doc, { side: scope.side, change: null, now: scope.now });
    const change = { base: scope.sides.base, before: before?.doc ?? null, edited };
    return reader.verify(head.doc, { side: scope.sides.head, change, now: scope.now });
}
async function baseProblems(base, verified, scope) {
    const fromParsing = parseProblems(base, null, scope);
    if (!verified)
        return fromParsing;
    const baseScope = scope.mode === 'change' ? { ...scope, mode: 'audit', side: scope.sides.base, given: false } : scope;
    return fromParsing.concat((await verifyHead(base, null, false, baseScope)).problems);
}
async function compare(base, head, scope) {
    if (scope.mode === 'audit' || !head.format || !head.doc)
        return NO_CHANGES;
    const refusal = base && (base.refusal ?? (0,rules/* firstError */.bv)(parseProblems(base, null, scope), scope.settings));
    if (refusal)
        return { changes: [], problems: [baseRefused(refusal)] };
    const sides = scope.mode === 'change' ? scope.sides : null;
    const isReplaced = base?.format && base.format !== head.format;
    const comparison = await (await head.format.reader()).compare(isReplaced ? null : (base?.doc ?? null), head.doc, sides, scope.now);
    if (!isReplaced)
        return comparison;
    return { ...comparison, problems: [replaced(base, head), ...(comparison.problems ?? [])] };
}
function statusOf(head, judged) {
    if (judged.some((one) => one.refuses))
        return 'refused';
    if (head.doc === null)
        return 'skipped';
    return judged.some((one) => one.level === 'error') ? 'unverified' : 'accepted';
}


/***/ }),

/***/ 76342:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S4: function() { return /* binding */ judge; },
/* harmony export */   n: function() { return /* binding */ inheritedAmong; },
/* harmony export */   s4: function() { return /* binding */ faultKey; }
/* harmony export */ });
/* harmony import */ var _compare_match_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(83115);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(19290);


function faultKey(problem, path, formerItems) {
    const { fault, rule, pointer, message } = problem;
    if (fault)
        return `${formerItems?.get(fault.item) ?? fault.item}\0${fault.part}`;
    const words = message.replaceAll(path, '').replace(/\[\d+\]|\/\d+\b/g, '');
    return `${rule}\0${pointer.replace(/\/\d+(?=\/|$)/g, '/')}\0${words}`;
}
function inheritedAmong(head, base, formerItems) {
    const keyed = ({ path, problems }, items) => problems.map((problem) => ({ problem, key: faultKey(problem, path, items), gravity: problem.fault?.gravity ?? 1 }));
    const { pairs } = (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_0__/* .matchInPasses */ .s)(keyed(base), keyed(head, formerItems), [
        { name: 'place', repeats: true, key: ({ key, gravity, problem }) => `${gravity} ${problem.pointer} ${key}` },
        { name: 'gravity', repeats: true, key: ({ key, gravity }) => `${gravity} ${key}` },
        { name: 'fault', repeats: true, key: ({ key }) => key, allows: (before, now) => before.gravity >= now.gravity },
    ]);
    return new Set(pairs.map((pair) => pair.head.problem));
}
function judge(problems, context) {
    const { settings, fromParsing, inherited, edited = false } = context;
    const parseProblems = new Set(fromParsing);
    const failOn = settings.fail_on ?? 'error';
    const fails = (level) => level === 'error' || level === failOn;
    return problems.flatMap((problem) => {
        const level = (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .levelOf */ .In)(problem, settings);
        if (level === 'off')
            return [];
        const origin = (problem.inherited ?? inherited?.has(problem)) ? 'inherited' : 'introduced';
        const refuses = level === 'error' && (problem.refuses === true || parseProblems.has(problem));
        const blocking = failOn !== 'never' && ((fails(level) && origin === 'introduced') || (refuses && edited));
        return { problem, level, origin, blocking, refuses };
    });
}


/***/ }),

/***/ 40649:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ NO_JSON; }
/* harmony export */ });
const NO_JSON = { text: '' };


/***/ }),

/***/ 36165:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ pairDocuments; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(56916);
/* harmony import */ var _compare_match_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(83115);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(34428);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(84153);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(41705);





async function pairDocuments(base, head, searchAfterMerge) {
    const [isInBase, isInHead] = await Promise.all([presenceIn(base), presenceIn(head)]);
    const heads = [...head.documents.values()];
    const removed = [...base.documents.values()].filter(({ path }) => !isInHead(path));
    const added = heads.map(({ path }) => path).filter((path) => !isInBase(path));
    const oldPaths = added.length === 0 ? new Map() : await renamedFrom(base.side, head.side, removed);
    const newDocuments = added.filter((path) => !base.documents.has(oldPaths.get(path) ?? path));
    for (const path of searchAfterMerge ? await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsFound */ .HZ)(newDocuments, searchAfterMerge) : newDocuments)
        oldPaths.delete(path);
    const paired = await Promise.all(heads.map(async (reading) => {
        const path = isInBase(reading.path) ? reading.path : oldPaths.get(reading.path);
        if (path === undefined)
            return { base: null, head: reading };
        const namedAs = reading.source.format ? null : reading.format;
        const before = base.documents.get(path) ?? (await base.side.read(path, namedAs));
        const isOtherFormat = path !== reading.path && before.format && reading.format && before.format !== reading.format;
        return { base: isOtherFormat ? null : before, head: reading };
    }));
    const taken = new Set(paired.map((pair) => pair.base?.path));
    const replaced = (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_0__/* .matchInPasses */ .s)(removed.filter((reading) => !taken.has(reading.path) && !(0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnrecognised */ .h)(reading)), paired.filter((pair) => pair.base === null).map((pair) => pair.head), [{ name: 'folder', key: ({ format, path }) => format && `${format.name} ${(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path)}` }]);
    return {
        pairs: [
            ...paired.filter((pair) => pair.base !== null),
            ...replaced.pairs,
            ...replaced.onlyHead.map((reading) => ({ base: null, head: reading })),
        ],
        deleted: replaced.onlyBase,
    };
}
async function presenceIn({ side, documents }) {
    const paths = await side.tree.paths();
    const listed = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => new Set(paths));
    return (path) => documents.has(path) || (side.has(path) && listed().has(path));
}
async function renamedFrom(base, head, removed) {
    const json = (await base.tree.paths()).filter((path) => /\.json$/i.test(path) && !head.has(path));
    const paths = [...new Set([...removed.map((reading) => reading.path), ...json])];
    if (!head.history || paths.length === 0)
        return new Map();
    const { moved } = await head.history.renames(base.tree, head.tree, paths);
    return new Map([...moved].map(([from, to]) => [to, from]));
}


/***/ }),

/***/ 84153:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  sz: function() { return /* binding */ DEFAULT_PATTERNS; },
  HZ: function() { return /* binding */ pathsFound; },
  Sz: function() { return /* binding */ searchNotes; }
});

// EXTERNAL MODULE: ./.compiled/formats/registry.js + 10 modules
var registry = __nccwpck_require__(76154);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var text_paths = __nccwpck_require__(34428);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __nccwpck_require__(93957);
;// CONCATENATED MODULE: ./.compiled/check/glob.js



const SPECIAL = /[*?[\]{}()!+@\\]/;
const ESCAPE = /\\([[\]{}()!?+@])|(?<=\/)\\(\*)/g;
const ESCAPE_MARK = '\0';
const BRACKETED_NAME = /(?<=^|\/)\[{1,2}(?:\.\.\.)?[\w =-]+\]{1,2}(?=[/.]|$)/g;
function tidyPattern(written) {
    const hasEscapes = /\/|^\\[[({]|\\[\])}]/.test(written);
    const marked = hasEscapes ? written.replace(ESCAPE, `${ESCAPE_MARK}$1$2`) : written;
    return (0,text_paths/* tidyPath */._L)(marked.replace(/^\/+/, '')).replaceAll(ESCAPE_MARK, '\\');
}
function literalStart(pattern) {
    return pattern.split(SPECIAL, 1)[0] ?? '';
}
async function pathsMatching(written, paths, partial = false) {
    const pattern = tidyPattern(written).toLowerCase();
    const candidates = partial ? paths : prefilter(pattern, paths);
    if (candidates.length === 0 || (!partial && isFolderAndSuffix(pattern)))
        return [...candidates];
    const { Minimatch } = await __nccwpck_require__.e(/* import() | globs */ 248).then(__nccwpck_require__.bind(__nccwpck_require__, 90100));
    try {
        const options = { dot: true, nocomment: true, nonegate: true, platform: 'linux', partial };
        const variants = new Set([pattern.replace(BRACKETED_NAME, literalOrSet), pattern.replace(/\\?\[/g, '\\[')]);
        const globs = [...variants].map((variant) => new Minimatch(variant, options));
        return candidates.filter((path) => path === pattern || globs.some((glob) => glob.match(path)));
    }
    catch {
        throw new errors/* CannotRun */.z(`The pattern ${(0,phrases/* quote */.hD)(written)} is too long or too complex to match. Simplify it in "files" or "exclude".`);
    }
}
function prefilter(pattern, paths) {
    const literals = pattern.split(SPECIAL).map((literal) => literal.replace(/^\//, ''));
    const [start = '', end = ''] = [literals[0], literals.at(-1)];
    const required = /[[{(]/.test(pattern) ? [] : literals;
    return paths.filter((path) => path.endsWith(end) && path.startsWith(start) && required.every((literal) => path.includes(literal)));
}
function isFolderAndSuffix(pattern) {
    const [, folder = '', suffix] = /^(.*\/)?\*\*\/\*([^/]*)$/.exec(pattern) ?? [];
    return suffix !== undefined && !SPECIAL.test(folder + suffix);
}
function literalOrSet(name) {
    const literal = name.replaceAll('[', '[[]');
    const inside = name.slice(1, -1);
    const isSet = /^(?:\w-\w)+$/.test(inside) || [...inside].every((letter, at) => at === 0 || inside.charAt(at - 1) <= letter);
    return isSet && /^[\w-]+$/.test(inside) ? `{${name},${literal}}` : literal;
}

;// CONCATENATED MODULE: ./.compiled/check/patterns.js




const DEFAULT_PATTERNS = registry/* FORMATS */.h.flatMap((format) => format.patterns);
const isNegated = (pattern) => pattern.startsWith('!');
async function pathsFound(paths, { lists, exclude }) {
    const lowerCase = paths.map((path) => path.toLowerCase());
    const selected = (await Promise.all(lists.map((list) => selectedBy(list, lowerCase)))).flat();
    const found = new Set(await withoutExcluded(selected, exclude));
    return paths.filter((_, index) => found.has(lowerCase[index] ?? ''));
}
async function selectedBy(list, paths) {
    const wanted = list.filter((pattern) => !isNegated(pattern));
    const unwanted = list.filter(isNegated).map((pattern) => pattern.slice(1));
    const selected = [...(await matchingAny(wanted, paths))];
    const dropped = await matchingAny(unwanted, selected);
    return selected.filter((path) => !dropped.has(path));
}
async function withoutExcluded(paths, exclude) {
    const excluded = await matchingAny([...exclude, ...exclude.map((folder) => `${tidyPattern(folder)}/**`)], paths);
    return paths.filter((path) => !excluded.has(path) && !/(?:^|\/)node_modules\//.test(path));
}
async function matchingAny(patterns, paths) {
    return new Set((await Promise.all(patterns.map((pattern) => pathsMatching(pattern, paths)))).flat());
}
async function searchNotes(tree, { lists, exclude }) {
    const paths = await tree.paths();
    const wanted = (some) => [...new Set(some.flat())].filter((one) => !isNegated(one));
    const blocked = await Promise.all(wanted(lists).map((pattern) => linksInTheWay(pattern, tree, paths)));
    const notes = [];
    for (const path of new Set(blocked.flat())) {
        if ((await withoutExcluded([path.toLowerCase()], exclude)).length === 0)
            continue;
        notes.push(`${(0,phrases/* quote */.hD)(path)} is a ${tree.kind(path)}, which is never entered, so no document in it is checked.`);
    }
    const written = wanted(lists.filter((list) => list !== DEFAULT_PATTERNS));
    const lowerCase = written.length === 0 ? [] : paths.map((path) => path.toLowerCase());
    const unmatched = [];
    for (const pattern of written) {
        if ((await withoutExcluded(await pathsMatching(pattern, lowerCase), exclude)).length > 0)
            continue;
        const folder = tidyPattern(pattern);
        if (tree.kind(folder) !== 'directory')
            unmatched.push((0,phrases/* quote */.hD)(pattern));
        else
            notes.push(`${(0,phrases/* quote */.hD)(pattern)} in "files" is a folder, and selects nothing. Write ${(0,phrases/* quote */.hD)(`${folder || '.'}/**/*.json`)}.`);
    }
    if (unmatched.length === 0)
        return notes;
    const advice = "Patterns start at the repository's root, and skip what is excluded or what git ignores.";
    return [...notes, `No file matches ${(0,phrases/* listed */.KE)(unmatched, 'or', 30)} in "files". ${advice}`];
}
async function linksInTheWay(written, tree, paths) {
    const pattern = tidyPattern(written);
    if (pattern.startsWith('**'))
        return [];
    const start = literalStart(pattern);
    let blocked = null;
    for (let folder = (0,text_paths/* folderOf */.yS)(start); ['symlink', 'submodule'].includes(tree.kind(folder)); folder = (0,text_paths/* folderOf */.yS)(folder)) {
        blocked = folder;
    }
    if (blocked !== null)
        return [blocked];
    const links = paths.filter((path) => path.startsWith(start) && !(0,text_paths/* fileNameOf */.bV)(path).includes('.', 1) && tree.kind(path) === 'symlink');
    const onTheWay = new Set(await pathsMatching(written, links.map((path) => path.toLowerCase()), true));
    return links.filter((path) => onTheWay.has(path.toLowerCase()));
}


/***/ }),

/***/ 51547:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ changePolicy; },
/* harmony export */   q: function() { return /* binding */ auditPolicy; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(93957);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(987);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76342);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(40649);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(84153);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(41705);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(19290);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(55719);









function policyOf(file, overrides, addedFiles) {
    const written = new Set([file.files ?? _patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_PATTERNS */ .sz, addedFiles ?? []]);
    const lists = overrides.files?.length ? [overrides.files] : [...written];
    const notLowered = Object.entries(file.rules ?? {})
        .filter(([name, level]) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleNamed */ .QZ)(name).fixed && level !== 'error')
        .map(([name]) => name);
    return {
        settings: { ...file, fail_on: overrides.failOn ?? file.fail_on },
        search: { lists, exclude: file.exclude ?? [] },
        roots: [(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .rootsOf */ .RD)(file)],
        notes: notLowered.length === 0
            ? []
            : [`No setting lowers ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(notLowered)}; ${_model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTINGS_PATH */ .aJ} tries to, with no effect.`],
    };
}
async function auditPolicy(sources, tree, overrides) {
    const file = await (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readSettings */ .sb)(sources, tree);
    if (file.problems.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRun */ .z(`The settings are broken. ${(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .describeFirstError */ .oZ)(file)}`);
    const policy = policyOf(file.settings, overrides);
    return { ...policy, notes: [...policy.notes, ...(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .notesOnUnusedRoots */ .ur)(file.settings, tree)] };
}
async function changePolicy(sources, trees, overrides) {
    const read = (tree) => (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readSettings */ .sb)(sources, tree);
    const [target, base, head] = await Promise.all([read(trees.target), read(trees.base), read(trees.head)]);
    const edited = head.source && base.source ? !head.source.sameAs(base.source) : head.source !== base.source;
    const isValidEdit = edited && head.problems.length === 0;
    if (target.problems.length > 0 && !isValidEdit) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRun */ .z(`The settings on the target branch are broken, and this change does not repair them. ${(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .describeFirstError */ .oZ)(target)}`);
    }
    let policy = policyOf(target.settings, overrides, isValidEdit ? (head.settings.files ?? _patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_PATTERNS */ .sz) : null);
    if (isValidEdit) {
        const { search } = policyOf(target.settings, overrides);
        const isFirst = !(await hasDocuments(sources, trees.base, search)) && !(await hasDocuments(sources, trees.target, search));
        if (isFirst)
            policy = policyOf(head.settings, overrides);
        policy.notes.push(noteOnEdit(target, head, isFirst));
        if (!isFirst)
            policy.notes.push(...(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .notesOnPendingRoots */ .ZF)(target.settings, head.settings, trees.head));
    }
    policy.notes.push(...(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .notesOnUnusedRoots */ .ur)(head.settings, trees.head));
    const faults = (file) => ({ path: _model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTINGS_PATH */ .aJ, problems: file.problems });
    const inherited = (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .inheritedAmong */ .n)(faults(head), faults(base));
    return {
        ...policy,
        roots: [...policy.roots, (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .rootsOf */ .RD)(head.settings)],
        baseRoots: [(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .rootsOf */ .RD)(target.settings), (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_6__/* .rootsOf */ .RD)(base.settings)],
        searchAfterMerge: isValidEdit ? policyOf(head.settings, overrides).search : policy.search,
        outcome: {
            path: _model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTINGS_PATH */ .aJ,
            json: head.source?.json ?? _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_JSON */ .j,
            judged: (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(head.problems, { settings: policy.settings, fromParsing: head.problems, inherited, edited }),
        },
    };
}
function noteOnEdit(target, head, isFirst) {
    if (head.source === null) {
        const effect = isFirst || target.problems.length > 0 ? 'govern this run' : 'apply once merged';
        return `This change deletes ${_model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTINGS_PATH */ .aJ}. The defaults ${effect}.`;
    }
    const edits = `This change edits ${_model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTINGS_PATH */ .aJ}.`;
    if (isFirst)
        return `${edits} The base has no documents yet, so the new settings govern this run.`;
    const meanwhile = target.problems.length > 0 ? " The target's file is broken, so the defaults govern this run." : '';
    return `${edits} Its "files" and "roots" are added now; the rest applies once merged.${meanwhile}`;
}
async function hasDocuments(sources, tree, search) {
    const paths = await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsFound */ .HZ)(await tree.paths(), search);
    const found = await Promise.all(paths.map((path) => sources.at(tree, path)));
    return found.some((source) => !(0,_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnrecognised */ .h)({ source, format: source.format }));
}


/***/ }),

/***/ 41705:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ readingOf; },
/* harmony export */   h: function() { return /* binding */ isUnrecognised; }
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(19290);

async function readingOf(source, options, settings) {
    const { path, root, namedAs } = options;
    const { json } = source;
    const format = source.format ?? namedAs ?? null;
    const { data, problems } = await source.parseAs(format);
    const doc = json && data !== undefined ? { path, root, json, data } : null;
    return { path, source, format, doc, problems, refusal: (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .firstError */ .bv)(problems, settings) ?? null };
}
function isUnrecognised(reading) {
    return reading.source.json !== null && reading.format === null;
}


/***/ }),

/***/ 43368:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   x: function() { return /* binding */ brokenReviews; }
/* harmony export */ });
/* harmony import */ var _citations_follow_path_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(72336);
/* harmony import */ var _citations_reviews_files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(60390);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(987);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(76342);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(40649);






async function brokenReviews(side, documents, { base, locks = [] }) {
    const beside = documents.map(({ path }) => (0,_citations_reviews_files_js__WEBPACK_IMPORTED_MODULE_1__/* .lockPathOf */ .OU)(path)).filter((path) => side.tree.kind(path) !== 'missing');
    const [{ broken }, read] = await Promise.all([
        (0,_citations_reviews_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readReviews */ .UM)(side),
        Promise.all([...new Set([...beside, ...locks])].map((path) => (0,_citations_reviews_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readLock */ .mF)(side, path))),
    ]);
    const files = broken.concat(read.filter((lock) => lock !== null && 'problem' in lock));
    const outcomes = files.map(async (file) => {
        const { path, json, problem } = file;
        const inherited = base !== null && (await (0,_citations_follow_path_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFile */ .Dl)(base, side.tree, path));
        const problems = [{ ...problem, message: describeBroken(file), inherited }];
        const judged = (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judge */ .S4)(problems, { settings: side.settings });
        return { path, json: json ?? _outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_JSON */ .j, judged };
    });
    return Promise.all(outcomes);
}
function describeBroken({ path, problem }) {
    const kind = (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .isLock */ .eJ)(path) ? 'lock' : 'review';
    const rewrite = (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .isLock */ .eJ)(path)
        ? `run \`evidence-check refresh ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)((0,_citations_reviews_files_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOfLock */ .Ak)(path))}\` to write it again`
        : 'delete it and run `evidence-check accept` or `evidence-check dismiss` again';
    const remedy = problem.rule === 'schema/unsupported-version' ? 'Upgrade Evidence Check.' : `Restore it from git, or ${rewrite}.`;
    return `The ${kind} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)(path)} is broken, so it is not used. ${problem.message} ${remedy}`;
}


/***/ }),

/***/ 19290:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  y0: function() { return /* binding */ RULES; },
  bv: function() { return /* binding */ firstError; },
  In: function() { return /* binding */ levelOf; },
  QZ: function() { return /* binding */ ruleNamed; }
});

// EXTERNAL MODULE: ./.compiled/formats/registry.js + 10 modules
var registry = __nccwpck_require__(76154);
;// CONCATENATED MODULE: ./.compiled/check/shared-rules.js
const SHARED_RULES = {
    'json/syntax': {
        level: 'error',
        fixed: true,
        summary: 'The file is not strict JSON in UTF-8 or UTF-16.',
        headline: ['file not JSON', 'files not JSON'],
        reason: 'Readers that repair a broken file repair it in different ways, so nobody can say what it states.',
        example: 'A trailing comma, a comment, a Markdown fence, conflict markers, an empty file, an LFS pointer, a symlink.',
        remedy: 'Make the edit that the message names, then run `evidence-check validate FILE`.',
    },
    'json/duplicate-key': {
        level: 'error',
        fixed: true,
        summary: 'An object has the same member twice.',
        headline: ['member repeated', 'members repeated'],
        reason: 'One reader takes the first value and another the last, so a reviewer and a program can see different facts.',
        example: '`{"severity": "HIGH", "severity": "LOW"}`',
        remedy: 'Remove one of the two members, then run `evidence-check validate FILE`.',
    },
    'json/limit': {
        level: 'error',
        fixed: true,
        summary: 'The file is over 100 MiB, 1,024 levels or 5 million values.',
        headline: ['file over a limit', 'files over a limit'],
        reason: 'Past these limits, parsing one file could take all the time and memory that a run has.',
        example: 'An array of six million empty objects.',
        remedy: 'Split the document into several, then run `evidence-check validate FILE`.',
    },
    'schema/invalid': {
        level: 'error',
        fixed: true,
        summary: 'A member is missing or unknown, or its value has the wrong form.',
        headline: ['schema error', 'schema errors'],
        reason: 'A document that does not have the shape of its format cannot be verified or compared.',
        example: '`"priority": "CRITICAL"` where the format has `LOW`, `MEDIUM` and `HIGH`.',
        remedy: 'Make the edit that the message names. `evidence-check schema FORMAT` prints the whole shape.',
    },
    'schema/unsupported-version': {
        level: 'error',
        fixed: true,
        summary: 'The document declares a version of its format that this release does not read.',
        headline: ['version unsupported', 'versions unsupported'],
        reason: 'Another version may give the same members another meaning, so checking it as a known one would be a guess.',
        example: '`"schema": "evidence-check.findings/2"`',
        remedy: 'Write a supported version, or upgrade Evidence Check. `evidence-check schema FORMAT` prints what it reads.',
    },
    'reference/undeclared': {
        level: 'error',
        fixed: true,
        summary: 'A row refers to a key or an id that the document does not declare.',
        headline: ['reference undeclared', 'references undeclared'],
        reason: 'A statement about something that is not there cannot be read or checked.',
        example: 'A relation with `"to": "ledger"` where no entity has that key.',
        remedy: 'Correct the reference or declare what it names, then run `evidence-check validate FILE`.',
    },
    'reference/duplicate': {
        level: 'error',
        fixed: true,
        summary: 'Two rows declare the same key or id.',
        headline: ['id repeated', 'ids repeated'],
        reason: 'A reference to that key could mean either row.',
        example: 'Two entities with `"key": "cart"`.',
        remedy: 'Give one of the rows another key or remove it, then run `evidence-check validate FILE`.',
    },
    'reference/unusable': {
        level: 'error',
        fixed: true,
        summary: 'A document that this one names is missing, refused or of another format.',
        headline: ['named document unusable', 'named documents unusable'],
        reason: 'Whatever rests on the named document could not be checked.',
        example: '`"taxonomy": "rules.json"` after that file was deleted.',
        remedy: 'Correct the path, or repair the named document until `evidence-check validate FILE` passes it.',
    },
    'citation/unreadable': {
        level: 'error',
        summary: 'A cited file is in Git LFS, in a submodule, a symlink, not text, or over a limit.',
        headline: ['cited file unreadable', 'cited files unreadable'],
        reason: 'What cannot be read cannot be verified, and passing it would claim that it was.',
        example: 'An anchor into `results.csv`, which git stores as an LFS pointer.',
        remedy: 'Cite a text file that git itself stores, then run `evidence-check validate FILE`.',
    },
    'citation/unverifiable': {
        level: 'warning',
        summary: 'The search for cited text ran out of its work budget.',
        headline: ['citation not verified', 'citations not verified'],
        reason: 'The text may have moved or may be gone. Saying either would be a guess, so it is listed as unchecked.',
        example: 'An anchor of 20,000 characters, whose old text is in no commit, into a file of over two megabytes.',
        remedy: 'Cite the place where the text is now; `evidence-check anchor PATH:START-END` prints an anchor for it.',
    },
    'citation/context-changed': {
        level: 'notice',
        summary: 'Cited code is intact, and this change edits other code of the function around it.',
        headline: ['citation beside a change', 'citations beside a change'],
        section: 'folded',
        reason: 'New code can bypass a check without touching it.',
        example: 'An early `return` is added above the cited guard.',
        remedy: 'Nothing, if the statement still holds. Where the settings raise this rule, run `evidence-check accept ID`.',
    },
    'citation/reaffirmed': {
        level: 'notice',
        summary: 'Cited code was edited, and this change says that the statements about it still hold.',
        headline: ['statement reaffirmed', 'statements reaffirmed'],
        section: 'decision',
        reason: 'Someone says that a statement is still true of edited code. A reviewer should see that, and may disagree.',
        example: 'A pull request edits a cited guard, and adds the review that `evidence-check accept` wrote.',
        remedy: 'Read the statement beside the new code. If it is false, ask for it to be corrected or removed.',
    },
    'document/unrecognized': {
        level: 'error',
        summary: 'The file is valid JSON in no known format. This is only a notice, unless its name, the base or the command line says that it is a document.',
        headline: ['file not recognized', 'files not recognized'],
        reason: 'A document that loses the member that identifies it would otherwise silently stop being checked.',
        example: '`audit.findings.json` with no `schema` member.',
        remedy: 'Restore the member that identifies the format (`evidence-check schema FORMAT`), or list the file under `exclude` in the settings.',
    },
    'document/deleted': {
        level: 'warning',
        summary: 'A document of the base is gone at head.',
        headline: ['document deleted', 'documents deleted'],
        section: 'decision',
        reason: 'Deleting a document also ends every check on it, so a reviewer should see that it happened.',
        example: '`.evidence/system.json` is removed, or renamed to a path that no pattern matches.',
        remedy: 'Nothing, if it is intended. Otherwise restore it with `git checkout BASE -- FILE`, or add its new path to `files`.',
    },
    'document/base-refused': {
        level: 'notice',
        summary: "The base's version of a document is refused, so no changes are listed.",
        headline: ['document not compared', 'documents not compared'],
        reason: 'A refused document states nothing. Comparing with it would report changes that nobody made.',
        example: 'A pull request repairs a trailing comma that had been merged.',
        remedy: 'Review the document as a new one; `evidence-check show FILE` prints the statements of a package or findings.',
    },
    'document/none-found': {
        level: 'warning',
        summary: 'No file matches the patterns. It fails the check only where `rules` makes it an error.',
        headline: ['search found no documents', 'searches found no documents'],
        reason: 'A check that found nothing to check must not look like one that found nothing wrong.',
        example: 'The documents are in `docs/architecture/`, and `files` does not say so.',
        remedy: 'Set `files` in `.github/evidence-check.json`, or write a first document with `evidence-check prompt package`.',
    },
};

;// CONCATENATED MODULE: ./.compiled/check/rules.js


const RULES = Object.assign({}, SHARED_RULES, ...registry/* FORMATS */.h.map((format) => format.rules));
function ruleNamed(name) {
    const rule = RULES[name];
    if (!rule)
        throw new Error(`No rule table declares ${name}.`);
    return rule;
}
function levelOf(problem, settings) {
    const rule = ruleNamed(problem.rule);
    const chosen = rule.fixed ? undefined : settings.rules?.[problem.rule];
    if (chosen === 'off' && problem.level !== 'error')
        return 'off';
    return problem.level ?? chosen ?? rule.level;
}
function firstError(problems, settings) {
    return problems.find((problem) => levelOf(problem, settings) === 'error');
}


/***/ }),

/***/ 24202:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  wF: function() { return /* binding */ safeChange; },
  dB: function() { return /* binding */ safeDiagnostic; },
  T5: function() { return /* binding */ safeDocument; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/json/equal.js
var equal = __nccwpck_require__(95781);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __nccwpck_require__(31980);
// EXTERNAL MODULE: ./.compiled/text/credentials.js
var credentials = __nccwpck_require__(38242);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var pointer = __nccwpck_require__(54876);
;// CONCATENATED MODULE: ./.compiled/check/narrow.js




const CONTEXT = 200;
function innermostDifference(change) {
    return differingPart(change.before, change.after, change.field) ?? change;
}
function differingPart(before, after, field) {
    if (Array.isArray(before) && Array.isArray(after)) {
        for (let at = 0; at < Math.max(before.length, after.length); at++) {
            const part = differingPart(before[at], after[at], `${field}[${at}]`);
            if (part)
                return part;
        }
        return null;
    }
    if ((0,json/* isObject */.Gv)(before) && (0,json/* isObject */.Gv)(after)) {
        for (const name of [...new Set([...Object.keys(before), ...Object.keys(after)])].sort()) {
            const part = differingPart((0,pointer/* valueAt */.fK)(before, [name]), (0,pointer/* valueAt */.fK)(after, [name]), `${field}.${name}`);
            if (part)
                return part;
        }
        return null;
    }
    return before === after ? null : { field, before: before ?? null, after: after ?? null };
}
function withoutSharedStart(change) {
    if (typeof change.before !== 'string' || typeof change.after !== 'string')
        return change;
    const [before, after] = [(0,credentials/* redact */.E)(change.before), (0,credentials/* redact */.E)(change.after)];
    const shared = (0,phrases/* sharedStart */.Oy)(before, after);
    if (shared <= CONTEXT)
        return change;
    const rest = (text) => `\u2026${text.slice(shared - CONTEXT).replace(/^[\udc00-\udfff]/, '')}`;
    return { ...change, before: rest(before), after: rest(after) };
}

;// CONCATENATED MODULE: ./.compiled/check/sanitise.js






const MAX_NAME_LENGTH = 500;
const MAX_VALUE_LENGTH = 2000;
const MAX_PATH_LENGTH = 4096;
const MAX_MESSAGE_LENGTH = 8000;
const MAX_FIELD_VALUES = 500;
const MAX_VALUE_DEPTH = 32;
function safeDiagnostic(diagnostic) {
    const { message, pointer, identity, cited, statements, finding, decision, accept, dismiss, detail } = diagnostic;
    return {
        ...diagnostic,
        message: (0,phrases/* safeText */.Hk)(message, MAX_MESSAGE_LENGTH),
        pointer: (0,phrases/* safeText */.Hk)(pointer, MAX_PATH_LENGTH),
        ...(identity !== undefined && { identity: (0,phrases/* safeText */.Hk)(identity, MAX_VALUE_LENGTH) }),
        ...(cited && { cited: { ...cited, path: (0,phrases/* safeText */.Hk)(cited.path, MAX_PATH_LENGTH) } }),
        ...(statements && { statements: statements.map(safeMembers) }),
        ...(finding && { finding: safeMembers(finding) }),
        ...(decision && { decision: safeMembers(decision) }),
        ...(accept !== undefined && { accept: (0,phrases/* safeText */.Hk)(accept, MAX_PATH_LENGTH) }),
        ...(dismiss !== undefined && { dismiss: (0,phrases/* safeText */.Hk)(dismiss, MAX_PATH_LENGTH) }),
        ...(detail !== undefined && { detail: (0,phrases/* safeText */.Hk)(detail, MAX_MESSAGE_LENGTH) }),
    };
}
function safeMembers(texts) {
    return Object.fromEntries(Object.entries(texts).flatMap(([name, text]) => text === undefined ? [] : [[name, (0,phrases/* safeText */.Hk)(text, MAX_VALUE_LENGTH)]]));
}
function safeDocument(document) {
    const { changes, unchecked, notes, graph, generated_by, source, findings } = document;
    const safeValue = valueSanitiser();
    return {
        ...document,
        changes: changes.map((change) => sanitisedChange(change, safeValue)),
        unchecked: unchecked.map(({ pointer, reason }) => ({
            pointer: (0,phrases/* safeText */.Hk)(pointer, MAX_PATH_LENGTH),
            reason: (0,phrases/* safeText */.Hk)(reason, MAX_VALUE_LENGTH),
        })),
        notes: notes.map((note) => (0,phrases/* safeText */.Hk)(note, MAX_VALUE_LENGTH)),
        ...(graph && {
            graph: {
                ...graph,
                nodes: graph.nodes.map((node) => ({ ...node, name: (0,phrases/* safeText */.Hk)(node.name, MAX_NAME_LENGTH) })),
                edges: graph.edges.map((edge) => ({ ...edge, label: (0,phrases/* safeText */.Hk)(edge.label, MAX_NAME_LENGTH) })),
            },
        }),
        ...(generated_by !== undefined && { generated_by: safeValue(generated_by) }),
        ...(source !== undefined && { source: safeValue(source) }),
        ...(findings && { findings: findings.map((finding) => safeValue(finding)) }),
    };
}
function safeChange(change) {
    return sanitisedChange(change, valueSanitiser());
}
function sanitisedChange(change, safeValue) {
    return {
        ...change,
        name: (0,phrases/* safeText */.Hk)(change.name, MAX_NAME_LENGTH),
        identity: change.identity && (0,phrases/* safeText */.Hk)(change.identity, MAX_VALUE_LENGTH),
        ...(change.note !== undefined && { note: (0,phrases/* safeText */.Hk)(change.note, MAX_VALUE_LENGTH) }),
        ...(change.finding && { finding: safeMembers(change.finding) }),
        fields: change.fields.map((field) => safeField(field, safeValue)),
    };
}
function safeField(change, safeValue) {
    const whole = cappedField(change, safeValue);
    if (change.before === undefined || !(0,equal/* sameJson */.V)(whole.before, whole.after))
        return whole;
    const inner = innermostDifference(change);
    const part = cappedField(inner, safeValue);
    if (!(0,equal/* sameJson */.V)(part.before, part.after))
        return part;
    if (part.before === REDACTED)
        return whole;
    const tail = cappedField(withoutSharedStart(inner), safeValue);
    return (0,equal/* sameJson */.V)(tail.before, tail.after) ? whole : tail;
}
function cappedField(change, safeValue) {
    const { field, before, after } = change;
    return {
        ...change,
        field: (0,phrases/* safeText */.Hk)(field, MAX_NAME_LENGTH),
        ...(before !== undefined && { before: safeValue(before, MAX_FIELD_VALUES, field) }),
        ...(after !== undefined && { after: safeValue(after, MAX_FIELD_VALUES, field) }),
    };
}
const REDACTED = '[redacted]';
const ANY_SECRET = 'q7Rw2Lx9';
function valueSanitiser() {
    const safeName = (0,memo/* remembered */.HK)((name) => (0,phrases/* safeText */.Hk)(name, MAX_NAME_LENGTH));
    const safeString = (0,memo/* remembered */.HK)((text) => (0,phrases/* safeText */.Hk)(text, MAX_VALUE_LENGTH));
    const isAssignment = (name, text) => (0,credentials/* findCredential */.L)(`${name.slice(-MAX_NAME_LENGTH)}="${text}"`) !== null;
    const mayHoldSecret = (0,memo/* remembered */.HK)((name) => isAssignment(name, ANY_SECRET));
    let valuesLeft = 0;
    function visit(value, depth) {
        valuesLeft--;
        if (typeof value === 'string')
            return safeString(value);
        if (depth === MAX_VALUE_DEPTH && typeof value === 'object' && value !== null)
            return '\u2026';
        if (Array.isArray(value)) {
            const items = [];
            for (const item of value)
                if (valuesLeft > 0)
                    items.push(visit(item, depth + 1));
            return items.length === value.length ? items : [...items, `\u2026 ${(0,phrases/* grouped */.zD)(value.length - items.length)} more`];
        }
        if (!(0,json/* isObject */.Gv)(value))
            return value;
        const members = {};
        let omitted = 0;
        for (const name of Object.keys(value).sort()) {
            const member = value[name];
            if (member === undefined)
                continue;
            if (valuesLeft > 0)
                setMember(members, safeName(name), visitMember(name, member, depth + 1));
            else
                omitted++;
        }
        if (omitted > 0)
            members['\u2026'] = `${(0,phrases/* grouped */.zD)(omitted)} more`;
        return members;
    }
    function visitMember(name, value, depth) {
        const safe = visit(value, depth);
        return typeof safe === 'string' && mayHoldSecret(name) && isAssignment(name, safe) ? REDACTED : safe;
    }
    return (value, maxValues = Infinity, name = '') => {
        valuesLeft = maxValues;
        return visitMember(name, value, 0);
    };
}
function setMember(object, name, value) {
    if (name === '__proto__')
        Object.defineProperty(object, name, { value, enumerable: true, configurable: true });
    else
        object[name] = value;
}


/***/ }),

/***/ 55719:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RD: function() { return /* binding */ rootsOf; },
/* harmony export */   ZF: function() { return /* binding */ notesOnPendingRoots; },
/* harmony export */   oZ: function() { return /* binding */ describeFirstError; },
/* harmony export */   sb: function() { return /* binding */ readSettings; },
/* harmony export */   ur: function() { return /* binding */ notesOnUnusedRoots; }
/* harmony export */ });
/* harmony import */ var _json_positions_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6897);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(987);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);




async function readSettings(sources, tree) {
    if (!sources.has(tree, _model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_PATH */ .aJ) || tree.kind('.github') !== 'directory') {
        return { source: null, settings: {}, problems: [] };
    }
    const source = await sources.at(tree, _model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_PATH */ .aJ);
    if (!source.json)
        return { source, settings: {}, problems: source.problems };
    const { value } = source.json;
    const problems = (await Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 86749))).settingsProblems(value);
    return { source, settings: problems.length === 0 ? value : {}, problems };
}
function rootsOf(settings) {
    return new Map(Object.entries(settings.roots ?? {}).map(([document, root]) => [(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tidyPath */ ._L)(document), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tidyPath */ ._L)(root)]));
}
function notesOnUnusedRoots(settings, tree) {
    const roots = rootsOf(settings);
    const documents = [...roots.keys()].filter((path) => ['missing', 'directory'].includes(tree.kind(path)));
    const folders = [...new Set(roots.values())].filter((path) => tree.kind(path) !== 'directory');
    const note = (paths, what) => {
        const quoted = paths.map((path) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path));
        return paths.length === 0
            ? []
            : [`"roots" in ${_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_PATH */ .aJ} names ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(quoted)}, but there is no such ${what}`];
    };
    return [
        ...note(documents, "file. Each key is one document's exact path from the repository's root."),
        ...note(folders, "folder. Each is a path from the repository's root."),
    ];
}
function notesOnPendingRoots(target, head, tree) {
    const proposed = rootsOf(head);
    const pending = [...rootsOf(target)]
        .filter(([document, root]) => root !== (proposed.get(document) ?? ''))
        .filter(([document, root]) => tree.kind(document) === 'file' && tree.kind(root) === 'directory')
        .map(([document, root]) => `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(root || '.')} for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(document)}`);
    if (pending.length === 0)
        return [];
    return [
        `Until this change is merged, the target's root applies: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(pending)}. To rewrite a document's paths for a new root, merge the new root first.`,
    ];
}
function describeFirstError({ source, problems }) {
    const [first] = problems;
    if (!first)
        return '';
    const place = first.position ?? (source?.json && (0,_json_positions_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)(source.json, [first])[0]);
    const more = problems.length > 1 ? ` (and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(problems.length - 1, 'more error')})` : '';
    return `${_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_PATH */ .aJ}${place ? `:${place.line}:${place.column}` : ''}: ${first.message}${more}`;
}


/***/ }),

/***/ 86749:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   settingsProblems: function() { return /* binding */ settingsProblems; }
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(54876);
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(12160);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(31980);
/* harmony import */ var _model_settings_generated_cjs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(64783);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(47446);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(19290);








function settingsProblems(settings) {
    return [...(0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .checkShape */ .eA)(_model_settings_generated_cjs__WEBPACK_IMPORTED_MODULE_1__/* .validateSettings */ .S, settings).problems, ...unknownRules(settings), ...unsafeRoots(settings)];
}
function entriesOf(settings, member) {
    const table = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(settings) ? settings[member] : null;
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(table) ? Object.entries(table) : [];
}
function unknownRules(settings) {
    const suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__.Suggester();
    return entriesOf(settings, 'rules')
        .filter(([name]) => !Object.hasOwn(_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y0, name))
        .map(([name]) => ({
        rule: 'schema/invalid',
        message: `There is no rule ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}.${suggester.didYouMean(name, Object.keys(_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y0))} \`evidence-check explain\` lists the rules.`,
        pointer: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_6__/* .pointerTo */ .xH)('/rules', name),
        onName: true,
    }));
}
function unsafeRoots(settings) {
    return entriesOf(settings, 'roots').flatMap(([document, root]) => {
        const why = typeof root === 'string' ? (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .whyUnsafe */ .TE)(root) : null;
        if (why === null)
            return [];
        const message = `The root of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(document)} ${why}. Name a folder of the repository, starting from its root.`;
        return { rule: 'schema/invalid', message, pointer: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_6__/* .pointerTo */ .xH)('/roots', document) };
    });
}


/***/ }),

/***/ 61402:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ DocumentSide; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(56916);
/* harmony import */ var _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76154);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(987);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(84153);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(41705);





class DocumentSide {
    options;
    tree;
    history;
    settings;
    readings = new Map();
    byFormat = new Map();
    found;
    constructor(options) {
        this.options = options;
        this.tree = options.tree;
        this.history = options.history;
        this.settings = options.settings;
    }
    matchedPaths() {
        this.found ??= this.findPaths();
        return this.found;
    }
    async isFound(path) {
        return (await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsFound */ .HZ)([path], this.options.search)).length > 0;
    }
    async findPaths() {
        const found = await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsFound */ .HZ)(await this.tree.paths(), this.options.search);
        const notDocuments = new Set([_model_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS_PATH */ .aJ, ...(await this.reviewPaths())]);
        return found.filter((path) => !notDocuments.has(path) && !(0,_model_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .isLock */ .eJ)(path));
    }
    reviewPaths = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(async () => {
        const isInFolder = (path) => path.startsWith(`${_model_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEWS_FOLDER */ .HY}/`) && /\.json$/i.test(path);
        const paths = (await this.tree.paths()).filter(isInFolder);
        const sources = await Promise.all(paths.map((path) => this.options.sources.at(this.tree, path)));
        return paths.filter((_, index) => sources[index]?.format === null);
    });
    has(path) {
        return this.options.sources.has(this.tree, path);
    }
    async read(path, namedAs = null) {
        const source = await this.options.sources.at(this.tree, path);
        const key = `${(source.format ?? namedAs)?.name} ${path}`;
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(this.readings, key, () => (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .readingOf */ .M)(source, { path, root: this.rootOf(path), namedAs }, this.settings));
    }
    async load(path, name) {
        const format = (0,_formats_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNamed */ .v)(name);
        if (!this.has(path))
            return { unusable: 'does not exist', cause: 'missing' };
        const { doc, refusal, format: actual } = await this.read(path, format);
        if (actual !== format)
            return { unusable: `is in the format ${actual?.name}, not ${format.name}`, cause: 'other-format' };
        return doc && !refusal ? doc : { unusable: `is refused (${refusal?.rule})`, cause: 'refused' };
    }
    documents(name) {
        const format = (0,_formats_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNamed */ .v)(name);
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(this.byFormat, format, () => this.findDocuments(format));
    }
    async findDocuments(format) {
        const paths = [...new Set([...(await this.matchedPaths()), ...(this.options.given ?? [])])].sort();
        const readings = await Promise.all(paths.map(async (path) => (await this.options.sources.at(this.tree, path)).format === format ? this.read(path) : null));
        return readings.flatMap((reading) => reading?.doc ?? []);
    }
    rootOf(path) {
        const roots = this.options.roots.flatMap((table) => table.get(path) ?? []);
        return roots.find((root) => root === '' || this.tree.kind(root) === 'directory') ?? roots[0] ?? '';
    }
}


/***/ }),

/***/ 5492:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ Sources; },
/* harmony export */   k: function() { return /* binding */ Source; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(56916);
/* harmony import */ var _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76154);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(98803);



class Source {
    content;
    blobId;
    json;
    problems;
    format;
    parses = new Map();
    constructor(content, blobId = null) {
        this.content = content;
        this.blobId = blobId;
        const read = 'bytes' in content ? (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(content.bytes) : { problems: [notAFile(content.unreadable)] };
        this.json = 'json' in read ? read.json : null;
        this.problems = 'json' in read ? [] : read.problems;
        const value = 'json' in read ? read.json.value : read.lenient;
        this.format = (value !== undefined && _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h.find((format) => format.recognise(value))) || null;
    }
    async parseAs(format) {
        const { json } = this;
        if (!json || !format)
            return { problems: this.problems };
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.parses, format, () => format.reader().then((reader) => reader.parse(json)));
    }
    sameAs(other) {
        if (this === other)
            return true;
        if (this.blobId !== null && other.blobId !== null)
            return this.blobId === other.blobId;
        const [mine, theirs] = [this.content, other.content];
        if (!('bytes' in mine))
            return 'unreadable' in theirs && mine.unreadable === theirs.unreadable;
        return 'bytes' in theirs && mine.bytes.equals(theirs.bytes);
    }
}
function notAFile(cause) {
    if (cause === 'too-large')
        return _json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LARGE */ .PH;
    const message = cause === 'symlink'
        ? 'The path is a symlink, which is never followed. Commit the document itself here.'
        : `The path is ${cause === 'missing' ? 'not a regular file' : `a ${cause}`}. Commit the document itself here.`;
    return { rule: 'json/syntax', message, pointer: '' };
}
class Sources {
    loose;
    known = new Map();
    constructor(loose = new Map()) {
        this.loose = loose;
    }
    has(tree, path) {
        return this.loose.has(path) || !['missing', 'directory'].includes(tree.kind(path));
    }
    at(tree, path) {
        const loose = this.loose.get(path);
        const blobId = loose ? null : tree.blobId(path);
        const key = blobId === null ? `${tree.commit} ${path}` : `${tree.kind(path)} ${blobId}`;
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.known, key, () => Promise.resolve(loose ?? tree.read(path)).then((read) => new Source(read, blobId)));
    }
}


/***/ }),

/***/ 28758:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   o: function() { return /* binding */ SearchBudget; }
/* harmony export */ });
/* unused harmony export Allowance */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(56916);

const LIMITS = {
    comparisonsPerExcerpt: 1000,
    comparisonsPerCharacter: 8,
    bytesPerFile: 2e9,
    bytesPerDocument: 1e10,
};
class Allowance {
    own;
    reserve;
    spent = false;
    constructor(own, reserve) {
        this.own = own;
        this.reserve = reserve;
    }
    covers(comparisons) {
        this.spent ||= comparisons > this.own + this.reserve.left;
        return !this.spent;
    }
    take(comparisons) {
        if (!this.covers(comparisons))
            return false;
        const owned = Math.min(comparisons, this.own);
        this.own -= owned;
        this.reserve.left -= comparisons - owned;
        return true;
    }
}
class SearchBudget {
    limits;
    hashedInFile = new Map();
    reserves = new Map();
    hashed = 0;
    constructor(limits = {}) {
        this.limits = { ...LIMITS, ...limits };
    }
    allowance(searched, characters) {
        const { comparisonsPerExcerpt, comparisonsPerCharacter } = this.limits;
        const reserve = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.reserves, searched, () => ({ left: characters * comparisonsPerCharacter }));
        return new Allowance(comparisonsPerExcerpt, reserve);
    }
    takeHashing(file, bytes) {
        const inFile = (this.hashedInFile.get(file) ?? 0) + bytes;
        if (inFile > this.limits.bytesPerFile || this.hashed + bytes > this.limits.bytesPerDocument)
            return false;
        this.hashedInFile.set(file, inFile);
        this.hashed += bytes;
        return true;
    }
}


/***/ }),

/***/ 22672:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   w: function() { return /* binding */ carryCitations; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(56916);
/* harmony import */ var _model_citation_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(6303);
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(33329);
/* harmony import */ var _pin_origin_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(39099);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(17697);
/* harmony import */ var _resolved_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(76451);
/* harmony import */ var _row_origin_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(85682);
/* harmony import */ var _standings_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(70758);








const carriedOfDoc = new WeakMap();
function carryCitations(doc, citing, { base, head }, thorough = false) {
    const byHead = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(carriedOfDoc, doc, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(byHead, head, async () => {
        const records = await (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(doc, citing, base);
        const needsFullCheck = (0,_standings_js__WEBPACK_IMPORTED_MODULE_5__/* .fullCheckOf */ .r9)(base, head, thorough);
        const standings = await (0,_standings_js__WEBPACK_IMPORTED_MODULE_5__/* .standingsOf */ .F3)(records, citing, records.citations, { needsFullCheck, base: null });
        const search = (0,_standings_js__WEBPACK_IMPORTED_MODULE_5__/* .searchFor */ .GU)(records);
        const carry = async (standing) => {
            const { citation, status, origin, pin } = standing;
            const from = (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_7__/* .isIntact */ .k)(status) ? { tree: base.tree, place: status.now } : origin;
            if (from === null)
                return carriedAs(standing, await withoutOrigin(standing, records, head, search));
            const parseIntact = await needsFullCheck(from.place.path);
            const step = await (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(from, head.tree, { citation, search, parseIntact });
            const target = pin?.place ?? citation.target;
            const meant = { origin: origin ?? from, target, wasReformatted: status.state === 'reformatted' };
            const atHead = await (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeToCitation */ .XT)(step, meant, head.tree);
            return carriedAs(standing, (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_7__/* .isIntact */ .k)(status) ? atHead : (0,_standings_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutBesideChange */ .Dr)(atHead));
        };
        const isUntouched = ({ citation, status, pin }) => !pin && status.state === 'holds' && (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsWithoutReading */ .bD)(citation, base.tree, head.tree) !== null;
        return Promise.all(standings.map((one) => (isUntouched(one) ? carriedAs(one, one.status) : carry(one))));
    });
}
function carriedAs({ citation, pin, review, origin, foundBy, isCutOff, status }, atHead) {
    return { citation, pin, review, origin, foundBy, isCutOff, status, atHead };
}
async function withoutOrigin(standing, { revision, side }, head, search) {
    const { citation, pin, status } = standing;
    if (!pin)
        return (await (0,_row_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .absenceIn */ .v)(head.tree, citation)) ? status : (0,_standings_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsAsWritten */ .ac)(citation, head.tree, search);
    const alone = { side: { tree: head.tree, history: null }, revision, base: null, search };
    const found = (await (0,_pin_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .findPinOrigins */ .a)([pin], alone)).get(pin) ?? status;
    if (!('tree' in found)) {
        const place = (0,_resolved_js__WEBPACK_IMPORTED_MODULE_3__/* .placeNow */ .ee)(status);
        const successor = place && (await (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)({ tree: side.tree, place }, head.tree, { search, parseIntact: false }));
        return (successor && (0,_standings_js__WEBPACK_IMPORTED_MODULE_5__/* .editedAfterReview */ .gC)(successor)) ?? found;
    }
    const here = await (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(found, head.tree, { search, parseIntact: false });
    return (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeToCitation */ .XT)(here, { origin: found, target: pin.place, wasReformatted: false }, head.tree);
}


/***/ }),

/***/ 7757:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   q: function() { return /* binding */ readCited; }
/* harmony export */ });
/* unused harmony export CitedFile */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(56916);
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(81651);
/* harmony import */ var _json_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(87967);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(16738);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(20835);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);






class CitedFile {
    text;
    #lineStarts;
    #astralOffsets;
    constructor(decoded) {
        this.text = decoded.replaceAll('\r\n', '\n');
    }
    get lineCount() {
        return this.lineStarts.length - 1;
    }
    get characterCount() {
        return this.text.length - this.astralOffsets.length;
    }
    get lineCountInWords() {
        const lines = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(this.lineCount, 'line');
        return /\r./.test(this.text) ? `${lines} (git does not count a lone CR as a line end: convert them to LF)` : lines;
    }
    excerpt({ unit, start, end }) {
        if (!Number.isInteger(start) || !Number.isInteger(end) || end < start)
            return null;
        if (unit === 'lines')
            return start < 1 || end > this.lineCount ? null : this.lines(start - 1, end);
        if (start < 0 || end > this.characterCount)
            return null;
        return this.text.slice(this.offsetOfCharacter(start), this.offsetOfCharacter(end));
    }
    linesOf({ unit, start, end }) {
        const within = (line) => Math.max(1, Math.min(line, this.lineCount));
        if (unit === 'lines')
            return { start_line: within(start), end_line: within(Math.max(start, end)) };
        const lineOf = (character) => within((0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_3__/* .countBelow */ .B)(this.lineStarts, this.offsetOfCharacter(character) + 1));
        return { start_line: lineOf(start), end_line: lineOf(Math.max(start, end - 1)) };
    }
    lines(start, end) {
        return this.text.slice(this.offsetOfLine(start), this.offsetOfLine(end) - 1);
    }
    offsetOfLine(index) {
        return this.lineStarts[index] ?? this.text.length + 1;
    }
    offsetOfCharacter(character) {
        const astral = this.astralOffsets;
        return character + (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_3__/* .firstIndex */ .v)(astral.length, (index) => (astral[index] ?? 0) - index >= character);
    }
    characterAtOffset(offset) {
        return offset - (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_3__/* .countBelow */ .B)(this.astralOffsets, offset);
    }
    get lineStarts() {
        this.#lineStarts ??= lineStartsOf(this.text);
        return this.#lineStarts;
    }
    get astralOffsets() {
        this.#astralOffsets ??= Array.from(this.text.matchAll(/[\ud800-\udbff]/g), (match) => match.index);
        return this.#astralOffsets;
    }
}
function lineStartsOf(text) {
    const nextLine = (offset) => text.indexOf('\n', offset) + 1 || text.length + 1;
    let count = 0;
    for (let offset = 0; offset < text.length; offset = nextLine(offset))
        count++;
    const starts = new Uint32Array(count + 1);
    for (let line = 1, offset = 0; line <= count; line++) {
        offset = nextLine(offset);
        starts[line] = offset;
    }
    return starts;
}
const CAUSES = {
    missing: 'does not exist. Correct the path, or commit the file',
    directory: 'is a folder. Cite a file inside it',
    symlink: 'is a symlink or lies below one, and links are never followed. Cite the file that it points to',
    submodule: 'is a submodule or lies in one, which this repository does not hold. Cite it from its own repository',
    'too-large': `is over the limit of ${_model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MiB. Cite a smaller file`,
    lfs: 'is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file',
};
const HAS_NUL = 'is not text: it has NUL bytes, as binary files and UTF-32 do, and UTF-16 with no byte order mark. Save it as UTF-8, or cite another file';
function textOf(bytes, named) {
    const encoding = (0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .markedEncoding */ .C8)(bytes) ?? named ?? 'utf-8';
    if (encoding !== 'utf-8' && encoding !== 'utf-8-bom')
        return (0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeAs */ .Lc)(bytes, encoding);
    return bytes.includes(0) ? '\0' : (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .fromBytes */ .uK)(encoding === 'utf-8' ? bytes : bytes.subarray(3));
}
function citedFileOf(read, encoding) {
    if ('unreadable' in read)
        return { cause: read.unreadable, unreadable: CAUSES[read.unreadable] };
    const text = textOf(read.bytes, encoding);
    if (typeof text !== 'string') {
        const remedy = encoding ? 'Correct "encoding"' : 'Save it as UTF-8';
        return { cause: 'not-text', unreadable: `${text.undecodable}. ${remedy}` };
    }
    if ((0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .isLfsPointer */ .NS)(text))
        return { cause: 'lfs', unreadable: CAUSES.lfs };
    return text.includes('\0') ? { cause: 'not-text', unreadable: HAS_NUL } : new CitedFile(text);
}
const filesOfTree = new WeakMap();
function readCited(tree, path, encoding) {
    const files = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(filesOfTree, tree, () => new Map());
    const key = encoding ? `${path}\0${encoding}` : path;
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(files, key, () => tree.read(path).then((read) => citedFileOf(read, encoding)));
}


/***/ }),

/***/ 22838:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Mm: function() { return /* binding */ readIfHash; },
/* harmony export */   SL: function() { return /* binding */ readExcerpt; },
/* harmony export */   gL: function() { return /* binding */ explainMiss; },
/* harmony export */   z3: function() { return /* binding */ isBlank; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(56916);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5247);
/* harmony import */ var _json_strings_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(11739);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(32682);
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7757);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(21476);
/* harmony import */ var _values_artifact_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(56242);
/* harmony import */ var _values_open_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(58880);








const excerptsOfFile = new WeakMap();
async function readExcerpt(tree, place) {
    return excerptIn(await (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readCited */ .q)(tree, place.path, place.kind === 'artifact' ? place.encoding : null), place);
}
async function readIfHash(tree, place, hash) {
    const excerpt = await readExcerpt(tree, place);
    return excerpt.state === 'found' && excerpt.hash === hash ? excerpt : null;
}
const isBlank = (excerpt) => !/\S/.test(excerpt);
function explainMiss(path, { miss, near }, suggester) {
    return `The file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)} ${miss}.${near ? suggester.didYouMean(near.written, near.known) : ''}`;
}
function excerptIn(file, place) {
    if ('unreadable' in file) {
        if (file.cause === 'missing')
            return { state: 'no-file', miss: 'does not exist' };
        if (file.cause === 'directory')
            return { state: 'no-file', miss: 'is a folder' };
        return { state: 'unreadable', unreadable: file.unreadable };
    }
    const excerpts = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(excerptsOfFile, file, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(excerpts, (0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .positionKey */ .v1)(place), () => place.kind === 'artifact' ? valueIn(file, place) : textIn(file, place));
}
function textIn(file, place) {
    const span = (0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .spanOf */ .ee)(place);
    const text = file.excerpt(span);
    if (text !== null && !isBlank(text)) {
        return { state: 'found', text, hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text), cited: { path: place.path, ...file.linesOf(span) } };
    }
    const position = (0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .describePosition */ .jm)(place);
    const size = span.unit === 'lines' ? file.lineCountInWords : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(file.characterCount, 'character');
    let miss = `has ${size}, so it has no ${position}`;
    if (span.end < span.start)
        miss = `has no ${position}: the range ends before it starts`;
    else if (text !== null)
        miss = `is empty or only white space at ${position}, which is no evidence`;
    return { state: 'out-of-range', miss };
}
const hasRawBytes = (value) => (0,_json_strings_js__WEBPACK_IMPORTED_MODULE_6__/* .findInStrings */ .d)(value, (text) => !text.isWellFormed() || null).length > 0;
const isDecoded = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)((file) => file.text.isWellFormed());
async function valueIn(file, place) {
    const { path } = place;
    const artifact = await (0,_values_open_js__WEBPACK_IMPORTED_MODULE_4__/* .openArtifact */ .HI)(file, path, place);
    const selection = 'select' in artifact ? artifact.select(place) : artifact;
    if ('unreadable' in selection)
        return { state: 'unreadable', ...selection };
    const lines = 'select' in artifact ? await artifact.linesOf(place) : null;
    if ('miss' in selection)
        return { state: 'out-of-range', ...selection, ...(lines && { cited: { path, ...lines } }) };
    if (hasRawBytes(selection.value) && !isDecoded(file)) {
        return { state: 'unreadable', unreadable: `is not UTF-8 at ${(0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .describePosition */ .jm)(place)}. ${_values_artifact_js__WEBPACK_IMPORTED_MODULE_7__/* .NAME_THE_ENCODING */ .g}` };
    }
    if (typeof selection.value === 'string' && isBlank(selection.value)) {
        const miss = `is empty or only white space at ${(0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .describePosition */ .jm)(place)}, which is no evidence: cite the row or object that holds it`;
        return { state: 'out-of-range', miss, ...(lines && { cited: { path, ...lines } }) };
    }
    const text = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(selection.value);
    return { state: 'found', text, hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text), cited: { path, start_line: 1, end_line: 1, ...lines } };
}


/***/ }),

/***/ 72336:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dl: function() { return /* binding */ isSameFile; },
/* harmony export */   Zl: function() { return /* binding */ followPath; },
/* harmony export */   c2: function() { return /* binding */ followRename; },
/* harmony export */   tb: function() { return /* binding */ FILE_GONE; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(56916);
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7757);


const FILE_GONE = {
    state: 'stale',
    what: 'is gone with its file, and git shows no rename',
    cited: null,
};
async function followPath(path, from, to, history) {
    return to.kind(path) === 'missing' ? followRename(path, from, to, history) : { state: 'in-place' };
}
async function followRename(path, from, to, history) {
    if (history === null)
        return { state: 'gone' };
    const { moved, complete } = await history.renames(from, to, [path]);
    const renamed = moved.get(path);
    if (renamed !== undefined)
        return { state: 'moved', path: renamed };
    if (complete)
        return { state: 'gone' };
    return { state: 'not-searched', reason: 'it is gone, and too many files were added to look for a rename among them' };
}
async function isSameFile(one, other, path, otherPath = path) {
    if (one.kind(path) !== other.kind(otherPath))
        return false;
    if ((one === other && path === otherPath) || one.kind(path) !== 'file')
        return true;
    const ids = [one.blobId(path), other.blobId(otherPath)];
    if (!ids.includes(null))
        return ids[0] === ids[1];
    const [a, b] = await Promise.all([(0,_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(one, path), (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(other, otherPath)]);
    return 'text' in a && 'text' in b && isSameText(a)(b);
}
const isSameText = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((a) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((b) => a.text === b.text));


/***/ }),

/***/ 33329:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  e6: function() { return /* binding */ follow_follow; },
  bD: function() { return /* binding */ holdsWithoutReading; },
  XT: function() { return /* binding */ relativeToCitation; }
});

// EXTERNAL MODULE: ./.compiled/model/citation.js
var model_citation = __nccwpck_require__(6303);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
// EXTERNAL MODULE: ./.compiled/citations/excerpt.js
var excerpt = __nccwpck_require__(22838);
// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __nccwpck_require__(72336);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __nccwpck_require__(21476);
// EXTERNAL MODULE: ./.compiled/citations/row-origin.js
var row_origin = __nccwpck_require__(85682);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __nccwpck_require__(7757);
// EXTERNAL MODULE: ./.compiled/git/line-diff.js
var line_diff = __nccwpck_require__(32535);
// EXTERNAL MODULE: ./.compiled/collections/ranges.js
var ranges = __nccwpck_require__(42532);
// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __nccwpck_require__(81651);
;// CONCATENATED MODULE: ./.compiled/citations/text/alignment.js


class Alignment {
    edits;
    addedLength;
    constructor(edits) {
        this.edits = edits;
        this.addedLength = edits.reduce((sum, edit) => sum + (0,ranges/* lengthOf */.Y)(edit.added), 0);
    }
    static ofLines(hunks) {
        const side = (line, count) => count === 0 ? { start: line, end: line } : { start: line - 1, end: line - 1 + count };
        return new Alignment(hunks.map((hunk) => ({ removed: side(hunk.oldStart, hunk.oldCount), added: side(hunk.newStart, hunk.newCount) })));
    }
    inOffsets(before, after) {
        const offsets = (file, lines) => ({
            start: file.offsetOfLine(lines.start),
            end: file.offsetOfLine(lines.end),
        });
        return new Alignment(this.edits.map((edit) => narrowed({ removed: offsets(before, edit.removed), added: offsets(after, edit.added) }, before.text, after.text)));
    }
    reversed() {
        return new Alignment(this.edits.map(({ removed, added }) => ({ removed: added, added: removed })));
    }
    map(range) {
        const index = this.firstEditAfter(range.start);
        const edit = this.edits[index];
        return edit !== undefined && edit.removed.start < range.end ? null : range.start + this.shiftBefore(index);
    }
    replacement(range) {
        return { start: this.successors(range.start).start, end: this.successors(range.end - 1).end };
    }
    countTouchingEdits(length) {
        return this.addedLength + this.edits.length * (length - 1);
    }
    *startsTouchingEdits(length) {
        let start = 0;
        for (const { added } of this.edits) {
            for (start = Math.max(start, added.start - length + 1); start < added.end; start++)
                yield start;
        }
    }
    successors(position) {
        const index = this.firstEditAfter(position);
        const edit = this.edits[index];
        const removed = edit !== undefined && edit.removed.start <= position;
        if (removed && (0,ranges/* lengthOf */.Y)(edit.removed) !== (0,ranges/* lengthOf */.Y)(edit.added))
            return edit.added;
        const start = position + this.shiftBefore(index);
        return { start, end: start + 1 };
    }
    firstEditAfter(position) {
        return (0,sorted/* firstIndex */.v)(this.edits.length, (index) => (this.edits[index]?.removed.end ?? 0) > position);
    }
    shiftBefore(index) {
        const previous = index > 0 ? this.edits[index - 1] : undefined;
        return previous === undefined ? 0 : previous.added.end - previous.removed.end;
    }
}
function narrowed({ removed, added }, before, after) {
    const most = Math.min((0,ranges/* lengthOf */.Y)(removed), (0,ranges/* lengthOf */.Y)(added));
    const same = (old, now) => (before[old] ?? '\n') === (after[now] ?? '\n');
    let head = 0;
    while (head < most && same(removed.start + head, added.start + head))
        head++;
    let tail = 0;
    while (head + tail < most && same(removed.end - 1 - tail, added.end - 1 - tail))
        tail++;
    return {
        removed: { start: removed.start + head, end: removed.end - tail },
        added: { start: added.start + head, end: added.end - tail },
    };
}

// EXTERNAL MODULE: ./.compiled/citations/text/relocate.js
var relocate = __nccwpck_require__(77516);
// EXTERNAL MODULE: ./.compiled/citations/text/sequence.js
var sequence = __nccwpck_require__(66130);
;// CONCATENATED MODULE: ./.compiled/citations/text/file-diff.js





const NEIGHBOURS = { lines: { reach: 10, needed: 3 }, characters: { reach: 200, needed: 12 } };
class FileDiff {
    before;
    after;
    lines;
    versionsByUnit = new Map();
    constructor(before, after, hunks) {
        this.before = before;
        this.after = after;
        this.lines = Alignment.ofLines(hunks);
    }
    follow(span, budget) {
        const versions = this.versions(span.unit);
        const range = this.rangeOf(span);
        const start = versions.forward.map(range);
        if (start !== null && start + (0,ranges/* lengthOf */.Y)(range) <= versions.after.length) {
            return { state: 'found', span: this.spanAt({ start, end: start + (0,ranges/* lengthOf */.Y)(range) }, span.unit) };
        }
        const characters = this.before.text.length + this.after.text.length;
        const relocation = (0,relocate/* relocate */.s)(range, versions, budget.allowance(versions, characters));
        if (relocation.found === 'unknown')
            return null;
        if (relocation.found === 'several')
            return { state: 'ambiguous', copies: relocation.copies };
        if (relocation.found === 'one')
            return { state: 'found', span: this.spanAt(relocation.range, span.unit) };
        const { start_line, end_line } = this.before.linesOf(span);
        const added = this.lines.replacement({ start: start_line - 1, end: end_line });
        const removed = this.versions('lines').backward.replacement(added);
        const isShared = removed.start < start_line - 1 || removed.end > end_line;
        const inUnits = versions.forward.replacement(range);
        const inPlace = { start: inUnits.start, end: Math.min(inUnits.end, versions.after.length) };
        const replacement = (0,ranges/* lengthOf */.Y)(inPlace) > 0 ? { span: this.spanAt(inPlace, span.unit), isShared } : null;
        return { state: 'lost', lines: this.spanAt(added, 'lines'), replacement };
    }
    versions(unit) {
        return (0,memo/* remember */.kY)(this.versionsByUnit, unit, () => {
            const sequenceOf = (file) => (unit === 'lines' ? (0,sequence/* lineSequence */.sK)(file) : (0,sequence/* characterSequence */.p0)(file.text));
            const forward = unit === 'lines' ? this.lines : this.lines.inOffsets(this.before, this.after);
            return {
                before: sequenceOf(this.before),
                after: sequenceOf(this.after),
                forward,
                backward: forward.reversed(),
                neighbours: NEIGHBOURS[unit],
            };
        });
    }
    rangeOf({ unit, start, end }) {
        if (unit === 'lines')
            return { start: start - 1, end };
        return { start: this.before.offsetOfCharacter(start), end: this.before.offsetOfCharacter(end) };
    }
    spanAt({ start, end }, unit) {
        if (unit === 'lines')
            return { unit, start: start + 1, end };
        return { unit, start: this.after.characterAtOffset(start), end: this.after.characterAtOffset(end) };
    }
}

// EXTERNAL MODULE: ./.compiled/citations/text/occurrences.js
var occurrences = __nccwpck_require__(87073);
;// CONCATENATED MODULE: ./.compiled/citations/text/exact.js






async function followExact({ from, path: oldPath, span }, to, history, budget) {
    let path = oldPath;
    const notSearched = (reason) => ({ state: 'not-searched', path: oldPath, reason });
    if (to.kind(path) === 'missing' || to.kind(path) === 'directory') {
        const rename = await (0,follow_path/* followRename */.c2)(path, from, to, history);
        if (rename.state === 'gone')
            return { state: 'file-gone' };
        if (rename.state === 'not-searched')
            return notSearched(rename.reason);
        path = rename.path;
    }
    const inPlace = { state: 'found', path, span };
    if (to.kind(path) === 'file' && (await (0,follow_path/* isSameFile */.Dl)(from, to, oldPath, path)))
        return inPlace;
    const [before, after] = await Promise.all([(0,cited_file/* readCited */.q)(from, oldPath), (0,cited_file/* readCited */.q)(to, path)]);
    if ('unreadable' in after)
        return { state: 'unreadable', path, unreadable: after.unreadable };
    if ('unreadable' in before)
        return { state: 'unreadable', path: oldPath, unreadable: before.unreadable };
    const excerpt = before.excerpt(span);
    if (excerpt === null)
        return notSearched('the cited place is not in its earlier version');
    if (after.excerpt(span) === excerpt && !(0,occurrences/* isRepeated */.B5)(before, excerpt))
        return inPlace;
    const inFile = (await changeBetween(before, after)).follow(span, budget);
    if (inFile !== null)
        return { ...inFile, path };
    return notSearched('it changed, and repeats the cited text too often to search within the work budget');
}
const changesFrom = new WeakMap();
function changeBetween(before, after) {
    const changes = (0,memo/* remember */.kY)(changesFrom, before, () => new WeakMap());
    return (0,memo/* remember */.kY)(changes, after, async () => new FileDiff(before, after, await (0,line_diff/* diffLines */.P)(before.text, after.text)));
}

;// CONCATENATED MODULE: ./.compiled/citations/text/follow.js





const bySyntax = (0,memo/* once */.Oo)(() => __nccwpck_require__.e(/* import() | syntax */ 750).then(__nccwpck_require__.bind(__nccwpck_require__, 15931)));
async function followText({ tree, place }, to, { history, budget }, { parseIntact }) {
    const cited = { from: tree, path: place.path, span: (0,citations_place/* spanOf */.ee)(place) };
    const exact = await followExact(cited, to, history, budget);
    if (exact.state === 'unreadable' || exact.state === 'not-searched')
        return exact;
    if (exact.state === 'found' && (!parseIntact || (await (0,follow_path/* isSameFile */.Dl)(tree, to, place.path, exact.path)))) {
        return intactAt(exact, place, to);
    }
    return (await bySyntax()).followBySyntax(cited, to, exact, budget);
}
async function intactAt({ path, span }, old, to) {
    const file = span.unit === 'characters' && (await (0,cited_file/* readCited */.q)(to, path));
    const lines = file && 'text' in file ? file.linesOf(span) : { start_line: span.start, end_line: span.end };
    const isInPlace = path === old.path && span.start === (0,citations_place/* spanOf */.ee)(old).start;
    return {
        state: isInPlace ? 'holds' : 'moved',
        now: isInPlace ? old : (0,citations_place/* placeAt */.BW)(path, span),
        cited: { path, ...lines },
    };
}

// EXTERNAL MODULE: ./.compiled/citations/text/symbols.js
var symbols = __nccwpck_require__(38010);
// EXTERNAL MODULE: ./.compiled/citations/values/follow.js
var follow = __nccwpck_require__(41093);
;// CONCATENATED MODULE: ./.compiled/citations/follow.js









function holdsWithoutReading({ target, symbol, home }, from, to) {
    if (target.kind !== 'path' || symbol !== undefined)
        return null;
    const kind = to.kind(target.path);
    const blobId = home?.qualifiedName && kind === 'file' ? to.blobId(target.path) : null;
    const isSameCode = !home?.qualifiedName || (blobId !== null && blobId === from?.blobId(target.path));
    return kind === 'directory' || (kind === 'file' && isSameCode) ? { state: 'holds', now: target, cited: null } : null;
}
async function follow_follow({ tree, place }, to, following) {
    const { citation, search, parseIntact } = following;
    if (place.kind === 'artifact')
        return (0,follow/* followValue */.R)({ tree, place }, to, search);
    if (place.kind !== 'path')
        return followText({ tree, place }, to, search, { parseIntact });
    const symbol = citation?.symbol;
    const isFile = tree.kind(place.path) === 'file';
    if (symbol === undefined || (!parseIntact && isFile && (await (0,follow_path/* isSameFile */.Dl)(tree, to, place.path)))) {
        return followWholePath({ tree, place }, to, following);
    }
    const definition = isFile
        ? await (0,symbols/* findDefinition */.Jn)(tree, place.path, symbol)
        : { unresolved: `was not looked for, since ${(0,phrases/* quote */.hD)(place.path)} is a folder` };
    if (!('unresolved' in definition))
        return followText({ tree, place: definition }, to, search, { parseIntact });
    const status = await followWholePath({ tree, place }, to, following);
    const caveat = `The symbol ${(0,phrases/* quote */.hD)(symbol)} ${definition.unresolved}, so edits to its code are not seen. Cite its lines.`;
    return (0,model_citation/* isIntact */.k)(status) ? { ...status, caveat } : status;
}
async function followWholePath({ tree, place }, to, following) {
    const { citation, search } = following;
    const followed = await (0,follow_path/* followPath */.Zl)(place.path, tree, to, search.history);
    if (followed.state === 'not-searched')
        return { ...followed, path: place.path };
    const pathNow = followed.state === 'gone' ? null : followed.state === 'moved' ? followed.path : place.path;
    const definition = await homeDefinition({ tree, place }, { to, pathNow }, following);
    if (definition.state === 'stale' || definition.state === 'not-searched')
        return definition;
    const path = definition.state === 'moved' ? definition.path : pathNow;
    if (path === null)
        return follow_path/* FILE_GONE */.tb;
    const now = { kind: 'path', path };
    const isOtherKind = citation && (to.kind(path) !== tree.kind(place.path) || citation.symbol !== undefined);
    const absence = isOtherKind && (await (0,row_origin/* absenceIn */.v)(to, { ...citation, target: now }));
    return absence || { state: path === place.path ? 'holds' : 'moved', now, cited: null };
}
async function homeDefinition({ tree, place: { path } }, now, { citation, search, parseIntact }) {
    const name = citation?.home?.qualifiedName;
    const holds = { state: 'holds' };
    if (!name || tree.kind(path) !== 'file' || (await (0,follow_path/* isSameFile */.Dl)(tree, now.to, path)))
        return holds;
    if ((0,symbols/* lastSegment */.mp)(name) === null)
        return holds;
    const isStillNamed = !parseIntact && now.pathNow !== null && (await (0,symbols/* mentionsSymbol */.Ee)(now.to, now.pathNow, name));
    return isStillNamed ? holds : (0,symbols/* followDefinition */.Be)({ from: tree, path, name }, now, search);
}
async function relativeToCitation(status, meant, tree) {
    if (!(0,model_citation/* isIntact */.k)(status))
        return status;
    const { origin, target, wasReformatted } = meant;
    const mayDiffer = wasReformatted || status.state === 'reformatted';
    const isSameText = !mayDiffer || (await hasText(origin, { tree, place: status.now }));
    const isInPlace = target.kind === 'path' ? target.path === status.now.path : (0,citations_place/* targetKey */.hD)(target) === (0,citations_place/* targetKey */.hD)(status.now);
    const state = !isSameText ? 'reformatted' : isInPlace ? 'holds' : 'moved';
    return state === status.state ? status : { ...status, state };
}
async function hasText(one, other) {
    if (one.place.kind === 'path' || other.place.kind === 'path')
        return false;
    const [a, b] = await Promise.all([(0,excerpt/* readExcerpt */.SL)(one.tree, one.place), (0,excerpt/* readExcerpt */.SL)(other.tree, other.place)]);
    return a.state === 'found' && b.state === 'found' && a.hash === b.hash;
}


/***/ }),

/***/ 20064:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   y: function() { return /* binding */ searchByHash; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(56916);
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(81651);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5247);
/* harmony import */ var _position_index_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(69285);




const MIN_BYTES_PER_WINDOW = 1000;
const MAX_NEARBY_BYTES = 20_000_000;
const MAX_SPANS = 100;
const keyOf = (hash) => Number.parseInt(hash.slice(-8), 16) | 0;
const indexesOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((_file) => new Map());
class Windows {
    file;
    unit;
    width;
    count;
    firstStart;
    index;
    matchesByHash = new Map();
    constructor(file, unit, width) {
        this.file = file;
        this.unit = unit;
        this.width = width;
        this.firstStart = unit === 'lines' ? 1 : 0;
        this.count = width < 0 ? 0 : Math.max((unit === 'lines' ? file.lineCount : file.characterCount + 1) - width, 0);
    }
    span(window) {
        const start = window + this.firstStart;
        return { unit: this.unit, start, end: start + this.width };
    }
    nearestTo(span) {
        return Math.max(0, Math.min(span.start - this.firstStart, this.count - 1));
    }
    matches(hash, budget) {
        const bytes = Math.min(this.width + this.firstStart, this.count) * this.file.text.length;
        if (this.index === undefined) {
            if (!budget.takeHashing(this.file, Math.max(bytes, this.count * MIN_BYTES_PER_WINDOW)))
                return null;
            const scan = () => new _position_index_js__WEBPACK_IMPORTED_MODULE_2__/* .PositionIndex */ .u(this.count, (window) => keyOf((0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(this.text(window))));
            this.index = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(indexesOf(this.file), `${this.unit} ${this.width}`, scan);
        }
        const candidates = this.index.positions(keyOf(hash));
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(this.matchesByHash, hash, () => this.confirmed(candidates, hash));
    }
    nearby(centre, hash, budget) {
        let left = MAX_NEARBY_BYTES;
        for (let distance = 0; distance < this.count; distance++) {
            for (const window of new Set([centre - distance, centre + distance])) {
                if (window < 0 || window >= this.count)
                    continue;
                const text = this.text(window);
                const bytes = Math.max(text.length, MIN_BYTES_PER_WINDOW);
                left -= bytes;
                if (left < 0 || !budget.takeHashing(this.file, bytes))
                    return null;
                if ((0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text) === hash)
                    return window;
            }
        }
        return null;
    }
    confirmed(candidates, hash) {
        let previous;
        let matched = false;
        return [...candidates].filter((window) => {
            const text = this.text(window);
            if (text !== previous)
                matched = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text) === hash;
            previous = text;
            return matched;
        });
    }
    text(window) {
        return this.file.excerpt(this.span(window)) ?? '';
    }
}
const scansOfBudget = new WeakMap();
function searchByHash(file, near, hash, budget) {
    const width = near.end - near.start;
    const files = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(scansOfBudget, budget, () => new Map());
    const scans = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(files, file, () => new Map());
    const windows = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(scans, `${near.unit} ${width}`, () => new Windows(file, near.unit, width));
    const centre = windows.nearestTo(near);
    const matches = windows.matches(hash, budget);
    if (matches === null) {
        const window = windows.nearby(centre, hash, budget);
        if (window !== null)
            return { spans: [windows.span(window)] };
        return { notSearched: 'a search of it for the cited text, by hash alone, is over the work budget' };
    }
    const middle = (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_3__/* .countBelow */ .B)(matches, centre);
    const nearest = matches
        .slice(Math.max(middle - MAX_SPANS, 0), middle + MAX_SPANS)
        .sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
    return { spans: nearest.slice(0, MAX_SPANS).map((window) => windows.span(window)) };
}


/***/ }),

/***/ 39099:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ findPinOrigins; },
/* harmony export */   u: function() { return /* binding */ fileHashOf; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(56916);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5247);
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7757);
/* harmony import */ var _excerpt_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(22838);
/* harmony import */ var _follow_path_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(72336);
/* harmony import */ var _hash_search_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(20064);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(39464);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(21476);
/* harmony import */ var _values_follow_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(41093);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(89066);










const MAX_EARLIER_FILE_VERSIONS = 10;
const fileHashOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_9__/* .rememberedWeakly */ .cv)((file) => (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(file.text));
async function findPinOrigins(pins, context) {
    const { side, revision, base, search } = context;
    const { tree, history } = side;
    const origins = new Map();
    let open = pins;
    async function attempt(treeFor, maySearch) {
        const found = await findAll(open, treeFor, maySearch, search);
        for (const [pin, origin] of found)
            if (origin && 'tree' in origin)
                origins.set(pin, origin);
        open = open.filter((pin) => !origins.has(pin));
        return found;
    }
    const [always, never] = [() => true, () => false];
    const unchanged = new Set(await filtered(open, (pin) => isPinnedFile(pin, tree)));
    if (unchanged.size > 0)
        await attempt((pin) => (unchanged.has(pin) ? tree : null), never);
    const wantsRevision = (pin) => pin.source !== 'review';
    const scanned = revision !== null && open.some(wantsRevision) ? await history?.commit(revision) : null;
    if (scanned)
        await attempt((pin) => (wantsRevision(pin) ? scanned : null), never);
    const oldest = new Map();
    const walked = [];
    for (let index = 0, walking = open; walking.length > 0; index++) {
        const versions = await versionsHaving(walking, index, side);
        walked.push(versions);
        for (const [pin, version] of versions)
            oldest.set(pin, version.tree);
        await attempt((pin) => versions.get(pin)?.tree, (pin) => pin.source !== 'anchor');
        walking = open.filter((pin) => versions.has(pin));
    }
    for (const versions of walked.slice(1)) {
        const found = await Promise.all(open.map((pin) => atEarlierPlace(pin, versions.get(pin), context)));
        for (const [index, pin] of open.entries())
            if (found[index])
                origins.set(pin, found[index]);
        open = open.filter((pin) => !origins.has(pin));
    }
    const whereWritten = (pin) => (pin.source === 'anchor' && oldest.get(pin)?.commit ? oldest.get(pin) : null);
    for (const [pin, origin] of await attempt(whereWritten, always)) {
        if (origin && 'tree' in origin)
            origins.set(pin, { ...origin, foundBy: 'history' });
    }
    if (base)
        await attempt(() => base, always);
    const last = await attempt(() => tree, always);
    for (let index = 1; index <= MAX_EARLIER_FILE_VERSIONS; index++) {
        const earlier = await Promise.all(open.map((pin) => earlierFile(pin, oldest.get(pin), index, history)));
        const treeOf = new Map(open.map((pin, at) => [pin, earlier[at]]));
        if (!earlier.some(Boolean))
            break;
        await attempt((pin) => treeOf.get(pin), always);
    }
    const lost = await Promise.all(open.map((pin) => last.get(pin) ?? lostAt(tree, pin, search)));
    for (const [index, pin] of open.entries()) {
        origins.set(pin, { ...lost[index], isCutOff: (0,_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .isShallowEdge */ .aV)(history, oldest.get(pin) ?? tree) });
    }
    return origins;
}
async function earlierFile(pin, written, index, history) {
    if (pin.source === 'anchor' || written?.kind(pin.place.path) !== 'file')
        return undefined;
    return (await (0,_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .versionsOf */ .x4)(history, written, pin.place.path)(index))?.tree;
}
async function atEarlierPlace(pin, version, context) {
    const places = (version && pin.source === 'anchor' && (await context.earlierPlaces?.(pin, version))) || [];
    const [place] = await filtered(places, async (one) => version !== undefined && (await (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_2__/* .readIfHash */ .Mm)(version.tree, one, pin.hash)) !== null);
    return version && place ? { tree: version.tree, place, foundBy: 'history' } : null;
}
async function filtered(items, test) {
    const passed = await Promise.all(items.map(test));
    return items.filter((_, index) => passed[index]);
}
function isPinnedFile({ fileHash, place }, tree) {
    return !!fileHash && (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCited */ .q)(tree, place.path).then((file) => 'text' in file && fileHashOf(file) === fileHash);
}
async function versionsHaving(pins, index, side) {
    const paths = [...new Set(pins.map((pin) => pin.recordedIn))];
    const read = async (path) => {
        const version = await (0,_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .versionsOf */ .x4)(side.history, side.tree, path)(index);
        return [path, version && { version, hashes: index === 0 ? null : await (0,_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .hashesIn */ .Gl)(version) }];
    };
    const versions = new Map(await Promise.all(paths.map(read)));
    const having = new Map();
    for (const pin of pins) {
        const found = versions.get(pin.recordedIn);
        if (found && (found.hashes?.has(pin.hash) ?? true))
            having.set(pin, found.version);
    }
    return having;
}
async function findAll(pins, treeFor, maySearch, search) {
    const prepared = await Promise.all(pins.map(async (pin) => {
        const tree = treeFor(pin);
        if (!tree)
            return () => null;
        const isMissing = maySearch(pin) && tree.kind(pin.place.path) === 'missing';
        const removal = isMissing ? await (0,_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .removalOf */ .c6)(search.history, tree, pin.place.path) : null;
        const path = removal?.renamedTo ?? pin.place.path;
        const place = path === pin.place.path ? pin.place : { ...pin.place, path };
        const file = await (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCited */ .q)(tree, path);
        if ('unreadable' in file)
            return () => null;
        const foundBy = place === pin.place ? 'place' : 'hash';
        const inPlace = (await (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_2__/* .readIfHash */ .Mm)(tree, place, pin.hash)) && { tree, place, foundBy };
        if (!maySearch(pin) || place.kind === 'artifact')
            return () => inPlace;
        if (inPlace && (!pin.above || matchingNeighbours(pin, file, place) === 2))
            return () => inPlace;
        return () => {
            const found = (0,_hash_search_js__WEBPACK_IMPORTED_MODULE_4__/* .searchByHash */ .y)(file, (0,_place_js__WEBPACK_IMPORTED_MODULE_6__/* .spanOf */ .ee)(place), pin.hash, search.budget);
            if ('notSearched' in found)
                return inPlace || { state: 'not-searched', path, reason: found.notSearched };
            const copies = found.spans.filter((span) => !(0,_excerpt_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlank */ .z3)(file.excerpt(span) ?? '')).map((at) => (0,_place_js__WEBPACK_IMPORTED_MODULE_6__/* .placeAt */ .BW)(path, at));
            const [first, second] = likeliest(copies, (copy) => matchingNeighbours(pin, file, copy));
            if (second)
                return inPlace || { state: 'ambiguous', path, copies: copies.length };
            const isTwin = first && pin.above && matchingNeighbours(pin, file, first) === 0;
            return first && !isTwin ? { tree, place: first, foundBy: 'hash' } : inPlace;
        };
    }));
    return new Map(pins.map((pin, index) => [pin, prepared[index]?.() ?? null]));
}
function matchingNeighbours(pin, file, place) {
    if (place.kind !== 'code' || !pin.above)
        return 0;
    const { above, below } = (0,_pin_js__WEBPACK_IMPORTED_MODULE_5__/* .neighboursOf */ .YV)(file, place);
    return Number(above === pin.above) + Number(below === pin.below);
}
function likeliest(items, scoreOf) {
    const scores = items.map(scoreOf);
    const best = Math.max(...scores);
    return items.filter((_, index) => scores[index] === best);
}
async function lostAt(tree, { place, hash }, search) {
    const there = await (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_2__/* .readExcerpt */ .SL)(tree, place);
    if (there.state === 'no-file')
        return _follow_path_js__WEBPACK_IMPORTED_MODULE_3__/* .FILE_GONE */ .tb;
    if (place.kind === 'artifact')
        return (await (0,_values_follow_js__WEBPACK_IMPORTED_MODULE_7__/* .staleValue */ .P)(tree, place, hash, search));
    if (there.state === 'unreadable')
        return { state: 'unreadable', path: place.path, unreadable: there.unreadable };
    const caveat = 'No commit that was searched has the text as it was cited.';
    return { state: 'stale', what: 'was edited or deleted', cited: there.cited ?? null, caveat };
}


/***/ }),

/***/ 39464:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   VH: function() { return /* binding */ reviewedPin; },
/* harmony export */   YV: function() { return /* binding */ neighboursOf; },
/* harmony export */   v0: function() { return /* binding */ pinMembers; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5247);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(34428);
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7757);
/* harmony import */ var _excerpt_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(22838);




const NEIGHBOUR_LINES = 3;
function neighboursOf(file, { start_line, end_line }) {
    const hashOf = (start, end) => (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(start < end ? file.lines(start, end) : '');
    return {
        above: hashOf(Math.max(start_line - 1 - NEIGHBOUR_LINES, 0), start_line - 1),
        below: hashOf(end_line, Math.min(end_line + NEIGHBOUR_LINES, file.lineCount)),
    };
}
async function pinMembers({ tree, place }, root) {
    const [excerpt, file] = await Promise.all([(0,_excerpt_js__WEBPACK_IMPORTED_MODULE_2__/* .readExcerpt */ .SL)(tree, place), (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCited */ .q)(tree, place.path)]);
    if (excerpt.state !== 'found' || 'unreadable' in file)
        return null;
    const hasTwin = place.kind === 'code' && file.text.indexOf(excerpt.text) !== file.text.lastIndexOf(excerpt.text);
    const recorded = { path: (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .Iw)(root, place.path), hash: excerpt.hash, ...(hasTwin && neighboursOf(file, place)) };
    const members = Object.entries({ ...place, ...recorded }).filter(([, value]) => value != null);
    return Object.fromEntries(members);
}
function reviewedPin(excerpt, root, recordedIn) {
    const { cites: _cites, replaces: _replaces, hash, above, below, file_hash: fileHash, ...place } = excerpt;
    const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(root, place.path);
    return path === null
        ? null
        : { source: 'review', recordedIn, place: { ...place, path }, hash, above, below, fileHash };
}


/***/ }),

/***/ 21476:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BW: function() { return /* binding */ placeAt; },
/* harmony export */   RR: function() { return /* binding */ linesOverlap; },
/* harmony export */   df: function() { return /* binding */ describePlace; },
/* harmony export */   ee: function() { return /* binding */ spanOf; },
/* harmony export */   hD: function() { return /* binding */ targetKey; },
/* harmony export */   jm: function() { return /* binding */ describePosition; },
/* harmony export */   v1: function() { return /* binding */ positionKey; },
/* harmony export */   wC: function() { return /* binding */ nameOfTarget; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);
/* harmony import */ var _values_selector_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(52345);



function spanOf(place) {
    return place.kind === 'code'
        ? { unit: 'lines', start: place.start_line, end: place.end_line }
        : { unit: 'characters', start: place.start, end: place.end };
}
function placeAt(path, { unit, start, end }) {
    return unit === 'lines'
        ? { kind: 'code', path, start_line: start, end_line: end }
        : { kind: 'text', path, start, end };
}
function positionKey(place) {
    if (place.kind === 'artifact')
        return (0,_values_selector_js__WEBPACK_IMPORTED_MODULE_1__/* .selectorKey */ .je)(place);
    const { unit, start, end } = spanOf(place);
    return `${unit} ${start} ${end}`;
}
function describePosition(place) {
    if (place.kind === 'artifact')
        return (0,_values_selector_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSelector */ .r5)(place);
    const { unit, start, end } = spanOf(place);
    return unit === 'lines' && start === end ? `line ${start}` : `${unit} ${start}-${end}`;
}
function describePlace(place) {
    return `${describePosition(place)} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(place.path)}`;
}
function targetKey(target) {
    return target.kind === 'path' ? target.path : `${target.path}\0${positionKey(target)}`;
}
function nameOfTarget(target) {
    if (target.kind === 'path')
        return target.path || '.';
    return target.kind === 'code' ? (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withLines */ .Gy)(target.path, spanOf(target)) : describePlace(target);
}
function linesOverlap(a, b) {
    return a.start_line <= b.end_line && b.start_line <= a.end_line;
}


/***/ }),

/***/ 69285:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   u: function() { return /* binding */ PositionIndex; }
/* harmony export */ });
const MAX_BUCKETS = 2 ** 21;
class PositionIndex {
    mask;
    sizes;
    first;
    next;
    constructor(count, keyAt) {
        const buckets = Math.min(2 ** Math.ceil(Math.log2(count + 1)), MAX_BUCKETS);
        this.mask = buckets - 1;
        this.sizes = new Int32Array(buckets);
        this.first = new Int32Array(buckets).fill(-1);
        this.next = new Int32Array(count);
        for (let position = count - 1; position >= 0; position--) {
            const bucket = keyAt(position) & this.mask;
            this.next[position] = this.first[bucket] ?? -1;
            this.first[bucket] = position;
            this.sizes[bucket] = (this.sizes[bucket] ?? 0) + 1;
        }
    }
    count(key) {
        return this.sizes[key & this.mask] ?? 0;
    }
    *positions(key) {
        for (let at = this.first[key & this.mask] ?? -1; at !== -1; at = this.next[at] ?? -1)
            yield at;
    }
}


/***/ }),

/***/ 239:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EV: function() { return /* binding */ squashWarning; },
/* harmony export */   Lr: function() { return /* binding */ SHALLOW_CLONE; },
/* harmony export */   Ww: function() { return /* binding */ BESIDE_CHANGE; },
/* harmony export */   YP: function() { return /* binding */ staleFate; },
/* harmony export */   Zv: function() { return /* binding */ acceptArguments; },
/* harmony export */   bK: function() { return /* binding */ editedLines; },
/* harmony export */   bz: function() { return /* binding */ citedName; },
/* harmony export */   lb: function() { return /* binding */ notChecked; },
/* harmony export */   mF: function() { return /* binding */ whoAndWhy; },
/* harmony export */   s8: function() { return /* binding */ describeFate; },
/* harmony export */   uv: function() { return /* binding */ decisionOf; },
/* harmony export */   vE: function() { return /* binding */ idNamer; },
/* harmony export */   vo: function() { return /* binding */ unreadableCitation; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(56916);
/* harmony import */ var _model_citation_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6303);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(32682);
/* harmony import */ var _follow_path_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(72336);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(21476);
/* harmony import */ var _resolved_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(76451);







const SHALLOW_CLONE = {
    pointer: '',
    reason: 'Some citations may be older than the history that was read, so earlier edits to their text were not seen. In a shallow clone, run `git fetch --unshallow`.',
};
function citedName({ citation: { target, symbol }, pin, review }) {
    if (target.kind === 'path' && symbol !== undefined && !review)
        return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`${target.path}#${symbol}`, 200);
    const place = pin?.place ?? target;
    return place.kind === 'code' || place.kind === 'path' ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOfTarget */ .wC)(place), 200) : (0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOfTarget */ .wC)(place);
}
function unreadableCitation(path, unreadable, about) {
    const message = `The cited file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)} ${unreadable.replace(/\.$/, '')}.`;
    return {
        problem: { ...about, rule: 'citation/unreadable', message },
        unchecked: { pointer: about.pointer, reason: message },
    };
}
function notChecked(status, about) {
    const { pointer } = about;
    const only = (reason) => ({ problems: [], unchecked: [{ pointer, reason }] });
    switch (status.state) {
        case 'unreadable': {
            const { problem, unchecked } = unreadableCitation(status.path, status.unreadable, about);
            return { problems: [problem], unchecked: [unchecked] };
        }
        case 'not-searched': {
            const reason = `The citation of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(status.path)} was not checked: ${status.reason.replace(/\.$/, '')}.`;
            const message = `${reason} Look at the file yourself, and cite the path and place where the text is now.`;
            return { ...only(reason), problems: [{ ...about, rule: 'citation/unverifiable', message }] };
        }
        case 'ambiguous':
            return only(`The cited text moved, and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(status.path)} now has ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(status.copies)} copies of it; which is meant is not known.`);
        default:
            return (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_5__/* .isIntact */ .k)(status) && status.caveat ? only(status.caveat) : { problems: [], unchecked: [] };
    }
}
const NOUNS = { code: 'code', path: 'code', text: 'text', artifact: 'value' };
function describeFate({ subject, place, target }, fate, advice = '') {
    const message = `${subject} ${place}, which ${fate}${advice && ` ${advice}`}`;
    return { message, detail: `The cited ${NOUNS[target.kind]} ${fate}` };
}
const BESIDE_CHANGE = 'is unchanged, but this change edits other code of the function around it. Check that the new code does not bypass it.';
const staleFate = ({ what, caveat }) => `${what}.${caveat ? ` ${caveat}` : ''}`;
function acceptArguments(name, statuses) {
    return name + ' --at PATH:START-END'.repeat(statuses.filter((status) => !(0,_resolved_js__WEBPACK_IMPORTED_MODULE_4__/* .placeNow */ .ee)(status)).length);
}
const sharedIdsAmong = new WeakMap();
const matchedOn = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .rememberedWeakly */ .cv)(async (side) => new Set(await side.matchedPaths()));
async function idNamer({ path }, citing, side, format) {
    const [documents, matched] = await Promise.all([side.documents(format), matchedOn(side)]);
    const idsOf = (doc) => [
        ...new Set(citing.citations(doc).flatMap((one) => (one.home ? [] : one.id))),
    ];
    const sharedIds = () => new Set((0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .repeatsAmong */ .R)(documents.flatMap(idsOf), (id) => id).map(({ key }) => key));
    return (id) => {
        const needsFile = !matched.has(path) || id.startsWith('-') || (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(sharedIdsAmong, documents, sharedIds).has(id);
        return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(needsFile ? `${path}#${id}` : id);
    };
}
function decisionOf({ by, note, reason, until }) {
    return { ...(by && { by }), ...(note && { note }), ...(reason && { reason }), ...(until && { until }) };
}
function whoAndWhy({ by, note }) {
    if (note)
        return ` ${by ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(by)} notes` : 'The note says'}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(note, 2000)}`;
    return by ? ` ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(by)} decided that.` : '';
}
function squashWarning({ review, status }) {
    if (!review || status.state !== 'reformatted')
        return '';
    return ' The code was reformatted after its review was written: decide again before a squash, or it will be stale.';
}
async function editedLines(status, { side, change }) {
    const cited = 'cited' in status ? status.cited : null;
    return cited && change && !(await (0,_follow_path_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameFile */ .Dl)(change.base.tree, side.tree, cited.path)) ? { cited } : {};
}


/***/ }),

/***/ 17697:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M$: function() { return /* binding */ recordsOf; },
/* harmony export */   Nv: function() { return /* binding */ reviewsOf; },
/* harmony export */   OB: function() { return /* binding */ rowOf; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(56916);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(34428);
/* harmony import */ var _excerpt_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(22838);
/* harmony import */ var _follow_path_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(72336);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(39464);
/* harmony import */ var _reviews_files_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(60390);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(48210);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(89066);









const rowOf = ({ id, written, home }) => ({ id: home ? null : id, written });
const recordsOfDoc = new WeakMap();
function recordsOf(doc, citing, side) {
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(recordsOfDoc, doc, async () => {
        const { path, root } = doc;
        const revision = citing.revision(doc);
        const citations = citing.citations(doc);
        const [lock, reviews] = await Promise.all([
            citing.rowsIn ? lockOf(path, revision, citations, side) : null,
            reviewsOf(path, side),
        ]);
        const current = lock && 'value' in lock && lock.value.revision === revision ? lock : null;
        const ownPins = current ? lockedPins(current, citations, root) : anchorPins(path, citations);
        const pins = new Map(ownPins);
        const governing = new Map();
        const records = { path, root, side, revision, citations, lock, isLocked: !!current, reviews, pins, ownPins };
        for (const { citation, review, pin } of await reviewedPins(records)) {
            pins.set(citation, pin);
            governing.set(citation, review);
        }
        return { ...records, governing };
    });
}
async function lockOf(path, revision, citations, side) {
    const beside = await (0,_reviews_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readLock */ .mF)(side, (0,_reviews_files_js__WEBPACK_IMPORTED_MODULE_4__/* .lockPathOf */ .OU)(path));
    if (beside)
        return beside;
    const fits = ({ value }) => {
        if (value.revision !== revision)
            return false;
        const cited = new Set(citations.map(({ written }) => written));
        return value.citations.some(({ cites }) => cited.has(cites));
    };
    for (const orphan of (await (0,_reviews_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orphanedLocks */ .om)(side)).filter(fits)) {
        if (await mayBeRenamed(side, (0,_reviews_files_js__WEBPACK_IMPORTED_MODULE_4__/* .documentOfLock */ .Ak)(orphan.path), path))
            return orphan;
    }
    return null;
}
async function mayBeRenamed({ history, tree }, gone, path) {
    const removal = await (0,_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .removalOf */ .c6)(history, tree, gone);
    if (removal?.renamedTo !== undefined)
        return removal.renamedTo === path;
    return removal?.before.kind(path) !== 'file';
}
const reviewsByDocument = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .rememberedWeakly */ .cv)(async (side) => {
    const byDocument = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)((await (0,_reviews_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readReviews */ .UM)(side)).reviews, ({ value }) => value.document);
    return { byDocument, gone: [...byDocument.keys()].filter((document) => side.tree.kind(document) !== 'file') };
});
async function reviewsOf(path, side) {
    const { byDocument, gone } = await reviewsByDocument(side);
    const others = gone.filter((name) => name !== path);
    const isEarlierName = await Promise.all(others.map((name) => mayBeRenamed(side, name, path)));
    return [path, ...others.filter((_, index) => isEarlierName[index])].flatMap((name) => byDocument.get(name) ?? []);
}
function anchorPins(recordedIn, citations) {
    const pins = new Map();
    for (const citation of citations) {
        const { id, target: place, hash } = citation;
        if (hash !== undefined && place.kind !== 'path')
            pins.set(citation, { source: 'anchor', recordedIn, id, place, hash });
    }
    return pins;
}
function lockedPins(lock, citations, root) {
    const entries = lock.value.citations;
    const evidence = citations.filter(({ home }) => !home);
    const isKept = (0,_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .rowsKeptFrom */ .e)(entries.map(({ key, cites }) => ({ id: key, written: cites })), evidence.map(rowOf));
    const byPlace = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(entries, ({ cites }) => cites);
    const pins = new Map();
    for (const citation of evidence.filter((one) => isKept(rowOf(one)))) {
        const alike = byPlace.get(citation.written) ?? [];
        const entry = alike.find(({ key }) => key === citation.id) ?? alike[0];
        const path = entry && (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .resolvePath */ .o1)(root, entry.path);
        if (!entry || path == null)
            continue;
        const { start_line, end_line, hash, above, below } = entry;
        const place = { kind: 'code', path, start_line, end_line };
        pins.set(citation, { source: 'lock', recordedIn: lock.path, place, hash, above, below });
    }
    return pins;
}
async function reviewedPins(records) {
    if (records.reviews.length === 0)
        return [];
    const byId = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(records.reviews, ({ value }) => value.id);
    const reviewed = records.citations.filter(({ id, home }) => !home && byId.has(id));
    const found = reviewed.map(async (citation) => {
        for (const review of byId.get(citation.id) ?? []) {
            const excerpt = await excerptAbout(citation, review, records);
            const pin = excerpt && (0,_pin_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewedPin */ .VH)(excerpt, records.root, review.path);
            if (pin)
                return [{ citation, review, pin }];
        }
        return [];
    });
    return (await Promise.all(found)).flat();
}
async function excerptAbout(citation, review, records) {
    const { revision, ownPins, side } = records;
    const { written, hash, target } = citation;
    const { excerpts } = review.value;
    const holdsAsWritten = async () => !!hash && target.kind !== 'path' && (await (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .readIfHash */ .Mm)(side.tree, target, hash)) !== null;
    const asReviewed = excerpts.find(({ cites, replaces }) => cites === written && (!hash || replaces === hash));
    if (asReviewed && (review.value.revision ?? null) === revision) {
        const hasReturned = hash !== undefined && asReviewed.hash !== hash && (await holdsAsWritten());
        return hasReturned && (await wasRescannedSince(review, hash, records)) ? undefined : asReviewed;
    }
    const own = ownPins.get(citation)?.hash;
    const replacing = excerpts.find((excerpt) => own && excerpt.replaces === own && excerpt.hash !== own);
    return replacing && !(await holdsAsWritten()) ? replacing : undefined;
}
async function wasRescannedSince(review, hash, { side, path }) {
    const versions = (0,_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .versionsOf */ .x4)(side.history, side.tree, path);
    for (let index = 1, version = await versions(index); version; version = await versions(++index)) {
        if (!(await (0,_follow_path_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameFile */ .Dl)(version.tree, side.tree, review.path)))
            break;
        if (!(await (0,_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .hashesIn */ .Gl)(version)).has(hash))
            return true;
    }
    return false;
}


/***/ }),

/***/ 35009:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  L: function() { return /* binding */ resolveCitations; },
  j: function() { return /* binding */ resolveSome; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/citations/carry.js
var carry = __nccwpck_require__(22672);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __nccwpck_require__(62634);
// EXTERNAL MODULE: ./.compiled/compare/match.js
var match = __nccwpck_require__(83115);
// EXTERNAL MODULE: ./.compiled/model/citation.js
var citation = __nccwpck_require__(6303);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __nccwpck_require__(21476);
// EXTERNAL MODULE: ./.compiled/citations/records.js
var citations_records = __nccwpck_require__(17697);
// EXTERNAL MODULE: ./.compiled/citations/resolved.js
var resolved = __nccwpck_require__(76451);
// EXTERNAL MODULE: ./.compiled/citations/rows.js
var rows = __nccwpck_require__(48210);
;// CONCATENATED MODULE: ./.compiled/citations/counterparts.js








const MAX_TRIED_FOR_OVERLAP = 200;
function sameMeanings(base, head, citations) {
    const byMeaning = (0,groups/* groupBy */.$)(base.carried, ({ citation }) => meaningOf(citation, base.records));
    const byId = (0,memo/* remembered */.HK)((alike) => new Map(alike.map((one) => [one.citation.id, one])));
    const isKept = (0,rows/* rowsKeptFrom */.e)(base.records.citations.map(citations_records/* rowOf */.OB), head.citations.map(citations_records/* rowOf */.OB));
    const isRescanned = rescannedTwins(base.carried, head.citations);
    const same = new Map();
    for (const citation of citations) {
        if (isRescanned(citation) && !head.governing.has(citation))
            continue;
        const alike = byMeaning.get(meaningOf(citation, head));
        if (!alike || !(head.pins.has(citation) || isKept((0,citations_records/* rowOf */.OB)(citation))))
            continue;
        same.set(citation, (alike.length > 1 && byId(alike).get(citation.id)) || alike[0]);
    }
    return same;
}
function rescannedTwins(base, head) {
    const textOf = ({ hash, target }) => hash?.concat(target.path);
    const shifted = new Set(base.flatMap(({ citation, atHead }) => (atHead.state === 'holds' ? [] : (textOf(citation) ?? []))));
    const isShifted = (citation) => shifted.has(textOf(citation) ?? '');
    const before = (0,groups/* groupBy */.$)(base.filter(({ citation }) => isShifted(citation)), ({ citation }) => textOf(citation));
    const rescanned = new Set();
    for (const [text, anchors] of (0,groups/* groupBy */.$)(head.filter(isShifted), textOf)) {
        const twins = before.get(text) ?? [];
        const places = new Set(anchors.map(({ target }) => (0,citations_place/* targetKey */.hD)(target)));
        const now = twins.flatMap(({ atHead }) => ((0,citation/* isIntact */.k)(atHead) ? (0,citations_place/* targetKey */.hD)(atHead.now) : []));
        const isAsBefore = twins.length === anchors.length && twins.every(({ citation }) => places.has((0,citations_place/* targetKey */.hD)(citation.target)));
        if (isAsBefore || now.length === 0 || !now.every((place) => places.has(place)))
            continue;
        for (const anchor of anchors)
            rescanned.add(anchor);
    }
    return (citation) => rescanned.has(citation);
}
function meaningOf(citation, { pins, revision }) {
    const pin = pins.get(citation);
    if (pin)
        return `${pin.hash} ${pin.fileHash ?? revision} ${(0,citations_place/* targetKey */.hD)(pin.place)}`;
    const { target, written, home } = citation;
    return `${revision} ${home ? `home ${home.qualifiedName}` : ''}\0${written}\0${target.path}`;
}
function pairCitations(base, head, citing) {
    if (base.carried.length === 0 || head.written.length === 0)
        return new Map();
    const isOfBase = (one) => 'atHead' in one;
    const docOf = (one) => (isOfBase(one) ? base.doc : head.doc);
    const topicOf = (one) => one.citation.home ? '\0home' : (citing.topic?.(docOf(one), one.citation) ?? '');
    const pass = (key) => ({
        name: 'citation',
        key(one) {
            const own = key(one);
            return own == null ? null : `${topicOf(one)}\0${own}`;
        },
    });
    const statusOf = (one) => (isOfBase(one) ? one.atHead : one.status);
    const linesOf = (one) => linesAtHead(statusOf(one));
    const placeKeyOf = (one) => placeAtHead(statusOf(one));
    const keysOf = (0,memo/* remembered */.HK)((one) => citing.matchKeys(docOf(one), one.citation));
    const first = (0,match/* matchInPasses */.s)(base.carried, head.written, [
        pass((one) => one.citation.hash && placeKeyOf(one)?.concat(one.citation.hash)),
        pass(({ citation }) => `${citation.id}\0${citation.written}`),
        { ...pass(placeKeyOf), repeats: true },
    ]);
    const keyPasses = keysOf(head.written[0]).map((_, index) => pass((one) => keysOf(one)[index]));
    const second = (0,match/* matchInPasses */.s)(first.onlyBase, first.onlyHead, keyPasses);
    const pairs = new Map([...first.pairs, ...second.pairs].map((pair) => [pair.head, pair.base]));
    const fileOf = (one) => linesOf(one) ? `${topicOf(one)}\0${linesOf(one)?.path}` : undefined;
    const byFile = (0,groups/* groupBy */.$)(second.onlyBase, fileOf);
    for (const one of second.onlyHead) {
        const others = byFile.get(fileOf(one) ?? '') ?? [];
        if (others.length > MAX_TRIED_FOR_OVERLAP)
            continue;
        const index = others.findIndex((other) => overlap(linesOf(one), linesOf(other)));
        if (index !== -1)
            pairs.set(one, others.splice(index, 1)[0]);
    }
    return pairs;
}
function placeAtHead(status) {
    const place = (0,resolved/* placeNow */.ee)(status);
    return place ? (0,citations_place/* targetKey */.hD)(place) : null;
}
const linesAtHead = (status) => ('cited' in status ? status.cited : null);
function overlap(a, b) {
    return a !== null && b !== null && (0,citations_place/* linesOverlap */.RR)(a, b);
}

// EXTERNAL MODULE: ./.compiled/citations/standings.js
var citations_standings = __nccwpck_require__(70758);
;// CONCATENATED MODULE: ./.compiled/citations/resolve.js





const resolutionsOfDoc = new WeakMap();
function resolveCitations(doc, citing, context) {
    const byBase = (0,memo/* remember */.kY)(resolutionsOfDoc, doc, () => new Map());
    const base = context.change?.before ?? context.change?.base ?? context.side;
    return (0,memo/* remember */.kY)(byBase, base, () => resolveSome(doc, citing, context));
}
async function resolveSome(doc, citing, { side, change, thorough }, only) {
    const records = await (0,citations_records/* recordsOf */.M$)(doc, citing, side);
    const citations = only ?? records.citations;
    const needsFullCheck = (0,citations_standings/* fullCheckOf */.r9)(change?.base ?? null, side, thorough);
    const scope = { needsFullCheck, base: change?.base.tree ?? null };
    if (!change?.before) {
        const standings = await (0,citations_standings/* standingsOf */.F3)(records, citing, citations, scope);
        return { records, resolved: standings.map((one) => ({ ...one, before: null, isCarried: false })), removed: [] };
    }
    const { before, base } = change;
    const [earlier, carried] = await Promise.all([
        (0,citations_records/* recordsOf */.M$)(before, citing, base),
        (0,carry/* carryCitations */.w)(before, citing, { base, head: side }, thorough),
    ]);
    const same = sameMeanings({ records: earlier, carried }, records, citations);
    const written = await (0,citations_standings/* standingsOf */.F3)(records, citing, citations.filter((citation) => !same.has(citation)), scope);
    const taken = new Set(same.values());
    const leftOver = carried.filter((one) => !taken.has(one));
    const pairs = pairCitations({ doc: before, carried: leftOver }, { doc, written }, citing);
    for (const one of pairs.values())
        taken.add(one);
    const writtenByCitation = new Map(written.map((one) => [one.citation, one]));
    const resolved = citations.map((citation) => {
        const kept = same.get(citation);
        if (kept) {
            const [pin, review] = [records.pins.get(citation) ?? null, records.governing.get(citation) ?? null];
            const { origin, foundBy, isCutOff, atHead: status } = kept;
            return { citation, pin, review, origin, foundBy, isCutOff, status, before: kept, isCarried: true };
        }
        const own = writtenByCitation.get(citation);
        return { ...own, before: pairs.get(own) ?? null, isCarried: false };
    });
    return { records, resolved, removed: leftOver.filter((one) => !taken.has(one)) };
}


/***/ }),

/***/ 76451:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ed: function() { return /* binding */ stands; },
/* harmony export */   ee: function() { return /* binding */ placeNow; },
/* harmony export */   kc: function() { return /* binding */ isReaffirmed; },
/* harmony export */   tG: function() { return /* binding */ isInherited; }
/* harmony export */ });
/* harmony import */ var _model_citation_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6303);

const GRAVITY = { holds: 0, moved: 1, reformatted: 2, besideChange: 3, stale: 4, error: 5 };
function gravityOf(status) {
    if ((0,_model_citation_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntact */ .k)(status))
        return status.besideChange ? GRAVITY.besideChange : GRAVITY[status.state];
    if (status.state === 'ambiguous')
        return GRAVITY.moved;
    return status.state === 'stale' || status.state === 'not-searched' ? GRAVITY.stale : GRAVITY.error;
}
function isInherited({ status, before }) {
    return before !== null && gravityOf(status) <= gravityOf(before.status);
}
const stands = (status) => (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntact */ .k)(status) || status.state === 'ambiguous';
function placeNow(status) {
    return (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntact */ .k)(status) ? status.now : status.state === 'stale' ? status.successor : undefined;
}
function isReaffirmed({ citation, status, before, isCarried, review }) {
    if (isCarried || citation.home || !stands(status))
        return false;
    const isNewReview = review?.value.decision === 'accept' && review.value.checksum !== before?.review?.value.checksum;
    return before?.atHead.state === 'stale' || isNewReview;
}


/***/ }),

/***/ 60390:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ak: function() { return /* binding */ documentOfLock; },
/* harmony export */   OU: function() { return /* binding */ lockPathOf; },
/* harmony export */   UM: function() { return /* binding */ readReviews; },
/* harmony export */   mF: function() { return /* binding */ readLock; },
/* harmony export */   om: function() { return /* binding */ orphanedLocks; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(56916);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(987);


const lockPathOf = (document) => `${document}.lock`;
const documentOfLock = (lock) => lock.slice(0, -'.lock'.length);
const encoding = () => __nccwpck_require__.e(/* import() | locksAndReviews */ 779).then(__nccwpck_require__.bind(__nccwpck_require__, 81928));
async function read(side, path, kind) {
    const [content, decoders] = await Promise.all([side.tree.read(path), encoding()]);
    const decoded = decoders[kind](content);
    if ('problem' in decoded)
        return { path, content, ...decoded };
    return { path, bytes: 'bytes' in content ? content.bytes : Buffer.alloc(0), value: decoded.value };
}
const locksOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .rememberedWeakly */ .cv)((side) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((path) => read(side, path, 'decodeLock')));
async function readLock(side, path) {
    return side.tree.kind(path) === 'missing' ? null : locksOf(side)(path);
}
const orphanedLocks = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .rememberedWeakly */ .cv)(async (side) => {
    const isOrphan = (path) => path.endsWith('.json.lock') && side.tree.kind(documentOfLock(path)) === 'missing';
    const paths = side.history === null ? [] : (await side.tree.paths()).filter(isOrphan);
    return (await Promise.all(paths.map(locksOf(side)))).filter((lock) => 'value' in lock);
});
const readReviews = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .rememberedWeakly */ .cv)(async (side) => {
    const paths = side.tree.kind(_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .REVIEWS_FOLDER */ .HY) === 'directory' ? await side.reviewPaths() : [];
    const files = await Promise.all(paths.map((path) => read(side, path, 'decodeReview')));
    return { reviews: files.filter((file) => 'value' in file), broken: files.filter((file) => 'problem' in file) };
});


/***/ }),

/***/ 85682:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ RowOrigins; },
/* harmony export */   v: function() { return /* binding */ absenceIn; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(56916);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(98803);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(34428);
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7757);
/* harmony import */ var _excerpt_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(22838);
/* harmony import */ var _follow_path_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(72336);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(17697);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(48210);
/* harmony import */ var _text_symbols_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(38010);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(89066);










class RowOrigins {
    records;
    rowsIn;
    scanned = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => {
        const { revision, side } = this.records;
        return (revision !== null && (await side.history?.commit(revision))) || null;
    });
    #versions = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(() => this.readVersions());
    #writers = new Map();
    constructor(records, rowsIn) {
        this.records = records;
        this.rowsIn = rowsIn;
    }
    async originOf(citation, isFullCheck) {
        const { side, root, lock, isLocked } = this.records;
        const { target, symbol, home } = citation;
        const at = (tree) => ({ origin: { tree, place: target }, isWriter: false, isCutOff: false });
        const needsOldText = target.kind !== 'path' || symbol !== undefined || !!home?.qualifiedName;
        if (!needsOldText && !(await absenceIn(side.tree, citation)))
            return at(side.tree);
        const scanned = await this.scanned();
        const isAsScanned = scanned && (home || (!isFullCheck && (await (0,_follow_path_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameFile */ .Dl)(scanned, side.tree, target.path))));
        if (isAsScanned && !(await absenceIn(scanned, citation)))
            return at(scanned);
        const locked = home && isLocked && lock && (await (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .versionsOf */ .x4)(side.history, side.tree, lock.path)(0));
        if (locked && !(await absenceIn(locked.tree, citation)))
            return at(locked.tree);
        const { versions, isCutOff } = await this.#versions();
        const having = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(this.#writers, `${citation.id}\0${citation.written}`, () => versions.filter((version) => version.has((0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .rowOf */ .OB)(citation))));
        const arrivedWithRevision = having[0] === versions[0];
        const writer = having.find(({ tree }) => tree.kind(root) === 'directory')?.tree ?? side.tree;
        const trees = !scanned ? [writer] : arrivedWithRevision ? [scanned, writer] : [writer, scanned];
        const origin = await closest(trees, citation);
        const isWriter = !('tree' in origin && origin.tree === scanned);
        return { origin, isWriter, isCutOff: isWriter && isCutOff && arrivedWithRevision && needsOldText };
    }
    async readVersions() {
        const { side, path, citations, revision } = this.records;
        const { history } = side;
        const scanned = await this.scanned();
        const all = (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .versionsOf */ .x4)(history, side.tree, path);
        const rows = citations.map(_records_js__WEBPACK_IMPORTED_MODULE_4__/* .rowOf */ .OB);
        const versions = [];
        for (let index = 0, version = await all(0); version; version = await all(++index)) {
            const has = index === 0 ? () => true : await this.rowsOf(version, rows, revision ?? '');
            if (has)
                versions.unshift({ ...version, has });
            if ((0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .isShallowEdge */ .aV)(history, version.tree))
                return { versions, isCutOff: has !== null };
            const before = history && (await (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .versionBefore */ .aq)(history, version));
            const isOlderThanScan = before?.tree.blobId(before.path) === scanned?.blobId(before?.path ?? '');
            if (!before || isOlderThanScan)
                return { versions, isCutOff: false };
            if (!(await all(index + 1)))
                return { versions, isCutOff: has !== null };
        }
        return { versions, isCutOff: false };
    }
    async rowsOf(version, now, revision) {
        const read = await version.tree.read(version.path);
        const parsed = 'bytes' in read && mayName(read.bytes, revision) ? (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(read.bytes) : null;
        const then = parsed && 'json' in parsed ? this.rowsIn(parsed.json.value) : null;
        return then?.revision === revision ? (0,_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .rowsKeptFrom */ .e)(then.rows, now) : null;
    }
}
const mayName = (bytes, revision) => bytes.includes(revision) || bytes.includes(revision.toUpperCase()) || bytes.includes(0);
const CLOSENESS = { 'no-path': 0, folder: 1, 'too-short': 2, unreadable: 3, 'no-symbol': 4, there: 5 };
async function closest(trees, citation) {
    const { target, symbol } = citation;
    let best;
    for (const tree of trees) {
        const absence = await absenceIn(tree, citation);
        const lacksSymbol = !absence && symbol !== undefined && !(await (0,_text_symbols_js__WEBPACK_IMPORTED_MODULE_5__/* .mentionsSymbol */ .Ee)(tree, target.path, symbol));
        const present = lacksSymbol && tree.kind(target.path) === 'file' ? 'no-symbol' : 'there';
        const closeness = CLOSENESS[absence?.state === 'invalid' ? absence.cause : (absence?.state ?? present)];
        if (!best || closeness > best.closeness)
            best = { closeness, found: absence ?? { tree, place: target } };
        if (closeness === CLOSENESS.there)
            break;
    }
    return best?.found;
}
async function absenceIn(tree, { target, symbol, home }) {
    const { path } = target;
    const kind = tree.kind(path);
    if (kind === 'missing')
        return { state: 'invalid', cause: 'no-path', miss: 'does not exist' };
    if (kind === 'directory') {
        return target.kind === 'path' ? null : { state: 'invalid', cause: 'folder', miss: 'is a folder' };
    }
    if (kind === 'file' && target.kind === 'path' && symbol === undefined)
        return null;
    if (home && tree.kind((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .folderOf */ .yS)(path)) === 'directory')
        return null;
    const file = await (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCited */ .q)(tree, path);
    if ('unreadable' in file)
        return { state: 'unreadable', path, unreadable: file.unreadable };
    if (target.kind !== 'code' || target.end_line <= file.lineCount)
        return null;
    const excerpt = await (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_2__/* .readExcerpt */ .SL)(tree, target);
    return { state: 'invalid', cause: 'too-short', miss: 'miss' in excerpt ? excerpt.miss : 'is shorter' };
}


/***/ }),

/***/ 48210:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ rowsKeptFrom; }
/* harmony export */ });
function rowsKeptFrom(earlier, now) {
    const cited = new Set();
    const citedById = new Map();
    for (const { id, written } of earlier) {
        cited.add(written);
        if (id !== null)
            citedById.set(id, written);
    }
    const isEdited = ({ id, written }) => (citedById.get(id) ?? written) !== written;
    const keysWereShuffled = now.every((row) => !isEdited(row) || cited.has(row.written));
    const untouched = new Set(now.flatMap(({ id, written }) => (citedById.get(id) === written ? written : [])));
    const isAdded = ({ id, written }) => id !== null && !citedById.has(id) && untouched.has(written);
    return (row) => cited.has(row.written) && !isAdded(row) && (keysWereShuffled || !isEdited(row));
}


/***/ }),

/***/ 31679:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   v: function() { return /* binding */ Search; }
/* harmony export */ });
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(47446);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(28758);


class Search {
    history;
    hashes;
    budget = new _budget_js__WEBPACK_IMPORTED_MODULE_1__/* .SearchBudget */ .o();
    suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_0__.Suggester();
    constructor(history, hashes = new Set()) {
        this.history = history;
        this.hashes = hashes;
    }
}


/***/ }),

/***/ 70758:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dr: function() { return /* binding */ withoutBesideChange; },
/* harmony export */   F3: function() { return /* binding */ standingsOf; },
/* harmony export */   GU: function() { return /* binding */ searchFor; },
/* harmony export */   YF: function() { return /* binding */ textMeantBy; },
/* harmony export */   ac: function() { return /* binding */ holdsAsWritten; },
/* harmony export */   gC: function() { return /* binding */ editedAfterReview; },
/* harmony export */   gX: function() { return /* binding */ followPins; },
/* harmony export */   r9: function() { return /* binding */ fullCheckOf; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(56916);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(98803);
/* harmony import */ var _model_citation_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(6303);
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(33329);
/* harmony import */ var _follow_path_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(72336);
/* harmony import */ var _pin_origin_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(39099);
/* harmony import */ var _resolved_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(76451);
/* harmony import */ var _row_origin_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(85682);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(31679);
/* harmony import */ var _text_symbols_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(38010);











function fullCheckOf(base, head, thorough = false) {
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_9__/* .remembered */ .HK)(async (path) => thorough || !base || !(await (0,_follow_path_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameFile */ .Dl)(base.tree, head.tree, path)));
}
const searchFor = ({ side, pins }) => new _search_js__WEBPACK_IMPORTED_MODULE_7__/* .Search */ .v(side.history, new Set([...pins.values()].map(({ hash }) => hash)));
async function standingsOf(records, citing, citations, scope) {
    const standings = await followEach(records, citing, citations, scope);
    const lost = standings.filter(({ review, origin, status }) => review && !origin && status.state === 'stale');
    if (lost.length === 0)
        return standings;
    const unreviewed = { ...records, pins: records.ownPins, governing: new Map() };
    const earlier = await followEach(unreviewed, citing, lost.map(({ citation }) => citation), scope);
    const earlierOf = new Map(earlier.map(({ citation, status }) => [citation, status]));
    return standings.map((one) => {
        const earlier = earlierOf.get(one.citation);
        const status = earlier && editedAfterReview(earlier);
        return status && status.successor?.path === one.pin?.place.path ? { ...one, status } : one;
    });
}
function editedAfterReview(earlier) {
    const successor = (0,_resolved_js__WEBPACK_IMPORTED_MODULE_5__/* .placeNow */ .ee)(earlier);
    if (!successor || successor.kind === 'path' || !('cited' in earlier))
        return null;
    return { state: 'stale', what: 'was edited after its review was written', cited: earlier.cited, successor };
}
async function followEach(records, citing, citations, { needsFullCheck, base }) {
    const { side, revision, pins, governing } = records;
    const search = searchFor(records);
    const rows = citing.rowsIn && new _row_origin_js__WEBPACK_IMPORTED_MODULE_6__/* .RowOrigins */ .K(records, citing.rowsIn);
    const scanned = rows && citations.some(({ home }) => home?.qualifiedName) ? await rows.scanned() : null;
    const pinned = citations.flatMap((citation) => pins.get(citation) ?? []);
    const pinOrigins = (0,_pin_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .findPinOrigins */ .a)(pinned, {
        side,
        revision,
        base,
        search,
        earlierPlaces: earlierPlacesIn(records, citing),
    });
    async function statusFrom(origin, citation, target) {
        const isNewSymbol = base !== null && citation.symbol !== undefined && target.kind === 'path';
        const parseIntact = isNewSymbol || (await needsFullCheck(origin.place.path));
        let status = await (0,_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .follow */ .e6)(origin, side.tree, { citation, search, parseIntact });
        if (!parseIntact && (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_10__/* .isIntact */ .k)(status) && (await needsFullCheck(status.now.path))) {
            status = await (0,_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .follow */ .e6)(origin, side.tree, { citation, search, parseIntact: true });
        }
        return withoutBesideChange(await (0,_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeToCitation */ .XT)(status, { origin, target, wasReformatted: false }, side.tree));
    }
    async function ofPin(citation, pin) {
        const found = (await pinOrigins).get(pin);
        const review = governing.get(citation) ?? null;
        if (!('tree' in found))
            return { citation, pin, review, foundBy: null, isCutOff: !!found.isCutOff, origin: null, status: found };
        const status = await statusFrom(found, citation, pin.place);
        return { citation, pin, review, foundBy: found.foundBy, isCutOff: false, origin: found, status };
    }
    async function ofRow(citation, origins) {
        const { target } = citation;
        const { origin, isWriter, isCutOff } = await origins.originOf(citation, await needsFullCheck(target.path));
        const status = 'tree' in origin ? await statusFrom(origin, citation, target) : origin;
        if (base === null || !isWriter || (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_10__/* .isIntact */ .k)(status)) {
            return byHistory(citation, 'tree' in origin ? origin : null, status, isCutOff);
        }
        const absence = await (0,_row_origin_js__WEBPACK_IMPORTED_MODULE_6__/* .absenceIn */ .v)(side.tree, citation);
        if (absence)
            return byHistory(citation, null, 'tree' in origin ? absence : origin, isCutOff);
        const here = { tree: side.tree, place: target };
        return byHistory(citation, here, await holdsAsWritten(citation, side.tree, search), isCutOff);
    }
    const [standings] = await Promise.all([
        Promise.all(citations.map((citation) => {
            const pin = pins.get(citation);
            if (pin)
                return ofPin(citation, pin);
            const status = (0,_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsWithoutReading */ .bD)(citation, scanned, side.tree);
            return status
                ? byHistory(citation, { tree: side.tree, place: citation.target }, status, false)
                : ofRow(citation, rows);
        })),
        pinOrigins,
    ]);
    return standings;
}
function byHistory(citation, origin, status, isCutOff) {
    return { citation, pin: null, review: null, foundBy: null, isCutOff, origin, status };
}
async function followPins(pins, side) {
    const search = new _search_js__WEBPACK_IMPORTED_MODULE_7__/* .Search */ .v(side.history, new Set(pins.map(({ hash }) => hash)));
    const origins = await (0,_pin_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .findPinOrigins */ .a)(pins, { side, revision: null, base: null, search });
    const followed = [...origins].map(async ([pin, found]) => {
        if (!('tree' in found))
            return [pin, found];
        const status = await (0,_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .follow */ .e6)(found, side.tree, { search, parseIntact: true });
        return [
            pin,
            await (0,_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeToCitation */ .XT)(status, { origin: found, target: pin.place, wasReformatted: false }, side.tree),
        ];
    });
    return new Map(await Promise.all(followed));
}
async function textMeantBy({ origin, citation: { symbol } }) {
    if (origin === null)
        return null;
    const { tree, place } = origin;
    if (place.kind !== 'path')
        return { tree, place };
    if (symbol === undefined || tree.kind(place.path) !== 'file')
        return null;
    const definition = await (0,_text_symbols_js__WEBPACK_IMPORTED_MODULE_8__/* .findDefinition */ .Jn)(tree, place.path, symbol);
    return 'kind' in definition ? { tree, place: definition } : null;
}
function holdsAsWritten(citation, tree, search) {
    return (0,_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .follow */ .e6)({ tree, place: citation.target }, tree, { citation, search, parseIntact: true });
}
function withoutBesideChange(status) {
    return (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_10__/* .isIntact */ .k)(status) && status.besideChange ? { ...status, besideChange: undefined } : status;
}
function earlierPlacesIn({ path, root }, citing) {
    const citationsOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_9__/* .remembered */ .HK)(async (version) => {
        const read = await version.tree.read(version.path);
        const parsed = 'bytes' in read ? (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(read.bytes) : null;
        const citations = parsed && 'json' in parsed ? citing.citationsIn?.({ path, root, json: parsed.json }) : null;
        return (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(citations ?? [], ({ id, hash }) => `${id} ${hash}`);
    });
    return async ({ id, hash }, version) => ((await citationsOf(version)).get(`${id} ${hash}`) ?? []).map(({ target }) => target);
}


/***/ }),

/***/ 87073:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B5: function() { return /* binding */ isRepeated; },
/* harmony export */   T5: function() { return /* binding */ occurrences; },
/* harmony export */   VH: function() { return /* binding */ includesName; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(56916);
/* harmony import */ var _sequence_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(66130);


const LOOKS_BEFORE_INDEX = 100;
const CHARACTERS_PER_START = 16;
const searchesOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((file) => ({ looks: 0, sequence: (0,_sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .characterSequence */ .p0)(file.text) }));
function* occurrences(file, sought) {
    const { text } = file;
    const searches = searchesOf(file);
    if (++searches.looks > LOOKS_BEFORE_INDEX) {
        const excerpt = { of: (0,_sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .characterSequence */ .p0)(sought), start: 0, end: sought.length };
        const { count, starts } = (0,_sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .candidatesIn */ .U$)(searches.sequence, excerpt);
        if (count * CHARACTERS_PER_START < text.length) {
            for (const start of starts)
                if (start >= 0 && text.startsWith(sought, start))
                    yield start;
            return;
        }
    }
    for (let at = text.indexOf(sought); at !== -1; at = text.indexOf(sought, at + sought.length))
        yield at;
}
function isRepeated(file, sought) {
    const [, second] = sought === '' ? [] : occurrences(file, sought);
    return second !== undefined;
}
const NAME_CHARACTER = /[\p{L}\p{M}\p{N}_]/u;
const namesOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((_file) => new Map());
function includesName(file, name) {
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(namesOf(file), name, () => {
        for (const at of occurrences(file, name)) {
            if (!NAME_CHARACTER.test(file.text.charAt(at - 1) + file.text.charAt(at + name.length)))
                return true;
        }
        return false;
    });
}


/***/ }),

/***/ 77516:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   o: function() { return /* binding */ soleBest; },
/* harmony export */   s: function() { return /* binding */ relocate; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(56916);
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(42532);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5247);
/* harmony import */ var _sequence_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(66130);




function relocate(range, versions, allowance) {
    const relocation = choose({ ...range, of: versions.before }, versions, allowance);
    return allowance.spent ? { found: 'unknown' } : relocation;
}
function choose(excerpt, versions, allowance) {
    const { before, forward, backward } = versions;
    const copies = newCopies(excerpt, versions, allowance);
    const [first] = copies;
    if (first === undefined)
        return { found: 'none' };
    const [, twin] = (0,_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .copiesAmong */ .uW)((0,_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .candidatesIn */ .U$)(before, excerpt), before, excerpt, allowance);
    if (twin === undefined && copies.length === 1)
        return { found: 'one', range: first };
    if (!allowance.covers(copies.length))
        return { found: 'unknown' };
    const best = soleBest(copies, (copy) => matchingNeighbours(excerpt, copy, versions, allowance));
    const likely = best !== null && best.score >= versions.neighbours.needed ? best : null;
    if (twin === undefined) {
        return likely === null ? { found: 'several', copies: copies.length } : { found: 'one', range: likely.range };
    }
    if (likely === null)
        return { found: 'none' };
    const claimed = unalignedCopies(excerpt, before, backward, forward, allowance).some((rival) => rival.start !== excerpt.start && matchingNeighbours(rival, likely.range, versions, allowance) >= likely.score);
    return claimed ? { found: 'none' } : { found: 'one', range: likely.range };
}
const copiesByReserve = new WeakMap();
function newCopies(excerpt, { after, forward, backward }, allowance) {
    const known = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(copiesByReserve, allowance.reserve, () => new Map());
    const hash = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(excerpt.of.slice(excerpt.start, excerpt.end));
    const copies = known.get(hash) ?? unalignedCopies(excerpt, after, forward, backward, allowance);
    if (!allowance.spent)
        known.set(hash, copies);
    return copies;
}
function unalignedCopies(excerpt, target, toTarget, fromTarget, allowance) {
    const length = (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y)(excerpt);
    const indexed = (0,_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .candidatesIn */ .U$)(target, excerpt);
    const nearEdits = { count: toTarget.countTouchingEdits(length), starts: toTarget.startsTouchingEdits(length) };
    const candidates = nearEdits.count < indexed.count ? nearEdits : indexed;
    if (!allowance.covers(candidates.count))
        return [];
    return [...(0,_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .copiesAmong */ .uW)(candidates, target, excerpt, allowance)].filter((copy) => fromTarget.map(copy) === null);
}
function soleBest(ranges, scoreOf) {
    let best = null;
    let tied = false;
    for (const range of ranges) {
        const score = scoreOf(range);
        if (best !== null && score < best.score)
            continue;
        tied = score === best?.score;
        best = { range, score };
    }
    return tied ? null : best;
}
function matchingNeighbours(old, copy, versions, allowance) {
    const { before, after, neighbours } = versions;
    const run = (oldFirst, copyFirst, step, room) => {
        let count = 0;
        for (; count < Math.min(room, neighbours.reach); count++) {
            const [oldAt, copyAt] = [oldFirst + count * step, copyFirst + count * step];
            const unit = before.slice(oldAt, oldAt + 1);
            if (!allowance.take((0,_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonsFor */ .cL)(unit)) || unit !== after.slice(copyAt, copyAt + 1))
                break;
        }
        return count;
    };
    return (run(old.start - 1, copy.start - 1, -1, Math.min(old.start, copy.start)) +
        run(old.end, copy.end, 1, Math.min(before.length - old.end, after.length - copy.end)));
}


/***/ }),

/***/ 66130:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U$: function() { return /* binding */ candidatesIn; },
/* harmony export */   VZ: function() { return /* binding */ tokenSequence; },
/* harmony export */   cL: function() { return /* binding */ comparisonsFor; },
/* harmony export */   p0: function() { return /* binding */ characterSequence; },
/* harmony export */   sK: function() { return /* binding */ lineSequence; },
/* harmony export */   uW: function() { return /* binding */ copiesAmong; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(56916);
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(42532);
/* harmony import */ var _position_index_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(69285);



const MAX_INDEXED_UNITS = 2 ** 25;
const RUN_LENGTHS = [12, 4];
const RUNS_TRIED = 256;
const CHARACTERS_PER_COMPARISON = 1024;
function mix(hash, code) {
    const mixed = Math.imul(hash ^ code, 0x9e3779b1);
    return mixed ^ (mixed >>> 15);
}
function hashOf(text, start, end) {
    let hash = 1;
    for (let at = start; at < end; at++)
        hash = mix(hash, text.charCodeAt(at));
    return hash;
}
function characterSequence(text) {
    return { length: text.length, codeAt: (at) => text.charCodeAt(at), slice: (start, end) => text.slice(start, end) };
}
function lineSequence(file) {
    let codes;
    const codeOf = (line) => hashOf(file.text, file.offsetOfLine(line), file.offsetOfLine(line + 1) - 1);
    return {
        length: file.lineCount,
        codeAt(line) {
            codes ??= new Int32Array(file.lineCount).map((_, index) => codeOf(index));
            return codes[line] ?? 0;
        },
        slice: (start, end) => file.lines(start, end),
    };
}
function tokenSequence(tokens) {
    const codes = Int32Array.from(tokens.texts, (text) => hashOf(text, 0, text.length));
    return { length: tokens.length, codeAt: (at) => codes[at] ?? 0, slice: (start, end) => tokens.slice(start, end) };
}
function keyOfRun(sequence, start, length) {
    let key = 1;
    for (let at = start; at < start + length; at++)
        key = mix(key, sequence.codeAt(at));
    return key;
}
const indexesOfSequence = new WeakMap();
function candidatesIn(target, excerpt) {
    if (target.length > MAX_INDEXED_UNITS)
        return { count: target.length, starts: upTo(target.length) };
    const run = RUN_LENGTHS.find((length) => length <= (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y)(excerpt)) ?? 1;
    const index = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)((0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(indexesOfSequence, target, () => new Map()), run, () => new _position_index_js__WEBPACK_IMPORTED_MODULE_2__/* .PositionIndex */ .u(Math.max(target.length - run + 1, 0), (start) => keyOfRun(target, start, run)));
    let rarest = { lead: 0, key: 0, count: Number.POSITIVE_INFINITY };
    const lastLead = (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y)(excerpt) - run;
    for (let lead = 0; lead <= lastLead && rarest.count > 1; lead += Math.ceil((lastLead + 1) / RUNS_TRIED)) {
        const key = keyOfRun(excerpt.of, excerpt.start + lead, run);
        if (index.count(key) < rarest.count)
            rarest = { lead, key, count: index.count(key) };
    }
    return { count: rarest.count, starts: lessBy(index.positions(rarest.key), rarest.lead) };
}
function* upTo(end) {
    for (let position = 0; position < end; position++)
        yield position;
}
function* lessBy(positions, lead) {
    for (const position of positions)
        yield position - lead;
}
function comparisonsFor(text) {
    return 1 + Math.floor(text.length / CHARACTERS_PER_COMPARISON);
}
function* copiesAmong(candidates, target, excerpt, allowance) {
    const text = excerpt.of.slice(excerpt.start, excerpt.end);
    for (const start of candidates.starts) {
        if (!allowance.take(comparisonsFor(text)))
            return;
        const end = start + (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y)(excerpt);
        if (start >= 0 && end <= target.length && target.slice(start, end) === text)
            yield { start, end };
    }
}


/***/ }),

/***/ 38010:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Be: function() { return /* binding */ followDefinition; },
/* harmony export */   Ee: function() { return /* binding */ mentionsSymbol; },
/* harmony export */   Jn: function() { return /* binding */ findDefinition; },
/* harmony export */   mp: function() { return /* binding */ lastSegment; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(56916);
/* harmony import */ var _syntax_names_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(78312);
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7757);
/* harmony import */ var _occurrences_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(87073);




function lastSegment(symbol) {
    return ((0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_2__/* .segmentsOf */ .O)(symbol)
        .at(-1)
        ?.replace(/^~|[?!=]$/g, '') ?? null);
}
async function mentionsSymbol(tree, path, symbol) {
    const [file, name] = [await (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(tree, path), lastSegment(symbol)];
    return name === null || ('text' in file && (0,_occurrences_js__WEBPACK_IMPORTED_MODULE_1__/* .includesName */ .VH)(file, name));
}
const loaded = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => __nccwpck_require__.e(/* import() | syntax */ 750).then(__nccwpck_require__.bind(__nccwpck_require__, 25453)));
const findDefinition = async (...args) => (await loaded()).findDefinition(...args);
const followDefinition = async (definition, ...rest) => (await mentionsSymbol(definition.from, definition.path, definition.name))
    ? (await loaded()).followDefinition(definition, ...rest)
    : { state: 'holds' };


/***/ }),

/***/ 56242:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ NAME_THE_ENCODING; }
/* harmony export */ });
const NAME_THE_ENCODING = 'Name its "encoding" in the anchor, as in `anchor --encoding windows-1252`, or save it as UTF-8';


/***/ }),

/***/ 82231:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  v: function() { return /* binding */ followSteps; }
});

// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __nccwpck_require__(62634);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __nccwpck_require__(5247);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __nccwpck_require__(54876);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __nccwpck_require__(31980);
// EXTERNAL MODULE: ./.compiled/json/equal.js
var equal = __nccwpck_require__(95781);
// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __nccwpck_require__(81651);
// EXTERNAL MODULE: ./.compiled/git/line-diff.js
var line_diff = __nccwpck_require__(32535);
;// CONCATENATED MODULE: ./.compiled/citations/values/list-change.js




const firstOf = (start, count) => (count === 0 ? start : start - 1);
const range = (start, count) => Array.from({ length: count }, (_, offset) => firstOf(start, count) + offset);
class ListChange {
    before;
    after;
    hunks;
    unique = (0,memo/* once */.Oo)(() => {
        const [was, is] = [this.before, this.after].map((texts) => (0,groups/* groupBy */.$)(texts.keys(), (index) => texts[index]));
        const moves = new Map();
        for (const [text, [from, twin]] of was ?? []) {
            const [to, other] = is?.get(text) ?? [];
            if (from !== undefined && to !== undefined && twin === undefined && other === undefined)
                moves.set(from, to);
        }
        return { moves, targets: new Set(moves.values()) };
    });
    replacements = new Map();
    isEditedInPlace;
    constructor(before, after, hunks) {
        this.before = before;
        this.after = after;
        this.hunks = hunks;
        const steps = hunks.reduce((sum, { oldCount, newCount }) => sum + Math.max(oldCount, newCount), 0);
        this.isEditedInPlace =
            before.length === after.length && before.filter((text, index) => text !== after[index]).length <= steps;
    }
    static async of(before, after) {
        return new ListChange(before, after, await (0,line_diff/* diffLines */.P)(before.join('\n'), after.join('\n')));
    }
    trace(index) {
        const { hunks } = this;
        const endOf = (hunk) => firstOf(hunk.oldStart, hunk.oldCount) + hunk.oldCount;
        const next = (0,sorted/* firstIndex */.v)(hunks.length, (at) => endOf(hunks[at]) > index);
        const [previous, hunk] = [hunks[next - 1], hunks[next]];
        if (hunk && firstOf(hunk.oldStart, hunk.oldCount) <= index) {
            return this.unique().moves.get(index) ?? (0,memo/* remember */.kY)(this.replacements, hunk, () => this.withoutMoves(hunk));
        }
        return previous
            ? index - endOf(previous) + firstOf(previous.newStart, previous.newCount) + previous.newCount
            : index;
    }
    withoutMoves({ oldStart, oldCount, newStart, newCount }) {
        const { moves, targets } = this.unique();
        return {
            removed: range(oldStart, oldCount).filter((index) => !moves.has(index)),
            added: range(newStart, newCount).filter((index) => !targets.has(index)),
        };
    }
}
function replacementOf(index, { removed, added }) {
    return removed.length === added.length ? (added[(0,sorted/* countBelow */.B)(removed, index)] ?? null) : null;
}

;// CONCATENATED MODULE: ./.compiled/citations/values/notebook.js


function areCells(list) {
    return list.length > 0 && list.every((cell) => (0,json/* isObject */.Gv)(cell) && typeof cell.cell_type === 'string');
}
const sourceOf = ({ source }) => [source].flat().join('');
function cellsById(before, after) {
    const ids = new Map(after.flatMap(({ id }, index) => (typeof id === 'string' ? [[id, index]] : [])));
    const isNumbered = (cells) => cells.every(({ id }, index) => id === String(index));
    const repeatsAnId = (cells) => (0,groups/* repeatsAmong */.R)(cells, ({ id }) => (id == null ? undefined : JSON.stringify(id))).length > 0;
    const tellNothing = (isNumbered(before) && isNumbered(after)) ||
        repeatsAnId(before) ||
        repeatsAnId(after) ||
        !before.some(({ id }) => ids.has(id ?? null));
    return tellNothing ? new Map() : ids;
}

;// CONCATENATED MODULE: ./.compiled/citations/values/row-identity.js




const MAX_FIELDS = 16;
const MAX_FIELD_DEPTH = 3;
const ID_NAME = /^(?:id|key|name|uuid)$/i;
const POSITION_NAME = /^(?:|#|index|idx|rank|row|no\.?|unnamed: 0)$/i;
const STARTS_AS_NUMBER = /^\s*[-+$\u20ac\u00a3]?\.?\d/;
const FRACTION = /^\s*[-+$\u20ac\u00a3]?\d*[.,]\d/;
class Group {
    before;
    after;
    splits;
    constructor(before = [], after = []) {
        this.before = before;
        this.after = after;
    }
    split({ steps, pointer }, lists) {
        this.splits ??= new Map();
        return (0,memo/* remember */.kY)(this.splits, pointer, () => {
            const groups = new Map();
            for (const side of ['before', 'after']) {
                for (const index of this[side]) {
                    (0,memo/* remember */.kY)(groups, (0,json_pointer/* valueAt */.fK)(lists[side][index], steps), () => new Group())[side].push(index);
                }
            }
            return groups;
        });
    }
}
class RowIdentity {
    lists;
    all;
    fieldsOf = (0,memo/* remembered */.HK)((index) => identifyingFields(this.lists.before[index]));
    rewritten = new Map();
    constructor(lists) {
        this.lists = lists;
        this.all = new Group([...lists.before.keys()], [...lists.after.keys()]);
    }
    find(index, cited, inItsPlace) {
        const { before, after } = this.lists;
        const lostLabels = [];
        let group = this.all;
        for (const field of this.fieldsOf(index)) {
            if (field.pointer === (0,json_pointer/* pointerTo */.xH)('', ...cited) && !(field.isLabel && field.rank <= 1))
                continue;
            if (this.isRewritten(field)) {
                if (field.isLabel)
                    lostLabels.push(field.value);
                continue;
            }
            group = group.split(field, this.lists).get(field.value);
            if (group.after.length === 0)
                return null;
            const identifies = lostLabels.length === 0 || (field.isLabel && before.length > 1);
            if (identifies && group.before.length === 1 && group.after.length === 1)
                return group.after[0];
        }
        if (inItsPlace === null || group.after[(0,sorted/* countBelow */.B)(group.after, inItsPlace)] !== inItsPlace)
            return null;
        if (lostLabels.length === 0)
            return inItsPlace;
        const values = [...scalarsIn(after[inItsPlace], [])].map(([, value]) => value);
        return lostLabels.every((label) => values.includes(label)) ? inItsPlace : null;
    }
    isRewritten(field) {
        const isKept = ([value, { before, after }]) => value !== undefined && before.length > 0 && after.length > 0;
        return (0,memo/* remember */.kY)(this.rewritten, field.pointer, () => ![...this.all.split(field, this.lists)].some(isKept));
    }
}
function identifyingFields(row) {
    const scalars = [...scalarsIn(row, [])];
    const first = Array.isArray(row) ? 0 : scalars.findIndex(([[name = '']]) => !/^\d+$/.test(name));
    return scalars
        .flatMap(([steps, value], position) => fieldOf(steps, value, position === first) ?? [])
        .sort((a, b) => a.rank - b.rank)
        .slice(0, MAX_FIELDS);
}
function fieldOf(steps, value, isFirst) {
    const name = steps.at(-1) ?? '';
    const isId = steps.length === 1 && ID_NAME.test(name);
    const isLabel = isId || (typeof value === 'string' && value !== '' && !STARTS_AS_NUMBER.test(value));
    const isFraction = !isId && FRACTION.test(String(value));
    if (isFraction && !(isFirst && typeof value === 'string'))
        return null;
    let rank = isLabel ? 2 : 3;
    if (isId)
        rank = 0;
    else if (!isLabel && POSITION_NAME.test(name))
        rank = 4;
    else if (isFirst && !isFraction)
        rank = 1;
    return { steps, pointer: (0,json_pointer/* pointerTo */.xH)('', ...steps), value, isLabel, rank };
}
function* scalarsIn(value, steps) {
    if (!(0,json/* isContainer */.u_)(value))
        yield [steps, value];
    else if (steps.length === 0 || ((0,json/* isObject */.Gv)(value) && steps.length < MAX_FIELD_DEPTH)) {
        for (const [name, child] of Object.entries(value))
            yield* scalarsIn(child, [...steps, name]);
    }
}

;// CONCATENATED MODULE: ./.compiled/citations/values/follow-element.js








const MAX_TEXTS_COMPARED = 1000;
const followersFrom = new WeakMap();
function followElement(before, after, index, cited) {
    const followers = (0,memo/* remember */.kY)(followersFrom, before, () => new WeakMap());
    const follower = (0,memo/* remember */.kY)(followers, after, () => areCells(before) && areCells(after) ? cellFollower(before, after) : elementFollower(before, after));
    return follower(index, cited);
}
function cellFollower(before, after) {
    const byId = cellsById(before, after);
    const taken = new Set(before.map(({ id }) => byId.get(id)));
    const lineOf = (cell, isTaken) => JSON.stringify(isTaken ? [cell.id] : [cell.cell_type, sourceOf(cell)]);
    const change = (0,memo/* once */.Oo)(() => ListChange.of(before.map((cell) => lineOf(cell, byId.has(cell.id))), after.map((cell, index) => lineOf(cell, taken.has(index)))));
    const mostAlike = wordMatcher(before, after, sourceOf);
    return async (index, cited) => {
        const cell = before[index];
        const { id } = cell;
        const traced = byId.get(id) ?? (await change()).trace(index);
        if (typeof traced === 'number')
            return traced;
        const wasDeleted = byId.size > 0 && id !== undefined;
        const alike = wasDeleted ? null : mostAlike(index, traced);
        return alike === null || isEqualByChance(cell, after[alike], cited) ? null : alike;
    };
}
function isEqualByChance(cell, alike, cited) {
    if (cited[0] !== 'outputs' || !(0,equal/* sameJson */.V)((0,json_pointer/* valueAt */.fK)(cell, cited), (0,json_pointer/* valueAt */.fK)(alike, cited)))
        return false;
    const [was, is] = [sourceOf(cell), sourceOf(alike)];
    const [lines, words] = [new Set(is.split('\n')), wordsOf(is)];
    const keepsALine = was.split('\n').some((line) => line.trim() !== '' && lines.has(line));
    return !keepsALine && [...wordsOf(was)].some((word) => !words.has(word));
}
const wordsOf = (text) => new Set(text.match(/[\p{L}\p{N}_]+/gu));
function elementFollower(before, after) {
    const lineOf = (element) => (0,canonical/* canonical */.$N)(typeof element === 'string' ? element.replace(/\n$/, '') : element);
    const change = (0,memo/* once */.Oo)(() => ListChange.of(before.map(lineOf), after.map(lineOf)));
    const identity = (0,memo/* once */.Oo)(() => new RowIdentity({ before, after }));
    const mostAlike = wordMatcher(before, after, (element) => (typeof element === 'string' ? element : ''));
    return async (index, cited) => {
        const element = before[index];
        const list = await change();
        if (!(0,json/* isContainer */.u_)(element) && typeof element !== 'string' && list.isEditedInPlace)
            return index;
        const traced = list.trace(index);
        if (typeof traced === 'number')
            return traced;
        const inItsPlace = replacementOf(index, traced);
        if (!(0,json/* isContainer */.u_)(element))
            return mostAlike(index, traced) ?? inItsPlace;
        const identified = identity().find(index, cited, inItsPlace);
        if (identified !== null || inItsPlace === null)
            return identified;
        return differOnlyAt(element, after[inItsPlace], cited) ? inItsPlace : null;
    };
}
function differOnlyAt(a, b, [step, ...rest]) {
    if (step === undefined || !(0,json/* isContainer */.u_)(a) || !(0,json/* isContainer */.u_)(b))
        return false;
    const [inA, inB] = [(0,json_pointer/* valueAt */.fK)(a, [step]), (0,json_pointer/* valueAt */.fK)(b, [step])];
    if (inA === undefined || inB === undefined)
        return false;
    return ((0,equal/* sameJson */.V)({ ...a, [step]: null }, { ...b, [step]: null }) && (rest.length === 0 || differOnlyAt(inA, inB, rest)));
}
function wordMatcher(before, after, textOf) {
    const wordsIn = (list) => (0,memo/* remembered */.HK)((index) => wordsOf(textOf(list[index])));
    const [oldWords, newWords] = [wordsIn(before), wordsIn(after)];
    return (index, { removed, added }) => {
        if (removed.length + added.length > MAX_TEXTS_COMPARED)
            return null;
        const match = bestMatch(oldWords(index), added, newWords);
        return match !== null && bestMatch(newWords(match), removed, oldWords) === index ? match : null;
    };
}
function bestMatch(words, among, wordsAt) {
    const shares = among.map(wordsAt).map((other) => {
        const shared = [...other].filter((word) => words.has(word)).length;
        return shared && (2 * shared) / (words.size + other.size);
    });
    const best = Math.max(...shares);
    return best >= 0.5 && shares.indexOf(best) === shares.lastIndexOf(best)
        ? (among[shares.indexOf(best)] ?? null)
        : null;
}

;// CONCATENATED MODULE: ./.compiled/citations/values/follow-steps.js






const MAX_WRAPPERS = 2;
const COMMON_VALUE = /^"?(?:true|false|null|none|nan?|yes|no|-?\d(?:\.0+)?|\[\]|\{\}|)"?$/i;
async function followSteps(before, after, steps) {
    const [step, ...rest] = steps;
    if (step === undefined)
        return [];
    const next = await followStep(before, after, step, rest);
    if (next === null)
        return null;
    const within = await followSteps((0,json_pointer/* valueAt */.fK)(before, [step]), (0,json_pointer/* valueAt */.fK)(after, next), rest);
    return within && [...next, ...within];
}
async function followStep(before, after, step, rest) {
    if (Array.isArray(before) && Array.isArray(after)) {
        const index = await followElement(before, after, Number(step), rest);
        return index === null ? null : [String(index)];
    }
    if (!(0,json/* isObject */.Gv)(after) || !(0,json/* isContainer */.u_)(before))
        return null;
    if (Array.isArray(before))
        return renamesBetween(before, after).get('')?.concat(step) ?? null;
    if (Object.hasOwn(after, step))
        return [step];
    return renamesBetween(before, after).get(step) ?? null;
}
function* arrivals(before, after, path = []) {
    for (const [name, value] of Object.entries(after)) {
        if (Object.hasOwn(before, name))
            continue;
        const steps = [...path, name];
        yield { steps, text: (0,canonical/* canonical */.$N)(value) };
        if ((0,json/* isObject */.Gv)(value) && path.length < MAX_WRAPPERS)
            yield* arrivals({}, value, steps);
    }
}
const renamesFrom = new WeakMap();
function renamesBetween(before, after) {
    const known = (0,memo/* remember */.kY)(renamesFrom, before, () => new WeakMap());
    return (0,memo/* remember */.kY)(known, after, () => renames(Array.isArray(before) ? { '': before } : before, after));
}
function renames(before, after) {
    const left = Object.keys(before).filter((name) => !Object.hasOwn(after, name));
    const isNew = (name) => Object.hasOwn(after, name) && !Object.hasOwn(before, name);
    const unwrapped = left.filter((name) => (0,json/* isObject */.Gv)(before[name]) && Object.keys(before[name]).every(isNew));
    const found = new Map(unwrapped.length === 1 ? unwrapped.map((name) => [name, []]) : []);
    const came = (0,groups/* groupBy */.$)(arrivals(before, after), ({ text }) => text);
    for (const [text, [name, twin]] of (0,groups/* groupBy */.$)(left, (one) => (0,canonical/* canonical */.$N)(before[one]))) {
        const [arrival, other] = came.get(text) ?? [];
        if (name === undefined || twin !== undefined || !arrival || other)
            continue;
        if (arrival.steps.at(-1) === name || !COMMON_VALUE.test(text))
            found.set(name, arrival.steps);
    }
    return found;
}


/***/ }),

/***/ 41093:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ staleValue; },
/* harmony export */   R: function() { return /* binding */ followValue; }
/* harmony export */ });
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7757);
/* harmony import */ var _excerpt_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(22838);
/* harmony import */ var _follow_path_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(72336);
/* harmony import */ var _layout_hint_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(67930);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(58880);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(52345);






const NOTEBOOK_LINE = /^\/cells\/\d+\/source\/\d+$/;
async function followValue(origin, to, search) {
    const { tree: from, place: old } = origin;
    const file = await (0,_follow_path_js__WEBPACK_IMPORTED_MODULE_2__/* .followPath */ .Zl)(old.path, from, to, search.history);
    if (file.state === 'gone')
        return _follow_path_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE_GONE */ .tb;
    if (file.state === 'not-searched')
        return { ...file, path: old.path };
    const place = file.state === 'moved' ? { ...old, path: file.path } : old;
    const blob = from.blobId(old.path);
    const isSameFile = blob !== null && blob === to.blobId(place.path);
    const now = isSameFile ? place : await placeNow(origin, to, place);
    const [was, is] = await Promise.all([
        (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .readExcerpt */ .SL)(isSameFile ? to : from, isSameFile ? place : old),
        (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .readExcerpt */ .SL)(to, now ?? place),
    ]);
    if (was.state !== 'found')
        return { state: 'not-searched', path: old.path, reason: 'the cited place is not in its earlier version' };
    if (now && is.state === 'found') {
        const isInPlace = now.path === old.path && (0,_selector_js__WEBPACK_IMPORTED_MODULE_5__/* .selectorKey */ .je)(now) === (0,_selector_js__WEBPACK_IMPORTED_MODULE_5__/* .selectorKey */ .je)(old);
        if (is.hash === was.hash)
            return { state: isInPlace ? 'holds' : 'moved', now, cited: is.cited };
        if (isSameNotebookLine(old, was.text, is.text))
            return { state: 'reformatted', now, cited: is.cited };
    }
    const layout = await (0,_layout_hint_js__WEBPACK_IMPORTED_MODULE_3__/* .explainLayout */ .Q)(to, place, was.hash);
    if (now === null && is.state === 'found' && layout === null) {
        const caveat = 'What stands there now belongs to another row, element or notebook cell.';
        return { state: 'stale', what: 'was deleted or replaced', cited: is.cited, caveat };
    }
    return stale(is, now ?? place, { layout, isSameCell: true }, search);
}
async function staleValue(tree, place, hash, search) {
    const [there, layout] = await Promise.all([(0,_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .readExcerpt */ .SL)(tree, place), (0,_layout_hint_js__WEBPACK_IMPORTED_MODULE_3__/* .explainLayout */ .Q)(tree, place, hash)]);
    const isNumbered = typeof place.row === 'number' || /\/\d+(?:\/|$)/.test(place.pointer ?? '');
    return stale(there, place, { layout, isSameCell: !isNumbered }, search);
}
function stale(there, place, { layout, isSameCell }, search) {
    if (there.state === 'unreadable') {
        if (layout === null)
            return { state: 'unreadable', path: place.path, unreadable: there.unreadable };
        return { state: 'stale', what: 'changed', cited: null, caveat: layout };
    }
    if (there.state === 'found') {
        const changed = { state: 'stale', what: 'changed', cited: there.cited };
        if (layout !== null)
            return { ...changed, caveat: layout };
        return isSameCell ? { ...changed, successor: place } : changed;
    }
    const caveat = [(0,_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .explainMiss */ .gL)(place.path, there, search.suggester), layout].filter(Boolean).join(' ');
    return { state: 'stale', what: 'is gone', cited: there.cited ?? null, caveat };
}
async function placeNow(origin, to, place) {
    const [before, after] = await Promise.all([artifactIn(origin.tree, origin.place), artifactIn(to, place)]);
    if (!before || !after || !('value' in before.select(place)))
        return null;
    const selector = await before.follow(place, after);
    return selector && { ...place, ...selector };
}
async function artifactIn(tree, place) {
    const file = await (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(tree, place.path, place.encoding);
    const artifact = 'unreadable' in file ? file : await (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .openArtifact */ .HI)(file, place.path, place);
    return 'select' in artifact ? artifact : null;
}
function isSameNotebookLine({ pointer }, was, is) {
    const lineOf = (json) => (json.startsWith('"') ? JSON.parse(json).replace(/\n$/, '') : json);
    return NOTEBOOK_LINE.test(pointer ?? '') && lineOf(was) === lineOf(is);
}


/***/ }),

/***/ 67930:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: function() { return /* binding */ explainLayout; }
/* harmony export */ });
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7757);
/* harmony import */ var _excerpt_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(22838);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(58880);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(52345);




const MAX_LAYOUTS_TRIED = 3;
async function explainLayout(tree, place, hash) {
    const { path, encoding } = place;
    const asWritten = await (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .readExcerpt */ .SL)(tree, place);
    if (asWritten.state === 'found' && asWritten.hash === hash)
        return null;
    if (encoding && (await (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .readIfHash */ .Mm)(tree, { ...place, encoding: null }, hash))) {
        return 'The file is UTF-8: without "encoding" the anchor would hold.';
    }
    const file = await (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(tree, path, encoding);
    if ('unreadable' in file || (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .artifactKind */ .Zm)(path, place) !== 'table')
        return null;
    const { detectLayouts } = await (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .loadTables */ .ie)();
    const columns = (0,_selector_js__WEBPACK_IMPORTED_MODULE_3__/* .columnsOf */ .PL)(place);
    const written = (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .layoutOf */ .aH)(path, place);
    let weakerHint = null;
    for (const layout of detectLayouts(file, columns).slice(0, MAX_LAYOUTS_TRIED)) {
        const edits = ['delimiter', 'header_row']
            .filter((member) => layout[member] !== written[member])
            .map((member) => `"${member}": ${JSON.stringify(layout[member])}`)
            .join(' and ');
        if (edits === '' && columns.length > 0)
            break;
        const excerpt = await (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .readExcerpt */ .SL)(tree, { ...place, ...layout });
        if (excerpt.state !== 'found')
            continue;
        if (excerpt.hash === hash)
            return `With ${edits} the anchor would hold.`;
        if (asWritten.state !== 'found' && columns.length > 0)
            weakerHint ??= `With ${edits} the anchor would select a value.`;
    }
    return weakerHint;
}


/***/ }),

/***/ 58880:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Zm: function() { return /* binding */ artifactKind; },
  aH: function() { return /* binding */ layoutOf; },
  ie: function() { return /* binding */ loadTables; },
  HI: function() { return /* binding */ openArtifact; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __nccwpck_require__(58500);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __nccwpck_require__(54876);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var positions = __nccwpck_require__(6897);
// EXTERNAL MODULE: ./.compiled/citations/values/follow-steps.js + 4 modules
var follow_steps = __nccwpck_require__(82231);
// EXTERNAL MODULE: ./.compiled/json/equal.js
var equal = __nccwpck_require__(95781);
// EXTERNAL MODULE: ./.compiled/json/numbers.js
var numbers = __nccwpck_require__(31599);
// EXTERNAL MODULE: ./.compiled/json/parse.js + 1 modules
var parse = __nccwpck_require__(98803);
// EXTERNAL MODULE: ./.compiled/model/json.js
var model_json = __nccwpck_require__(31980);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
;// CONCATENATED MODULE: ./.compiled/citations/values/json-value.js







class JsonValue {
    text;
    value;
    #spelled;
    constructor(text, value) {
        this.text = text;
        this.value = value;
    }
    static parse(text) {
        const read = (0,parse/* parseJsonText */.lk)(text);
        if ('value' in read)
            return new JsonValue(text, read.value);
        const [problem] = read.problems;
        const isRepeat = problem?.rule === 'json/duplicate-key';
        const fault = isRepeat ? 'A member appears twice in one object. Keep one.' : (problem?.message ?? '');
        return { fault, position: problem?.position ?? { line: 1, column: 1 } };
    }
    spelledAt(steps) {
        this.#spelled ??= (0,numbers/* withInexactSpelled */.U)(this.text) ?? this.value;
        return (0,json_pointer/* valueAt */.fK)(this.#spelled, steps);
    }
    select(pointer) {
        const steps = (0,json_pointer/* stepsOf */.B_)(pointer);
        if (steps === null)
            return { miss: `has nothing at ${(0,phrases/* quote */.hD)(pointer)}, which is not an RFC 6901 pointer` };
        const value = (0,json_pointer/* valueAt */.fK)(this.value, steps);
        if (value === undefined)
            return this.miss(pointer, steps);
        if ((0,equal/* sameJson */.V)(value, this.spelledAt(steps)))
            return { value };
        return {
            unreadable: 'has a number in the selected value that a double cannot hold, so the value has no RFC 8785 text. Write the number as a string, or cite its line with a code anchor',
        };
    }
    *values() {
        const queue = [['', this.value]];
        for (const [pointer, value] of queue) {
            yield [pointer, value];
            if (typeof value !== 'object' || value === null)
                continue;
            for (const [step, child] of Object.entries(value))
                queue.push([(0,json_pointer/* pointerTo */.xH)(pointer, step), child]);
        }
    }
    miss(pointer, steps) {
        const miss = `has nothing at ${(0,phrases/* quote */.hD)(pointer)}`;
        let parent = this.value;
        for (const step of steps) {
            const child = (0,json_pointer/* valueAt */.fK)(parent, [step]);
            if (child !== undefined)
                parent = child;
            else if ((0,model_json/* isObject */.Gv)(parent))
                return { miss, near: { written: step, known: memberNames(parent) } };
            else if (Array.isArray(parent))
                return { miss: `${miss}: the list has ${(0,phrases/* counted */.hS)(parent.length, 'item')}` };
            else
                break;
        }
        return { miss };
    }
}
const namesOfObject = new WeakMap();
function memberNames(object) {
    return (0,memo/* remember */.kY)(namesOfObject, object, () => Object.keys(object));
}

;// CONCATENATED MODULE: ./.compiled/citations/values/json-file.js





function readJsonFile(text) {
    const json = JsonValue.parse(text);
    if (json instanceof JsonValue)
        return new JsonFile(json);
    const { line, column } = json.position;
    return {
        unreadable: `is not strict JSON at line ${line}, column ${column}. ${json.fault} Or cite its lines with a code anchor`,
    };
}
class JsonFile {
    json;
    batch = null;
    constructor(json) {
        this.json = json;
    }
    content() {
        return this.json.value;
    }
    select({ pointer, row, column }) {
        if (row != null || column != null)
            return { miss: 'is JSON, which takes a "pointer" and no "row" or "column"' };
        return this.json.select(pointer ?? '');
    }
    async linesOf({ pointer }) {
        this.batch ??= { places: [], positions: this.locateBatch() };
        const index = this.batch.places.push({ pointer: pointer ?? '' }) - 1;
        const line = (await this.batch.positions)[index]?.line ?? 1;
        return { start_line: line, end_line: line };
    }
    *values() {
        for (const [pointer, value] of this.json.values())
            yield [{ pointer }, value];
    }
    async follow({ pointer }, later) {
        if (!pointer)
            return {};
        const steps = await (0,follow_steps/* followSteps */.v)(this.content(), later.content(), (0,json_pointer/* stepsOf */.B_)(pointer) ?? []);
        return steps && { pointer: (0,json_pointer/* pointerTo */.xH)('', ...steps) };
    }
    async locateBatch() {
        await (0,promises_.setImmediate)();
        const places = this.batch?.places ?? [];
        this.batch = null;
        return (0,positions/* locate */.x5)(this.json, places);
    }
}

// EXTERNAL MODULE: ./.compiled/citations/values/rows.js
var rows = __nccwpck_require__(74605);
;// CONCATENATED MODULE: ./.compiled/citations/values/json-lines.js






const CR_BETWEEN_VALUES = /(?<=[}\]])\r+(?=[{[])/;
const MEMBER = /(?<=[{,]\s{0,99})"([^"\\]*)"\s*:\s*(?:"([^"\\]*)"|([\w.+-]+)(?=\s*[,}]))/g;
function readJsonLines(text) {
    const rows = [];
    for (const [index, line] of text.split('\n').entries()) {
        if (line.trim() === '')
            continue;
        for (const part of line.includes('\r') ? line.split(CR_BETWEEN_VALUES) : [line])
            rows.push(rowOf(part, index + 1));
    }
    return new JsonLines(rows);
}
function rowOf(text, line) {
    const json = JsonValue.parse(text);
    if (json instanceof JsonValue)
        return { text, json, start_line: line, end_line: line };
    const fault = `is not JSON Lines: line ${line} is not one JSON value (column ${json.position.column}). ${json.fault} Or cite its lines with a code anchor`;
    return { text, json: null, fault, start_line: line, end_line: line };
}
class JsonLines extends rows/* Rows */.S {
    members = (0,memo/* once */.Oo)(() => membersOf(this.rows));
    *values() {
        for (const [position, { json }] of this.rows.entries()) {
            for (const [pointer, value] of json?.values() ?? [])
                yield [{ row: position + 1, pointer }, value];
        }
    }
    selectIn(position, { column, pointer }) {
        if (column != null) {
            return { miss: `is JSON Lines, which takes no "column": write "pointer": ${(0,phrases/* quote */.hD)((0,json_pointer/* pointerTo */.xH)('', column))}` };
        }
        const { json } = this.rows[position];
        const selection = json.select(pointer ?? '');
        return 'miss' in selection ? { ...selection, miss: `${selection.miss} (row ${(0,phrases/* grouped */.zD)(position + 1)})` } : selection;
    }
    contentOf({ json, text }) {
        return json ? json.value : text;
    }
    checkColumn(column) {
        const { names, positions, broken } = this.members();
        if (positions.has(column))
            return null;
        const fault = broken.map((position) => this.rows[position]).find((row) => row?.text.includes(column))?.fault;
        if (fault !== undefined)
            return { unreadable: fault };
        return { miss: `has no line with the member ${(0,phrases/* quote */.hD)(column)}`, near: { written: column, known: names } };
    }
    positionsWith(column) {
        const { positions, broken } = this.members();
        return [...(positions.get(column) ?? []), ...broken];
    }
    textsAt({ json, text }, column) {
        if (json === null)
            return textsInBrokenLine(text, column);
        const value = (0,model_json/* isObject */.Gv)(json.value) ? (0,json_pointer/* valueAt */.fK)(json.value, [column]) : undefined;
        if (value === undefined || typeof value === 'object')
            return [];
        return [String(typeof value === 'number' ? json.spelledAt([column]) : value)];
    }
}
function textsInBrokenLine(line, column) {
    if (!line.includes('{'))
        return [];
    const shown = [...line.matchAll(MEMBER)].filter(([, name]) => name === column);
    if (shown.length === 0)
        return null;
    return [...new Set(shown.flatMap(([, , string, word = '']) => string ?? [word, String(Number(word))]))];
}
function membersOf(rows) {
    const positions = new Map();
    const broken = [];
    for (const [position, { json }] of rows.entries()) {
        if (json === null)
            broken.push(position);
        else if ((0,model_json/* isObject */.Gv)(json.value))
            for (const name in json.value)
                (0,memo/* remember */.kY)(positions, name, () => []).push(position);
    }
    return { names: [...positions.keys()], positions, broken };
}

;// CONCATENATED MODULE: ./.compiled/citations/values/open.js



const MAX_LAYOUTS = 128;
const loadTables = () => Promise.all(/* import() | tables */[__nccwpck_require__.e(175), __nccwpck_require__.e(796)]).then(__nccwpck_require__.bind(__nccwpck_require__, 29433));
function artifactKind(path, place) {
    if (/\.json$/i.test(path))
        return 'json';
    if (/\.(?:jsonl|ndjson)$/i.test(path))
        return 'json-lines';
    if (/\.[ct]sv$/i.test(path))
        return 'table';
    if (place.row == null)
        return 'json';
    return place.pointer == null ? 'table' : 'json-lines';
}
function layoutOf(path, { delimiter, header_row }) {
    return { delimiter: delimiter ?? (/\.tsv$/i.test(path) ? '\t' : ','), header_row: header_row ?? 1 };
}
const readingsOfFile = new WeakMap();
async function openArtifact(file, path, place) {
    const readings = (0,memo/* remember */.kY)(readingsOfFile, file, () => new Map());
    const kind = artifactKind(path, place);
    if (kind !== 'table') {
        return (0,memo/* remember */.kY)(readings, kind, async () => (kind === 'json' ? readJsonFile : readJsonLines)(file.text));
    }
    const layout = layoutOf(path, place);
    const key = `${layout.header_row} ${layout.delimiter}`;
    if (readings.size >= MAX_LAYOUTS && !readings.has(key)) {
        return { unreadable: `is cited with over ${MAX_LAYOUTS} delimiters and header rows. Split it, one table a file` };
    }
    return (0,memo/* remember */.kY)(readings, key, async () => (await loadTables()).readTable(file.text, layout));
}


/***/ }),

/***/ 74605:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ Rows; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(56916);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(54876);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(56242);
/* harmony import */ var _follow_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(82231);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(52345);






const NOT_ASCII = /\P{ASCII}/u;
class Rows {
    rows;
    indexes = new Map();
    contents;
    constructor(rows) {
        this.rows = rows;
    }
    positionsWith(_column) {
        return this.rows.keys();
    }
    content() {
        this.contents ??= this.rows.map((row) => this.contentOf(row));
        return this.contents;
    }
    select(selector) {
        const position = this.positionOf(selector.row);
        return typeof position === 'number' ? this.selectIn(position, selector) : position;
    }
    async linesOf(selector) {
        const position = this.positionOf(selector.row);
        const row = typeof position === 'number' ? this.rows[position] : undefined;
        return row ? { start_line: row.start_line, end_line: row.end_line } : null;
    }
    async follow({ row, column, pointer }, later) {
        const position = this.positionOf(row);
        if (typeof position !== 'number' || !(later instanceof Rows))
            return null;
        const steps = column == null ? ((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .stepsOf */ .B_)(pointer ?? '') ?? []) : [column];
        const found = typeof row === 'number'
            ? await this.followNumbered(position, steps, later)
            : await this.followMatched(position, row, steps, later);
        if (found === null || found.steps.length === 0)
            return found && { row: found.row };
        if (column == null)
            return { row: found.row, pointer: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)('', ...found.steps) };
        return { row: found.row, column: found.steps[0] };
    }
    async followNumbered(position, steps, later) {
        const [now, ...within] = (await (0,_follow_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .followSteps */ .v)(this.content(), later.content(), [String(position), ...steps])) ?? [];
        return now === undefined ? null : { row: Number(now) + 1, steps: within };
    }
    async followMatched(position, row, steps, later) {
        const renamed = [];
        for (const { column, equals } of (0,_selector_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesOf */ .th)(row)) {
            const isKept = later.indexOn(column).fault === null;
            const [name] = isKept ? [column] : ((await this.followNumbered(position, [column], later))?.steps ?? []);
            if (name === undefined)
                return null;
            renamed.push({ column: name, equals });
        }
        const now = later.positionOf(renamed);
        if (typeof now !== 'number')
            return null;
        const [was, is] = [this.contentOf(this.rows[position]), later.contentOf(later.rows[now])];
        const within = await (0,_follow_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .followSteps */ .v)(was, is, steps);
        return within && { row: Array.isArray(row) ? renamed : renamed[0], steps: within };
    }
    positionOf(row) {
        if (row == null)
            return { miss: 'is read by rows, and the anchor has no "row"' };
        if (typeof row !== 'number')
            return this.positionWhere((0,_selector_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesOf */ .th)(row));
        const last = this.rows.at(-1);
        const found = this.rows[row - 1] ?? (last?.isRest && last);
        if (!found)
            return { miss: `has ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(this.rows.length, 'data row')}, so it has no row ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(row)}` };
        return found.fault === undefined ? row - 1 : { unreadable: found.fault };
    }
    positionWhere(matches) {
        const where = `where ${(0,_selector_js__WEBPACK_IMPORTED_MODULE_2__/* .describeMatches */ .V)(matches, 'is')}`;
        const wanted = matches.map(({ column, equals }) => ({ column, text: String(equals), ...this.indexOn(column) }));
        const columnFault = wanted.find(({ fault }) => fault)?.fault;
        if (columnFault)
            return columnFault;
        const undecoded = wanted.find(({ text, hasRawBytes }) => hasRawBytes && NOT_ASCII.test(text));
        if (undecoded)
            return { unreadable: `is not UTF-8, so the row ${where} cannot be picked. ${_artifact_js__WEBPACK_IMPORTED_MODULE_4__/* .NAME_THE_ENCODING */ .g}` };
        const fewest = wanted
            .map(({ text, byText, unknown }) => [byText.get(text) ?? [], unknown])
            .reduce((a, b) => (a[0].length <= b[0].length ? a : b));
        const mayMatch = (row) => wanted.every(({ column, text }) => this.textsAt(row, column)?.includes(text) ?? true);
        let match;
        for (const positions of fewest) {
            for (const position of positions) {
                const row = this.rows[position];
                if (!mayMatch(row))
                    continue;
                if (row.fault !== undefined)
                    return { unreadable: row.fault };
                if (match !== undefined)
                    return { miss: `has several rows ${where}, and "row" must select exactly one` };
                match = position;
            }
        }
        return match ?? { miss: `has no row ${where}` };
    }
    indexOn(column) {
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.indexes, column, () => {
            const index = {
                byText: new Map(),
                unknown: [],
                hasRawBytes: false,
                fault: this.checkColumn(column),
            };
            for (const position of index.fault ? [] : this.positionsWith(column)) {
                const texts = this.textsAt(this.rows[position], column);
                if (texts === null)
                    index.unknown.push(position);
                for (const text of texts ?? []) {
                    const positions = index.byText.get(text);
                    if (positions)
                        positions.push(position);
                    else
                        index.byText.set(text, [position]);
                    index.hasRawBytes ||= !text.isWellFormed();
                }
            }
            return index;
        });
    }
}


/***/ }),

/***/ 52345:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   PL: function() { return /* binding */ columnsOf; },
/* harmony export */   V: function() { return /* binding */ describeMatches; },
/* harmony export */   je: function() { return /* binding */ selectorKey; },
/* harmony export */   r5: function() { return /* binding */ describeSelector; },
/* harmony export */   th: function() { return /* binding */ matchesOf; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);

const IN_NOTEBOOK_CELL = /^\/cells\/(\d+)\/(source|outputs)(?:\/(\d+)|$)/;
function matchesOf(row) {
    return row == null || typeof row === 'number' ? [] : [row].flat();
}
function columnsOf({ row, column }) {
    return [...(column == null ? [] : [column]), ...matchesOf(row).map((match) => match.column)];
}
function selectorKey({ pointer, row, column, delimiter, header_row, encoding }) {
    const whichRow = row && typeof row === 'object' ? matchesOf(row).flatMap((one) => [one.column, one.equals]) : row;
    return JSON.stringify([pointer, whichRow, column, delimiter, header_row, ...(encoding ? [encoding] : [])]);
}
function describeMatches(matches, verb) {
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(matches.map(({ column, equals }) => `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(column)} ${verb} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(String(equals))}`));
}
function describePointer(pointer) {
    const [, cell, part, index] = IN_NOTEBOOK_CELL.exec(pointer) ?? [];
    if (cell === undefined)
        return `the value at ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(pointer)}`;
    const source = index === undefined ? 'the code' : `line ${Number(index) + 1}`;
    return `${part === 'outputs' ? 'the output' : source} of cell ${Number(cell) + 1} (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(pointer)})`;
}
function describeSelector({ pointer, row, column }) {
    const part = column == null ? pointer && describePointer(pointer) : `column ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(column)}`;
    if (row == null)
        return part || 'the whole';
    const whichRow = typeof row === 'number' ? `row ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(row)}` : `the row with ${describeMatches(matchesOf(row), '=')}`;
    return part ? `${part} in ${whichRow}` : whichRow;
}


/***/ }),

/***/ 89066:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gl: function() { return /* binding */ hashesIn; },
/* harmony export */   aV: function() { return /* binding */ isShallowEdge; },
/* harmony export */   aq: function() { return /* binding */ versionBefore; },
/* harmony export */   c6: function() { return /* binding */ removalOf; },
/* harmony export */   x4: function() { return /* binding */ versionsOf; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(56916);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(16738);


const BATCH_GROWTH = 4;
const MAX_BATCH_BYTES = 64 * 2 ** 20;
const MAX_WALK_BYTES = 512 * 2 ** 20;
async function versionBefore(history, { tree, path }) {
    const parent = await history.parent(tree);
    if (parent === null)
        return null;
    const oldPath = parent.kind(path) === 'file' ? path : (await history.renames(tree, parent, [path])).moved.get(path);
    return oldPath === undefined ? null : { tree: parent, path: oldPath };
}
async function* walk(history, start) {
    let later = { ...start, tree: (await history?.lastChange(start.path, start.tree)) ?? start.tree };
    yield later;
    if (history === null)
        return;
    const newest = await later.tree.read(later.path);
    const bytes = 'bytes' in newest ? newest.bytes.length + 1 : MAX_WALK_BYTES;
    let left = Math.min(_model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_VERSIONS */ .F - 1, Math.floor(MAX_WALK_BYTES / bytes));
    let size = 1;
    for (let before = await versionBefore(history, later); left > 0 && before?.tree.commit;) {
        const { path } = before;
        const ids = (await history.changes(path, before.tree.commit)).slice(0, left);
        if (ids.length === 0)
            return;
        left -= ids.length;
        while (ids.length > 0) {
            size = Math.min(size * BATCH_GROWTH, Math.ceil(MAX_BATCH_BYTES / bytes));
            const trees = await Promise.all(ids.splice(0, size).map((id) => history.commit(id)));
            await Promise.all(trees.map((tree) => tree?.read(path)));
            for (const tree of trees) {
                if (tree?.kind(path) !== 'file')
                    return;
                later = { tree, path };
                yield later;
            }
        }
        before = await versionBefore(history, later);
    }
}
const versionsIn = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((tree) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remembered */ .HK)((history) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remembered */ .HK)((path) => {
    const versions = walk(history, { tree, path });
    const asked = [];
    return async (index) => {
        while (asked.length <= index)
            asked.push(versions.next().then((next) => (next.done ? null : next.value)));
        return asked[index] ?? null;
    };
})));
function versionsOf(history, tree, path) {
    return versionsIn(tree)(history)(path);
}
const hashesIn = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)(async ({ tree, path }) => {
    const read = await tree.read(path);
    const text = 'bytes' in read ? read.bytes.toString('latin1').replaceAll('\0', '') : '';
    return new Set(text.match(/sha256:[0-9a-f]{64}/g));
});
async function removalOf(history, tree, path) {
    if (history === null)
        return null;
    let before = tree.commit === null ? await history.parent(tree) : tree;
    if (before?.kind(path) === 'missing') {
        const removing = await history.lastChange(path, before);
        before = removing && (await history.parent(removing));
    }
    return before && { before, renamedTo: (await history.renames(before, tree, [path])).moved.get(path) };
}
function isShallowEdge(history, { commit }) {
    return commit !== null && (history?.isShallowEdge(commit) ?? false);
}


/***/ }),

/***/ 25626:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   run: function() { return /* binding */ run; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _check_check_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4453);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(20689);
/* harmony import */ var _git_local_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(48039);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(93957);
/* harmony import */ var _output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(44707);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(32682);
/* harmony import */ var _write_result_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(26192);









const NO_DEFAULT_BRANCH = 'No default branch was found (origin/HEAD, main or master), so this is an audit. Give --base to compare with a branch.';
const run = async (args, terminal) => {
    const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, args.value('repo') ?? '.');
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRun */ .z(`There is no folder ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(dir)}. Give --repo the path of a repository.`);
    const wanted = { base: args.value('base'), head: args.value('head') };
    const repository = await (0,_git_local_js__WEBPACK_IMPORTED_MODULE_4__/* .openRepository */ .h)(dir);
    if (!repository && (wanted.base ?? wanted.head) !== undefined) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(dir)} is not in a git repository, so it has no revisions. Give --repo the path of one.`);
    }
    try {
        const chosen = repository
            ? await repository.revisions(wanted)
            : { head: (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .folderSnapshot */ .D)(dir), base: null, target: null, history: null };
        const options = { files: args.values('files'), failOn: (0,_write_result_js__WEBPACK_IMPORTED_MODULE_7__/* .failOnOf */ .t)(args), now: terminal.now };
        const revisions = (0,_output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .trackRenames */ .Dm)(chosen);
        const report = await (0,_check_check_js__WEBPACK_IMPORTED_MODULE_2__/* .checkRevisions */ .T)(revisions, options);
        if (chosen.lacksDefaultBranch)
            report.notes.push(NO_DEFAULT_BRANCH);
        return await (0,_write_result_js__WEBPACK_IMPORTED_MODULE_7__/* .writeResult */ .Z)(report, { root: repository?.root ?? dir, revisions }, args, terminal);
    }
    finally {
        await repository?.close();
    }
};


/***/ }),

/***/ 27469:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./.compiled/check/assemble.js + 2 modules
var assemble = __nccwpck_require__(51652);
// EXTERNAL MODULE: ./.compiled/check/examine.js + 1 modules
var examine = __nccwpck_require__(19901);
// EXTERNAL MODULE: ./.compiled/check/reading.js
var reading = __nccwpck_require__(41705);
// EXTERNAL MODULE: ./.compiled/check/source.js
var source = __nccwpck_require__(5492);
;// CONCATENATED MODULE: ./.compiled/check/diff.js




async function diffFiles(before, after, { failOn, now }) {
    const settings = { fail_on: failOn };
    const read = ({ path, content }) => (0,reading/* readingOf */.M)(new source/* Source */.k(content), { path, root: '' }, settings);
    const outcome = await (0,examine/* examine */.sb)({ base: await read(before), head: await read(after) }, { mode: 'diff', settings, now });
    return (0,assemble/* assembleReport */.x)({ mode: 'diff', base: null, head: null, notes: [] }, [outcome]);
}

// EXTERNAL MODULE: ./.compiled/cli/files.js
var files = __nccwpck_require__(61920);
// EXTERNAL MODULE: ./.compiled/cli/write-result.js
var write_result = __nccwpck_require__(26192);
;// CONCATENATED MODULE: ./.compiled/cli/commands/diff.js




const run = async (args, terminal) => {
    const read = (typed = '') => ({
        path: typed.replaceAll(external_node_path_.sep, '/'),
        content: (0,files/* readInput */.R5)(typed, terminal.cwd),
    });
    const [before, after] = args.operands;
    return (0,write_result/* writeResult */.Z)(await diffFiles(read(before), read(after), { failOn: (0,write_result/* failOnOf */.t)(args), now: terminal.now }), { root: terminal.cwd }, args, terminal);
};


/***/ }),

/***/ 93986:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   run: function() { return /* binding */ run; }
/* harmony export */ });
/* harmony import */ var _check_audit_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(30910);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(93957);
/* harmony import */ var _output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(44707);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(89314);
/* harmony import */ var _write_result_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(26192);






const run = (args, terminal) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .inWorkspace */ .ve)(terminal, async (workspace) => {
    const files = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .givenFiles */ .bp)(args.operands, workspace);
    const foreign = files.given.find((path) => !files.loose.has(path) && workspace.tree.kind(path) === 'submodule');
    if (foreign !== undefined) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(foreign)} belongs to a submodule or another repository. Run \`validate\` inside that one.`);
    }
    const revisions = (0,_output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .trackRenames */ .Dm)({ head: workspace.tree, base: null, target: null, history: workspace.history });
    const { history } = revisions;
    const report = await (0,_check_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .audit */ .s)({ ...workspace, ...files, history, failOn: (0,_write_result_js__WEBPACK_IMPORTED_MODULE_4__/* .failOnOf */ .t)(args), now: terminal.now });
    return (0,_write_result_js__WEBPACK_IMPORTED_MODULE_4__/* .writeResult */ .Z)(report, { root: workspace.root, revisions }, args, terminal);
});


/***/ }),

/***/ 61920:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   R5: function() { return /* binding */ readInput; },
/* harmony export */   VT: function() { return /* binding */ noSuchFile; },
/* harmony export */   hB: function() { return /* binding */ besideLauncher; },
/* harmony export */   uE: function() { return /* binding */ isAFolder; },
/* harmony export */   zh: function() { return /* binding */ writeOutput; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(93957);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(16738);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(47446);






const MAX_FOLDERS_SEARCHED = 1000;
function besideLauncher(name, terminal) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(terminal.launcher), name);
}
function readInput(path, cwd) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > _model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_FILE_BYTES */ .g ? { unreadable: 'too-large' } : { bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) };
    }
    catch (error) {
        const { code } = error;
        if (code === 'ENOENT' || code === 'ENOTDIR')
            throw noSuchFile(path, cwd);
        throw code === 'EISDIR' ? isAFolder(path) : new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`Cannot read ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`);
    }
}
function isAFolder(path) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)} is a folder; expected a file. Name the files in it.`);
}
function noSuchFile(path, cwd) {
    const guess = nearestPath(path, cwd) ?? findByName((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path), cwd);
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`There is no file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)}.${guess && guess !== path ? ` Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(guess)}?` : ''}`);
}
function nearestPath(path, cwd) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    if (parent === path)
        return path;
    const folder = nearestPath(parent, cwd);
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path);
    if (folder === null)
        return null;
    const names = ['.', '..', ...entriesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder)).map((entry) => entry.name)];
    const nearest = names.includes(name) ? name : new _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__.Suggester().nearest(name, names);
    const guess = nearest ?? names.find((candidate) => candidate.startsWith(`${name}.`));
    return guess === undefined ? null : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, guess);
}
function findByName(name, cwd) {
    const folders = ['.'];
    for (const folder of folders) {
        for (const entry of entriesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder))) {
            if (entry.isFile() && entry.name === name)
                return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
            const shouldSearch = entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules';
            if (shouldSearch && folders.length < MAX_FOLDERS_SEARCHED)
                folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name));
        }
    }
    return null;
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
function writeOutput(path, text, cwd) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    }
    catch (error) {
        const isFolder = error.code === 'EISDIR';
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`Cannot write ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)}: ${isFolder ? 'it is a folder. Name a file.' : (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`);
    }
}


/***/ }),

/***/ 19966:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  main: function() { return /* binding */ main; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: ./.compiled/arguments/parse.js
var parse = __nccwpck_require__(96098);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __nccwpck_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
// EXTERNAL MODULE: ./.compiled/text/plain.js
var plain = __nccwpck_require__(56604);
// EXTERNAL MODULE: ./.compiled/arguments/decisions.js
var decisions = __nccwpck_require__(51030);
;// CONCATENATED MODULE: ./.compiled/cli/usage/authoring.js

const LISTING = {
    format: { value: 'FORMAT', choices: ['text', 'json'], help: 'How to write the result. Default: text.' },
};
const AUTHORING = {
    accept: { ...decisions/* DECISIONS */.Y.accept, load: async () => ({ run: (await Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4254))).runAccept }) },
    dismiss: { ...decisions/* DECISIONS */.Y.dismiss, load: async () => ({ run: (await Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4254))).runDismiss }) },
    prompt: {
        operands: 'package|findings [FILE]',
        takes: [1, 2],
        summary: 'Print the instruction for a coding agent to write a package or findings.',
        options: {},
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 28222)),
    },
    refresh: {
        operands: 'FILE\u2026',
        takes: [1, Infinity],
        summary: 'Bring a document up to date: hashes, ids, lines, its lock and its reviews. Exit 1 while anything is stale.',
        options: {
            accept: {
                value: 'ID',
                repeats: true,
                help: 'This finding or evidence key still holds: cite the text that replaced what it cited.',
            },
            resolve: { value: 'ID', repeats: true, help: 'This finding is fixed: take it out.' },
            'dry-run': decisions/* DRY_RUN */.y,
        },
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 65587)),
    },
    show: {
        operands: 'FILE [ID]',
        takes: [1, 2],
        summary: 'Print each finding or claim with the text that it cites.',
        options: LISTING,
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 37061)),
    },
    impact: {
        operands: 'PATH[:LINE]',
        takes: [1, 1],
        summary: 'List the entities, claims and findings that rest on a line, file or folder.',
        options: LISTING,
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 90792)),
    },
    history: {
        operands: 'FILE IDENTITY',
        takes: [2, 2],
        summary: 'Follow one item through the commits that changed its document.',
        options: LISTING,
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 67349)),
    },
    score: {
        operands: 'KEY CANDIDATE',
        takes: [2, 2],
        summary: 'Print the precision and recall of findings against an answer key.',
        options: LISTING,
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 65444)),
    },
    evaluate: {
        operands: 'PACK',
        takes: [1, 1],
        summary: 'Print the disposition that a Judgment Pack gives for one input.',
        options: {
            facts: { value: 'FILE', required: true, help: 'The facts, as one JSON document.' },
            evidence: { value: 'FILE', help: 'The state of each evidence requirement. Default: all unknown.' },
            'supported-extension': {
                value: 'NAME',
                repeats: true,
                help: 'A required extension to accept. Default: supported_extensions in the settings.',
            },
        },
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 28991)),
    },
    schema: {
        operands: 'NAME',
        takes: [1, 1],
        summary: 'Print the JSON Schema of a format, or of `settings`, `report`, `lock` or `review`.',
        options: {},
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 79871)),
    },
    explain: {
        operands: '[RULE]',
        takes: [0, 1],
        summary: "Print a rule's reason, example and remedy, or list every rule.",
        options: {},
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 71025)),
    },
    anchor: {
        operands: 'PATH[:START[-END]|#SYMBOL]',
        takes: [1, 1],
        summary: 'Print a code, text or artifact anchor as JSON, with its hash.',
        options: {
            quote: {
                value: 'TEXT',
                verbatim: true,
                help: 'Cite this exact text. Where it repeats, the lines after PATH say which is meant.',
            },
            source: { value: 'NAME', help: "A text anchor's source. Default: the name already declared for PATH, or PATH." },
            pointer: {
                value: 'POINTER',
                verbatim: true,
                help: "Cite the value at this RFC 6901 pointer of a JSON file or a JSON line. `''` is the whole value.",
            },
            row: {
                value: 'COLUMN=VALUE',
                repeats: true,
                help: 'Cite this row of a table or of JSON Lines. Repeat it to pick by several columns. A number counts data rows from 1.',
            },
            column: { value: 'NAME', help: 'Cite this cell of the row. Default: the whole row.' },
            delimiter: { value: 'CHARACTER', help: "A table's delimiter, or `tab`. Default: detected." },
            'header-row': { value: 'LINE', help: "The line of a table's column names. Default: detected." },
            encoding: { value: 'NAME', help: "A table's encoding, such as `windows-1252`. Default: UTF-8." },
        },
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 45052)),
    },
    import: {
        operands: 'SARIF\u2026',
        takes: [1, Infinity],
        summary: "Turn scanners' SARIF 2.1.0 files into findings with verified anchors.",
        options: {
            output: {
                value: 'FILE',
                required: true,
                help: "The findings document to write. If it exists, only these scanners' findings are replaced.",
            },
            revision: { value: 'REV', help: 'The commit that was scanned. Default: the work tree.' },
        },
        load: async () => ({ run: (await Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 36027))).runImport }),
    },
    export: {
        operands: 'FILE',
        takes: [1, 1],
        summary: 'Print findings as SARIF for code scanning, with dismissals as suppressions.',
        options: {},
        load: async () => ({ run: (await Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 36027))).runExport }),
    },
};

;// CONCATENATED MODULE: ./.compiled/cli/usage/checking.js
const REPORTING = {
    format: {
        value: 'FORMAT',
        choices: ['text', 'json', 'markdown', 'sarif'],
        help: 'How to write the report. Default: text.',
    },
    output: { value: 'FILE', help: 'Write the report to this file and not to stdout.' },
    'fail-on': { value: 'LEVEL', choices: ['error', 'warning', 'never'], help: 'The lowest level that fails the check.' },
};
const CHECKING = {
    check: {
        operands: '',
        takes: [0, 0],
        summary: 'Validate, verify and compare every document against the base.',
        options: {
            base: { value: 'REV', help: 'The target branch. Default: the default branch. Its merge base with head is used.' },
            head: { value: 'REV', help: 'The commit to check. Default: the work tree, untracked files included.' },
            repo: { value: 'DIR', help: 'The repository. Default: the one around the current folder.' },
            files: { value: 'GLOB', repeats: true, help: 'Look for documents here and not at the usual patterns.' },
            ...REPORTING,
        },
        load: () => Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 25626)),
    },
    validate: {
        operands: 'FILE\u2026',
        takes: [1, Infinity],
        summary: 'Audit these files against the work tree.',
        options: REPORTING,
        load: () => Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 93986)),
    },
    diff: {
        operands: 'OLD NEW',
        takes: [2, 2],
        summary: 'Compare two files as one document, reading nothing that they cite.',
        options: REPORTING,
        load: () => Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 27469)),
    },
};

;// CONCATENATED MODULE: ./.compiled/cli/usage/github.js
const bot = () => Promise.all(/* import() | bot */[__nccwpck_require__.e(782), __nccwpck_require__.e(987), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(561), __nccwpck_require__.e(872), __nccwpck_require__.e(146)]).then(__nccwpck_require__.bind(__nccwpck_require__, 83258));
const GITHUB = {
    init: {
        operands: '',
        takes: [0, 0],
        summary: 'Write the workflow file, and say what to do next. Overwrites nothing.',
        options: {
            action: { value: 'OWNER/REPO@REF', help: "The workflow's `uses:`. Default: OWNER/evidence-check@v1." },
            commands: {
                help: 'Also write the workflow that carries out `/evidence accept` and `/evidence dismiss` comments.',
            },
        },
        load: () => Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 49960)),
    },
    register: {
        operands: '',
        takes: [0, 0],
        summary: 'Create the GitHub App through a browser, and save its secrets for `serve`.',
        options: {
            url: {
                value: 'WEBHOOK_URL',
                required: true,
                help: 'Where GitHub can reach the bot, such as https://bot.example.com.',
            },
            org: { value: 'NAME', help: 'The organization that owns the App. Default: your own account.' },
            output: { value: 'FILE', help: 'A new file for the secrets. Default: evidence-check.env.' },
        },
        load: async () => ({ run: (await bot()).register }),
    },
    serve: {
        operands: '',
        takes: [0, 0],
        summary: 'Run the GitHub App. Needs APP_ID, PRIVATE_KEY or PRIVATE_KEY_PATH, and WEBHOOK_SECRET.',
        options: {
            'catch-up': {
                help: 'At start, check the open pull requests that were missed. Without REDIS_URL it always does.',
            },
        },
        load: async () => ({ run: (await bot()).serve }),
    },
};

;// CONCATENATED MODULE: ./.compiled/cli/commands.js






const COMMANDS = { ...CHECKING, ...AUTHORING, ...GITHUB };
function commandNamed(name) {
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (command)
        return command;
    const guess = (0,parse/* closestName */.N)(name, [...Object.keys(COMMANDS), 'help', '--help', '--version']);
    if (!guess && name.startsWith('-')) {
        throw new errors/* CannotRun */.z(`The command comes before ${(0,phrases/* quote */.hD)(name)}: evidence-check COMMAND [flags].`);
    }
    const remedy = guess ? `Did you mean "${guess}"?` : `The commands are ${(0,phrases/* listed */.KE)(Object.keys(COMMANDS), 'and', 30)}.`;
    throw new errors/* CannotRun */.z(`There is no command ${(0,phrases/* quote */.hD)(name)}. ${remedy}`);
}

// EXTERNAL MODULE: ./.compiled/cli/files.js
var files = __nccwpck_require__(61920);
// EXTERNAL MODULE: ./.compiled/arguments/usage.js
var usage = __nccwpck_require__(75866);
;// CONCATENATED MODULE: ./.compiled/cli/help.js


const EXIT_CODES = 'Exit 0: passed. 1: failed. 2: could not run, with one line on stderr.';
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}
function generalHelp() {
    return `Checks committed evidence about code: is it valid, does what it cites exist, and what changed?

Usage: evidence-check COMMAND [flags]

${columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}
\`evidence-check COMMAND --help\` describes one command; \`--version\` prints the version.
${EXIT_CODES}
`;
}
function commandHelp(name, command) {
    const flags = Object.entries(command.options).map(([flag, option]) => `  ${(0,usage/* flagOf */.i)(flag, option)}\n      ${option.help}\n`);
    const sections = [`${command.summary}\n`, `Usage: ${(0,usage/* usageOf */.F)(name, command)}\n`, flags.join(''), `${EXIT_CODES}\n`];
    return sections.filter(Boolean).join('\n');
}

;// CONCATENATED MODULE: ./.compiled/cli/run.js








const HELP = ['--help', '-h'];
async function runCli(args, terminal) {
    try {
        return await dispatch(args, terminal);
    }
    catch (error) {
        const cause = error instanceof errors/* CannotRun */.z ? error.message : `An unexpected error stopped the run: ${(0,errors/* messageOf */.b)(error)}`;
        terminal.progress('');
        terminal.warn(`evidence-check: ${(0,plain/* plainText */.wh)((0,phrases/* safeText */.Hk)(cause, 2000))}\n`);
        return 2;
    }
}
async function dispatch([name, ...rest], terminal) {
    if (name === undefined)
        throw new errors/* CannotRun */.z('Name a command, such as `check`. `evidence-check --help` lists them.');
    if (name === '--version' || name === '-v') {
        terminal.print(`${JSON.parse((0,external_node_fs_.readFileSync)((0,files/* besideLauncher */.hB)('package.json', terminal), 'utf8')).version}\n`);
        return 0;
    }
    if (name === 'help' || HELP.includes(name)) {
        terminal.print(rest[0] === undefined ? generalHelp() : commandHelp(rest[0], commandNamed(rest[0])));
        return 0;
    }
    const command = commandNamed(name);
    const flags = rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest;
    if (flags.some((flag) => HELP.includes(flag))) {
        terminal.print(commandHelp(name, command));
        return 0;
    }
    const parsed = (0,parse/* parseArguments */.W)(name, command, rest);
    return (await command.load()).run(parsed, terminal);
}

;// CONCATENATED MODULE: ./.compiled/cli/main.js

const CLEAR_LINE = '\r\u001b[K';
async function main(launcher) {
    const { stdout, env } = process;
    stdout.on('error', (error) => {
        if (error.code === 'EPIPE')
            return;
        process.stderr.write(`evidence-check: cannot write the result: ${error.message}\n`);
        process.exit(2);
    });
    const terminal = {
        cwd: process.cwd(),
        env,
        launcher,
        now: new Date(),
        colour: stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb',
        columns: stdout.isTTY ? stdout.columns || 80 : null,
        print: (text) => stdout.write(text),
        warn: (text) => process.stderr.write(text),
        progress(line) {
            const { stderr } = process;
            if (stderr.isTTY)
                stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
        },
    };
    process.exitCode = await runCli(process.argv.slice(2), terminal);
}


/***/ }),

/***/ 89314:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bd: function() { return /* binding */ correctedPath; },
/* harmony export */   SY: function() { return /* binding */ pathOfOperand; },
/* harmony export */   bn: function() { return /* binding */ withRawDocuments; },
/* harmony export */   bp: function() { return /* binding */ givenFiles; },
/* harmony export */   ep: function() { return /* binding */ pathInWorkspace; },
/* harmony export */   t2: function() { return /* binding */ exists; },
/* harmony export */   ve: function() { return /* binding */ inWorkspace; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(20689);
/* harmony import */ var _git_local_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(48039);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(987);
/* harmony import */ var _output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(44707);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(34428);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(61920);








async function inWorkspace(terminal, work) {
    const repository = await (0,_git_local_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h)(terminal.cwd);
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(repository?.root ?? terminal.cwd);
    try {
        const tree = repository?.workTree ?? (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .folderSnapshot */ .D)(root);
        return await work({ root, cwd: terminal.cwd, tree, history: repository?.history ?? null, repository });
    }
    finally {
        await repository?.close();
    }
}
function exists(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file) !== undefined;
    }
    catch {
        return false;
    }
}
function correctedPath(typed, { root, cwd }) {
    const slashed = typed.replaceAll('\\', '/');
    return [typed, slashed, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, slashed)].find((path) => exists((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path))) ?? slashed;
}
function pathInWorkspace(typed, { root, cwd, repository }) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, typed);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)));
    if (path === '..' || path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path))
        return null;
    const slashed = path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
    return repository?.workTree.trackedPath(slashed) ?? slashed;
}
const pathOfOperand = (operand, workspace) => pathInWorkspace(correctedPath(operand, workspace), workspace);
function givenFiles(operands, workspace) {
    const loose = new Map();
    const paths = operands.map((operand) => {
        const typed = correctedPath(operand, workspace);
        const path = pathInWorkspace(typed, workspace);
        const kind = path === null ? null : workspace.tree.kind(path);
        if (kind === 'missing')
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .noSuchFile */ .VT)(typed, workspace.cwd);
        if (kind === 'directory')
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isAFolder */ .uE)(typed);
        if (path !== null)
            return path;
        const shown = typed.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
        loose.set(shown, (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readInput */ .R5)(typed, workspace.cwd));
        return shown;
    });
    return { given: [...new Set(paths)], loose };
}
function withRawDocuments({ root, tree }, documents) {
    const rewritable = new Set(documents);
    const isOnDisk = (path) => (rewritable.has(path) || (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .isLock */ .eJ)(path) || (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(path, _model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .REVIEWS_FOLDER */ .HY)) &&
        tree.kind(path) === 'file' &&
        exists((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    return {
        ...tree,
        blobId: (path) => (isOnDisk(path) ? null : tree.blobId(path)),
        read: async (path) => (isOnDisk(path) ? (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readInput */ .R5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), root) : tree.read(path)),
    };
}


/***/ }),

/***/ 26192:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Z: function() { return /* binding */ writeResult; },
/* harmony export */   t: function() { return /* binding */ failOnOf; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(44707);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(56604);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(61920);




function failOnOf(args) {
    return args.value('fail-on');
}
async function writeResult(report, inputs, args, terminal) {
    const output = args.value('output') === '-' ? undefined : args.value('output');
    if (output) {
        const named = args.operands.map((operand) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, operand));
        const target = { option: '--output', path: output, file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, output) };
        await (0,_output_protect_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseToOverwriteInput */ .Zl)(target, { ...inputs, named, documents: report.documents });
    }
    const rendered = await render(report, args.value('format'), output ? { colour: false, columns: null } : terminal);
    const text = rendered.endsWith('\n') ? rendered : `${rendered}\n`;
    if (output)
        (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeOutput */ .zh)(output, text, terminal.cwd);
    else
        terminal.print(text);
    return report.conclusion === 'success' ? 0 : 1;
}
async function render(report, format = 'text', screen) {
    if (format === 'json')
        return (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plainJson */ .RU)(report);
    if (format === 'sarif')
        return (await Promise.all(/* import() | render */[__nccwpck_require__.e(561), __nccwpck_require__.e(375)]).then(__nccwpck_require__.bind(__nccwpck_require__, 62534))).renderSarif(report);
    if (format === 'markdown')
        return (await Promise.all(/* import() | render */[__nccwpck_require__.e(561), __nccwpck_require__.e(375)]).then(__nccwpck_require__.bind(__nccwpck_require__, 56561))).renderMarkdown(report, { graph: true });
    const { renderText } = await Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 84800));
    const { colour, columns } = screen;
    if (columns === null)
        return renderText(report, { colour });
    const { wrap } = await Promise.all(/* import() | render */[__nccwpck_require__.e(561), __nccwpck_require__.e(375)]).then(__nccwpck_require__.bind(__nccwpck_require__, 72934));
    return renderText(report, { colour, wrap: (text, margin) => wrap(text, columns - margin) });
}


/***/ }),

/***/ 62634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ groupBy; },
/* harmony export */   R: function() { return /* binding */ repeatsAmong; }
/* harmony export */ });
/* harmony import */ var _key_index_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(94366);

function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key === null || key === undefined)
            continue;
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function repeatsAmong(items, keyOf) {
    const firstAt = new _key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .KeyIndex */ .u(items.length);
    const repeats = [];
    items.forEach((item, index) => {
        const key = keyOf(item);
        if (key === undefined)
            return;
        const first = firstAt.add(key, index);
        if (first !== index)
            repeats.push({ item, key, index, first });
    });
    return repeats;
}


/***/ }),

/***/ 94366:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   p: function() { return /* binding */ NOT_FOUND; },
/* harmony export */   u: function() { return /* binding */ KeyIndex; }
/* harmony export */ });
const NOT_FOUND = -1;
const SEED = Math.trunc(Math.random() * 2 ** 31);
function mix(hash, part) {
    const product = Math.imul(hash ^ part, 0x5bd1e995);
    return product ^ (product >>> 15);
}
function hashOf(key) {
    if (typeof key === 'number')
        return mix(mix(mix(SEED, key / 2 ** 32), key), 0);
    let hash = SEED;
    for (let at = 0; at < key.length; at++)
        hash = mix(hash, key.charCodeAt(at));
    return hash;
}
class KeyIndex {
    keys;
    slots;
    constructor(listLength) {
        this.keys = new Array(listLength);
        this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * listLength + 2)));
    }
    add(key, index) {
        const hash = hashOf(key);
        const slot = this.slotOf(key, hash);
        if (this.slots[slot] === 0) {
            this.slots[slot] = index + 1;
            this.slots[slot + 1] = hash;
            this.keys[index] = key;
        }
        return this.indexIn(slot);
    }
    indexOf(key) {
        return this.indexIn(this.slotOf(key, hashOf(key)));
    }
    indexIn(slot) {
        return (this.slots[slot] ?? 0) - 1;
    }
    slotOf(key, hash) {
        const { slots, keys } = this;
        const mask = slots.length - 2;
        for (let slot = hash & mask;; slot = (slot + 2) & mask) {
            const index = this.indexIn(slot);
            if (index === NOT_FOUND || (slots[slot + 1] === hash && keys[index] === key))
                return slot;
        }
    }
}


/***/ }),

/***/ 56916:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   HK: function() { return /* binding */ remembered; },
/* harmony export */   Oo: function() { return /* binding */ once; },
/* harmony export */   cv: function() { return /* binding */ rememberedWeakly; },
/* harmony export */   kY: function() { return /* binding */ remember; }
/* harmony export */ });
function remember(cache, key, make) {
    const known = cache.get(key);
    if (known !== undefined || cache.has(key))
        return known;
    const made = make(key);
    cache.set(key, made);
    return made;
}
function remembered(make) {
    const results = new Map();
    return (key) => remember(results, key, make);
}
function rememberedWeakly(make) {
    const results = new WeakMap();
    return (key) => remember(results, key, make);
}
function once(make) {
    const result = remembered(make);
    return () => result(null);
}


/***/ }),

/***/ 42532:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: function() { return /* binding */ lengthOf; },
/* harmony export */   g: function() { return /* binding */ contains; }
/* harmony export */ });
const lengthOf = (range) => range.end - range.start;
const contains = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;


/***/ }),

/***/ 81651:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ countBelow; },
/* harmony export */   v: function() { return /* binding */ firstIndex; }
/* harmony export */ });
function firstIndex(length, reached) {
    let low = 0;
    let high = length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (reached(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
function countBelow(ascending, limit) {
    return firstIndex(ascending.length, (index) => (ascending[index] ?? limit) >= limit);
}


/***/ }),

/***/ 15141:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   p: function() { return /* binding */ diffFields; }
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(95781);

function diffFields(before, after) {
    const own = (fields, name) => (Object.hasOwn(fields, name) ? (fields[name] ?? null) : null);
    return [...new Set([...Object.keys(before), ...Object.keys(after)])]
        .filter((field) => !(0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .V)(own(before, field), own(after, field)))
        .sort()
        .map((field) => ({ field, before: own(before, field), after: own(after, field) }));
}


/***/ }),

/***/ 83115:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   s: function() { return /* binding */ matchInPasses; }
/* harmony export */ });
/* harmony import */ var _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(94366);

function matchInPasses(base, head, passes) {
    const matching = { pairs: [], onlyBase: [...base], onlyHead: [...head] };
    for (const pass of passes) {
        if (matching.onlyBase.length === 0 || matching.onlyHead.length === 0)
            break;
        applyPass(matching, pass);
    }
    return matching;
}
function applyPass(matching, pass) {
    const { onlyBase: base, onlyHead: head } = matching;
    const lasts = new _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .KeyIndex */ .u(base.length);
    const waiting = new Int32Array(base.length).fill(_collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p);
    const next = new Int32Array(base.length);
    let hasKeys = false;
    for (let index = base.length - 1; index >= 0; index--) {
        const key = pass.key(base[index]);
        if (key == null)
            continue;
        const last = lasts.add(key, index);
        next[index] = waiting[last] ?? _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p;
        waiting[last] = index;
        hasKeys = true;
    }
    if (!hasKeys)
        return;
    const timesChosen = new Uint32Array(base.length);
    const chosen = head.map((item) => {
        const key = pass.key(item);
        const last = key == null ? _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p : lasts.indexOf(key);
        const index = last === _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p ? _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p : (waiting[last] ?? _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p);
        if (index === _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p || (index !== last && !pass.repeats))
            return _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p;
        if (pass.repeats)
            waiting[last] = next[index] ?? _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p;
        timesChosen[index] = (timesChosen[index] ?? 0) + 1;
        return index;
    });
    const paired = new Uint8Array(base.length);
    matching.onlyHead = head.filter((item, at) => {
        const index = chosen[at] ?? _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p;
        if (index === _collections_key_index_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_FOUND */ .p || timesChosen[index] !== 1 || pass.allows?.(base[index], item) === false)
            return true;
        matching.pairs.push({ base: base[index], head: item, by: pass.name });
        paired[index] = 1;
        return false;
    });
    matching.onlyBase = base.filter((_, index) => paired[index] === 0);
}


/***/ }),

/***/ 40952:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C0: function() { return /* binding */ packagePath; },
/* harmony export */   F6: function() { return /* binding */ citing; },
/* harmony export */   LO: function() { return /* binding */ citingRow; },
/* harmony export */   SH: function() { return /* binding */ repositoryPath; },
/* harmony export */   Yr: function() { return /* binding */ writtenTarget; },
/* harmony export */   t5: function() { return /* binding */ citationsByKey; },
/* harmony export */   yk: function() { return /* binding */ dependentsOf; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(56916);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(31980);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(34428);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(65558);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5494);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(54318);






const citingRow = (citation) => citation.row;
const citationsOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)((doc) => {
    const citations = (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsOf */ .RO)(doc.data, 'evidence').flatMap((row) => evidenceCitation(doc, row) ?? []);
    for (const row of doc.data.keyed) {
        const path = repositoryPath(doc, (0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(row.value.repository_path));
        if (path === null)
            continue;
        citations.push({
            row,
            id: row.value.key,
            pointer: `${(0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerOf */ .rq)(row)}/repository_path`,
            target: { kind: 'path', path },
            written: row.path ?? '',
            home: { qualifiedName: row.collection === 'entities' ? row.qualifiedName : null },
        });
    }
    return citations;
});
function linesOf({ start_line, end_line }) {
    const start = start_line ?? end_line;
    return start == null ? null : { start, end: end_line ?? start };
}
function writtenTarget(evidence) {
    const [path, lines, symbol] = [(0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .standardPath */ .tp)(evidence.path), linesOf(evidence), (0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(evidence.symbol)];
    return lines === null && symbol !== null ? `${path}#${symbol}` : (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withLines */ .Gy)(path, lines);
}
function evidenceCitation(doc, row) {
    const [path, lines] = [repositoryPath(doc, row.value.path), linesOf(row.value)];
    if (path === null || (lines !== null && lines.end < lines.start))
        return null;
    return {
        row,
        id: row.value.key,
        pointer: (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerOf */ .rq)(row),
        target: lines ? { kind: 'code', path, start_line: lines.start, end_line: lines.end } : { kind: 'path', path },
        written: writtenTarget(row.value),
        symbol: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(row.value.symbol) ?? undefined,
    };
}
const evidenceByKey = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)((doc) => new Map(citationsOf(doc).flatMap((one) => (one.home ? [] : [[one.id, one]]))));
function citationsByKey(doc, keys) {
    return keys.flatMap((key) => evidenceByKey(doc).get(key) ?? []);
}
function repositoryPath({ root }, path) {
    return path === null || (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .whyUnsafe */ .TE)(path) !== null ? null : (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(root, path);
}
function packagePath({ root }, path) {
    if (path === root)
        return '.';
    if (root === '')
        return path;
    return path.startsWith(`${root}/`) ? path.slice(root.length + 1) : null;
}
const dependentsByKey = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)((data) => {
    const sections = ['claims', ..._package_js__WEBPACK_IMPORTED_MODULE_1__/* .CITING_SECTIONS */ ._x.filter((section) => section !== 'claims')];
    const rows = sections.flatMap((section) => (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsOf */ .RO)(data, section));
    const dependents = new Map();
    for (const row of rows.concat(data.keyed.flatMap(_package_js__WEBPACK_IMPORTED_MODULE_1__/* .operationsOf */ .CF))) {
        for (const key of (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceKeysOf */ .vD)(row)) {
            const resting = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(dependents, key, () => []);
            if (resting.at(-1) !== row)
                resting.push(row);
        }
    }
    return dependents;
});
function dependentsOf({ data }, citation) {
    return citation.home ? [citingRow(citation)] : (dependentsByKey(data).get(citation.id) ?? []);
}
function rowsIn(value) {
    const members = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value) ? value : {};
    const objectsIn = (section) => [members[section] ?? []].flat().filter(_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv);
    const evidence = objectsIn('evidence').flatMap((row) => {
        const isReadable = typeof row.path === 'string' && typeof (row.symbol ?? '') === 'string';
        return isReadable ? [{ id: String(row.key), written: writtenTarget(row) }] : [];
    });
    const homes = _package_js__WEBPACK_IMPORTED_MODULE_1__/* .KEYED_SECTIONS */ .eb.flatMap(objectsIn).flatMap(({ repository_path: path }) => typeof path === 'string' ? [{ id: null, written: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .standardPath */ .tp)(path) }] : []);
    const revision = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(members.source) ? members.source.revision : null;
    return { revision: typeof revision === 'string' ? revision.toLowerCase() : null, rows: evidence.concat(homes) };
}
function matchKeys(doc, citation) {
    const row = citingRow(citation);
    if (row.collection !== 'evidence')
        return [row.externalId, row.qualifiedName, `${row.collection}\0${row.value.name}`];
    const statements = dependentsOf(doc, citation).map((dependent) => (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(doc.data, dependent));
    return [
        citation.symbol === undefined ? null : `${citation.target.path}\0${citation.symbol}`,
        statements.join('\0') || null,
        `${citation.id}\0${row.value.summary}`,
    ];
}
const citing = {
    revision: ({ data }) => data.document.source.revision.toLowerCase(),
    citations: citationsOf,
    rowsIn,
    matchKeys,
};


/***/ }),

/***/ 44981:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E0: function() { return /* binding */ changedFields; },
/* harmony export */   Pf: function() { return /* binding */ fieldsOf; },
/* harmony export */   SH: function() { return /* binding */ isStatement; },
/* harmony export */   nI: function() { return /* binding */ isWording; },
/* harmony export */   tM: function() { return /* binding */ isRestatement; },
/* harmony export */   x0: function() { return /* binding */ BEHAVIOURS; }
/* harmony export */ });
/* harmony import */ var _compare_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(15141);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5247);
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(95781);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(31980);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(54318);





const BEHAVIOURS = ['authentication', 'authorization', 'timeout', 'retry', 'idempotency'];
const DESCRIPTIVE = new Set(['description', 'purpose', 'note', 'why_it_matters']);
function fieldsOf(row, translate) {
    const reference = (key) => (key == null ? null : translate(key));
    switch (row.collection) {
        case 'entities':
            return { ...keyedFields(row), type: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(row.value.type), description: row.value.description };
        case 'interfaces': {
            const { purpose, provider, consumers, protocol } = row.value;
            const consumersInOrder = sorted([...new Set(consumers)].map(translate));
            return {
                ...keyedFields(row),
                purpose,
                provider: reference(provider),
                consumers: consumersInOrder,
                protocol: word(protocol),
            };
        }
        case 'operations':
            return operationFields(row.value);
        case 'data_objects':
            return { ...keyedFields(row), description: row.value.description };
        case 'representations': {
            const { data_object, holder, format, fields } = row.value;
            const references = { data_object: reference(data_object), holder: reference(holder) };
            const named = fields?.map(({ name, type, description }) => filledMembers({ name, type, description }));
            return { ...keyedFields(row), ...references, format: word(format), fields: sorted(named) };
        }
        case 'structure':
            return { parent: reference(row.value.parent) };
        case 'relations':
            return { description: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(row.value.description) };
        case 'data_flows':
            return { interface: reference(row.value.interface), description: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(row.value.description) };
        case 'mappings': {
            const mapped = row.value.fields?.map(({ from, to, description }) => filledMembers({ from, to, description }));
            return { description: row.value.description, fields: sorted(mapped) };
        }
        case 'claims':
            return { statement: row.value.statement, perspective: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(row.value.perspective) };
        case 'unknowns': {
            const { question, why_it_matters, priority } = row.value;
            return { question, why_it_matters, priority: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(priority) };
        }
        case 'coverage': {
            const excluded = sorted([...new Set(row.value.excluded?.map(_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardPath */ .tp))]);
            return { status: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(row.value.status), excluded, note: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(row.value.note) };
        }
        default:
            return {};
    }
}
function keyedFields({ value }) {
    const path = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(value.repository_path);
    return {
        name: value.name,
        repository_path: path && (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardPath */ .tp)(path),
        fully_qualified_name: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(value.fully_qualified_name),
        external_id: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(value.external_id),
    };
}
function operationFields({ description, behaviour, algorithm }) {
    return {
        description: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(description),
        algorithm: algorithm ? { name: algorithm.name, steps: algorithm.steps.map(stepFields) } : null,
        ...Object.fromEntries(BEHAVIOURS.map((name) => [`behaviour.${name}`, (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(behaviour?.[name])])),
    };
}
function stepFields({ type, description, condition, children }) {
    const nested = children?.length ? { children: children.map(stepFields) } : null;
    return { type: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(type), ...filledMembers({ condition, description }), ...nested };
}
function filledMembers(members) {
    return Object.fromEntries(Object.entries(members).flatMap(([name, text]) => (text ? [[name, text]] : [])));
}
function word(text) {
    return text ? (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(text) : null;
}
function sorted(items = []) {
    return items.length === 0 ? null : (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .inCanonicalOrder */ .uI)(items);
}
function changedFields(base, head) {
    const [before, after] = [fieldsOf(base.row, base.id), fieldsOf(head.row, head.id)];
    if ((0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before, after))
        return [];
    const [shownBefore, shownAfter] = [fieldsOf(base.row, base.name), fieldsOf(head.row, head.name)];
    return (0,_compare_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .diffFields */ .p)(before, after).map(({ field }) => ({
        field,
        before: shownBefore[field] ?? null,
        after: shownAfter[field] ?? null,
    }));
}
function isWording({ field, before, after }) {
    return DESCRIPTIVE.has(field) || (field === 'fields' && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(undescribed(before), undescribed(after)));
}
function isStatement({ field }) {
    return field === 'statement' || field === 'algorithm' || field.startsWith('behaviour.');
}
function isRestatement(change) {
    return isStatement(change) && change.before !== null && change.after !== null;
}
function undescribed(fields) {
    return sorted(Array.isArray(fields) ? fields.filter(_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv).map((field) => ({ ...field, description: null })) : []);
}


/***/ }),

/***/ 94392:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Co: function() { return /* binding */ matchFurther; },
/* harmony export */   GE: function() { return /* binding */ isPossiblyRenamed; },
/* harmony export */   ZG: function() { return /* binding */ ownerPasses; },
/* harmony export */   c1: function() { return /* binding */ matchIdentities; },
/* harmony export */   rx: function() { return /* binding */ matchEntities; }
/* harmony export */ });
/* harmony import */ var _citations_text_symbols_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(38010);
/* harmony import */ var _compare_match_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(83115);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(65558);



const idsAgree = (base, head) => base.externalId === null || head.externalId === null || base.externalId === head.externalId;
const joined = (first, second) => first === null || second === null ? null : `${first}\0${second}`;
const IDENTITY_PASSES = [
    { name: 'external_id', key: (row) => row.externalId },
    {
        name: 'fully_qualified_name',
        key: (row) => row.qualifiedName,
        allows: (base, head) => base.path === head.path && idsAgree(base, head),
    },
    { name: 'fully_qualified_name', key: (row) => joined(row.qualifiedName, row.path), allows: idsAgree },
    { name: 'fully_qualified_name', key: (row) => row.qualifiedName, allows: idsAgree },
    { name: 'repository_path', key: (row) => joined(row.path, row.type), allows: idsAgree },
    { name: 'repository_path', key: (row) => (row.qualifiedName === null ? row.path : null), allows: idsAgree },
    { name: 'fully_qualified_name', key: (row) => (row.qualifiedName === null ? null : (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typedIdentity */ .tI)(row)) },
];
function isPossiblyRenamed({ base, head, by }) {
    return by === 'repository_path' && base.value.name !== head.value.name && base.qualifiedName !== head.qualifiedName;
}
async function matchIdentities(base, head, drift) {
    const matching = (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_1__/* .matchInPasses */ .s)(base, head, IDENTITY_PASSES);
    if (drift === null)
        return matching;
    const guesses = matching.pairs.filter(isPossiblyRenamed);
    const stillThere = await Promise.all(guesses.map((pair) => oldSymbolRemains(pair, drift)));
    const overruled = new Set(guesses.filter((_, index) => stillThere[index]));
    return {
        pairs: overruled.size === 0 ? matching.pairs : matching.pairs.filter((pair) => !overruled.has(pair)),
        onlyBase: matching.onlyBase.concat([...overruled].map((pair) => pair.base)),
        onlyHead: matching.onlyHead.concat([...overruled].map((pair) => pair.head)),
    };
}
async function oldSymbolRemains({ base, head }, drift) {
    const symbol = (0,_citations_text_symbols_js__WEBPACK_IMPORTED_MODULE_0__/* .lastSegment */ .mp)(base.qualifiedName ?? '');
    if (symbol === null || head.path === null || symbol === (0,_citations_text_symbols_js__WEBPACK_IMPORTED_MODULE_0__/* .lastSegment */ .mp)(head.qualifiedName ?? ''))
        return false;
    return drift.hasWord(head.path, symbol);
}
function matchFurther(matching, passes) {
    const further = (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_1__/* .matchInPasses */ .s)(matching.onlyBase, matching.onlyHead, passes);
    return { ...further, pairs: matching.pairs.concat(further.pairs) };
}
async function matchEntities(base, head, drift) {
    const isTracked = (row) => !row.untracked;
    const tracked = await matchIdentities(base.filter(isTracked), head.filter(isTracked), drift);
    const all = {
        pairs: tracked.pairs,
        onlyBase: tracked.onlyBase.concat(base.filter((row) => row.untracked)),
        onlyHead: tracked.onlyHead.concat(head.filter((row) => row.untracked)),
    };
    const wholeRow = (row) => JSON.stringify([(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typedIdentity */ .tI)(row), row.value.name, row.collection === 'entities' && row.value.description]);
    return matchFurther(all, [{ name: 'equal row', key: wholeRow, repeats: true }]);
}
function ownerPasses(ownerOf, textOf) {
    const lacksIdentity = (row) => (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typedIdentity */ .tI)(row) === '';
    const ownerAndIdentity = (row) => `${ownerOf(row)}\0${(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typedIdentity */ .tI)(row)}`;
    return [
        { name: 'name', key: (row) => `${ownerAndIdentity(row)}\0${row.value.name}` },
        { name: 'name', key: (row) => `${ownerAndIdentity(row)}\0${row.value.name}\0${textOf(row)}`, repeats: true },
        { name: 'name', key: (row) => `${ownerAndIdentity(row)}\0${row.value.name}`, repeats: true },
        {
            name: 'name',
            key: (row) => `${ownerOf(row)}\0${row.value.name}`,
            allows: (base, head) => lacksIdentity(base) || lacksIdentity(head),
        },
        { name: 'name', key: (row) => (lacksIdentity(row) ? null : `${(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typedIdentity */ .tI)(row)}\0${row.value.name}`) },
        { name: 'owner', key: (row) => (ownerOf(row) === null ? null : ownerAndIdentity(row)) },
        {
            name: 'description',
            key: (row) => (row.collection === 'data_objects' ? `${(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .typedIdentity */ .tI)(row)}\0${row.value.description}` : null),
        },
    ];
}


/***/ }),

/***/ 73765:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  F: function() { return /* binding */ matchPackages; }
});

// EXTERNAL MODULE: ./.compiled/citations/carry.js
var carry = __nccwpck_require__(22672);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __nccwpck_require__(7757);
// EXTERNAL MODULE: ./.compiled/citations/follow.js + 4 modules
var follow = __nccwpck_require__(33329);
// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __nccwpck_require__(72336);
// EXTERNAL MODULE: ./.compiled/citations/resolve.js + 1 modules
var resolve = __nccwpck_require__(35009);
// EXTERNAL MODULE: ./.compiled/citations/search.js
var search = __nccwpck_require__(31679);
// EXTERNAL MODULE: ./.compiled/citations/text/occurrences.js
var occurrences = __nccwpck_require__(87073);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/model/citation.js
var model_citation = __nccwpck_require__(6303);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/citations.js
var evidence_package_citations = __nccwpck_require__(40952);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/scan.js
var scan = __nccwpck_require__(79361);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/spelling.js
var spelling = __nccwpck_require__(54318);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/drift.js












class CodeDrift {
    before;
    after;
    forward = new Map();
    backward = new Map();
    notSearched = 0;
    #search;
    #statuses = (0,memo/* once */.Oo)(async () => {
        const { before, after } = this;
        const change = { base: before.side, before: before.doc, edited: true };
        const [carried, { resolved }] = await Promise.all([
            (0,carry/* carryCitations */.w)(before.doc, evidence_package_citations/* citing */.F6, { base: before.side, head: after.side }),
            (0,resolve/* resolveCitations */.L)(after.doc, evidence_package_citations/* citing */.F6, { side: after.side, change }),
        ]);
        const statuses = new Map(carried.map(({ citation, atHead }) => [citation, atHead]));
        for (const { citation, status } of resolved)
            statuses.set(citation, status);
        return statuses;
    });
    static async between(base, head, sides) {
        const [before, after] = await Promise.all([(0,scan/* scanOf */.r)(base, sides.base), (0,scan/* scanOf */.r)(head, sides.head, sides.head.tree)]);
        const drift = new CodeDrift(before, after);
        const [basePaths, headPaths] = [pathsOf(base.data), pathsOf(head.data)];
        await Promise.all([
            Promise.all(onlyIn(basePaths, headPaths).map(({ path, others }) => drift.traceForward(path, others))),
            Promise.all(onlyIn(headPaths, basePaths).map(({ path }) => drift.traceBackward(path))),
        ]);
        return drift;
    }
    constructor(before, after) {
        this.before = before;
        this.after = after;
        this.#search = new search/* Search */.v(after.side.history);
    }
    carried(path) {
        const traced = this.forward.get(path);
        return (traced !== 'absent' && traced?.path) || path;
    }
    async hasWord(path, word) {
        const place = (0,evidence_package_citations/* repositoryPath */.SH)(this.after.doc, path);
        if (place === null)
            return false;
        const file = await (0,cited_file/* readCited */.q)(await (0,scan/* snapshotWith */.b)(this.after, place), place);
        return 'text' in file && containsWord(file, word);
    }
    async linesAtHead(baseKeys) {
        const citations = (0,evidence_package_citations/* citationsByKey */.t5)(this.before.doc, baseKeys).filter(({ target }) => target.kind === 'code');
        const statuses = citations.length > 0 ? await this.#statuses() : null;
        return citations.flatMap((citation) => statuses?.get(citation) ?? []);
    }
    async placeAtHead(citation) {
        const status = citation.target.kind === 'code' ? (await this.#statuses()).get(citation) : undefined;
        const cited = status && 'cited' in status ? status.cited : null;
        return cited ? { ...citation, target: { kind: 'code', ...cited } } : citation;
    }
    async isUnchanged(baseKeys, headKeys) {
        const [cited, citedNow] = [(0,evidence_package_citations/* citationsByKey */.t5)(this.before.doc, baseKeys), (0,evidence_package_citations/* citationsByKey */.t5)(this.after.doc, headKeys)];
        if (cited.length === 0 || citedNow.length === 0)
            return false;
        const statuses = await this.#statuses();
        const same = await Promise.all([...cited, ...citedNow].map((one) => this.isAsScanned(one, statuses.get(one))));
        return same.every(Boolean);
    }
    get headTree() {
        return this.after.side.tree;
    }
    async isAsScanned(citation, status) {
        if (!status || !(0,model_citation/* isIntact */.k)(status))
            return false;
        const { now } = status;
        const scanned = await (0,scan/* snapshotWith */.b)(this.before, citation.target.path);
        if (now.kind === 'path') {
            const path = scanned.kind(now.path) === 'missing' ? citation.target.path : now.path;
            return this.headTree.kind(now.path) === 'file' && (0,follow_path/* isSameFile */.Dl)(scanned, this.headTree, path, now.path);
        }
        return (0,model_citation/* isIntact */.k)(await (0,follow/* follow */.e6)({ tree: this.headTree, place: now }, scanned, { search: this.#search, parseIntact: false }));
    }
    async traceForward(path, headPaths) {
        const { before, after, headTree } = this;
        const atScan = await this.trace(path, before, after, after.snapshot);
        const isNamed = (traced) => traced !== 'absent' && headPaths.has(traced?.path ?? '');
        const isSettled = atScan === 'absent' || isNamed(atScan) || after.snapshot === headTree;
        const atHead = isSettled ? null : await this.trace(path, before, after, headTree);
        const traced = atHead === 'absent' || isNamed(atHead) ? atHead : atScan;
        if (traced !== null)
            this.forward.set(path, traced);
    }
    async traceBackward(path) {
        const traced = await this.trace(path, this.after, this.before, this.before.snapshot);
        if (traced !== null)
            this.backward.set(path, traced);
    }
    async trace(path, own, other, to) {
        const place = (0,evidence_package_citations/* repositoryPath */.SH)(own.doc, path);
        if (place === null)
            return null;
        const from = await (0,scan/* snapshotWith */.b)(own, place);
        if (from.kind(place) === 'missing')
            return null;
        const followed = await (0,follow_path/* followPath */.Zl)(place, from, to, own.side.history);
        if (followed.state === 'gone')
            return 'absent';
        if (followed.state === 'not-searched')
            this.notSearched++;
        return { path: (0,evidence_package_citations/* packagePath */.C0)(other.doc, followed.state === 'moved' ? followed.path : place) };
    }
}
function pathsOf({ keyed, document }) {
    const homes = new Set();
    for (const { path } of keyed)
        if (path !== null)
            homes.add(path);
    const all = new Set(homes);
    for (const { path } of document.evidence ?? [])
        all.add((0,spelling/* standardPath */.tp)(path));
    return { homes, all };
}
function onlyIn(own, other) {
    const only = [...own.all].filter((path) => !(own.homes.has(path) ? other.homes : other.all).has(path));
    return only.map((path) => ({ path, others: other.all.has(path) ? other.homes : other.all }));
}
const IN_NAME = /[\p{L}\p{N}_$]/u;
function containsWord(file, word) {
    for (const at of (0,occurrences/* occurrences */.T5)(file, word)) {
        if (!IN_NAME.test(file.text.charAt(at - 1) + file.text.charAt(at + word.length)))
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/match-keyed.js
var match_keyed = __nccwpck_require__(94392);
// EXTERNAL MODULE: ./.compiled/compare/match.js
var match = __nccwpck_require__(83115);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __nccwpck_require__(5247);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/package.js
var evidence_package_package = __nccwpck_require__(5494);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/fields.js
var fields = __nccwpck_require__(44981);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/match-rows.js






function withKey(row, side, key) {
    const { collection, index, value, parent } = row;
    return { collection, index, value, parent, key, side };
}
function contentOf(row, side) {
    return (0,canonical/* canonical */.$N)((0,fields/* fieldsOf */.Pf)(row, side.id));
}
function matchByKey(base, head, name) {
    const whole = (row) => `${row.key}\0${contentOf(row, row.side)}`;
    const unique = (0,match/* matchInPasses */.s)(base, head, [{ name, key: (row) => row.key }]);
    const distinct = (rows) => [...new Map(rows.map((row) => [whole(row), row])).values()];
    const rest = (0,match/* matchInPasses */.s)(distinct(unique.onlyBase), distinct(unique.onlyHead), [
        { name, key: whole },
        { name, key: (row) => row.key, repeats: true },
    ]);
    return { ...rest, pairs: unique.pairs.concat(rest.pairs) };
}
function matchLinks(base, head, section) {
    const idCount = base.sharedIds.length + head.sharedIds.length;
    const wordIds = new Map();
    const wordId = (word) => (0,memo/* remember */.kY)(wordIds, (0,spelling/* standardWord */.c5)(word), () => wordIds.size);
    function keyedLinks(side) {
        const [from, to] = (section === 'structure' ? ['child', 'child'] : ['from', 'to']).map((member) => side.column(`${section}.${member}`));
        return (side.data.document[section] ?? []).map((value, index) => {
            const row = { collection: section, index, value, key: 0, side };
            const ends = (from?.[index] ?? 0) * idCount + (to?.[index] ?? 0);
            const kind = kindOf(row, side);
            const key = kind * idCount * idCount + ends;
            row.key = Number.isSafeInteger(key) ? key : `${kind} ${ends}`;
            return row;
        });
    }
    function kindOf(row, side) {
        if (row.collection === 'relations')
            return wordId(row.value.type);
        if (row.collection === 'structure')
            return wordId(row.value.view);
        return row.collection === 'data_flows' ? side.id(row.value.data_object) : 0;
    }
    return matchByKey(keyedLinks(base), keyedLinks(head), section === 'structure' ? 'child' : 'ends');
}
function matchOperations(base, head) {
    function keyedOperations(side, other) {
        const interfaces = (of) => of.data.keyed.filter((row) => row.collection === 'interfaces');
        const matched = new Set(interfaces(other).map((row) => other.sharedIdOf(row)));
        return interfaces(side)
            .filter((row) => matched.has(side.sharedIdOf(row)))
            .flatMap(evidence_package_package/* operationsOf */.CF)
            .map((row) => withKey(row, side, `${side.sharedIdOf(row.parent)}\0${row.value.name}`));
    }
    return matchByKey(keyedOperations(base, head), keyedOperations(head, base), 'name');
}
function matchCoverage(base, head) {
    const keyed = (side) => (0,evidence_package_package/* rowsOf */.RO)(side.data, 'coverage').map((row) => withKey(row, side, (0,spelling/* standardPath */.tp)(row.value.scope)));
    return matchByKey(keyed(base), keyed(head), 'scope');
}
function matchLimitations(base, head) {
    const keyed = (side) => (0,evidence_package_package/* rowsOf */.RO)(side.data, 'limitations').map((row) => withKey(row, side, row.value));
    return matchByKey(keyed(base), keyed(head), 'wording');
}

// EXTERNAL MODULE: ./.compiled/citations/place.js
var place = __nccwpck_require__(21476);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __nccwpck_require__(62634);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/names.js
var names = __nccwpck_require__(65558);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/match-statements.js







const MAX_TRIED_FOR_OVERLAP = 200;
async function matchStatements(base, head, section, drift) {
    const subjectOf = ({ value }, side) => value.subject == null ? evidence_package_package/* NO_ROW */.Rk : side.id(value.subject);
    const subject = (row) => subjectOf(row, row.side);
    const keyed = (side) => (0,evidence_package_package/* rowsOf */.RO)(side.data, section).map((row) => withKey(row, side, `${subjectOf(row, side)}\0${(0,names/* nameOf */.Vb)(side.data, row)}`));
    function asWritten(row) {
        return (0,evidence_package_citations/* citationsByKey */.t5)(row.side.doc, (0,evidence_package_package/* evidenceKeysOf */.vD)(row)).map((citation) => {
            const path = (0,evidence_package_citations/* packagePath */.C0)(row.side.doc, citation.target.path) ?? citation.target.path;
            return { row, citation, file: `${subject(row)}\0${drift?.carried(path) ?? path}` };
        });
    }
    let matching = matchByKey(keyed(base), keyed(head), 'wording');
    if (drift)
        matching = matchByEvidence(matching, await followedToHead(matching, asWritten, drift));
    return (0,match_keyed/* matchFurther */.Co)(matchByEvidence(matching, asWritten), [{ name: 'subject', key: subject }]);
}
async function followedToHead({ onlyBase, onlyHead }, asWritten, drift) {
    const [before, after] = [onlyBase.flatMap(asWritten), onlyHead.flatMap(asWritten)];
    const [filesBefore, filesAfter] = [before, after].map((citing) => new Set(citing.map(({ file }) => file)));
    const shared = before.concat(after).filter(({ file }) => filesBefore?.has(file) && filesAfter?.has(file));
    const followed = await Promise.all(shared.map(async (one) => ({ ...one, citation: await drift.placeAtHead(one.citation) })));
    const byRow = (0,groups/* groupBy */.$)(followed, ({ row }) => row);
    return (row) => byRow.get(row) ?? [];
}
function matchByEvidence(matching, citing) {
    function places(row) {
        const cited = citing(row).map(({ file, citation }) => `${file}\0${citation.symbol ?? (citation.target.kind === 'code' ? (0,place/* positionKey */.v1)(citation.target) : '')}`);
        return [...new Set(cited)].sort().join('\0') || null;
    }
    let matched = (0,match_keyed/* matchFurther */.Co)(matching, [{ name: 'evidence', key: places }]);
    for (const overlap of [shareLines, shareSymbolOrFile]) {
        const partners = soleOverlaps(matched, citing, overlap);
        const ofBase = new Set(partners.values());
        const key = (row) => (ofBase.has(row) ? row : partners.get(row))?.index;
        matched = (0,match_keyed/* matchFurther */.Co)(matched, [{ name: 'evidence', key }]);
    }
    return matched;
}
function soleOverlaps({ onlyBase, onlyHead }, citing, overlap) {
    const partners = new Map();
    if (onlyBase.length === 0)
        return partners;
    const byFile = (0,groups/* groupBy */.$)(onlyBase.flatMap(citing), ({ file }) => file);
    for (const row of onlyHead) {
        const overlapping = citing(row).flatMap(({ citation, file }) => {
            const others = byFile.get(file) ?? [];
            return others.length > MAX_TRIED_FOR_OVERLAP ? [] : others.filter((other) => overlap(citation, other.citation));
        });
        const [first] = overlapping;
        if (first && overlapping.every((other) => other.row === first.row))
            partners.set(row, first.row);
    }
    return partners;
}
function shareLines({ target: a }, { target: b }) {
    return a.kind === 'code' && b.kind === 'code' && (0,place/* linesOverlap */.RR)(a, b);
}
function shareSymbolOrFile(a, b) {
    const isWholeFile = ({ target, symbol }) => target.kind === 'path' && symbol === undefined;
    return shareLines(a, b) || (a.symbol !== undefined && a.symbol === b.symbol) || isWholeFile(a) || isWholeFile(b);
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/package-side.js

class PackageSide {
    doc;
    data;
    sharedIds;
    constructor(doc, firstSharedId) {
        this.doc = doc;
        this.data = doc.data;
        this.sharedIds = new Int32Array(doc.data.keyed.length).map((_, id) => firstSharedId + id);
    }
    sharedIdOf(row) {
        return this.sharedIds[row?.id ?? evidence_package_package/* NO_ROW */.Rk] ?? evidence_package_package/* NO_ROW */.Rk;
    }
    id = (key) => this.sharedIdOf(this.data.rowWithKey(key));
    name = (key) => this.data.rowWithKey(key)?.value.name ?? key;
    column(member) {
        return this.data.columns.get(member)?.map((id) => this.sharedIds[id] ?? evidence_package_package/* NO_ROW */.Rk) ?? new Int32Array();
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/match.js





async function matchPackages(baseDoc, headDoc, sides) {
    const drift = sides && (await CodeDrift.between(baseDoc, headDoc, sides));
    const base = new PackageSide(baseDoc, 0);
    const head = new PackageSide(headDoc, baseDoc.data.keyed.length);
    const keyed = {
        entities: await matchKeyed('entities', base, head, drift),
        data_objects: await matchKeyed('data_objects', base, head, drift),
        interfaces: await matchKeyed('interfaces', base, head, drift),
        representations: await matchKeyed('representations', base, head, drift),
    };
    const others = {
        operations: matchOperations(base, head),
        structure: matchLinks(base, head, 'structure'),
        relations: matchLinks(base, head, 'relations'),
        data_flows: matchLinks(base, head, 'data_flows'),
        mappings: matchLinks(base, head, 'mappings'),
        claims: await matchStatements(base, head, 'claims', drift),
        unknowns: await matchStatements(base, head, 'unknowns', drift),
        coverage: matchCoverage(base, head),
        limitations: matchLimitations(base, head),
    };
    return { base, head, drift, keyed, others };
}
async function matchKeyed(section, base, head, drift) {
    const rows = ({ data }) => data.keyed.filter((row) => row.collection === section);
    const before = drift === null ? rows(base) : rows(base).map((row) => carried(row, drift));
    const sideOf = (row) => (head.data.keyed[row.id] === row ? head : base);
    function ownerOf(row) {
        if (row.collection === 'interfaces')
            return sideOf(row).id(row.value.provider);
        return row.collection === 'representations' ? sideOf(row).id(row.value.data_object) : null;
    }
    const matching = section === 'entities'
        ? await (0,match_keyed/* matchEntities */.rx)(before, rows(head), drift)
        : (0,match_keyed/* matchFurther */.Co)(await (0,match_keyed/* matchIdentities */.c1)(before, rows(head), drift), (0,match_keyed/* ownerPasses */.ZG)(ownerOf, (row) => contentOf(row, sideOf(row))));
    for (const pair of matching.pairs)
        head.sharedIds[pair.head.id] = pair.base.id;
    return matching;
}
function carried(row, drift) {
    const path = row.path && drift.carried(row.path);
    return path === row.path ? row : { ...row, path };
}


/***/ }),

/***/ 65558:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ faultItemOf; },
/* harmony export */   M_: function() { return /* binding */ NOUNS; },
/* harmony export */   UI: function() { return /* binding */ identitiesOf; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   mP: function() { return /* binding */ identityPart; },
/* harmony export */   tI: function() { return /* binding */ typedIdentity; },
/* harmony export */   xG: function() { return /* binding */ ROW_NOUNS; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(56916);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(54318);



const NOUNS = {
    entities: 'entity',
    interfaces: 'interface',
    data_objects: 'data object',
    representations: 'representation',
};
const ROW_NOUNS = {
    ...NOUNS,
    claims: 'claim',
    unknowns: 'unknown',
    operations: 'operation',
    relations: 'relation',
    data_flows: 'data flow',
    mappings: 'mapping',
};
function identitiesOf({ externalId, qualifiedName, path }) {
    const identities = [];
    if (externalId !== null)
        identities.push(`external_id:${externalId}`);
    if (qualifiedName !== null)
        identities.push(`fully_qualified_name:${qualifiedName}`);
    if (path !== null)
        identities.push(`repository_path:${path}`);
    return identities;
}
function typedIdentity(row) {
    return [row.type, ...identitiesOf(row)].join('\0');
}
function faultItemOf(row) {
    return `${row.collection}\0${row.type}\0${identitiesOf(row)[0] ?? row.value.name}`;
}
const MAX_PART_LENGTH = 2100;
function asPart(textOf) {
    const cut = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .rememberedWeakly */ .cv)((row) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)(textOf(row), MAX_PART_LENGTH));
    return (row) => {
        const text = textOf(row);
        return text.length > MAX_PART_LENGTH ? cut(row) : text;
    };
}
const namePart = asPart((row) => row.value.name);
const identityPart = asPart((row) => identitiesOf(row)[0] ?? `name:${row.value.name}`);
function nameOf(data, row) {
    const name = (key) => {
        const named = data.rowWithKey(key);
        return named ? namePart(named) : key;
    };
    switch (row.collection) {
        case 'coverage':
            return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardPath */ .tp)(row.value.scope);
        case 'limitations':
            return row.value;
        case 'structure':
            return `${name(row.value.child)} in ${name(row.value.parent)}`;
        case 'relations':
            return `${name(row.value.from)} ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(row.value.type)} ${name(row.value.to)}`;
        case 'data_flows':
            return `${name(row.value.from)} ${name(row.value.data_object)} ${name(row.value.to)}`;
        case 'mappings':
            return `${name(row.value.from)} MAPS_TO ${name(row.value.to)}`;
        case 'evidence':
            return row.value.key;
        case 'claims':
            return row.value.statement;
        case 'unknowns':
            return row.value.question;
        default:
            return row.value.name;
    }
}


/***/ }),

/***/ 5494:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CF: function() { return /* binding */ operationsOf; },
/* harmony export */   Hy: function() { return /* binding */ PACKAGE; },
/* harmony export */   RO: function() { return /* binding */ rowsOf; },
/* harmony export */   Rk: function() { return /* binding */ NO_ROW; },
/* harmony export */   _x: function() { return /* binding */ CITING_SECTIONS; },
/* harmony export */   eb: function() { return /* binding */ KEYED_SECTIONS; },
/* harmony export */   hT: function() { return /* binding */ IDENTITY_MEMBERS; },
/* harmony export */   j7: function() { return /* binding */ referredBy; },
/* harmony export */   rq: function() { return /* binding */ pointerOf; },
/* harmony export */   tf: function() { return /* binding */ REFERENCES; },
/* harmony export */   vD: function() { return /* binding */ evidenceKeysOf; }
/* harmony export */ });
const PACKAGE = { name: 'evidence-package' };
const KEYED_SECTIONS = ['entities', 'interfaces', 'data_objects', 'representations'];
const IDENTITY_MEMBERS = ['repository_path', 'fully_qualified_name', 'external_id'];
const NO_ROW = -1;
const entity = (member) => ({ member, to: 'entities' });
const REFERENCES = {
    structure: [entity('parent'), entity('child')],
    relations: [entity('from'), entity('to')],
    interfaces: [entity('provider'), { ...entity('consumers'), isList: true }],
    representations: [{ member: 'data_object', to: 'data_objects' }, entity('holder')],
    data_flows: [
        { member: 'data_object', to: 'data_objects' },
        entity('from'),
        entity('to'),
        { member: 'interface', to: 'interfaces' },
    ],
    mappings: [
        { member: 'from', to: 'representations' },
        { member: 'to', to: 'representations' },
    ],
    claims: [{ member: 'subject', to: null }],
    unknowns: [{ member: 'subject', to: null }],
};
const CITING_SECTIONS = [
    ...KEYED_SECTIONS,
    'structure',
    'relations',
    'data_flows',
    'mappings',
    'claims',
    'unknowns',
];
function rowsOf(data, section) {
    const values = data.document[section] ?? [];
    return values.map((value, index) => ({ collection: section, index, value }));
}
function operationsOf(row) {
    if (row.collection !== 'interfaces')
        return [];
    return row.value.operations.map((value, index) => ({ collection: 'operations', index, value, parent: row }));
}
function pointerOf(row) {
    return `${row.parent ? pointerOf(row.parent) : ''}/${row.collection}/${row.index}`;
}
function referredBy(data, row) {
    if (row.parent)
        return [row.parent];
    const members = row.value;
    const keys = (REFERENCES[row.collection] ?? []).flatMap(({ member }) => members[member] ?? []);
    return keys.flatMap((key) => data.rowWithKey(key) ?? []);
}
function evidenceKeysOf(row) {
    if (row.collection === 'coverage' || row.collection === 'limitations' || row.collection === 'evidence')
        return [];
    const own = row.value.evidence ?? [];
    return row.collection === 'operations' ? own.concat(stepEvidence(row.value.algorithm?.steps)) : own;
}
function stepEvidence(steps) {
    return (steps ?? []).flatMap((step) => (step.evidence ?? []).concat(stepEvidence(step.children)));
}


/***/ }),

/***/ 21400:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ isFilled; },
/* harmony export */   r: function() { return /* binding */ eachObject; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(31980);

function eachObject(list, visit) {
    const items = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(list);
    for (let index = 0; index < items.length; index++) {
        const item = items[index];
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item))
            visit(item, index);
    }
}
function isFilled(value) {
    return typeof value === 'string' && (value.charCodeAt(0) > 0x20 || value.trim() !== '');
}


/***/ }),

/***/ 85903:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/citations.js
var citations = __nccwpck_require__(40952);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/names.js
var evidence_package_names = __nccwpck_require__(65558);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/package.js
var evidence_package_package = __nccwpck_require__(5494);
// EXTERNAL MODULE: ./.compiled/collections/key-index.js
var key_index = __nccwpck_require__(94366);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __nccwpck_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/spelling.js
var spelling = __nccwpck_require__(54318);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/parse/loose.js
var loose = __nccwpck_require__(21400);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/keys.js






function declareKeys(document) {
    const keyed = [];
    const ids = new key_index/* KeyIndex */.u(evidence_package_package/* KEYED_SECTIONS */.eb.reduce((sum, section) => sum + (0,json/* itemsOf */.S3)(document[section]).length, 0));
    const evidenceByKey = new Map();
    const repeated = new Set();
    const problems = [];
    for (const section of evidence_package_package/* KEYED_SECTIONS */.eb) {
        (0,loose/* eachObject */.r)(document[section], (value, index) => {
            const row = keyedRow(section, index, value, keyed.length);
            keyed.push(row);
            if (!(0,loose/* isFilled */.l)(value.key))
                return;
            const first = keyed[ids.add(value.key, row.id)] ?? row;
            if (first === row)
                return;
            repeated.add(value.key);
            problems.push(repeatedKey(value.key, (0,evidence_package_package/* pointerOf */.rq)(row), `${first.collection}[${first.index}]`));
        });
    }
    (0,loose/* eachObject */.r)(document.evidence, ({ key }, index) => {
        if (!(0,loose/* isFilled */.l)(key))
            return;
        const first = evidenceByKey.get(key);
        if (first === undefined)
            evidenceByKey.set(key, index);
        else
            problems.push(repeatedKey(key, `/evidence/${index}`, `evidence[${first}]`));
    });
    const sections = [...evidence_package_package/* KEYED_SECTIONS */.eb, 'evidence'];
    const keyless = new Map(sections.map((section) => [section, countKeyless(document, section)]));
    const rowWithKey = (key) => keyed[ids.indexOf(key)];
    return { keys: { keyed, rowWithKey, evidenceByKey }, mistakes: { repeated, keyless }, problems };
}
function keyedRow(collection, index, value, id) {
    const path = (0,spelling/* present */.Eb)(value.repository_path);
    return {
        collection,
        index,
        value,
        id,
        type: collection === 'entities' && typeof value.type === 'string' ? (0,spelling/* standardWord */.c5)(value.type) : '',
        externalId: (0,spelling/* present */.Eb)(value.external_id),
        qualifiedName: (0,spelling/* present */.Eb)(value.fully_qualified_name),
        path: path === null ? null : (0,spelling/* standardPath */.tp)(path),
        untracked: false,
    };
}
function countKeyless(document, section) {
    const rows = document[section];
    if (!Array.isArray(rows) && (rows != null || section === 'entities'))
        return Number.POSITIVE_INFINITY;
    let count = 0;
    for (const row of (0,json/* itemsOf */.S3)(rows))
        if (!(0,json/* isObject */.Gv)(row) || !(0,loose/* isFilled */.l)(row.key))
            count++;
    return count;
}
function repeatedKey(key, row, first) {
    return {
        rule: 'reference/duplicate',
        message: `The key ${(0,phrases/* quote */.hD)(key)} is already declared by ${first}; a key names one row. Give this row another key, or remove it.`,
        pointer: `${row}/key`,
    };
}

// EXTERNAL MODULE: ./.compiled/compare/match.js
var match = __nccwpck_require__(83115);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/fields.js
var compare_fields = __nccwpck_require__(44981);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/same-facts.js

const NUMBER_WORDS = new Map([
    ...'zero one two three four five six seven eight nine ten eleven twelve'
        .split(' ')
        .map((word, at) => [word, `${at}`]),
    ...'once twice half double dozen fifteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion'
        .split(' ')
        .map((word) => [word, word]),
]);
const NEGATION = /^(?:no|not|non|never|none|nobody|nothing|nowhere|neither|nor|cannot|without|\p{L}+n['\u2019]t)$/u;
const RESTRICTION = /^(?:only|solely|unless|except)$/;
const QUOTED = /"[^"]{0,200}"|`[^`]{0,200}`|\u201c[^\u201d]{0,200}\u201d|(?<![\p{L}\p{N}])['\u2018][^'\u2019]{0,200}['\u2019](?![\p{L}\p{N}])/u;
const NUMBER = /(?:(?<![\p{L}\p{N}])-)?\p{N}+(?:[.,]\p{N}+)*/u;
const WORD = /(?:--|[/$@])?[\p{L}_][\p{L}\p{N}_]*(?:(?:['\u2019./]|::)[\p{L}\p{N}_]+)*(?:\(\))?/u;
const TOKEN = new RegExp(`(${QUOTED.source})|(${NUMBER.source})|(${WORD.source})|[<>=!]=|[<>\u2264\u2265\u2260%\\p{Sc}]`, 'gu');
const CODE_LIKE = /[_./:($@\p{N}]|^--|.\p{Lu}/u;
function factOfWord(word) {
    const lower = word.toLowerCase();
    if (NEGATION.test(lower))
        return 'not';
    if (RESTRICTION.test(lower))
        return 'only';
    return NUMBER_WORDS.get(lower) ?? (CODE_LIKE.test(word) ? word : undefined);
}
function factsOf(text) {
    const facts = Array.from(text.matchAll(TOKEN), ([token, quoted, number, word]) => {
        if (quoted !== undefined)
            return quoted.slice(1, -1);
        if (number !== undefined)
            return number.replace(/,(?=\d{3}(?!\d))/g, '');
        return word === undefined ? token : factOfWord(word);
    });
    return JSON.stringify(facts.filter((fact) => fact !== undefined).sort());
}
function sameFacts(before, after) {
    if (typeof before === 'string' && typeof after === 'string')
        return factsOf(before) === factsOf(after);
    if (Array.isArray(before) && Array.isArray(after)) {
        return before.length === after.length && before.every((item, at) => sameFacts(item, after[at]));
    }
    if (!(0,json/* isObject */.Gv)(before) || !(0,json/* isObject */.Gv)(after))
        return before === after;
    return Object.keys({ ...before, ...after }).every((name) => sameFacts(before[name], after[name]));
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/decisions.js





const MIN_WHOLESALE_REWRITE = 10;
function countStatements({ document }) {
    const operations = (document.interfaces ?? []).flatMap((row) => row.operations ?? []);
    const stated = operations.flatMap(({ algorithm, behaviour }) => [
        algorithm,
        ...compare_fields/* BEHAVIOURS */.x0.map((name) => behaviour?.[name]),
    ]);
    return (document.claims?.length ?? 0) + stated.filter(Boolean).length;
}
async function foldWholesaleRewrite(differences, { base, drift }) {
    const reworded = differences.flatMap(({ fields }) => fields.filter(compare_fields/* isRestatement */.tM)).length;
    if (drift === null || reworded < MIN_WHOLESALE_REWRITE || reworded * 2 <= countStatements(base.data))
        return;
    const folding = differences.map(async (difference) => {
        const { base, head, fields, wordingOnly } = difference;
        if (base === null || head === null || wordingOnly)
            return;
        if (!fields.every((one) => (0,compare_fields/* isWording */.nI)(one) || ((0,compare_fields/* isRestatement */.tM)(one) && sameFacts(one.before, one.after))))
            return;
        difference.wordingOnly = await drift.isUnchanged((0,evidence_package_package/* evidenceKeysOf */.vD)(base), (0,evidence_package_package/* evidenceKeysOf */.vD)(head));
    });
    await Promise.all(folding);
}
function decisionsAmong(differences) {
    return new Set([...differences.filter(isDecision), ...withdrawnLimitations(differences)]);
}
function isDecision({ kind, base, head, fields, wordingOnly }) {
    if (wordingOnly)
        return false;
    const isGone = head === null;
    if (isGone && base?.collection === 'operations')
        return Boolean(base.value.behaviour ?? base.value.algorithm);
    switch ((head ?? base)?.collection) {
        case 'coverage':
            return true;
        case 'claims':
            return isGone || kind === 'changed';
        case 'unknowns':
            return isGone || fields.some(({ field }) => field === 'priority');
        default:
            return fields.some(compare_fields/* isStatement */.SH);
    }
}
function withdrawnLimitations(differences) {
    const textsOn = (side) => differences.flatMap((difference) => {
        const row = difference[side];
        return row?.collection === 'limitations' ? { difference, text: row.value } : [];
    });
    const wordsOf = ({ text }) => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
    const added = textsOn('head');
    const addedWords = new Set(added.flatMap(wordsOf));
    const { onlyBase } = (0,match/* matchInPasses */.s)(textsOn('base'), added, [
        {
            name: 'facts',
            key: ({ text }) => factsOf(text),
            allows: (removed) => wordsOf(removed).some((word) => addedWords.has(word)),
            repeats: true,
        },
    ]);
    return onlyBase.map(({ difference }) => difference);
}
function noteOn(row, isUntrackedAndGone) {
    if (isUntrackedAndGone)
        return 'the package no longer has it in these words';
    if (row.collection === 'coverage')
        return `status ${(0,spelling/* standardWord */.c5)(row.value.status)}`;
    return row.collection === 'unknowns' ? `priority ${(0,spelling/* standardWord */.c5)(row.value.priority)}` : undefined;
}

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __nccwpck_require__(34428);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/globs.js

const MAX_GLOB_LENGTH = 4096;
const MAX_ALTERNATIVES = 1000;
const TRIGRAM_LENGTH = 3;
const NO_TRIGRAM = '';
const MAX_UNINDEXED = 4;
async function tryParseGlob(pattern, matchBase) {
    if (pattern.length > MAX_GLOB_LENGTH)
        return null;
    const { Minimatch } = await __nccwpck_require__.e(/* import() | globs */ 248).then(__nccwpck_require__.bind(__nccwpck_require__, 90100));
    try {
        return new Minimatch(pattern, {
            braceExpandMax: MAX_ALTERNATIVES,
            dot: true,
            matchBase,
            nonegate: true,
            nocomment: true,
            platform: 'linux',
        });
    }
    catch {
        return null;
    }
}
class Globs {
    #all = [];
    #byTrigram = new Map();
    add(glob, parsed) {
        this.#all.push(glob);
        const sizeOf = (trigram) => this.#byTrigram.get(trigram)?.length ?? 0;
        for (const segments of parsed.globParts) {
            const [first = NO_TRIGRAM, ...others] = segments.flatMap(literalsOf).flatMap(trigramsIn);
            const rarest = others.reduce((best, trigram) => (sizeOf(trigram) <= sizeOf(best) ? trigram : best), first);
            const filed = (0,memo/* remember */.kY)(this.#byTrigram, rarest, () => []);
            if (filed.at(-1) !== glob)
                filed.push(glob);
        }
    }
    candidates(path) {
        if (this.#all.length <= MAX_UNINDEXED)
            return this.#all;
        return [...new Set([NO_TRIGRAM, ...trigramsIn(path)].flatMap((trigram) => this.#byTrigram.get(trigram) ?? []))];
    }
}
function literalsOf(segment) {
    const start = segment.search(/[[(]/);
    if (start === -1)
        return segment.split(/[*?]/);
    const end = Math.max(segment.lastIndexOf(']'), segment.lastIndexOf(')'), start);
    return `${segment.slice(0, start)}*${segment.slice(end + 1)}`.split(/[*?!+@]/);
}
function trigramsIn(text) {
    return Array.from({ length: text.length - TRIGRAM_LENGTH + 1 }, (_, at) => text.slice(at, at + TRIGRAM_LENGTH));
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/coverage.js




const GLOB_MARK = /[*?[{]/;
const MAX_PATH_LENGTH = 4096;
class Coverage {
    #scopes = new Map();
    #excluded = new Set();
    #globs = new Map();
    #answers = new Map();
    isTotal = true;
    static async of(rows) {
        const coverage = new Coverage();
        for (const { scope: written, status, excluded } of rows) {
            const scope = (0,paths/* tidyPath */._L)(written);
            const isComplete = (0,spelling/* standardWord */.c5)(status) === 'COMPLETE';
            coverage.isTotal &&= isComplete;
            coverage.#scopes.set(scope, isComplete && coverage.#scopes.get(scope) !== false);
            for (const entry of excluded ?? [])
                await coverage.exclude((0,paths/* tidyPath */._L)(entry), scope);
        }
        return coverage;
    }
    isComplete(path) {
        return (0,memo/* remember */.kY)(this.#answers, path, () => this.examine((0,paths/* tidyPath */._L)(path)));
    }
    async exclude(entry, scope) {
        const fromRoot = (0,paths/* isWithin */.UO)(entry, scope);
        const path = (fromRoot ? entry : (0,paths/* tidyPath */._L)(`${scope}/${entry}`)).replace(/(?:^|\/)\*\*$/, '');
        this.#excluded.add(path);
        const pattern = scope === '' ? path : path.slice(scope.length + 1);
        if (!GLOB_MARK.test(pattern))
            return;
        const start = (0,paths/* folderOf */.yS)(path.slice(0, path.length - pattern.length + pattern.search(GLOB_MARK)));
        const glob = await tryParseGlob(pattern, !entry.includes('/'));
        if (glob === null) {
            this.#excluded.add(start);
            return;
        }
        const matches = (place) => place.length > scope.length && glob.match(`${scope === '' ? place : place.slice(scope.length + 1)}/`);
        (0,memo/* remember */.kY)(this.#globs, start, () => new Globs()).add(matches, glob);
    }
    examine(path) {
        const ancestors = [path];
        for (let place = path; place !== ''; ancestors.push(place))
            place = (0,paths/* folderOf */.yS)(place);
        const scope = ancestors.find((place) => this.#scopes.has(place));
        if (scope === undefined || !this.#scopes.get(scope))
            return false;
        const globs = ancestors.flatMap((place) => this.#globs.get(place)?.candidates(path) ?? []);
        if (globs.length > 0 && path.length > MAX_PATH_LENGTH)
            return false;
        return !ancestors.some((place) => this.#excluded.has(place) || globs.some((glob) => glob(place)));
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/kinds.js



class Kinds {
    absence;
    #ofKeyed = new Map();
    #seen = new Map();
    constructor(absence) {
        this.absence = absence;
    }
    markUntracked(row) {
        this.#ofKeyed.set(row.id, 'untracked');
    }
    of(row) {
        if (!('id' in row))
            return this.decide(row);
        return (0,memo/* remember */.kY)(this.#ofKeyed, row.id, () => this.decide(this.absence.data.keyed[row.id] ?? row));
    }
    decide(row) {
        const { data, coverage, certain, uncertain } = this.absence;
        if (row.collection === 'coverage' || row.collection === 'limitations')
            return certain;
        const referred = (0,evidence_package_package/* referredBy */.j7)(data, row);
        const isUnseen = ({ collection, id }) => collection === 'entities' && this.#ofKeyed.get(id) === uncertain;
        if (referred.some(isUnseen))
            return uncertain;
        if (referred.some(({ id }) => this.#ofKeyed.get(id) === 'untracked'))
            return 'untracked';
        if (coverage === null)
            return certain;
        return (this.isSeen(row) ?? coverage.isTotal) ? certain : uncertain;
    }
    isSeen(row) {
        const { data } = this.absence;
        if ('id' in row && row.path !== null)
            return this.isPathSeen(row.path);
        const cited = (0,evidence_package_package/* evidenceKeysOf */.vD)(row).flatMap((key) => data.document.evidence?.[data.evidenceByKey.get(key) ?? -1] ?? []);
        if (cited.length > 0)
            return cited.every(({ path }) => this.isPathSeen((0,spelling/* standardPath */.tp)(path)));
        const referred = (0,evidence_package_package/* referredBy */.j7)(data, row).map((other) => (0,memo/* remember */.kY)(this.#seen, other.id, () => this.isSeen(other)));
        return referred.includes(false) ? false : referred.includes(true) || null;
    }
    isPathSeen(path) {
        const traced = this.absence.tracedPaths?.get(path) ?? { path };
        return traced === 'absent' || (traced.path !== null && this.absence.coverage?.isComplete(traced.path) === true);
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/differences.js




async function differencesOf(matching, isNew) {
    const { base, head, drift, keyed, others } = matching;
    const gone = new Kinds({
        data: base.data,
        coverage: await Coverage.of(head.data.document.coverage),
        tracedPaths: drift?.forward,
        certain: 'removed',
        uncertain: 'not_examined',
    });
    const arrived = new Kinds({
        data: head.data,
        coverage: isNew ? null : await Coverage.of(base.data.document.coverage),
        tracedPaths: drift?.backward,
        certain: 'added',
        uncertain: 'newly_examined',
    });
    markUntracked(gone, base.data.keyed, keyed.entities.onlyBase, head.data.keyed);
    markUntracked(arrived, head.data.keyed, keyed.entities.onlyHead, base.data.keyed);
    function differencesIn({ pairs, onlyBase, onlyHead }) {
        const changed = pairs.filter(mayDiffer).flatMap((pair) => {
            const fields = (0,compare_fields/* changedFields */.E0)({ row: pair.base, id: base.id, name: base.name }, { row: pair.head, id: head.id, name: head.name });
            return fields.length === 0 ? [] : [{ kind: 'changed', ...pair, fields, wordingOnly: fields.every(compare_fields/* isWording */.nI) }];
        });
        const atHead = changed.concat(onlyHead.map((row) => ({ ...unmatched(row, arrived), head: row })));
        const atBase = onlyBase.map((row) => ({ ...unmatched(row, gone), base: row }));
        const untracked = new Set(atHead.flatMap((one) => (one.kind === 'untracked' && one.head ? (0,evidence_package_names/* nameOf */.Vb)(head.data, one.head) : [])));
        const isListed = ({ kind, base: row }) => kind !== 'untracked' || (row !== null && row.collection !== 'entities' && !untracked.has((0,evidence_package_names/* nameOf */.Vb)(base.data, row)));
        return atHead
            .sort((a, b) => byIndex(a.head, b.head))
            .concat(atBase.filter(isListed).sort((a, b) => byIndex(a.base, b.base)));
    }
    const entities = differencesIn(keyed.entities);
    const rest = [keyed.data_objects, keyed.interfaces, keyed.representations, ...Object.values(others)];
    return { entities, others: rest.flatMap((one) => differencesIn(one)) };
}
function markUntracked(kinds, own, leftOver, others) {
    const twins = new Set(others.filter((row) => row.untracked).map(evidence_package_names/* typedIdentity */.tI));
    for (const row of own)
        if (row.untracked)
            kinds.markUntracked(row);
    for (const row of leftOver)
        if (twins.has((0,evidence_package_names/* typedIdentity */.tI)(row)))
            kinds.markUntracked(row);
}
function unmatched(row, kinds) {
    return {
        kind: kinds.of(row),
        base: null,
        head: null,
        by: null,
        fields: [],
        wordingOnly: row.collection === 'limitations',
    };
}
function byIndex(a, b) {
    return (a?.parent?.index ?? 0) - (b?.parent?.index ?? 0) || (a?.index ?? 0) - (b?.index ?? 0);
}
function mayDiffer({ base, head }) {
    if (base.collection === 'relations' && head.collection === 'relations') {
        return base.value.description !== head.value.description;
    }
    if (base.collection !== 'entities' || head.collection !== 'entities')
        return true;
    const [before, after] = [base.value, head.value];
    return (before.name !== after.name ||
        before.type !== after.type ||
        before.description !== after.description ||
        before.repository_path !== after.repository_path ||
        before.fully_qualified_name !== after.fully_qualified_name ||
        before.external_id !== after.external_id);
}

// EXTERNAL MODULE: ./.compiled/model/report.js
var report = __nccwpck_require__(40852);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/graph.js



const MAX_EDGES = 3 * report/* MAX_GRAPH_NODES */.I$;
function graphOf({ base, head }, { entities, others }) {
    const isDrawn = ({ kind, wordingOnly }) => !wordingOnly && kind !== 'untracked';
    const changed = new Map();
    for (const one of entities.filter(isDrawn)) {
        changed.set(one.head ? head.sharedIdOf(one.head) : base.sharedIdOf(one.base ?? undefined), one.kind);
    }
    const relations = others.filter((one) => (one.head ?? one.base)?.collection === 'relations' && isDrawn(one));
    const changedEdges = relations.flatMap((one) => one.head ? edgeOf(one.head, head, one.kind) : edgeOf(one.base, base, one.kind));
    if (changed.size === 0 && changedEdges.length === 0)
        return undefined;
    const nodeIndexes = new Map();
    function addNodes(...ids) {
        const newIds = [...new Set(ids)].filter((id) => !nodeIndexes.has(id));
        if (nodeIndexes.size + newIds.length <= report/* MAX_GRAPH_NODES */.I$)
            for (const id of newIds)
                nodeIndexes.set(id, nodeIndexes.size);
    }
    for (const id of [...changed.keys()].slice(0, report/* MAX_GRAPH_NODES */.I$))
        addNodes(id);
    for (const { from, to } of changedEdges)
        addNodes(from, to);
    const listed = new Set(relations.map((one) => one.head?.index));
    const unchangedEdges = edgesAround(head, (id) => changed.has(id) && nodeIndexes.has(id), listed);
    for (const { from, to } of unchangedEdges)
        addNodes(from, to);
    const edges = changedEdges.concat(unchangedEdges).flatMap((edge) => {
        const [from, to] = [nodeIndexes.get(edge.from), nodeIndexes.get(edge.to)];
        return from === undefined || to === undefined ? [] : [{ ...edge, from, to }];
    });
    const drawnEdges = edges.slice(0, MAX_EDGES);
    const drawnChanges = Math.min(changed.size, report/* MAX_GRAPH_NODES */.I$) + drawnEdges.filter((edge) => edge.kind !== null).length;
    const nameOf = (id) => (head.data.keyed[head.sharedIds.indexOf(id)] ?? base.data.keyed[id])?.value.name ?? '';
    return {
        nodes: [...nodeIndexes.keys()].map((id) => ({ name: nameOf(id), kind: changed.get(id) ?? null })),
        edges: drawnEdges,
        omitted: changed.size + changedEdges.length - drawnChanges,
    };
}
function edgeOf(row, side, kind) {
    if (row?.collection !== 'relations')
        return [];
    return [{ from: side.id(row.value.from), to: side.id(row.value.to), label: (0,spelling/* standardWord */.c5)(row.value.type), kind }];
}
function edgesAround(side, isCentre, skipped) {
    const [froms, tos] = [side.column('relations.from'), side.column('relations.to')];
    const edges = [];
    side.data.document.relations?.forEach(({ type }, index) => {
        const from = froms[index] ?? evidence_package_package/* NO_ROW */.Rk;
        const to = tos[index] ?? evidence_package_package/* NO_ROW */.Rk;
        if ((isCentre(from) || isCentre(to)) && !skipped.has(index))
            edges.push({ from, to, label: (0,spelling/* standardWord */.c5)(type), kind: null });
    });
    return edges;
}

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/match.js + 4 modules
var compare_match = __nccwpck_require__(73765);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/match-keyed.js
var match_keyed = __nccwpck_require__(94392);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __nccwpck_require__(62634);
// EXTERNAL MODULE: ./.compiled/model/citation.js
var citation = __nccwpck_require__(6303);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/warnings.js





async function rescanWarnings(entities, drift) {
    const typeAndName = (row) => `${row.type}\0${row.value.name}`;
    const removed = entities.flatMap(({ kind, base }) => (kind === 'removed' && base ? base : []));
    const added = entities.flatMap(({ kind, head }) => (kind === 'added' && head ? head : []));
    const namesakes = (0,groups/* groupBy */.$)(added.toReversed(), typeAndName);
    const warnings = removed.map((row) => {
        const namesake = namesakes.get(typeAndName(row))?.pop();
        return namesake ? identityDrift(row, namesake) : drift && dropped(row, drift);
    });
    return (await Promise.all(warnings)).filter((warning) => warning !== null);
}
function identityDrift(removed, added) {
    const only = (row, other) => {
        const differing = (0,evidence_package_names/* identitiesOf */.UI)(row).filter((identity) => !(0,evidence_package_names/* identitiesOf */.UI)(other).includes(identity));
        return (0,phrases/* listed */.KE)((differing.length > 0 ? differing : (0,evidence_package_names/* identitiesOf */.UI)(row)).map((identity) => (0,phrases/* quote */.hD)(identity, 200)));
    };
    return {
        rule: 'package/identity-drift',
        message: `The entity ${(0,phrases/* quote */.hD)(added.value.name)} is new as ${only(added, removed)}, and one of the same type and name was removed. If they are one thing, restore ${only(removed, added)}, so that its history goes on.`,
        pointer: (0,evidence_package_package/* pointerOf */.rq)(added),
        identity: (0,evidence_package_names/* identitiesOf */.UI)(added)[0],
        fault: { item: (0,evidence_package_names/* faultItemOf */.B)(added), part: 'drift' },
    };
}
async function dropped(row, drift) {
    const statuses = await drift.linesAtHead((0,evidence_package_package/* evidenceKeysOf */.vD)(row));
    const cited = statuses.every(citation/* isIntact */.k) && statuses[0]?.cited;
    if (!cited)
        return null;
    return {
        rule: 'package/dropped',
        message: `The entity ${(0,phrases/* quote */.hD)(row.value.name)} was removed from the package, but the lines that it cited in ${(0,phrases/* quote */.hD)(cited.path)} still hold. Put it back, or say in "coverage" that this place was not completely examined.`,
        pointer: '/entities',
        identity: (0,evidence_package_names/* identitiesOf */.UI)(row)[0],
        cited,
        fault: { item: (0,evidence_package_names/* faultItemOf */.B)(row), part: 'dropped' },
    };
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/compare.js












async function compare(base, head, sides) {
    const matching = await (0,compare_match/* matchPackages */.F)(base ?? emptied(head), head, base && sides);
    const differences = await differencesOf(matching, base === null);
    const { entities, others } = differences;
    await foldWholesaleRewrite(others, matching);
    const decisions = decisionsAmong(base === null ? [] : others);
    return {
        changes: [...entities, ...others].flatMap((difference) => changeOf(difference, decisions.has(difference), matching)),
        problems: await rescanWarnings(entities, matching.drift),
        unchecked: renamesNotSearched(matching.drift?.notSearched ?? 0),
        formerItems: formerItems(matching, [...entities, ...others]),
        graph: graphOf(matching, differences),
    };
}
function emptied(doc) {
    const { schema, protocol_version, scan_job_id, generated_by, source } = doc.data.document;
    const document = { schema, protocol_version, scan_job_id, generated_by, source, coverage: [], entities: [] };
    return { ...doc, data: { ...declareKeys(document).keys, document, columns: new Map() } };
}
const isKeyed = (row) => row !== null && 'id' in row;
function changeOf({ kind, base, head, by, fields, wordingOnly }, leads, matching) {
    const row = head ?? base;
    if (row === null)
        return [];
    const { data } = head ? matching.head : matching.base;
    const isGuess = isKeyed(base) && isKeyed(head) && by !== null && (0,match_keyed/* isPossiblyRenamed */.GE)({ base, head, by });
    return [
        {
            kind,
            collection: row.collection,
            name: (0,evidence_package_names/* nameOf */.Vb)(data, row),
            identity: identityOf(data, isKeyed(row) ? (data.keyed[row.id] ?? row) : row, by),
            matchedBy: by,
            pointer: head ? (0,evidence_package_package/* pointerOf */.rq)(head) : undefined,
            basePointer: base ? (0,evidence_package_package/* pointerOf */.rq)(base) : undefined,
            wordingOnly,
            leads,
            restated: fields.some(compare_fields/* isRestatement */.tM),
            note: isGuess ? 'possibly renamed' : kind === 'changed' ? undefined : noteOn(row, kind === 'untracked' && leads),
            fields,
        },
    ];
}
function identityOf(data, row, by) {
    if (isKeyed(row)) {
        const identities = (0,evidence_package_names/* identitiesOf */.UI)(row);
        return identities.find((identity) => identity.startsWith(`${by}:`)) ?? identities[0] ?? null;
    }
    const [first, second, third] = (0,evidence_package_package/* referredBy */.j7)(data, row).map(evidence_package_names/* identityPart */.mP);
    switch (row.collection) {
        case 'coverage':
            return `scope:${(0,evidence_package_names/* nameOf */.Vb)(data, row)}`;
        case 'operations':
            return `${first} ${row.value.name}`;
        case 'structure':
            return `${(0,spelling/* standardWord */.c5)(row.value.view)} ${second}`;
        case 'relations':
            return `${first} ${(0,spelling/* standardWord */.c5)(row.value.type)} ${second}`;
        case 'data_flows':
            return `${second} ${first} ${third}`;
        case 'mappings':
            return `${first} MAPS_TO ${second}`;
        default:
            return null;
    }
}
function formerItems({ base, drift }, differences) {
    const former = new Map();
    if (drift === null)
        return former;
    for (const difference of differences) {
        if (!isKeyed(difference.base) || !isKeyed(difference.head))
            continue;
        former.set((0,evidence_package_names/* faultItemOf */.B)(difference.head), (0,evidence_package_names/* faultItemOf */.B)(base.data.keyed[difference.base.id] ?? difference.base));
    }
    return former;
}
function renamesNotSearched(count) {
    const reason = `Too many files changed between the two scans to look for renames of ${(0,phrases/* counted */.hS)(count, 'path')}, so a moved item may be listed as two.`;
    return count === 0 ? [] : [{ pointer: '/entities', reason }];
}

// EXTERNAL MODULE: ./.compiled/json/shape-message.js
var shape_message = __nccwpck_require__(14362);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/identities.js





function checkIdentities(keyed) {
    const problems = collisions(keyed);
    const entities = keyed.filter((row) => row.collection === 'entities');
    for (const row of entities) {
        if (strongestIdentity(row) !== null)
            continue;
        row.untracked = true;
        const isMistyped = evidence_package_package/* IDENTITY_MEMBERS */.hT.some((member) => typeof (row.value[member] ?? '') !== 'string');
        const remedy = 'Give it a repository_path, a fully_qualified_name or an external_id.';
        if (!isMistyped)
            problems.push(untracked(row, 'has no identity', remedy));
    }
    for (const twins of groupTwins(entities)) {
        for (const row of twins) {
            row.untracked = true;
            if (row.externalId !== null)
                continue;
            const other = describeRow(twins[row === twins[0] ? 1 : 0] ?? row);
            const remedy = 'Give each its own fully_qualified_name or external_id.';
            problems.push(untracked(row, `has the same type and identity as ${other}`, remedy));
        }
    }
    return problems;
}
function collisions(keyed) {
    const problems = [];
    const holders = new Map();
    for (const row of keyed) {
        if (row.externalId === null)
            continue;
        const first = holders.get(row.externalId);
        if (first?.collection !== row.collection)
            holders.set(row.externalId, row);
        else {
            problems.push({
                rule: 'package/identity-collision',
                message: `${describeRow(row)} and ${describeRow(first)} share the external_id ${(0,phrases/* quote */.hD)(row.externalId)}, which must name one thing. Give each its own, or merge the rows.`,
                pointer: `${(0,evidence_package_package/* pointerOf */.rq)(row)}/external_id`,
                identity: (0,evidence_package_names/* identitiesOf */.UI)(row)[0],
                fault: { item: `${row.collection}\0${row.externalId}`, part: 'collision' },
            });
        }
    }
    return problems;
}
function describeRow({ collection, index, value }) {
    return typeof value.name === 'string' ? (0,shape_message/* describeValue */.bp)(value.name) : `${collection}[${index}]`;
}
function strongestIdentity(row) {
    return row.externalId ?? row.qualifiedName ?? row.path;
}
function groupTwins(entities) {
    const repeats = (0,groups/* repeatsAmong */.R)(entities, (row) => strongestIdentity(row) ?? undefined);
    const suspects = new Set(repeats.flatMap(({ item, first }) => [entities[first] ?? item, item]));
    return [...(0,groups/* groupBy */.$)(suspects, evidence_package_names/* typedIdentity */.tI).values()].filter((group) => group.length > 1);
}
function untracked(row, fault, remedy) {
    return {
        rule: 'package/no-identity',
        message: `The entity ${describeRow(row)} ${fault}, so it cannot be followed from one scan to the next. ${remedy}`,
        pointer: (0,evidence_package_package/* pointerOf */.rq)(row),
        identity: (0,evidence_package_names/* identitiesOf */.UI)(row)[0],
        fault: { item: (0,evidence_package_names/* faultItemOf */.B)(row), part: 'identity' },
    };
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/containment.js







const MAX_NAMED_IN_CYCLE = 6;
function checkContainment(document, keyed, columns) {
    const [parents, children] = [columns.get('structure.parent'), columns.get('structure.child')];
    const edges = [];
    (0,loose/* eachObject */.r)(document.structure, ({ view }, index) => {
        const parent = keyed[parents?.[index] ?? evidence_package_package/* NO_ROW */.Rk];
        const child = keyed[children?.[index] ?? evidence_package_package/* NO_ROW */.Rk];
        if (typeof view === 'string' && parent && child)
            edges.push({ index, view: (0,spelling/* standardWord */.c5)(view), parent, child });
    });
    return [...(0,groups/* groupBy */.$)(edges, (edge) => edge.view).values()].flatMap(checkView);
}
function checkView(edges) {
    const problems = [];
    const upward = new Map();
    for (const edge of edges) {
        const first = upward.get(edge.child);
        if (edge.parent === edge.child)
            problems.push(cycle([edge], edge));
        else if (first === undefined)
            upward.set(edge.child, edge);
        else if (first.parent !== edge.parent)
            problems.push(twoParents(first, edge));
    }
    const reachedFrom = new Map();
    for (const start of upward.values()) {
        const trail = [];
        let edge = start;
        for (; edge !== undefined && !reachedFrom.has(edge); edge = upward.get(edge.parent)) {
            reachedFrom.set(edge, start);
            trail.push(edge);
        }
        if (edge === undefined || reachedFrom.get(edge) !== start)
            continue;
        const loop = trail.slice(trail.indexOf(edge));
        problems.push(cycle(loop, loop.reduce((last, next) => (next.index > last.index ? next : last))));
    }
    return problems;
}
function twoParents(first, second) {
    const found = `${describeRow(second.child)} has two parents, ${describeRow(first.parent)} and ${describeRow(second.parent)}; expected one`;
    return containment(second, found, (0,evidence_package_names/* faultItemOf */.B)(second.child), 'parents');
}
function cycle(loop, closing) {
    const names = loop.slice(0, MAX_NAMED_IN_CYCLE).map((edge) => describeRow(edge.child));
    const rest = loop.length > names.length ? [(0,phrases/* counted */.hS)(loop.length - names.length, 'other')] : [];
    const found = `containment forms a cycle: ${[...names, ...rest, names[0]].join(' in ')}; expected a tree`;
    const [least = ''] = loop.map((edge) => (0,evidence_package_names/* faultItemOf */.B)(edge.child)).sort();
    return containment(closing, found, least, 'cycle');
}
function containment({ view, index }, found, item, kind) {
    return {
        rule: 'package/containment',
        message: `In the ${(0,phrases/* safeText */.Hk)(view, 40)} view, ${found}. Remove a structure row, or state it as a relation.`,
        pointer: `/structure/${index}`,
        fault: { item, part: `${kind}\0${view}` },
    };
}

// EXTERNAL MODULE: ./.compiled/json/strings.js
var strings = __nccwpck_require__(11739);
// EXTERNAL MODULE: ./.compiled/text/credentials.js
var credentials = __nccwpck_require__(38242);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __nccwpck_require__(54876);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/member-fault.js


const LABELS = ['external_id', 'fully_qualified_name', 'repository_path', 'path', 'scope', 'name', 'statement'];
function memberFault(document, pointer, kind) {
    const steps = (0,json_pointer/* stepsOf */.B_)(pointer) ?? [];
    const row = (0,json_pointer/* valueAt */.fK)(document, steps.slice(0, 2));
    const label = (0,json/* isObject */.Gv)(row) ? LABELS.map((member) => row[member]).find((text) => typeof text === 'string') : '';
    const members = steps.filter((step) => !/^\d+$/.test(step));
    return { item: `${steps[0]}\0${label ?? ''}`, part: `${kind}\0${members.join('/')}` };
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/source-text.js

const pattern = (flags, ...parts) => new RegExp(parts.join(''), flags);
const { raw } = String;
const NAME = raw `[A-Za-z_$][\w$]{0,80}`;
const DOTTED = raw `[A-Za-z_$][\w$]{0,80}(?:(?:\.|::|->)[\w$]{1,80}){0,8}`;
const ARGUMENTS = raw `\([^\n]{0,200}?\)`;
const LINE = raw `^[ \t]{0,40}`;
const LINE_END = raw `[ \t]{0,8}\r?$`;
const BLOCK = raw ` ?\{(?![\w.-]{1,60}\})`;
const EXPRESSION = raw `${NAME}(?:[([]|\.[A-Za-z_])`;
const FOR_IN = raw ` (?:async )?for \(?${NAME}(?:, ?${NAME}){0,4}\)? in `;
const NO_BRACKET = raw `[^()[\]{}\n]`;
const bracketed = (inside) => raw `[([{](?:${inside}){0,80}[)\]}]`;
const STILL_OPEN = `(?:${NO_BRACKET}|${bracketed(`${NO_BRACKET}|${bracketed(NO_BRACKET)}`)}){1,120}?${FOR_IN}`;
const SHELL_BREAK = raw `(?: ?; ?|[ \t]{0,8}\r?\n\s{0,40})`;
const YAML_PARENT = raw `[a-z_][\w.-]{0,60}:[ \t]{0,8}\r?\n(?: {0,48}#[^\n]{0,200}\n){0,5}`;
const YAML_PAIR = raw `[a-z_][\w.-]{0,60}: (?:\S{0,200}[^\s.,;]|["'[{][^\n]{1,200}["'\]}])${LINE_END}`;
const TABLE = raw `[\w."\x60[\]]{1,120}`;
const COLUMN = raw `(?:\w{1,30}\([^()]{0,80}\)|[\w."\x60*]{1,120})(?: [-+*/] [\w.]{1,120})?(?: [Aa][Ss] \w{1,60})?`;
const COLUMNS = raw `${COLUMN}(?:,\s{0,20}${COLUMN}){0,60}`;
const GAP = raw `\s{1,40}`;
const COMPARISON = raw `\(?[\w."]{1,120}\s{0,4}(?:[=<>]|!=|(?:in \(|like '|is (?:not )?null))`;
const shapes = (0,memo/* once */.Oo)(() => [
    { name: 'a fenced code block', patterns: [/```[\w+#-]{0,20}\r?\n[^`]{1,4000}```/] },
    {
        name: 'a function definition',
        patterns: [
            pattern('', raw `\b(?:function\*?|func|fn|fun|sub)(?: \([^()\n]{1,80}\))? ?(?:${NAME})?(?:<[^\n]{1,80}>)? ?${ARGUMENTS}`, raw `(?:(?::| ->)? [\w<>[\]()*&|:, ]{1,60})?`, raw `\s?\{(?![\w.-]{1,60}\})`),
            pattern('m', raw `\bdef (?:self\.)?${NAME}[?!]?(?:${ARGUMENTS}(?: ?-> ?[^\n:]{1,80})?(?::|${LINE_END})|\r?\n)`),
            pattern('', raw `\b(?:public|private|protected|static|void|int|bool) (?:[\w<>[\],?*]{1,60} ){0,4}\*?${DOTTED} ?${ARGUMENTS}(?: throws [\w, ]{1,80})?\s{0,8}\{`),
            pattern('', raw `\) ?=> ?(?:\{(?![\w.-]{1,60}\})|${DOTTED}(?:\(| [-+*/<>=]{1,3} ))`),
            pattern('', raw `\.${NAME}\(${NAME} [-=]> ${DOTTED}`),
            pattern('', raw `[=(,] ?lambda ${NAME}(?:, ?${NAME}){0,4}: \S|\b${NAME} <- function ?\(`),
            pattern('m', raw `${LINE}${NAME}\(\) ?\{\s`),
        ],
    },
    {
        name: 'a comprehension',
        patterns: [
            pattern('', raw `[[{(](?=${STILL_OPEN})(?:${NAME}[(:] ?|\d{1,9} ?[-+*/] ?|f["'][^\n{]{0,80}\{(?=\w)){0,3}\(?(${NAME})(?:[.[(),:}][^\n]{0,120}?| (?:[-+*/%]{1,2}|if) [^\n]{1,120}?)?`, raw ` (?:async )?for \(?(?:${NAME}, ?){0,4}\1(?:, ?${NAME}){0,4}\)? in ${NAME}(?:[\]})([.]| (?:if|for) [^\n]{1,200}[\]})])`),
            pattern('', raw `(?:[[{]|\w\()(?!\s)${STILL_OPEN}${EXPRESSION}[^\n]{0,200}[\]})]`),
            pattern('', raw `[[{(]\r?\n[^\n]{1,160}\n? {0,40}${FOR_IN}\S{1,120}(?:\s{1,40}if [^\n]{1,200})?\r?\n {0,40}[\]})]`),
        ],
    },
    {
        name: 'a block or closure',
        patterns: [
            pattern('', raw `(?:\.${NAME}[?!]?(?:\([^()\n]{0,120}\))? ?(?:\{|do|\()|[\w)] do) ?\|\(?${NAME}(?:\)?, ?\(?${NAME}){0,4}\)?\|`),
            pattern('m', raw ` do\r?\n(?:[ \t][^\n]{0,200}\n){1,40}end${LINE_END}`),
            pattern('', raw `\.${NAME} ?\{ (?:it\.\w|${NAME} -> |\$0)`),
        ],
    },
    {
        name: 'a type definition',
        patterns: [
            pattern('', raw `\b(?:class|interface|struct|enum|trait|impl|message) ${NAME}(?:<[^\n]{1,80}>)?(?: (?:extends|implements|for|:) [\w.<>, ]{1,120})?\s?\{(?![\w.-]{1,60}\})`),
            pattern('m', raw `${LINE}class [A-Z]\w{0,80}(?:\([\w., =]{0,120}\):|:\r?\n[ \t]| < [A-Z][\w:]{0,80}\r?\n)`),
            pattern('', raw `\btype [A-Z]\w{0,80} (?:struct|interface|=)${BLOCK}`),
        ],
    },
    {
        name: 'an import statement',
        patterns: [
            /\bimport (?:type )?(?:\{[^{}]{1,400}\}|\* as \w{1,80}|\w{1,80}) from ['"][^'"\s]{1,200}['"](?:;|\r?\n|$)/,
            pattern('m', raw `${LINE}from [\w.]{1,200} import (?:\*|\w{1,80}(?:, ?\w{1,80}){0,20})${LINE_END}`),
            pattern('m', raw `${LINE}(?:import|using|use|package) (?:static )?\w{1,80}(?:(?:\.|::|\\)[\w*]{1,80}){1,12};`),
            pattern('m', raw `${LINE}import [\w.]{1,200}(?: as \w{1,80})?\r?\n\s{0,40}(?:import|from) [\w.]`),
            /#include ?[<"][\w./-]{1,120}[>"]/,
        ],
    },
    {
        name: 'a variable declaration',
        patterns: [
            pattern('', raw `\b(?:const|var|val|let mut) (?:${NAME}|[{[][\w, ]{1,120}[}\]])(?:: [\w<>[\]]{1,60})? = \S`),
            pattern('m', raw `${LINE}let ${NAME}(?:: [\w<>[\]]{1,60})? = \S`),
            pattern('m', raw `${LINE}${NAME}(?:, ${NAME})? := \S`),
        ],
    },
    {
        name: 'a control statement',
        patterns: [
            pattern('', raw `\b(?:if|for|foreach|while|switch|catch) ?${ARGUMENTS}(?:${BLOCK}|\s{1,40}(?:return|throw)\b[^\n;]{0,120};)`),
            pattern('m', raw `\bif [\w.]{1,80} [!=<>]=? [\w."']{1,80} \{`, raw `|\btry ?\{\s|\} ?else ?\{`),
            pattern('m', raw `${LINE}(?:if|elif|for|while|with|try|except)\b[^\n]{0,200}:\r?\n[ \t]{1,40}(?:(?:(?:return|raise)(?: [\w.]{1,80})?|pass|continue|break)(?:[([]| [-+*/] |${LINE_END})|${DOTTED}(?:\(| [-+*]?= ))`),
            pattern('m', raw `${LINE}if [^\n:]{1,120}: (?:raise [A-Z]\w{0,80}|return ${DOTTED})\(`),
            pattern('m', raw `\bfor (?:${NAME}, )?${NAME} (?:in|:= range) [\w.&()]{1,120} \{\s`),
            pattern('m', raw `${LINE}for ${NAME}(?:, ?${NAME}){0,4} in [^\s:]{1,120}: ${DOTTED}(?:\(| [-+*]?= )`),
            pattern('m', raw `${LINE}(?:if|unless|while|for) [^\n]{1,200}\n(?:[ \t][^\n]{0,200}\n){1,40}end${LINE_END}`),
        ],
    },
    {
        name: 'a shell script',
        patterns: [
            pattern('', raw `\bif \[\[? [^\n]{1,200} \]\]?${SHELL_BREAK}then\b`),
            pattern('', raw `\b(?:for \w{1,80} in|for \(\(|while|until) ?[^\n;]{1,200}(?:;[^\n;]{1,80};[^\n;]{1,80}\)\))?${SHELL_BREAK}do\s[^]{1,600}?[;\n]\s{0,40}done(?:$|[;)\x60\r\n]| [<>|&])`),
            pattern('', raw `; ?do [^\n;]{0,200}\$[A-Za-z_{(][^\n]{0,200}; ?done\b`),
            pattern('', raw `(?:;|\n)\s{0,40}(?:fi|esac)(?:$|[;\r\n])`),
            pattern('', raw `\S \| (?:grep|sed|awk|xargs|sort|uniq|cut|tr|wc|head|tail|jq|tee) (?:-{1,2}\w|['"])`),
        ],
    },
    {
        name: 'a block of YAML',
        patterns: [
            pattern('m', raw `^([ ]{0,40})(?:- )?${YAML_PARENT}(?:\1 [^\n]{1,200}\n){0,20}?\1 {1,8}(?:- )?${YAML_PARENT} {1,48}(?:- )?[a-z_][\w.-]{0,60}:\s`),
            pattern('m', raw `${LINE}(?:- )?${YAML_PARENT}(?: {1,48}(?:- )?| {0,48}- )${YAML_PAIR}\n {0,48}(?:- )?(?:${YAML_PAIR}|${YAML_PARENT})`),
            pattern('m', raw `${LINE}(?:${YAML_PAIR}|- \S{1,80}\r?)\n {0,48}${YAML_PARENT} {1,48}(?:- )?${YAML_PAIR}`),
            pattern('m', raw `^(?:${YAML_PAIR}\r?\n){3}${YAML_PAIR}|^ {1,40}Type: \w{1,40}::\w`),
            pattern('m', raw `${LINE}(?:- )?(?:run: [|>]-?${LINE_END}|uses: [\w./-]{1,120}@\w|apiVersion: \S{1,80}\r?\nkind: )|^ {0,40}steps:\r?\n {0,48}- (?:run|name): `),
        ],
    },
    {
        name: 'program statements',
        patterns: [
            pattern('m', raw `${LINE}(?:(?:return|await|throw|new) ){0,2}${DOTTED}${ARGUMENTS};(?:${LINE_END}| ?\}| ${DOTTED}(?:\(| = ))`),
            pattern('m', raw `${LINE}(?:[\w<>[\]]{1,60} )?${DOTTED} [-+*]?= [^\n;]{1,200};(?:${LINE_END}| (?:return\b|${DOTTED}\())`),
            pattern('m', raw `${LINE}${DOTTED} = (?:await |new )?${DOTTED}${ARGUMENTS}${LINE_END}`),
            pattern('m', raw `${LINE}return ${DOTTED} (?:[-+*/%<>]|[!=<>]==?|&&|\|\|) ${DOTTED}[^\n;]{0,120};${LINE_END}`),
            pattern('m', raw `\) ?\{\r?\n|; ?\r?\n[ \t]{0,40}\}`),
        ],
    },
    {
        name: 'an SQL statement',
        patterns: [
            pattern('', raw `\bSELECT${GAP}(?:DISTINCT |TOP \d{1,9} )?${COLUMNS}${GAP}FROM${GAP}[\w"\x60[(]`),
            pattern('', raw `^select ${COLUMN}, ?${COLUMNS} from \w{1,120}$`),
            pattern('i', raw `\bselect${GAP}(?:\*|count\([\w*.]{1,60}\))${GAP}from${GAP}\w`),
            pattern('i', raw `\bselect${GAP}(?:distinct )?${COLUMNS}${GAP}from${GAP}${TABLE}(?:;$|(?: \w{1,3})?${GAP}(?:where${GAP}${COMPARISON}|(?:left |inner )?join ${TABLE}(?: \w{1,20})? on ${COMPARISON}|(?:order|group) by \w))`),
            pattern('i', raw `\binsert${GAP}into${GAP}${TABLE}\s{0,40}(?:\([^()]{1,600}\)\s{0,40}(?:values|select)\b|values\s{0,4}\()`),
            pattern('i', raw `\bupdate${GAP}${TABLE}${GAP}set${GAP}[\w."]{1,120} ?=`),
            pattern('i', raw `\bdelete${GAP}from${GAP}${TABLE}(?:;$|${GAP}where${GAP}${COMPARISON})`),
            pattern('i', raw `\bcreate${GAP}table${GAP}(?:if not exists )?${TABLE} ?\(\s{0,40}[\w"\x60]{1,80} {1,40}(?:\w{0,5}int|\w{0,3}serial|\w{0,4}char|text|uuid|numeric|decimal|bool|date|time)`),
            pattern('', raw `\b(?:ALTER TABLE ${TABLE} (?:ADD|DROP|ALTER|RENAME) |(?:DELETE FROM|(?:DROP|TRUNCATE) TABLE(?: IF EXISTS)?) ${TABLE}(?:;|(?<!\.)$)|CREATE (?:UNIQUE )?INDEX ${TABLE} ON )`),
        ],
    },
    {
        name: 'a script or markup',
        patterns: [/^#!\/(?:usr|bin)\/|<\?php\s/, /<[a-z]\w{0,20}(?: [^<>]{1,200})?>\r?\n[ \t]{1,40}<[a-z]/],
    },
]);
const SIGN = /[({[=;\n<|#]/;
const source_text_WORD = /(?:import|[Ss]elect|SELECT|[Dd]elete|DELETE|TABLE|INDEX|uses:)\s/;
function findSourceText(text) {
    if (!SIGN.test(text) && !source_text_WORD.test(text))
        return null;
    return shapes().find(({ patterns }) => patterns.some((shape) => shape.test(text)))?.name ?? null;
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/free-text.js




const MIN_SUSPECT_LENGTH = 8;
const PROSE = new Set('name title description purpose note summary statement question why_it_matters condition authentication authorization timeout retry idempotency protocol format'.split(' '));
const LIMITATION = /^\/limitations\/\d+$/;
function checkFreeText(document, shapeProblems) {
    const unknownMembers = new Set(shapeProblems.filter((problem) => problem.onName).map((problem) => problem.pointer));
    return (0,strings/* findInStrings */.d)(document, suspectIn).flatMap(({ pointer, onName, found }) => {
        if ('credential' in found) {
            const message = `This text has the shape of ${found.credential}, and a package may hold no credential. Revoke it if it is real, then name the setting and leave its value out.`;
            return [{ rule: 'package/credential', message, pointer, onName }];
        }
        const noun = typeof found.step === 'string' ? found.step : LIMITATION.test(pointer) && 'limitation';
        if (!noun || isWithin(unknownMembers, pointer))
            return [];
        const message = `This ${noun} reads like ${found.source}; expected plain sentences. Say what the code does, and cite its lines in an evidence row.`;
        return [{ rule: 'package/source-text', message, pointer, fault: memberFault(document, pointer, 'source') }];
    });
}
function suspectIn(text, step) {
    if (text.length < MIN_SUSPECT_LENGTH)
        return null;
    const credential = (0,credentials/* findCredential */.L)(text);
    if (credential !== null)
        return { credential };
    const source = typeof step === 'number' || PROSE.has(step) ? findSourceText(text) : null;
    return source === null ? null : { source, step };
}
function isWithin(pointers, pointer) {
    for (let end = pointer.length; end > 0; end = pointer.lastIndexOf('/', end - 1)) {
        if (pointers.has(pointer.slice(0, end)))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/paths.js





function checkPaths(document) {
    const problems = [];
    function check(path, section, index, member) {
        if (typeof path !== 'string')
            return;
        const why = (0,paths/* whyUnsafe */.TE)(path);
        if (why === null)
            return;
        problems.push({
            rule: 'package/unsafe-path',
            message: `The path ${(0,phrases/* quote */.hD)(path)} ${why}; expected one that stays within the repository. Write it from the root, such as "src/app.ts", or "." for the root itself.`,
            pointer: `/${section}/${index}/${member}`,
        });
    }
    (0,loose/* eachObject */.r)(document.coverage, ({ scope, excluded }, index) => {
        check(scope, 'coverage', index, 'scope');
        for (const [at, path] of (0,json/* itemsOf */.S3)(excluded).entries())
            check(path, 'coverage', index, `excluded/${at}`);
    });
    for (const section of evidence_package_package/* KEYED_SECTIONS */.eb) {
        (0,loose/* eachObject */.r)(document[section], (row, index) => check(row.repository_path, section, index, 'repository_path'));
    }
    (0,loose/* eachObject */.r)(document.evidence, (row, index) => check(row.path, 'evidence', index, 'path'));
    return problems;
}

// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __nccwpck_require__(47446);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/references.js







function resolveReferences(document, keys, mistakes) {
    const columns = new Map();
    const misses = [];
    for (const section of evidence_package_package/* CITING_SECTIONS */._x) {
        for (const reference of evidence_package_package/* REFERENCES */.tf[section] ?? []) {
            if (reference.isList)
                findMissesInLists(document, section, reference, keys, misses);
            else
                columns.set(`${section}.${reference.member}`, resolveColumn(document, section, reference, keys, misses));
        }
        findMissingEvidence(document[section], `/${section}`, keys, misses);
    }
    (0,loose/* eachObject */.r)(document.interfaces, ({ operations }, index) => {
        const pointer = `/interfaces/${index}/operations`;
        findMissingEvidence(operations, pointer, keys, misses);
        (0,loose/* eachObject */.r)(operations, ({ algorithm }, at) => {
            if ((0,json/* isObject */.Gv)(algorithm))
                findMissingInSteps(algorithm.steps, `${pointer}/${at}/algorithm/steps`, keys, misses);
        });
    });
    return { columns, problems: describeMisses(withoutFollowOnErrors(misses, keys, mistakes), keys) };
}
function idOf(key, to, keys) {
    const row = keys.rowWithKey(key);
    return row !== undefined && (to === null || row.collection === to) ? row.id : evidence_package_package/* NO_ROW */.Rk;
}
function resolveColumn(document, section, { member, to }, keys, misses) {
    const ids = new Int32Array((0,json/* itemsOf */.S3)(document[section]).length).fill(evidence_package_package/* NO_ROW */.Rk);
    (0,loose/* eachObject */.r)(document[section], (row, index) => {
        const key = row[member];
        if (!(0,loose/* isFilled */.l)(key))
            return;
        ids[index] = idOf(key, to, keys);
        if (ids[index] === evidence_package_package/* NO_ROW */.Rk)
            misses.push({ key, to, pointer: `/${section}/${index}/${member}` });
    });
    return ids;
}
function findMissesInLists(document, section, { member, to }, keys, misses) {
    (0,loose/* eachObject */.r)(document[section], (row, index) => {
        for (const [at, key] of (0,json/* itemsOf */.S3)(row[member]).entries()) {
            if (!(0,loose/* isFilled */.l)(key) || idOf(key, to, keys) !== evidence_package_package/* NO_ROW */.Rk)
                continue;
            misses.push({ key, to, pointer: `/${section}/${index}/${member}/${at}` });
        }
    });
}
function findMissingEvidence(rows, pointer, keys, misses) {
    (0,loose/* eachObject */.r)(rows, ({ evidence }, index) => {
        if (!Array.isArray(evidence))
            return;
        for (const [at, key] of evidence.entries()) {
            if (!(0,loose/* isFilled */.l)(key) || keys.evidenceByKey.has(key))
                continue;
            misses.push({ key, to: 'evidence', pointer: `${pointer}/${index}/evidence/${at}` });
        }
    });
}
function findMissingInSteps(steps, pointer, keys, misses) {
    findMissingEvidence(steps, pointer, keys, misses);
    (0,loose/* eachObject */.r)(steps, ({ children }, index) => {
        if (children != null)
            findMissingInSteps(children, `${pointer}/${index}/children`, keys, misses);
    });
}
function withoutFollowOnErrors(misses, keys, { repeated, keyless }) {
    const isDeclared = ({ key, to }) => to !== 'evidence' && keys.rowWithKey(key) !== undefined;
    const unknownKeys = new Map();
    for (const miss of misses) {
        if (!isDeclared(miss))
            unknownKeys.set(miss.to, (unknownKeys.get(miss.to) ?? new Set()).add(miss.key));
    }
    const keylessIn = (to) => (to === null ? evidence_package_package/* KEYED_SECTIONS */.eb : [to]).reduce((sum, section) => sum + (keyless.get(section) ?? 0), 0);
    return misses.filter((miss) => isDeclared(miss) ? !repeated.has(miss.key) : (unknownKeys.get(miss.to)?.size ?? 0) > keylessIn(miss.to));
}
function describeMisses(misses, keys) {
    const suggester = new suggest.Suggester();
    const candidates = new Map();
    const messages = new Map();
    function describe({ key, to }) {
        const wanted = nounOf(to);
        const other = keys.rowWithKey(key)?.collection ?? (keys.evidenceByKey.has(key) ? 'evidence' : undefined);
        if (other !== undefined) {
            return `The key ${(0,phrases/* quote */.hD)(key)} is declared in "${other}"; expected the key of ${/^[ei]/.test(wanted) ? 'an' : 'a'} ${wanted}. Correct the reference.`;
        }
        const known = (0,memo/* remember */.kY)(candidates, to, () => keysOf(to, keys));
        const hint = suggester.didYouMean(key, known);
        return `No ${wanted} has the key ${(0,phrases/* quote */.hD)(key)}.${hint || ' Declare it, or correct the reference.'}`;
    }
    return misses.map((miss) => {
        const message = (0,memo/* remember */.kY)(messages, `${miss.to}\0${miss.key}`, () => describe(miss));
        return { rule: 'reference/undeclared', message, pointer: miss.pointer };
    });
}
function nounOf(to) {
    if (to === null)
        return 'entity, interface, data object or representation';
    return to === 'evidence' ? 'evidence row' : evidence_package_names/* NOUNS */.M_[to];
}
function keysOf(to, keys) {
    if (to === 'evidence')
        return [...keys.evidenceByKey.keys()];
    const isTarget = (row) => (0,loose/* isFilled */.l)(row.value.key) && idOf(row.value.key, to, keys) === row.id;
    return keys.keyed.filter(isTarget).map((row) => row.value.key);
}

// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __nccwpck_require__(12160);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/package.generated.cjs
var package_generated = __nccwpck_require__(32584);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/shape.js









const FAMILY = '1adk.evidence-package/';
const UPGRADE = 'Write the package in that version, or upgrade Evidence Check.';
const READ_BY_VERIFY = [
    ['source/revision', 'scan_job_id', 'claims/statement', 'unknowns/question', 'entities/type', 'relations/type'],
    ['key', 'path', 'symbol', 'start_line', 'end_line'].map((member) => `evidence/${member}`),
    ['name', 'evidence', 'algorithm'].map((member) => `interfaces/operations/${member}`),
    evidence_package_package/* KEYED_SECTIONS */.eb.flatMap((section) => ['key', 'name', ...evidence_package_package/* IDENTITY_MEMBERS */.hT].map((member) => `${section}/${member}`)),
    evidence_package_package/* CITING_SECTIONS */._x.map((section) => `${section}/evidence`),
    Object.entries(evidence_package_package/* REFERENCES */.tf).flatMap(([section, members]) => members.map(({ member }) => `${section}/${member}`)),
].flat();
function checkVersion({ schema, protocol_version: protocol }) {
    if (typeof schema === 'string' && schema.startsWith(FAMILY) && schema !== `${FAMILY}1`) {
        return (0,shape/* unsupportedVersion */.s7)('/schema', (0,phrases/* quote */.hD)(schema), `"${FAMILY}1"`, UPGRADE);
    }
    if ((typeof protocol === 'string' || typeof protocol === 'number') && String(protocol) !== '1') {
        return (0,shape/* unsupportedVersion */.s7)('/protocol_version', `${(0,shape_message/* describeValue */.bp)(protocol)} of the protocol`, '"1"', UPGRADE);
    }
    return null;
}
function checkPackageShape(value) {
    const suggester = new suggest.Suggester();
    const { problems, usable, isSound } = (0,shape/* checkShape */.eA)(package_generated/* validatePackage */.$, value, {
        unknownMemberRule: 'package/unknown-member',
        explain: (error) => explainVocabulary(error, suggester) ?? explainUncitedClaim(error),
    });
    const reversed = (0,json/* isObject */.Gv)(value) ? reversedRanges(value) : [];
    const withFaults = problems.map((problem) => problem.onName ? { ...problem, fault: memberFault(value, problem.pointer, 'unknown') } : problem);
    return { problems: withFaults.concat(reversed), isVerifiable: usable || isSound(READ_BY_VERIFY) };
}
function explainVocabulary(error, suggester) {
    const words = error.parentSchema?.examples;
    if (words === undefined)
        return undefined;
    const hint = typeof error.data === 'string' ? suggester.didYouMean(error.data, words) : '';
    return `${(0,shape_message/* placeName */.fW)(error)} is ${(0,shape_message/* describeValue */.bp)(error.data)}; expected ${(0,phrases/* listed */.KE)(words, 'or')}.${hint || ' Use one of those.'}`;
}
function explainUncitedClaim(error) {
    const place = error.keyword === 'required' ? `${error.instancePath}/${error.params.missingProperty}` : error.instancePath;
    const isMistyped = error.keyword === 'type' && error.data !== null;
    if (!/^\/claims\/\d+\/evidence$/.test(place) || isMistyped)
        return undefined;
    const claim = (0,shape_message/* placeName */.fW)(error).replace(/\.evidence$/, '');
    return `${claim} cites no evidence; an OBSERVED or DECLARED claim needs at least one evidence key. Add one, or make the perspective INFERRED.`;
}
function reversedRanges(document) {
    const problems = [];
    (0,loose/* eachObject */.r)(document.evidence, ({ start_line: start, end_line: end }, index) => {
        if (typeof start !== 'number' || typeof end !== 'number' || end >= start || end < 1)
            return;
        problems.push({
            rule: 'schema/invalid',
            message: `evidence[${index}].end_line is ${end}; expected at least its start_line, ${start}. Correct the range.`,
            pointer: `/evidence/${index}/end_line`,
        });
    });
    return problems;
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/parse.js








function parse({ value }) {
    const document = (0,json/* isObject */.Gv)(value) ? value : {};
    const unsupported = checkVersion(document);
    if (unsupported)
        return { problems: [unsupported] };
    const shape = checkPackageShape(value);
    const { keys, ...declared } = declareKeys(document);
    const { columns, ...resolved } = resolveReferences(document, keys, declared.mistakes);
    const problems = [
        shape.problems,
        checkFreeText(document, shape.problems),
        checkPaths(document),
        declared.problems,
        resolved.problems,
        checkIdentities(keys.keyed),
        checkContainment(document, keys.keyed, columns),
    ].flat();
    return shape.isVerifiable
        ? { data: { ...keys, columns, document: document }, problems }
        : { problems };
}

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/verify.js + 5 modules
var verify = __nccwpck_require__(84585);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/reader.js




const reader = {
    parse: parse,
    verify: verify/* verify */.MX,
    verifyAlone: verify/* verifyAlone */.X0,
    compare: compare,
    citing: citations/* citing */.F6,
    tools: async () => (await Promise.all(/* import() | commands */[__nccwpck_require__.e(547), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(168), __nccwpck_require__.e(217)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2880))).tools,
};


/***/ }),

/***/ 79361:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ snapshotWith; },
/* harmony export */   r: function() { return /* binding */ scanOf; }
/* harmony export */ });
/* harmony import */ var _citations_versions_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(89066);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(56916);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(40952);



async function scanOf(doc, side, writtenIn) {
    const { history, tree } = side;
    const fallback = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(async () => {
        if (writtenIn)
            return writtenIn;
        const versions = (0,_citations_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .versionsOf */ .x4)(history, tree, doc.path);
        let written = await versions(0);
        for (let index = 1, older = await versions(index); written && older; older = await versions(++index)) {
            const isRename = older.tree.blobId(older.path) === written.tree.blobId(written.path);
            if (!isRename || older.tree.kind(doc.root) !== 'directory')
                break;
            written = older;
        }
        return written?.tree ?? tree;
    });
    const scanned = await history?.commit(_citations_js__WEBPACK_IMPORTED_MODULE_1__/* .citing */ .F6.revision(doc) ?? '');
    return { doc, side, snapshot: scanned ?? (await fallback()), fallback };
}
async function snapshotWith({ snapshot, fallback }, path) {
    return snapshot.kind(path) === 'missing' ? fallback() : snapshot;
}


/***/ }),

/***/ 54318:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Eb: function() { return /* binding */ present; },
/* harmony export */   c5: function() { return /* binding */ standardWord; },
/* harmony export */   tp: function() { return /* binding */ standardPath; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(34428);

const MAX_WORDS_KEPT = 1000;
const standardWords = new Map();
function standardWord(word) {
    let standard = standardWords.get(word);
    if (standard === undefined) {
        standard = word
            .trim()
            .toUpperCase()
            .replace(/[\s_-]+/g, '_');
        if (standardWords.size === MAX_WORDS_KEPT)
            standardWords.clear();
        standardWords.set(word, standard);
    }
    return standard;
}
function standardPath(path) {
    return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(path) || '.';
}
function present(value) {
    return typeof value === 'string' && value !== '' ? value : null;
}


/***/ }),

/***/ 30935:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ checkScanJob; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);


const ISSUE = 'merge an entry for it in "scan_jobs" in the settings first';
function checkScanJob(doc, { side, change, now }) {
    const jobs = side.settings.scan_jobs;
    if (jobs == null || !change || (!change.edited && change.before?.path === doc.path))
        return [];
    const id = doc.data.document.scan_job_id;
    const issued = jobs.filter((job) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .tidyPath */ ._L)(job.path) === doc.path);
    const breaches = issued.filter((job) => job.id === id).map((job) => breachesOf(job, doc, now));
    const messages = breaches.find((found) => found.length === 0) ?? breaches[0] ?? [notIssued(id, issued)];
    return messages.map((message) => ({
        rule: 'package/scan-job',
        message,
        pointer: '/scan_job_id',
        refuses: true,
        inherited: false,
    }));
}
function notIssued(id, issued) {
    const found = `The scan job ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} was not issued for this path`;
    if (issued.length === 0)
        return `${found}, and no other was. To add or edit this package, ${ISSUE}.`;
    const ids = issued.map((job) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(job.id));
    return `${found}; expected ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ids, 'or', 5)}. Scan under that job, or ${ISSUE}.`;
}
function breachesOf({ id, expires_at, max_bytes }, { json }, now) {
    const breaches = [];
    if (expires_at != null && !(now.getTime() < Date.parse(expires_at))) {
        breaches.push(`The scan job ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} expired at ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(expires_at)}. Scan under a new job: ${ISSUE}.`);
    }
    if (max_bytes != null && json.byteLength > max_bytes) {
        breaches.push(`The package has ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(json.byteLength, 'byte')}, and the scan job ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} allows ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(max_bytes, 'byte')}. Shorten it, or first merge a higher "max_bytes" in the settings.`);
    }
    return breaches;
}


/***/ }),

/***/ 84585:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  V7: function() { return /* binding */ checkCitations; },
  MX: function() { return /* binding */ verify; },
  X0: function() { return /* binding */ verifyAlone; }
});

// EXTERNAL MODULE: ./.compiled/citations/problems.js
var citations_problems = __nccwpck_require__(239);
// EXTERNAL MODULE: ./.compiled/citations/resolve.js + 1 modules
var resolve = __nccwpck_require__(35009);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __nccwpck_require__(47446);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/citations.js
var evidence_package_citations = __nccwpck_require__(40952);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/package.js
var evidence_package_package = __nccwpck_require__(5494);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var place = __nccwpck_require__(21476);
// EXTERNAL MODULE: ./.compiled/citations/resolved.js
var citations_resolved = __nccwpck_require__(76451);
// EXTERNAL MODULE: ./.compiled/citations/text/symbols.js
var symbols = __nccwpck_require__(38010);
// EXTERNAL MODULE: ./.compiled/model/citation.js
var model_citation = __nccwpck_require__(6303);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/names.js
var names = __nccwpck_require__(65558);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __nccwpck_require__(62634);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __nccwpck_require__(34428);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/verify/near-paths.js



const folderKey = (path) => (0,paths/* folderOf */.yS)(path).toLowerCase();
const nameKey = (path) => (0,paths/* fileNameOf */.bV)(path).toLowerCase();
const nearPathsIn = (0,memo/* rememberedWeakly */.cv)(async (tree) => {
    const paths = await tree.paths();
    const [byFolder, byName] = [(0,groups/* groupBy */.$)(paths, folderKey), (0,groups/* groupBy */.$)(paths, nameKey)];
    return function* (path) {
        yield* byFolder.get(folderKey(path)) ?? [];
        yield* byName.get(nameKey(path)) ?? [];
    };
});

// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __nccwpck_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/parse/loose.js
var loose = __nccwpck_require__(21400);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/verify/statements.js






const MAX_NAMED = 5;
function namedRow({ data }, row) {
    if (row.collection === 'evidence') {
        const { key, summary } = row.value;
        return (0,loose/* isFilled */.l)(summary) ? { kind: 'evidence summary', text: summary } : { kind: 'evidence', text: key };
    }
    return {
        kind: row.collection === 'structure' ? 'placing of' : (names/* ROW_NOUNS */.xG[row.collection] ?? ''),
        text: (0,names/* nameOf */.Vb)(data, row),
    };
}
function statementsOf(doc, row) {
    if (row.collection !== 'operations')
        return [namedRow(doc, row)];
    const { name, behaviour, algorithm } = row.value;
    const stated = Object.entries({ ...((0,json/* isObject */.Gv)(behaviour) && behaviour), algorithm: algorithm?.name }).flatMap(([aspect, text]) => (typeof text === 'string' && text !== '' ? { kind: `${aspect} of ${(0,phrases/* quote */.hD)(name)}`, text } : []));
    return stated.length > 0 ? stated : [namedRow(doc, row)];
}
function restingOn(doc, citation) {
    const dependents = (0,evidence_package_citations/* dependentsOf */.yk)(doc, citation);
    const all = dependents.length > 0 ? dependents : [(0,evidence_package_citations/* citingRow */.LO)(citation)];
    const first = [...(0,groups/* groupBy */.$)(all, ({ collection }) => collection).values()].flatMap((some) => some.slice(0, MAX_NAMED));
    return {
        rows: first.map((row) => namedRow(doc, row)),
        count: all.length,
        statements: first.flatMap((row) => statementsOf(doc, row)),
    };
}
function restsOn({ rows, count }) {
    const names = rows.map(({ kind, text }) => `the ${kind} ${(0,phrases/* quote */.hD)(text, 200)}`);
    if (count > names.length)
        names.push((0,phrases/* counted */.hS)(count - names.length, 'more row'));
    return `T${(0,phrases/* listed */.KE)(names, 'and', names.length).slice(1)} ${count === 1 ? 'rests' : 'rest'} on`;
}
function withEarlierWords(now, earlier) {
    const isAmong = (others, one) => others.some(({ kind, text }) => kind === one.kind && text === one.text);
    const gone = (0,groups/* groupBy */.$)(earlier.filter((one) => !isAmong(now, one)), ({ kind }) => kind);
    return now.map((one) => {
        const before = isAmong(earlier, one) ? undefined : gone.get(one.kind)?.shift()?.text;
        return before === undefined ? one : { ...one, before };
    });
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/verify/citation-problems.js










function aboutCitation(citation) {
    const { pointer, target, symbol } = citation;
    const row = (0,evidence_package_citations/* citingRow */.LO)(citation);
    if (row.collection !== 'evidence') {
        return { pointer, identity: (0,names/* identitiesOf */.UI)(row)[0], fault: { item: (0,names/* faultItemOf */.B)(row), part: `place\0${row.path}` } };
    }
    const lines = target.kind === 'code' ? `${target.start_line}-${target.end_line}` : '';
    return { pointer, fault: { item: `${target.path}\0${symbol === undefined ? lines : `#${symbol}`}`, part: 'place' } };
}
async function citationProblems(resolved, wording) {
    const { citation, status } = resolved;
    const about = { ...aboutCitation(citation), inherited: (0,citations_resolved/* isInherited */.tG)(resolved) && !isNewMistake(resolved) };
    const { problems, unchecked } = (0,citations_problems/* notChecked */.lb)(status, about);
    const own = await ownProblem(resolved, wording);
    const absent = await symbolProblem(resolved, wording);
    return { problems: [own ? { ...about, ...own } : [], absent ?? [], problems].flat(), unchecked };
}
function isNewMistake({ citation, status, before }) {
    const linesOf = ({ target }) => (target.kind === 'path' ? '' : (0,place/* positionKey */.v1)(target));
    if (status.state !== 'invalid' || !before)
        return false;
    const isOtherPath = status.cause === 'no-path' && citation.written !== before.citation.written;
    return isOtherPath || linesOf(citation) !== linesOf(before.citation);
}
async function ownProblem(resolved, wording) {
    const { citation, status } = resolved;
    if (status.state === 'invalid')
        return { rule: 'citation/invalid', message: await invalid(resolved, status, wording) };
    const isNoted = (0,model_citation/* isIntact */.k)(status) && (status.besideChange || status.state === 'reformatted');
    if (status.state !== 'stale' && !isNoted)
        return null;
    const resting = restingOn(wording.doc, citation);
    const say = (fate, advice) => ({
        ...(0,citations_problems/* describeFate */.s8)({ subject: restsOn(resting), place: citedThing(resolved), target: citation.target }, fate, advice),
        statements: resting.statements,
        ...('cited' in status && status.cited && { cited: status.cited }),
    });
    if (status.state !== 'stale') {
        return (0,model_citation/* isIntact */.k)(status) && status.besideChange
            ? { ...say(citations_problems/* BESIDE_CHANGE */.Ww), rule: 'citation/context-changed' }
            : { ...say('has a new layout and the same meaning. Nothing needs doing.'), rule: 'citation/reformatted' };
    }
    const accept = citation.home ? undefined : (0,citations_problems/* acceptArguments */.Zv)(wording.nameOfKey(citation.id), [status]);
    const said = say((0,citations_problems/* staleFate */.YP)(status), nextStep(status, accept));
    const detail = `${citedThing(resolved).replace(/^t/, 'T')} ${(0,citations_problems/* staleFate */.YP)(status)}${accept ? '' : ` ${nextStep(status, accept)}`}`;
    return { ...said, ...((!status.cited || !accept) && { detail }), rule: 'citation/stale', accept };
}
function citedThing(resolved) {
    const { citation, status } = resolved;
    const name = citation.home?.qualifiedName;
    const isAboutDefinition = name && status.state === 'stale' && status.cited !== null;
    return isAboutDefinition ? `the definition ${(0,phrases/* quote */.hD)(name)} in ${(0,citations_problems/* citedName */.bz)(resolved)}` : (0,citations_problems/* citedName */.bz)(resolved);
}
function nextStep({ successor }, accept) {
    if (accept === undefined)
        return 'Correct its repository_path or fully_qualified_name, or remove the row.';
    return successor
        ? `Correct what is no longer true, then run \`evidence-check accept ${accept}\`.`
        : `Remove what is no longer true, or say where its evidence is now: \`evidence-check accept ${accept}\`.`;
}
async function invalid(resolved, { cause, miss }, { doc, side, suggester }) {
    const { path } = resolved.citation.target;
    if (cause === 'folder') {
        return `The path ${(0,phrases/* quote */.hD)(path)} is a folder, which has no lines. Cite a file inside it, or leave the lines out.`;
    }
    if (cause === 'too-short') {
        return `The citation ${(0,citations_problems/* citedName */.bz)(resolved)} does not exist: the file ${miss}. Correct start_line and end_line.`;
    }
    const nearest = side.history && suggester.nearest(path, (await nearPathsIn(side.tree))(path));
    const meant = nearest && (0,evidence_package_citations/* packagePath */.C0)(doc, nearest);
    const hint = meant ? ` Did you mean ${(0,phrases/* quote */.hD)(meant)}?` : '';
    const root = doc.root === '' ? "the repository's root" : (0,phrases/* quote */.hD)(doc.root);
    return `The path ${(0,phrases/* quote */.hD)(path)} does not exist in the code that was scanned.${hint} Correct it (paths start from ${root}, and letter case counts), or remove the row.`;
}
async function symbolProblem(resolved, { side, base }) {
    const { citation, before } = resolved;
    const { symbol } = citation;
    const path = symbol === undefined ? null : await fileWithoutSymbol(resolved, side.tree);
    if (path === null)
        return null;
    const wasAbsent = base && before?.citation.symbol === symbol && before && (await fileWithoutSymbol(before, base.tree));
    return {
        rule: 'citation/symbol-absent',
        message: `The symbol ${(0,phrases/* quote */.hD)(symbol ?? '')} is not named anywhere in ${(0,phrases/* quote */.hD)(path)}. Correct the symbol or the path.`,
        pointer: `${citation.pointer}/symbol`,
        fault: { item: aboutCitation(citation).fault?.item ?? '', part: 'symbol' },
        inherited: Boolean(wasAbsent),
    };
}
async function fileWithoutSymbol({ citation, origin, status }, tree) {
    const lacks = async (where, path) => where.kind(path) === 'file' && !(await (0,symbols/* mentionsSymbol */.Ee)(where, path, citation.symbol ?? ''));
    if (origin && (await lacks(origin.tree, origin.place.path)))
        return origin.place.path;
    const now = wholePathOf(status);
    return now !== null && (await lacks(tree, now)) ? now : null;
}
const wholePathOf = (status) => (0,model_citation/* isIntact */.k)(status) && status.now.kind === 'path' ? status.now.path : null;

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/verify/reaffirmed.js







const RULE = 'citation/reaffirmed';
async function reaffirmedProblems(doc, { resolved, removed }, context) {
    const before = context.change?.before;
    if (!context.change)
        return [];
    const rows = await Promise.all(resolved.filter(citations_resolved/* isReaffirmed */.kc).map((one) => ofRow(doc, one, context)));
    return before ? rows.concat(ofClaimsLeftBehind({ doc, before }, removed, resolved)) : rows;
}
async function ofRow(doc, resolved, context) {
    const { citation, status, before, review } = resolved;
    const baseDoc = context.change?.before;
    const resting = restingOn(doc, citation);
    const earlier = before && baseDoc ? restingOn(baseDoc, before.citation).statements : [];
    const statements = withEarlierWords(resting.statements, earlier);
    const decision = review ? (0,citations_problems/* decisionOf */.uv)(review.value) : null;
    const what = before?.atHead.state === 'stale' ? `, which ${before.atHead.what}` : '';
    const wording = statements.some((one) => one.before !== undefined) ? 'in new words' : 'in the same words';
    return {
        ...aboutCitation(citation),
        ...(await (0,citations_problems/* editedLines */.bK)(status, context)),
        rule: RULE,
        message: `${restsOn(resting)} ${(0,citations_problems/* citedName */.bz)(before ?? resolved)}${what}. This change reaffirms that, ${wording}, for the code at ${(0,citations_problems/* citedName */.bz)(resolved)}.${decision ? (0,citations_problems/* whoAndWhy */.mF)(decision) : ''} Check that it is true of that code.${(0,citations_problems/* squashWarning */.EV)(resolved)}`,
        detail: `${what ? `The cited code${what.slice(', which'.length)}. ` : ''}This change reaffirms the statement ${wording}.${(0,citations_problems/* squashWarning */.EV)(resolved)}`,
        statements,
        ...(decision && { decision }),
        inherited: false,
    };
}
function ofClaimsLeftBehind({ doc, before }, removed, resolved) {
    const staleKeys = new Map(resolved.flatMap(({ before, citation, status }) => before && status.state === 'stale' ? [[before, citation.id]] : []));
    const stale = [...removed, ...staleKeys.keys()].filter(({ citation, atHead }) => !citation.home && atHead.state === 'stale');
    if (stale.length === 0)
        return [];
    const claims = (0,groups/* groupBy */.$)((0,evidence_package_package/* rowsOf */.RO)(doc.data, 'claims'), ({ value }) => value.statement);
    const told = new Set([...resolved.filter(citations_resolved/* isReaffirmed */.kc).map(({ citation }) => citation.id), ...staleKeys.values()]);
    return stale.flatMap((lost) => (0,evidence_package_citations/* dependentsOf */.yk)(before, lost.citation).flatMap((row) => {
        const claim = row.collection === 'claims' ? claims.get(row.value.statement)?.pop() : undefined;
        if (!claim || lost.atHead.state !== 'stale' || claim.value.evidence?.some((key) => told.has(key)))
            return [];
        const { what, cited } = lost.atHead;
        const statements = [namedRow(doc, claim)];
        const message = `${restsOn({ rows: statements, count: 1 }).replace(/rests on$/, 'rested on')} ${(0,citations_problems/* citedName */.bz)(lost)}, which ${what}. This change keeps the claim and removes that citation. Check that the claim is still true.`;
        const detail = `The code that it cited ${what}. This change keeps the claim and removes that citation.`;
        const fault = { item: claim.value.statement, part: 'reaffirmed' };
        return [
            {
                rule: RULE,
                message,
                detail,
                pointer: (0,evidence_package_package/* pointerOf */.rq)(claim),
                statements,
                fault,
                inherited: false,
                ...(cited && { cited }),
            },
        ];
    }));
}

// EXTERNAL MODULE: ./.compiled/citations/records.js
var records = __nccwpck_require__(17697);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/verify/revision.js



async function revisionProblems({ path, revision, isLocked, citations, side: { history } }, { change }) {
    if (isLocked || history === null || revision === null)
        return [];
    const [scanned, earlier] = await Promise.all([
        history.commit(revision),
        change?.before && (0,records/* recordsOf */.M$)(change.before, evidence_package_citations/* citing */.F6, change.base),
    ]);
    const inherited = earlier?.revision === revision && !earlier.isLocked;
    const about = { pointer: '/source/revision', fault: { item: 'source', part: revision }, inherited };
    const refresh = `\`evidence-check refresh ${(0,phrases/* shellWord */.r7)(path)}\``;
    const problems = [];
    if (scanned === null) {
        const message = `The repository has no commit ${(0,phrases/* quote */.hD)(revision)}, as after a squash or a rebase, so each citation is read in the commit that wrote its row. Run ${refresh} to record a commit that exists, and a lock.`;
        problems.push({ ...about, rule: 'package/revision-unknown', message });
    }
    const target = change?.base.tree.commit;
    const citesText = citations.some(({ target, symbol }) => target.kind !== 'path' || symbol !== undefined);
    if (target && !inherited && citesText && !(scanned?.commit && (await history.isAncestor(scanned.commit, target)))) {
        const message = `The package has no current lock, and the commit that it describes, ${(0,phrases/* quote */.hD)(revision.slice(0, 12))}, is not on the target branch. A squash or a rebase would lose what its lines mean. Run ${refresh}, and commit the lock.`;
        problems.push({ ...about, rule: 'package/unpinned', message });
    }
    return problems;
}

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/scan-job.js
var scan_job = __nccwpck_require__(30935);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/verify/verify.js










const NO_REPOSITORY = {
    pointer: '/source/revision',
    reason: 'Outside a git repository the revision cannot be read, so citations were held against the files as they are.',
};
async function verify(doc, context) {
    const resolution = await (0,resolve/* resolveCitations */.L)(doc, evidence_package_citations/* citing */.F6, context);
    const { records, resolved } = resolution;
    const [checked, revision, reaffirmed] = await Promise.all([
        checkAll(doc, resolved.filter(needsWords), context),
        revisionProblems(records, context),
        reaffirmedProblems(doc, resolution, context),
    ]);
    const hasNoHistory = context.side.history === null && !records.isLocked && resolved.length > 0;
    return {
        problems: [(0,scan_job/* checkScanJob */.B)(doc, context), revision, checked.flatMap((one) => one.problems), reaffirmed].flat(),
        unchecked: [
            hasNoHistory ? [NO_REPOSITORY] : [],
            resolved.some((one) => one.isCutOff) ? [citations_problems/* SHALLOW_CLONE */.Lr] : [],
            checked.flatMap((one) => one.unchecked),
        ].flat(),
        notes: staleNotes(resolved),
    };
}
function needsWords({ citation, status }) {
    const isQuiet = (status.state === 'holds' || status.state === 'moved') && !status.besideChange && !status.caveat;
    return !isQuiet || citation.symbol !== undefined;
}
async function checkCitations(doc, context) {
    return checkAll(doc, (await (0,resolve/* resolveCitations */.L)(doc, evidence_package_citations/* citing */.F6, context)).resolved, context);
}
async function checkAll(doc, resolved, { side, change }) {
    if (resolved.length === 0)
        return [];
    const nameOfKey = await (0,citations_problems/* idNamer */.vE)(doc, evidence_package_citations/* citing */.F6, side, evidence_package_package/* PACKAGE */.Hy);
    const wording = { doc, side, base: change?.base ?? null, suggester: new suggest.Suggester(), nameOfKey };
    const checked = resolved.map(async (one) => {
        const { citation, status, review, isCutOff } = one;
        return {
            pointer: citation.pointer,
            key: citation.home ? null : citation.id,
            target: citation.target,
            status,
            state: isCutOff && (status.state === 'holds' || status.state === 'moved') ? 'unverifiable' : status.state,
            ...(review && { decision: (0,citations_problems/* decisionOf */.uv)(review.value) }),
            ...(await citationProblems(one, wording)),
        };
    });
    return Promise.all(checked);
}
function verifyAlone({ data }) {
    const unchecked = [];
    function skip(section, count, noun) {
        const reason = `${(0,phrases/* counted */.hS)(count, noun)} ${count === 1 ? 'was' : 'were'} not looked up, since this command reads no other file.`;
        if (count > 0)
            unchecked.push({ pointer: `/${section}`, reason });
    }
    for (const section of evidence_package_package/* KEYED_SECTIONS */.eb) {
        let count = 0;
        for (const row of data.keyed)
            if (row.collection === section && row.path !== null)
                count++;
        skip(section, count, 'repository path');
    }
    skip('evidence', data.document.evidence?.length ?? 0, 'citation');
    return { problems: [], unchecked };
}
function staleNotes(resolved) {
    function note(isHome, noun, state) {
        const among = resolved.filter(({ citation }) => Boolean(citation.home) === isHome);
        const count = among.filter(({ status }) => status.state === 'stale').length;
        if (count === 0)
            return [];
        return [`${(0,phrases/* grouped */.zD)(count)} of ${(0,phrases/* counted */.hS)(among.length, noun)} ${count === 1 ? 'is' : 'are'} ${state}.`];
    }
    return [...note(false, 'citation', 'stale'), ...note(true, 'repository path', 'gone')];
}


/***/ }),

/***/ 76268:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gd: function() { return /* binding */ CASES; },
/* harmony export */   YT: function() { return /* binding */ PACK; },
/* harmony export */   yl: function() { return /* binding */ PROJECT; }
/* harmony export */ });
const PACK = { name: 'judgment-pack' };
const CASES = { name: 'judgment-cases' };
const PROJECT = { name: 'judgment-project' };


/***/ }),

/***/ 76154:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  h: function() { return /* binding */ FORMATS; },
  v: function() { return /* binding */ formatNamed; }
});

// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __nccwpck_require__(31980);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/rules.js
const RULES = {
    'package/credential': {
        level: 'error',
        fixed: true,
        summary: 'A string in a package has the shape of a credential.',
        headline: ['credential in a package', 'credentials in a package'],
        reason: 'A package is committed and passed around, so a secret in it is a leaked secret.',
        example: 'A description repeats a connection URL with its password.',
        remedy: 'Revoke the credential if it is real. Name the setting that holds it, and leave its value out.',
    },
    'package/unsafe-path': {
        level: 'error',
        fixed: true,
        summary: 'A path, scope or exclusion is absolute, or climbs out of the repository.',
        headline: ['unsafe path', 'unsafe paths'],
        reason: "Such a path means nothing on another machine, and gives away the layout of its author's.",
        example: 'An evidence row has the path "/srv/shop/src/pay.py".',
        remedy: 'Write the path from the root of the repository, such as "src/pay.py".',
    },
    'package/source-text': {
        level: 'error',
        summary: 'Free text reads like source code or SQL.',
        headline: ['text that reads like code', 'texts that read like code'],
        reason: 'A package describes and cites code. It can be shared because it holds none.',
        example: 'A summary is "if (total > limit) { refuse(); }".',
        remedy: 'Say what the code does in a sentence, and cite its lines in an evidence row.',
    },
    'package/unknown-member': {
        level: 'error',
        summary: 'An object in a package has a member that the format does not name.',
        headline: ['unknown member', 'unknown members'],
        reason: 'Objects are closed so that code, data and secrets have nowhere to go.',
        example: 'An evidence row has a member "snippet".',
        remedy: 'Remove or rename the member; `evidence-check schema evidence-package` prints the allowed ones.',
    },
    'package/identity-collision': {
        level: 'error',
        summary: 'Two rows of one section share an `external_id`.',
        headline: ['shared external id', 'shared external ids'],
        reason: 'An external id names one thing permanently, so that a later scan can be matched to this one.',
        example: 'Two databases both have the external id "main-db".',
        remedy: 'Give each thing its own `external_id`, or merge the rows if they are one thing.',
    },
    'package/containment': {
        level: 'error',
        summary: 'Within one view, containment forms a cycle or a child has two parents.',
        headline: ['containment error', 'containment errors'],
        reason: 'Each view is a tree: everything sits in one place.',
        example: 'In the APPLICATION view, Cart contains Billing and Billing contains Cart.',
        remedy: 'Remove one of the `structure` rows, or state it as a relation.',
    },
    'package/scan-job': {
        level: 'error',
        summary: 'An added, edited or renamed package names no job issued for its path, or an expired one, or is too large for it.',
        headline: ['package outside its scan job', 'packages outside their scan jobs'],
        reason: 'Where `scan_jobs` is set, only scans that were asked for are accepted.',
        example: 'The package names "job-6", and the settings issue "job-7" for its path.',
        remedy: 'Scan again under a current job, or first merge a new entry in `scan_jobs`.',
    },
    'package/no-identity': {
        level: 'warning',
        summary: 'An entity has no identity, or the same type and identity as another.',
        headline: ['entity without identity', 'entities without identity'],
        reason: 'Keys and names change from scan to scan, so such an entity cannot be followed. It is `untracked`.',
        example: 'A queue has no `repository_path`, `fully_qualified_name` or `external_id`.',
        remedy: 'Give it a `repository_path`, `fully_qualified_name` or `external_id` of its own.',
    },
    'package/identity-drift': {
        level: 'warning',
        summary: 'A removed and an added entity have the same type and name.',
        headline: ['identity drifted', 'identities drifted'],
        reason: 'A rescan that invents a new identity for the same thing cuts off its history.',
        example: 'The external id of "Main database" goes from "orders-db" to "db-orders".',
        remedy: 'Restore the old identity if it is the same thing. `evidence-check prompt package` lists those to keep.',
    },
    'package/dropped': {
        level: 'warning',
        summary: 'An entity was removed from the package, and the lines that it cited still hold.',
        headline: ['entity dropped', 'entities dropped'],
        section: 'decision',
        reason: 'The scan left it out while the code is still there, so the package claims more coverage than it has.',
        example: 'A rescan omits "Fax orders", and legacy/fax.py is unchanged.',
        remedy: 'Put the entity back, or add its path to `coverage` with a status other than `COMPLETE`.',
    },
    'package/revision-unknown': {
        level: 'notice',
        summary: 'The package has no current lock, and the commit in `source.revision` does not exist in this repository.',
        headline: ['unknown revision', 'unknown revisions'],
        reason: 'A squash or a rebase drops the commit that was scanned. Without a lock, each citation is then read in the commit that wrote its row.',
        example: 'A package with no lock was written on a branch that was squashed when it merged.',
        remedy: 'Run `evidence-check refresh FILE` to record a commit that exists, and a lock.',
    },
    'package/unpinned': {
        level: 'notice',
        summary: 'A change brings a package with no current lock, whose `source.revision` is not on the target branch.',
        headline: ['package without a lock', 'packages without a lock'],
        reason: 'A squash or a rebase would drop that commit, and with it the record of which text the cited lines mean.',
        example: "An agent scans a pull request's own branch, and the package is committed without `refresh`.",
        remedy: 'Run `evidence-check refresh FILE`, and commit the lock that it writes beside the package.',
    },
    'citation/invalid': {
        level: 'error',
        summary: 'A cited path or line range exists neither at `source.revision` nor in the commit that wrote the row.',
        headline: ['citation invalid', 'citations invalid'],
        reason: 'A statement that cites what never existed has no evidence.',
        example: 'An evidence row cites lines 90-95 of a file of 30 lines.',
        remedy: 'Correct the path or the lines, or remove the row and what rests on it.',
    },
    'citation/symbol-absent': {
        level: 'warning',
        summary: "The last segment of an evidence row's symbol is nowhere in the cited file.",
        headline: ['symbol absent', 'symbols absent'],
        reason: 'The row probably cites the wrong file, or names something that is not there.',
        example: 'The symbol is "Billing.refund", and the file never says "refund".',
        remedy: 'Correct the `symbol` or the `path`.',
    },
    'citation/reformatted': {
        level: 'notice',
        summary: 'Cited code has a new layout: white space, comments, quotes, or optional commas and brackets.',
        headline: ['citation reformatted', 'citations reformatted'],
        section: 'folded',
        reason: 'The code does what it did, so what rests on it still holds. It is listed only for information.',
        example: 'A formatter spreads a cited call over three lines.',
        remedy: 'Nothing. `evidence-check refresh FILE` writes the new lines.',
    },
    'citation/stale': {
        level: 'warning',
        summary: "Cited code was edited or deleted since the scan, or an item's path or definition is gone.",
        headline: ['citation stale', 'citations stale'],
        section: 'doubt',
        reason: 'The claims and entities that rest on that code may no longer be true.',
        example: 'A pull request rewrites the check behind the claim "Amounts above the limit are refused."',
        remedy: 'Correct what is no longer true, then run `evidence-check accept KEY` and commit the review with the code.',
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/index.js


const evidencePackage = {
    name: 'evidence-package',
    patterns: ['.evidence/**/*.json', '**/*.evidence.json'],
    suffix: '.evidence.json',
    rules: RULES,
    tools: ['items', 'refresh', 'prompt'],
    prompt: { name: 'package', usualPath: '.evidence/system.json', takesScanJobs: true },
    recognise: (value) => (0,json/* isObject */.Gv)(value) && typeof value.schema === 'string' && value.schema.startsWith('1adk.evidence-package/'),
    reader: async () => (await Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 85903))).reader,
};

;// CONCATENATED MODULE: ./.compiled/formats/findings/rules.js
const FINDINGS_RULES = {
    'anchor/moved': {
        level: 'notice',
        summary: "An anchor's exact text is now elsewhere: in its file, in the file's rename, or in another file.",
        headline: ['anchor moved', 'anchors moved'],
        section: 'folded',
        reason: 'The evidence still stands, but a reader who opens the lines in the document lands on other text.',
        example: 'An anchor cites lines 20-21 of train.py, and two lines are added above them.',
        remedy: 'Nothing. `evidence-check refresh FILE` writes the new place.',
    },
    'anchor/reformatted': {
        level: 'notice',
        summary: "An anchor's code has a new layout: white space, comments, quotes, or optional commas and brackets.",
        headline: ['anchor reformatted', 'anchors reformatted'],
        section: 'folded',
        reason: 'The code does what it did, so the finding still stands, though its hash no longer matches.',
        example: 'A formatter spreads a cited call over three lines.',
        remedy: 'Nothing. `evidence-check refresh FILE` writes the new place and hash.',
    },
    'anchor/stale': {
        level: 'error',
        summary: 'The text or value of an anchor that held before was edited or deleted.',
        headline: ['anchor stale', 'anchors stale'],
        section: 'doubt',
        reason: 'The finding rests on something that is no longer there, so it may be fixed or false by now.',
        example: 'A finding cites the line that fits a scaler on all rows, and that line is rewritten.',
        remedy: 'If the finding is fixed, run `evidence-check refresh FILE --resolve ID`. If it still applies, run `evidence-check accept ID`.',
    },
    'anchor/source-mismatch': {
        level: 'error',
        summary: 'An anchor that never held names a missing file or source, or its hash is that of other text in that file or in another declared source.',
        headline: ['anchor in the wrong place', 'anchors in the wrong place'],
        reason: 'Evidence that is not where the finding says it is cannot be checked by a reader.',
        example: 'An anchor names lines 10-11 and carries the hash of lines 8-9.',
        remedy: 'Correct the path, source or position; `evidence-check anchor PATH:START-END` prints an anchor that holds.',
    },
    'anchor/out-of-range': {
        level: 'error',
        summary: 'An anchor that never held selects lines, offsets, a pointer, a row or a column that do not exist, or only white space.',
        headline: ['anchor out of range', 'anchors out of range'],
        reason: 'An anchor that selects nothing is no evidence.',
        example: 'An anchor cites lines 90-91 of a file of 30 lines.',
        remedy: 'Replace the anchor with one from `evidence-check anchor PATH:START-END`, then run `evidence-check refresh FILE` to update the id.',
    },
    'anchor/fabricated': {
        level: 'error',
        summary: 'An anchor that never held selects a place that exists, and its hash is not the hash of that place.',
        headline: ['anchor fabricated', 'anchors fabricated'],
        reason: 'The hash is the proof that the author read the excerpt. A model can invent one that looks right.',
        example: 'An anchor cites lines 3-5 of train.py with a hash that no lines of the file have.',
        remedy: 'Read the cited place. If it supports the finding, remove the `hash` and run `evidence-check refresh FILE`; otherwise remove the finding.',
    },
    'findings/id-mismatch': {
        level: 'error',
        summary: "A `finding_id` is not the one derived from the finding's rule, evidence and occurrence.",
        headline: ['wrong finding id', 'wrong finding ids'],
        reason: 'Only a derived id stays the same when a finding is reworded, moved or found again by another run.',
        example: 'A finding has the id F-0000000000000001, which its author chose.',
        remedy: 'Run `evidence-check refresh FILE`, or write the id that the message gives.',
    },
    'findings/unknown-rule': {
        level: 'error',
        summary: "A finding's `rule_id`, `taxonomy_version` or a `field` of its `missing_information` is not in the taxonomy.",
        headline: ['unknown rule', 'unknown rules'],
        reason: 'Findings can be counted and compared only against a finite, versioned list of rules.',
        example: 'A finding has the rule HUNCH, and the taxonomy lists only LEAKAGE.',
        remedy: "Use what the taxonomy lists, or add the rule to it, or the field to the rule's `needs`.",
    },
    'findings/credential': {
        level: 'error',
        fixed: true,
        summary: 'A string in a findings document or a taxonomy has the shape of a credential.',
        headline: ['credential in findings', 'credentials in findings'],
        reason: 'Findings are committed and shown in reports, so a secret in one is published.',
        example: 'A rationale repeats the access token that the finding is about.',
        remedy: 'Describe the secret without its value, and revoke it if it is real.',
    },
    'findings/detected': {
        level: 'warning',
        summary: 'A finding is DETECTED, its evidence stands, and it is not dismissed.',
        headline: ['finding detected', 'findings detected'],
        reason: 'A finding whose evidence stands belongs on the code it is about, where its author will see it.',
        example: 'A change adds a HIGH finding whose anchor reproduces its hash.',
        remedy: "Make the finding's repair, then run `evidence-check refresh FILE --resolve ID`. To leave it, run `evidence-check dismiss ID`.",
    },
    'findings/dropped': {
        level: 'warning',
        summary: 'A DETECTED finding was removed, given another status or pointed at other code, though its evidence stands.',
        headline: ['finding dropped', 'findings dropped'],
        section: 'decision',
        reason: 'A finding that vanishes while its evidence stands was missed or silenced, not fixed.',
        example: 'A second audit leaves out a finding, and the lines that the finding cited are untouched.',
        remedy: 'Restore the finding. Then fix what it cites, or run `evidence-check dismiss ID` with a reason and a note. Nothing, if it was about layout and a formatter fixed it.',
    },
    'findings/downgraded': {
        level: 'warning',
        summary: "A DETECTED finding's severity was lowered.",
        headline: ['finding downgraded', 'findings downgraded'],
        section: 'decision',
        reason: 'A lower severity can hide a finding, or put it below `fail_on_severity`, with no change to the code.',
        example: 'A finding goes from CRITICAL to LOW.',
        remedy: 'Nothing, if the reviewer agrees. Otherwise restore the severity.',
    },
    'findings/dismissed': {
        level: 'notice',
        summary: 'This change dismisses a finding, or changes the reason, note or date of its dismissal.',
        headline: ['finding dismissed', 'findings dismissed'],
        section: 'decision',
        reason: 'A dismissed finding no longer warns or blocks, so a reviewer should see the decision once.',
        example: 'A pull request adds the review that `evidence-check dismiss` wrote for a false positive.',
        remedy: 'Nothing, if the reviewer agrees. Otherwise run `evidence-check dismiss ID --undo`.',
    },
    'review/expired': {
        level: 'warning',
        summary: "A dismissal's last day has passed, so its finding counts again.",
        headline: ['dismissal expired', 'dismissals expired'],
        reason: 'A risk that was accepted for a time must not stay accepted forever. No pull request is blamed for it.',
        example: 'A finding was dismissed with `--until 2026-06-30`, and it is July.',
        remedy: 'Fix the finding, or run `evidence-check dismiss ID` again with a later `--until`.',
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/findings/index.js


const declares = (value, family) => (0,json/* isObject */.Gv)(value) && typeof value.schema === 'string' && value.schema.startsWith(family);
const findingsFormat = {
    name: 'findings',
    patterns: ['**/*.findings.json'],
    suffix: '.findings.json',
    rules: FINDINGS_RULES,
    tools: ['items', 'refresh', 'prompt', 'score', 'sourceName', 'importSarif', 'exportSarif'],
    prompt: { name: 'findings', usualPath: '.evidence/audit.findings.json' },
    recognise: (value) => declares(value, 'evidence-check.findings/'),
    reader: async () => (await Promise.all(/* import() | findings */[__nccwpck_require__.e(168), __nccwpck_require__.e(469)]).then(__nccwpck_require__.bind(__nccwpck_require__, 76176))).reader,
};
const taxonomyFormat = {
    name: 'taxonomy',
    patterns: [],
    rules: {},
    recognise: (value) => declares(value, 'evidence-check.taxonomy/'),
    reader: async () => (await Promise.all(/* import() | findings */[__nccwpck_require__.e(168), __nccwpck_require__.e(469)]).then(__nccwpck_require__.bind(__nccwpck_require__, 79517))).reader,
};

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/format-names.js
var format_names = __nccwpck_require__(76268);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/rules.js
const PACK_RULES = {
    'pack/unsupported-extension': {
        level: 'warning',
        summary: 'A pack requires an extension that is not in `supported_extensions`.',
        headline: ['required extension unsupported', 'required extensions unsupported'],
        reason: 'The extension may be the part that decides, so the pack is readable but cannot be fully interpreted.',
        example: '`metadata.requiredExtensions` holds `com.example.dual-control`, and the settings list no extension.',
        remedy: 'If your runtime supports it, add its name to `supported_extensions` in `.github/evidence-check.json`.',
    },
    'pack/version-unchanged': {
        level: 'warning',
        summary: "A pack's content changed and its `version` did not.",
        headline: ['pack changed under the same version', 'packs changed under the same version'],
        reason: 'A recorded decision names the version that made it. Two packs under one version make that record ambiguous.',
        example: 'A threshold moves from `"100"` to `"150"`, and `version` stays `1.0.0`.',
        remedy: 'Raise `version`, and any `expectedVersion` that pins it in `jpack.json`.',
    },
    'pack/decision-changed': {
        level: 'warning',
        summary: 'Some input gets a different disposition than at the base.',
        headline: ['pack decides differently', 'packs decide differently'],
        section: 'decision',
        reason: 'One character can change who is approved, and a text diff does not show for whom.',
        example: '`less-than` becomes `less-than-or-equal`, so an amount of exactly `"100"` is now approved.',
        remedy: 'If that is intended, keep the reported input as a case; the warning stays, for the reviewer. If not, undo the edit. `evidence-check evaluate PACK --facts FILE` replays the input.',
    },
};
const CASE_RULES = {
    'case/mismatch': {
        level: 'error',
        summary: 'The pack gives a case a different result than it expects.',
        headline: ['case fails', 'cases fail'],
        reason: "Cases are a pack's regression tests: either the pack or the expectation is wrong.",
        example: 'A case expects the outcome `refund`, and the pack gives `unresolved` with the reason `conflict`.',
        remedy: "Correct the pack, or the case's expectation if the new result is intended.",
    },
    'case/illegal': {
        level: 'error',
        summary: 'A case expects a disposition that its pack could never give.',
        headline: ['expectation is illegal', 'expectations are illegal'],
        reason: 'No evaluator can give that disposition for any input, so the case tests nothing.',
        example: '`outcomeId` names no outcome of the pack, or `handoff.triggeredBy` holds a reason that `reasons` lacks.',
        remedy: 'Correct `expectedDisposition`. `evidence-check evaluate PACK --facts FILE` prints the one that the pack gives.',
    },
    'case/frozen': {
        level: 'warning',
        summary: 'The rows of a manifest changed and its `suiteVersion` did not.',
        headline: ['frozen suite changed', 'frozen suites changed'],
        section: 'decision',
        reason: 'A claim to have passed a suite names its version, so one version must always mean the same rows.',
        example: 'A row is added to `evaluation/manifest.json`, and `suiteVersion` stays `2027-01`.',
        remedy: 'Give the suite a new `suiteVersion`, or restore the rows.',
    },
    'case/uncovered': {
        level: 'notice',
        summary: 'The cases of a pack miss one of its rules, exceptions or outcomes, or no row names a fixture.',
        headline: ['item has no case', 'items have no case'],
        reason: 'What no case reaches can be edited or broken without any case failing.',
        example: 'No case makes the condition of the rule `late-return` true.',
        remedy: 'Add a case that reaches it, or remove it if nothing can.',
    },
};
const PROJECT_RULES = {
    'pack/version-pin': {
        level: 'error',
        summary: '`jpack.json` pins a pack to a version that the pack does not have.',
        headline: ['version pin broken', 'version pins broken'],
        reason: 'The pin says which revision the project was reviewed with.',
        example: '`expectedVersion` is `1.0.0`, and the pack is now at `1.1.0`.',
        remedy: "Set `expectedVersion` to the pack's `version`, or restore the pinned revision of the pack.",
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/index.js



const judgmentPack = {
    ...format_names/* PACK */.YT,
    patterns: ['**/*.pack.json'],
    suffix: '.pack.json',
    rules: PACK_RULES,
    tools: ['evaluate'],
    recognise: (value) => (0,json/* isObject */.Gv)(value) && 'specVersion' in value && ['decision', 'outcomes', 'rules'].some((member) => member in value),
    reader: async () => (await __nccwpck_require__.e(/* import() | judgmentPacks */ 703).then(__nccwpck_require__.bind(__nccwpck_require__, 41539))).reader,
};
const judgmentCases = {
    ...format_names/* CASES */.Gd,
    patterns: ['**/*.matrix.json', '**/evaluation/manifest.json'],
    suffix: '.matrix.json',
    rules: CASE_RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) &&
        Array.isArray(value.cases) &&
        ('matrixVersion' in value || value.cases.some((row) => (0,json/* isObject */.Gv)(row) && 'facts' in row)),
    reader: async () => (await __nccwpck_require__.e(/* import() | judgmentPacks */ 703).then(__nccwpck_require__.bind(__nccwpck_require__, 90804))).reader,
};
const judgmentProject = {
    ...format_names/* PROJECT */.yl,
    patterns: ['**/jpack.json'],
    rules: PROJECT_RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) && 'configVersion' in value && 'packs' in value,
    reader: async () => (await __nccwpck_require__.e(/* import() | judgmentPacks */ 703).then(__nccwpck_require__.bind(__nccwpck_require__, 33960))).reader,
};

;// CONCATENATED MODULE: ./.compiled/formats/qa-state/rules.js
const rules_RULES = {
    'qa/verdict': {
        level: 'error',
        summary: "A QA state's verdict does not follow from its status, findings and preflight.",
        headline: ['QA verdict contradicted', 'QA verdicts contradicted'],
        reason: 'The verdict is derived from the findings. One that contradicts them did not come from this review.',
        example: '`"verdict": "pass"` beside an objective finding against a required criterion.',
        remedy: 'Fetch the state again, or set the verdict that the message gives.',
    },
    'qa/verdict-changed': {
        level: 'warning',
        summary: 'The state of one version of a task failed at the base, and now passes.',
        headline: ['QA verdict changed', 'QA verdicts changed'],
        section: 'decision',
        reason: 'The task is as it was, so the pass comes from an edit of the state, or from a narrower or luckier review.',
        example: '`verdict` goes from `fail` to `pass`, while `task_id` and `task_version_id` stay.',
        remedy: 'Restore the state, or correct the task and commit the review of its new version.',
    },
    'qa/count': {
        level: 'error',
        summary: '`judgment_call_count` is not the number of legal-judgment findings in the sections.',
        headline: ['QA count wrong', 'QA counts wrong'],
        reason: 'Judgment calls never change the verdict, so the count is how a reader learns of them.',
        example: '`"judgment_call_count": 0` beside a finding with `"basis": "legal_judgment"`.',
        remedy: 'Fetch the state again, or set the count that the message gives.',
    },
    'qa/score': {
        level: 'error',
        summary: "A step of a QA score's arithmetic does not follow from the one before it.",
        headline: ['QA score step wrong', 'QA score steps wrong'],
        reason: 'The score carries its own derivation so that it can be checked. How high it is never matters here.',
        example: '`"score": 90` in a dimension with `"severity_earned": 2` and `"severity_total": 3`.',
        remedy: 'Fetch the state again, or set the value that the message gives.',
    },
    'qa/unreliable': {
        level: 'warning',
        summary: 'A QA state comes from an outdated policy, a failed run, or a run that met a tooling fault.',
        headline: ['QA result unreliable', 'QA results unreliable'],
        reason: 'The review may have missed what a sound run would find.',
        example: '`"policy_outdated": true`',
        remedy: 'Run the review again and commit its state.',
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/qa-state/index.js


const qaState = {
    name: 'qa-state',
    patterns: ['**/*.qa.json'],
    suffix: '.qa.json',
    rules: rules_RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) && ('task_version_id' in value || ('task_key' in value && 'status' in value)),
    reader: async () => (await __nccwpck_require__.e(/* import() | qaState */ 944).then(__nccwpck_require__.bind(__nccwpck_require__, 37254))).reader,
};

// EXTERNAL MODULE: ./.compiled/formats/sealed-run-record/identity.js
var identity = __nccwpck_require__(47720);
;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/rules.js
const sealed_run_record_rules_RULES = {
    'record/unwitnessed-quote': {
        level: 'error',
        summary: "A defect's quote is in none of the observations that it cites, on the quote's channel.",
        headline: ['quote unwitnessed', 'quotes unwitnessed'],
        reason: 'The quote is the evidence for the defect. One that was never observed may have been made up.',
        example: 'The quote `"total": 0` on `response-body`, where the canonical body reads `{"total":0}`.',
        remedy: 'Copy the quote exactly from the channel, or cite the observation that holds it.',
    },
    'record/unscored': {
        level: 'error',
        summary: "A judge's score is null.",
        headline: ['criterion unscored', 'criteria unscored'],
        reason: 'A null score records a judge that failed, which makes the whole run invalid.',
        example: '`{ "rubricId": "R-001", "criterionId": "RC-001", "score": null, "note": null }`',
        remedy: 'Run the judge again and seal a new record.',
    },
    'record/value-domain': {
        level: 'error',
        summary: 'A record holds an unsafe integer, a number that overflows or a lone surrogate.',
        headline: ['value with no canonical form', 'values with no canonical form'],
        reason: 'Readers disagree about such a value, so they would disagree about the digest of the record.',
        example: '`"orderId": 9007199254740993` in a response body.',
        remedy: 'Write the number as a string, or complete or remove the surrogate.',
    },
    'record/encoding': {
        level: 'warning',
        summary: 'A record is saved with a byte order mark or as UTF-16.',
        headline: ['record not plain UTF-8', 'records not plain UTF-8'],
        reason: "It is read here, but the format's own tools refuse it.",
        example: 'A record written with `>` in Windows PowerShell 5.',
        remedy: 'Save it as UTF-8 with no byte order mark.',
    },
    'record/lineage': {
        level: 'error',
        summary: "A revision's count or version does not follow from its parent, or differing records claim one parent.",
        headline: ['lineage fault', 'lineage faults'],
        reason: 'A sealed record is corrected by a chain of revisions. With a gap or a fork, nobody can tell which counts.',
        example: '`"revisionCount": 3` in a record whose parent has `"revisionCount": 0`.',
        remedy: 'Set `parentDigest` to the canonical digest of the latest revision, and `revisionCount` to its count plus 1.',
    },
    'record/digest-mismatch': {
        level: 'error',
        summary: 'Neither the bytes nor the canonical form of a public artifact have the digest that the record gives.',
        headline: ['artifact digest mismatch', 'artifact digest mismatches'],
        reason: 'The file is not the one that the run was sealed with.',
        example: 'A line is added to `actions.jsonl` after the run.',
        remedy: 'Restore the artifact, or run the evaluation again and commit the record with its artifacts.',
    },
    'record/unresolved': {
        level: 'warning',
        summary: 'The parent of a revision, or a public artifact, is not in the repository.',
        headline: ['reference unresolved', 'references unresolved'],
        reason: 'Its digest could not be checked. The record may still be sound.',
        example: 'A record names `runs/7/actions.jsonl`, and `runs/` is ignored by git.',
        remedy: 'Commit the file, or name the folder that the paths start from in the setting `roots`.',
    },
    'record/disposition': {
        level: 'warning',
        summary: "An oracle is held or violated with no observation, or its disposition contradicts the record's defects.",
        headline: ['disposition unsupported', 'dispositions unsupported'],
        reason: 'A disposition is a claim about the observations, and should agree with the findings drawn from them.',
        example: '`O-001` is `held`, and the defect `F-001` has `"oracleId": "O-001"`.',
        remedy: 'Cite the observations, and correct the disposition or the finding.',
    },
    'record/incomplete': {
        level: 'warning',
        summary: 'A record says that its evidence is incomplete, or that its run is invalid.',
        headline: ['run incomplete', 'runs incomplete'],
        reason: 'Evidence against its conclusions may be missing.',
        example: '`"reportedIncomplete": true`',
        remedy: 'Remove the cause and run the evaluation again.',
    },
    'record/verdict-changed': {
        level: 'warning',
        summary: 'The record of one run and trial now gives a better recommendation than at the base.',
        headline: ['verdict changed', 'verdicts changed'],
        section: 'decision',
        reason: 'One run has one result. A better one without a new run was written by someone, not observed.',
        example: '`evaluatorRecommendation` goes from `FAIL` to `PASS`, while `runId` and `trialIndex` stay.',
        remedy: 'Restore the verdict, or run the evaluation again and commit its record under the new `runId`.',
    },
    'record/resealed': {
        level: 'notice',
        summary: 'The record of one run and trial was rewritten in place, with no lineage.',
        headline: ['record resealed', 'records resealed'],
        section: 'decision',
        reason: 'The record no longer shows that an earlier version said something else.',
        example: "A finding's severity is lowered, while `runId` stays and `parentDigest` is null.",
        remedy: 'Give a new run its own `runId`. For a correction, set `parentDigest` and `revisionCount`.',
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/index.js



const sealedRunRecord = {
    ...identity/* RUN_RECORD */.Ox,
    patterns: ['**/*run-record*.json'],
    rules: sealed_run_record_rules_RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) && ('sealedBriefDigest' in value || 'oracleDispositions' in value),
    reader: async () => (await __nccwpck_require__.e(/* import() | runRecord */ 413).then(__nccwpck_require__.bind(__nccwpck_require__, 27861))).reader,
};

;// CONCATENATED MODULE: ./.compiled/formats/registry.js





const FORMATS = [
    evidencePackage,
    findingsFormat,
    taxonomyFormat,
    sealedRunRecord,
    qaState,
    judgmentPack,
    judgmentCases,
    judgmentProject,
];
function formatNamed({ name }) {
    const format = FORMATS.find((one) => one.name === name);
    if (!format)
        throw new Error(`No format is named ${name}.`);
    return format;
}


/***/ }),

/***/ 47720:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AZ: function() { return /* binding */ findingIdentity; },
/* harmony export */   Cv: function() { return /* binding */ about; },
/* harmony export */   Ox: function() { return /* binding */ RUN_RECORD; },
/* harmony export */   bm: function() { return /* binding */ observationIdentity; },
/* harmony export */   g4: function() { return /* binding */ judgedIdentity; },
/* harmony export */   gv: function() { return /* binding */ RECORD; },
/* harmony export */   xR: function() { return /* binding */ judgedName; },
/* harmony export */   zJ: function() { return /* binding */ oracleIdentity; }
/* harmony export */ });
const RUN_RECORD = { name: 'sealed-run-record' };
const RECORD = 'record';
const findingIdentity = (finding) => `findingId:${finding.findingId}`;
const observationIdentity = (observation) => `observationId:${observation.observationId}`;
const oracleIdentity = (disposition) => `oracleId:${disposition.oracleId}`;
const judgedName = (result) => `${result.rubricId}/${result.criterionId}`;
const judgedIdentity = (result) => `criterion:${judgedName(result)}`;
function about(pointer, item, part) {
    return { pointer, fault: { item, part }, ...(item !== RECORD && { identity: item }) };
}


/***/ }),

/***/ 91760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: function() { return /* binding */ batched; }
/* harmony export */ });
function deferred() {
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
        const entry = waiting.get(key) ?? deferred();
        waiting.set(key, entry);
        return entry.promise;
    };
}


/***/ }),

/***/ 23967:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   gE: function() { return /* binding */ pathsThatDiffer; },
/* harmony export */   ov: function() { return /* binding */ commitFinder; },
/* harmony export */   z1: function() { return /* binding */ kindOfMode; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(56916);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(34428);


const KIND_OF_MODE = new Map([
    ['40000', 'directory'],
    ['040000', 'directory'],
    ['120000', 'symlink'],
    ['160000', 'submodule'],
]);
const kindOfMode = (mode) => KIND_OF_MODE.get(mode) ?? 'file';
const FORBIDDEN_NAME = /^(?:\.\.?|\.git)?$|\//i;
const MISSING = { kind: 'missing', id: '', tree: null };
function parseTree(bytes, idBytes) {
    const tree = new Map();
    for (let at = 0; at < bytes.length;) {
        const nameEnd = bytes.indexOf(0, at);
        if (nameEnd < 0)
            break;
        const label = bytes.toString('utf8', at, nameEnd);
        const space = label.indexOf(' ');
        const name = label.slice(space + 1);
        at = nameEnd + 1 + idBytes;
        if (FORBIDDEN_NAME.test(name))
            continue;
        const kind = kindOfMode(label.slice(0, space));
        tree.set(name, { kind, id: bytes.toString('hex', nameEnd + 1, at), tree: null });
    }
    return tree;
}
function listPaths(root) {
    const paths = [];
    const pending = [['', root]];
    for (const [prefix, tree] of pending) {
        for (const [name, entry] of tree) {
            if (entry.tree)
                pending.push([`${prefix}${name}/`, entry.tree]);
            else if (entry.kind !== 'submodule')
                paths.push(prefix + name);
        }
    }
    return paths.sort();
}
const rootTrees = new WeakMap();
function pathsThatDiffer(one, other) {
    const paths = [];
    const collect = (prefix, tree, otherTree) => {
        if (!tree || tree === otherTree)
            return;
        for (const [name, entry] of tree) {
            const otherEntry = otherTree?.get(name);
            if (entry.tree)
                collect(`${prefix}${name}/`, entry.tree, otherEntry?.tree);
            else if (entry.kind !== otherEntry?.kind)
                paths.push(prefix + name);
        }
    };
    collect('', rootTrees.get(one), rootTrees.get(other));
    collect('', rootTrees.get(other), rootTrees.get(one));
    return paths;
}
function commitSnapshot(commit, root, objects) {
    const rootEntry = { kind: 'directory', id: '', tree: root };
    const step = (parent, name) => {
        if (parent.tree)
            return parent.tree.get(name) ?? MISSING;
        return parent.kind === 'file' || name === '..' ? MISSING : { ...parent, id: '' };
    };
    const folderAt = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((folder) => folder === '' ? rootEntry : folder.split('/').reduce(step, rootEntry));
    const entryAt = (path) => {
        if (path === '')
            return rootEntry;
        return path.startsWith('/') ? MISSING : step(folderAt((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNameOf */ .bV)(path));
    };
    const snapshot = {
        commit,
        paths: (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(async () => listPaths(root)),
        kind: (path) => entryAt(path).kind,
        blobId(path) {
            const { kind, id } = entryAt(path);
            return kind === 'file' ? id : null;
        },
        async read(path) {
            const { kind, id } = entryAt(path);
            return kind === 'file' ? objects.blob(id) : { unreadable: kind };
        },
    };
    rootTrees.set(snapshot, root);
    return snapshot;
}
function commitFinder(objects) {
    const treeOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (id) => {
        const tree = parseTree(await objects.tree(id), id.length / 2);
        const folders = [...tree.values()].filter((entry) => entry.kind === 'directory');
        await Promise.all(folders.map(async (folder) => {
            folder.tree = await treeOf(folder.id);
        }));
        return tree;
    });
    const snapshots = new Map();
    const snapshotOf = ({ id, tree }) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(snapshots, id, () => treeOf(tree).then((root) => commitSnapshot(id, root, objects)));
    return async (digits) => {
        const known = snapshots.get(digits);
        if (known)
            return known;
        const commit = await objects.commit(digits);
        return commit && snapshotOf(commit);
    };
}


/***/ }),

/***/ 90920:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ Disk; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(56916);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(93957);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(16738);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);







const GIT_FOLDER = /^\.git$/i;
const OPEN_FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW ?? 0) | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK ?? 0);
function kindOf(entry) {
    if (entry.isFile())
        return 'file';
    if (entry.isDirectory())
        return 'directory';
    return entry.isSymbolicLink() ? 'symlink' : 'missing';
}
function cannotRead(path, error) {
    const { code } = error;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`Cannot read ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path || '.')} (${code}). Check that it exists and that you may read it.`);
}
class Disk {
    root;
    options;
    listingOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => this.list(path));
    rawNamesIn = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => new Map((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.locate(path), 'buffer').map((name) => [String(name), name])));
    folderAt = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => this.walkTo(path));
    namesOnDisk = new Map();
    trackedNames = new Map();
    constructor(root, options) {
        this.root = root;
        this.options = options;
    }
    kind(path) {
        if (path === '')
            return 'directory';
        if (path.startsWith('/'))
            return 'missing';
        const kind = kindIn(this.folderAt((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path)), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(path));
        return kind === 'directory' ? this.folderAt(path).kind : kind;
    }
    children(folder) {
        const names = [...(this.folderAt(folder).listing?.keys() ?? [])];
        return names.map((name) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childPath */ .cm)(folder, name));
    }
    trackedPath(pathOnDisk) {
        return pathOnDisk.split('/').reduce((folder, name) => {
            this.folderAt(folder);
            return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childPath */ .cm)(folder, this.trackedNames.get((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childPath */ .cm)(folder, name)) ?? name);
        }, '');
    }
    pathOnDisk(path) {
        if (path === '' || this.namesOnDisk.size === 0)
            return path;
        return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childPath */ .cm)(this.pathOnDisk((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path)), this.namesOnDisk.get(path) ?? (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(path));
    }
    read(path) {
        const kind = this.kind(path);
        if (kind !== 'file')
            return { unreadable: kind };
        let descriptor;
        try {
            descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(this.locate(path), OPEN_FLAGS);
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
            if (!stats.isFile())
                return { unreadable: 'missing' };
            return stats.size > _model_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_FILE_BYTES */ .g ? { unreadable: 'too-large' } : { bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(descriptor) };
        }
        catch (error) {
            throw cannotRead(path, error);
        }
        finally {
            if (descriptor !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    }
    locate(path) {
        if (!path.includes('\ufffd'))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, this.pathOnDisk(path));
        const name = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(path);
        const folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path);
        const bytes = this.rawNamesIn(folder).get(name) ?? Buffer.from(name);
        return Buffer.concat([Buffer.from(this.locate(folder)), Buffer.from(node_path__WEBPACK_IMPORTED_MODULE_1__.sep), bytes]);
    }
    list(folder) {
        const listing = this.entriesOf(folder);
        for (const [name, kind] of [...listing]) {
            const tracked = this.options.trackedAs?.((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childPath */ .cm)(folder, name));
            if (tracked === undefined || listing.has((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(tracked)))
                continue;
            listing.delete(name);
            listing.set((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(tracked), kind);
            this.namesOnDisk.set((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childPath */ .cm)(folder, (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(tracked)), name);
            this.trackedNames.set((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childPath */ .cm)(folder, name), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(tracked));
        }
        return listing;
    }
    entriesOf(path) {
        try {
            const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.locate(path), { withFileTypes: true });
            const nameOf = (entry) => (process.platform === 'darwin' ? entry.name.normalize() : entry.name);
            return new Map(entries.map((entry) => [nameOf(entry), kindOf(entry)]));
        }
        catch (error) {
            throw cannotRead(path, error);
        }
    }
    walkTo(path) {
        const root = { kind: 'directory', path: '', listing: this.listingOf('') };
        return path === '' ? root : path.split('/').reduce((parent, name) => this.enter(parent, name), root);
    }
    enter(parent, name) {
        const kind = kindIn(parent, name);
        if (kind !== 'directory')
            return { kind, path: '', listing: null };
        const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childPath */ .cm)(parent.path, name);
        const listing = this.listingOf(path);
        return this.options.isSubmodule(path, listing)
            ? { kind: 'submodule', path, listing: null }
            : { kind, path, listing };
    }
}
function kindIn(parent, name) {
    if (parent.kind === 'file' || name === '..' || GIT_FOLDER.test(name))
        return 'missing';
    return parent.listing ? (parent.listing.get(name) ?? 'missing') : parent.kind;
}


/***/ }),

/***/ 54837:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ Fetcher; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(70370);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(93957);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1648);




const RETRY_POLICY = { deadlineMs: 300_000, pausesMs: [200, 1000] };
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
    retryPolicy;
    betweenFetches = (0,p_limit__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(1);
    running = null;
    failure = null;
    constructor(source, retryPolicy = RETRY_POLICY) {
        this.source = source;
        this.retryPolicy = retryPolicy;
    }
    commits(ids, depth) {
        return this.betweenFetches(async () => {
            const wanted = new Set(ids);
            while (wanted.size > 0) {
                const missingId = await this.fetch([...wanted], [`--depth=${depth}`]);
                if (missingId === null)
                    return;
                if (!wanted.delete(missingId))
                    throw this.fail(`it lacks the object ${missingId}`);
            }
        });
    }
    objects(ids) {
        return this.betweenFetches(async () => {
            const missingId = await this.fetch(ids, []);
            if (missingId !== null)
                throw this.fail(`it lacks the object ${missingId}`);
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
            const missingId = NOT_OUR_REF.exec(stderr)?.[1];
            if (missingId !== undefined)
                return missingId;
            const { pausesMs } = this.retryPolicy;
            const waitMs = pausesMs[attempt] ?? (Date.now() < (this.source.retryUntil ?? 0) ? pausesMs.at(-1) : undefined);
            if (status === null)
                this.fail(`the fetch did not finish within ${this.retryPolicy.deadlineMs / 1000} s`);
            else if (waitMs === undefined)
                this.fail(this.reasonIn(stderr));
            else
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitMs);
        }
        throw this.failure;
    }
    async attempt(ids, options) {
        const { directory, remote, settings } = this.source;
        const env = { ...directory.env, ...asEnvironment([...SETTINGS, ...settings]) };
        const running = new AbortController();
        this.running = running;
        const deadline = setTimeout(() => running.abort(), this.retryPolicy.deadlineMs);
        try {
            const args = ['fetch', ...OPTIONS, ...options, '--stdin', '--', remote];
            return await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)({ cwd: directory.cwd, env }, args, (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .asInput */ .lv)(ids), running.signal);
        }
        finally {
            clearTimeout(deadline);
        }
    }
    reasonIn(stderr) {
        if (stderr.includes('could not read Username'))
            return 'the server refused the credentials';
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .errorLineIn */ .Sc)(this.source.secrets.reduce((text, secret) => text.replaceAll(secret, '[redacted]'), stderr));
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

/***/ 20689:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ folderSnapshot; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(56916);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(90920);



function folderSnapshot(dir) {
    const disk = new _disk_js__WEBPACK_IMPORTED_MODULE_1__/* .Disk */ .m((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir), { isSubmodule: (_, listing) => listing.get('.git') === 'file' });
    return {
        commit: null,
        paths: (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(async () => walk(disk)),
        kind: (path) => disk.kind(path),
        blobId: () => null,
        read: async (path) => disk.read(path),
    };
}
function walk(disk) {
    const paths = [];
    const folders = [''];
    for (const folder of folders) {
        for (const path of disk.children(folder)) {
            const kind = tryKind(disk, path);
            if (kind === 'directory')
                folders.push(path);
            else if (kind === 'file' || kind === 'symlink')
                paths.push(path);
        }
    }
    return paths.sort();
}
function tryKind(disk, path) {
    try {
        return disk.kind(path);
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 9657:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ LOOKUPS_AT_ONCE; },
/* harmony export */   o: function() { return /* binding */ historyOf; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(56916);

const HEX_ID = /^[0-9a-f]{4,64}$/i;
const LOOKUPS_AT_ONCE = 4;
function historyOf(source) {
    const commit = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(source.commit);
    const lastChanges = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((side) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((path) => source.lastChange(path, side)));
    const renamesBetween = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((from) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (to) => (await Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 85081))).findRenames(from, to, source.objects)));
    const changes = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((from) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((path) => source.changes(path, from)));
    const parent = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (side) => {
        if (side.commit === null)
            return source.headCommit();
        const id = (await source.objects.peeled(side.commit))?.firstParent;
        return id ? commit(id) : null;
    });
    async function renames(from, to, paths) {
        const gone = paths.filter((path) => isDeleted(path, from, to));
        const moved = new Map();
        if (gone.length === 0)
            return { moved, complete: true };
        const all = await renamesBetween(from)(to);
        for (const path of gone) {
            const destination = all.moved.get(path);
            if (destination !== undefined)
                moved.set(path, destination);
        }
        return { moved, complete: all.complete || gone.every((path) => moved.has(path)) };
    }
    return {
        commit: async (id) => (HEX_ID.test(id) ? commit(id.toLowerCase()) : null),
        lastChange: (path, side) => lastChanges(side)(path),
        changes: (path, from) => changes(from)(path),
        parent,
        isShallowEdge: source.isShallowEdge,
        isAncestor: async (ancestor, later) => ancestor === later || source.isAncestor(ancestor, later),
        renames,
    };
}
function isDeleted(path, from, to) {
    const kind = from.kind(path);
    return (kind === 'file' || kind === 'directory') && to.kind(path) !== kind;
}


/***/ }),

/***/ 67150:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ lastChanges; },
/* harmony export */   g: function() { return /* binding */ commitsChanging; }
/* harmony export */ });
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(16738);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1648);


const FEW_FILES = 4;
const WALK = ['--first-parent', '-m', '--root', '--no-renames', '--name-only', '-z', '--format=/%H %P', '--stdin'];
async function commitsChanging(directory, path, from) {
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .splitOutput */ .c8)(await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(directory, ['rev-list', '--topo-order', `--max-count=${_model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VERSIONS */ .F}`, from, '--', path]));
}
async function lastChanges(directory, from, wanted, limit) {
    const answers = new Map();
    async function findOne(start, path) {
        const id = (await limit(() => (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(directory, ['rev-list', '--max-count=1', start, '--', path]))).trim();
        if (id !== '')
            answers.set(path, id);
    }
    async function find(start, paths) {
        const together = new Set(paths.length > FEW_FILES ? paths.filter((path) => !/[\r\n]/.test(path)) : []);
        const changes = together.size > 0 ? await limit(() => firstParentChanges(directory, start, together)) : [];
        const alone = paths.filter((path) => !together.has(path));
        await Promise.all([...changes.map(resolveChange), ...alone.map((path) => findOne(start, path))]);
    }
    async function resolveChange({ commit, merged: [parent, ...later], paths }) {
        if (parent === undefined) {
            for (const path of paths)
                answers.set(path, commit);
            return;
        }
        const diff = await limit(() => (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(directory, ['diff-tree', '-r', '-z', '--name-only', '--no-renames', parent, commit]));
        const differing = new Set((0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .splitOutput */ .c8)(diff, '\0'));
        const [changed, unchanged] = [
            paths.filter((path) => differing.has(path)),
            paths.filter((path) => !differing.has(path)),
        ];
        await Promise.all([
            find(parent, unchanged),
            changed.length > 0 && resolveChange({ commit, merged: later, paths: changed }),
        ]);
    }
    await find(from, wanted);
    return answers;
}
function firstParentChanges(directory, from, paths) {
    return new Promise((resolve, reject) => {
        const child = (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .startGit */ .BE)(directory, [
            '-c',
            'log.diffMerges=separate',
            '-c',
            'log.follow=false',
            'log',
            ..._process_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN_LOG */ .yz,
            ...WALK,
        ]);
        const remaining = new Set(paths);
        const changes = [];
        let unfinished = '';
        let stderr = '';
        function read(record) {
            if (record.startsWith('/')) {
                const [commit = '', , ...merged] = record.slice(1).trim().split(' ');
                changes.push({ commit, merged, paths: [] });
            }
            else {
                const path = record.replace(/^\n/, '');
                if (remaining.delete(path))
                    changes.at(-1)?.paths.push(path);
            }
        }
        child.stdout.setEncoding('utf8').on('data', (chunk) => {
            const records = (unfinished + chunk).split('\0');
            unfinished = records.pop() ?? '';
            for (const record of records)
                read(record);
            if (remaining.size === 0)
                child.kill();
        });
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        child.on('error', (error) => reject((0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .cannotStart */ .m3)(error)));
        child.on('close', (status) => {
            if (status === 0 || remaining.size === 0)
                resolve(changes.filter((change) => change.paths.length > 0));
            else
                reject((0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .gitFailed */ .gk)(['log'], stderr));
        });
        child.stdin.end((0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .asInput */ .lv)([from, '--', ...paths]));
    });
}


/***/ }),

/***/ 61015:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E3: function() { return /* binding */ shallowCommitsIn; },
/* harmony export */   r4: function() { return /* binding */ idPatternOf; },
/* harmony export */   th: function() { return /* binding */ isPartialClone; },
/* harmony export */   w5: function() { return /* binding */ findLayout; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1648);





const REV_PARSE = [
    'rev-parse',
    '--show-object-format',
    '--git-common-dir',
    '--is-inside-work-tree',
    '--absolute-git-dir',
    '--show-cdup',
];
async function findLayout(dir) {
    const cwd = realFolder(dir);
    const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)({ cwd }, REV_PARSE);
    if (status !== 0) {
        if (stderr.includes('not a git repository (or any'))
            return null;
        throw ownershipError(stderr) ?? (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .gitFailed */ .gk)(REV_PARSE, stderr);
    }
    const [objectFormat = '', common = '', isInside, gitDir = '', pathToTop = ''] = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOutput */ .c8)(stdout.toString());
    const hasWorkTree = isInside === 'true';
    const commonDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, common);
    return {
        directory: { cwd: hasWorkTree ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pathToTop) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir) },
        hasWorkTree,
        objectFormat,
        objectsDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, 'objects'),
        isSparse: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'info', 'sparse-checkout')),
        shallowCommits: shallowCommitsIn(commonDir),
        mergeHeads: linesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'MERGE_HEAD')),
    };
}
function idPatternOf(objectFormat) {
    return objectFormat === 'sha256' ? /^[0-9a-f]{64}$/ : /^[0-9a-f]{40}$/;
}
function isPartialClone({ objectsDir }) {
    const packs = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(objectsDir, 'pack');
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(packs) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(packs).some((name) => name.endsWith('.promisor'));
}
function realFolder(dir) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(dir).isDirectory())
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(dir);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z(`There is no folder ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(dir)}.`);
}
function shallowCommitsIn(gitDir) {
    return new Set(linesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'shallow')));
}
function linesOf(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOutput */ .c8)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : [];
}
function ownershipError(stderr) {
    const dir = /(?:dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(stderr)?.[1];
    if (dir === undefined)
        return null;
    const remedy = `git config --global --add safe.directory ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)(dir)}`;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z(`Git refuses ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(dir)} for dubious ownership: it is another user's. If you trust it, run: ${remedy}`);
}


/***/ }),

/***/ 32535:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ diffLines; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(20835);
/* harmony import */ var _batched_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(91760);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1648);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(76059);







const DIFF = ['diff', '--no-index', '--no-color', '--no-ext-diff', '--no-textconv', '--no-renames', '--no-prefix'];
const HUNKS_ONLY = ['-U0', '--text', '--inter-hunk-context=0', '--diff-algorithm=myers'];
const FILE_HEADER = /^diff --git a\/(\d+) /;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const MAX_HEADER_LENGTH = 80;
const NEWLINE = 0x0a;
const PLUS = 0x2b;
const MINUS = 0x2d;
const withFinalNewline = (text) => (text === '' || text.endsWith('\n') ? text : `${text}\n`);
function parsePatch(patch) {
    const files = new Map();
    let hunks = [];
    for (let at = 0; at < patch.length; at = patch.indexOf(NEWLINE, at) + 1 || patch.length) {
        if (patch[at] === PLUS || patch[at] === MINUS)
            continue;
        const header = patch.toString('latin1', at, at + MAX_HEADER_LENGTH);
        const file = FILE_HEADER.exec(header);
        if (file) {
            hunks = [];
            files.set(Number(file[1]), hunks);
        }
        const [, oldStart, oldCount = 1, newStart, newCount = 1] = HUNK_HEADER.exec(header) ?? [];
        if (oldStart === undefined)
            continue;
        hunks.push({
            oldStart: Number(oldStart),
            oldCount: Number(oldCount),
            newStart: Number(newStart),
            newCount: Number(newCount),
        });
    }
    return files;
}
const withoutConfiguration = (nowhere) => ({
    GIT_DIR: nowhere,
    GIT_CONFIG_GLOBAL: nowhere,
    XDG_CONFIG_HOME: nowhere,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ATTR_NOSYSTEM: '1',
    GIT_CONFIG_COUNT: '0',
    GIT_CONFIG_PARAMETERS: '',
});
async function patchOf(pairs) {
    const cwd = (0,_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .makeScratch */ .lP)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)());
    try {
        for (const side of ['a', 'b'])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, side));
        for (const [index, { before, after }] of pairs.entries()) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, 'a', String(index)), (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .toBytes */ .ZJ)(withFinalNewline(before)));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, 'b', String(index)), (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .toBytes */ .ZJ)(withFinalNewline(after)));
        }
        const args = [...DIFF, ...HUNKS_ONLY, '--', 'a', 'b'];
        const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)({ cwd, env: withoutConfiguration((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, 'none')) }, args);
        if (status !== 0 && (status !== 1 || stdout.length === 0))
            throw (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitFailed */ .gk)(args, stderr);
        return stdout;
    }
    finally {
        (0,_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .removeScratch */ .ZU)(cwd);
    }
}
const diffTogether = (0,_batched_js__WEBPACK_IMPORTED_MODULE_6__/* .batched */ .Q)(async (pairs) => {
    const files = parsePatch(await patchOf(pairs));
    const hunks = new Map(pairs.map((pair, index) => [pair, files.get(index)]));
    return (pair) => hunks.get(pair) ?? [];
});
const linesOf = (text) => withFinalNewline(text).split('\n').slice(0, -1);
function onlyHunk(before, after) {
    const shorter = Math.min(before.length, after.length);
    let top = 0;
    while (top < shorter && before[top] === after[top])
        top++;
    let bottom = 0;
    while (top + bottom < shorter && before.at(-1 - bottom) === after.at(-1 - bottom))
        bottom++;
    const [removed, added] = [before.slice(top, before.length - bottom), after.slice(top, after.length - bottom)];
    const canSlide = (lines, changed) => changed.length > 0 && (lines[top - 1] === changed.at(-1) || lines[top + changed.length] === changed[0]);
    if (removed.length + added.length === 0 || canSlide(before, removed) || canSlide(after, added))
        return null;
    const removedLines = new Set(removed);
    if (added.some((line) => removedLines.has(line)))
        return null;
    const startOf = (changed) => (changed.length === 0 ? top : top + 1);
    return { oldStart: startOf(removed), oldCount: removed.length, newStart: startOf(added), newCount: added.length };
}
async function diffLines(before, after) {
    if (before === after)
        return [];
    const hunk = onlyHunk(linesOf(before), linesOf(after));
    return hunk ? [hunk] : diffTogether({ before, after });
}


/***/ }),

/***/ 48039:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  h: function() { return /* binding */ openRepository; }
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __nccwpck_require__(70370);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __nccwpck_require__(93957);
// EXTERNAL MODULE: ./.compiled/git/batched.js
var batched = __nccwpck_require__(91760);
// EXTERNAL MODULE: ./.compiled/git/commits.js
var commits = __nccwpck_require__(23967);
// EXTERNAL MODULE: ./.compiled/git/process.js
var process = __nccwpck_require__(1648);
;// CONCATENATED MODULE: ./.compiled/git/file-log.js

const ENTRY = /([0-9a-f]{40,64}) (\S+) ([^\0]*)\0[\n\0]?(?:([RC])\d+\0[^\0]*|([A-Z]+))\0([^\0]*)\0/g;
async function fileLog(directory, path, from) {
    const walk = ['--follow', '-M', '-c', '--root', '--topo-order', '--name-status', '-z', '--format=%H %cI %s'];
    const log = await (0,process/* git */.$Y)(directory, ['log', ...process/* PLAIN_LOG */.yz, ...walk, from, '--', path]);
    const versions = [];
    for (const [, commit = '', date = '', subject = '', copied, status, pathThen = ''] of log.matchAll(ENTRY)) {
        if (!status?.includes('D'))
            versions.push({ commit, path: pathThen, date, subject });
        if (copied === 'C')
            break;
    }
    return versions.reverse();
}

// EXTERNAL MODULE: ./.compiled/git/history.js
var git_history = __nccwpck_require__(9657);
// EXTERNAL MODULE: ./.compiled/git/last-change.js
var last_change = __nccwpck_require__(67150);
// EXTERNAL MODULE: ./.compiled/git/layout.js
var git_layout = __nccwpck_require__(61015);
// EXTERNAL MODULE: ./.compiled/git/objects.js + 1 modules
var git_objects = __nccwpck_require__(36743);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
;// CONCATENATED MODULE: ./.compiled/git/revisions.js




const DEFAULT_BRANCHES = [
    'refs/remotes/origin/HEAD',
    'refs/remotes/origin/main',
    'refs/heads/main',
    'refs/remotes/origin/master',
    'refs/heads/master',
];
const UNSHALLOW = 'This clone is shallow: run "git fetch --unshallow", or check out with "fetch-depth: 0".';
async function chooseRevisions(clone, requested) {
    const { layout } = clone;
    if (requested.head === undefined && !layout.hasWorkTree) {
        throw new errors/* CannotRun */.z('This repository has no work tree to check. Name a commit with --head.');
    }
    const [targetId, headId] = await Promise.all([
        requested.base === undefined ? defaultBranchId(layout) : namedId(layout, requested.base),
        requested.head === undefined ? clone.headId() : namedId(layout, requested.head),
    ]);
    const merging = requested.head === undefined ? layout.mergeHeads : [];
    const [target, named, mergeBase] = await Promise.all([
        targetId === null ? null : peelToCommit(clone, targetId),
        requested.head === undefined || headId === null ? null : peelToCommit(clone, headId),
        targetId === null || headId === null ? null : tryMergeBase(layout, targetId, [headId, ...merging]),
    ]);
    if (requested.base !== undefined && target === null)
        throw await unknownRevision(layout, 'base', requested.base);
    if (requested.head !== undefined && named === null)
        throw await unknownRevision(layout, 'head', requested.head);
    const head = named ?? clone.workTree;
    const audit = { head, base: null, target: null };
    if (headId === null && requested.base === undefined)
        return audit;
    if (target === null)
        return { ...audit, lacksDefaultBranch: true };
    if (mergeBase instanceof errors/* CannotRun */.z)
        throw mergeBase;
    if (mergeBase === null)
        throw noMergeBase(layout, requested);
    if (mergeBase === (named?.commit ?? headId) && (named !== null || (await clone.uncommitted()).size === 0))
        return audit;
    const base = await clone.commit(mergeBase);
    if (base === null)
        throw await unknownRevision(layout, 'base', mergeBase);
    return { head, base, target };
}
async function commitNamed(clone, name) {
    const id = await namedId(clone.layout, name);
    const commit = id === null ? null : await peelToCommit(clone, id);
    if (commit === null)
        throw await unknownRevision(clone.layout, 'revision', name);
    return commit;
}
async function namedId(layout, name) {
    if ((0,git_layout/* idPatternOf */.r4)(layout.objectFormat).test(name))
        return name;
    if (name === '' || /^[-^]|\0/.test(name))
        return null;
    const revision = name.startsWith(':/') ? name : `${name}^{commit}`;
    const args = ['-c', 'core.warnAmbiguousRefs=true', 'rev-parse', '--verify', revision];
    const { status, stdout, stderr } = await (0,process/* tryGit */.Ii)(layout.directory, args);
    const ambiguous = /^warning: refname '(.+)' is ambiguous/m.exec(stderr)?.[1];
    if (ambiguous !== undefined)
        await refuseIfRefsDiffer(layout, ambiguous);
    return status === 0 ? stdout.toString().trim() : null;
}
async function refuseIfRefsDiffer(layout, name) {
    const refs = ['heads', 'tags', 'remotes'].map((kind) => `refs/${kind}/${name}`);
    const ids = await Promise.all(refs.map((ref) => namedId(layout, ref)));
    if (new Set(ids.filter((id) => id !== null)).size < 2)
        return;
    const found = refs.filter((_, at) => ids[at] !== null).map((ref) => (0,phrases/* quote */.hD)(ref));
    throw new errors/* CannotRun */.z(`The name ${(0,phrases/* quote */.hD)(name)} is ambiguous: ${(0,phrases/* listed */.KE)(found)} are different commits. Give one of these full names.`);
}
async function peelToCommit(clone, id) {
    const commit = await clone.objects.peeled(id);
    return commit && clone.commit(commit.id);
}
async function defaultBranchId({ directory }) {
    const refs = await (0,process/* git */.$Y)(directory, ['for-each-ref', '--format=%(refname) %(objectname)', ...DEFAULT_BRANCHES]);
    const ids = new Map((0,process/* splitOutput */.c8)(refs).map((line) => line.split(' ')));
    return DEFAULT_BRANCHES.map((name) => ids.get(name)).find((id) => id !== undefined) ?? null;
}
async function tryMergeBase({ directory }, target, heads) {
    const args = ['merge-base', target, ...heads];
    const { status, stdout, stderr } = await (0,process/* tryGit */.Ii)(directory, args);
    if (status === 0)
        return stdout.toString().trim();
    return status === 1 ? null : (0,process/* gitFailed */.gk)(args, stderr);
}
function noMergeBase({ shallowCommits }, { base, head }) {
    const sides = `${base === undefined ? 'The default branch' : `The base ${(0,phrases/* quote */.hD)(base)}`} and ${(0,phrases/* quote */.hD)(head ?? 'HEAD')}`;
    const remedy = shallowCommits.size > 0 ? UNSHALLOW : 'Give --base a revision that shares history with the head.';
    return new errors/* CannotRun */.z(`${sides} have no merge base. ${remedy}`);
}
async function unknownRevision(layout, role, name) {
    const hint = await suggestRef(layout, name);
    const fetchIt = `Fetch it, or give --${role} a branch, a tag or a commit id.`;
    const remedy = layout.shallowCommits.size > 0 ? `${hint} ${UNSHALLOW}` : hint || ` ${fetchIt}`;
    return new errors/* CannotRun */.z(`The ${role} ${(0,phrases/* quote */.hD)(name)} is not a commit of this repository.${remedy}`);
}
async function suggestRef({ directory }, name) {
    if (/[~^:]|@\{/.test(name))
        return '';
    const [{ Suggester }, refs] = await Promise.all([
        Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 47446)),
        (0,process/* git */.$Y)(directory, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads', 'refs/remotes', 'refs/tags']),
    ]);
    const names = [...(0,process/* splitOutput */.c8)(refs), 'HEAD'];
    const counterpart = name.startsWith('origin/') ? name.slice('origin/'.length) : `origin/${name}`;
    return names.includes(counterpart) ? ` Did you mean ${(0,phrases/* quote */.hD)(counterpart)}?` : new Suggester().didYouMean(name, names);
}

// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __nccwpck_require__(34428);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(48161);
// EXTERNAL MODULE: ./.compiled/git/scratch.js
var git_scratch = __nccwpck_require__(76059);
;// CONCATENATED MODULE: ./.compiled/git/convert.js




const CONVERTING_ATTRIBUTES = ['filter', 'ident', 'working-tree-encoding'];
async function convertedFiles(directory, files) {
    const marked = await withConvertingAttribute(directory, [...files.keys()]);
    const paths = [...files]
        .filter(([path, read]) => marked.has(path) || ('bytes' in read && read.bytes.includes('\r\n')))
        .map(([path]) => path);
    return paths.length === 0 ? new Map() : storeAndRead(directory, paths);
}
async function withConvertingAttribute(directory, paths) {
    if (paths.length === 0)
        return new Set();
    const input = paths.map((path) => `${path}\0`).join('');
    const records = (0,process/* splitOutput */.c8)(await (0,process/* git */.$Y)(directory, ['check-attr', '--stdin', '-z', ...CONVERTING_ATTRIBUTES], input), '\0');
    return new Set(records.filter((_, at) => at % 3 === 0 && records[at + 2] !== 'unspecified'));
}
async function storeAndRead({ cwd, env }, paths) {
    const scratch = (0,git_scratch/* makeScratch */.lP)((0,external_node_os_.tmpdir)());
    const directory = { cwd, env: { ...env, GIT_OBJECT_DIRECTORY: scratch } };
    const objects = new git_objects/* ObjectStore */.L(directory, null);
    try {
        const settings = ['-c', 'core.safecrlf=false', '-c', 'core.looseCompression=0'];
        const args = ['hash-object', '-w', '--stdin-paths'];
        const { status, stdout, stderr } = await (0,process/* tryGit */.Ii)(directory, [...settings, ...args], (0,process/* asInput */.lv)(paths.map(quotedForGit)));
        if (status !== 0)
            throw (0,process/* gitFailed */.gk)(args, stderr);
        const ids = (0,process/* splitOutput */.c8)(stdout.toString());
        return new Map(await Promise.all(paths.map(async (path, at) => [path, await objects.blob(ids[at] ?? '')])));
    }
    finally {
        await objects.close();
        (0,git_scratch/* removeScratch */.ZU)(scratch);
    }
}
function quotedForGit(path) {
    return `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}

// EXTERNAL MODULE: ./.compiled/git/disk.js
var git_disk = __nccwpck_require__(90920);
;// CONCATENATED MODULE: ./.compiled/git/work-tree.js








const LISTED_FILE = /^(?:\? |(\S) (\d+) (\w+) \d\t)(.*)$/s;
const TRACKED_TAG = 'H';
const LEFT_OUT_TAG = 'S';
function workTreeSnapshot({ directory, isSparse, objectFormat }, objects) {
    const index = (0,memo/* once */.Oo)(() => readIndex(directory));
    const disk = new git_disk/* Disk */.m(directory.cwd, {
        isSubmodule(path, listing) {
            if (listing.size === 0)
                return index().get(path)?.kind === 'submodule';
            return listing.has('.git') && index().get(path)?.kind !== 'directory';
        },
        trackedAs: caseVariantsIn(directory, index),
    });
    const leftOut = (path) => {
        const entry = isSparse && disk.kind(path) === 'missing' ? index().get(path) : undefined;
        return entry?.isLeftOut ? entry : undefined;
    };
    const kind = (path) => leftOut(path)?.kind ?? disk.kind(path);
    const isThere = (path) => {
        const found = kind(path);
        return found === 'file' || (found === 'symlink' && kind((0,paths/* folderOf */.yS)(path)) === 'directory');
    };
    const unmodified = new Map();
    const blobId = (path) => (kind(path) === 'file' && (unmodified.get(path) ?? leftOut(path)?.id)) || null;
    async function listFiles() {
        const options = ['-z', '-v', '--stage', '--cached', '--modified', '--others', '--exclude-standard'];
        const paths = new Set();
        for (const record of (0,process/* splitOutput */.c8)(await (0,process/* git */.$Y)(directory, ['ls-files', ...options]), '\0')) {
            const [, tag, , id = '', path = ''] = LISTED_FILE.exec(record) ?? [];
            if (tag === TRACKED_TAG)
                unmodified.set(path, id);
            else
                unmodified.delete(path);
            paths.add(tag === undefined ? disk.trackedPath(path) : path);
        }
        return [...paths].filter(isThere).sort();
    }
    const listedFiles = (0,memo/* once */.Oo)(listFiles);
    const readFromDisk = (0,batched/* batched */.Q)(async (paths) => {
        const files = new Map(paths.map((path) => [disk.pathOnDisk(path), disk.read(path)]));
        const converted = await convertedFiles(directory, new Map([...files].filter(([path]) => !path.includes('\ufffd'))));
        if (converted.size > 0)
            await listedFiles();
        return (path) => {
            const raw = files.get(disk.pathOnDisk(path));
            const stored = converted.get(disk.pathOnDisk(path));
            const isAsCommitted = stored && 'bytes' in raw && unmodified.get(path) === (0,git_objects/* blobIdOf */.m)(raw.bytes, objectFormat);
            return stored && !isAsCommitted ? stored : raw;
        };
    });
    return {
        commit: null,
        paths: listedFiles,
        kind,
        blobId,
        async read(path) {
            const [found, id] = [kind(path), blobId(path)];
            if (found !== 'file')
                return { unreadable: found };
            return id === null ? readFromDisk(path) : objects.blob(id);
        },
        trackedPath: (path) => disk.trackedPath(path),
    };
}
function caseVariantsIn(directory, index) {
    const byLowerCase = (0,memo/* once */.Oo)(() => {
        const ignoresCase = (0,process/* gitSync */.Ur)(directory, ['config', '--type=bool', '--default=false', 'core.ignoreCase']) === 'true\n';
        return ignoresCase ? new Map([...index().keys()].map((path) => [path.toLowerCase(), path])) : null;
    });
    return (path) => (byLowerCase() === null || index().has(path) ? undefined : byLowerCase()?.get(path.toLowerCase()));
}
function readIndex(directory) {
    const entries = new Map();
    for (const record of (0,process/* splitOutput */.c8)((0,process/* gitSync */.Ur)(directory, ['ls-files', '-z', '-t', '--stage']), '\0')) {
        const [, tag, mode = '', id = '', path = ''] = LISTED_FILE.exec(record) ?? [];
        const isLeftOut = tag === LEFT_OUT_TAG;
        entries.set(path, { kind: (0,commits/* kindOfMode */.z1)(mode), id, isLeftOut });
        for (let folder = (0,paths/* folderOf */.yS)(path); folder !== ''; folder = (0,paths/* folderOf */.yS)(folder)) {
            const known = entries.get(folder);
            if (known && (known.isLeftOut || !isLeftOut))
                break;
            entries.set(folder, { kind: 'directory', id: '', isLeftOut });
        }
    }
    return entries;
}
async function uncommittedPaths(directory) {
    const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=normal', '--ignore-submodules=dirty'];
    const entries = (0,process/* splitOutput */.c8)(await (0,process/* git */.$Y)(directory, ['status', ...options]), '\0');
    return new Set(entries.map((entry) => entry.slice('XY '.length)));
}

;// CONCATENATED MODULE: ./.compiled/git/local.js













const FETCH_MS = 60_000;
async function openRepository(dir) {
    const layout = await (0,git_layout/* findLayout */.w5)(dir);
    if (layout === null)
        return null;
    const { directory, shallowCommits, objectFormat } = layout;
    const { objects, close } = await openObjects(layout);
    const clone = {
        layout,
        workTree: layout.hasWorkTree ? workTreeSnapshot(layout, objects) : noWorkTree(),
        objects,
        commit: (0,commits/* commitFinder */.ov)(objects),
        headId: (0,memo/* once */.Oo)(() => namedId(layout, 'HEAD')),
        uncommitted: (0,memo/* once */.Oo)(() => uncommittedPaths(directory)),
    };
    const limit = (0,p_limit/* default */.A)(git_history/* LOOKUPS_AT_ONCE */.A);
    const lastChangeFrom = (0,memo/* remembered */.HK)((from) => (0,batched/* batched */.Q)(async (paths) => {
        const ids = await (0,last_change/* lastChanges */.O)((0,process/* withLazyFetch */.f$)(directory), from, paths, limit);
        return (path) => ids.get(path);
    }));
    async function headCommit() {
        const id = await clone.headId();
        return id === null ? null : clone.commit(id);
    }
    async function headIfUnmodified(path) {
        const [head, uncommitted] = await Promise.all([headCommit(), clone.uncommitted()]);
        return head === null || head.kind(path) === 'missing' || uncommitted.has(path) ? null : head.commit;
    }
    async function lastChange(path, side) {
        const from = side.commit ?? (await headIfUnmodified(path));
        const id = from === null ? undefined : await lastChangeFrom(from)(path);
        return id === undefined ? null : clone.commit(id);
    }
    async function fetchCommit(id) {
        if (!(0,git_layout/* idPatternOf */.r4)(objectFormat).test(id) || (await objects.commit(id)))
            return;
        const depth = shallowCommits.size > 0 ? ['--depth=1'] : [];
        const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--recurse-submodules=no', '--no-auto-gc'];
        await limit(() => (0,process/* tryGit */.Ii)(directory, ['fetch', ...options, ...depth, 'origin', id], '', AbortSignal.timeout(FETCH_MS)));
    }
    const history = (0,git_history/* historyOf */.o)({
        objects,
        commit: clone.commit,
        headCommit,
        lastChange,
        changes: (path, from) => limit(() => (0,last_change/* commitsChanging */.g)((0,process/* withLazyFetch */.f$)(directory), path, from)),
        isShallowEdge: (id) => shallowCommits.has(id),
        isAncestor: async (ancestor, id) => (await limit(() => (0,process/* tryGit */.Ii)(directory, ['merge-base', '--is-ancestor', ancestor, id]))).status === 0,
    });
    return {
        root: directory.cwd,
        history,
        workTree: clone.workTree,
        revisions: async (wanted) => ({ ...(await chooseRevisions(clone, wanted)), history }),
        commitNamed: (revision) => commitNamed(clone, revision),
        headCommit,
        fetchCommit,
        userName: async () => (await (0,process/* tryGit */.Ii)(directory, ['config', 'user.name'])).stdout.toString().trim() || undefined,
        isIgnored: async (path) => (await (0,process/* tryGit */.Ii)({ ...directory, env: { GIT_LITERAL_PATHSPECS: '0' } }, [
            'check-ignore',
            '--quiet',
            '--',
            `./${path}`,
        ])).status === 0,
        async fileLog(path, upTo) {
            const from = upTo ?? (await clone.headId());
            return from === null ? [] : fileLog((0,process/* withLazyFetch */.f$)(directory), path, from);
        },
        close,
    };
}
async function openObjects(layout) {
    if ((0,git_layout/* isPartialClone */.th)(layout))
        return (await Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 10000))).openPartialClone(layout);
    const objects = new git_objects/* ObjectStore */.L(layout.directory, null);
    return { objects, close: () => objects.close() };
}
function noWorkTree() {
    const refuse = () => {
        throw new errors/* CannotRun */.z('This repository has no work tree. Run the command in a checkout of it.');
    };
    return {
        commit: null,
        paths: async () => refuse(),
        kind: refuse,
        blobId: refuse,
        read: async () => refuse(),
        trackedPath: refuse,
    };
}


/***/ }),

/***/ 36743:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  L: function() { return /* binding */ ObjectStore; },
  m: function() { return /* binding */ blobIdOf; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __nccwpck_require__(93957);
// EXTERNAL MODULE: ./.compiled/git/batched.js
var batched = __nccwpck_require__(91760);
// EXTERNAL MODULE: ./.compiled/model/snapshot.js
var snapshot = __nccwpck_require__(16738);
// EXTERNAL MODULE: ./.compiled/git/process.js
var git_process = __nccwpck_require__(1648);
;// CONCATENATED MODULE: ./.compiled/git/cat-file.js


const ARGS = ['cat-file', '--batch'];
const HEADER = /^([0-9a-f]+) ([a-z]+) (\d+)$/;
const NEWLINE = 0x0a;
class ReplyParser {
    header = '';
    body = null;
    *take(chunk) {
        let at = 0;
        while (at < chunk.length) {
            if (this.body) {
                const { id, type, bytes, filled } = this.body;
                const copied = chunk.copy(bytes, filled, at);
                at += copied;
                this.body.filled += copied;
                if (this.body.filled < bytes.length)
                    return;
                this.body = null;
                yield { id, type, bytes: bytes.subarray(0, -1) };
                continue;
            }
            const end = chunk.indexOf(NEWLINE, at);
            this.header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
            if (end < 0)
                return;
            at = end + 1;
            const [, id, type = '', size] = HEADER.exec(this.header) ?? [];
            this.header = '';
            if (id === undefined)
                yield null;
            else if (Number(size) > snapshot/* MAX_FILE_BYTES */.g)
                yield { id, type, bytes: null };
            else
                this.body = { id, type, bytes: Buffer.allocUnsafe(Number(size) + 1), filled: 0 };
        }
    }
}
class CatFile {
    directory;
    child = null;
    pending = null;
    constructor(directory) {
        this.directory = directory;
    }
    read(names) {
        if (names.length === 0)
            return Promise.resolve([]);
        return new Promise((resolve, reject) => {
            this.pending = { names, objects: [], resolve, reject };
            this.request(names);
        });
    }
    async close() {
        const { child } = this;
        if (child === null)
            return;
        this.keepAlive(true);
        await new Promise((closed) => {
            child.on('close', closed);
            child.stdin.end();
        });
    }
    request(names) {
        this.child ??= this.start();
        this.keepAlive(true);
        this.child.stdin.write((0,git_process/* asInput */.lv)(names));
    }
    start() {
        const child = (0,git_process/* startGit */.BE)(this.directory, ARGS);
        const parser = new ReplyParser();
        let stderr = '';
        const ended = (error) => {
            if (this.child !== child)
                return;
            this.child = null;
            this.pending?.reject(error);
            this.pending = null;
        };
        child.stdout.on('data', (chunk) => {
            for (const object of parser.take(chunk)) {
                if (this.child === child)
                    this.receive(object);
                if (this.child !== child)
                    return;
            }
        });
        child.stderr.on('data', (chunk) => {
            stderr = String(chunk);
        });
        child.on('error', (error) => ended((0,git_process/* cannotStart */.m3)(error)));
        child.on('close', () => ended((0,git_process/* gitFailed */.gk)(ARGS, stderr)));
        return child;
    }
    receive(object) {
        if (this.pending === null)
            return;
        const { names, objects, resolve } = this.pending;
        objects.push(object);
        if (object?.bytes === null)
            this.killChild();
        if (objects.length === names.length) {
            this.pending = null;
            this.keepAlive(false);
            resolve(objects);
        }
        else if (this.child === null)
            this.request(names.slice(objects.length));
    }
    killChild() {
        this.child?.stdout.destroy();
        this.child?.kill();
        this.child = null;
    }
    keepAlive(isNeeded) {
        if (this.child === null)
            return;
        const { stdin, stdout, stderr } = this.child;
        const isClosing = stdin.writableEnded;
        for (const handle of [this.child, stdout, stderr]) {
            if (isNeeded || isClosing)
                handle.ref();
            else
                handle.unref();
        }
    }
}

;// CONCATENATED MODULE: ./.compiled/git/objects.js





const FULL_ID = /^[0-9a-f]+$/;
const COMMIT_HEADER = /^tree (\w+)\n(?:parent (\w+)\n)?/;
const MAX_HEADER_BYTES = 150;
const LARGE_BATCH = 500;
const tuneV8ForLargeRun = (0,memo/* once */.Oo)(() => {
    const optimiseLater = process.version.startsWith('v20.') ? ' --interrupt-budget=500000' : '';
    process.getBuiltinModule('node:v8').setFlagsFromString(`--semi-space-growth-factor=16${optimiseLater}`);
});
function blobIdOf(bytes, objectFormat) {
    const { createHash } = process.getBuiltinModule('node:crypto');
    return createHash(objectFormat).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
class ObjectStore {
    directory;
    fetchObjects;
    catFile;
    secondCatFile;
    object = (0,batched/* batched */.Q)((names) => this.load(names));
    knownSizes = new Map();
    measure = (0,batched/* batched */.Q)(async (lists) => {
        await this.loadSizes([...new Set(lists.flat())]);
        return () => { };
    });
    constructor(directory, fetchObjects) {
        this.directory = directory;
        this.fetchObjects = fetchObjects;
        this.catFile = new CatFile(directory);
        this.secondCatFile = new CatFile(directory);
    }
    async blob(id) {
        const { bytes } = (await this.object(id)) ?? throwMissing(id);
        return bytes === null ? { unreadable: 'too-large' } : { bytes };
    }
    async tree(id) {
        return (await this.object(id))?.bytes ?? throwMissing(id);
    }
    async commit(digits) {
        const found = await this.peeled(digits);
        if (found === null || found.id.startsWith(digits))
            return found;
        const ids = (0,git_process/* splitOutput */.c8)(await (0,git_process/* git */.$Y)(this.directory, ['rev-parse', `--disambiguate=${digits}`]));
        const peeled = await Promise.all(ids.map((id) => this.peeled(id)));
        const commits = peeled.filter((commit, index) => commit?.id === ids[index]);
        return commits.length === 1 ? (commits[0] ?? null) : null;
    }
    async sizes(ids) {
        if (ids.some((id) => !this.knownSizes.has(id)))
            await this.measure(ids);
        return (id) => this.knownSizes.get(id) ?? 0;
    }
    async loadSizes(ids) {
        const sizes = this.knownSizes;
        const measure = async (wanted) => {
            const lines = await (0,git_process/* git */.$Y)(this.directory, ['cat-file', '--batch-check=%(objectname) %(objectsize)'], (0,git_process/* asInput */.lv)(wanted));
            for (const [, id = '', size] of lines.matchAll(/^(\w+) (\d+)$/gm))
                sizes.set(id, Number(size));
            return wanted.filter((id) => !sizes.has(id));
        };
        const missing = await measure(ids.filter((id) => !sizes.has(id)));
        if (missing.length > 0 && this.fetchObjects) {
            await this.fetchObjects(missing);
            await measure(missing);
        }
    }
    async close() {
        await Promise.all([this.catFile.close(), this.secondCatFile.close()]);
    }
    async peeled(name) {
        const object = await this.object(`${name}^{commit}`);
        if (!object?.bytes)
            return null;
        const [, tree = '', firstParent = null] = COMMIT_HEADER.exec(object.bytes.toString('latin1', 0, MAX_HEADER_BYTES)) ?? [];
        return { id: object.id, tree, firstParent };
    }
    async load(names) {
        if (names.length >= LARGE_BATCH)
            tuneV8ForLargeRun();
        const objects = new Map();
        const read = async (wanted) => {
            const half = wanted.length < LARGE_BATCH ? wanted.length : wanted.length >> 1;
            const halves = [this.catFile.read(wanted.slice(0, half)), this.secondCatFile.read(wanted.slice(half))];
            const answers = (await Promise.all(halves)).flat();
            for (const [index, name] of wanted.entries())
                objects.set(name, answers[index] ?? null);
        };
        await read(names);
        const missing = names.filter((name) => objects.get(name) === null && FULL_ID.test(name));
        if (missing.length > 0 && this.fetchObjects) {
            await this.fetchObjects(missing);
            await read(missing);
        }
        return (name) => objects.get(name) ?? null;
    }
}
function throwMissing(id) {
    throw new errors/* CannotRun */.z(`The repository lacks the object ${id}, which a commit needs. Run "git fsck", or clone it again.`);
}


/***/ }),

/***/ 10000:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   openPartialClone: function() { return /* binding */ openPartialClone; }
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(93957);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(54837);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(36743);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1648);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(76059);






const FETCHING_IS_OFF = /^(?:1|true|yes|on)$/i;
async function openPartialClone({ directory, objectFormat, objectsDir }) {
    const fetcher = new _fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .Fetcher */ .e({ directory, remote: await promisorOf(directory), settings: [], secrets: [] });
    const scratch = await (0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchRepository */ .L$)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), objectFormat);
    const objects = new _objects_js__WEBPACK_IMPORTED_MODULE_2__/* .ObjectStore */ .L((0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .withAlternates */ .e5)(scratch, objectsDir), async (ids) => {
        if (!FETCHING_IS_OFF.test(process.env.GIT_NO_LAZY_FETCH ?? ''))
            return fetcher.objects(ids);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z('This partial clone lacks files that the check needs. Unset GIT_NO_LAZY_FETCH to fetch them.');
    });
    return {
        objects,
        close: () => (0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .closeScratch */ .ZF)(scratch, [fetcher, objects]),
    };
}
async function promisorOf(directory) {
    const { stdout } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(directory, ['config', '--get-regexp', '^remote\\..*\\.promisor$']);
    return /^remote\.(.+)\.promisor true$/m.exec(stdout.toString())?.[1] ?? 'origin';
}


/***/ }),

/***/ 1648:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $Y: function() { return /* binding */ git; },
/* harmony export */   BE: function() { return /* binding */ startGit; },
/* harmony export */   Ii: function() { return /* binding */ tryGit; },
/* harmony export */   Sc: function() { return /* binding */ errorLineIn; },
/* harmony export */   Ur: function() { return /* binding */ gitSync; },
/* harmony export */   WK: function() { return /* binding */ offline; },
/* harmony export */   c8: function() { return /* binding */ splitOutput; },
/* harmony export */   e5: function() { return /* binding */ withAlternates; },
/* harmony export */   f$: function() { return /* binding */ withLazyFetch; },
/* harmony export */   gk: function() { return /* binding */ gitFailed; },
/* harmony export */   lv: function() { return /* binding */ asInput; },
/* harmony export */   m3: function() { return /* binding */ cannotStart; },
/* harmony export */   yz: function() { return /* binding */ PLAIN_LOG; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);




const DROPPED_VARIABLES = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;
function environment(directory) {
    return {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !DROPPED_VARIABLES.test(name))),
        LC_ALL: 'C',
        GIT_LITERAL_PATHSPECS: '1',
        GIT_NO_LAZY_FETCH: '1',
        GIT_NO_REPLACE_OBJECTS: '1',
        GIT_OPTIONAL_LOCKS: '0',
        GIT_TERMINAL_PROMPT: '0',
        ...directory.env,
    };
}
function withLazyFetch(directory) {
    return { cwd: directory.cwd, env: { ...directory.env, GIT_NO_LAZY_FETCH: process.env.GIT_NO_LAZY_FETCH ?? '0' } };
}
function offline({ cwd, env }) {
    return { cwd, env: { ...env, GIT_ALLOW_PROTOCOL: 'none' } };
}
function withAlternates({ cwd, env }, objectsDir) {
    const entry = objectsDir.includes(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) ? `"${objectsDir.replace(/["\\]/g, '\\$&')}"` : objectsDir;
    return { cwd, env: { ...env, GIT_ALTERNATE_OBJECT_DIRECTORIES: entry } };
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
function startGit(directory, args) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SETTINGS, ...args], {
        cwd: directory.cwd,
        env: environment(directory),
        windowsHide: true,
    });
    child.stdin.on('error', () => { });
    return child;
}
function cannotStart(error) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(error.code === 'ENOENT'
        ? 'The program git was not found. Install git, or add its folder to PATH.'
        : `The program git could not be started (${error.code}).`);
}
function tryGit(directory, args, input = '', signal) {
    return new Promise((resolve, reject) => {
        const child = startGit(directory, args);
        const output = [];
        let stderr = '';
        const abort = () => {
            child.kill();
            child.stdout.destroy();
            child.stderr.destroy();
        };
        signal?.addEventListener('abort', abort);
        child.stdout.on('data', (chunk) => output.push(chunk));
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        child.on('error', (error) => reject(cannotStart(error)));
        child.on('close', (status) => {
            signal?.removeEventListener('abort', abort);
            resolve({ status, stdout: Buffer.concat(output), stderr });
        });
        child.stdin.end(input);
    });
}
async function git(directory, args, input = '') {
    const { status, stdout, stderr } = await tryGit(directory, args, input);
    if (status !== 0)
        throw gitFailed(args, stderr);
    return stdout.toString();
}
function gitSync(directory, args) {
    const options = {
        cwd: directory.cwd,
        env: environment(directory),
        windowsHide: true,
        maxBuffer: Number.POSITIVE_INFINITY,
    };
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...SETTINGS, ...args], options);
    if (error)
        throw cannotStart(error);
    if (status !== 0)
        throw gitFailed(args, stderr.toString());
    return stdout.toString();
}
function gitFailed(args, stderr) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`git ${args[0]} failed: ${errorLineIn(stderr)}`);
}
function errorLineIn(stderr) {
    const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
    const line = lines.find((text) => /^(?:fatal|error): /.test(text)) ?? lines.at(-1) ?? 'it gave no reason';
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .safeText */ .Hk)(line.replace(/^(?:fatal|error): /, ''), 300);
}
function splitOutput(output, end = '\n') {
    return output.split(end).slice(0, -1);
}
function asInput(lines) {
    return lines.map((line) => `${line}\n`).join('');
}


/***/ }),

/***/ 85081:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  findRenames: function() { return /* binding */ findRenames; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __nccwpck_require__(56916);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __nccwpck_require__(34428);
// EXTERNAL MODULE: ./.compiled/git/commits.js
var commits = __nccwpck_require__(23967);
;// CONCATENATED MODULE: ./.compiled/git/differing-files.js


const firstComparisons = (0,memo/* rememberedWeakly */.cv)((_) => ({}));
async function deletedAndAdded(from, to) {
    const [deleted, added] = [[], []];
    for (const path of new Set(await pathsToLookAt(from, to))) {
        const [wasFile, isFile] = [from.kind(path) === 'file', to.kind(path) === 'file'];
        if (wasFile !== isFile)
            (wasFile ? deleted : added).push(path);
    }
    return [deleted.sort(), added.sort()];
}
async function pathsToLookAt(from, to) {
    if (from.commit !== null && to.commit !== null)
        return (0,commits/* pathsThatDiffer */.gE)(from, to);
    const [commit, workTree] = from.commit === null ? [to, from] : [from, to];
    const first = firstComparisons(workTree);
    first.commit ??= commit;
    first.paths ??= filesInOnlyOne(commit, workTree);
    return [...(await first.paths), ...(0,commits/* pathsThatDiffer */.gE)(first.commit, commit)];
}
async function filesInOnlyOne(one, other) {
    const paths = (await Promise.all([one.paths(), other.paths()])).flat();
    return paths.filter((path) => (one.kind(path) === 'file') !== (other.kind(path) === 'file'));
}

// EXTERNAL MODULE: ./.compiled/git/objects.js + 1 modules
var objects = __nccwpck_require__(36743);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __nccwpck_require__(62634);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
;// CONCATENATED MODULE: ./.compiled/git/similarity.js

const MAX_LINE_BYTES = 64;
const HASH_BITS = 19;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const CR = 0x0d;
const LF = 0x0a;
function bytesByLine(content) {
    const counts = new Map();
    let hash = FNV_OFFSET;
    let length = 0;
    for (let at = 0; at < content.length; at++) {
        const byte = content[at];
        if (byte === CR && content[at + 1] === LF)
            continue;
        hash = Math.imul(hash ^ byte, FNV_PRIME);
        if (++length < MAX_LINE_BYTES && byte !== LF && at < content.length - 1)
            continue;
        const line = Math.imul(hash, 0x9e3779b1) >>> (32 - HASH_BITS);
        counts.set(line, (counts.get(line) ?? 0) + length);
        hash = FNV_OFFSET;
        length = 0;
    }
    return counts;
}
const sum = (counts) => [...counts.values()].reduce((total, bytes) => total + bytes, 0);
const MAX_REMEMBERED_FILES = 100;
class SimilarityIndex {
    files = [];
    filesByLine = new Map();
    cache = new Map();
    add(id, content) {
        const counts = bytesByLine(content);
        for (const [line, bytes] of counts)
            (0,memo/* remember */.kY)(this.filesByLine, line, () => []).push(this.files.length, bytes);
        this.files.push({ id, size: sum(counts) });
        this.cache.clear();
    }
    similarTo(content) {
        const similar = this.cache.get(content) ?? this.search(content);
        if (similar.length <= MAX_REMEMBERED_FILES)
            this.cache.set(content, similar);
        return similar;
    }
    search(content) {
        const counts = bytesByLine(content);
        const size = sum(counts);
        const common = new Uint32Array(this.files.length);
        for (const [line, bytes] of counts) {
            const filesByLine = this.filesByLine.get(line) ?? [];
            for (let at = 0; at < filesByLine.length; at += 2) {
                const file = filesByLine[at];
                common[file] = common[file] + Math.min(bytes, filesByLine[at + 1]);
            }
        }
        const similar = [];
        this.files.forEach((file, number) => {
            const share = common[number] / Math.max(size, file.size);
            if (share >= 0.5)
                similar.push({ id: file.id, share });
        });
        return similar;
    }
}

;// CONCATENATED MODULE: ./.compiled/git/similar-files.js





const MAX_PAIRS = 9_000_000;
const MAX_FILES = 10_000;
const MAX_BYTES = 128 * 1024 * 1024;
const MAX_SIZE_RATIO = 4;
const MAX_MATCHES = 16;
async function pairSimilar(deleted, added, objects) {
    const limitedByCount = withinCount([deleted, added]);
    const comparable = withoutOversized(await measured(limitedByCount, objects));
    const limitedByBytes = withinBytes(comparable);
    const complete = countOf(limitedByCount) === countOf([deleted, added]) && countOf(limitedByBytes) === countOf(comparable);
    return { moved: await pairBestFirst(limitedByBytes, objects), complete };
}
const countOf = ([deleted, added]) => deleted.length + added.length;
const hasPairs = ([deleted, added]) => deleted.length > 0 && added.length > 0;
function withinCount(lists) {
    const fits = (some) => countOf(some) <= MAX_FILES && some[0].length * some[1].length <= MAX_PAIRS;
    if (!hasPairs(lists) || fits(lists))
        return lists;
    const namedAs = (files, others) => {
        const names = new Set(others.map(({ path }) => (0,paths/* fileNameOf */.bV)(path)));
        return files.filter(({ path }) => names.has((0,paths/* fileNameOf */.bV)(path)));
    };
    const sameNames = [namedAs(lists[0], lists[1]), namedAs(lists[1], lists[0])];
    return fits(sameNames) ? sameNames : [[], []];
}
async function measured(lists, objects) {
    if (!hasPairs(lists))
        return [[], []];
    const sizeOf = await objects.sizes(lists.flat().flatMap(({ id, size }) => (size === null ? [id] : [])));
    const measure = (file) => Object.assign(file, { size: file.size ?? sizeOf(file.id) });
    return [lists[0].map(measure), lists[1].map(measure)];
}
function withoutOversized([deleted, added]) {
    const near = (files, others) => {
        const largest = others.reduce((most, { size }) => Math.max(most, size), 0);
        return files.filter(({ size }) => size <= largest * MAX_SIZE_RATIO);
    };
    return [near(deleted, added), near(added, deleted)];
}
function withinBytes([deleted, added]) {
    if ([...deleted, ...added].reduce((bytes, { size }) => bytes + size, 0) <= MAX_BYTES)
        return [deleted, added];
    const kept = new Set();
    let bytes = 0;
    for (const file of [...deleted, ...added].sort((a, b) => a.size - b.size)) {
        bytes += file.size;
        if (bytes <= MAX_BYTES)
            kept.add(file);
    }
    return [deleted.filter((file) => kept.has(file)), added.filter((file) => kept.has(file))];
}
const indexOf = (0,memo/* rememberedWeakly */.cv)((_) => ({
    index: new SimilarityIndex(),
    adding: new Map(),
    contents: new Map(),
}));
async function contentOf({ tree, path }) {
    const read = await tree.read(path);
    return 'bytes' in read ? read.bytes : Buffer.alloc(0);
}
async function pairBestFirst(lists, objects) {
    const moved = new Map();
    if (!hasPairs(lists))
        return moved;
    const [deleted, added] = lists;
    const { index, adding, contents } = indexOf(objects);
    const add = (file) => (0,memo/* remember */.kY)(adding, file.id, async () => index.add(file.id, await contentOf(file)));
    const [deletedContents] = await Promise.all([
        Promise.all(deleted.map((file) => (0,memo/* remember */.kY)(contents, file.id, () => contentOf(file)))),
        Promise.all(added.map(add)),
    ]);
    const addedById = (0,groups/* groupBy */.$)(added, ({ id }) => id);
    const matches = deleted.flatMap(({ path }, at) => bestMatches(path, index.similarTo(deletedContents[at]), addedById));
    const taken = new Set();
    for (const { from, to } of matches.sort(bestFirst)) {
        if (moved.has(from) || taken.has(to))
            continue;
        moved.set(from, to);
        taken.add(to);
    }
    return moved;
}
function bestMatches(from, similar, addedById) {
    const name = (0,paths/* fileNameOf */.bV)(from);
    const best = [];
    for (const { id, share } of similar) {
        for (const { path: to } of addedById.get(id) ?? []) {
            const match = { from, to, share, keepsName: (0,paths/* fileNameOf */.bV)(to) === name };
            const worst = best[MAX_MATCHES - 1];
            if (worst && bestFirst(worst, match) < 0)
                continue;
            best[Math.min(best.length, MAX_MATCHES - 1)] = match;
            best.sort(bestFirst);
        }
    }
    return best;
}
function bestFirst(a, b) {
    return b.share - a.share || Number(b.keepsName) - Number(a.keepsName) || (0,phrases/* byCodeUnit */.X)(a.to, b.to);
}

;// CONCATENATED MODULE: ./.compiled/git/renames.js





const EMPTY_BLOBS = new Set(['sha1', 'sha256'].map((format) => (0,objects/* blobIdOf */.m)(Buffer.alloc(0), format)));
const FILES_AT_ONCE = 500;
async function findRenames(from, to, objects) {
    const format = (from.commit ?? to.commit)?.length === 64 ? 'sha256' : 'sha1';
    const [deletedPaths, addedPaths] = await deletedAndAdded(from, to);
    const [deleted, added] = await Promise.all([
        candidates(from, deletedPaths, format),
        candidates(to, addedPaths, format),
    ]);
    const moved = pairIdentical(deleted, added);
    const taken = new Set(moved.values());
    const similar = await pairSimilar(deleted.filter(({ path }) => !moved.has(path)), added.filter(({ path }) => !taken.has(path)), objects);
    for (const [before, after] of similar.moved)
        moved.set(before, after);
    for (const [before, after] of movedFolders(deleted, moved, to))
        moved.set(before, after);
    return { moved, complete: similar.complete };
}
async function candidates(tree, paths, format) {
    const files = [];
    for (let at = 0; at < paths.length; at += FILES_AT_ONCE) {
        const some = paths.slice(at, at + FILES_AT_ONCE);
        files.push(...(await Promise.all(some.map((path) => candidateAt(tree, path, format)))));
    }
    return files.filter((file) => file !== null && !EMPTY_BLOBS.has(file.id));
}
const candidatesIn = (0,memo/* rememberedWeakly */.cv)((_) => new Map());
function candidateAt(tree, path, format) {
    return (0,memo/* remember */.kY)(candidatesIn(tree), path, async () => {
        const id = tree.blobId(path);
        if (id !== null)
            return { tree, path, id, size: null };
        const read = await tree.read(path);
        return 'bytes' in read ? { tree, path, id: (0,objects/* blobIdOf */.m)(read.bytes, format), size: read.bytes.length } : null;
    });
}
function pairIdentical(deleted, added) {
    const endings = [(path) => `${(0,paths/* fileNameOf */.bV)((0,paths/* folderOf */.yS)(path))}/${(0,paths/* fileNameOf */.bV)(path)}`, paths/* fileNameOf */.bV, () => ''];
    const deletedIds = new Set(deleted.map(({ id }) => id));
    const identical = added.filter(({ id }) => deletedIds.has(id)).reverse();
    const moved = new Map();
    for (const endingOf of endings) {
        const taken = new Set(moved.values());
        const free = new Map();
        for (const { id, path } of identical) {
            if (!taken.has(path))
                (0,memo/* remember */.kY)(free, id + endingOf(path), () => []).push(path);
        }
        for (const { id, path } of deleted) {
            const destination = moved.has(path) ? undefined : free.get(id + endingOf(path))?.pop();
            if (destination !== undefined)
                moved.set(path, destination);
        }
    }
    return moved;
}
function movedFolders(deleted, moved, to) {
    const folders = new Map();
    for (const { path } of deleted) {
        let destination = (0,paths/* folderOf */.yS)(moved.get(path) ?? '');
        for (let folder = (0,paths/* folderOf */.yS)(path); to.kind(folder) !== 'directory'; folder = (0,paths/* folderOf */.yS)(folder)) {
            const tally = (0,memo/* remember */.kY)(folders, folder, () => ({ files: 0, votes: new Map() }));
            tally.files++;
            if (destination !== '')
                tally.votes.set(destination, (tally.votes.get(destination) ?? 0) + 1);
            destination = (0,paths/* folderOf */.yS)(destination);
        }
    }
    return [...folders].flatMap(([folder, { files, votes }]) => {
        const winner = [...votes].find(([, count]) => count * 2 > files);
        return winner ? [[folder, winner[0]]] : [];
    });
}


/***/ }),

/***/ 76059:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L$: function() { return /* binding */ scratchRepository; },
/* harmony export */   ZF: function() { return /* binding */ closeScratch; },
/* harmony export */   ZU: function() { return /* binding */ removeScratch; },
/* harmony export */   lP: function() { return /* binding */ makeScratch; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(56916);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1648);






const scratchFolders = new Set();
const removeScratchOnExit = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => {
    const removeAll = () => scratchFolders.forEach(removeScratch);
    process.on('exit', removeAll);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        const stop = () => {
            if (process.listenerCount(signal) > 1)
                return;
            removeAll();
            process.off(signal, stop).kill(process.pid, signal);
        };
        process.prependListener(signal, stop);
    }
});
function makeScratch(parent) {
    removeScratchOnExit();
    try {
        const dir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent), 'evidence-check-'));
        scratchFolders.add(dir);
        return dir;
    }
    catch (error) {
        const { code } = error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`Cannot make a temporary folder in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(parent)} (${code}). Check that you may write there.`);
    }
}
function removeScratch(dir) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
    scratchFolders.delete(dir);
}
async function scratchRepository(parent, objectFormat) {
    const cwd = makeScratch(parent);
    const directory = { cwd, env: { GIT_DIR: cwd } };
    try {
        await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(directory, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
        return directory;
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


/***/ }),

/***/ 5247:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: function() { return /* binding */ canonical; },
/* harmony export */   FQ: function() { return /* binding */ canonicalWith; },
/* harmony export */   sc: function() { return /* binding */ sha256; },
/* harmony export */   uI: function() { return /* binding */ inCanonicalOrder; }
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(20835);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(32682);


function canonicalWith(scalarText) {
    return function textOf(value) {
        if (typeof value !== 'object' || value === null)
            return scalarText(value);
        if (Array.isArray(value))
            return `[${value.map(textOf).join(',')}]`;
        const members = Object.keys(value)
            .sort()
            .map((name) => `${JSON.stringify(name)}:${textOf(value[name] ?? null)}`);
        return `{${members.join(',')}}`;
    };
}
const canonical = canonicalWith(JSON.stringify);
function inCanonicalOrder(items) {
    const keyed = items.map((item) => ({ item, key: canonical(item) }));
    return keyed.sort((a, b) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .byCodeUnit */ .X)(a.key, b.key)).map(({ item }) => item);
}
let crypto;
function sha256(data) {
    crypto ??= process.getBuiltinModule('node:crypto');
    return `sha256:${crypto.hash('sha256', typeof data === 'string' && !data.isWellFormed() ? (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .toBytes */ .ZJ)(data) : data)}`;
}


/***/ }),

/***/ 28393:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AN: function() { return /* binding */ skipSpace; },
/* harmony export */   Hv: function() { return /* binding */ OPEN_BRACE; },
/* harmony export */   KE: function() { return /* binding */ COMMA; },
/* harmony export */   WL: function() { return /* binding */ OPEN_BRACKET; },
/* harmony export */   eo: function() { return /* binding */ stringBetween; },
/* harmony export */   jA: function() { return /* binding */ QUOTE; },
/* harmony export */   oH: function() { return /* binding */ COLON; },
/* harmony export */   rc: function() { return /* binding */ CLOSE_BRACE; },
/* harmony export */   t9: function() { return /* binding */ skipString; },
/* harmony export */   wt: function() { return /* binding */ CLOSE_BRACKET; }
/* harmony export */ });
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
function skipSpace(text, from) {
    let at = from;
    for (let code = text.charCodeAt(at); code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;) {
        code = text.charCodeAt(++at);
    }
    return at;
}
function skipString(text, start) {
    for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
        let before = end - 1;
        while (text.charCodeAt(before) === BACKSLASH)
            before--;
        if ((end - before) % 2 === 1)
            return end + 1;
    }
    return text.length;
}
function stringBetween(text, start, end) {
    const inner = text.slice(start + 1, end - 1);
    return inner.includes('\\') ? JSON.parse(text.slice(start, end)) : inner;
}


/***/ }),

/***/ 87967:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C8: function() { return /* binding */ markedEncoding; },
/* harmony export */   D4: function() { return /* binding */ decode; },
/* harmony export */   Lc: function() { return /* binding */ decodeAs; },
/* harmony export */   NS: function() { return /* binding */ isLfsPointer; },
/* harmony export */   WG: function() { return /* binding */ isEncoding; },
/* harmony export */   lF: function() { return /* binding */ encode; }
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(32682);


const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
function isLfsPointer(text) {
    return text.length < 1024 && text.startsWith(LFS_POINTER);
}
function markedEncoding(bytes) {
    const start = bytes.toString('hex', 0, 3);
    if (start === 'efbbbf')
        return 'utf-8-bom';
    if (start.startsWith('fffe'))
        return 'utf-16le';
    return start.startsWith('feff') ? 'utf-16be' : null;
}
function isEncoding(label) {
    try {
        return new TextDecoder(label).encoding !== '';
    }
    catch {
        return false;
    }
}
function decodeAs(bytes, label) {
    if (!isEncoding(label))
        return { undecodable: `cannot be read as ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)}, which is no known encoding` };
    const decoder = new TextDecoder(label, { fatal: true });
    try {
        return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
    }
    catch {
        return { undecodable: `is not ${label.toUpperCase()} text` };
    }
}
function decode(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(bytes))
        return { text: bytes.toString('latin1'), encoding: 'utf-8' };
    const encoding = markedEncoding(bytes) ?? 'utf-8';
    const label = encoding === 'utf-8-bom' ? 'utf-8' : encoding;
    const text = decodeAs(bytes, label);
    if (typeof text === 'string')
        return { text, encoding };
    return { ...text, readable: new TextDecoder(label).decode(bytes).split('\ufffd', 1)[0] ?? '' };
}
function encode(text, encoding) {
    if (encoding === 'utf-8')
        return Buffer.from(text);
    if (encoding === 'utf-8-bom')
        return Buffer.from(`\ufeff${text}`);
    const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}


/***/ }),

/***/ 95781:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ sameJson; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(31980);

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

/***/ 25765:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ex: function() { return /* binding */ MAX_VALUES; },
/* harmony export */   lr: function() { return /* binding */ MAX_DEPTH; },
/* harmony export */   xP: function() { return /* binding */ measure; }
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(28393);

const MAX_DEPTH = 1024;
const MAX_VALUES = 5_000_000;
const MAX_JUMP_DEPTH = 3;
const MIN_JUMP_LENGTH = 64;
function measure(text) {
    const starts = [];
    const ends = [];
    const openJumps = new Int32Array(MAX_JUMP_DEPTH + 1);
    let depth = 0;
    let values = 1;
    let members = 0;
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code <= 0x20)
            continue;
        if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .QUOTE */ .jA)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipString */ .t9)(text, at) - 1;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .COLON */ .oH)
            members++;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMA */ .KE) {
            if (++values > MAX_VALUES)
                return { exceeds: 'values', offset: at };
        }
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN_BRACE */ .Hv || code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN_BRACKET */ .WL) {
            if (++depth > MAX_DEPTH)
                return { exceeds: 'depth', offset: at };
            if (depth <= MAX_JUMP_DEPTH) {
                openJumps[depth] = starts.push(at) - 1;
                ends.push(at);
            }
            const isEmpty = text.charCodeAt((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at + 1)) === code + 2;
            if (!isEmpty && ++values > MAX_VALUES)
                return { exceeds: 'values', offset: at };
        }
        else if ((code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACE */ .rc || code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACKET */ .wt) && depth > 0) {
            const jump = openJumps[depth--];
            if (jump === undefined)
                continue;
            ends[jump] = at + 1;
            if (at - (starts[jump] ?? at) < MIN_JUMP_LENGTH) {
                starts.pop();
                ends.pop();
            }
        }
    }
    return { members, jumps: { starts, ends } };
}


/***/ }),

/***/ 31599:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ withInexactSpelled; },
/* harmony export */   s: function() { return /* binding */ exactForm; }
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(99832);

const MAY_BE_INEXACT = /\d[\d.]{15}|\d[eE][+-]?\d+(?:[\s,\]}]|$)/;
function withInexactSpelled(text) {
    if (!MAY_BE_INEXACT.test(text))
        return null;
    const parts = [];
    let done = 0;
    (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .scan */ .S)(text, {
        number(literal, offset) {
            if (!MAY_BE_INEXACT.test(literal) || fitsInDouble(literal))
                return;
            parts.push(text.slice(done, offset), `"${literal}"`);
            done = offset + literal.length;
        },
    });
    return parts.length === 0 ? null : JSON.parse(parts.join('') + text.slice(done));
}
function fitsInDouble(literal) {
    const double = Number(literal);
    return Number.isFinite(double) && exactForm(literal) === exactForm(String(double));
}
function exactForm(literal) {
    const [, sign, whole = '', fraction = '', exponent = '0'] = /^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(literal) ?? [];
    const digits = (whole + fraction).replace(/^0+/, '');
    let end = digits.length;
    while (digits[end - 1] === '0')
        end--;
    if (end === 0)
        return '0';
    return `${sign}${digits.slice(0, end)}e${BigInt(exponent) + BigInt(digits.length - end - fraction.length)}`;
}


/***/ }),

/***/ 98803:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  PH: function() { return /* binding */ TOO_LARGE; },
  qF: function() { return /* binding */ parseJson; },
  lk: function() { return /* binding */ parseJsonText; }
});

// EXTERNAL MODULE: ./.compiled/model/snapshot.js
var snapshot = __nccwpck_require__(16738);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
// EXTERNAL MODULE: ./.compiled/json/decode.js
var decode = __nccwpck_require__(87967);
// EXTERNAL MODULE: ./.compiled/json/limits.js
var limits = __nccwpck_require__(25765);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var pointer = __nccwpck_require__(54876);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var json_positions = __nccwpck_require__(6897);
// EXTERNAL MODULE: ./.compiled/json/scan.js
var scan = __nccwpck_require__(99832);
;// CONCATENATED MODULE: ./.compiled/json/syntax-message.js

const EXPECTED = {
    value: 'Expected a value here: an object, an array, a string in double quotes, a number, true, false or null.',
    name: 'Expected a member name in double quotes here. Put the name in double quotes.',
    colon: 'Expected ":" after the member name. Add it.',
    comma: 'Expected "," or the closing bracket here. Add the missing one, or escape a quote inside the text as \\".',
    end: 'More text follows the JSON value. A document is one value: remove the rest.',
    'closing-quote': 'The file ends inside a string: it was cut short. Write it again in full.',
    escape: 'This backslash starts no JSON escape. Write a backslash as \\\\, or use "/" in a path.',
    'no-control': 'A string holds a raw line break or control character. Close the string, or write \\n or \\t.',
};
const FENCE = 'The JSON is wrapped in a Markdown code fence. Remove the ``` lines and any text outside them.';
const COMMON_MISTAKES = [
    [/^\/[/*]|^#/, 'JSON allows no comment. Remove it.'],
    [/^['\u2018\u2019]/, 'JSON strings take double quotes, not single ones. Replace them.'],
    [/^[\u201c\u201d]/, 'This is a typographic quote. Replace it with a plain double quote.'],
    [/^(?:-?Infinity|NaN)\b/, 'JSON has no NaN or Infinity. Write null or a string.'],
    [/^(?:True|False|None|undefined)\b/, 'JSON spells its words true, false and null. Use one of those.'],
    [/^[\u00a0\u200b\u2028\u2029\ufeff]/, 'There is an invisible character here that JSON does not allow. Remove it.'],
];
function explainSyntax(text, fault) {
    const { offset, expected } = fault;
    const at = (message, where = offset) => ({ message, offset: where });
    if (text.trim() === '')
        return at('The file is empty; expected a JSON document. Write it, or delete the file.', 0);
    if ((0,decode/* isLfsPointer */.NS)(text)) {
        return at('The file is a Git LFS pointer, not the document. Store the document in git itself, outside LFS.', 0);
    }
    if (text.slice(0, 2).includes('\0')) {
        return at('The file has NUL bytes, as UTF-32 does, and UTF-16 with no byte order mark. Save it as UTF-8.', 0);
    }
    const marker = text.search(/^(?:<{7}|>{7})(?: |$)/m);
    if (marker !== -1)
        return at('The file holds merge-conflict markers. Resolve the conflict.', marker);
    const fence = text.search(/^ {0,3}(?:```|~~~)/m);
    if (fence !== -1 && expected !== 'no-control')
        return at(FENCE, fence);
    if (expected === 'escape' || expected === 'no-control' || expected === 'closing-quote')
        return at(EXPECTED[expected]);
    if (offset >= text.length)
        return at('The file ends before its JSON does: it was cut short. Write it again in full.');
    const before = text.slice(0, offset).trimEnd();
    const rest = text.slice(offset, offset + 16);
    if (before.endsWith(',') && /^[\]}]/.test(rest)) {
        return at('JSON allows no trailing comma. Remove it.', before.length - 1);
    }
    if (/\d/.test(text[offset - 1] ?? '') && /^[\d.eExX_]/.test(rest)) {
        return at('This is not a JSON number. Write it in decimal with no leading zero, or put it in double quotes.');
    }
    return at(COMMON_MISTAKES.find(([pattern]) => pattern.test(rest))?.[1] ?? EXPECTED[expected]);
}

;// CONCATENATED MODULE: ./.compiled/json/parse.js








const MAX_REPEATS_NAMED = 10_000;
const LIMIT_MESSAGES = {
    depth: `The JSON nests deeper than the limit of ${(0,phrases/* grouped */.zD)(limits/* MAX_DEPTH */.lr)} levels. Flatten it.`,
    values: `The JSON holds more than the limit of ${(0,phrases/* grouped */.zD)(limits/* MAX_VALUES */.Ex)} values. Split it into several documents.`,
};
const TOO_LARGE = {
    rule: 'json/limit',
    message: `The file is larger than the limit of ${snapshot/* MAX_FILE_BYTES */.g >> 20} MiB. Split it into several documents.`,
    pointer: '',
};
function parseJson(bytes) {
    if (bytes.length > snapshot/* MAX_FILE_BYTES */.g)
        return { problems: [TOO_LARGE] };
    const decoded = (0,decode/* decode */.D4)(bytes);
    if ('undecodable' in decoded) {
        const message = `The file ${decoded.undecodable}. Save it as UTF-8.`;
        return faultAt(decoded.readable, decoded.readable.length, 'json/syntax', message);
    }
    const read = parseJsonText(decoded.text);
    return 'value' in read ? { json: { ...decoded, ...read, byteLength: bytes.length } } : read;
}
function parseJsonText(text) {
    const size = (0,limits/* measure */.xP)(text);
    if ('exceeds' in size)
        return faultAt(text, size.offset, 'json/limit', LIMIT_MESSAGES[size.exceeds]);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        const { message, offset } = explainSyntax(text, (0,scan/* scan */.S)(text) ?? { offset: 0, expected: 'value' });
        return faultAt(text, offset, 'json/syntax', message);
    }
    if (countMembers(value) !== size.members)
        return { problems: repeatedMembers(text), lenient: value };
    return { value, jumps: size.jumps };
}
function countMembers(value) {
    if (typeof value !== 'object' || value === null)
        return 0;
    let members = 0;
    if (Array.isArray(value))
        for (const item of value)
            members += countMembers(item);
    else
        for (const name in value)
            members += 1 + countMembers(value[name]);
    return members;
}
function repeatedMembers(text) {
    const problems = [];
    const offsets = [];
    (0,scan/* scan */.S)(text, {
        repeatedMember(path, offset) {
            if (problems.length === MAX_REPEATS_NAMED)
                return;
            const message = `The member ${(0,phrases/* quote */.hD)(String(path.at(-1)))} appears twice in one object, and readers differ on which one counts. Keep one.`;
            problems.push({ rule: 'json/duplicate-key', message, pointer: (0,pointer/* pointerTo */.xH)('', ...path) });
            offsets.push(offset);
        },
    });
    const positions = (0,json_positions/* positionsAt */.GN)(text, offsets);
    return problems.map((problem, index) => ({ ...problem, position: positions[index] }));
}
function faultAt(text, offset, rule, message) {
    return { problems: [{ rule, message, pointer: '', position: (0,json_positions/* positionsAt */.GN)(text, [offset])[0] }] };
}


/***/ }),

/***/ 54876:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B_: function() { return /* binding */ stepsOf; },
/* harmony export */   fK: function() { return /* binding */ valueAt; },
/* harmony export */   xH: function() { return /* binding */ pointerTo; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(31980);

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

/***/ 6897:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GN: function() { return /* binding */ positionsAt; },
/* harmony export */   x5: function() { return /* binding */ locate; }
/* harmony export */ });
/* unused harmony exports findExtents, skipValue */
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(81651);
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(28393);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(54876);



const stepOf = (text) => (/^(?:0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text);
function findExtents(json, pointers) {
    const root = {};
    const paths = pointers.map((pointer) => addPointer(root, (0,_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(pointer) ?? []));
    const start = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(json.text, 0);
    if (root.children)
        visit(json, start, root, true);
    return paths.map((path) => path.findLast((wanted) => wanted.extent)?.extent ?? { name: start, start });
}
function addPointer(root, steps) {
    let parent = root;
    return steps.map(stepOf).map((step) => {
        parent.children ??= new Map();
        const child = parent.children.get(step) ?? {};
        parent.children.set(step, child);
        parent = child;
        return child;
    });
}
function visit(json, start, wanted, last) {
    const { text } = json;
    const opener = text.charCodeAt(start);
    if (!wanted.children || (opener !== _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv && opener !== _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACKET */ .WL))
        return skipValue(json, start);
    let missing = wanted.children.size;
    let at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, start + 1);
    for (let index = 0; at < text.length && text.charCodeAt(at) !== opener + 2; index++) {
        const name = at;
        let step = index;
        if (opener === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv) {
            const end = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipString */ .t9)(text, at);
            step = stepOf((0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .stringBetween */ .eo)(text, at, end));
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, end) + 1);
        }
        const child = wanted.children.get(step);
        if (child && !child.extent) {
            child.extent = { name, start: at };
            const done = --missing === 0 && last;
            at = visit(json, at, child, done);
            if (done)
                return at;
        }
        else
            at = skipValue(json, at);
        at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, at);
        if (text.charCodeAt(at) === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMA */ .KE)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, at + 1);
    }
    return at + 1;
}
function skipValue({ text, jumps }, start) {
    const jump = (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_2__/* .countBelow */ .B)(jumps?.starts ?? [], start);
    if (jumps?.starts[jump] === start)
        return jumps.ends[jump] ?? start;
    let depth = 0;
    for (let at = start; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .QUOTE */ .jA)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipString */ .t9)(text, at) - 1;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv || code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACKET */ .WL)
            depth++;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOSE_BRACE */ .rc || code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOSE_BRACKET */ .wt) {
            if (--depth <= 0)
                return depth === 0 ? at + 1 : at;
        }
        else if (depth === 0 && (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMA */ .KE || code <= 0x20))
            return at;
    }
    return text.length;
}
function positionsAt(text, offsets) {
    const positions = new Array(offsets.length);
    let line = 1;
    let lineStart = 0;
    let lineEnd = text.indexOf('\n');
    for (const [index, offset] of [...offsets.entries()].sort((a, b) => a[1] - b[1])) {
        while (lineEnd !== -1 && lineEnd < offset) {
            line++;
            lineStart = lineEnd + 1;
            lineEnd = text.indexOf('\n', lineStart);
        }
        positions[index] = { line, column: offset - lineStart + 1 };
    }
    return positions;
}
function locate(json, places) {
    const extents = findExtents(json, places.map((place) => place.pointer));
    return positionsAt(json.text, extents.map((extent, index) => (places[index]?.onName ? extent.name : extent.start)));
}


/***/ }),

/***/ 99832:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ scan; }
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(28393);

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /true|false|null/y;
const PLAIN_RUN = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
function scan(text, visitor = {}) {
    const path = [];
    let at = 0;
    let expected = 'end';
    function fail(what) {
        expected = what;
        return false;
    }
    function take(pattern) {
        pattern.lastIndex = at;
        if (!pattern.test(text))
            return false;
        at = pattern.lastIndex;
        return true;
    }
    function punctuation(mark) {
        at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
        if (text[at] !== mark)
            return false;
        at++;
        return true;
    }
    function string() {
        at++;
        do
            take(PLAIN_RUN);
        while (take(ESCAPE));
        if (text[at] === '\\')
            return fail('escape');
        if (text[at] !== '"')
            return fail(at < text.length ? 'no-control' : 'closing-quote');
        at++;
        return true;
    }
    function object() {
        if (punctuation('}'))
            return true;
        const names = new Set();
        do {
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
            const start = at;
            if (text[at] !== '"')
                return fail('name');
            if (!string())
                return false;
            const name = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stringBetween */ .eo)(text, start, (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipString */ .t9)(text, start));
            path.push(name);
            if (names.has(name))
                visitor.repeatedMember?.(path, start);
            names.add(name);
            if (!punctuation(':'))
                return fail('colon');
            if (!value())
                return false;
            path.pop();
        } while (punctuation(','));
        return punctuation('}') || fail('comma');
    }
    function array() {
        if (punctuation(']'))
            return true;
        let index = 0;
        do {
            path.push(index++);
            if (!value())
                return false;
            path.pop();
        } while (punctuation(','));
        return punctuation(']') || fail('comma');
    }
    function value() {
        if (punctuation('{'))
            return object();
        if (punctuation('['))
            return array();
        if (text[at] === '"')
            return string();
        const start = at;
        if (!take(NUMBER))
            return take(WORD) || fail('value');
        visitor.number?.(text.slice(start, at), start);
        return true;
    }
    if (!value())
        return { offset: at, expected };
    at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
    return at < text.length ? { offset: at, expected: 'end' } : null;
}


/***/ }),

/***/ 14362:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   bp: function() { return /* binding */ describeValue; },
/* harmony export */   fW: function() { return /* binding */ placeName; },
/* harmony export */   yS: function() { return /* binding */ describeMistake; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(54876);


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
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Zt: function() { return /* binding */ otherVersion; },
/* harmony export */   eA: function() { return /* binding */ checkShape; },
/* harmony export */   s7: function() { return /* binding */ unsupportedVersion; }
/* harmony export */ });
/* unused harmony exports MAX_SHAPE_ERRORS, PLACE_LENGTH_PER_ERROR */
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(47446);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(54876);
/* harmony import */ var _shape_message_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(14362);





const MAX_SHAPE_ERRORS = 250_000;
const PLACE_LENGTH_PER_ERROR = 64;
const tooMany = (count) => `Validation stopped after ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(count)} errors; the rest of the document was not checked. Correct these first.`;
const TOO_LONG = 'Validation stopped at a value that is too long to be matched against its pattern. Shorten it.';
function checkShape(validate, value, options = {}) {
    const { errors, stopped } = run(validate, value);
    const complete = stopped === undefined;
    const suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester();
    const problems = [];
    const mistakes = errors.filter((error) => error.keyword !== 'if' && error.keyword !== 'propertyNames');
    const missing = new Set(mistakes.filter((error) => error.keyword === 'required').map(pointerOf));
    const reported = new Set();
    for (const error of mistakes.filter((mistake) => mistake.keyword === 'additionalProperties')) {
        const name = error.params.additionalProperty;
        const known = Object.keys(error.parentSchema?.properties ?? {});
        const absent = known.filter((member) => !Object.hasOwn(error.data, member));
        const meant = suggester.nearest(name, absent);
        const replacesRequired = meant !== null && missing.has((0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, meant));
        if (replacesRequired)
            reported.add((0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, meant));
        const remedy = meant === null ? `Remove it; the members are ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(known, 'and', 20)}.` : `Did you mean "${meant}"?`;
        report(error, `${(0,_shape_message_js__WEBPACK_IMPORTED_MODULE_2__/* .placeName */ .fW)(error, options.pointer)} has the unknown member ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)}. ${remedy}`, {
            rule: options.unknownMemberRule ?? 'schema/invalid',
            onName: true,
            ...(replacesRequired && { level: 'error' }),
        });
    }
    for (const error of mistakes) {
        if (!reported.has(pointerOf(error)))
            report(error, (0,_shape_message_js__WEBPACK_IMPORTED_MODULE_2__/* .describeMistake */ .yS)(error, suggester, options.pointer), {});
    }
    function report(error, message, more) {
        const place = pointerOf(error);
        if (reported.has(place))
            return;
        reported.add(place);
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
        broken ??= [...new Set(breaking.map((error) => `${pointerOf(error).replace(/\/\d+(?=\/|$)/g, '')}/`))];
        const places = parts.map((part) => `/${part}/`);
        return complete && !broken.some((at) => places.some((place) => place.startsWith(at) || at.startsWith(place)));
    }
    return { problems, usable: complete && breaking.length === 0, isSound };
}
function pointerOf(error) {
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
function otherVersion(value, supported, remedy = 'Write it in that version, or upgrade Evidence Check.') {
    const declared = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) ? value.schema : null;
    const family = supported.slice(0, supported.lastIndexOf('/') + 1);
    if (typeof declared !== 'string' || !declared.startsWith(family) || declared === supported)
        return null;
    return unsupportedVersion('/schema', (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(declared), `"${supported}"`, remedy);
}


/***/ }),

/***/ 11739:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ findInStrings; }
/* harmony export */ });
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(54876);

function findInStrings(root, test) {
    const results = [];
    const path = [];
    const cleanNames = new Set();
    const pointerAt = (depth) => (0,_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .pointerTo */ .xH)('', ...path.slice(0, depth));
    function visit(value, depth) {
        if (typeof value === 'string') {
            const found = test(value, path[depth - 1] ?? '');
            if (found !== null)
                results.push({ pointer: pointerAt(depth), found });
        }
        else if (Array.isArray(value)) {
            for (let index = 0; index < value.length; index++) {
                path[depth] = index;
                visit(value[index], depth + 1);
            }
        }
        else if (typeof value === 'object' && value !== null) {
            for (const name in value) {
                path[depth] = name;
                if (!cleanNames.has(name))
                    visitName(name, depth + 1);
                visit(value[name], depth + 1);
            }
        }
    }
    function visitName(name, depth) {
        const found = test(name, name);
        if (found === null)
            cleanNames.add(name);
        else
            results.push({ pointer: pointerAt(depth), onName: true, found });
    }
    visit(root, 0);
    return results;
}


/***/ }),

/***/ 6303:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   k: function() { return /* binding */ isIntact; }
/* harmony export */ });
const isIntact = (status) => 'now' in status;


/***/ }),

/***/ 93957:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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

/***/ 31980:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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


/***/ }),

/***/ 40852:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I$: function() { return /* binding */ MAX_GRAPH_NODES; },
/* harmony export */   TK: function() { return /* binding */ isSubstantive; },
/* harmony export */   YT: function() { return /* binding */ LEVEL_RANK; },
/* harmony export */   qs: function() { return /* binding */ severityRank; }
/* harmony export */ });
const MAX_GRAPH_NODES = 30;
const LEVEL_RANK = { error: 0, warning: 1, notice: 2 };
const SEVERITY_RANK = { CRITICAL: 0, HIGH: 1, MATERIAL: 1, MEDIUM: 3, LOW: 4 };
function severityRank(finding) {
    return finding ? SEVERITY_RANK[finding.severity] : 2;
}
function isSubstantive({ kind, wording_only }) {
    return !wording_only && kind !== 'untracked';
}


/***/ }),

/***/ 987:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   HY: function() { return /* binding */ REVIEWS_FOLDER; },
/* harmony export */   aJ: function() { return /* binding */ SETTINGS_PATH; },
/* harmony export */   eJ: function() { return /* binding */ isLock; }
/* harmony export */ });
const SETTINGS_PATH = '.github/evidence-check.json';
const REVIEWS_FOLDER = '.evidence/reviews';
const isLock = (path) => /\.json\.lock$/i.test(path);


/***/ }),

/***/ 16738:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ MAX_VERSIONS; },
/* harmony export */   g: function() { return /* binding */ MAX_FILE_BYTES; }
/* harmony export */ });
const MAX_FILE_BYTES = 100 * 1024 * 1024;
const MAX_VERSIONS = 100;


/***/ }),

/***/ 44707:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dm: function() { return /* binding */ trackRenames; },
/* harmony export */   Ye: function() { return /* binding */ realPath; },
/* harmony export */   Zl: function() { return /* binding */ refuseToOverwriteInput; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _check_source_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5492);
/* harmony import */ var _citations_reviews_files_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(60390);
/* harmony import */ var _json_decode_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(87967);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(93957);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(31980);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(987);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(16738);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(32682);











const REPORT_MARK = /"schema":\s*"evidence-check\.report\/|"driver":\s*\{\s*"name":\s*"Evidence Check"/;
const READ_BY_GIT = /\/\.git(?:attributes|ignore|\/(?:head|config|index|packed-refs|(?:refs|objects)\/.+))?$/;
const JSON_STRING = /"(?:[^"\\\n]|\\.){1,4096}"/g;
async function refuseToOverwriteInput({ option, path, file }, inputs) {
    const what = describeReserved(file) ?? describeReserved(realPath(file)) ?? (await describeInput(file, inputs));
    if (what)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`${option} would overwrite ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)}, which is ${what}. Name another file.`);
}
function trackRenames(revisions) {
    const { history } = revisions;
    const renamedTo = [];
    if (history === null)
        return { ...revisions, renamedTo };
    const renames = async (...args) => {
        const found = await history.renames(...args);
        for (const path of found.moved.values())
            renamedTo.push(path);
        return found;
    };
    return { ...revisions, history: { ...history, renames }, renamedTo };
}
function describeReserved(file) {
    const path = file.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/').toLowerCase();
    if (path.endsWith(`/${_model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTINGS_PATH */ .aJ}`))
        return 'the settings file';
    if (READ_BY_GIT.test(path))
        return 'a file that git reads';
    if ((0,_model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .isLock */ .eJ)(path))
        return "a package's lock";
    return path.includes(`/${_model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .REVIEWS_FOLDER */ .HY}/`) ? 'in the folder of reviews' : null;
}
async function describeInput(file, inputs) {
    const { root, named = [], revisions, documents = [] } = inputs;
    const stats = statsOf(file);
    if (stats === null)
        return null;
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(realPath(file)).toLowerCase();
    const isOutput = (path) => isSameInode((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path), file);
    if (named.some(isOutput))
        return 'a file that the command reads';
    const bytes = bytesOf(file);
    const { format, json } = new _check_source_js__WEBPACK_IMPORTED_MODULE_2__/* .Source */ .k({ bytes });
    if (format)
        return `a document (${format.name})`;
    const isEarlierReport = json !== null && REPORT_MARK.test(bytes.toString('latin1'));
    if (!isEarlierReport && documents.some(({ path }) => isOutput(path)))
        return 'being checked';
    if (!isEarlierReport && revisions?.renamedTo.some(isOutput))
        return 'the new name of a cited file';
    const mayBeOutput = (path) => stats.nlink > 1n || (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .fileNameOf */ .bV)(path).toLowerCase() === name;
    const [roots, citingFiles] = await Promise.all([configuredRoots(inputs), filesThatCite(inputs)]);
    const citing = citingFiles.find(({ path, versions }) => {
        const folders = [...foldersAbove(path), ...roots];
        const mentions = versions.flatMap(stringsIn).map(_text_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .tidyPath */ ._L).filter(mayBeOutput);
        return mentions.some((mention) => folders.some((folder) => isOutput((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, mention))));
    });
    return citing === undefined ? null : `named in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(citing.path)}`;
}
async function filesThatCite(inputs) {
    const { root, revisions, documents = [] } = inputs;
    const trees = [revisions?.head, revisions?.base].filter((tree) => tree != null);
    const checked = documents
        .filter(({ status }) => status !== 'skipped')
        .flatMap(({ path, base_path }) => [path, base_path ?? path]);
    const tracked = (await Promise.all(trees.map((tree) => tree.paths()))).flat();
    const paths = new Set([
        ...checked.flatMap((path) => [path, (0,_citations_reviews_files_js__WEBPACK_IMPORTED_MODULE_3__/* .lockPathOf */ .OU)(path)]),
        ...reviewsOnDisk(root),
        ...tracked.filter((path) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .isWithin */ .UO)(path, _model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .REVIEWS_FOLDER */ .HY)),
    ]);
    return Promise.all([...paths].map(async (path) => ({ path, versions: await versionsOf(path, root, trees) })));
}
async function versionsOf(path, root, trees) {
    const reads = await Promise.all(trees.map((tree) => tree.read(path)));
    const all = [bytesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)), ...reads.flatMap((read) => ('bytes' in read ? [read.bytes] : []))];
    return all.filter((bytes, at) => all.findIndex((other) => other.equals(bytes)) === at);
}
function stringsIn(bytes) {
    const decoded = (0,_json_decode_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(bytes);
    const literals = new Set(('text' in decoded ? decoded.text : decoded.readable).match(JSON_STRING));
    return [...literals].map((literal) => orUndefined(() => JSON.parse(literal)) ?? literal.slice(1, -1));
}
function foldersAbove(path) {
    const folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(path);
    return folder === '' ? [''] : [folder, ...foldersAbove(folder)];
}
async function configuredRoots({ root, revisions }) {
    const trees = [revisions?.head, revisions?.base, revisions?.target].filter((tree) => tree != null);
    const roots = (await versionsOf(_model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTINGS_PATH */ .aJ, root, trees)).flatMap((bytes) => {
        const settings = new _check_source_js__WEBPACK_IMPORTED_MODULE_2__/* .Source */ .k({ bytes }).json?.value;
        return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(settings) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(settings.roots) ? Object.values(settings.roots) : [];
    });
    return [...new Set(roots.map(String))];
}
function reviewsOnDisk(root) {
    const names = orUndefined(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .REVIEWS_FOLDER */ .HY), { recursive: true, encoding: 'utf8' }));
    return (names ?? []).map((name) => `${_model_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .REVIEWS_FOLDER */ .HY}/${name}`);
}
function isSameInode(one, other) {
    const [a, b] = [statsOf(one), statsOf(other)];
    if (a === null || b === null)
        return false;
    return a.ino === 0n ? realPath(one) === realPath(other) : a.dev === b.dev && a.ino === b.ino;
}
function statsOf(file) {
    const stats = orUndefined(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { bigint: true, throwIfNoEntry: false }));
    return stats?.isFile() ? stats : null;
}
function bytesOf(file) {
    const stats = statsOf(file);
    return (stats && stats.size <= _model_snapshot_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_FILE_BYTES */ .g && orUndefined(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file))) || Buffer.alloc(0);
}
function realPath(path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    return (orUndefined(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path)) ?? (parent === path ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPath(parent), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))));
}
function orUndefined(step) {
    try {
        return step();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 15299:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ differencesOf; },
/* harmony export */   h: function() { return /* binding */ readableDifferences; }
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(95781);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(56604);




const MAX_FIELD_DEPTH = 6;
const CONTEXT = 30;
function shown(value) {
    if (value === null)
        return null;
    if (typeof value === 'string')
        return value.trim() === '' ? JSON.stringify(value) : value;
    if (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string')) {
        return value.join(', ');
    }
    return JSON.stringify(value);
}
function fromFirstDifference(before, after, limit) {
    const shared = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedStart */ .Oy)(before, after);
    if (Math.max(before.length, after.length) <= limit || shared < limit - CONTEXT)
        return [before, after];
    const space = before.indexOf(' ', shared - CONTEXT);
    const start = space !== -1 && space < shared ? space + 1 : shared - CONTEXT;
    const rest = (text) => `\u2026${text.slice(start).replace(/^[\udc00-\udfff]/, '')}`;
    return [rest(before), rest(after)];
}
function valuesOf(before, after, limit) {
    let [was, is] = [shown(before), shown(after)];
    if (was === is)
        [was, is] = [JSON.stringify(before), JSON.stringify(after)];
    if (was !== null && is !== null)
        [was, is] = fromFirstDifference(was, is, limit);
    return [was && (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(was, limit), is && (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(is, limit)];
}
function* differingRows(field, before, after, depth) {
    const shortest = Math.min(before.length, after.length);
    let start = 0;
    while (start < shortest && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before[start] ?? null, after[start] ?? null))
        start++;
    let end = 0;
    while (start + end < shortest && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before.at(-1 - end) ?? null, after.at(-1 - end) ?? null))
        end++;
    const [was, is] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
    for (let at = 0; at < Math.max(was.length, is.length); at++) {
        yield* leaves(`${field}[${start + at}]`, was[at] ?? null, is[at] ?? null, depth + 1);
    }
}
function* leaves(field, before, after, depth) {
    if ((0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before, after))
        return;
    if (depth < MAX_FIELD_DEPTH && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(before) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(after)) {
        const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
        for (const name of new Set([...was.keys(), ...is.keys()])) {
            yield* leaves(`${field}.${name}`, was.get(name) ?? null, is.get(name) ?? null, depth + 1);
        }
    }
    else if (depth < MAX_FIELD_DEPTH && isObjectList(before) && isObjectList(after))
        yield* differingRows(field, before, after, depth);
    else
        yield [field, before, after];
}
function isObjectList(value) {
    return Array.isArray(value) && value.some(_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv);
}
function differencesOf(change, most, limit) {
    const first = [];
    let count = 0;
    for (const { field, before = null, after = null, withheld } of change.fields) {
        const found = withheld ? [] : [...leaves(field, before, after, 0)];
        if (found.length === 0 && count++ < most)
            first.push({ field });
        for (const [name, was, is] of found) {
            if (count++ < most)
                first.push({ field: name, values: valuesOf(was, is, limit) });
        }
    }
    return { first, more: count - first.length };
}
const HASH = /^\w+[:-][0-9a-f]{16,}$/;
function readableDifferences(change, most, limit) {
    const isHashes = (value) => [value].flat().every((one) => typeof one === 'string' && HASH.test(one));
    const hashes = change.fields.filter(({ before, after }) => isHashes(before) && isHashes(after));
    const isReanchoring = change.fields.some(({ field }) => field === 'cites');
    const fields = [
        ...change.fields.filter((field) => !hashes.includes(field)),
        ...(isReanchoring ? [] : hashes).map(({ field }) => ({ field, withheld: true })),
    ];
    return differencesOf({ ...change, fields }, most, limit);
}


/***/ }),

/***/ 24086:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GW: function() { return /* binding */ KINDS; },
/* harmony export */   Iu: function() { return /* binding */ capitalised; },
/* harmony export */   Pv: function() { return /* binding */ KIND_WORDS; },
/* harmony export */   TJ: function() { return /* binding */ itemName; },
/* harmony export */   co: function() { return /* binding */ kindWordOf; },
/* harmony export */   lt: function() { return /* binding */ nounsOf; },
/* harmony export */   pG: function() { return /* binding */ changeLabel; }
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(56604);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(51595);


const KIND_WORDS = {
    changed: 'changed',
    added: 'added',
    removed: 'removed',
    not_examined: 'not examined',
    newly_examined: 'newly examined',
    untracked: 'untracked',
};
const KINDS = Object.keys(KIND_WORDS);
const UNCOUNTABLE = /(?:coverage|structure|evidence|data|ss|us)$/;
function nounsOf(collection) {
    const words = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(collection)
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replaceAll('_', ' ')
        .toLowerCase();
    if (UNCOUNTABLE.test(words))
        return [`${words} entry`, `${words} entries`];
    if (!words.endsWith('s'))
        return [words, `${words}s`];
    return [words.replace(/ies$/, 'y').replace(/(ch|sh|ss|x)es$|s$/, '$1'), words];
}
function isDowngrade({ finding, fields }) {
    return fields.some(({ field, before }) => field === 'severity' && String(before).toUpperCase() === finding?.severity);
}
function kindWordOf(change) {
    const { kind, wording_only, restated } = change;
    if (kind !== 'changed')
        return KIND_WORDS[kind];
    if (wording_only)
        return 'reworded';
    if ('fields' in change && isDowngrade(change))
        return 'downgraded';
    return restated ? 'restated' : KIND_WORDS[kind];
}
function changeLabel(change) {
    return `${capitalised(kindWordOf(change))} ${nounsOf(change.collection)[0]}`;
}
function itemName({ finding, name, identity }) {
    if (finding)
        return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .findingName */ .f$)(finding);
    return name.trim() === '' ? (identity ?? '(no name)') : name;
}
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}


/***/ }),

/***/ 6357:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   IQ: function() { return /* binding */ rankOf; },
/* harmony export */   JN: function() { return /* binding */ seriousDiagnostics; },
/* harmony export */   W4: function() { return /* binding */ outlineOf; },
/* harmony export */   ZE: function() { return /* binding */ sectionOf; },
/* harmony export */   hD: function() { return /* binding */ findingOf; },
/* harmony export */   nl: function() { return /* binding */ changeSectionOf; },
/* harmony export */   oA: function() { return /* binding */ needsReading; },
/* harmony export */   rm: function() { return /* binding */ locationOfChange; },
/* harmony export */   rr: function() { return /* binding */ harmlessByRule; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62634);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(40852);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);
/* harmony import */ var _nouns_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(24086);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(42465);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(51595);






function sectionOf({ section, example }, diagnostic = example) {
    if (section === 'doubt')
        return 'doubts';
    if (section === 'decision')
        return 'decisions';
    if (section === 'folded')
        return (diagnostic?.level ?? 'notice') === 'notice' ? 'harmless' : 'problems';
    return diagnostic?.finding ? 'detected' : 'problems';
}
function changeSectionOf(change) {
    if (change.leads)
        return 'decisions';
    if ((0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .isSubstantive */ .TK)(change))
        return 'changed';
    return change.kind === 'untracked' ? 'untracked' : 'reworded';
}
const findingOf = (entry) => ('diagnostic' in entry && entry.diagnostic.finding) || entry.change?.finding;
function rankOf(entry) {
    return entry.change?.headline === undefined ? (0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(findingOf(entry)) : -1;
}
function byImportance(a, b) {
    const levelRank = (entry) => _model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .LEVEL_RANK */ .YT['diagnostic' in entry ? entry.diagnostic.level : 'notice'];
    const isError = (entry) => Number(levelRank(entry) === _model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .LEVEL_RANK */ .YT.error);
    const isAcceptable = (entry) => Number('diagnostic' in entry && entry.diagnostic.accept !== undefined);
    return (isError(b) - isError(a) || rankOf(a) - rankOf(b) || levelRank(a) - levelRank(b) || isAcceptable(b) - isAcceptable(a));
}
const emptySection = () => ({ entries: [], total: 0 });
function outlineOf(report) {
    const diagnosed = new Set(report.diagnostics.map(({ path }) => path));
    const isQuiet = ({ path, status, changes, unchecked }) => status === 'accepted' && changes.length + unchecked.length === 0 && !diagnosed.has(path);
    const outline = {
        rules: (0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .tallyRules */ .Y)(report),
        ...{ blocking: emptySection(), doubts: emptySection(), decisions: emptySection(), detected: emptySection() },
        ...{ problems: emptySection(), harmless: emptySection(), inherited: emptySection() },
        ...{ changed: [], reworded: emptySection(), untracked: emptySection() },
        unchecked: report.documents.flatMap(({ path, unchecked }) => unchecked.map((one) => ({ ...one, path }))),
        notes: [
            ...notesOnRun(report).map((text) => ({ path: null, text })),
            ...report.documents.flatMap((document) => notesOn(document).map((text) => ({ path: document.path, text }))),
        ],
        quiet: report.documents.filter(isQuiet).map(({ path }) => path),
    };
    const covered = addDiagnostics(outline, report);
    for (const change of restatedInDiagnostics(outline, report))
        covered.add(change);
    for (const document of report.documents)
        addChanges(outline, document, covered);
    const { blocking, doubts, decisions, detected, problems, inherited } = outline;
    for (const { entries } of [blocking, doubts, decisions, detected, problems, inherited])
        entries.sort(byImportance);
    return outline;
}
function addDiagnostics(outline, { diagnostics, documents }) {
    const byIdentity = new Map(documents.map(({ path, changes }) => [path, (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(changes.filter(_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .isSubstantive */ .TK), ({ identity }) => identity)]));
    const rules = new Map(outline.rules.map((rule) => [rule.name, rule]));
    const covered = new Set();
    for (const diagnostic of diagnostics) {
        const { rule, blocking, origin, path, identity } = diagnostic;
        const own = origin === 'inherited' ? 'inherited' : sectionOf(rules.get(rule), diagnostic);
        const mayCover = identity !== undefined && (own === 'decisions' || own === 'detected');
        const [change, second] = (mayCover && byIdentity.get(path ?? '')?.get(identity)) || [];
        const covers = change !== undefined && second === undefined && !covered.has(change);
        if (covers)
            covered.add(change);
        const section = outline[blocking ? 'blocking' : own];
        section.entries.push(covers ? { diagnostic, change } : { diagnostic });
        if (!blocking && own !== 'inherited')
            section.total++;
    }
    for (const rule of outline.rules) {
        outline.blocking.total += rule.blocking;
        outline.inherited.total += rule.inherited;
        outline[sectionOf(rule)].total += rule.unlisted;
    }
    return covered;
}
function restatedInDiagnostics({ decisions }, { documents }) {
    const keyOf = (path, before, after) => JSON.stringify([path, before, after]);
    const isShownWhole = (...texts) => texts.every(({ length }) => length <= _wording_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_STATEMENT */ .VZ);
    const shown = new Set(decisions.entries.flatMap((entry) => {
        const { path = null, statements = [] } = 'diagnostic' in entry ? entry.diagnostic : {};
        return statements.flatMap(({ before, text }) => before !== undefined && isShownWhole(before, text) ? keyOf(path, before, text) : []);
    }));
    return documents.flatMap(({ path, changes }) => changes.filter(({ restated, fields }) => restated && fields.length > 0 && fields.every(({ before, after }) => shown.has(keyOf(path, before, after)))));
}
function addChanges(outline, document, covered) {
    const omitted = document.omitted_changes ?? [];
    const others = omitted.filter((count) => changeSectionOf(count) === 'changed');
    const changed = { document, omitted: others, entries: [], total: 0 };
    const sections = { ...outline, changed };
    for (const change of document.changes) {
        if (covered.has(change))
            continue;
        const section = sections[changeSectionOf(change)];
        section.entries.push({ document, change });
        section.total++;
    }
    for (const count of omitted)
        sections[changeSectionOf(count)].total += count.count;
    changed.entries.sort((a, b) => _nouns_js__WEBPACK_IMPORTED_MODULE_3__/* .KINDS */ .GW.indexOf(a.change.kind) - _nouns_js__WEBPACK_IMPORTED_MODULE_3__/* .KINDS */ .GW.indexOf(b.change.kind) || rankOf(a) - rankOf(b));
    if (changed.total > 0)
        outline.changed.push(changed);
}
function notesOn(document) {
    const { path, base_path: formerPath, omitted_diagnostics: diagnostics, omitted_changes = [] } = document;
    const changes = omitted_changes.reduce((sum, { count }) => sum + count, 0);
    const unlisted = (count, noun) => count > 0 ? [`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(count, `more ${noun} is`, `more ${noun}s are`)} counted, not listed.`] : [];
    return [
        ...document.notes,
        ...(document.status === 'refused' ? ['Refused whole, so nothing in it counts and no changes are listed.'] : []),
        ...(formerPath !== null && formerPath !== path ? [`Compared with ${formerPath}.`] : []),
        ...unlisted(diagnostics, 'diagnostic'),
        ...unlisted(changes, 'change'),
    ];
}
function notesOnRun({ notes, counts, conclusion }) {
    const lenient = conclusion === 'success' && counts.errors > 0;
    return lenient ? [...notes, 'Errors do not block, because `fail_on` is `never`.'] : notes;
}
function needsReading({ blocking, doubts, decisions, detected, problems, changed }) {
    return [blocking, doubts, decisions, detected, problems, ...changed].some(({ total }) => total > 0);
}
function seriousDiagnostics({ blocking, doubts, decisions, detected, problems }) {
    const diagnosticsOf = ({ entries }) => entries.flatMap((one) => ('diagnostic' in one ? one.diagnostic : []));
    const others = [doubts, decisions, detected, problems].flatMap(diagnosticsOf);
    return [...diagnosticsOf(blocking), ...others.sort((a, b) => _model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .LEVEL_RANK */ .YT[a.level] - _model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .LEVEL_RANK */ .YT[b.level])];
}
function harmlessByRule({ rules, harmless }) {
    const byRule = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(harmless.entries, ({ diagnostic }) => diagnostic.rule);
    return rules.flatMap((rule) => {
        const entries = byRule.get(rule.name) ?? [];
        const total = entries.length + rule.unlisted;
        return entries.length === 0 ? [] : { entries, total, label: (0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .countedByRule */ .i)(total, rule) };
    });
}
function locationOfChange({ document, change }) {
    const atBase = change.line === null && change.base_line !== null;
    return atBase
        ? { path: document.base_path ?? document.path, line: change.base_line, atBase }
        : { path: document.path, line: change.line, atBase };
}


/***/ }),

/***/ 42465:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: function() { return /* binding */ tallyRules; },
/* harmony export */   i: function() { return /* binding */ countedByRule; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62634);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(32682);


function tallyRules(report) {
    const byRule = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(report.diagnostics, ({ rule }) => rule);
    return Object.entries(report.rules).map(([name, { headline, section, blocking, ...origins }]) => {
        const diagnostics = byRule.get(name) ?? [];
        const listedInherited = diagnostics.filter((one) => one.blocking && one.origin === 'inherited').length;
        const inheritedBlockers = Math.max(listedInherited, blocking - origins.introduced);
        const introduced = origins.introduced - (blocking - inheritedBlockers);
        const listed = diagnostics.filter((one) => !one.blocking && one.origin === 'introduced');
        return {
            ...{ name, headline, section, blocking, introduced },
            inherited: origins.inherited - inheritedBlockers,
            unlisted: introduced - listed.length,
            example: listed[0],
        };
    });
}
function countedByRule(count, { name, headline: [one = name, many = one] }) {
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(count, one, many);
}


/***/ }),

/***/ 84800:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  renderText: function() { return /* binding */ renderText; }
});

// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __nccwpck_require__(62634);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __nccwpck_require__(32682);
// EXTERNAL MODULE: ./.compiled/render/nouns.js
var nouns = __nccwpck_require__(24086);
// EXTERNAL MODULE: ./.compiled/render/outline.js
var render_outline = __nccwpck_require__(6357);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __nccwpck_require__(57336);
var picocolors_default = /*#__PURE__*/__nccwpck_require__.n(picocolors);
// EXTERNAL MODULE: ./.compiled/text/plain.js
var plain = __nccwpck_require__(56604);
;// CONCATENATED MODULE: ./.compiled/render/page.js



const page_plain = (text) => [text, null];
const bold = (text) => [text, 'bold'];
const dim = (text) => [text, 'dim'];
class TextPage {
    options;
    lines = [];
    colours;
    constructor(options) {
        this.options = options;
        this.colours = picocolors_default().createColors(options.colour);
    }
    write(indent, spans, hang = 0) {
        const safe = spans.map(([text, colour]) => [(0,plain/* plainText */.wh)(text).trim(), colour]).filter(([text]) => text !== '');
        const whole = safe.map(([text]) => text).join(' ');
        if (whole === '')
            return;
        let done = 0;
        for (const line of this.options.wrap?.(whole, indent + hang) ?? [whole]) {
            const start = whole.indexOf(line, done);
            const margin = ' '.repeat(done === 0 ? indent : indent + hang);
            done = start + line.length;
            this.lines.push(margin + this.coloured(safe, start, done));
        }
    }
    coloured(spans, start, end) {
        const parts = [];
        let offset = 0;
        for (const [text, colour] of spans) {
            const part = (0,plain/* defuseCommands */.pq)(text.slice(Math.max(start - offset, 0), Math.max(end - offset, 0)));
            if (part !== '')
                parts.push(colour === null ? part : this.colours[colour](part));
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
        this.write(0, [bold(`${text} (${(0,phrases/* grouped */.zD)(count)})`)]);
    }
    cut(count, what = 'more') {
        if (count > 0)
            this.write(2, [dim(`\u2026 and ${(0,phrases/* grouped */.zD)(count)} ${what}; see \`--format json\`.`)]);
    }
    list(heading, items, most, write, total = items.length) {
        if (items.length === 0)
            return;
        this.heading(heading, total);
        for (const item of items.slice(0, most))
            write(item);
        this.cut(total - Math.min(items.length, most));
    }
    toString() {
        return `${this.lines.join('\n')}\n`;
    }
}

// EXTERNAL MODULE: ./.compiled/render/differences.js
var differences = __nccwpck_require__(15299);
// EXTERNAL MODULE: ./.compiled/render/wording.js
var wording = __nccwpck_require__(51595);
;// CONCATENATED MODULE: ./.compiled/render/text-entries.js






const MAX_FIELDS = 8;
const LEVEL_COLOURS = { error: 'red', warning: 'yellow', notice: 'cyan' };
const KIND_MARKS = {
    changed: ['~', 'yellow'],
    added: ['+', 'green'],
    removed: ['-', 'red'],
    not_examined: ['?', 'cyan'],
    newly_examined: ['*', 'cyan'],
    untracked: ['?', 'dim'],
};
const shellCommand = (args) => `run \`evidence-check ${args}\``;
function position(path, ...numbers) {
    return [path, ...numbers.filter((number) => number !== null)].join(':');
}
function writeEntry(page, entry) {
    if ('diagnostic' in entry)
        writeDiagnostic(page, entry);
    else
        writeChange(page, entry);
}
function sourceOf({ path, line, column, level, rule, blocking, origin }, colour) {
    return [
        [path === null ? '' : position(path, line, line === null ? null : column), colour],
        [level, LEVEL_COLOURS[level]],
        dim(rule),
        dim(blocking && origin === 'inherited' ? wording/* INHERITED_BLOCKER */._u : ''),
    ];
}
function writeRationale(page, indent, finding) {
    if (finding?.rationale)
        page.write(indent, [page_plain((0,plain/* clipped */.cz)(finding.rationale, wording/* MAX_STATEMENT */.VZ))]);
}
function writeDiagnostic(page, { diagnostic, change }) {
    const { message, detail = message, cited, finding, decision, identity } = diagnostic;
    const statements = (0,wording/* statementsToShow */.BB)(diagnostic);
    const hasSubject = finding !== undefined || statements.length > 0;
    const writeSubject = (name, aside = '') => page.write(2, [bold(name), dim(aside)], 2);
    if (!hasSubject)
        page.write(2, sourceOf(diagnostic, 'bold'), 2);
    if (finding)
        writeSubject((0,wording/* findingName */.f$)(finding), identity);
    writeRationale(page, 4, finding);
    for (const { kind, text, before } of statements) {
        writeSubject((0,plain/* clipped */.cz)(text, wording/* MAX_STATEMENT */.VZ), `(${kind})`);
        if (before !== undefined)
            page.write(4, [dim('Before this change:'), page_plain((0,plain/* clipped */.cz)(before, wording/* MAX_STATEMENT */.VZ))]);
    }
    page.write(4, [page_plain(detail)]);
    const place = cited ? position(cited.path, cited.start_line) : finding?.place;
    const range = cited && cited.end_line > cited.start_line ? `(to line ${cited.end_line})` : '';
    if (place)
        page.write(4, [dim('see'), [place, 'cyan'], dim(range)]);
    if (change)
        writeFields(page, 4, change);
    if (decision)
        page.write(4, [page_plain((0,wording/* decisionSentence */.II)(decision))]);
    page.write(4, [page_plain((0,wording/* nextStep */.sk)(diagnostic, shellCommand) ?? '')]);
    if (hasSubject)
        page.write(4, sourceOf(diagnostic, 'dim'), 2);
}
function writeChange(page, entry) {
    const { change } = entry;
    const { path, line, atBase } = (0,render_outline/* locationOfChange */.rm)(entry);
    const [mark, colour] = KIND_MARKS[change.kind];
    const spans = [
        [`${mark} ${(0,nouns/* kindWordOf */.co)(change)}`, colour],
        page_plain((0,nouns/* nounsOf */.lt)(change.collection)[0]),
        bold((0,wording/* isNamedByAnyField */.dW)(change) ? '' : (0,nouns/* itemName */.TJ)(change)),
        page_plain(change.finding?.place ? `at ${change.finding.place}` : ''),
        page_plain(change.note === undefined ? '' : `(${change.note})`),
        dim(atBase ? `(was at ${position(path, line)})` : `(${position(path, line)})`),
    ];
    page.write(2, spans, 4);
    writeRationale(page, 6, change.finding);
    writeFields(page, 6, change);
}
function writeFields(page, indent, change) {
    const { first, more } = (0,differences/* readableDifferences */.h)(change, MAX_FIELDS, wording/* MAX_STATEMENT */.VZ);
    for (const { field, values } of first) {
        const [before, after] = [values?.[0] ?? '(none)', values?.[1] ?? '(none)'];
        const label = dim(`${field}:`);
        if (values === undefined)
            page.write(indent, [dim(`${field} differs`)]);
        else if (before.length + after.length <= wording/* MAX_PAIR_ON_A_LINE */.LV) {
            page.write(indent, [label, [before, 'red'], dim('\u2192'), [after, 'green']], 2);
        }
        else {
            page.write(indent, [label]);
            page.write(indent + 2, [[`- ${before}`, 'red']], 2);
            page.write(indent + 2, [[`+ ${after}`, 'green']], 2);
        }
    }
    for (const line of (0,wording/* moreFields */.lk)(more))
        page.write(indent, [dim(line)]);
}

// EXTERNAL MODULE: ./.compiled/render/title.js
var title = __nccwpck_require__(92309);
;// CONCATENATED MODULE: ./.compiled/render/text.js








const MAX_ENTRIES = 100;
const MAX_NOTES = 50;
const MAX_OF_A_KIND = 25;
const MAX_DOCUMENTS = 20;
const MAX_MINOR_ENTRIES = 10;
function writeSection(page, heading, { entries, total }, most) {
    page.list(heading, entries, most, (entry) => writeEntry(page, entry), total);
}
function writeChanges(page, changed) {
    for (const { document, entries, omitted, total } of changed.slice(0, MAX_DOCUMENTS)) {
        page.heading(`Changes in ${document.path}`, total);
        for (const [kind, ofKind] of (0,groups/* groupBy */.$)(entries, ({ change }) => change.kind)) {
            for (const entry of ofKind.slice(0, MAX_OF_A_KIND))
                writeEntry(page, entry);
            const unlisted = omitted.reduce((sum, one) => sum + (one.kind === kind ? one.count : 0), 0);
            page.cut(Math.max(ofKind.length - MAX_OF_A_KIND, 0) + unlisted, `more ${nouns/* KIND_WORDS */.Pv[kind]}`);
        }
    }
    const others = changed.slice(MAX_DOCUMENTS);
    if (others.length === 0)
        return;
    page.gap();
    page.cut(others.reduce((sum, { total }) => sum + total, 0), `more in ${(0,phrases/* counted */.hS)(others.length, 'other document')}`);
}
function writeHarmless(page, outline, mode) {
    page.gap();
    for (const { label, entries, total } of (0,render_outline/* harmlessByRule */.rr)(outline)) {
        if (mode === 'audit') {
            writeSection(page, (0,nouns/* capitalised */.Iu)(label.replace(/^\S+ /, '')), { entries, total }, MAX_ENTRIES);
            continue;
        }
        const places = entries.flatMap(({ diagnostic: { cited } }) => cited ? position(cited.path, cited.start_line) : []);
        page.write(0, [dim(places.length === 0 ? label : `${label}: ${(0,phrases/* listed */.KE)([...new Set(places)], 'and', 3)}`)], 2);
    }
}
function writeRemark(page, about, sentence) {
    page.write(2, [dim(about === null ? '' : `${about}:`), page_plain(sentence)], 2);
}
function renderText(report, options) {
    const page = new TextPage(options);
    const outline = (0,render_outline/* outlineOf */.W4)(report);
    for (const name of ['blocking', 'doubts', 'decisions', 'detected', 'problems']) {
        writeSection(page, wording/* HEADINGS */.Ac[name], outline[name], MAX_ENTRIES);
        if (name === 'detected')
            page.write(2, [dim((0,wording/* dismissHint */.WP)(outline.detected.entries, shellCommand) ?? '')]);
    }
    writeChanges(page, outline.changed);
    if ((0,render_outline/* needsReading */.oA)(outline) || report.mode === 'audit')
        writeHarmless(page, outline, report.mode);
    writeSection(page, 'Wording only', outline.reworded, MAX_MINOR_ENTRIES);
    writeSection(page, 'Untracked, with no identity to compare by', outline.untracked, MAX_MINOR_ENTRIES);
    writeSection(page, 'Inherited from the base', outline.inherited, MAX_MINOR_ENTRIES);
    page.list('Not checked', outline.unchecked, MAX_NOTES, ({ path, pointer, reason }) => writeRemark(page, `${path} ${pointer}`.trim(), reason));
    page.list('Notes', outline.notes, MAX_NOTES, ({ path, text }) => writeRemark(page, path, text));
    page.gap();
    if (outline.quiet.length > 0 && outline.harmless.total === 0) {
        page.write(0, [dim(`Nothing to report in ${(0,phrases/* listed */.KE)(outline.quiet, 'and', MAX_MINOR_ENTRIES)}.`)]);
    }
    page.gap();
    const example = (0,render_outline/* seriousDiagnostics */.JN)(outline)[0] ?? outline.inherited.entries[0]?.diagnostic;
    if (example)
        page.write(0, [dim(`For a rule's reason and remedy: \`evidence-check explain ${example.rule}\``)]);
    const verdict = report.conclusion === 'failure' ? ['Failed:', 'red'] : ['Passed:', 'green'];
    page.write(0, [verdict, bold((0,title/* renderTitle */.z)(report, outline))]);
    return page.toString();
}


/***/ }),

/***/ 92309:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   z: function() { return /* binding */ renderTitle; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62634);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(40852);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(32682);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(56604);
/* harmony import */ var _nouns_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(24086);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6357);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(42465);







const MAX_TITLE = 120;
const MAX_NAMED_BLOCKERS = 2;
const MAX_PARTS_WITH_MINOR = 3;
const NONE_FOUND = 'document/none-found';
function partOf(text, count, entries) {
    const [first] = entries;
    const rank = first ? (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .rankOf */ .IQ)(first) : (0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)();
    const severity = first && (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .findingOf */ .hD)(first)?.severity;
    if (!severity || !/^\S+ finding/.test(text))
        return { text, count, rank };
    const worst = entries.filter((entry) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .findingOf */ .hD)(entry)?.severity === severity).length;
    const word = severity.toLowerCase();
    return {
        text: worst === count ? text.replace(' ', ` ${word} `) : `${text} (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(worst)} ${word})`,
        count,
        rank,
    };
}
const byRank = (a, b) => a.rank - b.rank;
const hasHeadline = ({ change }) => change?.headline !== undefined;
function headlineParts({ blocking, decisions }) {
    const entries = [...blocking.entries, ...decisions.entries].filter(hasHeadline);
    return Array.from((0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(entries, ({ change }) => change?.headline ?? ''), ([headline, { length: count }]) => ({
        text: count > 1 ? `${headline} in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(count, 'document')}` : headline,
        count,
        rank: -1,
    }));
}
function ruleParts(outline, name) {
    const all = outline[name].entries;
    const entries = all.filter((entry) => 'diagnostic' in entry);
    const byRule = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(entries, ({ diagnostic }) => diagnostic.rule);
    const rules = new Map(outline.rules.map((rule) => [rule.name, rule]));
    return [...new Set([...byRule.keys(), ...rules.keys()])].flatMap((ruleName) => {
        const rule = rules.get(ruleName);
        if (!rule || ruleName === NONE_FOUND)
            return [];
        const listed = byRule.get(ruleName) ?? [];
        const total = name === 'blocking' ? rule.blocking : listed.length + ((0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .sectionOf */ .ZE)(rule) === name ? rule.unlisted : 0);
        const count = total - listed.filter(hasHeadline).length;
        return count === 0 ? [] : [partOf((0,_tally_js__WEBPACK_IMPORTED_MODULE_6__/* .countedByRule */ .i)(count, rule), count, listed)];
    });
}
const categoryOf = (change) => `${(0,_nouns_js__WEBPACK_IMPORTED_MODULE_4__/* .kindWordOf */ .co)(change)} ${change.collection}`;
function changeParts(entries, omitted) {
    const listed = entries.flatMap((entry) => ('document' in entry && !hasHeadline(entry) ? entry : []));
    const all = [...listed, ...omitted.map((change) => ({ change }))];
    return Array.from((0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(all, ({ change }) => categoryOf(change)).values(), (group) => {
        const count = group.reduce((sum, { change }) => sum + ('count' in change ? change.count : 1), 0);
        const { change } = group[0];
        const worstFirst = group.filter((one) => 'document' in one).sort((a, b) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .rankOf */ .IQ)(a) - (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .rankOf */ .IQ)(b));
        return partOf(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(count, ...(0,_nouns_js__WEBPACK_IMPORTED_MODULE_4__/* .nounsOf */ .lt)(change.collection))} ${(0,_nouns_js__WEBPACK_IMPORTED_MODULE_4__/* .kindWordOf */ .co)(change)}`, count, worstFirst);
    });
}
function blockerTexts(outline) {
    const parts = ruleParts(outline, 'blocking');
    if (parts.length <= MAX_NAMED_BLOCKERS)
        return parts.map(({ text }) => text);
    const [first, ...others] = parts;
    const count = others.reduce((sum, part) => sum + part.count, 0);
    return [first?.text ?? '', (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(count, 'other blocking problem')];
}
function otherTexts(outline, omitted) {
    const omittedOf = (section) => omitted.filter((count) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .changeSectionOf */ .nl)(count) === section);
    const important = [
        ...headlineParts(outline),
        ...ruleParts(outline, 'doubts'),
        ...ruleParts(outline, 'decisions'),
        ...changeParts(outline.decisions.entries, omittedOf('decisions')),
        ...ruleParts(outline, 'detected'),
    ].sort(byRank);
    const covered = new Set([...outline.blocking.entries, ...outline.detected.entries].map(({ change }) => change && categoryOf(change)));
    const isUncovered = (change) => !covered.has(categoryOf(change));
    const changes = changeParts(outline.changed.flatMap(({ entries }) => entries.filter(({ change }) => isUncovered(change))), omittedOf('changed').filter(isUncovered));
    const problems = ruleParts(outline, 'problems');
    const worstLevel = outline.problems.entries[0]?.diagnostic.level;
    const minor = worstLevel === 'notice' ? [changes, problems] : [problems, changes];
    const order = worstLevel === 'error' ? [problems, important, changes] : [important, ...minor];
    const most = Math.max(important.length + (worstLevel === 'error' ? problems.length : 0), MAX_PARTS_WITH_MINOR);
    return { texts: order.flat().map(({ text }) => text), most };
}
function nothingFound(report, reworded) {
    const documents = report.documents.filter((document) => document.status !== 'skipped');
    if (report.mode === 'audit')
        return [`No problems found in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(documents.length, 'document')}`];
    if (documents.some(({ status }) => status === 'refused'))
        return ['No new problems'];
    return reworded > 0 ? [] : ['No substantive changes'];
}
function countReworded(outline, omitted) {
    const unlisted = omitted.filter((count) => count.restated && (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .changeSectionOf */ .nl)(count) === 'reworded');
    const listed = outline.reworded.entries.filter(({ change }) => change.restated);
    return unlisted.reduce((sum, { count }) => sum + count, listed.length);
}
function renderTitle(report, outline = (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .outlineOf */ .W4)(report)) {
    const omitted = report.documents.flatMap((document) => document.omitted_changes ?? []);
    const reworded = countReworded(outline, omitted);
    const isEmpty = report.documents.every(({ status }) => status === 'skipped');
    const isQuiet = !(0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .needsReading */ .oA)(outline);
    const start = [
        ...blockerTexts(outline),
        ...(isEmpty ? ['No documents found'] : isQuiet ? nothingFound(report, reworded) : []),
    ];
    const end = [
        ...(reworded > 0 ? [`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(reworded, 'statement')} reworded`] : []),
        ...(isQuiet && outline.inherited.total > 0 ? [(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(outline.inherited.total, 'inherited problem')] : []),
        ...(report.counts.unchecked > 0 ? [`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(report.counts.unchecked)} unchecked`] : []),
    ];
    const harmless = ruleParts(outline, 'harmless').map(({ text }) => text);
    const { texts: others, most } = isQuiet ? { texts: harmless, most: harmless.length } : otherTexts(outline, omitted);
    const titleWith = (count) => {
        const named = [...start, ...others.slice(0, count)].join(', ');
        return [count < others.length ? `${named} and more` : named, ...end].filter(Boolean).join(', ');
    };
    let count = most;
    while (count > 1 && titleWith(count).length > MAX_TITLE)
        count--;
    return (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(titleWith(count));
}


/***/ }),

/***/ 51595:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ac: function() { return /* binding */ HEADINGS; },
/* harmony export */   BB: function() { return /* binding */ statementsToShow; },
/* harmony export */   II: function() { return /* binding */ decisionSentence; },
/* harmony export */   LV: function() { return /* binding */ MAX_PAIR_ON_A_LINE; },
/* harmony export */   RM: function() { return /* binding */ needsPlace; },
/* harmony export */   VZ: function() { return /* binding */ MAX_STATEMENT; },
/* harmony export */   WP: function() { return /* binding */ dismissHint; },
/* harmony export */   ZO: function() { return /* binding */ isNamedByField; },
/* harmony export */   _u: function() { return /* binding */ INHERITED_BLOCKER; },
/* harmony export */   dW: function() { return /* binding */ isNamedByAnyField; },
/* harmony export */   f$: function() { return /* binding */ findingName; },
/* harmony export */   lk: function() { return /* binding */ moreFields; },
/* harmony export */   sk: function() { return /* binding */ nextStep; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32682);

const MAX_STATEMENT = 400;
const MAX_PAIR_ON_A_LINE = 50;
const HEADINGS = {
    blocking: 'Blocking',
    doubts: 'May no longer be true',
    decisions: 'Decided in this change',
    detected: 'New findings',
    problems: 'Other problems',
};
const INHERITED_BLOCKER = '(inherited, in a document that this change edits)';
const moreFields = (count) => (count > 0 ? [`\u2026 and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, 'more field')}`] : []);
function findingName({ severity, title }) {
    return `${title} (${severity.toLowerCase()})`;
}
function statementsToShow({ statements = [], finding }) {
    return statements.filter(({ text }) => text !== finding?.title);
}
const needsPlace = ({ accept }) => accept?.endsWith(' --at PATH:START-END') === true;
function dismissal(id, command) {
    return `${command(`dismiss ${id} --reason false-positive --note "Why"`)} (or \`--reason accepted-risk\`)`;
}
function nextStep(diagnostic, command) {
    const { accept, dismiss, finding, blocking } = diagnostic;
    if (dismiss !== undefined && blocking)
        return `To leave it as it is, ${dismissal(dismiss, command)}.`;
    if (accept === undefined)
        return undefined;
    const condition = finding ? 'If it still applies' : 'If it is still true';
    const run = command(`accept ${accept}`);
    if (needsPlace(diagnostic))
        return `${condition}, say where its evidence is now: ${run}.`;
    return `${condition}${finding ? '' : ', or once you have corrected it'}, ${run}.`;
}
function dismissHint(entries, command) {
    const [first, second] = entries.flatMap(({ diagnostic }) => diagnostic.dismiss ?? []);
    if (first === undefined)
        return null;
    return second === undefined
        ? `To dismiss it, ${dismissal(first, command)}.`
        : `To dismiss one, ${dismissal('ID', command)}.`;
}
function isNamedByField({ restated, name, fields }, field) {
    const after = fields.find((one) => one.field === field)?.after;
    return (restated === true &&
        typeof after === 'string' &&
        (after === name || (name.endsWith('\u2026') && after.startsWith(name.slice(0, -1)))));
}
const isNamedByAnyField = (change) => change.fields.some(({ field }) => isNamedByField(change, field));
function decisionSentence({ by, reason, until, note }) {
    const facts = [reason?.replace('-', ' '), by && `decided by ${by}`, until && `until ${until}`].filter(Boolean);
    if (facts.length === 0 && !note)
        return '';
    const start = facts.join(', ').replace(/^./, (letter) => letter.toUpperCase()) || 'Note';
    return note ? `${start}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(note, MAX_STATEMENT)}` : `${start}.`;
}


/***/ }),

/***/ 16830:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   NF: function() { return /* binding */ useGrammarsOf; },
/* harmony export */   Wm: function() { return /* binding */ grammarFile; }
/* harmony export */ });
/* unused harmony export GRAMMARS */
let bundleFolder;
const GRAMMARS = 'grammars';
function useGrammarsOf(bundle) {
    bundleFolder = bundle;
}
function grammarFile(name) {
    if (bundleFolder === undefined)
        throw new Error('Call useGrammarsOf before parsing.');
    return `${bundleFolder}/${GRAMMARS}/${name}`;
}


/***/ }),

/***/ 78312:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ segmentsOf; },
/* harmony export */   e: function() { return /* binding */ bestNamed; }
/* harmony export */ });
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(42532);

function segmentsOf(symbol) {
    const [name = ''] = symbol
        .replace(/(?<=^|\.|^func )\((?:\w+ )?\*?([^()[\]]{1,200})(?:\[[^()]{0,200}\])?\)[. ]/g, '$1.')
        .replace(/^<([^<> ]{1,200}) as [^<>]{1,200}>/, '$1')
        .replace(/^[(<[]|[(<[][^()<>[\]]{0,200}[)>\]](?=\.|::|#)/g, '')
        .split(/[(<[]|:\s|\s(?:=|extends|implements)\s/, 1);
    const words = name.trim().split(/\s+/).findLast(hasWord) ?? '';
    return (words.match(/~?[\p{L}\p{M}\p{N}_$-]+[?!=]?/gu) ?? []).filter((word) => hasWord(word) && word !== 'prototype');
}
const hasWord = (text) => /[\p{L}\p{N}_$]/u.test(text);
function sharedEnding(a, b) {
    const length = Math.min(a.length, b.length);
    return a.slice(-length).every((segment, index) => segment === b.at(index - length)) ? length : 0;
}
function keepBest(definitions, scoreOf) {
    const best = definitions.reduce((score, definition) => Math.max(score, scoreOf(definition)), 0);
    return definitions.filter((definition) => scoreOf(definition) === best);
}
function bestNamed(namesakes, segments) {
    const fitting = namesakes.filter(({ names }) => sharedEnding(names, segments) > 0);
    const longest = keepBest(fitting, ({ names }) => sharedEnding(names, segments));
    const whole = keepBest(longest, ({ names }) => Number(names.length <= segments.length));
    const defined = keepBest(whole, ({ isPrototype }) => Number(!isPrototype));
    const [first] = defined;
    return first && defined.every((definition) => (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .g)(first, definition)) ? [first] : defined;
}


/***/ }),

/***/ 20835:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ZJ: function() { return /* binding */ toBytes; },
/* harmony export */   iw: function() { return /* binding */ spellRawBytes; },
/* harmony export */   uK: function() { return /* binding */ fromBytes; }
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

const FIRST_NON_ASCII = 0x80;
const SURROGATE_BASE = 0xdc00;
const RAW_BYTES = /[\udc80-\udcff]+/gu;
function fromBytes(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    const units = Buffer.alloc(bytes.length * 2);
    let length = 0;
    for (let start = 0, end = 0; start < bytes.length; start = end) {
        const isAscii = bytes[start] < FIRST_NON_ASCII;
        while (end < bytes.length && bytes[end] < FIRST_NON_ASCII === isAscii)
            end++;
        const run = bytes.subarray(start, end);
        if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(run))
            length += units.write(run.toString(), length, 'utf16le');
        else
            for (const byte of run)
                length = units.writeUInt16LE(SURROGATE_BASE + byte, length);
    }
    return units.toString('utf16le', 0, length);
}
function toBytes(text) {
    if (text.isWellFormed())
        return Buffer.from(text);
    const bytes = Buffer.alloc(Buffer.byteLength(text));
    let length = 0;
    let done = 0;
    for (const { 0: run, index } of text.matchAll(RAW_BYTES)) {
        length += bytes.write(text.slice(done, index), length);
        length += bytes.write(run, length, 'latin1');
        done = index + run.length;
    }
    return bytes.subarray(0, length + bytes.write(text.slice(done), length));
}
function spellRawBytes(text) {
    return text.replace(RAW_BYTES, (run) => Buffer.from(run, 'latin1').toString('hex').replace(/../g, '\\x$&'));
}


/***/ }),

/***/ 38242:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ redact; },
/* harmony export */   L: function() { return /* binding */ findCredential; }
/* harmony export */ });
const PLACEHOLDER_MARK = /^[$<{[(%*.\u2026:]|^\W*$|^(.)\1*$|x{4}|\*{3}|\.{3}/i;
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
const isNotMasked = (value) => !/x{8}|X{8}/.test(value);
const hasDigitAndCapital = (value) => isNotMasked(value) && /\d/.test(value) && /[A-Z]/.test(value);
const PASSWORD = '(?:pass(?:word|wd|phrase)|pwd|(?:db|smtp|admin|user)_pass)';
const SECRET = `(?:${PASSWORD}|secret|token|(?:api|access|secret|private|account|signing|encryption)[-_ ]?key)`;
const NOT_A_NAME = '(?! (?:header|cookie|field|column|claim|(?:query )?param|(?:environment )?variable))';
const unquotedValue = (least) => `([^\\s"'\`,;&]{${least - 1},2048}[^\\s"'\`,;&.)])`;
const assignment = (source, isSecret) => ({
    name: 'a secret in an assignment',
    pattern: new RegExp(source, 'gi'),
    isSecret,
});
const token = (name, pattern, isSecret = isNotMasked) => ({ name, pattern, isSecret });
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
        return hasDigitAndCapital(value) || /-[a-f0-9]{32}/.test(value);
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
        return (hasDigitAndCapital(value) || /^[a-f0-9]{32,}$/.test(value)) && isRandomLooking(value);
    }),
    {
        name: 'a password in a URL',
        pattern: /:\/\/[^\s:/@]{0,256}:([^\s/]{1,256})@/g,
        isSecret: (value) => !isPlaceholder(value),
    },
    assignment(`${SECRET}["']?[ \\t]{0,8}(?::=|=>|[=:])[ \\t]{0,8}["'\`]([^\\s"'\`]{4,2048})["'\`]${NOT_A_NAME}`, isLiteral),
    assignment(`${PASSWORD}[ \\t]{0,8}=[ \\t]{0,8}["']([^\\n"']{4,256})["']`, isLiteral),
    assignment(`${PASSWORD} = ${unquotedValue(6)}(?=;|\\r?\\n|$)`, isLiteral),
    assignment(`(?<![:\\w])${PASSWORD}:(?!:)${unquotedValue(6)}`, isRandomLooking),
    assignment(`${PASSWORD}=(?!=)${unquotedValue(4)}`, isLiteral),
    assignment(`${SECRET}=(?!=)${unquotedValue(8)}`, isLiteral),
    assignment(`${SECRET}["']?(?:[ \\t]{0,8}=[ \\t]{0,8}|[ \\t]{0,8}:[ \\t]{1,8})${unquotedValue(6)}`, isRandomLooking),
];
const mayHaveCredential = (text) => (PUNCTUATION.test(text) || hasLongWord(text)) && HINT.test(text);
const PUNCTUATION = /[=:]|-----/;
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
    if (!mayHaveCredential(text))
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

/***/ 34428:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gy: function() { return /* binding */ withLines; },
/* harmony export */   Iw: function() { return /* binding */ pathFrom; },
/* harmony export */   TE: function() { return /* binding */ whyUnsafe; },
/* harmony export */   UO: function() { return /* binding */ isWithin; },
/* harmony export */   _L: function() { return /* binding */ tidyPath; },
/* harmony export */   bV: function() { return /* binding */ fileNameOf; },
/* harmony export */   cm: function() { return /* binding */ childPath; },
/* harmony export */   o1: function() { return /* binding */ resolvePath; },
/* harmony export */   yS: function() { return /* binding */ folderOf; }
/* harmony export */ });
const UNTIDY = /\\|\/\/|\/$|(?:^|\/)\.\.?(?:\/|$)/;
const ABSOLUTE = /^(?:[/\\]|~[\w.-]*(?:[/\\]|$)|[a-z]:|file:)/i;
function tidyPath(path) {
    if (!UNTIDY.test(path))
        return path;
    const segments = [];
    for (const segment of path.split(/[/\\]/)) {
        if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..')
            segments.pop();
        else if (segment !== '' && segment !== '.')
            segments.push(segment);
    }
    return segments.join('/');
}
function whyUnsafe(path) {
    if (ABSOLUTE.test(path))
        return 'is absolute';
    return path.includes('..') && /^\.\.(?:\/|$)/.test(tidyPath(path)) ? 'climbs out with ".."' : null;
}
function resolvePath(folder, path) {
    if (ABSOLUTE.test(path))
        return null;
    const resolved = tidyPath(folder === '' ? path : `${folder}/${path}`);
    return resolved === '..' || resolved.startsWith('../') ? null : resolved;
}
function childPath(folder, name) {
    return folder === '' ? name : `${folder}/${name}`;
}
function pathFrom(root, path) {
    if (isWithin(path, root))
        return path.slice(root === '' ? 0 : root.length + 1) || '.';
    return tidyPath(`../${pathFrom(folderOf(root), path)}`);
}
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function fileNameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function isWithin(path, folder) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
function withLines(path, lines) {
    return lines === null ? path : `${path}:${lines.start}${lines.end === lines.start ? '' : `-${lines.end}`}`;
}


/***/ }),

/***/ 32682:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hk: function() { return /* binding */ safeText; },
/* harmony export */   KE: function() { return /* binding */ listed; },
/* harmony export */   Oy: function() { return /* binding */ sharedStart; },
/* harmony export */   X: function() { return /* binding */ byCodeUnit; },
/* harmony export */   hD: function() { return /* binding */ quote; },
/* harmony export */   hS: function() { return /* binding */ counted; },
/* harmony export */   r7: function() { return /* binding */ shellWord; },
/* harmony export */   zD: function() { return /* binding */ grouped; }
/* harmony export */ });
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(38242);

const REDACTION_MARGIN = 24_000;
function safeText(text, limit) {
    const seen = text.slice(0, limit + REDACTION_MARGIN);
    const redacted = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(seen).toWellFormed();
    if (redacted.length <= limit && text.length <= limit + REDACTION_MARGIN)
        return redacted;
    return `${redacted.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}\u2026`;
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

/***/ 56604:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RU: function() { return /* binding */ plainJson; },
/* harmony export */   cz: function() { return /* binding */ clipped; },
/* harmony export */   pq: function() { return /* binding */ defuseCommands; },
/* harmony export */   wh: function() { return /* binding */ plainText; }
/* harmony export */ });
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(20835);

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
    return defuseCommands(PRINTABLE_ASCII.test(text) ? text : (0,_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .spellRawBytes */ .iw)(text).replace(BREAK, ' ').replace(INVISIBLE, unicodeEscape));
}
function plainJson(value) {
    const json = JSON.stringify(value, null, 2)
        .replace(/[\u007f-\u009f\u00ad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff]/g, unicodeEscape)
        .replaceAll('##[', '##\\u005b');
    return `${json}\n`;
}
function clipped(text, limit) {
    return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}\u2026`;
}


/***/ }),

/***/ 47446:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

"use strict";
__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Suggester: function() { return /* binding */ Suggester; }
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(21916);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(32682);


const MAX_COMPARISONS = 200_000;
const MAX_WORD_LENGTH = 200;
class Suggester {
    comparisonsLeft = MAX_COMPARISONS;
    nearest(word, candidates) {
        if (word.length > MAX_WORD_LENGTH)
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


/***/ }),

/***/ 10779:
/***/ (function(__unused_webpack_module, exports) {

"use strict";
var __webpack_unused_export__;

__webpack_unused_export__ = ({ value: true });
__webpack_unused_export__ = __webpack_unused_export__ = exports.U9 = void 0;
function fmtDef(validate, compare) {
    return { validate, compare };
}
exports.U9 = {
    // date: http://tools.ietf.org/html/rfc3339#section-5.6
    date: fmtDef(date, compareDate),
    // date-time: http://tools.ietf.org/html/rfc3339#section-5.6
    time: fmtDef(getTime(true), compareTime),
    "date-time": fmtDef(getDateTime(true), compareDateTime),
    "iso-time": fmtDef(getTime(), compareIsoTime),
    "iso-date-time": fmtDef(getDateTime(), compareIsoDateTime),
    // duration: https://tools.ietf.org/html/rfc3339#appendix-A
    duration: /^P(?!$)((\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+S)?)?|(\d+W)?)$/,
    uri,
    "uri-reference": /^(?:[a-z][a-z0-9+\-.]*:)?(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,
    // uri-template: https://tools.ietf.org/html/rfc6570
    "uri-template": /^(?:(?:[^\x00-\x20"'<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,
    // For the source: https://gist.github.com/dperini/729294
    // For test cases: https://mathiasbynens.be/demo/url-regex
    url: /^(?:https?|ftp):\/\/(?:\S+(?::\S*)?@)?(?:(?!(?:10|127)(?:\.\d{1,3}){3})(?!(?:169\.254|192\.168)(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)(?:\.(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,
    email: /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/i,
    hostname: /^(?=.{1,253}\.?$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*\.?$/i,
    // optimized https://www.safaribooksonline.com/library/view/regular-expressions-cookbook/9780596802837/ch07s16.html
    ipv4: /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/,
    ipv6: /^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,
    regex,
    // uuid: http://tools.ietf.org/html/rfc4122
    uuid: /^(?:urn:uuid:)?[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,
    // JSON-pointer: https://tools.ietf.org/html/rfc6901
    // uri fragment: https://tools.ietf.org/html/rfc3986#appendix-A
    "json-pointer": /^(?:\/(?:[^~/]|~0|~1)*)*$/,
    "json-pointer-uri-fragment": /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,
    // relative JSON-pointer: http://tools.ietf.org/html/draft-luff-relative-json-pointer-00
    "relative-json-pointer": /^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,
    // the following formats are used by the openapi specification: https://spec.openapis.org/oas/v3.0.0#data-types
    // byte: https://github.com/miguelmota/is-base64
    byte,
    // signed 32 bit integer
    int32: { type: "number", validate: validateInt32 },
    // signed 64 bit integer
    int64: { type: "number", validate: validateInt64 },
    // C-type float
    float: { type: "number", validate: validateNumber },
    // C-type double
    double: { type: "number", validate: validateNumber },
    // hint to the UI to hide input strings
    password: true,
    // unchecked string payload
    binary: true,
};
__webpack_unused_export__ = {
    ...exports.U9,
    date: fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d$/, compareDate),
    time: fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareTime),
    "date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\dt(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareDateTime),
    "iso-time": fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoTime),
    "iso-date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d[t\s](?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoDateTime),
    // uri: https://github.com/mafintosh/is-my-json-valid/blob/master/formats.js
    uri: /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/)?[^\s]*$/i,
    "uri-reference": /^(?:(?:[a-z][a-z0-9+\-.]*:)?\/?\/)?(?:[^\\\s#][^\s#]*)?(?:#[^\\\s]*)?$/i,
    // email (sources from jsen validator):
    // http://stackoverflow.com/questions/201323/using-a-regular-expression-to-validate-an-email-address#answer-8829363
    // http://www.w3.org/TR/html5/forms.html#valid-e-mail-address (search for 'wilful violation')
    email: /^[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*$/i,
};
__webpack_unused_export__ = Object.keys(exports.U9);
function isLeapYear(year) {
    // https://tools.ietf.org/html/rfc3339#appendix-C
    return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}
const DATE = /^(\d\d\d\d)-(\d\d)-(\d\d)$/;
const DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
function date(str) {
    // full-date from http://tools.ietf.org/html/rfc3339#section-5.6
    const matches = DATE.exec(str);
    if (!matches)
        return false;
    const year = +matches[1];
    const month = +matches[2];
    const day = +matches[3];
    return (month >= 1 &&
        month <= 12 &&
        day >= 1 &&
        day <= (month === 2 && isLeapYear(year) ? 29 : DAYS[month]));
}
function compareDate(d1, d2) {
    if (!(d1 && d2))
        return undefined;
    if (d1 > d2)
        return 1;
    if (d1 < d2)
        return -1;
    return 0;
}
const TIME = /^(\d\d):(\d\d):(\d\d(?:\.\d+)?)(z|([+-])(\d\d)(?::?(\d\d))?)?$/i;
function getTime(strictTimeZone) {
    return function time(str) {
        const matches = TIME.exec(str);
        if (!matches)
            return false;
        const hr = +matches[1];
        const min = +matches[2];
        const sec = +matches[3];
        const tz = matches[4];
        const tzSign = matches[5] === "-" ? -1 : 1;
        const tzH = +(matches[6] || 0);
        const tzM = +(matches[7] || 0);
        if (tzH > 23 || tzM > 59 || (strictTimeZone && !tz))
            return false;
        if (hr <= 23 && min <= 59 && sec < 60)
            return true;
        // leap second
        const utcMin = min - tzM * tzSign;
        const utcHr = hr - tzH * tzSign - (utcMin < 0 ? 1 : 0);
        return (utcHr === 23 || utcHr === -1) && (utcMin === 59 || utcMin === -1) && sec < 61;
    };
}
function compareTime(s1, s2) {
    if (!(s1 && s2))
        return undefined;
    const t1 = new Date("2020-01-01T" + s1).valueOf();
    const t2 = new Date("2020-01-01T" + s2).valueOf();
    if (!(t1 && t2))
        return undefined;
    return t1 - t2;
}
function compareIsoTime(t1, t2) {
    if (!(t1 && t2))
        return undefined;
    const a1 = TIME.exec(t1);
    const a2 = TIME.exec(t2);
    if (!(a1 && a2))
        return undefined;
    t1 = a1[1] + a1[2] + a1[3];
    t2 = a2[1] + a2[2] + a2[3];
    if (t1 > t2)
        return 1;
    if (t1 < t2)
        return -1;
    return 0;
}
const DATE_TIME_SEPARATOR = /t|\s/i;
function getDateTime(strictTimeZone) {
    const time = getTime(strictTimeZone);
    return function date_time(str) {
        // http://tools.ietf.org/html/rfc3339#section-5.6
        const dateTime = str.split(DATE_TIME_SEPARATOR);
        return dateTime.length === 2 && date(dateTime[0]) && time(dateTime[1]);
    };
}
function compareDateTime(dt1, dt2) {
    if (!(dt1 && dt2))
        return undefined;
    const d1 = new Date(dt1).valueOf();
    const d2 = new Date(dt2).valueOf();
    if (!(d1 && d2))
        return undefined;
    return d1 - d2;
}
function compareIsoDateTime(dt1, dt2) {
    if (!(dt1 && dt2))
        return undefined;
    const [d1, t1] = dt1.split(DATE_TIME_SEPARATOR);
    const [d2, t2] = dt2.split(DATE_TIME_SEPARATOR);
    const res = compareDate(d1, d2);
    if (res === undefined)
        return undefined;
    return res || compareTime(t1, t2);
}
const NOT_URI_FRAGMENT = /\/|:/;
const URI = /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function uri(str) {
    // http://jmrware.com/articles/2009/uri_regexp/URI_regex.html + optional protocol + required "."
    return NOT_URI_FRAGMENT.test(str) && URI.test(str);
}
const BYTE = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/gm;
function byte(str) {
    BYTE.lastIndex = 0;
    return BYTE.test(str);
}
const MIN_INT32 = -(2 ** 31);
const MAX_INT32 = 2 ** 31 - 1;
function validateInt32(value) {
    return Number.isInteger(value) && value <= MAX_INT32 && value >= MIN_INT32;
}
function validateInt64(value) {
    // JSON and javascript max Int is 2**53, so any int that passes isInteger is valid for Int64
    return Number.isInteger(value);
}
function validateNumber() {
    return true;
}
const Z_ANCHOR = /[^\\]\\Z/;
function regex(str) {
    if (Z_ANCHOR.test(str))
        return false;
    try {
        new RegExp(str);
        return true;
    }
    catch (e) {
        return false;
    }
}
//# sourceMappingURL=formats.js.map

/***/ }),

/***/ 36214:
/***/ (function(__unused_webpack_module, exports) {

"use strict";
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

/***/ 21916:
/***/ (function(__unused_webpack_module, exports) {

"use strict";
var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 57336:
/***/ (function(module) {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 42613:
/***/ (function(module) {

"use strict";
module.exports = require("assert");

/***/ }),

/***/ 20181:
/***/ (function(module) {

"use strict";
module.exports = require("buffer");

/***/ }),

/***/ 35317:
/***/ (function(module) {

"use strict";
module.exports = require("child_process");

/***/ }),

/***/ 76982:
/***/ (function(module) {

"use strict";
module.exports = require("crypto");

/***/ }),

/***/ 72250:
/***/ (function(module) {

"use strict";
module.exports = require("dns");

/***/ }),

/***/ 24434:
/***/ (function(module) {

"use strict";
module.exports = require("events");

/***/ }),

/***/ 79896:
/***/ (function(module) {

"use strict";
module.exports = require("fs");

/***/ }),

/***/ 91943:
/***/ (function(module) {

"use strict";
module.exports = require("fs/promises");

/***/ }),

/***/ 58611:
/***/ (function(module) {

"use strict";
module.exports = require("http");

/***/ }),

/***/ 65692:
/***/ (function(module) {

"use strict";
module.exports = require("https");

/***/ }),

/***/ 73339:
/***/ (function(module) {

"use strict";
module.exports = require("module");

/***/ }),

/***/ 69278:
/***/ (function(module) {

"use strict";
module.exports = require("net");

/***/ }),

/***/ 34589:
/***/ (function(module) {

"use strict";
module.exports = require("node:assert");

/***/ }),

/***/ 16698:
/***/ (function(module) {

"use strict";
module.exports = require("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ (function(module) {

"use strict";
module.exports = require("node:buffer");

/***/ }),

/***/ 31421:
/***/ (function(module) {

"use strict";
module.exports = require("node:child_process");

/***/ }),

/***/ 37540:
/***/ (function(module) {

"use strict";
module.exports = require("node:console");

/***/ }),

/***/ 77598:
/***/ (function(module) {

"use strict";
module.exports = require("node:crypto");

/***/ }),

/***/ 53053:
/***/ (function(module) {

"use strict";
module.exports = require("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ (function(module) {

"use strict";
module.exports = require("node:dns");

/***/ }),

/***/ 78474:
/***/ (function(module) {

"use strict";
module.exports = require("node:events");

/***/ }),

/***/ 73024:
/***/ (function(module) {

"use strict";
module.exports = require("node:fs");

/***/ }),

/***/ 51455:
/***/ (function(module) {

"use strict";
module.exports = require("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ (function(module) {

"use strict";
module.exports = require("node:http");

/***/ }),

/***/ 32467:
/***/ (function(module) {

"use strict";
module.exports = require("node:http2");

/***/ }),

/***/ 77030:
/***/ (function(module) {

"use strict";
module.exports = require("node:net");

/***/ }),

/***/ 48161:
/***/ (function(module) {

"use strict";
module.exports = require("node:os");

/***/ }),

/***/ 76760:
/***/ (function(module) {

"use strict";
module.exports = require("node:path");

/***/ }),

/***/ 643:
/***/ (function(module) {

"use strict";
module.exports = require("node:perf_hooks");

/***/ }),

/***/ 41792:
/***/ (function(module) {

"use strict";
module.exports = require("node:querystring");

/***/ }),

/***/ 57075:
/***/ (function(module) {

"use strict";
module.exports = require("node:stream");

/***/ }),

/***/ 46466:
/***/ (function(module) {

"use strict";
module.exports = require("node:stream/promises");

/***/ }),

/***/ 58500:
/***/ (function(module) {

"use strict";
module.exports = require("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ (function(module) {

"use strict";
module.exports = require("node:tls");

/***/ }),

/***/ 73136:
/***/ (function(module) {

"use strict";
module.exports = require("node:url");

/***/ }),

/***/ 57975:
/***/ (function(module) {

"use strict";
module.exports = require("node:util");

/***/ }),

/***/ 73429:
/***/ (function(module) {

"use strict";
module.exports = require("node:util/types");

/***/ }),

/***/ 78877:
/***/ (function(module) {

"use strict";
module.exports = require("node:v8");

/***/ }),

/***/ 75919:
/***/ (function(module) {

"use strict";
module.exports = require("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ (function(module) {

"use strict";
module.exports = require("node:zlib");

/***/ }),

/***/ 70857:
/***/ (function(module) {

"use strict";
module.exports = require("os");

/***/ }),

/***/ 16928:
/***/ (function(module) {

"use strict";
module.exports = require("path");

/***/ }),

/***/ 2203:
/***/ (function(module) {

"use strict";
module.exports = require("stream");

/***/ }),

/***/ 13193:
/***/ (function(module) {

"use strict";
module.exports = require("string_decoder");

/***/ }),

/***/ 53557:
/***/ (function(module) {

"use strict";
module.exports = require("timers");

/***/ }),

/***/ 64756:
/***/ (function(module) {

"use strict";
module.exports = require("tls");

/***/ }),

/***/ 52018:
/***/ (function(module) {

"use strict";
module.exports = require("tty");

/***/ }),

/***/ 87016:
/***/ (function(module) {

"use strict";
module.exports = require("url");

/***/ }),

/***/ 39023:
/***/ (function(module) {

"use strict";
module.exports = require("util");

/***/ }),

/***/ 32584:
/***/ (function(__unused_webpack_module, exports) {

"use strict";

exports.$ = validate10;
const schema11 = {"additionalProperties":false,"title":"Evidence package","definitions":{"evidenceKey":{"pattern":"\\S","title":"text that is not blank","type":"string"},"entity":{"additionalProperties":false,"type":"object","required":["key","name","type","description"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"pattern":"\\S","title":"text that is not blank","type":"string"}}},"relation":{"additionalProperties":false,"type":"object","required":["type","from","to"],"properties":{"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}},"step":{"additionalProperties":false,"type":"object","required":["type"],"properties":{"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"condition":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"children":{"type":["array","null"],"items":{"$ref":"#/definitions/step"}}}}},"type":"object","required":["schema","protocol_version","scan_job_id","generated_by","source","coverage","entities"],"properties":{"$schema":{"type":["string","null"]},"schema":{"const":"1adk.evidence-package/1","type":"string"},"protocol_version":{"const":"1","type":"string"},"scan_job_id":{"pattern":"\\S","title":"text that is not blank","type":"string"},"generated_by":{"additionalProperties":false,"type":"object","required":["agent","version"],"properties":{"agent":{"pattern":"\\S","title":"text that is not blank","type":"string"},"version":{"pattern":"\\S","title":"text that is not blank","type":"string"}}},"source":{"additionalProperties":false,"type":"object","required":["kind","title","revision"],"properties":{"kind":{"pattern":"\\S","title":"text that is not blank","type":"string"},"title":{"pattern":"\\S","title":"text that is not blank","type":"string"},"revision":{"pattern":"^[0-9a-fA-F]{7,64}$","title":"a commit id of 7 to 64 hex digits, as `git rev-parse HEAD` prints","type":"string"}}},"coverage":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["scope","status"],"properties":{"scope":{"pattern":"\\S","title":"text that is not blank","type":"string"},"status":{"pattern":"^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$","examples":["COMPLETE","PARTIAL","NOT_COVERED","UNKNOWN"],"type":"string"},"excluded":{"type":["array","null"],"items":{"pattern":"\\S","title":"text that is not blank","type":"string"}},"note":{"type":["string","null"]}}}},"limitations":{"type":["array","null"],"items":{"pattern":"\\S","title":"text that is not blank","type":"string"}},"entities":{"type":"array","items":{"$ref":"#/definitions/entity"}},"structure":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["view","parent","child"],"properties":{"view":{"pattern":"^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][Oo][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$","examples":["APPLICATION","BUSINESS","ORGANIZATION","DEPLOYMENT","DATA"],"type":"string"},"parent":{"pattern":"\\S","title":"text that is not blank","type":"string"},"child":{"pattern":"\\S","title":"text that is not blank","type":"string"},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}},"relations":{"type":["array","null"],"items":{"$ref":"#/definitions/relation"}},"interfaces":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["key","name","purpose","provider","operations"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"purpose":{"pattern":"\\S","title":"text that is not blank","type":"string"},"provider":{"pattern":"\\S","title":"text that is not blank","type":"string"},"consumers":{"type":["array","null"],"items":{"pattern":"\\S","title":"text that is not blank","type":"string"}},"protocol":{"type":["string","null"]},"operations":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["name"],"properties":{"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"behaviour":{"additionalProperties":false,"type":["object","null"],"properties":{"authentication":{"type":["string","null"]},"authorization":{"type":["string","null"]},"timeout":{"type":["string","null"]},"retry":{"type":["string","null"]},"idempotency":{"type":["string","null"]}}},"algorithm":{"additionalProperties":false,"type":["object","null"],"required":["name","steps"],"properties":{"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"steps":{"type":"array","items":{"$ref":"#/definitions/step"}}}},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}}}}},"data_objects":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["key","name","description"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"description":{"pattern":"\\S","title":"text that is not blank","type":"string"}}}},"representations":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["key","name","data_object"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"data_object":{"pattern":"\\S","title":"text that is not blank","type":"string"},"holder":{"pattern":"\\S","title":"text that is not blank","type":["string","null"]},"format":{"type":["string","null"]},"fields":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["name"],"properties":{"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"type":{"type":["string","null"]},"description":{"type":["string","null"]}}}}}}},"data_flows":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["data_object","from","to"],"properties":{"data_object":{"pattern":"\\S","title":"text that is not blank","type":"string"},"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"interface":{"pattern":"\\S","title":"text that is not blank","type":["string","null"]},"description":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}},"mappings":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["from","to","description"],"properties":{"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"pattern":"\\S","title":"text that is not blank","type":"string"},"fields":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["from","to"],"properties":{"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]}}}},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}},"evidence":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["key","path","summary"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"path":{"pattern":"\\S","title":"text that is not blank","type":"string"},"symbol":{"type":["string","null"]},"start_line":{"minimum":1,"type":["integer","null"]},"end_line":{"minimum":1,"type":["integer","null"]},"summary":{"pattern":"\\S","title":"text that is not blank","type":"string"}}}},"claims":{"type":["array","null"],"items":{"additionalProperties":false,"if":{"not":{"required":["perspective"],"properties":{"perspective":{"pattern":"^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd])$","examples":["OBSERVED","DECLARED"],"type":"string"}}}},"else":{"required":["evidence"],"properties":{"evidence":{"type":"array","minItems":1}}},"type":"object","required":["subject","statement","perspective"],"properties":{"subject":{"pattern":"\\S","title":"text that is not blank","type":"string"},"statement":{"pattern":"\\S","title":"text that is not blank","type":"string"},"perspective":{"pattern":"^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$","examples":["OBSERVED","DECLARED","INFERRED"],"type":"string"},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}},"unknowns":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["question","why_it_matters","priority"],"properties":{"question":{"pattern":"\\S","title":"text that is not blank","type":"string"},"why_it_matters":{"pattern":"\\S","title":"text that is not blank","type":"string"},"priority":{"pattern":"^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$","examples":["LOW","MEDIUM","HIGH"],"type":"string"},"subject":{"pattern":"\\S","title":"text that is not blank","type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}}}};
const schema13 = {"pattern":"\\S","title":"text that is not blank","type":"string"};
const func2 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("\\S", "u");
const pattern5 = new RegExp("^[0-9a-fA-F]{7,64}$", "u");
const pattern7 = new RegExp("^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$", "u");
const pattern15 = new RegExp("^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][Oo][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$", "u");
const pattern58 = new RegExp("^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd])$", "u");
const pattern61 = new RegExp("^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$", "u");
const pattern65 = new RegExp("^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$", "u");
const schema12 = {"additionalProperties":false,"type":"object","required":["key","name","type","description"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"pattern":"\\S","title":"text that is not blank","type":"string"}}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.key === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "key"},parentSchema:schema12,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.name === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "name"},parentSchema:schema12,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.type === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "type"},parentSchema:schema12,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.description === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "description"},parentSchema:schema12,data};
vErrors = keep(vErrors, err3);
errors++;
}
for(const key0 in data){
if(!((((((((key0 === "key") || (key0 === "name")) || (key0 === "repository_path")) || (key0 === "fully_qualified_name")) || (key0 === "external_id")) || (key0 === "evidence")) || (key0 === "type")) || (key0 === "description"))){
const err4 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema12,data};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.key !== undefined){
let data0 = data.key;
if(typeof data0 === "string"){
if(!pattern0.test(data0)){
const err5 = {instancePath:instancePath+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema12.properties.key,data:data0};
vErrors = keep(vErrors, err5);
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/key",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.key,data:data0};
vErrors = keep(vErrors, err6);
errors++;
}
}
if(data.name !== undefined){
let data1 = data.name;
if(typeof data1 === "string"){
if(!pattern0.test(data1)){
const err7 = {instancePath:instancePath+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema12.properties.name,data:data1};
vErrors = keep(vErrors, err7);
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/name",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.name,data:data1};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data.repository_path !== undefined){
let data2 = data.repository_path;
if((typeof data2 !== "string") && (data2 !== null)){
const err9 = {instancePath:instancePath+"/repository_path",keyword:"type",params:{type: schema12.properties.repository_path.type},parentSchema:schema12.properties.repository_path,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
}
if(data.fully_qualified_name !== undefined){
let data3 = data.fully_qualified_name;
if((typeof data3 !== "string") && (data3 !== null)){
const err10 = {instancePath:instancePath+"/fully_qualified_name",keyword:"type",params:{type: schema12.properties.fully_qualified_name.type},parentSchema:schema12.properties.fully_qualified_name,data:data3};
vErrors = keep(vErrors, err10);
errors++;
}
}
if(data.external_id !== undefined){
let data4 = data.external_id;
if((typeof data4 !== "string") && (data4 !== null)){
const err11 = {instancePath:instancePath+"/external_id",keyword:"type",params:{type: schema12.properties.external_id.type},parentSchema:schema12.properties.external_id,data:data4};
vErrors = keep(vErrors, err11);
errors++;
}
}
if(data.evidence !== undefined){
let data5 = data.evidence;
if((!(Array.isArray(data5))) && (data5 !== null)){
const err12 = {instancePath:instancePath+"/evidence",keyword:"type",params:{type: schema12.properties.evidence.type},parentSchema:schema12.properties.evidence,data:data5};
vErrors = keep(vErrors, err12);
errors++;
}
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
let data6 = data5[i0];
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err13 = {instancePath:instancePath+"/evidence/" + i0,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data6};
vErrors = keep(vErrors, err13);
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/evidence/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data6};
vErrors = keep(vErrors, err14);
errors++;
}
}
}
}
if(data.type !== undefined){
let data7 = data.type;
if(typeof data7 === "string"){
if(!pattern0.test(data7)){
const err15 = {instancePath:instancePath+"/type",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema12.properties.type,data:data7};
vErrors = keep(vErrors, err15);
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/type",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.type,data:data7};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data.description !== undefined){
let data8 = data.description;
if(typeof data8 === "string"){
if(!pattern0.test(data8)){
const err17 = {instancePath:instancePath+"/description",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema12.properties.description,data:data8};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/description",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.description,data:data8};
vErrors = keep(vErrors, err18);
errors++;
}
}
}
else {
const err19 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err19);
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}

const schema15 = {"additionalProperties":false,"type":"object","required":["type","from","to"],"properties":{"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "type"},parentSchema:schema15,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.from === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "from"},parentSchema:schema15,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.to === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "to"},parentSchema:schema15,data};
vErrors = keep(vErrors, err2);
errors++;
}
for(const key0 in data){
if(!(((((key0 === "type") || (key0 === "from")) || (key0 === "to")) || (key0 === "description")) || (key0 === "evidence"))){
const err3 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema15,data};
vErrors = keep(vErrors, err3);
errors++;
}
}
if(data.type !== undefined){
let data0 = data.type;
if(typeof data0 === "string"){
if(!pattern0.test(data0)){
const err4 = {instancePath:instancePath+"/type",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema15.properties.type,data:data0};
vErrors = keep(vErrors, err4);
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/type",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.type,data:data0};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.from !== undefined){
let data1 = data.from;
if(typeof data1 === "string"){
if(!pattern0.test(data1)){
const err6 = {instancePath:instancePath+"/from",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema15.properties.from,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/from",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.from,data:data1};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.to !== undefined){
let data2 = data.to;
if(typeof data2 === "string"){
if(!pattern0.test(data2)){
const err8 = {instancePath:instancePath+"/to",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema15.properties.to,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/to",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.to,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
}
if(data.description !== undefined){
let data3 = data.description;
if((typeof data3 !== "string") && (data3 !== null)){
const err10 = {instancePath:instancePath+"/description",keyword:"type",params:{type: schema15.properties.description.type},parentSchema:schema15.properties.description,data:data3};
vErrors = keep(vErrors, err10);
errors++;
}
}
if(data.evidence !== undefined){
let data4 = data.evidence;
if((!(Array.isArray(data4))) && (data4 !== null)){
const err11 = {instancePath:instancePath+"/evidence",keyword:"type",params:{type: schema15.properties.evidence.type},parentSchema:schema15.properties.evidence,data:data4};
vErrors = keep(vErrors, err11);
errors++;
}
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
if(typeof data5 === "string"){
if(!pattern0.test(data5)){
const err12 = {instancePath:instancePath+"/evidence/" + i0,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data5};
vErrors = keep(vErrors, err12);
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/evidence/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data5};
vErrors = keep(vErrors, err13);
errors++;
}
}
}
}
}
else {
const err14 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema15,data};
vErrors = keep(vErrors, err14);
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

const schema18 = {"additionalProperties":false,"type":"object","required":["type"],"properties":{"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"condition":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"children":{"type":["array","null"],"items":{"$ref":"#/definitions/step"}}}};
const wrapper0 = {validate: validate15};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "type"},parentSchema:schema18,data};
vErrors = keep(vErrors, err0);
errors++;
}
for(const key0 in data){
if(!(((((key0 === "type") || (key0 === "description")) || (key0 === "condition")) || (key0 === "evidence")) || (key0 === "children"))){
const err1 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema18,data};
vErrors = keep(vErrors, err1);
errors++;
}
}
if(data.type !== undefined){
let data0 = data.type;
if(typeof data0 === "string"){
if(!pattern0.test(data0)){
const err2 = {instancePath:instancePath+"/type",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema18.properties.type,data:data0};
vErrors = keep(vErrors, err2);
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/type",keyword:"type",params:{type: "string"},parentSchema:schema18.properties.type,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
}
if(data.description !== undefined){
let data1 = data.description;
if((typeof data1 !== "string") && (data1 !== null)){
const err4 = {instancePath:instancePath+"/description",keyword:"type",params:{type: schema18.properties.description.type},parentSchema:schema18.properties.description,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.condition !== undefined){
let data2 = data.condition;
if((typeof data2 !== "string") && (data2 !== null)){
const err5 = {instancePath:instancePath+"/condition",keyword:"type",params:{type: schema18.properties.condition.type},parentSchema:schema18.properties.condition,data:data2};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.evidence !== undefined){
let data3 = data.evidence;
if((!(Array.isArray(data3))) && (data3 !== null)){
const err6 = {instancePath:instancePath+"/evidence",keyword:"type",params:{type: schema18.properties.evidence.type},parentSchema:schema18.properties.evidence,data:data3};
vErrors = keep(vErrors, err6);
errors++;
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
if(typeof data4 === "string"){
if(!pattern0.test(data4)){
const err7 = {instancePath:instancePath+"/evidence/" + i0,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data4};
vErrors = keep(vErrors, err7);
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/evidence/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data4};
vErrors = keep(vErrors, err8);
errors++;
}
}
}
}
if(data.children !== undefined){
let data5 = data.children;
if((!(Array.isArray(data5))) && (data5 !== null)){
const err9 = {instancePath:instancePath+"/children",keyword:"type",params:{type: schema18.properties.children.type},parentSchema:schema18.properties.children,data:data5};
vErrors = keep(vErrors, err9);
errors++;
}
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(!(wrapper0.validate(data5[i1], {instancePath:instancePath+"/children/" + i1,parentData:data5,parentDataProperty:i1,rootData}))){
vErrors = vErrors === null ? wrapper0.validate.errors : keepAll(vErrors, wrapper0.validate.errors);
errors = vErrors.length;
}
}
}
}
}
else {
const err10 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema18,data};
vErrors = keep(vErrors, err10);
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}


function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.protocol_version === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "protocol_version"},parentSchema:schema11,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.scan_job_id === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "scan_job_id"},parentSchema:schema11,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.generated_by === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "generated_by"},parentSchema:schema11,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.source === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "source"},parentSchema:schema11,data};
vErrors = keep(vErrors, err4);
errors++;
}
if(data.coverage === undefined){
const err5 = {instancePath,keyword:"required",params:{missingProperty: "coverage"},parentSchema:schema11,data};
vErrors = keep(vErrors, err5);
errors++;
}
if(data.entities === undefined){
const err6 = {instancePath,keyword:"required",params:{missingProperty: "entities"},parentSchema:schema11,data};
vErrors = keep(vErrors, err6);
errors++;
}
for(const key0 in data){
if(!(func2.call(schema11.properties, key0))){
const err7 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11,data};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.$schema !== undefined){
let data0 = data.$schema;
if((typeof data0 !== "string") && (data0 !== null)){
const err8 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema11.properties.$schema.type},parentSchema:schema11.properties.$schema,data:data0};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data.schema !== undefined){
let data1 = data.schema;
if(typeof data1 !== "string"){
const err9 = {instancePath:instancePath+"/schema",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.schema,data:data1};
vErrors = keep(vErrors, err9);
errors++;
}
if("1adk.evidence-package/1" !== data1){
const err10 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "1adk.evidence-package/1"},parentSchema:schema11.properties.schema,data:data1};
vErrors = keep(vErrors, err10);
errors++;
}
}
if(data.protocol_version !== undefined){
let data2 = data.protocol_version;
if(typeof data2 !== "string"){
const err11 = {instancePath:instancePath+"/protocol_version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.protocol_version,data:data2};
vErrors = keep(vErrors, err11);
errors++;
}
if("1" !== data2){
const err12 = {instancePath:instancePath+"/protocol_version",keyword:"const",params:{allowedValue: "1"},parentSchema:schema11.properties.protocol_version,data:data2};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data.scan_job_id !== undefined){
let data3 = data.scan_job_id;
if(typeof data3 === "string"){
if(!pattern0.test(data3)){
const err13 = {instancePath:instancePath+"/scan_job_id",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.scan_job_id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/scan_job_id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.scan_job_id,data:data3};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data.generated_by !== undefined){
let data4 = data.generated_by;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.agent === undefined){
const err15 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "agent"},parentSchema:schema11.properties.generated_by,data:data4};
vErrors = keep(vErrors, err15);
errors++;
}
if(data4.version === undefined){
const err16 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "version"},parentSchema:schema11.properties.generated_by,data:data4};
vErrors = keep(vErrors, err16);
errors++;
}
for(const key1 in data4){
if(!((key1 === "agent") || (key1 === "version"))){
const err17 = {instancePath:instancePath+"/generated_by",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.properties.generated_by,data:data4};
vErrors = keep(vErrors, err17);
errors++;
}
}
if(data4.agent !== undefined){
let data5 = data4.agent;
if(typeof data5 === "string"){
if(!pattern0.test(data5)){
const err18 = {instancePath:instancePath+"/generated_by/agent",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.generated_by.properties.agent,data:data5};
vErrors = keep(vErrors, err18);
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/generated_by/agent",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.generated_by.properties.agent,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data4.version !== undefined){
let data6 = data4.version;
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err20 = {instancePath:instancePath+"/generated_by/version",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.generated_by.properties.version,data:data6};
vErrors = keep(vErrors, err20);
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/generated_by/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.generated_by.properties.version,data:data6};
vErrors = keep(vErrors, err21);
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/generated_by",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.generated_by,data:data4};
vErrors = keep(vErrors, err22);
errors++;
}
}
if(data.source !== undefined){
let data7 = data.source;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.kind === undefined){
const err23 = {instancePath:instancePath+"/source",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err23);
errors++;
}
if(data7.title === undefined){
const err24 = {instancePath:instancePath+"/source",keyword:"required",params:{missingProperty: "title"},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err24);
errors++;
}
if(data7.revision === undefined){
const err25 = {instancePath:instancePath+"/source",keyword:"required",params:{missingProperty: "revision"},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err25);
errors++;
}
for(const key2 in data7){
if(!(((key2 === "kind") || (key2 === "title")) || (key2 === "revision"))){
const err26 = {instancePath:instancePath+"/source",keyword:"additionalProperties",params:{additionalProperty: key2},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
if(data7.kind !== undefined){
let data8 = data7.kind;
if(typeof data8 === "string"){
if(!pattern0.test(data8)){
const err27 = {instancePath:instancePath+"/source/kind",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.source.properties.kind,data:data8};
vErrors = keep(vErrors, err27);
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/source/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.source.properties.kind,data:data8};
vErrors = keep(vErrors, err28);
errors++;
}
}
if(data7.title !== undefined){
let data9 = data7.title;
if(typeof data9 === "string"){
if(!pattern0.test(data9)){
const err29 = {instancePath:instancePath+"/source/title",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.source.properties.title,data:data9};
vErrors = keep(vErrors, err29);
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/source/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.source.properties.title,data:data9};
vErrors = keep(vErrors, err30);
errors++;
}
}
if(data7.revision !== undefined){
let data10 = data7.revision;
if(typeof data10 === "string"){
if(!pattern5.test(data10)){
const err31 = {instancePath:instancePath+"/source/revision",keyword:"pattern",params:{pattern: "^[0-9a-fA-F]{7,64}$"},parentSchema:schema11.properties.source.properties.revision,data:data10};
vErrors = keep(vErrors, err31);
errors++;
}
}
else {
const err32 = {instancePath:instancePath+"/source/revision",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.source.properties.revision,data:data10};
vErrors = keep(vErrors, err32);
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/source",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err33);
errors++;
}
}
if(data.coverage !== undefined){
let data11 = data.coverage;
if(Array.isArray(data11)){
if(data11.length < 1){
const err34 = {instancePath:instancePath+"/coverage",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.coverage,data:data11};
vErrors = keep(vErrors, err34);
errors++;
}
const len0 = data11.length;
for(let i0=0; i0<len0; i0++){
let data12 = data11[i0];
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.scope === undefined){
const err35 = {instancePath:instancePath+"/coverage/" + i0,keyword:"required",params:{missingProperty: "scope"},parentSchema:schema11.properties.coverage.items,data:data12};
vErrors = keep(vErrors, err35);
errors++;
}
if(data12.status === undefined){
const err36 = {instancePath:instancePath+"/coverage/" + i0,keyword:"required",params:{missingProperty: "status"},parentSchema:schema11.properties.coverage.items,data:data12};
vErrors = keep(vErrors, err36);
errors++;
}
for(const key3 in data12){
if(!((((key3 === "scope") || (key3 === "status")) || (key3 === "excluded")) || (key3 === "note"))){
const err37 = {instancePath:instancePath+"/coverage/" + i0,keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.properties.coverage.items,data:data12};
vErrors = keep(vErrors, err37);
errors++;
}
}
if(data12.scope !== undefined){
let data13 = data12.scope;
if(typeof data13 === "string"){
if(!pattern0.test(data13)){
const err38 = {instancePath:instancePath+"/coverage/" + i0+"/scope",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.coverage.items.properties.scope,data:data13};
vErrors = keep(vErrors, err38);
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/coverage/" + i0+"/scope",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.coverage.items.properties.scope,data:data13};
vErrors = keep(vErrors, err39);
errors++;
}
}
if(data12.status !== undefined){
let data14 = data12.status;
if(typeof data14 === "string"){
if(!pattern7.test(data14)){
const err40 = {instancePath:instancePath+"/coverage/" + i0+"/status",keyword:"pattern",params:{pattern: "^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$"},parentSchema:schema11.properties.coverage.items.properties.status,data:data14};
vErrors = keep(vErrors, err40);
errors++;
}
}
else {
const err41 = {instancePath:instancePath+"/coverage/" + i0+"/status",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.coverage.items.properties.status,data:data14};
vErrors = keep(vErrors, err41);
errors++;
}
}
if(data12.excluded !== undefined){
let data15 = data12.excluded;
if((!(Array.isArray(data15))) && (data15 !== null)){
const err42 = {instancePath:instancePath+"/coverage/" + i0+"/excluded",keyword:"type",params:{type: schema11.properties.coverage.items.properties.excluded.type},parentSchema:schema11.properties.coverage.items.properties.excluded,data:data15};
vErrors = keep(vErrors, err42);
errors++;
}
if(Array.isArray(data15)){
const len1 = data15.length;
for(let i1=0; i1<len1; i1++){
let data16 = data15[i1];
if(typeof data16 === "string"){
if(!pattern0.test(data16)){
const err43 = {instancePath:instancePath+"/coverage/" + i0+"/excluded/" + i1,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.coverage.items.properties.excluded.items,data:data16};
vErrors = keep(vErrors, err43);
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/coverage/" + i0+"/excluded/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.coverage.items.properties.excluded.items,data:data16};
vErrors = keep(vErrors, err44);
errors++;
}
}
}
}
if(data12.note !== undefined){
let data17 = data12.note;
if((typeof data17 !== "string") && (data17 !== null)){
const err45 = {instancePath:instancePath+"/coverage/" + i0+"/note",keyword:"type",params:{type: schema11.properties.coverage.items.properties.note.type},parentSchema:schema11.properties.coverage.items.properties.note,data:data17};
vErrors = keep(vErrors, err45);
errors++;
}
}
}
else {
const err46 = {instancePath:instancePath+"/coverage/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.coverage.items,data:data12};
vErrors = keep(vErrors, err46);
errors++;
}
}
}
else {
const err47 = {instancePath:instancePath+"/coverage",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.coverage,data:data11};
vErrors = keep(vErrors, err47);
errors++;
}
}
if(data.limitations !== undefined){
let data18 = data.limitations;
if((!(Array.isArray(data18))) && (data18 !== null)){
const err48 = {instancePath:instancePath+"/limitations",keyword:"type",params:{type: schema11.properties.limitations.type},parentSchema:schema11.properties.limitations,data:data18};
vErrors = keep(vErrors, err48);
errors++;
}
if(Array.isArray(data18)){
const len2 = data18.length;
for(let i2=0; i2<len2; i2++){
let data19 = data18[i2];
if(typeof data19 === "string"){
if(!pattern0.test(data19)){
const err49 = {instancePath:instancePath+"/limitations/" + i2,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.limitations.items,data:data19};
vErrors = keep(vErrors, err49);
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/limitations/" + i2,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.limitations.items,data:data19};
vErrors = keep(vErrors, err50);
errors++;
}
}
}
}
if(data.entities !== undefined){
let data20 = data.entities;
if(Array.isArray(data20)){
const len3 = data20.length;
for(let i3=0; i3<len3; i3++){
if(!(validate11(data20[i3], {instancePath:instancePath+"/entities/" + i3,parentData:data20,parentDataProperty:i3,rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
}
else {
const err51 = {instancePath:instancePath+"/entities",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.entities,data:data20};
vErrors = keep(vErrors, err51);
errors++;
}
}
if(data.structure !== undefined){
let data22 = data.structure;
if((!(Array.isArray(data22))) && (data22 !== null)){
const err52 = {instancePath:instancePath+"/structure",keyword:"type",params:{type: schema11.properties.structure.type},parentSchema:schema11.properties.structure,data:data22};
vErrors = keep(vErrors, err52);
errors++;
}
if(Array.isArray(data22)){
const len4 = data22.length;
for(let i4=0; i4<len4; i4++){
let data23 = data22[i4];
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
if(data23.view === undefined){
const err53 = {instancePath:instancePath+"/structure/" + i4,keyword:"required",params:{missingProperty: "view"},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err53);
errors++;
}
if(data23.parent === undefined){
const err54 = {instancePath:instancePath+"/structure/" + i4,keyword:"required",params:{missingProperty: "parent"},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err54);
errors++;
}
if(data23.child === undefined){
const err55 = {instancePath:instancePath+"/structure/" + i4,keyword:"required",params:{missingProperty: "child"},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err55);
errors++;
}
for(const key4 in data23){
if(!((((key4 === "view") || (key4 === "parent")) || (key4 === "child")) || (key4 === "evidence"))){
const err56 = {instancePath:instancePath+"/structure/" + i4,keyword:"additionalProperties",params:{additionalProperty: key4},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err56);
errors++;
}
}
if(data23.view !== undefined){
let data24 = data23.view;
if(typeof data24 === "string"){
if(!pattern15.test(data24)){
const err57 = {instancePath:instancePath+"/structure/" + i4+"/view",keyword:"pattern",params:{pattern: "^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][Oo][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$"},parentSchema:schema11.properties.structure.items.properties.view,data:data24};
vErrors = keep(vErrors, err57);
errors++;
}
}
else {
const err58 = {instancePath:instancePath+"/structure/" + i4+"/view",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.structure.items.properties.view,data:data24};
vErrors = keep(vErrors, err58);
errors++;
}
}
if(data23.parent !== undefined){
let data25 = data23.parent;
if(typeof data25 === "string"){
if(!pattern0.test(data25)){
const err59 = {instancePath:instancePath+"/structure/" + i4+"/parent",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.structure.items.properties.parent,data:data25};
vErrors = keep(vErrors, err59);
errors++;
}
}
else {
const err60 = {instancePath:instancePath+"/structure/" + i4+"/parent",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.structure.items.properties.parent,data:data25};
vErrors = keep(vErrors, err60);
errors++;
}
}
if(data23.child !== undefined){
let data26 = data23.child;
if(typeof data26 === "string"){
if(!pattern0.test(data26)){
const err61 = {instancePath:instancePath+"/structure/" + i4+"/child",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.structure.items.properties.child,data:data26};
vErrors = keep(vErrors, err61);
errors++;
}
}
else {
const err62 = {instancePath:instancePath+"/structure/" + i4+"/child",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.structure.items.properties.child,data:data26};
vErrors = keep(vErrors, err62);
errors++;
}
}
if(data23.evidence !== undefined){
let data27 = data23.evidence;
if((!(Array.isArray(data27))) && (data27 !== null)){
const err63 = {instancePath:instancePath+"/structure/" + i4+"/evidence",keyword:"type",params:{type: schema11.properties.structure.items.properties.evidence.type},parentSchema:schema11.properties.structure.items.properties.evidence,data:data27};
vErrors = keep(vErrors, err63);
errors++;
}
if(Array.isArray(data27)){
const len5 = data27.length;
for(let i5=0; i5<len5; i5++){
let data28 = data27[i5];
if(typeof data28 === "string"){
if(!pattern0.test(data28)){
const err64 = {instancePath:instancePath+"/structure/" + i4+"/evidence/" + i5,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data28};
vErrors = keep(vErrors, err64);
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/structure/" + i4+"/evidence/" + i5,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data28};
vErrors = keep(vErrors, err65);
errors++;
}
}
}
}
}
else {
const err66 = {instancePath:instancePath+"/structure/" + i4,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err66);
errors++;
}
}
}
}
if(data.relations !== undefined){
let data29 = data.relations;
if((!(Array.isArray(data29))) && (data29 !== null)){
const err67 = {instancePath:instancePath+"/relations",keyword:"type",params:{type: schema11.properties.relations.type},parentSchema:schema11.properties.relations,data:data29};
vErrors = keep(vErrors, err67);
errors++;
}
if(Array.isArray(data29)){
const len6 = data29.length;
for(let i6=0; i6<len6; i6++){
if(!(validate13(data29[i6], {instancePath:instancePath+"/relations/" + i6,parentData:data29,parentDataProperty:i6,rootData}))){
vErrors = vErrors === null ? validate13.errors : keepAll(vErrors, validate13.errors);
errors = vErrors.length;
}
}
}
}
if(data.interfaces !== undefined){
let data31 = data.interfaces;
if((!(Array.isArray(data31))) && (data31 !== null)){
const err68 = {instancePath:instancePath+"/interfaces",keyword:"type",params:{type: schema11.properties.interfaces.type},parentSchema:schema11.properties.interfaces,data:data31};
vErrors = keep(vErrors, err68);
errors++;
}
if(Array.isArray(data31)){
const len7 = data31.length;
for(let i7=0; i7<len7; i7++){
let data32 = data31[i7];
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
if(data32.key === undefined){
const err69 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "key"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err69);
errors++;
}
if(data32.name === undefined){
const err70 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err70);
errors++;
}
if(data32.purpose === undefined){
const err71 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "purpose"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err71);
errors++;
}
if(data32.provider === undefined){
const err72 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "provider"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err72);
errors++;
}
if(data32.operations === undefined){
const err73 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "operations"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err73);
errors++;
}
for(const key5 in data32){
if(!(func2.call(schema11.properties.interfaces.items.properties, key5))){
const err74 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err74);
errors++;
}
}
if(data32.key !== undefined){
let data33 = data32.key;
if(typeof data33 === "string"){
if(!pattern0.test(data33)){
const err75 = {instancePath:instancePath+"/interfaces/" + i7+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.key,data:data33};
vErrors = keep(vErrors, err75);
errors++;
}
}
else {
const err76 = {instancePath:instancePath+"/interfaces/" + i7+"/key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.key,data:data33};
vErrors = keep(vErrors, err76);
errors++;
}
}
if(data32.name !== undefined){
let data34 = data32.name;
if(typeof data34 === "string"){
if(!pattern0.test(data34)){
const err77 = {instancePath:instancePath+"/interfaces/" + i7+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.name,data:data34};
vErrors = keep(vErrors, err77);
errors++;
}
}
else {
const err78 = {instancePath:instancePath+"/interfaces/" + i7+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.name,data:data34};
vErrors = keep(vErrors, err78);
errors++;
}
}
if(data32.repository_path !== undefined){
let data35 = data32.repository_path;
if((typeof data35 !== "string") && (data35 !== null)){
const err79 = {instancePath:instancePath+"/interfaces/" + i7+"/repository_path",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.repository_path.type},parentSchema:schema11.properties.interfaces.items.properties.repository_path,data:data35};
vErrors = keep(vErrors, err79);
errors++;
}
}
if(data32.fully_qualified_name !== undefined){
let data36 = data32.fully_qualified_name;
if((typeof data36 !== "string") && (data36 !== null)){
const err80 = {instancePath:instancePath+"/interfaces/" + i7+"/fully_qualified_name",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.fully_qualified_name.type},parentSchema:schema11.properties.interfaces.items.properties.fully_qualified_name,data:data36};
vErrors = keep(vErrors, err80);
errors++;
}
}
if(data32.external_id !== undefined){
let data37 = data32.external_id;
if((typeof data37 !== "string") && (data37 !== null)){
const err81 = {instancePath:instancePath+"/interfaces/" + i7+"/external_id",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.external_id.type},parentSchema:schema11.properties.interfaces.items.properties.external_id,data:data37};
vErrors = keep(vErrors, err81);
errors++;
}
}
if(data32.evidence !== undefined){
let data38 = data32.evidence;
if((!(Array.isArray(data38))) && (data38 !== null)){
const err82 = {instancePath:instancePath+"/interfaces/" + i7+"/evidence",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.evidence.type},parentSchema:schema11.properties.interfaces.items.properties.evidence,data:data38};
vErrors = keep(vErrors, err82);
errors++;
}
if(Array.isArray(data38)){
const len8 = data38.length;
for(let i8=0; i8<len8; i8++){
let data39 = data38[i8];
if(typeof data39 === "string"){
if(!pattern0.test(data39)){
const err83 = {instancePath:instancePath+"/interfaces/" + i7+"/evidence/" + i8,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data39};
vErrors = keep(vErrors, err83);
errors++;
}
}
else {
const err84 = {instancePath:instancePath+"/interfaces/" + i7+"/evidence/" + i8,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data39};
vErrors = keep(vErrors, err84);
errors++;
}
}
}
}
if(data32.purpose !== undefined){
let data40 = data32.purpose;
if(typeof data40 === "string"){
if(!pattern0.test(data40)){
const err85 = {instancePath:instancePath+"/interfaces/" + i7+"/purpose",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.purpose,data:data40};
vErrors = keep(vErrors, err85);
errors++;
}
}
else {
const err86 = {instancePath:instancePath+"/interfaces/" + i7+"/purpose",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.purpose,data:data40};
vErrors = keep(vErrors, err86);
errors++;
}
}
if(data32.provider !== undefined){
let data41 = data32.provider;
if(typeof data41 === "string"){
if(!pattern0.test(data41)){
const err87 = {instancePath:instancePath+"/interfaces/" + i7+"/provider",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.provider,data:data41};
vErrors = keep(vErrors, err87);
errors++;
}
}
else {
const err88 = {instancePath:instancePath+"/interfaces/" + i7+"/provider",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.provider,data:data41};
vErrors = keep(vErrors, err88);
errors++;
}
}
if(data32.consumers !== undefined){
let data42 = data32.consumers;
if((!(Array.isArray(data42))) && (data42 !== null)){
const err89 = {instancePath:instancePath+"/interfaces/" + i7+"/consumers",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.consumers.type},parentSchema:schema11.properties.interfaces.items.properties.consumers,data:data42};
vErrors = keep(vErrors, err89);
errors++;
}
if(Array.isArray(data42)){
const len9 = data42.length;
for(let i9=0; i9<len9; i9++){
let data43 = data42[i9];
if(typeof data43 === "string"){
if(!pattern0.test(data43)){
const err90 = {instancePath:instancePath+"/interfaces/" + i7+"/consumers/" + i9,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.consumers.items,data:data43};
vErrors = keep(vErrors, err90);
errors++;
}
}
else {
const err91 = {instancePath:instancePath+"/interfaces/" + i7+"/consumers/" + i9,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.consumers.items,data:data43};
vErrors = keep(vErrors, err91);
errors++;
}
}
}
}
if(data32.protocol !== undefined){
let data44 = data32.protocol;
if((typeof data44 !== "string") && (data44 !== null)){
const err92 = {instancePath:instancePath+"/interfaces/" + i7+"/protocol",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.protocol.type},parentSchema:schema11.properties.interfaces.items.properties.protocol,data:data44};
vErrors = keep(vErrors, err92);
errors++;
}
}
if(data32.operations !== undefined){
let data45 = data32.operations;
if(Array.isArray(data45)){
const len10 = data45.length;
for(let i10=0; i10<len10; i10++){
let data46 = data45[i10];
if(data46 && typeof data46 == "object" && !Array.isArray(data46)){
if(data46.name === undefined){
const err93 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.interfaces.items.properties.operations.items,data:data46};
vErrors = keep(vErrors, err93);
errors++;
}
for(const key6 in data46){
if(!(((((key6 === "name") || (key6 === "description")) || (key6 === "behaviour")) || (key6 === "algorithm")) || (key6 === "evidence"))){
const err94 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10,keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema11.properties.interfaces.items.properties.operations.items,data:data46};
vErrors = keep(vErrors, err94);
errors++;
}
}
if(data46.name !== undefined){
let data47 = data46.name;
if(typeof data47 === "string"){
if(!pattern0.test(data47)){
const err95 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.name,data:data47};
vErrors = keep(vErrors, err95);
errors++;
}
}
else {
const err96 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.name,data:data47};
vErrors = keep(vErrors, err96);
errors++;
}
}
if(data46.description !== undefined){
let data48 = data46.description;
if((typeof data48 !== "string") && (data48 !== null)){
const err97 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/description",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.description.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.description,data:data48};
vErrors = keep(vErrors, err97);
errors++;
}
}
if(data46.behaviour !== undefined){
let data49 = data46.behaviour;
if((!(data49 && typeof data49 == "object" && !Array.isArray(data49))) && (data49 !== null)){
const err98 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour,data:data49};
vErrors = keep(vErrors, err98);
errors++;
}
if(data49 && typeof data49 == "object" && !Array.isArray(data49)){
for(const key7 in data49){
if(!(((((key7 === "authentication") || (key7 === "authorization")) || (key7 === "timeout")) || (key7 === "retry")) || (key7 === "idempotency"))){
const err99 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour",keyword:"additionalProperties",params:{additionalProperty: key7},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour,data:data49};
vErrors = keep(vErrors, err99);
errors++;
}
}
if(data49.authentication !== undefined){
let data50 = data49.authentication;
if((typeof data50 !== "string") && (data50 !== null)){
const err100 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/authentication",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authentication.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authentication,data:data50};
vErrors = keep(vErrors, err100);
errors++;
}
}
if(data49.authorization !== undefined){
let data51 = data49.authorization;
if((typeof data51 !== "string") && (data51 !== null)){
const err101 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/authorization",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authorization.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authorization,data:data51};
vErrors = keep(vErrors, err101);
errors++;
}
}
if(data49.timeout !== undefined){
let data52 = data49.timeout;
if((typeof data52 !== "string") && (data52 !== null)){
const err102 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/timeout",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.timeout.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.timeout,data:data52};
vErrors = keep(vErrors, err102);
errors++;
}
}
if(data49.retry !== undefined){
let data53 = data49.retry;
if((typeof data53 !== "string") && (data53 !== null)){
const err103 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/retry",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.retry.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.retry,data:data53};
vErrors = keep(vErrors, err103);
errors++;
}
}
if(data49.idempotency !== undefined){
let data54 = data49.idempotency;
if((typeof data54 !== "string") && (data54 !== null)){
const err104 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/idempotency",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.idempotency.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.idempotency,data:data54};
vErrors = keep(vErrors, err104);
errors++;
}
}
}
}
if(data46.algorithm !== undefined){
let data55 = data46.algorithm;
if((!(data55 && typeof data55 == "object" && !Array.isArray(data55))) && (data55 !== null)){
const err105 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.algorithm.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm,data:data55};
vErrors = keep(vErrors, err105);
errors++;
}
if(data55 && typeof data55 == "object" && !Array.isArray(data55)){
if(data55.name === undefined){
const err106 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm",keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm,data:data55};
vErrors = keep(vErrors, err106);
errors++;
}
if(data55.steps === undefined){
const err107 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm",keyword:"required",params:{missingProperty: "steps"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm,data:data55};
vErrors = keep(vErrors, err107);
errors++;
}
for(const key8 in data55){
if(!((key8 === "name") || (key8 === "steps"))){
const err108 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm",keyword:"additionalProperties",params:{additionalProperty: key8},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm,data:data55};
vErrors = keep(vErrors, err108);
errors++;
}
}
if(data55.name !== undefined){
let data56 = data55.name;
if(typeof data56 === "string"){
if(!pattern0.test(data56)){
const err109 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,data:data56};
vErrors = keep(vErrors, err109);
errors++;
}
}
else {
const err110 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,data:data56};
vErrors = keep(vErrors, err110);
errors++;
}
}
if(data55.steps !== undefined){
let data57 = data55.steps;
if(Array.isArray(data57)){
const len11 = data57.length;
for(let i11=0; i11<len11; i11++){
if(!(validate15(data57[i11], {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm/steps/" + i11,parentData:data57,parentDataProperty:i11,rootData}))){
vErrors = vErrors === null ? validate15.errors : keepAll(vErrors, validate15.errors);
errors = vErrors.length;
}
}
}
else {
const err111 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm/steps",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.steps,data:data57};
vErrors = keep(vErrors, err111);
errors++;
}
}
}
}
if(data46.evidence !== undefined){
let data59 = data46.evidence;
if((!(Array.isArray(data59))) && (data59 !== null)){
const err112 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/evidence",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.evidence.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.evidence,data:data59};
vErrors = keep(vErrors, err112);
errors++;
}
if(Array.isArray(data59)){
const len12 = data59.length;
for(let i12=0; i12<len12; i12++){
let data60 = data59[i12];
if(typeof data60 === "string"){
if(!pattern0.test(data60)){
const err113 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/evidence/" + i12,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data60};
vErrors = keep(vErrors, err113);
errors++;
}
}
else {
const err114 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/evidence/" + i12,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data60};
vErrors = keep(vErrors, err114);
errors++;
}
}
}
}
}
else {
const err115 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.interfaces.items.properties.operations.items,data:data46};
vErrors = keep(vErrors, err115);
errors++;
}
}
}
else {
const err116 = {instancePath:instancePath+"/interfaces/" + i7+"/operations",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.interfaces.items.properties.operations,data:data45};
vErrors = keep(vErrors, err116);
errors++;
}
}
}
else {
const err117 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err117);
errors++;
}
}
}
}
if(data.data_objects !== undefined){
let data61 = data.data_objects;
if((!(Array.isArray(data61))) && (data61 !== null)){
const err118 = {instancePath:instancePath+"/data_objects",keyword:"type",params:{type: schema11.properties.data_objects.type},parentSchema:schema11.properties.data_objects,data:data61};
vErrors = keep(vErrors, err118);
errors++;
}
if(Array.isArray(data61)){
const len13 = data61.length;
for(let i13=0; i13<len13; i13++){
let data62 = data61[i13];
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
if(data62.key === undefined){
const err119 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"required",params:{missingProperty: "key"},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err119);
errors++;
}
if(data62.name === undefined){
const err120 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err120);
errors++;
}
if(data62.description === undefined){
const err121 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err121);
errors++;
}
for(const key9 in data62){
if(!(((((((key9 === "key") || (key9 === "name")) || (key9 === "repository_path")) || (key9 === "fully_qualified_name")) || (key9 === "external_id")) || (key9 === "evidence")) || (key9 === "description"))){
const err122 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"additionalProperties",params:{additionalProperty: key9},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err122);
errors++;
}
}
if(data62.key !== undefined){
let data63 = data62.key;
if(typeof data63 === "string"){
if(!pattern0.test(data63)){
const err123 = {instancePath:instancePath+"/data_objects/" + i13+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_objects.items.properties.key,data:data63};
vErrors = keep(vErrors, err123);
errors++;
}
}
else {
const err124 = {instancePath:instancePath+"/data_objects/" + i13+"/key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_objects.items.properties.key,data:data63};
vErrors = keep(vErrors, err124);
errors++;
}
}
if(data62.name !== undefined){
let data64 = data62.name;
if(typeof data64 === "string"){
if(!pattern0.test(data64)){
const err125 = {instancePath:instancePath+"/data_objects/" + i13+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_objects.items.properties.name,data:data64};
vErrors = keep(vErrors, err125);
errors++;
}
}
else {
const err126 = {instancePath:instancePath+"/data_objects/" + i13+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_objects.items.properties.name,data:data64};
vErrors = keep(vErrors, err126);
errors++;
}
}
if(data62.repository_path !== undefined){
let data65 = data62.repository_path;
if((typeof data65 !== "string") && (data65 !== null)){
const err127 = {instancePath:instancePath+"/data_objects/" + i13+"/repository_path",keyword:"type",params:{type: schema11.properties.data_objects.items.properties.repository_path.type},parentSchema:schema11.properties.data_objects.items.properties.repository_path,data:data65};
vErrors = keep(vErrors, err127);
errors++;
}
}
if(data62.fully_qualified_name !== undefined){
let data66 = data62.fully_qualified_name;
if((typeof data66 !== "string") && (data66 !== null)){
const err128 = {instancePath:instancePath+"/data_objects/" + i13+"/fully_qualified_name",keyword:"type",params:{type: schema11.properties.data_objects.items.properties.fully_qualified_name.type},parentSchema:schema11.properties.data_objects.items.properties.fully_qualified_name,data:data66};
vErrors = keep(vErrors, err128);
errors++;
}
}
if(data62.external_id !== undefined){
let data67 = data62.external_id;
if((typeof data67 !== "string") && (data67 !== null)){
const err129 = {instancePath:instancePath+"/data_objects/" + i13+"/external_id",keyword:"type",params:{type: schema11.properties.data_objects.items.properties.external_id.type},parentSchema:schema11.properties.data_objects.items.properties.external_id,data:data67};
vErrors = keep(vErrors, err129);
errors++;
}
}
if(data62.evidence !== undefined){
let data68 = data62.evidence;
if((!(Array.isArray(data68))) && (data68 !== null)){
const err130 = {instancePath:instancePath+"/data_objects/" + i13+"/evidence",keyword:"type",params:{type: schema11.properties.data_objects.items.properties.evidence.type},parentSchema:schema11.properties.data_objects.items.properties.evidence,data:data68};
vErrors = keep(vErrors, err130);
errors++;
}
if(Array.isArray(data68)){
const len14 = data68.length;
for(let i14=0; i14<len14; i14++){
let data69 = data68[i14];
if(typeof data69 === "string"){
if(!pattern0.test(data69)){
const err131 = {instancePath:instancePath+"/data_objects/" + i13+"/evidence/" + i14,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data69};
vErrors = keep(vErrors, err131);
errors++;
}
}
else {
const err132 = {instancePath:instancePath+"/data_objects/" + i13+"/evidence/" + i14,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data69};
vErrors = keep(vErrors, err132);
errors++;
}
}
}
}
if(data62.description !== undefined){
let data70 = data62.description;
if(typeof data70 === "string"){
if(!pattern0.test(data70)){
const err133 = {instancePath:instancePath+"/data_objects/" + i13+"/description",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_objects.items.properties.description,data:data70};
vErrors = keep(vErrors, err133);
errors++;
}
}
else {
const err134 = {instancePath:instancePath+"/data_objects/" + i13+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_objects.items.properties.description,data:data70};
vErrors = keep(vErrors, err134);
errors++;
}
}
}
else {
const err135 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err135);
errors++;
}
}
}
}
if(data.representations !== undefined){
let data71 = data.representations;
if((!(Array.isArray(data71))) && (data71 !== null)){
const err136 = {instancePath:instancePath+"/representations",keyword:"type",params:{type: schema11.properties.representations.type},parentSchema:schema11.properties.representations,data:data71};
vErrors = keep(vErrors, err136);
errors++;
}
if(Array.isArray(data71)){
const len15 = data71.length;
for(let i15=0; i15<len15; i15++){
let data72 = data71[i15];
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.key === undefined){
const err137 = {instancePath:instancePath+"/representations/" + i15,keyword:"required",params:{missingProperty: "key"},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err137);
errors++;
}
if(data72.name === undefined){
const err138 = {instancePath:instancePath+"/representations/" + i15,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err138);
errors++;
}
if(data72.data_object === undefined){
const err139 = {instancePath:instancePath+"/representations/" + i15,keyword:"required",params:{missingProperty: "data_object"},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err139);
errors++;
}
for(const key10 in data72){
if(!(func2.call(schema11.properties.representations.items.properties, key10))){
const err140 = {instancePath:instancePath+"/representations/" + i15,keyword:"additionalProperties",params:{additionalProperty: key10},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err140);
errors++;
}
}
if(data72.key !== undefined){
let data73 = data72.key;
if(typeof data73 === "string"){
if(!pattern0.test(data73)){
const err141 = {instancePath:instancePath+"/representations/" + i15+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.key,data:data73};
vErrors = keep(vErrors, err141);
errors++;
}
}
else {
const err142 = {instancePath:instancePath+"/representations/" + i15+"/key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.representations.items.properties.key,data:data73};
vErrors = keep(vErrors, err142);
errors++;
}
}
if(data72.name !== undefined){
let data74 = data72.name;
if(typeof data74 === "string"){
if(!pattern0.test(data74)){
const err143 = {instancePath:instancePath+"/representations/" + i15+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.name,data:data74};
vErrors = keep(vErrors, err143);
errors++;
}
}
else {
const err144 = {instancePath:instancePath+"/representations/" + i15+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.representations.items.properties.name,data:data74};
vErrors = keep(vErrors, err144);
errors++;
}
}
if(data72.repository_path !== undefined){
let data75 = data72.repository_path;
if((typeof data75 !== "string") && (data75 !== null)){
const err145 = {instancePath:instancePath+"/representations/" + i15+"/repository_path",keyword:"type",params:{type: schema11.properties.representations.items.properties.repository_path.type},parentSchema:schema11.properties.representations.items.properties.repository_path,data:data75};
vErrors = keep(vErrors, err145);
errors++;
}
}
if(data72.fully_qualified_name !== undefined){
let data76 = data72.fully_qualified_name;
if((typeof data76 !== "string") && (data76 !== null)){
const err146 = {instancePath:instancePath+"/representations/" + i15+"/fully_qualified_name",keyword:"type",params:{type: schema11.properties.representations.items.properties.fully_qualified_name.type},parentSchema:schema11.properties.representations.items.properties.fully_qualified_name,data:data76};
vErrors = keep(vErrors, err146);
errors++;
}
}
if(data72.external_id !== undefined){
let data77 = data72.external_id;
if((typeof data77 !== "string") && (data77 !== null)){
const err147 = {instancePath:instancePath+"/representations/" + i15+"/external_id",keyword:"type",params:{type: schema11.properties.representations.items.properties.external_id.type},parentSchema:schema11.properties.representations.items.properties.external_id,data:data77};
vErrors = keep(vErrors, err147);
errors++;
}
}
if(data72.evidence !== undefined){
let data78 = data72.evidence;
if((!(Array.isArray(data78))) && (data78 !== null)){
const err148 = {instancePath:instancePath+"/representations/" + i15+"/evidence",keyword:"type",params:{type: schema11.properties.representations.items.properties.evidence.type},parentSchema:schema11.properties.representations.items.properties.evidence,data:data78};
vErrors = keep(vErrors, err148);
errors++;
}
if(Array.isArray(data78)){
const len16 = data78.length;
for(let i16=0; i16<len16; i16++){
let data79 = data78[i16];
if(typeof data79 === "string"){
if(!pattern0.test(data79)){
const err149 = {instancePath:instancePath+"/representations/" + i15+"/evidence/" + i16,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data79};
vErrors = keep(vErrors, err149);
errors++;
}
}
else {
const err150 = {instancePath:instancePath+"/representations/" + i15+"/evidence/" + i16,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data79};
vErrors = keep(vErrors, err150);
errors++;
}
}
}
}
if(data72.data_object !== undefined){
let data80 = data72.data_object;
if(typeof data80 === "string"){
if(!pattern0.test(data80)){
const err151 = {instancePath:instancePath+"/representations/" + i15+"/data_object",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.data_object,data:data80};
vErrors = keep(vErrors, err151);
errors++;
}
}
else {
const err152 = {instancePath:instancePath+"/representations/" + i15+"/data_object",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.representations.items.properties.data_object,data:data80};
vErrors = keep(vErrors, err152);
errors++;
}
}
if(data72.holder !== undefined){
let data81 = data72.holder;
if((typeof data81 !== "string") && (data81 !== null)){
const err153 = {instancePath:instancePath+"/representations/" + i15+"/holder",keyword:"type",params:{type: schema11.properties.representations.items.properties.holder.type},parentSchema:schema11.properties.representations.items.properties.holder,data:data81};
vErrors = keep(vErrors, err153);
errors++;
}
if(typeof data81 === "string"){
if(!pattern0.test(data81)){
const err154 = {instancePath:instancePath+"/representations/" + i15+"/holder",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.holder,data:data81};
vErrors = keep(vErrors, err154);
errors++;
}
}
}
if(data72.format !== undefined){
let data82 = data72.format;
if((typeof data82 !== "string") && (data82 !== null)){
const err155 = {instancePath:instancePath+"/representations/" + i15+"/format",keyword:"type",params:{type: schema11.properties.representations.items.properties.format.type},parentSchema:schema11.properties.representations.items.properties.format,data:data82};
vErrors = keep(vErrors, err155);
errors++;
}
}
if(data72.fields !== undefined){
let data83 = data72.fields;
if((!(Array.isArray(data83))) && (data83 !== null)){
const err156 = {instancePath:instancePath+"/representations/" + i15+"/fields",keyword:"type",params:{type: schema11.properties.representations.items.properties.fields.type},parentSchema:schema11.properties.representations.items.properties.fields,data:data83};
vErrors = keep(vErrors, err156);
errors++;
}
if(Array.isArray(data83)){
const len17 = data83.length;
for(let i17=0; i17<len17; i17++){
let data84 = data83[i17];
if(data84 && typeof data84 == "object" && !Array.isArray(data84)){
if(data84.name === undefined){
const err157 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.representations.items.properties.fields.items,data:data84};
vErrors = keep(vErrors, err157);
errors++;
}
for(const key11 in data84){
if(!(((key11 === "name") || (key11 === "type")) || (key11 === "description"))){
const err158 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17,keyword:"additionalProperties",params:{additionalProperty: key11},parentSchema:schema11.properties.representations.items.properties.fields.items,data:data84};
vErrors = keep(vErrors, err158);
errors++;
}
}
if(data84.name !== undefined){
let data85 = data84.name;
if(typeof data85 === "string"){
if(!pattern0.test(data85)){
const err159 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.fields.items.properties.name,data:data85};
vErrors = keep(vErrors, err159);
errors++;
}
}
else {
const err160 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.representations.items.properties.fields.items.properties.name,data:data85};
vErrors = keep(vErrors, err160);
errors++;
}
}
if(data84.type !== undefined){
let data86 = data84.type;
if((typeof data86 !== "string") && (data86 !== null)){
const err161 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17+"/type",keyword:"type",params:{type: schema11.properties.representations.items.properties.fields.items.properties.type.type},parentSchema:schema11.properties.representations.items.properties.fields.items.properties.type,data:data86};
vErrors = keep(vErrors, err161);
errors++;
}
}
if(data84.description !== undefined){
let data87 = data84.description;
if((typeof data87 !== "string") && (data87 !== null)){
const err162 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17+"/description",keyword:"type",params:{type: schema11.properties.representations.items.properties.fields.items.properties.description.type},parentSchema:schema11.properties.representations.items.properties.fields.items.properties.description,data:data87};
vErrors = keep(vErrors, err162);
errors++;
}
}
}
else {
const err163 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.representations.items.properties.fields.items,data:data84};
vErrors = keep(vErrors, err163);
errors++;
}
}
}
}
}
else {
const err164 = {instancePath:instancePath+"/representations/" + i15,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err164);
errors++;
}
}
}
}
if(data.data_flows !== undefined){
let data88 = data.data_flows;
if((!(Array.isArray(data88))) && (data88 !== null)){
const err165 = {instancePath:instancePath+"/data_flows",keyword:"type",params:{type: schema11.properties.data_flows.type},parentSchema:schema11.properties.data_flows,data:data88};
vErrors = keep(vErrors, err165);
errors++;
}
if(Array.isArray(data88)){
const len18 = data88.length;
for(let i18=0; i18<len18; i18++){
let data89 = data88[i18];
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
if(data89.data_object === undefined){
const err166 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"required",params:{missingProperty: "data_object"},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err166);
errors++;
}
if(data89.from === undefined){
const err167 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"required",params:{missingProperty: "from"},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err167);
errors++;
}
if(data89.to === undefined){
const err168 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"required",params:{missingProperty: "to"},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err168);
errors++;
}
for(const key12 in data89){
if(!((((((key12 === "data_object") || (key12 === "from")) || (key12 === "to")) || (key12 === "interface")) || (key12 === "description")) || (key12 === "evidence"))){
const err169 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"additionalProperties",params:{additionalProperty: key12},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err169);
errors++;
}
}
if(data89.data_object !== undefined){
let data90 = data89.data_object;
if(typeof data90 === "string"){
if(!pattern0.test(data90)){
const err170 = {instancePath:instancePath+"/data_flows/" + i18+"/data_object",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_flows.items.properties.data_object,data:data90};
vErrors = keep(vErrors, err170);
errors++;
}
}
else {
const err171 = {instancePath:instancePath+"/data_flows/" + i18+"/data_object",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_flows.items.properties.data_object,data:data90};
vErrors = keep(vErrors, err171);
errors++;
}
}
if(data89.from !== undefined){
let data91 = data89.from;
if(typeof data91 === "string"){
if(!pattern0.test(data91)){
const err172 = {instancePath:instancePath+"/data_flows/" + i18+"/from",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_flows.items.properties.from,data:data91};
vErrors = keep(vErrors, err172);
errors++;
}
}
else {
const err173 = {instancePath:instancePath+"/data_flows/" + i18+"/from",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_flows.items.properties.from,data:data91};
vErrors = keep(vErrors, err173);
errors++;
}
}
if(data89.to !== undefined){
let data92 = data89.to;
if(typeof data92 === "string"){
if(!pattern0.test(data92)){
const err174 = {instancePath:instancePath+"/data_flows/" + i18+"/to",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_flows.items.properties.to,data:data92};
vErrors = keep(vErrors, err174);
errors++;
}
}
else {
const err175 = {instancePath:instancePath+"/data_flows/" + i18+"/to",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_flows.items.properties.to,data:data92};
vErrors = keep(vErrors, err175);
errors++;
}
}
if(data89.interface !== undefined){
let data93 = data89.interface;
if((typeof data93 !== "string") && (data93 !== null)){
const err176 = {instancePath:instancePath+"/data_flows/" + i18+"/interface",keyword:"type",params:{type: schema11.properties.data_flows.items.properties.interface.type},parentSchema:schema11.properties.data_flows.items.properties.interface,data:data93};
vErrors = keep(vErrors, err176);
errors++;
}
if(typeof data93 === "string"){
if(!pattern0.test(data93)){
const err177 = {instancePath:instancePath+"/data_flows/" + i18+"/interface",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_flows.items.properties.interface,data:data93};
vErrors = keep(vErrors, err177);
errors++;
}
}
}
if(data89.description !== undefined){
let data94 = data89.description;
if((typeof data94 !== "string") && (data94 !== null)){
const err178 = {instancePath:instancePath+"/data_flows/" + i18+"/description",keyword:"type",params:{type: schema11.properties.data_flows.items.properties.description.type},parentSchema:schema11.properties.data_flows.items.properties.description,data:data94};
vErrors = keep(vErrors, err178);
errors++;
}
}
if(data89.evidence !== undefined){
let data95 = data89.evidence;
if((!(Array.isArray(data95))) && (data95 !== null)){
const err179 = {instancePath:instancePath+"/data_flows/" + i18+"/evidence",keyword:"type",params:{type: schema11.properties.data_flows.items.properties.evidence.type},parentSchema:schema11.properties.data_flows.items.properties.evidence,data:data95};
vErrors = keep(vErrors, err179);
errors++;
}
if(Array.isArray(data95)){
const len19 = data95.length;
for(let i19=0; i19<len19; i19++){
let data96 = data95[i19];
if(typeof data96 === "string"){
if(!pattern0.test(data96)){
const err180 = {instancePath:instancePath+"/data_flows/" + i18+"/evidence/" + i19,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data96};
vErrors = keep(vErrors, err180);
errors++;
}
}
else {
const err181 = {instancePath:instancePath+"/data_flows/" + i18+"/evidence/" + i19,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data96};
vErrors = keep(vErrors, err181);
errors++;
}
}
}
}
}
else {
const err182 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err182);
errors++;
}
}
}
}
if(data.mappings !== undefined){
let data97 = data.mappings;
if((!(Array.isArray(data97))) && (data97 !== null)){
const err183 = {instancePath:instancePath+"/mappings",keyword:"type",params:{type: schema11.properties.mappings.type},parentSchema:schema11.properties.mappings,data:data97};
vErrors = keep(vErrors, err183);
errors++;
}
if(Array.isArray(data97)){
const len20 = data97.length;
for(let i20=0; i20<len20; i20++){
let data98 = data97[i20];
if(data98 && typeof data98 == "object" && !Array.isArray(data98)){
if(data98.from === undefined){
const err184 = {instancePath:instancePath+"/mappings/" + i20,keyword:"required",params:{missingProperty: "from"},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err184);
errors++;
}
if(data98.to === undefined){
const err185 = {instancePath:instancePath+"/mappings/" + i20,keyword:"required",params:{missingProperty: "to"},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err185);
errors++;
}
if(data98.description === undefined){
const err186 = {instancePath:instancePath+"/mappings/" + i20,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err186);
errors++;
}
for(const key13 in data98){
if(!(((((key13 === "from") || (key13 === "to")) || (key13 === "description")) || (key13 === "fields")) || (key13 === "evidence"))){
const err187 = {instancePath:instancePath+"/mappings/" + i20,keyword:"additionalProperties",params:{additionalProperty: key13},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err187);
errors++;
}
}
if(data98.from !== undefined){
let data99 = data98.from;
if(typeof data99 === "string"){
if(!pattern0.test(data99)){
const err188 = {instancePath:instancePath+"/mappings/" + i20+"/from",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.from,data:data99};
vErrors = keep(vErrors, err188);
errors++;
}
}
else {
const err189 = {instancePath:instancePath+"/mappings/" + i20+"/from",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.from,data:data99};
vErrors = keep(vErrors, err189);
errors++;
}
}
if(data98.to !== undefined){
let data100 = data98.to;
if(typeof data100 === "string"){
if(!pattern0.test(data100)){
const err190 = {instancePath:instancePath+"/mappings/" + i20+"/to",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.to,data:data100};
vErrors = keep(vErrors, err190);
errors++;
}
}
else {
const err191 = {instancePath:instancePath+"/mappings/" + i20+"/to",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.to,data:data100};
vErrors = keep(vErrors, err191);
errors++;
}
}
if(data98.description !== undefined){
let data101 = data98.description;
if(typeof data101 === "string"){
if(!pattern0.test(data101)){
const err192 = {instancePath:instancePath+"/mappings/" + i20+"/description",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.description,data:data101};
vErrors = keep(vErrors, err192);
errors++;
}
}
else {
const err193 = {instancePath:instancePath+"/mappings/" + i20+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.description,data:data101};
vErrors = keep(vErrors, err193);
errors++;
}
}
if(data98.fields !== undefined){
let data102 = data98.fields;
if((!(Array.isArray(data102))) && (data102 !== null)){
const err194 = {instancePath:instancePath+"/mappings/" + i20+"/fields",keyword:"type",params:{type: schema11.properties.mappings.items.properties.fields.type},parentSchema:schema11.properties.mappings.items.properties.fields,data:data102};
vErrors = keep(vErrors, err194);
errors++;
}
if(Array.isArray(data102)){
const len21 = data102.length;
for(let i21=0; i21<len21; i21++){
let data103 = data102[i21];
if(data103 && typeof data103 == "object" && !Array.isArray(data103)){
if(data103.from === undefined){
const err195 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21,keyword:"required",params:{missingProperty: "from"},parentSchema:schema11.properties.mappings.items.properties.fields.items,data:data103};
vErrors = keep(vErrors, err195);
errors++;
}
if(data103.to === undefined){
const err196 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21,keyword:"required",params:{missingProperty: "to"},parentSchema:schema11.properties.mappings.items.properties.fields.items,data:data103};
vErrors = keep(vErrors, err196);
errors++;
}
for(const key14 in data103){
if(!(((key14 === "from") || (key14 === "to")) || (key14 === "description"))){
const err197 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21,keyword:"additionalProperties",params:{additionalProperty: key14},parentSchema:schema11.properties.mappings.items.properties.fields.items,data:data103};
vErrors = keep(vErrors, err197);
errors++;
}
}
if(data103.from !== undefined){
let data104 = data103.from;
if(typeof data104 === "string"){
if(!pattern0.test(data104)){
const err198 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/from",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.from,data:data104};
vErrors = keep(vErrors, err198);
errors++;
}
}
else {
const err199 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/from",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.from,data:data104};
vErrors = keep(vErrors, err199);
errors++;
}
}
if(data103.to !== undefined){
let data105 = data103.to;
if(typeof data105 === "string"){
if(!pattern0.test(data105)){
const err200 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/to",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.to,data:data105};
vErrors = keep(vErrors, err200);
errors++;
}
}
else {
const err201 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/to",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.to,data:data105};
vErrors = keep(vErrors, err201);
errors++;
}
}
if(data103.description !== undefined){
let data106 = data103.description;
if((typeof data106 !== "string") && (data106 !== null)){
const err202 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/description",keyword:"type",params:{type: schema11.properties.mappings.items.properties.fields.items.properties.description.type},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.description,data:data106};
vErrors = keep(vErrors, err202);
errors++;
}
}
}
else {
const err203 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.mappings.items.properties.fields.items,data:data103};
vErrors = keep(vErrors, err203);
errors++;
}
}
}
}
if(data98.evidence !== undefined){
let data107 = data98.evidence;
if((!(Array.isArray(data107))) && (data107 !== null)){
const err204 = {instancePath:instancePath+"/mappings/" + i20+"/evidence",keyword:"type",params:{type: schema11.properties.mappings.items.properties.evidence.type},parentSchema:schema11.properties.mappings.items.properties.evidence,data:data107};
vErrors = keep(vErrors, err204);
errors++;
}
if(Array.isArray(data107)){
const len22 = data107.length;
for(let i22=0; i22<len22; i22++){
let data108 = data107[i22];
if(typeof data108 === "string"){
if(!pattern0.test(data108)){
const err205 = {instancePath:instancePath+"/mappings/" + i20+"/evidence/" + i22,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data108};
vErrors = keep(vErrors, err205);
errors++;
}
}
else {
const err206 = {instancePath:instancePath+"/mappings/" + i20+"/evidence/" + i22,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data108};
vErrors = keep(vErrors, err206);
errors++;
}
}
}
}
}
else {
const err207 = {instancePath:instancePath+"/mappings/" + i20,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err207);
errors++;
}
}
}
}
if(data.evidence !== undefined){
let data109 = data.evidence;
if((!(Array.isArray(data109))) && (data109 !== null)){
const err208 = {instancePath:instancePath+"/evidence",keyword:"type",params:{type: schema11.properties.evidence.type},parentSchema:schema11.properties.evidence,data:data109};
vErrors = keep(vErrors, err208);
errors++;
}
if(Array.isArray(data109)){
const len23 = data109.length;
for(let i23=0; i23<len23; i23++){
let data110 = data109[i23];
if(data110 && typeof data110 == "object" && !Array.isArray(data110)){
if(data110.key === undefined){
const err209 = {instancePath:instancePath+"/evidence/" + i23,keyword:"required",params:{missingProperty: "key"},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err209);
errors++;
}
if(data110.path === undefined){
const err210 = {instancePath:instancePath+"/evidence/" + i23,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err210);
errors++;
}
if(data110.summary === undefined){
const err211 = {instancePath:instancePath+"/evidence/" + i23,keyword:"required",params:{missingProperty: "summary"},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err211);
errors++;
}
for(const key15 in data110){
if(!((((((key15 === "key") || (key15 === "path")) || (key15 === "symbol")) || (key15 === "start_line")) || (key15 === "end_line")) || (key15 === "summary"))){
const err212 = {instancePath:instancePath+"/evidence/" + i23,keyword:"additionalProperties",params:{additionalProperty: key15},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err212);
errors++;
}
}
if(data110.key !== undefined){
let data111 = data110.key;
if(typeof data111 === "string"){
if(!pattern0.test(data111)){
const err213 = {instancePath:instancePath+"/evidence/" + i23+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.evidence.items.properties.key,data:data111};
vErrors = keep(vErrors, err213);
errors++;
}
}
else {
const err214 = {instancePath:instancePath+"/evidence/" + i23+"/key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidence.items.properties.key,data:data111};
vErrors = keep(vErrors, err214);
errors++;
}
}
if(data110.path !== undefined){
let data112 = data110.path;
if(typeof data112 === "string"){
if(!pattern0.test(data112)){
const err215 = {instancePath:instancePath+"/evidence/" + i23+"/path",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.evidence.items.properties.path,data:data112};
vErrors = keep(vErrors, err215);
errors++;
}
}
else {
const err216 = {instancePath:instancePath+"/evidence/" + i23+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidence.items.properties.path,data:data112};
vErrors = keep(vErrors, err216);
errors++;
}
}
if(data110.symbol !== undefined){
let data113 = data110.symbol;
if((typeof data113 !== "string") && (data113 !== null)){
const err217 = {instancePath:instancePath+"/evidence/" + i23+"/symbol",keyword:"type",params:{type: schema11.properties.evidence.items.properties.symbol.type},parentSchema:schema11.properties.evidence.items.properties.symbol,data:data113};
vErrors = keep(vErrors, err217);
errors++;
}
}
if(data110.start_line !== undefined){
let data114 = data110.start_line;
if((!(((typeof data114 == "number") && (!(data114 % 1) && !isNaN(data114))) && (isFinite(data114)))) && (data114 !== null)){
const err218 = {instancePath:instancePath+"/evidence/" + i23+"/start_line",keyword:"type",params:{type: schema11.properties.evidence.items.properties.start_line.type},parentSchema:schema11.properties.evidence.items.properties.start_line,data:data114};
vErrors = keep(vErrors, err218);
errors++;
}
if((typeof data114 == "number") && (isFinite(data114))){
if(data114 < 1 || isNaN(data114)){
const err219 = {instancePath:instancePath+"/evidence/" + i23+"/start_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.evidence.items.properties.start_line,data:data114};
vErrors = keep(vErrors, err219);
errors++;
}
}
}
if(data110.end_line !== undefined){
let data115 = data110.end_line;
if((!(((typeof data115 == "number") && (!(data115 % 1) && !isNaN(data115))) && (isFinite(data115)))) && (data115 !== null)){
const err220 = {instancePath:instancePath+"/evidence/" + i23+"/end_line",keyword:"type",params:{type: schema11.properties.evidence.items.properties.end_line.type},parentSchema:schema11.properties.evidence.items.properties.end_line,data:data115};
vErrors = keep(vErrors, err220);
errors++;
}
if((typeof data115 == "number") && (isFinite(data115))){
if(data115 < 1 || isNaN(data115)){
const err221 = {instancePath:instancePath+"/evidence/" + i23+"/end_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.evidence.items.properties.end_line,data:data115};
vErrors = keep(vErrors, err221);
errors++;
}
}
}
if(data110.summary !== undefined){
let data116 = data110.summary;
if(typeof data116 === "string"){
if(!pattern0.test(data116)){
const err222 = {instancePath:instancePath+"/evidence/" + i23+"/summary",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.evidence.items.properties.summary,data:data116};
vErrors = keep(vErrors, err222);
errors++;
}
}
else {
const err223 = {instancePath:instancePath+"/evidence/" + i23+"/summary",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidence.items.properties.summary,data:data116};
vErrors = keep(vErrors, err223);
errors++;
}
}
}
else {
const err224 = {instancePath:instancePath+"/evidence/" + i23,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err224);
errors++;
}
}
}
}
if(data.claims !== undefined){
let data117 = data.claims;
if((!(Array.isArray(data117))) && (data117 !== null)){
const err225 = {instancePath:instancePath+"/claims",keyword:"type",params:{type: schema11.properties.claims.type},parentSchema:schema11.properties.claims,data:data117};
vErrors = keep(vErrors, err225);
errors++;
}
if(Array.isArray(data117)){
const len24 = data117.length;
for(let i24=0; i24<len24; i24++){
let data118 = data117[i24];
const _errs259 = errors;
let valid73 = true;
const _errs260 = errors;
const _errs261 = errors;
const _errs262 = errors;
if(data118 && typeof data118 == "object" && !Array.isArray(data118)){
let missing0;
if((data118.perspective === undefined) && (missing0 = "perspective")){
const err226 = {};
vErrors = keep(vErrors, err226);
errors++;
}
else {
if(data118.perspective !== undefined){
let data119 = data118.perspective;
const _errs263 = errors;
if(errors === _errs263){
if(typeof data119 === "string"){
if(!pattern58.test(data119)){
const err227 = {};
vErrors = keep(vErrors, err227);
errors++;
}
}
else {
const err228 = {};
vErrors = keep(vErrors, err228);
errors++;
}
}
}
}
}
var valid74 = _errs262 === errors;
if(valid74){
const err229 = {};
vErrors = keep(vErrors, err229);
errors++;
}
else {
errors = _errs261;
if(vErrors !== null){
if(_errs261){
vErrors.length = _errs261;
}
else {
vErrors = null;
}
}
}
var _valid0 = _errs260 === errors;
errors = _errs259;
if(vErrors !== null){
if(_errs259){
vErrors.length = _errs259;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs265 = errors;
if(data118 && typeof data118 == "object" && !Array.isArray(data118)){
if(data118.evidence === undefined){
const err230 = {instancePath:instancePath+"/claims/" + i24,keyword:"required",params:{missingProperty: "evidence"},parentSchema:schema11.properties.claims.items.else,data:data118};
vErrors = keep(vErrors, err230);
errors++;
}
if(data118.evidence !== undefined){
let data120 = data118.evidence;
if(Array.isArray(data120)){
if(data120.length < 1){
const err231 = {instancePath:instancePath+"/claims/" + i24+"/evidence",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.claims.items.else.properties.evidence,data:data120};
vErrors = keep(vErrors, err231);
errors++;
}
}
else {
const err232 = {instancePath:instancePath+"/claims/" + i24+"/evidence",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.claims.items.else.properties.evidence,data:data120};
vErrors = keep(vErrors, err232);
errors++;
}
}
}
var _valid0 = _errs265 === errors;
valid73 = _valid0;
}
if(!valid73){
const err233 = {instancePath:instancePath+"/claims/" + i24,keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err233);
errors++;
}
if(data118 && typeof data118 == "object" && !Array.isArray(data118)){
if(data118.subject === undefined){
const err234 = {instancePath:instancePath+"/claims/" + i24,keyword:"required",params:{missingProperty: "subject"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err234);
errors++;
}
if(data118.statement === undefined){
const err235 = {instancePath:instancePath+"/claims/" + i24,keyword:"required",params:{missingProperty: "statement"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err235);
errors++;
}
if(data118.perspective === undefined){
const err236 = {instancePath:instancePath+"/claims/" + i24,keyword:"required",params:{missingProperty: "perspective"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err236);
errors++;
}
for(const key16 in data118){
if(!((((key16 === "subject") || (key16 === "statement")) || (key16 === "perspective")) || (key16 === "evidence"))){
const err237 = {instancePath:instancePath+"/claims/" + i24,keyword:"additionalProperties",params:{additionalProperty: key16},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err237);
errors++;
}
}
if(data118.subject !== undefined){
let data121 = data118.subject;
if(typeof data121 === "string"){
if(!pattern0.test(data121)){
const err238 = {instancePath:instancePath+"/claims/" + i24+"/subject",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.claims.items.properties.subject,data:data121};
vErrors = keep(vErrors, err238);
errors++;
}
}
else {
const err239 = {instancePath:instancePath+"/claims/" + i24+"/subject",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.claims.items.properties.subject,data:data121};
vErrors = keep(vErrors, err239);
errors++;
}
}
if(data118.statement !== undefined){
let data122 = data118.statement;
if(typeof data122 === "string"){
if(!pattern0.test(data122)){
const err240 = {instancePath:instancePath+"/claims/" + i24+"/statement",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.claims.items.properties.statement,data:data122};
vErrors = keep(vErrors, err240);
errors++;
}
}
else {
const err241 = {instancePath:instancePath+"/claims/" + i24+"/statement",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.claims.items.properties.statement,data:data122};
vErrors = keep(vErrors, err241);
errors++;
}
}
if(data118.perspective !== undefined){
let data123 = data118.perspective;
if(typeof data123 === "string"){
if(!pattern61.test(data123)){
const err242 = {instancePath:instancePath+"/claims/" + i24+"/perspective",keyword:"pattern",params:{pattern: "^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$"},parentSchema:schema11.properties.claims.items.properties.perspective,data:data123};
vErrors = keep(vErrors, err242);
errors++;
}
}
else {
const err243 = {instancePath:instancePath+"/claims/" + i24+"/perspective",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.claims.items.properties.perspective,data:data123};
vErrors = keep(vErrors, err243);
errors++;
}
}
if(data118.evidence !== undefined){
let data124 = data118.evidence;
if((!(Array.isArray(data124))) && (data124 !== null)){
const err244 = {instancePath:instancePath+"/claims/" + i24+"/evidence",keyword:"type",params:{type: schema11.properties.claims.items.properties.evidence.type},parentSchema:schema11.properties.claims.items.properties.evidence,data:data124};
vErrors = keep(vErrors, err244);
errors++;
}
if(Array.isArray(data124)){
const len25 = data124.length;
for(let i25=0; i25<len25; i25++){
let data125 = data124[i25];
if(typeof data125 === "string"){
if(!pattern0.test(data125)){
const err245 = {instancePath:instancePath+"/claims/" + i24+"/evidence/" + i25,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data125};
vErrors = keep(vErrors, err245);
errors++;
}
}
else {
const err246 = {instancePath:instancePath+"/claims/" + i24+"/evidence/" + i25,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data125};
vErrors = keep(vErrors, err246);
errors++;
}
}
}
}
}
else {
const err247 = {instancePath:instancePath+"/claims/" + i24,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err247);
errors++;
}
}
}
}
if(data.unknowns !== undefined){
let data126 = data.unknowns;
if((!(Array.isArray(data126))) && (data126 !== null)){
const err248 = {instancePath:instancePath+"/unknowns",keyword:"type",params:{type: schema11.properties.unknowns.type},parentSchema:schema11.properties.unknowns,data:data126};
vErrors = keep(vErrors, err248);
errors++;
}
if(Array.isArray(data126)){
const len26 = data126.length;
for(let i26=0; i26<len26; i26++){
let data127 = data126[i26];
if(data127 && typeof data127 == "object" && !Array.isArray(data127)){
if(data127.question === undefined){
const err249 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"required",params:{missingProperty: "question"},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err249);
errors++;
}
if(data127.why_it_matters === undefined){
const err250 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"required",params:{missingProperty: "why_it_matters"},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err250);
errors++;
}
if(data127.priority === undefined){
const err251 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"required",params:{missingProperty: "priority"},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err251);
errors++;
}
for(const key17 in data127){
if(!(((((key17 === "question") || (key17 === "why_it_matters")) || (key17 === "priority")) || (key17 === "subject")) || (key17 === "evidence"))){
const err252 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"additionalProperties",params:{additionalProperty: key17},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err252);
errors++;
}
}
if(data127.question !== undefined){
let data128 = data127.question;
if(typeof data128 === "string"){
if(!pattern0.test(data128)){
const err253 = {instancePath:instancePath+"/unknowns/" + i26+"/question",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.unknowns.items.properties.question,data:data128};
vErrors = keep(vErrors, err253);
errors++;
}
}
else {
const err254 = {instancePath:instancePath+"/unknowns/" + i26+"/question",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.unknowns.items.properties.question,data:data128};
vErrors = keep(vErrors, err254);
errors++;
}
}
if(data127.why_it_matters !== undefined){
let data129 = data127.why_it_matters;
if(typeof data129 === "string"){
if(!pattern0.test(data129)){
const err255 = {instancePath:instancePath+"/unknowns/" + i26+"/why_it_matters",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.unknowns.items.properties.why_it_matters,data:data129};
vErrors = keep(vErrors, err255);
errors++;
}
}
else {
const err256 = {instancePath:instancePath+"/unknowns/" + i26+"/why_it_matters",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.unknowns.items.properties.why_it_matters,data:data129};
vErrors = keep(vErrors, err256);
errors++;
}
}
if(data127.priority !== undefined){
let data130 = data127.priority;
if(typeof data130 === "string"){
if(!pattern65.test(data130)){
const err257 = {instancePath:instancePath+"/unknowns/" + i26+"/priority",keyword:"pattern",params:{pattern: "^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$"},parentSchema:schema11.properties.unknowns.items.properties.priority,data:data130};
vErrors = keep(vErrors, err257);
errors++;
}
}
else {
const err258 = {instancePath:instancePath+"/unknowns/" + i26+"/priority",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.unknowns.items.properties.priority,data:data130};
vErrors = keep(vErrors, err258);
errors++;
}
}
if(data127.subject !== undefined){
let data131 = data127.subject;
if((typeof data131 !== "string") && (data131 !== null)){
const err259 = {instancePath:instancePath+"/unknowns/" + i26+"/subject",keyword:"type",params:{type: schema11.properties.unknowns.items.properties.subject.type},parentSchema:schema11.properties.unknowns.items.properties.subject,data:data131};
vErrors = keep(vErrors, err259);
errors++;
}
if(typeof data131 === "string"){
if(!pattern0.test(data131)){
const err260 = {instancePath:instancePath+"/unknowns/" + i26+"/subject",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.unknowns.items.properties.subject,data:data131};
vErrors = keep(vErrors, err260);
errors++;
}
}
}
if(data127.evidence !== undefined){
let data132 = data127.evidence;
if((!(Array.isArray(data132))) && (data132 !== null)){
const err261 = {instancePath:instancePath+"/unknowns/" + i26+"/evidence",keyword:"type",params:{type: schema11.properties.unknowns.items.properties.evidence.type},parentSchema:schema11.properties.unknowns.items.properties.evidence,data:data132};
vErrors = keep(vErrors, err261);
errors++;
}
if(Array.isArray(data132)){
const len27 = data132.length;
for(let i27=0; i27<len27; i27++){
let data133 = data132[i27];
if(typeof data133 === "string"){
if(!pattern0.test(data133)){
const err262 = {instancePath:instancePath+"/unknowns/" + i26+"/evidence/" + i27,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data133};
vErrors = keep(vErrors, err262);
errors++;
}
}
else {
const err263 = {instancePath:instancePath+"/unknowns/" + i26+"/evidence/" + i27,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data133};
vErrors = keep(vErrors, err263);
errors++;
}
}
}
}
}
else {
const err264 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err264);
errors++;
}
}
}
}
}
else {
const err265 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err265);
errors++;
}
validate10.errors = vErrors;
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


/***/ }),

/***/ 64783:
/***/ (function(__unused_webpack_module, exports, __nccwpck_require__) {

"use strict";

exports.S = validate10;
const schema11 = {"additionalProperties":false,"title":"Evidence Check settings","type":"object","properties":{"$schema":{"type":["string","null"]},"files":{"minItems":1,"type":["array","null"],"items":{"minLength":1,"type":"string"}},"exclude":{"minItems":0,"type":["array","null"],"items":{"minLength":1,"type":"string"}},"roots":{"type":["object","null"],"additionalProperties":{"type":"string"}},"fail_on":{"enum":["error","warning","never",null]},"fail_on_severity":{"enum":["LOW","MEDIUM","HIGH","CRITICAL",null]},"rules":{"type":["object","null"],"additionalProperties":{"enum":["error","warning","notice","off"]}},"scan_jobs":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["id","path"],"properties":{"id":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"expires_at":{"format":"date-time","title":"a time such as 2027-01-31T00:00:00Z","type":["string","null"]},"max_bytes":{"minimum":1,"type":["integer","null"]}}}},"supported_extensions":{"type":["array","null"],"items":{"minLength":1,"type":"string"}}}};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (__nccwpck_require__(36214)/* ["default"] */ .A);
const formats0 = (__nccwpck_require__(10779)/* .fullFormats */ .U9)["date-time"];

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema11.properties, key0))){
const err0 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
}
if(data.$schema !== undefined){
let data0 = data.$schema;
if((typeof data0 !== "string") && (data0 !== null)){
const err1 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema11.properties.$schema.type},parentSchema:schema11.properties.$schema,data:data0};
vErrors = keep(vErrors, err1);
errors++;
}
}
if(data.files !== undefined){
let data1 = data.files;
if((!(Array.isArray(data1))) && (data1 !== null)){
const err2 = {instancePath:instancePath+"/files",keyword:"type",params:{type: schema11.properties.files.type},parentSchema:schema11.properties.files,data:data1};
vErrors = keep(vErrors, err2);
errors++;
}
if(Array.isArray(data1)){
if(data1.length < 1){
const err3 = {instancePath:instancePath+"/files",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.files,data:data1};
vErrors = keep(vErrors, err3);
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func3(data2) < 1){
const err4 = {instancePath:instancePath+"/files/" + i0,keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.files.items,data:data2};
vErrors = keep(vErrors, err4);
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/files/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.files.items,data:data2};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
}
if(data.exclude !== undefined){
let data3 = data.exclude;
if((!(Array.isArray(data3))) && (data3 !== null)){
const err6 = {instancePath:instancePath+"/exclude",keyword:"type",params:{type: schema11.properties.exclude.type},parentSchema:schema11.properties.exclude,data:data3};
vErrors = keep(vErrors, err6);
errors++;
}
if(Array.isArray(data3)){
if(data3.length < 0){
const err7 = {instancePath:instancePath+"/exclude",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.exclude,data:data3};
vErrors = keep(vErrors, err7);
errors++;
}
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func3(data4) < 1){
const err8 = {instancePath:instancePath+"/exclude/" + i1,keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.exclude.items,data:data4};
vErrors = keep(vErrors, err8);
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/exclude/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exclude.items,data:data4};
vErrors = keep(vErrors, err9);
errors++;
}
}
}
}
if(data.roots !== undefined){
let data5 = data.roots;
if((!(data5 && typeof data5 == "object" && !Array.isArray(data5))) && (data5 !== null)){
const err10 = {instancePath:instancePath+"/roots",keyword:"type",params:{type: schema11.properties.roots.type},parentSchema:schema11.properties.roots,data:data5};
vErrors = keep(vErrors, err10);
errors++;
}
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
let data6 = data5[key1];
if(typeof data6 !== "string"){
const err11 = {instancePath:instancePath+"/roots/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema11.properties.roots.additionalProperties,data:data6};
vErrors = keep(vErrors, err11);
errors++;
}
}
}
}
if(data.fail_on !== undefined){
let data7 = data.fail_on;
if(!((((data7 === "error") || (data7 === "warning")) || (data7 === "never")) || (data7 === null))){
const err12 = {instancePath:instancePath+"/fail_on",keyword:"enum",params:{allowedValues: schema11.properties.fail_on.enum},parentSchema:schema11.properties.fail_on,data:data7};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data.fail_on_severity !== undefined){
let data8 = data.fail_on_severity;
if(!(((((data8 === "LOW") || (data8 === "MEDIUM")) || (data8 === "HIGH")) || (data8 === "CRITICAL")) || (data8 === null))){
const err13 = {instancePath:instancePath+"/fail_on_severity",keyword:"enum",params:{allowedValues: schema11.properties.fail_on_severity.enum},parentSchema:schema11.properties.fail_on_severity,data:data8};
vErrors = keep(vErrors, err13);
errors++;
}
}
if(data.rules !== undefined){
let data9 = data.rules;
if((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (data9 !== null)){
const err14 = {instancePath:instancePath+"/rules",keyword:"type",params:{type: schema11.properties.rules.type},parentSchema:schema11.properties.rules,data:data9};
vErrors = keep(vErrors, err14);
errors++;
}
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key2 in data9){
let data10 = data9[key2];
if(!((((data10 === "error") || (data10 === "warning")) || (data10 === "notice")) || (data10 === "off"))){
const err15 = {instancePath:instancePath+"/rules/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"enum",params:{allowedValues: schema11.properties.rules.additionalProperties.enum},parentSchema:schema11.properties.rules.additionalProperties,data:data10};
vErrors = keep(vErrors, err15);
errors++;
}
}
}
}
if(data.scan_jobs !== undefined){
let data11 = data.scan_jobs;
if((!(Array.isArray(data11))) && (data11 !== null)){
const err16 = {instancePath:instancePath+"/scan_jobs",keyword:"type",params:{type: schema11.properties.scan_jobs.type},parentSchema:schema11.properties.scan_jobs,data:data11};
vErrors = keep(vErrors, err16);
errors++;
}
if(Array.isArray(data11)){
const len2 = data11.length;
for(let i2=0; i2<len2; i2++){
let data12 = data11[i2];
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.id === undefined){
const err17 = {instancePath:instancePath+"/scan_jobs/" + i2,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.scan_jobs.items,data:data12};
vErrors = keep(vErrors, err17);
errors++;
}
if(data12.path === undefined){
const err18 = {instancePath:instancePath+"/scan_jobs/" + i2,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.scan_jobs.items,data:data12};
vErrors = keep(vErrors, err18);
errors++;
}
for(const key3 in data12){
if(!((((key3 === "id") || (key3 === "path")) || (key3 === "expires_at")) || (key3 === "max_bytes"))){
const err19 = {instancePath:instancePath+"/scan_jobs/" + i2,keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.properties.scan_jobs.items,data:data12};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data12.id !== undefined){
let data13 = data12.id;
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err20 = {instancePath:instancePath+"/scan_jobs/" + i2+"/id",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.scan_jobs.items.properties.id,data:data13};
vErrors = keep(vErrors, err20);
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/scan_jobs/" + i2+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.scan_jobs.items.properties.id,data:data13};
vErrors = keep(vErrors, err21);
errors++;
}
}
if(data12.path !== undefined){
let data14 = data12.path;
if(typeof data14 === "string"){
if(func3(data14) < 1){
const err22 = {instancePath:instancePath+"/scan_jobs/" + i2+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.scan_jobs.items.properties.path,data:data14};
vErrors = keep(vErrors, err22);
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/scan_jobs/" + i2+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.scan_jobs.items.properties.path,data:data14};
vErrors = keep(vErrors, err23);
errors++;
}
}
if(data12.expires_at !== undefined){
let data15 = data12.expires_at;
if((typeof data15 !== "string") && (data15 !== null)){
const err24 = {instancePath:instancePath+"/scan_jobs/" + i2+"/expires_at",keyword:"type",params:{type: schema11.properties.scan_jobs.items.properties.expires_at.type},parentSchema:schema11.properties.scan_jobs.items.properties.expires_at,data:data15};
vErrors = keep(vErrors, err24);
errors++;
}
if(typeof data15 === "string"){
if(!(formats0.validate(data15))){
const err25 = {instancePath:instancePath+"/scan_jobs/" + i2+"/expires_at",keyword:"format",params:{format: "date-time"},parentSchema:schema11.properties.scan_jobs.items.properties.expires_at,data:data15};
vErrors = keep(vErrors, err25);
errors++;
}
}
}
if(data12.max_bytes !== undefined){
let data16 = data12.max_bytes;
if((!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))) && (data16 !== null)){
const err26 = {instancePath:instancePath+"/scan_jobs/" + i2+"/max_bytes",keyword:"type",params:{type: schema11.properties.scan_jobs.items.properties.max_bytes.type},parentSchema:schema11.properties.scan_jobs.items.properties.max_bytes,data:data16};
vErrors = keep(vErrors, err26);
errors++;
}
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 < 1 || isNaN(data16)){
const err27 = {instancePath:instancePath+"/scan_jobs/" + i2+"/max_bytes",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.scan_jobs.items.properties.max_bytes,data:data16};
vErrors = keep(vErrors, err27);
errors++;
}
}
}
}
else {
const err28 = {instancePath:instancePath+"/scan_jobs/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.scan_jobs.items,data:data12};
vErrors = keep(vErrors, err28);
errors++;
}
}
}
}
if(data.supported_extensions !== undefined){
let data17 = data.supported_extensions;
if((!(Array.isArray(data17))) && (data17 !== null)){
const err29 = {instancePath:instancePath+"/supported_extensions",keyword:"type",params:{type: schema11.properties.supported_extensions.type},parentSchema:schema11.properties.supported_extensions,data:data17};
vErrors = keep(vErrors, err29);
errors++;
}
if(Array.isArray(data17)){
const len3 = data17.length;
for(let i3=0; i3<len3; i3++){
let data18 = data17[i3];
if(typeof data18 === "string"){
if(func3(data18) < 1){
const err30 = {instancePath:instancePath+"/supported_extensions/" + i3,keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.supported_extensions.items,data:data18};
vErrors = keep(vErrors, err30);
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/supported_extensions/" + i3,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.supported_extensions.items,data:data18};
vErrors = keep(vErrors, err31);
errors++;
}
}
}
}
}
else {
const err32 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err32);
errors++;
}
validate10.errors = vErrors;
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


/***/ }),

/***/ 70370:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  A: function() { return /* binding */ pLimit; }
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			id: moduleId,
/******/ 			loaded: false,
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Flag the module as loaded
/******/ 		module.loaded = true;
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	!function() {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = function(module) {
/******/ 			var getter = module && module.__esModule ?
/******/ 				function() { return module['default']; } :
/******/ 				function() { return module; };
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	!function() {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = function(exports, definition) {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	!function() {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = function(chunkId) {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce(function(promises, key) {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	!function() {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = function(chunkId) {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	!function() {
/******/ 		__nccwpck_require__.o = function(obj, prop) { return Object.prototype.hasOwnProperty.call(obj, prop); }
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	!function() {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = function(exports) {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/node module decorator */
/******/ 	!function() {
/******/ 		__nccwpck_require__.nmd = function(module) {
/******/ 			module.paths = [];
/******/ 			if (!module.children) module.children = [];
/******/ 			return module;
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	!function() {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = function(chunk) {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = function(chunkId, promises) {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	}();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
// This entry need to be wrapped in an IIFE because it need to be in strict mode.
!function() {
"use strict";
__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   startAction: function() { return /* binding */ startAction; },
/* harmony export */   startCli: function() { return /* binding */ startCli; },
/* harmony export */   toItsEnd: function() { return /* binding */ toItsEnd; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _syntax_grammar_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(16830);


function startCli(launcher) {
    (0,_syntax_grammar_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .useGrammarsOf */ .NF)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(launcher));
    return toItsEnd(async () => (await Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 19966))).main(launcher));
}
function startAction(launcher) {
    (0,_syntax_grammar_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .useGrammarsOf */ .NF)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(launcher));
    return toItsEnd(async () => (await Promise.all(/* import() | action */[__nccwpck_require__.e(782), __nccwpck_require__.e(912), __nccwpck_require__.e(779), __nccwpck_require__.e(593), __nccwpck_require__.e(561), __nccwpck_require__.e(872), __nccwpck_require__.e(957)]).then(__nccwpck_require__.bind(__nccwpck_require__, 47817))).main());
}
async function toItsEnd(run) {
    const stalled = () => {
        process.exitCode = 2;
        process.stderr.write('evidence-check: The run stopped before it had a result.\n');
    };
    process.once('beforeExit', stalled);
    await run();
    process.off('beforeExit', stalled);
}

}();
module.exports = __webpack_exports__;
/******/ })()
;