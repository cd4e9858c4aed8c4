import { closeSync, constants, type Dirent, fstatSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { remembered } from '../collections/memo.js';
import { CannotRun } from '../model/errors.js';
import { type EntryKind, type FileRead, MAX_FILE_BYTES } from '../model/snapshot.js';
import { childPath, fileNameOf, folderOf } from '../text/paths.js';
import { quote } from '../text/phrases.js';

/** A folder's entries by name, `.git` among them. */
type Listing = ReadonlyMap<string, EntryKind>;

/** What differs between a work tree and a plain folder. */
interface DiskOptions {
  isSubmodule(path: string, listing: Listing): boolean;
  /** The path that git tracks this file by, if it differs in letter case. */
  trackedAs?(path: string): string | undefined;
}

interface Folder {
  kind: EntryKind;
  path: string;
  listing: Listing | null;
}

const GIT_FOLDER = /^\.git$/i;

/**
 * If a file is replaced after it was listed, these still keep `open` from following a symlink or blocking on a pipe.
 */
const OPEN_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

/** Git cannot store pipes, sockets or devices, so they count as missing. */
function kindOf(entry: Dirent): EntryKind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'directory';
  return entry.isSymbolicLink() ? 'symlink' : 'missing';
}

function cannotRead(path: string, error: unknown): CannotRun {
  const { code } = error as NodeJS.ErrnoException;
  return new CannotRun(`Cannot read ${quote(path || '.')} (${code}). Check that it exists and that you may read it.`);
}

/**
 * The files below one folder of this machine. A path is looked up name by name in folder listings, each read once.
 * So no symlink is followed, nothing leaves the root, and letter case counts on every file system.
 */
export class Disk {
  private readonly listingOf = remembered((path: string) => this.list(path));
  private readonly rawNamesIn = remembered(
    (path: string): Map<string, Buffer> =>
      new Map(readdirSync(this.locate(path), 'buffer').map((name) => [String(name), name])),
  );
  private readonly folderAt = remembered((path: string) => this.walkTo(path));
  /**
   * For names that git tracks in another letter case: tracked path to name on disk, and path on disk to tracked name.
   */
  private readonly namesOnDisk = new Map<string, string>();
  private readonly trackedNames = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly options: DiskOptions,
  ) {}

  kind(path: string): EntryKind {
    if (path === '') return 'directory';
    if (path.startsWith('/')) return 'missing';
    const kind = kindIn(this.folderAt(folderOf(path)), fileNameOf(path));
    return kind === 'directory' ? this.folderAt(path).kind : kind;
  }

  /** The paths of a folder's entries. */
  children(folder: string): string[] {
    const names = [...(this.folderAt(folder).listing?.keys() ?? [])];
    return names.map((name) => childPath(folder, name));
  }

  /** Converts a path on disk to the letter case that git tracks. */
  trackedPath(pathOnDisk: string): string {
    return pathOnDisk.split('/').reduce((folder, name) => {
      // Listing the folder finds the names that differ.
      this.folderAt(folder);
      return childPath(folder, this.trackedNames.get(childPath(folder, name)) ?? name);
    }, '');
  }

  pathOnDisk(path: string): string {
    if (path === '' || this.namesOnDisk.size === 0) return path;
    return childPath(this.pathOnDisk(folderOf(path)), this.namesOnDisk.get(path) ?? fileNameOf(path));
  }

  /** Synchronous, which is quicker for small files and keeps only one open at a time. */
  read(path: string): FileRead {
    const kind = this.kind(path);
    if (kind !== 'file') return { unreadable: kind };
    let descriptor: number | undefined;
    try {
      descriptor = openSync(this.locate(path), OPEN_FLAGS);
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) return { unreadable: 'missing' };
      return stats.size > MAX_FILE_BYTES ? { unreadable: 'too-large' } : { bytes: readFileSync(descriptor) };
    } catch (error) {
      throw cannotRead(path, error);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  /** A name that is not UTF-8 was listed with replacement characters, so its bytes are looked up again. */
  private locate(path: string): string | Buffer {
    if (!path.includes('\ufffd')) return join(this.root, this.pathOnDisk(path));
    const name = fileNameOf(path);
    const folder = folderOf(path);
    const bytes = this.rawNamesIn(folder).get(name) ?? Buffer.from(name);
    return Buffer.concat([Buffer.from(this.locate(folder)), Buffer.from(sep), bytes]);
  }

  private list(folder: string): Listing {
    const listing = this.entriesOf(folder);
    for (const [name, kind] of [...listing]) {
      const tracked = this.options.trackedAs?.(childPath(folder, name));
      if (tracked === undefined || listing.has(fileNameOf(tracked))) continue;
      listing.delete(name);
      listing.set(fileNameOf(tracked), kind);
      this.namesOnDisk.set(childPath(folder, fileNameOf(tracked)), name);
      this.trackedNames.set(childPath(folder, name), fileNameOf(tracked));
    }
    return listing;
  }

  private entriesOf(path: string): Map<string, EntryKind> {
    try {
      const entries = readdirSync(this.locate(path), { withFileTypes: true });
      // macOS may list a name decomposed; git composes it.
      const nameOf = (entry: Dirent): string => (process.platform === 'darwin' ? entry.name.normalize() : entry.name);
      return new Map(entries.map((entry) => [nameOf(entry), kindOf(entry)]));
    } catch (error) {
      throw cannotRead(path, error);
    }
  }

  private walkTo(path: string): Folder {
    const root: Folder = { kind: 'directory', path: '', listing: this.listingOf('') };
    return path === '' ? root : path.split('/').reduce((parent, name) => this.enter(parent, name), root);
  }

  private enter(parent: Folder, name: string): Folder {
    const kind = kindIn(parent, name);
    if (kind !== 'directory') return { kind, path: '', listing: null };
    const path = childPath(parent.path, name);
    const listing = this.listingOf(path);
    return this.options.isSubmodule(path, listing)
      ? { kind: 'submodule', path, listing: null }
      : { kind, path, listing };
  }
}

function kindIn(parent: Folder, name: string): EntryKind {
  if (parent.kind === 'file' || name === '..' || GIT_FOLDER.test(name)) return 'missing';
  return parent.listing ? (parent.listing.get(name) ?? 'missing') : parent.kind;
}
