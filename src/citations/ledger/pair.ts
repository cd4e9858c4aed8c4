// Says which citation of the base each citation of the head is.
import { groupBy } from '../../collections/groups.js';
import { remembered, rememberedWeakly } from '../../collections/memo.js';
import { matchInPasses, type Pass } from '../../compare/match.js';
import { type Citation, type CitingDocument, isIntact, type Status } from '../../model/citation.js';
import { linesOverlap, targetKey } from '../place.js';
import { citedOf, placeNow } from '../status.js';
import type { BaseEntry, Standing } from './entry.js';
import type { Records } from './records.js';
import { rowsKeptFrom } from './rows.js';

/** Past this many rewritten citations of one file and topic, overlapping lines are not tried, which keeps it linear. */
const MAX_TRIED_FOR_OVERLAP = 200;

interface Base {
  records: Records;
  entries: readonly BaseEntry[];
}

/** The head's citations that mean the same text as one of the base, each with that one. */
export function carriedOver(base: Base, head: Records): Map<Citation, BaseEntry> {
  const { citations } = head.document;
  const isAsBefore = (citation: Citation, index: number): boolean => {
    const { citation: old } = base.entries[index] as BaseEntry;
    const isSameRow = old.id === citation.id && old.written === citation.written && old.hash === citation.hash;
    return isSameRow && meaningOf(old, base.records) === meaningOf(citation, head);
  };
  // Most changes leave a document alone, and then its citations pair off in their order.
  const hasOnlyAnchors = [base.records, head].every(({ governing, isLocked }) => governing.size === 0 && !isLocked);
  const isSameDocument = hasOnlyAnchors && citations === base.records.document.citations;
  if (isSameDocument || (citations.length === base.entries.length && citations.every(isAsBefore))) {
    return new Map(citations.map((citation, index) => [citation, base.entries[index] as BaseEntry]));
  }
  const isKept = rowsKeptFrom(base.records.document.citations, citations);
  const rescanned = rescannedTwins(base.entries, citations);
  const mayBeCarried = (citation: Citation): boolean =>
    head.governing.has(citation) || (!rescanned.has(citation) && (head.pins.has(citation) || isKept(citation)));
  type Meant = { citation: Citation; meaning: string; entry?: BaseEntry };
  const { pairs } = matchInPasses<Meant>(
    base.entries.map((entry) => ({
      citation: entry.citation,
      meaning: meaningOf(entry.citation, base.records),
      entry,
    })),
    citations.filter(mayBeCarried).map((citation) => ({ citation, meaning: meaningOf(citation, head) })),
    [
      { name: 'id', key: ({ citation, meaning }) => `${citation.id}\0${meaning}`, repeats: true },
      { name: 'meaning', key: ({ meaning }) => meaning, repeats: true },
    ],
  );
  return new Map(pairs.map((pair) => [pair.head.citation, pair.base.entry as BaseEntry]));
}

/** Equal for two citations that mean the same text, by the same review or revision. */
function meaningOf(citation: Citation, { document, pins, governing }: Records): string {
  const pin = pins.get(citation);
  const { id, target, written, defines } = citation;
  const text = pin ? `${pin.hash} ${targetKey(pin.place)}` : `${id === null} ${defines}\0${written}\0${target.path}`;
  return `${governing.get(citation)?.value.checksum ?? document.revision} ${document.topicOf?.(citation)}\0${text}`;
}

/**
 * Equal lines 3 and 5 have an anchor each. Two lines are added at the top, and a rescan writes 5 and 7.
 * The new anchor at 5 reads like the old one at 5, but means the old line 3. So neither is carried over as it is written.
 */
function rescannedTwins(base: readonly BaseEntry[], head: readonly Citation[]): Set<Citation> {
  const textOf = ({ hash, target }: Citation): string | undefined => hash?.concat(target.path);
  const shifted = new Set(
    base.flatMap(({ citation, atHead }) => (atHead.state === 'holds' ? [] : (textOf(citation) ?? []))),
  );
  const shiftedText = (citation: Citation) => (shifted.has(textOf(citation) ?? '') ? textOf(citation) : null);
  const before = groupBy(base, ({ citation }) => shiftedText(citation));
  const rescanned = [...groupBy(head, shiftedText)].flatMap(([text, anchors]) => {
    const twins = before.get(text) ?? [];
    const places = new Set(anchors.map(({ target }) => targetKey(target)));
    const now = twins.flatMap(({ atHead }) => (isIntact(atHead) ? targetKey(atHead.now) : []));
    const isAsBefore =
      twins.length === anchors.length && twins.every(({ citation }) => places.has(targetKey(citation.target)));
    return !isAsBefore && now.length > 0 && now.every((place) => places.has(place)) ? anchors : [];
  });
  return new Set(rescanned);
}

/** For each citation that the change rewrote, the one that it was. */
export function pairRewritten(
  base: { document: CitingDocument; entries: readonly BaseEntry[] },
  head: { document: CitingDocument; standings: readonly Standing[] },
): Map<Standing, BaseEntry> {
  const [first] = head.standings;
  if (base.entries.length === 0 || first === undefined) return new Map();
  const isOfBase = (one: Standing): one is BaseEntry => 'atHead' in one;
  const documentOf = (one: Standing): CitingDocument => (isOfBase(one) ? base.document : head.document);
  const statusOf = (one: Standing): Status => (isOfBase(one) ? one.atHead : one.status);
  const withTopic = (keyOf: (one: Standing) => string | null | undefined) => (one: Standing) => {
    const key = keyOf(one);
    return key == null ? null : `${one.citation.id === null} ${documentOf(one).topicOf?.(one.citation)}\0${key}`;
  };
  const pass = (keyOf: Parameters<typeof withTopic>[0]): Pass<Standing> => ({
    name: 'citation',
    key: withTopic(keyOf),
  });
  const placeOf = (one: Standing): string | undefined => {
    const place = placeNow(statusOf(one));
    return place && targetKey(place);
  };
  const keysOf = remembered((one: Standing) => documentOf(one).keysOf?.(one.citation) ?? []);

  const { pairs, onlyBase, onlyHead } = matchInPasses<Standing>(base.entries, head.standings, [
    // Twins trade ids, so for an anchor its text and its place come first.
    pass((one) => one.citation.hash && placeOf(one)?.concat(one.citation.hash)),
    pass(({ citation }) => `${citation.id}\0${citation.written}`),
    { ...pass(placeOf), repeats: true },
    pass(({ citation }) => citation.hash?.concat(citation.id ?? '')),
    ...keysOf(first).map((_, index) => pass((one) => keysOf(one)[index])),
  ]);
  const paired = new Map(pairs.map((pair) => [pair.head, pair.base as BaseEntry]));

  const fileOf = withTopic((one) => citedOf(statusOf(one))?.path);
  const byFile = groupBy(onlyBase, fileOf);
  for (const one of onlyHead) {
    const [lines, others] = [citedOf(one.status), byFile.get(fileOf(one) ?? '') ?? []];
    if (lines === null || others.length > MAX_TRIED_FOR_OVERLAP) continue;
    const index = others.findIndex((other) => linesOverlap(lines, citedOf(statusOf(other)) ?? lines));
    if (index !== -1) paired.set(one, others.splice(index, 1)[0] as BaseEntry);
  }
  return paired;
}

const anchorKey = (document: CitingDocument, citation: Citation): string | undefined =>
  citation.hash?.concat(`${document.topicOf?.(citation)}\0${targetKey(citation.target)}`);

/** Built once for a side, so that many documents do not make the work quadratic. */
const anchorsIn = rememberedWeakly((documents: readonly CitingDocument[]) =>
  groupBy(
    documents.flatMap((document) => document.citations.map((citation, index) => ({ document, citation, index }))),
    ({ document, citation }) => anchorKey(document, citation),
  ),
);

/** Where the base has an anchor that the change moved here from another document. A copy of one is new. */
export function movedFrom(
  document: CitingDocument,
  citation: Citation,
  all: Record<'base' | 'head', readonly CitingDocument[]>,
): { document: CitingDocument; index: number } | undefined {
  const key = anchorKey(document, citation) ?? '';
  const before = anchorsIn(all.base).get(key) ?? [];
  return (anchorsIn(all.head).get(key)?.length ?? 1) <= before.length ? before[0] : undefined;
}
