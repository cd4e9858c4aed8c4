// What becomes of a decision over several scans.
import { describe, expect, test } from 'vitest';
import { folder, writeFiles } from '../../../support/repository.js';
import { cli, diagnosticOf, propose, report, rulesOf } from '../../../support/run.js';
import { reviewsIn } from '../../../support/team.js';
import { idsOf, LOADER, log, OUT, project, result, run } from './support.js';

const FOUND = run([result('unclosed', 'load.py', 5)]);
const EDITED = LOADER.replace('open(path)', "open(path, 'rb')");
const FIXED = LOADER.replace('open(path).read()', 'path.read_bytes()');
const introduced = (outcome) => rulesOf(outcome, { origin: 'introduced' });

async function dismissed() {
  const repo = project();
  const [id] = idsOf(await repo.scan(FOUND));
  await repo.must('dismiss', id, '--reason', 'accepted-risk', '--note', 'It exits at once.');
  repo.commit();
  async function rescan(code, scan) {
    repo.write({ 'load.py': code });
    await repo.scan(scan);
    return propose(repo, {});
  }
  return { ...repo, id, rescan };
}

describe('a dismissal whose code changed', () => {
  test.each([
    ['fixed', FIXED, run([])],
    ['edited', EDITED, FOUND],
  ])('is deleted by the scan of the %s code, so the old code is detected again', async (_, code, scan) => {
    const repo = await dismissed();
    await repo.rescan(code, scan);
    expect(reviewsIn(repo)).toEqual([]);
    expect(rulesOf(await repo.rescan(LOADER, FOUND))).toContain('findings/detected');
  });

  test('comes back with a revert of that whole commit', async () => {
    const repo = await dismissed();
    await repo.rescan(FIXED, run([]));
    repo.git('revert', '--no-commit', 'HEAD');
    expect(introduced(await propose(repo, {}))).toEqual(['findings/dismissed']);
  });

  test('does not come back when the edit is undone before any scan', async () => {
    const repo = await dismissed();
    repo.commit({ 'load.py': EDITED });
    const { message } = diagnosticOf(await propose(repo, { 'load.py': LOADER }), 'findings/detected');
    expect(message).toContain('does not come back');
  });

  test("is left alone by another scanner's scan", async () => {
    const repo = await dismissed();
    repo.write({ 'load.py': EDITED, 'other.sarif': log(run([], {}, 'other')) });
    await repo.must('import', 'other.sarif', '--output', OUT);
    expect(reviewsIn(repo)).toHaveLength(1);
  });
});

test('a shallow clone, which cannot tell a new layout from an edit, deletes no dismissal', async () => {
  const repo = await dismissed();
  repo.commit({ 'load.py': LOADER.replace('open(path)', 'open( path )') });
  const clone = folder();
  repo.git('clone', '--quiet', '--depth=1', `file://${repo.dir}`, clone);
  const { status, stdout } = await cli(
    ['import', 's.sarif', '--output', OUT],
    writeFiles(clone, { 's.sarif': log(FOUND) }),
  );
  expect([status, stdout]).toEqual([0, expect.not.stringContaining('deleted')]);
});

test('a scan settles code that returned to its text from before `accept`', async () => {
  const repo = project();
  const [id] = idsOf(await repo.scan(FOUND));
  repo.commit();
  repo.write({ 'load.py': EDITED });
  await repo.must('accept', id);
  repo.commit();
  repo.write({ 'load.py': LOADER });
  expect(rulesOf(await report(['validate', OUT], repo.dir))).toEqual(['anchor/stale']);
  await repo.scan(FOUND);
  expect(introduced(await propose(repo, {}))).toEqual(['citation/reaffirmed']);
});
