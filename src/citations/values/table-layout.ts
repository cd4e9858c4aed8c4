// Guesses a table's delimiter and header row: to write an anchor or explain a miss, never to make an anchor hold.

import { remember } from '../../collections/memo.js';
import type { CitedFile } from '../cited-file.js';
import { type Layout, readRecords } from './table.js';

const DELIMITERS = [',', '\t', ';', '|'];
const LAST_HEADER_LINE = 20;
const SAMPLE_LINES = 50;
const SAMPLE_CHARACTERS = 65_536;

interface Candidate {
  layout: Layout;
  names: ReadonlySet<string>;
  /** How many cells of the sample stand in rows as wide as the header. */
  fit: number;
}

const candidatesOfFile = new WeakMap<CitedFile, Candidate[]>();

/** The layouts whose header has all of these columns, the likeliest first. */
export function detectLayouts(file: CitedFile, columns: readonly string[] = []): Layout[] {
  return remember(candidatesOfFile, file, () => candidatesOf(file))
    .filter(({ names }) => columns.every((column) => names.has(column)))
    .map(({ layout }) => layout);
}

function candidatesOf(file: CitedFile): Candidate[] {
  let lastLine = Math.min(file.lineCount, SAMPLE_LINES);
  while (lastLine > 2 && file.offsetOfLine(lastLine) > SAMPLE_CHARACTERS) lastLine--;
  const candidates: Candidate[] = [];
  for (let header_row = 1; header_row <= Math.min(lastLine, LAST_HEADER_LINE); header_row++) {
    if (file.lines(header_row - 1, header_row) === '') continue;
    for (const delimiter of DELIMITERS) {
      const layout = { delimiter, header_row };
      const { records } = readRecords(file, layout, lastLine);
      const header = records[0]?.cells;
      if (header === undefined) continue;
      const names = new Set(header);
      const rows = records.filter(({ cells }) => cells.length === header.length).length;
      // A spreadsheet pads a title with empty cells, which are no names. An index column comes first and has none.
      const named = header.filter((name, index) => name !== '' || index === 0).length;
      candidates.push({ layout, names, fit: named > 1 ? rows * named : 0 });
    }
  }
  return candidates.sort((a, b) => b.fit - a.fit);
}
