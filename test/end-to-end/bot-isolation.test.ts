import { readdirSync, readFileSync, rmdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  brokenProposal,
  checkProcessOf,
  groupOf,
  HAS_PROC,
  hold,
  quietBot,
  runsOf,
  scratchOf,
  settled,
} from '../bot/harness.js';
import { PEM, SECRET, until } from '../bot/processes.js';
import { isCompletion } from '../support/github.js';
import { PACKAGE_PATH } from '../support/packages.js';
import { folder } from '../support/repository.js';
import { HAS_SIGNALS } from '../support/system.js';

/** A bot whose one check waits for git. */
async function stuck(env = {}) {
  const proposal = await brokenProposal();
  const bot = await quietBot(proposal.hub, env);
  const gate = hold(proposal.hub);
  await bot.deliver(proposal.open());
  await gate.reached();
  return { ...proposal, bot, gate };
}

async function expectFailure(hub, bot, reason) {
  await settled(bot, 1);
  expect(hub.runs).toMatchObject([{ conclusion: 'failure', output: { summary: expect.stringContaining(reason) } }]);
  expect(scratchOf(bot)).toEqual([]);
}

test.runIf(HAS_PROC)('a check that is killed fails with the reason, and its git dies with it', async () => {
  const { hub, bot } = await stuck();
  const child = checkProcessOf(bot);
  const group = groupOf(child);
  expect(group.some(({ args }) => args.includes('git'))).toBe(true);
  expect(group.filter(({ args }) => args.includes(hub.token))).toEqual([]);
  expect(scratchOf(bot)).toHaveLength(1);
  process.kill(child.pid, 'SIGKILL');
  await expectFailure(hub, bot, 'killed by SIGKILL');
  await until('git to go', () => groupOf(child).length === 0);
});

test.runIf(HAS_PROC)("a check's environment holds no secret", async () => {
  const { hub, bot } = await stuck({ DATABASE_PASSWORD: SECRET });
  const environment = readFileSync(`/proc/${checkProcessOf(bot).pid}/environ`, 'utf8');
  expect(environment).toContain('PATH=');
  for (const secret of [SECRET, hub.token, PEM.split('\n')[2]]) expect(environment).not.toContain(secret);
});

test("a crash's last words reach the log, and not the check run", async () => {
  const { hub, open } = await brokenProposal();
  const preload = join(folder({ 'crash.cjs': "if (process.send) throw new Error('Out of order');" }), 'crash.cjs');
  const bot = await quietBot(hub, { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` });
  await bot.deliver(open());
  await expectFailure(hub, bot, 'exited with status 1');
  expect(bot.logged('check finished')[0].reason).toContain('Error: Out of order');
  expect(hub.runs[0].output.summary).not.toContain('Out of order');
});

test('a check that hangs fails at the time cap', async () => {
  const { hub, open } = await brokenProposal();
  const bot = await quietBot(hub, { CHECK_TIMEOUT_SECONDS: '1' });
  hold(hub);
  await bot.deliver(open());
  await expectFailure(hub, bot, 'time limit of 1 second');
});

test.each([
  ['the heap', () => `[${'{"a":[]},'.repeat(2_000_000)}0]`],
  ['buffers', () => Buffer.alloc(90 * 2 ** 20, 0xff)],
])('a check that outgrows the memory cap in %s fails with the reason, and a small one does not', async (_, content) => {
  const { hub, repo, head, open } = await brokenProposal();
  const bot = await quietBot(hub, { CHECK_MEMORY_MB: '150' });
  await bot.deliver(open(repo.commit({ [PACKAGE_PATH]: content() })));
  await expectFailure(hub, bot, 'memory limit of 150 MB');
  await bot.deliver(open(head, { number: 2 }));
  await settled(bot, 2);
  expect(runsOf(hub)[1]).toEqual([head, 'failure', 1]);
});

test('a check that cannot have a scratch folder fails, and the log says why', async () => {
  const { hub, open } = await brokenProposal();
  const TMPDIR = folder();
  const bot = await quietBot(hub, { TMPDIR });
  rmdirSync(TMPDIR);
  await bot.deliver(open());
  await expectFailure(hub, bot, 'tell whoever runs the bot');
  expect(bot.logged('check finished')[0].reason).toContain('ENOENT');
});

test.runIf(HAS_PROC)('a killed server takes its check along, and the next start adopts the run', async () => {
  const { hub, head, open } = await brokenProposal(60);
  const bot = await quietBot(hub);
  const secondBatch = (request) => request.body.output?.annotations?.length === 10 || isCompletion(request);
  hub.fault = (request) => (secondBatch(request) ? 'hang' : null);
  await bot.deliver(open());
  await until('the second batch', () => hub.requests.some(secondBatch));
  const child = checkProcessOf(bot);
  await bot.stop('SIGKILL');
  await until('the check to go', () => groupOf(child).length === 0 && scratchOf(bot).length === 0);
  expect(runsOf(hub)).toEqual([[head, null, 50]]);
  hub.fault = () => null;
  await settled(await quietBot(hub), 1);
  expect(runsOf(hub)).toEqual([[head, 'failure', 60]]);
});

test.runIf(HAS_PROC)('a server that is killed as a check starts leaves no scratch folder', async () => {
  const { hub, open } = await brokenProposal();
  const bot = await quietBot(hub);
  hold(hub);
  await bot.deliver(open());
  const child = await until('the check', () => checkProcessOf(bot));
  await bot.stop('SIGKILL');
  await until('the check to go', () => groupOf(child).length === 0);
  await expect.poll(() => scratchOf(bot), { timeout: 30_000 }).toEqual([]);
});

test.runIf(HAS_SIGNALS)('a check that ends removes its scratch folder without the server', async () => {
  const { hub, head, bot, gate } = await stuck();
  bot.child.kill('SIGSTOP');
  gate.release();
  await until('the check to clear up', () => scratchOf(bot).length === 0);
  expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
});

test('a start removes scratch folders that are too old to be in use, and nothing else', async () => {
  const TMPDIR = folder({ 'evidence-check-bot-old/a': '', 'evidence-check-bot-new/a': '', 'other/a': '' });
  for (const name of ['evidence-check-bot-old', 'other']) utimesSync(join(TMPDIR, name), 0, 0);
  await (await quietBot((await brokenProposal()).hub, { TMPDIR })).stop();
  expect(readdirSync(TMPDIR).sort()).toEqual(['evidence-check-bot-new', 'other']);
});

test.runIf(HAS_SIGNALS)('SIGTERM closes the port, and finishes the running and the waiting checks', async () => {
  const { hub, repo, bot, gate, open } = await stuck({ CHECK_CONCURRENCY: '1' });
  await bot.deliver(open(repo.commit({ 'a.txt': '1' }), { number: 2 }));
  const exited = bot.stop();
  await until('the port to close', async () => (await bot.health().catch(() => null)) === null);
  gate.release();
  expect(await exited).toBe(0);
  expect(hub.runs.map((run) => run.annotations.length)).toEqual([1, 1]);
  expect(hub.runs.map((run) => run.status)).toEqual(['completed', 'completed']);
});

test.runIf(HAS_SIGNALS)(
  'a successor that starts during a drain doubles neither the run nor its annotations',
  async () => {
    const { hub, head, bot, gate } = await stuck();
    const exited = bot.stop();
    const successorsGate = hold(hub, ({ path }) => path.includes('/compare/'));
    const successor = await quietBot(hub);
    await successorsGate.reached();
    gate.release();
    expect(await exited).toBe(0);
    successorsGate.release();
    await settled(successor, 1);
    expect(runsOf(hub)).toEqual([[head, 'failure', 1]]);
  },
);

test.runIf(HAS_SIGNALS)('a second signal stops the running check, and completes its run', async () => {
  const { hub, bot } = await stuck();
  bot.stop();
  await until('the drain', () => bot.logged('draining')[0]);
  expect(await bot.stop('SIGINT')).toBe(0);
  await expectFailure(hub, bot, 'The bot was stopped');
});
