// What became of cited text. All of it is plain JSON; `citations/words/` puts it into sentences.
import type { CharactersPlace, LinesPlace, RowMatch, ValuePlace } from './place.schema.js';
import type { Cited } from './report.js';
import type { Snapshot, UnreadableCause } from './snapshot.js';

export type { CharactersPlace, LinesPlace, ValuePlace };

export type TextPlace = LinesPlace | CharactersPlace;

/** A part of a file. Its path starts at the repository's root. */
export type Place = TextPlace | ValuePlace;

/** A snapshot that has some cited text, and the place of that text in it. */
export interface Origin<P = Place> {
  tree: Snapshot;
  place: P;
}

export type Fate<P = Place> =
  | Intact<P>
  | Stale<P>
  /** It was unique, and several copies remain. */
  | { state: 'ambiguous'; path: string; copies: number }
  | ({ state: 'unreadable'; path: string } & Unreadable)
  | NotSearched;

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
  /** What could not be checked. Never empty. */
  caveats?: Caveat[];
}

/** An edit that leaves most statements true. `names` are what it changed: the old name, or the types. */
export interface MinorEdit {
  kind: 'types' | 'rename' | 'logging' | 'versions';
  names: string[];
}

/** An `owner` is the name, key or heading that code is under, and a `file-line` the `#!` or build line. */
type Enclosing = 'condition' | 'decorator' | 'base' | 'call' | 'owner' | 'file-line';

/** Something outside intact code that the code rests on, and that changed. */
export interface Cause {
  kind: Enclosing | 'exit' | 'order' | 'value' | 'import' | 'override' | 'guard';
  /** With `removed`, `cited` may be only the line at the gap. */
  change: 'added' | 'removed' | 'changed';
  /** What changed, as the code spells it: `LIMIT`, `@login_required`, `if`. */
  name: string;
  /** Its lines in the old version; null when it is new. */
  before: Cited | null;
  /** Its lines now, or the line at the gap. */
  cited: Cited;
}

export interface Stale<P = Place> {
  state: 'stale';
  loss: Loss;
  /** The lines that replaced it, or the line at the gap; null when the file is gone. */
  cited: Cited | null;
  /** Nothing replaced it: `cited` is only the line at the gap. */
  isGap?: true;
  /** The text that replaced it, if there is one clear candidate. `accept` cites it when it is given no `--at`. */
  successor?: P;
  /** Never empty. */
  caveats?: Caveat[];
}

/** How text became stale. `changed`, `replaced` and `gone` are for values and definitions. */
export type Loss =
  | { kind: 'edited' | 'deleted' | 'edited-or-deleted' | 'changed' | 'replaced' | 'gone' | 'file-gone' }
  /** `extended`: its statement goes on. `grown`: a word or number at its edge does. */
  | { kind: 'commented-out' | 'in-comment-or-string' | 'uncommented' | 'extended' | 'grown' }
  | { kind: 'renamed'; to: string; isEdited: boolean }
  /** A block is its keyword, such as `if`, or else `function` or `block`. */
  | { kind: 'nesting'; entered: string | null; left: string | null };

export type Caveat =
  /** It was compared by lines. It has a `fault` when the parser refused the whole file. */
  | { kind: 'unparsed'; path: string; fault?: ParseFault }
  | { kind: 'newly-broken'; path: string }
  | { kind: 'other-files-not-searched' | 'in-no-commit' | 'another-row' }
  /** Too much changed, or does not parse, to compare what it uses in other files. */
  | { kind: 'definitions-not-compared' }
  | { kind: 'in-several-files'; paths: string[] }
  | { kind: 'miss'; path: string; miss: Miss; suggestion: string | null }
  | { kind: 'unresolved'; path: string; symbol: string; why: Unresolved }
  | LayoutHint;

/** Other members under which an anchor of a value would hold, or at least select something. */
export type LayoutHint =
  | { kind: 'no-encoding' }
  | { kind: 'table-layout'; members: { delimiter?: string; header_row?: number }; wouldHold: boolean };

export interface NotSearched {
  state: 'not-searched';
  path: string;
  reason: SearchLimit;
}

/** What ended a search. */
export type SearchLimit =
  | {
      kind:
        | 'renames'
        | 'repeats'
        | 'hash'
        | 'values'
        | 'other-sources'
        | 'history'
        | 'edit-without-history'
        | 'no-origin';
    }
  | { kind: 'unparsed'; fault?: ParseFault };

export type ParseFault = { kind: 'syntax' | 'steps' } | { kind: 'character' | 'node' | 'depth'; limit: number };

export interface Unreadable {
  unreadable: FileFault;
}

/** Why a file, or the cited part of it, cannot be read. A `detail` is the parser's. */
export type FileFault =
  | { kind: UnreadableCause | 'lfs' | 'nul' | 'unsteady' | 'inexact-number' | 'raw-column-names' }
  | { kind: 'undecodable'; encoding: string; isNamed: boolean }
  | { kind: 'raw-value'; place: ValuePlace }
  | { kind: 'raw-match'; matches: readonly RowMatch[] }
  | { kind: 'too-many-layouts'; limit: number }
  | { kind: 'not-json' | 'not-json-lines'; line: number; column: number; detail: string }
  | { kind: 'bad-row'; line: number; quote: BadQuote };

export type BadQuote = 'never-closed' | 'text-after' | 'space-before' | 'inside-cell';

/** Why a place selects nothing in a file. */
export type Miss =
  | { kind: 'missing' | 'directory' | 'needs-row' | 'needs-pointer' | 'needs-column' | 'repeated-columns' }
  | { kind: 'too-short'; place: TextPlace; size: number; hasLoneCr: boolean }
  | { kind: 'backwards' | 'blank'; place: Place }
  | { kind: 'bad-pointer'; pointer: string }
  | { kind: 'no-value'; pointer: string; listLength?: number; row?: number }
  | { kind: 'no-header'; line: number }
  | { kind: 'no-row'; row: number; rows: number }
  | { kind: 'no-match' | 'several-matches'; matches: readonly RowMatch[] }
  | { kind: 'no-column' | 'no-member' | 'several-columns' | 'column-in-json-lines'; column: string }
  | { kind: 'ragged'; row: number; cells: number; columns: number; column?: string };

/** Why a symbol gives no lines to watch. */
export type Unresolved =
  | { kind: 'folder' | 'not-text' }
  | { kind: 'unparsed'; fault: ParseFault }
  | { kind: 'undefined'; hasErrors: boolean }
  /** `namesakes` are the first few of them. */
  | { kind: 'several'; count: number; namesakes: { name: string; line: number }[] };

/** The cited place does not exist in the version of the file that the citation refers to. */
export interface Invalid {
  state: 'invalid';
  cause: 'no-path' | 'folder' | 'too-short';
  miss: Miss;
}
