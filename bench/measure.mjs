// Times whole processes. A subject and its floor take turns, so that a noisy machine slows both alike.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: devNull };
const SCRATCH = mkdtempSync(join(tmpdir(), 'evidence-check-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

const PEAK_FILE = join(SCRATCH, 'peak');
const PEAK_PROBE = join(SCRATCH, 'peak.cjs');
// On Linux, maxRSS starts at the size of the process that forked this one, and VmHWM does not.
writeFileSync(
  PEAK_PROBE,
  `const fs = require('fs');
  process.on('exit', () => {
    const status = process.platform === 'linux' ? fs.readFileSync('/proc/self/status', 'utf8') : '';
    const kilobytes = /VmHWM:\\s+(\\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS;
    fs.writeFileSync(${JSON.stringify(PEAK_FILE)}, String(kilobytes));
  });`,
);

export function folder(files = {}, dir = mkdtempSync(join(SCRATCH, 'case-'))) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(dir, path), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
  return dir;
}

/** Two commits in a packed repository, as a clone would hold them. `head` is laid over `base`. */
export function twoCommits({ base, head }) {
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
  const [from, to] = [base, head].map((files) => {
    folder(files, cwd);
    git('add', '--all');
    git('commit', '--quiet', '--message', 'Change');
    return git('rev-parse', 'HEAD');
  });
  git('repack', '-adq');
  return { cwd, args: ['check', '--base', from, '--head', to] };
}

/** Milliseconds for `node ...args`; Infinity when it ran into `cap` milliseconds or out of heap. */
export function time({ cwd, args, exit = 0, cap }) {
  const start = performance.now();
  const run = spawnSync(process.execPath, args, { cwd, env: ENV, stdio: ['ignore', 'ignore', 'pipe'], timeout: cap });
  if (cap && run.signal) return Infinity;
  if (run.status !== exit) throw new Error(`${args.join(' ')} gave exit ${run.status}, not ${exit}: ${run.stderr}`);
  return performance.now() - start;
}

/** Peak resident megabytes of the Node process, from a run of its own. */
export function peakMegabytes(subject) {
  time({ ...subject, args: ['--require', PEAK_PROBE, ...subject.args] });
  return Number(readFileSync(PEAK_FILE, 'utf8')) / 1024;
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
    megabytes: peakMegabytes(subject),
  };
}
