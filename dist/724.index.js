"use strict";
exports.id = 724;
exports.ids = [724];
exports.modules = {

/***/ 10206:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: function() { return /* binding */ headCandidates; },
/* harmony export */   qr: function() { return /* binding */ baseCandidates; },
/* harmony export */   vW: function() { return /* binding */ baseDecisions; }
/* harmony export */ });
/* harmony import */ var _citations_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44155);
/* harmony import */ var _citations_ledger_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70517);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28500);
/* harmony import */ var _dismissals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3398);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65337);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83072);
/* harmony import */ var _resolutions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43817);







async function baseDecisions(doc, sides) {
    const reviews = await (0,_citations_ledger_records_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewsOf */ .N)(doc.path, sides.base);
    if (reviews.every(({ value }) => value.decision === 'accept'))
        return () => ({});
    const located = await (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .locateBaseFindings */ .iO)(doc, sides, 'base');
    const [{ byFinding }, resolutionOf] = await Promise.all([
        (0,_dismissals_js__WEBPACK_IMPORTED_MODULE_3__/* .dismissalsAmong */ .Hz)(located, doc, sides.base),
        (0,_resolutions_js__WEBPACK_IMPORTED_MODULE_6__/* .resolutionsOn */ .J)(doc, sides.base),
    ]);
    const resolving = new Map(reviews.filter(({ value }) => value.decision === 'resolve').map((one) => [one.value.id, one]));
    const byId = new Map(located.map((one) => [one.finding.finding_id, one]));
    return (id) => {
        const one = byId.get(id);
        const resolution = one && resolutionOf(one);
        return {
            dismissal: one && byFinding.get(one.finding),
            resolution,
            spent: resolution ? undefined : resolving.get(id),
        };
    };
}
async function baseCandidates(doc, sides) {
    const [located, decisionsOn] = await Promise.all([
        sides ? (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .locateBaseFindings */ .iO)(doc, sides, 'head') : (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x5)(doc.data.rows, []),
        sides && baseDecisions(doc, sides),
    ]);
    return located.map((one) => ({ ...candidate(doc, one, one.finding), ...decisionsOn?.(one.finding.finding_id) }));
}
async function headCandidates(doc, before, sides) {
    if (sides === null)
        return (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x5)(doc.data.rows, []).map((one) => candidate(doc, one, null));
    const ledger = await (0,_citations_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .ledgerOf */ .X)(doc, _citations_js__WEBPACK_IMPORTED_MODULE_2__/* .citing */ .F6, { side: sides.head, change: { base: sides.base, before } });
    return (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsIn */ ._0)(doc, ledger).map((one) => {
        const atBase = one.anchors.find((entry) => entry.before)?.before;
        return candidate(doc, one, atBase ? (0,_citations_js__WEBPACK_IMPORTED_MODULE_2__/* .anchorOf */ .dI)(atBase.citation).finding : null);
    });
}
function candidate(doc, one, overlapping) {
    const { finding, pointer, anchors, statuses, review } = one;
    const [first] = finding.anchors;
    const path = (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .firstCited */ .i5)(one)?.path ?? (first ? (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .citedPath */ .Z6)(doc, first) : null);
    return { finding, pointer, anchors, statuses, review, doc, path, overlapping };
}


/***/ }),

/***/ 28500:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: function() { return /* binding */ citing; },
/* harmony export */   Yr: function() { return /* binding */ writtenTarget; },
/* harmony export */   dI: function() { return /* binding */ anchorOf; },
/* harmony export */   vw: function() { return /* binding */ anchorKey; }
/* harmony export */ });
/* harmony import */ var _citations_place_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74850);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61982);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71097);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88077);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57430);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65337);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26353);







const anchorOf = (citation) => citation;
function writtenTarget(anchor) {
    if (anchor.kind === 'code')
        return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .withLines */ .Gy)(anchor.path, { start: anchor.start_line, end: anchor.end_line });
    if (anchor.kind === 'text')
        return `${anchor.source}@${anchor.start}-${anchor.end}`;
    const { kind: _kind, path, hash: _hash, ...selector } = anchor;
    const given = Object.fromEntries(Object.entries(selector).filter(([, value]) => value != null));
    return `${path} ${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(given)}`;
}
const RULES = {
    changes: {
        moved: { rule: 'anchor/moved' },
        reformatted: { rule: 'anchor/reformatted' },
        'minor-edit': { rule: 'citation/minor-edit' },
        'context-changed': { rule: 'citation/context-changed' },
        affected: { rule: 'citation/affected', level: 'notice' },
        stale: { rule: 'anchor/stale' },
    },
    minorEdits: ['rename'],
};
function citationsOf(doc) {
    return doc.data.rows.flatMap(({ finding, pointer }) => finding.anchors.map((anchor, index) => {
        const path = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor);
        const [target, written] = [(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .placeIn */ .VV)(path ?? (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenFile */ .Iy)(anchor), anchor), writtenTarget(anchor)];
        const citation = {
            finding,
            anchor,
            id: finding.finding_id,
            pointer: `${pointer}/anchors/${index}`,
            target,
            written,
        };
        return Object.assign(citation, path === null ? { namesNoFile: true } : { hash: anchor.hash });
    }));
}
const documentOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .rememberedWeakly */ .cv)((doc) => ({
    path: doc.path,
    root: doc.root,
    revision: doc.data.revision,
    rules: RULES,
    citations: citationsOf(doc),
    statementsOn: () => [],
    topicOf: (citation) => anchorOf(citation).finding.rule_id,
    citedIn(bytes) {
        const parsed = (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(bytes);
        const data = 'json' in parsed ? (0,_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFindings */ .S)(parsed.json).data : undefined;
        return data ? { revision: data.revision, rows: citationsOf({ ...doc, data }) } : null;
    },
}));
const citing = {
    documentOf,
    documentsOn: (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .rememberedWeakly */ .cv)(async (side) => (await side.documents(_document_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDINGS */ .TG)).map(documentOf)),
};
function anchorKey(doc, anchor) {
    const file = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) ?? `\0${(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenFile */ .Iy)(anchor)}`;
    return `${anchor.hash} ${(0,_citations_place_js__WEBPACK_IMPORTED_MODULE_0__/* .positionKey */ .v1)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .placeIn */ .VV)('', anchor))} ${file}`;
}


/***/ }),

/***/ 3398:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hz: function() { return /* binding */ dismissalsAmong; },
/* harmony export */   MX: function() { return /* binding */ hasSameTerms; },
/* harmony export */   dR: function() { return /* binding */ recordedFindings; },
/* harmony export */   fx: function() { return /* binding */ isInForce; }
/* harmony export */ });
/* harmony import */ var _citations_ledger_pin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74716);
/* harmony import */ var _citations_ledger_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70517);
/* harmony import */ var _citations_ledger_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46551);
/* harmony import */ var _citations_place_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74850);
/* harmony import */ var _citations_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44135);
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89336);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61982);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28500);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83072);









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
        if (one.review && isDismissal(one.review) && (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceIsSound */ .ji)(one))
            apply(one.review, one);
    const affected = new Set(findings.flatMap((one) => (one.statuses.some((status) => (0,_citations_status_js__WEBPACK_IMPORTED_MODULE_6__/* .changeOf */ .C2)(status) === 'affected') && one.review) || []));
    const unapplied = (await (0,_citations_ledger_records_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewsOf */ .N)(doc.path, side)).filter((review) => isDismissal(review) && !applied.has(review));
    if (unapplied.length === 0)
        return { byFinding, lapsed: [] };
    const pins = unapplied.map(({ path, value }) => value.excerpts.flatMap((excerpt) => (0,_citations_ledger_pin_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewedPin */ .VH)(excerpt, doc.root, path) ?? []));
    const followedPins = await (0,_citations_ledger_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .followPins */ .gX)(pins.flat(), { side, rules: _citations_js__WEBPACK_IMPORTED_MODULE_4__/* .citing */ .F6.documentOf(doc).rules });
    const citingSameCode = finderAmong(findings);
    const followed = unapplied.map((review, index) => {
        const own = (pins[index] ?? []).flatMap((pin) => followedPins.get(pin) ?? []);
        const statuses = own.map(({ status }) => status);
        const isInForce = !affected.has(review) && !statuses.some(_citations_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isInDoubt */ .cd);
        const hasLapsed = !isInForce && !own.some(({ isCutOff }) => isCutOff);
        return { review, hasLapsed, matches: isInForce ? citingSameCode(review.value.finding?.rule_id, statuses) : [] };
    });
    for (const { review, matches } of followed) {
        const withOccurrence = matches.find(({ finding }) => (finding.occurrence ?? 0) === review.value.finding?.occurrence);
        apply(review, withOccurrence);
    }
    for (const { review, matches } of followed) {
        if (matches.length === 1 && !review.value.finding?.siblings)
            apply(review, matches[0]);
    }
    const lapsed = followed.filter(({ hasLapsed }) => hasLapsed);
    return { byFinding, lapsed: lapsed.map(({ review }) => review) };
}
function finderAmong(findings) {
    const anchors = findings.flatMap((one) => one.statuses.flatMap((verdict) => (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .intactOf */ .r4)(verdict) ?? []).map((at) => ({ one, at })));
    const byPlace = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(anchors, ({ at }) => (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_3__/* .targetKey */ .hD)(at.now));
    const byLine = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(anchors, ({ at: { cited } }) => `${cited.start_line} ${cited.path}`);
    return (rule, statuses) => {
        const first = statuses[0] && (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .intactOf */ .r4)(statuses[0]);
        if (!first)
            return [];
        const { path, start_line, end_line } = first.cited;
        const near = [byPlace.get((0,_citations_place_js__WEBPACK_IMPORTED_MODULE_3__/* .targetKey */ .hD)(first.now)) ?? []];
        if (first.state === 'reformatted') {
            for (let line = start_line; line <= end_line; line++)
                near.push(byLine.get(`${line} ${path}`) ?? []);
        }
        const candidates = new Set(near.flat().map(({ one }) => one));
        return [...candidates].filter((one) => one.finding.rule_id === rule && (0,_located_js__WEBPACK_IMPORTED_MODULE_5__/* .citeSameCode */ .jn)(statuses, one.statuses));
    };
}
const recordedFindings = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .rememberedWeakly */ .cv)((doc) => {
    const alike = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(doc.data.rows.map(({ finding }) => finding), ({ rule_id, anchors }) => [rule_id, ...anchors.map((anchor) => (0,_citations_js__WEBPACK_IMPORTED_MODULE_4__/* .anchorKey */ .vw)(doc, anchor)).sort()].join('\0'));
    const recorded = [...alike.values()].flatMap((findings) => findings.map(({ finding_id, rule_id, occurrence }) => {
        const siblings = findings.length - 1 || undefined;
        return [finding_id, { rule_id, occurrence: occurrence ?? 0, siblings }];
    }));
    return new Map(recorded);
});
function hasSameTerms({ value: a }, earlier) {
    const b = earlier?.value;
    return b !== undefined && a.reason === b.reason && a.note === b.note && a.until === b.until;
}


/***/ }),

/***/ 65337:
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
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57430);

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

/***/ 30183:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: function() { return /* binding */ examineFindings; }
});

// EXTERNAL MODULE: ./.compiled/citations/ledger/ledger.js + 2 modules
var ledger_ledger = __webpack_require__(44155);
// EXTERNAL MODULE: ./.compiled/citations/views/problems.js
var views_problems = __webpack_require__(290);
// EXTERNAL MODULE: ./.compiled/formats/findings/candidates.js
var candidates = __webpack_require__(10206);
// EXTERNAL MODULE: ./.compiled/formats/findings/citations.js
var citations = __webpack_require__(28500);
// EXTERNAL MODULE: ./.compiled/formats/findings/dismissals.js
var findings_dismissals = __webpack_require__(3398);
// EXTERNAL MODULE: ./.compiled/formats/findings/located.js
var located = __webpack_require__(83072);
// EXTERNAL MODULE: ./.compiled/formats/findings/resolutions.js
var findings_resolutions = __webpack_require__(43817);
// EXTERNAL MODULE: ./.compiled/citations/words/fate.js
var fate = __webpack_require__(25237);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/model/citation.js
var model_citation = __webpack_require__(31661);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/formats/findings/reject.js + 2 modules
var reject = __webpack_require__(46450);
;// CONCATENATED MODULE: ./.compiled/formats/findings/voice.js







const ANCHOR_USAGE = {
    code: 'PATH:START-END',
    text: 'PATH --quote TEXT',
    artifact: 'PATH (--pointer P | --row COLUMN=VALUE --column C)',
};
function voiceOf({ entries }, wording, side) {
    const rejections = (0,memo/* once */.Oo)(() => {
        const rejected = entries.filter(({ status }) => status.state === 'never-held');
        return new reject/* Rejections */.x(wording.doc, side, rejected.map(({ citation }) => (0,citations/* anchorOf */.dI)(citation).anchor));
    });
    return {
        argument: wording.argument,
        subjectOf({ citation, status }) {
            const { finding, anchor } = (0,citations/* anchorOf */.dI)(citation);
            const fault = { item: finding.finding_id, part: (0,citations/* anchorKey */.vw)(wording.doc, anchor) };
            const about = { ...wording.about({ finding, statuses: [status] }), pointer: citation.pointer, fault };
            return { about, resting: { name: wording.name(finding), count: 1 } };
        },
        async explain(entry, about) {
            const { finding, anchor } = (0,citations/* anchorOf */.dI)(entry.citation);
            const rejection = await rejections().of(anchor);
            if (rejection.state === 'unreadable')
                return (0,views_problems/* notChecked */.lb)(rejection, () => about);
            const { state, why, cited } = rejection;
            const said = wording.say(finding, `has an anchor that does not hold. ${why} ${remedyFor(entry, rejection, wording)}`);
            const { problems, unchecked } = unfinishedSearch(rejection, about);
            return {
                problems: [{ ...about, ...said, ...(cited && { cited }), rule: `anchor/${state}` }, ...problems],
                unchecked,
            };
        },
    };
}
function remedyFor({ citation, status }, { state }, wording) {
    const { finding, anchor } = (0,citations/* anchorOf */.dI)(citation);
    const refresh = wording.refreshCommand();
    if (status.state === 'never-held' && status.followed && (0,model_citation/* isIntact */.k)(status.followed)) {
        return `A commit has the text, and ${refresh} writes where it is now.`;
    }
    const remedy = state === 'fabricated'
        ? `If that place supports the finding, remove the hash and run ${refresh}; otherwise remove the anchor.`
        : `Correct the anchor; \`evidence-check anchor ${ANCHOR_USAGE[anchor.kind]}\` prints one that holds.`;
    return finding.scanner
        ? `If the code changed after the scan, scan again and import the new results. ${remedy}`
        : remedy;
}
function unfinishedSearch({ notSearched }, { pointer, identity, inherited }) {
    if (!notSearched)
        return { problems: [], unchecked: [] };
    const subject = `Whether the hash belongs to another place than the anchor's in ${(0,phrases/* quote */.hD)(notSearched.path)}`;
    const reason = (0,fate/* describeNotSearched */.UH)(notSearched, subject);
    const message = `${reason} Look for the text yourself before you remove the anchor.`;
    return {
        problems: [{ rule: 'citation/unverifiable', message, pointer, identity, inherited }],
        unchecked: [{ pointer, reason }],
    };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/wording.js
var findings_wording = __webpack_require__(8690);
;// CONCATENATED MODULE: ./.compiled/formats/findings/examine.js









async function examineFindings(doc, context) {
    const { side, change } = context;
    const [ledger, wording, resolutionOf] = await Promise.all([
        (0,ledger_ledger/* ledgerOf */.X)(doc, citations/* citing */.F6, context),
        findings_wording/* Wording */.J.of(doc, side),
        (0,findings_resolutions/* resolutionsOn */.J)(doc, side),
    ]);
    const findings = (0,located/* findingsIn */._0)(doc, ledger);
    const atBase = change?.before ? await (0,candidates/* baseDecisions */.vW)(change.before, { base: change.base, head: side }) : () => ({});
    const resolutions = new Map();
    for (const one of findings) {
        const review = resolutionOf(one);
        const isSpent = ({ resolution, spent }) => !resolution && spent?.value.checksum === review?.value.checksum;
        if (review && !isSpent(atBase(one.finding.finding_id)))
            resolutions.set(one.finding, review);
    }
    const dismissals = await (0,findings_dismissals/* dismissalsAmong */.Hz)(findings, doc, side);
    const reporter = new views_problems/* Reporter */.a8(ledger, voiceOf(ledger, wording, side), context);
    return { ledger, findings, dismissals, resolutions, atBase, wording, reporter };
}


/***/ }),

/***/ 27597:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ deriveId; },
/* harmony export */   u: function() { return /* binding */ distinctSorted; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71097);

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

/***/ 83072:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: function() { return /* binding */ evidenceStands; },
/* harmony export */   X0: function() { return /* binding */ shareLines; },
/* harmony export */   Y3: function() { return /* binding */ placesKey; },
/* harmony export */   _0: function() { return /* binding */ findingsIn; },
/* harmony export */   i5: function() { return /* binding */ firstCited; },
/* harmony export */   iO: function() { return /* binding */ locateBaseFindings; },
/* harmony export */   ji: function() { return /* binding */ evidenceIsSound; },
/* harmony export */   jn: function() { return /* binding */ citeSameCode; },
/* harmony export */   r4: function() { return /* binding */ intactOf; },
/* harmony export */   x5: function() { return /* binding */ locate; }
/* harmony export */ });
/* harmony import */ var _citations_ledger_step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39941);
/* harmony import */ var _citations_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74850);
/* harmony import */ var _citations_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44135);
/* harmony import */ var _model_citation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31661);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28500);





function locate(rows, standings) {
    let next = 0;
    return rows.map(({ finding, pointer }) => {
        const anchors = standings.slice(next, next + finding.anchors.length);
        next += anchors.length;
        const review = anchors.find((one) => one.review)?.review ?? null;
        return { finding, pointer, anchors, statuses: anchors.map(({ status }) => status), review };
    });
}
const findingsIn = (doc, { entries }) => locate(doc.data.rows, entries);
async function locateBaseFindings(doc, sides, at) {
    const located = locate(doc.data.rows, await (0,_citations_ledger_step_js__WEBPACK_IMPORTED_MODULE_0__/* .baseEntriesOf */ .D)(_citations_js__WEBPACK_IMPORTED_MODULE_2__/* .citing */ .F6.documentOf(doc), sides));
    return at === 'base'
        ? located
        : located.map((one) => ({ ...one, statuses: one.anchors.map(({ atHead }) => atHead), review: null }));
}
const evidenceStands = ({ statuses }) => statuses.every(_citations_status_js__WEBPACK_IMPORTED_MODULE_3__/* .stands */ .Ed);
const evidenceIsSound = ({ statuses }) => statuses.every(_citations_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isSound */ .gH);
const intactOf = (status) => ((0,_model_citation_js__WEBPACK_IMPORTED_MODULE_4__/* .isIntact */ .k)(status) && status.cited !== null ? status : null);
const firstCited = ({ statuses }) => statuses.map(_citations_status_js__WEBPACK_IMPORTED_MODULE_3__/* .citedOf */ .L8).find((cited) => cited !== null) ?? null;
function placesKey({ statuses }) {
    const places = statuses.flatMap((status) => (0,_citations_status_js__WEBPACK_IMPORTED_MODULE_3__/* .placeNow */ .ee)(status) ?? []);
    return places.length > 0 && places.length === statuses.length ? places.map(_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD).sort().join('\0') : null;
}
function citeSameCode(earlier, now) {
    const isSame = (a, b) => a !== null &&
        b !== null &&
        ((0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(a.now) === (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(b.now) || (a.state === 'reformatted' && contains(a.cited, b.cited)));
    const [old, current] = [earlier.map(intactOf), now.map(intactOf)];
    return (old.length > 0 &&
        old.every((a) => current.some((b) => isSame(a, b))) &&
        current.every((b) => old.some((a) => isSame(a, b))));
}
const contains = (outer, inner) => outer.path === inner.path && outer.start_line <= inner.start_line && inner.end_line <= outer.end_line;
function shareLines(one, other) {
    const others = other.statuses.map(_citations_status_js__WEBPACK_IMPORTED_MODULE_3__/* .citedOf */ .L8);
    return one.statuses.map(_citations_status_js__WEBPACK_IMPORTED_MODULE_3__/* .citedOf */ .L8).some((a) => a && others.some((b) => b?.path === a.path && (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOverlap */ .RR)(a, b)));
}


/***/ }),

/***/ 14459:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ matchFindings; },
/* harmony export */   k: function() { return /* binding */ isPointedAway; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61982);
/* harmony import */ var _compare_match_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1677);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10206);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65337);
/* harmony import */ var _finding_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27597);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83072);
/* harmony import */ var _other_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54775);







const matchingsOfHead = new WeakMap();
function matchFindings(base, head, sides) {
    const byBase = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(matchingsOfHead, head, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(byBase, base, async () => {
        const [before, after, others] = await Promise.all([
            base ? (0,_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .baseCandidates */ .qr)(base, sides) : [],
            (0,_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .headCandidates */ .bD)(head, base, sides),
            (0,_other_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .otherDocuments */ .N)(base, head, sides),
        ]);
        const matching = pairUp(before, after, others);
        const paired = new Map(matching.pairs.flatMap((pair) => (isPointedAway(pair) ? [] : [[pair.head, pair.base]])));
        const predecessors = new Map(after.map((one) => {
            const own = paired.get(one);
            return [one.finding, own && (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .isDetected */ .vM)(own.finding) ? own : (others.atBase(one) ?? own)];
        }));
        return { ...matching, others, predecessorOf: (finding) => predecessors.get(finding) };
    });
}
function pairUp(before, after, others) {
    const places = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .HK)(_located_js__WEBPACK_IMPORTED_MODULE_3__/* .placesKey */ .Y3);
    const hashes = ({ finding }) => (0,_finding_id_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctSorted */ .u)(finding.anchors.map(({ hash }) => hash)).join();
    const withRule = (key) => (one) => {
        const own = key(one);
        return own ? `${one.finding.rule_id}\0${own}` : null;
    };
    const name = 'rule_id and place';
    return (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_6__/* .matchInPasses */ .s)(before, after, [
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
    const isPlaced = (one) => (0,_located_js__WEBPACK_IMPORTED_MODULE_3__/* .evidenceStands */ .VO)(one) && (0,_located_js__WEBPACK_IMPORTED_MODULE_3__/* .firstCited */ .i5)(one) !== null;
    return isPlaced(base) && isPlaced(head) && !(0,_located_js__WEBPACK_IMPORTED_MODULE_3__/* .shareLines */ .X0)(base, head);
}


/***/ }),

/***/ 54775:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ otherDocuments; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89336);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61982);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10206);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65337);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83072);





async function otherDocuments(base, head, sides) {
    async function finder(at, own) {
        const isOther = (doc) => doc.path !== own?.path;
        if (!sides || !(await sides[at].documents(_document_js__WEBPACK_IMPORTED_MODULE_1__/* .FINDINGS */ .TG)).some(isOther))
            return () => undefined;
        const index = (await indexesOf(sides.head)(sides.base))[at];
        return (one) => index.get(keyOf(one))?.find(({ doc }) => isOther(doc));
    }
    const [atBase, atHead] = await Promise.all([finder('base', base), finder('head', head)]);
    return { atBase, atHead };
}
const keyOf = (one) => `${one.finding.rule_id}\0${(0,_located_js__WEBPACK_IMPORTED_MODULE_2__/* .placesKey */ .Y3)(one) ?? `${one.finding.finding_id}\0${one.path}`}`;
const indexesOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)((head) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)(async (base) => {
    const sides = { base, head };
    const [before, after] = await Promise.all([base.documents(_document_js__WEBPACK_IMPORTED_MODULE_1__/* .FINDINGS */ .TG), head.documents(_document_js__WEBPACK_IMPORTED_MODULE_1__/* .FINDINGS */ .TG)]);
    const beforeAt = new Map(before.map((doc) => [doc.path, doc]));
    const [ofBase, ofHead] = await Promise.all([
        Promise.all(before.map((doc) => (0,_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .baseCandidates */ .qr)(doc, sides))),
        Promise.all(after.map((doc) => (0,_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .headCandidates */ .bD)(doc, beforeAt.get(doc.path) ?? null, sides))),
    ]);
    return { base: indexOf(ofBase.flat()), head: indexOf(ofHead.flat()) };
}));
function indexOf(candidates) {
    const detected = candidates.filter(({ finding }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .isDetected */ .vM)(finding));
    const worstFirst = detected.sort((a, b) => (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(b.finding.severity) - (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(a.finding.severity));
    return (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(worstFirst, keyOf);
}


/***/ }),

/***/ 26353:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ parseFindings; }
/* harmony export */ });
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75946);
/* harmony import */ var _json_shape_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86768);
/* harmony import */ var _finding_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27597);
/* harmony import */ var _findings_generated_cjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61972);
/* harmony import */ var _shared_checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71403);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46823);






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
    const rows = file.findings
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
            rows,
        },
        problems: [
            shape,
            credentials,
            (0,_shared_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatProblems */ .S)(sourceNames, '/sources', 'name', 'source'),
            idProblems(rows),
            inline ? (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .repeatedRules */ .IU)(inline, '/taxonomy') : [],
            inline ? (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownRules */ .sF)(rows, inline) : [],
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
function idProblems(rows) {
    const problems = [];
    const firstWithId = new Map();
    for (const { finding, pointer } of rows) {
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

/***/ 46450:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: function() { return /* binding */ Rejections; }
});

// EXTERNAL MODULE: ./.compiled/citations/budget.js
var budget = __webpack_require__(88972);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(84867);
// EXTERNAL MODULE: ./.compiled/citations/excerpt.js
var excerpt = __webpack_require__(87056);
// EXTERNAL MODULE: ./.compiled/citations/hash-search.js
var hash_search = __webpack_require__(19618);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __webpack_require__(74850);
// EXTERNAL MODULE: ./.compiled/citations/search.js
var search = __webpack_require__(97617);
// EXTERNAL MODULE: ./.compiled/citations/values/layout-hint.js
var layout_hint = __webpack_require__(97756);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/citations/values/open.js + 3 modules
var values_open = __webpack_require__(11504);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(71097);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(64598);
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

// EXTERNAL MODULE: ./.compiled/citations/words/fate.js
var fate = __webpack_require__(25237);
// EXTERNAL MODULE: ./.compiled/citations/words/file.js
var file = __webpack_require__(56293);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(57430);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(65337);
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
            return { state: 'source-mismatch', why: (0,file/* describeMiss */.g)(path, there.miss, (0,excerpt/* suggestionFor */.o$)(there, suggester)) };
        const hint = place.kind === 'artifact' ? await (0,layout_hint/* findLayoutHint */.T)(tree, place, anchor.hash) : null;
        const layout = hint && (0,fate/* describeCaveat */.op)(hint);
        if (there.state === 'unreadable') {
            if (layout === null)
                return { state: 'unreadable', path, unreadable: there.unreadable };
            return { state: 'out-of-range', why: `The file ${(0,phrases/* quote */.hD)(path)} is not a table as the anchor reads it. ${layout}` };
        }
        const exists = there.state === 'found';
        const state = exists ? 'fabricated' : 'out-of-range';
        const misplaced = exists ? 'source-mismatch' : state;
        const fault = exists
            ? `The hash is not that of ${(0,citations_place/* describePlace */.df)(place)}.`
            : (0,file/* describeMiss */.g)(path, there.miss, (0,excerpt/* suggestionFor */.o$)(there, suggester));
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
            return first || complete ? { copy: first } : { notSearched: { kind: 'values' } };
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
            return { notSearched: { kind: 'other-sources' } };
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

/***/ 43817:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ resolutionsOn; }
/* harmony export */ });
/* harmony import */ var _citations_ledger_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70517);
/* harmony import */ var _citations_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44135);


async function resolutionsOn(doc, side) {
    const reviews = (await (0,_citations_ledger_records_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewsOf */ .N)(doc.path, side)).filter(({ value }) => value.decision === 'resolve');
    const byId = new Map(reviews.map((review) => [review.value.id, review]));
    return (one) => {
        const review = byId.get(one.finding.finding_id);
        return review && isStillFixed(one, review.value) ? review : undefined;
    };
}
function isStillFixed({ statuses }, { covers }) {
    return statuses.some(({ state }) => state === 'stale') || (!!covers?.length && statuses.every(_citations_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isSound */ .gH));
}


/***/ }),

/***/ 71403:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ repeatProblems; },
/* harmony export */   _: function() { return /* binding */ credentialProblems; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89336);
/* harmony import */ var _json_strings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8381);
/* harmony import */ var _text_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52872);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58052);




const OWN_WORD = /^(?:F-[0-9a-f]{16}|sha256:[0-9a-f]{64}|DETERMINISTIC_CHECKER)$/;
function credentialProblems(value) {
    return (0,_json_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .findInStrings */ .d)(value, (text) => (OWN_WORD.test(text) ? null : (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredential */ .L)(text))).map(({ found, ...place }) => ({
        rule: 'findings/credential',
        message: `This text has the shape of ${found}. Describe the secret without its value, and revoke it if it is real.`,
        ...place,
    }));
}
function repeatProblems(names, pointer, member, noun) {
    return (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .repeatsAmong */ .RG)(names, (name) => name).map(({ key, index, first }) => {
        const message = `The ${noun} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(key)} is already declared at ${pointer}/${first}. Give this one another ${member}, or remove it.`;
        return { rule: 'reference/duplicate', message, pointer: `${pointer}/${index}/${member}` };
    });
}


/***/ }),

/***/ 46823:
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
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61982);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57430);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76300);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65337);
/* harmony import */ var _shared_checks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71403);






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
function unknownRules(rows, taxonomy) {
    const { ids, needsByRule } = indexOf(taxonomy);
    const suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester();
    const problems = [];
    for (const { finding, pointer } of rows) {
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
    const { taxonomy: written, rows } = doc.data;
    if (typeof written !== 'string')
        return { problems: [], unchecked: [] };
    const path = taxonomyPath(doc, side);
    const file = path === null ? { unusable: 'is outside the repository' } : await side.load(path, _document_js__WEBPACK_IMPORTED_MODULE_2__/* .TAXONOMY */ .Cz);
    if ('data' in file)
        return { problems: unknownRules(rows, file.data), unchecked: [] };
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

/***/ 94724:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gF: function() { return /* binding */ anchorProblems; },
  qJ: function() { return /* binding */ verifyFindings; },
  du: function() { return /* binding */ verifyFindingsAlone; }
});

// EXTERNAL MODULE: ./.compiled/citations/views/problems.js
var problems = __webpack_require__(290);
// EXTERNAL MODULE: ./.compiled/citations/words/entry.js + 1 modules
var entry = __webpack_require__(27218);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(64598);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/formats/findings/citations.js
var citations = __webpack_require__(28500);
// EXTERNAL MODULE: ./.compiled/citations/reviews/files.js
var files = __webpack_require__(50180);
// EXTERNAL MODULE: ./.compiled/formats/findings/dismissals.js
var findings_dismissals = __webpack_require__(3398);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(65337);
// EXTERNAL MODULE: ./.compiled/formats/findings/located.js
var located = __webpack_require__(83072);
// EXTERNAL MODULE: ./.compiled/formats/findings/matching.js
var matching = __webpack_require__(14459);
;// CONCATENATED MODULE: ./.compiled/formats/findings/detected.js








async function findingProblems(examined, context) {
    const { findings, dismissals, resolutions, wording, reporter } = examined;
    const { change, now } = context;
    const predecessorOf = await predecessorsIn(examined, context);
    const reviewsAtBase = new Map(change && (await (0,files/* readReviews */.UM)(change.base)).reviews.map((one) => [one.path, one.bytes]));
    const isOld = ({ path, bytes }) => reviewsAtBase.get(path)?.equals(bytes) === true;
    const problems = [];
    for (const one of findings) {
        const { finding, pointer, anchors } = one;
        const [before, dismissal, resolution] = [
            predecessorOf(finding),
            dismissals.byFinding.get(finding),
            resolutions.get(finding),
        ];
        if (resolution && change && !isOld(resolution))
            problems.push(resolved(one, resolution, wording));
        if (resolution || !(0,located/* evidenceStands */.VO)(one))
            continue;
        const stale = before?.anchors?.find(({ atHead }) => atHead.state === 'stale');
        const isReaffirmed = anchors.some((entry) => entry.isReaffirmed);
        if (stale && anchors[0] && !isReaffirmed)
            problems.push(reporter.reaffirmation(anchors[0], stale));
        if (dismissal && (0,findings_dismissals/* isInForce */.fx)(dismissal, now)) {
            const isAsBefore = !isReaffirmed && !stale && (0,findings_dismissals/* hasSameTerms */.MX)(dismissal, before?.dismissal);
            if (change && !isAsBefore)
                problems.push(wording.dismissed(one, dismissal, pointer, isOld(dismissal)));
        }
        else if ((0,findings_document/* isDetected */.vM)(finding)) {
            if (dismissal)
                problems.push(expired(one, dismissal, wording, context));
            const countsAgain = before?.resolution !== undefined || (!dismissal && (0,findings_dismissals/* isInForce */.fx)(before?.dismissal, now));
            problems.push(detected(one, countsAgain || isNew(finding, before?.finding, context), wording, context));
        }
    }
    return Promise.all(problems);
}
async function predecessorsIn({ wording, atBase }, { side, change }) {
    if (change === null)
        return () => undefined;
    if (change.edited || !change.before) {
        return (await (0,matching/* matchFindings */.c)(change.before, wording.doc, { base: change.base, head: side })).predecessorOf;
    }
    return (finding) => ({ finding, anchors: [], ...atBase(finding.finding_id) });
}
function resolved(one, { value }, wording) {
    const decision = (0,problems/* decisionOf */.uv)(value);
    return {
        ...wording.about(one),
        rule: 'findings/resolved',
        message: (0,entry/* sentences */.hC)(`${wording.name(one.finding)} is resolved as fixed.`, (0,entry/* whoAndWhy */.mF)(decision), 'Check that it is.'),
        detail: 'This change says that it is fixed.',
        pointer: one.pointer,
        decision,
        fault: { item: one.finding.finding_id, part: 'resolved' },
        inherited: false,
    };
}
function isNew(finding, before, context) {
    return !before || !(0,findings_document/* isDetected */.vM)(before) || (isFailing(finding, context) && !isFailing(before, context));
}
function isFailing({ severity }, { side }) {
    const threshold = side.settings.fail_on_severity;
    return threshold != null && (0,findings_document/* rankOf */.IQ)(severity) >= (0,findings_document/* rankOf */.IQ)(threshold);
}
function detected(one, isIntroduced, wording, context) {
    const { finding, pointer } = one;
    const { rule_id, rationale, repair, verification } = finding;
    return {
        ...wording.about(one),
        rule: 'findings/detected',
        get message() {
            return `${wording.name(finding)} (rule ${(0,phrases/* quote */.hD)(rule_id)}): ${(0,phrases/* quote */.hD)(rationale, findings_document/* MAX_PROSE */.jV)} ${this.detail} To leave it as it is, run ${wording.dismissCommand(finding)}.`;
        },
        get detail() {
            const how = verification.kind === 'COMMAND' ? 'with the command' : 'by hand';
            return `Repair: ${(0,phrases/* quote */.hD)(repair, findings_document/* MAX_PROSE */.jV)} Verify ${how}: ${(0,phrases/* quote */.hD)(verification.step, findings_document/* MAX_PROSE */.jV)}`;
        },
        pointer,
        dismiss: wording.argument(finding.finding_id),
        fault: { item: 'detected', part: finding.finding_id },
        inherited: !isIntroduced,
        ...(isIntroduced && isFailing(finding, context) && { level: 'error' }),
    };
}
function expired(one, { value }, wording, { change }) {
    return {
        ...wording.about(one),
        rule: 'review/expired',
        ...wording.say(one.finding, `was dismissed until ${value.until}, so it counts again. Repair it, or decide anew with ${wording.dismissCommand(one.finding)}.`),
        pointer: one.pointer,
        decision: (0,problems/* decisionOf */.uv)(value),
        fault: { item: one.finding.finding_id, part: 'expired' },
        inherited: change !== null,
    };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/examine.js + 1 modules
var examine = __webpack_require__(30183);
// EXTERNAL MODULE: ./.compiled/formats/findings/taxonomy.js
var findings_taxonomy = __webpack_require__(46823);
;// CONCATENATED MODULE: ./.compiled/formats/findings/verify.js









async function verifyFindings(doc, context) {
    const [taxonomy, examined] = await Promise.all([(0,findings_taxonomy/* checkTaxonomyFile */.kg)(doc, context.side), (0,examine/* examineFindings */.c)(doc, context)]);
    const { ledger, dismissals, resolutions, wording, reporter } = examined;
    const inForce = new Map([...dismissals.byFinding].filter(([, dismissal]) => (0,findings_dismissals/* isInForce */.fx)(dismissal, context.now)));
    const anchors = await anchorProblems(examined);
    const others = await Promise.all([reporter.reaffirmed(), findingProblems(examined, context)]);
    const note = (count, state) => count === 0 ? [] : [`${(0,phrases/* counted */.hS)(count, 'finding is', 'findings are')} ${state}.`];
    return {
        problems: [taxonomy.problems, anchors.flatMap(({ problems }) => problems), ...others].flat(),
        unchecked: [
            taxonomy.unchecked,
            ledger.entries.some(({ isCutOff }) => isCutOff) ? [entry/* SHALLOW_CLONE */.Lr] : [],
            anchors.flatMap(({ unchecked }) => unchecked),
        ].flat(),
        notes: [...note(inForce.size, 'dismissed'), ...note(resolutions.size, 'resolved')],
        provenance: provenanceOf(doc, wording.rules, { dismissed: inForce, resolved: resolutions }),
    };
}
async function anchorProblems({ ledger, reporter, resolutions }) {
    const isResolved = (index) => resolutions.has((0,citations/* anchorOf */.dI)(ledger.entries[index].citation).finding);
    return (await reporter.each()).map((said, index) => (isResolved(index) ? { problems: [], unchecked: [] } : said));
}
function verifyFindingsAlone(doc) {
    const { taxonomy, rows } = doc.data;
    const reason = 'The anchor was not checked: no other file is read. Run `evidence-check validate` on this file to check it.';
    const anchors = rows.flatMap(({ finding, pointer }) => finding.anchors.map((_, index) => ({ pointer: `${pointer}/anchors/${index}`, reason })));
    const isInFile = typeof taxonomy === 'string';
    return {
        problems: [],
        unchecked: isInFile ? [(0,findings_taxonomy/* rulesUnchecked */.O6)('no other file is read'), ...anchors] : anchors,
        provenance: provenanceOf(doc, (0,findings_taxonomy/* rulesById */.sP)(isInFile ? null : taxonomy)),
    };
}
function provenanceOf(doc, rules, reviews) {
    const { generated_by = null, source = null } = (0,json/* isObject */.Gv)(doc.json.value) ? doc.json.value : {};
    const findings = doc.data.rows.map(({ finding }) => {
        const { finding_id, rule_id, taxonomy_version, severity, status, origin, anchors } = finding;
        const rule_version = rules.get(rule_id)?.version ?? null;
        const [dismissal, resolution] = [reviews?.dismissed.get(finding), reviews?.resolved.get(finding)];
        const marked = {
            ...(dismissal && { dismissed: (0,problems/* decisionOf */.uv)(dismissal.value) }),
            ...(resolution && { resolved: (0,problems/* decisionOf */.uv)(resolution.value) }),
        };
        return { finding_id, rule_id, rule_version, taxonomy_version, severity, status, origin, anchors, ...marked };
    });
    return { generated_by, source, findings };
}


/***/ }),

/***/ 8690:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ Wording; },
/* harmony export */   f: function() { return /* binding */ placeName; }
/* harmony export */ });
/* harmony import */ var _citations_views_id_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65082);
/* harmony import */ var _citations_views_problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(290);
/* harmony import */ var _citations_words_entry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27218);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57430);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58052);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28500);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65337);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83072);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46823);









class Wording {
    doc;
    rules;
    argument;
    static async of(doc, side) {
        const [taxonomy, argument] = await Promise.all([
            (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_7__/* .taxonomyOf */ .r_)(doc, side),
            side ? (0,_citations_views_id_names_js__WEBPACK_IMPORTED_MODULE_0__/* .idNamer */ .v)(doc.path, _citations_js__WEBPACK_IMPORTED_MODULE_4__/* .citing */ .F6, side) : _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r7,
        ]);
        return new Wording(doc, (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_7__/* .rulesById */ .sP)(taxonomy), argument);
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
        return `The ${finding.severity} finding ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(this.title(finding))}`;
    }
    say(finding, predicate) {
        return { message: `${this.name(finding)} ${predicate}`, detail: `It ${predicate}` };
    }
    summary(one) {
        const { severity, rationale } = one.finding;
        const place = placeName(one);
        return { severity, title: this.title(one.finding), rationale, ...(place !== '' && { place }) };
    }
    about(one) {
        const cited = (0,_located_js__WEBPACK_IMPORTED_MODULE_6__/* .firstCited */ .i5)(one);
        return { identity: one.finding.finding_id, finding: this.summary(one), ...(cited && { cited }) };
    }
    refreshCommand() {
        return `\`evidence-check refresh ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r7)(this.doc.path)}\``;
    }
    dismissCommand({ finding_id }) {
        return `\`evidence-check dismiss ${this.argument(finding_id)} --reason false-positive --note TEXT\` (or \`--reason accepted-risk\`)`;
    }
    dismissed(one, { value }, pointer, isOld = false) {
        const { finding } = one;
        const decision = (0,_citations_views_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .decisionOf */ .uv)(value);
        const reason = value.reason === 'false-positive' ? 'a false positive' : 'an accepted risk';
        const again = `This change brings back what an earlier dismissal was about, so that applies again. To have the finding count, run \`evidence-check dismiss ${this.argument(finding.finding_id)} --undo\`.`;
        return {
            ...this.about(one),
            rule: 'findings/dismissed',
            message: (0,_citations_words_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .sentences */ .hC)(`${this.name(finding)} is dismissed as ${reason}${value.until ? ` until ${value.until}` : ''}.`, (0,_citations_words_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .whoAndWhy */ .mF)(decision), isOld ? again : 'Check that you agree.'),
            detail: isOld ? again : 'This change dismisses it.',
            pointer,
            decision,
            fault: { item: finding.finding_id, part: 'dismissed' },
            inherited: false,
        };
    }
}
function placeName(one) {
    const [cited, [first]] = [(0,_located_js__WEBPACK_IMPORTED_MODULE_6__/* .firstCited */ .i5)(one), one.finding.anchors];
    if (cited)
        return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .withLines */ .Gy)(cited.path, { start: cited.start_line, end: cited.end_line });
    if (!first)
        return '';
    return first.kind === 'code' ? (0,_citations_js__WEBPACK_IMPORTED_MODULE_4__/* .writtenTarget */ .Yr)(first) : (0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .writtenFile */ .Iy)(first);
}


/***/ }),

/***/ 61972:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.F = validate10;
const schema11 = {"additionalProperties":false,"title":"Evidence Check findings","if":{"properties":{"findings":{"items":{"not":{"type":"object","required":["origin"],"properties":{"origin":{"const":"MODEL"}}}}}}},"else":{"properties":{"generated_by":{"required":["model"],"properties":{"model":{"type":"string"}}}}},"type":"object","required":["schema","generated_by","taxonomy","findings"],"properties":{"$schema":{"type":["string","null"]},"schema":{"const":"evidence-check.findings/1","type":"string"},"generated_by":{"additionalProperties":false,"type":"object","required":["agent","version"],"properties":{"agent":{"minLength":1,"type":"string"},"version":{"minLength":1,"type":"string"},"model":{"minLength":1,"type":["string","null"]},"protocol":{"minLength":1,"type":["string","null"]}}},"source":{"additionalProperties":false,"type":["object","null"],"required":["revision"],"properties":{"revision":{"pattern":"^[0-9a-fA-F]{7,64}$","title":"a commit id of 7 to 64 hex digits","type":"string"}}},"taxonomy":{"type":["string","object"],"allOf":[{"if":{"type":"string"},"then":{"minLength":1,"type":"string"}},{"if":{"type":"object"},"then":{"additionalProperties":false,"type":"object","required":["version","rules"],"properties":{"schema":{"enum":["evidence-check.taxonomy/1",null]},"$schema":{"type":["string","null"]},"version":{"minLength":1,"type":"string"},"rules":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","version","title"],"properties":{"id":{"minLength":1,"type":"string"},"version":{"minLength":1,"type":"string"},"title":{"minLength":1,"type":"string"},"description":{"type":["string","null"]},"needs":{"type":["array","null"],"items":{"pattern":"^[a-z0-9][a-z0-9._-]*$","title":"a lower-case slug such as split-unit","type":"string"}}}}}}}}]},"sources":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["name","path"],"properties":{"name":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"}}}},"findings":{"type":"array","items":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["status"],"properties":{"status":{"enum":["DETECTED","NOT_APPLICABLE"]}}},"then":{"properties":{"anchors":{"minItems":1}}}},{"if":{"type":"object","required":["status"],"properties":{"status":{"enum":["INSUFFICIENT_EVIDENCE"]}}},"then":{"properties":{"missing_information":{"minItems":1}}}}],"type":"object","required":["finding_id","rule_id","taxonomy_version","severity","status","anchors","origin","rationale","repair","verification","missing_information"],"properties":{"finding_id":{"pattern":"^F-[0-9a-f]{16}$","title":"\"F-\" and 16 lower-case hex digits","type":"string"},"rule_id":{"minLength":1,"type":"string"},"taxonomy_version":{"minLength":1,"type":"string"},"severity":{"enum":["LOW","MEDIUM","HIGH","CRITICAL"]},"status":{"enum":["DETECTED","INSUFFICIENT_EVIDENCE","NOT_APPLICABLE"]},"anchors":{"type":"array","items":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code","text","artifact"]}},"allOf":[{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","path","start_line","end_line","hash"],"properties":{"kind":{"const":"code","type":"string"},"path":{"minLength":1,"type":"string"},"start_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"end_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","source","start","end","hash"],"properties":{"kind":{"const":"text","type":"string"},"source":{"minLength":1,"type":"string"},"start":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"end":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["artifact"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","path","hash"],"properties":{"kind":{"const":"artifact","type":"string"},"path":{"minLength":1,"type":"string"},"pointer":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"an RFC 6901 pointer such as /folds/0/auc","type":["string","null"]},"row":{"type":["integer","object","array","null"],"allOf":[{"if":{"type":"integer"},"then":{"minimum":1,"maximum":9007199254740991,"type":"integer"}},{"if":{"type":"object"},"then":{"additionalProperties":false,"type":"object","required":["column","equals"],"properties":{"column":{"type":"string"},"equals":{"type":["string","number","boolean"]}}}},{"if":{"type":"array"},"then":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["column","equals"],"properties":{"column":{"type":"string"},"equals":{"type":["string","number","boolean"]}}}}}]},"column":{"type":["string","null"]},"delimiter":{"pattern":"^[^\"\\r\\n]$","title":"one character, not a quote or a line break","type":["string","null"]},"header_row":{"minimum":1,"maximum":9007199254740991,"type":["integer","null"]},"encoding":{"pattern":"^[\\w.:-]{1,40}$","title":"the name of an encoding, such as windows-1252","type":["string","null"]},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}}}]}},"origin":{"enum":["DETERMINISTIC_CHECKER","MODEL","HUMAN_KEY","EXTERNAL_VALIDATOR"]},"rationale":{"minLength":1,"maxLength":2000,"type":"string"},"repair":{"minLength":1,"maxLength":2000,"type":"string"},"verification":{"additionalProperties":false,"type":"object","required":["kind","step"],"properties":{"kind":{"enum":["COMMAND","MANUAL"]},"step":{"minLength":1,"type":"string"}}},"missing_information":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["field","description"],"properties":{"field":{"minLength":1,"type":"string"},"description":{"minLength":1,"type":"string"}}}},"occurrence":{"minimum":0,"maximum":9007199254740991,"type":["integer","null"]},"scanner":{"minLength":1,"type":["string","null"]},"scanner_version":{"minLength":1,"type":["string","null"]},"file":{"minLength":1,"type":["string","null"]}}}}}};
const func2 = (__webpack_require__(96070)/* ["default"] */ .A);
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
if(data31.scanner_version !== undefined){
let data83 = data31.scanner_version;
if((typeof data83 !== "string") && (data83 !== null)){
const err229 = {instancePath:instancePath+"/findings/" + i4+"/scanner_version",keyword:"type",params:{type: schema11.properties.findings.items.properties.scanner_version.type},parentSchema:schema11.properties.findings.items.properties.scanner_version,data:data83};
vErrors = keep(vErrors, err229);
errors++;
}
if(typeof data83 === "string"){
if(func2(data83) < 1){
const err230 = {instancePath:instancePath+"/findings/" + i4+"/scanner_version",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.scanner_version,data:data83};
vErrors = keep(vErrors, err230);
errors++;
}
}
}
if(data31.file !== undefined){
let data84 = data31.file;
if((typeof data84 !== "string") && (data84 !== null)){
const err231 = {instancePath:instancePath+"/findings/" + i4+"/file",keyword:"type",params:{type: schema11.properties.findings.items.properties.file.type},parentSchema:schema11.properties.findings.items.properties.file,data:data84};
vErrors = keep(vErrors, err231);
errors++;
}
if(typeof data84 === "string"){
if(func2(data84) < 1){
const err232 = {instancePath:instancePath+"/findings/" + i4+"/file",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.file,data:data84};
vErrors = keep(vErrors, err232);
errors++;
}
}
}
}
else {
const err233 = {instancePath:instancePath+"/findings/" + i4,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err233);
errors++;
}
}
}
else {
const err234 = {instancePath:instancePath+"/findings",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings,data:data30};
vErrors = keep(vErrors, err234);
errors++;
}
}
}
else {
const err235 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err235);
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