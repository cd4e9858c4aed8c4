import type { ChangeKind } from '../model/report.js';
import { counted, grouped } from '../text/phrases.js';
import { block, folded, headed, type List, paragraph } from './markdown-blocks.js';
import type { Block } from './markdown-fit.js';
import { CHANGE_COLUMNS, FIELD_COLUMNS, type Rows } from './markdown-rows.js';
import { markdownText } from './markdown-text.js';
import { capitalised, KIND_WORDS, nounsOf } from './nouns.js';
import type { ChangedDocument, DocumentChange, Outline } from './outline.js';

const SHOWN_KEY_CHANGES = 5;
const SHOWN_CHANGES = 12;
const SHOWN_DOCUMENTS = 5;

export function changeList(
  items: readonly DocumentChange[],
  rows: Rows,
  noun: string,
  nameDocuments = rows.severalChanged,
): List<DocumentChange> {
  return { items, row: (item) => rows.change(item, nameDocuments), noun, columns: CHANGE_COLUMNS };
}

/** A row for each collection, and a column for each kind of change. */
function countsTable({ changes, byKind }: ChangedDocument): string {
  const counts = new Map<string, Map<ChangeKind, number>>();
  for (const { change } of changes) {
    const row = counts.get(change.collection) ?? new Map<ChangeKind, number>();
    counts.set(change.collection, row.set(change.kind, (row.get(change.kind) ?? 0) + 1));
  }
  const table = [
    ['Items', ...byKind.map(({ kind }) => capitalised(KIND_WORDS[kind]))],
    [':--', ...byKind.map(() => '--:')],
    ...Array.from(counts, ([collection, row]) => [
      markdownText(capitalised(nounsOf(collection)[1])),
      ...byKind.map(({ kind }) => (row.has(kind) ? grouped(row.get(kind) ?? 0) : '')),
    ]),
  ];
  return table.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A few changes are listed. Of many, the first rows would tell little, so they are counted and folded by kind. */
function documentBlocks(changed: ChangedDocument, rows: Rows): Block[] {
  const { document, changes, byKind } = changed;
  const heading = `### Changes in ${rows.place({ path: document.path })} (${grouped(changes.length)})\n\n`;
  if (changes.length <= SHOWN_CHANGES) return [block(changeList(changes, rows, 'change', false), heading, '', 'shown')];
  return [
    paragraph(heading + countsTable(changed), 'overview'),
    ...byKind.map(({ kind, changes: items }) =>
      folded(`${grouped(items.length)} ${KIND_WORDS[kind]}`, changeList(items, rows, 'change', false)),
    ),
  ];
}

/** The changes that lead, field by field, then the others by document and kind. */
export function changeBlocks({ leading, changed }: Outline, rows: Rows): Block[] {
  const key = { items: leading, row: rows.fields.bind(rows), noun: 'key change', columns: FIELD_COLUMNS };
  const others = changed.slice(SHOWN_DOCUMENTS);
  const rest = others.flatMap((document) => document.changes);
  return [
    ...headed(`Key changes (${grouped(leading.length)})`, key, SHOWN_KEY_CHANGES),
    ...changed.slice(0, SHOWN_DOCUMENTS).flatMap((document) => documentBlocks(document, rows)),
    folded(
      `${counted(rest.length, 'change')} in ${counted(others.length, 'more document')}`,
      changeList(rest, rows, 'change'),
    ),
  ];
}
