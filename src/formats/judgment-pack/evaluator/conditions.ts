// Section 7 of the specification. A condition is compiled once into a function, and its cost is known before it runs.
import { remember, remembered } from '../../../collections/memo.js';
import { sameJson } from '../../../json/equal.js';
import { stepsOf, valueAt } from '../../../json/pointer.js';
import { isContainer, type Json, type JsonObject } from '../../../model/json.js';
import type { Condition, FactCondition, Ordering } from '../pack/pack.schema.js';
import { asDecimal, compareDecimals, type Decimal, decimalOf } from './decimal.js';

export const FALSE = 0;
export const UNKNOWN = 1;
export const TRUE = 2;
type Truth = typeof FALSE | typeof UNKNOWN | typeof TRUE;

export type Test = (inputs: CaseInputs) => Truth;

/** One fact pointer that the pack reads. `slot` is its index in the caches of `CaseInputs`. */
export interface Fact {
  slot: number;
  steps: readonly string[];
}

const NOT_FOUND = Symbol('not found');

/** The facts and evidence of one evaluation. Each fact is resolved, and read as a decimal, at most once. */
export class CaseInputs {
  private readonly values: (Json | typeof NOT_FOUND | undefined)[];
  private readonly decimals: (Decimal | null | undefined)[];

  constructor(
    private readonly facts: Json,
    private readonly evidence: JsonObject,
    factCount: number,
  ) {
    this.values = new Array(factCount);
    this.decimals = new Array(factCount);
  }

  /** Undefined when the pointer does not resolve. */
  value({ slot, steps }: Fact): Json | undefined {
    const known = this.values[slot];
    if (known !== undefined) return known === NOT_FOUND ? undefined : known;
    const value = valueAt(this.facts, steps);
    this.values[slot] = value === undefined ? NOT_FOUND : value;
    return value;
  }

  decimal(fact: Fact): Decimal | null {
    const known = this.decimals[fact.slot];
    if (known !== undefined) return known;
    const decimal = asDecimal(this.value(fact));
    this.decimals[fact.slot] = decimal;
    return decimal;
  }

  presence(requirement: string): Truth {
    const state = this.evidence[requirement];
    if (state === 'present') return TRUE;
    return state === 'absent' ? FALSE : UNKNOWN;
  }
}

/** The result for a fact below, at and above the operand. */
const ORDERINGS: Record<Ordering, readonly [Truth, Truth, Truth]> = {
  'greater-than': [FALSE, FALSE, TRUE],
  'greater-than-or-equal': [FALSE, TRUE, TRUE],
  'less-than': [TRUE, FALSE, FALSE],
  'less-than-or-equal': [TRUE, TRUE, FALSE],
};

/** Compiles all the conditions of one pack, which share its facts. */
export class ConditionCompiler {
  readonly facts = new Map<string, Fact>();
  /** The most children of an `all` or `any`, or operands of an `in`. */
  longestList = 0;
  private work = 0;
  /** Made once for all the references to a value set. */
  private readonly lookUpOf = remembered((operands: readonly Json[]) => {
    const composites = operands.filter(isContainer);
    const work = composites.reduce((sum: number, composite) => sum + countValues(composite), 0);
    return { scalars: new Set(operands), composites, work };
  });

  /** `work` counts every part, even one that short-circuiting skips, so that it does not depend on their order. */
  compile(condition: Condition): { test: Test; work: number } {
    this.work = 0;
    const test = this.testOf(condition);
    return { test, work: this.work };
  }

  factAt(path: string): Fact {
    return remember(this.facts, path, () => ({ slot: this.facts.size, steps: stepsOf(path) ?? [] }));
  }

  private testOf(condition: Condition): Test {
    this.work++;
    switch (condition.op) {
      case 'literal':
        return () => (condition.value ? TRUE : FALSE);
      case 'evidence-present':
        return (inputs) => inputs.presence(condition.evidenceRequirement);
      case 'not': {
        const inner = this.testOf(condition.condition);
        return (inputs) => (TRUE - inner(inputs)) as Truth;
      }
      case 'fact':
        return this.factTest(condition);
      default: {
        this.longestList = Math.max(this.longestList, condition.conditions.length);
        const children = condition.conditions.map((child) => this.testOf(child));
        return condition.op === 'all' ? junction(children, FALSE, TRUE) : junction(children, TRUE, FALSE);
      }
    }
  }

  private factTest({ path, operator, value }: FactCondition): Test {
    const fact = this.factAt(path);
    switch (operator) {
      case 'equals':
        return this.membership(fact, [value], TRUE, FALSE);
      case 'not-equals':
        return this.membership(fact, [value], FALSE, TRUE);
      case 'in':
        return this.membership(fact, value, TRUE, FALSE);
      default:
        return ordering(fact, operator, decimalOf(value));
    }
  }

  private membership(fact: Fact, operands: readonly Json[], onMatch: Truth, otherwise: Truth): Test {
    const { scalars, composites, work } = this.lookUpOf(operands);
    this.longestList = Math.max(this.longestList, operands.length);
    this.work += work;
    return (inputs) => {
      const value = inputs.value(fact);
      if (value === undefined) return UNKNOWN;
      const matches = isContainer(value) ? isAmong(value, composites) : scalars.has(value);
      return matches ? onMatch : otherwise;
    };
  }
}

function isAmong(value: Json, operands: readonly Json[]): boolean {
  return operands.some((operand) => sameJson(operand, value));
}

function junction(children: readonly Test[], decisive: Truth, otherwise: Truth): Test {
  return (inputs) => {
    let result = otherwise;
    for (let at = 0; at < children.length; at++) {
      const truth = (children[at] as Test)(inputs);
      if (truth === decisive) return decisive;
      if (truth === UNKNOWN) result = UNKNOWN;
    }
    return result;
  };
}

function ordering(fact: Fact, operator: Ordering, operand: Decimal): Test {
  const [below, equal, above] = ORDERINGS[operator];
  return (inputs) => {
    const decimal = inputs.decimal(fact);
    if (decimal === null) return UNKNOWN;
    const order = compareDecimals(decimal, operand);
    if (order === 0) return equal;
    return order < 0 ? below : above;
  };
}

function countValues(value: Json): number {
  return isContainer(value) ? Object.values(value).reduce((count: number, item) => count + countValues(item), 1) : 1;
}
