"use strict";
exports.id = 3960;
exports.ids = [3960];
exports.modules = {

/***/ 62634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ groupBy; },
/* harmony export */   R: function() { return /* binding */ repeatsAmong; }
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key === null || key === undefined)
            continue;
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function repeatsAmong(items, keyOf) {
    const firstAt = new Map();
    const repeats = [];
    items.forEach((item, index) => {
        const key = keyOf(item);
        if (key === undefined)
            return;
        const first = firstAt.get(key);
        if (first === undefined)
            firstAt.set(key, index);
        else
            repeats.push({ item, key, index, first });
    });
    return repeats;
}


/***/ }),

/***/ 56916:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: function() { return /* binding */ remembered; },
/* harmony export */   Oo: function() { return /* binding */ once; },
/* harmony export */   cv: function() { return /* binding */ rememberedWeakly; },
/* harmony export */   kY: function() { return /* binding */ remember; }
/* harmony export */ });
function remember(memory, key, make) {
    const known = memory.get(key);
    if (known !== undefined || memory.has(key))
        return known;
    const made = make(key);
    memory.set(key, made);
    return made;
}
function remembered(make) {
    const answers = new Map();
    return (key) => remember(answers, key, make);
}
function rememberedWeakly(make) {
    const answers = new WeakMap();
    return (key) => remember(answers, key, make);
}
function once(make) {
    const answer = remembered(make);
    return () => answer(null);
}


/***/ }),

/***/ 69856:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ matchByIdentity; },
/* harmony export */   f: function() { return /* binding */ changesOf; }
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15141);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83115);


function matchByIdentity(base, head, by) {
    return (0,_match_js__WEBPACK_IMPORTED_MODULE_0__/* .matchInPasses */ .s)(base, head, [{ name: by, key: (item) => item.identity, repeats: true }]);
}
function changesOf(matching, rules) {
    const about = ({ name, identity }) => ({ collection: rules.collection, name, identity });
    const changes = [];
    for (const { base, head, by } of matching.pairs) {
        const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFields */ .p)(base.fields, head.fields);
        if (fields.length === 0)
            continue;
        changes.push({
            kind: 'changed',
            ...about(head),
            matchedBy: by,
            pointer: head.pointer,
            basePointer: base.pointer,
            wordingOnly: fields.every(({ field }) => rules.wording?.includes(field)),
            leads: rules.leads?.(fields, head),
            fields: fields.map((change) => rules.withheld?.includes(change.field) ? { field: change.field, withheld: true } : change),
        });
    }
    for (const item of matching.onlyHead) {
        changes.push({ kind: rules.kindOfNew?.(item) ?? 'added', ...about(item), pointer: item.pointer });
    }
    for (const item of matching.onlyBase) {
        changes.push({ kind: rules.kindOfGone?.(item) ?? 'removed', ...about(item), basePointer: item.pointer });
    }
    return changes;
}


/***/ }),

/***/ 15141:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: function() { return /* binding */ diffFields; }
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95781);

function diffFields(before, after) {
    const own = (fields, name) => (Object.hasOwn(fields, name) ? (fields[name] ?? null) : null);
    return [...new Set([...Object.keys(before), ...Object.keys(after)])]
        .filter((field) => !(0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .V)(own(before, field), own(after, field)))
        .sort()
        .map((field) => ({ field, before: own(before, field), after: own(after, field) }));
}


/***/ }),

/***/ 83115:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: function() { return /* binding */ matchInPasses; }
/* harmony export */ });
function matchInPasses(base, head, passes) {
    const matching = { pairs: [], onlyBase: [...base], onlyHead: [...head] };
    for (const pass of passes) {
        if (matching.onlyBase.length === 0 || matching.onlyHead.length === 0)
            break;
        applyPass(matching, pass);
    }
    return matching;
}
const NONE = -1;
function applyPass(matching, pass) {
    const { onlyBase: base, onlyHead: head } = matching;
    const first = new Map();
    const next = new Int32Array(base.length).fill(NONE);
    for (let index = base.length - 1; index >= 0; index--) {
        const key = pass.key(base[index]);
        if (key == null)
            continue;
        next[index] = first.get(key) ?? NONE;
        first.set(key, index);
    }
    if (first.size === 0)
        return;
    const claims = new Uint32Array(base.length);
    const claimed = head.map((item) => {
        const key = pass.key(item);
        const index = key == null ? NONE : (first.get(key) ?? NONE);
        if (key == null || index === NONE)
            return NONE;
        if (pass.repeats)
            first.set(key, next[index] ?? NONE);
        else if (next[index] !== NONE)
            return NONE;
        claims[index] = (claims[index] ?? 0) + 1;
        return index;
    });
    const paired = new Uint8Array(base.length);
    matching.onlyHead = head.filter((item, at) => {
        const index = claimed[at] ?? NONE;
        if (index === NONE || claims[index] !== 1 || pass.allows?.(base[index], item) === false)
            return true;
        matching.pairs.push({ base: base[index], head: item, by: pass.name });
        paired[index] = 1;
        return false;
    });
    matching.onlyBase = base.filter((_, index) => paired[index] === 0);
}


/***/ }),

/***/ 35582:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ bindingsOfPack; },
/* harmony export */   u: function() { return /* binding */ bindingsOfSuite; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56916);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51843);
/* harmony import */ var _named_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79836);
/* harmony import */ var _project_entries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51466);







const MATRIX_SUFFIX = /\.matrix\.json$/i;
const PACK_SUFFIX = /\.pack\.json$/i;
const indexOf = (entries) => ({
    byMatrix: (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(entries, ({ matrix }) => matrix?.path),
    byPack: (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(entries, ({ pack }) => pack.path),
});
const indexOfProject = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)((project) => indexOf((0,_project_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .M)(project)));
const indexOfSide = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)(async (side) => indexOf((await side.documents(_index_js__WEBPACK_IMPORTED_MODULE_1__/* .judgmentProject */ .e3)).flatMap(_project_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .M)));
async function bindingsOfSuite(suite, side) {
    const { groups, suiteVersion } = suite.data;
    if (suiteVersion !== null)
        return groups.map((group) => ({ suite, group, pack: (0,_named_file_js__WEBPACK_IMPORTED_MODULE_2__/* .namedFrom */ .iL)(suite.path, group.pack ?? '') }));
    const entries = await entriesNaming(suite.path, side);
    if (entries.length > 0)
        return groups.flatMap((group) => entries.map((entry) => ({ suite, group, pack: entry.pack, entry })));
    if (!MATRIX_SUFFIX.test(suite.path))
        return [];
    const path = await siblingPackOf(suite.path, side);
    return groups.map((group) => ({ suite, group, pack: { written: (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fileNameOf */ .bV)(path), path } }));
}
async function siblingPackOf(matrix, side) {
    const usual = matrix.replace(MATRIX_SUFFIX, '.pack.json');
    if (side.tree.kind(usual) === 'file')
        return usual;
    return (await packsByUsualPath(side)).get(usual) ?? usual;
}
const packsByUsualPath = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)(async (side) => {
    const packs = (await side.tree.paths()).filter((path) => PACK_SUFFIX.test(path));
    return new Map(packs.map((path) => [path.replace(PACK_SUFFIX, '.pack.json'), path]));
});
async function entriesNaming(matrix, side) {
    for (const project of await projectsAbove(matrix, side)) {
        const entries = indexOfProject(project).byMatrix.get(matrix);
        if (entries)
            return entries;
    }
    const elsewhere = (await indexOfSide(side)).byMatrix.get(matrix) ?? [];
    return elsewhere.filter(({ project }) => project === elsewhere[0]?.project);
}
async function projectsAbove(path, side) {
    const candidates = [];
    for (let folder = path; folder !== '';) {
        folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(folder);
        candidates.push(folder === '' ? 'jpack.json' : `${folder}/jpack.json`);
    }
    const present = candidates.filter((candidate) => side.tree.kind(candidate) === 'file');
    const projects = await Promise.all(present.map((candidate) => side.load(candidate, _index_js__WEBPACK_IMPORTED_MODULE_1__/* .judgmentProject */ .e3)));
    return projects.filter((project) => 'data' in project);
}
const bindingsOfSide = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)(async (side) => {
    const [matched, { byMatrix }] = await Promise.all([side.documents(_index_js__WEBPACK_IMPORTED_MODULE_1__/* .judgmentCases */ .cM), indexOfSide(side)]);
    const known = new Set(matched.map(({ path }) => path));
    const named = await loadSuites([...byMatrix.keys()].filter((path) => !known.has(path)), side);
    const suites = [...matched, ...named];
    const bindings = await Promise.all(suites.map((suite) => bindingsOfSuite(suite, side)));
    return {
        suites: new Set(suites.map(({ path }) => path)),
        byPack: (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(bindings.flat(), ({ pack }) => pack.path),
    };
});
async function bindingsOfPack(path, side) {
    const [{ suites, byPack }, projects] = await Promise.all([bindingsOfSide(side), projectsAbove(path, side)]);
    const nearby = new Set([
        PACK_SUFFIX.test(path) ? path.replace(PACK_SUFFIX, '.matrix.json') : null,
        (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .fileNameOf */ .bV)((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path)) === 'packs' ? (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvePath */ .o1)((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path), '../manifest.json') : null,
        ...projects.flatMap((project) => indexOfProject(project).byPack.get(path) ?? []).map(({ matrix }) => matrix?.path),
    ]);
    const unseen = [...nearby].filter((candidate) => candidate != null).filter((candidate) => !suites.has(candidate));
    const more = await Promise.all((await loadSuites(unseen, side)).map((suite) => bindingsOfSuite(suite, side)));
    const bindings = [...(byPack.get(path) ?? []), ...more.flat().filter(({ pack }) => pack.path === path)];
    return bindings.sort((a, b) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .byCodeUnit */ .X)(a.suite.path, b.suite.path));
}
async function loadSuites(paths, side) {
    const present = paths.filter((path) => side.tree.kind(path) === 'file');
    const suites = await Promise.all(present.map((path) => side.load(path, _index_js__WEBPACK_IMPORTED_MODULE_1__/* .judgmentCases */ .cM)));
    return suites.filter((suite) => 'data' in suite);
}


/***/ }),

/***/ 79014:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: function() { return /* binding */ testsBrokenPack; },
/* harmony export */   h: function() { return /* binding */ expectsBrokenPack; }
/* harmony export */ });
const expectsBrokenPack = ({ row }) => row.expectedErrorClass === 'pack-not-conformant';
const testsBrokenPack = ({ cases }) => cases.length > 0 && cases.every(expectsBrokenPack);


/***/ }),

/***/ 96693:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ changesById; },
/* harmony export */   p: function() { return /* binding */ asSet; }
/* harmony export */ });
/* harmony import */ var _compare_collection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69856);
/* harmony import */ var _exact_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79368);


function changesById(base, head, rules) {
    return (0,_compare_collection_js__WEBPACK_IMPORTED_MODULE_1__/* .changesOf */ .f)((0,_compare_collection_js__WEBPACK_IMPORTED_MODULE_1__/* .matchByIdentity */ .d)(base, head, 'id'), rules).map((change) => ({
        ...change,
        fields: change.fields?.map(({ field, before = null, after = null }) => ({
            field,
            before: (0,_exact_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .reportable */ .xv)(before),
            after: (0,_exact_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .reportable */ .xv)(after),
        })),
    }));
}
function asSet(names) {
    return names?.length ? names.toSorted() : undefined;
}


/***/ }),

/***/ 79368:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ru: function() { return /* binding */ valueText; },
/* harmony export */   k8: function() { return /* binding */ withExactNumbers; },
/* harmony export */   xv: function() { return /* binding */ reportable; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5247);
/* harmony import */ var _json_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31599);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31980);



const carried = (literal) => BigInt(`0x${Buffer.from((0,_json_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exactForm */ .s)(literal)).toString('hex')}`);
function writtenOut(number) {
    const form = Buffer.from(number.toString(16), 'hex').toString();
    const [digits = '', exponent] = form.split('e');
    const zeros = Number(exponent);
    return zeros >= 0 && zeros <= 20 ? digits + '0'.repeat(zeros) : form;
}
function withExactNumbers(json) {
    const spelled = (0,_json_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .withInexactSpelled */ .U)(json.text);
    return spelled === null ? json.value : merged(json.value, spelled);
}
function merged(value, spelled) {
    if (typeof value === 'number')
        return typeof spelled === 'string' ? carried(spelled) : value;
    if (Array.isArray(value))
        return value.map((item, index) => merged(item, spelled[index]));
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, merged(member, spelled[name])]));
}
const valueText = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalWith */ .FQ)((scalar) => typeof scalar === 'bigint' ? writtenOut(scalar) : JSON.stringify(scalar));
function reportable(value) {
    if (typeof value === 'bigint')
        return writtenOut(value);
    if (Array.isArray(value))
        return value.map(reportable);
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, reportable(member)]));
}


/***/ }),

/***/ 79836:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: function() { return /* binding */ fileNamesIn; },
/* harmony export */   gW: function() { return /* binding */ loadNamed; },
/* harmony export */   iL: function() { return /* binding */ namedFrom; },
/* harmony export */   wJ: function() { return /* binding */ remedyFor; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56916);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34428);



function namedFrom(holder, written) {
    return { written, path: (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(holder), written) };
}
async function loadNamed({ path }, format, side) {
    return path === null
        ? { unusable: 'is not a relative path inside the repository', cause: 'missing' }
        : side.load(path, format);
}
const namesByFolder = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)(async (side) => {
    const folders = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(await side.tree.paths(), _text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS);
    return new Map([...folders].map(([folder, paths]) => [folder, paths.map(_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNameOf */ .bV)]));
});
async function fileNamesIn(folder, side) {
    return (await namesByFolder(side)).get(folder) ?? [];
}
async function remedyFor(file, { cause }, side, suggester) {
    if (cause === 'refused')
        return ' Correct the errors that `evidence-check validate` names in it.';
    if (cause !== 'missing' || file.path === null)
        return ' Correct the path.';
    const neighbours = await fileNamesIn((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path), side);
    return suggester.didYouMean((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNameOf */ .bV)(file.path), neighbours) || ' Correct the path, or add the file.';
}


/***/ }),

/***/ 51466:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ entriesOf; }
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54876);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _named_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79836);



function entriesOf({ path, data }) {
    return Object.entries(data.packs)
        .sort(([a], [b]) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .byCodeUnit */ .X)(a, b))
        .map(([name, declaration]) => ({
        project: path,
        name,
        pointer: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerTo */ .xH)('/packs', name),
        declaration,
        pack: (0,_named_file_js__WEBPACK_IMPORTED_MODULE_1__/* .namedFrom */ .iL)(path, declaration.path),
        matrix: declaration.matrix === undefined ? null : (0,_named_file_js__WEBPACK_IMPORTED_MODULE_1__/* .namedFrom */ .iL)(path, declaration.matrix),
    }));
}


/***/ }),

/***/ 33960:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(12160);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/changes.js
var changes = __webpack_require__(96693);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/project/entries.js
var entries = __webpack_require__(51466);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/project/project.generated.cjs
var project_generated = __webpack_require__(12207);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(54876);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/bindings.js
var bindings = __webpack_require__(35582);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/suite.js
var suite = __webpack_require__(79014);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/index.js + 1 modules
var judgment_pack = __webpack_require__(51843);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/named-file.js
var named_file = __webpack_require__(79836);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/project/verify.js









const loadMatrix = async ({ matrix }, side) => matrix && (0,named_file/* loadNamed */.gW)(matrix, judgment_pack/* judgmentCases */.cM, side);
const packsRunBy = (0,memo/* rememberedWeakly */.cv)((side) => (0,memo/* rememberedWeakly */.cv)(async (matrix) => new Set((await (0,bindings/* bindingsOfSuite */.u)(matrix, side)).map(({ pack }) => pack.path))));
const onlyTestsBrokenPack = (matrix) => matrix !== null && 'data' in matrix && matrix.data.groups.every(suite/* testsBrokenPack */._);
async function documentsNamedBy(project, side) {
    const named = (0,entries/* entriesOf */.M)(project).map(async (entry) => [
        {
            path: entry.pack.path,
            format: judgment_pack/* judgmentPack */.o5,
            meantToBeInvalid: onlyTestsBrokenPack(await loadMatrix(entry, side)),
        },
        { path: entry.matrix?.path, format: judgment_pack/* judgmentCases */.cM },
    ]);
    return (await Promise.all(named)).flat().flatMap(({ path, ...rest }) => (path ? [{ path, ...rest }] : []));
}
async function verifyProject(project, side) {
    const suggester = new suggest.Suggester();
    const verdicts = await Promise.all((0,entries/* entriesOf */.M)(project).map((entry) => verifyEntry(entry, side, suggester)));
    return {
        problems: verdicts.flatMap(({ problems }) => problems),
        unchecked: verdicts.flatMap(({ unchecked }) => unchecked).concat(unreadMembers(project)),
    };
}
async function verifyEntry(entry, side, suggester) {
    const [pack, matrix] = await Promise.all([(0,named_file/* loadNamed */.gW)(entry.pack, judgment_pack/* judgmentPack */.o5, side), loadMatrix(entry, side)]);
    const { expectedVersion } = entry.declaration;
    const problems = [];
    const unchecked = [];
    const report = (rule, member, message) => {
        const fault = { item: entry.pointer, part: member };
        problems.push({ rule, message, pointer: `${entry.pointer}/${member}`, identity: `id:${entry.name}`, fault });
    };
    const reportUnusable = async (noun, fault) => {
        const file = entry[noun];
        const remedy = await (0,named_file/* remedyFor */.wJ)(file, fault, side, suggester);
        const member = noun === 'pack' ? 'path' : noun;
        report('reference/unusable', member, `The ${noun} ${(0,phrases/* quote */.hD)(file.written)} ${fault.unusable}.${remedy}`);
    };
    if ('cause' in pack) {
        if (pack.cause === 'missing' || !onlyTestsBrokenPack(matrix))
            await reportUnusable('pack', pack);
        const reason = 'The pin was not checked, since its pack cannot be read.';
        if (expectedVersion !== undefined)
            unchecked.push({ pointer: `${entry.pointer}/expectedVersion`, reason });
    }
    else if (expectedVersion !== undefined && expectedVersion !== pack.data.version) {
        const message = `${(0,phrases/* quote */.hD)(entry.name)} is pinned to version ${(0,phrases/* quote */.hD)(expectedVersion)}, but ${(0,phrases/* quote */.hD)(pack.path)} is at ${(0,phrases/* quote */.hD)(pack.data.version)}. Set "expectedVersion" to that, or restore the pinned pack.`;
        report('pack/version-pin', 'expectedVersion', message);
    }
    if (matrix && 'cause' in matrix)
        await reportUnusable('matrix', matrix);
    else if (matrix && !(await packsRunBy(side)(matrix)).has(entry.pack.path)) {
        const reason = `${(0,phrases/* quote */.hD)(matrix.path)} was not run against this pack: its own rows, or a nearer project, name another.`;
        unchecked.push({ pointer: `${entry.pointer}/matrix`, reason });
    }
    return { problems, unchecked };
}
function unreadMembers(project) {
    const suggester = new suggest.Suggester();
    const misspelt = (0,entries/* entriesOf */.M)(project).flatMap(({ declaration, pointer }) => {
        const absent = ['matrix', 'expectedVersion'].filter((member) => !(member in declaration));
        return Object.keys(declaration).flatMap((member) => {
            const hint = suggester.didYouMean(member, absent);
            return hint
                ? [{ pointer: (0,json_pointer/* pointerTo */.xH)(pointer, member), reason: `The member ${(0,phrases/* quote */.hD)(member)} is not read.${hint}` }]
                : [];
        });
    });
    const graphs = { pointer: '/graphs', reason: 'Graphs are an experiment of the reference runtime, and are not run.' };
    return project.data.graphs === undefined ? misspelt : [graphs, ...misspelt];
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/project/reader.js







const reader = {
    parse: parseProject,
    names: documentsNamedBy,
    verify: (project, { side }) => verifyProject(project, side),
    verifyAlone: (project) => ({
        problems: [],
        unchecked: [
            {
                pointer: '/packs',
                reason: 'The packs, matrices and pins were not checked, since this command reads no other file.',
            },
            ...unreadMembers(project),
        ],
    }),
    compare: async (base, head) => compareProjects(base, head),
};
function parseProject({ value }) {
    const version = (0,json/* isObject */.Gv)(value) ? value.configVersion : undefined;
    if (typeof version === 'string' && !['1', '2', '3'].includes(version)) {
        const remedy = 'Set "configVersion" to one of them.';
        return { problems: [(0,shape/* unsupportedVersion */.s7)('/configVersion', (0,phrases/* quote */.hD)(version), '"1", "2" and "3"', remedy)] };
    }
    const { problems, usable } = (0,shape/* checkShape */.eA)(project_generated/* validateProject */.U, value);
    return usable ? { data: value, problems } : { problems };
}
function compareProjects(base, head) {
    const rules = { collection: 'packs', wording: ['description', 'facts', 'evidence'] };
    const ofPacks = (0,changes/* changesById */.M)(base ? itemsOf(base) : [], itemsOf(head), rules);
    const ofProject = base ? (0,changes/* changesById */.M)([ownItem(base)], [ownItem(head)], { collection: 'project' }) : [];
    return { changes: [...ofPacks, ...ofProject] };
}
function itemsOf(project) {
    return (0,entries/* entriesOf */.M)(project).map(({ name, pointer, declaration }) => ({
        name,
        identity: `id:${name}`,
        pointer,
        fields: declaration,
    }));
}
function ownItem({ data }) {
    return { name: 'project', identity: 'project', pointer: '', fields: { ...data, packs: null } };
}


/***/ }),

/***/ 5247:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: function() { return /* binding */ canonical; },
/* harmony export */   FQ: function() { return /* binding */ canonicalWith; },
/* harmony export */   sc: function() { return /* binding */ sha256; },
/* harmony export */   uI: function() { return /* binding */ inCanonicalOrder; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);

function canonicalWith(scalarText) {
    return function textOf(value) {
        if (typeof value !== 'object' || value === null)
            return scalarText(value);
        if (Array.isArray(value))
            return `[${value.map(textOf).join(',')}]`;
        const members = Object.keys(value)
            .sort()
            .map((name) => `${JSON.stringify(name)}:${textOf(value[name] ?? null)}`);
        return `{${members.join(',')}}`;
    };
}
const canonical = canonicalWith(JSON.stringify);
function inCanonicalOrder(items) {
    const keyed = items.map((item) => ({ item, key: canonical(item) }));
    return keyed.sort((a, b) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .byCodeUnit */ .X)(a.key, b.key)).map(({ item }) => item);
}
let crypto;
function sha256(data) {
    crypto ??= process.getBuiltinModule('node:crypto');
    return `sha256:${crypto.hash('sha256', data)}`;
}


/***/ }),

/***/ 28393:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: function() { return /* binding */ skipSpace; },
/* harmony export */   Hv: function() { return /* binding */ OPEN_BRACE; },
/* harmony export */   KE: function() { return /* binding */ COMMA; },
/* harmony export */   WL: function() { return /* binding */ OPEN_BRACKET; },
/* harmony export */   eo: function() { return /* binding */ stringBetween; },
/* harmony export */   jA: function() { return /* binding */ QUOTE; },
/* harmony export */   oH: function() { return /* binding */ COLON; },
/* harmony export */   rc: function() { return /* binding */ CLOSE_BRACE; },
/* harmony export */   t9: function() { return /* binding */ skipString; },
/* harmony export */   wt: function() { return /* binding */ CLOSE_BRACKET; }
/* harmony export */ });
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
function skipSpace(text, from) {
    let at = from;
    for (let code = text.charCodeAt(at); code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;) {
        code = text.charCodeAt(++at);
    }
    return at;
}
function skipString(text, start) {
    for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
        let before = end - 1;
        while (text.charCodeAt(before) === BACKSLASH)
            before--;
        if ((end - before) % 2 === 1)
            return end + 1;
    }
    return text.length;
}
function stringBetween(text, start, end) {
    const inner = text.slice(start + 1, end - 1);
    return inner.includes('\\') ? JSON.parse(text.slice(start, end)) : inner;
}


/***/ }),

/***/ 95781:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ sameJson; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31980);

function sameJson(a, b) {
    if (a === b)
        return true;
    if (Array.isArray(a))
        return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(a) || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(b))
        return false;
    const names = Object.keys(a);
    return (names.length === Object.keys(b).length &&
        names.every((name) => Object.hasOwn(b, name) && sameJson(a[name], b[name])));
}


/***/ }),

/***/ 31599:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ withInexactSpelled; },
/* harmony export */   s: function() { return /* binding */ exactForm; }
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99832);

const MAY_BE_INEXACT = /\d[\d.]{15}|\d[eE][+-]?\d+(?:[\s,\]}]|$)/;
function withInexactSpelled(text) {
    if (!MAY_BE_INEXACT.test(text))
        return null;
    const parts = [];
    let done = 0;
    (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .scan */ .S)(text, {
        number(literal, offset) {
            if (!MAY_BE_INEXACT.test(literal) || survivesAsDouble(literal))
                return;
            parts.push(text.slice(done, offset), `"${literal}"`);
            done = offset + literal.length;
        },
    });
    return parts.length === 0 ? null : JSON.parse(parts.join('') + text.slice(done));
}
function survivesAsDouble(literal) {
    const double = Number(literal);
    return Number.isFinite(double) && exactForm(literal) === exactForm(String(double));
}
function exactForm(literal) {
    const [, sign, whole = '', fraction = '', exponent = '0'] = /^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(literal) ?? [];
    const digits = (whole + fraction).replace(/^0+/, '');
    let end = digits.length;
    while (digits[end - 1] === '0')
        end--;
    if (end === 0)
        return '0';
    return `${sign}${digits.slice(0, end)}e${BigInt(exponent) + BigInt(digits.length - end - fraction.length)}`;
}


/***/ }),

/***/ 54876:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: function() { return /* binding */ stepsOf; },
/* harmony export */   fK: function() { return /* binding */ valueAt; },
/* harmony export */   xH: function() { return /* binding */ pointerTo; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31980);

function pointerTo(parent, ...steps) {
    const escaped = steps.map((step) => typeof step === 'number' ? step : step.replaceAll('~', '~0').replaceAll('/', '~1'));
    return steps.length === 0 ? parent : `${parent}/${escaped.join('/')}`;
}
function stepsOf(pointer) {
    if (pointer === '')
        return [];
    if (!pointer.startsWith('/'))
        return null;
    const steps = pointer.slice(1).split('/');
    if (!pointer.includes('~'))
        return steps;
    return /~(?![01])/.test(pointer) ? null : steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function valueAt(root, steps) {
    let value = root;
    for (const step of steps) {
        if (Array.isArray(value))
            value = /^(?:0|[1-9]\d*)$/.test(step) ? value[Number(step)] : undefined;
        else if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && Object.hasOwn(value, step))
            value = value[step];
        else
            return undefined;
    }
    return value;
}


/***/ }),

/***/ 99832:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ scan; }
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28393);

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /true|false|null/y;
const PLAIN_RUN = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
function scan(text, visitor = {}) {
    const path = [];
    let at = 0;
    let expected = 'end';
    function fail(what) {
        expected = what;
        return false;
    }
    function take(pattern) {
        pattern.lastIndex = at;
        if (!pattern.test(text))
            return false;
        at = pattern.lastIndex;
        return true;
    }
    function punctuation(mark) {
        at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
        if (text[at] !== mark)
            return false;
        at++;
        return true;
    }
    function string() {
        at++;
        do
            take(PLAIN_RUN);
        while (take(ESCAPE));
        if (text[at] === '\\')
            return fail('escape');
        if (text[at] !== '"')
            return fail(at < text.length ? 'no-control' : 'closing-quote');
        at++;
        return true;
    }
    function object() {
        if (punctuation('}'))
            return true;
        const names = new Set();
        do {
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
            const start = at;
            if (text[at] !== '"')
                return fail('name');
            if (!string())
                return false;
            const name = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stringBetween */ .eo)(text, start, (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipString */ .t9)(text, start));
            path.push(name);
            if (names.has(name))
                visitor.repeatedMember?.(path, start);
            names.add(name);
            if (!punctuation(':'))
                return fail('colon');
            if (!value())
                return false;
            path.pop();
        } while (punctuation(','));
        return punctuation('}') || fail('comma');
    }
    function array() {
        if (punctuation(']'))
            return true;
        let index = 0;
        do {
            path.push(index++);
            if (!value())
                return false;
            path.pop();
        } while (punctuation(','));
        return punctuation(']') || fail('comma');
    }
    function value() {
        if (punctuation('{'))
            return object();
        if (punctuation('['))
            return array();
        if (text[at] === '"')
            return string();
        const start = at;
        if (!take(NUMBER))
            return take(WORD) || fail('value');
        visitor.number?.(text.slice(start, at), start);
        return true;
    }
    if (!value())
        return { offset: at, expected };
    at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
    return at < text.length ? { offset: at, expected: 'end' } : null;
}


/***/ }),

/***/ 14362:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bp: function() { return /* binding */ describeValue; },
/* harmony export */   fW: function() { return /* binding */ placeName; },
/* harmony export */   yS: function() { return /* binding */ describeMistake; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54876);


const TYPE_NAMES = {
    object: 'an object',
    array: 'an array',
    string: 'a string',
    number: 'a number',
    integer: 'a whole number',
    boolean: 'true or false',
    null: 'null',
};
const BOUNDS = { '>=': 'at least', '<=': 'at most', '>': 'more than', '<': 'less than' };
function describeValue(value) {
    if (typeof value === 'string')
        return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(value, 60);
    if (Array.isArray(value))
        return 'an array';
    return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
function placeName(error, within = '') {
    const all = (0,_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(within + error.instancePath) ?? [];
    const steps = all.slice(/^\d+$/.test(all.at(-4) ?? '') ? -5 : -4);
    const name = steps.map((step) => (/^\d+$/.test(step) ? `[${step}]` : `.${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)(step, 60)}`)).join('');
    return name === '' ? 'The document' : name.replace(/^\./, '');
}
function describeMistake(error, suggester, within) {
    const place = placeName(error, within);
    const { params, data } = error;
    const subject = error.propertyName === undefined ? `${place} is` : `${place} has a member named`;
    const expected = (what, remedy = ' Correct it.') => `${subject} ${describeValue(data)}; expected ${what}.${remedy}`;
    const titled = error.instancePath === '' ? undefined : error.parentSchema?.title;
    switch (error.keyword) {
        case 'required':
        case 'dependencies':
            return `${place} lacks the required member "${params.missingProperty}". Add it.`;
        case 'type':
            return expected(typeNames(params.type), quotingRemedy(data, [params.type].flat()));
        case 'const':
            return expected(JSON.stringify(params.allowedValue));
        case 'enum': {
            const allowed = params.allowedValues.filter((value) => value !== null);
            const hint = typeof data === 'string' ? suggester.didYouMean(data, allowed.map(String)) : '';
            return expected((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(allowed.map(describeValue), 'or', 20), hint || undefined);
        }
        case 'pattern':
            return expected(titled ?? `text that matches ${params.pattern}`);
        case 'format':
            return expected(titled ?? `a valid ${params.format}`);
        case 'minimum':
        case 'maximum':
        case 'exclusiveMinimum':
        case 'exclusiveMaximum':
            return expected(`${BOUNDS[params.comparison]} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(params.limit)}`);
        case 'minLength':
            return data === ''
                ? `${place} is empty; expected text. Fill it in.`
                : expected(`${params.limit} characters or more`);
        case 'maxLength':
            return `${place} is longer than ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(params.limit, 'character')}. Shorten it.`;
        case 'minItems':
            return `${place} has ${sizeOf(data)}; expected at least ${params.limit}. Add what is missing.`;
        case 'maxItems':
            return `${place} has ${sizeOf(data)}; expected at most ${params.limit}. Remove the rest.`;
        case 'uniqueItems':
            return `${place} has the same item at [${params.j}] and [${params.i}]. Remove one.`;
        case 'false schema':
            return `${place} is not allowed here. Remove it.`;
        default:
            return expected(titled ?? `a value that meets its schema's "${error.keyword}"`);
    }
}
function sizeOf(list) {
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(Array.isArray(list) ? list.length : 0, 'item');
}
function typeNames(type) {
    const types = [type].flat();
    const named = types.length > 1 ? types.filter((name) => name !== 'null') : types;
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(named.map((name) => TYPE_NAMES[name] ?? name), 'or');
}
function quotingRemedy(data, types) {
    if (typeof data === 'number' && types.includes('string'))
        return ' Put it in double quotes.';
    const isNumeral = typeof data === 'string' && /^-?\d+(?:\.\d+)?$/.test(data);
    return isNumeral && (types.includes('integer') || types.includes('number')) ? ' Remove the quotes.' : undefined;
}


/***/ }),

/***/ 12160:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eA: function() { return /* binding */ checkShape; },
/* harmony export */   s7: function() { return /* binding */ unsupportedVersion; }
/* harmony export */ });
/* unused harmony exports MAX_SHAPE_ERRORS, PLACE_LENGTH_PER_ERROR */
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47446);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54876);
/* harmony import */ var _shape_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14362);




const MAX_SHAPE_ERRORS = 250_000;
const PLACE_LENGTH_PER_ERROR = 64;
const tooMany = (count) => `Validation stopped after ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(count)} errors; the rest of the document was not checked. Correct these first.`;
const TOO_LONG = 'Validation stopped at a value that is too long to be held against its pattern. Shorten it.';
function checkShape(validate, value, options = {}) {
    const { errors, stopped } = run(validate, value);
    const complete = stopped === undefined;
    const suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester();
    const problems = [];
    const mistakes = errors.filter((error) => error.keyword !== 'if' && error.keyword !== 'propertyNames');
    const missing = new Set(mistakes.filter((error) => error.keyword === 'required').map(placeOf));
    const told = new Set();
    for (const error of mistakes.filter((mistake) => mistake.keyword === 'additionalProperties')) {
        const name = error.params.additionalProperty;
        const known = Object.keys(error.parentSchema?.properties ?? {});
        const absent = known.filter((member) => !Object.hasOwn(error.data, member));
        const meant = suggester.nearest(name, absent);
        const replacesRequired = meant !== null && missing.has((0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, meant));
        if (replacesRequired)
            told.add((0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, meant));
        const remedy = meant === null ? `Remove it; the members are ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(known, 'and', 20)}.` : `Did you mean "${meant}"?`;
        tell(error, `${(0,_shape_message_js__WEBPACK_IMPORTED_MODULE_2__/* .placeName */ .fW)(error, options.pointer)} has the unknown member ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)}. ${remedy}`, {
            rule: options.unknownMemberRule ?? 'schema/invalid',
            onName: true,
            ...(replacesRequired && { level: 'error' }),
        });
    }
    for (const error of mistakes) {
        if (!told.has(placeOf(error)))
            tell(error, (0,_shape_message_js__WEBPACK_IMPORTED_MODULE_2__/* .describeMistake */ .yS)(error, suggester, options.pointer), {});
    }
    function tell(error, message, more) {
        const place = placeOf(error);
        if (told.has(place))
            return;
        told.add(place);
        problems.push({
            rule: 'schema/invalid',
            message: options.explain?.(error) ?? message,
            pointer: (options.pointer ?? '') + (error.keyword === 'required' ? error.instancePath : place),
            ...(error.propertyName !== undefined && { onName: true }),
            ...more,
        });
    }
    if (!complete)
        problems.unshift({ rule: 'schema/invalid', message: stopped, pointer: options.pointer ?? '' });
    const breaking = mistakes.filter((error) => error.keyword !== 'additionalProperties');
    let broken;
    function isSound(parts) {
        broken ??= [...new Set(breaking.map((error) => `${placeOf(error).replace(/\/\d+(?=\/|$)/g, '')}/`))];
        const places = parts.map((part) => `/${part}/`);
        return complete && !broken.some((at) => places.some((place) => place.startsWith(at) || at.startsWith(place)));
    }
    return { problems, usable: complete && breaking.length === 0, isSound };
}
function placeOf(error) {
    const member = error.propertyName ?? error.params.additionalProperty ?? error.params.missingProperty;
    return member === undefined ? error.instancePath : (0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, member);
}
function run(validate, value) {
    try {
        const errors = validate(value) ? [] : (validate.errors ?? []);
        validate.errors = null;
        return { errors };
    }
    catch (thrown) {
        if (Array.isArray(thrown))
            return { errors: thrown, stopped: tooMany(thrown.length) };
        if (thrown instanceof RangeError)
            return { errors: [], stopped: TOO_LONG };
        throw thrown;
    }
}
function unsupportedVersion(pointer, found, supported, remedy) {
    const message = `The document declares version ${found}; this release reads ${supported}. ${remedy}`;
    return { rule: 'schema/unsupported-version', message, pointer };
}


/***/ }),

/***/ 34428:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: function() { return /* binding */ withLines; },
/* harmony export */   TE: function() { return /* binding */ whyUnsafe; },
/* harmony export */   UO: function() { return /* binding */ isWithin; },
/* harmony export */   _L: function() { return /* binding */ tidyPath; },
/* harmony export */   bV: function() { return /* binding */ fileNameOf; },
/* harmony export */   o1: function() { return /* binding */ resolvePath; },
/* harmony export */   yS: function() { return /* binding */ folderOf; }
/* harmony export */ });
const UNTIDY = /\\|\/\/|\/$|(?:^|\/)\.\.?(?:\/|$)/;
const ABSOLUTE = /^(?:[/\\]|~[\w.-]*(?:[/\\]|$)|[a-z]:|file:)/i;
function tidyPath(path) {
    if (!UNTIDY.test(path))
        return path;
    const segments = [];
    for (const segment of path.split(/[/\\]/)) {
        if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..')
            segments.pop();
        else if (segment !== '' && segment !== '.')
            segments.push(segment);
    }
    return segments.join('/');
}
function whyUnsafe(path) {
    if (ABSOLUTE.test(path))
        return 'is absolute';
    return path.includes('..') && /^\.\.(?:\/|$)/.test(tidyPath(path)) ? 'climbs out with ".."' : null;
}
function resolvePath(folder, path) {
    if (ABSOLUTE.test(path))
        return null;
    const resolved = tidyPath(folder === '' ? path : `${folder}/${path}`);
    return resolved === '..' || resolved.startsWith('../') ? null : resolved;
}
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function fileNameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function isWithin(path, folder) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
function withLines(path, lines) {
    return lines === null ? path : `${path}:${lines.start}${lines.end === lines.start ? '' : `-${lines.end}`}`;
}


/***/ }),

/***/ 36214:
/***/ (function(__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = ({ value: true });
// https://mathiasbynens.be/notes/javascript-encoding
// https://github.com/bestiejs/punycode.js - punycode.ucs2.decode
function ucs2length(str) {
    const len = str.length;
    let length = 0;
    let pos = 0;
    let value;
    while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 0xd800 && value <= 0xdbff && pos < len) {
            // high surrogate, and there is a next character
            value = str.charCodeAt(pos);
            if ((value & 0xfc00) === 0xdc00)
                pos++; // low surrogate
        }
    }
    return length;
}
exports.A = ucs2length;
ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
//# sourceMappingURL=ucs2length.js.map

/***/ }),

/***/ 12207:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.U = validate10;
const schema11 = {"title":"A Judgment Pack project (jpack.json), as Evidence Check reads it","type":"object","required":["configVersion","packs"],"properties":{"configVersion":{"enum":["1","2","3"]},"packs":{"type":"object","additionalProperties":{"type":"object","required":["path"],"properties":{"path":{"minLength":1,"type":"string"},"matrix":{"minLength":1,"type":"string"},"expectedVersion":{"minLength":1,"type":"string"}}}},"graphs":{}}};
const func2 = (__webpack_require__(36214)/* ["default"] */ .A);

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.configVersion === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "configVersion"},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.packs === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "packs"},parentSchema:schema11,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.configVersion !== undefined){
let data0 = data.configVersion;
if(!(((data0 === "1") || (data0 === "2")) || (data0 === "3"))){
const err2 = {instancePath:instancePath+"/configVersion",keyword:"enum",params:{allowedValues: schema11.properties.configVersion.enum},parentSchema:schema11.properties.configVersion,data:data0};
vErrors = keep(vErrors, err2);
errors++;
}
}
if(data.packs !== undefined){
let data1 = data.packs;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
for(const key0 in data1){
let data2 = data1[key0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.path === undefined){
const err3 = {instancePath:instancePath+"/packs/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.packs.additionalProperties,data:data2};
vErrors = keep(vErrors, err3);
errors++;
}
if(data2.path !== undefined){
let data3 = data2.path;
if(typeof data3 === "string"){
if(func2(data3) < 1){
const err4 = {instancePath:instancePath+"/packs/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.packs.additionalProperties.properties.path,data:data3};
vErrors = keep(vErrors, err4);
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/packs/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.packs.additionalProperties.properties.path,data:data3};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data2.matrix !== undefined){
let data4 = data2.matrix;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err6 = {instancePath:instancePath+"/packs/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/matrix",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.packs.additionalProperties.properties.matrix,data:data4};
vErrors = keep(vErrors, err6);
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/packs/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/matrix",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.packs.additionalProperties.properties.matrix,data:data4};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data2.expectedVersion !== undefined){
let data5 = data2.expectedVersion;
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err8 = {instancePath:instancePath+"/packs/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/expectedVersion",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.packs.additionalProperties.properties.expectedVersion,data:data5};
vErrors = keep(vErrors, err8);
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/packs/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/expectedVersion",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.packs.additionalProperties.properties.expectedVersion,data:data5};
vErrors = keep(vErrors, err9);
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/packs/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "object"},parentSchema:schema11.properties.packs.additionalProperties,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/packs",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.packs,data:data1};
vErrors = keep(vErrors, err11);
errors++;
}
}
}
else {
const err12 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err12);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

function keep(errors, error) {
  if (errors === null) return [error];
  errors.surcharge = (errors.surcharge ?? 0) + Math.floor((error.instancePath?.length ?? 0) / 64);
  if (errors.push(error) + errors.surcharge >= 250000) throw errors;
  return errors;
}
function keepAll(errors, more) {
  return more.reduce(keep, errors);
}


/***/ })

};
;