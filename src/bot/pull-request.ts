// Deliveries come in any order, so only GitHub can say what a pull request's head and target are.
import { pages, type RepositoryApi } from '../github/api.js';
import { mergeBase } from '../github/commits.js';
import { isFromFork, type PullRequest } from '../github/pull-request.js';
import type { CheckTask, PullSubject } from './task.js';

export type PullStatus = { subject: PullSubject } | { obsolete: 'superseded' | 'closed' };

/** Whether the task still needs its check. In doubt it does: a needless check is better than a lost one. */
export async function currentStatus(api: RepositoryApi, task: CheckTask, subject: PullSubject): Promise<PullStatus> {
  const pull = await tryToRead(api, subject.number);
  if (pull === null) return { subject };
  const current = { ...subject, target: pull.base.ref, isFromFork: isFromFork(pull) };
  const isClosed = pull.state === 'closed';
  // A re-run is always made. If it was merged since, the target's tip holds it, so the target at closing is used.
  if (task.cause === 're-run') return { subject: isClosed ? { ...current, targetAtClose: pull.base.sha } : current };
  if (await mayLag(api, task, pull)) return { subject: { ...current, target: subject.target } };
  if (pull.head.sha !== task.head) return { obsolete: 'superseded' };
  return isClosed ? { obsolete: 'closed' } : { subject: current };
}

/** GitHub's API can be behind its own deliveries. */
async function mayLag(api: RepositoryApi, task: CheckTask, pull: PullRequest): Promise<boolean> {
  const lead = Date.parse(pull.updated_at ?? '') - Date.parse(task.updatedAt ?? '');
  if (lead !== 0 && !Number.isNaN(lead)) return lead < 0;
  // Times are in whole seconds, so when they are equal the commits must decide.
  if (pull.head.sha === task.head) return task.cause === 'retargeted' || task.cause === 'reopened';
  if (pull.head.sha === task.before) return true;
  return mergeBase(api, pull.head.sha, task.head).then(
    (base) => base === pull.head.sha,
    () => true,
  );
}

/** Asks once, since the check can go on without the answer. */
function tryToRead(api: RepositoryApi, number: number): Promise<PullRequest | null> {
  return api.withRetries((send) =>
    send<PullRequest | null>('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number: number }).then(
      ({ data }) => (data?.head && data.base ? data : null),
      () => null,
    ),
  );
}

export function openPullRequests(api: RepositoryApi): Promise<PullRequest[]> {
  return api.withRetries(async (send) => {
    const open: PullRequest[] = [];
    for await (const page of pages<PullRequest[]>(send, 'GET /repos/{owner}/{repo}/pulls', { state: 'open' })) {
      // Each comes with some 20 kB that is of no use here.
      for (const { number, state, updated_at, head, base } of page) {
        open.push({
          number,
          state,
          updated_at,
          head: { ref: head.ref, sha: head.sha },
          base: { ref: base.ref, sha: base.sha },
        });
      }
    }
    return open;
  });
}
