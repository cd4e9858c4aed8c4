const MAX_BUCKETS = 2 ** 21;

/** Positions grouped by a 32-bit key. Keys share buckets, so a caller confirms each position that it is given. */
export class PositionIndex {
  private readonly mask: number;
  private readonly sizes: Int32Array;
  private readonly first: Int32Array;
  private readonly next: Int32Array;

  constructor(count: number, keyAt: (position: number) => number) {
    const buckets = Math.min(2 ** Math.ceil(Math.log2(count + 1)), MAX_BUCKETS);
    this.mask = buckets - 1;
    this.sizes = new Int32Array(buckets);
    this.first = new Int32Array(buckets).fill(-1);
    this.next = new Int32Array(count);
    for (let position = count - 1; position >= 0; position--) {
      const bucket = keyAt(position) & this.mask;
      this.next[position] = this.first[bucket] ?? -1;
      this.first[bucket] = position;
      this.sizes[bucket] = (this.sizes[bucket] ?? 0) + 1;
    }
  }

  count(key: number): number {
    return this.sizes[key & this.mask] ?? 0;
  }

  /** In ascending order. */
  *positions(key: number): Generator<number> {
    for (let at = this.first[key & this.mask] ?? -1; at !== -1; at = this.next[at] ?? -1) yield at;
  }
}
