import { expect, test } from 'vitest';
import { changesOf, matchByIdentity } from '../../src/compare/collection.js';
import { matchInPasses } from '../../src/compare/match.js';

const letter = { name: 'letter', key: (item) => (item[0] === '-' ? null : item[0]) };
const digit = { name: 'digit', key: (item) => item[1] };

test.each([
  ['a key that is once on each side', 'a1 b2', 'b3 a4', [letter], 'b2=b3 a1=a4', '', ''],
  ['a key that is twice at the base', 'a1 a2', 'a3', [letter], '', 'a1 a2', 'a3'],
  ['a key that is twice at head', 'a1', 'a2 a3', [letter], '', 'a1', 'a2 a3'],
  ['no key', '-1', '-1', [letter], '', '-1', '-1'],
  ['an earlier pass leaves a key unique', 'a1 a2', 'a1 a3', [digit, letter], 'a1=a1 a2=a3', '', ''],
  ['repeats pair in order', 'a1 a2', 'a3 a4 a5', [{ ...letter, repeats: true }], 'a1=a3 a2=a4', '', 'a5'],
  ['a refused pair', 'a1', 'a2', [{ ...letter, allows: () => false }], '', 'a1', 'a2'],
])('%s', (_, base, head, passes, pairs, onlyBase, onlyHead) => {
  const found = matchInPasses(base.split(' '), head.split(' '), passes);
  const lists = [found.pairs.map((pair) => `${pair.base}=${pair.head}`), found.onlyBase, found.onlyHead];
  expect(lists.map((list) => list.join(' '))).toEqual([pairs, onlyBase, onlyHead]);
});

test('a collection tells wording from fact, withholds values, and takes null for absent', () => {
  const item = (id, fields) => ({ name: id, identity: id, pointer: `/${id}`, fields });
  const base = [
    item('same', { a: null }),
    item('worded', { note: 'x' }),
    item('hidden', { body: 1 }),
    item('gone', {}),
  ];
  const head = [item('new', {}), item('hidden', { body: 2 }), item('worded', { note: 'y' }), item('same', {})];
  const changes = changesOf(matchByIdentity(base, head, 'id'), {
    collection: 'rows',
    wording: ['note'],
    withheld: ['body'],
  });
  expect(changes.map(({ kind, name, wordingOnly, fields }) => [kind, name, wordingOnly, fields])).toEqual([
    ['changed', 'hidden', false, [{ field: 'body', withheld: true }]],
    ['changed', 'worded', true, [{ field: 'note', before: 'x', after: 'y' }]],
    ['added', 'new', undefined, undefined],
    ['removed', 'gone', undefined, undefined],
  ]);
});
