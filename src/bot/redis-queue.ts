import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { DelayedError, type Job, Queue, UnrecoverableError, Worker } from 'bullmq/dist/cjs/classes/index.js';
import { Redis, type RedisOptions } from 'ioredis';
import { messageOf } from '../model/errors.js';
import type { Log } from './log.js';
import {
  type Interruption,
  REMEMBERED_DELIVERIES,
  RETRIES,
  Refused,
  type TaskQueue,
  type Work,
  waitAfter,
} from './queue.js';
import { LEASE_MS, withLease } from './redis-lease.js';
import { risksIn } from './redis-risks.js';
import type { Settings } from './settings.js';
import { Slots } from './slots.js';
import { fieldsOf, laneOf, shortHash, type Task } from './task.js';

const RECONNECT_MS = 200;
/** How long a delivery waits for a connection, and then for Redis's answer. */
const CONNECT_WAIT_MS = 500;
const ANSWER_WAIT_MS = 3000;
/** A job whose lane or repository is busy comes back after this step times its tries, up to the most. */
const BUSY_WAIT = { stepMs: 200, mostMs: 3000 };
/** GitHub redelivers for three days. */
const REMEMBERED_SECONDS = 3 * 24 * 3600;

/** BullMQ's worker uses duplicates of this connection. Neither they nor BullMQ may print outside the bot's log. */
class WorkerRedis extends Redis {
  /** ioredis prints an error that has no listener, and BullMQ can reopen a duplicate after removing its own. */
  override duplicate(options?: Partial<RedisOptions>): Redis {
    return new WorkerRedis({ ...this.options, ...options, replyMapping: 'legacy' }).on('error', () => {});
  }

  /** BullMQ asks for every section to learn the version, and would print a warning about the eviction policy. */
  override info(...args: unknown[]): Promise<string> {
    return Reflect.apply(Redis.prototype.info, this, args.length > 0 ? args : ['server']);
  }
}

/** The queue that any number of processes share. It starts, and says that it cannot queue, while Redis is away. */
export class RedisQueue implements TaskQueue {
  private readonly name: string;
  private readonly slots: Slots;
  /** Fails at once when there is no connection, where the worker's waits for one. */
  private readonly prompt: Redis;
  private readonly patient: Redis;
  private readonly queue: Queue<Task>;
  private readonly worker: Worker<Task>;
  /** Jobs that were put off for want of a slot here, by delivery. */
  private readonly turnedAway = new Map<string, Job<Task>>();
  private isDraining = false;

  constructor(
    private readonly work: Work,
    url: string,
    { appId, concurrency }: Pick<Settings, 'appId' | 'concurrency'>,
    private readonly log: Log,
    private readonly busyWait = BUSY_WAIT,
  ) {
    this.name = `evidence-check-${appId}`;
    this.slots = new Slots(concurrency);
    const retryStrategy = (): number => RECONNECT_MS;
    this.prompt = new Redis(url, {
      retryStrategy,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: ANSWER_WAIT_MS,
    });
    this.patient = new WorkerRedis(url, { retryStrategy, maxRetriesPerRequest: null });
    // A version check that times out breaks a queue for good. The worker's waits, and without it would block in whole seconds.
    this.queue = new Queue<Task>(this.name, { connection: this.prompt, skipVersionCheck: true });
    this.worker = new Worker<Task>(this.name, (job, token) => this.process(job, token), {
      connection: this.patient,
      settings: { backoffStrategy: (failures) => waitAfter(failures) },
      concurrency,
      lockDuration: LEASE_MS,
      stalledInterval: LEASE_MS / 5,
      // A job that BullMQ gave up would leave its run in progress. No job can kill a worker, so none is to blame.
      maxStalledCount: 1000,
      runRetryDelay: 1000,
    });
    this.logConnection();
  }

  async add(task: Task): Promise<void> {
    await this.promptly(() =>
      this.queue.add('check', task, {
        // A job that is kept swallows another of its id. One that failed is removed, so it can be delivered again.
        jobId: `delivery-${shortHash(task.delivery)}`,
        removeOnComplete: { age: REMEMBERED_SECONDS, count: REMEMBERED_DELIVERIES },
        removeOnFail: true,
        attempts: RETRIES.attempts,
        backoff: { type: 'custom' },
      }),
    );
  }

  waiting(): Promise<number> {
    return this.promptly(() => this.queue.count());
  }

  /** The backlog stays in Redis for the other processes, or for the next start. */
  async drain(): Promise<void> {
    this.isDraining = true;
    // BullMQ's own gentle close would wait for ever without Redis.
    await this.worker.pause(true);
    await this.slots.ended();
    // The answer comes after the jobs' ends are recorded. A job whose end is not runs again, and finds its run done.
    await setImmediate();
    await this.promptly(() => this.patient.ping()).catch(() => {});
    await this.worker.close(true);
    this.prompt.disconnect();
    this.patient.disconnect();
  }

  interrupt(): void {
    this.slots.interrupt();
  }

  private async process(job: Job<Task>, token: string | undefined): Promise<void> {
    this.turnedAway.delete(job.data.delivery);
    const isAdmitted = !this.isDraining && this.slots.admits(job.data);
    if (isAdmitted && (await this.workInLane(job))) return this.recallOne();
    const wait = Math.min(this.busyWait.stepMs * job.attemptsStarted, this.busyWait.mostMs);
    await job.moveToDelayed(Date.now() + wait, token);
    if (!isAdmitted) {
      this.turnedAway.set(job.data.delivery, job);
      // The slot may have been freed meanwhile.
      if (this.slots.admits(job.data)) void this.recallOne();
    }
    throw new DelayedError();
  }

  /** A freed slot does not wait for a job's delay to end. Never rejects. */
  private async recallOne(): Promise<void> {
    for (const [delivery, job] of this.turnedAway) {
      if (this.isDraining || !this.slots.admits(job.data)) continue;
      this.turnedAway.delete(delivery);
      try {
        return await job.promote();
      } catch {
        // Another process has taken it.
      }
    }
  }

  /** False when another process is in the lane. */
  private workInLane({ data: task, attemptsMade }: Job<Task>): Promise<boolean> {
    return this.slots.occupy(task, (control) =>
      withLease(
        this.prompt,
        `${this.name}:lane:${laneOf(task)}`,
        () => control.abort('taken-over' satisfies Interruption),
        () =>
          this.work(task, control.signal).catch((error: unknown) => {
            if (!(error instanceof Refused) && attemptsMade + 1 < RETRIES.attempts) throw error;
            this.log('error', 'task given up', fieldsOf(task));
            throw new UnrecoverableError(messageOf(error));
          }),
      ),
    );
  }

  private async promptly<Result>(ask: () => Promise<Result>): Promise<Result> {
    const giveUp = Date.now() + CONNECT_WAIT_MS;
    while (this.prompt.status !== 'ready') {
      if (Date.now() >= giveUp) throw new Error('There is no connection to Redis.');
      await sleep(20);
    }
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => reject(new Error('Redis did not answer.')), ANSWER_WAIT_MS);
      ask()
        .then(resolve, reject)
        .finally(() => clearTimeout(deadline));
    });
  }

  /** Each connection fails several times a second while Redis is away. One line says as much. */
  private logConnection(): void {
    let last = '';
    const note = (error: NodeJS.ErrnoException): void => {
      const reason = messageOf(error) || (error.code ?? 'unknown');
      if (reason !== last && !this.isDraining) this.log('error', 'queue error', { reason });
      last = reason;
    };
    this.queue.on('error', note);
    this.worker.on('error', note);
    this.patient.on('error', note);
    this.prompt.on('error', note).on('ready', async () => {
      last = '';
      this.log('info', 'queue connected');
      const info = await this.prompt.info().catch(() => '');
      for (const reason of risksIn(info)) this.log('warning', 'queue at risk', { reason });
    });
  }
}
