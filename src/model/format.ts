import type { CitingDocument } from './citation.js';
import type { Doc, FormatName, Parsed } from './document.js';
import type { Json, ParsedJson } from './json.js';
import type { Problem, RuleTable, Verification } from './problem.js';
import type { ChangeKind, FieldChange, FindingSummary, Graph, Unchecked } from './report.js';
import type { Settings } from './settings.schema.js';
import type { ChangeContext, Side, Sides, VerifyContext } from './side.js';
import type { FileRead } from './snapshot.js';
import type { Tools } from './tools.js';

/** A format's entry in the registry. Every run loads it, so keep its imports small. */
export interface Format<D = unknown> extends FormatName<D> {
  /** Its default `files` patterns. */
  patterns: readonly string[];
  /** A file with this suffix is expected to be a document, so it is an error when no format recognises it. */
  suffix?: string;
  rules: RuleTable;
  /** The tools that it has, listed here so that a command can pick formats without loading them. */
  tools?: readonly (keyof Tools<never>)[];
  /** The name that the `prompt` command takes for this format, and the default file to write. */
  prompt?: { name: string; usualPath: string; takesScanJobs?: true };
  recognise(value: Json): boolean;
  /** Verifies the results of `Proposal.scan` that no document has. */
  verifyScan?(head: Side, base: Side | null, now: Date): Promise<Verification>;
  /** For a format that is not JSON. */
  prose?: Prose;
  /** Loaded only when a run meets a document of this format. */
  reader(): Promise<Reader<D> | ProseReader<D>>;
}

/**
 * Text that was written for people, and that nobody asked to have checked. A repository may have thousands of such
 * documents, so a report lists one only when there is something to say of it, and never because it was deleted.
 */
interface Prose {
  /** Whether a file of this name is in the format, whatever it holds. */
  isFileName(path: string): boolean;
  /** The patterns with which the settings choose its documents, if they do. */
  patternsIn(settings: Settings): readonly string[] | null | undefined;
  isChosenByDefault(path: string): boolean;
  /** The documents, of either side, that a change may have made wrong. No other is parsed. */
  concerned(sides: Sides): Promise<string[]>;
  /** Whether the documents of a side say anything that can be checked. */
  hasStatements(side: Side): Promise<boolean>;
}

export interface ProseReader<D> extends Omit<Reader<D>, 'parse'> {
  /** Prose is never refused. */
  parseProse(content: FileRead): D;
}

export interface Reader<D> {
  /** Checks the document without reading any other file. An error among the problems refuses it. */
  parse(json: ParsedJson): Parsed<D> | Promise<Parsed<D>>;
  /** The documents that this one refers to by path. They are checked too. */
  names?(doc: Doc<D>, side: Side): Promise<NamedDocument[]>;
  /** Checks it against other files and revisions. Runs whenever `parse` gave data, so one run finds all errors. */
  verify(doc: Doc<D>, context: VerifyContext<D>): Promise<Verification>;
  /** Replaces `verify` for `diff`, which reads no other file. It lists what `verify` would check as unchecked. */
  verifyAlone(doc: Doc<D>): Verification;
  /** Runs when the document is new or its bytes changed, and neither side is refused. `sides` is null for `diff`. */
  compare(base: Doc<D> | null, head: Doc<D>, sides: Sides | null, now: Date): Promise<Comparison>;
  /** Problems to report besides `document/deleted` when the document is gone at head. */
  deleted?(base: Doc<D>, context: VerifyContext<D> & { change: ChangeContext<D> }): Promise<Problem[]>;
  /** For a format whose documents cite the repository. */
  citing?: Citing<Doc<D>>;
  /** Its part of `Side.secretLines`. */
  secretLines?(doc: Doc<D>, side: Side): Promise<string[]>;
  /** Loaded only by the commands that write, repair and explore documents. */
  tools?(): Promise<Tools<D>>;
}

/** How a format's documents, of the type `T`, reach the citation engine. */
export interface Citing<T> {
  /** Always the same value for one document. */
  documentOf(doc: T): CitingDocument;
  /** Every document of the format on a side. Always the same list. */
  documentsOn(side: Side): Promise<readonly CitingDocument[]>;
}

export interface NamedDocument {
  path: string;
  format: FormatName;
  /** A test fixture that is broken on purpose. It is left out of the report unless another document needs it valid. */
  meantToBeInvalid?: boolean;
}

export interface Comparison {
  changes: ItemChange[];
  /** Problems with the change itself. They are never inherited. */
  problems?: Problem[];
  unchecked?: Unchecked[];
  /** For items that were renamed: maps the head's `Fault.item` to the base's. */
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
  /** A decision that a reviewer must see. The summary lists it first and never folds it. */
  leads?: boolean;
  restated?: boolean;
  headline?: string;
  note?: string;
  finding?: FindingSummary;
  fields?: FieldChange[];
}
