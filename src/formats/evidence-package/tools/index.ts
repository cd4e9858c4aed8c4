import type { Tools } from '../../../model/format.js';
import type { EvidencePackage } from '../package.js';
import { citationProblems } from '../verify/verify.js';
import { drop } from './drop.js';
import { matchedRows, moreItems } from './history.js';
import { claimsOn, items } from './items.js';
import { packagePrompt } from './prompt.js';
import { refresh } from './refresh.js';

export const tools: Tools<EvidencePackage> = {
  items,
  claimsOn,
  drop,
  citationProblems,
  refresh,
  prompt: packagePrompt,
  moreItems,
  matchedRows,
};
