"use strict";
exports.id = 469;
exports.ids = [469];
exports.modules = {

/***/ 17750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ matchByIdentity; },
/* harmony export */   f: function() { return /* binding */ changesOf; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83018);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69711);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1677);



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

/***/ 93225:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/formats/findings/citations.js
var citations = __webpack_require__(28500);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __webpack_require__(74850);
// EXTERNAL MODULE: ./.compiled/compare/fields.js
var compare_fields = __webpack_require__(69711);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(71097);
// EXTERNAL MODULE: ./.compiled/formats/findings/candidates.js
var candidates = __webpack_require__(10206);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(65337);
// EXTERNAL MODULE: ./.compiled/citations/status.js
var citations_status = __webpack_require__(44135);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/formats/findings/dismissals.js
var findings_dismissals = __webpack_require__(3398);
// EXTERNAL MODULE: ./.compiled/formats/findings/located.js
var located = __webpack_require__(83072);
// EXTERNAL MODULE: ./.compiled/formats/findings/matching.js
var findings_matching = __webpack_require__(14459);
// EXTERNAL MODULE: ./.compiled/formats/findings/wording.js
var findings_wording = __webpack_require__(8690);
;// CONCATENATED MODULE: ./.compiled/formats/findings/dropped.js







async function droppedProblems({ pairs, onlyBase, others }, wording, { sides, reviewed, now }) {
    const withdrawn = [
        ...pairs.filter((pair) => !(0,findings_document/* isDetected */.vM)(pair.head.finding) || (0,findings_matching/* isPointedAway */.k)(pair)),
        ...onlyBase.map((base) => ({ base, head: null })),
    ];
    const lost = withdrawn.filter(({ base }) => (0,findings_document/* isDetected */.vM)(base.finding) && !base.resolution && !others.atHead(base));
    if (sides === null || lost.length === 0) {
        return { problems: [], unchecked: lost.map((one) => undecided(one, wording, 'no other file is read')) };
    }
    const ofBase = [...pairs.map(({ base }) => base), ...onlyBase].filter(({ finding }) => (0,findings_document/* isDetected */.vM)(finding));
    const dismissals = await (0,findings_dismissals/* dismissalsAmong */.Hz)(ofBase, reviewed, sides.head);
    const result = { problems: [], unchecked: [] };
    for (const remains of lost) {
        const { base, head } = remains;
        const dismissal = dismissals.byFinding.get(base.finding);
        const failing = base.statuses.filter((status) => !(0,citations_status/* stands */.Ed)(status));
        if (dismissal && (0,findings_dismissals/* isInForce */.fx)(dismissal, now)) {
            const isNew = !head && !(0,findings_dismissals/* hasSameTerms */.MX)(dismissal, base.dismissal);
            if (isNew)
                result.problems.push(wording.dismissed(base, dismissal, '/findings'));
        }
        else if ((0,located/* evidenceIsSound */.ji)(base)) {
            if (!(0,findings_dismissals/* isInForce */.fx)(base.dismissal, now))
                result.problems.push(dropped(remains, wording));
        }
        else if (failing.length > 0 && failing.every(({ state }) => state === 'unreadable' || state === 'not-searched')) {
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
    const fate = base.statuses.some(({ state }) => state === 'reformatted')
        ? `changed only in its layout, its comments or a name. If the finding was about those, it is fixed and nothing needs doing. Otherwise restore it; ${steps}`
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
var findings_finding_id = __webpack_require__(27597);
// EXTERNAL MODULE: ./.compiled/formats/findings/other-documents.js
var other_documents = __webpack_require__(54775);
// EXTERNAL MODULE: ./.compiled/formats/findings/taxonomy-changes.js
var taxonomy_changes = __webpack_require__(1911);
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
        (0,candidates/* baseCandidates */.qr)(doc, sides),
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
    if ((0,located/* citeSameCode */.jn)(base.statuses, head.statuses))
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
var parse = __webpack_require__(26353);
// EXTERNAL MODULE: ./.compiled/formats/findings/taxonomy.js
var taxonomy = __webpack_require__(46823);
// EXTERNAL MODULE: ./.compiled/formats/findings/verify.js + 1 modules
var verify = __webpack_require__(94724);
;// CONCATENATED MODULE: ./.compiled/formats/findings/reader.js






const reader = {
    parse: parse/* parseFindings */.S,
    async names(doc, side) {
        const path = (0,taxonomy/* taxonomyPath */.$B)(doc, side);
        return path === null ? [] : [{ path, format: findings_document/* TAXONOMY */.Cz }];
    },
    verify: verify/* verifyFindings */.qJ,
    verifyAlone: verify/* verifyFindingsAlone */.du,
    compare: compareFindings,
    deleted: deletedProblems,
    citing: citations/* citing */.F6,
    tools: async () => (await Promise.all(/* import() | commands */[__webpack_require__.e(131), __webpack_require__.e(779), __webpack_require__.e(984), __webpack_require__.e(724), __webpack_require__.e(217)]).then(__webpack_require__.bind(__webpack_require__, 18496))).tools,
};


/***/ }),

/***/ 1911:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ compareRules; },
/* harmony export */   i: function() { return /* binding */ changedRules; }
/* harmony export */ });
/* harmony import */ var _compare_collection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17750);
/* harmony import */ var _finding_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27597);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46823);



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
    const used = new Set([base, head].flatMap(({ data }) => data.rows.map(({ finding }) => finding.rule_id)));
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

/***/ 85047:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reader: function() { return /* binding */ reader; }
/* harmony export */ });
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75946);
/* harmony import */ var _findings_generated_cjs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61972);
/* harmony import */ var _shared_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71403);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46823);
/* harmony import */ var _taxonomy_changes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1911);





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