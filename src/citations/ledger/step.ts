// Follows the citations of a change's base to its head.

import { remembered, rememberedWeakly } from '../../collections/memo.js';
import { whenAll } from '../../collections/promises.js';
import { type CitingDocument, isIntact, type Status } from '../../model/citation.js';
import type { Files, Side, Sides } from '../../model/side.js';
import { chained, follow, watchedPlace } from '../follow.js';
import { isSameFile } from '../follow-path.js';
import { usesChangedName } from '../grade/files.js';
import type { Search } from '../search.js';
import { changeOf, isInDoubt } from '../status.js';
import type { BaseEntry, Standing } from './entry.js';
import { type Records, recordsOf } from './records.js';
import { asCited, followingOf, originOf, searchFor, sinceSource } from './source.js';
import { holdsWithoutReading, standingsOf } from './standing.js';
import { isLost } from './trace.js';

/** Whether the change touches a file. */
export const touchedBy = rememberedWeakly((base: Files) =>
  rememberedWeakly((head: Side) =>
    remembered((path: string): boolean | Promise<boolean> => {
      const isSame = isSameFile(base.tree, head.tree, path);
      return typeof isSame === 'boolean' ? !isSame : isSame.then((answer) => !answer);
    }),
  ),
);

/** Whether the change touches the file, or a definition elsewhere that the file names. */
async function mayReach(path: string, base: Files, head: Side): Promise<boolean> {
  return (await touchedBy(base)(head)(path)) || usesChangedName(base.tree, head.tree, path);
}

const followed = rememberedWeakly((_document: CitingDocument) => new Map<Side, Promise<BaseEntry[]>>());

/** `isThorough` also parses the cited files that the change leaves alone, as an audit does. */
export function baseEntriesOf(document: CitingDocument, sides: Sides, isThorough = false): Promise<BaseEntry[]> {
  const entries = followed(document).get(sides.head) ?? followAll(document, sides, isThorough);
  followed(document).set(sides.head, entries);
  return entries;
}

async function followAll(document: CitingDocument, sides: Sides, isThorough: boolean): Promise<BaseEntry[]> {
  const { base, head } = sides;
  const records = await recordsOf(document, base);
  const isDeep = isThorough ? () => true : touchedBy(base)(head);
  const scope = { isDeep, base: null, isEstablished: true } as const;
  const search = searchFor(records);
  const stepAll = (standings: Standing[]) => stepsOf(standings, records, head, search);
  const entries = await stepAll(await standingsOf(records, document.citations, scope));

  // A change may reach a citation without touching the file that it names. Its base is then worth a closer look too.
  const reached: number[] = [];
  for (const [index, { step, source }] of entries.entries()) {
    if (step && source && changeOf(step) !== null && !(await isDeep(source.place.path))) reached.push(index);
  }
  const citations = reached.map((index) => (entries[index] as BaseEntry).citation);
  const closer =
    reached.length > 0 ? await stepAll(await standingsOf(records, citations, { ...scope, isDeep: () => true })) : [];
  for (const [at, index] of reached.entries()) entries[index] = closer[at] as BaseEntry;

  // Text that the base has nowhere may be at the head.
  const nowhere = entries.filter(
    ({ source, citation }) => (source === null || source.drift?.state === 'stale') && !citation.namesNoFile,
  );
  if (nowhere.length === 0) return entries;
  const alone = { ...records, side: { tree: head.tree, history: null } };
  const atHead = await standingsOf(
    alone,
    nowhere.map(({ citation }) => citation),
    scope,
  );
  for (const [index, { status }] of atHead.entries())
    if (isIntact(status)) (nowhere[index] as BaseEntry).atHead = status;
  return entries;
}

function entryOf({ citation, pin, review, source, status, isCutOff }: Standing, step: Status | null, atHead: Status) {
  return { citation, pin, review, source, status, isCutOff, step, atHead };
}

/** A change leaves most cited files alone. That is asked once for each file, and their citations take no step. */
async function stepsOf(standings: Standing[], records: Records, head: Side, search: Search): Promise<BaseEntry[]> {
  const base = records.side;
  const isPlain = ({ citation, status, pin }: Standing): boolean =>
    !pin && status.state === 'holds' && holdsWithoutReading(citation, base.tree, head.tree) !== null;
  /** The file of a citation that is still in the one that it was cited in. */
  const fileOf = ({ source, status }: Standing): string | undefined =>
    isIntact(status) && status.now.path === source?.place.path ? status.now.path : undefined;
  const files = [...new Set(standings.filter((one) => !isPlain(one)).map(fileOf))];
  const isReached = await Promise.all(files.map((path) => path === undefined || mayReach(path, base, head)));
  const reached = new Set(files.filter((_, index) => isReached[index]));
  return whenAll(
    standings.map((standing) => {
      const { source, status } = standing;
      if (isPlain(standing)) return entryOf(standing, status, status);
      if (source === null || !reached.has(fileOf(standing))) return entryOf(standing, null, status);
      return followToHead({ ...standing, source }, records, head, search);
    }),
  );
}

async function followToHead(
  standing: Standing & { source: NonNullable<Standing['source']> },
  records: Records,
  head: Side,
  search: Search,
): Promise<BaseEntry> {
  const { citation, status, source } = standing;
  const base = records.side;
  const isTouched = touchedBy(base)(head);
  const following = followingOf(records, citation, search, true);
  const place = watchedPlace(status, citation);
  const step = place ? await follow({ tree: base.tree, place }, head.tree, following) : null;
  // Deleted text may come back in any file.
  const isAlone = step ? changeOf(step) === null && !(await isTouched(place?.path ?? '')) : !isLost(status);
  if (isAlone && !(await isTouched(source.place.path))) return entryOf(standing, step, status);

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
