import { describe, expect, test } from 'vitest';
import { codeAnchor, finding, findingsDocument, hashOf, textAnchor } from '../../support/findings.js';
import { folder, numberedLines, repository, symlinkTo } from '../../support/repository.js';
import { diagnosticOf, errorsOf, report, rulesOf, validate } from '../../support/run.js';

const fit = numberedLines('fit');
const paper = '# Méthodes 🧠\n\nWe split 🧪 the recordings\nby subject.\n';
const FILES = { 'fit.py': fit, 'paper.md': paper, 'notes.md': 'Seeds were fixed.\n' };
const sources = [
  { name: 'paper', path: 'paper.md' },
  { name: 'notes', path: './notes.md' },
];
const code = codeAnchor('fit.py', fit, 3, 5);
const text = textAnchor('paper', paper, 'the recordings\nby subject');
const citing = (anchor) => findingsDocument([finding([anchor])], { sources });

describe.each([
  ['as UTF-8', (content) => content],
  ['with a BOM and CRLF', (content) => `\ufeff${content.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', (content) => Buffer.from(`\ufeff${content}`, 'utf16le')],
  ['with no final line end', (content) => content.trimEnd()],
])('in a file saved %s', (_, save) => {
  test.each([
    ['code', codeAnchor('fit.py', fit, 1, 30), { path: 'fit.py', start_line: 1, end_line: 30 }],
    ['text', text, { path: 'paper.md', start_line: 3, end_line: 4 }],
  ])('a %s anchor holds', async (_, anchor, cited) => {
    const result = await validate(citing(anchor), { 'fit.py': save(fit), 'paper.md': save(paper) });
    expect(rulesOf(result)).toEqual(['findings/detected']);
    expect(diagnosticOf(result, 'findings/detected').cited).toEqual(cited);
  });
});

test.each([
  ['an invented hash', { ...code, hash: hashOf('x') }, 'anchor/fabricated', /not that of lines 3-5/],
  [
    'a final line end',
    { ...code, end_line: 3, hash: hashOf('fit_3 = step("fit", 3)\n') },
    'anchor/fabricated',
    /final line end/,
  ],
  ['another Unicode form', codeAnchor('paper.md', paper.normalize('NFD'), 1), 'anchor/fabricated', /NFD/],
  ['other lines', { ...code, start_line: 13, end_line: 15 }, 'anchor/source-mismatch', /belongs to lines 3-5/],
  ['a missing file', { ...code, path: 'gone.py' }, 'anchor/source-mismatch', /does not exist/],
  ['a folder', { ...code, path: '.' }, 'anchor/source-mismatch', /folder/],
  ['an absolute path', { ...code, path: '/fit.py' }, 'anchor/source-mismatch', /is absolute/],
  ['the line after the last', codeAnchor('fit.py', fit, 30, 31), 'anchor/out-of-range', /has 30 lines/],
  ['a reversed range', { ...code, start_line: 6 }, 'anchor/out-of-range', /ends before it starts/],
  ['a huge range', { ...code, end_line: 2 ** 50 }, 'anchor/out-of-range', /has 30 lines/],
  ['a blank line', codeAnchor('paper.md', paper, 2), 'anchor/out-of-range', /no evidence/],
  ['no characters', { ...text, end: text.start, hash: hashOf('') }, 'anchor/out-of-range', /no evidence/],
  ['offsets past the end', { ...text, end: 900 }, 'anchor/out-of-range', /characters/],
  ['UTF-16 offsets', { ...text, start: text.start + 2, end: text.end + 2 }, 'anchor/source-mismatch', /belongs to/],
  ['an invented text hash', { ...text, hash: hashOf('x') }, 'anchor/fabricated', /not that of characters/],
  ['an undeclared source', { ...text, source: 'papers' }, 'anchor/source-mismatch', /Did you mean "paper"/],
  ['a shorter source', { ...text, source: 'notes' }, 'anchor/source-mismatch', /of the source "paper"/],
  [
    'another source',
    { ...textAnchor('notes', FILES['notes.md'], 'Seeds'), source: 'paper' },
    'anchor/source-mismatch',
    /of the source "notes"/,
  ],
])('an anchor with %s is rejected', async (_, anchor, rule, message) => {
  const result = await validate(citing(anchor), FILES);
  expect([rulesOf(result), result.documents[0].status]).toEqual([[rule], 'unverified']);
  expect(result.diagnostics[0]).toMatchObject({
    pointer: '/findings/0/anchors/0',
    message: expect.stringMatching(message),
  });
  expect(JSON.stringify(result)).not.toMatch(/step\(|recordings/);
});

test.each([
  ['a symlink', 'link.py', { 'link.py': symlinkTo('fit.py') }],
  ['below a symlink', 'link/fit.py', { link: symlinkTo('.') }],
  ['not text', 'data.bin', { 'data.bin': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x00]) }],
  ['a Git LFS pointer', 'big.py', { 'big.py': 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n' }],
])('a cited file that is %s is unreadable and unchecked', async (_, path, files) => {
  const result = await validate(citing({ ...code, path }), { ...FILES, ...files });
  expect(rulesOf(result)).toEqual(['citation/unreadable']);
  expect(result.documents[0].unchecked).toMatchObject([{ pointer: '/findings/0/anchors/0' }]);
});

test('an anchor never leaves the folder, even to a file that would hold', async () => {
  const dir = folder({ 'fit.py': fit, 'in/doc.json': citing({ ...code, path: '../fit.py' }) });
  expect(rulesOf(await report(['validate', 'doc.json'], `${dir}/in`))).toEqual(['anchor/source-mismatch']);
});

test('paths start from the root that the settings give the document', async () => {
  const document = findingsDocument([finding([code, text])], { sources, taxonomy: 'rules.json' });
  const repo = repository({
    '.github/evidence-check.json': { roots: { 'study/a.findings.json': 'study' } },
    'study/a.findings.json': document,
    'study/rules.json': citing(code).taxonomy,
    'study/fit.py': fit,
    'study/paper.md': paper,
  });
  const result = await report(['check'], repo.dir);
  expect([errorsOf(result), diagnosticOf(result, 'findings/detected').cited.path]).toEqual([[], 'study/fit.py']);
});

test("a taxonomy that the document's root lacks is found by its repository path", async () => {
  const repo = repository({
    '.github/evidence-check.json': { roots: { 'study/a.findings.json': 'study' } },
    'study/a.findings.json': findingsDocument([], { taxonomy: 'shared/rules.json' }),
    'shared/rules.json': citing(code).taxonomy,
  });
  const { documents } = await report(['check'], repo.dir);
  expect(documents.map(({ status }) => status)).toEqual(['accepted', 'accepted']);
});

test('a fault of shape in an anchor is named from its finding', async () => {
  const { message } = diagnosticOf(await validate(citing({ ...code, start_line: 0 })), 'schema/invalid');
  expect(message).toMatch(/^findings\[0\]\.anchors\[0\]\.start_line is 0/);
});

test('a search that is over the budget is said, and excuses no new anchor that fails', async () => {
  const anchor = { kind: 'text', source: 'paper', start: 0, end: 100_000, hash: hashOf('x') };
  const result = await validate(citing(anchor), { 'paper.md': numberedLines('long', 20_000) });
  expect([errorsOf(result), rulesOf(result, { level: 'warning' })]).toEqual([
    ['anchor/fabricated'],
    ['citation/unverifiable'],
  ]);
  expect(result.documents[0].unchecked).toHaveLength(1);
});

test('only a DETECTED finding whose anchors all stand is shown, with its rationale, repair and verification', async () => {
  const shown = finding([code]);
  const result = await validate(
    findingsDocument([
      shown,
      finding([codeAnchor('fit.py', fit, 8)], { status: 'NOT_APPLICABLE' }),
      finding([code, { ...code, hash: hashOf('x') }]),
    ]),
    FILES,
  );
  const { identity, level, message } = diagnosticOf(result, 'findings/detected');
  expect([identity, level]).toEqual([shown.finding_id, 'warning']);
  for (const part of [shown.rationale, shown.repair, shown.verification.step]) expect(message).toContain(part);
});
