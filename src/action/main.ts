import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { RepositoryApi } from '../github/api.js';
import { type CheckHooks, type CheckJob, checkOnGitHub, publicReason } from '../github/check.js';
import { abandonCheckRun } from '../github/check-run.js';
import { isRefusal } from '../github/failure.js';
import { namedCommit, type RepositoryAccess } from '../github/revisions.js';
import { postStatus } from '../github/status.js';
import { CannotRun, messageOf } from '../model/errors.js';
import { ACTION_ADVICE } from './advice.js';
import { concludeChecked, concludeUnfinished, concludeWithoutCheck } from './conclude.js';
import { decideByComment } from './decide.js';
import {
  againstOf,
  checkedOutBy,
  decisionIn,
  headOf,
  type PullRequestOfEvent,
  pullRequestOf,
  type WorkflowEvent,
} from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { logInfo, logWarning } from './log.js';
import { auditPages } from './page.js';
import { isPostStep, saveUnfinishedCheck, unfinishedCheck } from './post-step.js';
import { writeReport, writeSarif } from './report-files.js';
import { newRunId } from './run-id.js';
import { withScan } from './scan.js';

export async function main(): Promise<void> {
  const token = core.getInput('token');
  if (token !== '') {
    core.setSecret(token);
    core.setSecret(Buffer.from(`x-access-token:${token}`).toString('base64'));
  }
  if (isPostStep()) return completeKilledRun(token);
  saveUnfinishedCheck(null);
  try {
    await run(readInputs(core.getInput));
  } catch (error) {
    await concludeUnfinished(publicReason(error, token));
  }
}

/** What the step needs, whichever commit it checks. */
interface StepContext {
  inputs: Inputs;
  access: RepositoryAccess & { workspace: string };
  connect(): RepositoryApi;
}

type CommitToCheck = Pick<CheckJob, 'head' | 'against' | 'acceptBy'> & {
  pullRequest: PullRequestOfEvent | undefined;
  testMerge?: string;
};

async function run(inputs: Inputs): Promise<void> {
  const { context, getOctokit } = await loadContext();
  const client = getOctokit(inputs.token);
  const access = {
    token: inputs.token,
    repositoryUrl: `${context.serverUrl.replace(/\/$/, '')}/${context.repo.owner}/${context.repo.repo}`,
    defaultBranch: context.payload.repository?.default_branch,
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    scratchParent: process.env.RUNNER_TEMP || tmpdir(),
    advice: ACTION_ADVICE,
  };
  const step = { inputs, access, connect: () => new RepositoryApi(client, context.repo) };
  await (inputs.commands && context.eventName === 'issue_comment' ? answerComment : checkEvent)(step, context);
}

async function checkEvent(step: StepContext, event: WorkflowEvent): Promise<void> {
  const { inputs } = step;
  const head = headOf(event, inputs.head);
  if (head === null) {
    return concludeWithoutCheck('Nothing was checked: this push deleted its branch or tag, so it has no commit.');
  }
  const pullRequest = pullRequestOf(event);
  if (inputs.comment && pullRequest === undefined) logInfo('No comment is written: this event has no pull request.');
  const byComment = inputs.commands ? 'comment' : 'comment-if-set-up';
  await check(step, {
    head: 'id' in head ? head.id : await namedCommit(step.connect(), 'head', head.name),
    against: againstOf(event, inputs.base),
    acceptBy: inputs.commands !== false && pullRequest?.isFromFork === false ? byComment : undefined,
    pullRequest,
    testMerge: inputs.head === undefined ? checkedOutBy(event) : undefined,
  });
}

async function answerComment(step: StepContext, event: WorkflowEvent): Promise<void> {
  const request = decisionIn(event);
  if (request === null)
    return concludeWithoutCheck('Nothing was done: this is not a new /evidence comment on a pull request.');
  const { checkName: name, files } = step.inputs;
  const job = { ...step.access, name, files };
  const { summary, isRefused, headToCheck, failOn } = await decideByComment(step.connect(), request, job, step.inputs);
  if (headToCheck === null) return concludeWithoutCheck(summary, isRefused);
  logInfo(summary);
  await check(
    { ...step, inputs: { ...step.inputs, failOn } },
    {
      head: headToCheck.head,
      against: { kind: 'branch', name: headToCheck.target },
      acceptBy: 'comment',
      pullRequest: { ...headToCheck, number: request.pullRequest, isFromFork: false },
    },
  );
}

async function check(
  { inputs, access, connect }: StepContext,
  { pullRequest, testMerge, ...target }: CommitToCheck,
): Promise<void> {
  const api = connect();
  const job: CheckJob = {
    ...access,
    ...target,
    name: inputs.checkName,
    externalId: newRunId(pullRequest, inputs),
    fork: pullRequest?.isFromFork ? { pullRequest: pullRequest.number } : undefined,
    files: inputs.files,
    failOn: inputs.failOn,
    maxAnnotations: inputs.maxAnnotations,
    commentOn: inputs.comment ? pullRequest : undefined,
  };
  let reportFile: string | undefined;
  let pages: string[] = [];
  const { sarifFile, scan: files } = inputs;
  const hooks: CheckHooks = {
    withScan:
      files && ((revisions, use) => withScan({ files, workspace: access.workspace, testMerge }, revisions, use)),
    async save(report, revisions) {
      if (sarifFile !== undefined) await writeSarif(report, sarifFile, { root: access.workspace, revisions });
      reportFile = await writeReport(report, access.scratchParent);
      pages = await auditPages(report, revisions, job);
    },
  };
  saveUnfinishedCheck(job);
  try {
    const outcome = await rejectOnSignal(checkOnGitHub(api, job, hooks));
    saveUnfinishedCheck(null);
    await postStatus(api, job, outcome).catch((error: unknown) => {
      // A fork's token is always refused, and there the job's own result is enough.
      if (isRefusal(error, 401, 403, 404))
        logInfo('No commit status was set: that needs the permission statuses: write.');
      else outcome.warnings.push(`The commit status was not set: ${messageOf(error)}. Run the check again.`);
    });
    await concludeChecked(outcome, job, reportFile, pages);
  } catch (error) {
    api.close();
    await failAndExit(connect(), job, publicReason(error, job.token));
  }
}

/** The post step. A cancelled job gets 10 s to complete its check run, or no signal at all in a container. */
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

/** `@actions/github` reads the event file as it loads, so importing it can fail. */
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

/** Rejects on the signal that the runner sends a few seconds before it kills a cancelled or timed-out job. */
function rejectOnSignal<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(new CannotRun('The job was cancelled or ran out of time. Run it again.'));
    process.on('SIGINT', cancel).on('SIGTERM', cancel).on('uncaughtException', reject);
    work.then(resolve, reject);
  });
}

/** Fails the check run and exits, since the interrupted check may still be waiting for git or GitHub. */
async function failAndExit(api: RepositoryApi, job: CheckJob, reason: string): Promise<never> {
  const run = await abandonCheckRun(api, job, reason).catch((error: unknown) => {
    logWarning(`The check run may still be in progress: ${messageOf(error)}.`);
  });
  await concludeUnfinished(reason, run?.url);
  await new Promise((flushed) => process.stdout.write('', flushed));
  process.exit();
}
