/** As many pairs as there can be, with no item in two. A first-come pairing would depend on the order of the rows. */
export function largestMatching<A, B>(options: ReadonlyMap<A, ReadonlySet<B>>): Map<A, B> {
  const chosen = new Map<A, B>();
  const holders = new Map<B, A>();
  // What a failed search reached leads nowhere until the pairs change, so it is kept for the next.
  let reachedFrom = new Map<B, A>();

  /** Breadth first, through options that are taken, to one that is free. */
  function freeOption(start: A): B | undefined {
    const queue = [start];
    for (const item of queue) {
      for (const option of options.get(item) ?? []) {
        if (reachedFrom.has(option)) continue;
        reachedFrom.set(option, item);
        const holder = holders.get(option);
        if (holder === undefined) return option;
        queue.push(holder);
      }
    }
    return undefined;
  }

  for (const start of options.keys()) {
    let option = freeOption(start);
    if (option === undefined) continue;
    while (option !== undefined) {
      const item = reachedFrom.get(option) as A;
      const givenUp = chosen.get(item);
      chosen.set(item, option);
      holders.set(option, item);
      option = givenUp;
    }
    reachedFrom = new Map();
  }
  return chosen;
}
