// What `refresh` does to the reviews of a findings document.
import type { Records } from '../../../citations/records.js';
import { deletionOf } from '../../../citations/repair.js';
import { encodeReview, reviewWithChecksum } from '../../../citations/reviews/encoding.js';
import { reviewedExcerpt } from '../../../citations/reviews/excerpt.js';
import type { Stored } from '../../../citations/reviews/files.js';
import type { Review } from '../../../citations/reviews/review.schema.js';
import type { FileChange, Repair } from '../../../model/repair.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { writtenTarget } from '../citations.js';
import type { Dismissals } from '../dismissals.js';
import type { Entry } from '../document.js';
import type { Finding } from '../findings.schema.js';
import type { Identified } from './ids.js';
import { editsOf, type UpdatedAnchor } from './update-anchor.js';

export interface UpdatedFinding extends Entry {
  anchors: UpdatedAnchor[];
}

export interface Rewritten extends UpdatedFinding, Identified {}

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
    const cited = one.anchors.map(({ now }) => now);
    const isRenamed = dismissal && (dismissal.value.id !== one.id || dismissal.value.document !== records.path);
    if (isRenamed && cited.every((now) => now !== null)) {
      const finding = { finding_id: one.id, rule_id: one.finding.rule_id, occurrence: one.occurrence };
      const file = await carriedDismissal(dismissal, finding, cited, { ...records, tree: records.side.tree, revision });
      if (!file) continue;
      repair.files.push(file);
      repair.changes.push(`${one.id}: still dismissed`);
    }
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

/** Names the finding's new id, so that a person who opens the review can find it. Null when an anchor cites nothing. */
export async function carriedDismissal(
  { path, bytes, value }: Stored<Review>,
  { finding_id: id, rule_id, occurrence }: Pick<Finding, 'finding_id' | 'rule_id' | 'occurrence'>,
  cited: readonly NonNullable<UpdatedAnchor['now']>[],
  { path: document, root, tree, revision }: { path: string; root: string; tree: Snapshot; revision: string | null },
): Promise<FileChange | null> {
  const excerpts = await Promise.all(
    cited.map(({ anchor, place }) =>
      reviewedExcerpt({ tree, place }, root, { cites: writtenTarget(anchor), replaces: anchor.hash }),
    ),
  );
  if (!excerpts.every((excerpt) => excerpt !== null)) return null;
  const finding = { ...value.finding, rule_id, occurrence: occurrence ?? 0 };
  const about = { document, id, finding, revision: revision ?? undefined };
  return { path, before: bytes, after: encodeReview(reviewWithChecksum({ ...value, ...about, excerpts })) };
}
