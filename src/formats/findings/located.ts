// A finding together with where its anchors are in some snapshot.

import { carryCitations } from '../../citations/carry.js';
import { linesOverlap, targetKey } from '../../citations/place.js';
import { type Carried, placeNow } from '../../citations/resolved.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { type Intact, isIntact } from '../../model/citation.js';
import type { Sides } from '../../model/format.js';
import type { Cited } from '../../model/report.js';
import { citing, useOf } from './citations.js';
import type { Entry, FindingsDoc } from './document.js';
import { isRejection, type JudgedFinding, type Verdict, verdictStands } from './judge.js';

export interface Located extends Entry {
  /** One for each anchor. */
  verdicts: Verdict[];
  /** The review that says which text its anchors mean. */
  review: Stored<Review> | null;
}

export function locatedHere({ finding, pointer, anchors }: JudgedFinding): Located {
  const review = anchors.find(({ resolved }) => resolved?.review)?.resolved?.review ?? null;
  return { finding, pointer, verdicts: anchors.map(({ verdict }) => verdict), review };
}

const NO_FILE: Verdict = { state: 'source-mismatch', why: 'It names no file.' };

/** The findings of a base document, located at the base and at the head. */
export async function locatedFromBase(
  doc: FindingsDoc,
  sides: Sides,
): Promise<{ atBase: Located[]; atHead: Located[] }> {
  const carried = new Map((await carryCitations(doc, citing, sides)).map((one) => [useOf(one.citation).anchor, one]));
  const locate = (statusOf: (one: Carried) => Verdict, hasReview: boolean): Located[] =>
    doc.data.entries.map(({ finding, pointer }) => {
      const anchors = finding.anchors.map((anchor) => carried.get(anchor));
      const review = (hasReview && anchors.find((one) => one?.review)?.review) || null;
      return { finding, pointer, verdicts: anchors.map((one) => (one ? statusOf(one) : NO_FILE)), review };
    });
  return { atBase: locate(({ status }) => status, true), atHead: locate(({ atHead }) => atHead, false) };
}

export const standsWhole = ({ verdicts }: Pick<Located, 'verdicts'>): boolean => verdicts.every(verdictStands);

export const intactOf = (verdict: Verdict): Intact | null =>
  !isRejection(verdict) && isIntact(verdict) && verdict.cited !== null ? verdict : null;

export const citedOf = (verdict: Verdict): Cited | null => ('cited' in verdict && verdict.cited) || null;

export const firstCited = ({ verdicts }: Pick<Located, 'verdicts'>): Cited | null =>
  verdicts.map(citedOf).find((cited) => cited !== null) ?? null;

/** The places that the anchors have now, or that replaced them; null when one has neither. */
export function placesKey(verdicts: readonly Verdict[]): string | null {
  const places = verdicts.map((verdict) => !isRejection(verdict) && placeNow(verdict));
  return places.length > 0 && places.every(Boolean)
    ? places
        .map((place) => place && targetKey(place))
        .sort()
        .join('\0')
    : null;
}

/** After a formatter has spread code over several lines, a scanner may report only some of them. */
export function citeSameCode(earlier: readonly Verdict[], now: readonly Verdict[]): boolean {
  const isSame = (a: Intact | null, b: Intact | null): boolean =>
    a !== null &&
    b !== null &&
    (targetKey(a.now) === targetKey(b.now) || (a.state === 'reformatted' && contains(a.cited, b.cited)));
  const [old, current] = [earlier.map(intactOf), now.map(intactOf)];
  return (
    old.length > 0 &&
    old.every((a) => current.some((b) => isSame(a, b))) &&
    current.every((b) => old.some((a) => isSame(a, b)))
  );
}

const contains = (outer: Cited, inner: Cited): boolean =>
  outer.path === inner.path && outer.start_line <= inner.start_line && inner.end_line <= outer.end_line;

export function shareLines(one: Located, other: Located): boolean {
  const others = other.verdicts.map(citedOf);
  return one.verdicts.map(citedOf).some((a) => a && others.some((b) => b?.path === a.path && linesOverlap(a, b)));
}
