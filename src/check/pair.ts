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
 * Pairs each document with its version at the base: the file at the same path, or the file that it was renamed from,
 * or the only document of its format that was deleted from its folder.
 * `onceMerged` is where the head's own settings look for documents.
 */
export async function pairDocuments(
  base: Discovered,
  head: Discovered,
  onceMerged?: DocumentPatterns,
): Promise<Pairing> {
  const [wasThere, isThere] = await Promise.all([presenceIn(base), presenceIn(head)]);
  const heads = [...head.documents.values()];
  const gone = [...base.documents.values()].filter(({ path }) => !isThere(path));
  const added = heads.map(({ path }) => path).filter((path) => !wasThere(path));
  const oldPaths = added.length === 0 ? new Map<string, string>() : await renamedFrom(base.side, head.side, gone);
  // A draft that is renamed into the patterns becomes a document by this change, with all of its faults.
  // An excluded fixture that moves along with its exclusion does not.
  const arrived = added.filter((path) => !base.documents.has(oldPaths.get(path) ?? path));
  for (const path of onceMerged ? await pathsFound(arrived, onceMerged) : arrived) oldPaths.delete(path);

  const paired = await Promise.all(
    heads.map(async (reading): Promise<DocumentPair> => {
      const path = wasThere(reading.path) ? reading.path : oldPaths.get(reading.path);
      if (path === undefined) return { base: null, head: reading };
      const namedAs = reading.source.format ? null : reading.format;
      const before = base.documents.get(path) ?? (await base.side.read(path, namedAs));
      const isAnother = path !== reading.path && before.format && reading.format && before.format !== reading.format;
      return { base: isAnother ? null : before, head: reading };
    }),
  );

  const taken = new Set(paired.map((pair) => pair.base?.path));
  const replaced = matchInPasses(
    gone.filter((reading) => !taken.has(reading.path) && !isUnrecognised(reading)),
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

/** A file that git ignores, or that lies behind a symlink or in a submodule, is no longer searched, so it is not there. */
async function presenceIn({ side, documents }: Discovered): Promise<(path: string) => boolean> {
  const paths = await side.tree.paths();
  const listed = once(() => new Set(paths));
  return (path) => documents.has(path) || (side.has(path) && listed().has(path));
}

/** New path to old path, for the documents and other JSON files that are gone. */
async function renamedFrom(base: DocumentSide, head: DocumentSide, gone: Reading[]): Promise<Map<string, string>> {
  const json = (await base.tree.paths()).filter((path) => /\.json$/i.test(path) && !head.has(path));
  const paths = [...new Set([...gone.map((reading) => reading.path), ...json])];
  if (!head.history || paths.length === 0) return new Map();
  const { moved } = await head.history.renames(base.tree, head.tree, paths);
  return new Map([...moved].map(([from, to]) => [to, from]));
}
