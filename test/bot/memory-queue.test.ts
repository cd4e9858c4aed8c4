import { setImmediate as aTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MemoryQueue } from '../../src/bot/memory-queue.js';
import { RETRIES, retryDelay } from '../../src/bot/queue.js';
import { until } from './processes.js';

/** The task `a1` is of the repository `a`. */
const task = (delivery, head = delivery) => ({ delivery, head, repository: { id: delivery.charCodeAt(0) } });

function queueOf({ concurrency = 3, backlog = 100, firstWaitMs = 1 } = {}) {
  const [started, givenUp] = [[], []];
  const running = new Map();
  const work = ({ delivery }, signal) =>
    new Promise((resolve, reject) => {
      started.push(delivery);
      running.set(delivery, { resolve, reject, signal });
    });
  const log = (_level, _message, { delivery }) => givenUp.push(delivery);
  const queue = new MemoryQueue(work, { concurrency, backlog }, log, { attempts: 2, firstWaitMs });
  const add = (...names) => Promise.all(names.map((name) => queue.add(task(name))));
  const end = (name, how = 'resolve') => aTurn(running.get(name)[how]());
  return { queue, started, givenUp, running, add, end };
}

test('one repository cannot take every slot, and a freed slot goes to the one with the fewest', async () => {
  const { started, add, end } = queueOf();
  await add('a1', 'a2', 'a3', 'a4', 'b1', 'c1');
  expect(started).toEqual(['a1', 'a2', 'b1']);
  await end('a1');
  await end('a2');
  expect(started.slice(3)).toEqual(['c1', 'a3']);
});

test('tasks about one commit take turns', async () => {
  const { queue, started, end } = queueOf();
  for (const one of [task('a1', 'x'), task('a2', 'x'), task('a3', 'y')]) await queue.add(one);
  expect(started).toEqual(['a1', 'a3']);
  await end('a1');
  expect(started).toEqual(['a1', 'a3', 'a2']);
});

test('a delivery runs once, whether it waits, runs or has ended', async () => {
  const { started, add, end } = queueOf({ concurrency: 1 });
  await add('a1', 'a2', 'a1', 'a2');
  await end('a1');
  await end('a2');
  await add('a1');
  expect(started).toEqual(['a1', 'a2']);
});

test('the backlog is bounded, one repository gets half, and what was turned down can come again', async () => {
  const { queue, add, end } = queueOf({ concurrency: 1, backlog: 4 });
  await add('a1', 'a2', 'a3');
  await expect(add('a4')).rejects.toThrow('half of the backlog');
  await add('b1', 'b2');
  await expect(add('c1')).rejects.toThrow('full');
  await end('a1');
  await add('c1');
  expect(await queue.waiting()).toBe(4);
});

test('a task that fails is tried again, and forgotten when it is given up', async () => {
  const { queue, started, givenUp, add, end } = queueOf();
  await add('a1');
  await end('a1', 'reject');
  await until('the second attempt', () => started.length === 2);
  await end('a1', 'reject');
  expect([await queue.waiting(), givenUp]).toEqual([0, ['a1']]);
  await add('a1');
  expect(started).toHaveLength(3);
});

test('a drain takes no more, and works off the backlog without waiting for a retry', async () => {
  const { queue, started, add, end } = queueOf({ concurrency: 1, firstWaitMs: 3_600_000 });
  await add('a1', 'a2');
  await end('a1', 'reject');
  const drained = queue.drain().then(() => started.push('drained'));
  await expect(add('a3')).rejects.toThrow('stopping');
  await end('a2');
  expect(started).toEqual(['a1', 'a2', 'a1']);
  await end('a1');
  await drained;
});

test('a drain leaves what the catch-up queued to the next start', async () => {
  const { queue, started, givenUp, add, end } = queueOf({ concurrency: 1 });
  for (const name of ['a1', 'a2']) await queue.add({ ...task(name), cause: 'catch-up' });
  await add('a3');
  const drained = queue.drain();
  await end('a1');
  await end('a3');
  await drained;
  expect([started, givenUp]).toEqual([['a1', 'a3'], []]);
});

test('the attempts outlast an hourly rate limit, and none is over five minutes after the one before', () => {
  const waits = Array.from({ length: RETRIES.attempts - 1 }, (_, index) => retryDelay(index + 1));
  expect(waits.reduce((sum, wait) => sum + wait)).toBeGreaterThan(3_600_000);
  expect([waits[0], Math.max(...waits)]).toEqual([2000, 300_000]);
});

test('an interruption tells the running tasks, and starts no other', async () => {
  const { queue, started, givenUp, running, add, end } = queueOf({ concurrency: 1 });
  await add('a1', 'a2');
  const drained = queue.drain();
  queue.interrupt();
  expect(running.get('a1').signal.reason).toBe('shutdown');
  await end('a1');
  await drained;
  expect([started, givenUp]).toEqual([['a1'], ['a2']]);
});
