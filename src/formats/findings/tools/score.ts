// Precision and recall of findings against an answer key.

import type { Entry } from '../../../citations/ledger/entry.js';
import { ledgerOf } from '../../../citations/ledger/ledger.js';
import { remember } from '../../../collections/memo.js';
import { pointerTo } from '../../../json/pointer.js';
import type { Place } from '../../../model/citation.js';
import type { Checkable } from '../../../model/format.js';
import type { Score, Tally } from '../../../model/repair.js';
import type { Cited } from '../../../model/report.js';
import { byCodeUnit } from '../../../text/phrases.js';
import { citing } from '../citations.js';
import { type Findings, isDetected } from '../document.js';
import { findingsIn, intactOf } from '../located.js';
import { largestMatching } from './one-to-one.js';

interface Verified extends Cited {
  selects: Place;
}

interface Scored {
  id: string;
  rule: string;
  places: Verified[];
}

export async function score(key: Checkable<Findings>, candidate: Checkable<Findings>): Promise<Score> {
  const [expected, predicted] = await Promise.all([detectedIn(key), detectedIn(candidate)]);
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

async function detectedIn({ doc, context }: Checkable<Findings>): Promise<Scored[]> {
  return findingsIn(doc, await ledgerOf(doc, citing, context))
    .filter(({ finding }) => isDetected(finding))
    .map(({ finding, anchors }) => ({
      id: finding.finding_id,
      rule: finding.rule_id,
      places: anchors.every(hasExactText) ? anchors.flatMap(verified) : [],
    }));
}

/** A score rests on hashes alone, so neither a new layout nor a review of other text counts. */
function hasExactText({ citation, pin, status }: Entry): boolean {
  return ['holds', 'moved', 'ambiguous'].includes(status.state) && pin?.hash === citation.hash;
}

function verified({ status }: Entry): Verified[] {
  const intact = intactOf(status);
  return intact ? [{ ...intact.cited, selects: intact.now }] : [];
}

/** For each prediction, the expected findings that it could match. One sweep down each file finds them. */
function overlapsOf(predicted: readonly Scored[], expected: readonly Scored[]): Map<Scored, Set<Scored>> {
  const overlaps = new Map(predicted.map((finding) => [finding, new Set<Scored>()]));
  const groups = new Map<string, { finding: Scored; place: Verified }[]>();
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
        if (overlaps.has(answer.finding) || !overlapWithinLines(one.place.selects, other.place.selects)) continue;
        overlaps.get(prediction.finding)?.add(answer.finding);
      }
      open.push(one);
    }
  }
  return overlaps;
}

/** Two anchors that share a line may still select different words, cells or members of it. */
function overlapWithinLines(a: Place, b: Place): boolean {
  if (a.kind === 'text' && b.kind === 'text') return a.start < b.end && b.start < a.end;
  if (a.kind !== 'artifact' || b.kind !== 'artifact') return true;
  const partOf = ({ column, pointer }: typeof a): string =>
    `${column == null ? (pointer ?? '') : pointerTo('', column)}/`;
  return partOf(a).startsWith(partOf(b)) || partOf(b).startsWith(partOf(a));
}
