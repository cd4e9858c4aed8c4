import { resolve } from 'node:path';
import { describeShown, show } from '../../authoring/show.js';
import { CannotRun } from '../../model/errors.js';
import { quote, shellWord } from '../../text/phrases.js';
import { printResult, withDocuments } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { exists } from '../workspace.js';

export const run: RunCommand = (args, terminal) => {
  const [file = '', id] = args.operands;
  if (id?.endsWith('.json') && !file.endsWith('.json') && !exists(resolve(terminal.cwd, file))) {
    throw new CannotRun(
      `There is no file ${quote(file)}. The file comes first: evidence-check show ${shellWord(id)} ${shellWord(file)}`,
    );
  }
  return withDocuments([file], terminal, async ([path = ''], context) =>
    printResult(await show(path, id, context), (shown) => describeShown(shown, id === undefined), args, terminal),
  );
};
