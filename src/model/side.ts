import type { Doc, FormatName, JsonInput, Unusable } from './document.js';
import type { Settings } from './settings.schema.js';
import type { History, Snapshot } from './snapshot.js';

/** The files and documents of one revision: the base or the head. */
export interface Side {
  tree: Snapshot;
  history: History | null;
  /** The settings that apply to this run. */
  settings: Settings;
  /** Empty for a base. */
  proposal: Proposal;
  /** Reads and parses once. A file that no format recognises is parsed as `format`. */
  load<D>(path: string, format: FormatName<D>): Promise<Doc<D> | Unusable>;
  /** The paths that match the `files` patterns. */
  matchedPaths(): Promise<string[]>;
  /** The paths of the documents of a `Prose` format. */
  prosePaths(format: FormatName): Promise<string[]>;
  /** Whether the user named this file to the command. */
  isGiven(path: string): boolean;
  /** Every document of this format that the patterns match on this side and that has data, refused or not. */
  documents<D>(format: FormatName<D>): Promise<Doc<D>[]>;
  /** The JSON files in the folder of reviews, except any that is a document. */
  reviewPaths(): Promise<string[]>;
  /** The text of each line that a document says holds a secret, trimmed. No other document may have it quoted. */
  secretLines(): Promise<ReadonlySet<string>>;
}

/** All that following a citation needs of a side. */
export type Files = Pick<Side, 'tree' | 'history'>;

export interface Sides {
  base: Side;
  head: Side;
}

/** What a check is told of its head, beside the files. */
export interface Proposal {
  /** For a pull request from a fork: whether someone with write permission has approved this head. */
  isApproved?(): Promise<boolean>;
  scan?: OwnScan;
}

export interface ScanLogs {
  /** Each function reads one SARIF file, so that only one is in memory at a time. */
  logs: readonly (() => JsonInput)[];
  /** The repository's root on this machine, and the folder of it that the command runs in. */
  checkout: { root: string; folder: string };
}

/** Scanners' results for the code that is checked out. */
export interface OwnScan extends ScanLogs {
  /** What the report calls it. */
  name: string;
  /** The code that was scanned: the head, or its test merge with `target`, the tip of the target branch. */
  code: Snapshot;
  target: Snapshot | null;
  /** The commit that is checked out. */
  commit: string | null;
}

export interface VerifyContext<D> {
  side: Side;
  /** Null in an audit, and when the base is verified. */
  change: ChangeContext<D> | null;
  /** Also set when the base is verified. */
  isAudit?: true;
  now: Date;
  /** Also parse the cited files that the change leaves alone, as an audit does. */
  thorough?: true;
}

export interface ChangeContext<D> {
  base: Side;
  /** The base's version; null when there is none, or none with data. */
  before: Doc<D> | null;
  /** This change added the document or changed its bytes. */
  edited: boolean;
}
