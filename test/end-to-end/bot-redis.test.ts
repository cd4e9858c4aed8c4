import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { withLease } from '../../src/bot/redis-lease.js';
import { RedisQueue } from '../../src/bot/redis-queue.js';
import { brokenProposal, hold, runsOf, settled, startBot } from '../bot/harness.js';
import { redisServer, until } from '../bot/processes.js';
import { faults, isCompletion, isCreate, pullRequest } from '../support/github.js';
import { installed } from '../support/programs.js';
import { folder } from '../support/repository.js';
import { HAS_SIGNALS } from '../support/system.js';

async function stoppedRedis() {
  const redis = await redisServer(folder());
  onTestFinished(() => redis.kill());
  return redis;
}

const startRedis = async () => (await stoppedRedis()).start();
const connected = (bot) => until('the queue', async () => (await bot.health()).queue === 'ready');

async function botOn(redis, hub, env = {}, args = []) {
  const bot = await startBot(hub, { REDIS_URL: redis.url, ...env }, args);
  await connected(bot);
  return bot;
}

describe.runIf(HAS_SIGNALS && installed('redis-server'))('with redis-server', () => {
  test('two processes make one run of a head, whichever of them hears of it, and however often', async () => {
    const { hub, head, open } = await brokenProposal();
    const redis = await startRedis();
    const event = open();
    const bots = await Promise.all([botOn(redis, hub), botOn(redis, hub)]);
    const statuses = bots.flatMap((bot) => [bot.deliver(event, { id: 'same' }), bot.deliver(event)]);
    expect(await Promise.all(statuses)).toEqual([202, 202, 202, 202]);
    await settled(bots, 3);
    await bots[1].deliver(event, { id: 'same' });
    expect(await bots[0].health()).toEqual({ queue: 'ready', waiting: 0 });
    expect(await Promise.all(bots.map((bot) => bot.stop()))).toEqual([0, 0]);
    expect(hub.tokenRequests).toHaveLength(3);
    expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
  });

  test('without Redis a delivery gets a 503, and can be delivered again once it is back', async () => {
    const { hub, head, open } = await brokenProposal();
    const redis = await stoppedRedis();
    const bot = await startBot(hub, { REDIS_URL: redis.url });
    expect(await bot.deliver(open(), { id: 'one' })).toBe(503);
    expect(await bot.health()).toEqual({ queue: 'unreachable', waiting: null });
    await redis.start();
    await connected(bot);
    expect(await bot.deliver(open(), { id: 'one' })).toBe(202);
    await settled(bot, 1);
    expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);

    redis.child.kill('SIGSTOP');
    expect(await bot.deliver(open())).toBe(503);
    await redis.kill();
    expect(await bot.deliver(open())).toBe(503);
    expect(await bot.stop()).toBe(0);
    expect(bot.lines.join()).not.toContain(redis.password);
    expect(bot.logged('queue error').length).toBeLessThan(12);
  });

  test('after a long outage, one process stops without a word on stderr and another carries on', async () => {
    const { hub, head, open } = await brokenProposal();
    const redis = await startRedis();
    const [leaving, staying] = await Promise.all([botOn(redis, hub), botOn(redis, hub)]);
    await redis.kill();
    // After 6 s BullMQ gives up its wait for a job, and reopens that connection itself.
    await sleep(6500);
    expect([await leaving.stop(), leaving.stderr]).toEqual([0, '']);
    await redis.start();
    await connected(staying);
    await staying.deliver(open());
    await settled(staying, 1);
    expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
  });

  test('a process that never reached Redis stops at a signal', async () => {
    const { hub } = await brokenProposal();
    const bot = await startBot(hub, { REDIS_URL: (await stoppedRedis()).url });
    expect(await bot.stop()).toBe(0);
  });

  test('a running check ends, and so does a drain, while Redis does not answer', async () => {
    const { hub, head, open } = await brokenProposal();
    const redis = await startRedis();
    const bot = await botOn(redis, hub);
    const gate = hold(hub);
    await bot.deliver(open());
    await gate.reached();
    redis.child.kill('SIGSTOP');
    const exited = bot.stop();
    gate.release();
    expect(await exited).toBe(0);
    expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
  });

  test("a killed worker's run is adopted across a restart of Redis, with no annotation doubled", async () => {
    const { hub, head, open } = await brokenProposal(60);
    const redis = await startRedis();
    const doomed = await botOn(redis, hub);
    hub.fault = (request) => (isCompletion(request) ? 'hang' : null);
    await doomed.deliver(open());
    await until('the last request', () => hub.requests.some(isCompletion));
    const survivor = await botOn(redis, hub);
    await doomed.stop('SIGKILL');
    await redis.kill();
    await redis.start();
    hub.fault = () => null;
    await settled(survivor, 1);
    expect(survivor.logged('check adopted')).toHaveLength(1);
    expect(runsOf(hub)).toEqual([[head, 'failure', 60]]);
  });

  test('a stuck repository leaves a slot to another, and a drain leaves the backlog to a successor', async () => {
    const { hub, repo, head, open } = await brokenProposal();
    const other = hub.host(repo, 'other');
    const redis = await startRedis();
    const bot = await botOn(redis, hub, { CHECK_CONCURRENCY: '2' });
    const gate = hold(hub, ({ git, path }) => git && path.startsWith('/acme/shop'));
    await bot.deliver(open());
    await bot.deliver(open(repo.commit({ 'a.txt': '1' }), { number: 2 }));
    await bot.deliver(pullRequest(other, head));
    await settled(bot, 1);
    expect(runsOf(other)).toEqual([[head, 'failure', 1]]);
    const exited = bot.stop();
    await until('the drain', () => bot.logged('draining')[0]);
    gate.release();
    expect(await exited).toBe(0);
    expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
    await settled(await botOn(redis, hub), 1);
    expect(hub.runs.map((run) => run.conclusion)).toEqual(['failure', 'failure']);
  });

  test('a task that fails is tried again, and one that is refused can be delivered again', async () => {
    const { hub, head, open } = await brokenProposal();
    const bot = await botOn(await startRedis(), hub);
    hub.fault = faults(isCreate, [404, { message: 'Not Found' }], [410, { message: 'Gone' }]);
    await bot.deliver(open(), { id: 'one' });
    await until('the task to be given up', () => bot.logged('task given up')[0]);
    expect([bot.logged('attempt failed').length, bot.logged('task refused').length]).toEqual([1, 1]);
    // Redis forgets the delivery a moment after the log says so.
    await until('a run', async () => (await bot.deliver(open(), { id: 'one' })) && hub.runs.length > 0);
    await settled(bot, 1);
    expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
    expect(bot.logged('queue at risk')).toEqual([]);
  });

  test('a Redis that can lose tasks is named in the log, and nowhere else', async () => {
    const { hub } = await brokenProposal();
    const redis = await (await stoppedRedis()).start('--appendonly', 'no', '--maxmemory-policy', 'allkeys-lru');
    const bot = await botOn(redis, hub);
    await until('the warnings', () => bot.logged('queue at risk')[1]);
    expect(bot.lines.join()).toMatch(/appendonly to yes.*maxmemory-policy to noeviction/);
  });

  test('--catch-up looks for missed pull requests', async () => {
    const { hub, head, open } = await brokenProposal();
    open();
    await settled(await botOn(await startRedis(), hub, {}, ['--catch-up']), 1);
    expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
  });

  test('a freed slot goes to a job that was put off, without waiting for its delay', async () => {
    const { url } = await startRedis();
    const ends = [];
    const work = () => new Promise((end) => ends.push(end));
    const queue = new RedisQueue(work, url, { appId: 1, concurrency: 2 }, () => {}, { stepMs: 3.6e6, maxMs: 3.6e6 });
    const client = new Redis(url);
    await until('the queue', () => queue.waiting().then(Number.isInteger, () => false));
    for (const name of ['a', 'b']) await queue.add({ delivery: name, head: name, repository: { id: 1 } });
    await until('the second job to be put off', () => client.zcard('bull:evidence-check-1:delayed'));
    client.disconnect();
    expect(ends).toHaveLength(1);
    ends[0]();
    (await until('the second job', () => ends[1]))();
    await queue.drain();
  });

  test('the worker waits for a delayed job in fractions of a second', async () => {
    const { url } = await startRedis();
    const client = new Redis(url);
    const waits = [];
    const monitor = await client.monitor();
    monitor.on('monitor', (_, [command, , seconds]) => command === 'bzpopmin' && waits.push(Number(seconds)));
    await client.set('evidence-check-1:lane:1-a', 'another process');
    const queue = new RedisQueue(null, url, { appId: 1, concurrency: 2 }, () => {});
    await until('the queue', () => queue.waiting().then(Number.isInteger, () => false));
    await queue.add({ delivery: 'a', head: 'a', repository: { id: 1 } });
    await until('a short wait', () => waits.some((seconds) => !Number.isInteger(seconds)), 20);
    await queue.drain();
    for (const connection of [monitor, client]) connection.disconnect();
  });

  test('a lease excludes others, and its holder learns when another has taken it', async () => {
    const client = new Redis((await startRedis()).url);
    onTestFinished(() => client.disconnect());
    let isLost = false;
    const lose = () => {
      isLost = true;
    };
    await withLease(client, 'lane', lose, async () => {
      expect(await withLease(client, 'lane', lose, async () => expect.unreachable())).toBe(false);
      await client.set('lane', 'another');
      await until('the loss', () => isLost);
    });
    expect(await client.get('lane')).toBe('another');
  });
});
