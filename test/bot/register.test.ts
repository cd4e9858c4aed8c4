import { execFile, execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { readBotSettings } from '../../src/bot/settings.js';
import { github } from '../support/github.js';
import { installed } from '../support/programs.js';
import { folder, repository } from '../support/repository.js';
import { cli } from '../support/run.js';
import { confirmRegistration } from './harness.js';
import { KEY, PEM, SECRET, until } from './processes.js';

const BROWSER = installed('chromium', 'google-chrome');
const FILE = 'evidence-check.env';
const DOCUMENTED = JSON.parse(readFileSync(new URL('../../docs/reference/app-manifest.json', import.meta.url), 'utf8'));

async function startRegistering(args = [], newApp = {}) {
  const hub = await github(repository());
  hub.newApp = { pem: PEM, webhook_secret: SECRET, ...newApp };
  const dir = folder();
  let printed = '';
  const print = (text) => {
    printed += text;
  };
  const result = cli(['register', '--url', DOCUMENTED.url, ...args], dir, { env: hub.env, print });
  const address = await until('the address', () => printed.match(/http:\S+/)?.[0]);
  return { hub, dir, address, finished: result.then((ending) => ({ ...ending, printed })) };
}

async function pageInBrowser(address) {
  const flags = [
    ...['--headless', '--disable-gpu', '--no-first-run', `--user-data-dir=${folder()}`],
    ...['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  return (await promisify(execFile)(BROWSER, [...flags, '--dump-dom', address], { timeout: 90_000 })).stdout;
}

test.runIf(BROWSER)('a browser registers the App, and the file holds the settings that serve needs', async () => {
  const { hub, dir, address, finished } = await startRegistering(['--org', 'acme']);
  const page = await pageInBrowser(address);
  const { status, printed } = await finished;
  expect(status).toBe(0);
  const [{ manifest, path, browser }] = hub.manifests;
  expect([path, browser]).toEqual(['/organizations/acme/settings/apps/new', expect.stringContaining('Chrome')]);
  expect(manifest).toEqual({ ...DOCUMENTED, redirect_url: `${address}registered` });
  for (const text of [page, printed]) {
    expect(text).toContain(`${hub.url}/apps/evidence-check/installations/new`);
    for (const secret of [SECRET, PEM.split('\n')[2]]) expect(text).not.toContain(secret);
  }

  expect(statSync(join(dir, FILE)).mode & 0o777).toBe(0o600);
  const command = printed.match(/\((.*)evidence-check serve\)/)[1];
  const script = `${command} "$0" -p 'JSON.stringify(process.env)'`;
  const env = JSON.parse(execFileSync('sh', ['-c', script, process.execPath], { cwd: dir, env: {} }));
  expect(readBotSettings(env, dir)).toMatchObject({
    appId: 1,
    secret: SECRET,
    privateKey: KEY.export({ type: 'pkcs8', format: 'pem' }),
    apiUrl: hub.env.GITHUB_API_URL,
  });
});

test('a return with the wrong state, or a request under another host name, changes nothing', async () => {
  const { hub, dir, address, finished } = await startRegistering();
  const back = await confirmRegistration(address);
  const renamed = await new Promise((answered) => get(address, { headers: { host: 'other.test' } }, answered));
  expect([(await fetch(`${back}x`)).status, renamed.statusCode]).toEqual([404, 403]);
  expect([hub.requests, readdirSync(dir)]).toEqual([[], []]);
  await fetch(back);
  expect([(await finished).status, hub.manifests[0].path]).toEqual([0, '/settings/apps/new']);
});

test('a code that GitHub refuses leaves no file', async () => {
  const { hub, dir, address, finished } = await startRegistering();
  hub.fault = () => [404, { message: 'Not Found' }];
  expect(await (await fetch(await confirmRegistration(address))).text()).toContain('were not saved');
  expect([await finished, readdirSync(dir)]).toMatchObject([{ status: 2, stderr: expect.stringContaining('404') }, []]);
});

test('when GitHub makes no webhook secret, the key is still saved', async () => {
  const { dir, address, finished } = await startRegistering([], { webhook_secret: null });
  await fetch(await confirmRegistration(address));
  expect(await finished).toMatchObject({ status: 1, printed: expect.stringContaining('no webhook secret') });
  expect(readFileSync(join(dir, FILE), 'utf8')).toContain(PEM.split('\n')[2]);
});

test.each([
  [['--url', 'bot.example.com'], '--url takes'],
  [['--url', DOCUMENTED.url, '--org', 'acme/shop'], '--org takes'],
  [['--url', DOCUMENTED.url], 'exists already'],
  [['--url', DOCUMENTED.url, '--output', 'nowhere/app.env'], 'ENOENT'],
])('register %j is refused before it starts', async (args, reason) => {
  const dir = folder({ [FILE]: 'APP_ID=5\n' });
  expect(await cli(['register', ...args], dir)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
  expect(readFileSync(join(dir, FILE), 'utf8')).toBe('APP_ID=5\n');
});

test('git does not add the secrets', async () => {
  const repo = repository({ 'a b/c.txt': '' });
  const file = join(repo.dir, 'a b', '[1].env');
  const { address, finished } = await startRegistering(['--output', file]);
  await fetch(await confirmRegistration(address));
  expect([(await finished).status, statSync(file).isFile(), repo.git('status', '--porcelain')]).toEqual([0, true, '']);
});
