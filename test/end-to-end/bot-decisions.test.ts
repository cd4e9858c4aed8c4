import { expect, onTestFinished, test } from 'vitest';
import { settled, startBot } from '../bot/harness.js';
import { redisServer, until } from '../bot/processes.js';
import { raiseLimit, staleProposal } from '../github/stale-proposal.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { buttonOf, commentOn, isComment, isCommit, pullRequest } from '../support/github.js';
import { installed } from '../support/programs.js';
import { folder } from '../support/repository.js';
import { cli } from '../support/run.js';

const answered = (bot, count = 1) => until('the answer', () => bot.logged('decision answered')[count - 1]);
const press = (bot, hub, run) => bot.deliver(buttonOf(hub, run), { event: 'check_run' });

/** The catch-up checks the pull request. */
async function checkedByBot(env = {}, arrange = (_hub) => {}) {
  const pull = await staleProposal();
  arrange(pull.hub);
  const bot = await startBot(pull.hub, env, ['--catch-up']);
  await settled(bot, 1);
  return { ...pull, bot };
}

test('the button accepts all, once, with a token of its own, and the new head is checked once', async () => {
  const { bot, hub, added } = await checkedByBot();
  const [run] = hub.runs;
  expect(run.actions).toMatchObject([{ label: 'Accept all', identifier: 'accept-all' }]);
  expect(await Promise.all([press(bot, hub, run), press(bot, hub, run)])).toEqual([202, 202]);
  await answered(bot, 2);
  await bot.deliver(pullRequest(hub, added()[0], { action: 'synchronize' }));
  await settled(bot, 4);
  expect([added().length, hub.comments.length]).toEqual([1, 1]);
  expect(hub.runs.slice(1).map((next) => [next.head_sha, next.conclusion, next.actions])).toEqual([
    [added()[0], 'success', undefined],
  ]);
  expect(hub.tokenRequests.filter(({ permissions }) => permissions.contents === 'write')).toEqual([
    { installation: hub.installation, repository_ids: [hub.payload.id], permissions: { contents: 'write' } },
  ]);
});

test("an older head's button accepts nothing", async () => {
  const { bot, hub, added, push } = await checkedByBot();
  await bot.deliver(push(raiseLimit(9)));
  await settled(bot, 2);
  await press(bot, hub, hub.runs[0]);
  await answered(bot);
  expect([added().length, hub.comments]).toMatchObject([1, [{ body: expect.stringContaining('has moved') }]]);
});

test('an installation that has not approved writing gets its check, and a reply that says what is missing', async () => {
  const { bot, hub, added } = await checkedByBot({}, ({ granted }) => Object.assign(granted, { contents: 'read' }));
  await bot.deliver(commentOn(hub, '/evidence accept limit'), { event: 'issue_comment' });
  await answered(bot);
  expect([hub.runs[0].conclusion, hub.runs[0].actions, added()]).toEqual(['success', undefined, []]);
  expect(hub.comments).toMatchObject([
    { body: expect.stringMatching(/contents: write.*evidence-check accept limit/s) },
  ]);
});

test('a commit that keeps getting a 403 is tried only a few times before the reply', async () => {
  const { bot, hub } = await checkedByBot();
  hub.fault = (request) => isCommit(request) && [403, { message: 'Resource not accessible by integration' }];
  await bot.deliver(commentOn(hub, '/evidence accept limit'), { event: 'issue_comment' });
  await answered(bot);
  expect(hub.requests.filter(isCommit).length).toBeOneOf([2, 3, 4, 5, 6, 7]);
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining('contents: write') }]);
});

test("a fork's run offers the shell command, and no button", async () => {
  const { hub } = await checkedByBot({}, ({ pulls }) => Object.assign(pulls[0].head, { repo: { id: 99 } }));
  expect(hub.runs[0].actions).toBeUndefined();
  expect(hub.runs[0].output.summary).toContain('`evidence-check accept limit`');
});

test.runIf(installed('redis-server'))(
  'a worker killed between the commit and the reply makes no second commit',
  async () => {
    const redis = await (await redisServer(folder())).start();
    onTestFinished(() => redis.kill());
    const { bot: doomed, hub, added } = await checkedByBot({ REDIS_URL: redis.url });
    hub.fault = (request) => isComment(request) && 'hang';
    await doomed.deliver(commentOn(hub, '/evidence accept limit'), { event: 'issue_comment' });
    await until('the reply', () => hub.requests.some(isComment));
    await doomed.stop('SIGKILL');
    hub.fault = () => null;
    await answered(await startBot(hub, { REDIS_URL: redis.url }));
    await until('the new check', () => hub.runs[1]?.conclusion);
    expect([added(), hub.comments.length, hub.runs.length]).toEqual([[hub.runs[1].head_sha], 1, 2]);
  },
);

test("an approval checks a fork's pull request again, and no other review does", async () => {
  const row = finding([codeAnchor('run.py', 'eval(text)\n', 1)]);
  const { repo, hub, push } = await staleProposal({
    'run.py': 'eval(text)\n',
    'b.findings.json': findingsDocument([row]),
  });
  await cli(['dismiss', row.finding_id, '--reason', 'false-positive', '--note', 'Safe.'], repo.dir);
  const event = push({});
  const bot = await startBot(hub, {}, ['--catch-up']);
  const reviewed = (state) =>
    bot.deliver({ ...event, action: 'submitted', review: { state } }, { event: 'pull_request_review' });
  await settled(bot, 1);
  expect(await reviewed('approved')).toBe(200);
  event.pull_request.head.repo = { id: 99 };
  expect([await reviewed('commented'), await reviewed('approved')]).toEqual([200, 202]);
  await until('the check', () => hub.runs.at(-1)?.conclusion === 'failure');
  hub.reviews.push({ state: 'APPROVED', commit_id: event.pull_request.head.sha, user: { login: 'maintainer' } });
  const count = hub.runs.length;
  await reviewed('approved');
  expect(await until('the next check', () => hub.runs[count]?.conclusion)).toBe('success');
});
