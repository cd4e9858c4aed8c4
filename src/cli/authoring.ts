// Helpers for the commands that write, repair and explore documents.

import { type AuthoringContext, openWorkspaceContext } from '../authoring/context.js';
import { fileIn } from '../authoring/named.js';
import { redact } from '../text/credentials.js';
import { printable } from '../text/lines.js';
import { plainJson } from '../text/plain.js';
import type { Arguments, Terminal } from './command.js';
import { expectNoInnerRepository } from './places.js';
import {
  type GivenFiles,
  givenFiles,
  inWorkspace,
  pathOfOperand,
  type Workspace,
  withRawDocuments,
} from './workspace.js';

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

/** Also opens each document that a `FILE#ID` names. */
export async function openForIds(words: readonly string[], workspace: Workspace, { now }: Terminal) {
  const ids = words.map((word) => withRepositoryPath(word, workspace));
  const tree = withRawDocuments(workspace, []);
  const given = ids.flatMap((word) => fileIn(word) ?? []).filter((path) => tree.kind(path) === 'file');
  return { ids, context: await openWorkspaceContext({ ...workspace, tree, given, now }) };
}

/** The file of `FILE#ID` may be typed from the current folder. */
function withRepositoryPath(word: string, workspace: Workspace): string {
  const file = fileIn(word);
  const path = file && pathOfOperand(file, workspace);
  return file && path && workspace.tree.kind(path) === 'file' ? path + word.slice(file.length) : word;
}

/** Prints a result as `--format` asks. */
export function printResult<R>(result: R, describe: (result: R) => string[], args: Arguments, terminal: Terminal): 0 {
  const redacted = (): unknown =>
    JSON.parse(JSON.stringify(result, (_, value) => (typeof value === 'string' ? redact(value) : value)));
  terminal.print(args.value('format') === 'json' ? plainJson(redacted()) : printable(describe(result)));
  return 0;
}
