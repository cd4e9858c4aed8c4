// What to say of each finding as a whole: detected, dismissed, expired or resolved.
import type { BaseEntry } from '../../citations/ledger/entry.js';
import { readReviews } from '../../citations/reviews/files.js';
import { decisionOf } from '../../citations/views/problems.js';
import { sentences, whoAndWhy } from '../../citations/words/entry.js';
import type { VerifyContext } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import type { Decisions } from './candidates.js';
import { type Dismissal, hasSameTerms, isInForce } from './dismissals.js';
import { type Findings, isDetected, MAX_PROSE, rankOf } from './document.js';
import type { Examined } from './examine.js';
import type { Finding } from './findings.schema.js';
import { evidenceStands, type Located } from './located.js';
import { matchFindings } from './matching.js';
import type { Resolution } from './resolutions.js';
import type { Wording } from './wording.js';

type Context = VerifyContext<Findings>;

/** What a finding was at the base. */
type Predecessor = Decisions & Pick<Located, 'finding' | 'anchors'>;

export async function findingProblems(examined: Examined, context: Context): Promise<Problem[]> {
  const { findings, dismissals, resolutions, wording, reporter } = examined;
  const { change, now } = context;
  const predecessorOf = await predecessorsIn(examined, context);
  const reviewsAtBase = new Map(change && (await readReviews(change.base)).reviews.map((one) => [one.path, one.bytes]));
  const isOld = ({ path, bytes }: Dismissal): boolean => reviewsAtBase.get(path)?.equals(bytes) === true;
  const problems: (Problem | Promise<Problem>)[] = [];
  for (const one of findings) {
    const { finding, pointer, anchors } = one;
    const [before, dismissal, resolution] = [
      predecessorOf(finding),
      dismissals.byFinding.get(finding),
      resolutions.get(finding),
    ];
    if (resolution && change && !isOld(resolution)) problems.push(resolved(one, resolution, wording));
    if (resolution || !evidenceStands(one)) continue;

    // A finding whose stale anchor gave way to one on other lines is reaffirmed too, though the two anchors do not match.
    const stale = (before?.anchors as BaseEntry[] | undefined)?.find(({ atHead }) => atHead.state === 'stale');
    const isReaffirmed = anchors.some((entry) => entry.isReaffirmed);
    if (stale && anchors[0] && !isReaffirmed) problems.push(reporter.reaffirmation(anchors[0], stale));

    if (dismissal && isInForce(dismissal, now)) {
      const isAsBefore = !isReaffirmed && !stale && hasSameTerms(dismissal, before?.dismissal);
      if (change && !isAsBefore) problems.push(wording.dismissed(one, dismissal, pointer, isOld(dismissal)));
    } else if (isDetected(finding)) {
      if (dismissal) problems.push(expired(one, dismissal, wording, context));
      const countsAgain = before?.resolution !== undefined || (!dismissal && isInForce(before?.dismissal, now));
      problems.push(detected(one, countsAgain || isNew(finding, before?.finding, context), wording, context));
    }
  }
  return Promise.all(problems);
}

async function predecessorsIn({ wording, atBase }: Examined, { side, change }: Context) {
  if (change === null) return () => undefined;
  if (change.edited || !change.before) {
    return (await matchFindings(change.before, wording.doc, { base: change.base, head: side })).predecessorOf;
  }
  return (finding: Finding): Predecessor | undefined => ({ finding, anchors: [], ...atBase(finding.finding_id) });
}

function resolved(one: Located, { value }: Resolution, wording: Wording): Problem {
  const decision = decisionOf(value);
  return {
    ...wording.about(one),
    rule: 'findings/resolved',
    message: sentences(`${wording.name(one.finding)} is resolved as fixed.`, whoAndWhy(decision), 'Check that it is.'),
    detail: 'This change says that it is fixed.',
    pointer: one.pointer,
    decision,
    fault: { item: one.finding.finding_id, part: 'resolved' },
    inherited: false,
  };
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
