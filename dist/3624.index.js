export const id = 3624;
export const ids = [3624];
export const modules = {

/***/ 11243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _check_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38790);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40556);
/* harmony import */ var _git_local_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22532);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10240);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70359);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62761);








const run = async (args, terminal) => {
    const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, args.value('repo') ?? '.');
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z(`There is no folder ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(dir)}. Give --repo the path of a repository.`);
    const wanted = { base: args.value('base'), head: args.value('head') };
    const repository = await (0,_git_local_js__WEBPACK_IMPORTED_MODULE_4__/* .openRepository */ .h)(dir);
    if (!repository && (wanted.base ?? wanted.head) !== undefined) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(dir)} is not in a git repository, so it has no revisions. Give --repo the path of one.`);
    }
    try {
        const revisions = repository
            ? await repository.revisions(wanted)
            : { head: (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .folderSnapshot */ .D)(dir), base: null, target: null, history: null };
        const options = { files: args.values('files'), failOn: (0,_deliver_js__WEBPACK_IMPORTED_MODULE_6__/* .failOnOf */ .t)(args), now: terminal.now };
        return await (0,_deliver_js__WEBPACK_IMPORTED_MODULE_6__/* .deliver */ .c)(await (0,_check_check_js__WEBPACK_IMPORTED_MODULE_2__/* .checkRevisions */ .T)(revisions, options), args, terminal);
    }
    finally {
        await repository?.close();
    }
};


/***/ }),

/***/ 62761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ deliver),
/* harmony export */   t: () => (/* binding */ failOnOf)
/* harmony export */ });
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66866);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25055);


function failOnOf(args) {
    return args.value('fail-on');
}
async function deliver(report, args, terminal) {
    const output = args.value('output');
    const rendered = await render(report, args.value('format'), output ? { colour: false, columns: null } : terminal);
    const text = rendered.endsWith('\n') ? rendered : `${rendered}\n`;
    if (output)
        (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .writeOutput */ .zh)(output, text, terminal);
    else
        terminal.print(text);
    return report.conclusion === 'success' ? 0 : 1;
}
async function render(report, format = 'text', screen) {
    if (format === 'json')
        return (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainJson */ .RU)(report);
    if (format === 'sarif')
        return (await __webpack_require__.e(/* import() */ 9171).then(__webpack_require__.bind(__webpack_require__, 39171))).renderSarif(report);
    if (format === 'markdown')
        return (await __webpack_require__.e(/* import() */ 7572).then(__webpack_require__.bind(__webpack_require__, 97572))).renderMarkdown(report, { graph: true });
    return (await __webpack_require__.e(/* import() */ 7793).then(__webpack_require__.bind(__webpack_require__, 37793))).renderText(report, screen);
}


/***/ })

};
