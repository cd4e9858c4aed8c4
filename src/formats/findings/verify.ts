import type { Entry } from '../../citations/ledger/entry.js';
import { isInDoubt } from '../../citations/status.js';
import { decisionOf } from '../../citations/views/problems.js';
import { SHALLOW_CLONE } from '../../citations/words/entry.js';
import { isObject } from '../../model/json.js';
import type { Verification } from '../../model/problem.js';
import type { VerifyContext } from '../../model/side.js';
import { counted } from '../../text/phrases.js';
import { anchorOf } from './citations.js';
import { type Dismissal, isInForce } from './dismissals.js';
import type { Findings, FindingsDoc } from './document.js';
import { findingsProblems } from './each-finding.js';
import { type Examined, examineFindings } from './examine.js';
import type { Finding, TaxonomyRule } from './findings.schema.js';
import { checkTaxonomyFile, rulesById, rulesUnchecked } from './taxonomy.js';

const NOTHING: Verification = { problems: [], unchecked: [] };

export async function verifyFindings(doc: FindingsDoc, context: VerifyContext<Findings>): Promise<Verification> {
  const { side, now } = context;
  const [taxonomy, examined] = await Promise.all([checkTaxonomyFile(doc, side), examineFindings(doc, context)]);
  const { ledger, byFinding, resolutions, wording, reporter } = examined;
  const inForce = new Map([...byFinding].filter(([, dismissal]) => isInForce(dismissal, now)));
  const scanned = side.proposal.scan && (await (await import('./scan/verify.js')).scannedFindings(examined, context));
  const covered = scanned?.covered ?? new Set<Finding>();
  const anchors = await anchorProblems(examined, covered);
  const others = examined.findings.filter(({ finding }) => !covered.has(finding));
  const [reaffirmed, whole] = await Promise.all([reporter.reaffirmed(), findingsProblems(others, examined, context)]);
  const note = (count: number, state: string): string[] =>
    count === 0 ? [] : [`${counted(count, 'finding is', 'findings are')} ${state}.`];
  const cutOff = ledger.entries.some(({ isCutOff }) => isCutOff) ? [SHALLOW_CLONE] : [];
  const parts = [taxonomy, anchors, { problems: reaffirmed, unchecked: cutOff }, whole, scanned ?? []].flat();
  return {
    problems: parts.flatMap(({ problems }) => problems),
    unchecked: parts.flatMap(({ unchecked }) => unchecked),
    notes: [...note(inForce.size, 'dismissed'), ...note(resolutions.size, 'resolved')],
    provenance: provenanceOf(doc, wording.rules, { dismissed: inForce, resolved: resolutions }),
  };
}

/** Nothing is said of the anchors of a finding that is resolved, nor of edits to one that the scan stands in for. */
export async function anchorProblems(
  { ledger, reporter, resolutions }: Examined,
  scanned: ReadonlySet<Finding> = new Set(),
): Promise<Verification[]> {
  function isSettled({ citation, status, doubt }: Entry): boolean {
    const { finding } = anchorOf(citation);
    return resolutions.has(finding) || (scanned.has(finding) && (doubt !== null || isInDoubt(status)));
  }
  const said = await reporter.each();
  return said.map((one, index) => (isSettled(ledger.entries[index] as Entry) ? NOTHING : one));
}

export function verifyFindingsAlone(doc: FindingsDoc): Verification {
  const { taxonomy, rows } = doc.data;
  const reason =
    'The anchor was not checked: no other file is read. Run `evidence-check validate` on this file to check it.';
  const anchors = rows.flatMap(({ finding, pointer }) =>
    finding.anchors.map((_, index) => ({ pointer: `${pointer}/anchors/${index}`, reason })),
  );
  const isInFile = typeof taxonomy === 'string';
  return {
    problems: [],
    unchecked: isInFile ? [rulesUnchecked('no other file is read'), ...anchors] : anchors,
    provenance: provenanceOf(doc, rulesById(isInFile ? null : taxonomy)),
  };
}

function provenanceOf(
  doc: FindingsDoc,
  rules: ReadonlyMap<string, TaxonomyRule>,
  reviews?: Record<'dismissed' | 'resolved', ReadonlyMap<Finding, Dismissal>>,
): Verification['provenance'] {
  const { generated_by = null, source = null } = isObject(doc.json.value) ? doc.json.value : {};
  const findings = doc.data.rows.map(({ finding }) => {
    const { finding_id, rule_id, taxonomy_version, severity, status, origin, anchors } = finding;
    const rule_version = rules.get(rule_id)?.version ?? null;
    const [dismissal, resolution] = [reviews?.dismissed.get(finding), reviews?.resolved.get(finding)];
    const row = { finding_id, rule_id, rule_version, taxonomy_version, severity, status, origin, anchors };
    if (dismissal) Object.assign(row, { dismissed: decisionOf(dismissal.value) });
    if (resolution) Object.assign(row, { resolved: decisionOf(resolution.value) });
    return row;
  });
  return { generated_by, source, findings };
}
