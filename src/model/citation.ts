import type { CharactersPlace, LinesPlace, ValuePlace } from './place.schema.js';
import type { Cited } from './report.js';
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

/** The cited text is still there. */
export interface Intact<P = Place> {
  state: 'holds' | 'moved' | 'reformatted';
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
  /** What evidently replaced it, so that `accept` may cite that unasked. */
  successor?: P;
  /** Whole sentences that follow, such as that other files were not searched. */
  caveat?: string;
}

/** What became of cited text. */
export type Fate<P = Place> =
  | Intact<P>
  | Stale<P>
  /** It was unique, and several copies remain. */
  | { state: 'ambiguous'; path: string; copies: number }
  /** `unreadable` completes "The file …", with the remedy. */
  | { state: 'unreadable'; path: string; unreadable: string }
  /** In `reason`, "it" is the file. */
  | { state: 'not-searched'; path: string; reason: string };
