import type { CharactersPlace, LinesPlace, ValuePlace } from './place.schema.js';
import type { Problem } from './problem.js';
import type { Cited, Decision, Unchecked } from './report.js';
import type { Snapshot } from './snapshot.js';

export type { CharactersPlace, LinesPlace, ValuePlace };

export type TextPlace = LinesPlace | CharactersPlace;

/** A part of a file. Its path starts at the repository's root. */
export type Place = TextPlace | ValuePlace;

/** A snapshot that has some cited text, and the place of that text in it. */
export interface Origin<P = Place> {
  tree: Snapshot;
  place: P;
}

/** An edit that leaves most statements true. `names` are what it changed: the old name, or the types. */
export interface MinorEdit {
  kind: 'types' | 'rename' | 'logging' | 'versions';
  names: string[];
}

/** Something outside intact code that the code rests on, and that changed. */
export interface Cause {
  kind: 'encloses' | 'runs-before' | 'name' | 'guard';
  /** What changed, as the code spells it: `LIMIT`, `@login_required`, `if`. */
  name: string;
  /** Its lines in the old version; null when it is new. */
  before: Cited | null;
  /** Its lines now, or the line at the gap. */
  cited: Cited;
}

/** The cited text still exists. It may have moved, been reformatted or been slightly edited. */
export interface Intact<P = Place> {
  state: 'holds' | 'moved' | 'reformatted';
  /** With `reformatted`: more than the layout differs, and this is all of it. */
  minorEdits?: MinorEdit[];
  /** Never empty. With any, the citation is affected. */
  causes?: Cause[];
  now: P;
  /** The lines of `now`. */
  cited: Cited;
  /** Other code of the function around it was edited. */
  besideChange?: true;
  /** A sentence on what could not be checked, such as that the file does not parse. */
  caveat?: string;
}

export interface Stale<P = Place> {
  state: 'stale';
  /** Completes "The cited code at PLACE …", such as "was edited" or "is now inside a comment". No final full stop. */
  what: string;
  /** The lines that replaced it, or the line at the gap; null when the file is gone. */
  cited: Cited | null;
  /** The text that replaced it, if there is one clear candidate. `accept` cites it when it is given no `--at`. */
  successor?: P;
  /** Whole sentences that follow, such as that other files were not searched. */
  caveat?: string;
}

export interface Unreadable {
  /** Completes "The file …", with the remedy. */
  unreadable: string;
}

/** What became of cited text. */
export type Fate<P = Place> =
  | Intact<P>
  | Stale<P>
  /** It was unique, and several copies remain. */
  | { state: 'ambiguous'; path: string; copies: number }
  | ({ state: 'unreadable'; path: string } & Unreadable)
  /** In `reason`, "it" is the file. */
  | { state: 'not-searched'; path: string; reason: string };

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

/** The cited place does not exist in the version of the file that the citation refers to. */
export interface Invalid {
  state: 'invalid';
  cause: 'no-path' | 'folder' | 'too-short';
  /** Completes "The file …". */
  miss: string;
}

export type Status =
  Fate | Invalid | { state: 'holds' | 'moved'; now: WholePath; cited: null; besideChange?: undefined; caveat?: string };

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
