"use strict";
exports.id = 7617;
exports.ids = [7617];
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

/***/ 37617:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var lines = __webpack_require__(67531);
// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var rules = __webpack_require__(19290);
// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var findings = __webpack_require__(79275);
// EXTERNAL MODULE: ./.compiled/json/decode.js
var decode = __webpack_require__(87967);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var pointer = __webpack_require__(54876);
;// CONCATENATED MODULE: ./.compiled/authoring/json-edits.js



const endOf = (node) => node.offset + node.length;
function editJson(text, edits) {
    const root = (0,main.parseTree)(text);
    const splices = [];
    const removals = new Map();
    for (const edit of edits) {
        const steps = (0,pointer/* stepsOf */.B_)(edit.pointer) ?? [];
        const name = steps.pop();
        const parent = steps.reduce(childOf, root);
        if (parent === undefined || name === undefined)
            throw new Error(`There is nothing to edit at ${edit.pointer}.`);
        if ('remove' in edit) {
            (0,memo/* remember */.kY)(removals, parent, () => new Set()).add(Number(name));
            continue;
        }
        const node = childOf(parent, name);
        const content = JSON.stringify(edit.set);
        if (node === undefined)
            splices.push(addition(text, parent, JSON.stringify(name), content, edit.first));
        else if (node.value !== edit.set)
            splices.push({ offset: node.offset, length: node.length, content });
    }
    return spliced(text, splices.concat([...removals].flatMap(([list, indexes]) => deletions(list, indexes))));
}
function childOf(node, step) {
    if (node?.type === 'array')
        return node.children?.[Number(step)];
    return node?.children?.find((member) => member.children?.[0]?.value === step)?.children?.[1];
}
function addition(text, object, name, value, first = false) {
    const members = object.children ?? [];
    const neighbour = first ? members[0] : members.at(-1);
    const [key, content] = neighbour?.children ?? [];
    if (!neighbour || !key || !content)
        throw new Error(`There is no member to put ${name} beside.`);
    const [left, right] = first ? members.slice(0, 2) : members.slice(-2);
    const comma = left && right ? text.slice(endOf(left), right.offset) : `,${text.slice(object.offset + 1, neighbour.offset)}`;
    const member = name + text.slice(endOf(key), content.offset) + value;
    return first
        ? { offset: neighbour.offset, length: 0, content: member + comma }
        : { offset: endOf(neighbour), length: 0, content: comma + member };
}
function deletions(list, indexes) {
    const cut = (start, end) => ({ offset: start, length: end - start, content: '' });
    const items = list.children ?? [];
    const lastKept = items.findLastIndex((_, index) => !indexes.has(index));
    if (lastKept === -1)
        return [cut(list.offset + 1, endOf(list) - 1)];
    return [...indexes].map((index) => index < lastKept
        ? cut(items[index].offset, items[index + 1].offset)
        : cut(endOf(items[index - 1]), endOf(items[index])));
}
function spliced(text, splices) {
    const parts = [];
    let done = 0;
    for (const { offset, length, content } of splices.toSorted((a, b) => a.offset - b.offset)) {
        if (offset < done)
            throw new Error('Two edits of the document overlap.');
        parts.push(text.slice(done, offset), content);
        done = offset + length;
    }
    return parts.join('') + text.slice(done);
}

// EXTERNAL MODULE: ./.compiled/authoring/repair.js
var authoring_repair = __webpack_require__(53195);
// EXTERNAL MODULE: ./.compiled/authoring/scene.js
var authoring_scene = __webpack_require__(4592);
// EXTERNAL MODULE: ./.compiled/authoring/statement.js
var statement = __webpack_require__(66041);
// EXTERNAL MODULE: ./.compiled/authoring/unknown-name.js
var unknown_name = __webpack_require__(80044);
;// CONCATENATED MODULE: ./.compiled/authoring/refresh.js










async function refresh(paths, orders, scene) {
    const readings = await Promise.all(paths.map((path) => scene.side.read(path)));
    const documents = await Promise.all(readings.map((reading) => pendingOf(reading, scene)));
    if (!documents.some((document) => document.isRefused))
        checkOrders(orders, documents);
    return Promise.all(documents.map(async ({ path, json, repair: repairFor }) => {
        const repair = await repairFor(orders);
        if (repair.edits.length === 0)
            return { path, repair, bytes: null };
        const { text, encoding } = json;
        const bytes = { before: (0,decode/* encode */.lF)(text, encoding), after: (0,decode/* encode */.lF)(editJson(text, repair.edits), encoding) };
        return { path, repair, bytes };
    }));
}
async function pendingOf(reading, scene) {
    (0,authoring_scene/* expectFormat */.x3)(reading, statement/* CITING_FORMATS */.QS, 'refresh');
    const { path } = reading;
    const json = reading.source.json;
    const pending = { path, json, findingIds: [], evidenceKeys: [] };
    if (reading.format === findings/* findingsFormat */.G) {
        const { refreshFindings } = await Promise.all(/* import() */[__webpack_require__.e(4482), __webpack_require__.e(307), __webpack_require__.e(7660), __webpack_require__.e(5213), __webpack_require__.e(1129)]).then(__webpack_require__.bind(__webpack_require__, 51129));
        const file = { path, root: scene.side.rootOf(path), json };
        const draft = (await Promise.all(/* import() */[__webpack_require__.e(307), __webpack_require__.e(7660), __webpack_require__.e(4248)]).then(__webpack_require__.bind(__webpack_require__, 44248))).readDraft(file, scene.side);
        const findingIds = [...draft.writtenIds.values()];
        return { ...pending, findingIds, repair: (orders) => refreshFindings(file, draft, orders, scene) };
    }
    if (reading.refusal) {
        const errors = reading.problems.filter((problem) => (0,rules/* levelOf */.In)(problem, scene.side.settings) === 'error');
        return { ...pending, isRefused: true, repair: async () => (0,authoring_repair/* refusal */.x5)(path, json.text, errors) };
    }
    const { refreshPackage } = await Promise.all(/* import() */[__webpack_require__.e(4482), __webpack_require__.e(1148), __webpack_require__.e(1188)]).then(__webpack_require__.bind(__webpack_require__, 11188));
    const doc = (0,authoring_scene/* usableDocument */.I9)(reading);
    const evidenceKeys = [...doc.data.evidenceByKey.keys()];
    return { ...pending, evidenceKeys, repair: (orders) => refreshPackage(doc, orders, scene) };
}
const idsIn = (list) => list.match(/[^\s,]+/g) ?? [];
function checkOrders({ accept, resolve }, documents) {
    const findingIds = new Set(documents.flatMap((document) => document.findingIds));
    const evidenceKeys = new Set(documents.flatMap((document) => document.evidenceKeys));
    const paths = documents.map((document) => document.path);
    const isKnown = (id) => findingIds.has(id) || evidenceKeys.has(id);
    for (const [flag, ids] of Object.entries({ accept, resolve })) {
        const list = [...ids].find((id) => !isKnown(id) && idsIn(id).length > 0 && idsIn(id).every(isKnown));
        if (list === undefined)
            continue;
        const flags = idsIn(list).map((id) => `--${flag} ${(0,phrases/* shellWord */.r7)(id)}`);
        throw new errors/* CannotRun */.z(`--${flag} takes one id, not ${(0,phrases/* quote */.hD)(list)}. Write ${flags.join(' ')}.`);
    }
    for (const id of resolve) {
        if (accept.has(id))
            throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(id)} is given to both --accept and --resolve. Keep one.`);
        if (findingIds.has(id))
            continue;
        if (!evidenceKeys.has(id))
            throw (0,unknown_name/* unknownName */.U)('finding', id, findingIds, paths);
        throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(id)} is an evidence key, and --resolve takes a finding's id. Give it to --accept, or remove its row and what rests on it.`);
    }
    for (const id of accept) {
        if (isKnown(id))
            continue;
        throw (0,unknown_name/* unknownName */.U)('finding or evidence key', id, [...findingIds, ...evidenceKeys], paths);
    }
}

// EXTERNAL MODULE: ./.compiled/cli/authoring.js
var authoring = __webpack_require__(13738);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./.compiled/cli/replace-files.js





function replaceFiles(replacements) {
    const staged = replacements.map((replacement) => ({
        ...replacement,
        temporary: (0,external_node_path_.join)((0,external_node_path_.dirname)(replacement.file), `.evidence-check-${(0,external_node_crypto_.randomBytes)(6).toString('hex')}.tmp`),
    }));
    try {
        for (const one of staged)
            writing(one.path, () => stage(one));
        for (const { path, temporary, file } of staged)
            writing(path, () => (0,external_node_fs_.renameSync)(temporary, file));
    }
    finally {
        for (const { temporary } of staged)
            (0,external_node_fs_.rmSync)(temporary, { force: true });
    }
}
function writing(path, step) {
    try {
        step();
    }
    catch (error) {
        throw new errors/* CannotRun */.z(`Cannot write ${(0,phrases/* quote */.hD)(path)}, which is left as it was: ${(0,errors/* messageOf */.b)(error)}`);
    }
}
function stage({ file, temporary, before, after }) {
    const old = (0,external_node_fs_.lstatSync)(file);
    if (!old.isFile())
        throw new Error('it is a symlink or no regular file. Name the file itself.');
    if (!(0,external_node_fs_.readFileSync)(file).equals(before))
        throw new Error('it changed while the command ran. Run it again.');
    const descriptor = (0,external_node_fs_.openSync)(temporary, 'wx', 0o600);
    try {
        (0,external_node_fs_.writeFileSync)(descriptor, after);
        if ((0,external_node_fs_.fstatSync)(descriptor).uid === 0 && old.uid !== 0)
            (0,external_node_fs_.fchownSync)(descriptor, old.uid, old.gid);
        (0,external_node_fs_.fchmodSync)(descriptor, old.mode & 0o7777);
        (0,external_node_fs_.fsyncSync)(descriptor);
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}

;// CONCATENATED MODULE: ./.compiled/cli/commands/refresh.js









const run = (args, terminal) => {
    const flag = ['accept', 'resolve'].find((name) => args.has(name)) ?? 'accept';
    const strayId = args.operands
        .slice(1)
        .find((word) => !/[./\\]/.test(word) && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(terminal.cwd, word)));
    if (strayId) {
        throw new errors/* CannotRun */.z(`There is no file ${(0,phrases/* quote */.hD)(strayId)}. Each id needs its own flag: --${flag} ${(0,phrases/* shellWord */.r7)(strayId)}.`);
    }
    return (0,authoring/* withDocuments */.rN)(args.operands, terminal, async (paths, scene, fileOf) => {
        const orders = {
            accept: new Set(args.values('accept')),
            resolve: new Set(args.values('resolve')),
            now: terminal.now,
        };
        const dryRun = args.has('dry-run');
        const results = await refresh([...new Set(paths)], orders, scene);
        if (!dryRun)
            replaceFiles(results.flatMap(({ path, bytes }) => (bytes ? [{ path, file: fileOf(path), ...bytes }] : [])));
        terminal.print((0,lines/* printable */.g$)(results.flatMap(({ path, repair }) => (0,authoring_repair/* describeRepair */.D$)(path, repair, dryRun))));
        return results.some(({ repair }) => repair.remaining.length > 0) ? 1 : 0;
    });
};


/***/ })

};
;