// Follows the citations of a change's base to its head.
import { remember } from '../collections/memo.js';
import { isIntact, type Status } from '../model/citation.js';
import type { Citing, Doc, Side } from '../model/format.js';
import { follow, holdsWithoutReading, relativeToCitation } from './follow.js';
import { findPinOrigins } from './pin-origin.js';
import { type Records, recordsOf } from './records.js';
import { type Carried, placeNow, type Standing } from './resolved.js';
import { absenceIn } from './row-origin.js';
import type { Search } from './search.js';
import {
  editedAfterReview,
  fullCheckOf,
  holdsAsWritten,
  searchFor,
  standingsOf,
  withoutBesideChange,
} from './standings.js';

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
    const needsFullCheck = fullCheckOf(base, head, thorough);
    const standings = await standingsOf(records, citing, records.citations, { needsFullCheck, base: null });
    const search = searchFor(records);
    const carry = async (standing: Standing): Promise<Carried> => {
      const { citation, status, origin, pin } = standing;
      // Going on from where the base has the text leaves only this change's own edits to judge.
      const from = isIntact(status) ? { tree: base.tree, place: status.now } : origin;
      if (from === null) return carriedAs(standing, await withoutOrigin(standing, records, head, search));
      const parseIntact = await needsFullCheck(from.place.path);
      const step = await follow(from, head.tree, { citation, search, parseIntact });
      const target = pin?.place ?? citation.target;
      const meant = { origin: origin ?? from, target, wasReformatted: status.state === 'reformatted' };
      const atHead = await relativeToCitation(step, meant, head.tree);
      // What was edited since the origin is not all this change's doing.
      return carriedAs(standing, isIntact(status) ? atHead : withoutBesideChange(atHead));
    };
    const isUntouched = ({ citation, status, pin }: Standing): boolean =>
      !pin && status.state === 'holds' && holdsWithoutReading(citation, base.tree, head.tree) !== null;
    return Promise.all(standings.map((one) => (isUntouched(one) ? carriedAs(one, one.status) : carry(one))));
  });
}

/** Several times faster and smaller than spreading the standing. */
function carriedAs({ citation, pin, review, origin, foundBy, isCutOff, status }: Standing, atHead: Status): Carried {
  return { citation, pin, review, origin, foundBy, isCutOff, status, atHead };
}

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
    const successor = place && (await follow({ tree: side.tree, place }, head.tree, { search, parseIntact: false }));
    return (successor && editedAfterReview(successor)) ?? found;
  }
  const here = await follow(found, head.tree, { search, parseIntact: false });
  return relativeToCitation(here, { origin: found, target: pin.place, wasReformatted: false }, head.tree);
}
