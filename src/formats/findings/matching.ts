// Says which finding of the base each finding of the head is.
import type { Entry } from '../../citations/ledger/entry.js';
import { remember, remembered } from '../../collections/memo.js';
import { type Matching, matchInPasses, type Pair } from '../../compare/match.js';
import type { Sides } from '../../model/side.js';
import { type Predecessor, predecessorsIn } from './decisions.js';
import { type FindingsDoc, isOpen } from './document.js';
import { distinctSorted } from './finding-id.js';
import type { Finding } from './findings.schema.js';
import { messageOf } from './gist.js';
import {
  evidenceStands,
  firstCited,
  type Located,
  locate,
  locateInChange,
  pathOf,
  placesKey,
  shareLines,
  writtenPathOf,
} from './located.js';
import { type OtherDocuments, otherDocuments } from './other-documents.js';

export interface FindingsMatching extends Matching<Predecessor> {
  others: OtherDocuments;
  /** What a finding of the head was at the base, in this document or another. */
  predecessorOf(finding: Finding): Predecessor | undefined;
}

const matchingsOfHead = new WeakMap<FindingsDoc, Map<FindingsDoc | null, Promise<FindingsMatching>>>();

/** `sides` is null where no other file may be read. */
export function matchFindings(
  base: FindingsDoc | null,
  head: FindingsDoc,
  sides: Sides | null,
): Promise<FindingsMatching> {
  const byBase = remember(matchingsOfHead, head, () => new Map());
  return remember(byBase, base, async () => {
    const [before, after, others] = await Promise.all([
      base ? (sides ? predecessorsIn(base, sides) : locate(base, [], null)) : [],
      sides ? locateInChange(head, base, sides) : locate(head, [], null),
      otherDocuments(base, head, sides),
    ]);
    const matching = pairUp(before, after, others);
    const paired = new Map<Located, Predecessor>(
      matching.pairs.flatMap((pair) => (isPointedAway(pair) ? [] : [[pair.head, pair.base]])),
    );
    const predecessors = new Map(
      after.map((one) => {
        const own = paired.get(one);
        return [one.finding, own && isOpen(own.finding) ? own : (others.atBase(one) ?? own)];
      }),
    );
    return { ...matching, others, predecessorOf: (finding: Finding) => predecessors.get(finding) };
  });
}

function pairUp(before: Predecessor[], after: Predecessor[], others: OtherDocuments): Matching<Predecessor> {
  const places = remembered(placesKey);
  const hashes = ({ finding }: Predecessor): string => distinctSorted(finding.anchors.map(({ hash }) => hash)).join();
  const withRule = (key: (one: Predecessor) => string | null | undefined) => (one: Predecessor) => {
    const own = key(one);
    return own ? `${one.finding.rule_id}\0${own}` : null;
  };
  const ofBase = new Set(before);
  /** The finding of the base that has an anchor on its lines. */
  const overlapping = (one: Predecessor): string | null | undefined =>
    ofBase.has(one)
      ? one.finding.finding_id
      : (one.anchors as Entry[]).find((entry) => entry.before)?.before?.citation.id;
  const name = 'rule_id and place';
  const said = ({ finding }: Predecessor): string => (finding.scanner ? messageOf(finding) : '');
  return matchInPasses(before, after, [
    // A file or a line may have many results of one rule, which only their messages tell apart.
    { name: 'finding_id', key: (one) => (one.file ?? places(one))?.concat(one.finding.finding_id, said(one)) },
    { name, key: withRule((one) => said(one) && (one.file ?? places(one))?.concat(`\0${said(one)}`)), repeats: true },
    // Twins trade ids when one of them comes or goes, so the same text at the same place comes before the id alone.
    { name: 'finding_id', key: (one) => places(one)?.concat(one.finding.finding_id), repeats: true },
    { name, key: withRule((one) => places(one)?.concat(hashes(one))), repeats: true },
    { name: 'finding_id', key: ({ finding }) => finding.finding_id, repeats: true },
    // A formatter run or an edit gives the same place other hashes.
    { name, key: withRule((one) => places(one)?.concat(`\0${one.finding.occurrence ?? 0}`)) },
    { name, key: withRule(places), repeats: true },
    { name, key: withRule(overlapping), repeats: true },
    // The one that is left on each side was re-anchored, unless either only changed its document.
    {
      name: 'rule_id and path',
      key: withRule((one) => pathOf(one) ?? writtenPathOf(one)),
      allows: (base, head) => !others.atHead(base) && !others.atBase(head),
    },
  ]);
}

/** It now cites other code, if only a twin, though what it cited before is still there. */
export function isPointedAway({ base, head }: Pair<Predecessor>): boolean {
  // `accept --at` corrects where an anchor was followed to, and is shown as a decision of its own.
  if (head.review?.value.decision === 'accept' && head.finding.finding_id === base.finding.finding_id) return false;
  const isPlaced = (one: Predecessor): boolean => evidenceStands(one) && firstCited(one) !== null;
  return isPlaced(base) && isPlaced(head) && !shareLines(base, head);
}
