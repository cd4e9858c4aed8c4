// The two questions that every command asks: which text does a citation mean, and what became of it.
import { groupBy } from '../collections/groups.js';
import { remember, remembered } from '../collections/memo.js';
import { parseJson } from '../json/parse.js';
import {
  type Citation,
  isIntact,
  type Origin,
  type Place,
  type Stale,
  type Status,
  type Target,
} from '../model/citation.js';
import type { Citing, Doc, Side, VerifyContext } from '../model/format.js';
import type { Snapshot } from '../model/snapshot.js';
import { pairCitations, sameMeanings } from './counterparts.js';
import { follow, restated } from './follow.js';
import { isSameFile } from './follow-path.js';
import type { Pin } from './pin.js';
import { findPinOrigins, type Lost, type PinContext, type PinOrigin } from './pin-origin.js';
import { type Records, recordsOf } from './records.js';
import { type Carried, placeNow, type Resolved, type Standing } from './resolved.js';
import { absenceIn, RowOrigins } from './row-origin.js';
import { Search } from './search.js';
import type { Version } from './versions.js';

interface Scope {
  /** Whether a file deserves a close look: in an audit all do, and in a change those that it touches. */
  deservesCare(path: string): Promise<boolean>;
  /** The base of the change, when the citations are those that the change writes. */
  base: Snapshot | null;
}

export interface Resolution {
  records: Records;
  resolved: Resolved[];
  /** The base's citations that nothing at the head stands for. */
  removed: Carried[];
}

type Context<D> = Omit<VerifyContext<D>, 'now'>;

const resolutionsOfDoc = new WeakMap<Doc<unknown>, Map<object, Promise<Resolution>>>();

/** Worked out once for a document and its base, whichever rules and commands ask. */
export function resolveCitations<D>(doc: Doc<D>, citing: Citing<D>, context: Context<D>): Promise<Resolution> {
  const byBase = remember(resolutionsOfDoc, doc, () => new Map());
  const base = context.change?.before ?? context.change?.base ?? context.side;
  return remember(byBase, base, () => resolveSome(doc, citing, context));
}

/** `only` limits the work to these citations of the document. */
export async function resolveSome<D>(
  doc: Doc<D>,
  citing: Citing<D>,
  { side, change, thorough }: Context<D>,
  only?: readonly Citation[],
): Promise<Resolution> {
  const records = await recordsOf(doc, citing, side);
  const citations = only ?? records.citations;
  const deservesCare = careFor(change?.base ?? null, side, thorough);
  const scope = { deservesCare, base: change?.base.tree ?? null };
  if (!change?.before) {
    const standings = await standingsOf(records, citing, citations, scope);
    return { records, resolved: standings.map((one) => ({ ...one, before: null, isCarried: false })), removed: [] };
  }

  const { before, base } = change;
  const [earlier, carried] = await Promise.all([
    recordsOf(before, citing, base),
    carryCitations(before, citing, { base, head: side }, thorough),
  ]);
  const same = sameMeanings({ records: earlier, carried }, records, citations);
  const written = await standingsOf(
    records,
    citing,
    citations.filter((citation) => !same.has(citation)),
    scope,
  );
  const taken = new Set(same.values());
  const leftOver = carried.filter((one) => !taken.has(one));
  const pairs = pairCitations({ doc: before, carried: leftOver }, { doc, written }, citing);
  for (const one of pairs.values()) taken.add(one);
  const writtenByCitation = new Map(written.map((one) => [one.citation, one]));
  const resolved = citations.map((citation): Resolved => {
    const kept = same.get(citation);
    if (kept) {
      const recorded = { pin: records.pins.get(citation) ?? null, review: records.governing.get(citation) ?? null };
      return { ...kept, ...recorded, citation, status: kept.atHead, before: kept, isCarried: true };
    }
    const own = writtenByCitation.get(citation) as Standing;
    return { ...own, before: pairs.get(own) ?? null, isCarried: false };
  });
  return { records, resolved, removed: leftOver.filter((one) => !taken.has(one)) };
}

function careFor(base: Side | null, head: Side, thorough = false): Scope['deservesCare'] {
  return remembered(async (path: string) => thorough || !base || !(await isSameFile(base.tree, head.tree, path)));
}

const carriedOfDoc = new WeakMap<Doc<unknown>, Map<Side, Promise<Carried[]>>>();

/** Each citation of the base, with what it would be at the head if the change had left the document alone. */
export function carryCitations<D>(
  doc: Doc<D>,
  citing: Citing<D>,
  { base, head }: { base: Side; head: Side },
  thorough = false,
): Promise<Carried[]> {
  const byHead = remember(carriedOfDoc, doc, () => new Map());
  return remember(byHead, head, async () => {
    const records = await recordsOf(doc, citing, base);
    const deservesCare = careFor(base, head, thorough);
    const standings = await standingsOf(records, citing, records.citations, { deservesCare, base: null });
    const search = searchFor(records);
    const carry = async (standing: Standing): Promise<Carried> => {
      const { citation, status, origin, pin } = standing;
      // Going on from where the base has the text leaves only this change's own edits to judge.
      const from = isIntact(status) ? { tree: base.tree, place: status.now } : origin;
      if (from === null) return { ...standing, atHead: await withoutOrigin(standing, records, head, search) };
      const parseIntact = await deservesCare(from.place.path);
      const step = await follow(from, head.tree, { citation, search, parseIntact });
      const target = pin?.place ?? citation.target;
      const meant = { origin: origin ?? from, target, wasReformatted: status.state === 'reformatted' };
      const atHead = await restated(step, meant, head.tree);
      // What was edited since the origin is not all this change's doing.
      return { ...standing, atHead: isIntact(status) ? atHead : withoutBesideChange(atHead) };
    };
    return Promise.all(standings.map(carry));
  });
}

const searchFor = ({ side, pins }: Records): Search =>
  new Search(side.history, new Set([...pins.values()].map(({ hash }) => hash)));

/** A citation whose text the base has nowhere may still find it at the head. */
async function withoutOrigin(
  standing: Standing,
  { revision, side }: Records,
  head: Side,
  search: Search,
): Promise<Status> {
  const { citation, pin, status } = standing;
  if (!pin) return (await absenceIn(head.tree, citation)) ? status : holdsAsWritten(citation, head.tree, search);
  const alone = { side: { tree: head.tree, history: null }, revision, base: null, search };
  const found = (await findPinOrigins([pin], alone)).get(pin) ?? status;
  if (!('tree' in found)) {
    const place = placeNow(status);
    return place
      ? (staleAt(await follow({ tree: side.tree, place }, head.tree, { search, parseIntact: false })) ?? found)
      : found;
  }
  const here = await follow(found, head.tree, { search, parseIntact: false });
  return restated(here, { origin: found, target: pin.place, wasReformatted: false }, head.tree);
}

function holdsAsWritten(citation: Citation, tree: Snapshot, search: Search): Promise<Status> {
  return follow({ tree, place: citation.target }, tree, { citation, search, parseIntact: true });
}

function withoutBesideChange(status: Status): Status {
  return isIntact(status) && status.besideChange ? { ...status, besideChange: undefined } : status;
}

function earlierPlacesIn<D>({ path, root }: Records, citing: Citing<D>): PinContext['earlierPlaces'] {
  const citationsOf = remembered(async (version: Version) => {
    const read = await version.tree.read(version.path);
    const parsed = 'bytes' in read ? parseJson(read.bytes) : null;
    const citations = parsed && 'json' in parsed ? citing.citationsIn?.({ path, root, json: parsed.json }) : null;
    return groupBy(citations ?? [], ({ id, hash }) => `${id} ${hash}`);
  });
  return async ({ id, hash }, version) =>
    ((await citationsOf(version)).get(`${id} ${hash}`) ?? []).map(({ target }) => target as Place);
}

/** Each citation on its own side. */
async function standingsOf<D>(
  records: Records,
  citing: Citing<D>,
  citations: readonly Citation[],
  scope: Scope,
): Promise<Standing[]> {
  const standings = await followEach(records, citing, citations, scope);
  // Text that was edited again between its review and the commit is in no commit. The text before it shows where it went.
  const lost = standings.filter(({ review, origin, status }) => review && !origin && status.state === 'stale');
  if (lost.length === 0) return standings;
  const unreviewed = { ...records, pins: records.ownPins, governing: new Map() };
  const earlier = await followEach(
    unreviewed,
    citing,
    lost.map(({ citation }) => citation),
    scope,
  );
  const earlierOf = new Map(earlier.map(({ citation, status }) => [citation, status]));
  return standings.map((one) => {
    const earlier = earlierOf.get(one.citation);
    const status = earlier && staleAt(earlier);
    return status && status.successor?.path === one.pin?.place.path ? { ...one, status } : one;
  });
}

/** For reviewed text that no commit has, from what became of the text before it. Null when that leads nowhere. */
function staleAt(earlier: Status): Stale | null {
  const successor = placeNow(earlier);
  if (!successor || successor.kind === 'path' || !('cited' in earlier)) return null;
  return { state: 'stale', what: 'was edited after its review was written', cited: earlier.cited, successor };
}

async function followEach<D>(
  records: Records,
  citing: Citing<D>,
  citations: readonly Citation[],
  { deservesCare, base }: Scope,
): Promise<Standing[]> {
  const { side, revision, pins, governing } = records;
  const search = searchFor(records);
  const rows = citing.rowsIn && new RowOrigins(records, citing.rowsIn);
  const pinned = citations.flatMap((citation) => pins.get(citation) ?? []);
  const pinOrigins = findPinOrigins(pinned, {
    side,
    revision,
    base,
    search,
    earlierPlaces: earlierPlacesIn(records, citing),
  });

  async function statusFrom(origin: Origin<Target>, citation: Citation, target: Target): Promise<Status> {
    const isNewSymbol = base !== null && citation.symbol !== undefined && target.kind === 'path';
    const parseIntact = isNewSymbol || (await deservesCare(origin.place.path));
    let status = await follow(origin, side.tree, { citation, search, parseIntact });
    if (!parseIntact && isIntact(status) && (await deservesCare(status.now.path))) {
      status = await follow(origin, side.tree, { citation, search, parseIntact: true });
    }
    return withoutBesideChange(await restated(status, { origin, target, wasReformatted: false }, side.tree));
  }

  async function ofPin(citation: Citation, pin: Pin): Promise<Standing> {
    const found = (await pinOrigins).get(pin) as PinOrigin | Lost;
    const known = { citation, pin, review: governing.get(citation) ?? null };
    if (!('tree' in found)) return { ...known, origin: null, foundBy: null, isCutOff: !!found.isCutOff, status: found };
    const status = await statusFrom(found, citation, pin.place);
    return { ...known, origin: found, foundBy: found.foundBy, isCutOff: false, status };
  }

  async function ofRow(citation: Citation, origins: RowOrigins): Promise<Standing> {
    const { target } = citation;
    const { origin, isWriter, isCutOff } = await origins.originOf(citation, await deservesCare(target.path));
    const known = { citation, pin: null, review: null, foundBy: null, isCutOff };
    const status = 'tree' in origin ? await statusFrom(origin, citation, target) : origin;
    if (base === null || !isWriter || isIntact(status)) {
      return { ...known, origin: 'tree' in origin ? origin : null, status };
    }
    // A row that this change writes means the code at its head, which is all that a squash will keep.
    const absence = await absenceIn(side.tree, citation);
    if (absence) return { ...known, origin: null, status: 'tree' in origin ? absence : origin };
    const here = { tree: side.tree, place: target };
    return { ...known, origin: here, status: await holdsAsWritten(citation, side.tree, search) };
  }

  const [standings] = await Promise.all([
    Promise.all(
      citations.map((citation) => {
        const pin = pins.get(citation);
        return pin ? ofPin(citation, pin) : ofRow(citation, rows as RowOrigins);
      }),
    ),
    pinOrigins,
  ]);
  return standings;
}

/** What became of pinned text that no citation stands for, such as that of a review under an old id. */
export async function followPins(pins: readonly Pin[], side: Side): Promise<Map<Pin, Status>> {
  const search = new Search(side.history, new Set(pins.map(({ hash }) => hash)));
  const origins = await findPinOrigins(pins, { side, revision: null, base: null, search });
  const followed = [...origins].map(async ([pin, found]): Promise<[Pin, Status]> => {
    if (!('tree' in found)) return [pin, found];
    const status = await follow(found, side.tree, { search, parseIntact: true });
    return [pin, await restated(status, { origin: found, target: pin.place, wasReformatted: false }, side.tree)];
  });
  return new Map(await Promise.all(followed));
}
