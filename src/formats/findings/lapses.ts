// The ways in which a dismissal lapses that only the step from a base to a head shows.
import type { Sides } from '../../model/format.js';
import { type BaseDecisions, baseDecisions } from './candidates.js';
import type { Dismissal, Dismissals } from './dismissals.js';
import type { FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { covers, gistOf } from './gist.js';
import type { Located } from './located.js';

export type Lapse = 'returned' | 'other-problem';

/** The dismissals that fit a finding of the head and do not hold all the same. `before` is the base's document. */
export async function lapsesIn(
  { byFinding }: Dismissals,
  { doc, before, sides }: { doc: FindingsDoc; before: FindingsDoc | null; sides: Sides },
): Promise<Map<Finding, Lapse>> {
  const lapses = new Map<Finding, Lapse>();
  if (byFinding.size === 0) return lapses;
  const earlier = before ?? { ...doc, data: { ...doc.data, rows: [] } };
  const atBase = await baseDecisions(earlier, sides);
  for (const [finding, dismissal] of byFinding) {
    const was = sameDecision(dismissal, atBase);
    if (was === 'lapsed') lapses.set(finding, 'returned');
    // The review may record no message, or that of an older scanner.
    else if (was && !covers(gistOf(was.finding, earlier.data), gistOf(finding, doc.data)))
      lapses.set(finding, 'other-problem');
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
