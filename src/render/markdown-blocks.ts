import { counted } from '../text/phrases.js';
import type { Block } from './markdown-fit.js';

/** Items to list, and how. */
export interface List<T> {
  items: readonly T[];
  row(item: T): string;
  noun: string;
  /** The head of a table. */
  columns?: string;
}

export function block<T>(list: List<T>, start: string, end: string, priority: Block['priority']): Block {
  const { items, row, noun, columns = '' } = list;
  return { start: start + columns, end, count: items.length, row: (index) => row(items[index] as T), noun, priority };
}

/** `label` is HTML, so it holds no text from a document. */
export function folded<T>(label: string, list: List<T>, priority: Block['priority'] = 'folded'): Block {
  return block(list, `<details><summary>${label}</summary>\n\n`, '\n</details>\n', priority);
}

/** The first `most` items under the heading, and the rest folded. One or two more are not worth a fold. */
export function headed<T>(heading: string, list: List<T>, most: number, priority: Block['priority']): Block[] {
  const cut = list.items.length > most + 2 ? most : list.items.length;
  const rest = list.items.slice(cut);
  return [
    block({ ...list, items: list.items.slice(0, cut) }, `### ${heading}\n\n`, '', priority),
    folded(
      counted(rest.length, `more ${list.noun}`),
      { ...list, items: rest },
      priority === 'blocking' ? priority : 'folded',
    ),
  ];
}

/** A block that is never cut: it fits whole or is left out. */
export function paragraph(markdown: string | null, noun: string): Block {
  return block({ items: markdown ? [markdown] : [], row: (text) => text, noun }, '', '', 'shown');
}
