import { expect, test } from 'vitest';
import { altered, repository } from '../../support/repository.js';
import { changesOf, diff, propose, rulesOf } from '../../support/run.js';
import { PATH, quoted, RECORD, recordOfVersion } from './records.js';

const changesAfter = async (alter) => (await diff(RECORD, altered(RECORD, alter))).documents[0].changes;

test('order is no change', async () => {
  const changes = await changesAfter((record) => {
    for (const list of [
      record.findings[0].observationIds,
      record.findings,
      record.observations,
      record.oracleDispositions,
    ])
      list.reverse();
  });
  expect(changes).toEqual([]);
});

test("a newer version's spelling of the same observations is no change", async () => {
  const asText = (record) =>
    Object.assign(record.observations[2], {
      stderr: { kind: 'text', value: '{"code":7,"warned":true}' },
      artifacts: {},
    });
  expect(changesOf(await diff(recordOfVersion(3), altered(recordOfVersion(6), asText)))).toEqual(['changed cart-7']);
});

test('the recommendation, oracles and scores lead, and a worse result does not fail the check', async () => {
  const before = altered(RECORD, (record) => {
    record.evaluatorRecommendation = 'PASS';
    record.oracleDispositions[0].disposition = 'held';
    record.oracleDispositions[1].disposition = 'not-attempted';
    record.findings.shift();
    record.judgeResults[0].score = 4;
  });
  const result = await diff(before, RECORD);
  expect(result.conclusion).toBe('success');
  expect(
    result.documents[0].changes.map(({ kind, collection, name, leads }) => [kind, collection, name, !!leads]),
  ).toEqual([
    ['changed', 'record', 'cart-7', true],
    ['changed', 'oracleDispositions', 'O-001', true],
    ['changed', 'oracleDispositions', 'O-002', true],
    ['added', 'findings', 'F-001', false],
    ['changed', 'judgeResults', 'R-001/RC-001', true],
  ]);
});

test('payloads and quotes change without their values', async () => {
  const changes = await changesAfter(({ observations: [read], findings: [defect] }) => {
    const secret = { patient: 'x4711' };
    const output = { kind: 'json', value: secret };
    Object.assign(read, {
      responseBody: secret,
      responseHeaders: secret,
      stdout: output,
      stderr: output,
      responseStatus: 500,
    });
    read.callInputs.body = secret;
    read.artifacts.dump = output;
    defect.quotedEvidence = [quoted('x4711')];
  });
  expect(JSON.stringify(changes)).not.toMatch(/x4711|Teapot|total.{1,2}:0/);
  const fields = changes.flatMap((change) => change.fields);
  expect(fields.filter(({ withheld }) => withheld)).toHaveLength(7);
  expect(fields.filter(({ withheld }) => !withheld)).toEqual([{ field: 'responseStatus', before: 200, after: 500 }]);
});

test('the recommendation is the first field of its change', async () => {
  const [change] = await changesAfter((record) =>
    Object.assign(record, { conditionArm: 'b', evaluatorRecommendation: 'PASS' }),
  );
  expect(change.fields.map(({ field }) => field)).toEqual(['evaluatorRecommendation', 'conditionArm']);
});

test('a summary or a note is wording', async () => {
  const changes = await changesAfter((record) => {
    record.findings[0].summary = 'The total is lost.';
    record.oracleDispositions[0].note = 'Seen twice.';
  });
  expect(changes.map((change) => change.wording_only)).toEqual([true, true]);
});

test("a new record's items are added, with its recommendation", async () => {
  const { changes } = (await propose(repository(), { [PATH]: RECORD })).documents[0];
  expect(changes.map(({ kind }) => kind)).toEqual(Array(9).fill('added'));
  expect(changes.find(({ collection }) => collection === 'record').note).toBe('recommends FAIL');
});

test('a warning follows its oracle through a reordering', async () => {
  const record = altered(RECORD, (copy) => copy.oracleDispositions[1].observationIds.pop());
  const reordered = altered(record, (copy) => copy.oracleDispositions.reverse());
  const result = await propose(repository({ [PATH]: record }), { [PATH]: reordered });
  expect(rulesOf(result, { origin: 'inherited' })).toEqual(['record/disposition']);
});
