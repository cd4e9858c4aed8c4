import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { git } from '../git/process.js';
import { CannotRun } from '../model/errors.js';
import { quote } from '../text/phrases.js';
import { GitHubApp } from './app.js';
import { CatchUp } from './catch-up.js';
import { inJobFolder, newJobFolderPath, removeStaleJobFolders } from './job-folder.js';
import { jsonLog, type Log } from './log.js';
import { MemoryQueue } from './memory-queue.js';
import type { TaskHandler, TaskQueue } from './queue.js';
import { webhookServer } from './server.js';
import type { BotSettings, Environment } from './settings.js';
import type { Task } from './task.js';
import { taskHandler } from './work.js';

const SIGNALS = ['SIGTERM', 'SIGINT'] as const;

interface ServeOptions {
  /** The path of the file that was started. */
  launcher: string;
  env: Environment;
  write(line: string): void;
  /** Run the catch-up even when the queue is in Redis. */
  alwaysCatchUp: boolean;
}

/** Resolves when a signal has come and the queue has drained. */
export async function runBot(
  settings: BotSettings,
  { launcher, env, write, alwaysCatchUp }: ServeOptions,
): Promise<void> {
  const { appId, redisUrl, backlog, limits } = settings;
  await requireGitAndScratch();
  // Under load V8 would grow its young generation by some 30 MB, which a server that mostly waits does not need.
  setFlagsFromString('--semi-space-growth-factor=1');
  const log = jsonLog(write, settings);
  const app = new GitHubApp(settings);
  const enqueue = (task: Task): Promise<void> => queue.add(task);
  const queue = await openQueue(
    taskHandler({ app, settings, launch: { launcher, env, limits }, log, enqueue }),
    settings,
    log,
  );
  const server = webhookServer({ appId, isSigned: (body, signature) => app.isSigned(body, signature), queue, log });

  const stopping = new AbortController();
  const stopped = once(stopping.signal, 'abort');
  const onSignal = (signal: string): void => {
    log('info', stopping.signal.aborted ? 'interrupting' : 'draining', { signal });
    if (stopping.signal.aborted) {
      queue.interrupt();
      // A third signal ends the process, even while it waits for GitHub.
      process.off(signal, onSignal);
    }
    stopping.abort();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    const { address, port } = await listen(server, settings);
    log('info', 'listening', { address, port, queue: redisUrl === undefined ? 'memory' : 'redis' });
    void removeStaleJobFolders();
    if (redisUrl === undefined || alwaysCatchUp) void new CatchUp(app, queue, backlog, log, stopping.signal).run();
    await stopped;
    // Deliveries in flight still get their response, and the port is freed for the next process.
    await close(server);
  } finally {
    await queue.drain();
    for (const signal of SIGNALS) process.off(signal, onSignal);
    // BullMQ can reopen a connection that was silent when it was closed, which would keep the process alive.
    if (redisUrl !== undefined) setTimeout(() => process.exit(), 1000).unref();
  }
  log('info', 'stopped');
}

/** A bot that started without git or a temporary folder would fail every open pull request in its catch-up. */
async function requireGitAndScratch(): Promise<void> {
  await inJobFolder(newJobFolderPath(), async () => {}).catch(({ code }: NodeJS.ErrnoException) => {
    throw new CannotRun(
      `Cannot make a folder in ${quote(tmpdir())} (${code}). Set TMPDIR (TEMP on Windows) to where the bot may write.`,
    );
  });
  await git({ cwd: tmpdir() }, ['--version']);
}

async function openQueue(work: TaskHandler, settings: BotSettings, log: Log): Promise<TaskQueue> {
  if (settings.redisUrl === undefined) return new MemoryQueue(work, settings, log);
  const { RedisQueue } = await import('./redis-queue.js');
  return new RedisQueue(work, settings.redisUrl, settings, log);
}

async function listen(server: Server, { port, host }: BotSettings): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const where = host === undefined ? `port ${port}` : `port ${port} of ${quote(host)}`;
    const remedy = code === 'EADDRINUSE' ? 'Stop what uses it, or set another PORT.' : 'Set another HOST or PORT.';
    throw new CannotRun(`Cannot listen on ${where} (${code}). ${remedy}`);
  }
}

/** Does not wait for idle connections, or for more than 5 s for a stalled one. */
async function close(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const all = setTimeout(() => server.closeAllConnections(), 5000);
  await once(server.close(), 'close');
  clearInterval(idle);
  clearTimeout(all);
}
