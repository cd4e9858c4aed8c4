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
import { type Predecessor, predecessorsIn, type Resolution } from './decisions.js';
import { Detected, type Judging, sightingProblems } from './detected.js';
import { isInForce } from './dismissals.js';
import { type Findings, isOpen } from './document.js';
import type { Examined } from './examine.js';
import type { Finding } from './findings.schema.js';
import { AWAITS_APPROVAL, Gate } from './gate.js';
import { evidenceStands, type Located } from './located.js';
import { matchFindings } from './matching.js';
import { entriesOf, isKnown, isSameProblem } from './novelty.js';
import { formerTerms, type Wording } from './wording.js';

type Context = VerifyContext<Findings>;

export async function findingsProblems(
  findings: readonly Located<Entry>[],
  examined: Examined,
  context: Context,
): Promise<Verification> {
  const { wording } = examined;
  const { side, change, now } = context;
  const predecessors = once(() => predecessorFinder(examined, context));
  const judging = { gate: new Gate(side, change?.base ?? null, now), wording };
  const problems = await inBatches(findings, (one): Problem | Problem[] | Promise<Problem[]> => {
    if (change?.edited === false && isAsAtBase(one, examined)) {
      return isOpen(one.finding) ? new Detected(one, wording, { isNew: false }) : [];
    }
    return predecessors().then((predecessorOf) => problemsOf(one, predecessorOf(one.finding), examined, judging));
  });
  return { problems: problems.flat(), unchecked: findings.flatMap((one) => unplaced(one, wording)) };
}

/** In a document that the change leaves alone, this is most findings: nothing is decided, and the code stands as it did. */
function isAsAtBase(one: Located<Entry>, { byFinding, lapses, resolutions, decidedAtBase }: Examined): boolean {
  const { finding, anchors } = one;
  const isDecided =
    decidedAtBase.has(finding.finding_id) || byFinding.has(finding) || lapses.has(finding) || resolutions.has(finding);
  const isKept = ({ status, before }: Entry): boolean => status === before?.status;
  return !isDecided && anchors.length > 0 && anchors.every(isKept) && evidenceStands(one);
}

async function predecessorFinder({ wording: { doc } }: Examined, { side, change }: Context) {
  if (change === null) return () => undefined;
  const sides = { base: change.base, head: side };
  if (change.edited || !change.before) return (await matchFindings(change.before, doc, sides)).predecessorOf;
  const byId = new Map((await predecessorsIn(change.before, sides)).map((one) => [one.finding.finding_id, one]));
  return ({ finding_id }: Finding): Predecessor | undefined => byId.get(finding_id);
}

async function problemsOf(
  one: Located<Entry>,
  before: Predecessor | undefined,
  { byFinding, lapses, resolutions, reporter }: Examined,
  judging: Judging,
): Promise<Problem[]> {
  const { finding, anchors } = one;
  const { gate, wording } = judging;
  const resolution = resolutions.get(finding);
  if (resolution) {
    const isNew = gate.changed !== null && !(await gate.isOld(resolution));
    return isNew ? [resolved(one, resolution, before?.resolution, wording)] : [];
  }
  if (!evidenceStands(one)) return [];

  const dismissal = byFinding.get(finding);
  const sighting = { one, before, dismissal, lapse: lapses.get(finding) };
  // A stale finding of a model or a person is still open. One of a scanner, or a dismissed one, is left as it is once fixed.
  const isLeftOnceFixed = !!dismissal || (!!finding.scanner && one.review?.value.decision !== 'accept');
  async function isNew(): Promise<boolean> {
    if (!before || !gate.changed || !(await isSameProblem(before, one, gate.changed))) return true;
    return !(await isKnown(sighting, gate, ({ state }) => isLeftOnceFixed && state === 'stale'));
  }

  const problems: Problem[] = [];
  const stale = entriesOf(before).find(({ atHead }) => atHead.state === 'stale');
  const isReaffirmed = anchors.some((entry) => entry.isReaffirmed);
  // A finding whose stale anchor gave way to one on other lines is reaffirmed too, though the two anchors do not match.
  if (stale && anchors[0] && !isReaffirmed) problems.push(await reporter.reaffirmation(anchors[0], stale));
  if (dismissal && dismissal === one.review && isInForce(dismissal, gate.now) && stale?.step?.state === 'stale') {
    if (await gate.awaitsApproval(dismissal)) problems.push(stillStale(one, wording));
  }
  return problems.concat(await sightingProblems(sighting, isNew, judging));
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
