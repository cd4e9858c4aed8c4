import type { Task } from './task.js';

/** Why a running task must stop at once: the process is leaving, or another process has taken the task's lane. */
export type Interruption = 'shutdown' | 'taken-over';

/** A failure that trying again will not mend. The queue forgets the delivery, so that a person can redeliver it. */
export class GivenUp extends Error {}

/** Rejects when the task should be tried again later, or with `GivenUp`. The signal's reason is an `Interruption`. */
export type Work = (task: Task, interrupted: AbortSignal) => Promise<void>;

/** Runs each delivery once, and never two tasks of one lane at a time. */
export interface TaskQueue {
  /** Resolves once the task is queued, or is known already. Rejects within seconds when it cannot be queued. */
  add(task: Task): Promise<void>;
  /** How many tasks wait. Rejects when the queue cannot be reached. */
  waiting(): Promise<number>;
  /** Takes no more, and resolves when all is done that no other process could do. */
  drain(): Promise<void>;
  /** Cuts a drain short. */
  interrupt(): void;
}

/** The wait doubles, so the last attempt comes 17 minutes after the first. */
export const RETRIES = { attempts: 10, firstWaitMs: 2000 };

/** Older deliveries are recognised by the check runs that they made. */
export const REMEMBERED_DELIVERIES = 10_000;
