import { type DifferingPart, differingParts, fromFirstDifference } from '../compare/differences.js';
import { isObject, type Json } from '../model/json.js';
import type { Change } from '../model/report.js';
import { clipped } from '../text/plain.js';

/** One field of a change, as text. A null value is absent on that side; a withheld field has no `values`. */
interface Difference {
  field: string;
  values?: [before: string | null, after: string | null];
}

const MAX_FIELD_DEPTH = 6;
const CONTEXT = 30;

function shown(value: Json): string | null {
  if (value === null) return null;
  if (typeof value === 'string') return value.trim() === '' ? JSON.stringify(value) : value;
  if (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string')) {
    return value.join(', ');
  }
  return JSON.stringify(value);
}

function valuesOf(before: Json, after: Json, limit: number): Difference['values'] {
  let [was, is] = [shown(before), shown(after)];
  // 1 and "1" read the same without their quotes.
  if (was === is) [was, is] = [JSON.stringify(before), JSON.stringify(after)];
  if (was !== null && is !== null && Math.max(was.length, is.length) > limit) {
    [was, is] = fromFirstDifference(was, is, limit - CONTEXT, CONTEXT);
  }
  return [was && clipped(was, limit), is && clipped(is, limit)];
}

/** Objects and lists of objects are shown by the members that differ. A list of plain values reads better whole. */
function isShownInParts({ before, after }: DifferingPart, depth: number): boolean {
  return depth < MAX_FIELD_DEPTH && [before, after].every((value) => [value].flat().some(isObject));
}

/** The first `most` differences of a change, with values of at most `limit` characters, and how many more it has. */
export function differencesOf(change: Change, most: number, limit: number): { first: Difference[]; more: number } {
  const first: Difference[] = [];
  let count = 0;
  for (const { field, before = null, after = null, withheld } of change.fields) {
    const found = withheld ? [] : [...differingParts({ field, before, after }, isShownInParts)];
    // Redaction can make two different values read the same.
    if (found.length === 0 && count++ < most) first.push({ field });
    for (const part of found) {
      if (count++ < most) first.push({ field: part.field, values: valuesOf(part.before, part.after, limit) });
    }
  }
  return { first, more: count - first.length };
}

const HASH = /^\w+[:-][0-9a-f]{16,}$/;

/** Like `differencesOf`, but without the values of hashes, which tell a reader nothing. */
export function readableDifferences(change: Change, most: number, limit: number): ReturnType<typeof differencesOf> {
  const isHashes = (value: Json | undefined): boolean =>
    [value].flat().every((one) => typeof one === 'string' && HASH.test(one));
  const hashes = change.fields.filter(({ before, after }) => isHashes(before) && isHashes(after));
  // A `cites` field already explains why the hashes differ.
  const isReanchoring = change.fields.some(({ field }) => field === 'cites');
  const fields = [
    ...change.fields.filter((field) => !hashes.includes(field)),
    ...(isReanchoring ? [] : hashes).map(({ field }) => ({ field, withheld: true })),
  ];
  return differencesOf({ ...change, fields }, most, limit);
}
