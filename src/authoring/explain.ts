import { RULES } from '../check/rules.js';
import { CannotRun } from '../model/errors.js';
import { aligned } from '../text/lines.js';
import { quote } from '../text/phrases.js';
import { nameMeant } from './unknown-name.js';

export function listRules(): string[] {
  const rows = Object.entries(RULES).map(([name, { level, summary }]) => [name, level, summary]);
  return [...aligned(rows), '', "`evidence-check explain RULE` gives a rule's reason, an example and the remedy."];
}

export function explainRule(name: string): string[] {
  const rule = Object.hasOwn(RULES, name) ? RULES[name] : undefined;
  if (!rule) {
    const guess = nameMeant(name, Object.keys(RULES));
    const remedy = guess ? `Did you mean "${guess}"?` : '`evidence-check explain` lists them.';
    throw new CannotRun(`There is no rule ${quote(name)}. ${remedy}`);
  }
  return [
    `${name}: ${rule.level}${rule.fixed ? ', which no setting lowers' : ''}`,
    rule.summary,
    '',
    ...aligned([
      ['Reason:', rule.reason],
      ['Example:', rule.example],
      ['Remedy:', rule.remedy],
    ]),
  ];
}
