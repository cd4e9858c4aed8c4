import { expect, test } from 'vitest';
import { canonical } from '../../src/json/canonical.js';
import { withInexactSpelled } from '../../src/json/numbers.js';
import { stepsOf, valueAt } from '../../src/json/pointer.js';
import { locate } from '../../src/json/positions.js';
import { findInStrings } from '../../src/json/strings.js';

test.each([
  ['{"b": [1.0, -0, 1E3], "a": null}', '{"a":null,"b":[1,0,1000]}'],
  ['{"10": 1, "9": 2, "__proto__": 3}', '{"10":1,"9":2,"__proto__":3}'],
  ['{"\\uff5e": 1, "\\ud83e\\uddec": 2}', '{"🧬":2,"～":1}'],
  ['["\\u000f\\/", 1e21, 0.0000001]', '["\\u000f/",1e+21,1e-7]'],
])('the canonical form of %s', (text, expected) => {
  expect(canonical(JSON.parse(text))).toBe(expected);
});

test.each([
  ['0.1', false],
  ['1.500000000000000000000', false],
  ['9007199254740992', false],
  ['1e21', false],
  ['-0.0e5', false],
  ['9007199254740993', true],
  ['0.12345678901234567890123', true],
  ['1e400', true],
  ['1e-400', true],
])('whether a double loses %s', (literal, lost) => {
  const s = '12345678901234567890';
  expect(withInexactSpelled(`{"n": [${literal}], "s": "${s}"}`)).toEqual(lost ? { n: [literal], s } : null);
});

test.each(['/list/01', '/list/-', '/list/length', '/list/2', '/constructor', '/text/0'])(
  '%s leads nowhere',
  (pointer) => {
    expect(valueAt({ list: [1, 2], text: 'ab' }, stepsOf(pointer))).toBeUndefined();
  },
);

test.each(['list', '/a~2', '/a~'])('%s is no pointer', (text) => {
  expect(stepsOf(text)).toBeNull();
});

test('a place is the value, the name when asked, or the last value on the way', () => {
  const places = [
    { pointer: '/a/b' },
    { pointer: '/a/b', onName: true },
    { pointer: '/a/none/deeper' },
    { pointer: '' },
  ];
  expect(locate({ text: '\r\n{\r\n "a": {\r\n  "b": 1}}' }, places)).toEqual([
    { line: 4, column: 8 },
    { line: 4, column: 3 },
    { line: 3, column: 7 },
    { line: 2, column: 1 },
  ]);
});

test('strings are searched in values and in names', () => {
  const found = findInStrings({ a: ['no', 'hit one'], 'hit/two': 1 }, (text) =>
    text.startsWith('hit') ? text.length : null,
  );
  expect(found).toEqual([
    { pointer: '/a/1', found: 7 },
    { pointer: '/hit~1two', onName: true, found: 7 },
  ]);
});
