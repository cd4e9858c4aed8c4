import { deriveId } from '../finding-id.js';
import type { Finding } from '../findings.schema.js';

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
