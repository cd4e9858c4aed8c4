import { once } from '../collections/memo.js';
import { matchInPasses } from '../compare/match.js';
import { folderOf } from '../text/paths.js';
import { type DocumentPatterns, pathsFound } from './patterns.js';
import { isUnrecognised, type Reading } from './reading.js';
import type { DocumentSide } from './side.js';

export interface DocumentPair {
  base: Reading | null;
  head: Reading;
}

interface Pairing {
  pairs: DocumentPair[];
  deleted: Reading[];
}

export interface Discovered {
  side: DocumentSide;
  documents: ReadonlyMap<string, Reading>;
}

/**
 * Pairs each document with its version at the base: the file at the same path, or the file that it was renamed from, or
 * the only document of its format that was deleted from its folder. `searchAfterMerge` holds the patterns of the head's
 * own settings.
 */
export async function pairDocuments(
  base: Discovered,
  head: Discovered,
  searchAfterMerge?: DocumentPatterns,
): Promise<Pairing> {
  const [isInBase, isInHead] = await Promise.all([presenceIn(base), presenceIn(head)]);
  const heads = [...head.documents.values()];
  const removed = [...base.documents.values()].filter(({ path }) => !isInHead(path));
  const added = heads.map(({ path }) => path).filter((path) => !isInBase(path));
  const oldPaths = added.length === 0 ? new Map<string, string>() : await renamedFrom(base.side, head.side, removed);
  // A file that is renamed into the patterns is a new document, so its problems are not inherited. That does not apply
  // to an excluded fixture whose `exclude` entry moves with it.
  const newDocuments = added.filter((path) => !base.documents.has(oldPaths.get(path) ?? path));
  for (const path of searchAfterMerge ? await pathsFound(newDocuments, searchAfterMerge) : newDocuments)
    oldPaths.delete(path);

  const paired = await Promise.all(
    heads.map(async (reading): Promise<DocumentPair> => {
      const path = isInBase(reading.path) ? reading.path : oldPaths.get(reading.path);
      if (path === undefined) return { base: null, head: reading };
      const namedAs = reading.source.format ? null : reading.format;
      const before = base.documents.get(path) ?? (await base.side.read(path, namedAs));
      const isOtherFormat =
        path !== reading.path && before.format && reading.format && before.format !== reading.format;
      return { base: isOtherFormat ? null : before, head: reading };
    }),
  );

  const taken = new Set(paired.map((pair) => pair.base?.path));
  const replaced = matchInPasses(
    removed.filter((reading) => !taken.has(reading.path) && !isUnrecognised(reading) && !reading.format?.prose),
    paired.filter((pair) => pair.base === null).map((pair) => pair.head),
    [{ name: 'folder', key: ({ format, path }) => format && `${format.name} ${folderOf(path)}` }],
  );
  return {
    pairs: [
      ...paired.filter((pair) => pair.base !== null),
      ...replaced.pairs,
      ...replaced.onlyHead.map((reading) => ({ base: null, head: reading })),
    ],
    deleted: replaced.onlyBase,
  };
}

/**
 * Tests whether a side has a file. One that git ignores, or that is behind a symlink or in a submodule, counts as gone.
 */
async function presenceIn({ side, documents }: Discovered): Promise<(path: string) => boolean> {
  const paths = await side.tree.paths();
  const listed = once(() => new Set(paths));
  return (path) => documents.has(path) || (side.has(path) && listed().has(path));
}

/** New path to old path, for the documents and other JSON files that are gone. */
async function renamedFrom(base: DocumentSide, head: DocumentSide, removed: Reading[]): Promise<Map<string, string>> {
  const json = (await base.tree.paths()).filter((path) => /\.json$/i.test(path) && !head.has(path));
  const paths = [...new Set([...removed.map((reading) => reading.path), ...json])];
  if (!head.history || paths.length === 0) return new Map();
  const { moved } = await head.history.renames(base.tree, head.tree, paths);
  return new Map([...moved].map(([from, to]) => [to, from]));
}
