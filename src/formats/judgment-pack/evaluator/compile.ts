import { rememberedWeakly } from '../../../collections/memo.js';
import type { Condition, Exception, Pack, Rule } from '../pack/pack.schema.js';
import { ConditionCompiler, type Test } from './conditions.js';
import { handoffFor } from './handoff.js';
import type { Disposition } from './result.js';
import { RuleIndex } from './rule-index.js';

/** A rule or an exception, ready to run. */
interface CompiledClause<S extends Rule | Exception> {
  source: S;
  test: Test;
  work: number;
  escalatesOnUnknown: boolean;
}

export interface CompiledPack {
  source: Pack;
  applicability: { test: Test; work: number };
  exceptions: CompiledClause<Exception>[];
  rules: RuleIndex<CompiledClause<Rule>>;
  workOfRule: ReadonlyMap<string, number>;
  /** By outcome: its disposition, which every case that gets it shares. */
  outcomes: ReadonlyMap<string, Disposition>;
  requirements: ReadonlySet<string>;
  /** The condition that every required requirement is present. */
  requiredEvidence: Condition;
  hasRequiredEvidence: Test;
  requiredExtensions: string[];
  factCount: number;
  largestCollection: number;
  /** The work of an evaluation that stops before the rules, and of one that reaches them all. */
  earlyWork: number;
  fullWork: number;
}

/** A pack is compiled once, however many suites and sides run it. */
export const compiledPack = rememberedWeakly(compilePack);

function compilePack(pack: Pack): CompiledPack {
  const compiler = new ConditionCompiler();
  function clauseOf<S extends Rule | Exception>(source: S): CompiledClause<S> {
    const { test, work } = compiler.compile(source.when);
    return { source, test, work: work + 1, escalatesOnUnknown: source.onUnknown === 'escalate' };
  }
  const applicability = compiler.compile(pack.applicability ?? { op: 'literal', value: true });
  const exceptions = (pack.exceptions ?? []).map(clauseOf);
  const rules = pack.rules.map(clauseOf);
  const requirements = pack.evidenceRequirements ?? [];
  const required = requirements.filter((requirement) => requirement.required).map(({ id }) => id);
  const requiredEvidence: Condition = {
    op: 'all',
    conditions: required.sort().map((evidenceRequirement) => ({ op: 'evidence-present', evidenceRequirement })),
  };
  const earlyWork = exceptions.reduce((sum, { work }) => sum + work, applicability.work + required.length);
  return {
    source: pack,
    applicability,
    exceptions,
    rules: new RuleIndex(rules, compiler),
    workOfRule: new Map(rules.map(({ source, work }) => [source.id, work])),
    outcomes: new Map(
      pack.outcomes.map(({ id }) => [
        id,
        { kind: 'outcome', outcomeId: id, reasons: [], handoff: handoffFor([], pack) },
      ]),
    ),
    requirements: new Set(requirements.map(({ id }) => id)),
    requiredEvidence,
    hasRequiredEvidence: compiler.compile(requiredEvidence).test,
    requiredExtensions: pack.metadata?.requiredExtensions ?? [],
    factCount: compiler.facts.size,
    largestCollection: Math.max(compiler.longestList, rules.length, exceptions.length, requirements.length),
    earlyWork,
    fullWork: rules.reduce((sum, { work }) => sum + work, earlyWork),
  };
}
