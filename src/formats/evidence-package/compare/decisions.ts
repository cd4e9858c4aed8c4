// Which differences a reviewer must see, and which restatements are only wording.
import { matchInPasses } from '../../../compare/match.js';
import { type AnyRow, type EvidencePackage, evidenceKeysOf } from '../package.js';
import { standardWord } from '../spelling.js';
import type { Difference } from './differences.js';
import { BEHAVIOURS, isRestatement, isStatement, isWording } from './fields.js';
import type { PackageMatching } from './match.js';
import { factsOf, sameFacts } from './same-facts.js';

/** Fewer reworded statements than this were probably edited on purpose, and a reviewer can read them all. */
const MIN_WHOLESALE_REWRITE = 10;

function countStatements({ document }: EvidencePackage): number {
  const operations = (document.interfaces ?? []).flatMap((row) => row.operations ?? []);
  const stated = operations.flatMap(({ algorithm, behaviour }) => [
    algorithm,
    ...BEHAVIOURS.map((name) => behaviour?.[name]),
  ]);
  return (document.claims?.length ?? 0) + stated.filter(Boolean).length;
}

/** When a rescan rewords most statements, marks those whose cited code and facts are unchanged as wording only. */
export async function foldWholesaleRewrite(
  differences: readonly Difference[],
  { base, drift }: PackageMatching,
): Promise<void> {
  const reworded = differences.flatMap(({ fields }) => fields.filter(isRestatement)).length;
  if (drift === null || reworded < MIN_WHOLESALE_REWRITE || reworded * 2 <= countStatements(base.data)) return;
  const folding = differences.map(async (difference) => {
    const { base, head, fields, wordingOnly } = difference;
    if (base === null || head === null || wordingOnly) return;
    if (!fields.every((one) => isWording(one) || (isRestatement(one) && sameFacts(one.before, one.after)))) return;
    difference.wordingOnly = await drift.isUnchanged(evidenceKeysOf(base), evidenceKeysOf(head));
  });
  await Promise.all(folding);
}

/** The differences that change what the package asserts, or remove an unknown or a limitation. */
export function decisionsAmong(differences: readonly Difference[]): Set<Difference> {
  return new Set([...differences.filter(isDecision), ...withdrawnLimitations(differences)]);
}

function isDecision({ kind, base, head, fields, wordingOnly }: Difference): boolean {
  if (wordingOnly) return false;
  const isGone = head === null;
  if (isGone && base?.collection === 'operations') return Boolean(base.value.behaviour ?? base.value.algorithm);
  switch ((head ?? base)?.collection) {
    case 'coverage':
      return true;
    case 'claims':
      return isGone || kind === 'changed';
    case 'unknowns':
      return isGone || fields.some(({ field }) => field === 'priority');
    default:
      return fields.some(isStatement);
  }
}

/** A removed limitation counts as reworded when an added one has the same facts, and some added one shares a word. */
function withdrawnLimitations(differences: readonly Difference[]): Difference[] {
  const textsOn = (side: 'base' | 'head') =>
    differences.flatMap((difference) => {
      const row = difference[side];
      return row?.collection === 'limitations' ? { difference, text: row.value } : [];
    });
  const wordsOf = ({ text }: { text: string }): string[] => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  const added = textsOn('head');
  const addedWords = new Set(added.flatMap(wordsOf));
  const { onlyBase } = matchInPasses(textsOn('base'), added, [
    {
      name: 'facts',
      key: ({ text }) => factsOf(text),
      allows: (removed, { text }) =>
        wordsOf(removed).some((word) => addedWords.has(word)) && sameFacts(removed.text, text),
      repeats: true,
    },
  ]);
  return onlyBase.map(({ difference }) => difference);
}

/** An added or removed row shows no fields, and the name of a coverage row or an unknown says too little. */
export function noteOn(row: AnyRow, isUntrackedAndGone: boolean): string | undefined {
  if (isUntrackedAndGone) return 'the package no longer has it in these words';
  if (row.collection === 'coverage') return `status ${standardWord(row.value.status)}`;
  return row.collection === 'unknowns' ? `priority ${standardWord(row.value.priority)}` : undefined;
}
