// Every object allows members that are not named here.
import { type Static, Type } from '@sinclair/typebox';
import { choice, optional, type SchemaExports } from '../../model/schema-kit.js';

const text = () => optional(Type.String());
const texts = () => Type.Optional(Type.Array(Type.String()));
const count = () => Type.Optional(Type.Integer({ default: 0 }));

const PassOrFail = choice(['pass', 'fail']);
const SectionName = choice(['prompt', 'rubric', 'load_bearing_files']);

const Finding = Type.Object({
  id: text(),
  title: text(),
  description: text(),
  priority: text(),
  suggested_fix: text(),
  evidence_quality: text(),
  issue_type: text(),
  criterion: text(),
  gate: Type.Optional(choice(['required', 'recommended'], { default: 'required' })),
  basis: Type.Optional(choice(['objective', 'legal_judgment'], { default: 'objective' })),
  writer_position: text(),
  alternative: text(),
  affected_paths: texts(),
});

const Findings = Type.Optional(Type.Array(Finding));
const Section = Type.Optional(
  Type.Object({ findings: Findings, verdict: optional(PassOrFail), failed_criteria: texts() }),
);

const CriterionRow = Type.Object({
  criterion: Type.String(),
  severity: Type.Integer(),
  occurrences: Type.Integer(),
  satisfied: Type.Boolean(),
  earned: Type.Integer(),
  testable: Type.Optional(Type.Boolean({ default: true })),
});

const Dimension = Type.Object({
  score: optional(Type.Number()),
  weight: Type.Number(),
  severity_earned: Type.Integer(),
  severity_total: Type.Integer(),
  contribution: Type.Number(),
  unattributed: count(),
  criteria: Type.Optional(Type.Array(CriterionRow)),
});

const Assessment = Type.Object({
  criterion: Type.String(),
  section: SectionName,
  status: choice(['reviewed_no_defect', 'defect_found', 'not_assessed']),
  evidence: texts(),
  limitation: text(),
  ambiguity: text(),
});

const QaState = Type.Object(
  {
    task_key: Type.String(),
    task_id: Type.String(),
    task_version_id: Type.String(),
    qa_policy_version: Type.Optional(Type.Integer({ default: 1 })),
    policy_outdated: Type.Optional(Type.Boolean({ default: false })),
    status: choice(['not_found', 'in_progress', 'completed']),
    workflow_id: text(),
    report_id: text(),
    summary: text(),
    verdict: optional(PassOrFail),
    score: optional(
      Type.Object({
        score: optional(Type.Number()),
        unattributed: count(),
        prompt: Dimension,
        rubric: Dimension,
        load_bearing_files: Dimension,
      }),
    ),
    review_coverage: optional(Type.Object({ assessments: Type.Array(Assessment) })),
    preflight: optional(
      Type.Object({
        verdict: PassOrFail,
        findings: Findings,
        prompt_word_count: optional(Type.Integer({ minimum: 0 })),
      }),
    ),
    failed_criteria: texts(),
    judgment_call_count: count(),
    sections: optional(Type.Object({ prompt: Section, rubric: Section, load_bearing_files: Section })),
    meta_issues: Type.Optional(Type.Array(Type.Object({ type: text(), severity: text(), description: text() }))),
    failure_reason: text(),
    error: text(),
    note: text(),
  },
  { title: 'CounselDesk task QA state' },
);

export const schemas: SchemaExports = { validators: { validateState: QaState }, published: { 'qa-state': QaState } };

export type QaState = Static<typeof QaState>;
export type SectionName = Static<typeof SectionName>;
export type Finding = Static<typeof Finding>;
export type Dimension = Static<typeof Dimension>;
export type CriterionRow = Static<typeof CriterionRow>;
