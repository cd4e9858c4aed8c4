// Times whole processes. A subject and its floor take turns, so that a noisy machine slows both alike.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SCRATCH = mkdtempSync(join(tmpdir(), 'evidence-check-bench-'));
const ENV = {
  PATH: process.env.PATH,
  NODE_DISABLE_COMPILE_CACHE: '1',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
};
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

const USAGE_FILE = join(SCRATCH, 'usage.json');
const USAGE_PROBE = fileURLToPath(new URL('usage-probe.cjs', import.meta.url));

/** Text and bytes are written as they are, null deletes, and any other value is written as JSON. */
export function folder(files = {}, dir = mkdtempSync(join(SCRATCH, 'case-'))) {
  for (const [path, content] of Object.entries(files)) {
    if (content === null) {
      rmSync(join(dir, path));
      continue;
    }
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(dir, path), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
  return dir;
}

/**
 * A packed repository, as a clone would hold it. The files of `earlier`, `base` and `head` are committed in that
 * order, each laid over the last. `base` may be a function of the earlier commits' ids.
 */
export function twoCommits({ earlier = [], base, head }) {
  const cwd = folder();
  const git = (...args) =>
    execFileSync(
      'git',
      ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', '-c', 'gc.auto=0', ...args],
      { cwd, env: ENV },
    )
      .toString()
      .trim();
  git('init', '--quiet', '--initial-branch=main');
  const commit = (files) => {
    folder(files, cwd);
    git('add', '--all');
    git('commit', '--quiet', '--message', 'Change');
    return git('rev-parse', 'HEAD');
  };
  const ids = earlier.map(commit);
  const [from, to] = [typeof base === 'function' ? base(ids) : base, head].map(commit);
  git('repack', '-adq');
  return { cwd, args: ['check', '--base', from, '--head', to] };
}

/** Milliseconds for `node ...args`; Infinity when it ran into `cap` milliseconds or out of heap. */
export function time({ cwd, args, exit = 0, cap, env }) {
  const start = performance.now();
  const run = spawnSync(process.execPath, args, {
    cwd,
    env: { ...ENV, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: cap,
  });
  if (cap && run.signal) return Infinity;
  if (run.status !== exit) throw new Error(`${args.join(' ')} gave exit ${run.status}, not ${exit}: ${run.stderr}`);
  return performance.now() - start;
}

/** The Node process's peak resident `megabytes`, and the `scratchBytes` of its temporary folders, from a run of its own. */
export function usageOf(subject) {
  time({ ...subject, env: { ...subject.env, USAGE_FILE }, args: ['--require', USAGE_PROBE, ...subject.args] });
  return JSON.parse(readFileSync(USAGE_FILE, 'utf8'));
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The floor may be several processes, run one after another. */
export function sideBySide(subject, floor, rounds) {
  const pairs = Array.from({ length: rounds }, () => [
    time(subject),
    [floor].flat().reduce((sum, one) => sum + time(one), 0),
  ]);
  return {
    milliseconds: median(pairs.map(([own]) => own)),
    floor: median(pairs.map(([, other]) => other)),
    ratio: median(pairs.map(([own, other]) => own / other)),
    ...usageOf(subject),
  };
}
