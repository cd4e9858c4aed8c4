// A change that edits the code of a finding, and says that the finding still applies.

import { citedName, decisionOf, editedLines, squashWarning, whoAndWhy } from '../../citations/problems.js';
import { isReaffirmed } from '../../citations/resolved.js';
import { describeLoss } from '../../citations/words/fate.js';
import type { VerifyContext } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import type { Findings } from './document.js';
import type { Finding } from './findings.schema.js';
import type { JudgedAnchor, JudgedFinding } from './judge.js';
import type { Located } from './located.js';
import { isRejection } from './verdict.js';
import { placeName, type Wording } from './wording.js';

/** The finding as the base has it, located at the head. */
type Before = Pick<Located, 'finding' | 'verdicts'> | undefined;

const firstStale = (before: Before) => before?.verdicts.find((verdict) => verdict.state === 'stale');

/** Each anchor that would be stale. When the decision is about none in particular, the first stands for the finding. */
export function reaffirmedAnchors({ anchors }: JudgedFinding, before: Before): JudgedAnchor[] {
  const decided = anchors.filter(({ resolved }) => resolved && isReaffirmed(resolved));
  const wouldBeStale = decided.filter(({ resolved }) => resolved?.before?.atHead.state === 'stale');
  if (wouldBeStale.length > 0) return wouldBeStale;
  return decided.length > 0 || firstStale(before) ? anchors.slice(0, 1) : [];
}

export async function reaffirmedProblem(
  finding: Finding,
  { pointer, resolved, verdict }: JudgedAnchor,
  before: Before,
  wording: Wording,
  context: VerifyContext<Findings>,
): Promise<Problem> {
  const staleAnchor = resolved?.before?.atHead.state === 'stale' ? resolved.before : null;
  const stale = staleAnchor?.atHead ?? firstStale(before);
  const oldPlace = staleAnchor
    ? citedName(staleAnchor)
    : quote(placeName({ finding: before?.finding ?? finding, verdicts: [] }));
  const what = stale?.state === 'stale' ? describeLoss(', which', stale.loss).slice(0, -1) : '';
  const decision = resolved?.review?.value.decision === 'accept' ? decisionOf(resolved.review.value) : null;
  const located = { finding, verdicts: [verdict] };
  return {
    identity: finding.finding_id,
    finding: wording.summary(located),
    ...(!isRejection(verdict) && (await editedLines(verdict, context))),
    rule: 'citation/reaffirmed',
    ...wording.say(
      finding,
      `cited ${oldPlace}${what}. This change says that it still applies, at ${quote(placeName(located))}.${resolved ? squashWarning(resolved) : ''}`,
      `${decision ? whoAndWhy(decision) : ''} Check that it does.`,
    ),
    pointer,
    ...(decision && { decision }),
    fault: { item: finding.finding_id, part: 'reaffirmed' },
    inherited: false,
  };
}
