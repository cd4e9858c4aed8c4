import type { Budget } from './budget.js';

/** A Boolean variable or its negation: twice the variable's number, plus 1 when negated. */
export type Literal = number;

export const ALWAYS: Literal = 0;
export const NEVER: Literal = 1;

export const not = (literal: Literal): Literal => literal ^ 1;

/** Storing a literal costs about as much as this many steps of the solver. */
const WORK_PER_LITERAL = 4;

/**
 * A Boolean formula, kept as clauses. Equal gates are built once, so whatever two packs have in common is one
 * piece of circuit, and only what changed is left to search.
 */
export class Circuit {
  readonly clauses: Literal[][] = [[ALWAYS]];
  variableCount = 1;
  private readonly gates = new Map<string, Literal>();

  constructor(private readonly budget: Budget) {}

  variable(): Literal {
    return 2 * this.variableCount++;
  }

  implies(premise: Literal, consequence: Literal): void {
    this.require([not(premise), consequence]);
  }

  and(literals: readonly Literal[]): Literal {
    this.budget.spend(literals.length);
    const distinct = new Set(literals);
    distinct.delete(ALWAYS);
    const inputs = [...distinct].sort((a, b) => a - b);
    if (distinct.has(NEVER) || inputs.some((input) => distinct.has(not(input)))) return NEVER;
    if (inputs.length < 2) return inputs[0] ?? ALWAYS;

    const key = inputs.join();
    const known = this.gates.get(key);
    if (known !== undefined) return known;
    const gate = this.variable();
    this.gates.set(key, gate);
    for (const input of inputs) this.implies(gate, input);
    this.require([gate, ...inputs.map(not)]);
    return gate;
  }

  or(literals: readonly Literal[]): Literal {
    return not(this.and(literals.map(not)));
  }

  differ(a: Literal, b: Literal): Literal {
    return this.or([this.and([a, not(b)]), this.and([not(a), b])]);
  }

  atLeastTwo(literals: readonly Literal[]): Literal {
    let earlier = NEVER;
    const seconds = literals.map((literal) => {
      const second = this.and([earlier, literal]);
      earlier = this.or([earlier, literal]);
      return second;
    });
    return this.or(seconds);
  }

  private require(clause: Literal[]): void {
    this.budget.spend(clause.length * WORK_PER_LITERAL);
    this.clauses.push(clause);
  }
}

/** A choice of one among `size` values, by number. Ranges cost as little as single values do. */
export class Choice {
  private readonly atLeast: Literal[] = [ALWAYS];

  constructor(
    private readonly circuit: Circuit,
    size: number,
  ) {
    for (let index = 1; index < size; index++) {
      this.atLeast.push(circuit.variable());
      circuit.implies(this.from(index), this.from(index - 1));
    }
  }

  from(index: number): Literal {
    return this.atLeast[index] ?? NEVER;
  }

  /** `end` is excluded. */
  within(start: number, end: number): Literal {
    return this.circuit.and([this.from(start), not(this.from(end))]);
  }

  is(index: number): Literal {
    return this.within(index, index + 1);
  }

  chosen(holds: (literal: Literal) => boolean): number {
    return this.atLeast.findLastIndex(holds);
  }
}
