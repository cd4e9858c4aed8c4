import type { ValuePlace } from '../../model/fate.js';
import type { RowMatch } from '../../model/place.schema.js';
import { grouped, listed, quote } from '../../text/phrases.js';
import type { Selector } from './artifact.js';

const IN_NOTEBOOK_CELL = /^\/cells\/(\d+)\/(source|outputs)(?:\/(\d+)|$)/;

/** The conditions that pick a row; none for a numbered row. */
export function matchesOf(row: Selector['row']): RowMatch[] {
  return row == null || typeof row === 'number' ? [] : [row].flat();
}

/** The columns that a table must have for this selector. */
export function columnsOf({ row, column }: Selector): string[] {
  return [...(column == null ? [] : [column]), ...matchesOf(row).map((match) => match.column)];
}

/** Equal for two places that select the same value. */
export function selectorKey({ pointer, row, column, delimiter, header_row, encoding }: ValuePlace): string {
  const whichRow = row && typeof row === 'object' ? matchesOf(row).flatMap((one) => [one.column, one.equals]) : row;
  return JSON.stringify([pointer, whichRow, column, delimiter, header_row, ...(encoding ? [encoding] : [])]);
}

/** `"model" is "forest" and "fold" is "2"`. */
export function describeMatches(matches: readonly RowMatch[], verb: 'is' | '='): string {
  return listed(matches.map(({ column, equals }) => `${quote(column)} ${verb} ${quote(String(equals))}`));
}

/** Cells and their lines count from 1, as a reader counts them. The pointer follows, to match with the anchor. */
function describePointer(pointer: string, form?: 'bare'): string {
  const [, cell, part, index] = IN_NOTEBOOK_CELL.exec(pointer) ?? [];
  if (cell === undefined) return form ? quote(pointer) : `the value at ${quote(pointer)}`;
  const source = index === undefined ? 'the code' : `line ${Number(index) + 1}`;
  return `${part === 'outputs' ? 'the output' : source} of cell ${Number(cell) + 1} (${quote(pointer)})`;
}

export function describeSelector({ pointer, row, column }: Selector, form?: 'bare'): string {
  const part = column == null ? pointer && describePointer(pointer, form) : `column ${quote(column)}`;
  if (row == null) return part || 'the whole';
  const whichRow =
    typeof row === 'number' ? `row ${grouped(row)}` : `the row with ${describeMatches(matchesOf(row), '=')}`;
  return part ? `${part} in ${whichRow}` : whichRow;
}
