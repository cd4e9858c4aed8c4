"use strict";
exports.id = 792;
exports.ids = [792];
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

/***/ 7757:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: function() { return /* binding */ readCited; }
/* harmony export */ });
/* unused harmony export CitedFile */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56916);
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81651);
/* harmony import */ var _json_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87967);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16738);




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
        const lineOf = (character) => within((0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .countBelow */ .B)(this.lineStarts, this.offsetOfCharacter(character) + 1));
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
        return character + (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .firstIndex */ .v)(astral.length, (index) => (astral[index] ?? 0) - index >= character);
    }
    characterAtOffset(offset) {
        return offset - (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .countBelow */ .B)(this.astralOffsets, offset);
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
    'too-large': `is over the limit of ${_model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MiB. Cite a smaller file`,
    lfs: 'is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file',
};
const notText = (why) => ({
    cause: 'not-text',
    unreadable: `${why}. Save it as UTF-8 text, or cite another file`,
});
function citedFileOf(read) {
    if ('unreadable' in read)
        return { cause: read.unreadable, unreadable: CAUSES[read.unreadable] };
    const decoded = (0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D4)(read.bytes);
    if ('undecodable' in decoded)
        return notText(decoded.undecodable);
    if ((0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .isLfsPointer */ .NS)(decoded.text))
        return { cause: 'lfs', unreadable: CAUSES.lfs };
    if (decoded.text.includes('\0'))
        return notText('is not text (it holds a NUL character)');
    return new CitedFile(decoded.text);
}
const filesOfTree = new WeakMap();
function readCited(tree, path) {
    const files = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(filesOfTree, tree, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(files, path, () => tree.read(path).then(citedFileOf));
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

/***/ 90792:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var authoring_lines = __webpack_require__(67531);
// EXTERNAL MODULE: ./.compiled/authoring/statement.js
var statement = __webpack_require__(66041);
;// CONCATENATED MODULE: ./.compiled/authoring/impact.js




async function impact(code, scene) {
    const { side } = scene;
    const readings = await Promise.all((await side.matchedPaths()).map((path) => side.read(path)));
    const citing = readings.filter(({ format, source }) => (format ? statement/* CITING_FORMATS */.QS.includes(format) : !source.json));
    const usable = citing.filter(({ refusal }) => refusal === null);
    const items = await Promise.all(usable.map(async (reading) => restingOn(code, reading.path, await (0,statement/* statementsOf */.GX)(reading, scene))));
    const refused = citing.filter(({ refusal }) => refusal !== null).map(({ path }) => path);
    return { ...code, items: items.flat(), documents: usable.length, refused };
}
function restingOn(code, document, statements) {
    const used = new Set(statements.flatMap(({ kind, citations }) => (kind === 'evidence' ? [] : citations)));
    return statements.flatMap(({ kind, id, title, citations }) => {
        const touching = citations.filter((place) => touches(place, code) && !(kind === 'evidence' && used.has(place)));
        if (touching.length === 0)
            return [];
        return [{ document, kind, id, title, citations: touching.map(({ read: _, ...place }) => place) }];
    });
}
function touches({ path, start_line, end_line }, { path: asked, lines }) {
    if (path === null)
        return false;
    if (path !== asked)
        return (0,paths/* isWithin */.UO)(path, asked) || (0,paths/* isWithin */.UO)(asked, path);
    return lines === null || start_line === null || (start_line <= lines.end && lines.start <= (end_line ?? start_line));
}
function describeImpact({ path, lines, items, documents, refused }) {
    const place = (0,paths/* withLines */.Gy)(path || 'the repository', lines);
    const read = (0,phrases/* counted */.hS)(documents, 'package or findings document', 'packages and findings documents');
    const summary = items.length === 0
        ? `Nothing rests on ${place}, in ${read}.`
        : `${(0,phrases/* counted */.hS)(items.length, 'item rests', 'items rest')} on ${place}.`;
    return [
        summary,
        ...items.flatMap((item, at) => [
            ...(item.document === items[at - 1]?.document ? [] : ['', item.document]),
            ...(0,authoring_lines/* indented */.gu)([(0,statement/* headingOf */.Wm)(item), ...(0,authoring_lines/* indented */.gu)(item.citations.map(statement/* describeCitation */.bt))]),
        ]),
        ...refused.map((document) => `Not searched: ${document} is refused. \`evidence-check validate\` on it says why.`),
    ];
}

// EXTERNAL MODULE: ./.compiled/authoring/scene.js
var scene = __webpack_require__(4592);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/cli/authoring.js
var authoring = __webpack_require__(13738);
// EXTERNAL MODULE: ./.compiled/cli/files.js
var files = __webpack_require__(61920);
// EXTERNAL MODULE: ./.compiled/cli/workspace.js
var workspace = __webpack_require__(89314);
;// CONCATENATED MODULE: ./.compiled/cli/commands/impact.js








const run = (args, terminal) => (0,workspace.inWorkspace)(terminal, async (workspace) => {
    const { typed, path, lines } = (0,authoring/* typedPlace */.UC)(args.operands[0] ?? '', workspace, terminal);
    const kind = workspace.tree.kind(path);
    if (lines && kind === 'directory')
        throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(typed)} is a folder, which has no lines. Leave them out.`);
    const file = lines && (await (0,cited_file/* readCited */.q)(workspace.tree, path));
    if (file && 'lineCount' in file && lines.start > file.lineCount) {
        throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(typed)} has ${(0,phrases/* counted */.hS)(file.lineCount, 'line')}, so it has no line ${lines.start}.`);
    }
    const result = await impact({ path, lines }, await (0,scene/* openScene */.H2)(workspace));
    const isCited = result.items.some(({ citations }) => citations.some((one) => `${one.path}/`.startsWith(`${path}/`)));
    if (kind === 'missing' && !isCited)
        throw (0,files/* noSuchFile */.VT)(typed, terminal);
    return (0,authoring/* printResult */.RS)(result, describeImpact, args, terminal);
});


/***/ })

};
;