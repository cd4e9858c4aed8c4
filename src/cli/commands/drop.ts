import { describeDropped, drop } from '../../authoring/drop.js';
import { printable } from '../../text/lines.js';
import { openForIds } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { inWorkspace } from '../workspace.js';
import { writeFiles } from '../write-files.js';

export const run: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace): Promise<0> => {
    const { ids, context } = await openForIds(args.operands, workspace, terminal);
    const dropped = await drop(ids, context);
    const dryRun = args.has('dry-run');
    const files = dropped.flatMap((one) => one.files);
    if (!dryRun) await writeFiles(files, workspace);
    terminal.print(printable(dropped.flatMap((one) => describeDropped(one, dryRun))));
    return 0;
  });
