// The data that the authoring commands exchange with a format.
import type { Item } from './citation.js';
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
  /** Takes an item out of its list, or a member out of its object. Pointers count items as they were before any removal. */
  | { pointer: string; remove: true };

/** What `refresh` does to one document. */
export interface Repair {
  /** For a JSON document. */
  edits: JsonEdit[];
  /** Its lock and its reviews, after the document itself where that is prose. */
  files: FileChange[];
  /** A line for each thing that is done. */
  changes: string[];
  /** What still fails, each with the command or edit that resolves it. */
  remaining: string[];
  notes: string[];
}

/** What `drop` does to one document. */
export interface Removal {
  edits: JsonEdit[];
  removed: Pick<Item, 'kind' | 'id' | 'title'>[];
  /** The rows that stay, less a reference to what is removed. */
  trimmed: Pick<Item, 'kind' | 'id' | 'title'>[];
  /** The ids of the citations that go. */
  evidence: ReadonlySet<string>;
}

/** The facts about this repository that `prompt` puts in its instruction for a coding agent. */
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
  /** Of the `DETECTED` findings, as `rules` are. */
  total: Tally;
  /** A row for each other status that the key or the candidate has. */
  statuses: (Tally & { status: string })[];
  matches: { key: string; candidate: string }[];
  /** The findings that have a failing anchor, or no verified one. They count in the totals, but never match. */
  unverified: { key: string[]; candidate: string[] };
}
