export const id = 7341;
export const ids = [7341];
export const modules = {

/***/ 94966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: () => (/* binding */ describeRepair),
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   Zd: () => (/* binding */ noRepair),
/* harmony export */   uc: () => (/* binding */ advanceRevision),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _json_positions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96536);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70359);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28104);




const MOST_LISTED = 100;
const noRepair = () => ({ edits: [], changes: [], remaining: [], notes: [] });
function refusal(path, text, errors) {
    const positions = (0,_json_positions_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)({ text }, errors);
    const remaining = errors.map(({ message }, at) => `${path}:${positions[at]?.line}:${positions[at]?.column} ${message}`);
    return { ...noRepair(), remaining, notes: ['Nothing is written until these errors are corrected.'] };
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

/***/ 87341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var lines = __webpack_require__(28104);
// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var rules = __webpack_require__(66671);
// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var findings = __webpack_require__(83036);
// EXTERNAL MODULE: ./.compiled/json/decode.js
var decode = __webpack_require__(56596);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(10240);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(70359);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./.compiled/citations/remember.js
var remember = __webpack_require__(61077);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var pointer = __webpack_require__(81157);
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
            (0,remember/* remember */.k)(removals, parent, () => new Set()).add(Number(name));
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
var authoring_repair = __webpack_require__(94966);
// EXTERNAL MODULE: ./.compiled/authoring/scene.js
var authoring_scene = __webpack_require__(75055);
// EXTERNAL MODULE: ./.compiled/authoring/statement.js
var statement = __webpack_require__(77734);
// EXTERNAL MODULE: ./.compiled/authoring/unknown-name.js
var unknown_name = __webpack_require__(69881);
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
        const { refreshFindings } = await Promise.all(/* import() */[__webpack_require__.e(9966), __webpack_require__.e(7708), __webpack_require__.e(8054), __webpack_require__.e(9414)]).then(__webpack_require__.bind(__webpack_require__, 9414));
        const file = { path, root: scene.side.rootOf(path), json };
        const draft = (await Promise.all(/* import() */[__webpack_require__.e(7708), __webpack_require__.e(8054), __webpack_require__.e(2151)]).then(__webpack_require__.bind(__webpack_require__, 63693))).readDraft(file, scene.side);
        const findingIds = [...draft.writtenIds.values()];
        return { ...pending, findingIds, repair: (orders) => refreshFindings(file, draft, orders, scene) };
    }
    if (reading.refusal) {
        const errors = reading.problems.filter((problem) => (0,rules/* levelOf */.In)(problem, scene.side.settings) === 'error');
        return { ...pending, isRefused: true, repair: async () => (0,authoring_repair/* refusal */.x5)(path, json.text, errors) };
    }
    const { refreshPackage } = await Promise.all(/* import() */[__webpack_require__.e(9966), __webpack_require__.e(9502), __webpack_require__.e(5715)]).then(__webpack_require__.bind(__webpack_require__, 85715));
    const doc = (0,authoring_scene/* usableDocument */.I9)(reading);
    const evidenceKeys = [...doc.data.evidenceByKey.keys()];
    return { ...pending, evidenceKeys, repair: (orders) => refreshPackage(doc, orders, scene) };
}
function checkOrders({ accept, resolve }, documents) {
    const findingIds = new Set(documents.flatMap((document) => document.findingIds));
    const evidenceKeys = new Set(documents.flatMap((document) => document.evidenceKeys));
    const paths = documents.map((document) => document.path);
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
        if (findingIds.has(id) || evidenceKeys.has(id))
            continue;
        throw (0,unknown_name/* unknownName */.U)('finding or evidence key', id, [...findingIds, ...evidenceKeys], paths);
    }
}

// EXTERNAL MODULE: ./.compiled/cli/authoring.js
var authoring = __webpack_require__(48621);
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
    const flag = ['accept', 'resolve'].find((name) => args.has(name));
    const strayId = args.operands
        .slice(1)
        .find((word) => !/[./\\]/.test(word) && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(terminal.cwd, word)));
    if (flag && strayId) {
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
