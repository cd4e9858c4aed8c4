import type { Caveat, Fate, Invalid, Place } from './fate.js';
import type { Problem } from './problem.js';
import type { Decision, Unchecked } from './report.js';

export type * from './fate.js';

/** A whole file or folder. */
export interface WholePath {
  kind: 'path';
  path: string;
}

export type Target = Place | WholePath;

/** A pointer from a document into the repository, whatever the document's format. */
export interface Citation {
  /** The evidence key, the finding's id, or the key of the row that has the path. */
  id: string;
  pointer: string;
  target: Target;
  /** The target as the document writes it, such as `src/pay.py:10-12`. It changes when the row cites something else. */
  written: string;
  /** The hash that the document itself gives. */
  hash?: string;
  /** When the target is a whole path, the citation refers to the definition of this symbol. */
  symbol?: string;
  /** Set when this is an item's `repository_path`, which is not evidence and cannot be reviewed. */
  home?: { qualifiedName: string | null };
}

export type Status =
  | Fate
  | Invalid
  | { state: 'holds' | 'moved'; now: WholePath; cited: null; besideChange?: undefined; caveats?: Caveat[] };

export type IntactStatus = Extract<Status, { now: Target }>;

export const isIntact = (status: Status): status is IntactStatus => 'now' in status;

export interface WrittenRow extends Pick<Citation, 'written'> {
  /** Null for a row that is identified only by what it cites. */
  id: string | null;
}

/** What some version of a document cites. */
export interface WrittenRows {
  revision: string | null;
  rows: readonly WrittenRow[];
}

/** A citation with the problems that its format reports for it. */
export interface CheckedCitation {
  pointer: string;
  /** The evidence key, where it has one. */
  key: string | null;
  /** Null when it names no file of the repository. */
  target: Target | null;
  /** Null when the format rejects it as written, so that nothing was followed. */
  status: Status | null;
  /** `holds`, `moved`, `stale` or another word from the rules. */
  state: string;
  /** Set when a review has accepted this citation. */
  decision?: Decision;
  problems: Problem[];
  unchecked: Unchecked[];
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
  /** The pointers of its citations. */
  citations: string[];
}
