import { checkRevisions } from '../check/check.js';
import { CannotRun, messageOf } from '../model/errors.js';
import type { Report } from '../model/report.js';
import type { FailOn } from '../model/settings.schema.js';
import { type TrackedRevisions, trackRenames } from '../output/protect-inputs.js';
import { safeText } from '../text/phrases.js';
import type { RepositoryApi } from './api.js';
import { type CheckIdentity, type CheckRun, checkRunOf, readCheckRun, startCheckRun } from './check-run.js';
import { RequestFailure } from './failure.js';
import { type Publication, type PublishOptions, publish, publishComment, type Result } from './publish.js';
import { type Comparison, withRevisions } from './revisions.js';

const MAX_REASON_LENGTH = 2000;

/** Plain data, so that it can be handed to another process. */
export interface CheckJob extends CheckIdentity, Comparison, PublishOptions {
  /** A run in progress that the caller has started or adopted. */
  run?: CheckRun;
  /** The pull request that gets the marked comment. */
  commentOn?: number;
  files?: string[];
  failOn?: FailOn;
}

export interface PublishedCheck extends Publication {
  result: Result;
}

/**
 * Checks one commit and publishes the result as a check run. `save` gets the report before it is published, while the
 * revisions can still be read. If checking or saving throws, the check run fails with the reason.
 */
export async function checkOnGitHub(
  api: RepositoryApi,
  job: CheckJob,
  save?: (report: Report, revisions: TrackedRevisions) => Promise<void>,
): Promise<PublishedCheck> {
  let started = job.run ?? (await tryToStart(api, job, false));
  let result: Result;
  try {
    result = await withRevisions(api, job, async (found) => {
      const revisions = trackRenames(found);
      const report = await checkRevisions(revisions, { files: job.files, failOn: job.failOn, now: new Date() });
      await save?.(report, revisions);
      return { report };
    });
  } catch (error) {
    result = { failure: reasonFor(error, job.token) };
  }
  // GitHub may be back by now, and may have made the run without saying so.
  if ('error' in started && started.error instanceof RequestFailure && started.error.kind !== 'refused') {
    started = await tryToStart(api, job, true);
  }
  // Another process, as one that is still draining, may have annotated a run that was handed over.
  if (job.run !== undefined) started = await readCheckRun(api, job.run).then(checkRunOf, () => started);
  const publication = await publish(api, started, result, job);
  if (job.commentOn !== undefined) {
    await publishComment(api, { pullRequest: job.commentOn, checkName: job.name }, result, job, publication);
  }
  return { result, ...publication };
}

function tryToStart(api: RepositoryApi, job: CheckJob, adopt: boolean): Promise<CheckRun | { error: unknown }> {
  return startCheckRun(api, job, { adopt }).catch((error: unknown) => ({ error }));
}

/** What stopped a check, fit to be published. */
export function reasonFor(error: unknown, token: string): string {
  const reason = error instanceof CannotRun ? error.message : `The check stopped unexpectedly: ${messageOf(error)}`;
  return safeText(token === '' ? reason : reason.replaceAll(token, '[redacted]'), MAX_REASON_LENGTH);
}
