// Builds a temporary repository from shop/, checks its pull request, repairs it with `accept` and checks it again.
// With arguments, it only runs `evidence-check check` with them.
// EVIDENCE_CHECK_CLI names another cli.js than the one in dist/.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = fileURLToPath(new URL('.', import.meta.url));
const cli = resolve(process.env.EVIDENCE_CHECK_CLI || join(here, '../dist/cli.js'));
const scratch = mkdtempSync(join(tmpdir(), 'evidence-check-demo-'));
const repository = join(scratch, 'shop');

// Your own git settings, hooks and signing keys stay out of it.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: join(scratch, 'gitconfig'),
  XDG_CONFIG_HOME: scratch,
};

const git = (...args) => execFileSync('git', args, { cwd: repository, env, encoding: 'utf8', stdio: 'pipe' }).trim();

function commit(message) {
  git('add', '--all');
  git('commit', '--quiet', '--message', message);
}

/** Commits a step's code, then its documents, which name that commit as the revision that was scanned. */
function apply(step, message) {
  cpSync(join(here, 'shop', step, 'src'), join(repository, 'src'), { recursive: true });
  commit(message);
  const documents = join(here, 'shop', step, '.evidence');
  if (!existsSync(documents)) return;
  const revision = git('rev-parse', 'HEAD');
  for (const name of readdirSync(documents)) {
    const text = readFileSync(join(documents, name), 'utf8');
    writeFileSync(join(repository, '.evidence', name), text.replace('"0000000"', `"${revision}"`));
  }
  // As the agent's prompt asks. It writes the package's lock, which records the cited text.
  execFileSync(process.execPath, [cli, 'refresh', '.evidence/system.json'], { cwd: repository, env, stdio: 'pipe' });
  commit('Scan the code');
}

const say = (text) => console.error(`\n# ${text}`);

/** Shows the command, runs it and returns its exit code. */
function run(...args) {
  console.error(`$ evidence-check ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}\n`);
  return spawnSync(process.execPath, [cli, ...args], { cwd: repository, env, stdio: 'inherit' }).status ?? 2;
}

function repair() {
  say('A signed-in customer is still required, so the author accepts that citation as it is.');
  run('accept', 'place', '--note', 'A blank name is now refused too.');
  say('The claim about the limit is now false. The author corrects it to 2,000 euros, and accepts its citation.');
  run('accept', 'limit', '--statement', 'Orders above 2,000 euros are refused.');
  commit('Bring the evidence up to date');
  say('Nothing is in doubt any more, and the reviewer sees what was decided.');
}

try {
  mkdirSync(join(repository, '.evidence'), { recursive: true });
  writeFileSync(env.GIT_CONFIG_GLOBAL, '[user]\nname = Demo\nemail = demo@example.invalid\n');
  git('init', '--quiet', '--initial-branch=main');
  apply('1-main', 'Take orders');
  git('switch', '--quiet', '--create', 'refunds');
  apply('2-add-refunds', 'Add refunds, and show an order only to its owner');
  apply('3-edit-checks', 'Raise the order limit, and refuse blank names');

  say('A pull request to examples/shop adds refunds, rescans the code, then edits two checks that the scan cites.');
  const args = process.argv.slice(2);
  process.exitCode = run('check', ...args);
  if (args.length === 0 && process.exitCode === 0) {
    repair();
    process.exitCode = run('check');
  }
} catch (error) {
  console.error(`The demo could not build its repository, for which it needs git 2.32 or later: ${error.message}`);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
