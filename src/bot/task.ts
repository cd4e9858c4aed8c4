import { createHash } from 'node:crypto';
import type { Fields } from './log.js';

export interface Repository {
  id: number;
  owner: string;
  name: string;
}

export interface PullSubject {
  kind: 'pull';
  number: number;
  /** The branch that it would be merged into. */
  target: string;
  /** Once it is closed: the target's tip at that time. */
  targetAtClose?: string;
}

export interface MergeGroupSubject {
  kind: 'merge-group';
  base: string;
  /** The branch that it would be merged into. Runs made by earlier versions did not record it. */
  target?: string;
}

/** What a commit is checked as. */
export type Subject = PullSubject | MergeGroupSubject;

/** A request to check one commit. Plain data with no secret, since Redis may hold it. */
export interface Task {
  /** GitHub's id of the delivery. The catch-up makes up its own. */
  delivery: string;
  /** `head` is a commit that is newly proposed, by a pull request or a merge group. */
  cause: 'head' | 'catch-up' | 'reopened' | 'retargeted' | 're-run';
  installation: number;
  repository: Repository;
  head: string;
  /** Empty for a re-run request that does not say what it is about. */
  subjects: Subject[];
  /** The pull request's `updated_at` when the task was made. */
  updatedAt?: string;
  /** The head that a push replaced. */
  before?: string;
  /** The pull request's `base.sha` then, for when it is merged before its check has found the merge base. */
  targetTip?: string;
}

export function repositoryOf(found: { id: number; name: string; owner: { login: string } }): Repository {
  return { id: found.id, owner: found.owner.login, name: found.name };
}

/** Tasks of one lane never run at the same time, so each sees what the one before it did. */
export function laneOf({ repository, head }: Task): string {
  return `${repository.id}-${head}`;
}

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

export function fieldsOf({ delivery, cause, repository, head }: Task): Fields {
  return { delivery, cause, repository: `${repository.owner}/${repository.name}`, head };
}
