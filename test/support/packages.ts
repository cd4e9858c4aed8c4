// Builders of valid evidence packages.
import { numberedLines } from './repository.js';

export const PACKAGE_PATH = '.evidence/system.json';

export const entity = (key, name, more = {}) => ({
  key,
  type: 'MODULE',
  name,
  description: 'One part of the library.',
  ...more,
});

export const evidenceRow = (key, path, start_line?, end_line = start_line, more = {}) => ({
  key,
  path,
  ...(start_line !== undefined && { start_line, end_line }),
  summary: 'The rule is applied here.',
  ...more,
});

export const claim = (subject, statement, evidence = []) => ({
  subject,
  statement,
  perspective: evidence.length > 0 ? 'OBSERVED' : 'INFERRED',
  evidence,
});

/** The least that is valid, with these sections laid over it. No repository has the default revision. */
export const evidencePackage = (sections = {}, revision = 'abc1234') => ({
  schema: '1adk.evidence-package/1',
  protocol_version: '1',
  scan_job_id: 'scan-1',
  generated_by: { agent: 'test-agent', version: '2.0' },
  source: { kind: 'AGENT_SCAN', title: 'Scan of the library', revision },
  coverage: [{ scope: '.', status: 'COMPLETE' }],
  entities: [],
  ...sections,
});

/** The files that `library` cites. Line 5 of src/loans.py is `loans_5 = step("loans", 5)`. */
export const LIBRARY_CODE = {
  'src/loans.py': numberedLines('loans'),
  'src/catalog.py': numberedLines('catalog'),
  'old/cards.py': numberedLines('cards'),
};

/** A package with all thirteen sections. `limit` cites src/loans.py:5-7, and `print` cites old/cards.py:2-3. */
export const library = (revision?) =>
  evidencePackage(
    {
      limitations: ['Nothing was run.'],
      entities: [
        entity('loans', 'Loans', {
          repository_path: 'src/loans.py',
          fully_qualified_name: 'library.loans.Loans',
          evidence: ['limit'],
        }),
        entity('catalog', 'Catalog', { repository_path: 'src/catalog.py' }),
        entity('cards', 'Index cards', { repository_path: 'old/cards.py', evidence: ['print'] }),
        entity('store', 'Loan store', { type: 'DATABASE', external_id: 'loans-db' }),
      ],
      structure: [{ view: 'APPLICATION', parent: 'catalog', child: 'loans' }],
      relations: [{ type: 'WRITES_TO', from: 'loans', to: 'store' }],
      interfaces: [
        {
          key: 'desk',
          name: 'Lending desk',
          purpose: 'Lends books to members.',
          provider: 'loans',
          consumers: ['catalog'],
          protocol: 'HTTP',
          operations: [
            {
              name: 'POST /loans',
              behaviour: { authentication: 'A member card is required.', retry: 'Never retried.' },
              algorithm: {
                name: 'Lend a book',
                steps: [
                  { type: 'CONDITION', condition: 'the member has five books', children: [{ type: 'FAIL' }] },
                  { type: 'WRITE', description: 'The loan is recorded.' },
                ],
              },
              evidence: ['limit'],
            },
          ],
        },
      ],
      data_objects: [{ key: 'loan', name: 'Loan', description: 'A book that a member has borrowed.' }],
      representations: [
        {
          key: 'form',
          data_object: 'loan',
          name: 'Loan request',
          format: 'JSON',
          fields: [{ name: 'isbn', type: 'string' }, { name: 'member' }],
        },
        { key: 'record', data_object: 'loan', name: 'Loan record', holder: 'store' },
      ],
      data_flows: [{ data_object: 'loan', from: 'loans', to: 'store', interface: 'desk' }],
      mappings: [
        { from: 'form', to: 'record', description: 'A due date is added.', fields: [{ from: 'isbn', to: 'book' }] },
      ],
      evidence: [evidenceRow('limit', 'src/loans.py', 5, 7), evidenceRow('print', 'old/cards.py', 2, 3)],
      claims: [claim('loans', 'A member may hold five books at most.', ['limit'])],
      unknowns: [
        {
          question: 'Who backs the store up?',
          why_it_matters: 'Loans would be lost.',
          priority: 'HIGH',
          subject: 'store',
        },
      ],
    },
    revision,
  );
