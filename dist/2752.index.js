"use strict";
exports.id = 2752;
exports.ids = [2752];
exports.modules = {

/***/ 27469:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.compiled/check/assemble.js + 1 modules
var assemble = __webpack_require__(40798);
// EXTERNAL MODULE: ./.compiled/check/examine.js + 1 modules
var examine = __webpack_require__(19901);
// EXTERNAL MODULE: ./.compiled/check/reading.js
var reading = __webpack_require__(41705);
// EXTERNAL MODULE: ./.compiled/check/source.js
var source = __webpack_require__(5492);
;// CONCATENATED MODULE: ./.compiled/check/diff.js




async function diffFiles(before, after, failOn) {
    const settings = { fail_on: failOn };
    const read = ({ path, content }) => (0,reading/* readingOf */.M)(new source/* Source */.k(content), { path, root: '' }, settings);
    const outcome = await (0,examine/* examine */.sb)({ base: await read(before), head: await read(after) }, { mode: 'diff', settings });
    return (0,assemble/* assembleReport */.x)({ mode: 'diff', base: null, head: null, notes: [] }, [outcome]);
}

// EXTERNAL MODULE: ./.compiled/cli/deliver.js
var deliver = __webpack_require__(31614);
// EXTERNAL MODULE: ./.compiled/cli/files.js
var files = __webpack_require__(61920);
;// CONCATENATED MODULE: ./.compiled/cli/commands/diff.js




const run = async (args, terminal) => {
    const read = (typed = '') => ({
        path: typed.replaceAll(external_node_path_.sep, '/'),
        content: (0,files/* readInput */.R5)(typed, terminal),
    });
    const [before, after] = args.operands;
    return (0,deliver/* deliver */.c)(await diffFiles(read(before), read(after), (0,deliver/* failOnOf */.t)(args)), args, terminal);
};


/***/ }),

/***/ 31614:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ deliver; },
/* harmony export */   t: function() { return /* binding */ failOnOf; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62207);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61920);




function failOnOf(args) {
    return args.value('fail-on');
}
async function deliver(report, args, terminal) {
    const output = args.value('output') === '-' ? undefined : args.value('output');
    if (output && args.operands.some((input) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameFile */ .Dl)(input, output, terminal))) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`--output would overwrite ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(output)}, which is being checked. Name another file.`);
    }
    const rendered = await render(report, args.value('format'), output ? { colour: false, columns: null } : terminal);
    const text = rendered.endsWith('\n') ? rendered : `${rendered}\n`;
    if (output)
        (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOutput */ .zh)(output, text, terminal);
    else
        terminal.print(text);
    return report.conclusion === 'success' ? 0 : 1;
}
async function render(report, format = 'text', screen) {
    if (format === 'json')
        return (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainJson */ .RU)(report);
    if (format === 'sarif')
        return (await __webpack_require__.e(/* import() */ 2534).then(__webpack_require__.bind(__webpack_require__, 62534))).renderSarif(report);
    if (format === 'markdown')
        return (await __webpack_require__.e(/* import() */ 8662).then(__webpack_require__.bind(__webpack_require__, 98662))).renderMarkdown(report, { graph: true });
    return (await __webpack_require__.e(/* import() */ 6397).then(__webpack_require__.bind(__webpack_require__, 96397))).renderText(report, screen);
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