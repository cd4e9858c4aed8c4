import { sha256 } from '../json/canonical.js';

/** An id for a delivery or a request, short enough for a check run's `external_id` or a comment's marker. */
export function shortHash(text: string): string {
  return sha256(Buffer.from(text)).slice('sha256:'.length).slice(0, 24);
}
