// Matches one pattern of `files` or `exclude` against repository paths.
import { CannotRun } from '../model/errors.js';
import { tidyPath } from '../text/paths.js';
import { quote } from '../text/phrases.js';

const SPECIAL = /[*?[\]{}()!+@\\]/;
const ESCAPE = /\\([[\]{}()!?+@])|(?<=\/)\\(\*)/g;
/** Replaces each escaping backslash while the other backslashes are turned into `/`. No path contains it. */
const ESCAPE_MARK = '\0';
/** A file or folder named as web frameworks name a route's parameter: `[id]`, `[...slug]`, `[[lang]].json`. */
const BRACKETED_NAME = /(?<=^|\/)\[{1,2}(?:\.\.\.)?[\w =-]+\]{1,2}(?=[/.]|$)/g;

/** The pattern from the repository's root, with `/` between folders. Any remaining backslash is an escape. */
export function tidyPattern(written: string): string {
  // In `app\[id]\*.json`, as typed on Windows, each backslash separates folders.
  const hasEscapes = /\/|^\\[[({]|\\[\])}]/.test(written);
  const marked = hasEscapes ? written.replace(ESCAPE, `${ESCAPE_MARK}$1$2`) : written;
  return tidyPath(marked.replace(/^\/+/, '')).replaceAll(ESCAPE_MARK, '\\');
}

/** The text that every match starts with. */
export function literalStart(pattern: string): string {
  return pattern.split(SPECIAL, 1)[0] ?? '';
}

/**
 * The paths that match the pattern, ignoring case. `paths` must already be in lower case.
 * With `partial`, the folders that could contain a match.
 */
export async function pathsMatching(written: string, paths: readonly string[], partial = false): Promise<string[]> {
  const pattern = tidyPattern(written).toLowerCase();
  if (paths.length === 0) return [];
  const { Minimatch } = await import('minimatch');
  try {
    const options = { dot: true, nocomment: true, nonegate: true, platform: 'linux', partial } as const;
    // Any brackets may be part of a name, as in `Reports [2024]`.
    const variants = new Set([pattern.replace(BRACKETED_NAME, literalOrSet), pattern.replace(/\\?\[/g, '\\[')]);
    const globs = [...variants].map((variant) => new Minimatch(variant, options));
    return paths.filter((path) => path === pattern || globs.some((glob) => glob.match(path)));
  } catch {
    throw new CannotRun(
      `The pattern ${quote(written)} is too long or too complex to match. Simplify it in "files" or "exclude".`,
    );
  }
}

/** A bracketed name matches itself. It is also a set of characters if they are in order, as in `[abc]` or `[0-9]`. */
function literalOrSet(name: string): string {
  const literal = name.replaceAll('[', '[[]');
  const inside = name.slice(1, -1);
  const isSet =
    /^(?:\w-\w)+$/.test(inside) || [...inside].every((letter, at) => at === 0 || inside.charAt(at - 1) <= letter);
  return isSet && /^[\w-]+$/.test(inside) ? `{${name},${literal}}` : literal;
}
