import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { folder } from '../support/repository.js';
import { changesOf, productFile, rulesOf } from '../support/run.js';

const DEMO = fileURLToPath(new URL('../../examples/demo.mjs', import.meta.url));

function demo(args = [], variables = {}) {
  const temporary = folder();
  const env = { ...process.env, EVIDENCE_CHECK_CLI: productFile('cli.js'), TMPDIR: temporary, TEMP: temporary };
  const run = spawnSync(process.execPath, [DEMO, ...args], {
    cwd: temporary,
    env: { ...env, ...variables },
    encoding: 'utf8',
  });
  expect(readdirSync(temporary)).toEqual([]);
  return run;
}

test('the demo shows two statements in doubt, accepts them, passes and cleans up', () => {
  const { status, stdout } = demo();
  expect(stdout).toMatch(/^May no longer be true \(2\)\n.*accept place.*Orders above 500 euros.*accept limit/s);
  expect(stdout.match(/(?<=\nPassed: )[^,]*/g)).toEqual(['2 citations stale', '3 statements reaffirmed']);
  expect(status).toBe(0);
});

test('the example truly cites its code, and shows each thing that its page promises', () => {
  const { status: exitCode, stdout } = demo(['--format', 'json', '--fail-on', 'warning']);
  const report = JSON.parse(stdout);
  expect(exitCode).toBe(1);
  expect(report.documents.map(({ status, unchecked }) => [status, unchecked])).toEqual([
    ['accepted', []],
    ['accepted', []],
  ]);
  expect(rulesOf(report, { origin: 'introduced' })).toEqual([
    'anchor/moved',
    'citation/reaffirmed',
    'citation/stale',
    'citation/stale',
  ]);
  expect(rulesOf(report, { origin: 'inherited' })).toEqual(['findings/detected']);
  expect(changesOf(report, 'operations')).toEqual(['added DELETE /orders/{id}', 'changed GET /orders/{id}']);
  expect(changesOf(report, 'entities')).toContain('added Refunds');
  expect(report.counts).toMatchObject({ changes: 5, wording_only: 2 });
});

test('without git it says what it needs', () => {
  const { status, stderr } = demo([], { PATH: folder() });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^The demo could not .* needs git/)]);
});
