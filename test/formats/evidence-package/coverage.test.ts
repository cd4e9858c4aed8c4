import { expect, test } from 'vitest';
import { Coverage } from '../../../src/formats/evidence-package/compare/coverage.js';

const complete = (scope, ...excluded) => ({ scope, status: 'COMPLETE', excluded });
const partial = (scope) => ({ scope, status: 'PARTIAL' });

test.each([
  [true, 'src/a.py', [complete('.')]],
  [true, '.', [complete('./')]],
  [true, 'src/a.py', [partial('.'), complete('.\\src\\')]],
  [true, 'src/a.py', [complete('src/a.py')]],
  [false, 'src/a.py', [complete('.'), partial('src')]],
  [false, 'src/a.py', [complete('src'), partial('src')]],
  [false, 'src/a.py', [complete('sr')]],
  [false, 'src', [complete('src/a')]],
  [false, 'src/a.py', [complete('.', 'src/')]],
  [true, 'srcs/a.py', [complete('.', 'src')]],
  [false, 'src/gen/a.py', [complete('src', 'src/gen')]],
  [false, 'src/gen/a.py', [complete('src', 'gen')]],
  [true, 'gen/a.py', [complete('.'), complete('src', 'gen')]],
  [false, 'src/gen/a.py', [complete('.', 'src/gen'), complete('src')]],
  [false, 'old/a.py', [complete('.', 'old'), complete('old')]],
  [false, 'old/a/b.py', [complete('.', 'old/**')]],
  [false, 'old', [complete('.', 'old/**')]],
  [false, 'old/a/b.py', [complete('.', 'o*'), complete('old/a')]],
  [false, 'src/a.test.ts', [complete('.', '*.test.ts')]],
  [false, 'src/.a.test.ts', [complete('.', '**/*.test.ts'), complete('src')]],
  [true, 'src/a.ts', [complete('.', '**/*.test.ts')]],
  [false, 'lib/a/dist/b.js', [complete('.', 'lib/*/dist')]],
  [false, 'lib/a/dist/b.js', [complete('lib', '*/dist')]],
  [false, 'lib/b.js', [complete('.', '{app,lib}/*.js')]],
  [false, 'app/[id]/page.ts', [complete('.', 'app/[id]')]],
  [false, 'app/[id]/a.md', [complete('app/[id]', '*.md')]],
  [false, 'app/[id]/a.md', [complete('app/[id]', 'app/[id]/*.md')]],
])('complete is %s for %s under %j', async (expected, path, rows) => {
  expect((await Coverage.of(rows)).isComplete(path)).toBe(expected);
});

test('5,000 scopes with globs judge 100,000 paths', async () => {
  const coverage = await Coverage.of(Array.from({ length: 5000 }, (_, n) => complete(`m${n}`, `m${n}/*.md`)));
  const paths = Array.from({ length: 100_000 }, (_, n) => `m${n % 10_000}/f${n}.${n % 2 ? 'md' : 'py'}`);
  expect(paths.filter((path) => coverage.isComplete(path))).toHaveLength(25_000);
});

test('10,000 globs of one scope judge 20,000 paths', async () => {
  const coverage = await Coverage.of([
    { ...complete('.'), excluded: Array.from({ length: 10_000 }, (_, n) => `**/gen${n}/*.py`) },
  ]);
  const paths = Array.from({ length: 20_000 }, (_, n) => `src/gen${n}/a.py`);
  expect(paths.filter((path) => coverage.isComplete(path))).toEqual(paths.slice(10_000));
});

test('a path too long to be tried against a glob is not taken as examined', async () => {
  const path = `${'a/'.repeat(200_000)}b.md`;
  expect((await Coverage.of([complete('.', '*.md')])).isComplete(path)).toBe(false);
});

test.each([
  ['**/gen/*.py', 'a/gen/b.py', 'a/gens/b.py'],
  ['**/{gen,out}/*.py', 'a/out/b.py', 'a/b.py'],
  ['{gen/*.py,*.md}', 'a.md', 'a.py'],
  ['*/gen', 'a/gen/deep/b.py', 'gen/b.py'],
])('the glob %s excludes %s and not %s', async (glob, ...paths) => {
  const coverage = await Coverage.of([complete('.', glob)]);
  expect(paths.map((path) => coverage.isComplete(path))).toEqual([false, true]);
});

test.each([
  ['long', `src/*${'a'.repeat(5000)}`],
  ['intricate', `src/*${'!(a)'.repeat(1000)}`],
])('nothing below the start of a glob too %s to read is taken as examined', async (_, glob) => {
  const coverage = await Coverage.of([complete('.', glob)]);
  expect(['src/a.py', 'lib/a.py'].map((path) => coverage.isComplete(path))).toEqual([false, true]);
});
