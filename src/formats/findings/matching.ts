// Says which finding of the base each finding of the head is.
import { remember, remembered } from '../../collections/memo.js';
import { type Matching, matchInPasses, type Pair } from '../../compare/match.js';
import type { Doc, Side, Sides } from '../../model/format.js';
import { useOf } from './citations.js';
import { citedPath, type Entry, FINDINGS, type FindingsDoc, isDetected, rankOf } from './document.js';
import { distinctSorted } from './finding-id.js';
import type { Finding } from './findings.schema.js';
import { judgeFindings } from './judge.js';
import {
  citeSameCode,
  firstCited,
  type Located,
  locatedFromBase,
  locatedHere,
  placesKey,
  shareLines,
  standsWhole,
} from './located.js';

/** Located at the head. Its `verdicts` are empty when no other file is read. */
export interface Candidate extends Located {
  /** The first path that it cites. */
  path: string | null;
  /** The base's finding whose anchor overlaps one of its own; for a finding of the base, itself. */
  overlapping: Finding | null;
}

export type FindingsMatching = Matching<Candidate>;

const matchingsOfHead = new WeakMap<Doc<unknown>, Map<FindingsDoc | null, Promise<FindingsMatching>>>();

/**
 * Twins trade ids when one of them comes or goes, so the same text at the same place is matched first. Then by id; then
 * by rule and followed place, as after a formatter run; then the one left with the same rule and path.
 */
export function matchFindings(
  base: FindingsDoc | null,
  head: FindingsDoc,
  sides: Sides | null,
): Promise<FindingsMatching> {
  const byBase = remember(matchingsOfHead, head, () => new Map());
  return remember(byBase, base, async () => {
    const [before, after] = await Promise.all([baseCandidates(base, sides), headCandidates(head, base, sides)]);
    const byRule = (key: (one: Candidate) => string | null | undefined) => (one: Candidate) => {
      const own = key(one);
      return own ? `${one.finding.rule_id}\0${own}` : null;
    };
    const places = remembered(({ verdicts }: Candidate): string | null => placesKey(verdicts));
    const name = 'rule_id and place';
    return matchInPasses(before, after, [
      { name: 'finding_id', key: (one) => places(one)?.concat(one.finding.finding_id), repeats: true },
      { name, key: byRule((one) => places(one)?.concat(hashesOf(one.finding))), repeats: true },
      { name: 'finding_id', key: ({ finding }) => finding.finding_id, repeats: true },
      { name, key: byRule((one) => places(one)?.concat(`\0${one.finding.occurrence ?? 0}`)) },
      { name, key: byRule(places), repeats: true },
      { name, key: byRule(({ overlapping }) => overlapping?.finding_id), repeats: true },
      { name: 'rule_id and path', key: byRule(({ path }) => path) },
    ]);
  });
}

const hashesOf = ({ anchors }: Finding): string => distinctSorted(anchors.map(({ hash }) => hash)).join();

/** Only its `occurrence` changed, and with that its id. */
export function isRenumbered({ base, head }: Pick<Pair<Candidate>, 'base' | 'head'>): boolean {
  const isNewId = base.finding.finding_id !== head.finding.finding_id;
  return isNewId && hashesOf(base.finding) === hashesOf(head.finding) && citeSameCode(base.verdicts, head.verdicts);
}

/** The id that a finding of the head has at the base, if it is there; empty when it only took over a twin's id. */
export function baseIdsOf(pairs: readonly Pair<Candidate>[]): (finding: Finding) => string {
  const baseIds = new Map(pairs.filter(isRenumbered).map(({ base, head }) => [head.finding, base.finding.finding_id]));
  const givenUp = new Set(baseIds.values());
  return (finding) => baseIds.get(finding) ?? (givenUp.has(finding.finding_id) ? '' : finding.finding_id);
}

const unlocated = ({ finding, pointer }: Entry): Located => ({ finding, pointer, verdicts: [], review: null });

function candidate(doc: FindingsDoc, located: Located, overlapping: Finding | null): Candidate {
  const [first] = located.finding.anchors;
  return { ...located, path: firstCited(located)?.path ?? (first ? citedPath(doc, first) : null), overlapping };
}

export async function baseCandidates(doc: FindingsDoc | null, sides: Sides | null): Promise<Candidate[]> {
  if (doc === null) return [];
  const located = sides ? (await locatedFromBase(doc, sides)).atHead : doc.data.entries.map(unlocated);
  return located.map((one) => candidate(doc, one, one.finding));
}

async function headCandidates(doc: FindingsDoc, before: FindingsDoc | null, sides: Sides | null): Promise<Candidate[]> {
  if (sides === null) return doc.data.entries.map((entry) => candidate(doc, unlocated(entry), null));
  const judged = await judgeFindings(doc, { side: sides.head, change: { base: sides.base, before, edited: true } });
  return judged.map((one) => {
    const paired = one.anchors.find(({ resolved }) => resolved?.before)?.resolved?.before;
    return candidate(doc, locatedHere(one), paired ? useOf(paired.citation).finding : null);
  });
}

/** It now cites other code, though what it cited before is still there. */
export function isPointedAway({ base, head }: Pick<Pair<Candidate>, 'base' | 'head'>): boolean {
  const isNewId = base.finding.finding_id !== head.finding.finding_id;
  return (
    isNewId &&
    base.verdicts.length > 0 &&
    standsWhole(base) &&
    standsWhole(head) &&
    !shareLines(base, head) &&
    firstCited(base) !== null
  );
}

const detectedOfSide = new WeakMap<Side, Promise<Map<string, Finding>>>();

/** The findings that are DETECTED in any document of this side. Of several with one id, the most severe. */
export function detectedOn(side: Side): Promise<Map<string, Finding>> {
  return remember(detectedOfSide, side, async () => {
    const findings = (await side.documents(FINDINGS)).flatMap(({ data }) => data.entries.map(({ finding }) => finding));
    const ascending = findings.filter(isDetected).sort((a, b) => rankOf(a.severity) - rankOf(b.severity));
    return new Map(ascending.map((finding) => [finding.finding_id, finding]));
  });
}
