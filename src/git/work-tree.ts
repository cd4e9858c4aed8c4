import type { Snapshot } from '../model/snapshot.js';
import { folderOf } from '../text/paths.js';
import { Disk } from './disk.js';
import { git, gitNow, type Place, recordsOf } from './process.js';
import { once } from './sharing.js';

/** The files as they are on disk, untracked ones included. */
export function workTreeSnapshot(place: Place): Snapshot {
  const submodules = once(() => submodulesInIndex(place));
  // A submodule that was never checked out is an empty folder, which only the index can tell from any other.
  const disk = new Disk(place.cwd, (path, listing) =>
    listing.size === 0 ? submodules().has(path) : listing.has('.git'),
  );
  return {
    commit: null,
    paths: once(async () => {
      const listed = await git(place, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
      const isThere = (path: string): boolean => {
        const kind = disk.kind(path);
        return kind === 'file' || (kind === 'symlink' && disk.kind(folderOf(path)) === 'directory');
      };
      // A file in conflict is listed once for each side.
      return [...new Set(recordsOf(listed, '\0'))].filter(isThere).sort();
    }),
    kind: (path) => disk.kind(path),
    blobId: () => null,
    read: async (path) => disk.read(path),
  };
}

function submodulesInIndex(place: Place): Set<string> {
  const entries = recordsOf(gitNow(place, ['ls-files', '-z', '--stage']), '\0');
  return new Set(
    entries.filter((entry) => entry.startsWith('160000')).map((entry) => entry.slice(entry.indexOf('\t') + 1)),
  );
}

/** The paths that differ from the last commit. An untracked folder is one path. */
export async function uncommittedPaths(place: Place): Promise<Set<string>> {
  const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=normal', '--ignore-submodules=dirty'];
  const entries = recordsOf(await git(place, ['status', ...options]), '\0');
  return new Set(entries.map((entry) => entry.slice('XY '.length)));
}
