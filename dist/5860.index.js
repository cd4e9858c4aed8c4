"use strict";
exports.id = 5860;
exports.ids = [5860];
exports.modules = {

/***/ 85860:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readRecords: function() { return /* binding */ readRecords; },
/* harmony export */   readTable: function() { return /* binding */ readTable; }
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25175);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79823);



const LINE_FEED = 0x0a;
const QUOTE_FAULTS = new Map([
    ['CSV_QUOTE_NOT_CLOSED', 'a quote that is never closed'],
    ['CSV_INVALID_CLOSING_QUOTE', 'text after a closing quote'],
    ['INVALID_OPENING_QUOTE', 'a quote inside a cell that is not quoted'],
]);
function readRecords(file, { delimiter, header_row }, lastLine = file.lineCount) {
    const bytes = Buffer.from(file.lines(header_row - 1, lastLine));
    const records = [];
    let line = header_row;
    let offset = 0;
    const advanceTo = (end) => {
        for (; offset < end; offset++)
            if (bytes[offset] === LINE_FEED)
                line++;
        return line;
    };
    const nextRecordLine = () => {
        let start = offset;
        while (bytes[start] === LINE_FEED)
            start++;
        return advanceTo(start);
    };
    try {
        (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(bytes, {
            delimiter,
            record_delimiter: ['\n', '\r'],
            relax_column_count: true,
            skip_empty_lines: true,
            on_record(cells, { bytes: end }) {
                const isBlank = cells.length === 1 && bytes.toString('utf8', offset, end).trim() === '';
                if (!isBlank)
                    records.push({ cells, start_line: nextRecordLine(), end_line: advanceTo(end - 1) });
                advanceTo(end);
                return null;
            },
        });
        return { records, fault: null };
    }
    catch (error) {
        if (!(error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J$))
            throw error;
        return { records, fault: `the row at line ${nextRecordLine()} has ${QUOTE_FAULTS.get(error.code) ?? 'a fault'}` };
    }
}
function readTable(file, layout) {
    const { records, fault } = readRecords(file, layout);
    if (fault !== null) {
        return {
            unreadable: `is not an RFC 4180 table: ${fault}. Quote the cell and double the quotes in it, or cite its lines with a code anchor`,
        };
    }
    const [header] = records;
    if (header === undefined)
        return { miss: `has no header at or after line ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(layout.header_row)}` };
    return new Table(header.cells, records.slice(1));
}
class Table extends _rows_js__WEBPACK_IMPORTED_MODULE_2__/* .Rows */ .S {
    names;
    records;
    columns = new Map();
    constructor(names, records) {
        super(records.map((record) => record.cells), records);
        this.names = names;
        this.records = records;
        for (const [index, name] of names.entries())
            this.columns.set(name, this.columns.has(name) ? null : index);
    }
    *values() {
        for (const [position, { cells }] of this.records.entries()) {
            const row = position + 1;
            const whole = this.wholeRow(position);
            if ('value' in whole)
                yield [{ row }, whole.value];
            for (const [index, cell] of cells.entries()) {
                const column = this.names[index];
                if (column !== undefined && this.columns.get(column) === index)
                    yield [{ row, column }, cell];
            }
        }
    }
    selectIn(position, { column, pointer }) {
        if (pointer != null)
            return { miss: 'is a table, which takes a "column" and no "pointer"' };
        if (column == null)
            return this.wholeRow(position);
        const value = this.textAt(position, column);
        if (value !== undefined)
            return { value };
        return this.checkColumn(column) ?? { miss: `${this.raggedRow(position)}, and none under ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(column)}` };
    }
    checkColumn(column) {
        const index = this.columns.get(column);
        if (index === null)
            return { miss: `has several columns named ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(column)}` };
        if (index !== undefined)
            return null;
        return { miss: `has no column ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(column)}`, near: { written: column, known: this.names } };
    }
    textAt(position, column) {
        return this.records[position]?.cells[this.columns.get(column) ?? -1];
    }
    wholeRow(position) {
        const cells = this.records[position]?.cells ?? [];
        const soCiteOne = 'so that row is not an object and the anchor needs a "column"';
        if (this.columns.size < this.names.length)
            return { miss: `has several columns of one name, ${soCiteOne}` };
        if (cells.length !== this.names.length)
            return { miss: `${this.raggedRow(position)}, ${soCiteOne}` };
        return { value: Object.fromEntries(this.names.map((name, index) => [name, cells[index] ?? ''])) };
    }
    raggedRow(position) {
        const cells = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(this.records[position]?.cells.length ?? 0, 'cell');
        return `has ${cells} in row ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(position + 1)} for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(this.names.length, 'column')}`;
    }
}


/***/ })

};
;