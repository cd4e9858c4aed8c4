import { describe, expect, test } from 'vitest';
import { altered, pretty } from '../../support/repository.js';
import { diagnosticOf, rulesOf, validate } from '../../support/run.js';
import { quoted, RECORD, recordOfVersion } from './records.js';

const places = (result) => result.diagnostics.map(({ rule, pointer }) => `${rule} ${pointer}`);

describe('versions', () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'version %i is accepted, with its private artifacts unchecked',
    async (version) => {
      const { diagnostics, documents } = await validate(recordOfVersion(version));
      expect(diagnostics).toEqual([]);
      expect(documents[0]).toMatchObject({ format: 'sealed-run-record', status: 'accepted' });
      expect(documents[0].unchecked.map(({ pointer }) => pointer)).toEqual([
        '/actionsArtifact',
        '/isolationManifestArtifact',
      ]);
    },
  );

  test.each([
    [1, 2],
    [2, 1],
    [3, 1],
    [3, 4],
    [4, 3],
    [5, 4],
    [5, 6],
    [6, 5],
    [7, 6],
    [8, 7],
    [7, 8],
    [8, '8'],
  ])(
    'the shape of version %i under the stamp %j is one mistake that names the version',
    async (version, schemaVersion) => {
      const result = await validate({ ...recordOfVersion(version), schemaVersion });
      expect(diagnosticOf(result, 'schema/invalid').message).toContain(`shape of version ${version}`);
    },
  );

  test.each([0, 9])('version %i is not supported', async (schemaVersion) => {
    const result = await validate({ ...RECORD, schemaVersion, novelty: true });
    expect(places(result)).toEqual(['schema/unsupported-version /schemaVersion']);
  });
});

describe('one mistake, one diagnostic', () => {
  test.each([
    [
      'schema/invalid /findings/0/findingType',
      'Did you mean "defect"',
      (r) => Object.assign(r.findings[0], { findingType: 'defekt' }),
    ],
    ['schema/invalid /findings/0', '"quotedEvidence"', (r) => delete r.findings[0].quotedEvidence],
    [
      'schema/invalid /findings/1/quotedEvidence',
      'defects alone',
      (r) => Object.assign(r.findings[1], { quotedEvidence: [quoted('2')] }),
    ],
    ['schema/invalid /findings/0/observationIds', 'at least 1', (r) => r.findings[0].observationIds.splice(0)],
    [
      'schema/invalid /findings/0/quotedEvidence/1/artifactId',
      'findings[0].quotedEvidence[1].artifactId is null; expected a string, since channel is "artifact"',
      (r) => r.findings[0].quotedEvidence.push(quoted('Due', 'artifact')),
    ],
    [
      'schema/invalid /actionsArtifact/path',
      'expected null, since storage is "private"',
      (r) => Object.assign(r.actionsArtifact, { path: 'a.jsonl' }),
    ],
    [
      'schema/invalid /actionsArtifact/storage',
      'expected "private", since path is null',
      (r) => Object.assign(r.actionsArtifact, { storage: 'public' }),
    ],
    [
      'schema/invalid /observations/2/stdout/kind',
      'Did you mean "text"',
      (r) => Object.assign(r.observations[2].stdout, { kind: 'txet' }),
    ],
    [
      'schema/invalid /observations/2/stdout/value',
      'is a number; expected a string',
      (r) => Object.assign(r.observations[2].stdout, { value: 4 }),
    ],
    [
      'record/value-domain /resourceUse/toolCalls',
      'beyond',
      (r) => Object.assign(r.resourceUse, { toolCalls: 2 ** 53 }),
    ],
    [
      'reference/duplicate /observations/3/observationId',
      'observations[0]',
      (r) => r.observations.push({ ...r.observations[0], sequence: 9 }),
    ],
    [
      'reference/duplicate /observations/1/sequence',
      'sequence 1',
      (r) => Object.assign(r.observations[1], { sequence: 1 }),
    ],
    ['reference/duplicate /findings/2/findingId', '"F-002"', (r) => r.findings.push(r.findings[1])],
    [
      'reference/duplicate /oracleDispositions/2/oracleId',
      '"O-002"',
      (r) => r.oracleDispositions.push(r.oracleDispositions[1]),
    ],
    [
      'reference/duplicate /judgeResults/1/criterionId',
      '"R-001/RC-001"',
      (r) => r.judgeResults.push(r.judgeResults[0]),
    ],
    [
      'reference/undeclared /findings/0/observationIds/0',
      'Did you mean "read"',
      (r) => r.findings[0].observationIds.splice(0, 1, 'raed'),
    ],
    [
      'reference/undeclared /oracleDispositions/1/observationIds/1',
      '"constructor"',
      (r) => r.oracleDispositions[1].observationIds.push('constructor'),
    ],
    ['record/unscored /judgeResults/0/score', 'R-001/RC-001', (r) => Object.assign(r.judgeResults[0], { score: null })],
    ['record/lineage /revisionCount', 'parentDigest is null', (r) => Object.assign(r, { revisionCount: 2 })],
    ['record/lineage /revisionCount', 'names a parent', (r) => Object.assign(r, { parentDigest: r.contractDigest })],
    [
      'record/disposition /oracleDispositions/1/observationIds',
      'cites no observation',
      (r) => r.oracleDispositions[1].observationIds.pop(),
    ],
    [
      'record/disposition /oracleDispositions/1/disposition',
      'no defect',
      (r) => Object.assign(r.oracleDispositions[1], { disposition: 'violated' }),
    ],
    [
      'record/disposition /oracleDispositions/0/disposition',
      '"F-001"',
      (r) => Object.assign(r.oracleDispositions[0], { disposition: 'held' }),
    ],
    [
      'record/disposition /oracleDispositions/0/disposition',
      'not-attempted',
      (r) => Object.assign(r.oracleDispositions[0], { disposition: 'not-attempted', observationIds: [] }),
    ],
    [
      'record/incomplete /evidenceDisclosure/reportedIncomplete',
      'incomplete',
      (r) => Object.assign(r.evidenceDisclosure, { reportedIncomplete: true }),
    ],
    [
      'record/incomplete /invalidReason',
      '"timed out"',
      (r) => Object.assign(r, recordOfVersion(5), { invalidReason: 'timed out' }),
    ],
  ])('%s: %s', async (place, words, alter) => {
    const result = await validate(altered(RECORD, alter));
    expect(places(result)).toEqual([place]);
    expect(result.diagnostics[0].message).toContain(words);
  });
});

test.each([
  ['a wrong value', (r) => Object.assign(r.findings[0], { severity: 'dire' })],
  ['a member missing from the record', (r) => delete r.runId],
  ['a member missing from a finding', (r) => delete r.findings[0].summary],
  ['an unknown member', (r) => Object.assign(r.observations[0].callInputs, { cookie: null })],
])('%s does not hide the rules that do not depend on it', async (_, alter) => {
  const result = await validate(
    altered(RECORD, (record) => {
      alter(record);
      record.findings[0].quotedEvidence = [quoted('absent')];
      record.judgeResults[0].score = null;
    }),
  );
  expect(rulesOf(result)).toEqual(['record/unscored', 'record/unwitnessed-quote', 'schema/invalid']);
});

describe('the value domain', () => {
  const withBody = (text) => validate(pretty(RECORD).replace('"carts": 2', `"carts": ${text}`));

  test.each(['9007199254740992', '-9007199254740993', '1e21', '1e999', '"\\ud800"', '"a\\uDC00"', '{ "\\udfff": 1 }'])(
    '%s is outside',
    async (text) => {
      expect(rulesOf(await withBody(text))).toEqual(['record/value-domain']);
    },
  );

  test.each(['9007199254740991', '-0', '1e-999', '0.1234567890123456789', '"\\ud83d\\ude00"', '"\\\\ud800"'])(
    '%s is inside',
    async (text) => {
      expect(rulesOf(await withBody(text))).toEqual([]);
    },
  );
});

test.each(['utf8', 'utf16le'])('%s with a byte order mark is read, with a warning', async (encoding) => {
  const result = await validate(Buffer.from(`\ufeff${pretty(RECORD)}`, encoding));
  expect([rulesOf(result), result.documents[0].status]).toEqual([['record/encoding'], 'accepted']);
});

test.each([
  ['/observations/0', (r, secret) => r.observations.splice(0, 1, secret)],
  ['/observations/0/callInputs/body', (r, body) => Object.assign(r.observations[0].callInputs, { body })],
  ['/observations/0/responseHeaders', (r, responseHeaders) => Object.assign(r.observations[0], { responseHeaders })],
  ['/observations/0/stdout', (r, stdout) => Object.assign(r.observations[0], { stdout })],
  ['/observations/0/stderr/kind', (r, kind) => Object.assign(r.observations[0].stderr, { kind })],
  ['/observations/0/artifacts/log', (r, log) => Object.assign(r.observations[0].artifacts, { log })],
  ['/findings/0/quotedEvidence/1', (r, secret) => r.findings[0].quotedEvidence.push(secret)],
  ['/findings/0/quotedEvidence/1/quote', (r, secret) => r.findings[0].quotedEvidence.push(quoted(secret))],
])('a mistake at %s does not repeat the payload', async (pointer, alter) => {
  const result = await validate(altered(RECORD, (record) => alter(record, 'patient-4711')));
  expect(result.diagnostics.map((diagnostic) => diagnostic.pointer)).toEqual([pointer]);
  expect(JSON.stringify(result)).not.toContain('4711');
});
