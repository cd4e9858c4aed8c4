import { expect, test } from 'vitest';
import { brokenProposal, hold, quietBot, runsOf, scratchOf, settled, startBot } from '../bot/harness.js';
import { until } from '../bot/processes.js';
import { staleProposal } from '../github/stale-proposal.js';
import { faults, isCompletion, isCreate, pullRequest, READ_ONLY } from '../support/github.js';
import { LIBRARY_CODE } from '../support/packages.js';
import { repository } from '../support/repository.js';
import { HAS_SIGNALS } from '../support/system.js';

const sourceOf = (hub) => ({ repository: hub.payload, installation: { id: hub.installation } });

test("a fork's pull request gets one run, with a token for that repository, however often it is delivered", async () => {
  const { hub, head, open } = await brokenProposal();
  const bot = await quietBot(hub);
  const event = open();
  event.pull_request.head.repo = { id: 99, name: 'fork', owner: { login: 'stranger' } };
  expect(await bot.deliver(event, { id: 'one' })).toBe(202);
  await settled(bot, 1);
  await bot.deliver(event, { id: 'one' });
  await bot.deliver(event, { id: 'two' });
  await settled(bot, 2);
  expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
  expect(hub.tokenRequests.at(-1)).toEqual({
    installation: hub.installation,
    repository_ids: [hub.payload.id],
    permissions: { checks: 'write', contents: 'read', metadata: 'read', pull_requests: 'read' },
  });
  expect(scratchOf(bot)).toEqual([]);
});

test("the check's own process finds the grammars, and tells layout from an edit", async () => {
  const respaced = LIBRARY_CODE['src/loans.py'].replace('step("loans", 6)', "step( 'loans', 6 )");
  const { hub, event } = await staleProposal({ 'src/loans.py': respaced });
  const bot = await quietBot(hub);
  await bot.deliver(event);
  await settled(bot, 1);
  expect(hub.runs[0].output.title).toMatch(/^(?!.*stale).*1 citation reformatted/);
});

test.runIf(HAS_SIGNALS)(
  'a re-run of the run or of the suite checks again, but not twice, even after a restart',
  async () => {
    const { hub, head, open } = await brokenProposal();
    const bot = await quietBot(hub);
    await bot.deliver(open());
    await settled(bot, 1);
    const asked = { head_sha: head, app: { id: 1 }, pull_requests: [] };
    const check_run = { ...asked, external_id: hub.runs[0].external_id };
    const ofRun = [
      { ...sourceOf(hub), action: 'rerequested', check_run },
      { event: 'check_run', id: 'again' },
    ];
    await bot.deliver(...ofRun);
    await bot.deliver({ ...sourceOf(hub), action: 'rerequested', check_suite: asked }, { event: 'check_suite' });
    expect(await bot.stop()).toBe(0);
    const successor = await quietBot(hub);
    await successor.deliver(...ofRun);
    await settled(successor, 1);
    expect(runsOf(hub)).toEqual(Array(3).fill([head, 'failure', 1]));
  },
);

test('a retarget checks against the new target, and a late delivery does not undo it', async () => {
  const { hub, repo, open } = await brokenProposal();
  repo.git('branch', 'release');
  const head = repo.commit({ 'notes.txt': 'more' });
  const bot = await quietBot(hub);
  const opened = open(head);
  await bot.deliver(opened);
  await settled(bot, 1);
  await bot.deliver({ ...open(head, { target: 'release', action: 'edited' }), changes: { base: {} } });
  await bot.deliver(opened);
  await settled(bot, 3);
  expect(hub.runs.map((run) => run.conclusion)).toEqual(['failure', 'success']);
});

test('a merge group is checked against its target, and a repository with no documents passes and says so', async () => {
  const { hub, repo, head: earlier } = await brokenProposal();
  const head = repo.commit({ 'notes.txt': 'The last entry' });
  const bare = hub.host(repository({ 'a.txt': 'a' }), 'bare');
  const bot = await quietBot(hub);
  const merge_group = { head_sha: head, base_sha: earlier, base_ref: 'refs/heads/main' };
  await bot.deliver({ ...sourceOf(hub), action: 'checks_requested', merge_group }, { event: 'merge_group' });
  bare.repo.git('switch', '--quiet', '--create', 'topic');
  await bot.deliver(pullRequest(bare, bare.repo.commit({ 'a.txt': 'b' })));
  await settled(bot, 2);
  expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
  expect(bare.runs).toMatchObject([{ conclusion: 'success', output: { title: expect.stringMatching(/no .*doc/i) } }]);
});

test('a newer head cancels the running check, and a late delivery of an older one makes no run', async () => {
  const { hub, repo, head, open } = await brokenProposal();
  const bot = await quietBot(hub);
  const gate = hold(hub);
  await bot.deliver(open());
  await gate.reached();
  const late = open(repo.commit({ 'a.txt': '1' }), { action: 'synchronize' });
  const newest = repo.commit({ 'a.txt': '2' });
  await bot.deliver(open(newest, { action: 'synchronize' }));
  await bot.deliver(late);
  await settled(bot, 2);
  gate.release();
  await settled(bot, 3);
  expect(runsOf(hub)).toEqual([
    [head, 'cancelled', 0],
    [newest, 'failure', 1],
  ]);
});

test('a delivery that finds GitHub failing is tried again, and its run is completed', async () => {
  const { hub, head, open } = await brokenProposal();
  const bot = await quietBot(hub);
  const refusals = Array(2).fill([404, { message: `Not found for ${hub.token}${hub.tokenRequests.length}` }]);
  const [onCreate, onCompletion] = [faults(isCreate, 'lose-reply'), faults(isCompletion, ...refusals)];
  hub.fault = (request) => onCreate(request) ?? onCompletion(request);
  await bot.deliver(open());
  await settled(bot, 1);
  expect(bot.logged('attempt failed')).toHaveLength(1);
  expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
});

test("a head that has not yet reached all of GitHub's servers is tried again", async () => {
  const { hub, head, open } = await brokenProposal();
  const bot = await quietBot(hub);
  hub.fault = faults(isCreate, [422, { message: `No commit found for SHA: ${head}` }]);
  await bot.deliver(open());
  await settled(bot, 1);
  expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
});

test('a token that GitHub refuses in its first seconds does not lose the check', async () => {
  const { hub, head, open } = await brokenProposal();
  const bot = await quietBot(hub);
  const onFetch = faults(({ git }) => git, ...Array(3).fill([404, 'Repository not found.']));
  const onCreate = faults(isCreate, READ_ONLY, [401, { message: 'Bad credentials' }]);
  hub.fault = (request) => onFetch(request) ?? onCreate(request);
  await bot.deliver(open());
  await settled(bot, 1);
  expect([runsOf(hub), bot.logged('attempt failed')]).toEqual([[[head, 'failure', 1]], []]);
});

test('a pull request that is merged as its check begins is not blamed for older faults', async () => {
  const { hub, repo, head: broken, open } = await brokenProposal();
  const head = repo.commit({ 'notes.txt': 'more' });
  const bot = await quietBot(hub);
  const event = open(head);
  event.pull_request.base.sha = broken;
  repo.git('branch', '--force', 'main', head);
  await bot.deliver(event);
  await settled(bot, 1);
  expect(runsOf(hub)).toEqual([[head, 'success', 0]]);
});

test('a delivery that GitHub refused to act on can be delivered again', async () => {
  const { hub, head, open } = await brokenProposal();
  const bot = await quietBot(hub);
  hub.fault = faults(isCreate, [410, { message: 'Gone' }]);
  await bot.deliver(open(), { id: 'one' });
  await until('the refusal', () => bot.logged('task given up')[0]);
  expect(await bot.health()).toEqual({ queue: 'ready', waiting: 0 });
  await bot.deliver(open(), { id: 'one' });
  await settled(bot, 1);
  expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
});

test('the catch-up checks what has no run of this App, once, past a repository that fails', async () => {
  const { hub, repo, head, open } = await brokenProposal();
  const closedToUs = hub.host(repo, 'closed');
  hub.repositories.reverse();
  const [checked, byOthers] = [repo.commit({ 'a.txt': '1' }), repo.commit({ 'a.txt': '2' })];
  const done = { name: 'Evidence Check', status: 'completed', conclusion: 'success', output: {}, annotations: [] };
  hub.runs.push({ ...done, id: 901, head_sha: checked, app: { id: 1 } });
  hub.runs.push({ ...done, id: 902, head_sha: byOthers, app: { id: 2 } });
  const event = open();
  open(checked, { number: 2 });
  open(byOthers, { number: 3 });
  hub.fault = ({ path }) => (path.includes(closedToUs.payload.full_name) ? [451, { message: 'Blocked' }] : null);
  const bot = await startBot(hub);
  await bot.deliver(event);
  const { queued } = await until('the catch-up', () => bot.logged('catch-up finished')[0]);
  await settled(bot, queued + 1);
  const expected = [head, byOthers].map((sha) => [sha, 'failure', 1]);
  expect(runsOf(hub).slice(2).sort()).toEqual(expected.sort());
  expect(bot.logged('catch-up failed')).toMatchObject([{ repository: 'acme/closed' }]);
});

test('a catch-up that GitHub refuses is made again', async () => {
  const { hub, head, open } = await brokenProposal();
  open();
  hub.fault = faults(({ path }) => path === '/app/installations', [401, { message: 'Who are you?' }]);
  const bot = await startBot(hub);
  await settled(bot, 1);
  expect(bot.logged('catch-up failed')[0].reason).toContain('Check APP_ID');
  expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
});

test("a check run gives no advice about the Action's inputs", async () => {
  const { hub, repo, head, open } = await brokenProposal(501);
  const [tooLarge, queued] = [repo.commit(), repo.commit()];
  const bot = await quietBot(hub);
  hub.fault = ({ path }) => path.endsWith(`...${tooLarge}`) && [422, { message: 'Taking too long' }];
  await bot.deliver(open());
  await bot.deliver(open(tooLarge, { number: 2 }));
  const merge_group = { head_sha: queued, base_sha: 'e'.repeat(40) };
  await bot.deliver({ ...sourceOf(hub), action: 'checks_requested', merge_group }, { event: 'merge_group' });
  await settled(bot, 3);
  const summaryOf = (sha) => hub.runs.find((run) => run.head_sha === sha).output.summary;
  expect(summaryOf(head)).toContain("because the bot's limit is 500");
  expect(summaryOf(tooLarge)).toContain('split it');
  expect(summaryOf(queued)).toContain('merge queue again');
  expect([head, tooLarge, queued].map(summaryOf).join()).not.toMatch(/max-annotations|fetch-depth|input|report-file/);
});
