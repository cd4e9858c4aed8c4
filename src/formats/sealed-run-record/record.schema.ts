// The members of all versions are declared once. Conditions on `schemaVersion` then require or forbid them.
import { type Static, Type } from '@sinclair/typebox';
import type { JsonObject } from '../../model/json.js';
import {
  anyJson,
  choice,
  closed,
  dictionary,
  filled,
  nullable,
  optional,
  type SchemaExports,
  tagged,
  when,
  whenMember,
} from '../../model/schema-kit.js';
import { type Container, LIFETIMES, VERSIONS } from './versions.js';

const whole = (minimum = Number.MIN_SAFE_INTEGER) => Type.Integer({ minimum, maximum: Number.MAX_SAFE_INTEGER });
const id = (prefix: string) => Type.String({ pattern: `^${prefix}-[0-9]{3,}$`, title: `an id such as ${prefix}-001` });
const slug = () =>
  Type.String({ pattern: '^[a-z0-9]+(?:-[a-z0-9]+)*$', title: 'lower-case words joined by hyphens, such as obs-1' });
const digest = () => Type.String({ pattern: '^sha256:[0-9a-f]{64}$', title: 'sha256: and 64 lower-case hex digits' });
const payload = () => Type.Unsafe<JsonObject>({ type: 'object' });
const members = (properties: object) => ({ properties });

/** A `$comment` follows "… is <value>;" in the message, and says why the branch asks for this. */
const typed = (type: string, $comment: string) => ({ type, $comment });

function storedAs(storage: string, other: string, named: string, unset: string): object {
  const because = `since storage is "${storage}". Correct one of the two.`;
  const ofTheOther = {
    required: [named, unset],
    ...members({ [named]: { type: 'null' }, [unset]: { type: 'string' } }),
  };
  const swap = `expected "${other}", since ${named} is null and ${unset} is not. Correct storage, or give ${named} and make ${unset} null.`;
  return whenMember('storage', [storage], {
    ...when(ofTheOther, members({ storage: { const: other, $comment: swap } })),
    else: members({
      [named]: typed('string', `expected a string, ${because}`),
      [unset]: typed('null', `expected null, ${because}`),
    }),
  });
}

const ArtifactReference = closed(
  {
    storage: choice(['public', 'private']),
    path: nullable(filled()),
    privateRef: nullable(filled()),
    digest: digest(),
  },
  { allOf: [storedAs('public', 'private', 'path', 'privateRef'), storedAs('private', 'public', 'privateRef', 'path')] },
);

const FIRST_CHANNELS = [
  'response-body',
  'response-headers',
  'response-status',
  'call-inputs',
  'stdout',
  'stderr',
  'exit-code',
] as const;

const Quote = closed({
  quote: filled(),
  channel: choice([...FIRST_CHANNELS, 'artifact']),
  artifactId: optional(slug()),
});

const Finding = closed(
  {
    findingType: choice(['defect', 'observation', 'confirmation']),
    findingId: id('F'),
    oracleId: nullable(id('O')),
    probeId: id('P'),
    behaviorId: nullable(id('B')),
    severity: choice(['low', 'material', 'critical']),
    summary: filled(),
    confidence: Type.Number({ minimum: 0, maximum: 1 }),
    observationIds: Type.Array(slug()),
    evidenceArtifacts: Type.Array(ArtifactReference),
    quotedEvidence: Type.Optional(Type.Array(Quote, { minItems: 1 })),
  },
  {
    allOf: [
      whenMember('findingType', ['defect'], {
        required: ['quotedEvidence'],
        ...members({ observationIds: { minItems: 1 } }),
      }),
      whenMember('findingType', ['observation', 'confirmation'], members({ quotedEvidence: false })),
    ],
  },
);

const TaggedValue = {
  ...tagged('kind', [
    closed({ kind: Type.Literal('text'), value: Type.String() }),
    closed({ kind: Type.Literal('json'), value: anyJson() }),
    closed({ kind: Type.Literal('absent') }),
  ]),
  title: 'an object whose "kind" is "text", "json" or "absent"',
};

/** Its shape depends on the version. */
const stream = () => Type.Unsafe<string | null | Static<typeof TaggedValue>>({});

const CallInputs = closed({
  path: nullable(payload()),
  query: nullable(payload()),
  header: nullable(payload()),
  body: nullable(payload()),
  argument: optional(payload()),
  option: optional(payload()),
  environment: optional(payload()),
  stdin: optional(payload()),
  arguments: optional(payload()),
  bodyEncoding: optional(choice(['raw'])),
});

const Observation = closed({
  observationId: slug(),
  sequence: Type.Optional(whole(1)),
  interfaceId: Type.Optional(slug()),
  operationId: slug(),
  principal: optional(slug()),
  provenance: choice(['baseline', 'evaluator-chosen']),
  callInputs: CallInputs,
  responseBody: anyJson(),
  responseHeaders: nullable(payload()),
  responseStatus: nullable(whole(0)),
  stdout: stream(),
  stderr: stream(),
  exitCode: nullable(whole()),
  artifacts: Type.Optional(dictionary(TaggedValue, { propertyNames: slug() })),
});

const Disposition = closed({
  oracleId: id('O'),
  disposition: choice(['held', 'violated', 'not-attempted']),
  observationIds: Type.Array(slug()),
  note: nullable(Type.String()),
});

const JudgeResult = closed({
  rubricId: id('R'),
  criterionId: id('RC'),
  score: nullable(whole()),
  note: nullable(Type.String()),
});

/** Turns a schema for one of these containers into a schema for the record. */
const AT: Record<Container, (schema: object) => object> = {
  record: (schema) => schema,
  observation: (items) => members({ observations: { items } }),
  callInputs: (callInputs) => AT.observation(members({ callInputs })),
  quote: (items) => members({ findings: { items: members({ quotedEvidence: { items } }) } }),
};

function byVersion(applies: (version: number) => boolean, consequence: object, otherwise: object): object[] {
  const others = VERSIONS.filter((version) => !applies(version));
  return [
    whenMember('schemaVersion', VERSIONS.filter(applies), consequence),
    whenMember('schemaVersion', others, otherwise),
  ];
}

const streams = (schema: object) => AT.observation(members({ stdout: schema, stderr: schema }));
const fromVersion4 = (version: number) => version >= 4;

const VERSION_DIFFERENCES = [
  ...LIFETIMES.flatMap(({ container, members: names, first, last = Number.POSITIVE_INFINITY }) =>
    byVersion(
      (version) => first <= version && version <= last,
      AT[container]({ required: names }),
      AT[container](members(Object.fromEntries(names.map((name) => [name, false])))),
    ),
  ),
  ...byVersion(fromVersion4, streams(TaggedValue), streams(nullable(Type.String()))),
  ...byVersion(
    fromVersion4,
    AT.quote({
      allOf: [
        whenMember(
          'channel',
          ['artifact'],
          members({
            artifactId: typed('string', 'expected a string, since channel is "artifact". Name the artifact.'),
          }),
        ),
        whenMember(
          'channel',
          FIRST_CHANNELS,
          members({
            artifactId: typed('null', 'expected null, since channel is not "artifact". Correct one of the two.'),
          }),
        ),
      ],
    }),
    AT.quote(members({ channel: choice(FIRST_CHANNELS) })),
  ),
];

const RunRecord = closed(
  {
    schemaVersion: Type.Integer({ minimum: 1, maximum: VERSIONS.length }),
    parentDigest: nullable(digest()),
    revisionCount: whole(0),
    runId: filled(),
    mode: Type.Optional(choice(['production', 'contract-scoring'])),
    conditionArm: filled(),
    trialIndex: whole(1),
    contractDigest: digest(),
    sealedBriefDigest: digest(),
    evaluatorConfigurationDigest: digest(),
    evaluatorRecommendation: choice(['PASS', 'CONCERNS', 'FAIL']),
    oracleDispositions: Type.Array(Disposition),
    findings: Type.Array(Finding),
    observations: Type.Array(Observation),
    judgeResults: Type.Array(JudgeResult),
    actionsArtifact: ArtifactReference,
    isolationManifestArtifact: ArtifactReference,
    resourceUse: closed({
      toolCalls: whole(0),
      inputTokens: whole(0),
      outputTokens: whole(0),
      wallClockSeconds: Type.Number({ minimum: 0 }),
      costUsd: Type.String({ pattern: '^(?:0|[1-9][0-9]*)(?:\\.[0-9]+)?$', title: 'a decimal such as "0.04"' }),
    }),
    evidenceDisclosure: closed({ truncationBound: nullable(whole(0)), reportedIncomplete: Type.Boolean() }),
    invalidReason: optional(Type.String()),
  },
  { title: 'Sealed run record, versions 1 to 8', allOf: VERSION_DIFFERENCES },
);

export const schemas: SchemaExports = {
  validators: { validateRecord: RunRecord },
  published: { 'sealed-run-record': RunRecord },
};

export type RunRecord = Static<typeof RunRecord>;
export type Finding = Static<typeof Finding>;
export type Quote = Static<typeof Quote>;
export type Observation = Static<typeof Observation>;
export type Disposition = Static<typeof Disposition>;
export type JudgeResult = Static<typeof JudgeResult>;
export type ArtifactReference = Static<typeof ArtifactReference>;
