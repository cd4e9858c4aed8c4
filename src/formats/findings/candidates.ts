// The findings of either side of a change, ready to be matched. Those of both sides are located at the head.
import { ledgerOf } from '../../citations/ledger/ledger.js';
import { reviewsOf } from '../../citations/ledger/records.js';
import type { Sides } from '../../model/format.js';
import { anchorOf, citing } from './citations.js';
import { type Dismissal, dismissalsAmong } from './dismissals.js';
import { citedPath, type FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { findingsIn, firstCited, type Located, locate, locateBaseFindings } from './located.js';
import { type Resolution, resolutionsOn } from './resolutions.js';

/** The reviews of one finding. */
export interface Decisions {
  dismissal?: Dismissal;
  resolution?: Resolution;
  /** It resolved the finding, until the code came back. */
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

/** What the base has decided about the findings of one of its documents, by finding id. */
export async function baseDecisions(doc: FindingsDoc, sides: Sides): Promise<(id: string) => Decisions> {
  const reviews = await reviewsOf(doc.path, sides.base);
  if (reviews.every(({ value }) => value.decision === 'accept')) return () => ({});
  const located = await locateBaseFindings(doc, sides, 'base');
  const [{ byFinding }, resolutionOf] = await Promise.all([
    dismissalsAmong(located, doc, sides.base),
    resolutionsOn(doc, sides.base),
  ]);
  const resolving = new Map(
    reviews.filter(({ value }) => value.decision === 'resolve').map((one) => [one.value.id, one]),
  );
  const byId = new Map(located.map((one) => [one.finding.finding_id, one]));
  return (id) => {
    const one = byId.get(id);
    const resolution = one && resolutionOf(one);
    return {
      dismissal: one && byFinding.get(one.finding),
      resolution,
      spent: resolution ? undefined : resolving.get(id),
    };
  };
}

/** `sides` is null where no other file may be read. */
export async function baseCandidates(doc: FindingsDoc, sides: Sides | null): Promise<Candidate[]> {
  const [located, decisionsOn] = await Promise.all([
    sides ? locateBaseFindings(doc, sides, 'head') : locate(doc.data.rows, []),
    sides && baseDecisions(doc, sides),
  ]);
  return located.map((one) => ({ ...candidate(doc, one, one.finding), ...decisionsOn?.(one.finding.finding_id) }));
}

/** `before` is the base's version of the document. */
export async function headCandidates(
  doc: FindingsDoc,
  before: FindingsDoc | null,
  sides: Sides | null,
): Promise<Candidate[]> {
  if (sides === null) return locate(doc.data.rows, []).map((one) => candidate(doc, one, null));
  const ledger = await ledgerOf(doc, citing, { side: sides.head, change: { base: sides.base, before } });
  return findingsIn(doc, ledger).map((one) => {
    const atBase = one.anchors.find((entry) => entry.before)?.before;
    return candidate(doc, one, atBase ? anchorOf(atBase.citation).finding : null);
  });
}

function candidate(doc: FindingsDoc, one: Located, overlapping: Finding | null): Candidate {
  const { finding, pointer, anchors, statuses, review } = one;
  const [first] = finding.anchors;
  const path = firstCited(one)?.path ?? (first ? citedPath(doc, first) : null);
  return { finding, pointer, anchors, statuses, review, doc, path, overlapping };
}
