// A hash of an excerpt that ignores its layout. It finds the excerpt again when no commit has its exact text.
import { once } from '../../collections/memo.js';
import type { Place, TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Search } from '../search.js';

/**
 * After the hash come the kind of tokens that it covers, their number, their length in all, and how many characters of
 * the first and of the last one the excerpt leaves out.
 */
export const LAYOUT_HASH_PATTERN = '^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$';

const withParser = once(() => import('./layout-search.js'));

/** Null for a value, and for a place that has no text. */
export async function layoutHash(tree: Snapshot, place: Place): Promise<string | null> {
  return place.kind === 'artifact' ? null : (await withParser()).hashAt(tree, place);
}

/** The places in the file of `near` that have this layout hash, nearest first. */
export async function findByLayoutHash(
  tree: Snapshot,
  near: TextPlace,
  hash: string,
  { budget }: Search,
): Promise<TextPlace[] | 'not-searched'> {
  return new RegExp(LAYOUT_HASH_PATTERN).test(hash) ? (await withParser()).placesWith(tree, near, hash, budget) : [];
}
