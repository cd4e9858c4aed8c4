import { openWorkspaceContext } from '../../authoring/context.js';
import { describeHistory } from '../../authoring/history/describe.js';
import { history } from '../../authoring/history/history.js';
import { CannotRun } from '../../model/errors.js';
import { quote } from '../../text/phrases.js';
import { printResult } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { isAFolder, noSuchFile } from '../files.js';
import { correctedPath, inWorkspace, pathInWorkspace } from '../workspace.js';

export const run: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace) => {
    const [file = '', identity = ''] = args.operands;
    const typed = correctedPath(file, workspace);
    const path = pathInWorkspace(typed, workspace);
    if (path === null || workspace.repository === null) {
      throw new CannotRun(
        `${quote(file)} is not in the git repository of this folder, so it has no history. Run the command in its clone.`,
      );
    }
    if (workspace.tree.kind(path) === 'directory') throw isAFolder(typed);
    const context = await openWorkspaceContext({ ...workspace, now: terminal.now });
    if (!context.side.has(path) && (await context.versionsOf(path)).length === 0) throw noSuchFile(typed, terminal.cwd);
    const result = await history(path, identity, context, terminal.progress);
    terminal.progress('');
    return printResult(result, describeHistory, args, terminal);
  });
