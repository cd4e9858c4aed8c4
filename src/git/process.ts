import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { CannotRun } from '../model/errors.js';
import { safeText } from '../text/phrases.js';

/** Where git runs, and what is added to its environment. */
export interface GitDirectory {
  cwd: string;
  env?: Readonly<Record<string, string>>;
}

export interface GitResult {
  /** Null when a signal ended it. */
  status: number | null;
  stdout: Buffer;
  stderr: string;
}

/** What a hook or a shell may have set that would point git at another repository, or change what it prints. */
const MISLEADING =
  /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;

function environment(place: GitDirectory): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !MISLEADING.test(name))),
    LC_ALL: 'C',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_LAZY_FETCH: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    ...place.env,
  };
}

/** For a walk through history, where only git can tell which objects of a partial clone it needs. */
export function mayFetch(place: GitDirectory): GitDirectory {
  return { cwd: place.cwd, env: { ...place.env, GIT_NO_LAZY_FETCH: process.env.GIT_NO_LAZY_FETCH ?? '0' } };
}

/** Forbids every transport. Older versions of git have no other way to stop a partial clone from fetching. */
export function offline({ cwd, env }: GitDirectory): GitDirectory {
  return { cwd, env: { ...env, GIT_ALLOW_PROTOCOL: 'none' } };
}

/** Lets git also read the objects of another repository. */
export function withAlternates({ cwd, env }: GitDirectory, objectsDir: string): GitDirectory {
  const entry = objectsDir.includes(delimiter) ? `"${objectsDir.replace(/["\\]/g, '\\$&')}"` : objectsDir;
  return { cwd, env: { ...env, GIT_ALTERNATE_OBJECT_DIRECTORIES: entry } };
}

/** A file-system monitor is a program that the repository's own settings name. Reading never starts one. */
const SETTINGS = ['-c', 'core.fsmonitor='];

/** Keeps a user's settings out of what `git log` prints. */
export const PLAIN_LOG = [
  '--no-color',
  '--no-show-signature',
  '--no-notes',
  '--no-ext-diff',
  '--no-textconv',
  '--encoding=UTF-8',
];

export function startGit(place: GitDirectory, args: readonly string[]): ChildProcessWithoutNullStreams {
  const child = spawn('git', [...SETTINGS, ...args], { cwd: place.cwd, env: environment(place), windowsHide: true });
  // When git exits without reading all its input, its status says why.
  child.stdin.on('error', () => {});
  return child;
}

export function cannotStart(error: NodeJS.ErrnoException): CannotRun {
  return new CannotRun(
    error.code === 'ENOENT'
      ? 'The program git was not found. Install git, or add its folder to PATH.'
      : `The program git could not be started (${error.code}).`,
  );
}

/** Runs git to its end, whatever its status. The signal ends it early. */
export function tryGit(
  place: GitDirectory,
  args: readonly string[],
  input = '',
  signal?: AbortSignal,
): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = startGit(place, args);
    const output: Buffer[] = [];
    let stderr = '';
    const giveUp = (): void => {
      child.kill();
      // A transport helper may outlive git and hold the pipes open.
      child.stdout.destroy();
      child.stderr.destroy();
    };
    signal?.addEventListener('abort', giveUp);
    child.stdout.on('data', (chunk: Buffer) => output.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    child.on('error', (error) => reject(cannotStart(error)));
    child.on('close', (status) => {
      signal?.removeEventListener('abort', giveUp);
      resolve({ status, stdout: Buffer.concat(output), stderr });
    });
    child.stdin.end(input);
  });
}

/** What git prints. Any failure is `CannotRun`. */
export async function git(place: GitDirectory, args: readonly string[], input = ''): Promise<string> {
  const { status, stdout, stderr } = await tryGit(place, args, input);
  if (status !== 0) throw gitFailed(args, stderr);
  return stdout.toString();
}

/** For the rare answer that a synchronous caller needs. */
export function gitNow(place: GitDirectory, args: readonly string[]): string {
  const options = { cwd: place.cwd, env: environment(place), windowsHide: true, maxBuffer: Number.POSITIVE_INFINITY };
  const { error, status, stdout, stderr } = spawnSync('git', [...SETTINGS, ...args], options);
  if (error) throw cannotStart(error);
  if (status !== 0) throw gitFailed(args, stderr.toString());
  return stdout.toString();
}

export function gitFailed(args: readonly string[], stderr: string): CannotRun {
  return new CannotRun(`git ${args[0]} failed: ${complaintIn(stderr)}`);
}

/** The first fatal or error line that git printed, or else its last line. */
export function complaintIn(stderr: string): string {
  const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const line = lines.find((text) => /^(?:fatal|error): /.test(text)) ?? lines.at(-1) ?? 'it gave no reason';
  return safeText(line.replace(/^(?:fatal|error): /, ''), 300);
}

/** The records of git's output, each of which ends in `end`. */
export function recordsOf(output: string, end: '\n' | '\0' = '\n'): string[] {
  return output.split(end).slice(0, -1);
}

export function asInput(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
