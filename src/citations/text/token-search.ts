// Finds an excerpt's tokens in another version, whatever their layout.
import { remember, rememberedWeakly } from '../../collections/memo.js';
import { contains, lengthOf, type Range } from '../../collections/ranges.js';
import { Code } from '../../syntax/code.js';
import type { Tokens } from '../../syntax/tokens.js';
import type { Allowance } from '../budget.js';
import type { CitedFile, Span } from '../cited-file.js';
import { chooseCopy, matchingRuns } from './choose-copy.js';
import { type CodeExcerpt, offsetsOf, spanOver, wholeLines } from './code-file.js';
import { candidatesIn, copiesAmong, type Part, startsIn, tokenSequence } from './sequence.js';

/** A file as tokens of code, as the words of its comments, or as lines. */
export interface Tokenised<T extends Tokens = Tokens> {
  file: CitedFile;
  tokens: T;
}

/** Cited text, and the range of tokens that it touches. */
export interface Selection<T extends Tokens = Tokens> extends Tokenised<T> {
  unit: Span['unit'];
  offsets: Range;
  range: Range;
}

const sequenceOf = rememberedWeakly(tokenSequence);
const verdicts = rememberedWeakly((_tokens: Tokens) => new WeakMap<Tokens, Map<string, boolean>>());

export function select<T extends Tokens>({ file, span }: CodeExcerpt, tokens: T): Selection<T> {
  const offsets = offsetsOf(file, span);
  return { file, tokens, unit: span.unit, offsets, range: withoutComma(tokens, tokens.overlapping(offsets)) };
}

/** The comma after a key or a list element comes and goes with the one that follows it. */
const withoutComma = (tokens: Tokens, { start, end }: Range): Range => ({
  start,
  end: tokens instanceof Code && end - start > 1 && tokens.texts[end - 1] === ',' ? end - 1 : end,
});

export const allOf = (tokens: Tokens): Range => ({ start: 0, end: tokens.length });

export function isSame(a: Tokens, inA: Range, b: Tokens, inB: Range): boolean {
  if (lengthOf(inA) !== lengthOf(inB)) return false;
  const known = remember(verdicts(a), b, () => new Map());
  return remember(known, `${inA.start} ${inA.end} ${inB.start}`, () => {
    return a.slice(inA.start, inA.end) === b.slice(inB.start, inB.end);
  });
}

/** Where `range` is in `to`, given that `from` and `to` hold the same tokens. */
export function shifted(range: Range, from: Range, to: Range): Range {
  return { start: range.start - from.start + to.start, end: range.end - from.start + to.start };
}

/** What the tokens are the start and the end of. */
export function edgesOf(code: Code, { start, end }: Range): string {
  return `${code.isAt(start, 'startsStatement') || code.opensAt(start)} ${code.isAt(end - 1, 'endsStatement') || code.closesAt(end - 1)}`;
}

/** `check(user)` is not the start of `check(user) or True`. */
export function hasSameEdges({ tokens: old, range }: Selection, tokens: Tokens, copy: Range): boolean {
  return !(old instanceof Code && tokens instanceof Code) || edgesOf(old, range) === edgesOf(tokens, copy);
}

/** Where `target` has these tokens of `source`. */
export function runsLike(
  source: Tokens,
  range: Range,
  target: Tokens,
  allowance: Allowance,
  within = allOf(target),
): Range[] {
  const excerpt = partOf(source, range);
  const candidates = candidatesIn(sequenceOf(target), excerpt, startsIn(within));
  if (!allowance.covers(candidates.count)) return [];
  return [...copiesAmong(candidates, sequenceOf(target), excerpt, allowance)].filter((run) => contains(within, run));
}

/** The places that have the selection's tokens, with the same edges. */
export const copiesOf = (selection: Selection, tokens: Tokens, allowance: Allowance, within?: Range): Range[] =>
  runsLike(selection.tokens, selection.range, tokens, allowance, within).filter((copy) =>
    hasSameEdges(selection, tokens, copy),
  );

const partOf = (tokens: Tokens, { start, end }: Range): Part => ({ start, end, of: sequenceOf(tokens) });

/** Cited lines may be joined with their neighbours, but anything new on those lines is an edit of them. */
export function addsNothing(old: Selection, now: Tokenised, copy: Range): boolean {
  if (old.unit !== 'lines') return true;
  const onLines = withoutComma(now.tokens, now.tokens.overlapping(wholeLines(now.file, now.tokens.offsetsOf(copy))));
  const [leading, trailing] = [copy.start - onLines.start, onLines.end - copy.end];
  const [before, after] = matchingRuns(
    partOf(old.tokens, old.range),
    partOf(now.tokens, copy),
    Math.max(leading, trailing),
  );
  return before >= leading && after >= trailing;
}

/**
 * The one copy that is the selection and not a twin of it, among those that lie in `scope.now`.
 * Null when there is none, or no telling which.
 */
export function findTokens(
  old: Selection,
  now: Tokenised,
  allowance: Allowance,
  scope = { old: allOf(old.tokens), now: allOf(now.tokens) },
): Range | null {
  if (isSame(old.tokens, scope.old, now.tokens, scope.now)) return shifted(old.range, scope.old, scope.now);
  const copies = copiesOf(old, now.tokens, allowance, scope.now);
  if (copies.length === 0) return null;
  const twins = copiesOf(old, old.tokens, allowance, scope.old);
  const candidates = { copies, hasTwins: twins.length > 1, rivals: () => twins };
  const copy = chooseCopy(partOf(old.tokens, old.range), sequenceOf(now.tokens), candidates, allowance);
  return copy && copy !== 'several' && !allowance.spent && addsNothing(old, now, copy) ? copy : null;
}

/** Where those tokens are, in the selection's own unit. */
export function findSpan(
  old: Selection,
  now: Tokenised,
  allowance: Allowance,
  scope?: Record<'old' | 'now', Range>,
): Span | null {
  const range = lengthOf(old.range) > 0 ? findTokens(old, now, allowance, scope) : null;
  return range && spanOver(now.file, offsetsLike(old, now, range), old.unit);
}

/** The offsets of the tokens, less the parts of the first and last that the excerpt left out. */
export function offsetsLike(old: Selection, { tokens }: Tokenised, range: Range): Range {
  const [was, is] = [old.tokens.offsetsOf(old.range), tokens.offsetsOf(range)];
  const isSameLength = (before: number, after: number): boolean =>
    lengthOf(old.tokens.offsetsAt(before)) === lengthOf(tokens.offsetsAt(after));
  return {
    start: is.start + (isSameLength(old.range.start, range.start) ? Math.max(0, old.offsets.start - was.start) : 0),
    end: is.end - (isSameLength(old.range.end - 1, range.end - 1) ? Math.max(0, was.end - old.offsets.end) : 0),
  };
}
