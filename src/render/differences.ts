import { sameJson } from '../json/equal.js';
import { isObject, type Json } from '../model/json.js';
import type { Change } from '../model/report.js';
import { sharedStart } from '../text/phrases.js';
import { clipped } from '../text/plain.js';

/** One field of a change, as text. A null value is absent on that side; a withheld field has no `values`. */
interface Difference {
  field: string;
  values?: [before: string | null, after: string | null];
}

type Leaf = [field: string, before: Json, after: Json];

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

/** Drops the start that both texts share when it would push their first difference past the limit. */
function fromFirstDifference(before: string, after: string, limit: number): [string, string] {
  const shared = sharedStart(before, after);
  if (Math.max(before.length, after.length) <= limit || shared < limit - CONTEXT) return [before, after];
  const space = before.indexOf(' ', shared - CONTEXT);
  const start = space !== -1 && space < shared ? space + 1 : shared - CONTEXT;
  const rest = (text: string): string => `…${text.slice(start).replace(/^[\udc00-\udfff]/, '')}`;
  return [rest(before), rest(after)];
}

function valuesOf(before: Json, after: Json, limit: number): Difference['values'] {
  let [was, is] = [shown(before), shown(after)];
  // 1 and "1" read the same without their quotes.
  if (was === is) [was, is] = [JSON.stringify(before), JSON.stringify(after)];
  if (was !== null && is !== null) [was, is] = fromFirstDifference(was, is, limit);
  return [was && clipped(was, limit), is && clipped(is, limit)];
}

/** The part of two lists between the rows that they share at the start and at the end. */
function* differingRows(field: string, before: Json[], after: Json[], depth: number): Generator<Leaf> {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && sameJson(before[start] ?? null, after[start] ?? null)) start++;
  let end = 0;
  while (start + end < shortest && sameJson(before.at(-1 - end) ?? null, after.at(-1 - end) ?? null)) end++;
  const [was, is] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  for (let at = 0; at < Math.max(was.length, is.length); at++) {
    yield* leaves(`${field}[${start + at}]`, was[at] ?? null, is[at] ?? null, depth + 1);
  }
}

/** Descends into objects and lists of objects, so that only the members that differ are shown. */
function* leaves(field: string, before: Json, after: Json, depth: number): Generator<Leaf> {
  if (sameJson(before, after)) return;
  if (depth < MAX_FIELD_DEPTH && isObject(before) && isObject(after)) {
    const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
    for (const name of new Set([...was.keys(), ...is.keys()])) {
      yield* leaves(`${field}.${name}`, was.get(name) ?? null, is.get(name) ?? null, depth + 1);
    }
  } else if (depth < MAX_FIELD_DEPTH && isObjectList(before) && isObjectList(after))
    yield* differingRows(field, before, after, depth);
  else yield [field, before, after];
}

function isObjectList(value: Json): value is Json[] {
  return Array.isArray(value) && value.some(isObject);
}

/** The first `most` differences of a change, with values of at most `limit` characters, and how many more it has. */
export function differencesOf(change: Change, most: number, limit: number): { first: Difference[]; more: number } {
  const first: Difference[] = [];
  let count = 0;
  for (const { field, before = null, after = null, withheld } of change.fields) {
    const found = withheld ? [] : [...leaves(field, before, after, 0)];
    // Redaction can make two different values read the same.
    if (found.length === 0 && count++ < most) first.push({ field });
    for (const [name, was, is] of found) {
      if (count++ < most) first.push({ field: name, values: valuesOf(was, is, limit) });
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
