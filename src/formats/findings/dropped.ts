// A DETECTED finding that a change takes away or makes milder, without fixing anything.

import { stands } from '../../citations/status.js';
import { sentences } from '../../citations/words/entry.js';
import type { Problem, Verification } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import type { Sides } from '../../model/side.js';
import { quote } from '../../text/phrases.js';
import type { Predecessor } from './decisions.js';
import { dismissalsAmong, hasSameTerms, isInForce } from './dismissals.js';
import { type FindingsDoc, isOpen, rankOf } from './document.js';
import { AWAITS_APPROVAL, Gate } from './gate.js';
import { evidenceIsSound } from './located.js';
import { type FindingsMatching, isPointedAway } from './matching.js';
import { placeName, type Wording } from './wording.js';

/** A finding of the base, and what is left of it in the head's version of its document. */
interface Remains {
  base: Predecessor;
  head: Predecessor | null;
}

interface Context {
  /** Null where no other file may be read. */
  sides: Sides | null;
  /** The document whose reviews apply at the head. */
  reviewed: FindingsDoc;
  now: Date;
}

/** For each DETECTED finding of the base that is no longer so in any document, though its evidence stands. */
export async function droppedProblems(
  { pairs, onlyBase, others }: Pick<FindingsMatching, 'pairs' | 'onlyBase' | 'others'>,
  wording: Wording,
  { sides, reviewed, now }: Context,
): Promise<Verification> {
  const withdrawn: Remains[] = [
    ...pairs.filter((pair) => !isOpen(pair.head.finding) || isPointedAway(pair)),
    ...onlyBase.map((base) => ({ base, head: null })),
  ];
  const lost = withdrawn.filter(({ base }) => isOpen(base.finding) && !base.resolution && !others.atHead(base));
  if (sides === null || lost.length === 0) {
    return { problems: [], unchecked: lost.map((one) => undecided(one, wording, 'no other file is read')) };
  }

  const ofBase = [...pairs.map(({ base }) => base), ...onlyBase].filter(({ finding }) => isOpen(finding));
  const dismissals = await dismissalsAmong(ofBase, reviewed, sides.head);
  const gate = new Gate(sides.head, sides.base, now);
  const result: Verification = { problems: [], unchecked: [] };
  for (const remains of lost) {
    const { base, head } = remains;
    const dismissal = dismissals.byFinding.get(base.finding);
    const counts = evidenceIsSound(base) && !isInForce(base.dismissal, now);
    const failing = base.statuses.filter((status) => !stands(status));
    if (dismissal && isInForce(dismissal, now)) {
      // The dismissal of a finding that is still in the document is reported there.
      const isNew = !head && !hasSameTerms(dismissal, base.dismissal);
      const gone = { ...base, pointer: '/findings' };
      if (isNew) result.problems.push(wording.dismissed(gone, dismissal, base.dismissal));
      if (counts && (await gate.awaitsApproval(dismissal)))
        result.problems.push(dropped(remains, wording, gate, AWAITS_APPROVAL));
    } else if (evidenceIsSound(base)) {
      if (counts) result.problems.push(dropped(remains, wording, gate, '', await gate.changed?.removesSubjectOf(base)));
    } else if (failing.length > 0 && failing.every(({ state }) => state === 'unreadable' || state === 'not-searched')) {
      result.unchecked.push(undecided(remains, wording, 'a file that it cites could not be read or searched'));
    }
  }
  return result;
}

function pointerOf({ head }: Remains): string {
  if (head === null) return '/findings';
  return `${head.pointer}/${isOpen(head.finding) ? 'anchors' : 'status'}`;
}

function whatHappened({ head }: Remains): string {
  if (head === null) return 'was removed';
  return isOpen(head.finding) ? `now cites ${quote(placeName(head))}` : `is now ${head.finding.status}`;
}

function dropped(remains: Remains, wording: Wording, gate: Gate, more = '', lostSubject = false): Problem {
  const { base } = remains;
  const steps = `then fix the code, or run ${wording.dismissCommand(base.finding)}.`;
  // A comment that silences a scanner is layout too, so only a person can tell that from a formatter's fix.
  const isReformatted = base.statuses.some(({ state }) => state === 'reformatted');
  const fate = isReformatted
    ? `changed only in its layout, its comments or a name. If the finding was about those, it is fixed and nothing needs doing. Otherwise restore it; ${steps}`
    : lostSubject
      ? `is intact, and something that it names is gone from that file. If that fixed it, nothing needs doing. Otherwise restore it; ${steps}`
      : `is intact: it was dropped, not fixed. Restore it; ${steps}`;
  return {
    ...wording.about(base),
    rule: 'findings/dropped',
    ...wording.say(
      base.finding,
      sentences(`${whatHappened(remains)}, though its evidence at ${quote(placeName(base))} ${fate}`, more),
    ),
    ...(!isReformatted && !lostSubject && gate.blocksAnywhere(base.finding) && { level: 'error' }),
    pointer: pointerOf(remains),
    fault: { item: base.finding.finding_id, part: 'dropped' },
  };
}

function undecided(remains: Remains, wording: Wording, because: string): Unchecked {
  const { finding } = remains.base;
  const reason = `${wording.name(finding)} (${finding.finding_id}) is gone. Whether it was fixed or only dropped was not checked: ${because}.`;
  return { pointer: pointerOf(remains), reason };
}

/** For each DETECTED finding of the head whose severity is now lower, in whichever document the base had it. */
export function downgradedProblems(matching: FindingsMatching, wording: Wording): Problem[] {
  const { pairs, onlyHead, others, predecessorOf } = matching;
  return [...pairs.map(({ head }) => head), ...onlyHead].flatMap((head): Problem[] => {
    const { finding, pointer } = head;
    const before = predecessorOf(finding)?.finding;
    if (!before || !isOpen(before) || !isOpen(finding)) return [];
    const isMilder = (one: Predecessor | undefined): boolean =>
      one === undefined || rankOf(one.finding.severity) < rankOf(before.severity);
    // Another document may still have it as it was.
    if (!isMilder(head) || !isMilder(others.atHead(head))) return [];
    // It is named and ranked by the severity that it had.
    const asItWas = { ...finding, severity: before.severity };
    const lowered = `was lowered from ${before.severity} to ${finding.severity}. Check that you agree, or restore its severity.`;
    return [
      {
        ...wording.about({ ...head, finding: asItWas }),
        rule: 'findings/downgraded',
        ...wording.say(asItWas, lowered),
        pointer: `${pointer}/severity`,
        fault: { item: finding.finding_id, part: 'downgraded' },
      },
    ];
  });
}
