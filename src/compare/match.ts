import { KeyIndex, NOT_FOUND } from '../collections/key-index.js';

export interface Pass<T> {
  /** Reported as `matched_by`. */
  name: string;
  /** Null leaves the item out of this pass. */
  key(item: T): string | number | null | undefined;
  /** May refuse a pair that the key alone would make. */
  allows?(base: T, head: T): boolean;
  /** Pairs items with a repeated key in order. Without it, a key must occur exactly once on each side. */
  repeats?: true;
}

export interface Pair<T> {
  base: T;
  head: T;
  by: string;
}

export interface Matching<T> {
  pairs: Pair<T>[];
  onlyBase: T[];
  onlyHead: T[];
}

/** Each pass pairs what the passes before it left over. Linear in the number of items. */
export function matchInPasses<T>(base: readonly T[], head: readonly T[], passes: readonly Pass<T>[]): Matching<T> {
  const matching: Matching<T> = { pairs: [], onlyBase: [...base], onlyHead: [...head] };
  for (const pass of passes) {
    if (matching.onlyBase.length === 0 || matching.onlyHead.length === 0) break;
    applyPass(matching, pass);
  }
  return matching;
}

function applyPass<T>(matching: Matching<T>, pass: Pass<T>): void {
  const { onlyBase: base, onlyHead: head } = matching;
  const lasts = new KeyIndex(base.length);
  // Base items with one key form a chain. `waiting`, at the last of them, gives its start, and `next` each following item.
  const waiting = new Int32Array(base.length).fill(NOT_FOUND);
  const next = new Int32Array(base.length);
  let hasKeys = false;
  for (let index = base.length - 1; index >= 0; index--) {
    const key = pass.key(base[index] as T);
    if (key == null) continue;
    const last = lasts.add(key, index);
    next[index] = waiting[last] ?? NOT_FOUND;
    waiting[last] = index;
    hasKeys = true;
  }
  if (!hasKeys) return;

  const timesChosen = new Uint32Array(base.length);
  const chosen = head.map((item) => {
    const key = pass.key(item);
    const last = key == null ? NOT_FOUND : lasts.indexOf(key);
    const index = last === NOT_FOUND ? NOT_FOUND : (waiting[last] ?? NOT_FOUND);
    if (index === NOT_FOUND || (index !== last && !pass.repeats)) return NOT_FOUND;
    if (pass.repeats) waiting[last] = next[index] ?? NOT_FOUND;
    timesChosen[index] = (timesChosen[index] ?? 0) + 1;
    return index;
  });

  const paired = new Uint8Array(base.length);
  matching.onlyHead = head.filter((item, at) => {
    const index = chosen[at] ?? NOT_FOUND;
    if (index === NOT_FOUND || timesChosen[index] !== 1 || pass.allows?.(base[index] as T, item) === false) return true;
    matching.pairs.push({ base: base[index] as T, head: item, by: pass.name });
    paired[index] = 1;
    return false;
  });
  matching.onlyBase = base.filter((_, index) => paired[index] === 0);
}
