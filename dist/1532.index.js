export const id = 1532;
export const ids = [1532];
export const modules = {

/***/ 85245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   G9: () => (/* binding */ settle),
/* harmony export */   Jf: () => (/* binding */ heldAt),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   kz: () => (/* binding */ successorOf)
/* harmony export */ });
/* harmony import */ var _citations_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3927);
/* harmony import */ var _citations_follow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87396);
/* harmony import */ var _citations_follow_path_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(479);
/* harmony import */ var _formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45010);
/* harmony import */ var _formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98099);
/* harmony import */ var _formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72252);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75055);







const keyOf = ({ row }) => (row.collection === 'evidence' ? row.value.key : null);
function placeOf({ path, span }) {
    return span === null ? path : `${path}:${span.start}${span.end === span.start ? '' : `-${span.end}`}`;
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
async function settle(doc, states, accepted, scene) {
    const { tree, history } = scene.side;
    const versions = accepted.size === 0 ? [] : await versionsOfScan(doc, scene);
    const budget = new _citations_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .SearchBudget */ .o();
    async function asCorrected(state, key) {
        const { citation } = state;
        const { path, span } = citation;
        const from = correctedIn(versions, key, citation, tree);
        if (from === null || !(await (0,_formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_4__/* .presenceIn */ .J)(from, citation)).is.startsWith('there'))
            return state;
        const followed = await (span
            ? (0,_citations_follow_js__WEBPACK_IMPORTED_MODULE_1__/* .followExcerpt */ .R)({ from, path, span }, tree, history, budget)
            : (0,_citations_follow_path_js__WEBPACK_IMPORTED_MODULE_6__/* .followPath */ .Z)(path, from, tree, history));
        return { ...state, followed };
    }
    return Promise.all(states.map(async (state) => {
        const key = keyOf(state.citation);
        if (key === null || !accepted.has(key))
            return { ...state, now: heldAt(state), isAccepted: false };
        const meant = await asCorrected(state, key);
        return { ...state, now: heldAt(meant) ?? successorOf(meant), isAccepted: true };
    }));
}
function correctedIn(versions, key, citation, workTree) {
    let since = workTree;
    for (const { commit, doc } of versions) {
        const [old] = (0,_formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_3__/* .citationsByKey */ .t5)(doc, [key]);
        if (old === undefined)
            return null;
        if (placeOf(old) !== placeOf(citation))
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
        versions.push({ commit, doc });
    }
    return versions;
}


/***/ }),

/***/ 51532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   packageStatements: () => (/* binding */ packageStatements)
/* harmony export */ });
/* harmony import */ var _citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99628);
/* harmony import */ var _formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2835);
/* harmony import */ var _formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52035);
/* harmony import */ var _formats_evidence_package_spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8421);
/* harmony import */ var _formats_evidence_package_verify_citation_problems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99502);
/* harmony import */ var _settle_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85245);
/* harmony import */ var _states_now_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14081);







const KINDS = {
    ..._formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__/* .NOUNS */ .M_,
    claims: 'claim',
    unknowns: 'unknown',
    operations: 'operation',
    relations: 'relation',
    data_flows: 'data flow',
    mappings: 'mapping',
};
const UNKEYED = ['structure', 'relations', 'data_flows', 'mappings', 'unknowns'];
const namesOf = (row) => (row ? [row.value.key, ...(0,_formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__/* .identitiesOf */ .UI)(row)] : []);
async function packageStatements(doc, scene) {
    const { data } = doc;
    const { scan, states } = await (0,_states_now_js__WEBPACK_IMPORTED_MODULE_6__/* .statesNow */ .P)(doc, scene);
    const found = new _formats_evidence_package_verify_citation_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .CitationProblems */ .G(scan);
    const places = new Map(states.map((state) => [(0,_settle_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(state.citation) ?? state.citation.row, citedPlace(state, scan, found)]));
    const statement = (row, more) => ({
        kind: KINDS[row.collection] ?? row.collection,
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
    const now = (0,_settle_js__WEBPACK_IMPORTED_MODULE_5__/* .heldAt */ .Jf)(state) ?? (0,_settle_js__WEBPACK_IMPORTED_MODULE_5__/* .successorOf */ .kz)(state);
    const gap = followed?.state === 'stale' ? followed.cited : null;
    const known = found.problems.length;
    found.add(state);
    const notes = found.problems.slice(known).map(({ message }) => message);
    if (followed?.state === 'moved')
        notes.unshift(`The package cites it as ${(0,_settle_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(citation)}.`);
    const unfollowed = state.source.presence.is === 'unreadable' ? 'unreadable' : 'invalid';
    return {
        key: (0,_settle_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(citation),
        state: followed?.state === 'in-place' ? 'holds' : (followed?.state ?? unfollowed),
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

/***/ 14081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ statesNow)
/* harmony export */ });
/* harmony import */ var _formats_evidence_package_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45010);
/* harmony import */ var _formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72252);
/* harmony import */ var _formats_evidence_package_verify_states_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68315);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75055);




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


/***/ })

};
