// Which text each citation means on one side, and what became of it there.

import { remembered } from '../../collections/memo.js';
import { whenAll } from '../../collections/promises.js';
import {
  type Citation,
  type CitationRules,
  isIntact,
  type Origin,
  type Place,
  type Status,
  type Target,
} from '../../model/citation.js';
import type { Files } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readIfHash } from '../excerpt.js';
import { absenceIn, follow, inSameFile } from '../follow.js';
import { citedOf, placeNow } from '../status.js';
import type { Version } from '../versions.js';
import type { Source, Standing } from './entry.js';
import type { Pin } from './pin.js';
import { findPinOrigins, type PinOrigin } from './pin-origin.js';
import type { Records } from './records.js';
import { RowOrigins } from './row-origin.js';
import { followingOf, originOf, searchFor, sinceSource } from './source.js';
import { isLost, trace } from './trace.js';

/** Each costs two requests where there is no checkout. */
const MAX_TRACED_FILES = 50;

const TOO_OLD = { kind: 'history' } as const;
const NEVER_HELD: Status = { state: 'never-held' };

export interface Scope {
  /** Whether to parse a file whose cited text is still there: in a change, only if that touches it. */
  isDeep(path: string): boolean | Promise<boolean>;
  /** The base of the change that writes these citations; null for those of a base or an audit. */
  base: Snapshot | null;
  /** The anchors are those of a base, so that whether they ever held is not asked. */
  isEstablished?: true;
}

export async function standingsOf(records: Records, citations: readonly Citation[], scope: Scope): Promise<Standing[]> {
  if (citations.length === 0) return [];
  const { side, document, pins, governing } = records;
  const { tree } = side;
  const search = searchFor(records);
  const following = async (citation: Citation, path: string) =>
    followingOf(records, citation, search, await scope.isDeep(path));
  const anchorsIn = remembered(async ({ tree, path }: Version) => {
    const read = await tree.read(path);
    const rows = ('bytes' in read && document.citedIn(read.bytes)?.rows) || [];
    return new Map(rows.map(({ id, hash, target }) => [`${id} ${hash}`, target]));
  });
  const citationOf = new Map<Pin, Citation>();
  for (const citation of citations) if (pins.has(citation)) citationOf.set(pins.get(citation) as Pin, citation);
  const pinOrigins = await findPinOrigins([...citationOf.keys()], {
    side,
    search,
    revision: document.revision,
    base: scope.base,
    following: (pin) => following(citationOf.get(pin) as Citation, pin.place.path),
    formerPlace: async (pin, version) =>
      (await anchorsIn(version)).get(`${citationOf.get(pin)?.id} ${pin.hash}`) as Place | undefined,
  });
  const rows = new RowOrigins(records);
  const scanned = citations.some(({ defines }) => defines) ? await rows.scanned() : null;

  async function followed(known: Omit<Standing, 'status' | 'source'>, found: Origin<Target> & { drift?: Status }) {
    const { citation, pin, review, isCutOff } = known;
    const source: Source = { commit: found.tree.commit, place: found.place, drift: found.drift };
    const asked = await following(citation, found.place.path);
    // A symbol that a change adds is looked up at once, to tell its author when it names nothing.
    asked.isDeep ||= scope.base !== null && found.place.kind === 'path';
    const status = await sinceSource({ citation, pin, source }, await follow(found, tree, asked), tree);
    return { citation, pin, review, source, status, isCutOff };
  }

  /** Most pins of a large document are where they were written, in a file that has not changed since. */
  function ofUnchangedPin(citation: Citation, pin: Pin): Standing | null {
    const { found, held, isCutOff } = pinOrigins.get(pin) as PinOrigin;
    if (!held || !('tree' in found) || found.place !== pin.place || found.drift) return null;
    const status = (found.tree === tree || scope.isDeep(pin.place.path) === false) && inSameFile(found, tree);
    const source = { commit: found.tree.commit, place: found.place };
    return status ? { citation, pin, review: governing.get(citation) ?? null, source, status, isCutOff } : null;
  }

  async function ofPin(citation: Citation, pin: Pin): Promise<Standing> {
    const { found, held, needsExactText, ...history } = pinOrigins.get(pin) as PinOrigin;
    // An anchor that a change adds has no history to be cut off from.
    const isCutOff = history.isCutOff && (held || scope.base === null);
    const known = { citation, pin, review: governing.get(citation) ?? null, isCutOff };
    const standing = 'tree' in found ? await followed(known, found) : { ...known, source: null, status: found };
    const isExact = ['holds', 'moved', 'ambiguous'].includes(standing.status.state);
    if ((held && (isExact || !needsExactText)) || scope.isEstablished || (isCutOff && standing.source)) return standing;
    if (isCutOff) return { ...standing, status: { state: 'not-searched', path: pin.place.path, reason: TOO_OLD } };
    return {
      ...standing,
      status: { state: 'never-held', ...(standing.source?.commit && { followed: standing.status }) },
    };
  }

  async function ofRow(citation: Citation): Promise<Standing> {
    const { origin, isWriter, isCutOff } = await rows.originOf(citation, await scope.isDeep(citation.target.path));
    const known = { citation, pin: null, review: null, isCutOff };
    const standing = 'tree' in origin ? await followed(known, origin) : { ...known, source: null, status: origin };
    if (scope.base === null || !isWriter || isIntact(standing.status)) return standing;
    // A row that this change writes means the code at its head, which is all that a squash will keep.
    const absence = await absenceIn(tree, citation);
    if (!absence) return followed(known, { tree, place: citation.target });
    return { ...known, source: null, status: 'tree' in origin ? absence : origin };
  }

  const standings = await whenAll(
    citations.map((citation): Standing | Promise<Standing> => {
      const pin = pins.get(citation);
      if (pin) return ofUnchangedPin(citation, pin) ?? ofPin(citation, pin);
      const status = citation.namesNoFile ? NEVER_HELD : holdsWithoutReading(citation, scanned, tree);
      const source = status === NEVER_HELD ? null : { commit: tree.commit, place: citation.target };
      return status ? { citation, pin: null, review: null, source, status, isCutOff: false } : ofRow(citation);
    }),
  );
  await traceLost(standings, records, following);
  await placeLostReviews(standings, records, scope);
  return standings;
}

/** A package may have 100,000 whole files and folders, which need no read and no chain of promises. */
export function holdsWithoutReading(citation: Citation, from: Snapshot | null, to: Snapshot): Status | null {
  const { target, symbol, defines } = citation;
  if (target.kind !== 'path' || symbol !== undefined) return null;
  const kind = to.kind(target.path);
  const blobId = defines && kind === 'file' ? to.blobId(target.path) : null;
  const isSameCode = !defines || (blobId !== null && blobId === from?.blobId(target.path));
  return kind === 'directory' || (kind === 'file' && isSameCode) ? { state: 'holds', now: target, cited: null } : null;
}

async function traceLost(
  standings: Standing[],
  { side }: Records,
  following: (citation: Citation, path: string) => Promise<ReturnType<typeof followingOf>>,
): Promise<void> {
  const lost = standings
    .filter(({ source, status }) => source?.commit && isLost(status))
    .map((one) => ({ one, source: one.source as Source }));
  const traced = new Set([...new Set(lost.map(({ source }) => source.place.path))].slice(0, MAX_TRACED_FILES));
  const tracing = lost.map(async ({ one, source }) => {
    const { path } = source.place;
    if (!traced.has(path)) return Object.assign(one, { isCutOff: true });
    const status = await trace(
      await originOf(source, side),
      one.status,
      side.tree,
      await following(one.citation, path),
    );
    return Object.assign(one, { status: await sinceSource({ ...one, source }, status, side.tree) });
  });
  await Promise.all(tracing);
}

/**
 * Reviewed text may be at its place in no commit: it was edited again before it was committed, or a squash shifted a value.
 * The text before it shows where it went.
 */
async function placeLostReviews(standings: Standing[], records: Records, scope: Scope): Promise<void> {
  const lost = standings.filter(({ review, source, status }) => review && !source && status.state === 'stale');
  if (lost.length === 0) return;
  const { tree } = records.side;
  const unreviewed = { ...records, pins: records.ownPins, governing: new Map() };
  const citations = lost.map(({ citation }) => citation);
  for (const [index, { status }] of (await standingsOf(unreviewed, citations, scope)).entries()) {
    const [one, successor] = [lost[index] as Standing, placeNow(status)];
    if (!one.pin || !successor || successor.kind === 'path') continue;
    const source = { commit: tree.commit, place: successor };
    const reviewed = await readIfHash(tree, successor, one.pin.hash);
    if (reviewed) {
      one.status = { state: 'moved', now: successor, cited: reviewed.cited };
      one.source = source;
    } else if (successor.path === one.pin.place.path) {
      one.status = { state: 'stale', loss: { kind: 'edited' }, cited: citedOf(status), successor };
      one.source = { ...source, drift: one.status };
    }
  }
}

/** What became of pinned text that no citation stands for, such as that of a review under an old id. */
export async function followPins(
  pins: readonly Pin[],
  { side, rules }: { side: Files; rules: CitationRules },
): Promise<Map<Pin, Standing>> {
  const own = new Map(
    pins.map((pin): [Citation, Pin] => [{ id: null, pointer: '', target: pin.place, written: '' }, pin]),
  );
  const citations = [...own.keys()];
  const document = {
    path: '',
    root: '',
    revision: null,
    rules,
    citations,
    statementsOn: () => [],
    citedIn: () => null,
  };
  const records = {
    document,
    side,
    lock: null,
    isLocked: false,
    reviews: [],
    pins: own,
    ownPins: own,
    governing: new Map(),
  };
  const standings = await standingsOf(records, citations, { isDeep: () => true, base: null, isEstablished: true });
  return new Map(standings.map((one) => [one.pin as Pin, one]));
}
