"use strict";
exports.id = 6920;
exports.ids = [6920];
exports.modules = {

/***/ 31679:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   matchedRows: function() { return /* binding */ matchedRows; },
/* harmony export */   withEveryIdentity: function() { return /* binding */ withEveryIdentity; }
/* harmony export */ });
/* harmony import */ var _formats_evidence_package_compare_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75395);
/* harmony import */ var _formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65558);
/* harmony import */ var _formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5494);



function withEveryIdentity(items, data) {
    const keyed = new Map(data.keyed.map((row) => [(0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerOf */ .rq)(row), { identities: (0,_formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__/* .identitiesOf */ .UI)(row), key: row.value.key }]));
    const operations = data.keyed.flatMap((row) => (0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .operationsOf */ .CF)(row).map((operation) => ({
        pointer: (0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerOf */ .rq)(operation),
        collection: operation.collection,
        name: operation.value.name,
        identities: [`${(0,_formats_evidence_package_names_js__WEBPACK_IMPORTED_MODULE_1__/* .identitiesOf */ .UI)(row)[0] ?? `name:${row.value.name}`} ${operation.value.name}`],
    })));
    return items.map((item) => ({ ...item, ...keyed.get(item.pointer) })).concat(operations);
}
async function matchedRows(base, head, sides) {
    const { keyed, others } = await (0,_formats_evidence_package_compare_match_js__WEBPACK_IMPORTED_MODULE_0__/* .matchPackages */ .F)(base, head, sides);
    const matchings = [...Object.values(keyed), ...Object.values(others)];
    return matchings.flatMap(({ pairs }) => pairs.map((pair) => [(0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerOf */ .rq)(pair.base), (0,_formats_evidence_package_package_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerOf */ .rq)(pair.head)]));
}


/***/ }),

/***/ 80713:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ occurrences; },
/* harmony export */   m: function() { return /* binding */ includes; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56916);
/* harmony import */ var _sequence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91674);


const LOOKS_BEFORE_INDEX = 100;
const CHARACTERS_PER_START = 16;
const searchesOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((file) => ({ looks: 0, sequence: (0,_sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .characterSequence */ .p0)(file.text) }));
function* occurrences(file, sought) {
    const { text } = file;
    const searches = searchesOf(file);
    if (++searches.looks > LOOKS_BEFORE_INDEX) {
        const excerpt = { of: (0,_sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .characterSequence */ .p0)(sought), start: 0, end: sought.length };
        const { count, starts } = (0,_sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .candidatesIn */ .U$)(searches.sequence, excerpt);
        if (count * CHARACTERS_PER_START < text.length) {
            for (const start of starts)
                if (start >= 0 && text.startsWith(sought, start))
                    yield start;
            return;
        }
    }
    for (let at = text.indexOf(sought); at !== -1; at = text.indexOf(sought, at + sought.length))
        yield at;
}
const answersOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((_file) => new Map());
function includes(file, sought) {
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(answersOf(file), sought, () => !occurrences(file, sought).next().done);
}


/***/ }),

/***/ 65558:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ faultItemOf; },
/* harmony export */   M_: function() { return /* binding */ NOUNS; },
/* harmony export */   UI: function() { return /* binding */ identitiesOf; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   mP: function() { return /* binding */ identityPart; },
/* harmony export */   tI: function() { return /* binding */ typedIdentity; },
/* harmony export */   xG: function() { return /* binding */ ROW_NOUNS; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56916);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54318);



const NOUNS = {
    entities: 'entity',
    interfaces: 'interface',
    data_objects: 'data object',
    representations: 'representation',
};
const ROW_NOUNS = {
    ...NOUNS,
    claims: 'claim',
    unknowns: 'unknown',
    operations: 'operation',
    relations: 'relation',
    data_flows: 'data flow',
    mappings: 'mapping',
};
function identitiesOf({ externalId, qualifiedName, path }) {
    const identities = [];
    if (externalId !== null)
        identities.push(`external_id:${externalId}`);
    if (qualifiedName !== null)
        identities.push(`fully_qualified_name:${qualifiedName}`);
    if (path !== null)
        identities.push(`repository_path:${path}`);
    return identities;
}
function typedIdentity(row) {
    return [row.type, ...identitiesOf(row)].join('\0');
}
function faultItemOf(row) {
    return `${row.collection}\0${row.type}\0${identitiesOf(row)[0] ?? row.value.name}`;
}
const LONGEST_PART = 2100;
function asPart(textOf) {
    const cut = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .rememberedWeakly */ .cv)((row) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)(textOf(row), LONGEST_PART));
    return (row) => {
        const text = textOf(row);
        return text.length > LONGEST_PART ? cut(row) : text;
    };
}
const namePart = asPart((row) => row.value.name);
const identityPart = asPart((row) => identitiesOf(row)[0] ?? `name:${row.value.name}`);
function nameOf(data, row) {
    const name = (key) => {
        const named = data.byKey.get(key);
        return named ? namePart(named) : key;
    };
    switch (row.collection) {
        case 'coverage':
            return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardPath */ .tp)(row.value.scope);
        case 'limitations':
            return row.value;
        case 'structure':
            return `${name(row.value.child)} in ${name(row.value.parent)}`;
        case 'relations':
            return `${name(row.value.from)} ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .standardWord */ .c5)(row.value.type)} ${name(row.value.to)}`;
        case 'data_flows':
            return `${name(row.value.from)} ${name(row.value.data_object)} ${name(row.value.to)}`;
        case 'mappings':
            return `${name(row.value.from)} MAPS_TO ${name(row.value.to)}`;
        case 'evidence':
            return row.value.key;
        case 'claims':
            return row.value.statement;
        case 'unknowns':
            return row.value.question;
        default:
            return row.value.name;
    }
}


/***/ }),

/***/ 5494:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: function() { return /* binding */ operationsOf; },
/* harmony export */   RO: function() { return /* binding */ rowsOf; },
/* harmony export */   Rk: function() { return /* binding */ NO_ROW; },
/* harmony export */   _x: function() { return /* binding */ CITING_SECTIONS; },
/* harmony export */   eb: function() { return /* binding */ KEYED_SECTIONS; },
/* harmony export */   hT: function() { return /* binding */ IDENTITY_MEMBERS; },
/* harmony export */   j7: function() { return /* binding */ referredBy; },
/* harmony export */   rq: function() { return /* binding */ pointerOf; },
/* harmony export */   tf: function() { return /* binding */ REFERENCES; },
/* harmony export */   vD: function() { return /* binding */ evidenceKeysOf; }
/* harmony export */ });
const KEYED_SECTIONS = ['entities', 'interfaces', 'data_objects', 'representations'];
const IDENTITY_MEMBERS = ['repository_path', 'fully_qualified_name', 'external_id'];
const NO_ROW = -1;
const entity = (member) => ({ member, to: 'entities' });
const REFERENCES = {
    structure: [entity('parent'), entity('child')],
    relations: [entity('from'), entity('to')],
    interfaces: [entity('provider'), { ...entity('consumers'), isList: true }],
    representations: [{ member: 'data_object', to: 'data_objects' }, entity('holder')],
    data_flows: [
        { member: 'data_object', to: 'data_objects' },
        entity('from'),
        entity('to'),
        { member: 'interface', to: 'interfaces' },
    ],
    mappings: [
        { member: 'from', to: 'representations' },
        { member: 'to', to: 'representations' },
    ],
    claims: [{ member: 'subject', to: null }],
    unknowns: [{ member: 'subject', to: null }],
};
const CITING_SECTIONS = [
    ...KEYED_SECTIONS,
    'structure',
    'relations',
    'data_flows',
    'mappings',
    'claims',
    'unknowns',
];
function rowsOf(data, section) {
    const values = data.document[section] ?? [];
    return values.map((value, index) => ({ collection: section, index, value }));
}
function operationsOf(row) {
    if (row.collection !== 'interfaces')
        return [];
    return row.value.operations.map((value, index) => ({ collection: 'operations', index, value, parent: row }));
}
function pointerOf(row) {
    return `${row.parent ? pointerOf(row.parent) : ''}/${row.collection}/${row.index}`;
}
function referredBy(data, row) {
    if (row.parent)
        return [row.parent];
    const members = row.value;
    const keys = (REFERENCES[row.collection] ?? []).flatMap(({ member }) => members[member] ?? []);
    return keys.flatMap((key) => data.byKey.get(key) ?? []);
}
function evidenceKeysOf(row) {
    if (row.collection === 'coverage' || row.collection === 'limitations' || row.collection === 'evidence')
        return [];
    const own = row.value.evidence ?? [];
    return row.collection === 'operations' ? own.concat(stepEvidence(row.value.algorithm?.steps)) : own;
}
function stepEvidence(steps) {
    return (steps ?? []).flatMap((step) => (step.evidence ?? []).concat(stepEvidence(step.children)));
}


/***/ }),

/***/ 54318:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: function() { return /* binding */ present; },
/* harmony export */   c5: function() { return /* binding */ standardWord; },
/* harmony export */   tp: function() { return /* binding */ standardPath; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34428);

const MOST_WORDS_KEPT = 1000;
const standardWords = new Map();
function standardWord(word) {
    let standard = standardWords.get(word);
    if (standard === undefined) {
        standard = word
            .trim()
            .toUpperCase()
            .replace(/[\s_-]+/g, '_');
        if (standardWords.size === MOST_WORDS_KEPT)
            standardWords.clear();
        standardWords.set(word, standard);
    }
    return standard;
}
function standardPath(path) {
    return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(path) || '.';
}
function present(value) {
    return typeof value === 'string' && value !== '' ? value : null;
}


/***/ }),

/***/ 83560:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: function() { return /* binding */ packagePath; },
/* harmony export */   MU: function() { return /* binding */ citationIdentity; },
/* harmony export */   SH: function() { return /* binding */ repositoryPath; },
/* harmony export */   mp: function() { return /* binding */ lastSegment; },
/* harmony export */   oN: function() { return /* binding */ citationsOf; },
/* harmony export */   t5: function() { return /* binding */ citationsByKey; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34428);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5494);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54318);



function citationsOf(doc) {
    const citations = (0,_package_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsOf */ .RO)(doc.data, 'evidence').flatMap((row) => evidenceCitation(doc, row) ?? []);
    for (const row of doc.data.keyed) {
        const path = repositoryPath(doc, (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(row.value.repository_path));
        if (path !== null)
            citations.push({ row, path, span: null, symbol: null });
    }
    return citations;
}
function citationsByKey(doc, keys) {
    return keys.flatMap((key) => {
        const index = doc.data.evidenceByKey.get(key) ?? -1;
        const value = doc.data.document.evidence?.[index];
        return (value && evidenceCitation(doc, { collection: 'evidence', index, value })) ?? [];
    });
}
function evidenceCitation(doc, row) {
    const { start_line, end_line, symbol } = row.value;
    const path = repositoryPath(doc, row.value.path);
    const start = start_line ?? end_line;
    const span = start == null ? null : { unit: 'lines', start, end: end_line ?? start };
    if (path === null || (span !== null && span.end < span.start))
        return null;
    return { row, path, span, symbol: (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(symbol) };
}
function repositoryPath({ root }, path) {
    return path === null || (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .whyUnsafe */ .TE)(path) !== null ? null : (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)(root, path);
}
function packagePath({ root }, path) {
    if (path === root)
        return '.';
    if (root === '')
        return path;
    return path.startsWith(`${root}/`) ? path.slice(root.length + 1) : null;
}
function citationIdentity({ path, symbol, span }) {
    return symbol === null ? `${path}\0${span?.start}-${span?.end}` : `${path}\0#${symbol}`;
}
function lastSegment(symbol) {
    const [name = ''] = symbol.replace(/^[(<[]|[(<[][^()<>[\]]{0,200}[)>\]](?=\.|::|#)/g, '').split(/[(<[]/, 1);
    return name.split(/[^\p{L}\p{N}_$-]+/u).findLast((word) => /[\p{L}\p{N}]/u.test(word)) ?? null;
}


/***/ }),

/***/ 54449:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ presenceIn; },
/* harmony export */   s: function() { return /* binding */ Scan; }
/* harmony export */ });
/* harmony import */ var _citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7757);
/* harmony import */ var _citations_occurrences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80713);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34428);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83560);




class Scan {
    doc;
    context;
    revision;
    #lastChange;
    #citedBefore;
    static async open(doc, context) {
        const revision = await context.side.history?.commit(doc.data.document.source.revision.toLowerCase());
        return new Scan(doc, context, revision ?? null);
    }
    constructor(doc, context, revision) {
        this.doc = doc;
        this.context = context;
        this.revision = revision;
    }
    async standIn() {
        return this.context.change?.edited ? this.context.side.tree : this.lastChange();
    }
    async sourceOf(citation) {
        const scanned = this.revision && { snapshot: this.revision, presence: await presenceIn(this.revision, citation) };
        if (scanned?.presence.is === 'there')
            return scanned;
        const isNew = this.isNew(citation);
        if (scanned?.presence.is === 'there-without-symbol' && !isNew && this.isRevisionNew())
            return scanned;
        const snapshot = isNew ? this.context.side.tree : await this.lastChange();
        const presence = await presenceIn(snapshot, citation);
        return scanned && CLOSENESS[scanned.presence.is] >= CLOSENESS[presence.is] ? scanned : { snapshot, presence };
    }
    get isCutOff() {
        return this.revision === null && (this.context.side.history?.pathsPastShallowEdge.has(this.doc.path) ?? false);
    }
    isRevisionNew() {
        const before = this.context.change?.before?.data.document.source.revision;
        return before !== undefined && !this.revision?.commit?.startsWith(before.toLowerCase());
    }
    isNew(citation) {
        const { change } = this.context;
        if (change === null)
            return false;
        if (change.before === null)
            return true;
        if (!change.edited && change.before.root === this.doc.root)
            return false;
        this.#citedBefore ??= new Set((0,_citations_js__WEBPACK_IMPORTED_MODULE_2__/* .citationsOf */ .oN)(change.before).map(placeOf));
        return !this.#citedBefore.has(placeOf(citation));
    }
    lastChange() {
        const { change, side } = this.context;
        this.#lastChange ??= change?.before ? lastChangeOf(change.before, change.base) : lastChangeOf(this.doc, side);
        return this.#lastChange;
    }
}
async function lastChangeOf({ path, root }, { tree, history }) {
    const written = await history?.lastWritten(path, tree);
    if (written?.kind(root) === 'directory')
        return written;
    return (await history?.lastChange(path, tree)) ?? tree;
}
const CLOSENESS = {
    'no-path': 0,
    folder: 1,
    'too-short': 2,
    unreadable: 3,
    'there-without-symbol': 4,
    there: 5,
};
function placeOf(citation) {
    const { path, span } = citation;
    return span === null && citation.symbol === null
        ? path
        : `${(0,_citations_js__WEBPACK_IMPORTED_MODULE_2__/* .citationIdentity */ .MU)(citation)}\0${span?.start}-${span?.end}`;
}
const THERE = { is: 'there' };
async function presenceIn(snapshot, { row, path, span, symbol }) {
    const kind = snapshot.kind(path);
    if (kind === 'missing')
        return { is: 'no-path' };
    if (kind === 'directory')
        return span === null ? THERE : { is: 'folder' };
    if (kind === 'file' && span === null && symbol === null)
        return THERE;
    if (row.collection !== 'evidence' && snapshot.kind((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path)) === 'directory')
        return THERE;
    const file = await (0,_citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(snapshot, path);
    if ('unreadable' in file)
        return { is: 'unreadable', unreadable: file.unreadable };
    if (span !== null && span.end > file.lineCount)
        return { is: 'too-short', lineCount: file.lineCount };
    const word = symbol === null ? null : (0,_citations_js__WEBPACK_IMPORTED_MODULE_2__/* .lastSegment */ .mp)(symbol);
    return word === null || (0,_citations_occurrences_js__WEBPACK_IMPORTED_MODULE_1__/* .includes */ .m)(file, word) ? THERE : { is: 'there-without-symbol' };
}


/***/ }),

/***/ 58514:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QO: function() { return /* binding */ isStale; },
/* harmony export */   XV: function() { return /* binding */ followCitation; },
/* harmony export */   v9: function() { return /* binding */ holds; },
/* harmony export */   wg: function() { return /* binding */ citationStates; }
/* harmony export */ });
/* harmony import */ var _citations_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28758);
/* harmony import */ var _citations_follow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34573);
/* harmony import */ var _citations_follow_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72336);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83560);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54449);





function citationStates(scan) {
    const budget = new _citations_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .SearchBudget */ .o();
    const { tree } = scan.context.side;
    return Promise.all((0,_citations_js__WEBPACK_IMPORTED_MODULE_2__/* .citationsOf */ .oN)(scan.doc).map((citation) => followCitation(scan, citation, tree, budget)));
}
async function followCitation(scan, citation, to, budget) {
    const { path, span, symbol } = citation;
    const { history } = scan.context.side;
    const source = await scan.sourceOf(citation);
    const symbolAbsent = source.presence.is === 'there-without-symbol';
    if (source.presence.is !== 'there' && !symbolAbsent)
        return { citation, source, followed: null, symbolAbsent };
    if (span !== null) {
        const followed = await (0,_citations_follow_js__WEBPACK_IMPORTED_MODULE_1__/* .followExcerpt */ .R)({ from: source.snapshot, path, span }, to, history, budget);
        return { citation, source, followed, symbolAbsent };
    }
    const followed = await (0,_citations_follow_path_js__WEBPACK_IMPORTED_MODULE_4__/* .followPath */ .Z)(path, source.snapshot, to, history);
    if (!holds(followed))
        return { citation, source, followed, symbolAbsent };
    const now = followed.state === 'moved' ? followed.path : path;
    if (symbol === null && to.kind(now) === source.snapshot.kind(path))
        return { citation, source, followed, symbolAbsent };
    const presence = await (0,_scan_js__WEBPACK_IMPORTED_MODULE_3__/* .presenceIn */ .J)(to, { ...citation, path: now });
    return {
        citation,
        source,
        followed: presence.is === 'unreadable' ? { state: 'unreadable', path: now, unreadable: presence.unreadable } : followed,
        symbolAbsent: presence.is === 'there-without-symbol',
    };
}
function holds(followed) {
    return followed?.state === 'in-place' || followed?.state === 'moved';
}
function isStale(followed) {
    return followed?.state === 'stale' || followed?.state === 'gone';
}


/***/ })

};
;