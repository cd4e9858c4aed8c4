// Handles a check task: starts, adopts or cancels check runs, and checks the commit in a child process.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CheckJob } from '../github/check.js';
import {
  type CheckRun,
  type Completion,
  checkRunOf,
  completeCheckRun,
  failedCompletion,
  readCheckRun,
  startCheckRun,
} from '../github/check-run.js';
import { DEFAULT_MAX_ANNOTATIONS } from '../github/publish.js';
import { type Against, againstMergeGroup } from '../github/revisions.js';
import { CHECK_NAME } from './app.js';
import { type Attempt, accessOf } from './attempt.js';
import { planCheck, subjectsOfRuns, unfinishedRuns } from './plan.js';
import { currentStatus, openPullRequests } from './pull-request.js';
import type { Interruption } from './queue.js';
import { type ChildRequest, checkInChild } from './supervise.js';
import type { CheckSubject, CheckTask, PullSubject } from './task.js';

/** How often a running check asks whether its head is still the newest. */
const POLL = { firstMs: 1000, maxMs: 15_000 };

const CANCELLED: Completion = {
  conclusion: 'cancelled',
  title: 'Superseded',
  summary: 'The pull request changed before this check had finished, so it has no result. Run it again to get one.',
};

export async function workOnCheck(attempt: Attempt<CheckTask>): Promise<void> {
  const subjects = attempt.task.subjects.length > 0 ? attempt.task.subjects : await findSubjects(attempt);
  if (subjects.length === 0) attempt.log('info', 'check skipped', { reason: 'no pull request has this head' });
  for (const subject of subjects) await checkSubject(attempt, subject);
}

/** Finds what a commit was checked as. GitHub names no pull request when a fork's check suite is re-run. */
async function findSubjects({ app, api, task }: Attempt<CheckTask>): Promise<CheckSubject[]> {
  const recorded = subjectsOfRuns(await app.ownRuns(api, task.head));
  if (recorded.length > 0) return recorded;
  const pulls = (await openPullRequests(api)).filter((pull) => pull.head.sha === task.head);
  return pulls.map(({ number, base }) => ({ kind: 'pull', number, target: base.ref }));
}

async function checkSubject(attempt: Attempt<CheckTask>, asked: CheckSubject): Promise<void> {
  const { app, api, task, settings, log } = attempt;
  const runs = await app.ownRuns(api, task.head);
  const status = asked.kind === 'pull' ? await currentStatus(api, task, asked) : { subject: asked };
  const { cancel, check } =
    'subject' in status ? planCheck(task, status.subject, runs) : { cancel: unfinishedRuns(asked, runs), check: null };
  for (const orphan of cancel) await completeCheckRun(api, checkRunOf(orphan), CANCELLED);
  if (check === null || 'obsolete' in status) {
    return log('info', 'check skipped', { reason: 'obsolete' in status ? status.obsolete : 'checked already' });
  }

  if (attempt.interrupted.aborted) throw new Error('The task was interrupted before its check began.');
  const identity = { name: CHECK_NAME, head: task.head, externalId: check.externalId, appId: settings.appId };
  const run = check.adopt === null ? await startCheckRun(api, identity) : checkRunOf(check.adopt);
  log('info', check.adopt === null ? 'check started' : 'check adopted', { run: run.id });
  const job = {
    ...identity,
    run,
    against: againstOf(status.subject, task),
    ...accessOf(attempt),
    fork: forkOf(status.subject),
    maxAnnotations: DEFAULT_MAX_ANNOTATIONS,
    acceptBy: (await canCommitDecisions(attempt, status.subject)) ? ('comment-or-button' as const) : undefined,
  };
  await runCheck(attempt, status.subject, run, { apiUrl: settings.apiUrl, repository: api.name, job });
}

async function canCommitDecisions({ app, task }: Attempt<CheckTask>, subject: CheckSubject): Promise<boolean> {
  const isOpenOwnBranch = subject.kind === 'pull' && !subject.isFromFork && !subject.targetAtClose;
  return isOpenOwnBranch && app.canCommitDecisions(task.installation);
}

function forkOf(subject: CheckSubject): CheckJob['fork'] {
  if (subject.kind !== 'pull' || subject.isFromFork === false) return undefined;
  return { pullRequest: subject.number, isUnsure: subject.isFromFork === undefined };
}

function againstOf(subject: CheckSubject, task: CheckTask): Against {
  if (subject.kind === 'merge-group') return againstMergeGroup(subject.base, subject.target);
  return subject.targetAtClose
    ? { kind: 'ref', name: subject.targetAtClose }
    : { kind: 'branch', name: subject.target, tipAtEvent: task.targetTip };
}

/** Throws if the run is left in progress, so that the task is retried and adopts it. */
async function runCheck(
  attempt: Attempt<CheckTask>,
  subject: CheckSubject,
  run: CheckRun,
  input: ChildRequest<CheckJob>,
): Promise<void> {
  const { api, launch, interrupted, log } = attempt;
  const began = Date.now();
  const superseded = new AbortController();
  const stop = AbortSignal.any([interrupted, superseded.signal]);
  const watching = new AbortController();
  if (subject.kind === 'pull') {
    untilSuperseded(attempt, subject, watching.signal).then(
      () => superseded.abort(),
      () => {},
    );
  }
  const exit = await checkInChild(input, launch, stop).finally(() => watching.abort());
  const finished = (conclusion: string, reason: string | undefined): void =>
    log(reason ? 'warning' : 'info', 'check finished', { run: run.id, conclusion, reason, ms: Date.now() - began });

  if ('completed' in exit) {
    if (!exit.completed) throw new Error(exit.warnings.join(' '));
    return finished(exit.conclusion, exit.warnings.join(' ') || undefined);
  }
  if (interrupted.reason === ('taken-over' satisfies Interruption)) throw new Error('Another process took over.');
  const verdict = superseded.signal.aborted ? CANCELLED : failedCompletion(exit.died);
  // The child may have completed the run just before it died.
  const now = await readCheckRun(api, run);
  if (now.status === 'completed') return finished(String(now.conclusion), undefined);
  await completeCheckRun(api, run, verdict);
  finished(verdict.conclusion, verdict === CANCELLED ? undefined : `${exit.died} ${exit.stderr ?? ''}`.trim());
}

/** Polls GitHub, since deliveries can be late or out of order. Rejects when the signal is aborted. */
async function untilSuperseded(
  { app, token, task }: Attempt<CheckTask>,
  subject: PullSubject,
  signal: AbortSignal,
): Promise<void> {
  // A separate client, since each sends only one request at a time.
  const api = app.withToken(token, task.repository);
  for (let wait = POLL.firstMs; ; wait = Math.min(wait * 1.5, POLL.maxMs)) {
    await sleep(wait, undefined, { signal });
    const status = await currentStatus(api, task, subject);
    signal.throwIfAborted();
    if ('obsolete' in status && status.obsolete === 'superseded') return;
  }
}
