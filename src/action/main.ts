import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { RepositoryApi } from '../github/api.js';
import { type CheckJob, checkOnGitHub, reasonFor } from '../github/check.js';
import { abandonCheckRun } from '../github/check-run.js';
import { namedCommit } from '../github/revisions.js';
import { CannotRun, messageOf } from '../model/errors.js';
import { ACTION_ADVICE } from './advice.js';
import { concludeChecked, concludeDeleted, concludeUnfinished } from './conclude.js';
import { againstOf, headOf, pullRequestOf } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { logInfo, logWarning } from './log.js';
import { expectPostStep, isPostStep, unfinishedCheck } from './post-step.js';
import { writeReport, writeSarif } from './report-files.js';

export async function main(): Promise<void> {
  const token = core.getInput('token');
  if (token !== '') {
    core.setSecret(token);
    core.setSecret(Buffer.from(`x-access-token:${token}`).toString('base64'));
  }
  if (isPostStep()) return completeKilledRun(token);
  expectPostStep(null);
  try {
    await run(readInputs(core.getInput));
  } catch (error) {
    await concludeUnfinished(reasonFor(error, token));
  }
}

async function run(inputs: Inputs): Promise<void> {
  const { context, getOctokit } = await loadContext();
  const client = getOctokit(inputs.token);
  const api = new RepositoryApi(client, context.repo);
  const head = headOf(context, inputs.head);
  if (head === null) return concludeDeleted();

  const pullRequest = pullRequestOf(context);
  if (inputs.comment && pullRequest === undefined) logInfo('No comment is written: this event has no pull request.');
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const runnerTemp = process.env.RUNNER_TEMP || tmpdir();
  const job: CheckJob = {
    name: inputs.checkName,
    head: 'id' in head ? head.id : await namedCommit(api, 'head', head.name),
    against: againstOf(context, inputs.base),
    externalId: randomUUID(),
    token: inputs.token,
    repositoryUrl: `${context.serverUrl.replace(/\/$/, '')}/${api.name.owner}/${api.name.repo}`,
    workspace,
    scratchParent: runnerTemp,
    files: inputs.files,
    failOn: inputs.failOn,
    maxAnnotations: inputs.maxAnnotations,
    commentOn: inputs.comment ? pullRequest : undefined,
    advice: ACTION_ADVICE,
  };

  let reportFile: string | undefined;
  expectPostStep(job);
  try {
    const outcome = await unlessInterrupted(
      checkOnGitHub(api, job, (report) => {
        if (inputs.sarifFile !== undefined) writeSarif(report, workspace, inputs.sarifFile);
        reportFile = writeReport(report, runnerTemp);
      }),
    );
    expectPostStep(null);
    await concludeChecked(outcome, job, reportFile);
  } catch (error) {
    api.close();
    await abandon(new RepositoryApi(client, api.name), job, reasonFor(error, job.token));
  }
}

/** A job in a container gets no signal when it is cancelled, and any other job gets only 10 s. */
async function completeKilledRun(token: string): Promise<void> {
  const check = unfinishedCheck();
  if (check === null) return;
  try {
    const { context, getOctokit } = await loadContext();
    const reason = 'The job was cancelled, or ran out of time or memory. Run it again.';
    await abandonCheckRun(new RepositoryApi(getOctokit(token), context.repo), check, reason);
  } catch (error) {
    logWarning(`The check run may still be in progress: ${messageOf(error)}.`);
  }
}

/** The module reads the event's file as it loads. */
async function loadContext(): Promise<typeof import('@actions/github')> {
  const github = await import('@actions/github').catch((error: unknown) => {
    throw new CannotRun(`The workflow's event could not be read from GITHUB_EVENT_PATH: ${messageOf(error)}`);
  });
  if (!process.env.GITHUB_REPOSITORY || !github.context.eventName) {
    throw new CannotRun(
      'GITHUB_REPOSITORY or GITHUB_EVENT_NAME is not set. Outside a workflow, run evidence-check check.',
    );
  }
  return github;
}

/** The runner signals a job that is cancelled or out of time some seconds before it kills it. */
function unlessInterrupted<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(new CannotRun('The job was cancelled or ran out of time. Run it again.'));
    process.on('SIGINT', cancel).on('SIGTERM', cancel).on('uncaughtException', reject);
    work.then(resolve, reject);
  });
}

/** Exits, since the check that was interrupted may still be waiting for git or GitHub. */
async function abandon(api: RepositoryApi, job: CheckJob, reason: string): Promise<never> {
  const run = await abandonCheckRun(api, job, reason).catch((error: unknown) => {
    logWarning(`The check run may still be in progress: ${messageOf(error)}.`);
  });
  await concludeUnfinished(reason, run?.url);
  await new Promise((flushed) => process.stdout.write('', flushed));
  process.exit();
}
