// What became of cited text, whatever kind of citation it is.
import {
  type Citation,
  type IntactStatus,
  isIntact,
  type Origin,
  type Status,
  type Target,
  type WholePath,
} from '../model/citation.js';
import type { Snapshot } from '../model/snapshot.js';
import { readExcerpt } from './excerpt.js';
import { FILE_GONE, followPath, isSameFile } from './follow-path.js';
import { targetKey } from './place.js';
import { absenceIn } from './row-origin.js';
import type { Search } from './search.js';
import { followText } from './text/follow.js';
import { findDefinition, followDefinition, lastSegment, mentionsSymbol } from './text/symbols.js';
import { followValue } from './values/follow.js';

export interface Following {
  /** Absent for a bare pin. */
  citation?: Citation;
  search: Search;
  /** Parse the file even where the exact text is still there. */
  parseIntact: boolean;
}

/**
 * The status of a whole file or folder that plainly holds, where that takes no read; else null.
 * A package may have 100,000 of these, and `follow` would keep a chain of promises for each.
 */
export function holdsWithoutReading(
  { target, symbol, home }: Citation,
  from: Snapshot | null,
  to: Snapshot,
): Status | null {
  if (target.kind !== 'path' || symbol !== undefined) return null;
  const kind = to.kind(target.path);
  const blobId = home?.qualifiedName && kind === 'file' ? to.blobId(target.path) : null;
  const isSameCode = !home?.qualifiedName || (blobId !== null && blobId === from?.blobId(target.path));
  return kind === 'directory' || (kind === 'file' && isSameCode) ? { state: 'holds', now: target, cited: null } : null;
}

export async function follow({ tree, place }: Origin<Target>, to: Snapshot, following: Following): Promise<Status> {
  const { citation, search, parseIntact } = following;
  if (place.kind === 'artifact') return followValue({ tree, place }, to, search);
  if (place.kind !== 'path') {
    const symbol = citation?.target.kind === 'path' ? citation.symbol : undefined;
    return followText({ tree, place }, to, search, { parseIntact, symbol });
  }

  const symbol = citation?.symbol;
  const isFile = tree.kind(place.path) === 'file';
  if (symbol === undefined || (!parseIntact && isFile && (await isSameFile(tree, to, place.path)))) {
    return followWholePath({ tree, place }, to, following);
  }
  const definition = isFile
    ? await findDefinition(tree, place.path, symbol)
    : { unresolved: { kind: 'folder' as const } };
  if (!('unresolved' in definition))
    return followText({ tree, place: definition }, to, search, { parseIntact, symbol });
  const status = await followWholePath({ tree, place }, to, following);
  const caveat = { kind: 'unresolved', path: place.path, symbol, why: definition.unresolved } as const;
  return isIntact(status) ? { ...status, caveats: [caveat] } : status;
}

async function followWholePath(
  { tree, place }: Origin<WholePath>,
  to: Snapshot,
  following: Following,
): Promise<Status> {
  const { citation, search } = following;
  const followed = await followPath(place.path, tree, to, search.history);
  if (followed.state === 'not-searched') return followed;
  const pathNow = followed.state === 'gone' ? null : followed.state === 'moved' ? followed.path : place.path;
  const definition = await homeDefinition({ tree, place }, { to, pathNow }, following);
  if (definition.state === 'stale' || definition.state === 'not-searched') return definition;
  const path = definition.state === 'moved' ? definition.path : pathNow;
  if (path === null) return FILE_GONE;
  const now: WholePath = { kind: 'path', path };
  const isOtherKind = citation && (to.kind(path) !== tree.kind(place.path) || citation.symbol !== undefined);
  const absence = isOtherKind && (await absenceIn(to, { ...citation, target: now }));
  return absence || { state: path === place.path ? 'holds' : 'moved', now, cited: null };
}

async function homeDefinition(
  { tree, place: { path } }: Origin<WholePath>,
  now: { to: Snapshot; pathNow: string | null },
  { citation, search, parseIntact }: Following,
): ReturnType<typeof followDefinition> {
  const name = citation?.home?.qualifiedName;
  const holds = { state: 'holds' } as const;
  if (!name || tree.kind(path) !== 'file' || (await isSameFile(tree, now.to, path))) return holds;
  if (lastSegment(name) === null) return holds;
  const isStillNamed = !parseIntact && now.pathNow !== null && (await mentionsSymbol(now.to, now.pathNow, name));
  return isStillNamed ? holds : followDefinition({ from: tree, path, name }, now, search);
}

/**
 * `follow` compares with the place that it started from. This compares with the citation's own text and place, which
 * differ from that when the text was found elsewhere or followed in two steps.
 */
export async function relativeToCitation(
  status: Status,
  meant: { origin: Origin<Target>; target: Target; wasReformatted: boolean },
  tree: Snapshot,
): Promise<Status> {
  if (!isIntact(status)) return status;
  const { origin, target, wasReformatted } = meant;
  const mayDiffer = wasReformatted || status.state === 'reformatted';
  const isSameText = !mayDiffer || (await hasText(origin, { tree, place: status.now }));
  const isInPlace =
    target.kind === 'path' ? target.path === status.now.path : targetKey(target) === targetKey(status.now);
  const state = !isSameText ? 'reformatted' : isInPlace ? 'holds' : 'moved';
  return state === status.state ? status : ({ ...status, state } as IntactStatus);
}

async function hasText(one: Origin<Target>, other: Origin<Target>): Promise<boolean> {
  if (one.place.kind === 'path' || other.place.kind === 'path') return false;
  const [a, b] = await Promise.all([readExcerpt(one.tree, one.place), readExcerpt(other.tree, other.place)]);
  return a.state === 'found' && b.state === 'found' && a.hash === b.hash;
}
