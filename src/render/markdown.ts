import type { Report } from '../model/report.js';
import { counted, grouped, listed } from '../text/phrases.js';
import { type Block, fitBlocks } from './markdown-fit.js';
import { CHANGE_COLUMNS, FIELD_COLUMNS, Rows } from './markdown-rows.js';
import { markdownCode, markdownSentence, markdownText } from './markdown-text.js';
import { renderGraph } from './mermaid.js';
import { type Outline, outlineOf } from './outline.js';
import { clipped } from './plain.js';
import { tallyRules, totalOf } from './tally.js';
import { renderTitle } from './title.js';

export interface MarkdownOptions {
  links?: { repositoryUrl: string };
  /** In UTF-8. */
  maxBytes?: number;
  graph?: boolean;
  /** A plain sentence that follows the count of what was left out. */
  whereTheRestIs?: string;
  /** The publisher's own plain sentences, shown near the top. */
  notices?: string[];
}

/** Items to list, and how. */
interface List<T> {
  items: readonly T[];
  row(item: T): string;
  noun: string;
  columns?: string;
}

const SHOWN_DIAGNOSTICS = 5;
const SHOWN_CHANGES = 10;
const SHOWN_NOTES = 5;
const SHOWN_QUIET = 5;
const LONGEST_REASON = 4000;

function block<T>({ items, row, noun, columns = '' }: List<T>, start: string, end: string, need: Block['need']): Block {
  return { start: start + columns, end, count: items.length, row: (index) => row(items[index] as T), noun, need };
}

/** `label` is HTML, so it holds no text from a document. */
function folded<T>(label: string, list: List<T>, need: Block['need'] = 'folded'): Block {
  return block(list, `<details><summary>${label}</summary>\n\n`, '\n</details>\n', need);
}

/** The first items under the heading, and the rest in a fold, which is never made for one or two. */
function headed<T>(heading: string, list: List<T>, most: number, need: Block['need'] = 'shown'): Block[] {
  const cut = list.items.length > most + 2 ? most : list.items.length;
  const rest = list.items.slice(cut);
  return [
    block({ ...list, items: list.items.slice(0, cut) }, `### ${heading}\n\n`, '', need),
    folded(counted(rest.length, `more ${list.noun}`), { ...list, items: rest }, need === 'blocking' ? need : 'folded'),
  ];
}

function paragraph(markdown: string | null, noun: string): Block {
  return block({ items: markdown === null ? [] : [markdown], row: (text) => text, noun }, '', '', 'shown');
}

function openingOf(report: Report, notices: readonly string[]): string {
  const { conclusion, counts, base, head } = report;
  const verdict =
    conclusion === 'failure' ? `failed: ${counted(counts.blocking, 'blocking problem')}` : 'found nothing that blocks';
  const documents = counted(report.documents.filter(({ status }) => status !== 'skipped').length, 'document');
  const commit = (id: string): string => markdownCode(id.slice(0, 7));
  const scope = [
    report.mode === 'audit' ? `Audit of ${documents}` : documents,
    head !== null && `at ${commit(head)}`,
    base !== null && report.mode !== 'audit' && `against ${commit(base)}`,
  ];
  const paragraphs = [
    `## ${markdownText(renderTitle(report))}`,
    `**Evidence Check ${verdict}.** ${scope.filter(Boolean).join(' ')}.`,
    ...notices.map((notice) => `> ${markdownSentence(notice)}`),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function changeBlocks({ leading, changed }: Outline, rows: Rows): Block[] {
  const key = { items: leading, row: rows.fields.bind(rows), noun: 'key change', columns: FIELD_COLUMNS };
  return [
    ...headed(`Key changes (${grouped(leading.length)})`, key, SHOWN_DIAGNOSTICS),
    ...changed.flatMap(({ document, changes }) =>
      headed(
        `Changes in ${rows.place({ path: document.path })} (${grouped(changes.length)})`,
        { items: changes, row: (change) => rows.change({ document, change }), noun: 'change', columns: CHANGE_COLUMNS },
        SHOWN_CHANGES,
      ),
    ),
  ];
}

function quietLine(paths: readonly string[], rows: Rows): string | null {
  const names = paths.map((path, index) => (index < SHOWN_QUIET ? rows.place({ path }) : path));
  return paths.length === 0 ? null : `Nothing to report in ${listed(names, 'and', SHOWN_QUIET)}.`;
}

function blocksOf(report: Report, rows: Rows, graph: string | null): Block[] {
  const outline = outlineOf(report);
  const { reworded, untracked, unchecked, notes, quiet } = outline;
  const rules = tallyRules(report);
  const diagnostics = { row: rows.diagnostic.bind(rows) };
  const changes = { row: rows.change.bind(rows), columns: CHANGE_COLUMNS };
  return [
    ...headed(
      `Blocking (${grouped(totalOf(rules, 'blocking'))})`,
      { ...diagnostics, items: outline.blocking, noun: 'blocking problem' },
      SHOWN_CHANGES,
      'blocking',
    ),
    ...headed(
      `Not blocking (${grouped(totalOf(rules, 'introduced'))})`,
      { ...diagnostics, items: outline.introduced, noun: 'diagnostic' },
      SHOWN_DIAGNOSTICS,
    ),
    ...changeBlocks(outline, rows),
    paragraph(graph, 'graph'),
    folded(`${counted(reworded.length, 'change')} of wording only`, {
      ...changes,
      items: reworded,
      noun: 'wording change',
    }),
    folded(`${counted(untracked.length, 'untracked item')}, with no identity to compare by`, {
      ...changes,
      items: untracked,
      noun: 'untracked item',
    }),
    folded(`${counted(totalOf(rules, 'inherited'), 'problem')} inherited from the base`, {
      ...diagnostics,
      items: outline.inherited,
      noun: 'inherited problem',
    }),
    folded(`${counted(unchecked.length, 'item')} not checked`, {
      items: unchecked,
      row: ({ path, pointer, reason }) =>
        `- ${rows.place({ path })}${pointer === '' ? '' : ` at ${markdownCode(pointer)}`}: ${markdownSentence(reason)}`,
      noun: 'unchecked item',
    }),
    ...headed(
      'Notes',
      {
        items: notes,
        row: ({ path, text }) => `- ${path === null ? '' : `${rows.place({ path })}: `}${markdownSentence(text)}`,
        noun: 'note',
      },
      SHOWN_NOTES,
    ),
    paragraph(quietLine(quiet, rows), 'list of quiet documents'),
  ];
}

/** The summary of a check run, a job or a comment, in GitHub's Markdown. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { links, maxBytes = Infinity, graph = false, notices = [] } = options;
  const { whereTheRestIs = 'Run `evidence-check check --format json` for the full report.' } = options;
  const blocks = blocksOf(report, new Rows(report, links?.repositoryUrl), graph ? renderGraph(report) : null);
  return fitBlocks(openingOf(report, notices), blocks, maxBytes, markdownSentence(whereTheRestIs));
}

/** The summary of a run that could not finish. */
export function renderFailure(reason: string): string {
  const paragraphs = [
    '## Evidence Check could not finish',
    markdownSentence(clipped(reason, LONGEST_REASON)),
    'The check fails because it has no result, not because of a fault that it found in a document.',
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
