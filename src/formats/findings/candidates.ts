// The findings of either side of a change, ready to be matched. Those of both sides are located at the head.
import type { Sides } from '../../model/format.js';
import { anchorOf } from './citations.js';
import { type Dismissal, dismissalsAtBase } from './dismissals.js';
import { citedPath, type Entry, type FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { judgeFindings } from './judge.js';
import { firstCited, type Located, locateBaseFindings } from './located.js';

export interface Candidate extends Located {
  doc: FindingsDoc;
  /** The first file that it cites, under the name that the file has at the head. */
  path: string | null;
  /** The base's finding that has an anchor on lines of this one; for a finding of the base, itself. */
  overlapping: Finding | null;
  /** For a finding of the base, its dismissal there. */
  dismissal?: Dismissal;
}

/** `sides` is null where no other file may be read. */
export async function baseCandidates(doc: FindingsDoc, sides: Sides | null): Promise<Candidate[]> {
  const [located, dismissals] = await Promise.all([
    sides ? locateBaseFindings(doc, sides, 'head') : doc.data.entries.map(unlocated),
    sides && dismissalsAtBase(doc, sides),
  ]);
  return located.map((one) => candidate(doc, one, one.finding, dismissals?.get(one.finding.finding_id)));
}

/** `before` is the base's version of the document. */
export async function headCandidates(
  doc: FindingsDoc,
  before: FindingsDoc | null,
  sides: Sides | null,
): Promise<Candidate[]> {
  if (sides === null) return doc.data.entries.map((entry) => candidate(doc, unlocated(entry), null));
  const judged = await judgeFindings(doc, { side: sides.head, change: { base: sides.base, before, edited: true } });
  return judged.map((one) => {
    const atBase = one.anchors.find(({ resolved }) => resolved?.before)?.resolved?.before;
    return candidate(doc, one, atBase ? anchorOf(atBase.citation).finding : null);
  });
}

const unlocated = ({ finding, pointer }: Entry): Located => ({ finding, pointer, verdicts: [], review: null });

function candidate(doc: FindingsDoc, one: Located, overlapping: Finding | null, dismissal?: Dismissal): Candidate {
  const { finding, pointer, verdicts, review } = one;
  const [first] = finding.anchors;
  const path = firstCited(one)?.path ?? (first ? citedPath(doc, first) : null);
  return { finding, pointer, verdicts, review, doc, path, overlapping, dismissal };
}
