// Runs a job in a child process, with limits on its time and memory.
import { type ChildProcess, spawn } from 'node:child_process';
import type { CheckJob } from '../github/check.js';
import type { DraftFailure, DraftJob, ReviewDraft } from '../github/decisions/draft.js';
import { messageOf } from '../model/errors.js';
import { SETTINGS_PATH } from '../model/settings.js';
import { counted, grouped } from '../text/phrases.js';
import { CHILD_VARIABLE, type ChildCheckResult, type ChildInput, OUT_OF_MEMORY } from './child-protocol.js';
import { newJobFolderPath, removeJobFolder } from './job-folder.js';
import type { Environment, Limits } from './settings.js';

/**
 * The environment variables that Node and git need to start and to reach GitHub. None of the bot's settings is passed.
 */
const INHERITED_VARIABLES =
  /^(?:PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|LD_LIBRARY_PATH|(?:HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|CURL_CA_BUNDLE|NODE_(?:OPTIONS|EXTRA_CA_CERTS|USE_\w+)|GIT_\w+)$/i;
const MAX_KEPT_STDERR = 16_384;
/** Windows has no process groups, but there a process's children end with it. */
const HAS_GROUPS = process.platform !== 'win32';
const LIMIT_REMEDY = `Leave the largest documents out with "exclude" in ${SETTINGS_PATH}, or ask for a higher`;

export interface LaunchOptions {
  /** The path of the file that started the server. */
  launcher: string;
  env: Environment;
  limits: Limits;
}

export type ChildRequest<Job> = Pick<ChildInput, 'apiUrl' | 'repository'> & { job: Omit<Job, 'scratchParent'> };

/** `died` is a reason that may be published. `stderr` is only for the log. */
type ChildExit<Result> = Result | { died: string; stderr?: string };

export const checkInChild = inChild<CheckJob, ChildCheckResult>;
export const draftInChild = inChild<DraftJob, ReviewDraft | DraftFailure>;

/** When it resolves, the child process, its git processes and its scratch folder are gone. */
async function inChild<Job extends ChildInput['job'], Result>(
  request: ChildRequest<Job>,
  launch: LaunchOptions,
  stop: AbortSignal,
): Promise<ChildExit<Result>> {
  const job = { ...request.job, scratchParent: newJobFolderPath() } as Job;
  try {
    return await supervise(
      { ...request, job, megabytes: launch.limits.megabytes, serverPid: process.pid },
      launch,
      stop,
    );
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    return { died: `The bot could not start the check (${cause}). Run it again, or tell whoever runs the bot.` };
  } finally {
    // The child removes it, unless it was killed.
    await removeJobFolder(job.scratchParent);
  }
}

function supervise<Result>(
  input: ChildInput,
  { launcher, env, limits }: LaunchOptions,
  stop: AbortSignal,
): Promise<ChildExit<Result>> {
  const scratch = input.job.scratchParent;
  const child = spawn(process.execPath, [`--max-old-space-size=${limits.megabytes}`, launcher, 'serve'], {
    env: {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => INHERITED_VARIABLES.test(name))),
      TMPDIR: scratch,
      TEMP: scratch,
      TMP: scratch,
      [CHILD_VARIABLE]: '1',
    },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    detached: HAS_GROUPS,
    windowsHide: true,
  });
  return new Promise((resolve, reject) => {
    let exit: ChildExit<Result> | undefined;
    let stderr = '';
    const end = (how: ChildExit<Result>): void => {
      exit ??= how;
      killWithChildren(child);
    };
    const deadline = setTimeout(() => end({ died: overTime(limits) }), limits.seconds * 1000);
    const stopNow = (): void => end({ died: 'The bot was stopped in the middle of the check. Run it again.' });
    stop.addEventListener('abort', stopNow);
    child.stderr?.on('data', (chunk: Buffer) => {
      if (stderr.length < MAX_KEPT_STDERR) stderr += chunk;
    });
    child.on('message', (result) => end(result as Result));
    child.on('error', reject);
    child.on('exit', () => killWithChildren(child));
    child.on('close', (status, signal) => {
      clearTimeout(deadline);
      stop.removeEventListener('abort', stopNow);
      if (stderr.includes(OUT_OF_MEMORY)) exit ??= { died: overMemory(limits) };
      resolve(exit ?? { died: crashed(status, signal), stderr: stderr.replaceAll(input.job.token, '[redacted]') });
    });
    // Sending fails only if the child has died, which `close` reports.
    child.on('spawn', () => (stop.aborted ? stopNow() : child.send(input, () => {})));
  });
}

function killWithChildren(child: ChildProcess): void {
  if (child.pid === undefined) return;
  try {
    if (HAS_GROUPS) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // They have all gone already.
  }
}

function overTime({ seconds }: Limits): string {
  return `The check was stopped at its time limit of ${counted(seconds, 'second')}. Run it again if GitHub was slow. ${LIMIT_REMEDY} CHECK_TIMEOUT_SECONDS on the bot.`;
}

function overMemory({ megabytes }: Limits): string {
  return `The check was stopped at its memory limit of ${grouped(megabytes)} MB. ${LIMIT_REMEDY} CHECK_MEMORY_MB on the bot.`;
}

function crashed(status: number | null, signal: string | null): string {
  const how = signal === null ? `exited with status ${status}` : `was killed by ${signal}`;
  return `The check's process ${how} before it had a result. Run it again, or tell whoever runs the bot.`;
}
