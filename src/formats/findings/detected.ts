import { remember } from '../../collections/memo.js';
import type { Doc, Side, VerifyContext } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import { quote, safeText } from '../../text/phrases.js';
import { type Findings, isDetected } from './document.js';
import type { Finding, TaxonomyRule } from './findings.schema.js';
import { findingsFormat } from './index.js';
import type { JudgedFinding } from './judge.js';
import { matchFindings } from './matching.js';
import { stands } from './verdict.js';

const SEVERITIES: readonly Finding['severity'][] = ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'];
const MAX_PROSE = 2000;

const idsOfSide = new WeakMap<Side, Promise<Set<string>>>();

/** The ids that are DETECTED in any document of this side. */
export function detectedIds(side: Side): Promise<Set<string>> {
  return remember(idsOfSide, side, async () => {
    const findings = (await side.documents(findingsFormat)).flatMap((doc) =>
      doc.data.entries.map((one) => one.finding),
    );
    return new Set(findings.filter(isDetected).map((finding) => finding.finding_id));
  });
}

/** `findings/detected` for each DETECTED finding whose anchors hold or only moved. */
export async function detectedProblems(
  doc: Doc<Findings>,
  judged: readonly JudgedFinding[],
  rules: ReadonlyMap<string, TaxonomyRule>,
  { side, change }: VerifyContext<Findings>,
): Promise<Problem[]> {
  const standing = judged.filter(
    ({ finding, anchors }) => isDetected(finding) && anchors.every(({ verdict }) => stands(verdict)),
  );
  const known = change ? await detectedIds(change.base) : new Set<string>();
  const reanchored = change?.edited ? await reanchoredFindings(change.before, doc, side) : new Set<Finding>();
  const threshold = side.settings.fail_on_severity;

  return standing.map(({ finding, pointer, anchors }): Problem => {
    const identity = finding.finding_id;
    const inherited = known.has(identity) || reanchored.has(finding);
    const fails = !inherited && threshold && SEVERITIES.indexOf(finding.severity) >= SEVERITIES.indexOf(threshold);
    const [cited] = anchors.flatMap(({ verdict }) => ('cited' in verdict && verdict.cited) || []);
    return {
      rule: 'findings/detected',
      // Worded on demand: a large audit lists few of these, and its prose is costly to redact.
      get message(): string {
        return describe(finding, rules.get(finding.rule_id));
      },
      pointer,
      identity,
      // Not the finding's own item: whether a matched finding is the same one was decided above.
      fault: { item: 'detected', part: identity },
      ...(cited && { cited }),
      inherited,
      ...(fails && { level: 'error' }),
    };
  });
}

/** The findings that stand in for a DETECTED one of the base. One that only moved to another document has no stand-in. */
async function reanchoredFindings(before: Doc<Findings> | null, doc: Doc<Findings>, head: Side): Promise<Set<Finding>> {
  const remaining = await detectedIds(head);
  const replacements = matchFindings(before, doc).pairs.filter(
    ({ base }) => isDetected(base.finding) && !remaining.has(base.finding.finding_id),
  );
  return new Set(replacements.map((pair) => pair.head.finding));
}

function describe({ severity, rule_id, rationale, repair, verification }: Finding, rule?: TaxonomyRule): string {
  const title = rule ? ` (${safeText(rule.title, 120).replace(/\s+/g, ' ')})` : '';
  const how = verification.kind === 'COMMAND' ? 'with the command' : 'by hand';
  return `${severity} finding of the rule ${quote(rule_id)}${title}: ${quote(rationale, MAX_PROSE)} Repair: ${quote(repair, MAX_PROSE)} Verify ${how}: ${quote(verification.step, MAX_PROSE)}`;
}
