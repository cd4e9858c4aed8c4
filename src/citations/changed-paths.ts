// The changed files of one language, which are the only other files in which cited code is looked for.
import { groupBy } from '../collections/groups.js';
import { rememberedWeakly } from '../collections/memo.js';
import type { Snapshot } from '../model/snapshot.js';
import { familyOf } from '../syntax/file-types.js';

const pathsByFamily = rememberedWeakly(async (tree: Snapshot) => groupBy(await tree.paths(), familyOf));

/** Those that either side has. */
export async function changedPaths(from: Snapshot, to: Snapshot, family: string): Promise<string[]> {
  // A work tree knows its blob ids once it has been listed.
  const listed = await Promise.all([pathsByFamily(from), pathsByFamily(to)]);
  return [...new Set(listed.flatMap((byFamily) => byFamily.get(family) ?? []))]
    .filter((path) => to.blobId(path) === null || to.blobId(path) !== from.blobId(path))
    .sort();
}
