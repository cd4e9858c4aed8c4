import type { RepositoryApi } from './api.js';
import { isRefusal } from './failure.js';
import { isFromFork, type PullRequest } from './pull-request.js';

interface PullRequestReview {
  state: string;
  commit_id: string | null;
  user: { login: string } | null;
}

/** A review that only comments leaves its author's earlier verdict standing. */
const VERDICTS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];

/** Maintain counts as write, and triage as read. In a public repository, everyone has read. */
export async function isWriter(api: RepositoryApi, username: string): Promise<boolean> {
  try {
    const route = 'GET /repos/{owner}/{repo}/collaborators/{username}/permission';
    const { permission } = await api.request<{ permission: string }>(route, { username });
    return permission === 'write' || permission === 'admin';
  } catch (error) {
    if (isRefusal(error, 404)) return false;
    throw error;
  }
}

/** A pull request that is from a fork, or may be. */
export interface Fork {
  pullRequest: number;
  /** GitHub has not said yet where its branch is. */
  isUnsure?: boolean;
}

/** Whether the latest verdict of someone with write permission approves this very commit. */
export async function isApproved(api: RepositoryApi, fork: Fork, head: string): Promise<boolean> {
  const pull = { pull_number: fork.pullRequest };
  const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
  if (fork.isUnsure && !isFromFork(await api.request<PullRequest>(route, pull))) return true;
  const reviews = await api.list(`${route}/reviews`, pull, (page: PullRequestReview[]) => page);
  const latest = new Map(reviews.filter(({ state }) => VERDICTS.includes(state)).map((one) => [one.user?.login, one]));
  for (const [login, { state, commit_id }] of latest) {
    if (login && state === 'APPROVED' && commit_id === head && (await isWriter(api, login))) return true;
  }
  return false;
}
