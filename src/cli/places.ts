// The places in the repository that a user names on the command line.
import { join, resolve } from 'node:path';
import { parseRange, splitPlace, splitSymbol } from '../arguments/place.js';
import { findDefinition } from '../citations/text/symbols.js';
import { describeUnresolved } from '../citations/words/fate.js';
import { CannotRun } from '../model/errors.js';
import { folderOf } from '../text/paths.js';
import { quote, shellWord } from '../text/phrases.js';
import { noSuchFile } from './files.js';
import { correctedPath, exists, pathInWorkspace, pathOfOperand, type Workspace } from './workspace.js';

export interface PlaceOperand {
  typed: string;
  /** From the repository's root. It need not exist. */
  path: string;
  lines: { start: number; end: number } | null;
}

const isOnDisk = (typed: string, workspace: Workspace): boolean =>
  exists(resolve(workspace.cwd, correctedPath(typed, workspace)));

/** Reads `PATH`, `PATH:LINE` or `PATH:START-END`. */
export function parsePlace(operand: string, workspace: Workspace): PlaceOperand {
  const isWholePath = isOnDisk(operand, workspace);
  const { name, range } = isWholePath ? { name: operand } : splitPlace(operand);
  const typed = correctedPath(name, workspace);
  const path = pathInWorkspace(typed, workspace);
  if (path === null)
    throw new CannotRun(`${quote(name)} is outside the repository, and only files inside it are cited.`);
  expectNoInnerRepository(path, workspace);
  if (range === undefined) return { typed, path, lines: null };
  return { typed, path, lines: parseRange(range, name) };
}

/** Also reads `PATH#SYMBOL`, as the lines of that definition. */
export async function parsePlaceOrSymbol(operand: string, workspace: Workspace): Promise<PlaceOperand> {
  const { tree, cwd } = workspace;
  const isFile = (typed: string): boolean => tree.kind(pathOfOperand(typed, workspace) ?? '') === 'file';
  const { name, symbol } = isOnDisk(operand, workspace) ? { name: operand } : splitSymbol(operand, isFile);
  const place = parsePlace(name, workspace);
  const { typed, path, lines } = place;
  if (tree.kind(path) === 'directory' && (lines || symbol))
    throw new CannotRun(`${quote(typed)} is a folder, which has no ${lines ? 'lines' : 'symbols'}.`);
  if (symbol === undefined) return place;
  if (tree.kind(path) === 'missing') throw noSuchFile(typed, cwd);
  const found = await findDefinition(tree, path, symbol);
  if ('unresolved' in found) {
    const advice = `To name lines, write ${shellWord(`${typed}:START-END`)}.`;
    throw new CannotRun(`${describeUnresolved(path, symbol, found.unresolved)} ${advice}`);
  }
  return { ...place, lines: { start: found.start_line, end: found.end_line } };
}

/** Outside a repository, refuses a file inside one: from here, everything that it cites would seem to be missing. */
export function expectNoInnerRepository(path: string, { root, repository }: Workspace): void {
  if (repository) return;
  for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
    if (!exists(join(root, folder, '.git'))) continue;
    throw new CannotRun(`${quote(path)} belongs to the repository in ${quote(folder)}. Run the command there.`);
  }
}
