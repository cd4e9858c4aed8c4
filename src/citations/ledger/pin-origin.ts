// Finds a commit that has pinned text, so that the text can be followed from there.
import type { Place, Status } from '../../model/citation.js';
import type { Files } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited } from '../cited-file.js';
import { readExcerpt } from '../excerpt.js';
import type { Following } from '../follow.js';
import { FILE_GONE } from '../follow-path.js';
import type { Search } from '../search.js';
import { hashesIn, isShallowEdge, type Version, versionBefore, versionsOf } from '../versions.js';
import { type Found, findByBlob, findByLayout, findInPlace, prepareHashSearch, type Undecided } from './find-pinned.js';
import { fileHashOf, type Pin } from './pin.js';

export interface PinOrigin {
  /** Where the text is, or else all that can be told without it. */
  found: Found | Status;
  /** The hash was that of the pinned place when the pin was written. Only an anchor can be made up. */
  held: boolean;
  /** A change adds the anchor, and it held only before that change's base. */
  needsExactText?: true;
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
  formerPlace(pin: Pin, version: Version): Promise<Place | undefined>;
}

/** How many versions of a cited file the target branch may have made while a branch was open. */
const VERSIONS_WHILE_OPEN = 10;

/** The steps go from the surest to the least sure. Each works on all the pins that are left, so that reads fall into few batches. */
export async function findPinOrigins(pins: readonly Pin[], context: PinContext): Promise<Map<Pin, PinOrigin>> {
  const search = new OriginSearch(pins, context);
  await search.inUnchangedFiles();
  await search.atRevision();
  await search.byHints();
  await search.whereWritten();
  await search.inEarlierFiles();
  return search.asTheyAreNow();
}

class OriginSearch {
  readonly #origins = new Map<Pin, PinOrigin>();
  /** The pins that are not yet known to have held. */
  #left: readonly Pin[];
  readonly #undecided = new Map<Pin, Undecided>();
  /** The oldest version known so far of the file that records each pin. */
  readonly #writers = new Map<Pin, Version>();
  /** That file has the pin in more versions than were read. */
  readonly #isTooOld = new Set<Pin>();

  constructor(
    pins: readonly Pin[],
    private readonly context: PinContext,
  ) {
    this.#left = pins;
  }

  /** The very file that was pinned needs no history, unless other files are to be compared too. */
  inUnchangedFiles(): Promise<void> {
    const { side, following } = this.context;
    return this.#attempt(this.#open('lock', 'review'), async (pin) =>
      !(await following(pin)).isDeep && (await isPinnedFile(pin, side.tree)) ? findInPlace(pin, side.tree) : null,
    );
  }

  /** A review is about later code than `source.revision`, and so is an anchor that a change adds. */
  async atRevision(): Promise<void> {
    const { side, revision, base } = this.context;
    const pins = base ? this.#open('lock') : this.#open('lock', 'anchor');
    const scanned = revision !== null && pins.length > 0 ? await side.history?.commit(revision) : null;
    if (scanned) await this.#attempt(pins, (pin) => findInPlace(pin, scanned));
  }

  /** In the commit that wrote a lock or a review, where a squash may have shifted or reformatted the text. */
  async byHints(): Promise<void> {
    const { side, search, following } = this.context;
    for (const [pin, version] of await versionsHaving(this.#open(), 0, side)) this.#writers.set(pin, version);
    const hinted = (): Pin[] => this.#open('lock', 'review');
    await this.#attempt(hinted(), async (pin) => findByBlob(pin, this.#writerOf(pin), await following(pin)));
    await this.#byHash(hinted(), (pin) => this.#writerOf(pin));
    await this.#attempt(hinted(), (pin) => findByLayout(pin, this.#writerOf(pin), search));
  }

  /** In each commit that changed the file which records the pin, newest first, for as long as that file has it. */
  async whereWritten(): Promise<void> {
    const { side, formerPlace } = this.context;
    for (let index = 1, walking = this.#open(); walking.length > 0; index++) {
      await this.#attempt(walking, (pin) => findInPlace(pin, this.#writerOf(pin)));
      const left = walking.filter((pin) => !this.#origins.has(pin));
      const older = await versionsHaving(left, index, side);
      for (const pin of await filtered(left, (pin) => endsAtLimit(side, pin.recordedIn, index)))
        this.#isTooOld.add(pin);
      for (const [pin, version] of older) this.#writers.set(pin, version);
      walking = [...older.keys()];
    }
    await this.#attempt(this.#open('anchor'), (pin) => findInPlace(pin, side.tree));
    // `refresh` may have moved an anchor to the lines of a work tree that was edited again before it was committed.
    const atFormerPlace = async (pin: Pin): Promise<Found | null> => {
      const version = this.#writers.get(pin) as Version;
      const place = version.tree.commit === null ? undefined : await formerPlace(pin, version);
      return place ? findInPlace({ ...pin, place }, version.tree) : null;
    };
    await this.#attempt(this.#open('anchor'), atFormerPlace, false);
    await this.#byHash(this.#open('anchor'), (pin) => this.#writerOf(pin));
  }

  /**
   * A branch anchors line 4, the target branch adds a line above it, and the branch is rebased or squashed.
   * The anchor then holds in no commit that has it, but it does in an earlier version of the cited file.
   */
  async inEarlierFiles(): Promise<void> {
    const { side, base } = this.context;
    const anchors = this.#open('anchor');
    // A shift by the change that adds the anchor is no excuse.
    const shifted = new Set(base && (await filtered(anchors, (pin) => findInPlace(pin, base))));
    let walking = this.#open().filter((pin) => !shifted.has(pin));
    for (let index = 1; walking.length > 0; index++) {
      const older = (pin: Pin) => versionsOf(side.history, this.#writerOf(pin), pin.place.path)(index);
      walking = await filtered(
        walking.filter((pin) => index <= VERSIONS_WHILE_OPEN || this.#isTooOld.has(pin)),
        older,
      );
      await this.#attempt(walking, async (pin) => findInPlace(pin, ((await older(pin)) as Version).tree));
      walking = walking.filter((pin) => !this.#origins.get(pin)?.held);
    }
    for (const origin of base ? anchors.flatMap((pin) => this.#origins.get(pin) ?? []) : [])
      origin.needsExactText = true;
    if (base) return this.#attempt([...shifted], (pin) => findInPlace(pin, base), false);
    // If the squashed branch edited the cited file too, no commit has the version that the anchor was written for.
    for (const pin of await filtered(this.#open('anchor'), (pin) => editsCitedFile(this.#writerOf(pin), pin, side))) {
      const origin = this.#origins.get(pin);
      if (origin) origin.held = true;
    }
  }

  async asTheyAreNow(): Promise<Map<Pin, PinOrigin>> {
    const { side, search } = this.context;
    const left = this.#open();
    await this.#byHash(left, () => side.tree);
    for (const pin of left) {
      const isCutOff = this.#isTooOld.has(pin) || isShallowEdge(side.history, this.#writerOf(pin));
      const found =
        this.#origins.get(pin)?.found ??
        this.#undecided.get(pin) ??
        (pin.by === 'lock' && !isCutOff ? await replacementIn(this.#writerOf(pin), pin, search) : null) ??
        (await lostAt(side.tree, pin, search));
      this.#origins.set(pin, { found, held: pin.by !== 'anchor', isCutOff });
    }
    return this.#origins;
  }

  /** The pins of these kinds, or of any, that are not yet known to have held. */
  #open(...kinds: Pin['by'][]): Pin[] {
    this.#left = this.#left.filter((pin) => !this.#origins.get(pin)?.held);
    return this.#left.filter((pin) => kinds.length === 0 || kinds.includes(pin.by));
  }

  #writerOf(pin: Pin): Snapshot {
    return (this.#writers.get(pin) as Version).tree;
  }

  async #attempt(pins: readonly Pin[], find: (pin: Pin) => Promise<Found | null>, held = true): Promise<void> {
    for (const [index, found] of (await Promise.all(pins.map(find))).entries()) {
      if (found) this.#origins.set(pins[index] as Pin, { found, held, isCutOff: false });
    }
  }

  async #byHash(among: readonly Pin[], treeFor: (pin: Pin) => Snapshot): Promise<void> {
    const pins = among.filter((pin) => !this.#origins.has(pin));
    const searches = await Promise.all(pins.map((pin) => prepareHashSearch(pin, treeFor(pin), this.context.search)));
    for (const [index, pin] of pins.entries()) {
      const found = searches[index]?.();
      if (found && 'tree' in found) this.#origins.set(pin, { found, held: pin.by !== 'anchor', isCutOff: false });
      else if (found) this.#undecided.set(pin, found);
    }
  }
}

/** The file has a version before this index, but a limit keeps it from being read. */
async function endsAtLimit({ history, tree }: Files, path: string, index: number): Promise<boolean> {
  const versions = versionsOf(history, tree, path);
  const last = history && !(await versions(index)) && (await versions(index - 1));
  return !!last && (await versionBefore(history, last)) !== null;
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
  if (place.kind === 'artifact') return (await import('../values/follow.js')).staleValue(tree, place, hash, search);
  if (there.state === 'unreadable') return { state: 'unreadable', path: place.path, unreadable: there.unreadable };
  const cited = there.cited ?? null;
  return { state: 'stale', loss: { kind: 'edited-or-deleted' }, cited, caveats: [{ kind: 'in-no-commit' }] };
}

/** A branch locked its code, edited it again and was squashed. What the squash has at those lines is watched instead. */
async function replacementIn(tree: Snapshot, pin: Pin, search: Search): Promise<Found | null> {
  const hasLines = (await readExcerpt(tree, pin.place)).state === 'found';
  return hasLines ? { tree, place: pin.place, drift: await lostAt(tree, pin, search) } : null;
}
