// Deliveries come in any order, so only GitHub can say what a pull request's head and target are.
import type { RepositoryApi } from '../github/api.js';
import { mergeBase } from '../github/commits.js';
import { isFromFork, type PullRequest } from '../github/pull-request.js';
import type { CheckTask, PullSubject } from './task.js';

type PullStatus = { subject: PullSubject } | { obsolete: 'superseded' | 'closed' };

/**
 * Whether the task still needs its check. If GitHub cannot say, it does: a needless check is better than a lost one.
 */
export async function currentStatus(api: RepositoryApi, task: CheckTask, subject: PullSubject): Promise<PullStatus> {
  const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
  const pull = await api.tryOnce<PullRequest>(route, { pull_number: subject.number });
  if (!pull?.head || !pull.base) return { subject };
  const current = { ...subject, target: pull.base.ref, isFromFork: isFromFork(pull) };
  const isClosed = pull.state === 'closed';
  // A re-run is never skipped. A merged pull request is part of the target's tip, so it is compared with the tip at
  // closing.
  if (task.cause === 're-run') return { subject: isClosed ? { ...current, targetAtClose: pull.base.sha } : current };
  if (await isApiBehind(api, task, pull)) return { subject: { ...current, target: subject.target } };
  if (pull.head.sha !== task.head) return { obsolete: 'superseded' };
  return isClosed ? { obsolete: 'closed' } : { subject: current };
}

/** Whether the API's answer may be older than the delivery, which does happen. */
async function isApiBehind(api: RepositoryApi, task: CheckTask, pull: PullRequest): Promise<boolean> {
  const lead = Date.parse(pull.updated_at ?? '') - Date.parse(task.updatedAt ?? '');
  if (lead !== 0 && !Number.isNaN(lead)) return lead < 0;
  // Times are in whole seconds, so when they are equal the commits are compared instead.
  if (pull.head.sha === task.head) return task.cause === 'retargeted' || task.cause === 'reopened';
  if (pull.head.sha === task.before) return true;
  return mergeBase(api, pull.head.sha, task.head).then(
    (base) => base === pull.head.sha,
    () => true,
  );
}

/** Keeps only the members that are used, since GitHub sends about 20 kB for each pull request. */
export function openPullRequests(api: RepositoryApi): Promise<PullRequest[]> {
  return api.list('GET /repos/{owner}/{repo}/pulls', { state: 'open' }, (page: PullRequest[]) =>
    page.map(({ number, state, updated_at, head, base }) => ({
      number,
      state,
      updated_at,
      head: { ref: head.ref, sha: head.sha },
      base: { ref: base.ref, sha: base.sha },
    })),
  );
}
