"use strict";
exports.id = 9871;
exports.ids = [9871];
exports.modules = {

/***/ 80044:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ nameMeant; },
/* harmony export */   U: function() { return /* binding */ unknownName; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47446);



function nameMeant(word, names) {
    const known = [...names];
    const wanted = word.toLowerCase();
    const tail = known.find((name) => /^[:/]$/.test(name.at(-word.length - 1) ?? '') && name.toLowerCase().endsWith(wanted));
    const near = tail ?? new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester().nearest(word, known);
    return near ?? (word.length > 2 ? known.find((name) => name.toLowerCase().includes(wanted)) : undefined);
}
function unknownName(noun, word, names, paths, namesByTitle = new Map()) {
    const guess = namesByTitle.get(word) ??
        nameMeant(word, names) ??
        namesByTitle.get(new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester().nearest(word, namesByTitle.keys()) ?? '');
    const remedy = guess
        ? `Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(guess)}?`
        : `\`evidence-check show ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(paths[0] ?? '')}\` lists them.`;
    const where = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(paths.map((path) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)), 'or', 3);
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`There is no ${noun} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(word)} in ${where}. ${remedy}`);
}


/***/ }),

/***/ 79871:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: function() { return /* binding */ run; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _authoring_unknown_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80044);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32682);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61920);






const SUFFIX = '.schema.json';
const run = async ({ operands: [name = ''] }, terminal) => {
    const folder = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .besideLauncher */ .hB)('schemas', terminal);
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
        .filter((file) => file.endsWith(SUFFIX))
        .map((file) => file.slice(0, -SUFFIX.length))
        .sort();
    if (!names.includes(name)) {
        const guess = (0,_authoring_unknown_name_js__WEBPACK_IMPORTED_MODULE_2__/* .nameMeant */ .F)(name.replace(/(?:\.schema)?\.json$/, ''), names);
        const remedy = guess ? `Did you mean "${guess}"?` : `The schemas are ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(names, 'and', 30)}.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`There is no schema ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)}. ${remedy}`);
    }
    terminal.print((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name + SUFFIX), 'utf8'));
    return 0;
};


/***/ })

};
;