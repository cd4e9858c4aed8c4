// How a document of any format reaches the citation engine. Nothing here assumes JSON.
import type { Caveat, Fate, Invalid, MinorEdit, Place } from './fate.js';
import type { Level } from './report.js';

export type * from './fate.js';

/** A whole file or folder. */
export interface WholePath {
  kind: 'path';
  path: string;
}

export type Target = Place | WholePath;

/** A pointer from a document into the repository. */
export interface Citation {
  /** What a review calls it: an evidence key or a finding's id. Null when it takes no review, like an entity's path. */
  id: string | null;
  /** Where it is in its document. */
  pointer: string;
  target: Target;
  /** The target as the document writes it, such as `src/pay.py:10-12`. It changes when the row cites something else. */
  written: string;
  /** The hash that the document itself gives, which makes the citation an anchor. */
  hash?: string;
  /** With a whole file as the target, the citation means the definition of this symbol. */
  symbol?: string;
  /** A name that has to stay defined in the target, whatever its code becomes. */
  defines?: string;
  /** What is written names no file of the repository, so the target's path means nothing. */
  namesNoFile?: true;
}

interface IntactPath {
  state: 'holds' | 'moved';
  now: WholePath;
  cited: null;
  caveats?: Caveat[];
  besideChange?: undefined;
  minorEdits?: undefined;
  causes?: undefined;
}

/** An anchor whose hash was not that of its place when it was written. */
interface NeverHeld {
  state: 'never-held';
  /** What became of its text, when a commit has that in another place or from before the change. */
  followed?: Status;
}

/** What became of a citation. */
export type Status = Fate | IntactPath | Invalid | NeverHeld;

export type IntactStatus = Extract<Status, { now: Target }>;

export const isIntact = (status: Status): status is IntactStatus => 'now' in status;

/** The kinds of change that a format may have a rule for, from the mildest to the gravest. */
export const CHANGES = ['moved', 'reformatted', 'minor-edit', 'context-changed', 'affected', 'stale'] as const;

export type CitationChange = (typeof CHANGES)[number];

/** How one format treats what becomes of its citations. */
export interface CitationRules {
  /** A change with no rule is not reported. `level` stands in for the rule's own, unless the settings give one. */
  changes: Partial<Record<CitationChange, { rule: string; level?: Level }>>;
  /** Any other edit makes a citation stale. */
  minorEdits: readonly MinorEdit['kind'][];
  takesLock?: true;
}

/** What some version of a document cites. */
export interface WrittenRows {
  revision: string | null;
  rows: readonly (Pick<Citation, 'id' | 'written'> & Partial<Citation>)[];
}

export interface CitingDocument {
  path: string;
  /** The folder that its paths start from. */
  root: string;
  /** The commit that it says it describes, in lower case. */
  revision: string | null;
  rules: CitationRules;
  citations: readonly Citation[];
  /** The words of each statement that rests on a citation. */
  statementsOn(citation: Citation): string[];
  /** Keys that match a rewritten citation to the base's, the most reliable first. A null key is skipped. */
  keysOf?(citation: Citation): (string | null)[];
  /** Two citations are matched only when their topics are equal, such as the rules of two findings. */
  topicOf?(citation: Citation): string;
  /** What another version of the file cites. Null when it cannot be read. */
  citedIn(bytes: Buffer): WrittenRows | null;
}

/** A finding, a claim, an entity or any other row that can cite. */
export interface Item {
  kind: string;
  /** A finding's id, or a row's key. */
  id: string | null;
  /** What it says, or its name. */
  title: string;
  details: Record<string, string>;
  /** The ids, keys and identities under which `show` finds it. */
  names: string[];
  /** `show` prints it when no id is given. */
  isListed: boolean;
  /** A review can name its id: it is a finding or an evidence row. */
  takesReview?: true;
  /** What else `accept` takes for its id. */
  aliases?: string[];
  /** It is about a secret, so no edit of its code is quoted. */
  isSecret?: true;
  /** The pointers of its citations. */
  citations: string[];
}
