// The temporary files of a command that writes. Each is named for its process, so other commands can tell whether it is
// in use, and must be waited for, or was left by a command that was killed.
import { hash } from 'node:crypto';
import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';

const TEMPORARY_NAME = /^\.evidence-check-([0-9a-f]{12})-(\d+)-\d+\.tmp$/;

/** No command writes for this long. It settles what a process id cannot: one that was reused, or is another machine's. */
const ABANDONED_AFTER_MS = 10 * 60_000;

const machine = hash('sha256', hostname()).slice(0, 12);
let count = 0;

export const temporaryIn = (folder: string): string =>
  join(folder, `.evidence-check-${machine}-${process.pid}-${count++}.tmp`);

export const isTemporary = (file: string): boolean => TEMPORARY_NAME.test(basename(file));

export function temporariesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter(isTemporary)
    .map((name) => join(folder, name));
}

/** Takes other commands' temporary files. Removes those that were left behind, and returns those in use. */
export function removeAbandoned(files: readonly string[]): string[] {
  return files.filter((file) => {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return false;
    const [, owner, id] = TEMPORARY_NAME.exec(basename(file)) ?? [];
    const isInUse = Date.now() - stats.mtimeMs < ABANDONED_AFTER_MS && (owner !== machine || isRunning(Number(id)));
    if (!isInUse) rmSync(file, { force: true });
    return isInUse;
  });
}

function isRunning(id: number): boolean {
  try {
    // Signal 0 only asks whether there is such a process.
    return id !== process.pid && process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
