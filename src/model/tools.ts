import type { Item, Place } from './citation.js';
import type { Doc, JsonInput, Parsed } from './document.js';
import type { Block } from './page.js';
import type { Problem, Verification } from './problem.js';
import type { Assignment, FileChange, Removal, Repair, Score } from './repair.js';
import type { Decision } from './report.js';
import type { ScanLogs, Side, Sides, VerifyContext } from './side.js';
import type { Snapshot } from './snapshot.js';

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
  /** What a dismissal of this finding at these places has to record; null when it has neither an anchor nor a file. */
  dismissalRecord?(doc: Doc<D>, id: string, places: Place[], context: VerifyContext<D>): Promise<object | null>;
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

/** The review that dismisses or resolves a finding. */
export interface Settled {
  path: string;
  verb: 'dismissed' | 'resolved';
  decision: Decision & { expired?: boolean };
}

export interface ScanAge {
  /** The commit that was scanned. */
  revision: string;
  /** Null when history is missing. */
  commits_ago: number | null;
  sentence: string;
}

export interface SarifImport<D> extends ScanLogs {
  /** The document to write, and the folder that its paths start from. */
  path: string;
  root: string;
  existing: Doc<D> | null;
  side: Side;
  /** The commit that the user says was scanned. */
  revision: Snapshot | null;
  /** Of the findings that their scanner no longer reports. With `none`, a failed run is imported too. */
  removes: 'none' | 'fixed' | 'all';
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

export interface EvaluationInputs {
  pack: JsonInput;
  facts: JsonInput;
  evidence: JsonInput | null;
  supportedExtensions(): Promise<readonly string[]>;
}
