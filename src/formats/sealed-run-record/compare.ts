import { type CollectionRules, type ComparedItem, changesOf, matchByIdentity } from '../../compare/collection.js';
import type { Fields } from '../../compare/fields.js';
import { withVerdictFirst } from '../../compare/verdict.js';
import { canonical } from '../../json/canonical.js';
import { sameJson } from '../../json/equal.js';
import type { ItemChange } from '../../model/format.js';
import type { Json } from '../../model/json.js';
import type { FieldChange, FindingSummary } from '../../model/report.js';
import { byCodeUnit } from '../../text/phrases.js';
import {
  findingIdentity,
  judgedIdentity,
  judgedName,
  observationIdentity,
  oracleIdentity,
  RECORD,
} from './identity.js';
import type { Disposition, Finding, JudgeResult, Observation, RunRecord } from './record.schema.js';

interface RowRules<T> extends CollectionRules<ComparedItem> {
  by: string;
  name(row: T): string;
  identity(row: T): string;
  fields(row: T): Fields;
  describe(row: T): Pick<ComparedItem, 'note' | 'finding'>;
}

const SEVERITIES: Readonly<Record<Finding['severity'], FindingSummary['severity']>> = {
  low: 'LOW',
  material: 'MATERIAL',
  critical: 'CRITICAL',
};

const changesAnyOf =
  (...names: string[]) =>
  (fields: readonly FieldChange[]): boolean =>
    fields.some(({ field }) => names.includes(field));

/** Order and repeats in these lists mean nothing. */
function asSet(values: readonly Json[]): Json[] {
  const distinct = new Map(values.map((value) => [canonical(value), value]));
  return [...distinct].sort(([a], [b]) => byCodeUnit(a, b)).map(([, value]) => value);
}

/** Converts to version 4's form, so that upgrading a record is not reported as a change. */
function asTaggedStream(stream: Observation['stdout']): Json {
  return typeof stream === 'string' ? { kind: 'text', value: stream } : (stream ?? { kind: 'absent' });
}

const ORACLES: RowRules<Disposition> = {
  collection: 'oracleDispositions',
  by: 'oracleId',
  name: (oracle) => oracle.oracleId,
  identity: oracleIdentity,
  fields: (oracle) => ({ ...oracle, observationIds: asSet(oracle.observationIds) }),
  wording: ['note'],
  describe: ({ disposition, note }) => ({ note: note ? `${disposition}: ${note}` : disposition }),
  leads: changesAnyOf('disposition'),
  removalLeads: ({ fields }) => fields.disposition !== 'held',
};

const FINDINGS: RowRules<Finding> = {
  collection: 'findings',
  by: 'findingId',
  name: (finding) => finding.findingId,
  identity: findingIdentity,
  fields: (finding) => ({
    ...finding,
    observationIds: asSet(finding.observationIds),
    evidenceArtifacts: asSet(finding.evidenceArtifacts),
    quotedEvidence: asSet((finding.quotedEvidence ?? []).map((quoted) => ({ artifactId: null, ...quoted }))),
  }),
  wording: ['summary'],
  withheld: ['quotedEvidence'],
  describe: ({ findingType, severity, summary }) =>
    findingType === 'defect'
      ? { finding: { severity: SEVERITIES[severity], title: summary } }
      : { note: `${findingType}: ${summary}` },
  leads: (fields, base) => base.finding !== undefined || changesAnyOf('findingType', 'severity')(fields),
  removalLeads: ({ fields }) => fields.findingType !== 'confirmation',
};

const JUDGE_RESULTS: RowRules<JudgeResult> = {
  collection: 'judgeResults',
  by: 'criterion',
  name: judgedName,
  identity: judgedIdentity,
  fields: (result) => result,
  describe: ({ score }) => ({ note: `score ${score}` }),
  leads: changesAnyOf('score'),
  removalLeads: () => true,
  wording: ['note'],
};

const OBSERVATIONS: RowRules<Observation> = {
  collection: 'observations',
  by: 'observationId',
  name: (observation) => observation.observationId,
  identity: observationIdentity,
  fields: (observation) => ({
    ...observation,
    callInputs: Object.fromEntries(Object.entries(observation.callInputs).filter(([, input]) => input !== null)),
    stdout: asTaggedStream(observation.stdout),
    stderr: asTaggedStream(observation.stderr),
    artifacts: observation.artifacts ?? {},
  }),
  describe: ({ operationId }) => ({ note: `a call of ${operationId}` }),
  withheld: ['callInputs', 'responseBody', 'responseHeaders', 'stdout', 'stderr', 'artifacts'],
};

export function compareRecords(base: RunRecord | null, head: RunRecord): ItemChange[] {
  return [
    ...compareOwnFields(base, head),
    ...compareRows(base?.oracleDispositions, head.oracleDispositions, ORACLES),
    ...compareRows(base?.findings, head.findings, FINDINGS),
    ...compareRows(base?.judgeResults, head.judgeResults, JUDGE_RESULTS),
    ...compareRows(base?.observations, head.observations, OBSERVATIONS),
  ];
}

function compareRows<T>(base: readonly T[] | undefined, head: readonly T[], rules: RowRules<T>): ItemChange[] {
  // Most rows of a large record are unchanged and at the same index. Ids are unique, so those need no matching.
  const unmoved = head.map((row, index) => sameJson(row, base?.[index]));
  const itemsOf = (rows: readonly T[]): ComparedItem[] =>
    rows.flatMap((row, index) => {
      if (unmoved[index]) return [];
      const pointer = `/${rules.collection}/${index}`;
      return {
        name: rules.name(row),
        identity: rules.identity(row),
        pointer,
        fields: rules.fields(row),
        ...rules.describe(row),
      };
    });
  return changesOf(matchByIdentity(itemsOf(base ?? []), itemsOf(head), rules.by), rules);
}

function compareOwnFields(base: RunRecord | null, head: RunRecord): ItemChange[] {
  const itemOf = ({
    oracleDispositions,
    findings,
    observations,
    judgeResults,
    ...fields
  }: RunRecord): ComparedItem => ({
    name: fields.runId,
    identity: RECORD,
    pointer: '/evaluatorRecommendation',
    fields,
    note: `recommends ${fields.evaluatorRecommendation}`,
  });
  const changes = changesOf(matchByIdentity(base ? [itemOf(base)] : [], [itemOf(head)], 'document'), {
    collection: RECORD,
    leads: changesAnyOf('evidenceDisclosure', 'invalidReason'),
  });
  return changes
    .map((change) => withVerdictFirst(change, 'evaluatorRecommendation'))
    .map((change) => {
      const pointer = change.fields?.[0] && `/${change.fields[0].field}`;
      return pointer ? { ...change, pointer, basePointer: pointer } : change;
    });
}

/** For a revision in a new file: the decisions in which it differs from its parent, and all other items as added. */
export function compareNewRevision(parent: RunRecord, head: RunRecord): ItemChange[] {
  const differences = compareRecords(parent, head).filter(({ leads }) => leads);
  const listed = new Set(differences.map(({ identity }) => identity));
  return [
    ...differences.map((change) => ({ ...change, basePointer: undefined, note: 'compared with its parent record' })),
    ...compareRecords(null, head).filter(({ identity }) => !listed.has(identity)),
  ];
}
