import type { History, Hunk } from '../model/snapshot.js';

export type DiffLines = History['diffLines'];

/** Git's diff. Outside a repository there is no git to ask, and all that differs is one hunk. */
export const diffOf = (history: History | null): DiffLines =>
  history?.diffLines ?? (async (before, after) => asOneHunk(before.split('\n'), after.split('\n')));

/** What is left between the equal lines at the start and those at the end. */
export function asOneHunk(before: readonly string[], after: readonly string[]): Hunk[] {
  const shorter = Math.min(before.length, after.length);
  let [top, bottom] = [0, 0];
  while (top < shorter && before[top] === after[top]) top++;
  while (top + bottom < shorter && before.at(-1 - bottom) === after.at(-1 - bottom)) bottom++;
  const [oldCount, newCount] = [before.length - top - bottom, after.length - top - bottom];
  const startOf = (count: number): number => (count === 0 ? top : top + 1);
  return oldCount + newCount === 0
    ? []
    : [{ oldStart: startOf(oldCount), oldCount, newStart: startOf(newCount), newCount }];
}
