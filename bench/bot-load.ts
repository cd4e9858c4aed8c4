// 200 deliveries over 20 pull requests, to two `serve` processes that share a Redis. All of it is on loopback.
// Usage: npm run bench:bot [-- path/to/cli.js]. Exits 1 when a claim fails. Linux only: memory is read from /proc.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { deliveryTo, redisServer, spawnBot, until } from '../test/bot/processes.js';
import { pullRequest, startGitHub } from '../test/support/github-server.js';
import { entity, evidencePackage, PACKAGE_PATH } from '../test/support/packages.js';
import { send } from './bot-load-sender.mjs';
import '../support/environment.js';
import { folder } from './measure.mjs';

const [PULLS, PUSHES] = [20, 10];
/** Each head has this many errors, so that its annotations take two requests. */
const ERRORS = 60;
const MAX_ANSWER_MS = 1000;
const MAX_GROWTH = 1.25;
const PATIENCE_SECONDS = 180;

/** `heads[push][pull]`, each a child of that pull request's head before it. */
function history() {
  const entities = [entity('loans', 'Loans')];
  const dir = folder({ [PACKAGE_PATH]: evidencePackage({ entities }) });
  const author = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid'];
  const git = (...args) =>
    execFileSync('git', [...author, ...args], { cwd: dir, encoding: 'utf8', stdio: 'pipe' }).trim();
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Describe the system');
  const first = git('rev-parse', 'HEAD');
  const relations = Array.from({ length: ERRORS }, (_, at) => ({ type: 'USES', from: 'loans', to: `ghost${at}` }));
  folder({ [PACKAGE_PATH]: evidencePackage({ entities, relations }) }, dir);
  git('add', '--all');
  const tree = git('write-tree');
  let tips = Array(PULLS).fill(first);
  const heads = Array.from({ length: PUSHES }, () => {
    tips = tips.map((tip, pull) => git('commit-tree', tree, '-p', tip, '-m', `Change ${pull}`));
    return tips;
  });
  return { repo: { dir, git, first }, heads };
}

const megabytesOf = (bot) => /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${bot.child.pid}/status`, 'utf8'))[1] / 1024;

async function load({ hub, hosted, redis, heads }, survivor, doomed) {
  const answers = [];
  const memory = [];
  async function push(round, pull, bot) {
    const event = pullRequest(hosted, heads[round][pull], {
      number: pull + 1,
      action: round ? 'synchronize' : 'opened',
    });
    const answer = await send(deliveryTo(bot, event, { id: `${round}-${pull}` }));
    answers.push(answer);
    return answer;
  }
  const pushAll = (round, pulls, botFor) => Promise.all(pulls.map((pull) => push(round, pull, botFor(pull))));
  const either = (pull) => (pull % 2 ? doomed : survivor);
  const isChecked = (head) => hosted.runs.some((run) => run.head_sha === head && run.status === 'completed');
  const atRest = async (round) =>
    heads[round].every(isChecked) &&
    hosted.runs.every((run) => run.status === 'completed') &&
    (await survivor.health()).waiting === 0;
  const pulls = [...Array(PULLS).keys()];
  const last = PUSHES - 1;

  // Every other burst is overtaken by the next, in the middle of its checks.
  for (let round = 0; round < last; round++) {
    await pushAll(round, pulls, either);
    if (round % 2) await until('a check to start', () => hosted.runs.some((run) => run.status !== 'completed'));
    else await until(`burst ${round + 1}`, () => atRest(round), PATIENCE_SECONDS);
    if (round % 2 === 0) memory.push(megabytesOf(survivor));
  }

  const [early, late] = [pulls.slice(0, PULLS / 2), pulls.slice(PULLS / 2)];
  await pushAll(last, early, either);
  const isDoomed = (run) => doomed.logged('check started').some((entry) => entry.run === run.id);
  const isMidRun = (run) => run.status !== 'completed' && run.annotations.length === 50 && isDoomed(run);
  await new Promise((killed, timedOut) => {
    setTimeout(() => timedOut(new Error('The worker to be killed ran no check.')), PATIENCE_SECONDS * 1000).unref();
    hub.fault = ({ method, parameters }) => {
      const run = method === 'PATCH' && hosted.runs.find(({ id }) => id === Number(parameters.check_run_id));
      if (!run || !isMidRun(run)) return null;
      hub.fault = () => null;
      killed(doomed.stop('SIGKILL'));
      return 'hang';
    };
  });
  await redis.kill();
  const whileDown = await pushAll(last, late, () => survivor);
  await redis.start();
  await until('Redis', async () => (await survivor.health()).queue === 'ready');
  await pushAll(last, late, () => survivor);
  // The claims say what is missing.
  await until('the last burst', () => atRest(last), PATIENCE_SECONDS).catch(() => {});
  memory.push(megabytesOf(survivor));
  return { answers, whileDown, memory, exit: await survivor.stop() };
}

function claimsOf({ hub, hosted, heads }, bots, { answers, whileDown, memory, exit }) {
  const times = answers.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const finals = heads.at(-1).map((head) => hosted.runs.filter((run) => run.head_sha === head));
  const right = finals.filter(
    ([run, ...more]) => run?.conclusion === 'failure' && run.annotations.length === ERRORS && more.length === 0,
  );
  const count = (rows, member, value) => rows.filter((row) => row[member] === value).length;
  const unfinished = hosted.runs.length - count(hosted.runs, 'status', 'completed');
  const adopted = bots[0].logged('check adopted').length;
  const [scratch, orphaned] = bots.map((bot) => readdirSync(bot.temp).length);
  return [
    [
      'Every answer within 1 s',
      times.at(-1) < MAX_ANSWER_MS && count(answers, 'status', 202) === PULLS * PUSHES,
      `${count(answers, 'status', 202)} queued; median ${times[times.length >> 1]} ms, slowest ${times.at(-1)} ms`,
    ],
    [
      'Exactly one completed check for each final head',
      right.length === PULLS,
      `${right.length} of ${PULLS}, each with its ${ERRORS} annotations once`,
    ],
    [
      'None lost or left in progress',
      unfinished === 0 && adopted > 0 && finals.every((runs) => runs.length > 0),
      `${hosted.runs.length} runs: ${count(hosted.runs, 'conclusion', 'cancelled')} cancelled, ${adopted} adopted, ${unfinished} in progress`,
    ],
    [
      'A 503 and no hang while Redis is down',
      whileDown.every(({ status, ms }) => status === 503 && ms < MAX_ANSWER_MS),
      `${count(whileDown, 'status', 503)} of ${whileDown.length}; slowest ${Math.round(Math.max(...whileDown.map(({ ms }) => ms)))} ms`,
    ],
    [
      "The server's memory is level",
      memory.at(-1) <= memory[0] * MAX_GROWTH,
      `${memory.map(Math.round).join(', ')} MB after 20, 60, 100, 140, 180 and 200 deliveries`,
    ],
    [
      "The survivor's clean end",
      exit === 0 && scratch === 0 && hub.invalid.length === 0,
      `exit ${exit}, ${scratch} scratch folders (and ${orphaned} of the killed process), ${hub.invalid.length} invalid requests`,
    ],
  ];
}

const cli = resolve(process.argv[2] ?? 'dist/cli.js');
const { repo, heads } = history();
const hub = await startGitHub();
const scene = { hub, hosted: hub.host(repo), redis: await redisServer(folder()), heads };
const bots = [];
try {
  await scene.redis.start();
  bots.push(...[1, 2].map(() => spawnBot(cli, hub, folder(), { env: { REDIS_URL: scene.redis.url } })));
  for (const bot of bots) await (await bot.listening()).health();
  const began = Date.now();
  const claims = claimsOf(scene, bots, await load(scene, ...bots));
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(`Node ${process.version}, ${availableParallelism()} cores, ${seconds} s\n`);
  console.log('| Claim | Holds | Measured |\n|---|---|---|');
  for (const [claim, holds, measured] of claims) console.log(`| ${claim} | ${holds ? 'yes' : 'NO'} | ${measured} |`);
  process.exitCode = claims.every(([, holds]) => holds) ? 0 : 1;
} finally {
  await Promise.all([...bots.map((bot) => bot.stop('SIGKILL')), scene.redis.kill()]);
  hub.close();
}
