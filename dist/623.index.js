"use strict";
exports.id = 623;
exports.ids = [623];
exports.modules = {

/***/ 83749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Zm: () => (/* binding */ artifactKind),
  aH: () => (/* binding */ layoutOf),
  HI: () => (/* binding */ openArtifact)
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(54876);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var positions = __webpack_require__(6897);
// EXTERNAL MODULE: ./.compiled/json/numbers.js
var numbers = __webpack_require__(31599);
// EXTERNAL MODULE: ./.compiled/json/parse.js + 1 modules
var parse = __webpack_require__(98803);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
;// CONCATENATED MODULE: ./.compiled/formats/findings/artifacts/json-value.js






class JsonValue {
    text;
    value;
    #inexact;
    #holdsInexact;
    constructor(text, value) {
        this.text = text;
        this.value = value;
    }
    static parse(text) {
        const read = (0,parse/* parseJsonText */.lk)(text);
        if ('value' in read)
            return new JsonValue(text, read.value);
        const [problem] = read.problems;
        const isRepeat = problem?.rule === 'json/duplicate-key';
        const fault = isRepeat ? 'A member appears twice in one object. Keep one.' : (problem?.message ?? '');
        return { fault, position: problem?.position ?? { line: 1, column: 1 } };
    }
    get inexact() {
        this.#inexact ??= (0,numbers/* inexactNumbers */.T)(this.text);
        return this.#inexact;
    }
    select(pointer) {
        const steps = (0,json_pointer/* stepsOf */.B_)(pointer);
        if (steps === null)
            return { miss: `has nothing at ${(0,phrases/* quote */.hD)(pointer)}, which is not an RFC 6901 pointer` };
        const value = (0,json_pointer/* valueAt */.fK)(this.value, steps);
        if (value === undefined)
            return this.miss(pointer, steps);
        this.#holdsInexact ??= withAncestors(this.inexact.keys());
        if (!this.#holdsInexact.has(pointer))
            return { value };
        return {
            unreadable: 'has a number in the selected value that a double cannot hold, so the value has no RFC 8785 text. Write the number as a string, or cite its line with a code anchor',
        };
    }
    *values() {
        const queue = [['', this.value]];
        for (const [pointer, value] of queue) {
            yield [pointer, value];
            if (typeof value !== 'object' || value === null)
                continue;
            for (const [step, child] of Object.entries(value))
                queue.push([(0,json_pointer/* pointerTo */.xH)(pointer, step), child]);
        }
    }
    miss(pointer, steps) {
        const miss = `has nothing at ${(0,phrases/* quote */.hD)(pointer)}`;
        let parent = this.value;
        for (const step of steps) {
            const child = (0,json_pointer/* valueAt */.fK)(parent, [step]);
            if (child !== undefined)
                parent = child;
            else if ((0,json/* isObject */.G)(parent))
                return { miss, near: { written: step, known: memberNames(parent) } };
            else if (Array.isArray(parent))
                return { miss: `${miss}: the list has ${(0,phrases/* counted */.hS)(parent.length, 'item')}` };
            else
                break;
        }
        return { miss };
    }
}
const namesOfObject = new WeakMap();
function memberNames(object) {
    return (0,memo/* remember */.kY)(namesOfObject, object, () => Object.keys(object));
}
function withAncestors(pointers) {
    const all = new Set();
    for (let pointer of pointers) {
        while (!all.has(pointer)) {
            all.add(pointer);
            pointer = pointer.slice(0, Math.max(pointer.lastIndexOf('/'), 0));
        }
    }
    return all;
}

// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/shift.js
var shift = __webpack_require__(88708);
;// CONCATENATED MODULE: ./.compiled/formats/findings/artifacts/json-file.js





function readJsonFile(text) {
    const json = JsonValue.parse(text);
    if (json instanceof JsonValue)
        return new JsonFile(json);
    const { line, column } = json.position;
    return {
        unreadable: `is not strict JSON at line ${line}, column ${column}. ${json.fault} Or cite its lines with a code anchor`,
    };
}
class JsonFile {
    json;
    content;
    batch = null;
    constructor(json) {
        this.json = json;
        this.content = json.value;
    }
    select({ pointer, row, column }) {
        if (row != null || column != null)
            return { miss: 'is JSON, which takes a "pointer" and no "row" or "column"' };
        return this.json.select(pointer ?? '');
    }
    async linesOf({ pointer }) {
        this.batch ??= { places: [], positions: this.locateBatch() };
        const index = this.batch.places.push({ pointer: pointer ?? '' }) - 1;
        const line = (await this.batch.positions)[index]?.line ?? 1;
        return { start_line: line, end_line: line };
    }
    *values() {
        for (const [pointer, value] of this.json.values())
            yield [{ pointer }, value];
    }
    shifted({ pointer }, later) {
        const steps = (0,json_pointer/* stepsOf */.B_)(pointer ?? '') ?? [];
        let before = this.content;
        let after = later.content;
        for (const [depth, step] of steps.entries()) {
            const position = (0,shift/* laterPosition */.G)(before, Number(step), after);
            if (position !== null)
                return { pointer: (0,json_pointer/* pointerTo */.xH)('', ...steps.with(depth, String(position))) };
            before = (0,json_pointer/* valueAt */.fK)(before ?? null, [step]);
            after = (0,json_pointer/* valueAt */.fK)(after ?? null, [step]);
        }
        return null;
    }
    async locateBatch() {
        await (0,promises_.setImmediate)();
        const places = this.batch?.places ?? [];
        this.batch = null;
        return (0,positions/* locate */.x5)(this.json, places);
    }
}

// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/rows.js
var rows = __webpack_require__(79823);
;// CONCATENATED MODULE: ./.compiled/formats/findings/artifacts/json-lines.js





function readJsonLines(text) {
    const rows = [];
    const lines = [];
    for (const [index, line] of text.split('\n').entries()) {
        if (line.trim() === '')
            continue;
        const row = JsonValue.parse(line);
        if (!(row instanceof JsonValue)) {
            return {
                unreadable: `is not JSON Lines: line ${index + 1} is not one JSON value (column ${row.position.column}). ${row.fault} Or cite its lines with a code anchor`,
            };
        }
        rows.push(row);
        lines.push({ start_line: index + 1, end_line: index + 1 });
    }
    return new JsonLines(rows, lines);
}
class JsonLines extends rows/* Rows */.S {
    rows;
    memberNames;
    constructor(rows, lines) {
        super(rows.map((row) => row.value), lines);
        this.rows = rows;
    }
    *values() {
        for (const [position, row] of this.rows.entries()) {
            for (const [pointer, value] of row.values())
                yield [{ row: position + 1, pointer }, value];
        }
    }
    selectIn(position, { column, pointer }) {
        if (column != null) {
            return { miss: `is JSON Lines, which takes no "column": write "pointer": ${(0,phrases/* quote */.hD)((0,json_pointer/* pointerTo */.xH)('', column))}` };
        }
        const selection = this.rows[position].select(pointer ?? '');
        return 'miss' in selection ? { ...selection, miss: `${selection.miss} (row ${(0,phrases/* grouped */.zD)(position + 1)})` } : selection;
    }
    checkColumn(column) {
        this.memberNames ??= memberNamesOf(this.content);
        if (this.memberNames.has(column))
            return null;
        return { miss: `has no line with the member ${(0,phrases/* quote */.hD)(column)}`, near: { written: column, known: this.memberNames } };
    }
    textAt(position, column) {
        const row = this.rows[position];
        const value = (0,json/* isObject */.G)(row.value) ? (0,json_pointer/* valueAt */.fK)(row.value, [column]) : undefined;
        if (value === undefined || typeof value === 'object')
            return undefined;
        return (typeof value === 'number' && row.inexact.get((0,json_pointer/* pointerTo */.xH)('', column))) || String(value);
    }
}
function memberNamesOf(rows) {
    const names = new Set();
    for (const row of rows)
        if ((0,json/* isObject */.G)(row))
            for (const name in row)
                names.add(name);
    return names;
}

;// CONCATENATED MODULE: ./.compiled/formats/findings/artifacts/open.js



const MOST_LAYOUTS = 128;
function artifactKind(path, place) {
    if (/\.json$/i.test(path))
        return 'json';
    if (/\.(?:jsonl|ndjson)$/i.test(path))
        return 'json-lines';
    if (/\.[ct]sv$/i.test(path))
        return 'table';
    if (place.row == null)
        return 'json';
    return place.pointer == null ? 'table' : 'json-lines';
}
function layoutOf(path, { delimiter, header_row }) {
    return { delimiter: delimiter ?? (/\.tsv$/i.test(path) ? '\t' : ','), header_row: header_row ?? 1 };
}
const readingsOfFile = new WeakMap();
async function openArtifact(file, path, place) {
    const readings = (0,memo/* remember */.kY)(readingsOfFile, file, () => new Map());
    const kind = artifactKind(path, place);
    if (kind !== 'table') {
        return (0,memo/* remember */.kY)(readings, kind, async () => (kind === 'json' ? readJsonFile : readJsonLines)(file.text));
    }
    const layout = layoutOf(path, place);
    const key = `${layout.header_row} ${layout.delimiter}`;
    if (readings.size >= MOST_LAYOUTS && !readings.has(key)) {
        return { unreadable: `is cited with over ${MOST_LAYOUTS} delimiters and header rows. Split it, one table a file` };
    }
    return (0,memo/* remember */.kY)(readings, key, async () => (await Promise.all(/* import() */[__webpack_require__.e(5175), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 85860))).readTable(file, layout));
}


/***/ }),

/***/ 79823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Rows)
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56916);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _shift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88708);



const SEVERAL = -1;
class Rows {
    content;
    lines;
    indexes = new Map();
    constructor(content, lines) {
        this.content = content;
        this.lines = lines;
    }
    select(selector) {
        const position = this.positionOf(selector);
        return typeof position === 'number' ? this.selectIn(position, selector) : position;
    }
    async linesOf(selector) {
        const position = this.positionOf(selector);
        const lines = typeof position === 'number' ? this.lines[position] : undefined;
        return lines ? { start_line: lines.start_line, end_line: lines.end_line } : null;
    }
    shifted({ row }, later) {
        const position = typeof row === 'number' ? (0,_shift_js__WEBPACK_IMPORTED_MODULE_1__/* .laterPosition */ .G)(this.content, row - 1, later.content) : null;
        return position === null ? null : { row: position + 1 };
    }
    positionOf({ row }) {
        if (row == null)
            return { miss: 'is read by rows, and the anchor has no "row"' };
        if (typeof row === 'number') {
            if (row >= 1 && row <= this.content.length)
                return row - 1;
            return { miss: `has ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(this.content.length, 'data row')}, so it has no row ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(row)}` };
        }
        const miss = this.checkColumn(row.column);
        if (miss)
            return miss;
        const position = this.indexOn(row.column).get(String(row.equals));
        if (position !== undefined && position !== SEVERAL)
            return position;
        const where = `where ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(row.column)} is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(String(row.equals))}`;
        return { miss: position ? `has several rows ${where}, and "row" must select exactly one` : `has no row ${where}` };
    }
    indexOn(column) {
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.indexes, column, () => {
            const index = new Map();
            for (let position = 0; position < this.content.length; position++) {
                const text = this.textAt(position, column);
                if (text !== undefined)
                    index.set(text, index.has(text) ? SEVERAL : position);
            }
            return index;
        });
    }
}


/***/ }),

/***/ 88708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ laterPosition),
/* harmony export */   u: () => (/* binding */ isContainer)
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56916);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5247);


const indexes = new WeakMap();
function indexOf(items) {
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(indexes, items, () => {
        const texts = items.map(_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$);
        const positions = new Map();
        for (const [position, text] of texts.entries())
            positions.set(text, positions.has(text) ? null : position);
        return { texts, positions };
    });
}
const isContainer = (value) => typeof value === 'object' && value !== null;
function laterPosition(before, position, after) {
    if (!Array.isArray(before) || !Array.isArray(after))
        return null;
    const item = before[position];
    if (item === undefined || (!isContainer(item) && before.length === after.length))
        return null;
    const { texts, positions } = indexOf(before);
    const text = texts[position] ?? '';
    return positions.get(text) === null ? null : (indexOf(after).positions.get(text) ?? null);
}


/***/ }),

/***/ 707:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z6: () => (/* binding */ citedPath),
/* harmony export */   dR: () => (/* binding */ writtenPath),
/* harmony export */   r4: () => (/* binding */ placeKey),
/* harmony export */   vM: () => (/* binding */ isDetected),
/* harmony export */   vw: () => (/* binding */ anchorKey)
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34428);

function writtenPath(data, place) {
    return place.kind === 'text' ? data.sources.get(place.source) : place.path;
}
function citedPath(doc, place) {
    const written = writtenPath(doc.data, place);
    return written === undefined ? null : (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(doc.root, written);
}
const isDetected = (finding) => finding.status === 'DETECTED';
function placeKey(place) {
    if (place.kind === 'code')
        return `lines ${place.start_line} ${place.end_line}`;
    if (place.kind === 'text')
        return `characters ${place.start} ${place.end}`;
    const { pointer, row, column, delimiter, header_row } = place;
    const whichRow = row && typeof row === 'object' ? [row.column, row.equals] : row;
    return JSON.stringify([pointer, whichRow, column, delimiter, header_row]);
}
function anchorKey(doc, anchor) {
    const file = citedPath(doc, anchor) ?? `\0${anchor.kind === 'text' ? anchor.source : anchor.path}`;
    return `${anchor.hash} ${placeKey(anchor)} ${file}`;
}


/***/ }),

/***/ 85710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  QA: () => (/* binding */ explainLayout),
  gL: () => (/* binding */ explainMiss),
  Oj: () => (/* binding */ explainSlip)
});

// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/open.js + 3 modules
var artifacts_open = __webpack_require__(83749);
;// CONCATENATED MODULE: ./.compiled/formats/findings/artifacts/layout-hint.js


const LAYOUTS_TRIED = 3;
async function layoutHint(file, path, anchor, missed) {
    if ((0,artifacts_open/* artifactKind */.Zm)(path, anchor) !== 'table')
        return null;
    const { detectLayouts } = await Promise.all(/* import() */[__webpack_require__.e(5175), __webpack_require__.e(4023)]).then(__webpack_require__.bind(__webpack_require__, 14023));
    const { row, column } = anchor;
    const columns = [column, typeof row === 'object' ? row?.column : null].filter((name) => name != null);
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
        if ((0,canonical/* sha256 */.s)((0,canonical/* canonical */.$)(selection.value)) === anchor.hash)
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
function explainSlip({ kind, hash }, text) {
    const slips = [
        [`${text}\n`, 'with a final line end, which is not hashed'],
        [text.replaceAll('\n', '\r\n'), 'with CRLF line ends, which are hashed as LF'],
        [text.normalize('NFC'), 'in Unicode form NFC, and nothing is normalised'],
        [text.normalize('NFD'), 'in Unicode form NFD, and nothing is normalised'],
    ];
    if (kind === 'artifact' && text.startsWith('"')) {
        slips.push([JSON.parse(text), 'without quotes, and a string or a table cell is hashed as a JSON string']);
    }
    const slip = slips.find(([hashed]) => hashed !== text && (0,canonical/* sha256 */.s)(hashed) === hash);
    return slip ? `It is the hash of the same text ${slip[1]}.` : null;
}


/***/ }),

/***/ 7171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ Inquiry)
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
            this.index = new position_index/* PositionIndex */.u(this.count, (window) => keyOf((0,canonical/* sha256 */.s)(this.text(window))));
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
                if ((0,canonical/* sha256 */.s)(text) === hash)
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
                matched = (0,canonical/* sha256 */.s)(text) === hash;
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
// EXTERNAL MODULE: ./.compiled/formats/findings/place.js
var place = __webpack_require__(4571);
// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(58940);
;// CONCATENATED MODULE: ./.compiled/formats/findings/inquiry.js









const LEAST_BYTES_PER_VALUE = 1000;
class Inquiry {
    hashes;
    tree;
    history;
    budget = new budget/* SearchBudget */.o();
    suggester = new suggest.Suggester();
    scans = new Map();
    constructor(side, hashes) {
        this.hashes = hashes;
        this.tree = side.tree;
        this.history = side.history;
    }
    async search({ anchor, path }) {
        const file = await (0,cited_file/* readCited */.q)(this.tree, path);
        if ('unreadable' in file)
            return { copies: [] };
        if (anchor.kind !== 'artifact') {
            const found = searchByHash(file, (0,place/* spanOf */.ee)(anchor), anchor.hash, this.budget);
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
        return 'select' in artifact ? (0,memo/* remember */.kY)(this.scans, artifact, () => this.scan(file, artifact)) : null;
    }
    scan(file, artifact) {
        const selectors = new Map();
        const repeated = new Set();
        for (const [selector, value] of artifact.values()) {
            const text = (0,canonical/* canonical */.$)(value);
            const isAllowed = this.budget.takeHashing(file, Math.max(text.length, LEAST_BYTES_PER_VALUE));
            if (!isAllowed)
                return { selectors, repeated, complete: false };
            const hash = (0,canonical/* sha256 */.s)(text);
            if (selectors.has(hash))
                repeated.add(hash);
            else if (this.hashes.has(hash))
                selectors.set(hash, selector);
        }
        return { selectors, repeated, complete: true };
    }
}
function withSelector(anchor, selector) {
    return { ...anchor, pointer: null, row: null, column: null, ...selector };
}


/***/ }),

/***/ 4571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ citationAt),
/* harmony export */   df: () => (/* binding */ describePlace),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   jm: () => (/* binding */ describePosition)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);

function spanOf(place) {
    return place.kind === 'code'
        ? { unit: 'lines', start: place.start_line, end: place.end_line }
        : { unit: 'characters', start: place.start, end: place.end };
}
function citationAt(anchor, path, { start, end }) {
    return {
        path,
        anchor: anchor.kind === 'code' ? { ...anchor, start_line: start, end_line: end } : { ...anchor, start, end },
    };
}
function describePlace(place, path) {
    return `${describePosition(place)} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)}`;
}
function describePosition(place) {
    if (place.kind === 'artifact')
        return describeSelector(place);
    const { unit, start, end } = spanOf(place);
    return unit === 'lines' && start === end ? `line ${start}` : `${unit} ${start}-${end}`;
}
function describeSelector({ pointer, row, column }) {
    const part = column == null ? pointer && `the value at ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(pointer)}` : `column ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(column)}`;
    if (row == null)
        return part || 'the whole';
    const whichRow = typeof row === 'number'
        ? `row ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(row)}`
        : `the row with ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(row.column)} = ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(String(row.equals))}`;
    return part ? `${part} in ${whichRow}` : whichRow;
}


/***/ }),

/***/ 58940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ whereEachHolds),
/* harmony export */   pz: () => (/* binding */ rehydrate),
/* harmony export */   wD: () => (/* binding */ holdsAt),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7757);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56916);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5247);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _artifacts_open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83749);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(707);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4571);







const placesOfFile = new WeakMap();
async function rehydrate(tree, path, place) {
    return placeIn(await (0,_citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(tree, path), path, place);
}
function placeIn(file, path, place) {
    if ('unreadable' in file) {
        if (file.cause === 'missing')
            return { state: 'no-file', miss: 'does not exist' };
        if (file.cause === 'directory')
            return { state: 'no-file', miss: 'is a folder' };
        return { state: 'unreadable', unreadable: file.unreadable };
    }
    const places = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(placesOfFile, file, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(places, (0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .placeKey */ .r4)(place), () => place.kind === 'artifact' ? valueIn(file, path, place) : excerptIn(file, path, place));
}
async function holdsAt(tree, { anchor, path }) {
    return citedIfHolds(await rehydrate(tree, path, anchor), anchor);
}
async function whereEachHolds(tree, citations) {
    const anchorsByPath = new Map();
    for (const { anchor, path } of citations)
        if (path !== null)
            (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(anchorsByPath, path, () => []).push(anchor);
    const holding = new Map();
    await Promise.all([...anchorsByPath].map(async ([path, anchors]) => {
        const file = await (0,_citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(tree, path);
        const places = await Promise.all(anchors.map((anchor) => placeIn(file, path, anchor)));
        anchors.forEach((anchor, index) => {
            const cited = citedIfHolds(places[index], anchor);
            if (cited)
                holding.set(anchor, cited);
        });
    }));
    return holding;
}
function citedIfHolds(rehydrated, anchor) {
    return rehydrated.state === 'found' && rehydrated.hash === anchor.hash ? rehydrated.cited : null;
}
const isBlank = (excerpt) => !/\S/.test(excerpt);
function excerptIn(file, path, place) {
    const span = (0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .spanOf */ .ee)(place);
    const text = file.excerpt(span);
    if (text !== null && !isBlank(text)) {
        return { state: 'found', text, hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .s)(text), cited: { path, ...file.linesOf(span) } };
    }
    const position = (0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .describePosition */ .jm)(place);
    const size = span.unit === 'lines' ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(file.lineCount, 'line') : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(file.characterCount, 'character');
    let miss = `has ${size}, so it has no ${position}`;
    if (span.end < span.start)
        miss = `has no ${position}: the range ends before it starts`;
    else if (text !== null)
        miss = `is empty or only white space at ${position}, which is no evidence`;
    return { state: 'out-of-range', miss };
}
async function valueIn(file, path, place) {
    const artifact = await (0,_artifacts_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openArtifact */ .HI)(file, path, place);
    const selection = 'select' in artifact ? artifact.select(place) : artifact;
    if ('unreadable' in selection)
        return { state: 'unreadable', ...selection };
    const lines = 'select' in artifact ? await artifact.linesOf(place) : null;
    if ('miss' in selection)
        return { state: 'out-of-range', ...selection, ...(lines && { cited: { path, ...lines } }) };
    if (typeof selection.value === 'string' && isBlank(selection.value)) {
        const miss = `is empty or only white space at ${(0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .describePosition */ .jm)(place)}, which is no evidence: cite the row or object that holds it`;
        return { state: 'out-of-range', miss, ...(lines && { cited: { path, ...lines } }) };
    }
    const text = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_6__/* .canonical */ .$)(selection.value);
    return { state: 'found', text, hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .s)(text), cited: { path, start_line: 1, end_line: 1, ...lines } };
}


/***/ }),

/***/ 45449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ rejectUnresolved),
/* harmony export */   k: () => (/* binding */ reject)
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
    const slip = there.state === 'found' ? (0,_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainSlip */ .Oj)(anchor, there.text) : null;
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
    for (const [source, written] of doc.data.sources) {
        const other = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o1)(doc.root, written);
        if (other === null || other === path)
            continue;
        const found = await inquiry.search({ anchor: { ...anchor, source }, path: other });
        if ('notSearched' in found || found.copies.length > 0)
            return found;
    }
    return { copies: [] };
}


/***/ }),

/***/ 31599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ inexactNumbers),
/* harmony export */   s: () => (/* binding */ exactForm)
/* harmony export */ });
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54876);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99832);


const MAY_BE_INEXACT = /\d[\d.]{15}|\d[eE][+-]?\d+(?:[\s,\]}]|$)/;
function inexactNumbers(text) {
    const found = new Map();
    if (!MAY_BE_INEXACT.test(text))
        return found;
    (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .scan */ .S)(text, {
        number(path, literal) {
            if (MAY_BE_INEXACT.test(literal) && !survivesAsDouble(literal))
                found.set((0,_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerTo */ .xH)('', ...path), literal);
        },
    });
    return found;
}
function survivesAsDouble(literal) {
    const double = Number(literal);
    return Number.isFinite(double) && exactForm(literal) === exactForm(String(double));
}
function exactForm(literal) {
    const [, sign, whole = '', fraction = '', exponent = '0'] = /^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(literal) ?? [];
    const digits = (whole + fraction).replace(/^0+/, '');
    let end = digits.length;
    while (digits[end - 1] === '0')
        end--;
    if (end === 0)
        return '0';
    return `${sign}${digits.slice(0, end)}e${BigInt(exponent) + BigInt(digits.length - end - fraction.length)}`;
}


/***/ })

};
;