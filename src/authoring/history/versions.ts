// The versions of one document, and how its format compares any two.
import type { Reading } from '../../check/reading.js';
import type { DocumentSide } from '../../check/side.js';
import { remember } from '../../collections/memo.js';
import { evidencePackage } from '../../formats/evidence-package/index.js';
import type { EvidencePackage } from '../../formats/evidence-package/package.js';
import type { Doc, Format, ItemChange } from '../../model/format.js';

export interface Stamp {
  /** Null for the work tree. */
  commit: string | null;
  date: string | null;
  subject: string;
  path: string;
}

export interface Version {
  stamp: Stamp;
  side: DocumentSide;
  reading: Reading;
}

export interface Item {
  pointer: string;
  collection: string;
  name: string;
  /** Each identity that a report may show for it. */
  identities: string[];
  /** A package's key for it in this version. */
  key?: string;
}

const docOf = <D>({ reading }: Version): Doc<D> => reading.doc as Doc<D>;

/** A change of a document's own fields points at the chief one of them, and not at the item that stands for them. */
function atItems(
  changes: readonly ItemChange[],
  side: 'pointer' | 'basePointer',
  items: readonly Item[],
): ItemChange[] {
  const onlyItems = new Map<string, Item | null>();
  for (const item of items) onlyItems.set(item.collection, onlyItems.has(item.collection) ? null : item);
  return changes.map((change) => {
    const item = change.kind === 'changed' && onlyItems.get(change.collection);
    return item ? { ...change, [side]: item.pointer } : change;
  });
}

/** For versions in this format that are not refused. Each answer is worked out once. */
export class Comparisons {
  private readonly changes = new Map<Version | null, Map<Version, Promise<ItemChange[]>>>();
  private readonly items = new Map<Version, Promise<Item[]>>();

  constructor(private readonly format: Format) {}

  between(base: Version | null, head: Version): Promise<ItemChange[]> {
    return remember(
      remember(this.changes, base, () => new Map()),
      head,
      async () => {
        const sides = base && { base: base.side, head: head.side };
        const { changes } = await (await this.format.reader()).compare(base && docOf(base), docOf(head), sides);
        if (base === null) return changes;
        const [before, after] = await Promise.all([this.itemsOf(base), this.itemsOf(head)]);
        return atItems(atItems(changes, 'basePointer', before), 'pointer', after);
      },
    );
  }

  /** A comparison with nothing lists every item. */
  itemsOf(version: Version): Promise<Item[]> {
    return remember(this.items, version, async () => {
      const items = (await this.between(null, version)).flatMap(({ pointer, collection, name, identity }) =>
        pointer === undefined ? [] : [{ pointer, collection, name, identities: identity ? [identity] : [] }],
      );
      if (this.format !== evidencePackage) return items;
      return (await import('../package/items.js')).withEveryIdentity(items, docOf<EvidencePackage>(version).data);
    });
  }

  /** The head's pointer for each of the base's, where rows can stay unchanged under another identity; else null. */
  async pairs(base: Version, head: Version): Promise<[base: string, head: string][] | null> {
    if (this.format !== evidencePackage) return null;
    const { matchedRows } = await import('../package/items.js');
    return matchedRows(docOf(base), docOf(head), { base: base.side, head: head.side });
  }
}
