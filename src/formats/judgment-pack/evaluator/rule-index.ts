// Most rules of a large pack are false for any one case, and a shared fact such as a region or an amount says which.
// The index skips those rules. It changes no result: a false rule contributes nothing, and work is counted elsewhere.

import { groupBy } from '../../../collections/groups.js';
import { remember } from '../../../collections/memo.js';
import { isContainer, type Json } from '../../../model/json.js';
import type { Condition, FactCondition } from '../pack/pack.schema.js';
import { type CaseInputs, type ConditionCompiler, FALSE, type Fact, type Test } from './conditions.js';
import { compareDecimals, type Decimal, decimalOf } from './decimal.js';

/** A fact is indexed only if this many comparisons read it. With fewer, running them is quicker. */
const MIN_COMPARISONS = 8;

/** One bit for each rule. */
type RuleSet = Int32Array;

function keep(rules: RuleSet, rule: number): void {
  rules[rule >> 5] = (rules[rule >> 5] as number) | (1 << rule);
}

function drop(rules: RuleSet, rule: number): void {
  rules[rule >> 5] = (rules[rule >> 5] as number) & ~(1 << rule);
}

/** A comparison that must be true for its rule to be true. */
interface Guard {
  rule: number;
  comparison: FactCondition;
}

export class RuleIndex<R extends { source: { when: Condition } }> {
  private readonly filters: FactFilter[];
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
    this.filters = [...groupBy(guards, ({ comparison }) => comparison.path)]
      .filter(([, ofFact]) => ofFact.length >= Math.max(MIN_COMPARISONS, this.everyRule.length))
      .map(([path, ofFact]) => new FactFilter(compiler.factAt(path), ofFact, compiler, this.everyRule));
  }

  /** The rules that may be true for these inputs. */
  candidates(inputs: CaseInputs): readonly R[] {
    if (this.filters.length === 0) return this.rules;
    const { open } = this;
    open.set(this.everyRule);
    for (const factFilter of this.filters) {
      const passing = factFilter.open(inputs);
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

/** The guards on one fact. Their results are cached for each operand, and for each interval between thresholds. */
class FactFilter {
  /**
   * An `equals` or `in` guard is not run: it is false for every value that it does not list. One that names a value
   * set is run, since listing each of its rules under each of its values would take too much memory.
   */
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
    const valueSets = new Set<readonly Json[]>();
    for (const { rule, comparison } of guards) {
      const { operator, value } = comparison;
      if ((operator === 'in' || operator === 'equals') && !('valueSet' in comparison)) {
        drop(this.withoutList, rule);
        for (const operand of operator === 'in' ? value : [value]) {
          this.byOperand.set(operand, null);
          remember(this.rulesListing, operand, () => []).push(rule);
        }
        continue;
      }
      this.guards.push({ rule, test: compiler.compile(comparison).test });
      if (operator === 'not-equals') this.byOperand.set(value, null);
      else if (operator === 'in') valueSets.add(value);
      else thresholds.add(value as string);
    }
    for (const values of valueSets) for (const value of values) this.byOperand.set(value, null);
    this.thresholds = [...thresholds].map(decimalOf).sort(compareDecimals);
  }

  /** The rules that this fact's value does not make false. */
  open(inputs: CaseInputs): RuleSet {
    const value = inputs.value(this.fact);
    if (value === undefined || isContainer(value)) return this.everyRule;
    const ofOperand = this.byOperand.get(value);
    if (ofOperand !== undefined) return ofOperand ?? this.computeAndCache(this.byOperand, value, inputs);
    const interval = this.intervalOf(this.thresholds.length > 0 ? inputs.decimal(this.fact) : null);
    return this.byInterval.get(interval) ?? this.computeAndCache(this.byInterval, interval, inputs);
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

  private computeAndCache<K>(known: Map<K, RuleSet | null>, key: K, inputs: CaseInputs): RuleSet {
    const open = this.withoutList.slice();
    for (const rule of this.rulesListing.get(inputs.value(this.fact)) ?? []) keep(open, rule);
    for (const { rule, test } of this.guards) {
      if (test(inputs) === FALSE) drop(open, rule);
    }
    known.set(key, open);
    return open;
  }
}
