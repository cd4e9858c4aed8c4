import type { Interruption } from './queue.js';
import { laneOf, type Task } from './task.js';

interface Turn {
  task: Task;
  control: AbortController;
  ended: Promise<unknown>;
}

/** The tasks that are running in this process. */
export class Slots {
  private readonly turns = new Map<string, Turn>();

  constructor(readonly size: number) {}

  get taken(): number {
    return this.turns.size;
  }

  takenBy({ repository }: Task): number {
    return [...this.turns.values()].filter(({ task }) => task.repository.id === repository.id).length;
  }

  /** One slot is always kept from each repository, so that a slow one cannot stall the others. */
  admits(task: Task): boolean {
    return this.taken < this.size && !this.turns.has(laneOf(task)) && this.takenBy(task) < Math.max(this.size - 1, 1);
  }

  occupy<Result>(task: Task, use: (control: AbortController) => Promise<Result>): Promise<Result> {
    const control = new AbortController();
    const result = use(control).finally(() => this.turns.delete(laneOf(task)));
    this.turns.set(laneOf(task), { task, control, ended: result.catch(() => {}) });
    return result;
  }

  interrupt(): void {
    for (const { control } of this.turns.values()) control.abort('shutdown' satisfies Interruption);
  }

  /** Resolves when the tasks that are running now have ended. */
  async ended(): Promise<void> {
    await Promise.all([...this.turns.values()].map((turn) => turn.ended));
  }
}
