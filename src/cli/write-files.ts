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

/** Writes every file to a temporary name first, and renames them only when all have been written. */
export function writeFiles(changes: readonly FileChange[], fileOf: (path: string) => string): void {
  const staged = changes.map((change): Staged => {
    const file = fileOf(change.path);
    return { ...change, file, temporary: join(dirname(file), `.evidence-check-${randomBytes(6).toString('hex')}.tmp`) };
  });
  // A signal that has a listener is handled only after this synchronous code, so it cannot leave a temporary file
  // behind.
  const ignoreSignal = (): void => {};
  for (const signal of SIGNALS) process.on(signal, ignoreSignal);
  try {
    for (const one of staged) withWriteError(one.path, () => stage(one));
    for (const { path, temporary, file, after } of staged) {
      withWriteError(path, () => (after === null ? rmSync(file) : renameSync(temporary, file)));
    }
  } finally {
    for (const { temporary } of staged) if (lstatSync(temporary, { throwIfNoEntry: false })) rmSync(temporary);
    for (const signal of SIGNALS) process.off(signal, ignoreSignal);
  }
}

function withWriteError(path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    throw new CannotRun(`Cannot write ${quote(path)}, which is left as it was: ${messageOf(error)}`);
  }
}

function stage({ file, temporary, before, after }: Staged): void {
  const old = lstatSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error('it is a symlink or not a regular file. Name the file itself.');
  const isAsRead = old && before ? readFileSync(file).equals(before) : !old && !before;
  if (!isAsRead) throw new Error('it changed while the command ran. Run it again.');
  if (after === null) return;
  mkdirSync(dirname(file), { recursive: true });
  const descriptor = openSync(temporary, 'wx', old ? 0o600 : 0o666);
  try {
    writeFileSync(descriptor, after);
    // When run as root, as in a container, the file keeps its owner.
    if (old && old.uid !== 0 && fstatSync(descriptor).uid === 0) fchownSync(descriptor, old.uid, old.gid);
    if (old) fchmodSync(descriptor, old.mode & 0o7777);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Warns if git ignores a new file, as with a `*.lock` pattern. The first new file is enough, as reviews share a folder.
 */
export async function warnIfIgnored(changes: readonly FileChange[], { repository }: Workspace): Promise<string[]> {
  const added = changes.find(({ before }) => before === null);
  if (!added || !(await repository?.isIgnored(added.path))) return [];
  return [`Git ignores ${added.path}, so it would not be committed. Add an exception for it to .gitignore.`];
}
