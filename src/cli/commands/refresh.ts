import { describeRefreshed, refresh } from '../../authoring/refresh.js';
import { printable } from '../../text/lines.js';
import { withDocuments } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { warnIfIgnored, writeFiles } from '../write-files.js';

export const run: RunCommand = (args, terminal) =>
  withDocuments(args.operands, terminal, async (paths, context, workspace) => {
    const dryRun = args.has('dry-run');
    const results = await refresh([...new Set(paths)], context);
    // Two documents may both delete the same orphaned review.
    const files = new Map(results.flatMap((result) => result.files).map((file) => [file.path, file]));
    if (!dryRun) await writeFiles([...files.values()], workspace);
    const ignored = await Promise.all(results.map((result) => warnIfIgnored(result.files, workspace)));
    terminal.print(printable([...results.flatMap((result) => describeRefreshed(result, dryRun)), ...ignored.flat()]));
    return results.some(({ remaining }) => remaining.length > 0) ? 1 : 0;
  });
