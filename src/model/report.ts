import type { Change, Level } from './report.schema.js';

export type * from './report.schema.js';

export const MAX_GRAPH_NODES = 30;

/** The gravest sorts first. */
export const LEVEL_RANK: Readonly<Record<Level, number>> = { error: 0, warning: 1, notice: 2 };

/** Rewording and untracked items are counted apart: never annotated, never in a title. */
export function isSubstantive(change: Change): boolean {
  return !change.wording_only && change.kind !== 'untracked';
}
