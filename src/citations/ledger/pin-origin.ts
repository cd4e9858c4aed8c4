// Finds a commit that has pinned text, so that the text can be followed from there.
import type { Place, Status } from '../../model/citation.js';
import type { Files } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { familyOf } from '../../syntax/file-types.js';
import { changedPaths } from '../changed-paths.js';
import { readCited } from '../cited-file.js';
import { readExcerpt } from '../excerpt.js';
import type { Following } from '../follow.js';
import { FILE_GONE } from '../follow-path.js';
import type { Search } from '../search.js';
import { hashesIn, isShallowEdge, type Version, versionBefore, versionsOf } from '../versions.js';
import { type Found, findByBlob, findByLayout, findInPlace, prepareHashSearch } from './find-pinned.js';
import { fileHashOf, type Pin } from './pin.js';

export interface PinOrigin {
  pin: Pin;
  /** Null when no commit has the text. */
  found: Found | null;
  /** All that can be told without the text. */
  lost: Status | null;
  /** The hash was that of the pinned place when it was written. The tool writes locks and reviews, so theirs always was. */
  held: boolean;
  /** A change adds the anchor, and it held only in an earlier version of the cited file. */
  needsExactText: boolean;
  /** The oldest commit so far in which the document, lock or review has the pin. */
  writer: Version;
  newestWriter: Version;
  /** The history that could be read ends before the commit that wrote the pin. */
  isCutOff: boolean;
}

export interface PinContext {
  side: Files;
  revision: string | null;
  /** The base of the change that writes these pins; null for those of a base or an audit. */
  base: Snapshot | null;
  search: Search;
  following(pin: Pin): Following;
  /** The place that an older version of the document gives to this anchor. */
  formerPlace(pin: Pin, version: Version): Promise<Place | undefined>;
}

/** How many versions of a cited file the target branch may have made while a branch was open. */
const VERSIONS_WHILE_OPEN = 10;
/** How many of a document's pins are looked for in other files, and in how many. */
const [MAX_SOUGHT_ELSEWHERE, MAX_OTHER_FILES] = [100, 50];

/** The searches go from the surest to the least sure. Each takes all the pins that are left, so that reads fall into few batches. */
export async function findPinOrigins(pins: readonly Pin[], context: PinContext): Promise<PinOrigin[]> {
  const { side, base, revision, search, following } = context;
  const writer = { tree: side.tree, path: '' };
  const all = pins.map((pin): PinOrigin => {
    return {
      pin,
      found: null,
      lost: null,
      held: false,
      needsExactText: false,
      writer,
      newestWriter: writer,
      isCutOff: false,
    };
  });
  const left = (...kinds: Pin['by'][]) => all.filter(({ pin, held }) => !held && kinds.includes(pin.by));

  // The very file that was pinned needs no history, unless other files are to be compared too.
  await attempt(left('lock', 'review'), async ({ pin }) =>
    !following(pin).isDeep && (await isPinnedFile(pin, side.tree)) ? findInPlace(pin, side.tree) : null,
  );
  // A review is about later code than `source.revision`, and so is an anchor that a change adds.
  const ofScan = base ? left('lock') : left('lock', 'anchor');
  const scanned = revision !== null && ofScan.length > 0 && (await side.history?.commit(revision));
  if (scanned) await attempt(ofScan, ({ pin }) => findInPlace(pin, scanned));

  // In the commit that wrote a lock or a review, a squash may have shifted or reformatted the text.
  await startAtNewestWriters(left('lock', 'review', 'anchor'), side);
  await attempt(left('lock', 'review'), ({ pin, writer }) => findByBlob(pin, writer.tree, following(pin)));
  await byHash(left('lock', 'review'), ({ writer }) => writer.tree, search);
  await attempt(left('lock', 'review'), ({ pin, writer }) => findByLayout(pin, writer.tree, search));

  // An anchor has no hints, and neither has a lock or a review of version 1.
  await inEachWriter(left('lock', 'review', 'anchor'), side);
  await attempt(left('anchor'), ({ pin }) => findInPlace(pin, side.tree));
  await elsewhereInWriter(left('anchor'), context);
  await inEarlierFiles(left('lock', 'review', 'anchor'), context);
  await inOtherFiles(left('lock', 'review'), context);

  const rest = left('lock', 'review', 'anchor');
  await byHash(rest, () => side.tree, search);
  await Promise.all(rest.map((one) => giveUp(one, context)));
  return all;
}

/** For a search that shows that the pin held. */
async function attempt(origins: readonly PinOrigin[], find: (one: PinOrigin) => Promise<Found | null>): Promise<void> {
  const results = await Promise.all(origins.map(find));
  for (const [index, one] of origins.entries()) {
    const found = results[index];
    if (found) Object.assign(one, { found, held: true, isCutOff: false });
  }
}

/** Finds the text anywhere in its file. An anchor with the right hash and the wrong lines is found too, but never held. */
async function byHash(origins: readonly PinOrigin[], treeOf: (one: PinOrigin) => Snapshot, search: Search) {
  const wanted = origins.filter(({ found }) => !found);
  const searches = await Promise.all(wanted.map((one) => prepareHashSearch(one.pin, treeOf(one), search)));
  for (const [index, one] of wanted.entries()) {
    const found = searches[index]?.();
    if (found && 'tree' in found) Object.assign(one, { found, held: one.pin.by !== 'anchor' });
    else if (found) one.lost = found;
  }
}

async function startAtNewestWriters(origins: readonly PinOrigin[], { history, tree }: Files): Promise<void> {
  const paths = [...new Set(origins.map(({ pin }) => pin.recordedIn))];
  const newest = await Promise.all(
    paths.map(async (path) => [path, await versionsOf(history, tree, path)(0)] as const),
  );
  const writers = new Map(newest);
  for (const one of origins) {
    one.newestWriter = writers.get(one.pin.recordedIn) as Version;
    one.writer = one.newestWriter;
  }
}

/** In each commit that changed the file which records the pin, newest first, for as long as that file has it. */
async function inEachWriter(origins: readonly PinOrigin[], { history, tree }: Files): Promise<void> {
  for (let index = 1, walking = origins; walking.length > 0; index++) {
    await attempt(walking, ({ pin, writer }) => findInPlace(pin, writer.tree));
    walking = await filtered(walking.filter(isOpen), async (one) => {
      const older = await versionsOf(history, tree, one.pin.recordedIn)(index);
      if (!older) one.isCutOff = history !== null && (await versionBefore(history, one.writer)) !== null;
      const hasPin = older !== null && (await hashesIn(older)).has(one.pin.hash);
      if (hasPin) one.writer = older;
      return hasPin;
    });
  }
}

/** `refresh` moves an anchor from line 4 to 5, and line 5 is edited before the commit. Only an older commit has it, at 4. */
async function elsewhereInWriter(anchors: readonly PinOrigin[], { formerPlace, search }: PinContext): Promise<void> {
  const looking = anchors.map(async (one) => {
    const { pin, writer } = one;
    const place = writer.tree.commit !== null && (await formerPlace(pin, writer));
    if (place) one.found = await findInPlace({ ...pin, place }, writer.tree);
  });
  await Promise.all(looking);
  await byHash(anchors, ({ writer }) => writer.tree, search);
}

/**
 * A branch anchors line 4, the target branch adds a line above it, and the branch is rebased or squashed.
 * The anchor then holds in no commit that has it, but it does in an earlier version of the cited file.
 */
async function inEarlierFiles(origins: readonly PinOrigin[], { side, base }: PinContext): Promise<void> {
  const { history } = side;
  const anchors = origins.filter(({ pin }) => pin.by === 'anchor');
  // The change that adds an anchor may not shift its code itself, so one that held at the base is only followed from there.
  const shiftedByChange = await filtered(anchors, async (one) => {
    one.needsExactText = base !== null;
    const found = base && (await findInPlace(one.pin, base));
    if (found) one.found = found;
    return found;
  });
  const shifted = new Set(shiftedByChange);
  const left = origins.filter((one) => !shifted.has(one));
  await walkBack(left, ({ writer }) => writer.tree, history);
  // `refresh` keeps the hash, so the pin's place may be much newer than its oldest writer.
  const rewritten = left.filter(({ held, writer, newestWriter }) => !held && writer !== newestWriter);
  await walkBack(rewritten, ({ newestWriter }) => newestWriter.tree, history);
  // If the squashed branch edited the cited file too, no commit has the version that the anchor was written for.
  const foundElsewhere = base ? [] : anchors.filter(({ found, held }) => found && !held);
  await attempt(foundElsewhere, async ({ pin, writer, found }) => {
    const { path } = pin.place;
    const before = writer.tree.commit !== null && (await history?.parent(writer.tree));
    return before && before.kind(path) === 'file' && before.blobId(path) !== writer.tree.blobId(path) ? found : null;
  });
}

async function walkBack(origins: readonly PinOrigin[], from: (one: PinOrigin) => Snapshot, history: Files['history']) {
  for (let index = 1, walking = origins; walking.length > 0; index++) {
    const older = (one: PinOrigin) => versionsOf(history, from(one), one.pin.place.path)(index);
    walking = await filtered(walking, async (one) => (index <= VERSIONS_WHILE_OPEN || one.isCutOff) && older(one));
    await attempt(walking, async (one) => {
      const { tree, path } = (await older(one)) as Version;
      return findInPlace({ ...one.pin, place: { ...one.pin.place, path } }, tree);
    });
    walking = walking.filter(isOpen);
  }
}

/** Whether `inEarlierFiles` would find the text, if the pin were written on top of this side. */
export async function heldRecently(pin: Pin, { history, tree }: Files): Promise<boolean> {
  for (let index = 0; index < VERSIONS_WHILE_OPEN; index++) {
    const version = await versionsOf(history, tree, pin.place.path)(index);
    if (!version || (await findInPlace(pin, version.tree))) return version !== null;
  }
  return false;
}

/** A branch locks `pay.py:8-9`, moves that function to `till.py`, and is squashed. The squash newly has the text there. */
async function inOtherFiles(origins: readonly PinOrigin[], { side: { history }, search }: PinContext): Promise<void> {
  // One at a time, so that they draw on the budget in the same order in every run.
  for (const one of origins.slice(0, MAX_SOUGHT_ELSEWHERE)) {
    const { pin, newestWriter: writer } = one;
    const parent = writer.tree.commit !== null && (await history?.parent(writer.tree));
    const paths = parent ? await changedPaths(parent, writer.tree, familyOf(pin.place.path)) : [];
    if (!parent || paths.length > MAX_OTHER_FILES) continue;
    const searchIn = (tree: Snapshot) =>
      Promise.all(paths.map((path) => prepareHashSearch({ ...pin, place: { ...pin.place, path } }, tree, search)));
    const [before, after] = await Promise.all([searchIn(parent), searchIn(writer.tree)]);
    const [found, second] = after.map((run) => run()).filter((result, index) => result && !before[index]?.());
    if (found && !second && 'tree' in found) Object.assign(one, { found, held: true, isCutOff: false });
  }
}

async function giveUp(one: PinOrigin, { side, search }: PinContext): Promise<void> {
  const { pin, newestWriter: writer } = one;
  one.held = pin.by !== 'anchor';
  one.isCutOff ||= isShallowEdge(side.history, one.writer.tree);
  if (one.found || one.lost) return;
  // A branch locked its code, edited it again and was squashed. What the squash has at those lines is watched instead.
  if (pin.by === 'lock' && !one.isCutOff && (await readExcerpt(writer.tree, pin.place)).state === 'found') {
    one.found = { tree: writer.tree, place: pin.place, drift: await lostAt(writer.tree, pin, search) };
  } else one.lost = await lostAt(side.tree, pin, search);
}

/** With no earlier text to compare, all that can be told is what the pinned place has now. */
async function lostAt(tree: Snapshot, { place, hash }: Pin, search: Search): Promise<Status> {
  const there = await readExcerpt(tree, place);
  if (there.state === 'no-file') return FILE_GONE;
  if (place.kind === 'artifact') return (await import('../values/follow.js')).staleValue(tree, place, hash, search);
  if (there.state === 'unreadable') return { state: 'unreadable', path: place.path, unreadable: there.unreadable };
  const cited = there.cited ?? null;
  return { state: 'stale', loss: { kind: 'edited-or-deleted' }, cited, caveats: [{ kind: 'in-no-commit' }] };
}

async function isPinnedFile({ blob, file_hash, place }: Pin, tree: Snapshot): Promise<boolean> {
  if (!file_hash) return blob != null && tree.blobId(place.path) === blob;
  const file = await readCited(tree, place.path);
  return 'text' in file && fileHashOf(file) === file_hash;
}

const isOpen = ({ held }: PinOrigin): boolean => !held;

async function filtered<T>(items: readonly T[], test: (item: T) => Promise<unknown>): Promise<T[]> {
  const passed = await Promise.all(items.map(test));
  return items.filter((_, index) => passed[index]);
}
