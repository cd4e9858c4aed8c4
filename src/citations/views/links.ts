// A citation on a page for people: a link to its lines as they are now, and whether to trust what rests on it.
import type { Citation } from '../../model/citation.js';
import type { Span } from '../../model/page.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Standing } from '../ledger/entry.js';
import { citedOf, isInDoubt, isSound, placeNow } from '../status.js';

/** With no status, it is shown as its document writes it: the file, and no lines. */
export type Linkable = { citation: Citation } & Partial<Pick<Standing, 'status' | 'isCutOff'>>;

export function linkOf({ citation, status }: Linkable, tree: Snapshot | null): Span {
  const cited = status && !(status.state === 'stale' && status.isGap) ? citedOf(status) : null;
  const { path } = cited ?? (status && (citedOf(status) ?? placeNow(status))) ?? citation.target;
  if (citation.namesNoFile || tree?.kind(path) === 'missing') return `${path} (gone)`;
  if (!cited) return { text: path || 'the whole repository', to: { path: path || '.' } };
  const { start_line: start, end_line: end } = cited;
  return { text: `${path}, ${start === end ? `line ${start}` : `lines ${start}–${end}`}`, to: cited };
}

/** Null when there is no reason to doubt it. */
export function doubtOf(citations: readonly Linkable[]): Span | null {
  const statuses = citations.flatMap(({ status }) => status ?? []);
  if (statuses.some(isInDoubt)) return { strong: '⚠ In doubt: the code has changed, so this may no longer be true.' };
  if (statuses.some(({ state }) => state === 'invalid' || state === 'never-held')) {
    return { strong: '⚠ In doubt: what it cites was never there.' };
  }
  const isUnchecked = !statuses.every(isSound) || citations.some(({ isCutOff }) => isCutOff);
  return isUnchecked ? { strong: '⚠ This could not be checked against the code.' } : null;
}
