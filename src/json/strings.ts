import type { Json } from '../model/json.js';
import { pointerTo, type Step } from './pointer.js';

export interface StringFound<T> {
  pointer: string;
  /** The string is the member's name, not its value. */
  onName?: true;
  found: T;
}

/** Tests every string and member name, with the last step to it. A pointer is built only where `test` finds something. */
export function findInStrings<T>(root: Json, test: (text: string, step: Step) => T | null): StringFound<T>[] {
  const results: StringFound<T>[] = [];
  const path: Step[] = [];
  const cleanNames = new Set<string>();
  const pointerAt = (depth: number): string => pointerTo('', ...path.slice(0, depth));

  function visit(value: Json | undefined, depth: number): void {
    if (typeof value === 'string') {
      const found = test(value, path[depth - 1] ?? '');
      if (found !== null) results.push({ pointer: pointerAt(depth), found });
    } else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        path[depth] = index;
        visit(value[index], depth + 1);
      }
    } else if (typeof value === 'object' && value !== null) {
      for (const name in value) {
        path[depth] = name;
        if (!cleanNames.has(name)) visitName(name, depth + 1);
        visit(value[name], depth + 1);
      }
    }
  }

  function visitName(name: string, depth: number): void {
    const found = test(name, name);
    if (found === null) cleanNames.add(name);
    else results.push({ pointer: pointerAt(depth), onName: true, found });
  }

  visit(root, 0);
  return results;
}
