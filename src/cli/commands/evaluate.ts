import { formatsWith, toolOf } from '../../authoring/tools.js';
import { openSide } from '../../check/audit.js';
import { plainText } from '../../text/plain.js';
import type { RunCommand, Terminal } from '../command.js';
import { readJson } from '../json-input.js';
import { inWorkspace } from '../workspace.js';

export const run: RunCommand = async (args, terminal) => {
  const evidencePath = args.value('evidence');
  const given = args.values('supported-extension');
  const evaluate = await toolOf(formatsWith('evaluate')[0] ?? null, 'evaluate');
  const { result, errors } = await evaluate({
    pack: readJson(args.operands[0] as string, terminal.cwd),
    facts: readJson(args.value('facts') as string, terminal.cwd),
    evidence: evidencePath === undefined ? null : readJson(evidencePath, terminal.cwd),
    supportedExtensions: async () => (given.length > 0 ? given : configured(terminal)),
  });
  terminal.print(`${result}\n`);
  for (const line of errors) terminal.warn(`${plainText(line)}\n`);
  return errors.length === 0 ? 0 : 1;
};

function configured(terminal: Terminal): Promise<readonly string[]> {
  return inWorkspace(
    terminal,
    async (workspace) => (await openSide(workspace)).side.settings.supported_extensions ?? [],
  );
}
