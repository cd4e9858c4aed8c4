import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../support/repository.js';

const bundle = (word) => `exports.startCli = () => console.log('${word}');`;

function installed() {
  const launcher = readFileSync(new URL('../../src/build/cli-launcher.cjs', import.meta.url));
  const dir = folder({ 'cli.js': launcher, 'index.js': bundle('old') });
  const home = folder();
  const run = (env = {}) =>
    spawnSync(process.execPath, [join(dir, 'cli.js'), 'check'], { env: { HOME: home, ...env }, encoding: 'utf8' })
      .stdout;
  return { dir, home, run, cache: join(home, '.cache/evidence-check/compiled') };
}

test('compiled code is saved once, and never stands in for another bundle of the same length', () => {
  const { dir, run, cache } = installed();
  expect(run()).toBe('old\n');
  const saved = statSync(cache).ino;
  expect([run(), statSync(cache).ino]).toEqual(['old\n', saved]);
  writeFileSync(join(dir, 'index.js'), bundle('new'));
  expect(run()).toBe('new\n');
});

test('the command runs where nothing may or can be saved', () => {
  const { dir, home, run } = installed();
  expect([run({ NODE_DISABLE_COMPILE_CACHE: '1' }), run({ HOME: join(dir, 'cli.js') })]).toEqual(['old\n', 'old\n']);
  expect(readdirSync(home)).toEqual([]);
});
