import { expect, test } from 'vitest';
import { readExcerpt } from '../../../src/citations/excerpt.js';
import { describeMiss, describeUnreadable } from '../../../src/citations/words/file.js';
import { treeOf } from '../support.js';

const told = (path, { miss, unreadable }) =>
  (miss ? describeMiss(path, miss) : describeUnreadable(path, unreadable)).replace(`The file "${path}" `, '');
const where = (...pairs) => pairs.map(([column, equals]) => ({ column, equals }));
const id = (equals) => ({ column: 'id', equals });
const latin = (text) => Buffer.from(text, 'latin1');

const FILES = {
  'folds.csv': 'model,fold,auc\nforest,1,0.91\nforest,2,0.88\nsvm,2,0.70\n',
  'folds.jsonl': '{"model":"a","fold":1,"auc":0.9}\n{"model":"a","fold":2,"auc":0.8}\n{"model":"b","auc":0.7}\n',
  'inches.csv': 'id,auc\na,0.9\n27" wide,0.8\nb,0.7\n',
  'closed.csv': 'id,note,auc\na,,0.9\nb,"big" screen,0.8\nc, "x, y",0.7\nd,,0.6\n',
  'open.csv': 'id,note\na,fine\nb,fine\nc,"never closed\nb,again\nd,late\n',
  'reopened.csv': 'id,note\na,fine\nb,"open\nc,"quoted"\nd,late\n',
  'header.csv': '"id" x,auc\na,0.9\n',
  'nan.jsonl':
    '{"id":"a","auc":0.9}\n{"id":"b","auc":NaN}\nTraceback:\n{"id":"c","auc":0.7}\n{"id":"c","auc":-Infinity}\n',
  'cut.jsonl': '{"id":1,"auc":0.9}\n{"id":1',
  'mac.jsonl': '{"id":1}\r{"id":2}\r',
  'mac.csv': 'Results\rid,auc\ra,0.9\r',
  'latin.csv': latin('id,price\ncaf\xe9,\x80 3\ntea,2\n'),
  'names.csv': latin('id,gr\xf6\xdfe\na,1\n'),
  'latin.json': latin('{"name":"caf\xe9","auc":0.9}'),
  'escape.json': '["\\udce9"]',
};

test.each([
  ['folds.csv', { row: where(['model', 'forest'], ['fold', 2]), column: 'auc' }, '0.88'],
  ['folds.csv', { row: where(['model', 'svm']), column: 'auc' }, '0.70'],
  ['folds.csv', { row: where(['fold', 2]) }, /^out-of-range.*several rows/],
  [
    'folds.csv',
    { row: where(['model', 'svm'], ['fold', 1]) },
    /^out-of-range.*no row where "model" is "svm" and "fold"/,
  ],
  ['folds.csv', { row: where(['model', 'svm'], ['folds', 1]) }, /^out-of-range.*no column "folds"/],
  ['folds.jsonl', { row: where(['model', 'a'], ['fold', '2']), pointer: '/auc' }, 0.8],

  ['inches.csv', { row: 2 }, { auc: '0.8', id: '27" wide' }],
  ['inches.csv', { row: 3, column: 'auc' }, '0.7'],
  ['closed.csv', { row: 2, column: 'auc' }, /^unreadable.*line 3 has text after a closing quote/],
  ['closed.csv', { row: id('c'), column: 'auc' }, /^unreadable.*line 4 has a space before an opening quote/],
  ['closed.csv', { row: 4, column: 'auc' }, '0.6'],
  ['closed.csv', { row: id('d'), column: 'auc' }, '0.6'],
  ['closed.csv', { row: id('z') }, /^out-of-range.*no row/],
  ['open.csv', { row: 2, column: 'note' }, 'fine'],
  ['open.csv', { row: id('a'), column: 'note' }, 'fine'],
  ['open.csv', { row: id('b') }, /^unreadable.*line 4 has a quote that is never closed/],
  ['open.csv', { row: id('d') }, /^unreadable.*line 4/],
  ['open.csv', { row: 5 }, /^unreadable.*line 4/],
  ['reopened.csv', { row: 1, column: 'note' }, 'fine'],
  ['reopened.csv', { row: 3 }, /^unreadable.*line 3/],
  ['header.csv', { row: 1, column: 'auc' }, /^unreadable.*line 1/],

  ['nan.jsonl', { row: 4, pointer: '/auc' }, 0.7],
  ['nan.jsonl', { row: id('a'), pointer: '/auc' }, 0.9],
  ['nan.jsonl', { row: 2, pointer: '/id' }, /^unreadable.*line 2.*NaN/],
  ['nan.jsonl', { row: id('b') }, /^unreadable.*line 2/],
  ['nan.jsonl', { row: id('c') }, /^unreadable.*line 5/],
  ['cut.jsonl', { row: 1, pointer: '/auc' }, 0.9],
  ['cut.jsonl', { row: id(1) }, /^unreadable.*line 2/],
  ['mac.jsonl', { row: 2 }, { id: 2 }],
  ['mac.csv', { row: 1, column: 'auc', header_row: 2 }, '0.9'],

  ['latin.csv', { row: id('tea'), column: 'price' }, '2'],
  ['latin.csv', { row: 1, column: 'price' }, /^unreadable.*not UTF-8.*"encoding"/],
  ['latin.csv', { row: id('café'), column: 'price' }, /^unreadable.*"encoding"/],
  ['latin.csv', { row: id('café'), column: 'price', encoding: 'windows-1252' }, '€ 3'],
  ['latin.csv', { row: 1, encoding: 'ansi' }, /^unreadable.*no known encoding/],
  ['names.csv', { row: 1, column: 'id' }, 'a'],
  ['names.csv', { row: 1 }, /^unreadable.*"encoding"/],
  ['names.csv', { row: 1, column: 'größe' }, /^unreadable.*"encoding"/],
  ['latin.json', { pointer: '/auc' }, 0.9],
  ['latin.json', { pointer: '/name' }, /^unreadable.*"encoding"/],
  ['latin.json', { pointer: '/name', encoding: 'latin1' }, 'café'],
  ['escape.json', { pointer: '/0' }, '\udce9'],
])('%s %j selects %s', async (path, selector, expected) => {
  const excerpt = await readExcerpt(treeOf(FILES), { kind: 'artifact', path, ...selector });
  if (expected instanceof RegExp) expect(`${excerpt.state} ${told(path, excerpt)}`).toMatch(expected);
  else expect(excerpt).toMatchObject({ state: 'found', text: JSON.stringify(expected) });
});
