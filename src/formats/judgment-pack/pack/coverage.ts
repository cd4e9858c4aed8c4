import type { Problem } from '../../../model/problem.js';
import { quote } from '../../../text/phrases.js';
import type { Binding } from '../cases/bindings.js';
import { runCases } from '../cases/run.js';
import { isError } from '../evaluator/result.js';
import { COLLECTIONS } from './collections.js';
import type { Pack } from './pack.schema.js';

/** The rules and exceptions that fire in no case, and the outcomes that no case gets, over all of a pack's suites. */
export function coverageProblems(pack: Pack, bindings: readonly Binding[]): Problem[] {
  const reached = new Set<object>();
  const given = new Set<string | undefined>();
  for (const { suite, group } of bindings) {
    const run = runCases(group, pack);
    // A case that was not run may be the one that reaches it.
    if (!suite.data.complete || run.results.length < group.cases.length) return [];
    for (const clause of run.reached) reached.add(clause);
    for (const result of run.results) if (!isError(result)) given.add(result.outcomeId);
  }
  if (bindings.length === 0) return [];

  return (['rules', 'exceptions', 'outcomes'] as const).flatMap((collection) =>
    (pack[collection] ?? []).flatMap((item, at) => {
      const isOutcome = collection === 'outcomes';
      if (isOutcome ? given.has(item.id) : reached.has(item)) return [];
      const wanted = isOutcome ? 'that results in it' : 'that gets as far as its condition and makes it true';
      return {
        rule: 'case/uncovered',
        message: `The ${COLLECTIONS[collection].noun} ${quote(item.id)} is reached by no case. Add one ${wanted}.`,
        pointer: `/${collection}/${at}`,
        identity: `id:${item.id}`,
        fault: { item: `${collection}/${item.id}`, part: 'coverage' },
      };
    }),
  );
}
