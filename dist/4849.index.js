"use strict";
exports.id = 4849;
exports.ids = [4849];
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

/***/ 90804:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/json/equal.js
var equal = __webpack_require__(95781);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/changes.js
var judgment_pack_changes = __webpack_require__(96693);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/compare.js



const WORDING = ['focus', 'origin', 'specSection'];
function compareSuites(base, head) {
    const [before, after] = [base ? casesOf(base) : new Map(), casesOf(head)];
    const same = new Set([...after.keys()].filter((id) => (0,equal/* sameJson */.V)(before.get(id)?.row, after.get(id)?.row)));
    const itemsOf = (cases) => [...cases.values()].filter(({ row }) => !same.has(row.id)).map(itemOf);
    const ofRows = (0,judgment_pack_changes/* changesById */.M)(itemsOf(before), itemsOf(after), { collection: 'cases', wording: WORDING });
    if (!base)
        return { changes: ofRows };
    const changes = [...ofRows, ...(0,judgment_pack_changes/* changesById */.M)([ownItem(base)], [ownItem(head)], { collection: 'suite' })];
    const { suiteVersion } = head.data;
    if (ofRows.length === 0 || suiteVersion === null || suiteVersion !== base.data.suiteVersion)
        return { changes };
    const message = `${(0,phrases/* counted */.hS)(ofRows.length, 'row')} changed, and "suiteVersion" is still ${(0,phrases/* quote */.hD)(suiteVersion)}. Give the suite a new version, or restore the rows.`;
    return { changes, problems: [{ rule: 'case/frozen', message, pointer: '/suiteVersion' }] };
}
function casesOf(suite) {
    return new Map(suite.data.groups.flatMap(({ cases }) => cases).map((testCase) => [testCase.row.id, testCase]));
}
function itemOf({ row, at }) {
    const { expectedDisposition, expectedHandoffTarget, supportedExtensions } = row;
    return {
        name: row.id,
        identity: `id:${row.id}`,
        pointer: `/cases/${at}`,
        fields: {
            ...row,
            expectedDisposition: expectedDisposition && withSortedSets(expectedDisposition),
            expectedHandoffTarget: expectedHandoffTarget === null ? 'none' : expectedHandoffTarget,
            supportedExtensions: (0,judgment_pack_changes/* asSet */.p)(supportedExtensions),
        },
    };
}
function withSortedSets(disposition) {
    const { state, triggeredBy } = disposition.handoff;
    const handoff = triggeredBy ? { state, triggeredBy: triggeredBy.toSorted() } : { state };
    return { ...disposition, reasons: disposition.reasons.toSorted(), handoff };
}
function ownItem({ json }) {
    return { name: 'suite', identity: 'suite', pointer: '', fields: { ...json.value, cases: null } };
}

// EXTERNAL MODULE: ./.compiled/collections/groups.js
var collections_groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(54876);
// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(12160);
// EXTERNAL MODULE: ./.compiled/model/json.js
var model_json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/exact-numbers.js
var exact_numbers = __webpack_require__(79368);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/repeated-ids.js
var repeated_ids = __webpack_require__(37643);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/legality.js

const hasRepeat = (reasons) => reasons.some((reason, at) => reasons.indexOf(reason) < at);
function whyMalformed({ kind, outcomeId, reasons, handoff }) {
    if (kind === 'outcome') {
        if (outcomeId === undefined)
            return 'An outcome needs an "outcomeId". Add it.';
        if (reasons.length > 0)
            return 'An outcome has no reasons. Empty "reasons".';
    }
    else {
        if (outcomeId !== undefined)
            return 'Only an outcome has an "outcomeId". Remove it.';
        if (reasons.length === 0)
            return 'Only an outcome has no reasons. Fill in "reasons".';
    }
    if (kind === 'not-applicable' && reasons.join() !== kind)
        return 'Its "reasons" must be ["not-applicable"].';
    const { state, triggeredBy } = handoff;
    if (state === 'none' && triggeredBy)
        return 'Only a requested handoff has "triggeredBy". Remove it.';
    if (state === 'requested' && !triggeredBy?.length)
        return 'A requested handoff names its reasons. Fill in "triggeredBy".';
    return hasRepeat(reasons) || hasRepeat(triggeredBy ?? []) ? 'A reason is listed twice. Remove one.' : null;
}
function whyIllegal(disposition, pack, suggester) {
    const { kind, outcomeId, reasons, handoff } = disposition;
    const malformed = whyMalformed(disposition);
    if (malformed)
        return malformed;
    if (outcomeId !== undefined && !pack.outcomes.has(outcomeId)) {
        const remedy = suggester.didYouMean(outcomeId, pack.outcomes.keys()) || ' Name one that it declares.';
        return `The pack declares no outcome ${(0,phrases/* quote */.hD)(outcomeId)}.${remedy}`;
    }
    if (kind === 'unresolved' && reasons.includes('not-applicable')) {
        return 'The reason "not-applicable" goes with the kind "not-applicable" alone. Correct "kind" or "reasons".';
    }
    const stray = handoff.triggeredBy?.find((reason) => !reasons.includes(reason));
    if (stray)
        return `"triggeredBy" holds "${stray}", and "reasons" does not. Add it there, or remove it.`;
    const undeclared = handoff.triggeredBy?.find((reason) => !pack.triggers.has(reason));
    return undeclared
        ? `"${undeclared}" is not among the pack's escalation triggers. Remove it from "triggeredBy".`
        : null;
}

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/suite.generated.cjs
var suite_generated = __webpack_require__(89104);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/parse.js









function parseSuite(json) {
    const root = (0,model_json/* isObject */.Gv)(json.value) ? json.value : {};
    const { suiteVersion, matrixVersion = '1' } = root;
    const isManifest = suiteVersion !== undefined || lostItsSuiteVersion(root);
    if (!isManifest && typeof matrixVersion === 'string' && matrixVersion !== '1' && matrixVersion !== '2') {
        const remedy = 'Set "matrixVersion" to one of them.';
        return { problems: [(0,shape/* unsupportedVersion */.s7)('/matrixVersion', (0,phrases/* quote */.hD)(matrixVersion), '"1" and "2"', remedy)] };
    }
    const { problems: shapeProblems } = (0,shape/* checkShape */.eA)(isManifest ? suite_generated/* validateManifest */.y : suite_generated/* validateMatrix */.Q, json.value);
    if (!Array.isArray(root.cases))
        return { problems: shapeProblems };
    const problems = shapeProblems.concat((0,repeated_ids/* repeatedIds */.T)(root.cases, 'cases', 'case'));
    const malformed = new Set(shapeProblems.map(({ pointer }) => rowOf(pointer)));
    if (shapeProblems.some(({ pointer }) => pointer === ''))
        return { problems };
    const cases = [];
    const exactRows = (0,exact_numbers/* withExactNumbers */.k8)(json).cases;
    root.cases.forEach((plain, at) => {
        if (malformed.has(at))
            return;
        const exact = exactRows[at];
        const row = exact === plain ? plain : { ...plain, facts: exact.facts };
        const fault = expectationFault(row, isManifest, matrixVersion);
        if (fault === null)
            cases.push({ row, at });
        else
            problems.push(rowProblem(row, at, fault));
    });
    const groups = isManifest
        ? [...(0,collections_groups/* groupBy */.$)(cases, ({ row }) => row.pack)].map(([pack, ofPack]) => ({ pack, cases: ofPack }))
        : [{ pack: null, cases }];
    const complete = cases.length === root.cases.length;
    return { data: { suiteVersion: isManifest ? String(suiteVersion) : null, groups, complete }, problems };
}
function lostItsSuiteVersion({ cases, matrixVersion }) {
    const hasRows = Array.isArray(cases) && cases.length > 0;
    return hasRows && matrixVersion === undefined && cases.every((row) => (0,model_json/* isObject */.Gv)(row) && 'pack' in row);
}
function rowOf(pointer) {
    const [member, index] = (0,json_pointer/* stepsOf */.B_)(pointer) ?? [];
    return member === 'cases' ? Number(index) : undefined;
}
function rowProblem(row, at, { member, text }) {
    const pointer = member === undefined ? `/cases/${at}` : `/cases/${at}/${member}`;
    return { rule: 'schema/invalid', message: `Case ${(0,phrases/* quote */.hD)(row.id)} ${text}`, pointer };
}
function expectationFault(row, isManifest, matrixVersion) {
    const { expectedDisposition: disposition, expectedErrorClass: errorClass } = row;
    if (disposition && errorClass) {
        const text = 'expects both a disposition and an error, and an evaluation gives only one. Remove one of them.';
        return { member: 'expectedErrorClass', text };
    }
    if (!disposition && !errorClass)
        return { text: 'expects nothing. Add "expectedDisposition" or "expectedErrorClass".' };
    if (disposition && row.expectedErrorPhase) {
        return { member: 'expectedErrorPhase', text: 'has "expectedErrorPhase" but expects no error. Remove it.' };
    }
    if (row.expectedHandoffTarget !== undefined) {
        const member = 'expectedHandoffTarget';
        if (errorClass)
            return { member, text: `has "${member}" beside an error, which hands off to nobody. Remove it.` };
        if (matrixVersion === '1')
            return { member, text: `has "${member}", which version 1 lacks. Set "matrixVersion" to "2".` };
    }
    const malformed = isManifest && disposition ? whyMalformed(disposition) : null;
    return malformed ? { member: 'expectedDisposition', text: `expects a malformed disposition. ${malformed}` } : null;
}

// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/compile.js + 1 modules
var compile = __webpack_require__(4904);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/result.js
var evaluator_result = __webpack_require__(75969);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/index.js + 1 modules
var judgment_pack = __webpack_require__(51843);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/named-file.js
var named_file = __webpack_require__(79836);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/bindings.js
var cases_bindings = __webpack_require__(35582);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/fixtures.js




async function unusedFixtures(suite, side) {
    const { suiteVersion, groups, complete } = suite.data;
    if (suiteVersion === null || !complete)
        return [];
    const named = new Set(groups.map(({ pack }) => (0,named_file/* namedFrom */.iL)(suite.path, pack ?? '').path));
    const folder = (0,named_file/* namedFrom */.iL)(suite.path, 'packs').path;
    if (folder === null)
        return [];
    const others = (await (0,named_file/* fileNamesIn */.Cx)(folder, side))
        .filter((name) => name.endsWith('.json') && !name.endsWith('.matrix.json'))
        .map((name) => `${folder}/${name}`)
        .filter((path) => !named.has(path));
    const users = await Promise.all(others.map((path) => (0,cases_bindings/* bindingsOfPack */.V)(path, side)));
    return others
        .filter((_, at) => users[at]?.length === 0)
        .map((path) => ({
        rule: 'case/uncovered',
        message: `No row names the fixture ${(0,phrases/* quote */.hD)(path)}. Add a row for it, or delete it.`,
        pointer: '/cases',
        fault: { item: 'fixture', part: (0,paths/* fileNameOf */.bV)(path) },
    }));
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/judge.js



function judgeCase(testCase, result, subject, suggester) {
    const { row } = testCase;
    const { pack, path } = subject;
    const difference = resultDifference(row, result) ?? targetDifference(row, result, pack);
    if (!difference)
        return null;
    const illegal = pack && row.expectedDisposition && whyIllegal(row.expectedDisposition, pack, suggester);
    if (illegal) {
        const text = `a disposition that ${(0,phrases/* quote */.hD)(path)} cannot give. ${illegal}`;
        return caseProblem('case/illegal', testCase, subject, text);
    }
    const cause = (0,evaluator_result/* isError */.bJ)(result) ? ` ${result.detail}` : '';
    const remedy = (0,evaluator_result/* isError */.bJ)(result) && result.class === 'unsupported-required-extension'
        ? 'If the case is meant to support it, add it to the row\'s own "supportedExtensions".'
        : 'Correct the pack or the case, whichever is wrong.';
    const text = `${difference.expected}, but ${(0,phrases/* quote */.hD)(path)} gives ${difference.actual}.${cause} ${remedy}`;
    return caseProblem('case/mismatch', testCase, subject, text);
}
function caseProblem(rule, { row, at }, { part }, expected) {
    return {
        rule,
        message: `Case ${(0,phrases/* quote */.hD)(row.id)} expects ${expected}`,
        pointer: rule === 'case/illegal' ? `/cases/${at}/expectedDisposition` : `/cases/${at}`,
        identity: `id:${row.id}`,
        fault: { item: `cases/${row.id}`, part },
    };
}
function resultDifference(row, result) {
    const { expectedDisposition: disposition, expectedErrorClass: errorClass = '', expectedErrorPhase: phase } = row;
    const matches = (0,evaluator_result/* isError */.bJ)(result)
        ? result.class === errorClass && result.phase === (phase ?? result.phase)
        : disposition !== undefined && (0,evaluator_result/* sameDisposition */.ab)(result, disposition);
    if (matches)
        return null;
    return {
        expected: disposition ? (0,evaluator_result/* describeDisposition */.lt)(disposition) : describeError(errorClass, phase),
        actual: (0,evaluator_result/* isError */.bJ)(result) ? describeError(result.class, result.phase) : (0,evaluator_result/* describeDisposition */.lt)(result),
    };
}
function describeError(errorClass, phase) {
    return `the error ${(0,phrases/* quote */.hD)(errorClass)}${phase ? ` in ${phase}` : ''}`;
}
function targetDifference({ expectedHandoffTarget: expected }, result, pack) {
    if (expected === undefined || (0,evaluator_result/* isError */.bJ)(result))
        return null;
    const actual = result.handoff.state === 'requested' ? (pack?.source.escalation?.target ?? null) : null;
    if (expected?.kind === actual?.kind && expected?.name === actual?.name)
        return null;
    return { expected: describeTarget(expected), actual: describeTarget(actual) };
}
function describeTarget(target) {
    return target ? `the handoff target ${(0,phrases/* quote */.hD)(target.name)} of kind ${(0,phrases/* quote */.hD)(target.kind)}` : 'no handoff target';
}

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/run.js
var run = __webpack_require__(16531);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/suite.js
var cases_suite = __webpack_require__(79014);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/verify.js











const BROKEN_PACK = (0,evaluator_result/* evaluationError */.pT)('pack-not-conformant', 'The pack is refused.');
async function loadPacks(suite, side) {
    return Promise.all((await (0,cases_bindings/* bindingsOfSuite */.u)(suite, side)).map(async (binding) => {
        const subject = await (0,named_file/* loadNamed */.gW)(binding.pack, judgment_pack/* judgmentPack */.o5, side);
        const needsPack = (testCase) => 'cause' in subject && (subject.cause === 'missing' || !(0,cases_suite/* expectsBrokenPack */.h)(testCase));
        return { ...binding, subject, stranded: binding.group.cases.filter(needsPack) };
    }));
}
async function documentsNamedBy(suite, side) {
    return (await loadPacks(suite, side)).flatMap(({ pack: { path }, group, entry, stranded }) => [
        ...(path === null ? [] : [{ path, format: judgment_pack/* judgmentPack */.o5, meantToBeInvalid: (0,cases_suite/* testsBrokenPack */._)(group) }]),
        ...(entry && stranded.length > 0 ? [{ path: entry.project, format: judgment_pack/* judgmentProject */.e3 }] : []),
    ]);
}
async function verifySuite(suite, { side, change }) {
    const [bindings, unused] = await Promise.all([loadPacks(suite, side), unusedFixtures(suite, side)]);
    const isManifest = suite.data.suiteVersion !== null;
    if (bindings.length === 0 && !isManifest)
        return withoutPack();
    const suggester = new suggest.Suggester();
    const earlier = change?.before && !isManifest ? await (0,cases_bindings/* bindingsOfSuite */.u)(change.before, change.base) : [];
    const parts = isManifest ? [] : partsOf(bindings, earlier);
    const verdicts = await Promise.all(bindings.map((binding, at) => verifyBinding(binding, parts[at] ?? 'result', side, suggester)));
    return {
        problems: verdicts.flatMap(({ problems }) => problems).concat(unused),
        unchecked: verdicts.flatMap(({ unchecked }) => unchecked),
    };
}
function partsOf(bindings, earlier) {
    const byEntry = new Map(earlier.map(({ entry }, at) => [entry?.name, at]));
    const byPath = new Map(earlier.map(({ pack }, at) => [pack.path, at]));
    const isSameList = earlier.length === 0 || (earlier.length === 1 && bindings.length === 1);
    const taken = new Set(bindings.map(({ entry }) => byEntry.get(entry?.name)));
    return bindings.map(({ entry, pack }, at) => {
        const renamed = taken.has(byPath.get(pack.path)) ? undefined : byPath.get(pack.path);
        const place = isSameList ? at : (byEntry.get(entry?.name) ?? renamed ?? earlier.length + at);
        return place === 0 ? 'result' : `result ${place}`;
    });
}
async function verifyBinding(binding, part, side, suggester) {
    const { group, subject, stranded } = binding;
    const path = binding.pack.path ?? binding.pack.written;
    const pack = 'data' in subject ? (0,compile/* compiled */.Q)(subject.data) : null;
    const left = new Set(stranded);
    const cases = left.size === 0 ? group.cases : group.cases.filter((testCase) => !left.has(testCase));
    const results = pack ? (0,run/* runCases */.v)(group, pack.source).results : cases.map(() => BROKEN_PACK);
    const against = { path, pack, part };
    const problems = [];
    results.forEach((result, at) => {
        const problem = judgeCase(cases[at], result, against, suggester);
        if (problem)
            problems.push(problem);
    });
    const notRun = pack ? cases.slice(results.length) : stranded;
    if (notRun[0] === undefined)
        return { problems, unchecked: [] };
    const pointer = group.pack === null ? '/cases' : `/cases/${notRun[0].at}/pack`;
    const count = (0,phrases/* counted */.hS)(notRun.length, 'case was', 'cases were');
    if ('data' in subject) {
        const reason = `${count} not run against ${(0,phrases/* quote */.hD)(path)}: the file is over the limit on work. Split it.`;
        return { problems, unchecked: [{ pointer, reason }] };
    }
    const reason = `The pack ${(0,phrases/* quote */.hD)(path)} ${subject.unusable}, so ${count} not run.`;
    if (!binding.entry) {
        const isOrphan = group.pack === null && subject.cause === 'missing';
        const remedy = isOrphan
            ? ' Add it, or name the matrix and its pack in a valid jpack.json.'
            : await (0,named_file/* remedyFor */.wJ)(binding.pack, subject, side, suggester);
        problems.push(unusable(reason + remedy, pointer, group.pack));
    }
    return { problems, unchecked: [{ pointer, reason }] };
}
function withoutPack() {
    const reason = 'No pack is known for this matrix, so its cases were not run.';
    const remedy = 'Name it in a valid jpack.json, or call it NAME.matrix.json beside NAME.pack.json.';
    return { problems: [unusable(`${reason} ${remedy}`, '/cases', null)], unchecked: [{ pointer: '/cases', reason }] };
}
function unusable(message, pointer, written) {
    return { rule: 'reference/unusable', message, pointer, fault: { item: 'pack', part: written ?? '' } };
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/reader.js



const reader = {
    parse: parseSuite,
    names: documentsNamedBy,
    verify: verifySuite,
    verifyAlone: () => ({
        problems: [],
        unchecked: [{ pointer: '/cases', reason: 'The cases were not run, since this command reads no pack.' }],
    }),
    compare: async (base, head) => compareSuites(base, head),
};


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

/***/ 89104:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.y = validate10;
const schema11 = {"type":"object","required":["suiteVersion","cases"],"properties":{"suiteVersion":{"type":"string"},"cases":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","pack","facts","supportedExtensions","origin","focus","specSection"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"pack":{"pattern":"^packs/[a-z0-9][a-z0-9-]*\\.json$","title":"a path such as \"packs/refunds.json\"","type":"string"},"facts":{},"evidenceAvailability":{},"expectedDisposition":{"additionalProperties":false,"type":"object","required":["kind","reasons","handoff"],"properties":{"kind":{"enum":["outcome","not-applicable","unresolved"]},"outcomeId":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"reasons":{"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match","exception-escalation"]}},"handoff":{"additionalProperties":false,"type":"object","required":["state"],"properties":{"state":{"enum":["none","requested"]},"triggeredBy":{"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match","exception-escalation"]}}}}}},"expectedErrorClass":{"allOf":[{"if":{"not":{"pattern":"\\."}},"else":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},{"if":{"pattern":"\\."},"else":{"enum":["pack-not-conformant","malformed-input","unsupported-required-extension","resource-exhaustion"]}}],"type":"string"},"expectedErrorPhase":{"enum":["preflight","evaluation"]},"supportedExtensions":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},"workBudget":{"minimum":1,"type":"integer"},"origin":{"minLength":1,"type":"string"},"focus":{"minLength":1,"type":"string"},"specSection":{"pattern":"^§","title":"a section such as \"§7.4\"","type":"string"}}}}}};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (__webpack_require__(36214)/* ["default"] */ .A);
const pattern0 = new RegExp("^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$", "u");
const pattern1 = new RegExp("^packs/[a-z0-9][a-z0-9-]*\\.json$", "u");
const pattern3 = new RegExp("\\.", "u");
const pattern4 = new RegExp("^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$", "u");
const pattern7 = new RegExp("^§", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.suiteVersion === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "suiteVersion"},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.cases === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "cases"},parentSchema:schema11,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.suiteVersion !== undefined){
let data0 = data.suiteVersion;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/suiteVersion",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.suiteVersion,data:data0};
vErrors = keep(vErrors, err2);
errors++;
}
}
if(data.cases !== undefined){
let data1 = data.cases;
if(Array.isArray(data1)){
if(data1.length < 1){
const err3 = {instancePath:instancePath+"/cases",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.cases,data:data1};
vErrors = keep(vErrors, err3);
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.id === undefined){
const err4 = {instancePath:instancePath+"/cases/" + i0,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err4);
errors++;
}
if(data2.pack === undefined){
const err5 = {instancePath:instancePath+"/cases/" + i0,keyword:"required",params:{missingProperty: "pack"},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err5);
errors++;
}
if(data2.facts === undefined){
const err6 = {instancePath:instancePath+"/cases/" + i0,keyword:"required",params:{missingProperty: "facts"},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err6);
errors++;
}
if(data2.supportedExtensions === undefined){
const err7 = {instancePath:instancePath+"/cases/" + i0,keyword:"required",params:{missingProperty: "supportedExtensions"},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err7);
errors++;
}
if(data2.origin === undefined){
const err8 = {instancePath:instancePath+"/cases/" + i0,keyword:"required",params:{missingProperty: "origin"},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
if(data2.focus === undefined){
const err9 = {instancePath:instancePath+"/cases/" + i0,keyword:"required",params:{missingProperty: "focus"},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
if(data2.specSection === undefined){
const err10 = {instancePath:instancePath+"/cases/" + i0,keyword:"required",params:{missingProperty: "specSection"},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err10);
errors++;
}
for(const key0 in data2){
if(!(func2.call(schema11.properties.cases.items.properties, key0))){
const err11 = {instancePath:instancePath+"/cases/" + i0,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err11);
errors++;
}
}
if(data2.id !== undefined){
let data3 = data2.id;
if(typeof data3 === "string"){
if(!pattern0.test(data3)){
const err12 = {instancePath:instancePath+"/cases/" + i0+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.cases.items.properties.id,data:data3};
vErrors = keep(vErrors, err12);
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/cases/" + i0+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
}
if(data2.pack !== undefined){
let data4 = data2.pack;
if(typeof data4 === "string"){
if(!pattern1.test(data4)){
const err14 = {instancePath:instancePath+"/cases/" + i0+"/pack",keyword:"pattern",params:{pattern: "^packs/[a-z0-9][a-z0-9-]*\\.json$"},parentSchema:schema11.properties.cases.items.properties.pack,data:data4};
vErrors = keep(vErrors, err14);
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/cases/" + i0+"/pack",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.pack,data:data4};
vErrors = keep(vErrors, err15);
errors++;
}
}
if(data2.expectedDisposition !== undefined){
let data5 = data2.expectedDisposition;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.kind === undefined){
const err16 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition,data:data5};
vErrors = keep(vErrors, err16);
errors++;
}
if(data5.reasons === undefined){
const err17 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"required",params:{missingProperty: "reasons"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition,data:data5};
vErrors = keep(vErrors, err17);
errors++;
}
if(data5.handoff === undefined){
const err18 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"required",params:{missingProperty: "handoff"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition,data:data5};
vErrors = keep(vErrors, err18);
errors++;
}
for(const key1 in data5){
if(!((((key1 === "kind") || (key1 === "outcomeId")) || (key1 === "reasons")) || (key1 === "handoff"))){
const err19 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.properties.cases.items.properties.expectedDisposition,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data5.kind !== undefined){
let data6 = data5.kind;
if(!(((data6 === "outcome") || (data6 === "not-applicable")) || (data6 === "unresolved"))){
const err20 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/kind",keyword:"enum",params:{allowedValues: schema11.properties.cases.items.properties.expectedDisposition.properties.kind.enum},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.kind,data:data6};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data5.outcomeId !== undefined){
let data7 = data5.outcomeId;
if(typeof data7 === "string"){
if(!pattern0.test(data7)){
const err21 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/outcomeId",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.outcomeId,data:data7};
vErrors = keep(vErrors, err21);
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/outcomeId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.outcomeId,data:data7};
vErrors = keep(vErrors, err22);
errors++;
}
}
if(data5.reasons !== undefined){
let data8 = data5.reasons;
if(Array.isArray(data8)){
const len1 = data8.length;
for(let i1=0; i1<len1; i1++){
let data9 = data8[i1];
if(!((((((data9 === "not-applicable") || (data9 === "missing-required-evidence")) || (data9 === "unknown")) || (data9 === "conflict")) || (data9 === "no-match")) || (data9 === "exception-escalation"))){
const err23 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/reasons/" + i1,keyword:"enum",params:{allowedValues: schema11.properties.cases.items.properties.expectedDisposition.properties.reasons.items.enum},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.reasons.items,data:data9};
vErrors = keep(vErrors, err23);
errors++;
}
}
}
else {
const err24 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/reasons",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.reasons,data:data8};
vErrors = keep(vErrors, err24);
errors++;
}
}
if(data5.handoff !== undefined){
let data10 = data5.handoff;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.state === undefined){
const err25 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff",keyword:"required",params:{missingProperty: "state"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff,data:data10};
vErrors = keep(vErrors, err25);
errors++;
}
for(const key2 in data10){
if(!((key2 === "state") || (key2 === "triggeredBy"))){
const err26 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff",keyword:"additionalProperties",params:{additionalProperty: key2},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff,data:data10};
vErrors = keep(vErrors, err26);
errors++;
}
}
if(data10.state !== undefined){
let data11 = data10.state;
if(!((data11 === "none") || (data11 === "requested"))){
const err27 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/state",keyword:"enum",params:{allowedValues: schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.state.enum},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.state,data:data11};
vErrors = keep(vErrors, err27);
errors++;
}
}
if(data10.triggeredBy !== undefined){
let data12 = data10.triggeredBy;
if(Array.isArray(data12)){
const len2 = data12.length;
for(let i2=0; i2<len2; i2++){
let data13 = data12[i2];
if(!((((((data13 === "not-applicable") || (data13 === "missing-required-evidence")) || (data13 === "unknown")) || (data13 === "conflict")) || (data13 === "no-match")) || (data13 === "exception-escalation"))){
const err28 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/triggeredBy/" + i2,keyword:"enum",params:{allowedValues: schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.triggeredBy.items.enum},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.triggeredBy.items,data:data13};
vErrors = keep(vErrors, err28);
errors++;
}
}
}
else {
const err29 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/triggeredBy",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.triggeredBy,data:data12};
vErrors = keep(vErrors, err29);
errors++;
}
}
}
else {
const err30 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff,data:data10};
vErrors = keep(vErrors, err30);
errors++;
}
}
}
else {
const err31 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition,data:data5};
vErrors = keep(vErrors, err31);
errors++;
}
}
if(data2.expectedErrorClass !== undefined){
let data14 = data2.expectedErrorClass;
if(typeof data14 !== "string"){
const err32 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass,data:data14};
vErrors = keep(vErrors, err32);
errors++;
}
const _errs31 = errors;
let valid11 = true;
const _errs32 = errors;
const _errs33 = errors;
const _errs34 = errors;
if(typeof data14 === "string"){
if(!pattern3.test(data14)){
const err33 = {};
vErrors = keep(vErrors, err33);
errors++;
}
}
var valid12 = _errs34 === errors;
if(valid12){
const err34 = {};
vErrors = keep(vErrors, err34);
errors++;
}
else {
errors = _errs33;
if(vErrors !== null){
if(_errs33){
vErrors.length = _errs33;
}
else {
vErrors = null;
}
}
}
var _valid0 = _errs32 === errors;
errors = _errs31;
if(vErrors !== null){
if(_errs31){
vErrors.length = _errs31;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs35 = errors;
if(typeof data14 === "string"){
if(!pattern4.test(data14)){
const err35 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[0].else,data:data14};
vErrors = keep(vErrors, err35);
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[0].else,data:data14};
vErrors = keep(vErrors, err36);
errors++;
}
var _valid0 = _errs35 === errors;
valid11 = _valid0;
}
if(!valid11){
const err37 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[0],data:data14};
vErrors = keep(vErrors, err37);
errors++;
}
const _errs38 = errors;
let valid13 = true;
const _errs39 = errors;
if(typeof data14 === "string"){
if(!pattern3.test(data14)){
const err38 = {};
vErrors = keep(vErrors, err38);
errors++;
}
}
var _valid1 = _errs39 === errors;
errors = _errs38;
if(vErrors !== null){
if(_errs38){
vErrors.length = _errs38;
}
else {
vErrors = null;
}
}
if(!_valid1){
const _errs40 = errors;
if(!((((data14 === "pack-not-conformant") || (data14 === "malformed-input")) || (data14 === "unsupported-required-extension")) || (data14 === "resource-exhaustion"))){
const err39 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"enum",params:{allowedValues: schema11.properties.cases.items.properties.expectedErrorClass.allOf[1].else.enum},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[1].else,data:data14};
vErrors = keep(vErrors, err39);
errors++;
}
var _valid1 = _errs40 === errors;
valid13 = _valid1;
}
if(!valid13){
const err40 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[1],data:data14};
vErrors = keep(vErrors, err40);
errors++;
}
}
if(data2.expectedErrorPhase !== undefined){
let data15 = data2.expectedErrorPhase;
if(!((data15 === "preflight") || (data15 === "evaluation"))){
const err41 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorPhase",keyword:"enum",params:{allowedValues: schema11.properties.cases.items.properties.expectedErrorPhase.enum},parentSchema:schema11.properties.cases.items.properties.expectedErrorPhase,data:data15};
vErrors = keep(vErrors, err41);
errors++;
}
}
if(data2.supportedExtensions !== undefined){
let data16 = data2.supportedExtensions;
if(Array.isArray(data16)){
if(data16.length < 0){
const err42 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.cases.items.properties.supportedExtensions,data:data16};
vErrors = keep(vErrors, err42);
errors++;
}
const len3 = data16.length;
for(let i3=0; i3<len3; i3++){
let data17 = data16[i3];
if(typeof data17 === "string"){
if(!pattern4.test(data17)){
const err43 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions/" + i3,keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.cases.items.properties.supportedExtensions.items,data:data17};
vErrors = keep(vErrors, err43);
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions/" + i3,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.supportedExtensions.items,data:data17};
vErrors = keep(vErrors, err44);
errors++;
}
}
let i4 = data16.length;
let j0;
if(i4 > 1){
const indices0 = {};
for(;i4--;){
let item0 = data16[i4];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err45 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions",keyword:"uniqueItems",params:{i: i4, j: j0},parentSchema:schema11.properties.cases.items.properties.supportedExtensions,data:data16};
vErrors = keep(vErrors, err45);
errors++;
break;
}
indices0[item0] = i4;
}
}
}
else {
const err46 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.cases.items.properties.supportedExtensions,data:data16};
vErrors = keep(vErrors, err46);
errors++;
}
}
if(data2.workBudget !== undefined){
let data18 = data2.workBudget;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
const err47 = {instancePath:instancePath+"/cases/" + i0+"/workBudget",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.cases.items.properties.workBudget,data:data18};
vErrors = keep(vErrors, err47);
errors++;
}
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 < 1 || isNaN(data18)){
const err48 = {instancePath:instancePath+"/cases/" + i0+"/workBudget",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.cases.items.properties.workBudget,data:data18};
vErrors = keep(vErrors, err48);
errors++;
}
}
}
if(data2.origin !== undefined){
let data19 = data2.origin;
if(typeof data19 === "string"){
if(func3(data19) < 1){
const err49 = {instancePath:instancePath+"/cases/" + i0+"/origin",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.cases.items.properties.origin,data:data19};
vErrors = keep(vErrors, err49);
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/cases/" + i0+"/origin",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.origin,data:data19};
vErrors = keep(vErrors, err50);
errors++;
}
}
if(data2.focus !== undefined){
let data20 = data2.focus;
if(typeof data20 === "string"){
if(func3(data20) < 1){
const err51 = {instancePath:instancePath+"/cases/" + i0+"/focus",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.cases.items.properties.focus,data:data20};
vErrors = keep(vErrors, err51);
errors++;
}
}
else {
const err52 = {instancePath:instancePath+"/cases/" + i0+"/focus",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.focus,data:data20};
vErrors = keep(vErrors, err52);
errors++;
}
}
if(data2.specSection !== undefined){
let data21 = data2.specSection;
if(typeof data21 === "string"){
if(!pattern7.test(data21)){
const err53 = {instancePath:instancePath+"/cases/" + i0+"/specSection",keyword:"pattern",params:{pattern: "^§"},parentSchema:schema11.properties.cases.items.properties.specSection,data:data21};
vErrors = keep(vErrors, err53);
errors++;
}
}
else {
const err54 = {instancePath:instancePath+"/cases/" + i0+"/specSection",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.specSection,data:data21};
vErrors = keep(vErrors, err54);
errors++;
}
}
}
else {
const err55 = {instancePath:instancePath+"/cases/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err55);
errors++;
}
}
}
else {
const err56 = {instancePath:instancePath+"/cases",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.cases,data:data1};
vErrors = keep(vErrors, err56);
errors++;
}
}
}
else {
const err57 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err57);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

exports.Q = validate11;
const schema12 = {"additionalProperties":false,"type":"object","required":["cases"],"properties":{"matrixVersion":{"enum":["1","2"]},"cases":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","facts"],"properties":{"id":{"minLength":1,"type":"string"},"facts":{},"evidenceAvailability":{},"expectedDisposition":{"additionalProperties":false,"type":"object","required":["kind","reasons","handoff"],"properties":{"kind":{"enum":["outcome","not-applicable","unresolved"]},"outcomeId":{"type":"string"},"reasons":{"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match","exception-escalation"]}},"handoff":{"additionalProperties":false,"type":"object","required":["state"],"properties":{"state":{"enum":["none","requested"]},"triggeredBy":{"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match","exception-escalation"]}}}}}},"expectedErrorClass":{"allOf":[{"if":{"not":{"pattern":"\\."}},"else":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},{"if":{"pattern":"\\."},"else":{"enum":["pack-not-conformant","malformed-input","unsupported-required-extension","resource-exhaustion"]}}],"type":"string"},"expectedErrorPhase":{"enum":["preflight","evaluation"]},"expectedHandoffTarget":{"additionalProperties":false,"type":["object","null"],"required":["kind","name"],"properties":{"kind":{"minLength":1,"type":"string"},"name":{"minLength":1,"type":"string"}}},"supportedExtensions":{"type":"array","items":{"type":"string"}},"origin":{"type":"string"},"focus":{"type":"string"},"specSection":{"type":"string"}}}}}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.cases === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "cases"},parentSchema:schema12,data};
vErrors = keep(vErrors, err0);
errors++;
}
for(const key0 in data){
if(!((key0 === "matrixVersion") || (key0 === "cases"))){
const err1 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema12,data};
vErrors = keep(vErrors, err1);
errors++;
}
}
if(data.matrixVersion !== undefined){
let data0 = data.matrixVersion;
if(!((data0 === "1") || (data0 === "2"))){
const err2 = {instancePath:instancePath+"/matrixVersion",keyword:"enum",params:{allowedValues: schema12.properties.matrixVersion.enum},parentSchema:schema12.properties.matrixVersion,data:data0};
vErrors = keep(vErrors, err2);
errors++;
}
}
if(data.cases !== undefined){
let data1 = data.cases;
if(Array.isArray(data1)){
if(data1.length < 1){
const err3 = {instancePath:instancePath+"/cases",keyword:"minItems",params:{limit: 1},parentSchema:schema12.properties.cases,data:data1};
vErrors = keep(vErrors, err3);
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.id === undefined){
const err4 = {instancePath:instancePath+"/cases/" + i0,keyword:"required",params:{missingProperty: "id"},parentSchema:schema12.properties.cases.items,data:data2};
vErrors = keep(vErrors, err4);
errors++;
}
if(data2.facts === undefined){
const err5 = {instancePath:instancePath+"/cases/" + i0,keyword:"required",params:{missingProperty: "facts"},parentSchema:schema12.properties.cases.items,data:data2};
vErrors = keep(vErrors, err5);
errors++;
}
for(const key1 in data2){
if(!(func2.call(schema12.properties.cases.items.properties, key1))){
const err6 = {instancePath:instancePath+"/cases/" + i0,keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema12.properties.cases.items,data:data2};
vErrors = keep(vErrors, err6);
errors++;
}
}
if(data2.id !== undefined){
let data3 = data2.id;
if(typeof data3 === "string"){
if(func3(data3) < 1){
const err7 = {instancePath:instancePath+"/cases/" + i0+"/id",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.cases.items.properties.id,data:data3};
vErrors = keep(vErrors, err7);
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/cases/" + i0+"/id",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.id,data:data3};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data2.expectedDisposition !== undefined){
let data4 = data2.expectedDisposition;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.kind === undefined){
const err9 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition,data:data4};
vErrors = keep(vErrors, err9);
errors++;
}
if(data4.reasons === undefined){
const err10 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"required",params:{missingProperty: "reasons"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition,data:data4};
vErrors = keep(vErrors, err10);
errors++;
}
if(data4.handoff === undefined){
const err11 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"required",params:{missingProperty: "handoff"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition,data:data4};
vErrors = keep(vErrors, err11);
errors++;
}
for(const key2 in data4){
if(!((((key2 === "kind") || (key2 === "outcomeId")) || (key2 === "reasons")) || (key2 === "handoff"))){
const err12 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"additionalProperties",params:{additionalProperty: key2},parentSchema:schema12.properties.cases.items.properties.expectedDisposition,data:data4};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data4.kind !== undefined){
let data5 = data4.kind;
if(!(((data5 === "outcome") || (data5 === "not-applicable")) || (data5 === "unresolved"))){
const err13 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/kind",keyword:"enum",params:{allowedValues: schema12.properties.cases.items.properties.expectedDisposition.properties.kind.enum},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.kind,data:data5};
vErrors = keep(vErrors, err13);
errors++;
}
}
if(data4.outcomeId !== undefined){
let data6 = data4.outcomeId;
if(typeof data6 !== "string"){
const err14 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/outcomeId",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.outcomeId,data:data6};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data4.reasons !== undefined){
let data7 = data4.reasons;
if(Array.isArray(data7)){
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
let data8 = data7[i1];
if(!((((((data8 === "not-applicable") || (data8 === "missing-required-evidence")) || (data8 === "unknown")) || (data8 === "conflict")) || (data8 === "no-match")) || (data8 === "exception-escalation"))){
const err15 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/reasons/" + i1,keyword:"enum",params:{allowedValues: schema12.properties.cases.items.properties.expectedDisposition.properties.reasons.items.enum},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.reasons.items,data:data8};
vErrors = keep(vErrors, err15);
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/reasons",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.reasons,data:data7};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data4.handoff !== undefined){
let data9 = data4.handoff;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(data9.state === undefined){
const err17 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff",keyword:"required",params:{missingProperty: "state"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff,data:data9};
vErrors = keep(vErrors, err17);
errors++;
}
for(const key3 in data9){
if(!((key3 === "state") || (key3 === "triggeredBy"))){
const err18 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff",keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff,data:data9};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data9.state !== undefined){
let data10 = data9.state;
if(!((data10 === "none") || (data10 === "requested"))){
const err19 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/state",keyword:"enum",params:{allowedValues: schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.state.enum},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.state,data:data10};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data9.triggeredBy !== undefined){
let data11 = data9.triggeredBy;
if(Array.isArray(data11)){
const len2 = data11.length;
for(let i2=0; i2<len2; i2++){
let data12 = data11[i2];
if(!((((((data12 === "not-applicable") || (data12 === "missing-required-evidence")) || (data12 === "unknown")) || (data12 === "conflict")) || (data12 === "no-match")) || (data12 === "exception-escalation"))){
const err20 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/triggeredBy/" + i2,keyword:"enum",params:{allowedValues: schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.triggeredBy.items.enum},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.triggeredBy.items,data:data12};
vErrors = keep(vErrors, err20);
errors++;
}
}
}
else {
const err21 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/triggeredBy",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.triggeredBy,data:data11};
vErrors = keep(vErrors, err21);
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff,data:data9};
vErrors = keep(vErrors, err22);
errors++;
}
}
}
else {
const err23 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition,data:data4};
vErrors = keep(vErrors, err23);
errors++;
}
}
if(data2.expectedErrorClass !== undefined){
let data13 = data2.expectedErrorClass;
if(typeof data13 !== "string"){
const err24 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass,data:data13};
vErrors = keep(vErrors, err24);
errors++;
}
const _errs29 = errors;
let valid11 = true;
const _errs30 = errors;
const _errs31 = errors;
const _errs32 = errors;
if(typeof data13 === "string"){
if(!pattern3.test(data13)){
const err25 = {};
vErrors = keep(vErrors, err25);
errors++;
}
}
var valid12 = _errs32 === errors;
if(valid12){
const err26 = {};
vErrors = keep(vErrors, err26);
errors++;
}
else {
errors = _errs31;
if(vErrors !== null){
if(_errs31){
vErrors.length = _errs31;
}
else {
vErrors = null;
}
}
}
var _valid0 = _errs30 === errors;
errors = _errs29;
if(vErrors !== null){
if(_errs29){
vErrors.length = _errs29;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs33 = errors;
if(typeof data13 === "string"){
if(!pattern4.test(data13)){
const err27 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[0].else,data:data13};
vErrors = keep(vErrors, err27);
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[0].else,data:data13};
vErrors = keep(vErrors, err28);
errors++;
}
var _valid0 = _errs33 === errors;
valid11 = _valid0;
}
if(!valid11){
const err29 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[0],data:data13};
vErrors = keep(vErrors, err29);
errors++;
}
const _errs36 = errors;
let valid13 = true;
const _errs37 = errors;
if(typeof data13 === "string"){
if(!pattern3.test(data13)){
const err30 = {};
vErrors = keep(vErrors, err30);
errors++;
}
}
var _valid1 = _errs37 === errors;
errors = _errs36;
if(vErrors !== null){
if(_errs36){
vErrors.length = _errs36;
}
else {
vErrors = null;
}
}
if(!_valid1){
const _errs38 = errors;
if(!((((data13 === "pack-not-conformant") || (data13 === "malformed-input")) || (data13 === "unsupported-required-extension")) || (data13 === "resource-exhaustion"))){
const err31 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"enum",params:{allowedValues: schema12.properties.cases.items.properties.expectedErrorClass.allOf[1].else.enum},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[1].else,data:data13};
vErrors = keep(vErrors, err31);
errors++;
}
var _valid1 = _errs38 === errors;
valid13 = _valid1;
}
if(!valid13){
const err32 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[1],data:data13};
vErrors = keep(vErrors, err32);
errors++;
}
}
if(data2.expectedErrorPhase !== undefined){
let data14 = data2.expectedErrorPhase;
if(!((data14 === "preflight") || (data14 === "evaluation"))){
const err33 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorPhase",keyword:"enum",params:{allowedValues: schema12.properties.cases.items.properties.expectedErrorPhase.enum},parentSchema:schema12.properties.cases.items.properties.expectedErrorPhase,data:data14};
vErrors = keep(vErrors, err33);
errors++;
}
}
if(data2.expectedHandoffTarget !== undefined){
let data15 = data2.expectedHandoffTarget;
if((!(data15 && typeof data15 == "object" && !Array.isArray(data15))) && (data15 !== null)){
const err34 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget",keyword:"type",params:{type: schema12.properties.cases.items.properties.expectedHandoffTarget.type},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget,data:data15};
vErrors = keep(vErrors, err34);
errors++;
}
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.kind === undefined){
const err35 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget,data:data15};
vErrors = keep(vErrors, err35);
errors++;
}
if(data15.name === undefined){
const err36 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget",keyword:"required",params:{missingProperty: "name"},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget,data:data15};
vErrors = keep(vErrors, err36);
errors++;
}
for(const key4 in data15){
if(!((key4 === "kind") || (key4 === "name"))){
const err37 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget",keyword:"additionalProperties",params:{additionalProperty: key4},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget,data:data15};
vErrors = keep(vErrors, err37);
errors++;
}
}
if(data15.kind !== undefined){
let data16 = data15.kind;
if(typeof data16 === "string"){
if(func3(data16) < 1){
const err38 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget/kind",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget.properties.kind,data:data16};
vErrors = keep(vErrors, err38);
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget/kind",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget.properties.kind,data:data16};
vErrors = keep(vErrors, err39);
errors++;
}
}
if(data15.name !== undefined){
let data17 = data15.name;
if(typeof data17 === "string"){
if(func3(data17) < 1){
const err40 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget/name",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget.properties.name,data:data17};
vErrors = keep(vErrors, err40);
errors++;
}
}
else {
const err41 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget/name",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget.properties.name,data:data17};
vErrors = keep(vErrors, err41);
errors++;
}
}
}
}
if(data2.supportedExtensions !== undefined){
let data18 = data2.supportedExtensions;
if(Array.isArray(data18)){
const len3 = data18.length;
for(let i3=0; i3<len3; i3++){
let data19 = data18[i3];
if(typeof data19 !== "string"){
const err42 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions/" + i3,keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.supportedExtensions.items,data:data19};
vErrors = keep(vErrors, err42);
errors++;
}
}
}
else {
const err43 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.cases.items.properties.supportedExtensions,data:data18};
vErrors = keep(vErrors, err43);
errors++;
}
}
if(data2.origin !== undefined){
let data20 = data2.origin;
if(typeof data20 !== "string"){
const err44 = {instancePath:instancePath+"/cases/" + i0+"/origin",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.origin,data:data20};
vErrors = keep(vErrors, err44);
errors++;
}
}
if(data2.focus !== undefined){
let data21 = data2.focus;
if(typeof data21 !== "string"){
const err45 = {instancePath:instancePath+"/cases/" + i0+"/focus",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.focus,data:data21};
vErrors = keep(vErrors, err45);
errors++;
}
}
if(data2.specSection !== undefined){
let data22 = data2.specSection;
if(typeof data22 !== "string"){
const err46 = {instancePath:instancePath+"/cases/" + i0+"/specSection",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.specSection,data:data22};
vErrors = keep(vErrors, err46);
errors++;
}
}
}
else {
const err47 = {instancePath:instancePath+"/cases/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.cases.items,data:data2};
vErrors = keep(vErrors, err47);
errors++;
}
}
}
else {
const err48 = {instancePath:instancePath+"/cases",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.cases,data:data1};
vErrors = keep(vErrors, err48);
errors++;
}
}
}
else {
const err49 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err49);
errors++;
}
validate11.errors = vErrors;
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