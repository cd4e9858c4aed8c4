// The ways in which a change can make findings look better without fixing anything.

import { targetKey } from '../../citations/place.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { Side, Sides, Verification } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import { quote } from '../../text/phrases.js';
import { dismissalsAmong, dismissalsAtBase, hasExpired, hasSameTerms } from './dismissals.js';
import { citedPath, FINDINGS, type FindingsDoc, isDetected, placeIn, rankOf } from './document.js';
import { verdictStands } from './judge.js';
import { firstCited, placesKey, standsWhole } from './located.js';
import {
  baseIdsOf,
  type Candidate,
  detectedOn,
  type FindingsMatching,
  isPointedAway,
  isRenumbered,
} from './matching.js';
import { placeName, type Wording } from './wording.js';

/** A finding of the base, and what is left of it in the head's version of its document. */
export interface FindingPair {
  base: Candidate;
  head: Candidate | null;
}

export interface DropContext {
  /** Null where no other file may be read. */
  sides: Sides | null;
  /** The document whose reviews apply at the head. */
  reviewed: FindingsDoc;
  now: Date;
}

/** For each DETECTED finding of the base that is no longer so anywhere, though its evidence stands. */
export async function droppedProblems(
  findingPairs: readonly FindingPair[],
  wording: Wording,
  change: DropContext,
): Promise<Verification> {
  const { sides, reviewed, now } = change;
  const detected = findingPairs.filter(({ base }) => isDetected(base.finding));
  if (sides === null) {
    const withdrawn = detected.filter(({ head }) => !(head && isDetected(head.finding)));
    return { problems: [], unchecked: withdrawn.map((one) => undecided(one, wording, 'no other file is read')) };
  }
  const lost = await lostAmong(findingPairs, sides);
  const result: Verification = { problems: [], unchecked: [] };
  if (lost.length === 0) return result;
  const [before, { of: dismissals }] = await Promise.all([
    dismissalsAtBase(sides),
    dismissalsAmong(
      detected.map(({ base }) => base),
      reviewed,
      sides.head,
    ),
  ]);
  for (const pair of lost) {
    const { base, head } = pair;
    const [dismissal, earlier] = [dismissals.get(base.finding), before.get(base.finding.finding_id)];
    const failing = base.verdicts.filter((verdict) => !verdictStands(verdict));
    if (dismissal && !hasExpired(dismissal, now)) {
      // A finding that is still in the document is told of there.
      if (!head && !hasSameTerms(dismissal, earlier))
        result.problems.push(wording.dismissed(base, dismissal, '/findings'));
    } else if (standsWhole(base)) {
      if (!earlier || hasExpired(earlier, now)) result.problems.push(dropped(pair, wording));
    } else if (failing.every(({ state }) => state === 'unreadable' || state === 'not-searched')) {
      result.unchecked.push(undecided(pair, wording, 'a file that it cites could not be read or searched'));
    }
  }
  return result;
}

async function lostAmong(findingPairs: readonly FindingPair[], sides: Sides): Promise<FindingPair[]> {
  const detected = findingPairs.filter(({ base }) => isDetected(base.finding));
  const renumbered = new Set(
    findingPairs.flatMap(({ base, head }) => (head && isRenumbered({ base, head }) ? head.finding.finding_id : [])),
  );
  const [atBase, atHead] = await Promise.all([detectedOn(sides.base), detectedOn(sides.head)]);
  const missing = detected.flatMap((pair): FindingPair[] => {
    const { base, head } = pair;
    const id = base.finding.finding_id;
    if (head && isRenumbered({ base, head })) return isDetected(head.finding) ? [] : [pair];
    if (atHead.has(id) && !renumbered.has(id)) return [];
    if (head === null || !isDetected(head.finding) || isPointedAway({ base, head })) return [pair];
    // What took its place only came here from another document.
    return atBase.has(head.finding.finding_id) ? [{ base, head: null }] : [];
  });
  if (missing.length === 0) return [];
  const places = await detectedPlaces(sides.head);
  const paired = new Set(detected.map(({ head }) => head?.finding.finding_id));
  const hasNewIdElsewhere = ({ finding, verdicts }: Candidate): boolean =>
    (places.get(`${finding.rule_id}\0${placesKey(verdicts)}`) ?? []).some((id) => !atBase.has(id) && !paired.has(id));
  return missing.filter(({ base }) => !hasNewIdElsewhere(base));
}

/** The ids of the DETECTED findings of all documents, by their rule and places. */
const detectedPlaces = rememberedWeakly(async (side: Side): Promise<Map<string, string[]>> => {
  const places = new Map<string, string[]>();
  for (const doc of await side.documents(FINDINGS)) {
    for (const { finding } of doc.data.entries.filter((entry) => isDetected(entry.finding))) {
      const keys = finding.anchors.map((anchor) => targetKey(placeIn(citedPath(doc, anchor) ?? '', anchor)));
      remember(places, `${finding.rule_id}\0${keys.sort().join('\0')}`, () => []).push(finding.finding_id);
    }
  }
  return places;
});

function pointerOf({ head }: FindingPair): string {
  if (head === null) return '/findings';
  return `${head.pointer}/${isDetected(head.finding) ? 'anchors' : 'status'}`;
}

function dropped(pair: FindingPair, wording: Wording): Problem {
  const { base, head } = pair;
  const cited = firstCited(base);
  let what = 'was removed';
  if (head)
    what = isDetected(head.finding) ? `now cites ${quote(placeName(head) ?? '')}` : `is now ${head.finding.status}`;
  return {
    ...wording.about(base),
    rule: 'findings/dropped',
    ...wording.say(
      base.finding,
      `${what}, though its evidence at ${quote(placeName(base) ?? '')} is intact: it was dropped, not fixed. Restore it; then fix the code, or run ${wording.dismissCommand(base.finding)}.`,
    ),
    pointer: pointerOf(pair),
    fault: { item: base.finding.finding_id, part: 'dropped' },
    ...(cited && { cited }),
  };
}

function undecided(pair: FindingPair, wording: Wording, because: string): Unchecked {
  const { finding } = pair.base;
  const reason = `${wording.name(finding)} (${finding.finding_id}) is gone. Whether it was fixed or only dropped was not checked: ${because}.`;
  return { pointer: pointerOf(pair), reason };
}

/** For each DETECTED finding of the head whose severity is now lower, in whichever document the base had it. */
export async function downgradedProblems(
  { pairs, onlyHead }: FindingsMatching,
  wording: Wording,
  sides: Sides | null,
): Promise<Problem[]> {
  const [atBase, atHead] = await Promise.all([sides && detectedOn(sides.base), sides && detectedOn(sides.head)]);
  const baseIdOf = baseIdsOf(pairs);
  return [...pairs, ...onlyHead.map((head) => ({ base: null, head }))].flatMap(({ base, head }): Problem[] => {
    const { finding, pointer } = head;
    const before = atBase?.get(baseIdOf(finding)) ?? base?.finding;
    if (!before || !isDetected(before) || !isDetected(finding) || rankOf(finding.severity) >= rankOf(before.severity))
      return [];
    // Another document may still have it as it was.
    const id = base && isRenumbered({ base, head }) ? finding.finding_id : before.finding_id;
    if (rankOf(atHead?.get(id)?.severity ?? 'LOW') >= rankOf(before.severity)) return [];
    const cited = firstCited(head);
    // It is named and ranked by the severity that it had.
    const asItWas = { ...finding, severity: before.severity };
    return [
      {
        ...wording.about({ ...head, finding: asItWas }),
        rule: 'findings/downgraded',
        ...wording.say(
          asItWas,
          `was lowered from ${before.severity} to ${finding.severity}. Check that you agree, or restore its severity.`,
        ),
        pointer: `${pointer}/severity`,
        fault: { item: finding.finding_id, part: 'downgraded' },
        ...(cited && { cited }),
      },
    ];
  });
}
