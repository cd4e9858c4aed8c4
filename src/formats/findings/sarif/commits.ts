// A scan, or one result of it, may name the commit that it is about.
import { readExcerpt } from '../../../citations/excerpt.js';
import { follow } from '../../../citations/follow.js';
import { followPath } from '../../../citations/follow-path.js';
import type { Search } from '../../../citations/search.js';
import { isIntact } from '../../../model/citation.js';
import type { History, Snapshot } from '../../../model/snapshot.js';
import { quote } from '../../../text/phrases.js';
import type { Location } from './locate.js';
import type { Result, Run } from './sarif.schema.js';

const isCommitId = (id: unknown): id is string => typeof id === 'string' && /^(?!0+$)[\da-f]{7,64}$/i.test(id);

/** A run has an entry for each repository that it scanned, such as a submodule. */
export const commitsOfRun = ({ versionControlProvenance }: Run): string[] =>
  (versionControlProvenance ?? []).map(({ revisionId }) => revisionId).filter(isCommitId);

/** SARIF has no member for it. Scanners of history, such as gitleaks, use these. */
export const commitOfResult = ({ partialFingerprints, properties }: Result): string | undefined =>
  [partialFingerprints?.commitSha, properties?.commitSha, properties?.commit].find(isCommitId);

export async function firstKnown(ids: readonly string[], history: History | null): Promise<Snapshot | null> {
  const commits = await Promise.all(ids.map((id) => history?.commit(id.toLowerCase())));
  return commits.find(Boolean) ?? null;
}

/** Where a location of the commit `from` is in `to`. */
export async function followed(location: Location, from: Snapshot, to: Snapshot, search: Search): Promise<Location> {
  const path = 'place' in location ? location.place.path : location.path;
  if (path === undefined) return location;
  if ('place' in location) {
    const status = await follow({ tree: from, place: location.place }, to, { search, isDeep: false });
    const place = isIntact(status) && status.now.kind === 'code' && status.now;
    const excerpt = place && (await readExcerpt(to, place));
    if (place && excerpt && excerpt.state === 'found') return { ...location, place, hash: excerpt.hash };
  }
  const file = await followPath(path, from, to, search.history);
  const pathNow = file.state === 'moved' ? file.path : file.state === 'in-place' ? path : undefined;
  if (!('place' in location)) return { ...location, path: pathNow };
  const description = `The result is about line ${location.place.start_line} of ${quote(path, 300)} in commit ${from.commit?.slice(0, 12)}, which has been edited or deleted since.`;
  return { field: 'code', description, path: pathNow };
}

/** Without the commit, only a quote can show that the lines are still those that were scanned. */
export function withoutCommit(location: Location, id: string): Location {
  if (!('place' in location) || location.basis !== 'numbers') return location;
  const { path } = location.place;
  const description = `The result is about ${quote(path, 300)} in commit ${id.slice(0, 12)}, which this clone lacks.`;
  return { field: 'code', description, path };
}
