import { describe, expect, test } from 'vitest';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { repository } from '../support/repository.js';
import { cli, diagnosticOf, propose, report, rulesOf } from '../support/run.js';
import { AUDIT, branch, CITING, citedHotel, LONG_STAY, land, ROOMS, reviewsIn, SETTINGS } from '../support/team.js';
import { complaint, readJson, resultOf, succeeds } from './support.js';

const ID = LONG_STAY.finding_id;
const WHY = ['--reason', 'accepted-risk', '--note', 'The desk checks it.'];
const STRICT = { [SETTINGS]: { fail_on_severity: 'HIGH' } };
const QUOTED = `import time\n${ROOMS.replaceAll("'", '"')}`;
const LONGER = ROOMS.replace('> 14', '> 21');
const checked = (repo) => report(['check'], repo.dir);
const introduced = (result) => rulesOf(result, { origin: 'introduced' });
const scanOf = (code, line, members = {}) => ({
  'rooms.py': code,
  [AUDIT]: findingsDocument([finding([codeAnchor('rooms.py', code, line, line + 1)], members)]),
});

async function dismissedOnMain(...more) {
  const repo = citedHotel(CITING.findings, STRICT);
  await succeeds(['dismiss', ID, ...WHY, ...more], repo.dir);
  repo.commit();
  land(repo, 'topic');
  branch(repo, 'topic');
  return repo;
}

test('a dismissal takes effect at once, and is shown to the reviewer, in the report and by show', async () => {
  const repo = citedHotel({ path: 'README.md', write: () => 'Hotel\n' }, STRICT);
  repo.commit(scanOf(ROOMS, 6));
  expect((await checked(repo)).conclusion).toBe('failure');
  await succeeds(['dismiss', ID, ...WHY, '--until', '2027-06-30'], repo.dir);
  const result = await checked(repo);
  const decision = { reason: 'accepted-risk', note: 'The desk checks it.', until: '2027-06-30' };
  expect(result.diagnostics).toMatchObject([{ rule: 'findings/dismissed', decision, finding: { severity: 'HIGH' } }]);
  expect(result.documents[0].findings[0].dismissed).toEqual(decision);
  expect((await resultOf(['show', AUDIT], repo.dir)).items[0].dismissal).toEqual(decision);
  expect(await succeeds(['impact', 'rooms.py:6'], repo.dir)).toContain(
    'dismissed as accepted-risk until 2027-06-30: The desk',
  );
  expect(await succeeds(['dismiss', ID, ...WHY, '--until', '2027-06-30'], repo.dir)).toContain('Nothing was written');
});

test.each([
  ['a rescan', scanOf(ROOMS, 6, { rationale: 'Reworded.' }), []],
  ['a move', { 'rooms.py': null, 'a/rooms.py': ROOMS }, ['anchor/moved']],
  ['a formatter run', { 'rooms.py': QUOTED }, ['anchor/reformatted']],
  ['a formatter run and a rescan', scanOf(QUOTED, 7), []],
  ['removing the finding', { [AUDIT]: findingsDocument([]) }, []],
  ['another status', scanOf(ROOMS, 6, { status: 'NOT_APPLICABLE' }), []],
  ['a new name for the document', { [AUDIT]: null, 'b.findings.json': findingsDocument([LONG_STAY]) }, []],
  ['an edit', { 'rooms.py': LONGER }, ['anchor/stale']],
  ['an edit and a rescan', scanOf(LONGER, 6), ['citation/reaffirmed', 'findings/detected']],
  [
    'a second finding of its rule',
    { [AUDIT]: findingsDocument([LONG_STAY, finding(LONG_STAY.anchors, { occurrence: 1 })]) },
    ['findings/detected'],
  ],
])('after a dismissal, %s raises %#', async (_, changes, rules) => {
  const result = await propose(await dismissedOnMain(), changes);
  expect(introduced(result)).toEqual(rules);
  expect(rulesOf(result, { origin: 'inherited' })).toEqual([]);
});

test('refresh carries a dismissal to the id that a formatter run gives', async () => {
  const repo = await dismissedOnMain();
  await succeeds(['refresh', AUDIT], repo.write({ 'rooms.py': QUOTED }));
  const result = await checked(repo);
  expect([result.diagnostics, result.documents[0].changes]).toEqual([[], []]);
  expect(readJson(repo, reviewsIn(repo)[0]).id).toBe(readJson(repo, AUDIT).findings[0].finding_id);
});

test.each([
  ['accept', ['accept', ID], ['citation/reaffirmed', 'findings/detected']],
  ['dismiss', ['dismiss', ID, ...WHY], ['citation/reaffirmed', 'findings/dismissed']],
])('once its code is edited, %s decides anew in one step', async (_, command, rules) => {
  const repo = await dismissedOnMain();
  await succeeds(command, repo.write({ 'rooms.py': LONGER }));
  expect([introduced(await checked(repo)), reviewsIn(repo).length]).toEqual([rules, 1]);
});

const dismissedLines = async (repo) =>
  (await checked(repo)).documents[0].findings.flatMap(({ dismissed, anchors }) =>
    dismissed ? anchors[0].start_line : [],
  );

test('a dismissal holds when the target branch reformats the code before the squash', async () => {
  const repo = citedHotel(CITING.findings, STRICT);
  await succeeds(['dismiss', ID, ...WHY], repo.dir);
  repo.commit();
  repo.git('switch', '--quiet', 'main');
  repo.commit({ 'rooms.py': QUOTED });
  land(repo, 'topic');
  expect(rulesOf(await report(['validate', AUDIT], repo.dir))).toEqual(['anchor/reformatted']);
});

test('dismissing a twin that a rescan gave the same id keeps the first dismissal', async () => {
  const repo = await dismissedOnMain();
  const code = `def hold(guest, nights):\n${ROOMS.split('\n').slice(5, 7).join('\n')}\n\n${ROOMS}`;
  const twins = [2, 10].map((line, occurrence) =>
    finding([codeAnchor('rooms.py', code, line, line + 1)], { occurrence }),
  );
  repo.commit({ 'rooms.py': code, [AUDIT]: findingsDocument(twins) });
  expect(await dismissedLines(repo)).toEqual([10]);
  await succeeds(['dismiss', ID, ...WHY], repo.dir);
  expect(await dismissedLines(repo)).toEqual([2, 10]);
});

describe('a rescan that numbers twins anew', () => {
  const handlers = (...names) =>
    names.map((name) => `def ${name}(text):\n    log('${name}')\n    return eval(text)\n\n`).join('');
  const BOTH = handlers('show', 'edit');
  function scanned(code, { skip = 0, severities = [] } = {}) {
    const lines = code
      .split('\n')
      .flatMap((line, index) => (line.includes('eval') ? index + 1 : []))
      .slice(skip);
    const twins = lines.map((line, occurrence) =>
      finding([codeAnchor('views.py', code, line, line)], { occurrence, severity: severities[occurrence] ?? 'HIGH' }),
    );
    return { 'views.py': code, [AUDIT]: findingsDocument(twins) };
  }

  test.each([
    ['the first is fixed', scanned(BOTH.replace('eval', 'int')), []],
    ['the first is deleted, and the second slides onto its lines', scanned(handlers('edit')), []],
    [
      'one is added above',
      scanned(`import os\n${handlers('add')}${BOTH}`, { severities: ['LOW'] }),
      ['findings/detected 4'],
    ],
    ['one is added on the lines of the first', scanned(handlers('add') + BOTH), ['findings/detected 3']],
    ['the first is dropped', scanned(BOTH, { skip: 1 }), ['findings/dropped 3']],
    [
      'the first is fixed, and the second lowered',
      scanned(BOTH.replace('eval', 'int'), { severities: ['LOW'] }),
      ['findings/downgraded 7'],
    ],
  ])('blames what it should when %s', async (_, files, expected) => {
    const { diagnostics } = await propose(repository(scanned(BOTH)), files);
    const blamed = diagnostics.filter(({ origin }) => origin === 'introduced');
    expect(blamed.map(({ rule, cited }) => `${rule} ${cited.start_line}`)).toEqual(expected);
  });
});

test('a dismissal does not pass to another finding on the same lines', async () => {
  const other = finding(LONG_STAY.anchors, { occurrence: 1, rationale: 'Another fault.' });
  const repo = citedHotel({ path: AUDIT, write: () => findingsDocument([LONG_STAY, other]) });
  await succeeds(['dismiss', other.finding_id, ...WHY], repo.dir);
  repo.commit({ [AUDIT]: findingsDocument([LONG_STAY]) });
  expect(await dismissedLines(repo)).toEqual([]);
});

test("refresh writes a document's new name into its dismissals", async () => {
  const repo = await dismissedOnMain();
  repo.commit({ [AUDIT]: null, 'hotel.findings.json': repo.read(AUDIT) });
  await succeeds(['refresh', 'hotel.findings.json'], repo.dir);
  expect(readJson(repo, reviewsIn(repo)[0]).document).toBe('hotel.findings.json');
});

test.each([
  ['reformatted', QUOTED, []],
  ['edited', LONGER, ['accept']],
])('--undo of a dismissal of %s code leaves only what the anchor needs', async (_, code, decisions) => {
  const repo = citedHotel(CITING.findings);
  repo.commit({ 'rooms.py': code });
  await succeeds(['dismiss', ID, ...WHY], repo.dir);
  await succeeds(['dismiss', ID, '--undo'], repo.dir);
  expect(reviewsIn(repo).map((path) => readJson(repo, path).decision)).toEqual(decisions);
});

test('show says that a dismissal has expired', async () => {
  const repo = await dismissedOnMain('--until', '2099-01-01');
  const [path] = reviewsIn(repo);
  repo.write({ [path]: repo.read(path).replace('2099', '2020') });
  expect(await succeeds(['show', AUDIT], repo.dir)).toContain('until 2020-01-01 (expired)');
});

test('--undo makes it newly detected', async () => {
  const repo = await dismissedOnMain();
  await succeeds(['dismiss', ID, '--undo'], repo.dir);
  expect([rulesOf(await checked(repo), { blocking: true }), reviewsIn(repo)]).toEqual([['findings/detected'], []]);
});

test('a dismissal that goes in with the removal of its finding is still shown', async () => {
  const repo = citedHotel(CITING.findings);
  await succeeds(['dismiss', ID, ...WHY], repo.dir);
  repo.write({ [AUDIT]: findingsDocument([]) });
  expect(rulesOf(await checked(repo))).toEqual(['findings/dismissed']);
});

describe('a last day', () => {
  test.each([
    ['2027-06-30T23:59:59Z', []],
    ['2027-07-01T00:00:00Z', ['findings/detected', 'review/expired']],
  ])('at %s leaves %j, and blames no one', async (time, rules) => {
    const repo = await dismissedOnMain('--until', '2027-06-30');
    repo.commit({ 'README.md': 'Hotel\n' });
    const { status, stdout } = await cli(['check', '--format', 'json'], repo.dir, { now: new Date(time) });
    expect([status, rulesOf(JSON.parse(stdout), { origin: 'inherited' })]).toEqual([0, rules]);
  });

  test('that is moved by hand is a decision too', async () => {
    const repo = await dismissedOnMain('--until', '2027-06-30');
    const [review] = reviewsIn(repo);
    const result = await propose(repo, { [review]: repo.read(review).replace('2027', '2037') });
    expect(diagnosticOf(result, 'findings/dismissed').decision.until).toBe('2037-06-30');
  });
});

test.each([
  [[ID, '--reason', 'accepted-risk'], '--note'],
  [[ID, ...WHY, '--until', '2027-02-30'], 'YYYY-MM-DD'],
  [[ID, ...WHY, '--until', '2027-01-14'], 'has passed'],
  [[ID, '--undo', '--note', 'x'], '--undo takes no'],
])('dismiss %j cannot run', async (args, told) => {
  expect(await complaint(['dismiss', ...args], citedHotel(CITING.findings).dir)).toContain(told);
});

test('an evidence key is not dismissed', async () => {
  expect(await complaint(['dismiss', 'stay', ...WHY], citedHotel(CITING.package).dir)).toContain('only a finding');
});

describe('a change that makes a finding look better', () => {
  const OTHER = 'b.findings.json';
  test.each([
    ['removes it behind a formatter run', { 'rooms.py': QUOTED, [AUDIT]: findingsDocument([]) }, ['findings/dropped']],
    ['points it at other code', scanOf(ROOMS, 12), ['findings/detected', 'findings/dropped']],
    ['lowers it', scanOf(ROOMS, 6, { severity: 'LOW' }), ['findings/downgraded']],
    ['lowers it behind a formatter run', scanOf(QUOTED, 7, { severity: 'LOW' }), ['findings/downgraded']],
    [
      'lowers it in another document',
      { [AUDIT]: findingsDocument([]), [OTHER]: findingsDocument([{ ...LONG_STAY, severity: 'LOW' }]) },
      ['findings/downgraded'],
    ],
    ['only copies it with a lower severity', { [OTHER]: findingsDocument([{ ...LONG_STAY, severity: 'LOW' }]) }, []],
  ])('and %s', async (_, changes, rules) => {
    expect(introduced(await propose(citedHotel(CITING.findings), changes))).toEqual(rules);
  });
});

test.each([
  ['HIGH', 'success'],
  ['CRITICAL', 'failure'],
])('a severity that is raised to CRITICAL under fail_on_severity %s is a %s', async (fail_on_severity, conclusion) => {
  const repo = citedHotel(CITING.findings, { [SETTINGS]: { fail_on_severity } });
  expect((await propose(repo, scanOf(ROOMS, 6, { severity: 'CRITICAL' }))).conclusion).toBe(conclusion);
});
