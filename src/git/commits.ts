import { once, remember, remembered } from '../collections/memo.js';
import type { EntryKind, FileRead, Snapshot } from '../model/snapshot.js';
import { fileNameOf, folderOf } from '../text/paths.js';
import type { CommitObject, ObjectStore } from './objects.js';

interface Entry {
  kind: EntryKind;
  id: string;
  /** A directory's entries, by name. */
  tree: Tree | null;
}

type Tree = ReadonlyMap<string, Entry>;

const KIND_OF_MODE = new Map<string, EntryKind>([
  ['40000', 'directory'],
  ['040000', 'directory'],
  ['120000', 'symlink'],
  ['160000', 'submodule'],
]);

export const kindOfMode = (mode: string): EntryKind => KIND_OF_MODE.get(mode) ?? 'file';

/** Git refuses to check these out, but a crafted tree can contain them. */
const FORBIDDEN_NAME = /^(?:\.\.?|\.git)?$|\//i;

const MISSING: Entry = { kind: 'missing', id: '', tree: null };

/** Each entry is a mode, a space, a name, a zero byte and the id's bytes. */
function parseTree(bytes: Buffer, idBytes: number): Map<string, Entry> {
  const tree = new Map<string, Entry>();
  for (let at = 0; at < bytes.length; ) {
    const nameEnd = bytes.indexOf(0, at);
    if (nameEnd < 0) break;
    const label = bytes.toString('utf8', at, nameEnd);
    const space = label.indexOf(' ');
    const name = label.slice(space + 1);
    at = nameEnd + 1 + idBytes;
    if (FORBIDDEN_NAME.test(name)) continue;
    const kind = kindOfMode(label.slice(0, space));
    tree.set(name, { kind, id: bytes.toString('hex', nameEnd + 1, at), tree: null });
  }
  return tree;
}

function listPaths(root: Tree): string[] {
  const paths: string[] = [];
  const pending: [prefix: string, tree: Tree][] = [['', root]];
  for (const [prefix, tree] of pending) {
    for (const [name, entry] of tree) {
      if (entry.tree) pending.push([`${prefix}${name}/`, entry.tree]);
      else if (entry.kind !== 'submodule') paths.push(prefix + name);
    }
  }
  return paths.sort();
}

const rootTrees = new WeakMap<Snapshot, Tree>();

/** The paths that only one of two commits has, or whose kind differs. Folders are not listed. */
export function pathsThatDiffer(one: Snapshot, other: Snapshot): string[] {
  const paths: string[] = [];
  const collect = (prefix: string, tree: Tree | null | undefined, otherTree: Tree | null | undefined): void => {
    if (!tree || tree === otherTree) return;
    for (const [name, entry] of tree) {
      const otherEntry = otherTree?.get(name);
      if (entry.tree) collect(`${prefix}${name}/`, entry.tree, otherEntry?.tree);
      else if (entry.kind !== otherEntry?.kind) paths.push(prefix + name);
    }
  };
  collect('', rootTrees.get(one), rootTrees.get(other));
  collect('', rootTrees.get(other), rootTrees.get(one));
  return paths;
}

function commitSnapshot(commit: string, root: Tree, objects: ObjectStore): Snapshot {
  const rootEntry: Entry = { kind: 'directory', id: '', tree: root };
  const step = (parent: Entry, name: string): Entry => {
    if (parent.tree) return parent.tree.get(name) ?? MISSING;
    return parent.kind === 'file' || name === '..' ? MISSING : { ...parent, id: '' };
  };
  const folderAt = remembered((folder: string) =>
    folder === '' ? rootEntry : folder.split('/').reduce(step, rootEntry),
  );
  const entryAt = remembered((path: string): Entry => {
    if (path === '') return rootEntry;
    return path.startsWith('/') ? MISSING : step(folderAt(folderOf(path)), fileNameOf(path));
  });
  const snapshot: Snapshot = {
    commit,
    store: objects,
    paths: once(async () => listPaths(root)),
    kind: (path) => entryAt(path).kind,
    blobId(path): string | null {
      const { kind, id } = entryAt(path);
      return kind === 'file' ? id : null;
    },
    async read(path): Promise<FileRead> {
      const { kind, id } = entryAt(path);
      return kind === 'file' ? objects.blob(id) : { unreadable: kind };
    },
  };
  rootTrees.set(snapshot, root);
  return snapshot;
}

/** Finds the local commit whose id starts with these lower-case hex digits. */
export type FindCommit = (digits: string) => Promise<Snapshot | null>;

/** Caches snapshots and trees, so a second commit costs only the trees that differ. */
export function commitFinder(objects: ObjectStore): FindCommit {
  const treeOf: (id: string) => Promise<Tree> = remembered(async (id: string) => {
    const tree = parseTree(await objects.tree(id), id.length / 2);
    const folders = [...tree.values()].filter((entry) => entry.kind === 'directory');
    await Promise.all(
      folders.map(async (folder) => {
        folder.tree = await treeOf(folder.id);
      }),
    );
    return tree;
  });
  const snapshots = new Map<string, Promise<Snapshot>>();
  const snapshotOf = ({ id, tree }: CommitObject): Promise<Snapshot> =>
    remember(snapshots, id, () => treeOf(tree).then((root) => commitSnapshot(id, root, objects)));
  return async (digits) => {
    const known = snapshots.get(digits);
    if (known) return known;
    const commit = await objects.commit(digits);
    return commit && snapshotOf(commit);
  };
}
