// A fix needs no commit to the document, so the base may have fixed a finding that it still records.
// Nobody scanned the base. The finding counts as new only when the change takes back the edit that may have fixed it.
import { readCited } from '../../citations/cited-file.js';
import type { BaseEntry } from '../../citations/ledger/entry.js';
import { textMeantBy } from '../../citations/ledger/source.js';
import { citedOf, isSound } from '../../citations/status.js';
import { remembered } from '../../collections/memo.js';
import { isIntact, type Status } from '../../model/citation.js';
import type { Cited } from '../../model/report.js';
import type { Sides } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { FindingsDoc } from './document.js';
import { firstCited, type Located, writtenPathOf } from './located.js';
import { mayBeAboutFile, pathNow, writtenAt } from './whole-file.js';

/** Names, numbers, and the signs that join strings. */
const WORD = /\w+|[+%]/g;
const LINE = /\S(?:.*\S)?/g;
const VERSION = /(?<!\d)\d+(?:\.\d+)+/g;

const less = (one: Set<string>, ...others: Set<string>[]): string[] =>
  [...one].filter((part) => !others.some((other) => other.has(part)));

/**
 * The words or lines that come back. Else those that the base added, when all go again and fewer replace them.
 * After `load(a)` became `load(a, Loader=Safe)`, `load(b)` takes that back, and `load(b, Loader=Safe)` does not.
 */
function takenBack(recorded: Set<string>, base: Set<string>, head: Set<string>): string[] {
  const returning = less(recorded, base).filter((part) => head.has(part));
  if (returning.length > 0) return returning;
  const added = less(base, recorded);
  return added.some((part) => head.has(part)) || less(head, base).length >= added.length ? [] : added;
}

/** The parts of some lines, or of a whole file. */
async function partsOf(tree: Snapshot | null, places: readonly (Cited | string | null)[], part: RegExp) {
  const each = places.map(async (place) => {
    const file = tree && place && (await readCited(tree, typeof place === 'string' ? place : place.path));
    if (!file || !('text' in file)) return [];
    return (typeof place === 'string' ? file.text : file.lines(place.start_line - 1, place.end_line)).match(part) ?? [];
  });
  return new Set((await Promise.all(each)).flat());
}

const causesOf = (status: Status | null) => (status && isIntact(status) && status.causes) || [];

/** For an anchor whose code the base has edited or affected. `one` is the finding at the head. */
export async function undoesEdit(entry: BaseEntry, one: Located, { base, head }: Sides): Promise<boolean> {
  const { status, step, atHead } = entry;
  const origin = await textMeantBy(entry, base);
  if (isSound(atHead) || origin?.place.kind !== 'code') return true;
  const successor = status.state === 'stale' && status.successor?.kind === 'code' ? status.successor : null;
  const edited = status.state === 'stale' && status.isGap ? null : (successor ?? citedOf(status));
  const [recorded, was, is] = await Promise.all([
    partsOf(origin.tree, [origin.place, ...causesOf(status).map(({ before }) => before)], WORD),
    partsOf(base.tree, [edited, ...causesOf(status).map(({ cited }) => cited)], WORD),
    partsOf(head.tree, [firstCited(one), ...[step, atHead].flatMap(causesOf).map(({ cited }) => cited)], WORD),
  ]);
  return takenBack(recorded, was, is).length > 0;
}

const versionsIn = (lines: Iterable<string>): string[] => [...lines].flatMap((line) => line.match(VERSION) ?? []);

/** The same for a finding about a whole file, which has no anchor to go stale. Its file is compared by lines. */
export function undoingFileEdits({ base, head }: Sides): (before: Located) => Promise<boolean> {
  const undoneIn = remembered((doc: FindingsDoc) =>
    remembered(async (path: string) => {
      const [recorded, was, is] = await Promise.all([
        partsOf(await writtenAt(doc, base), [path], LINE),
        partsOf(base.tree, [await pathNow(path, base)], LINE),
        partsOf(head.tree, [await pathNow(path, head)], LINE),
      ]);
      const undone = recorded.size > 0 ? takenBack(recorded, was, is) : [];
      return { undone, recorded: new Set(versionsIn(recorded)), restored: new Set(versionsIn(undone)) };
    }),
  );
  return async (before) => {
    const path = writtenPathOf(before);
    if (path === null || !mayBeAboutFile(before.finding)) return false;
    const { undone, recorded, restored } = await undoneIn(before.doc)(path);
    // An advisory names its package's version. To revert the upgrade of another package does not bring it back.
    const named = versionsIn([before.finding.rationale]).filter((version) => recorded.has(version));
    return named.length > 0 ? named.some((version) => restored.has(version)) : undone.length > 0;
  };
}
