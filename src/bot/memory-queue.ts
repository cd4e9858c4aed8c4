import { GivenUp, REMEMBERED_DELIVERIES, RETRIES, type TaskQueue, type Work } from './queue.js';
import type { Settings } from './settings.js';
import { Slots } from './slots.js';
import type { Task } from './task.js';

interface Entry {
  task: Task;
  failures: number;
  /** Set while it waits to be tried again. */
  pause?: NodeJS.Timeout;
}

/** The queue of a single process. What it holds when it dies is found again by the catch-up. */
export class MemoryQueue implements TaskQueue {
  private readonly slots: Slots;
  /** For each repository, oldest first. The repository that was served longest ago comes first. */
  private readonly lines = new Map<number, Entry[]>();
  private readonly known = new Set<string>();
  private count = 0;
  private state: 'open' | 'draining' | 'interrupted' = 'open';

  constructor(
    private readonly work: Work,
    private readonly limits: Pick<Settings, 'concurrency' | 'backlog'>,
    private readonly retries = RETRIES,
  ) {
    this.slots = new Slots(limits.concurrency);
  }

  async add(task: Task): Promise<void> {
    if (this.known.has(task.delivery)) return;
    if (this.state !== 'open') throw new Error('The bot is stopping.');
    if (this.count >= this.limits.backlog) throw new Error('The backlog is full.');
    if ((this.lines.get(task.repository.id)?.length ?? 0) >= this.limits.backlog / 2) {
      throw new Error('This repository fills half of the backlog.');
    }
    this.remember(task.delivery);
    this.enter({ task, failures: 0 });
  }

  async waiting(): Promise<number> {
    return this.count;
  }

  /** The backlog would be lost, so it is worked off too. A task that has failed gets one last attempt. */
  async drain(): Promise<void> {
    if (this.state === 'open') this.state = 'draining';
    for (const entry of [...this.lines.values()].flat()) this.resume(entry);
    while (this.slots.taken > 0) await this.slots.ended();
  }

  interrupt(): void {
    this.state = 'interrupted';
    this.slots.interrupt();
  }

  private remember(delivery: string): void {
    this.known.add(delivery);
    for (const oldest of this.known) {
      if (this.known.size <= REMEMBERED_DELIVERIES) break;
      this.known.delete(oldest);
    }
  }

  private enter(entry: Entry): void {
    const line = this.lines.get(entry.task.repository.id) ?? [];
    this.lines.set(entry.task.repository.id, line);
    line.push(entry);
    this.count++;
    this.fill();
  }

  private resume(entry: Entry): void {
    if (entry.pause === undefined) return;
    clearTimeout(entry.pause);
    entry.pause = undefined;
    this.fill();
  }

  private fill(): void {
    while (this.state !== 'interrupted' && this.slots.taken < this.slots.size) {
      const entry = this.takeNext();
      if (entry === undefined) return;
      this.slots
        .occupy(entry.task, ({ signal }) => this.work(entry.task, signal))
        .then(
          () => this.fill(),
          (error: unknown) => this.failed(entry, error),
        );
    }
  }

  /** From the repository that has the fewest running. */
  private takeNext(): Entry | undefined {
    let next: Entry | undefined;
    for (const line of this.lines.values()) {
      const first = line.find(({ task, pause }) => pause === undefined && this.slots.admits(task));
      if (first && (!next || this.slots.takenBy(first.task) < this.slots.takenBy(next.task))) next = first;
    }
    if (next === undefined) return undefined;
    const { id } = next.task.repository;
    const rest = (this.lines.get(id) ?? []).filter((entry) => entry !== next);
    this.lines.delete(id);
    if (rest.length > 0) this.lines.set(id, rest);
    this.count--;
    return next;
  }

  private failed(entry: Entry, error: unknown): void {
    if (!(error instanceof GivenUp) && ++entry.failures < this.retries.attempts && this.state === 'open') {
      entry.pause = setTimeout(() => this.resume(entry), this.retries.firstWaitMs * 2 ** (entry.failures - 1));
      this.enter(entry);
    } else {
      this.known.delete(entry.task.delivery);
      this.fill();
    }
  }
}
