import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { refresh } from '../../authoring/refresh.js';
import { describeRepair } from '../../authoring/repair.js';
import { CannotRun } from '../../model/errors.js';
import { printable } from '../../text/lines.js';
import { quote, shellWord } from '../../text/phrases.js';
import { withDocuments } from '../authoring.js';
import type { Run } from '../command.js';
import { replaceFiles } from '../replace-files.js';

export const run: Run = (args, terminal) => {
  const flag = ['accept', 'resolve'].find((name) => args.has(name)) ?? 'accept';
  const strayId = args.operands
    .slice(1)
    .find((word) => !/[./\\]/.test(word) && !existsSync(resolve(terminal.cwd, word)));
  if (strayId) {
    throw new CannotRun(
      `There is no file ${quote(strayId)}. Each id needs its own flag: --${flag} ${shellWord(strayId)}.`,
    );
  }
  return withDocuments(args.operands, terminal, async (paths, scene, fileOf) => {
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
};
