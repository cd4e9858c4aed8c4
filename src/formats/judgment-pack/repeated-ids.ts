import { repeatsAmong } from '../../collections/groups.js';
import { isObject, itemsOf, type Json } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';

/** `reference/duplicate` at each repeat in the root's list `collection`, whatever shape that list is in. */
export function repeatedIds(items: Json | undefined, collection: string, noun: string): Problem[] {
  const idOf = (item: Json): string | undefined =>
    isObject(item) && typeof item.id === 'string' ? item.id : undefined;
  return repeatsAmong(itemsOf(items), idOf).map(({ key: id, index, first }) => ({
    rule: 'reference/duplicate',
    message: `The ${noun} id ${quote(id)} is already used by ${collection}[${first}]. Give each ${noun} its own id.`,
    pointer: `/${collection}/${index}/id`,
    fault: { item: `${collection}/${id}`, part: 'id' },
  }));
}
