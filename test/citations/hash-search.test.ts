import { expect, it } from 'vitest';
import { SearchBudget } from '../../src/citations/budget.js';
import { CitedFile } from '../../src/citations/cited-file.js';
import { searchByHash } from '../../src/citations/hash-search.js';
import { sha256 } from '../../src/json/canonical.js';
import { numberedLines } from '../support/repository.js';
import { characters, lines, rows } from './support.js';

const notSearched = { notSearched: { kind: 'hash' } };
const hundredLines = () => new CitedFile(numberedLines('pay', 100));
const ONE_SCAN = 100_000;
const search = (file, near, sought, budget) => searchByHash(file, near, sha256(file.excerpt(sought)), budget);

it.each([
  ['nearest first', rows('t a t b c t'), lines(5), 't', [lines(6), lines(3), lines(1)]],
  ['the last lines', 'a\nb\nc', lines(1, 2), 'b\nc', [lines(2, 3)]],
  ['from beyond the end', rows('t a t'), lines(90), 't', [lines(3), lines(1)]],
  ['whole lines only', rows('at ta'), lines(1), 't', []],
  ['more lines than there are', rows('a'), lines(1, 5), 'a', []],
  ['a backward range', rows('a b'), lines(2, 1), '', []],
  ['code points', '😀a😀b', characters(0, 2), '😀b', [characters(2, 4)]],
])('finds by hash: %s', (_, text, near, excerpt, spans) => {
  expect(searchByHash(new CitedFile(text), near, sha256(excerpt), new SearchBudget())).toEqual({ spans });
});

it('pays for one scan for each length', () => {
  const [file, budget] = [hundredLines(), new SearchBudget({ bytesPerFile: ONE_SCAN })];
  for (let line = 1; line <= 100; line++) {
    expect(search(file, lines(1), lines(line), budget)).toEqual({ spans: [lines(line)] });
  }
  expect(search(file, lines(1, 2), lines(50, 51), budget)).toEqual(notSearched);
});

it('stops at the budget of the document', () => {
  const budget = new SearchBudget({ bytesPerDocument: ONE_SCAN });
  expect(search(hundredLines(), lines(1), lines(9), budget)).toEqual({ spans: [lines(9)] });
  expect(search(hundredLines(), lines(1), lines(9), budget)).toEqual(notSearched);
});

it('gains nothing from a scan that another budget paid for', () => {
  const file = hundredLines();
  search(file, lines(1), lines(9), new SearchBudget());
  expect(search(file, lines(1), lines(9), new SearchBudget({ bytesPerFile: 0 }))).toEqual(notSearched);
});

it('looks nearby when the whole file is too much, and never calls the text absent', () => {
  const [file, budget] = [hundredLines(), new SearchBudget({ bytesPerFile: ONE_SCAN / 2 })];
  expect(search(file, lines(50), lines(47), budget)).toEqual({ spans: [lines(47)] });
  expect(search(file, lines(1), lines(100), budget)).toEqual(notSearched);
});

it('gives the nearest hundred of many copies', () => {
  const { spans } = search(new CitedFile('t\n'.repeat(1000)), lines(500), lines(1), new SearchBudget());
  expect([spans.length, ...spans.slice(0, 3)]).toEqual([100, lines(500), lines(499), lines(501)]);
});
