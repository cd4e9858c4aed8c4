import { matchInPasses } from '../compare/match.js';
import { folderOf } from '../text/paths.js';
import { isStray, type Reading } from './reading.js';
import type { DocumentSide } from './side.js';

export interface DocumentPair {
  base: Reading | null;
  head: Reading;
}

export interface Pairing {
  pairs: DocumentPair[];
  deleted: Reading[];
}

export interface Discovered {
  side: DocumentSide;
  documents: ReadonlyMap<string, Reading>;
}

/** A document's base is the same path, else git's rename, else the one of its format that left its folder. */
export async function pairDocuments(base: Discovered, head: Discovered): Promise<Pairing> {
  const heads = [...head.documents.values()];
  const gone = [...base.documents.values()].filter((reading) => !head.side.has(reading.path));
  const fresh = heads.filter((reading) => !base.side.has(reading.path));
  const oldPaths = fresh.length === 0 ? new Map<string, string>() : await renamedFrom(base.side, head.side, gone);

  const paired = await Promise.all(
    heads.map(async (reading): Promise<DocumentPair> => {
      const path = base.side.has(reading.path) ? reading.path : oldPaths.get(reading.path);
      if (path === undefined) return { base: null, head: reading };
      const namedAs = reading.source.format ? null : reading.format;
      const before = base.documents.get(path) ?? (await base.side.read(path, namedAs));
      const isAnother = path !== reading.path && before.format && reading.format && before.format !== reading.format;
      return { base: isAnother ? null : before, head: reading };
    }),
  );

  const taken = new Set(paired.map((pair) => pair.base?.path));
  const replaced = matchInPasses(
    gone.filter((reading) => !taken.has(reading.path) && !isStray(reading)),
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

/** New path to old path, for the documents and other JSON files that are gone. */
async function renamedFrom(base: DocumentSide, head: DocumentSide, gone: Reading[]): Promise<Map<string, string>> {
  const json = (await base.tree.paths()).filter((path) => /\.json$/i.test(path) && !head.has(path));
  const paths = [...new Set([...gone.map((reading) => reading.path), ...json])];
  if (!head.history || paths.length === 0) return new Map();
  const { moved } = await head.history.renames(base.tree, head.tree, paths);
  return new Map([...moved].map(([from, to]) => [to, from]));
}
