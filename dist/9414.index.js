export const id = 9414;
export const ids = [9414];
export const modules = {

/***/ 63693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDraft: () => (/* binding */ readDraft),
/* harmony export */   withHashes: () => (/* binding */ withHashes)
/* harmony export */ });
/* harmony import */ var _check_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66671);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47344);
/* harmony import */ var _formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49096);
/* harmony import */ var _formats_findings_inquiry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85075);
/* harmony import */ var _formats_findings_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12570);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31369);
/* harmony import */ var _formats_findings_reject_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88326);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88521);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70359);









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

/***/ 49260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ judgeNow)
/* harmony export */ });
/* harmony import */ var _citations_remember_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61077);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47344);
/* harmony import */ var _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83036);
/* harmony import */ var _formats_findings_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7310);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31369);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75055);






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
            const anchors = await (0,_citations_remember_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .k)(anchorsByCommit, from, () => anchorsAt(from, path, scene));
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
                (0,_citations_remember_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .k)(anchors, keyOf(finding, anchor), () => []).push({ anchor, path: cited });
        }
    }
    return anchors;
}


/***/ }),

/***/ 9414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  refreshFindings: () => (/* binding */ refreshFindings)
});

// EXTERNAL MODULE: ./.compiled/formats/findings/anchor-problem.js
var anchor_problem = __webpack_require__(16822);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(47344);
// EXTERNAL MODULE: ./.compiled/formats/findings/inquiry.js + 1 modules
var findings_inquiry = __webpack_require__(85075);
// EXTERNAL MODULE: ./.compiled/formats/findings/place.js
var place = __webpack_require__(7090);
// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(95860);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(64846);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(70359);
// EXTERNAL MODULE: ./.compiled/authoring/repair.js
var authoring_repair = __webpack_require__(94966);
// EXTERNAL MODULE: ./.compiled/authoring/findings/draft.js
var findings_draft = __webpack_require__(63693);
// EXTERNAL MODULE: ./.compiled/formats/findings/finding-id.js
var finding_id = __webpack_require__(80);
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
var judge_now = __webpack_require__(49260);
// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __webpack_require__(479);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(56725);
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
var rehydrate = __webpack_require__(31369);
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
    const { verdict } = judged;
    const refresh = (flag) => `\`evidence-check refresh ${(0,phrases/* shellWord */.r7)(doc.path)} --${flag} ${id}\``;
    if (verdict.state === 'stale' && (wasAccepted || !verdict.successor)) {
        return `${verdict.why} Nothing stands in its place to accept. If the finding is fixed, resolve it with ${refresh('resolve')}. If it still applies, replace the anchor with one from \`evidence-check anchor\`, and refresh again.`;
    }
    const message = (0,anchor_problem/* anchorProblem */.r)(doc, id, judged)?.problem.message ?? '';
    const hasCopy = verdict.state === 'ambiguous' || ('displaced' in verdict && verdict.displaced);
    return hasCopy && !wasAccepted ? `${message} Or take the nearest copy with ${refresh('accept')}.` : message;
}


/***/ }),

/***/ 15334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ unverifiableCitation),
/* harmony export */   v: () => (/* binding */ unreadableCitation)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70359);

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

/***/ 16822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ abandonedSearch),
/* harmony export */   r: () => (/* binding */ anchorProblem)
/* harmony export */ });
/* harmony import */ var _citations_problems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15334);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70359);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47344);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7090);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95860);





function anchorProblem(doc, identity, { anchor, pointer, verdict, inherited }) {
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
    switch (verdict.state) {
        case 'moved': {
            const { anchor: moved, path } = verdict.now;
            const position = namesOf(moved) === namesOf(anchor) ? (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePosition */ .jm)(moved) : `line ${verdict.cited.start_line}`;
            const now = path === (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) ? position : `${position} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)}`;
            return raise('anchor/moved', `${evidence} is now at ${now}. Run ${refresh()} to write the new place.`);
        }
        case 'ambiguous':
            return raise('anchor/moved', `${evidence} has moved, and several copies remain (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(verdict.copies)} in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(verdict.path)}). Cite the right one with ${anchorCommand}.`);
        case 'stale':
            return raise('anchor/stale', `${verdict.why} If the finding is fixed, resolve it with ${refresh(` --resolve ${identity}`)}. If it still applies, re-anchor it with ${refresh(` --accept ${identity}`)}.`);
        case 'fabricated':
            return raise('anchor/fabricated', `${verdict.why} If that place supports the finding, remove the hash and run ${refresh()}; otherwise remove the anchor.`);
        case 'unreadable':
            return (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadableCitation */ .v)(verdict.path, verdict.unreadable, about);
        case 'not-searched':
            return (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .unverifiableCitation */ .i)(verdict.path, verdict.reason, about);
        default:
            return raise(`anchor/${verdict.state}`, `${verdict.why} Correct the anchor; ${anchorCommand} prints one that holds.`);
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

/***/ 7310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ judgeAnchors)
});

// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __webpack_require__(479);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(47344);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(99628);
// EXTERNAL MODULE: ./.compiled/citations/follow.js + 6 modules
var follow = __webpack_require__(87396);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(70359);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/open.js + 3 modules
var artifacts_open = __webpack_require__(4353);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/shift.js
var shift = __webpack_require__(50073);
// EXTERNAL MODULE: ./.compiled/formats/findings/explain.js + 1 modules
var explain = __webpack_require__(49096);
// EXTERNAL MODULE: ./.compiled/formats/findings/place.js
var place = __webpack_require__(7090);
// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(31369);
;// CONCATENATED MODULE: ./.compiled/formats/findings/follow.js









async function follow_follow(held, from, inquiry) {
    const { anchor, path } = held;
    if (anchor.kind === 'artifact')
        return followValue(anchor, path, from, inquiry);
    const { tree, history, budget } = inquiry;
    const followed = await (0,follow/* followExcerpt */.R)({ from, path, span: (0,place/* spanOf */.ee)(anchor) }, tree, history, budget);
    switch (followed.state) {
        case 'in-place':
            return (await movedTo(held, inquiry)) ?? fileGone(path);
        case 'moved':
            return { state: 'moved', now: (0,place/* citationAt */.BC)(anchor, followed.path, followed.span), cited: followed.cited };
        case 'stale': {
            if (followed.cited === null)
                return fileGone(path);
            const how = followed.whiteSpaceOnly ? 'changed in white space only' : 'edited or deleted';
            const { cited } = followed;
            const successor = followed.successor && (0,place/* citationAt */.BC)(anchor, cited.path, followed.successor);
            return { state: 'stale', why: `The text at ${(0,place/* describePlace */.df)(anchor, path)} was ${how}.`, cited, successor };
        }
        case 'not-searched':
            return { ...followed, path };
        default:
            return followed;
    }
}
async function followByHash(citation, inquiry) {
    const { anchor, path } = citation;
    const found = anchor.kind === 'artifact' ? { copies: [] } : await inquiry.search(citation);
    if ('notSearched' in found)
        return { state: 'not-searched', path, reason: found.notSearched };
    if (found.copies.length > 1)
        return { state: 'ambiguous', path, copies: found.copies.length };
    const moved = await movedTo(found.copies[0] ?? citation, inquiry);
    return moved ?? staleAt(citation, `The hash is not that of ${(0,place/* describePlace */.df)(anchor, path)}.`, inquiry);
}
async function followValue(anchor, oldPath, from, inquiry) {
    const file = await (0,follow_path/* followPath */.Z)(oldPath, from, inquiry.tree, inquiry.history);
    if (file.state === 'gone')
        return fileGone(oldPath);
    if (file.state === 'not-searched')
        return { ...file, path: oldPath };
    const path = file.state === 'moved' ? file.path : oldPath;
    const renamed = await movedTo({ anchor, path }, inquiry);
    if (renamed)
        return renamed;
    const [before, after] = await Promise.all([
        artifactIn(from, oldPath, anchor),
        artifactIn(inquiry.tree, path, anchor),
    ]);
    const selector = before && after && before.shifted(anchor, after);
    const shifted = selector && (await movedTo({ anchor: { ...anchor, ...selector }, path }, inquiry));
    if (shifted)
        return shifted;
    if (before && after && mayHaveMoved(anchor, before, after)) {
        const now = await inquiry.onlyCopy(inquiry.tree, path, anchor);
        const moved = now && (await inquiry.onlyCopy(from, oldPath, anchor)) && (await movedTo(now, inquiry));
        if (moved)
            return moved;
    }
    return staleAt({ anchor, path }, `The anchor cites ${(0,place/* describePlace */.df)(anchor, path)}, which changed.`, inquiry);
}
function mayHaveMoved(anchor, before, after) {
    const old = before.select(anchor);
    return 'miss' in after.select(anchor) || ('value' in old && (0,shift/* isContainer */.u)(old.value));
}
async function artifactIn(tree, path, anchor) {
    const file = await (0,cited_file/* readCited */.q)(tree, path);
    const artifact = 'unreadable' in file ? file : await (0,artifacts_open/* openArtifact */.HI)(file, path, anchor);
    return 'select' in artifact ? artifact : null;
}
async function movedTo(now, { tree }) {
    const cited = await (0,rehydrate/* holdsAt */.wD)(tree, now);
    return cited && { state: 'moved', now, cited };
}
async function staleAt(citation, differs, inquiry) {
    const { anchor, path } = citation;
    const [there, layout] = await Promise.all([(0,rehydrate/* rehydrate */.pz)(inquiry.tree, path, anchor), (0,explain/* explainLayout */.QA)(citation, inquiry)]);
    if (there.state === 'unreadable') {
        if (layout === null)
            return { state: 'unreadable', path, unreadable: there.unreadable };
        return { state: 'stale', why: `${differs} ${layout}`, cited: null };
    }
    const why = there.state === 'found' ? differs : (0,explain/* explainMiss */.gL)(path, there, inquiry);
    if (layout !== null)
        return { state: 'stale', why: `${why} ${layout}`, cited: there.cited ?? null };
    return { state: 'stale', why, cited: there.cited ?? null, ...(there.state === 'found' && { successor: citation }) };
}
function fileGone(path) {
    return { state: 'stale', why: `The cited file ${(0,phrases/* quote */.hD)(path)} is gone, and git shows no rename.`, cited: null };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/inquiry.js + 1 modules
var inquiry = __webpack_require__(85075);
// EXTERNAL MODULE: ./.compiled/citations/remember.js
var remember = __webpack_require__(61077);
;// CONCATENATED MODULE: ./.compiled/formats/findings/origin.js



const MOST_OLDER_VERSIONS = 20;
async function originOf(doc, citation, { tree, history }) {
    if (history === null)
        return null;
    const { revision } = doc.data;
    const source = revision === null ? null : await history.commit(revision);
    if (source && (await (0,rehydrate/* holdsAt */.wD)(source, citation)))
        return source;
    const lastChange = await history.lastChange(doc.path, tree);
    return lastChange && (await (0,rehydrate/* holdsAt */.wD)(lastChange, citation)) ? lastChange : null;
}
const olderVersions = new WeakMap();
async function olderOriginOf(doc, citation, { tree, history }) {
    const commit = await history?.lastChange(doc.path, tree);
    if (!history || !commit)
        return null;
    let version = await (0,remember/* remember */.k)(olderVersions, doc, () => versionBefore({ commit, path: doc.path }, history));
    for (let count = 1; version?.hashes.has(citation.anchor.hash); count++) {
        if (await (0,rehydrate/* holdsAt */.wD)(version.commit, citation))
            return version.commit;
        if (count === MOST_OLDER_VERSIONS)
            break;
        const later = version;
        version = await (0,remember/* remember */.k)(olderVersions, later, () => versionBefore(later, history));
    }
    return null;
}
async function versionBefore(later, history) {
    const parent = await history.parent(later.commit);
    if (parent === null)
        return null;
    const path = parent.kind(later.path) === 'file'
        ? later.path
        : (await history.renames(later.commit, parent, [later.path])).moved.get(later.path);
    const commit = path && (await history.lastChange(path, parent));
    if (!commit)
        return null;
    const file = await (0,cited_file/* readCited */.q)(commit, path);
    return 'unreadable' in file ? null : { commit, path, hashes: new Set(file.text.match(/sha256:[0-9a-f]{64}/g)) };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var findings = __webpack_require__(83036);
;// CONCATENATED MODULE: ./.compiled/formats/findings/precedent.js



const indexes = new WeakMap();
function usesIn(documents) {
    return (0,remember/* remember */.k)(indexes, documents, () => {
        const index = new Map();
        for (const doc of [documents].flat()) {
            for (const { finding } of doc.data.entries) {
                for (const anchor of finding.anchors) {
                    const uses = (0,remember/* remember */.k)(index, (0,findings_document/* anchorKey */.vw)(doc, anchor), () => ({
                        doc,
                        findingIds: new Set(),
                        countByRule: new Map(),
                    }));
                    uses.findingIds.add(finding.finding_id);
                    uses.countByRule.set(finding.rule_id, (uses.countByRule.get(finding.rule_id) ?? 0) + 1);
                }
            }
        }
        return index;
    });
}
async function precedentOf({ doc, finding, anchor }, head, { base, before }) {
    const path = (0,findings_document/* citedPath */.Z6)(doc, anchor);
    if (path === null)
        return null;
    const key = (0,findings_document/* anchorKey */.vw)(doc, anchor);
    const count = (uses) => uses?.countByRule.get(finding.rule_id) ?? 0;
    let local = null;
    if (before !== null) {
        const oldPath = (0,findings_document/* citedPath */.Z6)(before, anchor);
        const isRepointed = !usesIn(before).has(key) && oldPath !== null && head.tree.kind(oldPath) === 'missing';
        const uses = usesIn(before).get(isRepointed ? (0,findings_document/* anchorKey */.vw)(before, anchor) : key);
        if (uses) {
            const carried = uses.findingIds.has(finding.finding_id) || count(usesIn(doc).get(key)) <= count(uses);
            local = { doc: before, citation: { anchor, path: isRepointed ? oldPath : path }, carried };
            if (carried)
                return local;
        }
    }
    const [then, now] = await Promise.all([base.documents(findings/* findingsFormat */.G), head.documents(findings/* findingsFormat */.G)]);
    const uses = usesIn(then).get(key);
    const cameFromElsewhere = uses && Math.max(count(usesIn(now).get(key)), 1) <= count(uses);
    return cameFromElsewhere ? { doc: uses.doc, citation: { anchor, path }, carried: true } : local;
}

// EXTERNAL MODULE: ./.compiled/formats/findings/reject.js
var reject = __webpack_require__(88326);
// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(95860);
;// CONCATENATED MODULE: ./.compiled/formats/findings/judge.js









async function judgeAnchors(doc, setting) {
    const { side, change } = setting;
    const { entries } = doc.data;
    const uses = entries.flatMap(({ finding }) => finding.anchors.map((anchor) => ({ finding, anchor, path: (0,findings_document/* citedPath */.Z6)(doc, anchor) })));
    const holding = await (0,rehydrate/* whereEachHolds */.DN)(side.tree, uses);
    const failing = uses.filter((use) => !holding.has(use.anchor));
    const decisions = await Promise.all(failing.map(({ finding, anchor }) => prepare(doc, finding, anchor, setting)));
    const hashes = new Set(failing.map(({ anchor }) => anchor.hash));
    const inquiries = { here: new inquiry/* Inquiry */.o(side, hashes), base: new inquiry/* Inquiry */.o(change?.base ?? side, hashes) };
    const judgements = (await Promise.all(decisions.map((decide) => decide(inquiries)))).values();
    return entries.map(({ finding, pointer }) => ({
        finding,
        pointer,
        anchors: finding.anchors.map((anchor, index) => {
            const cited = holding.get(anchor);
            const { verdict, inherited } = cited ? fresh({ state: 'holds', cited }) : judgements.next().value;
            return { anchor, pointer: `${pointer}/anchors/${index}`, verdict, inherited };
        }),
    }));
}
const fresh = (verdict) => ({ verdict, inherited: false });
async function prepare(doc, finding, anchor, setting) {
    const { side, change } = setting;
    const path = (0,findings_document/* citedPath */.Z6)(doc, anchor);
    if (path === null)
        return ({ here }) => fresh((0,reject/* rejectUnresolved */.F)(doc, anchor, here));
    const citation = { anchor, path };
    const recalled = async () => {
        const earlier = await setting.recall?.(finding, citation);
        return earlier ? async ({ here }) => fresh(await follow_follow(earlier.held, earlier.from, here)) : undefined;
    };
    if (change === null) {
        const origin = await originOf(doc, citation, side);
        if (origin)
            return async ({ here }) => fresh(await follow_follow(citation, origin, here));
    }
    else {
        const precedent = await precedentOf({ doc, finding, anchor }, side, change);
        if (precedent) {
            if (await (0,rehydrate/* holdsAt */.wD)(change.base.tree, precedent.citation)) {
                return async ({ here }) => fresh(await follow_follow(precedent.citation, change.base.tree, here));
            }
            const origin = (await originOf(precedent.doc, precedent.citation, change.base)) ??
                (await olderOriginOf(precedent.doc, precedent.citation, change.base));
            const judgeOld = (inquiries) => judgeOldFault(precedent, origin, inquiries);
            return origin ? judgeOld : ((await recalled()) ?? judgeOld);
        }
    }
    return (await recalled()) ?? (async ({ here }) => fresh(await (0,reject/* reject */.k)(doc, citation, here)));
}
async function judgeOldFault({ citation, carried }, origin, { here, base }) {
    const atBase = await (origin ? follow_follow(citation, origin, base) : followByHash(citation, base));
    let verdict;
    if (atBase.state === 'moved')
        verdict = await follow_follow(atBase.now, base.tree, here);
    else if (origin)
        verdict = await follow_follow(citation, origin, here);
    else {
        const file = await (0,follow_path/* followPath */.Z)(citation.path, base.tree, here.tree, here.history);
        verdict = await followByHash(file.state === 'moved' ? { ...citation, path: file.path } : citation, here);
    }
    return { verdict, inherited: carried && (0,findings_verdict/* gravityOf */.i)(verdict) <= (0,findings_verdict/* gravityOf */.i)(atBase) };
}


/***/ }),

/***/ 12570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ parseFindings)
/* harmony export */ });
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18369);
/* harmony import */ var _json_shape_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33055);
/* harmony import */ var _finding_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80);
/* harmony import */ var _findings_generated_cjs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48718);
/* harmony import */ var _own_bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59551);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77622);






const REFRESH = '`evidence-check refresh FILE`';
const SEPARABLE_PART = /^\/(?:findings\/\d+|taxonomy|generated_by|source)(?=\/|$)/;
function parseFindings({ value }) {
    const credentials = (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .credentialProblems */ ._e)(value);
    const version = (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .otherVersion */ .Zt)(value, 'evidence-check.findings');
    if (version)
        return { problems: [version, ...credentials] };
    const shape = (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .checkShape */ .eA)(_findings_generated_cjs__WEBPACK_IMPORTED_MODULE_2__/* .validateFindings */ .F, value, { explain }).problems;
    const malformed = new Set(shape.filter(spoilsItsPart).map(({ pointer }) => SEPARABLE_PART.exec(pointer)?.[0]));
    if (malformed.has(undefined))
        return { problems: [...shape, ...credentials] };
    const file = value;
    const sources = file.sources ?? [];
    const entries = file.findings
        .map((finding, index) => ({ finding, pointer: `/findings/${index}` }))
        .filter(({ pointer }) => !malformed.has(pointer));
    const taxonomy = malformed.has('/taxonomy') ? null : file.taxonomy;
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
            (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .repeatProblems */ .SL)(sourceNames, '/sources', 'name', 'source'),
            idProblems(entries),
            inline ? (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatedRules */ .IU)(inline, '/taxonomy') : [],
            inline ? (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownRules */ .sF)(entries, inline) : [],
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
        const derived = (0,_finding_id_js__WEBPACK_IMPORTED_MODULE_5__/* .deriveId */ .F)(finding);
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

/***/ 95860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ stands),
/* harmony export */   i: () => (/* binding */ gravityOf)
/* harmony export */ });
const HOLDS = 0;
const MOVED = 1;
const BROKEN = 2;
function gravityOf(verdict) {
    if (verdict.state === 'holds')
        return HOLDS;
    return hasOnlyMoved(verdict) || ('displaced' in verdict && verdict.displaced) ? MOVED : BROKEN;
}
function stands(verdict) {
    return verdict.state === 'holds' || hasOnlyMoved(verdict);
}
function hasOnlyMoved({ state }) {
    return state === 'moved' || state === 'ambiguous';
}


/***/ })

};
