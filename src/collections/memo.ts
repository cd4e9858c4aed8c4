interface Memory<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The value kept under `key`, which is made on first use. */
export function remember<K, V>(memory: Memory<K, V>, key: K, make: (key: K) => NoInfer<V>): V {
  const known = memory.get(key);
  if (known !== undefined || memory.has(key)) return known as V;
  const made = make(key);
  memory.set(key, made);
  return made;
}

export function remembered<K, V>(make: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>();
  return (key) => remember(answers, key, make);
}

/** Works `make` out once for each object, and forgets the answer along with the object. */
export function rememberedWeakly<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const answers = new WeakMap<K, V>();
  return (key) => remember(answers, key, make);
}

export function once<V>(make: () => V): () => V {
  const answer = remembered<null, V>(make);
  return () => answer(null);
}
