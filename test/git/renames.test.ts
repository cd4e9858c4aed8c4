import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, numberedLines, repository, writeFiles } from '../support/repository.js';
import { cloneOf, gitIn, manyFiles, opened } from './support.js';

const [PAY, CART, TAX] = ['pay', 'cart', 'tax'].map((name) => numberedLines(name));
const edited = (text) => `${text}one more line\n`;

const CASES = [
  ['an exact rename', { a: PAY }, { a: null, 'é/-b': PAY }, { a: 'é/-b' }],
  ['an edited rename', { a: PAY, b: CART }, { a: null, b: null, y: edited(CART), z: edited(PAY) }, { a: 'z', b: 'y' }],
  ['an edited rename to an odd name', { 'a b': PAY }, { 'a b': null, "é 'x'/R1": edited(PAY) }, { 'a b': "é 'x'/R1" }],
  ['a rename to CRLF', { a: PAY }, { a: null, b: edited(PAY).replaceAll('\n', '\r\n') }, { a: 'b' }],
  [
    'JSON that is indented anew and edited',
    { 'a.json': { lines: PAY.split('\n') }, 'b.json': { lines: CART.split('\n') } },
    { 'a.json': null, 'b.json': null, 'x/y.json': JSON.stringify({ lines: edited(PAY).split('\n') }), 'z.json': [TAX] },
    { 'a.json': 'x/y.json', 'b.json': undefined },
  ],
  ['a file that became a folder', { a: PAY }, { a: null, 'a/index': PAY }, { a: 'a/index' }],
  ['an unrelated file', { a: PAY }, { a: null, b: CART }, { a: undefined }],
  ['a copy', { a: PAY }, { b: PAY }, { a: undefined }],
  ['a twin that was there before', { a: PAY, b: PAY }, { a: null }, { a: undefined }],
  ['empty files', { a: '' }, { a: null, b: '' }, { a: undefined }],
  [
    'identical files, by the ends of their paths',
    { 'old/a/init': PAY, 'old/b/init': PAY, 'old/z': PAY },
    { old: null, 'new/0/b/init': PAY, 'new/1/a/init': PAY, 'new/0/z': PAY },
    { 'old/a/init': 'new/1/a/init', 'old/b/init': 'new/0/b/init', 'old/z': 'new/0/z' },
  ],
  [
    'a folder, most of whose files went one way',
    { 'src/pay/a': PAY, 'src/pay/deep/b': CART, 'src/pay/c': TAX, 'src/pay/init': '', 'src/stays': '1' },
    { 'src/pay': null, 'lib/x/billing/renamed': PAY, 'lib/x/billing/deep/b': edited(CART), 'else/c': TAX },
    { 'src/pay': 'lib/x/billing', 'src/pay/deep': 'lib/x/billing/deep', src: undefined },
  ],
  ['a folder that was split', { 'p/a': PAY, 'p/b': CART }, { p: null, 'x/a': PAY, 'y/b': CART }, { p: undefined }],
  [
    'a folder that was mostly deleted',
    { 'p/a': PAY, 'p/b': CART, 'p/c': TAX },
    { p: null, 'x/a': PAY },
    { p: undefined },
  ],
  ['a folder emptied into the root', { 'p/a': PAY }, { p: null, a: PAY }, { p: undefined, 'p/a': 'a' }],
];

describe.each(['a commit', 'the work tree'])('renames into %s', (side) => {
  test.each(CASES)('%s', async (_, before, changes, expected) => {
    const repo = repository(before);
    repo.write(changes);
    if (side === 'a commit') repo.commit();
    const { history, workTree, headCommit } = await opened(repo.dir);
    const to = side === 'a commit' ? await headCommit() : workTree;
    const { moved, complete } = await history.renames(await history.commit(repo.first), to, Object.keys(expected));
    expect(Object.fromEntries(moved)).toEqual(expected);
    expect(complete).toBe(true);
  });
});

test('a blob that the repository lacks is no candidate', async () => {
  const repo = repository({ a: PAY, 'slides.pdf': CART });
  const id = repo.git('rev-parse', 'HEAD:slides.pdf');
  repo.commit({ a: null, b: edited(PAY), 'slides.pdf': null });
  rmSync(join(repo.dir, '.git/objects', id.slice(0, 2), id.slice(2)));
  const { history, headCommit } = await opened(repo.dir);
  const found = await history.renames(await history.commit(repo.first), await headCommit(), ['a', 'slides.pdf']);
  expect(found).toEqual({ moved: new Map([['a', 'b']]), complete: false });
});

async function renamesAfter(before, changes) {
  const repo = repository(before);
  const { history, workTree } = await opened(repo.write(changes));
  const from = await history.commit(repo.first);
  return (...paths) => history.renames(from, workTree, paths);
}

test('one new file goes to the likest old one, whoever asks first', async () => {
  const renames = await renamesAfter(
    { far: edited(edited(PAY)), near: edited(PAY) },
    { far: null, near: null, new: PAY },
  );
  expect((await renames('far')).moved.size).toBe(0);
  expect((await renames('near')).moved.get('near')).toBe('new');
});

test('among too many files, exact renames and namesakes are found, and only the rest is said to be open', async () => {
  const added = manyFiles(20_001, (index) => [`generated/${index}`, 'same']);
  const changes = { old: null, ...added, 'new/exact': PAY, 'new/namesake': edited(CART), 'new/other': edited(TAX) };
  const renames = await renamesAfter({ 'old/a': PAY, 'old/namesake': CART, 'old/c': TAX, 'old/empty': '' }, changes);
  expect(await renames('old/c')).toEqual({ moved: new Map(), complete: false });
  const found = await renames('old/a', 'old/namesake', 'old/empty');
  expect([[...found.moved.values()], found.complete]).toEqual([['new/exact', 'new/namesake'], true]);
});

test('hundreds of edited files are each followed, however they were renamed', async () => {
  const ways = [
    (n) => [`moved/${n}.py`, `lib/moved/${n}.py`],
    (n) => [`src/part${n}/index.js`, `app/part${n}/index.ts`],
    (n) => [`here/a${n}.py`, `here/b${n}.py`],
    (n) => [`one/c${n}.py`, `other/d${(n * 37) % 120}.py`],
  ];
  const pairs = ways.flatMap((way) => Array.from({ length: 120 }, (_, n) => way(n)));
  const texts = pairs.map((_, at) => numberedLines(`f${at}`));
  const renames = await renamesAfter(
    { ...Object.fromEntries(pairs.map(([from], at) => [from, texts[at]])), 'deleted/index.js': PAY },
    {
      ...{ moved: null, src: null, here: null, one: null, deleted: null },
      ...Object.fromEntries(pairs.map(([, to], at) => [to, edited(texts[at])])),
      'unrelated/index.js': CART,
    },
  );
  expect(await renames(...pairs.map(([from]) => from), 'deleted/index.js', 'moved')).toEqual({
    moved: new Map([...pairs, ['moved', 'lib/moved']]),
    complete: true,
  });
});

test('renames from several commits into one work tree are each found', async () => {
  const repo = repository({ a: PAY });
  const commits = [repo.first, repo.commit({ a: null, b: edited(PAY), c: CART }), repo.commit({ d: TAX })];
  const { history, workTree } = await opened(repo.write({ b: null, c: null, x: edited(edited(PAY)), y: edited(CART) }));
  const found = commits.map(
    async (id) => (await history.renames(await history.commit(id), workTree, [...'abcd'])).moved,
  );
  expect((await Promise.all(found)).map(Object.fromEntries)).toEqual([
    { a: 'x' },
    { b: 'x', c: 'y' },
    { b: 'x', c: 'y' },
  ]);
});

test.each([10, 14, 16, 20])('with %i of 30 lines rewritten, the answer is that of git', async (count) => {
  const repo = repository({ a: PAY });
  repo.commit({
    a: null,
    b: PAY.split('\n')
      .map((line, at) => (at < count ? line.toUpperCase() : line))
      .join('\n'),
  });
  const { history, headCommit } = await opened(repo.dir);
  const { moved } = await history.renames(await history.commit(repo.first), await headCommit(), ['a']);
  expect(moved.has('a')).toBe(repo.git('diff', '--name-status', '-M', 'HEAD~').startsWith('R'));
});

test('an edited rename is found in a partial clone of a SHA-256 repository', async () => {
  const origin = folder({ a: PAY });
  gitIn(origin, 'init', '--quiet', '--object-format=sha256');
  for (const changes of [{}, { a: null, b: edited(PAY) }]) {
    gitIn(writeFiles(origin, changes), 'add', '--all');
    gitIn(origin, 'commit', '--quiet', '--message=Change');
  }
  const dir = cloneOf({ dir: origin, git: (...args) => gitIn(origin, ...args) }, '--filter=blob:none');
  const { history, workTree, commitNamed } = await opened(writeFiles(dir, { b: null, c: edited(edited(PAY)) }));
  expect((await history.renames(await commitNamed('HEAD~'), workTree, ['a'])).moved.get('a')).toBe('c');
});
