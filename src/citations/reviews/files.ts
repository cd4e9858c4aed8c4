// Finds and reads the locks and reviews of one snapshot.
import { remembered, rememberedWeakly } from '../../collections/memo.js';
import type { JsonText } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { REVIEWS_FOLDER } from '../../model/settings.js';
import type { Side } from '../../model/side.js';
import type { FileRead } from '../../model/snapshot.js';
import type { Lock, Review } from './review.schema.js';

export interface Stored<T> {
  path: string;
  bytes: Buffer;
  value: T;
}

export interface Broken {
  path: string;
  content: FileRead;
  json: JsonText | null;
  problem: Problem;
}

export const lockPathOf = (document: string): string => `${document}.lock`;

export const documentOfLock = (lock: string): string => lock.slice(0, -'.lock'.length);

/** Loaded late, since most repositories start with neither kind of file. */
const encoding = () => import('./encoding.js');

async function read<T>(side: Side, path: string, kind: 'decodeLock' | 'decodeReview'): Promise<Stored<T> | Broken> {
  const [content, decoders] = await Promise.all([side.tree.read(path), encoding()]);
  const decoded = decoders[kind](content);
  if ('problem' in decoded) return { path, content, ...decoded };
  return { path, bytes: 'bytes' in content ? content.bytes : Buffer.alloc(0), value: decoded.value as T };
}

const locksOf = rememberedWeakly((side: Side) => remembered((path: string) => read<Lock>(side, path, 'decodeLock')));

export async function readLock(side: Side, path: string): Promise<Stored<Lock> | Broken | null> {
  return side.tree.kind(path) === 'missing' ? null : locksOf(side)(path);
}

/** The locks whose documents were renamed or deleted without them. */
export const orphanedLocks = rememberedWeakly(async (side: Side): Promise<Stored<Lock>[]> => {
  const isOrphan = (path: string): boolean =>
    path.endsWith('.json.lock') && side.tree.kind(documentOfLock(path)) === 'missing';
  // Outside a repository nothing bounds the folder that would have to be listed.
  const paths = side.history === null ? [] : (await side.tree.paths()).filter(isOrphan);
  return (await Promise.all(paths.map(locksOf(side)))).filter((lock) => 'value' in lock);
});

export const readReviews = rememberedWeakly(
  async (side: Side): Promise<{ reviews: Stored<Review>[]; broken: Broken[] }> => {
    const paths = side.tree.kind(REVIEWS_FOLDER) === 'directory' ? await side.reviewPaths() : [];
    const files = await Promise.all(paths.map((path) => read<Review>(side, path, 'decodeReview')));
    return { reviews: files.filter((file) => 'value' in file), broken: files.filter((file) => 'problem' in file) };
  },
);
