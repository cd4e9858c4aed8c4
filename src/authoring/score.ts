import type { Score, Tally } from '../model/repair.js';
import { aligned } from '../text/lines.js';
import { counted, grouped, listed } from '../text/phrases.js';

export function describeScore({ rules, total, statuses, unverified }: Score): string[] {
  const share = (value: number | null): string => value?.toFixed(2) ?? '-';
  const row = (name: string, { expected, predicted, matched, precision, recall }: Tally): string[] => [
    name,
    ...[expected, predicted, matched].map(grouped),
    share(precision),
    share(recall),
  ];
  const header = ['rule', 'key', 'candidate', 'matched', 'precision', 'recall'];
  const failing = Object.entries(unverified)
    .filter(([, ids]) => ids.length > 0)
    .map(
      ([role, ids]) =>
        `Unverified anchors, so no match, for ${counted(ids.length, 'finding')} of the ${role}: ${listed(ids)}.`,
    );
  const detected = [...rules.map((rule) => row(rule.rule_id, rule)), row('all rules', total)];
  const table = aligned([header, ...detected, ...statuses.map((one) => row(one.status, one))], 1);
  return failing.length === 0 ? table : [...table, '', ...failing];
}
