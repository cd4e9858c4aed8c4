import { randomUUID } from 'node:crypto';
import { lstat, mkdir, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const PREFIX = 'evidence-check-bot-';
/** Longer than any check may run, so no other server's folder is taken. */
const STALE_MS = 3_600_000;

export function newScratchPath(): string {
  return join(resolve(tmpdir()), PREFIX + randomUUID());
}

export async function inScratch<Result>(folder: string, use: () => Promise<Result>): Promise<Result> {
  await mkdir(folder, { mode: 0o700 });
  try {
    return await use();
  } finally {
    await removeScratch(folder);
  }
}

export function removeScratch(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A folder stays behind only when the server and its check are killed together, as in a power cut. */
export async function sweepScratch(): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => []);
  const folders = names.filter((name) => name.startsWith(PREFIX)).map((name) => join(tmpdir(), name));
  await Promise.allSettled(
    folders.map(async (folder) => {
      if (Date.now() - (await lstat(folder)).mtimeMs > STALE_MS) await removeScratch(folder);
    }),
  );
}
