// Tells the reviewer which statements a change confirms, after the code under them was edited.

import { citedName, decisionOf, editedLines, squashWarning, whoAndWhy } from '../../../citations/problems.js';
import type { Resolution } from '../../../citations/resolve.js';
import { type Carried, isReaffirmed, type Resolved } from '../../../citations/resolved.js';
import { describeLoss } from '../../../citations/words/fate.js';
import { groupBy } from '../../../collections/groups.js';
import type { VerifyContext } from '../../../model/format.js';
import type { Problem } from '../../../model/problem.js';
import { dependentsOf, type PackageDoc } from '../citations.js';
import { type EvidencePackage, pointerOf, rowsOf } from '../package.js';
import { aboutCitation } from './citation-problems.js';
import { namedRow, restingOn, restsOn, withEarlierWords } from './statements.js';

const RULE = 'citation/reaffirmed';

export async function reaffirmedProblems(
  doc: PackageDoc,
  { resolved, removed }: Resolution,
  context: VerifyContext<EvidencePackage>,
): Promise<Problem[]> {
  const before = context.change?.before;
  if (!context.change) return [];
  const rows = await Promise.all(resolved.filter(isReaffirmed).map((one) => ofRow(doc, one, context)));
  return before ? rows.concat(ofClaimsLeftBehind({ doc, before }, removed, resolved)) : rows;
}

async function ofRow(doc: PackageDoc, resolved: Resolved, context: VerifyContext<EvidencePackage>): Promise<Problem> {
  const { citation, status, before, review } = resolved;
  const baseDoc = context.change?.before;
  const resting = restingOn(doc, citation);
  const earlier = before && baseDoc ? restingOn(baseDoc, before.citation).statements : [];
  const statements = withEarlierWords(resting.statements, earlier);
  const decision = review ? decisionOf(review.value) : null;
  const what = before?.atHead.state === 'stale' ? describeLoss(', which', before.atHead.loss).slice(0, -1) : '';
  const wording = statements.some((one) => one.before !== undefined) ? 'in new words' : 'in the same words';
  return {
    ...aboutCitation(citation),
    ...(await editedLines(status, context)),
    rule: RULE,
    message: `${restsOn(resting)} ${citedName(before ?? resolved)}${what}. This change reaffirms that, ${wording}, for the code at ${citedName(resolved)}.${decision ? whoAndWhy(decision) : ''} Check that it is true of that code.${squashWarning(resolved)}`,
    detail: `${what ? `The cited code${what.slice(', which'.length)}. ` : ''}This change reaffirms the statement ${wording}.${squashWarning(resolved)}`,
    statements,
    ...(decision && { decision }),
    inherited: false,
  };
}

/** A claim that stays, when the stale row under it is removed or it stops citing that row, is reaffirmed as well. */
function ofClaimsLeftBehind(
  { doc, before }: { doc: PackageDoc; before: PackageDoc },
  removed: readonly Carried[],
  resolved: readonly Resolved[],
): Problem[] {
  const staleKeys = new Map(
    resolved.flatMap(({ before, citation, status }) =>
      before && status.state === 'stale' ? [[before, citation.id] as const] : [],
    ),
  );
  const stale = [...removed, ...staleKeys.keys()].filter(
    ({ citation, atHead }) => !citation.home && atHead.state === 'stale',
  );
  if (stale.length === 0) return [];
  const claims = groupBy(rowsOf(doc.data, 'claims'), ({ value }) => value.statement);
  // A claim that still cites one of these rows is named in that row's own diagnostic.
  const told = new Set([...resolved.filter(isReaffirmed).map(({ citation }) => citation.id), ...staleKeys.values()]);
  return stale.flatMap((lost) =>
    dependentsOf(before, lost.citation).flatMap((row): Problem[] => {
      const claim = row.collection === 'claims' ? claims.get(row.value.statement)?.pop() : undefined;
      if (!claim || lost.atHead.state !== 'stale' || claim.value.evidence?.some((key) => told.has(key))) return [];
      const { loss, cited } = lost.atHead;
      const what = describeLoss('', loss).slice(1, -1);
      const statements = [namedRow(doc, claim)];
      const message = `${restsOn({ rows: statements, count: 1 }).replace(/rests on$/, 'rested on')} ${citedName(lost)}, which ${what}. This change keeps the claim and removes that citation. Check that the claim is still true.`;
      const detail = `The code that it cited ${what}. This change keeps the claim and removes that citation.`;
      const fault = { item: claim.value.statement, part: 'reaffirmed' };
      return [
        {
          rule: RULE,
          message,
          detail,
          pointer: pointerOf(claim),
          statements,
          fault,
          inherited: false,
          ...(cited && { cited }),
        },
      ];
    }),
  );
}
