// Checks a QA state. No rule of this format needs another file.
import { checkShape, type PartCheck } from '../../json/shape.js';
import type { Parsed } from '../../model/document.js';
import type { ParsedJson } from '../../model/json.js';
import { criterionProblems } from './criteria.js';
import { reliabilityProblems } from './reliability.js';
import { scoreProblems } from './score.js';
import { validateState } from './state.generated.cjs';
import { SECTIONS } from './state.js';
import type { QaState } from './state.schema.js';
import { countProblems, verdictProblems } from './verdict.js';

const bySection = (parent: string, ...members: string[]): string[] =>
  SECTIONS.flatMap((section) => members.map((member) => `${parent}/${section}/${member}`));

const CITING = ['id', 'title', 'criterion', 'basis'].map((member) => `findings/${member}`);
const ROWS = ['severity', 'earned', 'testable'].map((member) => `criteria/${member}`);
const REVIEWED = [...bySection('sections', 'verdict'), ...bySection('score', 'weight')];

const CHECKS: readonly PartCheck<[QaState]>[] = [
  {
    reads: [
      'status',
      'verdict',
      'preflight/verdict',
      ...REVIEWED,
      ...bySection('sections', 'findings/gate', ...CITING),
      ...bySection('score', 'criteria/criterion'),
    ],
    run: verdictProblems,
  },
  { reads: ['status', 'judgment_call_count', ...bySection('sections', 'findings/basis')], run: countProblems },
  {
    reads: [
      ...bySection('sections', ...CITING),
      ...CITING.map((part) => `preflight/${part}`),
      ...bySection('score', 'criteria/criterion', 'criteria/satisfied', ...ROWS),
    ],
    run: criterionProblems,
  },
  {
    reads: [
      'score/score',
      ...REVIEWED,
      ...bySection('score', 'score', 'contribution', 'severity_earned', 'severity_total', ...ROWS),
    ],
    run: scoreProblems,
  },
  {
    reads: ['status', 'policy_outdated', 'qa_policy_version', 'meta_issues', 'failure_reason', 'error'],
    run: reliabilityProblems,
  },
];

export function parseState({ value }: ParsedJson): Parsed<QaState> {
  const { problems, usable, isSound } = checkShape(validateState, value);
  const state = value as QaState;
  return {
    data: usable ? state : undefined,
    problems: problems.concat(CHECKS.flatMap((check) => (isSound(check.reads) ? check.run(state) : []))),
  };
}
