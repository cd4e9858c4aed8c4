import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { remembered } from '../collections/memo.js';
import { folderSnapshot } from '../git/folder.js';
import { type LocalRepository, openRepository } from '../git/local.js';
import { isLock, REVIEWS_FOLDER } from '../model/settings.js';
import type { FileRead, History, Snapshot } from '../model/snapshot.js';
import { realPath } from '../output/protect-inputs.js';
import { isWithin } from '../text/paths.js';
import type { Terminal } from './command.js';
import { isAFolder, noSuchFile, readInput } from './files.js';

/** The work tree, or the current folder outside a repository. */
export interface Workspace {
  /** Absolute. */
  root: string;
  /** The folder that the command runs in. */
  cwd: string;
  tree: Snapshot;
  history: History | null;
  repository: LocalRepository | null;
}

export async function inWorkspace<T>(terminal: Terminal, work: (workspace: Workspace) => Promise<T>): Promise<T> {
  const repository = await openRepository(terminal.cwd);
  const root = realpathSync.native(repository?.root ?? terminal.cwd);
  try {
    const tree = repository?.workTree ?? folderSnapshot(root);
    return await work({ root, cwd: terminal.cwd, tree, history: repository?.history ?? null, repository });
  } finally {
    await repository?.close();
  }
}

export function exists(file: string): boolean {
  try {
    return lstatSync(file) !== undefined;
  } catch {
    return false;
  }
}

/**
 * Corrects a typed path that does not exist from the current folder. It may have `\` for `/`, or start at the
 * repository's root, as the paths in diagnostics do.
 */
export function correctedPath(typed: string, { root, cwd }: Workspace): string {
  const slashed = typed.replaceAll('\\', '/');
  return [typed, slashed, resolve(root, slashed)].find((path) => exists(resolve(cwd, path))) ?? slashed;
}

/** The repository path of what the user typed, which need not exist; null when it lies outside the workspace. */
export function pathInWorkspace(typed: string, { root, cwd, repository }: Workspace): string | null {
  const file = resolve(cwd, typed);
  const path = relative(root, join(realPath(dirname(file)), basename(file)));
  if (path === '..' || path.startsWith(`..${sep}`) || isAbsolute(path)) return null;
  const slashed = path.replaceAll(sep, '/');
  return repository?.workTree.trackedPath(slashed) ?? slashed;
}

export const pathOfOperand = (operand: string, workspace: Workspace): string | null =>
  pathInWorkspace(correctedPath(operand, workspace), workspace);

export interface GivenFiles {
  /** Repository paths; a file outside the workspace keeps the path that was typed. */
  given: string[];
  loose: Map<string, FileRead>;
}

export function givenFiles(operands: readonly string[], workspace: Workspace): GivenFiles {
  const loose = new Map<string, FileRead>();
  const paths = operands.map((operand) => {
    const typed = correctedPath(operand, workspace);
    const path = pathInWorkspace(typed, workspace);
    const kind = path === null ? null : workspace.tree.kind(path);
    if (kind === 'missing') throw noSuchFile(typed, workspace.cwd);
    if (kind === 'directory') throw isAFolder(typed);
    if (path !== null) return path;
    const shown = typed.replaceAll(sep, '/');
    loose.set(shown, readInput(typed, workspace.cwd));
    return shown;
  });
  return { given: [...new Set(paths)], loose };
}

/**
 * The work tree for a command that rewrites these documents, locks or reviews. Those files are read as they are on
 * disk, not as git would store them, so that an edit keeps their line ends and encoding. Each is read once: what a
 * change is made from must be what it is later compared with.
 */
export function withRawDocuments({ root, tree }: Workspace, documents: readonly string[]): Snapshot {
  const rewritable = new Set(documents);
  const isOnDisk = (path: string): boolean =>
    (rewritable.has(path) || isLock(path) || isWithin(path, REVIEWS_FOLDER)) &&
    tree.kind(path) === 'file' &&
    exists(join(root, path));
  const readRaw = remembered((path: string) => readInput(join(root, path), root));
  return {
    ...tree,
    blobId: (path) => (isOnDisk(path) ? null : tree.blobId(path)),
    read: async (path) => (isOnDisk(path) ? readRaw(path) : tree.read(path)),
  };
}
