// Ways for concurrent callers to share work.

interface Waiter<V> {
  promise: Promise<V>;
  resolve(value: V): void;
  reject(error: unknown): void;
}

function waiter<V>(): Waiter<V> {
  let resolve: Waiter<V>['resolve'] = () => {};
  let reject: Waiter<V>['reject'] = () => {};
  const promise = new Promise<V>((resolved, rejected) => {
    resolve = resolved;
    reject = rejected;
  });
  return { promise, resolve, reject };
}

/**
 * Gathers the keys that are asked for together, and loads them with one call, which returns a way to look each up.
 * One load runs at a time; what is asked for meanwhile makes the next batch.
 */
export function batched<K, V>(load: (keys: K[]) => Promise<(key: K) => V>): (key: K) => Promise<V> {
  let waiting = new Map<K, Waiter<V>>();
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
    // The callers just answered get their turn first, so that their next keys join the next batch.
    isRunning = waiting.size > 0;
    if (isRunning) setImmediate(runBatch);
  }

  return (key) => {
    if (!isRunning) setImmediate(runBatch);
    isRunning = true;
    const entry = waiting.get(key) ?? waiter<V>();
    waiting.set(key, entry);
    return entry.promise;
  };
}
