import type { Json } from '../model/json.js';
import { pointerTo } from './pointer.js';

export interface StringFound<T> {
  pointer: string;
  /** The string is the member's name, not its value. */
  onName?: true;
  found: T;
}

/** Tests every string and member name. A pointer is built only where `test` finds something. */
export function findInStrings<T>(root: Json, test: (text: string) => T | null): StringFound<T>[] {
  const results: StringFound<T>[] = [];
  const path: (string | number)[] = [];
  const cleanNames = new Set<string>();

  function visit(value: Json | undefined): void {
    if (typeof value === 'string') {
      const found = test(value);
      if (found !== null) results.push({ pointer: pointerTo('', ...path), found });
    } else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        path.push(index);
        visit(value[index]);
        path.pop();
      }
    } else if (typeof value === 'object' && value !== null) {
      for (const name in value) {
        path.push(name);
        if (!cleanNames.has(name)) visitName(name);
        visit(value[name]);
        path.pop();
      }
    }
  }

  function visitName(name: string): void {
    const found = test(name);
    if (found === null) cleanNames.add(name);
    else results.push({ pointer: pointerTo('', ...path), onName: true, found });
  }

  visit(root);
  return results;
}
