// What to say of the findings whose evidence stands: detected, dismissed, expired or reaffirmed.
import { decisionOf } from '../../citations/problems.js';
import { readReviews } from '../../citations/reviews/files.js';
import type { VerifyContext } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import type { Candidate } from './candidates.js';
import { type Dismissal, type Dismissals, dismissalsAtBase, hasSameTerms, isInForce } from './dismissals.js';
import { type Findings, type FindingsDoc, isDetected, MAX_PROSE, rankOf } from './document.js';
import type { Finding } from './findings.schema.js';
import type { JudgedFinding } from './judge.js';
import { evidenceStands, type Located } from './located.js';
import { matchFindings } from './matching.js';
import { reaffirmedAnchors, reaffirmedProblem } from './reaffirmed.js';
import type { Wording } from './wording.js';

type Context = VerifyContext<Findings>;

/** What a finding was at the base. */
type Predecessor = Pick<Candidate, 'finding' | 'verdicts' | 'dismissal'>;

export async function detectedProblems(
  judged: readonly JudgedFinding[],
  dismissals: Dismissals,
  wording: Wording,
  context: Context,
): Promise<Problem[]> {
  const { change, now } = context;
  const predecessorOf = await predecessorsIn(wording.doc, context);
  const reviewsAtBase = new Map(change && (await readReviews(change.base)).reviews.map((one) => [one.path, one.bytes]));
  const problems: Problem[] = [];
  const reaffirmations: Promise<Problem>[] = [];
  for (const one of judged.filter(evidenceStands)) {
    const { finding, pointer } = one;
    const before = predecessorOf(finding);
    const dismissal = dismissals.byFinding.get(finding);
    const reaffirmed = change ? reaffirmedAnchors(one, before) : [];
    for (const anchor of reaffirmed) reaffirmations.push(reaffirmedProblem(finding, anchor, before, wording, context));
    if (dismissal && isInForce(dismissal, now)) {
      if (!change || (reaffirmed.length === 0 && hasSameTerms(dismissal, before?.dismissal))) continue;
      const isOld = reviewsAtBase.get(dismissal.path)?.equals(dismissal.bytes);
      problems.push(wording.dismissed(one, dismissal, pointer, isOld));
    } else if (isDetected(finding)) {
      if (dismissal) problems.push(expired(one, dismissal, wording, context));
      const lostItsDismissal = !dismissal && isInForce(before?.dismissal, now);
      problems.push(detected(one, lostItsDismissal || isNew(finding, before?.finding, context), wording, context));
    }
  }
  return problems.concat(await Promise.all(reaffirmations));
}

async function predecessorsIn(
  doc: FindingsDoc,
  { side, change }: Context,
): Promise<(finding: Finding) => Predecessor | undefined> {
  if (change === null) return () => undefined;
  const sides = { base: change.base, head: side };
  if (change.edited || !change.before) return (await matchFindings(change.before, doc, sides)).predecessorOf;
  const dismissals = await dismissalsAtBase(change.before, sides);
  return (finding) => ({ finding, verdicts: [], dismissal: dismissals.get(finding.finding_id) });
}

/** One that is raised to `fail_on_severity` counts as new. */
function isNew(finding: Finding, before: Finding | undefined, context: Context): boolean {
  return !before || !isDetected(before) || (isFailing(finding, context) && !isFailing(before, context));
}

function isFailing({ severity }: Finding, { side }: Context): boolean {
  const threshold = side.settings.fail_on_severity;
  return threshold != null && rankOf(severity) >= rankOf(threshold);
}

function detected(one: Located, isIntroduced: boolean, wording: Wording, context: Context): Problem {
  const { finding, pointer } = one;
  const { rule_id, rationale, repair, verification } = finding;
  return {
    ...wording.about(one),
    rule: 'findings/detected',
    // Worded on demand: a large audit lists few of these, and its prose is costly to redact.
    get message(): string {
      return `${wording.name(finding)} (rule ${quote(rule_id)}): ${quote(rationale, MAX_PROSE)} ${this.detail} To leave it as it is, run ${wording.dismissCommand(finding)}.`;
    },
    get detail(): string {
      const how = verification.kind === 'COMMAND' ? 'with the command' : 'by hand';
      return `Repair: ${quote(repair, MAX_PROSE)} Verify ${how}: ${quote(verification.step, MAX_PROSE)}`;
    },
    pointer,
    dismiss: wording.argument(finding.finding_id),
    fault: { item: 'detected', part: finding.finding_id },
    inherited: !isIntroduced,
    ...(isIntroduced && isFailing(finding, context) && { level: 'error' }),
  };
}

function expired(one: Located, { value }: Dismissal, wording: Wording, { change }: Context): Problem {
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
    inherited: change !== null,
  };
}
