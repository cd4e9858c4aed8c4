"use strict";
exports.id = 1188;
exports.ids = [1188];
exports.modules = {

/***/ 11188:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   refreshPackage: function() { return /* binding */ refreshPackage; }
/* harmony export */ });
/* harmony import */ var _citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7757);
/* harmony import */ var _citations_follow_path_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(72336);
/* harmony import */ var _formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5494);
/* harmony import */ var _formats_evidence_package_verify_accept_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12952);
/* harmony import */ var _formats_evidence_package_verify_citation_problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1148);
/* harmony import */ var _formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83560);
/* harmony import */ var _formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54449);
/* harmony import */ var _formats_evidence_package_verify_scan_job_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30935);
/* harmony import */ var _formats_evidence_package_verify_states_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58514);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32682);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53195);
/* harmony import */ var _settle_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(44736);
/* harmony import */ var _states_now_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(25552);













const LONGEST_COMMAND = 8000;
async function refreshPackage(doc, orders, scene) {
    const { side, head } = scene;
    const { scan, states } = await (0,_states_now_js__WEBPACK_IMPORTED_MODULE_11__/* .statesNow */ .P)(doc, scene);
    if (scan.isCutOff && states.some(({ citation }) => citation.span))
        return { ...(0,_repair_js__WEBPACK_IMPORTED_MODULE_9__/* .noRepair */ .Zd)(), remaining: [_repair_js__WEBPACK_IMPORTED_MODULE_9__/* .SHALLOW_CLONE */ .Lr] };
    const settled = await (0,_settle_js__WEBPACK_IMPORTED_MODULE_10__/* .settle */ .G9)(scan, states, orders.accept, scene);
    const repair = (0,_repair_js__WEBPACK_IMPORTED_MODULE_9__/* .noRepair */ .Zd)();
    const failing = settled.filter((one) => one.now === null || (0,_formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_4__/* .packagePath */ .C0)(doc, one.now.path) === null);
    repair.remaining = whatRemains(failing, new _formats_evidence_package_verify_citation_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .CitationProblems */ .G(scan, settled));
    if (head === null)
        return { ...repair, notes: ['With no commit to read, lines and the revision stay as they are.'] };
    const uncommitted = await uncommittedAmong(settled, side.tree, head);
    if (failing.length > 0 || uncommitted.length > 0)
        return heldBack(repair, settled, uncommitted, doc.path);
    for (const one of settled)
        writePlace(doc, one, repair);
    await followScopes(scan, head, repair);
    await (0,_repair_js__WEBPACK_IMPORTED_MODULE_9__/* .advanceRevision */ .uc)(repair, doc.data.document.source.revision, doc.path, scene);
    if (repair.edits.length === 0)
        return repair;
    const breaches = (0,_formats_evidence_package_verify_scan_job_js__WEBPACK_IMPORTED_MODULE_6__/* .checkScanJob */ .B)(doc, { side, change: { base: side, before: null, edited: true, now: orders.now } });
    const refusals = breaches.map(({ message }) => `\`check\` will refuse the edited package. ${message}`);
    return { ...repair, notes: refusals.concat(await absentSymbols(settled, head)) };
}
async function absentSymbols(settled, head) {
    const named = settled.flatMap(({ now }) => (now?.symbol ? [now] : []));
    const presences = await Promise.all(named.map((now) => (0,_formats_evidence_package_verify_scan_js__WEBPACK_IMPORTED_MODULE_5__/* .presenceIn */ .J)(head, now)));
    return named
        .filter((_, at) => presences[at]?.is === 'there-without-symbol')
        .map((now) => `${labelOf(now)}: The symbol ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(now.symbol ?? '')} is not in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(now.path)}. Correct it.`);
}
const labelOf = (citation) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)((0,_settle_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)(citation) ?? citation.row.value.key);
function whatRemains(failing, found) {
    return failing.map((one) => {
        const { citation, followed, now } = one;
        const label = labelOf(citation);
        if (now)
            return `${label}: It is now in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(now.path)}, outside the package's root. Remove the row, or correct the root.`;
        found.add(one);
        const isLost = followed?.state === 'ambiguous' || followed?.state === 'not-searched';
        const settleIt = isLost && citation.span ? ` To settle it, cite the right lines and give ${label} to --accept.` : '';
        return `${label}: ${found.problems.at(-1)?.message}${settleIt}`;
    });
}
function heldBack(repair, settled, uncommitted, path) {
    const waiting = settled.filter((one) => one.isAccepted && one.now !== null && !(0,_formats_evidence_package_verify_states_js__WEBPACK_IMPORTED_MODULE_7__/* .holds */ .v9)(one.followed));
    const keys = settled.flatMap((one) => ((one.isAccepted || (0,_settle_js__WEBPACK_IMPORTED_MODULE_10__/* .successorOf */ .kz)(one)) && (0,_settle_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)(one.citation)) || []);
    const command = (0,_formats_evidence_package_verify_accept_command_js__WEBPACK_IMPORTED_MODULE_2__/* .acceptCommand */ .O3)(path, keys);
    const files = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)(uncommitted.map((file) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(file)), 'and', 5);
    const conditions = [
        uncommitted.length > 0 && `you have committed ${files}`,
        repair.remaining.length > 0 && 'all that is listed above is corrected or still true',
    ];
    return {
        ...repair,
        remaining: repair.remaining.concat(waiting.map(({ citation }) => `${labelOf(citation)}: Accepted, and not yet written.`)),
        notes: [
            "Lines, paths and source.revision change together, once nothing is stale and the cited files equal HEAD's.",
            command.length > LONGEST_COMMAND
                ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(keys.length, 'citation')} are too many to accept in one command. Scan again, with \`evidence-check prompt package ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .shellWord */ .r7)(path)}\`.`
                : `Run \`${command}\` when ${conditions.filter(Boolean).join(', and ')}.`,
        ],
    };
}
async function uncommittedAmong(settled, tree, head) {
    const cited = settled.map((one) => one.now ?? (0,_settle_js__WEBPACK_IMPORTED_MODULE_10__/* .successorOf */ .kz)(one) ?? one.citation);
    const read = new Set(cited.filter((citation) => (0,_settle_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)(citation) !== null).map(({ path }) => path));
    async function differs(path) {
        if (tree.kind(path) !== head.kind(path))
            return true;
        if (!read.has(path) || tree.kind(path) !== 'file')
            return false;
        const [mine, committed] = await Promise.all([(0,_citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(tree, path), (0,_citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(head, path)]);
        return ('text' in mine && mine.text) !== ('text' in committed && committed.text);
    }
    const paths = [...new Set(cited.map(({ path }) => path))];
    const differing = await Promise.all(paths.map(differs));
    return paths.filter((_, at) => differing[at]);
}
function writePlace(doc, { citation, now, followed, isAccepted }, repair) {
    if (now === null)
        return;
    const { row } = citation;
    const pointer = (0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerOf */ .rq)(row);
    if (now.path !== citation.path) {
        const member = row.collection === 'evidence' ? 'path' : 'repository_path';
        repair.edits.push({ pointer: `${pointer}/${member}`, set: (0,_formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_4__/* .packagePath */ .C0)(doc, now.path) });
    }
    if (row.collection === 'evidence' && now.span) {
        const { start, end } = now.span;
        for (const [member, line] of [['start_line', start], ['end_line', end]]) {
            if (row.value[member] == null ? start !== end : row.value[member] !== line) {
                repair.edits.push({ pointer: `${pointer}/${member}`, set: line });
            }
        }
    }
    const [from, to] = [(0,_settle_js__WEBPACK_IMPORTED_MODULE_10__/* .placeOf */ .$t)(citation), (0,_settle_js__WEBPACK_IMPORTED_MODULE_10__/* .placeOf */ .$t)(now)];
    const how = isAccepted && !(0,_formats_evidence_package_verify_states_js__WEBPACK_IMPORTED_MODULE_7__/* .holds */ .v9)(followed) ? 'accepted' : 'moved';
    if (from !== to || how === 'accepted')
        repair.changes.push(`${labelOf(citation)}: ${how} ${from === to ? to : `${from} -> ${to}`}`);
}
async function followScopes(scan, head, repair) {
    const { doc, context } = scan;
    const from = scan.revision ?? (await scan.standIn());
    const scopes = doc.data.document.coverage.flatMap(({ scope, excluded }, row) => [
        { written: scope, pointer: `/coverage/${row}/scope` },
        ...(excluded ?? []).map((written, at) => ({ written, pointer: `/coverage/${row}/excluded/${at}` })),
    ]);
    async function renameOf({ written }) {
        const path = (0,_formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryPath */ .SH)(doc, written);
        if (path === null || from.kind(path) === 'missing')
            return null;
        const followed = await (0,_citations_follow_path_js__WEBPACK_IMPORTED_MODULE_12__/* .followPath */ .Z)(path, from, head, context.side.history);
        return followed.state === 'moved' && from.kind(followed.path) === 'missing'
            ? (0,_formats_evidence_package_verify_citations_js__WEBPACK_IMPORTED_MODULE_4__/* .packagePath */ .C0)(doc, followed.path)
            : null;
    }
    const renamed = await Promise.all(scopes.map(renameOf));
    for (const [at, { written, pointer }] of scopes.entries()) {
        const path = renamed[at];
        if (!path)
            continue;
        repair.edits.push({ pointer, set: path });
        repair.changes.push(`coverage: renamed ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(written)} -> ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(path)}`);
    }
}


/***/ }),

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

/***/ 30935:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ checkScanJob; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);


const ISSUE = 'merge an entry for it in "scan_jobs" in the settings first';
function checkScanJob(doc, { side, change }) {
    const jobs = side.settings.scan_jobs;
    if (jobs == null || !change?.edited)
        return [];
    const id = doc.data.document.scan_job_id;
    const issued = jobs.filter((job) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .tidyPath */ ._L)(job.path) === doc.path);
    const breaches = issued.filter((job) => job.id === id).map((job) => breachesOf(job, doc, change.now));
    const messages = breaches.find((found) => found.length === 0) ?? breaches[0] ?? [notIssued(id, issued)];
    return messages.map((message) => ({ rule: 'package/scan-job', message, pointer: '/scan_job_id', refuses: true }));
}
function notIssued(id, issued) {
    const found = `The scan job ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} was not issued for this path`;
    if (issued.length === 0)
        return `${found}, and no other was. To add or edit this package, ${ISSUE}.`;
    const ids = issued.map((job) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(job.id));
    return `${found}; expected ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ids, 'or', 5)}. Scan under that job, or ${ISSUE}.`;
}
function breachesOf({ id, expires_at, max_bytes }, { json }, now) {
    const breaches = [];
    if (expires_at != null && !(now.getTime() < Date.parse(expires_at))) {
        breaches.push(`The scan job ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} expired at ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(expires_at)}. Scan under a new job: ${ISSUE}.`);
    }
    if (max_bytes != null && json.byteLength > max_bytes) {
        breaches.push(`The package has ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(json.byteLength, 'byte')}, and the scan job ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} allows ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(max_bytes, 'byte')}. Shorten it, or first merge a higher "max_bytes" in the settings.`);
    }
    return breaches;
}


/***/ })

};
;