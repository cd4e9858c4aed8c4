// Pairs the findings of the last scan with the results of the new one, so that each keeps its id and its dismissal.
import { targetKey } from '../../../citations/place.js';
import { groupBy } from '../../../collections/groups.js';
import { matchInPasses } from '../../../compare/match.js';
import type { LinesPlace } from '../../../model/citation.js';
import type { Dismissal } from '../dismissals.js';
import { deriveId } from '../finding-id.js';
import type { Finding } from '../findings.schema.js';
import type { Draft, Placed } from './draft.js';

/** A finding of the document. While its code stands, its anchors and places are those of that code now. */
export interface Earlier extends Placed {
  stands: boolean;
  /** Its code is stale or affected, or a review resolves it. So it is fixed, unless the scan still reports it. */
  mayBeFixed?: boolean;
  /** Its code could not be followed, as when several copies remain. */
  isLost?: boolean;
  dismissal: Dismissal | undefined;
}

export interface Rescan {
  /** Each has the text of the new result, and the occurrence of the earlier finding. */
  again: { earlier: Earlier; draft: Draft; finding: Finding }[];
  came: Draft[];
  went: Earlier[];
}

type Candidate = Placed & Partial<Earlier>;
type Part = (one: Candidate) => unknown;

const places: Part = ({ places }) => places.map(targetKey);
const hashes: Part = ({ finding }) => finding.anchors.map(({ hash }) => hash);
const message: Part = ({ finding }) => finding.rationale;
const severity: Part = ({ finding }) => finding.severity;
const missing: Part = ({ finding }) => finding.missing_information;
const file: Part = ({
  finding: {
    file,
    anchors: [first],
  },
}) => file ?? (first?.kind === 'code' ? first.path : null);
const paths: Part = ({ places }) => places.map(({ path }) => path);
const id: Part = ({ finding }) => finding.finding_id;

/** Both lists are of one scanner, and in the order of their places. */
export function matchRescan(earlier: readonly Earlier[], drafts: readonly Draft[]): Rescan {
  const rescan: Rescan = { again: [], came: [...drafts], went: [...earlier] };
  const standing = (one: Candidate): boolean => one.stands !== false;
  const anchored = (one: Candidate): boolean => standing(one) && one.places.length > 0;
  const draftsAnd = (takesPart: (one: Candidate) => unknown) => (one: Candidate) =>
    !('stands' in one) || !!takesPart(one);
  const lost = draftsAnd(({ isLost }) => isLost);
  const hasNoAnchor = ({ finding }: Candidate): boolean => finding.anchors.length === 0;

  pairEqual(rescan, (one) => standing(one) && one.finding.finding_id !== '', [id]);
  pairEqual(rescan, standing, [places, missing, message, severity]);
  // A formatter can spread a cited line over several, of which the scanner then names one.
  pairOverlapping(rescan, [message]);
  pairEqual(rescan, anchored, [places]);
  // With another message, a result inside a long finding is likelier to be a new one.
  pairOverlapping(rescan, [], (earlier, draft) => isReformatted(earlier) || startOf(earlier) === startOf(draft));
  // Code that could not be followed still has its hash. Code that was edited does not pass to a copy of what it was.
  pairEqual(rescan, lost, [hashes, paths]);
  pairEqual(rescan, lost, [hashes]);
  // A result that had no line, or no file, may have one now.
  pairEqual(rescan, draftsAnd(hasNoAnchor), [file, message]);
  pairEqual(
    rescan,
    draftsAnd((one) => hasNoAnchor(one) && !one.finding.file),
    [message],
  );
  // In a file that was not edited, another message is a new wording. In one that was, it may be a new problem.
  pairEqual(rescan, (one) => !!one.finding.file && !one.mayBeFixed, [file]);
  return rescan;
}

const keyOf = (one: Candidate, parts: readonly Part[]): string =>
  JSON.stringify([one.finding.rule_id, ...parts.map((part) => part(one))]);

function pairEqual(rescan: Rescan, takesPart: (one: Candidate) => boolean, parts: readonly Part[]): void {
  const key = (one: Candidate): string | null => (takesPart(one) ? keyOf(one, parts) : null);
  const { pairs } = matchInPasses<Candidate>(rescan.went, rescan.came, [{ name: 'rescan', key, repeats: true }]);
  addPairs(
    rescan,
    pairs.map(({ base, head }) => [base as Earlier, head as Draft]),
    'draft',
  );
}

const linesOf = (one: Candidate): LinesPlace => one.places[0] as LinesPlace;
const startOf = (one: Candidate): number => linesOf(one).start_line;
const isReformatted = ({ finding }: Earlier): boolean => deriveId(finding) !== finding.finding_id;

function pairOverlapping(
  rescan: Rescan,
  parts: readonly Part[],
  allows = (_earlier: Earlier, _draft: Draft) => true,
): void {
  const key = (one: Candidate): string | null =>
    one.stands !== false && one.places.length === 1 && one.places[0]?.kind === 'code'
      ? keyOf(one, [paths, ...parts])
      : null;
  const draftsByKey = groupBy(rescan.came, key);
  const pairs: [Earlier, Draft][] = [];
  for (const [shared, group] of groupBy(rescan.went, key)) {
    const drafts = draftsByKey.get(shared) ?? [];
    let next = 0;
    for (const earlier of group) {
      const { start_line, end_line } = linesOf(earlier);
      let draft = drafts[next];
      while (draft && linesOf(draft).end_line < start_line) draft = drafts[++next];
      if (!draft || startOf(draft) > end_line || !allows(earlier, draft)) continue;
      pairs.push([earlier, draft]);
      next++;
    }
  }
  addPairs(rescan, pairs, 'earlier');
}

function addPairs(rescan: Rescan, pairs: readonly [Earlier, Draft][], anchorsOf: 'earlier' | 'draft'): void {
  for (const [earlier, draft] of pairs) {
    const { finding_id, occurrence } = earlier.finding;
    const { anchors } = { earlier, draft }[anchorsOf].finding;
    rescan.again.push({ earlier, draft, finding: { ...draft.finding, anchors, finding_id, occurrence } });
  }
  const paired = new Set<Candidate>(pairs.flat());
  rescan.went = rescan.went.filter((one) => !paired.has(one));
  rescan.came = rescan.came.filter((one) => !paired.has(one));
}
