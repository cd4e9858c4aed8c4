// What evidently replaced cited text, so that `accept` may cite it without being told where.
import { contains, lengthOf, type Range } from '../../collections/ranges.js';
import type { Span } from '../cited-file.js';
import type { Replacement } from './file-change.js';
import { countShared, countsOf, namesIn, wordsIn } from './similarity.js';
import { type Excerpt, offsetsOf, spanOver, type Version, wholeLines } from './version.js';

export interface Successor {
  span: Span;
  /** It has half of the excerpt's names and literals. */
  isAlike: boolean;
}

/** A successor that is known only by its names may have this many times as many as the excerpt, plus a few. */
const MAX_GROWTH = { times: 4, plus: 8 };
/** Lines times names. Past it, a replacement is taken whole or not at all. */
const MAX_NAMES_COMPARED = 1_000_000;

type NamesAt = (offsets: Range) => string[];

/** `definition` is the offsets in the new version of the definition that held the excerpt. */
export function evidentSuccessor(
  old: Excerpt,
  now: Version,
  replacement: Replacement,
  definition: Range | null,
): Successor | null {
  const { unit } = old.span;
  // A few characters say too little, so their whole lines are compared.
  const cited = wholeLines(old.file, offsetsOf(old.file, old.span));
  let offsets = offsetsOf(now.file, replacement.span);
  const isCode = old.code !== null && now.code !== null && lengthOf(old.code.within(cited)) > 0;
  const namesOf =
    ({ code, file }: Version): NamesAt =>
    (range) =>
      isCode && code ? namesIn(code, code.overlapping(range)) : wordsIn(file.text.slice(range.start, range.end));
  const [names, namesAt] = [namesOf(old)(cited), namesOf(now)];

  if (unit === 'lines' && definition && definition.start < offsets.end && offsets.start < definition.end) {
    const clipped = { start: Math.max(offsets.start, definition.start), end: Math.min(offsets.end, definition.end) };
    offsets = wholeLines(now.file, clipped);
  }
  if (unit === 'lines' && replacement.isShared) offsets = closestLines(now, offsets, names, namesAt);
  if (isCode && now.code) {
    if (lengthOf(now.code.within(wholeLines(now.file, offsets))) === 0) return null;
    if (unit === 'lines' && replacement.isShared) offsets = wholeStatements(old, cited, now, offsets);
  } else if (old.code && now.code && lengthOf(now.code.within(offsets)) > 0) return null;

  const lines = wholeLines(now.file, offsets);
  const found = namesAt(lines);
  const shared = countShared(names, found);
  const isAlike =
    shared > 0 && shared * 2 >= names.length && found.length <= names.length * MAX_GROWTH.times + MAX_GROWTH.plus;
  const isInDefinition = isCode && definition !== null && contains(wholeLines(now.file, definition), lines);
  const isEvident = isAlike || (isInDefinition && (!replacement.isShared || shared * 3 >= names.length));
  return isEvident && lengthOf(offsets) > 0 ? { span: spanOver(now.file, offsets, unit), isAlike } : null;
}

/** The run of lines whose names are most like the excerpt's. Empty when no line has one of them. */
function closestLines({ file }: Version, offsets: Range, names: string[], namesAt: NamesAt): Range {
  const { start, end } = spanOver(file, offsets, 'lines');
  if ((end - start) * names.length > MAX_NAMES_COMPARED) return offsets;
  const lines = Array.from({ length: end - start + 1 }, (_, index) => {
    const range = offsetsOf(file, { unit: 'lines', start: start + index, end: start + index });
    return { ...range, names: namesAt(range) };
  }).filter((line) => line.names.length > 0);
  const wanted = countsOf(names);
  let best = { start: offsets.start, end: offsets.start, score: 0 };
  for (const [index, first] of lines.entries()) {
    const seen = new Map<string, number>();
    let [shared, count] = [0, 0];
    for (let at = index, last = lines[at]; last && count <= names.length * 2; last = lines[++at]) {
      for (const name of last.names) {
        seen.set(name, (seen.get(name) ?? 0) + 1);
        if ((seen.get(name) ?? 0) <= (wanted.get(name) ?? 0)) shared++;
      }
      count += last.names.length;
      const score = shared / (count + names.length);
      if (score > best.score) best = { start: first.start, end: last.end, score };
    }
  }
  return { start: best.start, end: best.end };
}

/** Widens lines to whole statements, on each side where the excerpt had them whole. */
function wholeStatements(old: Version, cited: Range, now: Version, offsets: Range): Range {
  if (!old.code || !now.code) return offsets;
  const was = old.code.overlapping(cited);
  let { start, end } = now.code.overlapping(offsets);
  if (old.code.isAt(was.start, 'startsStatement'))
    while (start > 0 && !now.code.isAt(start, 'startsStatement')) start--;
  if (old.code.isAt(was.end - 1, 'endsStatement')) {
    while (end < now.code.length && !now.code.isAt(end - 1, 'endsStatement')) end++;
  }
  return wholeLines(now.file, now.code.offsetsOf({ start, end }));
}
