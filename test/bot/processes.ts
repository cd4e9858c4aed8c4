// Real `serve` and `redis-server` processes on loopback, for the tests and the load benchmark.
import { spawn } from 'node:child_process';
import { createHmac, generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

export const SECRET = `secret-${randomUUID()}`;
export const KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
export const PEM = KEY.export({ type: 'pkcs1', format: 'pem' });

export const signatureOf = (body, secret = SECRET) =>
  `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;

/** The arguments of `fetch` for a signed delivery. */
export function deliveryTo(bot, payload, { event = 'pull_request', id = randomUUID() } = {}) {
  const body = JSON.stringify(payload);
  const headers = { 'x-github-event': event, 'x-github-delivery': id, 'x-hub-signature-256': signatureOf(body) };
  return [`${bot.url}/api/github/webhooks`, { method: 'POST', headers, body }];
}

/** Resolves to the first value of `look` that is truthy. */
export async function until(what, look, seconds = 60) {
  for (const giveUp = Date.now() + seconds * 1000; Date.now() < giveUp; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Still waiting for ${what}.`);
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** The bot knows no GitHub but `hub`. Its scratch folders go in `temp`. */
export function spawnBot(cli, hub, temp, settings = {}) {
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: '/dev/null',
    TMPDIR: temp,
    TEMP: settings.env?.TMPDIR ?? temp,
    APP_ID: '1',
    PRIVATE_KEY: PEM,
    WEBHOOK_SECRET: SECRET,
    HOST: '127.0.0.1',
    PORT: '0',
    ...settings.env,
    ...hub.env,
  };
  const child = spawn(process.execPath, [cli, 'serve', ...(settings.args ?? [])], { env, stdio: 'pipe' });
  const bot = {
    child,
    temp,
    url: '',
    lines: [],
    stderr: '',
    exited: once(child, 'close').then(([status]) => status),
    logged: (message) => bot.lines.map((line) => JSON.parse(line)).filter((entry) => entry.message === message),
    async listening() {
      const { port } = await until('the bot to listen', () => {
        if (child.exitCode !== null) throw new Error(`The bot exited: ${bot.stderr}`);
        return bot.logged('listening')[0];
      });
      bot.url = `http://127.0.0.1:${port}`;
      return bot;
    },
    /** Resolves to the status. */
    async deliver(payload, options) {
      const reply = await fetch(...deliveryTo(bot, payload, options));
      await reply.arrayBuffer();
      return reply.status;
    },
    health: async () => (await fetch(`${bot.url}/healthz`)).json(),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return bot.exited;
    },
  };
  createInterface(child.stdout).on('line', (line) => bot.lines.push(line));
  child.stderr.on('data', (chunk) => {
    bot.stderr += chunk;
  });
  return bot;
}

/** Not yet started. It keeps its data in `dir`, across restarts. */
export async function redisServer(dir) {
  const port = await freePort();
  const password = `password-${randomUUID()}`;
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', dir, '--requirepass', password];
  const redis = {
    url: `redis://:${password}@127.0.0.1:${port}`,
    password,
    child: null,
    async start(...settings) {
      redis.child = spawn('redis-server', [...args, '--appendonly', 'yes', '--save', '', ...settings]);
      await once(redis.child, 'spawn');
      for await (const line of createInterface(redis.child.stdout)) {
        if (line.includes('Ready to accept connections')) return redis.child.stdout.resume() && redis;
      }
      throw new Error('redis-server did not start.');
    },
    async kill() {
      if (redis.child?.kill('SIGKILL')) await once(redis.child, 'exit');
    },
  };
  return redis;
}
