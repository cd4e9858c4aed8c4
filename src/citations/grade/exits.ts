// The ways out above intact code that are new or gone.
import { rememberedWeakly } from '../../collections/memo.js';
import { contains, type Range } from '../../collections/ranges.js';
import type { Cause } from '../../model/fate.js';
import { type SyntaxNode, textOf, types } from '../../syntax/node.js';
import { isMostlySame } from '../text/similarity.js';
import { added, pieceOf, removed } from './causes.js';
import { nodesAround } from './frames.js';
import type { FailedCall } from './languages/roles.js';
import { isSame } from './renames.js';
import { calleeText, headerOf, isControl, isLoop, keywordOf, shortCircuitBefore } from './shapes.js';
import { type Change, findAll, lineage, type Piece, type Source } from './source.js';
import { subtract } from './subtract.js';
import { keyOfWords, sharedWordsIn, WITHOUT_BODIES, type Word, wordsIn } from './words.js';

interface Exit {
  node: SyntaxNode;
  keyword: string;
  words: Word[];
  /** Of the innermost block that it is in; empty when it always runs. */
  condition: Word[];
  key: string;
  failed: FailedCall | null;
  /** It decides nothing for code after this node. */
  reach: SyntaxNode;
  /** The later branches of each `if` or `match` that it is in. */
  otherBranches: Range[];
}

const JUMP = /^(?:return|raise|throw|break|continue|goto|exit|next|co_return)(?:_statement|_expression)?$/;
/** Beside the body of an `if`, branches that never fall through to the next. */
const isBranch =
  types(`elif_clause else_if_clause case_clause expression_case type_case communication_case match_arm when
  when_entry switch_rule`);
/** Where the grammar reads a way out as a name that stands alone. */
const BARE_JUMP = /^(?:break|continue|raise|die|exit|abort)$/;
const SWITCH = /switch_(?:statement|expression)|select_statement/;
/** More differing ways out than this are not paired one by one. */
const MAX_PAIRED = 50;

function exitKeyword(source: Source, node: SyntaxNode): string | null {
  const { calls, exits } = source.roles;
  if (!node.isNamed) return null;
  if (JUMP.test(node.type)) return keywordOf(node);
  if (node.type === 'yield_statement' && node.children[1]?.type === 'break') return 'yield break';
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
    isLoop(source, one) || source.roles.closures(one) || (keyword === 'break' && SWITCH.test(one.type));
  const isOfLoop = /^(?:break|continue|next)$/.test(keyword) && words.length <= 1;
  const isOfBlock = node.source.startsWith('return@', node.start);
  const reach =
    around.find((one) =>
      isOfLoop ? isLeft(one) : (isOfBlock && source.roles.closures(one)) || endsWithAnother(source, one, node),
    ) ?? scope;
  // In a loop, one branch runs before another in an earlier round.
  const otherBranches = around
    .slice(around.findLastIndex((one) => isLoop(source, one)) + 1)
    .filter((one) => one.field === 'consequence' || isBranch(one))
    .map(({ end, parent }) => ({ start: end, end: parent?.end ?? end }));
  const failed = source.roles.failedCall(node);
  const key = [keyOfWords(condition), keyOfWords(words), failed?.callee].join('\n');
  return { node, keyword, words, condition, key, failed, reach, otherBranches };
}

/**
 * The first `return` here changes nothing for the code below, which the second already keeps from running:
 *   if (failed) { if (quiet) return; report(); return; }
 */
function endsWithAnother(source: Source, body: SyntaxNode, exit: SyntaxNode): boolean {
  const last = source.language.bodies(body) ? body.children.findLast(({ isNamed }) => isNamed) : undefined;
  return !!last && last.start >= exit.end && exitKeyword(source, last) === exitKeyword(source, exit);
}

/** A block that is passed to a call, as in Kotlin's `a.forEach { … }`, is part of the function around it. */
const isScope = ({ language, roles }: Source, node: SyntaxNode): boolean =>
  language.functions(node) && !roles.closures(node);

const exitsIn = rememberedWeakly((source: Source) =>
  rememberedWeakly((scope: SyntaxNode) =>
    findAll(
      scope,
      (node) => exitKeyword(source, node) !== null,
      (node) => isScope(source, node),
    ).map((node) => exitOf(source, node, scope)),
  ),
);

/** Its function or script. */
const scopeOf = (piece: Piece): SyntaxNode =>
  nodesAround(piece).find((node) => isScope(piece.source, node) && node.start < piece.start) ?? piece.source.root;

/** Null for a function or a class at the top of its file, which is run from elsewhere. */
function exitsAbove(piece: Piece): Exit[] | null {
  const { source } = piece;
  const scope = scopeOf(piece);
  const isDefinition = (node: SyntaxNode): boolean =>
    source.language.declared(node) !== null && !source.language.declared(node)?.kind;
  if (source.roles.isData || (scope === source.root && nodesAround(piece).some(isDefinition))) return null;
  const code = source.code.offsetsOf(source.code.overlapping(piece));
  const isHome = (branch: Range): boolean => contains(branch, code);
  return exitsIn(source)(scope).filter(
    ({ node, reach, otherBranches }) =>
      node.end <= piece.start && reach.end > piece.start && !otherBranches.some(isHome),
  );
}

/**
 * A way out is the same one when it keeps its condition, its words, or most of the names in both:
 *   `if a > 5: raise No()` became `if a > 9: raise No()`, and is neither gone nor new.
 */
function isEdited(old: Exit, now: Exit, change: Change): boolean {
  const [wasCertain, isCertain] = [old.condition.length === 0, now.condition.length === 0];
  if (old.keyword !== now.keyword || wasCertain !== isCertain) return false;
  const namesOf = ({ condition, words }: Exit): string[] =>
    [...condition, ...words].flatMap(({ use, text }) => (use ? text : []));
  return (
    isSame(old.condition, now.condition, change) ||
    isSame(old.words, now.words, change) ||
    isMostlySame(namesOf(old), namesOf(now))
  );
}

/**
 * A call that fetches a value may fail. Where that is an exception, the call comes and goes with no way out, and so
 * it does in Go: unless the excerpt uses the value, or the other side makes the call and ignores its error.
 */
function isFailedCall({ failed }: Exit, own: Piece, other: Piece): boolean {
  if (!failed || wordsIn(own.source, own).some(({ text }) => failed.values.includes(text))) return false;
  const [{ source }, scope] = [other, scopeOf(other)];
  const isSameCall = (node: SyntaxNode): boolean => source.roles.calls(node) && calleeText(node) === failed.callee;
  const checks = exitsIn(source)(scope).filter((exit) => exit.failed?.callee === failed.callee);
  return findAll(scope, isSameCall, source.language.functions).length === checks.length;
}

export function exitCauses(change: Change): Cause[] {
  const [was, is] = [exitsAbove(change.old), exitsAbove(change.now)];
  if (!was || !is) return [];
  const fresh = subtract(is, was, ({ key }) => key);
  const gone = subtract(was, is, ({ key }) => key).filter((old) => {
    const at = fresh.length <= MAX_PAIRED ? fresh.findIndex((now) => isEdited(old, now, change)) : -1;
    if (at !== -1) fresh.splice(at, 1);
    return at === -1;
  });
  const subjectOf = ({ keyword }: Exit) => ({ kind: 'exit', name: keyword }) as const;
  return [
    ...fresh
      .filter((exit) => !isFailedCall(exit, change.now, change.old))
      .map((exit) => added(subjectOf(exit), pieceOf(change.now.source, exit.node))),
    // One that only gained or lost its condition is told once.
    ...subtract(gone, fresh, ({ words }) => keyOfWords(words))
      .filter((exit) => !isFailedCall(exit, change.old, change.now))
      .map((exit) => removed(subjectOf(exit), pieceOf(change.old.source, exit.node), change.now)),
  ];
}
