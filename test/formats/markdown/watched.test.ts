// Sentences that link to a definition.
import { expect, test } from 'vitest';
import { repository } from '../../support/repository.js';
import { cli, diagnosticOf, report, rulesOf } from '../../support/run.js';
import { branch, land, ROOMS, reviewsIn } from '../../support/team.js';

const GUIDE = 'docs/guide.md';
const STAY = 'Guests are welcome. [A stay lasts **two weeks** at most](../rooms.py#book), as of now. Ask us.';
const DESK = 'The desk [books](../rooms.py#book) rooms.';
const LONGER = { 'rooms.py': ROOMS.replace('14', '21') };

function hotel(text = STAY, files = {}) {
  const repo = repository({ 'rooms.py': ROOMS, [GUIDE]: text, ...files });
  branch(repo, 'topic');
  return repo;
}

const pull = (repo, changes) => report(['check', '--base', 'main', '--head', repo.commit(changes)], repo.dir);
const audit = (repo) => report(['check'], repo.dir);

test.each([
  ['another function is edited', { 'rooms.py': ROOMS.replace('release', 'free') }, []],
  ['it is reformatted', { 'rooms.py': `# Rooms\n${ROOMS.replaceAll("'", '"')}` }, []],
  ['it is edited', LONGER, ['citation/stale']],
  ['another paragraph is added too', { ...LONGER, [GUIDE]: `Hello.\n\n${STAY}` }, ['citation/stale']],
  ['its paragraph is only wrapped anew', { ...LONGER, [GUIDE]: STAY.replace('. ', '.\n') }, ['citation/stale']],
  ['its paragraph is rewritten', { ...LONGER, [GUIDE]: STAY.replace('two', 'three') }, ['citation/reaffirmed']],
  ['its file is deleted', { 'rooms.py': null }, ['mention/broken']],
  ['its file is renamed', { 'rooms.py': null, 'desk.py': ROOMS }, ['mention/broken']],
])('when %s', async (_, changes, rules) => {
  expect(rulesOf(await pull(hotel(), changes))).toEqual(rules);
});

test('a constant of another file affects it, and a key is watched like a definition', async () => {
  const repo = hotel(`${STAY}\n\n[The port is fixed](../app.yml#server.port).`, {
    'rooms.py': ROOMS.replace('import calendar', 'from limits import MOST').replace('14', 'MOST'),
    'limits.py': 'MOST = 14\n',
    'app.yml': 'server:\n  port: 80\n',
  });
  expect(rulesOf(await pull(repo, { 'limits.py': 'MOST = 21\n' }))).toEqual(['citation/affected']);
  expect(rulesOf(await pull(repo, { 'app.yml': 'server:\n  port: 81\n' }))).toEqual([
    'citation/affected',
    'citation/stale',
  ]);
});

test('headings and line numbers are not watched, and a name of nothing is unchecked', async () => {
  const repo = hotel('[a](../rooms.py#L6) [b](guide.md#book)\n\n[c](../rooms.py#nothing)');
  const result = await pull(repo, LONGER);
  expect([rulesOf(result), result.documents[0].unchecked.length]).toEqual([[], 1]);
});

test('among many documents, those that link to the code are found, in any encoding', async () => {
  const others = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`docs/${n}.md`, 'Words.']));
  const repo = hotel(STAY, { ...others, 'docs/wide.md': Buffer.from(`\ufeff${DESK}`, 'utf16le') });
  expect((await pull(repo, LONGER)).diagnostics.map(({ path }) => path)).toEqual([GUIDE, 'docs/wide.md']);
});

test('each paragraph is settled on its own', async () => {
  const repo = hotel(`${DESK}\n\n${STAY}`);
  const result = await pull(repo, { ...LONGER, [GUIDE]: `${DESK}\n\n${STAY.replace('two', 'three')}` });
  expect(diagnosticOf(result, 'citation/stale')).toMatchObject({
    line: 1,
    statements: [{ text: 'The desk books rooms.' }],
  });
});

test.each(['../rooms.py#book', 'rooms.py#book'])('accept FILE#%s settles it, through a squash', async (target) => {
  const repo = hotel(`${STAY}\n\n${DESK}`);
  const [stale] = (await pull(repo, LONGER)).diagnostics;
  expect(stale.statements).toEqual([{ kind: 'sentence', text: 'A stay lasts two weeks at most, as of now.' }]);
  expect((await cli(['refresh', GUIDE], repo.dir)).status).toBe(1);
  expect((await cli(['accept', `${GUIDE}#${target}`], repo.dir)).status).toBe(0);
  expect(rulesOf(await pull(repo, {}))).toEqual(['citation/reaffirmed', 'citation/reaffirmed']);

  land(repo, 'topic');
  expect(rulesOf(await audit(repo))).toEqual([]);
  branch(repo, 'back');
  expect(rulesOf(await pull(repo, { 'rooms.py': ROOMS }))).toEqual(['citation/stale', 'citation/stale']);

  repo.write({ [GUIDE]: 'Stays are short.' });
  expect([(await cli(['refresh', GUIDE], repo.dir)).status, reviewsIn(repo)]).toEqual([0, []]);
});

test('an audit lists a sentence that went stale, and impact lists it for the code', async () => {
  const repo = hotel();
  repo.commit(LONGER);
  land(repo, 'topic');
  expect(diagnosticOf(await audit(repo), 'citation/stale').accept).toBe(`'${GUIDE}#../rooms.py#book'`);
  expect((await cli(['impact', 'rooms.py:6'], repo.dir)).stdout).toContain('A stay lasts two weeks');
  expect((await cli(['impact', 'rooms.py:12'], repo.dir)).stdout).not.toContain('A stay');
});
