import { SearchBudget } from '../../citations/budget.js';
import { type CitedFile, readCited } from '../../citations/cited-file.js';
import { searchByHash } from '../../citations/hash-search.js';
import { remember } from '../../collections/memo.js';
import { canonical, sha256 } from '../../json/canonical.js';
import type { Side } from '../../model/format.js';
import type { History, Snapshot } from '../../model/snapshot.js';
import { Suggester } from '../../text/suggest.js';
import type { Artifact, Selector } from './artifacts/artifact.js';
import { openArtifact } from './artifacts/open.js';
import type { Citation } from './document.js';
import type { ArtifactAnchor } from './findings.schema.js';
import { citationAt, spanOf } from './place.js';
import { isBlank } from './rehydrate.js';

/** Starting a hash costs about as much as digesting this many bytes. */
const LEAST_BYTES_PER_VALUE = 1000;

export type Copies = { copies: Citation[] } | { notSearched: string };

interface ValueScan {
  /** The first place of each hash that was looked for. */
  selectors: Map<string, Selector>;
  /** Those of them that several places have. */
  repeated: Set<string>;
  complete: boolean;
}

/** The work on one document's failing anchors on one side, and the budgets that bound it. */
export class Inquiry {
  readonly tree: Snapshot;
  readonly history: History | null;
  readonly budget = new SearchBudget();
  readonly suggester = new Suggester();
  private readonly scans = new Map<Artifact, ValueScan>();

  /** All the `hashes` that may be looked for are known at the start, so one pass over an artifact serves them all. */
  constructor(
    side: Side,
    private readonly hashes: ReadonlySet<string>,
  ) {
    this.tree = side.tree;
    this.history = side.history;
  }

  /** Where in its file the anchor's hash is, nearest first. */
  async search({ anchor, path }: Citation): Promise<Copies> {
    const file = await readCited(this.tree, path);
    if ('unreadable' in file) return { copies: [] };
    if (anchor.kind !== 'artifact') {
      const found = searchByHash(file, spanOf(anchor), anchor.hash, this.budget);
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
    return 'select' in artifact ? remember(this.scans, artifact, () => this.scan(file, artifact)) : null;
  }

  private scan(file: CitedFile, artifact: Artifact): ValueScan {
    const selectors = new Map<string, Selector>();
    const repeated = new Set<string>();
    for (const [selector, value] of artifact.values()) {
      const text = canonical(value);
      const isAllowed = this.budget.takeHashing(file, Math.max(text.length, LEAST_BYTES_PER_VALUE));
      if (!isAllowed) return { selectors, repeated, complete: false };
      const hash = sha256(text);
      if (selectors.has(hash)) repeated.add(hash);
      else if (this.hashes.has(hash)) selectors.set(hash, selector);
    }
    return { selectors, repeated, complete: true };
  }
}

function withSelector(anchor: ArtifactAnchor, selector: Selector): ArtifactAnchor {
  return { ...anchor, pointer: null, row: null, column: null, ...selector };
}
