"use strict";
exports.id = 823;
exports.ids = [823];
exports.modules = {

/***/ 62534:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: function() { return /* binding */ renderSarif; }
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(987);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56604);
/* harmony import */ var _text_sarif_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86739);
/* harmony import */ var _text_uri_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51822);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6357);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92309);







const MAX_RESULTS = 5000;
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
function locationOf({ path, line, column, pointer }) {
    return {
        physicalLocation: {
            artifactLocation: { uri: (0,_text_uri_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O)(path ?? _model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .a) },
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
    const lesser = [...outline.harmless.entries, ...outline.inherited.entries];
    const diagnostics = [...(0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .seriousDiagnostics */ .JN)(outline), ...lesser.map(({ diagnostic }) => diagnostic)];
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

/***/ 86739:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ sarifMessage; }
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56604);

function sarifMessage(sentence, link = '') {
    const text = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(sentence).replace(/[{}]/g, '$&$&');
    return { text: (link !== '' || text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text) + link };
}


/***/ }),

/***/ 51822:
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