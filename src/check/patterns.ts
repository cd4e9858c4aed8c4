// Finds the paths that the patterns select, and explains why a pattern selects nothing.
import { FORMATS } from '../formats/registry.js';
import type { Snapshot } from '../model/snapshot.js';
import { fileNameOf, folderOf } from '../text/paths.js';
import { listed, quote } from '../text/phrases.js';
import { literalStart, pathsMatching, tidyPattern } from './glob.js';

export const DEFAULT_PATTERNS: readonly string[] = FORMATS.flatMap((format) => format.patterns);

/** A path is selected when any one of `lists` selects it and `exclude` does not. */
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

export async function withoutExcluded(paths: readonly string[], exclude: readonly string[]): Promise<string[]> {
  const patterns = [...exclude, ...exclude.map((folder) => `${tidyPattern(folder)}/**`)];
  const excluded = await matchingAny(
    patterns,
    paths.map((path) => path.toLowerCase()),
  );
  return paths.filter((path) => !excluded.has(path.toLowerCase()) && !/(?:^|\/)node_modules\//i.test(path));
}

async function matchingAny(patterns: readonly string[], paths: readonly string[]): Promise<Set<string>> {
  return new Set((await Promise.all(patterns.map((pattern) => pathsMatching(pattern, paths)))).flat());
}

/** Notes on the patterns that find nothing, and on the folders that they cannot look into. */
export async function searchNotes(tree: Snapshot, { lists, exclude }: DocumentPatterns): Promise<string[]> {
  const paths = await tree.paths();
  const wanted = (some: DocumentPatterns['lists']): string[] =>
    [...new Set(some.flat())].filter((one) => !isNegated(one));
  const blocked = await Promise.all(wanted(lists).map((pattern) => linksInTheWay(pattern, tree, paths)));
  const notes: string[] = [];
  for (const path of new Set(blocked.flat())) {
    if ((await withoutExcluded([path], exclude)).length === 0) continue;
    notes.push(`${quote(path)} is a ${tree.kind(path)}, which is never entered, so no document in it is checked.`);
  }

  const written = wanted(lists.filter((list) => list !== DEFAULT_PATTERNS));
  const lowerCase = written.length === 0 ? [] : paths.map((path) => path.toLowerCase());
  const unmatched: string[] = [];
  for (const pattern of written) {
    if ((await withoutExcluded(await pathsMatching(pattern, lowerCase), exclude)).length > 0) continue;
    const folder = tidyPattern(pattern);
    if (tree.kind(folder) !== 'directory') unmatched.push(quote(pattern));
    else
      notes.push(
        `${quote(pattern)} in "files" is a folder, and selects nothing. Write ${quote(`${folder || '.'}/**/*.json`)}.`,
      );
  }
  if (unmatched.length === 0) return notes;
  const advice = "Patterns start at the repository's root, and skip what is excluded or what git ignores.";
  return [...notes, `No file matches ${listed(unmatched, 'or', 30)} in "files". ${advice}`];
}

/** The symlinks and submodules that the pattern would have to enter. */
async function linksInTheWay(written: string, tree: Snapshot, paths: readonly string[]): Promise<string[]> {
  const pattern = tidyPattern(written);
  // Such a pattern names no folder, and a note on every symlink in the repository would be noise.
  if (pattern.startsWith('**')) return [];
  const start = literalStart(pattern);
  let blocked: string | null = null;
  for (let folder = folderOf(start); ['symlink', 'submodule'].includes(tree.kind(folder)); folder = folderOf(folder)) {
    blocked = folder;
  }
  if (blocked !== null) return [blocked];
  // A symlink's target is unknown, so one whose name has an extension is assumed to point to a file.
  const links = paths.filter(
    (path) => path.startsWith(start) && !fileNameOf(path).includes('.', 1) && tree.kind(path) === 'symlink',
  );
  const onTheWay = new Set(
    await pathsMatching(
      written,
      links.map((path) => path.toLowerCase()),
      true,
    ),
  );
  return links.filter((path) => onTheWay.has(path.toLowerCase()));
}
