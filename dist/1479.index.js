"use strict";
exports.id = 1479;
exports.ids = [1479];
exports.modules = {

/***/ 40798:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: function() { return /* binding */ assembleReport; }
});

// EXTERNAL MODULE: ./.compiled/model/report.js
var report = __webpack_require__(40852);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var json_positions = __webpack_require__(6897);
// EXTERNAL MODULE: ./.compiled/check/judge.js
var judge = __webpack_require__(76342);
;// CONCATENATED MODULE: ./.compiled/check/place.js





const MAX_LISTED_DIAGNOSTICS = 1000;
function rank({ blocking, origin, level }) {
    return (blocking ? 0 : 6) + (origin === 'introduced' ? 0 : 3) + report/* LEVEL_RANK */.YT[level];
}
function placeDiagnostics({ path, json, judged }) {
    const listed = judged.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_LISTED_DIAGNOSTICS);
    const problems = listed.map((one) => one.problem);
    const positions = json === null ? [] : (0,json_positions/* locate */.x5)(json, problems);
    const seen = new Map();
    const diagnostics = listed.map(({ problem, level, origin, blocking }, index) => {
        const { rule, message, pointer, identity, cited } = problem;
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
            fingerprint: (0,canonical/* sha256 */.sc)(`${fault}\0${occurrence}`).slice(-32),
        };
    });
    return diagnostics.sort((a, b) => Number(b.blocking) - Number(a.blocking) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0) ||
        (0,phrases/* byCodeUnit */.X)(a.rule, b.rule));
}
function placeChanges({ changes, baseJson }, json) {
    const lines = linesOf(json, changes.map((change) => change.pointer));
    const baseLines = linesOf(baseJson, changes.map((change) => change.basePointer));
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
        ...(change.note !== undefined && { note: change.note }),
        fields: change.fields ?? [],
    }));
}
function linesOf(json, pointers) {
    if (json === null)
        return [];
    const places = pointers.map((pointer) => ({ pointer: pointer ?? '' }));
    return (0,json_positions/* locate */.x5)(json, places).map((position, index) => (pointers[index] === undefined ? null : position.line));
}

// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var check_rules = __webpack_require__(19290);
// EXTERNAL MODULE: ./.compiled/check/sanitise.js + 1 modules
var sanitise = __webpack_require__(24202);
;// CONCATENATED MODULE: ./.compiled/check/assemble.js





function assembleReport(run, outcomes) {
    const documents = [];
    const diagnostics = [];
    for (const outcome of outcomes.toSorted((a, b) => (0,phrases/* byCodeUnit */.X)(a.path ?? '', b.path ?? ''))) {
        const listed = placeDiagnostics(outcome);
        for (const diagnostic of listed)
            diagnostics.push((0,sanitise/* safeDiagnostic */.dB)(diagnostic));
        if (!outcome.document)
            continue;
        const { baseJson: _, ...document } = outcome.document;
        const changes = placeChanges(outcome.document, outcome.json);
        documents.push((0,sanitise/* safeDocument */.T5)({ ...document, changes, omitted_diagnostics: outcome.judged.length - listed.length }));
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
    const changes = documents.flatMap((document) => document.changes);
    return {
        blocking: judged.filter((one) => one.blocking).length,
        errors: introduced.filter((one) => one.level === 'error').length,
        warnings: introduced.filter((one) => one.level === 'warning').length,
        notices: introduced.filter((one) => one.level === 'notice').length,
        inherited: judged.length - introduced.length,
        changes: changes.filter(report/* isSubstantive */.TK).length,
        wording_only: changes.filter((change) => change.wording_only && change.kind !== 'untracked').length,
        untracked: changes.filter((change) => change.kind === 'untracked').length,
        unchecked: documents.reduce((sum, document) => sum + document.unchecked.length, 0),
    };
}
function rulesOf(judged) {
    const rules = new Map();
    for (const { problem, origin, blocking } of judged) {
        let tally = rules.get(problem.rule);
        if (!tally) {
            const { summary, reason, remedy, headline } = (0,check_rules/* ruleNamed */.QZ)(problem.rule);
            tally = { summary, reason, remedy, headline: [...headline], blocking: 0, introduced: 0, inherited: 0 };
            rules.set(problem.rule, tally);
        }
        tally[origin]++;
        if (blocking)
            tally.blocking++;
    }
    return Object.fromEntries([...rules].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(a, b)));
}


/***/ }),

/***/ 19901:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sb: function() { return /* binding */ examine; },
  Pr: function() { return /* binding */ examineDeleted; },
  sN: function() { return /* binding */ examineSearch; }
});

// EXTERNAL MODULE: ./.compiled/formats/registry.js + 2 modules
var registry = __webpack_require__(38024);
// EXTERNAL MODULE: ./.compiled/model/settings.js
var model_settings = __webpack_require__(987);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
;// CONCATENATED MODULE: ./.compiled/check/document-problems.js



const MEANT = 2;
function isMeantAsDocument({ rule, fault }) {
    return rule === 'document/unrecognized' && fault?.gravity === MEANT;
}
function unrecognised(path, before, wasGiven, settings) {
    const meant = before?.format ?? registry/* FORMATS */.h.find(({ suffix }) => suffix && path.toLowerCase().endsWith(suffix));
    const isMeant = meant !== undefined || wasGiven;
    const about = {
        rule: 'document/unrecognized',
        pointer: '',
        fault: { item: '', part: 'format', gravity: isMeant ? MEANT : 1 },
    };
    const found = 'The file is valid JSON in no known format';
    if (meant) {
        const why = before?.format ? 'at the base it was' : 'by its name it should be';
        const message = `${found}, though ${why} ${meant.name}. Restore the members that identify it: \`evidence-check schema ${meant.name}\` prints the shape.`;
        return { ...about, message };
    }
    if (wasGiven) {
        const names = registry/* FORMATS */.h.map((format) => format.name);
        const message = `${found}; expected ${(0,phrases/* listed */.KE)(names, 'or')}. \`evidence-check schema FORMAT\` prints the members that identify each.`;
        return { ...about, message };
    }
    const level = settings.rules?.[about.rule] ?? 'notice';
    const fate = level === 'error' ? 'which the settings make an error' : 'so it was skipped';
    const message = `${found}, ${fate}. If it is no document, list it under "exclude" in ${model_settings/* SETTINGS_PATH */.a}.`;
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
const DELETED = {
    rule: 'document/deleted',
    message: 'The document is gone, or has moved to a path that no pattern matches, so nothing checks it any more. If that is not meant, restore it or add its new path to "files".',
    pointer: '',
};
const SHALLOW_HISTORY = {
    pointer: '',
    reason: 'This clone is shallow, so edits to cited text before its oldest commit were not seen. Run `git fetch --unshallow`.',
};
function replaced(base, head) {
    const message = `The ${base.format?.name} document that was here is gone: the file now holds ${head.format?.name}. If that is not meant, restore it and give the new document a path of its own.`;
    return { ...DELETED, message };
}
function noneFound({ lists, exclude }) {
    const quoted = (patterns) => [...new Set(patterns)].map((pattern) => (0,phrases/* quote */.hD)(pattern));
    const outside = exclude.length === 0 ? '' : ` outside ${(0,phrases/* listed */.KE)(quoted(exclude), 'and', 30)}`;
    const message = `No documents were found, so nothing was checked: no file${outside} matches ${(0,phrases/* listed */.KE)(quoted(lists.flat()), 'or', 30)}. Patterns start at the repository's top and pass over what git ignores. Set "files" in ${model_settings/* SETTINGS_PATH */.a}, or write a first document with \`evidence-check prompt package\`.`;
    return { rule: 'document/none-found', message, pointer: '' };
}

// EXTERNAL MODULE: ./.compiled/check/judge.js
var judge = __webpack_require__(76342);
// EXTERNAL MODULE: ./.compiled/check/outcome.js
var outcome = __webpack_require__(40649);
// EXTERNAL MODULE: ./.compiled/check/reading.js
var check_reading = __webpack_require__(41705);
// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var rules = __webpack_require__(19290);
;// CONCATENATED MODULE: ./.compiled/check/examine.js





const NOTHING_VERIFIED = { problems: [], unchecked: [] };
const NO_CHANGES = { changes: [] };
async function examine({ base, head }, scope) {
    const { settings } = scope;
    const edited = !base?.source.sameAs(head.source);
    const before = base?.format === head.format ? base : null;
    const own = ownProblems(head, base, scope);
    const verification = await verifyHead(head, before, edited, scope);
    const refusing = own.concat(verification.problems.filter((problem) => problem.refuses));
    const isUsable = head.doc !== null && !(0,rules/* firstError */.bv)(refusing, settings);
    const comparison = isUsable && edited ? await compare(base, head, scope) : NO_CHANGES;
    const standing = own.concat(verification.problems);
    const needsBaseVerified = verification.problems.some(isUndecided);
    const open = needsBaseVerified ? standing : own;
    const inherited = base && open.length > 0
        ? (0,judge/* inheritedAmong */.n)({ path: head.path, problems: open }, { path: base.path, problems: await baseProblems(base, needsBaseVerified, scope) }, comparison.formerItems)
        : new Set();
    const judged = (0,judge/* judge */.S4)(standing.concat(comparison.problems ?? []), { settings, own, inherited, edited });
    const status = statusOf(head, judged);
    const notRead = status === 'skipped' && own.some(isMeantAsDocument) ? [NOT_READ] : [];
    return {
        path: head.path,
        json: head.source.json ?? outcome/* NO_JSON */.j,
        judged,
        document: {
            path: head.path,
            base_path: base?.path ?? null,
            format: head.format?.name ?? null,
            status,
            unchecked: verification.unchecked.concat(comparison.unchecked ?? [], historyGaps({ base, head }, scope), notRead),
            notes: verification.notes ?? [],
            ...verification.provenance,
            ...(comparison.graph && { graph: comparison.graph }),
            changes: judged.some((one) => one.refuses) ? [] : comparison.changes,
            baseJson: before?.source.json ?? null,
        },
    };
}
async function examineDeleted({ path, format, doc, refusal }, sides) {
    const lost = (format && doc && !refusal && (await (await format.reader()).deleted?.(doc, sides))) || [];
    return {
        path,
        json: null,
        judged: (0,judge/* judge */.S4)([DELETED, ...lost], { settings: sides.head.settings, own: [], inherited: new Set(), edited: false }),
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
function examineSearch(search, { settings }) {
    const judged = (0,judge/* judge */.S4)([noneFound(search)], { settings, own: [], inherited: new Set(), edited: false });
    return {
        path: null,
        json: null,
        judged: judged.map((one) => ({ ...one, blocking: one.blocking && one.level === 'error' })),
    };
}
function isUndecided(problem) {
    return problem.inherited === undefined;
}
function ownProblems(reading, base, scope) {
    const wasGiven = scope.mode === 'diff' || (scope.mode === 'audit' && scope.given);
    return (0,check_reading/* isStray */.o)(reading) ? [unrecognised(reading.path, base, wasGiven, scope.settings)] : reading.problems;
}
async function verifyHead(head, before, edited, scope) {
    if (!head.format || !head.doc)
        return NOTHING_VERIFIED;
    const reader = await head.format.reader();
    if (scope.mode === 'diff')
        return reader.verifyAlone(head.doc);
    if (scope.mode === 'audit')
        return reader.verify(head.doc, { side: scope.side, change: null });
    const change = { base: scope.sides.base, before: before?.doc ?? null, edited, now: scope.now };
    return reader.verify(head.doc, { side: scope.sides.head, change });
}
async function baseProblems(base, verified, scope) {
    const own = ownProblems(base, null, scope);
    if (!verified)
        return own;
    const alone = scope.mode === 'change' ? { mode: 'audit', side: scope.sides.base, given: false, settings: scope.settings } : scope;
    return own.concat((await verifyHead(base, null, false, alone)).problems);
}
async function compare(base, head, scope) {
    if (scope.mode === 'audit' || !head.format || !head.doc)
        return NO_CHANGES;
    const refusal = base && (base.refusal ?? (0,rules/* firstError */.bv)(ownProblems(base, null, scope), scope.settings));
    if (refusal)
        return { changes: [], problems: [baseRefused(refusal)] };
    const sides = scope.mode === 'change' ? scope.sides : null;
    const isReplaced = base?.format && base.format !== head.format;
    const comparison = await (await head.format.reader()).compare(isReplaced ? null : (base?.doc ?? null), head.doc, sides);
    if (!isReplaced)
        return comparison;
    return { ...comparison, problems: [replaced(base, head), ...(comparison.problems ?? [])] };
}
function historyGaps({ base, head }, scope) {
    if (scope.mode === 'diff')
        return [];
    const cutOff = (scope.mode === 'audit' ? scope.side : scope.sides.head).history?.pathsPastShallowEdge;
    return cutOff?.has(head.path) || (base && cutOff?.has(base.path)) ? [SHALLOW_HISTORY] : [];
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S4: function() { return /* binding */ judge; },
/* harmony export */   n: function() { return /* binding */ inheritedAmong; },
/* harmony export */   s4: function() { return /* binding */ faultKey; }
/* harmony export */ });
/* harmony import */ var _compare_match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83115);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19290);


function faultKey(problem, path, formerItems) {
    const { fault, rule, pointer, message } = problem;
    if (fault)
        return `${formerItems?.get(fault.item) ?? fault.item}\0${fault.part}`;
    const words = message.replaceAll(path, '').replace(/\[\d+\]|\/\d+\b/g, '');
    return `${rule}\0${pointer.replace(/\/\d+(?=\/|$)/g, '/')}\0${words}`;
}
function inheritedAmong(head, base, formerItems) {
    const keyed = ({ path, problems }, items) => problems.map((problem) => ({ problem, key: faultKey(problem, path, items), gravity: problem.fault?.gravity ?? 1 }));
    const { pairs } = (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_1__/* .matchInPasses */ .s)(keyed(base), keyed(head, formerItems), [
        { name: 'place', repeats: true, key: ({ key, gravity, problem }) => `${gravity} ${problem.pointer} ${key}` },
        { name: 'gravity', repeats: true, key: ({ key, gravity }) => `${gravity} ${key}` },
        { name: 'fault', repeats: true, key: ({ key }) => key, allows: (before, now) => before.gravity >= now.gravity },
    ]);
    return new Set(pairs.map((pair) => pair.head.problem));
}
function judge(problems, { settings, own, inherited, edited }) {
    const ownProblems = new Set(own);
    const failOn = settings.fail_on ?? 'error';
    const fails = (level) => level === 'error' || level === failOn;
    return problems.flatMap((problem) => {
        const level = (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)(problem, settings);
        if (level === 'off')
            return [];
        const origin = (problem.inherited ?? inherited.has(problem)) ? 'inherited' : 'introduced';
        const refuses = level === 'error' && (problem.refuses === true || ownProblems.has(problem));
        const blocking = failOn !== 'never' && ((fails(level) && origin === 'introduced') || (refuses && edited));
        return { problem, level, origin, blocking, refuses };
    });
}


/***/ }),

/***/ 40649:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ NO_JSON; }
/* harmony export */ });
const NO_JSON = { text: '' };


/***/ }),

/***/ 41705:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ readingOf; },
/* harmony export */   o: function() { return /* binding */ isStray; }
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19290);

async function readingOf(source, placement, settings) {
    const { path, root, namedAs } = placement;
    const { json } = source;
    const format = source.format ?? namedAs ?? null;
    const { data, problems } = await source.parseAs(format);
    const doc = json && data !== undefined ? { path, root, json, data } : null;
    return { path, source, format, doc, problems, refusal: (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .firstError */ .bv)(problems, settings) ?? null };
}
function isStray(reading) {
    return reading.source.json !== null && reading.format === null;
}


/***/ }),

/***/ 24202:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wF: function() { return /* binding */ safeChange; },
  dB: function() { return /* binding */ safeDiagnostic; },
  T5: function() { return /* binding */ safeDocument; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/json/equal.js
var equal = __webpack_require__(95781);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/text/credentials.js
var credentials = __webpack_require__(38242);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var pointer = __webpack_require__(54876);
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
function fromFirstDifference(change) {
    if (typeof change.before !== 'string' || typeof change.after !== 'string')
        return change;
    const [before, after] = [(0,credentials/* redact */.E)(change.before), (0,credentials/* redact */.E)(change.after)];
    const shared = (0,phrases/* sharedStart */.Oy)(before, after);
    if (shared <= CONTEXT)
        return change;
    const rest = (text) => `…${text.slice(shared - CONTEXT).replace(/^[\udc00-\udfff]/, '')}`;
    return { ...change, before: rest(before), after: rest(after) };
}

;// CONCATENATED MODULE: ./.compiled/check/sanitise.js






const MAX_NAME = 500;
const MAX_VALUE = 2000;
const MAX_PATH = 4096;
const MAX_MESSAGE = 8000;
const MAX_FIELD_VALUES = 500;
const MAX_VALUE_DEPTH = 32;
function safeDiagnostic(diagnostic) {
    const { message, pointer, identity, cited } = diagnostic;
    return {
        ...diagnostic,
        message: (0,phrases/* safeText */.Hk)(message, MAX_MESSAGE),
        pointer: (0,phrases/* safeText */.Hk)(pointer, MAX_PATH),
        ...(identity !== undefined && { identity: (0,phrases/* safeText */.Hk)(identity, MAX_VALUE) }),
        ...(cited && { cited: { ...cited, path: (0,phrases/* safeText */.Hk)(cited.path, MAX_PATH) } }),
    };
}
function safeDocument(document) {
    const { changes, unchecked, notes, graph, generated_by, source, findings } = document;
    const safeValue = valueGuard();
    return {
        ...document,
        changes: changes.map((change) => guardedChange(change, safeValue)),
        unchecked: unchecked.map(({ pointer, reason }) => ({
            pointer: (0,phrases/* safeText */.Hk)(pointer, MAX_PATH),
            reason: (0,phrases/* safeText */.Hk)(reason, MAX_VALUE),
        })),
        notes: notes.map((note) => (0,phrases/* safeText */.Hk)(note, MAX_VALUE)),
        ...(graph && {
            graph: {
                ...graph,
                nodes: graph.nodes.map((node) => ({ ...node, name: (0,phrases/* safeText */.Hk)(node.name, MAX_NAME) })),
                edges: graph.edges.map((edge) => ({ ...edge, label: (0,phrases/* safeText */.Hk)(edge.label, MAX_NAME) })),
            },
        }),
        ...(generated_by !== undefined && { generated_by: safeValue(generated_by) }),
        ...(source !== undefined && { source: safeValue(source) }),
        ...(findings && { findings: findings.map((finding) => safeValue(finding)) }),
    };
}
function safeChange(change) {
    return guardedChange(change, valueGuard());
}
function guardedChange(change, safeValue) {
    return {
        ...change,
        name: (0,phrases/* safeText */.Hk)(change.name, MAX_NAME),
        identity: change.identity && (0,phrases/* safeText */.Hk)(change.identity, MAX_VALUE),
        ...(change.note !== undefined && { note: (0,phrases/* safeText */.Hk)(change.note, MAX_VALUE) }),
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
    const late = cappedField(fromFirstDifference(inner), safeValue);
    return (0,equal/* sameJson */.V)(late.before, late.after) ? whole : late;
}
function cappedField(change, safeValue) {
    const { field, before, after } = change;
    return {
        ...change,
        field: (0,phrases/* safeText */.Hk)(field, MAX_NAME),
        ...(before !== undefined && { before: safeValue(before, MAX_FIELD_VALUES, field) }),
        ...(after !== undefined && { after: safeValue(after, MAX_FIELD_VALUES, field) }),
    };
}
const REDACTED = '[redacted]';
const ANY_SECRET = 'q7Rw2Lx9';
function valueGuard() {
    const safeName = (0,memo/* remembered */.HK)((name) => (0,phrases/* safeText */.Hk)(name, MAX_NAME));
    const safeString = (0,memo/* remembered */.HK)((text) => (0,phrases/* safeText */.Hk)(text, MAX_VALUE));
    const isAssignment = (name, text) => (0,credentials/* findCredential */.L)(`${name.slice(-MAX_NAME)}="${text}"`) !== null;
    const mayHoldSecret = (0,memo/* remembered */.HK)((name) => isAssignment(name, ANY_SECRET));
    let room = 0;
    function visit(value, depth) {
        room--;
        if (typeof value === 'string')
            return safeString(value);
        if (depth === MAX_VALUE_DEPTH && typeof value === 'object' && value !== null)
            return '…';
        if (Array.isArray(value)) {
            const items = [];
            for (const item of value)
                if (room > 0)
                    items.push(visit(item, depth + 1));
            return items.length === value.length ? items : [...items, `… ${(0,phrases/* grouped */.zD)(value.length - items.length)} more`];
        }
        if (!(0,json/* isObject */.Gv)(value))
            return value;
        const members = {};
        let omitted = 0;
        for (const name of Object.keys(value).sort()) {
            const member = value[name];
            if (member === undefined)
                continue;
            if (room > 0)
                setMember(members, safeName(name), visitMember(name, member, depth + 1));
            else
                omitted++;
        }
        if (omitted > 0)
            members['…'] = `${(0,phrases/* grouped */.zD)(omitted)} more`;
        return members;
    }
    function visitMember(name, value, depth) {
        const safe = visit(value, depth);
        return typeof safe === 'string' && mayHoldSecret(name) && isAssignment(name, safe) ? REDACTED : safe;
    }
    return (value, most = Infinity, name = '') => {
        room = most;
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

/***/ 5492:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ Sources; },
/* harmony export */   k: function() { return /* binding */ Source; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56916);
/* harmony import */ var _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38024);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98803);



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
    get isUnrecognised() {
        return this.json !== null && this.format === null;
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
            return false;
        const [mine, theirs] = [this.content, other.content];
        if (!('bytes' in mine))
            return 'unreadable' in theirs && mine.unreadable === theirs.unreadable;
        if (!('bytes' in theirs))
            return false;
        if (mine.bytes.equals(theirs.bytes))
            return true;
        const isCheckout = this.blobId !== null || other.blobId !== null;
        return isCheckout && withLf(mine.bytes) === withLf(theirs.bytes);
    }
}
function withLf(bytes) {
    return bytes.toString('latin1').replaceAll('\r\n', '\n');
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

/***/ 83115:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: function() { return /* binding */ matchInPasses; }
/* harmony export */ });
function matchInPasses(base, head, passes) {
    const matching = { pairs: [], onlyBase: [...base], onlyHead: [...head] };
    for (const pass of passes) {
        if (matching.onlyBase.length === 0 || matching.onlyHead.length === 0)
            break;
        applyPass(matching, pass);
    }
    return matching;
}
const NONE = -1;
function applyPass(matching, pass) {
    const { onlyBase: base, onlyHead: head } = matching;
    const first = new Map();
    const next = new Int32Array(base.length).fill(NONE);
    for (let index = base.length - 1; index >= 0; index--) {
        const key = pass.key(base[index]);
        if (key == null)
            continue;
        next[index] = first.get(key) ?? NONE;
        first.set(key, index);
    }
    if (first.size === 0)
        return;
    const claims = new Uint32Array(base.length);
    const claimed = head.map((item) => {
        const key = pass.key(item);
        const index = key == null ? NONE : (first.get(key) ?? NONE);
        if (key == null || index === NONE)
            return NONE;
        if (pass.repeats)
            first.set(key, next[index] ?? NONE);
        else if (next[index] !== NONE)
            return NONE;
        claims[index] = (claims[index] ?? 0) + 1;
        return index;
    });
    const paired = new Uint8Array(base.length);
    matching.onlyHead = head.filter((item, at) => {
        const index = claimed[at] ?? NONE;
        if (index === NONE || claims[index] !== 1 || pass.allows?.(base[index], item) === false)
            return true;
        matching.pairs.push({ base: base[index], head: item, by: pass.name });
        paired[index] = 1;
        return false;
    });
    matching.onlyBase = base.filter((_, index) => paired[index] === 0);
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


/***/ })

};
;