"use strict";
exports.id = 8632;
exports.ids = [8632];
exports.modules = {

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

/***/ 16531:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: function() { return /* binding */ runCases; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56916);
/* harmony import */ var _evaluator_compile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4904);
/* harmony import */ var _evaluator_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87391);



const MAX_RUN_WORK = 500_000_000;
const runsOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .rememberedWeakly */ .cv)((group) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .rememberedWeakly */ .cv)((source) => {
    const pack = (0,_evaluator_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .compiled */ .Q)(source);
    const reached = new Set();
    const affordable = group.cases.slice(0, Math.floor(MAX_RUN_WORK / pack.fullWork));
    return { results: affordable.map(({ row }) => (0,_evaluator_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._)(pack, row, reached)), reached };
}));
function runCases(group, pack) {
    return runsOf(group)(pack);
}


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

/***/ 57841:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/model/settings.js
var settings = __webpack_require__(987);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/bindings.js
var bindings = __webpack_require__(35582);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/text/credentials.js
var credentials = __webpack_require__(38242);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/changes.js
var changes = __webpack_require__(96693);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/pack/collections.js
var collections = __webpack_require__(11857);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/exact-numbers.js
var exact_numbers = __webpack_require__(79368);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/expression.js

const SIGNS = {
    equals: '==',
    'not-equals': '!=',
    'greater-than': '>',
    'greater-than-or-equal': '>=',
    'less-than': '<',
    'less-than-or-equal': '<=',
    in: 'in',
};
function expressionOf(condition) {
    switch (condition.op) {
        case 'literal':
            return String(condition.value);
        case 'evidence-present':
            return `evidence(${condition.evidenceRequirement})`;
        case 'not':
            return `not (${expressionOf(condition.condition)})`;
        case 'fact':
            return comparisonOf(condition);
        default: {
            const terms = condition.conditions.map(termOf).sort();
            return terms.length === 1
                ? `${condition.op}(${terms[0]})`
                : terms.join(condition.op === 'all' ? ' and ' : ' or ');
        }
    }
}
function termOf(condition) {
    const isCompound = 'conditions' in condition && condition.conditions.length > 1;
    return isCompound ? `(${expressionOf(condition)})` : expressionOf(condition);
}
function comparisonOf({ path, operator, value }) {
    const subject = /^\/[\w/.~-]*$/.test(path) ? path : `fact(${JSON.stringify(path)})`;
    const operand = operator === 'in' ? `[${value.map(exact_numbers/* valueText */.Ru).sort().join(', ')}]` : (0,exact_numbers/* valueText */.Ru)(value);
    return `${subject} ${SIGNS[operator]} ${operand}`;
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/compare.js






const MAX_SHARED_START = 1000;
const CONTEXT = 40;
const OWN_WORDING = ['title', 'description', 'decision', 'escalation.message'];
const DECIDING = new Set([
    'when',
    'outcome',
    'onUnknown',
    'effect',
    'targetRule',
    'required',
    'applicability',
    'fallbackOutcome',
    'escalation',
]);
const leads = (fields) => fields.some(({ field }) => DECIDING.has(field));
function packChanges(base, head) {
    const ofItems = Object.keys(collections/* COLLECTIONS */.I).flatMap((collection) => collectionChanges(base, head, collection));
    const own = (pack) => ({
        name: pack.title,
        identity: `id:${head.id}`,
        pointer: '',
        fields: ownFields(pack),
    });
    const ofPack = (0,changes/* changesById */.M)(base ? [own(base)] : [], [own(head)], { collection: 'pack', wording: OWN_WORDING, leads });
    return [...ofItems, ...ofPack.map(atItsMainField)].map(withVisibleDifferences);
}
function collectionChanges(base, head, collection) {
    const [before, after] = [base?.[collection] ?? [], head[collection] ?? []];
    const rules = { collection, wording: collections/* COLLECTIONS */.I[collection].wording, leads };
    const members = new Map([...before, ...after].map((member) => [member.id, member]));
    return (0,changes/* changesById */.M)(itemsOf(before, collection), itemsOf(after, collection), rules).map((change) => {
        if (change.kind === 'changed')
            return change;
        const member = members.get(change.name);
        const decides = member.when !== undefined || member.required === true;
        return { ...change, leads: base !== null && decides, note: summaryOf(member) };
    });
}
function summaryOf({ when, effect, outcome, targetRule }) {
    return when && `when ${expressionOf(when)}: ${[effect, outcome, targetRule].filter(Boolean).join(' ')}`;
}
function withVisibleDifferences(change) {
    const fields = change.fields?.map((field) => {
        const { before, after } = field;
        if (typeof before !== 'string' || typeof after !== 'string')
            return field;
        if (Math.min(before.length, after.length) <= MAX_SHARED_START)
            return field;
        const [was, is] = [(0,credentials/* redact */.E)(before), (0,credentials/* redact */.E)(after)];
        const shared = (0,phrases/* sharedStart */.Oy)(was, is);
        if (shared <= MAX_SHARED_START)
            return field;
        return { ...field, before: `…${was.slice(shared - CONTEXT)}`, after: `…${is.slice(shared - CONTEXT)}` };
    });
    return { ...change, fields };
}
function itemsOf(items, collection) {
    return items.map((item, at) => ({
        name: item.id,
        identity: `id:${item.id}`,
        pointer: `/${collection}/${at}`,
        fields: {
            ...item,
            when: item.when && expressionOf(item.when),
            sourceRefs: (0,changes/* asSet */.p)(item.sourceRefs),
            evidenceRequirementRefs: (0,changes/* asSet */.p)(item.evidenceRequirementRefs),
        },
    }));
}
function ownFields(pack) {
    const { decision, escalation, metadata } = pack;
    return {
        id: pack.id,
        version: pack.version,
        title: pack.title,
        description: pack.description,
        decision: { intent: decision.intent, question: decision.question },
        'decision.extensions': decision.extensions,
        applicability: pack.applicability && expressionOf(pack.applicability),
        fallbackOutcome: pack.fallbackOutcome,
        escalation: escalation && { triggers: escalation.triggers.toSorted(), target: escalation.target },
        'escalation.message': escalation?.message,
        'escalation.extensions': escalation?.extensions,
        'metadata.authors': (0,changes/* asSet */.p)(metadata?.authors),
        'metadata.createdAt': metadata?.createdAt,
        'metadata.license': metadata?.license,
        'metadata.requiredExtensions': (0,changes/* asSet */.p)(metadata?.requiredExtensions),
        'metadata.reviews': metadata?.reviews && (0,canonical/* inCanonicalOrder */.uI)(metadata.reviews),
        'metadata.extensions': metadata?.extensions,
        extensions: pack.extensions,
    };
}
function atItsMainField(change) {
    const main = change.fields?.find(({ field }) => DECIDING.has(field)) ?? change.fields?.[0];
    if (!main)
        return change;
    const pointer = `/${main.field.replace('.', '/')}`;
    return { ...change, pointer, basePointer: pointer };
}

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/run.js
var cases_run = __webpack_require__(16531);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/result.js
var evaluator_result = __webpack_require__(75969);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/coverage.js




function uncovered(pack, bindings) {
    const reached = new Set();
    const given = new Set();
    for (const { suite, group } of bindings) {
        const run = (0,cases_run/* runCases */.v)(group, pack);
        if (!suite.data.complete || run.results.length < group.cases.length)
            return [];
        for (const clause of run.reached)
            reached.add(clause);
        for (const result of run.results)
            if (!(0,evaluator_result/* isError */.bJ)(result))
                given.add(result.outcomeId);
    }
    if (bindings.length === 0)
        return [];
    return ['rules', 'exceptions', 'outcomes'].flatMap((collection) => (pack[collection] ?? []).flatMap((item, at) => {
        const isOutcome = collection === 'outcomes';
        if (isOutcome ? given.has(item.id) : reached.has(item))
            return [];
        const wanted = isOutcome ? 'that results in it' : 'that gets as far as its condition and makes it true';
        return {
            rule: 'case/uncovered',
            message: `No case reaches the ${collections/* COLLECTIONS */.I[collection].noun} ${(0,phrases/* quote */.hD)(item.id)}. Add one ${wanted}.`,
            pointer: `/${collection}/${at}`,
            identity: `id:${item.id}`,
            fault: { item: `${collection}/${item.id}`, part: 'coverage' },
        };
    }));
}

// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/compile.js + 1 modules
var compile = __webpack_require__(4904);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/decision-change.js







const MAX_INPUT_LENGTH = 6000;
async function decisionChange(base, head, deciding, side) {
    const pointer = (deciding.length === 1 ? deciding[0]?.pointer : undefined) ?? '/decision';
    const report = (flip, lead, remarks) => ({
        problems: [{ rule: 'pack/decision-changed', message: `${lead} ${describeFlip(flip)}${remarks}`, pointer }],
    });
    const unchecked = (why) => ({
        unchecked: [{ pointer, reason: `Whether a decision changed is not known: ${why}.` }],
    });
    const flipped = flippedCases(base, head.data, side ? await (0,bindings/* bindingsOfPack */.V)(head.path, side) : []);
    if (flipped[0]) {
        const { id, file, flip } = flipped[0];
        const others = flipped.length > 1 ? ` ${(0,phrases/* counted */.hS)(flipped.length - 1, 'more case flips', 'more cases flip')}.` : '';
        return report(flip, `Case ${(0,phrases/* quote */.hD)(id)} of ${(0,phrases/* quote */.hD)(file)}`, `${others} If that is not intended, undo the edit.`);
    }
    const [before, after] = [(0,compile/* compiled */.Q)(base), (0,compile/* compiled */.Q)(head.data)];
    const supported = new Set(side?.settings.supported_extensions);
    const unsupported = [...before.requiredExtensions, ...after.requiredExtensions].find((name) => !supported.has(name));
    if (unsupported !== undefined)
        return unchecked(`the required extension ${(0,phrases/* quote */.hD)(unsupported)} is not supported`);
    const found = (await __webpack_require__.e(/* import() */ 6915).then(__webpack_require__.bind(__webpack_require__, 76915))).findFlip(before, after);
    if (found === 'none')
        return {};
    if (found === 'undecided')
        return unchecked('the search found no such input within its limits, and was not exhaustive');
    const oneSided = Object.keys(found.evidence).filter((id) => !before.requirements.has(id) || !after.requirements.has(id));
    const caveat = oneSided.length > 0
        ? ` Only the version that declares ${(0,phrases/* listed */.KE)(oneSided.map((id) => (0,phrases/* quote */.hD)(id)))} was given that evidence.`
        : '';
    return report(found, 'An input', `${caveat} If that is intended, keep the input as a case; if not, undo the edit.`);
}
function describeFlip({ facts, evidence, before, after }) {
    const hasEvidence = Object.keys(evidence).length > 0;
    const input = `facts ${(0,exact_numbers/* valueText */.Ru)(facts)}${hasEvidence ? ` and evidence ${(0,exact_numbers/* valueText */.Ru)(evidence)}` : ''}`;
    return `got ${(0,evaluator_result/* describeDisposition */.lt)(before)} and now gets ${(0,evaluator_result/* describeDisposition */.lt)(after)}: ${(0,phrases/* safeText */.Hk)(input, MAX_INPUT_LENGTH)}.`;
}
function flippedCases(base, head, bindings) {
    return bindings.flatMap(({ suite, group }) => {
        const [earlier, later] = [(0,cases_run/* runCases */.v)(group, base).results, (0,cases_run/* runCases */.v)(group, head).results];
        return group.cases.flatMap(({ row }, at) => {
            const [before, after] = [earlier[at], later[at]];
            if (!before || !after || (0,evaluator_result/* isError */.bJ)(before) || (0,evaluator_result/* isError */.bJ)(after) || (0,evaluator_result/* sameDisposition */.ab)(before, after))
                return [];
            const evidence = (0,json/* isObject */.Gv)(row.evidenceAvailability) ? row.evidenceAvailability : {};
            return { id: row.id, file: suite.path, flip: { facts: row.facts, evidence, before, after } };
        });
    });
}

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/pack/parse.js + 1 modules
var parse = __webpack_require__(98969);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/reader.js







const reader = {
    parse: parse/* parsePack */.L,
    async verify({ path, data }, { side }) {
        const { problems, unchecked } = whatIsExternal(data, side.settings.supported_extensions ?? []);
        return { problems: problems.concat(uncovered(data, await (0,bindings/* bindingsOfPack */.V)(path, side))), unchecked };
    },
    verifyAlone: ({ data }) => whatIsExternal(data, []),
    compare: comparePacks,
};
function whatIsExternal(pack, supportedExtensions) {
    const supported = new Set(supportedExtensions);
    const verification = { problems: [], unchecked: [] };
    pack.metadata?.requiredExtensions?.forEach((name, at) => {
        if (supported.has(name))
            return;
        const pointer = `/metadata/requiredExtensions/${at}`;
        const reason = `The pack requires the extension ${(0,phrases/* quote */.hD)(name)}, which is not supported, so it cannot be fully interpreted.`;
        const message = `${reason} If your runtime supports it, add it to "supported_extensions" in ${settings/* SETTINGS_PATH */.a}.`;
        verification.problems.push({
            rule: 'pack/unsupported-extension',
            message,
            pointer,
            fault: { item: 'extension', part: name },
        });
        verification.unchecked.push({ pointer, reason });
    });
    if (pack.sources?.length) {
        const reason = `The pack cites ${(0,phrases/* counted */.hS)(pack.sources.length, 'source')}. Sources are never fetched, so no excerpt is verified.`;
        verification.unchecked.push({ pointer: '/sources', reason });
    }
    return verification;
}
async function comparePacks(base, head, sides) {
    const changes = packChanges(base?.data ?? null, head.data);
    if (!base || changes.length === 0)
        return { changes };
    const deciding = changes.filter(({ leads }) => leads);
    const { problems = [], unchecked } = deciding.length > 0 ? await decisionChange(base.data, head, deciding, sides?.head ?? null) : {};
    const { version } = head.data;
    return {
        changes,
        problems: version === base.data.version ? [...problems, versionUnchanged(version)] : problems,
        unchecked,
    };
}
function versionUnchanged(version) {
    const message = `The pack's content changed, and its version is still ${(0,phrases/* quote */.hD)(version)}. Raise "version".`;
    return { rule: 'pack/version-unchanged', message, pointer: '/version' };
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

/***/ 987:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ SETTINGS_PATH; }
/* harmony export */ });
const SETTINGS_PATH = '.github/evidence-check.json';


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


/***/ })

};
;