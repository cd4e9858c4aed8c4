// Section 8 of the specification: the preflight, then resolution.
import { describeValue } from '../../../json/shape-message.js';
import { isObject, type Json, type JsonObject } from '../../../model/json.js';
import { counted, grouped, quote } from '../../../text/phrases.js';
import { Suggester } from '../../../text/suggest.js';
import type { Exception, Rule } from '../pack/pack.schema.js';
import { loneSurrogates } from '../surrogates.js';
import type { CompiledPack } from './compile.js';
import { CaseInputs, FALSE, TRUE, UNKNOWN } from './conditions.js';
import { handoffFor } from './handoff.js';
import {
  type Disposition,
  type EvaluationError,
  type EvaluationResult,
  evaluationError,
  type Reason,
} from './result.js';

export const MAX_COLLECTION_SIZE = 250_000;
const MAX_WORK = 2_000_000;
/** Bounds the search for a "did you mean", which every case of a suite may need. */
const MAX_HINT_CANDIDATES = 100;

interface Request {
  facts: Json;
  evidenceAvailability?: Json;
  supportedExtensions?: readonly string[];
  /** Lowers the limit on work. */
  workBudget?: number;
}

/** What an evaluation records beside its disposition. */
interface Trace {
  work: number;
  maxWork: number;
  /** The rules and exceptions whose condition was evaluated, and true. */
  fired: (Rule | Exception)[];
}

const NO_EVIDENCE: JsonObject = {};

/** Adds the rules and exceptions that fired to `reached`, unless the result is an error. */
export function evaluate(pack: CompiledPack, request: Request, reached?: Set<object>): EvaluationResult {
  const { facts, evidenceAvailability: evidence = NO_EVIDENCE } = request;
  const refusal =
    factsError(pack, facts) ??
    evidenceError(pack, evidence) ??
    extensionError(pack, request.supportedExtensions) ??
    sizeError(pack);
  if (refusal) return refusal;

  const maxWork = Math.min(request.workBudget ?? MAX_WORK, MAX_WORK);
  const trace: Trace = { work: 0, maxWork, fired: [] };
  const disposition = resolve(pack, new CaseInputs(facts, evidence as JsonObject, pack.factCount), trace);
  if (disposition === null) {
    const detail = `The evaluation takes at least ${counted(trace.work, 'work unit')}; the limit is ${grouped(maxWork)}.`;
    return evaluationError('resource-exhaustion', detail);
  }
  for (const clause of trace.fired) reached?.add(clause);
  return disposition;
}

function factsError(pack: CompiledPack, facts: Json): EvaluationError | undefined {
  const [lone] = loneSurrogates(facts, pack.source.specVersion);
  if (lone === undefined) return undefined;
  const detail = `The facts hold half of a surrogate pair at ${quote(lone.pointer)}. Write the whole character.`;
  return evaluationError('malformed-input', detail);
}

function evidenceError(pack: CompiledPack, evidence: Json): EvaluationError | undefined {
  if (!isObject(evidence)) {
    return evaluationError('malformed-input', `The evidence is ${describeValue(evidence)}; expected an object.`);
  }
  for (const id in evidence) {
    const state = evidence[id];
    if (!pack.requirements.has(id)) {
      const hint =
        pack.requirements.size <= MAX_HINT_CANDIDATES ? new Suggester().didYouMean(id, pack.requirements) : '';
      const detail = `The evidence names ${quote(id)}, which the pack does not declare.${hint}`;
      return evaluationError('malformed-input', detail);
    }
    if (state !== 'present' && state !== 'absent' && state !== 'unknown') {
      const detail = `The evidence ${quote(id)} is ${describeValue(state)}; expected "present", "absent" or "unknown".`;
      return evaluationError('malformed-input', detail);
    }
  }
  return undefined;
}

function extensionError(pack: CompiledPack, supported: readonly string[] | undefined): EvaluationError | undefined {
  if (pack.requiredExtensions.length === 0) return undefined;
  const names = new Set(supported);
  const unsupported = pack.requiredExtensions.find((name) => !names.has(name));
  if (unsupported === undefined) return undefined;
  const detail = `The pack requires the extension ${quote(unsupported)}, which is not among the supported ones.`;
  return evaluationError('unsupported-required-extension', detail);
}

function sizeError({ largestCollection }: CompiledPack): EvaluationError | undefined {
  if (largestCollection <= MAX_COLLECTION_SIZE) return undefined;
  const detail = `The pack has a list of ${grouped(largestCollection)} items; the limit is ${grouped(MAX_COLLECTION_SIZE)}.`;
  return evaluationError('resource-exhaustion', detail);
}

/** Ask before each stage, with the total work at its end: value sets let a small pack need more than can be run. */
function affords(trace: Trace, work: number): boolean {
  trace.work = work;
  return work <= trace.maxWork;
}

/** Null past the limit on work. */
function resolve(pack: CompiledPack, inputs: CaseInputs, trace: Trace): Disposition | null {
  if (!affords(trace, pack.applicability.work)) return null;
  const applies = pack.applicability.test(inputs);
  if (applies !== TRUE) return withoutOutcome(pack, [applies === FALSE ? 'not-applicable' : 'unknown']);

  if (!affords(trace, pack.earlyWork)) return null;
  const { reasons, forced, suppressed } = inspectExceptions(pack, inputs, trace);
  const evidence = pack.hasRequiredEvidence(inputs);
  if (evidence !== TRUE) reasons.push(evidence === FALSE ? 'missing-required-evidence' : 'unknown');
  if (reasons.length > 0) return withoutOutcome(pack, reasons);
  return forced === undefined ? applyRules(pack, inputs, suppressed, trace) : withOutcome(pack, forced);
}

interface Effects {
  reasons: Reason[];
  forced?: string;
  suppressed?: Set<string | undefined>;
}

function inspectExceptions(pack: CompiledPack, inputs: CaseInputs, trace: Trace): Effects {
  const effects: Effects = { reasons: [], forced: undefined, suppressed: undefined };
  for (const { source, test, escalatesOnUnknown } of pack.exceptions) {
    const truth = test(inputs);
    if (truth === UNKNOWN && escalatesOnUnknown) effects.reasons.push('unknown');
    if (truth !== TRUE) continue;
    trace.fired.push(source);
    if (source.effect === 'escalate') effects.reasons.push('exception-escalation');
    else if (source.effect === 'suppress-rule')
      effects.suppressed = (effects.suppressed ?? new Set()).add(source.targetRule);
    else if (effects.forced === undefined) effects.forced = source.outcome;
    else if (effects.forced !== source.outcome) effects.reasons.push('conflict');
  }
  return effects;
}

function applyRules(
  pack: CompiledPack,
  inputs: CaseInputs,
  suppressed: Effects['suppressed'],
  trace: Trace,
): Disposition | null {
  const reasons: Reason[] = [];
  let candidate: string | undefined;
  let work = pack.fullWork;
  for (const id of suppressed ?? []) work -= pack.workOfRule.get(id as string) ?? 0;
  if (!affords(trace, work)) return null;
  for (const { source, test, escalatesOnUnknown } of pack.rules.candidates(inputs)) {
    if (suppressed?.has(source.id)) continue;
    const truth = test(inputs);
    if (truth === UNKNOWN && escalatesOnUnknown) reasons.push('unknown');
    if (truth !== TRUE) continue;
    trace.fired.push(source);
    if (candidate === undefined) candidate = source.outcome;
    else if (candidate !== source.outcome) reasons.push('conflict');
  }
  if (reasons.length > 0) return withoutOutcome(pack, reasons);
  const outcome = candidate ?? pack.source.fallbackOutcome;
  return outcome === undefined ? withoutOutcome(pack, ['no-match']) : withOutcome(pack, outcome);
}

function withOutcome(pack: CompiledPack, outcomeId: string): Disposition {
  return pack.outcomes.get(outcomeId) as Disposition;
}

function withoutOutcome(pack: CompiledPack, found: readonly Reason[]): Disposition {
  const reasons = [...new Set(found)].sort();
  const kind = reasons[0] === 'not-applicable' ? 'not-applicable' : 'unresolved';
  return { kind, reasons, handoff: handoffFor(reasons, pack.source) };
}
