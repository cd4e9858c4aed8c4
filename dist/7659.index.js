export const id = 7659;
export const ids = [7659];
export const modules = {

/***/ 77734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   QS: () => (/* binding */ CITING_FORMATS),
/* harmony export */   Wm: () => (/* binding */ headingOf),
/* harmony export */   bt: () => (/* binding */ describeCitation)
/* harmony export */ });
/* harmony import */ var _formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45010);
/* harmony import */ var _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83036);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75055);



const CITING_FORMATS = [_formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_0__/* .evidencePackage */ .A, _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsFormat */ .G];
async function statementsOf(reading, scene) {
    return reading.format === _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsFormat */ .G
        ? (await Promise.all(/* import() */[__webpack_require__.e(9966), __webpack_require__.e(7708), __webpack_require__.e(446)]).then(__webpack_require__.bind(__webpack_require__, 10446))).findingStatements((0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .usableDocument */ .I9)(reading), scene)
        : (await Promise.all(/* import() */[__webpack_require__.e(9966), __webpack_require__.e(9502), __webpack_require__.e(1532)]).then(__webpack_require__.bind(__webpack_require__, 51532))).packageStatements((0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .usableDocument */ .I9)(reading), scene);
}
function headingOf({ kind, id, title }) {
    return `${kind}${id === null ? '' : ` ${id}`}: ${title}`;
}
function describeCitation({ key, state, path, start_line, end_line }) {
    const lines = start_line === null ? '' : `:${start_line}${end_line === start_line ? '' : `-${end_line}`}`;
    return `${path === '' ? '.' : (path ?? 'no file')}${lines}${key === null ? '' : ` (${key})`}: ${state}`;
}


/***/ }),

/***/ 69881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ nameMeant),
/* harmony export */   U: () => (/* binding */ unknownName)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10240);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70359);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77851);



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

/***/ 37659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./.compiled/render/plain.js
var plain = __webpack_require__(66866);
// EXTERNAL MODULE: ./.compiled/text/credentials.js
var credentials = __webpack_require__(49279);
// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var lines = __webpack_require__(28104);
// EXTERNAL MODULE: ./.compiled/authoring/scene.js
var authoring_scene = __webpack_require__(75055);
// EXTERNAL MODULE: ./.compiled/authoring/statement.js
var statement = __webpack_require__(77734);
// EXTERNAL MODULE: ./.compiled/authoring/unknown-name.js
var unknown_name = __webpack_require__(69881);
;// CONCATENATED MODULE: ./.compiled/authoring/show.js






async function show(path, id, scene) {
    const reading = await scene.side.read(path);
    (0,authoring_scene/* expectFormat */.x3)(reading, statement/* CITING_FORMATS */.QS, 'show');
    const statements = await (0,statement/* statementsOf */.GX)(reading, scene);
    const chosen = statements.filter(({ names, isListed }) => (id === undefined ? isListed : names.includes(id)));
    if (id !== undefined && chosen.length === 0) {
        const keysByTitle = new Map(statements.flatMap((one) => (one.id === null ? [] : [[one.title, one.id]])));
        const known = new Set(statements.flatMap(({ names }) => names));
        throw (0,unknown_name/* unknownName */.U)('id, key or identity', id, known, [path], keysByTitle);
    }
    const withText = async ({ read, ...place }) => ({ ...place, text: await read() });
    const items = chosen.map(async ({ kind, id, title, details, citations }) => ({
        ...{ kind, id, title, details },
        citations: await Promise.all(citations.map(withText)),
    }));
    return { document: path, items: await Promise.all(items) };
}
function describeShown({ document, items }) {
    if (items.length === 0)
        return [`${document} has no findings, claims or evidence.`];
    return items.flatMap((item, index) => [
        ...(index === 0 ? [] : ['']),
        (0,statement/* headingOf */.Wm)(item),
        ...(0,lines/* indented */.gu)(Object.entries(item.details).map(([name, text]) => `${name}: ${text}`)),
        ...(0,lines/* indented */.gu)(item.citations.flatMap(describePlace)),
    ]);
}
function describePlace(place) {
    const { state, note, text, start_line } = place;
    const isEvidence = state === 'holds' || state === 'moved';
    const warning = text === null || isEvidence ? [] : ['This is what stands there now, and not the cited evidence:'];
    const excerpt = text === null ? [] : numbered(text, start_line ?? 1);
    return [(0,statement/* describeCitation */.bt)(place), ...(0,lines/* indented */.gu)([...(note === null ? [] : [note]), ...warning, ...excerpt])];
}
function numbered(text, firstLine) {
    const count = text.split('\n').length;
    const lines = (0,credentials/* redact */.E)(text).split('\n');
    const width = String(firstLine + count - 1).length;
    const lastNumbered = lines.length === count ? count : lines.findIndex((line) => line.includes('[redacted]'));
    return lines.map((line, at) => {
        const number = at <= lastNumbered ? String(firstLine + at) : '';
        return `${number.padStart(width)} | ${(0,plain/* plainText */.wh)(line.replaceAll('\t', '    '))}`;
    });
}

// EXTERNAL MODULE: ./.compiled/cli/authoring.js
var authoring = __webpack_require__(48621);
;// CONCATENATED MODULE: ./.compiled/cli/commands/show.js


const run = (args, terminal) => (0,authoring/* withDocuments */.rN)(args.operands.slice(0, 1), terminal, async ([path = ''], scene) => (0,authoring/* printResult */.RS)(await show(path, args.operands[1], scene), describeShown, args, terminal));


/***/ })

};
