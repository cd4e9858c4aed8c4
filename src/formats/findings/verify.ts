import { decisionOf, SHALLOW_CLONE } from '../../citations/problems.js';
import type { Verification, VerifyContext } from '../../model/format.js';
import { isObject } from '../../model/json.js';
import { counted } from '../../text/phrases.js';
import { anchorProblems } from './anchor-problem.js';
import { detectedProblems } from './detected.js';
import { type Dismissal, dismissalsAmong, isInForce } from './dismissals.js';
import type { Findings, FindingsDoc } from './document.js';
import type { Finding, TaxonomyRule } from './findings.schema.js';
import { isCutOff, judgeFindings } from './judge.js';
import { checkTaxonomyFile, rulesById, rulesUnchecked } from './taxonomy.js';
import { Wording } from './wording.js';

export async function verifyFindings(doc: FindingsDoc, context: VerifyContext<Findings>): Promise<Verification> {
  const { side, now } = context;
  const [taxonomy, judged, wording] = await Promise.all([
    checkTaxonomyFile(doc, side),
    judgeFindings(doc, context),
    Wording.of(doc, side),
  ]);
  const dismissals = await dismissalsAmong(judged, doc, side);
  const inForce = new Map([...dismissals.byFinding].filter(([, dismissal]) => isInForce(dismissal, now)));
  const anchors = judged.flatMap((one) => one.anchors.map((anchor) => anchorProblems(one, anchor, wording)));
  const standing = await detectedProblems(judged, dismissals, wording, context);
  return {
    problems: [taxonomy.problems, anchors.flatMap(({ problems }) => problems), standing].flat(),
    unchecked: [
      taxonomy.unchecked,
      judged.some(isCutOff) ? [SHALLOW_CLONE] : [],
      anchors.flatMap(({ unchecked }) => unchecked),
    ].flat(),
    notes: inForce.size === 0 ? [] : [`${counted(inForce.size, 'finding is', 'findings are')} dismissed.`],
    provenance: provenanceOf(doc, wording.rules, inForce),
  };
}

export function verifyFindingsAlone(doc: FindingsDoc): Verification {
  const { taxonomy, entries } = doc.data;
  const reason =
    'The anchor was not checked: no other file is read. Run `evidence-check validate` on this file to check it.';
  const anchors = entries.flatMap(({ finding, pointer }) =>
    finding.anchors.map((_, index) => ({ pointer: `${pointer}/anchors/${index}`, reason })),
  );
  const isInFile = typeof taxonomy === 'string';
  return {
    problems: [],
    unchecked: isInFile ? [rulesUnchecked('no other file is read'), ...anchors] : anchors,
    provenance: provenanceOf(doc, rulesById(isInFile ? null : taxonomy), new Map()),
  };
}

function provenanceOf(
  doc: FindingsDoc,
  rules: ReadonlyMap<string, TaxonomyRule>,
  dismissals: ReadonlyMap<Finding, Dismissal>,
): Verification['provenance'] {
  const { generated_by = null, source = null } = isObject(doc.json.value) ? doc.json.value : {};
  const findings = doc.data.entries.map(({ finding }) => {
    const { finding_id, rule_id, taxonomy_version, severity, status, origin, anchors } = finding;
    const rule_version = rules.get(rule_id)?.version ?? null;
    const dismissal = dismissals.get(finding);
    const marked = dismissal && { dismissed: decisionOf(dismissal.value) };
    return { finding_id, rule_id, rule_version, taxonomy_version, severity, status, origin, anchors, ...marked };
  });
  return { generated_by, source, findings };
}
