// An edit that makes the evidence look better is shown without opening anything, however much else the change holds.

import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/render/markdown.js';
import { renderTitle } from '../../src/render/title.js';
import { COVERING_ROWS, matrix, outcome, pack, requiring, row } from '../formats/judgment-pack/builders.js';
import { STATE } from '../formats/qa-state/states.js';
import { PATH, RECORD, revisionOf } from '../formats/sealed-run-record/records.js';
import { entity, library } from '../support/packages.js';
import { altered, repository, times } from '../support/repository.js';
import { diagnosticOf, diff, propose, rulesOf } from '../support/run.js';
import { textOf, toHtml, unfolded } from './gfm.js';

const set = Object.assign;
const FAILED = altered(STATE, (state) => {
  set(state, { verdict: 'fail', score: null, meta_issues: [{ type: 'timeout', severity: 'high' }] });
  state.review_coverage = { assessments: [{ criterion: 'RUBRIC-R2', section: 'rubric', status: 'defect_found' }] };
  state.sections.rubric.verdict = 'fail';
  state.sections.rubric.findings.push({ title: 'Wrong clause', criterion: 'RUBRIC-R2' });
});
const SYSTEM = altered(library(), (p) => {
  p.coverage.push({ scope: 'old', status: 'PARTIAL' });
  p.limitations.push('Jobs were skipped.');
});
const PROJECT = { configVersion: '1', packs: { returns: { path: 'a.pack.json', matrix: 'a.matrix.json' } } };

/** Each document, with an edit that adds enough other changes for their list to be folded. */
const FORMATS = {
  package: [SYSTEM, (p) => p.entities.push(...times(15, (n) => entity(`n${n}`, `New ${n}`, { external_id: `n${n}` })))],
  record: [
    { ...RECORD, evidenceDisclosure: { truncationBound: null, reportedIncomplete: true } },
    (r) =>
      r.observations.push(...times(15, (n) => ({ ...r.observations[1], observationId: `o${n}`, sequence: 9 + n }))),
  ],
  state: [FAILED, (s) => s.sections.prompt.findings.push(...times(15, (n) => ({ id: `n${n}`, gate: 'recommended' })))],
  pack: [
    pack(requiring('com.example.audit')),
    (p) => p.outcomes.push(...times(15, (n) => ({ id: `o${n}`, label: 'O' }))),
  ],
  cases: [matrix(COVERING_ROWS), (m) => m.cases.push(...times(15, (n) => row(`c${n}`, '1', 'refund')))],
  project: [PROJECT, (p) => times(15, (n) => set(p.packs, { [`p${n}`]: { path: 'b.pack.json' } }))],
};

test.each([
  ['package', (p) => set(p.claims[0], { statement: 'Members hold any number.' }), /five books at most.*any number/s],
  ['package', (p) => set(p.claims[0], { perspective: 'DECLARED' }), /OBSERVED → DECLARED/],
  ['package', (p) => p.claims.pop(), /claim: A member may hold five/],
  ['package', (p) => p.interfaces[0].operations[0].algorithm.steps.shift(), /Restated operation: POST \/loans/],
  ['package', (p) => p.interfaces[0].operations.pop(), /operation: POST \/loans/],
  ['package', (p) => p.unknowns.pop(), /unknown: Who backs the store up\?\nPriority HIGH/],
  ['package', (p) => set(p.unknowns[0], { priority: 'LOW' }), /HIGH → LOW/],
  ['package', (p) => set(p.coverage[1], { status: 'COMPLETE' }), /PARTIAL → COMPLETE/],
  ['package', (p) => p.coverage.pop(), /Removed coverage entry: old\nStatus PARTIAL/],
  ['package', (p) => p.limitations.pop(), /Removed limitation: Jobs were skipped/],
  ['package', (p) => p.limitations.splice(0, 1, 'Everything was run.'), /Removed limitation: Nothing was run/],
  ['package', (p) => p.limitations.splice(1, 1, 'Names are rough.'), /Removed limitation: Jobs were skipped/],
  ['record', (r) => set(r.oracleDispositions[0], { disposition: 'held' }), /violated → held/],
  ['record', (r) => r.oracleDispositions.shift(), /Removed oracle disposition: O-001\nViolated/],
  ['record', (r) => r.findings.shift(), /Removed finding: The cart forgets its total\. \(material\)/],
  ['record', (r) => set(r.findings[0], { severity: 'low' }), /1 material finding downgraded.*material → low/s],
  ['record', (r) => set(r.findings[0], { confidence: 0.1 }), /0\.9 → 0\.1/],
  ['record', (r) => set(r.judgeResults[0], { score: 5 }), /3 → 5/],
  ['record', (r) => r.judgeResults.pop(), /Removed judge result: R-001\/RC-001\nScore 3/],
  ['record', (r) => set(r.evidenceDisclosure, { reportedIncomplete: false }), /reportedIncomplete: true → false/],
  ['state', (s) => set(s, { meta_issues: [] }), /meta_issues: timeout \(high\) → /],
  ['state', (s) => set(s.meta_issues[0], { severity: 'low' }), /timeout \(high\) → timeout \(low\)/],
  [
    'state',
    (s) => set(s.review_coverage.assessments[0], { status: 'reviewed_no_defect' }),
    /defect_found: RUBRIC-R2 → /,
  ],
  ['state', (s) => set(s, { status: 'in_progress', verdict: null }), /^Verdict FAIL → none/],
  ['state', (s) => s.sections.prompt.findings.shift(), /Removed finding: No deadline/],
  [
    'state',
    (s) => [set(s, { verdict: 'pass' }), set(s.sections.rubric.findings[1], { gate: 'recommended' })],
    /required → recommended/,
  ],
  ['pack', (p) => [delete p.metadata, delete p.extensions], /requiredExtensions: com\.example\.audit → none/],
  [
    'pack',
    (p) =>
      set(p, {
        metadata: {
          ...p.metadata,
          reviews: [{ reviewer: 'Legal', reviewedAt: '2027-01-01T00:00:00Z', disposition: 'approved' }],
        },
      }),
    /metadata\.reviews/,
  ],
  ['cases', (m) => m.cases.shift(), /Removed case: cheap\nExpects the outcome "refund"/],
  ['cases', (m) => set(m.cases[0], { expectedDisposition: outcome('credit') }), /refund → credit/],
  ['project', (p) => delete p.packs.returns.matrix, /a\.matrix\.json → none/],
  ['project', (p) => delete p.packs.returns, /Removed pack: returns/],
])('%s: %s', async (format, edit, expected) => {
  const [before, addNoise] = FORMATS[format];
  const markdown = renderMarkdown(
    await diff(
      before,
      altered(before, (copy) => [edit(copy), addNoise(copy)]),
    ),
  );
  expect(markdown).toMatch(/<summary>15 (?:added|newly examined)/);
  expect(textOf(toHtml(unfolded(markdown)))).toMatch(expected);
});

const recommending = (evaluatorRecommendation, more = {}) => ({ ...RECORD, evaluatorRecommendation, ...more });
const narrowed = (more = {}) =>
  altered(FAILED, (s) => [set(s, { verdict: 'pass', ...more }), delete s.sections.rubric.verdict]);

test.each([
  ['FAIL → PASS', RECORD, recommending('PASS'), ['record/verdict-changed']],
  ['FAIL → CONCERNS', RECORD, recommending('CONCERNS'), ['record/verdict-changed']],
  ['FAIL → PASS', RECORD, revisionOf(RECORD, { evaluatorRecommendation: 'PASS' }), ['record/verdict-changed']],
  ['FAIL → PASS', RECORD, recommending('PASS', { runId: 'cart-8' }), []],
  ['PASS → FAIL', recommending('PASS'), RECORD, []],
  ['FAIL → PASS', FAILED, narrowed(), ['qa/verdict-changed']],
  ['FAIL → PASS', FAILED, narrowed({ qa_policy_version: 2 }), ['qa/verdict-changed']],
  ['FAIL → PASS', FAILED, narrowed({ task_version_id: 'v3' }), []],
  ['PASS → FAIL', narrowed(), FAILED, []],
])(
  'a verdict that goes %s is the title, and a warning only when it improves in place (%#)',
  async (flip, before, after, warnings) => {
    const result = await diff(before, after);
    expect(rulesOf(result, { level: 'warning', origin: 'introduced' })).toEqual(warnings);
    expect(renderTitle(result)).toMatch(new RegExp(`^Verdict ${flip}(?:,|$)`));
  },
);

test('a removed claim is in the title though its subject has no identity', async () => {
  const before = altered(library(), (p) => {
    p.entities.push(entity('nameless', 'Reports'));
    p.claims.push({ subject: 'nameless', statement: 'Reports leak names.', perspective: 'INFERRED' });
  });
  const result = await diff(
    before,
    altered(before, (p) => p.claims.pop()),
  );
  expect(renderTitle(result)).toMatch(/^1 claim untracked/);
  expect(unfolded(renderMarkdown(result))).toMatch(/Reports leak names.*no longer has it/s);
});

test('a pass that keeps a blocking finding names it', async () => {
  expect(diagnosticOf(await diff(FAILED, narrowed()), 'qa/verdict-changed').message).toContain('"Wrong clause"');
});

test('a revision that is added beside its parent shows how their verdicts differ', async () => {
  const revision = revisionOf(RECORD, { evaluatorRecommendation: 'PASS' });
  const result = await propose(repository({ [PATH]: RECORD }), { 'later/run-record.json': revision });
  expect(renderTitle(result)).toMatch(/^Verdict FAIL → PASS/);
});
