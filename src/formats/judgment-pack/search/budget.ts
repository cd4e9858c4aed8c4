class BudgetSpent extends Error {}

/** Counts work, never time, so that a search gives the same answer on every machine. */
export class Budget {
  constructor(private left: number) {}

  spend(units: number): void {
    this.left -= units;
    if (this.left < 0) throw new BudgetSpent();
  }
}

/** The task's result, or undefined when it needs more than this many units. */
export function withinBudget<T>(units: number, task: (budget: Budget) => T): T | undefined {
  try {
    return task(new Budget(units));
  } catch (error) {
    if (error instanceof BudgetSpent) return undefined;
    throw error;
  }
}
