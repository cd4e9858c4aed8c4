// Looks for pinned text in one snapshot, where it may not be at its pinned place.
import { remembered, rememberedWeakly } from '../../collections/memo.js';
import type { NotSearched, Origin, Place, Status } from '../../model/citation.js';
import type { FileRead, Snapshot } from '../../model/snapshot.js';
import { type CitedFile, readCited } from '../cited-file.js';
import { isBlank, readExcerpt, readIfHash } from '../excerpt.js';
import { type Following, follow } from '../follow.js';
import { searchByHash } from '../hash-search.js';
import { placeAt, spanOf } from '../place.js';
import type { Search } from '../search.js';
import { placeNow } from '../status.js';
import { findByLayoutHash } from '../text/layout-hash.js';
import { removalOf } from '../versions.js';
import { neighboursOf, type Pin } from './pin.js';

export interface Found<P = Place> extends Origin<P> {
  /** When the text there is not exactly the pinned one: what became of that. */
  drift?: Status;
}

type Undecided = NotSearched | Extract<Status, { state: 'ambiguous' }>;

export function findInPlace({ place, hash }: Pin, tree: Snapshot): Promise<Found | null> {
  return readIfHash(tree, place, hash).then((excerpt) => excerpt && { tree, place });
}

/** A branch pins `pay.py`, main renames it, and the branch is squashed. The commit with the pin then has only the new name. */
export async function pathIn(tree: Snapshot, { place: { path } }: Pin, { history }: Search): Promise<string> {
  return (tree.kind(path) === 'missing' && (await removalOf(history, tree, path))?.renamedTo) || path;
}

/** Follows the text from the very file that was pinned, if the repository has that. It must have the exact hash. */
export async function findByBlob(pin: Pin, tree: Snapshot, following: Following): Promise<Found | null> {
  const { blob } = pin;
  if (!blob) return null;
  if (tree.blobId(pin.place.path) === blob) return findInPlace(pin, tree);
  const [pinned, path] = await Promise.all([following.search.history?.blob(blob), pathIn(tree, pin, following.search)]);
  if (!pinned || tree.kind(path) !== 'file') return null;
  const origin = { tree: onlyFile(pinned)(path), place: { ...pin.place, path } };
  if (!(await readIfHash(origin.tree, origin.place, pin.hash))) return null;
  const drift = await follow(origin, onlyFile(await readOnce(tree)(path))(path), { ...following, isDeep: true });
  const place = placeNow(drift);
  if (!place || place.kind === 'path') return null;
  // Only the text's own change counts. What changed around it came from the target branch, or is held against `covers`.
  if (!('now' in drift)) return { tree, place, drift };
  if (drift.state !== 'reformatted') return { tree, place };
  return { tree, place, drift: { state: 'reformatted', now: place, cited: drift.cited, minorEdits: drift.minorEdits } };
}

const readOnce = rememberedWeakly((tree: Snapshot) => remembered((path: string) => tree.read(path)));

/** A snapshot of one file, so that no other is searched. The pins of a file share it, so that it is parsed once. */
const onlyFile = rememberedWeakly((content: FileRead) =>
  remembered(
    (path: string): Snapshot => ({
      commit: null,
      paths: async () => [path],
      kind: (asked) => (asked === path ? 'file' : 'missing'),
      blobId: () => null,
      read: async (asked) => (asked === path ? content : { unreadable: 'missing' }),
    }),
  ),
);

/**
 * Reads the file, and returns the search to run on it. A caller runs the searches in the document's order, so that
 * they draw on the budget in the same order in every run.
 */
export async function prepareHashSearch(
  pin: Pin,
  tree: Snapshot,
  search: Search,
): Promise<() => Found | Undecided | null> {
  const place = { ...pin.place, path: await pathIn(tree, pin, search) };
  const { path } = place;
  const [file, inPlace] = await Promise.all([readCited(tree, path), findInPlace({ ...pin, place }, tree)]);
  // A value such as 0.9 turns up elsewhere by chance, so its hash alone does not show that it moved.
  if ('unreadable' in file || place.kind === 'artifact') return () => inPlace;
  if (inPlace && (!pin.above || matchingNeighbours(pin, file, place) === 2)) return () => inPlace;
  return () => {
    const found = searchByHash(file, spanOf(place), pin.hash, search.budget);
    if ('notSearched' in found) return inPlace ?? { state: 'not-searched', path, reason: found.notSearched };
    const copies = found.spans.filter((span) => !isBlank(file.excerpt(span) ?? '')).map((at) => placeAt(path, at));
    const scores = copies.map((copy) => matchingNeighbours(pin, file, copy));
    const best = Math.max(...scores);
    const [first, second] = copies.filter((_, index) => scores[index] === best);
    if (second) return inPlace ?? { state: 'ambiguous', path, copies: copies.length };
    // The text had twins when it was pinned, so a copy with none of its neighbours is likely to be one of them.
    return first && !(pin.above && best === 0) ? { tree, place: first } : inPlace;
  };
}

function matchingNeighbours(pin: Pin, file: CitedFile, place: Place): number {
  if (place.kind !== 'code' || !pin.above) return 0;
  const { above, below } = neighboursOf(file, place);
  return Number(above === pin.above) + Number(below === pin.below);
}

/** Text that had twins is not looked for, since a new layout also changes the neighbours that tell them apart. */
export async function findByLayout(pin: Pin, tree: Snapshot, search: Search): Promise<Found | null> {
  if (!pin.layout || pin.above || pin.place.kind === 'artifact') return null;
  const near = { ...pin.place, path: await pathIn(tree, pin, search) };
  const places = await findByLayoutHash(tree, near, pin.layout, search);
  const place = places !== 'not-searched' && places.length === 1 ? places[0] : undefined;
  const cited = place && (await readExcerpt(tree, place));
  if (!place || cited?.state !== 'found') return null;
  return { tree, place, drift: { state: 'reformatted', now: place, cited: cited.cited } };
}
