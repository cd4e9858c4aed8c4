// Sections 7 and 8 of the specification as a circuit: for each part of a disposition, the inputs that produce it.

import { groupBy } from '../../../collections/groups.js';
import { canonical } from '../../../json/canonical.js';
import { byCodeUnit } from '../../../text/phrases.js';
import type { CompiledPack } from '../evaluator/compile.js';
import { handoffFor } from '../evaluator/handoff.js';
import type { Reason } from '../evaluator/result.js';
import type { Condition, Exception, Rule } from '../pack/pack.schema.js';
import { ALWAYS, type Circuit, type Literal, NEVER, not } from './circuit.js';
import type { InputSpace, TruthLiterals } from './space.js';

interface DecisionCircuit {
  /** By a name for each outcome, reason and handoff. Two dispositions are equal when they have the same parts. */
  parts: ReadonlyMap<string, Literal>;
  hasOutcome: Literal;
}

/** A rule or an exception, with when it fires and when it records `unknown`. */
interface Effect<S> {
  source: S;
  fires: Literal;
  blocks: Literal;
}

export function decisionCircuitOf(pack: CompiledPack, space: InputSpace): DecisionCircuit {
  const { circuit } = space;
  const all = (...literals: Literal[]): Literal => circuit.and(literals);
  const any = (...literals: Literal[]): Literal => circuit.or(literals);
  const { applicability = { op: 'literal', value: true }, fallbackOutcome } = pack.source;
  const applies = truthOf(applicability, space);

  const evidence = truthOf(pack.requiredEvidence, space);
  const [missing, unproven] = [evidence.isFalse, unknownOf(evidence, circuit)];

  const exceptions = effectsOf(pack.source.exceptions ?? [], space, () => ALWAYS);
  const escalates = circuit.or(
    exceptions.filter(({ source }) => source.effect === 'escalate').map(({ fires }) => fires),
  );
  const forced = firingBy(exceptions, ({ outcome }) => outcome, circuit);
  const suppressed = firingBy(exceptions, ({ targetRule }) => targetRule, circuit);
  const earlyUnknown = any(unproven, circuit.or(exceptions.map(({ blocks }) => blocks)));
  const earlyConflict = circuit.atLeastTwo([...forced.values()]);
  const unblocked = all(applies.isTrue, not(any(missing, earlyUnknown, earlyConflict, escalates)));

  const reachesRules = all(unblocked, not(circuit.or([...forced.values()])));
  const rules = effectsOf(pack.source.rules, space, ({ id }) => not(suppressed.get(id) ?? NEVER));
  const candidates = firingBy(rules, ({ outcome }) => outcome, circuit);
  const lateUnknown = circuit.or(rules.map(({ blocks }) => blocks));
  const lateConflict = circuit.atLeastTwo([...candidates.values()]);
  const settles = all(reachesRules, not(lateUnknown), not(lateConflict));
  const nothingFires = all(settles, not(circuit.or([...candidates.values()])));

  const reasons: [Reason, Literal][] = [
    ['not-applicable', applies.isFalse],
    ['missing-required-evidence', all(applies.isTrue, missing)],
    ['exception-escalation', all(applies.isTrue, escalates)],
    ['unknown', any(unknownOf(applies, circuit), all(applies.isTrue, earlyUnknown), all(reachesRules, lateUnknown))],
    ['conflict', any(all(applies.isTrue, earlyConflict), all(reachesRules, lateConflict))],
    ['no-match', fallbackOutcome === undefined ? nothingFires : NEVER],
  ];
  const parts = handoffsOf(pack, reasons, circuit);
  for (const [reason, literal] of reasons) parts.set(`reason ${reason}`, literal);
  for (const id of [...pack.outcomes.keys()].sort()) {
    const byException = all(unblocked, forced.get(id) ?? NEVER);
    const byRule = all(settles, candidates.get(id) ?? NEVER);
    parts.set(`outcome ${id}`, any(byException, byRule, id === fallbackOutcome ? nothingFires : NEVER));
  }
  return { parts, hasOutcome: not(circuit.or(reasons.map(([, literal]) => literal))) };
}

/** A handoff depends only on which of the six reasons hold, so the evaluator is asked about all 64 combinations. */
function handoffsOf(pack: CompiledPack, reasons: readonly [Reason, Literal][], circuit: Circuit): Map<string, Literal> {
  let sets: { found: Reason[]; holds: Literal }[] = [{ found: [], holds: ALWAYS }];
  for (const [reason, literal] of reasons) {
    sets = sets.flatMap(({ found, holds }) => [
      { found: [...found, reason], holds: circuit.and([holds, literal]) },
      { found, holds: circuit.and([holds, not(literal)]) },
    ]);
  }
  const requests = groupBy(sets, ({ found }) => {
    const handoff = handoffFor(found.toSorted(), pack.source);
    return handoff.state === 'requested' ? `handoff ${canonical(handoff)}` : null;
  });
  return new Map([...requests].map(([name, group]) => [name, circuit.or(group.map(({ holds }) => holds))]));
}

/** In the order of their ids, so that the order in the file cannot change which input is found. */
function effectsOf<S extends Rule | Exception>(
  sources: readonly S[],
  space: InputSpace,
  isActive: (source: S) => Literal,
): Effect<S>[] {
  const { circuit } = space;
  return sources
    .toSorted((a, b) => byCodeUnit(a.id, b.id))
    .map((source) => {
      const truth = truthOf(source.when, space);
      const escalating = source.onUnknown === 'escalate' ? unknownOf(truth, circuit) : NEVER;
      const active = isActive(source);
      return { source, fires: circuit.and([active, truth.isTrue]), blocks: circuit.and([active, escalating]) };
    });
}

/** For each key, in order: when some rule or exception with that key fires. */
function firingBy<S>(
  effects: Effect<S>[],
  keyOf: (source: S) => string | undefined,
  circuit: Circuit,
): Map<string, Literal> {
  const groups = [...groupBy(effects, ({ source }) => keyOf(source))].sort(([a], [b]) => byCodeUnit(a, b));
  return new Map(groups.map(([key, group]) => [key, circuit.or(group.map(({ fires }) => fires))]));
}

function unknownOf({ isTrue, isFalse }: TruthLiterals, circuit: Circuit): Literal {
  return circuit.and([not(isTrue), not(isFalse)]);
}

function truthOf(condition: Condition, space: InputSpace): TruthLiterals {
  switch (condition.op) {
    case 'literal':
      return condition.value ? { isTrue: ALWAYS, isFalse: NEVER } : { isTrue: NEVER, isFalse: ALWAYS };
    case 'evidence-present':
      return space.presence(condition.evidenceRequirement);
    case 'fact':
      return space.comparison(condition);
    case 'not': {
      const { isTrue, isFalse } = truthOf(condition.condition, space);
      return { isTrue: isFalse, isFalse: isTrue };
    }
    default: {
      const children = condition.conditions.map((child) => truthOf(child, space));
      const [trues, falses] = [children.map(({ isTrue }) => isTrue), children.map(({ isFalse }) => isFalse)];
      const { circuit } = space;
      return condition.op === 'all'
        ? { isTrue: circuit.and(trues), isFalse: circuit.or(falses) }
        : { isTrue: circuit.or(trues), isFalse: circuit.and(falses) };
    }
  }
}
