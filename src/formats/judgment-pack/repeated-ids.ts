import { isObject, type Json } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';

/** `reference/duplicate` at each repeat in the root's list `collection`, whatever shape that list is in. */
export function repeatedIds(items: Json | undefined, collection: string, noun: string): Problem[] {
  if (!Array.isArray(items)) return [];
  const firstAt = new Map<string, number>();
  const problems: Problem[] = [];
  items.forEach((item, at) => {
    if (!isObject(item) || typeof item.id !== 'string') return;
    const first = firstAt.get(item.id);
    if (first === undefined) firstAt.set(item.id, at);
    else {
      const message = `The ${noun} id ${quote(item.id)} is already used by ${collection}[${first}]. Give each ${noun} its own id.`;
      const fault = { item: `${collection}/${item.id}`, part: 'id' };
      problems.push({ rule: 'reference/duplicate', message, pointer: `/${collection}/${at}/id`, fault });
    }
  });
  return problems;
}
