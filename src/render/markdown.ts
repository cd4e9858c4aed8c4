import { type Diagnostic, type Report, severityRank } from '../model/report.js';
import { counted, grouped, listed } from '../text/phrases.js';
import { clipped } from '../text/plain.js';
import { byCause, diagnosticsOf, type Entry, rankOf } from './entries.js';
import { folded, headed, type List, paragraph } from './markdown-blocks.js';
import { changeBlocks, changeTable } from './markdown-changes.js';
import { type Block, fitBlocks } from './markdown-fit.js';
import { MarkdownRows, type RowOptions } from './markdown-rows.js';
import { markdownCode, markdownSentence, markdownText } from './markdown-text.js';
import { renderGraph } from './mermaid.js';
import { dismissHint, doubtsHint } from './next-steps.js';
import type { Note } from './notes.js';
import { harmlessByRule, needsReading, type Outline, outlineOf, type Section } from './outline.js';
import { renderTitle } from './title.js';
import { HEADINGS, isClearedByModel } from './wording.js';

interface MarkdownOptions extends RowOptions {
  /** In UTF-8. */
  maxBytes?: number;
  graph?: boolean;
  /** A plain sentence that follows the count of what was left out. */
  whereTheRestIs?: string;
  /** Plain sentences about publishing, such as a missing permission. They are shown near the top. */
  notices?: string[];
}

const MAX_UNFOLDED_BLOCKERS = 25;
const MAX_UNFOLDED_PROBLEMS = 10;
const MAX_UNFOLDED_NOTES = 5;
const MAX_NAMED_DOCUMENTS = 3;
const MAX_REASON = 4000;

const quoted = (notice: string): string => `> ${markdownSentence(notice)}`;

function scopeOf({ documents, quiet_documents, mode, base, head }: Report): string {
  const count = counted(quiet_documents ?? documents.filter(({ status }) => status !== 'skipped').length, 'document');
  const commit = (id: string): string => markdownCode(id.slice(0, 7));
  const words = [
    mode === 'audit' ? `Audit of ${count}` : count,
    head !== null && `at ${commit(head)}`,
    base !== null && mode !== 'audit' && `against ${commit(base)}`,
  ];
  return `${words.filter(Boolean).join(' ')}.`;
}

/** The title and the verdict. They make one line when nothing needs reading. */
function openingOf(report: Report, outline: Outline): string {
  const title = markdownText(renderTitle(report, outline));
  if (!needsReading(outline)) return `**Evidence Check: ${title}.** ${scopeOf(report)}`;
  const blockers = counted(report.counts.blocking, 'blocking problem');
  const verdict = report.conclusion === 'failure' ? `failed: ${blockers}` : 'found nothing that blocks';
  return `## ${title}\n\n**Evidence Check ${verdict}.** ${scopeOf(report)}`;
}

function entryList({ entries }: Section, rows: MarkdownRows, noun: string): List<Entry> {
  return { items: byCause(entries), row: (entry) => rows.entry(entry), noun };
}

/** The sections at the top. Only long lists of problems and findings are partly folded. */
function leadingBlocks({ mode }: Report, outline: Outline, rows: MarkdownRows): Block[] {
  const section = (
    name: keyof typeof HEADINGS,
    noun: string,
    priority: Block['priority'],
    most = Infinity,
  ): Block[] => {
    // A high or critical finding is never folded.
    const severe = outline[name].entries.findLastIndex((entry) => rankOf(entry) < severityRank()) + 1;
    const heading = `${HEADINGS[name]} (${grouped(outline[name].total)})`;
    return headed(heading, entryList(outline[name], rows, noun), Math.max(most, severe), priority);
  };
  return [
    ...section('blocking', 'blocking problem', 'blocking', MAX_UNFOLDED_BLOCKERS),
    ...section('doubts', 'stale citation', 'leading'),
    paragraph(doubtsHint(outline, mode, rows.command), 'hint'),
    ...section('decisions', 'decision', 'leading'),
    ...section('detected', 'finding', 'leading', MAX_UNFOLDED_PROBLEMS),
    paragraph(dismissHint(outline, rows.command), 'hint'),
    ...section('problems', 'non-blocking problem', 'shown', MAX_UNFOLDED_PROBLEMS),
  ];
}

/** What a reviewer need not read, counted and folded. */
function foldedBlocks(outline: Outline, rows: MarkdownRows): Block[] {
  const { reworded, untracked, inherited, unchecked } = outline;
  return [
    ...harmlessByRule(outline).map((section) => folded(section.label, entryList(section, rows, 'notice'))),
    folded(`${counted(reworded.total, 'change')} of wording only`, entryList(reworded, rows, 'wording change')),
    folded(
      `${counted(untracked.total, 'untracked item')}, with no identity to compare by`,
      changeTable(untracked.entries, rows, 'untracked item', true),
    ),
    folded(
      `${counted(inherited.total, 'problem')} inherited from the base`,
      entryList(inherited, rows, 'inherited problem'),
    ),
    folded(`${counted(unchecked.length, 'item')} not checked`, {
      items: unchecked,
      row: ({ path, pointer, reason }) => rows.remark(reason, path, pointer),
      noun: 'unchecked item',
    }),
  ];
}

/** Notes on the run and on refused documents are shown. Other notes are folded. */
function noteBlocks(report: Report, outline: Outline, rows: MarkdownRows): Block[] {
  const refused = new Set(report.documents.flatMap(({ path, status }) => (status === 'refused' ? path : [])));
  const isShown = ({ path }: Note): boolean => path === null || refused.has(path);
  const list = (items: Note[]): List<Note> => ({
    items,
    row: ({ path, text }) => rows.remark(text, path),
    noun: 'note',
  });
  const others = outline.notes.filter((note) => !isShown(note));
  const names = outline.quiet.map((path, index) => (index < MAX_NAMED_DOCUMENTS ? rows.place({ path }) : path));
  const quiet = `Nothing to report in ${listed(names, 'and', MAX_NAMED_DOCUMENTS)}.`;
  return [
    folded(counted(others.length, 'note'), list(others)),
    ...headed('Notes', list(outline.notes.filter(isShown)), MAX_UNFOLDED_NOTES, 'shown'),
    paragraph(names.length > 0 && needsReading(outline) ? quiet : null, 'overview'),
  ];
}

/** The summary of a check run, a job or a comment, in GitHub's Markdown. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = Infinity, graph = false, notices = [] } = options;
  const { whereTheRestIs = 'For the whole report, run `evidence-check check --format json`.' } = options;
  const outline = outlineOf(report);
  const opening = `${[openingOf(report, outline), ...notices.map(quoted)].join('\n\n')}\n`;
  const blocksOf = (rows: MarkdownRows): Block[] => [
    ...leadingBlocks(report, outline, rows),
    ...changeBlocks(outline.changed, rows),
    paragraph(graph ? renderGraph(report) : null, 'graph'),
    ...foldedBlocks(outline, rows),
    ...noteBlocks(report, outline, rows),
  ];
  const page = (shown: ReadonlySet<Diagnostic>, room: number, start = opening): string => {
    const rows = new MarkdownRows(report, options, (diagnostic) => shown.has(diagnostic));
    return fitBlocks(start, blocksOf(rows), room, markdownSentence(whereTheRestIs));
  };
  const edited = withEdits(outline);
  const whole = page(new Set(edited), edited.length > 0 ? Infinity : maxBytes);
  if (Buffer.byteLength(whole) <= maxBytes) return whole;

  // Edits get only the room that everything else leaves.
  const start = `${opening}\n${quoted(`Some edits are left out to fit. ${whereTheRestIs}`)}\n`;
  const rows = new MarkdownRows(report, options);
  let room = maxBytes - Buffer.byteLength(page(new Set(), Infinity, start));
  const fitting = edited.filter((diagnostic) => {
    room -= Buffer.byteLength(rows.edit(diagnostic));
    return room >= 0;
  });
  return page(new Set(fitting), maxBytes, start);
}

/** The diagnostics whose edit the page would show, from the top down. */
function withEdits({ blocking, doubts, decisions, problems, harmless, inherited }: Outline): Diagnostic[] {
  return [blocking, doubts, decisions, problems, harmless, inherited]
    .flatMap(({ entries }) => diagnosticsOf(byCause<Entry>(entries)))
    .filter((diagnostic) => diagnostic.edit !== undefined && !isClearedByModel(diagnostic));
}

/** The summary of a run that could not finish. */
export function renderFailure(reason: string, notices: readonly string[] = []): string {
  const paragraphs = [
    '## Evidence Check could not finish',
    markdownSentence(clipped(reason, MAX_REASON)),
    'The check fails because it has no result, not because of a fault that it found in a document.',
    ...notices.map(quoted),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
