// The ways in which a dismissal lapses though its code stands.
import { follow } from '../../citations/follow.js';
import { isSameFile } from '../../citations/follow-path.js';
import { type Version, versionsOf } from '../../citations/versions.js';
import { sha256 } from '../../json/canonical.js';
import type { Place } from '../../model/citation.js';
import type { Side } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { followingFindings } from './changed-code.js';
import type { Dismissal } from './dismissals.js';
import { intactOf, type Located } from './located.js';
import { hashOfFile } from './whole-file.js';

export const LAPSES = {
  edited: 'Its dismissal ends with this change.',
  inputs: 'Its dismissal has lapsed, since the data that this code is given now comes from elsewhere.',
  returned: 'Its dismissal lapsed earlier, and does not come back with the code. Delete that review, or decide anew.',
  'other-problem': 'The dismissal on this code was for another message or a lower severity.',
};

export type Lapse = keyof typeof LAPSES;

const MAX_COMMITS_WALKED = 50;

const placesOf = ({ statuses }: Located): Place[] =>
  statuses.flatMap((status) => intactOf(status)?.now ?? []) as Place[];

/** Undefined when none of the places is code that can be parsed. */
export async function hashOfInputs(places: readonly Place[], tree: Snapshot): Promise<string | undefined> {
  const lines = places.filter((place) => place.kind === 'code');
  const each = await Promise.all(lines.map(async (one) => (await import('./syntax.js')).inputsAt(tree, one)));
  const parsed = each.filter((inputs) => inputs !== null);
  return parsed.length > 0 ? sha256([...new Set(parsed.flat())].sort().join()) : undefined;
}

/** `loads(data)` was dismissed below `data = read(CACHE)`, and that line now says `data = request.body`. */
export async function hasOtherInputs({ value }: Dismissal, one: Located, tree: Snapshot): Promise<boolean> {
  const [recorded, places] = [value.finding?.inputs, placesOf(one)];
  if (!recorded) return false;
  const files = await Promise.all(places.map(({ path }) => hashOfFile(tree, path)));
  const isUnedited = files.every((hash) => value.excerpts.some(({ file_hash }) => file_hash === hash));
  return !isUnedited && ((await hashOfInputs(places, tree)) ?? recorded) !== recorded;
}

/** Since the dismissal was written, its code was edited or deleted on this branch, and then put back. */
export async function hasReturned(review: Dismissal, one: Located, side: Side): Promise<boolean> {
  const { tree, history } = side;
  const following = { ...followingFindings(side), isDeep: false };
  const hasReview = (earlier: Snapshot) => isSameFile(earlier, tree, review.path);

  /** A branch may undo an edit of its own before it is merged. Only first parents were ever checked. */
  async function wasMerged(version: Version): Promise<boolean> {
    let commit: Snapshot | null | undefined = tree;
    for (let count = 0; count < MAX_COMMITS_WALKED; count++) {
      commit = await history?.parent(commit);
      if (!commit || !(await hasReview(commit))) return false;
      if (await isSameFile(commit, version.tree, version.path)) break;
    }
    return true;
  }

  for (const place of placesOf(one)) {
    const versions = versionsOf(history, tree, place.path);
    for (let index = 0; ; index++) {
      const version = await versions(index);
      if (!version || !(await hasReview(version.tree))) break;
      const wasGone = index > 0 && (await follow({ tree, place }, version.tree, following)).state === 'stale';
      if (wasGone && (await wasMerged(version))) return true;
    }
  }
  return false;
}
