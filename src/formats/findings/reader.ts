import type { Reader } from '../../model/format.js';
import { citing } from './citations.js';
import { compareFindings, deletedProblems } from './compare.js';
import { type Findings, TAXONOMY } from './document.js';
import { parseFindings } from './parse.js';
import { taxonomyPath } from './taxonomy.js';
import { verifyFindings, verifyFindingsAlone } from './verify.js';
import { secretLines } from './voice.js';

export const reader: Reader<Findings> = {
  parse: parseFindings,
  async names(doc, side) {
    const path = taxonomyPath(doc, side);
    return path === null ? [] : [{ path, format: TAXONOMY }];
  },
  verify: verifyFindings,
  verifyAlone: verifyFindingsAlone,
  compare: compareFindings,
  deleted: deletedProblems,
  citing,
  secretLines,
  tools: async () => (await import('./tools/index.js')).tools,
};
