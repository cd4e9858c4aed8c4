// Finds a commit that has pinned text, so that the text can be followed from there.
import type { Place, Status } from '../../model/citation.js';
import type { Files } from '../../model/format.js';
import { MAX_VERSIONS, type Snapshot } from '../../model/snapshot.js';
import { readCited } from '../cited-file.js';
import { readExcerpt } from '../excerpt.js';
import type { Following } from '../follow.js';
import { FILE_GONE } from '../follow-path.js';
import type { Search } from '../search.js';
import { staleValue } from '../values/follow.js';
import { hashesIn, isShallowEdge, type Version, versionsOf } from '../versions.js';
import { type Found, findByBlob, findByLayout, findInPlace, prepareHashSearch, type Undecided } from './find-pinned.js';
import { fileHashOf, type Pin } from './pin.js';

export interface PinOrigin {
  /** Where the text is, or else all that can be told without it. */
  found: Found | Status;
  /** The hash was that of the pinned place when the pin was written. Only an anchor can be made up. */
  held: boolean;
  /** The history that could be read ends before the commit that wrote the pin. */
  isCutOff: boolean;
}

export interface PinContext {
  side: Files;
  revision: string | null;
  /** The base of the change that writes these pins; null for those of a base or an audit. */
  base: Snapshot | null;
  search: Search;
  following(pin: Pin): Promise<Following>;
  /** The place that an older version of the document gives to this anchor. */
  formerPlace?(pin: Pin, version: Version): Promise<Place | undefined>;
}

/** How many versions of a cited file the target branch may have made while a branch was open. */
const VERSIONS_WHILE_OPEN = 10;

/** Each step tries one more snapshot for all the pins that are left, so that reads fall into few batches. */
export async function findPinOrigins(pins: readonly Pin[], context: PinContext): Promise<Map<Pin, PinOrigin>> {
  const { side, revision, base, search, following } = context;
  const { tree, history } = side;
  const origins = new Map<Pin, PinOrigin>();
  const open = (among = pins): Pin[] => among.filter((pin) => !origins.get(pin)?.held);
  async function attempt(among: readonly Pin[], find: (pin: Pin) => Promise<Found | null> | null, held = true) {
    const some = open(among);
    for (const [index, found] of (await Promise.all(some.map(find))).entries()) {
      if (found) origins.set(some[index] as Pin, { found, held, isCutOff: false });
    }
  }
  const undecided = new Map<Pin, Undecided>();
  async function searchEach(among: readonly Pin[], treeFor: (pin: Pin) => Snapshot): Promise<void> {
    const some = among.filter((pin) => !origins.has(pin));
    const searches = await Promise.all(some.map((pin) => prepareHashSearch(pin, treeFor(pin), search)));
    for (const [index, pin] of some.entries()) {
      const found = searches[index]?.();
      if (found && 'tree' in found) origins.set(pin, { found, held: pin.by !== 'anchor', isCutOff: false });
      else if (found) undecided.set(pin, found);
    }
  }
  const [anchors, hinted] = [pins.filter(({ by }) => by === 'anchor'), pins.filter(({ by }) => by !== 'anchor')];

  // 1. The very file that was pinned needs no history, unless other files are to be compared too.
  await attempt(hinted, async (pin) =>
    !(await following(pin)).isDeep && (await isPinnedFile(pin, tree)) ? findInPlace(pin, tree) : null,
  );

  // 2. `source.revision`. A review is about later code, and so is an anchor that a change adds.
  const scannedPins = open().filter(({ by }) => by === 'lock' || (by === 'anchor' && !base));
  const scanned = revision !== null && scannedPins.length > 0 ? await history?.commit(revision) : null;
  if (scanned) await attempt(scannedPins, (pin) => findInPlace(pin, scanned));

  // 3. The commit that wrote a lock or a review. A squash may have shifted or reformatted the text there.
  const writers = await versionsHaving(open(), 0, side);
  const writerOf = (pin: Pin): Snapshot => (writers.get(pin) as Version).tree;
  await attempt(hinted, async (pin) => findByBlob(pin, writerOf(pin), await following(pin)));
  await searchEach(hinted, writerOf);
  await attempt(hinted, (pin) => findByLayout(pin, writerOf(pin), search));

  // 4. Each commit that changed the file which records the pin, newest first, while that file has it.
  const isTooOld = new Set<Pin>();
  for (let index = 0, versions = writers; versions.size > 0; index++) {
    for (const [pin, version] of versions) writers.set(pin, version);
    const walking = [...versions.keys()];
    await attempt(walking, (pin) => findInPlace(pin, writerOf(pin)));
    if (index + 1 === MAX_VERSIONS) for (const pin of open(walking)) isTooOld.add(pin);
    versions = await versionsHaving(open(walking), index + 1, side);
  }

  await attempt(anchors, (pin) => findInPlace(pin, tree));
  // `refresh` may have moved an anchor to the lines of a work tree that was edited again before it was committed.
  await attempt(
    anchors,
    async (pin) => {
      const version = writers.get(pin) as Version;
      const place = version.tree.commit === null ? undefined : await context.formerPlace?.(pin, version);
      return place ? findInPlace({ ...pin, place }, version.tree) : null;
    },
    false,
  );

  // 5. The cited file before that commit: the target branch may have shifted it before a rebase or a squash.
  await searchEach(anchors, writerOf);
  const atBase = new Set(base && (await filtered(open(anchors), (pin) => findInPlace(pin, base))));
  const mayBeOlder = (pin: Pin): boolean => !base || pin.by !== 'anchor' || (hasExactText(pin) && !atBase.has(pin));
  const hasExactText = (pin: Pin): boolean => origins.has(pin) || undecided.has(pin);
  const older = (pin: Pin, index: number) => versionsOf(history, writerOf(pin), pin.place.path)(index);
  for (let index = 1, walking = open().filter(mayBeOlder); walking.length > 0; index++) {
    const isNear = (pin: Pin): boolean => index <= VERSIONS_WHILE_OPEN || isTooOld.has(pin);
    walking = await filtered(walking.filter(isNear), (pin) => older(pin, index));
    await attempt(walking, async (pin) => findInPlace(pin, ((await older(pin, index)) as Version).tree));
    walking = open(walking);
  }
  // A squash of a branch that edited the cited file too leaves the anchor's version of that file in no commit.
  for (const pin of base ? [] : open(anchors)) {
    const origin = origins.get(pin);
    if (origin && (await editsCitedFile(writerOf(pin), pin, side))) origin.held = true;
  }

  // 6. The code as it is at the base and now.
  if (base) await attempt([...atBase], (pin) => findInPlace(pin, base), false);
  await searchEach(pins, () => tree);
  for (const pin of open()) {
    const isCutOff = isTooOld.has(pin) || isShallowEdge(history, writerOf(pin));
    const found = origins.get(pin)?.found ?? undecided.get(pin) ?? (await lostAt(tree, pin, search));
    origins.set(pin, { found, held: pin.by !== 'anchor', isCutOff });
  }
  return origins;
}

async function filtered<T>(items: readonly T[], test: (item: T) => Promise<unknown>): Promise<T[]> {
  const passed = await Promise.all(items.map(test));
  return items.filter((_, index) => passed[index]);
}

async function isPinnedFile({ blob, file_hash, place }: Pin, tree: Snapshot): Promise<boolean> {
  if (!file_hash) return blob != null && tree.blobId(place.path) === blob;
  const file = await readCited(tree, place.path);
  return 'text' in file && fileHashOf(file) === file_hash;
}

async function editsCitedFile(commit: Snapshot, { place }: Pin, { history }: Files): Promise<boolean> {
  const before = commit.commit !== null && (await history?.parent(commit));
  return !!before && before.kind(place.path) === 'file' && before.blobId(place.path) !== commit.blobId(place.path);
}

/** For each pin, this version of the file that records it, as long as that version has its hash. */
async function versionsHaving(pins: readonly Pin[], index: number, side: Files): Promise<Map<Pin, Version>> {
  const read = async (path: string) => {
    const version = await versionsOf(side.history, side.tree, path)(index);
    return [path, version && { version, hashes: index === 0 ? null : await hashesIn(version) }] as const;
  };
  const versions = new Map(await Promise.all([...new Set(pins.map((pin) => pin.recordedIn))].map(read)));
  const having = new Map<Pin, Version>();
  for (const pin of pins) {
    const found = versions.get(pin.recordedIn);
    if (found && (found.hashes?.has(pin.hash) ?? true)) having.set(pin, found.version);
  }
  return having;
}

/** With no earlier text to compare, all that can be told is what the pinned place has now. */
async function lostAt(tree: Snapshot, { place, hash }: Pin, search: Search): Promise<Status> {
  const there = await readExcerpt(tree, place);
  if (there.state === 'no-file') return FILE_GONE;
  if (place.kind === 'artifact') return staleValue(tree, place, hash, search);
  if (there.state === 'unreadable') return { state: 'unreadable', path: place.path, unreadable: there.unreadable };
  const cited = there.cited ?? null;
  return { state: 'stale', loss: { kind: 'edited-or-deleted' }, cited, caveats: [{ kind: 'in-no-commit' }] };
}
