// Writes the lock beside a package.

import type { Ledger } from '../../../citations/ledger/entry.js';
import { recorded } from '../../../citations/ledger/pin.js';
import type { Records } from '../../../citations/ledger/records.js';
import { textMeantBy } from '../../../citations/ledger/source.js';
import { deletionOf } from '../../../citations/repair.js';
import { encodeLock } from '../../../citations/reviews/encoding.js';
import { lockPathOf } from '../../../citations/reviews/files.js';
import type { Lock } from '../../../citations/reviews/review.schema.js';
import type { LinesPlace, Origin } from '../../../model/citation.js';
import type { Repair } from '../../../model/repair.js';
import { counted, shellWord } from '../../../text/phrases.js';

type Revisions = Pick<Lock, 'revision' | 'scanned'>;

export interface LockedRow {
  key: string;
  cites: string;
  origin: Origin<LinesPlace>;
}

/** Why a broken lock must not be written anew; null when it may be. */
export function whyLockIsKept({ lock }: Records, isRevisionLost: boolean): string | null {
  if (!lock || !('problem' in lock)) return null;
  const { path, problem, content } = lock;
  if (problem.rule === 'schema/unsupported-version' || 'unreadable' in content) return `${path}: ${problem.message}`;
  if (!isRevisionLost) return null;
  return `${path} is broken, and the commit that it was made for is gone, so it cannot be written again. Restore it with \`git checkout COMMIT -- ${shellWord(path)}\`, or delete it to do without.`;
}

export async function writeLock(
  records: Records,
  { revision, scanned }: Revisions,
  rows: readonly LockedRow[],
  repair: Repair,
): Promise<void> {
  const { lock, document, side } = records;
  // A package outside the repository takes no lock.
  if (side.tree.kind(document.path) !== 'file') return;
  const path = lockPathOf(document.path);
  const recording = { root: document.root, history: side.history };
  const pinned = await Promise.all(rows.map(({ origin }) => recorded(origin, recording)));
  const citations = rows.flatMap(({ key, cites }, index) => {
    const entry = pinned[index];
    if (!entry) return [];
    const { kind: _kind, ...place } = entry;
    return [{ key, cites, ...place }];
  });
  const after = encodeLock({ revision, ...(scanned?.revision !== revision && { scanned }), citations });
  const old = lock && ('bytes' in lock ? lock.bytes : 'bytes' in lock.content ? lock.content.bytes : null);
  if (lock && 'value' in lock && lock.path !== path) {
    repair.files.push(deletionOf(lock));
    repair.changes.push(`${lock.path}: deleted, since its package has a new name`);
  } else if (lock && 'value' in lock && after.equals(encodeLock(lock.value))) return;
  repair.files.push({ path, before: lock?.path === path ? old : null, after });
  repair.changes.push(`${path}: locked ${counted(citations.length, 'citation')}`);
}

/** Locks the package as it is written, for when its lines cannot be rewritten yet. */
export async function lockAsScanned(
  { records, entries, document }: Ledger,
  scanned: Lock['scanned'],
  repair: Repair,
): Promise<void> {
  const rows = entries.map(async (one): Promise<LockedRow[]> => {
    const { id: key, written: cites } = one.citation;
    const meant = key === null || one.pin ? null : await textMeantBy(one, records.side);
    return key !== null && meant?.place.kind === 'code'
      ? [{ key, cites, origin: { tree: meant.tree, place: meant.place } }]
      : [];
  });
  await writeLock(records, { revision: document.revision ?? '', scanned }, (await Promise.all(rows)).flat(), repair);
}
