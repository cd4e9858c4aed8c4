import type { Change, FindingSummary, Level } from './report.schema.js';

export type * from './report.schema.js';

export const MAX_GRAPH_NODES = 30;

/** The most severe sorts first. */
export const LEVEL_RANK: Readonly<Record<Level, number>> = { error: 0, warning: 1, notice: 2 };

const SEVERITY_RANK = { CRITICAL: 0, HIGH: 1, MATERIAL: 1, MEDIUM: 3, LOW: 4 } as const;

/** The worst sorts first. What is not about a finding comes after the severe findings, and before the mild ones. */
export function severityRank(finding?: FindingSummary): number {
  return finding ? SEVERITY_RANK[finding.severity] : 2;
}

/** Rewording and untracked items are counted apart. */
export function isSubstantive({ kind, wording_only }: Pick<Change, 'kind' | 'wording_only'>): boolean {
  return !wording_only && kind !== 'untracked';
}
