import { grouped, safeText } from './phrases.js';
import { plainText } from './plain.js';

const MAX_LINE_LENGTH = 20_000;

/** Joins lines for printing. It redacts them, and makes them safe for a terminal and the runner's log. */
export function printable(lines: readonly string[]): string {
  return lines.map((line) => `${plainText(safeText(line, MAX_LINE_LENGTH))}\n`).join('');
}

/** The first `most` lines, and one that counts the rest. */
export function capped(lines: readonly string[], most: number): string[] {
  return lines.length <= most ? [...lines] : [...lines.slice(0, most), `… and ${grouped(lines.length - most)} more`];
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

/** Pads each cell to the width of its column: on the right in the first `textColumns`, and on the left after them. */
export function aligned(rows: readonly (readonly string[])[], textColumns = Infinity): string[] {
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const padded = (cell: string, at: number): string =>
    at < textColumns ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}
