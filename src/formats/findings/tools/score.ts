// Precision and recall of findings against an answer key.
import { readExcerpt } from '../../../citations/excerpt.js';
import type { Entry } from '../../../citations/ledger/entry.js';
import { ledgerOf } from '../../../citations/ledger/ledger.js';
import { groupBy } from '../../../collections/groups.js';
import { remember } from '../../../collections/memo.js';
import { pointerTo } from '../../../json/pointer.js';
import type { Place } from '../../../model/citation.js';
import type { Score, Tally } from '../../../model/repair.js';
import type { Cited } from '../../../model/report.js';
import type { Snapshot } from '../../../model/snapshot.js';
import type { Checkable } from '../../../model/tools.js';
import { byCodeUnit } from '../../../text/phrases.js';
import { citing } from '../citations.js';
import { type Findings, isDetected } from '../document.js';
import type { Finding } from '../findings.schema.js';
import { intactOf, locate } from '../located.js';
import { largestMatching } from './one-to-one.js';

/** A candidate's anchor may be this many times as long as the key's, and always this long. */
const LONGEST = { times: 5, lines: 20, characters: 400 };

interface Verified extends Cited {
  selects: Place;
  characters: number;
}

interface Scored {
  finding: Finding;
  /** Null when one of its anchors fails. */
  places: Verified[] | null;
}

export async function score(key: Checkable<Findings>, candidate: Checkable<Findings>): Promise<Score> {
  const [expected, predicted] = await Promise.all([scoredIn(key), scoredIn(candidate)]);
  const pairs = largestMatching(optionsOf(predicted, expected));
  pairUnanchored(pairs, predicted, expected);

  const isExpected = new Set(expected);
  function tallyOf(findings: readonly Scored[]): Tally {
    const expected = findings.filter((one) => isExpected.has(one)).length;
    const [predicted, matched] = [findings.length - expected, findings.filter((one) => pairs.has(one)).length];
    const share = (whole: number): number | null => (whole === 0 ? null : matched / whole);
    return { expected, predicted, matched, precision: share(predicted), recall: share(expected) };
  }
  const all = [...expected, ...predicted];
  const rowsBy = (nameOf: (finding: Finding) => string | null) =>
    [...groupBy(all, ({ finding }) => nameOf(finding))].sort(([a], [b]) => byCodeUnit(a, b));
  const unverified = (findings: Scored[]): string[] =>
    findings.filter(({ places }) => places === null).map(({ finding }) => finding.finding_id);
  return {
    rules: rowsBy((one) => (isDetected(one) ? one.rule_id : null)).map(([rule_id, own]) => ({
      rule_id,
      ...tallyOf(own),
    })),
    total: tallyOf(all.filter(({ finding }) => isDetected(finding))),
    statuses: rowsBy((one) => (isDetected(one) ? null : one.status)).map(([status, own]) => ({
      status,
      ...tallyOf(own),
    })),
    matches: predicted.flatMap((one) => {
      const match = pairs.get(one);
      return match ? [{ key: match.finding.finding_id, candidate: one.finding.finding_id }] : [];
    }),
    unverified: { key: unverified(expected), candidate: unverified(predicted) },
  };
}

async function scoredIn({ doc, context }: Checkable<Findings>): Promise<Scored[]> {
  const { entries } = await ledgerOf(doc, citing, context);
  const scoring = (await locate(doc, entries, null)).map(async ({ finding, anchors }) => {
    const places = (await Promise.all(anchors.map((one) => verified(one, context.side.tree)))).flat();
    const holds = anchors.every(hasExactText) && (places.length > 0 || anchors.length === 0);
    return { finding, places: holds ? places : null };
  });
  return Promise.all(scoring);
}

/** A score rests on hashes alone, so neither a new layout nor a review of other text counts. */
function hasExactText({ citation, pin, status }: Entry): boolean {
  return ['holds', 'moved', 'ambiguous'].includes(status.state) && pin?.hash === citation.hash;
}

async function verified({ status }: Entry, tree: Snapshot): Promise<Verified[]> {
  const intact = intactOf(status);
  const excerpt = intact && (await readExcerpt(tree, intact.now));
  if (!intact || excerpt?.state !== 'found') return [];
  const { now, cited } = intact;
  return [{ ...cited, selects: now, characters: now.kind === 'text' ? now.end - now.start : excerpt.text.length }];
}

const topicOf = ({ finding }: Scored): string => `${finding.status}\0${finding.rule_id}`;

/** For each prediction, the expected findings that it could match. One sweep down each file finds them. */
function optionsOf(predicted: readonly Scored[], expected: readonly Scored[]): Map<Scored, Set<Scored>> {
  const kindsMet = new Map(predicted.map((one) => [one, new Map<Scored, Set<Place['kind']>>()]));
  const anchors = [...predicted, ...expected].flatMap((of) => (of.places ?? []).map((place) => ({ of, place })));
  for (const group of groupBy(anchors, ({ of, place }) => `${topicOf(of)}\0${place.path}`).values()) {
    let open: typeof group = [];
    for (const one of group.sort((a, b) => a.place.start_line - b.place.start_line)) {
      open = open.filter(({ place }) => place.end_line >= one.place.start_line);
      for (const other of open) {
        const [prediction, answer] = kindsMet.has(one.of) ? [one, other] : [other, one];
        const met = kindsMet.get(prediction.of);
        if (!met || kindsMet.has(answer.of) || !meets(prediction.place, answer.place)) continue;
        remember(met, answer.of, () => new Set()).add(answer.place.selects.kind);
      }
      open.push(one);
    }
  }
  const inFull = (met: Map<Scored, Set<Place['kind']>>): Scored[] =>
    [...met].flatMap(([answer, kinds]) =>
      answer.places?.every(({ selects }) => kinds.has(selects.kind)) ? answer : [],
    );
  return new Map([...kindsMet].map(([one, met]) => [one, new Set(inFull(met))]));
}

/** A key's finding that cites nothing asks only for the same rule and status, so it takes any prediction that is left. */
function pairUnanchored(pairs: Map<Scored, Scored>, predicted: readonly Scored[], expected: readonly Scored[]): void {
  const unanchored = groupBy(expected, (one) => (one.places?.length === 0 ? topicOf(one) : null));
  for (const one of predicted) {
    const answer = one.places && !pairs.has(one) && unanchored.get(topicOf(one))?.pop();
    if (answer) pairs.set(one, answer);
  }
}

/** For two anchors that share a line. */
function meets(prediction: Verified, answer: Verified): boolean {
  const unit = answer.selects.kind === 'code' ? 'lines' : 'characters';
  const lengthOf = (one: Verified): number => (unit === 'lines' ? one.end_line - one.start_line + 1 : one.characters);
  const isClose = lengthOf(prediction) <= Math.max(LONGEST[unit], LONGEST.times * lengthOf(answer));
  return isClose && overlapWithinLines(prediction.selects, answer.selects);
}

/** They may still select different words, cells or members of it. */
function overlapWithinLines(a: Place, b: Place): boolean {
  if (a.kind === 'text' && b.kind === 'text') return a.start < b.end && b.start < a.end;
  if (a.kind !== 'artifact' || b.kind !== 'artifact') return true;
  const partOf = ({ column, pointer }: typeof a): string =>
    `${column == null ? (pointer ?? '') : pointerTo('', column)}/`;
  return partOf(a).startsWith(partOf(b)) || partOf(b).startsWith(partOf(a));
}
