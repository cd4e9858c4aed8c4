"use strict";
exports.id = 469;
exports.ids = [469];
exports.modules = {

/***/ 69856:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ matchByIdentity; },
/* harmony export */   f: function() { return /* binding */ changesOf; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40852);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15141);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83115);



function matchByIdentity(base, head, by) {
    return (0,_match_js__WEBPACK_IMPORTED_MODULE_1__/* .matchInPasses */ .s)(base, head, [{ name: by, key: (item) => item.identity, repeats: true }]);
}
function moreSevere(before, after) {
    return before && (!after || (0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(before) < (0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(after)) ? before : after;
}
function changesOf(matching, rules) {
    const about = ({ name, identity, finding }) => ({ collection: rules.collection, name, identity, finding });
    const changes = [];
    for (const { base, head, by } of matching.pairs) {
        const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .diffFields */ .p)(base.fields, head.fields);
        if (fields.length === 0)
            continue;
        const wordingOnly = fields.every(({ field }) => rules.wording?.includes(field));
        changes.push({
            kind: 'changed',
            ...about(head),
            finding: moreSevere(base.finding, head.finding),
            matchedBy: by,
            pointer: head.pointer,
            basePointer: base.pointer,
            wordingOnly,
            leads: !wordingOnly && rules.leads?.(fields, base),
            fields: fields.map((change) => rules.withheld?.includes(change.field) ? { field: change.field, withheld: true } : change),
        });
    }
    for (const item of matching.onlyHead) {
        changes.push({ kind: rules.kindOfNew?.(item) ?? 'added', ...about(item), pointer: item.pointer, note: item.note });
    }
    for (const item of matching.onlyBase) {
        changes.push({
            kind: rules.kindOfGone?.(item) ?? 'removed',
            ...about(item),
            basePointer: item.pointer,
            note: item.note,
            leads: rules.removalLeads?.(item),
        });
    }
    return changes;
}


/***/ }),

/***/ 76176:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/formats/findings/citations.js
var citations = __webpack_require__(1438);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __webpack_require__(21476);
// EXTERNAL MODULE: ./.compiled/compare/fields.js
var compare_fields = __webpack_require__(15141);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/formats/findings/candidates.js
var candidates = __webpack_require__(55896);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/dismissals.js
var findings_dismissals = __webpack_require__(25068);
// EXTERNAL MODULE: ./.compiled/formats/findings/located.js
var located = __webpack_require__(65882);
// EXTERNAL MODULE: ./.compiled/formats/findings/matching.js
var findings_matching = __webpack_require__(58253);
// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(50377);
// EXTERNAL MODULE: ./.compiled/formats/findings/wording.js
var findings_wording = __webpack_require__(84600);
;// CONCATENATED MODULE: ./.compiled/formats/findings/dropped.js







async function droppedProblems({ pairs, onlyBase, others }, wording, { sides, reviewed, now }) {
    const withdrawn = [
        ...pairs.filter((pair) => !(0,findings_document/* isDetected */.vM)(pair.head.finding) || (0,findings_matching/* isPointedAway */.k)(pair)),
        ...onlyBase.map((base) => ({ base, head: null })),
    ];
    const lost = withdrawn.filter(({ base }) => (0,findings_document/* isDetected */.vM)(base.finding) && !others.atHead(base));
    if (sides === null || lost.length === 0) {
        return { problems: [], unchecked: lost.map((one) => undecided(one, wording, 'no other file is read')) };
    }
    const ofBase = [...pairs.map(({ base }) => base), ...onlyBase].filter(({ finding }) => (0,findings_document/* isDetected */.vM)(finding));
    const dismissals = await (0,findings_dismissals/* dismissalsAmong */.Hz)(ofBase, reviewed, sides.head);
    const result = { problems: [], unchecked: [] };
    for (const remains of lost) {
        const { base, head } = remains;
        const dismissal = dismissals.byFinding.get(base.finding);
        const failing = base.verdicts.filter((verdict) => !(0,findings_verdict/* verdictStands */.tv)(verdict));
        if (dismissal && (0,findings_dismissals/* isInForce */.fx)(dismissal, now)) {
            const isNew = !head && !(0,findings_dismissals/* hasSameTerms */.MX)(dismissal, base.dismissal);
            if (isNew)
                result.problems.push(wording.dismissed(base, dismissal, '/findings'));
        }
        else if ((0,located/* evidenceStands */.VO)(base)) {
            if (!(0,findings_dismissals/* isInForce */.fx)(base.dismissal, now))
                result.problems.push(dropped(remains, wording));
        }
        else if (failing.every(({ state }) => state === 'unreadable' || state === 'not-searched')) {
            result.unchecked.push(undecided(remains, wording, 'a file that it cites could not be read or searched'));
        }
    }
    return result;
}
function pointerOf({ head }) {
    if (head === null)
        return '/findings';
    return `${head.pointer}/${(0,findings_document/* isDetected */.vM)(head.finding) ? 'anchors' : 'status'}`;
}
function whatHappened({ head }) {
    if (head === null)
        return 'was removed';
    return (0,findings_document/* isDetected */.vM)(head.finding) ? `now cites ${(0,phrases/* quote */.hD)((0,findings_wording/* placeName */.f)(head))}` : `is now ${head.finding.status}`;
}
function dropped(remains, wording) {
    const { base } = remains;
    const steps = `then fix the code, or run ${wording.dismissCommand(base.finding)}.`;
    const fate = base.verdicts.some(({ state }) => state === 'reformatted')
        ? `changed only in its layout or comments. If the finding was about those, it is fixed and nothing needs doing. Otherwise restore it; ${steps}`
        : `is intact: it was dropped, not fixed. Restore it; ${steps}`;
    return {
        ...wording.about(base),
        rule: 'findings/dropped',
        ...wording.say(base.finding, `${whatHappened(remains)}, though its evidence at ${(0,phrases/* quote */.hD)((0,findings_wording/* placeName */.f)(base))} ${fate}`),
        pointer: pointerOf(remains),
        fault: { item: base.finding.finding_id, part: 'dropped' },
    };
}
function undecided(remains, wording, because) {
    const { finding } = remains.base;
    const reason = `${wording.name(finding)} (${finding.finding_id}) is gone. Whether it was fixed or only dropped was not checked: ${because}.`;
    return { pointer: pointerOf(remains), reason };
}
function downgradedProblems(matching, wording) {
    const { pairs, onlyHead, others, predecessorOf } = matching;
    return [...pairs.map(({ head }) => head), ...onlyHead].flatMap((head) => {
        const { finding, pointer } = head;
        const before = predecessorOf(finding)?.finding;
        if (!before || !(0,findings_document/* isDetected */.vM)(before) || !(0,findings_document/* isDetected */.vM)(finding))
            return [];
        const isMilder = (one) => one === undefined || (0,findings_document/* rankOf */.IQ)(one.finding.severity) < (0,findings_document/* rankOf */.IQ)(before.severity);
        if (!isMilder(head) || !isMilder(others.atHead(head)))
            return [];
        const asItWas = { ...finding, severity: before.severity };
        const lowered = `was lowered from ${before.severity} to ${finding.severity}. Check that you agree, or restore its severity.`;
        return [
            {
                ...wording.about({ ...head, finding: asItWas }),
                rule: 'findings/downgraded',
                ...wording.say(asItWas, lowered),
                pointer: `${pointer}/severity`,
                fault: { item: finding.finding_id, part: 'downgraded' },
            },
        ];
    });
}

// EXTERNAL MODULE: ./.compiled/formats/findings/finding-id.js
var findings_finding_id = __webpack_require__(41043);
// EXTERNAL MODULE: ./.compiled/formats/findings/other-documents.js
var other_documents = __webpack_require__(81857);
// EXTERNAL MODULE: ./.compiled/formats/findings/taxonomy-changes.js
var taxonomy_changes = __webpack_require__(83177);
;// CONCATENATED MODULE: ./.compiled/formats/findings/compare.js












const WORDING = ['rationale', 'repair', 'verification'];
const DECIDING = ['severity', 'status', 'anchors', 'origin'];
const DERIVED = ['finding_id', 'anchors', 'occurrence'];
async function compareFindings(base, head, sides, now) {
    const [matching, wording, baseWording] = await Promise.all([
        (0,findings_matching/* matchFindings */.c)(base, head, sides),
        findings_wording/* Wording */.J.of(head, sides?.head ?? null),
        findings_wording/* Wording */.J.of(base ?? head, base && sides ? sides.base : null),
    ]);
    const { pairs, onlyBase, onlyHead } = matching;
    const changes = [
        ...pairs.flatMap((pair) => changeOf(pair, wording)),
        ...onlyHead.map((one) => ({ kind: 'added', ...rowOf(one, wording), pointer: one.pointer })),
        ...onlyBase.map((one) => ({ kind: 'removed', ...rowOf(one, baseWording), basePointer: one.pointer, leads: true })),
        ...(base ? await (0,taxonomy_changes/* changedRules */.i)(base, head, sides) : []),
    ];
    const { problems, unchecked } = await droppedProblems(matching, baseWording, { sides, reviewed: head, now });
    const formerItems = new Map(pairs.map((pair) => [pair.head.finding.finding_id, pair.base.finding.finding_id]));
    return { changes, formerItems, problems: problems.concat(downgradedProblems(matching, wording)), unchecked };
}
async function deletedProblems(doc, { side, change, now }) {
    const sides = { base: change.base, head: side };
    const [onlyBase, others, wording] = await Promise.all([
        (0,candidates/* baseCandidates */.q)(doc, sides),
        (0,other_documents/* otherDocuments */.N)(doc, null, sides),
        findings_wording/* Wording */.J.of(doc, sides.base),
    ]);
    return (await droppedProblems({ pairs: [], onlyBase, others }, wording, { sides, reviewed: doc, now })).problems;
}
function rowOf(one, wording) {
    const id = one.finding.finding_id;
    return { collection: 'findings', name: id, identity: id, finding: wording.summary(one) };
}
function changeOf({ base, head, by }, wording) {
    let fields = (0,compare_fields/* diffFields */.p)(fieldsOf(base.finding), fieldsOf(head.finding));
    if ((0,located/* citeSameCode */.jn)(base.verdicts, head.verdicts))
        fields = fields.filter(({ field }) => !DERIVED.includes(field));
    if (fields.length === 0)
        return [];
    if (fields.some(({ field }) => field === 'anchors')) {
        const cites = ({ finding }) => finding.anchors.map((one) => (0,citations_place/* nameOfTarget */.wC)((0,findings_document/* placeIn */.VV)((0,findings_document/* writtenFile */.Iy)(one), one))).join(', ');
        const [before, after] = [cites(base), cites(head)];
        fields.push({ field: 'cites', before, after: before === after ? `${after}, as edited` : after });
    }
    const wordingOnly = fields.every(({ field }) => WORDING.includes(field));
    const leads = fields.some(({ field }) => DECIDING.includes(field));
    const place = { pointer: head.pointer, basePointer: base.pointer };
    return [{ kind: 'changed', ...rowOf(head, wording), matchedBy: by, ...place, wordingOnly, leads, fields }];
}
function fieldsOf(finding) {
    const { finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification } = finding;
    return {
        ...{ finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification },
        anchors: (0,findings_finding_id/* distinctSorted */.u)(finding.anchors.map(({ hash }) => hash)),
        missing_information: (0,canonical/* inCanonicalOrder */.uI)(finding.missing_information),
        occurrence: finding.occurrence ?? 0,
    };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/parse.js
var parse = __webpack_require__(19891);
// EXTERNAL MODULE: ./.compiled/formats/findings/taxonomy.js
var findings_taxonomy = __webpack_require__(69545);
// EXTERNAL MODULE: ./.compiled/citations/problems.js
var problems = __webpack_require__(239);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/findings/anchor-problem.js
var anchor_problem = __webpack_require__(38101);
// EXTERNAL MODULE: ./.compiled/citations/reviews/files.js
var files = __webpack_require__(60390);
// EXTERNAL MODULE: ./.compiled/citations/resolved.js
var citations_resolved = __webpack_require__(76451);
;// CONCATENATED MODULE: ./.compiled/formats/findings/reaffirmed.js





const firstStale = (before) => before?.verdicts.find((verdict) => verdict.state === 'stale');
function reaffirmedAnchors({ anchors }, before) {
    const decided = anchors.filter(({ resolved }) => resolved && (0,citations_resolved/* isReaffirmed */.kc)(resolved));
    const wouldBeStale = decided.filter(({ resolved }) => resolved?.before?.atHead.state === 'stale');
    if (wouldBeStale.length > 0)
        return wouldBeStale;
    return decided.length > 0 || firstStale(before) ? anchors.slice(0, 1) : [];
}
async function reaffirmedProblem(finding, { pointer, resolved, verdict }, before, wording, context) {
    const staleAnchor = resolved?.before?.atHead.state === 'stale' ? resolved.before : null;
    const stale = staleAnchor?.atHead ?? firstStale(before);
    const oldPlace = staleAnchor
        ? (0,problems/* citedName */.bz)(staleAnchor)
        : (0,phrases/* quote */.hD)((0,findings_wording/* placeName */.f)({ finding: before?.finding ?? finding, verdicts: [] }));
    const what = stale?.state === 'stale' ? `, which ${stale.what}` : '';
    const decision = resolved?.review?.value.decision === 'accept' ? (0,problems/* decisionOf */.uv)(resolved.review.value) : null;
    const located = { finding, verdicts: [verdict] };
    return {
        identity: finding.finding_id,
        finding: wording.summary(located),
        ...(!(0,findings_verdict/* isRejection */.aK)(verdict) && (await (0,problems/* editedLines */.bK)(verdict, context))),
        rule: 'citation/reaffirmed',
        ...wording.say(finding, `cited ${oldPlace}${what}. This change says that it still applies, at ${(0,phrases/* quote */.hD)((0,findings_wording/* placeName */.f)(located))}.${resolved ? (0,problems/* squashWarning */.EV)(resolved) : ''}`, `${decision ? (0,problems/* whoAndWhy */.mF)(decision) : ''} Check that it does.`),
        pointer,
        ...(decision && { decision }),
        fault: { item: finding.finding_id, part: 'reaffirmed' },
        inherited: false,
    };
}

;// CONCATENATED MODULE: ./.compiled/formats/findings/detected.js








async function detectedProblems(judged, dismissals, wording, context) {
    const { change, now } = context;
    const predecessorOf = await predecessorsIn(wording.doc, context);
    const reviewsAtBase = new Map(change && (await (0,files/* readReviews */.UM)(change.base)).reviews.map((one) => [one.path, one.bytes]));
    const problems = [];
    const reaffirmations = [];
    for (const one of judged.filter(located/* evidenceStands */.VO)) {
        const { finding, pointer } = one;
        const before = predecessorOf(finding);
        const dismissal = dismissals.byFinding.get(finding);
        const reaffirmed = change ? reaffirmedAnchors(one, before) : [];
        for (const anchor of reaffirmed)
            reaffirmations.push(reaffirmedProblem(finding, anchor, before, wording, context));
        if (dismissal && (0,findings_dismissals/* isInForce */.fx)(dismissal, now)) {
            if (!change || (reaffirmed.length === 0 && (0,findings_dismissals/* hasSameTerms */.MX)(dismissal, before?.dismissal)))
                continue;
            const isOld = reviewsAtBase.get(dismissal.path)?.equals(dismissal.bytes);
            problems.push(wording.dismissed(one, dismissal, pointer, isOld));
        }
        else if ((0,findings_document/* isDetected */.vM)(finding)) {
            if (dismissal)
                problems.push(expired(one, dismissal, wording, context));
            const lostItsDismissal = !dismissal && (0,findings_dismissals/* isInForce */.fx)(before?.dismissal, now);
            problems.push(detected(one, lostItsDismissal || isNew(finding, before?.finding, context), wording, context));
        }
    }
    return problems.concat(await Promise.all(reaffirmations));
}
async function predecessorsIn(doc, { side, change }) {
    if (change === null)
        return () => undefined;
    const sides = { base: change.base, head: side };
    if (change.edited || !change.before)
        return (await (0,findings_matching/* matchFindings */.c)(change.before, doc, sides)).predecessorOf;
    const dismissals = await (0,findings_dismissals/* dismissalsAtBase */.jM)(change.before, sides);
    return (finding) => ({ finding, verdicts: [], dismissal: dismissals.get(finding.finding_id) });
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

// EXTERNAL MODULE: ./.compiled/formats/findings/judge.js + 1 modules
var judge = __webpack_require__(30497);
;// CONCATENATED MODULE: ./.compiled/formats/findings/verify.js









async function verifyFindings(doc, context) {
    const { side, now } = context;
    const [taxonomy, judged, wording] = await Promise.all([
        (0,findings_taxonomy/* checkTaxonomyFile */.kg)(doc, side),
        (0,judge/* judgeFindings */.q)(doc, context),
        findings_wording/* Wording */.J.of(doc, side),
    ]);
    const dismissals = await (0,findings_dismissals/* dismissalsAmong */.Hz)(judged, doc, side);
    const inForce = new Map([...dismissals.byFinding].filter(([, dismissal]) => (0,findings_dismissals/* isInForce */.fx)(dismissal, now)));
    const anchors = judged.flatMap((one) => one.anchors.map((anchor) => (0,anchor_problem/* anchorProblems */.g)(one, anchor, wording)));
    const standing = await detectedProblems(judged, dismissals, wording, context);
    return {
        problems: [taxonomy.problems, anchors.flatMap(({ problems }) => problems), standing].flat(),
        unchecked: [
            taxonomy.unchecked,
            judged.some(judge/* isCutOff */.o) ? [problems/* SHALLOW_CLONE */.Lr] : [],
            anchors.flatMap(({ unchecked }) => unchecked),
        ].flat(),
        notes: inForce.size === 0 ? [] : [`${(0,phrases/* counted */.hS)(inForce.size, 'finding is', 'findings are')} dismissed.`],
        provenance: provenanceOf(doc, wording.rules, inForce),
    };
}
function verifyFindingsAlone(doc) {
    const { taxonomy, entries } = doc.data;
    const reason = 'The anchor was not checked: no other file is read. Run `evidence-check validate` on this file to check it.';
    const anchors = entries.flatMap(({ finding, pointer }) => finding.anchors.map((_, index) => ({ pointer: `${pointer}/anchors/${index}`, reason })));
    const isInFile = typeof taxonomy === 'string';
    return {
        problems: [],
        unchecked: isInFile ? [(0,findings_taxonomy/* rulesUnchecked */.O6)('no other file is read'), ...anchors] : anchors,
        provenance: provenanceOf(doc, (0,findings_taxonomy/* rulesById */.sP)(isInFile ? null : taxonomy), new Map()),
    };
}
function provenanceOf(doc, rules, dismissals) {
    const { generated_by = null, source = null } = (0,json/* isObject */.Gv)(doc.json.value) ? doc.json.value : {};
    const findings = doc.data.entries.map(({ finding }) => {
        const { finding_id, rule_id, taxonomy_version, severity, status, origin, anchors } = finding;
        const rule_version = rules.get(rule_id)?.version ?? null;
        const dismissal = dismissals.get(finding);
        const marked = dismissal && { dismissed: (0,problems/* decisionOf */.uv)(dismissal.value) };
        return { finding_id, rule_id, rule_version, taxonomy_version, severity, status, origin, anchors, ...marked };
    });
    return { generated_by, source, findings };
}

;// CONCATENATED MODULE: ./.compiled/formats/findings/reader.js






const reader = {
    parse: parse/* parseFindings */.S,
    async names(doc, side) {
        const path = (0,findings_taxonomy/* taxonomyPath */.$B)(doc, side);
        return path === null ? [] : [{ path, format: findings_document/* TAXONOMY */.Cz }];
    },
    verify: verifyFindings,
    verifyAlone: verifyFindingsAlone,
    compare: compareFindings,
    deleted: deletedProblems,
    citing: citations/* citing */.F6,
    tools: async () => (await Promise.all(/* import() | commands */[__webpack_require__.e(547), __webpack_require__.e(779), __webpack_require__.e(593), __webpack_require__.e(168), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 78663))).tools,
};


/***/ }),

/***/ 83177:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ compareRules; },
/* harmony export */   i: function() { return /* binding */ changedRules; }
/* harmony export */ });
/* harmony import */ var _compare_collection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69856);
/* harmony import */ var _finding_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41043);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69545);



function compareRules(base, head) {
    return (0,_compare_collection_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOf */ .f)((0,_compare_collection_js__WEBPACK_IMPORTED_MODULE_0__/* .matchByIdentity */ .d)(base.map(itemOf), head.map(itemOf), 'id'), {
        collection: 'rules',
        wording: ['description'],
        leads: (fields) => fields.some(({ field }) => field === 'title'),
        removalLeads: () => true,
    });
}
function itemOf({ id, version, title, description, needs }, index) {
    const fields = { version, title, description, needs: (0,_finding_id_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctSorted */ .u)(needs ?? []) };
    return { name: id, identity: `id:${id}`, pointer: `/rules/${index}`, note: title, fields };
}
async function changedRules(base, head, sides) {
    if (base.data.taxonomy === head.data.taxonomy)
        return [];
    const [before, after] = await Promise.all([
        (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_2__/* .taxonomyOf */ .r_)(base, sides?.base ?? null),
        (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_2__/* .taxonomyOf */ .r_)(head, sides?.head ?? null),
    ]);
    if (!before || !after)
        return [];
    const used = new Set([base, head].flatMap(({ data }) => data.entries.map(({ finding }) => finding.rule_id)));
    return compareRules(before.rules, after.rules)
        .filter(({ kind, name }) => kind === 'changed' || !used.has(name))
        .map(({ pointer, basePointer, ...change }) => ({
        ...change,
        pointer: pointer && pointerIn(head, pointer),
        basePointer: basePointer && pointerIn(base, basePointer),
    }));
}
const pointerIn = ({ data }, inTaxonomy) => typeof data.taxonomy === 'string' ? '/taxonomy' : `/taxonomy${inTaxonomy}`;


/***/ }),

/***/ 79517:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reader: function() { return /* binding */ reader; }
/* harmony export */ });
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12160);
/* harmony import */ var _findings_generated_cjs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48718);
/* harmony import */ var _shared_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39045);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69545);
/* harmony import */ var _taxonomy_changes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83177);





function parse({ value }) {
    const credentials = (0,_shared_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialProblems */ ._)(value);
    const version = (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .otherVersion */ .Zt)(value, 'evidence-check.taxonomy/1');
    if (version)
        return { problems: [version, ...credentials] };
    const { problems, usable } = (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .checkShape */ .eA)(_findings_generated_cjs__WEBPACK_IMPORTED_MODULE_1__/* .validateTaxonomy */ .c, value);
    if (!usable)
        return { problems: [...problems, ...credentials] };
    const data = value;
    return { data, problems: [...problems, ...credentials, ...(0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_3__/* .repeatedRules */ .IU)(data, '')] };
}
const verifyAlone = () => ({ problems: [], unchecked: [] });
const reader = {
    parse,
    verify: async () => verifyAlone(),
    verifyAlone,
    compare: async (base, head) => ({ changes: (0,_taxonomy_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .compareRules */ .D)(base?.data.rules ?? [], head.data.rules) }),
};


/***/ })

};
;