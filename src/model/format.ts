import type { CitingDocument, Item } from './citation.js';
import type { Json, ParsedJson } from './json.js';
import type { Block } from './page.js';
import type { Problem, RuleTable } from './problem.js';
import type { Assignment, FileChange, Removal, Repair, Score } from './repair.js';
import type { ChangeKind, Decision, DocumentReport, FieldChange, FindingSummary, Graph, Unchecked } from './report.js';
import type { Settings } from './settings.schema.js';
import type { FileRead, History, Snapshot } from './snapshot.js';

/** Lets a format's code refer to the format without importing its registry entry, which would be a cycle. */
export interface FormatName<D = unknown> {
  name: string;
  /** Never set. It carries the type of a document's data. */
  data?: D;
}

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
export interface Prose {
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

/** The review that dismisses or resolves a finding. */
export interface Settled {
  path: string;
  verb: 'dismissed' | 'resolved';
  decision: Decision & { expired?: boolean };
}

/** A format's support for the commands. Each command works on the formats that have its tool. */
export interface Tools<D> {
  /** The statements of a document, for `show`, `impact` and `accept`. */
  items?(doc: Doc<D>, side: Side): Promise<Item[]>;
  /** What `verify` says of each citation, in the order of the document's ledger. */
  citationProblems?(doc: Doc<D>, context: VerifyContext<D>): Promise<Verification[]>;
  /** The document may be a draft or refused, so `data` may be missing. */
  refresh?(file: Omit<Doc<D>, 'data'> & Parsed<D>, context: RefreshContext<D>): Promise<Repair>;
  /** For `accept --statement`: the claims that rest on a citation, each with the pointer of its words. */
  claimsOn?(doc: Doc<D>, id: string): { pointer: string; text: string }[];
  /** `lost` are the ids of the citations whose code is gone. */
  drop?(doc: Doc<D>, keys: readonly string[], lost: ReadonlySet<string>): Removal;
  /** Null when there is no such finding. One that is open warns or blocks, unless it is dismissed. */
  findingOf?(doc: Doc<D>, id: string): { rule_id: string; isOpen: boolean } | null;
  /** What a dismissal of this finding has to record; null when it has neither an anchor nor a file. */
  dismissalRecord?(doc: Doc<D>, id: string, context: VerifyContext<D>): Promise<object | null>;
  /** By the finding's id. A dismissal may have expired. */
  settled?(doc: Doc<D>, context: VerifyContext<D>): Promise<Map<string, Settled>>;
  prompt?(assignment: Assignment, existing: Doc<D> | null): string;
  /** Asks for only what is out of date; null when nothing is. */
  updatePrompt?(doc: Doc<D>, context: VerifyContext<D>): Promise<string | null>;
  /** Null outside a repository. */
  age?(doc: Doc<D>, side: Side): Promise<ScanAge | null>;
  /** With `asWritten`, it leaves out all that changes with the code: lines, doubts and the age. */
  page?(doc: Doc<D>, context: VerifyContext<D>, options: { asWritten: boolean }): Promise<Block[]>;
  score?(key: Checkable<D>, candidate: Checkable<D>): Promise<Score>;
  /** The name under which the document declares this file as a source of quotes. */
  sourceName?(doc: Doc<D>, path: string): string | undefined;
  /** For `history`: the identities and keys of items, beyond those that `compare` lists for a new document. */
  moreItems?(doc: Doc<D>): HistoryItem[];
  /** For `history`: the head's pointer for each of the base's, where a row can stay unchanged under another identity. */
  matchedRows?(base: Doc<D>, head: Doc<D>, sides: Sides): Promise<[base: string, head: string][]>;
  /** The result of a decision pack for one input, as RFC 8785 text, and the lines that explain an error. */
  evaluate?(inputs: EvaluationInputs): Promise<{ result: string; errors: string[] }>;
  /** The changes to the document and to its reviews, and the lines to print. */
  importSarif?(request: SarifImport<D>): Promise<{ files: FileChange[]; summary: string[] }>;
  exportSarif?(
    doc: Doc<D>,
    context: VerifyContext<D>,
    options: { dismissed: boolean },
  ): Promise<{ sarif: string; notes: string[] }>;
}

export interface ScanAge {
  /** The commit that was scanned. */
  revision: string;
  /** Null when history is missing. */
  commits_ago: number | null;
  sentence: string;
}

export interface SarifImport<D> {
  /** Each function reads one SARIF file, so that only one is in memory at a time. */
  logs: readonly (() => JsonInput)[];
  /** The document to write, and the folder that its paths start from. */
  path: string;
  root: string;
  existing: Doc<D> | null;
  side: Side;
  /** The commit that the user says was scanned. */
  revision: Snapshot | null;
  /** Of the findings that their scanner no longer reports. With `none`, a failed run is imported too. */
  removes: 'none' | 'fixed' | 'all';
  /** The repository's root on this machine, and the folder of it that the command runs in. */
  checkout: { root: string; folder: string };
}

export interface HistoryItem {
  pointer: string;
  collection: string;
  name: string;
  /** Each identity that a report may show for it. */
  identities: string[];
  /** A package's key for it in this version. */
  key?: string;
  /** For a claim: the keys of its evidence in this version. */
  evidence?: readonly string[];
}

export interface Checkable<D> {
  doc: Doc<D>;
  context: VerifyContext<D>;
}

export interface RefreshContext<D> extends VerifyContext<D> {
  /** Null outside a repository and before its first commit. */
  head: Snapshot | null;
  isError(problem: Problem): boolean;
  /** Asks `origin` for a commit that the clone lacks. */
  fetchCommit(id: string): Promise<void>;
  /** The paths of all documents. */
  documents: readonly string[];
}

export type JsonInput = { path: string } & ({ json: ParsedJson } | { problems: Problem[] });

export interface EvaluationInputs {
  pack: JsonInput;
  facts: JsonInput;
  evidence: JsonInput | null;
  supportedExtensions(): Promise<readonly string[]>;
}

export interface Parsed<D> {
  /** Absent when the shape is too broken to go on. A problem of a `fixed` rule must then say why. */
  data?: D;
  problems: Problem[];
}

/** A parsed document, whether or not it is JSON. */
export interface AnyDoc<D> {
  path: string;
  /** The folder that its paths start from; `''` is the repository's root. */
  root: string;
  /** Shared by both sides when the bytes are the same, so never changed after `parse`. */
  data: D;
}

/** A document as a JSON format sees it. The reader of a `Prose` format takes `AnyDoc`. */
export interface Doc<D> extends AnyDoc<D> {
  json: ParsedJson;
}

/** Why a document cannot be loaded. */
export interface Unusable {
  /** Completes "The file …", such as "does not exist" or "is refused". */
  unusable: string;
  cause: 'missing' | 'refused' | 'other-format';
}

export interface NamedDocument {
  path: string;
  format: FormatName;
  /** A test fixture that is broken on purpose. It is left out of the report unless another document needs it valid. */
  meantToBeInvalid?: boolean;
}

/** What a check is told of its head, beside the files. */
export interface Proposal {
  /** For a pull request from a fork: whether someone with write permission has approved this head. */
  isApproved?(): Promise<boolean>;
  scan?: OwnScan;
}

/** Scanners' results for the code that is checked out. */
export interface OwnScan extends Pick<SarifImport<unknown>, 'logs' | 'checkout'> {
  /** What the report calls it. */
  name: string;
  /** The code that was scanned: the head, or its test merge with `target`, the tip of the target branch. */
  code: Snapshot;
  target: Snapshot | null;
  /** The commit that is checked out. */
  commit: string | null;
}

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

export interface VerifyContext<D> {
  side: Side;
  /** Null in an audit, and when the base is verified. */
  change: ChangeContext<D> | null;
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

export interface Verification {
  problems: Problem[];
  unchecked: Unchecked[];
  /** Sentences for the summary. */
  notes?: string[];
  /** Copied to the document's entry in the report. */
  provenance?: Pick<DocumentReport, 'generated_by' | 'source' | 'findings'>;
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
