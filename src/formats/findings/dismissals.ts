// Finds the finding that each dismissal is about. Ids change with a formatter run, so it goes by rule and place.
import { reviewedPin } from '../../citations/pin.js';
import { reviewsOf } from '../../citations/records.js';
import { followPins } from '../../citations/resolve.js';
import { readReviews, type Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { groupBy } from '../../collections/groups.js';
import { remember } from '../../collections/memo.js';
import type { Status } from '../../model/citation.js';
import type { Side, Sides } from '../../model/format.js';
import { FINDINGS, type FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { citeSameCode, firstCited, type Located, locatedFromBase, standsWhole } from './located.js';

export type Dismissal = Stored<Review>;

export interface Dismissals {
  /** Expired ones too. */
  of: Map<Finding, Dismissal>;
  /** Those whose code changed. */
  lapsed: Dismissal[];
}

const DAY_MS = 24 * 60 * 60 * 1000;

const isDismissal = ({ value }: Stored<Review>): boolean => value.decision === 'dismiss';

export function hasExpired({ value: { until } }: Dismissal, now: Date): boolean {
  return until != null && now.getTime() >= Date.parse(until) + DAY_MS;
}

/** `findings` are located on `side`. */
export async function dismissalsAmong(findings: readonly Located[], doc: FindingsDoc, side: Side): Promise<Dismissals> {
  const of = new Map<Finding, Dismissal>();
  for (const one of findings)
    if (one.review && isDismissal(one.review) && standsWhole(one)) of.set(one.finding, one.review);
  const applied = new Set(of.values());
  const open = (await reviewsOf(doc.path, side)).filter((review) => isDismissal(review) && !applied.has(review));
  if (open.length === 0) return { of, lapsed: [] };

  const pins = open.map(({ path, value }) => value.excerpts.flatMap((one) => reviewedPin(one, doc.root, path) ?? []));
  const statuses = await followPins(pins.flat(), side);
  const followed = open.map((review, index) => ({
    review,
    verdicts: (pins[index] ?? []).map((pin) => statuses.get(pin) as Status),
  }));
  const keyOf = (rule: string | undefined, one: Pick<Located, 'verdicts'>): string =>
    `${rule}\0${firstCited(one)?.path}`;
  const nearby = groupBy(findings, (one) => keyOf(one.finding.rule_id, one));
  // Findings of one rule on one line differ only by their occurrence, so those that agree in it are paired first.
  for (const needsOccurrence of [true, false]) {
    for (const one of followed.filter(({ review }) => !applied.has(review))) {
      const { rule_id, occurrence } = one.review.value.finding ?? {};
      const alike = (nearby.get(keyOf(rule_id, one)) ?? []).filter(({ verdicts }) =>
        citeSameCode(one.verdicts, verdicts),
      );
      const match = needsOccurrence
        ? alike.find(({ finding }) => (finding.occurrence ?? 0) === occurrence)
        : alike.length === 1 && alike[0];
      if (!match || of.has(match.finding)) continue;
      of.set(match.finding, one.review);
      applied.add(one.review);
    }
  }
  const lapsed = followed.filter(({ verdicts }) => verdicts.some(({ state }) => state === 'stale'));
  return { of, lapsed: lapsed.map(({ review }) => review) };
}

const dismissalsOfBase = new WeakMap<Side, Promise<Map<string, Dismissal>>>();

/** By finding id, for all documents of the base. */
export function dismissalsAtBase(sides: Sides): Promise<Map<string, Dismissal>> {
  const { base } = sides;
  return remember(dismissalsOfBase, base, async () => {
    if (!(await readReviews(base)).reviews.some(isDismissal)) return new Map();
    const each = (await base.documents(FINDINGS)).map(async (doc) => {
      const { of } = await dismissalsAmong((await locatedFromBase(doc, sides)).atBase, doc, base);
      return [...of].map(([finding, dismissal]): [string, Dismissal] => [finding.finding_id, dismissal]);
    });
    return new Map((await Promise.all(each)).flat());
  });
}

/** A reviewer has to see a new reason, note or date too. */
export function hasSameTerms({ value: a }: Dismissal, earlier: Dismissal | undefined): boolean {
  const b = earlier?.value;
  return b !== undefined && a.reason === b.reason && a.note === b.note && a.until === b.until;
}
