// The commands `import` and `export`.

import { join } from 'node:path';
import { openContext } from '../../authoring/context.js';
import { expectFormat, formatsWith, toolOf, usableDocument } from '../../authoring/tools.js';
import { CannotRun } from '../../model/errors.js';
import type { Snapshot } from '../../model/snapshot.js';
import { refuseToOverwriteInput } from '../../output/protect-inputs.js';
import { printable } from '../../text/lines.js';
import { quote } from '../../text/phrases.js';
import { withDocuments } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { isAFolder } from '../files.js';
import { readJson } from '../json-input.js';
import { inWorkspace, pathInWorkspace, type Workspace, withRawDocuments } from '../workspace.js';
import { warnIfIgnored, writeFiles } from '../write-files.js';

export const runImport: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace): Promise<0> => {
    const output = args.value('output') as string;
    const path = pathInWorkspace(output, workspace);
    if (path === null) throw new CannotRun(`${quote(output)} is outside the repository. Name a file inside it.`);
    if (workspace.tree.kind(path) === 'directory') throw isAFolder(output);
    if (args.has('incomplete') && args.has('prune')) {
      throw new CannotRun('--incomplete removes nothing, so it cannot go with --prune. Leave one out.');
    }
    const revision = await scannedCommit(args.value('revision'), workspace);

    const tree = withRawDocuments(workspace, [path]);
    const head = (await workspace.repository?.headCommit()) ?? null;
    const { side } = await openContext({ ...workspace, tree, head, base: null, now: terminal.now });
    const formats = formatsWith('importSarif');
    const reading = side.has(path) ? await side.read(path) : null;
    if (reading) expectFormat(reading, formats, 'import');
    else
      await refuseToOverwriteInput({ option: '--output', path: output, file: join(workspace.root, path) }, workspace);
    const existing = reading && usableDocument(reading);

    const importSarif = await toolOf(formats[0] ?? null, 'importSarif');
    const { files, summary } = await importSarif({
      logs: args.operands.map((file) => () => readJson(file, terminal.cwd)),
      path,
      root: side.rootOf(path),
      existing,
      side,
      revision,
      removes: args.has('incomplete') ? 'none' : args.has('prune') ? 'all' : 'fixed',
      checkout: { root: workspace.root, folder: pathInWorkspace('.', workspace) ?? '' },
    });
    await writeFiles(files, workspace);
    terminal.print(printable(summary));
    const notMatched = `No pattern matches ${path}, so \`check\` would not find it. End its name with .findings.json, or set "files" in the settings.`;
    const warnings = (await side.isFound(path)) ? await warnIfIgnored(files, workspace) : [notMatched];
    terminal.warn(printable(warnings));
    return 0;
  });

async function scannedCommit(revision: string | undefined, { repository }: Workspace): Promise<Snapshot | null> {
  if (revision === undefined) return null;
  if (!repository)
    throw new CannotRun('--revision needs a git repository. Run the command in the one that was scanned.');
  return repository.commitNamed(revision);
}

export const runExport: RunCommand = (args, terminal) =>
  withDocuments(args.operands, terminal, async ([path = ''], context): Promise<0> => {
    const reading = await context.side.read(path);
    expectFormat(reading, formatsWith('exportSarif'), 'export');
    const exportSarif = await toolOf(reading.format, 'exportSarif');
    const { sarif, notes } = await exportSarif(usableDocument(reading), await context.verifying(path), {
      dismissed: args.has('dismissed'),
    });
    terminal.print(sarif);
    terminal.warn(printable(notes));
    return 0;
  });
