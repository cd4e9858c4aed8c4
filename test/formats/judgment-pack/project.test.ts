import { expect, test } from 'vitest';
import { folder, repository, symlinkTo } from '../../support/repository.js';
import { changesOf, diagnosticOf, diff, errorsOf, propose, report, rulesOf } from '../../support/run.js';
import { errorRow, limitRules, matrix, pack } from './builders.js';

const ENTRY = { path: 'rules/returns.json', matrix: 'tests/returns.json', expectedVersion: '1.0.0' };
const STRICTER = pack({ rules: limitRules('10') });

const project = (entry = {}, members = {}) => ({
  configVersion: '1',
  packs: { returns: { ...ENTRY, ...entry } },
  ...members,
});
const FILES = { 'shop/jpack.json': project(), 'shop/rules/returns.json': pack(), 'shop/tests/returns.json': matrix() };
const run = (files = {}, path = 'shop/jpack.json') => report(['validate', path], folder({ ...FILES, ...files }));

test('the packs and matrices that a project names are checked, whatever their names', async () => {
  const result = await run();
  expect(result.documents.map(({ format }) => format)).toEqual(['judgment-project', 'judgment-pack', 'judgment-cases']);
  expect([result.diagnostics, result.counts.unchecked]).toEqual([[], 0]);
  expect(errorsOf(await run({ 'shop/rules/returns.json': STRICTER }))).toEqual(['case/mismatch']);
});

test('other members are allowed, and graphs and near misses are unchecked', async () => {
  const entry = { description: 'Returns', expectedVersion: undefined, expectedVerison: '2.0.0' };
  const result = await run({
    'shop/jpack.json': project(entry, { configVersion: '3', audit: { dir: 'log' }, graphs: { flow: {} } }),
  });
  expect(result.diagnostics).toEqual([]);
  expect(result.documents[0].unchecked.map(({ pointer }) => pointer)).toEqual([
    '/graphs',
    '/packs/returns/expectedVerison',
  ]);
});

test.each([
  [project({}, { configVersion: '9' }), 'schema/unsupported-version'],
  [project({}, { configVersion: 1 }), 'schema/invalid'],
  [project({ path: undefined }), 'schema/invalid'],
])('project %# is refused', async (document, name) => {
  expect(errorsOf(await run({ 'shop/jpack.json': document }))).toEqual([name]);
});

test('raising a version without its pin blocks, and a pin that was broken before does not', async () => {
  const repo = repository(FILES);
  const raised = await propose(repo, { 'shop/rules/returns.json': pack({ version: '1.1.0' }) });
  expect(diagnosticOf(raised, 'pack/version-pin')).toMatchObject({
    blocking: true,
    pointer: '/packs/returns/expectedVersion',
  });
  const later = await propose(repo, { 'shop/rules/returns.json': pack({ version: '1.2.0' }) });
  expect(diagnosticOf(later, 'pack/version-pin').origin).toBe('inherited');
});

test.each([
  ['path', 'rules/gone.json', 'does not exist'],
  ['path', 'rules/retruns.json', 'Did you mean "returns.json"?'],
  ['path', '../../outside.json', 'inside the repository'],
  ['path', '/shop/rules/returns.json', 'inside the repository'],
  ['path', 'tests/returns.json', 'not judgment-pack'],
  ['matrix', 'tests/gone.json', 'does not exist'],
])('the %s %s is one error, in the project', async (member, written, words) => {
  const result = await run({ 'shop/jpack.json': project({ [member]: written }) });
  expect(errorsOf(result)).toEqual(['reference/unusable']);
  expect(result.diagnostics[0]).toMatchObject({
    pointer: `/packs/returns/${member}`,
    message: expect.stringContaining(words),
  });
});

test('a symlink is not followed to a pack', async () => {
  const result = await run({ 'shop/rules/returns.json': symlinkTo('real.json'), 'shop/rules/real.json': pack() });
  expect(errorsOf(result)).toEqual(['json/syntax', 'reference/unusable']);
});

test('a matrix validated alone finds its project, and fails when that leads to no pack', async () => {
  const alone = 'shop/tests/returns.json';
  expect(errorsOf(await run({ 'shop/rules/returns.json': STRICTER }, alone))).toEqual(['case/mismatch']);
  expect(diagnosticOf(await run({ 'shop/rules/returns.json': null }, alone), 'reference/unusable').path).toBe(
    'shop/jpack.json',
  );
});

test('the nearest project that names a matrix wins over a farther one and over the sibling', async () => {
  const result = await report(
    ['validate', 'jpack.json'],
    folder({
      'jpack.json': { configVersion: '1', packs: { far: { path: 'far.json', matrix: 'shop/tests/a.matrix.json' } } },
      'shop/jpack.json': project({ matrix: './tests/a.matrix.json' }),
      'shop/tests/jpack.json': { configVersion: '1', packs: { unrelated: { path: 'a.pack.json' } } },
      'shop/tests/a.matrix.json': matrix(),
      'shop/tests/a.pack.json': STRICTER,
      'far.json': STRICTER,
      'shop/rules/returns.json': pack(),
    }),
  );
  expect(errorsOf(result)).toEqual([]);
  expect(result.documents.find(({ path }) => path === 'jpack.json').unchecked).toMatchObject([
    { pointer: '/packs/far/matrix' },
  ]);
});

test('a project may name a matrix outside its folder, and run one matrix against two packs', async () => {
  const shared = '../common/cases.json';
  const packs = { a: { path: 'rules/returns.json', matrix: shared }, b: { path: 'strict.json', matrix: shared } };
  const result = await run({
    'shop/jpack.json': project({}, { packs }),
    'shop/strict.json': STRICTER,
    'common/cases.json': matrix(),
  });
  expect(diagnosticOf(result, 'case/mismatch').message).toContain('"shop/strict.json" gives');
});

test('paths start at the project, whatever "roots" says', async () => {
  const result = await run({ '.github/evidence-check.json': { roots: { 'shop/jpack.json': 'shop/tests' } } });
  expect(result.diagnostics).toEqual([]);
});

test('a pack that its matrix expects not to conform is not reported', async () => {
  const files = {
    'shop/rules/returns.json': pack({ rules: [] }),
    'shop/tests/returns.json': matrix([errorRow('empty', 'pack-not-conformant')]),
  };
  expect((await run(files)).diagnostics).toEqual([]);
});

test('diff compares entries by name, and follows no path', async () => {
  const packs = { returns: { ...ENTRY, expectedVersion: '1.1.0' }, fresh: { path: 'fresh.json' } };
  const result = await diff(project(), project({}, { packs, configVersion: '2' }));
  expect(changesOf(result)).toEqual(['added fresh', 'changed project', 'changed returns']);
  expect([rulesOf(result), result.counts.unchecked]).toEqual([[], 1]);
});
