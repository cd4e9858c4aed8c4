import { openWorkspaceContext } from '../../authoring/context.js';
import { describeImpact, impact } from '../../authoring/impact.js';
import { readExcerpt } from '../../citations/excerpt.js';
import { describeMiss } from '../../citations/words/file.js';
import { CannotRun } from '../../model/errors.js';
import { printResult } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { noSuchFile } from '../files.js';
import { type PlaceOperand, parsePlaceOrSymbol } from '../places.js';
import { inWorkspace, type Workspace } from '../workspace.js';

export const run: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace) => {
    const asked = await Promise.all(args.operands.map((operand) => placeOf(operand, workspace)));
    const context = await openWorkspaceContext({ ...workspace, now: terminal.now });
    const result = await impact(
      asked.map(({ path, lines }) => ({ path, lines })),
      context,
    );
    const cited = result.items.flatMap(({ citations }) => citations.map(({ path }) => `${path}/`));
    // A missing file that something still cites, or that the base has, was deleted and not mistyped.
    const isKnown = (path: string): boolean =>
      [workspace.tree, context.base ?? workspace.tree].some((tree) => tree.kind(path) !== 'missing') ||
      cited.some((one) => one.startsWith(`${path}/`));
    const mistyped = asked.find(({ path }) => !isKnown(path));
    if (mistyped) throw noSuchFile(mistyped.typed, terminal.cwd);
    return printResult(result, describeImpact, args, terminal);
  });

async function placeOf(operand: string, workspace: Workspace): Promise<PlaceOperand> {
  const place = await parsePlaceOrSymbol(operand, workspace);
  const { typed, path, lines } = place;
  if (lines === null) return place;
  const first = await readExcerpt(workspace.tree, {
    kind: 'code',
    path,
    start_line: lines.start,
    end_line: lines.start,
  });
  if ('miss' in first && first.miss.kind === 'too-short') throw new CannotRun(describeMiss(typed, first.miss));
  return place;
}
