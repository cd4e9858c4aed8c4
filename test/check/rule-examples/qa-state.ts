import { row, STATE } from '../../formats/qa-state/states.js';
import { altered } from '../../support/repository.js';

const PATH = '.evidence/qa.json';
const PASSING = { [PATH]: STATE };
const REQUIRED = { id: 'r1', title: 'No answer key', criterion: 'RUBRIC-R1', gate: 'required', basis: 'objective' };

const stateWith = (alter) => ({ [PATH]: altered(STATE, alter) });

function addRequiredFinding(state) {
  state.sections.rubric.findings.push(REQUIRED);
  state.sections.rubric.verdict = 'fail';
  delete state.score;
}

const FAILING = stateWith((state) => {
  addRequiredFinding(state);
  state.verdict = 'fail';
});

/** The prompt earns 2 of 3, which is a score of 66.7. */
const scoringPrompt = (score) =>
  stateWith((state) => {
    const criteria = [row('PROMPT-R1', 2, true), row('PROMPT-R6', 1, false)];
    Object.assign(state.score.prompt, { score, severity_earned: 2, severity_total: 3, contribution: 20, criteria });
    state.score.score = 90;
  });

export const QA_CASES = {
  'qa/verdict': { change: stateWith(addRequiredFinding), remedy: FAILING },
  'qa/verdict-changed': { base: FAILING, change: PASSING, remedy: { [PATH]: { ...STATE, task_version_id: 'v3' } } },
  'qa/count': { change: { [PATH]: { ...STATE, judgment_call_count: 0 } }, remedy: PASSING },
  'qa/score': { change: scoringPrompt(90), remedy: scoringPrompt(66.7) },
  'qa/unreliable': { change: { [PATH]: { ...STATE, policy_outdated: true } }, remedy: PASSING },
};
