// Which local variable of a function has become which.
import { groupBy } from '../../collections/groups.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import { contains, type Range } from '../../collections/ranges.js';
import { type SyntaxNode, textOf } from '../../syntax/node.js';
import { type Binding, bindingsAround, blockOf, localsOf } from './bindings.js';
import { attributesOf, headerOf, isControl } from './shapes.js';
import { overlaps, type Piece } from './source.js';
import { sharedWordsIn, WITHOUT_BODIES, WITHOUT_NOTHING, type Word } from './words.js';

/** A variable, and the function or block in which its name is its own. */
interface Local {
  binding: Binding;
  within: SyntaxNode;
}

/** These see the names of local variables. */
const READS_BY_NAME = /\b(?:locals\(\)|compact\(['"]|get_defined_vars\()/;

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
  return localsOf(word)
    .map((binding) => ({ binding, within: blockOf(binding) }))
    .findLast((local): local is Local => !!local.within && contains(local.within, word));
}

/** The old name is nowhere in the new code, the new one was nowhere in the old, and they are declared alike. */
function pairVariables(old: Local, now: Local): Map<string, string> {
  if (READS_BY_NAME.test(textOf(old.within))) return new Map();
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

/** For a parameter, its list up to it: its place there is part of what it is. */
function declarationOf({ source, node, kind }: Binding): Word[] {
  const list = kind === 'parameter' && !source.language.functions(node.parent) ? node.parent : null;
  const range: Range = list
    ? { start: list.start, end: node.end }
    : isControl(source, node)
      ? headerOf(source, node)
      : node;
  return sharedWordsIn(source, range, WITHOUT_BODIES);
}

/** A parameter that can be passed by name, or that a framework fills by its name. */
function isNamedByCallers({ source, kind, scope, node }: Binding): boolean {
  if (kind !== 'parameter') return false;
  const isDecorated = [scope, node].some((one) => attributesOf(source, one).length > 0);
  const isOfBlock = source.roles.closures(node.parent?.parent);
  return isDecorated || (!!source.roles.hasNamedArguments && !isOfBlock && source.language.declared(scope) !== null);
}
