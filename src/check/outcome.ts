import type { ItemChange } from '../model/format.js';
import type { DocumentReport } from '../model/report.js';
import type { Judged } from './judge.js';

/** What a run found about one file, or about the run itself, before anything has a line number. */
export interface Outcome {
  /** Null for the run itself. */
  path: string | null;
  /** The JSON text that pointers lead into; `''` for a file that has none, and null when there is no file at head. */
  text: string | null;
  judged: Judged[];
  /** Absent for what is no document, such as the settings. */
  document?: DocumentOutcome;
}

export interface DocumentOutcome extends Omit<DocumentReport, 'changes' | 'omitted_diagnostics'> {
  changes: ItemChange[];
  baseText: string | null;
}
