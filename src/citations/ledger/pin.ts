// The place and hash of cited text, as an anchor, a lock or a review records them, with hints for finding it again.
import { rememberedWeakly } from '../../collections/memo.js';
import { sha256 } from '../../json/canonical.js';
import type { Cause, LinesPlace, Origin, Place } from '../../model/citation.js';
import type { History, Snapshot } from '../../model/snapshot.js';
import { pathFrom, resolvePath } from '../../text/paths.js';
import { type CitedFile, readCited } from '../cited-file.js';
import { readExcerpt } from '../excerpt.js';
import type { Hints, ReviewedExcerpt } from '../reviews/review.schema.js';
import { layoutHash } from '../text/layout-hash.js';

export interface Pin extends Hints {
  by: 'review' | 'lock' | 'anchor';
  /** The file that records it. The commit that wrote that file is likely to have the text. */
  recordedIn: string;
  place: Place;
  hash: string;
  /** A file with this hash is the very one that was reviewed. */
  file_hash?: string;
}

const NEIGHBOUR_LINES = 3;

export const fileHashOf = rememberedWeakly((file: CitedFile): string => sha256(file.text));

export function neighboursOf(file: CitedFile, { start_line, end_line }: LinesPlace): { above: string; below: string } {
  const hashOf = (start: number, end: number): string => sha256(start < end ? file.lines(start, end) : '');
  return {
    above: hashOf(Math.max(start_line - 1 - NEIGHBOUR_LINES, 0), start_line - 1),
    below: hashOf(end_line, Math.min(end_line + NEIGHBOUR_LINES, file.lineCount)),
  };
}

/** The document that a lock or a review is written for. */
export interface Recording {
  root: string;
  history: History | null;
}

/** What a lock or a review writes for this text, with its path from the document's root; null when there is no text. */
export async function recorded<P extends Place>(
  { tree, place }: Origin<P>,
  { root, history }: Recording,
): Promise<(P & Hints & { hash: string }) | null> {
  const [excerpt, file] = await Promise.all([readExcerpt(tree, place), readCited(tree, place.path)]);
  if (excerpt.state !== 'found' || 'unreadable' in file) return null;
  const hasTwin = place.kind === 'code' && file.text.indexOf(excerpt.text) !== file.text.lastIndexOf(excerpt.text);
  const [blob, layout] = await Promise.all([history?.idOf(tree, place.path), layoutHash(tree, place)]);
  const hints = { ...(hasTwin && neighboursOf(file, place)), blob, layout };
  const members = Object.entries({ ...place, path: pathFrom(root, place.path), hash: excerpt.hash, ...hints });
  return Object.fromEntries(members.filter(([, value]) => value != null)) as unknown as P & Hints & { hash: string };
}

/** What a review writes for the text that it decides on; null when there is no text. */
export async function reviewedExcerpt(
  origin: Origin,
  recording: Recording,
  { cites, replaces }: Pick<ReviewedExcerpt, 'cites' | 'replaces'>,
): Promise<ReviewedExcerpt | null> {
  const [members, file] = await Promise.all([recorded(origin, recording), readCited(origin.tree, origin.place.path)]);
  if (members === null || 'unreadable' in file) return null;
  return { cites, ...members, ...(replaces && { replaces }), file_hash: fileHashOf(file) };
}

/** Null when the excerpt's path leaves the repository. */
export function reviewedPin(excerpt: ReviewedExcerpt, root: string, recordedIn: string): Pin | null {
  const { cites: _cites, replaces: _replaces, hash, above, below, blob, layout, file_hash, ...place } = excerpt;
  const path = resolvePath(root, place.path);
  const hints = { above, below, blob, layout, file_hash };
  return path === null ? null : { by: 'review', recordedIn, place: { ...place, path }, hash, ...hints };
}

/** What a review writes in `covers` for a cause, so that a later edit of the cause is not taken as accepted. */
export async function coverOf(tree: Snapshot, { kind, name, cited }: Cause): Promise<string> {
  return sha256(`${kind} ${name} ${await layoutHash(tree, { kind: 'code', ...cited })}`);
}
