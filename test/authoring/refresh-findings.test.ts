import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  artifactAnchor,
  codeAnchor,
  finding,
  findingsDocument,
  hashOf,
  taxonomy,
  textAnchor,
  undecided,
} from '../support/findings.js';
import { altered, folder, pretty, repository, symlinkTo } from '../support/repository.js';
import { cli, diagnosticOf, report, rulesOf } from '../support/run.js';
import { AUDIT, acceptAndRefresh, commandIn, complaint, draftOf, FIT, onFit, readJson, succeeds } from './support.js';

const row = onFit(3, 5);
const EDITED = FIT.replace('fit_4 =', 'fixed =');
const PAPER = 'A \u{1f600} title.\nThe model passed every test. It is small.\n';
const audited = (findings, members = {}, files = {}) =>
  repository({ 'fit.py': FIT, ...files, [AUDIT]: findingsDocument(findings, members) });
const refresh = (dir, ...flags) => cli(['refresh', AUDIT, ...flags], dir);
const textIn = (dir) => readFileSync(join(dir, AUDIT), 'utf8');
const findingsIn = (dir) => JSON.parse(textIn(dir)).findings;

describe('a draft', () => {
  test('gets the hash of each kind of anchor, and its ids', async () => {
    const anchors = [textAnchor('paper', PAPER, 'passed'), artifactAnchor('m.csv', { row: 1, column: 'auc' }, '0.9')];
    const document = findingsDocument([row, finding(anchors), undecided()], {
      sources: [{ name: 'paper', path: 'p.md' }],
    });
    const dir = folder({ 'fit.py': FIT, 'p.md': PAPER, 'm.csv': 'id,auc\na,0.9\n', [AUDIT]: draftOf(document) });
    await succeeds(['refresh', AUDIT], dir);
    expect(textIn(dir)).toBe(pretty(document));
  });

  test.each([
    ['null', null, null],
    ['empty', '', ''],
    ['an id that its author chose', row.anchors[0].hash, 'F-1'],
  ])('with %s', async (_, hash, finding_id) => {
    const draft = findingsDocument([{ ...row, finding_id, anchors: [{ ...row.anchors[0], hash }] }]);
    const dir = folder({ 'fit.py': FIT, [AUDIT]: draft });
    await succeeds(['refresh', AUDIT], dir);
    expect(findingsIn(dir)).toEqual([row]);
  });

  test('is left as it is when it has errors, which come in one pass', async () => {
    const draft = altered(draftOf(findingsDocument([row, onFit(7), onFit(8), onFit(9), row])), ({ findings }) => {
      findings[1].anchors[0].end_line = 99;
      findings[2].severity = 'HIHG';
      findings[3].rule_id = 'LEAKGE';
    });
    const dir = folder({ 'fit.py': FIT, [AUDIT]: draft });
    const { status, stdout } = await refresh(dir);
    expect([status, textIn(dir)]).toEqual([1, pretty(draft)]);
    for (const part of ['has 30 lines', '"HIGH"', 'Did you mean "LEAKAGE"', 'a copy of the one at /findings/0']) {
      expect(stdout).toContain(part);
    }
  });

  test('gives a twin an occurrence, and leaves the id with the finding that has it', async () => {
    const code = 'x = 1\ny\nx = 1\nx = 1\n';
    const [kept, ...twins] = [3, 1, 4].map((line, occurrence) =>
      finding([codeAnchor('a.py', code, line)], occurrence ? { occurrence } : {}),
    );
    const drafts = twins.map(({ finding_id, occurrence, ...rest }) => rest);
    const dir = folder({ 'a.py': code, [AUDIT]: findingsDocument([drafts[0], kept, drafts[1]]) });
    await succeeds(['refresh', AUDIT], dir);
    expect(findingsIn(dir)).toEqual([twins[0], kept, twins[1]]);
  });

  test('reads its paths from its root', async () => {
    const settings = { roots: { [AUDIT]: 'api' } };
    const dir = folder({
      'api/fit.py': FIT,
      '.github/evidence-check.json': settings,
      [AUDIT]: draftOf(findingsDocument([row])),
    });
    await succeeds(['refresh', AUDIT], dir);
    expect(findingsIn(dir)).toEqual([row]);
  });
});

describe('the file', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  test.each([
    ['on one line', (value) => Buffer.from(JSON.stringify(value))],
    [
      'with tabs, CRLF and a BOM',
      (value) => Buffer.from(`\ufeff${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}`),
    ],
    ['in UTF-16 LE', (value) => utf16(pretty(value))],
    ['in UTF-16 BE', (value) => utf16(pretty(value)).swap16()],
  ])('stays %s, with its mode', async (_, save) => {
    const document = findingsDocument([onFit(3, 5, { rationale: 'Caf\u00e9 \u{1f600}.' })]);
    const dir = folder({ 'fit.py': FIT, [AUDIT]: save(draftOf(document)) });
    chmodSync(join(dir, AUDIT), 0o664);
    const before = statSync(join(dir, AUDIT));
    await succeeds(['refresh', AUDIT], dir);
    const after = statSync(join(dir, AUDIT));
    expect(readFileSync(join(dir, AUDIT))).toEqual(save(document));
    expect([after.mode, after.ino === before.ino, readdirSync(dir).sort()]).toEqual([
      before.mode,
      false,
      [AUDIT, 'fit.py'],
    ]);
  });

  test.each([
    ['with --dry-run', ['--dry-run'], 0, /would be written/],
    ['when another file is not JSON', ['broken.json'], 2, /broken.json:1:2 is refused/],
    ['when another file is in another format', ['rules.json'], 2, /is in the format taxonomy/],
    ['when a link is named', ['link.json'], 2, /symlink/],
    ['when a link outside the folder is named', ['../link.json'], 2, /symlink/],
  ])('is not written %s', async (_, more, status, told) => {
    const draft = pretty(draftOf(findingsDocument([row])));
    const inside = {
      'fit.py': FIT,
      [AUDIT]: draft,
      'broken.json': '{',
      'rules.json': taxonomy(),
      'link.json': symlinkTo(AUDIT),
    };
    const files = Object.entries(inside).map(([path, content]) => [`in/${path}`, content]);
    const dir = join(folder({ ...Object.fromEntries(files), 'link.json': symlinkTo(`in/${AUDIT}`) }), 'in');
    const result = await refresh(dir, ...more);
    expect([result.status, textIn(dir), readdirSync(dir).length]).toEqual([status, draft, files.length]);
    expect(result.stdout + result.stderr).toMatch(told);
  });
});

describe('on a branch, the command that check names makes it pass', () => {
  test.each([
    ['anchor/moved', `# a\n${FIT}`, 'refresh', [finding([codeAnchor('fit.py', `# a\n${FIT}`, 4, 6)])]],
    ['anchor/stale', `# a\n${EDITED}`, 'accept', [row]],
    ['anchor/stale', EDITED, 'resolve', [row]],
  ])('%s, case %#', async (rule, code, word, expected) => {
    const repo = audited([row], {}, { 'docs/a.md': '' });
    repo.git('switch', '--quiet', '--create', 'work');
    repo.commit({ 'fit.py': code });
    const subFolder = join(repo.dir, 'docs');
    await succeeds(commandIn(diagnosticOf(await report(['check'], subFolder), rule).message, word), subFolder);
    expect(findingsIn(repo.dir)).toEqual(expected);
    const left = { refresh: [], accept: ['citation/reaffirmed'], resolve: ['findings/resolved'] }[word];
    expect(rulesOf(await report(['check'], repo.dir), { origin: 'introduced' })).toEqual(left);
  });
});

describe('it follows', () => {
  test('renamed files, sources and the taxonomy, and shifted offsets and rows', async () => {
    const table = 'id,auc\na,0.9\nb,0.8\n';
    const documentFor = (at, paper, dataRow) =>
      findingsDocument(
        [
          finding([codeAnchor(`${at}/fit.py`, FIT, 3)]),
          finding([textAnchor('paper', paper, 'passed every test')]),
          finding([artifactAnchor(`${at}/m.csv`, { row: dataRow, column: 'auc' }, '0.8')]),
        ],
        {
          taxonomy: `${at}/rules.json`,
          sources: [
            { name: 'paper', path: `${at}/p.md` },
            { name: 'spare', path: `${at}/s.md` },
          ],
        },
      );
    const files = {
      'a/fit.py': FIT,
      'a/p.md': PAPER,
      'a/s.md': 'Spare.\n',
      'a/m.csv': table,
      'a/rules.json': taxonomy(),
    };
    const repo = repository({ ...files, [AUDIT]: documentFor('a', PAPER, 2) });
    repo.git('mv', 'a', 'b');
    repo.commit({ 'b/p.md': `\u{1f680}\n${PAPER}`, 'b/m.csv': table.replace('a,', 'z,0.1\na,') });
    await succeeds(['refresh', AUDIT], repo.dir);
    expect(repo.read(AUDIT)).toBe(pretty(documentFor('b', `\u{1f680}\n${PAPER}`, 3)));
  });

  test('anchors that a squash put on lines which main had shifted', async () => {
    const repo = repository({ 'fit.py': `# a\n${FIT}`, [AUDIT]: findingsDocument([row]) });
    await succeeds(['refresh', AUDIT], repo.dir);
    expect(findingsIn(repo.dir)[0].anchors).toEqual([{ ...row.anchors[0], start_line: 4, end_line: 6 }]);
  });

  test('a second shift before the first refresh is committed', async () => {
    const repo = audited([row]);
    for (const top of ['# a\n', '# a\n# b\n']) await succeeds(['refresh', AUDIT], repo.write({ 'fit.py': top + FIT }));
    expect(findingsIn(repo.dir)[0].anchors).toEqual([{ ...row.anchors[0], start_line: 5, end_line: 7 }]);
  });
});

describe('what is stale', () => {
  test('stays so beside a twin, also once a partial refresh is committed', async () => {
    const code = `${FIT}fit_20 = step("fit", 20)\n`;
    const stale = onFit(20);
    const repo = audited([row, stale], {}, { 'fit.py': code });
    repo.write({ 'fit.py': `# a\n${code.replace('fit_20 =', 'fixed =')}` });
    for (let round = 0; round < 2; round++) {
      const { status, stdout } = await refresh(repo.dir);
      expect([status, findingsIn(repo.dir).map(({ anchors }) => anchors[0].start_line)]).toEqual([1, [4, 20]]);
      expect(stdout).toContain(`accept ${stale.finding_id}`);
      repo.commit();
    }
    await acceptAndRefresh(AUDIT, [stale.finding_id], repo.dir);
    expect(findingsIn(repo.dir)[1].anchors[0]).toMatchObject({
      start_line: 21,
      hash: hashOf('fixed = step("fit", 20)'),
    });
  });

  test('holds source.revision back, which then advances once', async () => {
    const repo = repository({ 'fit.py': FIT });
    repo.commit({ [AUDIT]: findingsDocument([row], { source: { revision: repo.first } }) });
    const edit = repo.commit({ 'fit.py': EDITED });
    await refresh(repo.dir);
    expect(readJson(repo, AUDIT).source.revision).toBe(repo.first);
    await acceptAndRefresh(AUDIT, [row.finding_id], repo.dir);
    repo.commit();
    expect(await succeeds(['refresh', AUDIT], repo.dir)).toContain('up to date');
    expect(readJson(repo, AUDIT).source.revision).toBe(edit);
  });

  test('is accepted as the words or the value that replaced it', async () => {
    const after = `Top.\n${PAPER.replace('passed', 'failed nearly')}`;
    const rowsFor = (paper, words, auc) => [
      finding([textAnchor('paper', paper, words)]),
      finding([artifactAnchor('m.json', { pointer: '/auc' }, auc)]),
    ];
    const before = rowsFor(PAPER, 'model passed every', 0.9);
    const repo = audited(
      before,
      { sources: [{ name: 'paper', path: 'p.md' }] },
      { 'p.md': PAPER, 'm.json': { auc: 0.9 } },
    );
    repo.write({ 'p.md': after, 'm.json': { auc: 0.7 } });
    await acceptAndRefresh(
      AUDIT,
      before.map(({ finding_id }) => finding_id),
      repo.dir,
    );
    expect(findingsIn(repo.dir)).toEqual(rowsFor(after, 'model failed nearly every', 0.7));
  });

  test.each([
    ['lines', FIT.replace(/fit_[345] .*\n/g, '')],
    ['file', null],
  ])('cannot be accepted when its %s went', async (_, code) => {
    const repo = audited([row]);
    const { status, stdout } = await refresh(repo.write({ 'fit.py': code }));
    expect((await cli(['accept', row.finding_id], repo.dir)).status).toBe(1);
    expect([status, findingsIn(repo.dir)]).toEqual([1, [row]]);
    await succeeds(commandIn(stdout, 'resolve'), repo.dir);
    await succeeds(['refresh', AUDIT], repo.dir);
    expect(findingsIn(repo.dir)).toEqual([]);
  });
});

test('a fabricated hash cannot be accepted, since nothing shows what it was about', async () => {
  const wrong = finding([{ ...row.anchors[0], hash: hashOf('invented') }]);
  const dir = folder({ 'fit.py': FIT, [AUDIT]: findingsDocument([wrong]) });
  const { status, stdout } = await cli(['accept', wrong.finding_id], dir);
  expect([status, stdout, findingsIn(dir)]).toEqual([1, expect.stringContaining('remove the hash'), [wrong]]);
});

test("another place's hash is not put right, since no commit shows what it was about", async () => {
  const wrong = finding([{ ...row.anchors[0], start_line: 9, end_line: 11 }]);
  const dir = folder({ 'fit.py': FIT, [AUDIT]: findingsDocument([wrong]) });
  expect([(await refresh(dir)).status, findingsIn(dir)]).toEqual([1, [wrong]]);
});

test('a mistyped file is named', async () => {
  const dir = folder({ [AUDIT]: findingsDocument([row]) });
  expect(await complaint(['refresh', AUDIT, 'audit.finding.json'], dir)).toContain(`Did you mean "${AUDIT}"?`);
});
