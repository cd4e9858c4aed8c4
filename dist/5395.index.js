"use strict";
exports.id = 5395;
exports.ids = [5395];
exports.modules = {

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

/***/ 44981:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: function() { return /* binding */ changedFields; },
/* harmony export */   Pf: function() { return /* binding */ fieldsOf; },
/* harmony export */   eK: function() { return /* binding */ isBehaviour; },
/* harmony export */   nI: function() { return /* binding */ isWording; },
/* harmony export */   tM: function() { return /* binding */ isRestatement; }
/* harmony export */ });
/* harmony import */ var _compare_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15141);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5247);
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95781);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31980);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54318);





const BEHAVIOURS = ['authentication', 'authorization', 'timeout', 'retry', 'idempotency'];
const DESCRIPTIVE = new Set(['description', 'purpose', 'note', 'why_it_matters']);
function fieldsOf(row, translate) {
    const reference = (key) => (key == null ? null : translate(key));
    switch (row.collection) {
        case 'entities':
            return { ...keyedFields(row), type: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(row.value.type), description: row.value.description };
        case 'interfaces': {
            const { purpose, provider, consumers, protocol } = row.value;
            const consumersInOrder = sorted([...new Set(consumers)].map(translate));
            return {
                ...keyedFields(row),
                purpose,
                provider: reference(provider),
                consumers: consumersInOrder,
                protocol: word(protocol),
            };
        }
        case 'operations':
            return operationFields(row.value);
        case 'data_objects':
            return { ...keyedFields(row), description: row.value.description };
        case 'representations': {
            const { data_object, holder, format, fields } = row.value;
            const references = { data_object: reference(data_object), holder: reference(holder) };
            const named = fields?.map(({ name, type, description }) => filledMembers({ name, type, description }));
            return { ...keyedFields(row), ...references, format: word(format), fields: sorted(named) };
        }
        case 'structure':
            return { parent: reference(row.value.parent) };
        case 'relations':
            return { description: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(row.value.description) };
        case 'data_flows':
            return { interface: reference(row.value.interface), description: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(row.value.description) };
        case 'mappings': {
            const mapped = row.value.fields?.map(({ from, to, description }) => filledMembers({ from, to, description }));
            return { description: row.value.description, fields: sorted(mapped) };
        }
        case 'claims':
            return { statement: row.value.statement, perspective: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(row.value.perspective) };
        case 'unknowns': {
            const { question, why_it_matters, priority } = row.value;
            return { question, why_it_matters, priority: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(priority) };
        }
        case 'coverage': {
            const excluded = sorted([...new Set(row.value.excluded?.map(_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardPath */ .tp))]);
            return { status: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(row.value.status), excluded, note: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(row.value.note) };
        }
        default:
            return {};
    }
}
function keyedFields({ value }) {
    const path = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(value.repository_path);
    return {
        name: value.name,
        repository_path: path && (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardPath */ .tp)(path),
        fully_qualified_name: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(value.fully_qualified_name),
        external_id: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(value.external_id),
    };
}
function operationFields({ description, behaviour, algorithm }) {
    return {
        description: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(description),
        algorithm: algorithm ? { name: algorithm.name, steps: algorithm.steps.map(stepFields) } : null,
        ...Object.fromEntries(BEHAVIOURS.map((name) => [`behaviour.${name}`, (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(behaviour?.[name])])),
    };
}
function stepFields({ type, description, condition, children }) {
    const nested = children?.length ? { children: children.map(stepFields) } : null;
    return { type: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(type), ...filledMembers({ condition, description }), ...nested };
}
function filledMembers(members) {
    return Object.fromEntries(Object.entries(members).flatMap(([name, text]) => (text ? [[name, text]] : [])));
}
function word(text) {
    return text ? (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(text) : null;
}
function sorted(items = []) {
    return items.length === 0 ? null : (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .inCanonicalOrder */ .uI)(items);
}
function changedFields(base, head) {
    const [before, after] = [fieldsOf(base.row, base.id), fieldsOf(head.row, head.id)];
    if ((0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before, after))
        return [];
    const [shownBefore, shownAfter] = [fieldsOf(base.row, base.name), fieldsOf(head.row, head.name)];
    return (0,_compare_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .diffFields */ .p)(before, after).map(({ field }) => ({
        field,
        before: shownBefore[field] ?? null,
        after: shownAfter[field] ?? null,
    }));
}
function isWording({ field, before, after }) {
    return DESCRIPTIVE.has(field) || (field === 'fields' && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(undescribed(before), undescribed(after)));
}
function isRestatement(change) {
    const statesFact = change.field === 'statement' || change.field === 'algorithm' || isBehaviour(change);
    return statesFact && change.before !== null && change.after !== null;
}
function isBehaviour({ field }) {
    return field.startsWith('behaviour.');
}
function undescribed(fields) {
    return sorted(Array.isArray(fields) ? fields.filter(_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv).map((field) => ({ ...field, description: null })) : []);
}


/***/ }),

/***/ 94392:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: function() { return /* binding */ matchFurther; },
/* harmony export */   GE: function() { return /* binding */ isPossiblyRenamed; },
/* harmony export */   ZG: function() { return /* binding */ ownerPasses; },
/* harmony export */   c1: function() { return /* binding */ matchIdentities; },
/* harmony export */   rx: function() { return /* binding */ matchEntities; }
/* harmony export */ });
/* harmony import */ var _compare_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83115);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65558);
/* harmony import */ var _verify_citations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83560);



const idsAgree = (base, head) => base.externalId === null || head.externalId === null || base.externalId === head.externalId;
const joined = (first, second) => first === null || second === null ? null : `${first}\0${second}`;
const IDENTITY_PASSES = [
    { name: 'external_id', key: (row) => row.externalId },
    {
        name: 'fully_qualified_name',
        key: (row) => row.qualifiedName,
        allows: (base, head) => base.path === head.path && idsAgree(base, head),
    },
    { name: 'fully_qualified_name', key: (row) => joined(row.qualifiedName, row.path), allows: idsAgree },
    { name: 'fully_qualified_name', key: (row) => row.qualifiedName, allows: idsAgree },
    { name: 'repository_path', key: (row) => joined(row.path, row.type), allows: idsAgree },
    { name: 'repository_path', key: (row) => (row.qualifiedName === null ? row.path : null), allows: idsAgree },
    { name: 'fully_qualified_name', key: (row) => (row.qualifiedName === null ? null : (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .typedIdentity */ .tI)(row)) },
];
function isPossiblyRenamed({ base, head, by }) {
    return by === 'repository_path' && base.value.name !== head.value.name && base.qualifiedName !== head.qualifiedName;
}
async function matchIdentities(base, head, drift) {
    const matching = (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_2__/* .matchInPasses */ .s)(base, head, IDENTITY_PASSES);
    if (drift === null)
        return matching;
    const guesses = matching.pairs.filter(isPossiblyRenamed);
    const stillThere = await Promise.all(guesses.map((pair) => oldSymbolRemains(pair, drift)));
    const overruled = new Set(guesses.filter((_, index) => stillThere[index]));
    return {
        pairs: overruled.size === 0 ? matching.pairs : matching.pairs.filter((pair) => !overruled.has(pair)),
        onlyBase: matching.onlyBase.concat([...overruled].map((pair) => pair.base)),
        onlyHead: matching.onlyHead.concat([...overruled].map((pair) => pair.head)),
    };
}
async function oldSymbolRemains({ base, head }, drift) {
    const symbol = (0,_verify_citations_js__WEBPACK_IMPORTED_MODULE_1__/* .lastSegment */ .mp)(base.qualifiedName ?? '');
    if (symbol === null || head.path === null || symbol === (0,_verify_citations_js__WEBPACK_IMPORTED_MODULE_1__/* .lastSegment */ .mp)(head.qualifiedName ?? ''))
        return false;
    return drift.hasWord(head.path, symbol);
}
function matchFurther(matching, passes) {
    const further = (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_2__/* .matchInPasses */ .s)(matching.onlyBase, matching.onlyHead, passes);
    return { ...further, pairs: matching.pairs.concat(further.pairs) };
}
async function matchEntities(base, head, drift) {
    const isTracked = (row) => !row.untracked;
    const tracked = await matchIdentities(base.filter(isTracked), head.filter(isTracked), drift);
    const all = {
        pairs: tracked.pairs,
        onlyBase: tracked.onlyBase.concat(base.filter((row) => row.untracked)),
        onlyHead: tracked.onlyHead.concat(head.filter((row) => row.untracked)),
    };
    const wholeRow = (row) => JSON.stringify([(0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .typedIdentity */ .tI)(row), row.value.name, row.collection === 'entities' && row.value.description]);
    return matchFurther(all, [{ name: 'equal row', key: wholeRow, repeats: true }]);
}
function ownerPasses(ownerOf, textOf) {
    const hasNone = (row) => (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .typedIdentity */ .tI)(row) === '';
    const place = (row) => `${ownerOf(row)}\0${(0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .typedIdentity */ .tI)(row)}`;
    return [
        { name: 'name', key: (row) => `${place(row)}\0${row.value.name}` },
        { name: 'name', key: (row) => `${place(row)}\0${row.value.name}\0${textOf(row)}`, repeats: true },
        { name: 'name', key: (row) => `${place(row)}\0${row.value.name}`, repeats: true },
        {
            name: 'name',
            key: (row) => `${ownerOf(row)}\0${row.value.name}`,
            allows: (base, head) => hasNone(base) || hasNone(head),
        },
        { name: 'name', key: (row) => (hasNone(row) ? null : `${(0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .typedIdentity */ .tI)(row)}\0${row.value.name}`) },
        { name: 'owner', key: (row) => (ownerOf(row) === null ? null : place(row)) },
        {
            name: 'description',
            key: (row) => (row.collection === 'data_objects' ? `${(0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .typedIdentity */ .tI)(row)}\0${row.value.description}` : null),
        },
    ];
}


/***/ }),

/***/ 75395:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: function() { return /* binding */ matchPackages; }
});

// EXTERNAL MODULE: ./.compiled/citations/budget.js
var budget = __webpack_require__(28758);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __webpack_require__(72336);
// EXTERNAL MODULE: ./.compiled/citations/occurrences.js
var occurrences = __webpack_require__(80713);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/spelling.js
var spelling = __webpack_require__(54318);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/citations.js
var verify_citations = __webpack_require__(83560);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/scan.js
var scan = __webpack_require__(54449);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/states.js
var states = __webpack_require__(58514);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/drift.js









class CodeDrift {
    before;
    after;
    forward = new Map();
    backward = new Map();
    notSearched = 0;
    #budget = new budget/* SearchBudget */.o();
    static async between(base, head, sides) {
        const [before, after] = await Promise.all([
            scan/* Scan */.s.open(base, { side: sides.base, change: null }).then(scanned),
            scan/* Scan */.s.open(head, { side: sides.head, change: { base: sides.base, before: base, edited: true } }).then(scanned),
        ]);
        const drift = new CodeDrift(before, after);
        const [basePaths, headPaths] = [pathsOf(base.data), pathsOf(head.data)];
        await Promise.all([
            Promise.all(onlyIn(basePaths, headPaths).map(({ path, others }) => drift.traceForward(path, others))),
            Promise.all(onlyIn(headPaths, basePaths).map(({ path }) => drift.traceBackward(path))),
        ]);
        return drift;
    }
    constructor(before, after) {
        this.before = before;
        this.after = after;
    }
    carried(path) {
        const fate = this.forward.get(path);
        return (fate !== 'absent' && fate?.path) || path;
    }
    async hasWord(path, word) {
        const place = (0,verify_citations/* repositoryPath */.SH)(this.after.scan.doc, path);
        if (place === null)
            return false;
        const file = await (0,cited_file/* readCited */.q)(await homeOf(this.after, place), place);
        return 'text' in file && containsWord(file, word);
    }
    followLines(baseKeys) {
        const { scan } = this.before;
        const citations = (0,verify_citations/* citationsByKey */.t5)(scan.doc, baseKeys).filter(({ span }) => span !== null);
        return Promise.all(citations.map((citation) => (0,states/* followCitation */.XV)(scan, citation, this.headTree, this.#budget)));
    }
    async placeAtHead(doc, citation) {
        if (citation.span === null)
            return citation;
        const { scan } = doc === this.before.scan.doc ? this.before : this.after;
        const { followed } = await (0,states/* followCitation */.XV)(scan, citation, this.headTree, this.#budget);
        const cited = followed !== null && 'cited' in followed ? followed.cited : null;
        return cited ? { ...citation, span: { unit: 'lines', start: cited.start_line, end: cited.end_line } } : citation;
    }
    async isUnchanged(baseKeys, headKeys) {
        const { before, after } = this;
        const [cited, citedNow] = [(0,verify_citations/* citationsByKey */.t5)(before.scan.doc, baseKeys), (0,verify_citations/* citationsByKey */.t5)(after.scan.doc, headKeys)];
        if (cited.length === 0 || citedNow.length === 0)
            return false;
        const same = await Promise.all([
            ...cited.flatMap((citation) => [after.snapshot, this.headTree].map((to) => this.isSameIn(before, citation, to))),
            ...citedNow.map(async (citation) => this.isSameIn(after, citation, await homeOf(before, citation.path))),
        ]);
        return same.every(Boolean);
    }
    get headTree() {
        return this.after.scan.context.side.tree;
    }
    async isSameIn({ scan }, citation, to) {
        const { source, followed } = await (0,states/* followCitation */.XV)(scan, citation, to, this.#budget);
        if (!(0,states/* holds */.v9)(followed) || citation.span !== null)
            return (0,states/* holds */.v9)(followed);
        const now = followed?.state === 'moved' ? followed.path : citation.path;
        const [was, is] = await Promise.all([(0,cited_file/* readCited */.q)(source.snapshot, citation.path), (0,cited_file/* readCited */.q)(to, now)]);
        return 'text' in was && 'text' in is && sameText(was)(is);
    }
    async traceForward(path, headPaths) {
        const { before, after, headTree } = this;
        const atScan = await this.trace(path, before, after, after.snapshot);
        const isNamed = (fate) => fate !== 'absent' && headPaths.has(fate?.path ?? '');
        const isSettled = atScan === 'absent' || isNamed(atScan) || after.snapshot === headTree;
        const atHead = isSettled ? null : await this.trace(path, before, after, headTree);
        const fate = atHead === 'absent' || isNamed(atHead) ? atHead : atScan;
        if (fate !== null)
            this.forward.set(path, fate);
    }
    async traceBackward(path) {
        const fate = await this.trace(path, this.after, this.before, this.before.snapshot);
        if (fate !== null)
            this.backward.set(path, fate);
    }
    async trace(path, own, other, to) {
        const place = (0,verify_citations/* repositoryPath */.SH)(own.scan.doc, path);
        if (place === null)
            return null;
        const from = await homeOf(own, place);
        if (from.kind(place) === 'missing')
            return null;
        const followed = await (0,follow_path/* followPath */.Z)(place, from, to, own.scan.context.side.history);
        if (followed.state === 'gone')
            return 'absent';
        if (followed.state === 'not-searched')
            this.notSearched++;
        return { path: (0,verify_citations/* packagePath */.C0)(other.scan.doc, followed.state === 'moved' ? followed.path : place) };
    }
}
async function scanned(scan) {
    return { scan, snapshot: scan.revision ?? (await scan.standIn()) };
}
async function homeOf({ scan, snapshot }, path) {
    return snapshot.kind(path) === 'missing' ? scan.standIn() : snapshot;
}
function pathsOf({ keyed, document }) {
    const homes = new Set();
    for (const { path } of keyed)
        if (path !== null)
            homes.add(path);
    const all = new Set(homes);
    for (const { path } of document.evidence ?? [])
        all.add((0,spelling/* standardPath */.tp)(path));
    return { homes, all };
}
function onlyIn(own, other) {
    const only = [...own.all].filter((path) => !(own.homes.has(path) ? other.homes : other.all).has(path));
    return only.map((path) => ({ path, others: other.all.has(path) ? other.homes : other.all }));
}
const sameText = (0,memo/* rememberedWeakly */.cv)((was) => (0,memo/* rememberedWeakly */.cv)((is) => was.text === is.text));
const IN_NAME = /[\p{L}\p{N}_$]/u;
function containsWord(file, word) {
    for (const at of (0,occurrences/* occurrences */.T)(file, word)) {
        if (!IN_NAME.test(file.text.charAt(at - 1) + file.text.charAt(at + word.length)))
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/match-keyed.js
var match_keyed = __webpack_require__(94392);
// EXTERNAL MODULE: ./.compiled/compare/match.js
var match = __webpack_require__(83115);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/package.js
var evidence_package_package = __webpack_require__(5494);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/fields.js
var fields = __webpack_require__(44981);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/match-rows.js






function withKey(row, version, key) {
    const { collection, index, value, parent } = row;
    return { collection, index, value, parent, key, version };
}
function contentOf(row, version) {
    return (0,canonical/* canonical */.$N)((0,fields/* fieldsOf */.Pf)(row, version.id));
}
function matchByKey(base, head, name) {
    const whole = (row) => `${row.key}\0${contentOf(row, row.version)}`;
    const unique = (0,match/* matchInPasses */.s)(base, head, [{ name, key: (row) => row.key }]);
    const distinct = (rows) => [...new Map(rows.map((row) => [whole(row), row])).values()];
    const rest = (0,match/* matchInPasses */.s)(distinct(unique.onlyBase), distinct(unique.onlyHead), [
        { name, key: whole },
        { name, key: (row) => row.key, repeats: true },
    ]);
    return { ...rest, pairs: unique.pairs.concat(rest.pairs) };
}
function matchLinks(base, head, section) {
    const idCount = base.sharedIds.length + head.sharedIds.length;
    const wordIds = new Map();
    const wordId = (word) => (0,memo/* remember */.kY)(wordIds, (0,spelling/* standardWord */.c5)(word), () => wordIds.size);
    function keyedLinks(version) {
        const [from, to] = (section === 'structure' ? ['child', 'child'] : ['from', 'to']).map((member) => version.column(`${section}.${member}`));
        return (0,evidence_package_package/* rowsOf */.RO)(version.data, section).map((row) => {
            const ends = (from?.[row.index] ?? 0) * idCount + (to?.[row.index] ?? 0);
            const kind = kindOf(row, version);
            const key = kind * idCount * idCount + ends;
            return withKey(row, version, Number.isSafeInteger(key) ? key : `${kind} ${ends}`);
        });
    }
    function kindOf(row, version) {
        if (row.collection === 'relations')
            return wordId(row.value.type);
        if (row.collection === 'structure')
            return wordId(row.value.view);
        return row.collection === 'data_flows' ? version.id(row.value.data_object) : 0;
    }
    return matchByKey(keyedLinks(base), keyedLinks(head), section === 'structure' ? 'child' : 'ends');
}
function matchOperations(base, head) {
    function keyedOperations(version, other) {
        const interfaces = (of) => of.data.keyed.filter((row) => row.collection === 'interfaces');
        const matched = new Set(interfaces(other).map((row) => other.sharedIdOf(row)));
        return interfaces(version)
            .filter((row) => matched.has(version.sharedIdOf(row)))
            .flatMap(evidence_package_package/* operationsOf */.CF)
            .map((row) => withKey(row, version, `${version.sharedIdOf(row.parent)}\0${row.value.name}`));
    }
    return matchByKey(keyedOperations(base, head), keyedOperations(head, base), 'name');
}
function matchCoverage(base, head) {
    const keyed = (version) => (0,evidence_package_package/* rowsOf */.RO)(version.data, 'coverage').map((row) => withKey(row, version, (0,spelling/* standardPath */.tp)(row.value.scope)));
    return matchByKey(keyed(base), keyed(head), 'scope');
}
function matchLimitations(base, head) {
    const keyed = (version) => (0,evidence_package_package/* rowsOf */.RO)(version.data, 'limitations').map((row) => withKey(row, version, row.value));
    return matchByKey(keyed(base), keyed(head), 'wording');
}

// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/names.js
var names = __webpack_require__(65558);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/match-statements.js






const MOST_TRIED_FOR_OVERLAP = 200;
async function matchStatements(base, head, section, drift) {
    const subjectOf = ({ value }, version) => value.subject == null ? evidence_package_package/* NO_ROW */.Rk : version.id(value.subject);
    const subject = (row) => subjectOf(row, row.version);
    const keyed = (version) => (0,evidence_package_package/* rowsOf */.RO)(version.data, section).map((row) => withKey(row, version, `${subjectOf(row, version)}\0${(0,names/* nameOf */.Vb)(version.data, row)}`));
    function asWritten(row) {
        return (0,verify_citations/* citationsByKey */.t5)(row.version.doc, (0,evidence_package_package/* evidenceKeysOf */.vD)(row)).map((citation) => {
            const path = (0,verify_citations/* packagePath */.C0)(row.version.doc, citation.path) ?? citation.path;
            return { row, citation, file: `${subject(row)}\0${drift?.carried(path) ?? path}` };
        });
    }
    let matching = matchByKey(keyed(base), keyed(head), 'wording');
    if (drift)
        matching = matchByEvidence(matching, await followedToHead(matching, asWritten, drift));
    return (0,match_keyed/* matchFurther */.Co)(matchByEvidence(matching, asWritten), [{ name: 'subject', key: subject }]);
}
async function followedToHead({ onlyBase, onlyHead }, asWritten, drift) {
    const [before, after] = [onlyBase.flatMap(asWritten), onlyHead.flatMap(asWritten)];
    const [filesBefore, filesAfter] = [before, after].map((citing) => new Set(citing.map(({ file }) => file)));
    const shared = before.concat(after).filter(({ file }) => filesBefore?.has(file) && filesAfter?.has(file));
    const followed = await Promise.all(shared.map(async (one) => ({ ...one, citation: await drift.placeAtHead(one.row.version.doc, one.citation) })));
    const byRow = (0,groups/* groupBy */.$)(followed, ({ row }) => row);
    return (row) => byRow.get(row) ?? [];
}
function matchByEvidence(matching, citing) {
    function places(row) {
        const cited = citing(row).map(({ file, citation }) => (0,verify_citations/* citationIdentity */.MU)({ ...citation, path: file }));
        return [...new Set(cited)].sort().join('\0') || null;
    }
    let matched = (0,match_keyed/* matchFurther */.Co)(matching, [{ name: 'evidence', key: places }]);
    for (const overlap of [shareLines, shareSymbolOrFile]) {
        const partners = soleOverlaps(matched, citing, overlap);
        const ofBase = new Set(partners.values());
        const key = (row) => (ofBase.has(row) ? row : partners.get(row))?.index;
        matched = (0,match_keyed/* matchFurther */.Co)(matched, [{ name: 'evidence', key }]);
    }
    return matched;
}
function soleOverlaps({ onlyBase, onlyHead }, citing, overlap) {
    const partners = new Map();
    if (onlyBase.length === 0)
        return partners;
    const byFile = (0,groups/* groupBy */.$)(onlyBase.flatMap(citing), ({ file }) => file);
    for (const row of onlyHead) {
        const overlapping = citing(row).flatMap(({ citation, file }) => {
            const others = byFile.get(file) ?? [];
            return others.length > MOST_TRIED_FOR_OVERLAP ? [] : others.filter((other) => overlap(citation, other.citation));
        });
        const [first] = overlapping;
        if (first && overlapping.every((other) => other.row === first.row))
            partners.set(row, first.row);
    }
    return partners;
}
function shareLines({ span: a }, { span: b }) {
    return a !== null && b !== null && a.start <= b.end && b.start <= a.end;
}
function shareSymbolOrFile(a, b) {
    const isWholeFile = ({ span, symbol }) => span === null && symbol === null;
    return shareLines(a, b) || (a.symbol !== null && a.symbol === b.symbol) || isWholeFile(a) || isWholeFile(b);
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/version.js

class Version {
    doc;
    data;
    sharedIds;
    constructor(doc, firstSharedId) {
        this.doc = doc;
        this.data = doc.data;
        this.sharedIds = new Int32Array(doc.data.keyed.length).map((_, id) => firstSharedId + id);
    }
    sharedIdOf(row) {
        return this.sharedIds[row?.id ?? evidence_package_package/* NO_ROW */.Rk] ?? evidence_package_package/* NO_ROW */.Rk;
    }
    id = (key) => this.sharedIdOf(this.data.byKey.get(key));
    name = (key) => this.data.byKey.get(key)?.value.name ?? key;
    column(member) {
        return this.data.columns.get(member)?.map((id) => this.sharedIds[id] ?? evidence_package_package/* NO_ROW */.Rk) ?? new Int32Array();
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/match.js





async function matchPackages(baseDoc, headDoc, sides) {
    const drift = sides && (await CodeDrift.between(baseDoc, headDoc, sides));
    const base = new Version(baseDoc, 0);
    const head = new Version(headDoc, baseDoc.data.keyed.length);
    const keyed = {
        entities: await matchKeyed('entities', base, head, drift),
        data_objects: await matchKeyed('data_objects', base, head, drift),
        interfaces: await matchKeyed('interfaces', base, head, drift),
        representations: await matchKeyed('representations', base, head, drift),
    };
    const others = {
        operations: matchOperations(base, head),
        structure: matchLinks(base, head, 'structure'),
        relations: matchLinks(base, head, 'relations'),
        data_flows: matchLinks(base, head, 'data_flows'),
        mappings: matchLinks(base, head, 'mappings'),
        claims: await matchStatements(base, head, 'claims', drift),
        unknowns: await matchStatements(base, head, 'unknowns', drift),
        coverage: matchCoverage(base, head),
        limitations: matchLimitations(base, head),
    };
    return { base, head, drift, keyed, others };
}
async function matchKeyed(section, base, head, drift) {
    const rows = ({ data }) => data.keyed.filter((row) => row.collection === section);
    const before = drift === null ? rows(base) : rows(base).map((row) => carried(row, drift));
    const versionOf = (row) => (head.data.keyed[row.id] === row ? head : base);
    function ownerOf(row) {
        if (row.collection === 'interfaces')
            return versionOf(row).id(row.value.provider);
        return row.collection === 'representations' ? versionOf(row).id(row.value.data_object) : null;
    }
    const matching = section === 'entities'
        ? await (0,match_keyed/* matchEntities */.rx)(before, rows(head), drift)
        : (0,match_keyed/* matchFurther */.Co)(await (0,match_keyed/* matchIdentities */.c1)(before, rows(head), drift), (0,match_keyed/* ownerPasses */.ZG)(ownerOf, (row) => contentOf(row, versionOf(row))));
    for (const pair of matching.pairs)
        head.sharedIds[pair.head.id] = pair.base.id;
    return matching;
}
function carried(row, drift) {
    const path = row.path && drift.carried(row.path);
    return path === row.path ? row : { ...row, path };
}


/***/ })

};
;