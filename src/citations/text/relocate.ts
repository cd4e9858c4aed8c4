import { remember } from '../../collections/memo.js';
import { lengthOf, type Range } from '../../collections/ranges.js';
import { sha256 } from '../../json/canonical.js';
import type { Allowance, Reserve } from '../budget.js';
import type { Alignment } from './alignment.js';
import { candidatesIn, comparisonsFor, copiesAmong, type Part, type Sequence } from './sequence.js';

/** Two versions of a text in one unit. */
export interface AlignedVersions {
  before: Sequence;
  after: Sequence;
  forward: Alignment;
  backward: Alignment;
  /** How many neighbouring units are compared each way, and how many must match to tell a copy from its twins. */
  neighbours: { reach: number; needed: number };
}

export type Relocation =
  { found: 'one'; range: Range } | { found: 'several'; copies: number } | { found: 'none' } | { found: 'unknown' };

/** Finds an excerpt that the diff shows as deleted, such as one in a moved block. A twin is equal text in the old file. */
export function relocate(range: Range, versions: AlignedVersions, allowance: Allowance): Relocation {
  const relocation = choose({ ...range, of: versions.before }, versions, allowance);
  return allowance.spent ? { found: 'unknown' } : relocation;
}

function choose(excerpt: Part, versions: AlignedVersions, allowance: Allowance): Relocation {
  const { before, forward, backward } = versions;
  const copies = newCopies(excerpt, versions, allowance);
  const [first] = copies;
  if (first === undefined) return { found: 'none' };
  const [, twin] = copiesAmong(candidatesIn(before, excerpt), before, excerpt, allowance);
  if (twin === undefined && copies.length === 1) return { found: 'one', range: first };

  if (!allowance.covers(copies.length)) return { found: 'unknown' };
  const best = soleBest(copies, (copy) => matchingNeighbours(excerpt, copy, versions, allowance));
  const likely = best !== null && best.score >= versions.neighbours.needed ? best : null;
  if (twin === undefined) {
    return likely === null ? { found: 'several', copies: copies.length } : { found: 'one', range: likely.range };
  }
  if (likely === null) return { found: 'none' };
  // The copy may belong to a twin that also moved. The diff cannot show that, so their neighbours are compared.
  const claimed = unalignedCopies(excerpt, before, backward, forward, allowance).some(
    (rival) =>
      rival.start !== excerpt.start && matchingNeighbours(rival, likely.range, versions, allowance) >= likely.score,
  );
  return claimed ? { found: 'none' } : { found: 'one', range: likely.range };
}

/** Remembered for each reserve, so that one document's searches never change another's results. */
const copiesByReserve = new WeakMap<Reserve, Map<string, Range[]>>();

/** Excerpts with the same text share one search. */
function newCopies(excerpt: Part, { after, forward, backward }: AlignedVersions, allowance: Allowance): Range[] {
  const known = remember(copiesByReserve, allowance.reserve, () => new Map<string, Range[]>());
  const hash = sha256(excerpt.of.slice(excerpt.start, excerpt.end));
  const copies = known.get(hash) ?? unalignedCopies(excerpt, after, forward, backward, allowance);
  if (!allowance.spent) known.set(hash, copies);
  return copies;
}

/** The copies in `target` that nothing in the other version maps to. */
function unalignedCopies(
  excerpt: Part,
  target: Sequence,
  toTarget: Alignment,
  fromTarget: Alignment,
  allowance: Allowance,
): Range[] {
  const length = lengthOf(excerpt);
  const indexed = candidatesIn(target, excerpt);
  const nearEdits = { count: toTarget.countTouchingEdits(length), starts: toTarget.startsTouchingEdits(length) };
  const candidates = nearEdits.count < indexed.count ? nearEdits : indexed;
  if (!allowance.covers(candidates.count)) return [];
  return [...copiesAmong(candidates, target, excerpt, allowance)].filter((copy) => fromTarget.map(copy) === null);
}

/** Null when there is none, or a tie. */
export function soleBest<R extends Range>(
  ranges: readonly R[],
  scoreOf: (range: R) => number,
): { range: R; score: number } | null {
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

/** How many units match, going outwards from both ends until the first difference. */
function matchingNeighbours(old: Range, copy: Range, versions: AlignedVersions, allowance: Allowance): number {
  const { before, after, neighbours } = versions;
  const run = (oldFirst: number, copyFirst: number, step: number, room: number): number => {
    let count = 0;
    for (; count < Math.min(room, neighbours.reach); count++) {
      const [oldAt, copyAt] = [oldFirst + count * step, copyFirst + count * step];
      const unit = before.slice(oldAt, oldAt + 1);
      if (!allowance.take(comparisonsFor(unit)) || unit !== after.slice(copyAt, copyAt + 1)) break;
    }
    return count;
  };
  return (
    run(old.start - 1, copy.start - 1, -1, Math.min(old.start, copy.start)) +
    run(old.end, copy.end, 1, Math.min(before.length - old.end, after.length - copy.end))
  );
}
