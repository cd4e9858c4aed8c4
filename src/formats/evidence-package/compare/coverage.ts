// Says whether a scan examined a path completely. It walks up the path, so more scopes take no more time.
import { remember } from '../../../collections/memo.js';
import { folderOf, isWithin, tidyPath } from '../../../text/paths.js';
import type { PackageDocument } from '../package.schema.js';
import { standardWord } from '../spelling.js';
import { Globs, tryParseGlob } from './globs.js';

const GLOB_MARK = /[*?[{]/;

/** Longer than any real path. */
const MAX_PATH_LENGTH = 4096;

export class Coverage {
  /** Whether each scope is complete. The root is `''`. */
  readonly #scopes = new Map<string, boolean>();
  readonly #excluded = new Set<string>();
  /** By the folder that a glob starts with. */
  readonly #globs = new Map<string, Globs>();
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

    const start = folderOf(path.slice(0, path.length - pattern.length + pattern.search(GLOB_MARK)));
    const glob = await tryParseGlob(pattern, !entry.includes('/'));
    if (glob === null) {
      // A glob that cannot be parsed could match anything below its start, so all of that is excluded.
      this.#excluded.add(start);
      return;
    }
    const matches = (place: string): boolean =>
      place.length > scope.length && glob.match(`${scope === '' ? place : place.slice(scope.length + 1)}/`);
    remember(this.#globs, start, () => new Globs()).add(matches, glob);
  }

  private examine(path: string): boolean {
    const ancestors = [path];
    for (let place = path; place !== ''; ancestors.push(place)) place = folderOf(place);
    const scope = ancestors.find((place) => this.#scopes.has(place));
    if (scope === undefined || !this.#scopes.get(scope)) return false;
    const globs = ancestors.flatMap((place) => this.#globs.get(place)?.candidates(path) ?? []);
    // Each glob is tried on each folder of the path, which is too slow for a huge path. It counts as not examined.
    if (globs.length > 0 && path.length > MAX_PATH_LENGTH) return false;
    return !ancestors.some((place) => this.#excluded.has(place) || globs.some((glob) => glob(place)));
  }
}
