import { openWorkspaceContext } from '../../authoring/context.js';
import { describeImpact, impact } from '../../authoring/impact.js';
import { readExcerpt } from '../../citations/excerpt.js';
import { describeMiss } from '../../citations/words/file.js';
import { CannotRun } from '../../model/errors.js';
import { quote } from '../../text/phrases.js';
import { parsePlace, printResult } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { noSuchFile } from '../files.js';
import { inWorkspace } from '../workspace.js';

export const run: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace) => {
    const { typed, path, lines } = parsePlace(args.operands[0] ?? '', workspace);
    const kind = workspace.tree.kind(path);
    if (lines && kind === 'directory')
      throw new CannotRun(`${quote(typed)} is a folder, which has no lines. Leave them out.`);
    const first = lines && { kind: 'code' as const, path, start_line: lines.start, end_line: lines.start };
    const there = first && (await readExcerpt(workspace.tree, first));
    if (there && 'miss' in there && there.miss.kind === 'too-short')
      throw new CannotRun(describeMiss(typed, there.miss));
    const result = await impact({ path, lines }, await openWorkspaceContext({ ...workspace, now: terminal.now }));
    // A missing file that something still cites was deleted, not mistyped.
    const isCited = result.items.some(({ citations }) =>
      citations.some((one) => `${one.path}/`.startsWith(`${path}/`)),
    );
    if (kind === 'missing' && !isCited) throw noSuchFile(typed, terminal.cwd);
    return printResult(result, describeImpact, args, terminal);
  });
