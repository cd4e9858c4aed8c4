import { expect, test } from 'vitest';
import { SearchBudget } from '../../src/citations/budget.js';
import { readExcerpt } from '../../src/citations/excerpt.js';
import { placeAt } from '../../src/citations/place.js';
import { Search } from '../../src/citations/search.js';
import { findByLayoutHash, LAYOUT_HASH_PATTERN, layoutHash } from '../../src/citations/text/layout-hash.js';
import { marked, spanOf, treeOf } from './support.js';

async function found(place, before, after, search = new Search(null)) {
  const hash = await layoutHash(treeOf({ [place.path]: before }), place);
  expect(hash).toMatch(new RegExp(LAYOUT_HASH_PATTERN));
  return findByLayoutHash(treeOf({ [place.path]: after }), place, hash, search);
}

test.each([
  ['code in a new layout', 'a.py', "x = 1\n«f('a', b)»\n", 'f(\n    "a",\n    b,\n)\n', ['1-4']],
  ['each copy, nearest first', 'a.js', 'x\ny\nz\n«f(a)»\n', 'f( a );\nf(b)\nf(a);\n', ['3-3', '1-1']],
  [
    'a comment that is wrapped anew',
    'a.go',
    'package a\n«// One two three.»\n',
    'package a\n// One two\n// three.\n',
    ['2-3'],
  ],
  ['lines with no grammar', 'a.txt', '«a\nb»\n', 'n\na \n\nb\n', ['2-4']],
  ['lines that do not parse', 'a.py', '«a = = 1»\n', '\na = = 1 \n', ['2-2']],
  ['a line of a string', 'a.py', "a = '''\n«b»\nc'''\n", '\na = """\nb\nc"""\n', ['3-3']],
  ['no edit', 'a.py', '«f(500)»\n', 'f(900)\n', []],
  ['no longer statement', 'a.py', '«f(a)»\n', 'f(a) or True\n', []],
  ['nothing in a new block', 'a.py', '«f(a)»\n', 'if False:\n    f(a)\n', []],
  ['no definition that goes on', 'a.py', '«def f():\n    a()»\n', 'def f():\n    a()\n    b()\n', []],
  ['nothing in a comment', 'a.py', '«f(a)»\n', '# f(a)\n', []],
])('finds %s', async (_, path, before, after, expected) => {
  const { text, place } = marked(before, path);
  expect((await found(place, text, after)).map((one) => `${one.start_line}-${one.end_line}`)).toEqual(expected);
});

test.each([
  ['a.md', 'One. Two. Three.\n', 'Two.', '😀\n\nOne. Two. Three.  \n', 'Two.'],
  ['a.py', "x = f('a',b)\n", "f('a',b)", '# 😀\nx = f("a", b)\n', 'f("a", b)'],
])('finds characters of %s', async (path, before, excerpt, after, expected) => {
  const [place] = await found(placeAt(path, spanOf(before, excerpt)), before, after);
  expect((await readExcerpt(treeOf({ [path]: after }), place)).text).toBe(expected);
});

test('says when the budget ends the search', async () => {
  const { text, place } = marked('«f(a)»\n', 'a.py');
  expect(await found(place, text, text, { budget: new SearchBudget({ bytesPerFile: 100 }) })).toBe('not-searched');
});
