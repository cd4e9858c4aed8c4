// A small SAT solver: unit propagation over two watched literals, a clause learned from each conflict, and
// decisions on the variables of the latest conflicts first.
// No library is used, because it must stop after a fixed amount of work.
import type { Budget } from './budget.js';
import { type Circuit, type Literal, not } from './circuit.js';

export type Model = (literal: Literal) => boolean;

type Clause = Literal[];

interface Variable {
  /** Whichever of its two literals is true; null while it is unassigned. */
  assigned: Literal | null;
  /** The literal to try first: the one that held last. */
  preferred: Literal;
  level: number;
  /** The clause that forced it; null for a decision. */
  reason: Clause | null;
  /** Its latest place in the order of decisions. */
  rank: number;
}

const CONFLICTS_PER_RESTART = 100;

/** An assignment under which the circuit's clauses and `goal` all hold; null when there is none. */
export function solve(circuit: Circuit, goal: Literal, budget: Budget): Model | null {
  const solver = new Solver(circuit.variableCount, budget);
  return circuit.clauses.every((clause) => solver.add(clause)) && solver.add([goal]) ? solver.search() : null;
}

class Solver {
  private readonly variables: Variable[];
  /** By literal: the clauses to visit when it becomes false. A clause watches its first two literals. */
  private readonly watchers: Clause[][];
  private readonly trail: Literal[] = [];
  /** Where on the trail each level of decision starts. */
  private readonly levelStarts: number[] = [];
  private propagated = 0;
  /** The order of decisions, last first. To promote a variable it is appended again. */
  private readonly order: Variable[];
  /** Every variable after this index in `order` is assigned. */
  private cursor: number;

  constructor(
    count: number,
    private readonly budget: Budget,
  ) {
    this.variables = Array.from({ length: count }, (_, number) => ({
      assigned: null,
      preferred: not(2 * number),
      level: 0,
      reason: null,
      rank: count - 1 - number,
    }));
    this.watchers = Array.from({ length: 2 * count }, () => []);
    // The lowest numbers are the inputs, which settle every gate.
    this.order = this.variables.toReversed();
    this.cursor = count - 1;
  }

  /** False when the clause contradicts those before it outright. */
  add(clause: Clause): boolean {
    const first = clause[0] as Literal;
    if (clause.length > 1) this.watch(clause.slice());
    else if (this.variableOf(first).assigned === null) this.assign(first, null);
    return clause.length > 1 || this.holds(first);
  }

  search(): Model | null {
    for (let conflicts = 0; ; ) {
      const conflict = this.propagate();
      if (conflict === null) {
        if (!this.decide()) return (literal) => this.holds(literal);
      } else {
        if (this.levelStarts.length === 0) return null;
        this.learn(conflict);
        if (++conflicts % CONFLICTS_PER_RESTART === 0) this.undoTo(0);
      }
    }
  }

  private variableOf(literal: Literal): Variable {
    return this.variables[literal >> 1] as Variable;
  }

  private holds(literal: Literal): boolean {
    return this.variableOf(literal).assigned === literal;
  }

  private watch(clause: Clause): void {
    this.watchers[clause[0] as Literal]?.push(clause);
    this.watchers[clause[1] as Literal]?.push(clause);
  }

  private assign(literal: Literal, reason: Clause | null): void {
    const variable = this.variableOf(literal);
    variable.assigned = literal;
    variable.preferred = literal;
    variable.level = this.levelStarts.length;
    variable.reason = reason;
    this.trail.push(literal);
  }

  /** False when nothing is left to decide. */
  private decide(): boolean {
    const start = this.cursor;
    while (this.cursor >= 0 && this.order[this.cursor]?.assigned !== null) this.cursor--;
    this.budget.spend(start - this.cursor + 1);
    const variable = this.order[this.cursor];
    if (variable === undefined) return false;
    this.levelStarts.push(this.trail.length);
    this.assign(variable.preferred, null);
    return true;
  }

  /** Assigns all that is forced. Returns a clause that became false, if one did. */
  private propagate(): Clause | null {
    while (this.propagated < this.trail.length) {
      const falsified = not(this.trail[this.propagated++] as Literal);
      const watchers = this.watchers[falsified] as Clause[];
      this.budget.spend(watchers.length + 1);
      for (let at = watchers.length - 1; at >= 0; at--) {
        const clause = watchers[at] as Clause;
        const other = (clause[0] === falsified ? clause[1] : clause[0]) as Literal;
        if (this.holds(other)) continue;
        if (this.watchAnother(clause, other, falsified)) {
          watchers[at] = watchers.at(-1) as Clause;
          watchers.pop();
        } else if (this.holds(not(other))) return clause;
        else this.assign(other, clause);
      }
    }
    return null;
  }

  private watchAnother(clause: Clause, kept: Literal, falsified: Literal): boolean {
    let at = 2;
    while (at < clause.length && this.holds(not(clause[at] as Literal))) at++;
    this.budget.spend(at - 2);
    const replacement = clause[at];
    if (replacement === undefined) return false;
    clause[0] = kept;
    clause[1] = replacement;
    clause[at] = falsified;
    this.watchers[replacement]?.push(clause);
    return true;
  }

  /** Traces the conflict back to one literal of the current level, and adds a clause that rules the cause out. */
  private learn(conflict: Clause): void {
    const involved = new Set<Variable>();
    const earlier: Literal[] = [];
    let open = 0;
    let at = this.trail.length;
    let clause = conflict;
    do {
      this.budget.spend(clause.length);
      for (const literal of clause) {
        const variable = this.variableOf(literal);
        if (variable.level === 0 || involved.has(variable)) continue;
        involved.add(variable);
        if (variable.level === this.levelStarts.length) open++;
        else earlier.push(literal);
      }
      do at--;
      while (!involved.has(this.variableOf(this.trail[at] as Literal)));
      clause = this.variableOf(this.trail[at] as Literal).reason ?? [];
    } while (--open > 0);

    const forced = not(this.trail[at] as Literal);
    earlier.sort((a, b) => this.variableOf(b).level - this.variableOf(a).level);
    this.undoTo(earlier[0] === undefined ? 0 : this.variableOf(earlier[0]).level);
    this.decideFirst(involved);
    const learned = [forced, ...earlier];
    if (learned.length > 1) this.watch(learned);
    this.assign(forced, learned);
  }

  private decideFirst(variables: ReadonlySet<Variable>): void {
    for (const variable of [...variables].sort((a, b) => a.rank - b.rank)) {
      variable.rank = this.order.push(variable) - 1;
    }
    this.cursor = this.order.length - 1;
  }

  private undoTo(level: number): void {
    const start = this.levelStarts[level];
    if (start === undefined) return;
    for (const literal of this.trail.splice(start)) {
      const variable = this.variableOf(literal);
      variable.assigned = null;
      this.cursor = Math.max(this.cursor, variable.rank);
    }
    this.levelStarts.length = level;
    this.propagated = start;
  }
}
