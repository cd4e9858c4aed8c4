// Checks the verdict and the count of judgment calls against the findings.
import type { Problem } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import { counted, quote } from '../../text/phrases.js';
import {
  findingName,
  isBlocking,
  isObjective,
  isReviewed,
  type LocatedFinding,
  SECTIONS,
  STATE,
  sectionFindings,
  stateProblem,
} from './state.js';
import type { QaState } from './state.schema.js';

function wrongVerdict(state: QaState, expected: string, because: string): Problem {
  const message = `The verdict is "${state.verdict}"; expected ${expected}, since ${because}. Fetch the state again, or correct the verdict.`;
  return stateProblem('qa/verdict', '/verdict', message, `verdict ${state.verdict}`);
}

export function verdictProblems(state: QaState): Problem[] {
  if (state.verdict == null) return [];
  if (state.status !== 'completed') {
    return [wrongVerdict(state, 'null', `the status is "${state.status}" and only a completed run has a verdict`)];
  }
  const blocking = sectionFindings(state).filter(({ finding }) => isBlocking(finding));
  if (state.verdict === 'pass') return contradictedPass(state, blocking);
  if (blocking.length > 0 || state.preflight?.verdict === 'fail') return [];
  return [
    wrongVerdict(state, '"pass"', 'no objective finding is against a required criterion and no preflight failed'),
  ];
}

function contradictedPass(state: QaState, blocking: readonly LocatedFinding[]): Problem[] {
  const reasonFor = ({ finding, section }: LocatedFinding): string =>
    `the finding ${quote(findingName(finding))} in ${section} is objective and required`;
  const reviewed = blocking.filter(({ section }) => isReviewed(state, section));
  const certain = reviewed.find(hasKnownCriterion(state));
  if (certain) return [wrongVerdict(state, '"fail"', reasonFor(certain))];
  if (state.preflight?.verdict === 'fail' && SECTIONS.every((section) => isReviewed(state, section))) {
    return [wrongVerdict(state, '"fail"', 'the preflight failed')];
  }
  const [doubtful] = reviewed;
  if (!doubtful) return [];
  // The format does not say whether a finding that cites no known criterion fails the verdict.
  const problem = wrongVerdict(state, '"fail"', `${reasonFor(doubtful)}, though it cites no known criterion`);
  return [{ ...problem, level: 'warning', fault: problem.fault && { ...problem.fault, gravity: 0 } }];
}

export function improvedVerdict(base: QaState, head: QaState): Problem[] {
  const isSameVersion = base.task_id === head.task_id && base.task_version_id === head.task_version_id;
  if (!isSameVersion || base.verdict !== 'fail' || head.verdict !== 'pass') return [];
  const stillListed = sectionFindings(head).find(({ finding }) => isBlocking(finding));
  const kept = stillListed
    ? ` Its blocking finding ${quote(findingName(stillListed.finding))} is still listed in ${stillListed.section}.`
    : '';
  const message = `The review of ${quote(head.task_key)} went from fail to pass with no new version of the task.${kept} Restore the state, or correct the task and commit the review of its new version.`;
  return [{ ...stateProblem('qa/verdict-changed', '/verdict', message, 'verdict changed'), identity: STATE }];
}

/** `PROMPT-` for `PROMPT-R7`. */
const prefixOf = (criterion: string): string => criterion.slice(0, criterion.indexOf('-') + 1);

/** The catalogue is not published, so only the score's rows can show that a criterion is outside it. */
function hasKnownCriterion({ score }: QaState): (located: LocatedFinding) => boolean {
  const scored = new Set(SECTIONS.flatMap((section) => (score?.[section].criteria ?? []).map((row) => row.criterion)));
  const prefixes = new Set([...scored].map(prefixOf));
  return ({ finding: { criterion }, section }) => {
    if (!criterion) return false;
    if (scored.has(criterion)) return true;
    if (score?.[section].unattributed || score?.unattributed) return false;
    return !score?.[section].criteria?.length || prefixes.has(prefixOf(criterion));
  };
}

export function countProblems(state: QaState): Problem[] {
  const stated = state.judgment_call_count;
  if (state.status !== 'completed' || stated === undefined) return [];
  const calls = sectionFindings(state).filter(({ finding }) => !isObjective(finding)).length;
  if (stated === calls) return [];
  const message = `judgment_call_count is ${stated}; expected ${calls}, since the sections hold ${counted(calls, 'legal-judgment finding')}. Fetch the state again, or correct the count.`;
  return [stateProblem('qa/count', '/judgment_call_count', message)];
}

export function uncheckedVerdict({ status, verdict }: QaState): Unchecked[] {
  if (status !== 'completed' || verdict != null) return [];
  return [{ pointer: '/verdict', reason: 'The run is completed but states no verdict, so none was checked.' }];
}
