// Findings and their anchors, for `show`, `impact` and `accept`.
import { decisionOf } from '../../../citations/problems.js';
import type { CheckedCitation, Item } from '../../../model/citation.js';
import type { Side, VerifyContext } from '../../../model/format.js';
import { anchorProblems } from '../anchor-problem.js';
import type { Findings, FindingsDoc } from '../document.js';
import { judgeFindings } from '../judge.js';
import { isRejection } from '../verdict.js';
import { Wording } from '../wording.js';

export async function items(doc: FindingsDoc, side: Side): Promise<Item[]> {
  const { rules } = await Wording.of(doc, side);
  return doc.data.entries.map(({ finding, pointer }) => {
    const { finding_id: id, rule_id, severity, status, rationale, repair, verification } = finding;
    const missing = finding.missing_information.map(({ field, description }) => `${field}: ${description}`).join(' ');
    const rule = rules.get(rule_id)?.title;
    return {
      kind: 'finding',
      id,
      title: `${severity} ${rule_id}, ${status}. ${rationale}`,
      details: { ...(rule && { rule }), repair, verification: verification.step, ...(missing && { missing }) },
      names: [id],
      isListed: true,
      takesReview: true,
      citations: finding.anchors.map((_, index) => `${pointer}/anchors/${index}`),
    };
  });
}

export async function checkCitations(doc: FindingsDoc, context: VerifyContext<Findings>): Promise<CheckedCitation[]> {
  const [judged, wording] = await Promise.all([judgeFindings(doc, context), Wording.of(doc, context.side)]);
  return judged.flatMap((finding) =>
    finding.anchors.map((one) => {
      const { pointer, resolved, verdict } = one;
      const review = resolved?.review?.value;
      return {
        pointer,
        key: null,
        target: resolved?.citation.target ?? null,
        status: isRejection(verdict) ? null : verdict,
        state: verdict.state,
        ...(review?.decision === 'accept' && { decision: decisionOf(review) }),
        ...anchorProblems(finding, one, wording),
      };
    }),
  );
}
