import type { Change, Cited, Diagnostic, Report, Statement } from '../model/report.js';
import { withLines } from '../text/paths.js';
import { capitalised, listed } from '../text/phrases.js';
import { clipped } from '../text/plain.js';
import { readableDifferences } from './differences.js';
import { type ChangeEntry, type DiagnosticEntry, type Entry, locationOfChange, placesOf } from './entries.js';
import { goneRow } from './gone.js';
import { fileLink, markdownCode, markdownFence, markdownSentence, markdownText } from './markdown-text.js';
import { type CommandPhrase, nextStep } from './next-steps.js';
import { changeLabel, itemName } from './nouns.js';
import {
  decisionSentence,
  findingName,
  INHERITED_BLOCKER,
  isClearedByModel,
  isNamedByAnyField,
  isNamedByField,
  MAX_PAIR_ON_A_LINE,
  MAX_STATEMENT,
  moreFields,
  rationaleOf,
  sharedStatements,
  splitEdit,
  statementsToShow,
} from './wording.js';

interface Location {
  path: string;
  line?: number | null;
  lastLine?: number;
  atBase?: boolean;
}

export interface RowOptions {
  links?: { repositoryUrl: string };
  /** Show `/evidence` comments in place of shell commands, because the Action or the bot will run them. */
  commands?: boolean;
}

const MAX_NAME = 160;
const MAX_FIELDS = 10;
const MAX_FIELDS_IN_TABLE = 4;
const MAX_VALUE_IN_TABLE = 100;

export const CHANGE_COLUMNS = '| Change | Item | Details |\n|:--|:--|:--|\n';

const locationOf = ({ path, start_line, end_line }: Cited): Location => ({
  path,
  line: start_line,
  lastLine: end_line,
});
const shownValue = (value: string | null): string => (value === null ? '_none_' : markdownText(value));
const bold = (text: string): string => `**${markdownText(clipped(text, MAX_STATEMENT)) || '(no text)'}**`;
const listItem = (lines: readonly (string | false | undefined)[]): string =>
  `- ${lines.filter(Boolean).join('  \n  ')}\n`;

/**
 * An identity helps to tell items with the same name apart, unless it repeats the name or is built from other items'
 * identities, in which case it has spaces.
 */
function isWorthShowing(identity: string | null, name: string): identity is string {
  return identity !== null && !identity.includes(' ') && !identity.endsWith(`:${name}`) && identity !== name;
}

function statementLines({ kind, text, before }: Statement): string[] {
  const line = `${bold(text)} (${markdownText(kind)})`;
  return before === undefined
    ? [line]
    : [`_Before:_ ${markdownText(clipped(before, MAX_STATEMENT))}`, `_After:_ ${line}`];
}

function fieldLines(change: Change): string[] {
  const { first, more } = readableDifferences(change, MAX_FIELDS, MAX_STATEMENT);
  const lines = first.flatMap(({ field, values }) => {
    if (!values) return [`${markdownCode(field)} differs`];
    const [before, after] = values.map(shownValue);
    const isName = isNamedByField(change, field);
    if (!isName && values.join('').length <= MAX_PAIR_ON_A_LINE)
      return [`${markdownCode(field)}: ${before} → ${after}`];
    return [...(isName ? [] : [markdownCode(field)]), `_Before:_ ${before}`, `_After:_ ${after}`];
  });
  return [...lines, ...moreFields(more)];
}

/** Writes the rows of a summary, with links to lines when the repository and the commit are known. */
export class MarkdownRows {
  private readonly deleted: ReadonlySet<string>;

  constructor(
    private readonly report: Report,
    private readonly options: RowOptions,
    private readonly showsEdit: (diagnostic: Diagnostic) => boolean = () => true,
  ) {
    this.deleted = new Set(report.documents.filter(({ status }) => status === 'deleted').map(({ path }) => path));
  }

  private link(label: string, { path, line, lastLine, atBase = this.deleted.has(path) }: Location): string | null {
    const commit = atBase ? this.report.base : this.report.head;
    const repositoryUrl = this.options.links?.repositoryUrl;
    if (repositoryUrl === undefined || commit === null) return null;
    return `[${label}](${repositoryUrl.replace(/\/$/, '')}/blob/${commit}/${fileLink(path, line, lastLine)})`;
  }

  place(place: Location): string {
    const { path, line, lastLine } = place;
    const label = markdownCode(withLines(path, line ? { start: line, end: Math.max(line, lastLine ?? line) } : null));
    return this.link(label, place) ?? label;
  }

  /** "run `evidence-check accept limit`", or the comment that does the same. */
  readonly command: CommandPhrase = (args, where) =>
    this.options.commands && !where
      ? `comment ${markdownCode(`/evidence ${args}`)}`
      : `run ${markdownCode(`evidence-check ${args}`)}`;

  /** An item of a list. */
  entry(entry: Entry): string {
    if ('diagnostic' in entry && entry.diagnostic.gone && entry.alike)
      return goneRow(entry.diagnostic, entry.alike, (at) => this.place(at));
    return 'diagnostic' in entry ? this.diagnostic(entry) : this.change(entry);
  }

  /** The statement or finding comes first. The rule and the document come last, in small print. */
  private diagnostic({ diagnostic, change, alike = [] }: DiagnosticEntry): string {
    const { message, detail = message, finding, decision } = diagnostic;
    const places = placesOf(diagnostic).map((one) => this.place(locationOf(one)));
    const where = listed(places) || (finding?.place && markdownCode(finding.place));
    if (decision && isClearedByModel(diagnostic)) {
      const statements = statementsToShow(diagnostic).map(({ text }) => bold(text));
      return `- ${[...statements, markdownText(decisionSentence(decision)), where].filter(Boolean).join(' ')}\n`;
    }
    const above = [
      change?.headline && bold(change.headline),
      finding && [bold(findingName(finding)), where].filter(Boolean).join(' at '),
      markdownText(rationaleOf(finding)),
      ...sharedStatements([diagnostic, ...alike]).flatMap(statementLines),
      [!finding && where, markdownSentence(detail)].filter(Boolean).join(': '),
    ];
    const below = [
      ...(change ? fieldLines(change) : []),
      decision && markdownText(decisionSentence(decision)),
      nextStep(diagnostic, this.command, alike),
      `<sub>${this.source(diagnostic)}</sub>`,
    ];
    const edit = this.showsEdit(diagnostic) ? this.edit(diagnostic) : '';
    return edit === '' ? listItem([...above, ...below]) : `${listItem(above)}${edit}  ${listItem(below).slice(2)}`;
  }

  /** A block inside a list item; empty when there is no edit. */
  edit({ edit, cited }: Diagnostic): string {
    if (edit === undefined) return '';
    const { lines, rest } = splitEdit(edit);
    const more = rest ? [(cited && this.link(markdownText(rest), locationOf(cited))) ?? markdownText(rest), ''] : [];
    return ['', ...markdownFence(lines, 'diff'), '', ...more].map((line) => `${line && `  ${line}`}\n`).join('');
  }

  private source({ level, rule, path, line, blocking, origin, finding, identity }: Diagnostic): string {
    const words = [
      `${capitalised(level)} ${markdownCode(rule)}`,
      finding && identity && `for ${markdownCode(identity)}`,
      path !== null && `in ${this.place({ path, line })}`,
      blocking && origin === 'inherited' && INHERITED_BLOCKER,
    ];
    return words.filter(Boolean).join(' ');
  }

  private change(entry: ChangeEntry): string {
    const { change } = entry;
    const { finding, headline, note } = change;
    const name = isNamedByAnyField(change) ? '' : `: ${clipped(itemName(change), MAX_STATEMENT)}`;
    const place = locationOfChange(entry);
    return listItem([
      `${bold(`${headline ?? changeLabel(change)}${name}`)}${finding?.place ? ` at ${markdownCode(finding.place)}` : ''}`,
      markdownText(rationaleOf(finding)),
      note && markdownText(capitalised(note)),
      ...fieldLines(change),
      `<sub>${place.atBase ? 'Was in' : 'In'} ${this.place(place)}</sub>`,
    ]);
  }

  /** A sentence about the run, about a document, or about a part of one. */
  remark(sentence: string, path: string | null, pointer = ''): string {
    const about =
      path === null ? '' : `${this.place({ path })}${pointer === '' ? '' : ` at ${markdownCode(pointer)}`}: `;
    return `- ${about}${markdownSentence(sentence)}`;
  }

  /** One row under `CHANGE_COLUMNS`. */
  tableRow(entry: ChangeEntry, nameDocument: boolean): string {
    const { change, document } = entry;
    const { note, identity, name, finding } = change;
    const { first, more } = readableDifferences(change, MAX_FIELDS_IN_TABLE, MAX_VALUE_IN_TABLE);
    const details = [
      ...(nameDocument ? [`In ${markdownCode(document.path)}`] : []),
      ...(finding?.place ? [`At ${markdownCode(finding.place)}`] : []),
      ...(note ? [markdownText(capitalised(note))] : []),
      ...first.map(({ field, values }) =>
        values ? `${markdownCode(field)}: ${values.map(shownValue).join(' → ')}` : `${markdownCode(field)} differs`,
      ),
      ...moreFields(more),
      ...(first.length === 0 && isWorthShowing(identity, name)
        ? [markdownCode(clipped(identity, MAX_VALUE_IN_TABLE))]
        : []),
    ];
    const place = locationOfChange(entry);
    const label = markdownText(clipped(itemName(change), MAX_NAME));
    const line = place.line === null ? '' : ` (${place.atBase ? 'was at ' : ''}line ${place.line})`;
    return `| ${markdownText(changeLabel(change))} | ${this.link(label, place) ?? label + line} | ${details.join('<br>')} |`;
  }
}
