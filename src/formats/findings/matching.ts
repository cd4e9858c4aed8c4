import { type Matching, matchInPasses } from '../../compare/match.js';
import type { Doc } from '../../model/format.js';
import { citedPath, type Entry, type Findings } from './document.js';

export interface Candidate extends Entry {
  /** The first path that the finding cites. */
  path: string | null;
}

/** By id; then the one left on each side with the same rule and first cited path, which was re-anchored. */
export function matchFindings(base: Doc<Findings> | null, head: Doc<Findings>): Matching<Candidate> {
  return matchInPasses(base ? candidatesOf(base) : [], candidatesOf(head), [
    { name: 'finding_id', key: ({ finding }) => finding.finding_id, repeats: true },
    { name: 'rule_id and path', key: ({ finding, path }) => path && JSON.stringify([finding.rule_id, path]) },
  ]);
}

function candidatesOf(doc: Doc<Findings>): Candidate[] {
  return doc.data.entries.map((entry) => {
    const [first] = entry.finding.anchors;
    return { ...entry, path: first ? citedPath(doc, first) : null };
  });
}
