// Both versions of the changed files of one language.
import { remembered, rememberedWeakly } from '../../collections/memo.js';
import type { Snapshot } from '../../model/snapshot.js';
import { changedPaths } from '../changed-paths.js';
import { type CitedFile, readCited } from '../cited-file.js';

/** Changed files of one language, and the characters of both their versions. */
const MAX_CHANGED = { files: 2000, characters: 40_000_000 };
const FILES_PER_READ = 250;

export interface TextFile {
  path: string;
  file: CitedFile;
}

/** A side is null where there is no such text file. */
export interface FilePair extends Record<'old' | 'now', TextFile | null> {
  path: string;
}

export async function readText(tree: Snapshot, path: string): Promise<TextFile | null> {
  const file = tree.kind(path) === 'file' ? await readCited(tree, path) : null;
  return file && 'text' in file ? { path, file } : null;
}

export async function readPair(from: Snapshot, to: Snapshot, path: string): Promise<FilePair> {
  const [old, now] = await Promise.all([readText(from, path), readText(to, path)]);
  return { path, old, now };
}

export const charactersIn = (pairs: readonly FilePair[]): number =>
  pairs.reduce((sum, { old, now }) => sum + (old?.file.text.length ?? 0) + (now?.file.text.length ?? 0), 0);

async function readChanged(from: Snapshot, to: Snapshot, family: string): Promise<FilePair[] | null> {
  const paths = await changedPaths(from, to, family);
  if (paths.length > MAX_CHANGED.files) return null;
  const pairs: FilePair[] = [];
  // Sizes are not known before reading, so a few files are read at a time.
  for (let start = 0; start < paths.length; start += FILES_PER_READ) {
    const some = paths.slice(start, start + FILES_PER_READ);
    pairs.push(...(await Promise.all(some.map((path) => readPair(from, to, path)))));
    if (charactersIn(pairs) > MAX_CHANGED.characters) return null;
  }
  return pairs.filter(({ old, now }) => old?.file.text !== now?.file.text);
}

/** Read once for each two snapshots and language. Null when there is too much to read. */
export const changedFiles = rememberedWeakly((from: Snapshot) =>
  rememberedWeakly((to: Snapshot) => remembered((family: string) => readChanged(from, to, family))),
);
