import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyIndex } from '../src/collections/key-index.js';

const key = fc.oneof(
  fc.string({ maxLength: 2, unit: fc.constantFrom('1', 'a', 'é') }),
  fc.integer({ min: -3, max: 12 }),
  fc.integer({ min: 0, max: 4 }).map((high) => high * 2 ** 32 + 1),
  fc.constantFrom(0.5, 1.5),
);

test('a KeyIndex finds the same items as indexOf does', () => {
  fc.assert(
    fc.property(fc.array(key, { maxLength: 70, size: 'max' }), fc.array(key), (keys, others) => {
      const index = new KeyIndex(keys.length);
      expect(keys.map((one, at) => index.add(one, at))).toEqual(keys.map((one) => keys.indexOf(one)));
      expect(others.map((one) => index.indexOf(one))).toEqual(others.map((one) => keys.indexOf(one)));
    }),
    { seed: 1, numRuns: 300 },
  );
});
