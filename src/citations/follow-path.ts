import { rememberedWeakly } from '../collections/memo.js';
import type { NotSearched, Stale } from '../model/fate.js';
import type { History, Snapshot } from '../model/snapshot.js';
import { type CitedFile, readCited } from './cited-file.js';

export type FollowedPath = { state: 'in-place' } | { state: 'moved'; path: string } | { state: 'gone' } | NotSearched;

export const FILE_GONE: Stale<never> = { state: 'stale', loss: { kind: 'file-gone' }, cited: null };

/** Follows a file or a folder of `from` through git's renames. */
export async function followPath(
  path: string,
  from: Snapshot,
  to: Snapshot,
  history: History | null,
): Promise<FollowedPath> {
  return to.kind(path) === 'missing' ? followRename(path, from, to, history) : { state: 'in-place' };
}

/** Where a path that `to` no longer has went. */
export async function followRename(
  path: string,
  from: Snapshot,
  to: Snapshot,
  history: History | null,
): Promise<Exclude<FollowedPath, { state: 'in-place' }>> {
  if (history === null) return { state: 'gone' };
  const { moved, complete } = await history.renames(from, to, [path]);
  const renamed = moved.get(path);
  if (renamed !== undefined) return { state: 'moved', path: renamed };
  if (complete) return { state: 'gone' };
  return { state: 'not-searched', path, reason: { kind: 'renames' } };
}

/**
 * The path has the same content in both snapshots, or is no file in either.
 * The answer is a promise only where the files have to be read, as an edited one of a work tree has.
 */
export function isSameFile(one: Snapshot, other: Snapshot, path: string, otherPath = path): boolean | Promise<boolean> {
  const kind = one.kind(path);
  if (kind !== other.kind(otherPath)) return false;
  if ((one === other && path === otherPath) || kind !== 'file') return true;
  const id = one.blobId(path);
  const otherId = other.blobId(otherPath);
  if (id !== null && otherId !== null) return id === otherId;
  return Promise.all([readCited(one, path), readCited(other, otherPath)]).then(
    ([a, b]) => 'text' in a && 'text' in b && isSameText(a)(b),
  );
}

/** Asked once for each citation of a file, which may be long. */
const isSameText = rememberedWeakly((a: CitedFile) => rememberedWeakly((b: CitedFile) => a.text === b.text));
