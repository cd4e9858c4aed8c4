import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffLines } from '../../src/git/line-diff.js';
import { fromBytes } from '../../src/text/bytes.js';
import { repository } from '../support/repository.js';
import { setVariable } from './support.js';

const numbers = async (before, after) => (await diffLines(before, after)).map(Object.values);

test.each([
  ['an edit', 'a\nb\nc\n', 'a\nB\nc\n', [[2, 1, 2, 1]]],
  ['an insertion', 'a\nb\n', 'a\nx\ny\nb\n', [[1, 0, 2, 2]]],
  ['a deletion', 'a\nb\nc\n', 'c\n', [[1, 2, 0, 0]]],
  ['from nothing', '', 'a\n', [[0, 0, 1, 1]]],
  ['to nothing', 'a\n', '', [[1, 1, 0, 0]]],
  ['no change', 'a\n', 'a\n', []],
  ['a final newline', 'a\nb', 'a\nb\n', []],
  ['a line after a last one with no newline', 'a', 'a\nb', [[1, 0, 2, 1]]],
  ['zero bytes', 'a\0\nb\n', 'a\0\nc\n', [[2, 1, 2, 1]]],
  ['text that looks like a patch', 'a\n', 'a\n@@ -7 +7 @@\nx\rdiff --git a/0 b/0\r@@ -9 +9 @@\n', [[1, 0, 2, 2]]],
])('%s', async (_, before, after, hunks) => {
  expect(await numbers(before, after)).toEqual(hunks);
});

test('the hunks of many calls started together each turn their own text into the other', async () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '', '-c', '+d', 'é'), { maxLength: 20 });
  const textOf = (some) => some.map((line) => `${line}\n`).join('');
  const check = async ([before, after]) => {
    const rebuilt = [...before];
    for (const hunk of (await diffLines(textOf(before), textOf(after))).reverse()) {
      const added = after.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newCount);
      rebuilt.splice(hunk.oldStart - Math.min(hunk.oldCount, 1), hunk.oldCount, ...added);
    }
    expect(rebuilt).toEqual(after);
  };
  await Promise.all(fc.sample(fc.tuple(lines, lines), { seed: 1, numRuns: 200 }).map(check));
});

test('no setting, attribute or variable changes the hunks, and the copies are removed', async () => {
  const settings = '[diff]\n interHunkContext = 9\n noprefix = true\n external = false\n orderFile = none\n';
  const repo = repository({ settings: `${settings}[color]\n ui = always\n`, '.gitattributes': '* -diff\n' });
  repo.git('config', 'diff.orderFile', 'none');
  const before = readdirSync(repo.dir);
  for (const name of ['TMPDIR', 'TEMP']) setVariable(name, repo.dir);
  setVariable('GIT_CONFIG_GLOBAL', join(repo.dir, 'settings'));
  setVariable('GIT_DIFF_OPTS', '-u5');
  expect(await numbers('a\nb\nc\n', 'A\nb\nC\n')).toEqual([
    [1, 1, 1, 1],
    [3, 1, 3, 1],
  ]);
  expect(readdirSync(repo.dir)).toEqual(before);
});

test('two bytes that are not UTF-8 differ', async () => {
  const [before, after] = ['a\ncaf\xe9\n', 'a\ncaf\xe8\n'].map((text) => fromBytes(Buffer.from(text, 'latin1')));
  expect(await diffLines(before, after)).toEqual([{ oldStart: 2, oldCount: 1, newStart: 2, newCount: 1 }]);
});
