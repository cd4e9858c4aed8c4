// Finds the finding that each dismissal is about. Ids change with a formatter run, so it goes by rule and place.
import { reviewedPin } from '../../citations/ledger/pin.js';
import { reviewsOf } from '../../citations/ledger/records.js';
import { followPins } from '../../citations/ledger/standing.js';
import { targetKey } from '../../citations/place.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { changeOf, isInDoubt } from '../../citations/status.js';
import { groupBy } from '../../collections/groups.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { Status } from '../../model/citation.js';
import type { Side } from '../../model/format.js';
import { anchorKey, citing } from './citations.js';
import type { FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { citeSameCode, evidenceIsSound, intactOf, type Located } from './located.js';

export type Dismissal = Stored<Review>;

export interface Dismissals {
  /** Expired ones too. */
  byFinding: Map<Finding, Dismissal>;
  /** Those whose code is stale or affected. */
  lapsed: Dismissal[];
}

const DAY_MS = 24 * 60 * 60 * 1000;

const isDismissal = ({ value }: Stored<Review>): boolean => value.decision === 'dismiss';

/** There is one, and its last day has not passed. */
export function isInForce(dismissal: Dismissal | undefined, now: Date): boolean {
  const until = dismissal?.value.until;
  return dismissal !== undefined && (until == null || now.getTime() < Date.parse(until) + DAY_MS);
}

/** `findings` are located on `side`. */
export async function dismissalsAmong(findings: readonly Located[], doc: FindingsDoc, side: Side): Promise<Dismissals> {
  const byFinding = new Map<Finding, Dismissal>();
  const applied = new Set<Dismissal>();
  function apply(review: Dismissal, match: Located | undefined): void {
    if (!match || byFinding.has(match.finding) || applied.has(review)) return;
    byFinding.set(match.finding, review);
    applied.add(review);
  }
  // A dismissal that still names its finding's id and anchors was followed with those.
  for (const one of findings) if (one.review && isDismissal(one.review) && evidenceIsSound(one)) apply(one.review, one);
  const affected = new Set(
    findings.flatMap((one) => (one.statuses.some((status) => changeOf(status) === 'affected') && one.review) || []),
  );
  const unapplied = (await reviewsOf(doc.path, side)).filter((review) => isDismissal(review) && !applied.has(review));
  if (unapplied.length === 0) return { byFinding, lapsed: [] };

  const pins = unapplied.map(({ path, value }) =>
    value.excerpts.flatMap((excerpt) => reviewedPin(excerpt, doc.root, path) ?? []),
  );
  const followedPins = await followPins(pins.flat(), { side, rules: citing.documentOf(doc).rules });
  const citingSameCode = finderAmong(findings);
  const followed = unapplied.map((review, index) => {
    const own = (pins[index] ?? []).flatMap((pin) => followedPins.get(pin) ?? []);
    const statuses = own.map(({ status }) => status);
    const isInForce = !affected.has(review) && !statuses.some(isInDoubt);
    // A shallow clone may lack the commit which shows that the code was only reformatted or moved.
    const hasLapsed = !isInForce && !own.some(({ isCutOff }) => isCutOff);
    return { review, hasLapsed, matches: isInForce ? citingSameCode(review.value.finding?.rule_id, statuses) : [] };
  });
  // Findings of one rule on one line differ only by their occurrence.
  for (const { review, matches } of followed) {
    const withOccurrence = matches.find(
      ({ finding }) => (finding.occurrence ?? 0) === review.value.finding?.occurrence,
    );
    apply(review, withOccurrence);
  }
  // A twin on another line changes the occurrence too, so a lone match will do. Not if the line had several findings
  // of the rule, since the one that is left may be any of them.
  for (const { review, matches } of followed) {
    if (matches.length === 1 && !review.value.finding?.siblings) apply(review, matches[0]);
  }
  const lapsed = followed.filter(({ hasLapsed }) => hasLapsed);
  return { byFinding, lapsed: lapsed.map(({ review }) => review) };
}

/** Finds the findings of a rule that cite the code of some statuses, without a pass over all of them. */
function finderAmong(
  findings: readonly Located[],
): (rule: string | undefined, statuses: readonly Status[]) => Located[] {
  const anchors = findings.flatMap((one) =>
    one.statuses.flatMap((verdict) => intactOf(verdict) ?? []).map((at) => ({ one, at })),
  );
  const byPlace = groupBy(anchors, ({ at }) => targetKey(at.now));
  const byLine = groupBy(anchors, ({ at: { cited } }) => `${cited.start_line} ${cited.path}`);
  return (rule, statuses) => {
    const first = statuses[0] && intactOf(statuses[0]);
    if (!first) return [];
    const { path, start_line, end_line } = first.cited;
    const near = [byPlace.get(targetKey(first.now)) ?? []];
    if (first.state === 'reformatted') {
      for (let line = start_line; line <= end_line; line++) near.push(byLine.get(`${line} ${path}`) ?? []);
    }
    const candidates = new Set(near.flat().map(({ one }) => one));
    return [...candidates].filter((one) => one.finding.rule_id === rule && citeSameCode(statuses, one.statuses));
  };
}

/** What a dismissal records of each finding, by its id, to find it again under another. */
export const recordedFindings = rememberedWeakly((doc: FindingsDoc): Map<string, NonNullable<Review['finding']>> => {
  const alike = groupBy(
    doc.data.rows.map(({ finding }) => finding),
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

/** A reviewer has to see a new reason, note or date too. */
export function hasSameTerms({ value: a }: Dismissal, earlier: Dismissal | undefined): boolean {
  const b = earlier?.value;
  return b !== undefined && a.reason === b.reason && a.note === b.note && a.until === b.until;
}
