"use strict";
exports.id = 1129;
exports.ids = [1129];
exports.modules = {

/***/ 44248:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDraft: function() { return /* binding */ readDraft; },
/* harmony export */   withHashes: function() { return /* binding */ withHashes; }
/* harmony export */ });
/* harmony import */ var _check_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19290);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(707);
/* harmony import */ var _formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85710);
/* harmony import */ var _formats_findings_inquiry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73405);
/* harmony import */ var _formats_findings_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19891);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58940);
/* harmony import */ var _formats_findings_reject_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45449);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32682);









const NO_HASH = `sha256:${'0'.repeat(64)}`;
const NO_ID = `F-${'0'.repeat(16)}`;
function objectsIn(parent, member) {
    const list = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(parent) ? parent[member] : null;
    return Array.isArray(list) ? [...list.entries()].filter((row) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(row[1])) : [];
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ judgeNow; }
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  refreshFindings: function() { return /* binding */ refreshFindings; }
});

// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var rules = __webpack_require__(19290);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/formats/findings/anchor-problem.js
var anchor_problem = __webpack_require__(38101);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
// EXTERNAL MODULE: ./.compiled/formats/findings/inquiry.js + 2 modules
var findings_inquiry = __webpack_require__(73405);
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
    const contentOf = ({ finding }) => (0,canonical/* canonical */.$N)({ ...finding, finding_id: '', occurrence: finding.occurrence ?? 0 });
    return (0,groups/* repeatsAmong */.R)(entries, contentOf).map(({ item: { pointer }, first }) => {
        const message = `This finding is a copy of the one at ${entries[first]?.pointer}. Remove one, or give this one another "occurrence".`;
        return { rule: 'reference/duplicate', message, pointer };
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


/***/ }),

/***/ 239:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: function() { return /* binding */ unverifiableCitation; },
/* harmony export */   v: function() { return /* binding */ unreadableCitation; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);

function unreadableCitation(path, unreadable, about) {
    const message = `The cited file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} ${unreadable.replace(/\.$/, '')}.`;
    return {
        problem: { ...about, rule: 'citation/unreadable', message },
        unchecked: { pointer: about.pointer, reason: message },
    };
}
function unverifiableCitation(path, reason, about) {
    const notChecked = `The citation of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} was not checked: ${reason.replace(/\.$/, '')}.`;
    const remedy = 'Look at the file yourself, and cite the path and place where the text is now.';
    return {
        problem: { ...about, rule: 'citation/unverifiable', message: `${notChecked} ${remedy}` },
        unchecked: { pointer: about.pointer, reason: notChecked },
    };
}


/***/ }),

/***/ 38101:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ abandonedSearch; },
/* harmony export */   r: function() { return /* binding */ anchorProblem; }
/* harmony export */ });
/* harmony import */ var _citations_problems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(239);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(707);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4571);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50377);





function anchorProblem(doc, identity, { anchor, pointer, verdict, inherited }, isRecalled = false) {
    if (verdict.state === 'holds')
        return null;
    const about = {
        pointer,
        identity,
        fault: { item: identity, part: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .anchorKey */ .vw)(doc, anchor), gravity: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .gravityOf */ .i)(verdict) },
        ...('cited' in verdict && verdict.cited && { cited: verdict.cited }),
        ...((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) !== null && { inherited }),
    };
    const raise = (rule, message) => ({ problem: { ...about, rule, message } });
    const refresh = (flags = '') => `\`evidence-check refresh ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(doc.path)}${flags}\``;
    const evidence = `The evidence at ${(0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePlace */ .df)(anchor, (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) ?? '')}`;
    const anchorCommand = `\`evidence-check anchor ${ANCHOR_USAGE[anchor.kind]}\``;
    const ifOutdated = isRecalled ? '' : ` If the code changed after the anchor was written, first run ${refresh()}.`;
    switch (verdict.state) {
        case 'moved': {
            const { anchor: moved, path } = verdict.now;
            const position = namesOf(moved) === namesOf(anchor) ? (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePosition */ .jm)(moved) : `line ${verdict.cited.start_line}`;
            const now = path === (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) ? position : `${position} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)}`;
            return raise('anchor/moved', `${evidence} is now at ${now}. Run ${refresh()} to write the new place.`);
        }
        case 'ambiguous':
            return raise('anchor/moved', `${evidence} has moved, and several copies remain (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(verdict.copies)} in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(verdict.path)}). Cite the right one with ${anchorCommand}.`);
        case 'stale': {
            const reanchor = verdict.successor
                ? `re-anchor it with ${refresh(` --accept ${identity}`)}`
                : `re-anchor it by hand, as nothing stands in its place: replace the anchor with one from ${anchorCommand}, and run ${refresh()}`;
            return raise('anchor/stale', `${verdict.why} If the finding is fixed, resolve it with ${refresh(` --resolve ${identity}`)}. If it still applies, ${reanchor}.`);
        }
        case 'fabricated':
            return raise('anchor/fabricated', `${verdict.why}${ifOutdated} If that place supports the finding, remove the hash and run ${refresh()}; otherwise remove the anchor.`);
        case 'unreadable':
            return (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadableCitation */ .v)(verdict.path, verdict.unreadable, about);
        case 'not-searched':
            return (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .unverifiableCitation */ .i)(verdict.path, verdict.reason, about);
        default:
            return raise(`anchor/${verdict.state}`, `${verdict.why} Correct the anchor; ${anchorCommand} prints one that holds.${(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) === null ? '' : ifOutdated}`);
    }
}
function abandonedSearch(identity, { pointer, verdict }) {
    if (!('notSearched' in verdict && verdict.notSearched))
        return null;
    const { path, reason } = verdict.notSearched;
    const message = `Whether the hash belongs to another place than the anchor's in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)} was not checked: ${reason}.`;
    return {
        problem: {
            rule: 'citation/unverifiable',
            message: `${message} Look for the text yourself before you remove the anchor.`,
            pointer,
            identity,
            inherited: false,
        },
        unchecked: { pointer, reason: message },
    };
}
const namesOf = (place) => (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePosition */ .jm)(place).replace(/\d[\d,]*/g, '');
const ANCHOR_USAGE = {
    code: 'PATH:START-END',
    text: 'PATH --quote TEXT',
    artifact: 'PATH (--pointer P | --row COLUMN=VALUE --column C)',
};


/***/ }),

/***/ 93984:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ detectedIds; },
/* harmony export */   T: function() { return /* binding */ detectedProblems; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56916);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(707);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79275);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58253);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50377);






const SEVERITIES = ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'];
const MAX_PROSE = 2000;
const idsOfSide = new WeakMap();
function detectedIds(side) {
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(idsOfSide, side, async () => {
        const findings = (await side.documents(_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsFormat */ .G)).flatMap((doc) => doc.data.entries.map((one) => one.finding));
        return new Set(findings.filter(_document_js__WEBPACK_IMPORTED_MODULE_3__/* .isDetected */ .vM).map((finding) => finding.finding_id));
    });
}
async function detectedProblems(doc, judged, rules, { side, change }) {
    const standing = judged.filter(({ finding, anchors }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .isDetected */ .vM)(finding) && anchors.every(({ verdict }) => (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .stands */ .E)(verdict)));
    const known = change ? await detectedIds(change.base) : new Set();
    const reanchored = change?.edited ? await reanchoredFindings(change.before, doc, side) : new Set();
    const threshold = side.settings.fail_on_severity;
    return standing.map(({ finding, pointer, anchors }) => {
        const identity = finding.finding_id;
        const inherited = known.has(identity) || reanchored.has(finding);
        const fails = !inherited && threshold && SEVERITIES.indexOf(finding.severity) >= SEVERITIES.indexOf(threshold);
        const [cited] = anchors.flatMap(({ verdict }) => ('cited' in verdict && verdict.cited) || []);
        return {
            rule: 'findings/detected',
            get message() {
                return describe(finding, rules.get(finding.rule_id));
            },
            pointer,
            identity,
            fault: { item: 'detected', part: identity },
            ...(cited && { cited }),
            inherited,
            ...(fails && { level: 'error' }),
        };
    });
}
async function reanchoredFindings(before, doc, head) {
    const remaining = await detectedIds(head);
    const replacements = (0,_matching_js__WEBPACK_IMPORTED_MODULE_5__/* .matchFindings */ .c)(before, doc).pairs.filter(({ base }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .isDetected */ .vM)(base.finding) && !remaining.has(base.finding.finding_id));
    return new Set(replacements.map((pair) => pair.head.finding));
}
function describe({ severity, rule_id, rationale, repair, verification }, rule) {
    const title = rule ? ` (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)(rule.title, 120).replace(/\s+/g, ' ')})` : '';
    const how = verification.kind === 'COMMAND' ? 'with the command' : 'by hand';
    return `${severity} finding of the rule ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(rule_id)}${title}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(rationale, MAX_PROSE)} Repair: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(repair, MAX_PROSE)} Verify ${how}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(verification.step, MAX_PROSE)}`;
}


/***/ }),

/***/ 58253:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ matchFindings; }
/* harmony export */ });
/* harmony import */ var _compare_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83115);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(707);


function matchFindings(base, head) {
    return (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_0__/* .matchInPasses */ .s)(base ? candidatesOf(base) : [], candidatesOf(head), [
        { name: 'finding_id', key: ({ finding }) => finding.finding_id, repeats: true },
        { name: 'rule_id and path', key: ({ finding, path }) => path && JSON.stringify([finding.rule_id, path]) },
    ]);
}
function candidatesOf(doc) {
    return doc.data.entries.map((entry) => {
        const [first] = entry.finding.anchors;
        return { ...entry, path: first ? (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .citedPath */ .Z6)(doc, first) : null };
    });
}


/***/ }),

/***/ 19891:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ parseFindings; }
/* harmony export */ });
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12160);
/* harmony import */ var _json_shape_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14362);
/* harmony import */ var _finding_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41043);
/* harmony import */ var _findings_generated_cjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48718);
/* harmony import */ var _own_bytes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92678);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69545);






const REFRESH = '`evidence-check refresh` on this file';
const SEPARABLE_PART = /^\/(?:findings\/\d+|taxonomy|source)(?=\/|$)/;
function parseFindings({ value }) {
    const credentials = (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_4__/* .credentialProblems */ ._e)(value);
    const version = (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_4__/* .otherVersion */ .Zt)(value, 'evidence-check.findings');
    if (version)
        return { problems: [version, ...credentials] };
    const { problems: shape, isSound } = (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .checkShape */ .eA)(_findings_generated_cjs__WEBPACK_IMPORTED_MODULE_3__/* .validateFindings */ .F, value, { explain });
    const file = value;
    if (!isSound(['sources']) || !Array.isArray(file.findings))
        return { problems: [...shape, ...credentials] };
    const malformed = new Set(shape.filter(spoilsItsPart).map(({ pointer }) => SEPARABLE_PART.exec(pointer)?.[0]));
    const sources = file.sources ?? [];
    const entries = file.findings
        .map((finding, index) => ({ finding, pointer: `/findings/${index}` }))
        .filter(({ pointer }) => !malformed.has(pointer));
    const taxonomy = malformed.has('/taxonomy') ? null : (file.taxonomy ?? null);
    const inline = typeof taxonomy === 'string' ? null : taxonomy;
    const sourceNames = sources.map(({ name }) => name);
    return {
        data: {
            revision: malformed.has('/source') ? null : (file.source?.revision.toLowerCase() ?? null),
            taxonomy,
            sources: new Map(sources.toReversed().map(({ name, path }) => [name, path])),
            entries,
        },
        problems: [
            shape,
            credentials,
            (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatProblems */ .SL)(sourceNames, '/sources', 'name', 'source'),
            idProblems(entries),
            inline ? (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .repeatedRules */ .IU)(inline, '/taxonomy') : [],
            inline ? (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownRules */ .sF)(entries, inline) : [],
        ].flat(),
    };
}
function spoilsItsPart({ onName, level, pointer }) {
    return !onName || level === 'error' || /^\/findings\/\d+\/anchors\//.test(pointer);
}
function explain(error) {
    const place = (0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_1__/* .placeName */ .fW)(error);
    const { keyword, instancePath, params, data } = error;
    const member = keyword === 'required' ? params.missingProperty : instancePath.slice(instancePath.lastIndexOf('/') + 1);
    if (keyword === 'required' && (member === 'hash' || member === 'finding_id')) {
        return `${place} lacks the required member "${member}". Run ${REFRESH} to work it out.`;
    }
    if (keyword === 'pattern' && (member === 'hash' || member === 'finding_id')) {
        return `${place} is ${(0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(data)}; expected ${error.parentSchema?.title}. Remove it, and run ${REFRESH} to work it out.`;
    }
    if (member === 'model' && (keyword === 'required' || data === null)) {
        return 'generated_by names no "model", which is required when a finding\'s origin is MODEL. Add the name of the model.';
    }
    if (keyword === 'minItems' && member === 'anchors') {
        return `${place} is empty, which only the status INSUFFICIENT_EVIDENCE allows. Add an anchor from \`evidence-check anchor PATH:START-END\`, or use that status and say what is missing.`;
    }
    if (keyword === 'minItems' && member === 'missing_information') {
        return `${place} is empty, and the status is INSUFFICIENT_EVIDENCE. Add a "field" that the rule needs, with a "description" of what is missing.`;
    }
    return undefined;
}
function idProblems(entries) {
    const problems = [];
    const firstWithId = new Map();
    for (const { finding, pointer } of entries) {
        const identity = finding.finding_id;
        const tell = (rule, message) => {
            problems.push({
                rule,
                message,
                pointer: `${pointer}/finding_id`,
                identity,
                fault: { item: identity, part: rule },
            });
        };
        const derived = (0,_finding_id_js__WEBPACK_IMPORTED_MODULE_2__/* .deriveId */ .F)(finding);
        const earlier = firstWithId.get(derived);
        if (earlier === undefined)
            firstWithId.set(derived, pointer);
        if (identity !== derived) {
            const message = `The finding_id is ${identity}, and its rule, evidence and occurrence give ${derived}. Write that id, or run ${REFRESH}.`;
            tell('findings/id-mismatch', message);
        }
        if (earlier !== undefined) {
            const message = `The finding at ${earlier} has the same rule and evidence, so both have the id ${derived}. Remove one, or give this one another "occurrence" and run ${REFRESH}.`;
            tell('reference/duplicate', message);
        }
    }
    return problems;
}


/***/ }),

/***/ 93075:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: function() { return /* binding */ taxonomyPath; },
/* harmony export */   du: function() { return /* binding */ verifyFindingsAlone; },
/* harmony export */   qJ: function() { return /* binding */ verifyFindings; },
/* harmony export */   sl: function() { return /* binding */ checkTaxonomy; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31980);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _anchor_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38101);
/* harmony import */ var _detected_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93984);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79275);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75213);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69545);








async function verifyFindings(doc, context) {
    const [{ taxonomy, ...ofTaxonomy }, judged] = await Promise.all([
        checkTaxonomy(doc, context.side),
        (0,_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeAnchors */ .w)(doc, context),
    ]);
    const rules = (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesById */ .sP)(taxonomy);
    const failing = judged
        .flatMap(({ finding: { finding_id }, anchors }) => anchors.flatMap((anchor) => [(0,_anchor_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .anchorProblem */ .r)(doc, finding_id, anchor), (0,_anchor_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .abandonedSearch */ .F)(finding_id, anchor)]))
        .filter((one) => one !== null);
    return {
        problems: [
            ofTaxonomy.problems,
            failing.map(({ problem }) => problem),
            await (0,_detected_js__WEBPACK_IMPORTED_MODULE_2__/* .detectedProblems */ .T)(doc, judged, rules, context),
        ].flat(),
        unchecked: ofTaxonomy.unchecked.concat(failing.flatMap(({ unchecked }) => unchecked ?? [])),
        provenance: provenanceOf(doc, rules),
    };
}
function verifyFindingsAlone(doc) {
    const { taxonomy, entries } = doc.data;
    const reason = 'The anchor was not checked: no other file is read. Run `evidence-check validate` on this file to check it.';
    const anchors = entries.flatMap(({ finding, pointer }) => finding.anchors.map((_, index) => ({ pointer: `${pointer}/anchors/${index}`, reason })));
    const isInFile = typeof taxonomy === 'string';
    return {
        problems: [],
        unchecked: isInFile ? [rulesUnchecked('no other file is read'), ...anchors] : anchors,
        provenance: provenanceOf(doc, (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesById */ .sP)(isInFile ? null : taxonomy)),
    };
}
function taxonomyPath({ root, data }, { tree }) {
    if (typeof data.taxonomy !== 'string')
        return null;
    const paths = [(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvePath */ .o1)(root, data.taxonomy), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvePath */ .o1)('', data.taxonomy)];
    return paths.find((path) => path !== null && tree.kind(path) !== 'missing') ?? paths[0] ?? null;
}
async function checkTaxonomy(doc, side) {
    const { taxonomy: written, entries } = doc.data;
    if (typeof written !== 'string')
        return { taxonomy: written, problems: [], unchecked: [] };
    const path = taxonomyPath(doc, side);
    const file = path === null ? { unusable: 'is outside the repository' } : await side.load(path, _index_js__WEBPACK_IMPORTED_MODULE_3__/* .taxonomyFormat */ .P);
    if ('data' in file)
        return { taxonomy: file.data, problems: (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownRules */ .sF)(entries, file.data), unchecked: [] };
    const problem = {
        rule: 'reference/unusable',
        message: `The taxonomy file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path ?? written)} ${file.unusable}. Correct the path or that file, or write the taxonomy here as an object.`,
        pointer: '/taxonomy',
        fault: { item: 'taxonomy', part: written },
    };
    return { taxonomy: null, problems: [problem], unchecked: [rulesUnchecked('its file cannot be used')] };
}
function rulesUnchecked(because) {
    return { pointer: '/taxonomy', reason: `The findings were not checked against the taxonomy: ${because}.` };
}
function provenanceOf(doc, rules) {
    const { generated_by = null, source = null } = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(doc.json.value) ? doc.json.value : {};
    const findings = doc.data.entries.map(({ finding }) => {
        const { finding_id, rule_id, taxonomy_version, severity, status, origin, anchors } = finding;
        const rule_version = rules.get(rule_id)?.version ?? null;
        return { finding_id, rule_id, rule_version, taxonomy_version, severity, status, origin, anchors };
    });
    return { generated_by, source, findings };
}


/***/ })

};
;