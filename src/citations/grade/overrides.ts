// A later definition or key that now replaces the cited one.
import { groupBy } from '../../collections/groups.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { Cause } from '../../model/fate.js';
import { type SyntaxNode, textOf } from '../../syntax/node.js';
import { type Binding, bindingsOf } from './bindings.js';
import { added, startOf } from './causes.js';
import { nodesAround } from './frames.js';
import { attributesOf, keyOf } from './shapes.js';
import { type Change, childrenIn, type Piece, type Source } from './source.js';
import { subtract } from './subtract.js';
import { keyOfWords, wordsIn } from './words.js';

/** These add to a definition of their name. */
const ADDS_TO = /\.(?:setter|getter|deleter|register)\b|\boverload$/;

const keysIn = rememberedWeakly((source: Source) =>
  rememberedWeakly((parent: SyntaxNode) => groupBy(parent.children, (child) => keyTextOf(source, child))),
);

function keyTextOf(source: Source, node: SyntaxNode): string | null {
  const key = source.roles.laterWins && keyOf(source, node);
  // YAML's `<<` may come twice.
  return (key && keyOfWords(wordsIn(source, key)).replace(/^["']|^<<$/, '')) || null;
}

const bindingAt = rememberedWeakly(
  (source: Source) => new Map([...bindingsOf(source).byName.values()].flat().map((one) => [one.node, one])),
);

export function replaces(later: Binding, earlier: Binding): boolean {
  const { source, node } = later;
  if (!source.roles.laterWins && node.type !== 'preproc_def') return false;
  const modifiers = ({ children, type }: SyntaxNode): string =>
    `${type === 'singleton_method'}${children.filter((child) => !child.isNamed && /^(?:get|set|static)$/.test(child.type)).map(textOf)}`;
  // Only in Python does a second class replace the first.
  const isReopened = [later, earlier].some((one) => one.kind === 'type' && one.node.type !== 'class_definition');
  const isSignature = [later, earlier].some((one) => one.kind === 'variable' && !one.value);
  return (
    node.start >= earlier.node.end &&
    !isReopened &&
    !isSignature &&
    modifiers(node) === modifiers(earlier.node) &&
    !attributesOf(source, node).some((attribute) => ADDS_TO.test(textOf(attribute)))
  );
}

function overridesOf(piece: Piece): { name: string; node: SyntaxNode }[] {
  const { source } = piece;
  const firstParts = (node: SyntaxNode): SyntaxNode[] => [
    node,
    ...node.children.slice(0, 2).flatMap((child) => [child, ...child.children.slice(0, 2)]),
  ];
  const inside = childrenIn(source.code.nodeAround(piece), piece).flatMap(firstParts);
  return [...new Set([...nodesAround(piece), ...inside])].flatMap((node) => {
    const [key, binding] = [keyTextOf(source, node), bindingAt(source).get(node)];
    const isLater = (one: SyntaxNode): boolean => one.start >= Math.max(node.end, piece.end);
    if (key && node.parent)
      return (keysIn(source)(node.parent).get(key) ?? [])
        .filter(isLater)
        .map((one) => ({ name: key.replace(/[\0()]/g, ''), node: one }));
    if (!binding) return [];
    // Ruby opens a class again.
    const isBeside = ({ scope, owner }: Binding): boolean =>
      scope === binding.scope || (scope.type === 'class' && owner === binding.owner);
    const namesakes = bindingsOf(source).byName.get(binding.name) ?? [];
    return namesakes.filter((one) => isLater(one.node) && isBeside(one) && replaces(one, binding));
  });
}

export function overrideCauses({ old, now }: Change): Cause[] {
  return subtract(overridesOf(now), overridesOf(old), ({ name }) => name).map(({ name, node }) =>
    added({ kind: 'override', name }, startOf(now.source, node)),
  );
}
