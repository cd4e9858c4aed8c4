// Turns the solver's assignment into documents that the evaluator can be given.
import { remember } from '../../../collections/memo.js';
import type { Json, JsonObject } from '../../../model/json.js';
import { valueText } from '../exact-numbers.js';
import { ABSENT, OTHER } from './domain.js';
import type { Model } from './solver.js';
import { EVIDENCE_STATES, type FactVariable, type InputSpace } from './space.js';

/** One thing that an input states: a fact's value by its index in the domain, or a requirement's state. */
export type InputValue = { fact: FactVariable; index: number } | { requirement: string; state: string };

interface Branch {
  children: Map<string, Branch>;
  stated?: { fact: FactVariable; index: number };
}

export function inputValuesOf(space: InputSpace, model: Model): InputValue[] {
  const facts = [...space.facts.values()].map((fact) => ({ fact, index: fact.choice.chosen(model) }));
  const evidence = [...space.evidence].map(([requirement, choice]) => ({
    requirement,
    state: EVIDENCE_STATES[choice.chosen(model)] ?? 'unknown',
  }));
  return [...facts.filter(({ index }) => index !== ABSENT), ...evidence.filter(({ state }) => state !== 'unknown')];
}

export function inputOf(inputValues: readonly InputValue[]): { facts: Json; evidence: JsonObject } {
  const root: Branch = { children: new Map() };
  const evidence: [string, string][] = [];
  for (const inputValue of inputValues) {
    if ('requirement' in inputValue) evidence.push([inputValue.requirement, inputValue.state]);
    else branchAt(root, inputValue.fact.steps).stated = inputValue;
  }
  return { facts: documentOf(root), evidence: Object.fromEntries(evidence) };
}

function branchAt(root: Branch, steps: readonly string[]): Branch {
  return steps.reduce((branch, step) => remember(branch.children, step, () => ({ children: new Map() })), root);
}

function documentOf({ children, stated }: Branch): Json {
  // An operand already holds the facts inside it. Only the "other" value is free to become their container.
  if (stated && (stated.index !== OTHER || children.size === 0)) return stated.fact.domain.values[stated.index] ?? null;
  const members = new Map([...children].map(([step, child]) => [step, documentOf(child)]));
  const items = Array.from({ length: members.size }, (_, at) => members.get(String(at)));
  let container = items.length > 0 && !items.includes(undefined) ? (items as Json[]) : Object.fromEntries(members);
  for (let filler = 'other'; stated?.fact.domain.indexOf.has(valueText(container)); filler += '-') {
    if (!members.has(filler)) members.set(filler, null);
    container = Object.fromEntries(members);
  }
  return container;
}
