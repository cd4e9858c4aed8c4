// Markdown through the Action and the bot, with no checkout.
import { expect, test } from 'vitest';
import { runAction } from '../../action/runner.js';
import { settled, startBot } from '../../bot/harness.js';
import { commentOn, github, pullRequest } from '../../support/github.js';
import { numberedLines, repository } from '../../support/repository.js';
import { branch, ROOMS } from '../../support/team.js';

const PARTS = Array.from({ length: 60 }, (_, index) => `part_${index}`);
const under = (folder, content) => Object.fromEntries(PARTS.map((part) => [`${folder}/${part}.py`, content(part)]));
const url = (branch) => `https://github.com/acme/shop/tree/${branch}/src/desk`;

/** The default branch is `trunk`, and the pull request moves a folder, removes a function and edits watched code. */
async function proposed() {
  const repo = repository({
    ...under('src/desk', numberedLines),
    ...Object.fromEntries(PARTS.map((part) => [`docs/${part}.md`, `See \`src/desk/${part}.py\`.\n`])),
    'rooms.py': ROOMS,
    'jobs.py': 'def retry_job():\n    pass\n',
    'README.md': [url('trunk'), url('main'), '`retry_job`', '[A stay has a limit](rooms.py#book).'].join('\n\n'),
  });
  branch(repo, 'topic-1');
  const head = repo.commit({
    ...under('src/desk', () => null),
    ...under('src/front', numberedLines),
    'rooms.py': ROOMS.replace('14', '21'),
    'jobs.py': null,
  });
  const hub = await github(repo);
  hub.payload.default_branch = 'trunk';
  return { repo, hub, event: pullRequest(hub, head) };
}

const warnedLines = ({ annotations }) =>
  annotations
    .filter(({ path, annotation_level }) => path === 'README.md' && annotation_level === 'warning')
    .map(({ start_line }) => start_line)
    .sort();

test("the Action takes the event's default branch, and makes at most 30 requests", async () => {
  const { hub, event } = await proposed();
  const step = await runAction(hub, { event, inputs: { 'max-annotations': '100' } });
  expect([step.status, step.outputs.warnings], step.log).toEqual([0, '63']);
  expect(warnedLines(hub.runs[0])).toEqual([1, 5, 7]);
  expect(hub.requests.length).toBeLessThanOrEqual(30);
});

test('the bot warns of the same lines, and a comment accepts a sentence', async () => {
  const { repo, hub, event } = await proposed();
  const bot = await startBot(hub);
  await bot.deliver(event);
  // The catch-up queues the same head.
  await settled(bot, 2);
  expect(warnedLines(hub.runs[0])).toEqual([1, 5, 7]);
  expect(hub.runs[0].output.summary).toContain("/evidence accept 'README.md#rooms.py#book'");

  await bot.deliver(commentOn(hub, '/evidence accept README.md#rooms.py#book'), { event: 'issue_comment' });
  await settled(bot, 3);
  expect(hub.runs[1].head_sha).toBe(repo.git('rev-parse', 'topic-1'));
  expect(warnedLines(hub.runs[1])).toEqual([1, 5]);
});
