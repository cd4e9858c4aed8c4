import { sameJson } from '../json/equal.js';
import type { Json } from '../model/json.js';
import type { FieldChange } from '../model/report.js';

/** An item as it is compared: only the fields that matter, each in the form to show. */
export type Fields = Readonly<Record<string, Json | undefined>>;

/** The fields that differ, in the order of their names. Null and absent are the same, and both show as null. */
export function diffFields(before: Fields, after: Fields): FieldChange[] {
  const own = (fields: Fields, name: string): Json => (Object.hasOwn(fields, name) ? (fields[name] ?? null) : null);
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .filter((field) => !sameJson(own(before, field), own(after, field)))
    .sort()
    .map((field) => ({ field, before: own(before, field), after: own(after, field) }));
}
