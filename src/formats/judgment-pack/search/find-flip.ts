import type { Json, JsonObject } from '../../../model/json.js';
import type { CompiledPack } from '../evaluator/compile.js';
import { evaluate } from '../evaluator/evaluate.js';
import { type Disposition, type EvaluationResult, isError, sameDisposition } from '../evaluator/result.js';
import { type Budget, withinBudget } from './budget.js';
import { Circuit, type Literal, NEVER, not } from './circuit.js';
import { decisionCircuitOf } from './decision.js';
import { type InputValue, inputOf, inputValuesOf } from './found-input.js';
import { solve } from './solver.js';
import { InputSpace } from './space.js';

const MAX_SEARCH_WORK = 10_000_000;
/** The work allowed for each attempt to find an input that is easier to read than the first one found. */
const MAX_SIMPLIFY_WORK = 1_000_000;

/** An input that the two packs were both given, and decided differently. */
export interface Flip {
  facts: Json;
  evidence: JsonObject;
  before: Disposition;
  after: Disposition;
}

/** `none` is a proof that no input is decided differently. `undecided` means that the search gave up. */
type FlipResult = Flip | 'none' | 'undecided';

/** Required extensions are taken as supported. Each pack is given the evidence that it declares. */
export function findFlip(base: CompiledPack, head: CompiledPack, work = MAX_SEARCH_WORK): FlipResult {
  return withinBudget(work, (budget) => search(base, head, budget)) ?? 'undecided';
}

function search(base: CompiledPack, head: CompiledPack, budget: Budget): FlipResult {
  const circuit = new Circuit(budget);
  const space = new InputSpace([base.source, head.source], circuit, budget);
  const [before, after] = [decisionCircuitOf(base, space), decisionCircuitOf(head, space)];
  const differs = circuit.or(
    [...new Set([...before.parts.keys(), ...after.parts.keys()])].map((part) =>
      circuit.differ(before.parts.get(part) ?? NEVER, after.parts.get(part) ?? NEVER),
    ),
  );

  // The circuit cannot tell `routes: []` from no routes. When only one pack has routes, the empty input shows that.
  const otherwise = (): FlipResult => confirm(base, head, []) ?? 'none';
  if (differs === NEVER) return otherwise();

  const oneSided = [...space.evidence].filter(([id]) => !base.requirements.has(id) || !head.requirements.has(id));
  const withSharedEvidence = circuit.and([differs, ...oneSided.map(([, choice]) => not(choice.from(1)))]);
  const betweenOutcomes = circuit.and([withSharedEvidence, before.hasOutcome, after.hasOutcome]);
  const trySolve = (goal: Literal) =>
    goal === differs ? null : withinBudget(MAX_SIMPLIFY_WORK, (allowance) => solve(circuit, goal, allowance));

  const model = trySolve(betweenOutcomes) ?? trySolve(withSharedEvidence) ?? solve(circuit, differs, budget);
  if (model === null) return otherwise();
  const inputValues = inputValuesOf(space, model);
  const flip = confirm(base, head, inputValues);
  return flip ? shorten(base, head, inputValues, flip) : 'undecided';
}

/** Every input is confirmed by the evaluator before it is reported. */
function confirm(base: CompiledPack, head: CompiledPack, inputValues: readonly InputValue[]): Flip | null {
  const { facts, evidence } = inputOf(inputValues);
  const resultOf = (pack: CompiledPack): EvaluationResult =>
    evaluate(pack, {
      facts,
      evidenceAvailability: Object.fromEntries(Object.entries(evidence).filter(([id]) => pack.requirements.has(id))),
      supportedExtensions: pack.requiredExtensions,
    });
  const [before, after] = [resultOf(base), resultOf(head)];
  return isError(before) || isError(after) || sameDisposition(before, after)
    ? null
    : { facts, evidence, before, after };
}

/** Drops each value that affects neither disposition, as far as the limit on work allows. */
function shorten(base: CompiledPack, head: CompiledPack, inputValues: readonly InputValue[], flip: Flip): Flip {
  const attempts = Math.floor(MAX_SIMPLIFY_WORK / (base.fullWork + head.fullWork + inputValues.length));
  let shortest = { inputValues, flip };
  for (const inputValue of inputValues.slice(0, attempts)) {
    const fewer = shortest.inputValues.filter((other) => other !== inputValue);
    const still = confirm(base, head, fewer);
    if (still && sameDisposition(still.before, flip.before) && sameDisposition(still.after, flip.after)) {
      shortest = { inputValues: fewer, flip: still };
    }
  }
  return shortest.flip;
}
