// Prose is checked unasked, so it is read and listed only where that is needed.
import { PROSE_FORMATS, proseFormatOf } from '../formats/registry.js';
import type { Report } from '../model/report.js';
import type { Side, Sides } from '../model/side.js';
import { allPaths } from './discover.js';
import type { Outcome } from './outcome.js';

/** The documents to check on each side of a change: all JSON ones, and the prose that it may have made wrong. */
export async function pathsInChange(sides: Sides): Promise<Record<keyof Sides, string[]>> {
  const concerned = new Set((await Promise.all(PROSE_FORMATS.map(({ prose }) => prose.concerned(sides)))).flat());
  const on = async (side: Side) =>
    concerned.size === 0
      ? side.matchedPaths()
      : (await allPaths(side)).filter((path) => concerned.has(path) || !proseFormatOf(path));
  const [base, head] = await Promise.all([on(sides.base), on(sides.head)]);
  return { base, head };
}

/** Whether the prose of a side says anything that can be checked. */
export async function hasProse(side: Side): Promise<boolean> {
  return (await Promise.all(PROSE_FORMATS.map(({ prose }) => prose.hasStatements(side)))).includes(true);
}

/**
 * A report leaves out prose that is in order. If it then lists no document at all, it counts them instead:
 * a sound README gives `{ quiet_documents: 1 }`. Null when there was nothing to check.
 */
export async function quietProse(
  outcomes: readonly Outcome[],
  side: Side,
  base?: Side,
): Promise<Pick<Report, 'quiet_documents'> | null> {
  if (outcomes.some(({ document }) => document)) return {};
  const hasAny = (await hasProse(side)) || (base !== undefined && (await hasProse(base)));
  return hasAny ? { quiet_documents: (await allPaths(side)).length } : null;
}
