// What the commands that write, repair and explore share.
import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { printable } from '../authoring/lines.js';
import { openScene, type Scene } from '../authoring/scene.js';
import { CannotRun } from '../model/errors.js';
import { plainJson } from '../render/plain.js';
import { redact } from '../text/credentials.js';
import { quote } from '../text/phrases.js';
import type { Arguments, Terminal } from './command.js';
import { givenFiles, inWorkspace, pathInWorkspace, type Workspace } from './workspace.js';

function exists(file: string): boolean {
  try {
    return lstatSync(file) !== undefined;
  } catch {
    return false;
  }
}

/**
 * A typed path starts at the current folder. One that is not there may have `\` for `/`, or start at the
 * repository's root, as the paths in diagnostics do.
 */
export function asMeant(typed: string, { root }: Workspace, { cwd }: Terminal): string {
  const slashed = typed.replaceAll('\\', '/');
  return [typed, slashed, resolve(root, slashed)].find((path) => exists(resolve(cwd, path))) ?? slashed;
}

export interface TypedPlace {
  typed: string;
  /** From the repository's root. It need not exist. */
  path: string;
  lines: { start: number; end: number } | null;
}

/** Reads `PATH`, `PATH:LINE` or `PATH:START-END`. */
export function typedPlace(operand: string, workspace: Workspace, terminal: Terminal): TypedPlace {
  const isWholePath = exists(resolve(terminal.cwd, asMeant(operand, workspace, terminal)));
  const [, name = operand, range] = (!isWholePath && /^(.+?):([^/\\]*)$/.exec(operand)) || [];
  const typed = asMeant(name, workspace, terminal);
  const path = pathInWorkspace(typed, workspace, terminal);
  if (path === null)
    throw new CannotRun(`${quote(name)} is outside the repository, and only files inside it are cited.`);
  if (range === undefined) return { typed, path, lines: null };
  const [, start = '0', end = start] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(range) ?? [];
  if (Number(start) < 1 || Number(end) < Number(start)) {
    throw new CannotRun(
      `${quote(range)} is no range of lines. They count from 1, first to last: ${name}:12 or ${name}:12-14.`,
    );
  }
  return { typed, path, lines: { start: Number(start), end: Number(end) } };
}

/** `paths` has one for each operand. `fileOf` gives the absolute path of each. */
export function withDocuments<T>(
  operands: readonly string[],
  terminal: Terminal,
  work: (paths: string[], scene: Scene, fileOf: (path: string) => string) => Promise<T>,
): Promise<T> {
  return inWorkspace(terminal, async (workspace) => {
    const typed = operands.map((operand) => asMeant(operand, workspace, terminal));
    const each = typed.map((one) => givenFiles([one], workspace, terminal));
    const given = each.flatMap((files) => files.given);
    const loose = new Map(each.flatMap((files) => [...files.loose]));
    const fileOf = (path: string): string =>
      loose.has(path) ? resolve(terminal.cwd, path) : join(workspace.root, path);
    return work(given, await openScene({ ...workspace, given, loose }), fileOf);
  });
}

/** Prints a result as `--format` asks. */
export function printResult<R>(result: R, describe: (result: R) => string[], args: Arguments, terminal: Terminal): 0 {
  const redacted = (): unknown =>
    JSON.parse(JSON.stringify(result, (_, value) => (typeof value === 'string' ? redact(value) : value)));
  terminal.print(args.value('format') === 'json' ? plainJson(redacted()) : printable(describe(result)));
  return 0;
}
