import { expect, test } from 'vitest';
import { altered, repository } from '../../support/repository.js';
import { changesOf, diff, propose, rulesOf } from '../../support/run.js';
import { STATE, UNFINISHED } from './states.js';

const reviewOf = (sections, more = {}) => ({
  ...UNFINISHED,
  status: 'completed',
  sections: Object.fromEntries(
    Object.entries(sections).map(([name, findings]) => [name, { verdict: 'pass', findings }]),
  ),
  ...more,
});

const A = { id: 'a', title: 'Vague', criterion: 'PROMPT-R5' };
const B = { title: 'Long', criterion: 'PROMPT-R2' };
const B2 = { ...B, priority: 'high' };
const failing = (...findings) => ({ preflight: { verdict: 'fail', findings } });

test.each([
  ['fixed', reviewOf({ prompt: [A] }), reviewOf({ prompt: [] }), ['removed Vague']],
  ['new', reviewOf({ prompt: [] }), reviewOf({ prompt: [A] }), ['added Vague']],
  ['reordered, with keys repeated', reviewOf({ prompt: [A, B, B2] }), reviewOf({ prompt: [B2, B, A] }), []],
  ['given a new id', reviewOf({ prompt: [A] }), reviewOf({ prompt: [{ ...A, id: 'z' }] }), []],
  [
    'given its defaults',
    reviewOf({ prompt: [B] }),
    reviewOf({ prompt: [{ ...B, id: null, gate: 'required', affected_paths: [] }] }),
    [],
  ],
  [
    'replaced, with no title',
    reviewOf({ prompt: [{ id: 'a', description: 'Vague.' }] }),
    reviewOf({ prompt: [{ id: 'z', description: 'Long.' }] }),
    ['added z', 'removed a'],
  ],
  ['changed, with no id', reviewOf({ prompt: [B] }), reviewOf({ prompt: [B2] }), ['changed Long']],
  [
    'in another section',
    reviewOf({ prompt: [A], rubric: [] }),
    reviewOf({ prompt: [], rubric: [A] }),
    ['added Vague', 'removed Vague'],
  ],
  ['in a section left out', reviewOf({ prompt: [A] }), reviewOf({ rubric: [] }), ['not_examined Vague']],
  ['in a section taken in', reviewOf({ rubric: [] }), reviewOf({ prompt: [A] }), ['newly_examined Vague']],
  ['dropped by a restart', reviewOf({ prompt: [A] }), UNFINISHED, ['not_examined Vague']],
  [
    'dropped under another policy',
    reviewOf({ prompt: [A] }),
    reviewOf({ prompt: [] }, { qa_policy_version: 2 }),
    ['not_examined Vague'],
  ],
  ['repeated from the preflight', { ...UNFINISHED, ...failing(B) }, reviewOf({ prompt: [B] }, failing(B)), []],
  [
    'gone from the preflight',
    reviewOf({}, failing(B)),
    reviewOf({}, { preflight: { verdict: 'pass' } }),
    ['removed Long'],
  ],
])('a finding that is %s', async (_, before, after, changes) => {
  expect(changesOf(await diff(before, after), 'findings')).toEqual(changes);
});

test('a new title under the same id is wording', async () => {
  const result = await diff(reviewOf({ prompt: [A] }), reviewOf({ prompt: [{ ...A, title: 'Unclear' }] }));
  expect(result.documents[0].changes).toMatchObject([{ name: 'Unclear', matched_by: 'id', wording_only: true }]);
});

test('a failed review and a lower score are changes, and pass the check', async () => {
  const failed = altered(STATE, (state) => {
    state.verdict = 'fail';
    state.sections.load_bearing_files.findings.push({ criterion: 'FILES-R1' });
    state.score.score = 71.4;
    Object.assign(state.score.load_bearing_files, { score: 0, severity_earned: 0, contribution: 0, criteria: [] });
  });
  const result = await diff(STATE, failed);
  expect(rulesOf(result)).toEqual([]);
  expect(result.documents[0].changes[0]).toMatchObject({
    collection: 'state',
    leads: true,
    fields: [
      { field: 'verdict', before: 'pass', after: 'fail' },
      { field: 'score', before: 91.4, after: 71.4 },
      { field: 'score.load_bearing_files', before: 100, after: 0 },
    ],
  });
});

test('results for other sections are marked as not comparable', async () => {
  const [change] = (await diff(reviewOf({ prompt: [] }), reviewOf({ rubric: [] }))).documents[0].changes;
  expect(change.note).toContain('not comparable');
});

test('reordering meta issues is not blamed', async () => {
  const issues = [{ type: 'judge' }, { type: 'file' }];
  const repo = repository({ 'nda.qa.json': { ...STATE, meta_issues: issues } });
  const result = await propose(repo, { 'nda.qa.json': { ...STATE, meta_issues: issues.toReversed() } });
  expect(rulesOf(result, { origin: 'inherited' })).toEqual(['qa/unreliable', 'qa/unreliable']);
});
