// Reports the members in which a state says that its own result is unreliable.
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import { policyVersionOf, stateProblem } from './state.js';
import type { QaState } from './state.schema.js';

const FAILED_RUN_MEMBERS = ['failure_reason', 'error', 'report_id'] as const;

function unreliable(pointer: string, what: string, part?: string): Problem {
  return stateProblem('qa/unreliable', pointer, `${what}. Run the review again and commit its state.`, part);
}

const aside = (text: string | null | undefined): string => (text ? ` (${quote(text)})` : '');

export function reliabilityProblems(state: QaState): Problem[] {
  const problems = (state.meta_issues ?? []).map(({ type, description }, index) => {
    const what = `The review met a tooling fault${aside([type, description].filter(Boolean).join(': '))}, so it may have missed defects`;
    return unreliable(`/meta_issues/${index}`, what, `meta issue ${type ?? description}`);
  });
  const mark = FAILED_RUN_MEMBERS.find((member) => state[member] != null);
  if (state.status === 'not_found' && mark) {
    const what = `The last run failed${aside(state.failure_reason || state.error)}, so there is no result`;
    problems.unshift(unreliable(`/${mark}`, what, 'failed run'));
  }
  if (state.policy_outdated) {
    problems.unshift(
      unreliable('/policy_outdated', `The review used QA policy ${policyVersionOf(state)}, which is outdated`),
    );
  }
  return problems;
}
