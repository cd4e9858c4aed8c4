import { groupBy } from '../../../collections/groups.js';
import { rememberedWeakly } from '../../../collections/memo.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { fileNameOf, folderOf } from '../../../text/paths.js';

export type NearPaths = (path: string) => Iterable<string>;

const folderKey = (path: string): string => folderOf(path).toLowerCase();
const nameKey = (path: string): string => fileNameOf(path).toLowerCase();

/** The files that a mistyped path may mean. A slip is in the folder or in the name, so they share the other. */
export const nearPathsIn = rememberedWeakly(async (tree: Snapshot): Promise<NearPaths> => {
  const paths = await tree.paths();
  const [byFolder, byName] = [groupBy(paths, folderKey), groupBy(paths, nameKey)];
  return function* (path) {
    yield* byFolder.get(folderKey(path)) ?? [];
    yield* byName.get(nameKey(path)) ?? [];
  };
});
