// Which files have a name as a word.

import { remember, rememberedWeakly } from '../../collections/memo.js';
import { isLock, REVIEWS_FOLDER } from '../../model/settings.js';
import type { Side } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { isWithin } from '../../text/paths.js';
import { changedFiles } from './changes.js';
import { isDistinctive } from './mentions.js';
import { BINARY_FILE, MARKDOWN_FILE, SOURCE_FILE } from './vocabulary.js';

export const SEARCH_LIMIT = { files: 20_000, mebibytes: 256 };
/** Sizes are not known before reading. With no checkout, each batch is one fetch. */
const FILES_PER_BATCH = 2000;

interface FileWords {
  /** Its distinctive words, between spaces. A list of them would keep the whole text in memory. Null if unreadable. */
  words: string | null;
  bytes: number;
}

/** Equal files are read once, whichever revisions have them. */
const wordsByBlob = rememberedWeakly((_: Side) => new Map<string, Promise<FileWords>>());

function wordsOfFile(path: string, tree: Snapshot, side: Side): Promise<FileWords> {
  const id = tree.blobId(path);
  return remember(wordsByBlob(side), id ?? `${tree.commit} ${path}`, async () => {
    // A clone may lack its largest files, and that must not end a run that has no other need of them.
    const read = await (id && side.history ? side.history.blob(id) : tree.read(path));
    if (read === null || 'unreadable' in read) return { words: id === null ? '' : null, bytes: 0 };
    const words = new Set<string>();
    for (const [word] of read.bytes.toString('latin1').matchAll(/\w{3,}/g)) words.add(word);
    return { words: [...words].filter(isDistinctive).join(' '), bytes: read.bytes.length };
  });
}

/** The words of each file, as far as the limit allows. */
async function wordsOfFiles(paths: readonly string[], tree: Snapshot, side: Side): Promise<FileWords[]> {
  const files: FileWords[] = [];
  const most = Math.min(paths.length, SEARCH_LIMIT.files);
  for (let bytes = 0; files.length < most && bytes <= SEARCH_LIMIT.mebibytes * 2 ** 20; ) {
    const batch = paths.slice(files.length, files.length + FILES_PER_BATCH);
    for (const file of await Promise.all(batch.map((path) => wordsOfFile(path, tree, side)))) {
      files.push(file);
      bytes += file.bytes;
    }
  }
  return files;
}

const listOf = ({ words }: FileWords): string[] => (words ? words.split(' ') : []);

function setOf(files: readonly FileWords[]): Set<string> {
  const words = new Set<string>();
  for (const file of files) for (const word of listOf(file)) words.add(word);
  return words;
}

/** The words of all files but documents, which only speak of a name. Source files are read first. */
export const wordsInUse = rememberedWeakly(async (side: Side) => {
  const [all, documents] = [await side.tree.paths(), new Set(await side.matchedPaths())];
  const isDocument = (path: string): boolean =>
    MARKDOWN_FILE.test(path) || documents.has(path) || isLock(path) || isWithin(path, REVIEWS_FOLDER);
  const sources = all.filter((path) => SOURCE_FILE.test(path));
  const others = all.filter((path) => !SOURCE_FILE.test(path) && !isDocument(path) && !BINARY_FILE.test(path));
  const files = await wordsOfFiles([...sources, ...others], side.tree, side);
  const isComplete =
    files.length === sources.length + others.length && sources.every((_, index) => files[index]?.words !== null);
  return { words: setOf(files), isComplete };
});

/**
 * The words that the source files of an earlier revision lost on the way to this side, each with the files that had it.
 * A file that did not change may have it still. Null past the limit.
 */
export const lostWords = rememberedWeakly((side: Side) =>
  rememberedWeakly(async (earlier: Snapshot): Promise<Map<string, string[]> | null> => {
    const { old, written } = await changedFiles(side.tree)(earlier);
    const oldPaths = sourcesNotAmong(old, earlier, written, side.tree);
    const newPaths = oldPaths.length === 0 ? [] : sourcesNotAmong(written, side.tree, old, earlier);
    if (oldPaths.length > SEARCH_LIMIT.files) return null;
    const [before, after] = await Promise.all([
      wordsOfFiles(oldPaths, earlier, side),
      wordsOfFiles(newPaths, side.tree, side),
    ]);
    if (before.length < oldPaths.length) return null;
    const [kept, lost] = [setOf(after), new Map<string, string[]>()];
    for (const [index, path] of oldPaths.entries()) {
      for (const word of listOf(before[index] as FileWords))
        if (!kept.has(word)) remember(lost, word, () => []).push(path);
    }
    return lost;
  }),
);

/** A file that only moved need not be read. */
function sourcesNotAmong(paths: string[], tree: Snapshot, others: string[], otherTree: Snapshot): string[] {
  const ids = new Set(others.map((path) => otherTree.blobId(path)));
  return paths.filter((path) => SOURCE_FILE.test(path) && !ids.has(tree.blobId(path) ?? ''));
}
