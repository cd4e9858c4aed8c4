// What the change's own scan says: of the findings that a document has from its scanner, and of the other results.
import type { Entry } from '../../../citations/ledger/entry.js';
import { isInDoubt } from '../../../citations/status.js';
import { groupBy } from '../../../collections/groups.js';
import type { Problem, Verification } from '../../../model/problem.js';
import type { Side, VerifyContext } from '../../../model/side.js';
import { counted, listed, quote } from '../../../text/phrases.js';
import { inBatches } from '../batches.js';
import { sightingProblems } from '../detected.js';
import { type Findings, type FindingsDoc, isOpen } from '../document.js';
import { unplaced } from '../each-finding.js';
import type { Examined } from '../examine.js';
import { deriveId } from '../finding-id.js';
import type { Finding } from '../findings.schema.js';
import { covers, gistOf, isAnotherProblem } from '../gist.js';
import { evidenceStands, firstCited, type Located } from '../located.js';
import { Wording } from '../wording.js';
import { pairResults } from './pair.js';
import type { Result } from './read.js';
import { Scan } from './scan.js';

/** The findings of a document that the scan stands in for, and what it says of them. */
export async function scannedFindings(
  { findings, dismissals, lapses, resolutions, wording }: Examined,
  { side, change, now }: VerifyContext<Findings>,
): Promise<{ covered: Set<Finding>; problems: Problem[] }> {
  const scan = await Scan.of(side, change?.base ?? null);
  const { gate, read } = scan;
  const runsOf = groupBy(read.runs, ({ scanner }) => scanner.key);
  const own = findings.filter(({ finding }) => isOpen(finding) && runsOf.has(finding.scanner ?? ''));
  const covered = new Set<Finding>();

  const reported = await inBatches([...pairResults(own, read.results)], async ([result, one]) => {
    const { finding, pointer } = one;
    const [was, is] = [gistOf(finding, wording.doc.data), gistOf(result.finding)];
    const isReplaced = !evidenceStands(one) && one.anchors.some(({ before }) => before) && !scan.before.has(result);
    if (isReplaced || isAnotherProblem(was, is) || (await gate.changed?.addsSubjectOf(result, finding))) return [];
    covered.add(finding);
    scan.recorded.add(result);
    const isUnrecorded = !covers(was, is);
    const dismissal = isUnrecorded ? undefined : dismissals.byFinding.get(finding);
    const named = { ...result, pointer, finding: { ...result.finding, finding_id: finding.finding_id } };
    const sighting = { ...scan.sightingOf(result, now, dismissal, lapses.get(finding)), one: named, isUnrecorded };
    return sightingProblems(sighting, { gate, wording, now });
  });

  const gone = own.filter(({ finding }) => !covered.has(finding) && !resolutions.has(finding));
  const fixed = await inBatches(gone, async (one) => {
    const path = one.file ?? firstCited(one)?.path;
    if (path && runsOf.get(one.finding.scanner ?? '')?.some(({ unscanned }) => unscanned.includes(path))) return [];
    const isOwnFix = one.file
      ? (await gate.changed?.editsFile(one.file)) && (await gate.changed?.includes(one))
      : one.anchors.some(({ doubt }) => doubt) || (await gate.changed?.removesSubjectOf(one));
    if (!isOwnFix && !one.statuses.some(isInDoubt)) return [];
    covered.add(one.finding);
    return [fixedProblem(one, wording, change !== null && !isOwnFix)];
  });
  return { covered, problems: [...reported, ...fixed].flat() };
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
  const scan = await Scan.of(side, base);
  const { gate, read } = scan;
  const data = { revision: null, taxonomy: { version: '1', rules: read.rules }, sources: new Map(), rows: [] };
  const wording = await Wording.of({ path: '', root: '', data } as unknown as FindingsDoc, null);
  const others = read.results.filter((result) => !scan.recorded.has(result));
  let elsewhere = 0;
  const problems = await inBatches(others, async (result) => {
    const sighting = { ...scan.sightingOf(result, now), isUnrecorded: true };
    const own = await sightingProblems(sighting, { gate, wording, now });
    for (const problem of own) {
      Object.assign(problem, { identity: undefined, fault: faultOf(result) });
      if (problem.inherited && !scan.before.has(result) && !(await scan.isInEditedFile(result))) elsewhere++;
    }
    return own;
  });
  const suppressed = read.runs.flatMap(({ leftOut }) => leftOut.filter((why) => why === 'suppressed')).length;
  const notes = [
    elsewhere > 0 &&
      `The scan has ${counted(elsewhere, 'new finding')} in files that this change leaves alone, so ${elsewhere === 1 ? 'it is' : 'they are'} inherited.`,
    suppressed > 0 && `The scanner suppressed ${counted(suppressed, 'result')}.`,
  ];
  const errors = read.runs.flatMap(({ scanner, errors, unscanned }) => {
    const files =
      unscanned.length > 0
        ? ` on ${listed(
            unscanned.map((path) => quote(path)),
            'and',
            5,
          )}`
        : '';
    const reason = `${scanner.name} notes ${counted(errors.length, 'error')}${files}, so results may be missing: ${quote(errors[0] ?? '', 300)}`;
    return errors.length > 0 ? [{ pointer: '', reason }] : [];
  });
  return {
    problems: problems.flat(),
    unchecked: errors.concat(others.flatMap((one) => (one.isOfTarget ? [] : unplaced(one, wording)))),
    notes: notes.filter((note) => note !== false),
  };
}

function faultOf({ finding, file }: Result): Problem['fault'] {
  const [first] = finding.anchors;
  return { item: 'detected', part: `${deriveId(finding)} ${file ?? (first && 'path' in first && first.path)}` };
}
