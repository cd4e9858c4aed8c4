import { expect, test } from 'vitest';
import { folder, pretty, repository } from '../../support/repository.js';
import { diagnosticOf, errorsOf, propose, report } from '../../support/run.js';
import { COVERING_ROWS, limitRules, manifest, matrix, pack, requiring, row } from './builders.js';

const MANIFEST = 'evaluation/manifest.json';
const runManifest = (suite, subject = pack()) =>
  report(['validate', MANIFEST], folder({ [MANIFEST]: suite, 'evaluation/packs/returns.json': subject }));

test('a work budget that no double holds is still a budget', async () => {
  const suite = pretty(manifest(COVERING_ROWS.map((one) => ({ ...one, workBudget: 7777 }))));
  expect((await runManifest(suite.replaceAll('7777', '9223372036854775807'))).diagnostics).toEqual([]);
});

test('a manifest without its version gets one error, not one for each row', async () => {
  const { diagnostics } = await runManifest({ cases: manifest().cases });
  expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining('"suiteVersion"')]);
});

test('a manifest holds an expected outcome to the form of an id', async () => {
  expect(errorsOf(await runManifest(manifest([row('cheap', '20', 'Refund')])))).toEqual(['schema/invalid']);
});

test('a row that lacks a required extension is told where to list it', async () => {
  const result = await runManifest(manifest([COVERING_ROWS[0]]), pack(requiring('com.example.dual-control')));
  expect(diagnosticOf(result, 'case/mismatch').message).toContain('"supportedExtensions"');
});

test('a matrix finds its sibling whatever the case of the suffix', async () => {
  const dir = folder({ 'A.MATRIX.JSON': matrix(), 'A.PACK.JSON': pack() });
  expect((await report(['validate', 'A.MATRIX.JSON'], dir)).diagnostics).toEqual([]);
});

test.each([
  ['a passing pack is added before it', { m: 'bad' }, { a: 'good', m: 'bad' }, { bad: 'inherited' }],
  [
    'a failing pack is added before it',
    { m: 'bad' },
    { a: 'worse', m: 'bad' },
    { bad: 'inherited', worse: 'introduced' },
  ],
  ['the pack before it is removed', { a: 'good', m: 'bad' }, { m: 'bad' }, { bad: 'inherited' }],
  ['its entry is renamed', { b: 'good', m: 'bad' }, { a: 'bad', b: 'good' }, { bad: 'inherited' }],
  [
    'the entry before it gets a failing pack',
    { b: 'good', m: 'bad' },
    { b: 'worse', m: 'bad' },
    { bad: 'inherited', worse: 'introduced' },
  ],
])('a shared matrix that fails for one pack, when %s', async (_, before, after, origins) => {
  const project = (entries) => ({
    configVersion: '1',
    packs: Object.fromEntries(
      Object.entries(entries).map(([name, file]) => [name, { path: `${file}.json`, matrix: 'cases.json' }]),
    ),
  });
  const repo = repository({
    'jpack.json': project(before),
    'cases.json': matrix(),
    'good.json': pack(),
    'bad.json': pack({ rules: limitRules('10') }),
    'worse.json': pack({ rules: limitRules('5') }),
  });
  const { diagnostics } = await propose(repo, { 'jpack.json': project(after) });
  const found = diagnostics
    .filter(({ rule }) => rule === 'case/mismatch')
    .map(({ message, origin }) => [/"(\w+)\.json"/.exec(message)[1], origin]);
  expect(Object.fromEntries(found)).toEqual(origins);
});
