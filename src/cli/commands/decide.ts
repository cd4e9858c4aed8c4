// `accept`, `dismiss` and `resolve` on the work tree.
import { openWorkspaceContext } from '../../authoring/context.js';
import { DECIDERS } from '../../authoring/decide/decide.js';
import { describeDecisions } from '../../authoring/decide/describe.js';
import { requestOf } from '../../authoring/decide/request.js';
import { fileIn } from '../../authoring/decide/subjects.js';
import { printable } from '../../text/lines.js';
import { parsePlace } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { inWorkspace, pathOfOperand, type Workspace, withRawDocuments } from '../workspace.js';
import { warnIfIgnored, writeFiles } from '../write-files.js';

export function decisionCommand(name: keyof typeof DECIDERS): RunCommand {
  return (args, terminal) =>
    inWorkspace(terminal, async (workspace) => {
      const request = {
        ...requestOf(args, (typed) => parsePlace(typed, workspace)),
        ids: args.operands.map((word) => withRepositoryPath(word, workspace)),
        by: await workspace.repository?.userName(),
      };
      const tree = withRawDocuments(workspace, []);
      const given = request.ids.flatMap((word) => fileIn(word) ?? []).filter((path) => tree.kind(path) === 'file');
      const context = await openWorkspaceContext({ ...workspace, tree, given, now: terminal.now });
      const decisions = await DECIDERS[name](request, context);
      const dryRun = args.has('dry-run');
      if (!dryRun) await writeFiles(decisions.files, workspace);
      terminal.print(
        printable([...describeDecisions(decisions, dryRun), ...(await warnIfIgnored(decisions.files, workspace))]),
      );
      return decisions.isRefused ? 1 : 0;
    });
}

/** The file of `FILE#ID` may be typed from the current folder. */
function withRepositoryPath(word: string, workspace: Workspace): string {
  const file = fileIn(word);
  const path = file && pathOfOperand(file, workspace);
  return file && path && workspace.tree.kind(path) === 'file' ? path + word.slice(file.length) : word;
}
