import { decisionOf } from '../../../citations/problems.js';
import { remember } from '../../../collections/memo.js';
import type { Tools } from '../../../model/format.js';
import { resolvePath } from '../../../text/paths.js';
import { dismissalsAmong } from '../dismissals.js';
import type { Findings, FindingsDoc } from '../document.js';
import { judgeFindings } from '../judge.js';
import { locatedHere } from '../located.js';
import { matchFindings } from '../matching.js';
import { exportSarif } from '../sarif/export.js';
import { importSarif } from '../sarif/import.js';
import { checkCitations, items } from './items.js';
import { findingsPrompt } from './prompt.js';
import { refresh } from './refresh.js';
import { score } from './score.js';

/** Asked for once for each finding that a command decides about. */
const dismissalsOfDoc = new WeakMap<FindingsDoc, ReturnType<NonNullable<Tools<Findings>['dismissals']>>>();

export const tools: Tools<Findings> = {
  items,
  checkCitations,
  refresh,
  prompt: findingsPrompt,
  score,
  importSarif,
  exportSarif,
  findingOf({ data }, id) {
    const finding = data.entries.find((entry) => entry.finding.finding_id === id)?.finding;
    return finding ? { rule_id: finding.rule_id, occurrence: finding.occurrence ?? 0 } : null;
  },
  dismissals: (doc, context) =>
    remember(dismissalsOfDoc, doc, async () => {
      const { of } = await dismissalsAmong((await judgeFindings(doc, context)).map(locatedHere), doc, context.side);
      return new Map(
        [...of].map(([{ finding_id }, { path, value }]) => [finding_id, { path, decision: decisionOf(value) }]),
      );
    }),
  sourceName: ({ root, data }, path) =>
    [...data.sources].find(([, written]) => resolvePath(root, written) === path)?.[0],
  async matchedRows(base, head, sides) {
    const { pairs } = await matchFindings(base, head, sides);
    return pairs.map((pair) => [pair.base.pointer, pair.head.pointer]);
  },
};
