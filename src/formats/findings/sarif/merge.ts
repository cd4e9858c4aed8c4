// Puts new scans into a document. Each replaces the findings of its own scanner, and no others.
import { groupBy } from '../../../collections/groups.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { byCodeUnit } from '../../../text/phrases.js';
import { assignIds } from '../finding-id.js';
import type { Finding } from '../findings.schema.js';
import type { Earlier } from './current.js';
import { type Draft, occurrenceIn, type Placed } from './draft.js';
import { matchRescan } from './rescan.js';
import type { ScannerRun } from './scan.js';

export interface Merged {
  findings: Finding[];
  /** Those of `findings` that these scans did not write. */
  others: Finding[];
  /** The results that `findings` has. */
  drafts: Draft[];
  /** The findings that were there before, as they were and as they are now. */
  again: { earlier: Earlier; finding: Finding; isReported: boolean }[];
  came: Finding[];
  went: Earlier[];
}

export interface Merging {
  taxonomyVersion: string;
  /** Of the findings that their scanner no longer reports. */
  removes: 'none' | 'fixed' | 'all';
  /** What was scanned. */
  code: Snapshot;
}

/** `current` has an item for each finding of the document that these scans may replace. */
export async function merge(
  existing: readonly Finding[],
  current: ReadonlyMap<Finding, Earlier>,
  scans: readonly ScannerRun[],
  { taxonomyVersion, removes, code }: Merging,
): Promise<Merged> {
  // The export of this very document brings back findings that are no scanner's to replace.
  const foreignIds = new Set(existing.filter((one) => !current.has(one)).map((one) => one.finding_id));
  const drafts = distinctDrafts(scans).filter(({ finding }) => !foreignIds.has(finding.finding_id));
  const draftsByScanner = groupBy(drafts.sort(byResult), ({ finding }) => finding.scanner);
  const earlierByScanner = groupBy([...current.values()].sort(byEarlier), ({ finding }) => finding.scanner ?? '');

  const again: Merged['again'] = [];
  const came: Finding[] = [];
  const went: Earlier[] = [];
  // A finding that some script wrote, before `import` did, names no scanner. The same result takes it over.
  let unowned = earlierByScanner.get('') ?? [];
  for (const key of [...scannersOf(scans)].sort(byCodeUnit)) {
    const own = matchRescan(earlierByScanner.get(key) ?? [], draftsByScanner.get(key) ?? []);
    const adopted = matchRescan(unowned, own.came);
    unowned = adopted.went;
    for (const { earlier, draft, isInside } of [...own.again, ...adopted.again]) {
      const { finding_id, occurrence } = earlier.finding;
      const { anchors } = (isInside ? earlier : draft).finding;
      again.push({ earlier, finding: { ...draft.finding, anchors, finding_id, occurrence }, isReported: true });
    }
    const unscanned = new Set(scans.flatMap((scan) => (scan.scanner.key === key ? scan.unscanned : [])));
    for (const earlier of own.went) {
      const isUnseen = removes === 'none' || (earlier.stands && earlier.places.some(({ path }) => unscanned.has(path)));
      if (!isUnseen && (earlier.mayBeFixed || removes === 'all')) went.push(earlier);
      else again.push({ earlier, finding: earlier.finding, isReported: false });
    }
    for (const draft of adopted.came) {
      // An exported finding has an id already.
      came.push(
        draft.finding.finding_id ? draft.finding : { ...draft.finding, occurrence: await occurrenceIn(code, draft) },
      );
    }
  }

  const replaced = new Set([...again.map(({ earlier }) => earlier), ...went]);
  const others = existing.filter((one) => !replaced.has(current.get(one) as Earlier));
  // The id of a finding that went is not handed on to a twin, which would then pass for an old finding.
  const taken = [...others, ...went.filter(({ stands }) => stands).map(({ finding }) => finding)];
  const written = [...again.map(({ finding }) => finding), ...came];
  const ids = assignIds([...taken, ...written]).slice(taken.length);
  const identified = written.map(({ occurrence: _, scanner, scanner_version, file, ...finding }, index): Finding => {
    const { id = '', occurrence = 0 } = ids[index] ?? {};
    return {
      ...{ ...finding, finding_id: id, taxonomy_version: taxonomyVersion },
      ...(file && { file }),
      ...(occurrence > 0 && { occurrence }),
      scanner,
      ...(scanner_version && { scanner_version }),
    };
  });
  const findings = [...others, ...identified.toSorted(byFinding)].sort((a, b) =>
    byCodeUnit(a.scanner ?? '', b.scanner ?? ''),
  );
  const kept = again.map((one, index) => ({ ...one, finding: identified[index] as Finding }));
  return { findings, others, drafts, again: kept, came: identified.slice(again.length), went };
}

/** The scanners whose findings these scans replace. */
export function scannersOf(scans: readonly ScannerRun[]): Set<string> {
  return new Set(
    scans.flatMap(({ scanner, drafts }) => [scanner.key, ...drafts.flatMap(({ finding }) => finding.scanner ?? [])]),
  );
}

/** A result that two runs of one scanner both report, as when their folders overlap, is one finding. */
export function distinctDrafts(scans: readonly ScannerRun[]): Draft[] {
  if (scans.length === 1) return scans.flatMap(({ drafts }) => drafts);
  const distinct = new Map<string, Draft[]>();
  for (const { drafts } of scans) {
    for (const [key, alike] of groupBy(drafts, ({ finding, column }) => JSON.stringify([finding, column]))) {
      if (alike.length > (distinct.get(key)?.length ?? 0)) distinct.set(key, alike);
    }
  }
  return [...distinct.values()].flat();
}

/** By file and line. Findings about whole files are among the rest, so that two branches seldom add at one place. */
function byAnchor(a: Finding, b: Finding): number {
  const placeOf = ({ anchors: [first], file }: Finding): [string, number] =>
    first?.kind === 'code' ? [first.path, first.start_line] : [file ?? '\uffff', 0];
  const [one, other] = [placeOf(a), placeOf(b)];
  return byCodeUnit(one[0], other[0]) || one[1] - other[1];
}

const byOccurrence = (a: Finding, b: Finding): number => (a.occurrence ?? 0) - (b.occurrence ?? 0);

const byFinding = (a: Finding, b: Finding): number =>
  byAnchor(a, b) || byCodeUnit(a.rule_id, b.rule_id) || byOccurrence(a, b) || byCodeUnit(a.finding_id, b.finding_id);

const byEarlier = (a: Placed, b: Placed): number => byFinding(a.finding, b.finding);

/** Scanners that work in parallel report in no fixed order, so the order of the file must not matter. */
const byResult = (a: Draft, b: Draft): number =>
  byAnchor(a.finding, b.finding) ||
  a.column - b.column ||
  byCodeUnit(JSON.stringify(a.finding), JSON.stringify(b.finding));
