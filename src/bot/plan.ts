// Decides from the App's own runs on a commit, so that the answer is the same in every process and after a restart.
import { type CheckRunReply, hasVerdict } from '../github/check-run.js';
import { shortHash } from '../github/short-hash.js';
import { externalIdOf, isSameSubject, recordIn, subjectKey } from './external-id.js';
import type { CheckSubject, CheckTask } from './task.js';

interface Plan {
  /** Runs in progress that no worker will finish. */
  cancel: CheckRunReply[];
  /** Null when there is nothing to check. */
  check: { externalId: string; adopt: CheckRunReply | null } | null;
}

/** This task holds the commit's lock, so any run in progress belongs to a worker that died. */
export function planCheck(task: CheckTask, subject: CheckSubject, runs: readonly CheckRunReply[]): Plan {
  const unfinished = unfinishedRuns(subject, runs);
  const adopt = unfinished.findLast((run) => mayBeAbout(subject, run)) ?? null;
  const cancel = unfinished.filter((run) => run !== adopt);
  // A cancelled run would be the newest, and hide the verdict of an older one.
  if (unfinished.length === 0 && isChecked(task, subject, runs)) return { cancel, check: null };
  const requestHash = task.cause === 'catch-up' ? catchUpHash(task) : shortHash(task.delivery);
  return { cancel, check: { externalId: externalIdOf({ subject, requestHash }), adopt } };
}

export function unfinishedRuns(subject: CheckSubject, runs: readonly CheckRunReply[]): CheckRunReply[] {
  return runsOf(subject, runs).filter((run) => run.status !== 'completed');
}

export function needsCatchingUp(subject: CheckSubject, runs: readonly CheckRunReply[]): boolean {
  const last = runsOf(subject, runs).at(-1);
  return last === undefined || !hasVerdict(last) || !mayBeAbout(subject, last);
}

/** What the runs were about, each pull request or merge group once. */
export function subjectsOf(runs: readonly CheckRunReply[]): CheckSubject[] {
  const subjects = oldestFirst(runs).flatMap((run) => recordIn(run.external_id)?.subject ?? []);
  return [...new Map(subjects.map((subject) => [subjectKey(subject), subject])).values()];
}

function isChecked(task: CheckTask, subject: CheckSubject, runs: readonly CheckRunReply[]): boolean {
  const own = runsOf(subject, runs);
  const requestHash = shortHash(task.delivery);
  if (own.some((run) => hasVerdict(run) && recordIn(run.external_id)?.requestHash === requestHash)) return true;
  const last = own.at(-1);
  const origin = last !== undefined && hasVerdict(last) ? recordIn(last.external_id) : null;
  if (task.cause === 're-run' || origin === null || !isSameSubject(origin.subject, subject)) return false;
  return task.cause === 'head' || task.cause === 'catch-up' || origin.requestHash === catchUpHash(task);
}

/** Made from `updated_at`, so that a late delivery of the same update can tell that the catch-up has checked it. */
function catchUpHash(task: CheckTask): string {
  return shortHash(`catch-up ${task.updatedAt}`);
}

/** One commit can be the head of several pull requests. A run with no record counts for all of them. */
function runsOf(subject: CheckSubject, runs: readonly CheckRunReply[]): CheckRunReply[] {
  return oldestFirst(runs).filter(
    (run) => subjectKey(recordIn(run.external_id)?.subject ?? subject) === subjectKey(subject),
  );
}

function mayBeAbout(subject: CheckSubject, run: CheckRunReply): boolean {
  return isSameSubject(recordIn(run.external_id)?.subject ?? subject, subject);
}

function oldestFirst(runs: readonly CheckRunReply[]): CheckRunReply[] {
  return runs.toSorted((one, other) => one.id - other.id);
}
