// Resolves the mention of a file or folder.

import type { Version } from '../../citations/versions.js';
import { remember, remembered, rememberedWeakly } from '../../collections/memo.js';
import type { Snapshot } from '../../model/snapshot.js';
import { folderOf, isWithin, resolvePath, tidyPath } from '../../text/paths.js';
import type { EntryMention, PathMention } from './mention.js';
import {
  CONVENTIONAL_FOLDER,
  EXAMPLE_FOLDER,
  GENERIC_FILE,
  MARKDOWN_FILE,
  SOURCE_FILE,
  TOOL_FOLDER,
} from './vocabulary.js';

const lastSegments = (path: string, count: number): string => path.split('/').slice(-count).join('/');

/** Every file and folder, by its last segment and by its last two. */
const pathsByEnd = rememberedWeakly(async (tree: Snapshot) => {
  const byEnd = new Map<string, string[]>();
  const seen = new Set(['']);
  for (const file of await tree.paths()) {
    for (let path = file; !seen.has(path); path = folderOf(path)) {
      seen.add(path);
      for (const end of new Set([lastSegments(path, 1), lastSegments(path, 2)]))
        remember(byEnd, end, () => []).push(path);
    }
  }
  return remembered((end: string) =>
    (byEnd.get(lastSegments(end, 2)) ?? []).filter((path) => path.endsWith(`/${end}`)),
  );
});

/** The ways to read it. The first line of a tree may be the project's name, which is no folder of it. */
function readingsOf(mention: PathMention): string[] {
  const { path } = mention;
  if (mention.kind !== 'entry' || mention.parent === null) return [path];
  let root = mention.parent;
  while (root.parent) root = root.parent;
  const isProject = root === mention.entries[0] && !root.path.includes('/') && !CONVENTIONAL_FOLDER.test(root.path);
  return isProject ? [path, path.slice(root.path.length + 1)] : [path];
}

function foldersOf(mention: PathMention, document: string): string[] {
  const from = mention.kind === 'link' ? mention.from : mention.path.startsWith('/') ? 'root' : 'either';
  return [...(from === 'root' ? [] : [folderOf(document)]), ...(from === 'document' ? [] : [''])];
}

/** What it may mean in a revision: the one path that it spells out, or else all that end in it. */
export async function matchesOf(
  mention: PathMention,
  { tree, path: document }: Version,
): Promise<{ paths: string[]; isLoose: boolean }> {
  const exact = (written: string): string | undefined =>
    foldersOf(mention, document)
      .flatMap((folder) => resolvePath(folder, written.replace(/^\//, '')) ?? [])
      .find((path) => tree.kind(path) !== 'missing');
  const [whole = '', shortened] = readingsOf(mention);
  const spelled = exact(whole);
  if (spelled !== undefined) return { paths: [spelled], isLoose: false };
  const mayBeSuffix = mention.kind !== 'link' && !/^\/|^\.\.\//.test(whole);
  const paths = mayBeSuffix ? (await pathsByEnd(tree))(tidyPath(whole)) : [];
  const inProject = paths.length === 0 && shortened !== undefined ? exact(shortened) : undefined;
  return inProject === undefined ? { paths, isLoose: true } : { paths: [inProject], isLoose: false };
}

/** A path that only ends as the mention does, in an example or a fixture that the document is not part of. */
export function isInOtherProject(path: string, mention: PathMention, document: string): boolean {
  const example = EXAMPLE_FOLDER.exec(path.slice(0, -tidyPath(mention.path).length));
  return example !== null && !isWithin(document, path.slice(0, example.index + example[0].length - 1));
}

/** The one file or folder that it means, if it is of a kind that is watched. */
export async function pathMeantBy(mention: PathMention, version: Version): Promise<string | null> {
  const { paths, isLoose } = await matchesOf(mention, version);
  const [path] = paths;
  if (!path || paths.length > 1) return null;
  const kind = version.tree.kind(path);
  if (mention.kind === 'link') return version.tree.kind(folderOf(path)) === 'directory' ? path : null;

  const written = tidyPath(mention.path);
  if (isLoose && isInOtherProject(path, mention, version.path)) return null;
  // `src/main.ts` is anyone's, unless it is this project's own from the root.
  const inSource = isLoose ? written.replace(/^src\//, '') : written;
  const isWatched =
    kind === 'directory'
      ? !CONVENTIONAL_FOLDER.test(written) && !TOOL_FOLDER.test(written)
      : kind === 'file' && (SOURCE_FILE.test(path) || MARKDOWN_FILE.test(path)) && !GENERIC_FILE.test(inSource);
  return isWatched && (mention.kind === 'span' || (await isTreeOf(mention.entries, version))) ? path : null;
}

const treesIn = rememberedWeakly((_: readonly EntryMention[]) => new Map<Snapshot, Promise<boolean>>());

/** A tree of the reader's own project may share a few entries with this one. */
function isTreeOf(entries: readonly EntryMention[], version: Version): Promise<boolean> {
  return remember(treesIn(entries), version.tree, async () => {
    const matches = await Promise.all(entries.map((entry) => matchesOf(entry, version)));
    return matches.filter(({ paths }) => paths.length > 0).length * 2 >= entries.length;
  });
}
