// Chooses what a report lists of one document. The rest is only counted.
import { groupBy } from '../collections/groups.js';
import type { ItemChange } from '../model/format.js';
import { type ChangeCount, LEVEL_RANK, severityRank } from '../model/report.js';
import type { Judged } from './judge.js';
import { ruleNamed } from './rules.js';

const MAX_LISTED_DIAGNOSTICS = 1000;
export const MAX_LISTED_CHANGES = 10_000;

/** In order of priority: blocking, introduced, a statement in doubt or a decision, then by level and severity. */
export function diagnosticsToList(judged: readonly Judged[]): Judged[] {
  const isProminent = ({ problem }: Judged): boolean =>
    ['doubt', 'decision'].includes(ruleNamed(problem.rule).section ?? '');
  return judged
    .toSorted(
      (a, b) =>
        Number(b.blocking) - Number(a.blocking) ||
        Number(a.origin === 'inherited') - Number(b.origin === 'inherited') ||
        Number(isProminent(b)) - Number(isProminent(a)) ||
        LEVEL_RANK[a.level] - LEVEL_RANK[b.level] ||
        severityRank(a.problem.finding) - severityRank(b.problem.finding),
    )
    .slice(0, MAX_LISTED_DIAGNOSTICS);
}

function changeRank({ leads, wordingOnly, kind }: ItemChange): number {
  if (leads) return 0;
  return wordingOnly || kind === 'untracked' ? 2 : 1;
}

function categoryOf({ kind, collection, wordingOnly, leads, restated }: ItemChange): string {
  return `${kind} ${collection} ${Boolean(wordingOnly)} ${Boolean(leads)} ${Boolean(restated)}`;
}

/**
 * Over the limit, decisions are kept first and rewording last, in their original order. The categories take turns, so
 * that a million additions cannot crowd out one removal.
 */
export function changesToList(all: ItemChange[]): { changes: ItemChange[]; omitted: ChangeCount[] } {
  if (all.length <= MAX_LISTED_CHANGES) return { changes: all, omitted: [] };
  const categories = [...groupBy(all, categoryOf).values()];
  const candidates = categories.flatMap((changes) =>
    changes
      .toSorted((a, b) => severityRank(a.finding) - severityRank(b.finding))
      .slice(0, MAX_LISTED_CHANGES)
      .map((change, turn) => ({ change, turn })),
  );
  candidates.sort((a, b) => changeRank(a.change) - changeRank(b.change) || a.turn - b.turn);
  const chosen = new Set(candidates.slice(0, MAX_LISTED_CHANGES).map(({ change }) => change));
  const omitted = categories.flatMap((changes): ChangeCount[] => {
    const rest = changes.filter((change) => !chosen.has(change));
    if (rest[0] === undefined) return [];
    const { kind, collection, wordingOnly = false, leads, restated } = rest[0];
    const marks = { ...(leads && { leads }), ...(restated && { restated }) };
    return [{ kind, collection, wording_only: wordingOnly, ...marks, count: rest.length }];
  });
  return { changes: all.filter((change) => chosen.has(change)), omitted };
}
