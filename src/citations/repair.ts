// The parts of `refresh` that every citing format shares.
import { locate } from '../json/positions.js';
import type { Problem } from '../model/problem.js';
import type { FileChange, Repair } from '../model/repair.js';
import { REVIEWS_FOLDER } from '../model/settings.js';
import type { Snapshot } from '../model/snapshot.js';
import type { RefreshContext } from '../model/tools.js';
import { isWithin } from '../text/paths.js';
import { lockPathOf, type Stored } from './reviews/files.js';

export const noRepair = (): Repair => ({ edits: [], files: [], changes: [], remaining: [], notes: [] });

export const deletionOf = ({ path, bytes }: Stored<unknown>): FileChange => ({ path, before: bytes, after: null });

/** A line for each problem, with its place in the document. */
export function withPositions(path: string, text: string, problems: readonly Problem[]): string[] {
  const positions = problems.length === 0 ? [] : locate({ text }, problems);
  return problems.map(({ message }, at) => `${path}:${positions[at]?.line}:${positions[at]?.column} ${message}`);
}

/** A document with errors that `refresh` cannot put right is left as it is. */
export function refusal(path: string, text: string, errors: readonly Problem[]): Repair {
  const notes = ['Nothing is written until these errors are corrected.'];
  return { ...noRepair(), remaining: withPositions(path, text, errors), notes };
}

/**
 * Sets `source.revision` to HEAD, and returns the revision. It stays when it would be the only edit and no code changed
 * since, because committing one refresh would otherwise call for the next.
 */
export async function advanceRevision<D>(
  repair: Repair,
  revision: string,
  context: RefreshContext<D>,
): Promise<string> {
  const { head, side, documents } = context;
  if (!head?.commit || head.commit.startsWith(revision)) return revision;
  const scanned = repair.edits.length === 0 ? await side.history?.commit(revision) : null;
  if (scanned && (await haveSameCode(scanned, head, documents))) return revision;
  repair.edits.push({ pointer: '/source/revision', set: head.commit });
  repair.changes.push(`source.revision: ${revision.slice(0, 12)} -> ${head.commit.slice(0, 12)}`);
  return head.commit;
}

async function haveSameCode(before: Snapshot, after: Snapshot, documents: readonly string[]): Promise<boolean> {
  const evidence = new Set(documents.flatMap((path) => [path, lockPathOf(path)]));
  const paths = (await Promise.all([before.paths(), after.paths()])).flat();
  return paths.every(
    (path) => before.blobId(path) === after.blobId(path) || evidence.has(path) || isWithin(path, REVIEWS_FOLDER),
  );
}
