import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { once } from '../collections/memo.js';
import { CannotRun } from '../model/errors.js';
import { quote } from '../text/phrases.js';
import { type GitDirectory, git } from './process.js';

const scratchFolders = new Set<string>();

const removeScratchOnExit = once(() => {
  const removeAll = (): void => scratchFolders.forEach(removeScratch);
  process.on('exit', removeAll);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    const stop = (): void => {
      // The Action and the bot handle signals themselves, and the exit handler then removes the folders.
      if (process.listenerCount(signal) > 1) return;
      removeAll();
      // Windows cannot send SIGHUP.
      process.off(signal, stop).kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
    };
    process.prependListener(signal, stop);
  }
});

/** A new temporary folder. End it with `removeScratch`; if the process is stopped first, it is removed then. */
export function makeScratch(parent: string): string {
  removeScratchOnExit();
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
  try {
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    scratchFolders.delete(dir);
  } catch {
    // Windows keeps a folder that a program still has open. That spoils no result, and it is tried again at exit.
  }
}

/** An empty bare repository. It names no remote, so a read can never fetch. End it with `closeScratch`. */
export async function scratchRepository(parent: string, objectFormat: string): Promise<GitDirectory> {
  const cwd = makeScratch(parent);
  const directory = { cwd, env: { GIT_DIR: cwd } };
  try {
    await git(directory, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
    return directory;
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
