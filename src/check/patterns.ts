import { Minimatch } from 'minimatch';
import { FORMATS } from '../formats/registry.js';
import { tidyPath } from '../text/paths.js';

export const DEFAULT_PATTERNS: readonly string[] = FORMATS.flatMap((format) => format.patterns);

/** Where documents are looked for: at the paths that any one list of globs selects, less the excluded ones. */
export interface Search {
  lists: readonly (readonly string[])[];
  exclude: readonly string[];
}

type PathTest = (lowerCasePath: string) => boolean;

export function pathsFound(paths: readonly string[], search: Search): string[] {
  const lists = search.lists.map(listTest);
  const excluded = anyOf(search.exclude.flatMap((pattern) => [pattern, `${pattern}/**`]));
  return paths.filter((path) => {
    const lower = path.toLowerCase();
    return lists.some((selects) => selects(lower)) && !/(?:^|\/)node_modules\//.test(lower) && !excluded(lower);
  });
}

/** A pattern that starts with `!` takes paths out of its own list. */
function listTest(patterns: readonly string[]): PathTest {
  const selected = anyOf(patterns.filter((pattern) => !pattern.startsWith('!')));
  const dropped = anyOf(patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)));
  return (path) => selected(path) && !dropped(path);
}

function anyOf(patterns: readonly string[]): PathTest {
  const tests = patterns.map(globTest);
  return (path) => tests.some((test) => test(path));
}

function globTest(written: string): PathTest {
  const pattern = tidyPath(written.replace(/^\/+/, '')).toLowerCase();
  // Nearly every path fails on the pattern's literal start or end, which is far cheaper than the glob.
  const literals = pattern.split(/[*?[\]{}()!+@]/);
  const start = literals[0] ?? '';
  const end = (literals.at(-1) ?? '').replace(/^\//, '');
  let glob: Minimatch | undefined;
  return (path) => {
    if (!path.startsWith(start) || !path.endsWith(end)) return false;
    glob ??= new Minimatch(pattern, { dot: true, nocomment: true, nonegate: true, platform: 'linux' });
    return path === pattern || glob.match(path);
  };
}
