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

type FileLists<T> = [deleted: readonly T[], added: readonly T[]];
type Measured = Candidate & { size: number };

/** In the worst case every pair is compared, as when all files share a licence header. */
const MAX_PAIRS = 9_000_000;
const MAX_FILES = 10_000;
const MAX_BYTES = 128 * 1024 * 1024;

/** A rename has half of the larger file in common, and dropping carriage returns can at most halve a file. */
const MAX_SIZE_RATIO = 4;

/** How many of the most similar added files are kept as candidates for each deleted file. */
const MAX_MATCHES = 16;

/** The files that were renamed and edited. */
export async function pairSimilar(
  deleted: readonly Candidate[],
  added: readonly Candidate[],
  objects: ObjectStore,
): Promise<Renames> {
  const limitedByCount = withinCount([deleted, added]);
  const comparable = withoutOversized(await measured(limitedByCount, objects));
  const limitedByBytes = withinBytes(comparable);
  const complete =
    countOf(limitedByCount) === countOf([deleted, added]) && countOf(limitedByBytes) === countOf(comparable);
  return { moved: await pairBestFirst(limitedByBytes, objects), complete };
}

const countOf = ([deleted, added]: FileLists<Candidate>): number => deleted.length + added.length;
const hasPairs = ([deleted, added]: FileLists<Candidate>): boolean => deleted.length > 0 && added.length > 0;

/** Over the limit, only files whose name is on both sides are compared. */
function withinCount(lists: FileLists<Candidate>): FileLists<Candidate> {
  const fits = (some: FileLists<Candidate>): boolean =>
    countOf(some) <= MAX_FILES && some[0].length * some[1].length <= MAX_PAIRS;
  if (!hasPairs(lists) || fits(lists)) return lists;
  const namedAs = (files: readonly Candidate[], others: readonly Candidate[]): Candidate[] => {
    const names = new Set(others.map(({ path }) => fileNameOf(path)));
    return files.filter(({ path }) => names.has(fileNameOf(path)));
  };
  const sameNames: FileLists<Candidate> = [namedAs(lists[0], lists[1]), namedAs(lists[1], lists[0])];
  return fits(sameNames) ? sameNames : [[], []];
}

async function measured(lists: FileLists<Candidate>, objects: ObjectStore): Promise<FileLists<Measured>> {
  if (!hasPairs(lists)) return [[], []];
  const sizeOf = await objects.sizes(lists.flat().flatMap(({ id, size }) => (size === null ? [id] : [])));
  const measure = (file: Candidate): Measured => Object.assign(file, { size: file.size ?? sizeOf(file.id) });
  return [lists[0].map(measure), lists[1].map(measure)];
}

/** Drops files that are too large to match any on the other side, so that a new video does not use up `MAX_BYTES`. */
function withoutOversized([deleted, added]: FileLists<Measured>): FileLists<Measured> {
  const near = (files: readonly Measured[], others: readonly Measured[]): Measured[] => {
    const largest = others.reduce((most, { size }) => Math.max(most, size), 0);
    return files.filter(({ size }) => size <= largest * MAX_SIZE_RATIO);
  };
  return [near(deleted, added), near(added, deleted)];
}

/** Keeps the smallest files that fit. */
function withinBytes([deleted, added]: FileLists<Measured>): FileLists<Measured> {
  if ([...deleted, ...added].reduce((bytes, { size }) => bytes + size, 0) <= MAX_BYTES) return [deleted, added];
  const kept = new Set<Measured>();
  let bytes = 0;
  for (const file of [...deleted, ...added].sort((a, b) => a.size - b.size)) {
    bytes += file.size;
    if (bytes <= MAX_BYTES) kept.add(file);
  }
  return [deleted.filter((file) => kept.has(file)), added.filter((file) => kept.has(file))];
}

/** One index serves every pair of commits in a run, since most of their deleted and added files are the same. */
const indexOf = rememberedWeakly((_: ObjectStore) => ({
  index: new SimilarityIndex(),
  adding: new Map<string, Promise<void>>(),
  contents: new Map<string, Promise<Buffer>>(),
}));

async function contentOf({ tree, path }: Candidate): Promise<Buffer> {
  const read = await tree.read(path);
  return 'bytes' in read ? read.bytes : Buffer.alloc(0);
}

async function pairBestFirst(lists: FileLists<Candidate>, objects: ObjectStore): Promise<Map<string, string>> {
  const moved = new Map<string, string>();
  if (!hasPairs(lists)) return moved;
  const [deleted, added] = lists;
  const { index, adding, contents } = indexOf(objects);
  const add = (file: Candidate): Promise<void> =>
    remember(adding, file.id, async () => index.add(file.id, await contentOf(file)));
  const [deletedContents] = await Promise.all([
    Promise.all(deleted.map((file) => remember(contents, file.id, () => contentOf(file)))),
    Promise.all(added.map(add)),
  ]);

  const addedById = groupBy(added, ({ id }) => id);
  const matches = deleted.flatMap(({ path }, at) =>
    bestMatches(path, index.similarTo(deletedContents[at] as Buffer), addedById),
  );
  const taken = new Set<string>();
  for (const { from, to } of matches.sort(bestFirst)) {
    if (moved.has(from) || taken.has(to)) continue;
    moved.set(from, to);
    taken.add(to);
  }
  return moved;
}

interface Match {
  from: string;
  to: string;
  share: number;
  keepsName: boolean;
}

function bestMatches(from: string, similar: readonly Similar[], addedById: ReadonlyMap<string, Candidate[]>): Match[] {
  const name = fileNameOf(from);
  const best: Match[] = [];
  for (const { id, share } of similar) {
    for (const { path: to } of addedById.get(id) ?? []) {
      const match = { from, to, share, keepsName: fileNameOf(to) === name };
      const worst = best[MAX_MATCHES - 1];
      if (worst && bestFirst(worst, match) < 0) continue;
      best[Math.min(best.length, MAX_MATCHES - 1)] = match;
      best.sort(bestFirst);
    }
  }
  return best;
}

/** Ties are broken by path, so that the result does not depend on the order in which files were indexed. */
function bestFirst(a: Match, b: Match): number {
  return b.share - a.share || Number(b.keepsName) - Number(a.keepsName) || byCodeUnit(a.to, b.to);
}
