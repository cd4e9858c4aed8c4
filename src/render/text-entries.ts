// One diagnostic or one change, for a terminal.
import type { Change, ChangeKind, Diagnostic, FindingSummary, Level } from '../model/report.js';
import { counted } from '../text/phrases.js';
import { clipped } from '../text/plain.js';
import { readableDifferences } from './differences.js';
import { kindWordOf, nameOf, nounsOf } from './nouns.js';
import { type ChangeEntry, type DiagnosticEntry, type Entry, locationOfChange } from './outline.js';
import type { Page, Run, Tint } from './page.js';
import {
  type CommandWords,
  decisionSentence,
  findingName,
  INHERITED_BLOCKER,
  isNamedByField,
  MAX_STATEMENT,
  nextStep,
  subjectsOf,
} from './wording.js';

const MAX_FIELDS = 8;
/** A longer pair of values gets a line each. */
const MAX_PAIR_ON_A_LINE = 50;

const LEVEL_TINTS: Readonly<Record<Level, Tint>> = { error: 'red', warning: 'yellow', notice: 'cyan' };

const KIND_MARKS: Readonly<Record<ChangeKind, Run>> = {
  changed: ['~', 'yellow'],
  added: ['+', 'green'],
  removed: ['-', 'red'],
  not_examined: ['?', 'cyan'],
  newly_examined: ['*', 'cyan'],
  untracked: ['?', 'dim'],
};

export const shellCommand: CommandWords = (args) => `run \`evidence-check ${args}\``;

/** `path:line:column`, which editors and terminals open. */
export function position(path: string, ...numbers: (number | null)[]): string {
  return [path, ...numbers.filter((number) => number !== null)].join(':');
}

export function writeEntry(page: Page, entry: Entry): void {
  if ('diagnostic' in entry) writeDiagnostic(page, entry);
  else writeChange(page, entry);
}

function sourceOf({ path, line, column, level, rule, blocking, origin }: Diagnostic, tint: Tint): Run[] {
  return [
    [path === null ? '' : position(path, line, line === null ? null : column), tint],
    [level, LEVEL_TINTS[level]],
    [rule, 'dim'],
    [blocking && origin === 'inherited' ? INHERITED_BLOCKER : '', 'dim'],
  ];
}

function writeRationale(page: Page, indent: number, finding?: FindingSummary): void {
  if (finding?.rationale) page.write(indent, [[clipped(finding.rationale, MAX_STATEMENT), null]]);
}

function writeDiagnostic(page: Page, { diagnostic, change }: DiagnosticEntry): void {
  const { message, detail = message, cited, finding, decision, identity } = diagnostic;
  const statements = subjectsOf(diagnostic);
  const hasSubject = finding !== undefined || statements.length > 0;
  if (!hasSubject) page.write(2, sourceOf(diagnostic, 'bold'), 2);
  if (finding)
    page.write(
      2,
      [
        [findingName(finding), 'bold'],
        [identity ?? '', 'dim'],
      ],
      2,
    );
  writeRationale(page, 4, finding);
  for (const { kind, text, before } of statements) {
    page.write(
      2,
      [
        [clipped(text, MAX_STATEMENT), 'bold'],
        [`(${kind})`, 'dim'],
      ],
      2,
    );
    if (before !== undefined)
      page.write(4, [
        ['Before this change:', 'dim'],
        [clipped(before, MAX_STATEMENT), null],
      ]);
  }
  page.write(4, [[detail, null]]);
  const place = cited ? position(cited.path, cited.start_line) : finding?.place;
  const range = cited && cited.end_line > cited.start_line ? `(to line ${cited.end_line})` : '';
  if (place)
    page.write(4, [
      ['see', 'dim'],
      [place, 'cyan'],
      [range, 'dim'],
    ]);
  if (change) writeFields(page, 4, change);
  if (decision) page.write(4, [[decisionSentence(decision), null]]);
  page.write(4, [[nextStep(diagnostic, shellCommand) ?? '', null]]);
  if (hasSubject) page.write(4, sourceOf(diagnostic, 'dim'), 2);
}

function writeChange(page: Page, entry: ChangeEntry): void {
  const { change } = entry;
  const { path, line, atBase } = locationOfChange(entry);
  const [mark, tint] = KIND_MARKS[change.kind];
  const isNamedBelow = change.fields.some(({ field }) => isNamedByField(change, field));
  const runs: Run[] = [
    [`${mark} ${kindWordOf(change)}`, tint],
    [nounsOf(change.collection)[0], null],
    [isNamedBelow ? '' : nameOf(change), 'bold'],
    [change.finding?.place ? `at ${change.finding.place}` : '', null],
    [change.note === undefined ? '' : `(${change.note})`, null],
    [atBase ? `(was at ${position(path, line)})` : `(${position(path, line)})`, 'dim'],
  ];
  page.write(2, runs, 4);
  writeRationale(page, 6, change.finding);
  writeFields(page, 6, change);
}

function writeFields(page: Page, indent: number, change: Change): void {
  const { first, more } = readableDifferences(change, MAX_FIELDS, MAX_STATEMENT);
  for (const { field, values } of first) {
    const [before, after] = [values?.[0] ?? '(none)', values?.[1] ?? '(none)'];
    const label: Run = [`${field}:`, 'dim'];
    if (values === undefined) page.write(indent, [[`${field} differs`, 'dim']]);
    else if (before.length + after.length <= MAX_PAIR_ON_A_LINE) {
      page.write(indent, [label, [before, 'red'], ['→', 'dim'], [after, 'green']], 2);
    } else {
      page.write(indent, [label]);
      page.write(indent + 2, [[`- ${before}`, 'red']], 2);
      page.write(indent + 2, [[`+ ${after}`, 'green']], 2);
    }
  }
  if (more > 0) page.write(indent, [[`… and ${counted(more, 'more field')}`, 'dim']]);
}
