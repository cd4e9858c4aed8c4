// GitHub does not retry a failed delivery, so the bot looks for pull requests that it missed while it was down.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RepositoryApi, Timing } from '../github/api.js';
import { isRefusal } from '../github/failure.js';
import { explainAppError, type GitHubApp } from './app.js';
import { pullTask } from './delivery.js';
import type { Log, LogFields } from './log.js';
import { needsCatchingUp } from './plan.js';
import { openPullRequests } from './pull-request.js';
import { RETRIES, retryDelay, type TaskQueue } from './queue.js';
import { repositoryOf } from './task.js';
import type { EventSource } from './webhook.schema.js';

/** The catch-up pauses while this share of the backlog is in use, to leave room for new deliveries. */
const SHARE_OF_BACKLOG = 1 / 4;
const QUEUE_WAIT_MS = 500;

type ListedRepository = EventSource['repository'] & { archived?: boolean; disabled?: boolean };

/** Queues every open pull request whose head has no completed run of this App. */
export class CatchUp {
  private readonly timing: Pick<Timing, 'sleep'>;
  /** Repositories that a later round need not visit. */
  private readonly visited = new Set<number>();
  private queued = 0;
  /** The failures in this round that a retry might fix. */
  private failures = 0;

  constructor(
    private readonly app: GitHubApp,
    private readonly queue: TaskQueue,
    private readonly backlog: number,
    private readonly log: Log,
    private readonly stopping: AbortSignal,
  ) {
    this.timing = { sleep: (ms) => sleep(ms, undefined, { signal: stopping }) };
  }

  /** Repeats until every repository has been visited or the attempts run out. Never rejects. */
  async run(): Promise<void> {
    for (let round = 1; !this.stopping.aborted; round++) {
      this.failures = 0;
      // Nothing can be checked without the list of installations, so even a refusal is retried.
      await this.visitInstallations().catch((error: unknown) => {
        this.failures++;
        this.logFailure({}, error);
      });
      if (this.stopping.aborted) return;
      if (this.failures === 0) return this.log('info', 'catch-up finished', { queued: this.queued });
      if (round === RETRIES.attempts) return this.log('error', 'catch-up given up', { queued: this.queued });
      await this.timing.sleep(retryDelay(round)).catch(() => {});
    }
  }

  /** One installation or repository that fails must not stop the others from being visited. */
  private async visitOrLog(fields: LogFields, visit: () => Promise<void>): Promise<void> {
    try {
      if (!this.stopping.aborted) await visit();
    } catch (error) {
      if (!isRefusal(error, 403, 404, 410, 422, 451)) this.failures++;
      this.logFailure(fields, error);
    }
  }

  private logFailure(fields: LogFields, error: unknown): void {
    if (!this.stopping.aborted) this.log('error', 'catch-up failed', { ...fields, reason: explainAppError(error) });
  }

  private async visitInstallations(): Promise<void> {
    type Installation = { id: number; suspended_at?: string | null };
    const all = await this.app.asApp(this.timing).list('GET /app/installations', {}, (page: Installation[]) => page);
    for (const { id } of all.filter((installation) => !installation.suspended_at)) {
      await this.visitOrLog({ installation: id }, () => this.visitInstallation(id));
    }
  }

  private async visitInstallation(id: number): Promise<void> {
    const token = await this.app.listingToken(id, this.timing);
    const repositories = await this.app
      .withToken(token, undefined, this.timing)
      .list('GET /installation/repositories', {}, (page: { repositories: ListedRepository[] }) =>
        page.repositories.filter((one) => !one.archived && !one.disabled),
      );
    for (const repository of repositories.filter((one) => !this.visited.has(one.id))) {
      const api = this.app.withToken(token, repositoryOf(repository), this.timing);
      await this.visitOrLog({ repository: `${api.name.owner}/${api.name.repo}` }, () =>
        this.visitRepository(api, { installation: { id }, repository }),
      );
    }
  }

  private async visitRepository(api: RepositoryApi, source: EventSource): Promise<void> {
    for (const pull_request of await openPullRequests(api)) {
      this.stopping.throwIfAborted();
      const task = pullTask(`catch-up-${randomUUID()}`, 'catch-up', { ...source, pull_request });
      const runs = await this.app.ownRuns(api, task.head);
      if (!task.subjects.some((subject) => needsCatchingUp(subject, runs))) continue;
      while ((await this.queue.waiting()) >= this.backlog * SHARE_OF_BACKLOG) await this.timing.sleep(QUEUE_WAIT_MS);
      await this.queue.add(task);
      this.queued++;
    }
    this.visited.add(source.repository.id);
  }
}
