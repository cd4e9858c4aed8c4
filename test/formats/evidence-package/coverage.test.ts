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
