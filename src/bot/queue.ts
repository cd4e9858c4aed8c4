import type { Task } from './task.js';

/** Why a running task must stop at once: the process is exiting, or another process has taken the task's lock. */
export type Interruption = 'shutdown' | 'taken-over';

/** A failure that trying again will not fix. */
export class PermanentFailure extends Error {}

/** Rejects to have the task retried, unless with `PermanentFailure`. The signal's reason is an `Interruption`. */
export type TaskHandler = (task: Task, interrupted: AbortSignal) => Promise<void>;

/**
 * Runs each delivery once, and never two tasks with the same lock key at a time. A task that fails for good is logged
 * and forgotten, so that a person can redeliver it.
 */
export interface TaskQueue {
  /** Resolves once the task is queued, or is known already. Rejects within seconds when it cannot be queued. */
  add(task: Task): Promise<void>;
  /** How many tasks wait. Rejects when the queue cannot be reached. */
  waiting(): Promise<number>;
  /** Stops taking tasks, and resolves when it has finished those that no other process could take over. */
  drain(): Promise<void>;
  /** Aborts the running tasks, which ends a drain early. */
  interrupt(): void;
}

/** The last attempt comes over an hour after the first, so that a task outlasts GitHub's hourly rate limit. */
export const RETRIES = { attempts: 20, firstWaitMs: 2000 };
const MAX_WAIT_MS = 300_000;

export function retryDelay(failures: number, { firstWaitMs } = RETRIES): number {
  return Math.min(firstWaitMs * 2 ** (failures - 1), MAX_WAIT_MS);
}

/** How many delivery ids a queue remembers. An older repeat is recognised by the check run that it made. */
export const REMEMBERED_DELIVERIES = 10_000;
