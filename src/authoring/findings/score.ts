import { remember } from '../../collections/memo.js';
import { type Findings, isDetected } from '../../formats/findings/document.js';
import type { Anchor } from '../../formats/findings/findings.schema.js';
import type { JudgedAnchor } from '../../formats/findings/judge.js';
import { stands } from '../../formats/findings/verdict.js';
import { pointerTo } from '../../json/pointer.js';
import type { Doc } from '../../model/format.js';
import type { Cited } from '../../model/report.js';
import { aligned } from '../../text/lines.js';
import { byCodeUnit, counted, grouped, listed } from '../../text/phrases.js';
import type { Scene } from '../scene.js';
import { judgeNow } from './judge-now.js';
import { largestMatching } from './one-to-one.js';

interface Tally {
  expected: number;
  predicted: number;
  matched: number;
  /** Null where it would divide by zero. */
  precision: number | null;
  recall: number | null;
}

export interface Score {
  rules: (Tally & { rule_id: string })[];
  total: Tally;
  matches: { key: string; candidate: string }[];
  /** The findings with an anchor that fails, or with none that is verified. They are counted, and match nothing. */
  unverified: { key: string[]; candidate: string[] };
}

interface Place extends Cited {
  anchor: Anchor;
}

interface Scored {
  id: string;
  rule: string;
  places: Place[];
}

export async function score(key: Doc<Findings>, candidate: Doc<Findings>, scene: Scene): Promise<Score> {
  const [expected, predicted] = await Promise.all([detectedIn(key, scene), detectedIn(candidate, scene)]);
  const pairs = largestMatching(overlapsOf(predicted, expected));
  const counts = new Map<string, [expected: number, predicted: number, matched: number]>();
  const countsOf = ({ rule }: Scored) => remember(counts, rule, (): [number, number, number] => [0, 0, 0]);
  for (const finding of expected) countsOf(finding)[0]++;
  for (const finding of predicted) countsOf(finding)[1]++;
  for (const finding of pairs.keys()) countsOf(finding)[2]++;
  const unverified = (findings: Scored[]): string[] =>
    findings.filter(({ places }) => places.length === 0).map(({ id }) => id);
  return {
    rules: [...counts]
      .sort(([a], [b]) => byCodeUnit(a, b))
      .map(([rule_id, count]) => ({ rule_id, ...tallyOf(...count) })),
    total: tallyOf(expected.length, predicted.length, pairs.size),
    matches: predicted.flatMap((finding) => {
      const match = pairs.get(finding);
      return match ? [{ key: match.id, candidate: finding.id }] : [];
    }),
    unverified: { key: unverified(expected), candidate: unverified(predicted) },
  };
}

function tallyOf(expected: number, predicted: number, matched: number): Tally {
  const share = (whole: number): number | null => (whole === 0 ? null : matched / whole);
  return { expected, predicted, matched, precision: share(predicted), recall: share(expected) };
}

async function detectedIn(doc: Doc<Findings>, scene: Scene): Promise<Scored[]> {
  return (await judgeNow(doc, scene))
    .filter(({ finding }) => isDetected(finding))
    .map(({ finding, anchors }) => ({
      id: finding.finding_id,
      rule: finding.rule_id,
      places: anchors.every(({ verdict }) => stands(verdict)) ? anchors.flatMap(verified) : [],
    }));
}

function verified({ anchor, verdict }: JudgedAnchor): Place[] {
  if (verdict.state === 'holds') return [{ ...verdict.cited, anchor }];
  return verdict.state === 'moved' ? [{ ...verdict.cited, anchor: verdict.now.anchor }] : [];
}

/** For each prediction, the expected findings that it could match. One sweep down each file finds them. */
function overlapsOf(predicted: readonly Scored[], expected: readonly Scored[]): Map<Scored, Set<Scored>> {
  const overlaps = new Map(predicted.map((finding) => [finding, new Set<Scored>()]));
  const groups = new Map<string, { finding: Scored; place: Place }[]>();
  for (const finding of predicted.concat(expected)) {
    for (const place of finding.places)
      remember(groups, `${finding.rule}\0${place.path}`, () => []).push({ finding, place });
  }
  for (const group of groups.values()) {
    let open: typeof group = [];
    for (const one of group.sort((a, b) => a.place.start_line - b.place.start_line)) {
      open = open.filter(({ place }) => place.end_line >= one.place.start_line);
      for (const other of open) {
        const [prediction, answer] = overlaps.has(one.finding) ? [one, other] : [other, one];
        if (overlaps.has(answer.finding) || !overlapWithinLines(one.place.anchor, other.place.anchor)) continue;
        overlaps.get(prediction.finding)?.add(answer.finding);
      }
      open.push(one);
    }
  }
  return overlaps;
}

/** Two anchors that share a line may still select different words, cells or members of it. */
function overlapWithinLines(a: Anchor, b: Anchor): boolean {
  if (a.kind === 'text' && b.kind === 'text') return a.start < b.end && b.start < a.end;
  if (a.kind !== 'artifact' || b.kind !== 'artifact') return true;
  const partOf = ({ column, pointer }: typeof a): string =>
    `${column == null ? (pointer ?? '') : pointerTo('', column)}/`;
  return partOf(a).startsWith(partOf(b)) || partOf(b).startsWith(partOf(a));
}

export function describeScore({ rules, total, unverified }: Score): string[] {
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
  const table = aligned([header, ...rules.map((rule) => row(rule.rule_id, rule)), row('all rules', total)], 1);
  return failing.length === 0 ? table : [...table, '', ...failing];
}
