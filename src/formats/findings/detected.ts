// What to say of a finding that is open: detected, dismissed or expired.
import { decisionOf } from '../../citations/views/problems.js';
import { sentences } from '../../citations/words/entry.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import { type Dismissal, hasSameTerms, isInForce } from './dismissals.js';
import { isOpen, MAX_PROSE } from './document.js';
import { deriveId } from './finding-id.js';
import { AWAITS_APPROVAL, type Gate } from './gate.js';
import { LAPSES } from './lapses.js';
import { evidenceIsSound, type Located } from './located.js';
import { isOnChangedCode, type Sighting } from './novelty.js';
import { citedBy, type Wording } from './wording.js';

export interface Judging {
  gate: Gate;
  wording: Wording;
}

const IMPORT_FIRST = 'To leave it as it is, `evidence-check import` the scan, then dismiss the finding.';

/** `isNew` says whether the finding is the change's doing, if any dismissal that the change adds or edits is left aside. */
export async function sightingProblems(
  sighting: Sighting,
  isNew: () => Promise<boolean>,
  judging: Judging,
): Promise<Problem[]> {
  const { one, before, dismissal, lapse, isUnrecorded } = sighting;
  const { gate, wording } = judging;
  async function detected(isNew: boolean, why?: string): Promise<Problem> {
    const blocks = isNew && (await gate.blocks(one.finding, () => isOnChangedCode(sighting, gate)));
    return new Detected(one, wording, { isNew, blocks, why, isUnrecorded });
  }
  const earlier = before?.dismissal;
  if (!dismissal || !isInForce(dismissal, gate.now)) {
    if (!isOpen(one.finding)) return [];
    const isOwn = await isNew();
    const why = lapse ?? (isOwn && !dismissal && isInForce(earlier, gate.now) ? 'edited' : undefined);
    const problem = await detected(isOwn, why && LAPSES[why]);
    return dismissal ? [expired(one, dismissal, judging), problem] : [problem];
  }
  if (gate.changed === null) return [];
  const isAsBefore = !!before && evidenceIsSound(before) && hasSameTerms(dismissal, earlier);
  const problems = isAsBefore ? [] : [wording.dismissed(one, dismissal, earlier ?? (await gate.atBase(dismissal)))];
  const wouldCount = isOpen(one.finding) && !(await gate.isOld(dismissal)) && (await isNew());
  if (!wouldCount || !(await gate.awaitsApproval(dismissal))) return problems;
  return [...problems, await detected(true, AWAITS_APPROVAL)];
}

/** A report lists few of a large document's findings, so only what ranks them is worked out at once. */
export class Detected implements Problem {
  readonly rule = 'findings/detected';
  readonly finding: Problem['finding'];
  readonly inherited: boolean;
  readonly level: Problem['level'];

  constructor(
    private readonly one: Located,
    private readonly wording: Wording,
    private readonly how: { isNew: boolean; blocks?: boolean; why?: string; isUnrecorded?: boolean },
  ) {
    this.finding = wording.summary(one);
    this.inherited = !how.isNew;
    this.level = how.blocks ? 'error' : undefined;
  }

  get pointer(): string {
    return this.one.pointer;
  }

  get identity(): string | undefined {
    return this.one.finding.finding_id || undefined;
  }

  get cited(): Problem['cited'] {
    return citedBy(this.one) ?? undefined;
  }

  get fault(): Problem['fault'] {
    return { item: 'detected', part: this.identity ?? `${deriveId(this.one.finding)} ${this.cited?.path}` };
  }

  get dismiss(): string | undefined {
    const { finding_id } = this.one.finding;
    return this.how.isUnrecorded || this.how.why === AWAITS_APPROVAL ? undefined : this.wording.argument(finding_id);
  }

  get detail(): string {
    const { repair, verification } = this.one.finding;
    const how = verification.kind === 'COMMAND' ? 'with the command' : 'by hand';
    const steps = `Repair: ${quote(repair, MAX_PROSE)} Verify ${how}: ${quote(verification.step, MAX_PROSE)}`;
    return sentences(this.how.why, steps, this.how.isUnrecorded && !this.inherited && IMPORT_FIRST);
  }

  get message(): string {
    const { one, wording } = this;
    return sentences(
      `${wording.name(one.finding)} (rule ${quote(one.finding.rule_id)}): ${quote(one.finding.rationale, MAX_PROSE)}`,
      this.detail,
      this.dismiss && `To leave it as it is, run ${wording.dismissCommand(one.finding)}.`,
    );
  }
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
