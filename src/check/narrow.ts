// Narrows a changed field to where it differs, for values too long to show whole.

import { valueAt } from '../json/pointer.js';
import { isObject, type Json } from '../model/json.js';
import type { FieldChange } from '../model/report.js';
import { redact } from '../text/credentials.js';
import { sharedStart } from '../text/phrases.js';

/** How much of the text that both sides share is kept before their first difference. */
const CONTEXT = 200;

/** Follows the first member or item that differs, as far down as both sides go. */
export function innermostDifference(change: FieldChange): FieldChange {
  return differingPart(change.before, change.after, change.field) ?? change;
}

/** Null when the two are equal. One walk both compares and descends, so that each value is visited once. */
function differingPart(before: Json | undefined, after: Json | undefined, field: string): FieldChange | null {
  if (Array.isArray(before) && Array.isArray(after)) {
    for (let at = 0; at < Math.max(before.length, after.length); at++) {
      const part = differingPart(before[at], after[at], `${field}[${at}]`);
      if (part) return part;
    }
    return null;
  }
  if (isObject(before) && isObject(after)) {
    for (const name of [...new Set([...Object.keys(before), ...Object.keys(after)])].sort()) {
      const part = differingPart(valueAt(before, [name]), valueAt(after, [name]), `${field}.${name}`);
      if (part) return part;
    }
    return null;
  }
  return before === after ? null : { field, before: before ?? null, after: after ?? null };
}

/** Drops the start that two texts share. They are redacted first, since a credential may begin in what is dropped. */
export function withoutSharedStart(change: FieldChange): FieldChange {
  if (typeof change.before !== 'string' || typeof change.after !== 'string') return change;
  const [before, after] = [redact(change.before), redact(change.after)];
  const shared = sharedStart(before, after);
  if (shared <= CONTEXT) return change;
  const rest = (text: string): string => `…${text.slice(shared - CONTEXT).replace(/^[\udc00-\udfff]/, '')}`;
  return { ...change, before: rest(before), after: rest(after) };
}
