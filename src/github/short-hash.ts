import { createHash } from 'node:crypto';

/** An id for a delivery or a request, short enough for a check run's `external_id` or a comment's marker. */
export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}
