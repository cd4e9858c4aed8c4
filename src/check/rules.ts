import { FORMATS } from '../formats/registry.js';
import type { Problem, Rule, RuleTable } from '../model/problem.js';
import type { Level } from '../model/report.js';
import type { Settings } from '../model/settings.schema.js';
import { SHARED_RULES } from './shared-rules.js';

export const RULES: RuleTable = Object.assign({}, SHARED_RULES, ...FORMATS.map((format) => format.rules));

export function ruleNamed(name: string): Rule {
  const rule = RULES[name];
  if (!rule) throw new Error(`No rule table declares ${name}.`);
  return rule;
}

export function levelOf(problem: Problem, settings: Settings): Level | 'off' {
  const rule = ruleNamed(problem.rule);
  const chosen = rule.fixed ? undefined : settings.rules?.[problem.rule];
  if (chosen === 'off' && problem.level !== 'error') return 'off';
  return problem.level ?? chosen ?? rule.level;
}

export function firstError(problems: readonly Problem[], settings: Settings): Problem | undefined {
  return problems.find((problem) => levelOf(problem, settings) === 'error');
}
