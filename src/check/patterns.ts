import { FORMATS } from '../formats/registry.js';
import { CannotRun } from '../model/errors.js';
import { tidyPath } from '../text/paths.js';
import { quote } from '../text/phrases.js';

export const DEFAULT_PATTERNS: readonly string[] = FORMATS.flatMap((format) => format.patterns);

/** Where documents are looked for: at the paths that any one list of globs selects, less the excluded ones. */
export interface Search {
  lists: readonly (readonly string[])[];
  exclude: readonly string[];
}

export async function pathsFound(paths: readonly string[], search: Search): Promise<string[]> {
  const lowerCase = paths.map((path) => path.toLowerCase());
  const selected = (await Promise.all(search.lists.map((list) => selectedBy(list, lowerCase)))).flat();
  const excluded = await matchingAny([...search.exclude, ...search.exclude.map((folder) => `${folder}/**`)], selected);
  const found = new Set(selected.filter((path) => !excluded.has(path) && !/(?:^|\/)node_modules\//.test(path)));
  return paths.filter((_, index) => found.has(lowerCase[index] ?? ''));
}

/** A pattern that starts with `!` takes paths out of its own list. */
async function selectedBy(list: readonly string[], paths: readonly string[]): Promise<string[]> {
  const selected = [
    ...(await matchingAny(
      list.filter((pattern) => !pattern.startsWith('!')),
      paths,
    )),
  ];
  const negated = list.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const dropped = await matchingAny(negated, selected);
  return selected.filter((path) => !dropped.has(path));
}

async function matchingAny(patterns: readonly string[], paths: readonly string[]): Promise<Set<string>> {
  return new Set((await Promise.all(patterns.map((pattern) => matching(pattern, paths)))).flat());
}

/** The pattern's literal parts settle nearly every path, and often all, without loading the glob library. */
async function matching(written: string, paths: readonly string[]): Promise<string[]> {
  const pattern = tidyPath(written.replace(/^\/+/, '')).toLowerCase();
  const literals = pattern.split(/[*?[\]{}()!+@]/).map((literal) => literal.replace(/^\//, ''));
  const [start = '', end = ''] = [literals[0], literals.at(-1)];
  const required = /[[{(]/.test(pattern) ? [] : literals.filter((literal) => literal.length > 1);
  const near = paths.filter(
    (path) => path.endsWith(end) && path.startsWith(start) && required.every((literal) => path.includes(literal)),
  );
  const isSettled = /^(?:.*\/)?$/.test(start) && !end.includes('/') && pattern === `${start}**/*${end}`;
  if (isSettled || near.length === 0) return near;
  const { Minimatch } = await import('minimatch');
  try {
    const glob = new Minimatch(pattern, { dot: true, nocomment: true, nonegate: true, platform: 'linux' });
    return near.filter((path) => path === pattern || glob.match(path));
  } catch {
    throw new CannotRun(
      `The pattern ${quote(written)} is too long or too intricate to match. Simplify it in "files" or "exclude".`,
    );
  }
}
