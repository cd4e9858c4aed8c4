import type { Origin } from '../../model/citation.js';
import { readCited } from '../cited-file.js';
import { pinMembers } from '../pin.js';
import { fileHashOf } from '../pin-origin.js';
import type { ReviewedExcerpt } from './review.schema.js';

/** What a review writes for the text that it decides on; null when there is no text. */
export async function reviewedExcerpt(
  origin: Origin,
  root: string,
  { cites, replaces }: Pick<ReviewedExcerpt, 'cites' | 'replaces'>,
): Promise<ReviewedExcerpt | null> {
  const [recorded, file] = await Promise.all([pinMembers(origin, root), readCited(origin.tree, origin.place.path)]);
  if (recorded === null || 'unreadable' in file) return null;
  return { cites, ...recorded, ...(replaces && { replaces }), file_hash: fileHashOf(file) };
}
