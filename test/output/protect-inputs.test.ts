import { linkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { LIBRARY_CODE, library, PACKAGE_PATH } from '../support/packages.js';
import { numberedLines, repository, symlinkTo } from '../support/repository.js';
import { cli } from '../support/run.js';
import { SETTINGS } from '../support/team.js';

const code = numberedLines('fit');
const audit = findingsDocument([finding([codeAnchor('src/fit.py', code, 2, 3)])]);
const AUDIT = 'a.findings.json';

/** A branch that changes only the README, so that the check has no need to open a cited file. */
function project(more = {}) {
  const repo = repository({ ...LIBRARY_CODE, 'src/fit.py': code, [AUDIT]: audit, [SETTINGS]: {} });
  repo.commit({ [PACKAGE_PATH]: library(repo.first), ...more });
  repo.git('switch', '--quiet', '--create', 'topic');
  repo.commit({ 'README.md': 'Library\n' });
  return repo;
}

async function expectRefusal(repo, args, output, told = 'would overwrite') {
  const before = repo.git('status', '--porcelain');
  const { status, stderr } = await cli([...args.split(' '), '--output', output], repo.dir);
  expect([status, stderr], output).toEqual([2, expect.stringContaining(told)]);
  expect(repo.git('status', '--porcelain')).toBe(before);
}

test('a check overwrites no input, whichever commits it compares', async () => {
  const repo = project();
  for (const path of [PACKAGE_PATH, AUDIT, SETTINGS, 'src/loans.py']) await expectRefusal(repo, 'check', path);
  for (const flag of ['', ' --head topic', ' --base topic']) await expectRefusal(repo, `check${flag}`, 'src/fit.py');
});

test("git's own files are not overwritten, but a report may be kept beside them", async () => {
  const repo = project();
  for (const path of ['.git/HEAD', '.git/index', '.git/refs/heads/main', '.gitattributes', 'src/.gitignore']) {
    await expectRefusal(repo, 'check', path, 'a file that git reads');
  }
  expect((await cli(['check', '--output', '.git/report.txt'], repo.dir)).stderr).toBe('');
});

test('an input is known through another spelling, a symlink and a hard link', async () => {
  const repo = project();
  repo.write({ link: symlinkTo('src/fit.py'), linked: symlinkTo('src') });
  linkSync(join(repo.dir, 'src/fit.py'), join(repo.dir, 'hard'));
  for (const path of ['./src/../src/fit.py', join(repo.dir, 'src/fit.py'), 'link', 'linked/fit.py', 'hard']) {
    await expectRefusal(repo, 'check --head topic', path, `named in "${AUDIT}"`);
  }
});

test('no report is created where a lock, a review or settings would be', async () => {
  const repo = project();
  for (const path of [`${PACKAGE_PATH}.lock`, '.evidence/reviews/new.json', `other/${SETTINGS}`])
    await expectRefusal(repo, 'check', path);
});

test.each([
  ['a document that was not asked for', {}, `validate ${AUDIT}`, PACKAGE_PATH],
  ['a file that only a review names', { '.evidence/reviews/a.json': { path: 'b.py' }, 'b.py': 'b' }, 'check', 'b.py'],
  [
    'a file that is cited from a root',
    { [SETTINGS]: { roots: { [AUDIT]: 'api' } }, 'api/src/fit.py': code },
    'check',
    'api/src/fit.py',
  ],
  ['a document that is not JSON', { [AUDIT]: '{"findings": [' }, 'check', AUDIT],
  ['a file that a refused document cites', { [AUDIT]: { ...audit, surprise: 1 } }, 'check', 'src/fit.py'],
  ['a file that a broken document cites', { [AUDIT]: JSON.stringify(audit).slice(0, -1) }, 'check', 'src/fit.py'],
  ['a file that a compared document cites', {}, `diff ${AUDIT} ${AUDIT}`, 'src/fit.py'],
])('%s is not overwritten', async (_, more, args, output) => {
  await expectRefusal(project(more), args, output);
});

test.each([
  ['a document', { 'b.findings.json': findingsDocument([finding([codeAnchor('b.py', code, 2, 3)])]) }],
  ['a review', { '.evidence/reviews/b.json': { path: 'b.py' } }],
])('a file is not overwritten when %s that names it is in a checked commit but not on disk', async (_, citing) => {
  const repo = project({ 'b.py': code });
  repo.commit(citing);
  repo.git('switch', '--quiet', 'main');
  await expectRefusal(repo, 'check --head topic', 'b.py', 'named in');
});

test('a file that a deleted document cites is not overwritten', async () => {
  const repo = project();
  repo.write({ [AUDIT]: null });
  await expectRefusal(repo, 'check', 'src/fit.py', `named in "${AUDIT}"`);
});

test('a root that only the checked commit sets is known', async () => {
  const repo = project({ 'api/src/fit.py': code });
  repo.commit({ [SETTINGS]: { roots: { [AUDIT]: 'api' } } });
  repo.git('switch', '--quiet', 'main');
  await expectRefusal(repo, 'check --head topic', 'api/src/fit.py', `named in "${AUDIT}"`);
});

test('a cited file is not overwritten under its new name', async () => {
  const repo = project();
  repo.write({ 'src/fit.py': null, 'src/train.py': code });
  await expectRefusal(repo, 'check', 'src/train.py', 'the new name of a cited file');
});

test.each([
  ['README.md', 'markdown'],
  ['.evidence/report.json', 'json'],
  ['.evidence/report.json', 'sarif'],
])('%s as %s replaces an earlier report, tracked or not, while renames are looked for', async (path, format) => {
  const repo = project();
  repo.commit({ [AUDIT]: null, 'b.findings.json': audit, 'src/loans.py': null });
  const write = async () => (await cli(['check', '--output', path, '--format', format], repo.dir)).stderr;
  expect([await write(), await write()]).toEqual(['', '']);
  repo.commit();
  expect(await write()).toBe('');
});
