// Makes the file that records a decision.
import { readExcerpt } from '../../citations/excerpt.js';
import type { Resolved } from '../../citations/resolved.js';
import { encodeReview, reviewWithChecksum, type WithoutChecksum } from '../../citations/reviews/encoding.js';
import { reviewedExcerpt } from '../../citations/reviews/excerpt.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { textMeantBy } from '../../citations/standings.js';
import { sha256 } from '../../json/canonical.js';
import { CannotRun } from '../../model/errors.js';
import type { FileChange } from '../../model/repair.js';
import { REVIEWS_FOLDER } from '../../model/settings.js';
import type { Snapshot } from '../../model/snapshot.js';
import { quote } from '../../text/phrases.js';
import type { ChosenPlace } from './places.js';
import type { Subject } from './subjects.js';

const MAX_NAME_LENGTH = 60;

export type Terms = Pick<Review, 'decision' | 'by' | 'note' | 'reason' | 'until' | 'finding'>;

/** The same in every clone, so that two decisions about one citation conflict. No id can lead it out of the folder. */
function reviewPath({ id, doc, review, dismissal, dismissalPaths }: Subject): string {
  const existing = dismissal ?? review;
  if (existing) return existing.path;
  const words = id.replace(/[^A-Za-z0-9_]+/g, '-').slice(0, MAX_NAME_LENGTH);
  const stem = `${REVIEWS_FOLDER}/${words.replace(/^-|-$/g, '') || 'review'}-${sha256(`${doc.path}\0${id}`).slice(-8)}`;
  // A rescan can give the id of a dismissed finding to its twin, while the dismissal stays with the code.
  let path = `${stem}.json`;
  for (let count = 2; dismissalPaths.has(path); count++) path = `${stem}-${count}.json`;
  return path;
}

/** The hash of what the document itself cites, whatever reviews came since. */
async function ownHash(resolved: Resolved, { records }: Subject): Promise<string | undefined> {
  const { citation, review } = resolved;
  const known = records.ownPins.get(citation)?.hash;
  if (known || review) return known ?? review?.value.excerpts[0]?.replaces ?? undefined;
  const earlier = await textMeantBy(resolved);
  const excerpt = earlier && (await readExcerpt(earlier.tree, earlier.place));
  return excerpt?.state === 'found' ? excerpt.hash : undefined;
}

/** Null when the subject's review says the same already. */
export async function writeReview(
  subject: Subject,
  chosen: readonly ChosenPlace[],
  terms: Terms,
): Promise<FileChange | null> {
  const { id, doc, records } = subject;
  const { tree } = records.side;
  const excerpts = await Promise.all(
    chosen.map(async ({ resolved, place }) =>
      reviewedExcerpt({ tree, place }, doc.root, {
        cites: resolved.citation.written,
        replaces: await ownHash(resolved, subject),
      }),
    ),
  );
  const review: WithoutChecksum<Review> = {
    document: doc.path,
    id,
    ...terms,
    revision: records.revision ?? undefined,
    excerpts: excerpts.filter((excerpt) => excerpt !== null),
  };
  return fileChange(tree, reviewPath(subject), encodeReview(reviewWithChecksum(review)));
}

export async function fileChange(tree: Snapshot, path: string, after: Buffer | null): Promise<FileChange | null> {
  const read = await tree.read(path);
  if ('bytes' in read) return after?.equals(read.bytes) ? null : { path, before: read.bytes, after };
  const folders = path.split('/').map((_, depth, names) => names.slice(0, depth).join('/'));
  const blocked = read.unreadable === 'missing' ? folders.find((folder) => tree.kind(folder) === 'file') : path;
  if (blocked === undefined) return { path, before: null, after };
  const obstacle = [...folders, path].find((one) => tree.kind(one) !== 'directory') ?? path;
  throw new CannotRun(
    `The review ${quote(path)} cannot be written, because ${quote(obstacle)} is a ${tree.kind(obstacle)}. Remove that.`,
  );
}
