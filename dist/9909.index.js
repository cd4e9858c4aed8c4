"use strict";
exports.id = 9909;
exports.ids = [9909];
exports.modules = {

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

/***/ 39909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findingStatements: () => (/* binding */ findingStatements)
/* harmony export */ });
/* harmony import */ var _formats_findings_anchor_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38101);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(707);
/* harmony import */ var _formats_findings_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4571);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58940);
/* harmony import */ var _judge_now_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28017);





async function findingStatements(doc, scene) {
    const statements = (await (0,_judge_now_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeNow */ .C)(doc, scene)).map(async ({ finding, anchors }) => {
        const { finding_id: id, rule_id, severity, status, rationale, repair, verification } = finding;
        const missing = finding.missing_information.map(({ field, description }) => `${field}: ${description}`).join(' ');
        return {
            kind: 'finding',
            id,
            title: `${severity} ${rule_id}, ${status}. ${rationale}`,
            details: { repair, verification: verification.step, ...(missing && { missing }) },
            names: [id],
            isListed: true,
            citations: await Promise.all(anchors.map((judged) => placeOf(doc, id, judged, scene.side.tree))),
        };
    });
    return Promise.all(statements);
}
async function placeOf(doc, id, judged, tree) {
    const { anchor, verdict } = judged;
    const written = (0,_formats_findings_document_js__WEBPACK_IMPORTED_MODULE_4__/* .citedPath */ .Z6)(doc, anchor);
    let shown;
    if (verdict.state === 'moved')
        shown = verdict.now;
    else if (verdict.state === 'stale')
        shown = verdict.successor;
    else if (written !== null && verdict.state !== 'ambiguous')
        shown = { anchor, path: written };
    const there = shown && (await (0,_formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__/* .rehydrate */ .pz)(tree, shown.path, shown.anchor));
    const found = there?.state === 'found' ? there : null;
    const cited = found?.cited ?? ('cited' in verdict ? verdict.cited : null);
    const position = anchor.kind === 'code' ? null : `It cites ${(0,_formats_findings_place_js__WEBPACK_IMPORTED_MODULE_1__/* .describePosition */ .jm)(anchor)}.`;
    return {
        key: null,
        state: verdict.state,
        path: cited?.path ?? ('path' in verdict ? verdict.path : written),
        start_line: cited?.start_line ?? null,
        end_line: cited?.end_line ?? null,
        note: (0,_formats_findings_anchor_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .anchorProblem */ .r)(doc, id, judged, true)?.problem.message ?? position,
        read: async () => found?.text ?? null,
    };
}


/***/ }),

/***/ 239:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ unverifiableCitation),
/* harmony export */   v: () => (/* binding */ unreadableCitation)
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ abandonedSearch),
/* harmony export */   r: () => (/* binding */ anchorProblem)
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

/***/ 75213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ judgeAnchors)
});

// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __webpack_require__(72336);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/citations/follow.js + 6 modules
var follow = __webpack_require__(7697);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/open.js + 3 modules
var artifacts_open = __webpack_require__(83749);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/shift.js
var shift = __webpack_require__(88708);
// EXTERNAL MODULE: ./.compiled/formats/findings/explain.js + 1 modules
var explain = __webpack_require__(85710);
// EXTERNAL MODULE: ./.compiled/formats/findings/place.js
var place = __webpack_require__(4571);
// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(58940);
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
var inquiry = __webpack_require__(7171);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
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
    let version = await (0,memo/* remember */.kY)(olderVersions, doc, () => versionBefore({ commit, path: doc.path }, history));
    for (let count = 1; version?.hashes.has(citation.anchor.hash); count++) {
        if (await (0,rehydrate/* holdsAt */.wD)(version.commit, citation))
            return version.commit;
        if (count === MOST_OLDER_VERSIONS)
            break;
        const later = version;
        version = await (0,memo/* remember */.kY)(olderVersions, later, () => versionBefore(later, history));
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
var findings = __webpack_require__(79275);
;// CONCATENATED MODULE: ./.compiled/formats/findings/precedent.js



const indexes = new WeakMap();
function usesIn(documents) {
    return (0,memo/* remember */.kY)(indexes, documents, () => {
        const index = new Map();
        for (const doc of [documents].flat()) {
            for (const { finding } of doc.data.entries) {
                for (const anchor of finding.anchors) {
                    const uses = (0,memo/* remember */.kY)(index, (0,findings_document/* anchorKey */.vw)(doc, anchor), () => ({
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
var reject = __webpack_require__(45449);
// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(50377);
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

/***/ 50377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
;