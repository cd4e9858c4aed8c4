// What `show` and `impact` know of a document, whatever its format.
import type { Reading } from '../check/reading.js';
import { readExcerpt } from '../citations/excerpt.js';
import { describePosition, nameOfTarget, targetKey } from '../citations/place.js';
import { changeOf, citedOf, isSound, placeNow } from '../citations/status.js';
import { decisionOf } from '../citations/views/problems.js';
import { SHALLOW_CLONE } from '../citations/words/entry.js';
import { type Item, isIntact, type Target } from '../model/citation.js';
import type { Cited, Decision } from '../model/report.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Settled } from '../model/tools.js';
import { type CheckedCitation, checkDocument } from './checked.js';
import type { AuthoringContext } from './context.js';
import { toolOf, usableDocument } from './tools.js';

export interface CheckedItem extends Omit<Item, 'citations'> {
  citations: CitedPlace[];
  /** For a finding that is dismissed, or was until a day that has passed. */
  dismissal?: Settled['decision'];
  resolution?: Decision;
}

export interface CitedPlace {
  /** The evidence key, where it has one. */
  key: string | null;
  /** `holds`, `moved`, `stale` or another word from the rules. */
  state: string;
  /** Where it is now, or what replaced it; as written when it is nowhere. Null when it names no file. */
  path: string | null;
  /** Null for a whole file or folder, and where no lines are left. */
  start_line: number | null;
  end_line: number | null;
  note: string | null;
  /** For an affected citation: the places of what it rests on, and that changed. */
  causes?: Cited[];
  /** The review that accepted this text, while that stands. */
  accepted?: Decision;
  /** What the work tree has there. */
  read(): Promise<string | null>;
}

/** For a document whose format has items. Throws when it is refused. */
export async function checkedItems(reading: Reading, context: AuthoringContext): Promise<CheckedItem[]> {
  const { citations, settled } = await checkDocument(reading, context);
  const items = await (await toolOf(reading.format, 'items'))(usableDocument(reading), context.side);
  const placed = citations.map(
    async (one) => [one.entry.citation.pointer, await citedPlaceOf(one, context.side.tree)] as const,
  );
  const places = new Map(await Promise.all(placed));
  return items.map((item) => {
    const review = settled.get(item.id ?? '');
    return {
      ...item,
      citations: item.citations.flatMap((pointer) => places.get(pointer) ?? []),
      ...(review && { [review.verb === 'dismissed' ? 'dismissal' : 'resolution']: review.decision }),
    };
  });
}

/** The last word of the rule for it, or else `holds`. */
function stateOf({ entry: { status, isCutOff }, problems }: CheckedCitation): string {
  if (status.state === 'never-held') return problems[0]?.rule.split('/')[1] ?? status.state;
  const change = changeOf(status);
  if (change === 'affected' || change === 'minor-edit') return change;
  return isCutOff && (status.state === 'holds' || status.state === 'moved') ? 'unverifiable' : status.state;
}

async function citedPlaceOf(checked: CheckedCitation, tree: Snapshot): Promise<CitedPlace> {
  const { citation, status, review } = checked.entry;
  const target = citation.namesNoFile ? null : citation.target;
  const shown = status.state === 'never-held' ? target : placeNow(status);
  const there = shown && shown.kind !== 'path' ? () => readExcerpt(tree, shown) : null;
  const asWritten = status.state === 'never-held' ? await there?.() : null;
  const cited = citedOf(status) ?? (asWritten && 'cited' in asWritten ? asWritten.cited : null);
  const isAccepted = review?.value.decision === 'accept' && isSound(status);
  return {
    key: citation.hash === undefined && target ? citation.id : null,
    state: stateOf(checked),
    path: cited?.path ?? shown?.path ?? ('path' in status ? status.path : (target?.path ?? null)),
    start_line: cited?.start_line ?? null,
    end_line: cited?.end_line ?? null,
    note: noteOn(checked, shown ?? null),
    ...(isIntact(status) && status.causes && { causes: status.causes.map((cause) => cause.cited) }),
    ...(isAccepted && { accepted: decisionOf(review.value) }),
    async read(): Promise<string | null> {
      const excerpt = await there?.();
      return excerpt?.state === 'found' ? excerpt.text : null;
    },
  };
}

function noteOn(checked: CheckedCitation, shown: Target | null): string | null {
  const { entry, problems, unchecked } = checked;
  const { target } = entry.citation;
  const notes = problems.length > 0 ? problems.map(({ message }) => message) : unchecked.map(({ reason }) => reason);
  if (stateOf(checked) === 'unverifiable') notes.push(SHALLOW_CLONE.reason);
  if (notes.length > 0 || !shown) return notes.join(' ') || null;
  const hasMoved = target.kind === 'path' ? target.path !== shown.path : targetKey(target) !== targetKey(shown);
  if (hasMoved) return `The document cites it as ${nameOfTarget(target)}.`;
  return target.kind === 'text' || target.kind === 'artifact' ? `It cites ${describePosition(target)}.` : null;
}

/** A line for the review that dismisses or resolves a finding. */
export function describeSettled({ dismissal, resolution }: Pick<CheckedItem, 'dismissal' | 'resolution'>): string[] {
  if (resolution) return [describeDecision('resolved', resolution)];
  return dismissal ? [describeDecision('dismissed', dismissal)] : [];
}

export function headingOf({ kind, id, title }: Pick<Item, 'kind' | 'id' | 'title'>): string {
  return `${kind}${id === null ? '' : ` ${id}`}: ${title}`;
}

/** `src/pay.py:10-12 (limit): holds`. */
export function describeCitation(place: Omit<CitedPlace, 'read'>): string {
  const { key, state, path, start_line, end_line, accepted } = place;
  const lines = start_line === null ? '' : `:${start_line}${end_line === start_line ? '' : `-${end_line}`}`;
  const decided = accepted ? `, ${describeDecision('accepted', accepted)}` : '';
  return `${path === '' ? '.' : (path ?? 'no file')}${lines}${key === null ? '' : ` (${key})`}: ${state}${decided}`;
}

/** `dismissed as accepted-risk by NAME until 2027-01-31: NOTE`. */
export function describeDecision(verb: 'accepted' | Settled['verb'], decision: Settled['decision']): string {
  const { reason, by, until, expired, note } = decision;
  const parts = [verb, reason && `as ${reason}`, by && `by ${by}`, until && `until ${until}`, expired && '(expired)'];
  return `${parts.filter(Boolean).join(' ')}${note ? `: ${note}` : ''}`;
}
