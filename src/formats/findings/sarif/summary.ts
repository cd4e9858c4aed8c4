// What `import` prints.
import { groupBy } from '../../../collections/groups.js';
import { capped, indented } from '../../../text/lines.js';
import { withLines } from '../../../text/paths.js';
import { counted, grouped, listed, quote } from '../../../text/phrases.js';
import { isDetected, rankOf } from '../document.js';
import type { Finding } from '../findings.schema.js';
import type { Merged } from './merge.js';
import type { ScannerRun } from './scan.js';

const MAX_LISTED = 20;
const MAX_NOTES_SHOWN = 3;

export function summaryOf(
  path: string,
  { findings, others, again, came, went }: Merged,
  scans: readonly ScannerRun[],
  notes: readonly string[],
): string[] {
  const unanchored = findings.filter(({ scanner, anchors }) => scanner && anchors.length === 0);
  const unreported = again.filter(({ isReported }) => !isReported);
  const tally = [
    `${grouped(came.length)} new`,
    `${grouped(went.length)} gone`,
    `${grouped(again.length)} kept`,
    ...(others.length > 0 ? [`${grouped(others.length)} from other sources`] : []),
  ];
  const gone = went.map(({ finding, mayBeFixed, dismissal }) => ({
    finding,
    remark:
      !mayBeFixed && isDetected(finding) && !dismissal ? 'Its code still stands, so `check` may call it dropped.' : '',
  }));
  const section = (title: string, rows: readonly Row[]): string[] =>
    rows.length === 0 ? [] : ['', title, ...indented(capped(rows.toSorted(worstFirst).map(describe), MAX_LISTED))];
  return [
    `${path}: ${counted(findings.length, 'finding')} (${tally.join(', ')})`,
    ...indented([...scans.flatMap(describeScan), ...capped(notes, MAX_LISTED)]),
    ...section(
      'New:',
      came.map((finding) => ({ finding, remark: quote(finding.rationale, 80) })),
    ),
    ...section('Gone:', gone),
    ...section(
      `Not reported, and kept since the scan may have covered less: ${counted(unreported.length, 'finding')}. After a full scan, --prune removes them.`,
      unreported.map(({ finding }) => ({ finding, remark: '' })),
    ),
    ...section(
      'Without an anchor (INSUFFICIENT_EVIDENCE):',
      unanchored.map((finding) => ({ finding, remark: finding.missing_information[0]?.description ?? '' })),
    ),
  ];
}

interface Row {
  finding: Finding;
  remark: string;
}

const worstFirst = (a: Row, b: Row): number => rankOf(b.finding.severity) - rankOf(a.finding.severity);

function describe({ finding: { finding_id, severity, rule_id, anchors, file }, remark }: Row): string {
  const [anchor] = anchors;
  const place = anchor?.kind === 'code' && withLines(anchor.path, { start: anchor.start_line, end: anchor.end_line });
  return [finding_id, severity, rule_id, place || file, remark].filter(Boolean).join('  ');
}

function describeScan({ scanner, drafts, leftOut, bases, misfits, errors, warnings }: ScannerRun): string[] {
  const reasons = [...groupBy(leftOut.toSorted(), String)].map(
    ([reason, { length }]) => `${grouped(length)} ${reason}`,
  );
  const told = (texts: readonly string[], noun: string): string[] => {
    const shown = [...new Set(texts)].slice(0, MAX_NOTES_SHOWN).map((text) => quote(text, 200));
    return texts.length > 0
      ? [`${counted(texts.length, noun)} from the scanner, so results may be missing: ${shown.join(', ')}`]
      : [];
  };
  const remark = (basis: ScannerRun['bases'][number], words: string): string[] => {
    const { length } = bases.filter((one) => one === basis);
    return length === 0 ? [] : [`${counted(length, 'anchor')} ${words}`];
  };
  const version = scanner.version === 'unknown' ? '' : ` ${scanner.version}`;
  const otherCode = misfits.map(({ path }) => quote(path));
  return [
    `${scanner.key}${version}: ${counted(drafts.length, 'result')}${reasons.length > 0 ? `; left out ${listed(reasons)}` : ''}`,
    ...indented([
      ...told(errors, 'error'),
      ...told(warnings, 'warning'),
      ...remark('moved', 'moved to where the quoted code is now.'),
      ...remark('numbers', 'taken by line number, since the scanner quotes no code to compare.'),
      ...(misfits.length > 0 ? [`Its columns do not fit ${listed(otherCode, 'and', 3)}. Check the --revision.`] : []),
    ]),
  ];
}
