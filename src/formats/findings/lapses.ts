// The ways in which a dismissal lapses that only the step from a base to a head shows.
import type { Sides } from '../../model/side.js';
import { type BaseDecisions, baseDecisions } from './candidates.js';
import { ChangedCode } from './changed-code.js';
import type { Dismissal, Dismissals } from './dismissals.js';
import type { FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { covers, gistOf } from './gist.js';
import type { Located } from './located.js';

export type Lapse = 'returned' | 'other-problem';

/** The dismissals that fit a finding of the head and do not hold all the same. `before` is the base's document. */
export async function lapsesIn(
  findings: readonly Located[],
  { byFinding }: Dismissals,
  { doc, before, sides }: { doc: FindingsDoc; before: FindingsDoc | null; sides: Sides },
): Promise<Map<Finding, Lapse>> {
  const lapses = new Map<Finding, Lapse>();
  if (byFinding.size === 0) return lapses;
  const earlier = before ?? { ...doc, data: { ...doc.data, rows: [] } };
  const atBase = await baseDecisions(earlier, sides);
  const changed = new ChangedCode(sides);
  for (const one of findings) {
    const { finding } = one;
    const dismissal = byFinding.get(finding);
    const was = dismissal && sameDecision(dismissal, atBase);
    if (was === 'lapsed') lapses.set(finding, 'returned');
    else if (was) {
      // The review may record no message, or that of an older scanner.
      const isCovered = covers(gistOf(was.finding, earlier.data), gistOf(finding, doc.data));
      if (!isCovered || (await changed.addsSubjectOf(one, was.finding))) lapses.set(finding, 'other-problem');
    }
  }
  return lapses;
}

/** `refresh` and `import` rewrite a dismissal, and it stays the same decision. `dismiss` says which one it renews. */
function sameDecision({ path, value }: Dismissal, { dismissals }: BaseDecisions): Located | 'lapsed' | undefined {
  const there = dismissals.get(path);
  const was = there?.review.value;
  const isRewritten = was && was.finding?.renews === value.finding?.renews && was.note === value.note;
  return (dismissals.get(value.checksum) ?? (isRewritten ? there : undefined))?.about;
}
