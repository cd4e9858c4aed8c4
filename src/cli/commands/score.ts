import { describeScore } from '../../authoring/score.js';
import { expectFormat, formatsWith, toolOf, usableDocument } from '../../authoring/tools.js';
import type { Checkable } from '../../model/tools.js';
import { printResult, withDocuments } from '../authoring.js';
import type { RunCommand } from '../command.js';

export const run: RunCommand = (args, terminal) =>
  withDocuments(args.operands, terminal, async ([key = '', candidate = ''], context) => {
    async function checkable(path: string): Promise<Checkable<unknown>> {
      const reading = await context.side.read(path);
      expectFormat(reading, formatsWith('score'), 'score');
      return { doc: usableDocument(reading), context: await context.verifying(path) };
    }
    const documents = [await checkable(key), await checkable(candidate)] as const;
    const score = await toolOf((await context.side.read(key)).format, 'score');
    return printResult(await score(...documents), describeScore, args, terminal);
  });
