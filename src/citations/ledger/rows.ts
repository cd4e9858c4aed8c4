// Recognises a package's row in another version of the package, or in its lock.
import type { WrittenRows } from '../../model/citation.js';

export type WrittenRow = WrittenRows['rows'][number];

/**
 * Says of each row of `now` whether `earlier` has it too. A row is known by what it cites, so new keys make no difference.
 * But when `a` cited 6-7 and `b` 8-9, and they are corrected to 8-9 and 10-11, the keys show that `a` is not the old `b`.
 */
export function rowsKeptFrom(earlier: readonly WrittenRow[], now: readonly WrittenRow[]): (row: WrittenRow) => boolean {
  const cited = new Set<string>();
  const citedById = new Map<string | null, string>();
  for (const { id, written } of earlier) {
    cited.add(written);
    if (id !== null) citedById.set(id, written);
  }
  const isEdited = ({ id, written }: WrittenRow): boolean => (citedById.get(id) ?? written) !== written;
  const keysWereShuffled = now.every((row) => !isEdited(row) || cited.has(row.written));
  const untouched = new Set(now.flatMap(({ id, written }) => (citedById.get(id) === written ? written : [])));
  const isAdded = ({ id, written }: WrittenRow): boolean => id !== null && !citedById.has(id) && untouched.has(written);
  return (row) => cited.has(row.written) && !isAdded(row) && (keysWereShuffled || !isEdited(row));
}
