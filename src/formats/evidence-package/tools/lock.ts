// Writes the lock beside a package.
import { pinMembers } from '../../../citations/pin.js';
import type { Records } from '../../../citations/records.js';
import { deletionOf } from '../../../citations/repair.js';
import type { Resolved } from '../../../citations/resolved.js';
import { encodeLock } from '../../../citations/reviews/encoding.js';
import { lockPathOf } from '../../../citations/reviews/files.js';
import { textMeantBy } from '../../../citations/standings.js';
import type { LinesPlace, Origin } from '../../../model/citation.js';
import type { Repair } from '../../../model/repair.js';
import { counted, shellWord } from '../../../text/phrases.js';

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
  revision: string,
  rows: readonly LockedRow[],
  repair: Repair,
): Promise<void> {
  const { lock, root, side } = records;
  // A package outside the repository takes no lock.
  if (side.tree.kind(records.path) !== 'file') return;
  const path = lockPathOf(records.path);
  const recorded = await Promise.all(rows.map(({ origin }) => pinMembers(origin, root)));
  const citations = rows.flatMap(({ key, cites }, index) => {
    const entry = recorded[index];
    if (!entry) return [];
    const { kind: _kind, ...place } = entry;
    return [{ key, cites, ...place }];
  });
  const after = encodeLock({ revision, citations });
  const old = lock && ('bytes' in lock ? lock.bytes : 'bytes' in lock.content ? lock.content.bytes : null);
  if (lock && 'value' in lock && lock.path !== path) {
    repair.files.push(deletionOf(lock));
    repair.changes.push(`${lock.path}: deleted, since its package has a new name`);
  } else if (lock && 'value' in lock && after.equals(encodeLock(lock.value))) return;
  repair.files.push({ path, before: lock?.path === path ? old : null, after });
  repair.changes.push(`${path}: locked ${counted(citations.length, 'citation')}`);
}

/** Locks the package as it is written, for when its lines cannot be rewritten yet. */
export async function lockAsScanned(records: Records, resolved: readonly Resolved[], repair: Repair): Promise<void> {
  const rows = resolved.map(async (one): Promise<LockedRow[]> => {
    const { id: key, written: cites, home } = one.citation;
    const meant = home || one.pin ? null : await textMeantBy(one);
    return meant?.place.kind === 'code' ? [{ key, cites, origin: { tree: meant.tree, place: meant.place } }] : [];
  });
  await writeLock(records, records.revision ?? '', (await Promise.all(rows)).flat(), repair);
}
