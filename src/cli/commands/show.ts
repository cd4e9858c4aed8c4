import { resolve } from 'node:path';
import { pageOf } from '../../authoring/page.js';
import { describeShown, type Shown, show } from '../../authoring/show.js';
import { CannotRun } from '../../model/errors.js';
import { joinBlocks, renderBlocks } from '../../render/document-page.js';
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
  const isPage = args.value('format') === 'markdown';
  if (isPage && id !== undefined) throw new CannotRun('--format markdown prints a whole document. Leave out the ID.');
  if (!isPage && (args.has('as-written') || args.has('link-base')))
    throw new CannotRun('--as-written and --link-base need --format markdown.');
  return withDocuments([file], terminal, async ([path = ''], context) => {
    if (!isPage) {
      const describe = (shown: Shown): string[] => [
        ...describeShown(shown, id === undefined),
        ...(shown.scan ? ['', shown.scan.sentence] : []),
      ];
      return printResult(await show(path, id, context), describe, args, terminal);
    }
    const blocks = await pageOf(path, context.side, context.now, args.has('as-written'));
    terminal.print(joinBlocks(renderBlocks(blocks, args.value('link-base'))));
    return 0;
  });
};
