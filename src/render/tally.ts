import type { Report, RuleReport } from '../model/report.js';

export interface RuleTally {
  name: string;
  headline: RuleReport['headline'];
  blocking: number;
  /** These two count none that blocks. */
  introduced: number;
  inherited: number;
  /** Every listed diagnostic that it introduces is a notice. */
  onlyNotices: boolean;
}

/** Each rule's diagnostics, listed or not, with each counted once: the report counts a blocker under its origin too. */
export function tallyRules(report: Report): RuleTally[] {
  const inheritedBlockers = new Map<string, number>();
  const aboveNotice = new Set<string>();
  for (const { rule, level, origin, blocking } of report.diagnostics) {
    if (origin === 'introduced' && level !== 'notice') aboveNotice.add(rule);
    if (origin === 'inherited' && blocking) inheritedBlockers.set(rule, (inheritedBlockers.get(rule) ?? 0) + 1);
  }
  return Object.entries(report.rules).map(([name, { headline, blocking, introduced, inherited }]) => {
    const both = Math.max(inheritedBlockers.get(name) ?? 0, blocking - introduced);
    return {
      name,
      headline,
      blocking,
      introduced: introduced - (blocking - both),
      inherited: inherited - both,
      onlyNotices: !aboveNotice.has(name),
    };
  });
}

export function totalOf(rules: readonly RuleTally[], group: 'blocking' | 'introduced' | 'inherited'): number {
  return rules.reduce((sum, rule) => sum + rule[group], 0);
}
