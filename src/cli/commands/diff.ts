import { sep } from 'node:path';
import { diffFiles, type LooseFile } from '../../check/diff.js';
import type { Run } from '../command.js';
import { deliver, failOnOf } from '../deliver.js';
import { readInput } from '../files.js';

export const run: Run = async (args, terminal) => {
  const read = (typed = ''): LooseFile => ({
    path: typed.replaceAll(sep, '/'),
    content: readInput(typed, terminal.cwd),
  });
  const [before, after] = args.operands;
  return deliver(
    await diffFiles(read(before), read(after), { failOn: failOnOf(args), now: terminal.now }),
    { root: terminal.cwd },
    args,
    terminal,
  );
};
