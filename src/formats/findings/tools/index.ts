import { decisionOf } from '../../../citations/views/problems.js';
import type { Settled, Tools } from '../../../model/tools.js';
import { resolvePath } from '../../../text/paths.js';
import { isInForce } from '../dismissals.js';
import type { Findings } from '../document.js';
import { examineFindings } from '../examine.js';
import { matchFindings } from '../matching.js';
import { exportSarif } from '../sarif/export.js';
import { importSarif } from '../sarif/import.js';
import { anchorProblems } from '../verify.js';
import { items } from './items.js';
import { findingsPage } from './page.js';
import { findingsPrompt } from './prompt.js';
import { dismissalRecord, findingOf } from './record.js';
import { refresh } from './refresh.js';
import { score } from './score.js';

export const tools: Tools<Findings> = {
  items,
  refresh,
  prompt: findingsPrompt,
  score,
  page: async (doc, context, { asWritten }) =>
    findingsPage(doc, context, (await tools.settled?.(doc, context)) ?? new Map(), asWritten),
  importSarif,
  exportSarif,
  findingOf,
  dismissalRecord,
  citationProblems: async (doc, context) => anchorProblems(await examineFindings(doc, context)),
  async settled(doc, context) {
    const { byFinding, resolutions } = await examineFindings(doc, context);
    const settled = new Map<string, Settled>();
    for (const [{ finding_id }, review] of byFinding) {
      const decision = { ...decisionOf(review.value), ...(!isInForce(review, context.now) && { expired: true }) };
      settled.set(finding_id, { path: review.path, verb: 'dismissed', decision });
    }
    for (const [{ finding_id }, { path, value }] of resolutions) {
      settled.set(finding_id, { path, verb: 'resolved', decision: decisionOf(value) });
    }
    return settled;
  },
  sourceName: ({ root, data }, path) =>
    [...data.sources].find(([, written]) => resolvePath(root, written) === path)?.[0],
  async matchedRows(base, head, sides) {
    const { pairs } = await matchFindings(base, head, sides);
    return pairs.map((pair) => [pair.base.pointer, pair.head.pointer]);
  },
};
