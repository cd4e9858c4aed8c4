import type { ItemChange } from '../model/format.js';
import type { Json } from '../model/json.js';

/** When the field that holds a document's verdict differs, it comes first and gives the change its headline. */
export function withVerdictFirst(change: ItemChange, name: string): ItemChange {
  const verdict = change.fields?.find(({ field }) => field === name);
  if (!verdict) return change;
  const word = (value: Json | undefined): string => (typeof value === 'string' ? value.toUpperCase() : 'none');
  return {
    ...change,
    leads: true,
    headline: `Verdict ${word(verdict.before)} → ${word(verdict.after)}`,
    fields: [verdict, ...(change.fields ?? []).filter((field) => field !== verdict)],
  };
}
