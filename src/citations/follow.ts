// What became of cited text between two snapshots, whatever kind of citation it is.
import { once, remember } from '../collections/memo.js';
import {
  type Citation,
  type Intact,
  type Invalid,
  isIntact,
  type MinorEdit,
  type Origin,
  type Status,
  type Target,
  type TextPlace,
  type WholePath,
} from '../model/citation.js';
import type { Snapshot } from '../model/snapshot.js';
import { folderOf } from '../text/paths.js';
import { readCited } from './cited-file.js';
import { readExcerpt } from './excerpt.js';
import { FILE_GONE, followPath, isSameFile } from './follow-path.js';
import { gradeFate } from './grade/index.js';
import { targetKey } from './place.js';
import type { Search } from './search.js';
import { placeNow } from './status.js';
import { findDefinition, followDefinition, lastSegment, mentionsSymbol } from './text/symbols.js';

export interface Following {
  search: Search;
  /** Absent for bare text. */
  citation?: Citation;
  /** Also look at what surrounds text that is still there, which takes a parser. */
  isDeep: boolean;
  /** Whether what rests on the text outlives these edits. When absent, nothing does. */
  outlives?(edits: MinorEdit[]): boolean;
}

const inText = once(() => import('./text/follow.js'));
const inValues = once(() => import('./values/follow.js'));

export function follow({ tree, place }: Origin<Target>, to: Snapshot, following: Following): Promise<Status> {
  if (place.kind === 'artifact')
    return inValues().then(({ followValue }) => followValue({ tree, place }, to, following.search));
  return place.kind === 'path'
    ? followSymbolOrPath({ tree, place }, to, following)
    : followAndGrade({ tree, place }, to, following);
}

async function followSymbolOrPath(
  { tree, place }: Origin<WholePath>,
  to: Snapshot,
  following: Following,
): Promise<Status> {
  const { citation, isDeep } = following;
  const symbol = citation?.symbol;
  const isFile = tree.kind(place.path) === 'file';
  if (symbol === undefined || (!isDeep && isFile && (await isSameFile(tree, to, place.path)))) {
    return followWholePath({ tree, place }, to, following);
  }
  const definition = isFile
    ? await findDefinition(tree, place.path, symbol)
    : { unresolved: { kind: 'folder' as const } };
  if (!('unresolved' in definition)) return followAndGrade({ tree, place: definition }, to, following);
  const status = await followWholePath({ tree, place }, to, following);
  const caveat = { kind: 'unresolved', path: place.path, symbol, why: definition.unresolved } as const;
  return isIntact(status) ? { ...status, caveats: [caveat] } : status;
}

/** Lines hold in a file that is the same blob. Null when it takes a read to tell. */
export function inSameFile({ tree, place }: Origin<Target>, to: Snapshot): Intact<TextPlace> | null {
  if (place.kind !== 'code' || to.kind(place.path) !== 'file' || isSameFile(tree, to, place.path) !== true) return null;
  const { path, start_line, end_line } = place;
  return { state: 'holds', now: place, cited: { path, start_line, end_line } };
}

async function followAndGrade(origin: Origin<TextPlace>, to: Snapshot, following: Following): Promise<Status> {
  const { citation, search, isDeep, outlives } = following;
  const symbol = citation?.target.kind === 'path' ? citation.symbol : undefined;
  const key = JSON.stringify([targetKey(origin.place), isDeep, symbol]);
  const graded = remember(search.fates(origin.tree)(to), key, async () => {
    const options = { parseIntact: isDeep, symbol };
    const fate = inSameFile(origin, to) ?? (await (await inText()).followText(origin, to, search, options));
    return isDeep || fate.state === 'stale' ? gradeFate(origin, to, fate, symbol) : fate;
  });
  return staleUnless(outlives, await graded);
}

/** A minor edit is an edit like any other to a statement that does not outlive it. */
export function staleUnless(outlives: Following['outlives'], status: Status): Status {
  if (!('minorEdits' in status && status.minorEdits) || outlives?.(status.minorEdits)) return status;
  return { state: 'stale', loss: { kind: 'edited' }, cited: status.cited, successor: status.now };
}

async function followWholePath(origin: Origin<WholePath>, to: Snapshot, following: Following): Promise<Status> {
  const { tree, place } = origin;
  const { citation, search } = following;
  const followed = await followPath(place.path, tree, to, search.history);
  if (followed.state === 'not-searched') return followed;
  const pathNow = followed.state === 'gone' ? null : followed.state === 'moved' ? followed.path : place.path;
  const definition = await followDefined(origin, { to, pathNow }, following);
  if (definition.state === 'stale' || definition.state === 'not-searched') return definition;
  const path = definition.state === 'moved' ? definition.path : pathNow;
  if (path === null) return FILE_GONE;
  const now: WholePath = { kind: 'path', path };
  const isOtherKind = citation && (to.kind(path) !== tree.kind(place.path) || citation.symbol !== undefined);
  const absence = isOtherKind && (await absenceIn(to, { ...citation, target: now }));
  return absence || { state: path === place.path ? 'holds' : 'moved', now, cited: null };
}

async function followDefined(
  { tree, place: { path } }: Origin<WholePath>,
  now: { to: Snapshot; pathNow: string | null },
  { citation, search, isDeep }: Following,
): ReturnType<typeof followDefinition> {
  const name = citation?.defines;
  const holds = { state: 'holds' } as const;
  if (!name || tree.kind(path) !== 'file' || (await isSameFile(tree, now.to, path))) return holds;
  if (lastSegment(name) === null) return holds;
  const isStillNamed = !isDeep && now.pathNow !== null && (await mentionsSymbol(now.to, now.pathNow, name));
  return isStillNamed ? holds : followDefinition({ from: tree, path, name }, now, search);
}

export type Absent = Invalid | Extract<Status, { state: 'unreadable' }>;

/** Why the snapshot lacks the cited place; null when it has it. Reads the file only for lines or a symbol. */
export async function absenceIn(tree: Snapshot, { id, target, symbol }: Citation): Promise<Absent | null> {
  const { path } = target;
  const kind = tree.kind(path);
  if (kind === 'missing') return { state: 'invalid', cause: 'no-path', miss: { kind } };
  if (kind === 'directory') {
    return target.kind === 'path' ? null : { state: 'invalid', cause: 'folder', miss: { kind } };
  }
  if (kind === 'file' && target.kind === 'path' && symbol === undefined) return null;
  // An entity may live at a symlink or a submodule. Only what lies below one cannot be seen.
  if (id === null && tree.kind(folderOf(path)) === 'directory') return null;
  const file = await readCited(tree, path);
  if ('unreadable' in file) return { state: 'unreadable', path, unreadable: file.unreadable };
  if (target.kind !== 'code' || target.end_line <= file.lineCount) return null;
  const excerpt = await readExcerpt(tree, target);
  return 'miss' in excerpt ? { state: 'invalid', cause: 'too-short', miss: excerpt.miss } : null;
}

/**
 * Where to go on watching: the text itself, its successor, or else the code that took its lines.
 * Undefined when it was deleted. Other words on the line of a lost quote or value are not its replacement.
 */
export function watchedPlace(status: Status, { target, symbol }: Citation): Target | undefined {
  const isLines = target.kind === 'code' || symbol !== undefined;
  const replacement = status.state === 'stale' && isLines && !status.isGap ? status.cited : null;
  return placeNow(status) ?? (replacement ? { kind: 'code', ...replacement } : undefined);
}

/** Two steps as one. The second starts at the place that is watched after the first. */
export function chained(first: Status, second: Status): Status {
  if (first.state === 'stale') {
    if (!('cited' in second)) return first;
    const { successor: had, isGap: _isGap, ...stale } = first;
    const successor = had && placeNow(second);
    return {
      ...stale,
      cited: second.cited,
      ...(second.state === 'stale' && second.isGap && { loss: second.loss, isGap: true }),
      ...(successor && successor.kind !== 'path' && { successor }),
    };
  }
  if (!isIntact(first) || !isIntact(second) || second.cited === null) return second;
  const minorEdits = [...(first.minorEdits ?? []), ...(second.minorEdits ?? [])];
  const causes = second.causes ?? first.causes;
  return {
    ...second,
    ...(first.state === 'reformatted' && { state: first.state }),
    ...(minorEdits.length > 0 && { minorEdits }),
    ...(causes && { causes }),
  };
}
