// Narrows a changed field to where it differs, for values too long to show whole.
import { sameJson } from '../json/equal.js';
import { isObject, type Json } from '../model/json.js';
import type { FieldChange } from '../model/report.js';
import { redact } from '../text/credentials.js';

/** How much of the text that both sides share is kept before their first difference. */
const CONTEXT = 200;

/** Follows the first member or item that differs, as far down as both sides go. */
export function innermostDifference(change: FieldChange): FieldChange {
  const inner = firstDifferingPart(change);
  return inner ? innermostDifference(inner) : change;
}

function firstDifferingPart({ field, before, after }: FieldChange): FieldChange | null {
  if (Array.isArray(before) && Array.isArray(after)) {
    const longer = before.length > after.length ? before : after;
    const at = longer.findIndex((_, index) => !sameJson(before[index], after[index]));
    return at < 0 ? null : { field: `${field}[${at}]`, before: before[at] ?? null, after: after[at] ?? null };
  }
  if (!isObject(before) || !isObject(after)) return null;
  const [was, is] = [new Map<string, Json>(Object.entries(before)), new Map<string, Json>(Object.entries(after))];
  const name = [...was.keys(), ...is.keys()].sort().find((key) => !sameJson(was.get(key), is.get(key)));
  if (name === undefined) return null;
  return { field: `${field}.${name}`, before: was.get(name) ?? null, after: is.get(name) ?? null };
}

/** Drops the start that two texts share. They are redacted first, since a credential may begin in what is dropped. */
export function fromFirstDifference(change: FieldChange): FieldChange {
  if (typeof change.before !== 'string' || typeof change.after !== 'string') return change;
  const [before, after] = [redact(change.before), redact(change.after)];
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  if (shared <= CONTEXT) return change;
  const rest = (text: string): string => `…${text.slice(shared - CONTEXT).replace(/^[\udc00-\udfff]/, '')}`;
  return { ...change, before: rest(before), after: rest(after) };
}
