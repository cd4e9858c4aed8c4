// One sealed run record with `count` observations and a tenth as many quotes. Half of the quotes have a finding
// each; the rest belong to one finding, which cites as many observations. The head changes a few of both.
const digest = (digit) => `sha256:${digit.repeat(64)}`;
const artifact = (digit) => ({ storage: 'private', path: null, privateRef: `store:${digit}`, digest: digest(digit) });
const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

const observation = (index, stock) => ({
  observationId: `obs-${index}`,
  sequence: index + 1,
  operationId: 'read-item',
  provenance: 'baseline',
  callInputs: { path: { id: index }, query: null, header: null, body: null },
  responseBody: { sku: `item-${index}`, stock },
  responseHeaders: { 'content-type': 'application/json' },
  responseStatus: 200,
  stdout: null,
  stderr: null,
  exitCode: null,
});

const defect = (number, indexes, severity) => ({
  findingType: 'defect',
  findingId: `F-${String(number).padStart(3, '0')}`,
  oracleId: 'O-001',
  probeId: 'P-001',
  behaviorId: null,
  severity,
  summary: 'The stock of an item is negative.',
  confidence: 0.9,
  observationIds: indexes.map((index) => `obs-${index}`),
  evidenceArtifacts: [],
  quotedEvidence: indexes.map((index) => ({ quote: `"sku":"item-${index}"`, channel: 'response-body' })),
});

function record(count, runId, isChanged) {
  const half = Math.ceil(count / 20);
  return {
    schemaVersion: 3,
    parentDigest: null,
    revisionCount: 0,
    runId,
    mode: 'production',
    conditionArm: 'main',
    trialIndex: 1,
    contractDigest: digest('1'),
    sealedBriefDigest: digest('2'),
    evaluatorConfigurationDigest: digest('3'),
    evaluatorRecommendation: 'FAIL',
    oracleDispositions: [{ oracleId: 'O-001', disposition: 'violated', observationIds: ['obs-0'], note: null }],
    findings: [
      ...range(half).map((index) => defect(index, [index], isChanged(index) ? 'critical' : 'material')),
      defect(half, range(half, count - half), 'material'),
    ],
    observations: range(count).map((index) => observation(index, isChanged(index) ? -2 : -1)),
    judgeResults: [],
    actionsArtifact: artifact('4'),
    isolationManifestArtifact: artifact('5'),
    resourceUse: { toolCalls: count, inputTokens: 0, outputTokens: 0, wallClockSeconds: 60, costUsd: '0' },
    evidenceDisclosure: { truncationBound: null, reportedIncomplete: false },
    invalidReason: null,
  };
}

export function files(count = 50_000) {
  return {
    base: { 'run-record.json': record(count, 'run-1', () => false) },
    head: { 'run-record.json': record(count, 'run-2', (index) => index % 1000 === 0) },
  };
}
