// The verdict on one anchor: what became of its text, or why it was rejected as written.

import { stands } from '../../citations/resolved.js';
import { type Intact, isIntact, type Status, type TextPlace } from '../../model/citation.js';
import type { SearchLimit } from '../../model/fate.js';
import type { Cited } from '../../model/report.js';

/** For an anchor that is not followed, because it never held. */
export interface Rejection {
  state: 'source-mismatch' | 'out-of-range' | 'fabricated';
  why: string;
  /** Where the text with this hash is, when a search found it. */
  cited?: Cited;
  /** That place, when it is text of the cited file. */
  copy?: TextPlace;
  /** The search for the hash's own place gave up, and this is why. */
  notSearched?: { path: string; reason: SearchLimit };
}

export type Verdict = Status | Rejection;

export const isRejection = (verdict: Verdict): verdict is Rejection => 'why' in verdict;

/** The text is still there, even if it is not known which copy is meant. */
export const verdictStands = (verdict: Verdict): boolean => !isRejection(verdict) && stands(verdict);

/** Null unless the text is still there, in one known place. */
export const intactOf = (verdict: Verdict): Intact | null =>
  !isRejection(verdict) && isIntact(verdict) && verdict.cited !== null ? verdict : null;

/** The lines to show: those of the text, or of what replaced it. */
export const citedOf = (verdict: Verdict): Cited | null => ('cited' in verdict && verdict.cited) || null;
