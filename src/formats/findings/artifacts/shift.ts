import { remember } from '../../../citations/remember.js';
import { canonical } from '../../../json/canonical.js';
import type { Json } from '../../../model/json.js';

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

/** Where an item is in a later version of its list. Null for a bare value or a twin, which could match by chance. */
export function laterPosition(before: Json | undefined, position: number, after: Json | undefined): number | null {
  if (!Array.isArray(before) || !Array.isArray(after)) return null;
  if (typeof before[position] !== 'object' || before[position] === null) return null;
  const { texts, positions } = indexOf(before);
  const text = texts[position] ?? '';
  return positions.get(text) === null ? null : (indexOf(after).positions.get(text) ?? null);
}
