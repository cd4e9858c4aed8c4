// What `refresh` does to the reviews of a findings document.
import type { Records } from '../../../citations/records.js';
import { deletionOf } from '../../../citations/repair.js';
import { encodeReview, signedReview } from '../../../citations/reviews/encoding.js';
import { reviewedExcerpt } from '../../../citations/reviews/excerpt.js';
import type { Stored } from '../../../citations/reviews/files.js';
import type { Review } from '../../../citations/reviews/review.schema.js';
import type { Repair } from '../../../model/repair.js';
import { writtenTarget } from '../citations.js';
import type { Dismissals } from '../dismissals.js';
import type { Entry } from '../document.js';
import type { Identified } from './ids.js';
import { editsOf, type SettledAnchor } from './settle.js';

export interface SettledFinding extends Entry {
  anchors: SettledAnchor[];
}

export interface Rewritten extends SettledFinding, Identified {}

/** `revision` is the one that the document will have. */
export async function foldReviews(
  records: Records,
  { kept, resolved }: { kept: readonly Rewritten[]; resolved: readonly Entry[] },
  dismissals: Dismissals,
  revision: string | null,
  repair: Repair,
): Promise<void> {
  const needed = new Set<Stored<Review>>();
  const governing = new Set(records.governing.values());
  for (const one of kept) {
    const dismissal = dismissals.of.get(one.finding);
    const isEdited = one.anchors.some((anchor) => editsOf(anchor).length > 0);
    // Without its review, an anchor that accepted a twin of its old text would be followed from that text again.
    const staysAsWritten = !isEdited && revision === records.revision;
    for (const { resolved: citation, now } of one.anchors) {
      if (citation?.review && (now === null || staysAsWritten)) needed.add(citation.review);
    }
    if (dismissal && dismissal.value.id !== one.id) await carryDismissal(dismissal, one, records, revision, repair);
  }
  const spent = new Set([...dismissals.lapsed, ...resolved.flatMap(({ finding }) => dismissals.of.get(finding) ?? [])]);
  for (const review of records.reviews) {
    const isOwn = review.value.document === records.path || governing.has(review);
    if (!isOwn || needed.has(review) || (review.value.decision === 'dismiss' && !spent.has(review))) continue;
    repair.files.push(deletionOf(review));
    const isFolded = governing.has(review) && !spent.has(review);
    repair.changes.push(`${review.path}: ${isFolded ? 'folded in' : 'no longer applies'}, and deleted`);
  }
}

/** Names the finding's new id, so that a person who opens the review can find it. */
async function carryDismissal(
  { path, bytes, value }: Stored<Review>,
  { id, occurrence, finding, anchors }: Rewritten,
  { path: document, root, side }: Records,
  revision: string | null,
  repair: Repair,
): Promise<void> {
  const excerpts = await Promise.all(
    anchors.map(({ now }) => {
      const row = now && { cites: writtenTarget(now.anchor), replaces: now.anchor.hash };
      return now && row && reviewedExcerpt({ tree: side.tree, place: now.place }, root, row);
    }),
  );
  if (!excerpts.every((excerpt) => excerpt !== null)) return;
  const about = { document, id, finding: { rule_id: finding.rule_id, occurrence }, revision: revision ?? undefined };
  repair.files.push({ path, before: bytes, after: encodeReview(signedReview({ ...value, ...about, excerpts })) });
  repair.changes.push(`${id}: still dismissed`);
}
