// Brings one anchor up to date, and gives the edits and the words for that.
import { readExcerpt } from '../../../citations/excerpt.js';
import type { Entry } from '../../../citations/ledger/entry.js';
import { nameOfTarget } from '../../../citations/place.js';
import { sameJson } from '../../../json/equal.js';
import type { Place, Status } from '../../../model/citation.js';
import type { Json, JsonObject } from '../../../model/json.js';
import type { JsonEdit } from '../../../model/repair.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { pathFrom } from '../../../text/paths.js';
import { citedPath, type FindingsDoc } from '../document.js';
import type { Anchor } from '../findings.schema.js';
import { intactOf } from '../located.js';

/** An anchor that holds exactly, and the place in the repository that it cites. */
export interface PlacedAnchor {
  anchor: Anchor;
  place: Place;
}

export interface UpdatedAnchor extends Entry {
  anchor: Anchor;
  /** Null when it fails. */
  now: PlacedAnchor | null;
}

/** The anchor for its text as that is now; null when the text is not intact. */
export async function anchorNow(
  doc: FindingsDoc,
  anchor: Anchor,
  status: Status,
  tree: Snapshot,
): Promise<PlacedAnchor | null> {
  const place = intactOf(status)?.now;
  const there = place && (await readExcerpt(tree, place));
  if (!place || there?.state !== 'found') return null;
  const { hash, cited } = there;
  const oldPath = citedPath(doc, anchor) ?? '';
  if (place.kind !== 'text') {
    const written = place.path === oldPath && anchor.kind !== 'text' ? anchor.path : pathFrom(doc.root, place.path);
    return { place, anchor: { ...place, path: written, hash } };
  }
  // A source follows its file through a rename. Text that left a file which is still there can only be cited by its lines.
  if (anchor.kind === 'text' && (place.path === oldPath || tree.kind(oldPath) !== 'file')) {
    return { place, anchor: { ...anchor, start: place.start, end: place.end, hash } };
  }
  return anchorNow(doc, anchor, { state: 'moved', now: { kind: 'code', ...cited }, cited }, tree);
}

export function editsOf({ anchor, citation: { pointer }, now }: UpdatedAnchor): JsonEdit[] {
  if (now === null) return [];
  if (now.anchor.kind !== anchor.kind) return [{ pointer, set: now.anchor as Json }];
  const [before, after] = [anchor as JsonObject, now.anchor as JsonObject];
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .filter((member) => !sameJson(before[member] ?? null, after[member] ?? null))
    .map((member) => ({ pointer: `${pointer}/${member}`, set: after[member] ?? null }));
}

/** `moved a.py:3 -> a.py:5`; null when the anchor cites what it did. */
export function describeUpdate({ anchor, citation, status, pin, review, now }: UpdatedAnchor): string | null {
  if (now === null) return null;
  const [from, to] = [nameOfTarget(citation.target), nameOfTarget(now.place)];
  const isRehashed = now.anchor.hash !== anchor.hash;
  if (from === to && !isRehashed) return null;
  const isAccepted = review?.value.decision === 'accept' || pin?.hash !== anchor.hash;
  const edit = intactOf(status)?.minorEdits ? 'slightly edited' : 'reformatted';
  const how = isAccepted ? 'accepted' : isRehashed ? edit : 'moved';
  return `${how} ${from === to ? to : `${from} -> ${to}`}${isRehashed ? ', with a new hash' : ''}`;
}
