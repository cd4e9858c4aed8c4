import { setTimeout as sleep } from 'node:timers/promises';
import type { Octokit } from 'octokit';
import pLimit from 'p-limit';
import { CannotRun } from '../model/errors.js';
import { counted } from '../text/phrases.js';
import { failureOf, type GraphqlError, graphqlFailure, isRefusal, RequestFailure } from './failure.js';
import { MAX_ROWS_PER_PAGE } from './limits.js';

const API_VERSION = '2022-11-28';
const MAX_ATTEMPTS = 6;
const FIRST_RETRY_MS = 250;
/** GitHub's documented wait for a rate limit that gives no time. */
const FIRST_RATE_LIMIT_WAIT_MS = 60_000;
/** The total time that one client may wait for rate limits. */
const MAX_WAITING_MS = 300_000;
const NEW_TOKEN_RETRY_MS = 1000;

export interface Timing {
  sleep(ms: number): Promise<unknown>;
  /** GitHub itself gives up on a request after 10 s. */
  requestTimeoutMs: number;
  /** Until this time a 401 or 403 is retried, since GitHub gives those for a token that has not replicated yet. */
  tokenIsNewUntil: number;
}

export interface RepositoryName {
  owner: string;
  repo: string;
}

/** One request, sent once. `owner` and `repo` are filled in. Throws a `RequestFailure`. */
export type Send = <Data>(route: string, parameters?: object) => Promise<{ data: Data; hasNextPage: boolean }>;

export const isCommitId = (text: unknown): text is string =>
  typeof text === 'string' && /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);

/**
 * A client for one repository. It retries requests itself, because Octokit's retry plugin would repeat a write that may
 * have succeeded. The Octokit client must have its throttling plugin off.
 */
export class RepositoryApi {
  private waitingLeft = MAX_WAITING_MS;
  private readonly oneAtATime = pLimit(1);
  private readonly timing: Timing;
  private closed = false;

  constructor(
    private readonly client: Pick<Octokit, 'request'>,
    readonly name: RepositoryName,
    timing: Partial<Timing> = {},
  ) {
    this.timing = { sleep, requestTimeoutMs: 12_000, tokenIsNewUntil: 0, ...timing };
  }

  /** Sends a request, with retries. Use it only for requests that are safe to repeat. */
  request<Data>(route: string, parameters?: object): Promise<Data> {
    return this.withRetries(async (send) => (await send<Data>(route, parameters)).data);
  }

  /** For an answer that the caller can do without: asks once, and gives null on any failure. */
  tryOnce<Data>(route: string, parameters?: object): Promise<Data | null> {
    return this.oneAtATime(() =>
      this.send<Data>(route, parameters).then(
        ({ data }) => data,
        () => null,
      ),
    );
  }

  /** The rows of all pages of a list. */
  list<Page, Row>(route: string, parameters: object, rowsIn: (page: Page) => Row[]): Promise<Row[]> {
    return this.withRetries((send) => allRows(send, route, parameters, rowsIn));
  }

  /**
   * Retries `attempt` after server errors, lost responses and rate limits. `mayHaveSucceeded` is true once an earlier
   * attempt may have taken effect. Calls run one at a time, as GitHub asks, so a wait delays them all.
   */
  withRetries<Result>(attempt: (send: Send, mayHaveSucceeded: boolean) => Promise<Result>): Promise<Result> {
    return this.oneAtATime(() => this.retry(attempt));
  }

  /** GraphQL reports a failure in a reply with status 200. It is thrown and retried like any other. */
  graphql<Data>(query: string, variables: object): Promise<Data> {
    // GitHub Enterprise Server has REST at /api/v3, and GraphQL at /api/graphql.
    const baseUrl = this.client.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3\/?$/, '');
    return this.withRetries(async (send) => {
      const reply = await send<{ data: Data; errors?: GraphqlError[] }>('POST /graphql', { baseUrl, query, variables });
      if (reply.data.errors?.length) throw graphqlFailure(reply.data.errors);
      return reply.data.data;
    });
  }

  /** Makes every later request fail. */
  close(): void {
    this.closed = true;
  }

  private async retry<Result>(attempt: (send: Send, mayHaveSucceeded: boolean) => Promise<Result>): Promise<Result> {
    let mayHaveSucceeded = false;
    let rateLimitCount = 0;
    for (let tries = 1; ; ) {
      try {
        return await attempt(this.send, mayHaveSucceeded);
      } catch (error) {
        if (isRefusal(error, 401, 403) && Date.now() < this.timing.tokenIsNewUntil) {
          await this.timing.sleep(NEW_TOKEN_RETRY_MS);
          continue;
        }
        if (!(error instanceof RequestFailure)) throw error;
        mayHaveSucceeded ||= error.kind === 'unsure';
        if (error.kind === 'refused' || tries === MAX_ATTEMPTS) throw Object.assign(error, { mayHaveSucceeded });
        const requestedWait =
          error.waitMs ?? (error.kind === 'limited' ? FIRST_RATE_LIMIT_WAIT_MS * 2 ** rateLimitCount++ : null);
        if (requestedWait !== null) this.chargeWait(requestedWait, error);
        await this.timing.sleep(requestedWait ?? FIRST_RETRY_MS * 2 ** (tries - 1));
        tries++;
      }
    }
  }

  private chargeWait(ms: number, { message, kind, status }: RequestFailure): void {
    if (ms > this.waitingLeft) {
      const minutes = counted(Math.ceil(ms / 60_000), 'minute');
      throw new RequestFailure(`${message}, a rate limit too long to wait out (${minutes} more)`, kind, status);
    }
    this.waitingLeft -= ms;
  }

  private readonly send: Send = async <Data>(route: string, parameters: object = {}) => {
    if (this.closed) throw new CannotRun('The check was stopped.');
    const { data, headers } = await this.client
      .request(route, {
        ...(route.includes('{repo}') && this.name),
        ...parameters,
        headers: { 'x-github-api-version': API_VERSION },
        request: { retries: 0, signal: AbortSignal.timeout(this.timing.requestTimeoutMs) },
      })
      .catch((error: unknown) => Promise.reject(failureOf(error)));
    // Octokit returns a truncated JSON body as a string.
    if (typeof data !== 'object' && !isCommitId(data))
      throw new RequestFailure("GitHub's answer was cut short", 'unsure');
    return { data: data as Data, hasNextPage: headers.link?.includes('rel="next"') ?? false };
  };
}

/** `RepositoryApi.list`, for use inside `withRetries`. */
export async function allRows<Page, Row>(
  send: Send,
  route: string,
  parameters: object,
  rowsIn: (page: Page) => Row[],
): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of pages<Page>(send, route, parameters)) rows.push(...rowsIn(page));
  return rows;
}

/** Each page of a list, asked for only when it is needed. */
export async function* pages<Page>(send: Send, route: string, parameters: object): AsyncGenerator<Page> {
  for (let page = 1; ; page++) {
    const { data, hasNextPage } = await send<Page>(route, { ...parameters, per_page: MAX_ROWS_PER_PAGE, page });
    yield data;
    if (!hasNextPage) return;
  }
}
