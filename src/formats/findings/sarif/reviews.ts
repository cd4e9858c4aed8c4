// The check knows a dismissed finding by its rule, lines and occurrence, which a new scan can hand to another finding.
import { linesOverlap } from '../../../citations/place.js';
import { deletionOf } from '../../../citations/repair.js';
import { groupBy } from '../../../collections/groups.js';
import type { Place } from '../../../model/citation.js';
import type { FileChange } from '../../../model/repair.js';
import { carriedDismissal } from '../tools/fold-reviews.js';
import type { Merged } from './merge.js';

/** Keeps each dismissal with the finding that it was written for. */
export async function updatedDismissals(
  { again, went, findings }: Merged,
  document: Parameters<typeof carriedDismissal>[3],
): Promise<FileChange[]> {
  const files: FileChange[] = [];
  for (const { earlier, finding } of again) {
    const { dismissal, places, stands } = earlier;
    if (!dismissal || !stands || dismissal.value.id === finding.finding_id) continue;
    const cited = finding.anchors.map((anchor, index) => ({ anchor, place: places[index] as Place }));
    const file = await carriedDismissal(dismissal, finding, cited, document);
    if (file) files.push(file);
  }

  const neighbours = groupBy(findings, ({ rule_id, anchors: [first] }) =>
    first?.kind === 'code' ? `${rule_id}\0${first.path}` : null,
  );
  for (const { dismissal, finding, stands } of went) {
    const [own] = finding.anchors;
    if (!dismissal || !stands || own?.kind !== 'code') continue;
    const others = neighbours.get(`${finding.rule_id}\0${own.path}`) ?? [];
    if (others.some(({ anchors: [first] }) => first?.kind === 'code' && linesOverlap(first, own)))
      files.push(deletionOf(dismissal));
  }
  return files;
}
