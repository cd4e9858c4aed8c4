// What evidently replaced cited text, so that `accept` may cite it without being told where.
import { contains, lengthOf, type Range } from '../../collections/ranges.js';
import type { Code } from '../../syntax/code.js';
import type { Span } from '../cited-file.js';
import { type CodeExcerpt, type CodeFile, offsetsOf, spanOver, wholeLines } from './code-file.js';
import type { Replacement } from './file-diff.js';
import { countShared, countsOf, namesIn, wordsIn } from './similarity.js';

export interface Successor {
  span: Span;
  /** It has half of the excerpt's names and literals. */
  isAlike: boolean;
}

/** A successor that is known only by its names may have this many times as many as the excerpt, plus a few. */
const MAX_GROWTH = { times: 4, plus: 8 };
/** A successor is not picked from among more lines than this. */
const MAX_LINES_COMPARED = 500;
/** How far from the excerpt other old lines are asked whether the successor is theirs. */
const RIVAL_LINES = 50;
/** Where the diff pairs lines one to one, only a rival as alike as this overrules it. */
const NEARLY_SAME = 0.9;

/** A version, with the names and literals of its code or else the words of its text. */
type Named = CodeFile & { namesAt(offsets: Range): string[] };

/** `definition` is the offsets in the new version of the definition that held the excerpt. */
export function evidentSuccessor(
  excerpt: CodeExcerpt,
  version: CodeFile,
  replacement: Replacement,
  definition: Range | null,
): Successor | null {
  const { unit } = excerpt.span;
  // A few characters say too little, so their whole lines are compared.
  const cited = wholeLines(excerpt.file, offsetsOf(excerpt.file, excerpt.span));
  const isCode = version.code !== null && hasCode(excerpt, cited);
  const [old, now] = [named(excerpt, isCode), named(version, isCode)];
  const replaced = offsetsOf(now.file, replacement.span);
  const offsets =
    unit === 'lines' ? narrowed(old, cited, now, clipped(replaced, definition), replacement.isShared) : replaced;
  if (offsets === null) return null;

  const lines = wholeLines(now.file, offsets);
  // Code is never succeeded by a comment or a docstring, nor they by code.
  if (old.code && now.code && hasCode(now, lines) !== isCode) return null;
  const [names, found] = [old.namesAt(cited), now.namesAt(lines)];
  const shared = countShared(names, found);
  const isAlike =
    shared > 0 && shared * 2 >= names.length && found.length <= names.length * MAX_GROWTH.times + MAX_GROWTH.plus;
  const isInDefinition = isCode && definition !== null && contains(wholeLines(now.file, definition), lines);
  const isEvident = isAlike || (isInDefinition && (!replacement.isShared || shared * 3 >= names.length));
  return isEvident ? { span: spanOver(now.file, offsets, unit), isAlike } : null;
}

const hasCode = ({ code }: CodeFile, offsets: Range): boolean => code !== null && lengthOf(code.within(offsets)) > 0;

function named(version: CodeFile, isCode: boolean): Named {
  const { code, file } = version;
  const namesAt = (range: Range) =>
    isCode && code ? namesIn(code, code.overlapping(range)) : wordsIn(file.text.slice(range.start, range.end));
  return { ...version, namesAt };
}

function clipped(offsets: Range, to: Range | null): Range {
  const overlap = to && { start: Math.max(offsets.start, to.start), end: Math.min(offsets.end, to.end) };
  return overlap && lengthOf(overlap) > 0 ? overlap : offsets;
}

/** The lines of a replacement that stand for the cited ones; null when none do. */
function narrowed(old: Named, cited: Range, now: Named, replaced: Range, isShared: boolean): Range | null {
  const closest = isShared ? closestLines(now, replaced, old.namesAt(cited)) : wholeLines(now.file, replaced);
  if (closest === null || belongsToRival(old, cited, now.namesAt(closest), isShared ? 0 : NEARLY_SAME)) return null;
  if (!old.code || !now.code || !hasCode(old, cited) || !hasCode(now, closest)) return closest;
  const tokens = now.code.overlapping(closest);
  const code = isShared ? wholeStatements(old.code, old.code.overlapping(cited), now.code, tokens) : tokens;
  return wholeLines(now.file, now.code.offsetsOf(code));
}

/** From 0 to 1, for two lists of these lengths. */
const likeness = (shared: number, a: number, b: number): number => (2 * shared) / (a + b);

/** When cited lines are deleted, the lines most like them may be what their neighbours became. */
function belongsToRival(old: Named, cited: Range, found: string[], atLeast: number): boolean {
  const { start, end } = spanOver(old.file, cited, 'lines');
  const names = old.namesAt(cited);
  const own = Math.max(atLeast, likeness(countShared(names, found), names.length, found.length));
  const sides = [
    { start: Math.max(1, start - RIVAL_LINES), end: start - 1 },
    { start: end + 1, end: Math.min(old.file.lineCount, end + RIVAL_LINES) },
  ].filter((side) => side.start <= side.end);
  return sides.some(
    (side) => (closestLines(old, offsetsOf(old.file, { unit: 'lines', ...side }), found)?.score ?? 0) > own,
  );
}

/** The run of lines whose names are most like these. */
function closestLines({ file, namesAt }: Named, offsets: Range, names: string[]): (Range & { score: number }) | null {
  const { start, end } = spanOver(file, offsets, 'lines');
  if (end - start >= MAX_LINES_COMPARED) return null;
  const lines = Array.from({ length: end - start + 1 }, (_, index) => {
    const range = offsetsOf(file, { unit: 'lines', start: start + index, end: start + index });
    return { range, names: namesAt(range) };
  }).filter((line) => line.names.length > 0);
  const wanted = countsOf(names);
  let best: (Range & { score: number }) | null = null;
  for (const [index, first] of lines.entries()) {
    const seen = new Map<string, number>();
    let [shared, count] = [0, 0];
    for (let at = index, last = lines[at]; last && count <= names.length * 2; last = lines[++at]) {
      for (const name of last.names) {
        seen.set(name, (seen.get(name) ?? 0) + 1);
        if ((seen.get(name) ?? 0) <= (wanted.get(name) ?? 0)) shared++;
      }
      count += last.names.length;
      const score = likeness(shared, count, names.length);
      if (score > (best?.score ?? 0)) best = { start: first.range.start, end: last.range.end, score };
    }
  }
  return best;
}

/** Widens tokens to whole statements, on each side where the cited ones were whole. */
function wholeStatements(old: Code, cited: Range, now: Code, { start, end }: Range): Range {
  const [hasStart, hasEnd] = [old.isAt(cited.start, 'startsStatement'), old.isAt(cited.end - 1, 'endsStatement')];
  while (hasStart && start > 0 && !now.isAt(start, 'startsStatement')) start--;
  while (hasEnd && end < now.length && !now.isAt(end - 1, 'endsStatement')) end++;
  return { start, end };
}
