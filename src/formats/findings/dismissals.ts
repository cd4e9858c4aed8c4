// Finds the finding that each dismissal is about. Ids change with a formatter run, so it goes by rule and place.
import { reviewedPin } from '../../citations/pin.js';
import { targetKey } from '../../citations/place.js';
import { reviewsOf } from '../../citations/records.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { followPins } from '../../citations/standings.js';
import { groupBy } from '../../collections/groups.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { Status } from '../../model/citation.js';
import type { Side, Sides } from '../../model/format.js';
import { anchorKey } from './citations.js';
import type { FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { citeSameCode, evidenceStands, type Located, locateBaseFindings } from './located.js';
import { intactOf } from './verdict.js';

export type Dismissal = Stored<Review>;

export interface Dismissals {
  /** Expired ones too. */
  byFinding: Map<Finding, Dismissal>;
  /** Those whose code changed. */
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
  for (const one of findings) if (one.review && isDismissal(one.review) && evidenceStands(one)) apply(one.review, one);
  const unapplied = (await reviewsOf(doc.path, side)).filter((review) => isDismissal(review) && !applied.has(review));
  if (unapplied.length === 0) return { byFinding, lapsed: [] };

  const pins = unapplied.map(({ path, value }) =>
    value.excerpts.flatMap((excerpt) => reviewedPin(excerpt, doc.root, path) ?? []),
  );
  const statuses = await followPins(pins.flat(), side);
  const citingSameCode = finderAmong(findings);
  const followed = unapplied.map((review, index) => {
    const verdicts = (pins[index] ?? []).map((pin) => statuses.get(pin) as Status);
    return { review, verdicts, matches: citingSameCode(review.value.finding?.rule_id, verdicts) };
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
  const lapsed = followed.filter(({ verdicts }) => verdicts.some(isKnownStale));
  return { byFinding, lapsed: lapsed.map(({ review }) => review) };
}

/** A shallow clone may lack the commit which shows that the code was only reformatted or moved. */
const isKnownStale = (status: Status): boolean =>
  status.state === 'stale' && !('isCutOff' in status && status.isCutOff);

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

/** The dismissals that a document has at the base, by finding id. */
export async function dismissalsAtBase(doc: FindingsDoc, sides: Sides): Promise<Map<string, Dismissal>> {
  if (!(await reviewsOf(doc.path, sides.base)).some(isDismissal)) return new Map();
  const { byFinding } = await dismissalsAmong(await locateBaseFindings(doc, sides, 'base'), doc, sides.base);
  return new Map([...byFinding].map(([{ finding_id }, dismissal]) => [finding_id, dismissal]));
}

/** A reviewer has to see a new reason, note or date too. */
export function hasSameTerms({ value: a }: Dismissal, earlier: Dismissal | undefined): boolean {
  const b = earlier?.value;
  return b !== undefined && a.reason === b.reason && a.note === b.note && a.until === b.until;
}
