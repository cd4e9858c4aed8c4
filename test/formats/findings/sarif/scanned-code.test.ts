// Which code, file and lines a scan means.
import { expect, test } from 'vitest';
import { codeAnchor } from '../../../support/findings.js';
import { cli } from '../../../support/run.js';
import { idsOf, LOADER, log, OUT, placeOf, project, result, run } from './support.js';

const SHIFTED = `import os\n${LOADER}`;
const LACKED = '1234567890'.repeat(4);
const OPENS = { startLine: 5, snippet: { text: '    blob = open(path).read()' } };
const naming = (revisionId) => ({ versionControlProvenance: [{ revisionId }] });
const placesIn = ({ findings }) => findings.map(placeOf);

async function refusalOf(repo, sarif) {
  repo.write({ 'scan.sarif': log(sarif) });
  const { status, stderr } = await cli(['import', 'scan.sarif', '--output', OUT], repo.dir);
  return status === 2 ? stderr : null;
}

test('a run is read against the commit that it names, unless --revision names another', async () => {
  const repo = project();
  repo.commit({ 'load.py': SHIFTED });
  const { findings, source } = await repo.scan(run([result('r', 'load.py', 5)], naming(repo.first)));
  expect([findings[0].anchors, source]).toEqual([[codeAnchor('load.py', LOADER, 5)], { revision: repo.first }]);
  const other = await repo.scan(run([result('r', 'load.py', 6)], naming(repo.first)), '--revision', 'HEAD');
  expect(idsOf(other)).toEqual(idsOf({ findings }));
});

test('a run that names HEAD and quotes code that is not committed is of the work tree', async () => {
  const repo = project();
  repo.write({ 'load.py': SHIFTED });
  const document = await repo.scan(run([result('r', 'load.py', { ...OPENS, startLine: 6 })], naming(repo.first)));
  expect([placesIn(document), document.source]).toEqual([['load.py:6'], undefined]);
});

test('a run of a commit that the clone lacks needs quotes', async () => {
  const repo = project();
  expect(await refusalOf(repo, run([result('r', 'load.py', 5)], naming(LACKED)))).toMatch(/git fetch.*--revision/);
  expect(placesIn(await repo.scan(run([result('r', 'load.py', OPENS)], naming(LACKED))))).toEqual(['load.py:5']);
});

test('a result of another commit is followed from there, and never put on other code', async () => {
  const repo = project({ 'old.py': LOADER });
  repo.commit({ 'old.py': null, 'load.py': SHIFTED.replace('cache[path]', 'fetch(7)') });
  const of = (commitSha, id, path, line) => result(id, path, line, { partialFingerprints: { commitSha } });
  const results = [
    of(repo.first, 'a', 'old.py', 5),
    of(repo.first, 'b', 'old.py', 7),
    of(LACKED, 'c', 'load.py', 1),
    of('', 'd', 'load.py', 1),
  ];
  const { findings } = await repo.scan(run(results));
  expect(findings.map((one) => `${one.rule_id} ${placeOf(one)}`)).toEqual([
    'b no code',
    'c no code',
    'd load.py:1',
    'a load.py:6',
  ]);
});

test.each([
  ['a start past the end of its line', [{ startLine: 1, startColumn: 38 }], true],
  ['a start on a blank line', [{ startLine: 2, startColumn: 9 }], true],
  [
    'ends past their lines',
    [
      { startLine: 1, endColumn: 30 },
      { startLine: 4, endColumn: 41 },
    ],
    true,
  ],
  [
    'an end that means the whole line',
    [
      { startLine: 1, endColumn: 999 },
      { startLine: 4, endColumn: 999 },
    ],
    false,
  ],
  ['one odd column among many', [1, 4, 5, 6, 7, 8].map((startLine) => ({ startLine, startColumn: 20 })), false],
  ['columns that count a tab as eight', [{ startLine: 9, startColumn: 17 }], false],
])('%s shows other code: %j %s', async (_, regions, isRefused) => {
  const repo = project({ 'load.py': `${LOADER}\t\tx\n` });
  const sarif = run(regions.map((region) => result('r', 'load.py', region)));
  expect(await refusalOf(repo, sarif)).toEqual(isRefused ? expect.stringMatching(/no column.*--revision/) : null);
  expect((await repo.scan(sarif, '--revision', 'HEAD')).findings).toHaveLength(regions.length);
});

test.each([
  ['an offset', 'one\ntwo\nsix\n', { charOffset: 4, charLength: 4 }, {}, 'a.txt:2'],
  ['an offset over two lines', 'one\ntwo\nsix\n', { charOffset: 5, charLength: 4 }, {}, 'a.txt:2-3'],
  ['an offset that counts CRLF', 'a\r\nb\r\nc\r\nd\r\n', { charOffset: 6, charLength: 1 }, {}, 'a.txt:3'],
  ['an offset in code points', '😀😀\nb\n', { charOffset: 3 }, { columnKind: 'unicodeCodePoints' }, 'a.txt:2'],
  ['an offset with a snippet', 'x\nif x:\n', { charOffset: 2, snippet: { text: 'if x' } }, {}, 'a.txt:2'],
  ['an offset past the end', 'one\ntwo', { charOffset: 40 }, {}, 'no code'],
  ['other line ends', 'a\u2028b\fc\nd\ne\n', { startLine: 4 }, { newlineSequences: ['\n', '\u2028', '\f'] }, 'a.txt:2'],
])('%s', async (_, text, region, members, place) => {
  expect(placesIn(await project({ 'a.txt': text }).scan(run([result('r', 'a.txt', region)], members)))).toEqual([
    place,
  ]);
});

test.each([
  ['load.py', {}, 'worker/load.py:5'],
  ['load.py', { 'load.py': 'other = 1\n' }, 'worker/load.py:5'],
  ['file:///src/load.py', {}, 'worker/load.py:5'],
  ['load.py', { 'old/load.py': SHIFTED }, 'worker/load.py:5'],
  ['load.py', { 'copy/load.py': LOADER }, 'no file'],
  ['file:///usr/lib/site-packages/load.py', {}, 'no file'],
])('among files named as %s, with %j, the quoted code gives %s', async (uri, more, place) => {
  const repo = project({ 'api/load.py': 'api = 1\n', 'worker/load.py': LOADER, ...more });
  expect(placesIn(await repo.scan(run([result('r', uri, OPENS)])))).toEqual([place]);
});

test('results in documents, locks and reviews are left out, and those in a file that is only named so are not', async () => {
  const repo = project({ 'load.py': LOADER, 'keys.findings.json': '{"key": 1}\n' });
  const first = result('r', 'load.py', 5);
  await repo.must('dismiss', idsOf(await repo.scan(run([first])))[0], '--reason', 'accepted-risk', '--note', 'Ours.');
  repo.commit();
  const paths = repo.git('ls-files', '*.json').trim().split('\n');
  repo.write({
    [`${OUT}.lock`]: '{}\n',
    'scan.sarif': log(run([first, ...[...paths, `${OUT}.lock`].map((path) => result('r', path, 1))])),
  });
  const printed = await repo.must('import', 'scan.sarif', '--output', OUT);
  expect(placesIn(JSON.parse(repo.read(OUT)))).toEqual(['keys.findings.json:1', 'load.py:5']);
  expect(printed).toContain("left out 3 in Evidence Check's own files");
});
