import { mapKey } from '../collections/groups.js';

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

const NONE = -1;

function applyPass<T>(matching: Matching<T>, pass: Pass<T>): void {
  const { onlyBase: base, onlyHead: head } = matching;
  // The base items with one key form a chain: `waiting` has the first, and `next` the one after each.
  const waiting = new Map<unknown, number>();
  const next = new Int32Array(base.length);
  for (let index = base.length - 1; index >= 0; index--) {
    const key = mapKey(pass.key(base[index] as T));
    if (key == null) continue;
    next[index] = waiting.get(key) ?? NONE;
    waiting.set(key, index);
  }
  if (waiting.size === 0) return;

  const timesChosen = new Uint32Array(base.length);
  const chosen = head.map((item) => {
    const key = mapKey(pass.key(item));
    const index = waiting.get(key) ?? NONE;
    if (index === NONE || (next[index] !== NONE && !pass.repeats)) return NONE;
    if (pass.repeats) waiting.set(key, next[index] ?? NONE);
    timesChosen[index] = (timesChosen[index] ?? 0) + 1;
    return index;
  });

  const paired = new Uint8Array(base.length);
  matching.onlyHead = head.filter((item, at) => {
    const index = chosen[at] ?? NONE;
    if (index === NONE || timesChosen[index] !== 1 || pass.allows?.(base[index] as T, item) === false) return true;
    matching.pairs.push({ base: base[index] as T, head: item, by: pass.name });
    paired[index] = 1;
    return false;
  });
  matching.onlyBase = base.filter((_, index) => paired[index] === 0);
}
