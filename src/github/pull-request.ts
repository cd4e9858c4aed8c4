import type { Send } from './api.js';
import { isRefusal } from './failure.js';

/** The members of a pull request that are used, from both GitHub's API and its events. */
export interface PullRequest {
  number: number;
  state: string;
  updated_at?: string;
  head: { sha: string; ref: string; repo?: Repository };
  base: { sha: string; ref: string; repo?: Repository };
}

/** Null once a fork is deleted. */
type Repository = { id: number; default_branch?: string } | null;

export const isFromFork = (pull: { head?: { repo?: Repository }; base?: { repo?: Repository } }): boolean =>
  !pull.head?.repo || pull.head.repo.id !== pull.base?.repo?.id;

/** A pull request as a check was asked about it. */
export interface PullRequestSeen {
  number: number;
  target: string;
  head?: string;
  /** The head before a commit that the check itself has just made. */
  before?: string;
  updatedAt?: string;
}

/** Whether it has got another head or target since. False when the token may not ask. */
export async function hasMovedOn(send: Send, seen: PullRequestSeen): Promise<boolean> {
  try {
    const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
    const { data: now } = await send<PullRequest>(route, { pull_number: seen.number });
    const isApiBehind =
      now.head.sha === seen.before || Date.parse(now.updated_at ?? '') <= Date.parse(seen.updatedAt ?? '');
    return !isApiBehind && (now.head.sha !== seen.head || now.base.ref !== seen.target);
  } catch (error) {
    if (isRefusal(error, 401, 403, 404)) return false;
    throw error;
  }
}
