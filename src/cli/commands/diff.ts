import { sep } from 'node:path';
import { diffFiles, type LooseFile } from '../../check/diff.js';
import type { RunCommand } from '../command.js';
import { readInput } from '../files.js';
import { failOnOf, writeResult } from '../write-result.js';

export const run: RunCommand = async (args, terminal) => {
  const read = (typed = ''): LooseFile => ({
    path: typed.replaceAll(sep, '/'),
    content: readInput(typed, terminal.cwd),
  });
  const [before, after] = args.operands;
  return writeResult(
    await diffFiles(read(before), read(after), { failOn: failOnOf(args), now: terminal.now }),
    { root: terminal.cwd },
    args,
    terminal,
  );
};
