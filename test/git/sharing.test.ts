import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { batched, takingTurns } from '../../src/git/sharing.js';

test('keys asked for together, or during a load, are loaded together and once', async () => {
  const batches = [];
  const late = [];
  const doubled = batched(async (keys) => {
    if (batches.push(keys) === 1) {
      late.push(doubled(3));
      await nextTurn();
      late.push(doubled(4));
    }
    return (key) => key * 2;
  });
  expect(await Promise.all([1, 2, 1].map(doubled))).toEqual([2, 4, 2]);
  expect(await Promise.all(late)).toEqual([6, 8]);
  expect(batches.map(String)).toEqual(['1,2', '3,4']);
});

test('a failed load fails its own keys alone', async () => {
  const load = batched(async ([first]) => (first === 'bad' ? Promise.reject(new Error('lost')) : (key) => key));
  await expect(load('bad')).rejects.toThrow('lost');
  expect(await load('good')).toBe('good');
});

test('tasks that take turns never exceed their lanes, and outlive a failure', async () => {
  const inTurn = takingTurns(2);
  let running = 0;
  const task = async (index) => {
    const together = ++running;
    await nextTurn();
    running--;
    if (index === 0) throw new Error('lost');
    return together;
  };
  const results = await Promise.allSettled([0, 1, 2, 3, 4, 5].map((index) => inTurn(() => task(index))));
  expect(Math.max(...results.slice(1).map(({ value }) => value))).toBe(2);
});
