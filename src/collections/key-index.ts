export const NOT_FOUND = -1;

/** Random, so that no file can be written to make its keys collide. */
const SEED = Math.trunc(Math.random() * 2 ** 31);

function mix(hash: number, part: number): number {
  const product = Math.imul(hash ^ part, 0x5bd1e995);
  return product ^ (product >>> 15);
}

function hashOf(key: string | number): number {
  if (typeof key === 'number') return mix(mix(mix(SEED, key / 2 ** 32), key), 0);
  let hash = SEED;
  for (let at = 0; at < key.length; at++) hash = mix(hash, key.charCodeAt(at));
  return hash;
}

/**
 * Finds the first item of a list that has a key. A `Map` takes about twice as long for 100,000 keys, because it cannot
 * be told its size, and it takes quadratic time for keys of over 16,383 characters, which V8 hashes by their length.
 */
export class KeyIndex {
  private readonly keys: (string | number)[];
  /** Two numbers for each slot: an item's index plus one, or 0 when the slot is free, and the hash of its key. */
  private readonly slots: Int32Array;

  constructor(listLength: number) {
    this.keys = new Array(listLength);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * listLength + 2)));
  }

  /** Returns the index of the first item with this key, which is `index` unless the key was added before. */
  add(key: string | number, index: number): number {
    const hash = hashOf(key);
    const slot = this.slotOf(key, hash);
    if (this.slots[slot] === 0) {
      this.slots[slot] = index + 1;
      this.slots[slot + 1] = hash;
      this.keys[index] = key;
    }
    return this.indexIn(slot);
  }

  indexOf(key: string | number): number {
    return this.indexIn(this.slotOf(key, hashOf(key)));
  }

  private indexIn(slot: number): number {
    return (this.slots[slot] ?? 0) - 1;
  }

  /** The slot that holds the key, or else the free one where it belongs. */
  private slotOf(key: string | number, hash: number): number {
    const { slots, keys } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const index = this.indexIn(slot);
      if (index === NOT_FOUND || (slots[slot + 1] === hash && keys[index] === key)) return slot;
    }
  }
}
