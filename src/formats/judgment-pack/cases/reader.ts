import type { Reader } from '../../../model/format.js';
import { compareSuites } from './compare.js';
import { parseSuite } from './parse.js';
import type { Suite } from './suite.js';
import { documentsNamedBy, verifySuite } from './verify.js';

export const reader: Reader<Suite> = {
  parse: parseSuite,
  names: documentsNamedBy,
  verify: verifySuite,
  verifyAlone: () => ({
    problems: [],
    unchecked: [{ pointer: '/cases', reason: 'The cases were not run, since this command reads no pack.' }],
  }),
  compare: async (base, head) => compareSuites(base, head),
};
