// Finds the finding that each dismissal is about. Ids change with a formatter run, so it goes by rule and place.
import { reviewedPin } from '../../citations/ledger/pin.js';
import { reviewsOf } from '../../citations/ledger/records.js';
import { followPins } from '../../citations/ledger/standing.js';
import { targetKey } from '../../citations/place.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { changeOf, isInDoubt } from '../../citations/status.js';
import { groupBy } from '../../collections/groups.js';
import { remembered } from '../../collections/memo.js';
import type { Status } from '../../model/citation.js';
import type { Side } from '../../model/side.js';
import { resolvePath } from '../../text/paths.js';
import { RULES } from './citations.js';
import type { FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { covers, gistOf } from './gist.js';
import { citeSameCode, evidenceIsSound, intactOf, type Located } from './located.js';
import { hashOfFile, layoutOfFile, pathNow } from './whole-file.js';

export type Dismissal = Stored<Review>;

export interface Dismissals {
  /** Expired ones too. */
  byFinding: Map<Finding, Dismissal>;
  /** Those whose code is stale or affected, or has another problem now. */
  lapsed: Dismissal[];
  /** Those that may have lapsed. A shallow clone can lack the commit which shows that the code was only reformatted. */
  unsure: Dismissal[];
}

/** Where the code of a dismissal is now. */
interface Followed {
  review: Dismissal;
  /** The findings of its rule on that code; null when it is stale or affected. */
  matches: Located[] | null;
  isCutOff: boolean;
}

const DAY_MS = 24 * 60 * 60 * 1000;

export const isDismissal = ({ value }: Stored<Review>): boolean => value.decision === 'dismiss';

/** There is one, and its last day has not passed. */
export function isInForce(dismissal: Dismissal | undefined, now: Date): boolean {
  const until = dismissal?.value.until;
  return dismissal !== undefined && (until == null || now.getTime() < Date.parse(until) + DAY_MS);
}

/** `findings` are located on `side`. The code of a dismissal that `needsCloseLook` picks is parsed in any case. */
export async function dismissalsAmong(
  findings: readonly Located[],
  doc: FindingsDoc,
  side: Side,
  needsCloseLook = (_: Dismissal) => false,
): Promise<Dismissals> {
  const byFinding = new Map<Finding, Dismissal>();
  const applied = new Set<Dismissal>();
  const gist = remembered(gistOf);
  const fits = ({ value }: Dismissal, one: Located): boolean => covers(value.finding ?? {}, gist(one));
  function apply(review: Dismissal, match: Located | undefined): void {
    if (!match || byFinding.has(match.finding) || applied.has(review) || !fits(review, match)) return;
    byFinding.set(match.finding, review);
    applied.add(review);
  }
  // A dismissal that still names its finding's id and anchors was followed with those.
  const affected = new Set<Dismissal>();
  for (const one of findings) {
    if (!one.review || !isDismissal(one.review)) continue;
    if (evidenceIsSound(one) && !needsCloseLook(one.review)) apply(one.review, one);
    if (one.statuses.some((status) => changeOf(status) === 'affected')) affected.add(one.review);
  }
  const others = (await reviewsOf(doc.path, side)).filter((review) => isDismissal(review) && !applied.has(review));
  if (others.length === 0) return { byFinding, lapsed: [], unsure: [] };

  const followed = (await followAll(others, findings, doc, side)).map((one) =>
    affected.has(one.review) ? { ...one, matches: null } : one,
  );
  // Findings of one rule on one line differ by their message, or else only by their occurrence.
  // A twin on another line changes the occurrence too, so a lone match will do. Not if the line had several findings
  // that nothing told apart, since the one that is left may be any of them.
  const lone = (recorded: Review['finding'], [only, second]: Located[]) =>
    second || recorded?.siblings ? undefined : only;
  const passes: (typeof lone)[] = [
    (recorded, all) =>
      lone(
        recorded,
        all.filter((one) => recorded?.message && gist(one).message === recorded.message),
      ),
    (recorded, all) => all.find(({ finding }) => (finding.occurrence ?? 0) === recorded?.occurrence),
    (recorded, all) => lone(recorded, recorded?.message ? [] : all),
  ];
  for (const pass of passes) {
    for (const { review, matches } of followed) apply(review, pass(review.value.finding, matches ?? []));
  }
  const hasLapsed = ({ review, matches }: Followed): boolean =>
    matches === null || (matches.length > 0 && !matches.some((one) => fits(review, one)));
  const failing = followed.filter(hasLapsed);
  const reviewsIf = (isCutOff: boolean) => failing.flatMap((one) => (one.isCutOff === isCutOff ? one.review : []));
  return { byFinding, lapsed: reviewsIf(false), unsure: reviewsIf(true) };
}

async function followAll(
  reviews: readonly Dismissal[],
  findings: readonly Located[],
  doc: FindingsDoc,
  side: Side,
): Promise<Followed[]> {
  const pins = reviews.map(({ path, value }) =>
    value.excerpts.flatMap((excerpt) => reviewedPin(excerpt, doc.root, path) ?? []),
  );
  const followedPins = await followPins(pins.flat(), { side, rules: RULES });
  const citingSameCode = finderAmong(findings);
  const onWholeFiles = groupBy(findings, ({ file }) => file);
  const followed = reviews.map(async (review, index): Promise<Followed> => {
    const { rule_id = '', file } = review.value.finding ?? {};
    if (file) {
      const path = await pathNow(resolvePath(doc.root, file.path) ?? '', side);
      const isSame =
        (await hashOfFile(side.tree, path)) === file.hash ||
        (!!file.layout && (await layoutOfFile(side.tree, path)) === file.layout);
      const matches = (onWholeFiles.get(path) ?? []).filter(({ finding }) => finding.rule_id === rule_id);
      return { review, matches: isSame ? matches : null, isCutOff: false };
    }
    const own = (pins[index] ?? []).flatMap((pin) => followedPins.get(pin) ?? []);
    const statuses = own.map(({ status }) => status);
    const matches = statuses.some(isInDoubt) ? null : citingSameCode(rule_id, statuses);
    return { review, matches, isCutOff: own.some(({ isCutOff }) => isCutOff) };
  });
  return Promise.all(followed);
}

/** Finds the findings of a rule that cite the code of some statuses, without a pass over all of them. */
function finderAmong(findings: readonly Located[]): (rule: string, statuses: readonly Status[]) => Located[] {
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

/** A reviewer has to see a new reason, note or date too, and a decision about other data. */
export function hasSameTerms({ value: a }: Dismissal, earlier: Dismissal | undefined): boolean {
  const b = earlier?.value;
  if (b === undefined || (b.finding?.inputs && b.finding.inputs !== a.finding?.inputs)) return false;
  return a.reason === b.reason && a.note === b.note && a.until === b.until;
}
