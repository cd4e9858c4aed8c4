import { expect, test } from 'vitest';
import { evidenceRow, LIBRARY_CODE, library, PACKAGE_PATH } from '../support/packages.js';
import { altered, pretty, repository } from '../support/repository.js';
import { cli, report, rulesOf } from '../support/run.js';
import { acceptAndRefresh, commandIn, readJson, scannedLibrary, succeeds } from './support.js';

const LOANS = LIBRARY_CODE['src/loans.py'];
const EDITED = `# a\n${LOANS.replace('loans_6 = step("loans", 6)', 'loans_6 = step(\n    "loans", 66)')}`;
const REFRESH = ['refresh', PACKAGE_PATH];
const limitIn = (repo) => readJson(repo, PACKAGE_PATH).evidence[0];
const alterPackage = (repo, alter) => repo.write({ [PACKAGE_PATH]: altered(readJson(repo, PACKAGE_PATH), alter) });

async function expectUntouched(repo, status) {
  const before = repo.read(PACKAGE_PATH);
  const result = await cli(REFRESH, repo.dir);
  expect([result.status, repo.read(PACKAGE_PATH)], result.stdout).toEqual([status, before]);
  return result.stdout;
}

test('lines, paths, scopes and the revision change together, and then rest', async () => {
  const packageFor = (place, start) => (document) => {
    document.coverage.push({ scope: place, status: 'PARTIAL' });
    document.entities[2].repository_path = `${place}/cards.py`;
    document.evidence[1].path = `${place}/cards.py`;
    Object.assign(document.evidence[0], { start_line: start, end_line: start + 2 });
  };
  const repo = scannedLibrary(packageFor('old', 5));
  repo.git('mv', 'old', 'attic');
  const head = repo.commit({ 'src/loans.py': `# a\n${LOANS}` });
  await succeeds(REFRESH, repo.dir);
  expect(repo.read(PACKAGE_PATH)).toBe(pretty(altered(library(head), packageFor('attic', 6))));
  repo.commit();
  expect(await expectUntouched(repo, 0)).toContain('up to date');
});

test('only the lock is written while a cited file differs from HEAD', async () => {
  const repo = scannedLibrary();
  repo.write({ 'src/loans.py': `# a\n${LOANS}` });
  expect(await expectUntouched(repo, 0)).toContain('you have committed "src/loans.py"');
  expect(readJson(repo, `${PACKAGE_PATH}.lock`).citations[0]).toMatchObject({ start_line: 5, end_line: 7 });
  repo.write({ 'src/loans.py': EDITED });
  await succeeds(commandIn(await expectUntouched(repo, 1), 'accept'), repo.dir);
  repo.commit();
  await succeeds(REFRESH, repo.dir);
  expect(limitIn(repo)).toMatchObject({ start_line: 6, end_line: 9 });
});

test('a checkout with CRLF equals HEAD, and a file that is not cited may differ', async () => {
  const repo = scannedLibrary();
  repo.commit({ 'src/loans.py': `# a\n${LOANS}` });
  await succeeds(REFRESH, repo.write({ 'src/loans.py': `# a\n${LOANS}`.replaceAll('\n', '\r\n'), 'notes.md': 'x' }));
  expect(limitIn(repo).start_line).toBe(6);
});

test('one stale citation holds back the rest', async () => {
  const repo = scannedLibrary();
  repo.commit({ 'src/loans.py': EDITED, 'old/cards.py': LIBRARY_CODE['old/cards.py'].replace('cards_2 =', 'x =') });
  await succeeds(['accept', 'limit'], repo.dir);
  const told = await expectUntouched(repo, 1);
  await succeeds(commandIn(told, 'accept print'), repo.dir);
  await acceptAndRefresh(PACKAGE_PATH, ['limit'], repo.dir);
  expect(rulesOf(await report(['validate', PACKAGE_PATH], repo.dir))).toEqual([]);
});

test('a single line that became two gets an end_line', async () => {
  const repo = scannedLibrary((document) =>
    Object.assign(document.evidence[0], { start_line: 6, end_line: undefined }),
  );
  repo.commit({ 'src/loans.py': EDITED });
  await acceptAndRefresh(PACKAGE_PATH, ['limit'], repo.dir);
  expect(limitIn(repo)).toMatchObject({ start_line: 7, end_line: 8 });
});

test("deleted lines cannot be accepted, and lines corrected by hand are taken as today's", async () => {
  const repo = scannedLibrary();
  repo.commit({ 'src/loans.py': LOANS.replace(/loans_[567] .*\n/g, '') });
  expect((await cli(['accept', 'limit'], repo.dir)).status).toBe(1);
  expect(await expectUntouched(repo, 1)).toContain('was deleted');
  alterPackage(repo, (document) => document.evidence.splice(0, 1, evidenceRow('limit', 'src/loans.py', 10, 11)));
  await acceptAndRefresh(PACKAGE_PATH, ['limit'], repo.dir);
  expect(limitIn(repo)).toMatchObject({ start_line: 10, end_line: 11 });
});

test('lines corrected by hand in a commit mean the code of that commit', async () => {
  const repo = scannedLibrary();
  const shorter = LOANS.replace(/loans_[567] .*\n/g, '');
  repo.commit({ 'src/loans.py': shorter });
  alterPackage(repo, (document) => document.evidence.splice(0, 1, evidenceRow('limit', 'src/loans.py', 10, 11)));
  repo.commit();
  repo.commit({ 'src/loans.py': `# a\n${shorter}` });
  await acceptAndRefresh(PACKAGE_PATH, ['limit'], repo.dir);
  expect(limitIn(repo)).toMatchObject({ start_line: 11, end_line: 12 });
});

test.each([
  ["an entity's file is gone", () => {}, { 'src/catalog.py': null }, 'is gone'],
  [
    'a citation never existed',
    (document) => Object.assign(document.evidence[0], { end_line: 99 }),
    { a: '' },
    'has 30 lines',
  ],
  [
    'the package is refused',
    (document) => Object.assign(document.claims[0], { subject: 'laons' }),
    { a: '' },
    '"loans"',
  ],
])('nothing changes when %s', async (_, alter, changes, told) => {
  const repo = scannedLibrary(alter);
  repo.commit(changes);
  expect(await expectUntouched(repo, 1)).toContain(told);
});

test('an unknown revision is replaced, and refresh says that it had to do without', async () => {
  const repo = repository(LIBRARY_CODE);
  repo.git('switch', '--quiet', '--create', 'work');
  repo.commit({ [PACKAGE_PATH]: library() });
  const head = repo.commit({ 'src/loans.py': `# a\n${LOANS}` });
  expect(await succeeds(REFRESH, repo.dir)).toContain('origin did not give it');
  expect([readJson(repo, PACKAGE_PATH).source.revision, limitIn(repo).start_line]).toEqual([head, 6]);
});

test('it warns when the edit meets an expired scan job', async () => {
  const scan_jobs = [{ id: 'scan-1', path: PACKAGE_PATH, expires_at: '2020-01-01T00:00:00Z' }];
  const repo = scannedLibrary(undefined, { '.github/evidence-check.json': { scan_jobs } });
  repo.commit({ 'src/loans.py': `# a\n${LOANS}` });
  expect(await succeeds(REFRESH, repo.dir)).toContain('expired');
});
