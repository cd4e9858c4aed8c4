import { groupBy } from '../collections/groups.js';
import type { ChangeKind } from '../model/report.js';
import { capitalised, counted, grouped } from '../text/phrases.js';
import type { ChangeEntry } from './entries.js';
import { block, folded, type List, paragraph } from './markdown-blocks.js';
import type { Block } from './markdown-fit.js';
import { CHANGE_COLUMNS, type MarkdownRows } from './markdown-rows.js';
import { markdownText } from './markdown-text.js';
import { KIND_WORDS, KINDS, nounsOf } from './nouns.js';
import type { ChangedDocument } from './outline.js';

const MAX_UNFOLDED_CHANGES = 12;
const MAX_UNFOLDED_DOCUMENTS = 5;

export function changeTable(
  items: readonly ChangeEntry[],
  rows: MarkdownRows,
  noun: string,
  nameDocuments: boolean,
): List<ChangeEntry> {
  return { items, row: (item) => rows.tableRow(item, nameDocuments), noun, columns: CHANGE_COLUMNS };
}

/** A row for each collection, and a column for each kind of change. */
function countsTable({ entries, omitted }: ChangedDocument): string {
  const counts = new Map<string, Map<ChangeKind, number>>();
  const add = (collection: string, kind: ChangeKind, count: number): void => {
    const row = counts.get(collection) ?? new Map<ChangeKind, number>();
    counts.set(collection, row.set(kind, (row.get(kind) ?? 0) + count));
  };
  for (const { change } of entries) add(change.collection, change.kind, 1);
  for (const { collection, kind, count } of omitted) add(collection, kind, count);
  const kinds = KINDS.filter((kind) => [...counts.values()].some((row) => row.has(kind)));
  const table = [
    ['Items', ...kinds.map((kind) => capitalised(KIND_WORDS[kind]))],
    [':--', ...kinds.map(() => '--:')],
    ...Array.from(counts, ([collection, row]) => [
      markdownText(capitalised(nounsOf(collection)[1])),
      ...kinds.map((kind) => (row.has(kind) ? grouped(row.get(kind) ?? 0) : '')),
    ]),
  ];
  return table.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A few changes are listed in full. Many are counted in a table, and folded by kind. */
function documentBlocks(changed: ChangedDocument, rows: MarkdownRows): Block[] {
  const { document, entries, total } = changed;
  const heading = `### Changes in ${rows.place({ path: document.path })} (${grouped(total)})\n\n`;
  const table = (items: readonly ChangeEntry[]) => changeTable(items, rows, 'change', false);
  if (total <= MAX_UNFOLDED_CHANGES) return [block(table(entries), heading, '', 'shown')];
  return [
    paragraph(heading + countsTable(changed), 'overview'),
    ...Array.from(
      groupBy(entries, ({ change }) => change.kind),
      ([kind, items]) => folded(`${grouped(items.length)} ${KIND_WORDS[kind]}`, table(items)),
    ),
  ];
}

/** The changes that are not decisions, by document and kind. */
export function changeBlocks(changed: readonly ChangedDocument[], rows: MarkdownRows): Block[] {
  const others = changed.slice(MAX_UNFOLDED_DOCUMENTS);
  const total = others.reduce((sum, document) => sum + document.total, 0);
  const rest = others.flatMap(({ entries }) => entries);
  return [
    ...changed.slice(0, MAX_UNFOLDED_DOCUMENTS).flatMap((document) => documentBlocks(document, rows)),
    folded(
      `${counted(total, 'change')} in ${counted(others.length, 'more document')}`,
      changeTable(rest, rows, 'change', true),
    ),
  ];
}
