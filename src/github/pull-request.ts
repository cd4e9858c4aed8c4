import type { RepositoryApi } from './api.js';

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

/** A pull request as an event showed it. */
export interface PullRequestSeen {
  head?: string;
  updatedAt?: string;
}

/** Whether it has had a push since. The API can lag behind an event, so another head alone does not show that. */
export async function hasMovedOn(api: RepositoryApi, pull_number: number, seen: PullRequestSeen): Promise<boolean> {
  if (seen.updatedAt === undefined) return false;
  const now = await api.tryOnce<PullRequest>('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number });
  return now?.head?.sha !== seen.head && Date.parse(now?.updated_at ?? '') > Date.parse(seen.updatedAt);
}
