// Follows the citations of a change's base to its head.
import { remember, rememberedWeakly } from '../../collections/memo.js';
import { whenAll } from '../../collections/promises.js';
import { type CitingDocument, isIntact, type Status } from '../../model/citation.js';
import type { Files, Side, Sides } from '../../model/side.js';
import { familyOf } from '../../syntax/file-types.js';
import { changedPaths } from '../changed-paths.js';
import { readExcerpt } from '../excerpt.js';
import { chained, type Following, follow, watchedPlace } from '../follow.js';
import { isSameFile } from '../follow-path.js';
import { usesChangedName } from '../grade/files.js';
import { changeOf, isInDoubt } from '../status.js';
import type { BaseEntry, Source, Standing } from './entry.js';
import { type Records, recordsOf } from './records.js';
import { asCited, followingOf, originOf, searchFor, sinceSource } from './source.js';
import { holdsAsPath, replacing, standingsOf } from './standing.js';
import { isLost } from './trace.js';

type Ends = Record<keyof Sides, Files>;

/** A file of a work tree has no blob id once it is edited. */
export const isTouched = ({ base, head }: Ends, path: string): boolean =>
  base.tree.blobId(path) !== head.tree.blobId(path) || base.tree.kind(path) !== head.tree.kind(path);

const entriesByHead = rememberedWeakly((_document: CitingDocument) => new Map<Side, Promise<BaseEntry[]>>());

const OF_BASE = { base: null, isEstablished: true } as const;

/** `isThorough` also parses the cited files that the change leaves alone, as an audit does. */
export function baseEntriesOf(document: CitingDocument, sides: Sides, isThorough = false): Promise<BaseEntry[]> {
  return remember(entriesByHead(document), sides.head, async () => {
    const records = await recordsOf(document, sides.base);
    const scope = { ...OF_BASE, isDeep: (path: string) => isThorough || isTouched(sides, path) };
    const entries = await stepsOf(await standingsOf(records, document.citations, scope), records, sides.head);
    // The change edits a constant in another file, or the cited file under a new name. That base was not parsed yet.
    const reached = isThorough ? [] : entries.filter(({ status, atHead }) => atHead !== status);
    return replacing(entries, await closerLook(reached, document, sides));
  });
}

/** The same entries, once the base is parsed also where the change leaves the cited file alone. */
export async function closerLook(entries: BaseEntry[], document: CitingDocument, sides: Sides): Promise<BaseEntry[]> {
  const unparsed = entries.filter(
    ({ source, status }) => source && isIntact(status) && !isTouched(sides, source.place.path),
  );
  if (unparsed.length === 0) return entries;
  const [records, citations] = [await recordsOf(document, sides.base), unparsed.map(({ citation }) => citation)];
  const standings = await standingsOf(records, citations, { ...OF_BASE, isDeep: () => true });
  return replacing(entries, await stepsOf(standings, records, sides.head));
}

function entryOf({ citation, pin, review, source, status, isCutOff }: Standing, step: Status | null, atHead: Status) {
  return { citation, pin, review, source, status, isCutOff, step, atHead };
}

/** A change leaves most cited files alone. That is asked once for each file, and their citations take no step. */
async function stepsOf(standings: Standing[], records: Records, head: Files): Promise<BaseEntry[]> {
  const ends = { base: records.side, head };
  const search = searchFor(records);
  const isPlainPath = ({ citation, status, pin }: Standing): boolean =>
    !pin && status.state === 'holds' && holdsAsPath(citation, ends.base.tree, head.tree) !== null;
  /** The file of a citation that is still in the one that it was cited in. */
  const fileOf = ({ source, status }: Standing): string | undefined =>
    isIntact(status) && status.now.path === source?.place.path ? status.now.path : undefined;
  const files = [...new Set(standings.filter((one) => !isPlainPath(one)).map(fileOf))];
  const mayReach = (path: string) => isTouched(ends, path) || usesChangedName(ends.base.tree, head.tree, path);
  const isReached = await Promise.all(files.map((path) => path === undefined || mayReach(path)));
  const reached = new Set(files.filter((_, index) => isReached[index]));
  const entries = standings.map((standing) => {
    const { citation, source, status } = standing;
    if (isPlainPath(standing)) return entryOf(standing, status, status);
    if (!reached.has(fileOf(standing))) return entryOf(standing, null, status);
    const following = followingOf(records, citation, search, true);
    return source ? followToHead({ ...standing, source }, ends, following) : withoutSource(standing, ends, following);
  });
  return withReturnedText(await whenAll(entries), records, head);
}

async function followToHead(standing: Standing & { source: Source }, ends: Ends, following: Following) {
  const { citation, status, source } = standing;
  const { base, head } = ends;
  const place = watchedPlace(status, citation);
  const step = place ? await follow({ tree: base.tree, place }, head.tree, following) : null;
  // Deleted text may come back in any file of its language.
  const mayReturn = async () => (await changedPaths(base.tree, head.tree, familyOf(source.place.path))).length > 0;
  const isAlone = place
    ? changeOf(step as Status) === null && !isTouched(ends, place.path)
    : !isLost(status) || !(await mayReturn());
  if (isAlone && !isTouched(ends, source.place.path)) return entryOf(standing, step, status);

  const inTwoSteps = step ? await asCited(chained(status, step), standing, head.tree) : status;
  const origin = await originOf(source, base);
  const isAsCited = !isInDoubt(status) && (await isSameFile(origin.tree, base.tree, source.place.path));
  if (step && (isAsCited || (isIntact(status) && !isIntact(step)))) return entryOf(standing, step, inTwoSteps);

  // After the merge, the target branch is compared with the source in one step. The change must be told what that gives.
  const inOneStep = await sinceSource(standing, await follow(origin, head.tree, following), head.tree);
  if (step && isLost(inOneStep)) return entryOf(standing, step, inTwoSteps);
  const isBeside = step && isIntact(step) && step.besideChange && isIntact(status) && isIntact(inOneStep);
  return entryOf(standing, step, isBeside ? ({ ...inOneStep, besideChange: true } as Status) : inOneStep);
}

/**
 * Line 8 was cited, and edited before the first commit of a shallow clone. What replaced it may still be line 8 or may
 * have shifted, so a change that edits line 8 is told that this could not be checked.
 */
async function withoutSource(standing: Standing, { base, head }: Ends, following: Following): Promise<BaseEntry> {
  const { pin, status, isCutOff } = standing;
  const place = isCutOff && pin && isTouched({ base, head }, pin.place.path) && pin.place;
  const isThere = place && (await readExcerpt(base.tree, place)).state === 'found';
  const isEdited = isThere && isInDoubt(await follow({ tree: base.tree, place }, head.tree, following));
  if (!isEdited) return entryOf(standing, null, status);
  const step: Status = { state: 'not-searched', path: place.path, reason: { kind: 'edit-without-history' } };
  return entryOf(standing, step, step);
}

/** Pinned text that no commit of the base has is looked for at the head, since the change may bring it. */
async function withReturnedText(entries: BaseEntry[], records: Records, head: Files): Promise<BaseEntry[]> {
  const nowhere = entries.filter(({ source, citation }) =>
    source ? source.drift?.state === 'stale' : !citation.namesNoFile,
  );
  if (nowhere.length === 0) return entries;
  const headAlone = { ...records, side: { tree: head.tree, history: null } };
  const scope = { ...OF_BASE, isDeep: (path: string) => isTouched({ base: records.side, head }, path) };
  const atHead = await standingsOf(
    headAlone,
    nowhere.map(({ citation }) => citation),
    scope,
  );
  const returned = nowhere.flatMap((one, index) => {
    const { status } = atHead[index] as Standing;
    return isIntact(status) ? { ...one, atHead: status } : [];
  });
  return replacing(entries, returned);
}
