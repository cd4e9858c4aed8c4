import type { Tools } from '../../../model/tools.js';
import { ageOf } from '../age/age.js';
import type { EvidencePackage } from '../package.js';
import { packagePage } from '../page/page.js';
import { citationProblems } from '../verify/verify.js';
import { drop } from './drop.js';
import { matchedRows, moreItems } from './history.js';
import { claimsOn, items } from './items.js';
import { packagePrompt } from './prompt.js';
import { refresh } from './refresh.js';
import { updatePrompt } from './update.js';

export const tools: Tools<EvidencePackage> = {
  items,
  claimsOn,
  drop,
  citationProblems,
  refresh,
  prompt: packagePrompt,
  updatePrompt,
  age: ageOf,
  page: packagePage,
  moreItems,
  matchedRows,
};
