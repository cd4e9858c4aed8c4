// What `import` does to the reviews of a document.
import { linesOverlap } from '../../../citations/place.js';
import { deletionOf } from '../../../citations/repair.js';
import type { Stored } from '../../../citations/reviews/files.js';
import type { Review } from '../../../citations/reviews/review.schema.js';
import { groupBy } from '../../../collections/groups.js';
import type { Place } from '../../../model/citation.js';
import type { FileChange } from '../../../model/repair.js';
import { counted } from '../../../text/phrases.js';
import type { Dismissal } from '../dismissals.js';
import type { Finding } from '../findings.schema.js';
import { type NewDocument, rewriteDismissal } from '../tools/fold-reviews.js';
import type { Merged } from './merge.js';

/** A `disposable` review goes unless its finding stays. Left behind, it would apply again if the old code returned. */
export async function updateReviews(
  merged: Merged,
  disposable: readonly Stored<Review>[],
  document: NewDocument,
): Promise<{ files: FileChange[]; notes: string[] }> {
  const rewritten = await rewriteDismissals(merged, document);
  const idsOf = (findings: readonly Finding[]): Set<string> => new Set(findings.map(({ finding_id }) => finding_id));
  const where = (wanted: (one: Merged['again'][number]) => boolean) =>
    merged.again.filter(wanted).map((one) => one.finding);
  const unscanned = idsOf([...merged.others, ...where(({ isReported }) => !isReported)]);
  const standing = idsOf(where(({ earlier }) => earlier.stands));
  // A finding that is reported again is not fixed, whatever a review says. Its acceptance still says which text it means.
  const isNeeded = ({ id, decision }: Review): boolean =>
    unscanned.has(id) || (decision === 'accept' && standing.has(id));
  const spent = disposable.filter(({ value }) => !isNeeded(value));
  const misleading = dismissalsThatWouldPassOn(merged);
  return {
    files: [...rewritten, ...[...spent, ...misleading].map(deletionOf)],
    notes: [
      ...(rewritten.length > 0 ? [`${counted(rewritten.length, 'dismissal')} rewritten with a finding's new id.`] : []),
      ...spent.map(({ path }) => `${path}: deleted, since its finding was fixed or scanned anew.`),
      ...misleading.map(
        ({ path }) => `${path}: deleted, since its finding went and it would pass to another on that line.`,
      ),
    ],
  };
}

async function rewriteDismissals({ again }: Merged, document: NewDocument): Promise<FileChange[]> {
  const files: FileChange[] = [];
  for (const { earlier, finding } of again) {
    const { dismissal, places, stands } = earlier;
    if (!dismissal || !stands || dismissal.value.id === finding.finding_id) continue;
    const cited = finding.anchors.map((anchor, index) => ({ anchor, place: places[index] as Place }));
    const file = await rewriteDismissal(dismissal, finding, cited, document);
    if (file) files.push(file);
  }
  return files;
}

/** The check knows a dismissed finding by its rule and lines, and would take another finding there for it. */
function dismissalsThatWouldPassOn({ went, findings }: Merged): Dismissal[] {
  const byRuleAndFile = groupBy(findings, ({ rule_id, anchors: [first] }) =>
    first?.kind === 'code' ? `${rule_id}\0${first.path}` : null,
  );
  return went.flatMap(({ dismissal, finding, stands }) => {
    const [own] = finding.anchors;
    if (!dismissal || !stands || own?.kind !== 'code') return [];
    const others = byRuleAndFile.get(`${finding.rule_id}\0${own.path}`) ?? [];
    return others.some(({ anchors: [first] }) => first?.kind === 'code' && linesOverlap(first, own)) ? dismissal : [];
  });
}
