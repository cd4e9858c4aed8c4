// One table of what can happen to a citation. Both citing formats and every command must give the same answer.
import { describe, expect, test } from 'vitest';
import { cli, shipped } from '../support/run.js';
import { branch, CITING, citedHotel, land, ROOMS } from '../support/team.js';

const SHIFTED = `import time\n${ROOMS}`;
const LONGER = ROOMS.replace('> 14', '> 21');
const GUARD = / {4}if nights.*\n.*\n/;
const BOOK = /def book.*?guest\)\n/s;

const edit = (files) => (repo) => repo.commit(files);
const accepted = (code) => async (repo, id) => {
  repo.write({ 'rooms.py': code });
  expect(await cli(['accept', id], repo.dir)).toMatchObject({ status: 0 });
  repo.commit();
};
const merged = (how) => (repo) => {
  land(repo, 'topic', how);
  branch(repo, 'topic');
};
const acceptedThenEdited = (code) => async (repo, id) => {
  repo.write({ 'rooms.py': LONGER });
  await cli(['accept', id], repo.dir);
  repo.commit({ 'rooms.py': code });
};
const renameDocument = (repo, _, path) => {
  repo.git('mv', path, path.replace(/\w+(?=(\.findings)?\.json)/, 'renamed'));
  repo.commit();
};

// `blamed` says whether the last branch made the state worse; `accepts` whether `accept` needs no --at.
const SCENARIOS = [
  [
    'an unrelated edit',
    [edit({ 'rooms.py': ROOMS.replace('booking.price', '0') })],
    { state: 'holds', at: 'rooms.py:6' },
  ],
  ['lines added above', [edit({ 'rooms.py': SHIFTED })], { state: 'moved', at: 'rooms.py:7', blamed: true }],
  [
    'a renamed file',
    [edit({ 'rooms.py': null, 'hotel/rooms.py': ROOMS })],
    { state: 'moved', at: 'hotel/rooms.py:6', blamed: true },
  ],
  [
    'a function moved to another file',
    [edit({ 'rooms.py': ROOMS.replace(BOOK, ''), 'desk.py': `import os\n${ROOMS.match(BOOK)[0]}` })],
    { state: 'moved', at: 'desk.py:4', blamed: true },
  ],
  [
    'a formatter run',
    [edit({ 'rooms.py': ROOMS.replaceAll("'", '"') })],
    { state: 'reformatted', at: 'rooms.py:6', blamed: true },
  ],
  ['an edit', [edit({ 'rooms.py': LONGER })], { state: 'stale', at: 'rooms.py:6', blamed: true, accepts: true }],
  ['a deletion', [edit({ 'rooms.py': ROOMS.replace(GUARD, '') })], { state: 'stale', blamed: true }],
  [
    "someone else's edit, and a shift",
    [edit({ 'rooms.py': LONGER }), merged('squash'), edit({ 'rooms.py': `import time\n${LONGER}` })],
    { state: 'stale', at: 'rooms.py:7', accepts: true },
  ],
  ['an accepted edit', [accepted(LONGER)], { state: 'holds', at: 'rooms.py:6', reaffirmed: true }],
  [
    'an accepted edit that was rebased, and a shift',
    [accepted(LONGER), merged('rebase'), edit({ 'rooms.py': `import time\n${LONGER}` })],
    { state: 'moved', at: 'rooms.py:7', blamed: true },
  ],
  [
    'code that returns to its text from before a review',
    [accepted(LONGER), merged('squash'), edit({ 'rooms.py': ROOMS })],
    { state: 'stale', at: 'rooms.py:6', blamed: true, accepts: true },
  ],
  [
    'an edit between the review and the commit, a squash and a shift',
    [
      acceptedThenEdited(LONGER.replace('21', '28')),
      merged('squash'),
      edit({ 'rooms.py': `import time\n${LONGER.replace('21', '28')}` }),
    ],
    { state: 'stale', at: 'rooms.py:7', accepts: true },
  ],
  [
    'a review whose document is renamed',
    [accepted(LONGER), merged('merge'), renameDocument],
    { state: 'holds', at: 'rooms.py:6' },
  ],
];

const RULES = {
  package: { reformatted: 'citation/reformatted', stale: 'citation/stale' },
  findings: { moved: 'anchor/moved', reformatted: 'anchor/reformatted', stale: 'anchor/stale' },
};

describe.each(Object.entries(CITING))('%s', (name, format) => {
  test.each(SCENARIOS)(
    '%s',
    async (scenario, steps, { state, at, blamed = false, accepts = false, reaffirmed = false }) => {
      const repo = citedHotel(format);
      for (const step of steps) await step(repo, format.id, format.path);
      const path = repo.git('ls-files', '*.json', ':!.evidence/reviews');
      // One scenario is enough to show that each command loads from the bundle.
      const run = (...args) => (scenario === 'an edit' ? shipped : cli)(args, repo.dir);
      const json = async (...args) => JSON.parse((await run(...args, '--format', 'json')).stdout);
      const said = ({ diagnostics }) =>
        diagnostics.filter(({ pointer }) => pointer === format.pointer).map(({ rule, origin }) => `${origin} ${rule}`);
      const rule = RULES[name][state];

      expect(said(await json('check'))).toEqual([
        ...(rule ? [`${blamed ? 'introduced' : 'inherited'} ${rule}`] : []),
        ...(reaffirmed ? ['introduced citation/reaffirmed'] : []),
      ]);
      expect(said(await json('validate', path))).toEqual(rule ? [`introduced ${rule}`] : []);
      const [shown] = (await json('show', path, format.id)).items[0].citations;
      expect(shown.state).toBe(state);
      if (at) {
        expect(`${shown.path}:${shown.start_line}`).toBe(at);
        expect((await json('impact', at)).items.map(({ citations }) => citations[0].state)).toEqual([state]);
      }
      expect((await run('refresh', path, '--dry-run')).status).toBe(state === 'stale' ? 1 : 0);
      if (state === 'stale') {
        expect((await run('accept', format.id, '--dry-run')).status).toBe(accepts ? 0 : 1);
      }
      expect(repo.git('status', '--porcelain')).toBe('');
    },
  );
});
