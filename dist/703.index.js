"use strict";
exports.id = 703;
exports.ids = [703];
exports.modules = {

/***/ 17750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ matchByIdentity; },
/* harmony export */   f: function() { return /* binding */ changesOf; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83018);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69711);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1677);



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

/***/ 74200:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ bindingsOfPack; },
/* harmony export */   u: function() { return /* binding */ bindingsOfSuite; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89336);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61982);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57430);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);
/* harmony import */ var _format_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81670);
/* harmony import */ var _named_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86466);
/* harmony import */ var _project_entries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64396);







const MATRIX_SUFFIX = /\.matrix\.json$/i;
const PACK_SUFFIX = /\.pack\.json$/i;
const indexOf = (entries) => ({
    byMatrix: (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(entries, ({ matrix }) => matrix?.path),
    byPack: (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(entries, ({ pack }) => pack.path),
});
const indexOfProject = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)((project) => indexOf((0,_project_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .M)(project)));
const indexOfSide = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)(async (side) => indexOf((await side.documents(_format_names_js__WEBPACK_IMPORTED_MODULE_1__/* .PROJECT */ .yl)).flatMap(_project_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .M)));
async function bindingsOfSuite(suite, side) {
    const { groups, suiteVersion } = suite.data;
    if (suiteVersion !== null)
        return groups.map((group) => ({ suite, group, pack: (0,_named_file_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(suite.path, group.pack ?? '') }));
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
    return loadUsable(candidates, _format_names_js__WEBPACK_IMPORTED_MODULE_1__/* .PROJECT */ .yl, side);
}
const bindingsOfSide = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)(async (side) => {
    const [matched, { byMatrix }] = await Promise.all([side.documents(_format_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CASES */ .Gd), indexOfSide(side)]);
    const known = new Set(matched.map(({ path }) => path));
    const unmatched = [...byMatrix.keys()].filter((path) => !known.has(path));
    const named = await loadUsable(unmatched, _format_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CASES */ .Gd, side);
    const suites = [...matched, ...named];
    const bindings = await Promise.all(suites.map((suite) => bindingsOfSuite(suite, side)));
    return {
        suites: new Set(suites.map(({ path }) => path)),
        byPack: (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(bindings.flat(), ({ pack }) => pack.path),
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
    const more = await Promise.all((await loadUsable(unseen, _format_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CASES */ .Gd, side)).map((suite) => bindingsOfSuite(suite, side)));
    const bindings = [...(byPack.get(path) ?? []), ...more.flat().filter(({ pack }) => pack.path === path)];
    return bindings.sort((a, b) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .byCodeUnit */ .X)(a.suite.path, b.suite.path));
}
async function loadUsable(paths, format, side) {
    const present = paths.filter((path) => side.tree.kind(path) === 'file');
    const loaded = await Promise.all(present.map((path) => side.load(path, format)));
    return loaded.filter((doc) => 'data' in doc);
}


/***/ }),

/***/ 37410:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/json/equal.js
var equal = __webpack_require__(18267);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/changes.js
var judgment_pack_changes = __webpack_require__(50047);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/result.js
var evaluator_result = __webpack_require__(71567);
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
    const { triggeredBy } = disposition.handoff;
    const handoff = { ...disposition.handoff, ...(triggeredBy && { triggeredBy: triggeredBy.toSorted() }) };
    return { ...disposition, reasons: disposition.reasons.toSorted(), handoff };
}
function ownItem({ json }) {
    return { name: 'suite', identity: 'suite', pointer: '', fields: { ...json.value, cases: null } };
}

// EXTERNAL MODULE: ./.compiled/collections/groups.js
var collections_groups = __webpack_require__(89336);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(93518);
// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(75946);
// EXTERNAL MODULE: ./.compiled/model/json.js
var model_json = __webpack_require__(64598);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/exact-numbers.js
var exact_numbers = __webpack_require__(51086);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/repeated-ids.js
var repeated_ids = __webpack_require__(47905);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/versions.js
var versions = __webpack_require__(27305);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/handoff.js
var evaluator_handoff = __webpack_require__(11866);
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
    const { state, triggeredBy, routes } = handoff;
    if (state === 'none' && triggeredBy)
        return 'Only a requested handoff has "triggeredBy". Remove it.';
    if (state === 'requested' && !triggeredBy?.length)
        return 'A requested handoff names its reasons. Fill in "triggeredBy".';
    if (routes && routes.length > 0 !== (state === 'requested'))
        return 'A handoff is requested exactly when its "routes" are not empty. Correct one of the two.';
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
    const undeclared = handoff.triggeredBy?.find((reason) => !(0,evaluator_handoff/* isTrigger */.f)(reason, pack.source));
    return undeclared
        ? `"${undeclared}" is not among the pack's escalation triggers. Remove it from "triggeredBy".`
        : whyOtherRoutes(handoff, pack.source);
}
function whyOtherRoutes({ routes }, { escalation }) {
    const declared = escalation?.routes;
    if (!declared)
        return routes ? 'The pack has no routes. Remove "routes" from "handoff".' : null;
    if (!routes)
        return 'The pack has routes, so "handoff" always has "routes". Add it, as [] if none is picked.';
    const stray = routes.find((route) => !declared.some(({ target }) => (0,equal/* sameJson */.V)(target, route)));
    return stray ? `The pack has no route to the ${stray.kind} ${(0,phrases/* quote */.hD)(stray.name)}. Name one that it has.` : null;
}

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/suite.generated.cjs
var suite_generated = __webpack_require__(11278);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/cases/parse.js










function parseSuite(json) {
    const root = (0,model_json/* isObject */.Gv)(json.value) ? json.value : {};
    const { suiteVersion, matrixVersion = '1' } = root;
    const isManifest = suiteVersion !== undefined || isManifestWithoutVersion(root);
    const ofVersion = isManifest ? null : (0,versions/* unknownVersion */.VN)('matrixVersion', matrixVersion, versions/* MATRIX_VERSIONS */.W);
    if (ofVersion)
        return { problems: [ofVersion] };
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
        ? [...(0,collections_groups/* groupBy */.$z)(cases, ({ row }) => row.pack)].map(([pack, ofPack]) => ({ pack, cases: ofPack }))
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
    if (errorClass && row.expectedHandoffTarget !== undefined) {
        const member = 'expectedHandoffTarget';
        return { member, text: `has "${member}" beside an error, which hands off to nobody. Remove it.` };
    }
    for (const [member, since] of Object.entries(versions/* ROW_MEMBERS_SINCE */.s_)) {
        if (!(member in row) || !(Number(matrixVersion) < Number(since)))
            continue;
        const text = `has "${member}", which version ${matrixVersion} lacks. Set "matrixVersion" to "${since}".`;
        return { member: member, text };
    }
    const malformed = isManifest && disposition ? whyMalformed(disposition) : null;
    return malformed ? { member: 'expectedDisposition', text: `expects a malformed disposition. ${malformed}` } : null;
}

// EXTERNAL MODULE: ./.compiled/json/parse.js + 1 modules
var parse = __webpack_require__(88077);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(76300);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/compile.js + 1 modules
var compile = __webpack_require__(92509);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/format-names.js
var format_names = __webpack_require__(81670);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/named-file.js
var named_file = __webpack_require__(86466);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/bindings.js
var cases_bindings = __webpack_require__(74200);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(57430);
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
    if (row.expectedHandoffTarget !== undefined && pack?.source.escalation?.routes) {
        const text = `${describeTarget(row.expectedHandoffTarget)}, but ${(0,phrases/* quote */.hD)(path)} has routes in place of one target. Remove "expectedHandoffTarget"; the disposition's "routes" say where it goes.`;
        return caseProblem('case/mismatch', testCase, tested, text);
    }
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
var run = __webpack_require__(26309);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/suite.js
var cases_suite = __webpack_require__(62764);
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
        unchecked: [
            ...verifications.flatMap(({ unchecked }) => unchecked),
            ...(await Promise.all(bindings.map((binding) => ofNewerPack(binding, side)))).flat(),
            ...uncheckedCites(suite.data),
        ],
    };
}
async function ofNewerPack({ pack: { path }, group, loaded }, side) {
    const cases = group.cases.filter(cases_suite/* expectsBrokenPack */.h);
    if (cases[0] === undefined || path === null || 'data' in loaded || loaded.cause !== 'refused')
        return [];
    const read = await side.tree.read(path);
    const parsed = 'bytes' in read ? (0,parse/* parseJson */.qF)(read.bytes) : null;
    const version = parsed && 'json' in parsed ? (0,json_pointer/* valueAt */.fK)(parsed.json.value, ['specVersion']) : undefined;
    if (typeof version !== 'string' || !(0,versions/* isNewer */.U4)(version, versions/* SPEC_VERSIONS */.mR))
        return [];
    const reason = `${(0,phrases/* counted */.hS)(cases.length, 'case expects', 'cases expect')} that ${(0,phrases/* quote */.hD)(path)} does not conform, but its version ${(0,phrases/* quote */.hD)(version)} is newer than this release knows.`;
    return [{ pointer: `/cases/${cases[0].at}`, reason }];
}
function uncheckedCites({ groups }) {
    const citing = groups.flatMap(({ cases }) => cases).filter(({ row }) => row.cites?.length);
    const reason = `The "cites" of ${(0,phrases/* counted */.hS)(citing.length, 'case')} name signed calls in a gateway's records, which are never fetched.`;
    return citing[0] ? [{ pointer: `/cases/${citing[0].at}/cites`, reason }] : [];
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

/***/ 26309:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: function() { return /* binding */ runCases; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61982);
/* harmony import */ var _evaluator_compile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92509);
/* harmony import */ var _evaluator_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14897);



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

/***/ 62764:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: function() { return /* binding */ testsBrokenPack; },
/* harmony export */   h: function() { return /* binding */ expectsBrokenPack; }
/* harmony export */ });
const expectsBrokenPack = ({ row }) => row.expectedErrorClass === 'pack-not-conformant';
const testsBrokenPack = ({ cases }) => cases.length > 0 && cases.every(expectsBrokenPack);


/***/ }),

/***/ 50047:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ changesById; },
/* harmony export */   p: function() { return /* binding */ asSet; }
/* harmony export */ });
/* harmony import */ var _compare_collection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17750);
/* harmony import */ var _exact_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51086);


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

/***/ 92509:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: function() { return /* binding */ compiledPack; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/conditions.js
var conditions = __webpack_require__(34184);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/handoff.js
var handoff = __webpack_require__(11866);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(89336);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(64598);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/decimal.js
var evaluator_decimal = __webpack_require__(45959);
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
        this.filters = [...(0,groups/* groupBy */.$z)(guards, ({ comparison }) => comparison.path)]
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
        const valueSets = new Set();
        for (const { rule, comparison } of guards) {
            const { operator, value } = comparison;
            if ((operator === 'in' || operator === 'equals') && !('valueSet' in comparison)) {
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
            else if (operator === 'in')
                valueSets.add(value);
            else
                thresholds.add(value);
        }
        for (const values of valueSets)
            for (const value of values)
                this.byOperand.set(value, null);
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
        outcomes: new Map(pack.outcomes.map(({ id }) => [
            id,
            { kind: 'outcome', outcomeId: id, reasons: [], handoff: (0,handoff/* handoffFor */.Y)([], pack) },
        ])),
        requirements: new Set(requirements.map(({ id }) => id)),
        requiredEvidence,
        hasRequiredEvidence: compiler.compile(requiredEvidence).test,
        requiredExtensions: pack.metadata?.requiredExtensions ?? [],
        factCount: compiler.facts.size,
        largestCollection: Math.max(compiler.longestList, rules.length, exceptions.length, requirements.length),
        earlyWork,
        fullWork: rules.reduce((sum, { work }) => sum + work, earlyWork),
    };
}


/***/ }),

/***/ 34184:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: function() { return /* binding */ UNKNOWN; },
/* harmony export */   Kq: function() { return /* binding */ CaseInputs; },
/* harmony export */   W8: function() { return /* binding */ FALSE; },
/* harmony export */   rT: function() { return /* binding */ TRUE; },
/* harmony export */   vO: function() { return /* binding */ ConditionCompiler; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61982);
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18267);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93518);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64598);
/* harmony import */ var _decimal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45959);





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
    lookUpOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((operands) => {
        const composites = operands.filter(_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isContainer */ .u_);
        const work = composites.reduce((sum, composite) => sum + countValues(composite), 0);
        return { scalars: new Set(operands), composites, work };
    });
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
        const { scalars, composites, work } = this.lookUpOf(operands);
        this.longestList = Math.max(this.longestList, operands.length);
        this.work += work;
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

/***/ 45959:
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

/***/ 14897:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: function() { return /* binding */ evaluate; }
/* harmony export */ });
/* unused harmony export MAX_COLLECTION_SIZE */
/* harmony import */ var _json_shape_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86768);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64598);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58052);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76300);
/* harmony import */ var _surrogates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36799);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34184);
/* harmony import */ var _handoff_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11866);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71567);








const MAX_COLLECTION_SIZE = 250_000;
const MAX_WORK = 2_000_000;
const MAX_HINT_CANDIDATES = 100;
const NO_EVIDENCE = {};
function evaluate(pack, request, reached) {
    const { facts, evidenceAvailability: evidence = NO_EVIDENCE } = request;
    const refusal = factsError(pack, facts) ??
        evidenceError(pack, evidence) ??
        extensionError(pack, request.supportedExtensions) ??
        sizeError(pack);
    if (refusal)
        return refusal;
    const maxWork = Math.min(request.workBudget ?? MAX_WORK, MAX_WORK);
    const trace = { work: 0, maxWork, fired: [] };
    const disposition = resolve(pack, new _conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .CaseInputs */ .Kq(facts, evidence, pack.factCount), trace);
    if (disposition === null) {
        const detail = `The evaluation takes at least ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(trace.work, 'work unit')}; the limit is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(maxWork)}.`;
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluationError */ .pT)('resource-exhaustion', detail);
    }
    for (const clause of trace.fired)
        reached?.add(clause);
    return disposition;
}
function factsError(pack, facts) {
    const [lone] = (0,_surrogates_js__WEBPACK_IMPORTED_MODULE_3__/* .loneSurrogates */ .C)(facts, pack.source.specVersion);
    if (lone === undefined)
        return undefined;
    const detail = `The facts hold half of a surrogate pair at ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(lone.pointer)}. Write the whole character.`;
    return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluationError */ .pT)('malformed-input', detail);
}
function evidenceError(pack, evidence) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(evidence)) {
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluationError */ .pT)('malformed-input', `The evidence is ${(0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_0__/* .describeValue */ .bp)(evidence)}; expected an object.`);
    }
    for (const id in evidence) {
        const state = evidence[id];
        if (!pack.requirements.has(id)) {
            const hint = pack.requirements.size <= MAX_HINT_CANDIDATES ? new _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__.Suggester().didYouMean(id, pack.requirements) : '';
            const detail = `The evidence names ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(id)}, which the pack does not declare.${hint}`;
            return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluationError */ .pT)('malformed-input', detail);
        }
        if (state !== 'present' && state !== 'absent' && state !== 'unknown') {
            const detail = `The evidence ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(id)} is ${(0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_0__/* .describeValue */ .bp)(state)}; expected "present", "absent" or "unknown".`;
            return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluationError */ .pT)('malformed-input', detail);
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
    return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluationError */ .pT)('unsupported-required-extension', detail);
}
function sizeError({ largestCollection }) {
    if (largestCollection <= MAX_COLLECTION_SIZE)
        return undefined;
    const detail = `The pack has a list of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(largestCollection)} items; the limit is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(MAX_COLLECTION_SIZE)}.`;
    return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluationError */ .pT)('resource-exhaustion', detail);
}
function affords(trace, work) {
    trace.work = work;
    return work <= trace.maxWork;
}
function resolve(pack, inputs, trace) {
    if (!affords(trace, pack.applicability.work))
        return null;
    const applies = pack.applicability.test(inputs);
    if (applies !== _conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .TRUE */ .rT)
        return withoutOutcome(pack, [applies === _conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .FALSE */ .W8 ? 'not-applicable' : 'unknown']);
    if (!affords(trace, pack.earlyWork))
        return null;
    const { reasons, forced, suppressed } = inspectExceptions(pack, inputs, trace);
    const evidence = pack.hasRequiredEvidence(inputs);
    if (evidence !== _conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .TRUE */ .rT)
        reasons.push(evidence === _conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .FALSE */ .W8 ? 'missing-required-evidence' : 'unknown');
    if (reasons.length > 0)
        return withoutOutcome(pack, reasons);
    return forced === undefined ? applyRules(pack, inputs, suppressed, trace) : withOutcome(pack, forced);
}
function inspectExceptions(pack, inputs, trace) {
    const effects = { reasons: [], forced: undefined, suppressed: undefined };
    for (const { source, test, escalatesOnUnknown } of pack.exceptions) {
        const truth = test(inputs);
        if (truth === _conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV && escalatesOnUnknown)
            effects.reasons.push('unknown');
        if (truth !== _conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .TRUE */ .rT)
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
    let work = pack.fullWork;
    for (const id of suppressed ?? [])
        work -= pack.workOfRule.get(id) ?? 0;
    if (!affords(trace, work))
        return null;
    for (const { source, test, escalatesOnUnknown } of pack.rules.candidates(inputs)) {
        if (suppressed?.has(source.id))
            continue;
        const truth = test(inputs);
        if (truth === _conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV && escalatesOnUnknown)
            reasons.push('unknown');
        if (truth !== _conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .TRUE */ .rT)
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
    return { kind, reasons, handoff: (0,_handoff_js__WEBPACK_IMPORTED_MODULE_7__/* .handoffFor */ .Y)(reasons, pack.source) };
}


/***/ }),

/***/ 11866:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: function() { return /* binding */ handoffFor; },
/* harmony export */   f: function() { return /* binding */ isTrigger; }
/* harmony export */ });
function isTrigger(reason, { escalation }) {
    return reason === 'exception-escalation' || (escalation?.triggers.includes(reason) ?? false);
}
function handoffFor(reasons, pack) {
    const triggeredBy = reasons.filter((reason) => isTrigger(reason, pack));
    const routes = pack.escalation?.routes
        ?.filter(({ triggers }) => triggers?.some((trigger) => reasons.includes(trigger)) ?? triggeredBy.length > 0)
        .map(({ target }) => target);
    const isRequested = (routes ?? triggeredBy).length > 0;
    return { ...(isRequested ? { state: 'requested', triggeredBy } : { state: 'none' }), ...(routes && { routes }) };
}


/***/ }),

/***/ 71567:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ab: function() { return /* binding */ sameDisposition; },
/* harmony export */   bJ: function() { return /* binding */ isError; },
/* harmony export */   lt: function() { return /* binding */ describeDisposition; },
/* harmony export */   pT: function() { return /* binding */ evaluationError; }
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18267);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);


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
        sameReasons(a.handoff.triggeredBy, b.handoff.triggeredBy) &&
        (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_1__/* .sameJson */ .V)(a.handoff.routes, b.handoff.routes));
}
function describeDisposition({ kind, outcomeId = '', reasons, handoff }) {
    if (kind === 'outcome')
        return `the outcome ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(outcomeId)}`;
    const state = kind === 'unresolved' ? `unresolved (${reasons.join(', ')})` : kind;
    if (!handoff.triggeredBy)
        return `${state} with no handoff`;
    const routes = (handoff.routes ?? []).map((target) => `the ${target.kind} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(target.name)}`).join(' and ');
    return `${state} with a handoff requested for ${handoff.triggeredBy.join(' and ')}${routes && `, routed to ${routes}`}`;
}


/***/ }),

/***/ 51086:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ru: function() { return /* binding */ valueText; },
/* harmony export */   k8: function() { return /* binding */ withExactNumbers; },
/* harmony export */   xv: function() { return /* binding */ reportable; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71097);
/* harmony import */ var _json_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52405);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64598);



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

/***/ 86466:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: function() { return /* binding */ fileNamesIn; },
/* harmony export */   Mf: function() { return /* binding */ relativeTo; },
/* harmony export */   gW: function() { return /* binding */ loadNamed; },
/* harmony export */   wJ: function() { return /* binding */ remedyFor; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89336);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61982);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57430);



function relativeTo(holder, written) {
    return { written, path: (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(holder), written) };
}
async function loadNamed({ path }, format, side) {
    return path === null
        ? { unusable: 'is not a relative path inside the repository', cause: 'missing' }
        : side.load(path, format);
}
const namesByFolder = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)(async (side) => {
    const folders = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(await side.tree.paths(), _text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS);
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

/***/ 20498:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/model/settings.js
var settings = __webpack_require__(48965);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/bindings.js
var bindings = __webpack_require__(74200);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(71097);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/changes.js
var changes = __webpack_require__(50047);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/exact-numbers.js
var exact_numbers = __webpack_require__(51086);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/versions.js
var versions = __webpack_require__(27305);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/collections.js
const COLLECTIONS = {
    rules: { noun: 'rule', wording: ['description', 'rationale', 'annotations'] },
    exceptions: { noun: 'exception', wording: ['description'] },
    valueSets: { noun: 'value set', wording: ['description', 'entries'] },
    outcomes: { noun: 'outcome', wording: ['label', 'description', 'annotations'] },
    evidenceRequirements: { noun: 'evidence requirement', wording: ['description'] },
    sources: { noun: 'source', wording: ['title'] },
};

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
function comparisonOf(comparison) {
    const { path, operator } = comparison;
    const subject = /^\/[\w/.~-]*$/.test(path) ? path : `fact(${JSON.stringify(path)})`;
    return `${subject} ${SIGNS[operator]} ${operandOf(comparison)}`;
}
function operandOf(comparison) {
    if (comparison.operator !== 'in')
        return (0,exact_numbers/* valueText */.Ru)(comparison.value);
    return comparison.valueSet === undefined ? listText(comparison.value) : `set(${comparison.valueSet})`;
}
const listText = (values) => `[${values.map(exact_numbers/* valueText */.Ru).sort().join(', ')}]`;

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/compare.js






const OWN_WORDING = ['title', 'description', 'decision', 'escalation.message', 'annotations'];
const DECIDING_FIELDS = new Set([
    'when',
    'values',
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
            ...extensionFields(item.extensions),
            ...(item.entries && entryFields(item.entries)),
            when: item.when && expressionOf(item.when),
            sourceRefs: (0,changes/* asSet */.p)(item.sourceRefs),
            evidenceRequirementRefs: (0,changes/* asSet */.p)(item.evidenceRequirementRefs),
        },
    }));
}
function entryFields(entries) {
    const described = entries.flatMap(({ value, description, extensions }) => {
        const annotations = extensions?.[versions/* ANNOTATIONS */.BC];
        const words = { ...(description && { description }), ...(annotations && { annotations: inAscii(annotations) }) };
        return description || annotations ? { value: (0,exact_numbers/* valueText */.Ru)(value), ...words } : [];
    });
    return { values: listText(entries.map(({ value }) => value)), entries: (0,canonical/* inCanonicalOrder */.uI)(described) };
}
function extensionFields(extensions) {
    const { [versions/* ANNOTATIONS */.BC]: annotations, ...others } = extensions ?? {};
    if (annotations === undefined)
        return { extensions };
    return {
        annotations: inAscii(annotations),
        extensions: Object.keys(others).length > 0 ? others : undefined,
    };
}
function inAscii(annotations) {
    const escaped = (text) => text.replace(/[^ -~]|\\/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
    return Object.fromEntries(Object.entries(annotations).map(([key, value]) => [
        key,
        Array.isArray(value) ? value.map(escaped) : escaped(value),
    ]));
}
function escalationField({ triggers, target, routes }) {
    const sorted = routes?.map((route) => ({ ...route, ...(route.triggers && { triggers: route.triggers.toSorted() }) }));
    return { triggers: triggers.toSorted(), ...(target && { target }), ...(sorted && { routes: sorted }) };
}
function ownFields(pack) {
    const { decision, escalation, metadata } = pack;
    return {
        specVersion: pack.specVersion,
        profile: pack.profile,
        id: pack.id,
        version: pack.version,
        title: pack.title,
        description: pack.description,
        decision: { intent: decision.intent, question: decision.question },
        'decision.extensions': decision.extensions,
        applicability: pack.applicability && expressionOf(pack.applicability),
        fallbackOutcome: pack.fallbackOutcome,
        escalation: escalation && escalationField(escalation),
        'escalation.message': escalation?.message,
        'escalation.extensions': escalation?.extensions,
        'metadata.authors': (0,changes/* asSet */.p)(metadata?.authors),
        'metadata.createdAt': metadata?.createdAt,
        'metadata.license': metadata?.license,
        'metadata.requiredExtensions': (0,changes/* asSet */.p)(metadata?.requiredExtensions),
        'metadata.reviews': metadata?.reviews && (0,canonical/* inCanonicalOrder */.uI)(metadata.reviews),
        'metadata.extensions': metadata?.extensions,
        ...extensionFields(pack.extensions),
    };
}
function pointAtMainField(change) {
    const main = change.fields?.find(({ field }) => DECIDING_FIELDS.has(field)) ?? change.fields?.[0];
    if (!main)
        return change;
    const pointer = main.field === 'annotations' ? '/extensions' : `/${main.field.replace('.', '/')}`;
    return { ...change, pointer, basePointer: pointer };
}

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/run.js
var cases_run = __webpack_require__(26309);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/result.js
var evaluator_result = __webpack_require__(71567);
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
var model_json = __webpack_require__(64598);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/compile.js + 1 modules
var compile = __webpack_require__(92509);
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
    const shown = flipped.find(({ flip }) => flip.before.outcomeId !== flip.after.outcomeId) ?? flipped[0];
    if (shown) {
        const { id, file, flip } = shown;
        const others = flipped.length > 1 ? ` ${(0,phrases/* counted */.hS)(flipped.length - 1, 'more case flips', 'more cases flip')}.` : '';
        return report(flip, `Case ${(0,phrases/* quote */.hD)(id)} of ${(0,phrases/* quote */.hD)(file)}`, `${others} If that is not intended, undo the edit.`);
    }
    const [before, after] = [(0,compile/* compiledPack */.l)(base), (0,compile/* compiledPack */.l)(head.data)];
    const supported = new Set(side?.settings.supported_extensions);
    const unsupported = [...before.requiredExtensions, ...after.requiredExtensions].find((name) => !supported.has(name));
    if (unsupported !== undefined)
        return unchecked(`the required extension ${(0,phrases/* quote */.hD)(unsupported)} is not supported`);
    const found = (await __webpack_require__.e(/* import() | judgmentPacks */ 703).then(__webpack_require__.bind(__webpack_require__, 40666))).findFlip(before, after);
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
    const readAlike = (0,evaluator_result/* describeDisposition */.lt)(before) === (0,evaluator_result/* describeDisposition */.lt)(after);
    const [was, is] = [before, after].map((one) => (0,evaluator_result/* describeDisposition */.lt)(one) + (readAlike && one.handoff.routes?.length === 0 ? ' and "routes": []' : ''));
    return `got ${was} and now gets ${is}: ${(0,phrases/* safeText */.Hk)(input, MAX_INPUT_LENGTH)}.`;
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
var positions = __webpack_require__(6291);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/evaluate.js
var evaluate = __webpack_require__(14897);
// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(75946);
// EXTERNAL MODULE: ./.compiled/json/shape-message.js
var shape_message = __webpack_require__(86768);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/surrogates.js
var surrogates = __webpack_require__(36799);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/pack/pack.generated.cjs
var pack_generated = __webpack_require__(60101);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(76300);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/repeated-ids.js
var repeated_ids = __webpack_require__(47905);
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
        if (condition.valueSet !== undefined)
            references.push({ to: 'valueSets', id: condition.valueSet, pointer: `${pointer}/valueSet` });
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
    const holders = (0,versions/* hasFeature */.jI)(pack.specVersion, 'extensionsInData')
        ? containersIn(pack)
        : [pack, pack.decision, pack.escalation, pack.metadata, ...items];
    const given = new Set(holders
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
function containersIn(root) {
    const containers = [root];
    for (const container of containers) {
        for (const value of Object.values(container))
            if ((0,model_json/* isContainer */.u_)(value))
                containers.push(value);
    }
    return containers;
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/value-sets.js
function withValuesOfSets(pack) {
    if (!pack.valueSets?.length)
        return pack;
    const valuesOf = new Map(pack.valueSets.map(({ id, entries }) => [id, entries.map(({ value }) => value)]));
    function filled(condition) {
        if (condition.op === 'not')
            return { ...condition, condition: filled(condition.condition) };
        if ('conditions' in condition)
            return { ...condition, conditions: condition.conditions.map(filled) };
        return 'valueSet' in condition ? { ...condition, value: valuesOf.get(condition.valueSet ?? '') ?? [] } : condition;
    }
    const filledClause = (clause) => ({ ...clause, when: filled(clause.when) });
    return {
        ...pack,
        applicability: pack.applicability && filled(pack.applicability),
        rules: pack.rules.map(filledClause),
        exceptions: pack.exceptions?.map(filledClause),
    };
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/parse.js









const SUCCESSORS = new Map([
    ['0.1.0-draft', { version: '0.2.0-draft', why: 'nothing else in the format changed' }],
    ['0.4.0-draft', { version: '0.5.0', why: 'that draft was released under this number' }],
    ['0.4.0', { version: '0.5.0', why: 'no pack has version 0.4.0, since the release of that number holds "0.3.0"' }],
]);
function parsePack(json) {
    const root = (0,model_json/* isObject */.Gv)(json.value) ? json.value : {};
    const { specVersion } = root;
    const successor = typeof specVersion === 'string' ? SUCCESSORS.get(specVersion) : undefined;
    const remedy = successor && `Set "specVersion" to "${successor.version}"; ${successor.why}.`;
    const ofVersion = (0,versions/* unknownVersion */.VN)('specVersion', specVersion, versions/* SPEC_VERSIONS */.mR, remedy);
    if (ofVersion && !successor)
        return { problems: [ofVersion] };
    const value = successor ? { ...root, specVersion: successor.version } : json.value;
    const ofShape = (0,shape/* checkShape */.eA)(pack_generated/* validatePack */._, value, { explain }).problems;
    const ofText = (0,surrogates/* loneSurrogates */.C)(value, specVersion).map(({ pointer, onName }) => {
        const message = 'This text holds half of a surrogate pair, such as \\ud800 alone. Write the whole character.';
        return { rule: 'json/syntax', message, pointer, onName };
    });
    const problems = [...(ofVersion ? [ofVersion] : []), ...ofText, ...ofShape, ...referenceProblems(value, ofShape)];
    if (problems.length > 0)
        return { problems };
    return { data: withValuesOfSets((0,exact_numbers/* withExactNumbers */.k8)(json)), problems };
}
function explain(error) {
    if (error.keyword === 'pattern' && error.data === versions/* ANNOTATIONS */.BC) {
        return `${(0,shape_message/* placeName */.fW)(error)} cannot have "${versions/* ANNOTATIONS */.BC}". Annotations go on the pack, an outcome, a rule or an entry of a value set, and are never required. Remove it here.`;
    }
    const comment = error.parentSchema?.$comment;
    return comment && `${(0,shape_message/* placeName */.fW)(error)} ${comment}`;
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

/***/ 64396:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ entriesOf; }
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93518);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);
/* harmony import */ var _named_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86466);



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

/***/ 66187:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(75946);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(64598);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/changes.js
var changes = __webpack_require__(50047);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/versions.js
var versions = __webpack_require__(27305);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/project/entries.js
var entries = __webpack_require__(64396);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/project/project.generated.cjs
var project_generated = __webpack_require__(92925);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(93518);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(76300);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/bindings.js
var bindings = __webpack_require__(74200);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/cases/suite.js
var suite = __webpack_require__(62764);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/format-names.js
var format_names = __webpack_require__(81670);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/named-file.js
var named_file = __webpack_require__(86466);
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
    const ofVersion = (0,versions/* unknownVersion */.VN)('configVersion', version, versions/* CONFIG_VERSIONS */.zr);
    if (ofVersion)
        return { problems: [ofVersion] };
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

/***/ 47905:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ repeatedIds; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89336);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64598);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);



function repeatedIds(items, collection, noun) {
    const idOf = (item) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) && typeof item.id === 'string' ? item.id : undefined;
    return (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .repeatsAmong */ .RG)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(items), idOf).map(({ key: id, index, first }) => ({
        rule: 'reference/duplicate',
        message: `The ${noun} id ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} is already used by ${collection}[${first}]. Give each ${noun} its own id.`,
        pointer: `/${collection}/${index}/id`,
        fault: { item: `${collection}/${id}`, part: 'id' },
    }));
}


/***/ }),

/***/ 40666:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findFlip: function() { return /* binding */ findFlip; }
});

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/evaluate.js
var evaluate = __webpack_require__(14897);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/result.js
var result = __webpack_require__(71567);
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
var collections_groups = __webpack_require__(89336);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(71097);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/handoff.js
var evaluator_handoff = __webpack_require__(11866);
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
    const parts = handoffsOf(pack, reasons, circuit);
    for (const [reason, literal] of reasons)
        parts.set(`reason ${reason}`, literal);
    for (const id of [...pack.outcomes.keys()].sort()) {
        const byException = all(unblocked, forced.get(id) ?? NEVER);
        const byRule = all(settles, candidates.get(id) ?? NEVER);
        parts.set(`outcome ${id}`, any(byException, byRule, id === fallbackOutcome ? nothingFires : NEVER));
    }
    return { parts, hasOutcome: not(circuit.or(reasons.map(([, literal]) => literal))) };
}
function handoffsOf(pack, reasons, circuit) {
    let sets = [{ found: [], holds: ALWAYS }];
    for (const [reason, literal] of reasons) {
        sets = sets.flatMap(({ found, holds }) => [
            { found: [...found, reason], holds: circuit.and([holds, literal]) },
            { found, holds: circuit.and([holds, not(literal)]) },
        ]);
    }
    const requests = (0,collections_groups/* groupBy */.$z)(sets, ({ found }) => {
        const handoff = (0,evaluator_handoff/* handoffFor */.Y)(found.toSorted(), pack.source);
        return handoff.state === 'requested' ? `handoff ${(0,canonical/* canonical */.$N)(handoff)}` : null;
    });
    return new Map([...requests].map(([name, group]) => [name, circuit.or(group.map(({ holds }) => holds))]));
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
    const groups = [...(0,collections_groups/* groupBy */.$z)(effects, ({ source }) => keyOf(source))].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(a, b));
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
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/exact-numbers.js
var exact_numbers = __webpack_require__(51086);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(64598);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/decimal.js
var evaluator_decimal = __webpack_require__(45959);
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
    const lists = new Set();
    for (const { operator, value } of comparisons) {
        if (operator === 'in')
            lists.add(value);
        else if (operator === 'equals' || operator === 'not-equals')
            lists.add([value]);
        else
            thresholds.add(value);
    }
    for (const [number, list] of [...lists].entries())
        for (const item of list)
            addOperand(item).namedBy.push(number);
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
var limits = __webpack_require__(26067);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(93518);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/space.js









const EVIDENCE_STATES = ['unknown', 'present', 'absent'];
class InputSpace {
    circuit;
    budget;
    facts = new Map();
    evidence = new Map();
    isAmong = (0,memo/* remembered */.HK)(({ choice, domain }) => (0,memo/* remembered */.HK)((operands) => {
        const indexes = new Set(operands.map((operand) => domain.indexOf.get((0,exact_numbers/* valueText */.Ru)(operand))));
        return this.circuit.or([...indexes].map((index) => choice.is(index)));
    }));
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
        const fact = this.facts.get(path);
        const { choice, domain } = fact;
        if (operator === 'equals' || operator === 'not-equals' || operator === 'in') {
            const matches = this.isAmong(fact)(operator === 'in' ? value : [value]);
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
    return (0,collections_groups/* groupBy */.$z)(comparisons, ({ path }) => path);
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
    const otherwise = () => find_flip_confirm(base, head, []) ?? 'none';
    if (differs === NEVER)
        return otherwise();
    const oneSided = [...space.evidence].filter(([id]) => !base.requirements.has(id) || !head.requirements.has(id));
    const withSharedEvidence = circuit.and([differs, ...oneSided.map(([, choice]) => not(choice.from(1)))]);
    const betweenOutcomes = circuit.and([withSharedEvidence, before.hasOutcome, after.hasOutcome]);
    const trySolve = (goal) => goal === differs ? null : withinBudget(MAX_SIMPLIFY_WORK, (allowance) => solve(circuit, goal, allowance));
    const model = trySolve(betweenOutcomes) ?? trySolve(withSharedEvidence) ?? solve(circuit, differs, budget);
    if (model === null)
        return otherwise();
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

/***/ 36799:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ loneSurrogates; }
/* harmony export */ });
/* harmony import */ var _json_strings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8381);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27305);


function loneSurrogates(value, specVersion) {
    return (0,_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFeature */ .jI)(specVersion, 'wellFormedText') ? (0,_json_strings_js__WEBPACK_IMPORTED_MODULE_1__/* .findInStrings */ .d)(value, (text) => !text.isWellFormed() || null) : [];
}


/***/ }),

/***/ 27305:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: function() { return /* binding */ ANNOTATIONS; },
/* harmony export */   U4: function() { return /* binding */ isNewer; },
/* harmony export */   VN: function() { return /* binding */ unknownVersion; },
/* harmony export */   W: function() { return /* binding */ MATRIX_VERSIONS; },
/* harmony export */   jI: function() { return /* binding */ hasFeature; },
/* harmony export */   mR: function() { return /* binding */ SPEC_VERSIONS; },
/* harmony export */   s_: function() { return /* binding */ ROW_MEMBERS_SINCE; },
/* harmony export */   zr: function() { return /* binding */ CONFIG_VERSIONS; }
/* harmony export */ });
/* unused harmony export VERSIONS_WITH */
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75946);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58052);


const SPEC_VERSIONS = ['0.2.0-draft', '0.3.0', '0.5.0', '0.6.0'];
const MATRIX_VERSIONS = ['1', '2', '3'];
const CONFIG_VERSIONS = ['1', '2', '3', '4', '5', '6', '7', '8'];
const VERSIONS_WITH = {
    profiles: ['0.3.0', '0.5.0', '0.6.0'],
    routes: ['0.3.0', '0.5.0', '0.6.0'],
    wellFormedText: ['0.3.0', '0.5.0', '0.6.0'],
    valueSets: ['0.5.0', '0.6.0'],
    annotations: ['0.5.0', '0.6.0'],
    extensionsInData: ['0.3.0'],
};
const hasFeature = (version, feature) => VERSIONS_WITH[feature].some((one) => one === version);
const ROW_MEMBERS_SINCE = { expectedHandoffTarget: '2', cites: '3' };
const ANNOTATIONS = 'org.judgmentpack.annotations';
function isNewer(version, known) {
    const numbers = /^\d+(?:\.\d+)*/.exec(version)?.[0].split('.') ?? [];
    const newest = known.at(-1)?.split('.') ?? [];
    const steps = newest.map((number, at) => Number(numbers[at] ?? 0) - Number(number));
    return (steps.find((step) => step !== 0) ?? 0) > 0;
}
function unknownVersion(member, found, known, remedy) {
    if (typeof found !== 'string' || known.includes(found))
        return null;
    const advice = isNewer(found, known)
        ? 'That version is newer than this release knows. Upgrade Evidence Check.'
        : (remedy ?? `Set "${member}" to the one that it was written for.`);
    return (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupportedVersion */ .s7)(`/${member}`, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(found), (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(known.map((one) => `"${one}"`)), advice);
}


/***/ }),

/***/ 11278:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.y = validate10;
const schema11 = {"type":"object","required":["suiteVersion","cases"],"properties":{"suiteVersion":{"type":"string"},"cases":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","pack","facts","supportedExtensions","origin","focus","specSection"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"pack":{"pattern":"^packs/[a-z0-9][a-z0-9-]*\\.json$","title":"a path such as \"packs/refunds.json\"","type":"string"},"facts":{},"evidenceAvailability":{},"expectedDisposition":{"additionalProperties":false,"type":"object","required":["kind","reasons","handoff"],"properties":{"kind":{"enum":["outcome","not-applicable","unresolved"]},"outcomeId":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"reasons":{"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match","exception-escalation"]}},"handoff":{"additionalProperties":false,"type":"object","required":["state"],"properties":{"state":{"enum":["none","requested"]},"triggeredBy":{"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match","exception-escalation"]}},"routes":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["kind","name"],"properties":{"kind":{"enum":["human-role","queue","system"]},"name":{"minLength":1,"type":"string"}}}}}}}},"expectedErrorClass":{"allOf":[{"if":{"not":{"pattern":"\\."}},"else":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},{"if":{"pattern":"\\."},"else":{"enum":["pack-not-conformant","malformed-input","unsupported-required-extension","resource-exhaustion"]}}],"type":"string"},"expectedErrorPhase":{"enum":["preflight","evaluation"]},"supportedExtensions":{"uniqueItems":true,"minItems":0,"type":"array","items":{"if":{"const":"org.judgmentpack.annotations"},"else":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"},"type":"string"}},"workBudget":{"minimum":1,"type":"integer"},"origin":{"minLength":1,"type":"string"},"focus":{"minLength":1,"type":"string"},"specSection":{"pattern":"^§","title":"a section such as \"§7.4\"","type":"string"}}}}}};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (__webpack_require__(96070)/* ["default"] */ .A);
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
if(!(((key2 === "state") || (key2 === "triggeredBy")) || (key2 === "routes"))){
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
if(data10.routes !== undefined){
let data14 = data10.routes;
if(Array.isArray(data14)){
const len3 = data14.length;
for(let i3=0; i3<len3; i3++){
let data15 = data14[i3];
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.kind === undefined){
const err30 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items,data:data15};
vErrors = keep(vErrors, err30);
errors++;
}
if(data15.name === undefined){
const err31 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items,data:data15};
vErrors = keep(vErrors, err31);
errors++;
}
for(const key3 in data15){
if(!((key3 === "kind") || (key3 === "name"))){
const err32 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3,keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items,data:data15};
vErrors = keep(vErrors, err32);
errors++;
}
}
if(data15.kind !== undefined){
let data16 = data15.kind;
if(!(((data16 === "human-role") || (data16 === "queue")) || (data16 === "system"))){
const err33 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3+"/kind",keyword:"enum",params:{allowedValues: schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items.properties.kind.enum},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items.properties.kind,data:data16};
vErrors = keep(vErrors, err33);
errors++;
}
}
if(data15.name !== undefined){
let data17 = data15.name;
if(typeof data17 === "string"){
if(func3(data17) < 1){
const err34 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3+"/name",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items.properties.name,data:data17};
vErrors = keep(vErrors, err34);
errors++;
}
}
else {
const err35 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items.properties.name,data:data17};
vErrors = keep(vErrors, err35);
errors++;
}
}
}
else {
const err36 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items,data:data15};
vErrors = keep(vErrors, err36);
errors++;
}
}
}
else {
const err37 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes,data:data14};
vErrors = keep(vErrors, err37);
errors++;
}
}
}
else {
const err38 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition.properties.handoff,data:data10};
vErrors = keep(vErrors, err38);
errors++;
}
}
}
else {
const err39 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.cases.items.properties.expectedDisposition,data:data5};
vErrors = keep(vErrors, err39);
errors++;
}
}
if(data2.expectedErrorClass !== undefined){
let data18 = data2.expectedErrorClass;
if(typeof data18 !== "string"){
const err40 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass,data:data18};
vErrors = keep(vErrors, err40);
errors++;
}
const _errs39 = errors;
let valid14 = true;
const _errs40 = errors;
const _errs41 = errors;
const _errs42 = errors;
if(typeof data18 === "string"){
if(!pattern3.test(data18)){
const err41 = {};
vErrors = keep(vErrors, err41);
errors++;
}
}
var valid15 = _errs42 === errors;
if(valid15){
const err42 = {};
vErrors = keep(vErrors, err42);
errors++;
}
else {
errors = _errs41;
if(vErrors !== null){
if(_errs41){
vErrors.length = _errs41;
}
else {
vErrors = null;
}
}
}
var _valid0 = _errs40 === errors;
errors = _errs39;
if(vErrors !== null){
if(_errs39){
vErrors.length = _errs39;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs43 = errors;
if(typeof data18 === "string"){
if(!pattern4.test(data18)){
const err43 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[0].else,data:data18};
vErrors = keep(vErrors, err43);
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[0].else,data:data18};
vErrors = keep(vErrors, err44);
errors++;
}
var _valid0 = _errs43 === errors;
valid14 = _valid0;
}
if(!valid14){
const err45 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[0],data:data18};
vErrors = keep(vErrors, err45);
errors++;
}
const _errs46 = errors;
let valid16 = true;
const _errs47 = errors;
if(typeof data18 === "string"){
if(!pattern3.test(data18)){
const err46 = {};
vErrors = keep(vErrors, err46);
errors++;
}
}
var _valid1 = _errs47 === errors;
errors = _errs46;
if(vErrors !== null){
if(_errs46){
vErrors.length = _errs46;
}
else {
vErrors = null;
}
}
if(!_valid1){
const _errs48 = errors;
if(!((((data18 === "pack-not-conformant") || (data18 === "malformed-input")) || (data18 === "unsupported-required-extension")) || (data18 === "resource-exhaustion"))){
const err47 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"enum",params:{allowedValues: schema11.properties.cases.items.properties.expectedErrorClass.allOf[1].else.enum},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[1].else,data:data18};
vErrors = keep(vErrors, err47);
errors++;
}
var _valid1 = _errs48 === errors;
valid16 = _valid1;
}
if(!valid16){
const err48 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.cases.items.properties.expectedErrorClass.allOf[1],data:data18};
vErrors = keep(vErrors, err48);
errors++;
}
}
if(data2.expectedErrorPhase !== undefined){
let data19 = data2.expectedErrorPhase;
if(!((data19 === "preflight") || (data19 === "evaluation"))){
const err49 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorPhase",keyword:"enum",params:{allowedValues: schema11.properties.cases.items.properties.expectedErrorPhase.enum},parentSchema:schema11.properties.cases.items.properties.expectedErrorPhase,data:data19};
vErrors = keep(vErrors, err49);
errors++;
}
}
if(data2.supportedExtensions !== undefined){
let data20 = data2.supportedExtensions;
if(Array.isArray(data20)){
if(data20.length < 0){
const err50 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.cases.items.properties.supportedExtensions,data:data20};
vErrors = keep(vErrors, err50);
errors++;
}
const len4 = data20.length;
for(let i4=0; i4<len4; i4++){
let data21 = data20[i4];
if(typeof data21 !== "string"){
const err51 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.supportedExtensions.items,data:data21};
vErrors = keep(vErrors, err51);
errors++;
}
const _errs54 = errors;
let valid19 = true;
const _errs55 = errors;
if("org.judgmentpack.annotations" !== data21){
const err52 = {};
vErrors = keep(vErrors, err52);
errors++;
}
var _valid2 = _errs55 === errors;
errors = _errs54;
if(vErrors !== null){
if(_errs54){
vErrors.length = _errs54;
}
else {
vErrors = null;
}
}
if(!_valid2){
const _errs56 = errors;
if(typeof data21 === "string"){
if(!pattern4.test(data21)){
const err53 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions/" + i4,keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.cases.items.properties.supportedExtensions.items.else,data:data21};
vErrors = keep(vErrors, err53);
errors++;
}
}
else {
const err54 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.supportedExtensions.items.else,data:data21};
vErrors = keep(vErrors, err54);
errors++;
}
var _valid2 = _errs56 === errors;
valid19 = _valid2;
}
if(!valid19){
const err55 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions/" + i4,keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.cases.items.properties.supportedExtensions.items,data:data21};
vErrors = keep(vErrors, err55);
errors++;
}
}
let i5 = data20.length;
let j0;
if(i5 > 1){
const indices0 = {};
for(;i5--;){
let item0 = data20[i5];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err56 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions",keyword:"uniqueItems",params:{i: i5, j: j0},parentSchema:schema11.properties.cases.items.properties.supportedExtensions,data:data20};
vErrors = keep(vErrors, err56);
errors++;
break;
}
indices0[item0] = i5;
}
}
}
else {
const err57 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.cases.items.properties.supportedExtensions,data:data20};
vErrors = keep(vErrors, err57);
errors++;
}
}
if(data2.workBudget !== undefined){
let data22 = data2.workBudget;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err58 = {instancePath:instancePath+"/cases/" + i0+"/workBudget",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.cases.items.properties.workBudget,data:data22};
vErrors = keep(vErrors, err58);
errors++;
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 < 1 || isNaN(data22)){
const err59 = {instancePath:instancePath+"/cases/" + i0+"/workBudget",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.cases.items.properties.workBudget,data:data22};
vErrors = keep(vErrors, err59);
errors++;
}
}
}
if(data2.origin !== undefined){
let data23 = data2.origin;
if(typeof data23 === "string"){
if(func3(data23) < 1){
const err60 = {instancePath:instancePath+"/cases/" + i0+"/origin",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.cases.items.properties.origin,data:data23};
vErrors = keep(vErrors, err60);
errors++;
}
}
else {
const err61 = {instancePath:instancePath+"/cases/" + i0+"/origin",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.origin,data:data23};
vErrors = keep(vErrors, err61);
errors++;
}
}
if(data2.focus !== undefined){
let data24 = data2.focus;
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err62 = {instancePath:instancePath+"/cases/" + i0+"/focus",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.cases.items.properties.focus,data:data24};
vErrors = keep(vErrors, err62);
errors++;
}
}
else {
const err63 = {instancePath:instancePath+"/cases/" + i0+"/focus",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.focus,data:data24};
vErrors = keep(vErrors, err63);
errors++;
}
}
if(data2.specSection !== undefined){
let data25 = data2.specSection;
if(typeof data25 === "string"){
if(!pattern7.test(data25)){
const err64 = {instancePath:instancePath+"/cases/" + i0+"/specSection",keyword:"pattern",params:{pattern: "^§"},parentSchema:schema11.properties.cases.items.properties.specSection,data:data25};
vErrors = keep(vErrors, err64);
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/cases/" + i0+"/specSection",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.cases.items.properties.specSection,data:data25};
vErrors = keep(vErrors, err65);
errors++;
}
}
}
else {
const err66 = {instancePath:instancePath+"/cases/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.cases.items,data:data2};
vErrors = keep(vErrors, err66);
errors++;
}
}
}
else {
const err67 = {instancePath:instancePath+"/cases",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.cases,data:data1};
vErrors = keep(vErrors, err67);
errors++;
}
}
}
else {
const err68 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err68);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

exports.Q = validate11;
const schema12 = {"additionalProperties":false,"type":"object","required":["cases"],"properties":{"matrixVersion":{"enum":["1","2","3"]},"cases":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","facts"],"properties":{"id":{"minLength":1,"type":"string"},"facts":{},"evidenceAvailability":{},"expectedDisposition":{"additionalProperties":false,"type":"object","required":["kind","reasons","handoff"],"properties":{"kind":{"enum":["outcome","not-applicable","unresolved"]},"outcomeId":{"type":"string"},"reasons":{"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match","exception-escalation"]}},"handoff":{"additionalProperties":false,"type":"object","required":["state"],"properties":{"state":{"enum":["none","requested"]},"triggeredBy":{"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match","exception-escalation"]}},"routes":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["kind","name"],"properties":{"kind":{"enum":["human-role","queue","system"]},"name":{"minLength":1,"type":"string"}}}}}}}},"expectedErrorClass":{"allOf":[{"if":{"not":{"pattern":"\\."}},"else":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},{"if":{"pattern":"\\."},"else":{"enum":["pack-not-conformant","malformed-input","unsupported-required-extension","resource-exhaustion"]}}],"type":"string"},"expectedErrorPhase":{"enum":["preflight","evaluation"]},"expectedHandoffTarget":{"additionalProperties":false,"type":["object","null"],"required":["kind","name"],"properties":{"kind":{"minLength":1,"type":"string"},"name":{"minLength":1,"type":"string"}}},"cites":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["sessionId","callIndex","signature"],"properties":{"sessionId":{"minLength":1,"type":"string"},"callIndex":{"minimum":0,"type":"integer"},"signature":{"minLength":1,"type":"string"}}}},"supportedExtensions":{"type":"array","items":{"type":"string"}},"origin":{"type":"string"},"focus":{"type":"string"},"specSection":{"type":"string"}}}}}};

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
if(!(((data0 === "1") || (data0 === "2")) || (data0 === "3"))){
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
if(!(((key3 === "state") || (key3 === "triggeredBy")) || (key3 === "routes"))){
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
if(data9.routes !== undefined){
let data13 = data9.routes;
if(Array.isArray(data13)){
const len3 = data13.length;
for(let i3=0; i3<len3; i3++){
let data14 = data13[i3];
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.kind === undefined){
const err22 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items,data:data14};
vErrors = keep(vErrors, err22);
errors++;
}
if(data14.name === undefined){
const err23 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3,keyword:"required",params:{missingProperty: "name"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items,data:data14};
vErrors = keep(vErrors, err23);
errors++;
}
for(const key4 in data14){
if(!((key4 === "kind") || (key4 === "name"))){
const err24 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3,keyword:"additionalProperties",params:{additionalProperty: key4},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items,data:data14};
vErrors = keep(vErrors, err24);
errors++;
}
}
if(data14.kind !== undefined){
let data15 = data14.kind;
if(!(((data15 === "human-role") || (data15 === "queue")) || (data15 === "system"))){
const err25 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3+"/kind",keyword:"enum",params:{allowedValues: schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items.properties.kind.enum},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items.properties.kind,data:data15};
vErrors = keep(vErrors, err25);
errors++;
}
}
if(data14.name !== undefined){
let data16 = data14.name;
if(typeof data16 === "string"){
if(func3(data16) < 1){
const err26 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3+"/name",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items.properties.name,data:data16};
vErrors = keep(vErrors, err26);
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3+"/name",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items.properties.name,data:data16};
vErrors = keep(vErrors, err27);
errors++;
}
}
}
else {
const err28 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes.items,data:data14};
vErrors = keep(vErrors, err28);
errors++;
}
}
}
else {
const err29 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff/routes",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff.properties.routes,data:data13};
vErrors = keep(vErrors, err29);
errors++;
}
}
}
else {
const err30 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition/handoff",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition.properties.handoff,data:data9};
vErrors = keep(vErrors, err30);
errors++;
}
}
}
else {
const err31 = {instancePath:instancePath+"/cases/" + i0+"/expectedDisposition",keyword:"type",params:{type: "object"},parentSchema:schema12.properties.cases.items.properties.expectedDisposition,data:data4};
vErrors = keep(vErrors, err31);
errors++;
}
}
if(data2.expectedErrorClass !== undefined){
let data17 = data2.expectedErrorClass;
if(typeof data17 !== "string"){
const err32 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass,data:data17};
vErrors = keep(vErrors, err32);
errors++;
}
const _errs37 = errors;
let valid14 = true;
const _errs38 = errors;
const _errs39 = errors;
const _errs40 = errors;
if(typeof data17 === "string"){
if(!pattern3.test(data17)){
const err33 = {};
vErrors = keep(vErrors, err33);
errors++;
}
}
var valid15 = _errs40 === errors;
if(valid15){
const err34 = {};
vErrors = keep(vErrors, err34);
errors++;
}
else {
errors = _errs39;
if(vErrors !== null){
if(_errs39){
vErrors.length = _errs39;
}
else {
vErrors = null;
}
}
}
var _valid0 = _errs38 === errors;
errors = _errs37;
if(vErrors !== null){
if(_errs37){
vErrors.length = _errs37;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs41 = errors;
if(typeof data17 === "string"){
if(!pattern4.test(data17)){
const err35 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[0].else,data:data17};
vErrors = keep(vErrors, err35);
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[0].else,data:data17};
vErrors = keep(vErrors, err36);
errors++;
}
var _valid0 = _errs41 === errors;
valid14 = _valid0;
}
if(!valid14){
const err37 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[0],data:data17};
vErrors = keep(vErrors, err37);
errors++;
}
const _errs44 = errors;
let valid16 = true;
const _errs45 = errors;
if(typeof data17 === "string"){
if(!pattern3.test(data17)){
const err38 = {};
vErrors = keep(vErrors, err38);
errors++;
}
}
var _valid1 = _errs45 === errors;
errors = _errs44;
if(vErrors !== null){
if(_errs44){
vErrors.length = _errs44;
}
else {
vErrors = null;
}
}
if(!_valid1){
const _errs46 = errors;
if(!((((data17 === "pack-not-conformant") || (data17 === "malformed-input")) || (data17 === "unsupported-required-extension")) || (data17 === "resource-exhaustion"))){
const err39 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"enum",params:{allowedValues: schema12.properties.cases.items.properties.expectedErrorClass.allOf[1].else.enum},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[1].else,data:data17};
vErrors = keep(vErrors, err39);
errors++;
}
var _valid1 = _errs46 === errors;
valid16 = _valid1;
}
if(!valid16){
const err40 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorClass",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema12.properties.cases.items.properties.expectedErrorClass.allOf[1],data:data17};
vErrors = keep(vErrors, err40);
errors++;
}
}
if(data2.expectedErrorPhase !== undefined){
let data18 = data2.expectedErrorPhase;
if(!((data18 === "preflight") || (data18 === "evaluation"))){
const err41 = {instancePath:instancePath+"/cases/" + i0+"/expectedErrorPhase",keyword:"enum",params:{allowedValues: schema12.properties.cases.items.properties.expectedErrorPhase.enum},parentSchema:schema12.properties.cases.items.properties.expectedErrorPhase,data:data18};
vErrors = keep(vErrors, err41);
errors++;
}
}
if(data2.expectedHandoffTarget !== undefined){
let data19 = data2.expectedHandoffTarget;
if((!(data19 && typeof data19 == "object" && !Array.isArray(data19))) && (data19 !== null)){
const err42 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget",keyword:"type",params:{type: schema12.properties.cases.items.properties.expectedHandoffTarget.type},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget,data:data19};
vErrors = keep(vErrors, err42);
errors++;
}
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19.kind === undefined){
const err43 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget,data:data19};
vErrors = keep(vErrors, err43);
errors++;
}
if(data19.name === undefined){
const err44 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget",keyword:"required",params:{missingProperty: "name"},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget,data:data19};
vErrors = keep(vErrors, err44);
errors++;
}
for(const key5 in data19){
if(!((key5 === "kind") || (key5 === "name"))){
const err45 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget",keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget,data:data19};
vErrors = keep(vErrors, err45);
errors++;
}
}
if(data19.kind !== undefined){
let data20 = data19.kind;
if(typeof data20 === "string"){
if(func3(data20) < 1){
const err46 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget/kind",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget.properties.kind,data:data20};
vErrors = keep(vErrors, err46);
errors++;
}
}
else {
const err47 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget/kind",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget.properties.kind,data:data20};
vErrors = keep(vErrors, err47);
errors++;
}
}
if(data19.name !== undefined){
let data21 = data19.name;
if(typeof data21 === "string"){
if(func3(data21) < 1){
const err48 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget/name",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget.properties.name,data:data21};
vErrors = keep(vErrors, err48);
errors++;
}
}
else {
const err49 = {instancePath:instancePath+"/cases/" + i0+"/expectedHandoffTarget/name",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.expectedHandoffTarget.properties.name,data:data21};
vErrors = keep(vErrors, err49);
errors++;
}
}
}
}
if(data2.cites !== undefined){
let data22 = data2.cites;
if(Array.isArray(data22)){
const len4 = data22.length;
for(let i4=0; i4<len4; i4++){
let data23 = data22[i4];
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
if(data23.sessionId === undefined){
const err50 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4,keyword:"required",params:{missingProperty: "sessionId"},parentSchema:schema12.properties.cases.items.properties.cites.items,data:data23};
vErrors = keep(vErrors, err50);
errors++;
}
if(data23.callIndex === undefined){
const err51 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4,keyword:"required",params:{missingProperty: "callIndex"},parentSchema:schema12.properties.cases.items.properties.cites.items,data:data23};
vErrors = keep(vErrors, err51);
errors++;
}
if(data23.signature === undefined){
const err52 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4,keyword:"required",params:{missingProperty: "signature"},parentSchema:schema12.properties.cases.items.properties.cites.items,data:data23};
vErrors = keep(vErrors, err52);
errors++;
}
for(const key6 in data23){
if(!(((key6 === "sessionId") || (key6 === "callIndex")) || (key6 === "signature"))){
const err53 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4,keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema12.properties.cases.items.properties.cites.items,data:data23};
vErrors = keep(vErrors, err53);
errors++;
}
}
if(data23.sessionId !== undefined){
let data24 = data23.sessionId;
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err54 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4+"/sessionId",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.cases.items.properties.cites.items.properties.sessionId,data:data24};
vErrors = keep(vErrors, err54);
errors++;
}
}
else {
const err55 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4+"/sessionId",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.cites.items.properties.sessionId,data:data24};
vErrors = keep(vErrors, err55);
errors++;
}
}
if(data23.callIndex !== undefined){
let data25 = data23.callIndex;
if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){
const err56 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4+"/callIndex",keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.cases.items.properties.cites.items.properties.callIndex,data:data25};
vErrors = keep(vErrors, err56);
errors++;
}
if((typeof data25 == "number") && (isFinite(data25))){
if(data25 < 0 || isNaN(data25)){
const err57 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4+"/callIndex",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema12.properties.cases.items.properties.cites.items.properties.callIndex,data:data25};
vErrors = keep(vErrors, err57);
errors++;
}
}
}
if(data23.signature !== undefined){
let data26 = data23.signature;
if(typeof data26 === "string"){
if(func3(data26) < 1){
const err58 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4+"/signature",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.cases.items.properties.cites.items.properties.signature,data:data26};
vErrors = keep(vErrors, err58);
errors++;
}
}
else {
const err59 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4+"/signature",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.cites.items.properties.signature,data:data26};
vErrors = keep(vErrors, err59);
errors++;
}
}
}
else {
const err60 = {instancePath:instancePath+"/cases/" + i0+"/cites/" + i4,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.cases.items.properties.cites.items,data:data23};
vErrors = keep(vErrors, err60);
errors++;
}
}
}
else {
const err61 = {instancePath:instancePath+"/cases/" + i0+"/cites",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.cases.items.properties.cites,data:data22};
vErrors = keep(vErrors, err61);
errors++;
}
}
if(data2.supportedExtensions !== undefined){
let data27 = data2.supportedExtensions;
if(Array.isArray(data27)){
const len5 = data27.length;
for(let i5=0; i5<len5; i5++){
let data28 = data27[i5];
if(typeof data28 !== "string"){
const err62 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions/" + i5,keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.supportedExtensions.items,data:data28};
vErrors = keep(vErrors, err62);
errors++;
}
}
}
else {
const err63 = {instancePath:instancePath+"/cases/" + i0+"/supportedExtensions",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.cases.items.properties.supportedExtensions,data:data27};
vErrors = keep(vErrors, err63);
errors++;
}
}
if(data2.origin !== undefined){
let data29 = data2.origin;
if(typeof data29 !== "string"){
const err64 = {instancePath:instancePath+"/cases/" + i0+"/origin",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.origin,data:data29};
vErrors = keep(vErrors, err64);
errors++;
}
}
if(data2.focus !== undefined){
let data30 = data2.focus;
if(typeof data30 !== "string"){
const err65 = {instancePath:instancePath+"/cases/" + i0+"/focus",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.focus,data:data30};
vErrors = keep(vErrors, err65);
errors++;
}
}
if(data2.specSection !== undefined){
let data31 = data2.specSection;
if(typeof data31 !== "string"){
const err66 = {instancePath:instancePath+"/cases/" + i0+"/specSection",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.cases.items.properties.specSection,data:data31};
vErrors = keep(vErrors, err66);
errors++;
}
}
}
else {
const err67 = {instancePath:instancePath+"/cases/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.cases.items,data:data2};
vErrors = keep(vErrors, err67);
errors++;
}
}
}
else {
const err68 = {instancePath:instancePath+"/cases",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.cases,data:data1};
vErrors = keep(vErrors, err68);
errors++;
}
}
}
else {
const err69 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err69);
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

/***/ 60101:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports._ = validate10;
const schema11 = {"additionalProperties":false,"title":"Judgment Pack, as Evidence Check reads it","definitions":{"condition":{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["not"]}}},"then":{"additionalProperties":false,"type":"object","required":["op","condition"],"properties":{"op":{},"condition":{"$ref":"#/definitions/condition"}}},"else":{"$ref":"#/definitions/term"}},"term":{"allOf":[{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["literal"]}}},"then":{"$ref":"#/definitions/literal"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["all","any"]}}},"then":{"$ref":"#/definitions/junction"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["fact"]}}},"then":{"$ref":"#/definitions/comparison"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["evidence-present"]}}},"then":{"$ref":"#/definitions/presence"}}],"type":"object","required":["op"],"properties":{"op":{"enum":["literal","all","any","fact","evidence-present","not"]}}},"junction":{"additionalProperties":false,"type":"object","required":["op","conditions"],"properties":{"op":{"enum":["all","any"]},"conditions":{"minItems":1,"type":"array","items":{"$ref":"#/definitions/condition"}}}},"literal":{"additionalProperties":false,"type":"object","required":["op","value"],"properties":{"op":{"const":"literal","type":"string"},"value":{"$ref":"#/definitions/truth"}}},"comparison":{"additionalProperties":false,"if":{"required":["valueSet"]},"else":{"required":["value"],"allOf":[{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["greater-than","greater-than-or-equal","less-than","less-than-or-equal"]}}},"then":{"properties":{"value":{"$ref":"#/definitions/decimal"}}}},{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["in"]}}},"then":{"properties":{"value":{"type":"array","minItems":1}}}}]},"dependencies":{"valueSet":{"properties":{"value":{"not":{},"$comment":"is there beside \"valueSet\". Remove one of the two."},"operator":{"const":"in","$comment":"must be \"in\" to go with \"valueSet\". Correct it, or give a \"value\"."}}}},"type":"object","required":["op","path","operator"],"properties":{"op":{"const":"fact","type":"string"},"path":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"a JSON Pointer such as \"/order/total\", with \"~\" only in ~0 and ~1","type":"string"},"operator":{"enum":["equals","not-equals","greater-than","greater-than-or-equal","less-than","less-than-or-equal","in"]},"value":{},"valueSet":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}}},"presence":{"additionalProperties":false,"type":"object","required":["op","evidenceRequirement"],"properties":{"op":{"const":"evidence-present","type":"string"},"evidenceRequirement":{"$ref":"#/definitions/localId"}}},"decimal":{"pattern":"^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$","title":"a plain decimal such as \"1250\" or \"-0.75\"","type":"string"},"localId":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"truth":{"type":"boolean"},"annotations":{"type":"object","additionalProperties":{"type":["string","array"],"allOf":[{"if":{"type":"string"},"then":{"minLength":1,"allOf":[{"not":{"type":"string","pattern":"[\\u0000-\\u001f\\u007f-\\u009f\\u00ad\\u034f\\u061c\\u115f\\u1160\\u17b4\\u17b5\\u180b-\\u180f\\u200b-\\u200f\\u2028-\\u202e\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0\\ufff0-\\ufff8𛲠-𛲣𝅳-𝅺󠀀-󠿿]"},"$comment":"holds a control or invisible character. Remove that."},{"not":{"type":"string","pattern":"^[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]|[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]$"},"$comment":"starts or ends with white space. Remove that."}],"type":"string"}},{"if":{"type":"array"},"then":{"uniqueItems":true,"minItems":1,"type":"array","items":{"minLength":1,"allOf":[{"not":{"type":"string","pattern":"[\\u0000-\\u001f\\u007f-\\u009f\\u00ad\\u034f\\u061c\\u115f\\u1160\\u17b4\\u17b5\\u180b-\\u180f\\u200b-\\u200f\\u2028-\\u202e\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0\\ufff0-\\ufff8𛲠-𛲣𝅳-𝅺󠀀-󠿿]"},"$comment":"holds a control or invisible character. Remove that."},{"not":{"type":"string","pattern":"^[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]|[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]$"},"$comment":"starts or ends with white space. Remove that."}],"type":"string"}}}]},"propertyNames":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"allOf":[{"minProperties":1,"$comment":"is empty. Add an annotation, or remove it."}]}},"allOf":[{"if":{"type":"object","required":["specVersion"],"properties":{"specVersion":{"enum":["0.2.0-draft"]}}},"then":{"properties":{"profile":{"not":{},"$comment":"needs version \"0.3.0\" or later. Raise \"specVersion\", or remove it."}}}},{"if":{"type":"object","required":["specVersion"],"properties":{"specVersion":{"enum":["0.2.0-draft"]}}},"then":{"properties":{"escalation":{"properties":{"routes":{"not":{},"$comment":"needs version \"0.3.0\" or later. Raise \"specVersion\", or remove it."}}}}}},{"if":{"type":"object","required":["specVersion"],"properties":{"specVersion":{"enum":["0.2.0-draft","0.3.0"]}}},"then":{"properties":{"valueSets":{"not":{},"$comment":"needs version \"0.5.0\" or later. Raise \"specVersion\", or remove it."}}}},{"if":{"type":"object","required":["specVersion"],"properties":{"specVersion":{"enum":["0.2.0-draft","0.3.0"]}}},"then":{"allOf":[{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"not":{},"$comment":"needs version \"0.5.0\" or later. Raise \"specVersion\", or remove it."}}}}},{"properties":{"outcomes":{"items":{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"not":{},"$comment":"needs version \"0.5.0\" or later. Raise \"specVersion\", or remove it."}}}}}},"rules":{"items":{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"not":{},"$comment":"needs version \"0.5.0\" or later. Raise \"specVersion\", or remove it."}}}}}}}}]}},{"if":{"type":"object","required":["profile"],"properties":{"profile":{"enum":["extended"]}}},"then":{"allOf":[{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"maxProperties":32,"$comment":"has more than 32 keys. Remove some.","propertyNames":{"maxLength":128,"$comment":"has more than 128 characters in a key. Remove some."},"additionalProperties":{"allOf":[{"maxLength":512,"$comment":"has more than 512 characters. Remove some."},{"maxItems":32,"$comment":"has more than 32 strings. Remove some."}],"items":{"maxLength":512,"$comment":"has more than 512 characters. Remove some."}}}}}}},{"properties":{"outcomes":{"items":{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"maxProperties":32,"$comment":"has more than 32 keys. Remove some.","propertyNames":{"maxLength":128,"$comment":"has more than 128 characters in a key. Remove some."},"additionalProperties":{"allOf":[{"maxLength":512,"$comment":"has more than 512 characters. Remove some."},{"maxItems":32,"$comment":"has more than 32 strings. Remove some."}],"items":{"maxLength":512,"$comment":"has more than 512 characters. Remove some."}}}}}}}},"rules":{"items":{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"maxProperties":32,"$comment":"has more than 32 keys. Remove some.","propertyNames":{"maxLength":128,"$comment":"has more than 128 characters in a key. Remove some."},"additionalProperties":{"allOf":[{"maxLength":512,"$comment":"has more than 512 characters. Remove some."},{"maxItems":32,"$comment":"has more than 32 strings. Remove some."}],"items":{"maxLength":512,"$comment":"has more than 512 characters. Remove some."}}}}}}}}}}],"properties":{"escalation":{"properties":{"routes":{"maxItems":16,"$comment":"has more than 16 routes. Remove some."}}},"valueSets":{"maxItems":128,"$comment":"has more than 128 sets. Remove some.","items":{"properties":{"entries":{"maxItems":1024,"$comment":"has more than 1024 entries. Remove some.","items":{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"maxProperties":32,"$comment":"has more than 32 keys. Remove some.","propertyNames":{"maxLength":128,"$comment":"has more than 128 characters in a key. Remove some."},"additionalProperties":{"allOf":[{"maxLength":512,"$comment":"has more than 512 characters. Remove some."},{"maxItems":32,"$comment":"has more than 32 strings. Remove some."}],"items":{"maxLength":512,"$comment":"has more than 512 characters. Remove some."}}}}}}}}}}}}},"else":{"allOf":[{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"maxProperties":16,"$comment":"has more than 16 keys. Remove some, or set \"profile\" to \"extended\", which allows 32.","propertyNames":{"maxLength":64,"$comment":"has more than 64 characters in a key. Remove some, or set \"profile\" to \"extended\", which allows 128."},"additionalProperties":{"allOf":[{"maxLength":256,"$comment":"has more than 256 characters. Remove some, or set \"profile\" to \"extended\", which allows 512."},{"maxItems":16,"$comment":"has more than 16 strings. Remove some, or set \"profile\" to \"extended\", which allows 32."}],"items":{"maxLength":256,"$comment":"has more than 256 characters. Remove some, or set \"profile\" to \"extended\", which allows 512."}}}}}}},{"properties":{"outcomes":{"items":{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"maxProperties":16,"$comment":"has more than 16 keys. Remove some, or set \"profile\" to \"extended\", which allows 32.","propertyNames":{"maxLength":64,"$comment":"has more than 64 characters in a key. Remove some, or set \"profile\" to \"extended\", which allows 128."},"additionalProperties":{"allOf":[{"maxLength":256,"$comment":"has more than 256 characters. Remove some, or set \"profile\" to \"extended\", which allows 512."},{"maxItems":16,"$comment":"has more than 16 strings. Remove some, or set \"profile\" to \"extended\", which allows 32."}],"items":{"maxLength":256,"$comment":"has more than 256 characters. Remove some, or set \"profile\" to \"extended\", which allows 512."}}}}}}}},"rules":{"items":{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"maxProperties":16,"$comment":"has more than 16 keys. Remove some, or set \"profile\" to \"extended\", which allows 32.","propertyNames":{"maxLength":64,"$comment":"has more than 64 characters in a key. Remove some, or set \"profile\" to \"extended\", which allows 128."},"additionalProperties":{"allOf":[{"maxLength":256,"$comment":"has more than 256 characters. Remove some, or set \"profile\" to \"extended\", which allows 512."},{"maxItems":16,"$comment":"has more than 16 strings. Remove some, or set \"profile\" to \"extended\", which allows 32."}],"items":{"maxLength":256,"$comment":"has more than 256 characters. Remove some, or set \"profile\" to \"extended\", which allows 512."}}}}}}}}}}],"properties":{"escalation":{"properties":{"routes":{"maxItems":8,"$comment":"has more than 8 routes. Remove some, or set \"profile\" to \"extended\", which allows 16."}}},"valueSets":{"maxItems":64,"$comment":"has more than 64 sets. Remove some, or set \"profile\" to \"extended\", which allows 128.","items":{"properties":{"entries":{"maxItems":512,"$comment":"has more than 512 entries. Remove some, or set \"profile\" to \"extended\", which allows 1024.","items":{"properties":{"extensions":{"properties":{"org.judgmentpack.annotations":{"maxProperties":16,"$comment":"has more than 16 keys. Remove some, or set \"profile\" to \"extended\", which allows 32.","propertyNames":{"maxLength":64,"$comment":"has more than 64 characters in a key. Remove some, or set \"profile\" to \"extended\", which allows 128."},"additionalProperties":{"allOf":[{"maxLength":256,"$comment":"has more than 256 characters. Remove some, or set \"profile\" to \"extended\", which allows 512."},{"maxItems":16,"$comment":"has more than 16 strings. Remove some, or set \"profile\" to \"extended\", which allows 32."}],"items":{"maxLength":256,"$comment":"has more than 256 characters. Remove some, or set \"profile\" to \"extended\", which allows 512."}}}}}}}}}}}}}}],"type":"object","required":["specVersion","id","version","title","decision","outcomes","rules"],"properties":{"specVersion":{"enum":["0.2.0-draft","0.3.0","0.5.0","0.6.0"]},"profile":{"enum":["base","extended"]},"id":{"pattern":"^(?![!-~]*%(?![\\dA-Fa-f]{2}))[A-Za-z][A-Za-z\\d+.-]*:(?://(?:[\\w.~!$&'()*+,;=%\\-:]*@)?(?:\\[[\\w.~!$&'()*+,;=%\\-:]+\\]|[\\w.~!$&'()*+,;=%\\-]*)(?::\\d*)?(?![\\w.~!$&'()*+,;=%\\-:@])|(?!//))[\\w.~!$&'()*+,;=%\\-:@/?]*(?:#[\\w.~!$&'()*+,;=%\\-:@/?]*)?$","title":"an absolute URI such as \"https://example.com/packs/refunds\"","if":{"not":{"pattern":"\\["}},"else":{"format":"uri","title":"an absolute URI such as \"https://example.com/packs/refunds\""},"type":"string"},"version":{"pattern":"^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$","title":"three numbers such as \"1.4.0\"","type":"string"},"title":{"minLength":1,"type":"string"},"description":{"minLength":1,"type":"string"},"decision":{"additionalProperties":false,"type":"object","required":["intent","question"],"properties":{"intent":{"minLength":1,"type":"string"},"question":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}},"applicability":{"$ref":"#/definitions/condition"},"evidenceRequirements":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","description","required"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"required":{"type":"boolean"},"kind":{"enum":["document","fact","measurement","attestation"]},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}}},"sources":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","title","locator"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"title":{"minLength":1,"type":"string"},"locator":{"additionalProperties":false,"type":"object","required":["kind","value"],"properties":{"kind":{"enum":["uri","repository","path","other"]},"value":{"minLength":1,"type":"string"}}},"publisher":{"minLength":1,"type":"string"},"publishedAt":{"format":"date","title":"a date such as \"2027-01-31\"","type":"string"},"citation":{"additionalProperties":false,"type":"object","required":["location","excerpt"],"properties":{"location":{"minLength":1,"type":"string"},"excerpt":{"minLength":1,"type":"string"}}},"rights":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}}},"outcomes":{"minItems":2,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","label"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"label":{"minLength":1,"type":"string"},"description":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":true,"properties":{"org.judgmentpack.annotations":{"$ref":"#/definitions/annotations"}},"propertyNames":{"if":{"const":"org.judgmentpack.annotations"},"else":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"},"type":"string"}}}}},"rules":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","description","when","onUnknown","outcome"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"when":{"$ref":"#/definitions/condition"},"onUnknown":{"enum":["ignore","escalate"]},"sourceRefs":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}},"extensions":{"type":"object","additionalProperties":true,"properties":{"org.judgmentpack.annotations":{"$ref":"#/definitions/annotations"}},"propertyNames":{"if":{"const":"org.judgmentpack.annotations"},"else":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"},"type":"string"}},"outcome":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"evidenceRequirementRefs":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}},"rationale":{"minLength":1,"type":"string"}}}},"exceptions":{"type":"array","items":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["effect"],"properties":{"effect":{"enum":["suppress-rule"]}}},"then":{"required":["targetRule"],"properties":{"outcome":false}}},{"if":{"type":"object","required":["effect"],"properties":{"effect":{"enum":["force-outcome"]}}},"then":{"required":["outcome"],"properties":{"targetRule":false}}},{"if":{"type":"object","required":["effect"],"properties":{"effect":{"enum":["escalate"]}}},"then":{"properties":{"outcome":false,"targetRule":false}}}],"type":"object","required":["id","description","when","onUnknown","effect"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"when":{"$ref":"#/definitions/condition"},"onUnknown":{"enum":["ignore","escalate"]},"sourceRefs":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},"effect":{"enum":["suppress-rule","force-outcome","escalate"]},"targetRule":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"outcome":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}}}},"valueSets":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","entries"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"entries":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["value"],"properties":{"value":{},"description":{"minLength":1,"type":"string"},"extensions":{"additionalProperties":false,"type":"object","properties":{"org.judgmentpack.annotations":{"$ref":"#/definitions/annotations"}}}}}}}}},"fallbackOutcome":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"escalation":{"additionalProperties":false,"if":{"required":["routes"]},"else":{"required":["target"]},"dependencies":{"routes":{"properties":{"target":{"not":{},"$comment":"is there beside \"routes\". Remove one of the two."}}}},"allOf":[{"if":{"required":["triggers"],"properties":{"triggers":{"not":{"contains":{"const":"not-applicable"}}}}},"then":{"properties":{"routes":{"items":{"properties":{"triggers":{"items":{"not":{"const":"not-applicable"},"$comment":"is \"not-applicable\", which the escalation's own \"triggers\" lack. Add it there, or remove it."}}}}}}}},{"if":{"required":["triggers"],"properties":{"triggers":{"not":{"contains":{"const":"missing-required-evidence"}}}}},"then":{"properties":{"routes":{"items":{"properties":{"triggers":{"items":{"not":{"const":"missing-required-evidence"},"$comment":"is \"missing-required-evidence\", which the escalation's own \"triggers\" lack. Add it there, or remove it."}}}}}}}},{"if":{"required":["triggers"],"properties":{"triggers":{"not":{"contains":{"const":"unknown"}}}}},"then":{"properties":{"routes":{"items":{"properties":{"triggers":{"items":{"not":{"const":"unknown"},"$comment":"is \"unknown\", which the escalation's own \"triggers\" lack. Add it there, or remove it."}}}}}}}},{"if":{"required":["triggers"],"properties":{"triggers":{"not":{"contains":{"const":"conflict"}}}}},"then":{"properties":{"routes":{"items":{"properties":{"triggers":{"items":{"not":{"const":"conflict"},"$comment":"is \"conflict\", which the escalation's own \"triggers\" lack. Add it there, or remove it."}}}}}}}},{"if":{"required":["triggers"],"properties":{"triggers":{"not":{"contains":{"const":"no-match"}}}}},"then":{"properties":{"routes":{"items":{"properties":{"triggers":{"items":{"not":{"const":"no-match"},"$comment":"is \"no-match\", which the escalation's own \"triggers\" lack. Add it there, or remove it."}}}}}}}}],"type":"object","required":["triggers"],"properties":{"triggers":{"uniqueItems":true,"minItems":1,"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match"],"type":"string"}},"target":{"additionalProperties":false,"type":"object","required":["kind","name"],"properties":{"kind":{"enum":["human-role","queue","system"]},"name":{"minLength":1,"type":"string"}}},"routes":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["target"],"properties":{"target":{"additionalProperties":false,"type":"object","required":["kind","name"],"properties":{"kind":{"enum":["human-role","queue","system"]},"name":{"minLength":1,"type":"string"}}},"triggers":{"uniqueItems":true,"minItems":1,"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match"],"type":"string"}}}}},"message":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}},"metadata":{"additionalProperties":false,"type":"object","properties":{"authors":{"uniqueItems":true,"minItems":1,"type":"array","items":{"minLength":1,"type":"string"}},"createdAt":{"pattern":"^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$","title":"a time such as \"2027-01-31T09:00:00Z\"","format":"date-time","type":"string"},"license":{"minLength":1,"type":"string"},"requiredExtensions":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},"reviews":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["reviewer","reviewedAt","disposition"],"properties":{"reviewer":{"minLength":1,"type":"string"},"reviewedAt":{"pattern":"^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$","title":"a time such as \"2027-01-31T09:00:00Z\"","format":"date-time","type":"string"},"disposition":{"enum":["approved","changes-requested","rejected"]},"note":{"minLength":1,"type":"string"}}}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}},"extensions":{"type":"object","additionalProperties":true,"properties":{"org.judgmentpack.annotations":{"$ref":"#/definitions/annotations"}},"propertyNames":{"if":{"const":"org.judgmentpack.annotations"},"else":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"},"type":"string"}}}};
const schema21 = {"type":"object","additionalProperties":{"type":["string","array"],"allOf":[{"if":{"type":"string"},"then":{"minLength":1,"allOf":[{"not":{"type":"string","pattern":"[\\u0000-\\u001f\\u007f-\\u009f\\u00ad\\u034f\\u061c\\u115f\\u1160\\u17b4\\u17b5\\u180b-\\u180f\\u200b-\\u200f\\u2028-\\u202e\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0\\ufff0-\\ufff8𛲠-𛲣𝅳-𝅺󠀀-󠿿]"},"$comment":"holds a control or invisible character. Remove that."},{"not":{"type":"string","pattern":"^[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]|[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]$"},"$comment":"starts or ends with white space. Remove that."}],"type":"string"}},{"if":{"type":"array"},"then":{"uniqueItems":true,"minItems":1,"type":"array","items":{"minLength":1,"allOf":[{"not":{"type":"string","pattern":"[\\u0000-\\u001f\\u007f-\\u009f\\u00ad\\u034f\\u061c\\u115f\\u1160\\u17b4\\u17b5\\u180b-\\u180f\\u200b-\\u200f\\u2028-\\u202e\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0\\ufff0-\\ufff8𛲠-𛲣𝅳-𝅺󠀀-󠿿]"},"$comment":"holds a control or invisible character. Remove that."},{"not":{"type":"string","pattern":"^[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]|[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]$"},"$comment":"starts or ends with white space. Remove that."}],"type":"string"}}}]},"propertyNames":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"allOf":[{"minProperties":1,"$comment":"is empty. Add an annotation, or remove it."}]};
const func2 = (__webpack_require__(96070)/* ["default"] */ .A);
const func26 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("\\[", "u");
const pattern1 = new RegExp("^(?![!-~]*%(?![\\dA-Fa-f]{2}))[A-Za-z][A-Za-z\\d+.-]*:(?://(?:[\\w.~!$&'()*+,;=%\\-:]*@)?(?:\\[[\\w.~!$&'()*+,;=%\\-:]+\\]|[\\w.~!$&'()*+,;=%\\-]*)(?::\\d*)?(?![\\w.~!$&'()*+,;=%\\-:@])|(?!//))[\\w.~!$&'()*+,;=%\\-:@/?]*(?:#[\\w.~!$&'()*+,;=%\\-:@/?]*)?$", "u");
const pattern2 = new RegExp("^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$", "u");
const pattern3 = new RegExp("^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$", "u");
const pattern6 = new RegExp("^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$", "u");
const pattern15 = new RegExp("[\\u0000-\\u001f\\u007f-\\u009f\\u00ad\\u034f\\u061c\\u115f\\u1160\\u17b4\\u17b5\\u180b-\\u180f\\u200b-\\u200f\\u2028-\\u202e\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0\\ufff0-\\ufff8𛲠-𛲣𝅳-𝅺󠀀-󠿿]", "u");
const pattern16 = new RegExp("^[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]|[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]$", "u");
const pattern42 = new RegExp("^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$", "u");
const formats0 = (__webpack_require__(54091)/* .fullFormats */ .U9).uri;
const formats2 = (__webpack_require__(54091)/* .fullFormats */ .U9).date;
const formats4 = (__webpack_require__(54091)/* .fullFormats */ .U9)["date-time"];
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

const schema17 = {"additionalProperties":false,"if":{"required":["valueSet"]},"else":{"required":["value"],"allOf":[{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["greater-than","greater-than-or-equal","less-than","less-than-or-equal"]}}},"then":{"properties":{"value":{"$ref":"#/definitions/decimal"}}}},{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["in"]}}},"then":{"properties":{"value":{"type":"array","minItems":1}}}}]},"dependencies":{"valueSet":{"properties":{"value":{"not":{},"$comment":"is there beside \"valueSet\". Remove one of the two."},"operator":{"const":"in","$comment":"must be \"in\" to go with \"valueSet\". Correct it, or give a \"value\"."}}}},"type":"object","required":["op","path","operator"],"properties":{"op":{"const":"fact","type":"string"},"path":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"a JSON Pointer such as \"/order/total\", with \"~\" only in ~0 and ~1","type":"string"},"operator":{"enum":["equals","not-equals","greater-than","greater-than-or-equal","less-than","less-than-or-equal","in"]},"value":{},"valueSet":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}}};
const schema18 = {"pattern":"^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$","title":"a plain decimal such as \"1250\" or \"-0.75\"","type":"string"};
const pattern4 = new RegExp("^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$", "u");
const pattern5 = new RegExp("^(?![\\s\\S]*~(?![01]))(?:/|$)", "u");

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs1 = errors;
let valid0 = true;
const _errs2 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.valueSet === undefined) && (missing0 = "valueSet")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
}
var _valid0 = _errs2 === errors;
errors = _errs1;
if(vErrors !== null){
if(_errs1){
vErrors.length = _errs1;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs3 = errors;
const _errs5 = errors;
let valid2 = true;
const _errs6 = errors;
if(errors === _errs6){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.operator === undefined) && (missing1 = "operator")){
const err1 = {};
vErrors = keep(vErrors, err1);
errors++;
}
else {
if(data.operator !== undefined){
let data0 = data.operator;
if(!((((data0 === "greater-than") || (data0 === "greater-than-or-equal")) || (data0 === "less-than")) || (data0 === "less-than-or-equal"))){
const err2 = {};
vErrors = keep(vErrors, err2);
errors++;
}
}
}
}
else {
const err3 = {};
vErrors = keep(vErrors, err3);
errors++;
}
}
var _valid1 = _errs6 === errors;
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs9 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.value !== undefined){
let data1 = data.value;
if(typeof data1 === "string"){
if(!pattern4.test(data1)){
const err4 = {instancePath:instancePath+"/value",keyword:"pattern",params:{pattern: "^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$"},parentSchema:schema18,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/value",keyword:"type",params:{type: "string"},parentSchema:schema18,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
var _valid1 = _errs9 === errors;
valid2 = _valid1;
}
if(!valid2){
const err6 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema17.else.allOf[0],data};
vErrors = keep(vErrors, err6);
errors++;
}
const _errs14 = errors;
let valid6 = true;
const _errs15 = errors;
if(errors === _errs15){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.operator === undefined) && (missing2 = "operator")){
const err7 = {};
vErrors = keep(vErrors, err7);
errors++;
}
else {
if(data.operator !== undefined){
if(!(data.operator === "in")){
const err8 = {};
vErrors = keep(vErrors, err8);
errors++;
}
}
}
}
else {
const err9 = {};
vErrors = keep(vErrors, err9);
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
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.value !== undefined){
let data3 = data.value;
if(Array.isArray(data3)){
if(data3.length < 1){
const err10 = {instancePath:instancePath+"/value",keyword:"minItems",params:{limit: 1},parentSchema:schema17.else.allOf[1].then.properties.value,data:data3};
vErrors = keep(vErrors, err10);
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/value",keyword:"type",params:{type: "array"},parentSchema:schema17.else.allOf[1].then.properties.value,data:data3};
vErrors = keep(vErrors, err11);
errors++;
}
}
}
var _valid2 = _errs18 === errors;
valid6 = _valid2;
}
if(!valid6){
const err12 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema17.else.allOf[1],data};
vErrors = keep(vErrors, err12);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.value === undefined){
const err13 = {instancePath,keyword:"required",params:{missingProperty: "value"},parentSchema:schema17.else,data};
vErrors = keep(vErrors, err13);
errors++;
}
}
var _valid0 = _errs3 === errors;
valid0 = _valid0;
}
if(!valid0){
const err14 = {instancePath,keyword:"if",params:{failingKeyword: "else"},parentSchema:schema17,data};
vErrors = keep(vErrors, err14);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err15 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema17,data};
vErrors = keep(vErrors, err15);
errors++;
}
if(data.path === undefined){
const err16 = {instancePath,keyword:"required",params:{missingProperty: "path"},parentSchema:schema17,data};
vErrors = keep(vErrors, err16);
errors++;
}
if(data.operator === undefined){
const err17 = {instancePath,keyword:"required",params:{missingProperty: "operator"},parentSchema:schema17,data};
vErrors = keep(vErrors, err17);
errors++;
}
for(const key0 in data){
if(!(((((key0 === "op") || (key0 === "path")) || (key0 === "operator")) || (key0 === "value")) || (key0 === "valueSet"))){
const err18 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema17,data};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data.valueSet !== undefined){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.value !== undefined){
const err19 = {instancePath:instancePath+"/value",keyword:"not",params:{},parentSchema:schema17.dependencies.valueSet.properties.value,data:data.value};
vErrors = keep(vErrors, err19);
errors++;
}
if(data.operator !== undefined){
let data5 = data.operator;
if("in" !== data5){
const err20 = {instancePath:instancePath+"/operator",keyword:"const",params:{allowedValue: "in"},parentSchema:schema17.dependencies.valueSet.properties.operator,data:data5};
vErrors = keep(vErrors, err20);
errors++;
}
}
}
}
if(data.op !== undefined){
let data6 = data.op;
if(typeof data6 !== "string"){
const err21 = {instancePath:instancePath+"/op",keyword:"type",params:{type: "string"},parentSchema:schema17.properties.op,data:data6};
vErrors = keep(vErrors, err21);
errors++;
}
if("fact" !== data6){
const err22 = {instancePath:instancePath+"/op",keyword:"const",params:{allowedValue: "fact"},parentSchema:schema17.properties.op,data:data6};
vErrors = keep(vErrors, err22);
errors++;
}
}
if(data.path !== undefined){
let data7 = data.path;
if(typeof data7 === "string"){
if(!pattern5.test(data7)){
const err23 = {instancePath:instancePath+"/path",keyword:"pattern",params:{pattern: "^(?![\\s\\S]*~(?![01]))(?:/|$)"},parentSchema:schema17.properties.path,data:data7};
vErrors = keep(vErrors, err23);
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/path",keyword:"type",params:{type: "string"},parentSchema:schema17.properties.path,data:data7};
vErrors = keep(vErrors, err24);
errors++;
}
}
if(data.operator !== undefined){
let data8 = data.operator;
if(!(((((((data8 === "equals") || (data8 === "not-equals")) || (data8 === "greater-than")) || (data8 === "greater-than-or-equal")) || (data8 === "less-than")) || (data8 === "less-than-or-equal")) || (data8 === "in"))){
const err25 = {instancePath:instancePath+"/operator",keyword:"enum",params:{allowedValues: schema17.properties.operator.enum},parentSchema:schema17.properties.operator,data:data8};
vErrors = keep(vErrors, err25);
errors++;
}
}
if(data.valueSet !== undefined){
let data9 = data.valueSet;
if(typeof data9 === "string"){
if(!pattern6.test(data9)){
const err26 = {instancePath:instancePath+"/valueSet",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema17.properties.valueSet,data:data9};
vErrors = keep(vErrors, err26);
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/valueSet",keyword:"type",params:{type: "string"},parentSchema:schema17.properties.valueSet,data:data9};
vErrors = keep(vErrors, err27);
errors++;
}
}
}
else {
const err28 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema17,data};
vErrors = keep(vErrors, err28);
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
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(errors === _errs3){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.specVersion === undefined) && (missing0 = "specVersion")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data.specVersion !== undefined){
if(!(data.specVersion === "0.2.0-draft")){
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
if(data.profile !== undefined){
const err3 = {instancePath:instancePath+"/profile",keyword:"not",params:{},parentSchema:schema11.allOf[0].then.properties.profile,data:data.profile};
vErrors = keep(vErrors, err3);
errors++;
}
}
var _valid0 = _errs6 === errors;
valid1 = _valid0;
}
if(!valid1){
const err4 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[0],data};
vErrors = keep(vErrors, err4);
errors++;
}
const _errs11 = errors;
let valid4 = true;
const _errs12 = errors;
if(errors === _errs12){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.specVersion === undefined) && (missing1 = "specVersion")){
const err5 = {};
vErrors = keep(vErrors, err5);
errors++;
}
else {
if(data.specVersion !== undefined){
if(!(data.specVersion === "0.2.0-draft")){
const err6 = {};
vErrors = keep(vErrors, err6);
errors++;
}
}
}
}
else {
const err7 = {};
vErrors = keep(vErrors, err7);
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
if(data.escalation !== undefined){
let data3 = data.escalation;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.routes !== undefined){
const err8 = {instancePath:instancePath+"/escalation/routes",keyword:"not",params:{},parentSchema:schema11.allOf[1].then.properties.escalation.properties.routes,data:data3.routes};
vErrors = keep(vErrors, err8);
errors++;
}
}
}
}
var _valid1 = _errs15 === errors;
valid4 = _valid1;
}
if(!valid4){
const err9 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[1],data};
vErrors = keep(vErrors, err9);
errors++;
}
const _errs21 = errors;
let valid8 = true;
const _errs22 = errors;
if(errors === _errs22){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.specVersion === undefined) && (missing2 = "specVersion")){
const err10 = {};
vErrors = keep(vErrors, err10);
errors++;
}
else {
if(data.specVersion !== undefined){
let data5 = data.specVersion;
if(!((data5 === "0.2.0-draft") || (data5 === "0.3.0"))){
const err11 = {};
vErrors = keep(vErrors, err11);
errors++;
}
}
}
}
else {
const err12 = {};
vErrors = keep(vErrors, err12);
errors++;
}
}
var _valid2 = _errs22 === errors;
errors = _errs21;
if(vErrors !== null){
if(_errs21){
vErrors.length = _errs21;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs25 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.valueSets !== undefined){
const err13 = {instancePath:instancePath+"/valueSets",keyword:"not",params:{},parentSchema:schema11.allOf[2].then.properties.valueSets,data:data.valueSets};
vErrors = keep(vErrors, err13);
errors++;
}
}
var _valid2 = _errs25 === errors;
valid8 = _valid2;
}
if(!valid8){
const err14 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[2],data};
vErrors = keep(vErrors, err14);
errors++;
}
const _errs30 = errors;
let valid11 = true;
const _errs31 = errors;
if(errors === _errs31){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if((data.specVersion === undefined) && (missing3 = "specVersion")){
const err15 = {};
vErrors = keep(vErrors, err15);
errors++;
}
else {
if(data.specVersion !== undefined){
let data7 = data.specVersion;
if(!((data7 === "0.2.0-draft") || (data7 === "0.3.0"))){
const err16 = {};
vErrors = keep(vErrors, err16);
errors++;
}
}
}
}
else {
const err17 = {};
vErrors = keep(vErrors, err17);
errors++;
}
}
var _valid3 = _errs31 === errors;
errors = _errs30;
if(vErrors !== null){
if(_errs30){
vErrors.length = _errs30;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs34 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.extensions !== undefined){
let data8 = data.extensions;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8["org.judgmentpack.annotations"] !== undefined){
const err18 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"not",params:{},parentSchema:schema11.allOf[3].then.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"],data:data8["org.judgmentpack.annotations"]};
vErrors = keep(vErrors, err18);
errors++;
}
}
}
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.outcomes !== undefined){
let data10 = data.outcomes;
if(Array.isArray(data10)){
const len0 = data10.length;
for(let i0=0; i0<len0; i0++){
let data11 = data10[i0];
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.extensions !== undefined){
let data12 = data11.extensions;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12["org.judgmentpack.annotations"] !== undefined){
const err19 = {instancePath:instancePath+"/outcomes/" + i0+"/extensions/org.judgmentpack.annotations",keyword:"not",params:{},parentSchema:schema11.allOf[3].then.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data12["org.judgmentpack.annotations"]};
vErrors = keep(vErrors, err19);
errors++;
}
}
}
}
}
}
}
if(data.rules !== undefined){
let data14 = data.rules;
if(Array.isArray(data14)){
const len1 = data14.length;
for(let i1=0; i1<len1; i1++){
let data15 = data14[i1];
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.extensions !== undefined){
let data16 = data15.extensions;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16["org.judgmentpack.annotations"] !== undefined){
const err20 = {instancePath:instancePath+"/rules/" + i1+"/extensions/org.judgmentpack.annotations",keyword:"not",params:{},parentSchema:schema11.allOf[3].then.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data16["org.judgmentpack.annotations"]};
vErrors = keep(vErrors, err20);
errors++;
}
}
}
}
}
}
}
}
var _valid3 = _errs34 === errors;
valid11 = _valid3;
}
if(!valid11){
const err21 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[3],data};
vErrors = keep(vErrors, err21);
errors++;
}
const _errs54 = errors;
let valid25 = true;
const _errs55 = errors;
if(errors === _errs55){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing4;
if((data.profile === undefined) && (missing4 = "profile")){
const err22 = {};
vErrors = keep(vErrors, err22);
errors++;
}
else {
if(data.profile !== undefined){
if(!(data.profile === "extended")){
const err23 = {};
vErrors = keep(vErrors, err23);
errors++;
}
}
}
}
else {
const err24 = {};
vErrors = keep(vErrors, err24);
errors++;
}
}
var _valid4 = _errs55 === errors;
errors = _errs54;
if(vErrors !== null){
if(_errs54){
vErrors.length = _errs54;
}
else {
vErrors = null;
}
}
let ifClause0;
if(_valid4){
const _errs58 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.extensions !== undefined){
let data19 = data.extensions;
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19["org.judgmentpack.annotations"] !== undefined){
let data20 = data19["org.judgmentpack.annotations"];
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
if(Object.keys(data20).length > 32){
const err25 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"maxProperties",params:{limit: 32},parentSchema:schema11.allOf[4].then.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"],data:data20};
vErrors = keep(vErrors, err25);
errors++;
}
for(const key0 in data20){
const _errs63 = errors;
if(typeof key0 === "string"){
if(func2(key0) > 128){
const err26 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"maxLength",params:{limit: 128},parentSchema:schema11.allOf[4].then.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"].propertyNames,data:key0,propertyName:key0};
vErrors = keep(vErrors, err26);
errors++;
}
}
var valid30 = _errs63 === errors;
if(!valid30){
const err27 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key0},parentSchema:schema11.allOf[4].then.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"],data:data20};
vErrors = keep(vErrors, err27);
errors++;
}
}
for(const key1 in data20){
let data21 = data20[key1];
if(typeof data21 === "string"){
if(func2(data21) > 512){
const err28 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxLength",params:{limit: 512},parentSchema:schema11.allOf[4].then.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[0],data:data21};
vErrors = keep(vErrors, err28);
errors++;
}
}
if(Array.isArray(data21)){
if(data21.length > 32){
const err29 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxItems",params:{limit: 32},parentSchema:schema11.allOf[4].then.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[1],data:data21};
vErrors = keep(vErrors, err29);
errors++;
}
}
if(Array.isArray(data21)){
const len2 = data21.length;
for(let i2=0; i2<len2; i2++){
let data22 = data21[i2];
if(typeof data22 === "string"){
if(func2(data22) > 512){
const err30 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i2,keyword:"maxLength",params:{limit: 512},parentSchema:schema11.allOf[4].then.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.items,data:data22};
vErrors = keep(vErrors, err30);
errors++;
}
}
}
}
}
}
}
}
}
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.outcomes !== undefined){
let data23 = data.outcomes;
if(Array.isArray(data23)){
const len3 = data23.length;
for(let i3=0; i3<len3; i3++){
let data24 = data23[i3];
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
if(data24.extensions !== undefined){
let data25 = data24.extensions;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
if(data25["org.judgmentpack.annotations"] !== undefined){
let data26 = data25["org.judgmentpack.annotations"];
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
if(Object.keys(data26).length > 32){
const err31 = {instancePath:instancePath+"/outcomes/" + i3+"/extensions/org.judgmentpack.annotations",keyword:"maxProperties",params:{limit: 32},parentSchema:schema11.allOf[4].then.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data26};
vErrors = keep(vErrors, err31);
errors++;
}
for(const key2 in data26){
const _errs79 = errors;
if(typeof key2 === "string"){
if(func2(key2) > 128){
const err32 = {instancePath:instancePath+"/outcomes/" + i3+"/extensions/org.judgmentpack.annotations",keyword:"maxLength",params:{limit: 128},parentSchema:schema11.allOf[4].then.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"].propertyNames,data:key2,propertyName:key2};
vErrors = keep(vErrors, err32);
errors++;
}
}
var valid40 = _errs79 === errors;
if(!valid40){
const err33 = {instancePath:instancePath+"/outcomes/" + i3+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key2},parentSchema:schema11.allOf[4].then.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data26};
vErrors = keep(vErrors, err33);
errors++;
}
}
for(const key3 in data26){
let data27 = data26[key3];
if(typeof data27 === "string"){
if(func2(data27) > 512){
const err34 = {instancePath:instancePath+"/outcomes/" + i3+"/extensions/org.judgmentpack.annotations/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxLength",params:{limit: 512},parentSchema:schema11.allOf[4].then.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[0],data:data27};
vErrors = keep(vErrors, err34);
errors++;
}
}
if(Array.isArray(data27)){
if(data27.length > 32){
const err35 = {instancePath:instancePath+"/outcomes/" + i3+"/extensions/org.judgmentpack.annotations/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxItems",params:{limit: 32},parentSchema:schema11.allOf[4].then.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[1],data:data27};
vErrors = keep(vErrors, err35);
errors++;
}
}
if(Array.isArray(data27)){
const len4 = data27.length;
for(let i4=0; i4<len4; i4++){
let data28 = data27[i4];
if(typeof data28 === "string"){
if(func2(data28) > 512){
const err36 = {instancePath:instancePath+"/outcomes/" + i3+"/extensions/org.judgmentpack.annotations/" + key3.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i4,keyword:"maxLength",params:{limit: 512},parentSchema:schema11.allOf[4].then.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.items,data:data28};
vErrors = keep(vErrors, err36);
errors++;
}
}
}
}
}
}
}
}
}
}
}
}
}
if(data.rules !== undefined){
let data29 = data.rules;
if(Array.isArray(data29)){
const len5 = data29.length;
for(let i5=0; i5<len5; i5++){
let data30 = data29[i5];
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
if(data30.extensions !== undefined){
let data31 = data30.extensions;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31["org.judgmentpack.annotations"] !== undefined){
let data32 = data31["org.judgmentpack.annotations"];
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
if(Object.keys(data32).length > 32){
const err37 = {instancePath:instancePath+"/rules/" + i5+"/extensions/org.judgmentpack.annotations",keyword:"maxProperties",params:{limit: 32},parentSchema:schema11.allOf[4].then.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data32};
vErrors = keep(vErrors, err37);
errors++;
}
for(const key4 in data32){
const _errs94 = errors;
if(typeof key4 === "string"){
if(func2(key4) > 128){
const err38 = {instancePath:instancePath+"/rules/" + i5+"/extensions/org.judgmentpack.annotations",keyword:"maxLength",params:{limit: 128},parentSchema:schema11.allOf[4].then.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"].propertyNames,data:key4,propertyName:key4};
vErrors = keep(vErrors, err38);
errors++;
}
}
var valid49 = _errs94 === errors;
if(!valid49){
const err39 = {instancePath:instancePath+"/rules/" + i5+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key4},parentSchema:schema11.allOf[4].then.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data32};
vErrors = keep(vErrors, err39);
errors++;
}
}
for(const key5 in data32){
let data33 = data32[key5];
if(typeof data33 === "string"){
if(func2(data33) > 512){
const err40 = {instancePath:instancePath+"/rules/" + i5+"/extensions/org.judgmentpack.annotations/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxLength",params:{limit: 512},parentSchema:schema11.allOf[4].then.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[0],data:data33};
vErrors = keep(vErrors, err40);
errors++;
}
}
if(Array.isArray(data33)){
if(data33.length > 32){
const err41 = {instancePath:instancePath+"/rules/" + i5+"/extensions/org.judgmentpack.annotations/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxItems",params:{limit: 32},parentSchema:schema11.allOf[4].then.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[1],data:data33};
vErrors = keep(vErrors, err41);
errors++;
}
}
if(Array.isArray(data33)){
const len6 = data33.length;
for(let i6=0; i6<len6; i6++){
let data34 = data33[i6];
if(typeof data34 === "string"){
if(func2(data34) > 512){
const err42 = {instancePath:instancePath+"/rules/" + i5+"/extensions/org.judgmentpack.annotations/" + key5.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i6,keyword:"maxLength",params:{limit: 512},parentSchema:schema11.allOf[4].then.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.items,data:data34};
vErrors = keep(vErrors, err42);
errors++;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.escalation !== undefined){
let data35 = data.escalation;
if(data35 && typeof data35 == "object" && !Array.isArray(data35)){
if(data35.routes !== undefined){
let data36 = data35.routes;
if(Array.isArray(data36)){
if(data36.length > 16){
const err43 = {instancePath:instancePath+"/escalation/routes",keyword:"maxItems",params:{limit: 16},parentSchema:schema11.allOf[4].then.properties.escalation.properties.routes,data:data36};
vErrors = keep(vErrors, err43);
errors++;
}
}
}
}
}
if(data.valueSets !== undefined){
let data37 = data.valueSets;
if(Array.isArray(data37)){
if(data37.length > 128){
const err44 = {instancePath:instancePath+"/valueSets",keyword:"maxItems",params:{limit: 128},parentSchema:schema11.allOf[4].then.properties.valueSets,data:data37};
vErrors = keep(vErrors, err44);
errors++;
}
const len7 = data37.length;
for(let i7=0; i7<len7; i7++){
let data38 = data37[i7];
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
if(data38.entries !== undefined){
let data39 = data38.entries;
if(Array.isArray(data39)){
if(data39.length > 1024){
const err45 = {instancePath:instancePath+"/valueSets/" + i7+"/entries",keyword:"maxItems",params:{limit: 1024},parentSchema:schema11.allOf[4].then.properties.valueSets.items.properties.entries,data:data39};
vErrors = keep(vErrors, err45);
errors++;
}
const len8 = data39.length;
for(let i8=0; i8<len8; i8++){
let data40 = data39[i8];
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
if(data40.extensions !== undefined){
let data41 = data40.extensions;
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
if(data41["org.judgmentpack.annotations"] !== undefined){
let data42 = data41["org.judgmentpack.annotations"];
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(Object.keys(data42).length > 32){
const err46 = {instancePath:instancePath+"/valueSets/" + i7+"/entries/" + i8+"/extensions/org.judgmentpack.annotations",keyword:"maxProperties",params:{limit: 32},parentSchema:schema11.allOf[4].then.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data42};
vErrors = keep(vErrors, err46);
errors++;
}
for(const key6 in data42){
const _errs116 = errors;
if(typeof key6 === "string"){
if(func2(key6) > 128){
const err47 = {instancePath:instancePath+"/valueSets/" + i7+"/entries/" + i8+"/extensions/org.judgmentpack.annotations",keyword:"maxLength",params:{limit: 128},parentSchema:schema11.allOf[4].then.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"].propertyNames,data:key6,propertyName:key6};
vErrors = keep(vErrors, err47);
errors++;
}
}
var valid63 = _errs116 === errors;
if(!valid63){
const err48 = {instancePath:instancePath+"/valueSets/" + i7+"/entries/" + i8+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key6},parentSchema:schema11.allOf[4].then.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data42};
vErrors = keep(vErrors, err48);
errors++;
}
}
for(const key7 in data42){
let data43 = data42[key7];
if(typeof data43 === "string"){
if(func2(data43) > 512){
const err49 = {instancePath:instancePath+"/valueSets/" + i7+"/entries/" + i8+"/extensions/org.judgmentpack.annotations/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxLength",params:{limit: 512},parentSchema:schema11.allOf[4].then.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[0],data:data43};
vErrors = keep(vErrors, err49);
errors++;
}
}
if(Array.isArray(data43)){
if(data43.length > 32){
const err50 = {instancePath:instancePath+"/valueSets/" + i7+"/entries/" + i8+"/extensions/org.judgmentpack.annotations/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxItems",params:{limit: 32},parentSchema:schema11.allOf[4].then.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[1],data:data43};
vErrors = keep(vErrors, err50);
errors++;
}
}
if(Array.isArray(data43)){
const len9 = data43.length;
for(let i9=0; i9<len9; i9++){
let data44 = data43[i9];
if(typeof data44 === "string"){
if(func2(data44) > 512){
const err51 = {instancePath:instancePath+"/valueSets/" + i7+"/entries/" + i8+"/extensions/org.judgmentpack.annotations/" + key7.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i9,keyword:"maxLength",params:{limit: 512},parentSchema:schema11.allOf[4].then.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.items,data:data44};
vErrors = keep(vErrors, err51);
errors++;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
var _valid4 = _errs58 === errors;
valid25 = _valid4;
ifClause0 = "then";
}
else {
const _errs126 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.extensions !== undefined){
let data45 = data.extensions;
if(data45 && typeof data45 == "object" && !Array.isArray(data45)){
if(data45["org.judgmentpack.annotations"] !== undefined){
let data46 = data45["org.judgmentpack.annotations"];
if(data46 && typeof data46 == "object" && !Array.isArray(data46)){
if(Object.keys(data46).length > 16){
const err52 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"maxProperties",params:{limit: 16},parentSchema:schema11.allOf[4].else.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"],data:data46};
vErrors = keep(vErrors, err52);
errors++;
}
for(const key8 in data46){
const _errs131 = errors;
if(typeof key8 === "string"){
if(func2(key8) > 64){
const err53 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"maxLength",params:{limit: 64},parentSchema:schema11.allOf[4].else.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"].propertyNames,data:key8,propertyName:key8};
vErrors = keep(vErrors, err53);
errors++;
}
}
var valid71 = _errs131 === errors;
if(!valid71){
const err54 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key8},parentSchema:schema11.allOf[4].else.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"],data:data46};
vErrors = keep(vErrors, err54);
errors++;
}
}
for(const key9 in data46){
let data47 = data46[key9];
if(typeof data47 === "string"){
if(func2(data47) > 256){
const err55 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxLength",params:{limit: 256},parentSchema:schema11.allOf[4].else.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[0],data:data47};
vErrors = keep(vErrors, err55);
errors++;
}
}
if(Array.isArray(data47)){
if(data47.length > 16){
const err56 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxItems",params:{limit: 16},parentSchema:schema11.allOf[4].else.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[1],data:data47};
vErrors = keep(vErrors, err56);
errors++;
}
}
if(Array.isArray(data47)){
const len10 = data47.length;
for(let i10=0; i10<len10; i10++){
let data48 = data47[i10];
if(typeof data48 === "string"){
if(func2(data48) > 256){
const err57 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key9.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i10,keyword:"maxLength",params:{limit: 256},parentSchema:schema11.allOf[4].else.allOf[0].properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.items,data:data48};
vErrors = keep(vErrors, err57);
errors++;
}
}
}
}
}
}
}
}
}
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.outcomes !== undefined){
let data49 = data.outcomes;
if(Array.isArray(data49)){
const len11 = data49.length;
for(let i11=0; i11<len11; i11++){
let data50 = data49[i11];
if(data50 && typeof data50 == "object" && !Array.isArray(data50)){
if(data50.extensions !== undefined){
let data51 = data50.extensions;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51["org.judgmentpack.annotations"] !== undefined){
let data52 = data51["org.judgmentpack.annotations"];
if(data52 && typeof data52 == "object" && !Array.isArray(data52)){
if(Object.keys(data52).length > 16){
const err58 = {instancePath:instancePath+"/outcomes/" + i11+"/extensions/org.judgmentpack.annotations",keyword:"maxProperties",params:{limit: 16},parentSchema:schema11.allOf[4].else.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data52};
vErrors = keep(vErrors, err58);
errors++;
}
for(const key10 in data52){
const _errs147 = errors;
if(typeof key10 === "string"){
if(func2(key10) > 64){
const err59 = {instancePath:instancePath+"/outcomes/" + i11+"/extensions/org.judgmentpack.annotations",keyword:"maxLength",params:{limit: 64},parentSchema:schema11.allOf[4].else.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"].propertyNames,data:key10,propertyName:key10};
vErrors = keep(vErrors, err59);
errors++;
}
}
var valid81 = _errs147 === errors;
if(!valid81){
const err60 = {instancePath:instancePath+"/outcomes/" + i11+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key10},parentSchema:schema11.allOf[4].else.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data52};
vErrors = keep(vErrors, err60);
errors++;
}
}
for(const key11 in data52){
let data53 = data52[key11];
if(typeof data53 === "string"){
if(func2(data53) > 256){
const err61 = {instancePath:instancePath+"/outcomes/" + i11+"/extensions/org.judgmentpack.annotations/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxLength",params:{limit: 256},parentSchema:schema11.allOf[4].else.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[0],data:data53};
vErrors = keep(vErrors, err61);
errors++;
}
}
if(Array.isArray(data53)){
if(data53.length > 16){
const err62 = {instancePath:instancePath+"/outcomes/" + i11+"/extensions/org.judgmentpack.annotations/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxItems",params:{limit: 16},parentSchema:schema11.allOf[4].else.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[1],data:data53};
vErrors = keep(vErrors, err62);
errors++;
}
}
if(Array.isArray(data53)){
const len12 = data53.length;
for(let i12=0; i12<len12; i12++){
let data54 = data53[i12];
if(typeof data54 === "string"){
if(func2(data54) > 256){
const err63 = {instancePath:instancePath+"/outcomes/" + i11+"/extensions/org.judgmentpack.annotations/" + key11.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i12,keyword:"maxLength",params:{limit: 256},parentSchema:schema11.allOf[4].else.allOf[1].properties.outcomes.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.items,data:data54};
vErrors = keep(vErrors, err63);
errors++;
}
}
}
}
}
}
}
}
}
}
}
}
}
if(data.rules !== undefined){
let data55 = data.rules;
if(Array.isArray(data55)){
const len13 = data55.length;
for(let i13=0; i13<len13; i13++){
let data56 = data55[i13];
if(data56 && typeof data56 == "object" && !Array.isArray(data56)){
if(data56.extensions !== undefined){
let data57 = data56.extensions;
if(data57 && typeof data57 == "object" && !Array.isArray(data57)){
if(data57["org.judgmentpack.annotations"] !== undefined){
let data58 = data57["org.judgmentpack.annotations"];
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
if(Object.keys(data58).length > 16){
const err64 = {instancePath:instancePath+"/rules/" + i13+"/extensions/org.judgmentpack.annotations",keyword:"maxProperties",params:{limit: 16},parentSchema:schema11.allOf[4].else.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data58};
vErrors = keep(vErrors, err64);
errors++;
}
for(const key12 in data58){
const _errs162 = errors;
if(typeof key12 === "string"){
if(func2(key12) > 64){
const err65 = {instancePath:instancePath+"/rules/" + i13+"/extensions/org.judgmentpack.annotations",keyword:"maxLength",params:{limit: 64},parentSchema:schema11.allOf[4].else.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"].propertyNames,data:key12,propertyName:key12};
vErrors = keep(vErrors, err65);
errors++;
}
}
var valid90 = _errs162 === errors;
if(!valid90){
const err66 = {instancePath:instancePath+"/rules/" + i13+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key12},parentSchema:schema11.allOf[4].else.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data58};
vErrors = keep(vErrors, err66);
errors++;
}
}
for(const key13 in data58){
let data59 = data58[key13];
if(typeof data59 === "string"){
if(func2(data59) > 256){
const err67 = {instancePath:instancePath+"/rules/" + i13+"/extensions/org.judgmentpack.annotations/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxLength",params:{limit: 256},parentSchema:schema11.allOf[4].else.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[0],data:data59};
vErrors = keep(vErrors, err67);
errors++;
}
}
if(Array.isArray(data59)){
if(data59.length > 16){
const err68 = {instancePath:instancePath+"/rules/" + i13+"/extensions/org.judgmentpack.annotations/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxItems",params:{limit: 16},parentSchema:schema11.allOf[4].else.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[1],data:data59};
vErrors = keep(vErrors, err68);
errors++;
}
}
if(Array.isArray(data59)){
const len14 = data59.length;
for(let i14=0; i14<len14; i14++){
let data60 = data59[i14];
if(typeof data60 === "string"){
if(func2(data60) > 256){
const err69 = {instancePath:instancePath+"/rules/" + i13+"/extensions/org.judgmentpack.annotations/" + key13.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i14,keyword:"maxLength",params:{limit: 256},parentSchema:schema11.allOf[4].else.allOf[1].properties.rules.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.items,data:data60};
vErrors = keep(vErrors, err69);
errors++;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.escalation !== undefined){
let data61 = data.escalation;
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
if(data61.routes !== undefined){
let data62 = data61.routes;
if(Array.isArray(data62)){
if(data62.length > 8){
const err70 = {instancePath:instancePath+"/escalation/routes",keyword:"maxItems",params:{limit: 8},parentSchema:schema11.allOf[4].else.properties.escalation.properties.routes,data:data62};
vErrors = keep(vErrors, err70);
errors++;
}
}
}
}
}
if(data.valueSets !== undefined){
let data63 = data.valueSets;
if(Array.isArray(data63)){
if(data63.length > 64){
const err71 = {instancePath:instancePath+"/valueSets",keyword:"maxItems",params:{limit: 64},parentSchema:schema11.allOf[4].else.properties.valueSets,data:data63};
vErrors = keep(vErrors, err71);
errors++;
}
const len15 = data63.length;
for(let i15=0; i15<len15; i15++){
let data64 = data63[i15];
if(data64 && typeof data64 == "object" && !Array.isArray(data64)){
if(data64.entries !== undefined){
let data65 = data64.entries;
if(Array.isArray(data65)){
if(data65.length > 512){
const err72 = {instancePath:instancePath+"/valueSets/" + i15+"/entries",keyword:"maxItems",params:{limit: 512},parentSchema:schema11.allOf[4].else.properties.valueSets.items.properties.entries,data:data65};
vErrors = keep(vErrors, err72);
errors++;
}
const len16 = data65.length;
for(let i16=0; i16<len16; i16++){
let data66 = data65[i16];
if(data66 && typeof data66 == "object" && !Array.isArray(data66)){
if(data66.extensions !== undefined){
let data67 = data66.extensions;
if(data67 && typeof data67 == "object" && !Array.isArray(data67)){
if(data67["org.judgmentpack.annotations"] !== undefined){
let data68 = data67["org.judgmentpack.annotations"];
if(data68 && typeof data68 == "object" && !Array.isArray(data68)){
if(Object.keys(data68).length > 16){
const err73 = {instancePath:instancePath+"/valueSets/" + i15+"/entries/" + i16+"/extensions/org.judgmentpack.annotations",keyword:"maxProperties",params:{limit: 16},parentSchema:schema11.allOf[4].else.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data68};
vErrors = keep(vErrors, err73);
errors++;
}
for(const key14 in data68){
const _errs184 = errors;
if(typeof key14 === "string"){
if(func2(key14) > 64){
const err74 = {instancePath:instancePath+"/valueSets/" + i15+"/entries/" + i16+"/extensions/org.judgmentpack.annotations",keyword:"maxLength",params:{limit: 64},parentSchema:schema11.allOf[4].else.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"].propertyNames,data:key14,propertyName:key14};
vErrors = keep(vErrors, err74);
errors++;
}
}
var valid104 = _errs184 === errors;
if(!valid104){
const err75 = {instancePath:instancePath+"/valueSets/" + i15+"/entries/" + i16+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key14},parentSchema:schema11.allOf[4].else.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"],data:data68};
vErrors = keep(vErrors, err75);
errors++;
}
}
for(const key15 in data68){
let data69 = data68[key15];
if(typeof data69 === "string"){
if(func2(data69) > 256){
const err76 = {instancePath:instancePath+"/valueSets/" + i15+"/entries/" + i16+"/extensions/org.judgmentpack.annotations/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxLength",params:{limit: 256},parentSchema:schema11.allOf[4].else.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[0],data:data69};
vErrors = keep(vErrors, err76);
errors++;
}
}
if(Array.isArray(data69)){
if(data69.length > 16){
const err77 = {instancePath:instancePath+"/valueSets/" + i15+"/entries/" + i16+"/extensions/org.judgmentpack.annotations/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"maxItems",params:{limit: 16},parentSchema:schema11.allOf[4].else.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.allOf[1],data:data69};
vErrors = keep(vErrors, err77);
errors++;
}
}
if(Array.isArray(data69)){
const len17 = data69.length;
for(let i17=0; i17<len17; i17++){
let data70 = data69[i17];
if(typeof data70 === "string"){
if(func2(data70) > 256){
const err78 = {instancePath:instancePath+"/valueSets/" + i15+"/entries/" + i16+"/extensions/org.judgmentpack.annotations/" + key15.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i17,keyword:"maxLength",params:{limit: 256},parentSchema:schema11.allOf[4].else.properties.valueSets.items.properties.entries.items.properties.extensions.properties["org.judgmentpack.annotations"].additionalProperties.items,data:data70};
vErrors = keep(vErrors, err78);
errors++;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
var _valid4 = _errs126 === errors;
valid25 = _valid4;
ifClause0 = "else";
}
if(!valid25){
const err79 = {instancePath,keyword:"if",params:{failingKeyword: ifClause0},parentSchema:schema11.allOf[4],data};
vErrors = keep(vErrors, err79);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.specVersion === undefined){
const err80 = {instancePath,keyword:"required",params:{missingProperty: "specVersion"},parentSchema:schema11,data};
vErrors = keep(vErrors, err80);
errors++;
}
if(data.id === undefined){
const err81 = {instancePath,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11,data};
vErrors = keep(vErrors, err81);
errors++;
}
if(data.version === undefined){
const err82 = {instancePath,keyword:"required",params:{missingProperty: "version"},parentSchema:schema11,data};
vErrors = keep(vErrors, err82);
errors++;
}
if(data.title === undefined){
const err83 = {instancePath,keyword:"required",params:{missingProperty: "title"},parentSchema:schema11,data};
vErrors = keep(vErrors, err83);
errors++;
}
if(data.decision === undefined){
const err84 = {instancePath,keyword:"required",params:{missingProperty: "decision"},parentSchema:schema11,data};
vErrors = keep(vErrors, err84);
errors++;
}
if(data.outcomes === undefined){
const err85 = {instancePath,keyword:"required",params:{missingProperty: "outcomes"},parentSchema:schema11,data};
vErrors = keep(vErrors, err85);
errors++;
}
if(data.rules === undefined){
const err86 = {instancePath,keyword:"required",params:{missingProperty: "rules"},parentSchema:schema11,data};
vErrors = keep(vErrors, err86);
errors++;
}
for(const key16 in data){
if(!(func26.call(schema11.properties, key16))){
const err87 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key16},parentSchema:schema11,data};
vErrors = keep(vErrors, err87);
errors++;
}
}
if(data.specVersion !== undefined){
let data71 = data.specVersion;
if(!((((data71 === "0.2.0-draft") || (data71 === "0.3.0")) || (data71 === "0.5.0")) || (data71 === "0.6.0"))){
const err88 = {instancePath:instancePath+"/specVersion",keyword:"enum",params:{allowedValues: schema11.properties.specVersion.enum},parentSchema:schema11.properties.specVersion,data:data71};
vErrors = keep(vErrors, err88);
errors++;
}
}
if(data.profile !== undefined){
let data72 = data.profile;
if(!((data72 === "base") || (data72 === "extended"))){
const err89 = {instancePath:instancePath+"/profile",keyword:"enum",params:{allowedValues: schema11.properties.profile.enum},parentSchema:schema11.properties.profile,data:data72};
vErrors = keep(vErrors, err89);
errors++;
}
}
if(data.id !== undefined){
let data73 = data.id;
const _errs199 = errors;
let valid110 = true;
const _errs200 = errors;
const _errs201 = errors;
const _errs202 = errors;
if(typeof data73 === "string"){
if(!pattern0.test(data73)){
const err90 = {};
vErrors = keep(vErrors, err90);
errors++;
}
}
var valid111 = _errs202 === errors;
if(valid111){
const err91 = {};
vErrors = keep(vErrors, err91);
errors++;
}
else {
errors = _errs201;
if(vErrors !== null){
if(_errs201){
vErrors.length = _errs201;
}
else {
vErrors = null;
}
}
}
var _valid5 = _errs200 === errors;
errors = _errs199;
if(vErrors !== null){
if(_errs199){
vErrors.length = _errs199;
}
else {
vErrors = null;
}
}
if(!_valid5){
const _errs203 = errors;
if(typeof data73 === "string"){
if(!(formats0(data73))){
const err92 = {instancePath:instancePath+"/id",keyword:"format",params:{format: "uri"},parentSchema:schema11.properties.id.else,data:data73};
vErrors = keep(vErrors, err92);
errors++;
}
}
var _valid5 = _errs203 === errors;
valid110 = _valid5;
}
if(!valid110){
const err93 = {instancePath:instancePath+"/id",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.id,data:data73};
vErrors = keep(vErrors, err93);
errors++;
}
if(typeof data73 === "string"){
if(!pattern1.test(data73)){
const err94 = {instancePath:instancePath+"/id",keyword:"pattern",params:{pattern: "^(?![!-~]*%(?![\\dA-Fa-f]{2}))[A-Za-z][A-Za-z\\d+.-]*:(?://(?:[\\w.~!$&'()*+,;=%\\-:]*@)?(?:\\[[\\w.~!$&'()*+,;=%\\-:]+\\]|[\\w.~!$&'()*+,;=%\\-]*)(?::\\d*)?(?![\\w.~!$&'()*+,;=%\\-:@])|(?!//))[\\w.~!$&'()*+,;=%\\-:@/?]*(?:#[\\w.~!$&'()*+,;=%\\-:@/?]*)?$"},parentSchema:schema11.properties.id,data:data73};
vErrors = keep(vErrors, err94);
errors++;
}
}
else {
const err95 = {instancePath:instancePath+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.id,data:data73};
vErrors = keep(vErrors, err95);
errors++;
}
}
if(data.version !== undefined){
let data74 = data.version;
if(typeof data74 === "string"){
if(!pattern2.test(data74)){
const err96 = {instancePath:instancePath+"/version",keyword:"pattern",params:{pattern: "^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$"},parentSchema:schema11.properties.version,data:data74};
vErrors = keep(vErrors, err96);
errors++;
}
}
else {
const err97 = {instancePath:instancePath+"/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.version,data:data74};
vErrors = keep(vErrors, err97);
errors++;
}
}
if(data.title !== undefined){
let data75 = data.title;
if(typeof data75 === "string"){
if(func2(data75) < 1){
const err98 = {instancePath:instancePath+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.title,data:data75};
vErrors = keep(vErrors, err98);
errors++;
}
}
else {
const err99 = {instancePath:instancePath+"/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.title,data:data75};
vErrors = keep(vErrors, err99);
errors++;
}
}
if(data.description !== undefined){
let data76 = data.description;
if(typeof data76 === "string"){
if(func2(data76) < 1){
const err100 = {instancePath:instancePath+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.description,data:data76};
vErrors = keep(vErrors, err100);
errors++;
}
}
else {
const err101 = {instancePath:instancePath+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.description,data:data76};
vErrors = keep(vErrors, err101);
errors++;
}
}
if(data.decision !== undefined){
let data77 = data.decision;
if(data77 && typeof data77 == "object" && !Array.isArray(data77)){
if(data77.intent === undefined){
const err102 = {instancePath:instancePath+"/decision",keyword:"required",params:{missingProperty: "intent"},parentSchema:schema11.properties.decision,data:data77};
vErrors = keep(vErrors, err102);
errors++;
}
if(data77.question === undefined){
const err103 = {instancePath:instancePath+"/decision",keyword:"required",params:{missingProperty: "question"},parentSchema:schema11.properties.decision,data:data77};
vErrors = keep(vErrors, err103);
errors++;
}
for(const key17 in data77){
if(!(((key17 === "intent") || (key17 === "question")) || (key17 === "extensions"))){
const err104 = {instancePath:instancePath+"/decision",keyword:"additionalProperties",params:{additionalProperty: key17},parentSchema:schema11.properties.decision,data:data77};
vErrors = keep(vErrors, err104);
errors++;
}
}
if(data77.intent !== undefined){
let data78 = data77.intent;
if(typeof data78 === "string"){
if(func2(data78) < 1){
const err105 = {instancePath:instancePath+"/decision/intent",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.decision.properties.intent,data:data78};
vErrors = keep(vErrors, err105);
errors++;
}
}
else {
const err106 = {instancePath:instancePath+"/decision/intent",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.decision.properties.intent,data:data78};
vErrors = keep(vErrors, err106);
errors++;
}
}
if(data77.question !== undefined){
let data79 = data77.question;
if(typeof data79 === "string"){
if(func2(data79) < 1){
const err107 = {instancePath:instancePath+"/decision/question",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.decision.properties.question,data:data79};
vErrors = keep(vErrors, err107);
errors++;
}
}
else {
const err108 = {instancePath:instancePath+"/decision/question",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.decision.properties.question,data:data79};
vErrors = keep(vErrors, err108);
errors++;
}
}
if(data77.extensions !== undefined){
let data80 = data77.extensions;
if(data80 && typeof data80 == "object" && !Array.isArray(data80)){
for(const key18 in data80){
const _errs219 = errors;
if(typeof key18 === "string"){
if(!pattern3.test(key18)){
const err109 = {instancePath:instancePath+"/decision/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.decision.properties.extensions.propertyNames,data:key18,propertyName:key18};
vErrors = keep(vErrors, err109);
errors++;
}
}
else {
const err110 = {instancePath:instancePath+"/decision/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.decision.properties.extensions.propertyNames,data:key18,propertyName:key18};
vErrors = keep(vErrors, err110);
errors++;
}
var valid113 = _errs219 === errors;
if(!valid113){
const err111 = {instancePath:instancePath+"/decision/extensions",keyword:"propertyNames",params:{propertyName: key18},parentSchema:schema11.properties.decision.properties.extensions,data:data80};
vErrors = keep(vErrors, err111);
errors++;
}
}
}
else {
const err112 = {instancePath:instancePath+"/decision/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.decision.properties.extensions,data:data80};
vErrors = keep(vErrors, err112);
errors++;
}
}
}
else {
const err113 = {instancePath:instancePath+"/decision",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.decision,data:data77};
vErrors = keep(vErrors, err113);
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
let data82 = data.evidenceRequirements;
if(Array.isArray(data82)){
const len18 = data82.length;
for(let i18=0; i18<len18; i18++){
let data83 = data82[i18];
if(data83 && typeof data83 == "object" && !Array.isArray(data83)){
if(data83.id === undefined){
const err114 = {instancePath:instancePath+"/evidenceRequirements/" + i18,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.evidenceRequirements.items,data:data83};
vErrors = keep(vErrors, err114);
errors++;
}
if(data83.description === undefined){
const err115 = {instancePath:instancePath+"/evidenceRequirements/" + i18,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.evidenceRequirements.items,data:data83};
vErrors = keep(vErrors, err115);
errors++;
}
if(data83.required === undefined){
const err116 = {instancePath:instancePath+"/evidenceRequirements/" + i18,keyword:"required",params:{missingProperty: "required"},parentSchema:schema11.properties.evidenceRequirements.items,data:data83};
vErrors = keep(vErrors, err116);
errors++;
}
for(const key19 in data83){
if(!(((((key19 === "id") || (key19 === "description")) || (key19 === "required")) || (key19 === "kind")) || (key19 === "extensions"))){
const err117 = {instancePath:instancePath+"/evidenceRequirements/" + i18,keyword:"additionalProperties",params:{additionalProperty: key19},parentSchema:schema11.properties.evidenceRequirements.items,data:data83};
vErrors = keep(vErrors, err117);
errors++;
}
}
if(data83.id !== undefined){
let data84 = data83.id;
if(typeof data84 === "string"){
if(!pattern6.test(data84)){
const err118 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.evidenceRequirements.items.properties.id,data:data84};
vErrors = keep(vErrors, err118);
errors++;
}
}
else {
const err119 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidenceRequirements.items.properties.id,data:data84};
vErrors = keep(vErrors, err119);
errors++;
}
}
if(data83.description !== undefined){
let data85 = data83.description;
if(typeof data85 === "string"){
if(func2(data85) < 1){
const err120 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.evidenceRequirements.items.properties.description,data:data85};
vErrors = keep(vErrors, err120);
errors++;
}
}
else {
const err121 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidenceRequirements.items.properties.description,data:data85};
vErrors = keep(vErrors, err121);
errors++;
}
}
if(data83.required !== undefined){
let data86 = data83.required;
if(typeof data86 !== "boolean"){
const err122 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/required",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.evidenceRequirements.items.properties.required,data:data86};
vErrors = keep(vErrors, err122);
errors++;
}
}
if(data83.kind !== undefined){
let data87 = data83.kind;
if(!((((data87 === "document") || (data87 === "fact")) || (data87 === "measurement")) || (data87 === "attestation"))){
const err123 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/kind",keyword:"enum",params:{allowedValues: schema11.properties.evidenceRequirements.items.properties.kind.enum},parentSchema:schema11.properties.evidenceRequirements.items.properties.kind,data:data87};
vErrors = keep(vErrors, err123);
errors++;
}
}
if(data83.extensions !== undefined){
let data88 = data83.extensions;
if(data88 && typeof data88 == "object" && !Array.isArray(data88)){
for(const key20 in data88){
const _errs237 = errors;
if(typeof key20 === "string"){
if(!pattern3.test(key20)){
const err124 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions.propertyNames,data:key20,propertyName:key20};
vErrors = keep(vErrors, err124);
errors++;
}
}
else {
const err125 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions.propertyNames,data:key20,propertyName:key20};
vErrors = keep(vErrors, err125);
errors++;
}
var valid117 = _errs237 === errors;
if(!valid117){
const err126 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/extensions",keyword:"propertyNames",params:{propertyName: key20},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions,data:data88};
vErrors = keep(vErrors, err126);
errors++;
}
}
}
else {
const err127 = {instancePath:instancePath+"/evidenceRequirements/" + i18+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions,data:data88};
vErrors = keep(vErrors, err127);
errors++;
}
}
}
else {
const err128 = {instancePath:instancePath+"/evidenceRequirements/" + i18,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.evidenceRequirements.items,data:data83};
vErrors = keep(vErrors, err128);
errors++;
}
}
}
else {
const err129 = {instancePath:instancePath+"/evidenceRequirements",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.evidenceRequirements,data:data82};
vErrors = keep(vErrors, err129);
errors++;
}
}
if(data.sources !== undefined){
let data89 = data.sources;
if(Array.isArray(data89)){
const len19 = data89.length;
for(let i19=0; i19<len19; i19++){
let data90 = data89[i19];
if(data90 && typeof data90 == "object" && !Array.isArray(data90)){
if(data90.id === undefined){
const err130 = {instancePath:instancePath+"/sources/" + i19,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.sources.items,data:data90};
vErrors = keep(vErrors, err130);
errors++;
}
if(data90.title === undefined){
const err131 = {instancePath:instancePath+"/sources/" + i19,keyword:"required",params:{missingProperty: "title"},parentSchema:schema11.properties.sources.items,data:data90};
vErrors = keep(vErrors, err131);
errors++;
}
if(data90.locator === undefined){
const err132 = {instancePath:instancePath+"/sources/" + i19,keyword:"required",params:{missingProperty: "locator"},parentSchema:schema11.properties.sources.items,data:data90};
vErrors = keep(vErrors, err132);
errors++;
}
for(const key21 in data90){
if(!((((((((key21 === "id") || (key21 === "title")) || (key21 === "locator")) || (key21 === "publisher")) || (key21 === "publishedAt")) || (key21 === "citation")) || (key21 === "rights")) || (key21 === "extensions"))){
const err133 = {instancePath:instancePath+"/sources/" + i19,keyword:"additionalProperties",params:{additionalProperty: key21},parentSchema:schema11.properties.sources.items,data:data90};
vErrors = keep(vErrors, err133);
errors++;
}
}
if(data90.id !== undefined){
let data91 = data90.id;
if(typeof data91 === "string"){
if(!pattern6.test(data91)){
const err134 = {instancePath:instancePath+"/sources/" + i19+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.sources.items.properties.id,data:data91};
vErrors = keep(vErrors, err134);
errors++;
}
}
else {
const err135 = {instancePath:instancePath+"/sources/" + i19+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.id,data:data91};
vErrors = keep(vErrors, err135);
errors++;
}
}
if(data90.title !== undefined){
let data92 = data90.title;
if(typeof data92 === "string"){
if(func2(data92) < 1){
const err136 = {instancePath:instancePath+"/sources/" + i19+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.title,data:data92};
vErrors = keep(vErrors, err136);
errors++;
}
}
else {
const err137 = {instancePath:instancePath+"/sources/" + i19+"/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.title,data:data92};
vErrors = keep(vErrors, err137);
errors++;
}
}
if(data90.locator !== undefined){
let data93 = data90.locator;
if(data93 && typeof data93 == "object" && !Array.isArray(data93)){
if(data93.kind === undefined){
const err138 = {instancePath:instancePath+"/sources/" + i19+"/locator",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.sources.items.properties.locator,data:data93};
vErrors = keep(vErrors, err138);
errors++;
}
if(data93.value === undefined){
const err139 = {instancePath:instancePath+"/sources/" + i19+"/locator",keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.properties.sources.items.properties.locator,data:data93};
vErrors = keep(vErrors, err139);
errors++;
}
for(const key22 in data93){
if(!((key22 === "kind") || (key22 === "value"))){
const err140 = {instancePath:instancePath+"/sources/" + i19+"/locator",keyword:"additionalProperties",params:{additionalProperty: key22},parentSchema:schema11.properties.sources.items.properties.locator,data:data93};
vErrors = keep(vErrors, err140);
errors++;
}
}
if(data93.kind !== undefined){
let data94 = data93.kind;
if(!((((data94 === "uri") || (data94 === "repository")) || (data94 === "path")) || (data94 === "other"))){
const err141 = {instancePath:instancePath+"/sources/" + i19+"/locator/kind",keyword:"enum",params:{allowedValues: schema11.properties.sources.items.properties.locator.properties.kind.enum},parentSchema:schema11.properties.sources.items.properties.locator.properties.kind,data:data94};
vErrors = keep(vErrors, err141);
errors++;
}
}
if(data93.value !== undefined){
let data95 = data93.value;
if(typeof data95 === "string"){
if(func2(data95) < 1){
const err142 = {instancePath:instancePath+"/sources/" + i19+"/locator/value",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.locator.properties.value,data:data95};
vErrors = keep(vErrors, err142);
errors++;
}
}
else {
const err143 = {instancePath:instancePath+"/sources/" + i19+"/locator/value",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.locator.properties.value,data:data95};
vErrors = keep(vErrors, err143);
errors++;
}
}
}
else {
const err144 = {instancePath:instancePath+"/sources/" + i19+"/locator",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items.properties.locator,data:data93};
vErrors = keep(vErrors, err144);
errors++;
}
}
if(data90.publisher !== undefined){
let data96 = data90.publisher;
if(typeof data96 === "string"){
if(func2(data96) < 1){
const err145 = {instancePath:instancePath+"/sources/" + i19+"/publisher",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.publisher,data:data96};
vErrors = keep(vErrors, err145);
errors++;
}
}
else {
const err146 = {instancePath:instancePath+"/sources/" + i19+"/publisher",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.publisher,data:data96};
vErrors = keep(vErrors, err146);
errors++;
}
}
if(data90.publishedAt !== undefined){
let data97 = data90.publishedAt;
if(typeof data97 === "string"){
if(!(formats2.validate(data97))){
const err147 = {instancePath:instancePath+"/sources/" + i19+"/publishedAt",keyword:"format",params:{format: "date"},parentSchema:schema11.properties.sources.items.properties.publishedAt,data:data97};
vErrors = keep(vErrors, err147);
errors++;
}
}
else {
const err148 = {instancePath:instancePath+"/sources/" + i19+"/publishedAt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.publishedAt,data:data97};
vErrors = keep(vErrors, err148);
errors++;
}
}
if(data90.citation !== undefined){
let data98 = data90.citation;
if(data98 && typeof data98 == "object" && !Array.isArray(data98)){
if(data98.location === undefined){
const err149 = {instancePath:instancePath+"/sources/" + i19+"/citation",keyword:"required",params:{missingProperty: "location"},parentSchema:schema11.properties.sources.items.properties.citation,data:data98};
vErrors = keep(vErrors, err149);
errors++;
}
if(data98.excerpt === undefined){
const err150 = {instancePath:instancePath+"/sources/" + i19+"/citation",keyword:"required",params:{missingProperty: "excerpt"},parentSchema:schema11.properties.sources.items.properties.citation,data:data98};
vErrors = keep(vErrors, err150);
errors++;
}
for(const key23 in data98){
if(!((key23 === "location") || (key23 === "excerpt"))){
const err151 = {instancePath:instancePath+"/sources/" + i19+"/citation",keyword:"additionalProperties",params:{additionalProperty: key23},parentSchema:schema11.properties.sources.items.properties.citation,data:data98};
vErrors = keep(vErrors, err151);
errors++;
}
}
if(data98.location !== undefined){
let data99 = data98.location;
if(typeof data99 === "string"){
if(func2(data99) < 1){
const err152 = {instancePath:instancePath+"/sources/" + i19+"/citation/location",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.citation.properties.location,data:data99};
vErrors = keep(vErrors, err152);
errors++;
}
}
else {
const err153 = {instancePath:instancePath+"/sources/" + i19+"/citation/location",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.citation.properties.location,data:data99};
vErrors = keep(vErrors, err153);
errors++;
}
}
if(data98.excerpt !== undefined){
let data100 = data98.excerpt;
if(typeof data100 === "string"){
if(func2(data100) < 1){
const err154 = {instancePath:instancePath+"/sources/" + i19+"/citation/excerpt",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.citation.properties.excerpt,data:data100};
vErrors = keep(vErrors, err154);
errors++;
}
}
else {
const err155 = {instancePath:instancePath+"/sources/" + i19+"/citation/excerpt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.citation.properties.excerpt,data:data100};
vErrors = keep(vErrors, err155);
errors++;
}
}
}
else {
const err156 = {instancePath:instancePath+"/sources/" + i19+"/citation",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items.properties.citation,data:data98};
vErrors = keep(vErrors, err156);
errors++;
}
}
if(data90.rights !== undefined){
let data101 = data90.rights;
if(typeof data101 === "string"){
if(func2(data101) < 1){
const err157 = {instancePath:instancePath+"/sources/" + i19+"/rights",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.rights,data:data101};
vErrors = keep(vErrors, err157);
errors++;
}
}
else {
const err158 = {instancePath:instancePath+"/sources/" + i19+"/rights",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.rights,data:data101};
vErrors = keep(vErrors, err158);
errors++;
}
}
if(data90.extensions !== undefined){
let data102 = data90.extensions;
if(data102 && typeof data102 == "object" && !Array.isArray(data102)){
for(const key24 in data102){
const _errs270 = errors;
if(typeof key24 === "string"){
if(!pattern3.test(key24)){
const err159 = {instancePath:instancePath+"/sources/" + i19+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.sources.items.properties.extensions.propertyNames,data:key24,propertyName:key24};
vErrors = keep(vErrors, err159);
errors++;
}
}
else {
const err160 = {instancePath:instancePath+"/sources/" + i19+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.extensions.propertyNames,data:key24,propertyName:key24};
vErrors = keep(vErrors, err160);
errors++;
}
var valid123 = _errs270 === errors;
if(!valid123){
const err161 = {instancePath:instancePath+"/sources/" + i19+"/extensions",keyword:"propertyNames",params:{propertyName: key24},parentSchema:schema11.properties.sources.items.properties.extensions,data:data102};
vErrors = keep(vErrors, err161);
errors++;
}
}
}
else {
const err162 = {instancePath:instancePath+"/sources/" + i19+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items.properties.extensions,data:data102};
vErrors = keep(vErrors, err162);
errors++;
}
}
}
else {
const err163 = {instancePath:instancePath+"/sources/" + i19,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items,data:data90};
vErrors = keep(vErrors, err163);
errors++;
}
}
}
else {
const err164 = {instancePath:instancePath+"/sources",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sources,data:data89};
vErrors = keep(vErrors, err164);
errors++;
}
}
if(data.outcomes !== undefined){
let data103 = data.outcomes;
if(Array.isArray(data103)){
if(data103.length < 2){
const err165 = {instancePath:instancePath+"/outcomes",keyword:"minItems",params:{limit: 2},parentSchema:schema11.properties.outcomes,data:data103};
vErrors = keep(vErrors, err165);
errors++;
}
const len20 = data103.length;
for(let i20=0; i20<len20; i20++){
let data104 = data103[i20];
if(data104 && typeof data104 == "object" && !Array.isArray(data104)){
if(data104.id === undefined){
const err166 = {instancePath:instancePath+"/outcomes/" + i20,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.outcomes.items,data:data104};
vErrors = keep(vErrors, err166);
errors++;
}
if(data104.label === undefined){
const err167 = {instancePath:instancePath+"/outcomes/" + i20,keyword:"required",params:{missingProperty: "label"},parentSchema:schema11.properties.outcomes.items,data:data104};
vErrors = keep(vErrors, err167);
errors++;
}
for(const key25 in data104){
if(!((((key25 === "id") || (key25 === "label")) || (key25 === "description")) || (key25 === "extensions"))){
const err168 = {instancePath:instancePath+"/outcomes/" + i20,keyword:"additionalProperties",params:{additionalProperty: key25},parentSchema:schema11.properties.outcomes.items,data:data104};
vErrors = keep(vErrors, err168);
errors++;
}
}
if(data104.id !== undefined){
let data105 = data104.id;
if(typeof data105 === "string"){
if(!pattern6.test(data105)){
const err169 = {instancePath:instancePath+"/outcomes/" + i20+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.outcomes.items.properties.id,data:data105};
vErrors = keep(vErrors, err169);
errors++;
}
}
else {
const err170 = {instancePath:instancePath+"/outcomes/" + i20+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.id,data:data105};
vErrors = keep(vErrors, err170);
errors++;
}
}
if(data104.label !== undefined){
let data106 = data104.label;
if(typeof data106 === "string"){
if(func2(data106) < 1){
const err171 = {instancePath:instancePath+"/outcomes/" + i20+"/label",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.outcomes.items.properties.label,data:data106};
vErrors = keep(vErrors, err171);
errors++;
}
}
else {
const err172 = {instancePath:instancePath+"/outcomes/" + i20+"/label",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.label,data:data106};
vErrors = keep(vErrors, err172);
errors++;
}
}
if(data104.description !== undefined){
let data107 = data104.description;
if(typeof data107 === "string"){
if(func2(data107) < 1){
const err173 = {instancePath:instancePath+"/outcomes/" + i20+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.outcomes.items.properties.description,data:data107};
vErrors = keep(vErrors, err173);
errors++;
}
}
else {
const err174 = {instancePath:instancePath+"/outcomes/" + i20+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.description,data:data107};
vErrors = keep(vErrors, err174);
errors++;
}
}
if(data104.extensions !== undefined){
let data108 = data104.extensions;
if(data108 && typeof data108 == "object" && !Array.isArray(data108)){
for(const key26 in data108){
const _errs286 = errors;
if(typeof key26 !== "string"){
const err175 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.extensions.propertyNames,data:key26,propertyName:key26};
vErrors = keep(vErrors, err175);
errors++;
}
const _errs288 = errors;
let valid128 = true;
const _errs289 = errors;
if("org.judgmentpack.annotations" !== key26){
const err176 = {};
vErrors = keep(vErrors, err176);
errors++;
}
var _valid6 = _errs289 === errors;
errors = _errs288;
if(vErrors !== null){
if(_errs288){
vErrors.length = _errs288;
}
else {
vErrors = null;
}
}
if(!_valid6){
const _errs290 = errors;
if(typeof key26 === "string"){
if(!pattern3.test(key26)){
const err177 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.outcomes.items.properties.extensions.propertyNames.else,data:key26,propertyName:key26};
vErrors = keep(vErrors, err177);
errors++;
}
}
else {
const err178 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.extensions.propertyNames.else,data:key26,propertyName:key26};
vErrors = keep(vErrors, err178);
errors++;
}
var _valid6 = _errs290 === errors;
valid128 = _valid6;
}
if(!valid128){
const err179 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.outcomes.items.properties.extensions.propertyNames,data:key26,propertyName:key26};
vErrors = keep(vErrors, err179);
errors++;
}
var valid127 = _errs286 === errors;
if(!valid127){
const err180 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions",keyword:"propertyNames",params:{propertyName: key26},parentSchema:schema11.properties.outcomes.items.properties.extensions,data:data108};
vErrors = keep(vErrors, err180);
errors++;
}
}
if(data108["org.judgmentpack.annotations"] !== undefined){
let data109 = data108["org.judgmentpack.annotations"];
if(data109 && typeof data109 == "object" && !Array.isArray(data109)){
if(Object.keys(data109).length < 1){
const err181 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations",keyword:"minProperties",params:{limit: 1},parentSchema:schema21.allOf[0],data:data109};
vErrors = keep(vErrors, err181);
errors++;
}
}
if(data109 && typeof data109 == "object" && !Array.isArray(data109)){
for(const key27 in data109){
const _errs298 = errors;
if(typeof key27 === "string"){
if(!pattern6.test(key27)){
const err182 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema21.propertyNames,data:key27,propertyName:key27};
vErrors = keep(vErrors, err182);
errors++;
}
}
else {
const err183 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations",keyword:"type",params:{type: "string"},parentSchema:schema21.propertyNames,data:key27,propertyName:key27};
vErrors = keep(vErrors, err183);
errors++;
}
var valid132 = _errs298 === errors;
if(!valid132){
const err184 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key27},parentSchema:schema21,data:data109};
vErrors = keep(vErrors, err184);
errors++;
}
}
for(const key28 in data109){
let data110 = data109[key28];
if((typeof data110 !== "string") && (!(Array.isArray(data110)))){
const err185 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: schema21.additionalProperties.type},parentSchema:schema21.additionalProperties,data:data110};
vErrors = keep(vErrors, err185);
errors++;
}
const _errs304 = errors;
let valid135 = true;
const _errs305 = errors;
if(typeof data110 !== "string"){
const err186 = {};
vErrors = keep(vErrors, err186);
errors++;
}
var _valid7 = _errs305 === errors;
errors = _errs304;
if(vErrors !== null){
if(_errs304){
vErrors.length = _errs304;
}
else {
vErrors = null;
}
}
if(_valid7){
const _errs307 = errors;
const _errs311 = errors;
const _errs312 = errors;
if(errors === _errs312){
if(typeof data110 === "string"){
if(!pattern15.test(data110)){
const err187 = {};
vErrors = keep(vErrors, err187);
errors++;
}
}
else {
const err188 = {};
vErrors = keep(vErrors, err188);
errors++;
}
}
var valid137 = _errs312 === errors;
if(valid137){
const err189 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[0].then.allOf[0],data:data110};
vErrors = keep(vErrors, err189);
errors++;
}
else {
errors = _errs311;
if(vErrors !== null){
if(_errs311){
vErrors.length = _errs311;
}
else {
vErrors = null;
}
}
}
const _errs316 = errors;
const _errs317 = errors;
if(errors === _errs317){
if(typeof data110 === "string"){
if(!pattern16.test(data110)){
const err190 = {};
vErrors = keep(vErrors, err190);
errors++;
}
}
else {
const err191 = {};
vErrors = keep(vErrors, err191);
errors++;
}
}
var valid138 = _errs317 === errors;
if(valid138){
const err192 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[0].then.allOf[1],data:data110};
vErrors = keep(vErrors, err192);
errors++;
}
else {
errors = _errs316;
if(vErrors !== null){
if(_errs316){
vErrors.length = _errs316;
}
else {
vErrors = null;
}
}
}
if(typeof data110 === "string"){
if(func2(data110) < 1){
const err193 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"minLength",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[0].then,data:data110};
vErrors = keep(vErrors, err193);
errors++;
}
}
else {
const err194 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema21.additionalProperties.allOf[0].then,data:data110};
vErrors = keep(vErrors, err194);
errors++;
}
var _valid7 = _errs307 === errors;
valid135 = _valid7;
}
if(!valid135){
const err195 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema21.additionalProperties.allOf[0],data:data110};
vErrors = keep(vErrors, err195);
errors++;
}
const _errs320 = errors;
let valid139 = true;
const _errs321 = errors;
if(!(Array.isArray(data110))){
const err196 = {};
vErrors = keep(vErrors, err196);
errors++;
}
var _valid8 = _errs321 === errors;
errors = _errs320;
if(vErrors !== null){
if(_errs320){
vErrors.length = _errs320;
}
else {
vErrors = null;
}
}
if(_valid8){
const _errs323 = errors;
if(Array.isArray(data110)){
if(data110.length < 1){
const err197 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"minItems",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[1].then,data:data110};
vErrors = keep(vErrors, err197);
errors++;
}
const len21 = data110.length;
for(let i21=0; i21<len21; i21++){
let data111 = data110[i21];
const _errs329 = errors;
const _errs330 = errors;
if(errors === _errs330){
if(typeof data111 === "string"){
if(!pattern15.test(data111)){
const err198 = {};
vErrors = keep(vErrors, err198);
errors++;
}
}
else {
const err199 = {};
vErrors = keep(vErrors, err199);
errors++;
}
}
var valid143 = _errs330 === errors;
if(valid143){
const err200 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i21,keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[1].then.items.allOf[0],data:data111};
vErrors = keep(vErrors, err200);
errors++;
}
else {
errors = _errs329;
if(vErrors !== null){
if(_errs329){
vErrors.length = _errs329;
}
else {
vErrors = null;
}
}
}
const _errs334 = errors;
const _errs335 = errors;
if(errors === _errs335){
if(typeof data111 === "string"){
if(!pattern16.test(data111)){
const err201 = {};
vErrors = keep(vErrors, err201);
errors++;
}
}
else {
const err202 = {};
vErrors = keep(vErrors, err202);
errors++;
}
}
var valid144 = _errs335 === errors;
if(valid144){
const err203 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i21,keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[1].then.items.allOf[1],data:data111};
vErrors = keep(vErrors, err203);
errors++;
}
else {
errors = _errs334;
if(vErrors !== null){
if(_errs334){
vErrors.length = _errs334;
}
else {
vErrors = null;
}
}
}
if(typeof data111 === "string"){
if(func2(data111) < 1){
const err204 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i21,keyword:"minLength",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[1].then.items,data:data111};
vErrors = keep(vErrors, err204);
errors++;
}
}
else {
const err205 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i21,keyword:"type",params:{type: "string"},parentSchema:schema21.additionalProperties.allOf[1].then.items,data:data111};
vErrors = keep(vErrors, err205);
errors++;
}
}
let i22 = data110.length;
let j0;
if(i22 > 1){
const indices0 = {};
for(;i22--;){
let item0 = data110[i22];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err206 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"uniqueItems",params:{i: i22, j: j0},parentSchema:schema21.additionalProperties.allOf[1].then,data:data110};
vErrors = keep(vErrors, err206);
errors++;
break;
}
indices0[item0] = i22;
}
}
}
else {
const err207 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "array"},parentSchema:schema21.additionalProperties.allOf[1].then,data:data110};
vErrors = keep(vErrors, err207);
errors++;
}
var _valid8 = _errs323 === errors;
valid139 = _valid8;
}
if(!valid139){
const err208 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema21.additionalProperties.allOf[1],data:data110};
vErrors = keep(vErrors, err208);
errors++;
}
}
}
else {
const err209 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions/org.judgmentpack.annotations",keyword:"type",params:{type: "object"},parentSchema:schema21,data:data109};
vErrors = keep(vErrors, err209);
errors++;
}
}
}
else {
const err210 = {instancePath:instancePath+"/outcomes/" + i20+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.outcomes.items.properties.extensions,data:data108};
vErrors = keep(vErrors, err210);
errors++;
}
}
}
else {
const err211 = {instancePath:instancePath+"/outcomes/" + i20,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.outcomes.items,data:data104};
vErrors = keep(vErrors, err211);
errors++;
}
}
}
else {
const err212 = {instancePath:instancePath+"/outcomes",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.outcomes,data:data103};
vErrors = keep(vErrors, err212);
errors++;
}
}
if(data.rules !== undefined){
let data112 = data.rules;
if(Array.isArray(data112)){
if(data112.length < 1){
const err213 = {instancePath:instancePath+"/rules",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.rules,data:data112};
vErrors = keep(vErrors, err213);
errors++;
}
const len22 = data112.length;
for(let i23=0; i23<len22; i23++){
let data113 = data112[i23];
if(data113 && typeof data113 == "object" && !Array.isArray(data113)){
if(data113.id === undefined){
const err214 = {instancePath:instancePath+"/rules/" + i23,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.rules.items,data:data113};
vErrors = keep(vErrors, err214);
errors++;
}
if(data113.description === undefined){
const err215 = {instancePath:instancePath+"/rules/" + i23,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.rules.items,data:data113};
vErrors = keep(vErrors, err215);
errors++;
}
if(data113.when === undefined){
const err216 = {instancePath:instancePath+"/rules/" + i23,keyword:"required",params:{missingProperty: "when"},parentSchema:schema11.properties.rules.items,data:data113};
vErrors = keep(vErrors, err216);
errors++;
}
if(data113.onUnknown === undefined){
const err217 = {instancePath:instancePath+"/rules/" + i23,keyword:"required",params:{missingProperty: "onUnknown"},parentSchema:schema11.properties.rules.items,data:data113};
vErrors = keep(vErrors, err217);
errors++;
}
if(data113.outcome === undefined){
const err218 = {instancePath:instancePath+"/rules/" + i23,keyword:"required",params:{missingProperty: "outcome"},parentSchema:schema11.properties.rules.items,data:data113};
vErrors = keep(vErrors, err218);
errors++;
}
for(const key29 in data113){
if(!(func26.call(schema11.properties.rules.items.properties, key29))){
const err219 = {instancePath:instancePath+"/rules/" + i23,keyword:"additionalProperties",params:{additionalProperty: key29},parentSchema:schema11.properties.rules.items,data:data113};
vErrors = keep(vErrors, err219);
errors++;
}
}
if(data113.id !== undefined){
let data114 = data113.id;
if(typeof data114 === "string"){
if(!pattern6.test(data114)){
const err220 = {instancePath:instancePath+"/rules/" + i23+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.id,data:data114};
vErrors = keep(vErrors, err220);
errors++;
}
}
else {
const err221 = {instancePath:instancePath+"/rules/" + i23+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.id,data:data114};
vErrors = keep(vErrors, err221);
errors++;
}
}
if(data113.description !== undefined){
let data115 = data113.description;
if(typeof data115 === "string"){
if(func2(data115) < 1){
const err222 = {instancePath:instancePath+"/rules/" + i23+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.rules.items.properties.description,data:data115};
vErrors = keep(vErrors, err222);
errors++;
}
}
else {
const err223 = {instancePath:instancePath+"/rules/" + i23+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.description,data:data115};
vErrors = keep(vErrors, err223);
errors++;
}
}
if(data113.when !== undefined){
if(!(validate11(data113.when, {instancePath:instancePath+"/rules/" + i23+"/when",parentData:data113,parentDataProperty:"when",rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
if(data113.onUnknown !== undefined){
let data117 = data113.onUnknown;
if(!((data117 === "ignore") || (data117 === "escalate"))){
const err224 = {instancePath:instancePath+"/rules/" + i23+"/onUnknown",keyword:"enum",params:{allowedValues: schema11.properties.rules.items.properties.onUnknown.enum},parentSchema:schema11.properties.rules.items.properties.onUnknown,data:data117};
vErrors = keep(vErrors, err224);
errors++;
}
}
if(data113.sourceRefs !== undefined){
let data118 = data113.sourceRefs;
if(Array.isArray(data118)){
if(data118.length < 0){
const err225 = {instancePath:instancePath+"/rules/" + i23+"/sourceRefs",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.rules.items.properties.sourceRefs,data:data118};
vErrors = keep(vErrors, err225);
errors++;
}
const len23 = data118.length;
for(let i24=0; i24<len23; i24++){
let data119 = data118[i24];
if(typeof data119 === "string"){
if(!pattern6.test(data119)){
const err226 = {instancePath:instancePath+"/rules/" + i23+"/sourceRefs/" + i24,keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.sourceRefs.items,data:data119};
vErrors = keep(vErrors, err226);
errors++;
}
}
else {
const err227 = {instancePath:instancePath+"/rules/" + i23+"/sourceRefs/" + i24,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.sourceRefs.items,data:data119};
vErrors = keep(vErrors, err227);
errors++;
}
}
let i25 = data118.length;
let j1;
if(i25 > 1){
const indices1 = {};
for(;i25--;){
let item1 = data118[i25];
if(typeof item1 !== "string"){
continue;
}
if(typeof indices1[item1] == "number"){
j1 = indices1[item1];
const err228 = {instancePath:instancePath+"/rules/" + i23+"/sourceRefs",keyword:"uniqueItems",params:{i: i25, j: j1},parentSchema:schema11.properties.rules.items.properties.sourceRefs,data:data118};
vErrors = keep(vErrors, err228);
errors++;
break;
}
indices1[item1] = i25;
}
}
}
else {
const err229 = {instancePath:instancePath+"/rules/" + i23+"/sourceRefs",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.rules.items.properties.sourceRefs,data:data118};
vErrors = keep(vErrors, err229);
errors++;
}
}
if(data113.extensions !== undefined){
let data120 = data113.extensions;
if(data120 && typeof data120 == "object" && !Array.isArray(data120)){
for(const key30 in data120){
const _errs354 = errors;
if(typeof key30 !== "string"){
const err230 = {instancePath:instancePath+"/rules/" + i23+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.extensions.propertyNames,data:key30,propertyName:key30};
vErrors = keep(vErrors, err230);
errors++;
}
const _errs356 = errors;
let valid153 = true;
const _errs357 = errors;
if("org.judgmentpack.annotations" !== key30){
const err231 = {};
vErrors = keep(vErrors, err231);
errors++;
}
var _valid9 = _errs357 === errors;
errors = _errs356;
if(vErrors !== null){
if(_errs356){
vErrors.length = _errs356;
}
else {
vErrors = null;
}
}
if(!_valid9){
const _errs358 = errors;
if(typeof key30 === "string"){
if(!pattern3.test(key30)){
const err232 = {instancePath:instancePath+"/rules/" + i23+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.rules.items.properties.extensions.propertyNames.else,data:key30,propertyName:key30};
vErrors = keep(vErrors, err232);
errors++;
}
}
else {
const err233 = {instancePath:instancePath+"/rules/" + i23+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.extensions.propertyNames.else,data:key30,propertyName:key30};
vErrors = keep(vErrors, err233);
errors++;
}
var _valid9 = _errs358 === errors;
valid153 = _valid9;
}
if(!valid153){
const err234 = {instancePath:instancePath+"/rules/" + i23+"/extensions",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.rules.items.properties.extensions.propertyNames,data:key30,propertyName:key30};
vErrors = keep(vErrors, err234);
errors++;
}
var valid152 = _errs354 === errors;
if(!valid152){
const err235 = {instancePath:instancePath+"/rules/" + i23+"/extensions",keyword:"propertyNames",params:{propertyName: key30},parentSchema:schema11.properties.rules.items.properties.extensions,data:data120};
vErrors = keep(vErrors, err235);
errors++;
}
}
if(data120["org.judgmentpack.annotations"] !== undefined){
let data121 = data120["org.judgmentpack.annotations"];
if(data121 && typeof data121 == "object" && !Array.isArray(data121)){
if(Object.keys(data121).length < 1){
const err236 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations",keyword:"minProperties",params:{limit: 1},parentSchema:schema21.allOf[0],data:data121};
vErrors = keep(vErrors, err236);
errors++;
}
}
if(data121 && typeof data121 == "object" && !Array.isArray(data121)){
for(const key31 in data121){
const _errs366 = errors;
if(typeof key31 === "string"){
if(!pattern6.test(key31)){
const err237 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema21.propertyNames,data:key31,propertyName:key31};
vErrors = keep(vErrors, err237);
errors++;
}
}
else {
const err238 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations",keyword:"type",params:{type: "string"},parentSchema:schema21.propertyNames,data:key31,propertyName:key31};
vErrors = keep(vErrors, err238);
errors++;
}
var valid157 = _errs366 === errors;
if(!valid157){
const err239 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key31},parentSchema:schema21,data:data121};
vErrors = keep(vErrors, err239);
errors++;
}
}
for(const key32 in data121){
let data122 = data121[key32];
if((typeof data122 !== "string") && (!(Array.isArray(data122)))){
const err240 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: schema21.additionalProperties.type},parentSchema:schema21.additionalProperties,data:data122};
vErrors = keep(vErrors, err240);
errors++;
}
const _errs372 = errors;
let valid160 = true;
const _errs373 = errors;
if(typeof data122 !== "string"){
const err241 = {};
vErrors = keep(vErrors, err241);
errors++;
}
var _valid10 = _errs373 === errors;
errors = _errs372;
if(vErrors !== null){
if(_errs372){
vErrors.length = _errs372;
}
else {
vErrors = null;
}
}
if(_valid10){
const _errs375 = errors;
const _errs379 = errors;
const _errs380 = errors;
if(errors === _errs380){
if(typeof data122 === "string"){
if(!pattern15.test(data122)){
const err242 = {};
vErrors = keep(vErrors, err242);
errors++;
}
}
else {
const err243 = {};
vErrors = keep(vErrors, err243);
errors++;
}
}
var valid162 = _errs380 === errors;
if(valid162){
const err244 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[0].then.allOf[0],data:data122};
vErrors = keep(vErrors, err244);
errors++;
}
else {
errors = _errs379;
if(vErrors !== null){
if(_errs379){
vErrors.length = _errs379;
}
else {
vErrors = null;
}
}
}
const _errs384 = errors;
const _errs385 = errors;
if(errors === _errs385){
if(typeof data122 === "string"){
if(!pattern16.test(data122)){
const err245 = {};
vErrors = keep(vErrors, err245);
errors++;
}
}
else {
const err246 = {};
vErrors = keep(vErrors, err246);
errors++;
}
}
var valid163 = _errs385 === errors;
if(valid163){
const err247 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[0].then.allOf[1],data:data122};
vErrors = keep(vErrors, err247);
errors++;
}
else {
errors = _errs384;
if(vErrors !== null){
if(_errs384){
vErrors.length = _errs384;
}
else {
vErrors = null;
}
}
}
if(typeof data122 === "string"){
if(func2(data122) < 1){
const err248 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"minLength",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[0].then,data:data122};
vErrors = keep(vErrors, err248);
errors++;
}
}
else {
const err249 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema21.additionalProperties.allOf[0].then,data:data122};
vErrors = keep(vErrors, err249);
errors++;
}
var _valid10 = _errs375 === errors;
valid160 = _valid10;
}
if(!valid160){
const err250 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema21.additionalProperties.allOf[0],data:data122};
vErrors = keep(vErrors, err250);
errors++;
}
const _errs388 = errors;
let valid164 = true;
const _errs389 = errors;
if(!(Array.isArray(data122))){
const err251 = {};
vErrors = keep(vErrors, err251);
errors++;
}
var _valid11 = _errs389 === errors;
errors = _errs388;
if(vErrors !== null){
if(_errs388){
vErrors.length = _errs388;
}
else {
vErrors = null;
}
}
if(_valid11){
const _errs391 = errors;
if(Array.isArray(data122)){
if(data122.length < 1){
const err252 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"minItems",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[1].then,data:data122};
vErrors = keep(vErrors, err252);
errors++;
}
const len24 = data122.length;
for(let i26=0; i26<len24; i26++){
let data123 = data122[i26];
const _errs397 = errors;
const _errs398 = errors;
if(errors === _errs398){
if(typeof data123 === "string"){
if(!pattern15.test(data123)){
const err253 = {};
vErrors = keep(vErrors, err253);
errors++;
}
}
else {
const err254 = {};
vErrors = keep(vErrors, err254);
errors++;
}
}
var valid168 = _errs398 === errors;
if(valid168){
const err255 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i26,keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[1].then.items.allOf[0],data:data123};
vErrors = keep(vErrors, err255);
errors++;
}
else {
errors = _errs397;
if(vErrors !== null){
if(_errs397){
vErrors.length = _errs397;
}
else {
vErrors = null;
}
}
}
const _errs402 = errors;
const _errs403 = errors;
if(errors === _errs403){
if(typeof data123 === "string"){
if(!pattern16.test(data123)){
const err256 = {};
vErrors = keep(vErrors, err256);
errors++;
}
}
else {
const err257 = {};
vErrors = keep(vErrors, err257);
errors++;
}
}
var valid169 = _errs403 === errors;
if(valid169){
const err258 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i26,keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[1].then.items.allOf[1],data:data123};
vErrors = keep(vErrors, err258);
errors++;
}
else {
errors = _errs402;
if(vErrors !== null){
if(_errs402){
vErrors.length = _errs402;
}
else {
vErrors = null;
}
}
}
if(typeof data123 === "string"){
if(func2(data123) < 1){
const err259 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i26,keyword:"minLength",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[1].then.items,data:data123};
vErrors = keep(vErrors, err259);
errors++;
}
}
else {
const err260 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i26,keyword:"type",params:{type: "string"},parentSchema:schema21.additionalProperties.allOf[1].then.items,data:data123};
vErrors = keep(vErrors, err260);
errors++;
}
}
let i27 = data122.length;
let j2;
if(i27 > 1){
const indices2 = {};
for(;i27--;){
let item2 = data122[i27];
if(typeof item2 !== "string"){
continue;
}
if(typeof indices2[item2] == "number"){
j2 = indices2[item2];
const err261 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"uniqueItems",params:{i: i27, j: j2},parentSchema:schema21.additionalProperties.allOf[1].then,data:data122};
vErrors = keep(vErrors, err261);
errors++;
break;
}
indices2[item2] = i27;
}
}
}
else {
const err262 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "array"},parentSchema:schema21.additionalProperties.allOf[1].then,data:data122};
vErrors = keep(vErrors, err262);
errors++;
}
var _valid11 = _errs391 === errors;
valid164 = _valid11;
}
if(!valid164){
const err263 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema21.additionalProperties.allOf[1],data:data122};
vErrors = keep(vErrors, err263);
errors++;
}
}
}
else {
const err264 = {instancePath:instancePath+"/rules/" + i23+"/extensions/org.judgmentpack.annotations",keyword:"type",params:{type: "object"},parentSchema:schema21,data:data121};
vErrors = keep(vErrors, err264);
errors++;
}
}
}
else {
const err265 = {instancePath:instancePath+"/rules/" + i23+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.rules.items.properties.extensions,data:data120};
vErrors = keep(vErrors, err265);
errors++;
}
}
if(data113.outcome !== undefined){
let data124 = data113.outcome;
if(typeof data124 === "string"){
if(!pattern6.test(data124)){
const err266 = {instancePath:instancePath+"/rules/" + i23+"/outcome",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.outcome,data:data124};
vErrors = keep(vErrors, err266);
errors++;
}
}
else {
const err267 = {instancePath:instancePath+"/rules/" + i23+"/outcome",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.outcome,data:data124};
vErrors = keep(vErrors, err267);
errors++;
}
}
if(data113.evidenceRequirementRefs !== undefined){
let data125 = data113.evidenceRequirementRefs;
if(Array.isArray(data125)){
if(data125.length < 0){
const err268 = {instancePath:instancePath+"/rules/" + i23+"/evidenceRequirementRefs",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs,data:data125};
vErrors = keep(vErrors, err268);
errors++;
}
const len25 = data125.length;
for(let i28=0; i28<len25; i28++){
let data126 = data125[i28];
if(typeof data126 === "string"){
if(!pattern6.test(data126)){
const err269 = {instancePath:instancePath+"/rules/" + i23+"/evidenceRequirementRefs/" + i28,keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs.items,data:data126};
vErrors = keep(vErrors, err269);
errors++;
}
}
else {
const err270 = {instancePath:instancePath+"/rules/" + i23+"/evidenceRequirementRefs/" + i28,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs.items,data:data126};
vErrors = keep(vErrors, err270);
errors++;
}
}
let i29 = data125.length;
let j3;
if(i29 > 1){
const indices3 = {};
for(;i29--;){
let item3 = data125[i29];
if(typeof item3 !== "string"){
continue;
}
if(typeof indices3[item3] == "number"){
j3 = indices3[item3];
const err271 = {instancePath:instancePath+"/rules/" + i23+"/evidenceRequirementRefs",keyword:"uniqueItems",params:{i: i29, j: j3},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs,data:data125};
vErrors = keep(vErrors, err271);
errors++;
break;
}
indices3[item3] = i29;
}
}
}
else {
const err272 = {instancePath:instancePath+"/rules/" + i23+"/evidenceRequirementRefs",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs,data:data125};
vErrors = keep(vErrors, err272);
errors++;
}
}
if(data113.rationale !== undefined){
let data127 = data113.rationale;
if(typeof data127 === "string"){
if(func2(data127) < 1){
const err273 = {instancePath:instancePath+"/rules/" + i23+"/rationale",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.rules.items.properties.rationale,data:data127};
vErrors = keep(vErrors, err273);
errors++;
}
}
else {
const err274 = {instancePath:instancePath+"/rules/" + i23+"/rationale",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.rationale,data:data127};
vErrors = keep(vErrors, err274);
errors++;
}
}
}
else {
const err275 = {instancePath:instancePath+"/rules/" + i23,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.rules.items,data:data113};
vErrors = keep(vErrors, err275);
errors++;
}
}
}
else {
const err276 = {instancePath:instancePath+"/rules",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.rules,data:data112};
vErrors = keep(vErrors, err276);
errors++;
}
}
if(data.exceptions !== undefined){
let data128 = data.exceptions;
if(Array.isArray(data128)){
const len26 = data128.length;
for(let i30=0; i30<len26; i30++){
let data129 = data128[i30];
const _errs418 = errors;
let valid177 = true;
const _errs419 = errors;
if(errors === _errs419){
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
let missing5;
if((data129.effect === undefined) && (missing5 = "effect")){
const err277 = {};
vErrors = keep(vErrors, err277);
errors++;
}
else {
if(data129.effect !== undefined){
if(!(data129.effect === "suppress-rule")){
const err278 = {};
vErrors = keep(vErrors, err278);
errors++;
}
}
}
}
else {
const err279 = {};
vErrors = keep(vErrors, err279);
errors++;
}
}
var _valid12 = _errs419 === errors;
errors = _errs418;
if(vErrors !== null){
if(_errs418){
vErrors.length = _errs418;
}
else {
vErrors = null;
}
}
if(_valid12){
const _errs422 = errors;
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
if(data129.targetRule === undefined){
const err280 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"required",params:{missingProperty: "targetRule"},parentSchema:schema11.properties.exceptions.items.allOf[0].then,data:data129};
vErrors = keep(vErrors, err280);
errors++;
}
if(data129.outcome !== undefined){
const err281 = {instancePath:instancePath+"/exceptions/" + i30+"/outcome",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[0].then.properties.outcome,data:data129.outcome};
vErrors = keep(vErrors, err281);
errors++;
}
}
var _valid12 = _errs422 === errors;
valid177 = _valid12;
}
if(!valid177){
const err282 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.exceptions.items.allOf[0],data:data129};
vErrors = keep(vErrors, err282);
errors++;
}
const _errs424 = errors;
let valid180 = true;
const _errs425 = errors;
if(errors === _errs425){
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
let missing6;
if((data129.effect === undefined) && (missing6 = "effect")){
const err283 = {};
vErrors = keep(vErrors, err283);
errors++;
}
else {
if(data129.effect !== undefined){
if(!(data129.effect === "force-outcome")){
const err284 = {};
vErrors = keep(vErrors, err284);
errors++;
}
}
}
}
else {
const err285 = {};
vErrors = keep(vErrors, err285);
errors++;
}
}
var _valid13 = _errs425 === errors;
errors = _errs424;
if(vErrors !== null){
if(_errs424){
vErrors.length = _errs424;
}
else {
vErrors = null;
}
}
if(_valid13){
const _errs428 = errors;
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
if(data129.outcome === undefined){
const err286 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"required",params:{missingProperty: "outcome"},parentSchema:schema11.properties.exceptions.items.allOf[1].then,data:data129};
vErrors = keep(vErrors, err286);
errors++;
}
if(data129.targetRule !== undefined){
const err287 = {instancePath:instancePath+"/exceptions/" + i30+"/targetRule",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[1].then.properties.targetRule,data:data129.targetRule};
vErrors = keep(vErrors, err287);
errors++;
}
}
var _valid13 = _errs428 === errors;
valid180 = _valid13;
}
if(!valid180){
const err288 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.exceptions.items.allOf[1],data:data129};
vErrors = keep(vErrors, err288);
errors++;
}
const _errs430 = errors;
let valid183 = true;
const _errs431 = errors;
if(errors === _errs431){
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
let missing7;
if((data129.effect === undefined) && (missing7 = "effect")){
const err289 = {};
vErrors = keep(vErrors, err289);
errors++;
}
else {
if(data129.effect !== undefined){
if(!(data129.effect === "escalate")){
const err290 = {};
vErrors = keep(vErrors, err290);
errors++;
}
}
}
}
else {
const err291 = {};
vErrors = keep(vErrors, err291);
errors++;
}
}
var _valid14 = _errs431 === errors;
errors = _errs430;
if(vErrors !== null){
if(_errs430){
vErrors.length = _errs430;
}
else {
vErrors = null;
}
}
if(_valid14){
const _errs434 = errors;
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
if(data129.outcome !== undefined){
const err292 = {instancePath:instancePath+"/exceptions/" + i30+"/outcome",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[2].then.properties.outcome,data:data129.outcome};
vErrors = keep(vErrors, err292);
errors++;
}
if(data129.targetRule !== undefined){
const err293 = {instancePath:instancePath+"/exceptions/" + i30+"/targetRule",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[2].then.properties.targetRule,data:data129.targetRule};
vErrors = keep(vErrors, err293);
errors++;
}
}
var _valid14 = _errs434 === errors;
valid183 = _valid14;
}
if(!valid183){
const err294 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.exceptions.items.allOf[2],data:data129};
vErrors = keep(vErrors, err294);
errors++;
}
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
if(data129.id === undefined){
const err295 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.exceptions.items,data:data129};
vErrors = keep(vErrors, err295);
errors++;
}
if(data129.description === undefined){
const err296 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.exceptions.items,data:data129};
vErrors = keep(vErrors, err296);
errors++;
}
if(data129.when === undefined){
const err297 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"required",params:{missingProperty: "when"},parentSchema:schema11.properties.exceptions.items,data:data129};
vErrors = keep(vErrors, err297);
errors++;
}
if(data129.onUnknown === undefined){
const err298 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"required",params:{missingProperty: "onUnknown"},parentSchema:schema11.properties.exceptions.items,data:data129};
vErrors = keep(vErrors, err298);
errors++;
}
if(data129.effect === undefined){
const err299 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"required",params:{missingProperty: "effect"},parentSchema:schema11.properties.exceptions.items,data:data129};
vErrors = keep(vErrors, err299);
errors++;
}
for(const key33 in data129){
if(!(func26.call(schema11.properties.exceptions.items.properties, key33))){
const err300 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"additionalProperties",params:{additionalProperty: key33},parentSchema:schema11.properties.exceptions.items,data:data129};
vErrors = keep(vErrors, err300);
errors++;
}
}
if(data129.id !== undefined){
let data137 = data129.id;
if(typeof data137 === "string"){
if(!pattern6.test(data137)){
const err301 = {instancePath:instancePath+"/exceptions/" + i30+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.id,data:data137};
vErrors = keep(vErrors, err301);
errors++;
}
}
else {
const err302 = {instancePath:instancePath+"/exceptions/" + i30+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.id,data:data137};
vErrors = keep(vErrors, err302);
errors++;
}
}
if(data129.description !== undefined){
let data138 = data129.description;
if(typeof data138 === "string"){
if(func2(data138) < 1){
const err303 = {instancePath:instancePath+"/exceptions/" + i30+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.exceptions.items.properties.description,data:data138};
vErrors = keep(vErrors, err303);
errors++;
}
}
else {
const err304 = {instancePath:instancePath+"/exceptions/" + i30+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.description,data:data138};
vErrors = keep(vErrors, err304);
errors++;
}
}
if(data129.when !== undefined){
if(!(validate11(data129.when, {instancePath:instancePath+"/exceptions/" + i30+"/when",parentData:data129,parentDataProperty:"when",rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
if(data129.onUnknown !== undefined){
let data140 = data129.onUnknown;
if(!((data140 === "ignore") || (data140 === "escalate"))){
const err305 = {instancePath:instancePath+"/exceptions/" + i30+"/onUnknown",keyword:"enum",params:{allowedValues: schema11.properties.exceptions.items.properties.onUnknown.enum},parentSchema:schema11.properties.exceptions.items.properties.onUnknown,data:data140};
vErrors = keep(vErrors, err305);
errors++;
}
}
if(data129.sourceRefs !== undefined){
let data141 = data129.sourceRefs;
if(Array.isArray(data141)){
if(data141.length < 0){
const err306 = {instancePath:instancePath+"/exceptions/" + i30+"/sourceRefs",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs,data:data141};
vErrors = keep(vErrors, err306);
errors++;
}
const len27 = data141.length;
for(let i31=0; i31<len27; i31++){
let data142 = data141[i31];
if(typeof data142 === "string"){
if(!pattern6.test(data142)){
const err307 = {instancePath:instancePath+"/exceptions/" + i30+"/sourceRefs/" + i31,keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs.items,data:data142};
vErrors = keep(vErrors, err307);
errors++;
}
}
else {
const err308 = {instancePath:instancePath+"/exceptions/" + i30+"/sourceRefs/" + i31,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs.items,data:data142};
vErrors = keep(vErrors, err308);
errors++;
}
}
let i32 = data141.length;
let j4;
if(i32 > 1){
const indices4 = {};
for(;i32--;){
let item4 = data141[i32];
if(typeof item4 !== "string"){
continue;
}
if(typeof indices4[item4] == "number"){
j4 = indices4[item4];
const err309 = {instancePath:instancePath+"/exceptions/" + i30+"/sourceRefs",keyword:"uniqueItems",params:{i: i32, j: j4},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs,data:data141};
vErrors = keep(vErrors, err309);
errors++;
break;
}
indices4[item4] = i32;
}
}
}
else {
const err310 = {instancePath:instancePath+"/exceptions/" + i30+"/sourceRefs",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs,data:data141};
vErrors = keep(vErrors, err310);
errors++;
}
}
if(data129.extensions !== undefined){
let data143 = data129.extensions;
if(data143 && typeof data143 == "object" && !Array.isArray(data143)){
for(const key34 in data143){
const _errs448 = errors;
if(typeof key34 === "string"){
if(!pattern3.test(key34)){
const err311 = {instancePath:instancePath+"/exceptions/" + i30+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.exceptions.items.properties.extensions.propertyNames,data:key34,propertyName:key34};
vErrors = keep(vErrors, err311);
errors++;
}
}
else {
const err312 = {instancePath:instancePath+"/exceptions/" + i30+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.extensions.propertyNames,data:key34,propertyName:key34};
vErrors = keep(vErrors, err312);
errors++;
}
var valid190 = _errs448 === errors;
if(!valid190){
const err313 = {instancePath:instancePath+"/exceptions/" + i30+"/extensions",keyword:"propertyNames",params:{propertyName: key34},parentSchema:schema11.properties.exceptions.items.properties.extensions,data:data143};
vErrors = keep(vErrors, err313);
errors++;
}
}
}
else {
const err314 = {instancePath:instancePath+"/exceptions/" + i30+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.exceptions.items.properties.extensions,data:data143};
vErrors = keep(vErrors, err314);
errors++;
}
}
if(data129.effect !== undefined){
let data144 = data129.effect;
if(!(((data144 === "suppress-rule") || (data144 === "force-outcome")) || (data144 === "escalate"))){
const err315 = {instancePath:instancePath+"/exceptions/" + i30+"/effect",keyword:"enum",params:{allowedValues: schema11.properties.exceptions.items.properties.effect.enum},parentSchema:schema11.properties.exceptions.items.properties.effect,data:data144};
vErrors = keep(vErrors, err315);
errors++;
}
}
if(data129.targetRule !== undefined){
let data145 = data129.targetRule;
if(typeof data145 === "string"){
if(!pattern6.test(data145)){
const err316 = {instancePath:instancePath+"/exceptions/" + i30+"/targetRule",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.targetRule,data:data145};
vErrors = keep(vErrors, err316);
errors++;
}
}
else {
const err317 = {instancePath:instancePath+"/exceptions/" + i30+"/targetRule",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.targetRule,data:data145};
vErrors = keep(vErrors, err317);
errors++;
}
}
if(data129.outcome !== undefined){
let data146 = data129.outcome;
if(typeof data146 === "string"){
if(!pattern6.test(data146)){
const err318 = {instancePath:instancePath+"/exceptions/" + i30+"/outcome",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.outcome,data:data146};
vErrors = keep(vErrors, err318);
errors++;
}
}
else {
const err319 = {instancePath:instancePath+"/exceptions/" + i30+"/outcome",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.outcome,data:data146};
vErrors = keep(vErrors, err319);
errors++;
}
}
}
else {
const err320 = {instancePath:instancePath+"/exceptions/" + i30,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.exceptions.items,data:data129};
vErrors = keep(vErrors, err320);
errors++;
}
}
}
else {
const err321 = {instancePath:instancePath+"/exceptions",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.exceptions,data:data128};
vErrors = keep(vErrors, err321);
errors++;
}
}
if(data.valueSets !== undefined){
let data147 = data.valueSets;
if(Array.isArray(data147)){
const len28 = data147.length;
for(let i33=0; i33<len28; i33++){
let data148 = data147[i33];
if(data148 && typeof data148 == "object" && !Array.isArray(data148)){
if(data148.id === undefined){
const err322 = {instancePath:instancePath+"/valueSets/" + i33,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.valueSets.items,data:data148};
vErrors = keep(vErrors, err322);
errors++;
}
if(data148.entries === undefined){
const err323 = {instancePath:instancePath+"/valueSets/" + i33,keyword:"required",params:{missingProperty: "entries"},parentSchema:schema11.properties.valueSets.items,data:data148};
vErrors = keep(vErrors, err323);
errors++;
}
for(const key35 in data148){
if(!(((key35 === "id") || (key35 === "description")) || (key35 === "entries"))){
const err324 = {instancePath:instancePath+"/valueSets/" + i33,keyword:"additionalProperties",params:{additionalProperty: key35},parentSchema:schema11.properties.valueSets.items,data:data148};
vErrors = keep(vErrors, err324);
errors++;
}
}
if(data148.id !== undefined){
let data149 = data148.id;
if(typeof data149 === "string"){
if(!pattern6.test(data149)){
const err325 = {instancePath:instancePath+"/valueSets/" + i33+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.valueSets.items.properties.id,data:data149};
vErrors = keep(vErrors, err325);
errors++;
}
}
else {
const err326 = {instancePath:instancePath+"/valueSets/" + i33+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.valueSets.items.properties.id,data:data149};
vErrors = keep(vErrors, err326);
errors++;
}
}
if(data148.description !== undefined){
let data150 = data148.description;
if(typeof data150 === "string"){
if(func2(data150) < 1){
const err327 = {instancePath:instancePath+"/valueSets/" + i33+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.valueSets.items.properties.description,data:data150};
vErrors = keep(vErrors, err327);
errors++;
}
}
else {
const err328 = {instancePath:instancePath+"/valueSets/" + i33+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.valueSets.items.properties.description,data:data150};
vErrors = keep(vErrors, err328);
errors++;
}
}
if(data148.entries !== undefined){
let data151 = data148.entries;
if(Array.isArray(data151)){
if(data151.length < 1){
const err329 = {instancePath:instancePath+"/valueSets/" + i33+"/entries",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.valueSets.items.properties.entries,data:data151};
vErrors = keep(vErrors, err329);
errors++;
}
const len29 = data151.length;
for(let i34=0; i34<len29; i34++){
let data152 = data151[i34];
if(data152 && typeof data152 == "object" && !Array.isArray(data152)){
if(data152.value === undefined){
const err330 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34,keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.properties.valueSets.items.properties.entries.items,data:data152};
vErrors = keep(vErrors, err330);
errors++;
}
for(const key36 in data152){
if(!(((key36 === "value") || (key36 === "description")) || (key36 === "extensions"))){
const err331 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34,keyword:"additionalProperties",params:{additionalProperty: key36},parentSchema:schema11.properties.valueSets.items.properties.entries.items,data:data152};
vErrors = keep(vErrors, err331);
errors++;
}
}
if(data152.description !== undefined){
let data153 = data152.description;
if(typeof data153 === "string"){
if(func2(data153) < 1){
const err332 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.valueSets.items.properties.entries.items.properties.description,data:data153};
vErrors = keep(vErrors, err332);
errors++;
}
}
else {
const err333 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.valueSets.items.properties.entries.items.properties.description,data:data153};
vErrors = keep(vErrors, err333);
errors++;
}
}
if(data152.extensions !== undefined){
let data154 = data152.extensions;
if(data154 && typeof data154 == "object" && !Array.isArray(data154)){
for(const key37 in data154){
if(!(key37 === "org.judgmentpack.annotations")){
const err334 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions",keyword:"additionalProperties",params:{additionalProperty: key37},parentSchema:schema11.properties.valueSets.items.properties.entries.items.properties.extensions,data:data154};
vErrors = keep(vErrors, err334);
errors++;
}
}
if(data154["org.judgmentpack.annotations"] !== undefined){
let data155 = data154["org.judgmentpack.annotations"];
if(data155 && typeof data155 == "object" && !Array.isArray(data155)){
if(Object.keys(data155).length < 1){
const err335 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations",keyword:"minProperties",params:{limit: 1},parentSchema:schema21.allOf[0],data:data155};
vErrors = keep(vErrors, err335);
errors++;
}
}
if(data155 && typeof data155 == "object" && !Array.isArray(data155)){
for(const key38 in data155){
const _errs480 = errors;
if(typeof key38 === "string"){
if(!pattern6.test(key38)){
const err336 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema21.propertyNames,data:key38,propertyName:key38};
vErrors = keep(vErrors, err336);
errors++;
}
}
else {
const err337 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations",keyword:"type",params:{type: "string"},parentSchema:schema21.propertyNames,data:key38,propertyName:key38};
vErrors = keep(vErrors, err337);
errors++;
}
var valid200 = _errs480 === errors;
if(!valid200){
const err338 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key38},parentSchema:schema21,data:data155};
vErrors = keep(vErrors, err338);
errors++;
}
}
for(const key39 in data155){
let data156 = data155[key39];
if((typeof data156 !== "string") && (!(Array.isArray(data156)))){
const err339 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: schema21.additionalProperties.type},parentSchema:schema21.additionalProperties,data:data156};
vErrors = keep(vErrors, err339);
errors++;
}
const _errs486 = errors;
let valid203 = true;
const _errs487 = errors;
if(typeof data156 !== "string"){
const err340 = {};
vErrors = keep(vErrors, err340);
errors++;
}
var _valid15 = _errs487 === errors;
errors = _errs486;
if(vErrors !== null){
if(_errs486){
vErrors.length = _errs486;
}
else {
vErrors = null;
}
}
if(_valid15){
const _errs489 = errors;
const _errs493 = errors;
const _errs494 = errors;
if(errors === _errs494){
if(typeof data156 === "string"){
if(!pattern15.test(data156)){
const err341 = {};
vErrors = keep(vErrors, err341);
errors++;
}
}
else {
const err342 = {};
vErrors = keep(vErrors, err342);
errors++;
}
}
var valid205 = _errs494 === errors;
if(valid205){
const err343 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[0].then.allOf[0],data:data156};
vErrors = keep(vErrors, err343);
errors++;
}
else {
errors = _errs493;
if(vErrors !== null){
if(_errs493){
vErrors.length = _errs493;
}
else {
vErrors = null;
}
}
}
const _errs498 = errors;
const _errs499 = errors;
if(errors === _errs499){
if(typeof data156 === "string"){
if(!pattern16.test(data156)){
const err344 = {};
vErrors = keep(vErrors, err344);
errors++;
}
}
else {
const err345 = {};
vErrors = keep(vErrors, err345);
errors++;
}
}
var valid206 = _errs499 === errors;
if(valid206){
const err346 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[0].then.allOf[1],data:data156};
vErrors = keep(vErrors, err346);
errors++;
}
else {
errors = _errs498;
if(vErrors !== null){
if(_errs498){
vErrors.length = _errs498;
}
else {
vErrors = null;
}
}
}
if(typeof data156 === "string"){
if(func2(data156) < 1){
const err347 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"minLength",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[0].then,data:data156};
vErrors = keep(vErrors, err347);
errors++;
}
}
else {
const err348 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema21.additionalProperties.allOf[0].then,data:data156};
vErrors = keep(vErrors, err348);
errors++;
}
var _valid15 = _errs489 === errors;
valid203 = _valid15;
}
if(!valid203){
const err349 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema21.additionalProperties.allOf[0],data:data156};
vErrors = keep(vErrors, err349);
errors++;
}
const _errs502 = errors;
let valid207 = true;
const _errs503 = errors;
if(!(Array.isArray(data156))){
const err350 = {};
vErrors = keep(vErrors, err350);
errors++;
}
var _valid16 = _errs503 === errors;
errors = _errs502;
if(vErrors !== null){
if(_errs502){
vErrors.length = _errs502;
}
else {
vErrors = null;
}
}
if(_valid16){
const _errs505 = errors;
if(Array.isArray(data156)){
if(data156.length < 1){
const err351 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"minItems",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[1].then,data:data156};
vErrors = keep(vErrors, err351);
errors++;
}
const len30 = data156.length;
for(let i35=0; i35<len30; i35++){
let data157 = data156[i35];
const _errs511 = errors;
const _errs512 = errors;
if(errors === _errs512){
if(typeof data157 === "string"){
if(!pattern15.test(data157)){
const err352 = {};
vErrors = keep(vErrors, err352);
errors++;
}
}
else {
const err353 = {};
vErrors = keep(vErrors, err353);
errors++;
}
}
var valid211 = _errs512 === errors;
if(valid211){
const err354 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i35,keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[1].then.items.allOf[0],data:data157};
vErrors = keep(vErrors, err354);
errors++;
}
else {
errors = _errs511;
if(vErrors !== null){
if(_errs511){
vErrors.length = _errs511;
}
else {
vErrors = null;
}
}
}
const _errs516 = errors;
const _errs517 = errors;
if(errors === _errs517){
if(typeof data157 === "string"){
if(!pattern16.test(data157)){
const err355 = {};
vErrors = keep(vErrors, err355);
errors++;
}
}
else {
const err356 = {};
vErrors = keep(vErrors, err356);
errors++;
}
}
var valid212 = _errs517 === errors;
if(valid212){
const err357 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i35,keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[1].then.items.allOf[1],data:data157};
vErrors = keep(vErrors, err357);
errors++;
}
else {
errors = _errs516;
if(vErrors !== null){
if(_errs516){
vErrors.length = _errs516;
}
else {
vErrors = null;
}
}
}
if(typeof data157 === "string"){
if(func2(data157) < 1){
const err358 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i35,keyword:"minLength",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[1].then.items,data:data157};
vErrors = keep(vErrors, err358);
errors++;
}
}
else {
const err359 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i35,keyword:"type",params:{type: "string"},parentSchema:schema21.additionalProperties.allOf[1].then.items,data:data157};
vErrors = keep(vErrors, err359);
errors++;
}
}
let i36 = data156.length;
let j5;
if(i36 > 1){
const indices5 = {};
for(;i36--;){
let item5 = data156[i36];
if(typeof item5 !== "string"){
continue;
}
if(typeof indices5[item5] == "number"){
j5 = indices5[item5];
const err360 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"uniqueItems",params:{i: i36, j: j5},parentSchema:schema21.additionalProperties.allOf[1].then,data:data156};
vErrors = keep(vErrors, err360);
errors++;
break;
}
indices5[item5] = i36;
}
}
}
else {
const err361 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "array"},parentSchema:schema21.additionalProperties.allOf[1].then,data:data156};
vErrors = keep(vErrors, err361);
errors++;
}
var _valid16 = _errs505 === errors;
valid207 = _valid16;
}
if(!valid207){
const err362 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema21.additionalProperties.allOf[1],data:data156};
vErrors = keep(vErrors, err362);
errors++;
}
}
}
else {
const err363 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions/org.judgmentpack.annotations",keyword:"type",params:{type: "object"},parentSchema:schema21,data:data155};
vErrors = keep(vErrors, err363);
errors++;
}
}
}
else {
const err364 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.valueSets.items.properties.entries.items.properties.extensions,data:data154};
vErrors = keep(vErrors, err364);
errors++;
}
}
}
else {
const err365 = {instancePath:instancePath+"/valueSets/" + i33+"/entries/" + i34,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.valueSets.items.properties.entries.items,data:data152};
vErrors = keep(vErrors, err365);
errors++;
}
}
}
else {
const err366 = {instancePath:instancePath+"/valueSets/" + i33+"/entries",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.valueSets.items.properties.entries,data:data151};
vErrors = keep(vErrors, err366);
errors++;
}
}
}
else {
const err367 = {instancePath:instancePath+"/valueSets/" + i33,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.valueSets.items,data:data148};
vErrors = keep(vErrors, err367);
errors++;
}
}
}
else {
const err368 = {instancePath:instancePath+"/valueSets",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.valueSets,data:data147};
vErrors = keep(vErrors, err368);
errors++;
}
}
if(data.fallbackOutcome !== undefined){
let data158 = data.fallbackOutcome;
if(typeof data158 === "string"){
if(!pattern6.test(data158)){
const err369 = {instancePath:instancePath+"/fallbackOutcome",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.fallbackOutcome,data:data158};
vErrors = keep(vErrors, err369);
errors++;
}
}
else {
const err370 = {instancePath:instancePath+"/fallbackOutcome",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.fallbackOutcome,data:data158};
vErrors = keep(vErrors, err370);
errors++;
}
}
if(data.escalation !== undefined){
let data159 = data.escalation;
const _errs524 = errors;
let valid215 = true;
const _errs525 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
let missing8;
if((data159.triggers === undefined) && (missing8 = "triggers")){
const err371 = {};
vErrors = keep(vErrors, err371);
errors++;
}
else {
if(data159.triggers !== undefined){
let data160 = data159.triggers;
const _errs527 = errors;
const _errs528 = errors;
if(Array.isArray(data160)){
const _errs529 = errors;
const len31 = data160.length;
for(let i37=0; i37<len31; i37++){
const _errs530 = errors;
if("not-applicable" !== data160[i37]){
const err372 = {};
vErrors = keep(vErrors, err372);
errors++;
}
var valid218 = _errs530 === errors;
if(valid218){
break;
}
}
if(!valid218){
const err373 = {};
vErrors = keep(vErrors, err373);
errors++;
}
else {
errors = _errs529;
if(vErrors !== null){
if(_errs529){
vErrors.length = _errs529;
}
else {
vErrors = null;
}
}
}
}
var valid217 = _errs528 === errors;
if(valid217){
const err374 = {};
vErrors = keep(vErrors, err374);
errors++;
}
else {
errors = _errs527;
if(vErrors !== null){
if(_errs527){
vErrors.length = _errs527;
}
else {
vErrors = null;
}
}
}
}
}
}
var _valid17 = _errs525 === errors;
errors = _errs524;
if(vErrors !== null){
if(_errs524){
vErrors.length = _errs524;
}
else {
vErrors = null;
}
}
if(_valid17){
const _errs531 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
if(data159.routes !== undefined){
let data162 = data159.routes;
if(Array.isArray(data162)){
const len32 = data162.length;
for(let i38=0; i38<len32; i38++){
let data163 = data162[i38];
if(data163 && typeof data163 == "object" && !Array.isArray(data163)){
if(data163.triggers !== undefined){
let data164 = data163.triggers;
if(Array.isArray(data164)){
const len33 = data164.length;
for(let i39=0; i39<len33; i39++){
let data165 = data164[i39];
const _errs537 = errors;
const _errs538 = errors;
if("not-applicable" !== data165){
const err375 = {};
vErrors = keep(vErrors, err375);
errors++;
}
var valid225 = _errs538 === errors;
if(valid225){
const err376 = {instancePath:instancePath+"/escalation/routes/" + i38+"/triggers/" + i39,keyword:"not",params:{},parentSchema:schema11.properties.escalation.allOf[0].then.properties.routes.items.properties.triggers.items,data:data165};
vErrors = keep(vErrors, err376);
errors++;
}
else {
errors = _errs537;
if(vErrors !== null){
if(_errs537){
vErrors.length = _errs537;
}
else {
vErrors = null;
}
}
}
}
}
}
}
}
}
}
}
var _valid17 = _errs531 === errors;
valid215 = _valid17;
}
if(!valid215){
const err377 = {instancePath:instancePath+"/escalation",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.escalation.allOf[0],data:data159};
vErrors = keep(vErrors, err377);
errors++;
}
const _errs540 = errors;
let valid226 = true;
const _errs541 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
let missing9;
if((data159.triggers === undefined) && (missing9 = "triggers")){
const err378 = {};
vErrors = keep(vErrors, err378);
errors++;
}
else {
if(data159.triggers !== undefined){
let data166 = data159.triggers;
const _errs543 = errors;
const _errs544 = errors;
if(Array.isArray(data166)){
const _errs545 = errors;
const len34 = data166.length;
for(let i40=0; i40<len34; i40++){
const _errs546 = errors;
if("missing-required-evidence" !== data166[i40]){
const err379 = {};
vErrors = keep(vErrors, err379);
errors++;
}
var valid229 = _errs546 === errors;
if(valid229){
break;
}
}
if(!valid229){
const err380 = {};
vErrors = keep(vErrors, err380);
errors++;
}
else {
errors = _errs545;
if(vErrors !== null){
if(_errs545){
vErrors.length = _errs545;
}
else {
vErrors = null;
}
}
}
}
var valid228 = _errs544 === errors;
if(valid228){
const err381 = {};
vErrors = keep(vErrors, err381);
errors++;
}
else {
errors = _errs543;
if(vErrors !== null){
if(_errs543){
vErrors.length = _errs543;
}
else {
vErrors = null;
}
}
}
}
}
}
var _valid18 = _errs541 === errors;
errors = _errs540;
if(vErrors !== null){
if(_errs540){
vErrors.length = _errs540;
}
else {
vErrors = null;
}
}
if(_valid18){
const _errs547 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
if(data159.routes !== undefined){
let data168 = data159.routes;
if(Array.isArray(data168)){
const len35 = data168.length;
for(let i41=0; i41<len35; i41++){
let data169 = data168[i41];
if(data169 && typeof data169 == "object" && !Array.isArray(data169)){
if(data169.triggers !== undefined){
let data170 = data169.triggers;
if(Array.isArray(data170)){
const len36 = data170.length;
for(let i42=0; i42<len36; i42++){
let data171 = data170[i42];
const _errs553 = errors;
const _errs554 = errors;
if("missing-required-evidence" !== data171){
const err382 = {};
vErrors = keep(vErrors, err382);
errors++;
}
var valid236 = _errs554 === errors;
if(valid236){
const err383 = {instancePath:instancePath+"/escalation/routes/" + i41+"/triggers/" + i42,keyword:"not",params:{},parentSchema:schema11.properties.escalation.allOf[1].then.properties.routes.items.properties.triggers.items,data:data171};
vErrors = keep(vErrors, err383);
errors++;
}
else {
errors = _errs553;
if(vErrors !== null){
if(_errs553){
vErrors.length = _errs553;
}
else {
vErrors = null;
}
}
}
}
}
}
}
}
}
}
}
var _valid18 = _errs547 === errors;
valid226 = _valid18;
}
if(!valid226){
const err384 = {instancePath:instancePath+"/escalation",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.escalation.allOf[1],data:data159};
vErrors = keep(vErrors, err384);
errors++;
}
const _errs556 = errors;
let valid237 = true;
const _errs557 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
let missing10;
if((data159.triggers === undefined) && (missing10 = "triggers")){
const err385 = {};
vErrors = keep(vErrors, err385);
errors++;
}
else {
if(data159.triggers !== undefined){
let data172 = data159.triggers;
const _errs559 = errors;
const _errs560 = errors;
if(Array.isArray(data172)){
const _errs561 = errors;
const len37 = data172.length;
for(let i43=0; i43<len37; i43++){
const _errs562 = errors;
if("unknown" !== data172[i43]){
const err386 = {};
vErrors = keep(vErrors, err386);
errors++;
}
var valid240 = _errs562 === errors;
if(valid240){
break;
}
}
if(!valid240){
const err387 = {};
vErrors = keep(vErrors, err387);
errors++;
}
else {
errors = _errs561;
if(vErrors !== null){
if(_errs561){
vErrors.length = _errs561;
}
else {
vErrors = null;
}
}
}
}
var valid239 = _errs560 === errors;
if(valid239){
const err388 = {};
vErrors = keep(vErrors, err388);
errors++;
}
else {
errors = _errs559;
if(vErrors !== null){
if(_errs559){
vErrors.length = _errs559;
}
else {
vErrors = null;
}
}
}
}
}
}
var _valid19 = _errs557 === errors;
errors = _errs556;
if(vErrors !== null){
if(_errs556){
vErrors.length = _errs556;
}
else {
vErrors = null;
}
}
if(_valid19){
const _errs563 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
if(data159.routes !== undefined){
let data174 = data159.routes;
if(Array.isArray(data174)){
const len38 = data174.length;
for(let i44=0; i44<len38; i44++){
let data175 = data174[i44];
if(data175 && typeof data175 == "object" && !Array.isArray(data175)){
if(data175.triggers !== undefined){
let data176 = data175.triggers;
if(Array.isArray(data176)){
const len39 = data176.length;
for(let i45=0; i45<len39; i45++){
let data177 = data176[i45];
const _errs569 = errors;
const _errs570 = errors;
if("unknown" !== data177){
const err389 = {};
vErrors = keep(vErrors, err389);
errors++;
}
var valid247 = _errs570 === errors;
if(valid247){
const err390 = {instancePath:instancePath+"/escalation/routes/" + i44+"/triggers/" + i45,keyword:"not",params:{},parentSchema:schema11.properties.escalation.allOf[2].then.properties.routes.items.properties.triggers.items,data:data177};
vErrors = keep(vErrors, err390);
errors++;
}
else {
errors = _errs569;
if(vErrors !== null){
if(_errs569){
vErrors.length = _errs569;
}
else {
vErrors = null;
}
}
}
}
}
}
}
}
}
}
}
var _valid19 = _errs563 === errors;
valid237 = _valid19;
}
if(!valid237){
const err391 = {instancePath:instancePath+"/escalation",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.escalation.allOf[2],data:data159};
vErrors = keep(vErrors, err391);
errors++;
}
const _errs572 = errors;
let valid248 = true;
const _errs573 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
let missing11;
if((data159.triggers === undefined) && (missing11 = "triggers")){
const err392 = {};
vErrors = keep(vErrors, err392);
errors++;
}
else {
if(data159.triggers !== undefined){
let data178 = data159.triggers;
const _errs575 = errors;
const _errs576 = errors;
if(Array.isArray(data178)){
const _errs577 = errors;
const len40 = data178.length;
for(let i46=0; i46<len40; i46++){
const _errs578 = errors;
if("conflict" !== data178[i46]){
const err393 = {};
vErrors = keep(vErrors, err393);
errors++;
}
var valid251 = _errs578 === errors;
if(valid251){
break;
}
}
if(!valid251){
const err394 = {};
vErrors = keep(vErrors, err394);
errors++;
}
else {
errors = _errs577;
if(vErrors !== null){
if(_errs577){
vErrors.length = _errs577;
}
else {
vErrors = null;
}
}
}
}
var valid250 = _errs576 === errors;
if(valid250){
const err395 = {};
vErrors = keep(vErrors, err395);
errors++;
}
else {
errors = _errs575;
if(vErrors !== null){
if(_errs575){
vErrors.length = _errs575;
}
else {
vErrors = null;
}
}
}
}
}
}
var _valid20 = _errs573 === errors;
errors = _errs572;
if(vErrors !== null){
if(_errs572){
vErrors.length = _errs572;
}
else {
vErrors = null;
}
}
if(_valid20){
const _errs579 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
if(data159.routes !== undefined){
let data180 = data159.routes;
if(Array.isArray(data180)){
const len41 = data180.length;
for(let i47=0; i47<len41; i47++){
let data181 = data180[i47];
if(data181 && typeof data181 == "object" && !Array.isArray(data181)){
if(data181.triggers !== undefined){
let data182 = data181.triggers;
if(Array.isArray(data182)){
const len42 = data182.length;
for(let i48=0; i48<len42; i48++){
let data183 = data182[i48];
const _errs585 = errors;
const _errs586 = errors;
if("conflict" !== data183){
const err396 = {};
vErrors = keep(vErrors, err396);
errors++;
}
var valid258 = _errs586 === errors;
if(valid258){
const err397 = {instancePath:instancePath+"/escalation/routes/" + i47+"/triggers/" + i48,keyword:"not",params:{},parentSchema:schema11.properties.escalation.allOf[3].then.properties.routes.items.properties.triggers.items,data:data183};
vErrors = keep(vErrors, err397);
errors++;
}
else {
errors = _errs585;
if(vErrors !== null){
if(_errs585){
vErrors.length = _errs585;
}
else {
vErrors = null;
}
}
}
}
}
}
}
}
}
}
}
var _valid20 = _errs579 === errors;
valid248 = _valid20;
}
if(!valid248){
const err398 = {instancePath:instancePath+"/escalation",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.escalation.allOf[3],data:data159};
vErrors = keep(vErrors, err398);
errors++;
}
const _errs588 = errors;
let valid259 = true;
const _errs589 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
let missing12;
if((data159.triggers === undefined) && (missing12 = "triggers")){
const err399 = {};
vErrors = keep(vErrors, err399);
errors++;
}
else {
if(data159.triggers !== undefined){
let data184 = data159.triggers;
const _errs591 = errors;
const _errs592 = errors;
if(Array.isArray(data184)){
const _errs593 = errors;
const len43 = data184.length;
for(let i49=0; i49<len43; i49++){
const _errs594 = errors;
if("no-match" !== data184[i49]){
const err400 = {};
vErrors = keep(vErrors, err400);
errors++;
}
var valid262 = _errs594 === errors;
if(valid262){
break;
}
}
if(!valid262){
const err401 = {};
vErrors = keep(vErrors, err401);
errors++;
}
else {
errors = _errs593;
if(vErrors !== null){
if(_errs593){
vErrors.length = _errs593;
}
else {
vErrors = null;
}
}
}
}
var valid261 = _errs592 === errors;
if(valid261){
const err402 = {};
vErrors = keep(vErrors, err402);
errors++;
}
else {
errors = _errs591;
if(vErrors !== null){
if(_errs591){
vErrors.length = _errs591;
}
else {
vErrors = null;
}
}
}
}
}
}
var _valid21 = _errs589 === errors;
errors = _errs588;
if(vErrors !== null){
if(_errs588){
vErrors.length = _errs588;
}
else {
vErrors = null;
}
}
if(_valid21){
const _errs595 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
if(data159.routes !== undefined){
let data186 = data159.routes;
if(Array.isArray(data186)){
const len44 = data186.length;
for(let i50=0; i50<len44; i50++){
let data187 = data186[i50];
if(data187 && typeof data187 == "object" && !Array.isArray(data187)){
if(data187.triggers !== undefined){
let data188 = data187.triggers;
if(Array.isArray(data188)){
const len45 = data188.length;
for(let i51=0; i51<len45; i51++){
let data189 = data188[i51];
const _errs601 = errors;
const _errs602 = errors;
if("no-match" !== data189){
const err403 = {};
vErrors = keep(vErrors, err403);
errors++;
}
var valid269 = _errs602 === errors;
if(valid269){
const err404 = {instancePath:instancePath+"/escalation/routes/" + i50+"/triggers/" + i51,keyword:"not",params:{},parentSchema:schema11.properties.escalation.allOf[4].then.properties.routes.items.properties.triggers.items,data:data189};
vErrors = keep(vErrors, err404);
errors++;
}
else {
errors = _errs601;
if(vErrors !== null){
if(_errs601){
vErrors.length = _errs601;
}
else {
vErrors = null;
}
}
}
}
}
}
}
}
}
}
}
var _valid21 = _errs595 === errors;
valid259 = _valid21;
}
if(!valid259){
const err405 = {instancePath:instancePath+"/escalation",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.escalation.allOf[4],data:data159};
vErrors = keep(vErrors, err405);
errors++;
}
const _errs603 = errors;
let valid270 = true;
const _errs604 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
let missing13;
if((data159.routes === undefined) && (missing13 = "routes")){
const err406 = {};
vErrors = keep(vErrors, err406);
errors++;
}
}
var _valid22 = _errs604 === errors;
errors = _errs603;
if(vErrors !== null){
if(_errs603){
vErrors.length = _errs603;
}
else {
vErrors = null;
}
}
if(!_valid22){
const _errs605 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
if(data159.target === undefined){
const err407 = {instancePath:instancePath+"/escalation",keyword:"required",params:{missingProperty: "target"},parentSchema:schema11.properties.escalation.else,data:data159};
vErrors = keep(vErrors, err407);
errors++;
}
}
var _valid22 = _errs605 === errors;
valid270 = _valid22;
}
if(!valid270){
const err408 = {instancePath:instancePath+"/escalation",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.escalation,data:data159};
vErrors = keep(vErrors, err408);
errors++;
}
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
if(data159.triggers === undefined){
const err409 = {instancePath:instancePath+"/escalation",keyword:"required",params:{missingProperty: "triggers"},parentSchema:schema11.properties.escalation,data:data159};
vErrors = keep(vErrors, err409);
errors++;
}
for(const key40 in data159){
if(!(((((key40 === "triggers") || (key40 === "target")) || (key40 === "routes")) || (key40 === "message")) || (key40 === "extensions"))){
const err410 = {instancePath:instancePath+"/escalation",keyword:"additionalProperties",params:{additionalProperty: key40},parentSchema:schema11.properties.escalation,data:data159};
vErrors = keep(vErrors, err410);
errors++;
}
}
if(data159.routes !== undefined){
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
if(data159.target !== undefined){
const err411 = {instancePath:instancePath+"/escalation/target",keyword:"not",params:{},parentSchema:schema11.properties.escalation.dependencies.routes.properties.target,data:data159.target};
vErrors = keep(vErrors, err411);
errors++;
}
}
}
if(data159.triggers !== undefined){
let data191 = data159.triggers;
if(Array.isArray(data191)){
if(data191.length < 1){
const err412 = {instancePath:instancePath+"/escalation/triggers",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.triggers,data:data191};
vErrors = keep(vErrors, err412);
errors++;
}
const len46 = data191.length;
for(let i52=0; i52<len46; i52++){
let data192 = data191[i52];
if(typeof data192 !== "string"){
const err413 = {instancePath:instancePath+"/escalation/triggers/" + i52,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.triggers.items,data:data192};
vErrors = keep(vErrors, err413);
errors++;
}
if(!(((((data192 === "not-applicable") || (data192 === "missing-required-evidence")) || (data192 === "unknown")) || (data192 === "conflict")) || (data192 === "no-match"))){
const err414 = {instancePath:instancePath+"/escalation/triggers/" + i52,keyword:"enum",params:{allowedValues: schema11.properties.escalation.properties.triggers.items.enum},parentSchema:schema11.properties.escalation.properties.triggers.items,data:data192};
vErrors = keep(vErrors, err414);
errors++;
}
}
let i53 = data191.length;
let j6;
if(i53 > 1){
const indices6 = {};
for(;i53--;){
let item6 = data191[i53];
if(typeof item6 !== "string"){
continue;
}
if(typeof indices6[item6] == "number"){
j6 = indices6[item6];
const err415 = {instancePath:instancePath+"/escalation/triggers",keyword:"uniqueItems",params:{i: i53, j: j6},parentSchema:schema11.properties.escalation.properties.triggers,data:data191};
vErrors = keep(vErrors, err415);
errors++;
break;
}
indices6[item6] = i53;
}
}
}
else {
const err416 = {instancePath:instancePath+"/escalation/triggers",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.escalation.properties.triggers,data:data191};
vErrors = keep(vErrors, err416);
errors++;
}
}
if(data159.target !== undefined){
let data193 = data159.target;
if(data193 && typeof data193 == "object" && !Array.isArray(data193)){
if(data193.kind === undefined){
const err417 = {instancePath:instancePath+"/escalation/target",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.escalation.properties.target,data:data193};
vErrors = keep(vErrors, err417);
errors++;
}
if(data193.name === undefined){
const err418 = {instancePath:instancePath+"/escalation/target",keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.escalation.properties.target,data:data193};
vErrors = keep(vErrors, err418);
errors++;
}
for(const key41 in data193){
if(!((key41 === "kind") || (key41 === "name"))){
const err419 = {instancePath:instancePath+"/escalation/target",keyword:"additionalProperties",params:{additionalProperty: key41},parentSchema:schema11.properties.escalation.properties.target,data:data193};
vErrors = keep(vErrors, err419);
errors++;
}
}
if(data193.kind !== undefined){
let data194 = data193.kind;
if(!(((data194 === "human-role") || (data194 === "queue")) || (data194 === "system"))){
const err420 = {instancePath:instancePath+"/escalation/target/kind",keyword:"enum",params:{allowedValues: schema11.properties.escalation.properties.target.properties.kind.enum},parentSchema:schema11.properties.escalation.properties.target.properties.kind,data:data194};
vErrors = keep(vErrors, err420);
errors++;
}
}
if(data193.name !== undefined){
let data195 = data193.name;
if(typeof data195 === "string"){
if(func2(data195) < 1){
const err421 = {instancePath:instancePath+"/escalation/target/name",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.target.properties.name,data:data195};
vErrors = keep(vErrors, err421);
errors++;
}
}
else {
const err422 = {instancePath:instancePath+"/escalation/target/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.target.properties.name,data:data195};
vErrors = keep(vErrors, err422);
errors++;
}
}
}
else {
const err423 = {instancePath:instancePath+"/escalation/target",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation.properties.target,data:data193};
vErrors = keep(vErrors, err423);
errors++;
}
}
if(data159.routes !== undefined){
let data196 = data159.routes;
if(Array.isArray(data196)){
if(data196.length < 1){
const err424 = {instancePath:instancePath+"/escalation/routes",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.routes,data:data196};
vErrors = keep(vErrors, err424);
errors++;
}
const len47 = data196.length;
for(let i54=0; i54<len47; i54++){
let data197 = data196[i54];
if(data197 && typeof data197 == "object" && !Array.isArray(data197)){
if(data197.target === undefined){
const err425 = {instancePath:instancePath+"/escalation/routes/" + i54,keyword:"required",params:{missingProperty: "target"},parentSchema:schema11.properties.escalation.properties.routes.items,data:data197};
vErrors = keep(vErrors, err425);
errors++;
}
for(const key42 in data197){
if(!((key42 === "target") || (key42 === "triggers"))){
const err426 = {instancePath:instancePath+"/escalation/routes/" + i54,keyword:"additionalProperties",params:{additionalProperty: key42},parentSchema:schema11.properties.escalation.properties.routes.items,data:data197};
vErrors = keep(vErrors, err426);
errors++;
}
}
if(data197.target !== undefined){
let data198 = data197.target;
if(data198 && typeof data198 == "object" && !Array.isArray(data198)){
if(data198.kind === undefined){
const err427 = {instancePath:instancePath+"/escalation/routes/" + i54+"/target",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.escalation.properties.routes.items.properties.target,data:data198};
vErrors = keep(vErrors, err427);
errors++;
}
if(data198.name === undefined){
const err428 = {instancePath:instancePath+"/escalation/routes/" + i54+"/target",keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.escalation.properties.routes.items.properties.target,data:data198};
vErrors = keep(vErrors, err428);
errors++;
}
for(const key43 in data198){
if(!((key43 === "kind") || (key43 === "name"))){
const err429 = {instancePath:instancePath+"/escalation/routes/" + i54+"/target",keyword:"additionalProperties",params:{additionalProperty: key43},parentSchema:schema11.properties.escalation.properties.routes.items.properties.target,data:data198};
vErrors = keep(vErrors, err429);
errors++;
}
}
if(data198.kind !== undefined){
let data199 = data198.kind;
if(!(((data199 === "human-role") || (data199 === "queue")) || (data199 === "system"))){
const err430 = {instancePath:instancePath+"/escalation/routes/" + i54+"/target/kind",keyword:"enum",params:{allowedValues: schema11.properties.escalation.properties.routes.items.properties.target.properties.kind.enum},parentSchema:schema11.properties.escalation.properties.routes.items.properties.target.properties.kind,data:data199};
vErrors = keep(vErrors, err430);
errors++;
}
}
if(data198.name !== undefined){
let data200 = data198.name;
if(typeof data200 === "string"){
if(func2(data200) < 1){
const err431 = {instancePath:instancePath+"/escalation/routes/" + i54+"/target/name",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.routes.items.properties.target.properties.name,data:data200};
vErrors = keep(vErrors, err431);
errors++;
}
}
else {
const err432 = {instancePath:instancePath+"/escalation/routes/" + i54+"/target/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.routes.items.properties.target.properties.name,data:data200};
vErrors = keep(vErrors, err432);
errors++;
}
}
}
else {
const err433 = {instancePath:instancePath+"/escalation/routes/" + i54+"/target",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation.properties.routes.items.properties.target,data:data198};
vErrors = keep(vErrors, err433);
errors++;
}
}
if(data197.triggers !== undefined){
let data201 = data197.triggers;
if(Array.isArray(data201)){
if(data201.length < 1){
const err434 = {instancePath:instancePath+"/escalation/routes/" + i54+"/triggers",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.routes.items.properties.triggers,data:data201};
vErrors = keep(vErrors, err434);
errors++;
}
const len48 = data201.length;
for(let i55=0; i55<len48; i55++){
let data202 = data201[i55];
if(typeof data202 !== "string"){
const err435 = {instancePath:instancePath+"/escalation/routes/" + i54+"/triggers/" + i55,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.routes.items.properties.triggers.items,data:data202};
vErrors = keep(vErrors, err435);
errors++;
}
if(!(((((data202 === "not-applicable") || (data202 === "missing-required-evidence")) || (data202 === "unknown")) || (data202 === "conflict")) || (data202 === "no-match"))){
const err436 = {instancePath:instancePath+"/escalation/routes/" + i54+"/triggers/" + i55,keyword:"enum",params:{allowedValues: schema11.properties.escalation.properties.routes.items.properties.triggers.items.enum},parentSchema:schema11.properties.escalation.properties.routes.items.properties.triggers.items,data:data202};
vErrors = keep(vErrors, err436);
errors++;
}
}
let i56 = data201.length;
let j7;
if(i56 > 1){
const indices7 = {};
for(;i56--;){
let item7 = data201[i56];
if(typeof item7 !== "string"){
continue;
}
if(typeof indices7[item7] == "number"){
j7 = indices7[item7];
const err437 = {instancePath:instancePath+"/escalation/routes/" + i54+"/triggers",keyword:"uniqueItems",params:{i: i56, j: j7},parentSchema:schema11.properties.escalation.properties.routes.items.properties.triggers,data:data201};
vErrors = keep(vErrors, err437);
errors++;
break;
}
indices7[item7] = i56;
}
}
}
else {
const err438 = {instancePath:instancePath+"/escalation/routes/" + i54+"/triggers",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.escalation.properties.routes.items.properties.triggers,data:data201};
vErrors = keep(vErrors, err438);
errors++;
}
}
}
else {
const err439 = {instancePath:instancePath+"/escalation/routes/" + i54,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation.properties.routes.items,data:data197};
vErrors = keep(vErrors, err439);
errors++;
}
}
}
else {
const err440 = {instancePath:instancePath+"/escalation/routes",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.escalation.properties.routes,data:data196};
vErrors = keep(vErrors, err440);
errors++;
}
}
if(data159.message !== undefined){
let data203 = data159.message;
if(typeof data203 === "string"){
if(func2(data203) < 1){
const err441 = {instancePath:instancePath+"/escalation/message",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.message,data:data203};
vErrors = keep(vErrors, err441);
errors++;
}
}
else {
const err442 = {instancePath:instancePath+"/escalation/message",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.message,data:data203};
vErrors = keep(vErrors, err442);
errors++;
}
}
if(data159.extensions !== undefined){
let data204 = data159.extensions;
if(data204 && typeof data204 == "object" && !Array.isArray(data204)){
for(const key44 in data204){
const _errs640 = errors;
if(typeof key44 === "string"){
if(!pattern3.test(key44)){
const err443 = {instancePath:instancePath+"/escalation/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.escalation.properties.extensions.propertyNames,data:key44,propertyName:key44};
vErrors = keep(vErrors, err443);
errors++;
}
}
else {
const err444 = {instancePath:instancePath+"/escalation/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.extensions.propertyNames,data:key44,propertyName:key44};
vErrors = keep(vErrors, err444);
errors++;
}
var valid285 = _errs640 === errors;
if(!valid285){
const err445 = {instancePath:instancePath+"/escalation/extensions",keyword:"propertyNames",params:{propertyName: key44},parentSchema:schema11.properties.escalation.properties.extensions,data:data204};
vErrors = keep(vErrors, err445);
errors++;
}
}
}
else {
const err446 = {instancePath:instancePath+"/escalation/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation.properties.extensions,data:data204};
vErrors = keep(vErrors, err446);
errors++;
}
}
}
else {
const err447 = {instancePath:instancePath+"/escalation",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation,data:data159};
vErrors = keep(vErrors, err447);
errors++;
}
}
if(data.metadata !== undefined){
let data205 = data.metadata;
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
for(const key45 in data205){
if(!((((((key45 === "authors") || (key45 === "createdAt")) || (key45 === "license")) || (key45 === "requiredExtensions")) || (key45 === "reviews")) || (key45 === "extensions"))){
const err448 = {instancePath:instancePath+"/metadata",keyword:"additionalProperties",params:{additionalProperty: key45},parentSchema:schema11.properties.metadata,data:data205};
vErrors = keep(vErrors, err448);
errors++;
}
}
if(data205.authors !== undefined){
let data206 = data205.authors;
if(Array.isArray(data206)){
if(data206.length < 1){
const err449 = {instancePath:instancePath+"/metadata/authors",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.authors,data:data206};
vErrors = keep(vErrors, err449);
errors++;
}
const len49 = data206.length;
for(let i57=0; i57<len49; i57++){
let data207 = data206[i57];
if(typeof data207 === "string"){
if(func2(data207) < 1){
const err450 = {instancePath:instancePath+"/metadata/authors/" + i57,keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.authors.items,data:data207};
vErrors = keep(vErrors, err450);
errors++;
}
}
else {
const err451 = {instancePath:instancePath+"/metadata/authors/" + i57,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.authors.items,data:data207};
vErrors = keep(vErrors, err451);
errors++;
}
}
let i58 = data206.length;
let j8;
if(i58 > 1){
const indices8 = {};
for(;i58--;){
let item8 = data206[i58];
if(typeof item8 !== "string"){
continue;
}
if(typeof indices8[item8] == "number"){
j8 = indices8[item8];
const err452 = {instancePath:instancePath+"/metadata/authors",keyword:"uniqueItems",params:{i: i58, j: j8},parentSchema:schema11.properties.metadata.properties.authors,data:data206};
vErrors = keep(vErrors, err452);
errors++;
break;
}
indices8[item8] = i58;
}
}
}
else {
const err453 = {instancePath:instancePath+"/metadata/authors",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.metadata.properties.authors,data:data206};
vErrors = keep(vErrors, err453);
errors++;
}
}
if(data205.createdAt !== undefined){
let data208 = data205.createdAt;
if(typeof data208 === "string"){
if(!pattern42.test(data208)){
const err454 = {instancePath:instancePath+"/metadata/createdAt",keyword:"pattern",params:{pattern: "^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$"},parentSchema:schema11.properties.metadata.properties.createdAt,data:data208};
vErrors = keep(vErrors, err454);
errors++;
}
if(!(formats4.validate(data208))){
const err455 = {instancePath:instancePath+"/metadata/createdAt",keyword:"format",params:{format: "date-time"},parentSchema:schema11.properties.metadata.properties.createdAt,data:data208};
vErrors = keep(vErrors, err455);
errors++;
}
}
else {
const err456 = {instancePath:instancePath+"/metadata/createdAt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.createdAt,data:data208};
vErrors = keep(vErrors, err456);
errors++;
}
}
if(data205.license !== undefined){
let data209 = data205.license;
if(typeof data209 === "string"){
if(func2(data209) < 1){
const err457 = {instancePath:instancePath+"/metadata/license",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.license,data:data209};
vErrors = keep(vErrors, err457);
errors++;
}
}
else {
const err458 = {instancePath:instancePath+"/metadata/license",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.license,data:data209};
vErrors = keep(vErrors, err458);
errors++;
}
}
if(data205.requiredExtensions !== undefined){
let data210 = data205.requiredExtensions;
if(Array.isArray(data210)){
if(data210.length < 0){
const err459 = {instancePath:instancePath+"/metadata/requiredExtensions",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.metadata.properties.requiredExtensions,data:data210};
vErrors = keep(vErrors, err459);
errors++;
}
const len50 = data210.length;
for(let i59=0; i59<len50; i59++){
let data211 = data210[i59];
if(typeof data211 === "string"){
if(!pattern3.test(data211)){
const err460 = {instancePath:instancePath+"/metadata/requiredExtensions/" + i59,keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.metadata.properties.requiredExtensions.items,data:data211};
vErrors = keep(vErrors, err460);
errors++;
}
}
else {
const err461 = {instancePath:instancePath+"/metadata/requiredExtensions/" + i59,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.requiredExtensions.items,data:data211};
vErrors = keep(vErrors, err461);
errors++;
}
}
let i60 = data210.length;
let j9;
if(i60 > 1){
const indices9 = {};
for(;i60--;){
let item9 = data210[i60];
if(typeof item9 !== "string"){
continue;
}
if(typeof indices9[item9] == "number"){
j9 = indices9[item9];
const err462 = {instancePath:instancePath+"/metadata/requiredExtensions",keyword:"uniqueItems",params:{i: i60, j: j9},parentSchema:schema11.properties.metadata.properties.requiredExtensions,data:data210};
vErrors = keep(vErrors, err462);
errors++;
break;
}
indices9[item9] = i60;
}
}
}
else {
const err463 = {instancePath:instancePath+"/metadata/requiredExtensions",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.metadata.properties.requiredExtensions,data:data210};
vErrors = keep(vErrors, err463);
errors++;
}
}
if(data205.reviews !== undefined){
let data212 = data205.reviews;
if(Array.isArray(data212)){
const len51 = data212.length;
for(let i61=0; i61<len51; i61++){
let data213 = data212[i61];
if(data213 && typeof data213 == "object" && !Array.isArray(data213)){
if(data213.reviewer === undefined){
const err464 = {instancePath:instancePath+"/metadata/reviews/" + i61,keyword:"required",params:{missingProperty: "reviewer"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data213};
vErrors = keep(vErrors, err464);
errors++;
}
if(data213.reviewedAt === undefined){
const err465 = {instancePath:instancePath+"/metadata/reviews/" + i61,keyword:"required",params:{missingProperty: "reviewedAt"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data213};
vErrors = keep(vErrors, err465);
errors++;
}
if(data213.disposition === undefined){
const err466 = {instancePath:instancePath+"/metadata/reviews/" + i61,keyword:"required",params:{missingProperty: "disposition"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data213};
vErrors = keep(vErrors, err466);
errors++;
}
for(const key46 in data213){
if(!((((key46 === "reviewer") || (key46 === "reviewedAt")) || (key46 === "disposition")) || (key46 === "note"))){
const err467 = {instancePath:instancePath+"/metadata/reviews/" + i61,keyword:"additionalProperties",params:{additionalProperty: key46},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data213};
vErrors = keep(vErrors, err467);
errors++;
}
}
if(data213.reviewer !== undefined){
let data214 = data213.reviewer;
if(typeof data214 === "string"){
if(func2(data214) < 1){
const err468 = {instancePath:instancePath+"/metadata/reviews/" + i61+"/reviewer",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewer,data:data214};
vErrors = keep(vErrors, err468);
errors++;
}
}
else {
const err469 = {instancePath:instancePath+"/metadata/reviews/" + i61+"/reviewer",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewer,data:data214};
vErrors = keep(vErrors, err469);
errors++;
}
}
if(data213.reviewedAt !== undefined){
let data215 = data213.reviewedAt;
if(typeof data215 === "string"){
if(!pattern42.test(data215)){
const err470 = {instancePath:instancePath+"/metadata/reviews/" + i61+"/reviewedAt",keyword:"pattern",params:{pattern: "^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewedAt,data:data215};
vErrors = keep(vErrors, err470);
errors++;
}
if(!(formats4.validate(data215))){
const err471 = {instancePath:instancePath+"/metadata/reviews/" + i61+"/reviewedAt",keyword:"format",params:{format: "date-time"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewedAt,data:data215};
vErrors = keep(vErrors, err471);
errors++;
}
}
else {
const err472 = {instancePath:instancePath+"/metadata/reviews/" + i61+"/reviewedAt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewedAt,data:data215};
vErrors = keep(vErrors, err472);
errors++;
}
}
if(data213.disposition !== undefined){
let data216 = data213.disposition;
if(!(((data216 === "approved") || (data216 === "changes-requested")) || (data216 === "rejected"))){
const err473 = {instancePath:instancePath+"/metadata/reviews/" + i61+"/disposition",keyword:"enum",params:{allowedValues: schema11.properties.metadata.properties.reviews.items.properties.disposition.enum},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.disposition,data:data216};
vErrors = keep(vErrors, err473);
errors++;
}
}
if(data213.note !== undefined){
let data217 = data213.note;
if(typeof data217 === "string"){
if(func2(data217) < 1){
const err474 = {instancePath:instancePath+"/metadata/reviews/" + i61+"/note",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.note,data:data217};
vErrors = keep(vErrors, err474);
errors++;
}
}
else {
const err475 = {instancePath:instancePath+"/metadata/reviews/" + i61+"/note",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.note,data:data217};
vErrors = keep(vErrors, err475);
errors++;
}
}
}
else {
const err476 = {instancePath:instancePath+"/metadata/reviews/" + i61,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data213};
vErrors = keep(vErrors, err476);
errors++;
}
}
}
else {
const err477 = {instancePath:instancePath+"/metadata/reviews",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.metadata.properties.reviews,data:data212};
vErrors = keep(vErrors, err477);
errors++;
}
}
if(data205.extensions !== undefined){
let data218 = data205.extensions;
if(data218 && typeof data218 == "object" && !Array.isArray(data218)){
for(const key47 in data218){
const _errs672 = errors;
if(typeof key47 === "string"){
if(!pattern3.test(key47)){
const err478 = {instancePath:instancePath+"/metadata/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.metadata.properties.extensions.propertyNames,data:key47,propertyName:key47};
vErrors = keep(vErrors, err478);
errors++;
}
}
else {
const err479 = {instancePath:instancePath+"/metadata/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.extensions.propertyNames,data:key47,propertyName:key47};
vErrors = keep(vErrors, err479);
errors++;
}
var valid296 = _errs672 === errors;
if(!valid296){
const err480 = {instancePath:instancePath+"/metadata/extensions",keyword:"propertyNames",params:{propertyName: key47},parentSchema:schema11.properties.metadata.properties.extensions,data:data218};
vErrors = keep(vErrors, err480);
errors++;
}
}
}
else {
const err481 = {instancePath:instancePath+"/metadata/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.metadata.properties.extensions,data:data218};
vErrors = keep(vErrors, err481);
errors++;
}
}
}
else {
const err482 = {instancePath:instancePath+"/metadata",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.metadata,data:data205};
vErrors = keep(vErrors, err482);
errors++;
}
}
if(data.extensions !== undefined){
let data219 = data.extensions;
if(data219 && typeof data219 == "object" && !Array.isArray(data219)){
for(const key48 in data219){
const _errs677 = errors;
if(typeof key48 !== "string"){
const err483 = {instancePath:instancePath+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.extensions.propertyNames,data:key48,propertyName:key48};
vErrors = keep(vErrors, err483);
errors++;
}
const _errs679 = errors;
let valid298 = true;
const _errs680 = errors;
if("org.judgmentpack.annotations" !== key48){
const err484 = {};
vErrors = keep(vErrors, err484);
errors++;
}
var _valid23 = _errs680 === errors;
errors = _errs679;
if(vErrors !== null){
if(_errs679){
vErrors.length = _errs679;
}
else {
vErrors = null;
}
}
if(!_valid23){
const _errs681 = errors;
if(typeof key48 === "string"){
if(!pattern3.test(key48)){
const err485 = {instancePath:instancePath+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.extensions.propertyNames.else,data:key48,propertyName:key48};
vErrors = keep(vErrors, err485);
errors++;
}
}
else {
const err486 = {instancePath:instancePath+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.extensions.propertyNames.else,data:key48,propertyName:key48};
vErrors = keep(vErrors, err486);
errors++;
}
var _valid23 = _errs681 === errors;
valid298 = _valid23;
}
if(!valid298){
const err487 = {instancePath:instancePath+"/extensions",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.extensions.propertyNames,data:key48,propertyName:key48};
vErrors = keep(vErrors, err487);
errors++;
}
var valid297 = _errs677 === errors;
if(!valid297){
const err488 = {instancePath:instancePath+"/extensions",keyword:"propertyNames",params:{propertyName: key48},parentSchema:schema11.properties.extensions,data:data219};
vErrors = keep(vErrors, err488);
errors++;
}
}
if(data219["org.judgmentpack.annotations"] !== undefined){
let data220 = data219["org.judgmentpack.annotations"];
if(data220 && typeof data220 == "object" && !Array.isArray(data220)){
if(Object.keys(data220).length < 1){
const err489 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"minProperties",params:{limit: 1},parentSchema:schema21.allOf[0],data:data220};
vErrors = keep(vErrors, err489);
errors++;
}
}
if(data220 && typeof data220 == "object" && !Array.isArray(data220)){
for(const key49 in data220){
const _errs689 = errors;
if(typeof key49 === "string"){
if(!pattern6.test(key49)){
const err490 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema21.propertyNames,data:key49,propertyName:key49};
vErrors = keep(vErrors, err490);
errors++;
}
}
else {
const err491 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"type",params:{type: "string"},parentSchema:schema21.propertyNames,data:key49,propertyName:key49};
vErrors = keep(vErrors, err491);
errors++;
}
var valid302 = _errs689 === errors;
if(!valid302){
const err492 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"propertyNames",params:{propertyName: key49},parentSchema:schema21,data:data220};
vErrors = keep(vErrors, err492);
errors++;
}
}
for(const key50 in data220){
let data221 = data220[key50];
if((typeof data221 !== "string") && (!(Array.isArray(data221)))){
const err493 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: schema21.additionalProperties.type},parentSchema:schema21.additionalProperties,data:data221};
vErrors = keep(vErrors, err493);
errors++;
}
const _errs695 = errors;
let valid305 = true;
const _errs696 = errors;
if(typeof data221 !== "string"){
const err494 = {};
vErrors = keep(vErrors, err494);
errors++;
}
var _valid24 = _errs696 === errors;
errors = _errs695;
if(vErrors !== null){
if(_errs695){
vErrors.length = _errs695;
}
else {
vErrors = null;
}
}
if(_valid24){
const _errs698 = errors;
const _errs702 = errors;
const _errs703 = errors;
if(errors === _errs703){
if(typeof data221 === "string"){
if(!pattern15.test(data221)){
const err495 = {};
vErrors = keep(vErrors, err495);
errors++;
}
}
else {
const err496 = {};
vErrors = keep(vErrors, err496);
errors++;
}
}
var valid307 = _errs703 === errors;
if(valid307){
const err497 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[0].then.allOf[0],data:data221};
vErrors = keep(vErrors, err497);
errors++;
}
else {
errors = _errs702;
if(vErrors !== null){
if(_errs702){
vErrors.length = _errs702;
}
else {
vErrors = null;
}
}
}
const _errs707 = errors;
const _errs708 = errors;
if(errors === _errs708){
if(typeof data221 === "string"){
if(!pattern16.test(data221)){
const err498 = {};
vErrors = keep(vErrors, err498);
errors++;
}
}
else {
const err499 = {};
vErrors = keep(vErrors, err499);
errors++;
}
}
var valid308 = _errs708 === errors;
if(valid308){
const err500 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[0].then.allOf[1],data:data221};
vErrors = keep(vErrors, err500);
errors++;
}
else {
errors = _errs707;
if(vErrors !== null){
if(_errs707){
vErrors.length = _errs707;
}
else {
vErrors = null;
}
}
}
if(typeof data221 === "string"){
if(func2(data221) < 1){
const err501 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"minLength",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[0].then,data:data221};
vErrors = keep(vErrors, err501);
errors++;
}
}
else {
const err502 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema21.additionalProperties.allOf[0].then,data:data221};
vErrors = keep(vErrors, err502);
errors++;
}
var _valid24 = _errs698 === errors;
valid305 = _valid24;
}
if(!valid305){
const err503 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema21.additionalProperties.allOf[0],data:data221};
vErrors = keep(vErrors, err503);
errors++;
}
const _errs711 = errors;
let valid309 = true;
const _errs712 = errors;
if(!(Array.isArray(data221))){
const err504 = {};
vErrors = keep(vErrors, err504);
errors++;
}
var _valid25 = _errs712 === errors;
errors = _errs711;
if(vErrors !== null){
if(_errs711){
vErrors.length = _errs711;
}
else {
vErrors = null;
}
}
if(_valid25){
const _errs714 = errors;
if(Array.isArray(data221)){
if(data221.length < 1){
const err505 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"minItems",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[1].then,data:data221};
vErrors = keep(vErrors, err505);
errors++;
}
const len52 = data221.length;
for(let i62=0; i62<len52; i62++){
let data222 = data221[i62];
const _errs720 = errors;
const _errs721 = errors;
if(errors === _errs721){
if(typeof data222 === "string"){
if(!pattern15.test(data222)){
const err506 = {};
vErrors = keep(vErrors, err506);
errors++;
}
}
else {
const err507 = {};
vErrors = keep(vErrors, err507);
errors++;
}
}
var valid313 = _errs721 === errors;
if(valid313){
const err508 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i62,keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[1].then.items.allOf[0],data:data222};
vErrors = keep(vErrors, err508);
errors++;
}
else {
errors = _errs720;
if(vErrors !== null){
if(_errs720){
vErrors.length = _errs720;
}
else {
vErrors = null;
}
}
}
const _errs725 = errors;
const _errs726 = errors;
if(errors === _errs726){
if(typeof data222 === "string"){
if(!pattern16.test(data222)){
const err509 = {};
vErrors = keep(vErrors, err509);
errors++;
}
}
else {
const err510 = {};
vErrors = keep(vErrors, err510);
errors++;
}
}
var valid314 = _errs726 === errors;
if(valid314){
const err511 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i62,keyword:"not",params:{},parentSchema:schema21.additionalProperties.allOf[1].then.items.allOf[1],data:data222};
vErrors = keep(vErrors, err511);
errors++;
}
else {
errors = _errs725;
if(vErrors !== null){
if(_errs725){
vErrors.length = _errs725;
}
else {
vErrors = null;
}
}
}
if(typeof data222 === "string"){
if(func2(data222) < 1){
const err512 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i62,keyword:"minLength",params:{limit: 1},parentSchema:schema21.additionalProperties.allOf[1].then.items,data:data222};
vErrors = keep(vErrors, err512);
errors++;
}
}
else {
const err513 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i62,keyword:"type",params:{type: "string"},parentSchema:schema21.additionalProperties.allOf[1].then.items,data:data222};
vErrors = keep(vErrors, err513);
errors++;
}
}
let i63 = data221.length;
let j10;
if(i63 > 1){
const indices10 = {};
for(;i63--;){
let item10 = data221[i63];
if(typeof item10 !== "string"){
continue;
}
if(typeof indices10[item10] == "number"){
j10 = indices10[item10];
const err514 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"uniqueItems",params:{i: i63, j: j10},parentSchema:schema21.additionalProperties.allOf[1].then,data:data221};
vErrors = keep(vErrors, err514);
errors++;
break;
}
indices10[item10] = i63;
}
}
}
else {
const err515 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "array"},parentSchema:schema21.additionalProperties.allOf[1].then,data:data221};
vErrors = keep(vErrors, err515);
errors++;
}
var _valid25 = _errs714 === errors;
valid309 = _valid25;
}
if(!valid309){
const err516 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema21.additionalProperties.allOf[1],data:data221};
vErrors = keep(vErrors, err516);
errors++;
}
}
}
else {
const err517 = {instancePath:instancePath+"/extensions/org.judgmentpack.annotations",keyword:"type",params:{type: "object"},parentSchema:schema21,data:data220};
vErrors = keep(vErrors, err517);
errors++;
}
}
}
else {
const err518 = {instancePath:instancePath+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.extensions,data:data219};
vErrors = keep(vErrors, err518);
errors++;
}
}
}
else {
const err519 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err519);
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

/***/ 92925:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.U = validate10;
const schema11 = {"title":"A Judgment Pack project (jpack.json), as Evidence Check reads it","type":"object","required":["configVersion","packs"],"properties":{"configVersion":{"enum":["1","2","3","4","5","6","7","8"]},"packs":{"type":"object","additionalProperties":{"type":"object","required":["path"],"properties":{"path":{"minLength":1,"type":"string"},"matrix":{"minLength":1,"type":"string"},"expectedVersion":{"minLength":1,"type":"string"}}}},"graphs":{}}};
const func2 = (__webpack_require__(96070)/* ["default"] */ .A);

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
if(!((((((((data0 === "1") || (data0 === "2")) || (data0 === "3")) || (data0 === "4")) || (data0 === "5")) || (data0 === "6")) || (data0 === "7")) || (data0 === "8"))){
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