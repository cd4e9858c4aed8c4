import { remember, rememberedWeakly } from '../collections/memo.js';
import type { Renames, Snapshot } from '../model/snapshot.js';
import { fileNameOf, folderOf } from '../text/paths.js';
import { deletedAndAdded } from './differing-files.js';
import { blobIdOf, type ObjectStore } from './objects.js';
import { type Candidate, pairSimilar } from './similar-files.js';

const EMPTY_BLOBS = new Set(['sha1', 'sha256'].map((format) => blobIdOf(Buffer.alloc(0), format)));

/** Files of a work tree are read this many at a time, which bounds the memory that they take. */
const FILES_AT_ONCE = 500;

/**
 * The new path of each file and folder that `from` has and `to` lacks. The result depends only on the two snapshots.
 */
export async function findRenames(from: Snapshot, to: Snapshot, objects: ObjectStore): Promise<Renames> {
  const format = (from.commit ?? to.commit)?.length === 64 ? 'sha256' : 'sha1';
  const [deletedPaths, addedPaths] = await deletedAndAdded(from, to);
  const [deleted, added] = await Promise.all([
    candidates(from, deletedPaths, format),
    candidates(to, addedPaths, format),
  ]);
  const moved = pairIdentical(deleted, added);
  const taken = new Set(moved.values());
  const similar = await pairSimilar(
    deleted.filter(({ path }) => !moved.has(path)),
    added.filter(({ path }) => !taken.has(path)),
    objects,
  );
  for (const [before, after] of similar.moved) moved.set(before, after);
  for (const [before, after] of movedFolders(deleted, moved, to)) moved.set(before, after);
  return { moved, complete: similar.complete };
}

/** Empty files are left out, since they are all identical. */
async function candidates(tree: Snapshot, paths: readonly string[], format: string): Promise<Candidate[]> {
  const files: (Candidate | null)[] = [];
  for (let at = 0; at < paths.length; at += FILES_AT_ONCE) {
    const some = paths.slice(at, at + FILES_AT_ONCE);
    files.push(...(await Promise.all(some.map((path) => candidateAt(tree, path, format)))));
  }
  return files.filter((file): file is Candidate => file !== null && !EMPTY_BLOBS.has(file.id));
}

const candidatesIn = rememberedWeakly((_: Snapshot) => new Map<string, Promise<Candidate | null>>());

function candidateAt(tree: Snapshot, path: string, format: string): Promise<Candidate | null> {
  return remember(candidatesIn(tree), path, async () => {
    const id = tree.blobId(path);
    if (id !== null) return { tree, path, id, size: null };
    const read = await tree.read(path);
    return 'bytes' in read ? { tree, path, id: blobIdOf(read.bytes, format), size: read.bytes.length } : null;
  });
}

/** Among identical files, those whose paths end alike are paired first. */
function pairIdentical(deleted: readonly Candidate[], added: readonly Candidate[]): Map<string, string> {
  const endings = [(path: string) => `${fileNameOf(folderOf(path))}/${fileNameOf(path)}`, fileNameOf, () => ''];
  const deletedIds = new Set(deleted.map(({ id }) => id));
  const identical = added.filter(({ id }) => deletedIds.has(id)).reverse();
  const moved = new Map<string, string>();
  for (const endingOf of endings) {
    const taken = new Set(moved.values());
    const free = new Map<string, string[]>();
    for (const { id, path } of identical) {
      if (!taken.has(path)) remember(free, id + endingOf(path), () => []).push(path);
    }
    for (const { id, path } of deleted) {
      const destination = moved.has(path) ? undefined : free.get(id + endingOf(path))?.pop();
      if (destination !== undefined) moved.set(path, destination);
    }
  }
  return moved;
}

/** A folder that is gone was renamed when most of its files went to one other folder. */
function movedFolders(
  deleted: readonly Candidate[],
  moved: ReadonlyMap<string, string>,
  to: Snapshot,
): [string, string][] {
  const folders = new Map<string, { files: number; votes: Map<string, number> }>();
  for (const { path } of deleted) {
    let destination = folderOf(moved.get(path) ?? '');
    for (let folder = folderOf(path); to.kind(folder) !== 'directory'; folder = folderOf(folder)) {
      const tally = remember(folders, folder, () => ({ files: 0, votes: new Map<string, number>() }));
      tally.files++;
      if (destination !== '') tally.votes.set(destination, (tally.votes.get(destination) ?? 0) + 1);
      destination = folderOf(destination);
    }
  }
  return [...folders].flatMap(([folder, { files, votes }]): [string, string][] => {
    const winner = [...votes].find(([, count]) => count * 2 > files);
    return winner ? [[folder, winner[0]]] : [];
  });
}
