import { resolve } from 'node:path';
import { once } from '../collections/memo.js';
import type { EntryKind, Snapshot } from '../model/snapshot.js';
import { Disk } from './disk.js';

/**
 * The files of a plain folder. A folder with a `.git` file is a submodule; one with a `.git` folder is read as usual.
 */
export function folderSnapshot(dir: string): Snapshot {
  const disk = new Disk(resolve(dir), { isSubmodule: (_, listing) => listing.get('.git') === 'file' });
  return {
    commit: null,
    paths: once(async () => walk(disk)),
    kind: (path) => disk.kind(path),
    blobId: () => null,
    read: async (path) => disk.read(path),
  };
}

function walk(disk: Disk): string[] {
  const paths: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const path of disk.children(folder)) {
      const kind = tryKind(disk, path);
      if (kind === 'directory') folders.push(path);
      else if (kind === 'file' || kind === 'symlink') paths.push(path);
    }
  }
  return paths.sort();
}

/** Like git, this skips a folder that it may not open. Asking for a path inside one still fails. */
function tryKind(disk: Disk, path: string): EntryKind | null {
  try {
    return disk.kind(path);
  } catch {
    return null;
  }
}
