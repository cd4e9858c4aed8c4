import {
  COVERING_ROWS,
  fact,
  limitRules,
  manifest,
  matrix,
  outcome,
  pack,
  requiring,
  row,
  rule,
  unresolved,
} from '../../formats/judgment-pack/builders.js';
import { SETTINGS } from '../../support/team.js';
import { setMembers } from './steps.js';

const PACK = 'returns.pack.json';
const MATRIX = 'returns.matrix.json';
const MANIFEST = 'evaluation/manifest.json';
const PROJECT = 'jpack.json';
const IS_LATE = fact('/late', 'equals', true);

const packWith = (members) => ({ [PACK]: pack(members) });
const casesWith = (...rows) => ({ [MATRIX]: matrix([...COVERING_ROWS, ...rows]) });
const suiteOf = (rows) => ({ [MANIFEST]: manifest(rows, '2027-01') });
const approving = (operator, version) =>
  packWith({ version, rules: [rule('small', fact('/total', operator, '100'), 'refund')], fallbackOutcome: 'credit' });

export const PACK_CASES = {
  'pack/unsupported-extension': {
    change: packWith(requiring('com.example.dual-control')),
    remedy: { [SETTINGS]: { supported_extensions: ['com.example.dual-control'] } },
  },
  'pack/version-unchanged': {
    base: packWith({ version: '1.0.0', rules: limitRules('100') }),
    change: packWith({ version: '1.0.0', rules: limitRules('150') }),
    also: ['pack/decision-changed'],
    remedy: setMembers(PACK, [], { version: '1.1.0' }),
    remaining: ['pack/decision-changed'],
  },
  'pack/decision-changed': {
    base: approving('less-than', '1.0.0'),
    change: approving('less-than-or-equal', '1.1.0'),
    remedy: approving('less-than', '1.1.0'),
  },
  'case/mismatch': {
    change: [
      packWith({ rules: [...limitRules(), rule('any', fact('/total', 'equals', '20'), 'credit')] }),
      casesWith(),
    ],
    also: ['case/uncovered'],
    remedy: packWith(),
  },
  'case/illegal': [outcome('exchange'), unresolved(['conflict'], ['unknown'])].map((expectedDisposition) => ({
    change: [packWith(), casesWith(row('odd', '20', 'refund', { expectedDisposition }))],
    remedy: casesWith(row('odd', '20', 'refund')),
  })),
  'case/frozen': {
    base: { 'evaluation/packs/returns.json': pack(), ...suiteOf(COVERING_ROWS) },
    change: suiteOf([...COVERING_ROWS, row('free', '0', 'refund')]),
    remedy: setMembers(MANIFEST, [], { suiteVersion: '2027-02' }),
  },
  'case/uncovered': {
    change: [packWith({ rules: [...limitRules(), rule('late-return', IS_LATE, 'credit')] }), casesWith()],
    remedy: casesWith(row('late', '120', 'credit', { facts: { total: '120', late: true } })),
  },
  'pack/version-pin': {
    base: {
      ...packWith(),
      [PROJECT]: { configVersion: '1', packs: { returns: { path: PACK, expectedVersion: '1.0.0' } } },
    },
    change: packWith({ version: '1.1.0' }),
    remedy: setMembers(PROJECT, ['packs', 'returns'], { expectedVersion: '1.1.0' }),
  },
};
