import { join } from 'node:path';
import { expect, test } from 'vitest';
import { artifactAnchor, codeAnchor, finding, findingsDocument, textAnchor } from '../support/findings.js';
import { folder, repository, symlinkTo } from '../support/repository.js';
import { cli, errorsOf, validate } from '../support/run.js';
import { AUDIT, complaint, FIT, succeeds } from './support.js';

const PAPER = '\u{1f600} It works.\n\nIt works well \u{1f680} today.\n';
const CART = 'class Cart\n  def total\n    1\n  end\nend\nclass Order\n  def total\n    2\n  end\nend\n';
const FILES = {
  'src/fit.py': FIT.replaceAll('\n', '\r\n'),
  'paper.md': PAPER,
  'm.json': { folds: [{ auc: 0.9 }] },
  'm.csv': 'Results\n\nmodel;auc\nbig;0,9\na=b;0,8\n',
  'm.tsv': 'model\tauc\nbig\t0.9\nbig\t0.8\n',
  'runs.jsonl': '{"id":1,"auc":0.9}\n{"id":2,"auc":0.8}\n',
  'folds.csv': 'model,fold,auc\nbig,1,0.9\nbig,2,0.8\nsmall,2,0.7\n',
  'prices.csv': Buffer.from('item,price\ncaf\xe9,\x80 3\ntea,2\n', 'latin1'),
  'doubt.csv': 'id;auc, mean\na;0,7\nb;0,9\n',
  'doubt.tsv': 'id\tauc, mean, all\na\t0,7,1\n',
  'typed.csv': 'Model, fold,AUC \nbig, 2.0,0.9\n',
  'split.csv': 'id,auc\na,0,9\n',
  'C#/cart.rb': CART,
  'mac.py': 'a = 1\rb = 2\r',
  'C#/a#b.txt': 'one\n',
  'link.py': symlinkTo('src/fit.py'),
};
const where = (column, equals) => ({ row: { column, equals } });
const COMMAS = { delimiter: ',', header_row: 1 };
const SEMICOLONS = { delimiter: ';', header_row: 3 };

test.each([
  ['src/fit.py:3-5', codeAnchor('src/fit.py', FIT, 3, 5)],
  ['.\\src\\fit.py:3', codeAnchor('src/fit.py', FIT, 3)],
  ['m.json --pointer ', artifactAnchor('m.json', { pointer: '' }, FILES['m.json'])],
  ['m.json --pointer /folds/0', artifactAnchor('m.json', { pointer: '/folds/0' }, { auc: 0.9 })],
  [
    'm.csv --row model=a=b --column auc',
    artifactAnchor('m.csv', { ...where('model', 'a=b'), column: 'auc', ...SEMICOLONS }, '0,8'),
  ],
  ['m.csv --row 1', artifactAnchor('m.csv', { row: 1, ...SEMICOLONS }, { auc: '0,9', model: 'big' })],
  [
    'm.tsv --row 2 --column auc --delimiter tab',
    artifactAnchor('m.tsv', { row: 2, column: 'auc', delimiter: '\t', header_row: 1 }, '0.8'),
  ],
  ['runs.jsonl --row id=2 --pointer /auc', artifactAnchor('runs.jsonl', { ...where('id', '2'), pointer: '/auc' }, 0.8)],
  ['runs.jsonl --row 1 --column auc', artifactAnchor('runs.jsonl', { row: 1, pointer: '/auc' }, 0.9)],
  [
    'folds.csv --row model=big --row fold=2 --column auc',
    artifactAnchor(
      'folds.csv',
      { row: [where('model', 'big').row, where('fold', '2').row], column: 'auc', ...COMMAS },
      '0.8',
    ),
  ],
  [
    'prices.csv --row item=café --column price --encoding windows-1252',
    artifactAnchor(
      'prices.csv',
      { ...where('item', 'café'), column: 'price', ...COMMAS, encoding: 'windows-1252' },
      '€ 3',
    ),
  ],
  [
    'doubt.csv --row id=b',
    artifactAnchor('doubt.csv', { ...where('id', 'b'), ...COMMAS, delimiter: ';' }, { 'auc, mean': '0,9', id: 'b' }),
  ],
  [
    'doubt.tsv --row 1',
    artifactAnchor('doubt.tsv', { row: 1, ...COMMAS, delimiter: '\t' }, { 'auc, mean, all': '0,7,1', id: 'a' }),
  ],
  [
    'typed.csv --row fold=2 --column auc',
    artifactAnchor('typed.csv', { ...where(' fold', ' 2.0'), column: 'AUC ', ...COMMAS }, '0.9'),
  ],
  ['C#/cart.rb#Order#total', codeAnchor('C#/cart.rb', CART, 7, 9)],
  ['C#/cart.rb#Cart::total', codeAnchor('C#/cart.rb', CART, 2, 4)],
  ['C#/a#b.txt:1', codeAnchor('C#/a#b.txt', 'one', 1)],
])('anchor %s holds', async (args, expected) => {
  const anchor = JSON.parse(await succeeds(['anchor', ...args.split(' ')], folder(FILES)));
  expect(anchor).toEqual(expected);
  expect(errorsOf(await validate(findingsDocument([finding([anchor])]), FILES))).toEqual([]);
});

test.each([
  [
    'the path',
    ['paper.md', '--quote', 'well \u{1f680} today'],
    {},
    textAnchor('paper.md', PAPER, 'well \u{1f680} today'),
  ],
  ['the flag', ['paper.md:1', '--quote', 'It works', '--source', 'p'], {}, textAnchor('p', PAPER, 'It works')],
  [
    'a document',
    ['paper.md', '--quote', '.\r\n\r\nIt'],
    { [AUDIT]: findingsDocument([], { sources: [{ name: 'draft', path: './paper.md' }] }) },
    textAnchor('draft', PAPER, '.\n\nIt'),
  ],
])("a text anchor takes its source's name from %s", async (_, args, files, expected) => {
  const { status, stdout, stderr } = await cli(['anchor', ...args], folder({ ...FILES, ...files }));
  expect([status, JSON.parse(stdout)]).toEqual([0, expected]);
  expect(stderr).toContain(JSON.stringify({ name: expected.source, path: 'paper.md' }));
});

test('it says how a document with its own root writes the path', async () => {
  const dir = folder({ ...FILES, '.github/evidence-check.json': { roots: { [AUDIT]: 'src' } } });
  expect((await cli(['anchor', 'src/fit.py:3'], dir)).stderr).toContain('root is "src", write the path as "fit.py"');
});

test('a path typed in a sub-folder is written from the root', async () => {
  const cwd = join(repository(FILES).dir, 'src');
  for (const typed of ['fit.py:3', 'src/fit.py:3']) {
    expect(JSON.parse(await succeeds(['anchor', typed], cwd)).path).toBe('src/fit.py');
  }
});

test.each([
  ['src/fit.py', 'Say what to cite'],
  ['src/fti.py:3', 'Did you mean'],
  ['src:3', 'is a folder'],
  ['../other.py:3', 'outside the repository'],
  ['link.py:3', 'symlink'],
  ['src/fit.py:0-2', 'not a range of lines'],
  ['src/fit.py:5-3', 'not a range of lines'],
  ['src/fit.py:L3', 'not a range of lines'],
  ['src/fit.py:30-31', 'has 30 lines'],
  ['paper.md:2', 'only white space'],
  ['paper.md --quote \t', 'only white space'],
  ['paper.md --quote works', '2 times in "paper.md", at lines 1 and 3'],
  ['paper.md --quote fails', 'is not in "paper.md"'],
  ['paper.md --quote WELL', 'letter case'],
  ['paper.md:1 --quote well', 'elsewhere in the file'],
  ['paper.md --quote well --pointer /a', 'Keep one'],
  ['m.json --pointer folds.0', 'Did you mean "/folds/0"?'],
  ['m.json --pointer /fold', 'Did you mean "folds"?'],
  ['m.json --pointer /folds --delimiter ;', 'has no delimiter'],
  ['m.csv --column auc', 'Add --row'],
  ['m.csv --row big', 'COLUMN=VALUE'],
  ['m.csv --row model=big --column acu', 'Did you mean "auc"?'],
  ['m.tsv --row model=big', 'several rows'],
  ['folds.csv --row model=small --row fold=1', 'no row where "model" is "small" and "fold" is "1"'],
  ['folds.csv --row 1 --row fold=1', 'by its number or by columns'],
  ['folds.csv --row fold=1 --row fold=2', 'twice'],
  ['prices.csv --row 1', '--encoding windows-1252'],
  ['prices.csv --row 1 --encoding ansi', 'takes a name such as'],
  ['prices.csv:2 --encoding windows-1252', 'cited by their bytes'],
  ['prices.csv --quote café', 'not UTF-8'],
  ['doubt.csv --row 2', "--delimiter ';'"],
  ['split.csv --row 1 --column auc', 'more cells than the header'],
  ['mac.py:2', 'lone CR'],
  ['src/fti.py#fit', 'Did you mean'],
  ['C#/cart.rb#total', 'names 2 definitions'],
  ['paper.md#works', 'The symbol "works"'],
  ['src/fit.py#L3', 'not a range of lines'],
])('anchor %s cannot run', async (args, told) => {
  expect(await complaint(['anchor', ...args.split(' ')], folder(FILES))).toContain(told);
});

test('a quote may look like a flag', async () => {
  const { stdout } = await cli(['anchor', 'a.md', '--quote', '--force'], folder({ 'a.md': 'Use --force.' }));
  expect(JSON.parse(stdout)).toEqual(textAnchor('a.md', 'Use --force.', '--force'));
});
