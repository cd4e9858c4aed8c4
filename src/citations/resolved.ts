// What the engine knows about a citation, and the judgements that follow from that in every format.
import { type Citation, isIntact, type Origin, type Status, type Target } from '../model/citation.js';
import type { Pin } from './pin.js';
import type { PinOrigin } from './pin-origin.js';
import type { Stored } from './reviews/files.js';
import type { Review } from './reviews/review.schema.js';

/** A citation on one side. */
export interface Standing {
  citation: Citation;
  /** Null when history says which text it means. */
  pin: Pin | null;
  /** The review that the pin comes from. */
  review: Stored<Review> | null;
  /** Where the text that it means can be read; null when no commit has it. */
  origin: Origin<Target> | null;
  /** How the origin of a pin was found. */
  foundBy: PinOrigin['foundBy'] | null;
  /** It may mean text that is older than the history at hand. */
  isCutOff: boolean;
  status: Status;
}

/** A citation of the base. */
export interface Carried extends Standing {
  /** What became of the base's text at the head. */
  atHead: Status;
}

export interface Resolved extends Standing {
  /** The same citation at the base; null in an audit, and when the change adds it. */
  before: Carried | null;
  /** It means the same text as at the base. */
  isCarried: boolean;
}

/** States from the best to the worst. */
const GRAVITY = { holds: 0, moved: 1, reformatted: 2, besideChange: 3, stale: 4, error: 5 } as const;

function gravityOf(status: Status): number {
  if (isIntact(status)) return status.besideChange ? GRAVITY.besideChange : GRAVITY[status.state];
  if (status.state === 'ambiguous') return GRAVITY.moved;
  return status.state === 'stale' || status.state === 'not-searched' ? GRAVITY.stale : GRAVITY.error;
}

/** Its state is no worse than at the base. */
export function isInherited({ status, before }: Resolved): boolean {
  return before !== null && gravityOf(status) <= gravityOf(before.status);
}

/** The text is still there, even if it is not known which copy is meant. */
export const stands = (status: Status): boolean => isIntact(status) || status.state === 'ambiguous';

/** Where the text is now, or else what evidently replaced it. */
export function placeNow(status: Status): Target | undefined {
  return isIntact(status) ? status.now : status.state === 'stale' ? status.successor : undefined;
}

/** It would be stale, and this change makes it mean other text. A new accepting review always counts. */
export function isReaffirmed({ citation, status, before, isCarried, review }: Resolved): boolean {
  if (isCarried || citation.home || !stands(status)) return false;
  const isNewReview = review?.value.decision === 'accept' && review.value.checksum !== before?.review?.value.checksum;
  return before?.atHead.state === 'stale' || isNewReview;
}
