interface Deferred<V> {
  promise: Promise<V>;
  resolve(value: V): void;
  reject(error: unknown): void;
}

/** `Promise.withResolvers`, which Node 20 lacks. */
function deferred<V>(): Deferred<V> {
  let resolve: Deferred<V>['resolve'] = () => {};
  let reject: Deferred<V>['reject'] = () => {};
  const promise = new Promise<V>((resolved, rejected) => {
    resolve = resolved;
    reject = rejected;
  });
  return { promise, resolve, reject };
}

/**
 * Collects the keys that are requested in the same tick and loads them with one call. `load` returns a lookup function.
 * One load runs at a time; keys requested meanwhile form the next batch.
 */
export function batched<K, V>(load: (keys: K[]) => Promise<(key: K) => V>): (key: K) => Promise<V> {
  let waiting = new Map<K, Deferred<V>>();
  let isRunning = false;

  async function runBatch(): Promise<void> {
    const batch = waiting;
    waiting = new Map();
    try {
      const answerFor = await load([...batch.keys()]);
      for (const [key, { resolve }] of batch) resolve(answerFor(key));
    } catch (error) {
      for (const { reject } of batch.values()) reject(error);
    }
    // Waiting a tick lets the callers that were just answered add their next keys to the next batch.
    isRunning = waiting.size > 0;
    if (isRunning) setImmediate(runBatch);
  }

  return (key) => {
    if (!isRunning) setImmediate(runBatch);
    isRunning = true;
    const entry = waiting.get(key) ?? deferred<V>();
    waiting.set(key, entry);
    return entry.promise;
  };
}
