// Whole lives of a citation: what each change is blamed for, and what main says in the end.
import { describe, expect, test } from 'vitest';
import { succeeds } from '../authoring/support.js';
import { artifactAnchor, codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { entity, evidencePackage, PACKAGE_PATH } from '../support/packages.js';
import { folder, numberedLines, repository } from '../support/repository.js';
import { cli, diagnosticOf, propose, report, rulesOf } from '../support/run.js';
import { AUDIT, branch, CITING, citedHotel, LONG_STAY, land, ROOMS, STAY } from '../support/team.js';

const LONGER = ROOMS.replace('> 14', '> 21');
const GUARD = / {4}if nights.*\n.*\n/;
const LIMITED = ROOMS.replace('import calendar', 'MOST = 14').replace('> 14', '> MOST');
const withMost = (most) => ({ 'rooms.py': LIMITED.replace('= 14', `= ${most}`) });
const doubleQuoted = (code) => code.replaceAll("'", '"');

const pull = (repo) => report(['check', '--base', 'main', '--head', 'HEAD'], repo.dir);
const audit = (repo) => report(['check', '--base', 'HEAD', '--head', 'HEAD'], repo.dir);
const warnings = ({ diagnostics }) =>
  diagnostics
    .filter(({ origin, level, rule }) => origin === 'introduced' && level !== 'notice' && rule !== 'findings/detected')
    .map(({ rule }) => rule.replace(/.*\//, ''));

/** What each of these changes, one after another, is warned of. */
async function warnedAlong(repo, changes) {
  const warned = [];
  for (const change of changes) warned.push(warnings(await propose(repo, change)).join());
  return warned;
}

describe.each(Object.entries(CITING))('%s', (_, format) => {
  test('a stale citation is watched at its successor, until that is deleted', async () => {
    const shifted = `import time\n${LONGER}`;
    const deleted = shifted.replace(GUARD, '');
    const codes = [
      LONGER,
      shifted,
      doubleQuoted(shifted),
      shifted.replace('21', '28'),
      deleted,
      deleted.replace('first_free', 'any_free'),
    ];
    const warned = await warnedAlong(
      citedHotel(format),
      codes.map((code) => ({ 'rooms.py': code })),
    );
    expect(warned).toEqual(['stale', '', '', 'stale', 'stale', '']);
  });

  test('code that is rewritten step by step is watched at each step', async () => {
    const rewrites = ['    check_length(guest, nights)\n', '    policy.apply(stay)\n', '    permit(request)\n'];
    const warned = await warnedAlong(
      citedHotel(format),
      rewrites.map((line) => ({ 'rooms.py': ROOMS.replace(GUARD, line) })),
    );
    expect(warned).toEqual(['stale', 'stale', 'stale']);
  });

  test('the neighbour of deleted code is not watched in its place, however it is edited', async () => {
    const names = ['reserve', 'hold', 'keep'];
    const steps = names.map((name) => ({ 'rooms.py': ROOMS.replace(GUARD, '').replace('reserve', name) }));
    expect(await warnedAlong(citedHotel(format), steps)).toEqual(['stale', '', '']);
  });

  test('a change that puts the cited text back is not blamed', async () => {
    expect(await warnedAlong(citedHotel(format), [{ 'rooms.py': LONGER }, { 'rooms.py': ROOMS }])).toEqual([
      'stale',
      '',
    ]);
  });

  test('a file that is deleted, and comes back under another name, holds in the change that brings it', async () => {
    const repo = citedHotel(format);
    repo.commit({ 'rooms.py': null });
    expect(rulesOf(await propose(repo, { 'desk.py': ROOMS })).join()).not.toContain('stale');
  });

  test('a change that brings the text which a review accepted, and no commit had, is not blamed', async () => {
    const repo = citedHotel(format);
    await succeeds(['accept', format.id], repo.write({ 'rooms.py': LONGER }));
    const steps = [{ 'rooms.py': LONGER.replace('21', '28') }, { 'rooms.py': LONGER }];
    expect(await warnedAlong(repo, steps)).toEqual(['stale', '']);
  });

  test('text that was edited again before its review was committed is still watched after a rename', async () => {
    const repo = citedHotel(format);
    await succeeds(['accept', format.id], repo.write({ 'rooms.py': LONGER }));
    const edited = LONGER.replace('21', '28');
    const steps = [
      { 'rooms.py': edited },
      { 'rooms.py': null, 'desk.py': edited },
      { 'desk.py': edited.replace('28', '35') },
    ];
    expect(await warnedAlong(repo, steps)).toEqual(['stale', '', 'stale']);
  });

  test.each(['merge', 'rebase'])(
    'a branch that ran `refresh` is not blamed for an edit that a %s brings',
    async (how) => {
      const repo = citedHotel(format);
      await succeeds(['refresh', format.path], repo.dir);
      repo.commit();
      repo.commit({ 'rooms.py': `import time\n${ROOMS}` });
      repo.git('branch', '--force', 'main');
      await succeeds(['refresh', format.path], repo.dir);
      repo.commit();
      repo.git('switch', '--quiet', 'main');
      repo.commit({ 'rooms.py': `import time\n${LONGER}` });
      repo.git('switch', '--quiet', 'topic');
      repo.git(how, '--quiet', 'main');
      const result = await pull(repo);
      expect([warnings(result), rulesOf(result, { origin: 'inherited' }).join()]).toEqual([
        [],
        expect.stringContaining('stale'),
      ]);
    },
  );

  test('an acceptance outlasts a `refresh` on another branch, so a return to the old code is an edit', async () => {
    const repo = citedHotel(format);
    await succeeds(['accept', format.id], repo.write({ 'rooms.py': LONGER }));
    repo.commit();
    repo.git('switch', '--quiet', 'main');
    repo.commit({ 'rooms.py': `import time\n${ROOMS}` });
    await succeeds(['refresh', format.path], repo.dir);
    repo.commit();
    land(repo, 'topic');
    expect(warnings(await audit(repo))).toEqual([]);
    expect(await warnedAlong(repo, [{ 'rooms.py': `import time\n${ROOMS}` }])).toEqual(['stale']);
  });

  test('a file that grows in one change and is renamed in the next is followed on main, and still watched', async () => {
    const repo = citedHotel(format);
    const [grown, more] = [`${ROOMS}\n${numberedLines('rate', 80)}`, numberedLines('tax', 300)];
    const steps = [{ 'rooms.py': grown }, { 'rooms.py': null, 'desk.txt.py': grown }, { 'desk.txt.py': grown + more }];
    expect([await warnedAlong(repo, steps), warnings(await audit(repo))]).toEqual([['', '', ''], []]);
    expect(await warnedAlong(repo, [{ 'desk.txt.py': grown.replace('> 14', '> 21') + more }])).toEqual(['stale']);
  });

  test('code that is accepted, formatted and squashed onto a shifted main is still accepted, and watched', async () => {
    const repo = citedHotel(format);
    await succeeds(['accept', format.id], repo.write({ 'rooms.py': LONGER }));
    repo.commit();
    repo.commit({ 'rooms.py': doubleQuoted(LONGER) });
    expect(warnings(await pull(repo))).toEqual([]);
    repo.git('switch', '--quiet', 'main');
    repo.commit({ 'rooms.py': `import time\n${ROOMS}` });
    land(repo, 'topic');
    expect(warnings(await audit(repo))).toEqual([]);
    expect(await warnedAlong(repo, [{ 'rooms.py': `import time\n${doubleQuoted(ROOMS)}` }])).toEqual(['stale']);
  });

  test('a document that is moved and indented anew keeps its reviews, and is blamed for nothing', async () => {
    const repo = citedHotel(format);
    await succeeds(['accept', format.id], repo.write({ 'rooms.py': LONGER }));
    repo.commit();
    const moved = {
      [format.path]: null,
      '.evidence/hotel/rooms.json': JSON.stringify(JSON.parse(repo.read(format.path))),
    };
    expect(await warnedAlong(repo, [moved, { 'rooms.py': ROOMS }])).toEqual(['', 'stale']);
  });

  test('in a shallow clone, an edit of the lines of a stale citation is said to be unchecked', async () => {
    const repo = citedHotel(format);
    await succeeds(['refresh', format.path], repo.dir);
    repo.commit();
    repo.commit({ 'rooms.py': LONGER });
    repo.commit({ 'rooms.py': LONGER.replace('refund', 'repay') });
    repo.commit({ 'rooms.py': LONGER.replace('21', '28') });
    const clone = folder();
    repo.git('clone', '--quiet', '--depth=3', `file://${repo.dir}`, clone);
    const step = async (base, head) => warnings(await report(['check', '--base', base, '--head', head], clone));
    expect([await step('HEAD~2', 'HEAD~'), await step('HEAD~', 'HEAD')]).toEqual([[], ['unverifiable']]);
  });

  test('`show` names an acceptance only while it covers the code', async () => {
    const repo = citedHotel(format);
    await succeeds(['accept', format.id], repo.write({ 'rooms.py': LONGER }));
    const shown = () => succeeds(['show', format.path, format.id], repo.dir);
    expect(await shown()).toContain('holds, accepted');
    repo.commit();
    repo.commit({ 'rooms.py': LONGER.replace('21', '28') });
    expect(await shown()).toMatch(/: stale\n/);
  });

  test('`accept --at` takes no conflict markers', async () => {
    const repo = citedHotel(format);
    repo.write({
      'rooms.py': ROOMS.replace(GUARD, (guard) => `<<<<<<< HEAD\n${guard.replace('14', '21')}=======\n>>>>>>> other\n`),
    });
    const { status, stdout } = await cli(['accept', format.id, '--at', 'rooms.py:6-10'], repo.dir);
    expect([status, stdout]).toEqual([1, expect.stringContaining('conflict markers')]);
  });
});

test('a value that is accepted, then squashed onto a list that grew, is still accepted, and watched', async () => {
  const rates = (rate, ...more) => ({
    'rates.json': [...more, { room: 'single', rate: 60 }, { room: 'double', rate }],
  });
  const dear = finding([artifactAnchor('rates.json', { pointer: '/1/rate' }, 90)]);
  const repo = citedHotel({ path: AUDIT, write: () => findingsDocument([dear]) }, rates(90));
  await succeeds(['accept', dear.finding_id], repo.write(rates(95)));
  repo.commit();
  repo.git('switch', '--quiet', 'main');
  const bunk = { room: 'bunk', rate: 20 };
  repo.commit(rates(90, bunk));
  land(repo, 'topic');
  expect(warnings(await audit(repo))).toEqual([]);
  expect(await warnedAlong(repo, [rates(90, bunk)])).toEqual(['stale']);
});

test('code that is locked, edited again and squashed is stale, and watched', async () => {
  const repo = citedHotel(CITING.package);
  repo.commit({ [PACKAGE_PATH]: CITING.package.write(repo.commit({ 'rooms.py': LONGER })) });
  await succeeds(['refresh', PACKAGE_PATH], repo.dir);
  repo.commit();
  const edited = LONGER.replace('21', '28');
  repo.commit({ 'rooms.py': edited });
  land(repo, 'topic');
  const codes = [`import time\n${edited}`, `import time\n${edited.replace('28', '35')}`];
  const steps = codes.map((code) => ({ 'rooms.py': code }));
  expect([warnings(await audit(repo)), await warnedAlong(repo, steps)]).toEqual([['stale'], ['', 'stale']]);
});

test('a statement that comes to name what a minor edit changed is blamed on the change that rewrites it', async () => {
  const repo = citedHotel(CITING.package);
  const reworded = repo.read(PACKAGE_PATH).replace(STAY, 'A long stay is refused with no logging.');
  const logged = ROOMS.replace('        raise', "        print('long')\n        raise");
  expect(await warnedAlong(repo, [{ 'rooms.py': logged }, { [PACKAGE_PATH]: reworded }])).toEqual(['', 'stale']);
});

test('the path of a locked package is followed when main renames it before the squash', async () => {
  const repo = repository({ 'rooms.py': ROOMS });
  branch(repo, 'topic');
  const entities = [entity('rooms', 'Rooms', { repository_path: 'rooms.py' })];
  repo.commit({ [PACKAGE_PATH]: evidencePackage({ entities }, repo.commit({ 'notes.txt': 'Hotel\n' })) });
  expect(rulesOf(await pull(repo))).toEqual(['package/unpinned']);
  await succeeds(['refresh', PACKAGE_PATH], repo.dir);
  repo.commit();
  repo.git('switch', '--quiet', 'main');
  repo.commit({ 'rooms.py': null, 'desk.py': ROOMS });
  land(repo, 'topic');
  expect([warnings(await audit(repo)), await warnedAlong(repo, [{ 'desk.py': null }])]).toEqual([[], ['stale']]);
});

test('code that a branch pins and then moves to another file is found after a squash, or the branch is warned', async () => {
  const repo = citedHotel(CITING.package, { [AUDIT]: CITING.findings.write() });
  repo.commit({ 'rooms.py': LONGER });
  await succeeds(['accept', '--all'], repo.dir);
  await succeeds(['refresh', PACKAGE_PATH, AUDIT], repo.dir);
  repo.commit();
  const [book] = LONGER.match(/def book.*?guest\)\n/s);
  repo.commit({ 'rooms.py': LONGER.replace(book, ''), 'desk.py': book });
  expect(rulesOf(await pull(repo), { level: 'warning', origin: 'introduced' })).toContain('anchor/moved');
  land(repo, 'topic');
  expect(rulesOf(await audit(repo), { path: PACKAGE_PATH })).toEqual([]);
  expect(await warnedAlong(repo, [{ 'desk.py': book.replace('21', '28') }])).toEqual(['stale']);
});

describe('a citation that is affected', () => {
  const limited = () => citedHotel(CITING.package, withMost(14));

  test('is blamed on each change of its cause, but not on the one that puts it back', async () => {
    const steps = [withMost(21), { 'README.md': 'Hotel\n' }, withMost(28), withMost(14)];
    expect(await warnedAlong(limited(), steps)).toEqual(['affected', '', 'affected', '']);
  });

  test('is accepted only as far as its cause had changed then', async () => {
    const repo = limited();
    await succeeds(['accept', 'stay'], repo.write(withMost(21)));
    repo.commit(withMost(210));
    expect(warnings(await pull(repo))).toEqual(['affected']);
    await succeeds(['accept', '--all'], repo.dir);
    repo.commit();
    expect(rulesOf(await pull(repo))).toEqual(['citation/reaffirmed']);
  });

  test('is not blamed on a later change of its file, once that has been renamed', async () => {
    const renamed = withMost(21)['rooms.py'];
    const steps = [
      withMost(21),
      { 'rooms.py': null, 'desk.py': renamed },
      { 'desk.py': renamed.replace('refund', 'pay') },
    ];
    expect(await warnedAlong(limited(), steps)).toEqual(['affected', '', '']);
  });

  test('is reaffirmed by a later rescan, which edits no code', async () => {
    const repo = limited();
    const rescan = CITING.package.write(repo.commit(withMost(21)));
    expect(rulesOf(await propose(repo, { [PACKAGE_PATH]: rescan }))).toEqual(['citation/reaffirmed']);
  });

  test('holds `refresh` back', async () => {
    const repo = limited();
    repo.commit(withMost(21));
    const before = repo.read(PACKAGE_PATH);
    expect([(await cli(['refresh', PACKAGE_PATH], repo.dir)).status, repo.read(PACKAGE_PATH)]).toEqual([1, before]);
  });
});

describe('an anchor that a branch adds, while main shifts its code', () => {
  function diverged() {
    const repo = repository({ 'rooms.py': ROOMS });
    branch(repo, 'topic');
    repo.commit({ [AUDIT]: findingsDocument([{ ...LONG_STAY, severity: 'LOW' }]) });
    repo.git('switch', '--quiet', 'main');
    repo.commit({ 'rooms.py': `import time\n${ROOMS}` });
    repo.git('switch', '--quiet', 'topic');
    return repo;
  }

  test.each([
    ['updated', ['merge', '--quiet', '--no-edit', 'main']],
    ['rebased', ['rebase', '--quiet', 'main']],
    ['left as it is', ['status']],
  ])('passes when the branch is %s, and so does main after a squash', async (_, command) => {
    const repo = diverged();
    repo.git(...command);
    expect(warnings(await pull(repo))).toEqual([]);
    land(repo, 'topic');
    const result = await audit(repo);
    expect([warnings(result), diagnosticOf(result, 'anchor/moved').cited.start_line]).toEqual([[], 7]);
  });
});

test('an anchor that is older than the versions which are read is never called fabricated', async () => {
  const invented = finding([codeAnchor('rooms.py', LONGER, 6, 7)]);
  const version = (number) => ({
    [AUDIT]: findingsDocument([LONG_STAY, invented], {
      generated_by: { agent: 'auditor', version: `${number}`, model: 'm' },
    }),
  });
  const repo = repository({ 'rooms.py': ROOMS, ...version(0) });
  repo.commit({ 'rooms.py': doubleQuoted(ROOMS) });
  for (let number = 1; number <= 101; number++) repo.commit(version(number));
  expect(rulesOf(await audit(repo))).toEqual(['anchor/reformatted', 'citation/unverifiable', 'findings/detected']);
});

test('an inherited notice is in the report, and not in the summary', async () => {
  const repo = citedHotel(CITING.package);
  repo.commit({ 'rooms.py': doubleQuoted(ROOMS) });
  const args = ['check', '--base', repo.head(), '--head', repo.commit({ 'notes.txt': 'Hotel\n' })];
  expect(rulesOf(await report(args, repo.dir), { origin: 'inherited' })).toEqual(['citation/reformatted']);
  for (const format of ['text', 'markdown']) {
    expect(await succeeds([...args, '--format', format], repo.dir)).not.toMatch(/inherited|reformatted/i);
  }
});

test('a branch that adds an anchor is not warned when an update brings a formatter run', async () => {
  const repo = repository({ 'rooms.py': ROOMS });
  branch(repo, 'topic');
  repo.commit({ [AUDIT]: findingsDocument([LONG_STAY]), 'rooms.py': ROOMS.replace('refund', 'repay') });
  repo.git('switch', '--quiet', 'main');
  repo.commit({ 'rooms.py': doubleQuoted(ROOMS) });
  repo.git('switch', '--quiet', 'topic');
  repo.git('merge', '--quiet', '--no-edit', 'main');
  expect(warnings(await pull(repo))).toEqual([]);
});

test('a rebased branch passes when main has moved the code of its new anchor to another file', async () => {
  const [book] = ROOMS.match(/def book.*?guest\)\n/s);
  const repo = repository({ 'rooms.py': ROOMS });
  repo.commit({ 'rooms.py': ROOMS.replace(book, ''), 'desk.py': book });
  const result = await propose(repo, { [AUDIT]: findingsDocument([{ ...LONG_STAY, severity: 'LOW' }]) });
  expect([warnings(result), diagnosticOf(result, 'anchor/moved').cited.path]).toEqual([[], 'desk.py']);
});

test('a row that is added to a locked package is told to be locked too', async () => {
  const repo = citedHotel(CITING.package);
  await succeeds(['refresh', PACKAGE_PATH], repo.dir);
  repo.commit();
  const document = JSON.parse(repo.read(PACKAGE_PATH));
  document.evidence.push({ ...document.evidence[0], key: 'refund', start_line: 13, end_line: 13 });
  const base = repo.head();
  expect(rulesOf(await propose(repo, { [PACKAGE_PATH]: document }))).toEqual(['package/unpinned']);
  await succeeds(['refresh', PACKAGE_PATH], repo.dir);
  expect(rulesOf(await report(['check', '--base', base, '--head', repo.commit()], repo.dir))).toEqual([]);
});
