import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { RepositoryApi } from '../github/api.js';
import { type CheckJob, checkOnGitHub, reasonFor } from '../github/check.js';
import { abandonCheckRun } from '../github/check-run.js';
import { namedCommit, type RepositoryAccess } from '../github/revisions.js';
import { CannotRun, messageOf } from '../model/errors.js';
import { ACTION_ADVICE } from './advice.js';
import { concludeChecked, concludeUnchecked, concludeUnfinished } from './conclude.js';
import { decideByComment } from './decide.js';
import { againstOf, decisionIn, headOf, isOwnBranch, pullRequestOf, type WorkflowEvent } from './event.js';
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

/** What a step does, whichever commit it checks. */
interface Step {
  inputs: Inputs;
  access: RepositoryAccess & { workspace: string };
  connect(): RepositoryApi;
}

type Target = Pick<CheckJob, 'head' | 'against' | 'acceptBy'> & { pullRequest: number | undefined };

async function run(inputs: Inputs): Promise<void> {
  const { context, getOctokit } = await loadContext();
  const client = getOctokit(inputs.token);
  const access = {
    token: inputs.token,
    repositoryUrl: `${context.serverUrl.replace(/\/$/, '')}/${context.repo.owner}/${context.repo.repo}`,
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    scratchParent: process.env.RUNNER_TEMP || tmpdir(),
    advice: ACTION_ADVICE,
  };
  const step = { inputs, access, connect: () => new RepositoryApi(client, context.repo) };
  await (inputs.commands && context.eventName === 'issue_comment' ? answerComment : checkEvent)(step, context);
}

async function checkEvent(step: Step, event: WorkflowEvent): Promise<void> {
  const { inputs } = step;
  const head = headOf(event, inputs.head);
  if (head === null) {
    return concludeUnchecked('Nothing was checked: this push deleted its branch or tag, so it has no commit.');
  }
  const pullRequest = pullRequestOf(event);
  if (inputs.comment && pullRequest === undefined) logInfo('No comment is written: this event has no pull request.');
  const byComment = inputs.commands ? 'comment' : 'comment-if-set-up';
  await check(step, {
    head: 'id' in head ? head.id : await namedCommit(step.connect(), 'head', head.name),
    against: againstOf(event, inputs.base),
    acceptBy: inputs.commands !== false && isOwnBranch(event) ? byComment : undefined,
    pullRequest,
  });
}

async function answerComment(step: Step, event: WorkflowEvent): Promise<void> {
  const request = decisionIn(event);
  if (request === null)
    return concludeUnchecked('Nothing was done: this is not a new /evidence comment on a pull request.');
  const { checkName: name, files } = step.inputs;
  const { summary, isRefused, unchecked } = await decideByComment(step.connect(), request, {
    ...step.access,
    name,
    files,
  });
  if (unchecked === null) return concludeUnchecked(summary, isRefused);
  logInfo(summary);
  await check(step, {
    head: unchecked.head,
    against: { kind: 'branch', name: unchecked.target },
    acceptBy: 'comment',
    pullRequest: request.pullRequest,
  });
}

async function check({ inputs, access, connect }: Step, { pullRequest, ...target }: Target): Promise<void> {
  const api = connect();
  const job: CheckJob = {
    ...access,
    ...target,
    name: inputs.checkName,
    externalId: randomUUID(),
    files: inputs.files,
    failOn: inputs.failOn,
    maxAnnotations: inputs.maxAnnotations,
    commentOn: inputs.comment ? pullRequest : undefined,
  };
  let reportFile: string | undefined;
  expectPostStep(job);
  try {
    const outcome = await unlessInterrupted(
      checkOnGitHub(api, job, async (report, revisions) => {
        const { sarifFile } = inputs;
        if (sarifFile !== undefined) await writeSarif(report, sarifFile, { root: access.workspace, revisions });
        reportFile = writeReport(report, access.scratchParent);
      }),
    );
    expectPostStep(null);
    await concludeChecked(outcome, job, reportFile);
  } catch (error) {
    api.close();
    await abandon(connect(), job, reasonFor(error, job.token));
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
