import { resolve } from 'node:path';
import { splitSymbol } from '../../arguments/place.js';
import { openWorkspaceContext } from '../../authoring/context.js';
import { describeImpact, impact } from '../../authoring/impact.js';
import { readExcerpt } from '../../citations/excerpt.js';
import { findDefinition } from '../../citations/text/symbols.js';
import { describeUnresolved } from '../../citations/words/fate.js';
import { describeMiss } from '../../citations/words/file.js';
import { CannotRun } from '../../model/errors.js';
import { quote } from '../../text/phrases.js';
import { type PlaceOperand, parsePlace, printResult } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { noSuchFile } from '../files.js';
import { exists, inWorkspace, type Workspace } from '../workspace.js';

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
  const { tree, cwd } = workspace;
  const { name, symbol } = exists(resolve(cwd, operand)) ? { name: operand } : splitSymbol(operand);
  const place = parsePlace(name, workspace);
  const { typed, path, lines } = place;
  if (tree.kind(path) === 'directory' && (lines || symbol))
    throw new CannotRun(`${quote(typed)} is a folder, which has no ${lines ? 'lines' : 'symbols'}. Leave them out.`);
  if (symbol !== undefined) {
    if (tree.kind(path) === 'missing') throw noSuchFile(typed, cwd);
    const found = await findDefinition(tree, path, symbol);
    if ('unresolved' in found) throw new CannotRun(describeUnresolved(typed, symbol, found.unresolved));
    return { ...place, lines: { start: found.start_line, end: found.end_line } };
  }
  const there =
    lines && (await readExcerpt(tree, { kind: 'code', path, start_line: lines.start, end_line: lines.start }));
  if (there && 'miss' in there && there.miss.kind === 'too-short') throw new CannotRun(describeMiss(typed, there.miss));
  return place;
}
