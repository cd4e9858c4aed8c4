// What replaced stale text: never a neighbour that it did not have, nor a side of a conflict.
import { expect, test } from 'vitest';
import { readExcerpt } from '../../src/citations/excerpt.js';
import { placeAt } from '../../src/citations/place.js';
import { hasConflictMarkers } from '../../src/citations/text/conflict-markers.js';
import { followText } from '../../src/citations/text/follow.js';
import { followValue } from '../../src/citations/values/follow.js';
import { fateInFile, inWords, newSearch, spanOf, treeOf } from './support.js';

const conflict = (ours, theirs) => `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> topic\n`;

test.each([
  [
    'statements after it',
    'py',
    'def f(a):\n«    check(a, 5)»\n',
    'def f(a):\n    check(a, 9)\n    log(a)\n    send(a)\n',
    '2-2',
  ],
  [
    'statements before it',
    'js',
    'function f() {\n«  check(a, 5);»\n}\n',
    'function f() {\n  log(a);\n  check(a, 9);\n}\n',
    '3-3',
  ],
  [
    'more of a body whose start was cited',
    'py',
    '«def f(a):\n    check(a, 5)»\n    go()\n',
    'def f(a):\n    check(a, 9)\n    log(b)\n    go()\n',
    '1-2',
  ],
  [
    'all of a statement that grew',
    'py',
    'def f(a):\n«    if a > 5:\n        stop(a)»\n',
    'def f(a):\n    if a > 9:\n        stop(a, 1)\n        tell()\n    go()\n',
    '2-4',
  ],
  [
    'what was put between its statements',
    'py',
    '«one(a)\ntwo(b)»\n',
    'one(a)\nlog(c, d, e, f, g, h, i)\ntwo(b)\n',
    '1-3',
  ],
  ['a statement on more lines', 'py', '«check(a, 5)»\n', 'check(\n    a,\n    9,\n)\nlog(b)\n', '1-4'],
  [
    'keys after a list',
    'cfg',
    '«needs = [\n  "a>=1",\n  "b>=2",\n]»\nx = 1\n',
    'needs = [\n  "a>=1",\n  "b>=3",\n]\n[docs]\nmore = [\n  "c",\n]\n',
    '1-4',
  ],
  ['keys after two', 'yaml', 'a:\n«  b: 1\n  c: 2»\n', 'a:\n  b: 1\n  c: 3\n  d: 4\n', '2-3'],
  ['its decorators', 'py', '@login\n«def f():\n    a()»\n', '@login\ndef f():\n    b()\n', '2-3'],
  [
    'a conflict in it',
    'py',
    '«if a > 500:\n    stop()»\n',
    `${conflict('if a > 700:', 'if a > 900:')}    stop()\n`,
    null,
  ],
  [
    'branches that swap their bodies',
    'py',
    'if a:\n    «grant()»\nelse:\n    deny()\n',
    'if a:\n    deny()\nelse:\n    grant()\n',
    null,
  ],
  ['a side of a conflict', 'txt', '«the limit is 500»\n', conflict('the limit is 700', 'the limit is 900'), null],
  ['a definition with a conflict', 'sh', '«f() {\n  a 5\n}»\n', `f() {\n${conflict('  a 7', '  a 9')}}\n`, null],
])('a successor, and %s', async (_, ending, before, after, lines) => {
  expect(/see (.*)/.exec(inWords(await fateInFile(`a.${ending}`, before, after)))?.[1] ?? null).toBe(lines);
});

test.each([
  ['a\nc\n', { start_line: 2, end_line: 2 }, true],
  ['a\nx\ny\nc\n', { start_line: 2, end_line: 3 }, undefined],
])('with no successor, %j has a gap or other lines', async (after, cited, isGap) => {
  const fate = await fateInFile('a.txt', 'a\n«b»\nc\n', after);
  expect([fate.cited, fate.isGap]).toEqual([{ path: 'a.txt', ...cited }, isGap]);
});

async function quoteIn(path, before, quote, after) {
  const [tree, to] = [before, after].map((text) => treeOf({ [path]: text }));
  const fate = await followText({ tree, place: placeAt(path, spanOf(before, quote)) }, to, newSearch(), {
    parseIntact: true,
  });
  return fate.state === 'stale'
    ? [fate.loss.kind, fate.successor && (await readExcerpt(to, fate.successor)).text]
    : fate.state;
}

test.each([
  [
    'It has an accuracy of 0.9 here.',
    'accuracy of 0.9',
    'It has an accuracy of 0.99 here.',
    ['grown', 'accuracy of 0.99'],
  ],
  ['We saw 5 cases.', 'saw 5', 'We saw 5,000 cases.', ['grown', 'saw 5,000']],
  ['We saw 5 cases.', '5 cases', 'We saw 0.5 cases.', ['grown', '0.5 cases']],
  ['A gain of 5 points.', '5 points', 'A gain of -5 points.', ['grown', '-5 points']],
  ['It is significant here.', 'significant here', 'It is non-significant here.', ['grown', 'non-significant here']],
  ['It is safe.', 'safe', 'It is unsafe.', ['grown', 'unsafe']],
  ['Users can delete.', 'Users can', "Users can't delete.", ['grown', "Users can't"]],
  ['We saw 5', 'saw 5', 'We saw 5. Then more.', 'holds'],
  ['It is unsafe.', 'safe', 'It is quasisafe.', 'moved'],
  ['结果很好。', '结果很好', '结果很好而且很快。', 'holds'],
  [
    'One. The limit is 500 a day. Two.',
    'The limit is 500',
    'First. The limit is 900 a day. Last.',
    ['edited', 'The limit is 900'],
  ],
  ['The limit is 500.', 'The limit is 500', 'The limit is 900. Ask for more.', ['edited', 'The limit is 900.']],
])('in %j the quote %j becomes part of %j', async (before, quote, after, expected) => {
  expect(await quoteIn('a.md', `${before}\n`, quote, `${after}\n`)).toEqual(expected);
});

test('on a minified line, a successor is no more than the edited statement', async () => {
  const line = (limit, mark) => `var a=${mark};function f(b){check(b,${limit});go(b)}var z=${mark};\n`;
  expect(await quoteIn('a.js', line(5, 1), 'check(b,5)', line(9, 2))).toEqual(['edited', 'check(b,9)']);
});

test.each([
  ['a.json', { pointer: '/scores' }, '{"scores":{"auc":0.7},"seed":1}', '{"auc":0.7,"seed":1}'],
  ['a.csv', { row: 1, column: 'auc' }, 'id,auc\na,0.7\n', `id,auc\n${conflict('a,0.8', 'b,0.9')}`],
])('a value of %s is not succeeded by more than it was', async (path, selector, before, after) => {
  const origin = { tree: treeOf({ [path]: before }), place: { kind: 'artifact', path, ...selector } };
  const fate = await followValue(origin, treeOf({ [path]: after }), newSearch());
  expect([fate.state, fate.successor]).toEqual(['stale', undefined]);
});

test('an underlined heading is no conflict', () => {
  expect(['Title\n=======\n', conflict('a', 'b')].map(hasConflictMarkers)).toEqual([false, true]);
});
