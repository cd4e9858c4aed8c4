// Which text a citation means: that at the package's revision, or else at a stand-in.
import { readCited } from '../../../citations/cited-file.js';
import { includes } from '../../../citations/text/occurrences.js';
import type { ChangeContext, Doc, Side } from '../../../model/format.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { folderOf } from '../../../text/paths.js';
import type { EvidencePackage } from '../package.js';
import { type Citation, citationIdentity, citationsOf, lastSegment } from './citations.js';

/** What a snapshot has at a cited place. */
type Presence =
  | { is: 'there' | 'there-without-symbol' | 'no-path' | 'folder' }
  | { is: 'too-short'; lineCount: number }
  | { is: 'unreadable'; unreadable: string };

export interface Source {
  snapshot: Snapshot;
  presence: Presence;
}

interface ScanContext {
  side: Side;
  change: Pick<ChangeContext<EvidencePackage>, 'base' | 'before' | 'edited'> | null;
}

/** The code that a package was written from. */
export class Scan {
  #lastChange: Promise<Snapshot> | undefined;
  #citedBefore: Set<string> | undefined;

  static async open(doc: Doc<EvidencePackage>, context: ScanContext): Promise<Scan> {
    const revision = await context.side.history?.commit(doc.data.document.source.revision.toLowerCase());
    return new Scan(doc, context, revision ?? null);
  }

  private constructor(
    readonly doc: Doc<EvidencePackage>,
    readonly context: ScanContext,
    /** The commit `source.revision`; null when there is none. */
    readonly revision: Snapshot | null,
  ) {}

  /** The stand-in for the package as a whole. */
  async standIn(): Promise<Snapshot> {
    return this.context.change?.edited ? this.context.side.tree : this.lastChange();
  }

  async sourceOf(citation: Citation): Promise<Source> {
    const scanned = this.revision && { snapshot: this.revision, presence: await presenceIn(this.revision, citation) };
    if (scanned?.presence.is === 'there') return scanned;
    const isNew = this.isNew(citation);
    // The base's stand-in is older than a revision that this change records, and would undo what was accepted.
    if (scanned?.presence.is === 'there-without-symbol' && !isNew && this.isRevisionNew()) return scanned;
    const snapshot = isNew ? this.context.side.tree : await this.lastChange();
    const presence = await presenceIn(snapshot, citation);
    return scanned && CLOSENESS[scanned.presence.is] >= CLOSENESS[presence.is] ? scanned : { snapshot, presence };
  }

  /** The revision is unknown and the stand-in is the edge of a shallow clone. Known once a source was asked for. */
  get isCutOff(): boolean {
    return this.revision === null && (this.context.side.history?.pathsPastShallowEdge.has(this.doc.path) ?? false);
  }

  private isRevisionNew(): boolean {
    const before = this.context.change?.before?.data.document.source.revision;
    return before !== undefined && !this.revision?.commit?.startsWith(before.toLowerCase());
  }

  /** This change adds or edits the citation. */
  private isNew(citation: Citation): boolean {
    const { change } = this.context;
    if (change === null) return false;
    if (change.before === null) return true;
    if (!change.edited && change.before.root === this.doc.root) return false;
    this.#citedBefore ??= new Set(citationsOf(change.before).map(placeOf));
    return !this.#citedBefore.has(placeOf(citation));
  }

  /** The commit that last changed the package, at the base when there is one; else the files as they are. */
  private lastChange(): Promise<Snapshot> {
    const { change, side } = this.context;
    this.#lastChange ??= change?.before ? lastChangeOf(change.before, change.base) : lastChangeOf(this.doc, side);
    return this.#lastChange;
  }
}

async function lastChangeOf({ path, root }: Doc<EvidencePackage>, { tree, history }: Side): Promise<Snapshot> {
  const written = await history?.lastWritten(path, tree);
  // A package that moved along with its root names nothing in the commits before the move.
  if (written?.kind(root) === 'directory') return written;
  return (await history?.lastChange(path, tree)) ?? tree;
}

/** Where neither snapshot has the whole citation, the one that comes closer explains it better. */
const CLOSENESS: Record<Presence['is'], number> = {
  'no-path': 0,
  folder: 1,
  'too-short': 2,
  unreadable: 3,
  'there-without-symbol': 4,
  there: 5,
};

function placeOf(citation: Citation): string {
  const { path, span } = citation;
  return span === null && citation.symbol === null
    ? path
    : `${citationIdentity(citation)}\0${span?.start}-${span?.end}`;
}

const THERE: Presence = { is: 'there' };

/** Reads the file only where lines or a symbol are cited. */
export async function presenceIn(snapshot: Snapshot, { row, path, span, symbol }: Citation): Promise<Presence> {
  const kind = snapshot.kind(path);
  if (kind === 'missing') return { is: 'no-path' };
  if (kind === 'directory') return span === null ? THERE : { is: 'folder' };
  if (kind === 'file' && span === null && symbol === null) return THERE;
  // A thing may live at a link or a submodule. Only what lies below one cannot be seen.
  if (row.collection !== 'evidence' && snapshot.kind(folderOf(path)) === 'directory') return THERE;

  const file = await readCited(snapshot, path);
  if ('unreadable' in file) return { is: 'unreadable', unreadable: file.unreadable };
  if (span !== null && span.end > file.lineCount) return { is: 'too-short', lineCount: file.lineCount };
  const word = symbol === null ? null : lastSegment(symbol);
  return word === null || includes(file, word) ? THERE : { is: 'there-without-symbol' };
}
