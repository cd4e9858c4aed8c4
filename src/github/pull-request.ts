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
