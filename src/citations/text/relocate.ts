import { remember } from '../../collections/memo.js';
import { lengthOf, type Range } from '../../collections/ranges.js';
import { sha256 } from '../../json/canonical.js';
import type { Allowance, Reserve } from '../budget.js';
import type { Alignment } from './alignment.js';
import { chooseCopy } from './choose-copy.js';
import { candidatesIn, copiesAmong, type Part, type Sequence } from './sequence.js';

/** Two versions of a text in one unit. */
export interface AlignedVersions {
  before: Sequence;
  after: Sequence;
  forward: Alignment;
}

/** Finds an excerpt that the diff shows as deleted, such as one in a moved block. A number counts equally likely copies. */
export function relocate(range: Range, versions: AlignedVersions, allowance: Allowance): Range | number {
  const { before, after, forward } = versions;
  const excerpt = { ...range, of: before };
  const copies = newCopies(excerpt, versions, allowance);
  if (copies.length === 0) return 0;
  const [, twin] = copiesAmong(candidatesIn(before, excerpt), before, excerpt, allowance);
  const rivals = (): Range[] => unalignedCopies(excerpt, before, forward.reversed(), forward, allowance);
  const copy = chooseCopy(excerpt, after, { copies, hasTwins: twin !== undefined, rivals }, allowance);
  return copy === 'several' ? copies.length : (copy ?? 0);
}

/** Remembered for each reserve, so that one document's searches never change another's results. */
const copiesByReserve = new WeakMap<Reserve, Map<string, Range[]>>();

/** Excerpts with the same text share one search. */
function newCopies(excerpt: Part, { after, forward }: AlignedVersions, allowance: Allowance): Range[] {
  const known = remember(copiesByReserve, allowance.reserve, () => new Map<string, Range[]>());
  const hash = sha256(excerpt.of.slice(excerpt.start, excerpt.end));
  const copies = known.get(hash) ?? unalignedCopies(excerpt, after, forward, forward.reversed(), allowance);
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
  const nearEdits = { count: toTarget.countTouchingEdits(length), starts: toTarget.startsTouchingEdits(length) };
  const candidates = candidatesIn(target, excerpt, nearEdits);
  if (!allowance.covers(candidates.count)) return [];
  return [...copiesAmong(candidates, target, excerpt, allowance)].filter((copy) => fromTarget.map(copy) === null);
}
