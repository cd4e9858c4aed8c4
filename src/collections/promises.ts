/** Like `Promise.all`, which makes two promises for each item, even for the many that are at hand already. */
export async function whenAll<T>(items: readonly (T | Promise<T>)[]): Promise<T[]> {
  const awaited = await Promise.all(items.filter((item) => item instanceof Promise));
  let next = 0;
  return items.map((item) => (item instanceof Promise ? (awaited[next++] as T) : item));
}
