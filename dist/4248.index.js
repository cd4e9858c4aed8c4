"use strict";
exports.id = 4248;
exports.ids = [4248];
exports.modules = {

/***/ 44248:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDraft: function() { return /* binding */ readDraft; },
/* harmony export */   withHashes: function() { return /* binding */ withHashes; }
/* harmony export */ });
/* harmony import */ var _check_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19290);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(707);
/* harmony import */ var _formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85710);
/* harmony import */ var _formats_findings_inquiry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73405);
/* harmony import */ var _formats_findings_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19891);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58940);
/* harmony import */ var _formats_findings_reject_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45449);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32682);









const NO_HASH = `sha256:${'0'.repeat(64)}`;
const NO_ID = `F-${'0'.repeat(16)}`;
function objectsIn(parent, member) {
    const list = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(parent) ? parent[member] : null;
    return Array.isArray(list) ? [...list.entries()].filter((row) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(row[1])) : [];
}
function readDraft(file, { settings }) {
    const value = structuredClone(file.json.value);
    const unhashed = new Set();
    const writtenIds = new Map();
    for (const [index, finding] of objectsIn(value, 'findings')) {
        const { finding_id } = finding;
        if (typeof finding_id === 'string' && finding_id !== '')
            writtenIds.set(`/findings/${index}`, finding_id);
        if (typeof finding_id !== 'string' || !/^F-[0-9a-f]{16}$/.test(finding_id))
            finding.finding_id = NO_ID;
        for (const [at, anchor] of objectsIn(finding, 'anchors')) {
            if ((anchor.hash ?? '') !== '')
                continue;
            anchor.hash = NO_HASH;
            unhashed.add(`/findings/${index}/anchors/${at}`);
        }
    }
    const { data, problems } = (0,_formats_findings_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFindings */ .S)({ ...file.json, value });
    const errors = problems.filter((problem) => (0,_check_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)(problem, settings) === 'error' && !problem.pointer.endsWith('/finding_id'));
    return { doc: data ? { ...file, data } : null, unhashed, writtenIds, errors };
}
async function withHashes(doc, unhashed, side) {
    const inquiry = new _formats_findings_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .Inquiry */ .o(side, new Set());
    const failures = new Map();
    async function hashed(anchor, pointer) {
        if (!unhashed.has(pointer))
            return anchor;
        const selected = await hashOf(doc, anchor, inquiry);
        if ('hash' in selected)
            return { ...anchor, hash: selected.hash };
        failures.set(pointer, selected.why);
        return anchor;
    }
    async function filled({ finding, pointer }) {
        const anchors = await Promise.all(finding.anchors.map((anchor, at) => hashed(anchor, `${pointer}/anchors/${at}`)));
        return { finding: { ...finding, anchors }, pointer };
    }
    const entries = await Promise.all(doc.data.entries.map(filled));
    const errors = [...unhashed]
        .filter((pointer) => failures.has(pointer))
        .map((pointer) => ({
        rule: 'anchor/out-of-range',
        message: `${failures.get(pointer)} Correct the anchor, or have \`evidence-check anchor\` write it.`,
        pointer,
    }));
    return { doc: { ...doc, data: { ...doc.data, entries } }, errors };
}
async function hashOf(doc, anchor, inquiry) {
    const path = (0,_formats_findings_document_js__WEBPACK_IMPORTED_MODULE_8__/* .citedPath */ .Z6)(doc, anchor);
    if (path === null)
        return (0,_formats_findings_reject_js__WEBPACK_IMPORTED_MODULE_5__/* .rejectUnresolved */ .F)(doc, anchor, inquiry);
    const there = await (0,_formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_4__/* .rehydrate */ .pz)(inquiry.tree, path, anchor);
    if (there.state === 'found')
        return there;
    const fault = there.state === 'unreadable' ? `The file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(path)} ${there.unreadable}.` : (0,_formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainMiss */ .gL)(path, there, inquiry);
    const layout = await (0,_formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainLayout */ .QA)({ anchor, path }, inquiry);
    return { why: layout === null ? fault : `${fault} ${layout}` };
}


/***/ }),

/***/ 28758:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: function() { return /* binding */ SearchBudget; }
/* harmony export */ });
/* unused harmony export Allowance */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56916);

const LIMITS = {
    comparisonsPerExcerpt: 1000,
    comparisonsPerCharacter: 8,
    bytesPerFile: 2e9,
    bytesPerDocument: 1e10,
};
class Allowance {
    own;
    reserve;
    spent = false;
    constructor(own, reserve) {
        this.own = own;
        this.reserve = reserve;
    }
    covers(comparisons) {
        this.spent ||= comparisons > this.own + this.reserve.left;
        return !this.spent;
    }
    take(comparisons) {
        if (!this.covers(comparisons))
            return false;
        const owned = Math.min(comparisons, this.own);
        this.own -= owned;
        this.reserve.left -= comparisons - owned;
        return true;
    }
}
class SearchBudget {
    limits;
    hashedInFile = new Map();
    reserves = new Map();
    hashed = 0;
    constructor(limits = {}) {
        this.limits = { ...LIMITS, ...limits };
    }
    allowance(searched, characters) {
        const { comparisonsPerExcerpt, comparisonsPerCharacter } = this.limits;
        const reserve = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.reserves, searched, () => ({ left: characters * comparisonsPerCharacter }));
        return new Allowance(comparisonsPerExcerpt, reserve);
    }
    takeHashing(file, bytes) {
        const inFile = (this.hashedInFile.get(file) ?? 0) + bytes;
        if (inFile > this.limits.bytesPerFile || this.hashed + bytes > this.limits.bytesPerDocument)
            return false;
        this.hashedInFile.set(file, inFile);
        this.hashed += bytes;
        return true;
    }
}


/***/ }),

/***/ 7757:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: function() { return /* binding */ readCited; }
/* harmony export */ });
/* unused harmony export CitedFile */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56916);
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81651);
/* harmony import */ var _json_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87967);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16738);




class CitedFile {
    text;
    #lineStarts;
    #astralOffsets;
    constructor(decoded) {
        this.text = decoded.replaceAll('\r\n', '\n');
    }
    get lineCount() {
        return this.lineStarts.length - 1;
    }
    get characterCount() {
        return this.text.length - this.astralOffsets.length;
    }
    excerpt({ unit, start, end }) {
        if (!Number.isInteger(start) || !Number.isInteger(end) || end < start)
            return null;
        if (unit === 'lines')
            return start < 1 || end > this.lineCount ? null : this.lines(start - 1, end);
        if (start < 0 || end > this.characterCount)
            return null;
        return this.text.slice(this.offsetOfCharacter(start), this.offsetOfCharacter(end));
    }
    linesOf({ unit, start, end }) {
        const within = (line) => Math.max(1, Math.min(line, this.lineCount));
        if (unit === 'lines')
            return { start_line: within(start), end_line: within(Math.max(start, end)) };
        const lineOf = (character) => within((0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .countBelow */ .B)(this.lineStarts, this.offsetOfCharacter(character) + 1));
        return { start_line: lineOf(start), end_line: lineOf(Math.max(start, end - 1)) };
    }
    lines(start, end) {
        return this.text.slice(this.offsetOfLine(start), this.offsetOfLine(end) - 1);
    }
    offsetOfLine(index) {
        return this.lineStarts[index] ?? this.text.length + 1;
    }
    offsetOfCharacter(character) {
        const astral = this.astralOffsets;
        return character + (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .firstIndex */ .v)(astral.length, (index) => (astral[index] ?? 0) - index >= character);
    }
    characterAtOffset(offset) {
        return offset - (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .countBelow */ .B)(this.astralOffsets, offset);
    }
    get lineStarts() {
        this.#lineStarts ??= lineStartsOf(this.text);
        return this.#lineStarts;
    }
    get astralOffsets() {
        this.#astralOffsets ??= Array.from(this.text.matchAll(/[\ud800-\udbff]/g), (match) => match.index);
        return this.#astralOffsets;
    }
}
function lineStartsOf(text) {
    const nextLine = (offset) => text.indexOf('\n', offset) + 1 || text.length + 1;
    let count = 0;
    for (let offset = 0; offset < text.length; offset = nextLine(offset))
        count++;
    const starts = new Uint32Array(count + 1);
    for (let line = 1, offset = 0; line <= count; line++) {
        offset = nextLine(offset);
        starts[line] = offset;
    }
    return starts;
}
const CAUSES = {
    missing: 'does not exist. Correct the path, or commit the file',
    directory: 'is a folder. Cite a file inside it',
    symlink: 'is a symlink or lies below one, and links are never followed. Cite the file that it points to',
    submodule: 'is a submodule or lies in one, which this repository does not hold. Cite it from its own repository',
    'too-large': `is over the limit of ${_model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MiB. Cite a smaller file`,
    lfs: 'is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file',
};
const notText = (why) => ({
    cause: 'not-text',
    unreadable: `${why}. Save it as UTF-8 text, or cite another file`,
});
function citedFileOf(read) {
    if ('unreadable' in read)
        return { cause: read.unreadable, unreadable: CAUSES[read.unreadable] };
    const decoded = (0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D4)(read.bytes);
    if ('undecodable' in decoded)
        return notText(decoded.undecodable);
    if ((0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .isLfsPointer */ .NS)(decoded.text))
        return { cause: 'lfs', unreadable: CAUSES.lfs };
    if (decoded.text.includes('\0'))
        return notText('is not text (it holds a NUL character)');
    return new CitedFile(decoded.text);
}
const filesOfTree = new WeakMap();
function readCited(tree, path) {
    const files = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(filesOfTree, tree, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(files, path, () => tree.read(path).then(citedFileOf));
}


/***/ }),

/***/ 69285:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: function() { return /* binding */ PositionIndex; }
/* harmony export */ });
const MOST_BUCKETS = 2 ** 21;
class PositionIndex {
    mask;
    sizes;
    first;
    next;
    constructor(count, keyAt) {
        const buckets = Math.min(2 ** Math.ceil(Math.log2(count + 1)), MOST_BUCKETS);
        this.mask = buckets - 1;
        this.sizes = new Int32Array(buckets);
        this.first = new Int32Array(buckets).fill(-1);
        this.next = new Int32Array(count);
        for (let position = count - 1; position >= 0; position--) {
            const bucket = keyAt(position) & this.mask;
            this.next[position] = this.first[bucket] ?? -1;
            this.first[bucket] = position;
            this.sizes[bucket] = (this.sizes[bucket] ?? 0) + 1;
        }
    }
    count(key) {
        return this.sizes[key & this.mask] ?? 0;
    }
    *positions(key) {
        for (let at = this.first[key & this.mask] ?? -1; at !== -1; at = this.next[at] ?? -1)
            yield at;
    }
}


/***/ }),

/***/ 85710:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  QA: function() { return /* binding */ explainLayout; },
  gL: function() { return /* binding */ explainMiss; },
  Oj: function() { return /* binding */ explainSlip; }
});

// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/artifact.js
var artifact = __webpack_require__(40600);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/open.js + 3 modules
var artifacts_open = __webpack_require__(83749);
;// CONCATENATED MODULE: ./.compiled/formats/findings/artifacts/layout-hint.js



const LAYOUTS_TRIED = 3;
async function layoutHint(file, path, anchor, missed) {
    if ((0,artifacts_open/* artifactKind */.Zm)(path, anchor) !== 'table')
        return null;
    const { detectLayouts } = await Promise.all(/* import() */[__webpack_require__.e(5175), __webpack_require__.e(4023)]).then(__webpack_require__.bind(__webpack_require__, 14023));
    const columns = (0,artifact/* columnsOf */.P)(anchor);
    const written = (0,artifacts_open/* layoutOf */.aH)(path, anchor);
    let weakerHint = null;
    for (const layout of detectLayouts(file, columns).slice(0, LAYOUTS_TRIED)) {
        const edits = ['delimiter', 'header_row']
            .filter((member) => layout[member] !== written[member])
            .map((member) => `"${member}": ${JSON.stringify(layout[member])}`)
            .join(' and ');
        if (edits === '' && columns.length > 0)
            break;
        const table = await (0,artifacts_open/* openArtifact */.HI)(file, path, { ...anchor, ...layout });
        const selection = 'select' in table ? table.select(anchor) : table;
        if (!('value' in selection))
            continue;
        if ((0,canonical/* sha256 */.sc)((0,canonical/* canonical */.$N)(selection.value)) === anchor.hash)
            return `With ${edits} the anchor would hold.`;
        if (missed && columns.length > 0)
            weakerHint ??= `With ${edits} the anchor would select a value.`;
    }
    return weakerHint;
}

// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(58940);
;// CONCATENATED MODULE: ./.compiled/formats/findings/explain.js






function explainMiss(path, { miss, near }, { suggester }) {
    return `The file ${(0,phrases/* quote */.hD)(path)} ${miss}.${near ? suggester.didYouMean(near.written, near.known) : ''}`;
}
async function explainLayout({ anchor, path }, { tree }) {
    if (anchor.kind !== 'artifact')
        return null;
    const [file, rehydrated] = await Promise.all([(0,cited_file/* readCited */.q)(tree, path), (0,rehydrate/* rehydrate */.pz)(tree, path, anchor)]);
    return 'unreadable' in file ? null : layoutHint(file, path, anchor, rehydrated.state !== 'found');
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

/***/ 73405:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: function() { return /* binding */ Inquiry; }
});

// EXTERNAL MODULE: ./.compiled/citations/budget.js
var budget = __webpack_require__(28758);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __webpack_require__(81651);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/citations/position-index.js
var position_index = __webpack_require__(69285);
;// CONCATENATED MODULE: ./.compiled/citations/hash-search.js




const LEAST_BYTES_PER_WINDOW = 1000;
const NEARBY_BYTES = 20_000_000;
const MOST_SPANS = 100;
const keyOf = (hash) => Number.parseInt(hash.slice(-8), 16) | 0;
const indexesOf = (0,memo/* rememberedWeakly */.cv)((_file) => new Map());
class Windows {
    file;
    unit;
    width;
    count;
    firstStart;
    index;
    matchesByHash = new Map();
    constructor(file, unit, width) {
        this.file = file;
        this.unit = unit;
        this.width = width;
        this.firstStart = unit === 'lines' ? 1 : 0;
        this.count = width < 0 ? 0 : Math.max((unit === 'lines' ? file.lineCount : file.characterCount + 1) - width, 0);
    }
    span(window) {
        const start = window + this.firstStart;
        return { unit: this.unit, start, end: start + this.width };
    }
    nearestTo(span) {
        return Math.max(0, Math.min(span.start - this.firstStart, this.count - 1));
    }
    matches(hash, budget) {
        const bytes = Math.min(this.width + this.firstStart, this.count) * this.file.text.length;
        if (this.index === undefined) {
            if (!budget.takeHashing(this.file, Math.max(bytes, this.count * LEAST_BYTES_PER_WINDOW)))
                return null;
            const scan = () => new position_index/* PositionIndex */.u(this.count, (window) => keyOf((0,canonical/* sha256 */.sc)(this.text(window))));
            this.index = (0,memo/* remember */.kY)(indexesOf(this.file), `${this.unit} ${this.width}`, scan);
        }
        const candidates = this.index.positions(keyOf(hash));
        return (0,memo/* remember */.kY)(this.matchesByHash, hash, () => this.confirmed(candidates, hash));
    }
    nearby(centre, hash, budget) {
        let left = NEARBY_BYTES;
        for (let distance = 0; distance < this.count; distance++) {
            for (const window of new Set([centre - distance, centre + distance])) {
                if (window < 0 || window >= this.count)
                    continue;
                const text = this.text(window);
                const bytes = Math.max(text.length, LEAST_BYTES_PER_WINDOW);
                left -= bytes;
                if (left < 0 || !budget.takeHashing(this.file, bytes))
                    return null;
                if ((0,canonical/* sha256 */.sc)(text) === hash)
                    return window;
            }
        }
        return null;
    }
    confirmed(candidates, hash) {
        let previous;
        let matched = false;
        return [...candidates].filter((window) => {
            const text = this.text(window);
            if (text !== previous)
                matched = (0,canonical/* sha256 */.sc)(text) === hash;
            previous = text;
            return matched;
        });
    }
    text(window) {
        return this.file.excerpt(this.span(window)) ?? '';
    }
}
const scansOfBudget = new WeakMap();
function searchByHash(file, near, hash, budget) {
    const width = near.end - near.start;
    const files = (0,memo/* remember */.kY)(scansOfBudget, budget, () => new Map());
    const scans = (0,memo/* remember */.kY)(files, file, () => new Map());
    const windows = (0,memo/* remember */.kY)(scans, `${near.unit} ${width}`, () => new Windows(file, near.unit, width));
    const centre = windows.nearestTo(near);
    const matches = windows.matches(hash, budget);
    if (matches === null) {
        const window = windows.nearby(centre, hash, budget);
        if (window !== null)
            return { spans: [windows.span(window)] };
        return { notSearched: 'a search of it for the cited text, by hash alone, is over the work budget' };
    }
    const middle = (0,sorted/* countBelow */.B)(matches, centre);
    const nearest = matches
        .slice(Math.max(middle - MOST_SPANS, 0), middle + MOST_SPANS)
        .sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
    return { spans: nearest.slice(0, MOST_SPANS).map((window) => windows.span(window)) };
}

// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/open.js + 3 modules
var artifacts_open = __webpack_require__(83749);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
;// CONCATENATED MODULE: ./.compiled/formats/findings/artifacts/value-scan.js



const LEAST_BYTES_PER_VALUE = 1000;
const BYTES_PER_CHARACTER_WRITTEN = 8;
const keyOfHash = (hash) => Number.parseInt(hash.slice(-13), 16);
function* digestsOf(artifact) {
    for (const [selector, value] of artifact.values()) {
        const text = (0,canonical/* canonical */.$N)(value);
        const bytes = Math.max(text.length * ((0,json/* isContainer */.u_)(value) ? BYTES_PER_CHARACTER_WRITTEN : 1), LEAST_BYTES_PER_VALUE);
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
    const repeated = new Set();
    for (const { selector, bytes, key } of digests) {
        if (!pay(bytes))
            return { selectors, repeated, complete: false };
        const hash = hashesByKey.get(key);
        if (hash === undefined)
            continue;
        if (selectors.has(hash))
            repeated.add(hash);
        else
            selectors.set(hash, selector);
    }
    return { selectors, repeated, complete: true };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/place.js
var place = __webpack_require__(4571);
// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(58940);
;// CONCATENATED MODULE: ./.compiled/formats/findings/inquiry.js









const MOST_LOOKS_IN_OTHER_SOURCES = 50_000;
const BYTES_FOR_OTHER_SOURCES = 2e9;
class Inquiry {
    tree;
    history;
    budget = new budget/* SearchBudget */.o();
    otherSourcesBudget = new budget/* SearchBudget */.o({ bytesPerDocument: BYTES_FOR_OTHER_SOURCES });
    suggester = new suggest.Suggester();
    scans = new Map();
    hashesByKey;
    looksLeft = MOST_LOOKS_IN_OTHER_SOURCES;
    constructor(side, hashes) {
        this.tree = side.tree;
        this.history = side.history;
        this.hashesByKey = new Map([...hashes].map((hash) => [keyOfHash(hash), hash]));
    }
    takeLooks(sources) {
        if (sources > this.looksLeft)
            return false;
        this.looksLeft -= sources;
        return true;
    }
    async search({ anchor, path }, budget = this.budget) {
        const file = await (0,cited_file/* readCited */.q)(this.tree, path);
        if ('unreadable' in file)
            return { copies: [] };
        if (anchor.kind !== 'artifact') {
            const found = searchByHash(file, (0,place/* spanOf */.ee)(anchor), anchor.hash, budget);
            if ('notSearched' in found)
                return found;
            const spans = found.spans.filter((span) => !(0,rehydrate/* isBlank */.z3)(file.excerpt(span) ?? ''));
            return { copies: spans.map((span) => (0,place/* citationAt */.BC)(anchor, path, span)) };
        }
        const scan = await this.scanOf(file, path, anchor);
        const selector = scan?.selectors.get(anchor.hash);
        if (selector)
            return { copies: [{ path, anchor: withSelector(anchor, selector) }] };
        return scan === null || scan.complete
            ? { copies: [] }
            : { notSearched: 'a search of its values, by hash alone, is over the work budget' };
    }
    async onlyCopy(tree, path, anchor) {
        const file = await (0,cited_file/* readCited */.q)(tree, path);
        const scan = 'unreadable' in file ? null : await this.scanOf(file, path, anchor);
        const selector = scan?.complete && !scan.repeated.has(anchor.hash) && scan.selectors.get(anchor.hash);
        return selector ? { path, anchor: withSelector(anchor, selector) } : null;
    }
    async scanOf(file, path, anchor) {
        const artifact = await (0,artifacts_open/* openArtifact */.HI)(file, path, anchor);
        if (!('select' in artifact))
            return null;
        const pay = (bytes) => this.budget.takeHashing(file, bytes);
        return (0,memo/* remember */.kY)(this.scans, artifact, () => scanValues(artifact, this.hashesByKey, pay));
    }
}
function withSelector(anchor, selector) {
    return { ...anchor, pointer: null, row: null, column: null, ...selector };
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

/***/ 45449:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ rejectUnresolved; },
/* harmony export */   k: function() { return /* binding */ reject; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(707);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85710);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4571);
/* harmony import */ var _rehydrate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58940);






function rejectUnresolved(doc, anchor, { suggester }) {
    const written = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .writtenPath */ .dR)(doc.data, anchor);
    if (written !== undefined) {
        const why = `The path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(written)} ${(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .whyUnsafe */ .TE)(written) ?? 'leaves the repository'}, and an anchor cites only files inside the repository.`;
        return { state: 'source-mismatch', why };
    }
    const name = anchor.kind === 'text' ? anchor.source : '';
    const why = `The source ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)} is not declared in "sources".${suggester.didYouMean(name, doc.data.sources.keys())}`;
    return { state: 'source-mismatch', why };
}
async function reject(doc, citation, inquiry) {
    const { anchor, path } = citation;
    const there = await (0,_rehydrate_js__WEBPACK_IMPORTED_MODULE_3__/* .rehydrate */ .pz)(inquiry.tree, path, anchor);
    if (there.state === 'no-file')
        return { state: 'source-mismatch', why: (0,_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainMiss */ .gL)(path, there, inquiry) };
    const place = (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePlace */ .df)(anchor, path);
    const layout = await (0,_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainLayout */ .QA)(citation, inquiry);
    if (there.state === 'unreadable') {
        if (layout === null)
            return { state: 'unreadable', path, unreadable: there.unreadable };
        return { state: 'out-of-range', why: `The file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} is not a table as the anchor reads it. ${layout}` };
    }
    const state = there.state === 'found' ? 'fabricated' : 'out-of-range';
    const fault = there.state === 'found' ? `The hash is not that of ${place}.` : (0,_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainMiss */ .gL)(path, there, inquiry);
    if (layout !== null)
        return { state: there.state === 'found' ? 'source-mismatch' : state, why: `${fault} ${layout}` };
    const inFile = await inquiry.search(citation);
    const [copy] = 'copies' in inFile ? inFile.copies : [];
    if (copy) {
        const cited = (await (0,_rehydrate_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsAt */ .wD)(inquiry.tree, copy)) ?? undefined;
        const isExcerpt = anchor.kind !== 'artifact';
        const owner = isExcerpt ? (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePosition */ .jm)(copy.anchor) : `another value, at line ${cited?.start_line ?? 1}`;
        const why = `${fault} The hash belongs to ${owner}.`;
        return { state: state === 'fabricated' ? 'source-mismatch' : state, why, cited, displaced: isExcerpt };
    }
    const slip = there.state === 'found' ? (0,_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainSlip */ .Oj)(anchor, there) : null;
    if (slip !== null)
        return { state, why: `${fault} ${slip}` };
    const inSources = 'copies' in inFile ? await searchOtherSources(doc, citation, inquiry) : inFile;
    if ('notSearched' in inSources) {
        if (state === 'out-of-range')
            return { state, why: fault };
        return { state, why: fault, notSearched: { path, reason: inSources.notSearched } };
    }
    const [other] = inSources.copies;
    if (other?.anchor.kind !== 'text')
        return { state, why: fault };
    return {
        state: 'source-mismatch',
        why: `${fault} The hash belongs to ${(0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePosition */ .jm)(other.anchor)} of the source ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(other.anchor.source)}.`,
        cited: (await (0,_rehydrate_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsAt */ .wD)(inquiry.tree, other)) ?? undefined,
    };
}
async function searchOtherSources(doc, { anchor, path }, inquiry) {
    if (anchor.kind !== 'text')
        return { copies: [] };
    if (!inquiry.takeLooks(doc.data.sources.size - 1)) {
        return { notSearched: 'a search of the other sources is over the work budget' };
    }
    for (const [source, written] of doc.data.sources) {
        const other = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o1)(doc.root, written);
        if (other === null || other === path)
            continue;
        const found = await inquiry.search({ anchor: { ...anchor, source }, path: other }, inquiry.otherSourcesBudget);
        if ('notSearched' in found || found.copies.length > 0)
            return found;
    }
    return { copies: [] };
}


/***/ })

};
;