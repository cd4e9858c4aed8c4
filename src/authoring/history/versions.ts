// The versions of one document, and how its format compares any two.
import type { Reading } from '../../check/reading.js';
import type { DocumentSide } from '../../check/side.js';
import { remember, remembered } from '../../collections/memo.js';
import type { Doc } from '../../model/document.js';
import type { Format, ItemChange } from '../../model/format.js';
import type { HistoryItem } from '../../model/tools.js';
import { toolsOf } from '../tools.js';

export interface Stamp {
  /** Null for the work tree. */
  commit: string | null;
  date: string | null;
  subject: string;
  path: string;
}

export interface DocumentVersion {
  stamp: Stamp;
  side: DocumentSide;
  reading: Reading;
}

const docOf = ({ reading }: DocumentVersion): Doc<unknown> => reading.doc as Doc<unknown>;

/** A change to a document's own fields points at one of those fields. This points it at the document's own item. */
function atItems(
  changes: readonly ItemChange[],
  side: 'pointer' | 'basePointer',
  items: readonly HistoryItem[],
): ItemChange[] {
  const onlyItems = new Map<string, HistoryItem | null>();
  for (const item of items) onlyItems.set(item.collection, onlyItems.has(item.collection) ? null : item);
  return changes.map((change) => {
    const item = change.kind === 'changed' && onlyItems.get(change.collection);
    return item ? { ...change, [side]: item.pointer } : change;
  });
}

/** For versions in this format that are not refused. Each answer is worked out once. */
export class Comparisons {
  private readonly changes = remembered((base: DocumentVersion | null) =>
    remembered((head: DocumentVersion) => this.compare(base, head)),
  );
  private readonly items = new Map<DocumentVersion, Promise<HistoryItem[]>>();

  constructor(
    private readonly format: Format,
    private readonly now: Date,
  ) {}

  between(base: DocumentVersion | null, head: DocumentVersion): Promise<ItemChange[]> {
    return this.changes(base)(head);
  }

  private async compare(base: DocumentVersion | null, head: DocumentVersion): Promise<ItemChange[]> {
    const [reader, sides] = [await this.format.reader(), base && { base: base.side, head: head.side }];
    const { changes } = await reader.compare(base && docOf(base), docOf(head), sides, this.now);
    if (base === null) return changes;
    const [before, after] = await Promise.all([this.itemsOf(base), this.itemsOf(head)]);
    return atItems(atItems(changes, 'basePointer', before), 'pointer', after);
  }

  /** A comparison with nothing lists every item. */
  itemsOf(version: DocumentVersion): Promise<HistoryItem[]> {
    return remember(this.items, version, async () => {
      const items = (await this.between(null, version)).flatMap(({ pointer, collection, name, identity }) =>
        pointer === undefined ? [] : [{ pointer, collection, name, identities: identity ? [identity] : [] }],
      );
      const more = (await toolsOf(this.format)).moreItems?.(docOf(version)) ?? [];
      return [...new Map([...items, ...more].map((item) => [item.pointer, item])).values()];
    });
  }

  /** The head's pointer for each of the base's, where rows can stay unchanged under another identity; else null. */
  async pairs(base: DocumentVersion, head: DocumentVersion): Promise<[base: string, head: string][] | null> {
    const { matchedRows } = await toolsOf(this.format);
    return matchedRows?.(docOf(base), docOf(head), { base: base.side, head: head.side }) ?? null;
  }
}
