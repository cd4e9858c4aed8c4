// Findings as a page, worst first, with what was decided about each.
import { doubtOf, linkOf } from '../../../citations/views/links.js';
import { groupBy } from '../../../collections/groups.js';
import type { Block, Span } from '../../../model/page.js';
import type { VerifyContext } from '../../../model/side.js';
import type { Settled } from '../../../model/tools.js';
import { resolvePath } from '../../../text/paths.js';
import { counted, grouped, listed } from '../../../text/phrases.js';
import { type Findings, type FindingsDoc, rankOf } from '../document.js';
import { examineFindings } from '../examine.js';
import type { Finding } from '../findings.schema.js';
import { settledIn } from './record.js';

const STATUS_WORDS: Record<Finding['status'], string> = {
  DETECTED: '',
  INSUFFICIENT_EVIDENCE: 'There is not enough evidence to be sure.',
  NOT_APPLICABLE: 'The rule does not apply here.',
};

export async function findingsPage(
  doc: FindingsDoc,
  context: VerifyContext<Findings>,
  { asWritten }: { asWritten: boolean },
): Promise<Block[]> {
  const examined = await examineFindings(doc, context);
  const [{ findings, wording }, settled] = [examined, settledIn(examined, context.now)];
  const worstFirst = findings.toSorted((a, b) => rankOf(b.finding.severity) - rankOf(a.finding.severity));
  const counts = [...groupBy(worstFirst, ({ finding }) => finding.severity)].map(
    ([severity, { length }]) => `${grouped(length)} ${severity.toLowerCase()}`,
  );
  const sections = worstFirst.flatMap(({ finding, anchors, file: fileNow }): Block[] => {
    const { finding_id, severity, status, rationale, repair, verification, missing_information, file } = finding;
    const cited = asWritten ? anchors.map(({ citation }) => ({ citation })) : anchors;
    const path = anchors.length === 0 && file && ((!asWritten && fileNow) || resolvePath(doc.root, file));
    const links = path
      ? [{ text: path, to: { path } }]
      : cited.map((one) => linkOf(one, asWritten ? null : context.side.tree));
    const decided = settled.get(finding_id);
    const facts: [string, ...Span[]][] = [
      ['Where:', ...links],
      ['Repair:', repair],
      ['To verify:', verification.step],
      ['Missing:', ...missing_information.map(({ description }) => description)],
      ['Id:', finding_id],
    ];
    return [
      { heading: `${severity}: ${wording.title(finding)}`, level: 2 },
      { paragraph: decided ? decisionWords(decided) : [doubtOf(cited) ?? ''] },
      { paragraph: [STATUS_WORDS[status], rationale] },
      { items: facts.flatMap(([strong, ...spans]) => (spans.length > 0 ? { spans: [{ strong }, ...spans] } : [])) },
    ];
  });
  return [
    { heading: `Findings in ${doc.path}`, level: 1 },
    { paragraph: [`${counted(findings.length, 'finding')}${counts.length > 0 ? `: ${listed(counts)}` : ''}.`] },
    ...sections,
  ];
}

function decisionWords({ verb, decision: { reason, by, until, expired, note } }: Settled): Span[] {
  const why = reason === 'false-positive' ? 'a false positive' : 'an accepted risk';
  const what = verb === 'resolved' ? 'Resolved as fixed' : `Dismissed as ${why}${until ? ` until ${until}` : ''}`;
  return [{ strong: `${what}${expired ? ', which has expired' : ''}.` }, note ?? '', by ? `(Signed ${by}.)` : ''];
}
