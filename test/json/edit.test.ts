import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editJson } from '../../src/json/edit.js';

const remove = (...indexes) => indexes.map((index) => ({ pointer: `/l/${index}`, remove: true }));

test.each([
  ['a value', '{"a" :\t1.0e0, "b": "\\u0041"}', [{ pointer: '/a', set: 2 }], '{"a" :\t2, "b": "\\u0041"}'],
  ['an equal value', '{"a": 1.0}', [{ pointer: '/a', set: 1 }], '{"a": 1.0}'],
  ['an escaped name', '{"\\u0061": 1}', [{ pointer: '/a', set: 2 }], '{"\\u0061": 2}'],
  ['a last member', '{\r\n\t"a": 1\r\n}', [{ pointer: '/b', set: 'x' }], '{\r\n\t"a": 1,\r\n\t"b": "x"\r\n}'],
  ['a first member', '{"a":1,"b":2}', [{ pointer: '/c', set: 3, first: true }], '{"c":3,"a":1,"b":2}'],
  [
    'a member after a leading comma',
    '{ "a": 1\n, "b": 2 }',
    [{ pointer: '/c', set: 3 }],
    '{ "a": 1\n, "b": 2\n, "c": 3 }',
  ],
  ['the first item', '{"l": [\n 1,\n 2\n]}', remove(0), '{"l": [\n 2\n]}'],
  ['the last two items', '{"l": [\n 1,\n 2,\n 3\n]}', remove(2, 1), '{"l": [\n 1\n]}'],
  ['every item', '{"l": [\n 1,\n 2\n]}', remove(0, 1), '{"l": []}'],
])('%s', (_, text, edits, expected) => {
  expect(editJson(text, edits)).toBe(expected);
});

test('any mix of edits gives the text that the edited value has in the same style', () => {
  const rows = fc.array(fc.constantFrom('keep', 'set', 'add', 'remove'), { minLength: 1 });
  fc.assert(
    fc.property(rows, fc.constantFrom(0, 2, '\t'), (fates, indent) => {
      const write = (l) => JSON.stringify({ l }, null, indent);
      const after = { keep: [{ a: 0 }], set: [{ a: 1 }], add: [{ a: 0, b: 1 }], remove: [] };
      const edits = fates.flatMap((fate, at) => {
        if (fate === 'remove') return remove(at);
        return fate === 'keep' ? [] : [{ pointer: `/l/${at}/${fate === 'set' ? 'a' : 'b'}`, set: 1 }];
      });
      expect(editJson(write(fates.map(() => ({ a: 0 }))), edits)).toBe(write(fates.flatMap((fate) => after[fate])));
    }),
    { seed: 7 },
  );
});

test('50,000 edits', () => {
  const rows = (a) => ({ l: Array.from({ length: 50_000 }, () => ({ a })) });
  const edits = rows(0).l.map((_, at) => ({ pointer: `/l/${at}/a`, set: 10 }));
  expect(editJson(JSON.stringify(rows(0)), edits)).toBe(JSON.stringify(rows(10)));
});
