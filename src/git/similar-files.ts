import { groupBy } from '../collections/groups.js';
import { remember, rememberedWeakly } from '../collections/memo.js';
import type { Renames, Snapshot } from '../model/snapshot.js';
import { fileNameOf } from '../text/paths.js';
import { byCodeUnit } from '../text/phrases.js';
import type { ObjectStore } from './objects.js';
import { type Similar, SimilarityIndex } from './similarity.js';

/** A file that one side has and the other lacks. */
export interface Candidate {
  tree: Snapshot;
  path: string;
  id: string;
  /** Null for a blob, which may have to be fetched before it can be measured. */
  size: number | null;
}

type Sides<T> = [gone: readonly T[], added: readonly T[]];
type Measured = Candidate & { size: number };

/** Files that share a line, such as a licence header, are all compared with each other. */
const MAX_PAIRS = 9_000_000;
const MAX_FILES = 10_000;
const MAX_BYTES = 128 * 1024 * 1024;

/** A rename has half of the larger file in common, and dropping carriage returns can at most halve a file. */
const MAX_SIZE_RATIO = 4;

/** A gone file is offered to this many of the files that are most like it. */
const MAX_OFFERS = 16;

/** The files that were renamed and edited. */
export async function pairSimilar(
  gone: readonly Candidate[],
  added: readonly Candidate[],
  objects: ObjectStore,
): Promise<Renames> {
  const few = withinCount([gone, added]);
  const comparable = ofLikeSize(await measured(few, objects));
  const light = withinBytes(comparable);
  const complete = countOf(few) === countOf([gone, added]) && countOf(light) === countOf(comparable);
  return { moved: await pairBestFirst(light, objects), complete };
}

const countOf = ([gone, added]: Sides<Candidate>): number => gone.length + added.length;
const hasPairs = ([gone, added]: Sides<Candidate>): boolean => gone.length > 0 && added.length > 0;

/** Of too many files, those that kept their name are still worth a try. */
function withinCount(sides: Sides<Candidate>): Sides<Candidate> {
  const fits = (some: Sides<Candidate>): boolean =>
    countOf(some) <= MAX_FILES && some[0].length * some[1].length <= MAX_PAIRS;
  if (!hasPairs(sides) || fits(sides)) return sides;
  const namedAs = (files: readonly Candidate[], others: readonly Candidate[]): Candidate[] => {
    const names = new Set(others.map(({ path }) => fileNameOf(path)));
    return files.filter(({ path }) => names.has(fileNameOf(path)));
  };
  const namesakes: Sides<Candidate> = [namedAs(sides[0], sides[1]), namedAs(sides[1], sides[0])];
  return fits(namesakes) ? namesakes : [[], []];
}

async function measured(sides: Sides<Candidate>, objects: ObjectStore): Promise<Sides<Measured>> {
  if (!hasPairs(sides)) return [[], []];
  const sizeOf = await objects.sizes(sides.flat().flatMap(({ id, size }) => (size === null ? [id] : [])));
  const measure = (file: Candidate): Measured => Object.assign(file, { size: file.size ?? sizeOf(file.id) });
  return [sides[0].map(measure), sides[1].map(measure)];
}

/** Drops the files too large to be like any on the other side, so that a new video does not spend the budget. */
function ofLikeSize([gone, added]: Sides<Measured>): Sides<Measured> {
  const near = (files: readonly Measured[], others: readonly Measured[]): Measured[] => {
    const largest = others.reduce((most, { size }) => Math.max(most, size), 0);
    return files.filter(({ size }) => size <= largest * MAX_SIZE_RATIO);
  };
  return [near(gone, added), near(added, gone)];
}

/** Keeps the smallest files that fit. */
function withinBytes([gone, added]: Sides<Measured>): Sides<Measured> {
  if ([...gone, ...added].reduce((bytes, { size }) => bytes + size, 0) <= MAX_BYTES) return [gone, added];
  const kept = new Set<Measured>();
  let bytes = 0;
  for (const file of [...gone, ...added].sort((a, b) => a.size - b.size)) {
    bytes += file.size;
    if (bytes <= MAX_BYTES) kept.add(file);
  }
  return [gone.filter((file) => kept.has(file)), added.filter((file) => kept.has(file))];
}

/** One index serves every pair of commits in a run, since most of their gone and added files are the same. */
const indexOf = rememberedWeakly((_: ObjectStore) => ({
  index: new SimilarityIndex(),
  adding: new Map<string, Promise<void>>(),
  contents: new Map<string, Promise<Buffer>>(),
}));

async function contentOf({ tree, path }: Candidate): Promise<Buffer> {
  const read = await tree.read(path);
  return 'bytes' in read ? read.bytes : Buffer.alloc(0);
}

async function pairBestFirst(sides: Sides<Candidate>, objects: ObjectStore): Promise<Map<string, string>> {
  const moved = new Map<string, string>();
  if (!hasPairs(sides)) return moved;
  const [gone, added] = sides;
  const { index, adding, contents } = indexOf(objects);
  const add = (file: Candidate): Promise<void> =>
    remember(adding, file.id, async () => index.add(file.id, await contentOf(file)));
  const [goneContents] = await Promise.all([
    Promise.all(gone.map((file) => remember(contents, file.id, () => contentOf(file)))),
    Promise.all(added.map(add)),
  ]);

  const addedById = groupBy(added, ({ id }) => id);
  const offers = gone.flatMap(({ path }, at) =>
    bestOffers(path, index.similarTo(goneContents[at] as Buffer), addedById),
  );
  const taken = new Set<string>();
  for (const { from, to } of offers.sort(bestFirst)) {
    if (moved.has(from) || taken.has(to)) continue;
    moved.set(from, to);
    taken.add(to);
  }
  return moved;
}

interface Offer {
  from: string;
  to: string;
  share: number;
  keepsName: boolean;
}

function bestOffers(from: string, similar: readonly Similar[], addedById: ReadonlyMap<string, Candidate[]>): Offer[] {
  const name = fileNameOf(from);
  const best: Offer[] = [];
  for (const { id, share } of similar) {
    for (const { path: to } of addedById.get(id) ?? []) {
      const offer = { from, to, share, keepsName: fileNameOf(to) === name };
      const worst = best[MAX_OFFERS - 1];
      if (worst && bestFirst(worst, offer) < 0) continue;
      best[Math.min(best.length, MAX_OFFERS - 1)] = offer;
      best.sort(bestFirst);
    }
  }
  return best;
}

/** The path settles a tie, so that the order in which files were indexed does not. */
function bestFirst(a: Offer, b: Offer): number {
  return b.share - a.share || Number(b.keepsName) - Number(a.keepsName) || byCodeUnit(a.to, b.to);
}
