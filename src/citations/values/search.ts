// Finds a value by its hash alone.
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { ValuePlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited } from '../cited-file.js';
import type { Search } from '../search.js';
import type { Artifact } from './artifact.js';
import { openArtifact } from './open.js';
import { keyOfHash, scanValues, type ValueScan } from './value-scan.js';

interface FoundValue {
  /** The first place in the file that has the hash. */
  first: ValuePlace | null;
  /** False when the budget ended the search. */
  complete: boolean;
}

const scansOf = rememberedWeakly(({ hashes }: Search) => ({
  hashesByKey: new Map([...hashes].map((hash) => [keyOfHash(hash), hash])),
  scans: new Map<Artifact, ValueScan>(),
}));

/** Looks in the file of `near`, which is read with the delimiter and header row of `near`. */
export async function findValue(tree: Snapshot, near: ValuePlace, hash: string, search: Search): Promise<FoundValue> {
  const file = await readCited(tree, near.path, near.encoding);
  const artifact = 'unreadable' in file ? file : await openArtifact(file, near.path, near);
  if ('unreadable' in file || !('select' in artifact)) return { first: null, complete: true };
  const { hashesByKey, scans } = scansOf(search);
  const pay = (bytes: number): boolean => search.budget.takeHashing(file, bytes);
  const { selectors, complete } = remember(scans, artifact, () => scanValues(artifact, hashesByKey, pay));
  const selector = selectors.get(hash);
  const first = selector ? { ...near, pointer: null, row: null, column: null, ...selector } : null;
  return { first, complete };
}
