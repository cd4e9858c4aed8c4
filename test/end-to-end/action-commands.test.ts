import { expect, test } from 'vitest';
import { runAction, startAction } from '../action/runner.js';
import { staleProposal } from '../github/stale-proposal.js';
import { commentOn, isComment } from '../support/github.js';

const stepFor = (event) => ({ name: 'issue_comment', event, inputs: { commands: 'true' } });

test('the comment that the summary shows is carried out, and the new head is checked', async () => {
  const { hub, event, added } = await staleProposal();
  await runAction(hub, { event });
  const [, comment] = hub.runs[0].output.summary.match(/`(\/evidence accept .*?)`/);
  const step = await runAction(hub, stepFor(commentOn(hub, comment)));
  expect([step.status, step.outputs.warnings, added().length], step.log).toEqual([0, '0', 1]);
  expect(hub.runs).toMatchObject([{}, { head_sha: added()[0], conclusion: 'success' }]);
  expect(hub.runs.map((run) => run.actions)).toEqual([undefined, undefined]);
});

test('a job that is killed after its commit, and run again, replies and checks without a second commit', async () => {
  const { hub, event, added } = await staleProposal();
  await runAction(hub, { event });
  const step = stepFor(commentOn(hub, '/evidence accept --all'));
  const { child, finished } = startAction(hub, step);
  hub.fault = (request) => isComment(request) && child.kill('SIGKILL') && 'hang';
  await finished;
  hub.fault = () => null;
  expect((await runAction(hub, step)).status).toBe(0);
  expect([added(), hub.comments.length]).toEqual([[hub.runs[1].head_sha], 1]);
});

test('a refused command fails the step, and other comments ask GitHub nothing', async () => {
  const { hub } = await staleProposal();
  const command = commentOn(hub, '/evidence accept limit');
  for (const event of [
    commentOn(hub, 'Fine.'),
    { ...command, action: 'edited' },
    { ...command, issue: { number: 1 } },
  ]) {
    expect([(await runAction(hub, stepFor(event))).status, hub.requests]).toEqual([0, []]);
  }
  const step = await runAction(hub, stepFor(command));
  expect([step.status, step.summary]).toEqual([1, expect.stringContaining('had no result')]);
});

test.each([
  ['', 1, ['`/evidence accept limit`', 'init --commands']],
  ['true', 1, ['`/evidence accept limit`']],
  ['false', 1, []],
  ['true', 99, []],
])('with commands %j and a branch in repository %i, the summary offers %j', async (commands, id, offered) => {
  const { hub, event } = await staleProposal();
  event.pull_request.head.repo = { id };
  const { summary } = await runAction(hub, { event, inputs: { commands } });
  expect(summary.match(/`\/evidence accept limit`|init --commands/g) ?? []).toEqual(offered);
  expect(summary.includes('`evidence-check accept limit`')).toBe(offered.length === 0);
});
