import { whenAll } from '../../collections/promises.js';

/** Following takes several kilobytes for each finding under way. */
const MAX_AT_ONCE = 1000;

export function* batchesOf<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += MAX_AT_ONCE) yield items.slice(start, start + MAX_AT_ONCE);
}

/** The reads of one batch start together. */
export async function inBatches<T, R>(items: readonly T[], work: (item: T) => R | Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const batch of batchesOf(items)) results.push(...(await whenAll(batch.map(work))));
  return results;
}
