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

export function summaryOf(
  path: string,
  { findings, others, came, went }: Merged,
  scans: readonly ScannerRun[],
  reviewNotes: readonly string[],
): string[] {
  const unanchored = findings.filter(({ scanner, anchors }) => scanner && anchors.length === 0);
  const tally = [
    `${grouped(came.length)} new`,
    `${grouped(went.length)} gone`,
    `${grouped(findings.length - others.length - came.length)} kept`,
    ...(others.length > 0 ? [`${grouped(others.length)} from other sources`] : []),
  ];
  const gone = went.map(({ finding, stands, dismissal }) => ({
    finding,
    remark: stands && isDetected(finding) && !dismissal ? 'Its code still stands, so `check` may call it dropped.' : '',
  }));
  const section = (title: string, rows: readonly Row[]): string[] =>
    rows.length === 0 ? [] : ['', title, ...indented(capped(rows.toSorted(worstFirst).map(describe), MAX_LISTED))];
  return [
    `${path}: ${counted(findings.length, 'finding')} (${tally.join(', ')})`,
    ...indented([...scans.flatMap(describeScan), ...capped(reviewNotes, MAX_LISTED)]),
    ...section(
      'New:',
      came.map((finding) => ({ finding, remark: quote(finding.rationale, 80) })),
    ),
    ...section('Gone:', gone),
    ...section(
      'Without an anchor, so the check will not raise them (INSUFFICIENT_EVIDENCE):',
      unanchored.map((finding) => ({ finding, remark: finding.missing_information[0]?.description ?? '' })),
    ),
  ];
}

interface Row {
  finding: Finding;
  remark: string;
}

const worstFirst = (a: Row, b: Row): number => rankOf(b.finding.severity) - rankOf(a.finding.severity);

function describe({ finding: { finding_id, severity, rule_id, anchors }, remark }: Row): string {
  const [anchor] = anchors;
  const place = anchor?.kind === 'code' && withLines(anchor.path, { start: anchor.start_line, end: anchor.end_line });
  return [finding_id, severity, rule_id, place, remark].filter(Boolean).join('  ');
}

function describeScan({ scanner, drafts, leftOut, bases, warnings }: ScannerRun): string[] {
  const reasons = [...groupBy(leftOut, String)].map(([reason, { length }]) => `${grouped(length)} ${reason}`);
  const remark = (basis: ScannerRun['bases'][number], words: string): string[] => {
    const { length } = bases.filter((one) => one === basis);
    return length === 0 ? [] : [`  ${counted(length, 'anchor')} ${words}`];
  };
  const version = scanner.version === 'unknown' ? '' : ` ${scanner.version}`;
  return [
    `${scanner.key}${version}: ${counted(drafts.length, 'result')}${reasons.length > 0 ? `; left out ${listed(reasons)}` : ''}`,
    ...(warnings.length > 0
      ? [
          `  ${counted(warnings.length, 'warning')} from the scanner, so results may be missing: ${quote(warnings[0] ?? '', 200)}`,
        ]
      : []),
    ...remark('moved', 'moved to where the quoted code is now.'),
    ...remark('numbers', 'taken by line number, since the scanner quotes no code to compare.'),
    ...remark(
      'misfit',
      'on a line too short for its column. If other code was scanned, scan again or pass --revision.',
    ),
  ];
}
