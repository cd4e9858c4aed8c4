// What to say of each finding of a document as a whole.
import type { Entry } from '../../citations/ledger/entry.js';
import { decisionOf } from '../../citations/views/problems.js';
import { sentences, whoAndWhy } from '../../citations/words/entry.js';
import { once } from '../../collections/memo.js';
import type { Problem, Verification } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import type { VerifyContext } from '../../model/side.js';
import { quote } from '../../text/phrases.js';
import { inBatches } from './batches.js';
import { baseCandidates } from './candidates.js';
import { detectedProblem, type Judging, sightingProblems } from './detected.js';
import { hasSameTerms, isInForce } from './dismissals.js';
import { type Findings, isOpen } from './document.js';
import type { Examined } from './examine.js';
import type { Finding } from './findings.schema.js';
import { AWAITS_APPROVAL, Gate } from './gate.js';
import { gistOf } from './gist.js';
import { evidenceStands, type Located } from './located.js';
import { matchFindings } from './matching.js';
import {
  entriesOf,
  isSameProblem,
  losesDismissal,
  mayHaveBeenFixed,
  type Predecessor,
  wasBelowGate,
} from './novelty.js';
import type { Resolution } from './resolutions.js';
import { formerTerms, type Wording } from './wording.js';

type Context = VerifyContext<Findings>;

export async function findingsProblems(
  findings: readonly Located<Entry>[],
  examined: Examined,
  context: Context,
): Promise<Verification> {
  const { wording } = examined;
  const { side, change, now } = context;
  const predecessors = once(() => predecessorsIn(examined, context));
  const judging = { ...context, gate: new Gate(side, change?.base ?? null), wording, now };
  const problems = await inBatches(findings, (one): Problem[] | Promise<Problem[]> => {
    if (change?.edited === false && isAsAtBase(one, examined)) {
      return isOpen(one.finding) ? [detectedProblem(one, wording, { isNew: false })] : [];
    }
    return predecessors().then((predecessorOf) => problemsOf(one, predecessorOf(one.finding), examined, judging));
  });
  return { problems: problems.flat(), unchecked: findings.flatMap((one) => unplaced(one, wording)) };
}

/** In a document that the change leaves alone, this is most findings: nothing is decided, and the code stands as it did. */
function isAsAtBase(one: Located<Entry>, { dismissals, lapses, resolutions, atBase }: Examined): boolean {
  const { finding, anchors } = one;
  const { dismissal, resolution } = atBase(finding.finding_id);
  const isDecided =
    dismissal || resolution || [dismissals.byFinding, lapses, resolutions].some((of) => of.has(finding));
  const isKept = ({ status, before }: Entry): boolean => status === before?.status;
  return !isDecided && anchors.length > 0 && anchors.every(isKept) && evidenceStands(one);
}

async function predecessorsIn({ wording: { doc } }: Examined, { side, change }: Context) {
  if (change === null) return () => undefined;
  const sides = { base: change.base, head: side };
  if (change.edited || !change.before) return (await matchFindings(change.before, doc, sides)).predecessorOf;
  const byId = new Map((await baseCandidates(change.before, sides)).map((one) => [one.finding.finding_id, one]));
  return ({ finding_id }: Finding): Predecessor | undefined => byId.get(finding_id);
}

async function problemsOf(
  one: Located<Entry>,
  paired: Predecessor | undefined,
  { dismissals, lapses, resolutions, reporter }: Examined,
  context: Context & Judging,
): Promise<Problem[]> {
  const { finding, anchors } = one;
  const { side, change, gate, wording, now } = context;
  const resolution = resolutions.get(finding);
  if (resolution) {
    const isNew = change !== null && !(await gate.isOld(resolution));
    return isNew ? [resolved(one, resolution, paired?.resolution, wording)] : [];
  }
  if (!evidenceStands(one)) return [];

  const [dismissal, lapse] = [dismissals.byFinding.get(finding), lapses.get(finding)];
  const current = { one, gist: gistOf(finding, wording.doc.data) };
  const isOnChangedCode = once(async () => !!(await gate.changed?.includes(one)));
  async function isNew(): Promise<boolean> {
    if (!paired || !change || !gate.changed || lapse || paired.resolution) return true;
    if (wasBelowGate(paired, current, gate) || losesDismissal(paired, current, dismissal, now)) return true;
    if (!(await isSameProblem(paired, current, { base: change.base, head: side }, gate.changed))) return true;
    const isRescanned = !!finding.scanner && one.review?.value.decision !== 'accept';
    const mayReturn = dismissal ? paired.spent !== undefined : isRescanned && mayHaveBeenFixed(paired, false);
    return mayReturn && isOnChangedCode();
  }

  const problems: Problem[] = [];
  const stale = entriesOf(paired).find(({ atHead }) => atHead.state === 'stale');
  const isReaffirmed = anchors.some((entry) => entry.isReaffirmed);
  // A finding whose stale anchor gave way to one on other lines is reaffirmed too, though the two anchors do not match.
  if (stale && anchors[0] && !isReaffirmed) problems.push(await reporter.reaffirmation(anchors[0], stale));
  if (dismissal && dismissal === one.review && isInForce(dismissal, now) && stale?.step?.state === 'stale') {
    if (await gate.awaitsApproval(dismissal)) problems.push(stillStale(one, wording));
  }
  const isDismissedAsBefore = !!dismissal && !isReaffirmed && !stale && hasSameTerms(dismissal, paired?.dismissal);
  const earlier = paired?.dismissal;
  const sighting = { one, dismissal, isDismissedAsBefore, earlier, lapse, isNew, isOnChangedCode };
  return problems.concat(await sightingProblems(sighting, context));
}

/** A dismissal of edited code also says which text the finding means now. */
function stillStale(one: Located, wording: Wording): Problem {
  return {
    ...wording.about(one),
    rule: 'anchor/stale',
    ...wording.say(one.finding, `cites code that this change edits. ${AWAITS_APPROVAL}`),
    pointer: one.pointer,
    inherited: false,
  };
}

function resolved(one: Located, review: Resolution, earlier: Resolution | undefined, wording: Wording): Problem {
  const decision = decisionOf(review.value);
  const former = formerTerms(review, earlier);
  return {
    ...wording.about(one),
    rule: 'findings/resolved',
    message: sentences(
      `${wording.name(one.finding)} is resolved as fixed.`,
      whoAndWhy(decision),
      former,
      'Check that it is.',
    ),
    detail: sentences('This change says that it is fixed.', former),
    pointer: one.pointer,
    decision,
    fault: { item: one.finding.finding_id, part: 'resolved' },
    inherited: false,
  };
}

/** A scanner's result that has no anchor, and no file in the repository either. */
export function unplaced(one: Located, wording: Wording): Unchecked[] {
  const { finding, pointer, file } = one;
  if (finding.anchors.length > 0 || (file ? evidenceStands(one) : !finding.scanner && !finding.file)) return [];
  const why = finding.file
    ? `There is no file ${quote(finding.file, 300)}.`
    : finding.missing_information[0]?.description;
  return [{ pointer, reason: sentences(`${wording.name(finding)} has no place, so it cannot block.`, why) }];
}
