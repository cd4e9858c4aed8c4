// A check's own process.
import { once } from 'node:events';
import { RepositoryApi } from '../github/api.js';
import { checkOnGitHub } from '../github/check.js';
import type { Order, Receipt } from './child-protocol.js';
import { clientClass } from './client.js';
import { inScratch } from './scratch.js';
import { startWatchdog } from './watchdog.js';

export async function carryOutOrder(): Promise<void> {
  const order = await receiveOrder();
  if (order === undefined) return;
  const { apiUrl, repository, job } = order;
  await startWatchdog(order);
  const client = new (clientClass(apiUrl))({ auth: job.token });
  const api = new RepositoryApi(client, repository, { tokenIsNewUntil: job.tokenIsNewUntil ?? 0 });
  // The folder exists only while the watchdog runs, so the server's death cannot leave it behind.
  const { result, completed, troubles } = await inScratch(job.scratchParent, () => checkOnGitHub(api, job));
  const receipt: Receipt = {
    conclusion: 'report' in result ? result.report.conclusion : 'failure',
    completed,
    troubles: ('failure' in result ? [result.failure, ...troubles] : troubles).map((trouble) =>
      trouble.replaceAll(job.token, '[redacted]'),
    ),
  };
  process.send?.(receipt);
}

/** Undefined when the server has died. */
async function receiveOrder(): Promise<Order | undefined> {
  if (!process.connected) return undefined;
  const [order] = await Promise.race([once(process, 'message'), once(process, 'disconnect')]);
  // Else the channel would keep a process that has failed alive until its time cap.
  process.channel?.unref();
  return order;
}
