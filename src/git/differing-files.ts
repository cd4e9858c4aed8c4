// Lists the files that one snapshot has and another lacks.
import { rememberedWeakly } from '../collections/memo.js';
import type { Snapshot } from '../model/snapshot.js';
import { pathsThatDiffer } from './commits.js';

/** For a work tree: the first commit that it was compared with, and the paths that only one of the two has. */
const firstComparisons = rememberedWeakly((_: Snapshot): { commit?: Snapshot; paths?: Promise<string[]> } => ({}));

/** The files that only `from` has, and those that only `to` has, each sorted. */
export async function deletedAndAdded(from: Snapshot, to: Snapshot): Promise<[deleted: string[], added: string[]]> {
  const [deleted, added]: [string[], string[]] = [[], []];
  for (const path of new Set(await pathsToLookAt(from, to))) {
    const [wasFile, isFile] = [from.kind(path) === 'file', to.kind(path) === 'file'];
    if (wasFile !== isFile) (wasFile ? deleted : added).push(path);
  }
  return [deleted.sort(), added.sort()];
}

/** A work tree is listed in full only once. Later commits are compared with the first, which skips equal folders. */
async function pathsToLookAt(from: Snapshot, to: Snapshot): Promise<string[]> {
  if (from.commit !== null && to.commit !== null) return pathsThatDiffer(from, to);
  const [commit, workTree] = from.commit === null ? [to, from] : [from, to];
  const first = firstComparisons(workTree);
  first.commit ??= commit;
  first.paths ??= filesInOnlyOne(commit, workTree);
  return [...(await first.paths), ...pathsThatDiffer(first.commit, commit)];
}

async function filesInOnlyOne(one: Snapshot, other: Snapshot): Promise<string[]> {
  const paths = (await Promise.all([one.paths(), other.paths()])).flat();
  return paths.filter((path) => (one.kind(path) === 'file') !== (other.kind(path) === 'file'));
}
