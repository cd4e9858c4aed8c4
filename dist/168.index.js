"use strict";
exports.id = 168;
exports.ids = [168];
exports.modules = {

/***/ 38101:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ anchorProblems; }
/* harmony export */ });
/* harmony import */ var _citations_place_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21476);
/* harmony import */ var _citations_problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(239);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32682);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1438);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50377);





const ANCHOR_USAGE = {
    code: 'PATH:START-END',
    text: 'PATH --quote TEXT',
    artifact: 'PATH (--pointer P | --row COLUMN=VALUE --column C)',
};
const anchorCommand = ({ kind }) => `\`evidence-check anchor ${ANCHOR_USAGE[kind]}\``;
function anchorProblems(owner, judged, wording, inRefresh = false) {
    const { finding } = owner;
    const { anchor, pointer, resolved, verdict, inherited } = judged;
    const intact = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .intactOf */ .r4)(verdict);
    if (intact?.state === 'holds' && !intact.besideChange && !intact.caveat)
        return { problems: [], unchecked: [] };
    const about = {
        ...wording.about({ finding, verdicts: [verdict] }),
        pointer,
        fault: { item: finding.finding_id, part: (0,_citations_js__WEBPACK_IMPORTED_MODULE_3__/* .anchorKey */ .vw)(wording.doc, anchor) },
        ...(resolved && { inherited }),
    };
    if ((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .isRejection */ .aK)(verdict)) {
        const advice = adviceOnRejection(verdict, finding, judged, wording, inRefresh);
        const said = wording.say(finding, `has an anchor that does not hold. ${verdict.why} ${advice}`);
        const { problems, unchecked } = unfinishedSearch(verdict, about);
        return { problems: [{ ...about, ...said, rule: `anchor/${verdict.state}` }, ...problems], unchecked };
    }
    const { problems, unchecked } = (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)(verdict, about);
    const fate = resolved && fateProblem(owner, judged, { ...resolved, status: verdict }, wording);
    return { problems: fate ? [{ ...about, ...fate }, ...problems] : problems, unchecked };
}
function fateProblem({ finding, verdicts }, { anchor, isAdded }, resolved, wording) {
    const { status } = resolved;
    const say = (fate, advice) => (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFate */ .s8)({ subject: `${wording.name(finding)} cites`, place: (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .citedName */ .bz)(resolved), target: resolved.citation.target }, fate, advice);
    const acceptWith = () => (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .acceptArguments */ .Zv)(wording.argument(finding.finding_id), verdicts.flatMap((verdict) => ((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .isRejection */ .aK)(verdict) ? [] : verdict)));
    if (status.state === 'stale') {
        const accept = acceptWith();
        const ifFixed = `If the finding is fixed, resolve it with ${wording.refreshCommand('--resolve', finding.finding_id)}.`;
        let step = `${status.successor ? 'run' : 'say where:'} \`evidence-check accept ${accept}\``;
        if (isAdded && status.successor)
            step = `run ${wording.refreshCommand('--accept', finding.finding_id)}`;
        else if (isAdded)
            step = `replace the anchor with one from ${anchorCommand(anchor)}`;
        return { ...say(`${(0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .staleFate */ .YP)(status)} ${ifFixed}`, `If it still applies, ${step}.`), rule: 'anchor/stale', accept };
    }
    if (status.state === 'ambiguous') {
        const fate = `has moved, and several copies remain (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(status.copies)} in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(status.path)}). Say which is meant: \`evidence-check accept ${acceptWith()}\`.`;
        return { ...say(fate), rule: 'anchor/moved' };
    }
    const intact = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .intactOf */ .r4)(status);
    if (intact?.besideChange)
        return { ...say(_citations_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .BESIDE_CHANGE */ .Ww), rule: 'citation/context-changed' };
    if (!intact || intact.state === 'holds')
        return null;
    const what = intact.state === 'moved' ? 'is now at' : 'has a new layout and the same meaning, at';
    const advice = `Nothing needs doing; ${wording.refreshCommand()} writes the new place.`;
    return { ...say(`${what} ${newPlace(resolved, intact)}.`, advice), rule: `anchor/${intact.state}` };
}
function newPlace({ citation, pin }, { now, cited }) {
    const old = pin?.place ?? citation.target;
    const withoutNumbers = (place) => (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_0__/* .describePosition */ .jm)(place).replace(/\d[\d,]*/g, '');
    const isRenamed = now.kind === 'artifact' && withoutNumbers(now) !== withoutNumbers(old);
    const position = isRenamed
        ? `line ${cited.start_line}, under another name`
        : (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_0__/* .describePosition */ .jm)(now).replace(/^the value at /, '');
    return now.path === old.path ? position : `${position} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(now.path)}`;
}
function adviceOnRejection({ state, copy }, finding, { anchor, resolved }, wording, inRefresh) {
    const refresh = wording.refreshCommand();
    const remedy = state === 'fabricated'
        ? `If that place supports the finding, remove the hash and run ${refresh}; otherwise remove the anchor.`
        : `Correct the anchor; ${anchorCommand(anchor)} prints one that holds.`;
    if (inRefresh)
        return copy
            ? `${remedy} Or take that place with ${wording.refreshCommand('--accept', finding.finding_id)}.`
            : remedy;
    if (!resolved)
        return remedy;
    const update = finding.scanner ? 'scan again, and import the new results' : `first run ${refresh}`;
    return `If the code changed after the anchor was written, ${update}. ${remedy}`;
}
function unfinishedSearch({ notSearched }, { pointer, identity }) {
    if (!notSearched)
        return { problems: [], unchecked: [] };
    const reason = `Whether the hash belongs to another place than the anchor's in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(notSearched.path)} was not checked: ${notSearched.reason}.`;
    const message = `${reason} Look for the text yourself before you remove the anchor.`;
    return {
        problems: [{ rule: 'citation/unverifiable', message, pointer, identity, inherited: false }],
        unchecked: [{ pointer, reason }],
    };
}


/***/ }),

/***/ 55896:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ headCandidates; },
/* harmony export */   q: function() { return /* binding */ baseCandidates; }
/* harmony export */ });
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1438);
/* harmony import */ var _dismissals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25068);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(707);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30497);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65882);





async function baseCandidates(doc, sides) {
    const [located, dismissals] = await Promise.all([
        sides ? (0,_located_js__WEBPACK_IMPORTED_MODULE_4__/* .locateBaseFindings */ .iO)(doc, sides, 'head') : doc.data.entries.map(unlocated),
        sides && (0,_dismissals_js__WEBPACK_IMPORTED_MODULE_1__/* .dismissalsAtBase */ .jM)(doc, sides),
    ]);
    return located.map((one) => candidate(doc, one, one.finding, dismissals?.get(one.finding.finding_id)));
}
async function headCandidates(doc, before, sides) {
    if (sides === null)
        return doc.data.entries.map((entry) => candidate(doc, unlocated(entry), null));
    const judged = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeFindings */ .q)(doc, { side: sides.head, change: { base: sides.base, before, edited: true } });
    return judged.map((one) => {
        const atBase = one.anchors.find(({ resolved }) => resolved?.before)?.resolved?.before;
        return candidate(doc, one, atBase ? (0,_citations_js__WEBPACK_IMPORTED_MODULE_0__/* .anchorOf */ .dI)(atBase.citation).finding : null);
    });
}
const unlocated = ({ finding, pointer }) => ({ finding, pointer, verdicts: [], review: null });
function candidate(doc, one, overlapping, dismissal) {
    const { finding, pointer, verdicts, review } = one;
    const [first] = finding.anchors;
    const path = (0,_located_js__WEBPACK_IMPORTED_MODULE_4__/* .firstCited */ .i5)(one)?.path ?? (first ? (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .citedPath */ .Z6)(doc, first) : null);
    return { finding, pointer, verdicts, review, doc, path, overlapping, dismissal };
}


/***/ }),

/***/ 1438:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: function() { return /* binding */ citing; },
/* harmony export */   Yr: function() { return /* binding */ writtenTarget; },
/* harmony export */   dI: function() { return /* binding */ anchorOf; },
/* harmony export */   vw: function() { return /* binding */ anchorKey; }
/* harmony export */ });
/* harmony import */ var _citations_place_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21476);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56916);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5247);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34428);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(707);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19891);






const anchorOf = (citation) => citation;
function writtenTarget(anchor) {
    if (anchor.kind === 'code')
        return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withLines */ .Gy)(anchor.path, { start: anchor.start_line, end: anchor.end_line });
    if (anchor.kind === 'text')
        return `${anchor.source}@${anchor.start}-${anchor.end}`;
    const { kind: _kind, path, hash: _hash, ...selector } = anchor;
    const given = Object.fromEntries(Object.entries(selector).filter(([, value]) => value != null));
    return `${path} ${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(given)}`;
}
const citationsOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberedWeakly */ .cv)((doc) => doc.data.entries.flatMap(({ finding, pointer }) => finding.anchors.flatMap((anchor, index) => {
    const path = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .citedPath */ .Z6)(doc, anchor);
    if (path === null)
        return [];
    const [target, written] = [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .placeIn */ .VV)(path, anchor), writtenTarget(anchor)];
    const { hash } = anchor;
    return { finding, anchor, id: finding.finding_id, pointer: `${pointer}/anchors/${index}`, target, written, hash };
})));
const citing = {
    revision: ({ data }) => data.revision,
    citations: citationsOf,
    citationsIn(file) {
        const { data } = (0,_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFindings */ .S)(file.json);
        return data ? citationsOf({ ...file, data }) : [];
    },
    matchKeys: () => [],
    topic: (_doc, citation) => anchorOf(citation).finding.rule_id,
};
function anchorKey(doc, anchor) {
    const file = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .citedPath */ .Z6)(doc, anchor) ?? `\0${(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenFile */ .Iy)(anchor)}`;
    return `${anchor.hash} ${(0,_citations_place_js__WEBPACK_IMPORTED_MODULE_0__/* .positionKey */ .v1)((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .placeIn */ .VV)('', anchor))} ${file}`;
}


/***/ }),

/***/ 25068:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hz: function() { return /* binding */ dismissalsAmong; },
/* harmony export */   MX: function() { return /* binding */ hasSameTerms; },
/* harmony export */   dR: function() { return /* binding */ recordedFindings; },
/* harmony export */   fx: function() { return /* binding */ isInForce; },
/* harmony export */   jM: function() { return /* binding */ dismissalsAtBase; }
/* harmony export */ });
/* harmony import */ var _citations_pin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39464);
/* harmony import */ var _citations_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21476);
/* harmony import */ var _citations_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17697);
/* harmony import */ var _citations_standings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70758);
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56916);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1438);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65882);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50377);









const DAY_MS = 24 * 60 * 60 * 1000;
const isDismissal = ({ value }) => value.decision === 'dismiss';
function isInForce(dismissal, now) {
    const until = dismissal?.value.until;
    return dismissal !== undefined && (until == null || now.getTime() < Date.parse(until) + DAY_MS);
}
async function dismissalsAmong(findings, doc, side) {
    const byFinding = new Map();
    const applied = new Set();
    function apply(review, match) {
        if (!match || byFinding.has(match.finding) || applied.has(review))
            return;
        byFinding.set(match.finding, review);
        applied.add(review);
    }
    for (const one of findings)
        if (one.review && isDismissal(one.review) && (0,_located_js__WEBPACK_IMPORTED_MODULE_6__/* .evidenceStands */ .VO)(one))
            apply(one.review, one);
    const unapplied = (await (0,_citations_records_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewsOf */ .Nv)(doc.path, side)).filter((review) => isDismissal(review) && !applied.has(review));
    if (unapplied.length === 0)
        return { byFinding, lapsed: [] };
    const pins = unapplied.map(({ path, value }) => value.excerpts.flatMap((excerpt) => (0,_citations_pin_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewedPin */ .VH)(excerpt, doc.root, path) ?? []));
    const statuses = await (0,_citations_standings_js__WEBPACK_IMPORTED_MODULE_3__/* .followPins */ .gX)(pins.flat(), side);
    const citingSameCode = finderAmong(findings);
    const followed = unapplied.map((review, index) => {
        const verdicts = (pins[index] ?? []).map((pin) => statuses.get(pin));
        return { review, verdicts, matches: citingSameCode(review.value.finding?.rule_id, verdicts) };
    });
    for (const { review, matches } of followed) {
        const withOccurrence = matches.find(({ finding }) => (finding.occurrence ?? 0) === review.value.finding?.occurrence);
        apply(review, withOccurrence);
    }
    for (const { review, matches } of followed) {
        if (matches.length === 1 && !review.value.finding?.siblings)
            apply(review, matches[0]);
    }
    const lapsed = followed.filter(({ verdicts }) => verdicts.some(isKnownStale));
    return { byFinding, lapsed: lapsed.map(({ review }) => review) };
}
const isKnownStale = (status) => status.state === 'stale' && !('isCutOff' in status && status.isCutOff);
function finderAmong(findings) {
    const anchors = findings.flatMap((one) => one.verdicts.flatMap((verdict) => (0,_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .intactOf */ .r4)(verdict) ?? []).map((at) => ({ one, at })));
    const byPlace = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(anchors, ({ at }) => (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(at.now));
    const byLine = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(anchors, ({ at: { cited } }) => `${cited.start_line} ${cited.path}`);
    return (rule, verdicts) => {
        const first = verdicts[0] && (0,_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .intactOf */ .r4)(verdicts[0]);
        if (!first)
            return [];
        const { path, start_line, end_line } = first.cited;
        const near = [byPlace.get((0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(first.now)) ?? []];
        if (first.state === 'reformatted') {
            for (let line = start_line; line <= end_line; line++)
                near.push(byLine.get(`${line} ${path}`) ?? []);
        }
        const candidates = new Set(near.flat().map(({ one }) => one));
        return [...candidates].filter((one) => one.finding.rule_id === rule && (0,_located_js__WEBPACK_IMPORTED_MODULE_6__/* .citeSameCode */ .jn)(verdicts, one.verdicts));
    };
}
const recordedFindings = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .rememberedWeakly */ .cv)((doc) => {
    const alike = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(doc.data.entries.map(({ finding }) => finding), ({ rule_id, anchors }) => [rule_id, ...anchors.map((anchor) => (0,_citations_js__WEBPACK_IMPORTED_MODULE_5__/* .anchorKey */ .vw)(doc, anchor)).sort()].join('\0'));
    const recorded = [...alike.values()].flatMap((findings) => findings.map(({ finding_id, rule_id, occurrence }) => {
        const siblings = findings.length - 1 || undefined;
        return [finding_id, { rule_id, occurrence: occurrence ?? 0, siblings }];
    }));
    return new Map(recorded);
});
async function dismissalsAtBase(doc, sides) {
    if (!(await (0,_citations_records_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewsOf */ .Nv)(doc.path, sides.base)).some(isDismissal))
        return new Map();
    const { byFinding } = await dismissalsAmong(await (0,_located_js__WEBPACK_IMPORTED_MODULE_6__/* .locateBaseFindings */ .iO)(doc, sides, 'base'), doc, sides.base);
    return new Map([...byFinding].map(([{ finding_id }, dismissal]) => [finding_id, dismissal]));
}
function hasSameTerms({ value: a }, earlier) {
    const b = earlier?.value;
    return b !== undefined && a.reason === b.reason && a.note === b.note && a.until === b.until;
}


/***/ }),

/***/ 707:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cz: function() { return /* binding */ TAXONOMY; },
/* harmony export */   IQ: function() { return /* binding */ rankOf; },
/* harmony export */   Iy: function() { return /* binding */ writtenFile; },
/* harmony export */   TG: function() { return /* binding */ FINDINGS; },
/* harmony export */   VV: function() { return /* binding */ placeIn; },
/* harmony export */   Z6: function() { return /* binding */ citedPath; },
/* harmony export */   dR: function() { return /* binding */ writtenPath; },
/* harmony export */   jV: function() { return /* binding */ MAX_PROSE; },
/* harmony export */   vM: function() { return /* binding */ isDetected; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34428);

const FINDINGS = { name: 'findings' };
const TAXONOMY = { name: 'taxonomy' };
const MAX_PROSE = 2000;
const writtenFile = (anchor) => (anchor.kind === 'text' ? anchor.source : anchor.path);
function writtenPath(data, anchor) {
    return anchor.kind === 'text' ? data.sources.get(anchor.source) : anchor.path;
}
function citedPath(doc, anchor) {
    const written = writtenPath(doc.data, anchor);
    return written === undefined ? null : (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(doc.root, written);
}
function placeIn(path, anchor) {
    if (anchor.kind === 'code')
        return { kind: 'code', path, start_line: anchor.start_line, end_line: anchor.end_line };
    if (anchor.kind === 'text')
        return { kind: 'text', path, start: anchor.start, end: anchor.end };
    const { hash: _hash, ...place } = anchor;
    return { ...place, path };
}
const isDetected = (finding) => finding.status === 'DETECTED';
const SEVERITIES = ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'];
const rankOf = (severity) => SEVERITIES.indexOf(severity);


/***/ }),

/***/ 41043:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ deriveId; },
/* harmony export */   u: function() { return /* binding */ distinctSorted; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5247);

function deriveId(finding) {
    const evidence = finding.anchors.length > 0
        ? finding.anchors.map((anchor) => anchor.hash)
        : finding.missing_information.map((missing) => missing.field);
    const basis = { evidence: distinctSorted(evidence), occurrence: finding.occurrence ?? 0, rule_id: finding.rule_id };
    const digest = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify(basis));
    return `F-${digest.slice('sha256:'.length).slice(0, 16)}`;
}
function distinctSorted(texts) {
    return [...new Set(texts)].sort();
}


/***/ }),

/***/ 30497:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: function() { return /* binding */ isCutOff; },
  q: function() { return /* binding */ judgeFindings; }
});

// EXTERNAL MODULE: ./.compiled/citations/excerpt.js
var excerpt = __webpack_require__(22838);
// EXTERNAL MODULE: ./.compiled/citations/resolve.js + 1 modules
var resolve = __webpack_require__(35009);
// EXTERNAL MODULE: ./.compiled/citations/resolved.js
var citations_resolved = __webpack_require__(76451);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/formats/findings/citations.js
var findings_citations = __webpack_require__(1438);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
;// CONCATENATED MODULE: ./.compiled/formats/findings/base-anchor.js



const usesIn = (0,memo/* rememberedWeakly */.cv)((documents) => {
    const index = new Map();
    for (const doc of [documents].flat()) {
        for (const { finding } of doc.data.entries) {
            for (const anchor of finding.anchors) {
                const uses = (0,memo/* remember */.kY)(index, (0,findings_citations/* anchorKey */.vw)(doc, anchor), () => ({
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
async function baseAnchorOf({ doc, finding, anchor }, head, { base, before }) {
    const key = (0,findings_citations/* anchorKey */.vw)(doc, anchor);
    const count = (uses) => uses?.countByRule.get(finding.rule_id) ?? 0;
    let inOwnDocument = null;
    if (before !== null) {
        const oldPath = (0,findings_document/* citedPath */.Z6)(before, anchor);
        const isRenamed = !usesIn(before).has(key) && oldPath !== null && head.tree.kind(oldPath) === 'missing';
        const uses = usesIn(before).get(isRenamed ? (0,findings_citations/* anchorKey */.vw)(before, anchor) : key);
        if (uses) {
            const isCopy = !uses.findingIds.has(finding.finding_id) && count(usesIn(doc).get(key)) > count(uses);
            inOwnDocument = { doc: before, isCopy };
            if (!isCopy)
                return inOwnDocument;
        }
    }
    const [baseDocuments, headDocuments] = await Promise.all([base.documents(findings_document/* FINDINGS */.TG), head.documents(findings_document/* FINDINGS */.TG)]);
    const uses = usesIn(baseDocuments).get(key);
    const cameFromElsewhere = uses && Math.max(count(usesIn(headDocuments).get(key)), 1) <= count(uses);
    return cameFromElsewhere ? { doc: uses.doc, isCopy: false } : inOwnDocument;
}

// EXTERNAL MODULE: ./.compiled/formats/findings/reject.js + 2 modules
var reject = __webpack_require__(39335);
;// CONCATENATED MODULE: ./.compiled/formats/findings/judge.js







const isCutOff = ({ anchors }) => anchors.some(({ resolved }) => resolved?.isCutOff);
async function judgeFindings(doc, context) {
    const { resolved } = await (0,resolve/* resolveCitations */.L)(doc, findings_citations/* citing */.F6, context);
    const judgements = new Map();
    const doubtful = new Map();
    for (const one of resolved) {
        const { anchor } = (0,findings_citations/* anchorOf */.dI)(one.citation);
        const isAsAtBase = one.isCarried && one.before?.citation.id === one.citation.id;
        const holdsAsWritten = one.status.state === 'holds' && one.review === null;
        if (isAsAtBase || holdsAsWritten)
            judgements.set(anchor, followed(one, isAsAtBase));
        else
            doubtful.set(anchor, one);
    }
    for (const judgement of await judgeDoubtful(doc, [...doubtful.values()], context)) {
        if (judgement?.resolved)
            judgements.set((0,findings_citations/* anchorOf */.dI)(judgement.resolved.citation).anchor, judgement);
    }
    const rejected = doc.data.entries.flatMap(({ finding }) => finding.anchors.filter((anchor) => !judgements.has(anchor)));
    const rejections = new reject/* Rejections */.x(doc, context.side, rejected);
    for (const anchor of rejected) {
        const verdict = await rejections.of(anchor);
        judgements.set(anchor, { resolved: doubtful.get(anchor) ?? null, verdict, inherited: false });
    }
    return doc.data.entries.map(({ finding, pointer }) => {
        const anchors = finding.anchors.map((anchor, index) => ({
            anchor,
            pointer: `${pointer}/anchors/${index}`,
            ...judgements.get(anchor),
        }));
        const review = anchors.find(({ resolved }) => resolved?.review)?.resolved?.review ?? null;
        return { finding, pointer, anchors, verdicts: anchors.map(({ verdict }) => verdict), review };
    });
}
function followed(resolved, mayInherit) {
    return { resolved, verdict: resolved.status, inherited: mayInherit && (0,citations_resolved/* isInherited */.tG)(resolved) };
}
async function judgeDoubtful(doc, doubtful, context) {
    const { side, change } = context;
    const anchors = await Promise.all(doubtful.map(async (resolved) => ({
        resolved,
        atBase: change && (await baseAnchorOf({ doc, ...(0,findings_citations/* anchorOf */.dI)(resolved.citation) }, side, change)),
    })));
    for (const [before, some] of (0,groups/* groupBy */.$)(anchors, ({ atBase }) => atBase?.doc)) {
        if (!change || before === change.before)
            continue;
        const citations = some.map(({ resolved }) => resolved.citation);
        const again = await (0,resolve/* resolveSome */.j)(doc, findings_citations/* citing */.F6, { ...context, change: { ...change, before } }, citations);
        for (const [index, one] of some.entries())
            one.resolved = again.resolved[index];
    }
    return Promise.all(anchors.map(({ resolved, atBase }) => (atBase ? followed(resolved, !atBase.isCopy) : judgeNew(resolved, context))));
}
async function judgeNew(resolved, { side, change, followsAdded }) {
    const { citation, review, foundBy, status, before } = resolved;
    const heldAsWritten = review !== null || foundBy === 'place';
    const heldInSomeCommit = heldAsWritten || foundBy === 'history';
    const isUpdated = before !== null && (heldAsWritten || (heldInSomeCommit && status.state === 'stale'));
    if (change ? isUpdated : heldAsWritten)
        return followed(resolved, false);
    if (followsAdded && heldInSomeCommit)
        return { ...followed(resolved, false), isAdded: change !== null };
    const place = citation.target;
    const found = await (0,excerpt/* readIfHash */.Mm)(side.tree, place, citation.hash ?? '');
    return found && { resolved, verdict: { state: 'holds', now: place, cited: found.cited }, inherited: false };
}


/***/ }),

/***/ 65882:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: function() { return /* binding */ evidenceStands; },
/* harmony export */   X0: function() { return /* binding */ shareLines; },
/* harmony export */   Y3: function() { return /* binding */ placesKey; },
/* harmony export */   i5: function() { return /* binding */ firstCited; },
/* harmony export */   iO: function() { return /* binding */ locateBaseFindings; },
/* harmony export */   jn: function() { return /* binding */ citeSameCode; }
/* harmony export */ });
/* harmony import */ var _citations_carry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22672);
/* harmony import */ var _citations_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21476);
/* harmony import */ var _citations_resolved_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76451);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1438);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50377);





const NO_FILE = { state: 'source-mismatch', why: 'It names no file.' };
async function locateBaseFindings(doc, sides, at) {
    const carried = await (0,_citations_carry_js__WEBPACK_IMPORTED_MODULE_0__/* .carryCitations */ .w)(doc, _citations_js__WEBPACK_IMPORTED_MODULE_3__/* .citing */ .F6, sides);
    const byAnchor = new Map(carried.map((one) => [(0,_citations_js__WEBPACK_IMPORTED_MODULE_3__/* .anchorOf */ .dI)(one.citation).anchor, one]));
    return doc.data.entries.map(({ finding, pointer }) => {
        const anchors = finding.anchors.map((anchor) => byAnchor.get(anchor));
        const verdicts = anchors.map((one) => (at === 'base' ? one?.status : one?.atHead) ?? NO_FILE);
        const review = at === 'base' ? (anchors.find((one) => one?.review)?.review ?? null) : null;
        return { finding, pointer, verdicts, review };
    });
}
const evidenceStands = ({ verdicts }) => verdicts.every(_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictStands */ .tv);
const firstCited = ({ verdicts }) => verdicts.map(_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .citedOf */ .L8).find((cited) => cited !== null) ?? null;
function placesKey({ verdicts }) {
    const places = verdicts.flatMap((verdict) => (!(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .isRejection */ .aK)(verdict) && (0,_citations_resolved_js__WEBPACK_IMPORTED_MODULE_2__/* .placeNow */ .ee)(verdict)) || []);
    return places.length > 0 && places.length === verdicts.length ? places.map(_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD).sort().join('\0') : null;
}
function citeSameCode(earlier, now) {
    const isSame = (a, b) => a !== null &&
        b !== null &&
        ((0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(a.now) === (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(b.now) || (a.state === 'reformatted' && contains(a.cited, b.cited)));
    const [old, current] = [earlier.map(_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .intactOf */ .r4), now.map(_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .intactOf */ .r4)];
    return (old.length > 0 &&
        old.every((a) => current.some((b) => isSame(a, b))) &&
        current.every((b) => old.some((a) => isSame(a, b))));
}
const contains = (outer, inner) => outer.path === inner.path && outer.start_line <= inner.start_line && inner.end_line <= outer.end_line;
function shareLines(one, other) {
    const others = other.verdicts.map(_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .citedOf */ .L8);
    return one.verdicts.map(_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .citedOf */ .L8).some((a) => a && others.some((b) => b?.path === a.path && (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOverlap */ .RR)(a, b)));
}


/***/ }),

/***/ 58253:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ matchFindings; },
/* harmony export */   k: function() { return /* binding */ isPointedAway; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56916);
/* harmony import */ var _compare_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83115);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55896);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(707);
/* harmony import */ var _finding_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41043);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65882);
/* harmony import */ var _other_documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81857);







const matchingsOfHead = new WeakMap();
function matchFindings(base, head, sides) {
    const byBase = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(matchingsOfHead, head, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(byBase, base, async () => {
        const [before, after, others] = await Promise.all([
            base ? (0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .baseCandidates */ .q)(base, sides) : [],
            (0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .headCandidates */ .b)(head, base, sides),
            (0,_other_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .otherDocuments */ .N)(base, head, sides),
        ]);
        const matching = pairUp(before, after, others);
        const paired = new Map(matching.pairs.flatMap((pair) => (isPointedAway(pair) ? [] : [[pair.head, pair.base]])));
        const predecessors = new Map(after.map((one) => {
            const own = paired.get(one);
            return [one.finding, own && (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .isDetected */ .vM)(own.finding) ? own : (others.atBase(one) ?? own)];
        }));
        return { ...matching, others, predecessorOf: (finding) => predecessors.get(finding) };
    });
}
function pairUp(before, after, others) {
    const places = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .remembered */ .HK)(_located_js__WEBPACK_IMPORTED_MODULE_4__/* .placesKey */ .Y3);
    const hashes = ({ finding }) => (0,_finding_id_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctSorted */ .u)(finding.anchors.map(({ hash }) => hash)).join();
    const withRule = (key) => (one) => {
        const own = key(one);
        return own ? `${one.finding.rule_id}\0${own}` : null;
    };
    const name = 'rule_id and place';
    return (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_0__/* .matchInPasses */ .s)(before, after, [
        { name: 'finding_id', key: (one) => places(one)?.concat(one.finding.finding_id), repeats: true },
        { name, key: withRule((one) => places(one)?.concat(hashes(one))), repeats: true },
        { name: 'finding_id', key: ({ finding }) => finding.finding_id, repeats: true },
        { name, key: withRule((one) => places(one)?.concat(`\0${one.finding.occurrence ?? 0}`)) },
        { name, key: withRule(places), repeats: true },
        { name, key: withRule(({ overlapping }) => overlapping?.finding_id), repeats: true },
        {
            name: 'rule_id and path',
            key: withRule(({ path }) => path),
            allows: (base, head) => !others.atHead(base) && !others.atBase(head),
        },
    ]);
}
function isPointedAway({ base, head }) {
    if (head.review?.value.decision === 'accept' && head.finding.finding_id === base.finding.finding_id)
        return false;
    const isPlaced = (one) => (0,_located_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceStands */ .VO)(one) && (0,_located_js__WEBPACK_IMPORTED_MODULE_4__/* .firstCited */ .i5)(one) !== null;
    return isPlaced(base) && isPlaced(head) && !(0,_located_js__WEBPACK_IMPORTED_MODULE_4__/* .shareLines */ .X0)(base, head);
}


/***/ }),

/***/ 81857:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ otherDocuments; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56916);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55896);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(707);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65882);





async function otherDocuments(base, head, sides) {
    async function finder(at, own) {
        const isOther = (doc) => doc.path !== own?.path;
        if (!sides || !(await sides[at].documents(_document_js__WEBPACK_IMPORTED_MODULE_2__/* .FINDINGS */ .TG)).some(isOther))
            return () => undefined;
        const index = (await indexesOf(sides.head)(sides.base))[at];
        return (one) => index.get(keyOf(one))?.find(({ doc }) => isOther(doc));
    }
    const [atBase, atHead] = await Promise.all([finder('base', base), finder('head', head)]);
    return { atBase, atHead };
}
const keyOf = (one) => `${one.finding.rule_id}\0${(0,_located_js__WEBPACK_IMPORTED_MODULE_3__/* .placesKey */ .Y3)(one) ?? `${one.finding.finding_id}\0${one.path}`}`;
const indexesOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .rememberedWeakly */ .cv)((head) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .rememberedWeakly */ .cv)(async (base) => {
    const sides = { base, head };
    const [before, after] = await Promise.all([base.documents(_document_js__WEBPACK_IMPORTED_MODULE_2__/* .FINDINGS */ .TG), head.documents(_document_js__WEBPACK_IMPORTED_MODULE_2__/* .FINDINGS */ .TG)]);
    const beforeAt = new Map(before.map((doc) => [doc.path, doc]));
    const [ofBase, ofHead] = await Promise.all([
        Promise.all(before.map((doc) => (0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .baseCandidates */ .q)(doc, sides))),
        Promise.all(after.map((doc) => (0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .headCandidates */ .b)(doc, beforeAt.get(doc.path) ?? null, sides))),
    ]);
    return { base: indexOf(ofBase.flat()), head: indexOf(ofHead.flat()) };
}));
function indexOf(candidates) {
    const detected = candidates.filter(({ finding }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .isDetected */ .vM)(finding));
    const worstFirst = detected.sort((a, b) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .rankOf */ .IQ)(b.finding.severity) - (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .rankOf */ .IQ)(a.finding.severity));
    return (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(worstFirst, keyOf);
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
/* harmony import */ var _shared_checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39045);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69545);






const REFRESH = '`evidence-check refresh` on this file';
const SEPARABLE_PART = /^\/(?:findings\/\d+|taxonomy|source)(?=\/|$)/;
function parseFindings({ value }) {
    const credentials = (0,_shared_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .credentialProblems */ ._)(value);
    const version = (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .otherVersion */ .Zt)(value, 'evidence-check.findings/1');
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
            (0,_shared_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatProblems */ .S)(sourceNames, '/sources', 'name', 'source'),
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

/***/ 39335:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: function() { return /* binding */ Rejections; }
});

// EXTERNAL MODULE: ./.compiled/citations/budget.js
var budget = __webpack_require__(28758);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/citations/excerpt.js
var excerpt = __webpack_require__(22838);
// EXTERNAL MODULE: ./.compiled/citations/hash-search.js
var hash_search = __webpack_require__(20064);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __webpack_require__(21476);
// EXTERNAL MODULE: ./.compiled/citations/search.js
var search = __webpack_require__(31679);
// EXTERNAL MODULE: ./.compiled/citations/values/layout-hint.js
var layout_hint = __webpack_require__(67930);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/citations/values/open.js + 3 modules
var values_open = __webpack_require__(58880);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
;// CONCATENATED MODULE: ./.compiled/citations/values/value-scan.js



const MIN_BYTES_PER_VALUE = 1000;
const BYTES_PER_CHARACTER_WRITTEN = 8;
const keyOfHash = (hash) => Number.parseInt(hash.slice(-13), 16);
function* digestsOf(artifact) {
    for (const [selector, value] of artifact.values()) {
        const text = (0,canonical/* canonical */.$N)(value);
        const bytes = Math.max(text.length * ((0,json/* isContainer */.u_)(value) ? BYTES_PER_CHARACTER_WRITTEN : 1), MIN_BYTES_PER_VALUE);
        yield { selector, bytes, key: keyOfHash((0,canonical/* sha256 */.sc)(text)) };
    }
}
const scannedBefore = new WeakSet();
const keptOf = (0,memo/* rememberedWeakly */.cv)((artifact) => ({ made: [], rest: digestsOf(artifact) }));
function* sharedDigestsOf(artifact) {
    const { made, rest } = keptOf(artifact);
    yield* made;
    for (let next = rest.next(); !next.done; next = rest.next()) {
        made.push(next.value);
        yield next.value;
    }
}
function scanValues(artifact, hashesByKey, pay) {
    const digests = scannedBefore.has(artifact) ? sharedDigestsOf(artifact) : digestsOf(artifact);
    scannedBefore.add(artifact);
    const selectors = new Map();
    for (const { selector, bytes, key } of digests) {
        if (!pay(bytes))
            return { selectors, complete: false };
        const hash = hashesByKey.get(key);
        if (hash !== undefined && !selectors.has(hash))
            selectors.set(hash, selector);
    }
    return { selectors, complete: true };
}

;// CONCATENATED MODULE: ./.compiled/citations/values/search.js




const scansOf = (0,memo/* rememberedWeakly */.cv)(({ hashes }) => ({
    hashesByKey: new Map([...hashes].map((hash) => [keyOfHash(hash), hash])),
    scans: new Map(),
}));
async function findValue(tree, near, hash, search) {
    const file = await (0,cited_file/* readCited */.q)(tree, near.path, near.encoding);
    const artifact = 'unreadable' in file ? file : await (0,values_open/* openArtifact */.HI)(file, near.path, near);
    if ('unreadable' in file || !('select' in artifact))
        return { first: null, complete: true };
    const { hashesByKey, scans } = scansOf(search);
    const pay = (bytes) => search.budget.takeHashing(file, bytes);
    const { selectors, complete } = (0,memo/* remember */.kY)(scans, artifact, () => scanValues(artifact, hashesByKey, pay));
    const selector = selectors.get(hash);
    const first = selector ? { ...near, pointer: null, row: null, column: null, ...selector } : null;
    return { first, complete };
}

// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
;// CONCATENATED MODULE: ./.compiled/formats/findings/reject.js













const MAX_SEARCHES_IN_OTHER_SOURCES = 50_000;
const MAX_BYTES_IN_OTHER_SOURCES = 2e9;
class Rejections {
    doc;
    side;
    #search;
    #otherSourcesBudget = new budget/* SearchBudget */.o({ bytesPerDocument: MAX_BYTES_IN_OTHER_SOURCES });
    #searchesLeft = MAX_SEARCHES_IN_OTHER_SOURCES;
    constructor(doc, side, rejected) {
        this.doc = doc;
        this.side = side;
        this.#search = new search/* Search */.v(side.history, new Set(rejected.map(({ hash }) => hash)));
    }
    async of(anchor) {
        const { tree } = this.side;
        const { suggester } = this.#search;
        const path = (0,findings_document/* citedPath */.Z6)(this.doc, anchor);
        if (path === null)
            return this.#unresolved(anchor);
        const place = (0,findings_document/* placeIn */.VV)(path, anchor);
        const there = await (0,excerpt/* readExcerpt */.SL)(tree, place);
        if (there.state === 'no-file')
            return { state: 'source-mismatch', why: (0,excerpt/* explainMiss */.gL)(path, there, suggester) };
        const layout = place.kind === 'artifact' ? await (0,layout_hint/* explainLayout */.Q)(tree, place, anchor.hash) : null;
        if (there.state === 'unreadable') {
            if (layout === null)
                return { state: 'unreadable', path, unreadable: there.unreadable };
            return { state: 'out-of-range', why: `The file ${(0,phrases/* quote */.hD)(path)} is not a table as the anchor reads it. ${layout}` };
        }
        const exists = there.state === 'found';
        const state = exists ? 'fabricated' : 'out-of-range';
        const misplaced = exists ? 'source-mismatch' : state;
        const fault = exists ? `The hash is not that of ${(0,citations_place/* describePlace */.df)(place)}.` : (0,excerpt/* explainMiss */.gL)(path, there, suggester);
        if (layout !== null)
            return { state: misplaced, why: `${fault} ${layout}` };
        const inFile = await this.#copyOf(place, anchor.hash, this.#search.budget);
        if ('copy' in inFile && inFile.copy) {
            const { copy } = inFile;
            const cited = (await (0,excerpt/* readIfHash */.Mm)(tree, copy, anchor.hash))?.cited;
            const owner = copy.kind === 'artifact' ? `another value, at line ${cited?.start_line ?? 1}` : (0,citations_place/* describePosition */.jm)(copy);
            return {
                state: misplaced,
                why: `${fault} The hash belongs to ${owner}.`,
                cited,
                ...(copy.kind !== 'artifact' && { copy }),
            };
        }
        const slip = exists ? explainSlip(anchor, there) : null;
        if (slip !== null)
            return { state, why: `${fault} ${slip}` };
        const elsewhere = 'copy' in inFile ? await this.#inOtherSources(place, anchor.hash) : inFile;
        if (elsewhere === null)
            return { state, why: fault };
        if ('notSearched' in elsewhere) {
            return { state, why: fault, ...(exists && { notSearched: { path, reason: elsewhere.notSearched } }) };
        }
        return {
            state: 'source-mismatch',
            why: `${fault} The hash belongs to ${(0,citations_place/* describePosition */.jm)(elsewhere.copy)} of the source ${(0,phrases/* quote */.hD)(elsewhere.source)}.`,
            cited: (await (0,excerpt/* readIfHash */.Mm)(tree, elsewhere.copy, anchor.hash))?.cited,
        };
    }
    #unresolved(anchor) {
        const { data } = this.doc;
        const written = (0,findings_document/* writtenPath */.dR)(data, anchor);
        const name = (0,findings_document/* writtenFile */.Iy)(anchor);
        const why = written === undefined
            ? `The source ${(0,phrases/* quote */.hD)(name)} is not declared in "sources".${this.#search.suggester.didYouMean(name, data.sources.keys())}`
            : `The path ${(0,phrases/* quote */.hD)(written)} ${(0,paths/* whyUnsafe */.TE)(written) ?? 'leaves the repository'}, and an anchor cites only files inside the repository.`;
        return { state: 'source-mismatch', why };
    }
    async #copyOf(near, hash, budget) {
        const { tree } = this.side;
        if (near.kind === 'artifact') {
            const { first, complete } = await findValue(tree, near, hash, this.#search);
            return first || complete
                ? { copy: first }
                : { notSearched: 'a search of its values, by hash alone, is over the work budget' };
        }
        const file = await (0,cited_file/* readCited */.q)(tree, near.path);
        if ('unreadable' in file)
            return { copy: null };
        const found = (0,hash_search/* searchByHash */.y)(file, (0,citations_place/* spanOf */.ee)(near), hash, budget);
        if ('notSearched' in found)
            return found;
        const span = found.spans.find((one) => !(0,excerpt/* isBlank */.z3)(file.excerpt(one) ?? ''));
        return { copy: span ? (0,citations_place/* placeAt */.BW)(near.path, span) : null };
    }
    async #inOtherSources(near, hash) {
        const { root, data } = this.doc;
        if (near.kind !== 'text')
            return null;
        if (data.sources.size - 1 > this.#searchesLeft) {
            return { notSearched: 'a search of the other sources is over the work budget' };
        }
        this.#searchesLeft -= data.sources.size - 1;
        for (const [source, written] of data.sources) {
            const path = (0,paths/* resolvePath */.o1)(root, written);
            if (path === null || path === near.path)
                continue;
            const found = await this.#copyOf({ ...near, path }, hash, this.#otherSourcesBudget);
            if ('notSearched' in found)
                return found;
            if (found.copy)
                return { source, copy: found.copy };
        }
        return null;
    }
}
const slipsOf = (0,memo/* rememberedWeakly */.cv)(({ text }) => {
    const slips = [
        [`${text}\n`, 'with a final line end, which is not hashed'],
        [text.replaceAll('\n', '\r\n'), 'with CRLF line ends, which are hashed as LF'],
        [text.normalize('NFC'), 'in Unicode form NFC, and nothing is normalised'],
        [text.normalize('NFD'), 'in Unicode form NFD, and nothing is normalised'],
    ];
    return slips.filter(([hashed]) => hashed !== text).map(([hashed, how]) => ({ hash: (0,canonical/* sha256 */.sc)(hashed), how }));
});
function explainSlip({ kind, hash }, there) {
    let how = slipsOf(there).find((slip) => slip.hash === hash)?.how;
    if (kind === 'artifact' && there.text.startsWith('"') && (0,canonical/* sha256 */.sc)(JSON.parse(there.text)) === hash) {
        how = 'without quotes, and a string or a table cell is hashed as a JSON string';
    }
    return how ? `It is the hash of the same text ${how}.` : null;
}


/***/ }),

/***/ 39045:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ repeatProblems; },
/* harmony export */   _: function() { return /* binding */ credentialProblems; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62634);
/* harmony import */ var _json_strings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11739);
/* harmony import */ var _text_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38242);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32682);




const OWN_WORD = /^(?:F-[0-9a-f]{16}|sha256:[0-9a-f]{64}|DETERMINISTIC_CHECKER)$/;
function credentialProblems(value) {
    return (0,_json_strings_js__WEBPACK_IMPORTED_MODULE_3__/* .findInStrings */ .d)(value, (text) => (OWN_WORD.test(text) ? null : (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .findCredential */ .L)(text))).map(({ found, ...place }) => ({
        rule: 'findings/credential',
        message: `This text has the shape of ${found}. Describe the secret without its value, and revoke it if it is real.`,
        ...place,
    }));
}
function repeatProblems(names, pointer, member, noun) {
    return (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .repeatsAmong */ .R)(names, (name) => name).map(({ key, index, first }) => {
        const message = `The ${noun} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(key)} is already declared at ${pointer}/${first}. Give this one another ${member}, or remove it.`;
        return { rule: 'reference/duplicate', message, pointer: `${pointer}/${index}/${member}` };
    });
}


/***/ }),

/***/ 69545:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: function() { return /* binding */ taxonomyPath; },
/* harmony export */   IU: function() { return /* binding */ repeatedRules; },
/* harmony export */   O6: function() { return /* binding */ rulesUnchecked; },
/* harmony export */   kg: function() { return /* binding */ checkTaxonomyFile; },
/* harmony export */   r_: function() { return /* binding */ taxonomyOf; },
/* harmony export */   sF: function() { return /* binding */ unknownRules; },
/* harmony export */   sP: function() { return /* binding */ rulesById; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56916);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47446);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(707);
/* harmony import */ var _shared_checks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39045);






const MAX_NAMED = 8;
const indexOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .rememberedWeakly */ .cv)(({ rules }) => {
    const byId = new Map(rules.toReversed().map((rule) => [rule.id, rule]));
    const needsByRule = new Map([...byId].map(([id, rule]) => [id, new Set(rule.needs)]));
    return { ids: rules.map((rule) => rule.id), byId, needsByRule };
});
function rulesById(taxonomy) {
    return taxonomy ? indexOf(taxonomy).byId : new Map();
}
function repeatedRules(taxonomy, pointer) {
    const ids = taxonomy.rules.map((rule) => rule.id);
    return (0,_shared_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .repeatProblems */ .S)(ids, `${pointer}/rules`, 'id', 'rule');
}
function unknownRules(entries, taxonomy) {
    const { ids, needsByRule } = indexOf(taxonomy);
    const suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester();
    const problems = [];
    for (const { finding, pointer } of entries) {
        const tell = (member, part, message) => {
            const identity = finding.finding_id;
            const fault = { item: identity, part };
            problems.push({ rule: 'findings/unknown-rule', message, pointer: `${pointer}/${member}`, identity, fault });
        };
        const { rule_id: id, taxonomy_version: version } = finding;
        if (version !== taxonomy.version) {
            const message = `The finding has taxonomy_version ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(version)}, and the taxonomy is version ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(taxonomy.version)}. Check the finding against that version, and write it here.`;
            tell('taxonomy_version', `taxonomy_version ${version}`, message);
        }
        const needs = needsByRule.get(id);
        if (needs === undefined) {
            const remedy = suggester.didYouMean(id, ids) || offer(ids, 'the taxonomy');
            tell('rule_id', 'rule_id', `The taxonomy has no rule ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)}.${remedy}`);
            continue;
        }
        for (const [index, { field }] of finding.missing_information.entries()) {
            if (needs.has(field))
                continue;
            const remedy = suggester.didYouMean(field, needs) || offer(needs, 'the "needs" of the rule');
            const message = `The rule ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} does not need ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(field)}.${remedy}`;
            tell(`missing_information/${index}/field`, `field ${field}`, message);
        }
    }
    return problems;
}
function offer(known, where) {
    const named = [];
    for (const name of known) {
        if (named.push((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)) > MAX_NAMED)
            return ` Use one from ${where}, or add it there.`;
    }
    return named.length === 0 ? ` Add it to ${where}.` : ` Use ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(named, 'or')}, or add it to ${where}.`;
}
function taxonomyPath({ root, data }, { tree }) {
    if (typeof data.taxonomy !== 'string')
        return null;
    const paths = [(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o1)(root, data.taxonomy), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o1)('', data.taxonomy)];
    return paths.find((path) => path !== null && tree.kind(path) !== 'missing') ?? paths[0] ?? null;
}
async function taxonomyOf(doc, side) {
    const { taxonomy } = doc.data;
    if (typeof taxonomy !== 'string')
        return taxonomy;
    const path = side && taxonomyPath(doc, side);
    const file = side && path !== null ? await side.load(path, _document_js__WEBPACK_IMPORTED_MODULE_2__/* .TAXONOMY */ .Cz) : null;
    return file && 'data' in file ? file.data : null;
}
async function checkTaxonomyFile(doc, side) {
    const { taxonomy: written, entries } = doc.data;
    if (typeof written !== 'string')
        return { problems: [], unchecked: [] };
    const path = taxonomyPath(doc, side);
    const file = path === null ? { unusable: 'is outside the repository' } : await side.load(path, _document_js__WEBPACK_IMPORTED_MODULE_2__/* .TAXONOMY */ .Cz);
    if ('data' in file)
        return { problems: unknownRules(entries, file.data), unchecked: [] };
    const problem = {
        rule: 'reference/unusable',
        message: `The taxonomy file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path ?? written)} ${file.unusable}. Correct the path or that file, or write the taxonomy here as an object.`,
        pointer: '/taxonomy',
        fault: { item: 'taxonomy', part: written },
    };
    return { problems: [problem], unchecked: [rulesUnchecked('its file cannot be used')] };
}
function rulesUnchecked(because) {
    return { pointer: '/taxonomy', reason: `The findings were not checked against the taxonomy: ${because}.` };
}


/***/ }),

/***/ 50377:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: function() { return /* binding */ citedOf; },
/* harmony export */   aK: function() { return /* binding */ isRejection; },
/* harmony export */   r4: function() { return /* binding */ intactOf; },
/* harmony export */   tv: function() { return /* binding */ verdictStands; }
/* harmony export */ });
/* harmony import */ var _citations_resolved_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76451);
/* harmony import */ var _model_citation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6303);


const isRejection = (verdict) => 'why' in verdict;
const verdictStands = (verdict) => !isRejection(verdict) && (0,_citations_resolved_js__WEBPACK_IMPORTED_MODULE_0__/* .stands */ .Ed)(verdict);
const intactOf = (verdict) => !isRejection(verdict) && (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .k)(verdict) && verdict.cited !== null ? verdict : null;
const citedOf = (verdict) => ('cited' in verdict && verdict.cited) || null;


/***/ }),

/***/ 84600:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ Wording; },
/* harmony export */   f: function() { return /* binding */ placeName; }
/* harmony export */ });
/* harmony import */ var _citations_problems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(239);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1438);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(707);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65882);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69545);







class Wording {
    doc;
    rules;
    argument;
    static async of(doc, side) {
        const [taxonomy, argument] = await Promise.all([
            (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .taxonomyOf */ .r_)(doc, side),
            side ? (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .idNamer */ .vE)(doc, _citations_js__WEBPACK_IMPORTED_MODULE_2__/* .citing */ .F6, side, _document_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDINGS */ .TG) : _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7,
        ]);
        return new Wording(doc, (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesById */ .sP)(taxonomy), argument);
    }
    constructor(doc, rules, argument) {
        this.doc = doc;
        this.rules = rules;
        this.argument = argument;
    }
    title({ rule_id }) {
        return this.rules.get(rule_id)?.title ?? rule_id;
    }
    name(finding) {
        return `The ${finding.severity} finding ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(this.title(finding))}`;
    }
    say(finding, predicate, ending = '') {
        return { message: `${this.name(finding)} ${predicate}${ending}`, detail: `It ${predicate}` };
    }
    summary(one) {
        const { severity, rationale } = one.finding;
        const place = placeName(one);
        return { severity, title: this.title(one.finding), rationale, ...(place !== '' && { place }) };
    }
    about(one) {
        const cited = (0,_located_js__WEBPACK_IMPORTED_MODULE_4__/* .firstCited */ .i5)(one);
        return { identity: one.finding.finding_id, finding: this.summary(one), ...(cited && { cited }) };
    }
    refreshCommand(...flags) {
        return `\`evidence-check refresh ${[(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(this.doc.path), ...flags].join(' ')}\``;
    }
    dismissCommand({ finding_id }) {
        return `\`evidence-check dismiss ${this.argument(finding_id)} --reason false-positive --note TEXT\` (or \`--reason accepted-risk\`)`;
    }
    dismissed(one, { value }, pointer, isOld = false) {
        const { finding } = one;
        const decision = (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .decisionOf */ .uv)(value);
        const reason = value.reason === 'false-positive' ? 'a false positive' : 'an accepted risk';
        const again = `This change brings back what an earlier dismissal was about, so that applies again. To have the finding count, run \`evidence-check dismiss ${this.argument(finding.finding_id)} --undo\`.`;
        return {
            ...this.about(one),
            rule: 'findings/dismissed',
            message: `${this.name(finding)} is dismissed as ${reason}${value.until ? ` until ${value.until}` : ''}.${(0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .whoAndWhy */ .mF)(decision)} ${isOld ? again : 'Check that you agree.'}`,
            detail: isOld ? again : 'This change dismisses it.',
            pointer,
            decision,
            fault: { item: finding.finding_id, part: 'dismissed' },
            inherited: false,
        };
    }
}
function placeName(one) {
    const [cited, [first]] = [(0,_located_js__WEBPACK_IMPORTED_MODULE_4__/* .firstCited */ .i5)(one), one.finding.anchors];
    if (cited)
        return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .withLines */ .Gy)(cited.path, { start: cited.start_line, end: cited.end_line });
    if (!first)
        return '';
    return first.kind === 'code' ? (0,_citations_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenTarget */ .Yr)(first) : (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenFile */ .Iy)(first);
}


/***/ }),

/***/ 48718:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.F = validate10;
const schema11 = {"additionalProperties":false,"title":"Evidence Check findings","if":{"properties":{"findings":{"items":{"not":{"type":"object","required":["origin"],"properties":{"origin":{"const":"MODEL"}}}}}}},"else":{"properties":{"generated_by":{"required":["model"],"properties":{"model":{"type":"string"}}}}},"type":"object","required":["schema","generated_by","taxonomy","findings"],"properties":{"$schema":{"type":["string","null"]},"schema":{"const":"evidence-check.findings/1","type":"string"},"generated_by":{"additionalProperties":false,"type":"object","required":["agent","version"],"properties":{"agent":{"minLength":1,"type":"string"},"version":{"minLength":1,"type":"string"},"model":{"minLength":1,"type":["string","null"]},"protocol":{"minLength":1,"type":["string","null"]}}},"source":{"additionalProperties":false,"type":["object","null"],"required":["revision"],"properties":{"revision":{"pattern":"^[0-9a-fA-F]{7,64}$","title":"a commit id of 7 to 64 hex digits","type":"string"}}},"taxonomy":{"type":["string","object"],"allOf":[{"if":{"type":"string"},"then":{"minLength":1,"type":"string"}},{"if":{"type":"object"},"then":{"additionalProperties":false,"type":"object","required":["version","rules"],"properties":{"schema":{"enum":["evidence-check.taxonomy/1",null]},"$schema":{"type":["string","null"]},"version":{"minLength":1,"type":"string"},"rules":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","version","title"],"properties":{"id":{"minLength":1,"type":"string"},"version":{"minLength":1,"type":"string"},"title":{"minLength":1,"type":"string"},"description":{"type":["string","null"]},"needs":{"type":["array","null"],"items":{"pattern":"^[a-z0-9][a-z0-9._-]*$","title":"a lower-case slug such as split-unit","type":"string"}}}}}}}}]},"sources":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["name","path"],"properties":{"name":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"}}}},"findings":{"type":"array","items":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["status"],"properties":{"status":{"enum":["DETECTED","NOT_APPLICABLE"]}}},"then":{"properties":{"anchors":{"minItems":1}}}},{"if":{"type":"object","required":["status"],"properties":{"status":{"enum":["INSUFFICIENT_EVIDENCE"]}}},"then":{"properties":{"missing_information":{"minItems":1}}}}],"type":"object","required":["finding_id","rule_id","taxonomy_version","severity","status","anchors","origin","rationale","repair","verification","missing_information"],"properties":{"finding_id":{"pattern":"^F-[0-9a-f]{16}$","title":"\"F-\" and 16 lower-case hex digits","type":"string"},"rule_id":{"minLength":1,"type":"string"},"taxonomy_version":{"minLength":1,"type":"string"},"severity":{"enum":["LOW","MEDIUM","HIGH","CRITICAL"]},"status":{"enum":["DETECTED","INSUFFICIENT_EVIDENCE","NOT_APPLICABLE"]},"anchors":{"type":"array","items":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code","text","artifact"]}},"allOf":[{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","path","start_line","end_line","hash"],"properties":{"kind":{"const":"code","type":"string"},"path":{"minLength":1,"type":"string"},"start_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"end_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","source","start","end","hash"],"properties":{"kind":{"const":"text","type":"string"},"source":{"minLength":1,"type":"string"},"start":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"end":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["artifact"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","path","hash"],"properties":{"kind":{"const":"artifact","type":"string"},"path":{"minLength":1,"type":"string"},"pointer":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"an RFC 6901 pointer such as /folds/0/auc","type":["string","null"]},"row":{"type":["integer","object","array","null"],"allOf":[{"if":{"type":"integer"},"then":{"minimum":1,"maximum":9007199254740991,"type":"integer"}},{"if":{"type":"object"},"then":{"additionalProperties":false,"type":"object","required":["column","equals"],"properties":{"column":{"type":"string"},"equals":{"type":["string","number","boolean"]}}}},{"if":{"type":"array"},"then":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["column","equals"],"properties":{"column":{"type":"string"},"equals":{"type":["string","number","boolean"]}}}}}]},"column":{"type":["string","null"]},"delimiter":{"pattern":"^[^\"\\r\\n]$","title":"one character, not a quote or a line break","type":["string","null"]},"header_row":{"minimum":1,"maximum":9007199254740991,"type":["integer","null"]},"encoding":{"pattern":"^[\\w.:-]{1,40}$","title":"the name of an encoding, such as windows-1252","type":["string","null"]},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}}}]}},"origin":{"enum":["DETERMINISTIC_CHECKER","MODEL","HUMAN_KEY","EXTERNAL_VALIDATOR"]},"rationale":{"minLength":1,"maxLength":2000,"type":"string"},"repair":{"minLength":1,"maxLength":2000,"type":"string"},"verification":{"additionalProperties":false,"type":"object","required":["kind","step"],"properties":{"kind":{"enum":["COMMAND","MANUAL"]},"step":{"minLength":1,"type":"string"}}},"missing_information":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["field","description"],"properties":{"field":{"minLength":1,"type":"string"},"description":{"minLength":1,"type":"string"}}}},"occurrence":{"minimum":0,"maximum":9007199254740991,"type":["integer","null"]},"scanner":{"minLength":1,"type":["string","null"]}}}}}};
const func2 = (__webpack_require__(36214)/* ["default"] */ .A);
const func13 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("^[0-9a-fA-F]{7,64}$", "u");
const pattern1 = new RegExp("^[a-z0-9][a-z0-9._-]*$", "u");
const pattern2 = new RegExp("^F-[0-9a-f]{16}$", "u");
const pattern3 = new RegExp("^sha256:[0-9a-f]{64}$", "u");
const pattern5 = new RegExp("^(?![\\s\\S]*~(?![01]))(?:/|$)", "u");
const pattern6 = new RegExp("^[^\"\\r\\n]$", "u");
const pattern7 = new RegExp("^[\\w.:-]{1,40}$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs1 = errors;
let valid0 = true;
const _errs2 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.findings !== undefined){
let data0 = data.findings;
if(Array.isArray(data0)){
var valid2 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
const _errs4 = errors;
const _errs5 = errors;
const _errs6 = errors;
if(errors === _errs6){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing0;
if((data1.origin === undefined) && (missing0 = "origin")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data1.origin !== undefined){
if("MODEL" !== data1.origin){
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
var valid3 = _errs6 === errors;
if(valid3){
const err3 = {};
vErrors = keep(vErrors, err3);
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
var valid2 = _errs4 === errors;
if(!valid2){
break;
}
}
}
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
const _errs9 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.generated_by !== undefined){
let data3 = data.generated_by;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.model === undefined){
const err4 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "model"},parentSchema:schema11.else.properties.generated_by,data:data3};
vErrors = keep(vErrors, err4);
errors++;
}
if(data3.model !== undefined){
let data4 = data3.model;
if(typeof data4 !== "string"){
const err5 = {instancePath:instancePath+"/generated_by/model",keyword:"type",params:{type: "string"},parentSchema:schema11.else.properties.generated_by.properties.model,data:data4};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
}
}
var _valid0 = _errs9 === errors;
valid0 = _valid0;
}
if(!valid0){
const err6 = {instancePath,keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11,data};
vErrors = keep(vErrors, err6);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema === undefined){
const err7 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema11,data};
vErrors = keep(vErrors, err7);
errors++;
}
if(data.generated_by === undefined){
const err8 = {instancePath,keyword:"required",params:{missingProperty: "generated_by"},parentSchema:schema11,data};
vErrors = keep(vErrors, err8);
errors++;
}
if(data.taxonomy === undefined){
const err9 = {instancePath,keyword:"required",params:{missingProperty: "taxonomy"},parentSchema:schema11,data};
vErrors = keep(vErrors, err9);
errors++;
}
if(data.findings === undefined){
const err10 = {instancePath,keyword:"required",params:{missingProperty: "findings"},parentSchema:schema11,data};
vErrors = keep(vErrors, err10);
errors++;
}
for(const key0 in data){
if(!(((((((key0 === "$schema") || (key0 === "schema")) || (key0 === "generated_by")) || (key0 === "source")) || (key0 === "taxonomy")) || (key0 === "sources")) || (key0 === "findings"))){
const err11 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11,data};
vErrors = keep(vErrors, err11);
errors++;
}
}
if(data.$schema !== undefined){
let data5 = data.$schema;
if((typeof data5 !== "string") && (data5 !== null)){
const err12 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema11.properties.$schema.type},parentSchema:schema11.properties.$schema,data:data5};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data.schema !== undefined){
let data6 = data.schema;
if(typeof data6 !== "string"){
const err13 = {instancePath:instancePath+"/schema",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.schema,data:data6};
vErrors = keep(vErrors, err13);
errors++;
}
if("evidence-check.findings/1" !== data6){
const err14 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "evidence-check.findings/1"},parentSchema:schema11.properties.schema,data:data6};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data.generated_by !== undefined){
let data7 = data.generated_by;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.agent === undefined){
const err15 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "agent"},parentSchema:schema11.properties.generated_by,data:data7};
vErrors = keep(vErrors, err15);
errors++;
}
if(data7.version === undefined){
const err16 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "version"},parentSchema:schema11.properties.generated_by,data:data7};
vErrors = keep(vErrors, err16);
errors++;
}
for(const key1 in data7){
if(!((((key1 === "agent") || (key1 === "version")) || (key1 === "model")) || (key1 === "protocol"))){
const err17 = {instancePath:instancePath+"/generated_by",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.properties.generated_by,data:data7};
vErrors = keep(vErrors, err17);
errors++;
}
}
if(data7.agent !== undefined){
let data8 = data7.agent;
if(typeof data8 === "string"){
if(func2(data8) < 1){
const err18 = {instancePath:instancePath+"/generated_by/agent",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.generated_by.properties.agent,data:data8};
vErrors = keep(vErrors, err18);
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/generated_by/agent",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.generated_by.properties.agent,data:data8};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data7.version !== undefined){
let data9 = data7.version;
if(typeof data9 === "string"){
if(func2(data9) < 1){
const err20 = {instancePath:instancePath+"/generated_by/version",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.generated_by.properties.version,data:data9};
vErrors = keep(vErrors, err20);
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/generated_by/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.generated_by.properties.version,data:data9};
vErrors = keep(vErrors, err21);
errors++;
}
}
if(data7.model !== undefined){
let data10 = data7.model;
if((typeof data10 !== "string") && (data10 !== null)){
const err22 = {instancePath:instancePath+"/generated_by/model",keyword:"type",params:{type: schema11.properties.generated_by.properties.model.type},parentSchema:schema11.properties.generated_by.properties.model,data:data10};
vErrors = keep(vErrors, err22);
errors++;
}
if(typeof data10 === "string"){
if(func2(data10) < 1){
const err23 = {instancePath:instancePath+"/generated_by/model",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.generated_by.properties.model,data:data10};
vErrors = keep(vErrors, err23);
errors++;
}
}
}
if(data7.protocol !== undefined){
let data11 = data7.protocol;
if((typeof data11 !== "string") && (data11 !== null)){
const err24 = {instancePath:instancePath+"/generated_by/protocol",keyword:"type",params:{type: schema11.properties.generated_by.properties.protocol.type},parentSchema:schema11.properties.generated_by.properties.protocol,data:data11};
vErrors = keep(vErrors, err24);
errors++;
}
if(typeof data11 === "string"){
if(func2(data11) < 1){
const err25 = {instancePath:instancePath+"/generated_by/protocol",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.generated_by.properties.protocol,data:data11};
vErrors = keep(vErrors, err25);
errors++;
}
}
}
}
else {
const err26 = {instancePath:instancePath+"/generated_by",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.generated_by,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
if(data.source !== undefined){
let data12 = data.source;
if((!(data12 && typeof data12 == "object" && !Array.isArray(data12))) && (data12 !== null)){
const err27 = {instancePath:instancePath+"/source",keyword:"type",params:{type: schema11.properties.source.type},parentSchema:schema11.properties.source,data:data12};
vErrors = keep(vErrors, err27);
errors++;
}
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.revision === undefined){
const err28 = {instancePath:instancePath+"/source",keyword:"required",params:{missingProperty: "revision"},parentSchema:schema11.properties.source,data:data12};
vErrors = keep(vErrors, err28);
errors++;
}
for(const key2 in data12){
if(!(key2 === "revision")){
const err29 = {instancePath:instancePath+"/source",keyword:"additionalProperties",params:{additionalProperty: key2},parentSchema:schema11.properties.source,data:data12};
vErrors = keep(vErrors, err29);
errors++;
}
}
if(data12.revision !== undefined){
let data13 = data12.revision;
if(typeof data13 === "string"){
if(!pattern0.test(data13)){
const err30 = {instancePath:instancePath+"/source/revision",keyword:"pattern",params:{pattern: "^[0-9a-fA-F]{7,64}$"},parentSchema:schema11.properties.source.properties.revision,data:data13};
vErrors = keep(vErrors, err30);
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/source/revision",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.source.properties.revision,data:data13};
vErrors = keep(vErrors, err31);
errors++;
}
}
}
}
if(data.taxonomy !== undefined){
let data14 = data.taxonomy;
if((typeof data14 !== "string") && (!(data14 && typeof data14 == "object" && !Array.isArray(data14)))){
const err32 = {instancePath:instancePath+"/taxonomy",keyword:"type",params:{type: schema11.properties.taxonomy.type},parentSchema:schema11.properties.taxonomy,data:data14};
vErrors = keep(vErrors, err32);
errors++;
}
const _errs37 = errors;
let valid11 = true;
const _errs38 = errors;
if(typeof data14 !== "string"){
const err33 = {};
vErrors = keep(vErrors, err33);
errors++;
}
var _valid1 = _errs38 === errors;
errors = _errs37;
if(vErrors !== null){
if(_errs37){
vErrors.length = _errs37;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs40 = errors;
if(typeof data14 === "string"){
if(func2(data14) < 1){
const err34 = {instancePath:instancePath+"/taxonomy",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[0].then,data:data14};
vErrors = keep(vErrors, err34);
errors++;
}
}
else {
const err35 = {instancePath:instancePath+"/taxonomy",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[0].then,data:data14};
vErrors = keep(vErrors, err35);
errors++;
}
var _valid1 = _errs40 === errors;
valid11 = _valid1;
}
if(!valid11){
const err36 = {instancePath:instancePath+"/taxonomy",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.taxonomy.allOf[0],data:data14};
vErrors = keep(vErrors, err36);
errors++;
}
const _errs43 = errors;
let valid12 = true;
const _errs44 = errors;
if(!(data14 && typeof data14 == "object" && !Array.isArray(data14))){
const err37 = {};
vErrors = keep(vErrors, err37);
errors++;
}
var _valid2 = _errs44 === errors;
errors = _errs43;
if(vErrors !== null){
if(_errs43){
vErrors.length = _errs43;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs46 = errors;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.version === undefined){
const err38 = {instancePath:instancePath+"/taxonomy",keyword:"required",params:{missingProperty: "version"},parentSchema:schema11.properties.taxonomy.allOf[1].then,data:data14};
vErrors = keep(vErrors, err38);
errors++;
}
if(data14.rules === undefined){
const err39 = {instancePath:instancePath+"/taxonomy",keyword:"required",params:{missingProperty: "rules"},parentSchema:schema11.properties.taxonomy.allOf[1].then,data:data14};
vErrors = keep(vErrors, err39);
errors++;
}
for(const key3 in data14){
if(!((((key3 === "schema") || (key3 === "$schema")) || (key3 === "version")) || (key3 === "rules"))){
const err40 = {instancePath:instancePath+"/taxonomy",keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.properties.taxonomy.allOf[1].then,data:data14};
vErrors = keep(vErrors, err40);
errors++;
}
}
if(data14.schema !== undefined){
let data15 = data14.schema;
if(!((data15 === "evidence-check.taxonomy/1") || (data15 === null))){
const err41 = {instancePath:instancePath+"/taxonomy/schema",keyword:"enum",params:{allowedValues: schema11.properties.taxonomy.allOf[1].then.properties.schema.enum},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.schema,data:data15};
vErrors = keep(vErrors, err41);
errors++;
}
}
if(data14.$schema !== undefined){
let data16 = data14.$schema;
if((typeof data16 !== "string") && (data16 !== null)){
const err42 = {instancePath:instancePath+"/taxonomy/$schema",keyword:"type",params:{type: schema11.properties.taxonomy.allOf[1].then.properties.$schema.type},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.$schema,data:data16};
vErrors = keep(vErrors, err42);
errors++;
}
}
if(data14.version !== undefined){
let data17 = data14.version;
if(typeof data17 === "string"){
if(func2(data17) < 1){
const err43 = {instancePath:instancePath+"/taxonomy/version",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.version,data:data17};
vErrors = keep(vErrors, err43);
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/taxonomy/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.version,data:data17};
vErrors = keep(vErrors, err44);
errors++;
}
}
if(data14.rules !== undefined){
let data18 = data14.rules;
if(Array.isArray(data18)){
const len1 = data18.length;
for(let i1=0; i1<len1; i1++){
let data19 = data18[i1];
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19.id === undefined){
const err45 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err45);
errors++;
}
if(data19.version === undefined){
const err46 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"required",params:{missingProperty: "version"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err46);
errors++;
}
if(data19.title === undefined){
const err47 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"required",params:{missingProperty: "title"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err47);
errors++;
}
for(const key4 in data19){
if(!(((((key4 === "id") || (key4 === "version")) || (key4 === "title")) || (key4 === "description")) || (key4 === "needs"))){
const err48 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"additionalProperties",params:{additionalProperty: key4},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err48);
errors++;
}
}
if(data19.id !== undefined){
let data20 = data19.id;
if(typeof data20 === "string"){
if(func2(data20) < 1){
const err49 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/id",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.id,data:data20};
vErrors = keep(vErrors, err49);
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.id,data:data20};
vErrors = keep(vErrors, err50);
errors++;
}
}
if(data19.version !== undefined){
let data21 = data19.version;
if(typeof data21 === "string"){
if(func2(data21) < 1){
const err51 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/version",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.version,data:data21};
vErrors = keep(vErrors, err51);
errors++;
}
}
else {
const err52 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.version,data:data21};
vErrors = keep(vErrors, err52);
errors++;
}
}
if(data19.title !== undefined){
let data22 = data19.title;
if(typeof data22 === "string"){
if(func2(data22) < 1){
const err53 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.title,data:data22};
vErrors = keep(vErrors, err53);
errors++;
}
}
else {
const err54 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.title,data:data22};
vErrors = keep(vErrors, err54);
errors++;
}
}
if(data19.description !== undefined){
let data23 = data19.description;
if((typeof data23 !== "string") && (data23 !== null)){
const err55 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/description",keyword:"type",params:{type: schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.description.type},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.description,data:data23};
vErrors = keep(vErrors, err55);
errors++;
}
}
if(data19.needs !== undefined){
let data24 = data19.needs;
if((!(Array.isArray(data24))) && (data24 !== null)){
const err56 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/needs",keyword:"type",params:{type: schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.needs.type},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.needs,data:data24};
vErrors = keep(vErrors, err56);
errors++;
}
if(Array.isArray(data24)){
const len2 = data24.length;
for(let i2=0; i2<len2; i2++){
let data25 = data24[i2];
if(typeof data25 === "string"){
if(!pattern1.test(data25)){
const err57 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/needs/" + i2,keyword:"pattern",params:{pattern: "^[a-z0-9][a-z0-9._-]*$"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.needs.items,data:data25};
vErrors = keep(vErrors, err57);
errors++;
}
}
else {
const err58 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/needs/" + i2,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.needs.items,data:data25};
vErrors = keep(vErrors, err58);
errors++;
}
}
}
}
}
else {
const err59 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err59);
errors++;
}
}
}
else {
const err60 = {instancePath:instancePath+"/taxonomy/rules",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules,data:data18};
vErrors = keep(vErrors, err60);
errors++;
}
}
}
else {
const err61 = {instancePath:instancePath+"/taxonomy",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.taxonomy.allOf[1].then,data:data14};
vErrors = keep(vErrors, err61);
errors++;
}
var _valid2 = _errs46 === errors;
valid12 = _valid2;
}
if(!valid12){
const err62 = {instancePath:instancePath+"/taxonomy",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.taxonomy.allOf[1],data:data14};
vErrors = keep(vErrors, err62);
errors++;
}
}
if(data.sources !== undefined){
let data26 = data.sources;
if((!(Array.isArray(data26))) && (data26 !== null)){
const err63 = {instancePath:instancePath+"/sources",keyword:"type",params:{type: schema11.properties.sources.type},parentSchema:schema11.properties.sources,data:data26};
vErrors = keep(vErrors, err63);
errors++;
}
if(Array.isArray(data26)){
const len3 = data26.length;
for(let i3=0; i3<len3; i3++){
let data27 = data26[i3];
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
if(data27.name === undefined){
const err64 = {instancePath:instancePath+"/sources/" + i3,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.sources.items,data:data27};
vErrors = keep(vErrors, err64);
errors++;
}
if(data27.path === undefined){
const err65 = {instancePath:instancePath+"/sources/" + i3,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.sources.items,data:data27};
vErrors = keep(vErrors, err65);
errors++;
}
for(const key5 in data27){
if(!((key5 === "name") || (key5 === "path"))){
const err66 = {instancePath:instancePath+"/sources/" + i3,keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema11.properties.sources.items,data:data27};
vErrors = keep(vErrors, err66);
errors++;
}
}
if(data27.name !== undefined){
let data28 = data27.name;
if(typeof data28 === "string"){
if(func2(data28) < 1){
const err67 = {instancePath:instancePath+"/sources/" + i3+"/name",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.name,data:data28};
vErrors = keep(vErrors, err67);
errors++;
}
}
else {
const err68 = {instancePath:instancePath+"/sources/" + i3+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.name,data:data28};
vErrors = keep(vErrors, err68);
errors++;
}
}
if(data27.path !== undefined){
let data29 = data27.path;
if(typeof data29 === "string"){
if(func2(data29) < 1){
const err69 = {instancePath:instancePath+"/sources/" + i3+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.path,data:data29};
vErrors = keep(vErrors, err69);
errors++;
}
}
else {
const err70 = {instancePath:instancePath+"/sources/" + i3+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.path,data:data29};
vErrors = keep(vErrors, err70);
errors++;
}
}
}
else {
const err71 = {instancePath:instancePath+"/sources/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items,data:data27};
vErrors = keep(vErrors, err71);
errors++;
}
}
}
}
if(data.findings !== undefined){
let data30 = data.findings;
if(Array.isArray(data30)){
const len4 = data30.length;
for(let i4=0; i4<len4; i4++){
let data31 = data30[i4];
const _errs85 = errors;
let valid25 = true;
const _errs86 = errors;
if(errors === _errs86){
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
let missing1;
if((data31.status === undefined) && (missing1 = "status")){
const err72 = {};
vErrors = keep(vErrors, err72);
errors++;
}
else {
if(data31.status !== undefined){
let data32 = data31.status;
if(!((data32 === "DETECTED") || (data32 === "NOT_APPLICABLE"))){
const err73 = {};
vErrors = keep(vErrors, err73);
errors++;
}
}
}
}
else {
const err74 = {};
vErrors = keep(vErrors, err74);
errors++;
}
}
var _valid3 = _errs86 === errors;
errors = _errs85;
if(vErrors !== null){
if(_errs85){
vErrors.length = _errs85;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs89 = errors;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.anchors !== undefined){
let data33 = data31.anchors;
if(Array.isArray(data33)){
if(data33.length < 1){
const err75 = {instancePath:instancePath+"/findings/" + i4+"/anchors",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.findings.items.allOf[0].then.properties.anchors,data:data33};
vErrors = keep(vErrors, err75);
errors++;
}
}
}
}
var _valid3 = _errs89 === errors;
valid25 = _valid3;
}
if(!valid25){
const err76 = {instancePath:instancePath+"/findings/" + i4,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.allOf[0],data:data31};
vErrors = keep(vErrors, err76);
errors++;
}
const _errs92 = errors;
let valid28 = true;
const _errs93 = errors;
if(errors === _errs93){
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
let missing2;
if((data31.status === undefined) && (missing2 = "status")){
const err77 = {};
vErrors = keep(vErrors, err77);
errors++;
}
else {
if(data31.status !== undefined){
if(!(data31.status === "INSUFFICIENT_EVIDENCE")){
const err78 = {};
vErrors = keep(vErrors, err78);
errors++;
}
}
}
}
else {
const err79 = {};
vErrors = keep(vErrors, err79);
errors++;
}
}
var _valid4 = _errs93 === errors;
errors = _errs92;
if(vErrors !== null){
if(_errs92){
vErrors.length = _errs92;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs96 = errors;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.missing_information !== undefined){
let data35 = data31.missing_information;
if(Array.isArray(data35)){
if(data35.length < 1){
const err80 = {instancePath:instancePath+"/findings/" + i4+"/missing_information",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.findings.items.allOf[1].then.properties.missing_information,data:data35};
vErrors = keep(vErrors, err80);
errors++;
}
}
}
}
var _valid4 = _errs96 === errors;
valid28 = _valid4;
}
if(!valid28){
const err81 = {instancePath:instancePath+"/findings/" + i4,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.allOf[1],data:data31};
vErrors = keep(vErrors, err81);
errors++;
}
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.finding_id === undefined){
const err82 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "finding_id"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err82);
errors++;
}
if(data31.rule_id === undefined){
const err83 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "rule_id"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err83);
errors++;
}
if(data31.taxonomy_version === undefined){
const err84 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "taxonomy_version"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err84);
errors++;
}
if(data31.severity === undefined){
const err85 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "severity"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err85);
errors++;
}
if(data31.status === undefined){
const err86 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "status"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err86);
errors++;
}
if(data31.anchors === undefined){
const err87 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "anchors"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err87);
errors++;
}
if(data31.origin === undefined){
const err88 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "origin"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err88);
errors++;
}
if(data31.rationale === undefined){
const err89 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "rationale"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err89);
errors++;
}
if(data31.repair === undefined){
const err90 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "repair"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err90);
errors++;
}
if(data31.verification === undefined){
const err91 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "verification"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err91);
errors++;
}
if(data31.missing_information === undefined){
const err92 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "missing_information"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err92);
errors++;
}
for(const key6 in data31){
if(!(func13.call(schema11.properties.findings.items.properties, key6))){
const err93 = {instancePath:instancePath+"/findings/" + i4,keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err93);
errors++;
}
}
if(data31.finding_id !== undefined){
let data36 = data31.finding_id;
if(typeof data36 === "string"){
if(!pattern2.test(data36)){
const err94 = {instancePath:instancePath+"/findings/" + i4+"/finding_id",keyword:"pattern",params:{pattern: "^F-[0-9a-f]{16}$"},parentSchema:schema11.properties.findings.items.properties.finding_id,data:data36};
vErrors = keep(vErrors, err94);
errors++;
}
}
else {
const err95 = {instancePath:instancePath+"/findings/" + i4+"/finding_id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.finding_id,data:data36};
vErrors = keep(vErrors, err95);
errors++;
}
}
if(data31.rule_id !== undefined){
let data37 = data31.rule_id;
if(typeof data37 === "string"){
if(func2(data37) < 1){
const err96 = {instancePath:instancePath+"/findings/" + i4+"/rule_id",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.rule_id,data:data37};
vErrors = keep(vErrors, err96);
errors++;
}
}
else {
const err97 = {instancePath:instancePath+"/findings/" + i4+"/rule_id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.rule_id,data:data37};
vErrors = keep(vErrors, err97);
errors++;
}
}
if(data31.taxonomy_version !== undefined){
let data38 = data31.taxonomy_version;
if(typeof data38 === "string"){
if(func2(data38) < 1){
const err98 = {instancePath:instancePath+"/findings/" + i4+"/taxonomy_version",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.taxonomy_version,data:data38};
vErrors = keep(vErrors, err98);
errors++;
}
}
else {
const err99 = {instancePath:instancePath+"/findings/" + i4+"/taxonomy_version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.taxonomy_version,data:data38};
vErrors = keep(vErrors, err99);
errors++;
}
}
if(data31.severity !== undefined){
let data39 = data31.severity;
if(!((((data39 === "LOW") || (data39 === "MEDIUM")) || (data39 === "HIGH")) || (data39 === "CRITICAL"))){
const err100 = {instancePath:instancePath+"/findings/" + i4+"/severity",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.severity.enum},parentSchema:schema11.properties.findings.items.properties.severity,data:data39};
vErrors = keep(vErrors, err100);
errors++;
}
}
if(data31.status !== undefined){
let data40 = data31.status;
if(!(((data40 === "DETECTED") || (data40 === "INSUFFICIENT_EVIDENCE")) || (data40 === "NOT_APPLICABLE"))){
const err101 = {instancePath:instancePath+"/findings/" + i4+"/status",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.status.enum},parentSchema:schema11.properties.findings.items.properties.status,data:data40};
vErrors = keep(vErrors, err101);
errors++;
}
}
if(data31.anchors !== undefined){
let data41 = data31.anchors;
if(Array.isArray(data41)){
const len5 = data41.length;
for(let i5=0; i5<len5; i5++){
let data42 = data41[i5];
const _errs112 = errors;
let valid35 = true;
const _errs113 = errors;
if(errors === _errs113){
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
let missing3;
if((data42.kind === undefined) && (missing3 = "kind")){
const err102 = {};
vErrors = keep(vErrors, err102);
errors++;
}
else {
if(data42.kind !== undefined){
if(!(data42.kind === "code")){
const err103 = {};
vErrors = keep(vErrors, err103);
errors++;
}
}
}
}
else {
const err104 = {};
vErrors = keep(vErrors, err104);
errors++;
}
}
var _valid5 = _errs113 === errors;
errors = _errs112;
if(vErrors !== null){
if(_errs112){
vErrors.length = _errs112;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs116 = errors;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.kind === undefined){
const err105 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err105);
errors++;
}
if(data42.path === undefined){
const err106 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err106);
errors++;
}
if(data42.start_line === undefined){
const err107 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "start_line"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err107);
errors++;
}
if(data42.end_line === undefined){
const err108 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "end_line"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err108);
errors++;
}
if(data42.hash === undefined){
const err109 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err109);
errors++;
}
for(const key7 in data42){
if(!(((((key7 === "kind") || (key7 === "path")) || (key7 === "start_line")) || (key7 === "end_line")) || (key7 === "hash"))){
const err110 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"additionalProperties",params:{additionalProperty: key7},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err110);
errors++;
}
}
if(data42.kind !== undefined){
let data44 = data42.kind;
if(typeof data44 !== "string"){
const err111 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.kind,data:data44};
vErrors = keep(vErrors, err111);
errors++;
}
if("code" !== data44){
const err112 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"const",params:{allowedValue: "code"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.kind,data:data44};
vErrors = keep(vErrors, err112);
errors++;
}
}
if(data42.path !== undefined){
let data45 = data42.path;
if(typeof data45 === "string"){
if(func2(data45) < 1){
const err113 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.path,data:data45};
vErrors = keep(vErrors, err113);
errors++;
}
}
else {
const err114 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.path,data:data45};
vErrors = keep(vErrors, err114);
errors++;
}
}
if(data42.start_line !== undefined){
let data46 = data42.start_line;
if(!(((typeof data46 == "number") && (!(data46 % 1) && !isNaN(data46))) && (isFinite(data46)))){
const err115 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start_line",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.start_line,data:data46};
vErrors = keep(vErrors, err115);
errors++;
}
if((typeof data46 == "number") && (isFinite(data46))){
if(data46 > 9007199254740991 || isNaN(data46)){
const err116 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.start_line,data:data46};
vErrors = keep(vErrors, err116);
errors++;
}
if(data46 < 1 || isNaN(data46)){
const err117 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.start_line,data:data46};
vErrors = keep(vErrors, err117);
errors++;
}
}
}
if(data42.end_line !== undefined){
let data47 = data42.end_line;
if(!(((typeof data47 == "number") && (!(data47 % 1) && !isNaN(data47))) && (isFinite(data47)))){
const err118 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end_line",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.end_line,data:data47};
vErrors = keep(vErrors, err118);
errors++;
}
if((typeof data47 == "number") && (isFinite(data47))){
if(data47 > 9007199254740991 || isNaN(data47)){
const err119 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.end_line,data:data47};
vErrors = keep(vErrors, err119);
errors++;
}
if(data47 < 1 || isNaN(data47)){
const err120 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.end_line,data:data47};
vErrors = keep(vErrors, err120);
errors++;
}
}
}
if(data42.hash !== undefined){
let data48 = data42.hash;
if(typeof data48 === "string"){
if(!pattern3.test(data48)){
const err121 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.hash,data:data48};
vErrors = keep(vErrors, err121);
errors++;
}
}
else {
const err122 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.hash,data:data48};
vErrors = keep(vErrors, err122);
errors++;
}
}
}
else {
const err123 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err123);
errors++;
}
var _valid5 = _errs116 === errors;
valid35 = _valid5;
}
if(!valid35){
const err124 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0],data:data42};
vErrors = keep(vErrors, err124);
errors++;
}
const _errs130 = errors;
let valid38 = true;
const _errs131 = errors;
if(errors === _errs131){
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
let missing4;
if((data42.kind === undefined) && (missing4 = "kind")){
const err125 = {};
vErrors = keep(vErrors, err125);
errors++;
}
else {
if(data42.kind !== undefined){
if(!(data42.kind === "text")){
const err126 = {};
vErrors = keep(vErrors, err126);
errors++;
}
}
}
}
else {
const err127 = {};
vErrors = keep(vErrors, err127);
errors++;
}
}
var _valid6 = _errs131 === errors;
errors = _errs130;
if(vErrors !== null){
if(_errs130){
vErrors.length = _errs130;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs134 = errors;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.kind === undefined){
const err128 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err128);
errors++;
}
if(data42.source === undefined){
const err129 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "source"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err129);
errors++;
}
if(data42.start === undefined){
const err130 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "start"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err130);
errors++;
}
if(data42.end === undefined){
const err131 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "end"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err131);
errors++;
}
if(data42.hash === undefined){
const err132 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err132);
errors++;
}
for(const key8 in data42){
if(!(((((key8 === "kind") || (key8 === "source")) || (key8 === "start")) || (key8 === "end")) || (key8 === "hash"))){
const err133 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"additionalProperties",params:{additionalProperty: key8},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err133);
errors++;
}
}
if(data42.kind !== undefined){
let data50 = data42.kind;
if(typeof data50 !== "string"){
const err134 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.kind,data:data50};
vErrors = keep(vErrors, err134);
errors++;
}
if("text" !== data50){
const err135 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"const",params:{allowedValue: "text"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.kind,data:data50};
vErrors = keep(vErrors, err135);
errors++;
}
}
if(data42.source !== undefined){
let data51 = data42.source;
if(typeof data51 === "string"){
if(func2(data51) < 1){
const err136 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/source",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.source,data:data51};
vErrors = keep(vErrors, err136);
errors++;
}
}
else {
const err137 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/source",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.source,data:data51};
vErrors = keep(vErrors, err137);
errors++;
}
}
if(data42.start !== undefined){
let data52 = data42.start;
if(!(((typeof data52 == "number") && (!(data52 % 1) && !isNaN(data52))) && (isFinite(data52)))){
const err138 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.start,data:data52};
vErrors = keep(vErrors, err138);
errors++;
}
if((typeof data52 == "number") && (isFinite(data52))){
if(data52 > 9007199254740991 || isNaN(data52)){
const err139 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.start,data:data52};
vErrors = keep(vErrors, err139);
errors++;
}
if(data52 < 0 || isNaN(data52)){
const err140 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.start,data:data52};
vErrors = keep(vErrors, err140);
errors++;
}
}
}
if(data42.end !== undefined){
let data53 = data42.end;
if(!(((typeof data53 == "number") && (!(data53 % 1) && !isNaN(data53))) && (isFinite(data53)))){
const err141 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.end,data:data53};
vErrors = keep(vErrors, err141);
errors++;
}
if((typeof data53 == "number") && (isFinite(data53))){
if(data53 > 9007199254740991 || isNaN(data53)){
const err142 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.end,data:data53};
vErrors = keep(vErrors, err142);
errors++;
}
if(data53 < 0 || isNaN(data53)){
const err143 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.end,data:data53};
vErrors = keep(vErrors, err143);
errors++;
}
}
}
if(data42.hash !== undefined){
let data54 = data42.hash;
if(typeof data54 === "string"){
if(!pattern3.test(data54)){
const err144 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.hash,data:data54};
vErrors = keep(vErrors, err144);
errors++;
}
}
else {
const err145 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.hash,data:data54};
vErrors = keep(vErrors, err145);
errors++;
}
}
}
else {
const err146 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err146);
errors++;
}
var _valid6 = _errs134 === errors;
valid38 = _valid6;
}
if(!valid38){
const err147 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1],data:data42};
vErrors = keep(vErrors, err147);
errors++;
}
const _errs148 = errors;
let valid41 = true;
const _errs149 = errors;
if(errors === _errs149){
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
let missing5;
if((data42.kind === undefined) && (missing5 = "kind")){
const err148 = {};
vErrors = keep(vErrors, err148);
errors++;
}
else {
if(data42.kind !== undefined){
if(!(data42.kind === "artifact")){
const err149 = {};
vErrors = keep(vErrors, err149);
errors++;
}
}
}
}
else {
const err150 = {};
vErrors = keep(vErrors, err150);
errors++;
}
}
var _valid7 = _errs149 === errors;
errors = _errs148;
if(vErrors !== null){
if(_errs148){
vErrors.length = _errs148;
}
else {
vErrors = null;
}
}
if(_valid7){
const _errs152 = errors;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.kind === undefined){
const err151 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err151);
errors++;
}
if(data42.path === undefined){
const err152 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err152);
errors++;
}
if(data42.hash === undefined){
const err153 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err153);
errors++;
}
for(const key9 in data42){
if(!(func13.call(schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties, key9))){
const err154 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"additionalProperties",params:{additionalProperty: key9},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err154);
errors++;
}
}
if(data42.kind !== undefined){
let data56 = data42.kind;
if(typeof data56 !== "string"){
const err155 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.kind,data:data56};
vErrors = keep(vErrors, err155);
errors++;
}
if("artifact" !== data56){
const err156 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"const",params:{allowedValue: "artifact"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.kind,data:data56};
vErrors = keep(vErrors, err156);
errors++;
}
}
if(data42.path !== undefined){
let data57 = data42.path;
if(typeof data57 === "string"){
if(func2(data57) < 1){
const err157 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.path,data:data57};
vErrors = keep(vErrors, err157);
errors++;
}
}
else {
const err158 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.path,data:data57};
vErrors = keep(vErrors, err158);
errors++;
}
}
if(data42.pointer !== undefined){
let data58 = data42.pointer;
if((typeof data58 !== "string") && (data58 !== null)){
const err159 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/pointer",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.pointer.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.pointer,data:data58};
vErrors = keep(vErrors, err159);
errors++;
}
if(typeof data58 === "string"){
if(!pattern5.test(data58)){
const err160 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/pointer",keyword:"pattern",params:{pattern: "^(?![\\s\\S]*~(?![01]))(?:/|$)"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.pointer,data:data58};
vErrors = keep(vErrors, err160);
errors++;
}
}
}
if(data42.row !== undefined){
let data59 = data42.row;
if((typeof data59 != "object") && (!(((typeof data59 == "number") && (!(data59 % 1) && !isNaN(data59))) && (isFinite(data59))))){
const err161 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row,data:data59};
vErrors = keep(vErrors, err161);
errors++;
}
const _errs164 = errors;
let valid45 = true;
const _errs165 = errors;
if(!(((typeof data59 == "number") && (!(data59 % 1) && !isNaN(data59))) && (isFinite(data59)))){
const err162 = {};
vErrors = keep(vErrors, err162);
errors++;
}
var _valid8 = _errs165 === errors;
errors = _errs164;
if(vErrors !== null){
if(_errs164){
vErrors.length = _errs164;
}
else {
vErrors = null;
}
}
if(_valid8){
const _errs167 = errors;
if(!(((typeof data59 == "number") && (!(data59 % 1) && !isNaN(data59))) && (isFinite(data59)))){
const err163 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[0].then,data:data59};
vErrors = keep(vErrors, err163);
errors++;
}
if((typeof data59 == "number") && (isFinite(data59))){
if(data59 > 9007199254740991 || isNaN(data59)){
const err164 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[0].then,data:data59};
vErrors = keep(vErrors, err164);
errors++;
}
if(data59 < 1 || isNaN(data59)){
const err165 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[0].then,data:data59};
vErrors = keep(vErrors, err165);
errors++;
}
}
var _valid8 = _errs167 === errors;
valid45 = _valid8;
}
if(!valid45){
const err166 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[0],data:data59};
vErrors = keep(vErrors, err166);
errors++;
}
const _errs170 = errors;
let valid46 = true;
const _errs171 = errors;
if(!(data59 && typeof data59 == "object" && !Array.isArray(data59))){
const err167 = {};
vErrors = keep(vErrors, err167);
errors++;
}
var _valid9 = _errs171 === errors;
errors = _errs170;
if(vErrors !== null){
if(_errs170){
vErrors.length = _errs170;
}
else {
vErrors = null;
}
}
if(_valid9){
const _errs173 = errors;
if(data59 && typeof data59 == "object" && !Array.isArray(data59)){
if(data59.column === undefined){
const err168 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"required",params:{missingProperty: "column"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then,data:data59};
vErrors = keep(vErrors, err168);
errors++;
}
if(data59.equals === undefined){
const err169 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"required",params:{missingProperty: "equals"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then,data:data59};
vErrors = keep(vErrors, err169);
errors++;
}
for(const key10 in data59){
if(!((key10 === "column") || (key10 === "equals"))){
const err170 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"additionalProperties",params:{additionalProperty: key10},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then,data:data59};
vErrors = keep(vErrors, err170);
errors++;
}
}
if(data59.column !== undefined){
let data60 = data59.column;
if(typeof data60 !== "string"){
const err171 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/column",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then.properties.column,data:data60};
vErrors = keep(vErrors, err171);
errors++;
}
}
if(data59.equals !== undefined){
let data61 = data59.equals;
if(((typeof data61 !== "string") && (!((typeof data61 == "number") && (isFinite(data61))))) && (typeof data61 !== "boolean")){
const err172 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/equals",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then.properties.equals.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then.properties.equals,data:data61};
vErrors = keep(vErrors, err172);
errors++;
}
}
}
else {
const err173 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then,data:data59};
vErrors = keep(vErrors, err173);
errors++;
}
var _valid9 = _errs173 === errors;
valid46 = _valid9;
}
if(!valid46){
const err174 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1],data:data59};
vErrors = keep(vErrors, err174);
errors++;
}
const _errs181 = errors;
let valid48 = true;
const _errs182 = errors;
if(!(Array.isArray(data59))){
const err175 = {};
vErrors = keep(vErrors, err175);
errors++;
}
var _valid10 = _errs182 === errors;
errors = _errs181;
if(vErrors !== null){
if(_errs181){
vErrors.length = _errs181;
}
else {
vErrors = null;
}
}
if(_valid10){
const _errs184 = errors;
if(Array.isArray(data59)){
if(data59.length < 1){
const err176 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2].then,data:data59};
vErrors = keep(vErrors, err176);
errors++;
}
const len6 = data59.length;
for(let i6=0; i6<len6; i6++){
let data62 = data59[i6];
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
if(data62.column === undefined){
const err177 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/" + i6,keyword:"required",params:{missingProperty: "column"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2].then.items,data:data62};
vErrors = keep(vErrors, err177);
errors++;
}
if(data62.equals === undefined){
const err178 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/" + i6,keyword:"required",params:{missingProperty: "equals"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2].then.items,data:data62};
vErrors = keep(vErrors, err178);
errors++;
}
for(const key11 in data62){
if(!((key11 === "column") || (key11 === "equals"))){
const err179 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/" + i6,keyword:"additionalProperties",params:{additionalProperty: key11},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2].then.items,data:data62};
vErrors = keep(vErrors, err179);
errors++;
}
}
if(data62.column !== undefined){
let data63 = data62.column;
if(typeof data63 !== "string"){
const err180 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/" + i6+"/column",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2].then.items.properties.column,data:data63};
vErrors = keep(vErrors, err180);
errors++;
}
}
if(data62.equals !== undefined){
let data64 = data62.equals;
if(((typeof data64 !== "string") && (!((typeof data64 == "number") && (isFinite(data64))))) && (typeof data64 !== "boolean")){
const err181 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/" + i6+"/equals",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2].then.items.properties.equals.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2].then.items.properties.equals,data:data64};
vErrors = keep(vErrors, err181);
errors++;
}
}
}
else {
const err182 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/" + i6,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2].then.items,data:data62};
vErrors = keep(vErrors, err182);
errors++;
}
}
}
else {
const err183 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2].then,data:data59};
vErrors = keep(vErrors, err183);
errors++;
}
var _valid10 = _errs184 === errors;
valid48 = _valid10;
}
if(!valid48){
const err184 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[2],data:data59};
vErrors = keep(vErrors, err184);
errors++;
}
}
if(data42.column !== undefined){
let data65 = data42.column;
if((typeof data65 !== "string") && (data65 !== null)){
const err185 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/column",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.column.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.column,data:data65};
vErrors = keep(vErrors, err185);
errors++;
}
}
if(data42.delimiter !== undefined){
let data66 = data42.delimiter;
if((typeof data66 !== "string") && (data66 !== null)){
const err186 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/delimiter",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.delimiter.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.delimiter,data:data66};
vErrors = keep(vErrors, err186);
errors++;
}
if(typeof data66 === "string"){
if(!pattern6.test(data66)){
const err187 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/delimiter",keyword:"pattern",params:{pattern: "^[^\"\\r\\n]$"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.delimiter,data:data66};
vErrors = keep(vErrors, err187);
errors++;
}
}
}
if(data42.header_row !== undefined){
let data67 = data42.header_row;
if((!(((typeof data67 == "number") && (!(data67 % 1) && !isNaN(data67))) && (isFinite(data67)))) && (data67 !== null)){
const err188 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/header_row",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.header_row.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.header_row,data:data67};
vErrors = keep(vErrors, err188);
errors++;
}
if((typeof data67 == "number") && (isFinite(data67))){
if(data67 > 9007199254740991 || isNaN(data67)){
const err189 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/header_row",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.header_row,data:data67};
vErrors = keep(vErrors, err189);
errors++;
}
if(data67 < 1 || isNaN(data67)){
const err190 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/header_row",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.header_row,data:data67};
vErrors = keep(vErrors, err190);
errors++;
}
}
}
if(data42.encoding !== undefined){
let data68 = data42.encoding;
if((typeof data68 !== "string") && (data68 !== null)){
const err191 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/encoding",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.encoding.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.encoding,data:data68};
vErrors = keep(vErrors, err191);
errors++;
}
if(typeof data68 === "string"){
if(!pattern7.test(data68)){
const err192 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/encoding",keyword:"pattern",params:{pattern: "^[\\w.:-]{1,40}$"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.encoding,data:data68};
vErrors = keep(vErrors, err192);
errors++;
}
}
}
if(data42.hash !== undefined){
let data69 = data42.hash;
if(typeof data69 === "string"){
if(!pattern3.test(data69)){
const err193 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.hash,data:data69};
vErrors = keep(vErrors, err193);
errors++;
}
}
else {
const err194 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.hash,data:data69};
vErrors = keep(vErrors, err194);
errors++;
}
}
}
else {
const err195 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err195);
errors++;
}
var _valid7 = _errs152 === errors;
valid41 = _valid7;
}
if(!valid41){
const err196 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2],data:data42};
vErrors = keep(vErrors, err196);
errors++;
}
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.kind === undefined){
const err197 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.anchors.items,data:data42};
vErrors = keep(vErrors, err197);
errors++;
}
if(data42.kind !== undefined){
let data70 = data42.kind;
if(!(((data70 === "code") || (data70 === "text")) || (data70 === "artifact"))){
const err198 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.anchors.items.properties.kind.enum},parentSchema:schema11.properties.findings.items.properties.anchors.items.properties.kind,data:data70};
vErrors = keep(vErrors, err198);
errors++;
}
}
}
else {
const err199 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items,data:data42};
vErrors = keep(vErrors, err199);
errors++;
}
}
}
else {
const err200 = {instancePath:instancePath+"/findings/" + i4+"/anchors",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings.items.properties.anchors,data:data41};
vErrors = keep(vErrors, err200);
errors++;
}
}
if(data31.origin !== undefined){
let data71 = data31.origin;
if(!((((data71 === "DETERMINISTIC_CHECKER") || (data71 === "MODEL")) || (data71 === "HUMAN_KEY")) || (data71 === "EXTERNAL_VALIDATOR"))){
const err201 = {instancePath:instancePath+"/findings/" + i4+"/origin",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.origin.enum},parentSchema:schema11.properties.findings.items.properties.origin,data:data71};
vErrors = keep(vErrors, err201);
errors++;
}
}
if(data31.rationale !== undefined){
let data72 = data31.rationale;
if(typeof data72 === "string"){
if(func2(data72) > 2000){
const err202 = {instancePath:instancePath+"/findings/" + i4+"/rationale",keyword:"maxLength",params:{limit: 2000},parentSchema:schema11.properties.findings.items.properties.rationale,data:data72};
vErrors = keep(vErrors, err202);
errors++;
}
if(func2(data72) < 1){
const err203 = {instancePath:instancePath+"/findings/" + i4+"/rationale",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.rationale,data:data72};
vErrors = keep(vErrors, err203);
errors++;
}
}
else {
const err204 = {instancePath:instancePath+"/findings/" + i4+"/rationale",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.rationale,data:data72};
vErrors = keep(vErrors, err204);
errors++;
}
}
if(data31.repair !== undefined){
let data73 = data31.repair;
if(typeof data73 === "string"){
if(func2(data73) > 2000){
const err205 = {instancePath:instancePath+"/findings/" + i4+"/repair",keyword:"maxLength",params:{limit: 2000},parentSchema:schema11.properties.findings.items.properties.repair,data:data73};
vErrors = keep(vErrors, err205);
errors++;
}
if(func2(data73) < 1){
const err206 = {instancePath:instancePath+"/findings/" + i4+"/repair",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.repair,data:data73};
vErrors = keep(vErrors, err206);
errors++;
}
}
else {
const err207 = {instancePath:instancePath+"/findings/" + i4+"/repair",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.repair,data:data73};
vErrors = keep(vErrors, err207);
errors++;
}
}
if(data31.verification !== undefined){
let data74 = data31.verification;
if(data74 && typeof data74 == "object" && !Array.isArray(data74)){
if(data74.kind === undefined){
const err208 = {instancePath:instancePath+"/findings/" + i4+"/verification",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.verification,data:data74};
vErrors = keep(vErrors, err208);
errors++;
}
if(data74.step === undefined){
const err209 = {instancePath:instancePath+"/findings/" + i4+"/verification",keyword:"required",params:{missingProperty: "step"},parentSchema:schema11.properties.findings.items.properties.verification,data:data74};
vErrors = keep(vErrors, err209);
errors++;
}
for(const key12 in data74){
if(!((key12 === "kind") || (key12 === "step"))){
const err210 = {instancePath:instancePath+"/findings/" + i4+"/verification",keyword:"additionalProperties",params:{additionalProperty: key12},parentSchema:schema11.properties.findings.items.properties.verification,data:data74};
vErrors = keep(vErrors, err210);
errors++;
}
}
if(data74.kind !== undefined){
let data75 = data74.kind;
if(!((data75 === "COMMAND") || (data75 === "MANUAL"))){
const err211 = {instancePath:instancePath+"/findings/" + i4+"/verification/kind",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.verification.properties.kind.enum},parentSchema:schema11.properties.findings.items.properties.verification.properties.kind,data:data75};
vErrors = keep(vErrors, err211);
errors++;
}
}
if(data74.step !== undefined){
let data76 = data74.step;
if(typeof data76 === "string"){
if(func2(data76) < 1){
const err212 = {instancePath:instancePath+"/findings/" + i4+"/verification/step",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.verification.properties.step,data:data76};
vErrors = keep(vErrors, err212);
errors++;
}
}
else {
const err213 = {instancePath:instancePath+"/findings/" + i4+"/verification/step",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.verification.properties.step,data:data76};
vErrors = keep(vErrors, err213);
errors++;
}
}
}
else {
const err214 = {instancePath:instancePath+"/findings/" + i4+"/verification",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.verification,data:data74};
vErrors = keep(vErrors, err214);
errors++;
}
}
if(data31.missing_information !== undefined){
let data77 = data31.missing_information;
if(Array.isArray(data77)){
const len7 = data77.length;
for(let i7=0; i7<len7; i7++){
let data78 = data77[i7];
if(data78 && typeof data78 == "object" && !Array.isArray(data78)){
if(data78.field === undefined){
const err215 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i7,keyword:"required",params:{missingProperty: "field"},parentSchema:schema11.properties.findings.items.properties.missing_information.items,data:data78};
vErrors = keep(vErrors, err215);
errors++;
}
if(data78.description === undefined){
const err216 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i7,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.findings.items.properties.missing_information.items,data:data78};
vErrors = keep(vErrors, err216);
errors++;
}
for(const key13 in data78){
if(!((key13 === "field") || (key13 === "description"))){
const err217 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i7,keyword:"additionalProperties",params:{additionalProperty: key13},parentSchema:schema11.properties.findings.items.properties.missing_information.items,data:data78};
vErrors = keep(vErrors, err217);
errors++;
}
}
if(data78.field !== undefined){
let data79 = data78.field;
if(typeof data79 === "string"){
if(func2(data79) < 1){
const err218 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i7+"/field",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.missing_information.items.properties.field,data:data79};
vErrors = keep(vErrors, err218);
errors++;
}
}
else {
const err219 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i7+"/field",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.missing_information.items.properties.field,data:data79};
vErrors = keep(vErrors, err219);
errors++;
}
}
if(data78.description !== undefined){
let data80 = data78.description;
if(typeof data80 === "string"){
if(func2(data80) < 1){
const err220 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i7+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.missing_information.items.properties.description,data:data80};
vErrors = keep(vErrors, err220);
errors++;
}
}
else {
const err221 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i7+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.missing_information.items.properties.description,data:data80};
vErrors = keep(vErrors, err221);
errors++;
}
}
}
else {
const err222 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i7,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.missing_information.items,data:data78};
vErrors = keep(vErrors, err222);
errors++;
}
}
}
else {
const err223 = {instancePath:instancePath+"/findings/" + i4+"/missing_information",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings.items.properties.missing_information,data:data77};
vErrors = keep(vErrors, err223);
errors++;
}
}
if(data31.occurrence !== undefined){
let data81 = data31.occurrence;
if((!(((typeof data81 == "number") && (!(data81 % 1) && !isNaN(data81))) && (isFinite(data81)))) && (data81 !== null)){
const err224 = {instancePath:instancePath+"/findings/" + i4+"/occurrence",keyword:"type",params:{type: schema11.properties.findings.items.properties.occurrence.type},parentSchema:schema11.properties.findings.items.properties.occurrence,data:data81};
vErrors = keep(vErrors, err224);
errors++;
}
if((typeof data81 == "number") && (isFinite(data81))){
if(data81 > 9007199254740991 || isNaN(data81)){
const err225 = {instancePath:instancePath+"/findings/" + i4+"/occurrence",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.occurrence,data:data81};
vErrors = keep(vErrors, err225);
errors++;
}
if(data81 < 0 || isNaN(data81)){
const err226 = {instancePath:instancePath+"/findings/" + i4+"/occurrence",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.findings.items.properties.occurrence,data:data81};
vErrors = keep(vErrors, err226);
errors++;
}
}
}
if(data31.scanner !== undefined){
let data82 = data31.scanner;
if((typeof data82 !== "string") && (data82 !== null)){
const err227 = {instancePath:instancePath+"/findings/" + i4+"/scanner",keyword:"type",params:{type: schema11.properties.findings.items.properties.scanner.type},parentSchema:schema11.properties.findings.items.properties.scanner,data:data82};
vErrors = keep(vErrors, err227);
errors++;
}
if(typeof data82 === "string"){
if(func2(data82) < 1){
const err228 = {instancePath:instancePath+"/findings/" + i4+"/scanner",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.scanner,data:data82};
vErrors = keep(vErrors, err228);
errors++;
}
}
}
}
else {
const err229 = {instancePath:instancePath+"/findings/" + i4,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err229);
errors++;
}
}
}
else {
const err230 = {instancePath:instancePath+"/findings",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings,data:data30};
vErrors = keep(vErrors, err230);
errors++;
}
}
}
else {
const err231 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err231);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

exports.c = validate11;
const schema12 = {"additionalProperties":false,"title":"Evidence Check taxonomy","type":"object","required":["schema","version","rules"],"properties":{"schema":{"const":"evidence-check.taxonomy/1","type":"string"},"$schema":{"type":["string","null"]},"version":{"minLength":1,"type":"string"},"rules":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","version","title"],"properties":{"id":{"minLength":1,"type":"string"},"version":{"minLength":1,"type":"string"},"title":{"minLength":1,"type":"string"},"description":{"type":["string","null"]},"needs":{"type":["array","null"],"items":{"pattern":"^[a-z0-9][a-z0-9._-]*$","title":"a lower-case slug such as split-unit","type":"string"}}}}}}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema12,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.version === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "version"},parentSchema:schema12,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.rules === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "rules"},parentSchema:schema12,data};
vErrors = keep(vErrors, err2);
errors++;
}
for(const key0 in data){
if(!((((key0 === "schema") || (key0 === "$schema")) || (key0 === "version")) || (key0 === "rules"))){
const err3 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema12,data};
vErrors = keep(vErrors, err3);
errors++;
}
}
if(data.schema !== undefined){
let data0 = data.schema;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/schema",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.schema,data:data0};
vErrors = keep(vErrors, err4);
errors++;
}
if("evidence-check.taxonomy/1" !== data0){
const err5 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "evidence-check.taxonomy/1"},parentSchema:schema12.properties.schema,data:data0};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.$schema !== undefined){
let data1 = data.$schema;
if((typeof data1 !== "string") && (data1 !== null)){
const err6 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema12.properties.$schema.type},parentSchema:schema12.properties.$schema,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
if(data.version !== undefined){
let data2 = data.version;
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err7 = {instancePath:instancePath+"/version",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.version,data:data2};
vErrors = keep(vErrors, err7);
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/version",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.version,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data.rules !== undefined){
let data3 = data.rules;
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.id === undefined){
const err9 = {instancePath:instancePath+"/rules/" + i0,keyword:"required",params:{missingProperty: "id"},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err9);
errors++;
}
if(data4.version === undefined){
const err10 = {instancePath:instancePath+"/rules/" + i0,keyword:"required",params:{missingProperty: "version"},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err10);
errors++;
}
if(data4.title === undefined){
const err11 = {instancePath:instancePath+"/rules/" + i0,keyword:"required",params:{missingProperty: "title"},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err11);
errors++;
}
for(const key1 in data4){
if(!(((((key1 === "id") || (key1 === "version")) || (key1 === "title")) || (key1 === "description")) || (key1 === "needs"))){
const err12 = {instancePath:instancePath+"/rules/" + i0,keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data4.id !== undefined){
let data5 = data4.id;
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err13 = {instancePath:instancePath+"/rules/" + i0+"/id",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.rules.items.properties.id,data:data5};
vErrors = keep(vErrors, err13);
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/rules/" + i0+"/id",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.rules.items.properties.id,data:data5};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data4.version !== undefined){
let data6 = data4.version;
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err15 = {instancePath:instancePath+"/rules/" + i0+"/version",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.rules.items.properties.version,data:data6};
vErrors = keep(vErrors, err15);
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/rules/" + i0+"/version",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.rules.items.properties.version,data:data6};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data4.title !== undefined){
let data7 = data4.title;
if(typeof data7 === "string"){
if(func2(data7) < 1){
const err17 = {instancePath:instancePath+"/rules/" + i0+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.rules.items.properties.title,data:data7};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/rules/" + i0+"/title",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.rules.items.properties.title,data:data7};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data4.description !== undefined){
let data8 = data4.description;
if((typeof data8 !== "string") && (data8 !== null)){
const err19 = {instancePath:instancePath+"/rules/" + i0+"/description",keyword:"type",params:{type: schema12.properties.rules.items.properties.description.type},parentSchema:schema12.properties.rules.items.properties.description,data:data8};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data4.needs !== undefined){
let data9 = data4.needs;
if((!(Array.isArray(data9))) && (data9 !== null)){
const err20 = {instancePath:instancePath+"/rules/" + i0+"/needs",keyword:"type",params:{type: schema12.properties.rules.items.properties.needs.type},parentSchema:schema12.properties.rules.items.properties.needs,data:data9};
vErrors = keep(vErrors, err20);
errors++;
}
if(Array.isArray(data9)){
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(typeof data10 === "string"){
if(!pattern1.test(data10)){
const err21 = {instancePath:instancePath+"/rules/" + i0+"/needs/" + i1,keyword:"pattern",params:{pattern: "^[a-z0-9][a-z0-9._-]*$"},parentSchema:schema12.properties.rules.items.properties.needs.items,data:data10};
vErrors = keep(vErrors, err21);
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/rules/" + i0+"/needs/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema12.properties.rules.items.properties.needs.items,data:data10};
vErrors = keep(vErrors, err22);
errors++;
}
}
}
}
}
else {
const err23 = {instancePath:instancePath+"/rules/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err23);
errors++;
}
}
}
else {
const err24 = {instancePath:instancePath+"/rules",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.rules,data:data3};
vErrors = keep(vErrors, err24);
errors++;
}
}
}
else {
const err25 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err25);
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


/***/ })

};
;