import type { Change, FindingSummary, Level } from './report.schema.js';

export type * from './report.schema.js';

export const MAX_GRAPH_NODES = 30;

/** The most severe sorts first. */
export const LEVEL_RANK: Readonly<Record<Level, number>> = { error: 0, warning: 1, notice: 2 };

const SEVERITY_RANK = { CRITICAL: 0, HIGH: 1, MATERIAL: 1, MEDIUM: 3, LOW: 4 } as const;

/** The most severe sorts first. Anything that is not a finding goes between HIGH and MEDIUM. */
export function severityRank(finding?: FindingSummary): number {
  return finding ? SEVERITY_RANK[finding.severity] : 2;
}

/** Whether it counts as a change. Reworded and untracked items have counts of their own. */
export function isSubstantive({ kind, wording_only }: Pick<Change, 'kind' | 'wording_only'>): boolean {
  return !wording_only && kind !== 'untracked';
}
