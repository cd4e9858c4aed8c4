// Whether a finding of the head is one that the base already has.
import type { BaseEntry } from '../../citations/ledger/entry.js';
import { originOf } from '../../citations/ledger/source.js';
import { citedOf, isInDoubt } from '../../citations/status.js';
import type { Sides } from '../../model/side.js';
import type { Candidate } from './candidates.js';
import type { ChangedCode } from './changed-code.js';
import { type Dismissal, isInForce } from './dismissals.js';
import { isOpen } from './document.js';
import type { Gate } from './gate.js';
import { covers, type Gist, gistOf, isAnotherProblem } from './gist.js';
import { evidenceIsSound, evidenceStands, firstCited, intactOf, type Located, shareLines } from './located.js';

/** A finding of the base, located at the head. */
export type Predecessor = Omit<Candidate, 'path' | 'overlapping' | 'pointer' | 'review'>;

export interface Now {
  one: Located;
  gist: Gist;
}

export const entriesOf = (before: Predecessor | undefined): BaseEntry[] => (before?.anchors ?? []) as BaseEntry[];

const gistAtBase = ({ finding, doc }: Predecessor): Gist => gistOf(finding, doc.data);

/** A pair by id or by path may be a fix in one place and a new problem in another, or another advisory on one line. */
export async function isSameProblem(before: Predecessor, now: Now, sides: Sides, changed: ChangedCode) {
  const { one, gist } = now;
  if (before.file !== one.file && (before.file || one.finding.scanner)) return false;
  const path = one.file ?? firstCited(one)?.path;
  // A message often names a variable, which may be renamed. In a file that stays as it is, it was only reworded.
  const isRenamed = before.statuses.some((status) => intactOf(status)?.minorEdits);
  if (path && !isRenamed && isAnotherProblem(gistAtBase(before), gist) && (await changed.editsFile(path))) return false;
  if (!isRenamed && (await changed.addsSubjectOf(one, before.finding))) return false;
  if (one.file || evidenceStands(before) || one.review?.value.decision === 'accept') return true;

  // A model or a person may cite an edited finding by other lines of its function. A scanner names the same statement.
  const isOnItsLines = shareLines(before, one);
  if (isOnItsLines !== Boolean(one.finding.scanner)) return isOnItsLines;
  const [was, cited] = [await linesAtBase(before, sides), firstCited(one)];
  if (!was || !cited) return true;
  const isItsFile = [was.cited.path, firstCited(before)?.path].includes(cited.path);
  if (!isItsFile) return false;
  const { definitionAt } = await import('./definitions.js');
  const [old, own] = await Promise.all([definitionAt(was.tree, was.cited), definitionAt(sides.head.tree, cited)]);
  return old.join() === own.join();
}

async function linesAtBase(before: Predecessor, { base }: Sides) {
  const [first] = entriesOf(before);
  const cited = first && citedOf(first.status);
  if (cited) return { tree: base.tree, cited };
  const origin = first?.source && (await originOf(first.source, base));
  return origin && origin.place.kind === 'code' ? { tree: origin.tree, cited: origin.place } : null;
}

/** The base had dismissed it, and the change ends that. `dismissal` is the head's, which may be a new one. */
export function losesDismissal(before: Predecessor, { gist }: Now, dismissal: Dismissal | undefined, now: Date) {
  if (!isInForce(before.dismissal, now)) return false;
  return !dismissal || !evidenceIsSound(before) || !covers(gistAtBase(before), gist);
}

/** One that is raised to the threshold counts as new. */
export function wasBelowGate(before: Predecessor, { one }: Now, gate: Gate): boolean {
  return !isOpen(before.finding) || (gate.isSevere(one.finding) && !gate.isSevere(before.finding));
}

/** The document is older than an edit that the base has, so nothing shows that the base still has the problem. */
export function mayHaveBeenFixed(before: Predecessor, isAffectedEnough: boolean): boolean {
  return entriesOf(before).some(({ status }) => (isAffectedEnough ? isInDoubt(status) : status.state === 'stale'));
}
