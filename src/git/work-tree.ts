import { once } from '../collections/memo.js';
import type { EntryKind, FileRead, Snapshot } from '../model/snapshot.js';
import { folderOf } from '../text/paths.js';
import { kindOfMode } from './commits.js';
import { Disk } from './disk.js';
import type { Layout } from './layout.js';
import type { ObjectStore } from './objects.js';
import { git, gitNow, type Place, recordsOf } from './process.js';

interface IndexEntry {
  kind: EntryKind;
  id: string;
  /** Outside a sparse checkout; for a folder, that something in it is. */
  isLeftOut: boolean;
}

/** A tag, which is `S` for a file outside a sparse checkout, then the mode, the id, the stage and the path. */
const INDEX_ENTRY = /^(\S) (\d+) (\w+) \d\t(.*)$/s;

/** The files as they are on disk, untracked ones included. What a sparse checkout leaves out is read from git. */
export function workTreeSnapshot({ place, isSparse }: Layout, objects: ObjectStore): Snapshot {
  const index = once(() => readIndex(place));
  const disk = new Disk(place.cwd, (path, listing) => {
    // A submodule that was never checked out is an empty folder, and a tracked folder may hold a stray `.git`.
    if (listing.size === 0) return index().get(path)?.kind === 'submodule';
    return listing.has('.git') && index().get(path)?.kind !== 'directory';
  });
  const leftOut = (path: string): IndexEntry | undefined => {
    const entry = isSparse && disk.kind(path) === 'missing' ? index().get(path) : undefined;
    return entry?.isLeftOut ? entry : undefined;
  };
  const kind = (path: string): EntryKind => leftOut(path)?.kind ?? disk.kind(path);
  const isThere = (path: string): boolean => {
    const found = kind(path);
    return found === 'file' || (found === 'symlink' && kind(folderOf(path)) === 'directory');
  };
  return {
    commit: null,
    paths: once(async () => {
      const listed = await git(place, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
      // A file in conflict is listed once for each side.
      return [...new Set(recordsOf(listed, '\0'))].filter(isThere).sort();
    }),
    kind,
    // The index's ids are of the bytes before line endings and filters were applied.
    blobId: () => null,
    async read(path): Promise<FileRead> {
      const entry = leftOut(path);
      if (entry === undefined) return disk.read(path);
      return entry.kind === 'file' ? objects.blob(entry.id) : { unreadable: entry.kind };
    },
  };
}

/** The tracked files and their folders. Read only when the disk alone cannot tell. */
function readIndex(place: Place): Map<string, IndexEntry> {
  const entries = new Map<string, IndexEntry>();
  for (const record of recordsOf(gitNow(place, ['ls-files', '-z', '-t', '--stage']), '\0')) {
    const [, tag, mode = '', id = '', path = ''] = INDEX_ENTRY.exec(record) ?? [];
    const isLeftOut = tag === 'S';
    entries.set(path, { kind: kindOfMode(mode), id, isLeftOut });
    for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
      const known = entries.get(folder);
      if (known && (known.isLeftOut || !isLeftOut)) break;
      entries.set(folder, { kind: 'directory', id: '', isLeftOut });
    }
  }
  return entries;
}

/** The paths that differ from the last commit. An untracked folder is one path. */
export async function uncommittedPaths(place: Place): Promise<Set<string>> {
  const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=normal', '--ignore-submodules=dirty'];
  const entries = recordsOf(await git(place, ['status', ...options]), '\0');
  return new Set(entries.map((entry) => entry.slice('XY '.length)));
}
