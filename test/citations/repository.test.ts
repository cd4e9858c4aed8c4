import { expect, it } from 'vitest';
import { SearchBudget } from '../../src/citations/budget.js';
import { followPath } from '../../src/citations/follow-path.js';
import { numberedLines, repository, symlinkTo } from '../support/repository.js';
import { characters, endsOf, followSpan, lines, treeOf } from './support.js';

const code = numberedLines('pay');
const at = (path, start_line, end_line) => ({ path, start_line, end_line });
const gone = { state: 'stale', cited: null };
const unreadable = (kind) => ({ state: 'unreadable', path: 'a.py', unreadable: { kind } });
const followIn = ({ from, to, history }, span = lines(3, 4)) =>
  followSpan({ from, path: 'a.py', span }, to, history, new SearchBudget());

it.each([
  ['renamed', { 'a.py': null, 'b.py': code }, { state: 'moved', span: lines(3, 4), cited: at('b.py', 3, 4) }],
  ['renamed and shifted', { 'a.py': null, 'b.py': `#\n${code}` }, { state: 'moved', cited: at('b.py', 4, 5) }],
  [
    'renamed and edited',
    { 'a.py': null, 'b.py': code.replace('pay_3', 'x') },
    { state: 'stale', cited: at('b.py', 3, 4) },
  ],
  [
    'moved into a folder of its name',
    { 'a.py': null, 'a.py/b.py': code },
    { state: 'moved', cited: at('a.py/b.py', 3, 4) },
  ],
  ['deleted', { 'a.py': null }, gone],
  ['deleted, with a few lines kept elsewhere', { 'a.py': null, 'b.py': numberedLines('pay', 5) }, gone],
  ['made a symlink', { 'a.py': symlinkTo('b.py'), 'b.py': code }, unreadable('symlink')],
  ['made binary', { 'a.py': `${code}\0` }, unreadable('nul')],
  ['put in Git LFS', { 'a.py': 'version https://git-lfs.github.com/spec/v1\n' }, unreadable('lfs')],
])('an excerpt whose file was %s', async (_, changes, expected) => {
  const repo = repository({ 'a.py': code });
  repo.commit(changes);
  expect(await followIn(await endsOf(repo))).toMatchObject(expected);
});

it('does not look into a submodule', async () => {
  const repo = repository({ 'a.py': code });
  repo.git('update-index', '--cacheinfo', `160000,${repo.first},a.py`);
  repo.git('commit', '--message', 'Change');
  expect(await followIn(await endsOf(repo))).toEqual(unreadable('submodule'));
});

it('does not take a copy that already existed for a rename', async () => {
  const repo = repository({ 'a.py': code, 'b.py': code });
  repo.commit({ 'a.py': null });
  expect(await followIn(await endsOf(repo))).toMatchObject(gone);
});

it('gives the lines of characters in a renamed file', async () => {
  const repo = repository({ 'a.py': code });
  repo.commit({ 'a.py': null, 'b.py': code });
  expect(await followIn(await endsOf(repo), characters(30, 35))).toMatchObject({ cited: at('b.py', 2, 2) });
});

it('follows files and folders', async () => {
  const repo = repository({ 'src/a.py': code, 'kept.py': 'kept\n', 'lost.py': 'lost\n' });
  repo.commit({ src: null, 'lib/a.py': code, 'lost.py': null });
  const { from, to, history } = await endsOf(repo);
  const paths = ['src', 'src/a.py', 'kept.py', 'lost.py'];
  expect(await Promise.all(paths.map((path) => followPath(path, from, to, history)))).toEqual([
    { state: 'moved', path: 'lib' },
    { state: 'moved', path: 'lib/a.py' },
    { state: 'in-place' },
    { state: 'gone' },
  ]);
});

it.each([
  ['no history', null, 'stale', 'gone'],
  [
    'an incomplete search',
    { renames: async () => ({ moved: new Map(), complete: false }) },
    'not-searched',
    'not-searched',
  ],
])('a missing file, with %s for renames', async (_, history, ofExcerpt, ofPath) => {
  const [from, to] = [treeOf({ 'a.py': code }), treeOf({})];
  expect((await followIn({ from, to, history })).state).toBe(ofExcerpt);
  expect((await followPath('a.py', from, to, history)).state).toBe(ofPath);
});

it('reads nothing for an unchanged blob', async () => {
  const [from, to] = [treeOf({ 'a.py': code }), treeOf({ 'a.py': code })];
  expect(await followIn({ from, to, history: null })).toMatchObject({ state: 'holds' });
  expect([from.reads, to.reads]).toEqual([[], []]);
});
