import type { ValuePlace } from '../../model/citation.js';
import { grouped, quote } from '../../text/phrases.js';
import type { Selector } from './artifact.js';

/** Equal for two places that select the same value. */
export function selectorKey({ pointer, row, column, delimiter, header_row }: ValuePlace): string {
  const whichRow = row && typeof row === 'object' ? [row.column, row.equals] : row;
  return JSON.stringify([pointer, whichRow, column, delimiter, header_row]);
}

export function describeSelector({ pointer, row, column }: Selector): string {
  const part = column == null ? pointer && `the value at ${quote(pointer)}` : `column ${quote(column)}`;
  if (row == null) return part || 'the whole';
  const whichRow =
    typeof row === 'number'
      ? `row ${grouped(row)}`
      : `the row with ${quote(row.column)} = ${quote(String(row.equals))}`;
  return part ? `${part} in ${whichRow}` : whichRow;
}
