// Edits of the functions that intact code calls in a condition.
import type { Cause } from '../../model/fate.js';
import { added, citedOf, edited, pieceOf, removed, startOf } from './causes.js';
import { type Meaning, meaningsOf, type Side } from './meanings.js';
import { replaces } from './overrides.js';
import { codeOf, isSame } from './renames.js';
import { isCondition, isStatement, shortCircuitBefore } from './shapes.js';
import { type Change, lineage, overlaps, type Pair } from './source.js';
import { excerptWords, usesOf } from './uses.js';
import { nameOf, type Word } from './words.js';

/** A longer definition calls too many functions for each to be its guard. */
const MAX_DEFINITION_LINES = 10;

export function guardCauses(change: Change): Cause[] {
  const { code } = change.old.source;
  const { start_line, end_line } = citedOf(change.old);
  if (end_line - start_line >= MAX_DEFINITION_LINES && code.definitionOf(code.overlapping(change.old))) return [];
  const guardsIn = (words: Word[]): Word[] => words.filter((word, at) => isCalledInCondition(word, words[at + 1]));
  return usesOf(guardsIn(excerptWords(change.old)), guardsIn(excerptWords(change.now))).flatMap((use) =>
    editsOf(use, change),
  );
}

function isCalledInCondition({ source, node: name, use }: Word, next: Word | undefined): boolean {
  if (!use || !(source.roles.hasBareCalls || /^[(<{]$/.test(next?.text ?? ''))) return false;
  for (const node of lineage(name)) {
    // `may_pay(user) || refuse()`.
    const whole = node.next?.next && shortCircuitBefore(node.next.next) ? node.parent : null;
    const isWholeStatement = whole && (isStatement(source, whole) || whole.parent?.type === 'expression_statement');
    if (isCondition(source, node) || isWholeStatement) return true;
    if (isStatement(source, node)) return false;
  }
  return false;
}

function editsOf(use: Pair<Word>, change: Change): Cause[] {
  const functionsOn = (side: Side): Meaning[] =>
    meaningsOf(use[side], side, change.definers, { mayGuess: true })
      .filter(({ kind, node }) => kind === 'function' || node.type === 'preproc_function_def')
      .filter(({ source, node }) => source !== change[side].source || !overlaps(node, change[side]));
  const [olds, nows] = [functionsOn('old'), functionsOn('now')];
  const isKept = (old: Meaning, now: Meaning): boolean => isSame(codeOf(old), codeOf(now), change);
  const gone = olds.filter((old) => !nows.some((now) => isKept(old, now)));
  const fresh = nows.filter((now) => !olds.some((old) => isKept(old, now)));
  const subject = { kind: 'guard', name: nameOf(use.old) } as const;
  const again = fresh.find((now) => nows.some((earlier) => earlier.scope === now.scope && replaces(now, earlier)));
  if (again && gone.length === 0 && olds.length > 0) return [added(subject, startOf(again.source, again.node))];
  return gone.flatMap((old) => {
    const now = fresh.find(({ owner, source }) => owner === old.owner && source.path === old.source.path) ?? fresh[0];
    if (now) return edited(subject, codeOf(old), codeOf(now));
    // A method that is gone may have been a namesake.
    const isMeant = old.source === change.old.source && use.old.use === 'variable';
    return isMeant ? removed(subject, pieceOf(old.source, old.node), change.now) : [];
  });
}
