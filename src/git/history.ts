import { once, remembered } from '../collections/memo.js';
import type { History, Renames, Snapshot } from '../model/snapshot.js';
import type { FindCommit } from './commits.js';
import type { ObjectFolders } from './diff-tree.js';
import { idPatternOf } from './layout.js';
import { diffLines } from './line-diff.js';
import { blobIdOf, type ObjectStore } from './objects.js';

/** What differs between a clone on this machine and a repository on a server. */
interface HistorySource
  extends ObjectFolders,
    Pick<History, 'lastChange' | 'changes' | 'isShallowEdge' | 'isAncestor' | 'countCommits' | 'origin'> {
  objects: ObjectStore;
  commit: FindCommit;
  headCommit(): Promise<Snapshot | null>;
}

/** Git needs at least four digits of an id. */
const HEX_ID = /^[0-9a-f]{4,64}$/i;

/** How many history lookups run at a time. Each is a git process or an API request. */
export const LOOKUPS_AT_ONCE = 4;

export function historyOf(source: HistorySource): History {
  const commit = remembered(source.commit);
  const lastChanges = remembered((side: Snapshot) => remembered((path: string) => source.lastChange(path, side)));
  const findRenames = once(async () => (await import('./renames.js')).renameFinder(source.objects, source));

  const changes = remembered((from: string) => remembered((path: string) => source.changes(path, from)));

  const parent = remembered(async (side: Snapshot) => {
    if (side.commit === null) return source.headCommit();
    const id = (await source.objects.peeled(side.commit))?.firstParent;
    return id ? commit(id) : null;
  });

  const fullId = idPatternOf(source.objectFormat);
  const idsIn = remembered((tree: Snapshot) =>
    remembered(async (path: string) => {
      const read = await tree.read(path);
      return 'bytes' in read ? blobIdOf(read.bytes, source.objectFormat) : null;
    }),
  );

  async function renames(from: Snapshot, to: Snapshot, paths: readonly string[]): Promise<Renames> {
    const gone = paths.filter((path) => isDeleted(path, from, to));
    return gone.length === 0 ? { moved: new Map(), complete: true } : (await findRenames())(from, to, gone);
  }

  return {
    commit: async (id) => (HEX_ID.test(id) ? commit(id.toLowerCase()) : null),
    blob: remembered(async (id: string) => (fullId.test(id) ? source.objects.blobIfAny(id) : null)),
    idOf: async (tree, path) => tree.blobId(path) ?? idsIn(tree)(path),
    lastChange: (path, side) => lastChanges(side)(path),
    changes: (path, from) => changes(from)(path),
    parent,
    isShallowEdge: source.isShallowEdge,
    isAncestor: async (ancestor, later) => ancestor === later || source.isAncestor(ancestor, later),
    countCommits: async (from, to) => (from === to ? 0 : source.countCommits(from, to)),
    renames,
    filesWithout: async (pattern, { commit }, globs) =>
      new Set(commit === null ? [] : await source.objects.filesWithout(pattern, commit, globs)),
    origin: once(source.origin),
    diffLines,
  };
}

function isDeleted(path: string, from: Snapshot, to: Snapshot): boolean {
  const kind = from.kind(path);
  return (kind === 'file' || kind === 'directory') && to.kind(path) !== kind;
}
