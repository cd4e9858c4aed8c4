import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, utimesSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inWorkspace } from '../../src/cli/workspace.js';
import { writeFiles } from '../../src/cli/write-files.js';
import { setVariable } from '../git/support.js';
import { folder, repository } from '../support/repository.js';
import { cli, productFile } from '../support/run.js';
import { IS_WINDOWS } from '../support/system.js';
import { CITING, citedHotel, LONG_STAY, ROOMS, reviewsIn } from '../support/team.js';

const change = (path, before, after) => ({ path, before: Buffer.from(before), after: Buffer.from(after) });
const write = (dir, ...changes) => inWorkspace({ cwd: dir }, (workspace) => writeFiles(changes, workspace));

function withEditedCode(document = CITING.package) {
  const repo = citedHotel(document);
  repo.commit({ 'rooms.py': ROOMS.replace('14', '21') });
  return repo;
}

/** Runs the command in a process of its own, which runs `code` just before it first renames a file. */
function interrupted(args, cwd, code) {
  const preload = `const fs = require('node:fs'), rename = fs.renameSync;
    fs.renameSync = (...names) => { fs.renameSync = rename; ${code}; rename(...names); };
    require('node:module').syncBuiltinESMExports();`;
  const file = join(folder({ 'preload.cjs': preload }), 'preload.cjs');
  return spawnSync(process.execPath, ['--require', file, productFile('cli.js'), ...args], { cwd, encoding: 'utf8' });
}

test('the next command that writes removes what a killed one left, in any folder', async () => {
  const repo = withEditedCode();
  interrupted(['accept', 'stay'], repo.dir, "process.kill(process.pid, 'SIGKILL')");
  expect(repo.git('status', '--short', '--untracked-files')).toContain('.tmp');
  expect((await cli(['init'], repo.dir)).status).toBe(0);
  expect(repo.git('status', '--short')).toBe('?? .github/');
});

test('a command that comes between the check and the write of another is refused', () => {
  const repo = withEditedCode();
  const second = JSON.stringify([productFile('cli.js'), 'accept', 'stay']);
  const runSecond = `const { status, stderr } = require('node:child_process').spawnSync(process.execPath, ${second});
    console.error(status, String(stderr))`;
  const first = interrupted(['accept', 'stay'], repo.dir, runSecond);
  expect([first.status, first.stderr]).toEqual([0, expect.stringMatching(/^2 .*Another command is writing/)]);
  expect(reviewsIn(repo)).toEqual([expect.stringMatching(/\.json$/)]);
});

test('a file that another program has open for a moment is still written', () => {
  const repo = withEditedCode();
  const busyOnce = "if (!fs.wasBusy) { fs.wasBusy = true; throw Object.assign(new Error('open'), { code: 'EPERM' }); }";
  expect(interrupted(['accept', 'stay'], repo.dir, busyOnce).status).toBe(0);
  expect(reviewsIn(repo)).toEqual([expect.stringMatching(/\.json$/)]);
});

test('of two changes to one version of a file, the second is refused', async () => {
  const repo = repository({ a: 'old' });
  const results = await Promise.allSettled(['one', 'two'].map((text) => write(repo.dir, change('a', 'old', text))));
  const landed = ['one', 'two'].filter((_, at) => results[at].status === 'fulfilled');
  expect(landed).toEqual([repo.read('a')]);
});

test("another machine's temporary file is removed once it is old", async () => {
  const [old, recent] = ['.evidence-check-0123456789ab-1-0.tmp', 'other/.evidence-check-0123456789ab-1-0.tmp'];
  const dir = folder({ a: 'old', [old]: '', [recent]: '' });
  utimesSync(join(dir, old), 1, 1);
  await write(dir, change('a', 'old', 'new'));
  expect([readdirSync(dir).sort(), existsSync(join(dir, recent))]).toEqual([['a', 'other'], true]);
});

describe('outside a sparse checkout', () => {
  const REMEDY = 'git sparse-checkout add .evidence';

  test.each([
    ['a cone', ['set', '--cone', '--sparse-index', 'src']],
    ['patterns', ['set', '--no-cone', '/*', '!/.evidence/']],
  ])('of %s nothing is written, and the remedy works', async (_, sparse) => {
    const repo = withEditedCode();
    repo.git('sparse-checkout', ...sparse);
    expect(await cli(['accept', 'stay'], repo.dir)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(REMEDY),
    });
    expect(existsSync(join(repo.dir, '.evidence'))).toBe(false);
    repo.git(...REMEDY.split(' ').slice(1));
    expect((await cli(['accept', 'stay'], repo.dir)).status).toBe(0);
    repo.commit();
    expect(repo.git('ls-files', '.evidence/reviews')).not.toBe('');
  });

  test('undoing a dismissal gives the same remedy', async () => {
    const repo = citedHotel(CITING.findings);
    await cli(['dismiss', LONG_STAY.finding_id, '--reason', 'false-positive', '--note', 'No.'], repo.dir);
    repo.commit();
    repo.git('sparse-checkout', 'set', '--cone', 'src');
    expect((await cli(['dismiss', LONG_STAY.finding_id, '--undo'], repo.dir)).stderr).toContain(REMEDY);
  });
});

test.skipIf(IS_WINDOWS)('when git finds the disk full, the folder is named', async () => {
  const repo = withEditedCode();
  repo.write({ 'rooms.py': null, 'stays.py': `${ROOMS}# more\n` });
  const realGit = spawnSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).stdout.trim();
  const full = 'echo "fatal: write error: No space left on device" >&2; exit 128';
  const bin = folder({ git: `#!/bin/sh\ncase "$*" in *" init "*) ${full};; esac\nexec "${realGit}" "$@"\n` });
  chmodSync(join(bin, 'git'), 0o755);
  setVariable('PATH', bin + delimiter + process.env.PATH);
  setVariable('TMPDIR', bin);
  expect((await cli(['check'], repo.dir)).stderr).toContain(`The disk is full at "${bin}`);
});
