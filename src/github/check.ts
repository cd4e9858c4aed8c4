import { checkRevisions } from '../check/check.js';
import { once } from '../collections/memo.js';
import { CannotRun, messageOf } from '../model/errors.js';
import type { Report } from '../model/report.js';
import type { FailOn } from '../model/settings.schema.js';
import type { OwnScan } from '../model/side.js';
import type { Revisions } from '../model/snapshot.js';
import { type TrackedRevisions, trackRenames } from '../output/protect-inputs.js';
import { safeText } from '../text/phrases.js';
import type { RepositoryApi } from './api.js';
import { type CheckIdentity, type CheckRun, checkRunOf, readCheckRun, startCheckRun } from './check-run.js';
import { isRefusal, RequestFailure } from './failure.js';
import { type Fork, isApproved } from './permission.js';
import { type CheckResult, type Publication, type PublishOptions, publish, publishComment } from './publish.js';
import type { PullRequestSeen } from './pull-request.js';
import { type RevisionSpec, withRevisions } from './revisions.js';

const MAX_REASON_LENGTH = 2000;

/** Plain data, so that it can be handed to another process. */
export interface CheckJob extends CheckIdentity, RevisionSpec, PublishOptions {
  /** A run in progress that the caller has started or adopted. */
  run?: CheckRun;
  /** The pull request to post the summary on. */
  commentOn?: PullRequestSeen;
  /** Its own dismissals wait for an approval. */
  fork?: Fork;
  files?: string[];
  failOn?: FailOn;
}

export interface PublishedCheck extends Publication {
  result: CheckResult;
}

export interface CheckHooks {
  /** Gets the report before it is published, while the revisions can still be read. */
  save?(report: Report, revisions: TrackedRevisions): Promise<void>;
  withScan?(revisions: Revisions, use: (scan: OwnScan) => Promise<Report>): Promise<Report>;
}

/** Checks one commit and publishes the result as a check run. If checking or a hook throws, the run fails with the reason. */
export async function checkOnGitHub(
  api: RepositoryApi,
  job: CheckJob,
  { save, withScan }: CheckHooks = {},
): Promise<PublishedCheck> {
  let started = job.run ?? (await tryToStart(api, job, false));
  let result: CheckResult;
  try {
    result = await withRevisions(api, job, async (found) => {
      const revisions = trackRenames(found);
      const check = (scan?: OwnScan): Promise<Report> => reportOn(api, job, revisions, scan);
      const report = await (withScan ? withScan(revisions, check) : check());
      await save?.(report, revisions);
      return { report };
    });
  } catch (error) {
    result = { failure: publicReason(error, job.token) };
  }
  // Starting the run failed earlier. GitHub may be back by now, and may have created the run after all.
  if ('error' in started && started.error instanceof RequestFailure && started.error.kind !== 'refused') {
    started = await tryToStart(api, job, true);
  }
  // An adopted run may have gained annotations meanwhile, from a process that is still shutting down.
  if (job.run !== undefined) started = await readCheckRun(api, job.run).then(checkRunOf, () => started);
  const publication = await publish(api, started, result, job);
  if (job.commentOn) {
    await publishComment(api, { pull: job.commentOn, checkName: job.name }, result, job, publication);
  }
  return { result, ...publication };
}

async function reportOn(api: RepositoryApi, job: CheckJob, revisions: Revisions, scan?: OwnScan): Promise<Report> {
  const { fork, files, failOn, advice } = job;
  const notes: string[] = [];
  const askGitHub = async (about: Fork): Promise<boolean> => {
    const approved = await isApproved(api, about, job.head).catch((error: unknown) => {
      if (!isRefusal(error, 403, 404)) throw error;
      notes.push(`Approvals could not be read: ${messageOf(error)}. That needs the permission pull-requests: read.`);
      return false;
    });
    if (!approved) notes.push(`A dismissal from this fork waits for an approval. ${advice.afterApproval}`);
    return approved;
  };
  const proposal = { scan, isApproved: fork && once(() => askGitHub(fork)) };
  const report = await checkRevisions(revisions, { files, failOn, proposal, now: new Date() });
  report.notes.push(...notes);
  return report;
}

function tryToStart(api: RepositoryApi, job: CheckJob, adopt: boolean): Promise<CheckRun | { error: unknown }> {
  return startCheckRun(api, job, { adopt }).catch((error: unknown) => ({ error }));
}

/** The error's message, redacted and shortened so that it can be published. */
export function publicReason(error: unknown, token: string): string {
  const reason = error instanceof CannotRun ? error.message : `The check stopped unexpectedly: ${messageOf(error)}`;
  return safeText(token === '' ? reason : reason.replaceAll(token, '[redacted]'), MAX_REASON_LENGTH);
}
