// Decides which pin governs each citation of a document: a review's, else its own hash or the lock's.
import { groupBy } from '../../collections/groups.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { Citation, CitingDocument } from '../../model/citation.js';
import type { Files, Side } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { resolvePath } from '../../text/paths.js';
import { readIfHash } from '../excerpt.js';
import { isSameFile } from '../follow-path.js';
import {
  type Broken,
  documentOfLock,
  lockPathOf,
  orphanedLocks,
  readLock,
  readReviews,
  type Stored,
} from '../reviews/files.js';
import type { Lock, Review, ReviewedExcerpt } from '../reviews/review.schema.js';
import { hashesIn, removalOf, type Version, versionsOf } from '../versions.js';
import { type Pin, reviewedPin } from './pin.js';
import { rowsKeptFrom } from './rows.js';

/** A document, with the lock and the reviews that belong to it on one side. */
export interface Records {
  document: CitingDocument;
  side: Files;
  /** The lock beside it, or else one that was made for it under an earlier name. */
  lock: Stored<Lock> | Broken | null;
  /** The lock was made for this revision. */
  isLocked: boolean;
  /** Any may have lapsed. */
  reviews: readonly Stored<Review>[];
  /** Absent for a citation that only history can explain. */
  pins: ReadonlyMap<Citation, Pin>;
  /** What the document or its lock gives, whatever a review says. */
  ownPins: ReadonlyMap<Citation, Pin>;
  /** The review that governs a citation. */
  governing: ReadonlyMap<Citation, Stored<Review>>;
}

const recordsOfDocument = new WeakMap<CitingDocument, Promise<Records>>();

export function recordsOf(document: CitingDocument, side: Side): Promise<Records> {
  return remember(recordsOfDocument, document, async () => {
    const [lock, reviews] = await Promise.all([
      document.rules.takesLock ? lockOf(document, side) : null,
      reviewsOf(document.path, side),
    ]);
    const current = lock && 'value' in lock && lock.value.revision === document.revision ? lock : null;
    const ownPins = current ? lockedPins(current, document) : anchorPins(document);
    const records = { document, side, lock, isLocked: !!current, reviews, pins: ownPins, ownPins };
    const reviewed = await reviewedPins(records);
    const pins = reviewed.length === 0 ? ownPins : new Map(ownPins);
    for (const { citation, pin } of reviewed) pins.set(citation, pin);
    return { ...records, pins, governing: new Map(reviewed.map(({ citation, review }) => [citation, review])) };
  });
}

async function lockOf({ path, revision, citations }: CitingDocument, side: Side): Promise<Records['lock']> {
  const beside = await readLock(side, lockPathOf(path));
  if (beside) return beside;
  const fits = ({ value }: Stored<Lock>): boolean => {
    if (value.revision !== revision) return false;
    const cited = new Set(citations.map(({ written }) => written));
    return value.citations.some(({ cites }) => cited.has(cites));
  };
  for (const orphan of (await orphanedLocks(side)).filter(fits)) {
    if (await mayBeRenamed(side, documentOfLock(orphan.path), path)) return orphan;
  }
  return null;
}

/** Whether the document `gone` may be the one at `path` now. Git sees no rename when most of the file was edited too. */
async function mayBeRenamed({ history, tree }: Side, gone: string, path: string): Promise<boolean> {
  const removal = await removalOf(history, tree, gone);
  if (removal?.renamedTo !== undefined) return removal.renamedTo === path;
  return removal?.before.kind(path) !== 'file';
}

const reviewsByDocument = rememberedWeakly(async (side: Side) => {
  const byDocument = groupBy((await readReviews(side)).reviews, ({ value }) => value.document);
  return { byDocument, gone: [...byDocument.keys()].filter((document) => side.tree.kind(document) !== 'file') };
});

/** The reviews that name this document, as it is called now or was before a rename. */
export async function reviewsOf(path: string, side: Side): Promise<Stored<Review>[]> {
  const { byDocument, gone } = await reviewsByDocument(side);
  const others = gone.filter((name) => name !== path);
  const isEarlierName = await Promise.all(others.map((name) => mayBeRenamed(side, name, path)));
  return [path, ...others.filter((_, index) => isEarlierName[index])].flatMap((name) => byDocument.get(name) ?? []);
}

function anchorPins({ path: recordedIn, citations }: CitingDocument): Map<Citation, Pin> {
  const pins = new Map<Citation, Pin>();
  for (const citation of citations) {
    const { target: place, hash } = citation;
    if (hash !== undefined && place.kind !== 'path') pins.set(citation, { by: 'anchor', recordedIn, place, hash });
  }
  return pins;
}

function lockedPins(lock: Stored<Lock>, { citations, root }: CitingDocument): Map<Citation, Pin> {
  const entries = lock.value.citations;
  const evidence = citations.filter(({ id }) => id !== null);
  const isKept = rowsKeptFrom(
    entries.map(({ key, cites }) => ({ id: key, written: cites })),
    evidence,
  );
  const byPlace = groupBy(entries, ({ cites }) => cites);
  const pins = new Map<Citation, Pin>();
  for (const citation of evidence.filter(isKept)) {
    const alike = byPlace.get(citation.written) ?? [];
    const entry = alike.find(({ key }) => key === citation.id) ?? alike[0];
    const path = entry && resolvePath(root, entry.path);
    if (!entry || path == null) continue;
    const { start_line, end_line, hash, above, below, blob, layout } = entry;
    const place = { kind: 'code', path, start_line, end_line } as const;
    pins.set(citation, { by: 'lock', recordedIn: lock.path, place, hash, above, below, blob, layout });
  }
  return pins;
}

async function reviewedPins(
  records: Omit<Records, 'governing'>,
): Promise<{ citation: Citation; review: Stored<Review>; pin: Pin }[]> {
  if (records.reviews.length === 0) return [];
  const byId = groupBy(records.reviews, ({ value }) => value.id);
  const reviewed = records.document.citations.filter(({ id }) => id !== null && byId.has(id));
  const found = reviewed.map(async (citation) => {
    for (const review of byId.get(citation.id as string) ?? []) {
      const excerpt = await excerptAbout(citation, review, records);
      const pin = excerpt && reviewedPin(excerpt, records.document.root, review.path);
      if (pin) return [{ citation, review, pin }];
    }
    return [];
  });
  return (await Promise.all(found)).flat();
}

/** The part of a review that says which text this citation means; undefined when the review has lapsed. */
async function excerptAbout(
  citation: Citation,
  review: Stored<Review>,
  records: Omit<Records, 'governing'>,
): Promise<ReviewedExcerpt | undefined> {
  const { document, ownPins, side } = records;
  const { written, hash, target } = citation;
  const { excerpts } = review.value;
  const holdsIn = async (tree: Snapshot): Promise<boolean> =>
    !!hash && target.kind !== 'path' && (await readIfHash(tree, target, hash)) !== null;

  const asReviewed = excerpts.find(({ cites, replaces }) => cites === written && (!hash || replaces === hash));
  if (asReviewed && (review.value.revision ?? null) === document.revision) {
    // `> 500` was anchored and `> 900` accepted. If `> 500` returns, that is an edit, unless a rescan anchored it anew.
    const hasReturned = hash !== undefined && asReviewed.hash !== hash && (await holdsIn(side.tree));
    return hasReturned && (await wasRescannedSince(review, hash, records)) ? undefined : asReviewed;
  }

  // Another branch may have run `refresh` meanwhile, which renumbers a row and leaves it citing the same old text.
  const own = ownPins.get(citation)?.hash;
  const replacing = excerpts.find((excerpt) => own && excerpt.replaces === own && excerpt.hash !== own);
  if (!replacing || !hash) return replacing;
  // That `refresh` never saw the review. A commit that has both it and the old text at the new lines is a rescan.
  const { tree: writer } = (await versionsOf(side.history, side.tree, document.path)(0)) as Version;
  const isRescanned = (await holdsIn(writer)) && (await isSameFile(writer, side.tree, review.path));
  return isRescanned ? undefined : replacing;
}

/** Since the review was written, some version of the document lacked the anchor. So a later scan wrote it again. */
async function wasRescannedSince(
  review: Stored<Review>,
  hash: string,
  { side, document }: Pick<Records, 'side' | 'document'>,
): Promise<boolean> {
  const versions = versionsOf(side.history, side.tree, document.path);
  for (let index = 1, version = await versions(index); version; version = await versions(++index)) {
    if (!(await isSameFile(version.tree, side.tree, review.path))) break;
    if (!(await hashesIn(version)).has(hash)) return true;
  }
  return false;
}
