// Finds a head anchor at the base, though its finding's id or document may have changed.
import { remember } from '../../collections/memo.js';
import type { ChangeContext, Doc, Side } from '../../model/format.js';
import { anchorKey } from './citations.js';
import { citedPath, FINDINGS, type Findings } from './document.js';
import type { Anchor, Finding } from './findings.schema.js';

export interface Precedent {
  /** The base's document that has the anchor. */
  doc: Doc<Findings>;
  /** False for a copy in a new finding: its text is followed, but its faults are this change's. */
  carried: boolean;
}

interface Uses {
  doc: Doc<Findings>;
  findingIds: Set<string>;
  countByRule: Map<string, number>;
}

type UsesByAnchor = ReadonlyMap<string, Uses>;

const indexes = new WeakMap<Doc<Findings> | Doc<Findings>[], UsesByAnchor>();

/** Built once for a document and once for a side, so that many documents do not make the work quadratic. */
function usesIn(documents: Doc<Findings> | Doc<Findings>[]): UsesByAnchor {
  return remember(indexes, documents, () => {
    const index = new Map<string, Uses>();
    for (const doc of [documents].flat()) {
      for (const { finding } of doc.data.entries) {
        for (const anchor of finding.anchors) {
          const uses = remember(index, anchorKey(doc, anchor), () => ({
            doc,
            findingIds: new Set<string>(),
            countByRule: new Map(),
          }));
          uses.findingIds.add(finding.finding_id);
          uses.countByRule.set(finding.rule_id, (uses.countByRule.get(finding.rule_id) ?? 0) + 1);
        }
      }
    }
    return index;
  });
}

export async function precedentOf(
  { doc, finding, anchor }: { doc: Doc<Findings>; finding: Finding; anchor: Anchor },
  head: Side,
  { base, before }: Pick<ChangeContext<Findings>, 'base' | 'before'>,
): Promise<Precedent | null> {
  const key = anchorKey(doc, anchor);
  const count = (uses: Uses | undefined): number => uses?.countByRule.get(finding.rule_id) ?? 0;

  let local: Precedent | null = null;
  if (before !== null) {
    // A source or a root that follows its file to a new path leaves the anchor as it was.
    const oldPath = citedPath(before, anchor);
    const isRepointed = !usesIn(before).has(key) && oldPath !== null && head.tree.kind(oldPath) === 'missing';
    const uses = usesIn(before).get(isRepointed ? anchorKey(before, anchor) : key);
    if (uses) {
      const carried = uses.findingIds.has(finding.finding_id) || count(usesIn(doc).get(key)) <= count(uses);
      local = { doc: before, carried };
      if (carried) return local;
    }
  }

  const [then, now] = await Promise.all([base.documents(FINDINGS), head.documents(FINDINGS)]);
  const uses = usesIn(then).get(key);
  const cameFromElsewhere = uses && Math.max(count(usesIn(now).get(key)), 1) <= count(uses);
  return cameFromElsewhere ? { doc: uses.doc, carried: true } : local;
}
