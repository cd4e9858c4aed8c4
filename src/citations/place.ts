import type { Place, Target, TextPlace } from '../model/citation.js';
import type { Cited } from '../model/report.js';
import { withLines } from '../text/paths.js';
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

/** `lines 3-5`, or `the value at "/auc"`. The bare form of that is `"/auc"`. */
export function describePosition(place: Place, form?: 'bare'): string {
  if (place.kind === 'artifact') return describeSelector(place, form);
  const { unit, start, end } = spanOf(place);
  return unit === 'lines' && start === end ? `line ${start}` : `${unit} ${start}-${end}`;
}

/** `lines 3-5 of "train.py"`. */
export function describePlace(place: Place, form?: 'bare'): string {
  return `${describePosition(place, form)} of ${quote(place.path)}`;
}

/** Equal for the same part of the same file. */
export function targetKey(target: Target): string {
  return target.kind === 'path' ? target.path : `${target.path}\0${positionKey(target)}`;
}

/** `train.py:3-5`, or the words of `describePlace` for what has no lines. */
export function nameOfTarget(target: Target): string {
  if (target.kind === 'path') return target.path || '.';
  return target.kind === 'code' ? withLines(target.path, spanOf(target)) : describePlace(target);
}

/** For lines of one file. */
export function linesOverlap(a: Omit<Cited, 'path'>, b: Omit<Cited, 'path'>): boolean {
  return a.start_line <= b.end_line && b.start_line <= a.end_line;
}
