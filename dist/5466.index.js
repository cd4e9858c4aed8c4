"use strict";
exports.id = 5466;
exports.ids = [5466];
exports.modules = {

/***/ 28991:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: function() { return /* binding */ run; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _formats_judgment_pack_evaluator_compile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4904);
/* harmony import */ var _formats_judgment_pack_evaluator_evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87391);
/* harmony import */ var _formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75969);
/* harmony import */ var _formats_judgment_pack_exact_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79368);
/* harmony import */ var _formats_judgment_pack_pack_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98969);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5247);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98803);
/* harmony import */ var _json_positions_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6897);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(93957);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(62207);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32682);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(61920);














const MAX_FAULTS_SHOWN = 100;
const run = async (args, terminal) => {
    const evidencePath = args.value('evidence');
    const pack = readJson(args.operands[0], terminal);
    const facts = readJson(args.value('facts'), terminal);
    const evidence = evidencePath === undefined ? null : readJson(evidencePath, terminal);
    const given = args.values('supported-extension');
    const result = await resultOf(pack, facts, evidence, async () => (given.length > 0 ? given : configured(terminal)));
    if (!(0,_formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_4__/* .isError */ .bJ)(result)) {
        terminal.print(`${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)(result)}\n`);
        return 0;
    }
    terminal.print(`${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)({ error: { class: result.class, phase: result.phase } })}\n`);
    for (const line of result.detail.split('\n'))
        terminal.warn(`${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_11__/* .plainText */ .wh)(line)}\n`);
    if (result.class === 'unsupported-required-extension') {
        terminal.warn('If your runtime supports it, add --supported-extension NAME.\n');
    }
    return 1;
};
function readJson(path, terminal) {
    if (/^(?:-$|\s*\{)/.test(path) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, path))) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .CannotRun */ .z(`There is no file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(path)}. Put the JSON in a file, or pipe it in and name /dev/stdin.`);
    }
    const read = (0,_files_js__WEBPACK_IMPORTED_MODULE_10__/* .readInput */ .R5)(path, terminal);
    return { path, ...('bytes' in read ? (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_8__/* .parseJson */ .qF)(read.bytes) : { problems: [_json_parse_js__WEBPACK_IMPORTED_MODULE_8__/* .TOO_LARGE */ .PH] }) };
}
async function resultOf(packFile, facts, evidence, supportedExtensions) {
    const parsed = 'json' in packFile ? (0,_formats_judgment_pack_pack_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parsePack */ .L)(packFile.json) : { data: undefined, problems: packFile.problems };
    if (!parsed.data)
        return (0,_formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('pack-not-conformant', describeFaults(packFile, parsed.problems));
    if ('problems' in facts)
        return (0,_formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('malformed-input', describeFaults(facts, facts.problems));
    if (evidence && 'problems' in evidence) {
        return (0,_formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('malformed-input', describeFaults(evidence, evidence.problems));
    }
    const pack = (0,_formats_judgment_pack_evaluator_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .compiled */ .Q)(parsed.data);
    return (0,_formats_judgment_pack_evaluator_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._)(pack, {
        facts: (0,_formats_judgment_pack_exact_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withExactNumbers */ .k8)(facts.json),
        evidenceAvailability: evidence?.json.value,
        supportedExtensions: pack.requiredExtensions.length > 0 ? await supportedExtensions() : [],
    });
}
async function configured(terminal) {
    const [{ inWorkspace }, { openSide }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(56), __webpack_require__.e(9314)]).then(__webpack_require__.bind(__webpack_require__, 89314)),
        Promise.all(/* import() */[__webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(910)]).then(__webpack_require__.bind(__webpack_require__, 30910)),
    ]);
    return inWorkspace(terminal, async ({ tree, history }) => {
        const { side } = await openSide({ tree, history });
        return side.settings.supported_extensions ?? [];
    });
}
function describeFaults(input, problems) {
    const shown = problems.slice(0, MAX_FAULTS_SHOWN);
    const places = 'json' in input ? (0,_json_positions_js__WEBPACK_IMPORTED_MODULE_13__/* .locate */ .x5)(input.json, shown) : shown.map(({ position }) => position);
    const lines = shown.map(({ message }, at) => {
        const place = places[at] ? `:${places[at].line}:${places[at].column}` : '';
        return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .safeText */ .Hk)(input.path, 200)}${place}: ${message}`;
    });
    if (problems.length > shown.length)
        lines.push(`And ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(problems.length - shown.length, 'more error')}.`);
    return lines.join('\n');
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