// Splits CSV and TSV into records, by RFC 4180. A record with misplaced quotes is marked, and the others still count.
import { CsvError, parse } from 'csv-parse/sync';
import type { BadQuote } from '../../model/fate.js';
import { fromBytes, toBytes } from '../../text/bytes.js';
import type { ArtifactRow } from './rows.js';

export interface TableLayout {
  delimiter: string;
  /** The line of the column names, from 1. */
  header_row: number;
}

export interface TableRecord extends ArtifactRow {
  cells: string[];
  /** The record as it is written, when it has a fault. */
  written?: string;
}

const LINE_FEED = 0x0a;
const QUOTE = 0x22;

/** The records from the header on. Titles above it are never parsed. */
export function readRecords(text: string, { delimiter, header_row }: TableLayout): TableRecord[] {
  // To git, a file with CR line ends is one line. Its header is still found by counting them.
  const lineEnd = text.includes('\n') ? '\n' : '\r';
  let start = 0;
  for (let line = 1; line < header_row && start < text.length; line++) {
    start = text.indexOf(lineEnd, start) + 1 || text.length;
  }
  return recordsIn(text.slice(start), delimiter, lineEnd === '\n' ? header_row : 1);
}

function recordsIn(text: string, delimiter: string, firstLine: number): TableRecord[] {
  const bytes = toBytes(text);
  const isUtf8 = text.isWellFormed();
  const records: TableRecord[] = [];
  let line = firstLine;
  let offset = 0;
  let quotes = 0;

  // The parser's own line count takes a lone CR for a line end, which git and annotations do not.
  function advanceTo(end: number): number {
    for (; offset < end; offset++) {
      if (bytes[offset] === LINE_FEED) line++;
      else if (bytes[offset] === QUOTE) quotes++;
    }
    return line;
  }

  function skipEmptyLines(): number {
    for (; bytes[offset] === LINE_FEED; offset++) line++;
    quotes = 0;
    return offset;
  }

  function addRest(start: number, start_line: number, fault: BadQuote): void {
    const written = fromBytes(bytes.subarray(start));
    records.push({ cells: [], start_line, end_line: start_line, ...faulty(start_line, fault, written), isRest: true });
  }

  function add(cells: string[], end: number): void {
    const [start, start_line] = [skipEmptyLines(), line];
    const record = { cells, start_line, end_line: advanceTo(end - 1) };
    advanceTo(end);
    if (quotes === 0) {
      if (cells.length > 1 || cells[0]?.trim() !== '') records.push(record);
      return;
    }
    const written = fromBytes(bytes.subarray(start, end)).replace(/^[\n\r]+|[\n\r]$/g, '');
    const isAsWideAsHeader = cells.length === (records[0]?.cells ?? cells).length;
    const fault = quoteFault(written, cells, delimiter, isAsWideAsHeader);
    if (fault === null) records.push(record);
    // An open quote may belong to a cell of several lines, and then nobody knows where the next row starts.
    else if (/[\n\r]/.test(written) || (quotes % 2 === 1 && !isAsWideAsHeader)) addRest(start, start_line, fault);
    else records.push({ ...record, ...faulty(start_line, fault, written) });
  }

  try {
    parse(bytes, {
      delimiter,
      encoding: isUtf8 ? 'utf8' : null,
      record_delimiter: ['\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record(cells: string[], { bytes: end }) {
        if (!records.at(-1)?.isRest) add(isUtf8 ? cells : (cells as unknown as Buffer[]).map(fromBytes), end);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (!records.at(-1)?.isRest) addRest(skipEmptyLines(), line, 'never-closed');
  }
  return records;
}

/** A quote inside a cell, as in `27" wide`, is text to every reader. Readers differ on the faults that this names. */
function quoteFault(written: string, cells: string[], delimiter: string, isAsWideAsHeader: boolean): BadQuote | null {
  let at = 0;
  for (const cell of cells) {
    const isQuoted = written[at] === '"';
    const spelled = isQuoted ? `"${cell.replaceAll('"', '""')}"` : cell;
    if (!written.startsWith(spelled, at)) return 'text-after';
    if (!isQuoted && /^\s+"/.test(cell)) return 'space-before';
    if (!isQuoted && !isAsWideAsHeader && cell.includes('"')) return 'inside-cell';
    at += spelled.length + delimiter.length;
  }
  return null;
}

function faulty(line: number, quote: BadQuote, written: string): Pick<TableRecord, 'fault' | 'written'> {
  return { fault: { kind: 'bad-row', line, quote }, written };
}
