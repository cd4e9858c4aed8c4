import { DECIDERS } from '../../authoring/decide/decide.js';
import { describeDecisions } from '../../authoring/decide/describe.js';
import { requestOf } from '../../authoring/decide/request.js';
import { acceptVerdicts, readVerdicts } from '../../authoring/review/verdicts.js';
import type { Verdicts } from '../../authoring/review/verdicts.schema.js';
import { CannotRun } from '../../model/errors.js';
import { printable } from '../../text/lines.js';
import { openForIds } from '../authoring.js';
import type { Arguments, RunCommand, Terminal } from '../command.js';
import { readInput } from '../files.js';
import { parsePlace } from '../places.js';
import { inWorkspace } from '../workspace.js';
import { warnIfIgnored, writeFiles } from '../write-files.js';

export function decisionCommand(name: keyof typeof DECIDERS): RunCommand {
  return async (args, terminal) => {
    // In a pipe, the answer is awaited first: the code may change while the model thinks.
    const answer = args.has('verdicts') ? await answerIn(args, terminal) : null;
    return inWorkspace(terminal, async (workspace) => {
      const { ids, context } = await openForIds(args.operands, workspace, terminal);
      const request = {
        ...requestOf(args, (typed) => parsePlace(typed, workspace)),
        ids,
        by: await workspace.repository?.userName(),
      };
      const decisions = await (answer ? acceptVerdicts(answer, context) : DECIDERS[name](request, context));
      const dryRun = args.has('dry-run');
      if (!dryRun) await writeFiles([...decisions.documents, ...decisions.files], workspace);
      terminal.print(
        printable([...describeDecisions(decisions, dryRun), ...(await warnIfIgnored(decisions.files, workspace))]),
      );
      return decisions.isRefused ? 1 : 0;
    });
  };
}

async function answerIn(args: Arguments, terminal: Terminal): Promise<Verdicts> {
  const flag = ['all', 'at', 'note', 'statement'].find((name) => args.has(name));
  const other = args.operands.length > 0 ? 'the ids' : flag && `--${flag}`;
  if (other) throw new CannotRun(`--verdicts says what to accept, and why. Leave out ${other}.`);
  const file = args.value('verdicts') as string;
  const read = file === '-' ? { bytes: await terminal.input() } : readInput(file, terminal.cwd);
  return readVerdicts('bytes' in read ? read.bytes : null);
}
