import type { Reader } from '../../model/format.js';
import { citing } from './citations.js';
import { compare } from './compare/compare.js';
import type { EvidencePackage } from './package.js';
import { parse } from './parse/parse.js';
import { verify, verifyAlone } from './verify/verify.js';

export const reader: Reader<EvidencePackage> = {
  parse,
  verify,
  verifyAlone,
  compare,
  citing,
  tools: async () => (await import('./tools/index.js')).tools,
};
