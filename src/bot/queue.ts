import type { Task } from './task.js';

/** Why a running task must stop at once: the process is exiting, or another process has taken the task's lock. */
export type Interruption = 'shutdown' | 'taken-over';

/** A failure that trying again will not fix. */
export class Refused extends Error {}

/** Rejects when the task should be tried again later, or with `Refused`. The signal's reason is an `Interruption`. */
export type Work = (task: Task, interrupted: AbortSignal) => Promise<void>;

/**
 * Runs each delivery once, and never two tasks with the same lock key at a time. A task that it gives up is logged and forgotten,
 * so that a person can redeliver it.
 */
export interface TaskQueue {
  /** Resolves once the task is queued, or is known already. Rejects within seconds when it cannot be queued. */
  add(task: Task): Promise<void>;
  /** How many tasks wait. Rejects when the queue cannot be reached. */
  waiting(): Promise<number>;
  /** Takes no more, and resolves when it has finished the tasks that no other process could take over. */
  drain(): Promise<void>;
  /** Cuts a drain short. */
  interrupt(): void;
}

/** The last attempt comes over an hour after the first, so that a task outlasts GitHub's hourly rate limit. */
export const RETRIES = { attempts: 20, firstWaitMs: 2000 };
const MAX_WAIT_MS = 300_000;

export function waitAfter(failures: number, { firstWaitMs } = RETRIES): number {
  return Math.min(firstWaitMs * 2 ** (failures - 1), MAX_WAIT_MS);
}

/** Older deliveries are recognised by the check runs that they made. */
export const REMEMBERED_DELIVERIES = 10_000;
