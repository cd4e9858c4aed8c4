import { expect, test } from 'vitest';
import { repository } from '../../support/repository.js';
import { diagnosticOf, diff, propose, rulesOf } from '../../support/run.js';
import { digestOf, PATH, RECORD, recordOfVersion, revisionOf } from './records.js';

const REVISION = revisionOf(RECORD);
const OTHER = 'archive/run-record.json';
const THIRD = 'later/run-record.json';
const introduced = (result) => rulesOf(result, { origin: 'introduced' });

test.each([
  ["the base's version", { [PATH]: REVISION }],
  ['another record', { [OTHER]: REVISION }],
  ['another record, with an identical copy', { [OTHER]: REVISION, [THIRD]: JSON.stringify(REVISION) }],
  ['a record added with it', { [OTHER]: REVISION, [THIRD]: revisionOf(REVISION) }],
])('a revision of %s is sound', async (_, changes) => {
  expect(rulesOf(await propose(repository({ [PATH]: RECORD }), changes))).toEqual([]);
});

test.each([
  ['expected 1', { [PATH]: { ...REVISION, revisionCount: 3 } }],
  [`"${PATH}"`, { [OTHER]: { ...REVISION, revisionCount: 2 } }],
  [
    'schemaVersion is 7; expected 8',
    { [PATH]: { ...recordOfVersion(7), parentDigest: digestOf(RECORD), revisionCount: 1 } },
  ],
])('a revision that does not follow from its parent is told: %s', async (words, changes) => {
  const problem = diagnosticOf(await propose(repository({ [PATH]: RECORD }), changes), 'record/lineage');
  expect([problem.blocking, problem.message]).toEqual([true, expect.stringContaining(words)]);
});

test('two differing records may not claim one parent, and a later change is not blamed for them', async () => {
  const repo = repository({ [PATH]: RECORD, [OTHER]: REVISION });
  const forked = await propose(repo, { [THIRD]: { ...REVISION, conditionArm: 'other' } });
  expect(forked.diagnostics).toMatchObject([{ rule: 'record/lineage', path: THIRD, blocking: true }]);
  expect(introduced(await propose(repo, { 'README.md': 'Shop' }))).toEqual([]);
});

test.each([
  ['leaves it alone', { 'README.md': 'Shop' }],
  ['reformats it', { [PATH]: JSON.stringify(REVISION) }],
  ['moves it', { [PATH]: null, [OTHER]: REVISION }],
])('a merged revision whose parent is gone is not blamed on a change that %s', async (_, changes) => {
  const result = await propose(repository({ [PATH]: REVISION }), changes);
  expect(result.diagnostics).toMatchObject([{ rule: 'record/unresolved', origin: 'inherited' }]);
  expect(result.documents[0].unchecked.map(({ pointer }) => pointer)).toContain('/parentDigest');
});

test('a refused revision may be repaired in place', async () => {
  const refused = { ...REVISION, judgeResults: [{ ...REVISION.judgeResults[0], score: null }] };
  const result = await propose(repository({ [PATH]: RECORD, [OTHER]: refused }), { [OTHER]: REVISION });
  expect(rulesOf(result)).toEqual(['document/base-refused']);
});

test('deleting the parent of a revision is blamed', async () => {
  const result = await propose(repository({ [PATH]: RECORD, [OTHER]: REVISION }), { [PATH]: null });
  expect(introduced(result)).toEqual(['document/deleted', 'record/unresolved']);
});

test.each([
  ['record/resealed', RECORD, { ...RECORD, conditionArm: 'other' }],
  ['record/unresolved', RECORD, { ...REVISION, parentDigest: RECORD.contractDigest }],
  ['record/lineage', REVISION, { ...REVISION, conditionArm: 'other' }],
])('an edit that is no revision gets %s, with the digest to use', async (rule, before, after) => {
  const result = await propose(repository({ [PATH]: before }), { [PATH]: after });
  expect(introduced(result)).toEqual([rule]);
  expect(diagnosticOf(result, rule).message).toContain(digestOf(before));
});

test.each([
  [[], { ...RECORD, runId: 'cart-8' }],
  [[], { ...RECORD, trialIndex: 2 }],
  [[], JSON.stringify(RECORD)],
  [[], REVISION],
  [['record/lineage'], { ...REVISION, revisionCount: 2 }],
])('loose files are held against each other: %j', async (rules, after) => {
  expect(rulesOf(await diff(RECORD, after))).toEqual(rules);
});
