import type { Span } from '../../citations/cited-file.js';
import type { Selector } from '../../citations/values/artifact.js';
import { grouped, quote } from '../../text/phrases.js';
import type { Citation, Place } from './document.js';
import type { CodeAnchor, TextAnchor } from './findings.schema.js';

export function spanOf(place: Exclude<Place, { kind: 'artifact' }>): Span {
  return place.kind === 'code'
    ? { unit: 'lines', start: place.start_line, end: place.end_line }
    : { unit: 'characters', start: place.start, end: place.end };
}

/** The same anchor at another span. Its own `path` stays as the document wrote it. */
export function citationAt(anchor: CodeAnchor | TextAnchor, path: string, { start, end }: Span): Citation {
  return {
    path,
    anchor: anchor.kind === 'code' ? { ...anchor, start_line: start, end_line: end } : { ...anchor, start, end },
  };
}

/** `lines 3-5 of "train.py"`. */
export function describePlace(place: Place, path: string): string {
  return `${describePosition(place)} of ${quote(path)}`;
}

export function describePosition(place: Place): string {
  if (place.kind === 'artifact') return describeSelector(place);
  const { unit, start, end } = spanOf(place);
  return unit === 'lines' && start === end ? `line ${start}` : `${unit} ${start}-${end}`;
}

function describeSelector({ pointer, row, column }: Selector): string {
  const part = column == null ? pointer && `the value at ${quote(pointer)}` : `column ${quote(column)}`;
  if (row == null) return part || 'the whole';
  const whichRow =
    typeof row === 'number'
      ? `row ${grouped(row)}`
      : `the row with ${quote(row.column)} = ${quote(String(row.equals))}`;
  return part ? `${part} in ${whichRow}` : whichRow;
}
