// The earlier versions of a document, a lock or a review.
import { remembered, rememberedWeakly } from '../collections/memo.js';
import { type History, MAX_VERSIONS, type Snapshot } from '../model/snapshot.js';

/** A snapshot, and the file's path in it. */
export interface Version {
  tree: Snapshot;
  path: string;
}

/** Most walks end early, so commits are fetched a few at a time, and then more. */
const BATCH_GROWTH = 4;
const MAX_BATCH_BYTES = 64 * 2 ** 20;
/** Of a very large document, fewer than `MAX_VERSIONS` are read. */
const MAX_WALK_BYTES = 512 * 2 ** 20;

/** The file as it was before this version's commit, under its old name if that commit renamed it. */
export async function versionBefore(history: History, { tree, path }: Version): Promise<Version | null> {
  const parent = await history.parent(tree);
  if (parent === null) return null;
  const oldPath = parent.kind(path) === 'file' ? path : (await history.renames(tree, parent, [path])).moved.get(path);
  return oldPath === undefined ? null : { tree: parent, path: oldPath };
}

async function* walk(history: History | null, start: Version): AsyncGenerator<Version> {
  let later = { ...start, tree: (await history?.lastChange(start.path, start.tree)) ?? start.tree };
  yield later;
  if (history === null) return;
  const newest = await later.tree.read(later.path);
  const bytes = 'bytes' in newest ? newest.bytes.length + 1 : MAX_WALK_BYTES;
  let left = Math.min(MAX_VERSIONS - 1, Math.floor(MAX_WALK_BYTES / bytes));
  let size = 1;
  for (let before = await versionBefore(history, later); left > 0 && before?.tree.commit; ) {
    const { path } = before;
    const ids = (await history.changes(path, before.tree.commit)).slice(0, left);
    if (ids.length === 0) return;
    left -= ids.length;
    while (ids.length > 0) {
      size = Math.min(size * BATCH_GROWTH, Math.ceil(MAX_BATCH_BYTES / bytes));
      const trees = await Promise.all(ids.splice(0, size).map((id) => history.commit(id)));
      // Read together, so that a server is asked for the whole batch at once.
      await Promise.all(trees.map((tree) => tree?.read(path)));
      for (const tree of trees) {
        if (tree?.kind(path) !== 'file') return;
        later = { tree, path };
        yield later;
      }
    }
    before = await versionBefore(history, later);
  }
}

/** Gives the commits that wrote the file by their index, newest first, and null past the oldest or a limit. */
export type Versions = (index: number) => Promise<Version | null>;

const versionsIn = rememberedWeakly((tree: Snapshot) =>
  remembered((history: History | null) =>
    remembered((path: string): Versions => {
      const versions = walk(history, { tree, path });
      const asked: Promise<Version | null>[] = [];
      return async (index) => {
        while (asked.length <= index) asked.push(versions.next().then((next) => (next.done ? null : next.value)));
        return asked[index] ?? null;
      };
    }),
  ),
);

/** The first version is `tree` itself when it holds the file uncommitted. */
export function versionsOf(history: History | null, tree: Snapshot, path: string): Versions {
  return versionsIn(tree)(history)(path);
}

/** The hashes that this version of a document, a lock or a review records. */
export const hashesIn = rememberedWeakly(async ({ tree, path }: Version): Promise<Set<string>> => {
  const read = await tree.read(path);
  // Without its zero bytes, a hash saved as UTF-16 reads like any other.
  const text = 'bytes' in read ? read.bytes.toString('latin1').replaceAll('\0', '') : '';
  return new Set(text.match(/sha256:[0-9a-f]{64}/g));
});

/** For a file that `tree` lacks: the last commit that had it, and the name that git says it has now. */
export async function removalOf(
  history: History | null,
  tree: Snapshot,
  path: string,
): Promise<{ before: Snapshot; renamedTo: string | undefined } | null> {
  if (history === null) return null;
  let before = tree.commit === null ? await history.parent(tree) : tree;
  if (before?.kind(path) === 'missing') {
    const removing = await history.lastChange(path, before);
    before = removing && (await history.parent(removing));
  }
  return before && { before, renamedTo: (await history.renames(before, tree, [path])).moved.get(path) };
}

export function isShallowEdge(history: History | null, { commit }: Snapshot): boolean {
  return commit !== null && (history?.isShallowEdge(commit) ?? false);
}
