// Finds cited lines or characters by their hash alone, when no commit has the old text.

import { remember, rememberedWeakly } from '../collections/memo.js';
import { countBelow } from '../collections/sorted.js';
import { sha256 } from '../json/canonical.js';
import type { SearchLimit } from '../model/fate.js';
import type { SearchBudget } from './budget.js';
import type { CitedFile, Span } from './cited-file.js';
import { PositionIndex } from './position-index.js';

/** Starting a hash costs about as much as digesting this many bytes. */
const MIN_BYTES_PER_WINDOW = 1000;
/** How much one search may hash near the cited place, when the budget does not allow a scan of the whole file. */
const MAX_NEARBY_BYTES = 20_000_000;
const MAX_SPANS = 100;

const keyOf = (hash: string): number => Number.parseInt(hash.slice(-8), 16) | 0;

/** A scan is made once for all documents, though it counts against the budget of each. */
const indexesOf = rememberedWeakly((_file: CitedFile) => new Map<string, PositionIndex>());

/** Every span of one unit and length in a file, numbered from 0. */
class Windows {
  readonly count: number;
  private readonly firstStart: number;
  private index: PositionIndex | undefined;
  private readonly matchesByHash = new Map<string, number[]>();

  constructor(
    private readonly file: CitedFile,
    private readonly unit: Span['unit'],
    /** `end` less `start`. */
    private readonly width: number,
  ) {
    this.firstStart = unit === 'lines' ? 1 : 0;
    this.count = width < 0 ? 0 : Math.max((unit === 'lines' ? file.lineCount : file.characterCount + 1) - width, 0);
  }

  span(window: number): Span {
    const start = window + this.firstStart;
    return { unit: this.unit, start, end: start + this.width };
  }

  nearestTo(span: Span): number {
    return Math.max(0, Math.min(span.start - this.firstStart, this.count - 1));
  }

  /** All that have the hash, in ascending order; null when the budget does not allow the scan. */
  matches(hash: string, budget: SearchBudget): number[] | null {
    // Each line or character is hashed once for every window that contains it.
    const bytes = Math.min(this.width + this.firstStart, this.count) * this.file.text.length;
    if (this.index === undefined) {
      if (!budget.takeHashing(this.file, Math.max(bytes, this.count * MIN_BYTES_PER_WINDOW))) return null;
      const scan = (): PositionIndex => new PositionIndex(this.count, (window) => keyOf(sha256(this.text(window))));
      this.index = remember(indexesOf(this.file), `${this.unit} ${this.width}`, scan);
    }
    const candidates = this.index.positions(keyOf(hash));
    return remember(this.matchesByHash, hash, () => this.confirmed(candidates, hash));
  }

  /** The nearest that has the hash, looking only as far as one search may. */
  nearby(centre: number, hash: string, budget: SearchBudget): number | null {
    let left = MAX_NEARBY_BYTES;
    for (let distance = 0; distance < this.count; distance++) {
      for (const window of new Set([centre - distance, centre + distance])) {
        if (window < 0 || window >= this.count) continue;
        const text = this.text(window);
        const bytes = Math.max(text.length, MIN_BYTES_PER_WINDOW);
        left -= bytes;
        if (left < 0 || !budget.takeHashing(this.file, bytes)) return null;
        if (sha256(text) === hash) return window;
      }
    }
    return null;
  }

  private confirmed(candidates: Iterable<number>, hash: string): number[] {
    let previous: string | undefined;
    let matched = false;
    return [...candidates].filter((window) => {
      const text = this.text(window);
      if (text !== previous) matched = sha256(text) === hash;
      previous = text;
      return matched;
    });
  }

  private text(window: number): string {
    return this.file.excerpt(this.span(window)) ?? '';
  }
}

/** Each budget has its own, so that one document's result never depends on what another has searched. */
const scansOfBudget = new WeakMap<SearchBudget, Map<CitedFile, Map<string, Windows>>>();

/**
 * Where text as long as `near` has this `sha256:` hash: the 100 nearest places, nearest first.
 * Searches of one length in one file share a scan. They draw on the budget in turn, so call in the document's order.
 */
export function searchByHash(
  file: CitedFile,
  near: Span,
  hash: string,
  budget: SearchBudget,
): { spans: Span[] } | { notSearched: SearchLimit } {
  const width = near.end - near.start;
  const files = remember(scansOfBudget, budget, () => new Map());
  const scans = remember(files, file, () => new Map());
  const windows = remember(scans, `${near.unit} ${width}`, () => new Windows(file, near.unit, width));
  const centre = windows.nearestTo(near);

  const matches = windows.matches(hash, budget);
  if (matches === null) {
    const window = windows.nearby(centre, hash, budget);
    if (window !== null) return { spans: [windows.span(window)] };
    return { notSearched: { kind: 'hash' } };
  }
  const middle = countBelow(matches, centre);
  const nearest = matches
    .slice(Math.max(middle - MAX_SPANS, 0), middle + MAX_SPANS)
    .sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
  return { spans: nearest.slice(0, MAX_SPANS).map((window) => windows.span(window)) };
}
