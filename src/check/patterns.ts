// Finds the paths that the patterns select, and says where a pattern finds nothing.
import { FORMATS } from '../formats/registry.js';
import type { Snapshot } from '../model/snapshot.js';
import { fileNameOf, folderOf } from '../text/paths.js';
import { listed, quote } from '../text/phrases.js';
import { literalStart, matching, tidyPattern } from './glob.js';

export const DEFAULT_PATTERNS: readonly string[] = FORMATS.flatMap((format) => format.patterns);

/** Where documents are looked for: at the paths that any one list of globs selects, less the excluded ones. */
export interface DocumentPatterns {
  lists: readonly (readonly string[])[];
  exclude: readonly string[];
}

const isNegated = (pattern: string): boolean => pattern.startsWith('!');

export async function pathsFound(paths: readonly string[], { lists, exclude }: DocumentPatterns): Promise<string[]> {
  const lowerCase = paths.map((path) => path.toLowerCase());
  const selected = (await Promise.all(lists.map((list) => selectedBy(list, lowerCase)))).flat();
  const found = new Set(await withoutExcluded(selected, exclude));
  return paths.filter((_, index) => found.has(lowerCase[index] ?? ''));
}

/** A pattern that starts with `!` takes paths out of its own list. */
async function selectedBy(list: readonly string[], paths: readonly string[]): Promise<string[]> {
  const wanted = list.filter((pattern) => !isNegated(pattern));
  const unwanted = list.filter(isNegated).map((pattern) => pattern.slice(1));
  const selected = [...(await matchingAny(wanted, paths))];
  const dropped = await matchingAny(unwanted, selected);
  return selected.filter((path) => !dropped.has(path));
}

async function withoutExcluded(paths: readonly string[], exclude: readonly string[]): Promise<string[]> {
  const excluded = await matchingAny([...exclude, ...exclude.map((folder) => `${tidyPattern(folder)}/**`)], paths);
  return paths.filter((path) => !excluded.has(path) && !/(?:^|\/)node_modules\//.test(path));
}

async function matchingAny(patterns: readonly string[], paths: readonly string[]): Promise<Set<string>> {
  return new Set((await Promise.all(patterns.map((pattern) => matching(pattern, paths)))).flat());
}

/** Notes on the patterns that find nothing, and on the folders that they cannot look into. */
export async function searchNotes(tree: Snapshot, { lists, exclude }: DocumentPatterns): Promise<string[]> {
  const paths = await tree.paths();
  const wanted = (some: DocumentPatterns['lists']): string[] =>
    [...new Set(some.flat())].filter((one) => !isNegated(one));
  const closed = await Promise.all(wanted(lists).map((pattern) => closedFolders(pattern, tree, paths)));
  const notes: string[] = [];
  for (const path of new Set(closed.flat())) {
    if ((await withoutExcluded([path.toLowerCase()], exclude)).length === 0) continue;
    notes.push(`${quote(path)} is a ${tree.kind(path)}, which is never entered, so no document in it is checked.`);
  }

  const written = wanted(lists.filter((list) => list !== DEFAULT_PATTERNS));
  const lowerCase = written.length === 0 ? [] : paths.map((path) => path.toLowerCase());
  const idle: string[] = [];
  for (const pattern of written) {
    if ((await withoutExcluded(await matching(pattern, lowerCase), exclude)).length > 0) continue;
    const folder = tidyPattern(pattern);
    if (tree.kind(folder) !== 'directory') idle.push(quote(pattern));
    else
      notes.push(
        `${quote(pattern)} in "files" is a folder, and selects nothing. Write ${quote(`${folder || '.'}/**/*.json`)}.`,
      );
  }
  if (idle.length === 0) return notes;
  const advice = "Patterns start at the repository's top, and skip what is excluded or what git ignores.";
  return [...notes, `No file matches ${listed(idle, 'or', 30)} in "files". ${advice}`];
}

/** The symlinks and submodules that stand where the pattern names a folder. */
async function closedFolders(written: string, tree: Snapshot, paths: readonly string[]): Promise<string[]> {
  const pattern = tidyPattern(written);
  // It names no folder, and most symlinks have nothing to do with documents.
  if (pattern.startsWith('**')) return [];
  const start = literalStart(pattern);
  let closed: string | null = null;
  for (let folder = folderOf(start); ['symlink', 'submodule'].includes(tree.kind(folder)); folder = folderOf(folder)) {
    closed = folder;
  }
  if (closed !== null) return [closed];
  // A link's target is unknown, so one that has a file extension is taken for a file.
  const links = paths.filter(
    (path) => path.startsWith(start) && !fileNameOf(path).includes('.', 1) && tree.kind(path) === 'symlink',
  );
  const onTheWay = new Set(
    await matching(
      written,
      links.map((path) => path.toLowerCase()),
      true,
    ),
  );
  return links.filter((path) => onTheWay.has(path.toLowerCase()));
}
