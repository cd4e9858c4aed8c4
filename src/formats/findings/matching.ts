// Says which finding of the base each finding of the head is, in its own document or in another.
import type { Entry } from '../../citations/ledger/entry.js';
import { groupBy } from '../../collections/groups.js';
import { remember, remembered, rememberedWeakly } from '../../collections/memo.js';
import { type Matching, matchInPasses, type Pair } from '../../compare/match.js';
import type { Side, Sides } from '../../model/side.js';
import { type Predecessor, predecessorsIn } from './decisions.js';
import { FINDINGS, type FindingsDoc, isOpen, rankOf } from './document.js';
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

const firstPathOf = (one: Located): string | null => pathOf(one) ?? writtenPathOf(one);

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
      key: withRule(firstPathOf),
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

/** Gives the most severe of the findings that other documents have for the same rule and code. */
type Finder = (one: Predecessor) => Predecessor | undefined;

interface OtherDocuments {
  atBase: Finder;
  atHead: Finder;
}

/** `base` and `head` are the two versions of the document to leave out. */
export async function otherDocuments(
  base: FindingsDoc | null,
  head: FindingsDoc | null,
  sides: Sides | null,
): Promise<OtherDocuments> {
  async function finder(at: keyof Sides, own: FindingsDoc | null): Promise<Finder> {
    const isOther = (doc: FindingsDoc): boolean => doc.path !== own?.path;
    if (!sides || !(await sides[at].documents(FINDINGS)).some(isOther)) return () => undefined;
    const index = (await indexesOf(sides.head)(sides.base))[at];
    return (one) => index.get(keyOf(one))?.find(({ doc }) => isOther(doc));
  }
  const [atBase, atHead] = await Promise.all([finder('base', base), finder('head', head)]);
  return { atBase, atHead };
}

/** Not the id, since the same line in two files gives two findings one id. */
const keyOf = (one: Predecessor): string =>
  `${one.finding.rule_id}\0${placesKey(one) ?? `${one.finding.finding_id}\0${firstPathOf(one)}`}`;

/** Built once for a change, so that many documents do not make the work quadratic. */
const indexesOf = rememberedWeakly((head: Side) =>
  rememberedWeakly(async (base: Side) => {
    const sides = { base, head };
    const [before, after] = await Promise.all([base.documents(FINDINGS), head.documents(FINDINGS)]);
    const beforeAt = new Map(before.map((doc) => [doc.path, doc]));
    const [ofBase, ofHead] = await Promise.all([
      Promise.all(before.map((doc) => predecessorsIn(doc, sides))),
      Promise.all(after.map((doc) => locateInChange(doc, beforeAt.get(doc.path) ?? null, sides))),
    ]);
    return { base: indexOf(ofBase.flat()), head: indexOf(ofHead.flat()) };
  }),
);

function indexOf(findings: readonly Predecessor[]): Map<string, Predecessor[]> {
  const detected = findings.filter(({ finding }) => isOpen(finding));
  const worstFirst = detected.sort((a, b) => rankOf(b.finding.severity) - rankOf(a.finding.severity));
  return groupBy(worstFirst, keyOf);
}
