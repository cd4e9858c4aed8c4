import type { EntryKind, FileRead, Snapshot } from '../model/snapshot.js';
import { folderOf } from '../text/paths.js';
import { kindOfMode } from './commits.js';
import { Disk } from './disk.js';
import type { Layout } from './layout.js';
import type { ObjectStore } from './objects.js';
import { git, gitNow, type Place, recordsOf } from './process.js';
import { once } from './sharing.js';

interface IndexEntry {
  kind: EntryKind;
  id: string;
}

/** A tag, which is `S` for a file outside a sparse checkout, then the mode, the id, the stage and the path. */
const INDEX_ENTRY = /^(\S) (\d+) (\w+) \d\t(.*)$/s;

/** The files as they are on disk, untracked ones included. What a sparse checkout leaves out is read from git. */
export function workTreeSnapshot({ place, isSparse }: Layout, objects: ObjectStore): Snapshot {
  const offDisk = once(() => entriesOffDisk(place));
  // A submodule that was never checked out is an empty folder, which only the index can tell from any other.
  const disk = new Disk(place.cwd, (path, listing) =>
    listing.size === 0 ? offDisk().get(path)?.kind === 'submodule' : listing.has('.git'),
  );
  const leftOut = (path: string): IndexEntry | undefined =>
    isSparse && disk.kind(path) === 'missing' ? offDisk().get(path) : undefined;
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

/** What the disk cannot show: submodules, and the files and folders outside a sparse checkout. */
function entriesOffDisk(place: Place): Map<string, IndexEntry> {
  const entries = new Map<string, IndexEntry>();
  for (const record of recordsOf(gitNow(place, ['ls-files', '-z', '-t', '--stage']), '\0')) {
    const [, tag, mode = '', id = '', path = ''] = INDEX_ENTRY.exec(record) ?? [];
    const kind = kindOfMode(mode);
    if (tag === 'S' || kind === 'submodule') entries.set(path, { kind, id });
    if (tag !== 'S') continue;
    for (let folder = folderOf(path); !entries.has(folder); folder = folderOf(folder)) {
      entries.set(folder, { kind: 'directory', id: '' });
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
