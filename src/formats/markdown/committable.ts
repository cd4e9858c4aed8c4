import { rememberedWeakly } from '../../collections/memo.js';
import type { Snapshot } from '../../model/snapshot.js';
import { folderOf } from '../../text/paths.js';

/** A folder that was moved often stays behind in a work tree, empty or with only ignored files. No commit would have it. */
export const committable = rememberedWeakly(async (tree: Snapshot): Promise<Snapshot> => {
  if (tree.commit !== null) return tree;
  const folders = new Set(['']);
  for (const file of await tree.paths()) {
    for (let folder = folderOf(file); !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
  }
  return {
    ...tree,
    kind: (path) => (tree.kind(path) === 'directory' && !folders.has(path) ? 'missing' : tree.kind(path)),
  };
});
