import type { Doc } from '../../../model/document.js';
import type { Comparison, ItemChange } from '../../../model/format.js';
import { isObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import type { Side } from '../../../model/side.js';
import { counted, listed, quote, safeText } from '../../../text/phrases.js';
import { type Binding, bindingsOfPack } from '../cases/bindings.js';
import { runCases } from '../cases/run.js';
import { compiledPack } from '../evaluator/compile.js';
import { describeDisposition, isError, sameDisposition } from '../evaluator/result.js';
import { valueText } from '../exact-numbers.js';
import type { Flip } from '../search/find-flip.js';
import type { Pack } from './pack.schema.js';

const MAX_INPUT_LENGTH = 6000;

/** Looks for an input that the packs decide differently. `deciding` are the changes that could cause one. */
export async function decisionChange(
  base: Pack,
  head: Doc<Pack>,
  deciding: readonly ItemChange[],
  side: Side | null,
): Promise<Pick<Comparison, 'problems' | 'unchecked'>> {
  // With several changes, it is not known which one caused it.
  const pointer = (deciding.length === 1 ? deciding[0]?.pointer : undefined) ?? '/decision';
  const report = (flip: Flip, lead: string, remarks: string): { problems: Problem[] } => ({
    problems: [
      {
        rule: 'pack/decision-changed',
        message: `The pack ${quote(head.data.title)} decides differently. ${lead} ${describeFlip(flip)}${remarks}`,
        pointer,
      },
    ],
  });
  const unchecked = (why: string) => ({
    unchecked: [{ pointer, reason: `Whether a decision changed is not known: ${why}.` }],
  });

  const flipped = flippedCases(base, head.data, side ? await bindingsOfPack(head.path, side) : []);
  // When a pack gains routes every case flips, and one with another outcome says the most.
  const shown = flipped.find(({ flip }) => flip.before.outcomeId !== flip.after.outcomeId) ?? flipped[0];
  if (shown) {
    const { id, file, flip } = shown;
    const others = flipped.length > 1 ? ` ${counted(flipped.length - 1, 'more case flips', 'more cases flip')}.` : '';
    return report(flip, `Case ${quote(id)} of ${quote(file)}`, `${others} If that is not intended, undo the edit.`);
  }

  const [before, after] = [compiledPack(base), compiledPack(head.data)];
  const supported = new Set(side?.settings.supported_extensions);
  const unsupported = [...before.requiredExtensions, ...after.requiredExtensions].find((name) => !supported.has(name));
  if (unsupported !== undefined) return unchecked(`the required extension ${quote(unsupported)} is not supported`);

  const found = (await import('../search/find-flip.js')).findFlip(before, after);
  if (found === 'none') return {};
  if (found === 'undecided')
    return unchecked('the search found no such input within its limits, and was not exhaustive');
  const oneSided = Object.keys(found.evidence).filter(
    (id) => !before.requirements.has(id) || !after.requirements.has(id),
  );
  const caveat =
    oneSided.length > 0
      ? ` Only the version that declares ${listed(oneSided.map((id) => quote(id)))} was given that evidence.`
      : '';
  return report(found, 'An input', `${caveat} If that is intended, keep the input as a case; if not, undo the edit.`);
}

function describeFlip({ facts, evidence, before, after }: Flip): string {
  const hasEvidence = Object.keys(evidence).length > 0;
  const input = `facts ${valueText(facts)}${hasEvidence ? ` and evidence ${valueText(evidence)}` : ''}`;
  const readAlike = describeDisposition(before) === describeDisposition(after);
  const [was, is] = [before, after].map(
    (one) => describeDisposition(one) + (readAlike && one.handoff.routes?.length === 0 ? ' and "routes": []' : ''),
  );
  return `got ${was} and now gets ${is}: ${safeText(input, MAX_INPUT_LENGTH)}.`;
}

function flippedCases(
  base: Pack,
  head: Pack,
  bindings: readonly Binding[],
): { id: string; file: string; flip: Flip }[] {
  return bindings.flatMap(({ suite, group }) => {
    const [earlier, later] = [runCases(group, base).results, runCases(group, head).results];
    return group.cases.flatMap(({ row }, at) => {
      const [before, after] = [earlier[at], later[at]];
      if (!before || !after || isError(before) || isError(after) || sameDisposition(before, after)) return [];
      const evidence = isObject(row.evidenceAvailability) ? row.evidenceAvailability : {};
      return { id: row.id, file: suite.path, flip: { facts: row.facts, evidence, before, after } };
    });
  });
}
