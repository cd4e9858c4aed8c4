import type { Place, TextPlace } from '../model/citation.js';
import { quote } from '../text/phrases.js';
import type { Span } from './cited-file.js';
import { describeSelector, selectorKey } from './values/selector.js';

export function spanOf(place: TextPlace): Span {
  return place.kind === 'code'
    ? { unit: 'lines', start: place.start_line, end: place.end_line }
    : { unit: 'characters', start: place.start, end: place.end };
}

export function placeAt(path: string, { unit, start, end }: Span): TextPlace {
  return unit === 'lines'
    ? { kind: 'code', path, start_line: start, end_line: end }
    : { kind: 'text', path, start, end };
}

/** Equal for two places that select the same part of their files, however their members are ordered or left out. */
export function positionKey(place: Place): string {
  if (place.kind === 'artifact') return selectorKey(place);
  const { unit, start, end } = spanOf(place);
  return `${unit} ${start} ${end}`;
}

/** `lines 3-5`. */
export function describePosition(place: Place): string {
  if (place.kind === 'artifact') return describeSelector(place);
  const { unit, start, end } = spanOf(place);
  return unit === 'lines' && start === end ? `line ${start}` : `${unit} ${start}-${end}`;
}

/** `lines 3-5 of "train.py"`. */
export function describePlace(place: Place): string {
  return `${describePosition(place)} of ${quote(place.path)}`;
}
