// What `show` and `impact` know of a document, whatever its format.
import type { Reading } from '../check/reading.js';
import { readExcerpt } from '../citations/excerpt.js';
import { describePosition, nameOfTarget, targetKey } from '../citations/place.js';
import { SHALLOW_CLONE } from '../citations/problems.js';
import { type CheckedCitation, type Item, isIntact, type Target } from '../model/citation.js';
import type { Dismissed } from '../model/format.js';
import type { Decision } from '../model/report.js';
import type { Snapshot } from '../model/snapshot.js';
import type { AuthoringContext } from './context.js';
import { toolsOf, usableDocument } from './tools.js';

export interface CheckedItem extends Omit<Item, 'citations'> {
  citations: CitedPlace[];
  /** For a finding that is dismissed, or was until a day that has passed. */
  dismissal?: Dismissed['decision'];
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
  /** The review that accepted this text. */
  accepted?: Decision;
  /** What the work tree has there. */
  read(): Promise<string | null>;
}

/** For a document whose format has items. Throws when it is refused. */
export async function checkedItems(reading: Reading, context: AuthoringContext): Promise<CheckedItem[]> {
  const doc = usableDocument(reading);
  const [tools, verifying] = await Promise.all([toolsOf(reading.format), context.verifying(doc.path)]);
  const [items = [], checked = [], dismissals] = await Promise.all([
    tools.items?.(doc, context.side),
    tools.checkCitations?.(doc, verifying),
    tools.dismissals?.(doc, verifying),
  ]);
  const placed = checked.map(
    async (one): Promise<[string, CitedPlace]> => [one.pointer, await citedPlaceOf(one, context.side.tree)],
  );
  const places = new Map(await Promise.all(placed));
  return items.map((item) => {
    const dismissal = dismissals?.get(item.id ?? '')?.decision;
    return {
      ...item,
      citations: item.citations.flatMap((pointer) => places.get(pointer) ?? []),
      ...(dismissal && { dismissal }),
    };
  });
}

async function citedPlaceOf(checked: CheckedCitation, tree: Snapshot): Promise<CitedPlace> {
  const { key, state, status, target, decision } = checked;
  let shown: Target | null | undefined = status === null ? target : undefined;
  if (status && isIntact(status)) shown = status.now;
  else if (status?.state === 'stale') shown = status.successor;
  const place = shown && shown.kind !== 'path' ? shown : null;
  const there = place && status === null ? await readExcerpt(tree, place) : null;
  const cited = (status && 'cited' in status ? status.cited : there && 'cited' in there && there.cited) || null;
  return {
    key,
    state,
    path: cited?.path ?? shown?.path ?? (status && 'path' in status ? status.path : (target?.path ?? null)),
    start_line: cited?.start_line ?? null,
    end_line: cited?.end_line ?? null,
    note: noteOn(checked, shown ?? null),
    ...(decision && { accepted: decision }),
    async read(): Promise<string | null> {
      const excerpt = place && (await readExcerpt(tree, place));
      return excerpt?.state === 'found' ? excerpt.text : null;
    },
  };
}

function noteOn({ state, target, problems, unchecked }: CheckedCitation, shown: Target | null): string | null {
  const notes = problems.length > 0 ? problems.map(({ message }) => message) : unchecked.map(({ reason }) => reason);
  if (state === 'unverifiable') notes.push(SHALLOW_CLONE.reason);
  if (notes.length > 0 || !target || !shown) return notes.join(' ') || null;
  const hasMoved = target.kind === 'path' ? target.path !== shown.path : targetKey(target) !== targetKey(shown);
  if (hasMoved) return `The document cites it as ${nameOfTarget(target)}.`;
  return target.kind === 'text' || target.kind === 'artifact' ? `It cites ${describePosition(target)}.` : null;
}

export function headingOf({ kind, id, title }: Pick<Item, 'kind' | 'id' | 'title'>): string {
  return `${kind}${id === null ? '' : ` ${id}`}: ${title}`;
}

/** `src/pay.py:10-12 (limit): holds`. */
export function describeCitation({
  key,
  state,
  path,
  start_line,
  end_line,
  accepted,
}: Omit<CitedPlace, 'read'>): string {
  const lines = start_line === null ? '' : `:${start_line}${end_line === start_line ? '' : `-${end_line}`}`;
  const decided = accepted ? `, ${describeDecision('accepted', accepted)}` : '';
  return `${path === '' ? '.' : (path ?? 'no file')}${lines}${key === null ? '' : ` (${key})`}: ${state}${decided}`;
}

/** `dismissed as accepted-risk by NAME until 2027-01-31: NOTE`. */
export function describeDecision(verb: 'accepted' | 'dismissed', decision: Dismissed['decision']): string {
  const { reason, by, until, expired, note } = decision;
  const parts = [verb, reason && `as ${reason}`, by && `by ${by}`, until && `until ${until}`, expired && '(expired)'];
  return `${parts.filter(Boolean).join(' ')}${note ? `: ${note}` : ''}`;
}
