// Narrows a changed field to where it differs, for values too long to show whole.
import { differingParts, fromFirstDifference } from '../compare/differences.js';
import type { FieldChange } from '../model/report.js';
import { redact } from '../text/credentials.js';

/** How much of the text that both sides share is kept before their first difference. */
const CONTEXT = 200;

export function innermostDifference(change: FieldChange): FieldChange {
  const [first] = differingParts({ field: change.field, before: change.before ?? null, after: change.after ?? null });
  return first ?? change;
}

/** The texts are redacted first, since a credential may begin in what is dropped. */
export function withoutSharedStart(change: FieldChange): FieldChange {
  if (typeof change.before !== 'string' || typeof change.after !== 'string') return change;
  const [before, after] = fromFirstDifference(redact(change.before), redact(change.after), CONTEXT, CONTEXT);
  return { ...change, before, after };
}
