import type { Json, ParsedJson } from './json.js';
import type { Problem, RuleTable } from './problem.js';
import type { ChangeKind, DocumentReport, FieldChange, FindingSummary, Graph, Unchecked } from './report.js';
import type { Settings } from './settings.schema.js';
import type { History, Snapshot } from './snapshot.js';

/** A format's line in the registry. Every run loads it, so it imports next to nothing. */
export interface Format<D = unknown> {
  name: string;
  /** Its default `files` patterns. */
  patterns: readonly string[];
  /** A file whose name ends so is meant to be a document, and is refused when it is in no known format. */
  suffix?: string;
  rules: RuleTable;
  recognise(value: Json): boolean;
  /** Loaded only when a run meets a document of this format. */
  reader(): Promise<Reader<D>>;
}

export interface Reader<D> {
  /** Judges the document's own bytes. An error among the problems refuses it. */
  parse(json: ParsedJson): Parsed<D> | Promise<Parsed<D>>;
  /** The documents that this one names. They are checked too. */
  names?(doc: Doc<D>, side: Side): Promise<NamedDocument[]>;
  /** Judges it against other files and revisions. Runs whenever `parse` gave data, so that all errors come in one pass. */
  verify(doc: Doc<D>, context: VerifyContext<D>): Promise<Verification>;
  /** Stands in for `verify` where no other file may be read: lists all that it would have checked as unchecked. */
  verifyAlone(doc: Doc<D>): Verification;
  /** Runs when the document is new or its bytes changed, and neither side is refused. `sides` is null for loose files. */
  compare(base: Doc<D> | null, head: Doc<D>, sides: Sides | null): Promise<Comparison>;
  /** What to say beyond `document/deleted` when the document is gone at head. */
  deleted?(base: Doc<D>, sides: Sides): Promise<Problem[]>;
}

export interface Parsed<D> {
  /** Absent when the shape is too broken to go on. A problem that no setting lowers must then say why. */
  data?: D;
  problems: Problem[];
}

export interface Doc<D> {
  path: string;
  /** The folder that its paths start from; `''` is the repository's root. */
  root: string;
  json: ParsedJson;
  /** Shared by both sides when the bytes are the same, so never changed after `parse`. */
  data: D;
}

export interface Unusable {
  /** Completes "The file …", such as "does not exist" or "is refused". */
  unusable: string;
  cause: 'missing' | 'refused' | 'other-format';
}

export interface NamedDocument {
  path: string;
  format: Format;
  /** A document that is only ever named as an example of a broken one is left out of the report. */
  meantToBeInvalid?: boolean;
}

/** One revision, as a format sees it. */
export interface Side {
  tree: Snapshot;
  history: History | null;
  /** The settings that govern this run. */
  settings: Settings;
  /** Reads and parses once. A file that no format recognises is parsed as `format`. */
  load<D>(path: string, format: Format<D>): Promise<Doc<D> | Unusable>;
  /** Every document of this format that the patterns match on this side and that has data, refused or not. */
  documents<D>(format: Format<D>): Promise<Doc<D>[]>;
}

export interface Sides {
  base: Side;
  head: Side;
}

export interface VerifyContext<D> {
  side: Side;
  /** Null in an audit, and when the base is verified. */
  change: ChangeContext<D> | null;
}

export interface ChangeContext<D> {
  base: Side;
  /** The base's version; null when there is none, or none with data. */
  before: Doc<D> | null;
  /** This change added the document or changed its bytes. */
  edited: boolean;
  now: Date;
}

export interface Verification {
  problems: Problem[];
  unchecked: Unchecked[];
  /** Sentences for the summary. */
  notes?: string[];
  /** Carried into the document's entry in the report. */
  provenance?: Pick<DocumentReport, 'generated_by' | 'source' | 'findings'>;
}

export interface Comparison {
  changes: ItemChange[];
  /** Faults of the change itself. They are always introduced. */
  problems?: Problem[];
  unchecked?: Unchecked[];
  /** For a matched item whose `Fault.item` differs between the sides: the head's to the base's. */
  formerItems?: ReadonlyMap<string, string>;
  graph?: Graph;
}

export interface ItemChange {
  kind: ChangeKind;
  collection: string;
  name: string;
  identity?: string | null;
  matchedBy?: string | null;
  /** Where the item is at head, and where it was at the base. The check turns them into lines. */
  pointer?: string;
  basePointer?: string;
  wordingOnly?: boolean;
  leads?: boolean;
  restated?: boolean;
  headline?: string;
  note?: string;
  finding?: FindingSummary;
  fields?: FieldChange[];
}
