// Applies file changes to the work tree, so that no file is ever half written.
import { randomBytes } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun, messageOf } from '../model/errors.js';
import type { FileChange } from '../model/repair.js';
import { quote } from '../text/phrases.js';
import type { Workspace } from './workspace.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Staged extends FileChange {
  file: string;
  temporary: string;
}

/** Writes each new file in full beside its place, and renames none into place until all are written. */
export function writeFiles(changes: readonly FileChange[], fileOf: (path: string) => string): void {
  const staged = changes.map((change): Staged => {
    const file = fileOf(change.path);
    return { ...change, file, temporary: join(dirname(file), `.evidence-check-${randomBytes(6).toString('hex')}.tmp`) };
  });
  // While a signal has a listener it waits for this synchronous code, so it cannot leave a temporary file behind.
  const finishFirst = (): void => {};
  for (const signal of SIGNALS) process.on(signal, finishFirst);
  try {
    for (const one of staged) writing(one.path, () => stage(one));
    for (const { path, temporary, file, after } of staged) {
      writing(path, () => (after === null ? rmSync(file) : renameSync(temporary, file)));
    }
  } finally {
    for (const { temporary } of staged) if (lstatSync(temporary, { throwIfNoEntry: false })) rmSync(temporary);
    for (const signal of SIGNALS) process.off(signal, finishFirst);
  }
}

function writing(path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    throw new CannotRun(`Cannot write ${quote(path)}, which is left as it was: ${messageOf(error)}`);
  }
}

function stage({ file, temporary, before, after }: Staged): void {
  const old = lstatSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error('it is a symlink or no regular file. Name the file itself.');
  const isAsRead = old && before ? readFileSync(file).equals(before) : !old && !before;
  if (!isAsRead) throw new Error('it changed while the command ran. Run it again.');
  if (after === null) return;
  mkdirSync(dirname(file), { recursive: true });
  const descriptor = openSync(temporary, 'wx', old ? 0o600 : 0o666);
  try {
    writeFileSync(descriptor, after);
    // Run as root, in a container say, it must not take the file from its owner.
    if (old && old.uid !== 0 && fstatSync(descriptor).uid === 0) fchownSync(descriptor, old.uid, old.gid);
    if (old) fchmodSync(descriptor, old.mode & 0o7777);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A warning if git ignores a new file, as a pattern such as `*.lock` makes it do. Reviews share their folder, so one tells. */
export async function ignoredAmong(changes: readonly FileChange[], { repository }: Workspace): Promise<string[]> {
  const added = changes.find(({ before }) => before === null);
  if (!added || !(await repository?.isIgnored(added.path))) return [];
  return [`Git ignores ${added.path}, so it would not be committed. Add an exception for it to .gitignore.`];
}
