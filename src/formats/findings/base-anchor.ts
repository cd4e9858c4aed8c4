// Finds an anchor of the head at the base, though its finding's id or document may have changed.
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { ChangeContext, Side } from '../../model/format.js';
import { anchorKey } from './citations.js';
import { citedPath, FINDINGS, type Findings, type FindingsDoc } from './document.js';
import type { Anchor, Finding } from './findings.schema.js';

export interface BaseAnchor {
  /** The base's document that has the anchor. */
  doc: FindingsDoc;
  /** The change copied it into a new finding. Its text is followed, but its faults are the change's. */
  isCopy: boolean;
}

/** The findings that have one anchor. */
interface Uses {
  doc: FindingsDoc;
  findingIds: Set<string>;
  countByRule: Map<string, number>;
}

/** By `anchorKey`. Built once for a document and once for a side, so that many documents do not make it quadratic. */
const usesIn = rememberedWeakly((documents: FindingsDoc | FindingsDoc[]): ReadonlyMap<string, Uses> => {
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

export async function baseAnchorOf(
  { doc, finding, anchor }: { doc: FindingsDoc; finding: Finding; anchor: Anchor },
  head: Side,
  { base, before }: Pick<ChangeContext<Findings>, 'base' | 'before'>,
): Promise<BaseAnchor | null> {
  const key = anchorKey(doc, anchor);
  // An anchor is a copy when more findings of its rule have it than had it at the base.
  const count = (uses: Uses | undefined): number => uses?.countByRule.get(finding.rule_id) ?? 0;

  let inOwnDocument: BaseAnchor | null = null;
  if (before !== null) {
    // A source or a root that follows its file to a new path leaves the anchor as it was.
    const oldPath = citedPath(before, anchor);
    const isRenamed = !usesIn(before).has(key) && oldPath !== null && head.tree.kind(oldPath) === 'missing';
    const uses = usesIn(before).get(isRenamed ? anchorKey(before, anchor) : key);
    if (uses) {
      const isCopy = !uses.findingIds.has(finding.finding_id) && count(usesIn(doc).get(key)) > count(uses);
      inOwnDocument = { doc: before, isCopy };
      if (!isCopy) return inOwnDocument;
    }
  }

  const [baseDocuments, headDocuments] = await Promise.all([base.documents(FINDINGS), head.documents(FINDINGS)]);
  const uses = usesIn(baseDocuments).get(key);
  const cameFromElsewhere = uses && Math.max(count(usesIn(headDocuments).get(key)), 1) <= count(uses);
  return cameFromElsewhere ? { doc: uses.doc, isCopy: false } : inOwnDocument;
}
