import type { Stale } from '../model/citation.js';
import type { History, Snapshot } from '../model/snapshot.js';

export type FollowedPath =
  | { state: 'in-place' }
  | { state: 'moved'; path: string }
  | { state: 'gone' }
  | { state: 'not-searched'; reason: string };

export const FILE_GONE: Stale<never> = {
  state: 'stale',
  what: 'is gone with its file, and git shows no rename',
  cited: null,
};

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
  return { state: 'not-searched', reason: 'it is gone, and too many files were added to look for a rename among them' };
}
