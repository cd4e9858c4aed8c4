// Findings and their anchors, for `show`, `impact` and `accept`.
import type { Item } from '../../../model/citation.js';
import type { Side } from '../../../model/side.js';
import type { FindingsDoc } from '../document.js';
import { Wording } from '../wording.js';

export async function items(doc: FindingsDoc, side: Side): Promise<Item[]> {
  const wording = await Wording.of(doc, side);
  return doc.data.rows.map(({ finding, pointer }) => {
    const { finding_id: id, rule_id, severity, status, rationale, repair, verification } = finding;
    const missing = finding.missing_information.map(({ field, description }) => `${field}: ${description}`).join(' ');
    const rule = wording.rules.get(rule_id)?.title;
    return {
      kind: 'finding',
      id,
      title: `${severity} ${rule_id}, ${status}. ${rationale}`,
      details: { ...(rule && { rule }), repair, verification: verification.step, ...(missing && { missing }) },
      names: [id],
      isListed: true,
      takesReview: true,
      ...(wording.isAboutSecrets(finding) && { isSecret: true }),
      citations: finding.anchors.map((_, index) => `${pointer}/anchors/${index}`),
    };
  });
}
