import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { GitHubApp } from '../../src/bot/app.js';
import { MemoryQueue } from '../../src/bot/memory-queue.js';
import { webhookServer } from '../../src/bot/server.js';
import { PEM, SECRET, signatureOf, until } from './processes.js';

const MEBIBYTE = 2 ** 20;
const OPENED = JSON.stringify({
  action: 'opened',
  installation: { id: 7 },
  repository: { id: 1, name: 'shop', owner: { login: 'acme' } },
  pull_request: { number: 1, title: 'Café �', head: { sha: 'a'.repeat(40) }, base: { ref: 'main' } },
});

async function listen(secret = SECRET) {
  const [started, logged] = [[], []];
  const queue = new MemoryQueue(
    (task) => new Promise(() => started.push(task)),
    { concurrency: 1, backlog: 2 },
    () => {},
  );
  const server = webhookServer({
    appId: 1,
    isSigned: (body, signature) => app.isSigned(body, signature),
    queue,
    log: (_level, _message, fields) => logged.push(fields),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  const url = `http://127.0.0.1:${port}`;
  const app = new GitHubApp({ appId: 1, privateKey: PEM, secret, apiUrl: url });
  async function post(body, { id = 'd-1', event = 'pull_request', signature = signatureOf(body) } = {}) {
    const headers = { 'x-github-event': event, 'x-github-delivery': id, 'x-hub-signature-256': signature };
    return (await fetch(`${url}/api/github/webhooks?via=proxy`, { method: 'POST', headers, body, duplex: 'half' }))
      .status;
  }
  return { url, port, post, started, logged };
}

test.each([
  ['a signed event', OPENED, {}, 202],
  ['no signature', OPENED, { signature: '' }, 401],
  ['another secret', OPENED, { signature: signatureOf(OPENED, 'other') }, 401],
  ['half a signature', OPENED, { signature: signatureOf(OPENED).slice(0, 40) }, 401],
  ['the same JSON in other bytes', `${OPENED} `, { signature: signatureOf(OPENED) }, 401],
  ['an unsigned ping', '{}', { event: 'ping', signature: 'sha256=0' }, 401],
  ['unsigned rubbish', '{', { id: '', signature: 'sha256=0' }, 401],
  ['an empty body', '', { signature: 'sha256=0' }, 401],
  ['signed rubbish', '{', {}, 400],
  ['no delivery id', OPENED, { id: '' }, 400],
  ['a ping', '{}', { event: 'ping' }, 200],
  ['another event', OPENED, { event: 'issues' }, 200],
])('%s', async (_, body, options, status) => {
  const { post, started } = await listen();
  expect(await post(body, options)).toBe(status);
  expect(started).toHaveLength(status === 202 ? 1 : 0);
});

test('bytes that only decode to the signed text are not signed', async () => {
  const [before, after] = OPENED.split('�').map((part) => Buffer.from(part));
  const body = Buffer.concat([before, Buffer.of(0xff), after]);
  expect(await (await listen()).post(body, { signature: signatureOf(OPENED) })).toBe(401);
});

test("the example in GitHub's documentation is verified, and then found not to be JSON", async () => {
  const { post } = await listen("It's a Secret to Everybody");
  const signature = 'sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17';
  expect(await post('Hello, World!', { signature })).toBe(400);
});

test('the body limit holds with or without a declared length, and gives its room back', async () => {
  const { post } = await listen();
  const tooLarge = Buffer.alloc(25 * MEBIBYTE + 1, ' ');
  expect(await post(tooLarge)).toBe(413);
  for (let round = 0; round < 5; round++) {
    expect(await post(new Blob([tooLarge]).stream(), { signature: 'sha256=0' })).toBe(413);
  }
  expect(await post(OPENED.padEnd(20 * MEBIBYTE))).toBe(202);
});

test('a sender that leaves in the middle of a body harms nothing', async () => {
  const { port, post, logged } = await listen();
  const head = 'POST /api/github/webhooks HTTP/1.1\r\nhost: x\r\nx-hub-signature-256: x\r\ncontent-length: 99\r\n\r\n';
  connect(port, '127.0.0.1').end(`${head}{`).resume();
  await until('the refusal', () => logged[0]?.status === 400);
  expect(await post(OPENED)).toBe(202);
});

test('a full queue is a 503', async () => {
  const { post } = await listen();
  const statuses = [];
  for (const id of ['1', '2', '3', '1']) statuses.push(await post(OPENED, { id }));
  expect(statuses).toEqual([202, 202, 503, 202]);
});

test.each([
  ['GET', '/healthz', 200],
  ['HEAD', '/healthz', 200],
  ['POST', '/healthz', 405],
  ['GET', '/api/github/webhooks', 405],
  ['POST', '/', 404],
])('%s %s is %i', async (method, path, status) => {
  expect((await fetch((await listen()).url + path, { method })).status).toBe(status);
});
