import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { once } from '../collections/memo.js';
import { CannotRun } from '../model/errors.js';
import { quote } from '../text/phrases.js';
import { type GitDirectory, git, gitFailed, tryGit } from './process.js';

const scratchFolders = new Set<string>();

const removeScratchAtEnd = once(() => {
  const removeAll = (): void => scratchFolders.forEach(removeScratch);
  process.on('exit', removeAll);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    const stop = (): void => {
      // The Action and the bot handle signals themselves, and the folders go when they exit.
      if (process.listenerCount(signal) > 1) return;
      removeAll();
      process.off(signal, stop).kill(process.pid, signal);
    };
    process.prependListener(signal, stop);
  }
});

/** A new temporary folder. End it with `removeScratch`; if the process is stopped first, it is removed then. */
export function makeScratch(parent: string): string {
  removeScratchAtEnd();
  try {
    const dir = mkdtempSync(join(resolve(parent), 'evidence-check-'));
    scratchFolders.add(dir);
    return dir;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CannotRun(
      `Cannot make a temporary folder in ${quote(parent)} (${code}). Check that you may write there.`,
    );
  }
}

export function removeScratch(dir: string): void {
  rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  scratchFolders.delete(dir);
}

/** An empty bare repository. It names no remote, so a read can never fetch. End it with `closeScratch`. */
export async function scratchRepository(parent: string, objectFormat: string): Promise<GitDirectory> {
  const cwd = makeScratch(parent);
  const place = { cwd, env: { GIT_DIR: cwd } };
  try {
    await git(place, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
    return place;
  } catch (error) {
    removeScratch(cwd);
    throw error;
  }
}

/** Closes everything that uses a scratch repository, and then removes it. */
export async function closeScratch(scratch: GitDirectory, users: readonly { close(): Promise<void> }[]): Promise<void> {
  await Promise.allSettled(users.map((user) => user.close()));
  removeScratch(scratch.cwd);
}

/** The same repository, which also sees the objects in another's folder. */
export function borrowing(place: GitDirectory, objectsDir: string): GitDirectory {
  const entry = objectsDir.includes(delimiter) ? `"${objectsDir.replace(/["\\]/g, '\\$&')}"` : objectsDir;
  return { cwd: place.cwd, env: { ...place.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: entry } };
}

/** Forbids every transport. Older versions of git have no other way to stop a partial clone from fetching. */
export function offline({ cwd, env }: GitDirectory): GitDirectory {
  return { cwd, env: { ...env, GIT_ALLOW_PROTOCOL: 'none' } };
}

export type WriteCopy = (side: 'a' | 'b', name: string, content: string | Buffer) => void;

/** What `git diff` prints for two temporary folders, `a` and `b`. No setting or attribute of the machine applies. */
export async function diffCopies(
  options: readonly string[],
  fill: (write: WriteCopy) => void | Promise<void>,
): Promise<Buffer> {
  const cwd = makeScratch(tmpdir());
  try {
    for (const side of ['a', 'b']) mkdirSync(join(cwd, side));
    await fill((side, name, content) => writeFileSync(join(cwd, side, name), content));
    const nowhere = join(cwd, 'none');
    const env = {
      GIT_DIR: nowhere,
      GIT_CONFIG_GLOBAL: nowhere,
      XDG_CONFIG_HOME: nowhere,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_ATTR_NOSYSTEM: '1',
      GIT_CONFIG_COUNT: '0',
      GIT_CONFIG_PARAMETERS: '',
    };
    const args = ['diff', '--no-index', '--no-color', '--no-ext-diff', '--no-textconv', ...options, '--', 'a', 'b'];
    const { status, stdout, stderr } = await tryGit({ cwd, env }, args);
    // Status 1 means that they differ, but also that one could not be read.
    if (status !== 0 && (status !== 1 || stdout.length === 0)) throw gitFailed(args, stderr);
    return stdout;
  } finally {
    removeScratch(cwd);
  }
}
