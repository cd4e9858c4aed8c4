// Section 8.1 of the specification.
import type { Pack } from '../pack/pack.schema.js';
import type { Handoff, Reason } from './result.js';

/** An exception's own request needs no trigger. */
export function isTrigger(reason: Reason, { escalation }: Pack): boolean {
  return reason === 'exception-escalation' || (escalation?.triggers.includes(reason) ?? false);
}

/** The handoff for these sorted reasons. An outcome has none. */
export function handoffFor(reasons: readonly Reason[], pack: Pack): Handoff {
  const triggeredBy = reasons.filter((reason) => isTrigger(reason, pack));
  const routes = pack.escalation?.routes
    ?.filter(({ triggers }) => triggers?.some((trigger) => reasons.includes(trigger)) ?? triggeredBy.length > 0)
    .map(({ target }) => target);
  const isRequested = (routes ?? triggeredBy).length > 0;
  return { ...(isRequested ? { state: 'requested', triggeredBy } : { state: 'none' }), ...(routes && { routes }) };
}
