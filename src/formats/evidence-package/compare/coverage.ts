// Says whether a scan examined a path completely. It walks up the path, so the number of scopes costs nothing.
import { remember } from '../../../citations/remember.js';
import { folderOf, tidyPath } from '../../../text/paths.js';
import type { PackageDocument } from '../package.schema.js';
import { standardWord } from '../spelling.js';

interface Glob {
  /** The scope of the row that excludes it. */
  scope: string;
  matches(path: string): boolean;
}

const GLOB_MARK = /[*?[{]/;

/** Longer than any real pattern, and within what minimatch takes. */
const LONGEST_GLOB = 4096;

export class Coverage {
  /** Whether each scope is complete. The root is `''`. */
  readonly #scopes = new Map<string, boolean>();
  /** The scopes that exclude each path. */
  readonly #excluded = new Map<string, Set<string>>();
  /** By the folder that a glob starts with. */
  readonly #globs = new Map<string, Glob[]>();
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
    const isGlob = GLOB_MARK.test(entry) && entry.length <= LONGEST_GLOB;
    const fromRoot = scope === '' || entry === scope || entry.startsWith(`${scope}/`);
    const path = fromRoot ? entry : tidyPath(`${scope}/${entry}`);
    // Also for a glob: `app/[id]` is a real folder's name.
    remember(this.#excluded, path, () => new Set()).add(scope);
    if (!isGlob) return;

    const { Minimatch } = await import('minimatch');
    const glob = new Minimatch(entry, {
      dot: true,
      matchBase: true,
      nonegate: true,
      nocomment: true,
      platform: 'linux',
    });
    const within = (place: string): string => (fromRoot ? place : place.slice(scope.length + 1));
    const matches = (place: string): boolean => glob.match(`${place}/`) || glob.match(`${within(place)}/`);
    const start = folderOf(path.slice(0, path.search(GLOB_MARK)));
    remember(this.#globs, start, () => []).push({ scope, matches });
  }

  private examine(path: string): boolean {
    const lineage = [path];
    for (let place = path; place !== ''; lineage.push(place)) place = folderOf(place);
    const depth = lineage.findIndex((place) => this.#scopes.has(place));
    const scope = lineage[depth];
    if (scope === undefined || !this.#scopes.get(scope)) return false;

    // A row of its own brings back what a wider scope excludes.
    const below = lineage.slice(0, depth);
    if (this.#excluded.get(scope)?.has(scope) || below.some((place) => this.#excluded.has(place))) return false;
    const globs = lineage.flatMap((place) => this.#globs.get(place) ?? []);
    return !globs.some((glob) =>
      glob.scope === scope
        ? (below.length > 0 ? below : [scope]).some(glob.matches)
        : lineage.includes(glob.scope) && below.some(glob.matches) && !lineage.slice(depth, -1).some(glob.matches),
    );
  }
}
