import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { Readable } from 'node:stream';
import { CannotRun } from '../model/errors.js';
import { quote, safeText } from '../text/phrases.js';

/** Where git runs, and what is added to its environment. */
export interface GitDirectory {
  cwd: string;
  env?: Readonly<Record<string, string>>;
}

type GitInput = string | AsyncIterable<string | Buffer>;

export interface GitResult {
  /** Null when a signal ended it. */
  status: number | null;
  stdout: Buffer;
  stderr: string;
}

/**
 * Variables that a hook or a shell may have set, and that would point git at another repository or change its output.
 */
const DROPPED_VARIABLES =
  /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;

function environment(directory: GitDirectory): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !DROPPED_VARIABLES.test(name))),
    LC_ALL: 'C',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_LAZY_FETCH: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    ...directory.env,
  };
}

/** Lets git fetch missing objects of a partial clone. Used for history walks, where only git knows which it needs. */
export function withLazyFetch(directory: GitDirectory): GitDirectory {
  return { cwd: directory.cwd, env: { ...directory.env, GIT_NO_LAZY_FETCH: process.env.GIT_NO_LAZY_FETCH ?? '0' } };
}

/** Forbids every transport. Older versions of git have no other way to stop a partial clone from fetching. */
export function offline({ cwd, env }: GitDirectory): GitDirectory {
  return { cwd, env: { ...env, GIT_ALLOW_PROTOCOL: 'none' } };
}

/** Lets git also read the objects of other repositories. */
export function withAlternates({ cwd, env }: GitDirectory, ...objectsDirs: string[]): GitDirectory {
  const entries = objectsDirs.map((dir) => (dir.includes(delimiter) ? quotedForGit(dir) : dir));
  return { cwd, env: { ...env, GIT_ALTERNATE_OBJECT_DIRECTORIES: entries.join(delimiter) } };
}

export function quotedForGit(path: string): string {
  return `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}

/** `core.fsmonitor` names a program to run, so it is turned off: reading a repository must not run its programs. */
const SETTINGS = ['-c', 'core.fsmonitor='];

// Otherwise Windows looks for `git.exe` in the repository before it looks in PATH.
if (process.platform === 'win32') process.env.NoDefaultCurrentDirectoryInExePath = '1';

/** Keeps a user's settings out of what `git log` prints. */
export const PLAIN_LOG = [
  '--no-color',
  '--no-show-signature',
  '--no-notes',
  '--no-ext-diff',
  '--no-textconv',
  '--encoding=UTF-8',
];

export function startGit(directory: GitDirectory, args: readonly string[]): ChildProcessWithoutNullStreams {
  const child = spawn('git', [...SETTINGS, ...args], {
    cwd: directory.cwd,
    env: environment(directory),
    windowsHide: true,
  });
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

/** A line that starts with `remote:` is about the server's disk. */
const DISK_IS_FULL = /^(?!remote:).*(?:No space left on device|Out of diskspace|Disk quota exceeded)/m;

export const isDiskFull = (error: unknown): boolean =>
  ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '');

export function diskFull(folder: string): CannotRun {
  return new CannotRun(
    `The disk is full at ${quote(folder, 4096)}. Free some space there, then run the command again.`,
  );
}

/** Runs git and does not throw on a non-zero status, unless the disk is full. The signal kills it. */
export function tryGit(
  directory: GitDirectory,
  args: readonly string[],
  input: GitInput = '',
  signal?: AbortSignal,
): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = startGit(directory, args);
    const output: Buffer[] = [];
    let stderr = '';
    const abort = (): void => {
      child.kill();
      // A transport helper may outlive git and hold the pipes open.
      child.stdout.destroy();
      child.stderr.destroy();
    };
    signal?.addEventListener('abort', abort);
    child.stdout.on('data', (chunk: Buffer) => output.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    child.on('error', (error) => reject(cannotStart(error)));
    child.on('close', (status) => {
      signal?.removeEventListener('abort', abort);
      if (status !== 0 && DISK_IS_FULL.test(stderr))
        reject(diskFull(directory.env?.GIT_OBJECT_DIRECTORY ?? directory.cwd));
      else resolve({ status, stdout: Buffer.concat(output), stderr });
    });
    // Even an empty write fails once git has exited, and an error is slow to make.
    if (typeof input === 'string') child.stdin.end(input || undefined);
    else {
      const failed = (error: Error): void => {
        abort();
        reject(error);
      };
      Readable.from(input).on('error', failed).pipe(child.stdin);
    }
  });
}

/** Runs git and returns its stdout. Throws `CannotRun` if it fails. */
export async function git(directory: GitDirectory, args: readonly string[], input: GitInput = ''): Promise<string> {
  const { status, stdout, stderr } = await tryGit(directory, args, input);
  if (status !== 0) throw gitFailed(args, stderr);
  return stdout.toString();
}

/** Like `git`, for the few callers that cannot be asynchronous. */
export function gitSync(directory: GitDirectory, args: readonly string[]): string {
  const options = {
    cwd: directory.cwd,
    env: environment(directory),
    windowsHide: true,
    maxBuffer: Number.POSITIVE_INFINITY,
  };
  const { error, status, stdout, stderr } = spawnSync('git', [...SETTINGS, ...args], options);
  if (error) throw cannotStart(error);
  if (status !== 0) throw gitFailed(args, stderr.toString());
  return stdout.toString();
}

export function gitFailed(args: readonly string[], stderr: string): CannotRun {
  const command = args.find((arg, at) => arg !== '-c' && args[at - 1] !== '-c');
  return new CannotRun(`git ${command} failed: ${errorLineIn(stderr)}`);
}

/** The first fatal or error line that git printed, or else its last line. */
export function errorLineIn(stderr: string): string {
  const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const line = lines.find((text) => /^(?:fatal|error): /.test(text)) ?? lines.at(-1) ?? 'it gave no reason';
  return safeText(line.replace(/^(?:fatal|error): /, ''), 300);
}

/** Splits git's output, in which every record is terminated by `end`. */
export function splitOutput(output: string, end: '\n' | '\0' = '\n'): string[] {
  return output.split(end).slice(0, -1);
}

export function asInput(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
