// What is done for one task, whichever queue it came from.
import { setTimeout as sleep } from 'node:timers/promises';
import type { RepositoryApi } from '../github/api.js';
import {
  type CheckRun,
  checkRunOf,
  completeCheckRun,
  failedVerdict,
  readCheckRun,
  startCheckRun,
  type Verdict,
} from '../github/check-run.js';
import { isRefusal } from '../github/failure.js';
import { DEFAULT_MAX_ANNOTATIONS } from '../github/publish.js';
import { type Against, againstMergeGroup } from '../github/revisions.js';
import { messageOf } from '../model/errors.js';
import { BOT_ADVICE } from './advice.js';
import { appFault, CHECK_NAME, type GitHubApp, type InstallationToken } from './app.js';
import type { Log } from './log.js';
import { planCheck, subjectsOf, unfinishedRuns } from './plan.js';
import { openPullRequests, standingOf } from './pull-request.js';
import { type Interruption, Refused, type Work } from './queue.js';
import type { Settings } from './settings.js';
import { type Assignment, checkInChild, type Launch } from './supervise.js';
import { fieldsOf, type PullSubject, type Subject, type Task } from './task.js';

/** How often a running check asks whether its head is still the newest. */
const WATCH = { firstMs: 1000, mostMs: 15_000 };

const CANCELLED: Verdict = {
  conclusion: 'cancelled',
  title: 'Superseded',
  summary: 'The pull request changed before this check had finished, so it has no result. Run it again to get one.',
};

export interface Workshop {
  app: GitHubApp;
  settings: Pick<Settings, 'appId' | 'apiUrl' | 'serverUrl'>;
  launch: Launch;
  log: Log;
}

interface Turn extends Workshop {
  task: Task;
  token: InstallationToken;
  api: RepositoryApi;
  interrupted: AbortSignal;
}

export function worker(workshop: Workshop): Work {
  return async (task, interrupted) => {
    const log: Log = (level, message, fields) => workshop.log(level, message, { ...fieldsOf(task), ...fields });
    const failed = (reason: string, isFinal: boolean): never => {
      log('error', isFinal ? 'task refused' : 'attempt failed', { reason });
      throw isFinal ? new Refused(reason) : new Error(reason);
    };
    const token = await workshop.app
      .tokenToCheck(task.installation, task.repository)
      .catch((error: unknown) => failed(appFault(error), isRefusal(error, 403, 404, 410, 422)));
    const turn = { ...workshop, log, task, token, api: workshop.app.withToken(token, task.repository), interrupted };
    try {
      const subjects = task.subjects.length > 0 ? task.subjects : await findSubjects(turn);
      if (subjects.length === 0) log('info', 'check skipped', { reason: 'no pull request has this head' });
      for (const subject of subjects) await attendTo(turn, subject);
    } catch (error) {
      // Not 401, 404 or 422, which are also answered for a token or a commit too new to have reached all of GitHub.
      failed(messageOf(error).replaceAll(token.token, '[redacted]'), isRefusal(error, 403, 410));
    }
  };
}

/** A request to re-run the suite of a fork's commit names no pull request. */
async function findSubjects({ app, api, task }: Turn): Promise<Subject[]> {
  const recorded = subjectsOf(await app.ownRuns(api, task.head));
  if (recorded.length > 0) return recorded;
  const pulls = (await openPullRequests(api)).filter((pull) => pull.head.sha === task.head);
  return pulls.map(({ number, base }) => ({ kind: 'pull', number, target: base.ref }));
}

async function attendTo(turn: Turn, asked: Subject): Promise<void> {
  const { app, api, task, settings, log } = turn;
  const runs = await app.ownRuns(api, task.head);
  const standing = asked.kind === 'pull' ? await standingOf(api, task, asked) : { subject: asked };
  const { cancel, check } =
    'subject' in standing
      ? planCheck(task, standing.subject, runs)
      : { cancel: unfinishedRuns(asked, runs), check: null };
  for (const orphan of cancel) await completeCheckRun(api, checkRunOf(orphan), CANCELLED);
  if (check === null || 'overtaken' in standing) {
    return log('info', 'check skipped', { reason: 'overtaken' in standing ? standing.overtaken : 'checked already' });
  }

  if (turn.interrupted.aborted) throw new Error('The task was interrupted before its check began.');
  const identity = { name: CHECK_NAME, head: task.head, externalId: check.externalId, appId: settings.appId };
  const run = check.adopt === null ? await startCheckRun(api, identity) : checkRunOf(check.adopt);
  log('info', check.adopt === null ? 'check started' : 'check adopted', { run: run.id });
  const job = {
    ...identity,
    run,
    against: againstOf(standing.subject, task),
    ...turn.token,
    repositoryUrl: `${settings.serverUrl}/${api.name.owner}/${api.name.repo}`,
    workspace: null,
    maxAnnotations: DEFAULT_MAX_ANNOTATIONS,
    advice: BOT_ADVICE,
  };
  await runToItsEnd(turn, standing.subject, run, { apiUrl: settings.apiUrl, repository: api.name, job });
}

function againstOf(subject: Subject, task: Task): Against {
  if (subject.kind === 'merge-group') return againstMergeGroup(subject.base, subject.target);
  return subject.targetAtClose
    ? { kind: 'ref', name: subject.targetAtClose }
    : { kind: 'branch', name: subject.target, tipAtEvent: task.targetTip };
}

/** Throws while the run is still in progress, so that the task is tried again and adopts it. */
async function runToItsEnd(turn: Turn, subject: Subject, run: CheckRun, assignment: Assignment): Promise<void> {
  const { api, launch, interrupted, log } = turn;
  const began = Date.now();
  const superseded = new AbortController();
  const stop = AbortSignal.any([interrupted, superseded.signal]);
  const watching = new AbortController();
  if (subject.kind === 'pull') {
    untilSuperseded(turn, subject, watching.signal).then(
      () => superseded.abort(),
      () => {},
    );
  }
  const ending = await checkInChild(assignment, launch, stop).finally(() => watching.abort());
  const finished = (conclusion: string, reason: string | undefined): void =>
    log(reason ? 'warning' : 'info', 'check finished', { run: run.id, conclusion, reason, ms: Date.now() - began });

  if ('completed' in ending) {
    if (!ending.completed) throw new Error(ending.troubles.join(' '));
    return finished(ending.conclusion, ending.troubles.join(' ') || undefined);
  }
  if (interrupted.reason === ('taken-over' satisfies Interruption)) throw new Error('Another process took over.');
  const verdict = superseded.signal.aborted ? CANCELLED : failedVerdict(ending.died);
  // The child may have completed the run in its last moment.
  const now = await readCheckRun(api, run);
  if (now.status === 'completed') return finished(String(now.conclusion), undefined);
  await completeCheckRun(api, run, verdict);
  finished(verdict.conclusion, verdict === CANCELLED ? undefined : `${ending.died} ${ending.stderr ?? ''}`.trim());
}

/** Asks GitHub and not the queue, which cannot know the newest head. Rejects when the signal ends the watch. */
async function untilSuperseded({ app, token, task }: Turn, subject: PullSubject, signal: AbortSignal): Promise<void> {
  // A client of its own, since one client's requests take turns.
  const api = app.withToken(token, task.repository);
  for (let wait = WATCH.firstMs; ; wait = Math.min(wait * 1.5, WATCH.mostMs)) {
    await sleep(wait, undefined, { signal });
    const standing = await standingOf(api, task, subject);
    signal.throwIfAborted();
    if ('overtaken' in standing && standing.overtaken === 'superseded') return;
  }
}
