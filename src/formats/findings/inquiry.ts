import { SearchBudget } from '../../citations/budget.js';
import { type CitedFile, readCited } from '../../citations/cited-file.js';
import { searchByHash } from '../../citations/hash-search.js';
import type { Artifact, Selector } from '../../citations/values/artifact.js';
import { openArtifact } from '../../citations/values/open.js';
import { keyOfHash, scanValues, type ValueScan } from '../../citations/values/value-scan.js';
import { remember } from '../../collections/memo.js';
import type { Side } from '../../model/format.js';
import type { History, Snapshot } from '../../model/snapshot.js';
import { Suggester } from '../../text/suggest.js';
import type { Citation } from './document.js';
import type { ArtifactAnchor } from './findings.schema.js';
import { citationAt, spanOf } from './place.js';
import { isBlank } from './rehydrate.js';

/** Each is a look for one anchor in one source that it does not name. */
const MOST_LOOKS_IN_OTHER_SOURCES = 50_000;
/** Those looks only explain an anchor that fails anyway, so together they get what one file does. */
const BYTES_FOR_OTHER_SOURCES = 2e9;

export type Copies = { copies: Citation[] } | { notSearched: string };

/** The work on one document's failing anchors on one side, and the budgets that bound it. */
export class Inquiry {
  readonly tree: Snapshot;
  readonly history: History | null;
  readonly budget = new SearchBudget();
  readonly otherSourcesBudget = new SearchBudget({ bytesPerDocument: BYTES_FOR_OTHER_SOURCES });
  readonly suggester = new Suggester();
  private readonly scans = new Map<Artifact, ValueScan>();
  private readonly hashesByKey: ReadonlyMap<number, string>;
  private looksLeft = MOST_LOOKS_IN_OTHER_SOURCES;

  /** All the `hashes` that may be looked for are known at the start, so one pass over an artifact serves them all. */
  constructor(side: Side, hashes: ReadonlySet<string>) {
    this.tree = side.tree;
    this.history = side.history;
    this.hashesByKey = new Map([...hashes].map((hash) => [keyOfHash(hash), hash]));
  }

  /** Takes all the looks of one anchor, or none when too few are left. */
  takeLooks(sources: number): boolean {
    if (sources > this.looksLeft) return false;
    this.looksLeft -= sources;
    return true;
  }

  /** Where in its file the anchor's hash is, nearest first. */
  async search({ anchor, path }: Citation, budget = this.budget): Promise<Copies> {
    const file = await readCited(this.tree, path);
    if ('unreadable' in file) return { copies: [] };
    if (anchor.kind !== 'artifact') {
      const found = searchByHash(file, spanOf(anchor), anchor.hash, budget);
      if ('notSearched' in found) return found;
      const spans = found.spans.filter((span) => !isBlank(file.excerpt(span) ?? ''));
      return { copies: spans.map((span) => citationAt(anchor, path, span)) };
    }
    const scan = await this.scanOf(file, path, anchor);
    const selector = scan?.selectors.get(anchor.hash);
    if (selector) return { copies: [{ path, anchor: withSelector(anchor, selector) }] };
    return scan === null || scan.complete
      ? { copies: [] }
      : { notSearched: 'a search of its values, by hash alone, is over the work budget' };
  }

  /** The anchor at the one place in this version of its file that has its value; null unless there is exactly one. */
  async onlyCopy(tree: Snapshot, path: string, anchor: ArtifactAnchor): Promise<Citation | null> {
    const file = await readCited(tree, path);
    const scan = 'unreadable' in file ? null : await this.scanOf(file, path, anchor);
    const selector = scan?.complete && !scan.repeated.has(anchor.hash) && scan.selectors.get(anchor.hash);
    return selector ? { path, anchor: withSelector(anchor, selector) } : null;
  }

  private async scanOf(file: CitedFile, path: string, anchor: ArtifactAnchor): Promise<ValueScan | null> {
    const artifact = await openArtifact(file, path, anchor);
    if (!('select' in artifact)) return null;
    const pay = (bytes: number): boolean => this.budget.takeHashing(file, bytes);
    return remember(this.scans, artifact, () => scanValues(artifact, this.hashesByKey, pay));
  }
}

function withSelector(anchor: ArtifactAnchor, selector: Selector): ArtifactAnchor {
  return { ...anchor, pointer: null, row: null, column: null, ...selector };
}
