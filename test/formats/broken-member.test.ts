// A document with one wrong member is still partly verified. That must end in a report, whatever the member is.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { artifactAnchor, codeAnchor, finding, findingsDocument, textAnchor, undecided } from '../support/findings.js';
import { evidenceRow, LIBRARY_CODE, library, PACKAGE_PATH } from '../support/packages.js';
import { altered, repository } from '../support/repository.js';
import { diagnosticOf, propose, report } from '../support/run.js';
import { described, EDITED_LOANS, LOANS } from './evidence-package/described.js';
import { matrix, pack } from './judgment-pack/builders.js';
import { STATE } from './qa-state/states.js';
import { PATH, RECORD } from './sealed-run-record/records.js';

const NOTES = 'A good model.\n';
const FILES = { ...LIBRARY_CODE, 'notes.md': NOTES, 'metrics.json': { auc: 1 }, 'a.pack.json': pack() };
const EDITS = {
  'src/loans.py': EDITED_LOANS,
  'src/catalog.py': null,
  'notes.md': 'Poor.\n',
  'metrics.json': { auc: 2 },
};
const FINDINGS = findingsDocument(
  [
    finding([codeAnchor('src/loans.py', LOANS, 5, 7)]),
    finding([textAnchor('notes', NOTES, 'good model'), artifactAnchor('metrics.json', { pointer: '/auc' }, 1)]),
    undecided(),
  ],
  { sources: [{ name: 'notes', path: 'notes.md' }] },
);

const pathsIn = (value) =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([name, inner]) => [
    [name],
    ...pathsIn(inner).map((path) => [name, ...path]),
  ]);

const withMember = (document, path, value) =>
  altered(document, (copy) => {
    path.slice(0, -1).reduce((inner, name) => inner[name], copy)[path.at(-1)] = value;
  });

test.each([
  [PACKAGE_PATH, library],
  ['a.findings.json', () => FINDINGS],
  [PATH, () => RECORD],
  ['.evidence/review.json', () => STATE],
  ['a.pack.json', () => pack()],
  ['a.matrix.json', () => matrix()],
])('%s gets a report when a change breaks, keeps or repairs a member', async (file, documentAt) => {
  const repo = repository(FILES);
  const document = documentAt(repo.first);
  const valid = repo.commit({ [file]: document });
  const { documents } = await report(['check', '--base', repo.first], repo.dir);
  expect(documents.find(({ path }) => path === file)).toMatchObject({ status: 'accepted' });
  const members = fc.tuple(fc.constantFrom(...pathsIn(document)), fc.constantFrom(undefined, 7, 'text', { a: 1 }));
  for (const [path, value] of fc.sample(members, { seed: 1, numRuns: 8 })) {
    const broken = repo.commit({ ...FILES, [file]: withMember(document, path, value) });
    repo.write(EDITS);
    for (const base of [valid, broken]) await report(['check', '--base', base], repo.dir);
    repo.write({ [file]: document });
    await report(['check', '--base', broken], repo.dir);
  }
});

test.each([
  [
    'an evidence row with no summary',
    (scan) =>
      scan.evidence.splice(
        0,
        1,
        evidenceRow('limit', 'old/cards.py'),
        evidenceRow('six', 'src/loans.py', 6, 6, { summary: undefined }),
      ),
    { kind: 'evidence', text: 'six' },
  ],
  [
    'a behaviour that is only text',
    (scan) => Object.assign(scan.interfaces[0].operations[0], { behaviour: 'Never retried.', algorithm: null }),
    { kind: 'operation', text: 'POST /loans' },
  ],
])('a stale citation is named despite %s', async (_, edit, statement) => {
  const result = await propose(described(edit), { 'src/loans.py': EDITED_LOANS });
  expect(diagnosticOf(result, 'citation/stale').statements).toContainEqual(statement);
});
