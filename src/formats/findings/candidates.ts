// The findings of either side of a change, ready to be matched. Those of both sides are located at the head.
import { ledgerOf } from '../../citations/ledger/ledger.js';
import { reviewsOf } from '../../citations/ledger/records.js';
import { readReviews } from '../../citations/reviews/files.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { Side, Sides } from '../../model/side.js';
import { anchorOf, citing } from './citations.js';
import { type Dismissal, dismissalsAmong } from './dismissals.js';
import { citedPath, type FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { findingsIn, firstCited, type Located, locate, locateBaseFindings, withWholeFiles } from './located.js';
import { type Resolution, resolutionsOn } from './resolutions.js';

/** The reviews of one finding. */
export interface Decisions {
  dismissal?: Dismissal;
  resolution?: Resolution;
  /** It dismissed or resolved the finding, and no longer does. */
  spent?: Resolution;
}

/** Only a finding of the base has its decisions. */
export interface Candidate extends Located, Decisions {
  doc: FindingsDoc;
  /** The first file that it cites, under the name that the file has at the head. */
  path: string | null;
  /** The base's finding that has an anchor on lines of this one; for a finding of the base, itself. */
  overlapping: Finding | null;
}

export interface BaseDecisions {
  /** By the finding's id. */
  on(id: string): Decisions;
  /** What each dismissal is about, by its path and by its checksum. */
  dismissals: Map<string, { review: Dismissal; about: Located | 'lapsed' }>;
}

const decisionsIn = rememberedWeakly((_doc: FindingsDoc) => new Map<Side, Promise<BaseDecisions>>());

/** What the base has decided about the findings of one of its documents. */
export function baseDecisions(doc: FindingsDoc, sides: Sides): Promise<BaseDecisions> {
  return remember(decisionsIn(doc), sides.head, () => findDecisions(doc, sides));
}

async function findDecisions(doc: FindingsDoc, sides: Sides): Promise<BaseDecisions> {
  const reviews = (await reviewsOf(doc.path, sides.base)).filter(({ value }) => value.decision !== 'accept');
  const dismissals: BaseDecisions['dismissals'] = new Map();
  if (reviews.length === 0) return { on: () => ({}), dismissals };
  const located = await locateBaseFindings(doc, sides, 'base');
  // Code that a change leaves alone is not parsed, so a dismissal that was affected earlier can seem to hold. That
  // blocks nothing, unless the change deletes the dismissal and would be blamed for it.
  const kept = new Set((await readReviews(sides.head)).reviews.map(({ value }) => value.checksum));
  const [{ byFinding, lapsed, unsure }, resolutionOf] = await Promise.all([
    dismissalsAmong(located, doc, sides.base, ({ value }) => !kept.has(value.checksum)),
    resolutionsOn(doc, sides.base),
  ]);
  const record = (review: Dismissal | undefined, about: Located | 'lapsed'): void => {
    if (review) dismissals.set(review.path, { review, about }).set(review.value.checksum, { review, about });
  };
  for (const review of [...lapsed, ...unsure]) record(review, 'lapsed');
  for (const one of located) record(byFinding.get(one.finding), one);

  const reviewWithId = new Map(reviews.map((one) => [one.value.id, one]));
  const byId = new Map(located.map((one) => [one.finding.finding_id, one]));
  function on(id: string): Decisions {
    const one = byId.get(id);
    const [dismissal, resolution] = [one && byFinding.get(one.finding), one && resolutionOf(one)];
    return { dismissal, resolution, spent: dismissal || resolution ? undefined : reviewWithId.get(id) };
  }
  return { on, dismissals };
}

/** `sides` is null where no other file may be read. */
export async function baseCandidates(doc: FindingsDoc, sides: Sides | null): Promise<Candidate[]> {
  const [located, decisions] = await Promise.all([
    sides ? locateBaseFindings(doc, sides, 'head') : locate(doc.data.rows, []),
    sides && baseDecisions(doc, sides),
  ]);
  return located.map((one) => ({ ...candidate(doc, one, one.finding), ...decisions?.on(one.finding.finding_id) }));
}

/** `before` is the base's version of the document. */
export async function headCandidates(
  doc: FindingsDoc,
  before: FindingsDoc | null,
  sides: Sides | null,
): Promise<Candidate[]> {
  if (sides === null) return locate(doc.data.rows, []).map((one) => candidate(doc, one, null));
  const ledger = await ledgerOf(doc, citing, { side: sides.head, change: { base: sides.base, before } });
  return (await withWholeFiles(findingsIn(doc, ledger), doc, sides.head)).map((one) => {
    const atBase = one.anchors.find((entry) => entry.before)?.before;
    return candidate(doc, one, atBase ? anchorOf(atBase.citation).finding : null);
  });
}

function candidate(doc: FindingsDoc, one: Located, overlapping: Finding | null): Candidate {
  const { finding, pointer, anchors, statuses, file, review } = one;
  const [first] = finding.anchors;
  const path = file ?? firstCited(one)?.path ?? (first ? citedPath(doc, first) : null);
  return { finding, pointer, anchors, statuses, file, review, doc, path, overlapping };
}
