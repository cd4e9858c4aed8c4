// Which local variable of a function has become which.
import { groupBy } from '../../collections/groups.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import { contains, type Range } from '../../collections/ranges.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { type Binding, bindingsAround, localsOf } from './bindings.js';
import { attributesOf, headerOf, isControl } from './shapes.js';
import { lineage, overlaps, type Piece } from './source.js';
import { sharedWordsIn, WITHOUT_BODIES, WITHOUT_NOTHING, type Word } from './words.js';

/** A variable, and the function or block in which its name is its own. */
interface Local {
  binding: Binding;
  within: SyntaxNode;
}

const renamesWithin = rememberedWeakly((_old: SyntaxNode) => new WeakMap<SyntaxNode, Map<string, string>>());

export function isLocalRenamed(a: Word, b: Word, excerpt: Piece): boolean {
  const isRenamed = (old?: Local, now?: Local): boolean => {
    if (!old || !now || old.binding.isForeign || now.binding.isForeign) return false;
    const { source, node } = old.binding;
    if (source === excerpt.source && overlaps(node, excerpt) && isNamedByCallers(old.binding)) return false;
    return remember(renamesWithin(old.within), now.within, () => pairVariables(old, now)).get(a.text) === b.text;
  };
  return isRenamed(inFunction(a), inFunction(b)) || isRenamed(inBlock(a), inBlock(b));
}

function inFunction(word: Word): Local | undefined {
  const [binding] = localsOf(word);
  return binding && { binding, within: binding.scope };
}

/** Two loops may each have an `i`, and only one of them be renamed. */
function inBlock(word: Word): Local | undefined {
  const { source } = word;
  const isBlock = (node: SyntaxNode): boolean =>
    isControl(source, node) || source.language.bodies(node) || node.type.endsWith('_comprehension');
  return localsOf(word)
    .filter(({ node, kind, isForeign }) => kind === 'variable' && !isForeign && source.roles.isBlockScoped(node))
    .map((binding) => ({ binding, within: lineage(binding.node).find(isBlock) ?? binding.scope }))
    .findLast(({ within }) => contains(within, word));
}

/** The old name is nowhere in the new code, the new one was nowhere in the old, and they are declared alike. */
function pairVariables(old: Local, now: Local): Map<string, string> {
  const fresh = variablesOnlyIn(now, old);
  const renames = new Map<string, string>();
  for (const [declaration, gone] of variablesOnlyIn(old, now)) {
    // After `a = 0; b = 0` to `c = 0; d = 0`, `a` is `c`.
    for (const [at, { name }] of gone.entries()) renames.set(name, fresh.get(declaration)?.[at]?.name ?? name);
  }
  return renames;
}

/** Those of one's code that the other's lacks, by their declarations without such names. */
function variablesOnlyIn({ binding: { source, scope }, within }: Local, other: Local): Map<string, Binding[]> {
  const words = sharedWordsIn(other.binding.source, other.within, WITHOUT_NOTHING);
  const known = new Set(words.filter(({ use }) => use === 'variable').map(({ text }) => text));
  const spelt = (word: Word): string => (!known.has(word.text) && localsOf(word).length > 0 ? '' : word.text);
  const firsts = [...(bindingsAround(source, scope)?.byScope.get(scope)?.values() ?? [])].flatMap(
    (all) => all.find(({ node }) => contains(within, node)) ?? [],
  );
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
