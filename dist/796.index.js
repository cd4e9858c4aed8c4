"use strict";
exports.id = 796;
exports.ids = [796];
exports.modules = {

/***/ 62977:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Table: function() { return /* binding */ Table; },
  detectLayouts: function() { return /* reexport */ detectLayouts; },
  readTable: function() { return /* binding */ readTable; },
  rivalLayout: function() { return /* reexport */ rivalLayout; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/citations/values/rows.js
var rows = __webpack_require__(71163);
// EXTERNAL MODULE: ./.compiled/citations/values/selector.js
var selector = __webpack_require__(87847);
// EXTERNAL MODULE: ../main/node_modules/csv-parse/lib/sync.js + 9 modules
var sync = __webpack_require__(98471);
// EXTERNAL MODULE: ./.compiled/text/bytes.js
var text_bytes = __webpack_require__(35065);
;// CONCATENATED MODULE: ./.compiled/citations/values/table-records.js


const LINE_FEED = 0x0a;
const QUOTE = 0x22;
function readRecords(text, { delimiter, header_row }) {
    const lineEnd = text.includes('\n') ? '\n' : '\r';
    let start = 0;
    for (let line = 1; line < header_row && start < text.length; line++) {
        start = text.indexOf(lineEnd, start) + 1 || text.length;
    }
    return recordsIn(text.slice(start), delimiter, lineEnd === '\n' ? header_row : 1);
}
function recordsIn(text, delimiter, firstLine) {
    const bytes = (0,text_bytes/* toBytes */.ZJ)(text);
    const isUtf8 = text.isWellFormed();
    const records = [];
    let line = firstLine;
    let offset = 0;
    let quotes = 0;
    function advanceTo(end) {
        for (; offset < end; offset++) {
            if (bytes[offset] === LINE_FEED)
                line++;
            else if (bytes[offset] === QUOTE)
                quotes++;
        }
        return line;
    }
    function skipEmptyLines() {
        for (; bytes[offset] === LINE_FEED; offset++)
            line++;
        quotes = 0;
        return offset;
    }
    function addRest(start, start_line, fault) {
        const written = (0,text_bytes/* fromBytes */.uK)(bytes.subarray(start));
        records.push({ cells: [], start_line, end_line: start_line, ...faulty(start_line, fault, written), isRest: true });
    }
    function add(cells, end) {
        const [start, start_line] = [skipEmptyLines(), line];
        const record = { cells, start_line, end_line: advanceTo(end - 1) };
        advanceTo(end);
        if (quotes === 0) {
            if (cells.length > 1 || cells[0]?.trim() !== '')
                records.push(record);
            return;
        }
        const written = (0,text_bytes/* fromBytes */.uK)(bytes.subarray(start, end)).replace(/^[\n\r]+|[\n\r]$/g, '');
        const isAsWideAsHeader = cells.length === (records[0]?.cells ?? cells).length;
        const fault = quoteFault(written, cells, delimiter, isAsWideAsHeader);
        if (fault === null)
            records.push(record);
        else if (/[\n\r]/.test(written) || (quotes % 2 === 1 && !isAsWideAsHeader))
            addRest(start, start_line, fault);
        else
            records.push({ ...record, ...faulty(start_line, fault, written) });
    }
    try {
        (0,sync/* parse */.qg)(bytes, {
            delimiter,
            encoding: isUtf8 ? 'utf8' : null,
            record_delimiter: ['\n', '\r'],
            relax_column_count: true,
            relax_quotes: true,
            skip_empty_lines: true,
            on_record(cells, { bytes: end }) {
                if (!records.at(-1)?.isRest)
                    add(isUtf8 ? cells : cells.map(text_bytes/* fromBytes */.uK), end);
                return null;
            },
        });
    }
    catch (error) {
        if (!(error instanceof sync/* CsvError */.J$))
            throw error;
        if (!records.at(-1)?.isRest)
            addRest(skipEmptyLines(), line, 'a quote that is never closed');
    }
    return records;
}
function quoteFault(written, cells, delimiter, isAsWideAsHeader) {
    let at = 0;
    for (const cell of cells) {
        const isQuoted = written[at] === '"';
        const spelled = isQuoted ? `"${cell.replaceAll('"', '""')}"` : cell;
        if (!written.startsWith(spelled, at))
            return 'text after a closing quote';
        if (!isQuoted && /^\s+"/.test(cell))
            return 'a space before an opening quote';
        if (!isQuoted && !isAsWideAsHeader && cell.includes('"'))
            return 'a quote inside a cell that is not quoted';
        at += spelled.length + delimiter.length;
    }
    return null;
}
function faulty(line, detail, written) {
    return { fault: { kind: 'bad-row', line, detail }, written };
}

;// CONCATENATED MODULE: ./.compiled/citations/values/table-layout.js


const DELIMITERS = [',', '\t', ';', '|'];
const MAX_HEADER_LINE = 20;
const MAX_SAMPLE_LINES = 50;
const MAX_SAMPLE_CHARACTERS = 65_536;
const NUMBER = /^\s*[-+]?\d[\d.,]*\s*$/;
const looseName = (name) => name.trim().normalize().toLowerCase();
function detectLayouts(file, columns = []) {
    return candidatesWith(file, columns).map(({ layout }) => layout);
}
function rivalLayout(file, columns, chosen, isAllowed) {
    const candidates = candidatesWith(file, columns);
    const rows = candidates.find(({ layout }) => layout === chosen)?.rows ?? 0;
    return candidates.find(({ layout, rows: rivalRows }) => isAllowed(layout) &&
        layout.delimiter !== chosen.delimiter &&
        (layout.header_row <= chosen.header_row ? rivalRows > rows / 2 : rivalRows >= rows && rows > 0))?.layout;
}
function candidatesWith(file, columns) {
    return candidatesOf(file).filter(({ names }) => columns.every((column) => names.has(looseName(column))));
}
const candidatesOf = (0,memo/* rememberedWeakly */.cv)((file) => {
    const lines = sampleOf(file);
    const byDelimiter = DELIMITERS.map((delimiter) => lines
        .slice(0, MAX_HEADER_LINE)
        .flatMap((line, index) => (line === '' ? [] : candidateAt(lines, { delimiter, header_row: index + 1 })))
        .sort((a, b) => b.cells - a.cells));
    const best = byDelimiter.flatMap((candidates) => candidates.slice(0, 1)).sort((a, b) => b.rows - a.rows);
    return [...best, ...byDelimiter.flatMap((candidates) => candidates.slice(1)).sort((a, b) => b.cells - a.cells)];
});
function sampleOf({ text }) {
    const lines = text.split(text.includes('\n') ? '\n' : '\r', MAX_SAMPLE_LINES);
    let characters = 0;
    return lines.filter((line, index) => {
        characters += line.length;
        return index < 2 || characters <= MAX_SAMPLE_CHARACTERS;
    });
}
function candidateAt(lines, layout) {
    const records = readRecords(lines.join('\n'), layout).filter(({ fault }, index) => index === 0 || !fault);
    const [header] = records;
    if (header === undefined || header.fault !== undefined)
        return [];
    const named = header.cells.filter((name, index) => name !== '' || index === 0);
    const isHeader = named.length > 1 && (layout.header_row === 1 || !named.every((name) => NUMBER.test(name)));
    const rows = isHeader ? records.filter(({ cells }) => cells.length === header.cells.length).length : 0;
    return [{ layout, names: new Set(header.cells.map(looseName)), rows, cells: rows * named.length }];
}

;// CONCATENATED MODULE: ./.compiled/citations/values/table.js






function readTable(text, layout) {
    const records = readRecords(text, layout);
    const [header] = records;
    if (header === undefined)
        return { miss: { kind: 'no-header', line: layout.header_row } };
    if (header.fault !== undefined)
        return { unreadable: header.fault };
    return new Table(header.cells, records.slice(1), layout.delimiter);
}
class Table extends rows/* Rows */.S {
    names;
    delimiter;
    columns = new Map();
    possibleCellsOf = (0,memo/* rememberedWeakly */.cv)(({ written = '' }) => {
        const pieces = written.split(/[\n\r]/).flatMap((line) => line.split(this.delimiter));
        return [...new Set([...pieces.flatMap(withAndWithoutQuotes), ...written.split('"')])];
    });
    constructor(names, records, delimiter) {
        super(records);
        this.names = names;
        this.delimiter = delimiter;
        for (const [index, name] of names.entries())
            this.columns.set(name, this.columns.has(name) ? null : index);
    }
    *values() {
        for (const [position, { cells, fault }] of this.rows.entries()) {
            if (fault !== undefined)
                continue;
            const row = position + 1;
            const whole = this.selectIn(position, {});
            if ('value' in whole)
                yield [{ row }, whole.value];
            for (const [index, cell] of cells.entries()) {
                const column = this.names[index];
                if (column !== undefined && this.columns.get(column) === index)
                    yield [{ row, column }, cell];
            }
        }
    }
    overflows({ row }) {
        const position = this.positionOf(row);
        return typeof position === 'number' && !!this.rows[position]?.cells.slice(this.names.length).some(Boolean);
    }
    respelled({ row, column, ...rest }) {
        const nameOf = (typed) => spelling(typed, this.names, looseName);
        const matches = (0,selector/* matchesOf */.th)(row).map((match) => {
            const name = nameOf(match.column);
            const cells = this.rows.flatMap((record) => this.cellAt(record, name) ?? []);
            return { column: name, equals: spelling(String(match.equals), cells, looseCell) };
        });
        return {
            row: Array.isArray(row) ? matches : (matches[0] ?? row),
            ...(column != null && { column: nameOf(column) }),
            ...rest,
        };
    }
    selectIn(position, { column, pointer }) {
        if (pointer != null)
            return { miss: { kind: 'needs-column' } };
        const record = this.rows[position];
        const ragged = {
            kind: 'ragged',
            row: position + 1,
            cells: record.cells.length,
            columns: this.names.length,
        };
        if (column != null) {
            const value = this.cellAt(record, column);
            if (value !== undefined)
                return { value };
            return this.checkColumn(column) ?? { miss: { ...ragged, column } };
        }
        if (this.columns.size < this.names.length)
            return { miss: { kind: 'repeated-columns' } };
        if (record.cells.length !== this.names.length)
            return { miss: ragged };
        return { value: this.contentOf(record) };
    }
    contentOf({ cells, written }) {
        return written ?? Object.fromEntries(this.names.slice(0, cells.length).map((name, at) => [name, cells[at] ?? '']));
    }
    checkColumn(column) {
        const index = this.columns.get(column);
        if (index === null)
            return { miss: { kind: 'several-columns', column } };
        if (index !== undefined)
            return null;
        if (/\P{ASCII}/u.test(column) && this.names.some((name) => !name.isWellFormed())) {
            return { unreadable: { kind: 'raw-column-names' } };
        }
        return { miss: { kind: 'no-column', column }, near: { written: column, known: this.names } };
    }
    textsAt(record, column) {
        if (record.fault !== undefined && record.cells.length !== this.names.length)
            return this.possibleCellsOf(record);
        const cell = this.cellAt(record, column);
        if (cell === undefined)
            return [];
        return record.fault === undefined ? [cell] : [...new Set(withAndWithoutQuotes(cell))];
    }
    cellAt({ cells }, column) {
        return cells[this.columns.get(column) ?? -1];
    }
}
const withAndWithoutQuotes = (cell) => [cell, cell.replaceAll('"', '').trim()];
const looseCell = (cell) => cell
    .trim()
    .normalize()
    .replace(/^(-?\d+)\.0+$/, '$1');
function spelling(typed, known, loosely) {
    if (known.includes(typed))
        return typed;
    const wanted = loosely(typed);
    const [first, second] = new Set(known.filter((text) => loosely(text) === wanted));
    return second === undefined ? (first ?? typed) : typed;
}


/***/ })

};
;