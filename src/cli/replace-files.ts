import { randomBytes } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun, messageOf } from '../model/errors.js';
import { quote } from '../text/phrases.js';

export interface Replacement {
  /** As messages name it. */
  path: string;
  /** Absolute. */
  file: string;
  before: Buffer;
  after: Buffer;
}

/** Writes each new file in full beside the old one, and renames none over its old one until all are written. */
export function replaceFiles(replacements: readonly Replacement[]): void {
  const staged = replacements.map((replacement) => ({
    ...replacement,
    temporary: join(dirname(replacement.file), `.evidence-check-${randomBytes(6).toString('hex')}.tmp`),
  }));
  try {
    for (const one of staged) writing(one.path, () => stage(one));
    for (const { path, temporary, file } of staged) writing(path, () => renameSync(temporary, file));
  } finally {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
  }
}

function writing(path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    throw new CannotRun(`Cannot write ${quote(path)}, which is left as it was: ${messageOf(error)}`);
  }
}

function stage({ file, temporary, before, after }: Replacement & { temporary: string }): void {
  const old = lstatSync(file);
  if (!old.isFile()) throw new Error('it is a symlink or no regular file. Name the file itself.');
  if (!readFileSync(file).equals(before)) throw new Error('it changed while the command ran. Run it again.');
  const descriptor = openSync(temporary, 'wx', 0o600);
  try {
    writeFileSync(descriptor, after);
    // Run as root, in a container say, it must not take the file from its owner.
    if (fstatSync(descriptor).uid === 0 && old.uid !== 0) fchownSync(descriptor, old.uid, old.gid);
    fchmodSync(descriptor, old.mode & 0o7777);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
