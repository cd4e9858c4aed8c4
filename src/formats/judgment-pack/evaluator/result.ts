// Sections 8.3 and 8.4 of the specification: an evaluation gives one disposition or one error.
import { sameJson } from '../../../json/equal.js';
import { quote } from '../../../text/phrases.js';
import type { HandoffTarget } from '../pack/pack.schema.js';

export type Reason =
  'conflict' | 'exception-escalation' | 'missing-required-evidence' | 'no-match' | 'not-applicable' | 'unknown';

/** `routes` is there, even if empty, exactly when the pack has routes. Its order and its repeats count. */
export type Handoff = { state: 'none' | 'requested'; triggeredBy?: Reason[]; routes?: HandoffTarget[] };

export type Disposition = {
  kind: 'outcome' | 'not-applicable' | 'unresolved';
  outcomeId?: string;
  reasons: Reason[];
  handoff: Handoff;
};

const PHASES = {
  'pack-not-conformant': 'preflight',
  'malformed-input': 'preflight',
  'unsupported-required-extension': 'preflight',
  'resource-exhaustion': 'evaluation',
} as const;

type ErrorClass = keyof typeof PHASES;

export interface EvaluationError {
  class: ErrorClass;
  phase: 'preflight' | 'evaluation';
  /** Whole sentences: the cause and the remedy. */
  detail: string;
}

export type EvaluationResult = Disposition | EvaluationError;

export function evaluationError(errorClass: ErrorClass, detail: string): EvaluationError {
  return { class: errorClass, phase: PHASES[errorClass], detail };
}

export function isError(result: EvaluationResult): result is EvaluationError {
  return 'class' in result;
}

/** `a` has no repeats. An empty list is not an absent one. */
function sameReasons(a: readonly Reason[] | undefined, b: readonly Reason[] | undefined): boolean {
  if (a === undefined || b === undefined) return a === b;
  return a.length === b.length && a.every((reason) => b.includes(reason));
}

/** `a` must come from the evaluator. `b` may be any expectation; an illegal one never equals `a`. */
export function sameDisposition(a: Disposition, b: Disposition): boolean {
  return (
    a.kind === b.kind &&
    a.outcomeId === b.outcomeId &&
    a.handoff.state === b.handoff.state &&
    sameReasons(a.reasons, b.reasons) &&
    sameReasons(a.handoff.triggeredBy, b.handoff.triggeredBy) &&
    sameJson(a.handoff.routes, b.handoff.routes)
  );
}

/** Such as `the outcome "refund"` or `unresolved (conflict, unknown) with a handoff requested for unknown`. */
export function describeDisposition({ kind, outcomeId = '', reasons, handoff }: Disposition): string {
  if (kind === 'outcome') return `the outcome ${quote(outcomeId)}`;
  const state = kind === 'unresolved' ? `unresolved (${reasons.join(', ')})` : kind;
  if (!handoff.triggeredBy) return `${state} with no handoff`;
  const routes = (handoff.routes ?? []).map((target) => `the ${target.kind} ${quote(target.name)}`).join(' and ');
  return `${state} with a handoff requested for ${handoff.triggeredBy.join(' and ')}${routes && `, routed to ${routes}`}`;
}
