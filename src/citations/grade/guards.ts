// Edits of the functions that intact code calls in a condition.
import type { Cause } from '../../model/fate.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { withOverrides } from '../text/overrides.js';
import { added, citedOf, edited, pieceOf, removed, startOf } from './causes.js';
import { type Meaning, meaningsOf } from './meanings.js';
import { codeOf, isSame } from './renames.js';
import { calleeOf, calleeText, isCondition, isStatement, shortCircuitBefore } from './shapes.js';
import { type Change, findAll, isDefinition, lineage, overlaps, type Pair, type Piece, type Side } from './source.js';
import { excerptWords, usesOf } from './uses.js';
import { nameOf, type Word } from './words.js';

/** A longer definition calls too many functions for each to be its guard. */
const MAX_DEFINITION_LINES = 10;
/** Calls whose argument is a condition. */
const ASSERTION = /^(?:assert|ensure|require|check|checkArgument|checkState|invariant)!?$/;

export function guardCauses(change: Change): Cause[] {
  const isLong = (part: Piece): boolean => {
    const { start_line, end_line } = citedOf(part);
    return end_line - start_line >= MAX_DEFINITION_LINES && isDefinition(part);
  };
  const partsOf = (piece: Piece): Piece[] => (piece.parts ?? [piece]).map((part) => pieceOf(piece.source, part));
  const guardsIn = (parts: Piece[]): Word[] =>
    parts.flatMap(excerptWords).filter((word, at, words) => isCalled(word, words[at + 1]) && isInCondition(word));
  const short = partsOf(change.old).filter((part) => !isLong(part));
  return usesOf(guardsIn(short), short.length > 0 ? guardsIn(partsOf(change.now)) : []).flatMap((use) =>
    editsOf(use, change),
  );
}

function isCalled({ source, node: name, use }: Word, next: Word | undefined): boolean {
  const call = use && lineage(name).find(source.roles.calls);
  const isCallee = !!call && name.start < calleeOf(call).end && /^(?:[(<{]|\?\.|::)$/.test(next?.text ?? '');
  // In a macro's arguments the grammar sees only brackets.
  return isCallee || (!!use && (!!source.roles.hasBareCalls || name.next?.type === 'token_tree'));
}

function isInCondition({ source, node: name }: Word): boolean {
  for (const node of lineage(name)) {
    // `may_pay(user) && pay()`, and the statement `may_pay(user) || refuse()`.
    const whole = node.next?.next && shortCircuitBefore(node.next.next) ? node.parent : null;
    const isDeciding =
      whole &&
      (/^(?:&&|and)$/.test(node.next?.type ?? '') ||
        isStatement(source, whole) ||
        whole.parent?.type === 'expression_statement');
    const isAsserted = source.roles.calls(node) && node.start < name.start && ASSERTION.test(calleeText(node));
    if (isCondition(source, node) || isDeciding || isAsserted) return true;
    if (isStatement(source, node)) return false;
  }
  return false;
}

const isInSamePlace = (a: Meaning, b: Meaning): boolean => a.owner === b.owner && a.source.path === b.source.path;

function givesValue({ source, node }: Meaning): boolean {
  const gives = ({ type, children, next }: SyntaxNode): boolean =>
    (/^(?:return_statement|yield)/.test(type) && children.some(({ isNamed }) => isNamed)) ||
    (type === '=>' && !source.language.bodies(next));
  return !!source.roles.hasTailValues || findAll(node, gives).length > 0;
}

function isDefinedAgain({ source: { code }, node }: Meaning): boolean {
  const definition = code.definitionAround(code.within(node));
  return !!definition && withOverrides(code, definition)[0] !== definition;
}

function editsOf(use: Pair<Word>, change: Change): Cause[] {
  const functionsOn = (side: Side): Meaning[] =>
    meaningsOf(use[side], side, change, 'uncommon')
      .filter(({ kind, node }) => kind === 'function' || node.type === 'preproc_function_def')
      .filter(({ source, node }) => source !== change[side].source || !overlaps(node, change[side]));
  const [olds, nows] = [functionsOn('old'), functionsOn('now')];
  const hasEqual = (one: Meaning, others: Meaning[], isKept: (other: Meaning) => boolean): boolean => {
    // While its own class still has the name, an equal namesake elsewhere is not what it became.
    const own = others.filter((other) => isInSamePlace(one, other));
    return (own.length > 0 ? own : others).some(isKept);
  };
  const gone = olds.filter((old) => !hasEqual(old, nows, (now) => isSame(codeOf(old), codeOf(now), change)));
  const fresh = nows.filter((now) => !hasEqual(now, olds, (old) => isSame(codeOf(old), codeOf(now), change)));
  const subject = { kind: 'guard', name: nameOf(use.old) } as const;
  const again = fresh.find(isDefinedAgain);
  if (again && gone.length === 0 && olds.length > 0) return [added(subject, startOf(again.source, again.node))];
  return gone.flatMap((old) => {
    const now = fresh.find((one) => isInSamePlace(old, one)) ?? fresh[0];
    // `a.header()` in a condition is not the `header` of another class that gives nothing back.
    if (now && use.old.use === 'member' && !givesValue(old) && !givesValue(now)) return [];
    if (now) return edited(subject, codeOf(old), codeOf(now));
    // A method that is gone may have been a namesake.
    const isMeant = old.source === change.old.source && use.old.use === 'variable';
    return isMeant ? removed(subject, pieceOf(old.source, old.node), change.now) : [];
  });
}
