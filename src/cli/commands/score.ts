import { describeScore, score } from '../../authoring/findings/score.js';
import { expectFormat, usableDocument } from '../../authoring/scene.js';
import type { Findings } from '../../formats/findings/document.js';
import { findingsFormat } from '../../formats/findings/index.js';
import type { Doc } from '../../model/format.js';
import { printResult, withDocuments } from '../authoring.js';
import type { Run } from '../command.js';

export const run: Run = (args, terminal) =>
  withDocuments(args.operands, terminal, async ([key = '', candidate = ''], scene) => {
    async function findingsAt(path: string): Promise<Doc<Findings>> {
      const reading = await scene.side.read(path);
      expectFormat(reading, [findingsFormat], 'score');
      return usableDocument(reading);
    }
    return printResult(
      await score(await findingsAt(key), await findingsAt(candidate), scene),
      describeScore,
      args,
      terminal,
    );
  });
