"use strict";
exports.id = 1129;
exports.ids = [1129];
exports.modules = {

/***/ 44248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDraft: () => (/* binding */ readDraft),
/* harmony export */   withHashes: () => (/* binding */ withHashes)
/* harmony export */ });
/* harmony import */ var _check_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19290);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(707);
/* harmony import */ var _formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85710);
/* harmony import */ var _formats_findings_inquiry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7171);
/* harmony import */ var _formats_findings_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19891);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58940);
/* harmony import */ var _formats_findings_reject_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45449);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32682);









const NO_HASH = `sha256:${'0'.repeat(64)}`;
const NO_ID = `F-${'0'.repeat(16)}`;
function objectsIn(parent, member) {
    const list = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .G)(parent) ? parent[member] : null;
    return Array.isArray(list) ? [...list.entries()].filter((row) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .G)(row[1])) : [];
}
function readDraft(file, { settings }) {
    const value = structuredClone(file.json.value);
    const unhashed = new Set();
    const writtenIds = new Map();
    for (const [index, finding] of objectsIn(value, 'findings')) {
        const { finding_id } = finding;
        if (typeof finding_id === 'string' && finding_id !== '')
            writtenIds.set(`/findings/${index}`, finding_id);
        if (typeof finding_id !== 'string' || !/^F-[0-9a-f]{16}$/.test(finding_id))
            finding.finding_id = NO_ID;
        for (const [at, anchor] of objectsIn(finding, 'anchors')) {
            if ((anchor.hash ?? '') !== '')
                continue;
            anchor.hash = NO_HASH;
            unhashed.add(`/findings/${index}/anchors/${at}`);
        }
    }
    const { data, problems } = (0,_formats_findings_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFindings */ .S)({ ...file.json, value });
    const errors = problems.filter((problem) => (0,_check_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)(problem, settings) === 'error' && !problem.pointer.endsWith('/finding_id'));
    return { doc: data ? { ...file, data } : null, unhashed, writtenIds, errors };
}
async function withHashes(doc, unhashed, side) {
    const inquiry = new _formats_findings_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .Inquiry */ .o(side, new Set());
    const failures = new Map();
    async function hashed(anchor, pointer) {
        if (!unhashed.has(pointer))
            return anchor;
        const selected = await hashOf(doc, anchor, inquiry);
        if ('hash' in selected)
            return { ...anchor, hash: selected.hash };
        failures.set(pointer, selected.why);
        return anchor;
    }
    async function filled({ finding, pointer }) {
        const anchors = await Promise.all(finding.anchors.map((anchor, at) => hashed(anchor, `${pointer}/anchors/${at}`)));
        return { finding: { ...finding, anchors }, pointer };
    }
    const entries = await Promise.all(doc.data.entries.map(filled));
    const errors = [...unhashed]
        .filter((pointer) => failures.has(pointer))
        .map((pointer) => ({
        rule: 'anchor/out-of-range',
        message: `${failures.get(pointer)} Correct the anchor, or have \`evidence-check anchor\` write it.`,
        pointer,
    }));
    return { doc: { ...doc, data: { ...doc.data, entries } }, errors };
}
async function hashOf(doc, anchor, inquiry) {
    const path = (0,_formats_findings_document_js__WEBPACK_IMPORTED_MODULE_8__/* .citedPath */ .Z6)(doc, anchor);
    if (path === null)
        return (0,_formats_findings_reject_js__WEBPACK_IMPORTED_MODULE_5__/* .rejectUnresolved */ .F)(doc, anchor, inquiry);
    const there = await (0,_formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_4__/* .rehydrate */ .pz)(inquiry.tree, path, anchor);
    if (there.state === 'found')
        return there;
    const fault = there.state === 'unreadable' ? `The file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(path)} ${there.unreadable}.` : (0,_formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainMiss */ .gL)(path, there, inquiry);
    const layout = await (0,_formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainLayout */ .QA)({ anchor, path }, inquiry);
    return { why: layout === null ? fault : `${fault} ${layout}` };
}


/***/ }),

/***/ 28017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ judgeNow)
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56916);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(707);
/* harmony import */ var _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79275);
/* harmony import */ var _formats_findings_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75213);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58940);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4592);






const MOST_VERSIONS_RECALLED = 200;
async function judgeNow(doc, scene) {
    const { side, base } = scene;
    const change = base && { base, before: await (0,_scene_js__WEBPACK_IMPORTED_MODULE_3__/* .documentAt */ .XR)(base, doc.path, _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsFormat */ .G) };
    return (0,_formats_findings_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeAnchors */ .w)(doc, { side, change, recall: recallFor(doc, scene) });
}
const keyOf = ({ finding_id }, anchor) => `${finding_id} ${anchor.hash} ${anchor.kind} ${anchor.kind === 'text' ? anchor.source : ''}`;
function recallFor(doc, scene) {
    const { tree, history } = scene.side;
    const anchorsByCommit = new Map();
    let commits;
    return async (finding, citation) => {
        commits ??= earlierCommits(doc, scene);
        for (const { commit, path } of await commits) {
            const from = await history?.commit(commit);
            if (!from)
                continue;
            if (await (0,_formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsAt */ .wD)(from, citation))
                return { held: citation, from };
            const anchors = await (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(anchorsByCommit, from, () => anchorsAt(from, path, scene));
            for (const held of anchors.get(keyOf(finding, citation.anchor)) ?? []) {
                const isSameFile = held.path === citation.path || tree.kind(held.path) === 'missing';
                if (isSameFile && (await (0,_formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsAt */ .wD)(from, held)))
                    return { held, from };
            }
        }
        return null;
    };
}
async function earlierCommits({ path, data }, scene) {
    const named = [scene.head?.commit, data.revision].flatMap((commit) => (commit ? [{ commit, path }] : []));
    return named.concat((await scene.versionsOf(path)).slice(-MOST_VERSIONS_RECALLED).reverse());
}
async function anchorsAt(commit, path, scene) {
    const anchors = new Map();
    const doc = await (0,_scene_js__WEBPACK_IMPORTED_MODULE_3__/* .documentAt */ .XR)(await scene.sideAt(commit), path, _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsFormat */ .G);
    if (doc === null)
        return anchors;
    for (const { finding } of doc.data.entries) {
        for (const anchor of finding.anchors) {
            const cited = (0,_formats_findings_document_js__WEBPACK_IMPORTED_MODULE_5__/* .citedPath */ .Z6)(doc, anchor);
            if (cited !== null)
                (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(anchors, keyOf(finding, anchor), () => []).push({ anchor, path: cited });
        }
    }
    return anchors;
}


/***/ }),

/***/ 51129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  refreshFindings: () => (/* binding */ refreshFindings)
});

// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var rules = __webpack_require__(19290);
// EXTERNAL MODULE: ./.compiled/formats/findings/anchor-problem.js
var anchor_problem = __webpack_require__(38101);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
// EXTERNAL MODULE: ./.compiled/formats/findings/inquiry.js + 1 modules
var findings_inquiry = __webpack_require__(7171);
// EXTERNAL MODULE: ./.compiled/formats/findings/place.js
var place = __webpack_require__(4571);
// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(50377);
// EXTERNAL MODULE: ./.compiled/formats/findings/verify.js
var verify = __webpack_require__(93075);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/authoring/repair.js
var authoring_repair = __webpack_require__(53195);
// EXTERNAL MODULE: ./.compiled/authoring/findings/draft.js
var findings_draft = __webpack_require__(44248);
// EXTERNAL MODULE: ./.compiled/formats/findings/finding-id.js
var finding_id = __webpack_require__(41043);
;// CONCATENATED MODULE: ./.compiled/authoring/findings/ids.js

function assignIds(findings) {
    const wanted = findings.map((finding) => ({ finding, id: (0,finding_id/* deriveId */.F)(finding) }));
    const owners = new Map();
    for (const { finding, id } of wanted)
        if (finding.finding_id === id && !owners.has(id))
            owners.set(id, finding);
    for (const { finding, id } of wanted)
        if (!owners.has(id))
            owners.set(id, finding);
    const lastTried = new Map();
    return wanted.map(({ finding, id }) => {
        if (owners.get(id) === finding)
            return { id, occurrence: finding.occurrence ?? 0 };
        const family = (0,finding_id/* deriveId */.F)({ ...finding, occurrence: 0 });
        let occurrence = lastTried.get(family) ?? -1;
        let free;
        do
            free = (0,finding_id/* deriveId */.F)({ ...finding, occurrence: ++occurrence });
        while (owners.has(free));
        owners.set(free, finding);
        lastTried.set(family, occurrence);
        return { id: free, occurrence };
    });
}

// EXTERNAL MODULE: ./.compiled/authoring/findings/judge-now.js
var judge_now = __webpack_require__(28017);
// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __webpack_require__(72336);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
;// CONCATENATED MODULE: ./.compiled/authoring/findings/named-files.js




async function followNamedFiles(doc, moved, scene, repair) {
    const { sources, taxonomy } = doc.json.value;
    const followed = new Map(moved.flatMap(({ anchor, path }) => (anchor.kind === 'text' ? [[anchor.source, path]] : [])));
    const named = (sources ?? []).map(({ name, path }, index) => ({
        label: `source ${(0,phrases/* quote */.hD)(name)}`,
        pointer: `/sources/${index}/path`,
        written: path,
        known: followed.get(name),
    }));
    if (typeof taxonomy === 'string')
        named.push({ label: 'taxonomy', pointer: '/taxonomy', written: taxonomy, known: undefined });
    const renamed = await Promise.all(named.map(async ({ written, known }) => {
        const path = (0,paths/* resolvePath */.o1)(doc.root, written);
        if (path === null || scene.side.tree.kind(path) === 'file')
            return null;
        return known ?? renameOf(path, doc, scene);
    }));
    for (const [index, { label, pointer, written }] of named.entries()) {
        const path = renamed[index];
        if (!path)
            continue;
        repair.edits.push({ pointer, set: (0,authoring_repair/* pathFrom */.Iw)(doc.root, path) });
        repair.changes.push(`${label}: renamed ${(0,phrases/* quote */.hD)(written)} -> ${(0,phrases/* quote */.hD)((0,authoring_repair/* pathFrom */.Iw)(doc.root, path))}`);
    }
}
async function renameOf(path, doc, { side, base, head, versionsOf }) {
    const { tree, history } = side;
    const last = (await versionsOf(doc.path)).at(-1);
    const commits = [head, base?.tree, last && (await history?.commit(last.commit))];
    const from = commits.find((commit) => commit?.kind(path) === 'file');
    const followed = from ? await (0,follow_path/* followPath */.Z)(path, from, tree, history) : null;
    return followed?.state === 'moved' ? followed.path : null;
}

// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(58940);
;// CONCATENATED MODULE: ./.compiled/authoring/findings/settle.js


async function settle(doc, judged, isAccepted, inquiry) {
    const { verdict } = judged;
    if (verdict.state === 'holds')
        return { how: 'holds' };
    if (verdict.state === 'moved')
        return { how: 'moved', now: verdict.now };
    const place = isAccepted ? await acceptedPlace(doc, judged, inquiry) : undefined;
    const there = place && (await (0,rehydrate/* rehydrate */.pz)(inquiry.tree, place.path, place.anchor));
    if (!place || there?.state !== 'found')
        return { how: 'fails' };
    return { how: 'accepted', now: { path: place.path, anchor: { ...place.anchor, hash: there.hash } } };
}
async function acceptedPlace(doc, { anchor, verdict }, inquiry) {
    if (verdict.state === 'stale')
        return verdict.successor;
    const path = 'path' in verdict ? verdict.path : (0,findings_document/* citedPath */.Z6)(doc, anchor);
    if (path === null)
        return undefined;
    if (verdict.state === 'fabricated' || verdict.state === 'not-searched')
        return { anchor, path };
    const isInFile = verdict.state === 'ambiguous' || ('cited' in verdict && verdict.cited?.path === path);
    if (!isInFile)
        return undefined;
    if (anchor.kind === 'artifact')
        return { anchor, path };
    const found = await inquiry.search({ anchor, path });
    return 'copies' in found ? found.copies[0] : undefined;
}

;// CONCATENATED MODULE: ./.compiled/authoring/findings/refresh.js















const POSITION_MEMBERS = ['start_line', 'end_line', 'start', 'end', 'pointer', 'row', 'column', 'header_row', 'hash'];
async function refreshFindings(file, draft, orders, scene) {
    const isAmong = (ids, { pointer }) => ids.has(draft.writtenIds.get(pointer) ?? '');
    const filled = draft.doc && (await (0,findings_draft.withHashes)(draft.doc, draft.unhashed, scene.side));
    const entries = filled?.doc.data.entries ?? [];
    const leaving = new Set(entries.filter((entry) => isAmong(orders.resolve, entry)).map(({ pointer }) => pointer));
    const errors = draft.errors
        .concat(filled?.errors ?? [], repeatedFindings(entries.filter(({ pointer }) => !leaving.has(pointer))))
        .filter(({ pointer }) => !leaving.has(pointer.split('/', 3).join('/')));
    if (!filled || errors.length > 0)
        return (0,authoring_repair/* refusal */.x5)(file.path, file.json.text, errors);
    const { doc } = filled;
    const repair = (0,authoring_repair/* noRepair */.Zd)();
    const inquiry = new findings_inquiry/* Inquiry */.o(scene.side, new Set());
    const judged = await (0,judge_now/* judgeNow */.C)(doc, scene);
    const settled = [];
    for (const entry of judged) {
        if (leaving.has(entry.pointer)) {
            resolve(entry, draft.writtenIds.get(entry.pointer), repair);
            continue;
        }
        const anchors = [];
        for (const one of entry.anchors) {
            anchors.push({ ...one, ...(await settle(doc, one, isAmong(orders.accept, entry), inquiry)) });
        }
        settled.push({ ...entry, anchors });
    }
    const ids = assignIds(settled.map(afterwards));
    for (const [index, entry] of settled.entries()) {
        const identified = ids[index];
        const isAccepted = isAmong(orders.accept, entry);
        writeId(entry, identified, draft, repair);
        for (const one of entry.anchors) {
            if (one.how === 'fails')
                repair.remaining.push(`${identified.id}: ${whatRemains(doc, identified.id, one, isAccepted)}`);
            else if (one.how !== 'holds')
                writePlace(doc, identified.id, one, repair);
            else if (draft.unhashed.has(one.pointer))
                repair.edits.push({ pointer: `${one.pointer}/hash`, set: one.anchor.hash });
        }
        if (isAccepted && entry.anchors.every(({ how }) => how === 'holds' || how === 'moved')) {
            repair.notes.push(`${identified.id}: nothing that it cites was edited, so there was nothing to accept.`);
        }
    }
    const moved = settled.flatMap(({ anchors }) => anchors.flatMap((one) => ('now' in one ? [one.now] : [])));
    await followNamedFiles(doc, moved, scene, repair);
    if (repair.remaining.length > 0 && scene.side.history?.pathsPastShallowEdge.has(doc.path)) {
        repair.notes.push(authoring_repair/* SHALLOW_CLONE */.Lr);
    }
    const unknown = await taxonomyErrors(doc, settled, repair, scene.side);
    repair.remaining = repair.remaining.concat((0,authoring_repair/* placed */.GS)(file.path, file.json.text, unknown));
    if (repair.remaining.length === 0 && doc.data.revision !== null) {
        await (0,authoring_repair/* advanceRevision */.uc)(repair, doc.data.revision, doc.path, scene);
    }
    return repair;
}
function repeatedFindings(entries) {
    const first = new Map();
    return entries.flatMap(({ finding, pointer }) => {
        const content = (0,canonical/* canonical */.$)({ ...finding, finding_id: '', occurrence: finding.occurrence ?? 0 });
        const earlier = first.get(content);
        if (earlier === undefined)
            first.set(content, pointer);
        const message = `This finding is a copy of the one at ${earlier}. Remove one, or give this one another "occurrence".`;
        return earlier === undefined ? [] : [{ rule: 'reference/duplicate', message, pointer }];
    });
}
function resolve({ finding, pointer, anchors }, id, repair) {
    repair.edits.push({ pointer, remove: true });
    repair.changes.push(`${id}: resolved and taken out`);
    if ((0,findings_document/* isDetected */.vM)(finding) && anchors.every(({ verdict }) => (0,findings_verdict/* stands */.E)(verdict))) {
        repair.notes.push(`${id}: what it cited is unchanged, so \`check\` may warn that it was dropped and not fixed.`);
    }
}
function afterwards({ finding, anchors }) {
    return { ...finding, anchors: anchors.map((one) => ('now' in one ? one.now.anchor : one.anchor)) };
}
function writeId({ finding, pointer, anchors }, now, draft, repair) {
    const written = draft.writtenIds.get(pointer);
    const hashes = anchors.filter((one) => draft.unhashed.has(one.pointer)).length;
    const done = hashes === 0 ? [] : [`${(0,phrases/* counted */.hS)(hashes, 'hash', 'hashes')} filled in`];
    if (written !== now.id) {
        repair.edits.push({ pointer: `${pointer}/finding_id`, set: now.id, first: true });
        done.push(written === undefined ? 'id derived' : `id derived, in place of ${(0,phrases/* quote */.hD)(written)}`);
    }
    if (now.occurrence !== (finding.occurrence ?? 0)) {
        repair.edits.push({ pointer: `${pointer}/occurrence`, set: now.occurrence });
        done.push(`"occurrence" set to ${now.occurrence}, as another finding has the same rule and evidence`);
    }
    if (done.length > 0)
        repair.changes.push(`${now.id}: ${done.join('; ')}`);
}
function writePlace(doc, id, { anchor, pointer, how, now }, repair) {
    const [before, after] = [membersOf(anchor), membersOf(now.anchor)];
    for (const member of POSITION_MEMBERS) {
        const value = after.get(member) ?? null;
        const isWritable = typeof value !== 'object' || value === null;
        if (isWritable && value !== (before.get(member) ?? null))
            repair.edits.push({ pointer: `${pointer}/${member}`, set: value });
    }
    const path = (0,findings_document/* citedPath */.Z6)(doc, anchor) ?? '';
    if (anchor.kind !== 'text' && now.path !== path) {
        repair.edits.push({ pointer: `${pointer}/path`, set: (0,authoring_repair/* pathFrom */.Iw)(doc.root, now.path) });
    }
    const [from, to] = [(0,place/* describePlace */.df)(anchor, path), (0,place/* describePlace */.df)(now.anchor, now.path)];
    const rehashed = now.anchor.hash === anchor.hash ? '' : ', with a new hash';
    repair.changes.push(`${id}: ${how} ${from === to ? to : `${from} -> ${to}`}${rehashed}`);
}
const membersOf = (anchor) => new Map(Object.entries(anchor));
function whatRemains(doc, id, judged, wasAccepted) {
    const isSpent = wasAccepted && judged.verdict.state === 'stale';
    const verdict = isSpent ? { ...judged.verdict, successor: undefined } : judged.verdict;
    const message = (0,anchor_problem/* anchorProblem */.r)(doc, id, { ...judged, verdict }, true)?.problem.message ?? '';
    const hasCopy = verdict.state === 'ambiguous' || ('displaced' in verdict && verdict.displaced);
    const accept = `\`evidence-check refresh ${(0,phrases/* shellWord */.r7)(doc.path)} --accept ${id}\``;
    return hasCopy && !wasAccepted ? `${message} Or take the nearest copy with ${accept}.` : message;
}
async function taxonomyErrors(doc, entries, repair, side) {
    const renamed = repair.edits.find(({ pointer }) => pointer === '/taxonomy');
    const taxonomy = renamed && 'set' in renamed ? String(renamed.set) : doc.data.taxonomy;
    const { problems } = await (0,verify/* checkTaxonomy */.sl)({ ...doc, data: { ...doc.data, taxonomy, entries } }, side);
    return problems.filter((problem) => (0,rules/* levelOf */.In)(problem, side.settings) === 'error');
}


/***/ })

};
;