import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { claim, evidenceRow, PACKAGE_PATH } from '../support/packages.js';
import { altered, folder, repository, symlinkTo } from '../support/repository.js';
import { cli, diagnosticOf, errorsOf, propose, report, rulesOf } from '../support/run.js';
import { AUDIT, branch, CITING, citedHotel, hotel, land, ROOMS, reviewsIn, SETTINGS, STAY } from '../support/team.js';
import { acceptAndRefresh, commandIn, complaint, readJson, resultOf, succeeds } from './support.js';

const LONGER = ROOMS.replace('> 14', '> 21');
const LOCK = `${PACKAGE_PATH}.lock`;
const checked = (repo) => report(['check'], repo.dir);
const introduced = (result) => rulesOf(result, { origin: 'introduced' });
const alterPackage = (repo, alter) => repo.write({ [PACKAGE_PATH]: altered(readJson(repo, PACKAGE_PATH), alter) });

function edited(files = {}) {
  const repo = citedHotel(CITING.package, files);
  repo.write({ 'rooms.py': LONGER });
  return repo;
}

describe('accept', () => {
  test('prints the statement with its edit, and writes one review that holds no code', async () => {
    const repo = edited();
    repo.git('config', 'user.name', 'Tests');
    const said = await succeeds(['accept', 'stay', '--note', 'Three weeks count as two.'], repo.dir);
    expect(said).toMatch(/two weeks at most.*\n {2}- +if nights > 14:\n {2}\+ +if nights > 21/s);
    const [review, ...others] = reviewsIn(repo);
    expect([others, repo.read(review).includes('nights')]).toEqual([[], false]);
    const { statements, decision, cited } = diagnosticOf(await checked(repo), 'citation/reaffirmed');
    expect([statements[0].text, decision, cited.start_line]).toEqual([
      STAY,
      { by: 'Tests', note: 'Three weeks count as two.' },
      6,
    ]);
    expect(await succeeds(['accept', 'stay'], repo.dir)).toContain('already accepted');
    expect((await resultOf(['show', PACKAGE_PATH], repo.dir)).items[0].citations[0].accepted).toEqual(decision);
  });

  test("--all leaves another's stale citation, which is then reaffirmed with no annotation", async () => {
    const repo = edited();
    repo.commit();
    land(repo, 'topic');
    branch(repo, 'mine');
    repo.commit({ 'README.md': 'Hotel\n' });
    expect(await succeeds(['accept', '--all'], repo.dir)).toMatch(/made nothing stale.*Left alone.*stay/s);
    await succeeds(['accept', 'stay'], repo.dir);
    expect(diagnosticOf(await checked(repo), 'citation/reaffirmed').cited).toBeUndefined();
  });

  test('settles a change beside the citation where the settings make that an error', async () => {
    const repo = citedHotel(CITING.package, { [SETTINGS]: { rules: { 'citation/context-changed': 'error' } } });
    repo.write({ 'rooms.py': ROOMS.replace('first_free', 'cheapest') });
    expect(errorsOf(await checked(repo))).toEqual(['citation/context-changed']);
    await succeeds(['accept', 'stay'], repo.dir);
    expect(introduced(await checked(repo))).toEqual(['citation/reaffirmed']);
  });

  test('needs FILE#ID for a key that two packages have, and the message gives it', async () => {
    const repo = citedHotel(CITING.package);
    repo.commit({ 'b.evidence.json': hotel(repo.first) });
    land(repo, 'topic');
    repo.write({ 'rooms.py': LONGER });
    expect(await complaint(['accept', 'stay'], repo.dir)).toContain("'b.evidence.json#stay'");
    expect((await checked(repo)).diagnostics.map(({ accept }) => accept)).toEqual([
      `'${PACKAGE_PATH}#stay'`,
      "'b.evidence.json#stay'",
    ]);
    await succeeds(['accept', 'system.json#stay'], join(repo.dir, '.evidence'));
    expect(diagnosticOf(await checked(repo), 'citation/stale').path).toBe('b.evidence.json');
  });

  test('keeps any key inside the folder of reviews', async () => {
    const key = '../../.github/x';
    const repo = citedHotel({
      path: PACKAGE_PATH,
      write: (revision) => JSON.stringify(hotel(revision)).replaceAll('"stay"', `"${key}"`),
    });
    await succeeds(['accept', key], repo.write({ 'rooms.py': LONGER }));
    expect(readdirSync(join(repo.dir, '.evidence/reviews'))).toEqual([
      expect.stringMatching(/^github-x-[0-9a-f]{8}\.json$/),
    ]);
  });

  test.each([
    [[], 'needs an evidence key'],
    [['stya'], 'Did you mean "stay"?'],
    [['stay', '--at', 'rooms.py'], 'a file with its lines or a symbol'],
    [['--all', '--at', 'rooms.py:6'], 'exactly one id'],
    [['stay', '--note', 'x'.repeat(2001)], 'Shorten it'],
    [['stay', '--note', `ghp_${'aB3dE6gH9'.repeat(4)}`], 'Leave the secret out'],
  ])('%j cannot run', async (args, told) => {
    const repo = edited();
    expect([await complaint(['accept', ...args], repo.dir), reviewsIn(repo)]).toEqual([
      expect.stringContaining(told),
      [],
    ]);
  });

  test.each([
    ['rooms.py:99', 'has 13 lines'],
    ['rooms.py:2', 'only white space'],
    ['none.py:1', 'does not exist'],
  ])('--at %s is refused', async (at, told) => {
    const repo = edited();
    const { status, stdout } = await cli(['accept', 'stay', '--at', at], repo.dir);
    expect([status, stdout, reviewsIn(repo)]).toEqual([1, expect.stringContaining(told), []]);
  });

  test('never writes through a symlink', async () => {
    const outside = folder();
    const repo = edited({ '.evidence/reviews': symlinkTo(outside) });
    expect([await complaint(['accept', 'stay'], repo.dir), readdirSync(outside)]).toEqual([
      expect.stringContaining('symlink'),
      [],
    ]);
  });

  test('warns when git ignores what it wrote', async () => {
    expect(await succeeds(['accept', 'stay'], edited({ '.gitignore': 'reviews/\n' }).dir)).toContain('Git ignores');
  });
});

describe('a reviewer is told of a reaffirmed statement', () => {
  const newRevision = (repo) => hotel(repo.commit());
  test.each([
    ['a new revision', (repo) => repo.write({ [PACKAGE_PATH]: newRevision(repo) })],
    ['a review that refresh folds in', (repo) => repo.commit() && acceptAndRefresh(PACKAGE_PATH, ['stay'], repo.dir)],
    [
      'a rescan with other keys and lines',
      (repo) =>
        repo.write({
          [PACKAGE_PATH]: {
            ...newRevision(repo),
            evidence: [evidenceRow('e1', 'rooms.py', 12)],
            claims: [claim('rooms', STAY, ['e1'])],
          },
        }),
    ],
    [
      'removing the citation',
      (repo) => alterPackage(repo, (one) => Object.assign(one, { evidence: [], claims: [claim('rooms', STAY)] })),
    ],
  ])('by %s', async (_, vouch) => {
    const repo = edited();
    await vouch(repo);
    expect(diagnosticOf(await checked(repo), 'citation/reaffirmed').statements).toEqual([
      { kind: 'claim', text: STAY },
    ]);
  });

  test('with its earlier words', async () => {
    const repo = edited();
    alterPackage(repo, ({ claims }) => Object.assign(claims[0], { statement: 'A stay lasts three weeks at most.' }));
    await succeeds(['accept', 'stay'], repo.dir);
    expect(diagnosticOf(await checked(repo), 'citation/reaffirmed').statements[0].before).toBe(STAY);
  });
});

test('a review lapses when its row cites something else, and refresh deletes it', async () => {
  const repo = edited();
  await succeeds(['accept', 'stay'], repo.dir);
  alterPackage(repo, ({ evidence }) => Object.assign(evidence[0], { start_line: 12, end_line: 12 }));
  repo.commit();
  expect(rulesOf(await propose(repo, { 'rooms.py': LONGER.replace('release', 'keep') }))).toEqual(['citation/stale']);
  repo.commit({ 'rooms.py': LONGER });
  expect([await succeeds(['refresh', PACKAGE_PATH], repo.dir), reviewsIn(repo)]).toEqual([
    expect.stringContaining('lapsed'),
    [],
  ]);
});

test('a review still holds after another branch has run refresh', async () => {
  const repo = edited();
  await succeeds(['accept', 'stay'], repo.dir);
  repo.commit();
  branch(repo, 'tidy');
  repo.commit({ 'rooms.py': `import time\n${ROOMS}` });
  await succeeds(['refresh', PACKAGE_PATH], repo.dir);
  repo.commit();
  for (const name of ['tidy', 'topic']) land(repo, name);
  expect(rulesOf(await checked(repo))).toEqual([]);
});

test('--all names a path that the change made stale and that no review can repair', async () => {
  const write = (revision) =>
    altered(hotel(revision), ({ entities }) => Object.assign(entities[0], { repository_path: 'desk.py' }));
  const repo = citedHotel({ path: PACKAGE_PATH, write }, { 'desk.py': 'open = True\n' });
  repo.write({ 'desk.py': null });
  expect(await succeeds(['accept', '--all'], repo.dir)).toMatch(
    /^Only an edit of the package repairs this: .*"desk.py"/,
  );
});

test('a new row means the code that its author saw, though an older row has the same lines', async () => {
  const repo = citedHotel(CITING.package);
  repo.commit({ 'rooms.py': `import time\n${ROOMS}` });
  alterPackage(repo, ({ evidence }) => evidence.push(evidenceRow('room', 'rooms.py', 6, 7)));
  repo.commit();
  const [{ citations }] = (await resultOf(['show', PACKAGE_PATH, 'room'], repo.dir)).items;
  expect(citations[0].text).toContain('first_free');
});

test("a deleted package's review does not pass to another package", async () => {
  const roots = { 'a/hotel.evidence.json': 'a', 'b/hotel.evidence.json': 'b' };
  const repo = repository({ 'a/rooms.py': ROOMS, 'b/rooms.py': ROOMS, [SETTINGS]: { roots } });
  repo.commit(Object.fromEntries(Object.keys(roots).map((path) => [path, hotel(repo.first)])));
  repo.write({ 'a/rooms.py': LONGER });
  await succeeds(['accept', '--all'], repo.dir);
  repo.commit();
  expect(rulesOf(await propose(repo, { 'a/hotel.evidence.json': null }))).toEqual(['document/deleted']);
});

test('the printed command works for a document that files does not match', async () => {
  const repo = citedHotel({ ...CITING.findings, path: 'report.json' });
  repo.write({ 'rooms.py': LONGER });
  const validated = () => report(['validate', 'report.json'], repo.dir);
  await succeeds(commandIn(diagnosticOf(await validated(), 'anchor/stale').message, 'accept'), repo.dir);
  expect(errorsOf(await validated())).toEqual([]);
});

test('a review outlives a formatter run and a squash, but is told to be written again after a minor edit', async () => {
  const repo = edited();
  await succeeds(['accept', 'stay'], repo.dir);
  repo.commit();
  repo.commit({ 'rooms.py': LONGER.replaceAll("'", '"') });
  expect(rulesOf(await checked(repo), { level: 'warning' })).toEqual([]);
  repo.commit({ 'rooms.py': LONGER.replaceAll('nights', 'length') });
  const { level, message } = diagnosticOf(await checked(repo), 'citation/minor-edit');
  expect([level, message]).toEqual(['warning', expect.stringContaining('a squash would leave it stale')]);
  await succeeds(['accept', '--all'], repo.dir);
  expect(rulesOf(await checked(repo))).toEqual(['citation/reaffirmed']);
});

test('a review does not return when a later scan writes the old anchor again', async () => {
  const repo = citedHotel(CITING.findings);
  const scanned = repo.read(AUDIT);
  repo.write({ 'rooms.py': LONGER });
  await succeeds(['accept', '--all'], repo.dir);
  repo.commit();
  repo.commit({ [AUDIT]: findingsDocument([finding([codeAnchor('rooms.py', LONGER, 6, 7)])]) });
  repo.commit({ 'rooms.py': ROOMS, [AUDIT]: scanned });
  expect(errorsOf(await report(['validate', AUDIT], repo.dir))).toEqual([]);
});

test('a finding with several anchors is told to place each lost one, and the reviewer sees each edited one', async () => {
  const anchors = [1, 6, 13].map((line) => codeAnchor('rooms.py', ROOMS, line, line));
  const repo = citedHotel({ path: AUDIT, write: () => findingsDocument([finding(anchors)]) });
  repo.write({ 'rooms.py': LONGER.replace(/ {4}return refund.*\n/, '') });
  const command = commandIn((await checked(repo)).diagnostics[0].message, 'accept');
  await succeeds(
    command.map((word) => word.replace('PATH:START-END', 'rooms.py:12')),
    repo.dir,
  );
  const reaffirmed = (await checked(repo)).diagnostics.filter(({ rule }) => rule === 'citation/reaffirmed');
  expect(reaffirmed.map(({ cited }) => cited.start_line)).toEqual([6, 12]);
});

describe('a lock', () => {
  async function locked() {
    const repo = citedHotel(CITING.package);
    repo.write({ [PACKAGE_PATH]: hotel(repo.commit({ 'README.md': 'Hotel\n' })) });
    expect(introduced(await checked(repo))).toEqual(['package/unpinned']);
    await succeeds(['refresh', PACKAGE_PATH], repo.dir);
    expect(introduced(await checked(repo))).toEqual([]);
    repo.commit();
    repo.git('switch', '--quiet', 'main');
    repo.commit({ 'rooms.py': `import time\n${ROOMS}` });
    land(repo, 'topic');
    return repo;
  }

  test('follows its package through a rename, and refresh renames it', async () => {
    const repo = await locked();
    expect(rulesOf(await propose(repo, { [PACKAGE_PATH]: null, 'a.evidence.json': repo.read(PACKAGE_PATH) }))).toEqual(
      [],
    );
    await succeeds(['refresh', 'a.evidence.json'], repo.dir);
    repo.commit();
    expect([repo.git('ls-files', '*.lock'), readJson(repo, 'a.evidence.json').evidence[0].start_line]).toEqual([
      'a.evidence.json.lock',
      7,
    ]);
  });

  test('is written anew when it is broken, though a citation is stale', async () => {
    const repo = edited();
    repo.write({ [LOCK]: '{' });
    expect((await cli(['refresh', PACKAGE_PATH], repo.dir)).status).toBe(1);
    expect(introduced(await checked(repo))).toEqual(['citation/stale']);
  });

  test('whose text a shallow clone lacks is listed as unchecked', async () => {
    const repo = await locked();
    repo.commit({ 'rooms.py': LONGER });
    const clone = folder();
    repo.git('clone', '--quiet', '--depth=1', `file://${repo.dir}`, clone);
    const [{ unchecked }] = (await report(['validate', PACKAGE_PATH], clone)).documents;
    expect(unchecked).toMatchObject([{ reason: expect.stringContaining('--unshallow') }]);
  });

  test('is not written anew from a guess when it is broken and its commit is gone', async () => {
    const repo = await locked();
    repo.write({ [LOCK]: '{' });
    const { status, stdout } = await cli(['refresh', PACKAGE_PATH], repo.dir);
    expect([status, stdout, repo.read(LOCK)]).toEqual([1, expect.stringContaining('git checkout'), '{']);
  });
});

describe.each([
  ['lock', (repo) => acceptAndRefresh(PACKAGE_PATH, ['stay'], repo.dir), () => LOCK],
  ['review', (repo) => succeeds(['accept', 'stay'], repo.dir), (repo) => reviewsIn(repo)[0]],
])('a %s', (kind, write, pathIn) => {
  async function written() {
    const repo = edited();
    repo.commit();
    await write(repo);
    return { repo, path: pathIn(repo) };
  }

  test.each([
    ['has conflict markers', (text) => `<<<<<<< HEAD\n${text}=======\n${text}>>>>>>> other\n`, 'json/syntax'],
    ['was edited by hand', (text) => text.replace(/"end_line": ?7/, '"end_line": 8'), 'schema/invalid'],
    ['lacks a member', (text) => text.replace(/"hash"/, '"hush"'), 'schema/invalid'],
    ['is of a later version', (text) => text.replace(`${kind}/1`, `${kind}/2`), 'schema/unsupported-version'],
  ])('that %s is an error on that file, and blamed once', async (_, spoil, rule) => {
    const { repo, path } = await written();
    repo.commit({ [path]: spoil(repo.read(path)) });
    const result = await checked(repo);
    expect(diagnosticOf(result, rule)).toMatchObject({
      path,
      blocking: true,
      message: expect.stringMatching(/Restore it|Upgrade/),
    });
    if (kind === 'review') expect(introduced(result)).toContain('citation/stale');
    expect(errorsOf(await report(['validate', path], repo.dir))).toEqual([rule]);
    expect((await propose(repo, { 'README.md': 'Hotel\n' })).conclusion).toBe('success');
  });

  test('holds with the line ends and byte order mark of another editor', async () => {
    const { repo, path } = await written();
    repo.write({ [path]: `\ufeff${repo.read(path).replaceAll('\n', '\r\n')}` });
    expect(introduced(await checked(repo))).toEqual(['citation/reaffirmed']);
  });

  test('fits its published schema', async () => {
    const { repo, path } = await written();
    const schema = JSON.parse(await succeeds(['schema', kind], repo.dir));
    const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
    expect([validate(readJson(repo, path)), validate({ ...readJson(repo, path), text: 'code' })]).toEqual([
      true,
      false,
    ]);
  });
});

test('renaming a package needs a scan job for its new path', async () => {
  const repo = citedHotel(CITING.package, { [SETTINGS]: { scan_jobs: [{ id: 'scan-1', path: PACKAGE_PATH }] } });
  const result = await propose(repo, { [PACKAGE_PATH]: null, '.evidence/other.json': repo.read(PACKAGE_PATH) });
  expect(rulesOf(result, { blocking: true })).toEqual(['package/scan-job']);
});
