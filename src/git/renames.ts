import { createHash } from 'node:crypto';
import { remember } from '../collections/memo.js';
import type { Renames, Snapshot } from '../model/snapshot.js';
import { fileNameOf, folderOf } from '../text/paths.js';
import type { ObjectStore } from './objects.js';
import { type Candidate, pairSimilar } from './similar-files.js';

const blobIdOf = (bytes: Buffer, algorithm: string): string =>
  createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');

const EMPTY_BLOBS = new Set(['sha1', 'sha256'].map((algorithm) => blobIdOf(Buffer.alloc(0), algorithm)));

/** Where each file and folder of `from` that `to` lacks went. The answer depends on the two snapshots alone. */
export async function findRenames(from: Snapshot, to: Snapshot, objects: ObjectStore): Promise<Renames> {
  const algorithm = (from.commit ?? to.commit)?.length === 64 ? 'sha256' : 'sha1';
  const [gone, added] = await Promise.all([filesOnlyIn(from, to, algorithm), filesOnlyIn(to, from, algorithm)]);
  const moved = pairIdentical(gone, added);
  const taken = new Set(moved.values());
  const similar = await pairSimilar(
    gone.filter(({ path }) => !moved.has(path)),
    added.filter(({ path }) => !taken.has(path)),
    objects,
  );
  for (const [before, after] of similar.moved) moved.set(before, after);
  for (const [before, after] of movedFolders(gone, moved, to)) moved.set(before, after);
  return { moved, complete: similar.complete };
}

/** Empty files are left out: one says nothing about where another went. */
async function filesOnlyIn(tree: Snapshot, other: Snapshot, algorithm: string): Promise<Candidate[]> {
  const files: Candidate[] = [];
  for (const path of await tree.paths()) {
    if (other.kind(path) === 'file' || tree.kind(path) !== 'file') continue;
    const id = tree.blobId(path);
    if (id !== null) {
      files.push({ tree, path, id, size: null });
      continue;
    }
    const read = await tree.read(path);
    if ('bytes' in read) files.push({ tree, path, id: blobIdOf(read.bytes, algorithm), size: read.bytes.length });
  }
  return files.filter(({ id }) => !EMPTY_BLOBS.has(id));
}

/** Among identical files, those whose paths end alike are paired first. */
function pairIdentical(gone: readonly Candidate[], added: readonly Candidate[]): Map<string, string> {
  const endings = [(path: string) => `${fileNameOf(folderOf(path))}/${fileNameOf(path)}`, fileNameOf, () => ''];
  const moved = new Map<string, string>();
  for (const endingOf of endings) {
    const taken = new Set(moved.values());
    const free = new Map<string, string[]>();
    for (const { id, path } of added.toReversed()) {
      if (!taken.has(path)) remember(free, id + endingOf(path), () => []).push(path);
    }
    for (const { id, path } of gone) {
      const destination = moved.has(path) ? undefined : free.get(id + endingOf(path))?.pop();
      if (destination !== undefined) moved.set(path, destination);
    }
  }
  return moved;
}

/** A folder that is gone was renamed when most of its files went to one other folder. */
function movedFolders(
  gone: readonly Candidate[],
  moved: ReadonlyMap<string, string>,
  to: Snapshot,
): [string, string][] {
  const folders = new Map<string, { files: number; votes: Map<string, number> }>();
  for (const { path } of gone) {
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
