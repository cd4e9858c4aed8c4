import { codeAnchor, finding, findingsDocument, hashOf, taxonomy, undecided } from '../../support/findings.js';
import { entity, evidencePackage, PACKAGE_PATH } from '../../support/packages.js';
import { numberedLines, pretty, symlinkTo } from '../../support/repository.js';
import { AUDIT, hotel, ROOMS, SETTINGS } from '../../support/team.js';
import { editJson, setMembers } from './steps.js';

const FINDINGS = findingsDocument([undecided({ severity: 'HIGH' })]);
const TRAILING_COMMA = pretty(FINDINGS).replace(/\n}\n$/, ',\n}\n');
const VALIDATE = `validate ${AUDIT}`;
const CART = entity('cart', 'Cart', { external_id: 'cart' });
const LEDGER = entity('ledger', 'Ledger', { external_id: 'ledger' });
const QUESTION = { question: 'Who pays?', why_it_matters: 'Money is lost.', priority: 'CRITICAL' };
const RESULTS = 'model,auc\nforest,0.91\n';
const LONG_TEXT = { kind: 'text', source: 'paper', start: 0, end: 20_000, hash: hashOf('in no commit') };
const SCANNED_HOTEL = [{ 'rooms.py': ROOMS }, (repo) => ({ [PACKAGE_PATH]: hotel(repo.head()) })];

const lfsPointerTo = (text) => `version https://git-lfs.github.com/spec/v1\noid ${hashOf(text)}\nsize ${text.length}\n`;
const scan = (sections) => (repo) => ({ [PACKAGE_PATH]: evidencePackage(sections, repo.head()) });

export const SHARED_CASES = {
  'json/syntax': [
    TRAILING_COMMA,
    `// Written by an agent.\n${pretty(FINDINGS)}`,
    `\`\`\`json\n${pretty(FINDINGS)}\`\`\`\n`,
    `<<<<<<< HEAD\n${pretty(FINDINGS)}=======\n${pretty(FINDINGS)}>>>>>>> topic\n`,
    '',
    lfsPointerTo(pretty(FINDINGS)),
    symlinkTo('other.json'),
  ].map((content) => ({ change: { [AUDIT]: content }, remedy: [{ [AUDIT]: FINDINGS }, VALIDATE] })),
  'json/duplicate-key': {
    change: { [AUDIT]: pretty(FINDINGS).replace('"severity": "HIGH"', '$&, "severity": "LOW"') },
    remedy: [{ [AUDIT]: FINDINGS }, VALIDATE],
  },
  'json/limit': { change: () => ({ [AUDIT]: `[${'{},'.repeat(5_999_999)}{}]` }) },
  'schema/invalid': {
    change: scan({ unknowns: [QUESTION] }),
    remedy: setMembers(PACKAGE_PATH, ['unknowns', 0], { priority: 'HIGH' }),
  },
  'schema/unsupported-version': {
    change: { [AUDIT]: { ...FINDINGS, schema: 'evidence-check.findings/2' } },
    remedy: { [AUDIT]: FINDINGS },
  },
  'reference/undeclared': {
    change: scan({ entities: [CART], relations: [{ type: 'WRITES_TO', from: 'cart', to: 'ledger' }] }),
    remedy: [editJson(PACKAGE_PATH, ({ entities }) => entities.push(LEDGER)), `validate ${PACKAGE_PATH}`],
  },
  'reference/duplicate': {
    change: scan({ entities: [CART, { ...LEDGER, key: 'cart' }] }),
    remedy: [setMembers(PACKAGE_PATH, ['entities', 1], { key: 'ledger' }), `validate ${PACKAGE_PATH}`],
  },
  'reference/unusable': {
    base: { [AUDIT]: { ...FINDINGS, taxonomy: 'rules.json' }, 'rules.json': taxonomy() },
    change: { 'rules.json': null },
    also: ['document/deleted'],
    remedy: [{ 'rules.json': taxonomy() }, VALIDATE],
  },
  'citation/unreadable': {
    change: {
      'results.csv': lfsPointerTo(RESULTS),
      [AUDIT]: findingsDocument([finding([codeAnchor('results.csv', RESULTS, 2)])]),
    },
    remedy: [{ 'results.csv': RESULTS }, VALIDATE],
    remaining: ['findings/detected'],
  },
  'citation/unverifiable': {
    change: () => ({
      'paper.md': numberedLines('long', 70_000),
      [AUDIT]: findingsDocument([finding([LONG_TEXT])], { sources: [{ name: 'paper', path: 'paper.md' }] }),
    }),
    also: ['anchor/fabricated'],
  },
  'citation/context-changed': {
    base: [{ [SETTINGS]: { rules: { 'citation/context-changed': 'error' } } }, ...SCANNED_HOTEL],
    change: { 'rooms.py': ROOMS.replace('    return reserve', '    greet(guest)\n$&') },
    remedy: 'accept stay',
    remaining: ['citation/reaffirmed'],
  },
  'citation/minor-edit': { base: SCANNED_HOTEL, change: { 'rooms.py': ROOMS.replaceAll('nights', 'length') } },
  'citation/affected': {
    base: SCANNED_HOTEL,
    change: { 'rooms.py': ROOMS.replace('    if nights', '    if guest.is_staff:\n        return room\n$&') },
    remedy: 'accept stay',
    remaining: ['citation/reaffirmed'],
  },
  'citation/reaffirmed': {
    base: SCANNED_HOTEL,
    change: [{ 'rooms.py': ROOMS.replace('nights > 14', 'nights >= 15') }, 'accept stay'],
  },
  'document/unrecognized': { change: { [AUDIT]: { ...FINDINGS, schema: undefined } }, remedy: { [AUDIT]: FINDINGS } },
  'document/deleted': [
    {
      base: [{ [AUDIT]: FINDINGS }, scan({})],
      change: { [PACKAGE_PATH]: null },
      remedy(repo) {
        repo.git('checkout', 'main', '--', PACKAGE_PATH);
        return {};
      },
    },
    {
      base: [{ [AUDIT]: FINDINGS }, scan({})],
      change: (repo) => ({ [PACKAGE_PATH]: null, 'docs/system.json': repo.read(PACKAGE_PATH) }),
      also: ['document/unmatched'],
      remedy: { [SETTINGS]: { files: [AUDIT, 'docs/system.json'] } },
    },
  ],
  'document/base-refused': { base: { [AUDIT]: TRAILING_COMMA }, change: { [AUDIT]: FINDINGS } },
  'document/unmatched': {
    base: { [AUDIT]: FINDINGS },
    change: { 'policy/audit.json': FINDINGS },
    remedy: { [SETTINGS]: { exclude: ['policy'] } },
  },
  'document/none-found': {
    also: ['document/unmatched'],
    change: { 'docs/architecture/audit.json': FINDINGS },
    remedy: { [SETTINGS]: { files: ['docs/architecture/*.json'] } },
  },
};
