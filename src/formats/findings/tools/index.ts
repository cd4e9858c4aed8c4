import type { Tools } from '../../../model/tools.js';
import { resolvePath } from '../../../text/paths.js';
import type { Findings } from '../document.js';
import { examineFindings } from '../examine.js';
import { matchFindings } from '../matching.js';
import { exportSarif } from '../sarif/export.js';
import { importSarif } from '../sarif/import.js';
import { anchorProblems } from '../verify.js';
import { items } from './items.js';
import { findingsPage } from './page.js';
import { findingsPrompt } from './prompt.js';
import { dismissalRecord, findingOf, settledIn } from './record.js';
import { refresh } from './refresh.js';
import { score } from './score.js';

export const tools: Tools<Findings> = {
  items,
  refresh,
  prompt: findingsPrompt,
  score,
  page: findingsPage,
  importSarif,
  exportSarif,
  findingOf,
  dismissalRecord,
  citationProblems: async (doc, context) => anchorProblems(await examineFindings(doc, context)),
  settled: async (doc, context) => settledIn(await examineFindings(doc, context), context.now),
  sourceName: ({ root, data }, path) =>
    [...data.sources].find(([, written]) => resolvePath(root, written) === path)?.[0],
  async matchedRows(base, head, sides) {
    const { pairs } = await matchFindings(base, head, sides);
    return pairs.map((pair) => [pair.base.pointer, pair.head.pointer]);
  },
};
