import { expect, test } from 'vitest';
import { resolvePath, tidyPath, whyUnsafe } from '../../src/text/paths.js';
import { counted, listed, quote, safeText, shellWord } from '../../src/text/phrases.js';
import { Suggester } from '../../src/text/suggest.js';

test.each([
  ['.', ''],
  ['./src/', 'src'],
  ['.\\src\\pay.py', 'src/pay.py'],
  ['a//b/../c', 'a/c'],
  ['..a/b..', '..a/b..'],
  ['a/../../b', '../b'],
])('%s is tidied to %s', (path, tidy) => {
  expect(tidyPath(path)).toBe(tidy);
});

test.each(['/etc/hosts', 'C:\\shop', 'c:shop', '\\\\host\\share', '~', '~/shop', 'file:///shop', '..', 'a\\..\\..\\b'])(
  '%s is unsafe',
  (path) => {
    expect(whyUnsafe(path)).not.toBeNull();
    expect(resolvePath('', path)).toBeNull();
  },
);

test('a path may climb as far as the repository, from a folder', () => {
  expect([resolvePath('a/b', '../c'), resolvePath('a', '../../c'), whyUnsafe('a/..b')]).toEqual(['a/c', null, null]);
});

test('a credential is redacted before the text is cut', () => {
  const token = ['gh', 'p_', 'a1B2'.repeat(9)].join('');
  expect(safeText(`key ${token} and more words`, 20)).toBe('key [redacted] and …');
});

test('phrases', () => {
  expect(quote('one\r\n  two')).toBe('"one two"');
  expect(safeText('ab🧬cd', 4)).toBe('ab…');
  expect([counted(1, 'file'), counted(1234567, 'entity', 'entities')]).toEqual(['1 file', '1,234,567 entities']);
  expect([listed(['a']), listed(['a', 'b', 'c'], 'or'), listed(['a', 'b', 'c', 'd'], 'and', 2)]).toEqual([
    'a',
    'a, b or c',
    'a, b and 2 more',
  ]);
  expect([shellWord('a/b.json'), shellWord("it's here")]).toEqual(['a/b.json', "'it'\\''s here'"]);
});

test.each([
  ['entites', 'entities'],
  ['nmae', 'name'],
  ['NAME', 'name'],
  ['key', null],
])('the near miss of %s is %s', (word, meant) => {
  expect(new Suggester().nearest(word, ['names', 'name', 'entities'])).toBe(meant);
});

test('suggestions stop when the budget is spent', () => {
  const suggester = new Suggester();
  expect(suggester.nearest('absent', Array(200_000).fill('x'))).toBeNull();
  expect(suggester.nearest('nmae', ['name'])).toBeNull();
});
