// Paths here start at the repository's root and use `/`, with no `.`, `..` or empty segment. `''` is the root.

export type EntryKind = 'file' | 'directory' | 'symlink' | 'submodule' | 'missing';

export type UnreadableCause = Exclude<EntryKind, 'file'> | 'too-large';

export type FileRead = { bytes: Buffer } | { unreadable: UnreadableCause };

/** No larger file is read. */
export const MAX_FILE_BYTES = 100 * 1024 * 1024;

/** The files of one commit, of a work tree or of a plain folder. */
export interface Snapshot {
  /** The full id; null for a work tree or a folder. */
  readonly commit: string | null;
  /** Every file and symlink, sorted by code unit; in a work tree, except what git ignores. */
  paths(): Promise<readonly string[]>;
  /** A path below a symlink or a submodule has that kind. A path that would leave the root is `missing`. */
  kind(path: string): EntryKind;
  /** The blob's id, where it is known without reading. Equal ids mean equal bytes. */
  blobId(path: string): string | null;
  /** Never follows a symlink. Reads that are started together share one batch, so start all, then await. */
  read(path: string): Promise<FileRead>;
}

export interface Renames {
  /** Old path to new path, for each asked path that git finds renamed. */
  moved: ReadonlyMap<string, string>;
  /** False when there were too many candidates to try, so that a path not in `moved` may still have been renamed. */
  complete: boolean;
}

/** How many versions of a document are searched for the text that it cites. It is one page of GitHub's API. */
export const MAX_VERSIONS = 100;

/** What git knows beyond one snapshot. Answers are remembered, so asking again is cheap. */
export interface History {
  /** The commit with this full or abbreviated hex id, or null when there is none. A failure to ask throws. */
  commit(id: string): Promise<Snapshot | null>;
  /** The commit that last changed the file, looking back from `side`; null when a work tree holds it uncommitted. */
  lastChange(path: string, side: Snapshot): Promise<Snapshot | null>;
  /** The ids of the newest commits that changed the file, from this commit back. Ask again for older ones. */
  changes(path: string, commit: string): Promise<string[]>;
  /** A commit's first parent, or HEAD for a work tree; null for a first commit or the edge of a shallow clone. */
  parent(side: Snapshot): Promise<Snapshot | null>;
  /** The clone lacks this commit's parents, so it seems to add every file. */
  isShallowEdge(commit: string): boolean;
  /** A commit is its own ancestor. */
  isAncestor(ancestor: string, commit: string): Promise<boolean>;
  /** Where these files or folders of `from`, which are gone in `to`, went. */
  renames(from: Snapshot, to: Snapshot, paths: readonly string[]): Promise<Renames>;
}

/** What one run reads. */
export interface Revisions {
  head: Snapshot;
  /** The merge base; null for an audit. */
  base: Snapshot | null;
  /** The tip of the target branch, whose settings govern; null for an audit. */
  target: Snapshot | null;
  /** Null outside a repository. */
  history: History | null;
}
