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
  /** The same object for all commits of one repository, so that they can share what is read from a blob. */
  readonly store?: object;
  /** Every file and symlink, sorted by code unit; in a work tree, except what git ignores. */
  paths(): Promise<readonly string[]>;
  /** A path below a symlink or a submodule has that kind. A path that would leave the root is `missing`. */
  kind(path: string): EntryKind;
  /** The blob's id, where it is known without reading. Equal ids mean equal bytes. */
  blobId(path: string): string | null;
  /** Never follows a symlink. Reads that start in the same tick share one batch, so start them all before awaiting. */
  read(path: string): Promise<FileRead>;
}

export interface Renames {
  /** Old path to new path, for each requested path that was renamed. */
  moved: ReadonlyMap<string, string>;
  /** False when a requested path that is not in `moved` had too many candidates to try, and may have been renamed. */
  complete: boolean;
}

/** The numbers of `@@ -a,b +c,d @@`. Where a count is 0, the start is the line before the gap. */
export interface Hunk {
  oldStart: number;
  oldCount: number;
  newStart: number;
  newCount: number;
}

/** How many versions of a document are searched for the text that it cites. It is one page of GitHub's API. */
export const MAX_VERSIONS = 100;

/** Questions about git history. Answers are cached. */
export interface History {
  /** The commit with this full or abbreviated hex id, or null when there is none. Throws if the lookup fails. */
  commit(id: string): Promise<Snapshot | null>;
  /**
   * The file with this full blob id, batched like `Snapshot.read`. Null when there is no such blob, and for one that
   * would have to be fetched after the server has refused many ids. So null does not prove that a file never existed.
   */
  blob(id: string): Promise<FileRead | null>;
  /** The blob id that the file has, or would get from a commit. Null when it cannot be read. */
  idOf(tree: Snapshot, path: string): Promise<string | null>;
  /** The commit that last changed the file, looking back from `side`; null when it has uncommitted changes. */
  lastChange(path: string, side: Snapshot): Promise<Snapshot | null>;
  /** The ids of up to `MAX_VERSIONS` commits that changed the file, newest first, from this commit back. */
  changes(path: string, commit: string): Promise<string[]>;
  /** A commit's first parent, or HEAD for a work tree; null for a first commit or the edge of a shallow clone. */
  parent(side: Snapshot): Promise<Snapshot | null>;
  /** Whether a shallow clone lacks this commit's parents, which makes the commit seem to add every file. */
  isShallowEdge(commit: string): boolean;
  /** The hunks that `git diff -U0` gives for two texts. Calls that start in the same tick share one process. */
  diffLines(before: string, after: string): Promise<Hunk[]>;
  /** A commit is its own ancestor. */
  isAncestor(ancestor: string, commit: string): Promise<boolean>;
  /** How many commits `to` has that `from` lacks; null when some history is missing. */
  countCommits(from: string, to: string): Promise<number | null>;
  /** The new paths of the files or folders that `from` has and `to` lacks. */
  renames(from: Snapshot, to: Snapshot, paths: readonly string[]): Promise<Renames>;
  /**
   * The text files among `globs` in which `git grep -E` finds no match. It leaves out what git cannot search at once:
   * a work tree, a file that would have to be fetched, UTF-16.
   */
  filesWithout(pattern: string, tree: Snapshot, globs: readonly string[]): Promise<Set<string>>;
  origin(): Promise<Origin | null>;
}

/** A repository on its server. */
export interface Origin {
  /** `owner/name`. */
  repository: string;
  /** Null when it is not known. */
  defaultBranch: string | null;
}

/** What one run reads. */
export interface Revisions {
  head: Snapshot;
  /** The merge base; null for an audit. */
  base: Snapshot | null;
  /** The tip of the target branch, whose settings apply; null for an audit. */
  target: Snapshot | null;
  /** Null outside a repository. */
  history: History | null;
}
