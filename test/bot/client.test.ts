import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clientClass } from '../../src/bot/client.js';
import { github } from '../support/github.js';
import { repository } from '../support/repository.js';

test('requests go through the proxy that the environment names', async () => {
  const hub = await github(repository());
  const { host, port } = new URL(hub.url);
  const asked = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    asked.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    proxy.close();
  });
  vi.stubEnv('http_proxy', `http://127.0.0.1:${proxy.address().port}`);
  vi.stubEnv('no_proxy', '');
  const client = new (clientClass(hub.env.GITHUB_API_URL))({ auth: hub.token });
  expect([(await client.request('GET /repos/acme/shop')).status, asked]).toEqual([200, [host]]);
});
