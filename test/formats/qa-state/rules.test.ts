import { expect, test } from 'vitest';
import { altered } from '../../support/repository.js';
import { rulesOf, validate } from '../../support/run.js';
import { row, STATE, UNFINISHED, UNREVIEWED } from './states.js';

const set = Object.assign;
const BLOCKING = { title: 'Wrong party', criterion: 'FILES-R9' };

function skipFiles(state) {
  delete state.sections.load_bearing_files;
  set(state.score, { score: 89.3, load_bearing_files: { ...UNREVIEWED } });
  set(state.score.prompt, { weight: 0.38, contribution: 26.8 });
  set(state.score.rubric, { weight: 0.62, contribution: 62.5 });
  return state;
}

test.each([
  ['as it is', () => {}],
  ['with members of its own', (s) => set(s.score.prompt, { trend: 'up' })],
  ['with no count', (s) => delete s.judgment_call_count],
  ['with no score', (s) => set(s, { score: null })],
  ['failed by a finding', (s) => set(s, { verdict: 'fail' }).sections.rubric.findings.push({})],
  ['failed by the preflight', (s) => set(s, { verdict: 'fail', preflight: { verdict: 'fail' } })],
  ['with renormalised weights printed rounded', skipFiles],
  ['with a failed preflight, when not all was reviewed', (s) => set(skipFiles(s), { preflight: { verdict: 'fail' } })],
  [
    'with a finding in a section that was not reviewed',
    (s) => set(skipFiles(s).sections, { load_bearing_files: { findings: [BLOCKING] } }),
  ],
  [
    'with an untestable criterion',
    (s) => s.score.rubric.criteria.push({ ...row('RUBRIC-R2', 9, true), testable: false }),
  ],
  ['with no criteria listed', (s) => delete s.score.prompt.criteria],
  ['with an unsatisfied criterion that no finding cites', (s) => s.sections.prompt.findings.pop()],
  ["with a section's verdict that does not follow", (s) => set(s.sections.rubric, { verdict: 'fail' })],
  ['with a report id', (s) => set(s, { report_id: 'r1' })],
])('a state is accepted %s', async (_, alter) => {
  const result = await validate(altered(STATE, alter));
  expect([rulesOf(result), result.documents[0].format]).toEqual([[], 'qa-state']);
});

test.each([6.2, 6.3])('a tie may be rounded to %d', async (score) => {
  const prompt = { score, weight: 1, severity_earned: 1, severity_total: 16, contribution: score };
  const state = {
    ...UNFINISHED,
    status: 'completed',
    score: { score, prompt, rubric: UNREVIEWED, load_bearing_files: UNREVIEWED },
  };
  expect(rulesOf(await validate(state))).toEqual([]);
});

test.each([
  [
    'schema/invalid',
    '/sections/prompt/findings/0/gate',
    'Did you mean "required"',
    (s) => set(s.sections.prompt.findings[0], { gate: 'requird' }),
  ],
  ['qa/verdict', '/verdict', 'expected null', (s) => set(s, { status: 'in_progress' })],
  [
    'qa/verdict',
    '/verdict',
    'expected "fail", since the finding "Wrong party"',
    (s) => s.sections.rubric.findings.push(BLOCKING),
  ],
  [
    'qa/verdict',
    '/verdict',
    'expected "fail"',
    (s) => set(s.sections, { load_bearing_files: { findings: [BLOCKING] } }),
  ],
  ['qa/verdict', '/verdict', 'expected "pass"', (s) => set(s, { verdict: 'fail' })],
  ['qa/verdict', '/verdict', 'the preflight failed', (s) => set(s.preflight, { verdict: 'fail' })],
  [
    'qa/count',
    '/judgment_call_count',
    'expected 2',
    (s) => s.sections.prompt.findings.push({ basis: 'legal_judgment', gate: 'recommended' }),
  ],
  [
    'qa/score',
    '/score/prompt/criteria/1/satisfied',
    'expected false',
    (s) => set(s.score.prompt.criteria[1], { satisfied: true }),
  ],
  [
    'qa/score',
    '/score/prompt/criteria/0/satisfied',
    'expected false',
    (s) => s.preflight.findings.push({ criterion: 'PROMPT-R1' }),
  ],
  [
    'qa/score',
    '/score/prompt/criteria/1/earned',
    'expected 2',
    (s) => set(set(s, { judgment_call_count: 2 }).sections.prompt.findings[0], { basis: 'legal_judgment' }),
  ],
  ['qa/score', '/score/prompt/severity_earned', 'expected 5', (s) => set(s.score.prompt, { severity_earned: 6 })],
  ['qa/score', '/score/prompt/severity_total', 'expected 7', (s) => set(s.score.prompt, { severity_total: 8 })],
  [
    'qa/score',
    '/score/prompt/severity_earned',
    'expected 0 to 7',
    (s) => set(s.score.prompt, { severity_earned: 8, criteria: [] }),
  ],
  ['qa/score', '/score/prompt/score', 'expected 71.4', (s) => set(s.score.prompt, { score: 71.5 })],
  ['qa/score', '/score/rubric/score', 'expected 100', (s) => set(s.score.rubric, { score: 100.04 })],
  [
    'qa/score',
    '/score/rubric/score',
    'severity_total is 0',
    (s) => set(s.score.rubric, { severity_earned: 0, severity_total: 0, criteria: [] }),
  ],
  ['qa/score', '/score/prompt/contribution', 'expected 21.4', (s) => set(s.score.prompt, { contribution: 21.5 })],
  ['qa/score', '/score/score', 'expected 91.4', (s) => set(s.score, { score: 91.5 })],
  [
    'qa/score',
    '/score/prompt/weight',
    'sum to 0.9',
    (s) => set(set(s.score, { score: 81.4 }).rubric, { weight: 0.4, contribution: 40 }),
  ],
  [
    'qa/score',
    '/score/load_bearing_files/score',
    'not reviewed',
    (s) => set(skipFiles(s).score.load_bearing_files, { score: 100 }),
  ],
  [
    'qa/score',
    '/score/load_bearing_files/weight',
    'expected 0',
    (s) => set(skipFiles(s).score.load_bearing_files, { weight: 0.2 }),
  ],
  ['qa/score', '/score/rubric/weight', 'expected 0.5', (s) => set(s.score.rubric, { weight: 0.4 })],
  [
    'qa/score',
    '/score/load_bearing_files/contribution',
    'expected 0',
    (s) => set(set(skipFiles(s).score, { score: 99.3 }).load_bearing_files, { contribution: 10 }),
  ],
])('%s at %s: %s', async (rule, pointer, words, alter) => {
  const { diagnostics } = await validate(altered(STATE, alter));
  expect(diagnostics).toMatchObject([{ rule, pointer, level: 'error', message: expect.stringContaining(words) }]);
});

test('a mistake of shape does not hide the rules that do not depend on it', async () => {
  const state = altered(STATE, (s) => {
    delete s.task_id;
    set(s, { verdict: 'fail', judgment_call_count: 4, policy_outdated: true }).score.score = 1;
    s.sections.prompt.findings[0].priority = 1;
  });
  expect(rulesOf(await validate(state))).toEqual([
    'qa/count',
    'qa/score',
    'qa/unreliable',
    'qa/verdict',
    'schema/invalid',
    'schema/invalid',
  ]);
});

test('repeated findings cost no more than one', async () => {
  const state = altered(STATE, ({ sections, score }) => {
    sections.prompt.findings.push(sections.prompt.findings[0]);
    score.prompt.criteria[1].earned = -2;
  });
  expect((await validate(state)).diagnostics.map(({ pointer }) => pointer)).toContain(
    '/score/prompt/criteria/1/earned',
  );
});

test.each([
  ['qa/unreliable', 'outdated', { ...STATE, policy_outdated: true }],
  ['qa/unreliable', 'judge: offline', { ...STATE, meta_issues: [{ type: 'judge', description: 'offline' }] }],
  ['qa/unreliable', 'timeout', { ...UNFINISHED, status: 'not_found', report_id: 'r1', failure_reason: 'timeout' }],
  ['qa/unreliable', 'last run failed', { ...UNFINISHED, status: 'not_found', report_id: 'r1' }],
  ['qa/verdict', 'no known criterion', altered(STATE, (s) => s.sections.rubric.findings.push({}))],
  [
    'qa/verdict',
    'no known criterion',
    altered(STATE, (s) => set(s.score.rubric, { unattributed: 1 }) && s.sections.rubric.findings.push(BLOCKING)),
  ],
  ['qa/verdict', 'no known criterion', altered(STATE, (s) => s.sections.rubric.findings.push({ criterion: 'tone' }))],
])('%s warns: %s', async (rule, words, state) => {
  const { diagnostics } = await validate(state);
  expect(diagnostics).toMatchObject([{ rule, level: 'warning', message: expect.stringContaining(words) }]);
});

test('a completed run with no verdict is said to be unchecked', async () => {
  const result = await validate({ ...STATE, verdict: null });
  expect([rulesOf(result), result.documents[0].unchecked]).toMatchObject([[], [{ pointer: '/verdict' }]]);
});

test('a pass is qualified, and sections that were not reviewed are named', async () => {
  const { notes } = (await validate(altered(STATE, skipFiles))).documents[0];
  expect(notes).toEqual([
    expect.stringContaining('load_bearing_files'),
    expect.stringContaining('only that the review found no objective fault'),
  ]);
});
