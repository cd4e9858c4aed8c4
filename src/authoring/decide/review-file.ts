// Makes the file that records a decision.
import { readExcerpt } from '../../citations/excerpt.js';
import type { Entry } from '../../citations/ledger/entry.js';
import { coverOf, reviewedExcerpt } from '../../citations/ledger/pin.js';
import { textMeantBy } from '../../citations/ledger/source.js';
import { encodeReview, reviewWithChecksum } from '../../citations/reviews/encoding.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { sha256 } from '../../json/canonical.js';
import { isIntact } from '../../model/citation.js';
import { CannotRun } from '../../model/errors.js';
import type { FileChange } from '../../model/repair.js';
import { REVIEWS_FOLDER } from '../../model/settings.js';
import type { Snapshot } from '../../model/snapshot.js';
import { quote } from '../../text/phrases.js';
import type { ChosenPlace } from './places.js';
import type { Subject } from './subjects.js';

const MAX_ID_LENGTH = 60;
const MAX_NAME_LENGTH = 200;

export type Terms = Pick<Review, 'decision' | 'by' | 'model' | 'note' | 'reason' | 'until' | 'finding' | 'fix'>;

type Pinned = Pick<Review, 'excerpts' | 'covers'>;

/** A name for it that is safe anywhere, and that no other document's id has. */
export function slugOf({ id, doc }: Subject): string {
  const words = id.replace(/[^A-Za-z0-9_]+/g, '-').slice(0, MAX_ID_LENGTH);
  return `${words.replace(/^-|-$/g, '') || 'review'}-${sha256(`${doc.path}\0${id}`).slice(-8)}`;
}

/** The same in every clone, so that two decisions about one citation conflict. No id can lead it out of the folder. */
function reviewPath(subject: Subject): string {
  const { review, settled, settledPaths } = subject;
  const existing = settled ?? review;
  if (existing) return existing.path;
  const stem = `${REVIEWS_FOLDER}/${slugOf(subject)}`;
  // A rescan can give the id of a dismissed finding to its twin, while the dismissal stays with the code.
  let path = `${stem}.json`;
  for (let count = 2; settledPaths.has(path); count++) path = `${stem}-${count}.json`;
  return path;
}

/** The hash of what the document itself cites, whatever reviews came since. */
async function ownHash(entry: Entry, { records }: Subject): Promise<string | undefined> {
  const { citation, review } = entry;
  const known = records.ownPins.get(citation)?.hash;
  if (known || review) return known ?? review?.value.excerpts[0]?.replaces ?? undefined;
  const earlier = await textMeantBy(entry, records.side);
  const excerpt = earlier && (await readExcerpt(earlier.tree, earlier.place));
  return excerpt?.state === 'found' ? excerpt.hash : undefined;
}

/** What a review records of the text at these places, and of the changes to what it rests on. */
export async function excerptsAt(subject: Subject, chosen: readonly ChosenPlace[]): Promise<Pinned> {
  const { document, side } = subject.records;
  const recording = { root: document.root, history: side.history };
  const excerpts = chosen.map(async ({ entry, place }) => {
    const replaced = { cites: entry.citation.written, replaces: await ownHash(entry, subject) };
    return (await reviewedExcerpt({ tree: side.tree, place }, recording, replaced)) ?? [];
  });
  const statuses = chosen.flatMap(({ entry }) => [entry.status, entry.before?.step ?? []].flat());
  const causes = statuses.flatMap((status) => (isIntact(status) && status.causes) || []);
  const covers = [
    ...(subject.review?.value.covers ?? []),
    ...(await Promise.all(causes.map((one) => coverOf(side.tree, one)))),
  ];
  return {
    excerpts: (await Promise.all(excerpts)).flat(),
    covers: covers.length > 0 ? [...new Set(covers)] : undefined,
  };
}

/** Null when the subject's review says the same already. */
export async function writeReview(
  subject: Subject,
  { excerpts, covers, ...terms }: Terms & Pinned,
): Promise<FileChange | null> {
  const { document, side } = subject.records;
  const by = terms.by?.trim().slice(0, MAX_NAME_LENGTH) || undefined;
  const about = { document: document.path, id: subject.id, ...terms, by, revision: document.revision ?? undefined };
  return fileChange(side.tree, reviewPath(subject), encodeReview(reviewWithChecksum({ ...about, excerpts, covers })));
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
