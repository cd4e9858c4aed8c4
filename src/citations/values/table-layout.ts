// Guesses a table's delimiter and header row: to write an anchor or explain a miss, never to make an anchor hold.
import { rememberedWeakly } from '../../collections/memo.js';
import type { CitedFile } from '../cited-file.js';
import { readRecords, type TableLayout } from './table-records.js';

const DELIMITERS = [',', '\t', ';', '|'];
const MAX_HEADER_LINE = 20;
const MAX_SAMPLE_LINES = 50;
const MAX_SAMPLE_CHARACTERS = 65_536;

const NUMBER = /^\s*[-+]?\d[\d.,]*\s*$/;

interface Candidate {
  layout: TableLayout;
  names: ReadonlySet<string>;
  /** How many rows of the sample are as wide as the header. It is 0 for a line that cannot be a table's header. */
  rows: number;
  /** How many of their cells have a named column. */
  cells: number;
}

/** A column's name as a person would type it. */
export const looseName = (name: string): string => name.trim().normalize().toLowerCase();

/** The layouts whose header has all of these columns, the likeliest first. */
export function detectLayouts(file: CitedFile, columns: readonly string[] = []): TableLayout[] {
  return candidatesWith(file, columns).map(({ layout }) => layout);
}

/** A layout with another delimiter that fits about as well as this one, as commas fit `id;auc, mean` over `a;0,7`. */
export function rivalLayout(
  file: CitedFile,
  columns: readonly string[],
  chosen: TableLayout,
  isAllowed: (layout: TableLayout) => boolean,
): TableLayout | undefined {
  const candidates = candidatesWith(file, columns);
  const rows = candidates.find(({ layout }) => layout === chosen)?.rows ?? 0;
  return candidates.find(
    ({ layout, rows: rivalRows }) =>
      isAllowed(layout) &&
      layout.delimiter !== chosen.delimiter &&
      (layout.header_row <= chosen.header_row ? rivalRows > rows / 2 : rivalRows >= rows && rows > 0),
  )?.layout;
}

function candidatesWith(file: CitedFile, columns: readonly string[]): Candidate[] {
  return candidatesOf(file).filter(({ names }) => columns.every((column) => names.has(looseName(column))));
}

/**
 * Cells choose a delimiter's header, since a title has fewer. Rows choose among delimiters, since decimal commas
 * make more cells than the true delimiter does.
 */
const candidatesOf = rememberedWeakly((file: CitedFile): Candidate[] => {
  const lines = sampleOf(file);
  const byDelimiter = DELIMITERS.map((delimiter) =>
    lines
      .slice(0, MAX_HEADER_LINE)
      .flatMap((line, index) => (line === '' ? [] : candidateAt(lines, { delimiter, header_row: index + 1 })))
      .sort((a, b) => b.cells - a.cells),
  );
  const best = byDelimiter.flatMap((candidates) => candidates.slice(0, 1)).sort((a, b) => b.rows - a.rows);
  return [...best, ...byDelimiter.flatMap((candidates) => candidates.slice(1)).sort((a, b) => b.cells - a.cells)];
});

function sampleOf({ text }: CitedFile): string[] {
  const lines = text.split(text.includes('\n') ? '\n' : '\r', MAX_SAMPLE_LINES);
  let characters = 0;
  return lines.filter((line, index) => {
    characters += line.length;
    return index < 2 || characters <= MAX_SAMPLE_CHARACTERS;
  });
}

function candidateAt(lines: readonly string[], layout: TableLayout): Candidate[] {
  const records = readRecords(lines.join('\n'), layout).filter(({ fault }, index) => index === 0 || !fault);
  const [header] = records;
  if (header === undefined || header.fault !== undefined) return [];
  // A spreadsheet pads a title with empty cells, which are no names. An index column comes first and has none.
  const named = header.cells.filter((name, index) => name !== '' || index === 0);
  const isHeader = named.length > 1 && (layout.header_row === 1 || !named.every((name) => NUMBER.test(name)));
  const rows = isHeader ? records.filter(({ cells }) => cells.length === header.cells.length).length : 0;
  return [{ layout, names: new Set(header.cells.map(looseName)), rows, cells: rows * named.length }];
}
