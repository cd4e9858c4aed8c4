import { type Static, type TString, Type } from '@sinclair/typebox';
import { anyJson, choice, closed, filled, nullable, type SchemaExports } from '../../../model/schema-kit.js';
import { extensionName, extensionOrAnnotations, handoffTarget, localId, setOf, TRIGGERS } from '../pack/pack.schema.js';
import { MATRIX_VERSIONS } from '../versions.js';

const { Optional } = Type;
const reasons = () => Type.Array(choice([...TRIGGERS, 'exception-escalation']));

const disposition = (outcomeId: TString) =>
  closed({
    kind: choice(['outcome', 'not-applicable', 'unresolved']),
    outcomeId: Optional(outcomeId),
    reasons: reasons(),
    handoff: closed({
      state: choice(['none', 'requested']),
      triggeredBy: Optional(reasons()),
      routes: Optional(Type.Array(handoffTarget())),
    }),
  });

/** A class with a dot in it is some implementation's own; any other must be one of the four. */
const ErrorClass = Type.String({
  allOf: [
    {
      if: { not: { pattern: '\\.' } },
      else: extensionName(),
    },
    {
      if: { pattern: '\\.' },
      else: choice(['pack-not-conformant', 'malformed-input', 'unsupported-required-extension', 'resource-exhaustion']),
    },
  ],
});

// Facts and evidence have no schema here: a case may hold malformed ones on purpose, and the evaluator judges them.
const inputAndExpectation = (outcomeId: TString) => ({
  facts: anyJson(),
  evidenceAvailability: Optional(anyJson()),
  expectedDisposition: Optional(disposition(outcomeId)),
  expectedErrorClass: Optional(ErrorClass),
  expectedErrorPhase: Optional(choice(['preflight', 'evaluation'])),
});

const ManifestRow = closed({
  id: localId(),
  pack: Type.String({ pattern: '^packs/[a-z0-9][a-z0-9-]*\\.json$', title: 'a path such as "packs/refunds.json"' }),
  ...inputAndExpectation(localId()),
  supportedExtensions: setOf(extensionOrAnnotations()),
  workBudget: Optional(Type.Integer({ minimum: 1 })),
  origin: filled(),
  focus: filled(),
  specSection: Type.String({ pattern: '^§', title: 'a section such as "§7.4"' }),
});

const MatrixRow = closed({
  id: filled(),
  ...inputAndExpectation(Type.String()),
  expectedHandoffTarget: Optional(nullable(closed({ kind: filled(), name: filled() }))),
  cites: Optional(
    Type.Array(closed({ sessionId: filled(), callIndex: Type.Integer({ minimum: 0 }), signature: filled() })),
  ),
  supportedExtensions: Optional(Type.Array(Type.String())),
  origin: Optional(Type.String()),
  focus: Optional(Type.String()),
  specSection: Optional(Type.String()),
});

const Manifest = Type.Object({ suiteVersion: Type.String(), cases: Type.Array(ManifestRow, { minItems: 1 }) });
const Matrix = closed({
  matrixVersion: Optional(choice(MATRIX_VERSIONS)),
  cases: Type.Array(MatrixRow, { minItems: 1 }),
});

const Suite = Type.Unsafe({
  title: 'Judgment Pack cases: a corpus manifest or a matrix',
  type: 'object',
  allOf: [
    { if: { not: { required: ['suiteVersion'] } }, else: Manifest },
    { if: { required: ['suiteVersion'] }, else: Matrix },
  ],
});

export const schemas: SchemaExports = {
  validators: { validateManifest: Manifest, validateMatrix: Matrix },
  published: { 'judgment-cases': Suite },
};

export type Row = Static<typeof MatrixRow> & Partial<Pick<Static<typeof ManifestRow>, 'pack' | 'workBudget'>>;
