"use strict";
exports.id = 5052;
exports.ids = [5052];
exports.modules = {

/***/ 53195:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: function() { return /* binding */ describeRepair; },
/* harmony export */   GS: function() { return /* binding */ placed; },
/* harmony export */   Iw: function() { return /* binding */ pathFrom; },
/* harmony export */   Lr: function() { return /* binding */ SHALLOW_CLONE; },
/* harmony export */   Zd: function() { return /* binding */ noRepair; },
/* harmony export */   uc: function() { return /* binding */ advanceRevision; },
/* harmony export */   x5: function() { return /* binding */ refusal; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_positions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6897);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67531);




const MOST_LISTED = 100;
const SHALLOW_CLONE = 'This clone is shallow, so the text that was cited may be older than its first commit. Run `git fetch --unshallow`.';
const noRepair = () => ({ edits: [], changes: [], remaining: [], notes: [] });
function placed(path, text, problems) {
    const positions = problems.length === 0 ? [] : (0,_json_positions_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)({ text }, problems);
    return problems.map(({ message }, at) => `${path}:${positions[at]?.line}:${positions[at]?.column} ${message}`);
}
function refusal(path, text, errors) {
    const notes = ['Nothing is written until these errors are corrected.'];
    return { ...noRepair(), remaining: placed(path, text, errors), notes };
}
function pathFrom(root, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${root}`, `/${path}`) || '.';
}
async function advanceRevision(repair, revision, path, scene) {
    const { head, side } = scene;
    if (!head?.commit || head.commit.startsWith(revision.toLowerCase()))
        return;
    const scanned = repair.edits.length === 0 ? await side.history?.commit(revision.toLowerCase()) : null;
    if (scanned && (await differOnlyIn(new Set([path, ...(await side.matchedPaths())]), scanned, head)))
        return;
    repair.edits.push({ pointer: '/source/revision', set: head.commit });
    repair.changes.push(`source.revision: ${revision.slice(0, 12)} -> ${head.commit.slice(0, 12)}`);
}
async function differOnlyIn(documents, before, after) {
    const paths = (await Promise.all([before.paths(), after.paths()])).flat();
    return paths.every((path) => before.blobId(path) === after.blobId(path) || documents.has(path));
}
function describeRepair(path, { edits, changes, remaining, notes }, dryRun) {
    const made = `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(changes.length, 'change')} ${dryRun ? 'would be written' : 'written'}`;
    const unchanged = remaining.length + notes.length === 0 ? 'up to date' : 'not changed';
    const left = remaining.length === 0 ? [] : [`${path}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(remaining.length, 'problem remains', 'problems remain')}`];
    return [
        `${path}: ${edits.length > 0 ? made : unchanged}`,
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)((0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(changes, MOST_LISTED)),
        ...left,
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)((0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(remaining, MOST_LISTED)),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indented */ .gu)((0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(notes, MOST_LISTED)),
    ];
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

/***/ 45052:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/artifact.js
var artifact = __webpack_require__(40600);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/open.js + 3 modules
var artifacts_open = __webpack_require__(83749);
// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(58940);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(54876);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
;// CONCATENATED MODULE: ./.compiled/authoring/anchor.js








const MOST_COPIES_NAMED = 5;
async function anchorAt(tree, path, wanted) {
    const file = await (0,cited_file/* readCited */.q)(tree, path);
    if ('unreadable' in file)
        throw new errors/* CannotRun */.z(`The file ${(0,phrases/* quote */.hD)(path)} ${file.unreadable}.`);
    const place = await placeOf(file, path, wanted);
    const there = await (0,rehydrate/* rehydrate */.pz)(tree, path, place);
    if (there.state === 'found')
        return { ...place, hash: there.hash };
    if (there.state === 'unreadable')
        throw new errors/* CannotRun */.z(`The file ${(0,phrases/* quote */.hD)(path)} ${there.unreadable}.`);
    const hint = there.near ? new suggest.Suggester().didYouMean(there.near.written, there.near.known) : '';
    throw new errors/* CannotRun */.z(`The file ${(0,phrases/* quote */.hD)(path)} ${there.miss}.${hint}`);
}
async function placeOf(file, path, wanted) {
    if (wanted.kind === 'code')
        return { kind: 'code', path, start_line: wanted.lines.start, end_line: wanted.lines.end };
    if (wanted.kind === 'artifact')
        return artifactPlace(file, path, wanted.selector, wanted.layout);
    const { start, end } = onlyCopy(file, path, wanted.quote.replaceAll('\r\n', '\n'), wanted.lines);
    return { kind: 'text', source: wanted.source, start, end };
}
function onlyCopy(file, path, text, lines) {
    if ((0,rehydrate/* isBlank */.z3)(text))
        throw new errors/* CannotRun */.z('The quote is empty or only white space, which is no evidence. Quote some words.');
    const spanAt = (offset) => ({
        unit: 'characters',
        start: file.characterAtOffset(offset),
        end: file.characterAtOffset(offset + text.length),
    });
    const [from, to] = lines ? [file.offsetOfLine(lines.start - 1), file.offsetOfLine(lines.end)] : [0, Infinity];
    const copies = [];
    let offset = file.text.indexOf(text, from);
    for (; offset !== -1 && offset < to && copies.length <= MOST_COPIES_NAMED; offset = file.text.indexOf(text, offset + 1)) {
        copies.push(spanAt(offset));
    }
    const [first, second] = copies;
    if (first && !second)
        return first;
    const where = lines ? `lines ${lines.start}-${lines.end} of ${(0,phrases/* quote */.hD)(path)}` : (0,phrases/* quote */.hD)(path);
    if (!first)
        throw new errors/* CannotRun */.z(`The quote ${(0,phrases/* quote */.hD)(text)} is not in ${where}. ${whyAbsent(file, text, lines)}`);
    const starts = [...new Set(copies.slice(0, MOST_COPIES_NAMED).map((copy) => file.linesOf(copy).start_line))];
    const times = copies.length > MOST_COPIES_NAMED ? `over ${MOST_COPIES_NAMED}` : (0,phrases/* grouped */.zD)(copies.length);
    const pick = starts.length > 1 ? `, or name the line: ${(0,phrases/* shellWord */.r7)(`${path}:${starts[0]}`)}` : '';
    const places = `${starts.length > 1 ? 'lines' : 'line'} ${(0,phrases/* listed */.KE)(starts.map(String))}`;
    throw new errors/* CannotRun */.z(`The quote occurs ${times} times in ${where}, at ${places}. Quote more of the text${pick}.`);
}
function whyAbsent(file, text, lines) {
    if (lines && file.text.includes(text))
        return 'It is elsewhere in the file: leave out the lines.';
    const loosely = (words) => words.replace(/\s+/g, ' ').trim().toLowerCase();
    return loosely(file.text).includes(loosely(text))
        ? 'It is there with other spaces, line breaks or letter case: quote it exactly.'
        : 'Copy it exactly from the file.';
}
async function artifactPlace(file, path, selector, given) {
    const { row, column, pointer } = selector;
    const kind = (0,artifacts_open/* artifactKind */.Zm)(path, selector);
    if (kind === 'table') {
        const { detectLayouts } = await Promise.all(/* import() */[__webpack_require__.e(5175), __webpack_require__.e(4023)]).then(__webpack_require__.bind(__webpack_require__, 14023));
        const columns = (0,artifact/* columnsOf */.P)(selector);
        const fits = ({ delimiter, header_row }) => delimiter === (given.delimiter ?? delimiter) && header_row === (given.header_row ?? header_row);
        const layout = detectLayouts(file, columns).find(fits) ?? detectLayouts(file).find(fits) ?? (0,artifacts_open/* layoutOf */.aH)(path, given);
        return { kind: 'artifact', path, ...selector, ...layout };
    }
    if (given.delimiter !== undefined || given.header_row !== undefined) {
        throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(path)} is read as JSON, which has no delimiter or header row. Leave out that flag.`);
    }
    const isMember = kind === 'json-lines' && column != null && pointer == null;
    return { kind: 'artifact', path, ...(isMember ? { row, pointer: (0,json_pointer/* pointerTo */.xH)('', column) } : selector) };
}

// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var lines = __webpack_require__(67531);
// EXTERNAL MODULE: ./.compiled/authoring/repair.js
var repair = __webpack_require__(53195);
// EXTERNAL MODULE: ./.compiled/check/audit.js
var audit = __webpack_require__(30910);
// EXTERNAL MODULE: ./.compiled/check/settings-file.js
var settings_file = __webpack_require__(55719);
// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var findings = __webpack_require__(79275);
// EXTERNAL MODULE: ./.compiled/render/plain.js
var plain = __webpack_require__(62207);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
// EXTERNAL MODULE: ./.compiled/cli/authoring.js
var authoring = __webpack_require__(13738);
// EXTERNAL MODULE: ./.compiled/cli/files.js
var files = __webpack_require__(61920);
// EXTERNAL MODULE: ./.compiled/cli/workspace.js
var workspace = __webpack_require__(89314);
;// CONCATENATED MODULE: ./.compiled/cli/commands/anchor.js














const ARTIFACT_FLAGS = ['pointer', 'row', 'column', 'delimiter', 'header-row'];
const COUNT = /^[1-9]\d{0,14}$/;
const run = (args, terminal) => (0,workspace.inWorkspace)(terminal, async (workspace) => {
    const place = (0,authoring/* typedPlace */.UC)(args.operands[0] ?? '', workspace, terminal);
    const { typed, path } = place;
    if (workspace.tree.kind(path) === 'missing')
        throw (0,files/* noSuchFile */.VT)(typed, terminal);
    if (workspace.tree.kind(path) === 'directory')
        throw (0,files/* isAFolder */.uE)(typed);
    const { side } = await (0,audit.openSide)(workspace);
    const anchor = await anchorAt(workspace.tree, path, await wantedOf(args, place, side));
    terminal.print((0,plain/* plainJson */.RU)(anchor));
    const source = anchor.kind === 'text' ? [{ name: anchor.source, path }] : [];
    const declare = source.map((row) => `The document's "sources" must hold ${JSON.stringify(row)}`);
    terminal.warn((0,lines/* printable */.g$)([...declare, ...rootNotes(path, side.settings)]));
    return 0;
});
async function wantedOf(args, place, side) {
    const lines = place.lines && { unit: 'lines', ...place.lines };
    const text = args.value('quote');
    const flag = ARTIFACT_FLAGS.find((name) => args.has(name));
    if (flag && (text !== undefined || lines)) {
        throw new errors/* CannotRun */.z(`--${flag} selects a value, and ${lines ? 'a range of lines' : '--quote'} selects text. Keep one.`);
    }
    if (text !== undefined) {
        const source = args.value('source') ?? (await declaredName(place.path, side)) ?? place.path;
        return { kind: 'text', quote: text, source, lines };
    }
    if (args.has('source'))
        throw new errors/* CannotRun */.z('--source names the source of a text anchor. Add --quote TEXT.');
    if (lines)
        return { kind: 'code', lines };
    if (flag)
        return { kind: 'artifact', selector: selectorOf(args), layout: layoutOf(args) };
    throw new errors/* CannotRun */.z(`Say what to cite: ${(0,phrases/* shellWord */.r7)(`${place.typed}:START-END`)}, or --quote TEXT, --pointer POINTER or --row COLUMN=VALUE.`);
}
function rootNotes(path, settings) {
    const roots = new Set((0,settings_file/* rootsOf */.RD)(settings).values());
    return [...roots]
        .filter((root) => path.startsWith(`${root}/`))
        .map((root) => `In a document whose root is ${(0,phrases/* quote */.hD)(root)}, write the path as ${(0,phrases/* quote */.hD)((0,repair/* pathFrom */.Iw)(root, path))}.`);
}
async function declaredName(path, side) {
    const documents = await side.documents(findings/* findingsFormat */.G);
    return documents.flatMap(({ root, data }) => [...data.sources].filter(([, written]) => (0,paths/* resolvePath */.o1)(root, written) === path))[0]?.[0];
}
function selectorOf(args) {
    const [pointer, row, column] = [args.value('pointer'), args.value('row'), args.value('column')];
    if (pointer !== undefined && (0,json_pointer/* stepsOf */.B_)(pointer) === null) {
        const guess = pointer.startsWith('/') ? 'Write ~0 for "~".' : `Did you mean ${(0,phrases/* quote */.hD)(pointerMeant(pointer))}?`;
        throw new errors/* CannotRun */.z(`--pointer takes an RFC 6901 pointer such as /folds/0/auc, not ${(0,phrases/* quote */.hD)(pointer)}. ${guess}`);
    }
    if (row === undefined && (pointer === undefined || column !== undefined)) {
        throw new errors/* CannotRun */.z('A table is cited by its row. Add --row COLUMN=VALUE, or --row NUMBER.');
    }
    return {
        ...(row !== undefined && { row: rowOf(row) }),
        ...(column !== undefined && { column }),
        ...(pointer !== undefined && { pointer }),
    };
}
function pointerMeant(written) {
    if (written.startsWith('#/'))
        return written.slice(1);
    const steps = written.replace(/^[$#](?=$|[.[])/, '').match(/[^./[\]"']+/g) ?? [];
    return steps.map((step) => `/${step}`).join('');
}
function rowOf(row) {
    if (COUNT.test(row))
        return Number(row);
    const sign = row.indexOf('=');
    if (sign === -1)
        throw new errors/* CannotRun */.z(`--row takes COLUMN=VALUE, or a data row's number from 1, not ${(0,phrases/* quote */.hD)(row)}.`);
    return { column: row.slice(0, sign), equals: row.slice(sign + 1) };
}
function layoutOf(args) {
    const delimiter = args.value('delimiter')?.replace(/^(?:tab|\\t)$/, '\t');
    const line = args.value('header-row');
    if (delimiter !== undefined && !/^[^"\r\n]$/u.test(delimiter)) {
        throw new errors/* CannotRun */.z(`--delimiter takes one character that is no quote, or "tab", not ${(0,phrases/* quote */.hD)(delimiter)}.`);
    }
    if (line !== undefined && !COUNT.test(line))
        throw new errors/* CannotRun */.z(`--header-row takes a line from 1, not ${(0,phrases/* quote */.hD)(line)}.`);
    return { delimiter, header_row: line === undefined ? undefined : Number(line) };
}


/***/ })

};
;