import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { commands, runAction, startAction } from '../action/runner.js';
import { brokenPackage, packageOf, proposal } from '../github/harness.js';
import { isBatch, isWrite, pullRequest, READ_ONLY } from '../support/github.js';
import { PACKAGE_PATH } from '../support/packages.js';
import { folder } from '../support/repository.js';
import { HAS_SIGNALS } from '../support/system.js';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const readOnly = (request) => isWrite(request) && READ_ONLY;
const runPull = ({ hub, head }, step = {}) => runAction(hub, { event: pullRequest(hub, head), ...step });

function expectUnfinished(step, reason) {
  expect([step.status, step.outputs.conclusion], step.log).toEqual([2, 'failure']);
  expect(commands(step.log, 'error')).toEqual([expect.stringContaining(reason)]);
  expect(step.summary).toContain('could not finish');
  expect(step.log).not.toMatch(/^\s+at /m);
}

test('with no checkout, a pull request gets its check run, summary, outputs, files and comment', async () => {
  const pull = await proposal();
  const temp = folder();
  const step = await runPull(pull, { temp, inputs: { comment: 'true', 'sarif-file': 'out/evidence.sarif' } });
  const { runs, comments, token } = pull.hub;
  expect(step.status, step.log).toBe(0);
  expect(runs).toMatchObject([{ name: 'Evidence Check', head_sha: pull.head, conclusion: 'success' }]);
  expect(step.outputs).toEqual({
    conclusion: 'success',
    errors: '0',
    warnings: '0',
    changes: '1',
    'report-file': expect.stringContaining(temp),
    'check-url': runs[0].html_url,
  });
  const manifest = parse(readFileSync(new URL('../../action.yml', import.meta.url), 'utf8'));
  expect(Object.keys(manifest.outputs)).toEqual(Object.keys(step.outputs));
  expect(readJson(step.outputs['report-file']).head).toBe(pull.head);
  expect(readJson(step.workspace, 'out/evidence.sarif').version).toBe('2.1.0');
  expect([readdirSync(step.workspace), readdirSync(temp).length]).toEqual([['out'], 1]);
  for (const text of [step.summary, comments[0].body]) expect(text).toMatch(/Lending[\s\S]*```mermaid/);
  expect(step.log.split('\n').filter((line) => line.includes(token))).toEqual([`::add-mask::${token}`]);
});

test('two steps of one job keep their own reports, and the inputs override the settings', async () => {
  const pull = await proposal({ ...brokenPackage(1), 'other/a.json': packageOf(['A'])[PACKAGE_PATH] });
  const temp = folder();
  const strict = await runPull(pull, { temp });
  const inputs = { 'check-name': 'Advice', 'fail-on': 'never', files: `${PACKAGE_PATH}\nother/*.json` };
  const lenient = await runPull(pull, { temp, inputs });
  const seen = ({ status, outputs }) => [status, outputs.errors, readJson(outputs['report-file']).documents.length];
  expect([seen(strict), seen(lenient)]).toEqual([
    [1, '1', 1],
    [0, '1', 2],
  ]);
  expect(pull.hub.runs.map((run) => `${run.name}: ${run.conclusion}`)).toEqual([
    'Evidence Check: failure',
    'Advice: success',
  ]);
  expect(commands(strict.log, 'error')).toEqual([expect.stringMatching(/^::error::.*job summary/)]);
});

test("a read-only token gets the verdict, and annotations within the runner's limit", async () => {
  const step = await runPull(await proposal(brokenPackage(14), readOnly));
  expect([step.status, step.outputs.conclusion, step.outputs['check-url']]).toEqual([1, 'failure', '']);
  const errors = commands(step.log, 'error');
  expect(errors).toHaveLength(10);
  expect(errors[0]).toMatch(/file=\.evidence\/system\.json,line=\d+.*ghost0/);
  expect(step.log).toContain('4 more annotations');
  for (const text of [step.log, step.summary]) expect(text).toMatch(/checks: write/);
});

test('a read-only token is no failure, and a name is no command', async () => {
  const pull = await proposal(packageOf(['A ##[error]forged\r::error::forged\n::add-mask::e']), readOnly);
  const step = await runPull(pull, { inputs: { comment: 'true' } });
  expect([step.status, step.outputs.conclusion]).toEqual([0, 'success']);
  expect(['error', 'notice', 'add-mask'].map((name) => commands(step.log, name).length)).toEqual([0, 1, 2]);
  expect(step.log).not.toContain('##[');
  expect(step.summary).toContain('pull-requests: write');
});

test('a run for an older head leaves the comment of the newer one', async () => {
  const { repo, hub, head } = await proposal();
  const inputs = { comment: 'true' };
  const event = pullRequest(hub, head);
  const newer = repo.commit();
  await runAction(hub, { event: pullRequest(hub, newer), inputs });
  const step = await runAction(hub, { event, inputs });
  expect([step.status, hub.runs.length], step.log).toEqual([0, 2]);
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining(newer.slice(0, 7)) }]);
  expect(step.summary).toContain('has a newer head');
});

test('the inputs base and head name the commits on any event', async () => {
  const { hub, head } = await proposal();
  const step = await runAction(hub, { name: 'workflow_dispatch', event: {}, inputs: { base: 'main', head: 'topic' } });
  expect([step.status, step.outputs.changes, hub.runs[0].head_sha]).toEqual([0, '1', head]);
});

test("an audit's job summary ends with the package as a page, and its age", async () => {
  const { hub, head } = await proposal();
  const step = await runAction(hub, { name: 'schedule', event: {}, inputs: { head } });
  expect(step.summary).toMatch(/committed 1 commit ago[\s\S]*## Its parts/);
  expect(step.summary).toContain(`/blob/${head}/${PACKAGE_PATH})`);
  expect(hub.runs[0].output.summary).not.toContain('Its parts');
});

test('a push that deletes a branch passes, and asks GitHub nothing', async () => {
  const { hub, head } = await proposal();
  const step = await runAction(hub, { name: 'push', event: { before: head, after: '0'.repeat(40) } });
  expect([step.status, step.outputs.conclusion, hub.requests]).toEqual([0, 'success', []]);
  expect(step.summary).toContain('Nothing was checked');
});

test.each([
  ['a bad input', { inputs: { 'fail-on': '##[error]' } }, 'expected error, warning or never', []],
  ['an event that is not JSON', { event: '{' }, 'GITHUB_EVENT_PATH', []],
  ['an unknown head', { inputs: { head: 'nowhere' } }, 'head "nowhere"', []],
  ['a sarif-file that is a folder', { inputs: { 'sarif-file': '.' } }, 'sarif-file "."', ['failure']],
])('%s ends the step with its reason', async (_, given, reason, conclusions) => {
  const pull = await proposal();
  expectUnfinished(await runPull(pull, given), reason);
  expect(pull.hub.runs.map((run) => run.conclusion)).toEqual(conclusions);
});

test('the sarif-file does not overwrite a file that is cited by a document which is not checked out', async () => {
  const workspace = folder({ 'src/loans.py': 'kept\n' });
  const pull = await proposal(packageOf(['Loans'], { coverage: [{ scope: 'src/loans.py', status: 'COMPLETE' }] }));
  const step = await runPull(pull, { workspace, inputs: { 'sarif-file': 'src/loans.py' } });
  expectUnfinished(step, `named in "${PACKAGE_PATH}"`);
  expect(readFileSync(join(workspace, 'src/loans.py'), 'utf8')).toBe('kept\n');
});

test.runIf(HAS_SIGNALS)('a cancelled job completes its check run', async () => {
  const { hub, head } = await proposal();
  const { child, finished } = startAction(hub, { event: pullRequest(hub, head) });
  hub.fault = (request) => isBatch(request) && child.kill('SIGINT') && 'hang';
  expectUnfinished(await finished, 'cancelled');
  expect(hub.runs).toMatchObject([
    { conclusion: 'failure', output: { summary: expect.stringContaining('cancelled') } },
  ]);
});

test('the post step completes the check run of a step that was killed, and otherwise asks GitHub nothing', async () => {
  const { hub, head } = await proposal();
  const event = pullRequest(hub, head);
  const { child, finished } = startAction(hub, { event });
  hub.fault = (request) => isBatch(request) && child.kill('SIGKILL') && 'hang';
  const killed = await finished;
  hub.fault = () => null;
  expect((await runAction(hub, { event, state: killed.state })).status).toBe(0);
  expect(hub.runs.map((run) => run.conclusion)).toEqual(['failure']);

  const { state } = await runAction(hub, { event });
  hub.requests.length = 0;
  expect([(await runAction(hub, { event, state })).status, hub.requests]).toEqual([0, []]);
});
