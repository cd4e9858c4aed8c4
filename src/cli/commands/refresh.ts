import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeRefreshed, refresh } from '../../authoring/refresh.js';
import { CannotRun } from '../../model/errors.js';
import { printable } from '../../text/lines.js';
import { quote, shellWord } from '../../text/phrases.js';
import { withDocuments } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { warnIfIgnored, writeFiles } from '../write-files.js';

export const run: RunCommand = (args, terminal) => {
  const flag = ['accept', 'resolve'].find((name) => args.has(name)) ?? 'accept';
  const strayId = args.operands
    .slice(1)
    .find((word) => !/[./\\]/.test(word) && !existsSync(resolve(terminal.cwd, word)));
  if (strayId) {
    throw new CannotRun(
      `There is no file ${quote(strayId)}. Each id needs its own flag: --${flag} ${shellWord(strayId)}.`,
    );
  }
  return withDocuments(args.operands, terminal, async (paths, context, workspace) => {
    const orders = { accept: new Set(args.values('accept')), resolve: new Set(args.values('resolve')) };
    const dryRun = args.has('dry-run');
    const results = await refresh([...new Set(paths)], orders, context);
    // Two documents may both delete the same orphaned review.
    const files = new Map(results.flatMap((result) => result.files).map((file) => [file.path, file]));
    if (!dryRun) await writeFiles([...files.values()], workspace);
    const ignored = await Promise.all(results.map((result) => warnIfIgnored(result.files, workspace)));
    terminal.print(printable([...results.flatMap((result) => describeRefreshed(result, dryRun)), ...ignored.flat()]));
    return results.some(({ remaining }) => remaining.length > 0) ? 1 : 0;
  });
};
