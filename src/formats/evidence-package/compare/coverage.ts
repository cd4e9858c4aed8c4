// Says whether a scan examined a path completely. It walks up the path, so more scopes take no more time.
import type { Minimatch } from 'minimatch';
import { remember } from '../../../collections/memo.js';
import { folderOf, isWithin, tidyPath } from '../../../text/paths.js';
import type { PackageDocument } from '../package.schema.js';
import { standardWord } from '../spelling.js';

const GLOB_MARK = /[*?[{]/;

/** Longer than any real path or glob. */
const MAX_LENGTH = 4096;
const MAX_ALTERNATIVES = 1000;
/** Globs that name no folder or file are each tried on every path. This many tries take a few seconds. */
const MAX_TRIES = 20_000_000;
const ANY_NAME = '';

type Glob = (path: string) => boolean;

export class Coverage {
  /** Whether each scope is complete. The root is `''`. */
  readonly #scopes = new Map<string, boolean>();
  readonly #excluded = new Set<string>();
  /** By the folder that a glob starts with, and then by a name in it: `src` and `gen` for `src/v?/gen/*.py`. */
  readonly #globs = new Map<string, Map<string, Glob[]>>();
  #tries = 0;
  readonly #answers = new Map<string, boolean>();
  /** Every row is complete. */
  isTotal = true;

  static async of(rows: PackageDocument['coverage']): Promise<Coverage> {
    const coverage = new Coverage();
    for (const { scope: written, status, excluded } of rows) {
      const scope = tidyPath(written);
      const isComplete = standardWord(status) === 'COMPLETE';
      coverage.isTotal &&= isComplete;
      coverage.#scopes.set(scope, isComplete && coverage.#scopes.get(scope) !== false);
      for (const entry of excluded ?? []) await coverage.exclude(tidyPath(entry), scope);
    }
    return coverage;
  }

  isComplete(path: string): boolean {
    return remember(this.#answers, path, () => this.examine(tidyPath(path)));
  }

  /** An entry may be written from the root or from its scope. Either way it excludes nothing outside that scope. */
  private async exclude(entry: string, scope: string): Promise<void> {
    const fromRoot = isWithin(entry, scope);
    // `src/**` is all of `src`, the folder included.
    const path = (fromRoot ? entry : tidyPath(`${scope}/${entry}`)).replace(/(?:^|\/)\*\*$/, '');
    // A glob is also excluded as a plain path, since `app/[id]` can be a real folder's name.
    this.#excluded.add(path);
    // Only what lies below the scope is a pattern.
    const pattern = scope === '' ? path : path.slice(scope.length + 1);
    if (!GLOB_MARK.test(pattern)) return;

    // `src/v?/gen/*.py` starts in `src`.
    const start = folderOf(path.slice(0, path.length - pattern.length + pattern.search(GLOB_MARK)));
    const glob = await tryParseGlob(pattern, !entry.includes('/'));
    if (glob === null) {
      // A glob that cannot be parsed could match anything below its start, so all of that is excluded.
      this.#excluded.add(start);
      return;
    }
    const matches = (place: string): boolean =>
      place.length > scope.length && glob.match(`${scope === '' ? place : place.slice(scope.length + 1)}/`);
    const byName = remember(this.#globs, start, () => new Map());
    const names = glob.set.map((parts) => parts.findLast((part) => typeof part === 'string') ?? ANY_NAME);
    for (const name of new Set(names)) remember(byName, name, () => []).push(matches);
  }

  private examine(path: string): boolean {
    const ancestors = [path];
    for (let place = path; place !== ''; ancestors.push(place)) place = folderOf(place);
    const scope = ancestors.find((place) => this.#scopes.has(place));
    if (scope === undefined || !this.#scopes.get(scope)) return false;
    const starts = ancestors.flatMap((place) => this.#globs.get(place) ?? []);
    // Each glob is tried on each folder of the path. Where that is too slow, the path counts as not examined.
    if (starts.length > 0 && (path.length > MAX_LENGTH || this.#tries > MAX_TRIES)) return false;
    const globs = starts.flatMap((byName) => [ANY_NAME, ...path.split('/')].flatMap((name) => byName.get(name) ?? []));
    this.#tries += globs.length * ancestors.length;
    return !ancestors.some((place) => this.#excluded.has(place) || globs.some((glob) => glob(place)));
  }
}

/** Null for a pattern that is longer than any real one, or that the library refuses as too intricate. */
async function tryParseGlob(pattern: string, matchBase: boolean): Promise<Minimatch | null> {
  if (pattern.length > MAX_LENGTH) return null;
  const { Minimatch } = await import('minimatch');
  try {
    const options = { dot: true, nonegate: true, nocomment: true, platform: 'linux' } as const;
    return new Minimatch(pattern, { ...options, matchBase, braceExpandMax: MAX_ALTERNATIVES });
  } catch {
    return null;
  }
}
