import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { gradeFate } from '../../../src/citations/grade/index.js';
import { describeCause, describeMinorEdits } from '../../../src/citations/words/grade.js';
import { openRepository } from '../../../src/git/local.js';
import { repository } from '../../support/repository.js';
import { caveatsOf, treeOf } from '../support.js';
import { graded, gradeIn, versionsOf } from './support.js';

const VIEW = 'from rules import MOST\n«cap(MOST)»\n';
const RULES = '# Limits.\nMOST = ⟦5¦9⟧\n';
const lines = (path, start_line, end_line = start_line) => ({ path, start_line, end_line });

// biome-ignore format: one case a line
test.each([
  [{ 'a.py': VIEW, 'rules.py': RULES }, '"MOST" changed.', lines('rules.py', 2), lines('rules.py', 2)],
  [{ 'a.py': 'A = [\n    1,\n    ⟦2¦3⟧,\n]\n«cap(A)»\n' }, '"A" changed.', lines('a.py', 3), lines('a.py', 3)],
  [{ 'a.py': '⟦¦a = 1\nb = 2\n⟧c = 3\n⟦@login\n¦⟧def f():\n    «wipe()»\n' }, 'The decorator or attribute "@login" is gone.', lines('a.py', 2), lines('a.py', 4)],
  [{ 'a.py': 'def f(a):\n⟦¦    if a:\n        return\n⟧    «check()»\n' }, 'A "return" above the cited code is new.', null, lines('a.py', 3)],
  [{ 'a.py': 'def may():\n    a()\n    ⟦b¦c⟧()\n    d()\n«assert may()»\n' }, '"may", which the cited code calls in a condition, was edited.', lines('a.py', 3), lines('a.py', 3)],
])('a cause is on the lines that were edited: %j', async (files, words, before, cited) => {
  const { causes } = await graded(files);
  expect(causes.map((cause) => [describeCause(cause), cause.before, cause.cited])).toEqual([[words, before, cited]]);
});

test('a slightly edited excerpt has its new lines, and says what changed', async () => {
  const fate = await graded({ 'a.py': 'def f(a):\n    ⟦b¦c⟧ = a\n    «⟦d = g(b)¦d: int = g(\n        c,\n    )⟧»\n' });
  expect([fate.state, fate.cited]).toEqual(['reformatted', lines('a.py', 3, 5)]);
  expect(describeMinorEdits(fate.minorEdits)).toBe('Layout aside, only types and the name "b" changed.');
});

/** Grades an excerpt that holds, and lists the files that were read. */
async function holding(files) {
  const { place, before, after } = versionsOf(files);
  const [from, to] = [treeOf(before), treeOf(after)];
  const fate = await gradeFate({ tree: from, place }, to, { state: 'holds', now: place, cited: place });
  return { fate, reads: [...new Set([...from.reads, ...to.reads])].sort() };
}

test('nothing is read when no file of its language changed', async () => {
  const { reads } = await holding({ 'a.py': VIEW, 'rules.py': 'MOST = 5\n', 'a.go': '⟦a¦b⟧', 'README.md': '⟦a¦b⟧' });
  expect(reads).toEqual([]);
});

test('only the changed files of its language are read', async () => {
  const { reads } = await holding({ 'a.py': VIEW, 'rules.py': RULES, 'same.py': 'MOST = 5\n', 'a.go': '⟦a¦b⟧' });
  expect(reads).toEqual(['a.py', 'rules.py']);
});

const many = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`rules/${at}.py`, text]));
const TOO_LONG_TO_PARSE = `# ${'a'.repeat(2 ** 20)}\n`;

test.each([
  ['too many files changed', many(2001, '⟦a¦b⟧\n')],
  ['too many files may define the name', many(101, RULES)],
  ['a file that may define it is not parsed', { 'rules.py': RULES + TOO_LONG_TO_PARSE }],
])('it says so when %s', async (_, others) => {
  const { fate } = await holding({ 'a.py': VIEW, ...others });
  expect(caveatsOf(fate)).toMatch(/were not all compared/);
});

test('a changed file that defines none of its names differently is not parsed', async () => {
  const { fate } = await holding({ 'a.py': VIEW, 'rules.py': `MOST = 5\nLEAST = ⟦1¦2⟧\n${TOO_LONG_TO_PARSE}` });
  expect(fate.caveats).toBeUndefined();
});

test('an uncommitted edit in the work tree is a cause', async () => {
  const { place, before, after } = versionsOf({ 'a.py': VIEW, 'rules.py': RULES });
  const repo = repository(before);
  writeFileSync(join(repo.dir, 'rules.py'), after['rules.py']);
  const opened = await openRepository(repo.dir);
  onTestFinished(() => opened.close());
  const fate = await gradeIn({ tree: await opened.history.commit(repo.first), place }, opened.workTree);
  expect(fate.causes.map(({ name }) => name)).toEqual(['MOST']);
});
