// Pairs the results of a scan with committed findings, as `import` would.
import { citedOf, stands } from '../../../citations/status.js';
import { groupBy } from '../../../collections/groups.js';
import { type Located, pathOf } from '../located.js';
import { type Comparable, matchRescan } from '../sarif/rescan.js';
import type { Result } from './read.js';

/** Both are located at the head. A result is paired only with findings of its scanner and its file. */
export function pairResults<T extends Located>(findings: readonly T[], results: readonly Result[]): Map<Result, T> {
  const paired = new Map<Result, T>();
  const groupOf = (one: Located): string => `${one.finding.scanner}\0${pathOf(one)}`;
  const resultsOf = groupBy(results, groupOf);
  for (const [group, own] of groupBy(findings, groupOf)) {
    const { again } = matchRescan(inOrder(own), inOrder(resultsOf.get(group) ?? []));
    for (const { earlier, draft } of again) paired.set(draft.one, earlier.one);
  }
  return paired;
}

function inOrder<T extends Located>(findings: readonly T[]): (Comparable & { one: T })[] {
  const startOf = ({ places }: ReturnType<typeof comparable>): number => places[0]?.start_line ?? 0;
  return findings.map(comparable).sort((a, b) => startOf(a) - startOf(b));
}

/** Edited code is looked for on the lines that replaced it. */
function comparable<T extends Located>(one: T) {
  const { finding, statuses, file } = one;
  const [first] = statuses;
  const successor = first?.state === 'stale' && first.successor?.kind === 'code' ? first.successor : null;
  const lines = !first || (first.state === 'stale' && first.isGap) ? null : (successor ?? citedOf(first));
  return {
    one,
    finding: file ? { ...finding, file } : finding,
    places: lines ? [{ kind: 'code', ...lines } as const] : [],
    stands: !!(lines || file),
    isLost: statuses.some(({ state }) => state === 'ambiguous'),
    mayBeFixed: !statuses.every(stands),
  };
}
