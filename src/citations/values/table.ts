// CSV and TSV, by RFC 4180. This file loads the parser, so it is imported only when an anchor cites a table.
import { CsvError, parse } from 'csv-parse/sync';
import type { Json } from '../../model/json.js';
import { counted, grouped, quote } from '../../text/phrases.js';
import type { CitedFile } from '../cited-file.js';
import type { Artifact, Lines, Miss, Selection, Selector, Unreadable } from './artifact.js';
import { Rows } from './rows.js';

export interface Layout {
  delimiter: string;
  /** The line of the column names, from 1. */
  header_row: number;
}

interface TableRecord extends Lines {
  cells: string[];
}

const LINE_FEED = 0x0a;

const QUOTE_FAULTS = new Map([
  ['CSV_QUOTE_NOT_CLOSED', 'a quote that is never closed'],
  ['CSV_INVALID_CLOSING_QUOTE', 'text after a closing quote'],
  ['INVALID_OPENING_QUOTE', 'a quote inside a cell that is not quoted'],
]);

/** The records from the header on, and the fault that ended them early, if any. Titles above are never parsed. */
export function readRecords(
  file: CitedFile,
  { delimiter, header_row }: Layout,
  lastLine = file.lineCount,
): { records: TableRecord[]; fault: string | null } {
  const bytes = Buffer.from(file.lines(header_row - 1, lastLine));
  const records: TableRecord[] = [];
  let line = header_row;
  let offset = 0;
  // The parser's own line count takes a lone CR for a line end, which git and annotations do not.
  const advanceTo = (end: number): number => {
    for (; offset < end; offset++) if (bytes[offset] === LINE_FEED) line++;
    return line;
  };
  const nextRecordLine = (): number => {
    let start = offset;
    while (bytes[start] === LINE_FEED) start++;
    return advanceTo(start);
  };
  try {
    parse(bytes, {
      delimiter,
      record_delimiter: ['\n', '\r'],
      relax_column_count: true,
      skip_empty_lines: true,
      on_record(cells: string[], { bytes: end }) {
        const isBlank = cells.length === 1 && bytes.toString('utf8', offset, end).trim() === '';
        if (!isBlank) records.push({ cells, start_line: nextRecordLine(), end_line: advanceTo(end - 1) });
        advanceTo(end);
        return null;
      },
    });
    return { records, fault: null };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, fault: `the row at line ${nextRecordLine()} has ${QUOTE_FAULTS.get(error.code) ?? 'a fault'}` };
  }
}

export function readTable(file: CitedFile, layout: Layout): Artifact | Unreadable | Miss {
  const { records, fault } = readRecords(file, layout);
  if (fault !== null) {
    return {
      unreadable: `is not an RFC 4180 table: ${fault}. Quote the cell and double the quotes in it, or cite its lines with a code anchor`,
    };
  }
  const [header] = records;
  if (header === undefined) return { miss: `has no header at or after line ${grouped(layout.header_row)}` };
  return new Table(header.cells, records.slice(1));
}

class Table extends Rows {
  /** Null for a name that several columns have. */
  private readonly columns = new Map<string, number | null>();

  constructor(
    private readonly names: readonly string[],
    private readonly records: readonly TableRecord[],
  ) {
    super(
      records.map((record) => record.cells),
      records,
    );
    for (const [index, name] of names.entries()) this.columns.set(name, this.columns.has(name) ? null : index);
  }

  *values(): Generator<[Selector, Json]> {
    for (const [position, { cells }] of this.records.entries()) {
      const row = position + 1;
      const whole = this.wholeRow(position);
      if ('value' in whole) yield [{ row }, whole.value];
      for (const [index, cell] of cells.entries()) {
        const column = this.names[index];
        if (column !== undefined && this.columns.get(column) === index) yield [{ row, column }, cell];
      }
    }
  }

  protected selectIn(position: number, { column, pointer }: Selector): Selection {
    if (pointer != null) return { miss: 'is a table, which takes a "column" and no "pointer"' };
    if (column == null) return this.wholeRow(position);
    const value = this.textAt(position, column);
    if (value !== undefined) return { value };
    return this.checkColumn(column) ?? { miss: `${this.raggedRow(position)}, and none under ${quote(column)}` };
  }

  protected checkColumn(column: string): Miss | null {
    const index = this.columns.get(column);
    if (index === null) return { miss: `has several columns named ${quote(column)}` };
    if (index !== undefined) return null;
    return { miss: `has no column ${quote(column)}`, near: { written: column, known: this.names } };
  }

  protected textAt(position: number, column: string): string | undefined {
    return this.records[position]?.cells[this.columns.get(column) ?? -1];
  }

  private wholeRow(position: number): Selection {
    const cells = this.records[position]?.cells ?? [];
    const soCiteOne = 'so that row is not an object and the anchor needs a "column"';
    if (this.columns.size < this.names.length) return { miss: `has several columns of one name, ${soCiteOne}` };
    if (cells.length !== this.names.length) return { miss: `${this.raggedRow(position)}, ${soCiteOne}` };
    // Unlike assignment, this makes `__proto__` an ordinary member.
    return { value: Object.fromEntries(this.names.map((name, index) => [name, cells[index] ?? ''])) };
  }

  private raggedRow(position: number): string {
    const cells = counted(this.records[position]?.cells.length ?? 0, 'cell');
    return `has ${cells} in row ${grouped(position + 1)} for ${counted(this.names.length, 'column')}`;
  }
}
