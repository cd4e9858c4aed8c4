import type { Log } from './log.js';
import { REMEMBERED_DELIVERIES, RETRIES, Refused, type TaskQueue, type Work, waitAfter } from './queue.js';
import type { Settings } from './settings.js';
import { Slots } from './slots.js';
import { fieldsOf, type Task } from './task.js';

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
  private state: 'open' | 'draining' | 'interrupted' = 'open';

  constructor(
    private readonly work: Work,
    private readonly limits: Pick<Settings, 'concurrency' | 'backlog'>,
    private readonly log: Log,
    private readonly retries = RETRIES,
  ) {
    this.slots = new Slots(limits.concurrency);
  }

  async add(task: Task): Promise<void> {
    if (this.known.has(task.delivery)) return;
    if (this.state !== 'open') throw new Error('The bot is stopping.');
    if (this.entries().length >= this.limits.backlog) throw new Error('The backlog is full.');
    if ((this.lines.get(task.repository.id)?.length ?? 0) >= this.limits.backlog / 2) {
      throw new Error('This repository fills half of the backlog.');
    }
    this.remember(task.delivery);
    this.enter({ task, failures: 0 });
  }

  async waiting(): Promise<number> {
    return this.entries().length;
  }

  /**
   * The backlog would be lost, so it is worked off too, except for what the next start's catch-up will find again.
   * A task that has failed gets one last attempt.
   */
  async drain(): Promise<void> {
    if (this.state === 'open') this.state = 'draining';
    for (const entry of this.entries()) if (entry.task.cause === 'catch-up') this.remove(entry);
    for (const entry of this.entries()) this.resume(entry);
    while (this.slots.taken > 0) await this.slots.ended();
    for (const { task } of this.entries()) this.giveUp(task);
  }

  interrupt(): void {
    this.state = 'interrupted';
    this.slots.interrupt();
  }

  private entries(): Entry[] {
    return [...this.lines.values()].flat();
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

  /** Takes the next task of the repository that has the fewest running. */
  private takeNext(): Entry | undefined {
    let next: Entry | undefined;
    for (const line of this.lines.values()) {
      const first = line.find(({ task, pause }) => pause === undefined && this.slots.admits(task));
      if (first && (!next || this.slots.takenBy(first.task) < this.slots.takenBy(next.task))) next = first;
    }
    if (next !== undefined) this.remove(next);
    return next;
  }

  /** Also moves its repository to the end of the order. */
  private remove(entry: Entry): void {
    const { id } = entry.task.repository;
    const rest = (this.lines.get(id) ?? []).filter((other) => other !== entry);
    clearTimeout(entry.pause);
    this.lines.delete(id);
    if (rest.length > 0) this.lines.set(id, rest);
  }

  private failed(entry: Entry, error: unknown): void {
    if (!(error instanceof Refused) && ++entry.failures < this.retries.attempts && this.state === 'open') {
      entry.pause = setTimeout(() => this.resume(entry), waitAfter(entry.failures, this.retries));
      this.enter(entry);
    } else {
      this.giveUp(entry.task);
      this.fill();
    }
  }

  private giveUp(task: Task): void {
    this.known.delete(task.delivery);
    this.log('error', 'task given up', fieldsOf(task));
  }
}
