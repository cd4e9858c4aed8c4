import { groupBy } from '../collections/groups.js';
import type { Diagnostic, Report, RuleReport } from '../model/report.js';
import { counted } from '../text/phrases.js';

export interface RuleTally extends Pick<RuleReport, 'headline' | 'section' | 'blocking'> {
  name: string;
  /** Neither this nor `inherited` counts blocking diagnostics. */
  introduced: number;
  /** An inherited notice is no problem, and is not counted. */
  inherited: number;
  /** How many of `introduced` the report does not list. */
  unlisted: number;
  /** The first listed diagnostic among `introduced`. */
  example?: Diagnostic;
}

/** Counts each rule's diagnostics, each exactly once. The report counts a blocking one under its origin as well. */
export function tallyRules(report: Report): RuleTally[] {
  const byRule = groupBy(report.diagnostics, ({ rule }) => rule);
  return Object.entries(report.rules).map(([name, { headline, section, blocking, ...origins }]) => {
    const diagnostics = byRule.get(name) ?? [];
    const listedInherited = diagnostics.filter((one) => one.blocking && one.origin === 'inherited').length;
    const inheritedBlockers = Math.max(listedInherited, blocking - origins.introduced);
    const introduced = origins.introduced - (blocking - inheritedBlockers);
    const listed = diagnostics.filter((one) => !one.blocking && one.origin === 'introduced');
    return {
      name,
      headline,
      section,
      blocking,
      introduced,
      inherited: origins.inherited - inheritedBlockers - (origins.inherited_notices ?? 0),
      unlisted: introduced - listed.length,
      example: listed[0],
    };
  });
}

/** "3 anchors moved". */
export function countedByRule(count: number, { name, headline: [one = name, many = one] }: RuleTally): string {
  return counted(count, one, many);
}
