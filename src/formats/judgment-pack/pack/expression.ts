import type { Json } from '../../../model/json.js';
import { valueText } from '../exact-numbers.js';
import type { Condition, FactCondition } from './pack.schema.js';

const SIGNS: Record<FactCondition['operator'], string> = {
  equals: '==',
  'not-equals': '!=',
  'greater-than': '>',
  'greater-than-or-equal': '>=',
  'less-than': '<',
  'less-than-or-equal': '<=',
  in: 'in',
};

/** Such as `/order/total < "100" and not (evidence(receipt))`. Terms are sorted, since their order means nothing. */
export function expressionOf(condition: Condition): string {
  switch (condition.op) {
    case 'literal':
      return String(condition.value);
    case 'evidence-present':
      return `evidence(${condition.evidenceRequirement})`;
    case 'not':
      return `not (${expressionOf(condition.condition)})`;
    case 'fact':
      return comparisonOf(condition);
    default: {
      const terms = condition.conditions.map(termOf).sort();
      return terms.length === 1
        ? `${condition.op}(${terms[0]})`
        : terms.join(condition.op === 'all' ? ' and ' : ' or ');
    }
  }
}

function termOf(condition: Condition): string {
  const isCompound = 'conditions' in condition && condition.conditions.length > 1;
  return isCompound ? `(${expressionOf(condition)})` : expressionOf(condition);
}

function comparisonOf(comparison: FactCondition): string {
  const { path, operator } = comparison;
  const subject = /^\/[\w/.~-]*$/.test(path) ? path : `fact(${JSON.stringify(path)})`;
  return `${subject} ${SIGNS[operator]} ${operandOf(comparison)}`;
}

function operandOf(comparison: FactCondition): string {
  if (comparison.operator !== 'in') return valueText(comparison.value);
  return comparison.valueSet === undefined ? listText(comparison.value) : `set(${comparison.valueSet})`;
}

export const listText = (values: readonly Json[]): string => `[${values.map(valueText).sort().join(', ')}]`;
