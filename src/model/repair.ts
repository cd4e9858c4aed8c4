// What the commands that write and explore documents exchange with a format. All of it is plain data.
import type { Json } from './json.js';
import type { ScanJob } from './settings.schema.js';

/** A file to write or delete. The command line applies it to the work tree, and the bot commits it. */
export interface FileChange {
  path: string;
  /** Null when there is no such file yet. */
  before: Buffer | null;
  /** Null deletes it. */
  after: Buffer | null;
}

export type JsonEdit =
  /** Replaces a member's value, or adds the member: last in its object, unless `first`. */
  | { pointer: string; set: Json; first?: true }
  /** Takes an item out of its list. Pointers count items as they were before any removal. */
  | { pointer: string; remove: true };

export interface Orders {
  accept: ReadonlySet<string>;
  resolve: ReadonlySet<string>;
}

/** What `refresh` does to one document. */
export interface Repair {
  edits: JsonEdit[];
  /** Its lock and its reviews. */
  files: FileChange[];
  /** A line for each thing that is done. */
  changes: string[];
  /** What still fails, each with the command or edit that resolves it. */
  remaining: string[];
  notes: string[];
}

/** What the instruction for a coding agent says about the repository at hand. */
export interface Assignment {
  /** The document to write. */
  path: string;
  /** The folder that its paths start from; `''` is the repository's root. */
  root: string;
  /** Null where there is no commit. */
  commit: string | null;
  /** The other documents of this format. */
  others: string[];
  scanJobs: readonly ScanJob[] | null;
  now: Date;
}

export interface Tally {
  expected: number;
  predicted: number;
  matched: number;
  /** Null where it would divide by zero. */
  precision: number | null;
  recall: number | null;
}

export interface Score {
  rules: (Tally & { rule_id: string })[];
  total: Tally;
  matches: { key: string; candidate: string }[];
  /** The findings with an anchor that fails, or with none that is verified. They are counted, and match nothing. */
  unverified: { key: string[]; candidate: string[] };
}
