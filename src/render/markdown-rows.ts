import type { Diagnostic, Report } from '../model/report.js';
import { counted } from '../text/phrases.js';
import { clipped } from '../text/plain.js';
import { encodePath } from '../text/uri.js';
import { differencesOf } from './differences.js';
import { markdownCode, markdownSentence, markdownText } from './markdown-text.js';
import { capitalised, kindWordOf, nameOf, nounsOf } from './nouns.js';
import { type DocumentChange, placeOf } from './outline.js';

interface Place {
  path: string;
  line?: number | null;
  lastLine?: number;
  atBase?: boolean;
}

const LONGEST_NAME = 160;
const NO_VALUE = '_none_';

export const CHANGE_COLUMNS = '| Change | Item | Details |\n|:--|:--|:--|\n';
export const FIELD_COLUMNS = '| Item | Field | Before | After |\n|:--|:--|:--|:--|\n';

const cellOf = (value: string | null): string => (value === null ? NO_VALUE : markdownText(value));

/** Two items may share a name. An identity in several words is made of other items', which the name already gives. */
function tellsApart(identity: string | null, name: string): identity is string {
  return identity !== null && !identity.includes(' ') && !identity.endsWith(`:${name}`) && identity !== name;
}

/** Writes the rows of a summary, with links to lines when the repository and the commit are known. */
export class Rows {
  /** A list of changes that is not under a document's heading must then name the documents. */
  readonly severalChanged: boolean;
  private readonly deleted: ReadonlySet<string>;

  constructor(
    private readonly report: Report,
    private readonly repositoryUrl: string | undefined,
  ) {
    this.severalChanged = report.documents.filter(({ changes }) => changes.length > 0).length > 1;
    this.deleted = new Set(report.documents.filter(({ status }) => status === 'deleted').map(({ path }) => path));
  }

  private link(label: string, { path, line, lastLine, atBase = this.deleted.has(path) }: Place): string | null {
    const commit = atBase ? this.report.base : this.report.head;
    if (this.repositoryUrl === undefined || commit === null) return null;
    // GitHub shows these as pages or grids, where a line cannot be linked to.
    const view = line && /\.(?:md|markdown|mdx|rst|adoc|csv|tsv|ipynb)$/i.test(path) ? '?plain=1' : '';
    const lines = line ? `#L${line}${lastLine && lastLine > line ? `-L${lastLine}` : ''}` : '';
    return `[${label}](${this.repositoryUrl.replace(/\/$/, '')}/blob/${commit}/${encodePath(path)}${view}${lines})`;
  }

  place(place: Place): string {
    const { path, line, lastLine } = place;
    const label = markdownCode(line ? `${path}:${line}${lastLine && lastLine > line ? `-${lastLine}` : ''}` : path);
    return this.link(label, place) ?? label;
  }

  diagnostic({ level, rule, path, line, cited, message, blocking, origin }: Diagnostic): string {
    const parts = [
      `**${capitalised(level)}** ${markdownCode(rule)}`,
      path !== null && `in ${this.place({ path, line })}`,
      cited && `about ${this.place({ path: cited.path, line: cited.start_line, lastLine: cited.end_line })}`,
      blocking && origin === 'inherited' && '(inherited, in a document that this change edits)',
    ];
    return `- ${parts.filter(Boolean).join(' ')}  \n  ${markdownSentence(message)}`;
  }

  /** A sentence about the run, about a document, or about a part of one. */
  remark(sentence: string, path: string | null, pointer = ''): string {
    const about =
      path === null ? '' : `${this.place({ path })}${pointer === '' ? '' : ` at ${markdownCode(pointer)}`}: `;
    return `- ${about}${markdownSentence(sentence)}`;
  }

  private item(entry: DocumentChange): string {
    const place = placeOf(entry);
    const name = markdownText(clipped(nameOf(entry.change), LONGEST_NAME));
    const line = place.line === null ? '' : ` (${place.atBase ? 'was at ' : ''}line ${place.line})`;
    return this.link(name, place) ?? `${name}${line}`;
  }

  private kind({ change }: DocumentChange): string {
    return markdownText(`${capitalised(kindWordOf(change))} ${nounsOf(change.collection)[0]}`);
  }

  /** One row under `CHANGE_COLUMNS`. */
  change(entry: DocumentChange, nameDocument: boolean): string {
    const { note, identity, name } = entry.change;
    const { first, more } = differencesOf(entry.change, 4, 100);
    const details = [
      ...(nameDocument ? [`In ${markdownCode(entry.document.path)}`] : []),
      ...(note === undefined ? [] : [markdownText(capitalised(note))]),
      ...first.map(({ field, values }) =>
        values ? `${markdownCode(field)}: ${values.map(cellOf).join(' → ')}` : `${markdownCode(field)} differs`,
      ),
      ...(more > 0 ? [`… and ${counted(more, 'more field')}`] : []),
      ...(first.length === 0 && tellsApart(identity, name) ? [markdownCode(clipped(identity, 100))] : []),
    ];
    return `| ${this.kind(entry)} | ${this.item(entry)} | ${details.join('<br>')} |`;
  }

  /** A row for each field, under `FIELD_COLUMNS`. */
  fields(entry: DocumentChange): string {
    const { note } = entry.change;
    const { first, more } = differencesOf(entry.change, 10, 300);
    const cells = first.map(({ field, values }) => {
      return `${markdownCode(field)} | ${values ? values.map(cellOf).join(' | ') : '_not shown_ | _not shown_'}`;
    });
    if (more > 0) cells.push(`… and ${counted(more, 'more field')} | |`);
    if (cells.length === 0) cells.push('| |');
    const where = this.severalChanged ? ` in ${markdownCode(entry.document.path)}` : '';
    const item = `${this.item(entry)}<br>${this.kind(entry)}${where}${note === undefined ? '' : `: ${markdownText(note)}`}`;
    return cells.map((cell, index) => `| ${index === 0 ? item : ''} | ${cell} |`).join('\n');
  }
}
