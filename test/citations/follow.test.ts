import { describe, expect, it } from 'vitest';
import { encode } from '../../src/json/decode.js';
import { characters, follow, lines, rows, spanOf, told } from './support.js';

const FILLER = '1 2 3 4 5 6 7 8 9';

describe.concurrent('lines', () => {
  it.each([
    ['an edit elsewhere', 'a b c d', 'a b c D', [2, 3], 'holds'],
    ['lines added above', 'a b c d', 'n n a b c d', [2, 3], 'moved 4-5'],
    ['a line added at each edge', 'a b c d', 'a n b c n d', [2, 3], 'moved 3-4'],
    ['the line above deleted', 'a b c d', 'b c d', [2, 3], 'moved 1-2'],
    ['a line added inside', 'a b c d', 'a b n c d', [2, 3], 'stale 2-4'],
    ['a line deleted inside', 'a b c d e', 'a b d e', [2, 4], 'stale 2-3'],
    ['one line edited', 'a b c d', 'n a b C d', [2, 3], 'stale 3-4'],
    ['one line made three', 'a b c', 'a x y z c', [2], 'stale 2-4'],
    ['one of several lines rewritten line for line', 'a b c d e', 'a B C D e', [3], 'stale 3-3'],
    ['a deletion', 'a b c d', 'a d', [2, 3], 'stale 2-2'],
    ['a deletion at the start', 'a b c', 'c', [1, 2], 'stale 1-1'],
    ['a deletion at the end', 'a b c', 'a', [2, 3], 'stale 1-1'],
    ['text added to its line', 'a b c', 'a xb c bx', [2], 'stale 2-2'],
    ['a moved block', `a b ${FILLER}`, `${FILLER} a b`, [1, 2], 'moved 10-11'],
    ['an edit beside a twin', 'a t b t c', 'a T b t c', [2], 'stale 2-2'],
    ['the twin edited', 'a t b t c', 'n a t b T c', [2], 'moved 3-3'],
    ['a twin, and a move with three neighbours', `a b t c ${FILLER} t z`, `${FILLER} t z a b t c`, [3], 'moved 14-14'],
    ['a twin, and a move with two neighbours', `a t c ${FILLER} t z`, `${FILLER} t z a t c`, [2], 'stale 1-1'],
    [
      'an edit, and a moved twin with like neighbours',
      `p q r a b t c ${FILLER} x a b t c`,
      `x a b t c p q r a b T c ${FILLER}`,
      [6],
      'stale 11-11',
    ],
    ['a move into two copies', `t ${FILLER}`, `${FILLER} t n t`, [1], '2 copies'],
    ['a move with its neighbours, and a copy', `a b t c ${FILLER}`, `${FILLER} t n a b t c`, [3], 'moved 14-14'],
    ['a copy added', 'a t b', 't n a t b', [2], 'moved 4-4'],
  ])('%s', async (_, before, after, range, expected) => {
    expect(told(await follow(rows(before), rows(after), lines(...range)))).toBe(expected);
  });

  it.each([
    ['an emptied file', 'a\nb\n', '', [2], 'stale 1-1'],
    ['a line after an unfinished last line', 'a\nb', 'n\na\nb\nc', [2], 'moved 3-3'],
    ['indenting', 'a\nb c\nd\n', 'a\n\tb  c \nd\n', [2], 'stale 2-2'],
    ['trailing white space', 'a\nb c\nd\n', 'a\nb c \nd\n', [2], 'reformatted 2-2'],
    ['wrapping', 'a\nf(b, c)\nd\n', 'a\nf(\n  b, c\n)\nd\n', [2], 'stale 2-4'],
    ['a blank line inside', 'a\nb\nc\n', 'a\n\nb\nc\n', [1, 2], 'reformatted 1-3'],
    ['an edit far from an indented twin', 't\na\n  t\n', 'u\na\n  t\n', [1], 'stale 1-1'],
  ])('%s', async (_, before, after, range, expected) => {
    expect(told(await follow(before, after, lines(...range)))).toBe(expected);
  });

  it.each(['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'])('saving as %s with CRLF is no edit', async (encoding) => {
    const saved = (text) => encode(text.replaceAll('\n', '\r\n'), encoding);
    expect(told(await follow(rows('t a t'), saved(rows('t a t')), lines(1, 2)))).toBe('holds');
    expect(told(await follow(rows('t a t'), saved(rows('n t a t')), lines(3)))).toBe('moved 4-4');
  });

  it('does not follow a place that never existed', async () => {
    expect(told(await follow('a\n', 'b\n', lines(5)))).toBe('not-searched');
  });
});

describe.concurrent('characters', () => {
  const text = 'Title 😀\n\nWe ran it. The first test passed at once. A later test passed as well. 𝒳 is done.\n\nEnd\n';
  const edited = (...pairs) => pairs.reduce((now, [old, replacement]) => now.replace(old, replacement), text);
  const [opening, closing] = [
    ['We ran', '😀😀 They reran'],
    ['done', 'over'],
  ];

  it.each([
    ['astral characters added above', edited(['Title', '😀😀']), '', '𝒳 is'],
    ['an edit earlier in its paragraph', edited(opening), 'later ', 'test passed'],
    ['edits on both sides', edited(opening, closing), '', 'first test'],
    ['edits on both sides, and a twin', edited(opening, closing), 'later ', 'test passed'],
    ['its twin edited', edited(opening, closing, ['later test', 'later run']), 'first ', 'test passed'],
    ['a span over several lines', edited(['Title', 'T']), '', '😀\n\nWe ran'],
    ['a move to another paragraph', edited(['We ran it. ', ''], ['End\n', 'End\n\nWe ran it.\n']), '', 'We ran it.'],
  ])('follows %s', async (_, after, lead, excerpt) => {
    const followed = await follow(text, after, spanOf(text, excerpt, lead));
    expect(followed).toMatchObject({ state: 'moved', span: spanOf(after, excerpt, lead) });
  });

  it.each([
    ['a later edit', edited(closing), 'holds'],
    ['an edit of it', edited(['passed', 'failed']), 'stale 3-3'],
    ['an edit of it, and edits around its twin', edited(opening, closing, ['passed', 'failed']), 'stale 3-3'],
    ['a word added inside', edited(['test passed', 'test never passed']), 'stale 3-3'],
    ['wrapping', edited(['test passed', 'test\npassed']), 'stale 3-4'],
  ])('after %s', async (_, after, expected) => {
    expect(told(await follow(text, after, spanOf(text, 'test passed')))).toBe(expected);
  });

  it('gives the lines of the new place', async () => {
    const { cited } = await follow(text, `New\n${text}`, spanOf(text, '😀\n\nWe'));
    expect(cited).toEqual({ path: 'f', start_line: 2, end_line: 4 });
  });

  it('sets aside a final line end that is gone', async () => {
    expect(told(await follow('ab\n', 'n\nab', characters(0, 3)))).toBe('reformatted 2-2');
  });
});
