// Pairs the findings of the last scan with the results of the new one, so that each keeps its id and its dismissal.
import { targetKey } from '../../../citations/place.js';
import { groupBy } from '../../../collections/groups.js';
import { matchInPasses } from '../../../compare/match.js';
import type { LinesPlace } from '../../../model/citation.js';
import { deriveId } from '../finding-id.js';
import { messageOf } from '../gist.js';
import type { Placed } from './draft.js';

/** A finding of the document, or a result. While a finding's code stands, its places are those of that code now. */
export interface Comparable extends Placed {
  stands?: boolean;
  /** Its code is stale or affected, or a review resolves it. So it is fixed, unless the scan still reports it. */
  mayBeFixed?: boolean;
  /** Its code could not be followed, as when several copies remain. */
  isLost?: boolean;
}

export interface Rescan<E, D> {
  /** `isInside` says that the result is on some of the finding's lines. */
  again: { earlier: E; draft: D; isInside: boolean }[];
  came: D[];
  went: E[];
}

type Part = (one: Comparable) => unknown;

const places: Part = ({ places }) => places.map(targetKey);
const paths: Part = ({ places }) => places.map(({ path }) => path);
const hashes: Part = ({ finding }) => finding.anchors.map(({ hash }) => hash);
const verbatim: Part = ({ finding }) => finding.rationale;
const message: Part = ({ finding }) => messageOf(finding);
const severity: Part = ({ finding }) => finding.severity;
const missing: Part = ({ finding }) => finding.missing_information;
const file: Part = ({ finding: { file, anchors } }) => file ?? (anchors[0]?.kind === 'code' ? anchors[0].path : null);
const id: Part = ({ finding }) => finding.finding_id;

const keyOf = (one: Comparable, parts: readonly Part[]): string =>
  JSON.stringify([one.finding.rule_id, ...parts.map((part) => part(one))]);

const standing = (one: Comparable): boolean => one.stands !== false;
const linesOf = (one: Comparable): LinesPlace => one.places[0] as LinesPlace;

/** Both lists are of one scanner, and in the order of their places. */
export function matchRescan<E extends Comparable, D extends Comparable>(earlier: E[], drafts: D[]): Rescan<E, D> {
  const rescan: Rescan<E, D> = { again: [], came: drafts, went: earlier };
  function add(pairs: readonly { base: Comparable; head: Comparable }[], isInside: boolean): void {
    const paired = new Set(pairs.flatMap(({ base, head }) => [base, head]));
    for (const { base, head } of pairs) rescan.again.push({ earlier: base as E, draft: head as D, isInside });
    rescan.went = rescan.went.filter((one) => !paired.has(one));
    rescan.came = rescan.came.filter((one) => !paired.has(one));
  }
  function pairEqual(takesPart: (finding: E) => unknown, ...parts: Part[]): void {
    const pass = { name: 'rescan', key: (one: Comparable) => keyOf(one, parts), repeats: true } as const;
    add(matchInPasses<Comparable>(rescan.went.filter(takesPart), rescan.came, [pass]).pairs, false);
  }

  // Only a result that `export` wrote has an id.
  if (drafts.some(id)) pairEqual(standing, id);
  for (const words of [verbatim, message]) pairEqual(standing, places, missing, words, severity);
  // A formatter can spread a cited line over several, of which the scanner then names one.
  add(overlapping(rescan, [message]), true);
  pairEqual((one) => standing(one) && one.places.length > 0, places);
  // With another message, a result inside a long finding is likelier to be a new one.
  const isLikely = (one: Comparable, result: Comparable): boolean =>
    deriveId(one.finding) !== one.finding.finding_id || linesOf(one).start_line === linesOf(result).start_line;
  add(overlapping(rescan, [], isLikely), true);
  // Code that could not be followed still has its hash. Code that was edited does not pass to a copy of what it was.
  pairEqual(({ isLost }) => isLost, hashes, paths);
  pairEqual(({ isLost }) => isLost, hashes);
  // A result that had no line, or no file, may have one now.
  pairEqual(({ finding }) => finding.anchors.length === 0, file, message);
  pairEqual(({ finding }) => finding.anchors.length === 0 && !finding.file, verbatim);
  // In a file that was not edited, another message is a new wording. In one that was, it may be a new problem.
  pairEqual(({ finding, mayBeFixed }) => finding.file && !mayBeFixed, file, places);
  return rescan;
}

function overlapping(
  { went, came }: Rescan<Comparable, Comparable>,
  parts: readonly Part[],
  allows = (_earlier: Comparable, _draft: Comparable) => true,
): { base: Comparable; head: Comparable }[] {
  const key = (one: Comparable): string | null =>
    standing(one) && one.places.length === 1 && one.places[0]?.kind === 'code' ? keyOf(one, [paths, ...parts]) : null;
  const draftsByKey = groupBy(went.length > 0 ? came : [], key);
  return [...groupBy(went, key)].flatMap(([shared, group]) => {
    const drafts = draftsByKey.get(shared) ?? [];
    let next = 0;
    return group.flatMap((base) => {
      const { start_line, end_line } = linesOf(base);
      let head = drafts[next];
      while (head && linesOf(head).end_line < start_line) head = drafts[++next];
      if (!head || linesOf(head).start_line > end_line || !allows(base, head)) return [];
      next++;
      return { base, head };
    });
  });
}
