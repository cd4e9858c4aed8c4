"use strict";
exports.id = 4369;
exports.ids = [4369];
exports.modules = {

/***/ 44736:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: function() { return /* binding */ placeOf; },
/* harmony export */   G9: function() { return /* binding */ settle; },
/* harmony export */   Jf: function() { return /* binding */ heldAt; },
/* harmony export */   TN: function() { return /* binding */ keyOf; },
/* harmony export */   kz: function() { return /* binding */ successorOf; }
/* harmony export */ });
/* harmony import */ var _citations_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28758);
/* harmony import */ var _citations_follow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34573);
/* harmony import */ var _citations_follow_path_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72336);
/* harmony import */ var _formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78145);
/* harmony import */ var _formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83560);
/* harmony import */ var _formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54449);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34428);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4592);








const keyOf = ({ row }) => (row.collection === 'evidence' ? row.value.key : null);
function placeOf({ path, span }) {
    return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .withLines */ .Gy)(path, span);
}
function heldAt({ citation, followed }) {
    if (followed?.state === 'in-place')
        return citation;
    if (followed?.state !== 'moved')
        return null;
    return { ...citation, path: followed.path, span: 'span' in followed ? followed.span : null };
}
function successorOf({ citation, followed }) {
    if (followed?.state !== 'stale' || !followed.cited || !followed.successor)
        return null;
    return { ...citation, path: followed.cited.path, span: followed.successor };
}
async function settle(scan, states, accepted, scene) {
    const { tree, history } = scene.side;
    const mayHaveNewSymbol = ({ citation, source }) => citation.symbol !== null && citation.span !== null && source.snapshot !== scan.revision;
    const versions = accepted.size > 0 || states.some(mayHaveNewSymbol) ? await versionsOfScan(scan.doc, scene) : [];
    const budget = new _citations_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .SearchBudget */ .o();
    async function readIn(from, state) {
        const { path, span } = state.citation;
        if (!(await (0,_formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_4__/* .presenceIn */ .J)(from, state.citation)).is.startsWith('there'))
            return state;
        const followed = await (span
            ? (0,_citations_follow_js__WEBPACK_IMPORTED_MODULE_1__/* .followExcerpt */ .R)({ from, path, span }, tree, history, budget)
            : (0,_citations_follow_path_js__WEBPACK_IMPORTED_MODULE_7__/* .followPath */ .Z)(path, from, tree, history));
        return { ...state, followed };
    }
    async function asMeant(state, key) {
        const { citation } = state;
        const corrected = correctedIn(versions, key, citation, tree);
        if (corrected)
            return accepted.has(key) ? readIn(corrected, state) : state;
        const oldest = versions.at(-1);
        const [first] = oldest && mayHaveNewSymbol(state) ? (0,_formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_3__/* .citationsByKey */ .t5)(oldest.doc, [key]) : [];
        if (!oldest || !first || first.symbol === citation.symbol)
            return state;
        const wasScanned = scan.revision && (await (0,_formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_4__/* .presenceIn */ .J)(scan.revision, first)).is === 'there';
        return readIn((wasScanned && scan.revision) || oldest.commit, state);
    }
    return Promise.all(states.map(async (state) => {
        const key = keyOf(state.citation);
        const meant = key === null ? state : await asMeant(state, key);
        const isAccepted = key !== null && accepted.has(key);
        return { ...meant, now: heldAt(meant) ?? (isAccepted ? successorOf(meant) : null), isAccepted };
    }));
}
function correctedIn(versions, key, citation, workTree) {
    let since = workTree;
    for (const { commit, doc, places } of versions) {
        const [old] = (0,_formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_3__/* .citationsByKey */ .t5)(doc, [key]);
        if (old ? placeOf(old) !== placeOf(citation) : !places.has(placeOf(citation)))
            return since;
        since = commit;
    }
    return null;
}
async function versionsOfScan({ path, data }, scene) {
    const versions = [];
    for (const stamp of (await scene.versionsOf(path)).toReversed()) {
        const commit = await scene.side.history?.commit(stamp.commit);
        const doc = commit && (await (0,_scene_js__WEBPACK_IMPORTED_MODULE_5__/* .documentAt */ .XR)(await scene.sideAt(commit), stamp.path, _formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_2__/* .evidencePackage */ .A));
        if (!commit || !doc)
            continue;
        if (doc.data.document.source.revision !== data.document.source.revision)
            break;
        versions.push({ commit, doc, places: new Set((0,_formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_3__/* .citationsOf */ .oN)(doc).map(placeOf)) });
    }
    return versions;
}


/***/ }),

/***/ 34369:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   packageStatements: function() { return /* binding */ packageStatements; }
/* harmony export */ });
/* harmony import */ var _citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7757);
/* harmony import */ var _formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65558);
/* harmony import */ var _formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5494);
/* harmony import */ var _formats_evidence_package_spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54318);
/* harmony import */ var _formats_evidence_package_verify_citation_problems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1148);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53195);
/* harmony import */ var _settle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44736);
/* harmony import */ var _states_now_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25552);








const UNKEYED = ['structure', 'relations', 'data_flows', 'mappings', 'unknowns'];
const namesOf = (row) => (row ? [row.value.key, ...(0,_formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__/* .identitiesOf */ .UI)(row)] : []);
async function packageStatements(doc, scene) {
    const { data } = doc;
    const { scan, states } = await (0,_states_now_js__WEBPACK_IMPORTED_MODULE_7__/* .statesNow */ .P)(doc, scene);
    const found = new _formats_evidence_package_verify_citation_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .CitationProblems */ .G(scan, states);
    const places = new Map(states.map((state) => [(0,_settle_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(state.citation) ?? state.citation.row, citedPlace(state, scan, found)]));
    const statement = (row, more) => ({
        kind: _formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__/* .ROW_NOUNS */ .xG[row.collection] ?? row.collection,
        id: null,
        title: (0,_formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(data, row),
        details: {},
        names: [],
        isListed: false,
        citations: [...new Set((0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceKeysOf */ .vD)(row))].flatMap((key) => places.get(key) ?? []),
        ...more,
    });
    const keyed = data.keyed.map((row) => {
        const names = namesOf(row);
        const details = names.length > 1 ? { identity: names.slice(1).join(', ') } : undefined;
        const own = statement(row, { id: row.value.key, names, ...(details && { details }) });
        const home = places.get(row);
        return home ? { ...own, citations: [home, ...own.citations] } : own;
    });
    const claims = (0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsOf */ .RO)(data, 'claims').map((row) => {
        const subject = data.byKey.get(row.value.subject);
        const details = { about: subject?.value.name ?? '', perspective: (0,_formats_evidence_package_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .standardWord */ .c5)(row.value.perspective) };
        return statement(row, { details, names: [...namesOf(subject), ...(0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceKeysOf */ .vD)(row)], isListed: true });
    });
    const operations = data.keyed.flatMap(_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .operationsOf */ .CF).map((row) => statement(row, { names: namesOf(row.parent) }));
    const others = UNKEYED.flatMap((section) => (0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsOf */ .RO)(data, section)).map((row) => statement(row, {}));
    const claimed = new Set((0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsOf */ .RO)(data, 'claims').flatMap(_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceKeysOf */ .vD));
    const evidence = (0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsOf */ .RO)(data, 'evidence').map((row) => {
        const { key, summary } = row.value;
        const citations = [places.get(key) ?? []].flat();
        return statement(row, { id: key, title: summary, names: [key], isListed: !claimed.has(key), citations });
    });
    return [keyed, claims, operations, others, evidence].flat();
}
function citedPlace(state, scan, found) {
    const { citation, followed } = state;
    const now = (0,_settle_js__WEBPACK_IMPORTED_MODULE_6__/* .heldAt */ .Jf)(state) ?? (0,_settle_js__WEBPACK_IMPORTED_MODULE_6__/* .successorOf */ .kz)(state);
    const gap = followed?.state === 'stale' ? followed.cited : null;
    const known = found.problems.length;
    found.add(state);
    const notes = found.problems.slice(known).map(({ message }) => message);
    if (followed?.state === 'moved')
        notes.unshift(`The package cites it as ${(0,_settle_js__WEBPACK_IMPORTED_MODULE_6__/* .placeOf */ .$t)(citation)}.`);
    const unfollowed = state.source.presence.is === 'unreadable' ? 'unreadable' : 'invalid';
    const isUnverifiable = scan.isCutOff && citation.span !== null && (0,_settle_js__WEBPACK_IMPORTED_MODULE_6__/* .heldAt */ .Jf)(state) !== null;
    if (isUnverifiable)
        notes.push(_repair_js__WEBPACK_IMPORTED_MODULE_5__/* .SHALLOW_CLONE */ .Lr);
    const word = followed?.state === 'in-place' ? 'holds' : (followed?.state ?? unfollowed);
    return {
        key: (0,_settle_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(citation),
        state: isUnverifiable ? 'unverifiable' : word,
        path: now?.path ?? gap?.path ?? (followed && 'path' in followed ? followed.path : citation.path),
        start_line: now?.span?.start ?? gap?.start_line ?? null,
        end_line: now?.span?.end ?? gap?.end_line ?? null,
        note: notes.join(' ') || null,
        async read() {
            if (!now?.span)
                return null;
            const file = await (0,_citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(scan.context.side.tree, now.path);
            return 'unreadable' in file ? null : file.excerpt(now.span);
        },
    };
}


/***/ }),

/***/ 25552:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ statesNow; }
/* harmony export */ });
/* harmony import */ var _formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78145);
/* harmony import */ var _formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54449);
/* harmony import */ var _formats_evidence_package_verify_states_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58514);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4592);




async function statesNow(doc, scene) {
    const { side, head } = scene;
    async function scanAgainst(base) {
        const before = base && (await (0,_scene_js__WEBPACK_IMPORTED_MODULE_3__/* .documentAt */ .XR)(base, doc.path, _formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_0__/* .evidencePackage */ .A));
        return _formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .Scan */ .s.open(doc, { side, change: base && { base, before, edited: before?.json.text !== doc.json.text } });
    }
    const scan = await scanAgainst(scene.base);
    const states = await (0,_formats_evidence_package_verify_states_js__WEBPACK_IMPORTED_MODULE_2__/* .citationStates */ .wg)(scan);
    const isTakenOnTrust = ({ source }) => source.snapshot === side.tree;
    if (head === null || !states.some(isTakenOnTrust))
        return { scan, states };
    const committed = await (0,_formats_evidence_package_verify_states_js__WEBPACK_IMPORTED_MODULE_2__/* .citationStates */ .wg)(await scanAgainst(await scene.sideAt(head)));
    return { scan, states: states.map((state, at) => (isTakenOnTrust(state) ? (committed[at] ?? state) : state)) };
}


/***/ }),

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


/***/ })

};
;