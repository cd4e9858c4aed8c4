// The place and hash of cited text, as an anchor, a lock or a review records them.
import { sha256 } from '../json/canonical.js';
import type { LinesPlace, Origin, Place } from '../model/citation.js';
import { pathFrom, resolvePath } from '../text/paths.js';
import { type CitedFile, readCited } from './cited-file.js';
import { readExcerpt } from './excerpt.js';
import type { ReviewedExcerpt } from './reviews/review.schema.js';

export interface Pin {
  source: 'review' | 'lock' | 'anchor';
  /** The file that records it. The commit that wrote that file is likely to have the text. */
  recordedIn: string;
  /** An anchor's finding. */
  id?: string;
  place: Place;
  hash: string;
  /** Hashes of the lines around it, which tell it from its twins. */
  above?: string | null;
  below?: string | null;
  /** A file with this hash is the very one that was pinned. */
  fileHash?: string;
}

const NEIGHBOUR_LINES = 3;

export function neighboursOf(file: CitedFile, { start_line, end_line }: LinesPlace): { above: string; below: string } {
  const hashOf = (start: number, end: number): string => sha256(start < end ? file.lines(start, end) : '');
  return {
    above: hashOf(Math.max(start_line - 1 - NEIGHBOUR_LINES, 0), start_line - 1),
    below: hashOf(end_line, Math.min(end_line + NEIGHBOUR_LINES, file.lineCount)),
  };
}

export type Recorded<P> = P & { hash: string; above?: string; below?: string };

/** What a lock or a review writes for this text, with its path from the document's root; null when there is no text. */
export async function pinMembers<P extends Place>(
  { tree, place }: Origin<P>,
  root: string,
): Promise<Recorded<P> | null> {
  const [excerpt, file] = await Promise.all([readExcerpt(tree, place), readCited(tree, place.path)]);
  if (excerpt.state !== 'found' || 'unreadable' in file) return null;
  const hasTwin = place.kind === 'code' && file.text.indexOf(excerpt.text) !== file.text.lastIndexOf(excerpt.text);
  const recorded = { path: pathFrom(root, place.path), hash: excerpt.hash, ...(hasTwin && neighboursOf(file, place)) };
  const members = Object.entries({ ...place, ...recorded }).filter(([, value]) => value != null);
  return Object.fromEntries(members) as unknown as Recorded<P>;
}

/** Null when the excerpt's path leaves the repository. */
export function reviewedPin(excerpt: ReviewedExcerpt, root: string, recordedIn: string): Pin | null {
  const { cites: _cites, replaces: _replaces, hash, above, below, file_hash: fileHash, ...place } = excerpt;
  const path = resolvePath(root, place.path);
  return path === null
    ? null
    : { source: 'review', recordedIn, place: { ...place, path }, hash, above, below, fileHash };
}
