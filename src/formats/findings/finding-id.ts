import { sha256 } from '../../json/canonical.js';

export interface IdParts {
  rule_id: string;
  anchors: readonly { hash: string }[];
  missing_information: readonly { field: string }[];
  occurrence?: number | null;
}

/** No wording, severity, path or position enters, so rewording a finding or moving its code keeps its id. */
export function deriveId(finding: IdParts): string {
  const evidence =
    finding.anchors.length > 0
      ? finding.anchors.map((anchor) => anchor.hash)
      : finding.missing_information.map((missing) => missing.field);
  // With its members in this order, the engine's own text is that of RFC 8785, and is made much faster.
  const basis = { evidence: distinctSorted(evidence), occurrence: finding.occurrence ?? 0, rule_id: finding.rule_id };
  const digest = sha256(JSON.stringify(basis));
  return `F-${digest.slice('sha256:'.length).slice(0, 16)}`;
}

export function distinctSorted(texts: readonly string[]): string[] {
  return [...new Set(texts)].sort();
}
