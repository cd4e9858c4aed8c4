import { rememberedWeakly } from '../../../collections/memo.js';
import { compiled } from '../evaluator/compile.js';
import { evaluate } from '../evaluator/evaluate.js';
import type { Result } from '../evaluator/result.js';
import type { Pack } from '../pack/pack.schema.js';
import type { CaseGroup } from './suite.js';

/** The limit for one file's cases against one pack. Each case counts as if it reached every rule. */
const MAX_RUN_WORK = 500_000_000;

interface Run {
  /** In the order of the group's cases. It is shorter when the work ran out. */
  results: Result[];
  /** The rules and exceptions that fired in some case. */
  reached: ReadonlySet<object>;
}

// Cached, since verification, coverage and comparison need the same run, as do base and head when nothing changed.
const runsOf = rememberedWeakly((group: CaseGroup) =>
  rememberedWeakly((source: Pack): Run => {
    const pack = compiled(source);
    const reached = new Set<object>();
    const affordable = group.cases.slice(0, Math.floor(MAX_RUN_WORK / pack.fullWork));
    return { results: affordable.map(({ row }) => evaluate(pack, row, reached)), reached };
  }),
);

export function runCases(group: CaseGroup, pack: Pack): Run {
  return runsOf(group)(pack);
}
