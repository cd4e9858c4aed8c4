import { once } from '../collections/memo.js';
import type { EntryKind, FileRead, Snapshot } from '../model/snapshot.js';
import { folderOf } from '../text/paths.js';
import { batched } from './batched.js';
import { kindOfMode } from './commits.js';
import { convertedFiles } from './convert.js';
import { Disk } from './disk.js';
import type { CloneLayout } from './layout.js';
import { blobIdOf, type ObjectStore } from './objects.js';
import { type GitDirectory, git, gitSync, splitOutput } from './process.js';

/** The files as `git add --all` would store them: converted, and under the names that git tracks them by. */
export interface WorkTree extends Snapshot {
  /** The path that git tracks this file on disk by. With `core.ignoreCase` it may differ in letter case. */
  trackedPath(pathOnDisk: string): string;
}

interface IndexEntry {
  kind: EntryKind;
  id: string;
  /** Left out by a sparse checkout. For a folder: something in it is. */
  isLeftOut: boolean;
}

/** A record of `git ls-files --stage` with a tag. An untracked file has no mode, id or stage. */
const LISTED_FILE = /^(?:\? |(\S) (\d+) (\w+) \d\t)(.*)$/s;
const TRACKED_TAG = 'H';
const LEFT_OUT_TAG = 'S';

/** Untracked files are included. What a sparse checkout leaves out is read from git. */
export function workTreeSnapshot({ directory, isSparse, objectFormat }: CloneLayout, objects: ObjectStore): WorkTree {
  const index = once(() => readIndex(directory));
  const disk = new Disk(directory.cwd, {
    isSubmodule(path, listing): boolean {
      // A submodule that was never checked out is an empty folder, and a tracked folder may hold a stray `.git`.
      if (listing.size === 0) return index().get(path)?.kind === 'submodule';
      return listing.has('.git') && index().get(path)?.kind !== 'directory';
    },
    trackedAs: caseVariantsIn(directory, index),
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

  /** The blob of each tracked file that is not modified. It is empty until the files are listed. */
  const unmodified = new Map<string, string>();
  const blobId = (path: string): string | null =>
    (kind(path) === 'file' && (unmodified.get(path) ?? leftOut(path)?.id)) || null;

  async function listFiles(): Promise<string[]> {
    const options = ['-z', '-v', '--stage', '--cached', '--modified', '--others', '--exclude-standard'];
    const paths = new Set<string>();
    for (const record of splitOutput(await git(directory, ['ls-files', ...options]), '\0')) {
      const [, tag, , id = '', path = ''] = LISTED_FILE.exec(record) ?? [];
      // A modified file is listed a second time, with another tag.
      if (tag === TRACKED_TAG) unmodified.set(path, id);
      else unmodified.delete(path);
      paths.add(tag === undefined ? disk.trackedPath(path) : path);
    }
    return [...paths].filter(isThere).sort();
  }

  const listedFiles = once(listFiles);

  const readFromDisk = batched(async (paths: string[]) => {
    const files = new Map(paths.map((path) => [disk.pathOnDisk(path), disk.read(path)]));
    // A name that is not UTF-8 cannot be handed to git.
    const named = new Map([...files].filter(([path]) => !path.includes('\ufffd')));
    const converted = await convertedFiles(directory, named, async (pathOnDisk) => {
      const entry = index().get(disk.trackedPath(pathOnDisk));
      return entry?.kind === 'file' ? objects.blobIfAny(entry.id) : null;
    });
    if (converted.size > 0) await listedFiles();
    return (path: string): FileRead => {
      const raw = files.get(disk.pathOnDisk(path)) as FileRead;
      const stored = converted.get(disk.pathOnDisk(path));
      // Git does not convert a file again until it is saved, even if its attributes have changed.
      const isAsCommitted = stored && 'bytes' in raw && unmodified.get(path) === blobIdOf(raw.bytes, objectFormat);
      return stored && !isAsCommitted ? stored : raw;
    };
  });

  return {
    commit: null,
    paths: listedFiles,
    kind,
    blobId,
    async read(path): Promise<FileRead> {
      const [found, id] = [kind(path), blobId(path)];
      if (found !== 'file') return { unreadable: found };
      return id === null ? readFromDisk(path) : objects.blob(id);
    },
    trackedPath: (path) => disk.trackedPath(path),
  };
}

/** With `core.ignoreCase`, a file or folder that is renamed only in letter case keeps its old name in git. */
function caseVariantsIn(
  directory: GitDirectory,
  index: () => Map<string, IndexEntry>,
): (path: string) => string | undefined {
  const byLowerCase = once(() => {
    const ignoresCase =
      gitSync(directory, ['config', '--type=bool', '--default=false', 'core.ignoreCase']) === 'true\n';
    return ignoresCase ? new Map([...index().keys()].map((path) => [path.toLowerCase(), path])) : null;
  });
  return (path) => (byLowerCase() === null || index().has(path) ? undefined : byLowerCase()?.get(path.toLowerCase()));
}

/** The tracked files and their folders, from git's index. It is slow, so it is read only when needed. */
function readIndex(directory: GitDirectory): Map<string, IndexEntry> {
  const entries = new Map<string, IndexEntry>();
  for (const record of splitOutput(gitSync(directory, ['ls-files', '-z', '-t', '--stage']), '\0')) {
    const [, tag, mode = '', id = '', path = ''] = LISTED_FILE.exec(record) ?? [];
    const isLeftOut = tag === LEFT_OUT_TAG;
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
export async function uncommittedPaths(directory: GitDirectory): Promise<Set<string>> {
  const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=normal', '--ignore-submodules=dirty'];
  const entries = splitOutput(await git(directory, ['status', ...options]), '\0');
  return new Set(entries.map((entry) => entry.slice('XY '.length)));
}
