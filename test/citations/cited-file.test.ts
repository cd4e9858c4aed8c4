import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CitedFile, readCited } from '../../src/citations/cited-file.js';
import { readExcerpt } from '../../src/citations/excerpt.js';
import { describeMiss, describeUnreadable } from '../../src/citations/words/file.js';
import { sha256 } from '../../src/json/canonical.js';
import { encode } from '../../src/json/decode.js';
import { characters, lines, treeOf } from './support.js';

const read = (content) => readCited(treeOf({ f: content }), 'f');

describe('a cited file', () => {
  it.each([
    ['', 0, 0],
    ['\n', 1, 1],
    ['a', 1, 1],
    ['a\n\n', 2, 3],
    ['a\r\nb', 2, 3],
    ['a\rb\u2028c', 1, 5],
    ['😀\n😀', 2, 3],
  ])('%j has %i lines and %i characters', (text, lineCount, characterCount) => {
    const file = new CitedFile(text);
    expect([file.lineCount, file.characterCount]).toEqual([lineCount, characterCount]);
  });

  it.each([
    [lines(1), 'a😀b', [1, 1]],
    [lines(2), '', [2, 2]],
    [lines(1, 3), 'a😀b\n\n😀c', [1, 3]],
    [lines(0, 1), null, [1, 1]],
    [lines(3, 4), null, [3, 3]],
    [lines(2, 1), null, [2, 2]],
    [characters(1, 2), '😀', [1, 1]],
    [characters(2, 4), 'b\n', [1, 1]],
    [characters(2, 6), 'b\n\n😀', [1, 3]],
    [characters(6, 8), 'c\n', [3, 3]],
    [characters(6, 9), null, [3, 3]],
    [characters(-1, 1), null, [1, 1]],
  ])('at %j holds %j', (span, excerpt, [start_line, end_line]) => {
    const file = new CitedFile('a😀b\n\n😀c\n');
    expect([file.excerpt(span), file.linesOf(span)]).toEqual([excerpt, { start_line, end_line }]);
  });

  it.each(['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'])('reads the same as %s with CRLF', async (encoding) => {
    expect((await read(encode('é\r\n😀\r\n', encoding))).text).toBe('é\n😀\n');
  });

  it.each([
    [/NUL/, 'some text\0'],
    [/not UTF-16LE text/, Buffer.from([0xff, 0xfe, 0x00, 0xd8])],
    [/UTF-16 with no byte order mark/, Buffer.from('text', 'utf16le')],
    [/Git LFS/, 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n'],
  ])('is unreadable as %s', async (reason, content) => {
    expect(describeUnreadable('f', (await read(content)).unreadable)).toMatch(reason);
  });

  it.each([
    ['windows-1252', [0x80, 0x93, 0xe9], '€“é'],
    ['shift_jis', [0x95, 0x5c], '表'],
    ['utf-16le', [0xe9, 0x00], 'é'],
    ['windows-1252', [0xef, 0xbb, 0xbf, 0xc3, 0xa9], 'é'],
  ])('is read as %s when that is named, unless it has a byte order mark', async (encoding, bytes, text) => {
    expect((await readCited(treeOf({ f: bytes }), 'f', encoding)).text).toBe(text);
  });

  it('has lines whose hash is that of their bytes, whatever the other lines hold', async () => {
    const line = fc.uint8Array({ max: 255, min: 14, maxLength: 12 }).map((bytes) => Buffer.from([0x61, ...bytes]));
    const saved = fc.array(fc.oneof(line, fc.constant(Buffer.from('é 😀 \u{10080}'))), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(saved, async (written) => {
      const file = await read(Buffer.concat(written.flatMap((bytes) => [bytes, Buffer.from('\r\n')])));
      for (const [index, bytes] of written.entries()) {
        expect(sha256(file.excerpt(lines(index + 1)))).toBe(sha256(bytes));
        expect(file.excerpt(lines(index + 1))).toBe((await read(bytes)).text);
      }
    });
    await fc.assert(property, { seed: 1252, numRuns: 200 });
  });

  it.each([
    ['a\rb\r', /has 1 line .*lone CR/],
    ['a\r\nb\r', /has 2 lines, so/],
  ])('says when CR line ends make %j short', async (f, said) => {
    const { miss } = await readExcerpt(treeOf({ f }), { kind: 'code', path: 'f', start_line: 3, end_line: 3 });
    expect(describeMiss('f', miss)).toMatch(said);
  });

  it('is read once for each snapshot', async () => {
    const tree = treeOf({ f: 'a' });
    await Promise.all([readCited(tree, 'f'), readCited(tree, 'f')]);
    expect(tree.reads).toEqual(['f']);
  });
});
