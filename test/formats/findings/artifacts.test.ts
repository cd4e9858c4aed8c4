import { describe, expect, test } from 'vitest';
import { artifactAnchor, finding, findingsDocument, hashOf } from '../../support/findings.js';
import { repository } from '../../support/repository.js';
import { diagnosticOf, propose, rulesOf, validate } from '../../support/run.js';

const RUN = '{\n  "folds": [\n    { "n": 10.0, "auc": 0.90 },\n    { "n": 12, "auc": 0.7 }\n  ],\n  "a/b": null\n}\n';
const FILES = {
  'run.json': RUN,
  'log.jsonl': '{"id":7,"loss":[0.5,0.4]}\n\n{"id":"b","loss":[0.3]}\n',
  'runs.csv': 'id,note,auc\n\na,"two\nlines, ""quoted""",0.90\nb,,0.7\nb,short\n',
  'runs.tsv': 'id\tauc\na\t0,9\n',
  'excel.csv': 'Results of "May";\n;\nid;auc\na;0,9\nb;0,8\n',
  'quoted.csv': '"id";"auc"\n"a";"0,9"\n',
  'odd.csv': '__proto__,constructor\n1,2\n',
  'twice.csv': 'id,auc,auc\na,1,2\n',
  'big.json': '{"id":9007199254740993,"ok":1e2}',
  'big.jsonl': '{"id":9007199254740992,"ok":1}\n{"id":9007199254740993,"ok":2}\n',
  'loose.json': '{"auc": NaN}',
  'repeat.json': '{"auc":1,"auc":1}',
  'cut.jsonl': '{"id":1}\n{"id":',
  'open.csv': 'id,note\na,fine\nb,"never closed\n',
};
const keyed = (equals, column = 'id') => ({ column, equals });
const check = (anchor, files = FILES) =>
  validate(findingsDocument([finding([anchor])]), { [anchor.path]: files[anchor.path] });

describe.each([
  ['as UTF-8', (text) => text],
  ['as UTF-16 with CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('in an artifact saved %s', (_, save) => {
  test.each([
    ['run.json', { pointer: '/folds/0' }, { auc: 0.9, n: 10 }, 3],
    ['run.json', { pointer: '/a~1b' }, null, 6],
    ['big.json', { pointer: '/ok', row: null }, 100, 1],
    ['log.jsonl', { row: 2 }, { id: 'b', loss: [0.3] }, 3],
    ['log.jsonl', { row: keyed(7), pointer: '/loss/1' }, 0.4, 1],
    ['log.jsonl', { row: keyed('7'), pointer: '/id' }, 7, 1],
    ['big.jsonl', { row: keyed('9007199254740993'), pointer: '/ok' }, 2, 2],
    ['runs.csv', { row: 1, column: 'note' }, 'two\nlines, "quoted"', 3],
    ['runs.csv', { row: keyed('a'), column: 'auc' }, '0.90', 3],
    ['runs.csv', { row: 2 }, { auc: '0.7', id: 'b', note: '' }, 5],
    ['runs.csv', { row: 3, column: 'note' }, 'short', 6],
    ['runs.tsv', { row: 1, column: 'auc' }, '0,9', 2],
    ['excel.csv', { row: 2, column: 'auc', delimiter: ';', header_row: 3 }, '0,8', 5],
    ['odd.csv', { row: keyed('2', 'constructor') }, JSON.parse('{"__proto__":"1","constructor":"2"}'), 2],
    ['twice.csv', { row: 1, column: 'id' }, 'a', 2],
  ])('%s %j holds', async (path, selector, value, line) => {
    const result = await check(artifactAnchor(path, selector, value), { [path]: save(FILES[path]) });
    expect(rulesOf(result)).toEqual(['findings/detected']);
    expect(result.diagnostics[0].cited).toMatchObject({ path, start_line: line });
  });
});

test.each([
  ['run.json', { pointer: '/folds/0/auc' }, 0.99, 'anchor/fabricated', /not that of the value at/],
  ['run.json', { pointer: '/folds/0/auc' }, 0.7, 'anchor/source-mismatch', /belongs to another value, at line 4/],
  ['run.json', { pointer: '/fold/0' }, 1, 'anchor/out-of-range', /Did you mean "folds"/],
  ['run.json', { pointer: '/folds/2' }, 1, 'anchor/out-of-range', /the list has 2 items/],
  ['run.json', { pointer: '/folds/length' }, 2, 'anchor/out-of-range', /has nothing at/],
  ['run.json', { row: 1 }, 1, 'anchor/out-of-range', /takes a "pointer"/],
  ['big.json', { pointer: '/id' }, 9007199254740992, 'citation/unreadable', /double cannot hold/],
  ['big.json', {}, 1, 'citation/unreadable', /double cannot hold/],
  ['big.jsonl', { row: 2 }, 1, 'citation/unreadable', /double cannot hold/],
  ['loose.json', { pointer: '/auc' }, 1, 'citation/unreadable', /not strict JSON at line 1, column 9. JSON has no NaN/],
  ['repeat.json', { pointer: '/auc' }, 1, 'citation/unreadable', /appears twice/],
  ['cut.jsonl', { row: 2 }, { id: 1 }, 'citation/unreadable', /not JSON Lines: line 2/],
  ['log.jsonl', { row: 1, column: 'id' }, 1, 'anchor/out-of-range', /write "pointer": "\/id"/],
  ['log.jsonl', { pointer: '/id' }, 1, 'anchor/out-of-range', /no "row"/],
  ['runs.csv', { row: 1, column: 'auc' }, 0.9, 'anchor/fabricated', /column "auc" in row 1/],
  ['runs.csv', { row: 1, column: 'auc' }, '0.7', 'anchor/source-mismatch', /belongs to another value, at line 5/],
  ['runs.csv', { row: 2, column: 'note' }, '', 'anchor/out-of-range', /no evidence: cite the row/],
  ['runs.csv', { row: 4 }, 1, 'anchor/out-of-range', /has 3 data rows/],
  ['runs.csv', { row: keyed('b') }, 1, 'anchor/out-of-range', /several rows/],
  ['runs.csv', { row: keyed('z') }, 1, 'anchor/out-of-range', /no row where/],
  ['runs.csv', { row: 1, column: 'AUC' }, 1, 'anchor/out-of-range', /Did you mean "auc"/],
  ['runs.csv', { row: 1, column: 'toString' }, 1, 'anchor/out-of-range', /no column/],
  ['runs.csv', { row: 3, column: 'auc' }, '', 'anchor/out-of-range', /2 cells in row 3 for 3 columns/],
  ['runs.csv', { row: 3 }, { id: 'b', note: 'short' }, 'anchor/out-of-range', /2 cells in row 3/],
  ['runs.csv', { row: 1, pointer: '/id' }, 1, 'anchor/out-of-range', /is a table/],
  ['runs.csv', { row: 1, header_row: 99 }, 1, 'anchor/out-of-range', /no header/],
  ['twice.csv', { row: 1, column: 'auc' }, '1', 'anchor/out-of-range', /several columns named/],
  ['twice.csv', { row: 1 }, { auc: '2', id: 'a' }, 'anchor/out-of-range', /several columns of one name/],
  ['open.csv', { row: 2, column: 'note' }, 'fine', 'citation/unreadable', /line 3 has a quote that is never closed/],
  ['quoted.csv', { row: 1, column: 'auc' }, '0,9', 'anchor/out-of-range', /"delimiter": ";" the anchor would hold/],
  ['excel.csv', { row: 1, column: 'auc' }, 'x', 'anchor/out-of-range', /"delimiter": ";" and "header_row": 3/],
  ['excel.csv', { row: 1 }, { auc: '0,9', id: 'a' }, 'anchor/source-mismatch', /"header_row": 3 the anchor would hold/],
])('%s %j citing %j is %s', async (path, selector, value, rule, message) => {
  const result = await check(artifactAnchor(path, selector, value));
  expect(rulesOf(result)).toEqual([rule]);
  expect(result.diagnostics[0].message).toMatch(message);
});

test('a table cell is hashed as a JSON string, with its quotes', async () => {
  const anchor = { kind: 'artifact', path: 'runs.csv', row: 1, column: 'id', hash: hashOf('a') };
  expect(diagnosticOf(await check(anchor), 'anchor/fabricated').message).toMatch(/without quotes/);
});

describe('an established artifact anchor', () => {
  const TABLE = 'id,auc\na,0.9\nb,0.7\nc,0.6\n';
  const cell = artifactAnchor('t.csv', { row: 2, column: 'auc' }, '0.7');
  const auc = artifactAnchor('run.json', { pointer: '/folds/1/auc' }, 0.7);
  const changed = (anchor, changes) =>
    propose(
      repository({ 't.csv': TABLE, 'run.json': RUN, 'a.findings.json': findingsDocument([finding([anchor])]) }),
      changes,
    );

  test.each([
    ['a cell changes', cell, { 't.csv': TABLE.replace('0.7', '0.8') }, 'anchor/stale', 't.csv', 3],
    ['cells swap', cell, { 't.csv': 'id,auc\na,0.7\nb,0.9\nc,0.6\n' }, 'anchor/stale', 't.csv', 3],
    ['a row is added above', cell, { 't.csv': TABLE.replace('\na,', '\nz,0.1\na,') }, 'anchor/moved', 't.csv', 4],
    ['the table is renamed', cell, { 't.csv': null, 'out/t.csv': TABLE }, 'anchor/moved', 'out/t.csv', 3],
    ['a value changes', auc, { 'run.json': RUN.replace('0.7', '0.8') }, 'anchor/stale', 'run.json', 4],
    ['an item is added above', auc, { 'run.json': RUN.replace('[', '[\n{},') }, 'anchor/moved', 'run.json', 5],
    [
      'the file is renamed and the value changes',
      auc,
      { 'run.json': null, 'new.json': RUN.replace('0.7', '0.8') },
      'anchor/stale',
      'new.json',
      4,
    ],
  ])('when %s', async (_, anchor, changes, rule, path, line) => {
    const result = await changed(anchor, changes);
    expect(rulesOf(result, { origin: 'introduced' })).toEqual([rule]);
    expect(diagnosticOf(result, rule).cited).toMatchObject({ path, start_line: line });
  });

  test.each([
    ['its member is renamed', '/auc', { auc: 0.7 }, { score: 0.7 }, 'anchor/moved'],
    ['its object is wrapped', '/auc', { auc: 0.7 }, { scores: { auc: 0.7 } }, 'anchor/moved'],
    ['its list grows at the front', '/1', [0.5, 0.7], [0.6, 0.5, 0.7], 'anchor/moved'],
    ['its list is rewritten', '/1', [0.5, 0.7], [0.7, 0.6], 'anchor/stale'],
    ['another member comes to equal it', '/auc', { auc: 0.7, f1: 0.1 }, { auc: 0.8, f1: 0.7 }, 'anchor/stale'],
    ['it is removed and a twin stays', '/auc', { auc: 0.7, f1: 0.7 }, { f1: 0.7 }, 'anchor/stale'],
    ['it is removed and two others equal it', '/auc', { auc: 0.7 }, { a: 0.7, b: 0.7 }, 'anchor/stale'],
  ])('on a bare value, when %s', async (_, pointer, before, after, rule) => {
    const document = findingsDocument([finding([artifactAnchor('r.json', { pointer }, 0.7)])]);
    const result = await propose(repository({ 'r.json': before, 'a.findings.json': document }), { 'r.json': after });
    expect(rulesOf(result, { origin: 'introduced' })).toEqual([rule]);
    expect(diagnosticOf(result, rule).message).not.toContain('score');
  });

  test('holds when its file is only reformatted', async () => {
    const result = await changed(auc, { 'run.json': '{"folds":[{},{"auc":7e-1}]}' });
    expect(rulesOf(result, { origin: 'introduced' })).toEqual([]);
  });

  test('is stale when its file is deleted, and names a new delimiter', async () => {
    expect(diagnosticOf(await changed(cell, { 't.csv': null }), 'anchor/stale').message).toMatch(/is gone/);
    const resaved = await changed(cell, { 't.csv': TABLE.replaceAll(',', ';') });
    expect(diagnosticOf(resaved, 'anchor/stale').message).toContain('"delimiter": ";"');
  });
});
