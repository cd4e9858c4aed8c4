import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { followValue, staleValue } from '../../../src/citations/values/follow.js';
import { newSearch, rows, treeOf } from '../support.js';

const treeWith = (path, content) => treeOf({ [path]: typeof content === 'string' ? content : JSON.stringify(content) });

function fateOf(path, selector, before, after) {
  const origin = { tree: treeWith(path, before), place: { kind: 'artifact', path, ...selector } };
  return followValue(origin, treeWith(path, after), newSearch());
}

/** The state, and where the value or its successor is: "moved /1/auc", "stale 3 auc". */
function told({ state, now, successor }) {
  const { row, column, pointer } = (state === 'holds' ? null : (now ?? successor)) ?? {};
  const whichRow = typeof row === 'object' ? [row].flat().map((match) => `${match.column}=${match.equals}`) : row;
  return [state, whichRow, column, pointer].filter((part) => part != null).join(' ');
}

describe('a cell of a numbered row', () => {
  test.each([
    ['a row is added above', 'new,0.1,9 svm,0.70,1 forest,0.91,2 net,0.80,3', 'moved 3 auc'],
    ['the rows are sorted', 'forest,0.91,2 net,0.80,3 svm,0.70,1', 'moved 1 auc'],
    ['another cell of its row changes', 'svm,0.70,1 forest,0.91,7 net,0.80,3', 'holds'],
    ['all rows change and one is added', 'new,0.91,9 svm,0.70,4 forest,0.91,5 net,0.80,6', 'moved 3 auc'],
    ['it changes', 'svm,0.70,1 forest,0.55,2 net,0.80,3', 'stale 2 auc'],
    ['it changes and an equal value slides in', 'svm,0.70,1 tree,0.91,2 forest,0.55,2 net,0.80,3', 'stale 3 auc'],
    ['its row is replaced by one with an equal value', 'svm,0.70,1 tree,0.91,2 net,0.80,3', 'stale'],
    ['every row is replaced', 'a,0.70,1 b,0.91,2 c,0.80,3', 'stale'],
    ['its row is deleted', 'svm,0.70,1 net,0.80,3', 'stale'],
    ['its row can no longer be read', 'svm,0.70,1 "forest"x,0.91,2 net,0.80,3', 'unreadable'],
  ])('when %s', async (_, after, expected) => {
    const before = 'svm,0.70,1 forest,0.91,2 net,0.80,3';
    const [was, is] = [before, after].map((table) => rows(`model,auc,time ${table}`));
    expect(told(await fateOf('t.csv', { row: 2, column: 'auc' }, was, is))).toBe(expected);
  });

  test.each([
    ['a column is added', 'm,auc a,1.1 b,2.2', 'n,m,auc 7,z,0.0 8,a,1.1 9,b,2.2', 'moved 3 auc'],
    ['its column is renamed', 'm,auc a,1.1 b,2.2', 'm,score a,1.1 b,2.2', 'moved 2 score'],
    ['a twin slides in', 'm,auc a,1.1 b,2.2 c,2.2', 'm,auc a,1.1 c,2.2', 'stale'],
    ['two columns name the row', 'm,k,auc a,1,1.1 a,2,2.2', 'm,k,auc a,1,1.1 a,3,2.2 a,2,3.3', 'stale 3 auc'],
    ['an index is renumbered', ',m,auc 0,a,1.1 1,b,2.2', ',m,auc 0,z,0.0 1,a,1.1 2,b,2.2', 'moved 3 auc'],
    ['run ids are all new', 'run,m,auc x,a,1.1 y,b,2.2', 'run,m,auc p,b,2.2 q,a,1.1', 'moved 1 auc'],
    ['a note beside an id changes', 'id,note,auc 1,x,1.1 2,y,2.2', 'id,note,auc 1,x,1.1 2,z,2.2', 'holds'],
    ['a column is named by a year', 'm,2020,auc a,1,1.1 b,2,2.2', 'm,2020,auc a,1,1.1 b,3,2.2', 'holds'],
    ['folds trade values', 'fold,auc 1,1.1 2,2.2', 'fold,auc 1,2.2 2,1.1', 'stale 2 auc'],
    ['a rate is replaced', 'lr,auc 0.1,1.1 0.2,2.2', 'lr,auc 0.1,1.1 0.3,2.2', 'stale'],
  ])('when %s', async (_, before, after, expected) => {
    expect(told(await fateOf('t.csv', { row: 2, column: 'auc' }, rows(before), rows(after)))).toBe(expected);
  });
});

test.each([
  ['the rows are sorted', 'm,k,auc b,2,0.8 a,2,0.9', 'holds'],
  ['it changes', 'm,k,auc a,2,0.5 b,2,0.9', 'stale m=a,k=2 auc'],
  ['another row has its value', 'm,k,auc c,2,0.9 b,2,0.8', 'stale'],
  ['its row is repeated', 'm,k,auc a,2,0.9 a,2,0.9', 'stale'],
  ['its column is renamed', 'm,k,f a,2,0.9 b,2,0.8', 'moved m=a,k=2 f'],
  ['a column that picks it is renamed', 'model,k,auc a,2,0.9 b,2,0.8', 'moved model=a,k=2 auc'],
])('a cell of a row that is picked by columns, when %s', async (_, after, expected) => {
  const row = [
    { column: 'm', equals: 'a' },
    { column: 'k', equals: 2 },
  ];
  expect(told(await fateOf('t.csv', { row, column: 'auc' }, rows('m,k,auc a,2,0.9 b,2,0.8'), rows(after)))).toBe(
    expected,
  );
});

test('a JSON line is followed past a line that does not parse', async () => {
  const [before, after] = ['{"id":1,"auc":0.9}', '{"id":0,"auc":NaN} {"id":1,"auc":0.9,"n":2}'].map(rows);
  expect(told(await fateOf('t.jsonl', { row: 1, pointer: '/auc' }, before, after))).toBe('moved 2 /auc');
});

const run = (name, auc, more = {}) => ({ name, auc, ...more });

test.each([
  ['/1', [0.5, 0.7], [0.6, 0.5, 0.7], 'moved /2'],
  ['/1', [0.5, 0.7], [0.7, 0.6], 'stale /1'],
  ['/1', [0.1, 0.2, 0.3], [0.9, 0.1, 0.2], 'moved /2'],
  ['/1', [0.5, 0.7, 0.1, 0.7], [0.5, 0.1, 0.7], 'stale'],
  ['/2', [1, 0, 0, 1, 0], [0, 1, 0, 1, 1], 'holds'],
  ['/0', ['a', 'b', 'c'], ['b', 'c', 'a'], 'moved /2'],
  ['/1', ['a', 'b'], ['a', 'c'], 'stale /1'],
  ['/1', ['a', 'b', 'c'], ['a', 'c'], 'stale'],
  ['/0/auc', [run('a', 0.9), run('b', 0.9)], [run('b', 0.9)], 'stale'],
  ['/0/auc', [run('a', 0.9)], [run('b', 0.9)], 'stale'],
  ['/0/auc', [run('a', 0.9)], [run('b', 0.9), run('a', 0.9, { n: 1 })], 'moved /1/auc'],
  ['/0/name', [run('a', 0.9), run('b', 0.8)], [run('c', 0.9), run('b', 0.8)], 'stale /0/name'],
  ['/0', [run('a', 0.9)], [run('b', 0.9), run('a', 0.8)], 'stale /1'],
  ['/0', [run('a', 0.9)], [run('b', 0.8)], 'stale'],
  ['/0/f1', [{ auc: 0.9, f1: 0.5 }], [{ auc: 0.8, f1: 0.5 }], 'holds'],
  ['/0/auc', [{ of: { m: 'a' }, auc: 1 }], [{ of: { m: 'b' }, auc: 1 }], 'stale'],
  [
    '/0/1',
    [['a', 1.5]],
    [
      ['b', 1.5],
      ['a', 2.5],
    ],
    'stale /1/1',
  ],
  ['/0/auc', [run('a', 0.9)], { runs: [run('a', 0.9)] }, 'moved /runs/0/auc'],
  ['/auc', { auc: 0.7 }, { score: 0.7 }, 'moved /score'],
  ['/checked', { checked: true }, { verbose: true }, 'stale'],
  ['/leaks', { leaks: 0 }, { retries: 0 }, 'stale'],
  ['/leaks', { leaks: 0 }, { counts: { leaks: 0 } }, 'moved /counts/leaks'],
  ['/auc', { auc: 0.7 }, { scores: { auc: 0.7 } }, 'moved /scores/auc'],
  ['/scores/auc', { scores: { auc: 0.7 } }, { auc: 0.7 }, 'moved /auc'],
  ['/auc', { auc: 0.7, f1: 0.1 }, { f1: 0.7 }, 'stale'],
  ['/auc', { auc: 0.7, f1: 0.7 }, { score: 0.7 }, 'stale'],
  ['/a/auc', { a: { auc: 0.7, n: 1 } }, { b: { auc: 0.7, n: 2 } }, 'stale'],
  ['/a', { a: { n: 1 }, b: { n: 2 } }, { a: { n: 2 }, b: { n: 1 } }, 'stale /a'],
  ['', { a: 1 }, { a: 2 }, 'stale '],
])('%j of %j, which becomes %j, is %s', async (pointer, before, after, expected) => {
  expect(told(await fateOf('r.json', { pointer }, before, after))).toBe(expected);
});

describe('in a notebook', () => {
  const cell = (source, id, output = '0.91') => ({
    cell_type: 'code',
    id,
    source: source.split(/(?<=\n)/),
    outputs: [{ output_type: 'stream', name: 'stdout', text: [output] }],
  });
  const [SETUP, BEST, OTHER] = ['import pandas', 'best = runs.auc.max()', 'print(baseline)'];
  const [LINE, OUTPUT] = ['/source/0', '/outputs/0/text/0'];

  test.each([
    ['a cell is added above', LINE, [cell(OTHER), cell(SETUP), cell(BEST)], `moved /cells/2${LINE}`],
    [
      'it is run again below a new cell',
      OUTPUT,
      [cell(SETUP), cell(OTHER), cell(BEST, undefined, '0.5')],
      `stale /cells/2${OUTPUT}`,
    ],
    ['a line is added above', LINE, [cell(SETUP), cell(`x = 1\n${BEST}`)], 'moved /cells/1/source/1'],
    ['a line is added below', LINE, [cell(SETUP), cell(`${BEST}\nbest`)], `reformatted /cells/1${LINE}`],
    [
      'it is edited below a new cell',
      LINE,
      [cell(SETUP), cell(OTHER), cell('best = runs.auc.mean()')],
      `stale /cells/2${LINE}`,
    ],
    ['another cell with an equal output replaces it', OUTPUT, [cell(SETUP), cell(OTHER)], 'stale'],
    ['a like cell with an equal output replaces it', OUTPUT, [cell(SETUP), cell('best = runs.f1.max()')], 'stale'],
    ['it gains a comment', OUTPUT, [cell(SETUP), cell(`${BEST} # top`)], 'holds'],
    ['the cells get ids', LINE, [cell(BEST, 'x'), cell(SETUP, 'y')], `moved /cells/0${LINE}`],
  ])('a cell with no id is followed by its source when %s', async (_, part, cells, expected) => {
    const before = { cells: [cell(SETUP), cell(BEST)] };
    expect(told(await fateOf('a.ipynb', { pointer: `/cells/1${part}` }, before, { cells }))).toBe(expected);
  });

  test.each([
    ['it is rewritten and moved', 'a b', [cell(OTHER, 'b'), cell(SETUP, 'a')], `stale /cells/0${LINE}`],
    ['a copy takes its place', 'a b', [cell(SETUP, 'a'), cell(BEST, 'c'), cell(OTHER, 'b')], `stale /cells/2${LINE}`],
    ['it is deleted and another cell comes to equal it', 'a b', [cell(OTHER, 'c'), cell(BEST, 'a')], 'stale'],
    ['a like cell replaces it', 'a b', [cell(SETUP, 'a'), cell('best = runs.auc.min()', 'c')], 'stale'],
    ['it is cut and pasted', 'a b', [cell(BEST, 'c'), cell(SETUP, 'a')], `moved /cells/0${LINE}`],
    ['ids are numbered again', '0 1', [cell(OTHER, '0'), cell(SETUP, '1'), cell(BEST, '2')], `moved /cells/2${LINE}`],
  ])('a cell with an id, when %s', async (_, ids, cells, expected) => {
    const before = { cells: [SETUP, BEST].map((source, index) => cell(source, ids.split(' ')[index])) };
    expect(told(await fateOf('a.ipynb', { pointer: `/cells/1${LINE}` }, before, { cells }))).toBe(expected);
  });
});

test('a table that is saved again as UTF-8 has no successor, and the message names the cause', async () => {
  const place = { kind: 'artifact', path: 't.csv', row: 1, column: 'name', encoding: 'windows-1252' };
  const [tree, to] = ['latin1', 'utf8'].map((as) => treeOf({ 't.csv': Buffer.from('id,name\n1,café\n', as) }));
  const fate = await followValue({ tree, place }, to, newSearch());
  expect([told(fate), fate.caveats]).toEqual(['stale', [{ kind: 'no-encoding' }]]);
});

test.each([
  [{ row: { column: 'id', equals: 'a' }, column: 'auc' }, 'stale id=a auc'],
  [{ row: 1, column: 'auc' }, 'stale'],
])('with no earlier version, %j is %s', async (selector, expected) => {
  const place = { kind: 'artifact', path: 't.csv', ...selector };
  expect(told(await staleValue(treeWith('t.csv', 'id,auc\na,1\n'), place, 'sha256:0', newSearch()))).toBe(expected);
});

test('whatever happens to a table with named rows, a cell is followed to its own row or to none', async () => {
  const row = fc.tuple(fc.constantFrom(...'abcdef'), fc.constantFrom('0.1', '0.2'), fc.constantFrom('1', '2'));
  const table = fc.uniqueArray(row, { minLength: 1, selector: ([name]) => name });
  const csv = (cells) => rows(['model,auc,n', ...cells].join(' '));
  const property = fc.asyncProperty(table, table, async (before, after) => {
    const [name, auc] = before[0];
    const now = after.findIndex(([other]) => other === name);
    const expected = after[now]?.[1] !== auc ? `stale ${now + 1} auc` : now === 0 ? 'holds' : `moved ${now + 1} auc`;
    const fate = await fateOf('t.csv', { row: 1, column: 'auc' }, csv(before), csv(after));
    expect(told(fate)).toBe(now === -1 ? 'stale' : expected);
  });
  await fc.assert(property, { seed: 13, numRuns: 100 });
});

describe('a notebook that is saved with its texts in the other form', () => {
  const notebook = (asSaved, source = 'a = 1\nb = 2') => ({
    cells: [
      {
        cell_type: 'code',
        source: asSaved(source),
        outputs: [{ output_type: 'execute_result', data: { 'text/plain': asSaved('auc\n0.9') } }],
      },
    ],
  });
  const [asLines, asString] = [(text) => text.split(/(?<=\n)/), (text) => text];

  test.each([
    ['/cells/0/source', asLines, asString, 'reformatted /cells/0/source'],
    ['/cells/0/source', asString, asLines, 'reformatted /cells/0/source'],
    ['/cells/0', asString, asLines, 'reformatted /cells/0'],
    ['/cells/0/source/1', asLines, asString, 'reformatted /cells/0/source'],
    ['/cells/0/outputs/0/data/text~1plain', asString, asLines, 'reformatted /cells/0/outputs/0/data/text~1plain'],
    ['/cells/0/outputs/0/data/text~1plain/1', asLines, asString, 'reformatted /cells/0/outputs/0/data/text~1plain'],
  ])('keeps %s', async (pointer, before, after, expected) => {
    expect(told(await fateOf('a.ipynb', { pointer }, notebook(before), notebook(after)))).toBe(expected);
  });

  const withOutputs = (asSaved) => {
    const table = (auc) => ({
      output_type: 'display_data',
      data: { 'text/html': asSaved(`<p>\n${auc}</p>`), 'text/plain': asSaved(`auc\n${auc}`) },
    });
    const progress = { output_type: 'stream', name: 'stderr', text: asSaved('10%\r100%\ndone') };
    return { cells: [{ cell_type: 'code', source: asSaved('fit()\n'), outputs: [table(0.8), table(0.9), progress] }] };
  };
  const asJupyter = (text) => text.split(/(?<=[\r\n])/);
  const WHOLE = ['', '/cells/0', '/cells/0/outputs', '/cells/0/outputs/1', '/cells/0/outputs/1/data/text~1plain'];

  test.each([
    ...[...WHOLE, '/cells/0/outputs/2/text'].flatMap((pointer) => [
      [pointer, asJupyter, asString, pointer],
      [pointer, asString, asJupyter, pointer],
    ]),
    ['/cells/0/outputs/1/data/text~1plain/1', asJupyter, asString, '/cells/0/outputs/1/data/text~1plain'],
    ['/cells/0/outputs/2/text/1', asJupyter, asString, '/cells/0/outputs/2/text'],
  ])('keeps %s among several outputs', async (pointer, before, after, expected) => {
    const fate = await fateOf('a.ipynb', { pointer }, withOutputs(before), withOutputs(after));
    expect([fate.state, fate.now?.pointer]).toEqual(['reformatted', expected]);
  });

  test('does not take an equal line for the edited one', async () => {
    const [before, after] = [notebook(asLines, 'a = 1\nb()\na = 1'), notebook(asString, 'a = 1\nb()\na = 2')];
    expect((await fateOf('a.ipynb', { pointer: '/cells/0/source/2' }, before, after)).state).toBe('stale');
  });

  test.each([
    ['/cells/0/source', 'stale /cells/0/source'],
    ['/cells/0/source/1', 'stale'],
  ])('hides no edit of %s', async (pointer, expected) => {
    expect(told(await fateOf('a.ipynb', { pointer }, notebook(asLines), notebook(asString, 'a = 1\nb = 3')))).toBe(
      expected,
    );
  });
});
