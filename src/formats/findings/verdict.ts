import type { Cited } from '../../model/report.js';
import type { Citation } from './document.js';

export type Verdict =
  | { state: 'holds'; cited: Cited }
  /** `now` holds. Its `path` is the file's repository path, and its anchor has the new position. */
  | { state: 'moved'; now: Citation; cited: Cited }
  | { state: 'ambiguous'; path: string; copies: number }
  /** `why` is a sentence or two. `successor` selects what stands in the excerpt's place, where anything does. */
  | { state: 'stale'; why: string; cited: Cited | null; successor?: Citation }
  | Rejection
  | { state: 'unreadable'; path: string; unreadable: string }
  | { state: 'not-searched'; path: string; reason: string };

/** An anchor that does not hold, and is not established. */
export interface Rejection {
  state: 'source-mismatch' | 'out-of-range' | 'fabricated';
  why: string;
  /** Where the text with this hash is, when a search found it. */
  cited?: Cited;
  /** That place is in the cited file, so that the anchor would count as moved once established. */
  displaced?: boolean;
  /** The search for the hash's own place gave up, and this is why. */
  notSearched?: { path: string; reason: string };
}

const HOLDS = 0;
const MOVED = 1;
const BROKEN = 2;

/** The anchor's state, whichever rule names it. */
export function gravityOf(verdict: Verdict): number {
  if (verdict.state === 'holds') return HOLDS;
  return hasOnlyMoved(verdict) || ('displaced' in verdict && verdict.displaced) ? MOVED : BROKEN;
}

/** The anchor holds, or only moved. */
export function stands(verdict: Verdict): boolean {
  return verdict.state === 'holds' || hasOnlyMoved(verdict);
}

function hasOnlyMoved({ state }: Verdict): boolean {
  return state === 'moved' || state === 'ambiguous';
}
