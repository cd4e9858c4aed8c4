// `show --format markdown`.
import { expect, test } from 'vitest';
import { fitPage } from '../../src/render/document-page.js';
import { findingsDocument } from '../support/findings.js';
import { entity, evidencePackage, LIBRARY_CODE, PACKAGE_PATH } from '../support/packages.js';
import { folder, repository } from '../support/repository.js';
import { AUDIT, complaint, FIT, onFit, scannedLibrary, succeeds } from './support.js';

const pageIn = (dir, ...flags) => succeeds(['show', PACKAGE_PATH, '--format', 'markdown', ...flags], dir);
const diagramsIn = (page) => [...page.matchAll(/```mermaid\n([^`]*)```/g)].map(([, text]) => text);

test('every section is on the page, with links to the lines as they are now and no code', async () => {
  const repo = scannedLibrary();
  const written = await pageIn(repo.dir, '--as-written', '--link-base', '../');
  repo.commit({ 'src/loans.py': `import os\n${LIBRARY_CODE['src/loans.py']}` });
  const page = await pageIn(repo.dir);
  const parts = [
    ...['scanned 2 commits ago', 'Loans writes to Loan store.', '**Signing in:** A member card is required.'],
    ...['1. If the member has five books:\n   1. **Fail**\n2. **Write:** The loan is recorded.', 'isbn becomes book.'],
    'A member may hold five books at most. Seen in [src/loans.py, lines 6–8](src/loans.py#L6-L8)',
    ...['Who backs the store up?', 'examined completely', 'Nothing was run.'],
  ];
  expect(parts.filter((part) => !page.includes(part))).toEqual([]);
  expect([diagramsIn(page).length, /loans_\d|⚠/.test(page)]).toEqual([2, false]);

  repo.commit({ 'src/loans.py': LIBRARY_CODE['src/loans.py'].replace('loans_6', 'other'), 'old/cards.py': null });
  expect(await pageIn(repo.dir)).toMatch(/old\/cards.py \(gone\)/);
  expect(await pageIn(repo.dir)).toMatch(/1 of its 1 claim cannot be relied on[\s\S]*at most\. \*\*⚠ In doubt/);
  expect(await pageIn(repo.dir, '--as-written', '--link-base', '../')).toBe(written);
  expect(written).toContain('(../src/loans.py)');
});

test("a package's text stays text, on the page and in its diagrams", async () => {
  const hostile = 'x"] --> y\n# *a* <img src=x> [b](c) @all `d` %%{init}%% |!';
  const PROSE =
    /^(?:name|description|statement|purpose|question|why_it_matters|title|agent|condition|protocol|format|retry)$/;
  const repo = scannedLibrary();
  const document = JSON.parse(repo.read(PACKAGE_PATH), (name, value) => (PROSE.test(name) ? hostile : value));
  repo.commit({ [PACKAGE_PATH]: document, '.github/evidence-check.json': { rules: { 'package/source-text': 'off' } } });
  const page = await pageIn(repo.dir);
  expect(page).not.toMatch(/<img|(?<!\\)\[b\]|(?<!\\)\*a|[^`]@all|`d`|\n# .*\n[\s\S]*\n# /);
  const lines = diagramsIn(page).flatMap((text) => text.trim().split('\n').slice(1));
  expect(lines.filter((line) => !/^ {2}n\d+(?:\["[\w #;-]+"\]| (?:---|-->\|"[\w #;-]+"\|) n\d+)$/.test(line))).toEqual(
    [],
  );
  expect(lines).toHaveLength(6);
});

test.each([
  ['wide', () => 0],
  ['deep', (at) => at - 1],
  ['bushy', (at) => Math.floor((at - 1) / 6)],
])('a %s system is split into small diagrams, which together have every line', async (_, parentOf) => {
  const places = Array.from({ length: 300 }, (_, at) => at);
  const pairs = places.slice(1).map((at) => [`e${parentOf(at)}`, `e${at}`]);
  const document = evidencePackage({
    entities: places.map((at) => entity(`e${at}`, `Part ${at}`, { external_id: `e${at}` })),
    structure: pairs.map(([parent, child]) => ({ view: 'APPLICATION', parent, child })),
    data_objects: [{ key: 'order', name: 'Order', description: 'An order.' }],
    data_flows: pairs.map(([from, to]) => ({ data_object: 'order', from, to })),
  });
  const diagrams = diagramsIn(await pageIn(folder({ [PACKAGE_PATH]: document })));
  const counts = (mark) => diagrams.map((text) => text.split(mark).length - 1);
  expect([' --- ', '-->'].map((mark) => counts(mark).reduce((a, b) => a + b))).toEqual([299, 299]);
  expect(Math.max(...counts('["'))).toBeLessThanOrEqual(24);
});

test('findings come worst first, with their decisions', async () => {
  const findings = [onFit(3, 3, { severity: 'LOW' }), onFit(5, 6, { severity: 'CRITICAL' })];
  const repo = repository({ 'fit.py': FIT, [AUDIT]: findingsDocument(findings) });
  await succeeds(['dismiss', findings[0].finding_id, '--reason', 'accepted-risk', '--note', 'Only a demo.'], repo.dir);
  expect(await succeeds(['show', AUDIT, '--format', 'markdown'], repo.dir)).toMatch(
    /## CRITICAL: .*\(fit\.py#L5-L6\).*## LOW: .*Dismissed as an accepted risk.*Only a demo\./s,
  );
  expect(await complaint(['show', AUDIT, 'F-1', '--format', 'markdown'], repo.dir)).toContain('a whole document');
});

test.each([
  [100, 'one\n\ntwo é\n\nthe third\n'],
  [20, 'one\n\ntwo é\n\ncut\n'],
  [17, 'one\n\ncut\n'],
  [3, ''],
])('%i bytes hold %j', (bytes, page) => expect(fitPage(['one', 'two é', 'the third'], bytes, 'cut')).toBe(page));
