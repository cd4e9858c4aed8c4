import { generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLog } from '../../src/bot/log.js';
import { readBotSettings } from '../../src/bot/settings.js';
import { github } from '../support/github.js';
import { folder, repository } from '../support/repository.js';
import { productFile } from '../support/run.js';
import { KEY, PEM, SECRET, spawnBot } from './processes.js';

const PKCS8 = KEY.export({ type: 'pkcs8', format: 'pem' });
const CURVE = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' });
const read = (env, cwd = '.') =>
  readBotSettings({ APP_ID: '1', PRIVATE_KEY: PEM, WEBHOOK_SECRET: SECRET, ...env }, cwd);

test('three settings are enough, and a blank one is not set', () => {
  expect(read({ PORT: '', REDIS_URL: ' ' })).toMatchObject({ port: 3000, redisUrl: undefined, secret: SECRET });
});

test.each([
  ['PKCS#1', PEM],
  ['PKCS#8', PKCS8],
  ['escaped line ends', PEM.replaceAll('\n', '\\n')],
  ['escaped CRLF in quotes', `"${PEM.replaceAll('\n', '\\r\\n')}"`],
  ['spaces for line ends', PEM.replaceAll('\n', ' ')],
  ['base64', Buffer.from(PEM).toString('base64')],
])('a private key in %s is read', (_, PRIVATE_KEY) => {
  expect(read({ PRIVATE_KEY }).privateKey).toBe(PKCS8);
});

test('a Redis address may name a user, a database and an address family', () => {
  const REDIS_URL = 'rediss://bot:50%25@db.example.invalid:6380/2?family=6';
  expect(read({ REDIS_URL }).redisUrl).toBe(REDIS_URL);
});

test('a key file is found from the current folder', () => {
  const cwd = folder({ 'app.pem': PEM.replaceAll('\n', '\r\n') });
  expect(read({ PRIVATE_KEY: '', PRIVATE_KEY_PATH: 'app.pem' }, cwd).privateKey).toBe(PKCS8);
});

test.each([
  ['no secret', { WEBHOOK_SECRET: undefined }, 'WEBHOOK_SECRET is not set'],
  ['a blank secret', { WEBHOOK_SECRET: '  ' }, 'WEBHOOK_SECRET is not set'],
  ['a client id', { APP_ID: 'Iv1.abc' }, 'APP_ID is "Iv1.abc"'],
  ['no key', { PRIVATE_KEY: undefined }, 'Neither PRIVATE_KEY nor PRIVATE_KEY_PATH'],
  ['half a key', { PRIVATE_KEY: PEM.slice(0, 900) }, 'PRIVATE_KEY is not an RSA private key'],
  ['a key of another kind', { PRIVATE_KEY: CURVE }, 'PRIVATE_KEY is not an RSA private key'],
  ['a missing file', { PRIVATE_KEY: '', PRIVATE_KEY_PATH: 'none.pem' }, '"none.pem", which cannot be read (ENOENT)'],
  ['a key as the path', { PRIVATE_KEY: '', PRIVATE_KEY_PATH: PEM }, 'Move it to PRIVATE_KEY'],
  ['a port too high', { PORT: '70000' }, 'PORT is "70000"'],
  ['no slots', { CHECK_CONCURRENCY: '0' }, 'from 1 to 256'],
  ['a unit', { CHECK_MEMORY_MB: '2G' }, 'CHECK_MEMORY_MB is "2G"'],
  ['a bare host', { GITHUB_API_URL: 'git.example.invalid' }, 'GITHUB_API_URL is not'],
  ['another database', { REDIS_URL: `postgres://me:${SECRET}@db.example.invalid` }, 'REDIS_URL is not'],
  ['a bare % in a password', { REDIS_URL: `redis://:${SECRET}%zz@db.example.invalid` }, 'percent-encoded'],
  ['a bare # in a password', { REDIS_URL: `redis://:${SECRET}#@db.example.invalid` }, 'percent-encoded'],
  ['a named database', { REDIS_URL: 'redis://db.example.invalid/queue' }, "database's number"],
  ['a key prefix', { REDIS_URL: 'redis://db.example.invalid?keyPrefix=a' }, 'has an option'],
])('%s is one fault, which repeats no secret', (_, env, expected) => {
  const { faults } = read(env);
  expect(faults).toEqual([expect.stringContaining(expected)]);
  for (const secret of [SECRET, PEM.split('\n')[1].slice(20)]) expect(faults[0]).not.toContain(secret);
});

test.each([
  [{}, 'https://api.github.com', 'https://github.com'],
  [{ GITHUB_API_URL: 'https://api.github.com/' }, 'https://api.github.com', 'https://github.com'],
  [{ GITHUB_API_URL: 'https://git.invalid/api/v3' }, 'https://git.invalid/api/v3', 'https://git.invalid'],
  [{ GITHUB_SERVER_URL: 'https://git.invalid/' }, 'https://git.invalid/api/v3', 'https://git.invalid'],
  [{ GITHUB_SERVER_URL: 'https://acme.ghe.com' }, 'https://api.acme.ghe.com', 'https://acme.ghe.com'],
])('%o names both of the addresses', (env, apiUrl, serverUrl) => {
  expect(read(env)).toMatchObject({ apiUrl, serverUrl });
});

test('serve does not start with bad settings, and gives a line for each', async () => {
  const hub = await github(repository());
  const bot = spawnBot(productFile('cli.js'), hub, folder(), { env: { WEBHOOK_SECRET: '', PORT: 'http' } });
  expect(await bot.exited).toBe(2);
  expect(bot.stderr).toMatch(/^evidence-check: WEBHOOK_SECRET .*\nevidence-check: PORT .*\n$/);
  expect([bot.lines, hub.requests]).toEqual([[], []]);
});

test.each([
  ['PATH', /^evidence-check: The program git was not found\. .*\n$/],
  ['TMPDIR', /^evidence-check: Cannot make a folder in .*ENOENT.*Set TMPDIR.*\n$/],
])('serve does not start with a %s under which every check would fail', async (name, line) => {
  const hub = await github(repository());
  const bot = spawnBot(productFile('cli.js'), hub, folder(), { env: { [name]: join(folder(), 'none') } });
  expect(await bot.exited).toBe(2);
  expect(bot.stderr).toMatch(line);
  expect(hub.requests).toEqual([]);
});

test('a port in use is one line', async () => {
  const hub = await github(repository());
  const bot = spawnBot(productFile('cli.js'), hub, folder(), { env: { PORT: new URL(hub.url).port } });
  expect(await bot.exited).toBe(2);
  expect(bot.stderr).toMatch(/^evidence-check: Cannot listen on port \d+ .*EADDRINUSE.*another PORT\.\n$/);
});

test('the log keeps an entry on one line, and hides a secret that another program echoes', () => {
  const lines = [];
  const log = jsonLog((line) => lines.push(line), { secret: SECRET, redisUrl: 'redis://:open%20sesame@db.invalid' });
  log('error', 'queue error', { reason: `${SECRET}\n  and open sesame`, run: 3 });
  expect(lines).toEqual([expect.stringMatching(/^[^\n]+\n$/)]);
  expect(JSON.parse(lines[0])).toMatchObject({ level: 'error', reason: '[redacted]\n  and [redacted]', run: 3 });
});
