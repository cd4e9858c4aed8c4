// Which local variable of a function has become which.
import { groupBy } from '../../collections/groups.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { Range } from '../../collections/ranges.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { type Binding, bindingsOf, localsOf } from './bindings.js';
import { attributesOf, headerOf, isControl } from './shapes.js';
import { overlaps, type Piece } from './source.js';
import { sharedWordsIn, WITHOUT_BODIES, WITHOUT_NOTHING, type Word } from './words.js';

const renamesOfFunction = rememberedWeakly((_old: SyntaxNode) => new WeakMap<SyntaxNode, Map<string, string>>());

export function isLocalRenamed(a: Word, b: Word, excerpt: Piece): boolean {
  const [old, now] = [localsOf(a)[0], localsOf(b)[0]];
  if (!old || !now || old.isForeign || now.isForeign) return false;
  if (old.source === excerpt.source && overlaps(old.node, excerpt) && isNamedByCallers(old)) return false;
  return remember(renamesOfFunction(old.scope), now.scope, () => pairVariables(old, now)).get(a.text) === b.text;
}

/** The old name is nowhere in the new function, the new one was nowhere in the old, and they are declared alike. */
function pairVariables(old: Binding, now: Binding): Map<string, string> {
  const fresh = variablesOnlyIn(now, old);
  const renames = new Map<string, string>();
  for (const [declaration, gone] of variablesOnlyIn(old, now)) {
    // After `a = 0; b = 0` to `c = 0; d = 0`, `a` is `c`.
    for (const [at, { name }] of gone.entries()) renames.set(name, fresh.get(declaration)?.[at]?.name ?? name);
  }
  return renames;
}

/** Those of one's function that the other's lacks, by their declarations without such names. */
function variablesOnlyIn({ source, scope }: Binding, other: Binding): Map<string, Binding[]> {
  const words = sharedWordsIn(other.source, other.scope, WITHOUT_NOTHING);
  const known = new Set(words.filter(({ use }) => use === 'variable').map(({ text }) => text));
  const spelt = (word: Word): string => (!known.has(word.text) && localsOf(word).length > 0 ? '' : word.text);
  const firsts = [...(bindingsOf(source).byScope.get(scope)?.values() ?? [])].flatMap((all) => all.slice(0, 1));
  return groupBy(firsts, (one) => (known.has(one.name) ? null : declarationOf(one).map(spelt).join('\0')));
}

/** For a parameter, the whole list: its place in it is part of what it is. */
function declarationOf({ source, node, kind }: Binding): Word[] {
  const list = kind === 'parameter' && !source.language.functions(node.parent) ? node.parent : null;
  const range: Range = list ?? (isControl(source, node) ? headerOf(source, node) : node);
  return sharedWordsIn(source, range, WITHOUT_BODIES);
}

/** A parameter that can be passed by name, or that a framework fills by its name. */
function isNamedByCallers({ source, kind, scope, node }: Binding): boolean {
  if (kind !== 'parameter') return false;
  const isDecorated = [scope, node].some((one) => attributesOf(source, one).length > 0);
  return isDecorated || (!!source.roles.hasNamedArguments && source.language.declared(scope) !== null);
}
