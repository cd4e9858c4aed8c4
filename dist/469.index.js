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

/***/ 64893:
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
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/dismissals.js
var findings_dismissals = __webpack_require__(25068);
// EXTERNAL MODULE: ./.compiled/formats/findings/judge.js + 1 modules
var judge = __webpack_require__(95606);
// EXTERNAL MODULE: ./.compiled/formats/findings/located.js
var findings_located = __webpack_require__(65882);
// EXTERNAL MODULE: ./.compiled/formats/findings/matching.js
var findings_matching = __webpack_require__(58253);
// EXTERNAL MODULE: ./.compiled/formats/findings/wording.js
var findings_wording = __webpack_require__(84600);
;// CONCATENATED MODULE: ./.compiled/formats/findings/dropped.js









async function droppedProblems(findingPairs, wording, change) {
    const { sides, reviewed, now } = change;
    const detected = findingPairs.filter(({ base }) => (0,findings_document/* isDetected */.vM)(base.finding));
    if (sides === null) {
        const withdrawn = detected.filter(({ head }) => !(head && (0,findings_document/* isDetected */.vM)(head.finding)));
        return { problems: [], unchecked: withdrawn.map((one) => undecided(one, wording, 'no other file is read')) };
    }
    const lost = await lostAmong(findingPairs, sides);
    const result = { problems: [], unchecked: [] };
    if (lost.length === 0)
        return result;
    const [before, { of: dismissals }] = await Promise.all([
        (0,findings_dismissals/* dismissalsAtBase */.jM)(sides),
        (0,findings_dismissals/* dismissalsAmong */.Hz)(detected.map(({ base }) => base), reviewed, sides.head),
    ]);
    for (const pair of lost) {
        const { base, head } = pair;
        const [dismissal, earlier] = [dismissals.get(base.finding), before.get(base.finding.finding_id)];
        const failing = base.verdicts.filter((verdict) => !(0,judge/* verdictStands */.tv)(verdict));
        if (dismissal && !(0,findings_dismissals/* hasExpired */.oN)(dismissal, now)) {
            if (!head && !(0,findings_dismissals/* hasSameTerms */.MX)(dismissal, earlier))
                result.problems.push(wording.dismissed(base, dismissal, '/findings'));
        }
        else if ((0,findings_located/* standsWhole */.bG)(base)) {
            if (!earlier || (0,findings_dismissals/* hasExpired */.oN)(earlier, now))
                result.problems.push(dropped(pair, wording));
        }
        else if (failing.every(({ state }) => state === 'unreadable' || state === 'not-searched')) {
            result.unchecked.push(undecided(pair, wording, 'a file that it cites could not be read or searched'));
        }
    }
    return result;
}
async function lostAmong(findingPairs, sides) {
    const detected = findingPairs.filter(({ base }) => (0,findings_document/* isDetected */.vM)(base.finding));
    const renumbered = new Set(findingPairs.flatMap(({ base, head }) => (head && (0,findings_matching/* isRenumbered */.E$)({ base, head }) ? head.finding.finding_id : [])));
    const [atBase, atHead] = await Promise.all([(0,findings_matching/* detectedOn */.K5)(sides.base), (0,findings_matching/* detectedOn */.K5)(sides.head)]);
    const missing = detected.flatMap((pair) => {
        const { base, head } = pair;
        const id = base.finding.finding_id;
        if (head && (0,findings_matching/* isRenumbered */.E$)({ base, head }))
            return (0,findings_document/* isDetected */.vM)(head.finding) ? [] : [pair];
        if (atHead.has(id) && !renumbered.has(id))
            return [];
        if (head === null || !(0,findings_document/* isDetected */.vM)(head.finding) || (0,findings_matching/* isPointedAway */.kA)({ base, head }))
            return [pair];
        return atBase.has(head.finding.finding_id) ? [{ base, head: null }] : [];
    });
    if (missing.length === 0)
        return [];
    const places = await detectedPlaces(sides.head);
    const paired = new Set(detected.map(({ head }) => head?.finding.finding_id));
    const hasNewIdElsewhere = ({ finding, verdicts }) => (places.get(`${finding.rule_id}\0${(0,findings_located/* placesKey */.Y3)(verdicts)}`) ?? []).some((id) => !atBase.has(id) && !paired.has(id));
    return missing.filter(({ base }) => !hasNewIdElsewhere(base));
}
const detectedPlaces = (0,memo/* rememberedWeakly */.cv)(async (side) => {
    const places = new Map();
    for (const doc of await side.documents(findings_document/* FINDINGS */.TG)) {
        for (const { finding } of doc.data.entries.filter((entry) => (0,findings_document/* isDetected */.vM)(entry.finding))) {
            const keys = finding.anchors.map((anchor) => (0,citations_place/* targetKey */.hD)((0,findings_document/* placeIn */.VV)((0,findings_document/* citedPath */.Z6)(doc, anchor) ?? '', anchor)));
            (0,memo/* remember */.kY)(places, `${finding.rule_id}\0${keys.sort().join('\0')}`, () => []).push(finding.finding_id);
        }
    }
    return places;
});
function pointerOf({ head }) {
    if (head === null)
        return '/findings';
    return `${head.pointer}/${(0,findings_document/* isDetected */.vM)(head.finding) ? 'anchors' : 'status'}`;
}
function dropped(pair, wording) {
    const { base, head } = pair;
    const cited = (0,findings_located/* firstCited */.i5)(base);
    let what = 'was removed';
    if (head)
        what = (0,findings_document/* isDetected */.vM)(head.finding) ? `now cites ${(0,phrases/* quote */.hD)((0,findings_wording/* placeName */.f)(head) ?? '')}` : `is now ${head.finding.status}`;
    return {
        ...wording.about(base),
        rule: 'findings/dropped',
        ...wording.say(base.finding, `${what}, though its evidence at ${(0,phrases/* quote */.hD)((0,findings_wording/* placeName */.f)(base) ?? '')} is intact: it was dropped, not fixed. Restore it; then fix the code, or run ${wording.dismissCommand(base.finding)}.`),
        pointer: pointerOf(pair),
        fault: { item: base.finding.finding_id, part: 'dropped' },
        ...(cited && { cited }),
    };
}
function undecided(pair, wording, because) {
    const { finding } = pair.base;
    const reason = `${wording.name(finding)} (${finding.finding_id}) is gone. Whether it was fixed or only dropped was not checked: ${because}.`;
    return { pointer: pointerOf(pair), reason };
}
async function downgradedProblems({ pairs, onlyHead }, wording, sides) {
    const [atBase, atHead] = await Promise.all([sides && (0,findings_matching/* detectedOn */.K5)(sides.base), sides && (0,findings_matching/* detectedOn */.K5)(sides.head)]);
    const baseIdOf = (0,findings_matching/* baseIdsOf */.lD)(pairs);
    return [...pairs, ...onlyHead.map((head) => ({ base: null, head }))].flatMap(({ base, head }) => {
        const { finding, pointer } = head;
        const before = atBase?.get(baseIdOf(finding)) ?? base?.finding;
        if (!before || !(0,findings_document/* isDetected */.vM)(before) || !(0,findings_document/* isDetected */.vM)(finding) || (0,findings_document/* rankOf */.IQ)(finding.severity) >= (0,findings_document/* rankOf */.IQ)(before.severity))
            return [];
        const id = base && (0,findings_matching/* isRenumbered */.E$)({ base, head }) ? finding.finding_id : before.finding_id;
        if ((0,findings_document/* rankOf */.IQ)(atHead?.get(id)?.severity ?? 'LOW') >= (0,findings_document/* rankOf */.IQ)(before.severity))
            return [];
        const cited = (0,findings_located/* firstCited */.i5)(head);
        const asItWas = { ...finding, severity: before.severity };
        return [
            {
                ...wording.about({ ...head, finding: asItWas }),
                rule: 'findings/downgraded',
                ...wording.say(asItWas, `was lowered from ${before.severity} to ${finding.severity}. Check that you agree, or restore its severity.`),
                pointer: `${pointer}/severity`,
                fault: { item: finding.finding_id, part: 'downgraded' },
                ...(cited && { cited }),
            },
        ];
    });
}

// EXTERNAL MODULE: ./.compiled/formats/findings/finding-id.js
var findings_finding_id = __webpack_require__(41043);
;// CONCATENATED MODULE: ./.compiled/formats/findings/compare.js









const WORDING = ['rationale', 'repair', 'verification'];
const DECIDING = ['severity', 'status', 'anchors', 'origin'];
const DERIVED = ['finding_id', 'anchors', 'occurrence'];
async function compareFindings(base, head, sides, now) {
    const [matching, wording, baseWording] = await Promise.all([
        (0,findings_matching/* matchFindings */.cF)(base, head, sides),
        findings_wording/* Wording */.J.of(head, sides?.head ?? null),
        findings_wording/* Wording */.J.of(base ?? head, base && sides ? sides.base : null),
    ]);
    const { pairs, onlyBase, onlyHead } = matching;
    const changes = [
        ...pairs.flatMap((pair) => changeOf(pair, wording)),
        ...onlyHead.map((one) => ({ kind: 'added', ...rowOf(one, wording), pointer: one.pointer })),
        ...onlyBase.map((one) => ({ kind: 'removed', ...rowOf(one, baseWording), basePointer: one.pointer, leads: true })),
    ];
    const findingPairs = [...pairs, ...onlyBase.map((one) => ({ base: one, head: null }))];
    const [{ problems, unchecked }, downgraded] = await Promise.all([
        droppedProblems(findingPairs, baseWording, { sides, reviewed: head, now }),
        downgradedProblems(matching, wording, sides),
    ]);
    const formerItems = new Map(pairs.map((pair) => [pair.head.finding.finding_id, pair.base.finding.finding_id]));
    return { changes, formerItems, problems: problems.concat(downgraded), unchecked };
}
async function deletedProblems(doc, { side, change, now }) {
    const sides = { base: change.base, head: side };
    const [findings, wording] = await Promise.all([(0,findings_matching/* baseCandidates */.qr)(doc, sides), findings_wording/* Wording */.J.of(doc, sides.base)]);
    const findingPairs = findings.map((base) => ({ base, head: null }));
    return (await droppedProblems(findingPairs, wording, { sides, reviewed: doc, now })).problems;
}
function rowOf(one, wording) {
    const id = one.finding.finding_id;
    return { collection: 'findings', name: id, identity: id, finding: wording.summary(one) };
}
function changeOf({ base, head, by }, wording) {
    let fields = (0,compare_fields/* diffFields */.p)(fieldsOf(base.finding), fieldsOf(head.finding));
    if ((0,findings_located/* citeSameCode */.jn)(base.verdicts, head.verdicts))
        fields = fields.filter(({ field }) => !DERIVED.includes(field));
    if (fields.length === 0)
        return [];
    if (fields.some(({ field }) => field === 'anchors')) {
        const cites = ({ finding }) => finding.anchors.map((one) => (0,citations_place/* nameOfTarget */.wC)((0,findings_document/* placeIn */.VV)(one.kind === 'text' ? one.source : one.path, one))).join(', ');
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
// EXTERNAL MODULE: ./.compiled/citations/resolved.js
var citations_resolved = __webpack_require__(76451);
;// CONCATENATED MODULE: ./.compiled/formats/findings/detected.js









const MAX_PROSE = 2000;
async function detectedProblems(judged, dismissals, wording, context) {
    const earlierOf = await earlierFindings(wording, context);
    const problems = [];
    const reaffirmations = [];
    for (const one of judged.filter(judge/* allStand */.En)) {
        const located = (0,findings_located/* locatedHere */.$4)(one);
        const { finding, pointer } = one;
        const earlier = earlierOf(finding);
        const dismissal = dismissals.of.get(finding);
        const isInForce = dismissal && !(0,findings_dismissals/* hasExpired */.oN)(dismissal, context.now);
        const anchors = context.change ? reaffirmedAnchors(one, earlier) : [];
        for (const anchor of anchors)
            reaffirmations.push(reaffirmed(finding, anchor, earlier, wording, context));
        if (isInForce && context.change && (anchors.length > 0 || !(0,findings_dismissals/* hasSameTerms */.MX)(dismissal, earlier.dismissal))) {
            problems.push(wording.dismissed(located, dismissal, pointer));
        }
        if (isInForce || !(0,findings_document/* isDetected */.vM)(finding))
            continue;
        if (dismissal)
            problems.push(expired(located, dismissal, wording, context));
        problems.push(detected(located, !isNewlyDetected(finding, earlier, dismissal, context), wording, context));
    }
    return problems.concat(await Promise.all(reaffirmations));
}
async function earlierFindings({ doc }, { side, change }) {
    if (change === null)
        return () => ({});
    const sides = { base: change.base, head: side };
    const [known, remaining, dismissed, matching] = await Promise.all([
        (0,findings_matching/* detectedOn */.K5)(change.base),
        (0,findings_matching/* detectedOn */.K5)(side),
        (0,findings_dismissals/* dismissalsAtBase */.jM)(sides),
        change.edited ? (0,findings_matching/* matchFindings */.cF)(change.before, doc, sides) : null,
    ]);
    const pairs = new Map(matching?.pairs.map((pair) => [pair.head.finding, pair]));
    const baseIdOf = (0,findings_matching/* baseIdsOf */.lD)(matching?.pairs ?? []);
    return (finding) => {
        const pair = pairs.get(finding);
        const isReplacement = pair && !remaining.has(pair.base.finding.finding_id) && !(0,findings_matching/* isPointedAway */.kA)(pair);
        const id = isReplacement && !known.has(finding.finding_id) ? pair.base.finding.finding_id : baseIdOf(finding);
        return { detected: known.get(id), dismissal: dismissed.get(id), ...(isReplacement && { pair }) };
    };
}
function isNewlyDetected(finding, earlier, expiredDismissal, context) {
    if (!earlier.detected)
        return true;
    const lostItsDismissal = !expiredDismissal && earlier.dismissal && !(0,findings_dismissals/* hasExpired */.oN)(earlier.dismissal, context.now);
    return Boolean(lostItsDismissal) || (fails(finding, context) && !fails(earlier.detected, context));
}
function fails({ severity }, { side }) {
    const threshold = side.settings.fail_on_severity;
    return threshold != null && (0,findings_document/* rankOf */.IQ)(severity) >= (0,findings_document/* rankOf */.IQ)(threshold);
}
function detected(one, inherited, wording, context) {
    const { finding, pointer } = one;
    const { rule_id, rationale, repair, verification } = finding;
    const cited = (0,findings_located/* firstCited */.i5)(one);
    return {
        ...wording.about(one),
        rule: 'findings/detected',
        get message() {
            return `${wording.name(finding)} (rule ${(0,phrases/* quote */.hD)(rule_id)}): ${(0,phrases/* quote */.hD)(rationale, MAX_PROSE)} ${this.detail} To leave it as it is, run ${wording.dismissCommand(finding)}.`;
        },
        get detail() {
            const how = verification.kind === 'COMMAND' ? 'with the command' : 'by hand';
            return `Repair: ${(0,phrases/* quote */.hD)(repair, MAX_PROSE)} Verify ${how}: ${(0,phrases/* quote */.hD)(verification.step, MAX_PROSE)}`;
        },
        pointer,
        dismiss: wording.argument(finding.finding_id),
        fault: { item: 'detected', part: finding.finding_id },
        ...(cited && { cited }),
        inherited,
        ...(!inherited && fails(finding, context) && { level: 'error' }),
    };
}
function expired(one, { value }, wording, { change }) {
    const cited = (0,findings_located/* firstCited */.i5)(one);
    return {
        ...wording.about(one),
        rule: 'review/expired',
        ...wording.say(one.finding, `was dismissed until ${value.until}, so it counts again. Repair it, or decide anew with ${wording.dismissCommand(one.finding)}.`),
        pointer: one.pointer,
        decision: (0,problems/* decisionOf */.uv)(value),
        fault: { item: one.finding.finding_id, part: 'expired' },
        ...(cited && { cited }),
        inherited: change !== null,
    };
}
const staleAnchorOf = ({ pair }) => pair?.base.verdicts.find((verdict) => verdict.state === 'stale');
function reaffirmedAnchors({ anchors }, earlier) {
    const decided = anchors.filter(({ resolved }) => resolved && (0,citations_resolved/* isReaffirmed */.kc)(resolved));
    const wouldBeStale = decided.filter(({ resolved }) => resolved?.before?.atHead.state === 'stale');
    if (wouldBeStale.length > 0)
        return wouldBeStale;
    return decided.length > 0 || staleAnchorOf(earlier) ? anchors.slice(0, 1) : [];
}
async function reaffirmed(finding, { pointer, resolved, verdict }, earlier, wording, context) {
    const was = resolved?.before?.atHead.state === 'stale' ? resolved.before : null;
    const stale = was?.atHead ?? staleAnchorOf(earlier);
    const oldPlace = was
        ? (0,problems/* citedName */.bz)(was)
        : (0,phrases/* quote */.hD)((0,findings_wording/* placeName */.f)({ finding: earlier.pair?.base.finding ?? finding, verdicts: [] }) ?? '');
    const what = stale?.state === 'stale' ? `, which ${stale.what}` : '';
    const decision = resolved?.review?.value.decision === 'accept' ? (0,problems/* decisionOf */.uv)(resolved.review.value) : null;
    const located = { finding, verdicts: [verdict] };
    return {
        ...wording.about(located),
        ...(!(0,judge/* isRejection */.aK)(verdict) && (await (0,problems/* editedLines */.bK)(verdict, context))),
        rule: 'citation/reaffirmed',
        ...wording.say(finding, `cited ${oldPlace}${what}. This change says that it still applies, at ${(0,phrases/* quote */.hD)((0,findings_wording/* placeName */.f)(located) ?? '')}.${resolved ? (0,problems/* squashWarning */.EV)(resolved) : ''}`, `${decision ? (0,problems/* whoAndWhy */.mF)(decision) : ''} Check that it does.`),
        pointer,
        ...(decision && { decision }),
        fault: { item: finding.finding_id, part: 'reaffirmed' },
        inherited: false,
    };
}

;// CONCATENATED MODULE: ./.compiled/formats/findings/verify.js










async function verifyFindings(doc, context) {
    const { side, now } = context;
    const [taxonomy, judged, wording] = await Promise.all([
        (0,findings_taxonomy/* checkTaxonomyFile */.kg)(doc, side),
        (0,judge/* judgeFindings */.qJ)(doc, context),
        findings_wording/* Wording */.J.of(doc, side),
    ]);
    const dismissals = await (0,findings_dismissals/* dismissalsAmong */.Hz)(judged.map(findings_located/* locatedHere */.$4), doc, side);
    const inForce = new Map([...dismissals.of].filter(([, dismissal]) => !(0,findings_dismissals/* hasExpired */.oN)(dismissal, now)));
    const anchors = judged.flatMap((one) => one.anchors.map((anchor) => (0,anchor_problem/* anchorProblems */.g)(one, anchor, wording)));
    const standing = await detectedProblems(judged, dismissals, wording, context);
    return {
        problems: [taxonomy.problems, anchors.flatMap(({ problems }) => problems), standing].flat(),
        unchecked: [
            taxonomy.unchecked,
            judged.some(judge/* isCutOff */.o7) ? [problems/* SHALLOW_CLONE */.Lr] : [],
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
    tools: async () => (await Promise.all(/* import() | commands */[__webpack_require__.e(547), __webpack_require__.e(779), __webpack_require__.e(593), __webpack_require__.e(243), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 78663))).tools,
};


/***/ }),

/***/ 79517:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reader: function() { return /* binding */ reader; }
/* harmony export */ });
/* harmony import */ var _compare_collection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69856);
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12160);
/* harmony import */ var _finding_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41043);
/* harmony import */ var _findings_generated_cjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48718);
/* harmony import */ var _own_bytes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92678);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69545);






function parse({ value }) {
    const credentials = (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_4__/* .credentialProblems */ ._)(value);
    const version = (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .otherVersion */ .Zt)(value, 'evidence-check.taxonomy/1');
    if (version)
        return { problems: [version, ...credentials] };
    const { problems, usable } = (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(_findings_generated_cjs__WEBPACK_IMPORTED_MODULE_3__/* .validateTaxonomy */ .c, value);
    if (!usable)
        return { problems: [...problems, ...credentials] };
    const data = value;
    return { data, problems: [...problems, ...credentials, ...(0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_5__/* .repeatedRules */ .IU)(data, '')] };
}
function itemsOf(doc) {
    return (doc?.data.rules ?? []).map(({ id, version, title, description, needs }, index) => ({
        name: id,
        identity: `id:${id}`,
        pointer: `/rules/${index}`,
        fields: { version, title, description, needs: (0,_finding_id_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctSorted */ .u)(needs ?? []) },
    }));
}
const verifyAlone = () => ({ problems: [], unchecked: [] });
const reader = {
    parse,
    verify: async () => verifyAlone(),
    verifyAlone,
    compare: async (base, head) => ({
        changes: (0,_compare_collection_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOf */ .f)((0,_compare_collection_js__WEBPACK_IMPORTED_MODULE_0__/* .matchByIdentity */ .d)(itemsOf(base), itemsOf(head), 'id'), {
            collection: 'rules',
            wording: ['title', 'description'],
        }),
    }),
};


/***/ })

};
;