import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { DelayedError, type Job, Queue, UnrecoverableError, Worker } from 'bullmq/dist/cjs/classes/index.js';
import { Redis, type RedisOptions } from 'ioredis';
import { shortHash } from '../github/short-hash.js';
import { messageOf } from '../model/errors.js';
import type { Log } from './log.js';
import {
  type Interruption,
  PermanentFailure,
  REMEMBERED_DELIVERIES,
  RETRIES,
  retryDelay,
  type TaskHandler,
  type TaskQueue,
} from './queue.js';
import { LEASE_MS, withLease } from './redis-lease.js';
import { durabilityWarnings } from './redis-risks.js';
import type { BotSettings } from './settings.js';
import { Slots } from './slots.js';
import { lockKeyOf, logFieldsOf, type Task } from './task.js';

const RECONNECT_MS = 200;
/** How long a delivery waits for a connection, and then for Redis's answer. */
const CONNECT_WAIT_MS = 500;
const ANSWER_WAIT_MS = 3000;
/** A job whose lock is taken, or whose repository has no free slot, is delayed one step longer each time. */
const BUSY_WAIT = { stepMs: 200, maxMs: 3000 };
/** GitHub lets a person redeliver for three days. */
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

/** The queue that any number of processes share. While Redis is unreachable it still starts, and `add` rejects. */
export class RedisQueue implements TaskQueue {
  private readonly name: string;
  private readonly slots: Slots;
  /** Fails at once when there is no connection. The worker's client waits for one. */
  private readonly client: Redis;
  private readonly workerClient: Redis;
  private readonly queue: Queue<Task>;
  private readonly worker: Worker<Task>;
  /** Jobs that were delayed because this process had no slot for them, by delivery. */
  private readonly postponed = new Map<string, Job<Task>>();
  private isDraining = false;

  constructor(
    private readonly work: TaskHandler,
    url: string,
    { appId, concurrency }: Pick<BotSettings, 'appId' | 'concurrency'>,
    private readonly log: Log,
    private readonly busyWait = BUSY_WAIT,
  ) {
    this.name = `evidence-check-${appId}`;
    this.slots = new Slots(concurrency);
    const retryStrategy = (): number => RECONNECT_MS;
    this.client = new Redis(url, {
      retryStrategy,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: ANSWER_WAIT_MS,
    });
    this.workerClient = new WorkerRedis(url, { retryStrategy, maxRetriesPerRequest: null });
    // A version check that times out would break the queue for good, so it is skipped here.
    // The worker keeps its check: without the version, BullMQ rounds every wait up to whole seconds.
    this.queue = new Queue<Task>(this.name, { connection: this.client, skipVersionCheck: true });
    this.worker = new Worker<Task>(this.name, (job, token) => this.process(job, token), {
      connection: this.workerClient,
      settings: { backoffStrategy: (failures) => retryDelay(failures) },
      concurrency,
      lockDuration: LEASE_MS,
      stalledInterval: LEASE_MS / 5,
      // If BullMQ dropped a stalled job, its run would stay in progress. A job cannot cause a stall, since it runs in a
      // child.
      maxStalledCount: 1000,
      runRetryDelay: 1000,
    });
    this.logConnection();
  }

  async add(task: Task): Promise<void> {
    await this.withDeadline(() =>
      this.queue.add('check', task, {
        // BullMQ ignores a job whose id it still holds. A failed job is removed, so that it can be delivered again.
        jobId: `delivery-${shortHash(task.delivery)}`,
        removeOnComplete: { age: REMEMBERED_SECONDS, count: REMEMBERED_DELIVERIES },
        removeOnFail: true,
        attempts: RETRIES.attempts,
        backoff: { type: 'custom' },
      }),
    );
  }

  waiting(): Promise<number> {
    return this.withDeadline(() => this.queue.count());
  }

  /** The backlog stays in Redis for the other processes, or for the next start. */
  async drain(): Promise<void> {
    this.isDraining = true;
    // BullMQ's graceful close would hang while Redis is down.
    await this.worker.pause(true);
    await this.slots.ended();
    // Redis answers the ping after it has recorded the completed jobs. If it is down, those jobs run again, harmlessly.
    await setImmediate();
    await this.withDeadline(() => this.workerClient.ping()).catch(() => {});
    await this.worker.close(true);
    this.client.disconnect();
    this.workerClient.disconnect();
  }

  interrupt(): void {
    this.slots.interrupt();
  }

  private async process(job: Job<Task>, token: string | undefined): Promise<void> {
    this.postponed.delete(job.data.delivery);
    const isAdmitted = !this.isDraining && this.slots.canStart(job.data);
    if (isAdmitted && (await this.workWithLock(job))) return this.promoteOne();
    const wait = Math.min(this.busyWait.stepMs * job.attemptsStarted, this.busyWait.maxMs);
    await job.moveToDelayed(Date.now() + wait, token);
    if (!isAdmitted) {
      this.postponed.set(job.data.delivery, job);
      // The slot may have been freed meanwhile.
      if (this.slots.canStart(job.data)) void this.promoteOne();
    }
    throw new DelayedError();
  }

  /** Starts a postponed job as soon as a slot is free, without waiting out its delay. Never rejects. */
  private async promoteOne(): Promise<void> {
    for (const [delivery, job] of this.postponed) {
      if (this.isDraining || !this.slots.canStart(job.data)) continue;
      this.postponed.delete(delivery);
      try {
        return await job.promote();
      } catch {
        // Another process has taken it.
      }
    }
  }

  /** False when another process holds the task's lock. */
  private workWithLock({ data: task, attemptsMade }: Job<Task>): Promise<boolean> {
    return this.slots.occupy(task, (control) =>
      withLease(
        this.client,
        `${this.name}:lane:${lockKeyOf(task)}`,
        () => control.abort('taken-over' satisfies Interruption),
        () =>
          this.work(task, control.signal).catch((error: unknown) => {
            if (!(error instanceof PermanentFailure) && attemptsMade + 1 < RETRIES.attempts) throw error;
            this.log('error', 'task given up', logFieldsOf(task));
            throw new UnrecoverableError(messageOf(error));
          }),
      ),
    );
  }

  private async withDeadline<Result>(ask: () => Promise<Result>): Promise<Result> {
    const giveUp = Date.now() + CONNECT_WAIT_MS;
    while (this.client.status !== 'ready') {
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

  /** Each connection fails several times a second while Redis is down, so a repeated error is logged once. */
  private logConnection(): void {
    let last = '';
    const note = (error: NodeJS.ErrnoException): void => {
      const reason = messageOf(error) || (error.code ?? 'unknown');
      if (reason !== last && !this.isDraining) this.log('error', 'queue error', { reason });
      last = reason;
    };
    this.queue.on('error', note);
    this.worker.on('error', note);
    this.workerClient.on('error', note);
    this.client.on('error', note).on('ready', async () => {
      last = '';
      this.log('info', 'queue connected');
      const info = await this.client.info().catch(() => '');
      for (const reason of durabilityWarnings(info)) this.log('warning', 'queue at risk', { reason });
    });
  }
}
