// Where an imported name comes from. Modules are matched with files by their paths alone.
import { folderOf, resolvePath } from '../../text/paths.js';
import { type Binding, bindingsOf, localsOf } from './bindings.js';
import type { Import } from './languages/roles.js';
import { isControl } from './shapes.js';
import { type Change, lineage, type Side, type Source } from './source.js';
import { nameOf, type Word } from './words.js';

export interface Origin {
  from: Import;
  /** The module's segments. Those of a relative one start at the repository's root. */
  module: string[];
  isRelative: boolean;
  /** What is taken from the module: `b` and `c` for `b.c` after `from a import b`. */
  members: string[];
}

/** Segments that name no module: an alias for the root, a package's scope, and the file that stands for a folder. */
const NO_MODULE = /^(?:|\.|[@~#$].*|index|__init__|mod|lib\.rs)$/;
const CODE_ENDING = /\.(?:[cm]?[jt]sx?|pyi?|go|rs|java|kts?|cs|rb|php)$/;

const MAX_HANDED_ON = 3;

const segmentsOfPath = (path: string): string[] =>
  path
    .replace(CODE_ENDING, '')
    .toLowerCase()
    .split('/')
    .filter((segment) => !NO_MODULE.test(segment));

export function originOfImport({ path }: Source, from: Import): Origin {
  const isRelative = from.module.startsWith('.');
  const module: string[] = [];
  for (const segment of segmentsOfPath(isRelative ? `${folderOf(path)}/${from.module}` : from.module)) {
    if (segment === '..') module.pop();
    else module.push(segment);
  }
  return { from, module, isRelative, members: from.member === null ? [] : [from.member] };
}

/** Null when the word is not imported, nor a member of what is. */
export function originOf(word: Word): Origin | null {
  if (word.use === 'member') {
    const outer = word.receiver && originOf(word.receiver);
    return outer ? { ...outer, members: [...outer.members, nameOf(word)] } : null;
  }
  const { imports, byScope } = bindingsOf(word.source);
  // Of several, as in `try: import a; except: import b as a`, the one before the word counts.
  const all = word.use === 'variable' ? imports.get(word.text) : undefined;
  const from = all?.findLast(({ node }) => node.start <= word.start) ?? all?.[0];
  if (!from || localsOf(word).length > 0) return null;
  const isCertain = ({ node }: Binding): boolean => !lineage(node).some((one) => isControl(word.source, one));
  const isReplaced = byScope
    .get(word.source.root)
    ?.get(word.text)
    ?.some((one) => one.node.start > from.node.start && isCertain(one));
  return isReplaced ? null : originOfImport(word.source, from);
}

/** The files that a module may be. One that is not relative may start in any folder above the importing file. */
function filesOf({ module }: Import, { path, roles }: Source): string[] {
  const folders = [folderOf(path)];
  while (!module.startsWith('.') && folders.at(-1)) folders.push(folderOf(folders.at(-1) ?? ''));
  const name = module.replace(CODE_ENDING, '').replace(/^[@~]\//, '');
  return folders.flatMap((folder) => roles.moduleEndings.flatMap((ending) => resolvePath(folder, name + ending) ?? []));
}

/**
 * Where the module gets the name from, when it only hands it on:
 *   `import { MAX } from './config'`, and in config.ts `export { MAX } from './limits'`.
 */
export function handedOn(origin: Origin, importer: Source, side: Side, change: Change, depth = 1): Origin[] {
  const [member, ...rest] = origin.members;
  if (member === undefined || depth > MAX_HANDED_ON) return [];
  return filesOf(origin.from, importer).flatMap((path) => {
    const source = change.sourceAt(path, side);
    if (!source || bindingsOf(source).byScope.get(source.root)?.has(member)) return [];
    const { imports } = bindingsOf(source);
    return (imports.get(member) ?? imports.get('*') ?? []).flatMap((from) => {
      const next = originOfImport(source, from);
      next.members = [...(from.name === '*' ? [member] : next.members), ...rest];
      // A list of `export *` is only looked into, as it may be long.
      return from.name === '*' ? [next] : [next, ...handedOn(next, source, side, change, depth + 1)];
    });
  });
}

/** `./rules` in `shop/` is `shop.rules`, and `@/shop/rules`. */
export function isSameOrigin(a: Origin, b: Origin): boolean {
  const spelt = ({ from, module, members }: Origin): string =>
    `/${[/^@\w[^/]*/.exec(from.module)?.[0] ?? [], module, members].flat().join('/')}`;
  const isEndOf = (short: Origin, long: Origin): boolean =>
    long.isRelative && !short.isRelative && short.from.module.includes('/') && spelt(long).endsWith(spelt(short));
  return (a.isRelative === b.isRelative && spelt(a) === spelt(b)) || isEndOf(a, b) || isEndOf(b, a);
}

/** Whether the file's path ends as the module's does. */
export const isModule = ({ module }: Origin, path: string): boolean =>
  module.length > 0 && `/${segmentsOfPath(path).join('/')}`.endsWith(`/${module.join('/')}`);

/** Whether the file may be the module, or lie in it: a package hands on what its files define. */
export function mayBeIn({ module, isRelative, members }: Origin, path: string, isFolderOnly: boolean): boolean {
  const segments = segmentsOfPath(isFolderOnly ? folderOf(path) : path);
  if (isRelative) return module.every((segment, at) => segments[at] === segment);
  const joined = (parts: string[]): string => `/${parts.join('/')}/`;
  // A Go import ends with its folder.
  if (isFolderOnly)
    return segments.length === 0 ? !!module[0]?.includes('.') : joined(module).endsWith(joined(segments));
  // The first segment may be a package's name, which no folder has.
  const tail = module.length > 1 ? module.slice(1) : module;
  const isSubmodule = members.length > 1 && segments.at(-1) === members[0]?.toLowerCase();
  return tail.length === 0 || joined(segments).includes(joined(tail)) || (module.length === 1 && isSubmodule);
}

/** A Go module that gets a new path keeps its packages: `a.io/old/pkg/log` is `b.io/new/pkg/log` if we have `pkg/log`. */
export function isSameFolder(a: Origin, b: Origin, isFolder: (path: string) => boolean): boolean {
  const folderIn = ({ from }: Origin): string | undefined => {
    // A host and a name come first.
    const segments = from.module.split('/').slice(2);
    return segments.map((_, at) => segments.slice(at).join('/')).find(isFolder);
  };
  return folderIn(a) !== undefined && folderIn(a) === folderIn(b);
}
