import { groupBy } from '../../collections/groups.js';

/** The items that are left when each of `others` takes away one with its key. */
export function subtract<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string): T[] {
  const left = groupBy(others, keyOf);
  return items.filter((item) => left.get(keyOf(item))?.pop() === undefined);
}
