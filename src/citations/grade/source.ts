// One version of a file, as the graders see it.
import { remember } from '../../collections/memo.js';
import type { Range } from '../../collections/ranges.js';
import { firstIndex } from '../../collections/sorted.js';
import type { Code } from '../../syntax/code.js';
import { familyOfGrammar } from '../../syntax/file-types.js';
import type { Language } from '../../syntax/language.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { TextFile } from '../text/changed-files.js';
import { ROLES } from './languages/index.js';
import { NO_ROLES, type Roles } from './languages/roles.js';

export interface Source extends TextFile {
  code: Code;
  root: SyntaxNode;
  language: Language;
  roles: Roles;
}

/** Some offsets of a file. */
export interface Piece<F extends TextFile = Source> extends Range {
  source: F;
  /** For a symbol with overloads, each of them. The code between them is not cited. */
  parts?: Range[];
}

/** The same thing before and after a change. */
export interface Pair<T> {
  old: T;
  now: T;
}

/** The changed files that may define a name, among those whose path is wanted. A side is null where it has no such file. */
export type Definers = (name: string, isWanted: (path: string) => boolean) => Pair<Source | null>[];

export type Side = keyof Pair<unknown>;

/** What the graders know: the excerpt on both sides, and the rest of the change. */
export interface Change extends Pair<Piece> {
  definers: Definers;
  /** Any file, changed or not; null when that side has none. */
  sourceAt(path: string, side: Side): Source | null;
  /** After the change. */
  isFolder(path: string): boolean;
}

/** What is worked out about a source is kept with it, and so goes when its tree does. Equal texts share a tree. */
const sourcesOfTree = new WeakMap<SyntaxNode, Map<string, Source>>();

export function sourceOf({ path, file }: TextFile, code: Code): Source {
  const { root, language } = code;
  const roles = ROLES.get(familyOfGrammar(language.grammar)) ?? NO_ROLES;
  const sources = remember(sourcesOfTree, root, () => new Map());
  return remember(sources, path, () => ({ path, file, code, root, language, roles }));
}

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

/** Whether it is exactly one definition. */
export const isDefinition = ({ source: { code }, start, end }: Piece): boolean =>
  code.definitionOf(code.overlapping({ start, end })) !== null;

/** The node, and those around it from the inside out. */
export function lineage(node: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  for (let one: SyntaxNode | null = node; one; one = one.parent) nodes.push(one);
  return nodes;
}

export function childrenIn({ children }: SyntaxNode, { start, end }: Range): SyntaxNode[] {
  const first = firstIndex(children.length, (at) => (children[at] as Range).end > start);
  return children.slice(
    first,
    firstIndex(children.length, (at) => (children[at] as Range).start >= end),
  );
}

/** The nodes under `node` that pass the test, in order. It does not look inside those that `isClosed` picks. */
export function findAll(
  node: SyntaxNode,
  test: (node: SyntaxNode) => boolean,
  isClosed: (node: SyntaxNode) => boolean = test,
  found: SyntaxNode[] = [],
): SyntaxNode[] {
  for (const child of node.children) {
    if (test(child)) found.push(child);
    if (!isClosed(child)) findAll(child, test, isClosed, found);
  }
  return found;
}
