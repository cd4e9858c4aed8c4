// Six typical pull requests, each with its summary in pages/. Read a changed page as its reviewer would.
import { expect, test } from 'vitest';
import { annotationsOf } from '../../src/render/annotations.js';
import { renderMarkdown } from '../../src/render/markdown.js';
import { PATH, RECORD } from '../formats/sealed-run-record/records.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { claim, entity, evidencePackage, evidenceRow, PACKAGE_PATH } from '../support/packages.js';
import { altered, repository } from '../support/repository.js';
import { propose } from '../support/run.js';
import { unfolded } from './gfm.js';

const AUDIT = 'audit.findings.json';
const LOANS = `def lend(member, book):
    if not member.has_card:
        raise Refused('a card is required')
    if len(member.loans) >= 5:
        raise Refused('too many loans')
    return store.save(member, book, days=21)


def search(text):
    query = "select * from books where title = '" + text + "'"
    return store.run(query)
`;
const SHELVES = ['fiction', 'poetry', 'history', 'science', 'travel', 'cookery', 'music', 'law', 'drama', 'sport'];
const FINES = `${SHELVES.map((shelf, n) => `${shelf.toUpperCase()}_FINE = ${10 + n}\n`).join('')}
def receipt(member):
    number = random.randint(1, 9999)
    log.info(member.address)
    return open('/tmp/receipt', 'w')
`;

const scan = (revision, fine = (shelf, cents) => `A late ${shelf} book costs ${cents} cents a day.`) =>
  evidencePackage(
    {
      // A file that a refactoring adds is then outside the scan.
      coverage: ['loans.py', 'fines.py'].map((scope) => ({ scope, status: 'COMPLETE' })),
      entities: [
        entity('loans', 'Loans', { repository_path: 'loans.py' }),
        entity('fines', 'Fines', { repository_path: 'fines.py' }),
      ],
      evidence: [
        evidenceRow('card', 'loans.py', 2, 3),
        evidenceRow('limit', 'loans.py', 4, 5),
        ...SHELVES.map((shelf, n) => evidenceRow(shelf, 'fines.py', n + 1)),
      ],
      claims: [
        claim('loans', 'Only members with a card may borrow.', ['card']),
        claim('loans', 'A member may hold five books at most.', ['limit']),
        ...SHELVES.map((shelf, n) => claim('fines', fine(shelf, 10 + n), [shelf])),
      ],
    },
    revision,
  );

const FAULTS = [
  [
    'TEMP_FILE',
    'A temporary file has a fixed name',
    'LOW',
    'fines.py',
    15,
    'Two receipts overwrite each other.',
    'Use tempfile.',
  ],
  [
    'GUESSABLE',
    'An identifier can be guessed',
    'MEDIUM',
    'fines.py',
    13,
    'Receipt numbers have four digits.',
    'Use secrets.token_hex.',
  ],
  [
    'LOGGED_DATA',
    'Personal data is logged',
    'HIGH',
    'fines.py',
    14,
    "A member's address goes into the log.",
    'Log the member id.',
  ],
  [
    'INJECTION',
    'SQL is built from input',
    'CRITICAL',
    'loans.py',
    10,
    'The search text becomes part of the query.',
    'Pass it as a parameter.',
  ],
];

const audit = (faults) =>
  findingsDocument(
    faults.map(([rule_id, , severity, path, line, rationale, repair]) =>
      finding([codeAnchor(path, path === 'loans.py' ? LOANS : FINES, line)], {
        ...{ rule_id, severity, rationale, repair },
        verification: { kind: 'MANUAL', step: 'Read the line.' },
      }),
    ),
    { taxonomy: { version: '1', rules: FAULTS.map(([id, title]) => ({ id, version: '1', title })) } },
  );

/** The report of a pull request that makes `changes`, given the commit that it starts from. */
async function pullRequest(changes, others = {}) {
  const repo = repository({ 'loans.py': LOANS, 'fines.py': FINES });
  const base = repo.commit({ [PACKAGE_PATH]: scan(repo.first), ...others });
  const report = await propose(repo, changes(base));
  return { ...report, base: 'ba5e000', head: '4ead000' };
}

const expectPage = (name, report) =>
  expect(renderMarkdown(report, { commands: true })).toMatchFileSnapshot(`pages/${name}.md`);

const [LEND, SEARCH] = LOANS.split('\n\n\n');

test.each([
  ['refactoring', { 'loans.py': `import store\n\n\n${LEND}\n`, 'search.py': `import store\n\n\n${SEARCH}` }],
  [
    'formatter-run',
    {
      'loans.py': LOANS.replace(/Refused\('(.*)'\)/g, 'Refused(\n            "$1",\n        )').replace(
        /query = (.*)/,
        'query = (\n        $1\n    )',
      ),
    },
  ],
])('a %s takes one line and no annotation', async (name, code) => {
  const report = await pullRequest(() => code, { [AUDIT]: audit(FAULTS.slice(3)) });
  expect([unfolded(renderMarkdown(report)).split('\n').length, annotationsOf(report)]).toEqual([1, []]);
  await expectPage(name, report);
});

test('a change of behaviour', async () => {
  await expectPage('change-of-behaviour', await pullRequest(() => ({ 'loans.py': LOANS.replace('>= 5', '>= 8') })));
});

test('a rescan', async () => {
  const fine = (shelf, cents) => `Each day that a ${shelf} book is overdue adds ${shelf === 'law' ? 70 : cents} cents.`;
  const rescanned = (base) =>
    altered(scan(base, fine), (p) => {
      p.entities.push(entity('store', 'Loan store', { type: 'DATABASE', external_id: 'loans-db' }));
      p.relations = [{ type: 'WRITES_TO', from: 'loans', to: 'store' }];
    });
  await expectPage('rescan', await pullRequest((base) => ({ [PACKAGE_PATH]: rescanned(base) })));
});

test('a new audit', async () => {
  await expectPage('new-audit', await pullRequest(() => ({ [AUDIT]: audit(FAULTS) })));
});

test('a flipped verdict', async () => {
  const passed = { ...RECORD, evaluatorRecommendation: 'PASS' };
  await expectPage('flipped-verdict', await pullRequest(() => ({ [PATH]: passed }), { [PATH]: RECORD }));
});
