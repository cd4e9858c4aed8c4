import { CannotRun, messageOf } from '../model/errors.js';
import { quote, safeText } from '../text/phrases.js';

/** A request that GitHub refused or did not answer. Its message has no full stop, so that it fits in a sentence. */
export class RequestFailure extends CannotRun {
  /** This attempt or an earlier one may have taken effect. */
  mayHaveSucceeded = false;

  constructor(
    message: string,
    /** `refused`: retrying will not help. `limited`: a rate limit. `unsure`: the request may have taken effect. */
    readonly kind: 'refused' | 'limited' | 'unsure',
    readonly status: number | null = null,
    /** How long GitHub asked us to wait, when it said. */
    readonly waitMs: number | null = null,
  ) {
    super(message);
  }
}

interface ErrorResponse {
  status: number;
  headers: Record<string, string | undefined>;
  data?: { message?: unknown; errors?: unknown } | null;
}

/** Converts an Octokit error. The original holds the request and its token, so it is not kept as the cause. */
export function failureOf(error: unknown): RequestFailure {
  const reply = (error as { response?: ErrorResponse } | null)?.response;
  if (reply === undefined) {
    return new RequestFailure(`GitHub did not answer (${safeText(messageOf(error), 200)})`, 'unsure');
  }
  const { status, headers } = reply;
  const reasons = [reply.data?.message, reply.data?.errors].flat().flatMap(reasonIn).join('; ');
  const answer = `GitHub answered ${status}${reasons === '' ? '' : ` ${quote(reasons, 400)}`}`;
  const waitMs = requestedWait(headers);
  if (status === 429 || (status === 403 && (waitMs !== null || /rate limit|abuse detection/i.test(reasons)))) {
    return new RequestFailure(answer, 'limited', status, waitMs);
  }
  const isRefused = status >= 400 && status < 500 && status !== 408;
  return new RequestFailure(answer, isRefused ? 'refused' : 'unsure', status, waitMs);
}

export interface GraphqlError {
  type?: string;
  message?: string;
}

export function graphqlFailure(errors: readonly GraphqlError[]): RequestFailure {
  const reasons = errors.flatMap(reasonIn).join('; ');
  const answer = `GitHub answered ${quote(reasons, 400)}`;
  if (errors.some(({ type }) => type?.startsWith('RATE_LIMIT'))) return new RequestFailure(answer, 'limited');
  if (/^Something went wrong/.test(reasons)) return new RequestFailure(answer, 'unsure');
  // The type does not tell a missing permission from a ruleset: both can be FORBIDDEN.
  return new RequestFailure(answer, 'refused', /not accessible by/.test(reasons) ? 403 : 422);
}

/** An entry of `errors` is a sentence, or an object with a message or with a field and a code. */
function reasonIn(entry: unknown): string[] {
  const { message, field, code } = Object(entry);
  const words = typeof entry === 'string' ? entry : (message ?? [field, code].filter(Boolean).join(' '));
  return typeof words === 'string' && words !== '' ? [words] : [];
}

function requestedWait(headers: ErrorResponse['headers']): number | null {
  // Uses GitHub's clock, in case the runner's is wrong.
  const now = Date.parse(headers.date ?? '') || Date.now();
  const after = headers['retry-after'];
  let wait = Number.NaN;
  if (after !== undefined) wait = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - now;
  else if (headers['x-ratelimit-remaining'] === '0') wait = Number(headers['x-ratelimit-reset']) * 1000 - now;
  return Number.isNaN(wait) ? null : Math.max(wait, 1000);
}

/** Whether GitHub refused the request with one of these statuses, and not because of a rate limit. */
export function isRefusal(error: unknown, ...statuses: number[]): boolean {
  return error instanceof RequestFailure && error.kind === 'refused' && statuses.includes(error.status ?? 0);
}
