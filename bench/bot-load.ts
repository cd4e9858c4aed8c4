// 200 pushes to 20 pull requests and 20 button presses on 10 more, sent to two `serve` processes that share a Redis.
// Usage: npm run bench:bot [-- path/to/cli.js]. Exits 1 when a claim fails. Linux only: memory is read from /proc.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { deliveryTo, redisServer, spawnBot, until } from '../test/bot/processes.js';
import { buttonOf, pullRequest, startGitHub } from '../test/support/github-server.js';
import { entity, evidencePackage, evidenceRow, PACKAGE_PATH } from '../test/support/packages.js';
import { send } from './bot-load-sender.mjs';
import { folder } from './measure.mjs';

// No git setting of this machine applies, here or in the stand-in.
Object.assign(process.env, { GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null' });

const [PULLS, PUSHES] = [20, 10];
/** Pull requests with a stale citation. Each one's button is pressed twice. */
const STALE_PULLS = 10;
/** Each head has this many errors, so that its annotations take two requests. */
const ERRORS = 60;
const MAX_ANSWER_MS = 1000;
const MAX_GROWTH = 1.25;
const PATIENCE_SECONDS = 180;

/** `heads[push][pull]`, each a child of that pull request's head before it, and the `staleHeads`. */
function history() {
  const dir = folder({ 'loans.py': 'limit = 5\n' });
  const author = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid'];
  const git = (...args) =>
    execFileSync('git', [...author, ...args], { cwd: dir, encoding: 'utf8', stdio: 'pipe' }).trim();
  function treeWith(files) {
    folder(files, dir);
    git('add', '--all');
    return git('write-tree');
  }
  git('init', '--quiet', '--initial-branch=main');
  const scanned = git('commit-tree', treeWith({}), '-m', 'Add the code');
  const sections = {
    entities: [entity('loans', 'Loans', { evidence: ['limit'] })],
    evidence: [evidenceRow('limit', 'loans.py', 1)],
  };
  const described = treeWith({ [PACKAGE_PATH]: evidencePackage(sections, scanned) });
  const first = git('commit-tree', described, '-p', scanned, '-m', 'Describe the system');
  git('update-ref', 'refs/heads/main', first);

  const edited = treeWith({ 'loans.py': 'limit = 9\n' });
  const staleHeads = Array.from({ length: STALE_PULLS }, (_, at) => {
    const head = git('commit-tree', edited, '-p', first, '-m', `Raise the limit ${at}`);
    git('branch', `topic-${PULLS + at + 1}`, head);
    return head;
  });

  const relations = Array.from({ length: ERRORS }, (_, at) => ({ type: 'USES', from: 'loans', to: `ghost${at}` }));
  const broken = treeWith({
    'loans.py': 'limit = 5\n',
    [PACKAGE_PATH]: evidencePackage({ ...sections, relations }, scanned),
  });
  let tips = Array(PULLS).fill(first);
  const heads = Array.from({ length: PUSHES }, () => {
    tips = tips.map((tip, pull) => git('commit-tree', broken, '-p', tip, '-m', `Change ${pull}`));
    return tips;
  });
  return { repo: { dir, git, first }, heads, staleHeads };
}

const megabytesOf = (bot) => /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${bot.child.pid}/status`, 'utf8'))[1] / 1024;

async function load({ hub, hosted, redis, heads, staleHeads }, survivor, doomed) {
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
  /** Two deliveries, as for a double click. */
  async function pressTwice(at, botFor) {
    const button = buttonOf(
      hosted,
      hosted.runs.find((run) => run.head_sha === staleHeads[at]),
    );
    const press = (click) =>
      send(deliveryTo(botFor(click), button, { event: 'check_run', id: `press-${at}-${click}` }));
    answers.push(...(await Promise.all([0, 1].map(press))));
  }
  const either = (pull) => (pull % 2 ? doomed : survivor);
  const isChecked = (head) => hosted.runs.some((run) => run.head_sha === head && run.status === 'completed');
  const atRest = async (round) =>
    heads[round].every(isChecked) &&
    hosted.runs.every((run) => run.status === 'completed') &&
    (await survivor.health()).waiting === 0;
  const pulls = [...Array(PULLS).keys()];
  const last = PUSHES - 1;

  for (const [at, head] of staleHeads.entries())
    await survivor.deliver(pullRequest(hosted, head, { number: PULLS + at + 1 }));
  await until('the buttons', () => staleHeads.every(isChecked), PATIENCE_SECONDS);

  // Every other burst is overtaken by the next, in the middle of its checks.
  for (let round = 0; round < last; round++) {
    await Promise.all([pushAll(round, pulls, either), round < STALE_PULLS / 2 && pressTwice(round, either)]);
    if (round % 2) await until('a check to start', () => hosted.runs.some((run) => run.status !== 'completed'));
    else await until(`burst ${round + 1}`, () => atRest(round), PATIENCE_SECONDS);
    if (round % 2 === 0) memory.push(megabytesOf(survivor));
  }

  const [early, late] = [pulls.slice(0, PULLS / 2), pulls.slice(PULLS / 2)];
  // These presses are still being worked on when a process and Redis are killed.
  const pressedLast = [...staleHeads.keys()].slice(STALE_PULLS / 2);
  await Promise.all([pushAll(last, early, either), ...pressedLast.map((at) => pressTwice(at, either))]);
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
  const isDecided = () =>
    hosted.comments.length >= STALE_PULLS && hosted.pulls.every(({ head }) => isChecked(head.sha));
  await until('the last burst', () => isDecided() && atRest(last), PATIENCE_SECONDS).catch(() => {});
  memory.push(megabytesOf(survivor));
  return { answers, whileDown, memory, exit: await survivor.stop() };
}

function claimsOf({ hub, hosted, heads, staleHeads }, bots, { answers, whileDown, memory, exit }) {
  const times = answers.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const finals = heads.at(-1).map((head) => hosted.runs.filter((run) => run.head_sha === head));
  const right = finals.filter(
    ([run, ...more]) => run?.conclusion === 'failure' && run.annotations.length === ERRORS && more.length === 0,
  );
  const count = (rows, member, value) => rows.filter((row) => row[member] === value).length;
  const decided = staleHeads.filter((head, at) => {
    const number = PULLS + at + 1;
    const added = hosted.repo.git('rev-list', `${head}..topic-${number}`).match(/\w+/g) ?? [];
    const counts = [added.length, count(hosted.comments, 'issue', number), count(hosted.runs, 'head_sha', added[0])];
    return counts.every((one) => one === 1);
  });
  const unfinished = hosted.runs.length - count(hosted.runs, 'status', 'completed');
  const adopted = bots[0].logged('check adopted').length;
  const [scratch, orphaned] = bots.map((bot) => readdirSync(bot.temp).length);
  return [
    [
      'Every answer within 1 s',
      times.at(-1) < MAX_ANSWER_MS && count(answers, 'status', 202) === PULLS * PUSHES + STALE_PULLS * 2,
      `${count(answers, 'status', 202)} queued; median ${times[times.length >> 1]} ms, slowest ${times.at(-1)} ms`,
    ],
    [
      'Exactly one completed check for each final head',
      right.length === PULLS,
      `${right.length} of ${PULLS}, each with its ${ERRORS} annotations once`,
    ],
    [
      'Exactly one commit, reply and new check for each button',
      decided.length === STALE_PULLS,
      `${decided.length} of ${STALE_PULLS}, each pressed twice`,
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
      `${memory.map(Math.round).join(', ')} MB after 20, 60, 100, 140, 180 and 200 pushes`,
    ],
    [
      "The survivor's clean end",
      exit === 0 && scratch === 0 && hub.invalid.length === 0,
      `exit ${exit}, ${scratch} scratch folders (and ${orphaned} of the killed process), ${hub.invalid.length} invalid requests`,
    ],
  ];
}

const cli = resolve(process.argv[2] ?? 'dist/cli.js');
const { repo, ...commits } = history();
const hub = await startGitHub();
const setup = { hub, hosted: hub.host(repo), redis: await redisServer(folder()), ...commits };
const bots = [];
try {
  await setup.redis.start();
  bots.push(...[1, 2].map(() => spawnBot(cli, hub, folder(), { env: { REDIS_URL: setup.redis.url } })));
  for (const bot of bots) await (await bot.listening()).health();
  const began = Date.now();
  const claims = claimsOf(setup, bots, await load(setup, ...bots));
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(`Node ${process.version}, ${availableParallelism()} cores, ${seconds} s\n`);
  console.log('| Claim | Holds | Measured |\n|---|---|---|');
  for (const [claim, holds, measured] of claims) console.log(`| ${claim} | ${holds ? 'yes' : 'NO'} | ${measured} |`);
  process.exitCode = claims.every(([, holds]) => holds) ? 0 : 1;
} finally {
  await Promise.all([...bots.map((bot) => bot.stop('SIGKILL')), setup.redis.kill()]);
  hub.close();
}
