"use strict";
exports.id = 307;
exports.ids = [307];
exports.modules = {

/***/ 40600:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ columnsOf; }
/* harmony export */ });
function columnsOf({ row, column }) {
    return [column, typeof row === 'object' ? row?.column : null].filter((name) => name != null);
}


/***/ }),

/***/ 83749:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Zm: function() { return /* binding */ artifactKind; },
  aH: function() { return /* binding */ layoutOf; },
  HI: function() { return /* binding */ openArtifact; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(54876);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var positions = __webpack_require__(6897);
// EXTERNAL MODULE: ./.compiled/json/equal.js
var equal = __webpack_require__(95781);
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
    #spelled;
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
    spelledAt(steps) {
        this.#spelled ??= (0,numbers/* withInexactSpelled */.U)(this.text) ?? this.value;
        return (0,json_pointer/* valueAt */.fK)(this.#spelled, steps);
    }
    select(pointer) {
        const steps = (0,json_pointer/* stepsOf */.B_)(pointer);
        if (steps === null)
            return { miss: `has nothing at ${(0,phrases/* quote */.hD)(pointer)}, which is not an RFC 6901 pointer` };
        const value = (0,json_pointer/* valueAt */.fK)(this.value, steps);
        if (value === undefined)
            return this.miss(pointer, steps);
        if ((0,equal/* sameJson */.V)(value, this.spelledAt(steps)))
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
            else if ((0,json/* isObject */.Gv)(parent))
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
    members = (0,memo/* once */.Oo)(() => membersOf(this.content));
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
        const { names, positions } = this.members();
        if (positions.has(column))
            return null;
        return { miss: `has no line with the member ${(0,phrases/* quote */.hD)(column)}`, near: { written: column, known: names } };
    }
    positionsWith(column) {
        return this.members().positions.get(column) ?? [];
    }
    textAt(position, column) {
        const row = this.rows[position];
        const value = (0,json/* isObject */.Gv)(row.value) ? (0,json_pointer/* valueAt */.fK)(row.value, [column]) : undefined;
        if (value === undefined || typeof value === 'object')
            return undefined;
        return String(typeof value === 'number' ? row.spelledAt([column]) : value);
    }
}
function membersOf(rows) {
    const positions = new Map();
    for (const [position, row] of rows.entries()) {
        if ((0,json/* isObject */.Gv)(row))
            for (const name in row)
                (0,memo/* remember */.kY)(positions, name, () => []).push(position);
    }
    return { names: [...positions.keys()], positions };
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ Rows; }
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
    positionsWith(_column) {
        return this.content.keys();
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
            for (const position of this.positionsWith(column)) {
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ laterPosition; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56916);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5247);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31980);



const indexes = new WeakMap();
function indexOf(items) {
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(indexes, items, () => {
        const texts = items.map(_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N);
        const positions = new Map();
        for (const [position, text] of texts.entries())
            positions.set(text, positions.has(text) ? null : position);
        return { texts, positions };
    });
}
function laterPosition(before, position, after) {
    if (!Array.isArray(before) || !Array.isArray(after))
        return null;
    const item = before[position];
    if (item === undefined || (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(item) && before.length === after.length))
        return null;
    const { texts, positions } = indexOf(before);
    const text = texts[position] ?? '';
    return positions.get(text) === null ? null : (indexOf(after).positions.get(text) ?? null);
}


/***/ }),

/***/ 707:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z6: function() { return /* binding */ citedPath; },
/* harmony export */   dR: function() { return /* binding */ writtenPath; },
/* harmony export */   r4: function() { return /* binding */ placeKey; },
/* harmony export */   vM: function() { return /* binding */ isDetected; },
/* harmony export */   vw: function() { return /* binding */ anchorKey; }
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

/***/ 4571:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: function() { return /* binding */ citationAt; },
/* harmony export */   df: function() { return /* binding */ describePlace; },
/* harmony export */   ee: function() { return /* binding */ spanOf; },
/* harmony export */   jm: function() { return /* binding */ describePosition; }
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: function() { return /* binding */ whereEachHolds; },
/* harmony export */   pz: function() { return /* binding */ rehydrate; },
/* harmony export */   wD: function() { return /* binding */ holdsAt; },
/* harmony export */   z3: function() { return /* binding */ isBlank; }
/* harmony export */ });
/* harmony import */ var _citations_cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7757);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56916);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5247);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32682);
/* harmony import */ var _artifacts_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83749);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(707);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4571);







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
    const places = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(placesOfFile, file, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(places, (0,_document_js__WEBPACK_IMPORTED_MODULE_6__/* .placeKey */ .r4)(place), () => place.kind === 'artifact' ? valueIn(file, path, place) : excerptIn(file, path, place));
}
async function holdsAt(tree, { anchor, path }) {
    return citedIfHolds(await rehydrate(tree, path, anchor), anchor);
}
async function whereEachHolds(tree, citations) {
    const anchorsByPath = new Map();
    for (const { anchor, path } of citations)
        if (path !== null)
            (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(anchorsByPath, path, () => []).push(anchor);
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
    const span = (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .spanOf */ .ee)(place);
    const text = file.excerpt(span);
    if (text !== null && !isBlank(text)) {
        return { state: 'found', text, hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(text), cited: { path, ...file.linesOf(span) } };
    }
    const position = (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .describePosition */ .jm)(place);
    const size = span.unit === 'lines' ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(file.lineCount, 'line') : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(file.characterCount, 'character');
    let miss = `has ${size}, so it has no ${position}`;
    if (span.end < span.start)
        miss = `has no ${position}: the range ends before it starts`;
    else if (text !== null)
        miss = `is empty or only white space at ${position}, which is no evidence`;
    return { state: 'out-of-range', miss };
}
async function valueIn(file, path, place) {
    const artifact = await (0,_artifacts_open_js__WEBPACK_IMPORTED_MODULE_3__/* .openArtifact */ .HI)(file, path, place);
    const selection = 'select' in artifact ? artifact.select(place) : artifact;
    if ('unreadable' in selection)
        return { state: 'unreadable', ...selection };
    const lines = 'select' in artifact ? await artifact.linesOf(place) : null;
    if ('miss' in selection)
        return { state: 'out-of-range', ...selection, ...(lines && { cited: { path, ...lines } }) };
    if (typeof selection.value === 'string' && isBlank(selection.value)) {
        const miss = `is empty or only white space at ${(0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .describePosition */ .jm)(place)}, which is no evidence: cite the row or object that holds it`;
        return { state: 'out-of-range', miss, ...(lines && { cited: { path, ...lines } }) };
    }
    const text = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(selection.value);
    return { state: 'found', text, hash: (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(text), cited: { path, start_line: 1, end_line: 1, ...lines } };
}


/***/ }),

/***/ 31599:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ withInexactSpelled; },
/* harmony export */   s: function() { return /* binding */ exactForm; }
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99832);

const MAY_BE_INEXACT = /\d[\d.]{15}|\d[eE][+-]?\d+(?:[\s,\]}]|$)/;
function withInexactSpelled(text) {
    if (!MAY_BE_INEXACT.test(text))
        return null;
    const parts = [];
    let done = 0;
    (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .scan */ .S)(text, {
        number(literal, offset) {
            if (!MAY_BE_INEXACT.test(literal) || survivesAsDouble(literal))
                return;
            parts.push(text.slice(done, offset), `"${literal}"`);
            done = offset + literal.length;
        },
    });
    return parts.length === 0 ? null : JSON.parse(parts.join('') + text.slice(done));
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