// What evidently replaced cited text, so that `accept` may cite it without being told where.
import { contains, lengthOf, type Range } from '../../collections/ranges.js';
import type { Code } from '../../syntax/code.js';
import type { Span } from '../cited-file.js';
import { type CodeExcerpt, type CodeFile, offsetsOf, spanOver, wholeLines } from './code-file.js';
import type { Replacement } from './file-diff.js';
import { itemsIn } from './indentation.js';
import type { LinesScope } from './judgement.js';
import { countShared, countsOf, namesIn, wordsIn } from './similarity.js';

export interface Successor {
  span: Span;
  /** It has half of the excerpt's names and literals. */
  isAlike: boolean;
}

/** A successor may have this many times as many names as the excerpt, plus a few. */
const MAX_GROWTH = { times: 3, plus: 8 };
/** A successor is not picked from among more lines than this. */
const MAX_LINES_COMPARED = 500;
const MAX_LINE_LENGTH = 10_000;
/** How far from the excerpt other old lines are asked whether the successor is theirs. */
const RIVAL_LINES = 50;
/** Where the diff pairs lines one to one, only a rival as alike as this overrules it. */
const NEARLY_SAME = 0.9;
/** A few characters say too little, so this many on each side of them are compared too, within their lines. */
const CONTEXT_CHARACTERS = 80;
/** A statement or a sentence, with what ends it. */
const CLAUSE = /[^\s;].*?(?:;|[.!?](?!\S)|$)/gs;

/** A version, with the names and literals of its code or else the words of its text. */
type Named = CodeFile & { namesAt(offsets: Range): string[] };

/** `scope` is where the excerpt stood. With `isInDefinition`, that is within the definition that held it. */
export function evidentSuccessor(
  excerpt: CodeExcerpt,
  version: CodeFile,
  { span, isShared }: Replacement,
  scope: LinesScope | null,
  isInDefinition: boolean,
): Successor | null {
  const { unit } = excerpt.span;
  if (span.unit !== unit) return null;
  const withContext = ({ file }: CodeFile, { start, end }: Range): Range =>
    clipped({ start: start - CONTEXT_CHARACTERS, end: end + CONTEXT_CHARACTERS }, wholeLines(file, { start, end }));
  const own = offsetsOf(excerpt.file, excerpt.span);
  const cited = withContext(excerpt, own);
  const isCode = version.code !== null && hasCode(excerpt, cited);
  const [old, now] = [named(excerpt, isCode), named(version, isCode)];
  const replaced = clipped(offsetsOf(now.file, span), scope && offsetsOf(now.file, scope.now));
  const offsets = unit === 'lines' ? ownLines(old, own, now, replaced, isShared) : ownClauses(old, own, now, replaced);
  if (offsets === null) return null;
  if (unit === 'lines' && belongsToRival(old, own, now.namesAt(offsets), isShared ? 0 : NEARLY_SAME, scope?.old))
    return null;
  // The same text in another place took nothing's place.
  if (now.file.text.slice(offsets.start, offsets.end).trim() === old.file.text.slice(own.start, own.end).trim())
    return null;

  const lines = withContext(now, offsets);
  // Code is never succeeded by a comment or a docstring, nor they by code.
  if (old.code && now.code && hasCode(now, lines) !== isCode) return null;
  const [names, found] = [old.namesAt(cited), now.namesAt(lines)];
  const shared = countShared(names, found);
  if (found.length > names.length * MAX_GROWTH.times + MAX_GROWTH.plus) return null;
  const isAlike = shared > 0 && shared * 2 >= names.length;
  const isInPlace = isCode && isInDefinition && scope !== null && contains(offsetsOf(now.file, scope.now), lines);
  const isEvident = isAlike || (isInPlace && (!isShared || shared * 3 >= names.length));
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

/** As many statements or sentences of a replacement as the cited characters had: those most like them. */
function ownClauses(old: Named, cited: Range, now: Named, replaced: Range): Range | null {
  const clausesIn = ({ file }: Named, { start, end }: Range): Range[] =>
    Array.from(file.text.slice(start, end).matchAll(CLAUSE), ({ 0: clause, index }) => {
      return { start: start + index, end: start + index + clause.length };
    });
  const [count, clauses] = [clausesIn(old, cited).length, clausesIn(now, replaced)];
  if (clauses.length <= count) return replaced;
  if (clauses.length > MAX_LINES_COMPARED) return null;
  const names = old.namesAt(cited);
  const runs = clauses.slice(count - 1).map((last, first) => ({ start: clauses[first]?.start ?? 0, end: last.end }));
  const shares = runs.map((run) => countShared(names, now.namesAt(run)));
  return runs[shares.indexOf(Math.max(...shares))] ?? null;
}

/** The lines of a replacement that stand for the cited ones; null when none do. */
function ownLines(old: Named, cited: Range, now: Named, replaced: Range, isShared: boolean): Range | null {
  const [was, is] = [spanOver(old.file, cited, 'lines'), spanOver(now.file, replaced, 'lines')];
  const items = itemsIn(old.file, was);
  const isClosed = (items.at(-1)?.end ?? 0) <= was.end;
  const isAllOwn =
    !isShared && itemsIn(now.file, is).length <= items.length && (isClosed || lengthOf(is) <= lengthOf(was));
  let own = isAllOwn ? wholeLines(now.file, replaced) : closestLines(now, replaced, old.namesAt(cited));
  if (own === null) return null;
  if (!isAllOwn && !isShared) own = withEnds(old, cited, now, replaced, own);
  if (!isAllOwn && isClosed) {
    const lines = spanOver(now.file, own, 'lines');
    const end = Math.min(itemsIn(now.file, lines).at(-1)?.end ?? 0, is.end);
    own = offsetsOf(now.file, { ...lines, end: Math.max(lines.end, end) });
  }
  if (!old.code || !now.code || !hasCode(old, cited) || !hasCode(now, own)) return own;
  const tokens = now.code.overlapping(own);
  const code = isAllOwn ? tokens : wholeStatements(old.code, old.code.overlapping(cited), now.code, tokens);
  return wholeLines(now.file, now.code.offsetsOf(code));
}

/** Reaches out to what the first and the last cited line became, over any lines that were put between them. */
function withEnds(old: Named, cited: Range, now: Named, replaced: Range, core: Range): Range {
  const lines = namedLines(old, cited);
  const [first, last] = [lines[0]?.names ?? [], lines.at(-1)?.names ?? []];
  const reach = (names: string[], side: Range): Range => {
    const [outside, inside] = [closestLines(now, side, names), closestLines(now, core, names)];
    return outside && outside.score >= 0.5 && outside.score > (inside?.score ?? 0) ? outside : core;
  };
  return {
    start: reach(first, { start: replaced.start, end: core.end }).start,
    end: Math.max(core.end, reach(last, { start: core.start, end: replaced.end }).end),
  };
}

/** From 0 to 1, for two lists of these lengths. */
const likeness = (shared: number, a: number, b: number): number => (2 * shared) / (a + b);

/** When cited lines are deleted, the lines most like them may be what their neighbours became. */
function belongsToRival(old: Named, cited: Range, found: string[], atLeast: number, within?: Span): boolean {
  const { start, end } = spanOver(old.file, cited, 'lines');
  const names = old.namesAt(cited);
  const own = Math.max(atLeast, likeness(countShared(names, found), names.length, found.length));
  const sides = [
    { start: Math.max(within?.start ?? 1, start - RIVAL_LINES), end: start - 1 },
    { start: end + 1, end: Math.min(within?.end ?? old.file.lineCount, end + RIVAL_LINES) },
  ].filter((side) => side.start <= side.end);
  return sides.some(
    (side) => (closestLines(old, offsetsOf(old.file, { unit: 'lines', ...side }), found)?.score ?? 0) > own,
  );
}

/** The lines that have names, less any minified ones; none when they are too many to compare. */
function namedLines({ file, namesAt }: Named, offsets: Range): { range: Range; names: string[] }[] {
  const { start, end } = spanOver(file, offsets, 'lines');
  return Array.from({ length: end - start < MAX_LINES_COMPARED ? end - start + 1 : 0 }, (_, index) => {
    const range = offsetsOf(file, { unit: 'lines', start: start + index, end: start + index });
    return { range, names: lengthOf(range) > MAX_LINE_LENGTH ? [] : namesAt(range) };
  }).filter((line) => line.names.length > 0);
}

/** The run of lines whose names are most like these. */
function closestLines(version: Named, offsets: Range, names: string[]): (Range & { score: number }) | null {
  const lines = namedLines(version, offsets);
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
