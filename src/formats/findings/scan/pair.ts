// Pairs the results of a scan with committed findings, as `import` would.
import { citedOf, stands } from '../../../citations/status.js';
import { groupBy } from '../../../collections/groups.js';
import type { LinesPlace } from '../../../model/citation.js';
import { byCodeUnit } from '../../../text/phrases.js';
import { messageOf } from '../gist.js';
import { firstCited, type Located } from '../located.js';
import type { Draft, Placed } from '../sarif/draft.js';
import { type Earlier, matchRescan } from '../sarif/rescan.js';
import type { Result } from './read.js';

/** Both are located at the head. Edited code is looked for on the lines that replaced it. */
export function pairResults<T extends Located>(findings: readonly T[], results: readonly Result[]): Map<Result, T> {
  const paired = new Map<Result, T>();
  const resultsOf = groupBy(results, groupOf);
  for (const [group, own] of groupBy(findings, groupOf)) {
    const earlier = new Map(own.map((one) => [asEarlier(one), one]));
    const drafts = new Map<Draft, Result>((resultsOf.get(group) ?? []).map((one) => [placed(one) as Draft, one]));
    const { again } = matchRescan([...earlier.keys()].sort(byPlace), [...drafts.keys()].sort(byPlace));
    for (const pair of again) paired.set(drafts.get(pair.draft) as Result, earlier.get(pair.earlier) as T);
  }
  return paired;
}

/** A result is paired only with findings of its scanner and its file. */
function groupOf(one: Located): string {
  const [first] = one.statuses;
  const path = first?.state === 'ambiguous' ? first.path : (one.file ?? firstCited(one)?.path);
  return `${one.finding.scanner}\0${path}`;
}

function placed({ finding, statuses: [first], file }: Located): Placed {
  const successor = first?.state === 'stale' && first.successor?.kind === 'code' ? first.successor : null;
  const lines = !first || (first.state === 'stale' && first.isGap) ? null : (successor ?? citedOf(first));
  const places: LinesPlace[] = lines ? [{ ...lines, kind: 'code' }] : [];
  return { finding: { ...finding, rationale: messageOf(finding), file }, places };
}

function asEarlier(one: Located): Earlier {
  const { finding, places } = placed(one);
  const isLost = one.statuses.some(({ state }) => state === 'ambiguous');
  const mayBeFixed = !one.statuses.every(stands);
  return { finding, places, stands: places.length > 0 || !!one.file, isLost, mayBeFixed, dismissal: undefined };
}

function byPlace({ places: [a] }: Pick<Earlier, 'places'>, { places: [b] }: Pick<Earlier, 'places'>): number {
  if (a?.kind !== 'code' || b?.kind !== 'code') return Number(b?.kind === 'code') - Number(a?.kind === 'code');
  return byCodeUnit(a.path, b.path) || a.start_line - b.start_line;
}
