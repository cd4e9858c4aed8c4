import { canonical, sha256 } from '../../../src/json/canonical.js';
import { altered } from '../../support/repository.js';

export const PATH = 'evals/run-record.json';

export const digestOf = (value) => sha256(canonical(value));
const privateArtifact = (name) => ({ storage: 'private', path: null, privateRef: name, digest: sha256(name) });
export const publicArtifact = (path, content) => ({
  storage: 'public',
  path,
  privateRef: null,
  digest: sha256(content),
});

const NO_INPUTS = {
  path: null,
  query: null,
  header: null,
  body: null,
  argument: null,
  option: null,
  environment: null,
  stdin: null,
  arguments: null,
  bodyEncoding: null,
};

const observation = (observationId, sequence, more = {}) => ({
  observationId,
  sequence,
  interfaceId: 'shop',
  operationId: 'read-cart',
  principal: null,
  provenance: 'baseline',
  callInputs: { ...NO_INPUTS },
  responseBody: null,
  responseHeaders: null,
  responseStatus: null,
  stdout: { kind: 'absent' },
  stderr: { kind: 'absent' },
  exitCode: null,
  artifacts: {},
  ...more,
});

export const quoted = (quote, channel = 'response-body', artifactId = null) => ({ quote, channel, artifactId });

const finding = (findingId, findingType, oracleId, observationIds) => ({
  findingType,
  findingId,
  oracleId,
  probeId: 'P-001',
  behaviorId: null,
  severity: 'material',
  summary: 'The cart forgets its total.',
  confidence: 0.9,
  observationIds,
  evidenceArtifacts: [],
});

/** Version 8, with no diagnostic. Its defect cites `read` and `export`. */
export const RECORD = {
  schemaVersion: 8,
  parentDigest: null,
  revisionCount: 0,
  runId: 'cart-7',
  mode: 'production',
  conditionArm: 'main',
  trialIndex: 1,
  contractDigest: sha256('contract'),
  sealedBriefDigest: sha256('brief'),
  evaluatorConfigurationDigest: sha256('configuration'),
  evaluatorRecommendation: 'FAIL',
  oracleDispositions: [
    { oracleId: 'O-001', disposition: 'violated', observationIds: ['read'], note: null },
    { oracleId: 'O-002', disposition: 'held', observationIds: ['list'], note: 'Both carts are listed.' },
  ],
  findings: [
    { ...finding('F-001', 'defect', 'O-001', ['read', 'export']), quotedEvidence: [quoted('"total":0')] },
    finding('F-002', 'confirmation', 'O-002', ['list']),
  ],
  observations: [
    observation('read', 1, {
      callInputs: { ...NO_INPUTS, path: { cart: 'c-1' } },
      responseBody: { total: 0, items: ['Teapot'] },
      responseHeaders: { etag: 'w1' },
      responseStatus: 200,
    }),
    observation('list', 2, { responseBody: { carts: 2 } }),
    observation('export', 5, {
      stdout: { kind: 'text', value: 'wrote 1 row\n' },
      stderr: { kind: 'json', value: { warned: true, code: 7 } },
      exitCode: 10,
      artifacts: { receipt: { kind: 'text', value: 'Due: nothing' }, log: { kind: 'absent' } },
    }),
  ],
  judgeResults: [{ rubricId: 'R-001', criterionId: 'RC-001', score: 3, note: null }],
  actionsArtifact: privateArtifact('actions'),
  isolationManifestArtifact: privateArtifact('manifest'),
  resourceUse: { toolCalls: 3, inputTokens: 900, outputTokens: 80, wallClockSeconds: 1.5, costUsd: '0.02' },
  evidenceDisclosure: { truncationBound: null, reportedIncomplete: false },
};

const untagged = ({ kind, value }) => (kind === 'json' ? canonical(value) : (value ?? null));

/** The same run, as an earlier version writes it. */
export const recordOfVersion = (version) =>
  altered(RECORD, (record) => {
    record.schemaVersion = version;
    if (version < 6) record.invalidReason = null;
    if (version < 2) delete record.mode;
    if (version < 4) delete record.findings[0].quotedEvidence[0].artifactId;
    for (const seen of record.observations) {
      if (version < 8) delete seen.callInputs.bodyEncoding;
      if (version < 7) delete seen.interfaceId;
      if (version < 5) delete seen.callInputs.arguments;
      if (version < 3) delete seen.sequence;
      if (version >= 4) continue;
      for (const input of ['argument', 'option', 'environment', 'stdin']) delete seen.callInputs[input];
      for (const member of ['principal', 'artifacts']) delete seen[member];
      for (const stream of ['stdout', 'stderr']) seen[stream] = untagged(seen[stream]);
    }
  });

export const revisionOf = (parent, more = {}) => ({
  ...parent,
  parentDigest: digestOf(parent),
  revisionCount: parent.revisionCount + 1,
  ...more,
});
