// Finds where two values of a changed field differ.
import { sameJson } from '../json/equal.js';
import { valueAt } from '../json/pointer.js';
import { isObject, type Json } from '../model/json.js';

/** A value that is absent on one side is null there. */
export interface DifferingPart {
  field: string;
  before: Json;
  after: Json;
}

/**
 * The members and items that differ, first to last, with names such as `steps[2].name`.
 * Two objects or two lists stay whole where `enters` says no.
 */
export function* differingParts(
  whole: DifferingPart,
  enters: (part: DifferingPart, depth: number) => boolean = () => true,
  depth = 0,
): Generator<DifferingPart> {
  const parts = enters(whole, depth) ? partsOf(whole) : null;
  if (parts) for (const part of parts) yield* differingParts(part, enters, depth + 1);
  else if (!sameJson(whole.before, whole.after)) yield whole;
}

function partsOf({ field, before, after }: DifferingPart): DifferingPart[] | null {
  if (isObject(before) && isObject(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].sort().map((name) => ({
      field: `${field}.${name}`,
      before: valueAt(before, [name]) ?? null,
      after: valueAt(after, [name]) ?? null,
    }));
  }
  if (!Array.isArray(before) || !Array.isArray(after)) return null;
  // An inserted item would otherwise make each later one differ.
  const shifted = before.length === after.length ? 0 : sharedEnd(before, after);
  const [was, is] = [before.slice(0, before.length - shifted), after.slice(0, after.length - shifted)];
  return Array.from({ length: Math.max(was.length, is.length) }, (_, at) => ({
    field: `${field}[${at}]`,
    before: was[at] ?? null,
    after: is[at] ?? null,
  }));
}

function sharedEnd(one: readonly Json[], other: readonly Json[]): number {
  let count = 0;
  while (count < Math.min(one.length, other.length) && sameJson(one.at(-1 - count), other.at(-1 - count))) count++;
  return count;
}

/** Two texts without the start that they share, if that is over `maxShared` characters. `context` of them are kept. */
export function fromFirstDifference(
  before: string,
  after: string,
  maxShared: number,
  context: number,
): [string, string] {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  if (shared <= maxShared) return [before, after];
  const space = before.indexOf(' ', shared - context);
  const start = space !== -1 && space < shared ? space + 1 : shared - context;
  const rest = (text: string): string => `…${text.slice(start).replace(/^[\udc00-\udfff]/, '')}`;
  return [rest(before), rest(after)];
}
