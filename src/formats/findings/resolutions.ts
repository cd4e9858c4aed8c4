// Which findings a review says are fixed.
import { reviewsOf } from '../../citations/ledger/records.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { isSound } from '../../citations/status.js';
import type { Side } from '../../model/side.js';
import type { FindingsDoc } from './document.js';
import type { Located } from './located.js';

export type Resolution = Stored<Review>;

/** Gives the review that resolves a finding, whose statuses are those on `side`. */
export async function resolutionsOn(doc: FindingsDoc, side: Side): Promise<(one: Located) => Resolution | undefined> {
  const reviews = (await reviewsOf(doc.path, side)).filter(({ value }) => value.decision === 'resolve');
  const byId = new Map(reviews.map((review) => [review.value.id, review]));
  return (one) => {
    const review = byId.get(one.finding.finding_id);
    return review && isStillFixed(one, review.value) ? review : undefined;
  };
}

/**
 * A fix that edited the code lasts until that code comes back. A fix of something that the code rests on, such as
 * `DEBUG = False`, pinned the code as it was then, and lasts until that is affected again.
 */
function isStillFixed({ statuses }: Located, { covers }: Review): boolean {
  return statuses.some(({ state }) => state === 'stale') || (!!covers?.length && statuses.every(isSound));
}
