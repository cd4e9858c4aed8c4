import type { Renames, Snapshot } from '../model/snapshot.js';
import { fileNameOf } from '../text/paths.js';
import type { ObjectStore } from './objects.js';
import { diffCopies, type WriteCopy } from './scratch.js';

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

/** Git compares every gone file with every added one. */
const MAX_PAIRS = 9_000_000;
const MAX_FILES = 10_000;
const MAX_BYTES = 128 * 1024 * 1024;

/** Git wants half of the larger file in common, and dropping carriage returns can at most halve a file. */
const MAX_SIZE_RATIO = 4;

const RENAME = /R\d+\0a\/(\d+)\0b\/(\d+)\0/g;

/** The files that git finds renamed and edited. */
export async function pairSimilar(
  gone: readonly Candidate[],
  added: readonly Candidate[],
  objects: ObjectStore,
): Promise<Renames> {
  const few = withinCount([gone, added]);
  const comparable = ofLikeSize(await measured(few, objects));
  const light = withinBytes(comparable);
  const complete = countOf(few) === countOf([gone, added]) && countOf(light) === countOf(comparable);
  return { moved: await askGit(light), complete };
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
  const sizes = await objects.sizes(sides.flat().flatMap(({ id, size }) => (size === null ? [id] : [])));
  const measure = (file: Candidate): Measured => ({ ...file, size: file.size ?? sizes.get(file.id) ?? 0 });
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
  const kept = new Set<Measured>();
  let bytes = 0;
  for (const file of [...gone, ...added].sort((a, b) => a.size - b.size)) {
    bytes += file.size;
    if (bytes <= MAX_BYTES) kept.add(file);
  }
  return [gone.filter((file) => kept.has(file)), added.filter((file) => kept.has(file))];
}

async function askGit(sides: Sides<Candidate>): Promise<Map<string, string>> {
  const moved = new Map<string, string>();
  if (!hasPairs(sides)) return moved;
  const [gone, added] = sides;
  const output = await diffCopies(['--name-status', '-z', '-M', '-l0'], async (write) => {
    // Copies are numbered straight through, since git would compare two of one name with each other alone.
    await Promise.all([copy(gone, 'a', 0, write), copy(added, 'b', gone.length, write)]);
  });
  for (const [, before, after] of output.toString().matchAll(RENAME)) {
    const [source, destination] = [gone[Number(before)], added[Number(after) - gone.length]];
    if (source && destination) moved.set(source.path, destination.path);
  }
  return moved;
}

async function copy(files: readonly Candidate[], side: 'a' | 'b', first: number, write: WriteCopy): Promise<void> {
  const reads = await Promise.all(files.map(({ tree, path }) => tree.read(path)));
  for (const [index, read] of reads.entries()) {
    if (!('bytes' in read)) continue;
    const text = read.bytes.toString('latin1').replaceAll('\r\n', '\n');
    write(side, String(first + index), Buffer.from(text, 'latin1'));
  }
}
