export const id = 9893;
export const ids = [9893];
export const modules = {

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

/***/ 61077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ remember)
/* harmony export */ });
function remember(memory, key, make) {
    const known = memory.get(key);
    if (known !== undefined)
        return known;
    const made = make();
    memory.set(key, made);
    return made;
}


/***/ }),

/***/ 73081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ matchByIdentity),
/* harmony export */   f: () => (/* binding */ changesOf)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18960);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11404);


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

/***/ 18960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ diffFields)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42524);

function diffFields(before, after) {
    const own = (fields, name) => (Object.hasOwn(fields, name) ? (fields[name] ?? null) : null);
    return [...new Set([...Object.keys(before), ...Object.keys(after)])]
        .filter((field) => !(0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .V)(own(before, field), own(after, field)))
        .sort()
        .map((field) => ({ field, before: own(before, field), after: own(after, field) }));
}


/***/ }),

/***/ 11404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ matchInPasses)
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

/***/ 66682:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: () => (/* binding */ reader)
});

// EXTERNAL MODULE: ./.compiled/compare/collection.js
var collection = __webpack_require__(73081);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(64846);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(70359);
// EXTERNAL MODULE: ./.compiled/citations/remember.js
var remember = __webpack_require__(61077);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(47344);
// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var formats_findings = __webpack_require__(83036);
// EXTERNAL MODULE: ./.compiled/compare/match.js
var match = __webpack_require__(11404);
;// CONCATENATED MODULE: ./.compiled/formats/findings/matching.js


function matchFindings(base, head) {
    return (0,match/* matchInPasses */.s)(base ? candidatesOf(base) : [], candidatesOf(head), [
        { name: 'finding_id', key: ({ finding }) => finding.finding_id, repeats: true },
        { name: 'rule_id and path', key: ({ finding, path }) => path && JSON.stringify([finding.rule_id, path]) },
    ]);
}
function candidatesOf(doc) {
    return doc.data.entries.map((entry) => {
        const [first] = entry.finding.anchors;
        return { ...entry, path: first ? (0,findings_document/* citedPath */.Z6)(doc, first) : null };
    });
}

// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(95860);
;// CONCATENATED MODULE: ./.compiled/formats/findings/detected.js






const SEVERITIES = ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'];
const MAX_PROSE = 2000;
const idsOfSide = new WeakMap();
function detectedIds(side) {
    return (0,remember/* remember */.k)(idsOfSide, side, async () => {
        const findings = (await side.documents(formats_findings/* findingsFormat */.G)).flatMap((doc) => doc.data.entries.map((one) => one.finding));
        return new Set(findings.filter(findings_document/* isDetected */.vM).map((finding) => finding.finding_id));
    });
}
async function detectedProblems(doc, judged, rules, { side, change }) {
    const standing = judged.filter(({ finding, anchors }) => (0,findings_document/* isDetected */.vM)(finding) && anchors.every(({ verdict }) => (0,findings_verdict/* stands */.E)(verdict)));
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
    const replacements = matchFindings(before, doc).pairs.filter(({ base }) => (0,findings_document/* isDetected */.vM)(base.finding) && !remaining.has(base.finding.finding_id));
    return new Set(replacements.map((pair) => pair.head.finding));
}
function describe({ severity, rule_id, rationale, repair, verification }, rule) {
    const title = rule ? ` (${(0,phrases/* safeText */.Hk)(rule.title, 120).replace(/\s+/g, ' ')})` : '';
    const how = verification.kind === 'COMMAND' ? 'with the command' : 'by hand';
    return `${severity} finding of the rule ${(0,phrases/* quote */.hD)(rule_id)}${title}: ${(0,phrases/* quote */.hD)(rationale, MAX_PROSE)} Repair: ${(0,phrases/* quote */.hD)(repair, MAX_PROSE)} Verify ${how}: ${(0,phrases/* quote */.hD)(verification.step, MAX_PROSE)}`;
}

// EXTERNAL MODULE: ./.compiled/formats/findings/judge.js + 3 modules
var judge = __webpack_require__(7310);
;// CONCATENATED MODULE: ./.compiled/formats/findings/dropped.js





async function droppedProblems(base, fates, sides) {
    const detected = fates.filter((fate) => (0,findings_document/* isDetected */.vM)(fate.base.finding));
    if (sides === null) {
        const withdrawn = detected.filter(({ head }) => !(head && (0,findings_document/* isDetected */.vM)(head.finding)));
        return { problems: [], unchecked: withdrawn.map((fate) => undecided(fate, 'no other file is read')) };
    }
    const [atBase, atHead] = await Promise.all([detectedIds(sides.base), detectedIds(sides.head)]);
    const lost = detected.flatMap((fate) => {
        if (atHead.has(fate.base.finding.finding_id))
            return [];
        if (fate.head === null || !(0,findings_document/* isDetected */.vM)(fate.head.finding))
            return [fate];
        return atBase.has(fate.head.finding.finding_id) ? [{ base: fate.base, head: null }] : [];
    });
    const judged = await (0,judge/* judgeAnchors */.w)({ ...base, data: { ...base.data, entries: lost.map((fate) => fate.base) } }, { side: sides.head, change: { base: sides.base, before: base } });
    const result = { problems: [], unchecked: [] };
    for (const [index, fate] of lost.entries()) {
        const verdicts = judged[index]?.anchors.map(({ verdict }) => verdict) ?? [];
        const failing = verdicts.filter((verdict) => !(0,findings_verdict/* stands */.E)(verdict));
        if (failing.length === 0) {
            const [cited] = verdicts.flatMap((verdict) => ('cited' in verdict && verdict.cited) || []);
            result.problems.push({ ...dropped(fate), ...(cited && { cited }) });
        }
        else if (failing.every(({ state }) => state === 'unreadable' || state === 'not-searched')) {
            result.unchecked.push(undecided(fate, 'a file that it cites could not be read or searched'));
        }
    }
    return result;
}
const pointerOf = ({ head }) => (head ? `${head.pointer}/status` : '/findings');
const nameOf = ({ severity, finding_id, rule_id }) => `${severity} finding ${finding_id} of the rule ${(0,phrases/* quote */.hD)(rule_id)}`;
function dropped(fate) {
    const identity = fate.base.finding.finding_id;
    const now = fate.head ? `is now ${fate.head.finding.status}` : 'is DETECTED in no document now';
    return {
        rule: 'findings/dropped',
        message: `The ${nameOf(fate.base.finding)} ${now}, though its evidence is intact: it was dropped, not fixed. Restore it, or fix what it cites.`,
        pointer: pointerOf(fate),
        identity,
        fault: { item: identity, part: 'dropped' },
    };
}
function undecided(fate, because) {
    const reason = `Whether the ${nameOf(fate.base.finding)} was fixed or only dropped was not checked: ${because}.`;
    return { pointer: pointerOf(fate), reason };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/finding-id.js
var findings_finding_id = __webpack_require__(80);
;// CONCATENATED MODULE: ./.compiled/formats/findings/compare.js






async function compareFindings(base, head, sides) {
    const { pairs, onlyBase, onlyHead } = matchFindings(base, head);
    const changes = (0,collection/* changesOf */.f)({
        pairs: pairs.map((pair) => ({ ...pair, base: itemOf(pair.base), head: itemOf(pair.head) })),
        onlyBase: onlyBase.map(itemOf),
        onlyHead: onlyHead.map(itemOf),
    }, { collection: 'findings', wording: ['rationale', 'repair', 'verification'] });
    if (base === null)
        return { changes };
    const fates = [...pairs, ...onlyBase.map((entry) => ({ base: entry, head: null }))];
    const formerItems = new Map(pairs.map((pair) => [pair.head.finding.finding_id, pair.base.finding.finding_id]));
    return { changes, formerItems, ...(await droppedProblems(base, fates, sides)) };
}
function itemOf({ finding, pointer }) {
    const { finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification } = finding;
    return {
        name: finding_id,
        identity: finding_id,
        pointer,
        fields: {
            ...{ finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification },
            anchors: (0,findings_finding_id/* distinctSorted */.u)(finding.anchors.map(({ hash }) => hash)),
            missing_information: finding.missing_information.toSorted((a, b) => (0,phrases/* byCodeUnit */.X)((0,canonical/* canonical */.$)(a), (0,canonical/* canonical */.$)(b))),
            occurrence: finding.occurrence ?? 0,
        },
    };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/parse.js
var parse = __webpack_require__(12570);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(88521);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var text_paths = __webpack_require__(56725);
// EXTERNAL MODULE: ./.compiled/formats/findings/anchor-problem.js
var anchor_problem = __webpack_require__(16822);
// EXTERNAL MODULE: ./.compiled/formats/findings/taxonomy.js
var findings_taxonomy = __webpack_require__(77622);
;// CONCATENATED MODULE: ./.compiled/formats/findings/verify.js








async function verifyFindings(doc, context) {
    const [{ taxonomy, ...ofTaxonomy }, judged] = await Promise.all([
        checkTaxonomy(doc, context.side),
        (0,judge/* judgeAnchors */.w)(doc, context),
    ]);
    const rules = (0,findings_taxonomy/* rulesById */.sP)(taxonomy);
    const failing = judged
        .flatMap(({ finding: { finding_id }, anchors }) => anchors.flatMap((anchor) => [(0,anchor_problem/* anchorProblem */.r)(doc, finding_id, anchor), (0,anchor_problem/* abandonedSearch */.F)(finding_id, anchor)]))
        .filter((one) => one !== null);
    return {
        problems: [
            ofTaxonomy.problems,
            failing.map(({ problem }) => problem),
            await detectedProblems(doc, judged, rules, context),
        ].flat(),
        unchecked: ofTaxonomy.unchecked.concat(failing.flatMap(({ unchecked }) => unchecked ?? [])),
        provenance: provenanceOf(doc, rules),
    };
}
function verifyFindingsAlone(doc) {
    const { taxonomy, entries } = doc.data;
    const reason = 'The anchor was not checked: no other file is read. Run `evidence-check validate FILE` to check it.';
    const anchors = entries.flatMap(({ finding, pointer }) => finding.anchors.map((_, index) => ({ pointer: `${pointer}/anchors/${index}`, reason })));
    const isInFile = typeof taxonomy === 'string';
    return {
        problems: [],
        unchecked: isInFile ? [rulesUnchecked('no other file is read'), ...anchors] : anchors,
        provenance: provenanceOf(doc, (0,findings_taxonomy/* rulesById */.sP)(isInFile ? null : taxonomy)),
    };
}
function taxonomyPath({ root, data }, { tree }) {
    if (typeof data.taxonomy !== 'string')
        return null;
    const paths = [(0,text_paths/* resolvePath */.o1)(root, data.taxonomy), (0,text_paths/* resolvePath */.o1)('', data.taxonomy)];
    return paths.find((path) => path !== null && tree.kind(path) !== 'missing') ?? paths[0] ?? null;
}
async function checkTaxonomy(doc, side) {
    const { taxonomy: written, entries } = doc.data;
    if (typeof written !== 'string')
        return { taxonomy: written, problems: [], unchecked: [] };
    const path = taxonomyPath(doc, side);
    const file = path === null ? { unusable: 'is outside the repository' } : await side.load(path, formats_findings/* taxonomyFormat */.P);
    if ('data' in file)
        return { taxonomy: file.data, problems: (0,findings_taxonomy/* unknownRules */.sF)(entries, file.data), unchecked: [] };
    const problem = {
        rule: 'reference/unusable',
        message: `The taxonomy file ${(0,phrases/* quote */.hD)(path ?? written)} ${file.unusable}. Correct the path or that file, or write the taxonomy here as an object.`,
        pointer: '/taxonomy',
        fault: { item: 'taxonomy', part: written },
    };
    return { taxonomy: null, problems: [problem], unchecked: [rulesUnchecked('its file cannot be used')] };
}
function rulesUnchecked(because) {
    return { pointer: '/taxonomy', reason: `The findings were not checked against the taxonomy: ${because}.` };
}
function provenanceOf(doc, rules) {
    const { generated_by = null, source = null } = (0,json/* isObject */.G)(doc.json.value) ? doc.json.value : {};
    const findings = doc.data.entries.map(({ finding }) => {
        const { finding_id, rule_id, taxonomy_version, severity, status, origin, anchors } = finding;
        const rule_version = rules.get(rule_id)?.version ?? null;
        return { finding_id, rule_id, rule_version, taxonomy_version, severity, status, origin, anchors };
    });
    return { generated_by, source, findings };
}

;// CONCATENATED MODULE: ./.compiled/formats/findings/reader.js





const reader = {
    parse: parse/* parseFindings */.S,
    async names(doc, side) {
        const path = taxonomyPath(doc, side);
        return path === null ? [] : [{ path, format: formats_findings/* taxonomyFormat */.P }];
    },
    verify: verifyFindings,
    verifyAlone: verifyFindingsAlone,
    compare: compareFindings,
    async deleted(base, sides) {
        const fates = base.data.entries.map((entry) => ({ base: entry, head: null }));
        return (await droppedProblems(base, fates, sides)).problems;
    },
};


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


/***/ }),

/***/ 80543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BE: () => (/* binding */ gitNow),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   Ik: () => (/* binding */ mayFetch),
/* harmony export */   JI: () => (/* binding */ complaintIn),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   U1: () => (/* binding */ startGit),
/* harmony export */   gk: () => (/* binding */ gitFailed),
/* harmony export */   lv: () => (/* binding */ asInput),
/* harmony export */   m3: () => (/* binding */ cannotStart)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10240);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70359);



const MISLEADING = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;
function environment(place) {
    return {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !MISLEADING.test(name))),
        LC_ALL: 'C',
        GIT_LITERAL_PATHSPECS: '1',
        GIT_NO_LAZY_FETCH: '1',
        GIT_NO_REPLACE_OBJECTS: '1',
        GIT_OPTIONAL_LOCKS: '0',
        GIT_TERMINAL_PROMPT: '0',
        ...place.env,
    };
}
function mayFetch(place) {
    return { cwd: place.cwd, env: { ...place.env, GIT_NO_LAZY_FETCH: process.env.GIT_NO_LAZY_FETCH ?? '0' } };
}
const SETTINGS = ['-c', 'core.fsmonitor='];
function startGit(place, args) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SETTINGS, ...args], { cwd: place.cwd, env: environment(place), windowsHide: true });
    child.stdin.on('error', () => { });
    return child;
}
function cannotStart(error) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(error.code === 'ENOENT'
        ? 'The program git was not found. Install git, or add its folder to PATH.'
        : `The program git could not be started (${error.code}).`);
}
function tryGit(place, args, input = '', signal) {
    return new Promise((resolve, reject) => {
        const child = startGit(place, args);
        const output = [];
        let stderr = '';
        const giveUp = () => {
            child.kill();
            child.stdout.destroy();
            child.stderr.destroy();
        };
        signal?.addEventListener('abort', giveUp);
        child.stdout.on('data', (chunk) => output.push(chunk));
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        child.on('error', (error) => reject(cannotStart(error)));
        child.on('close', (status) => {
            signal?.removeEventListener('abort', giveUp);
            resolve({ status, stdout: Buffer.concat(output), stderr });
        });
        child.stdin.end(input);
    });
}
async function git(place, args, input = '') {
    const { status, stdout, stderr } = await tryGit(place, args, input);
    if (status !== 0)
        throw gitFailed(args, stderr);
    return stdout.toString();
}
function gitNow(place, args) {
    const options = { cwd: place.cwd, env: environment(place), windowsHide: true, maxBuffer: Number.POSITIVE_INFINITY };
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...SETTINGS, ...args], options);
    if (error)
        throw cannotStart(error);
    if (status !== 0)
        throw gitFailed(args, stderr.toString());
    return stdout.toString();
}
function gitFailed(args, stderr) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`git ${args[0]} failed: ${complaintIn(stderr)}`);
}
function complaintIn(stderr) {
    const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
    const line = lines.find((text) => /^(?:fatal|error): /.test(text)) ?? lines.at(-1) ?? 'it gave no reason';
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .safeText */ .Hk)(line.replace(/^(?:fatal|error): /, ''), 300);
}
function recordsOf(output, end = '\n') {
    return output.split(end).slice(0, -1);
}
function asInput(lines) {
    return lines.map((line) => `${line}\n`).join('');
}


/***/ }),

/***/ 49190:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   L4: () => (/* binding */ takingTurns),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   QE: () => (/* binding */ batched)
/* harmony export */ });
function waiter() {
    let resolve = () => { };
    let reject = () => { };
    const promise = new Promise((resolved, rejected) => {
        resolve = resolved;
        reject = rejected;
    });
    return { promise, resolve, reject };
}
function batched(load) {
    let waiting = new Map();
    let isRunning = false;
    async function runBatch() {
        const batch = waiting;
        waiting = new Map();
        try {
            const answerFor = await load([...batch.keys()]);
            for (const [key, { resolve }] of batch)
                resolve(answerFor(key));
        }
        catch (error) {
            for (const { reject } of batch.values())
                reject(error);
        }
        isRunning = waiting.size > 0;
        if (isRunning)
            setImmediate(runBatch);
    }
    return (key) => {
        if (!isRunning)
            setImmediate(runBatch);
        isRunning = true;
        const entry = waiting.get(key) ?? waiter();
        waiting.set(key, entry);
        return entry.promise;
    };
}
function remembered(compute) {
    const answers = new Map();
    return (key) => {
        if (!answers.has(key))
            answers.set(key, compute(key));
        return answers.get(key);
    };
}
function once(compute) {
    const answer = remembered(compute);
    return () => answer(null);
}
function takingTurns(lanes) {
    const lastInLane = [];
    let started = 0;
    return (task) => {
        const lane = started++ % lanes;
        const result = (lastInLane[lane] ?? Promise.resolve()).then(task);
        lastInLane[lane] = result.catch(() => { });
        return result;
    };
}


/***/ }),

/***/ 64846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ canonical),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
function canonical(value) {
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map(canonical).join(',')}]`;
    const members = Object.keys(value)
        .sort()
        .map((name) => `${JSON.stringify(name)}:${canonical(value[name] ?? null)}`);
    return `{${members.join(',')}}`;
}
let crypto;
function sha256(data) {
    crypto ??= process.getBuiltinModule('node:crypto');
    return `sha256:${crypto.hash('sha256', data)}`;
}


/***/ }),

/***/ 57074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ skipSpace),
/* harmony export */   Hv: () => (/* binding */ OPEN_BRACE),
/* harmony export */   KE: () => (/* binding */ COMMA),
/* harmony export */   WL: () => (/* binding */ OPEN_BRACKET),
/* harmony export */   eo: () => (/* binding */ stringBetween),
/* harmony export */   jA: () => (/* binding */ QUOTE),
/* harmony export */   oH: () => (/* binding */ COLON),
/* harmony export */   rc: () => (/* binding */ CLOSE_BRACE),
/* harmony export */   t9: () => (/* binding */ skipString),
/* harmony export */   wt: () => (/* binding */ CLOSE_BRACKET)
/* harmony export */ });
/* unused harmony export BACKSLASH */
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

/***/ 56596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   NS: () => (/* binding */ isLfsPointer),
/* harmony export */   lF: () => (/* binding */ encode)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
function isLfsPointer(text) {
    return text.length < 1024 && text.startsWith(LFS_POINTER);
}
function decode(bytes) {
    const mark = bytes.toString('hex', 0, 4);
    if (mark === 'fffe0000' || mark === '0000feff')
        return { undecodable: 'is UTF-32', readable: '' };
    if (mark.startsWith('fffe'))
        return decodeUtf16(bytes.subarray(2), 'utf-16le');
    if (mark.startsWith('feff'))
        return decodeUtf16(bytes.subarray(2), 'utf-16be');
    if (/^(?:00(?!00)..){2}$|^(?:(?!00)..00){2}$/.test(mark)) {
        return { undecodable: 'looks like UTF-16 with no byte order mark', readable: '' };
    }
    const encoding = mark.startsWith('efbbbf') ? 'utf-8-bom' : 'utf-8';
    const body = encoding === 'utf-8' ? bytes : bytes.subarray(3);
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(body))
        return { text: body.toString('latin1'), encoding };
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(body))
        return { text: body.toString('utf8'), encoding };
    return {
        undecodable: 'is not UTF-8 (it may be binary, or in a legacy encoding such as Windows-1252)',
        readable: body.toString('utf8').split('\ufffd', 1)[0] ?? '',
    };
}
function decodeUtf16(body, encoding) {
    if (body.length % 2 === 0) {
        const text = (encoding === 'utf-16be' ? Buffer.from(body).swap16() : body).toString('utf16le');
        if (text.isWellFormed())
            return { text, encoding };
    }
    return { undecodable: 'starts as UTF-16 but is not valid UTF-16', readable: '' };
}
function encode(text, encoding) {
    if (encoding === 'utf-8')
        return Buffer.from(text);
    if (encoding === 'utf-8-bom')
        return Buffer.from(`\ufeff${text}`);
    const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}


/***/ }),

/***/ 42524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ sameJson)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88521);

function sameJson(a, b) {
    if (a === b)
        return true;
    if (Array.isArray(a))
        return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G)(a) || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G)(b))
        return false;
    const names = Object.keys(a);
    return (names.length === Object.keys(b).length &&
        names.every((name) => Object.hasOwn(b, name) && sameJson(a[name], b[name])));
}


/***/ }),

/***/ 39374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: () => (/* binding */ MAX_VALUES),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   xP: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57074);

const MAX_DEPTH = 1024;
const MAX_VALUES = 5_000_000;
const JUMP_DEPTH = 3;
const SHORTEST_JUMP = 64;
function measure(text) {
    const jumps = new Map();
    const opened = new Int32Array(MAX_DEPTH + 1);
    let depth = 0;
    let values = 1;
    let members = 0;
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code <= 0x20)
            continue;
        if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .QUOTE */ .jA)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipString */ .t9)(text, at) - 1;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .COLON */ .oH)
            members++;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMA */ .KE) {
            if (++values > MAX_VALUES)
                return { exceeds: 'values', offset: at };
        }
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN_BRACE */ .Hv || code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN_BRACKET */ .WL) {
            if (++depth > MAX_DEPTH)
                return { exceeds: 'depth', offset: at };
            opened[depth] = at;
            const isEmpty = text.charCodeAt((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at + 1)) === code + 2;
            if (!isEmpty && ++values > MAX_VALUES)
                return { exceeds: 'values', offset: at };
        }
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACE */ .rc || code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACKET */ .wt) {
            const start = opened[depth] ?? at;
            if (depth-- <= JUMP_DEPTH && at - start >= SHORTEST_JUMP)
                jumps.set(start, at + 1);
        }
    }
    return { members, jumps };
}


/***/ }),

/***/ 91091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PH: () => (/* binding */ TOO_LARGE),
  qF: () => (/* binding */ parseJson),
  lk: () => (/* binding */ parseJsonText)
});

// EXTERNAL MODULE: ./.compiled/model/snapshot.js
var snapshot = __webpack_require__(98447);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(70359);
// EXTERNAL MODULE: ./.compiled/json/decode.js
var decode = __webpack_require__(56596);
// EXTERNAL MODULE: ./.compiled/json/limits.js
var limits = __webpack_require__(39374);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var pointer = __webpack_require__(81157);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var json_positions = __webpack_require__(96536);
// EXTERNAL MODULE: ./.compiled/json/scan.js
var scan = __webpack_require__(85951);
;// CONCATENATED MODULE: ./.compiled/json/syntax-message.js

const EXPECTED = {
    value: 'Expected a value here: an object, an array, a string in double quotes, a number, true, false or null.',
    name: 'Expected a member name in double quotes here. Put the name in double quotes.',
    colon: 'Expected ":" after the member name. Add it.',
    comma: 'Expected "," or the closing bracket here. Add the missing one, or escape a quote inside the text as \\".',
    end: 'More text follows the JSON value. A document is one value: remove the rest.',
    'closing-quote': 'The file ends inside a string: it was cut short. Write it again in full.',
    escape: 'This backslash starts no JSON escape. Write a backslash as \\\\, or use "/" in a path.',
    'no-control': 'A string holds a raw line break or control character. Close the string, or write \\n or \\t.',
};
const FENCE = 'The JSON is wrapped in a Markdown code fence. Remove the ``` lines and any text outside them.';
const SIGHTS = [
    [/^\/[/*]|^#/, 'JSON allows no comment. Remove it.'],
    [/^['‘’]/, 'JSON strings take double quotes, not single ones. Replace them.'],
    [/^[“”]/, 'This is a typographic quote. Replace it with a plain double quote.'],
    [/^(?:-?Infinity|NaN)\b/, 'JSON has no NaN or Infinity. Write null or a string.'],
    [/^(?:True|False|None|undefined)\b/, 'JSON spells its words true, false and null. Use one of those.'],
    [/^[\u00a0\u200b\u2028\u2029\ufeff]/, 'There is an invisible character here that JSON does not allow. Remove it.'],
];
function explainSyntax(text, fault) {
    const { offset, expected } = fault;
    const at = (message, where = offset) => ({ message, offset: where });
    if (text.trim() === '')
        return at('The file is empty; expected a JSON document. Write it, or delete the file.', 0);
    if ((0,decode/* isLfsPointer */.NS)(text)) {
        return at('The file is a Git LFS pointer, not the document. Store the document in git itself, outside LFS.', 0);
    }
    const marker = text.search(/^(?:<{7}|>{7})(?: |$)/m);
    if (marker !== -1)
        return at('The file holds merge-conflict markers. Resolve the conflict.', marker);
    const fence = text.search(/^ {0,3}(?:```|~~~)/m);
    if (fence !== -1 && expected !== 'no-control')
        return at(FENCE, fence);
    if (expected === 'escape' || expected === 'no-control' || expected === 'closing-quote')
        return at(EXPECTED[expected]);
    if (offset >= text.length)
        return at('The file ends before its JSON does: it was cut short. Write it again in full.');
    const before = text.slice(0, offset).trimEnd();
    const rest = text.slice(offset, offset + 16);
    if (before.endsWith(',') && /^[\]}]/.test(rest)) {
        return at('JSON allows no trailing comma. Remove it.', before.length - 1);
    }
    if (/\d/.test(text[offset - 1] ?? '') && /^[\d.eExX_]/.test(rest)) {
        return at('This is not a JSON number. Write it in decimal with no leading zero, or put it in double quotes.');
    }
    return at(SIGHTS.find(([sight]) => sight.test(rest))?.[1] ?? EXPECTED[expected]);
}

;// CONCATENATED MODULE: ./.compiled/json/parse.js








const MAX_REPEATS_NAMED = 10_000;
const LIMIT_MESSAGES = {
    depth: `The JSON nests deeper than the limit of ${(0,phrases/* grouped */.zD)(limits/* MAX_DEPTH */.lr)} levels. Flatten it.`,
    values: `The JSON holds more than the limit of ${(0,phrases/* grouped */.zD)(limits/* MAX_VALUES */.Ex)} values. Split it into several documents.`,
};
const TOO_LARGE = {
    rule: 'json/limit',
    message: `The file is larger than the limit of ${snapshot/* MAX_FILE_BYTES */.g >> 20} MiB. Split it into several documents.`,
    pointer: '',
};
function parseJson(bytes) {
    if (bytes.length > snapshot/* MAX_FILE_BYTES */.g)
        return { problems: [TOO_LARGE] };
    const decoded = (0,decode/* decode */.D4)(bytes);
    if ('undecodable' in decoded) {
        const message = `The file ${decoded.undecodable}. Save it as UTF-8.`;
        return faultAt(decoded.readable, decoded.readable.length, 'json/syntax', message);
    }
    const read = parseJsonText(decoded.text);
    return 'value' in read ? { json: { ...decoded, ...read, byteLength: bytes.length } } : read;
}
function parseJsonText(text) {
    const size = (0,limits/* measure */.xP)(text);
    if ('exceeds' in size)
        return faultAt(text, size.offset, 'json/limit', LIMIT_MESSAGES[size.exceeds]);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        const { message, offset } = explainSyntax(text, (0,scan/* scan */.S)(text) ?? { offset: 0, expected: 'value' });
        return faultAt(text, offset, 'json/syntax', message);
    }
    if (countMembers(value) !== size.members)
        return { problems: repeatedMembers(text), lenient: value };
    return { value, jumps: size.jumps };
}
function countMembers(value) {
    if (typeof value !== 'object' || value === null)
        return 0;
    let members = 0;
    if (Array.isArray(value))
        for (const item of value)
            members += countMembers(item);
    else
        for (const name in value)
            members += 1 + countMembers(value[name]);
    return members;
}
function repeatedMembers(text) {
    const problems = [];
    const offsets = [];
    (0,scan/* scan */.S)(text, {
        repeatedMember(path, offset) {
            if (problems.length === MAX_REPEATS_NAMED)
                return;
            const message = `The member ${(0,phrases/* quote */.hD)(String(path.at(-1)))} appears twice in one object, and readers differ on which one counts. Keep one.`;
            problems.push({ rule: 'json/duplicate-key', message, pointer: (0,pointer/* pointerTo */.xH)('', ...path) });
            offsets.push(offset);
        },
    });
    const positions = (0,json_positions/* positionsAt */.GN)(text, offsets);
    return problems.map((problem, index) => ({ ...problem, position: positions[index] }));
}
function faultAt(text, offset, rule, message) {
    return { problems: [{ rule, message, pointer: '', position: (0,json_positions/* positionsAt */.GN)(text, [offset])[0] }] };
}


/***/ }),

/***/ 81157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   xH: () => (/* binding */ pointerTo)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88521);

function pointerTo(parent, ...steps) {
    let pointer = parent;
    for (const step of steps) {
        pointer += `/${typeof step === 'number' ? step : step.replaceAll('~', '~0').replaceAll('/', '~1')}`;
    }
    return pointer;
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
        else if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G)(value) && Object.hasOwn(value, step))
            value = value[step];
        else
            return undefined;
    }
    return value;
}


/***/ }),

/***/ 96536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: () => (/* binding */ positionsAt),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* unused harmony exports findExtents, skipValue */
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57074);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81157);


const stepOf = (text) => (/^(?:0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text);
function findExtents(json, pointers) {
    const root = {};
    const trails = pointers.map((pointer) => trailTo(root, (0,_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(pointer) ?? []));
    const start = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(json.text, 0);
    if (root.children)
        visit(json, start, root, true);
    return trails.map((trail) => trail.findLast((wanted) => wanted.extent)?.extent ?? { name: start, start });
}
function trailTo(root, steps) {
    let parent = root;
    return steps.map(stepOf).map((step) => {
        parent.children ??= new Map();
        const child = parent.children.get(step) ?? {};
        parent.children.set(step, child);
        parent = child;
        return child;
    });
}
function visit(json, start, wanted, last) {
    const { text } = json;
    const opener = text.charCodeAt(start);
    if (!wanted.children || (opener !== _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv && opener !== _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACKET */ .WL))
        return skipValue(json, start);
    let missing = wanted.children.size;
    let at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, start + 1);
    for (let index = 0; at < text.length && text.charCodeAt(at) !== opener + 2; index++) {
        const name = at;
        let step = index;
        if (opener === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv) {
            const end = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipString */ .t9)(text, at);
            step = stepOf((0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .stringBetween */ .eo)(text, at, end));
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, end) + 1);
        }
        const child = wanted.children.get(step);
        if (child && !child.extent) {
            child.extent = { name, start: at };
            const done = --missing === 0 && last;
            at = visit(json, at, child, done);
            if (done)
                return at;
        }
        else
            at = skipValue(json, at);
        at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, at);
        if (text.charCodeAt(at) === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMA */ .KE)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, at + 1);
    }
    return at + 1;
}
function skipValue({ text, jumps }, start) {
    const known = jumps?.get(start);
    if (known !== undefined)
        return known;
    let depth = 0;
    for (let at = start; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .QUOTE */ .jA)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipString */ .t9)(text, at) - 1;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv || code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACKET */ .WL)
            depth++;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOSE_BRACE */ .rc || code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOSE_BRACKET */ .wt) {
            if (--depth <= 0)
                return depth === 0 ? at + 1 : at;
        }
        else if (depth === 0 && (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMA */ .KE || code <= 0x20))
            return at;
    }
    return text.length;
}
function positionsAt(text, offsets) {
    const positions = new Array(offsets.length);
    let line = 1;
    let lineStart = 0;
    let lineEnd = text.indexOf('\n');
    for (const [index, offset] of [...offsets.entries()].sort((a, b) => a[1] - b[1])) {
        while (lineEnd !== -1 && lineEnd < offset) {
            line++;
            lineStart = lineEnd + 1;
            lineEnd = text.indexOf('\n', lineStart);
        }
        positions[index] = { line, column: offset - lineStart + 1 };
    }
    return positions;
}
function locate(json, places) {
    const extents = findExtents(json, places.map((place) => place.pointer));
    return positionsAt(json.text, extents.map((extent, index) => (places[index]?.onName ? extent.name : extent.start)));
}


/***/ }),

/***/ 85951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scan)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57074);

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
        visitor.number?.(path, text.slice(start, at));
        return true;
    }
    if (!value())
        return { offset: at, expected };
    at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
    return at < text.length ? { offset: at, expected: 'end' } : null;
}


/***/ }),

/***/ 56725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TE: () => (/* binding */ whyUnsafe),
/* harmony export */   _L: () => (/* binding */ tidyPath),
/* harmony export */   bV: () => (/* binding */ fileNameOf),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   yS: () => (/* binding */ folderOf)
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


/***/ })

};
