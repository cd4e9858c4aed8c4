// Most rules of a large pack are false for any one case, and a shared fact such as a region or an amount says which.
// The index skips those rules. It changes no result: a false rule contributes nothing, and work is counted elsewhere.

import { groupBy } from '../../../collections/groups.js';
import { remember } from '../../../collections/memo.js';
import { isContainer, type Json } from '../../../model/json.js';
import type { Condition, FactCondition } from '../pack/pack.schema.js';
import { type ConditionCompiler, FALSE, type Fact, type Inputs, type Test } from './conditions.js';
import { compareDecimals, type Decimal, decimalOf } from './decimal.js';

/** A fact that fewer comparisons read is quicker to test than to look up. */
const MIN_COMPARISONS = 8;

/** One bit for each rule. */
type RuleSet = Int32Array;

function keep(rules: RuleSet, rule: number): void {
  rules[rule >> 5] = (rules[rule >> 5] as number) | (1 << rule);
}

function drop(rules: RuleSet, rule: number): void {
  rules[rule >> 5] = (rules[rule >> 5] as number) & ~(1 << rule);
}

/** A comparison whose falsehood makes its whole rule false. */
interface Guard {
  rule: number;
  comparison: FactCondition;
}

export class RuleIndex<R extends { source: { when: Condition } }> {
  private readonly gates: Gate[];
  private readonly everyRule: RuleSet;
  /** Scratch space for `candidates`. */
  private readonly open: RuleSet;

  constructor(
    private readonly rules: readonly R[],
    compiler: ConditionCompiler,
  ) {
    this.everyRule = Int32Array.from(
      { length: Math.ceil(rules.length / 32) },
      (_, word) => -1 >>> Math.max(32 * (word + 1) - rules.length, 0),
    );
    this.open = this.everyRule.slice();
    const guards = rules.flatMap(({ source: { when } }, rule) =>
      (when.op === 'all' ? when.conditions : [when])
        .filter((term) => term.op === 'fact')
        .map((comparison) => ({ rule, comparison })),
    );
    this.gates = [...groupBy(guards, ({ comparison }) => comparison.path)]
      .filter(([, ofFact]) => ofFact.length >= Math.max(MIN_COMPARISONS, this.everyRule.length))
      .map(([path, ofFact]) => new Gate(compiler.factAt(path), ofFact, compiler, this.everyRule));
  }

  /** The rules that may be true for these inputs. */
  candidates(inputs: Inputs): readonly R[] {
    if (this.gates.length === 0) return this.rules;
    const { open } = this;
    open.set(this.everyRule);
    for (const gate of this.gates) {
      const passing = gate.open(inputs);
      for (let word = 0; word < open.length; word++) open[word] = (open[word] as number) & (passing[word] as number);
    }
    const candidates: R[] = [];
    for (let word = 0; word < open.length; word++) {
      for (let bits = open[word] as number; bits !== 0; bits &= bits - 1) {
        candidates.push(this.rules[word * 32 + 31 - Math.clz32(bits & -bits)] as R);
      }
    }
    return candidates;
  }
}

/** The guards on one fact. They are run once for each operand and each interval, when a case first falls there. */
class Gate {
  /** An `equals` or `in` guard is not run: it is false for every value that it does not list. */
  private readonly guards: { rule: number; test: Test }[] = [];
  private readonly withoutList: RuleSet;
  private readonly rulesListing = new Map<Json | undefined, number[]>();
  private readonly thresholds: Decimal[];
  private readonly byOperand = new Map<Json, RuleSet | null>();
  private readonly byInterval = new Map<number, RuleSet>();

  constructor(
    private readonly fact: Fact,
    guards: readonly Guard[],
    compiler: ConditionCompiler,
    private readonly everyRule: RuleSet,
  ) {
    this.withoutList = everyRule.slice();
    const thresholds = new Set<string>();
    for (const { rule, comparison } of guards) {
      const { operator, value } = comparison;
      if (operator === 'in' || operator === 'equals') {
        drop(this.withoutList, rule);
        for (const operand of operator === 'in' ? value : [value]) {
          this.byOperand.set(operand, null);
          remember(this.rulesListing, operand, () => []).push(rule);
        }
        continue;
      }
      this.guards.push({ rule, test: compiler.compile(comparison).test });
      if (operator === 'not-equals') this.byOperand.set(value, null);
      else thresholds.add(value as string);
    }
    this.thresholds = [...thresholds].map(decimalOf).sort(compareDecimals);
  }

  /** The rules that this fact's value does not make false. */
  open(inputs: Inputs): RuleSet {
    const value = inputs.value(this.fact);
    if (value === undefined || isContainer(value)) return this.everyRule;
    const ofOperand = this.byOperand.get(value);
    if (ofOperand !== undefined) return ofOperand ?? this.learn(this.byOperand, value, inputs);
    const interval = this.intervalOf(this.thresholds.length > 0 ? inputs.decimal(this.fact) : null);
    return this.byInterval.get(interval) ?? this.learn(this.byInterval, interval, inputs);
  }

  /** Odd at a threshold, even between two, and -1 for a value that is not a decimal. */
  private intervalOf(decimal: Decimal | null): number {
    if (decimal === null) return -1;
    let low = 0;
    for (let high = this.thresholds.length; low < high; ) {
      const middle = (low + high) >> 1;
      const order = compareDecimals(decimal, this.thresholds[middle] as Decimal);
      if (order === 0) return 2 * middle + 1;
      if (order < 0) high = middle;
      else low = middle + 1;
    }
    return 2 * low;
  }

  private learn<K>(known: Map<K, RuleSet | null>, key: K, inputs: Inputs): RuleSet {
    const open = this.withoutList.slice();
    for (const rule of this.rulesListing.get(inputs.value(this.fact)) ?? []) keep(open, rule);
    for (const { rule, test } of this.guards) {
      if (test(inputs) === FALSE) drop(open, rule);
    }
    known.set(key, open);
    return open;
  }
}
