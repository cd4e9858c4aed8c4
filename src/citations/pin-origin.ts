// Finds a commit that has pinned text, so that the text can be followed from there.
import { rememberedWeakly } from '../collections/memo.js';
import { sha256 } from '../json/canonical.js';
import type { Fate, Origin, Place } from '../model/citation.js';
import type { Side } from '../model/format.js';
import type { History, Snapshot } from '../model/snapshot.js';
import { type CitedFile, readCited } from './cited-file.js';
import { isBlank, readExcerpt, readIfHash } from './excerpt.js';
import { FILE_GONE } from './follow-path.js';
import { searchByHash } from './hash-search.js';
import { neighboursOf, type Pin } from './pin.js';
import { placeAt, spanOf } from './place.js';
import type { Search } from './search.js';
import { staleValue } from './values/follow.js';
import { hashesIn, isShallowEdge, removalOf, type Version, versionsOf } from './versions.js';

export interface PinOrigin extends Origin {
  /**
   * The text was at the pinned place; or elsewhere in a commit that wrote the pin, as after a squash;
   * or only elsewhere in code that has nothing to do with the pin's history.
   */
  foundBy: 'place' | 'history' | 'hash';
}

/** With no earlier text to compare, all that can be told is what the pinned place has now. */
export type Lost = Exclude<Fate, { now: Place }> & {
  /** A commit that a shallow clone lacks may have the text. */
  isCutOff?: boolean;
};

export interface PinContext {
  side: Pick<Side, 'tree' | 'history'>;
  revision: string | null;
  /** The base of the change, when the side is its head. */
  base: Snapshot | null;
  search: Search;
  /** The places that an older version of the document gives for this anchor. */
  earlierPlaces?(pin: Pin, version: Version): Promise<Place[]>;
}

const MAX_EARLIER_FILE_VERSIONS = 10;

type Found = PinOrigin | Lost | null;

export const fileHashOf = rememberedWeakly((file: CitedFile): string => sha256(file.text));

/**
 * Each step tries one more snapshot for all the pins that are left. So reads fall into few batches, and the
 * searches draw on the budget in the document's order.
 */
export async function findPinOrigins(pins: readonly Pin[], context: PinContext): Promise<Map<Pin, PinOrigin | Lost>> {
  const { side, revision, base, search } = context;
  const { tree, history } = side;
  const origins = new Map<Pin, PinOrigin | Lost>();
  let open = pins;
  async function attempt(treeFor: (pin: Pin) => Snapshot | null | undefined, maySearch: (pin: Pin) => boolean) {
    const found = await findAll(open, treeFor, maySearch, search);
    for (const [pin, origin] of found) if (origin && 'tree' in origin) origins.set(pin, origin);
    open = open.filter((pin) => !origins.has(pin));
    return found;
  }
  const [always, never] = [() => true, () => false];

  // A file that is byte for byte the reviewed one needs no history.
  const unchanged = new Set(await filtered(open, (pin) => isPinnedFile(pin, tree)));
  if (unchanged.size > 0) await attempt((pin) => (unchanged.has(pin) ? tree : null), never);

  // Then `source.revision`, but not for a review, which is about later code.
  const wantsRevision = (pin: Pin): boolean => pin.source !== 'review';
  const scanned = revision !== null && open.some(wantsRevision) ? await history?.commit(revision) : null;
  if (scanned) await attempt((pin) => (wantsRevision(pin) ? scanned : null), never);

  // Then each commit that wrote the pin's file, newest first. A squash may have shifted the lines, so they are searched
  // for by hash. Not those of an anchor: it may be much older than that commit, where a search could find its twin.
  const oldest = new Map<Pin, Snapshot>();
  const walked: Map<Pin, Version>[] = [];
  for (let index = 0, walking = open; walking.length > 0; index++) {
    const versions = await versionsHaving(walking, index, side);
    walked.push(versions);
    for (const [pin, version] of versions) oldest.set(pin, version.tree);
    await attempt(
      (pin) => versions.get(pin)?.tree,
      (pin) => pin.source !== 'anchor',
    );
    walking = open.filter((pin) => versions.has(pin));
  }
  // `refresh` may have moved an anchor to lines of a work tree that was edited again before it was committed.
  for (const versions of walked.slice(1)) {
    const found = await Promise.all(open.map((pin) => atEarlierPlace(pin, versions.get(pin), context)));
    for (const [index, pin] of open.entries()) if (found[index]) origins.set(pin, found[index]);
    open = open.filter((pin) => !origins.has(pin));
  }
  // In the first commit that has an anchor, a search is safe.
  const whereWritten = (pin: Pin) => (pin.source === 'anchor' && oldest.get(pin)?.commit ? oldest.get(pin) : null);
  for (const [pin, origin] of await attempt(whereWritten, always)) {
    if (origin && 'tree' in origin) origins.set(pin, { ...origin, foundBy: 'history' });
  }
  // Last, the code as it is at the base and now.
  if (base) await attempt(() => base, always);
  const last = await attempt(() => tree, always);
  // The target branch may have changed the text while the branch with the lock or the review was open.
  for (let index = 1; index <= MAX_EARLIER_FILE_VERSIONS; index++) {
    const earlier = await Promise.all(open.map((pin) => earlierFile(pin, oldest.get(pin), index, history)));
    const treeOf = new Map(open.map((pin, at) => [pin, earlier[at]]));
    if (!earlier.some(Boolean)) break;
    await attempt((pin) => treeOf.get(pin), always);
  }
  const lost = await Promise.all(open.map((pin) => last.get(pin) ?? lostAt(tree, pin, search)));
  for (const [index, pin] of open.entries()) {
    origins.set(pin, { ...(lost[index] as Lost), isCutOff: isShallowEdge(history, oldest.get(pin) ?? tree) });
  }
  return origins;
}

/** A commit with an older version of the cited file than the one in `written`. Not for an anchor, which could be made up. */
async function earlierFile(
  pin: Pin,
  written: Snapshot | undefined,
  index: number,
  history: History | null,
): Promise<Snapshot | undefined> {
  if (pin.source === 'anchor' || written?.kind(pin.place.path) !== 'file') return undefined;
  return (await versionsOf(history, written, pin.place.path)(index))?.tree;
}

async function atEarlierPlace(pin: Pin, version: Version | undefined, context: PinContext): Promise<PinOrigin | null> {
  const places = (version && pin.source === 'anchor' && (await context.earlierPlaces?.(pin, version))) || [];
  const [place] = await filtered(
    places,
    async (one) => version !== undefined && (await readIfHash(version.tree, one, pin.hash)) !== null,
  );
  return version && place ? { tree: version.tree, place, foundBy: 'history' } : null;
}

async function filtered<T>(items: readonly T[], test: (item: T) => Promise<boolean> | false): Promise<T[]> {
  const passed = await Promise.all(items.map(test));
  return items.filter((_, index) => passed[index]);
}

function isPinnedFile({ fileHash, place }: Pin, tree: Snapshot): Promise<boolean> | false {
  return !!fileHash && readCited(tree, place.path).then((file) => 'text' in file && fileHashOf(file) === fileHash);
}

/** For each pin, the commit of this version of the file that records it, as long as that version has its hash. */
async function versionsHaving(
  pins: readonly Pin[],
  index: number,
  side: PinContext['side'],
): Promise<Map<Pin, Version>> {
  const paths = [...new Set(pins.map((pin) => pin.recordedIn))];
  const read = async (path: string) => {
    const version = await versionsOf(side.history, side.tree, path)(index);
    return [path, version && { version, hashes: index === 0 ? null : await hashesIn(version) }] as const;
  };
  const versions = new Map(await Promise.all(paths.map(read)));
  const having = new Map<Pin, Version>();
  for (const pin of pins) {
    const found = versions.get(pin.recordedIn);
    if (found && (found.hashes?.has(pin.hash) ?? true)) having.set(pin, found.version);
  }
  return having;
}

/** Reads all files first, and then searches one pin after another, so that the budget is spent in a fixed order. */
async function findAll(
  pins: readonly Pin[],
  treeFor: (pin: Pin) => Snapshot | null | undefined,
  maySearch: (pin: Pin) => boolean,
  search: Search,
): Promise<Map<Pin, Found>> {
  const prepared = await Promise.all(
    pins.map(async (pin): Promise<() => Found> => {
      const tree = treeFor(pin);
      if (!tree) return () => null;
      const isMissing = maySearch(pin) && tree.kind(pin.place.path) === 'missing';
      // The target branch may have renamed the file under a branch that was then squashed.
      const removal = isMissing ? await removalOf(search.history, tree, pin.place.path) : null;
      const path = removal?.renamedTo ?? pin.place.path;
      const place = path === pin.place.path ? pin.place : { ...pin.place, path };
      const file = await readCited(tree, path);
      if ('unreadable' in file) return () => null;
      const foundBy = place === pin.place ? 'place' : 'hash';
      const inPlace: Found = (await readIfHash(tree, place, pin.hash)) && { tree, place, foundBy };
      // A value such as 0.9 turns up elsewhere by chance, so its hash alone does not show that it moved.
      if (!maySearch(pin) || place.kind === 'artifact') return () => inPlace;
      if (inPlace && (!pin.above || matchingNeighbours(pin, file, place) === 2)) return () => inPlace;
      return () => {
        const found = searchByHash(file, spanOf(place), pin.hash, search.budget);
        if ('notSearched' in found) return inPlace || { state: 'not-searched', path, reason: found.notSearched };
        const copies = found.spans.filter((span) => !isBlank(file.excerpt(span) ?? '')).map((at) => placeAt(path, at));
        const [first, second] = likeliest(copies, (copy) => matchingNeighbours(pin, file, copy));
        if (second) return inPlace || { state: 'ambiguous', path, copies: copies.length };
        // The text had twins when it was pinned, so a copy with none of its neighbours is likely to be one of them.
        const isTwin = first && pin.above && matchingNeighbours(pin, file, first) === 0;
        return first && !isTwin ? { tree, place: first, foundBy: 'hash' } : inPlace;
      };
    }),
  );
  return new Map(pins.map((pin, index) => [pin, prepared[index]?.() ?? null]));
}

function matchingNeighbours(pin: Pin, file: CitedFile, place: Place): number {
  if (place.kind !== 'code' || !pin.above) return 0;
  const { above, below } = neighboursOf(file, place);
  return Number(above === pin.above) + Number(below === pin.below);
}

function likeliest<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  const scores = items.map(scoreOf);
  const best = Math.max(...scores);
  return items.filter((_, index) => scores[index] === best);
}

async function lostAt(tree: Snapshot, { place, hash }: Pin, search: Search): Promise<Lost> {
  const there = await readExcerpt(tree, place);
  if (there.state === 'no-file') return FILE_GONE;
  if (place.kind === 'artifact') return (await staleValue(tree, place, hash, search)) as Lost;
  if (there.state === 'unreadable') return { state: 'unreadable', path: place.path, unreadable: there.unreadable };
  return {
    state: 'stale',
    loss: { kind: 'edited-or-deleted' },
    cited: there.cited ?? null,
    caveats: [{ kind: 'in-no-commit' }],
  };
}
