import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatsWith, toolOf } from '../../authoring/tools.js';
import { openSide } from '../../check/audit.js';
import { parseJson, TOO_LARGE } from '../../json/parse.js';
import { CannotRun } from '../../model/errors.js';
import type { JsonInput } from '../../model/format.js';
import { quote } from '../../text/phrases.js';
import { plainText } from '../../text/plain.js';
import type { Run, Terminal } from '../command.js';
import { readInput } from '../files.js';
import { inWorkspace } from '../workspace.js';

export const run: Run = async (args, terminal) => {
  const evidencePath = args.value('evidence');
  const given = args.values('supported-extension');
  const evaluate = await toolOf(formatsWith('evaluate')[0] ?? null, 'evaluate');
  const { result, errors } = await evaluate({
    pack: readJson(args.operands[0] as string, terminal),
    facts: readJson(args.value('facts') as string, terminal),
    evidence: evidencePath === undefined ? null : readJson(evidencePath, terminal),
    supportedExtensions: async () => (given.length > 0 ? given : configured(terminal)),
  });
  terminal.print(`${result}\n`);
  for (const line of errors) terminal.warn(`${plainText(line)}\n`);
  return errors.length === 0 ? 0 : 1;
};

function readJson(path: string, terminal: Terminal): JsonInput {
  if (/^(?:-$|\s*\{)/.test(path) && !existsSync(resolve(terminal.cwd, path))) {
    throw new CannotRun(`There is no file ${quote(path)}. Put the JSON in a file, or pipe it in and name /dev/stdin.`);
  }
  const read = readInput(path, terminal);
  return { path, ...('bytes' in read ? parseJson(read.bytes) : { problems: [TOO_LARGE] }) };
}

function configured(terminal: Terminal): Promise<readonly string[]> {
  return inWorkspace(
    terminal,
    async (workspace) => (await openSide(workspace)).side.settings.supported_extensions ?? [],
  );
}
