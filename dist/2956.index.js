"use strict";
exports.id = 2956;
exports.ids = [2956];
exports.modules = {

/***/ 66041:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: function() { return /* binding */ statementsOf; },
/* harmony export */   QS: function() { return /* binding */ CITING_FORMATS; },
/* harmony export */   Wm: function() { return /* binding */ headingOf; },
/* harmony export */   bt: function() { return /* binding */ describeCitation; }
/* harmony export */ });
/* harmony import */ var _formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78145);
/* harmony import */ var _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79275);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4592);



const CITING_FORMATS = [_formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_0__/* .evidencePackage */ .A, _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsFormat */ .G];
async function statementsOf(reading, scene) {
    return reading.format === _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsFormat */ .G
        ? (await Promise.all(/* import() */[__webpack_require__.e(4482), __webpack_require__.e(307), __webpack_require__.e(5213), __webpack_require__.e(9909)]).then(__webpack_require__.bind(__webpack_require__, 39909))).findingStatements((0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .usableDocument */ .I9)(reading), scene)
        : (await Promise.all(/* import() */[__webpack_require__.e(4482), __webpack_require__.e(1148), __webpack_require__.e(4369)]).then(__webpack_require__.bind(__webpack_require__, 34369))).packageStatements((0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .usableDocument */ .I9)(reading), scene);
}
function headingOf({ kind, id, title }) {
    return `${kind}${id === null ? '' : ` ${id}`}: ${title}`;
}
function describeCitation({ key, state, path, start_line, end_line }) {
    const lines = start_line === null ? '' : `:${start_line}${end_line === start_line ? '' : `-${end_line}`}`;
    return `${path === '' ? '.' : (path ?? 'no file')}${lines}${key === null ? '' : ` (${key})`}: ${state}`;
}


/***/ }),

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

/***/ 13738:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: function() { return /* binding */ printResult; },
/* harmony export */   UC: function() { return /* binding */ typedPlace; },
/* harmony export */   rN: function() { return /* binding */ withDocuments; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _authoring_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67531);
/* harmony import */ var _authoring_scene_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4592);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93957);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62207);
/* harmony import */ var _text_credentials_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38242);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32682);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89314);









function typedPlace(operand, workspace, terminal) {
    const isWholePath = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.exists)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.asMeant)(operand, workspace, terminal)));
    const [, name = operand, range] = (!isWholePath && /^(.+?)(?::|#(?=L\d))([^/\\]*)$/.exec(operand)) || [];
    const typed = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.asMeant)(name, workspace, terminal);
    const path = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.pathInWorkspace)(typed, workspace, terminal);
    if (path === null)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(name)} is outside the repository, and only files inside it are cited.`);
    expectNoInnerRepository(path, workspace);
    if (range === undefined)
        return { typed, path, lines: null };
    const [, start = '0', end = start] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(range) ?? [];
    if (Number(start) < 1 || Number(end) < Number(start)) {
        const meant = rangeMeant(range);
        const remedy = meant
            ? `Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7)(`${name}:${meant}`)}?`
            : `They count from 1, first to last: ${name}:12 or ${name}:12-14.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(range)} is no range of lines. ${remedy}`);
    }
    return { typed, path, lines: { start: Number(start), end: Number(end) } };
}
function rangeMeant(range) {
    const [, start, end] = /^L?([1-9]\d*)(?:-L([1-9]\d*)|:\d*:?)?$/.exec(range) ?? [];
    return start === undefined ? null : `${start}${end === undefined ? '' : `-${end}`}`;
}
function expectNoInnerRepository(path, { root, repository }) {
    if (repository)
        return;
    for (let folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path); folder !== ''; folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(folder)) {
        if (!(0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.exists)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, folder, '.git')))
            continue;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)} belongs to the repository in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(folder)}. Run the command there.`);
    }
}
function withDocuments(operands, terminal, work) {
    return (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.inWorkspace)(terminal, async (workspace) => {
        const each = operands.map((one) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.givenFiles)([one], workspace, terminal));
        const given = each.flatMap((files) => files.given);
        const loose = new Map(each.flatMap((files) => [...files.loose]));
        for (const path of given)
            if (!loose.has(path))
                expectNoInnerRepository(path, workspace);
        const fileOf = (path) => loose.has(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, path) : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(workspace.root, path);
        return work(given, await (0,_authoring_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .openScene */ .H2)({ ...workspace, given, loose }), fileOf);
    });
}
function printResult(result, describe, args, terminal) {
    const redacted = () => JSON.parse(JSON.stringify(result, (_, value) => (typeof value === 'string' ? (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .redact */ .E)(value) : value)));
    terminal.print(args.value('format') === 'json' ? (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_8__/* .plainJson */ .RU)(redacted()) : (0,_authoring_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(describe(result)));
    return 0;
}


/***/ }),

/***/ 12956:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.compiled/render/plain.js
var plain = __webpack_require__(62207);
// EXTERNAL MODULE: ./.compiled/text/credentials.js
var credentials = __webpack_require__(38242);
// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var lines = __webpack_require__(67531);
// EXTERNAL MODULE: ./.compiled/authoring/scene.js
var authoring_scene = __webpack_require__(4592);
// EXTERNAL MODULE: ./.compiled/authoring/statement.js
var statement = __webpack_require__(66041);
// EXTERNAL MODULE: ./.compiled/authoring/unknown-name.js
var unknown_name = __webpack_require__(80044);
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
    const isEvidence = ['holds', 'moved', 'unverifiable'].includes(state);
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

// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/cli/authoring.js
var authoring = __webpack_require__(13738);
// EXTERNAL MODULE: ./.compiled/cli/workspace.js
var workspace = __webpack_require__(89314);
;// CONCATENATED MODULE: ./.compiled/cli/commands/show.js






const run = (args, terminal) => {
    const [file = '', id] = args.operands;
    if (id?.endsWith('.json') && !file.endsWith('.json') && !(0,workspace.exists)((0,external_node_path_.resolve)(terminal.cwd, file))) {
        throw new errors/* CannotRun */.z(`There is no file ${(0,phrases/* quote */.hD)(file)}. The file comes first: evidence-check show ${(0,phrases/* shellWord */.r7)(id)} ${(0,phrases/* shellWord */.r7)(file)}`);
    }
    return (0,authoring/* withDocuments */.rN)([file], terminal, async ([path = ''], scene) => (0,authoring/* printResult */.RS)(await show(path, id, scene), describeShown, args, terminal));
};


/***/ })

};
;