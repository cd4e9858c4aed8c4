// Every input that two packs could be given, as variables of a circuit.

import { groupBy } from '../../../collections/groups.js';
import { remembered } from '../../../collections/memo.js';
import { MAX_DEPTH } from '../../../json/limits.js';
import { stepsOf, valueAt } from '../../../json/pointer.js';
import { isContainer, type Json } from '../../../model/json.js';
import { byCodeUnit } from '../../../text/phrases.js';
import { valueText } from '../exact-numbers.js';
import type { Condition, FactCondition, Pack } from '../pack/pack.schema.js';
import type { Budget } from './budget.js';
import { ALWAYS, Choice, type Circuit, type Literal, not } from './circuit.js';
import { ABSENT, type Domain, domainOf, OTHER } from './domain.js';

export const EVIDENCE_STATES = ['unknown', 'present', 'absent'] as const;

export interface FactVariable {
  pointer: string;
  steps: string[];
  domain: Domain;
  choice: Choice;
}

/** A three-valued result: unknown when neither holds. */
export interface TruthLiterals {
  isTrue: Literal;
  isFalse: Literal;
}

export class InputSpace {
  /** By pointer. A fact comes after the facts that contain it. */
  readonly facts = new Map<string, FactVariable>();
  /** By requirement: a choice among `EVIDENCE_STATES`. */
  readonly evidence = new Map<string, Choice>();
  private readonly isAmong = remembered(({ choice, domain }: FactVariable) =>
    remembered((operands: readonly Json[]) => {
      const indexes = new Set(operands.map((operand) => domain.indexOf.get(valueText(operand)) as number));
      return this.circuit.or([...indexes].map((index) => choice.is(index)));
    }),
  );

  constructor(
    packs: readonly Pack[],
    readonly circuit: Circuit,
    private readonly budget: Budget,
  ) {
    const holders: FactVariable[] = [];
    // With a slash appended, the pointers below one sort right after it.
    for (const [pointer, comparisons] of [...comparisonsOf(packs)].sort(([a], [b]) => byCodeUnit(`${a}/`, `${b}/`))) {
      while (holders.length > 0 && !pointer.startsWith(`${holders.at(-1)?.pointer}/`)) holders.pop();
      holders.push(this.addFact(pointer, comparisons, holders.at(-1)));
    }
    const requirements = packs.flatMap((pack) => pack.evidenceRequirements ?? []).map(({ id }) => id);
    for (const id of new Set(requirements.sort())) this.evidence.set(id, new Choice(circuit, EVIDENCE_STATES.length));
  }

  presence(requirement: string): TruthLiterals {
    const choice = this.evidence.get(requirement) as Choice;
    return {
      isTrue: choice.is(EVIDENCE_STATES.indexOf('present')),
      isFalse: choice.is(EVIDENCE_STATES.indexOf('absent')),
    };
  }

  comparison({ path, operator, value }: FactCondition): TruthLiterals {
    const fact = this.facts.get(path) as FactVariable;
    const { choice, domain } = fact;
    if (operator === 'equals' || operator === 'not-equals' || operator === 'in') {
      const matches = this.isAmong(fact)(operator === 'in' ? value : [value]);
      const differs = this.circuit.and([choice.from(OTHER), not(matches)]);
      return operator === 'not-equals' ? { isTrue: differs, isFalse: matches } : { isTrue: matches, isFalse: differs };
    }
    const { start, end } = domain.spans.get(value as string) as { start: number; end: number };
    const cut = operator === 'less-than' || operator === 'greater-than-or-equal' ? start : end;
    const [low, high] = [choice.within(domain.firstDecimal, cut), choice.from(cut)];
    return operator.startsWith('less') ? { isTrue: low, isFalse: high } : { isTrue: high, isFalse: low };
  }

  /** `outer` is the nearest fact that holds this one, as `/order` holds `/order/total`. Its value limits this one's. */
  private addFact(pointer: string, comparisons: FactCondition[], outer: FactVariable | undefined): FactVariable {
    const steps = stepsOf(pointer) ?? [];
    const inner = steps.slice(outer?.steps.length);
    const implied = new Map<number, Json>();
    outer?.domain.values.forEach((value, index) => {
      this.budget.spend(1);
      const part = value !== undefined && isContainer(value) ? valueAt(value, inner) : undefined;
      if (part !== undefined) implied.set(index, part);
    });
    const domain = domainOf(comparisons, [...implied.values()], this.budget);
    const choice = new Choice(this.circuit, domain.values.length);

    if (steps.length === 0) this.circuit.implies(ALWAYS, not(choice.is(ABSENT)));
    if (steps.length > MAX_DEPTH) this.circuit.implies(ALWAYS, choice.is(ABSENT));
    if (outer) {
      const holding = [OTHER, ...implied.keys()].map((index) => outer.choice.is(index));
      this.circuit.implies(not(this.circuit.or(holding)), choice.is(ABSENT));
      for (const [index, part] of implied) {
        this.circuit.implies(outer.choice.is(index), choice.is(domain.indexOf.get(valueText(part)) as number));
      }
    }
    const fact = { pointer, steps, domain, choice };
    this.facts.set(pointer, fact);
    return fact;
  }
}

function comparisonsOf(packs: readonly Pack[]): Map<string, FactCondition[]> {
  const comparisons: FactCondition[] = [];
  function add(condition: Condition): void {
    if (condition.op === 'not') add(condition.condition);
    else if ('conditions' in condition) condition.conditions.forEach(add);
    else if (condition.op === 'fact') comparisons.push(condition);
  }
  for (const pack of packs) {
    if (pack.applicability) add(pack.applicability);
    for (const { when } of [...pack.rules, ...(pack.exceptions ?? [])]) add(when);
  }
  return groupBy(comparisons, ({ path }) => path);
}
