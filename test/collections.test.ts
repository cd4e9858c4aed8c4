import { expect, test } from 'vitest';
import { repeatsAmong } from '../src/collections/groups.js';

test('a repeated key names its first item, however long it is', () => {
  const long = (end) => 'k'.repeat(20_000) + end;
  const keys = ['1', 1, long('a'), undefined, long('b'), undefined, 1, long('a'), 1];
  const repeats = repeatsAmong(keys, (key) => key).map(({ index, first }) => `${index} repeats ${first}`);
  expect(repeats).toEqual(['6 repeats 1', '7 repeats 2', '8 repeats 1']);
});
