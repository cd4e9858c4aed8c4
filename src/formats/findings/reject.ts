// Names the fault of an anchor that does not hold and never did.

import { SearchBudget } from '../../citations/budget.js';
import { readCited } from '../../citations/cited-file.js';
import { type Found, isBlank, readExcerpt, readIfHash, suggestionFor } from '../../citations/excerpt.js';
import { searchByHash } from '../../citations/hash-search.js';
import { describePlace, describePosition, placeAt, spanOf } from '../../citations/place.js';
import { Search } from '../../citations/search.js';
import { findLayoutHint } from '../../citations/values/layout-hint.js';
import { findValue } from '../../citations/values/search.js';
import { describeCaveat } from '../../citations/words/fate.js';
import { describeMiss } from '../../citations/words/file.js';
import { rememberedWeakly } from '../../collections/memo.js';
import { sha256 } from '../../json/canonical.js';
import type { Place, Status } from '../../model/citation.js';
import type { SearchLimit } from '../../model/fate.js';
import type { Cited } from '../../model/report.js';
import type { Side } from '../../model/side.js';
import { resolvePath, whyUnsafe } from '../../text/paths.js';
import { quote } from '../../text/phrases.js';
import { citedPath, type FindingsDoc, placeIn, writtenFile, writtenPath } from './document.js';
import type { Anchor } from './findings.schema.js';

/** Each is a search for one anchor in one source that it does not name. */
const MAX_SEARCHES_IN_OTHER_SOURCES = 50_000;
/** Those searches only explain an anchor that fails anyway, so together they get what one file does. */
const MAX_BYTES_IN_OTHER_SOURCES = 2e9;

export interface Rejection {
  state: 'source-mismatch' | 'out-of-range' | 'fabricated';
  why: string;
  /** Where the text with this hash is, when a search found it. */
  cited?: Cited;
  /** The search for the hash's own place gave up, and this is why. */
  notSearched?: { path: string; reason: SearchLimit };
}

type Copy = { copy: Place | null } | { notSearched: SearchLimit };

/** Explains the rejected anchors of one document. Its searches share budgets, so ask in the document's order. */
export class Rejections {
  readonly #search: Search;
  readonly #otherSourcesBudget = new SearchBudget({ bytesPerDocument: MAX_BYTES_IN_OTHER_SOURCES });
  #searchesLeft = MAX_SEARCHES_IN_OTHER_SOURCES;

  constructor(
    private readonly doc: FindingsDoc,
    private readonly side: Side,
    rejected: readonly Anchor[],
  ) {
    this.#search = new Search(side.history, new Set(rejected.map(({ hash }) => hash)));
  }

  async of(anchor: Anchor): Promise<Rejection | Extract<Status, { state: 'unreadable' }>> {
    const { tree } = this.side;
    const { suggester } = this.#search;
    const path = citedPath(this.doc, anchor);
    if (path === null) return this.#unresolved(anchor);
    const place = placeIn(path, anchor);
    const there = await readExcerpt(tree, place);
    if (there.state === 'no-file')
      return { state: 'source-mismatch', why: describeMiss(path, there.miss, suggestionFor(there, suggester)) };

    const hint = place.kind === 'artifact' ? await findLayoutHint(tree, place, anchor.hash) : null;
    const layout = hint && describeCaveat(hint);
    if (there.state === 'unreadable') {
      if (layout === null) return { state: 'unreadable', path, unreadable: there.unreadable };
      return { state: 'out-of-range', why: `The file ${quote(path)} is not a table as the anchor reads it. ${layout}` };
    }
    const exists = there.state === 'found';
    const state = exists ? 'fabricated' : 'out-of-range';
    const misplaced = exists ? 'source-mismatch' : state;
    const fault = exists
      ? `The hash is not that of ${describePlace(place)}.`
      : describeMiss(path, there.miss, suggestionFor(there, suggester));
    if (layout !== null) return { state: misplaced, why: `${fault} ${layout}` };

    const inFile = await this.#copyOf(place, anchor.hash, this.#search.budget);
    if ('copy' in inFile && inFile.copy) {
      const { copy } = inFile;
      const cited = (await readIfHash(tree, copy, anchor.hash))?.cited;
      // A pointer or a column name would quote the cited file.
      const owner =
        copy.kind === 'artifact' ? `another value, at line ${cited?.start_line ?? 1}` : describePosition(copy);
      return {
        state: misplaced,
        why: `${fault} The hash belongs to ${owner}.`,
        cited,
      };
    }
    const slip = exists ? explainSlip(anchor, there) : null;
    if (slip !== null) return { state, why: `${fault} ${slip}` };
    const elsewhere = 'copy' in inFile ? await this.#inOtherSources(place, anchor.hash) : inFile;
    if (elsewhere === null) return { state, why: fault };
    if ('notSearched' in elsewhere) {
      return { state, why: fault, ...(exists && { notSearched: { path, reason: elsewhere.notSearched } }) };
    }
    return {
      state: 'source-mismatch',
      why: `${fault} The hash belongs to ${describePosition(elsewhere.copy)} of the source ${quote(elsewhere.source)}.`,
      cited: (await readIfHash(tree, elsewhere.copy, anchor.hash))?.cited,
    };
  }

  #unresolved(anchor: Anchor): Rejection {
    const { data } = this.doc;
    const written = writtenPath(data, anchor);
    const name = writtenFile(anchor);
    const why =
      written === undefined
        ? `The source ${quote(name)} is not declared in "sources".${this.#search.suggester.didYouMean(name, data.sources.keys())}`
        : `The path ${quote(written)} ${whyUnsafe(written) ?? 'leaves the repository'}, and an anchor cites only files inside the repository.`;
    return { state: 'source-mismatch', why };
  }

  /** The nearest place in the file that has the hash. */
  async #copyOf(near: Place, hash: string, budget: SearchBudget): Promise<Copy> {
    const { tree } = this.side;
    if (near.kind === 'artifact') {
      const { first, complete } = await findValue(tree, near, hash, this.#search);
      return first || complete ? { copy: first } : { notSearched: { kind: 'values' } };
    }
    const file = await readCited(tree, near.path);
    if ('unreadable' in file) return { copy: null };
    const found = searchByHash(file, spanOf(near), hash, budget);
    if ('notSearched' in found) return found;
    const span = found.spans.find((one) => !isBlank(file.excerpt(one) ?? ''));
    return { copy: span ? placeAt(near.path, span) : null };
  }

  async #inOtherSources(
    near: Place,
    hash: string,
  ): Promise<{ source: string; copy: Place } | { notSearched: SearchLimit } | null> {
    const { root, data } = this.doc;
    if (near.kind !== 'text') return null;
    if (data.sources.size - 1 > this.#searchesLeft) {
      return { notSearched: { kind: 'other-sources' } };
    }
    this.#searchesLeft -= data.sources.size - 1;
    for (const [source, written] of data.sources) {
      const path = resolvePath(root, written);
      if (path === null || path === near.path) continue;
      const found = await this.#copyOf({ ...near, path }, hash, this.#otherSourcesBudget);
      if ('notSearched' in found) return found;
      if (found.copy) return { source, copy: found.copy };
    }
    return null;
  }
}

/** The hashes that common slips give for a place, which many anchors may cite. */
const slipsOf = rememberedWeakly(({ text }: Found) => {
  const slips: [hashed: string, how: string][] = [
    [`${text}\n`, 'with a final line end, which is not hashed'],
    [text.replaceAll('\n', '\r\n'), 'with CRLF line ends, which are hashed as LF'],
    [text.normalize('NFC'), 'in Unicode form NFC, and nothing is normalised'],
    [text.normalize('NFD'), 'in Unicode form NFD, and nothing is normalised'],
  ];
  return slips.filter(([hashed]) => hashed !== text).map(([hashed, how]) => ({ hash: sha256(hashed), how }));
});

/** Names a common way of hashing the right place wrongly; null when the hash fits none. */
function explainSlip({ kind, hash }: Anchor, there: Found): string | null {
  let how = slipsOf(there).find((slip) => slip.hash === hash)?.how;
  if (kind === 'artifact' && there.text.startsWith('"') && sha256(JSON.parse(there.text)) === hash) {
    how = 'without quotes, and a string or a table cell is hashed as a JSON string';
  }
  return how ? `It is the hash of the same text ${how}.` : null;
}
