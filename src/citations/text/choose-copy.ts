// Which of several equal copies is the excerpt. Lines, characters and tokens are all chosen this way.
import type { Range } from '../../collections/ranges.js';
import type { Allowance } from '../budget.js';
import type { Part, Sequence } from './sequence.js';

/** Comparing this many neighbours costs about as much as trying one copy. */
const NEIGHBOURS_PER_COMPARISON = 16;

/** A twin is equal text in the old version. */
export interface Candidates {
  copies: readonly Range[];
  hasTwins: boolean;
  /** The twins that one of the copies may belong to. */
  rivals(): readonly Range[];
}

/**
 * The only copy of an excerpt that had no twin. Otherwise the one copy whose neighbours are most like the excerpt's,
 * unless a twin fits it as well. `several` is for an excerpt that had no twin.
 */
export function chooseCopy(
  excerpt: Part,
  after: Sequence,
  { copies, hasTwins, rivals }: Candidates,
  allowance: Allowance,
): Range | 'several' | null {
  if (copies.length === 0 || (copies.length === 1 && !hasTwins)) return copies[0] ?? null;
  if (!allowance.covers(copies.length)) return null;
  const score = (old: Range, copy: Range): number => {
    const count = allowance.spent ? 0 : matchingNeighbours({ ...old, of: excerpt.of }, { ...copy, of: after });
    allowance.take(1 + Math.floor(count / NEIGHBOURS_PER_COMPARISON));
    return count;
  };
  const best = soleBest(copies, (copy) => score(excerpt, copy));
  if (best === null || best.score < after.neighbours.needed) return hasTwins ? null : 'several';
  const isClaimed =
    hasTwins && rivals().some((twin) => twin.start !== excerpt.start && score(twin, best.range) >= best.score);
  return isClaimed ? null : best.range;
}

function matchingNeighbours(old: Part, copy: Part): number {
  const [before, after] = matchingRuns(old, copy, old.of.neighbours.reach);
  return before + after;
}

/** How many units match before and after the two, going outwards. Past the end of both texts, everything matches. */
export function matchingRuns(a: Part, b: Part, reach: number): [before: number, after: number] {
  const unitAt = (of: Sequence, at: number): number | null => (at >= 0 && at < of.length ? of.codeAt(at) : null);
  const run = (fromA: number, fromB: number, step: number): number => {
    let count = 0;
    while (count < reach && unitAt(a.of, fromA + count * step) === unitAt(b.of, fromB + count * step)) count++;
    return count;
  };
  return [run(a.start - 1, b.start - 1, -1), run(a.end, b.end, 1)];
}

/** Null when there is none, or a tie. */
export function soleBest<R>(ranges: readonly R[], scoreOf: (range: R) => number): { range: R; score: number } | null {
  let best: { range: R; score: number } | null = null;
  let tied = false;
  for (const range of ranges) {
    const score = scoreOf(range);
    if (best !== null && score < best.score) continue;
    tied = score === best?.score;
    best = { range, score };
  }
  return tied ? null : best;
}
