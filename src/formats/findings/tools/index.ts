import { decisionOf } from '../../../citations/problems.js';
import type { Tools } from '../../../model/format.js';
import { resolvePath } from '../../../text/paths.js';
import { dismissalsAmong, isInForce, recordedFindings } from '../dismissals.js';
import type { Findings } from '../document.js';
import { judgeFindings } from '../judge.js';
import { matchFindings } from '../matching.js';
import { exportSarif } from '../sarif/export.js';
import { importSarif } from '../sarif/import.js';
import { checkCitations, items } from './items.js';
import { findingsPrompt } from './prompt.js';
import { refresh } from './refresh.js';
import { score } from './score.js';

export const tools: Tools<Findings> = {
  items,
  checkCitations,
  refresh,
  prompt: findingsPrompt,
  score,
  importSarif,
  exportSarif,
  findingOf: (doc, id) => recordedFindings(doc).get(id) ?? null,
  async dismissals(doc, context) {
    const { byFinding } = await dismissalsAmong(await judgeFindings(doc, context), doc, context.side);
    const dismissed = [...byFinding].map(([{ finding_id }, review]) => {
      const decision = { ...decisionOf(review.value), ...(!isInForce(review, context.now) && { expired: true }) };
      return [finding_id, { path: review.path, decision }] as const;
    });
    return new Map(dismissed);
  },
  sourceName: ({ root, data }, path) =>
    [...data.sources].find(([, written]) => resolvePath(root, written) === path)?.[0],
  async matchedRows(base, head, sides) {
    const { pairs } = await matchFindings(base, head, sides);
    return pairs.map((pair) => [pair.base.pointer, pair.head.pointer]);
  },
};
