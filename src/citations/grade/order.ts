// Whether intact code changed order with another statement of its block.
import { groupBy } from '../../collections/groups.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { Range } from '../../collections/ranges.js';
import { firstIndex } from '../../collections/sorted.js';
import type { Cause } from '../../model/fate.js';
import { onlyChild, type SyntaxNode, textOf } from '../../syntax/node.js';
import { laterWins } from '../text/overrides.js';
import { changed, startOf } from './causes.js';
import { namedChildren } from './languages/roles.js';
import { calleeOf, headerOf, isControl, isFunction, isStatement, keywordOf } from './shapes.js';
import { type Change, childrenIn, findAll, lineage, type Pair, type Piece, type Source } from './source.js';
import { edgesOf, keyOfWords, WITHOUT_BODIES, wordsIn } from './words.js';

const DECLARATION = /^(?:import|use_declaration|using_(?!statement)|package_|export_|type_(?!switch)|comment)/;
const REQUIRE = /^require(?:_relative|_once)?$/;

/** The statement, and what it only wraps: `a = 1` is an assignment in an expression statement. */
function unwrapped(source: Source, node: SyntaxNode): SyntaxNode[] {
  const inner = source.language.wrappers?.(node) ? namedChildren(node).at(-1) : undefined;
  return inner ? [node, ...unwrapped(source, inner)] : [node];
}

/** Definitions and imports do the same wherever they stand. */
function isDefinition(source: Source, statement: SyntaxNode): boolean {
  const { language, roles } = source;
  if (language.attributes?.(statement) || DECLARATION.test(statement.type)) return true;
  const isLocal = lineage(statement).some((node) => isFunction(source, node));
  const nodes = unwrapped(source, statement);
  const declared = nodes.map((node) => language.declared(node)).find(Boolean);
  // `int count;` does nothing.
  if (isLocal && /^(?:var_|(?:local_variable_|lexical_|variable_|let_|property_)?)declaration$/.test(statement.type))
    return !/[=({]/.test(textOf(statement));
  if (declared?.kind) return !isLocal && !isScriptStep(source, nodes, declared.name);
  return (
    !!declared ||
    (!isLocal &&
      (nodes.some(roles.imports) || REQUIRE.test(keywordOf(statement)) || statement.type.endsWith('_declaration')))
  );
}

/** `rows = scale(rows)` at the top of a script does something, and `LIMIT = days(5)` only names a value. */
function isScriptStep(source: Source, nodes: SyntaxNode[], name: SyntaxNode): boolean {
  const { roles, language, root } = source;
  const [statement = name, innermost = name] = [nodes[0], nodes.at(-1)];
  if (!laterWins(language) || statement.parent !== root || /^_?[A-Z]/.test(textOf(name))) return false;
  const isImport = roles.imports(innermost) && roles.imported(innermost).length > 0;
  return !isImport && findAll(statement, roles.calls, language.functions).length > 0;
}

/** Lists whose elements are definitions. */
const UNORDERED = /^(?:env|ports|volumes|volumeMounts|containers|dependencies|updates|parameters|tags)\s*:/;
const isUnordered = (list: SyntaxNode | null): boolean => {
  const pair = list?.parent?.parent;
  return !!pair && UNORDERED.test(pair.source.slice(pair.start, pair.start + 20));
};

/** The steps of a YAML list run in order too. */
const isStep = (source: Source, node: SyntaxNode): boolean =>
  node.type === 'block_sequence_item'
    ? !isUnordered(node.parent) && findAll(node, source.roles.keys).length > 0
    : !source.roles.isData && isStatement(source, node) && !isDefinition(source, node);

/** `if (a)` or `charge`: a statement is the same one when its body or its arguments were edited. */
function startOfStep(source: Source, node: SyntaxNode): Range {
  const isCall = source.roles.calls(node) && wordsIn(source, node).length > 0;
  return isControl(source, node) ? headerOf(source, node) : isCall ? calleeOf(node) : node;
}

/** The statements that each version of a block has once, by their old order. */
function pairStatements(old: Source, oldBlock: SyntaxNode, now: Source, newBlock: SyntaxNode): Pair<SyntaxNode>[] {
  const pairs = new Map<SyntaxNode, SyntaxNode>();
  for (const isByHeader of [true, false]) {
    const byKey = (source: Source, block: SyntaxNode) =>
      groupBy(
        block.children.filter((node) => isStep(source, node)),
        (node) => {
          const inner =
            onlyChild(node) && node.type === 'expression_statement' ? (onlyChild(node) as SyntaxNode) : node;
          const range = isByHeader ? startOfStep(source, inner) : node;
          return keyOfWords(wordsIn(source, range, WITHOUT_BODIES)) || null;
        },
      );
    const others = byKey(now, newBlock);
    for (const [key, [one, twin]] of byKey(old, oldBlock)) {
      const [other, otherTwin] = others.get(key) ?? [];
      if (one && other && !twin && !otherTwin) pairs.set(one, other);
    }
  }
  return [...pairs].map(([one, other]) => ({ old: one, now: other })).sort((a, b) => a.old.start - b.old.start);
}

/**
 * For each pair, the one up to it that is now the last, and the one from it on that is now the first.
 * After `a b c` became `b c a`, the last up to `b` is `a`, so one look shows that something above `c` is now below it.
 */
function ordersOf(pairs: Pair<SyntaxNode>[]) {
  const running = (all: Pair<SyntaxNode>[], sign: number): Pair<SyntaxNode>[] => {
    let best = all[0] as Pair<SyntaxNode>;
    return all.map((pair) => {
      if (sign * (pair.now.start - best.now.start) > 0) best = pair;
      return best;
    });
  };
  return { pairs, last: running(pairs, 1), first: running(pairs.toReversed(), -1).reverse() };
}

const orders = rememberedWeakly((_oldBlock: SyntaxNode) => new WeakMap<SyntaxNode, ReturnType<typeof ordersOf>>());

/** The blocks in which the excerpt, or a statement around it, is a step; within its function, from the inside out. */
function blocksOf(piece: Piece): SyntaxNode[] {
  const { source } = piece;
  const nodes = lineage(edgesOf(piece)?.[0] ?? source.root);
  const named = nodes.findIndex((node) => source.language.functions(node) && source.language.declared(node));
  return nodes
    .slice(0, named === -1 ? undefined : named)
    .filter((node) => node.children.length > 1 && childrenIn(node, piece).some((child) => isStep(source, child)));
}

export function orderCauses({ old, now }: Change): Cause[] {
  const [was, is] = [blocksOf(old), blocksOf(now)];
  const depthOf = (piece: Piece, block: SyntaxNode): number =>
    lineage(block).filter(
      (node) => isControl(piece.source, node) || isFunction(piece.source, node) || node.type === 'block_sequence',
    ).length;
  return was.flatMap((oldBlock) => {
    const newBlock = is.find((block) => depthOf(now, block) === depthOf(old, oldBlock));
    if (!newBlock) return [];
    const { pairs, first, last } = remember(orders(oldBlock), newBlock, () =>
      ordersOf(pairStatements(old.source, oldBlock, now.source, newBlock)),
    );
    const above = last[firstIndex(pairs.length, (at) => (pairs[at] as Pair<SyntaxNode>).old.end > old.start) - 1];
    const below = first[firstIndex(pairs.length, (at) => (pairs[at] as Pair<SyntaxNode>).old.start >= old.end)];
    const moved = above && above.now.start >= now.end ? above : below && below.now.end <= now.start ? below : null;
    if (!moved) return [];
    const name = textOf(moved.now).slice(0, 200).split('\n', 1)[0] ?? '';
    return changed({ kind: 'order', name }, startOf(old.source, moved.old), startOf(now.source, moved.now));
  });
}
