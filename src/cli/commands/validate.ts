import { audit } from '../../check/audit.js';
import { CannotRun } from '../../model/errors.js';
import { trackRenames } from '../../output/protect-inputs.js';
import { quote } from '../../text/phrases.js';
import type { RunCommand } from '../command.js';
import { givenFiles, inWorkspace } from '../workspace.js';
import { failOnOf, writeResult } from '../write-result.js';

export const run: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace) => {
    const files = givenFiles(args.operands, workspace);
    const foreign = files.given.find((path) => !files.loose.has(path) && workspace.tree.kind(path) === 'submodule');
    if (foreign !== undefined) {
      throw new CannotRun(
        `${quote(foreign)} belongs to a submodule or another repository. Run \`validate\` inside that one.`,
      );
    }
    const revisions = trackRenames({ head: workspace.tree, base: null, target: null, history: workspace.history });
    const { history } = revisions;
    const report = await audit({ ...workspace, ...files, history, failOn: failOnOf(args), now: terminal.now });
    return writeResult(report, { root: workspace.root, revisions }, args, terminal);
  });
