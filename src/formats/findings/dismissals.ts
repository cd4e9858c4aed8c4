// Finds the finding that each dismissal is about. Ids change with a formatter run, so it goes by rule and place.
import { reviewedPin } from '../../citations/pin.js';
import { targetKey } from '../../citations/place.js';
import { reviewsOf } from '../../citations/records.js';
import { readReviews, type Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { followPins } from '../../citations/standings.js';
import { groupBy } from '../../collections/groups.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { Status } from '../../model/citation.js';
import type { Side, Sides } from '../../model/format.js';
import { anchorKey } from './citations.js';
import { FINDINGS, type FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { citeSameCode, intactOf, type Located, locatedFromBase, standsWhole } from './located.js';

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
  const citingSameCode = finderAmong(findings);
  const followed = open.map((review, index) => {
    const verdicts = (pins[index] ?? []).map((pin) => statuses.get(pin) as Status);
    return { review, verdicts, alike: citingSameCode(review.value.finding?.rule_id, verdicts) };
  });
  function apply(review: Dismissal, match: Located | undefined): void {
    if (!match || of.has(match.finding) || applied.has(review)) return;
    of.set(match.finding, review);
    applied.add(review);
  }
  // Findings of one rule on one line differ only by their occurrence.
  for (const { review, alike } of followed) {
    apply(
      review,
      alike.find(({ finding }) => (finding.occurrence ?? 0) === review.value.finding?.occurrence),
    );
  }
  // A twin on another line changes the occurrence too. But the one that is left of several siblings may be any of them.
  for (const { review, alike } of followed) {
    if (alike.length === 1 && !review.value.finding?.siblings) apply(review, alike[0]);
  }
  const lapsed = followed.filter(({ verdicts }) => verdicts.some(({ state }) => state === 'stale'));
  return { of, lapsed: lapsed.map(({ review }) => review) };
}

/** Finds the findings of a rule that cite the code of some verdicts, without a pass over all of them. */
function finderAmong(
  findings: readonly Located[],
): (rule: string | undefined, verdicts: readonly Status[]) => Located[] {
  const anchors = findings.flatMap((one) =>
    one.verdicts.flatMap((verdict) => intactOf(verdict) ?? []).map((at) => ({ one, at })),
  );
  const byPlace = groupBy(anchors, ({ at }) => targetKey(at.now));
  const byLine = groupBy(anchors, ({ at: { cited } }) => `${cited.start_line} ${cited.path}`);
  return (rule, verdicts) => {
    const first = verdicts[0] && intactOf(verdicts[0]);
    if (!first) return [];
    const { path, start_line, end_line } = first.cited;
    const near = [byPlace.get(targetKey(first.now)) ?? []];
    if (first.state === 'reformatted') {
      for (let line = start_line; line <= end_line; line++) near.push(byLine.get(`${line} ${path}`) ?? []);
    }
    const candidates = new Set(near.flat().map(({ one }) => one));
    return [...candidates].filter((one) => one.finding.rule_id === rule && citeSameCode(verdicts, one.verdicts));
  };
}

/** What a dismissal records of each finding, by its id, to find it again under another. */
export const recordedFindings = rememberedWeakly((doc: FindingsDoc): Map<string, NonNullable<Review['finding']>> => {
  const alike = groupBy(
    doc.data.entries.map(({ finding }) => finding),
    ({ rule_id, anchors }) => [rule_id, ...anchors.map((anchor) => anchorKey(doc, anchor)).sort()].join('\0'),
  );
  const recorded = [...alike.values()].flatMap((findings) =>
    findings.map(({ finding_id, rule_id, occurrence }) => {
      const siblings = findings.length - 1 || undefined;
      return [finding_id, { rule_id, occurrence: occurrence ?? 0, siblings }] as const;
    }),
  );
  return new Map(recorded);
});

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
