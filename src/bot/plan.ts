// Decides from the App's own runs on a commit, so that the answer is the same in every process and after a restart.
import { type CheckRunReply, hasVerdict } from '../github/check-run.js';
import { externalIdOf, isSameSubject, originOf, proposalOf } from './external-id.js';
import { type CheckTask, type Subject, shortHash } from './task.js';

export interface Plan {
  /** Runs in progress that nobody will finish. */
  cancel: CheckRunReply[];
  /** Null when there is nothing to check. */
  check: { externalId: string; adopt: CheckRunReply | null } | null;
}

/** The lane is ours, so a run in progress has lost its worker. */
export function planCheck(task: CheckTask, subject: Subject, runs: readonly CheckRunReply[]): Plan {
  const unfinished = unfinishedRuns(subject, runs);
  const adopt = unfinished.findLast((run) => mayBeAbout(subject, run)) ?? null;
  const cancel = unfinished.filter((run) => run !== adopt);
  // A cancelled run would be the newest, and hide the verdict of an older one.
  if (unfinished.length === 0 && isAnswered(task, subject, runs)) return { cancel, check: null };
  const mark = task.cause === 'catch-up' ? catchUpMark(task) : shortHash(task.delivery);
  return { cancel, check: { externalId: externalIdOf({ subject, mark }), adopt } };
}

export function unfinishedRuns(subject: Subject, runs: readonly CheckRunReply[]): CheckRunReply[] {
  return runsOf(subject, runs).filter((run) => run.status !== 'completed');
}

export function needsCatchingUp(subject: Subject, runs: readonly CheckRunReply[]): boolean {
  const last = runsOf(subject, runs).at(-1);
  return last === undefined || !hasVerdict(last) || !mayBeAbout(subject, last);
}

/** What the runs were about, each pull request or merge group once. */
export function subjectsOf(runs: readonly CheckRunReply[]): Subject[] {
  const subjects = oldestFirst(runs).flatMap((run) => originOf(run.external_id)?.subject ?? []);
  return [...new Map(subjects.map((subject) => [proposalOf(subject), subject])).values()];
}

function isAnswered(task: CheckTask, subject: Subject, runs: readonly CheckRunReply[]): boolean {
  const own = runsOf(subject, runs);
  const mark = shortHash(task.delivery);
  if (own.some((run) => hasVerdict(run) && originOf(run.external_id)?.mark === mark)) return true;
  const last = own.at(-1);
  const origin = last !== undefined && hasVerdict(last) ? originOf(last.external_id) : null;
  if (task.cause === 're-run' || origin === null || !isSameSubject(origin.subject, subject)) return false;
  return task.cause === 'head' || task.cause === 'catch-up' || origin.mark === catchUpMark(task);
}

/** A delivery about the very state of a pull request that the catch-up saw can tell that it has been answered. */
function catchUpMark(task: CheckTask): string {
  return shortHash(`catch-up ${task.updatedAt}`);
}

/** One commit can be the head of several pull requests. A run that does not say may be any one's. */
function runsOf(subject: Subject, runs: readonly CheckRunReply[]): CheckRunReply[] {
  return oldestFirst(runs).filter(
    (run) => proposalOf(originOf(run.external_id)?.subject ?? subject) === proposalOf(subject),
  );
}

function mayBeAbout(subject: Subject, run: CheckRunReply): boolean {
  return isSameSubject(originOf(run.external_id)?.subject ?? subject, subject);
}

function oldestFirst(runs: readonly CheckRunReply[]): CheckRunReply[] {
  return runs.toSorted((one, other) => one.id - other.id);
}
