import type { Exception, Pack, Rule } from '../pack/pack.schema.js';
import { remembered } from '../remembered.js';
import { ConditionCompiler, type Test } from './conditions.js';
import type { Reason } from './result.js';

/** A rule or an exception, ready to run. */
export interface Clause<S extends Rule | Exception> {
  source: S;
  test: Test;
  work: number;
  escalatesOnUnknown: boolean;
}

export interface CompiledPack {
  source: Pack;
  applicability: { test: Test; work: number };
  exceptions: Clause<Exception>[];
  rules: Clause<Rule>[];
  outcomes: ReadonlySet<string>;
  requirements: ReadonlySet<string>;
  requiredEvidence: string[];
  requiredExtensions: string[];
  /** The reasons that request a handoff. An exception's own request always does. */
  triggers: ReadonlySet<Reason>;
  factCount: number;
  largestCollection: number;
  /** The work of an evaluation that reaches every rule. */
  fullWork: number;
}

/** A pack is compiled once, however many suites and sides run it. */
export const compiled = remembered(compilePack);

function compilePack(pack: Pack): CompiledPack {
  const compiler = new ConditionCompiler();
  function clauseOf<S extends Rule | Exception>(source: S): Clause<S> {
    const { test, work } = compiler.compile(source.when);
    return { source, test, work: work + 1, escalatesOnUnknown: source.onUnknown === 'escalate' };
  }
  const applicability = compiler.compile(pack.applicability ?? { op: 'literal', value: true });
  const exceptions = (pack.exceptions ?? []).map(clauseOf);
  const rules = pack.rules.map(clauseOf);
  const requirements = pack.evidenceRequirements ?? [];
  const requiredEvidence = requirements.filter(({ required }) => required).map(({ id }) => id);
  return {
    source: pack,
    applicability,
    exceptions,
    rules,
    outcomes: new Set(pack.outcomes.map(({ id }) => id)),
    requirements: new Set(requirements.map(({ id }) => id)),
    requiredEvidence,
    requiredExtensions: pack.metadata?.requiredExtensions ?? [],
    triggers: new Set<Reason>([...(pack.escalation?.triggers ?? []), 'exception-escalation']),
    factCount: compiler.facts.size,
    largestCollection: Math.max(compiler.longestList, rules.length, exceptions.length, requirements.length),
    fullWork: [applicability, ...exceptions, ...rules].reduce((sum, { work }) => sum + work, requiredEvidence.length),
  };
}
