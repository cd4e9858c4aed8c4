// Changes to what a name is set to: any value of a constant of the excerpt's file, and otherwise only a literal.

import { rememberedWeakly } from '../../collections/memo.js';
import { contains } from '../../collections/ranges.js';
import type { Cause } from '../../model/fate.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { type Binding, blockOf } from './bindings.js';
import { added, edited, pieceOf, removed } from './causes.js';
import { isSame } from './renames.js';
import { isCollection, isFunction, isLoop } from './shapes.js';
import { type Change, findAll, lineage, overlaps, type Pair, type Piece } from './source.js';
import { subtract } from './subtract.js';
import { keyOfWords, sharedWordsIn, WITHOUT_BODIES, type Word } from './words.js';

const LITERAL = /string|number|numeric|integer|float|char|symbol|regex|boolean|_literal$|^(?:word|preproc_arg)$/;
const LOOKUP = /subscript|^(?:(?:index|slice)_expression|element_\w+|array_access|command_substitution)$/;
const KEYWORD_LITERAL = /^(?:true|false|none|null|nullptr|nil|undefined)$/i;

export const valueWords = ({ source, value }: Binding): Word[] =>
  value ? sharedWordsIn(source, value, WITHOUT_BODIES) : [];

/** `500`, `-1`, `"a"` or `5 * time.Second`: no call and no variable. A local one may be a table of these. */
function isLiteral(binding: Binding): boolean {
  const { source, value, isLocal } = binding;
  const isComputed = (node: SyntaxNode): boolean =>
    node.isNamed &&
    (source.roles.calls(node) ||
      isFunction(source, node) ||
      (isCollection(node) && !isLocal) ||
      LOOKUP.test(node.type));
  if (!value || isComputed(value) || findAll(value, isComputed).length > 0) return false;
  const words = valueWords(binding);
  const isVariable = (word: Word, at: number): boolean =>
    word.use !== null &&
    word.node.type !== 'type_identifier' &&
    words[at + 2]?.receiver !== word &&
    !/^[A-Z]/.test(word.text) &&
    !KEYWORD_LITERAL.test(word.text);
  return (
    !words.some(isVariable) && words.some(({ node, text }) => LITERAL.test(node.type) || KEYWORD_LITERAL.test(text))
  );
}

/** The block or the innermost function in which it holds, and its outermost loop. */
const placeOf = rememberedWeakly((binding: Binding) => {
  const { source, node } = binding;
  return {
    scope: blockOf(binding) ?? lineage(node).find(source.language.functions) ?? source.root,
    loop: lineage(node).findLast((one) => isLoop(source, one)),
  };
});

/**
 * A local variable is read as it was set above, or in an earlier round of a loop; not as another closure sets it.
 * In `n = 1; use(n); n = 2`, only the 1 matters to `use(n)`.
 */
function isReadBy(excerpt: Piece, binding: Binding): boolean {
  const { source, node, value, kind, isLocal } = binding;
  if (!value || kind === 'function' || (source === excerpt.source && overlaps(value, excerpt))) return false;
  if (!isLocal) return value.end > value.start;
  const { loop, scope } = placeOf(binding);
  return overlaps(scope, excerpt) && (node.start < excerpt.end || (!!loop && contains(loop, excerpt)));
}

const keyOf = rememberedWeakly((binding: Binding): string => keyOfWords(valueWords(binding)));

/** Those that the other side has no equal value for. */
function differing(olds: Binding[], nows: Binding[], change: Change): Pair<Binding[]> {
  const [gone, fresh] = [subtract(olds, nows, keyOf), subtract(nows, olds, keyOf)];
  const isRenamed =
    gone.length === fresh.length &&
    gone.every((old, at) => isSame(valueWords(old), valueWords(fresh[at] as Binding), change));
  return isRenamed ? { old: [], now: [] } : { old: gone, now: fresh };
}

/** Many citations may use one name, so this is worked out once for them all. */
const haveSameValues = rememberedWeakly((olds: Binding[]) =>
  rememberedWeakly(
    (nows: Binding[]) =>
      olds.length === nows.length && olds.every((old, at) => keyOf(old) === keyOf(nows[at] as Binding)),
  ),
);

/** `bindings` are all that one name may mean. */
export function valueCause(bindings: Pair<Binding[]>, change: Change): Cause | null {
  if (haveSameValues(bindings.old)(bindings.now)) return null;
  const isOwnConstant = bindings.old.some(({ isLocal, source }) => !isLocal && source === change.old.source);
  const olds = bindings.old.filter((one) => isReadBy(change.old, one));
  const nows = bindings.now.filter((one) => isReadBy(change.now, one));
  const { old: gone, now: fresh } = differing(olds, nows, change);
  const counts = (one: Binding): boolean => isOwnConstant || isLiteral(one);
  const counted = gone.find(counts) ?? fresh.find(counts);
  if (!counted) return null;

  const subject = { kind: 'value', name: counted.name } as const;
  const [before, after] = [gone.find(counts) ?? gone[0], fresh.find(counts) ?? fresh[0]];
  if (before && after) return edited(subject, valueWords(before), valueWords(after));
  // A first `app = None` above the assignments that were there only declares the variable.
  const [first, second] = after ? nows : olds;
  if (counted.isLocal && counted === first && second) return null;
  // What comes or goes in another file, or when the excerpt moves there, may be a namesake.
  const isInFile =
    counted.source === change[after ? 'now' : 'old'].source && change.old.source.path === change.now.source.path;
  const piece = pieceOf(counted.source, counted.node);
  return !isInFile ? null : after ? added(subject, piece) : removed(subject, piece, change.now);
}
