import { KeyIndex } from './key-index.js';

/** `Map.groupBy`, which Node 20 lacks. An item whose key is null or undefined is left out. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K | null | undefined): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === null || key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The items that repeat an earlier item's key. `first` is that earlier item's index. Undefined keys are ignored. */
export function repeatsAmong<T, K extends string | number>(
  items: readonly T[],
  keyOf: (item: T) => K | undefined,
): { item: T; key: K; index: number; first: number }[] {
  const firstAt = new KeyIndex(items.length);
  const repeats: { item: T; key: K; index: number; first: number }[] = [];
  items.forEach((item, index) => {
    const key = keyOf(item);
    if (key === undefined) return;
    const first = firstAt.add(key, index);
    if (first !== index) repeats.push({ item, key, index, first });
  });
  return repeats;
}
