// Finds a commit where an anchor held, so that its old text can be followed from there.
import { readCited } from '../../citations/cited-file.js';
import { remember } from '../../collections/memo.js';
import type { Doc, Side } from '../../model/format.js';
import type { History, Snapshot } from '../../model/snapshot.js';
import type { Citation, Findings } from './document.js';
import { holdsAt } from './rehydrate.js';

/** Each one costs a walk through history, and on a server a few requests. */
const MOST_OLDER_VERSIONS = 20;

/** A commit that changed a document, and the document's path there. */
interface Change {
  commit: Snapshot;
  path: string;
}

interface Version extends Change {
  hashes: ReadonlySet<string>;
}

/** `source.revision`, or else the commit that last changed the document, or last wrote it before a rename. */
export async function originOf(
  doc: Doc<Findings>,
  citation: Citation,
  { tree, history }: Side,
): Promise<Snapshot | null> {
  if (history === null) return null;
  const { revision } = doc.data;
  const source = revision === null ? null : await history.commit(revision);
  if (source && (await holdsAt(source, citation))) return source;
  const lastChange = await history.lastChange(doc.path, tree);
  if (lastChange && (await holdsAt(lastChange, citation))) return lastChange;
  const written = await history.lastWritten(doc.path, tree);
  return written && written !== lastChange && (await holdsAt(written, citation)) ? written : null;
}

const olderVersions = new WeakMap<Doc<Findings> | Version, Promise<Version | null>>();

/**
 * An earlier change of the document, for an anchor whose text had moved before the last one. A search by hash would
 * miss a renamed file, and would take a twin of edited text for a move.
 */
export async function olderOriginOf(
  doc: Doc<Findings>,
  citation: Citation,
  { tree, history }: Side,
): Promise<Snapshot | null> {
  const commit = await history?.lastChange(doc.path, tree);
  if (!history || !commit) return null;
  let version = await remember(olderVersions, doc, () => versionBefore({ commit, path: doc.path }, history));
  for (let count = 1; version?.hashes.has(citation.anchor.hash); count++) {
    if (await holdsAt(version.commit, citation)) return version.commit;
    if (count === MOST_OLDER_VERSIONS) break;
    const later: Version = version;
    version = await remember(olderVersions, later, () => versionBefore(later, history));
  }
  return null;
}

async function versionBefore(later: Change, history: History): Promise<Version | null> {
  const parent = await history.parent(later.commit);
  if (parent === null) return null;
  const path =
    parent.kind(later.path) === 'file'
      ? later.path
      : (await history.renames(later.commit, parent, [later.path])).moved.get(later.path);
  const commit = path && (await history.lastChange(path, parent));
  if (!commit) return null;
  const file = await readCited(commit, path);
  return 'unreadable' in file ? null : { commit, path, hashes: new Set(file.text.match(/sha256:[0-9a-f]{64}/g)) };
}
