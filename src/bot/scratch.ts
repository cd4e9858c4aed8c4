import { mkdtempSync } from 'node:fs';
import { lstat, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const PREFIX = 'evidence-check-bot-';
/** Longer than any check may run, so no other server's folder is taken. */
const STALE_MS = 3_600_000;

export function makeScratch(): string {
  return mkdtempSync(join(resolve(tmpdir()), PREFIX));
}

export function removeScratch(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A server that is killed just before a check's process starts, or just after it ends, leaves its folder behind. */
export async function sweepScratch(): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => []);
  const folders = names.filter((name) => name.startsWith(PREFIX)).map((name) => join(tmpdir(), name));
  await Promise.allSettled(
    folders.map(async (folder) => {
      if (Date.now() - (await lstat(folder)).mtimeMs > STALE_MS) await removeScratch(folder);
    }),
  );
}
