import type { Log } from './log.js';
import {
  PermanentFailure,
  REMEMBERED_DELIVERIES,
  RETRIES,
  retryDelay,
  type TaskHandler,
  type TaskQueue,
} from './queue.js';
import type { BotSettings } from './settings.js';
import { Slots } from './slots.js';
import { logFieldsOf, type Task } from './task.js';

interface QueuedTask {
  task: Task;
  failures: number;
  /** Set while it waits to be tried again. */
  pause?: NodeJS.Timeout;
}

/**
 * The queue for a single process. If the process dies, the next start's catch-up finds its open pull requests again.
 */
export class MemoryQueue implements TaskQueue {
  private readonly slots: Slots;
  /** For each repository, oldest first. The repository that was served longest ago comes first. */
  private readonly byRepository = new Map<number, QueuedTask[]>();
  private readonly known = new Set<string>();
  private state: 'open' | 'draining' | 'interrupted' = 'open';

  constructor(
    private readonly work: TaskHandler,
    private readonly limits: Pick<BotSettings, 'concurrency' | 'backlog'>,
    private readonly log: Log,
    private readonly retries = RETRIES,
  ) {
    this.slots = new Slots(limits.concurrency);
  }

  async add(task: Task): Promise<void> {
    if (this.known.has(task.delivery)) return;
    if (this.state !== 'open') throw new Error('The bot is stopping.');
    if (this.entries().length >= this.limits.backlog) throw new Error('The backlog is full.');
    if ((this.byRepository.get(task.repository.id)?.length ?? 0) >= this.limits.backlog / 2) {
      throw new Error('This repository fills half of the backlog.');
    }
    this.remember(task.delivery);
    this.enqueue({ task, failures: 0 });
  }

  async waiting(): Promise<number> {
    return this.entries().length;
  }

  /**
   * Also runs the waiting tasks, which would otherwise be lost, except those that the next catch-up will find again. A
   * task that has failed gets one last attempt.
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

  private entries(): QueuedTask[] {
    return [...this.byRepository.values()].flat();
  }

  private remember(delivery: string): void {
    this.known.add(delivery);
    for (const oldest of this.known) {
      if (this.known.size <= REMEMBERED_DELIVERIES) break;
      this.known.delete(oldest);
    }
  }

  private enqueue(entry: QueuedTask): void {
    const tasks = this.byRepository.get(entry.task.repository.id) ?? [];
    this.byRepository.set(entry.task.repository.id, tasks);
    tasks.push(entry);
    this.startTasks();
  }

  private resume(entry: QueuedTask): void {
    if (entry.pause === undefined) return;
    clearTimeout(entry.pause);
    entry.pause = undefined;
    this.startTasks();
  }

  private startTasks(): void {
    while (this.state !== 'interrupted' && this.slots.taken < this.slots.size) {
      const entry = this.takeNext();
      if (entry === undefined) return;
      this.slots
        .occupy(entry.task, ({ signal }) => this.work(entry.task, signal))
        .then(
          () => this.startTasks(),
          (error: unknown) => this.failed(entry, error),
        );
    }
  }

  /** Takes the next task of the repository that has the fewest running. */
  private takeNext(): QueuedTask | undefined {
    let next: QueuedTask | undefined;
    for (const tasks of this.byRepository.values()) {
      const first = tasks.find(({ task, pause }) => pause === undefined && this.slots.canStart(task));
      if (first && (!next || this.slots.takenBy(first.task) < this.slots.takenBy(next.task))) next = first;
    }
    if (next !== undefined) this.remove(next);
    return next;
  }

  /** Also moves its repository to the end of the order. */
  private remove(entry: QueuedTask): void {
    const { id } = entry.task.repository;
    const rest = (this.byRepository.get(id) ?? []).filter((other) => other !== entry);
    clearTimeout(entry.pause);
    this.byRepository.delete(id);
    if (rest.length > 0) this.byRepository.set(id, rest);
  }

  private failed(entry: QueuedTask, error: unknown): void {
    if (!(error instanceof PermanentFailure) && ++entry.failures < this.retries.attempts && this.state === 'open') {
      entry.pause = setTimeout(() => this.resume(entry), retryDelay(entry.failures, this.retries));
      this.enqueue(entry);
    } else {
      this.giveUp(entry.task);
      this.startTasks();
    }
  }

  private giveUp(task: Task): void {
    this.known.delete(task.delivery);
    this.log('error', 'task given up', logFieldsOf(task));
  }
}
