import type { ItemChange } from '../model/format.js';
import type { JsonText } from '../model/json.js';
import type { DocumentReport } from '../model/report.js';
import type { Judged } from './judge.js';

export const NO_JSON: JsonText = { text: '' };

/** The result for one file, or for the run as a whole, before line numbers are looked up. */
export interface Outcome {
  /** Null for the run itself. */
  path: string | null;
  /** The file's text at head: `NO_JSON` if it does not parse, and null if there is no such file. */
  json: JsonText | null;
  judged: Judged[];
  /** Absent for a file that is not a document, such as the settings. */
  document?: DocumentOutcome;
}

interface DocumentOutcome extends Omit<DocumentReport, 'changes' | 'omitted_changes' | 'omitted_diagnostics'> {
  changes: ItemChange[];
  baseJson: JsonText | null;
}
