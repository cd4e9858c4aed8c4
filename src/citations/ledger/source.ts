// Reads the text that a citation means, and says what a comparison with it means for the citation.
import {
  type Citation,
  type CitingDocument,
  isIntact,
  type Origin,
  type Status,
  type Target,
} from '../../model/citation.js';
import type { Files } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readIfHash } from '../excerpt.js';
import { chained, type Following } from '../follow.js';
import { isMinorFor } from '../grade/index.js';
import { targetKey } from '../place.js';
import { Search } from '../search.js';
import { findDefinition } from '../text/symbols.js';
import type { Source, Standing } from './entry.js';
import type { Records } from './records.js';
import type { Tracing } from './trace.js';

export const searchFor = ({ side }: Records): Search => new Search(side.history);

export function outlivesOf(document: CitingDocument, citation: Citation): Following['outlives'] {
  return (edits) =>
    edits.every(({ kind }) => document.rules.minorEdits.includes(kind)) &&
    isMinorFor(edits, document.statementsOn(citation));
}

export function followingOf({ document }: Records, citation: Citation, search: Search, isDeep: boolean): Tracing {
  return { citation, search, isDeep, outlives: outlivesOf(document, citation) };
}

export async function originOf({ commit, place }: Source, { tree, history }: Files): Promise<Origin<Target>> {
  return { tree: (commit !== null && commit !== tree.commit && (await history?.commit(commit))) || tree, place };
}

/** Line 8 is cited, and is line 9 at the base and 8 again at the head. `follow` says that it moved; this says that it holds. */
export async function asCited(
  status: Status,
  { citation, pin }: Pick<Standing, 'citation' | 'pin'>,
  tree: Snapshot,
): Promise<Status> {
  if (!isIntact(status)) return status;
  const { now } = status;
  const isExact =
    status.state !== 'reformatted' || (pin && now.kind !== 'path' && (await readIfHash(tree, now, pin.hash)));
  if (!isExact) return status;
  const target = pin?.place ?? citation.target;
  const isInPlace = target.kind === 'path' ? target.path === now.path : targetKey(target) === targetKey(now);
  const state = isInPlace ? 'holds' : 'moved';
  return state === status.state ? status : ({ ...status, state, minorEdits: undefined } as Status);
}

/** What became of the text at `source` in `tree`. An edit beside it is no one change's doing, so it is left out. */
export async function sinceSource(
  standing: Pick<Standing, 'citation' | 'pin'> & { source: Source },
  followed: Status,
  tree: Snapshot,
): Promise<Status> {
  const { drift } = standing.source;
  const status = await asCited(drift ? chained(drift, followed) : followed, standing, tree);
  return isIntact(status) && status.besideChange ? { ...status, besideChange: undefined } : status;
}

/** The text that a citation means, which for a symbol is its definition. Null for a whole file, or when no commit has it. */
export async function textMeantBy({ source, citation: { symbol } }: Standing, side: Files): Promise<Origin | null> {
  if (source === null || source.drift?.state === 'stale') return null;
  const { tree, place } = await originOf(source, side);
  if (place.kind !== 'path') return { tree, place };
  if (symbol === undefined || tree.kind(place.path) !== 'file') return null;
  const definition = await findDefinition(tree, place.path, symbol);
  return 'kind' in definition ? { tree, place: definition } : null;
}
