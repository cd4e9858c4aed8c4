// What each citation of a document is on one side, without regard to the other side of a change.
import { groupBy } from '../collections/groups.js';
import { remembered } from '../collections/memo.js';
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
import type { Citing, Side } from '../model/format.js';
import type { Snapshot } from '../model/snapshot.js';
import { follow, holdsWithoutReading, relativeToCitation } from './follow.js';
import { isSameFile } from './follow-path.js';
import type { Pin } from './pin.js';
import { findPinOrigins, type Lost, type PinContext, type PinOrigin } from './pin-origin.js';
import type { Records } from './records.js';
import { placeNow, type Standing } from './resolved.js';
import { absenceIn, RowOrigins } from './row-origin.js';
import { Search } from './search.js';
import { findDefinition } from './text/symbols.js';
import type { Version } from './versions.js';

interface Scope {
  /** Whether to parse a file and read its history: in an audit always, and in a change only if that touches it. */
  needsFullCheck(path: string): Promise<boolean>;
  /** The base of the change, when the citations are those that the change writes. */
  base: Snapshot | null;
}

export function fullCheckOf(base: Side | null, head: Side, thorough = false): Scope['needsFullCheck'] {
  return remembered(async (path: string) => thorough || !base || !(await isSameFile(base.tree, head.tree, path)));
}

export const searchFor = ({ side, pins }: Records): Search =>
  new Search(side.history, new Set([...pins.values()].map(({ hash }) => hash)));

export async function standingsOf<D>(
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
    const status = earlier && editedAfterReview(earlier);
    return status && status.successor?.path === one.pin?.place.path ? { ...one, status } : one;
  });
}

/** For reviewed text that no commit has, from what became of the text before it. Null when that leads nowhere. */
export function editedAfterReview(earlier: Status): Stale | null {
  const successor = placeNow(earlier);
  if (!successor || successor.kind === 'path' || !('cited' in earlier)) return null;
  return { state: 'stale', loss: { kind: 'edited' }, cited: earlier.cited, successor };
}

/** Finds the text that each citation means, by its pin or else by history, and follows it. */
async function followEach<D>(
  records: Records,
  citing: Citing<D>,
  citations: readonly Citation[],
  { needsFullCheck, base }: Scope,
): Promise<Standing[]> {
  const { side, revision, pins, governing } = records;
  const search = searchFor(records);
  const rows = citing.rowsIn && new RowOrigins(records, citing.rowsIn);
  const scanned = rows && citations.some(({ home }) => home?.qualifiedName) ? await rows.scanned() : null;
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
    const parseIntact = isNewSymbol || (await needsFullCheck(origin.place.path));
    let status = await follow(origin, side.tree, { citation, search, parseIntact });
    if (!parseIntact && isIntact(status) && (await needsFullCheck(status.now.path))) {
      status = await follow(origin, side.tree, { citation, search, parseIntact: true });
    }
    return withoutBesideChange(await relativeToCitation(status, { origin, target, wasReformatted: false }, side.tree));
  }

  async function ofPin(citation: Citation, pin: Pin): Promise<Standing> {
    const found = (await pinOrigins).get(pin) as PinOrigin | Lost;
    const review = governing.get(citation) ?? null;
    if (!('tree' in found))
      return { citation, pin, review, foundBy: null, isCutOff: !!found.isCutOff, origin: null, status: found };
    const status = await statusFrom(found, citation, pin.place);
    return { citation, pin, review, foundBy: found.foundBy, isCutOff: false, origin: found, status };
  }

  async function ofRow(citation: Citation, origins: RowOrigins): Promise<Standing> {
    const { target } = citation;
    const { origin, isWriter, isCutOff } = await origins.originOf(citation, await needsFullCheck(target.path));
    const status = 'tree' in origin ? await statusFrom(origin, citation, target) : origin;
    if (base === null || !isWriter || isIntact(status)) {
      return byHistory(citation, 'tree' in origin ? origin : null, status, isCutOff);
    }
    // A row that this change writes means the code at its head, which is all that a squash will keep.
    const absence = await absenceIn(side.tree, citation);
    if (absence) return byHistory(citation, null, 'tree' in origin ? absence : origin, isCutOff);
    const here = { tree: side.tree, place: target };
    return byHistory(citation, here, await holdsAsWritten(citation, side.tree, search), isCutOff);
  }

  // Awaited here too, so that a failure is not left unhandled.
  const [standings] = await Promise.all([
    Promise.all(
      citations.map((citation): Standing | Promise<Standing> => {
        const pin = pins.get(citation);
        if (pin) return ofPin(citation, pin);
        const status = holdsWithoutReading(citation, scanned, side.tree);
        return status
          ? byHistory(citation, { tree: side.tree, place: citation.target }, status, false)
          : ofRow(citation, rows as RowOrigins);
      }),
    ),
    pinOrigins,
  ]);
  return standings;
}

function byHistory(citation: Citation, origin: Standing['origin'], status: Status, isCutOff: boolean): Standing {
  return { citation, pin: null, review: null, foundBy: null, isCutOff, origin, status };
}

/** What became of pinned text that no citation stands for, such as that of a review under an old id. */
export async function followPins(pins: readonly Pin[], side: Side): Promise<Map<Pin, Status>> {
  const search = new Search(side.history, new Set(pins.map(({ hash }) => hash)));
  const origins = await findPinOrigins(pins, { side, revision: null, base: null, search });
  const followed = [...origins].map(async ([pin, found]): Promise<[Pin, Status]> => {
    if (!('tree' in found)) return [pin, found];
    const status = await follow(found, side.tree, { search, parseIntact: true });
    return [
      pin,
      await relativeToCitation(status, { origin: found, target: pin.place, wasReformatted: false }, side.tree),
    ];
  });
  return new Map(await Promise.all(followed));
}

/** The text that a citation means, which for a symbol is its definition. Null for a whole file, or when no commit has it. */
export async function textMeantBy({ origin, citation: { symbol } }: Standing): Promise<Origin | null> {
  if (origin === null) return null;
  const { tree, place } = origin;
  if (place.kind !== 'path') return { tree, place };
  if (symbol === undefined || tree.kind(place.path) !== 'file') return null;
  const definition = await findDefinition(tree, place.path, symbol);
  return 'kind' in definition ? { tree, place: definition } : null;
}

export function holdsAsWritten(citation: Citation, tree: Snapshot, search: Search): Promise<Status> {
  return follow({ tree, place: citation.target }, tree, { citation, search, parseIntact: true });
}

export function withoutBesideChange(status: Status): Status {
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
