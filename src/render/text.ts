import type { ChangeKind, Diagnostic, Level, Report } from '../model/report.js';
import { counted, listed } from '../text/phrases.js';
import { differencesOf } from './differences.js';
import { KIND_WORDS, nameOf, nounsOf } from './nouns.js';
import { type DocumentChange, type Outline, outlineOf, placeOf } from './outline.js';
import { Page, type Run, type TextOptions, type Tint } from './page.js';
import { tallyRules, totalOf } from './tally.js';
import { renderTitle } from './title.js';

const MOST_DIAGNOSTICS = 100;
const MOST_ROWS = 50;
const MOST_OF_A_KIND = 25;
const MOST_DOCUMENTS = 20;
const MOST_ASIDES = 10;
const MOST_FIELDS = 8;
const LONGEST_VALUE = 300;

const LEVEL_TINTS: Readonly<Record<Level, Tint>> = { error: 'red', warning: 'yellow', notice: 'cyan' };

const KIND_MARKS: Readonly<Record<ChangeKind, Run>> = {
  changed: ['~', 'yellow'],
  added: ['+', 'green'],
  removed: ['-', 'red'],
  not_examined: ['?', 'cyan'],
  newly_examined: ['*', 'cyan'],
  untracked: ['?', 'dim'],
};

function position(path: string, ...numbers: (number | null)[]): string {
  return [path, ...numbers.filter((number) => number !== null)].join(':');
}

function writeDiagnostic(page: Page, diagnostic: Diagnostic): void {
  const { path, line, column, level, rule, message, cited, blocking, origin } = diagnostic;
  const place = path === null ? '' : position(path, line, line === null ? null : column);
  const aside = blocking && origin === 'inherited' ? '(inherited, in a document that this change edits)' : '';
  page.write(
    2,
    [
      [place, 'bold'],
      [level, LEVEL_TINTS[level]],
      [rule, 'dim'],
      [aside, 'dim'],
    ],
    2,
  );
  page.write(4, [[message, null]]);
  if (cited === undefined) return;
  const range = cited.end_line > cited.start_line ? `(to line ${cited.end_line})` : '';
  page.write(4, [
    ['see', 'dim'],
    [position(cited.path, cited.start_line), 'cyan'],
    [range, 'dim'],
  ]);
}

function writeChange(page: Page, entry: DocumentChange): void {
  const { change } = entry;
  const { path, line, atBase } = placeOf(entry);
  const [mark, tint] = KIND_MARKS[change.kind];
  page.write(
    2,
    [
      [`${mark} ${KIND_WORDS[change.kind]}`, tint],
      [nounsOf(change.collection)[0], null],
      [nameOf(change), 'bold'],
      [change.note === undefined ? '' : `(${change.note})`, null],
      [atBase ? `(was at ${position(path, line)})` : `(${position(path, line)})`, 'dim'],
    ],
    4,
  );
  const { first, more } = differencesOf(change, MOST_FIELDS, LONGEST_VALUE);
  for (const { field, values } of first) {
    const [before, after] = [values?.[0] ?? '(none)', values?.[1] ?? '(none)'];
    if (values === undefined) page.write(6, [[`${field} differs`, 'dim']]);
    else if (before.length + after.length <= 50) {
      page.write(
        6,
        [
          [`${field}:`, 'dim'],
          [before, 'red'],
          ['→', 'dim'],
          [after, 'green'],
        ],
        2,
      );
    } else {
      page.write(6, [[`${field}:`, 'dim']]);
      page.write(8, [[`- ${before}`, 'red']], 2);
      page.write(8, [[`+ ${after}`, 'green']], 2);
    }
  }
  if (more > 0) page.write(6, [[`… and ${counted(more, 'more field')}`, 'dim']]);
}

function writeChanges(page: Page, { leading, changed }: Outline): void {
  page.list('Key changes', leading, MOST_ROWS, (entry) => writeChange(page, entry));
  for (const { document, changes, byKind } of changed.slice(0, MOST_DOCUMENTS)) {
    page.heading(`Changes in ${document.path}`, changes.length);
    for (const { kind, changes: entries } of byKind) {
      for (const entry of entries.slice(0, MOST_OF_A_KIND)) writeChange(page, entry);
      page.cut(entries.length - MOST_OF_A_KIND, `more ${KIND_WORDS[kind]}`);
    }
  }
  const others = changed.slice(MOST_DOCUMENTS);
  if (others.length === 0) return;
  page.gap();
  page.cut(others.flatMap(({ changes }) => changes).length, `more in ${counted(others.length, 'other document')}`);
}

function writeAsides(page: Page, { reworded, untracked, unchecked, notes, quiet }: Outline): void {
  for (const [heading, entries] of [
    ['Wording only', reworded],
    ['Untracked, for want of an identity', untracked],
  ] as const) {
    page.list(heading, entries, MOST_ASIDES, (entry) => {
      const { path, line } = placeOf(entry);
      page.write(
        2,
        [
          [`${nounsOf(entry.change.collection)[0]} ${nameOf(entry.change)}`, null],
          [`(${position(path, line)})`, 'dim'],
        ],
        2,
      );
    });
  }
  page.list('Not checked', unchecked, MOST_ROWS, ({ path, pointer, reason }) => {
    page.write(
      2,
      [
        [`${path}${pointer === '' ? '' : ` ${pointer}`}:`, 'dim'],
        [reason, null],
      ],
      2,
    );
  });
  page.list('Notes', notes, MOST_ROWS, ({ path, text }) => {
    page.write(
      2,
      [
        [path === null ? '' : `${path}:`, 'dim'],
        [text, null],
      ],
      2,
    );
  });
  if (quiet.length === 0) return;
  page.gap();
  page.write(0, [[`Nothing to report in ${listed(quiet, 'and', MOST_ASIDES)}.`, 'dim']]);
}

/** For a terminal or the runner's log. The verdict comes last, where the eye is when the output ends. */
export function renderText(report: Report, options: TextOptions): string {
  const page = new Page(options);
  const outline = outlineOf(report);
  const rules = tallyRules(report);
  const diagnostics = (heading: string, group: 'blocking' | 'introduced' | 'inherited', most: number): void =>
    page.list(heading, outline[group], most, (diagnostic) => writeDiagnostic(page, diagnostic), totalOf(rules, group));

  diagnostics('Blocking', 'blocking', MOST_DIAGNOSTICS);
  diagnostics('Not blocking', 'introduced', MOST_DIAGNOSTICS);
  writeChanges(page, outline);
  diagnostics('Inherited from the base', 'inherited', MOST_ASIDES);
  writeAsides(page, outline);

  page.gap();
  const example = outline.blocking[0] ?? outline.introduced[0] ?? outline.inherited[0];
  if (example) page.write(0, [[`For a rule's reason and remedy: \`evidence-check explain ${example.rule}\``, 'dim']]);
  const verdict: Run = report.conclusion === 'failure' ? ['Failed:', 'red'] : ['Passed:', 'green'];
  page.write(0, [verdict, [renderTitle(report), 'bold']]);
  return page.toString();
}
