// Which files have a name as a word.

import { once, remember, remembered, rememberedWeakly } from '../../collections/memo.js';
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
  /** The distinctive words, each between spaces. One string takes far less memory than a set. */
  words: string;
  bytes: number;
  isUnread?: boolean;
}

interface Batch {
  files: (FileWords & { path: string })[];
  words(): ReadonlySet<string>;
}

/** Equal files are read once, whichever revisions have them. */
const wordsByBlob = rememberedWeakly((_: Side) => new Map<string, Promise<FileWords>>());

/** Reads a list of files as far as a question needs, and never past the limit. */
class WordSearch {
  readonly #batches: Promise<Batch | null>[] = [];
  #bytes = 0;
  #hasUnreadSource = false;

  constructor(
    private readonly side: Side,
    private readonly tree: Snapshot,
    readonly paths: readonly string[],
  ) {}

  /** Null when the limit came first, or a source file could not be read. */
  async has(word: string): Promise<boolean | null> {
    for (let index = 0; index * FILES_PER_BATCH < this.paths.length; index++) {
      const batch = await this.#batch(index);
      if (batch === null || batch.words().has(word)) return batch && true;
    }
    return this.#hasUnreadSource ? null : false;
  }

  async filesWith(word: string): Promise<string[] | null> {
    const batches = await this.#all();
    return (
      batches?.flatMap(({ files }) =>
        files.filter(({ words }) => words.includes(` ${word} `)).map(({ path }) => path),
      ) ?? null
    );
  }

  async words(): Promise<Set<string> | null> {
    const batches = await this.#all();
    return batches && new Set(batches.flatMap((batch) => [...batch.words()]));
  }

  async #all(): Promise<Batch[] | null> {
    if (this.paths.length > SEARCH_LIMIT.files) return null;
    const batches: Batch[] = [];
    while (batches.length * FILES_PER_BATCH < this.paths.length) {
      const batch = await this.#batch(batches.length);
      if (batch === null) return null;
      batches.push(batch);
    }
    return batches;
  }

  #batch(index: number): Promise<Batch | null> {
    this.#batches[index] ??= this.#read(index * FILES_PER_BATCH);
    return this.#batches[index];
  }

  async #read(start: number): Promise<Batch | null> {
    if (start >= SEARCH_LIMIT.files || this.#bytes > SEARCH_LIMIT.mebibytes * 2 ** 20) return null;
    const paths = this.paths.slice(start, start + FILES_PER_BATCH);
    const files = await Promise.all(paths.map(async (path) => ({ path, ...(await this.#wordsOf(path)) })));
    for (const { bytes } of files) this.#bytes += bytes;
    this.#hasUnreadSource ||= files.some(({ path, isUnread }) => isUnread && SOURCE_FILE.test(path));
    return { files, words: once(() => new Set(files.flatMap(({ words }) => words.match(/\w+/g) ?? []))) };
  }

  #wordsOf(path: string): Promise<FileWords> {
    const { side, tree } = this;
    const id = tree.blobId(path);
    return remember(wordsByBlob(side), id ?? `${tree.commit} ${path}`, async () => {
      // A clone may lack its largest files, and that must not end a run that has no other need of them.
      const read = await (id && side.history ? side.history.blob(id) : tree.read(path));
      if (read === null || 'unreadable' in read) return { words: '', bytes: 0, isUnread: id !== null };
      const text = read.bytes.toString('latin1');
      const words = new Set<string>();
      for (const [word] of text.matchAll(/\w{3,}/g)) words.add(word);
      return { words: ` ${[...words].filter(isDistinctive).join(' ')} `, bytes: text.length };
    });
  }
}

/** The files among these that can keep a name alive, source files first. A document only speaks of it. */
export async function filesInUse(paths: readonly string[], side: Side): Promise<string[]> {
  const documents = new Set(await side.matchedPaths());
  const isDocument = (path: string): boolean =>
    MARKDOWN_FILE.test(path) || documents.has(path) || isLock(path) || isWithin(path, REVIEWS_FOLDER);
  const others = paths.filter((path) => !SOURCE_FILE.test(path) && !isDocument(path) && !BINARY_FILE.test(path));
  return [...paths.filter((path) => SOURCE_FILE.test(path)), ...others];
}

/** All of a side but its documents. */
export const wholeSearch = rememberedWeakly(
  async (side: Side) => new WordSearch(side, side.tree, await filesInUse(await side.tree.paths(), side)),
);

/** The source files that differ between an earlier revision and the side. Only they can have lost a name. */
export const changedSources = rememberedWeakly((side: Side) =>
  remembered(async (earlier: Snapshot) => {
    const { old, written } = await changedFiles(side.tree)(earlier);
    const [before, after] = [old, written].map((paths) => paths.filter((path) => SOURCE_FILE.test(path))) as [
      string[],
      string[],
    ];
    // A file that only moved need not be read.
    const moved = new Set(before.map((path) => earlier.blobId(path)));
    const kept = new Set(after.map((path) => side.tree.blobId(path)));
    return {
      before: new WordSearch(
        side,
        earlier,
        before.filter((path) => !kept.has(earlier.blobId(path) ?? '')),
      ),
      after: new WordSearch(
        side,
        side.tree,
        after.filter((path) => !moved.has(side.tree.blobId(path) ?? '')),
      ),
    };
  }),
);
