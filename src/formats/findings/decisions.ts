// What the reviews of a document say of its findings, at the base of a change and at its head.
import { isSameFile } from '../../citations/follow-path.js';
import type { Entry, Ledger } from '../../citations/ledger/entry.js';
import { reviewsOf } from '../../citations/ledger/records.js';
import { followPins } from '../../citations/ledger/standing.js';
import { readReviews, type Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { isInDoubt, isSound } from '../../citations/status.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { Side, Sides, VerifyContext } from '../../model/side.js';
import { ChangedCode } from './changed-code.js';
import { RULES } from './citations.js';
import { type Dismissal, type Dismissals, dismissalsAmong } from './dismissals.js';
import type { Findings, FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { isCovered } from './gist.js';
import { hasOtherInputs, hasReturned, type Lapse } from './lapses.js';
import { type Located, locateAtBase, locateAtHead, pathOf } from './located.js';

export type Resolution = Stored<Review>;

export interface Decisions extends Dismissals {
  /** Why a dismissal that fits a finding does not hold all the same. */
  lapses: Map<Finding, Lapse>;
  resolutions: Map<Finding, Resolution>;
}

interface BaseDecisions extends Decisions {
  findings: Located[];
  reviews: Stored<Review>[];
}

/** A finding of the base, located at the head, with what the base had decided about it. */
export interface Predecessor extends Located {
  dismissal?: Dismissal;
  resolution?: Resolution;
}

/** `findings` are located on `side`. */
export async function resolutionsAmong(findings: readonly Located[], doc: FindingsDoc, side: Side) {
  const reviews = (await reviewsOf(doc.path, side)).filter(({ value }) => value.decision === 'resolve');
  const byId = new Map(reviews.map((review) => [review.value.id, review]));
  const resolutions = new Map<Finding, Resolution>();
  for (const one of findings) {
    const review = byId.get(one.finding.finding_id);
    if (review && isStillFixed(one, review.value)) resolutions.set(one.finding, review);
  }
  return resolutions;
}

/**
 * A fix that edited the code lasts until that code comes back. A fix of something that the code rests on, such as
 * `DEBUG = False`, pinned the code as it was then, and lasts until that is affected again.
 */
function isStillFixed({ statuses }: Located, { covers }: Review): boolean {
  return statuses.some(({ state }) => state === 'stale') || (!!covers?.length && statuses.every(isSound));
}

/** Takes out each dismissal for which `lapseOf` gives a reason. */
export async function withLapses(
  dismissals: Dismissals,
  findings: readonly Located[],
  lapseOf: (review: Dismissal, one: Located) => Promise<Lapse | false>,
): Promise<Omit<Decisions, 'resolutions'>> {
  const { byFinding, lapsed } = dismissals;
  const lapses = new Map<Finding, Lapse>();
  const dismissed = findings.filter(({ finding }) => byFinding.has(finding));
  const reasons = await Promise.all(dismissed.map((one) => lapseOf(byFinding.get(one.finding) as Dismissal, one)));
  for (const [index, { finding }] of dismissed.entries()) {
    const reason = reasons[index];
    if (!reason) continue;
    lapses.set(finding, reason);
    lapsed.push(byFinding.get(finding) as Dismissal);
    byFinding.delete(finding);
  }
  return { ...dismissals, lapses };
}

/** On a base, or in an audit. */
async function lapseOn(side: Side, review: Dismissal, one: Located): Promise<Lapse | false> {
  if (await hasOtherInputs(review, one, side.tree)) return 'inputs';
  return (await hasReturned(review, one, side)) && 'returned';
}

/** As with citations, a file that the change leaves alone is not parsed. */
async function isLookedAt(one: Located, { base, head }: Sides, thorough?: true): Promise<boolean> {
  return thorough ?? !(await isSameFile(base.tree, head.tree, pathOf(one) ?? ''));
}

const decidedIn = rememberedWeakly((_doc: FindingsDoc) => new Map<Side, Promise<BaseDecisions>>());

function baseDecisions(doc: FindingsDoc, sides: Sides, thorough?: true): Promise<BaseDecisions> {
  const { base, head } = sides;
  return remember(decidedIn(doc), head, async () => {
    const reviews = (await reviewsOf(doc.path, base)).filter(({ value }) => value.decision !== 'accept');
    const findings = reviews.length > 0 ? await locateAtBase(doc, sides) : [];
    // In a file that is not parsed, a dismissal that was affected earlier can seem to hold. That blocks nothing,
    // unless the change deletes the dismissal and would be blamed for it.
    const kept = new Set((await readReviews(head)).reviews.map(({ value }) => value.checksum));
    const isDeleted = ({ value }: Dismissal): boolean => !kept.has(value.checksum);
    const dismissals = await withLapses(
      await dismissalsAmong(findings, doc, base, isDeleted),
      findings,
      async (review, one) =>
        (isDeleted(review) || (await isLookedAt(one, sides, thorough))) && lapseOn(base, review, one),
    );
    return { ...dismissals, findings, reviews, resolutions: await resolutionsAmong(findings, doc, base) };
  });
}

export async function predecessorsIn(doc: FindingsDoc, sides: Sides): Promise<Predecessor[]> {
  const [findings, { byFinding, resolutions }] = await Promise.all([
    locateAtHead(doc, sides),
    baseDecisions(doc, sides),
  ]);
  return findings.map((one) => {
    const [dismissal, resolution] = [byFinding.get(one.finding), resolutions.get(one.finding)];
    return dismissal || resolution ? { ...one, dismissal, resolution } : one;
  });
}

/** At the head, or in an audit. `decidedAtBase` has the ids of the findings that the base dismisses or resolves. */
export async function decisionsAmong(
  findings: readonly Located<Entry>[],
  doc: FindingsDoc,
  ledger: Ledger,
  { side, change, thorough }: VerifyContext<Findings>,
): Promise<Decisions & { decidedAtBase: ReadonlySet<string> }> {
  const [dismissals, resolutions] = await Promise.all([
    dismissalsAmong(findings, doc, side),
    resolutionsAmong(findings, doc, side),
  ]);
  if (change === null) {
    const standing = await withLapses(dismissals, findings, (review, one) => lapseOn(side, review, one));
    return { ...standing, resolutions, decidedAtBase: new Set() };
  }
  const sides = { base: change.base, head: side };
  const atBase = await baseDecisions(change.before ?? { ...doc, data: { ...doc.data, rows: [] } }, sides, thorough);
  const idsOf = (decided: Iterable<Finding>): string[] => Array.from(decided, ({ finding_id }) => finding_id);
  const [wasResolved, oldReviews] = [
    new Set(idsOf(atBase.resolutions.keys())),
    new Set(atBase.reviews.map(({ value }) => value.checksum)),
  ];
  for (const one of findings) {
    const review = resolutions.get(one.finding);
    if (!review || wasResolved.has(one.finding.finding_id)) continue;
    // A fix was reverted, and this change edits the code again. The old review does not say that this is a fix.
    if (oldReviews.has(review.value.checksum) || !(await showsFix(one, ledger, side))) resolutions.delete(one.finding);
  }

  const [changed, subjectOf] = [new ChangedCode(sides), subjectsIn(atBase)];
  const standing = await withLapses(dismissals, findings, async (review, one) => {
    if ((await isLookedAt(one, sides, thorough)) && (await hasOtherInputs(review, one, side.tree))) return 'inputs';
    const was = subjectOf(review);
    if (was === 'lapsed') return 'returned';
    // The review may record no message, or that of an older scanner.
    return !!was && (!isCovered(was, one) || (await changed.addsSubjectOf(one, was.finding))) && 'other-problem';
  });
  const decidedAtBase = new Set([...wasResolved, ...idsOf(atBase.byFinding.keys())]);
  return { ...standing, resolutions, decidedAtBase };
}

/** Gives what a dismissal of the head was about at the base. Undefined for a new decision. */
function subjectsIn({ findings, byFinding, lapsed, unsure }: BaseDecisions) {
  const known = new Map<string, { review: Dismissal; about: Located | 'lapsed' }>();
  const record = (review: Dismissal | undefined, about: Located | 'lapsed'): void => {
    if (review) known.set(review.path, { review, about }).set(review.value.checksum, { review, about });
  };
  for (const review of [...lapsed, ...unsure]) record(review, 'lapsed');
  for (const one of findings) record(byFinding.get(one.finding), one);
  return ({ path, value }: Dismissal): Located | 'lapsed' | undefined => {
    // `refresh` and `import` rewrite a dismissal, and it stays the same decision. `dismiss` says which one it renews.
    const there = known.get(path);
    const was = there?.review.value;
    const isRewritten = was && was.finding?.renews === value.finding?.renews && was.note === value.note;
    return (known.get(value.checksum) ?? (isRewritten ? there : undefined))?.about;
  };
}

/** `resolve` refuses a finding whose code stands, but a review can be written by hand, or its fix left uncommitted. */
async function showsFix({ anchors }: Located<Entry>, { records }: Ledger, side: Side): Promise<boolean> {
  if (anchors.some(({ status, before }) => isInDoubt(status) || (before && isInDoubt(before.atHead)))) return true;
  const pins = anchors.flatMap(({ citation, before }) => before?.pin ?? records.ownPins.get(citation) ?? []);
  return [...(await followPins(pins, { side, rules: RULES })).values()].some(({ status }) => isInDoubt(status));
}
