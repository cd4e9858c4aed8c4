// What the change's own scan says: of the findings that a document has from its scanner, and of the other results.
import type { Entry } from '../../../citations/ledger/entry.js';
import { isInDoubt } from '../../../citations/status.js';
import { groupBy } from '../../../collections/groups.js';
import type { Problem, Verification } from '../../../model/problem.js';
import type { Side, VerifyContext } from '../../../model/side.js';
import { counted, listed, quote } from '../../../text/phrases.js';
import { inBatches } from '../batches.js';
import type { ChangedCode } from '../changed-code.js';
import { sightingProblems } from '../detected.js';
import { type Findings, isOpen } from '../document.js';
import { unplaced } from '../each-finding.js';
import type { Examined } from '../examine.js';
import type { Finding } from '../findings.schema.js';
import { isCovered, saysOtherwise } from '../gist.js';
import { evidenceStands, type Located, pathOf } from '../located.js';
import { Wording } from '../wording.js';
import { pairResults } from './pair.js';
import { Scan } from './scan.js';

const TAKEN_FOR_OLD =
  'is taken for an old one. Its code was edited after the last import, and whether that edit had fixed it was not checked.';

const isEditedAgain = ({ doubt, before }: Entry): boolean => !!doubt && !!before && isInDoubt(before.status);

/** The findings of a document that the scan stands in for, and what it says of them. */
export async function scannedFindings(
  { findings, byFinding, lapses, resolutions, decidedAtBase, wording }: Examined,
  { side, change, now }: VerifyContext<Findings>,
): Promise<Verification & { covered: Set<Finding> }> {
  const scan = await Scan.of(side, change?.base ?? null, now);
  const { gate, read } = scan;
  const runsOf = groupBy(read.runs, ({ scanner }) => scanner.key);
  const own = findings.filter(({ finding }) => isOpen(finding) && runsOf.has(finding.scanner ?? ''));
  const covered = new Set<Finding>();
  const takenForOld = new Set<Finding>();

  const reported = await inBatches([...pairResults(own, read.results)], async ([result, one]) => {
    const { finding, pointer } = one;
    const before = scan.before.get(result);
    const isReplaced = !evidenceStands(one) && one.anchors.some((entry) => entry.before) && !before;
    if (isReplaced || saysOtherwise(one, result) || (await gate.changed?.addsSubjectOf(result, finding))) return [];
    covered.add(finding);
    scan.recorded.add(result);
    const isUnrecorded = !isCovered(one, result);
    const dismissal = isUnrecorded ? undefined : byFinding.get(finding);
    const named = { ...result, pointer, finding: { ...result.finding, finding_id: finding.finding_id } };
    const sighting = { one: named, before, dismissal, lapse: lapses.get(finding), isUnrecorded };
    const problems = await sightingProblems(sighting, () => scan.isNew(sighting), { gate, wording });
    if (problems[0]?.inherited && gate.isSevere(finding) && one.anchors.some(isEditedAgain)) takenForOld.add(finding);
    return problems;
  });

  const gone = own.filter(({ finding }) => !covered.has(finding) && !resolutions.has(finding));
  const fixed = await inBatches(gone, async (one) => {
    const path = pathOf(one);
    if (path && runsOf.get(one.finding.scanner ?? '')?.some(({ unscanned }) => unscanned.includes(path))) return [];
    const hasOtherInputs = lapses.get(one.finding) === 'inputs';
    const isOwnFix = (hasOtherInputs && decidedAtBase.has(one.finding.finding_id)) || (await fixes(gate.changed, one));
    if (!isOwnFix && !hasOtherInputs && !one.statuses.some(isInDoubt)) return [];
    covered.add(one.finding);
    return [fixedProblem(one, wording, change !== null && !isOwnFix)];
  });
  const unchecked = own
    .filter(({ finding }) => takenForOld.has(finding))
    .map(({ finding, pointer }) => ({ pointer, reason: `${wording.name(finding)} ${TAKEN_FOR_OLD}` }));
  return { covered, problems: [...reported, ...fixed].flat(), unchecked };
}

/** Whether the change does anything that could fix the finding. */
async function fixes(changed: ChangedCode | null, one: Located<Entry>): Promise<boolean | undefined> {
  if (one.file) return (await changed?.editsFile(one.file)) && changed?.includes(one);
  return one.anchors.some(({ doubt }) => doubt) || changed?.removesSubjectOf(one);
}

function fixedProblem(one: Located<Entry>, wording: Wording, inherited: boolean): Problem {
  return {
    ...wording.about(one),
    rule: 'findings/fixed',
    ...wording.say(one.finding, 'is fixed: its code changed, and the scan no longer reports it.'),
    pointer: one.pointer,
    fault: { item: one.finding.finding_id, part: 'fixed' },
    inherited,
  };
}

/** For the results that no document has. Call it once the documents are verified. */
export async function verifyScan(side: Side, base: Side | null, now: Date): Promise<Verification> {
  const scan = await Scan.of(side, base, now);
  const { gate, read } = scan;
  const wording = await Wording.of(read.doc, null);
  const others = read.results.filter((result) => !scan.recorded.has(result));
  let elsewhere = 0;
  const problems = await inBatches(others, async (result) => {
    const sighting = { one: result, before: scan.before.get(result), isUnrecorded: true };
    const own = await sightingProblems(sighting, () => scan.isNew(sighting), { gate, wording });
    if (own[0]?.inherited && !sighting.before && !(await scan.isInEditedFile(result))) elsewhere++;
    return own;
  });
  const suppressed = read.runs.flatMap(({ leftOut }) => leftOut.filter((why) => why === 'suppressed')).length;
  const notes = [
    elsewhere > 0 &&
      `The scan has ${counted(elsewhere, 'new finding')} in files that this change leaves alone, so ${elsewhere === 1 ? 'it is' : 'they are'} inherited.`,
    suppressed > 0 && `The scanner suppressed ${counted(suppressed, 'result')}.`,
  ];
  const errors = read.runs.flatMap(({ scanner, errors, unscanned }) => {
    const names = unscanned.map((path) => quote(path));
    const files = names.length > 0 ? ` on ${listed(names, 'and', 5)}` : '';
    const reason = `${scanner.name} notes ${counted(errors.length, 'error')}${files}, so results may be missing: ${quote(errors[0] ?? '', 300)}`;
    return errors.length > 0 ? [{ pointer: '', reason }] : [];
  });
  return {
    problems: problems.flat(),
    unchecked: errors.concat(others.flatMap((one) => (one.isOfTarget ? [] : unplaced(one, wording)))),
    notes: notes.filter((note) => note !== false),
  };
}
