// What a message advises is run as it is printed.
import { describe, expect, test } from 'vitest';
import { findingsDocument, taxonomy } from '../support/findings.js';
import { evidenceRow, LIBRARY_CODE, PACKAGE_PATH } from '../support/packages.js';
import { altered, repository } from '../support/repository.js';
import { cli, diagnosticOf, errorsOf, report, rulesOf } from '../support/run.js';
import {
  AUDIT,
  acceptAndRefresh,
  commandIn,
  FIT,
  onFit,
  readJson,
  resultOf,
  scannedLibrary,
  succeeds,
} from './support.js';

const LOANS = LIBRARY_CODE['src/loans.py'];
const EDITED = `# a\n${LOANS.replace('loans_6 =', 'renamed =')}`;
const REFRESH = ['refresh', PACKAGE_PATH];
const REAFFIRMED = 'citation/reaffirmed';
const alterPackage = (repo, alter) => repo.write({ [PACKAGE_PATH]: altered(readJson(repo, PACKAGE_PATH), alter) });
const checked = (repo) => report(['check'], repo.dir);

function branched(repo, changes) {
  repo.git('switch', '--quiet', '--create', 'work');
  repo.commit(changes);
  return repo;
}

const withRows = (keys) =>
  scannedLibrary(({ evidence }) => evidence.push(...keys.map((key) => evidenceRow(key, 'src/loans.py', 6))));

describe('a stale citation', () => {
  test.each(['other', '--odd', 'k'.repeat(120)])('with the key %j names the command that accepts it', async (key) => {
    const repo = branched(withRows([key]), { 'src/loans.py': EDITED });
    for (const { message } of (await checked(repo)).diagnostics) await succeeds(commandIn(message, 'accept'), repo.dir);
    expect(rulesOf(await checked(repo))).toEqual([REAFFIRMED, REAFFIRMED]);
  });

  test('whose lines were deleted asks for new ones', async () => {
    const repo = branched(scannedLibrary(), { 'src/loans.py': LOANS.replace(/loans_[567] .*\n/g, '') });
    const { message } = diagnosticOf(await checked(repo), 'citation/stale');
    expect(message).toMatch(/was deleted.*say where.*evidence-check drop limit/);
    await succeeds(commandIn(message.replace('PATH:START-END', 'src/loans.py:10-11'), 'accept'), repo.dir);
    expect(rulesOf(await checked(repo))).toEqual([REAFFIRMED]);
  });

  const withSymbol = () => scannedLibrary(({ evidence }) => Object.assign(evidence[0], { symbol: 'loans_6' }));

  test('whose symbol was renamed is stale no more once accepted', async () => {
    const repo = branched(withSymbol(), { 'src/loans.py': LOANS.replace('loans_6 =', 'renamed =') });
    expect(await acceptAndRefresh(PACKAGE_PATH, ['limit'], repo.dir)).toContain('The symbol "loans_6" is not in');
    expect(rulesOf(await checked(repo))).toEqual([REAFFIRMED, 'citation/symbol-absent']);
  });

  test('whose symbol was corrected still has its lines followed', async () => {
    const repo = branched(withSymbol(), { 'src/loans.py': EDITED });
    alterPackage(repo, ({ evidence }) => Object.assign(evidence[0], { symbol: 'renamed' }));
    expect((await cli(REFRESH, repo.dir)).status).toBe(1);
    await acceptAndRefresh(PACKAGE_PATH, ['limit'], repo.dir);
    expect(readJson(repo, PACKAGE_PATH).evidence[0]).toMatchObject({ start_line: 6, end_line: 8 });
    expect(rulesOf(await checked(repo))).toEqual([REAFFIRMED]);
  });

  test('is not excused by a shallow clone', async () => {
    const repo = scannedLibrary();
    repo.commit({ 'src/loans.py': EDITED });
    repo.git('clone', '--quiet', '--depth=1', '--no-local', '.', 'shallow');
    repo.git('-C', 'shallow', 'remote', 'remove', 'origin');
    const { status, stdout } = await cli(REFRESH, `${repo.dir}/shallow`);
    expect([status, repo.read(`shallow/${PACKAGE_PATH}`)]).toEqual([1, repo.read(PACKAGE_PATH)]);
    expect(stdout).toContain('git fetch --unshallow');
    const { items } = await resultOf(['show', PACKAGE_PATH, 'limit'], `${repo.dir}/shallow`);
    expect(items[0].citations[0].state).toBe('unverifiable');
  });
});

test("a row that was added by hand means today's lines, and a re-keyed one the scan's", async () => {
  const repo = branched(scannedLibrary(), { 'src/loans.py': `# a\n${LOANS}` });
  repo.write({ [PACKAGE_PATH]: repo.read(PACKAGE_PATH).replaceAll('"limit"', '"cap"') });
  alterPackage(repo, ({ evidence }) => evidence.push(evidenceRow('new', 'src/loans.py', 20)));
  await succeeds(REFRESH, repo.dir);
  expect(readJson(repo, PACKAGE_PATH).evidence.map(({ start_line }) => start_line)).toEqual([6, 2, 20]);
});

test.each([
  ['shifted', `# a\n${FIT}`, 'anchor/moved', 'refresh'],
  ['shifted and edited', `# a\n${FIT.replace('fit_4 =', 'fixed =')}`, 'anchor/stale', 'accept'],
])('a new finding whose code a later commit of its branch has %s is followed', async (_, code, rule, command) => {
  // A severe finding on edited code would block, whatever its anchor.
  const audit = findingsDocument([{ ...onFit(3, 5), severity: 'LOW' }]);
  const repo = branched(repository({ 'fit.py': FIT }), { [AUDIT]: audit });
  repo.commit({ 'fit.py': code });
  await succeeds(commandIn(diagnosticOf(await checked(repo), rule).message, command), repo.dir);
  await succeeds(['refresh', AUDIT], repo.dir);
  expect(readJson(repo, AUDIT).findings[0].anchors[0]).toMatchObject({ start_line: 4, end_line: 6 });
  expect(errorsOf(await checked(repo))).toEqual([]);
});

test('a new finding whose code was shifted before it was committed is sent to refresh', async () => {
  const repo = branched(repository({ 'fit.py': FIT }), {
    'fit.py': `# a\n${FIT}`,
    [AUDIT]: findingsDocument([onFit(3, 5)]),
  });
  await succeeds(commandIn(diagnosticOf(await checked(repo), 'anchor/source-mismatch').message), repo.dir);
  expect(errorsOf(await checked(repo))).toEqual([]);
});

test.each([
  ['lacks the rule', { 'rules.json': taxonomy() }, 'has no rule "RETIRED"'],
  ['is missing', {}, 'does not exist'],
])('refresh does not pass findings whose taxonomy file %s', async (_, files, told) => {
  const document = findingsDocument([onFit(3, 3, { rule_id: 'RETIRED' })], { taxonomy: 'rules.json' });
  const { status, stdout } = await cli(
    ['refresh', AUDIT],
    repository({ 'fit.py': FIT, [AUDIT]: document, ...files }).dir,
  );
  expect([status, stdout]).toEqual([1, expect.stringContaining(told)]);
});
