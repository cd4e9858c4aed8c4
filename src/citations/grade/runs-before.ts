// Changes to what runs before intact code: the ways out above it, and the order of its block.
import { groupBy } from '../../collections/groups.js';
import { rememberedWeakly } from '../../collections/memo.js';
import { contains } from '../../collections/ranges.js';
import { firstIndex } from '../../collections/sorted.js';
import type { Cause } from '../../model/fate.js';
import { onlyChild, type SyntaxNode, textOf } from '../../syntax/node.js';
import { added, changed, pieceOf, removed } from './causes.js';
import { namedChildren } from './languages/roles.js';
import { isSame } from './renames.js';
import { calleeText, headerOf, isControl, isFunction, isStatement, keywordOf, shortCircuitBefore } from './shapes.js';
import { type Change, childrenIn, findAll, lineage, type Pair, type Piece, type Source } from './source.js';
import { edgesOf, keyOfWords, sharedWordsIn, WITHOUT_BODIES, type Word, wordsIn } from './words.js';

interface Exit {
  node: SyntaxNode;
  keyword: string;
  words: Word[];
  /** Of the innermost block that it is in; empty when it always runs. */
  condition: Word[];
  key: string;
  /** For `break` and `continue`, the loop or switch that they leave. */
  leaves?: SyntaxNode;
}

const JUMP = /^(?:return|raise|throw|break|continue|goto|exit|next|co_return)(?:_statement|_expression)?$/;
/** Where the grammar reads a way out as a name that stands alone. */
const BARE_JUMP = /^(?:break|continue|raise|die|exit|abort)$/;
const LOOP = /^(?:(?:enhanced_|c_style_)?for|foreach|while|until|do|loop)(?:_|$)/;
const SWITCH = /switch_(?:statement|expression)|select_statement/;
/** More differing ways out than this are not paired one by one. */
const MAX_PAIRED = 50;

function exitKeyword(source: Source, node: SyntaxNode): string | null {
  const { calls, exits } = source.roles;
  if (!node.isNamed) return null;
  if (JUMP.test(node.type)) return keywordOf(node);
  if (calls(node)) return exits?.test(calleeText(node)) ? calleeText(node) : null;
  const isAlone =
    node.children.length === 0 &&
    node.parent &&
    (source.language.bodies(node.parent) ||
      node.field === 'body' ||
      /^(?:expression_statement|if_expression|when_entry)$/.test(node.parent.type) ||
      shortCircuitBefore(node));
  return isAlone && node.field !== 'condition' && BARE_JUMP.test(textOf(node)) ? textOf(node) : null;
}

function exitOf(source: Source, node: SyntaxNode, scope: SyntaxNode): Exit {
  const keyword = exitKeyword(source, node) ?? '';
  const around = lineage(node).filter((one) => one !== scope && contains(scope, one));
  const guard = around.find((one) => shortCircuitBefore(one) || (one !== node && isControl(source, one)));
  const condition = guard ? sharedWordsIn(source, shortCircuitBefore(guard) ?? headerOf(source, guard)) : [];
  const words = wordsIn(source, node, WITHOUT_BODIES);
  const isLeft = (one: SyntaxNode): boolean =>
    (LOOP.test(one.type) && isControl(source, one)) ||
    source.roles.closures(one) ||
    (keyword === 'break' && SWITCH.test(one.type));
  const leaves = /^(?:break|continue|next)$/.test(keyword) && words.length <= 1 ? around.find(isLeft) : undefined;
  return { node, keyword, words, condition, key: `${keyOfWords(condition)}\n${keyOfWords(words)}`, leaves };
}

const exitsIn = rememberedWeakly((source: Source) =>
  rememberedWeakly((scope: SyntaxNode) =>
    findAll(scope, (node) => exitKeyword(source, node) !== null, source.language.functions).map((node) =>
      exitOf(source, node, scope),
    ),
  ),
);

/** Definitions and imports do the same wherever they stand. */
function isDefinition(source: Source, statement: SyntaxNode): boolean {
  const { language, roles } = source;
  if (language.attributes?.(statement) || /^(?:import|use_|using_|package_|export_|type_|comment)/.test(statement.type))
    return true;
  const isLocal = lineage(statement).some((node) => isFunction(source, node));
  for (
    let node: SyntaxNode | undefined = statement;
    node;
    node = language.wrappers?.(node) ? namedChildren(node).at(-1) : undefined
  ) {
    const declared = language.declared(node);
    if (declared) return !(isLocal && declared.kind === 'variable');
    if (!isLocal && (roles.imports(node) || roles.declarations(node)) && !isControl(source, node)) return true;
  }
  return !isLocal && /_declaration$/.test(statement.type);
}

function exitsAbove(piece: Piece): Exit[] | null {
  const { source } = piece;
  const nodes = lineage(edgesOf(piece)?.[0] ?? source.root);
  const scope = nodes.find(source.language.functions) ?? source.root;
  const statement = nodes.find((node) => isStatement(source, node) && node.type !== 'decorator');
  const isFunctionOrType =
    statement &&
    isDefinition(source, statement) &&
    /function|class|method|definition|_item|type/.test((onlyChild(statement) ?? statement).type + statement.type);
  if (scope === source.root && isFunctionOrType) return null;
  return exitsIn(source)(scope).filter(
    ({ node, leaves }) => node.end <= piece.start && (!leaves || leaves.end > piece.start),
  );
}

function without(these: Exit[], others: Exit[]): Exit[] {
  const left = groupBy(others, ({ key }) => key);
  return these.filter(({ key }) => !left.get(key)?.pop());
}

/** A way out is the same one when it keeps its condition or its words: an edit of either alone is seldom news. */
export function exitCauses(change: Change): Cause[] {
  const [was, is] = [exitsAbove(change.old), exitsAbove(change.now)];
  if (!was || !is) return [];
  const fresh = new Set(without(is, was));
  const isEdited = (old: Exit, now: Exit): boolean =>
    old.keyword === now.keyword &&
    (old.condition.length === 0) === (now.condition.length === 0) &&
    (isSame(old.condition, now.condition, change) || isSame(old.words, now.words, change));
  const gone = without(was, is).filter((old) => {
    const now = fresh.size <= MAX_PAIRED ? [...fresh].find((one) => isEdited(old, one)) : undefined;
    // One that has lost its condition is reported as new, and not also as gone.
    return (
      !(now && fresh.delete(now)) &&
      ![...fresh].slice(0, MAX_PAIRED).some((one) => one.condition.length === 0 && isSame(old.words, one.words, change))
    );
  });
  return [
    ...[...fresh].map(({ keyword, node }) => added({ kind: 'exit', name: keyword }, pieceOf(change.now.source, node))),
    ...gone.map(({ keyword, node }) =>
      removed({ kind: 'exit', name: keyword }, pieceOf(change.old.source, node), change.now.source),
    ),
  ];
}

/** The steps of a YAML list run in order too. */
const isStep = (source: Source, node: SyntaxNode): boolean =>
  node.type === 'block_sequence_item'
    ? findAll(node, source.roles.keys).length > 0
    : source.roles.keys(node) === false && isStatement(source, node) && !isDefinition(source, node);

/** The statements that each version of a block has once, by their old order. A block's own body may have been edited. */
function pairStatements(old: Source, oldBlock: SyntaxNode, now: Source, newBlock: SyntaxNode): Pair<SyntaxNode>[] {
  const pairs = new Map<SyntaxNode, SyntaxNode>();
  for (const isByHeader of [true, false]) {
    const byKey = (source: Source, block: SyntaxNode) =>
      groupBy(
        block.children.filter((node) => isStep(source, node)),
        (node) => {
          const inner =
            onlyChild(node) && node.type === 'expression_statement' ? (onlyChild(node) as SyntaxNode) : node;
          const range = isByHeader && isControl(source, inner) ? headerOf(source, inner) : node;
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

/** For each pair, the one up to it that is now the last, and the one from it on that is now the first. */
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

const orders = rememberedWeakly((oldBlock: SyntaxNode) =>
  rememberedWeakly((newBlock: SyntaxNode) => {
    let known: ReturnType<typeof ordersOf> | undefined;
    return (old: Source, now: Source) => {
      known ??= ordersOf(pairStatements(old, oldBlock, now, newBlock));
      return known;
    };
  }),
);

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
    const { pairs, first, last } = orders(oldBlock)(newBlock)(old.source, now.source);
    const above = last[firstIndex(pairs.length, (at) => (pairs[at] as Pair<SyntaxNode>).old.end > old.start) - 1];
    const below = first[firstIndex(pairs.length, (at) => (pairs[at] as Pair<SyntaxNode>).old.start >= old.end)];
    const moved = above && above.now.start >= now.end ? above : below && below.now.end <= now.start ? below : null;
    if (!moved) return [];
    const name = textOf(moved.now).slice(0, 200).split('\n', 1)[0] ?? '';
    return changed({ kind: 'order', name }, pieceOf(old.source, moved.old), pieceOf(now.source, moved.now));
  });
}
