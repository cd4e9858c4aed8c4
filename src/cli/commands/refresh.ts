import { printable } from '../../authoring/lines.js';
import { refresh } from '../../authoring/refresh.js';
import { describeRepair } from '../../authoring/repair.js';
import { withDocuments } from '../authoring.js';
import type { Run } from '../command.js';
import { replaceFiles } from '../replace-files.js';

export const run: Run = (args, terminal) =>
  withDocuments(args.operands, terminal, async (paths, scene, fileOf) => {
    const orders = {
      accept: new Set(args.values('accept')),
      resolve: new Set(args.values('resolve')),
      now: terminal.now,
    };
    const dryRun = args.has('dry-run');
    const results = await refresh([...new Set(paths)], orders, scene);
    if (!dryRun)
      replaceFiles(results.flatMap(({ path, bytes }) => (bytes ? [{ path, file: fileOf(path), ...bytes }] : [])));
    terminal.print(printable(results.flatMap(({ path, repair }) => describeRepair(path, repair, dryRun))));
    return results.some(({ repair }) => repair.remaining.length > 0) ? 1 : 0;
  });
