import { remember } from '../../collections/memo.js';
import { canonical } from '../../json/canonical.js';
import { isContainer, type Json } from '../../model/json.js';

interface ItemIndex {
  texts: string[];
  /** Null for a text that several items have. */
  positions: Map<string, number | null>;
}

const indexes = new WeakMap<readonly Json[], ItemIndex>();

function indexOf(items: readonly Json[]): ItemIndex {
  return remember(indexes, items, () => {
    const texts = items.map(canonical);
    const positions = new Map<string, number | null>();
    for (const [position, text] of texts.entries()) positions.set(text, positions.has(text) ? null : position);
    return { texts, positions };
  });
}

/** Where an item is in a later version of its list. Null for a twin, which could match by chance. */
export function laterPosition(before: Json | undefined, position: number, after: Json | undefined): number | null {
  if (!Array.isArray(before) || !Array.isArray(after)) return null;
  const item = before[position];
  // In a list of the same length, a bare value is more likely to have been rewritten than to have moved.
  if (item === undefined || (!isContainer(item) && before.length === after.length)) return null;
  const { texts, positions } = indexOf(before);
  const text = texts[position] ?? '';
  return positions.get(text) === null ? null : (indexOf(after).positions.get(text) ?? null);
}
