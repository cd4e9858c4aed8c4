import type { Json, JsonObject } from '../../../model/json.js';
import type { CompiledPack } from '../evaluator/compile.js';
import { evaluate } from '../evaluator/evaluate.js';
import { type Disposition, isError, type Result, sameDisposition } from '../evaluator/result.js';
import { type Budget, withinBudget } from './budget.js';
import { Circuit, type Literal, NEVER, not } from './circuit.js';
import { decisionOf } from './decision.js';
import { solve } from './solver.js';
import { InputSpace } from './space.js';
import { inputOf, type Statement, statementsOf } from './witness.js';

const SEARCH_WORK = 10_000_000;
/** The work allowed for each attempt to find an input that is easier to read than the first one found. */
const POLISH_WORK = 1_000_000;

/** An input that the two packs were both given, and decided differently. */
export interface Flip {
  facts: Json;
  evidence: JsonObject;
  before: Disposition;
  after: Disposition;
}

/** `none` is a proof: no input flips. `undecided` is neither a flip nor a proof. */
export type Search = Flip | 'none' | 'undecided';

/** Required extensions are taken as supported. Each pack is given the evidence that it declares. */
export function findFlip(base: CompiledPack, head: CompiledPack, work = SEARCH_WORK): Search {
  return withinBudget(work, (budget) => search(base, head, budget)) ?? 'undecided';
}

function search(base: CompiledPack, head: CompiledPack, budget: Budget): Search {
  const circuit = new Circuit(budget);
  const space = new InputSpace([base.source, head.source], circuit, budget);
  const [before, after] = [decisionOf(base, space), decisionOf(head, space)];
  const differs = circuit.or(
    [...new Set([...before.parts.keys(), ...after.parts.keys()])].map((part) =>
      circuit.differ(before.parts.get(part) ?? NEVER, after.parts.get(part) ?? NEVER),
    ),
  );
  if (differs === NEVER) return 'none';

  const oneSided = [...space.evidence].filter(([id]) => !base.requirements.has(id) || !head.requirements.has(id));
  const withSharedEvidence = circuit.and([differs, ...oneSided.map(([, choice]) => not(choice.from(1)))]);
  const betweenOutcomes = circuit.and([withSharedEvidence, before.hasOutcome, after.hasOutcome]);
  const clearer = (goal: Literal) =>
    goal === differs ? null : withinBudget(POLISH_WORK, (allowance) => solve(circuit, goal, allowance));

  const model = clearer(betweenOutcomes) ?? clearer(withSharedEvidence) ?? solve(circuit, differs, budget);
  if (model === null) return 'none';
  const statements = statementsOf(space, model);
  const flip = confirm(base, head, statements);
  return flip ? shorten(base, head, statements, flip) : 'undecided';
}

/** Every input is confirmed by the evaluator before it is reported. */
function confirm(base: CompiledPack, head: CompiledPack, statements: readonly Statement[]): Flip | null {
  const { facts, evidence } = inputOf(statements);
  const resultOf = (pack: CompiledPack): Result =>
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

/** Leaves out each statement that both dispositions can do without, for as long as the work allows. */
function shorten(base: CompiledPack, head: CompiledPack, statements: readonly Statement[], flip: Flip): Flip {
  const attempts = Math.floor(POLISH_WORK / (base.fullWork + head.fullWork + statements.length));
  let shortest = { statements, flip };
  for (const statement of statements.slice(0, attempts)) {
    const fewer = shortest.statements.filter((other) => other !== statement);
    const still = confirm(base, head, fewer);
    if (still && sameDisposition(still.before, flip.before) && sameDisposition(still.after, flip.after)) {
      shortest = { statements: fewer, flip: still };
    }
  }
  return shortest.flip;
}
