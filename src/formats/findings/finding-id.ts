import { sha256 } from '../../json/canonical.js';
import type { Finding } from './findings.schema.js';

/** No wording, severity, path or position enters, so rewording a finding or moving its code keeps its id. */
export function deriveId(finding: Finding): string {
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

export interface Identified {
  id: string;
  occurrence: number;
}

/**
 * The id of each finding. Of several that would share one, the first that already has it keeps it,
 * and each of the others takes the next `occurrence` that is free.
 */
export function assignIds(findings: readonly Finding[]): Identified[] {
  const wanted = findings.map((finding) => ({ finding, id: deriveId(finding) }));
  const owners = new Map<string, Finding>();
  for (const { finding, id } of wanted) if (finding.finding_id === id && !owners.has(id)) owners.set(id, finding);
  for (const { finding, id } of wanted) if (!owners.has(id)) owners.set(id, finding);

  const lastTried = new Map<string, number>();
  return wanted.map(({ finding, id }) => {
    if (owners.get(id) === finding) return { id, occurrence: finding.occurrence ?? 0 };
    let occurrence = lastTried.get(id) ?? finding.occurrence ?? 0;
    let free: string;
    do free = deriveId({ ...finding, occurrence: ++occurrence });
    while (owners.has(free));
    owners.set(free, finding);
    lastTried.set(id, occurrence);
    return { id: free, occurrence };
  });
}
