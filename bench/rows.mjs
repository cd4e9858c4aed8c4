// Measures one row of the benchmark, and prints it against its limits.
import { fileURLToPath } from 'node:url';
import { folder, peakMegabytes, sideBySide, twoCommits } from './measure.mjs';

export const CLI = process.env.EVIDENCE_CHECK_CLI ?? fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const EMPTY_NODE = { args: ['-e', '0'] };

export function checking(files, exit = 0) {
  const { cwd, args } = twoCommits(files);
  return { cwd, exit, args: [CLI, ...args, '--format', 'json'] };
}

export function diffing({ base, head }) {
  const path = '.evidence/system.json';
  const cwd = folder({ 'old.json': base[path], 'new.json': head[path] });
  return { cwd, args: [CLI, 'diff', 'old.json', 'new.json', '--format', 'json'] };
}

export function print(name, { ratio, milliseconds, megabytes }, against, { most = Infinity, memory = Infinity }) {
  const holds = ratio <= most && megabytes <= memory;
  if (!holds) process.exitCode = 1;
  const figures = `${ratio.toFixed(2).padStart(6)} x ${against}; ${Math.round(milliseconds)} ms, ${Math.round(megabytes)} MB`;
  const verdict = Math.min(most, memory) === Infinity ? '    ' : holds ? 'ok  ' : 'OVER';
  console.log(`${verdict} ${name.padEnd(38)} ${figures}`);
}

export function againstEmpty(name, subject, rounds, limits) {
  print(name, sideBySide(subject, EMPTY_NODE, rounds), 'an empty Node process', limits);
}

export function tenfold(name, size, make) {
  const [small, large] = [make(size), make(size * 10)];
  const result = sideBySide(large, small, 3);
  const growth = result.megabytes / peakMegabytes(small);
  const limits = { most: 12, memory: (12 * result.megabytes) / growth };
  print(`${name}, ${size} to ${size * 10}`, result, `the time and ${growth.toFixed(2)} x the memory`, limits);
}
