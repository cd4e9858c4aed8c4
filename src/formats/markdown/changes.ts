// Which files differ between two revisions.
import { rememberedWeakly } from '../../collections/memo.js';
import type { Snapshot } from '../../model/snapshot.js';

interface ChangedFiles {
  /** Those of the earlier revision that are edited or deleted. */
  old: string[];
  /** Those of the later one that are edited or added. */
  written: string[];
}

export const changedFiles = rememberedWeakly((later: Snapshot) =>
  rememberedWeakly(async (earlier: Snapshot): Promise<ChangedFiles> => {
    const [before, after] = await Promise.all([earlier.paths(), later.paths()]);
    const added = new Set(after);
    const changed: ChangedFiles = { old: [], written: [] };
    for (const path of before) {
      const isKept = added.delete(path);
      // In a work tree a modified file has no id. No symlink has one.
      if (isKept && earlier.blobId(path) === later.blobId(path)) continue;
      changed.old.push(path);
      if (isKept) changed.written.push(path);
    }
    return { ...changed, written: [...changed.written, ...added] };
  }),
);
