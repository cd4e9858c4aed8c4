// What to say of a finding that is open: detected, dismissed or expired.
import { decisionOf } from '../../citations/views/problems.js';
import { sentences } from '../../citations/words/entry.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import { type Dismissal, isInForce } from './dismissals.js';
import { isOpen, MAX_PROSE } from './document.js';
import { AWAITS_APPROVAL, type Gate } from './gate.js';
import type { Lapse } from './lapses.js';
import type { Located } from './located.js';
import type { Wording } from './wording.js';

/** A finding whose evidence stands at the head, from a document or from the change's own scan. */
export interface Sighting {
  one: Located;
  dismissal: Dismissal | undefined;
  /** The base has dismissed it on the same terms, and for the same code. */
  isDismissedAsBefore: boolean;
  /** The dismissal that it had at the base, in force or not. */
  earlier: Dismissal | undefined;
  lapse: Lapse | undefined;
  /** Whether it is the change's doing, if any dismissal that the change adds or edits is left aside. */
  isNew(): Promise<boolean>;
  isOnChangedCode(): Promise<boolean>;
  /** For a result that no document has, so that `dismiss` cannot name it. */
  isUnrecorded?: boolean;
}

export interface Judging {
  gate: Gate;
  wording: Wording;
  now: Date;
}

const LAPSES: Record<Lapse | 'edited', string> = {
  edited: 'Its dismissal ends with this change.',
  returned:
    'Its dismissal lapsed earlier, and does not come back with the code. Delete that review or decide anew, since it would hide the finding after the merge.',
  'other-problem': 'The dismissal on this code was for another message or a lower severity.',
};

const IMPORT_FIRST = 'To leave it as it is, `evidence-check import` the scan, then dismiss the finding.';

export async function sightingProblems(sighting: Sighting, judging: Judging): Promise<Problem[]> {
  const { one, dismissal, earlier, lapse } = sighting;
  const { gate, wording, now } = judging;
  if (!dismissal || !isInForce(dismissal, now)) {
    if (!isOpen(one.finding)) return [];
    const isNew = await sighting.isNew();
    const why = lapse ?? (isNew && !dismissal && isInForce(earlier, now) ? 'edited' : undefined);
    const problem = await detected(sighting, isNew, judging, why && LAPSES[why]);
    return dismissal ? [expired(one, dismissal, judging), problem] : [problem];
  }
  if (gate.changed === null) return [];
  const former = earlier ?? (await gate.atBase(dismissal));
  const problems = sighting.isDismissedAsBefore ? [] : [wording.dismissed(one, dismissal, former)];
  const wouldCount = isOpen(one.finding) && !(await gate.isOld(dismissal)) && (await sighting.isNew());
  if (!wouldCount || !(await gate.awaitsApproval(dismissal))) return problems;
  return [...problems, await detected(sighting, true, judging, AWAITS_APPROVAL)];
}

async function detected(sighting: Sighting, isNew: boolean, { gate, wording }: Judging, why = ''): Promise<Problem> {
  const { one, isUnrecorded } = sighting;
  const blocks = isNew && (await gate.blocks(one.finding, sighting.isOnChangedCode));
  return detectedProblem(one, wording, { isNew, blocks, why, isUnrecorded });
}

type Worded = Pick<Problem, 'message' | 'detail'>;

/**
 * A large audit lists few of its findings, and their prose is costly to redact, so they are worded on demand.
 * All share these getters: with a pair of its own, each problem would take a kilobyte.
 */
const ON_DEMAND: PropertyDescriptorMap = {
  message: {
    enumerable: true,
    get(this: { words(): Worded }) {
      return this.words().message;
    },
  },
  detail: {
    enumerable: true,
    get(this: { words(): Worded }) {
      return this.words().detail;
    },
  },
};

export function detectedProblem(
  one: Located,
  wording: Wording,
  { isNew, blocks, why, isUnrecorded }: { isNew: boolean; blocks?: boolean; why?: string; isUnrecorded?: boolean },
): Problem {
  const { finding, pointer } = one;
  const isDismissable = !isUnrecorded && why !== AWAITS_APPROVAL;
  function words(): Worded {
    const { rule_id, rationale, repair, verification } = finding;
    const how = verification.kind === 'COMMAND' ? 'with the command' : 'by hand';
    const steps = `Repair: ${quote(repair, MAX_PROSE)} Verify ${how}: ${quote(verification.step, MAX_PROSE)}`;
    const detail = sentences(why, steps, isUnrecorded && isNew && IMPORT_FIRST);
    const message = sentences(
      `${wording.name(finding)} (rule ${quote(rule_id)}): ${quote(rationale, MAX_PROSE)}`,
      detail,
      isDismissable && `To leave it as it is, run ${wording.dismissCommand(finding)}.`,
    );
    return { message, detail };
  }
  const { identity, finding: summary, cited } = wording.about(one);
  const problem: Omit<Problem, keyof Worded> & { words(): Worded } = {
    identity,
    finding: summary,
    cited,
    rule: 'findings/detected',
    words,
    pointer,
    dismiss: isDismissable ? wording.argument(finding.finding_id) : undefined,
    fault: { item: 'detected', part: finding.finding_id },
    inherited: !isNew,
    level: blocks ? 'error' : undefined,
  };
  return Object.defineProperties(problem, ON_DEMAND) as typeof problem & Worded;
}

function expired(one: Located, { value }: Dismissal, { gate, wording }: Judging): Problem {
  return {
    ...wording.about(one),
    rule: 'review/expired',
    ...wording.say(
      one.finding,
      `was dismissed until ${value.until}, so it counts again. Repair it, or decide anew with ${wording.dismissCommand(one.finding)}.`,
    ),
    pointer: one.pointer,
    decision: decisionOf(value),
    fault: { item: one.finding.finding_id, part: 'expired' },
    inherited: gate.changed !== null,
  };
}
