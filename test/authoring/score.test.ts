import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largestMatching } from '../../src/formats/findings/tools/one-to-one.js';
import {
  artifactAnchor,
  codeAnchor,
  finding,
  findingsDocument,
  hashOf,
  textAnchor,
  undecided,
} from '../support/findings.js';
import { folder } from '../support/repository.js';
import { complaint, FIT, onFit, resultOf, succeeds } from './support.js';

const PAPER = `One two three four${' more'.repeat(80)}.\n`;
const SCORE = ['score', 'key.json', 'candidate.json'];
const invented = { ...codeAnchor('fit.py', FIT, 3), hash: hashOf('invented') };
const halfInvented = finding([invented, codeAnchor('fit.py', FIT, 9)]);
const onWords = (words) => finding([textAnchor('paper', PAPER, words)]);
const onBoth = finding([codeAnchor('fit.py', FIT, 3), textAnchor('paper', PAPER, 'One')]);
const onTable = (selector, value) => finding([artifactAnchor('m.csv', { row: 1, ...selector }, value)]);

function files(key, candidate) {
  const documentOf = (findings) => findingsDocument(findings, { sources: [{ name: 'paper', path: 'p.md' }] });
  const cited = { 'fit.py': FIT, 'copy.py': FIT, 'p.md': PAPER, 'm.csv': 'a,b\n1,2\n' };
  return folder({ ...cited, 'key.json': documentOf(key), 'candidate.json': documentOf(candidate) });
}

test.each([
  ['lines that overlap', [onFit(3, 5)], [onFit(5, 9)], [1, 1, 1]],
  ['lines that only touch', [onFit(3, 5)], [onFit(6, 9)], [1, 1, 0]],
  ['another rule', [onFit(3)], [onFit(3, 3, { rule_id: 'UNSEEDED' })], [1, 1, 0]],
  ['another file', [onFit(3)], [finding([codeAnchor('copy.py', FIT, 3)])], [1, 1, 0]],
  ['a fabricated hash', [onFit(3)], [finding([invented])], [1, 1, 0]],
  ['a fabricated hash beside one that overlaps', [onFit(9)], [halfInvented], [1, 1, 0]],
  ['the same in the key', [halfInvented], [onFit(9)], [1, 1, 0]],
  ['two predictions of one answer', [onFit(3, 5)], [onFit(3), onFit(4)], [1, 2, 1]],
  ['one prediction of two answers', [onFit(3), onFit(9)], [onFit(1, 20)], [2, 1, 1]],
  ['a wide prediction before a narrow one', [onFit(3), onFit(9)], [onFit(1, 20), onFit(3)], [2, 2, 2]],
  ['more than 20 lines for one', [onFit(3)], [onFit(1, 21)], [1, 1, 0]],
  ['five times the lines', [onFit(3, 7)], [onFit(1, 25)], [1, 1, 1]],
  ['more than five times', [onFit(3, 7)], [onFit(1, 26)], [1, 1, 0]],
  ['a whole paper for two words', [onWords('One two')], [onWords(PAPER)], [1, 1, 0]],
  ['its one long line', [onWords('One two')], [finding([codeAnchor('p.md', PAPER, 1)])], [1, 1, 0]],
  ['one of two kinds', [onBoth], [onFit(3)], [1, 1, 0]],
  ['both kinds', [onBoth], [onBoth], [1, 1, 1]],
  ['findings that are not DETECTED', [onFit(3), undecided()], [onFit(3, 3, { status: 'NOT_APPLICABLE' })], [1, 0, 0]],
  ['words that overlap', [onWords('One two')], [onWords('two three')], [1, 1, 1]],
  ['other words of a line', [onWords('One two')], [onWords(' three')], [1, 1, 0]],
  ['a cell and its row', [onTable({ column: 'a' }, '1')], [onTable({}, { a: '1', b: '2' })], [1, 1, 1]],
  ['two cells of a row', [onTable({ column: 'a' }, '1')], [onTable({ column: 'b' }, '2')], [1, 1, 0]],
])('%s', async (_, key, candidate, [expected, predicted, matched]) => {
  expect((await resultOf(SCORE, files(key, candidate))).total).toMatchObject({ expected, predicted, matched });
});

test('the table has a row for each rule and one for all, and names what failed', async () => {
  const failing = finding([invented]);
  const dir = files([onFit(3), onFit(9, 9, { rule_id: 'UNSEEDED' })], [onFit(3), onFit(20), failing]);
  expect((await succeeds(SCORE, dir)).split('\n')).toEqual([
    'rule       key  candidate  matched  precision  recall',
    'LEAKAGE      1          3        1       0.33    1.00',
    'UNSEEDED     1          0        0          -    0.00',
    'all rules    2          3        1       0.33    0.50',
    '',
    `Unverified anchors, so no match, for 1 finding of the candidate: ${failing.finding_id}.`,
    '',
  ]);
});

test('an abstention is scored in a row of its own', async () => {
  const exempt = (line) => onFit(line, line, { status: 'NOT_APPLICABLE' });
  const dir = files([onFit(3), undecided(), exempt(9)], [exempt(3), undecided(), exempt(9)]);
  expect((await succeeds(SCORE, dir)).split('\n').slice(2)).toEqual([
    'all rules                1          0        0          -    0.00',
    'INSUFFICIENT_EVIDENCE    1          1        1       1.00    1.00',
    'NOT_APPLICABLE           1          2        1       0.50    1.00',
    '',
  ]);
});

test('a refused document is not scored', async () => {
  expect(await complaint(SCORE, files([], [onFit(3, 3, { severity: 'BAD' })]))).toMatch(
    /candidate.json:\d+:\d+ is refused/,
  );
});

test('the matching is as large as a search of every choice finds', () => {
  const best = ([options, ...rest], taken = []) =>
    options === undefined
      ? 0
      : Math.max(
          best(rest, taken),
          ...options.filter((one) => !taken.includes(one)).map((one) => 1 + best(rest, [...taken, one])),
        );
  fc.assert(
    fc.property(fc.array(fc.uniqueArray(fc.nat(5), { maxLength: 3 }), { maxLength: 6 }), (lists) => {
      const pairs = largestMatching(new Map(lists.map((options, item) => [item, new Set(options)])));
      expect([...pairs].filter(([item, option]) => !lists[item].includes(option))).toEqual([]);
      expect([pairs.size, new Set(pairs.values()).size]).toEqual([best(lists), best(lists)]);
    }),
    { seed: 3, numRuns: 300 },
  );
});
