import { rememberedWeakly } from '../../../collections/memo.js';
import { compiledPack } from '../evaluator/compile.js';
import { evaluate } from '../evaluator/evaluate.js';
import type { EvaluationResult } from '../evaluator/result.js';
import type { Pack } from '../pack/pack.schema.js';
import type { CaseGroup } from './suite.js';

/** The limit for one file's cases against one pack. Each case counts as if it reached every rule. */
const MAX_RUN_WORK = 500_000_000;

interface CaseResults {
  /** In the order of the group's cases. It is shorter than those when `MAX_RUN_WORK` is reached. */
  results: EvaluationResult[];
  /** The rules and exceptions that fired in some case. */
  reached: ReadonlySet<object>;
}

// Cached, since verification, coverage and comparison need the same run, as do base and head when nothing changed.
const runsOf = rememberedWeakly((group: CaseGroup) =>
  rememberedWeakly((source: Pack): CaseResults => {
    const pack = compiledPack(source);
    const reached = new Set<object>();
    const withinLimit = group.cases.slice(0, Math.floor(MAX_RUN_WORK / pack.fullWork));
    return { results: withinLimit.map(({ row }) => evaluate(pack, row, reached)), reached };
  }),
);

export function runCases(group: CaseGroup, pack: Pack): CaseResults {
  return runsOf(group)(pack);
}
