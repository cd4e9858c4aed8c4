// Each child process gets one temporary folder, which holds all of its scratch repositories.
import { randomUUID } from 'node:crypto';
import { lstat, mkdir, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const PREFIX = 'evidence-check-bot-';
/** Longer than any check may run, so that a folder which another server is using is never removed. */
const STALE_MS = 3_600_000;

export function newJobFolderPath(): string {
  return join(resolve(tmpdir()), PREFIX + randomUUID());
}

export async function inJobFolder<Result>(folder: string, use: () => Promise<Result>): Promise<Result> {
  await mkdir(folder, { mode: 0o700 });
  try {
    return await use();
  } finally {
    await removeJobFolder(folder);
  }
}

export function removeJobFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/**
 * Removes old folders. One is left behind only when the server and its child are killed together, as in a power cut.
 */
export async function removeStaleJobFolders(): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => []);
  const folders = names.filter((name) => name.startsWith(PREFIX)).map((name) => join(tmpdir(), name));
  await Promise.allSettled(
    folders.map(async (folder) => {
      if (Date.now() - (await lstat(folder)).mtimeMs > STALE_MS) await removeJobFolder(folder);
    }),
  );
}
