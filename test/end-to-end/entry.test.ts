import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { productFile } from '../support/run.js';

test.each([
  ['ends', 'async () => {}', 0, ''],
  ['waits for nothing', '() => new Promise(() => {})', 2, 'evidence-check: The run stopped before it had a result.\n'],
])('a run that %s', (_, run, status, stderr) => {
  const script = `require(${JSON.stringify(productFile('index.js'))}).toItsEnd(${run})`;
  expect(spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' })).toMatchObject({ status, stderr });
});
