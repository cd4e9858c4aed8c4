import { groupBy } from '../collections/groups.js';
import { remembered } from '../collections/memo.js';
import type { History, Renames, Snapshot } from '../model/snapshot.js';
import type { FindCommit } from './commits.js';
import type { ObjectStore } from './objects.js';

/** What differs between a clone on this machine and a repository on a server. */
export interface HistorySource {
  objects: ObjectStore;
  commit: FindCommit;
  lastChange(path: string, side: Snapshot): Promise<Snapshot | null>;
  pathsPastShallowEdge?: Set<string>;
}

/** Git takes no abbreviation under four digits. */
const HEX_ID = /^[0-9a-f]{4,64}$/i;

/** How many questions about history, each a process or a request, are open at a time. */
export const LOOKUPS_AT_ONCE = 4;

export function historyOf(source: HistorySource): History {
  const commit = remembered(source.commit);
  const lastChanges = remembered((side: Snapshot) => remembered((path: string) => source.lastChange(path, side)));
  const renamesBetween = remembered((from: Snapshot) =>
    remembered(async (to: Snapshot) => (await import('./renames.js')).findRenames(from, to, source.objects)),
  );

  const parent = remembered(async (side: Snapshot) => {
    const id = side.commit && (await source.objects.peeled(side.commit))?.firstParent;
    return id ? commit(id) : null;
  });

  const pathsByBlob = remembered(async (side: Snapshot) => groupBy(await side.paths(), (path) => side.blobId(path)));

  /** The path that these very bytes had before the commit moved them. */
  async function movedFrom(path: string, moving: Snapshot, before: Snapshot): Promise<string | undefined> {
    if (before.kind(path) !== 'missing') return undefined;
    const copies = (await pathsByBlob(before)).get(moving.blobId(path) ?? '');
    return copies?.find((copy) => moving.kind(copy) === 'missing');
  }

  async function lastWritten(path: string, side: Snapshot): Promise<Snapshot | null> {
    const last = await lastChanges(side)(path);
    const before = last && (await parent(last));
    const oldPath = before && (await movedFrom(path, last, before));
    if (!oldPath) return last;
    const written = await lastWritten(oldPath, before);
    if (source.pathsPastShallowEdge?.has(oldPath)) source.pathsPastShallowEdge.add(path);
    return written ?? last;
  }

  async function renames(from: Snapshot, to: Snapshot, paths: readonly string[]): Promise<Renames> {
    const gone = paths.filter((path) => isGone(path, from, to));
    const moved = new Map<string, string>();
    if (gone.length === 0) return { moved, complete: true };
    const all = await renamesBetween(from)(to);
    for (const path of gone) {
      const destination = all.moved.get(path);
      if (destination !== undefined) moved.set(path, destination);
    }
    return { moved, complete: all.complete || gone.every((path) => moved.has(path)) };
  }

  return {
    commit: async (id) => (HEX_ID.test(id) ? commit(id.toLowerCase()) : null),
    lastChange: (path, side) => lastChanges(side)(path),
    lastWritten,
    parent,
    pathsPastShallowEdge: source.pathsPastShallowEdge ?? new Set(),
    renames,
  };
}

function isGone(path: string, from: Snapshot, to: Snapshot): boolean {
  const kind = from.kind(path);
  return (kind === 'file' || kind === 'directory') && to.kind(path) !== kind;
}
