// Which text each citation means on one side, and what became of it there.
import { remembered } from '../../collections/memo.js';
import { whenAll } from '../../collections/promises.js';
import {
  type Citation,
  type CitationRules,
  isIntact,
  type Place,
  type Status,
  type Target,
} from '../../model/citation.js';
import type { Files } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readIfHash } from '../excerpt.js';
import { absenceIn, follow, inSameFile } from '../follow.js';
import type { Search } from '../search.js';
import { citedOf, placeNow } from '../status.js';
import type { Version } from '../versions.js';
import type { Source, Standing } from './entry.js';
import { type Found, pathIn } from './find-pinned.js';
import type { Pin } from './pin.js';
import { findPinOrigins, type PinOrigin } from './pin-origin.js';
import type { Records } from './records.js';
import { RowOrigins } from './row-origin.js';
import { followingOf, originOf, searchFor, sinceSource } from './source.js';
import { isLost, trace } from './trace.js';

/** Each costs two requests where there is no checkout. */
const MAX_TRACED_FILES = 50;

export interface Scope {
  /** Whether to parse a file whose cited text is still there: in a change, only if that touches it. */
  isDeep(path: string): boolean;
  /** The base of the change that writes these citations; null for those of a base or an audit. */
  base: Snapshot | null;
  /** The anchors are those of a base, so that whether they ever held is not asked. */
  isEstablished?: true;
}

interface Context extends Scope {
  records: Records;
  search: Search;
}

type Followed = Pick<Standing, 'source' | 'status'>;

export async function standingsOf(records: Records, citations: readonly Citation[], scope: Scope): Promise<Standing[]> {
  const context = { ...scope, records, search: searchFor(records) };
  const pinned = citations.filter((citation) => records.pins.has(citation));
  const origins = (await originsOf(pinned, context)).values();
  const rows = new RowOrigins(records);
  const scanned = citations.some(({ defines }) => defines) ? await rows.scanned() : null;
  const standings = citations.map((citation) =>
    records.pins.has(citation)
      ? ofPin(citation, origins.next().value as PinOrigin, context)
      : (withoutReading(citation, scanned, records.side.tree) ?? ofRow(citation, rows, context)),
  );
  return withReviewsPlaced(await withLostTraced(await whenAll(standings), context), context);
}

/** Puts each of `some` in the place of the one with its citation. */
export function replacing<S extends Standing>(all: S[], some: readonly S[]): S[] {
  const byCitation = new Map(some.map((one) => [one.citation, one]));
  return some.length === 0 ? all : all.map((one) => byCitation.get(one.citation) ?? one);
}

function originsOf(citations: readonly Citation[], { records, search, base, isDeep }: Context): Promise<PinOrigin[]> {
  const { side, document, pins } = records;
  const citationOf = new Map(citations.map((citation) => [pins.get(citation) as Pin, citation]));
  const anchorsIn = remembered(async ({ tree, path }: Version) => {
    const read = await tree.read(path);
    const rows = ('bytes' in read && document.citedIn(read.bytes)?.rows) || [];
    return new Map(rows.map(({ id, hash, target }) => [`${id} ${hash}`, target as Place]));
  });
  return findPinOrigins([...citationOf.keys()], {
    side,
    search,
    base,
    revision: document.revision,
    following: (pin) => followingOf(records, citationOf.get(pin) as Citation, search, isDeep(pin.place.path)),
    formerPlace: async (pin, version) => (await anchorsIn(version)).get(`${citationOf.get(pin)?.id} ${pin.hash}`),
  });
}

async function followFrom(found: Found<Target>, citation: Citation, pin: Pin | null, context: Context) {
  const { records, search, base } = context;
  const { tree } = records.side;
  const source = { commit: found.tree.commit, place: found.place, drift: found.drift };
  // A symbol that a change adds is looked up at once, to tell its author when it names nothing.
  const isDeep = context.isDeep(found.place.path) || (base !== null && found.place.kind === 'path');
  const followed = await follow(found, tree, followingOf(records, citation, search, isDeep));
  return { source, status: await sinceSource({ citation, pin, source }, followed, tree) };
}

function ofPin(citation: Citation, origin: PinOrigin, context: Context): Standing | Promise<Standing> {
  const { pin, found } = origin;
  const { tree } = context.records.side;
  if (!found) return judged(citation, origin, { source: null, status: origin.lost as Status }, context);
  // Most pins of a large document are where they were written, in a file that has not changed since.
  const isPlain = found.place === pin.place && !found.drift && (found.tree === tree || !context.isDeep(pin.place.path));
  const status = isPlain && inSameFile(found, tree);
  if (!status) return followFrom(found, citation, pin, context).then((one) => judged(citation, origin, one, context));
  return judged(citation, origin, { source: { commit: found.tree.commit, place: found.place }, status }, context);
}

/** An anchor that never held is a mistake, whatever became of its text. Where history is cut off, nobody can tell. */
function judged(citation: Citation, origin: PinOrigin, followed: Followed, context: Context): Standing {
  const { pin, held, needsExactText } = origin;
  const { source, status } = followed;
  // An anchor that a change adds has no history to be cut off from.
  const isCutOff = origin.isCutOff && (held || context.base === null);
  const standing = { citation, pin, review: context.records.governing.get(citation) ?? null, source, status, isCutOff };
  const isRight = held && (!needsExactText || ['holds', 'moved', 'ambiguous'].includes(status.state));
  if (isRight || context.isEstablished || (isCutOff && source)) return standing;
  if (isCutOff)
    return { ...standing, status: { state: 'not-searched', path: pin.place.path, reason: { kind: 'history' } } };
  return { ...standing, status: { state: 'never-held', ...(source?.commit && { followed: status }) } };
}

async function ofRow(citation: Citation, rows: RowOrigins, context: Context): Promise<Standing> {
  const { tree } = context.records.side;
  const { origin, isWriter, isCutOff } = await rows.originOf(citation, context.isDeep(citation.target.path));
  const row = { citation, pin: null, review: null, isCutOff, source: null };
  const known = 'tree' in origin ? await followFrom(origin, citation, null, context) : { status: origin };
  if (context.base === null || !isWriter || isIntact(known.status)) return { ...row, ...known };
  // A row that this change writes means the code at its head, which is all that a squash will keep.
  const absence = await absenceIn(tree, citation);
  if (absence) return { ...row, status: 'tree' in origin ? absence : origin };
  return { ...row, ...(await followFrom({ tree, place: citation.target }, citation, null, context)) };
}

function withoutReading(citation: Citation, scanned: Snapshot | null, tree: Snapshot): Standing | null {
  const status = citation.namesNoFile ? ({ state: 'never-held' } as const) : holdsAsPath(citation, scanned, tree);
  const source = citation.namesNoFile ? null : { commit: tree.commit, place: citation.target };
  return status && { citation, pin: null, review: null, source, status, isCutOff: false };
}

/** A package may have 100,000 whole files and folders, which need no read. Null when it takes one to tell. */
export function holdsAsPath({ target, symbol, defines }: Citation, from: Snapshot | null, to: Snapshot): Status | null {
  if (target.kind !== 'path' || symbol !== undefined) return null;
  const kind = to.kind(target.path);
  const blobId = defines && kind === 'file' ? to.blobId(target.path) : null;
  const isSameCode = !defines || (blobId !== null && blobId === from?.blobId(target.path));
  return kind === 'directory' || (kind === 'file' && isSameCode) ? { state: 'holds', now: target, cited: null } : null;
}

async function withLostTraced(standings: Standing[], { records, search, isDeep }: Context): Promise<Standing[]> {
  const { side } = records;
  const lost = standings.filter(
    (one): one is Standing & { source: Source } => !!one.source?.commit && isLost(one.status),
  );
  const files = new Set([...new Set(lost.map(({ source }) => source.place.path))].slice(0, MAX_TRACED_FILES));
  const traced = lost.map(async (one): Promise<Standing> => {
    const { path } = one.source.place;
    if (!files.has(path)) return { ...one, isCutOff: true };
    const following = followingOf(records, one.citation, search, isDeep(path));
    const status = await trace(await originOf(one.source, side), one.status, side.tree, following);
    return { ...one, status: await sinceSource(one, status, side.tree) };
  });
  return replacing(standings, await Promise.all(traced));
}

/**
 * `> 500` is cited, `> 900` accepted, and `> 9000` committed with the review, so no commit has the reviewed text.
 * What replaced `> 500` is then watched. If that is the reviewed text after all, a squash only shifted it.
 */
async function withReviewsPlaced(standings: Standing[], context: Context): Promise<Standing[]> {
  const lost = standings.filter(({ review, source, status }) => review && !source && status.state === 'stale');
  if (lost.length === 0) return standings;
  const { records } = context;
  const { tree } = records.side;
  const citations = lost.map(({ citation }) => citation);
  const unreviewed = await standingsOf({ ...records, pins: records.ownPins, governing: new Map() }, citations, context);
  const placed = lost.map(async (one, index): Promise<Standing> => {
    const [pin, earlier] = [one.pin as Pin, (unreviewed[index] as Standing).status];
    const successor = placeNow(earlier);
    if (!successor || successor.kind === 'path') return one;
    const source = { commit: tree.commit, place: successor };
    const reviewed = await readIfHash(tree, successor, pin.hash);
    if (reviewed) return { ...one, source, status: { state: 'moved', now: successor, cited: reviewed.cited } };
    const status: Status = { state: 'stale', loss: { kind: 'edited' }, cited: citedOf(earlier), successor };
    // After `accept --at` in another file, what replaced the old text says nothing of the reviewed one.
    const isInCitedFile =
      one.citation.target.path === pin.place.path || (await pathIn(tree, pin, context.search)) === successor.path;
    return isInCitedFile ? { ...one, source: { ...source, drift: status }, status } : one;
  });
  return replacing(standings, await Promise.all(placed));
}

/** What became of pinned text that no citation stands for, such as that of a review under an old id. */
export async function followPins(
  pins: readonly Pin[],
  { side, rules }: { side: Files; rules: CitationRules },
): Promise<Map<Pin, Standing>> {
  const own = new Map(pins.map((pin) => [{ id: null, pointer: '', target: pin.place, written: '' } as Citation, pin]));
  const document = { ...NO_DOCUMENT, rules, citations: [...own.keys()] };
  const records = { ...NO_RECORDS, document, side, pins: own, ownPins: own };
  const standings = await standingsOf(records, document.citations, {
    isDeep: () => true,
    base: null,
    isEstablished: true,
  });
  return new Map(standings.map((one) => [one.pin as Pin, one]));
}

const NO_DOCUMENT = { path: '', root: '', revision: null, statementsOn: () => [], citedIn: () => null };
const NO_RECORDS = { lock: null, isLocked: false, reviews: [], governing: new Map() };
