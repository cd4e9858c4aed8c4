// What a node defines: its qualified name, and where it starts.
import type { Declared, Language } from './language.js';
import { segmentsOf } from './names.js';
import { type SyntaxNode, textOf } from './node.js';

/** Names that say where a JavaScript definition is exported or stored, and not what it is called. */
const HOLDERS = new Set(['module', 'exports', 'this']);
const CONSTRUCTORS = new Set(['__init__', '__post_init__', 'constructor', 'initialize', '__construct']);
/** Each definition repeats the names above it, so without a limit a small file could fill the memory. */
const MAX_NAME_LENGTH = 300;

/** What one definition or scope adds to the names of those in it. */
interface Qualifier {
  names: string[];
  kind: Declared['kind'];
}

export interface Place {
  qualifiers: Qualifier[];
  isInFunction: boolean;
  isInList: boolean;
}

export interface Naming {
  names: string[];
  shortNames: string[];
  /** For what is inside it. */
  qualifiers: Qualifier[];
  /** A symbol can name it, but the name does not tell it from others, or it is a statement of another definition. */
  isOnlySymbol: boolean;
}

/** Null where it is no definition, as with a function's local variable. */
export function namingOf(declared: Declared, { qualifiers, isInFunction, isInList }: Place): Naming | null {
  const { kind } = declared;
  const isField = kind === 'constructed';
  if (isField && !CONSTRUCTORS.has(qualifiers.at(-1)?.names.at(-1) ?? '')) return null;
  if (isInFunction && !isField && kind !== undefined && kind !== 'scope') return null;
  const own = declared.names ?? namesIn(declared);
  if (own.length === 0) return null;

  const outer = isField ? qualifiers.slice(0, -1) : qualifiers;
  const isData = kind === 'key' || kind === 'element';
  const short = outer.filter((one) => one.kind !== 'element' && (isData || one.kind !== 'key'));
  const names = [...outer.flatMap((one) => one.names), ...own];
  if (names.reduce((length, name) => length + name.length + 1, 0) > MAX_NAME_LENGTH) return null;
  const isShort = short.length === outer.length && kind !== 'element';
  // Members of `module.exports = {…}` are named as if they stood alone.
  const passedOn = declared.names ?? own.filter((name) => !HOLDERS.has(name));
  const [path, label] = kind === 'element' ? [own.slice(0, -1), own.slice(-1)] : [[], passedOn];
  return {
    names,
    shortNames: isShort ? names : [...short.flatMap((one) => one.names), ...(kind === 'element' ? path : own)],
    qualifiers: [...outer, ...(path.length > 0 ? [{ names: path, kind: 'key' as const }] : []), { names: label, kind }],
    isOnlySymbol: isField || (kind === 'key' && isInList),
  };
}

function namesIn({ owner, name }: Declared): string[] {
  const names = [owner, name].flatMap((node) => (node ? segmentsOf(textOf(node)) : []));
  while (names.length > 1 && HOLDERS.has(names[0] ?? '')) names.shift();
  return names;
}

/** Where a definition starts with its decorators, and where it starts without them. */
export function startsOf(node: SyntaxNode, language: Language): { start: number; undecorated: number } {
  let first = withWrappers(node, language);
  const undecorated = undecoratedOffset(first, language);
  while (first.previous && language.attributes?.(first.previous)) first = first.previous;
  return { start: first.start, undecorated };
}

function withWrappers(node: SyntaxNode, language: Language): SyntaxNode {
  const { parent } = node;
  const isAlone = node.next?.type !== ',' && node.previous?.type !== ',' && parent?.children.at(-1)?.type !== ')';
  return parent && isAlone && language.wrappers?.(parent) ? withWrappers(parent, language) : node;
}

/** Where the first token that is in no attribute starts. */
function undecoratedOffset(node: SyntaxNode, language: Language): number {
  for (const child of node.children) {
    if (language.attributes?.(child)) continue;
    const offset = undecoratedOffset(child, language);
    if (offset < child.end) return offset;
  }
  return node.children.length === 0 ? node.start : node.end;
}
