// Reads a document whose shape may be wrong, so that one pass finds every error.
import { isObject, itemsOf, type Json, type JsonObject } from '../../../model/json.js';

export function eachObject(list: Json | undefined, visit: (row: JsonObject, index: number) => void): void {
  const items = itemsOf(list);
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (isObject(item)) visit(item, index);
  }
}

/** Any other value in a required member is already reported as `schema/invalid`. */
export function isFilled(value: Json | undefined): value is string {
  return typeof value === 'string' && (value.charCodeAt(0) > 0x20 || value.trim() !== '');
}
