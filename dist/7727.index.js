"use strict";
exports.id = 7727;
exports.ids = [7727];
exports.modules = {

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

/***/ 62634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ groupBy; },
/* harmony export */   R: function() { return /* binding */ repeatsAmong; }
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key === null || key === undefined)
            continue;
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function repeatsAmong(items, keyOf) {
    const firstAt = new Map();
    const repeats = [];
    items.forEach((item, index) => {
        const key = keyOf(item);
        if (key === undefined)
            return;
        const first = firstAt.get(key);
        if (first === undefined)
            firstAt.set(key, index);
        else
            repeats.push({ item, key, index, first });
    });
    return repeats;
}


/***/ }),

/***/ 69856:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ matchByIdentity; },
/* harmony export */   f: function() { return /* binding */ changesOf; }
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15141);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83115);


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

/***/ 15141:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: function() { return /* binding */ diffFields; }
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95781);

function diffFields(before, after) {
    const own = (fields, name) => (Object.hasOwn(fields, name) ? (fields[name] ?? null) : null);
    return [...new Set([...Object.keys(before), ...Object.keys(after)])]
        .filter((field) => !(0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .V)(own(before, field), own(after, field)))
        .sort()
        .map((field) => ({ field, before: own(before, field), after: own(after, field) }));
}


/***/ }),

/***/ 83115:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: function() { return /* binding */ matchInPasses; }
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

/***/ 75183:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/compare/collection.js
var collection = __webpack_require__(69856);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/detected.js
var findings_detected = __webpack_require__(93984);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
// EXTERNAL MODULE: ./.compiled/formats/findings/judge.js + 3 modules
var judge = __webpack_require__(75213);
// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(50377);
;// CONCATENATED MODULE: ./.compiled/formats/findings/dropped.js





async function droppedProblems(base, fates, sides) {
    const detected = fates.filter((fate) => (0,findings_document/* isDetected */.vM)(fate.base.finding));
    if (sides === null) {
        const withdrawn = detected.filter(({ head }) => !(head && (0,findings_document/* isDetected */.vM)(head.finding)));
        return { problems: [], unchecked: withdrawn.map((fate) => undecided(fate, 'no other file is read')) };
    }
    const [atBase, atHead] = await Promise.all([(0,findings_detected/* detectedIds */.N)(sides.base), (0,findings_detected/* detectedIds */.N)(sides.head)]);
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
var findings_finding_id = __webpack_require__(41043);
// EXTERNAL MODULE: ./.compiled/formats/findings/matching.js
var matching = __webpack_require__(58253);
;// CONCATENATED MODULE: ./.compiled/formats/findings/compare.js





async function compareFindings(base, head, sides) {
    const { pairs, onlyBase, onlyHead } = (0,matching/* matchFindings */.c)(base, head);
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
            missing_information: (0,canonical/* inCanonicalOrder */.uI)(finding.missing_information),
            occurrence: finding.occurrence ?? 0,
        },
    };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var findings = __webpack_require__(79275);
// EXTERNAL MODULE: ./.compiled/formats/findings/parse.js
var parse = __webpack_require__(19891);
// EXTERNAL MODULE: ./.compiled/formats/findings/verify.js
var verify = __webpack_require__(93075);
;// CONCATENATED MODULE: ./.compiled/formats/findings/reader.js





const reader = {
    parse: parse/* parseFindings */.S,
    async names(doc, side) {
        const path = (0,verify/* taxonomyPath */.$B)(doc, side);
        return path === null ? [] : [{ path, format: findings/* taxonomyFormat */.P }];
    },
    verify: verify/* verifyFindings */.qJ,
    verifyAlone: verify/* verifyFindingsAlone */.du,
    compare: compareFindings,
    async deleted(base, sides) {
        const fates = base.data.entries.map((entry) => ({ base: entry, head: null }));
        return (await droppedProblems(base, fates, sides)).problems;
    },
};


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


/***/ }),

/***/ 1648:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: function() { return /* binding */ git; },
/* harmony export */   BE: function() { return /* binding */ gitNow; },
/* harmony export */   Ii: function() { return /* binding */ tryGit; },
/* harmony export */   Ik: function() { return /* binding */ mayFetch; },
/* harmony export */   JI: function() { return /* binding */ complaintIn; },
/* harmony export */   M$: function() { return /* binding */ recordsOf; },
/* harmony export */   U1: function() { return /* binding */ startGit; },
/* harmony export */   gk: function() { return /* binding */ gitFailed; },
/* harmony export */   lv: function() { return /* binding */ asInput; },
/* harmony export */   m3: function() { return /* binding */ cannotStart; },
/* harmony export */   yz: function() { return /* binding */ PLAIN_LOG; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);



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
const PLAIN_LOG = [
    '--no-color',
    '--no-show-signature',
    '--no-notes',
    '--no-ext-diff',
    '--no-textconv',
    '--encoding=UTF-8',
];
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

/***/ 67889:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ takingTurns; },
/* harmony export */   Q: function() { return /* binding */ batched; }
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

/***/ 34428:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: function() { return /* binding */ withLines; },
/* harmony export */   TE: function() { return /* binding */ whyUnsafe; },
/* harmony export */   UO: function() { return /* binding */ isWithin; },
/* harmony export */   _L: function() { return /* binding */ tidyPath; },
/* harmony export */   bV: function() { return /* binding */ fileNameOf; },
/* harmony export */   o1: function() { return /* binding */ resolvePath; },
/* harmony export */   yS: function() { return /* binding */ folderOf; }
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
function isWithin(path, folder) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
function withLines(path, lines) {
    return lines === null ? path : `${path}:${lines.start}${lines.end === lines.start ? '' : `-${lines.end}`}`;
}


/***/ })

};
;