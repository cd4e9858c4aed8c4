// Section 8.3 of the specification: which dispositions an evaluator could give at all.
// Each function returns whole sentences, or null when it finds no mistake.
import { sameJson } from '../../../json/equal.js';
import { quote } from '../../../text/phrases.js';
import type { Suggester } from '../../../text/suggest.js';
import type { CompiledPack } from '../evaluator/compile.js';
import { isTrigger } from '../evaluator/handoff.js';
import type { Disposition, Handoff, Reason } from '../evaluator/result.js';
import type { Pack } from '../pack/pack.schema.js';

const hasRepeat = (reasons: readonly Reason[]): boolean => reasons.some((reason, at) => reasons.indexOf(reason) < at);

/** Mistakes that make a disposition illegal for every pack. */
export function whyMalformed({ kind, outcomeId, reasons, handoff }: Disposition): string | null {
  if (kind === 'outcome') {
    if (outcomeId === undefined) return 'An outcome needs an "outcomeId". Add it.';
    if (reasons.length > 0) return 'An outcome has no reasons. Empty "reasons".';
  } else {
    if (outcomeId !== undefined) return 'Only an outcome has an "outcomeId". Remove it.';
    if (reasons.length === 0) return 'Only an outcome has no reasons. Fill in "reasons".';
  }
  if (kind === 'not-applicable' && reasons.join() !== kind) return 'Its "reasons" must be ["not-applicable"].';
  const { state, triggeredBy, routes } = handoff;
  if (state === 'none' && triggeredBy) return 'Only a requested handoff has "triggeredBy". Remove it.';
  if (state === 'requested' && !triggeredBy?.length)
    return 'A requested handoff names its reasons. Fill in "triggeredBy".';
  if (routes && (routes.length === 0) !== (state === 'none'))
    return 'A handoff is requested exactly when its "routes" are not empty. Correct one of the two.';
  return hasRepeat(reasons) || hasRepeat(triggeredBy ?? []) ? 'A reason is listed twice. Remove one.' : null;
}

export function whyIllegal(disposition: Disposition, pack: CompiledPack, suggester: Suggester): string | null {
  const { kind, outcomeId, reasons, handoff } = disposition;
  const malformed = whyMalformed(disposition);
  if (malformed) return malformed;
  if (outcomeId !== undefined && !pack.outcomes.has(outcomeId)) {
    const remedy = suggester.didYouMean(outcomeId, pack.outcomes.keys()) || ' Name one that it declares.';
    return `The pack declares no outcome ${quote(outcomeId)}.${remedy}`;
  }
  if (kind === 'unresolved' && reasons.includes('not-applicable')) {
    return 'The reason "not-applicable" goes with the kind "not-applicable" alone. Correct "kind" or "reasons".';
  }
  const stray = handoff.triggeredBy?.find((reason) => !reasons.includes(reason));
  if (stray) return `"triggeredBy" holds "${stray}", and "reasons" does not. Add it there, or remove it.`;
  const undeclared = handoff.triggeredBy?.find((reason) => !isTrigger(reason, pack.source));
  return undeclared
    ? `"${undeclared}" is not among the pack's escalation triggers. Remove it from "triggeredBy".`
    : whyOtherRoutes(handoff, pack.source);
}

function whyOtherRoutes({ routes }: Handoff, { escalation }: Pack): string | null {
  const declared = escalation?.routes;
  if (!declared) return routes ? 'The pack has no routes. Remove "routes" from "handoff".' : null;
  if (!routes) return 'The pack has routes, so "handoff" always has "routes". Add it, as [] if none is picked.';
  const stray = routes.find((route) => !declared.some(({ target }) => sameJson(target, route)));
  return stray ? `The pack has no route to the ${stray.kind} ${quote(stray.name)}. Name one that it has.` : null;
}
