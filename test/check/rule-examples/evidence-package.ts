import { claim, entity, evidencePackage, evidenceRow, PACKAGE_PATH } from '../../support/packages.js';
import { numberedLines } from '../../support/repository.js';
import { branch, land, SETTINGS } from '../../support/team.js';
import { editJson, setMembers } from './steps.js';

const PAY = `def pay(card, total):
    if total > LIMIT:
        raise Refused(card.number, total)
    return charge(card, total, CURRENCY)
`;
const CODE = { 'src/pay.py': PAY, 'legacy/fax.py': numberedLines('fax', 30) };
const CART = entity('cart', 'Cart', { external_id: 'cart' });
const BILLING = entity('billing', 'Billing', { external_id: 'billing' });
const REFRESH = `refresh ${PACKAGE_PATH}`;

const database = (key, name, external_id) => entity(key, name, { type: 'DATABASE', external_id });
const scan = (sections) => (repo) => ({ [PACKAGE_PATH]: evidencePackage(sections, repo.head()) });
const setFirst = (section, members) => setMembers(PACKAGE_PATH, [section, 0], members);

/** A package whose one claim cites this evidence row, with the key `limit`. */
const citing = (...row) => ({
  entities: [BILLING],
  evidence: [evidenceRow('limit', ...row)],
  claims: [claim('billing', 'Amounts above the limit are refused.', ['limit'])],
});
const citingLimit = (members) => scan(citing('src/pay.py', 2, 3, members));

export const PACKAGE_CASES = {
  'package/credential': {
    change: scan({ entities: [{ ...CART, description: `Uses postgres://shop:${'Zq8v'.repeat(3)}@db/shop.` }] }),
    remedy: setFirst('entities', { description: 'Uses the database in DATABASE_URL.' }),
  },
  'package/unsafe-path': {
    base: CODE,
    change: citingLimit({ path: '/srv/shop/src/pay.py' }),
    remedy: setFirst('evidence', { path: 'src/pay.py' }),
  },
  'package/source-text': {
    base: CODE,
    change: citingLimit({ summary: 'if (total > limit) { refuse(); }' }),
    remedy: setFirst('evidence', { summary: 'A total above the limit is refused.' }),
  },
  'package/unknown-member': {
    base: CODE,
    change: citingLimit({ snippet: 'The guard.' }),
    remedy: setFirst('evidence', { snippet: undefined }),
  },
  'package/identity-collision': {
    change: scan({ entities: [database('orders', 'Orders', 'main-db'), database('users', 'Users', 'main-db')] }),
    remedy: setFirst('entities', { external_id: 'orders-db' }),
  },
  'package/containment': {
    change: scan({
      entities: [CART, BILLING],
      structure: [
        { view: 'APPLICATION', parent: 'cart', child: 'billing' },
        { view: 'APPLICATION', parent: 'billing', child: 'cart' },
      ],
    }),
    remedy: editJson(PACKAGE_PATH, ({ structure }) => structure.pop()),
  },
  'package/scan-job': {
    base: { [SETTINGS]: { scan_jobs: [{ id: 'job-7', path: PACKAGE_PATH }] } },
    change: scan({ scan_job_id: 'job-6' }),
    remedy: scan({ scan_job_id: 'job-7' }),
  },
  'package/no-identity': {
    change: scan({ entities: [entity('jobs', 'Jobs', { type: 'QUEUE' })] }),
    remedy: setFirst('entities', { external_id: 'jobs-queue' }),
  },
  'package/identity-drift': {
    base: scan({ entities: [database('main', 'Main database', 'orders-db')] }),
    change: setFirst('entities', { external_id: 'db-orders' }),
    remedy: setFirst('entities', { external_id: 'orders-db' }),
  },
  'package/undescribed': {
    base: [CODE, scan({ entities: [CART] })],
    change: { 'refunds/refund.py': 'def refund(order):\n    return order.total\n' },
    remedy: editJson(PACKAGE_PATH, ({ coverage }) => coverage.push({ scope: 'refunds', status: 'NOT_COVERED' })),
  },
  'package/dropped': {
    base: [
      CODE,
      scan({
        entities: [CART, entity('fax', 'Fax orders', { repository_path: 'legacy/fax.py', evidence: ['send'] })],
        evidence: [evidenceRow('send', 'legacy/fax.py', 2, 3)],
      }),
    ],
    change: scan({ entities: [CART] }),
    remedy: editJson(PACKAGE_PATH, ({ coverage }) => coverage.push({ scope: 'legacy', status: 'PARTIAL' })),
  },
  'package/revision-unknown': {
    base: [
      CODE,
      (repo) => {
        branch(repo, 'scan');
        const scanned = repo.commit({ 'README.md': 'Shop\n' });
        repo.commit({ [PACKAGE_PATH]: evidencePackage(citing('src/pay.py', 2, 3), scanned) });
        land(repo, 'scan', 'squash');
        return {};
      },
    ],
    change: { 'README.md': 'A shop\n' },
    remedy: REFRESH,
  },
  'package/unpinned': {
    base: CODE,
    change: (repo) => ({
      [PACKAGE_PATH]: evidencePackage(citing('src/pay.py', 2, 3), repo.commit({ 'notes.txt': 'On a branch.\n' })),
    }),
    remedy: REFRESH,
  },
  'citation/invalid': {
    base: CODE,
    change: scan(citing('legacy/fax.py', 90, 95)),
    remedy: setFirst('evidence', { start_line: 9, end_line: 10 }),
  },
  'citation/symbol-absent': {
    base: CODE,
    change: citingLimit({ symbol: 'Billing.refund' }),
    remedy: setFirst('evidence', { symbol: 'pay' }),
  },
  'citation/reformatted': {
    base: [CODE, scan(citing('src/pay.py', 4))],
    change: { 'src/pay.py': PAY.replace('card, total, CURRENCY', '\n        $&\n    ') },
    remedy: REFRESH,
  },
  'citation/stale': {
    base: [CODE, citingLimit()],
    change: { 'src/pay.py': PAY.replace('total > LIMIT', 'exceeds_limit(total)') },
    remedy: 'accept limit',
    remaining: ['citation/reaffirmed'],
  },
};
