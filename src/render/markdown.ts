import type { Diagnostic, Report } from '../model/report.js';
import { counted, grouped, listed } from '../text/phrases.js';
import { clipped } from '../text/plain.js';
import { folded, headed, type List, paragraph } from './markdown-blocks.js';
import { changeBlocks, changeList } from './markdown-changes.js';
import { type Block, fitBlocks } from './markdown-fit.js';
import { Rows } from './markdown-rows.js';
import { markdownCode, markdownSentence, markdownText } from './markdown-text.js';
import { renderGraph } from './mermaid.js';
import { type Outline, outlineOf } from './outline.js';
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
  /** The host carries out `/evidence accept` comments, so the page shows those and not shell commands. */
  commands?: boolean;
}

const SHOWN_BLOCKERS = 10;
const SHOWN_DIAGNOSTICS = 3;
const SHOWN_NOTES = 5;
const SHOWN_QUIET = 3;
const LONGEST_REASON = 4000;

const quoted = (notice: string): string => `> ${markdownSentence(notice)}`;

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
    ...notices.map(quoted),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function diagnosticList(items: readonly Diagnostic[], rows: Rows, noun: string): List<Diagnostic> {
  return { items, row: (item) => rows.diagnostic(item), noun };
}

function quietLine(paths: readonly string[], rows: Rows): string | null {
  const names = paths.map((path, index) => (index < SHOWN_QUIET ? rows.place({ path }) : path));
  return paths.length === 0 ? null : `Nothing to report in ${listed(names, 'and', SHOWN_QUIET)}.`;
}

/** What a reviewer need not read, counted and folded. */
function asideBlocks(outline: Outline, inherited: number, rows: Rows): Block[] {
  const { reworded, untracked, unchecked } = outline;
  return [
    folded(`${counted(reworded.length, 'change')} of wording only`, changeList(reworded, rows, 'wording change')),
    folded(
      `${counted(untracked.length, 'untracked item')}, with no identity to compare by`,
      changeList(untracked, rows, 'untracked item'),
    ),
    folded(
      `${counted(inherited, 'problem')} inherited from the base`,
      diagnosticList(outline.inherited, rows, 'inherited problem'),
    ),
    folded(`${counted(unchecked.length, 'item')} not checked`, {
      items: unchecked,
      row: ({ path, pointer, reason }) => rows.remark(reason, path, pointer),
      noun: 'unchecked item',
    }),
  ];
}

function blocksOf(report: Report, rows: Rows, graph: string | null): Block[] {
  const outline = outlineOf(report);
  const rules = tallyRules(report);
  const blockers = diagnosticList(outline.blocking, rows, 'blocking problem');
  const others = diagnosticList(outline.introduced, rows, 'non-blocking problem');
  return [
    ...headed(`Blocking (${grouped(totalOf(rules, 'blocking'))})`, blockers, SHOWN_BLOCKERS, 'blocking'),
    ...headed(`Not blocking (${grouped(totalOf(rules, 'introduced'))})`, others, SHOWN_DIAGNOSTICS),
    ...changeBlocks(outline, rows),
    paragraph(graph, 'graph'),
    ...asideBlocks(outline, totalOf(rules, 'inherited'), rows),
    ...headed(
      'Notes',
      { items: outline.notes, row: ({ path, text }) => rows.remark(text, path), noun: 'note' },
      SHOWN_NOTES,
    ),
    paragraph(quietLine(outline.quiet, rows), 'overview'),
  ];
}

/** The summary of a check run, a job or a comment, in GitHub's Markdown. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { links, maxBytes = Infinity, graph = false, notices = [] } = options;
  const { whereTheRestIs = 'For the whole report, run `evidence-check check --format json`.' } = options;
  const blocks = blocksOf(report, new Rows(report, links?.repositoryUrl), graph ? renderGraph(report) : null);
  return fitBlocks(openingOf(report, notices), blocks, maxBytes, markdownSentence(whereTheRestIs));
}

/** The summary of a run that could not finish. */
export function renderFailure(reason: string, notices: readonly string[] = []): string {
  const paragraphs = [
    '## Evidence Check could not finish',
    markdownSentence(clipped(reason, LONGEST_REASON)),
    'The check fails because it has no result, not because of a fault that it found in a document.',
    ...notices.map(quoted),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
