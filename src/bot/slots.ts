import type { Interruption } from './queue.js';
import { lockKeyOf, type Task } from './task.js';

interface RunningTask {
  task: Task;
  control: AbortController;
  ended: Promise<unknown>;
}

/** The tasks that are running in this process. */
export class Slots {
  private readonly running = new Map<string, RunningTask>();

  constructor(readonly size: number) {}

  get taken(): number {
    return this.running.size;
  }

  takenBy({ repository }: Task): number {
    return [...this.running.values()].filter(({ task }) => task.repository.id === repository.id).length;
  }

  /** Whether the task can start now. No repository may take every slot, so that a slow one cannot stall the others. */
  canStart(task: Task): boolean {
    return (
      this.taken < this.size && !this.running.has(lockKeyOf(task)) && this.takenBy(task) < Math.max(this.size - 1, 1)
    );
  }

  occupy<Result>(task: Task, use: (control: AbortController) => Promise<Result>): Promise<Result> {
    const control = new AbortController();
    const result = use(control).finally(() => this.running.delete(lockKeyOf(task)));
    this.running.set(lockKeyOf(task), { task, control, ended: result.catch(() => {}) });
    return result;
  }

  interrupt(): void {
    for (const { control } of this.running.values()) control.abort('shutdown' satisfies Interruption);
  }

  /** Resolves when the tasks that are running now have ended. */
  async ended(): Promise<void> {
    await Promise.all([...this.running.values()].map((one) => one.ended));
  }
}
