// A finding together with where its anchors are in some snapshot.
import { carryCitations } from '../../citations/carry.js';
import { linesOverlap, targetKey } from '../../citations/place.js';
import { placeNow } from '../../citations/resolved.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import type { Intact } from '../../model/citation.js';
import type { Sides } from '../../model/format.js';
import type { Cited } from '../../model/report.js';
import { anchorOf, citing } from './citations.js';
import type { Entry, FindingsDoc } from './document.js';
import { citedOf, intactOf, isRejection, type Verdict, verdictStands } from './verdict.js';

export interface Located extends Entry {
  /** One for each anchor; none where no other file may be read. */
  verdicts: Verdict[];
  /** The review that says which text its anchors mean. */
  review: Stored<Review> | null;
}

const NO_FILE: Verdict = { state: 'source-mismatch', why: 'It names no file.' };

/** The findings of a document of the base, with their anchors where the base has them, or followed to the head. */
export async function locateBaseFindings(doc: FindingsDoc, sides: Sides, at: keyof Sides): Promise<Located[]> {
  const carried = await carryCitations(doc, citing, sides);
  const byAnchor = new Map(carried.map((one) => [anchorOf(one.citation).anchor, one]));
  return doc.data.entries.map(({ finding, pointer }) => {
    const anchors = finding.anchors.map((anchor) => byAnchor.get(anchor));
    const verdicts = anchors.map((one) => (at === 'base' ? one?.status : one?.atHead) ?? NO_FILE);
    // The head may have changed or deleted a review of the base.
    const review = at === 'base' ? (anchors.find((one) => one?.review)?.review ?? null) : null;
    return { finding, pointer, verdicts, review };
  });
}

export const evidenceStands = ({ verdicts }: Located): boolean => verdicts.every(verdictStands);

export const firstCited = ({ verdicts }: Pick<Located, 'verdicts'>): Cited | null =>
  verdicts.map(citedOf).find((cited) => cited !== null) ?? null;

/** The places that the anchors have now, or that replaced them; null when one has neither. */
export function placesKey({ verdicts }: Located): string | null {
  const places = verdicts.flatMap((verdict) => (!isRejection(verdict) && placeNow(verdict)) || []);
  return places.length > 0 && places.length === verdicts.length ? places.map(targetKey).sort().join('\0') : null;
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
