// What became of cited lines or characters.
import type { Fate, Origin, TextPlace } from '../../model/citation.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited } from '../cited-file.js';
import { FILE_GONE } from '../follow-path.js';
import { placeAt, spanOf } from '../place.js';
import type { Search } from '../search.js';
import { followExcerpt } from './exact.js';

export interface FollowOptions {
  /** Also parse an excerpt whose exact text is still there, to see what changed around it. */
  parseIntact: boolean;
}

/**
 * The origin's place must exist.
 * Start all calls, then await them: reads, renames and diffs that start together are batched.
 */
export async function followText(
  { tree, place }: Origin<TextPlace>,
  to: Snapshot,
  { history, budget }: Search,
  _options: FollowOptions,
): Promise<Fate<TextPlace>> {
  const span = spanOf(place);
  const followed = await followExcerpt({ from: tree, path: place.path, span }, to, history, budget);
  switch (followed.state) {
    case 'in-place': {
      const file = place.kind === 'text' && (await readCited(to, place.path));
      const lines = file && 'text' in file ? file.linesOf(span) : { start_line: span.start, end_line: span.end };
      return { state: 'holds', now: place, cited: { path: place.path, ...lines } };
    }
    case 'moved':
      return { state: 'moved', now: placeAt(followed.path, followed.span), cited: followed.cited };
    case 'stale': {
      const { cited, successor } = followed;
      if (cited === null) return FILE_GONE;
      if (!successor) return { state: 'stale', what: 'was deleted', cited };
      return { state: 'stale', what: 'was edited', cited, successor: placeAt(cited.path, successor) };
    }
    case 'not-searched':
      return { ...followed, path: place.path };
    default:
      return followed;
  }
}
