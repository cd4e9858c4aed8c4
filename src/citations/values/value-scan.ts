// Looks for hashes among all the values of an artifact.

import { rememberedWeakly } from '../../collections/memo.js';
import { canonical, sha256 } from '../../json/canonical.js';
import { isContainer } from '../../model/json.js';
import type { Artifact, Selector } from './artifact.js';

/** Starting a hash costs about as much as digesting this many bytes. */
const MIN_BYTES_PER_VALUE = 1000;
/** A list or an object is written out value by value, which costs more than to digest it. */
const BYTES_PER_CHARACTER_WRITTEN = 8;

export interface ValueScan {
  /** The first place of each hash that was looked for. */
  selectors: Map<string, Selector>;
  complete: boolean;
}

interface Digest {
  selector: Selector;
  bytes: number;
  key: number;
}

/** The last 52 bits of a hash, which take less memory to keep than its text. */
export const keyOfHash = (hash: string): number => Number.parseInt(hash.slice(-13), 16);

function* digestsOf(artifact: Artifact): Generator<Digest> {
  for (const [selector, value] of artifact.values()) {
    const text = canonical(value);
    const bytes = Math.max(text.length * (isContainer(value) ? BYTES_PER_CHARACTER_WRITTEN : 1), MIN_BYTES_PER_VALUE);
    yield { selector, bytes, key: keyOfHash(sha256(text)) };
  }
}

const scannedBefore = new WeakSet<Artifact>();
const keptOf = rememberedWeakly((artifact: Artifact) => ({ made: [] as Digest[], rest: digestsOf(artifact) }));

/** For an artifact that several documents cite. Each value is hashed once, when the first of them reaches it. */
function* sharedDigestsOf(artifact: Artifact): Generator<Digest> {
  const { made, rest } = keptOf(artifact);
  yield* made;
  for (let next = rest.next(); !next.done; next = rest.next()) {
    made.push(next.value);
    yield next.value;
  }
}

/** `pay` charges the budget for every value, even one hashed before, so that no document changes another's result. */
export function scanValues(
  artifact: Artifact,
  hashesByKey: ReadonlyMap<number, string>,
  pay: (bytes: number) => boolean,
): ValueScan {
  // Most artifacts are scanned once, and to keep their digests would only take memory.
  const digests = scannedBefore.has(artifact) ? sharedDigestsOf(artifact) : digestsOf(artifact);
  scannedBefore.add(artifact);
  const selectors = new Map<string, Selector>();
  for (const { selector, bytes, key } of digests) {
    if (!pay(bytes)) return { selectors, complete: false };
    const hash = hashesByKey.get(key);
    if (hash !== undefined && !selectors.has(hash)) selectors.set(hash, selector);
  }
  return { selectors, complete: true };
}
