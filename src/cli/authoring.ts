// Helpers for the commands that write, repair and explore documents.
import { join, resolve } from 'node:path';
import { parseRange, splitPlace } from '../arguments/place.js';
import { type AuthoringContext, openWorkspaceContext } from '../authoring/context.js';
import { CannotRun } from '../model/errors.js';
import { redact } from '../text/credentials.js';
import { printable } from '../text/lines.js';
import { folderOf } from '../text/paths.js';
import { quote } from '../text/phrases.js';
import { plainJson } from '../text/plain.js';
import type { Arguments, Terminal } from './command.js';
import {
  correctedPath,
  exists,
  type GivenFiles,
  givenFiles,
  inWorkspace,
  pathInWorkspace,
  type Workspace,
  withRawDocuments,
} from './workspace.js';

export interface PlaceOperand {
  typed: string;
  /** From the repository's root. It need not exist. */
  path: string;
  lines: { start: number; end: number } | null;
}

/** Reads `PATH`, `PATH:LINE` or `PATH:START-END`. */
export function parsePlace(operand: string, workspace: Workspace): PlaceOperand {
  const isWholePath = exists(resolve(workspace.cwd, correctedPath(operand, workspace)));
  const { name, range } = isWholePath ? { name: operand } : splitPlace(operand);
  const typed = correctedPath(name, workspace);
  const path = pathInWorkspace(typed, workspace);
  if (path === null)
    throw new CannotRun(`${quote(name)} is outside the repository, and only files inside it are cited.`);
  expectNoInnerRepository(path, workspace);
  if (range === undefined) return { typed, path, lines: null };
  return { typed, path, lines: parseRange(range, name) };
}

/** Outside a repository, refuses a file inside one: from here, everything that it cites would seem to be missing. */
function expectNoInnerRepository(path: string, { root, repository }: Workspace): void {
  if (repository) return;
  for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
    if (!exists(join(root, folder, '.git'))) continue;
    throw new CannotRun(`${quote(path)} belongs to the repository in ${quote(folder)}. Run the command there.`);
  }
}

/**
 * Opens the documents that the operands name. `paths` are repository paths, or as typed for files outside the
 * workspace.
 */
export function withDocuments<T>(
  operands: readonly string[],
  terminal: Terminal,
  work: (paths: string[], context: AuthoringContext, workspace: Workspace & GivenFiles) => Promise<T>,
): Promise<T> {
  return inWorkspace(terminal, async (workspace) => {
    const each = operands.map((one) => givenFiles([one], workspace));
    const given = each.flatMap((files) => files.given);
    const loose = new Map(each.flatMap((files) => [...files.loose]));
    for (const path of given) if (!loose.has(path)) expectNoInnerRepository(path, workspace);
    const files = { ...workspace, tree: withRawDocuments(workspace, given), given, loose };
    return work(given, await openWorkspaceContext({ ...files, now: terminal.now }), files);
  });
}

/** Prints a result as `--format` asks. */
export function printResult<R>(result: R, describe: (result: R) => string[], args: Arguments, terminal: Terminal): 0 {
  const redacted = (): unknown =>
    JSON.parse(JSON.stringify(result, (_, value) => (typeof value === 'string' ? redact(value) : value)));
  terminal.print(args.value('format') === 'json' ? plainJson(redacted()) : printable(describe(result)));
  return 0;
}
