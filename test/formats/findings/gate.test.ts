// What blocks, with the findings committed by `import` and with the change's own scan.
import { describe, expect, test } from 'vitest';
import { checkRevisions } from '../../../src/check/check.js';
import { messageOf } from '../../../src/formats/findings/gist.js';
import { openRepository } from '../../../src/git/local.js';
import { cli, diagnosticOf, report } from '../../support/run.js';
import { branch, land, reviewsIn, SETTINGS } from '../../support/team.js';
import { log, OUT, project, result, run } from './sarif/support.js';

const APP = `import pickle

MODE = 0o750


def cache():
    data = read(CACHE)
    return pickle.loads(data)


def setup(path):
    chmod(
        path,
        MODE,
    )
`;
const UPLOAD = '\n\ndef upload(request):\n    data = request.body\n    return pickle.loads(data)\n';
const FIXED = APP.replace('pickle.loads', 'json.loads');
const FILES = { 'app.py': APP, 'deps.lock': 'version 1\nfaker 1.0\n', Dockerfile: 'FROM scratch\n' };
const STRICT = { [SETTINGS]: { fail_on_severity: 'HIGH' } };
const WHY = ['--reason', 'false-positive', '--note', 'Our own data.'];

const on = (path, line, text = 'Take care.', level = 'error') =>
  result('unsafe', path, line, { message: { text }, level });
const [LOADS, CHMOD, ROOT] = [on('app.py', 8), on('app.py', 12), on('Dockerfile', undefined)];
const [FAKER, SERVER] = ['faker', 'server'].map((name) => on('deps.lock', 1, `Package: ${name}`));
const app = (from, to) => ({ 'app.py': APP.replace(from, to) });
const tried = (mode, caught) =>
  `${APP.slice(0, APP.indexOf('    chmod'))}    try:\n        chmod(\n            path,\n            ${mode},\n        )\n    except ${caught}:\n        pass\n`;

/** What the change is told of, as `rule level`. */
const told = ({ diagnostics }) =>
  diagnostics
    .filter(
      ({ origin, rule, level }) => origin === 'introduced' && (level !== 'notice' || rule.startsWith('findings/')),
    )
    .map(({ rule, level }) => `${rule.split('/')[1]} ${level}`)
    .sort();
const [BLOCKS, WARNS] = [['detected error'], ['detected warning']];

async function known(results, { dismissed = false, files = {} } = {}) {
  const repo = project(FILES);
  if (results) await repo.scan(run(results));
  if (dismissed) await repo.must('dismiss', '--rule', 'unsafe', ...WHY);
  repo.commit(files);
  branch(repo, 'topic');
  const check = (...flags) => report(['check', '--base', 'main', ...flags], repo.dir);
  return {
    ...repo,
    check,
    id: () => JSON.parse(repo.read(OUT)).findings[0].finding_id,
    async imported(changes, now) {
      repo.write({ ...changes, 'scan.sarif': log(run(now)) });
      await repo.must('import', 'scan.sarif', '--output', OUT);
      return check();
    },
    scanned(changes, now) {
      repo.write({ ...changes, 'README.md': 'Hi.\n', 'scan.sarif': log(run(now)) });
      return check('--scan', 'scan.sarif');
    },
    merge() {
      repo.commit();
      land(repo, 'topic');
      branch(repo, 'topic');
    },
    reset: () => [repo.git('reset', '--quiet', '--hard'), repo.git('clean', '-fdq')],
  };
}

describe.each(['imported', 'scanned'])('a finding that is %s', (how) => {
  /** Tries each change on one base, and leaves out what only a scan says. */
  async function expectEach(repo, cases) {
    for (const [name, changes, results, expected] of cases) {
      const said = told(await repo[how](changes, results)).filter((one) => one !== 'fixed notice');
      expect.soft(said, name).toEqual(expected);
      repo.reset();
    }
  }

  test('blocks only when it is severe, and on code that the change wrote or affected', async () => {
    const [top, rest] = [APP.slice(0, APP.indexOf('def setup')), APP.slice(APP.indexOf('def setup'))];
    await expectEach(await known([FAKER]), [
      ['new code', { 'app.py': APP + UPLOAD }, [on('app.py', 20)], BLOCKS],
      ['a mild one', { 'app.py': APP + UPLOAD }, [on('app.py', 20, 'Hm.', 'warning')], WARNS],
      ['a copied file', { 'copy.py': APP }, [on('copy.py', 8)], BLOCKS],
      ['its constant', app('0o750', '0o777'), [on('app.py', { startLine: 12, endLine: 15 })], BLOCKS],
      ['the rest of its call', app('  MODE,', '  0o777,'), [CHMOD], BLOCKS],
      ['its twin', { 'app.py': APP + UPLOAD }, [LOADS], WARNS],
      ['a line beside it', app('CACHE', 'STORE'), [LOADS], WARNS],
      ['a new `if` around it', app('    return p', '    if data:\n        return p'), [on('app.py', 9)], WARNS],
      ['a new `try` around it', { 'app.py': tried('MODE', 'OSError') }, [on('app.py', 13)], WARNS],
      ['that, and the rest of its call', { 'app.py': tried('0o777', 'OSError') }, [on('app.py', 13)], BLOCKS],
      [
        'a new loop around it',
        app('    return p', '    for data in BODY:\n        return p'),
        [on('app.py', 9)],
        BLOCKS,
      ],
      ['a formatter', app('loads(data)', 'loads( data )'), [LOADS], WARNS],
      ['a move to another file', { 'app.py': top, 'setup.py': `MODE = 0o750\n${rest}` }, [on('setup.py', 3)], WARNS],
      ['a whole new file', { 'b/Dockerfile': 'FROM x\n' }, [on('b/Dockerfile', undefined)], BLOCKS],
      ['a whole edited file', { Dockerfile: 'FROM x\n' }, [ROOT], BLOCKS],
      ['a whole file of old', {}, [ROOT], how === 'scanned' ? [] : WARNS],
      ['a renamed file', { 'app.py': null, 'b.py': APP }, [on('b.py', 8)], how === 'scanned' ? [] : WARNS],
      ['an unknown file', {}, [on('gone.py', 1)], []],
    ]);
  });

  test('is not blamed on a change to what is caught around it, unless it was dismissed', async () => {
    const [before, after] = ['OSError', 'Exception'].map((caught) => ({ 'app.py': tried('MODE', caught) }));
    const found = on('app.py', 13);
    const repo = await known([FAKER], { files: before });
    await expectEach(repo, [['never imported', after, [found], WARNS]]);
    await repo.imported({}, [found]);
    await repo.must('dismiss', '--rule', 'unsafe', ...WHY);
    repo.merge();
    await expectEach(repo, [['dismissed', after, [found], BLOCKS]]);
  });

  test.each([
    ['loads(data, 1)', ['loads(data, 2)', 'loads(data.strip(), 1)'], ['loads(data)']],
    ['loads(data, Loader=Safe)', ['loads(body, Loader=Safe)'], ['loads(body)']],
    ['parse(data)', [], ['loads(request.body.text)']],
  ])('is new again only when a change takes back the edit to %s', async (first, kept, undone) => {
    const repo = await known([LOADS]);
    repo.write(app('loads(data)', first));
    repo.merge();
    const each = (calls, said) => calls.map((call) => [call, app('loads(data)', call), [LOADS], said]);
    await expectEach(repo, [...each(kept, []), ...each(undone, BLOCKS)]);
  });

  test('is not an old one for looking like it', async () => {
    await expectEach(await known([LOADS, FAKER, ROOT]), [
      ['edited', app('loads(data)', 'loads(data, 1)'), [LOADS, FAKER, ROOT], []],
      ['its file edited', { Dockerfile: 'FROM x\n' }, [LOADS, FAKER, ROOT], []],
      ['fixed', { 'app.py': FIXED, Dockerfile: 'FROM x\n' }, [FAKER], []],
      ['in another function', { 'app.py': FIXED + UPLOAD }, [on('app.py', 20), FAKER, ROOT], BLOCKS],
      ['another advisory', { 'deps.lock': 'version 1\nserver 4\n' }, [LOADS, SERVER, ROOT], WARNS],
      [
        'another about the file',
        { Dockerfile: 'FROM x\n' },
        [LOADS, FAKER, on('Dockerfile', undefined, 'No.')],
        BLOCKS,
      ],
      ['reworded', {}, [on('app.py', 8, 'Beware.'), FAKER, ROOT], []],
    ]);
  });

  test('keeps its dismissal only while it is the same problem', async () => {
    const mild = (line, text) => on('app.py', line, text, 'warning');
    const swapped = APP.replace('def cache():\n    data = read(CACHE)', 'def upload():\n    data = read(BODY)');
    await expectEach(await known([LOADS], { dismissed: true }), [
      ['moved', { 'app.py': `import os\n${APP}` }, [on('app.py', 9)], []],
      ['reformatted', app('loads(data)', 'loads( data )'), [LOADS], []],
      ['its function renamed, which affects it', app('cache', 'cached'), [LOADS], BLOCKS],
      ['edited', app('loads(data)', 'loads(data, 1)'), [LOADS], BLOCKS],
      ['its data from elsewhere', app('read(CACHE)', 'request.body'), [LOADS], BLOCKS],
      ['fixed where its data comes from', app('read(CACHE)', 'verify(read(CACHE))'), [], []],
      ['more data added to it', app('CACHE)', 'CACHE)\n    data += BODY'), [on('app.py', 9)], BLOCKS],
      [
        'its data read in two steps',
        app('data = read(CACHE)', 'raw = read(CACHE)\n    data = raw'),
        [on('app.py', 9)],
        [],
      ],
      ['another statement above it', app('CACHE)', 'CACHE)\n    hits = count(BODY)'), [on('app.py', 9)], []],
      ['its variable renamed', { 'app.py': APP.replaceAll('data', 'blob') }, [LOADS], []],
      ['copied', { 'app.py': APP + UPLOAD }, [LOADS, on('app.py', 20)], BLOCKS],
      ['fixed, and written again', { 'app.py': FIXED + UPLOAD }, [on('app.py', 20)], BLOCKS],
      ['its function replaced by a like one', { 'app.py': swapped }, [LOADS], BLOCKS],
    ]);
    const lock = (text) => ({ 'deps.lock': `version 1\n${text}\n` });
    const flow = (line) => mild(line + 1, `From line ${line} of app.py:${line}`);
    await expectEach(await known([flow(7), FAKER, ROOT], { dismissed: true, files: STRICT }), [
      ['other positions', { 'app.py': `import os\n${APP}` }, [flow(8), FAKER, ROOT], []],
      ['raised', app('CACHE', 'BODY'), [{ ...flow(7), level: 'error' }, FAKER, ROOT], BLOCKS],
      ['another package', lock('server 4'), [flow(7), SERVER, ROOT], BLOCKS],
      ['a second package', lock('faker 1.0\nserver 4'), [flow(7), SERVER, FAKER, ROOT], BLOCKS],
      ['its whole file edited', { Dockerfile: 'FROM x\n' }, [flow(7), FAKER, ROOT], BLOCKS],
      [
        'its file renamed',
        { Dockerfile: null, 'a/Dockerfile': FILES.Dockerfile },
        [flow(7), FAKER, on('a/Dockerfile', undefined)],
        [],
      ],
      ['a blank line in it', { Dockerfile: '\nFROM scratch\n' }, [flow(7), FAKER, ROOT], []],
    ]);
  });

  test.each([
    ['an edit', FIXED, LOADS],
    ['an edit to its call', APP.replace('  MODE,', '  0o700,'), CHMOD],
  ])('is new when its code returns after %s, until it is dismissed anew', async (_, fixed, found) => {
    const repo = await known([found], { dismissed: true });
    repo.write({ 'app.py': fixed });
    repo.merge();
    repo.write({ 'app.py': APP });
    expect(told(how === 'scanned' ? await repo.scanned({}, [found]) : await repo.check())).toEqual(BLOCKS);
    await repo.must('dismiss', repo.id(), ...WHY);
    expect(told(await repo[how]({}, [found]))).toEqual(['dismissed notice']);
  });

  const withBoth = { 'deps.lock': 'version 1\nfaker 1.0\nserver 4.2\n' };
  test.each([
    ['words it anew', LOADS, { 'app.py': `import os\n${APP}` }, on('app.py', 9, 'Beware.'), []],
    ['words its advisory anew', FAKER, withBoth, on('deps.lock', 1, 'Upgrade faker.'), []],
    ['names a package that the change adds', FAKER, withBoth, SERVER, BLOCKS],
  ])('is judged by its problem when a new version of its scanner %s', async (_, found, changes, now, said) => {
    const repo = await known([found], { dismissed: true, files: STRICT });
    const next = run([now]);
    next.tool.driver.version = '5';
    repo.write({ ...changes, 'scan.sarif': log(next) });
    if (how === 'imported') await repo.must('import', 'scan.sarif', '--output', OUT);
    expect(told(await repo.check(...(how === 'scanned' ? ['--scan', 'scan.sarif'] : [])))).toEqual(said);
  });
});

describe("the change's own scan", () => {
  test('lists a fix among the decisions, once, and blocks its return', async () => {
    const repo = await known([LOADS, ROOT]);
    expect(told(await repo.scanned({ 'app.py': FIXED, Dockerfile: null }, []))).toEqual([
      'fixed notice',
      'fixed notice',
    ]);
    repo.merge();
    expect((await repo.scanned({ 'a.txt': '' }, [])).counts).toMatchObject({ errors: 0, notices: 0 });
    expect(told(await repo.scanned({ 'app.py': APP }, [LOADS]))).toEqual(BLOCKS);
  });

  test('takes a second edit to the rest of its call for no return, unless it undoes the first', async () => {
    const repo = await known([CHMOD]);
    repo.write(app('  MODE,', '  0o700,'));
    repo.merge();
    const again = await repo.scanned(app('  MODE,', '  0o600,'), [CHMOD]);
    expect([told(again), again.counts.unchecked]).toEqual([[], 1]);
    expect(told(await repo.scanned(app('path,\n', 'target,\n'), [CHMOD]))).toEqual(BLOCKS);
  });

  const lock = (...packages) => ({ 'deps.lock': `version 1\n${packages.join('\n')}\n` });
  const image = (...steps) => ({ Dockerfile: `FROM scratch\n${steps.join('\n')}\n` });
  const ADVISORY = on('deps.lock', 1, 'Package: faker 1.0');
  test.each([
    ['takes its fix out', ROOT, image('USER app'), image(), BLOCKS],
    ['edits it again', ROOT, image('RUN a'), image('RUN b'), []],
    ['brings its version back', ADVISORY, lock('faker 2.0'), lock('faker 1.0', 'other 3.1'), WARNS],
    ['takes another package out again', ADVISORY, lock('faker 1.0', 'other 3.1'), lock('faker 1.0'), []],
  ])('knows whether a finding about an edited file returns, when a change %s', async (_, found, first, next, said) => {
    const repo = await known([found]);
    repo.write(first);
    repo.merge();
    expect(told(await repo.scanned(next, [found]))).toEqual(said);
  });

  test('takes an upgrade for the fix of an advisory on line 1, which may then be pruned', async () => {
    const repo = await known([ADVISORY], { files: STRICT });
    expect(told(await repo.scanned(lock('faker 2.0'), []))).toEqual(['fixed notice']);
    await repo.must('import', 'scan.sarif', '--output', OUT, '--prune');
    expect(told(await repo.check())).toEqual(['dropped warning']);
    repo.write(lock('faker 1.0', 'other 3.1'));
    expect(told(await repo.check())).toEqual(['dropped error']);
  });

  test('needs no document, counts what is elsewhere, and takes no excuse from the change', async () => {
    const repo = await known(null);
    const changes = { 'app.py': APP + UPLOAD, [SETTINGS]: { fail_on_severity: 'never' } };
    const outcome = await repo.scanned(changes, [LOADS, on('app.py', 20), FAKER, on('gone.py', 1)]);
    expect([told(outcome), outcome.counts]).toMatchObject([BLOCKS, { inherited: 2, unchecked: 1 }]);
    expect(outcome.notes).toContainEqual(expect.stringContaining('1 new finding in files that this change leaves'));
  });

  test("is not silenced by the change's document, nor by `resolve`", async () => {
    const repo = await known([LOADS], { dismissed: true });
    await repo.imported({ 'app.py': APP + UPLOAD }, [LOADS, on('app.py', 20, 'Take care.', 'note')]);
    expect(told(await repo.scanned({}, [LOADS, on('app.py', 20)]))).toEqual(BLOCKS);
    repo.reset();
    repo.write(app('loads(data)', 'loads(data, 1)'));
    await repo.must('resolve', repo.id());
    expect(told(await repo.scanned({}, [LOADS]))).toEqual(BLOCKS);
  });

  test('cannot run when it failed, or is of an earlier commit', async () => {
    const repo = await known(null);
    repo.commit({ 'app.py': APP + UPLOAD });
    for (const [members, why] of [
      [{ invocations: [{ executionSuccessful: false }] }, 'failed'],
      [{ versionControlProvenance: [{ revisionId: repo.first }] }, 'other code is checked out'],
    ]) {
      repo.write({ 'a.sarif': log(run([])), 'b.sarif': log(run([], members)) });
      const { status, stderr } = await cli(['check', '--scan', 'a.sarif', 'b.sarif'], repo.dir);
      expect([status, stderr]).toEqual([2, expect.stringContaining(why)]);
    }
  });
});

test.each([
  [{}, { [OUT]: null }, ['deleted warning', 'dropped warning', 'dropped warning']],
  [STRICT, { [OUT]: null }, ['deleted warning', 'dropped error', 'dropped error']],
  [
    STRICT,
    { [OUT]: null, ...app('loads(data)', 'loads(data)  # nosec'), Dockerfile: 'FROM x\n' },
    ['deleted warning', 'dropped warning'],
  ],
])(
  'a dropped finding is an error only with a threshold, and while its exact code stands %#',
  async (files, changes, rules) => {
    const repo = await known([LOADS, ROOT], { files });
    repo.write(changes);
    expect(told(await repo.check())).toEqual(rules);
  },
);

describe('a dismissal that lapsed', () => {
  const isDismissed = async (repo, ...args) =>
    'dismissed' in (await report(args, repo.dir)).documents.find(({ path }) => path === OUT).findings[0];

  test.each([
    ['its code is fixed and returns', [FIXED, APP]],
    ['its data comes from elsewhere', [APP.replace('read(CACHE)', 'request.body')]],
  ])('stays lapsed once %s, and later changes are not blamed', async (_, versions) => {
    const repo = await known([LOADS], { dismissed: true, files: STRICT });
    for (const version of versions) {
      repo.write({ 'app.py': version });
      repo.merge();
    }
    expect(await isDismissed(repo, 'validate', OUT)).toBe(false);
    const later = { 'app.py': `${versions.at(-1)}\nDEBUG = False\n` };
    expect([told(await repo.scanned(later, [LOADS])), told(await repo.check())]).toEqual([[], []]);
    expect(await isDismissed(repo, 'check', '--base', 'main')).toBe(false);
    await repo.must('dismiss', repo.id(), ...WHY);
    expect(told(await repo.check())).toEqual(['dismissed notice']);
    repo.merge();
    expect(await isDismissed(repo, 'validate', OUT)).toBe(true);
  });

  test('only within a branch holds after the merge', async () => {
    const repo = await known([LOADS], { dismissed: true });
    repo.commit({ 'app.py': FIXED });
    repo.commit({ 'app.py': `import os\n${APP}` });
    expect(told(await repo.check())).toEqual([]);
    repo.git('switch', '--quiet', 'main');
    repo.git('merge', '--quiet', '--no-ff', '--no-edit', 'topic');
    expect(await isDismissed(repo, 'validate', OUT)).toBe(true);
  });

  test('does not come back with code that was resolved', async () => {
    const repo = await known([LOADS], { dismissed: true });
    repo.write({ 'app.py': FIXED });
    await repo.must('resolve', repo.id());
    repo.merge();
    repo.write({ 'app.py': APP });
    expect(told(await repo.check())).toEqual(BLOCKS);
    repo.merge();
    expect(diagnosticOf(await report(['validate', OUT], repo.dir), 'findings/detected').identity).toBe(repo.id());
  });
});

test('a change that only deletes a dismissal which had lapsed is not blamed', async () => {
  const repo = await known([CHMOD], { dismissed: true, files: STRICT });
  repo.write(app('  MODE,', '  0o777,'));
  repo.merge();
  repo.write({ [reviewsIn(repo)[0]]: null });
  expect(told(await repo.check())).toEqual([]);
});

test('a new date or note is shown with the old one, and the name as not verified', async () => {
  const repo = await known([LOADS], { dismissed: true });
  repo.git('config', 'user.name', 'Security');
  await repo.must('dismiss', repo.id(), '--reason', 'false-positive', '--note', 'New.', '--until', '2099-01-01');
  const { message } = diagnosticOf(await repo.check(), 'findings/dismissed');
  expect(message).toMatch(/not verified.*New\..*It had no last day.*was: "Our own data/);
});

test("until it is approved, a fork's dismissal lifts no block and adds none", async () => {
  const repo = await known([LOADS, CHMOD], { files: STRICT });
  const [loads, chmod] = JSON.parse(repo.read(OUT)).findings.map(({ finding_id }) => finding_id);
  await repo.must('dismiss', chmod, ...WHY);
  repo.merge();
  const emptied = { [OUT]: { ...JSON.parse(repo.read(OUT)), findings: [] } };
  for (const [id, before, after, blocking] of [
    [loads, {}, {}, []],
    [chmod, {}, {}, []],
    [loads, app('loads(data)', 'loads(data, 1)'), {}, ['anchor/stale']],
    [chmod, app('  MODE,', '  0o777,'), {}, ['findings/detected']],
    [loads, {}, emptied, ['findings/dropped']],
  ]) {
    repo.write(before);
    await repo.must('dismiss', id, '--reason', 'accepted-risk', '--note', 'Trust me.');
    const clone = await openRepository(repo.write(after));
    const proposal = { isApproved: async () => false };
    const { diagnostics } = await checkRevisions(await clone.revisions({ base: 'main' }), {
      now: new Date(),
      proposal,
    });
    await clone.close();
    expect(diagnostics.flatMap((one) => (one.blocking ? one.rule : []))).toEqual(blocking);
    expect((await repo.check()).conclusion).toBe('success');
    repo.reset();
  }
});

test('--rule names a near miss, and leaves out edited code', async () => {
  const repo = await known([LOADS, CHMOD]);
  expect((await cli(['dismiss', '--rule', 'unsfe', ...WHY], repo.dir)).stderr).toContain('Did you mean "unsafe"');
  repo.write({ 'app.py': FIXED });
  await repo.must('dismiss', '--rule', 'unsafe', ...WHY);
  expect(reviewsIn(repo)).toHaveLength(1);
  await repo.must('dismiss', '--rule', 'unsafe', '--undo');
  expect(reviewsIn(repo)).toEqual([]);
});

test.each([
  ['Tainted at line 3, column 4.', 'Tainted at line 30, column 8.', true],
  ['See src/a.py:3:4 and [this](1).', 'See lib/a.py:5:6 and [this](2).', true],
  ['Same as lines 3-5 of b.py(3,4)', 'Same as lines 4-6 of b.py(9,1)', true],
  ['Mode 0o750', 'Mode 0o777', false],
  ['CVE-2021-1 in faker 1.0', 'CVE-2021-2 in faker 1.0', false],
  ['Binds to 0.0.0.0:80', 'Binds to 0.0.0.0:22', false],
])('%j and %j are one message: %s', (a, b, isSame) => {
  const [one, other] = [a, b].map((rationale) => messageOf({ rationale, anchors: [], file: 'a.py' }));
  expect(one === other).toBe(isSame);
});
