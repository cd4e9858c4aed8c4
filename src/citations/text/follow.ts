// What became of cited lines or characters.
import { once } from '../../collections/memo.js';
import type { Fate, Intact, Origin, TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited, type Span } from '../cited-file.js';
import { isSameFile } from '../follow-path.js';
import { placeAt, spanOf } from '../place.js';
import type { Search } from '../search.js';
import { followExact } from './exact.js';

export interface FollowOptions {
  /** Also parse an excerpt whose exact text is still there, to see what changed around it. */
  parseIntact: boolean;
}

const bySyntax = once(() => import('./by-syntax.js'));

/**
 * The origin's place must exist.
 * Start all calls, then await them: reads, renames and diffs that start together are batched.
 */
export async function followText(
  { tree, place }: Origin<TextPlace>,
  to: Snapshot,
  { history, budget }: Search,
  { parseIntact }: FollowOptions,
): Promise<Fate<TextPlace>> {
  const cited = { from: tree, path: place.path, span: spanOf(place) };
  const exact = await followExact(cited, to, history, budget);
  if (exact.state === 'unreadable' || exact.state === 'not-searched') return exact;
  if (exact.state === 'found' && (!parseIntact || (await isSameFile(tree, to, place.path, exact.path)))) {
    return intactAt(exact, place, to);
  }
  return (await bySyntax()).followBySyntax(cited, to, exact, budget);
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
