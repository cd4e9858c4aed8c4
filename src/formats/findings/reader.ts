import type { Reader } from '../../model/format.js';
import { compareFindings } from './compare.js';
import type { Findings } from './document.js';
import { droppedProblems } from './dropped.js';
import { taxonomyFormat } from './index.js';
import { parseFindings } from './parse.js';
import { taxonomyPath, verifyFindings, verifyFindingsAlone } from './verify.js';

export const reader: Reader<Findings> = {
  parse: parseFindings,
  async names(doc, side) {
    const path = taxonomyPath(doc, side);
    return path === null ? [] : [{ path, format: taxonomyFormat }];
  },
  verify: verifyFindings,
  verifyAlone: verifyFindingsAlone,
  compare: compareFindings,
  async deleted(base, sides) {
    const fates = base.data.entries.map((entry) => ({ base: entry, head: null }));
    return (await droppedProblems(base, fates, sides)).problems;
  },
};
