// What became of each citation since the scan.
import { SearchBudget } from '../../../citations/budget.js';
import { type FollowedPath, followPath } from '../../../citations/follow-path.js';
import { type Followed, followExcerpt } from '../../../citations/text/exact.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { type Citation, citationsOf } from './citations.js';
import { presenceIn, type Scan, type Source } from './scan.js';

export interface CitationState {
  citation: Citation;
  /** The snapshot whose text it means, and what is there. */
  source: Source;
  /** Null when the source lacks it, so that there is nothing to follow. A citation without lines follows its path. */
  followed: Followed | FollowedPath | null;
  symbolAbsent: boolean;
}

/** Every evidence row and `repository_path`, followed to the tree of the scan's side. */
export function citationStates(scan: Scan): Promise<CitationState[]> {
  const budget = new SearchBudget();
  const { tree } = scan.context.side;
  return Promise.all(citationsOf(scan.doc).map((citation) => followCitation(scan, citation, tree, budget)));
}

export async function followCitation(
  scan: Scan,
  citation: Citation,
  to: Snapshot,
  budget: SearchBudget,
): Promise<CitationState> {
  const { path, span, symbol } = citation;
  const { history } = scan.context.side;
  const source = await scan.sourceOf(citation);
  const symbolAbsent = source.presence.is === 'there-without-symbol';
  if (source.presence.is !== 'there' && !symbolAbsent) return { citation, source, followed: null, symbolAbsent };
  if (span !== null) {
    const followed = await followExcerpt({ from: source.snapshot, path, span }, to, history, budget);
    return { citation, source, followed, symbolAbsent };
  }

  const followed = await followPath(path, source.snapshot, to, history);
  if (!holds(followed)) return { citation, source, followed, symbolAbsent };
  const now = followed.state === 'moved' ? followed.path : path;
  if (symbol === null && to.kind(now) === source.snapshot.kind(path))
    return { citation, source, followed, symbolAbsent };
  // With no lines to watch, the symbol is all that can show that the code has gone from its file.
  const presence = await presenceIn(to, { ...citation, path: now });
  return {
    citation,
    source,
    followed:
      presence.is === 'unreadable' ? { state: 'unreadable', path: now, unreadable: presence.unreadable } : followed,
    symbolAbsent: presence.is === 'there-without-symbol',
  };
}

/** What was cited is still there, wherever it has moved. */
export function holds(followed: CitationState['followed']): boolean {
  return followed?.state === 'in-place' || followed?.state === 'moved';
}

export function isStale(followed: CitationState['followed']): boolean {
  return followed?.state === 'stale' || followed?.state === 'gone';
}
