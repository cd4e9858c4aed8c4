"use strict";
exports.id = 2534;
exports.ids = [2534];
exports.modules = {

/***/ 24086:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: function() { return /* binding */ KINDS; },
/* harmony export */   Iu: function() { return /* binding */ capitalised; },
/* harmony export */   Pv: function() { return /* binding */ KIND_WORDS; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   co: function() { return /* binding */ kindWordOf; },
/* harmony export */   lt: function() { return /* binding */ nounsOf; },
/* harmony export */   sA: function() { return /* binding */ countedChanges; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62207);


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
    const words = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(collection)
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replaceAll('_', ' ')
        .toLowerCase();
    if (UNCOUNTABLE.test(words))
        return [`${words} entry`, `${words} entries`];
    if (!words.endsWith('s'))
        return [words, `${words}s`];
    return [words.replace(/ies$/, 'y').replace(/(ch|sh|ss|x)es$|s$/, '$1'), words];
}
function countedChanges(count, { collection, kind }) {
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, ...nounsOf(collection))} ${KIND_WORDS[kind]}`;
}
function kindWordOf(change) {
    return change.wording_only ? 'reworded' : KIND_WORDS[change.kind];
}
function nameOf(change) {
    return change.name.trim() === '' ? (change.identity ?? '(no name)') : change.name;
}
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}


/***/ }),

/***/ 6357:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ placeOf; },
/* harmony export */   W: function() { return /* binding */ outlineOf; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40852);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _nouns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24086);



function gravestFirst(diagnostics) {
    return diagnostics.sort((a, b) => _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVEL_RANK */ .YT[a.level] - _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVEL_RANK */ .YT[b.level]);
}
function notesOf(document) {
    const { path, base_path: formerPath, omitted_diagnostics: omitted } = document;
    return [
        ...document.notes,
        ...(document.status === 'refused' ? ['Refused whole, so nothing in it counts and no changes are listed.'] : []),
        ...(formerPath !== null && formerPath !== path ? [`Compared with ${formerPath}.`] : []),
        ...(omitted > 0 ? [`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(omitted, 'more diagnostic is', 'more diagnostics are')} counted, not listed.`] : []),
    ];
}
function notesOnRun({ notes, counts, conclusion }) {
    const lenient = conclusion === 'success' && counts.errors > 0;
    return lenient ? [...notes, 'Errors do not block, because `fail_on` is `never`.'] : notes;
}
function addChanges(outline, document) {
    const others = [];
    for (const change of document.changes) {
        if ((0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .isSubstantive */ .TK)(change))
            (change.leads ? outline.leading : others).push({ document, change });
        else
            outline[change.kind === 'untracked' ? 'untracked' : 'reworded'].push({ document, change });
    }
    if (others.length === 0)
        return;
    const byKind = _nouns_js__WEBPACK_IMPORTED_MODULE_2__/* .KINDS */ .GW.map((kind) => ({ kind, changes: others.filter(({ change }) => change.kind === kind) })).filter(({ changes }) => changes.length > 0);
    outline.changed.push({ document, changes: byKind.flatMap(({ changes }) => changes), byKind });
}
function outlineOf(report) {
    const others = report.diagnostics.filter((diagnostic) => !diagnostic.blocking);
    const outline = {
        blocking: gravestFirst(report.diagnostics.filter((diagnostic) => diagnostic.blocking)),
        introduced: gravestFirst(others.filter((diagnostic) => diagnostic.origin === 'introduced')),
        inherited: gravestFirst(others.filter((diagnostic) => diagnostic.origin === 'inherited')),
        leading: [],
        changed: [],
        reworded: [],
        untracked: [],
        unchecked: [],
        notes: notesOnRun(report).map((text) => ({ path: null, text })),
        quiet: [],
    };
    const diagnosed = new Set(report.diagnostics.map((diagnostic) => diagnostic.path));
    for (const document of report.documents) {
        const { path, status, changes, unchecked } = document;
        addChanges(outline, document);
        for (const entry of unchecked)
            outline.unchecked.push({ ...entry, path });
        for (const text of notesOf(document))
            outline.notes.push({ path, text });
        if (status === 'accepted' && changes.length + unchecked.length === 0 && !diagnosed.has(path)) {
            outline.quiet.push(path);
        }
    }
    return outline;
}
function placeOf({ document, change }) {
    const atBase = change.line === null && change.base_line !== null;
    return atBase
        ? { path: document.base_path ?? document.path, line: change.base_line, atBase }
        : { path: document.path, line: change.line, atBase };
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

/***/ 42465:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: function() { return /* binding */ tallyRules; },
/* harmony export */   e: function() { return /* binding */ totalOf; }
/* harmony export */ });
function tallyRules(report) {
    const inheritedBlockers = new Map();
    const aboveNotice = new Set();
    for (const { rule, level, origin, blocking } of report.diagnostics) {
        if (origin === 'introduced' && level !== 'notice')
            aboveNotice.add(rule);
        if (origin === 'inherited' && blocking)
            inheritedBlockers.set(rule, (inheritedBlockers.get(rule) ?? 0) + 1);
    }
    return Object.entries(report.rules).map(([name, { headline, blocking, introduced, inherited }]) => {
        const both = Math.max(inheritedBlockers.get(name) ?? 0, blocking - introduced);
        return {
            name,
            headline,
            blocking,
            introduced: introduced - (blocking - both),
            inherited: inherited - both,
            onlyNotices: !aboveNotice.has(name),
        };
    });
}
function totalOf(rules, group) {
    return rules.reduce((sum, rule) => sum + rule[group], 0);
}


/***/ }),

/***/ 92309:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: function() { return /* binding */ renderTitle; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40852);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _nouns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24086);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62207);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42465);





const LONGEST_TITLE = 90;
const DETAIL = [
    [3, 3, 3],
    [2, 2, 2],
    [2, 1, 2],
    [2, 1, 1],
    [1, 1, 1],
    [2, 0, 1],
    [2, 0, 0],
    [1, 0, 1],
    [1, 0, 0],
    [0, 0, 0],
];
const NONE_FOUND = 'document/none-found';
function ruleParts(rules, group) {
    return rules
        .filter((rule) => rule[group] > 0)
        .sort((a, b) => Number(a.onlyNotices) - Number(b.onlyNotices) || b[group] - a[group])
        .map(({ name, headline: [one = name, many = one], [group]: count }) => ({
        count,
        text: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(count, one, many),
    }));
}
function changeParts(report) {
    const groups = new Map();
    for (const change of report.documents.flatMap((document) => document.changes.filter(_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .isSubstantive */ .TK))) {
        const key = `${change.kind} ${change.collection}`;
        const group = groups.get(key) ?? { count: 0, leads: false, first: change };
        group.count++;
        group.leads ||= change.leads === true;
        groups.set(key, group);
    }
    return [...groups.values()]
        .sort((a, b) => Number(b.leads) - Number(a.leads))
        .map(({ count, first }) => ({ count, text: (0,_nouns_js__WEBPACK_IMPORTED_MODULE_2__/* .countedChanges */ .sA)(count, first) }));
}
function named(parts, most, noun, alone = noun) {
    const texts = parts.slice(0, most).map((part) => part.text);
    const rest = parts.slice(most).reduce((sum, part) => sum + part.count, 0);
    return rest === 0 ? texts : [...texts, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(rest, most === 0 ? alone : `more ${noun}`)];
}
function nothingFound(report, happened) {
    const documents = report.documents.filter((document) => document.status !== 'skipped');
    if (documents.length === 0)
        return ['No documents found'];
    if (happened)
        return [];
    if (report.mode === 'audit')
        return [`No problems found in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(documents.length, 'document')}`];
    return [documents.some(({ status }) => status === 'refused') ? 'No new problems' : 'No substantive changes'];
}
function renderTitle(report) {
    const rules = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyRules */ .Y)(report).filter(({ name }) => name !== NONE_FOUND);
    const blockers = ruleParts(rules, 'blocking');
    const changes = changeParts(report);
    const others = ruleParts(rules, 'introduced');
    const happened = blockers.length + changes.length + others.length > 0;
    const opening = nothingFound(report, happened);
    const inherited = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .totalOf */ .e)(rules, 'inherited');
    const caveats = [
        ...(inherited > 0 ? [happened ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(inherited)} inherited` : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(inherited, 'inherited problem')] : []),
        ...(report.counts.unchecked > 0 ? [`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(report.counts.unchecked)} unchecked`] : []),
    ];
    let title = '';
    for (const [mostBlockers, mostChanges, mostOthers] of DETAIL) {
        title = [
            ...named(blockers, mostBlockers, 'blocker'),
            ...opening,
            ...named(changes, mostChanges, 'change'),
            ...named(others, mostOthers, 'problem', 'other problem'),
            ...caveats,
        ].join(', ');
        if (title.length <= LONGEST_TITLE)
            break;
    }
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .wh)(title);
}


/***/ }),

/***/ 68113:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ encodePath; }
/* harmony export */ });
function encodePath(path) {
    return encodeURIComponent(path.toWellFormed())
        .replace(/[!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
        .replaceAll('%2F', '/');
}


/***/ })

};
;