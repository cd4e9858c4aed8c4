// A check's own process.
import { once } from 'node:events';
import { RepositoryApi } from '../github/api.js';
import { checkOnGitHub } from '../github/check.js';
import type { Order, Receipt } from './child-protocol.js';
import { clientClass } from './client.js';
import { startWatchdog } from './watchdog.js';

export async function carryOutOrder(): Promise<void> {
  const [order] = (await once(process, 'message')) as [Order];
  const { apiUrl, repository, job } = order;
  await startWatchdog(order);
  const client = new (clientClass(apiUrl))({ auth: job.token });
  const { result, completed, troubles } = await checkOnGitHub(new RepositoryApi(client, repository), job);
  const receipt: Receipt = {
    conclusion: 'report' in result ? result.report.conclusion : 'failure',
    completed,
    troubles: ('failure' in result ? [result.failure, ...troubles] : troubles).map((trouble) =>
      trouble.replaceAll(job.token, '[redacted]'),
    ),
  };
  process.send?.(receipt);
}
