interface Cache<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The cached value for `key`. On first use, `make` computes it. */
export function remember<K, V>(cache: Cache<K, V>, key: K, make: (key: K) => NoInfer<V>): V {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as V;
  const made = make(key);
  cache.set(key, made);
  return made;
}

/** Caches a function's results by its argument. */
export function remembered<K, V>(make: (key: K) => V): (key: K) => V {
  const results = new Map<K, V>();
  return (key) => remember(results, key, make);
}

/** Like `remembered`, but a result is freed along with its argument. */
export function rememberedWeakly<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => remember(results, key, make);
}

/** Calls `make` on first use, and returns that result from then on. */
export function once<V>(make: () => V): () => V {
  let made: { value: V } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}
