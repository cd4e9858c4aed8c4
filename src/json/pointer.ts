// JSON pointers (RFC 6901), such as /findings/0/anchors.
import { isObject, type Json } from '../model/json.js';

/** A member's name, or an item's index. */
export type Step = string | number;

export function pointerTo(parent: string, ...steps: readonly Step[]): string {
  // One join takes less memory than repeated `+`, for which V8 keeps every part.
  const escaped = steps.map((step) =>
    typeof step === 'number' ? step : step.replaceAll('~', '~0').replaceAll('/', '~1'),
  );
  return steps.length === 0 ? parent : `${parent}/${escaped.join('/')}`;
}

/** The steps of a pointer; null when the text is not one. */
export function stepsOf(pointer: string): string[] | null {
  if (pointer === '') return [];
  if (!pointer.startsWith('/')) return null;
  const steps = pointer.slice(1).split('/');
  if (!pointer.includes('~')) return steps;
  return /~(?![01])/.test(pointer) ? null : steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Own members and plain indexes only: `-`, `01`, `length` and `constructor` select nothing. */
export function valueAt(root: Json, steps: readonly string[]): Json | undefined {
  let value: Json | undefined = root;
  for (const step of steps) {
    if (Array.isArray(value)) value = /^(?:0|[1-9]\d*)$/.test(step) ? value[Number(step)] : undefined;
    else if (isObject(value) && Object.hasOwn(value, step)) value = value[step];
    else return undefined;
  }
  return value;
}
