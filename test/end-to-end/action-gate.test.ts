// The check as a gate: what a branch rule sees, a fork's own dismissal, and the input `scan`.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkWorkflow, nextSteps } from '../../src/authoring/workflow.js';
import { runAction } from '../action/runner.js';
import { log, result, run } from '../formats/findings/sarif/support.js';
import { staleProposal } from '../github/stale-proposal.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { commentOn, github, pullRequest, READ_ONLY, requiredCheck, startWorkflow } from '../support/github.js';
import { folder, repository, writeFiles } from '../support/repository.js';
import { cli } from '../support/run.js';

const REQUIRED = /require "(.*?)"/.exec(nextSteps([], true, true).join())[1];
const JOB = parse(checkWorkflow('acme/check@v2', true).text).jobs.evidence;
const RUN = 'def run(request):\n    return eval(request.body)\n';
const say = (hub, body) =>
  runAction(hub, { name: 'issue_comment', event: commentOn(hub, body), inputs: { commands: 'true' } });

/** Runs the workflow that `init` writes, and says what a branch rule then makes of the head. */
async function runWorkflow(hub, event, inputs = {}) {
  const head = event.pull_request.head.sha;
  const job = startWorkflow(hub, { head, event: 'pull_request', jobName: JOB.name ?? 'evidence' });
  job.conclusion = (await runAction(hub, { event, inputs })).status === 0 ? 'success' : 'failure';
  return requiredCheck(hub, head, REQUIRED);
}

test("what init says to require is there after an edit, a reopening and a comment's commit", async () => {
  const { hub, event, added } = await staleProposal();
  expect(await runWorkflow(hub, event, { 'fail-on': 'warning' })).toBe('failed');
  for (const action of ['edited', 'reopened']) expect(await runWorkflow(hub, { ...event, action })).toBe('passed');
  await say(hub, '/evidence accept limit');
  expect(requiredCheck(hub, added()[0], REQUIRED)).toBe('passed');
});

test('and on a fork, whose token writes nothing', async () => {
  const { hub, event } = await staleProposal();
  event.pull_request.head.repo = { id: 99 };
  hub.granted = { contents: 'read' };
  expect([await runWorkflow(hub, event), hub.runs, hub.statuses]).toEqual(['passed', [], []]);
});

test("a fork's dismissal counts while a writer's latest verdict approves that head", async () => {
  const repo = repository({ 'a.findings.json': findingsDocument([]) });
  repo.git('switch', '--quiet', '--create', 'topic-1');
  const row = finding([codeAnchor('run.py', RUN, 2)]);
  repo.write({ 'run.py': RUN, 'a.findings.json': findingsDocument([row]) });
  await cli(['dismiss', row.finding_id, '--reason', 'false-positive', '--note', 'Security agrees.'], repo.dir);
  const head = repo.commit();
  const hub = await github(repo);
  const event = pullRequest(hub, head);
  event.pull_request.head.repo = { id: 99 };
  const review = (state, login = 'maintainer', commit_id = head) => ({ state, commit_id, user: { login } });
  const after = (...reviews) => {
    hub.reviews.splice(0, Infinity, ...reviews);
    return runAction(hub, { name: 'pull_request_review', event });
  };
  const waiting = await after(review('APPROVED', 'visitor'), review('APPROVED', 'maintainer', repo.first));
  expect([waiting.status, waiting.summary]).toEqual([1, expect.stringContaining('re-run this job')]);
  expect((await after(review('APPROVED'), review('CHANGES_REQUESTED'))).status).toBe(1);
  expect((await after(review('APPROVED'), review('COMMENTED'))).status).toBe(0);
  hub.fault = ({ path }) => path.endsWith('/reviews') && READ_ONLY;
  const refused = await after(review('APPROVED'));
  expect([refused.status, refused.summary]).toEqual([1, expect.stringContaining('pull-requests: read')]);
});

test('a scan of the test merge is followed to the head, and one of the target branch is refused', async () => {
  const OLD = 'def old(text):\n    return text\n\n\ndef other():\n    pass\n';
  const repo = repository({ 'app.py': OLD });
  repo.git('switch', '--quiet', '--create', 'topic-1');
  const head = repo.commit({ 'app.py': `${OLD}\n\n${RUN}` });
  repo.git('switch', '--quiet', 'main');
  repo.commit({ 'app.py': `import os\n${OLD.replace('return text', 'return eval(text)')}` });
  const hub = await github(repo);
  const workspace = folder();
  repo.git('clone', '--quiet', repo.dir, workspace);
  writeFiles(workspace, { 'a.sarif': log(run([3, 11].map((line) => result('unpickle', 'app.py', line)))) });
  const step = { event: pullRequest(hub, head), workspace, inputs: { scan: 'a.sarif' } };
  const refused = await runAction(hub, step);
  expect([refused.status, refused.summary]).toEqual([2, expect.stringContaining('none of this change')]);
  repo.git('-C', workspace, 'merge', '--quiet', '--no-edit', 'origin/topic-1');
  const { status, log: printed } = await runAction(hub, step);
  expect([status, hub.runs[1].annotations.map(({ start_line }) => start_line)], printed).toEqual([1, [10]]);
});

test("a comment's commit is not passed by a check that lacks the scan", async () => {
  const { hub, event, added } = await staleProposal({ 'run.py': RUN });
  const workspace = folder();
  hub.repo.git('clone', '--quiet', hub.repo.dir, workspace);
  writeFiles(workspace, { 'a.sarif': log(run([result('unpickle', 'run.py', 2)])) });
  expect((await runAction(hub, { event, workspace, inputs: { scan: 'a.sarif' } })).status).toBe(1);
  for (const _delivery of [1, 2]) await say(hub, '/evidence accept limit');
  expect(requiredCheck(hub, added()[0], REQUIRED)).toBe('expected');
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining('reads a scan') }]);
});

test.each([
  ['keeps the fail-on of the check', { 'fail-on': 'warning' }, {}, 'failed'],
  ['takes a fail-on of its own', { 'fail-on': 'warning' }, { 'fail-on': 'error' }, 'passed'],
  ['is left unchecked with other files', { files: '**/*.json' }, {}, 'expected'],
  ['is checked with the same files', { files: '**/*.json' }, { files: '**/*.json' }, 'passed'],
])("a comment's commit %s", async (_, inputs, own, result) => {
  const { hub, event, added } = await staleProposal({ 'src/catalog.py': null });
  await runAction(hub, { event, inputs });
  const comment = commentOn(hub, '/evidence accept limit');
  await runAction(hub, { name: 'issue_comment', event: comment, inputs: { commands: 'true', ...own } });
  expect(requiredCheck(hub, added()[0], REQUIRED)).toBe(result);
});
