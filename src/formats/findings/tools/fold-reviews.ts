// What `refresh` does to the reviews of a findings document.

import { type Recording, reviewedExcerpt } from '../../../citations/ledger/pin.js';
import type { Records } from '../../../citations/ledger/records.js';
import { deletionOf } from '../../../citations/repair.js';
import { encodeReview, reviewWithChecksum } from '../../../citations/reviews/encoding.js';
import type { Stored } from '../../../citations/reviews/files.js';
import type { Review } from '../../../citations/reviews/review.schema.js';
import type { FileChange, Repair } from '../../../model/repair.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { writtenTarget } from '../citations.js';
import type { Dismissals } from '../dismissals.js';
import type { FindingRow } from '../document.js';
import type { Identified } from '../finding-id.js';
import type { Finding } from '../findings.schema.js';
import type { Located } from '../located.js';
import { editsOf, type PlacedAnchor, type UpdatedAnchor } from './update-anchor.js';

export type Rewritten = Located<UpdatedAnchor> & Identified;

/**
 * Keeps each dismissal with its finding, and deletes the reviews that the document no longer needs.
 * `revision` is the one that the document will have.
 */
export async function foldReviews(
  records: Records,
  { kept, removed }: { kept: readonly Rewritten[]; removed: readonly FindingRow[] },
  dismissals: Dismissals,
  revision: string | null,
  repair: Repair,
): Promise<void> {
  const { path, root } = records.document;
  const document = { path, root, ...{ tree: records.side.tree, history: records.side.history }, revision };
  for (const { finding, id, occurrence, anchors } of kept) {
    const dismissal = dismissals.byFinding.get(finding);
    if (!dismissal || (dismissal.value.id === id && dismissal.value.document === path)) continue;
    const cited = anchors.map(({ now }) => now);
    if (!cited.every((now) => now !== null)) continue;
    const file = await rewriteDismissal(dismissal, { ...finding, finding_id: id, occurrence }, cited, document);
    if (!file) continue;
    repair.files.push(file);
    repair.changes.push(`${id}: still dismissed`);
  }

  const needed = new Set(kept.flatMap((one) => reviewsNeededBy(one, revision === records.document.revision)));
  const governing = new Set(records.governing.values());
  const ofRemoved = removed.flatMap(({ finding }) => dismissals.byFinding.get(finding) ?? []);
  const removedIds = new Set(removed.map(({ finding }) => finding.finding_id));
  const spent = new Set([...dismissals.lapsed, ...ofRemoved]);
  for (const review of records.reviews) {
    const isOwn = review.value.document === path || governing.has(review);
    if (!isOwn || needed.has(review) || (review.value.decision === 'dismiss' && !spent.has(review))) continue;
    repair.files.push(deletionOf(review));
    const isFolded = (governing.has(review) && !spent.has(review)) || removedIds.has(review.value.id);
    repair.changes.push(`${review.path}: ${isFolded ? 'folded in' : 'no longer applies'}, and deleted`);
  }
}

function reviewsNeededBy({ anchors }: Rewritten, keepsRevision: boolean): Stored<Review>[] {
  // Without its review, an anchor that accepted a twin of its old text would be followed from that text again.
  const staysAsWritten = keepsRevision && anchors.every((anchor) => editsOf(anchor).length === 0);
  return anchors.flatMap(({ review, now }) => ((now === null || staysAsWritten) && review) || []);
}

/** A document as it is about to be written, and the code that it cites. */
export interface NewDocument extends Recording {
  path: string;
  tree: Snapshot;
  revision: string | null;
}

/** Names the finding's new id, so that a person who opens the review can find it. Null when an anchor cites nothing. */
export async function rewriteDismissal(
  { path, bytes, value }: Stored<Review>,
  { finding_id: id, rule_id, occurrence }: Finding,
  cited: readonly PlacedAnchor[],
  { path: document, tree, revision, ...recording }: NewDocument,
): Promise<FileChange | null> {
  const excerpts = await Promise.all(
    cited.map(({ anchor, place }) =>
      reviewedExcerpt({ tree, place }, recording, { cites: writtenTarget(anchor), replaces: anchor.hash }),
    ),
  );
  if (!excerpts.every((excerpt) => excerpt !== null)) return null;
  const finding = { ...value.finding, rule_id, occurrence: occurrence ?? 0 };
  const about = { document, id, finding, revision: revision ?? undefined };
  return { path, before: bytes, after: encodeReview(reviewWithChecksum({ ...value, ...about, excerpts })) };
}
