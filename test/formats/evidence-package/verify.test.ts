import { describe, expect, test } from 'vitest';
import { lastSegment } from '../../../src/citations/text/symbols.js';
import { claim, entity, evidenceRow, LIBRARY_CODE, library, PACKAGE_PATH } from '../../support/packages.js';
import { altered, numberedLines, repository, symlinkTo } from '../../support/repository.js';
import { diagnosticOf, propose, report, rulesOf, validate } from '../../support/run.js';
import { described, EDITED_LOANS, LOANS, SETTINGS_PATH, scanned, verdicts } from './described.js';

const set = Object.assign;
const STALE = 'introduced warning citation/stale';

describe('a package whose revision is unknown', () => {
  test('watches the same lines after it is renamed', async () => {
    const repo = repository({ ...LIBRARY_CODE, [PACKAGE_PATH]: library() });
    const shifted = numberedLines('note', 10) + LOANS;
    repo.commit({ 'src/loans.py': shifted });
    repo.commit({ [PACKAGE_PATH]: null, 'a.evidence.json': library() });
    repo.commit({ 'a.evidence.json': null, 'b.evidence.json': library() });
    const uncited = shifted.replace('note_6 =', 'other =');
    expect(rulesOf(await propose(repo, { 'src/loans.py': uncited }), { origin: 'introduced' })).toEqual([]);
    const result = await propose(repo, { 'src/loans.py': uncited.replace('loans_6 =', 'other =') });
    expect(diagnosticOf(result, 'citation/stale')).toMatchObject({ origin: 'introduced', cited: { start_line: 15 } });
  });

  test('still holds after it moved along with its root', async () => {
    const files = { ...LIBRARY_CODE, [PACKAGE_PATH]: library() };
    const repo = repository(files);
    const moved = Object.entries(files).flatMap(([path, content]) => [
      [path, null],
      [`app/${path}`, content],
    ]);
    const settings = { files: [`app/${PACKAGE_PATH}`], roots: { [`app/${PACKAGE_PATH}`]: 'app' } };
    repo.commit({ ...Object.fromEntries(moved), [SETTINGS_PATH]: settings });
    expect(rulesOf(await report(['check'], repo.dir))).toEqual(['package/revision-unknown']);
  });
});

test('an entity with no name is called by its place', async () => {
  const result = await validate(altered(library(), (document) => document.entities.push({ key: 'bare' })));
  expect(diagnosticOf(result, 'package/no-identity').message).toContain('entities[4] has no identity');
});

describe('a change to code alone', () => {
  test('that edits cited lines names what rests on them, and the way out', async () => {
    const result = await propose(described(), { 'src/loans.py': `# new\n${EDITED_LOANS}` });
    const { message, cited, pointer } = diagnosticOf(result, 'citation/stale');
    expect([pointer, cited.path, result.conclusion]).toEqual(['/evidence/0', 'src/loans.py', 'success']);
    expect(message).toContain(
      'The claim "A member may hold five books at most.", the entity "Loans" and the operation "POST /loans" rest on "src/loans.py:5-7". The cited code was edited.',
    );
    expect(message).toContain('`evidence-check accept limit`');
    expect(result.documents[0].notes).toEqual(['1 of 2 citations is stale.']);
  });

  test.each([
    ['shifts lines', { 'src/loans.py': `# new\n${LOANS}` }, []],
    ['renames a file', { 'src/loans.py': null, 'lib/loans.py': `# new\n${LOANS}` }, []],
    [
      'changes white space',
      { 'src/loans.py': LOANS.replace('loans_6 =', 'loans_6  =') },
      ['introduced notice citation/reformatted'],
    ],
    ['deletes the file of an entity', { 'src/catalog.py': null }, [STALE]],
    ['deletes a cited file', { 'old/cards.py': null }, [STALE, STALE]],
    [
      'makes a cited file a link',
      { 'old/cards.py': symlinkTo('../src/loans.py') },
      ['introduced error citation/unreadable'],
    ],
  ])('that %s', async (_, changes, expected) => {
    expect(verdicts(await propose(described(), changes))).toEqual(expected);
  });

  test('names the entity however many claims there are', async () => {
    const claims = Array.from({ length: 7 }, (_, n) => claim('loans', `Rule ${n} holds.`, ['limit']));
    const result = await propose(
      described((p) => set(p, { claims })),
      { 'src/loans.py': EDITED_LOANS },
    );
    expect(diagnosticOf(result, 'citation/stale').message).toMatch(/the entity "Loans".* and 2 more rows rest on/);
  });

  test('that moves cited lines and copies them is not blamed, and is said', async () => {
    const lines = LOANS.split('\n');
    const cited = lines.splice(4, 3);
    const result = await propose(described(), { 'src/loans.py': [...lines, ...cited, '', ...cited].join('\n') });
    expect([verdicts(result), result.documents[0].unchecked]).toEqual([
      [],
      [{ pointer: '/evidence/0', reason: expect.stringContaining('2 copies') }],
    ]);
  });

  test('that takes away a symbol cited without lines', async () => {
    const repo = described((p) =>
      p.evidence.push(evidenceRow('fee', 'src/loans.py', undefined, undefined, { symbol: 'Loans.loans_30' })),
    );
    const result = await propose(repo, { 'src/loans.py': LOANS.replace('loans_30', 'other') });
    expect(verdicts(result)).toEqual([STALE]);
  });
});

describe('blame', () => {
  test('stale at the base is blamed when it is edited again, though re-keyed and reordered', async () => {
    const repo = described((p) => p.entities.push(entity('helper', 'Helper')));
    repo.commit({ 'src/loans.py': EDITED_LOANS });
    const next = JSON.parse(repo.read(PACKAGE_PATH).replace(/"(limit|helper)"/g, '"new-$1"'));
    next.evidence.reverse();
    next.entities.reverse();
    const result = await propose(repo, {
      'src/loans.py': EDITED_LOANS.replace('loans_5 =', 'again ='),
      [PACKAGE_PATH]: next,
    });
    expect(verdicts(result)).toEqual(['inherited warning package/no-identity', 'introduced warning citation/stale']);
  });

  test('repairing the shape is not blamed for what was stale already', async () => {
    const repo = described((p) => set(p.unknowns[0], { priority: 'URGENT' }));
    repo.commit({ 'src/loans.py': EDITED_LOANS });
    expect(verdicts(await propose(repo, scanned(repo.first)))).toEqual([
      'inherited warning citation/stale',
      'introduced notice document/base-refused',
    ]);
  });

  test('a stale citation does not excuse making it invalid', async () => {
    const cite = (end_line) => (p) => set(p.evidence[0], { symbol: 'loans_1', end_line });
    const repo = described(cite(7));
    repo.commit({ 'src/loans.py': EDITED_LOANS });
    expect(verdicts(await propose(repo, scanned(repo.first, cite(99))))).toEqual(['introduced error citation/invalid']);
  });

  test('a fault follows its file through a rename and a rescan', async () => {
    const cite = (path) => (p) => [
      set(p.evidence[1], { path, symbol: 'Ghost' }),
      set(p.entities[2], { repository_path: path }),
    ];
    const repo = described(cite('old/cards.py'));
    const moved = repo.commit({ 'old/cards.py': null, 'new/cards.py': LIBRARY_CODE['old/cards.py'] });
    const result = await propose(repo, scanned(moved, cite('new/cards.py')));
    expect(verdicts(result)).toEqual(['inherited warning citation/symbol-absent']);
  });

  test('lowered rules accept the package, and are inherited after reordering', async () => {
    const rules = { 'package/source-text': 'warning', 'package/unknown-member': 'notice' };
    const mar = (p) => set(p.entities[0], { description: 'const limit = 5;', owner: 'desk' });
    const repo = described(mar, { [SETTINGS_PATH]: { rules } });
    const result = await propose(
      repo,
      scanned(repo.first, (p) => [mar(p), p.entities.reverse()]),
    );
    expect(verdicts(result)).toEqual([
      'inherited notice package/unknown-member',
      'inherited warning package/source-text',
    ]);
    expect(result.documents[0].status).toBe('accepted');
  });
});

describe('which text a citation means', () => {
  test('uncommitted work is read at the head, and then at the commit that brought the package', async () => {
    const repo = repository(LIBRARY_CODE);
    const fees = numberedLines('fees');
    const cite = (p) => p.evidence.push(evidenceRow('fee', 'src/fees.py', 3, 4));
    expect(verdicts(await propose(repo, { 'src/fees.py': fees, ...scanned(repo.first, cite) }))).toEqual([]);
    repo.commit({ 'src/fees.py': `# new\n# new\n${fees}` });
    expect(verdicts(await propose(repo, { 'src/fees.py': fees.replace('fees_4 =', 'waived =') }))).toEqual([STALE]);
  });

  test('an invented revision does not hide an edit to cited lines', async () => {
    const result = await propose(described(), { 'src/loans.py': EDITED_LOANS, ...scanned('deadbeef') });
    expect(verdicts(result)).toEqual([
      'introduced notice citation/reaffirmed',
      'introduced notice package/revision-unknown',
      'introduced notice package/unpinned',
    ]);
  });

  test('under an unknown revision, an edited citation means the head', async () => {
    const changes = {
      'src/loans.py': EDITED_LOANS,
      ...scanned('deadbeef', (p) => set(p.evidence[0], { end_line: 8 })),
    };
    expect(rulesOf(await propose(described(), changes))).toEqual([
      'citation/reaffirmed',
      'package/revision-unknown',
      'package/unpinned',
    ]);
  });

  test('an audit finds what went stale after a squash', async () => {
    const repo = repository({ ...LIBRARY_CODE, ...scanned('deadbeef') });
    repo.commit({ 'src/loans.py': EDITED_LOANS });
    expect(rulesOf(await report(['check'], repo.dir))).toEqual(['citation/stale', 'package/revision-unknown']);
  });

  test("paths start from the package's root", async () => {
    const code = Object.fromEntries(Object.entries(LIBRARY_CODE).map(([path, text]) => [`api/${path}`, text]));
    const repo = repository({ ...code, [SETTINGS_PATH]: { roots: { [PACKAGE_PATH]: 'api' } } });
    expect(verdicts(await propose(repo, scanned(repo.first)))).toEqual([]);
    const result = await propose(repo, { 'api/src/loans.py': EDITED_LOANS });
    expect(diagnosticOf(result, 'citation/stale').cited.path).toBe('api/src/loans.py');
  });
});

test('stale citations are named without a crash, whichever member has the wrong type', async () => {
  const repo = repository(LIBRARY_CODE);
  const citing = altered(library(repo.first), (p) => {
    for (const rows of Object.values(p).filter(Array.isArray)) {
      if (![p.coverage, p.limitations, p.evidence].includes(rows)) set(rows[0], { evidence: ['limit'] });
    }
  });
  const places = (value, path = []) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((name) => [[...path, name], ...places(value[name], [...path, name])])
      : [];
  const documents = places(citing).map((path, n) => [
    `${n}.evidence.json`,
    altered(citing, (p) => {
      path.slice(0, -1).reduce((value, name) => value[name], p)[path.at(-1)] = { toString: 1 };
    }),
  ]);
  repo.commit({ ...Object.fromEntries(documents), 'src/loans.py': EDITED_LOANS });
  const result = await report(['check'], repo.dir);
  expect(new Set(result.documents.map(({ status }) => status))).toEqual(new Set(['refused']));
  expect(rulesOf(result)).toContain('citation/stale');
});

test('a mistyped path is offered the nearest', async () => {
  const repo = described((p) => set(p.evidence[0], { path: 'src/Loan.py' }));
  const { message } = diagnosticOf(await report(['check'], repo.dir), 'citation/invalid');
  expect(message).toContain('Did you mean "src/loans.py"?');
});

test('a symbol in a folder is said to be unchecked', async () => {
  const repo = described((p) => p.evidence.push({ ...evidenceRow('all', 'src'), symbol: 'Ghost' }));
  const { unchecked } = (await report(['check'], repo.dir)).documents[0];
  expect(unchecked.map(({ pointer }) => pointer)).toEqual(['/evidence/2']);
});

describe('outside a repository', () => {
  test.each([
    [{ path: 'src/ghost.py' }, ['citation/invalid']],
    [{ end_line: 31 }, ['citation/invalid']],
    [{ path: 'src' }, ['citation/invalid']],
    [{ path: 'src/', start_line: null, end_line: null }, []],
    [{ start_line: 30, end_line: null }, []],
    [{ symbol: 'library.Loans#loans_20()' }, []],
    [{ symbol: 'loans_5.ghost' }, ['citation/symbol-absent']],
    [{ path: 'logo.png' }, ['citation/unreadable']],
    [{ end_line: 4 }, ['schema/invalid']],
    [{ path: 'src/ghost.py', summary: 7 }, ['citation/invalid', 'schema/invalid']],
    [{ path: '../src/loans.py' }, ['package/unsafe-path']],
  ])('an evidence row with %j gets %j', async (members, expected) => {
    const document = library();
    set(document.evidence[0], members);
    const result = await validate(document, { ...LIBRARY_CODE, 'logo.png': Buffer.from([0x89, 0, 0xff]) });
    expect(rulesOf(result)).toEqual(expected);
    expect(result.documents[0].unchecked[0].pointer).toBe('/source/revision');
  });

  test('a repository path must exist', async () => {
    const result = await validate(library(), { ...LIBRARY_CODE, 'src/catalog.py': null });
    expect(diagnosticOf(result, 'citation/invalid').pointer).toBe('/entities/1/repository_path');
    expect(result.documents[0].status).toBe('unverified');
  });
});

test.each([
  [{}, null],
  [{ id: 'scan-2' }, 'expected "scan-2"'],
  [{ path: 'other.evidence.json' }, 'no other was'],
  [{ expires_at: '2027-01-14T00:00:00Z' }, 'expired'],
  [{ max_bytes: 100 }, 'allows 100 bytes'],
])('a scan job with %j binds a package only as it arrives', async (members, words) => {
  const job = { id: 'scan-1', path: `./${PACKAGE_PATH}`, expires_at: '2027-01-16T00:00:00Z', ...members };
  const repo = repository({ ...LIBRARY_CODE, [SETTINGS_PATH]: { scan_jobs: [job] } });
  const result = await propose(repo, scanned(repo.first));
  expect(result.diagnostics.map(({ message }) => message)).toEqual(words ? [expect.stringContaining(words)] : []);
  expect(result.documents[0].status).toBe(words ? 'refused' : 'accepted');
  expect(verdicts(await propose(repo, { 'README.md': 'Library\n' }))).toEqual([]);
});

test.each([
  ['lend', 'lend'],
  ['library.Loans#lend(java.lang.String)', 'lend'],
  ['library::Loans<T>::lend', 'lend'],
  ['Loans<Book>', 'Loans'],
  ['(*Store).Lend', 'Lend'],
  ['store.(*Store).Lend()', 'Lend'],
  ['App\\Loans->lend', 'lend'],
  ['def prêter(self):', 'prêter'],
  ['.loan-card', 'loan-card'],
  ['GET /loans/{id}', 'id'],
  ['+', null],
])('the last segment of %s is %s', (symbol, segment) => expect(lastSegment(symbol)).toBe(segment));
