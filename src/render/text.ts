import picocolors from 'picocolors';
import type { ChangeKind, Diagnostic, Level, Report } from '../model/report.js';
import { counted, grouped, listed } from '../text/phrases.js';
import { differencesOf } from './differences.js';
import { KIND_WORDS, nameOf, nounsOf } from './nouns.js';
import { type DocumentChange, type Outline, outlineOf, placeOf } from './outline.js';
import { defuseCommands, plainText } from './plain.js';
import { tallyRules, totalOf } from './tally.js';
import { renderTitle } from './title.js';
import { wrap } from './wrap.js';

export interface TextOptions {
  colour: boolean;
  /** The terminal's width; null leaves lines unwrapped. */
  columns: number | null;
}

type Tint = 'red' | 'yellow' | 'cyan' | 'green' | 'dim' | 'bold' | null;

/** Words of one colour. */
type Run = readonly [text: string, tint: Tint];

const MOST_DIAGNOSTICS = 100;
const MOST_CHANGES = 50;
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

/** Collects lines. All text passes through here, so none reaches the terminal unwashed. */
class Page {
  private readonly lines: string[] = [];
  private readonly colours: ReturnType<typeof picocolors.createColors>;

  constructor(private readonly options: TextOptions) {
    this.colours = picocolors.createColors(options.colour);
  }

  /** Runs share a line while they fit. Lines after the first are indented by `hang` more. */
  write(indent: number, runs: readonly Run[], hang = 0): void {
    const plain = runs.map(([text, tint]): Run => [plainText(text).trim(), tint]).filter(([text]) => text !== '');
    const whole = plain.map(([text]) => text).join(' ');
    const { columns } = this.options;
    let done = 0;
    for (const line of wrap(whole, columns === null ? null : columns - indent - hang)) {
      const start = whole.indexOf(line, done);
      const margin = ' '.repeat(done === 0 ? indent : indent + hang);
      done = start + line.length;
      this.lines.push(margin + this.painted(plain, start, done));
    }
  }

  private painted(runs: readonly Run[], start: number, end: number): string {
    const parts: string[] = [];
    let offset = 0;
    for (const [text, tint] of runs) {
      const part = defuseCommands(text.slice(Math.max(start - offset, 0), Math.max(end - offset, 0)));
      if (part !== '') parts.push(tint === null ? part : this.colours[tint](part));
      offset += text.length + 1;
    }
    return parts.join(' ');
  }

  gap(): void {
    if (this.lines.length > 0 && this.lines.at(-1) !== '') this.lines.push('');
  }

  /** Writes nothing for an empty list. `total` counts the items that the report does not list, too. */
  list<T>(heading: string, items: readonly T[], most: number, write: (item: T) => void, total = items.length): void {
    if (items.length === 0) return;
    this.gap();
    this.write(0, [[`${heading} (${grouped(total)})`, 'bold']]);
    for (const item of items.slice(0, most)) write(item);
    if (items.length > most) {
      this.write(2, [[`… and ${grouped(items.length - most)} more; \`--format json\` lists them.`, 'dim']]);
    }
  }

  toString(): string {
    return `${this.lines.join('\n')}\n`;
  }
}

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
  page.list('Not checked', unchecked, MOST_CHANGES, ({ path, pointer, reason }) => {
    page.write(
      2,
      [
        [`${path}${pointer === '' ? '' : ` ${pointer}`}:`, 'dim'],
        [reason, null],
      ],
      2,
    );
  });
  page.list('Notes', notes, MOST_CHANGES, ({ path, text }) => {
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
  page.list('Key changes', outline.leading, MOST_CHANGES, (entry) => writeChange(page, entry));
  for (const { document, changes } of outline.changed) {
    page.list(`Changes in ${document.path}`, changes, MOST_CHANGES, (change) =>
      writeChange(page, { document, change }),
    );
  }
  diagnostics('Inherited from the base', 'inherited', MOST_ASIDES);
  writeAsides(page, outline);

  page.gap();
  const example = outline.blocking[0] ?? outline.introduced[0] ?? outline.inherited[0];
  if (example) page.write(0, [[`For a rule's reason and remedy: \`evidence-check explain ${example.rule}\``, 'dim']]);
  const verdict: Run = report.conclusion === 'failure' ? ['Failed:', 'red'] : ['Passed:', 'green'];
  page.write(0, [verdict, [renderTitle(report), 'bold']]);
  return page.toString();
}
