// Sends and times deliveries on a thread of its own: the stand-in for GitHub blocks the main one while it runs git.
import { once } from 'node:events';
import { isMainThread, MessageChannel, parentPort, Worker } from 'node:worker_threads';

const GITHUB_GIVES_UP_MS = 10_000;

const thread = isMainThread ? new Worker(new URL(import.meta.url), { execArgv: [] }) : null;
thread?.unref();

/** Takes the arguments of `fetch`. The status is 0 when there was no answer. */
export async function send(request) {
  const { port1, port2 } = new MessageChannel();
  thread.postMessage({ request, port: port2 }, [port2]);
  const [answer] = await once(port1, 'message');
  port1.close();
  return answer;
}

if (!isMainThread) {
  // The first `fetch` loads its library, which is no part of an answer's time.
  await fetch('data:,');
  parentPort.on('message', async ({ request: [url, options], port }) => {
    const sent = performance.now();
    const reply = await fetch(url, { ...options, signal: AbortSignal.timeout(GITHUB_GIVES_UP_MS) }).catch(() => null);
    await reply?.arrayBuffer();
    port.postMessage({ status: reply?.status ?? 0, ms: performance.now() - sent });
  });
}
