import { codeAnchor, finding, findingsDocument, hashOf, taxonomy } from '../../support/findings.js';
import { numberedLines } from '../../support/repository.js';
import { AUDIT } from '../../support/team.js';
import { setMembers } from './steps.js';

/** 30 lines, of which line 20 fits the scaler. */
const TRAIN = numberedLines('train').replace(/^train_20 .*/m, 'scaler = StandardScaler().fit(all_rows)');
const CODE = { 'train.py': TRAIN };
const FIXED = { 'train.py': TRAIN.replace('all_rows', 'training_rows') };
const REFRESH = `refresh ${AUDIT}`;
const DETECTED = ['findings/detected'];

const lines = (start, end = start) => codeAnchor('train.py', TRAIN, start, end);
const audit = (...findings) => ({ [AUDIT]: findingsDocument(findings) });
const LEAK = finding([lines(20)]);
const AUDITED = { ...CODE, ...audit(LEAK) };
const DISMISS = `dismiss ${LEAK.finding_id} --reason false-positive --note Intended.`;
const ACCEPT_RISK = `dismiss ${LEAK.finding_id} --reason accepted-risk --note Later. --until`;

export const FINDINGS_CASES = {
  'anchor/moved': {
    base: { ...CODE, ...audit(finding([lines(20, 21)])) },
    change: { 'train.py': `import os\nimport sys\n${TRAIN}` },
    also: DETECTED,
    remedy: REFRESH,
    remaining: DETECTED,
  },
  'anchor/reformatted': {
    base: AUDITED,
    change: { 'train.py': TRAIN.replace('all_rows', '\n    $&,\n') },
    also: DETECTED,
    remedy: REFRESH,
    remaining: DETECTED,
  },
  'anchor/stale': {
    base: AUDITED,
    change: FIXED,
    remedy: `resolve ${LEAK.finding_id}`,
    remaining: ['findings/resolved'],
  },
  'anchor/source-mismatch': {
    base: CODE,
    change: audit(finding([{ ...lines(8, 9), start_line: 10, end_line: 11 }])),
    remedy: setMembers(AUDIT, ['findings', 0, 'anchors', 0], { start_line: 8, end_line: 9 }),
    remaining: DETECTED,
  },
  'anchor/out-of-range': {
    base: CODE,
    change: audit(finding([{ ...lines(9, 10), start_line: 90, end_line: 91, hash: hashOf('a guess') }])),
    remedy: [setMembers(AUDIT, ['findings', 0], { anchors: [lines(9, 10)] }), REFRESH],
    remaining: DETECTED,
  },
  'anchor/fabricated': {
    base: CODE,
    change: audit(finding([{ ...lines(3, 5), hash: hashOf('a guess') }])),
    remedy: [setMembers(AUDIT, ['findings', 0, 'anchors', 0], { hash: undefined }), REFRESH],
    remaining: DETECTED,
  },
  'findings/id-mismatch': {
    base: CODE,
    change: audit({ ...LEAK, finding_id: 'F-0000000000000001' }),
    also: DETECTED,
    remedy: REFRESH,
    remaining: DETECTED,
  },
  'findings/unknown-rule': {
    base: CODE,
    change: {
      [AUDIT]: findingsDocument([finding([lines(20)], { rule_id: 'HUNCH' })], {
        taxonomy: taxonomy({ rules: taxonomy().rules.filter(({ id }) => id === 'LEAKAGE') }),
      }),
    },
    also: DETECTED,
    remedy: setMembers(AUDIT, ['taxonomy', 'rules', 0], { id: 'HUNCH' }),
    remaining: DETECTED,
  },
  'findings/credential': {
    base: CODE,
    change: audit({ ...LEAK, rationale: `The token ghp_${'a1B2c3D4e5F6'.repeat(3)} is in the code.` }),
    also: DETECTED,
    remedy: setMembers(AUDIT, ['findings', 0], { rationale: 'An access token is in the code.' }),
    remaining: DETECTED,
  },
  'findings/detected': {
    base: CODE,
    change: audit(LEAK),
    remedy: [FIXED, `resolve ${LEAK.finding_id}`],
    remaining: ['findings/resolved'],
  },
  'findings/dropped': {
    base: AUDITED,
    change: audit(),
    remedy: [audit(LEAK), DISMISS],
    remaining: ['findings/dismissed'],
  },
  'findings/downgraded': {
    base: { ...CODE, ...audit({ ...LEAK, severity: 'CRITICAL' }) },
    change: audit({ ...LEAK, severity: 'LOW' }),
    also: DETECTED,
    remedy: audit({ ...LEAK, severity: 'CRITICAL' }),
    remaining: DETECTED,
  },
  'findings/dismissed': {
    base: AUDITED,
    change: DISMISS,
    remedy: `dismiss ${LEAK.finding_id} --undo`,
    remaining: DETECTED,
  },
  'findings/resolved': {
    base: AUDITED,
    change: [FIXED, `resolve ${LEAK.finding_id}`],
    remedy: `accept ${LEAK.finding_id}`,
    remaining: ['citation/reaffirmed', ...DETECTED],
  },
  'findings/fixed': {
    base: { ...CODE, ...audit({ ...LEAK, scanner: 'audit' }) },
    change: {
      ...FIXED,
      'scan.sarif': { version: '2.1.0', runs: [{ tool: { driver: { name: 'audit' } }, results: [] }] },
    },
  },
  'review/expired': {
    base: [AUDITED, `${ACCEPT_RISK} 2026-06-30`],
    change: { 'README.md': 'Training\n' },
    also: DETECTED,
    remedy: `${ACCEPT_RISK} 2026-12-31`,
    remaining: ['findings/dismissed'],
  },
};
