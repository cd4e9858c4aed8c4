import { expect, test } from 'vitest';
import { jsonParts } from '../../src/text/json-parts.js';
import { plainJson } from '../../src/text/plain.js';

const long = (length) => Array.from({ length }, (_, n) => ({ n, text: ['##[\u200b\n'] }));

test.each([
  ['no long list', { a: [], b: {}, c: undefined }, 2],
  ['a long list alone', long(2000), 4],
  ['long lists in documents', { gone: undefined, documents: [{ none: [], findings: long(2001) }, null] }, 15],
])('the parts of a value with %s are its whole text', (_name, value, count) => {
  const parts = [...jsonParts(value)];
  expect(parts.join('')).toBe(plainJson(value));
  expect(parts).toHaveLength(count);
});
