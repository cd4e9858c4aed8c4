// Paths as documents write them. `node:path` is not used, so that results are the same on every system.

const UNTIDY = /\\|\/\/|\/$|(?:^|\/)\.\.?(?:\/|$)/;
const ABSOLUTE = /^(?:[/\\]|~[\w.-]*(?:[/\\]|$)|[a-z]:|file:)/i;

/** Uses `/`, and drops `.`, empty segments and each `folder/..`. The root is `''`. */
export function tidyPath(path: string): string {
  if (!UNTIDY.test(path)) return path;
  const segments: string[] = [];
  for (const segment of path.split(/[/\\]/)) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

/** Why a path does not stay below the folder it starts from: completes "The path …". Null when it does. */
export function whyUnsafe(path: string): string | null {
  if (ABSOLUTE.test(path)) return 'is absolute';
  return path.includes('..') && /^\.\.(?:\/|$)/.test(tidyPath(path)) ? 'climbs out with ".."' : null;
}

/** The repository path of `path` seen from `folder`; null when it is absolute or leaves the repository. */
export function resolvePath(folder: string, path: string): string | null {
  if (ABSOLUTE.test(path)) return null;
  const resolved = tidyPath(folder === '' ? path : `${folder}/${path}`);
  return resolved === '..' || resolved.startsWith('../') ? null : resolved;
}

export function childPath(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** How a document whose paths start at `root` writes this repository path. */
export function pathFrom(root: string, path: string): string {
  if (isWithin(path, root)) return path.slice(root === '' ? 0 : root.length + 1) || '.';
  return tidyPath(`../${pathFrom(folderOf(root), path)}`);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The path is this folder, or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** `src/pay.py:10-12`, or `src/pay.py:10` for one line. */
export function withLines(path: string, lines: { start: number; end: number } | null): string {
  return lines === null ? path : `${path}:${lines.start}${lines.end === lines.start ? '' : `-${lines.end}`}`;
}
