import { expect, test } from 'vitest';
import { STATE } from '../formats/qa-state/states.js';
import { RECORD } from '../formats/sealed-run-record/records.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { entity, evidencePackage, LIBRARY_CODE, PACKAGE_PATH } from '../support/packages.js';
import { altered, repository } from '../support/repository.js';
import { cli } from '../support/run.js';
import { AUDIT, complaint, FIT, onFit, readJson, resultOf, scannedLibrary, succeeds } from './support.js';

async function livesOf(repo, path, identity) {
  const { lives } = await resultOf(['history', path, identity], repo.dir);
  const told = ({ subject, change, note }) => [
    `${subject}:`,
    change?.kind,
    ...(change?.fields ?? []).map(({ field }) => field),
    note?.match(/refused|renamed/)[0],
  ];
  return lives.map(({ events }) => events.map((event) => told(event).filter(Boolean).join(' ')));
}

test('an entity, through a gap, a refused version, and renames of it and of the document', async () => {
  const repo = repository(LIBRARY_CODE);
  const MOVED = '.evidence/library.json';
  const scan = (path, entities, scope = '.') => ({
    [path]: evidencePackage({ entities, coverage: [{ scope, status: 'COMPLETE' }] }, repo.head()),
  });
  const cards = (name, path) => [entity(name, name, { repository_path: path })];
  repo.commit(scan(PACKAGE_PATH, cards('Cards', 'old/cards.py')), 'first');
  repo.commit(scan(PACKAGE_PATH, [], 'src'), 'partial');
  repo.git('mv', 'old', 'attic');
  repo.commit();
  repo.commit(scan(PACKAGE_PATH, [], 'src'), 'partial again');
  repo.commit({ [PACKAGE_PATH]: '{' }, 'broken');
  repo.commit(scan(PACKAGE_PATH, cards('Index', 'attic/cards.py')), 'full');
  repo.git('mv', PACKAGE_PATH, MOVED);
  repo.commit({}, 'move');
  repo.write(scan(MOVED, []));
  const life = [
    'first: added',
    'partial: not_examined',
    'broken: refused',
    'full: newly_examined name repository_path',
    'move: renamed',
    'not committed: removed',
  ];
  for (const path of ['old/cards.py', 'attic/cards.py']) {
    expect(await livesOf(repo, MOVED, `repository_path:${path}`)).toEqual([life]);
  }
});

test('an entity, through documents that replace each other with no rename in git', async () => {
  const repo = repository(LIBRARY_CODE);
  const scan = (name) => evidencePackage({ entities: [entity('db', name, { external_id: 'db' })] }, repo.first);
  repo.commit({ 'scan-1.evidence.json': scan('Store') }, 'first');
  repo.commit({ 'scan-1.evidence.json': null, 'scan-2.evidence.json': JSON.stringify(scan('Ledger')) }, 'second');
  repo.commit({ 'beside.evidence.json': scan('Other') }, 'beside');
  repo.write({ 'scan-2.evidence.json': null, 'scan-3.evidence.json': scan('Book') });
  expect(await livesOf(repo, 'scan-3.evidence.json', 'external_id:db')).toEqual([
    ['first: added', 'second: changed name renamed', 'not committed: changed name renamed'],
  ]);
  expect(await livesOf(repo, 'beside.evidence.json', 'external_id:db')).toEqual([['beside: added']]);
  expect(await succeeds(['history', 'scan-1.evidence.json', 'external_id:db'], repo.dir)).toContain('been deleted');
});

test('other rows keep their life when what they hang on changes its identity', async () => {
  const repo = scannedLibrary();
  const commit = (subject, alter) =>
    repo.commit({ [PACKAGE_PATH]: altered(readJson(repo, PACKAGE_PATH), alter) }, subject);
  commit('identify', ({ entities }) => Object.assign(entities[0], { external_id: 'lending' }));
  commit('reword', ({ relations, interfaces }) => {
    relations[0].description = 'Each loan is a row.';
    interfaces[0].operations[0].behaviour.retry = 'Retried twice.';
  });
  const added = 'Scan the library: added';
  expect(await livesOf(repo, PACKAGE_PATH, 'external_id:lending WRITES_TO external_id:loans-db')).toEqual([
    [added, 'reword: changed description'],
  ]);
  expect(await livesOf(repo, PACKAGE_PATH, 'repository_path:src/loans.py')).toEqual([
    [added, 'identify: changed external_id'],
  ]);
  expect(await livesOf(repo, PACKAGE_PATH, 'name:Lending desk POST /loans')).toEqual([
    [added, 'reword: changed behaviour.retry'],
  ]);
});

test('a finding is followed when it is re-anchored, and not into a later one of its rule', async () => {
  const repo = repository({ 'fit.py': FIT });
  const edited = FIT.replace('fit_3 =', 'x =');
  repo.commit({ [AUDIT]: findingsDocument([onFit(3)]) }, 'audit');
  repo.commit({ 'fit.py': edited, [AUDIT]: findingsDocument([finding([codeAnchor('fit.py', edited, 3)])]) }, 'accept');
  repo.commit({ [AUDIT]: findingsDocument([]) }, 'resolve');
  repo.commit({ [AUDIT]: findingsDocument([onFit(9)]) }, 'audit again');
  repo.commit({ [AUDIT]: null }, 'delete');
  expect(await livesOf(repo, AUDIT, onFit(3).finding_id)).toEqual([
    ['audit: added', 'accept: changed anchors finding_id cites', 'resolve: removed'],
  ]);
});

test.each([
  [
    'a finding of a QA state',
    STATE,
    'prompt:p1',
    (state) => Object.assign(state.sections.prompt.findings[0], { title: 'Late' }),
    'title',
  ],
  ["a run record's own fields", RECORD, 'record', (record) => Object.assign(record, { runId: 'another-run' }), 'runId'],
])('%s', async (_, document, identity, alter, field) => {
  const repo = repository({ 'doc.json': document });
  repo.commit({ 'doc.json': altered(document, alter) }, 'edit');
  expect(await livesOf(repo, 'doc.json', identity)).toEqual([['Change: added', `edit: changed ${field}`]]);
});

test('it prints each change, reports progress, and knows what was meant', async () => {
  const repo = scannedLibrary();
  const renamed = altered(readJson(repo, PACKAGE_PATH), ({ entities }) =>
    Object.assign(entities[3], { name: 'Ledger' }),
  );
  repo.commit({ [PACKAGE_PATH]: renamed }, 'Rename \u001b[2J');
  const lines = [];
  const { stdout } = await cli(['history', PACKAGE_PATH, 'external_id:loans-db'], repo.dir, {
    progress: (line) => lines.push(line),
  });
  expect(stdout).toMatch(/Rename \\u001b\[2J\n {2}changed: Ledger\n {4}name: Loan store -> Ledger\n$/);
  expect([lines[0], lines.at(-1)]).toEqual(['Reading version 1 of 2', '']);
  for (const slip of ['loans-db', 'Loan store', renamed.entities[3].key]) {
    expect(await complaint(['history', PACKAGE_PATH, slip], repo.dir)).toContain(
      'Did you mean "external_id:loans-db"?',
    );
  }
  repo.git('clone', '--quiet', '--depth=1', '--no-local', '.', 'shallow');
  expect(await succeeds(['history', PACKAGE_PATH, 'external_id:loans-db'], `${repo.dir}/shallow`)).toContain(
    'is shallow',
  );
});
