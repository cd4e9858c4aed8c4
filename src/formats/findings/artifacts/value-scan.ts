// Looks for hashes among all the values of an artifact.
import { rememberedWeakly } from '../../../collections/memo.js';
import { canonical, sha256 } from '../../../json/canonical.js';
import type { Artifact, Selector } from './artifact.js';

/** Starting a hash costs about as much as digesting this many bytes. */
const LEAST_BYTES_PER_VALUE = 1000;

export interface ValueScan {
  /** The first place of each hash that was looked for. */
  selectors: Map<string, Selector>;
  /** Those of them that several places have. */
  repeated: Set<string>;
  complete: boolean;
}

interface Digest {
  selector: Selector;
  bytes: number;
  key: number;
}

/** As much of a hash as a number holds. */
export const keyOfHash = (hash: string): number => Number.parseInt(hash.slice(-13), 16);

/** The documents that cite an artifact share its digests, which are made as far as any of them gets. */
const digestsOf = rememberedWeakly((artifact: Artifact) => ({
  made: [] as Digest[],
  rest: artifact.values()[Symbol.iterator](),
}));

/** `pay` is asked for every value, digested before or not, so that no document changes another's result. */
export function scanValues(
  artifact: Artifact,
  hashesByKey: ReadonlyMap<number, string>,
  pay: (bytes: number) => boolean,
): ValueScan {
  const { made, rest } = digestsOf(artifact);
  const scan: ValueScan = { selectors: new Map(), repeated: new Set(), complete: false };
  for (let at = 0; ; at++) {
    if (at === made.length) {
      const next = rest.next();
      if (next.done) return { ...scan, complete: true };
      const [selector, value] = next.value;
      const text = canonical(value);
      made.push({ selector, bytes: Math.max(text.length, LEAST_BYTES_PER_VALUE), key: keyOfHash(sha256(text)) });
    }
    const { selector, bytes, key } = made[at] as Digest;
    if (!pay(bytes)) return scan;
    const hash = hashesByKey.get(key);
    if (hash === undefined) continue;
    if (scan.selectors.has(hash)) scan.repeated.add(hash);
    else scan.selectors.set(hash, selector);
  }
}
