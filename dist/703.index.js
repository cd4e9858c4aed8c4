"use strict";
exports.id = 703;
exports.ids = [703];
exports.modules = {

/***/ 69856:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ matchByIdentity; },
/* harmony export */   f: function() { return /* binding */ changesOf; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40852);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15141);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83115);



function matchByIdentity(base, head, by) {
    return (0,_match_js__WEBPACK_IMPORTED_MODULE_1__/* .matchInPasses */ .s)(base, head, [{ name: by, key: (item) => item.identity, repeats: true }]);
}
function moreSevere(before, after) {
    return before && (!after || (0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(before) < (0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(after)) ? before : after;
}
function changesOf(matching, rules) {
    const about = ({ name, identity, finding }) => ({ collection: rules.collection, name, identity, finding });
    const changes = [];
    for (const { base, head, by } of matching.pairs) {
        const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .diffFields */ .p)(base.fields, head.fields);
        if (fields.length === 0)
            continue;
        const wordingOnly = fields.every(({ field }) => rules.wording?.includes(field));
        changes.push({
            kind: 'changed',
            ...about(head),
            finding: moreSevere(base.finding, head.finding),
            matchedBy: by,
            pointer: head.pointer,
            basePointer: base.pointer,
            wordingOnly,
            leads: !wordingOnly && rules.leads?.(fields, base),
            fields: fields.map((change) => rules.withheld?.includes(change.field) ? { field: change.field, withheld: true } : change),
        });
    }
    for (const item of matching.onlyHead) {
        changes.push({ kind: rules.kindOfNew?.(item) ?? 'added', ...about(item), pointer: item.pointer, note: item.note });
    }
    for (const item of matching.onlyBase) {
        changes.push({
            kind: rules.kindOfGone?.(item) ?? 'removed',
            ...about(item),
            basePointer: item.pointer,
            note: item.note,
            leads: rules.removalLeads?.(item),
        });
    }
    return changes;
}


/***/ }),

/***/ 35582:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ bindingsOfPack; },
/* harmony export */   u: function() { return /* binding */ bindingsOfSuite; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56916);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _format_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76268);
/* harmony import */ var _named_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79836);
/* harmony import */ var _project_entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51466);







const MATRIX_SUFFIX = /\.matrix\.json$/i;
const PACK_SUFFIX = /\.pack\.json$/i;
const indexOf = (entries) => ({
    byMatrix: (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(entries, ({ matrix }) => matrix?.path),
    byPack: (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(entries, ({ pack }) => pack.path),
});
const indexOfProject = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)((project) => indexOf((0,_project_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .M)(project)));
const indexOfSide = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)(async (side) => indexOf((await side.documents(_format_names_js__WEBPACK_IMPORTED_MODULE_2__/* .PROJECT */ .yl)).flatMap(_project_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .M)));
async function bindingsOfSuite(suite, side) {
    const { groups, suiteVersion } = suite.data;
    if (suiteVersion !== null)
        return groups.map((group) => ({ suite, group, pack: (0,_named_file_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(suite.path, group.pack ?? '') }));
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
        candidates.push((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .childPath */ .cm)(folder, 'jpack.json'));
    }
    return loadUsable(candidates, _format_names_js__WEBPACK_IMPORTED_MODULE_2__/* .PROJECT */ .yl, side);
}
const bindingsOfSide = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)(async (side) => {
    const [matched, { byMatrix }] = await Promise.all([side.documents(_format_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CASES */ .Gd), indexOfSide(side)]);
    const known = new Set(matched.map(({ path }) => path));
    const unmatched = [...byMatrix.keys()].filter((path) => !known.has(path));
    const named = await loadUsable(unmatched, _format_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CASES */ .Gd, side);
    const suites = [...matched, ...named];
    const bindings = await Promise.all(suites.map((suite) => bindingsOfSuite(suite, side)));
    return {
        suites: new Set(suites.map(({ path }) => path)),
        byPack: (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(bindings.flat(), ({ pack }) => pack.path),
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
    const more = await Promise.all((await loadUsable(unseen, _format_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CASES */ .Gd, side)).map((suite) => bindingsOfSuite(suite, side)));
    const bindings = [...(byPack.get(path) ?? []), ...more.flat().filter(({ pack }) => pack.path === path)];
    return bindings.sort((a, b) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .byCodeUnit */ .X)(a.suite.path, b.suite.path));
}
async function loadUsable(paths, format, side) {
    const present = paths.filter((path) => side.tree.kind(path) === 'file');
    const loaded = await Promise.all(present.map((path) => side.load(path, format)));
    return loaded.filter((doc) => 'data' in doc);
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
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/result.js
var evaluator_result = __webpack_require__(75969);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/compare.js




const WORDING = ['focus', 'origin', 'specSection'];
function compareSuites(base, head) {
    const [before, after] = [base ? casesOf(base) : new Map(), casesOf(head)];
    const same = new Set([...after.keys()].filter((id) => (0,equal/* sameJson */.V)(before.get(id)?.row, after.get(id)?.row)));
    const itemsOf = (cases) => [...cases.values()].filter(({ row }) => !same.has(row.id)).map(itemOf);
    const ofRows = (0,judgment_pack_changes/* changesById */.M)(itemsOf(before), itemsOf(after), {
        collection: 'cases',
        wording: WORDING,
        leads: () => true,
        removalLeads: () => true,
    });
    if (!base)
        return { changes: ofRows };
    const changes = [...ofRows, ...(0,judgment_pack_changes/* changesById */.M)([ownItem(base)], [ownItem(head)], { collection: 'suite' })];
    const { suiteVersion } = head.data;
    if (ofRows.length === 0 || suiteVersion === null || suiteVersion !== base.data.suiteVersion)
        return { changes };
    const message = `The suite ${(0,phrases/* quote */.hD)(suiteVersion)} has ${(0,phrases/* counted */.hS)(ofRows.length, 'changed row')} under the same "suiteVersion". Give it a new version, or restore the rows.`;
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
        note: `expects ${expectedDisposition ? (0,evaluator_result/* describeDisposition */.lt)(expectedDisposition) : `the error ${row.expectedErrorClass}`}`,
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
    const isManifest = suiteVersion !== undefined || isManifestWithoutVersion(root);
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
function isManifestWithoutVersion({ cases, matrixVersion }) {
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
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/format-names.js
var format_names = __webpack_require__(76268);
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
    const named = new Set(groups.map(({ pack }) => (0,named_file/* relativeTo */.Mf)(suite.path, pack ?? '').path));
    const folder = (0,named_file/* relativeTo */.Mf)(suite.path, 'packs').path;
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
        message: `The fixture ${(0,phrases/* quote */.hD)(path)} is named by no row. Add a row for it, or delete it.`,
        pointer: '/cases',
        fault: { item: 'fixture', part: (0,paths/* fileNameOf */.bV)(path) },
    }));
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/judge.js



function judgeCase(testCase, result, tested, suggester) {
    const { row } = testCase;
    const { pack, path } = tested;
    const difference = resultDifference(row, result) ?? targetDifference(row, result, pack);
    if (!difference)
        return null;
    const illegal = pack && row.expectedDisposition && whyIllegal(row.expectedDisposition, pack, suggester);
    if (illegal) {
        const text = `a disposition that ${(0,phrases/* quote */.hD)(path)} cannot give. ${illegal}`;
        return caseProblem('case/illegal', testCase, tested, text);
    }
    const cause = (0,evaluator_result/* isError */.bJ)(result) ? ` ${result.detail}` : '';
    const remedy = (0,evaluator_result/* isError */.bJ)(result) && result.class === 'unsupported-required-extension'
        ? 'If the case is meant to support it, add it to the row\'s own "supportedExtensions".'
        : 'Correct the pack or the case, whichever is wrong.';
    const text = `${difference.expected}, but ${(0,phrases/* quote */.hD)(path)} gives ${difference.actual}.${cause} ${remedy}`;
    return caseProblem('case/mismatch', testCase, tested, text);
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
        const loaded = await (0,named_file/* loadNamed */.gW)(binding.pack, format_names/* PACK */.YT, side);
        const needsPack = (testCase) => 'cause' in loaded && (loaded.cause === 'missing' || !(0,cases_suite/* expectsBrokenPack */.h)(testCase));
        return { ...binding, loaded, withoutUsablePack: binding.group.cases.filter(needsPack) };
    }));
}
async function documentsNamedBy(suite, side) {
    return (await loadPacks(suite, side)).flatMap(({ pack: { path }, group, entry, withoutUsablePack }) => [
        ...(path === null ? [] : [{ path, format: format_names/* PACK */.YT, meantToBeInvalid: (0,cases_suite/* testsBrokenPack */._)(group) }]),
        ...(entry && withoutUsablePack.length > 0 ? [{ path: entry.project, format: format_names/* PROJECT */.yl }] : []),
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
    const verifications = await Promise.all(bindings.map((binding, at) => verifyBinding(binding, parts[at] ?? 'result', side, suggester)));
    return {
        problems: verifications.flatMap(({ problems }) => problems).concat(unused),
        unchecked: verifications.flatMap(({ unchecked }) => unchecked),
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
    const { group, loaded, withoutUsablePack } = binding;
    const path = binding.pack.path ?? binding.pack.written;
    const pack = 'data' in loaded ? (0,compile/* compiledPack */.l)(loaded.data) : null;
    const skipped = new Set(withoutUsablePack);
    const cases = skipped.size === 0 ? group.cases : group.cases.filter((testCase) => !skipped.has(testCase));
    const results = pack ? (0,run/* runCases */.v)(group, pack.source).results : cases.map(() => BROKEN_PACK);
    const against = { path, pack, part };
    const problems = [];
    results.forEach((result, at) => {
        const problem = judgeCase(cases[at], result, against, suggester);
        if (problem)
            problems.push(problem);
    });
    const notRun = pack ? cases.slice(results.length) : withoutUsablePack;
    if (notRun[0] === undefined)
        return { problems, unchecked: [] };
    const pointer = group.pack === null ? '/cases' : `/cases/${notRun[0].at}/pack`;
    const count = (0,phrases/* counted */.hS)(notRun.length, 'case was', 'cases were');
    if ('data' in loaded) {
        const reason = `${count} not run against ${(0,phrases/* quote */.hD)(path)}: the file is over the limit on work. Split it.`;
        return { problems, unchecked: [{ pointer, reason }] };
    }
    const reason = `The pack ${(0,phrases/* quote */.hD)(path)} ${loaded.unusable}, so ${count} not run.`;
    if (!binding.entry) {
        const isOrphan = group.pack === null && loaded.cause === 'missing';
        const remedy = isOrphan
            ? ' Add it, or name the matrix and its pack in a valid jpack.json.'
            : await (0,named_file/* remedyFor */.wJ)(binding.pack, loaded, side, suggester);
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
    const pack = (0,_evaluator_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .compiledPack */ .l)(source);
    const reached = new Set();
    const withinLimit = group.cases.slice(0, Math.floor(MAX_RUN_WORK / pack.fullWork));
    return { results: withinLimit.map(({ row }) => (0,_evaluator_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._)(pack, row, reached)), reached };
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
/* harmony import */ var _compare_collection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69856);
/* harmony import */ var _exact_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79368);


function changesById(base, head, rules) {
    return (0,_compare_collection_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOf */ .f)((0,_compare_collection_js__WEBPACK_IMPORTED_MODULE_0__/* .matchByIdentity */ .d)(base, head, 'id'), rules).map((change) => ({
        ...change,
        fields: change.fields?.map(({ field, before = null, after = null }) => ({
            field,
            before: (0,_exact_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .reportable */ .xv)(before),
            after: (0,_exact_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .reportable */ .xv)(after),
        })),
    }));
}
function asSet(names) {
    return names?.length ? names.toSorted() : undefined;
}


/***/ }),

/***/ 4904:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: function() { return /* binding */ compiledPack; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/conditions.js
var conditions = __webpack_require__(10970);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/decimal.js
var evaluator_decimal = __webpack_require__(82049);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/evaluator/rule-index.js





const MIN_COMPARISONS = 8;
function keep(rules, rule) {
    rules[rule >> 5] = rules[rule >> 5] | (1 << rule);
}
function drop(rules, rule) {
    rules[rule >> 5] = rules[rule >> 5] & ~(1 << rule);
}
class RuleIndex {
    rules;
    filters;
    everyRule;
    open;
    constructor(rules, compiler) {
        this.rules = rules;
        this.everyRule = Int32Array.from({ length: Math.ceil(rules.length / 32) }, (_, word) => -1 >>> Math.max(32 * (word + 1) - rules.length, 0));
        this.open = this.everyRule.slice();
        const guards = rules.flatMap(({ source: { when } }, rule) => (when.op === 'all' ? when.conditions : [when])
            .filter((term) => term.op === 'fact')
            .map((comparison) => ({ rule, comparison })));
        this.filters = [...(0,groups/* groupBy */.$)(guards, ({ comparison }) => comparison.path)]
            .filter(([, ofFact]) => ofFact.length >= Math.max(MIN_COMPARISONS, this.everyRule.length))
            .map(([path, ofFact]) => new FactFilter(compiler.factAt(path), ofFact, compiler, this.everyRule));
    }
    candidates(inputs) {
        if (this.filters.length === 0)
            return this.rules;
        const { open } = this;
        open.set(this.everyRule);
        for (const factFilter of this.filters) {
            const passing = factFilter.open(inputs);
            for (let word = 0; word < open.length; word++)
                open[word] = open[word] & passing[word];
        }
        const candidates = [];
        for (let word = 0; word < open.length; word++) {
            for (let bits = open[word]; bits !== 0; bits &= bits - 1) {
                candidates.push(this.rules[word * 32 + 31 - Math.clz32(bits & -bits)]);
            }
        }
        return candidates;
    }
}
class FactFilter {
    fact;
    everyRule;
    guards = [];
    withoutList;
    rulesListing = new Map();
    thresholds;
    byOperand = new Map();
    byInterval = new Map();
    constructor(fact, guards, compiler, everyRule) {
        this.fact = fact;
        this.everyRule = everyRule;
        this.withoutList = everyRule.slice();
        const thresholds = new Set();
        for (const { rule, comparison } of guards) {
            const { operator, value } = comparison;
            if (operator === 'in' || operator === 'equals') {
                drop(this.withoutList, rule);
                for (const operand of operator === 'in' ? value : [value]) {
                    this.byOperand.set(operand, null);
                    (0,memo/* remember */.kY)(this.rulesListing, operand, () => []).push(rule);
                }
                continue;
            }
            this.guards.push({ rule, test: compiler.compile(comparison).test });
            if (operator === 'not-equals')
                this.byOperand.set(value, null);
            else
                thresholds.add(value);
        }
        this.thresholds = [...thresholds].map(evaluator_decimal/* decimalOf */.Bc).sort(evaluator_decimal/* compareDecimals */.YL);
    }
    open(inputs) {
        const value = inputs.value(this.fact);
        if (value === undefined || (0,json/* isContainer */.u_)(value))
            return this.everyRule;
        const ofOperand = this.byOperand.get(value);
        if (ofOperand !== undefined)
            return ofOperand ?? this.computeAndCache(this.byOperand, value, inputs);
        const interval = this.intervalOf(this.thresholds.length > 0 ? inputs.decimal(this.fact) : null);
        return this.byInterval.get(interval) ?? this.computeAndCache(this.byInterval, interval, inputs);
    }
    intervalOf(decimal) {
        if (decimal === null)
            return -1;
        let low = 0;
        for (let high = this.thresholds.length; low < high;) {
            const middle = (low + high) >> 1;
            const order = (0,evaluator_decimal/* compareDecimals */.YL)(decimal, this.thresholds[middle]);
            if (order === 0)
                return 2 * middle + 1;
            if (order < 0)
                high = middle;
            else
                low = middle + 1;
        }
        return 2 * low;
    }
    computeAndCache(known, key, inputs) {
        const open = this.withoutList.slice();
        for (const rule of this.rulesListing.get(inputs.value(this.fact)) ?? [])
            keep(open, rule);
        for (const { rule, test } of this.guards) {
            if (test(inputs) === conditions/* FALSE */.W8)
                drop(open, rule);
        }
        known.set(key, open);
        return open;
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/evaluator/compile.js



const compiledPack = (0,memo/* rememberedWeakly */.cv)(compilePack);
function compilePack(pack) {
    const compiler = new conditions/* ConditionCompiler */.vO();
    function clauseOf(source) {
        const { test, work } = compiler.compile(source.when);
        return { source, test, work: work + 1, escalatesOnUnknown: source.onUnknown === 'escalate' };
    }
    const applicability = compiler.compile(pack.applicability ?? { op: 'literal', value: true });
    const exceptions = (pack.exceptions ?? []).map(clauseOf);
    const rules = pack.rules.map(clauseOf);
    const requirements = pack.evidenceRequirements ?? [];
    const required = requirements.filter((requirement) => requirement.required).map(({ id }) => id);
    const requiredEvidence = {
        op: 'all',
        conditions: required.sort().map((evidenceRequirement) => ({ op: 'evidence-present', evidenceRequirement })),
    };
    const earlyWork = exceptions.reduce((sum, { work }) => sum + work, applicability.work + required.length);
    return {
        source: pack,
        applicability,
        exceptions,
        rules: new RuleIndex(rules, compiler),
        workOfRule: new Map(rules.map(({ source, work }) => [source.id, work])),
        outcomes: new Map(pack.outcomes.map(({ id }) => [id, { kind: 'outcome', outcomeId: id, reasons: [], handoff: { state: 'none' } }])),
        requirements: new Set(requirements.map(({ id }) => id)),
        requiredEvidence,
        hasRequiredEvidence: compiler.compile(requiredEvidence).test,
        requiredExtensions: pack.metadata?.requiredExtensions ?? [],
        triggers: new Set([...(pack.escalation?.triggers ?? []), 'exception-escalation']),
        factCount: compiler.facts.size,
        largestCollection: Math.max(compiler.longestList, rules.length, exceptions.length, requirements.length),
        earlyWork,
        fullWork: rules.reduce((sum, { work }) => sum + work, earlyWork),
    };
}


/***/ }),

/***/ 10970:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: function() { return /* binding */ UNKNOWN; },
/* harmony export */   Kq: function() { return /* binding */ CaseInputs; },
/* harmony export */   W8: function() { return /* binding */ FALSE; },
/* harmony export */   rT: function() { return /* binding */ TRUE; },
/* harmony export */   vO: function() { return /* binding */ ConditionCompiler; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56916);
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95781);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54876);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31980);
/* harmony import */ var _decimal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82049);





const FALSE = 0;
const UNKNOWN = 1;
const TRUE = 2;
const NOT_FOUND = Symbol('not found');
class CaseInputs {
    facts;
    evidence;
    values;
    decimals;
    constructor(facts, evidence, factCount) {
        this.facts = facts;
        this.evidence = evidence;
        this.values = new Array(factCount);
        this.decimals = new Array(factCount);
    }
    value({ slot, steps }) {
        const known = this.values[slot];
        if (known !== undefined)
            return known === NOT_FOUND ? undefined : known;
        const value = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.facts, steps);
        this.values[slot] = value === undefined ? NOT_FOUND : value;
        return value;
    }
    decimal(fact) {
        const known = this.decimals[fact.slot];
        if (known !== undefined)
            return known;
        const decimal = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_1__/* .asDecimal */ .qQ)(this.value(fact));
        this.decimals[fact.slot] = decimal;
        return decimal;
    }
    presence(requirement) {
        const state = this.evidence[requirement];
        if (state === 'present')
            return TRUE;
        return state === 'absent' ? FALSE : UNKNOWN;
    }
}
const ORDERINGS = {
    'greater-than': [FALSE, FALSE, TRUE],
    'greater-than-or-equal': [FALSE, TRUE, TRUE],
    'less-than': [TRUE, FALSE, FALSE],
    'less-than-or-equal': [TRUE, TRUE, FALSE],
};
class ConditionCompiler {
    facts = new Map();
    longestList = 0;
    work = 0;
    compile(condition) {
        this.work = 0;
        const test = this.testOf(condition);
        return { test, work: this.work };
    }
    factAt(path) {
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.facts, path, () => ({ slot: this.facts.size, steps: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(path) ?? [] }));
    }
    testOf(condition) {
        this.work++;
        switch (condition.op) {
            case 'literal':
                return () => (condition.value ? TRUE : FALSE);
            case 'evidence-present':
                return (inputs) => inputs.presence(condition.evidenceRequirement);
            case 'not': {
                const inner = this.testOf(condition.condition);
                return (inputs) => (TRUE - inner(inputs));
            }
            case 'fact':
                return this.factTest(condition);
            default: {
                this.longestList = Math.max(this.longestList, condition.conditions.length);
                const children = condition.conditions.map((child) => this.testOf(child));
                return condition.op === 'all' ? junction(children, FALSE, TRUE) : junction(children, TRUE, FALSE);
            }
        }
    }
    factTest({ path, operator, value }) {
        const fact = this.factAt(path);
        switch (operator) {
            case 'equals':
                return this.membership(fact, [value], TRUE, FALSE);
            case 'not-equals':
                return this.membership(fact, [value], FALSE, TRUE);
            case 'in':
                return this.membership(fact, value, TRUE, FALSE);
            default:
                return ordering(fact, operator, (0,_decimal_js__WEBPACK_IMPORTED_MODULE_1__/* .decimalOf */ .Bc)(value));
        }
    }
    membership(fact, operands, onMatch, otherwise) {
        const composites = operands.filter(_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isContainer */ .u_);
        const scalars = new Set(operands);
        this.longestList = Math.max(this.longestList, operands.length);
        for (const composite of composites)
            this.work += countValues(composite);
        return (inputs) => {
            const value = inputs.value(fact);
            if (value === undefined)
                return UNKNOWN;
            const matches = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isContainer */ .u_)(value) ? isAmong(value, composites) : scalars.has(value);
            return matches ? onMatch : otherwise;
        };
    }
}
function isAmong(value, operands) {
    return operands.some((operand) => (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_4__/* .sameJson */ .V)(operand, value));
}
function junction(children, decisive, otherwise) {
    return (inputs) => {
        let result = otherwise;
        for (let at = 0; at < children.length; at++) {
            const truth = children[at](inputs);
            if (truth === decisive)
                return decisive;
            if (truth === UNKNOWN)
                result = UNKNOWN;
        }
        return result;
    };
}
function ordering(fact, operator, operand) {
    const [below, equal, above] = ORDERINGS[operator];
    return (inputs) => {
        const decimal = inputs.decimal(fact);
        if (decimal === null)
            return UNKNOWN;
        const order = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_1__/* .compareDecimals */ .YL)(decimal, operand);
        if (order === 0)
            return equal;
        return order < 0 ? below : above;
    };
}
function countValues(value) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isContainer */ .u_)(value) ? Object.values(value).reduce((count, item) => count + countValues(item), 1) : 1;
}


/***/ }),

/***/ 82049:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: function() { return /* binding */ decimalOf; },
/* harmony export */   YL: function() { return /* binding */ compareDecimals; },
/* harmony export */   Yh: function() { return /* binding */ decimalBetween; },
/* harmony export */   eT: function() { return /* binding */ decimalBeside; },
/* harmony export */   qQ: function() { return /* binding */ asDecimal; }
/* harmony export */ });
const GRAMMAR = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
function decimalOf(text) {
    return { text, rounded: Number(text) };
}
function asDecimal(value) {
    return typeof value === 'string' && GRAMMAR.test(value) ? decimalOf(value) : null;
}
function compareDecimals(a, b) {
    if (a.rounded !== b.rounded)
        return a.rounded < b.rounded ? -1 : 1;
    if (a.text === b.text)
        return 0;
    const [left, right] = [digitsOf(a), digitsOf(b)];
    if (left.sign !== right.sign)
        return Math.sign(left.sign - right.sign);
    if (left.digits === right.digits && left.wholeLength === right.wholeLength)
        return 0;
    const isSmaller = left.wholeLength === right.wholeLength ? left.digits < right.digits : left.wholeLength < right.wholeLength;
    return isSmaller ? -left.sign : left.sign;
}
function digitsOf({ text }) {
    const isNegative = text.startsWith('-');
    const [whole = '', fraction = ''] = text.slice(Number(isNegative)).split('.');
    const all = whole + fraction;
    let end = all.length;
    while (all[end - 1] === '0')
        end--;
    const sign = isNegative ? -1 : 1;
    return { sign: end === 0 ? 0 : sign, wholeLength: whole.length, digits: all.slice(0, end) };
}
function decimalBeside(decimal, step) {
    const places = placesOf(decimal);
    return fromUnits(toUnits(decimal, places) + step, places);
}
function decimalBetween(low, high) {
    const places = Math.max(placesOf(low), placesOf(high));
    const start = toUnits(low, places);
    return start + 1n < toUnits(high, places) ? fromUnits(start + 1n, places) : fromUnits(start * 10n + 5n, places + 1);
}
function placesOf({ text }) {
    return text.includes('.') ? text.length - text.indexOf('.') - 1 : 0;
}
function toUnits(decimal, places) {
    return BigInt(decimal.text.replace('.', '') + '0'.repeat(places - placesOf(decimal)));
}
function fromUnits(units, places) {
    const digits = String(units < 0n ? -units : units).padStart(places + 1, '0');
    const unsigned = places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
    return decimalOf(units < 0n ? `-${unsigned}` : unsigned);
}


/***/ }),

/***/ 87391:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: function() { return /* binding */ evaluate; }
/* harmony export */ });
/* unused harmony export MAX_COLLECTION_SIZE */
/* harmony import */ var _json_shape_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14362);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47446);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10970);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75969);






const MAX_COLLECTION_SIZE = 250_000;
const MAX_WORK = 2_000_000;
const MAX_HINT_CANDIDATES = 100;
const NO_EVIDENCE = {};
function evaluate(pack, request, reached) {
    const { facts, evidenceAvailability: evidence = NO_EVIDENCE } = request;
    const refusal = evidenceError(pack, evidence) ?? extensionError(pack, request.supportedExtensions) ?? sizeError(pack);
    if (refusal)
        return refusal;
    const trace = { work: pack.applicability.work, fired: [] };
    const disposition = resolve(pack, new _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .CaseInputs */ .Kq(facts, evidence, pack.factCount), trace);
    const limit = Math.min(request.workBudget ?? MAX_WORK, MAX_WORK);
    if (trace.work > limit) {
        const detail = `The evaluation takes ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(trace.work, 'work unit')}; the limit is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(limit)}.`;
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('resource-exhaustion', detail);
    }
    for (const clause of trace.fired)
        reached?.add(clause);
    return disposition;
}
function evidenceError(pack, evidence) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(evidence)) {
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('malformed-input', `The evidence is ${(0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_0__/* .describeValue */ .bp)(evidence)}; expected an object.`);
    }
    for (const id in evidence) {
        const state = evidence[id];
        if (!pack.requirements.has(id)) {
            const hint = pack.requirements.size <= MAX_HINT_CANDIDATES ? new _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__.Suggester().didYouMean(id, pack.requirements) : '';
            const detail = `The evidence names ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(id)}, which the pack does not declare.${hint}`;
            return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('malformed-input', detail);
        }
        if (state !== 'present' && state !== 'absent' && state !== 'unknown') {
            const detail = `The evidence ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(id)} is ${(0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_0__/* .describeValue */ .bp)(state)}; expected "present", "absent" or "unknown".`;
            return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('malformed-input', detail);
        }
    }
    return undefined;
}
function extensionError(pack, supported) {
    if (pack.requiredExtensions.length === 0)
        return undefined;
    const names = new Set(supported);
    const unsupported = pack.requiredExtensions.find((name) => !names.has(name));
    if (unsupported === undefined)
        return undefined;
    const detail = `The pack requires the extension ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(unsupported)}, which is not among the supported ones.`;
    return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('unsupported-required-extension', detail);
}
function sizeError({ largestCollection }) {
    if (largestCollection <= MAX_COLLECTION_SIZE)
        return undefined;
    const detail = `The pack has a list of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(largestCollection)} items; the limit is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(MAX_COLLECTION_SIZE)}.`;
    return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('resource-exhaustion', detail);
}
function resolve(pack, inputs, trace) {
    const applies = pack.applicability.test(inputs);
    if (applies !== _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT)
        return withoutOutcome(pack, [applies === _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .FALSE */ .W8 ? 'not-applicable' : 'unknown']);
    trace.work = pack.earlyWork;
    const { reasons, forced, suppressed } = inspectExceptions(pack, inputs, trace);
    const evidence = pack.hasRequiredEvidence(inputs);
    if (evidence !== _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT)
        reasons.push(evidence === _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .FALSE */ .W8 ? 'missing-required-evidence' : 'unknown');
    if (reasons.length > 0)
        return withoutOutcome(pack, reasons);
    return forced === undefined ? applyRules(pack, inputs, suppressed, trace) : withOutcome(pack, forced);
}
function inspectExceptions(pack, inputs, trace) {
    const effects = { reasons: [], forced: undefined, suppressed: undefined };
    for (const { source, test, escalatesOnUnknown } of pack.exceptions) {
        const truth = test(inputs);
        if (truth === _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV && escalatesOnUnknown)
            effects.reasons.push('unknown');
        if (truth !== _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT)
            continue;
        trace.fired.push(source);
        if (source.effect === 'escalate')
            effects.reasons.push('exception-escalation');
        else if (source.effect === 'suppress-rule')
            effects.suppressed = (effects.suppressed ?? new Set()).add(source.targetRule);
        else if (effects.forced === undefined)
            effects.forced = source.outcome;
        else if (effects.forced !== source.outcome)
            effects.reasons.push('conflict');
    }
    return effects;
}
function applyRules(pack, inputs, suppressed, trace) {
    const reasons = [];
    let candidate;
    trace.work = pack.fullWork;
    if (suppressed)
        for (const id of suppressed)
            trace.work -= pack.workOfRule.get(id) ?? 0;
    for (const { source, test, escalatesOnUnknown } of pack.rules.candidates(inputs)) {
        if (suppressed?.has(source.id))
            continue;
        const truth = test(inputs);
        if (truth === _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV && escalatesOnUnknown)
            reasons.push('unknown');
        if (truth !== _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT)
            continue;
        trace.fired.push(source);
        if (candidate === undefined)
            candidate = source.outcome;
        else if (candidate !== source.outcome)
            reasons.push('conflict');
    }
    if (reasons.length > 0)
        return withoutOutcome(pack, reasons);
    const outcome = candidate ?? pack.source.fallbackOutcome;
    return outcome === undefined ? withoutOutcome(pack, ['no-match']) : withOutcome(pack, outcome);
}
function withOutcome(pack, outcomeId) {
    return pack.outcomes.get(outcomeId);
}
function withoutOutcome(pack, found) {
    const reasons = [...new Set(found)].sort();
    const kind = reasons[0] === 'not-applicable' ? 'not-applicable' : 'unresolved';
    const triggeredBy = reasons.filter((reason) => pack.triggers.has(reason));
    return { kind, reasons, handoff: triggeredBy.length === 0 ? { state: 'none' } : { state: 'requested', triggeredBy } };
}


/***/ }),

/***/ 75969:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ab: function() { return /* binding */ sameDisposition; },
/* harmony export */   bJ: function() { return /* binding */ isError; },
/* harmony export */   lt: function() { return /* binding */ describeDisposition; },
/* harmony export */   pT: function() { return /* binding */ evaluationError; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);

const PHASES = {
    'pack-not-conformant': 'preflight',
    'malformed-input': 'preflight',
    'unsupported-required-extension': 'preflight',
    'resource-exhaustion': 'evaluation',
};
function evaluationError(errorClass, detail) {
    return { class: errorClass, phase: PHASES[errorClass], detail };
}
function isError(result) {
    return 'class' in result;
}
function sameReasons(a, b) {
    if (a === undefined || b === undefined)
        return a === b;
    return a.length === b.length && a.every((reason) => b.includes(reason));
}
function sameDisposition(a, b) {
    return (a.kind === b.kind &&
        a.outcomeId === b.outcomeId &&
        a.handoff.state === b.handoff.state &&
        sameReasons(a.reasons, b.reasons) &&
        sameReasons(a.handoff.triggeredBy, b.handoff.triggeredBy));
}
function describeDisposition({ kind, outcomeId = '', reasons, handoff }) {
    if (kind === 'outcome')
        return `the outcome ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(outcomeId)}`;
    const state = kind === 'unresolved' ? `unresolved (${reasons.join(', ')})` : kind;
    return `${state} with ${handoff.triggeredBy ? `a handoff requested for ${handoff.triggeredBy.join(' and ')}` : 'no handoff'}`;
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



const encoded = (literal) => BigInt(`0x${Buffer.from((0,_json_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exactForm */ .s)(literal)).toString('hex')}`);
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
        return typeof spelled === 'string' ? encoded(spelled) : value;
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
/* harmony export */   Mf: function() { return /* binding */ relativeTo; },
/* harmony export */   gW: function() { return /* binding */ loadNamed; },
/* harmony export */   wJ: function() { return /* binding */ remedyFor; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56916);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34428);



function relativeTo(holder, written) {
    return { written, path: (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(holder), written) };
}
async function loadNamed({ path }, format, side) {
    return path === null
        ? { unusable: 'is not a relative path inside the repository', cause: 'missing' }
        : side.load(path, format);
}
const namesByFolder = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .rememberedWeakly */ .cv)(async (side) => {
    const folders = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(await side.tree.paths(), _text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS);
    return new Map([...folders].map(([folder, paths]) => [folder, paths.map(_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNameOf */ .bV)]));
});
async function fileNamesIn(folder, side) {
    return (await namesByFolder(side)).get(folder) ?? [];
}
async function remedyFor(file, { cause }, side, suggester) {
    if (cause === 'refused')
        return ' Correct the errors that `evidence-check validate` names in it.';
    if (cause !== 'missing' || file.path === null)
        return ' Correct the path.';
    const neighbours = await fileNamesIn((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(file.path), side);
    return suggester.didYouMean((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNameOf */ .bV)(file.path), neighbours) || ' Correct the path, or add the file.';
}


/***/ }),

/***/ 41539:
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
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/changes.js
var changes = __webpack_require__(96693);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/collections.js
const COLLECTIONS = {
    rules: { noun: 'rule', wording: ['description', 'rationale'] },
    exceptions: { noun: 'exception', wording: ['description'] },
    outcomes: { noun: 'outcome', wording: ['label', 'description'] },
    evidenceRequirements: { noun: 'evidence requirement', wording: ['description'] },
    sources: { noun: 'source', wording: ['title'] },
};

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




const OWN_WORDING = ['title', 'description', 'decision', 'escalation.message'];
const DECIDING_FIELDS = new Set([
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
const NOTABLE_FIELDS = new Set([
    'metadata.reviews',
    'metadata.requiredExtensions',
    'sourceRefs',
    'evidenceRequirementRefs',
]);
const decides = (fields) => fields.some(({ field }) => DECIDING_FIELDS.has(field));
function packChanges(base, head) {
    const ofItems = Object.keys(COLLECTIONS).flatMap((collection) => collectionChanges(base, head, collection));
    const own = (pack) => ({
        name: pack.title,
        identity: `id:${head.id}`,
        pointer: '',
        fields: ownFields(pack),
    });
    const ofPack = (0,changes/* changesById */.M)(base ? [own(base)] : [], [own(head)], {
        collection: 'pack',
        wording: OWN_WORDING,
        leads: decides,
    });
    const all = [...ofItems, ...ofPack.map(pointAtMainField)];
    return {
        changes: all.map((change) => change.fields?.some(({ field }) => NOTABLE_FIELDS.has(field)) ? { ...change, leads: true } : change),
        deciding: all.filter(({ leads }) => leads),
    };
}
function collectionChanges(base, head, collection) {
    const [before, after] = [base?.[collection] ?? [], head[collection] ?? []];
    const rules = { collection, wording: COLLECTIONS[collection].wording, leads: decides };
    const members = new Map([...before, ...after].map((member) => [member.id, member]));
    return (0,changes/* changesById */.M)(itemsOf(before, collection), itemsOf(after, collection), rules).map((change) => {
        if (change.kind === 'changed')
            return change;
        const member = members.get(change.name);
        const leads = base !== null && (member.when !== undefined || member.required === true);
        return { ...change, leads, note: summaryOf(member) };
    });
}
function summaryOf({ when, effect, outcome, targetRule, label, title, description }) {
    if (when === undefined)
        return label ?? title ?? description;
    return `when ${expressionOf(when)}: ${[effect, outcome, targetRule].filter(Boolean).join(' ')}`;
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
function pointAtMainField(change) {
    const main = change.fields?.find(({ field }) => DECIDING_FIELDS.has(field)) ?? change.fields?.[0];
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




function coverageProblems(pack, bindings) {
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
            message: `The ${COLLECTIONS[collection].noun} ${(0,phrases/* quote */.hD)(item.id)} is reached by no case. Add one ${wanted}.`,
            pointer: `/${collection}/${at}`,
            identity: `id:${item.id}`,
            fault: { item: `${collection}/${item.id}`, part: 'coverage' },
        };
    }));
}

// EXTERNAL MODULE: ./.compiled/model/json.js
var model_json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/compile.js + 1 modules
var compile = __webpack_require__(4904);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/decision-change.js







const MAX_INPUT_LENGTH = 6000;
async function decisionChange(base, head, deciding, side) {
    const pointer = (deciding.length === 1 ? deciding[0]?.pointer : undefined) ?? '/decision';
    const report = (flip, lead, remarks) => ({
        problems: [
            {
                rule: 'pack/decision-changed',
                message: `The pack ${(0,phrases/* quote */.hD)(head.data.title)} decides differently. ${lead} ${describeFlip(flip)}${remarks}`,
                pointer,
            },
        ],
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
    const [before, after] = [(0,compile/* compiledPack */.l)(base), (0,compile/* compiledPack */.l)(head.data)];
    const supported = new Set(side?.settings.supported_extensions);
    const unsupported = [...before.requiredExtensions, ...after.requiredExtensions].find((name) => !supported.has(name));
    if (unsupported !== undefined)
        return unchecked(`the required extension ${(0,phrases/* quote */.hD)(unsupported)} is not supported`);
    const found = (await __webpack_require__.e(/* import() | judgmentPacks */ 703).then(__webpack_require__.bind(__webpack_require__, 49417))).findFlip(before, after);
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
            const evidence = (0,model_json/* isObject */.Gv)(row.evidenceAvailability) ? row.evidenceAvailability : {};
            return { id: row.id, file: suite.path, flip: { facts: row.facts, evidence, before, after } };
        });
    });
}

// EXTERNAL MODULE: ./.compiled/json/positions.js
var positions = __webpack_require__(6897);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/evaluate.js
var evaluate = __webpack_require__(87391);
// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(12160);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/pack/pack.generated.cjs
var pack_generated = __webpack_require__(81287);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/repeated-ids.js
var repeated_ids = __webpack_require__(37643);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/references.js





const memberOf = (value, name) => (0,model_json/* isObject */.Gv)(value) ? value[name] : undefined;
function referenceProblems(pack, shapeProblems) {
    if (!(0,model_json/* isObject */.Gv)(pack))
        return [];
    const invalidPointers = new Set(shapeProblems.map((problem) => problem.pointer));
    const hasUnknownMember = shapeProblems.some(({ pointer, onName }) => onName && pointer.lastIndexOf('/') === 0);
    const suggester = new suggest.Suggester();
    const collections = Object.keys(COLLECTIONS);
    const declared = new Map();
    for (const name of collections) {
        const ids = (0,model_json/* itemsOf */.S3)(pack[name]).map((item) => memberOf(item, 'id'));
        const mayBeMisspelt = pack[name] === undefined && (hasUnknownMember || name === 'outcomes' || name === 'rules');
        const isBroken = ids.some((id, at) => typeof id !== 'string' || invalidPointers.has(`/${name}/${at}/id`));
        if (!mayBeMisspelt && !isBroken && !invalidPointers.has(`/${name}`))
            declared.set(name, new Set(ids));
    }
    const undeclared = referencesOf(pack).flatMap(({ to, id, pointer }) => {
        const ids = declared.get(to);
        if (!ids || typeof id !== 'string' || ids.has(id) || invalidPointers.has(pointer))
            return [];
        const holder = collections.find((name) => declared.get(name)?.has(id));
        const remedy = suggester.didYouMean(id, ids) ||
            `${holder ? ` That id belongs to "${holder}".` : ''} Declare it in "${to}", or name one that is there.`;
        const message = `The pack declares no ${COLLECTIONS[to].noun} ${(0,phrases/* quote */.hD)(id)}.${remedy}`;
        return [{ rule: 'reference/undeclared', message, pointer }];
    });
    return [
        ...collections.flatMap((name) => (0,repeated_ids/* repeatedIds */.T)(pack[name], name, COLLECTIONS[name].noun)),
        ...undeclared,
        ...extensionsWithoutValue(pack, suggester).filter(({ pointer }) => !invalidPointers.has(pointer)),
    ];
}
function referencesOf(pack) {
    const references = [{ to: 'outcomes', id: pack.fallbackOutcome, pointer: '/fallbackOutcome' }];
    function addCondition(condition, pointer) {
        if (!(0,model_json/* isObject */.Gv)(condition))
            return;
        const id = condition.evidenceRequirement;
        if (id !== undefined)
            references.push({ to: 'evidenceRequirements', id, pointer: `${pointer}/evidenceRequirement` });
        addCondition(condition.condition, `${pointer}/condition`);
        for (const [at, child] of (0,model_json/* itemsOf */.S3)(condition.conditions).entries())
            addCondition(child, `${pointer}/conditions/${at}`);
    }
    function addClause(clause, pointer) {
        addCondition(clause.when, `${pointer}/when`);
        references.push({ to: 'outcomes', id: clause.outcome, pointer: `${pointer}/outcome` });
        references.push({ to: 'rules', id: clause.targetRule, pointer: `${pointer}/targetRule` });
        for (const [at, id] of (0,model_json/* itemsOf */.S3)(clause.evidenceRequirementRefs).entries()) {
            references.push({ to: 'evidenceRequirements', id, pointer: `${pointer}/evidenceRequirementRefs/${at}` });
        }
        for (const [at, id] of (0,model_json/* itemsOf */.S3)(clause.sourceRefs).entries()) {
            references.push({ to: 'sources', id, pointer: `${pointer}/sourceRefs/${at}` });
        }
    }
    addCondition(pack.applicability, '/applicability');
    for (const name of ['rules', 'exceptions']) {
        for (const [at, clause] of (0,model_json/* itemsOf */.S3)(pack[name]).entries())
            if ((0,model_json/* isObject */.Gv)(clause))
                addClause(clause, `/${name}/${at}`);
    }
    return references;
}
function extensionsWithoutValue(pack, suggester) {
    const required = (0,model_json/* itemsOf */.S3)(memberOf(pack.metadata, 'requiredExtensions'));
    if (required.length === 0)
        return [];
    const items = Object.keys(COLLECTIONS).flatMap((name) => (0,model_json/* itemsOf */.S3)(pack[name]));
    const given = new Set([pack, pack.decision, pack.escalation, pack.metadata, ...items]
        .map((holder) => memberOf(holder, 'extensions'))
        .flatMap((extensions) => ((0,model_json/* isObject */.Gv)(extensions) ? Object.keys(extensions) : [])));
    return required.flatMap((name, at) => {
        if (typeof name !== 'string' || given.has(name))
            return [];
        const remedy = suggester.didYouMean(name, given) || ' Give it a value, or remove it from "requiredExtensions".';
        const message = `The required extension ${(0,phrases/* quote */.hD)(name)} is in no "extensions" object of the pack.${remedy}`;
        return [{ rule: 'reference/undeclared', message, pointer: `/metadata/requiredExtensions/${at}` }];
    });
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/parse.js






const SPEC_VERSION = '0.2.0-draft';
const EARLIER_VERSION = '0.1.0-draft';
function parsePack(json) {
    let { value } = json;
    const versionProblems = [];
    if ((0,model_json/* isObject */.Gv)(value) && typeof value.specVersion === 'string' && value.specVersion !== SPEC_VERSION) {
        versionProblems.push(otherVersion(value.specVersion));
        if (value.specVersion !== EARLIER_VERSION)
            return { problems: versionProblems };
        value = { ...value, specVersion: SPEC_VERSION };
    }
    const shapeProblems = (0,shape/* checkShape */.eA)(pack_generated/* validatePack */._, value).problems;
    const problems = versionProblems.concat(shapeProblems, referenceProblems(value, shapeProblems));
    return problems.length > 0 ? { problems } : { data: (0,exact_numbers/* withExactNumbers */.k8)(json), problems };
}
function otherVersion(found) {
    const remedy = found === EARLIER_VERSION
        ? `Set "specVersion" to "${SPEC_VERSION}"; nothing else in the format changed.`
        : `Write the pack for that version, and set "specVersion" to "${SPEC_VERSION}".`;
    return (0,shape/* unsupportedVersion */.s7)('/specVersion', (0,phrases/* quote */.hD)(found), `"${SPEC_VERSION}"`, remedy);
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/evaluate-files.js








const MAX_FAULTS_SHOWN = 100;
async function evaluateFiles(inputs) {
    const result = await resultOf(inputs);
    if (!(0,evaluator_result/* isError */.bJ)(result))
        return { result: (0,canonical/* canonical */.$N)(result), errors: [] };
    const errors = result.detail.split('\n');
    if (result.class === 'unsupported-required-extension')
        errors.push('If your runtime supports it, add --supported-extension NAME.');
    return { result: (0,canonical/* canonical */.$N)({ error: { class: result.class, phase: result.phase } }), errors };
}
async function resultOf({ pack: packFile, facts, evidence, supportedExtensions, }) {
    const parsed = 'json' in packFile ? parsePack(packFile.json) : { data: undefined, problems: packFile.problems };
    if (!parsed.data)
        return (0,evaluator_result/* evaluationError */.pT)('pack-not-conformant', describeFaults(packFile, parsed.problems));
    if ('problems' in facts)
        return (0,evaluator_result/* evaluationError */.pT)('malformed-input', describeFaults(facts, facts.problems));
    if (evidence && 'problems' in evidence) {
        return (0,evaluator_result/* evaluationError */.pT)('malformed-input', describeFaults(evidence, evidence.problems));
    }
    const pack = (0,compile/* compiledPack */.l)(parsed.data);
    return (0,evaluate/* evaluate */._)(pack, {
        facts: (0,exact_numbers/* withExactNumbers */.k8)(facts.json),
        evidenceAvailability: evidence?.json.value,
        supportedExtensions: pack.requiredExtensions.length > 0 ? await supportedExtensions() : [],
    });
}
function describeFaults(input, problems) {
    const shown = problems.slice(0, MAX_FAULTS_SHOWN);
    const places = 'json' in input ? (0,positions/* locate */.x5)(input.json, shown) : shown.map(({ position }) => position);
    const lines = shown.map(({ message }, at) => {
        const place = places[at] ? `:${places[at].line}:${places[at].column}` : '';
        return `${(0,phrases/* safeText */.Hk)(input.path, 200)}${place}: ${message}`;
    });
    if (problems.length > shown.length)
        lines.push(`And ${(0,phrases/* counted */.hS)(problems.length - shown.length, 'more error')}.`);
    return lines.join('\n');
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/reader.js








const reader = {
    parse: parsePack,
    async verify({ path, data }, { side }) {
        const { problems, unchecked } = checkExtensionsAndSources(data, side.settings.supported_extensions ?? []);
        return { problems: problems.concat(coverageProblems(data, await (0,bindings/* bindingsOfPack */.V)(path, side))), unchecked };
    },
    verifyAlone: ({ data }) => checkExtensionsAndSources(data, []),
    compare: comparePacks,
    tools: async () => ({ evaluate: evaluateFiles }),
};
function checkExtensionsAndSources(pack, supportedExtensions) {
    const supported = new Set(supportedExtensions);
    const verification = { problems: [], unchecked: [] };
    pack.metadata?.requiredExtensions?.forEach((name, at) => {
        if (supported.has(name))
            return;
        const pointer = `/metadata/requiredExtensions/${at}`;
        const reason = `The pack requires the extension ${(0,phrases/* quote */.hD)(name)}, which is not supported, so it cannot be fully interpreted.`;
        const message = `${reason} If your runtime supports it, add it to "supported_extensions" in ${settings/* SETTINGS_PATH */.aJ}.`;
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
    const { changes, deciding } = packChanges(base?.data ?? null, head.data);
    if (!base || changes.length === 0)
        return { changes };
    const { problems = [], unchecked } = deciding.length > 0 ? await decisionChange(base.data, head, deciding, sides?.head ?? null) : {};
    const { version } = head.data;
    return {
        changes,
        problems: version === base.data.version ? [...problems, versionUnchanged(head.data)] : problems,
        unchecked,
    };
}
function versionUnchanged({ title, version }) {
    const message = `The pack ${(0,phrases/* quote */.hD)(title)} changed, and its version is still ${(0,phrases/* quote */.hD)(version)}. Raise "version".`;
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
        pack: (0,_named_file_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(path, declaration.path),
        matrix: declaration.matrix === undefined ? null : (0,_named_file_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(path, declaration.matrix),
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
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/format-names.js
var format_names = __webpack_require__(76268);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/named-file.js
var named_file = __webpack_require__(79836);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/project/verify.js









const loadMatrix = async ({ matrix }, side) => matrix && (0,named_file/* loadNamed */.gW)(matrix, format_names/* CASES */.Gd, side);
const packsRunBy = (0,memo/* rememberedWeakly */.cv)((side) => (0,memo/* rememberedWeakly */.cv)(async (matrix) => new Set((await (0,bindings/* bindingsOfSuite */.u)(matrix, side)).map(({ pack }) => pack.path))));
const onlyTestsBrokenPack = (matrix) => matrix !== null && 'data' in matrix && matrix.data.groups.every(suite/* testsBrokenPack */._);
async function documentsNamedBy(project, side) {
    const named = (0,entries/* entriesOf */.M)(project).map(async (entry) => [
        {
            path: entry.pack.path,
            format: format_names/* PACK */.YT,
            meantToBeInvalid: onlyTestsBrokenPack(await loadMatrix(entry, side)),
        },
        { path: entry.matrix?.path, format: format_names/* CASES */.Gd },
    ]);
    return (await Promise.all(named)).flat().flatMap(({ path, ...rest }) => (path ? [{ path, ...rest }] : []));
}
async function verifyProject(project, side) {
    const suggester = new suggest.Suggester();
    const verifications = await Promise.all((0,entries/* entriesOf */.M)(project).map((entry) => verifyEntry(entry, side, suggester)));
    return {
        problems: verifications.flatMap(({ problems }) => problems),
        unchecked: verifications.flatMap(({ unchecked }) => unchecked).concat(unreadMembers(project)),
    };
}
async function verifyEntry(entry, side, suggester) {
    const [pack, matrix] = await Promise.all([(0,named_file/* loadNamed */.gW)(entry.pack, format_names/* PACK */.YT, side), loadMatrix(entry, side)]);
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
    const rules = {
        collection: 'packs',
        wording: ['description', 'facts', 'evidence'],
        leads: () => true,
        removalLeads: () => true,
    };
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
        note: `the pack at ${declaration.path}`,
    }));
}
function ownItem({ data }) {
    return { name: 'project', identity: 'project', pointer: '', fields: { ...data, packs: null } };
}


/***/ }),

/***/ 37643:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ repeatedIds; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62634);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);



function repeatedIds(items, collection, noun) {
    const idOf = (item) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(item) && typeof item.id === 'string' ? item.id : undefined;
    return (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .repeatsAmong */ .R)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(items), idOf).map(({ key: id, index, first }) => ({
        rule: 'reference/duplicate',
        message: `The ${noun} id ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(id)} is already used by ${collection}[${first}]. Give each ${noun} its own id.`,
        pointer: `/${collection}/${index}/id`,
        fault: { item: `${collection}/${id}`, part: 'id' },
    }));
}


/***/ }),

/***/ 49417:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findFlip: function() { return /* binding */ findFlip; }
});

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/evaluate.js
var evaluate = __webpack_require__(87391);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/result.js
var result = __webpack_require__(75969);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/budget.js
class BudgetSpent extends Error {
}
class Budget {
    left;
    constructor(left) {
        this.left = left;
    }
    spend(units) {
        this.left -= units;
        if (this.left < 0)
            throw new BudgetSpent();
    }
}
function withinBudget(units, task) {
    try {
        return task(new Budget(units));
    }
    catch (error) {
        if (error instanceof BudgetSpent)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/circuit.js
const ALWAYS = 0;
const NEVER = 1;
const not = (literal) => literal ^ 1;
const WORK_PER_LITERAL = 4;
class Circuit {
    budget;
    clauses = [[ALWAYS]];
    variableCount = 1;
    gates = new Map();
    constructor(budget) {
        this.budget = budget;
    }
    variable() {
        return 2 * this.variableCount++;
    }
    implies(premise, consequence) {
        this.require([not(premise), consequence]);
    }
    and(literals) {
        this.budget.spend(literals.length);
        const distinct = new Set(literals);
        distinct.delete(ALWAYS);
        const inputs = [...distinct].sort((a, b) => a - b);
        if (distinct.has(NEVER) || inputs.some((input) => distinct.has(not(input))))
            return NEVER;
        if (inputs.length < 2)
            return inputs[0] ?? ALWAYS;
        const key = inputs.join();
        const known = this.gates.get(key);
        if (known !== undefined)
            return known;
        const gate = this.variable();
        this.gates.set(key, gate);
        for (const input of inputs)
            this.implies(gate, input);
        this.require([gate, ...inputs.map(not)]);
        return gate;
    }
    or(literals) {
        return not(this.and(literals.map(not)));
    }
    differ(a, b) {
        return this.or([this.and([a, not(b)]), this.and([not(a), b])]);
    }
    atLeastTwo(literals) {
        let earlier = NEVER;
        const seconds = literals.map((literal) => {
            const second = this.and([earlier, literal]);
            earlier = this.or([earlier, literal]);
            return second;
        });
        return this.or(seconds);
    }
    require(clause) {
        this.budget.spend(clause.length * WORK_PER_LITERAL);
        this.clauses.push(clause);
    }
}
class Choice {
    circuit;
    atLeast = [ALWAYS];
    constructor(circuit, size) {
        this.circuit = circuit;
        for (let index = 1; index < size; index++) {
            this.atLeast.push(circuit.variable());
            circuit.implies(this.from(index), this.from(index - 1));
        }
    }
    from(index) {
        return this.atLeast[index] ?? NEVER;
    }
    within(start, end) {
        return this.circuit.and([this.from(start), not(this.from(end))]);
    }
    is(index) {
        return this.within(index, index + 1);
    }
    chosen(holds) {
        return this.atLeast.findLastIndex(holds);
    }
}

// EXTERNAL MODULE: ./.compiled/collections/groups.js
var collections_groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/decision.js



function decisionCircuitOf(pack, space) {
    const { circuit } = space;
    const all = (...literals) => circuit.and(literals);
    const any = (...literals) => circuit.or(literals);
    const { applicability = { op: 'literal', value: true }, fallbackOutcome } = pack.source;
    const applies = truthOf(applicability, space);
    const evidence = truthOf(pack.requiredEvidence, space);
    const [missing, unproven] = [evidence.isFalse, unknownOf(evidence, circuit)];
    const exceptions = effectsOf(pack.source.exceptions ?? [], space, () => ALWAYS);
    const escalates = circuit.or(exceptions.filter(({ source }) => source.effect === 'escalate').map(({ fires }) => fires));
    const forced = firingBy(exceptions, ({ outcome }) => outcome, circuit);
    const suppressed = firingBy(exceptions, ({ targetRule }) => targetRule, circuit);
    const earlyUnknown = any(unproven, circuit.or(exceptions.map(({ blocks }) => blocks)));
    const earlyConflict = circuit.atLeastTwo([...forced.values()]);
    const unblocked = all(applies.isTrue, not(any(missing, earlyUnknown, earlyConflict, escalates)));
    const reachesRules = all(unblocked, not(circuit.or([...forced.values()])));
    const rules = effectsOf(pack.source.rules, space, ({ id }) => not(suppressed.get(id) ?? NEVER));
    const candidates = firingBy(rules, ({ outcome }) => outcome, circuit);
    const lateUnknown = circuit.or(rules.map(({ blocks }) => blocks));
    const lateConflict = circuit.atLeastTwo([...candidates.values()]);
    const settles = all(reachesRules, not(lateUnknown), not(lateConflict));
    const nothingFires = all(settles, not(circuit.or([...candidates.values()])));
    const reasons = [
        ['not-applicable', applies.isFalse],
        ['missing-required-evidence', all(applies.isTrue, missing)],
        ['exception-escalation', all(applies.isTrue, escalates)],
        ['unknown', any(unknownOf(applies, circuit), all(applies.isTrue, earlyUnknown), all(reachesRules, lateUnknown))],
        ['conflict', any(all(applies.isTrue, earlyConflict), all(reachesRules, lateConflict))],
        ['no-match', fallbackOutcome === undefined ? nothingFires : NEVER],
    ];
    const parts = new Map();
    for (const [reason, literal] of reasons) {
        parts.set(`reason ${reason}`, literal);
        if (pack.triggers.has(reason))
            parts.set(`handoff ${reason}`, literal);
    }
    for (const id of [...pack.outcomes.keys()].sort()) {
        const byException = all(unblocked, forced.get(id) ?? NEVER);
        const byRule = all(settles, candidates.get(id) ?? NEVER);
        parts.set(`outcome ${id}`, any(byException, byRule, id === fallbackOutcome ? nothingFires : NEVER));
    }
    return { parts, hasOutcome: not(circuit.or(reasons.map(([, literal]) => literal))) };
}
function effectsOf(sources, space, isActive) {
    const { circuit } = space;
    return sources
        .toSorted((a, b) => (0,phrases/* byCodeUnit */.X)(a.id, b.id))
        .map((source) => {
        const truth = truthOf(source.when, space);
        const escalating = source.onUnknown === 'escalate' ? unknownOf(truth, circuit) : NEVER;
        const active = isActive(source);
        return { source, fires: circuit.and([active, truth.isTrue]), blocks: circuit.and([active, escalating]) };
    });
}
function firingBy(effects, keyOf, circuit) {
    const groups = [...(0,collections_groups/* groupBy */.$)(effects, ({ source }) => keyOf(source))].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(a, b));
    return new Map(groups.map(([key, group]) => [key, circuit.or(group.map(({ fires }) => fires))]));
}
function unknownOf({ isTrue, isFalse }, circuit) {
    return circuit.and([not(isTrue), not(isFalse)]);
}
function truthOf(condition, space) {
    switch (condition.op) {
        case 'literal':
            return condition.value ? { isTrue: ALWAYS, isFalse: NEVER } : { isTrue: NEVER, isFalse: ALWAYS };
        case 'evidence-present':
            return space.presence(condition.evidenceRequirement);
        case 'fact':
            return space.comparison(condition);
        case 'not': {
            const { isTrue, isFalse } = truthOf(condition.condition, space);
            return { isTrue: isFalse, isFalse: isTrue };
        }
        default: {
            const children = condition.conditions.map((child) => truthOf(child, space));
            const [trues, falses] = [children.map(({ isTrue }) => isTrue), children.map(({ isFalse }) => isFalse)];
            const { circuit } = space;
            return condition.op === 'all'
                ? { isTrue: circuit.and(trues), isFalse: circuit.or(falses) }
                : { isTrue: circuit.or(trues), isFalse: circuit.and(falses) };
        }
    }
}

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/exact-numbers.js
var exact_numbers = __webpack_require__(79368);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/decimal.js
var evaluator_decimal = __webpack_require__(82049);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/domain.js





const ABSENT = 0;
const OTHER = 1;
function domainOf(comparisons, implied, budget) {
    const operands = new Map();
    const thresholds = new Set();
    function addOperand(value) {
        const text = (0,exact_numbers/* valueText */.Ru)(value);
        budget.spend(text.length);
        return (0,memo/* remember */.kY)(operands, text, () => ({ value, namedBy: [] }));
    }
    comparisons.forEach(({ operator, value }, number) => {
        if (operator === 'in')
            for (const item of value)
                addOperand(item).namedBy.push(number);
        else if (operator === 'equals' || operator === 'not-equals')
            addOperand(value).namedBy.push(number);
        else
            thresholds.add(value);
    });
    implied.forEach(addOperand);
    const values = [undefined, otherValue(operands)];
    const indexOf = new Map();
    const indexOfKind = new Map();
    const decimalOperands = new Set();
    for (const [text, { value, namedBy }] of [...operands].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(a, b))) {
        if (thresholds.size > 0 && (0,evaluator_decimal/* asDecimal */.qQ)(value)) {
            decimalOperands.add(value);
            continue;
        }
        const kind = (0,json/* isContainer */.u_)(value) ? text : namedBy.join();
        const index = (0,memo/* remember */.kY)(indexOfKind, kind, () => values.push(value) - 1);
        indexOf.set(text, index);
    }
    const firstDecimal = values.length;
    const spans = new Map();
    const points = pointsOf([...new Set([...thresholds, ...decimalOperands])], budget);
    points.forEach(({ decimal, spellings }, at) => {
        const previous = points[at - 1]?.decimal;
        values.push((previous ? (0,evaluator_decimal/* decimalBetween */.Yh)(previous, decimal) : (0,evaluator_decimal/* decimalBeside */.eT)(decimal, -1n)).text);
        const start = values.length;
        for (const text of spellings)
            if (decimalOperands.has(text))
                indexOf.set((0,exact_numbers/* valueText */.Ru)(text), values.push(text) - 1);
        values.push(unnamedSpelling(decimal.text, decimalOperands));
        for (const text of spellings)
            spans.set(text, { start, end: values.length });
        if (at === points.length - 1)
            values.push((0,evaluator_decimal/* decimalBeside */.eT)(decimal, 1n).text);
    });
    return { values, indexOf, firstDecimal, spans };
}
function pointsOf(texts, budget) {
    const points = [];
    for (const text of texts)
        budget.spend(text.length);
    for (const decimal of texts.toSorted().map(evaluator_decimal/* decimalOf */.Bc).sort(evaluator_decimal/* compareDecimals */.YL)) {
        const last = points.at(-1);
        if (last && (0,evaluator_decimal/* compareDecimals */.YL)(last.decimal, decimal) === 0)
            last.spellings.push(decimal.text);
        else
            points.push({ decimal, spellings: [decimal.text] });
    }
    return points;
}
function unnamedSpelling(text, named) {
    let spelling = text;
    while (named.has(spelling))
        spelling += spelling.includes('.') ? '0' : '.0';
    return spelling;
}
function otherValue(operands) {
    if (operands.has('true') !== operands.has('false'))
        return !operands.has('true');
    const isNumeric = [...operands.values()].some(({ value }) => typeof value === 'number');
    for (let attempt = 0;; attempt++) {
        const value = isNumeric ? attempt : `other${attempt || ''}`;
        if (!operands.has((0,exact_numbers/* valueText */.Ru)(value)))
            return value;
    }
}

// EXTERNAL MODULE: ./.compiled/json/limits.js
var limits = __webpack_require__(25765);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(54876);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/space.js








const EVIDENCE_STATES = ['unknown', 'present', 'absent'];
class InputSpace {
    circuit;
    budget;
    facts = new Map();
    evidence = new Map();
    constructor(packs, circuit, budget) {
        this.circuit = circuit;
        this.budget = budget;
        const holders = [];
        for (const [pointer, comparisons] of [...comparisonsOf(packs)].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(`${a}/`, `${b}/`))) {
            while (holders.length > 0 && !pointer.startsWith(`${holders.at(-1)?.pointer}/`))
                holders.pop();
            holders.push(this.addFact(pointer, comparisons, holders.at(-1)));
        }
        const requirements = packs.flatMap((pack) => pack.evidenceRequirements ?? []).map(({ id }) => id);
        for (const id of new Set(requirements.sort()))
            this.evidence.set(id, new Choice(circuit, EVIDENCE_STATES.length));
    }
    presence(requirement) {
        const choice = this.evidence.get(requirement);
        return {
            isTrue: choice.is(EVIDENCE_STATES.indexOf('present')),
            isFalse: choice.is(EVIDENCE_STATES.indexOf('absent')),
        };
    }
    comparison({ path, operator, value }) {
        const { choice, domain } = this.facts.get(path);
        if (operator === 'equals' || operator === 'not-equals' || operator === 'in') {
            const operands = operator === 'in' ? value : [value];
            const indexes = new Set(operands.map((operand) => domain.indexOf.get((0,exact_numbers/* valueText */.Ru)(operand))));
            const matches = this.circuit.or([...indexes].map((index) => choice.is(index)));
            const differs = this.circuit.and([choice.from(OTHER), not(matches)]);
            return operator === 'not-equals' ? { isTrue: differs, isFalse: matches } : { isTrue: matches, isFalse: differs };
        }
        const { start, end } = domain.spans.get(value);
        const cut = operator === 'less-than' || operator === 'greater-than-or-equal' ? start : end;
        const [low, high] = [choice.within(domain.firstDecimal, cut), choice.from(cut)];
        return operator.startsWith('less') ? { isTrue: low, isFalse: high } : { isTrue: high, isFalse: low };
    }
    addFact(pointer, comparisons, outer) {
        const steps = (0,json_pointer/* stepsOf */.B_)(pointer) ?? [];
        const inner = steps.slice(outer?.steps.length);
        const implied = new Map();
        outer?.domain.values.forEach((value, index) => {
            this.budget.spend(1);
            const part = value !== undefined && (0,json/* isContainer */.u_)(value) ? (0,json_pointer/* valueAt */.fK)(value, inner) : undefined;
            if (part !== undefined)
                implied.set(index, part);
        });
        const domain = domainOf(comparisons, [...implied.values()], this.budget);
        const choice = new Choice(this.circuit, domain.values.length);
        if (steps.length === 0)
            this.circuit.implies(ALWAYS, not(choice.is(ABSENT)));
        if (steps.length > limits/* MAX_DEPTH */.lr)
            this.circuit.implies(ALWAYS, choice.is(ABSENT));
        if (outer) {
            const holding = [OTHER, ...implied.keys()].map((index) => outer.choice.is(index));
            this.circuit.implies(not(this.circuit.or(holding)), choice.is(ABSENT));
            for (const [index, part] of implied) {
                this.circuit.implies(outer.choice.is(index), choice.is(domain.indexOf.get((0,exact_numbers/* valueText */.Ru)(part))));
            }
        }
        const fact = { pointer, steps, domain, choice };
        this.facts.set(pointer, fact);
        return fact;
    }
}
function comparisonsOf(packs) {
    const comparisons = [];
    function add(condition) {
        if (condition.op === 'not')
            add(condition.condition);
        else if ('conditions' in condition)
            condition.conditions.forEach(add);
        else if (condition.op === 'fact')
            comparisons.push(condition);
    }
    for (const pack of packs) {
        if (pack.applicability)
            add(pack.applicability);
        for (const { when } of [...pack.rules, ...(pack.exceptions ?? [])])
            add(when);
    }
    return (0,collections_groups/* groupBy */.$)(comparisons, ({ path }) => path);
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/found-input.js




function inputValuesOf(space, model) {
    const facts = [...space.facts.values()].map((fact) => ({ fact, index: fact.choice.chosen(model) }));
    const evidence = [...space.evidence].map(([requirement, choice]) => ({
        requirement,
        state: EVIDENCE_STATES[choice.chosen(model)] ?? 'unknown',
    }));
    return [...facts.filter(({ index }) => index !== ABSENT), ...evidence.filter(({ state }) => state !== 'unknown')];
}
function inputOf(inputValues) {
    const root = { children: new Map() };
    const evidence = [];
    for (const inputValue of inputValues) {
        if ('requirement' in inputValue)
            evidence.push([inputValue.requirement, inputValue.state]);
        else
            branchAt(root, inputValue.fact.steps).stated = inputValue;
    }
    return { facts: documentOf(root), evidence: Object.fromEntries(evidence) };
}
function branchAt(root, steps) {
    return steps.reduce((branch, step) => (0,memo/* remember */.kY)(branch.children, step, () => ({ children: new Map() })), root);
}
function documentOf({ children, stated }) {
    if (stated && (stated.index !== OTHER || children.size === 0))
        return stated.fact.domain.values[stated.index] ?? null;
    const members = new Map([...children].map(([step, child]) => [step, documentOf(child)]));
    const items = Array.from({ length: members.size }, (_, at) => members.get(String(at)));
    let container = items.length > 0 && !items.includes(undefined) ? items : Object.fromEntries(members);
    for (let filler = 'other'; stated?.fact.domain.indexOf.has((0,exact_numbers/* valueText */.Ru)(container)); filler += '-') {
        if (!members.has(filler))
            members.set(filler, null);
        container = Object.fromEntries(members);
    }
    return container;
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/solver.js

const CONFLICTS_PER_RESTART = 100;
function solve(circuit, goal, budget) {
    const solver = new Solver(circuit.variableCount, budget);
    return circuit.clauses.every((clause) => solver.add(clause)) && solver.add([goal]) ? solver.search() : null;
}
class Solver {
    budget;
    variables;
    watchers;
    trail = [];
    levelStarts = [];
    propagated = 0;
    order;
    cursor;
    constructor(count, budget) {
        this.budget = budget;
        this.variables = Array.from({ length: count }, (_, number) => ({
            assigned: null,
            preferred: not(2 * number),
            level: 0,
            reason: null,
            rank: count - 1 - number,
        }));
        this.watchers = Array.from({ length: 2 * count }, () => []);
        this.order = this.variables.toReversed();
        this.cursor = count - 1;
    }
    add(clause) {
        const first = clause[0];
        if (clause.length > 1)
            this.watch(clause.slice());
        else if (this.variableOf(first).assigned === null)
            this.assign(first, null);
        return clause.length > 1 || this.holds(first);
    }
    search() {
        for (let conflicts = 0;;) {
            const conflict = this.propagate();
            if (conflict === null) {
                if (!this.decide())
                    return (literal) => this.holds(literal);
            }
            else {
                if (this.levelStarts.length === 0)
                    return null;
                this.learn(conflict);
                if (++conflicts % CONFLICTS_PER_RESTART === 0)
                    this.undoTo(0);
            }
        }
    }
    variableOf(literal) {
        return this.variables[literal >> 1];
    }
    holds(literal) {
        return this.variableOf(literal).assigned === literal;
    }
    watch(clause) {
        this.watchers[clause[0]]?.push(clause);
        this.watchers[clause[1]]?.push(clause);
    }
    assign(literal, reason) {
        const variable = this.variableOf(literal);
        variable.assigned = literal;
        variable.preferred = literal;
        variable.level = this.levelStarts.length;
        variable.reason = reason;
        this.trail.push(literal);
    }
    decide() {
        const start = this.cursor;
        while (this.cursor >= 0 && this.order[this.cursor]?.assigned !== null)
            this.cursor--;
        this.budget.spend(start - this.cursor + 1);
        const variable = this.order[this.cursor];
        if (variable === undefined)
            return false;
        this.levelStarts.push(this.trail.length);
        this.assign(variable.preferred, null);
        return true;
    }
    propagate() {
        while (this.propagated < this.trail.length) {
            const falsified = not(this.trail[this.propagated++]);
            const watchers = this.watchers[falsified];
            this.budget.spend(watchers.length + 1);
            for (let at = watchers.length - 1; at >= 0; at--) {
                const clause = watchers[at];
                const other = (clause[0] === falsified ? clause[1] : clause[0]);
                if (this.holds(other))
                    continue;
                if (this.watchAnother(clause, other, falsified)) {
                    watchers[at] = watchers.at(-1);
                    watchers.pop();
                }
                else if (this.holds(not(other)))
                    return clause;
                else
                    this.assign(other, clause);
            }
        }
        return null;
    }
    watchAnother(clause, kept, falsified) {
        let at = 2;
        while (at < clause.length && this.holds(not(clause[at])))
            at++;
        this.budget.spend(at - 2);
        const replacement = clause[at];
        if (replacement === undefined)
            return false;
        clause[0] = kept;
        clause[1] = replacement;
        clause[at] = falsified;
        this.watchers[replacement]?.push(clause);
        return true;
    }
    learn(conflict) {
        const involved = new Set();
        const earlier = [];
        let open = 0;
        let at = this.trail.length;
        let clause = conflict;
        do {
            this.budget.spend(clause.length);
            for (const literal of clause) {
                const variable = this.variableOf(literal);
                if (variable.level === 0 || involved.has(variable))
                    continue;
                involved.add(variable);
                if (variable.level === this.levelStarts.length)
                    open++;
                else
                    earlier.push(literal);
            }
            do
                at--;
            while (!involved.has(this.variableOf(this.trail[at])));
            clause = this.variableOf(this.trail[at]).reason ?? [];
        } while (--open > 0);
        const forced = not(this.trail[at]);
        earlier.sort((a, b) => this.variableOf(b).level - this.variableOf(a).level);
        this.undoTo(earlier[0] === undefined ? 0 : this.variableOf(earlier[0]).level);
        this.decideFirst(involved);
        const learned = [forced, ...earlier];
        if (learned.length > 1)
            this.watch(learned);
        this.assign(forced, learned);
    }
    decideFirst(variables) {
        for (const variable of [...variables].sort((a, b) => a.rank - b.rank)) {
            variable.rank = this.order.push(variable) - 1;
        }
        this.cursor = this.order.length - 1;
    }
    undoTo(level) {
        const start = this.levelStarts[level];
        if (start === undefined)
            return;
        for (const literal of this.trail.splice(start)) {
            const variable = this.variableOf(literal);
            variable.assigned = null;
            this.cursor = Math.max(this.cursor, variable.rank);
        }
        this.levelStarts.length = level;
        this.propagated = start;
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/find-flip.js








const MAX_SEARCH_WORK = 10_000_000;
const MAX_SIMPLIFY_WORK = 1_000_000;
function findFlip(base, head, work = MAX_SEARCH_WORK) {
    return withinBudget(work, (budget) => search(base, head, budget)) ?? 'undecided';
}
function search(base, head, budget) {
    const circuit = new Circuit(budget);
    const space = new InputSpace([base.source, head.source], circuit, budget);
    const [before, after] = [decisionCircuitOf(base, space), decisionCircuitOf(head, space)];
    const differs = circuit.or([...new Set([...before.parts.keys(), ...after.parts.keys()])].map((part) => circuit.differ(before.parts.get(part) ?? NEVER, after.parts.get(part) ?? NEVER)));
    if (differs === NEVER)
        return 'none';
    const oneSided = [...space.evidence].filter(([id]) => !base.requirements.has(id) || !head.requirements.has(id));
    const withSharedEvidence = circuit.and([differs, ...oneSided.map(([, choice]) => not(choice.from(1)))]);
    const betweenOutcomes = circuit.and([withSharedEvidence, before.hasOutcome, after.hasOutcome]);
    const trySolve = (goal) => goal === differs ? null : withinBudget(MAX_SIMPLIFY_WORK, (allowance) => solve(circuit, goal, allowance));
    const model = trySolve(betweenOutcomes) ?? trySolve(withSharedEvidence) ?? solve(circuit, differs, budget);
    if (model === null)
        return 'none';
    const inputValues = inputValuesOf(space, model);
    const flip = find_flip_confirm(base, head, inputValues);
    return flip ? shorten(base, head, inputValues, flip) : 'undecided';
}
function find_flip_confirm(base, head, inputValues) {
    const { facts, evidence } = inputOf(inputValues);
    const resultOf = (pack) => (0,evaluate/* evaluate */._)(pack, {
        facts,
        evidenceAvailability: Object.fromEntries(Object.entries(evidence).filter(([id]) => pack.requirements.has(id))),
        supportedExtensions: pack.requiredExtensions,
    });
    const [before, after] = [resultOf(base), resultOf(head)];
    return (0,result/* isError */.bJ)(before) || (0,result/* isError */.bJ)(after) || (0,result/* sameDisposition */.ab)(before, after)
        ? null
        : { facts, evidence, before, after };
}
function shorten(base, head, inputValues, flip) {
    const attempts = Math.floor(MAX_SIMPLIFY_WORK / (base.fullWork + head.fullWork + inputValues.length));
    let shortest = { inputValues, flip };
    for (const inputValue of inputValues.slice(0, attempts)) {
        const fewer = shortest.inputValues.filter((other) => other !== inputValue);
        const still = find_flip_confirm(base, head, fewer);
        if (still && (0,result/* sameDisposition */.ab)(still.before, flip.before) && (0,result/* sameDisposition */.ab)(still.after, flip.after)) {
            shortest = { inputValues: fewer, flip: still };
        }
    }
    return shortest.flip;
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


/***/ }),

/***/ 81287:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports._ = validate10;
const schema11 = {"additionalProperties":false,"title":"Judgment Pack, as Evidence Check reads it","definitions":{"condition":{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["not"]}}},"then":{"additionalProperties":false,"type":"object","required":["op","condition"],"properties":{"op":{},"condition":{"$ref":"#/definitions/condition"}}},"else":{"$ref":"#/definitions/term"}},"term":{"allOf":[{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["literal"]}}},"then":{"$ref":"#/definitions/literal"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["all","any"]}}},"then":{"$ref":"#/definitions/junction"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["fact"]}}},"then":{"$ref":"#/definitions/comparison"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["evidence-present"]}}},"then":{"$ref":"#/definitions/presence"}}],"type":"object","required":["op"],"properties":{"op":{"enum":["literal","all","any","fact","evidence-present","not"]}}},"junction":{"additionalProperties":false,"type":"object","required":["op","conditions"],"properties":{"op":{"enum":["all","any"]},"conditions":{"minItems":1,"type":"array","items":{"$ref":"#/definitions/condition"}}}},"literal":{"additionalProperties":false,"type":"object","required":["op","value"],"properties":{"op":{"const":"literal","type":"string"},"value":{"$ref":"#/definitions/truth"}}},"comparison":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["greater-than","greater-than-or-equal","less-than","less-than-or-equal"]}}},"then":{"properties":{"value":{"$ref":"#/definitions/decimal"}}}},{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["in"]}}},"then":{"properties":{"value":{"type":"array","minItems":1}}}}],"type":"object","required":["op","path","operator","value"],"properties":{"op":{"const":"fact","type":"string"},"path":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"a JSON Pointer such as \"/order/total\", with \"~\" only in ~0 and ~1","type":"string"},"operator":{"enum":["equals","not-equals","greater-than","greater-than-or-equal","less-than","less-than-or-equal","in"]},"value":{}}},"presence":{"additionalProperties":false,"type":"object","required":["op","evidenceRequirement"],"properties":{"op":{"const":"evidence-present","type":"string"},"evidenceRequirement":{"$ref":"#/definitions/localId"}}},"decimal":{"pattern":"^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$","title":"a plain decimal such as \"1250\" or \"-0.75\"","type":"string"},"localId":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"truth":{"type":"boolean"}},"type":"object","required":["specVersion","id","version","title","decision","outcomes","rules"],"properties":{"specVersion":{"enum":["0.2.0-draft"]},"id":{"pattern":"^(?![!-~]*%(?![\\dA-Fa-f]{2}))[A-Za-z][A-Za-z\\d+.-]*:(?://(?:[\\w.~!$&'()*+,;=%\\-:]*@)?(?:\\[[\\w.~!$&'()*+,;=%\\-:]+\\]|[\\w.~!$&'()*+,;=%\\-]*)(?::\\d*)?(?![\\w.~!$&'()*+,;=%\\-:@])|(?!//))[\\w.~!$&'()*+,;=%\\-:@/?]*(?:#[\\w.~!$&'()*+,;=%\\-:@/?]*)?$","title":"an absolute URI such as \"https://example.com/packs/refunds\"","if":{"not":{"pattern":"\\["}},"else":{"format":"uri","title":"an absolute URI such as \"https://example.com/packs/refunds\""},"type":"string"},"version":{"pattern":"^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$","title":"three numbers such as \"1.4.0\"","type":"string"},"title":{"minLength":1,"type":"string"},"description":{"minLength":1,"type":"string"},"decision":{"additionalProperties":false,"type":"object","required":["intent","question"],"properties":{"intent":{"minLength":1,"type":"string"},"question":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}},"applicability":{"$ref":"#/definitions/condition"},"evidenceRequirements":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","description","required"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"required":{"type":"boolean"},"kind":{"enum":["document","fact","measurement","attestation"]},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}}},"sources":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","title","locator"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"title":{"minLength":1,"type":"string"},"locator":{"additionalProperties":false,"type":"object","required":["kind","value"],"properties":{"kind":{"enum":["uri","repository","path","other"]},"value":{"minLength":1,"type":"string"}}},"publisher":{"minLength":1,"type":"string"},"publishedAt":{"format":"date","title":"a date such as \"2027-01-31\"","type":"string"},"citation":{"additionalProperties":false,"type":"object","required":["location","excerpt"],"properties":{"location":{"minLength":1,"type":"string"},"excerpt":{"minLength":1,"type":"string"}}},"rights":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}}},"outcomes":{"minItems":2,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","label"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"label":{"minLength":1,"type":"string"},"description":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}}},"rules":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","description","when","onUnknown","outcome"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"when":{"$ref":"#/definitions/condition"},"onUnknown":{"enum":["ignore","escalate"]},"sourceRefs":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},"outcome":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"evidenceRequirementRefs":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}},"rationale":{"minLength":1,"type":"string"}}}},"exceptions":{"type":"array","items":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["effect"],"properties":{"effect":{"enum":["suppress-rule"]}}},"then":{"required":["targetRule"],"properties":{"outcome":false}}},{"if":{"type":"object","required":["effect"],"properties":{"effect":{"enum":["force-outcome"]}}},"then":{"required":["outcome"],"properties":{"targetRule":false}}},{"if":{"type":"object","required":["effect"],"properties":{"effect":{"enum":["escalate"]}}},"then":{"properties":{"outcome":false,"targetRule":false}}}],"type":"object","required":["id","description","when","onUnknown","effect"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"when":{"$ref":"#/definitions/condition"},"onUnknown":{"enum":["ignore","escalate"]},"sourceRefs":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},"effect":{"enum":["suppress-rule","force-outcome","escalate"]},"targetRule":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"outcome":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}}}},"fallbackOutcome":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"escalation":{"additionalProperties":false,"type":"object","required":["triggers","target"],"properties":{"triggers":{"uniqueItems":true,"minItems":1,"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match"],"type":"string"}},"target":{"additionalProperties":false,"type":"object","required":["kind","name"],"properties":{"kind":{"enum":["human-role","queue","system"]},"name":{"minLength":1,"type":"string"}}},"message":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}},"metadata":{"additionalProperties":false,"type":"object","properties":{"authors":{"uniqueItems":true,"minItems":1,"type":"array","items":{"minLength":1,"type":"string"}},"createdAt":{"pattern":"^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$","title":"a time such as \"2027-01-31T09:00:00Z\"","format":"date-time","type":"string"},"license":{"minLength":1,"type":"string"},"requiredExtensions":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},"reviews":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["reviewer","reviewedAt","disposition"],"properties":{"reviewer":{"minLength":1,"type":"string"},"reviewedAt":{"pattern":"^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$","title":"a time such as \"2027-01-31T09:00:00Z\"","format":"date-time","type":"string"},"disposition":{"enum":["approved","changes-requested","rejected"]},"note":{"minLength":1,"type":"string"}}}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (__webpack_require__(36214)/* ["default"] */ .A);
const pattern0 = new RegExp("\\[", "u");
const pattern1 = new RegExp("^(?![!-~]*%(?![\\dA-Fa-f]{2}))[A-Za-z][A-Za-z\\d+.-]*:(?://(?:[\\w.~!$&'()*+,;=%\\-:]*@)?(?:\\[[\\w.~!$&'()*+,;=%\\-:]+\\]|[\\w.~!$&'()*+,;=%\\-]*)(?::\\d*)?(?![\\w.~!$&'()*+,;=%\\-:@])|(?!//))[\\w.~!$&'()*+,;=%\\-:@/?]*(?:#[\\w.~!$&'()*+,;=%\\-:@/?]*)?$", "u");
const pattern2 = new RegExp("^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$", "u");
const pattern3 = new RegExp("^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$", "u");
const pattern6 = new RegExp("^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$", "u");
const pattern25 = new RegExp("^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$", "u");
const formats0 = (__webpack_require__(10779)/* .fullFormats */ .U9).uri;
const formats2 = (__webpack_require__(10779)/* .fullFormats */ .U9).date;
const formats4 = (__webpack_require__(10779)/* .fullFormats */ .U9)["date-time"];
const schema12 = {"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["not"]}}},"then":{"additionalProperties":false,"type":"object","required":["op","condition"],"properties":{"op":{},"condition":{"$ref":"#/definitions/condition"}}},"else":{"$ref":"#/definitions/term"}};
const wrapper0 = {validate: validate11};
const schema13 = {"allOf":[{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["literal"]}}},"then":{"$ref":"#/definitions/literal"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["all","any"]}}},"then":{"$ref":"#/definitions/junction"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["fact"]}}},"then":{"$ref":"#/definitions/comparison"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["evidence-present"]}}},"then":{"$ref":"#/definitions/presence"}}],"type":"object","required":["op"],"properties":{"op":{"enum":["literal","all","any","fact","evidence-present","not"]}}};
const schema14 = {"additionalProperties":false,"type":"object","required":["op","value"],"properties":{"op":{"const":"literal","type":"string"},"value":{"$ref":"#/definitions/truth"}}};
const schema15 = {"type":"boolean"};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema14,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.value === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "value"},parentSchema:schema14,data};
vErrors = keep(vErrors, err1);
errors++;
}
for(const key0 in data){
if(!((key0 === "op") || (key0 === "value"))){
const err2 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema14,data};
vErrors = keep(vErrors, err2);
errors++;
}
}
if(data.op !== undefined){
let data0 = data.op;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/op",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.op,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
if("literal" !== data0){
const err4 = {instancePath:instancePath+"/op",keyword:"const",params:{allowedValue: "literal"},parentSchema:schema14.properties.op,data:data0};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.value !== undefined){
let data1 = data.value;
if(typeof data1 !== "boolean"){
const err5 = {instancePath:instancePath+"/value",keyword:"type",params:{type: "boolean"},parentSchema:schema15,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
else {
const err6 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema14,data};
vErrors = keep(vErrors, err6);
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

const schema16 = {"additionalProperties":false,"type":"object","required":["op","conditions"],"properties":{"op":{"enum":["all","any"]},"conditions":{"minItems":1,"type":"array","items":{"$ref":"#/definitions/condition"}}}};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema16,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.conditions === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "conditions"},parentSchema:schema16,data};
vErrors = keep(vErrors, err1);
errors++;
}
for(const key0 in data){
if(!((key0 === "op") || (key0 === "conditions"))){
const err2 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema16,data};
vErrors = keep(vErrors, err2);
errors++;
}
}
if(data.op !== undefined){
let data0 = data.op;
if(!((data0 === "all") || (data0 === "any"))){
const err3 = {instancePath:instancePath+"/op",keyword:"enum",params:{allowedValues: schema16.properties.op.enum},parentSchema:schema16.properties.op,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
}
if(data.conditions !== undefined){
let data1 = data.conditions;
if(Array.isArray(data1)){
if(data1.length < 1){
const err4 = {instancePath:instancePath+"/conditions",keyword:"minItems",params:{limit: 1},parentSchema:schema16.properties.conditions,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(wrapper0.validate(data1[i0], {instancePath:instancePath+"/conditions/" + i0,parentData:data1,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? wrapper0.validate.errors : keepAll(vErrors, wrapper0.validate.errors);
errors = vErrors.length;
}
}
}
else {
const err5 = {instancePath:instancePath+"/conditions",keyword:"type",params:{type: "array"},parentSchema:schema16.properties.conditions,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
else {
const err6 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema16,data};
vErrors = keep(vErrors, err6);
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}

const schema17 = {"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["greater-than","greater-than-or-equal","less-than","less-than-or-equal"]}}},"then":{"properties":{"value":{"$ref":"#/definitions/decimal"}}}},{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["in"]}}},"then":{"properties":{"value":{"type":"array","minItems":1}}}}],"type":"object","required":["op","path","operator","value"],"properties":{"op":{"const":"fact","type":"string"},"path":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"a JSON Pointer such as \"/order/total\", with \"~\" only in ~0 and ~1","type":"string"},"operator":{"enum":["equals","not-equals","greater-than","greater-than-or-equal","less-than","less-than-or-equal","in"]},"value":{}}};
const schema18 = {"pattern":"^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$","title":"a plain decimal such as \"1250\" or \"-0.75\"","type":"string"};
const pattern4 = new RegExp("^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$", "u");
const pattern5 = new RegExp("^(?![\\s\\S]*~(?![01]))(?:/|$)", "u");

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(errors === _errs3){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.operator === undefined) && (missing0 = "operator")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data.operator !== undefined){
let data0 = data.operator;
if(!((((data0 === "greater-than") || (data0 === "greater-than-or-equal")) || (data0 === "less-than")) || (data0 === "less-than-or-equal"))){
const err1 = {};
vErrors = keep(vErrors, err1);
errors++;
}
}
}
}
else {
const err2 = {};
vErrors = keep(vErrors, err2);
errors++;
}
}
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs6 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.value !== undefined){
let data1 = data.value;
if(typeof data1 === "string"){
if(!pattern4.test(data1)){
const err3 = {instancePath:instancePath+"/value",keyword:"pattern",params:{pattern: "^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$"},parentSchema:schema18,data:data1};
vErrors = keep(vErrors, err3);
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/value",keyword:"type",params:{type: "string"},parentSchema:schema18,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
}
}
var _valid0 = _errs6 === errors;
valid1 = _valid0;
}
if(!valid1){
const err5 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema17.allOf[0],data};
vErrors = keep(vErrors, err5);
errors++;
}
const _errs11 = errors;
let valid5 = true;
const _errs12 = errors;
if(errors === _errs12){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.operator === undefined) && (missing1 = "operator")){
const err6 = {};
vErrors = keep(vErrors, err6);
errors++;
}
else {
if(data.operator !== undefined){
if(!(data.operator === "in")){
const err7 = {};
vErrors = keep(vErrors, err7);
errors++;
}
}
}
}
else {
const err8 = {};
vErrors = keep(vErrors, err8);
errors++;
}
}
var _valid1 = _errs12 === errors;
errors = _errs11;
if(vErrors !== null){
if(_errs11){
vErrors.length = _errs11;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs15 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.value !== undefined){
let data3 = data.value;
if(Array.isArray(data3)){
if(data3.length < 1){
const err9 = {instancePath:instancePath+"/value",keyword:"minItems",params:{limit: 1},parentSchema:schema17.allOf[1].then.properties.value,data:data3};
vErrors = keep(vErrors, err9);
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/value",keyword:"type",params:{type: "array"},parentSchema:schema17.allOf[1].then.properties.value,data:data3};
vErrors = keep(vErrors, err10);
errors++;
}
}
}
var _valid1 = _errs15 === errors;
valid5 = _valid1;
}
if(!valid5){
const err11 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema17.allOf[1],data};
vErrors = keep(vErrors, err11);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err12 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema17,data};
vErrors = keep(vErrors, err12);
errors++;
}
if(data.path === undefined){
const err13 = {instancePath,keyword:"required",params:{missingProperty: "path"},parentSchema:schema17,data};
vErrors = keep(vErrors, err13);
errors++;
}
if(data.operator === undefined){
const err14 = {instancePath,keyword:"required",params:{missingProperty: "operator"},parentSchema:schema17,data};
vErrors = keep(vErrors, err14);
errors++;
}
if(data.value === undefined){
const err15 = {instancePath,keyword:"required",params:{missingProperty: "value"},parentSchema:schema17,data};
vErrors = keep(vErrors, err15);
errors++;
}
for(const key0 in data){
if(!((((key0 === "op") || (key0 === "path")) || (key0 === "operator")) || (key0 === "value"))){
const err16 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema17,data};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data.op !== undefined){
let data4 = data.op;
if(typeof data4 !== "string"){
const err17 = {instancePath:instancePath+"/op",keyword:"type",params:{type: "string"},parentSchema:schema17.properties.op,data:data4};
vErrors = keep(vErrors, err17);
errors++;
}
if("fact" !== data4){
const err18 = {instancePath:instancePath+"/op",keyword:"const",params:{allowedValue: "fact"},parentSchema:schema17.properties.op,data:data4};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data.path !== undefined){
let data5 = data.path;
if(typeof data5 === "string"){
if(!pattern5.test(data5)){
const err19 = {instancePath:instancePath+"/path",keyword:"pattern",params:{pattern: "^(?![\\s\\S]*~(?![01]))(?:/|$)"},parentSchema:schema17.properties.path,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/path",keyword:"type",params:{type: "string"},parentSchema:schema17.properties.path,data:data5};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.operator !== undefined){
let data6 = data.operator;
if(!(((((((data6 === "equals") || (data6 === "not-equals")) || (data6 === "greater-than")) || (data6 === "greater-than-or-equal")) || (data6 === "less-than")) || (data6 === "less-than-or-equal")) || (data6 === "in"))){
const err21 = {instancePath:instancePath+"/operator",keyword:"enum",params:{allowedValues: schema17.properties.operator.enum},parentSchema:schema17.properties.operator,data:data6};
vErrors = keep(vErrors, err21);
errors++;
}
}
}
else {
const err22 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema17,data};
vErrors = keep(vErrors, err22);
errors++;
}
validate17.errors = vErrors;
return errors === 0;
}

const schema19 = {"additionalProperties":false,"type":"object","required":["op","evidenceRequirement"],"properties":{"op":{"const":"evidence-present","type":"string"},"evidenceRequirement":{"$ref":"#/definitions/localId"}}};
const schema20 = {"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema19,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.evidenceRequirement === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "evidenceRequirement"},parentSchema:schema19,data};
vErrors = keep(vErrors, err1);
errors++;
}
for(const key0 in data){
if(!((key0 === "op") || (key0 === "evidenceRequirement"))){
const err2 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema19,data};
vErrors = keep(vErrors, err2);
errors++;
}
}
if(data.op !== undefined){
let data0 = data.op;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/op",keyword:"type",params:{type: "string"},parentSchema:schema19.properties.op,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
if("evidence-present" !== data0){
const err4 = {instancePath:instancePath+"/op",keyword:"const",params:{allowedValue: "evidence-present"},parentSchema:schema19.properties.op,data:data0};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.evidenceRequirement !== undefined){
let data1 = data.evidenceRequirement;
if(typeof data1 === "string"){
if(!pattern6.test(data1)){
const err5 = {instancePath:instancePath+"/evidenceRequirement",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema20,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/evidenceRequirement",keyword:"type",params:{type: "string"},parentSchema:schema20,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
}
else {
const err7 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema19,data};
vErrors = keep(vErrors, err7);
errors++;
}
validate19.errors = vErrors;
return errors === 0;
}


function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(errors === _errs3){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.op === undefined) && (missing0 = "op")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data.op !== undefined){
if(!(data.op === "literal")){
const err1 = {};
vErrors = keep(vErrors, err1);
errors++;
}
}
}
}
else {
const err2 = {};
vErrors = keep(vErrors, err2);
errors++;
}
}
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs6 = errors;
if(!(validate13(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate13.errors : keepAll(vErrors, validate13.errors);
errors = vErrors.length;
}
var _valid0 = _errs6 === errors;
valid1 = _valid0;
}
if(!valid1){
const err3 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema13.allOf[0],data};
vErrors = keep(vErrors, err3);
errors++;
}
const _errs8 = errors;
let valid3 = true;
const _errs9 = errors;
if(errors === _errs9){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.op === undefined) && (missing1 = "op")){
const err4 = {};
vErrors = keep(vErrors, err4);
errors++;
}
else {
if(data.op !== undefined){
let data1 = data.op;
if(!((data1 === "all") || (data1 === "any"))){
const err5 = {};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
}
else {
const err6 = {};
vErrors = keep(vErrors, err6);
errors++;
}
}
var _valid1 = _errs9 === errors;
errors = _errs8;
if(vErrors !== null){
if(_errs8){
vErrors.length = _errs8;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs12 = errors;
if(!(validate15(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate15.errors : keepAll(vErrors, validate15.errors);
errors = vErrors.length;
}
var _valid1 = _errs12 === errors;
valid3 = _valid1;
}
if(!valid3){
const err7 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema13.allOf[1],data};
vErrors = keep(vErrors, err7);
errors++;
}
const _errs14 = errors;
let valid5 = true;
const _errs15 = errors;
if(errors === _errs15){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.op === undefined) && (missing2 = "op")){
const err8 = {};
vErrors = keep(vErrors, err8);
errors++;
}
else {
if(data.op !== undefined){
if(!(data.op === "fact")){
const err9 = {};
vErrors = keep(vErrors, err9);
errors++;
}
}
}
}
else {
const err10 = {};
vErrors = keep(vErrors, err10);
errors++;
}
}
var _valid2 = _errs15 === errors;
errors = _errs14;
if(vErrors !== null){
if(_errs14){
vErrors.length = _errs14;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs18 = errors;
if(!(validate17(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate17.errors : keepAll(vErrors, validate17.errors);
errors = vErrors.length;
}
var _valid2 = _errs18 === errors;
valid5 = _valid2;
}
if(!valid5){
const err11 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema13.allOf[2],data};
vErrors = keep(vErrors, err11);
errors++;
}
const _errs20 = errors;
let valid7 = true;
const _errs21 = errors;
if(errors === _errs21){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if((data.op === undefined) && (missing3 = "op")){
const err12 = {};
vErrors = keep(vErrors, err12);
errors++;
}
else {
if(data.op !== undefined){
if(!(data.op === "evidence-present")){
const err13 = {};
vErrors = keep(vErrors, err13);
errors++;
}
}
}
}
else {
const err14 = {};
vErrors = keep(vErrors, err14);
errors++;
}
}
var _valid3 = _errs21 === errors;
errors = _errs20;
if(vErrors !== null){
if(_errs20){
vErrors.length = _errs20;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs24 = errors;
if(!(validate19(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate19.errors : keepAll(vErrors, validate19.errors);
errors = vErrors.length;
}
var _valid3 = _errs24 === errors;
valid7 = _valid3;
}
if(!valid7){
const err15 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema13.allOf[3],data};
vErrors = keep(vErrors, err15);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err16 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema13,data};
vErrors = keep(vErrors, err16);
errors++;
}
if(data.op !== undefined){
let data4 = data.op;
if(!((((((data4 === "literal") || (data4 === "all")) || (data4 === "any")) || (data4 === "fact")) || (data4 === "evidence-present")) || (data4 === "not"))){
const err17 = {instancePath:instancePath+"/op",keyword:"enum",params:{allowedValues: schema13.properties.op.enum},parentSchema:schema13.properties.op,data:data4};
vErrors = keep(vErrors, err17);
errors++;
}
}
}
else {
const err18 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema13,data};
vErrors = keep(vErrors, err18);
errors++;
}
validate12.errors = vErrors;
return errors === 0;
}


function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = true;
const _errs1 = errors;
if(errors === _errs1){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.op === undefined) && (missing0 = "op")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data.op !== undefined){
if(!(data.op === "not")){
const err1 = {};
vErrors = keep(vErrors, err1);
errors++;
}
}
}
}
else {
const err2 = {};
vErrors = keep(vErrors, err2);
errors++;
}
}
var _valid0 = _errs1 === errors;
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
let ifClause0;
if(_valid0){
const _errs4 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.condition === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "condition"},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err4);
errors++;
}
for(const key0 in data){
if(!((key0 === "op") || (key0 === "condition"))){
const err5 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.condition !== undefined){
if(!(wrapper0.validate(data.condition, {instancePath:instancePath+"/condition",parentData:data,parentDataProperty:"condition",rootData}))){
vErrors = vErrors === null ? wrapper0.validate.errors : keepAll(vErrors, wrapper0.validate.errors);
errors = vErrors.length;
}
}
}
else {
const err6 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err6);
errors++;
}
var _valid0 = _errs4 === errors;
valid0 = _valid0;
ifClause0 = "then";
}
else {
const _errs8 = errors;
if(!(validate12(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate12.errors : keepAll(vErrors, validate12.errors);
errors = vErrors.length;
}
var _valid0 = _errs8 === errors;
valid0 = _valid0;
ifClause0 = "else";
}
if(!valid0){
const err7 = {instancePath,keyword:"if",params:{failingKeyword: ifClause0},parentSchema:schema12,data};
vErrors = keep(vErrors, err7);
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}


function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.specVersion === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "specVersion"},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.id === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.version === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "version"},parentSchema:schema11,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.title === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "title"},parentSchema:schema11,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.decision === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "decision"},parentSchema:schema11,data};
vErrors = keep(vErrors, err4);
errors++;
}
if(data.outcomes === undefined){
const err5 = {instancePath,keyword:"required",params:{missingProperty: "outcomes"},parentSchema:schema11,data};
vErrors = keep(vErrors, err5);
errors++;
}
if(data.rules === undefined){
const err6 = {instancePath,keyword:"required",params:{missingProperty: "rules"},parentSchema:schema11,data};
vErrors = keep(vErrors, err6);
errors++;
}
for(const key0 in data){
if(!(func2.call(schema11.properties, key0))){
const err7 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11,data};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.specVersion !== undefined){
let data0 = data.specVersion;
if(!(data0 === "0.2.0-draft")){
const err8 = {instancePath:instancePath+"/specVersion",keyword:"enum",params:{allowedValues: schema11.properties.specVersion.enum},parentSchema:schema11.properties.specVersion,data:data0};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data.id !== undefined){
let data1 = data.id;
const _errs5 = errors;
let valid1 = true;
const _errs6 = errors;
const _errs7 = errors;
const _errs8 = errors;
if(typeof data1 === "string"){
if(!pattern0.test(data1)){
const err9 = {};
vErrors = keep(vErrors, err9);
errors++;
}
}
var valid2 = _errs8 === errors;
if(valid2){
const err10 = {};
vErrors = keep(vErrors, err10);
errors++;
}
else {
errors = _errs7;
if(vErrors !== null){
if(_errs7){
vErrors.length = _errs7;
}
else {
vErrors = null;
}
}
}
var _valid0 = _errs6 === errors;
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs9 = errors;
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err11 = {instancePath:instancePath+"/id",keyword:"format",params:{format: "uri"},parentSchema:schema11.properties.id.else,data:data1};
vErrors = keep(vErrors, err11);
errors++;
}
}
var _valid0 = _errs9 === errors;
valid1 = _valid0;
}
if(!valid1){
const err12 = {instancePath:instancePath+"/id",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.id,data:data1};
vErrors = keep(vErrors, err12);
errors++;
}
if(typeof data1 === "string"){
if(!pattern1.test(data1)){
const err13 = {instancePath:instancePath+"/id",keyword:"pattern",params:{pattern: "^(?![!-~]*%(?![\\dA-Fa-f]{2}))[A-Za-z][A-Za-z\\d+.-]*:(?://(?:[\\w.~!$&'()*+,;=%\\-:]*@)?(?:\\[[\\w.~!$&'()*+,;=%\\-:]+\\]|[\\w.~!$&'()*+,;=%\\-]*)(?::\\d*)?(?![\\w.~!$&'()*+,;=%\\-:@])|(?!//))[\\w.~!$&'()*+,;=%\\-:@/?]*(?:#[\\w.~!$&'()*+,;=%\\-:@/?]*)?$"},parentSchema:schema11.properties.id,data:data1};
vErrors = keep(vErrors, err13);
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.id,data:data1};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data.version !== undefined){
let data2 = data.version;
if(typeof data2 === "string"){
if(!pattern2.test(data2)){
const err15 = {instancePath:instancePath+"/version",keyword:"pattern",params:{pattern: "^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$"},parentSchema:schema11.properties.version,data:data2};
vErrors = keep(vErrors, err15);
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.version,data:data2};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data.title !== undefined){
let data3 = data.title;
if(typeof data3 === "string"){
if(func3(data3) < 1){
const err17 = {instancePath:instancePath+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.title,data:data3};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.title,data:data3};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data.description !== undefined){
let data4 = data.description;
if(typeof data4 === "string"){
if(func3(data4) < 1){
const err19 = {instancePath:instancePath+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.description,data:data4};
vErrors = keep(vErrors, err19);
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.description,data:data4};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.decision !== undefined){
let data5 = data.decision;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.intent === undefined){
const err21 = {instancePath:instancePath+"/decision",keyword:"required",params:{missingProperty: "intent"},parentSchema:schema11.properties.decision,data:data5};
vErrors = keep(vErrors, err21);
errors++;
}
if(data5.question === undefined){
const err22 = {instancePath:instancePath+"/decision",keyword:"required",params:{missingProperty: "question"},parentSchema:schema11.properties.decision,data:data5};
vErrors = keep(vErrors, err22);
errors++;
}
for(const key1 in data5){
if(!(((key1 === "intent") || (key1 === "question")) || (key1 === "extensions"))){
const err23 = {instancePath:instancePath+"/decision",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.properties.decision,data:data5};
vErrors = keep(vErrors, err23);
errors++;
}
}
if(data5.intent !== undefined){
let data6 = data5.intent;
if(typeof data6 === "string"){
if(func3(data6) < 1){
const err24 = {instancePath:instancePath+"/decision/intent",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.decision.properties.intent,data:data6};
vErrors = keep(vErrors, err24);
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/decision/intent",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.decision.properties.intent,data:data6};
vErrors = keep(vErrors, err25);
errors++;
}
}
if(data5.question !== undefined){
let data7 = data5.question;
if(typeof data7 === "string"){
if(func3(data7) < 1){
const err26 = {instancePath:instancePath+"/decision/question",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.decision.properties.question,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/decision/question",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.decision.properties.question,data:data7};
vErrors = keep(vErrors, err27);
errors++;
}
}
if(data5.extensions !== undefined){
let data8 = data5.extensions;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key2 in data8){
const _errs25 = errors;
if(typeof key2 === "string"){
if(!pattern3.test(key2)){
const err28 = {instancePath:instancePath+"/decision/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.decision.properties.extensions.propertyNames,data:key2,propertyName:key2};
vErrors = keep(vErrors, err28);
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/decision/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.decision.properties.extensions.propertyNames,data:key2,propertyName:key2};
vErrors = keep(vErrors, err29);
errors++;
}
var valid4 = _errs25 === errors;
if(!valid4){
const err30 = {instancePath:instancePath+"/decision/extensions",keyword:"propertyNames",params:{propertyName: key2},parentSchema:schema11.properties.decision.properties.extensions,data:data8};
vErrors = keep(vErrors, err30);
errors++;
}
}
}
else {
const err31 = {instancePath:instancePath+"/decision/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.decision.properties.extensions,data:data8};
vErrors = keep(vErrors, err31);
errors++;
}
}
}
else {
const err32 = {instancePath:instancePath+"/decision",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.decision,data:data5};
vErrors = keep(vErrors, err32);
errors++;
}
}
if(data.applicability !== undefined){
if(!(validate11(data.applicability, {instancePath:instancePath+"/applicability",parentData:data,parentDataProperty:"applicability",rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
if(data.evidenceRequirements !== undefined){
let data10 = data.evidenceRequirements;
if(Array.isArray(data10)){
const len0 = data10.length;
for(let i0=0; i0<len0; i0++){
let data11 = data10[i0];
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.id === undefined){
const err33 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err33);
errors++;
}
if(data11.description === undefined){
const err34 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err34);
errors++;
}
if(data11.required === undefined){
const err35 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"required",params:{missingProperty: "required"},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err35);
errors++;
}
for(const key3 in data11){
if(!(((((key3 === "id") || (key3 === "description")) || (key3 === "required")) || (key3 === "kind")) || (key3 === "extensions"))){
const err36 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err36);
errors++;
}
}
if(data11.id !== undefined){
let data12 = data11.id;
if(typeof data12 === "string"){
if(!pattern6.test(data12)){
const err37 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.evidenceRequirements.items.properties.id,data:data12};
vErrors = keep(vErrors, err37);
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidenceRequirements.items.properties.id,data:data12};
vErrors = keep(vErrors, err38);
errors++;
}
}
if(data11.description !== undefined){
let data13 = data11.description;
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err39 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.evidenceRequirements.items.properties.description,data:data13};
vErrors = keep(vErrors, err39);
errors++;
}
}
else {
const err40 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidenceRequirements.items.properties.description,data:data13};
vErrors = keep(vErrors, err40);
errors++;
}
}
if(data11.required !== undefined){
let data14 = data11.required;
if(typeof data14 !== "boolean"){
const err41 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/required",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.evidenceRequirements.items.properties.required,data:data14};
vErrors = keep(vErrors, err41);
errors++;
}
}
if(data11.kind !== undefined){
let data15 = data11.kind;
if(!((((data15 === "document") || (data15 === "fact")) || (data15 === "measurement")) || (data15 === "attestation"))){
const err42 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/kind",keyword:"enum",params:{allowedValues: schema11.properties.evidenceRequirements.items.properties.kind.enum},parentSchema:schema11.properties.evidenceRequirements.items.properties.kind,data:data15};
vErrors = keep(vErrors, err42);
errors++;
}
}
if(data11.extensions !== undefined){
let data16 = data11.extensions;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
for(const key4 in data16){
const _errs43 = errors;
if(typeof key4 === "string"){
if(!pattern3.test(key4)){
const err43 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions.propertyNames,data:key4,propertyName:key4};
vErrors = keep(vErrors, err43);
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions.propertyNames,data:key4,propertyName:key4};
vErrors = keep(vErrors, err44);
errors++;
}
var valid8 = _errs43 === errors;
if(!valid8){
const err45 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/extensions",keyword:"propertyNames",params:{propertyName: key4},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions,data:data16};
vErrors = keep(vErrors, err45);
errors++;
}
}
}
else {
const err46 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions,data:data16};
vErrors = keep(vErrors, err46);
errors++;
}
}
}
else {
const err47 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err47);
errors++;
}
}
}
else {
const err48 = {instancePath:instancePath+"/evidenceRequirements",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.evidenceRequirements,data:data10};
vErrors = keep(vErrors, err48);
errors++;
}
}
if(data.sources !== undefined){
let data17 = data.sources;
if(Array.isArray(data17)){
const len1 = data17.length;
for(let i1=0; i1<len1; i1++){
let data18 = data17[i1];
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.id === undefined){
const err49 = {instancePath:instancePath+"/sources/" + i1,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err49);
errors++;
}
if(data18.title === undefined){
const err50 = {instancePath:instancePath+"/sources/" + i1,keyword:"required",params:{missingProperty: "title"},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err50);
errors++;
}
if(data18.locator === undefined){
const err51 = {instancePath:instancePath+"/sources/" + i1,keyword:"required",params:{missingProperty: "locator"},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err51);
errors++;
}
for(const key5 in data18){
if(!((((((((key5 === "id") || (key5 === "title")) || (key5 === "locator")) || (key5 === "publisher")) || (key5 === "publishedAt")) || (key5 === "citation")) || (key5 === "rights")) || (key5 === "extensions"))){
const err52 = {instancePath:instancePath+"/sources/" + i1,keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err52);
errors++;
}
}
if(data18.id !== undefined){
let data19 = data18.id;
if(typeof data19 === "string"){
if(!pattern6.test(data19)){
const err53 = {instancePath:instancePath+"/sources/" + i1+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.sources.items.properties.id,data:data19};
vErrors = keep(vErrors, err53);
errors++;
}
}
else {
const err54 = {instancePath:instancePath+"/sources/" + i1+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.id,data:data19};
vErrors = keep(vErrors, err54);
errors++;
}
}
if(data18.title !== undefined){
let data20 = data18.title;
if(typeof data20 === "string"){
if(func3(data20) < 1){
const err55 = {instancePath:instancePath+"/sources/" + i1+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.title,data:data20};
vErrors = keep(vErrors, err55);
errors++;
}
}
else {
const err56 = {instancePath:instancePath+"/sources/" + i1+"/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.title,data:data20};
vErrors = keep(vErrors, err56);
errors++;
}
}
if(data18.locator !== undefined){
let data21 = data18.locator;
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.kind === undefined){
const err57 = {instancePath:instancePath+"/sources/" + i1+"/locator",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.sources.items.properties.locator,data:data21};
vErrors = keep(vErrors, err57);
errors++;
}
if(data21.value === undefined){
const err58 = {instancePath:instancePath+"/sources/" + i1+"/locator",keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.properties.sources.items.properties.locator,data:data21};
vErrors = keep(vErrors, err58);
errors++;
}
for(const key6 in data21){
if(!((key6 === "kind") || (key6 === "value"))){
const err59 = {instancePath:instancePath+"/sources/" + i1+"/locator",keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema11.properties.sources.items.properties.locator,data:data21};
vErrors = keep(vErrors, err59);
errors++;
}
}
if(data21.kind !== undefined){
let data22 = data21.kind;
if(!((((data22 === "uri") || (data22 === "repository")) || (data22 === "path")) || (data22 === "other"))){
const err60 = {instancePath:instancePath+"/sources/" + i1+"/locator/kind",keyword:"enum",params:{allowedValues: schema11.properties.sources.items.properties.locator.properties.kind.enum},parentSchema:schema11.properties.sources.items.properties.locator.properties.kind,data:data22};
vErrors = keep(vErrors, err60);
errors++;
}
}
if(data21.value !== undefined){
let data23 = data21.value;
if(typeof data23 === "string"){
if(func3(data23) < 1){
const err61 = {instancePath:instancePath+"/sources/" + i1+"/locator/value",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.locator.properties.value,data:data23};
vErrors = keep(vErrors, err61);
errors++;
}
}
else {
const err62 = {instancePath:instancePath+"/sources/" + i1+"/locator/value",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.locator.properties.value,data:data23};
vErrors = keep(vErrors, err62);
errors++;
}
}
}
else {
const err63 = {instancePath:instancePath+"/sources/" + i1+"/locator",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items.properties.locator,data:data21};
vErrors = keep(vErrors, err63);
errors++;
}
}
if(data18.publisher !== undefined){
let data24 = data18.publisher;
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err64 = {instancePath:instancePath+"/sources/" + i1+"/publisher",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.publisher,data:data24};
vErrors = keep(vErrors, err64);
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/sources/" + i1+"/publisher",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.publisher,data:data24};
vErrors = keep(vErrors, err65);
errors++;
}
}
if(data18.publishedAt !== undefined){
let data25 = data18.publishedAt;
if(typeof data25 === "string"){
if(!(formats2.validate(data25))){
const err66 = {instancePath:instancePath+"/sources/" + i1+"/publishedAt",keyword:"format",params:{format: "date"},parentSchema:schema11.properties.sources.items.properties.publishedAt,data:data25};
vErrors = keep(vErrors, err66);
errors++;
}
}
else {
const err67 = {instancePath:instancePath+"/sources/" + i1+"/publishedAt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.publishedAt,data:data25};
vErrors = keep(vErrors, err67);
errors++;
}
}
if(data18.citation !== undefined){
let data26 = data18.citation;
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
if(data26.location === undefined){
const err68 = {instancePath:instancePath+"/sources/" + i1+"/citation",keyword:"required",params:{missingProperty: "location"},parentSchema:schema11.properties.sources.items.properties.citation,data:data26};
vErrors = keep(vErrors, err68);
errors++;
}
if(data26.excerpt === undefined){
const err69 = {instancePath:instancePath+"/sources/" + i1+"/citation",keyword:"required",params:{missingProperty: "excerpt"},parentSchema:schema11.properties.sources.items.properties.citation,data:data26};
vErrors = keep(vErrors, err69);
errors++;
}
for(const key7 in data26){
if(!((key7 === "location") || (key7 === "excerpt"))){
const err70 = {instancePath:instancePath+"/sources/" + i1+"/citation",keyword:"additionalProperties",params:{additionalProperty: key7},parentSchema:schema11.properties.sources.items.properties.citation,data:data26};
vErrors = keep(vErrors, err70);
errors++;
}
}
if(data26.location !== undefined){
let data27 = data26.location;
if(typeof data27 === "string"){
if(func3(data27) < 1){
const err71 = {instancePath:instancePath+"/sources/" + i1+"/citation/location",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.citation.properties.location,data:data27};
vErrors = keep(vErrors, err71);
errors++;
}
}
else {
const err72 = {instancePath:instancePath+"/sources/" + i1+"/citation/location",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.citation.properties.location,data:data27};
vErrors = keep(vErrors, err72);
errors++;
}
}
if(data26.excerpt !== undefined){
let data28 = data26.excerpt;
if(typeof data28 === "string"){
if(func3(data28) < 1){
const err73 = {instancePath:instancePath+"/sources/" + i1+"/citation/excerpt",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.citation.properties.excerpt,data:data28};
vErrors = keep(vErrors, err73);
errors++;
}
}
else {
const err74 = {instancePath:instancePath+"/sources/" + i1+"/citation/excerpt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.citation.properties.excerpt,data:data28};
vErrors = keep(vErrors, err74);
errors++;
}
}
}
else {
const err75 = {instancePath:instancePath+"/sources/" + i1+"/citation",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items.properties.citation,data:data26};
vErrors = keep(vErrors, err75);
errors++;
}
}
if(data18.rights !== undefined){
let data29 = data18.rights;
if(typeof data29 === "string"){
if(func3(data29) < 1){
const err76 = {instancePath:instancePath+"/sources/" + i1+"/rights",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.rights,data:data29};
vErrors = keep(vErrors, err76);
errors++;
}
}
else {
const err77 = {instancePath:instancePath+"/sources/" + i1+"/rights",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.rights,data:data29};
vErrors = keep(vErrors, err77);
errors++;
}
}
if(data18.extensions !== undefined){
let data30 = data18.extensions;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key8 in data30){
const _errs76 = errors;
if(typeof key8 === "string"){
if(!pattern3.test(key8)){
const err78 = {instancePath:instancePath+"/sources/" + i1+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.sources.items.properties.extensions.propertyNames,data:key8,propertyName:key8};
vErrors = keep(vErrors, err78);
errors++;
}
}
else {
const err79 = {instancePath:instancePath+"/sources/" + i1+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.extensions.propertyNames,data:key8,propertyName:key8};
vErrors = keep(vErrors, err79);
errors++;
}
var valid14 = _errs76 === errors;
if(!valid14){
const err80 = {instancePath:instancePath+"/sources/" + i1+"/extensions",keyword:"propertyNames",params:{propertyName: key8},parentSchema:schema11.properties.sources.items.properties.extensions,data:data30};
vErrors = keep(vErrors, err80);
errors++;
}
}
}
else {
const err81 = {instancePath:instancePath+"/sources/" + i1+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items.properties.extensions,data:data30};
vErrors = keep(vErrors, err81);
errors++;
}
}
}
else {
const err82 = {instancePath:instancePath+"/sources/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err82);
errors++;
}
}
}
else {
const err83 = {instancePath:instancePath+"/sources",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sources,data:data17};
vErrors = keep(vErrors, err83);
errors++;
}
}
if(data.outcomes !== undefined){
let data31 = data.outcomes;
if(Array.isArray(data31)){
if(data31.length < 2){
const err84 = {instancePath:instancePath+"/outcomes",keyword:"minItems",params:{limit: 2},parentSchema:schema11.properties.outcomes,data:data31};
vErrors = keep(vErrors, err84);
errors++;
}
const len2 = data31.length;
for(let i2=0; i2<len2; i2++){
let data32 = data31[i2];
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
if(data32.id === undefined){
const err85 = {instancePath:instancePath+"/outcomes/" + i2,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.outcomes.items,data:data32};
vErrors = keep(vErrors, err85);
errors++;
}
if(data32.label === undefined){
const err86 = {instancePath:instancePath+"/outcomes/" + i2,keyword:"required",params:{missingProperty: "label"},parentSchema:schema11.properties.outcomes.items,data:data32};
vErrors = keep(vErrors, err86);
errors++;
}
for(const key9 in data32){
if(!((((key9 === "id") || (key9 === "label")) || (key9 === "description")) || (key9 === "extensions"))){
const err87 = {instancePath:instancePath+"/outcomes/" + i2,keyword:"additionalProperties",params:{additionalProperty: key9},parentSchema:schema11.properties.outcomes.items,data:data32};
vErrors = keep(vErrors, err87);
errors++;
}
}
if(data32.id !== undefined){
let data33 = data32.id;
if(typeof data33 === "string"){
if(!pattern6.test(data33)){
const err88 = {instancePath:instancePath+"/outcomes/" + i2+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.outcomes.items.properties.id,data:data33};
vErrors = keep(vErrors, err88);
errors++;
}
}
else {
const err89 = {instancePath:instancePath+"/outcomes/" + i2+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.id,data:data33};
vErrors = keep(vErrors, err89);
errors++;
}
}
if(data32.label !== undefined){
let data34 = data32.label;
if(typeof data34 === "string"){
if(func3(data34) < 1){
const err90 = {instancePath:instancePath+"/outcomes/" + i2+"/label",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.outcomes.items.properties.label,data:data34};
vErrors = keep(vErrors, err90);
errors++;
}
}
else {
const err91 = {instancePath:instancePath+"/outcomes/" + i2+"/label",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.label,data:data34};
vErrors = keep(vErrors, err91);
errors++;
}
}
if(data32.description !== undefined){
let data35 = data32.description;
if(typeof data35 === "string"){
if(func3(data35) < 1){
const err92 = {instancePath:instancePath+"/outcomes/" + i2+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.outcomes.items.properties.description,data:data35};
vErrors = keep(vErrors, err92);
errors++;
}
}
else {
const err93 = {instancePath:instancePath+"/outcomes/" + i2+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.description,data:data35};
vErrors = keep(vErrors, err93);
errors++;
}
}
if(data32.extensions !== undefined){
let data36 = data32.extensions;
if(data36 && typeof data36 == "object" && !Array.isArray(data36)){
for(const key10 in data36){
const _errs92 = errors;
if(typeof key10 === "string"){
if(!pattern3.test(key10)){
const err94 = {instancePath:instancePath+"/outcomes/" + i2+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.outcomes.items.properties.extensions.propertyNames,data:key10,propertyName:key10};
vErrors = keep(vErrors, err94);
errors++;
}
}
else {
const err95 = {instancePath:instancePath+"/outcomes/" + i2+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.extensions.propertyNames,data:key10,propertyName:key10};
vErrors = keep(vErrors, err95);
errors++;
}
var valid18 = _errs92 === errors;
if(!valid18){
const err96 = {instancePath:instancePath+"/outcomes/" + i2+"/extensions",keyword:"propertyNames",params:{propertyName: key10},parentSchema:schema11.properties.outcomes.items.properties.extensions,data:data36};
vErrors = keep(vErrors, err96);
errors++;
}
}
}
else {
const err97 = {instancePath:instancePath+"/outcomes/" + i2+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.outcomes.items.properties.extensions,data:data36};
vErrors = keep(vErrors, err97);
errors++;
}
}
}
else {
const err98 = {instancePath:instancePath+"/outcomes/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.outcomes.items,data:data32};
vErrors = keep(vErrors, err98);
errors++;
}
}
}
else {
const err99 = {instancePath:instancePath+"/outcomes",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.outcomes,data:data31};
vErrors = keep(vErrors, err99);
errors++;
}
}
if(data.rules !== undefined){
let data37 = data.rules;
if(Array.isArray(data37)){
if(data37.length < 1){
const err100 = {instancePath:instancePath+"/rules",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.rules,data:data37};
vErrors = keep(vErrors, err100);
errors++;
}
const len3 = data37.length;
for(let i3=0; i3<len3; i3++){
let data38 = data37[i3];
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
if(data38.id === undefined){
const err101 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err101);
errors++;
}
if(data38.description === undefined){
const err102 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err102);
errors++;
}
if(data38.when === undefined){
const err103 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "when"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err103);
errors++;
}
if(data38.onUnknown === undefined){
const err104 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "onUnknown"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err104);
errors++;
}
if(data38.outcome === undefined){
const err105 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "outcome"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err105);
errors++;
}
for(const key11 in data38){
if(!(func2.call(schema11.properties.rules.items.properties, key11))){
const err106 = {instancePath:instancePath+"/rules/" + i3,keyword:"additionalProperties",params:{additionalProperty: key11},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err106);
errors++;
}
}
if(data38.id !== undefined){
let data39 = data38.id;
if(typeof data39 === "string"){
if(!pattern6.test(data39)){
const err107 = {instancePath:instancePath+"/rules/" + i3+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.id,data:data39};
vErrors = keep(vErrors, err107);
errors++;
}
}
else {
const err108 = {instancePath:instancePath+"/rules/" + i3+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.id,data:data39};
vErrors = keep(vErrors, err108);
errors++;
}
}
if(data38.description !== undefined){
let data40 = data38.description;
if(typeof data40 === "string"){
if(func3(data40) < 1){
const err109 = {instancePath:instancePath+"/rules/" + i3+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.rules.items.properties.description,data:data40};
vErrors = keep(vErrors, err109);
errors++;
}
}
else {
const err110 = {instancePath:instancePath+"/rules/" + i3+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.description,data:data40};
vErrors = keep(vErrors, err110);
errors++;
}
}
if(data38.when !== undefined){
if(!(validate11(data38.when, {instancePath:instancePath+"/rules/" + i3+"/when",parentData:data38,parentDataProperty:"when",rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
if(data38.onUnknown !== undefined){
let data42 = data38.onUnknown;
if(!((data42 === "ignore") || (data42 === "escalate"))){
const err111 = {instancePath:instancePath+"/rules/" + i3+"/onUnknown",keyword:"enum",params:{allowedValues: schema11.properties.rules.items.properties.onUnknown.enum},parentSchema:schema11.properties.rules.items.properties.onUnknown,data:data42};
vErrors = keep(vErrors, err111);
errors++;
}
}
if(data38.sourceRefs !== undefined){
let data43 = data38.sourceRefs;
if(Array.isArray(data43)){
if(data43.length < 0){
const err112 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.rules.items.properties.sourceRefs,data:data43};
vErrors = keep(vErrors, err112);
errors++;
}
const len4 = data43.length;
for(let i4=0; i4<len4; i4++){
let data44 = data43[i4];
if(typeof data44 === "string"){
if(!pattern6.test(data44)){
const err113 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs/" + i4,keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.sourceRefs.items,data:data44};
vErrors = keep(vErrors, err113);
errors++;
}
}
else {
const err114 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.sourceRefs.items,data:data44};
vErrors = keep(vErrors, err114);
errors++;
}
}
let i5 = data43.length;
let j0;
if(i5 > 1){
const indices0 = {};
for(;i5--;){
let item0 = data43[i5];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err115 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs",keyword:"uniqueItems",params:{i: i5, j: j0},parentSchema:schema11.properties.rules.items.properties.sourceRefs,data:data43};
vErrors = keep(vErrors, err115);
errors++;
break;
}
indices0[item0] = i5;
}
}
}
else {
const err116 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.rules.items.properties.sourceRefs,data:data43};
vErrors = keep(vErrors, err116);
errors++;
}
}
if(data38.extensions !== undefined){
let data45 = data38.extensions;
if(data45 && typeof data45 == "object" && !Array.isArray(data45)){
for(const key12 in data45){
const _errs112 = errors;
if(typeof key12 === "string"){
if(!pattern3.test(key12)){
const err117 = {instancePath:instancePath+"/rules/" + i3+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.rules.items.properties.extensions.propertyNames,data:key12,propertyName:key12};
vErrors = keep(vErrors, err117);
errors++;
}
}
else {
const err118 = {instancePath:instancePath+"/rules/" + i3+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.extensions.propertyNames,data:key12,propertyName:key12};
vErrors = keep(vErrors, err118);
errors++;
}
var valid25 = _errs112 === errors;
if(!valid25){
const err119 = {instancePath:instancePath+"/rules/" + i3+"/extensions",keyword:"propertyNames",params:{propertyName: key12},parentSchema:schema11.properties.rules.items.properties.extensions,data:data45};
vErrors = keep(vErrors, err119);
errors++;
}
}
}
else {
const err120 = {instancePath:instancePath+"/rules/" + i3+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.rules.items.properties.extensions,data:data45};
vErrors = keep(vErrors, err120);
errors++;
}
}
if(data38.outcome !== undefined){
let data46 = data38.outcome;
if(typeof data46 === "string"){
if(!pattern6.test(data46)){
const err121 = {instancePath:instancePath+"/rules/" + i3+"/outcome",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.outcome,data:data46};
vErrors = keep(vErrors, err121);
errors++;
}
}
else {
const err122 = {instancePath:instancePath+"/rules/" + i3+"/outcome",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.outcome,data:data46};
vErrors = keep(vErrors, err122);
errors++;
}
}
if(data38.evidenceRequirementRefs !== undefined){
let data47 = data38.evidenceRequirementRefs;
if(Array.isArray(data47)){
if(data47.length < 0){
const err123 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs,data:data47};
vErrors = keep(vErrors, err123);
errors++;
}
const len5 = data47.length;
for(let i6=0; i6<len5; i6++){
let data48 = data47[i6];
if(typeof data48 === "string"){
if(!pattern6.test(data48)){
const err124 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs/" + i6,keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs.items,data:data48};
vErrors = keep(vErrors, err124);
errors++;
}
}
else {
const err125 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs/" + i6,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs.items,data:data48};
vErrors = keep(vErrors, err125);
errors++;
}
}
let i7 = data47.length;
let j1;
if(i7 > 1){
const indices1 = {};
for(;i7--;){
let item1 = data47[i7];
if(typeof item1 !== "string"){
continue;
}
if(typeof indices1[item1] == "number"){
j1 = indices1[item1];
const err126 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs",keyword:"uniqueItems",params:{i: i7, j: j1},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs,data:data47};
vErrors = keep(vErrors, err126);
errors++;
break;
}
indices1[item1] = i7;
}
}
}
else {
const err127 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs,data:data47};
vErrors = keep(vErrors, err127);
errors++;
}
}
if(data38.rationale !== undefined){
let data49 = data38.rationale;
if(typeof data49 === "string"){
if(func3(data49) < 1){
const err128 = {instancePath:instancePath+"/rules/" + i3+"/rationale",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.rules.items.properties.rationale,data:data49};
vErrors = keep(vErrors, err128);
errors++;
}
}
else {
const err129 = {instancePath:instancePath+"/rules/" + i3+"/rationale",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.rationale,data:data49};
vErrors = keep(vErrors, err129);
errors++;
}
}
}
else {
const err130 = {instancePath:instancePath+"/rules/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err130);
errors++;
}
}
}
else {
const err131 = {instancePath:instancePath+"/rules",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.rules,data:data37};
vErrors = keep(vErrors, err131);
errors++;
}
}
if(data.exceptions !== undefined){
let data50 = data.exceptions;
if(Array.isArray(data50)){
const len6 = data50.length;
for(let i8=0; i8<len6; i8++){
let data51 = data50[i8];
const _errs128 = errors;
let valid32 = true;
const _errs129 = errors;
if(errors === _errs129){
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
let missing0;
if((data51.effect === undefined) && (missing0 = "effect")){
const err132 = {};
vErrors = keep(vErrors, err132);
errors++;
}
else {
if(data51.effect !== undefined){
if(!(data51.effect === "suppress-rule")){
const err133 = {};
vErrors = keep(vErrors, err133);
errors++;
}
}
}
}
else {
const err134 = {};
vErrors = keep(vErrors, err134);
errors++;
}
}
var _valid1 = _errs129 === errors;
errors = _errs128;
if(vErrors !== null){
if(_errs128){
vErrors.length = _errs128;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs132 = errors;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.targetRule === undefined){
const err135 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "targetRule"},parentSchema:schema11.properties.exceptions.items.allOf[0].then,data:data51};
vErrors = keep(vErrors, err135);
errors++;
}
if(data51.outcome !== undefined){
const err136 = {instancePath:instancePath+"/exceptions/" + i8+"/outcome",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[0].then.properties.outcome,data:data51.outcome};
vErrors = keep(vErrors, err136);
errors++;
}
}
var _valid1 = _errs132 === errors;
valid32 = _valid1;
}
if(!valid32){
const err137 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.exceptions.items.allOf[0],data:data51};
vErrors = keep(vErrors, err137);
errors++;
}
const _errs134 = errors;
let valid35 = true;
const _errs135 = errors;
if(errors === _errs135){
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
let missing1;
if((data51.effect === undefined) && (missing1 = "effect")){
const err138 = {};
vErrors = keep(vErrors, err138);
errors++;
}
else {
if(data51.effect !== undefined){
if(!(data51.effect === "force-outcome")){
const err139 = {};
vErrors = keep(vErrors, err139);
errors++;
}
}
}
}
else {
const err140 = {};
vErrors = keep(vErrors, err140);
errors++;
}
}
var _valid2 = _errs135 === errors;
errors = _errs134;
if(vErrors !== null){
if(_errs134){
vErrors.length = _errs134;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs138 = errors;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.outcome === undefined){
const err141 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "outcome"},parentSchema:schema11.properties.exceptions.items.allOf[1].then,data:data51};
vErrors = keep(vErrors, err141);
errors++;
}
if(data51.targetRule !== undefined){
const err142 = {instancePath:instancePath+"/exceptions/" + i8+"/targetRule",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[1].then.properties.targetRule,data:data51.targetRule};
vErrors = keep(vErrors, err142);
errors++;
}
}
var _valid2 = _errs138 === errors;
valid35 = _valid2;
}
if(!valid35){
const err143 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.exceptions.items.allOf[1],data:data51};
vErrors = keep(vErrors, err143);
errors++;
}
const _errs140 = errors;
let valid38 = true;
const _errs141 = errors;
if(errors === _errs141){
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
let missing2;
if((data51.effect === undefined) && (missing2 = "effect")){
const err144 = {};
vErrors = keep(vErrors, err144);
errors++;
}
else {
if(data51.effect !== undefined){
if(!(data51.effect === "escalate")){
const err145 = {};
vErrors = keep(vErrors, err145);
errors++;
}
}
}
}
else {
const err146 = {};
vErrors = keep(vErrors, err146);
errors++;
}
}
var _valid3 = _errs141 === errors;
errors = _errs140;
if(vErrors !== null){
if(_errs140){
vErrors.length = _errs140;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs144 = errors;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.outcome !== undefined){
const err147 = {instancePath:instancePath+"/exceptions/" + i8+"/outcome",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[2].then.properties.outcome,data:data51.outcome};
vErrors = keep(vErrors, err147);
errors++;
}
if(data51.targetRule !== undefined){
const err148 = {instancePath:instancePath+"/exceptions/" + i8+"/targetRule",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[2].then.properties.targetRule,data:data51.targetRule};
vErrors = keep(vErrors, err148);
errors++;
}
}
var _valid3 = _errs144 === errors;
valid38 = _valid3;
}
if(!valid38){
const err149 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.exceptions.items.allOf[2],data:data51};
vErrors = keep(vErrors, err149);
errors++;
}
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.id === undefined){
const err150 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err150);
errors++;
}
if(data51.description === undefined){
const err151 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err151);
errors++;
}
if(data51.when === undefined){
const err152 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "when"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err152);
errors++;
}
if(data51.onUnknown === undefined){
const err153 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "onUnknown"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err153);
errors++;
}
if(data51.effect === undefined){
const err154 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "effect"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err154);
errors++;
}
for(const key13 in data51){
if(!(func2.call(schema11.properties.exceptions.items.properties, key13))){
const err155 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"additionalProperties",params:{additionalProperty: key13},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err155);
errors++;
}
}
if(data51.id !== undefined){
let data59 = data51.id;
if(typeof data59 === "string"){
if(!pattern6.test(data59)){
const err156 = {instancePath:instancePath+"/exceptions/" + i8+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.id,data:data59};
vErrors = keep(vErrors, err156);
errors++;
}
}
else {
const err157 = {instancePath:instancePath+"/exceptions/" + i8+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.id,data:data59};
vErrors = keep(vErrors, err157);
errors++;
}
}
if(data51.description !== undefined){
let data60 = data51.description;
if(typeof data60 === "string"){
if(func3(data60) < 1){
const err158 = {instancePath:instancePath+"/exceptions/" + i8+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.exceptions.items.properties.description,data:data60};
vErrors = keep(vErrors, err158);
errors++;
}
}
else {
const err159 = {instancePath:instancePath+"/exceptions/" + i8+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.description,data:data60};
vErrors = keep(vErrors, err159);
errors++;
}
}
if(data51.when !== undefined){
if(!(validate11(data51.when, {instancePath:instancePath+"/exceptions/" + i8+"/when",parentData:data51,parentDataProperty:"when",rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
if(data51.onUnknown !== undefined){
let data62 = data51.onUnknown;
if(!((data62 === "ignore") || (data62 === "escalate"))){
const err160 = {instancePath:instancePath+"/exceptions/" + i8+"/onUnknown",keyword:"enum",params:{allowedValues: schema11.properties.exceptions.items.properties.onUnknown.enum},parentSchema:schema11.properties.exceptions.items.properties.onUnknown,data:data62};
vErrors = keep(vErrors, err160);
errors++;
}
}
if(data51.sourceRefs !== undefined){
let data63 = data51.sourceRefs;
if(Array.isArray(data63)){
if(data63.length < 0){
const err161 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs,data:data63};
vErrors = keep(vErrors, err161);
errors++;
}
const len7 = data63.length;
for(let i9=0; i9<len7; i9++){
let data64 = data63[i9];
if(typeof data64 === "string"){
if(!pattern6.test(data64)){
const err162 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs/" + i9,keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs.items,data:data64};
vErrors = keep(vErrors, err162);
errors++;
}
}
else {
const err163 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs/" + i9,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs.items,data:data64};
vErrors = keep(vErrors, err163);
errors++;
}
}
let i10 = data63.length;
let j2;
if(i10 > 1){
const indices2 = {};
for(;i10--;){
let item2 = data63[i10];
if(typeof item2 !== "string"){
continue;
}
if(typeof indices2[item2] == "number"){
j2 = indices2[item2];
const err164 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs",keyword:"uniqueItems",params:{i: i10, j: j2},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs,data:data63};
vErrors = keep(vErrors, err164);
errors++;
break;
}
indices2[item2] = i10;
}
}
}
else {
const err165 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs,data:data63};
vErrors = keep(vErrors, err165);
errors++;
}
}
if(data51.extensions !== undefined){
let data65 = data51.extensions;
if(data65 && typeof data65 == "object" && !Array.isArray(data65)){
for(const key14 in data65){
const _errs158 = errors;
if(typeof key14 === "string"){
if(!pattern3.test(key14)){
const err166 = {instancePath:instancePath+"/exceptions/" + i8+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.exceptions.items.properties.extensions.propertyNames,data:key14,propertyName:key14};
vErrors = keep(vErrors, err166);
errors++;
}
}
else {
const err167 = {instancePath:instancePath+"/exceptions/" + i8+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.extensions.propertyNames,data:key14,propertyName:key14};
vErrors = keep(vErrors, err167);
errors++;
}
var valid45 = _errs158 === errors;
if(!valid45){
const err168 = {instancePath:instancePath+"/exceptions/" + i8+"/extensions",keyword:"propertyNames",params:{propertyName: key14},parentSchema:schema11.properties.exceptions.items.properties.extensions,data:data65};
vErrors = keep(vErrors, err168);
errors++;
}
}
}
else {
const err169 = {instancePath:instancePath+"/exceptions/" + i8+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.exceptions.items.properties.extensions,data:data65};
vErrors = keep(vErrors, err169);
errors++;
}
}
if(data51.effect !== undefined){
let data66 = data51.effect;
if(!(((data66 === "suppress-rule") || (data66 === "force-outcome")) || (data66 === "escalate"))){
const err170 = {instancePath:instancePath+"/exceptions/" + i8+"/effect",keyword:"enum",params:{allowedValues: schema11.properties.exceptions.items.properties.effect.enum},parentSchema:schema11.properties.exceptions.items.properties.effect,data:data66};
vErrors = keep(vErrors, err170);
errors++;
}
}
if(data51.targetRule !== undefined){
let data67 = data51.targetRule;
if(typeof data67 === "string"){
if(!pattern6.test(data67)){
const err171 = {instancePath:instancePath+"/exceptions/" + i8+"/targetRule",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.targetRule,data:data67};
vErrors = keep(vErrors, err171);
errors++;
}
}
else {
const err172 = {instancePath:instancePath+"/exceptions/" + i8+"/targetRule",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.targetRule,data:data67};
vErrors = keep(vErrors, err172);
errors++;
}
}
if(data51.outcome !== undefined){
let data68 = data51.outcome;
if(typeof data68 === "string"){
if(!pattern6.test(data68)){
const err173 = {instancePath:instancePath+"/exceptions/" + i8+"/outcome",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.outcome,data:data68};
vErrors = keep(vErrors, err173);
errors++;
}
}
else {
const err174 = {instancePath:instancePath+"/exceptions/" + i8+"/outcome",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.outcome,data:data68};
vErrors = keep(vErrors, err174);
errors++;
}
}
}
else {
const err175 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err175);
errors++;
}
}
}
else {
const err176 = {instancePath:instancePath+"/exceptions",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.exceptions,data:data50};
vErrors = keep(vErrors, err176);
errors++;
}
}
if(data.fallbackOutcome !== undefined){
let data69 = data.fallbackOutcome;
if(typeof data69 === "string"){
if(!pattern6.test(data69)){
const err177 = {instancePath:instancePath+"/fallbackOutcome",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.fallbackOutcome,data:data69};
vErrors = keep(vErrors, err177);
errors++;
}
}
else {
const err178 = {instancePath:instancePath+"/fallbackOutcome",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.fallbackOutcome,data:data69};
vErrors = keep(vErrors, err178);
errors++;
}
}
if(data.escalation !== undefined){
let data70 = data.escalation;
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
if(data70.triggers === undefined){
const err179 = {instancePath:instancePath+"/escalation",keyword:"required",params:{missingProperty: "triggers"},parentSchema:schema11.properties.escalation,data:data70};
vErrors = keep(vErrors, err179);
errors++;
}
if(data70.target === undefined){
const err180 = {instancePath:instancePath+"/escalation",keyword:"required",params:{missingProperty: "target"},parentSchema:schema11.properties.escalation,data:data70};
vErrors = keep(vErrors, err180);
errors++;
}
for(const key15 in data70){
if(!((((key15 === "triggers") || (key15 === "target")) || (key15 === "message")) || (key15 === "extensions"))){
const err181 = {instancePath:instancePath+"/escalation",keyword:"additionalProperties",params:{additionalProperty: key15},parentSchema:schema11.properties.escalation,data:data70};
vErrors = keep(vErrors, err181);
errors++;
}
}
if(data70.triggers !== undefined){
let data71 = data70.triggers;
if(Array.isArray(data71)){
if(data71.length < 1){
const err182 = {instancePath:instancePath+"/escalation/triggers",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.triggers,data:data71};
vErrors = keep(vErrors, err182);
errors++;
}
const len8 = data71.length;
for(let i11=0; i11<len8; i11++){
let data72 = data71[i11];
if(typeof data72 !== "string"){
const err183 = {instancePath:instancePath+"/escalation/triggers/" + i11,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.triggers.items,data:data72};
vErrors = keep(vErrors, err183);
errors++;
}
if(!(((((data72 === "not-applicable") || (data72 === "missing-required-evidence")) || (data72 === "unknown")) || (data72 === "conflict")) || (data72 === "no-match"))){
const err184 = {instancePath:instancePath+"/escalation/triggers/" + i11,keyword:"enum",params:{allowedValues: schema11.properties.escalation.properties.triggers.items.enum},parentSchema:schema11.properties.escalation.properties.triggers.items,data:data72};
vErrors = keep(vErrors, err184);
errors++;
}
}
let i12 = data71.length;
let j3;
if(i12 > 1){
const indices3 = {};
for(;i12--;){
let item3 = data71[i12];
if(typeof item3 !== "string"){
continue;
}
if(typeof indices3[item3] == "number"){
j3 = indices3[item3];
const err185 = {instancePath:instancePath+"/escalation/triggers",keyword:"uniqueItems",params:{i: i12, j: j3},parentSchema:schema11.properties.escalation.properties.triggers,data:data71};
vErrors = keep(vErrors, err185);
errors++;
break;
}
indices3[item3] = i12;
}
}
}
else {
const err186 = {instancePath:instancePath+"/escalation/triggers",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.escalation.properties.triggers,data:data71};
vErrors = keep(vErrors, err186);
errors++;
}
}
if(data70.target !== undefined){
let data73 = data70.target;
if(data73 && typeof data73 == "object" && !Array.isArray(data73)){
if(data73.kind === undefined){
const err187 = {instancePath:instancePath+"/escalation/target",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.escalation.properties.target,data:data73};
vErrors = keep(vErrors, err187);
errors++;
}
if(data73.name === undefined){
const err188 = {instancePath:instancePath+"/escalation/target",keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.escalation.properties.target,data:data73};
vErrors = keep(vErrors, err188);
errors++;
}
for(const key16 in data73){
if(!((key16 === "kind") || (key16 === "name"))){
const err189 = {instancePath:instancePath+"/escalation/target",keyword:"additionalProperties",params:{additionalProperty: key16},parentSchema:schema11.properties.escalation.properties.target,data:data73};
vErrors = keep(vErrors, err189);
errors++;
}
}
if(data73.kind !== undefined){
let data74 = data73.kind;
if(!(((data74 === "human-role") || (data74 === "queue")) || (data74 === "system"))){
const err190 = {instancePath:instancePath+"/escalation/target/kind",keyword:"enum",params:{allowedValues: schema11.properties.escalation.properties.target.properties.kind.enum},parentSchema:schema11.properties.escalation.properties.target.properties.kind,data:data74};
vErrors = keep(vErrors, err190);
errors++;
}
}
if(data73.name !== undefined){
let data75 = data73.name;
if(typeof data75 === "string"){
if(func3(data75) < 1){
const err191 = {instancePath:instancePath+"/escalation/target/name",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.target.properties.name,data:data75};
vErrors = keep(vErrors, err191);
errors++;
}
}
else {
const err192 = {instancePath:instancePath+"/escalation/target/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.target.properties.name,data:data75};
vErrors = keep(vErrors, err192);
errors++;
}
}
}
else {
const err193 = {instancePath:instancePath+"/escalation/target",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation.properties.target,data:data73};
vErrors = keep(vErrors, err193);
errors++;
}
}
if(data70.message !== undefined){
let data76 = data70.message;
if(typeof data76 === "string"){
if(func3(data76) < 1){
const err194 = {instancePath:instancePath+"/escalation/message",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.message,data:data76};
vErrors = keep(vErrors, err194);
errors++;
}
}
else {
const err195 = {instancePath:instancePath+"/escalation/message",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.message,data:data76};
vErrors = keep(vErrors, err195);
errors++;
}
}
if(data70.extensions !== undefined){
let data77 = data70.extensions;
if(data77 && typeof data77 == "object" && !Array.isArray(data77)){
for(const key17 in data77){
const _errs185 = errors;
if(typeof key17 === "string"){
if(!pattern3.test(key17)){
const err196 = {instancePath:instancePath+"/escalation/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.escalation.properties.extensions.propertyNames,data:key17,propertyName:key17};
vErrors = keep(vErrors, err196);
errors++;
}
}
else {
const err197 = {instancePath:instancePath+"/escalation/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.extensions.propertyNames,data:key17,propertyName:key17};
vErrors = keep(vErrors, err197);
errors++;
}
var valid51 = _errs185 === errors;
if(!valid51){
const err198 = {instancePath:instancePath+"/escalation/extensions",keyword:"propertyNames",params:{propertyName: key17},parentSchema:schema11.properties.escalation.properties.extensions,data:data77};
vErrors = keep(vErrors, err198);
errors++;
}
}
}
else {
const err199 = {instancePath:instancePath+"/escalation/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation.properties.extensions,data:data77};
vErrors = keep(vErrors, err199);
errors++;
}
}
}
else {
const err200 = {instancePath:instancePath+"/escalation",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation,data:data70};
vErrors = keep(vErrors, err200);
errors++;
}
}
if(data.metadata !== undefined){
let data78 = data.metadata;
if(data78 && typeof data78 == "object" && !Array.isArray(data78)){
for(const key18 in data78){
if(!((((((key18 === "authors") || (key18 === "createdAt")) || (key18 === "license")) || (key18 === "requiredExtensions")) || (key18 === "reviews")) || (key18 === "extensions"))){
const err201 = {instancePath:instancePath+"/metadata",keyword:"additionalProperties",params:{additionalProperty: key18},parentSchema:schema11.properties.metadata,data:data78};
vErrors = keep(vErrors, err201);
errors++;
}
}
if(data78.authors !== undefined){
let data79 = data78.authors;
if(Array.isArray(data79)){
if(data79.length < 1){
const err202 = {instancePath:instancePath+"/metadata/authors",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.authors,data:data79};
vErrors = keep(vErrors, err202);
errors++;
}
const len9 = data79.length;
for(let i13=0; i13<len9; i13++){
let data80 = data79[i13];
if(typeof data80 === "string"){
if(func3(data80) < 1){
const err203 = {instancePath:instancePath+"/metadata/authors/" + i13,keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.authors.items,data:data80};
vErrors = keep(vErrors, err203);
errors++;
}
}
else {
const err204 = {instancePath:instancePath+"/metadata/authors/" + i13,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.authors.items,data:data80};
vErrors = keep(vErrors, err204);
errors++;
}
}
let i14 = data79.length;
let j4;
if(i14 > 1){
const indices4 = {};
for(;i14--;){
let item4 = data79[i14];
if(typeof item4 !== "string"){
continue;
}
if(typeof indices4[item4] == "number"){
j4 = indices4[item4];
const err205 = {instancePath:instancePath+"/metadata/authors",keyword:"uniqueItems",params:{i: i14, j: j4},parentSchema:schema11.properties.metadata.properties.authors,data:data79};
vErrors = keep(vErrors, err205);
errors++;
break;
}
indices4[item4] = i14;
}
}
}
else {
const err206 = {instancePath:instancePath+"/metadata/authors",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.metadata.properties.authors,data:data79};
vErrors = keep(vErrors, err206);
errors++;
}
}
if(data78.createdAt !== undefined){
let data81 = data78.createdAt;
if(typeof data81 === "string"){
if(!pattern25.test(data81)){
const err207 = {instancePath:instancePath+"/metadata/createdAt",keyword:"pattern",params:{pattern: "^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$"},parentSchema:schema11.properties.metadata.properties.createdAt,data:data81};
vErrors = keep(vErrors, err207);
errors++;
}
if(!(formats4.validate(data81))){
const err208 = {instancePath:instancePath+"/metadata/createdAt",keyword:"format",params:{format: "date-time"},parentSchema:schema11.properties.metadata.properties.createdAt,data:data81};
vErrors = keep(vErrors, err208);
errors++;
}
}
else {
const err209 = {instancePath:instancePath+"/metadata/createdAt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.createdAt,data:data81};
vErrors = keep(vErrors, err209);
errors++;
}
}
if(data78.license !== undefined){
let data82 = data78.license;
if(typeof data82 === "string"){
if(func3(data82) < 1){
const err210 = {instancePath:instancePath+"/metadata/license",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.license,data:data82};
vErrors = keep(vErrors, err210);
errors++;
}
}
else {
const err211 = {instancePath:instancePath+"/metadata/license",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.license,data:data82};
vErrors = keep(vErrors, err211);
errors++;
}
}
if(data78.requiredExtensions !== undefined){
let data83 = data78.requiredExtensions;
if(Array.isArray(data83)){
if(data83.length < 0){
const err212 = {instancePath:instancePath+"/metadata/requiredExtensions",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.metadata.properties.requiredExtensions,data:data83};
vErrors = keep(vErrors, err212);
errors++;
}
const len10 = data83.length;
for(let i15=0; i15<len10; i15++){
let data84 = data83[i15];
if(typeof data84 === "string"){
if(!pattern3.test(data84)){
const err213 = {instancePath:instancePath+"/metadata/requiredExtensions/" + i15,keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.metadata.properties.requiredExtensions.items,data:data84};
vErrors = keep(vErrors, err213);
errors++;
}
}
else {
const err214 = {instancePath:instancePath+"/metadata/requiredExtensions/" + i15,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.requiredExtensions.items,data:data84};
vErrors = keep(vErrors, err214);
errors++;
}
}
let i16 = data83.length;
let j5;
if(i16 > 1){
const indices5 = {};
for(;i16--;){
let item5 = data83[i16];
if(typeof item5 !== "string"){
continue;
}
if(typeof indices5[item5] == "number"){
j5 = indices5[item5];
const err215 = {instancePath:instancePath+"/metadata/requiredExtensions",keyword:"uniqueItems",params:{i: i16, j: j5},parentSchema:schema11.properties.metadata.properties.requiredExtensions,data:data83};
vErrors = keep(vErrors, err215);
errors++;
break;
}
indices5[item5] = i16;
}
}
}
else {
const err216 = {instancePath:instancePath+"/metadata/requiredExtensions",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.metadata.properties.requiredExtensions,data:data83};
vErrors = keep(vErrors, err216);
errors++;
}
}
if(data78.reviews !== undefined){
let data85 = data78.reviews;
if(Array.isArray(data85)){
const len11 = data85.length;
for(let i17=0; i17<len11; i17++){
let data86 = data85[i17];
if(data86 && typeof data86 == "object" && !Array.isArray(data86)){
if(data86.reviewer === undefined){
const err217 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"required",params:{missingProperty: "reviewer"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err217);
errors++;
}
if(data86.reviewedAt === undefined){
const err218 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"required",params:{missingProperty: "reviewedAt"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err218);
errors++;
}
if(data86.disposition === undefined){
const err219 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"required",params:{missingProperty: "disposition"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err219);
errors++;
}
for(const key19 in data86){
if(!((((key19 === "reviewer") || (key19 === "reviewedAt")) || (key19 === "disposition")) || (key19 === "note"))){
const err220 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"additionalProperties",params:{additionalProperty: key19},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err220);
errors++;
}
}
if(data86.reviewer !== undefined){
let data87 = data86.reviewer;
if(typeof data87 === "string"){
if(func3(data87) < 1){
const err221 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewer",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewer,data:data87};
vErrors = keep(vErrors, err221);
errors++;
}
}
else {
const err222 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewer",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewer,data:data87};
vErrors = keep(vErrors, err222);
errors++;
}
}
if(data86.reviewedAt !== undefined){
let data88 = data86.reviewedAt;
if(typeof data88 === "string"){
if(!pattern25.test(data88)){
const err223 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewedAt",keyword:"pattern",params:{pattern: "^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewedAt,data:data88};
vErrors = keep(vErrors, err223);
errors++;
}
if(!(formats4.validate(data88))){
const err224 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewedAt",keyword:"format",params:{format: "date-time"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewedAt,data:data88};
vErrors = keep(vErrors, err224);
errors++;
}
}
else {
const err225 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewedAt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewedAt,data:data88};
vErrors = keep(vErrors, err225);
errors++;
}
}
if(data86.disposition !== undefined){
let data89 = data86.disposition;
if(!(((data89 === "approved") || (data89 === "changes-requested")) || (data89 === "rejected"))){
const err226 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/disposition",keyword:"enum",params:{allowedValues: schema11.properties.metadata.properties.reviews.items.properties.disposition.enum},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.disposition,data:data89};
vErrors = keep(vErrors, err226);
errors++;
}
}
if(data86.note !== undefined){
let data90 = data86.note;
if(typeof data90 === "string"){
if(func3(data90) < 1){
const err227 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/note",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.note,data:data90};
vErrors = keep(vErrors, err227);
errors++;
}
}
else {
const err228 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/note",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.note,data:data90};
vErrors = keep(vErrors, err228);
errors++;
}
}
}
else {
const err229 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err229);
errors++;
}
}
}
else {
const err230 = {instancePath:instancePath+"/metadata/reviews",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.metadata.properties.reviews,data:data85};
vErrors = keep(vErrors, err230);
errors++;
}
}
if(data78.extensions !== undefined){
let data91 = data78.extensions;
if(data91 && typeof data91 == "object" && !Array.isArray(data91)){
for(const key20 in data91){
const _errs217 = errors;
if(typeof key20 === "string"){
if(!pattern3.test(key20)){
const err231 = {instancePath:instancePath+"/metadata/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.metadata.properties.extensions.propertyNames,data:key20,propertyName:key20};
vErrors = keep(vErrors, err231);
errors++;
}
}
else {
const err232 = {instancePath:instancePath+"/metadata/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.extensions.propertyNames,data:key20,propertyName:key20};
vErrors = keep(vErrors, err232);
errors++;
}
var valid62 = _errs217 === errors;
if(!valid62){
const err233 = {instancePath:instancePath+"/metadata/extensions",keyword:"propertyNames",params:{propertyName: key20},parentSchema:schema11.properties.metadata.properties.extensions,data:data91};
vErrors = keep(vErrors, err233);
errors++;
}
}
}
else {
const err234 = {instancePath:instancePath+"/metadata/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.metadata.properties.extensions,data:data91};
vErrors = keep(vErrors, err234);
errors++;
}
}
}
else {
const err235 = {instancePath:instancePath+"/metadata",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.metadata,data:data78};
vErrors = keep(vErrors, err235);
errors++;
}
}
if(data.extensions !== undefined){
let data92 = data.extensions;
if(data92 && typeof data92 == "object" && !Array.isArray(data92)){
for(const key21 in data92){
const _errs222 = errors;
if(typeof key21 === "string"){
if(!pattern3.test(key21)){
const err236 = {instancePath:instancePath+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.extensions.propertyNames,data:key21,propertyName:key21};
vErrors = keep(vErrors, err236);
errors++;
}
}
else {
const err237 = {instancePath:instancePath+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.extensions.propertyNames,data:key21,propertyName:key21};
vErrors = keep(vErrors, err237);
errors++;
}
var valid63 = _errs222 === errors;
if(!valid63){
const err238 = {instancePath:instancePath+"/extensions",keyword:"propertyNames",params:{propertyName: key21},parentSchema:schema11.properties.extensions,data:data92};
vErrors = keep(vErrors, err238);
errors++;
}
}
}
else {
const err239 = {instancePath:instancePath+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.extensions,data:data92};
vErrors = keep(vErrors, err239);
errors++;
}
}
}
else {
const err240 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err240);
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