// Says which citation of the base each citation of the head is.
import { groupBy } from '../collections/groups.js';
import { remembered } from '../collections/memo.js';
import { matchInPasses, type Pass } from '../compare/match.js';
import { type Citation, isIntact, type Status } from '../model/citation.js';
import type { Citing, Doc } from '../model/format.js';
import type { Cited } from '../model/report.js';
import { linesOverlap, targetKey } from './place.js';
import { type Records, rowOf } from './records.js';
import { type Carried, placeNow, type Standing } from './resolved.js';
import { rowsKeptFrom } from './rows.js';

/** Past this many rewritten citations of one file and topic, overlapping lines are not tried, which keeps it linear. */
const MAX_TRIED_FOR_OVERLAP = 200;

/** The head's citations that mean the same text as one of the base, each with that one. */
export function sameMeanings(
  base: { records: Records; carried: readonly Carried[] },
  head: Records,
  citations: readonly Citation[],
): Map<Citation, Carried> {
  const byMeaning = groupBy(base.carried, ({ citation }) => meaningOf(citation, base.records));
  const byId = remembered((alike: Carried[]) => new Map(alike.map((one) => [one.citation.id, one])));
  const isKept = rowsKeptFrom(base.records.citations.map(rowOf), head.citations.map(rowOf));
  const isRescanned = rescannedTwins(base.carried, head.citations);
  const same = new Map<Citation, Carried>();
  for (const citation of citations) {
    if (isRescanned(citation) && !head.governing.has(citation)) continue;
    const alike = byMeaning.get(meaningOf(citation, head));
    if (!alike || !(head.pins.has(citation) || isKept(rowOf(citation)))) continue;
    same.set(citation, (alike.length > 1 && byId(alike).get(citation.id)) || (alike[0] as Carried));
  }
  return same;
}

/**
 * After a rescan, an anchor may have the lines and the hash that its twin had. It was a rescan when the anchors of
 * one text are not the base's, and name each place where one of the base's is now.
 */
function rescannedTwins(base: readonly Carried[], head: readonly Citation[]): (citation: Citation) => boolean {
  const textOf = ({ hash, target }: Citation): string | undefined => hash?.concat(target.path);
  const shifted = new Set(
    base.flatMap(({ citation, atHead }) => (atHead.state === 'holds' ? [] : (textOf(citation) ?? []))),
  );
  const isShifted = (citation: Citation): boolean => shifted.has(textOf(citation) ?? '');
  const before = groupBy(
    base.filter(({ citation }) => isShifted(citation)),
    ({ citation }) => textOf(citation),
  );
  const rescanned = new Set<Citation>();
  for (const [text, anchors] of groupBy(head.filter(isShifted), textOf)) {
    const twins = before.get(text) ?? [];
    const places = new Set(anchors.map(({ target }) => targetKey(target)));
    const now = twins.flatMap(({ atHead }) => (isIntact(atHead) ? targetKey(atHead.now) : []));
    const isAsBefore =
      twins.length === anchors.length && twins.every(({ citation }) => places.has(targetKey(citation.target)));
    if (isAsBefore || now.length === 0 || !now.every((place) => places.has(place))) continue;
    for (const anchor of anchors) rescanned.add(anchor);
  }
  return (citation) => rescanned.has(citation);
}

function meaningOf(citation: Citation, { pins, revision }: Records): string {
  const pin = pins.get(citation);
  if (pin) return `${pin.hash} ${pin.fileHash ?? revision} ${targetKey(pin.place)}`;
  const { target, written, home } = citation;
  return `${revision} ${home ? `home ${home.qualifiedName}` : ''}\0${written}\0${target.path}`;
}

/** For each citation that the change rewrote, the one that it was. */
export function pairCitations<D>(
  base: { doc: Doc<D>; carried: readonly Carried[] },
  head: { doc: Doc<D>; written: readonly Standing[] },
  citing: Citing<D>,
): Map<Standing, Carried> {
  if (base.carried.length === 0 || head.written.length === 0) return new Map();
  const isOfBase = (one: Standing): one is Carried => 'atHead' in one;
  const docOf = (one: Standing): Doc<D> => (isOfBase(one) ? base.doc : head.doc);
  const topicOf = (one: Standing): string =>
    one.citation.home ? '\0home' : (citing.topic?.(docOf(one), one.citation) ?? '');
  const pass = (key: (one: Standing) => string | null | undefined): Pass<Standing> => ({
    name: 'citation',
    key(one) {
      const own = key(one);
      return own == null ? null : `${topicOf(one)}\0${own}`;
    },
  });
  const statusOf = (one: Standing): Status => (isOfBase(one) ? one.atHead : one.status);
  const linesOf = (one: Standing): Cited | null => linesAtHead(statusOf(one));
  const placeKeyOf = (one: Standing): string | null => placeAtHead(statusOf(one));
  const keysOf = remembered((one: Standing) => citing.matchKeys(docOf(one), one.citation));

  const first = matchInPasses<Standing>(base.carried, head.written, [
    // Twins trade ids, so for an anchor its text and its place come first.
    pass((one) => one.citation.hash && placeKeyOf(one)?.concat(one.citation.hash)),
    pass(({ citation }) => `${citation.id}\0${citation.written}`),
    { ...pass(placeKeyOf), repeats: true },
  ]);
  const keyPasses = keysOf(head.written[0] as Standing).map((_, index) => pass((one) => keysOf(one)[index]));
  const second = matchInPasses(first.onlyBase, first.onlyHead, keyPasses);
  const pairs = new Map([...first.pairs, ...second.pairs].map((pair) => [pair.head, pair.base as Carried]));

  const fileOf = (one: Standing): string | undefined =>
    linesOf(one) ? `${topicOf(one)}\0${linesOf(one)?.path}` : undefined;
  const byFile = groupBy(second.onlyBase, fileOf);
  for (const one of second.onlyHead) {
    const others = byFile.get(fileOf(one) ?? '') ?? [];
    if (others.length > MAX_TRIED_FOR_OVERLAP) continue;
    const index = others.findIndex((other) => overlap(linesOf(one), linesOf(other)));
    if (index !== -1) pairs.set(one, others.splice(index, 1)[0] as Carried);
  }
  return pairs;
}

function placeAtHead(status: Status): string | null {
  const place = placeNow(status);
  return place ? targetKey(place) : null;
}

const linesAtHead = (status: Status): Cited | null => ('cited' in status ? status.cited : null);

function overlap(a: Cited | null, b: Cited | null): boolean {
  return a !== null && b !== null && linesOverlap(a, b);
}
