// What a second import keeps and removes.
import { expect, test } from 'vitest';
import { propose, rulesOf } from '../../../support/run.js';
import { reviewsIn } from '../../../support/team.js';
import { idsOf, OUT, placeOf, project, result, run } from './support.js';

const CALL = 'def backup():\n    return start(\n        COMMAND,\n        shell=True,\n    )\n';
const FIXED = CALL.replace('start', 'launch');
const AFFECTED = CALL.replace('True', 'False');
const NAMES = ['same', 'reformatted', 'stale', 'affected', 'deleted'];

test.each([
  [[], ['reformatted.py:2', 'same.py:2', 'same.txt', 'unknown']],
  [['--prune'], []],
  [['--incomplete'], [...NAMES.map((name) => `${name}.py:2`), 'same.txt', 'stale.txt', 'unknown']],
])('a scan with %j that reports nothing leaves %j', async (flags, left) => {
  const files = Object.fromEntries(NAMES.map((name) => [`${name}.py`, CALL]));
  const repo = project({ ...files, 'same.txt': 'a\n', 'stale.txt': 'b\n' });
  const whole = ['same.txt', 'stale.txt', 'unknown.txt'].map((path) => result('r', path));
  await repo.scan(run([...Object.keys(files).map((path) => result('r', path, 2)), ...whole]));
  repo.commit();
  repo.commit({
    ...{ 'reformatted.py': CALL.replace('return ', 'return  '), 'stale.py': FIXED, 'affected.py': AFFECTED },
    ...{ 'deleted.py': null, 'stale.txt': 'c\n' },
  });
  const invocations = [{ executionSuccessful: !flags.includes('--incomplete') }];
  repo.write({ 'scan.sarif': { version: '2.1.0', runs: [run([], { invocations })] } });
  await repo.must('import', 'scan.sarif', '--output', OUT, ...flags);
  const places = JSON.parse(repo.read(OUT)).findings.map(
    (one) => one.file ?? (one.anchors[0] ? placeOf(one) : 'unknown'),
  );
  expect(places.sort()).toEqual(left.toSorted());
});

test('a finding about a file that is not committed yet outlasts a narrower scan', async () => {
  const repo = project();
  repo.write({ Dockerfile: 'FROM scratch\n' });
  const ids = idsOf(await repo.scan(run([result('r', 'Dockerfile')])));
  expect(idsOf(await repo.scan(run([])))).toEqual(ids);
});

test('a scan of an older commit removes no finding on code that was written since', async () => {
  const repo = project();
  repo.commit({ 'new.py': CALL });
  const ids = idsOf(await repo.scan(run([result('r', 'new.py', 2)])));
  repo.commit();
  expect(idsOf(await repo.scan(run([]), '--revision', repo.first))).toEqual(ids);
});

test.each([
  ['a file', result('r', 'elsewhere/b.py', 2)],
  ['a line', result('r', 'a.py')],
])('a result that lacked %s is replaced once it has an anchor', async (_, first) => {
  const repo = project({ 'a.py': CALL });
  await repo.scan(run([first]));
  expect((await repo.scan(run([result('r', 'a.py', 2)]))).findings.map(placeOf)).toEqual(['a.py:2']);
});

test.each([
  ['edited', FIXED],
  ['affected', AFFECTED],
])('a resolved finding on %s code goes with its review, or counts again when it is reported', async (_, code) => {
  for (const results of [[], [result('r', 'a.py', 2)]]) {
    const repo = project({ 'a.py': CALL });
    const [id] = idsOf(await repo.scan(run([result('r', 'a.py', 2)])));
    repo.commit();
    repo.write({ 'a.py': code });
    await repo.must('resolve', id);
    repo.commit();
    const { findings } = await repo.scan(run(results));
    const detected = rulesOf(await propose(repo, {})).filter((rule) => /detected|dropped/.test(rule));
    expect([findings.length, reviewsIn(repo), detected]).toEqual([
      results.length,
      [],
      results.map(() => 'findings/detected'),
    ]);
  }
});

test('equal code has an id of its own in each file and definition, whatever else was scanned', async () => {
  const twice = `${CALL}\n${CALL.replace('backup', 'restore')}`;
  const repo = project({ 'a.py': twice, 'b.py': CALL });
  const results = [result('r', 'a.py', 2), result('r', 'a.py', 8), result('r', 'b.py', 2)];
  const together = idsOf(await repo.scan(run(results)));
  const alone = [];
  for (const one of results) {
    repo.write({ [OUT]: null });
    alone.push(...idsOf(await repo.scan(run([one]))));
  }
  expect([alone, new Set(alone).size]).toEqual([together, 3]);
});

test('the id of a fixed finding does not pass to its text in another definition', async () => {
  const repo = project({ 'a.py': CALL });
  const before = idsOf(await repo.scan(run([result('r', 'a.py', 2)])));
  repo.commit();
  repo.write({ 'a.py': `${FIXED}\n${CALL.replace('backup', 'upload')}` });
  const after = await repo.scan(run([result('r', 'a.py', 8)]));
  expect(after.printed).toContain('1 new, 1 gone');
  expect(idsOf(after)).not.toEqual(before);
});
