// `accept` and `dismiss` on the work tree.
import { type AuthoringContext, openWorkspaceContext } from '../../authoring/context.js';
import {
  type AcceptRequest,
  accept,
  type Decisions,
  type DismissRequest,
  dismiss,
} from '../../authoring/decide/decide.js';
import { describeDecisions } from '../../authoring/decide/describe.js';
import type { LinesPlace } from '../../model/citation.js';
import { CannotRun } from '../../model/errors.js';
import { printable } from '../../text/lines.js';
import { quote } from '../../text/phrases.js';
import { typedPlace } from '../authoring.js';
import type { Run, Terminal } from '../command.js';
import { asMeant, inWorkspace, pathInWorkspace, type Workspace, withRewritableOnDisk } from '../workspace.js';
import { ignoredAmong, writeFiles } from '../write-files.js';

function deciding(
  decide: (request: AcceptRequest & DismissRequest, context: AuthoringContext) => Promise<Decisions>,
): Run {
  return (args, terminal) =>
    inWorkspace(terminal, async (workspace) => {
      const request = {
        ids: args.operands.map((word) => withRepositoryPath(word, workspace, terminal)),
        at: args.values('at').map((typed) => linesPlace(typed, workspace, terminal)),
        note: args.value('note'),
        by: await workspace.repository?.userName(),
        all: args.has('all'),
        reason: args.value('reason') as DismissRequest['reason'],
        until: args.value('until'),
        undo: args.has('undo'),
      };
      const tree = withRewritableOnDisk(workspace, [], terminal);
      const decisions = await decide(request, await openWorkspaceContext({ ...workspace, tree, now: terminal.now }));
      const dryRun = args.has('dry-run');
      if (!dryRun) writeFiles(decisions.files, workspace.root);
      terminal.print(
        printable([...describeDecisions(decisions, dryRun), ...(await ignoredAmong(decisions.files, workspace))]),
      );
      return decisions.isRefused ? 1 : 0;
    });
}

export const runAccept = deciding(accept);
export const runDismiss = deciding(dismiss);

/** The file of `FILE#ID` may be typed from the current folder. */
function withRepositoryPath(word: string, workspace: Workspace, terminal: Terminal): string {
  const [, file, id] = /^(.+?\.json)#(.+)$/is.exec(word) ?? [];
  const path = file && pathInWorkspace(asMeant(file, workspace, terminal), workspace, terminal);
  return path && workspace.tree.kind(path) === 'file' ? `${path}#${id}` : word;
}

function linesPlace(typed: string, workspace: Workspace, terminal: Terminal): LinesPlace {
  const { path, lines } = typedPlace(typed, workspace, terminal);
  if (lines === null)
    throw new CannotRun(`--at takes a file and its lines, such as src/pay.py:12-14, not ${quote(typed)}.`);
  return { kind: 'code', path, start_line: lines.start, end_line: lines.end };
}
