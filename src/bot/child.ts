// A check's own process.
import { once } from 'node:events';
import { rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { RepositoryApi } from '../github/api.js';
import { checkOnGitHub } from '../github/check.js';
import type { Order, Receipt } from './child-protocol.js';
import { clientClass } from './client.js';
import { startWatchdog } from './watchdog.js';

export async function carryOutOrder(): Promise<void> {
  const order = await receiveOrder();
  // The server has died, and this process's temporary folder is its scratch folder, still empty.
  if (order === undefined) return rmdirSync(tmpdir());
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

async function receiveOrder(): Promise<Order | undefined> {
  if (!process.connected) return undefined;
  const [order] = await Promise.race([once(process, 'message'), once(process, 'disconnect')]);
  return order;
}
