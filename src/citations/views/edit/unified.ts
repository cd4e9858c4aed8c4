// Writes changes as a unified diff.
import type { Change, Row } from './changes.js';
import { type IsSecret, linesIn, quoting, range, rawLine, type Side } from './side.js';

export const CONTEXT_LINES = 2;

/** The lines of the new side that may stand as context: the excerpt's, and those next to it that are as they were. */
function contextBounds(old: Side | null, now: Side | null): [first: number, last: number] {
  // With one side, nothing shows that the lines around it stayed.
  if (!old || !now) return [(now ?? old)?.span.start ?? 0, (now ?? old)?.span.end ?? 0];
  const reach = (edge: 'start' | 'end', step: number): number => {
    const isSame = (by: number): boolean => {
      const [was, is] = [old.span[edge] + by * step, now.span[edge] + by * step];
      const exists = was >= 1 && is >= 1 && was <= old.file.lineCount && is <= now.file.lineCount;
      return exists && rawLine(old, was).trim() === rawLine(now, is).trim();
    };
    let by = 0;
    while (by < CONTEXT_LINES && isSame(by + 1)) by++;
    return now.span[edge] + by * step;
  };
  return [reach('start', -1), reach('end', 1)];
}

export function unified(changes: readonly Change[], old: Side | null, now: Side | null, isSecret: IsSecret): string[] {
  const shown = now ?? old;
  if (!shown) return [];
  const startOf = (one: Change): number => (now ? one.newAfter : one.oldAfter) + 1;
  const endOf = (one: Change): number => (now ? one.added : one.removed).at(-1)?.last ?? startOf(one) - 1;
  const near = (after: number, rows: Row[]): number[] =>
    range(Math.max(after - CONTEXT_LINES, 1), (rows.at(-1)?.last ?? after) + CONTEXT_LINES);
  const quote = quoting(
    [
      [old, changes.flatMap((one) => near(one.oldAfter, one.removed))],
      [now, changes.flatMap((one) => near(one.newAfter, one.added))],
    ],
    isSecret,
  );
  const marked = (mark: string, side: Side | null, lines: number[]): string[] =>
    side ? lines.map((line) => mark + quote(side, line)) : [];

  const hunks: Change[][] = [];
  for (const [at, change] of changes.entries()) {
    const previous = changes[at - 1];
    if (previous && startOf(change) - endOf(previous) <= 2 * CONTEXT_LINES + 1) hunks.at(-1)?.push(change);
    else hunks.push([change]);
  }
  const [lowest, highest] = contextBounds(old, now);
  const isText = (line: number): boolean => rawLine(shown, line).trim() !== '';
  return hunks.flatMap((hunk) => {
    const [first, last] = [hunk[0] as Change, hunk.at(-1) as Change];
    const above = range(Math.max(startOf(first) - CONTEXT_LINES, lowest), startOf(first) - 1);
    const below = range(endOf(last) + 1, Math.min(endOf(last) + CONTEXT_LINES, highest));
    const leading = above.filter((_, at) => above.slice(0, at + 1).some(isText));
    const body = hunk.flatMap((one, at) => [
      ...marked(' ', shown, at === 0 ? leading : range(endOf(hunk[at - 1] as Change) + 1, startOf(one) - 1)),
      ...marked('-', old, linesIn(one.removed)),
      ...marked('+', now, linesIn(one.added)),
    ]);
    const lines = [...body, ...marked(' ', shown, below.slice(0, below.findLastIndex(isText) + 1))];
    const extent = (after: number, other: string): string =>
      `${Math.max(after + 1 - leading.length, 1)},${lines.filter((line) => line[0] !== other).length}`;
    const numbers = `-${old ? extent(first.oldAfter, '+') : '0,0'} +${now ? extent(first.newAfter, '-') : '0,0'}`;
    return [shown.value ? `@@ ${shown.value.position} @@` : `@@ ${numbers} @@ ${shown.path}`, ...lines];
  });
}
