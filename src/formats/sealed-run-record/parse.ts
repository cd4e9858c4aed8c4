// The checks of a record that need no other file.
import { type PartCheck, unsupportedVersion } from '../../json/shape.js';
import type { Parsed } from '../../model/document.js';
import { isObject, type ParsedJson } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { about, RECORD } from './identity.js';
import { lineageDisagreement } from './lineage.js';
import { disclosedGaps, unscoredCriteria, unsupportedDispositions } from './outcomes.js';
import { unwitnessedQuotes } from './quotes.js';
import type { RunRecord } from './record.schema.js';
import {
  repeatedFindings,
  repeatedJudgements,
  repeatedObservations,
  repeatedOracles,
  undeclaredObservations,
} from './references.js';
import { checkRecordShape } from './shape.js';
import { valueDomainProblems } from './value-domain.js';
import { VERSIONS } from './versions.js';

const ofEach = (collection: string, ...members: string[]): string[] => members.map((name) => `${collection}/${name}`);

const CITATIONS = ['observations/observationId', ...ofEach('findings', 'findingId', 'observationIds')];
const ORACLES = ofEach('oracleDispositions', 'oracleId', 'observationIds');
const JUDGED = ofEach('judgeResults', 'rubricId', 'criterionId');
const CHANNELS = ofEach(
  'observations',
  'callInputs',
  'responseBody',
  'responseHeaders',
  'responseStatus',
  'stdout',
  'stderr',
  'exitCode',
  'artifacts',
);
const LINEAGE = ['parentDigest', 'revisionCount'];

const CHECKS: readonly PartCheck<[RunRecord, ParsedJson]>[] = [
  { reads: LINEAGE, run: lineageDisagreement },
  { reads: ofEach('observations', 'observationId', 'sequence'), run: repeatedObservations },
  { reads: ['findings/findingId'], run: repeatedFindings },
  { reads: ['oracleDispositions/oracleId'], run: repeatedOracles },
  { reads: JUDGED, run: repeatedJudgements },
  { reads: [...CITATIONS, ...ORACLES], run: undeclaredObservations },
  { reads: ['schemaVersion', 'findings/quotedEvidence', ...CITATIONS, ...CHANNELS], run: unwitnessedQuotes },
  { reads: JUDGED, run: unscoredCriteria },
  {
    reads: [
      ...ORACLES,
      'oracleDispositions/disposition',
      ...ofEach('findings', 'findingId', 'findingType', 'oracleId'),
    ],
    run: unsupportedDispositions,
  },
  { reads: ['evidenceDisclosure', 'invalidReason'], run: disclosedGaps },
];

/** The members that `verify` reads. It still runs when only other members have errors. */
const READ_BY_VERIFY = [
  ...LINEAGE,
  'schemaVersion',
  'actionsArtifact',
  'isolationManifestArtifact',
  ...ofEach('findings', 'findingId', 'evidenceArtifacts'),
];

export function parseRecord(json: ParsedJson): Parsed<RunRecord> {
  const version = isObject(json.value) ? json.value.schemaVersion : undefined;
  if (Number.isInteger(version) && !VERSIONS.some((known) => known === version)) {
    const remedy = 'Correct schemaVersion, or update Evidence Check.';
    return { problems: [unsupportedVersion('/schemaVersion', String(version), `1 to ${VERSIONS.length}`, remedy)] };
  }
  const shape = checkRecordShape(json.value);
  const record = json.value as RunRecord;
  const problems = [
    ...mergeValueProblems(shape.problems, json),
    ...encodingProblems(json),
    ...CHECKS.flatMap((check) => (shape.isSound(check.reads) ? check.run(record, json) : [])),
  ];
  return { data: shape.isSound(READ_BY_VERIFY) ? record : undefined, problems };
}

/** A value with no canonical form gets one diagnostic. If it also breaks the schema, no setting lowers that error. */
function mergeValueProblems(ofShape: readonly Problem[], json: ParsedJson): Problem[] {
  const outside = valueDomainProblems(json);
  const outsideAt = new Set(outside.map(({ pointer }) => pointer));
  const brokenAt = new Set(ofShape.map(({ pointer }) => pointer));
  return [
    ...ofShape.filter(({ pointer }) => !outsideAt.has(pointer)),
    ...outside.map((problem): Problem => (brokenAt.has(problem.pointer) ? { ...problem, level: 'error' } : problem)),
  ];
}

function encodingProblems({ encoding }: ParsedJson): Problem[] {
  if (encoding === 'utf-8') return [];
  const found = encoding === 'utf-8-bom' ? 'starts with a byte order mark' : 'is UTF-16';
  const message = `The file ${found}, which the format's own tools refuse. Save it as UTF-8 with no byte order mark.`;
  return [{ rule: 'record/encoding', message, ...about('', RECORD, 'encoding') }];
}
