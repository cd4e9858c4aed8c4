// What became of cited lines or characters.

import { once } from '../../collections/memo.js';
import type { Fate, Intact, Origin, TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited, type Span } from '../cited-file.js';
import { isSameFile } from '../follow-path.js';
import { placeAt, spanOf } from '../place.js';
import type { Search } from '../search.js';
import { isInConflict } from './conflict-markers.js';
import { followExact } from './exact.js';
import { grownQuote } from './grown.js';

export interface FollowOptions {
  /** Also parse an excerpt whose exact text is still there, to see what changed around it. */
  parseIntact: boolean;
  /** The symbol of a citation with no lines. Give it also for the lines that a lock or a review holds for that symbol. */
  symbol?: string;
}

const bySyntax = once(() => import('./by-syntax.js'));

/**
 * The origin's place must exist.
 * Start all calls, then await them: reads, renames and diffs that start together are batched.
 */
export async function followText(
  origin: Origin<TextPlace>,
  to: Snapshot,
  search: Search,
  { parseIntact, symbol }: FollowOptions,
): Promise<Fate<TextPlace>> {
  const { tree, place } = origin;
  const exact = await exactly(origin, to, search);
  const isIntact = exact.state === 'found' && (!parseIntact || (await isSameFile(tree, to, place.path, exact.path)));
  if (!isIntact && symbol !== undefined && place.kind === 'code') {
    const followPart = async (part: TextPlace): Promise<Fate<TextPlace>> =>
      inAnyLayout({ tree, place: part }, await exactly({ tree, place: part }, to, search), to, search);
    return (await import('./by-symbol.js')).followSymbol({ tree, place }, symbol, to, followPart);
  }
  const fate = await (isIntact ? intactAt(exact, place, to) : inAnyLayout(origin, exact, to, search));
  return place.kind === 'text' ? unlessGrown(fate, origin, to) : fate;
}

const citedBy = ({ tree, place }: Origin<TextPlace>) => ({ from: tree, path: place.path, span: spanOf(place) });

const exactly = (
  origin: Origin<TextPlace>,
  to: Snapshot,
  { history, budget }: Search,
): ReturnType<typeof followExact> => followExact(citedBy(origin), to, history, budget);

async function inAnyLayout(
  origin: Origin<TextPlace>,
  exact: Awaited<ReturnType<typeof followExact>>,
  to: Snapshot,
  { budget }: Search,
): Promise<Fate<TextPlace>> {
  if (exact.state === 'unreadable' || exact.state === 'not-searched') return exact;
  return (await bySyntax()).followBySyntax(citedBy(origin), to, exact, budget);
}

async function unlessGrown(
  fate: Fate<TextPlace>,
  { tree, place }: Origin<TextPlace>,
  to: Snapshot,
): Promise<Fate<TextPlace>> {
  if (!('now' in fate)) return fate;
  const { now, cited } = fate;
  if (await isSameFile(tree, to, place.path, now.path)) return fate;
  const [before, after] = await Promise.all([readCited(tree, place.path), readCited(to, now.path)]);
  if ('unreadable' in before || 'unreadable' in after) return fate;
  const grown = grownQuote({ file: before, span: spanOf(place) }, { file: after, span: spanOf(now) });
  if (grown === null) return fate;
  return {
    state: 'stale',
    loss: { kind: 'grown' },
    cited,
    ...(!isInConflict(after, cited) && { successor: placeAt(now.path, grown) }),
  };
}

async function intactAt(
  { path, span }: { path: string; span: Span },
  old: TextPlace,
  to: Snapshot,
): Promise<Intact<TextPlace>> {
  // Cited lines need no read.
  const file = span.unit === 'characters' && (await readCited(to, path));
  const lines = file && 'text' in file ? file.linesOf(span) : { start_line: span.start, end_line: span.end };
  const isInPlace = path === old.path && span.start === spanOf(old).start;
  return {
    state: isInPlace ? 'holds' : 'moved',
    now: isInPlace ? old : placeAt(path, span),
    cited: { path, ...lines },
  };
}
