// Whether a finding of the head is one that the base already has.
import type { BaseEntry } from '../../citations/ledger/entry.js';
import { originOf } from '../../citations/ledger/source.js';
import { citedOf } from '../../citations/status.js';
import type { Status } from '../../model/citation.js';
import type { Side } from '../../model/side.js';
import type { ChangedCode } from './changed-code.js';
import type { Predecessor } from './decisions.js';
import { type Dismissal, isInForce } from './dismissals.js';
import { isOpen } from './document.js';
import type { Gate } from './gate.js';
import { isCovered, saysOtherwise } from './gist.js';
import { hasOtherInputs, type Lapse } from './lapses.js';
import { evidenceIsSound, evidenceStands, firstCited, intactOf, type Located, shareLines } from './located.js';
import { undoesEdit } from './undone.js';

/** A finding whose evidence stands at the head, from a document or from the change's own scan. */
export interface Sighting {
  one: Located;
  before: Predecessor | undefined;
  /** The head's, in force or not. */
  dismissal?: Dismissal;
  lapse?: Lapse;
  /** For a result that no document has, so that `dismiss` cannot name it. */
  isUnrecorded?: boolean;
}

export const entriesOf = (before: Predecessor | undefined): BaseEntry[] => (before?.anchors ?? []) as BaseEntry[];

/** A pair by id or by path may be a fix in one place and a new problem in another, or another advisory on one line. */
export async function isSameProblem(before: Predecessor, one: Located, changed: ChangedCode): Promise<boolean> {
  if (before.file !== one.file && (before.file || one.finding.scanner)) return false;
  const cited = firstCited(one);
  const path = one.file ?? cited?.path;
  // A message often names a variable, which may be renamed. In a file that stays as it is, it was only reworded.
  if (!before.statuses.some((status) => intactOf(status)?.minorEdits)) {
    if (path && saysOtherwise(before, one) && (await changed.editsFile(path))) return false;
    if (await changed.addsSubjectOf(one, before.finding)) return false;
  }
  if (one.file || evidenceStands(before) || one.review?.value.decision === 'accept') return true;

  // A model or a person may cite an edited finding by other lines of its function. A scanner names the same statement.
  const isOnItsLines = shareLines(before, one);
  if (isOnItsLines !== Boolean(one.finding.scanner)) return isOnItsLines;
  const { base, head } = changed.sides;
  const was = await linesAtBase(before, base);
  if (!was || !cited) return true;
  if (![was.cited.path, firstCited(before)?.path].includes(cited.path)) return false;
  const { definitionAt } = await import('./syntax.js');
  const [old, own] = await Promise.all([definitionAt(was.tree, was.cited), definitionAt(head.tree, cited)]);
  return old.join() === own.join();
}

async function linesAtBase(before: Predecessor, base: Side) {
  const [first] = entriesOf(before);
  const cited = first && citedOf(first.status);
  if (cited) return { tree: base.tree, cited };
  const origin = first?.source && (await originOf(first.source, base));
  return origin && origin.place.kind === 'code' ? { tree: origin.tree, cited: origin.place } : null;
}

/** The base had dismissed it, and the change gives its code other data. */
async function changesInputs({ before }: Sighting, { changed }: Gate): Promise<boolean> {
  const path = before && firstCited(before)?.path;
  if (!before?.dismissal || !path || !changed || !(await changed.editsFile(path))) return false;
  return hasOtherInputs(before.dismissal, before, changed.sides.head.tree);
}

/** Whether the change wrote or affected the finding's code. */
export async function isOnChangedCode(sighting: Sighting, gate: Gate): Promise<boolean> {
  const { one, before } = sighting;
  const mayBeOld = !!one.finding.scanner && !before;
  return !!gate.changed && ((await gate.changed.includes(one, mayBeOld)) || changesInputs(sighting, gate));
}

/** The base had dismissed it, and the change ends that. The head's dismissal may be a new one. */
export async function losesDismissal(sighting: Sighting, gate: Gate): Promise<boolean> {
  const { one, before, dismissal } = sighting;
  if (!before || !isInForce(before.dismissal, gate.now)) return false;
  return !dismissal || !evidenceIsSound(before) || !isCovered(before, one) || changesInputs(sighting, gate);
}

/**
 * Whether the base has the problem too, as an open finding that counts as much.
 * `mayBeFixed` picks what the base may have done to its code that would have fixed it.
 */
export async function isKnown(
  sighting: Sighting,
  gate: Gate,
  mayBeFixed: (atBase: Status) => boolean,
): Promise<boolean> {
  const { one, before, lapse } = sighting;
  const { changed } = gate;
  if (!before || !changed || before.resolution || !isOpen(before.finding)) return false;
  const isRaised = gate.isSevere(one.finding) && !gate.isSevere(before.finding);
  if (isRaised || (await losesDismissal(sighting, gate))) return false;
  const edited = entriesOf(before).filter(({ status }) => mayBeFixed(status));
  const undone = await Promise.all(edited.map((entry) => undoesEdit(entry, one, changed.sides)));
  return !((lapse === 'returned' || undone.includes(true)) && (await changed.includes(one)));
}
