/** V8 hashes a longer string by its length alone, so a `Map` of many such keys takes quadratic time. */
const MAX_HASHED_LENGTH = 16_383;

/** What to file a document's key under in a `Map`: the key itself, or a digest of a very long one. */
export function mapKey<K>(key: K): K | bigint {
  if (typeof key !== 'string' || key.length <= MAX_HASHED_LENGTH) return key;
  return BigInt(`0x${process.getBuiltinModule('node:crypto').hash('sha256', Buffer.from(key, 'utf16le'))}`);
}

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
  const firstAt = new Map<K | bigint, number>();
  const repeats: { item: T; key: K; index: number; first: number }[] = [];
  items.forEach((item, index) => {
    const key = keyOf(item);
    if (key === undefined) return;
    const first = firstAt.get(mapKey(key));
    if (first === undefined) firstAt.set(mapKey(key), index);
    else repeats.push({ item, key, index, first });
  });
  return repeats;
}
