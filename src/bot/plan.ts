// Decides whether a commit needs a check. It looks only at the App's check runs, so every process decides the same.
import { type CheckRunResponse, hasVerdict, oldestFirst } from '../github/check-run.js';
import { formatExternalId, isSameSubject, parseExternalId, subjectKey } from '../github/external-id.js';
import { shortHash } from '../github/short-hash.js';
import type { CheckSubject, CheckTask } from './task.js';

interface Plan {
  /** Runs in progress that no worker will finish. */
  cancel: CheckRunResponse[];
  /** Null when there is nothing to check. */
  check: { externalId: string; adopt: CheckRunResponse | null } | null;
}

/** This task holds the commit's lock, so any run in progress belongs to a worker that died. */
export function planCheck(task: CheckTask, subject: CheckSubject, runs: readonly CheckRunResponse[]): Plan {
  const unfinished = unfinishedRuns(subject, runs);
  const adopt = unfinished.findLast((run) => mayBeAbout(subject, run)) ?? null;
  const cancel = unfinished.filter((run) => run !== adopt);
  // An unfinished run is always completed: cancelling it would make it the newest, and hide an older run's verdict.
  if (unfinished.length === 0 && isChecked(task, subject, runs)) return { cancel, check: null };
  const requestHash = task.cause === 'catch-up' ? catchUpHash(task) : shortHash(task.delivery);
  return { cancel, check: { externalId: formatExternalId({ subject, requestHash }), adopt } };
}

export function unfinishedRuns(subject: CheckSubject, runs: readonly CheckRunResponse[]): CheckRunResponse[] {
  return runsOf(subject, runs).filter((run) => run.status !== 'completed');
}

export function needsCatchingUp(subject: CheckSubject, runs: readonly CheckRunResponse[]): boolean {
  const last = runsOf(subject, runs).at(-1);
  return last === undefined || !hasVerdict(last) || !mayBeAbout(subject, last);
}

/** The distinct pull requests and merge groups that these runs checked. */
export function subjectsOfRuns(runs: readonly CheckRunResponse[]): CheckSubject[] {
  const subjects = oldestFirst(runs).flatMap((run) => parseExternalId(run.external_id)?.subject ?? []);
  return [...new Map(subjects.map((subject) => [subjectKey(subject), subject])).values()];
}

function isChecked(task: CheckTask, subject: CheckSubject, runs: readonly CheckRunResponse[]): boolean {
  const own = runsOf(subject, runs);
  const requestHash = shortHash(task.delivery);
  if (own.some((run) => hasVerdict(run) && parseExternalId(run.external_id)?.requestHash === requestHash)) return true;
  const last = own.at(-1);
  const origin = last !== undefined && hasVerdict(last) ? parseExternalId(last.external_id) : null;
  if (task.cause === 're-run' || task.cause === 'reviewed') return false;
  if (origin === null || !isSameSubject(origin.subject, subject)) return false;
  return task.cause === 'head' || task.cause === 'catch-up' || origin.requestHash === catchUpHash(task);
}

/** Made from `updated_at`, so that a late delivery of the same update can tell that the catch-up has checked it. */
function catchUpHash(task: CheckTask): string {
  return shortHash(`catch-up ${task.updatedAt}`);
}

/** One commit can be the head of several pull requests. A run whose `external_id` names none counts for all of them. */
function runsOf(subject: CheckSubject, runs: readonly CheckRunResponse[]): CheckRunResponse[] {
  return oldestFirst(runs).filter(
    (run) => subjectKey(parseExternalId(run.external_id)?.subject ?? subject) === subjectKey(subject),
  );
}

function mayBeAbout(subject: CheckSubject, run: CheckRunResponse): boolean {
  return isSameSubject(parseExternalId(run.external_id)?.subject ?? subject, subject);
}
