// The process that reads a repository, for one check or one decision.
import { once } from 'node:events';
import { RepositoryApi } from '../github/api.js';
import { type CheckJob, checkOnGitHub } from '../github/check.js';
import { draftReviews } from '../github/decisions/draft.js';
import type { ChildCheckResult, ChildInput } from './child-protocol.js';
import { clientClass } from './client.js';
import { inJobFolder } from './job-folder.js';
import { startWatchdog } from './watchdog.js';

export async function runChild(): Promise<void> {
  const input = await receiveInput();
  if (input === undefined) return;
  const { apiUrl, repository, job } = input;
  await startWatchdog(input);
  const client = new (clientClass(apiUrl))({ auth: job.token });
  const api = new RepositoryApi(client, repository, { tokenIsNewUntil: job.tokenIsNewUntil ?? 0 });
  // The folder exists only while the watchdog runs, so the server's death cannot leave it behind.
  const result = await inJobFolder<object>(job.scratchParent, () =>
    'request' in job ? draftReviews(api, job) : check(api, job),
  );
  await new Promise((sent) => process.send?.(result, sent));
}

async function check(api: RepositoryApi, job: CheckJob): Promise<ChildCheckResult> {
  const { result, completed, warnings } = await checkOnGitHub(api, job);
  return {
    conclusion: 'report' in result ? result.report.conclusion : 'failure',
    completed,
    warnings: ('failure' in result ? [result.failure, ...warnings] : warnings).map((warning) =>
      warning.replaceAll(job.token, '[redacted]'),
    ),
  };
}

/** Undefined when the server has died. */
async function receiveInput(): Promise<ChildInput | undefined> {
  if (!process.connected) return undefined;
  const [input] = await Promise.race([once(process, 'message'), once(process, 'disconnect')]);
  // Otherwise the channel would keep a process that has failed alive until its time limit.
  process.channel?.unref();
  return input;
}
