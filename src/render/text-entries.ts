// One diagnostic or one change, for a terminal.

import type { Change, ChangeKind, Diagnostic } from '../model/report.js';
import { clipped } from '../text/plain.js';
import { readableDifferences } from './differences.js';
import { type ChangeEntry, type DiagnosticEntry, type Entry, locationOfChange, placesOf } from './entries.js';
import { writeGone } from './gone.js';
import { type CommandPhrase, nextStep } from './next-steps.js';
import { itemName, kindWordOf, nounsOf } from './nouns.js';
import { bold, type Colour, dim, LEVEL_COLOURS, plain, type Span, type TextPage } from './text-page.js';
import {
  decisionSentence,
  findingName,
  INHERITED_BLOCKER,
  isClearedByModel,
  isNamedByAnyField,
  MAX_PAIR_ON_A_LINE,
  MAX_STATEMENT,
  moreFields,
  rationaleOf,
  sharedStatements,
} from './wording.js';

const MAX_FIELDS = 8;

const KIND_MARKS: Readonly<Record<ChangeKind, Span>> = {
  changed: ['~', 'yellow'],
  added: ['+', 'green'],
  removed: ['-', 'red'],
  not_examined: ['?', 'cyan'],
  newly_examined: ['*', 'cyan'],
  untracked: ['?', 'dim'],
};

export const shellCommand: CommandPhrase = (args) => `run \`evidence-check ${args}\``;

/** `path:line:column`, which editors and terminals open. */
export function position(path: string, ...numbers: (number | null)[]): string {
  return [path, ...numbers.filter((number) => number !== null)].join(':');
}

export function writeEntry(page: TextPage, entry: Entry): void {
  if (!('diagnostic' in entry)) writeChange(page, entry);
  else if (entry.diagnostic.gone && entry.alike) writeGone(page, entry.diagnostic, entry.alike);
  else writeDiagnostic(page, entry);
}

function sourceOf({ path, line, column, level, rule, blocking, origin }: Diagnostic, colour: Colour): Span[] {
  return [
    [path === null ? '' : position(path, line, line === null ? null : column), colour],
    [level, LEVEL_COLOURS[level]],
    dim(rule),
    dim(blocking && origin === 'inherited' ? INHERITED_BLOCKER : ''),
  ];
}

function writeDiagnostic(page: TextPage, { diagnostic, change, alike = [] }: DiagnosticEntry): void {
  const { message, detail = message, cited, edit, finding, decision, identity } = diagnostic;
  const statements = sharedStatements([diagnostic, ...alike]);
  if (decision && isClearedByModel(diagnostic)) {
    const where = dim(cited ? position(cited.path, cited.start_line) : '');
    page.write(
      2,
      [...statements.map(({ text }) => bold(clipped(text, MAX_STATEMENT))), plain(decisionSentence(decision)), where],
      2,
    );
    return;
  }
  const hasSubject = finding !== undefined || statements.length > 0;
  const writeSubject = (name: string, aside = ''): void => page.write(2, [bold(name), dim(aside)], 2);
  if (!hasSubject) page.write(2, sourceOf(diagnostic, 'bold'), 2);
  if (finding) writeSubject(findingName(finding), identity);
  page.write(4, [plain(rationaleOf(finding))]);
  for (const { kind, text, before } of statements) {
    writeSubject(clipped(text, MAX_STATEMENT), `(${kind})`);
    if (before !== undefined) page.write(4, [dim('Before this change:'), plain(clipped(before, MAX_STATEMENT))]);
  }
  page.write(4, [plain(detail)]);
  for (const { path, start_line, end_line } of placesOf(diagnostic)) {
    page.write(4, [
      dim('see'),
      [position(path, start_line), 'cyan'],
      dim(end_line > start_line ? `(to line ${end_line})` : ''),
    ]);
  }
  if (!cited && finding?.place) page.write(4, [dim('see'), [finding.place, 'cyan']]);
  if (edit) page.diff(6, edit.split('\n'));
  if (change) writeFields(page, 4, change);
  if (decision) page.write(4, [plain(decisionSentence(decision))]);
  page.write(4, [plain(nextStep(diagnostic, shellCommand, alike))]);
  if (hasSubject) page.write(4, sourceOf(diagnostic, 'dim'), 2);
}

function writeChange(page: TextPage, entry: ChangeEntry): void {
  const { change } = entry;
  const { path, line, atBase } = locationOfChange(entry);
  const [mark, colour] = KIND_MARKS[change.kind];
  const spans: Span[] = [
    [`${mark} ${kindWordOf(change)}`, colour],
    plain(nounsOf(change.collection)[0]),
    bold(isNamedByAnyField(change) ? '' : itemName(change)),
    plain(change.finding?.place ? `at ${change.finding.place}` : ''),
    plain(change.note === undefined ? '' : `(${change.note})`),
    dim(atBase ? `(was at ${position(path, line)})` : `(${position(path, line)})`),
  ];
  page.write(2, spans, 4);
  page.write(6, [plain(rationaleOf(change.finding))]);
  writeFields(page, 6, change);
}

function writeFields(page: TextPage, indent: number, change: Change): void {
  const { first, more } = readableDifferences(change, MAX_FIELDS, MAX_STATEMENT);
  for (const { field, values } of first) {
    const [before, after] = [values?.[0] ?? '(none)', values?.[1] ?? '(none)'];
    const label = dim(`${field}:`);
    if (values === undefined) page.write(indent, [dim(`${field} differs`)]);
    else if (before.length + after.length <= MAX_PAIR_ON_A_LINE) {
      page.write(indent, [label, [before, 'red'], dim('→'), [after, 'green']], 2);
    } else {
      page.write(indent, [label]);
      page.write(indent + 2, [[`- ${before}`, 'red']], 2);
      page.write(indent + 2, [[`+ ${after}`, 'green']], 2);
    }
  }
  for (const line of moreFields(more)) page.write(indent, [dim(line)]);
}
