// Applies file changes to the work tree, so that no file is ever half written and no other command's change is lost.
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
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { diskFull, isDiskFull } from '../git/process.js';
import { CannotRun, messageOf } from '../model/errors.js';
import type { FileChange } from '../model/repair.js';
import { REVIEWS_FOLDER } from '../model/settings.js';
import { folderOf, isWithin } from '../text/paths.js';
import { quote, shellWord } from '../text/phrases.js';
import { isTemporary, removeAbandoned, temporariesIn, temporaryIn } from './temporary-files.js';
import { exists, type GivenFiles, type Workspace } from './workspace.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** How often, and about how long each time, another command that is writing is waited for. */
const MAX_WAITS = 100;
const WAIT_MS = 50;
const MAX_WAITS_FOR_CLOSE = 20;

interface Staged extends FileChange {
  file: string;
  temporary: string;
}

/** Refuses, and writes nothing, if a file is no longer as it was read. */
export async function writeFiles(
  changes: readonly FileChange[],
  workspace: Workspace & Partial<GivenFiles>,
): Promise<void> {
  const { root, cwd, tree, loose } = workspace;
  await expectCheckedOut(
    changes.map(({ path }) => path).filter((path) => !loose?.has(path)),
    workspace,
  );
  for (const path of (await tree.paths()).filter(isTemporary)) {
    withWriteError(path, () => removeAbandoned([join(root, path)]));
  }
  const staged = changes.map((change): Staged => {
    const file = resolve(loose?.has(change.path) ? cwd : root, change.path);
    return { ...change, file, temporary: temporaryIn(dirname(file)) };
  });
  for (let waits = 0; ; waits++) {
    const inTheWay = writeIfAlone(staged);
    if (inTheWay === undefined) return;
    if (waits === MAX_WAITS) {
      throw new CannotRun(
        `Another command is writing in ${quote(dirname(inTheWay))}, so nothing was written. ` +
          `Run this one again when it has ended. If none is running, delete ${quote(basename(inTheWay))} there.`,
      );
    }
    // Two commands that gave way to each other must not come back together.
    await pause(2 * WAIT_MS * Math.random());
  }
}

/** Outside a sparse checkout, git would not add a new file, and a tracked one is not on disk to be changed. */
async function expectCheckedOut(paths: readonly string[], { repository }: Workspace): Promise<void> {
  for (const [folder, path] of new Map(paths.map((path) => [folderOf(path), path]))) {
    if (!(await repository?.isOutsideCheckout(path))) continue;
    const wanted = isWithin(path, REVIEWS_FOLDER) ? folderOf(REVIEWS_FOLDER) : folder || `/${path}`;
    throw new CannotRun(
      `${quote(path)} is outside your sparse checkout, where git adds no file, so nothing was written. ` +
        `At the repository's root, run \`git sparse-checkout add ${shellWord(wanted)}\`, then this command again.`,
    );
  }
}

/**
 * Marks each folder and only then looks for other commands' marks, so of two at once at least one sees the other.
 * It then returns that mark. Otherwise it writes every file to a temporary name, and renames them when all are written.
 */
function writeIfAlone(staged: readonly Staged[]): string | undefined {
  const marks: string[] = [];
  // A signal that has a listener is handled only after this synchronous code, so it cannot leave a temporary file
  // behind.
  const ignoreSignal = (): void => {};
  for (const signal of SIGNALS) process.on(signal, ignoreSignal);
  try {
    for (const [folder, path] of new Map(staged.map(({ file, path }) => [dirname(file), path]))) {
      const [inTheWay] = withWriteError(path, () => {
        const mark = temporaryIn(folder);
        mkdirSync(folder, { recursive: true });
        closeSync(openSync(mark, 'wx'));
        marks.push(mark);
        return removeAbandoned(temporariesIn(folder).filter((file) => file !== mark));
      });
      if (inTheWay !== undefined) return inTheWay;
    }
    for (const one of staged) withWriteError(one.path, () => stage(one));
    for (const { path, temporary, file, after } of staged) {
      withWriteError(path, () => whenClosed(() => (after === null ? unlinkSync(file) : renameSync(temporary, file))));
    }
    return undefined;
  } finally {
    for (const file of [...staged.map(({ temporary }) => temporary), ...marks]) {
      if (exists(file)) whenClosed(() => unlinkSync(file));
    }
    for (const signal of SIGNALS) process.off(signal, ignoreSignal);
  }
}

/** Windows does not replace or delete a file while another program has it open, as a virus scanner briefly does. */
function whenClosed(step: () => void, waitsLeft = MAX_WAITS_FOR_CLOSE): void {
  try {
    step();
  } catch (error) {
    if (waitsLeft === 0 || !['EPERM', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    whenClosed(step, waitsLeft - 1);
  }
}

function withWriteError<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const reason = isDiskFull(error) ? diskFull(folderOf(path) || '.').message : messageOf(error);
    throw new CannotRun(`Cannot write ${quote(path)}, which is left as it was: ${reason}`);
  }
}

function stage({ file, temporary, before, after }: Staged): void {
  const old = lstatSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error('it is a symlink or not a regular file. Name the file itself.');
  const isAsRead = old && before ? readFileSync(file).equals(before) : !old && !before;
  if (!isAsRead) throw new Error('it changed while the command ran. Run it again.');
  if (after === null) return;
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
