import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { batched } from '../../src/git/batched.js';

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
