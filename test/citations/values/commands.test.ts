import { expect, test } from 'vitest';
import { AUDIT, readJson, succeeds } from '../../authoring/support.js';
import { artifactAnchor, finding, findingsDocument } from '../../support/findings.js';
import { repository } from '../../support/repository.js';
import { cli, propose, report, rulesOf } from '../../support/run.js';
import { rows } from '../support.js';

const latin = (text) => Buffer.from(text, 'latin1');
const table = (words) => latin(rows(`shop,year,price ${words}`));
const introduced = (result) => rulesOf(result, { origin: 'introduced' });
const anchorOf = (repo) => readJson(repo, AUDIT).findings[0].anchors[0];

/** A repository with one finding, on what `anchor` prints for these arguments. */
async function citing(files, args) {
  const repo = repository(files);
  const cited = finding([JSON.parse(await succeeds(['anchor', ...args.split(' ')], repo.dir))]);
  repo.commit({ [AUDIT]: findingsDocument([cited]) });
  return { repo, id: cited.finding_id };
}

const PICKED = 't.csv --row shop=café --row year=2 --column price --encoding windows-1252';

test('a list of columns and an encoding last through accept and refresh', async () => {
  const { repo, id } = await citing({ 't.csv': table('café,1,\x805 café,2,\x806') }, PICKED);
  const { hash, kind, path, ...selector } = anchorOf(repo);
  const base = repo.head();
  expect(introduced(await propose(repo, { 't.csv': table('café,2,\x807 café,1,\x806') }))).toEqual(['anchor/stale']);

  expect(await succeeds(['accept', id], repo.dir)).toContain('€7');
  const accepted = await report(['check', '--base', base, '--head', repo.commit()], repo.dir);
  expect(introduced(accepted)).toEqual(['citation/reaffirmed']);

  await succeeds(['refresh', AUDIT], repo.dir);
  expect(anchorOf(repo)).toEqual(artifactAnchor('t.csv', selector, '€7'));
});

test('a dismissal follows its row, and lapses when the value changes', async () => {
  const { repo, id } = await citing({ 't.csv': table('a,1,5 b,1,6') }, 't.csv --row 2 --column price');
  await succeeds(['dismiss', id, '--reason', 'accepted-risk', '--note', 'A sale'], repo.dir);
  repo.commit();
  expect(rulesOf(await propose(repo, { 't.csv': table('c,1,6 a,1,5 b,1,6') }))).toEqual(['anchor/moved']);
  expect(introduced(await propose(repo, { 't.csv': table('c,1,6 a,1,5 b,1,7') }))).toEqual(['anchor/stale']);
});

test('accept cites the same row, and not the one that took its number', async () => {
  const { repo, id } = await citing({ 't.csv': table('a,1,5 b,1,6') }, 't.csv --row 2 --column price');
  expect(introduced(await propose(repo, { 't.csv': table('a,1,5 c,1,6 b,1,7') }))).toEqual(['anchor/stale']);
  await succeeds(['accept', id], repo.dir);
  await succeeds(['refresh', AUDIT], repo.dir);
  expect(anchorOf(repo).row).toBe(3);
});

test('a value whose row is gone stays stale, though an equal one has its place', async () => {
  const { repo, id } = await citing({ 't.csv': table('a,1,5 b,1,6') }, 't.csv --row 2 --column price');
  expect(introduced(await propose(repo, { 't.csv': table('a,1,5 c,1,6') }))).toEqual(['anchor/stale']);
  expect(rulesOf(await report(['validate', AUDIT], repo.dir))).toEqual(['anchor/stale']);
  expect((await cli(['accept', id], repo.dir)).status).toBe(1);
  expect((await cli(['refresh', AUDIT], repo.dir)).status).toBe(1);
});

test('a finding that is pointed at another value names both, in words', async () => {
  const { repo } = await citing({ 't.csv': table('a,1,5 b,1,6') }, 't.csv --row 2 --column price');
  const other = finding([artifactAnchor('t.csv', { row: 1, column: 'price' }, '5')]);
  const [{ fields }] = (await propose(repo, { [AUDIT]: findingsDocument([other]) })).documents[0].changes;
  expect(fields.at(-1)).toEqual({
    field: 'cites',
    before: 'column "price" in row 2 of "t.csv"',
    after: 'column "price" in row 1 of "t.csv"',
  });
});

test('a moved line of a notebook is named by its cell', async () => {
  const notebook = (...sources) => ({ cells: sources.map((line) => ({ cell_type: 'code', source: [line] })) });
  const { repo } = await citing({ 'a.ipynb': notebook('x = 1') }, 'a.ipynb --pointer /cells/0/source/0');
  const { diagnostics } = await propose(repo, { 'a.ipynb': notebook('import os', 'x = 1') });
  expect(diagnostics.find(({ rule }) => rule === 'anchor/moved').message).toMatch(
    /line 1 of cell 1 .* line 1 of cell 2 /,
  );
});

test('refresh gives a new hash to a line of a notebook that gained a line end', async () => {
  const notebook = (...source) => ({ cells: [{ cell_type: 'code', source }] });
  const { repo } = await citing({ 'a.ipynb': notebook('x = 1') }, 'a.ipynb --pointer /cells/0/source/0');
  expect(introduced(await propose(repo, { 'a.ipynb': notebook('x = 1\n', 'x') }))).toEqual(['anchor/reformatted']);
  await succeeds(['refresh', AUDIT], repo.dir);
  expect(anchorOf(repo)).toEqual(artifactAnchor('a.ipynb', { pointer: '/cells/0/source/0' }, 'x = 1\n'));
});

test.each([
  ['is shifted', 'import os\nname = "café"\n', 'anchor/moved'],
  ['is laid out anew', "name  = 'café'\n", 'anchor/reformatted'],
  ['has another byte', 'name = "cafè"\n', 'anchor/stale'],
])('a line of Latin-1 code that %s', async (_, after, rule) => {
  const { repo } = await citing({ 'a.py': latin('name = "café"\n') }, 'a.py:1');
  expect(introduced(await propose(repo, { 'a.py': latin(after) }))).toEqual([rule]);
});

test('accept shows which byte changed', async () => {
  const { repo, id } = await citing({ 'a.txt': latin('the name is café\n') }, 'a.txt:1');
  repo.write({ 'a.txt': latin('the name is cafè\n') });
  expect(await succeeds(['accept', id], repo.dir)).toMatch(/caf\\xe9[\s\S]*caf\\xe8/);
});
