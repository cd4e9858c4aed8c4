import type { DecisionRequest } from '../github/decisions/request.js';
import type { LogFields } from './log.js';
import type { EventSource } from './webhook.schema.js';

export interface Repository {
  id: number;
  owner: string;
  name: string;
  defaultBranch?: string;
}

export interface PullSubject {
  kind: 'pull';
  number: number;
  /** The branch that it would be merged into. */
  target: string;
  /** Once it is closed: the target's tip at that time. */
  targetAtClose?: string;
  /** Known once GitHub has been asked about the pull request. */
  isFromFork?: boolean;
}

interface MergeGroupSubject {
  kind: 'merge-group';
  base: string;
  /** The branch that it would be merged into, if the event named it. */
  target?: string;
}

/** The pull request or merge group that a commit is checked for. */
export type CheckSubject = PullSubject | MergeGroupSubject;

/** Plain data with no secret, since Redis may hold it. */
export type Task = CheckTask | DecisionTask;

interface TaskBase {
  /** GitHub's id of the delivery. The bot makes one up for a task of its own. */
  delivery: string;
  installation: number;
  repository: Repository;
}

export interface DecisionTask extends TaskBase {
  cause: 'decision';
  decision: DecisionRequest;
}

/** A request to check one commit. */
export interface CheckTask extends TaskBase {
  /** `head` is a commit that is newly proposed, by a pull request or a merge group. */
  cause: 'head' | 'catch-up' | 'reopened' | 'retargeted' | 'reviewed' | 're-run';
  head: string;
  /** Empty for a re-run request that names no pull request. */
  subjects: CheckSubject[];
  /** The pull request's `updated_at` when the task was made. */
  updatedAt?: string;
  /** The head that a push replaced. */
  before?: string;
  /** The pull request's `base.sha` at that time. It is needed if the pull request is merged before its check starts. */
  targetTip?: string;
}

export function repositoryOf(found: EventSource['repository']): Repository {
  return { id: found.id, owner: found.owner.login, name: found.name, defaultBranch: found.default_branch ?? undefined };
}

/** Tasks with the same key never run at the same time, so each sees what the one before it did. */
export function lockKeyOf(task: Task): string {
  return `${task.repository.id}-${task.cause === 'decision' ? `pull-${task.decision.pullRequest}` : task.head}`;
}

export function logFieldsOf(task: Task): LogFields {
  const { delivery, cause, repository } = task;
  const about =
    task.cause === 'decision' ? { pull: task.decision.pullRequest, sender: task.decision.sender } : { head: task.head };
  return { delivery, cause, repository: `${repository.owner}/${repository.name}`, ...about };
}
