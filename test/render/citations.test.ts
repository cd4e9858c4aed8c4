// How the summary words what a change did to cited code and to findings.
import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/render/markdown.js';
import { renderTitle } from '../../src/render/title.js';
import { described, EDITED_LOANS, LOANS, scanned } from '../formats/evidence-package/described.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { PACKAGE_PATH } from '../support/packages.js';
import { altered, repository } from '../support/repository.js';
import { propose } from '../support/run.js';
import { textOf, toHtml, unfolded } from './gfm.js';

const shown = (report) => textOf(toHtml(unfolded(renderMarkdown(report))));

test("an operation in doubt is shown by its behaviours' own words", async () => {
  const report = await propose(described(), { 'src/loans.py': EDITED_LOANS });
  expect(shown(report)).toContain('A member card is required. (authentication of "POST /loans")');
});

test('a statement that is rewritten for new code is shown once, with both texts', async () => {
  const repo = described();
  const base = repo.head();
  const code = repo.commit({ 'src/loans.py': EDITED_LOANS });
  repo.git('reset', '--quiet', '--soft', base);
  const report = await propose(
    repo,
    scanned(code, (p) => Object.assign(p.claims[0], { statement: 'Nine books.' })),
  );
  expect(shown(report).match(/five books at most|Nine books/g)).toEqual(['five books at most', 'Nine books']);
  expect(renderTitle(report)).not.toContain('restated');
});

test('a claim cannot leave its stale citation unseen', async () => {
  const repo = described();
  const moved = altered(JSON.parse(repo.read(PACKAGE_PATH)), (p) =>
    Object.assign(p.claims[0], { evidence: ['print'] }),
  );
  const report = await propose(repo, { 'src/loans.py': EDITED_LOANS, [PACKAGE_PATH]: moved });
  expect(shown(report)).toMatch(/Decided in this change \(1\)\s+A member may hold five books at most/);
});

const audit = (line, severity = 'CRITICAL') => ({
  'a.findings.json': findingsDocument(line ? [finding([codeAnchor('a.py', LOANS, line)], { severity })] : []),
});

test.each([
  ['1 critical finding downgraded', audit(5, 'LOW'), 'CRITICAL → LOW'],
  [
    '1 critical finding removed',
    { ...audit(null), 'a.py': 'pass\n' },
    'Held-out data shapes the model (critical) at a.py',
  ],
  ['1 critical finding dropped, 1 critical finding detected', audit(9), 'a.py:5 → a.py:9'],
])('%s', async (title, changes, words) => {
  const report = await propose(repository({ 'a.py': LOANS, ...audit(5) }), changes);
  expect([renderTitle(report), shown(report)]).toEqual([title, expect.stringContaining(words)]);
  expect(shown(report)).not.toContain('sha256');
});
