// Follows text through the commits that changed its file, when one comparison of the two ends loses it.
// A file may be rewritten in one pull request and renamed in the next: git sees each step, and no rename across both.
import type { Citation, Origin, Status, Target } from '../../model/citation.js';
import type { History, Snapshot } from '../../model/snapshot.js';
import { chained, type Following, follow, watchedPlace } from '../follow.js';
import { placeNow } from '../status.js';

const MAX_HOPS = 12;

export type Tracing = Following & { citation: Citation };

/** It is gone, and nothing evidently took its place. */
export const isLost = (status: Status): boolean =>
  status.state === 'ambiguous' || (status.state === 'stale' && !status.successor);

/** `lost` is what the one comparison gave. */
export async function trace(origin: Origin<Target>, lost: Status, to: Snapshot, following: Tracing): Promise<Status> {
  const { history } = following.search;
  const tip = to.commit ?? (await history?.parent(to))?.commit;
  let [from, rest] = [origin, lost];
  const hops: Status[] = [];
  while (history && tip && isLost(rest) && hops.length < MAX_HOPS) {
    const hop = await nextHop(from, await commitsSince(from, tip, history), following);
    const place = hop && watchedPlace(hop.status, following.citation);
    if (!hop || !place) {
      // Code that came to stand at its lines after it was deleted is not its replacement.
      if (hop?.status.state === 'stale' && rest.state === 'stale') rest = { ...rest, isGap: true };
      break;
    }
    hops.push(hop.status);
    from = { tree: hop.tree, place };
    rest = await follow(from, to, following);
  }
  return [...hops, rest].reduce(chained);
}

/** The commits that changed the file since, oldest first. */
async function commitsSince({ tree, place }: Origin<Target>, tip: string, history: History): Promise<string[]> {
  if (tree.commit === null || tree.commit === tip) return [];
  const [all, earlier] = await Promise.all([tip, tree.commit].map((id) => history.changes(place.path, id)));
  const isEarlier = new Set(earlier);
  const count = all?.findIndex((id) => isEarlier.has(id));
  return all?.slice(0, count === -1 ? undefined : count).toReversed() ?? [];
}

/** Bisects for the last commit in which the text is not lost. When there is none, it gives the one that lost it. */
async function nextHop(from: Origin<Target>, commits: readonly string[], following: Tracing) {
  let hop: { tree: Snapshot; status: Status } | null = null;
  for (let [low, high] = [0, commits.length]; low < high; ) {
    const middle = Math.floor((low + high) / 2);
    const tree = await following.search.history?.commit(commits[middle] as string);
    if (!tree) break;
    const status = await follow(from, tree, following);
    if (placeNow(status) || middle === 0) hop = { tree, status };
    if (placeNow(status)) low = middle + 1;
    else high = middle;
  }
  return hop;
}
