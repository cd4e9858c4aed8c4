// The files that a package's scan saw, for following its paths through renames.
import { versionsOf } from '../../citations/versions.js';
import { once } from '../../collections/memo.js';
import type { Side } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { type PackageDoc, revisionOf } from './citations.js';

export interface Scan {
  doc: PackageDoc;
  side: Side;
  /** The commit `source.revision`, or else the fallback. */
  snapshot: Snapshot;
  /** Where the package was written, which also has the files that were not yet committed when it was scanned. */
  fallback(): Promise<Snapshot>;
}

/** `writtenIn` is given for a package that the change at hand writes. */
export async function scanOf(doc: PackageDoc, side: Side, writtenIn?: Snapshot): Promise<Scan> {
  const { history, tree } = side;
  const fallback = once(async () => {
    if (writtenIn) return writtenIn;
    const versions = versionsOf(history, tree, doc.path);
    let written = await versions(0);
    // A commit that only renamed the package did not write it. One that moved its root names nothing before the move.
    for (let index = 1, older = await versions(index); written && older; older = await versions(++index)) {
      const isRename = older.tree.blobId(older.path) === written.tree.blobId(written.path);
      if (!isRename || older.tree.kind(doc.root) !== 'directory') break;
      written = older;
    }
    return written?.tree ?? tree;
  });
  const scanned = await history?.commit(revisionOf(doc));
  return { doc, side, snapshot: scanned ?? (await fallback()), fallback };
}

export async function snapshotWith({ snapshot, fallback }: Scan, path: string): Promise<Snapshot> {
  return snapshot.kind(path) === 'missing' ? fallback() : snapshot;
}
