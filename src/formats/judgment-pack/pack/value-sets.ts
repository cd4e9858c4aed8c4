import type { Condition, Pack } from './pack.schema.js';

/**
 * Gives each reference the `value` of its set, so that it is evaluated as the list written out would be.
 * The references to one set share one array, however many they are.
 */
export function withValuesOfSets(pack: Pack): Pack {
  if (!pack.valueSets?.length) return pack;
  const valuesOf = new Map(pack.valueSets.map(({ id, entries }) => [id, entries.map(({ value }) => value)]));
  function filled(condition: Condition): Condition {
    if (condition.op === 'not') return { ...condition, condition: filled(condition.condition) };
    if ('conditions' in condition) return { ...condition, conditions: condition.conditions.map(filled) };
    return 'valueSet' in condition ? { ...condition, value: valuesOf.get(condition.valueSet ?? '') ?? [] } : condition;
  }
  const filledClause = <C extends { when: Condition }>(clause: C): C => ({ ...clause, when: filled(clause.when) });
  return {
    ...pack,
    applicability: pack.applicability && filled(pack.applicability),
    rules: pack.rules.map(filledClause),
    exceptions: pack.exceptions?.map(filledClause),
  };
}
