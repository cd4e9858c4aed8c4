// The same line in two files gives two findings one id. They are still two findings.
import { expect, test } from 'vitest';
import { succeeds } from '../../authoring/support.js';
import { codeAnchor, finding, findingsDocument } from '../../support/findings.js';
import { numberedLines, repository } from '../../support/repository.js';
import { propose } from '../../support/run.js';

const [API, JOBS] = ['api.findings.json', 'jobs.findings.json'];
const code = (name) => `${numberedLines(name, 4)}rows = eval(text)\n`;
const CODE = { 'api.py': code('api'), 'jobs.py': code('jobs') };
const inFile = (path, members) => finding([codeAnchor(path, CODE[path], 5)], members);
const [api, jobs] = [inFile('api.py'), inFile('jobs.py')];
const documents = (ofApi, ofJobs) => ({ [API]: findingsDocument(ofApi), [JOBS]: findingsDocument(ofJobs) });
const blamed = ({ diagnostics }) =>
  diagnostics
    .flatMap(({ origin, rule, cited }) => (origin === 'introduced' && cited ? `${rule} ${cited.path}` : []))
    .sort();

test.each([
  ['the second is added', documents([api], []), documents([api], [jobs]), ['findings/detected jobs.py']],
  ['the second is removed', documents([api], [jobs]), documents([api], []), ['findings/dropped jobs.py']],
  ["the second's document is deleted", documents([api], [jobs]), { [JOBS]: null }, ['findings/dropped jobs.py']],
  [
    'the second is lowered',
    documents([api], [jobs]),
    documents([api], [inFile('jobs.py', { severity: 'LOW' })]),
    ['findings/downgraded jobs.py'],
  ],
  [
    'the first is pointed at the line of the second',
    documents([api], []),
    documents([jobs], []),
    ['findings/detected jobs.py', 'findings/dropped api.py'],
  ],
  [
    'one document is split, which numbers them anew',
    documents([api, inFile('jobs.py', { occurrence: 1 })], []),
    documents([api], [jobs]),
    [],
  ],
  ['they trade documents', documents([api], [jobs]), documents([jobs], [api]), []],
])('when %s', async (_, before, after, expected) => {
  expect(blamed(await propose(repository({ ...CODE, ...before }), after))).toEqual(expected);
});

test('the dismissal of one says nothing of the other', async () => {
  const repo = repository({ ...CODE, ...documents([api], [jobs]) });
  const dismiss = (path) =>
    succeeds(['dismiss', `${path}#${api.finding_id}`, '--reason', 'accepted-risk', '--note', 'Staff only.'], repo.dir);
  await dismiss(API);
  repo.commit();
  expect(blamed(await propose(repo, { 'README.md': 'Shop\n' }))).toEqual([]);
  await dismiss(JOBS);
  expect(blamed(await propose(repo, {}))).toEqual(['findings/dismissed jobs.py']);
});
