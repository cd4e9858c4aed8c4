import { setImmediate as nextTick } from 'node:timers/promises';

/**
 * Collects the keys that are requested in the same tick and loads them with one call. `load` returns a lookup function.
 * One load runs at a time; keys requested meanwhile form the next batch.
 */
export function batched<K, V>(load: (keys: K[]) => Promise<(key: K) => V>): (key: K) => Promise<V> {
  let open: { keys: Set<K>; loaded: Promise<(key: K) => V> } | null = null;
  let lastLoad: Promise<void> = Promise.resolve();

  async function loadInTurn(keys: Set<K>): Promise<(key: K) => V> {
    await lastLoad;
    // Waiting a tick lets the callers that were just answered add their next keys to this batch.
    await nextTick();
    open = null;
    const loading = load([...keys]);
    lastLoad = Promise.allSettled([loading]).then(() => {});
    return loading;
  }

  return (key) => {
    const keys = (open?.keys ?? new Set<K>()).add(key);
    open ??= { keys, loaded: loadInTurn(keys) };
    return open.loaded.then((answerFor) => answerFor(key));
  };
}
