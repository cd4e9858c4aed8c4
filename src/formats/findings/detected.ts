// What to say of the findings whose evidence stands: detected, dismissed, expired or reaffirmed.
import { citedName, decisionOf, editedLines, squashWarning, whoAndWhy } from '../../citations/problems.js';
import { isReaffirmed } from '../../citations/resolved.js';
import type { Pair } from '../../compare/match.js';
import type { VerifyContext } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import { type Dismissal, type Dismissals, dismissalsAtBase, hasExpired, hasSameTerms } from './dismissals.js';
import { type Findings, isDetected, rankOf } from './document.js';
import type { Finding } from './findings.schema.js';
import { allStand, isRejection, type JudgedAnchor, type JudgedFinding } from './judge.js';
import { firstCited, type Located, locatedHere } from './located.js';
import { baseIdsOf, type Candidate, detectedOn, isPointedAway, matchFindings } from './matching.js';
import { placeName, type Wording } from './wording.js';

const MAX_PROSE = 2000;

type Context = VerifyContext<Findings>;

/** What the base knew of a finding. */
interface Earlier {
  /** The same finding, if it was DETECTED. */
  detected?: Finding;
  dismissal?: Dismissal;
  pair?: Pair<Candidate>;
}

export async function detectedProblems(
  judged: readonly JudgedFinding[],
  dismissals: Dismissals,
  wording: Wording,
  context: Context,
): Promise<Problem[]> {
  const earlierOf = await earlierFindings(wording, context);
  const problems: Problem[] = [];
  const reaffirmations: Promise<Problem>[] = [];
  for (const one of judged.filter(allStand)) {
    const located = locatedHere(one);
    const { finding, pointer } = one;
    const earlier = earlierOf(finding);
    const dismissal = dismissals.of.get(finding);
    const isInForce = dismissal && !hasExpired(dismissal, context.now);
    const anchors = context.change ? reaffirmedAnchors(one, earlier) : [];
    for (const anchor of anchors) reaffirmations.push(reaffirmed(finding, anchor, earlier, wording, context));
    if (isInForce && context.change && (anchors.length > 0 || !hasSameTerms(dismissal, earlier.dismissal))) {
      problems.push(wording.dismissed(located, dismissal, pointer));
    }
    if (isInForce || !isDetected(finding)) continue;
    if (dismissal) problems.push(expired(located, dismissal, wording, context));
    problems.push(detected(located, !isNewlyDetected(finding, earlier, dismissal, context), wording, context));
  }
  return problems.concat(await Promise.all(reaffirmations));
}

async function earlierFindings({ doc }: Wording, { side, change }: Context): Promise<(finding: Finding) => Earlier> {
  if (change === null) return () => ({});
  const sides = { base: change.base, head: side };
  const [known, remaining, dismissed, matching] = await Promise.all([
    detectedOn(change.base),
    detectedOn(side),
    dismissalsAtBase(sides),
    change.edited ? matchFindings(change.before, doc, sides) : null,
  ]);
  const pairs = new Map(matching?.pairs.map((pair) => [pair.head.finding, pair]));
  const baseIdOf = baseIdsOf(matching?.pairs ?? []);
  return (finding) => {
    const pair = pairs.get(finding);
    // A finding that only moved to another document is not replaced by this one.
    const isReplacement = pair && !remaining.has(pair.base.finding.finding_id) && !isPointedAway(pair);
    const id = isReplacement && !known.has(finding.finding_id) ? pair.base.finding.finding_id : baseIdOf(finding);
    return { detected: known.get(id), dismissal: dismissed.get(id), ...(isReplacement && { pair }) };
  };
}

function isNewlyDetected(
  finding: Finding,
  earlier: Earlier,
  expiredDismissal: Dismissal | undefined,
  context: Context,
): boolean {
  if (!earlier.detected) return true;
  const lostItsDismissal = !expiredDismissal && earlier.dismissal && !hasExpired(earlier.dismissal, context.now);
  return Boolean(lostItsDismissal) || (fails(finding, context) && !fails(earlier.detected, context));
}

function fails({ severity }: Finding, { side }: Context): boolean {
  const threshold = side.settings.fail_on_severity;
  return threshold != null && rankOf(severity) >= rankOf(threshold);
}

function detected(one: Located, inherited: boolean, wording: Wording, context: Context): Problem {
  const { finding, pointer } = one;
  const { rule_id, rationale, repair, verification } = finding;
  const cited = firstCited(one);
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
    ...(cited && { cited }),
    inherited,
    ...(!inherited && fails(finding, context) && { level: 'error' }),
  };
}

function expired(one: Located, { value }: Dismissal, wording: Wording, { change }: Context): Problem {
  const cited = firstCited(one);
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
    ...(cited && { cited }),
    inherited: change !== null,
  };
}

const staleAnchorOf = ({ pair }: Earlier) => pair?.base.verdicts.find((verdict) => verdict.state === 'stale');

/** Each anchor that would be stale. When the decision is about none in particular, the first stands for the finding. */
function reaffirmedAnchors({ anchors }: JudgedFinding, earlier: Earlier): JudgedAnchor[] {
  const decided = anchors.filter(({ resolved }) => resolved && isReaffirmed(resolved));
  const wouldBeStale = decided.filter(({ resolved }) => resolved?.before?.atHead.state === 'stale');
  if (wouldBeStale.length > 0) return wouldBeStale;
  return decided.length > 0 || staleAnchorOf(earlier) ? anchors.slice(0, 1) : [];
}

async function reaffirmed(
  finding: Finding,
  { pointer, resolved, verdict }: JudgedAnchor,
  earlier: Earlier,
  wording: Wording,
  context: Context,
): Promise<Problem> {
  const was = resolved?.before?.atHead.state === 'stale' ? resolved.before : null;
  const stale = was?.atHead ?? staleAnchorOf(earlier);
  const oldPlace = was
    ? citedName(was)
    : quote(placeName({ finding: earlier.pair?.base.finding ?? finding, verdicts: [] }) ?? '');
  const what = stale?.state === 'stale' ? `, which ${stale.what}` : '';
  const decision = resolved?.review?.value.decision === 'accept' ? decisionOf(resolved.review.value) : null;
  const located = { finding, verdicts: [verdict] };
  return {
    ...wording.about(located),
    ...(!isRejection(verdict) && (await editedLines(verdict, context))),
    rule: 'citation/reaffirmed',
    ...wording.say(
      finding,
      `cited ${oldPlace}${what}. This change says that it still applies, at ${quote(placeName(located) ?? '')}.${resolved ? squashWarning(resolved) : ''}`,
      `${decision ? whoAndWhy(decision) : ''} Check that it does.`,
    ),
    pointer,
    ...(decision && { decision }),
    fault: { item: finding.finding_id, part: 'reaffirmed' },
    inherited: false,
  };
}
