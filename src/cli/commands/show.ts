import { describeShown, show } from '../../authoring/show.js';
import { printResult, withDocuments } from '../authoring.js';
import type { Run } from '../command.js';

export const run: Run = (args, terminal) =>
  withDocuments(args.operands.slice(0, 1), terminal, async ([path = ''], scene) =>
    printResult(await show(path, args.operands[1], scene), describeShown, args, terminal),
  );
