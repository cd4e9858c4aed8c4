// Measures one row of the benchmark, and prints it against its limits.
import { fileURLToPath } from 'node:url';
import { folder, sideBySide, twoCommits, usageOf } from './measure.mjs';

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

/** `most` limits the ratio, `memory` the megabytes and `scratch` the bytes of temporary files. */
export function print(name, result, against, { most, memory = Infinity, scratch = Infinity }) {
  if (most === undefined) throw new Error(`The row "${name}" has no limit.`);
  const { ratio, milliseconds, megabytes, scratchBytes = 0 } = result;
  const holds = ratio <= most && megabytes <= memory && scratchBytes <= scratch;
  if (!holds) process.exitCode = 1;
  const figures = `${ratio.toFixed(2).padStart(6)} x ${against}; ${Math.round(milliseconds)} ms, ${Math.round(megabytes)} MB`;
  const limits = `${most} x${memory === Infinity ? '' : `, ${Math.round(memory)} MB`}`;
  console.log(`${holds ? 'ok  ' : 'OVER'} ${name.padEnd(38)} ${figures} (at most ${limits})`);
}

export function againstEmpty(name, subject, rounds, limits) {
  print(name, sideBySide(subject, EMPTY_NODE, rounds), 'an empty Node process', limits);
}

/** `scratchGrowth` limits how many times the temporary files may grow. */
export function tenfold(name, size, make, scratchGrowth = 12) {
  const [small, large] = [make(size), make(size * 10)];
  const result = sideBySide(large, small, 3);
  const { megabytes, scratchBytes } = usageOf(small);
  const memory = `${(result.megabytes / megabytes).toFixed(2)} x the memory`;
  const scratch = `${scratchBytes} to ${result.scratchBytes} bytes of scratch`;
  const limits = { most: 12, memory: 12 * megabytes, scratch: scratchGrowth * scratchBytes };
  print(`${name}, ${size} to ${size * 10}`, result, `the time, ${memory}, ${scratch}`, limits);
}
