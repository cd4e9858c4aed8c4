// Which text a row means when neither a review nor a lock says: history has to tell.
import { once, remember } from '../../collections/memo.js';
import type { Citation, Origin, Target } from '../../model/citation.js';
import type { Snapshot } from '../../model/snapshot.js';
import { type Absent, absenceIn } from '../follow.js';
import { isSameFile } from '../follow-path.js';
import { mentionsSymbol } from '../text/symbols.js';
import { isShallowEdge, removalOf, type Version, versionBefore, versionsOf } from '../versions.js';
import type { Records } from './records.js';
import { rowsKeptFrom, type WrittenRow } from './rows.js';

export interface RowOrigin {
  origin: Origin<Target> | Absent;
  /** The origin is the commit that wrote the row, and not `source.revision`. */
  isWriter: boolean;
  /** The row may be older than the history that could be read. */
  isCutOff: boolean;
}

/** A commit whose version of the document names the revision that it names now. */
interface ScanVersion extends Version {
  has(row: WrittenRow): boolean;
}

/** Reads a document's history once, and only when a row needs it. */
export class RowOrigins {
  /** The commit `source.revision`; null when there is none. */
  readonly scanned = once(async () => {
    const { document, side } = this.records;
    return (document.revision !== null && (await side.history?.commit(document.revision))) || null;
  });
  readonly #versions = once(() => this.readVersions());
  readonly #writers = new Map<string, ScanVersion[]>();

  constructor(private readonly records: Records) {}

  /** Without `isDeep`, a file that is as it was scanned is taken to be what every row means. */
  async originOf(citation: Citation, isDeep: boolean): Promise<RowOrigin> {
    const { side, document, lock, isLocked } = this.records;
    const { id, target, symbol, defines } = citation;
    const at = (tree: Snapshot): RowOrigin => ({ origin: { tree, place: target }, isWriter: false, isCutOff: false });
    const needsOldText = target.kind !== 'path' || symbol !== undefined || defines !== undefined;
    if (!needsOldText && !(await absenceIn(side.tree, citation))) return at(side.tree);

    const scanned = await this.scanned();
    const isAsScanned = scanned && (id === null || (!isDeep && (await isSameFile(scanned, side.tree, target.path))));
    if (isAsScanned && !(await absenceIn(scanned, citation))) return at(scanned);
    // A lock has no entry for an entity's path, but `refresh` saw that path in the commit that wrote the lock.
    const locked = id === null && isLocked && lock && (await versionsOf(side.history, side.tree, lock.path)(0));
    if (locked && !(await absenceIn(locked.tree, citation))) return at(locked.tree);

    const { versions, isCutOff } = await this.#versions();
    const having = remember(this.#writers, `${citation.id}\0${citation.written}`, () =>
      versions.filter((version) => version.has(citation)),
    );
    const arrivedWithRevision = having[0] === versions[0];
    // A package that moved along with its root names nothing in the commits before the move.
    const writer = having.find(({ tree }) => tree.kind(document.root) === 'directory')?.tree ?? side.tree;
    // An agent may have read work that was not committed, or a row may have been added from an older reading.
    const trees = !scanned ? [writer] : arrivedWithRevision ? [scanned, writer] : [writer, scanned];
    // A branch locks `pay.py`, main renames it, and the branch is squashed. The path is then read from before the rename.
    const isOvertaken = isLocked && !scanned && arrivedWithRevision && writer.kind(target.path) === 'missing';
    const removal = isOvertaken ? await removalOf(side.history, writer, target.path) : null;
    const origin = await closest(removal ? [removal.before] : trees, citation);
    const isWriter = !('tree' in origin && origin.tree === scanned);
    return { origin, isWriter, isCutOff: isWriter && isCutOff && arrivedWithRevision && needsOldText };
  }

  /** Oldest first. Versions that name another revision are passed over, since a revert may bring an old one back. */
  private async readVersions(): Promise<{ versions: ScanVersion[]; isCutOff: boolean }> {
    const { side, document } = this.records;
    const { history } = side;
    const scanned = await this.scanned();
    const all = versionsOf(history, side.tree, document.path);
    const versions: ScanVersion[] = [];
    for (let index = 0, version = await all(0); version; version = await all(++index)) {
      const has = index === 0 ? () => true : await this.rowsOf(version);
      if (has) versions.unshift({ ...version, has });
      if (isShallowEdge(history, version.tree)) return { versions, isCutOff: has !== null };
      const before = history && (await versionBefore(history, version));
      // No version that was there when the code was scanned can name that commit.
      const isOlderThanScan = before?.tree.blobId(before.path) === scanned?.blobId(before?.path ?? '');
      if (!before || isOlderThanScan) return { versions, isCutOff: false };
      if (!(await all(index + 1))) return { versions, isCutOff: has !== null };
    }
    return { versions, isCutOff: false };
  }

  private async rowsOf({ tree, path }: Version): Promise<ScanVersion['has'] | null> {
    const { revision, citations, citedIn } = this.records.document;
    const read = await tree.read(path);
    const then = 'bytes' in read && mayName(read.bytes, revision ?? '') ? citedIn(read.bytes) : null;
    return then?.revision === revision ? rowsKeptFrom(then.rows, citations) : null;
  }
}

/** Spares the parsing of most versions. A file with a zero byte is in UTF-16, where a search for bytes would miss. */
const mayName = (bytes: Buffer, revision: string): boolean =>
  bytes.includes(revision) || bytes.includes(revision.toUpperCase()) || bytes.includes(0);

const CLOSENESS = { 'no-path': 0, folder: 1, 'too-short': 2, unreadable: 3, 'no-symbol': 4, there: 5 };

/** The first snapshot that has all of the citation, or else the one that comes closest. */
async function closest(trees: readonly Snapshot[], citation: Citation): Promise<Origin<Target> | Absent> {
  const { target, symbol } = citation;
  let best: { closeness: number; found: Origin<Target> | Absent } | undefined;
  for (const tree of trees) {
    const absence = await absenceIn(tree, citation);
    const lacksSymbol = !absence && symbol !== undefined && !(await mentionsSymbol(tree, target.path, symbol));
    const present = lacksSymbol && tree.kind(target.path) === 'file' ? 'no-symbol' : 'there';
    const closeness = CLOSENESS[absence?.state === 'invalid' ? absence.cause : (absence?.state ?? present)];
    if (!best || closeness > best.closeness) best = { closeness, found: absence ?? { tree, place: target } };
    if (closeness === CLOSENESS.there) break;
  }
  return best?.found as Origin<Target> | Absent;
}
